format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "9":
      - text: Concord House
        about: an embassy split between rival governments by a line of tape
        shape: court
        entrances: [Twin front doors, Visa queue, Disputed drain]
        rooms: [Visa hall, Half a ballroom, Cipher room, Flag store, Shared kitchen, Chancery, Gift cupboard, Shredder room, Neutral stairs, Winter garden, Envoy’s study]
        vault: Pouch room
        bay: Motor pool
        quarters: Asylum flat
        guards:
          - {text: "two sets of sentries, chiefly watching each other", room: [Half a ballroom, Neutral stairs, Visa hall]}
          - {text: "a cultural attaché with a boxer’s nose", room: [Cipher room, Chancery, Visa hall]}
          - {text: "a porter who draws wages from both sides", room: [Shared kitchen, Gift cupboard, Visa hall]}
          - {text: "a neutral observer who may only write things down", room: [Winter garden, Neutral stairs, Visa hall]}
        security:
          - {text: "two alarm systems, each jamming the other", room: prize}
          - {text: "a passport check wherever the tape crosses a corridor", room: [Neutral stairs, Chancery, Visa hall]}
          - {text: "bugs in every lamp, too many for anyone to listen to", room: [Envoy’s study, Chancery, Visa hall]}
          - {text: "a door needing two keys, whose holders do not speak", room: prize}
        complications:
          - Your foot is over the tape. Both sides call it an invasion.
          - The governments make peace, and their guards compare notes.
          - Someone presses a microfilm into your hand and runs.
          - An anthem starts. Everyone freezes, and you are the one moving.
          - The other side cuts the power, to make a point.
          - A clerk demands your visa for this half of the corridor.
        breaks:
          - Each side assumes that you are the other’s spy, and is polite.
          - Your pursuers stop dead at the tape.
          - The rival ambassador would love to see {surname} embarrassed.
          - A row over the thermostat draws in every guard.
          - An entry stamp lies unattended, freshly inked.
          - This corner is claimed by neither side, so nobody patrols it.

        form: building
        key:
          - {room: Visa hall, kind: hall, size: large, level: 0, zone: public,
             text: "Two counters, two portraits, one bench. Either clerk will stamp whatever the other has refused."}
          - {room: Half a ballroom, kind: ballroom, size: large, level: 0, zone: public, feature: piano,
             text: "The tape runs through the piano. One wrong note on the rival’s keys brings every sentry running."}
          - {room: Cipher room, kind: control, size: small, level: 1, zone: staff, feature: machine,
             text: "Each side decodes the other’s cables first. Type an order here and both will have it in minutes."}
          - {room: Flag store, kind: store, size: small, level: 0, zone: staff,
             text: "Two sets of flags, one stripe apart. No sentry may lift a flag to see what is under it."}
          - {room: Shared kitchen, kind: kitchen, size: medium, level: 0, zone: staff,
             text: "One side has the cooker and the other the sink. Anyone with a hot pan has right of passage."}
          - {room: Chancery, kind: office, size: medium, level: 1, zone: staff,
             text: "Nine years of protest notes, and a pad of blanks. A sentry who is handed one must go and report it."}
          - {room: Gift cupboard, kind: closet, size: tiny, level: 0, zone: staff,
             text: "Presents that the two sides have sent each other, all bugged. The cuckoo clock picks up {chief}."}
          - {room: Shredder room, kind: workshop, size: small, level: 1, zone: staff, feature: machine,
             text: "The rival’s clerks glue together what {surname} shreds. They will trade a page for fresh glue."}
          - {room: Neutral stairs, kind: passage, size: medium, level: 0, zone: public,
             text: "Nobody may be arrested on these steps. Tonight’s forty rolls of new tape are stacked on the landing."}
          - {room: Winter garden, kind: greenhouse, size: medium, level: 0, zone: public, feature: tree,
             text: "A fig tree has invaded the rival half. Its branches cross the tape well above the passport check."}
          - {room: Envoy’s study, kind: office, size: medium, level: 1, zone: staff,
             text: "{Surname}’s copy of the new border is on the desk. It is in pencil, and the surveyors will obey it."}
          - {room: Pouch room, kind: vault, size: small, level: 1, zone: secure, feature: safe,
             text: "Canvas bags hang in rows, with a sealing press. Once sealed, a bag may be opened by neither side."}
          - {room: Motor pool, kind: garage, size: large, level: 0, zone: secure, feature: car,
             text: "Two limousines, each parked to block the other. Both have their keys in, and pennants that unscrew."}
          - {room: Asylum flat, kind: bedroom, size: medium, level: 1, zone: secure,
             text: "A poet hid here for eleven years. The basket that brought up the groceries still hangs at the window."}
        ways:
          - {way: Twin front doors, kind: door, room: Visa hall,
             text: "Two doors, two guest lists. Refusal at one gets a welcome at the other."}
          - {way: Visa queue, kind: door, room: [Flag store, Shared kitchen, Winter garden, Gift cupboard],
             text: "Three days long, but places are for sale. It ends at a side door."}
          - {way: Disputed drain, kind: tunnel, hidden: true, room: [Shared kitchen, Winter garden, Gift cupboard, Flag store],
             text: "Neither side will pay for a grating. Waist high, and damp."}
        odd_way: listening gallery
        aide_room: [Chancery, Envoy’s study, Visa hall]
        wild_room: [Winter garden, Half a ballroom, Visa hall]

        event: The Redrawing of the Line
        occasion: Tonight surveyors peel up the tape and lay a new border through the embassy. {Surname} stands to lose several rooms.
        pass: You are invited to witness the new border. Please stand on the side that asked you.
        cut: Cut to the Twin front doors, where two butlers reach for the same coat and neither lets go.
        timetable:
          - when: The toasts
            text: Each side drinks to the other’s downfall. Surveyors in orange bibs may go anywhere, and nobody knows their faces.
            room: [Half a ballroom, Visa hall]
          - when: Tape up
            text: For twenty minutes there is no border and no passport check. The sentries link arms where it used to be.
            room: [Neutral stairs, Winter garden, Visa hall]
          - when: The inventory
            text: Both keyholders are marched in to open {vault}. {Surname} and {aide} list what must not change hands.
            room: prize
        last_when: Tape down
        endgames:
          - for: small
            text: "{Surname} seals {prize} in a diplomatic bag, and two armed couriers make for the airport."
            deadline: When the new tape is down, a courier will fly {prize} out of the country.
            room: Pouch room
          - for: large
            text: Sooner than cede {prize} to the rival, {surname} calls a transporter with diplomatic plates.
            deadline: When the new tape is down, {prize} will be shipped abroad under seal.
            room: Motor pool
          - for: [living, beast]
            text: "{Surname} trades {prize} to the rival government for the thermostat. A convoy leaves at once."
            deadline: When the new tape is down, {prize} will be handed to the other government.
            room: Motor pool
          - for: [delivery, fixed]
            text: The new line makes a buffer zone of {vault}. {Surname} watches both sides brick up the door.
            deadline: When the new tape is down, the room that you need will be bricked up.
            room: prize
        chief:
          text: a frontier colonel who has lost two metres in nine years
          wants: To gain ground tonight. Any ground. A cupboard would do.
          knows: The two alarms on {vault} jam each other only while both are switched on.
          voice: Reports on small talk as troop movements.
          room: [Neutral stairs, Half a ballroom, Visa hall]
        insider:
          text: holder of one key, once best friends with the other holder
          wants: To apologise across the tape without being seen to speak first.
          knows: Both keyholders are off watch during the toasts, and wear their keys to supper.
          voice: Begins “You may tell a certain person...”
          room: [Shared kitchen, Chancery, Visa hall]
        person_lead:
          text: Carry {insider}’s apology over the tape. The two keyholders will open {vault} just to have somewhere private to make up.
          clue: a birthday card, never sent, with nine dates on it
          form: letter
          reads: To the holder of the other key / It was your umbrella after all. / I would open any door in this house to say so, if only somebody would take you this. / {insider}
          room: [Shared kitchen, Gift cupboard, Visa hall]
        building_lead:
          text: Spies built a crawlway in the wall from {oddroom} to {vault}. A rival eavesdropper is lying in it, hours overdue for relief.
          clue: a surveyor’s sketch, with a query in red
          form: plan
          reads: SURVEY, SHEET 4 / Wall is one metre too thick from {oddroom} to {vault}. / Both sides deny building it. / Wall coughed.
          room: [Chancery, Shredder room, Visa hall]
        search: "{Chief} has every guest choose a side and stand on it. Whoever neither government claims is taken aside."
        lockdown: Both sides recall their sentries to the Twin front doors and close the frontier.
        getaways:
          - exit: Visa queue
            for: [small, living, delivery, fixed]
            text: Rejoin the queue with {load}, and shuffle backwards to the street.
            snag: The queue keeps its own list, and hates a pusher.
          - exit: Disputed drain
            for: [small, delivery, fixed]
            text: Wade out with {load} along the one pipe that neither side will enter.
            snag: Both sides empty their punch bowls at once.
          - exit: Twin front doors
            for: [small, living, delivery, fixed]
            text: Insult one government and be formally expelled with {load}, under escort.
            snag: The other government offers you asylum, and insists.
          - exit: Motor pool
            for: [small, large, living, beast, delivery, fixed]
            text: Hang a flag over {load} and join the rival ambassador’s motorcade.
            snag: The rival’s limousine will move only if {surname}’s moves first.
          - exit: Visa hall
            for: [large, beast]
            text: Both front doors together make one wide one. Tape a neutral corridor to it and take {load} along.
            snag: Your tape runs out five metres short of the pavement.
        troubles:
          - A surveyor tapes the new border between you and your kit.
          - "{Chief} claims the spot where you are hiding, and posts a sentry on it."
          - "{Aide} needs a neutral witness for the next half hour, and picks you."
          - Old tape is stuck to your heel. You are dragging the border with you.
        caught: Both governments claim the right to try you. You are put on a bench across the tape while {surname} opens talks, and the first year goes on the agenda.
