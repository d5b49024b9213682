format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    "8":
      - text: the Hotel Mirage
        about: a pink palace in a swamp, the only building of a promised city
        shape: court
        entrances: [Palm drive, Gondola dock, Storm drain]
        rooms: [Sales lobby, Model city, Ballroom, Palm court, Contract room, Bell tower, Kitchens, Pump house, Unbuilt wing, Plunge bath, Owner’s suite]
        vault: Deposit safe
        bay: Charabanc shed
        quarters: Bridal suite
        guards:
          - {text: "sales agents who let nobody leave without signing", room: Sales lobby}
          - {text: "a house detective, paid in building plots", room: prize}
          - {text: "bellhops posted to keep guests from the back windows", room: [Ballroom, Unbuilt wing, Sales lobby]}
        security:
          - {text: "iron grilles set in plaster that is still damp", room: prize}
          - {text: "a moat that was meant to be the high street", room: [Palm court, Sales lobby]}
          - {text: "alarm bells that short out whenever the pumps stop", room: [Pump house, prize]}
        complications:
          - The building settles another inch, and every door jams.
          - A charabanc of buyers arrives, and you are taken for the guide.
          - An alligator has come in to get out of the damp.
          - The mosquitoes have found you, just when you must keep still.
        breaks:
          - This marble wall is painted canvas.
          - A buyer has found out where the plot is, and is making a scene.
          - The builders left without their pay or their ladders.
          - Say “cash” and any door is opened for you.

        form: building
        key:
          - {room: Sales lobby, kind: hall, size: large, level: 0, zone: public, feature: fountain,
             text: "A map shows the plots, with a pin for each sale. Anyone holding a rolled plan is taken for staff."}
          - {room: Model city, kind: gallery, size: large, level: 0, zone: public, feature: table,
             text: "An opera house, six banks and a little hotel. The hotel’s roof lifts off, and it is right in every room."}
          - {room: Ballroom, kind: ballroom, size: large, level: 0, zone: public, feature: piano,
             text: "The floor slopes. Dancers, and anything on wheels, end up at the same door."}
          - {room: Palm court, kind: garden, size: medium, level: 0, zone: public, feature: tree,
             text: "The palms stand in buckets, and are moved to whichever plot is being shown. One can walk behind one."}
          - {room: Contract room, kind: office, size: small, level: 1, zone: staff,
             text: "The heat is kept up and the door has no inside knob. A signature, any signature, opens it."}
          - {room: Bell tower, kind: passage, size: tiny, level: 2, zone: staff, feature: bell,
             text: "The only view of the truth. The bell means a big sale, and brings every agent running for a share."}
          - {room: Kitchens, kind: kitchen, size: medium, level: 0, zone: staff,
             text: "The local oranges come in tins. A chicken on a string will lead an alligator anywhere."}
          - {room: Pump house, kind: plant, size: small, level: 0, zone: staff, feature: machine,
             text: "Stop the pumps and the alarms die. The ground floor then has about twenty minutes."}
          - {room: Unbuilt wing, kind: store, size: large, level: 1, zone: staff,
             text: "Numbered doors along a corridor. Behind the even numbers is a drop into warm mud."}
          - {room: Plunge bath, kind: pool, size: medium, level: 0, zone: public,
             text: "It rises and falls with the tide. The log at the deep end has been fed, and is best left."}
          - {room: Owner’s suite, kind: bedroom, size: medium, level: 1, zone: staff,
             text: "The bed is a boat, with oars. The true survey is under the pillow, coloured blue all over."}
          - {room: Deposit safe, kind: vault, size: small, level: 0, zone: secure, feature: safe,
             text: "So heavy that it sinks an inch a week. There is now a gap above the door frame."}
          - {room: Charabanc shed, kind: garage, size: large, level: 0, zone: secure, feature: car,
             text: "The charabanc has blinds on the swamp side. A dredger’s raft is moored at the back."}
          - {room: Bridal suite, kind: bedroom, size: medium, level: 1, zone: secure,
             text: "For buyers who ask for their money back. The plaster round the bars can be dug with a spoon."}
        ways:
          - {way: Palm drive, kind: gate, room: Sales lobby,
             text: "Planks under gravel. All comers get a drink, a badge and an agent."}
          - {way: Gondola dock, kind: water, room: [Palm court, Plunge bath, Ballroom],
             text: "The gondolier is from Ohio, and will land anyone who does not ask for a song."}
          - {way: Storm drain, kind: tunnel, hidden: true, room: [Pump house, Kitchens, Plunge bath],
             text: "Runs inwards. Wade with the current, and bang the sides as you go."}
        odd_way: settlement crack
        aide_room: [Contract room, Owner’s suite, Model city, Sales lobby]
        wild_room: [Ballroom, Palm court, Sales lobby]

        event: Founder’s Night
        occasion: Tonight a trainload of buyers sees the city by moonlight, at low water. {Surname} must sell every plot before the spring tide comes in.
        pass: Free supper in the Venice of Tomorrow! Bring a chequebook. Leave sticks and plumb lines at home.
        cut: Cut to the Palm drive, where the last palm is being stood up just ahead of your headlamps.
        timetable:
          - when: The special train
            text: "{Surname} welcomes three hundred buyers. Actors are wanted to play contented residents, and are given the run of the place."
            room: Sales lobby
          - when: The auction
            text: "{Surname} sells plots by lantern slide. Water shows at the skirting, and the guards are sent off to man the pumps."
            room: [Model city, Ballroom, Sales lobby]
          - when: Wet feet
            text: "{Surname} has {vault} opened and everything in it put up on bricks. Any pair of hands will do."
            room: prize
        last_when: High water
        endgames:
          - for: small
            text: The carpets lift. {Surname} steps into the only motor boat, with the deposits and {prize}.
            deadline: At high water {surname} leaves in the only boat, with {prize}.
            room: Sales lobby
          - for: [large, beast]
            text: The tide floats the dredger’s raft. {Surname} has {prize} aboard, and is poled off into the mangroves.
            deadline: At high water a raft will take {prize} into the swamp.
            room: Charabanc shed
          - for: living
            text: "{Surname} hands {prize} into a swamp boat, bound for an island that is not on even {their} maps."
            deadline: At high water a boat is coming for {prize}.
            room: Charabanc shed
          - for: [delivery, fixed]
            text: The hotel settles a full yard, and the door of {vault} will never open again. {Surname} calls it a marina.
            deadline: At high water the ground floor goes under.
            room: prize
        chief:
          text: the city’s chief of police, fire and harbours, with no city
          wants: To make the first arrest in the town’s history.
          knows: The bells on {vault} are dead for a minute each time that the pumps cough.
          voice: Gives directions by streets that don’t exist.
          room: Sales lobby
        insider:
          text: the surveyor, who has been kept here since handing in the report
          wants: To get the true survey to one buyer, and then a dry bed.
          knows: The grille on {vault} is set in plaster that has never dried. It pulls out.
          voice: Puts a marble on the floor, and watches it go.
          room: [Pump house, Unbuilt wing, Contract room, Sales lobby]
        person_lead:
          text: Get the true survey into the lantern slides, and {insider} will condemn {vault} as unsafe, clear the guards, and send you in to prop it.
          clue: a picture postcard that was never let out
          form: letter
          reads: GREETINGS FROM THE MIRAGE / Dear Mother, Plot 9 is four feet down and has a shark. They still jump when I say that a room will fall. Send someone. {Insider}
          room: [Contract room, Palm court, Sales lobby]
        building_lead:
          text: A crack has opened from {oddroom} to {vault}, and been papered over. It is a foot wide at low water, and closes as the tide rises.
          clue: a paperhanger’s bill, the ninth this month
          form: receipt
          reads: "TO PAPERING OVER CRACK / From {oddroom} right through to {vault} / Lost in it: one brush, one boy (recovered) / NB it breathes with the tide"
          room: [Owner’s suite, Kitchens, Model city, Sales lobby]
        search: "{Chief} has the agents count their buyers. Anyone without an agent is given two, who take an arm each."
        lockdown: The planks of the Palm drive are taken up, and the alligators are not fed.
        getaways:
          - exit: Palm drive
            for: [small, living, delivery, fixed]
            text: Sign for a plot, and be bowed out to the train with {load} as your free gift.
            snag: Your agent is coming too, to see the cheque cleared.
          - exit: Gondola dock
            for: [small, living, delivery, fixed]
            text: Lay {load} under the cushions, and pole off down the Grand Boulevard.
            snag: The street signs were put up for show, and lead in a circle.
          - exit: Storm drain
            for: [small, delivery, fixed]
            text: Wade out against the flow, with {load} on your head.
            snag: Something with a long jaw is coming in out of the weather.
          - exit: Charabanc shed
            for: [small, large, living, beast, delivery, fixed]
            text: Get {load} on to the dredger’s raft, and let the tide do the work.
            snag: It is still coming in, and takes you past the supper tables.
          - exit: Sales lobby
            for: [large, beast]
            text: Walk {load} straight through the front wall, which is canvas.
            snag: It was holding up the sunset, and three hundred buyers see the swamp.
        troubles:
          - A couple take you for residents, and ask about the schools.
          - The plot that you pretended to buy has doubled, and bidders surround you.
          - "{Chief} books you for jaywalking, on what is to be Fifth Avenue."
          - "{Aide} stands you on a trapdoor to hold it down, and says not to move."
        caught: "{Chief} puts you in the city jail, which is four pegs and some string. The buyers are told that you are the developers, while {surname} starts the boat."
