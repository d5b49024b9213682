format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    joker:
      - text: Gnome Kingdom
        about: a garden centre meant as a quiet cover and now a roaring success
        shape: ell
        entrances: [Trolley park, Mulch heap, Display shed]
        rooms: [Checkouts, Gnome grotto, Tea room, Water features, Shed village, Casting shop, Glazing room, Bedding plants, Tinsel store, Handler’s office, Manager’s den]
        vault: Cold kiln
        bay: Statuary yard
        quarters: Summer house
        guards:
          - {text: "undercover officers who now care about the sales targets", room: Checkouts}
          - {text: "a handler dressed as a gnome and bitter about it", room: [Gnome grotto, Handler’s office, Summer house]}
          - {text: "coach-party regulars who know when anything has moved", room: [Tea room, Bedding plants, Checkouts]}
          - {text: "old associates, hired on the quiet to lift compost", room: [Bedding plants, Shed village, Statuary yard]}
        security:
          - {text: "one gnome in fifty with a camera in its hat", room: prize}
          - {text: "a winding route that takes you past everything twice", room: [Shed village, Water features, Checkouts]}
          - {text: "a strict ban on photographs, enforced with a hose", room: Checkouts}
          - {text: "novelty frogs that croak at movement, all day long", room: prize}
        complications:
          - A television crew arrives to present Retailer of the Year.
          - A shelf of gnomes goes over, one at a time, at length.
          - A customer wants advice about slugs and will not be put off.
          - All the fountains come on at full pressure.
          - A gnome breaks, and it is full of something the handlers missed.
          - You have stepped in quick-setting concrete.
        breaks:
          - Someone raises a camera, and every guard runs to shield {surname}.
          - Three coaches unload at once.
          - A green apron makes you invisible to everyone but customers.
          - A shed is going past on a forklift, with the door open.
          - The wind chimes set off the sensors so often that they are unplugged.
          - Scones are reduced to half price, and the way ahead clears.
        tags: [police]

        form: compound
        key:
          - {room: Checkouts, kind: shop, size: large, level: 0, zone: public,
             text: "A price sticker makes anything yours. The roll is by the till, beside the staff microphone."}
          - {room: Gnome grotto, kind: gallery, size: large, level: 0, zone: public, feature: statue,
             text: "Two thousand gnomes, some of them life size. Put on a hat, hold a rod and keep still."}
          - {room: Tea room, kind: dining, size: medium, level: 0, zone: public,
             text: "The regulars have held the window table for years. They know which staff carry guns."}
          - {room: Water features, kind: garden, size: large, level: 0, zone: public, feature: fountain,
             text: "One tap feeds sixty fountains. The noise defeats microphones, so {aide} does business here."}
          - {room: Shed village, kind: yard, size: large, level: 0, zone: public,
             text: "Thirty sheds, and a back door in each. They make a short cut across the winding route."}
          - {room: Casting shop, kind: workshop, size: medium, level: 0, zone: staff, feature: machine,
             text: "The concrete sets in six minutes. There is a mould for a hollow gnome, five feet tall."}
          - {room: Glazing room, kind: workshop, size: small, level: 0, zone: staff,
             text: "Camera gnomes get their hats here, in a slightly darker red. Once you know, you can spot them."}
          - {room: Bedding plants, kind: greenhouse, size: large, level: 0, zone: public,
             text: "Tall trolleys of geraniums roll to and fro. Nobody can see who is pushing."}
          - {room: Tinsel store, kind: store, size: medium, level: 1, zone: staff, feature: crates,
             text: "Christmas waits here all year. One switch starts forty singing reindeer."}
          - {room: Handler’s office, kind: office, size: small, level: 1, zone: staff, feature: screen,
             text: "The gnomes’ pictures come up here, all of knees. The staff are known by their trousers."}
          - {room: Manager’s den, kind: office, size: small, level: 1, zone: staff,
             text: "Trade awards that {surname} may not show, and a second order book for {racket}."}
          - {room: Cold kiln, kind: vault, size: small, level: 0, zone: secure, feature: safe,
             text: "Firebrick, with an iron door. The dial outside says 900 degrees, and is painted on."}
          - {room: Statuary yard, kind: yard, size: large, level: 0, zone: secure, feature: statue,
             text: "Concrete lions under tarpaulins. The forklift’s key is in it, and the lorry gate is on a latch."}
          - {room: Summer house, kind: bedroom, size: medium, level: 0, zone: secure,
             text: "A show model, locked, with a Sold sign. Like all the range, it comes apart with one hex key."}
        ways:
          - {way: Trolley park, kind: gate, room: Checkouts,
             text: "Take a trolley and join the queue. Anyone without one stands out."}
          - {way: Mulch heap, kind: hatch, room: [Bedding plants, Casting shop, Water features, Shed village],
             text: "Heaped against the fence, so you can walk up and slide in. It steams."}
          - {way: Display shed, kind: door, hidden: true, room: [Shed village, Water features, Glazing room, Bedding plants],
             text: "One shed backs on to the lane. It is the handlers’ own way in."}
        odd_way: kiln flue
        aide_room: [Manager’s den, Water features, Checkouts]
        wild_room: [Tea room, Gnome grotto, Checkouts]

        event: Everything Must Go
        occasion: The government has ordered {surname}’s cover business to fail. Tonight is the closing-down sale, and the coaches are coming for miles.
        pass: Late night closing-down sale. No gnome refused. No photographs of the manager.
        cut: Cut to the Trolley park at dusk, where four hundred pensioners are lining up their wheels.
        timetable:
          - when: Doors open
            text: "{Surname} cuts prices by microphone. The crowd sets off every frog at once, so the staff pull out the batteries."
            room: Checkouts
          - when: Half price
            text: The camera gnomes are sold by mistake. The officers leave their posts to buy them back in the car park.
            room: [Gnome grotto, Bedding plants, Checkouts]
          - when: Make an offer
            text: The shelves are bare, and customers are trying doors. {Surname} opens {vault} to see if there is more to sell.
            room: prize
        last_when: Closing time
        endgames:
          - for: small
            text: "{Surname} seals {prize} in a giant gnome, and an old associate buys it. It leaves on one of nineteen coaches."
            deadline: At closing time {prize} will leave inside one of two thousand gnomes.
            room: Checkouts
          - for: [large, beast]
            text: "{Surname} sells {prize} to {aide} for a penny, as shop fittings. The lorry is gone before the handlers look up."
            deadline: At closing time {prize} will be sold off as fittings, and driven away.
            room: Statuary yard
          - for: living
            text: "{Surname} has {prize} put in a shed, and the shed delivered. The address is not written down."
            deadline: At closing time {prize} will be driven off in a shed, to no known address.
            room: Summer house
          - for: [delivery, fixed]
            text: "{Surname} hands over the keys. The handlers’ bulldozer buries {vault} under ninety tons of unsold gravel."
            deadline: At closing time the bulldozers will move in.
            room: Checkouts
        chief:
          text: an undercover inspector, and three times top seller
          wants: To sell the giant gnome by the door. Nobody ever has.
          knows: A frog at {vault} croaks in a lower key. That one is the real alarm.
          voice: Ends each threat by suggesting something to go with it.
          room: Checkouts
        insider:
          text: the gnome modeller, who gave them all the manager’s face
          wants: To get the last batch sold, before a handler sees the likeness.
          knows: The key to {vault} was pressed in clay once, and the mould is on a shelf.
          voice: Studies your nose, with thumbs working.
          room: [Casting shop, Glazing room, Gnome grotto, Checkouts]
        person_lead:
          text: "{Insider}’s gnomes will show the world where {surname} is. Get a crate of them past the tills, and a key to {vault} is yours."
          clue: a collectors’ newsletter, with a familiar face circled
          form: clipping
          reads: "GNOME NEWS / The new Shifty Fisherman is {insider}’s finest work. We feel that we have seen that face somewhere, perhaps in court. / The key on the belt is copied from the one to {vault}."
          room: [Gnome grotto, Tea room, Checkouts]
        building_lead:
          text: Long cold, {odd} runs from {oddroom} to {vault}. Seconds have been dumped in it for years, and they crunch.
          clue: a sweep’s sketch, on the back of a seed packet
          form: plan
          reads: "COULD NOT SWEEP / Found that {odd} goes from {oddroom} right through to {vault}. / Wide enough for me, but full of little faces. / Will not be coming back."
          room: [Glazing room, Handler’s office, Checkouts]
        search: "{Chief} calls “Mr Moss to the tills”. The officers walk the route backwards, asking all for their receipts."
        lockdown: The trolleys are chained across the front, and staff stand by with the hoses.
        getaways:
          - exit: Trolley park
            for: [small, living, delivery, fixed]
            text: Put a sticker on {load}, queue up, and pay.
            snag: "{Chief} is on the till, and cannot find the right code."
          - exit: Mulch heap
            for: [small, delivery, fixed]
            text: Go over the fence with {load} in a sack of bark.
            snag: The heap has been sold, and a digger is starting on it.
          - exit: Display shed
            for: [small, living, delivery, fixed]
            text: Show {load} into the shed like any customer, and leave by the back.
            snag: The handler in the gnome suit is in there, having a quiet cry.
          - exit: Statuary yard
            for: [small, large, living, beast, delivery, fixed]
            text: Coat {load} in grey slip, as statuary, and book a home delivery.
            snag: The drivers are {surname}’s old associates, and one knows your face.
          - exit: Checkouts
            for: [large, beast]
            text: Buy the thirty-foot gnome, and have it towed out with {load} inside.
            snag: "{Chief} is so moved that the whole staff is lined up to see you off."
        troubles:
          - A pensioner has hold of the other end of your tool bag, and saw it first.
          - The shed that you are hiding in is sold, and lifted.
          - "{Wild} has a camera out, and you are between it and the hose."
          - A frog in your pocket, slipped in as a free gift, begins to croak.
        caught: Eleven shop assistants produce warrant cards, and the customers ask if the handcuffs are reduced. Your arrest makes the local paper, and the shop has to stay open by demand.
