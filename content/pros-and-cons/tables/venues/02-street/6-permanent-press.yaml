format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "2":
      - text: the Permanent Press
        about: a laundry that takes in more banknotes than shirts
        shape: block
        entrances: [Shop bell, Hamper lift, Lint duct]
        rooms: [Service counter, Washer hall, Drying room, Mangle room, Overhead rails, Mending room, Starch store, Sorting floor, Boiler room, Back office, Roof lines]
        vault: Special wash
        bay: Van dock
        quarters: Airing cupboard
        guards:
          - {text: "pressers with forearms like bollards", room: [Mangle room, Washer hall, Van dock]}
          - {text: "a customer who has been watching one wash since spring", room: Service counter}
          - {text: "collectors in spotless suits, afraid of stains", room: prize}
          - {text: "a supervisor who knows every garment in the district", room: [Sorting floor, Mending room, Service counter]}
        security:
          - {text: "pocketless overalls for all, in one size", room: [Sorting floor, Service counter]}
          - {text: "a ticket for every door, and no ticket, no entry", room: prize}
          - {text: "blue lamps that make outsiders’ clothes glow", room: [Washer hall, Service counter]}
          - {text: "heat sensors, useless while the boilers are up", room: prize}
        complications:
          - The moving rail hooks your collar and sets off with you.
          - Foam comes round the corner at knee height.
          - A burst bag plasters you in warm, wet banknotes.
          - Your disguise has a laundry mark, and they know whose it is.
          - Static makes you crack and spark at every handle.
          - A red sock has got in with {surname}’s whites. Nobody may leave.
        breaks:
          - A police inspector’s uniform glides past, freshly pressed.
          - Every machine hits its spin at once, and the locks rattle loose.
          - An empty hamper is going your way.
          - A note left in {hand}’s pocket has survived the wash.
          - A vent blows cash into the street, and the staff go after it.
          - Two folders raise a double sheet between you and trouble.

        form: building
        key:
          - {room: Service counter, kind: shop, size: large, level: 0, zone: public,
             text: "Crooks queue with mattresses. Each gets a numbered ticket, and pink ones open the inner doors."}
          - {room: Washer hall, kind: laundry, size: huge, level: 0, zone: public, feature: machine,
             text: "Thirty drums of money going round. An extra scoop of powder fills the aisle with foam."}
          - {room: Drying room, kind: laundry, size: medium, level: 1, zone: staff,
             text: "New notes tumble with tennis balls, to look used. Open a door mid-cycle and it snows cash."}
          - {room: Mangle room, kind: laundry, size: medium, level: 0, zone: staff, feature: press,
             text: "Rollers that will flatten a padlock. The emergency cord stops every machine on the floor."}
          - {room: Overhead rails, kind: passage, size: large, level: 1, zone: staff, feature: rails,
             text: "Suits ride in bags to every department. A hook will bear a person, and the bags zip from inside."}
          - {room: Mending room, kind: workshop, size: small, level: 1, zone: staff,
             text: "Torn notes are matched up like socks. The mender will sew a secret pocket for a bit of gossip."}
          - {room: Starch store, kind: store, size: small, level: -1, zone: staff, feature: crates,
             text: "One dip and an overall stands up by itself, at a post, looking like a guard."}
          - {room: Sorting floor, kind: hall, size: large, level: 0, zone: staff, feature: table,
             text: "Everything found in pockets goes in one tub: keys, tickets and tonight’s door list."}
          - {room: Boiler room, kind: plant, size: medium, level: -1, zone: staff, feature: tank,
             text: "While the needle is in the red, the heat sensors see nothing. The works whistle hangs here."}
          - {room: Back office, kind: office, size: small, level: 0, zone: staff,
             text: "Two sets of books, one of them about shirts. The roll of pink tickets is in the shirt one."}
          - {room: Roof lines, kind: deck, size: large, level: 1, zone: staff,
             text: "Rows of sheets hide anyone from anyone. One line runs across the street on a pulley."}
          - {room: Special wash, kind: vault, size: medium, level: -1, zone: secure, feature: machine,
             text: "Its door is the front of a giant washer. It unlocks two minutes after the cycle ends, and not before."}
          - {room: Van dock, kind: garage, size: large, level: 0, zone: secure, feature: car,
             text: "Six white vans leave for six banks. The drivers take whatever is on their ticket."}
          - {room: Airing cupboard, kind: closet, size: small, level: 1, zone: secure,
             text: "Warm, dark and bolted, with a bed of towels. The slatted shelves make a ladder."}
        ways:
          - {way: Shop bell, kind: door, room: Service counter,
             text: "It rings for everyone. Bring washing, or something that crackles."}
          - {way: Hamper lift, kind: hatch, room: [Sorting floor, Starch store, Mangle room],
             text: "In the pavement. Full hampers go down without being opened."}
          - {way: Lint duct, kind: hatch, hidden: true, room: [Drying room, Boiler room, Roof lines],
             text: "Warm and soft. You come out grey, furry and highly flammable."}
        odd_way: linen chute
        aide_room: [Back office, Sorting floor, Service counter]
        wild_room: [Washer hall, Service counter]

        event: The Big Wash
        occasion: The old banknotes are worthless from tomorrow. Tonight every crook in town brings a mattress, and {surname} changes the lot.
        pass: Service wash, one night only. We keep a third. Not liable for shrinkage.
        cut: Cut to the Shop bell, ringing and ringing, and a line of hard people holding bedding.
        timetable:
          - when: Taking in
            text: "{Surname} weighs the mattresses. The works is short of hands, and anyone who asks is given overalls."
            room: Service counter
          - when: Full steam
            text: "{Surname} orders the boilers into the red and cancels the tea break. Heat sensors go blind, and the pressers mutter."
            room: [Washer hall, Service counter]
          - when: Cooling off
            text: The boilers are rested. {Surname} checks {vault}, leaving the door open for air, but the heat sensors wake up.
            room: prize
        last_when: The morning vans
        endgames:
          - for: small
            text: "{Surname} packs {prize} in a hamper of a bank manager’s shirts, to go in the bank’s own safe before it opens."
            deadline: With the morning vans {prize} will go to a real bank, among the shirts.
            room: Van dock
          - for: [large, beast]
            text: "{Surname} comes up short, and sends {prize} off under the sheets before the customers count their change."
            deadline: When the morning vans go, {prize} will go too, under the sheets.
            room: Van dock
          - for: living
            text: "{Surname} sees {prize} into a van of hotel sheets, for a hotel that is closed all winter."
            deadline: With the morning vans {prize} will leave among the hotel sheets.
            room: Van dock
          - for: [delivery, fixed]
            text: "{Surname} locks {vault}, and lets slip that the profits are in there. Forty customers move in outside, to watch their share."
            deadline: After the morning vans, forty crooks move in to guard their money.
            room: prize
        chief:
          text: a grand hotel’s former housekeeper, in white gloves
          wants: The source of one small stain that keeps appearing. It is {aide}’s pen.
          knows: The guards at {vault} will not touch anyone who is dripping.
          voice: Runs a finger along you, and inspects it.
          room: Service counter
        insider:
          text: the shop steward, who has never got a strike to start
          wants: One outrage in front of the pressers, to bring them all out.
          knows: By agreement, {vault} must be opened for any safety inspection.
          voice: Puts everything to a show of hands.
          room: [Mangle room, Sorting floor, Service counter]
        person_lead:
          text: Give {insider} a strike, and you are the safety committee. Nobody will cross your picket line, and it can go round {vault}.
          clue: the minutes of a very small union meeting
          form: note
          reads: "MINUTES / Present: {insider} / Motion to strike: carried / Noted: members say they will walk out if the boss lays one finger on the tea urn"
          room: [Mending room, Sorting floor, Service counter]
        building_lead:
          text: The linen chute joins {oddroom} to {vault}. Lint has made it silent, but a wet mattress is sent along it every ten minutes.
          clue: a notice about a blockage
          form: note
          reads: "TO ALL STAFF / The chute from {oddroom} comes out in {vault}. / Whoever sent the apprentice down it: that is OUT OF BOUNDS, and it was not funny twice."
          room: [Starch store, Washer hall, Service counter]
        search: "{Chief} turns off all but the blue lamps, and walks the works looking for anything that glows."
        lockdown: The shutter drops behind the Shop bell, and every ticket changes colour.
        getaways:
          - exit: Shop bell
            for: [small, living, delivery, fixed]
            text: Roll {load} up in an emptied mattress, and carry it out like any other customer.
            snag: The one who watches the wash has noticed that yours is the only fat one.
          - exit: Hamper lift
            for: [small, living, delivery, fixed]
            text: Ride up to the pavement with {load}, in a hamper of clean napkins.
            snag: The button is at the bottom, and a collector is sitting on the lid.
          - exit: Lint duct
            for: [small, delivery, fixed]
            text: Crawl out with {load} and drop into the alley in a cloud of fluff.
            snag: The dryers start, and blow a trail of banknotes after you.
          - exit: Van dock
            for: [small, large, living, beast, delivery, fixed]
            text: Hang sheets over {load}, and pull out as the seventh of six vans.
            snag: The other six are going to banks, with an escort that keeps you in line.
          - exit: Service counter
            for: [large, beast]
            text: Fill the shop with foam, take out the window, and move {load} down the street inside the bubbles.
            snag: You can’t see either, and it is starting to rain.
        troubles:
          - A customer’s mattress has a sleeping grandparent still in it.
          - The new notes are running. Everyone who has touched one has green hands.
          - "{Aide} gives you a barrow of cash to push, and walks beside it."
          - Two gangs hold the same ticket number, and ask you which came first.
        caught: "{Surname} tells forty crooks that the missing third of their money was your doing. You leave town in the back of a van, bagged, starched and labelled for collection."
