format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    J:
      - text: the Museum of Me
        about: a museum all about the mayor
        shape: ell
        entrances: [Golden door, Cellar window, Café door]
        rooms: [Grand entrance, Waxworks, Baby room, Speech cinema, Ribbon gallery, Gift shop, Old dinosaur hall, Wax workshop, Guides’ room]
        vault: Treasure gallery
        bay: Statue store
        quarters: Dusting room
        guards:
          - text: attendants who say “Don’t touch” in their sleep
            room: [Waxworks, Baby room, Grand entrance]
          - text: a guide who asks quiz questions
            room: Grand entrance
          - text: a guard who pretends to be a waxwork
            room: prize
          - text: a cleaner who polishes the noses
            room: [Ribbon gallery, Wax workshop, Grand entrance]
        security:
          - text: portraits whose eyes really do follow you
            room: [Ribbon gallery, Grand entrance]
          - text: a beam that sets off a speech
            room: prize
          - text: velvet ropes with bells on
            room: prize
          - text: a turnstile that makes you say “Thank you, Mayor”
            room: Grand entrance
        complications:
          - A wax arm comes off in your hand.
          - You press a button, and {surname}’s voice booms out.
          - Your sleeping bag zip is stuck.
          - The waxwork that you are hiding behind is real.
          - Your worksheet blows under a rope.
        breaks:
          - A guard bows to a waxwork, and waits for orders.
          - The heating is too high, and the wax mayors start to droop.
          - You find a mask of {surname}.
          - A recorded speech sends a guard to sleep.
          - A real dinosaur bone props the door.
        form: building
        key:
          - {room: Grand entrance, kind: hall, size: large, level: 0, zone: public, feature: statue,
             text: "A huge gold {surname} points at the door. The arm swings round."}
          - {room: Waxworks, kind: gallery, size: large, level: 0, zone: public,
             text: "There are thirty wax mayors. The guards bow to them all, to be safe."}
          - {room: Baby room, kind: gallery, size: medium, level: 0, zone: public,
             text: "The mayor’s first pram is here. It still rolls."}
          - {room: Speech cinema, kind: theatre, size: medium, level: 1, zone: public, feature: screen,
             text: "It is dark, and always empty."}
          - {room: Ribbon gallery, kind: gallery, size: medium, level: 1, zone: public,
             text: "Here is every ribbon that {surname} ever cut. Tied up, they make a rope."}
          - {room: Gift shop, kind: shop, size: small, level: 0, zone: public,
             text: "Masks of {surname} are piled high. None has sold."}
          - {room: Old dinosaur hall, kind: store, size: large, level: -1, zone: staff,
             text: "The real exhibits were shoved down here. You can climb inside the whale."}
          - {room: Wax workshop, kind: workshop, size: small, level: -1, zone: staff,
             text: "Warm wax will copy any key, or any nose."}
          - {room: Guides’ room, kind: lounge, size: small, level: 1, zone: staff,
             text: "Headphones tell visitors where to go. You can record over them."}
          - {room: Treasure gallery, kind: vault, size: medium, level: 1, zone: secure, feature: safe,
             text: "The lights are low, to look grand. The corners are very dark."}
          - {room: Statue store, kind: dock, size: large, level: 0, zone: secure, feature: statue,
             text: "New statues come in on a trolley. The ramp leads to the street."}
          - {room: Dusting room, kind: laundry, size: medium, level: 0, zone: secure,
             text: "Small busts of {surname} wait in rows. They topple like dominoes."}
        ways:
          - {way: Golden door, kind: door, room: Grand entrance,
             text: "It is shaped like {surname}’s mouth. You walk in on the tongue."}
          - {way: Cellar window, kind: window, room: [Old dinosaur hall, Wax workshop],
             text: "The old mammoth is just below, and soft."}
          - {way: Café door, kind: door, room: [Gift shop, Guides’ room, Wax workshop],
             text: "The café never opened, and nobody locked it."}
        odd_way: model sewer
        aide_room: [Guides’ room, Gift shop, Grand entrance]
        wild_room: [Speech cinema, Baby room, Grand entrance]
        event: The Great Sleepover
        occasion: Nobody ever visits, so {surname} has ordered a school sleepover. It is tonight.
        pass: Bring a sleeping bag. There will be a test about the Mayor.
        cut: Cut to a line of glum children in pyjamas.
        timetable:
          - when: Worksheets
            text: "{Surname} hands out a quiz. With a clipboard, a child can go anywhere."
            room: Grand entrance
          - when: Bedtime story
            text: "{Surname} reads from {their} own life story. The lights are turned down."
            room: [Waxworks, Speech cinema, Grand entrance]
          - when: Admiring
            text: "{Surname} tiptoes to {vault} in a dressing gown, to gloat."
            room: prize
        last_when: Lights out
        endgames:
          - for: [small]
            text: "{Surname} takes {prize} home, to an even more private museum."
            deadline: At lights out, {prize} goes home with {surname}.
            room: prize
          - for: [large, beast]
            text: "{Surname} takes {prize} off with the touring show."
            deadline: At lights out, {prize} goes off on tour.
            room: Statue store
          - for: [living]
            text: "{Surname} makes {prize} Chief Duster. There are four thousand exhibits."
            deadline: At lights out, {prize} is made Chief Duster for good.
            room: prize
          - for: [delivery, fixed]
            text: "{Surname} has a huge statue wheeled in front of {vault}."
            deadline: At lights out, every door locks until next year.
            room: prize
        chief:
          text: the head attendant, who has counted every tile
          wants: Something to happen. Anything.
          knows: The beam at {vault} is too high to catch a crawler.
          voice: Speaks slowly, and creaks on standing.
          room: [Waxworks, Grand entrance]
        insider:
          text: the old curator, who misses the dinosaurs
          wants: To be asked one question about dinosaurs.
          knows: Still has the old keys, and the locks were never changed.
          voice: Roars a little when excited.
          room: [Old dinosaur hall, Wax workshop, Guides’ room, Grand entrance]
        person_lead:
          text: Ask {insider} for a favourite dinosaur, and listen. You will be lent the key to {vault}.
          clue: a label, hidden behind another label
          form: note
          reads: A Diplodocus stood here. / Does nobody care? / If you do, find {insider}. / I still have the key to {vault}.
          room: [Baby room, Waxworks, Grand entrance]
        building_lead:
          text: A model sewer runs from {oddroom} to {vault}. It is left from the old museum, and only smells of paint.
          clue: an old museum map
          form: plan
          reads: CRAWL THROUGH HISTORY! / Enter the sewer in {oddroom}. / Pop out in {vault}. / The rats are rubber.
          room: [Old dinosaur hall, Gift shop, Grand entrance]
        search: "{Chief} prods each sleeping bag, to see who is a pillow."
        lockdown: The Golden door shuts its teeth.
        getaways:
          - exit: Golden door
            for: [small, living, delivery, fixed]
            text: Say that you are homesick, and trail out with {load}.
            snag: "{Chief} offers to ring your mum."
          - exit: Cellar window
            for: [small, delivery, fixed]
            text: Climb the mammoth with {load}, and slip out.
            snag: Its trunk comes off.
          - exit: Café door
            for: [small, living, delivery, fixed]
            text: Pad out past the café with {load}.
            snag: The chairs are stacked in the dark.
          - exit: Statue store
            for: [small, large, living, beast, delivery, fixed]
            text: Wheel {load} down the ramp, in a mask of {surname}.
            snag: A new statue is coming up.
          - exit: Grand entrance
            for: [large, beast]
            text: Tell the guards that {load} is not about the mayor. They throw it out.
            snag: They ask {surname}, just to check.
        troubles:
          - You are asked the mayor’s shoe size, in front of everyone.
          - A pillow fight breaks out around you.
          - "{Aide} is counting toothbrushes, and yours is missing."
          - Another child wants to come too, and will tell if not.
        caught: "{Surname} sends for your grown-ups, who come in pyjamas. You must each write ten pages on “Our Wonderful Mayor”."
