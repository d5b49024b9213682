format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "5":
      - text: the Whizzbang Works
        about: a noisy gadget factory
        shape: ell
        entrances: [Factory doors, Reject chute, Workers’ door]
        rooms: [Visitor hall, Conveyor hall, Paint sprayer, Spring store, Testing room, Gift shop, Control box, Canteen, Complaints room]
        vault: Secret lab
        bay: Loading bay
        quarters: Packing room
        guards:
          - text: a tour guide who walks backwards
            room: Visitor hall
          - text: clockwork penguins that need winding
            room: [Conveyor hall, Gift shop, Visitor hall]
          - text: a robot dog that fetches intruders
            room: prize
          - text: a checker who stamps everything “Faulty”
            room: [Testing room, Paint sprayer, Visitor hall]
        security:
          - text: a big claw that picks up stray things
            room: [Conveyor hall, Spring store, Visitor hall]
          - text: a sticky mat, like flypaper
            room: prize
          - text: a lock that needs {surname}’s sneeze
            room: prize
          - text: a camera that gets distracted by waving
            room: [Control box, Visitor hall]
        complications:
          - A machine wraps you in bubble wrap.
          - You sat down on the belt, and off you go.
          - You have been stamped “Faulty”, on the forehead.
          - A hundred wind-up ducks start walking.
          - Someone puts a price on you.
        breaks:
          - The hooter goes, and everyone stops for tea.
          - The clockwork penguins all run down together.
          - An empty box comes by, going your way.
          - The robot dog drops a ball at your feet.
          - There is a pepper pot here. It would make anyone sneeze.
        form: building
        key:
          - {room: Visitor hall, kind: hall, size: large, level: 0, zone: public, feature: screen,
             text: "A film about {surname} plays all day. Everyone dozes off."}
          - {room: Conveyor hall, kind: workshop, size: huge, level: 0, zone: public, feature: machine,
             text: "The belts go everywhere. Sit still, and you are a product."}
          - {room: Paint sprayer, kind: workshop, size: medium, level: 0, zone: staff, feature: tank,
             text: "Walk through, and you match the walls."}
          - {room: Spring store, kind: store, size: medium, level: 0, zone: staff, feature: crates,
             text: "Open any box, and it all comes out at once."}
          - {room: Testing room, kind: lab, size: medium, level: 1, zone: public,
             text: "A machine drops things all day. One more crash won’t be noticed."}
          - {room: Gift shop, kind: shop, size: small, level: 0, zone: public,
             text: "The wind-up ducks walk in a straight line, quacking."}
          - {room: Control box, kind: control, size: small, level: 1, zone: staff,
             text: "One lever says “Faster”. Another says “Backwards”."}
          - {room: Canteen, kind: dining, size: medium, level: 1, zone: staff,
             text: "Lunch is one grey cube. The workers would do anything for a sandwich."}
          - {room: Complaints room, kind: office, size: small, level: 1, zone: staff,
             text: "Letters fill it to the roof. Nobody ever comes here."}
          - {room: Secret lab, kind: lab, size: small, level: 1, zone: secure, feature: safe,
             text: "It is full of dust sheets. One more lump won’t show."}
          - {room: Loading bay, kind: dock, size: large, level: 0, zone: secure, feature: crates,
             text: "Anything with a label gets put on a cart and sent out."}
          - {room: Packing room, kind: store, size: medium, level: 0, zone: secure,
             text: "Foam chips lie knee deep. You can dive under them."}
        ways:
          - {way: Factory doors, kind: door, room: Visitor hall,
             text: "A stamp on your hand says “Visitor”. It smudges into “Inspector”."}
          - {way: Reject chute, kind: hatch, room: [Spring store, Paint sprayer],
             text: "Wonky gadgets slide out here. You could climb up."}
          - {way: Workers’ door, kind: door, room: [Canteen, Paint sprayer, Spring store],
             text: "Punch any card in the clock, and it opens."}
        odd_way: spare conveyor belt
        aide_room: [Control box, Testing room, Visitor hall]
        wild_room: [Gift shop, Complaints room, Visitor hall]
        event: The Millionth Gadget
        occasion: Tonight the factory makes its millionth gadget. {Surname} is giving tours, to show off.
        pass: One factory tour. Keep your hands, hair and questions to yourself.
        cut: Cut to a chimney that blows square smoke rings.
        timetable:
          - when: The tour
            text: "{Surname} leads the way, and never looks behind."
            room: Visitor hall
          - when: Full speed
            text: "{Surname} turns every machine up. Nobody can hear a thing."
            room: [Conveyor hall, Control box, Visitor hall]
          - when: One million
            text: The gadget falls to bits. {Surname} dashes to {vault} for glue.
            room: prize
        last_when: The hooter
        endgames:
          - for: [small]
            text: "{Surname} takes {prize} home, in one of a million boxes."
            deadline: At the hooter, {prize} goes home with {surname}.
            room: prize
          - for: [large, beast]
            text: "{Surname} sends {prize} to {their} store, on the night lorry."
            deadline: At the hooter, {prize} leaves on the night lorry.
            room: Loading bay
          - for: [living]
            text: "{Surname} tells {prize} to check all the gadgets. All million."
            deadline: At the hooter, {prize} must start checking a million gadgets.
            room: prize
          - for: [delivery, fixed]
            text: The big claw stacks crates against {vault}, right up to the roof.
            deadline: At the hooter, the factory shuts its steel doors.
            room: prize
        chief:
          text: the safety officer, who wears three hard hats
          wants: To go one day without a bang.
          knows: Pepper makes {surname} sneeze, and that opens {vault}.
          voice: Says “Careful!” before every sentence.
          room: [Conveyor hall, Visitor hall]
        insider:
          text: a worker who has put on the same screw for years
          wants: To see what the finished gadget is.
          knows: Any box marked “Top Secret” goes straight to {vault}.
          voice: Twists one wrist all the time.
          room: [Canteen, Conveyor hall, Spring store, Visitor hall]
        person_lead:
          text: Bring {insider} a finished gadget to see. In return, you get posted to {vault}.
          clue: a slip from the suggestion box
          form: note
          reads: What are we making? / Nobody will tell me. / Show me, and I’ll box up anything for {vault}. / {Insider}
          room: [Canteen, Complaints room, Visitor hall]
        building_lead:
          text: A spare belt runs from {oddroom} to {vault}. It starts when you say “Go”.
          clue: a map from the gift shop
          form: plan
          reads: "SPOT THE BELTS! / Belts 1 to 8: very busy. / Belt 9: {oddroom} to {vault}. / Resting. Please do not say “Go”."
          room: [Gift shop, Control box, Visitor hall]
        search: "{Chief} stops the belts, and pokes every box with a stick."
        lockdown: Steel shutters roll down over the Factory doors.
        getaways:
          - exit: Factory doors
            for: [small, living, delivery, fixed]
            text: Leave with {load} and a gift shop bag.
            snag: The guide wants to see your receipt.
          - exit: Reject chute
            for: [small, delivery, fixed]
            text: Slide down the chute with {load}.
            snag: You land in a skip full of hooters.
          - exit: Workers’ door
            for: [small, living, delivery, fixed]
            text: Clock out with {load}, yawning like workers.
            snag: You are all a bit short for workers.
          - exit: Loading bay
            for: [small, large, living, beast, delivery, fixed]
            text: Label {load} with your address, and ride out on the cart.
            snag: The cart has nine other stops first.
          - exit: Visitor hall
            for: [large, beast]
            text: Say that {load} is a free sample.
            snag: Now all the visitors want one.
        troubles:
          - You are the millionth visitor, and a spotlight finds you.
          - The guide counts the group, and starts calling for you.
          - "{Aide} wants you to press the big button."
          - The belt suddenly goes backwards.
        caught: You are sent home in a box marked “Faulty”. {Surname} adds a note, and you lose a week of telly.
