format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    "8":
      - text: Gravitas
        about: a ring of luxury flats, with the heaviest gravity that money can buy
        shape: block
        entrances: [Grand spoke, Tradesmen’s spoke, Rubbish drop]
        rooms: [Residents’ lobby, Show flat, Staircase, Spin room, Ballast tanks, Soup restaurant, Servants’ hub, Sales office, Bowling alley, Bearing, Knee clinic]
        vault: Sub-basement
        bay: Rim dock
        quarters: Penthouse
        guards:
          - {text: "porters from a heavy world, built like safes", room: Residents’ lobby}
          - {text: "a residents’ committee, behind its curtains", room: [Show flat, Soup restaurant, Residents’ lobby]}
          - {text: "a balance clerk who can feel you move", room: [Ballast tanks, Spin room, Rim dock]}
          - {text: "a poodle with tremendous legs", room: [Staircase, Bowling alley, Residents’ lobby]}
        security:
          - {text: "floors that know each resident’s tread", room: prize}
          - {text: "a corridor that gets heavier towards the end", room: prize}
          - {text: "plumb lines, which swing as you pass", room: [Staircase, Residents’ lobby]}
          - {text: "lifts that ask whom you are visiting", room: [Sales office, Residents’ lobby]}
        complications:
          - The weight goes up a notch, with you on a ladder.
          - You let go of something in mid-air, and everybody knows where you are from.
          - Your arches have fallen.
          - A bowling ball is coming round again.
          - The ring tilts towards whatever you are carrying.
          - The committee wants a word about your shoes.
        breaks:
          - The guard has sat down, and cannot get up.
          - The spin dips, and the soup claims everybody’s attention.
          - A maid, in braces, is glad to see somebody rob the place.
          - You are taken for a buyer, and handed the keys.
          - What you threw curves neatly round the corner.
          - A resident’s knees give way, and the porters all go to help.

        form: tower
        key:
          - {room: Residents’ lobby, kind: hall, size: large, level: 0, zone: public, feature: fountain,
             text: "The fountain falls straight down, and people come just to see. Anybody who bounces is shown out."}
          - {room: Show flat, kind: lounge, size: large, level: 0, zone: public,
             text: "The furniture is three-quarter size, to flatter the room. Viewers may open anything."}
          - {room: Staircase, kind: passage, size: medium, level: 0, zone: public,
             text: "The only one in orbit, and a great luxury. The guards are puffed after one flight."}
          - {room: Spin room, kind: control, size: medium, level: 1, zone: staff, feature: wheel,
             text: "One brass lever sets everybody’s weight. It is held by a rubber band."}
          - {room: Ballast tanks, kind: plant, size: large, level: -1, zone: staff, feature: tank,
             text: "Water is pumped about to balance the ring. The gauges show where anybody heavy is going."}
          - {room: Soup restaurant, kind: dining, size: medium, level: 0, zone: public,
             text: "Open bowls, just for show. The slightest change of spin puts it in every lap."}
          - {room: Servants’ hub, kind: dormitory, size: medium, level: 1, zone: staff,
             text: "The staff live at the middle, with no weight at all. Their leg braces hang by the door, with passes on."}
          - {room: Sales office, kind: office, size: small, level: 1, zone: staff,
             text: "Every flat has been sold twice. The keys are in a bowl."}
          - {room: Bowling alley, kind: gym, size: medium, level: -1, zone: public,
             text: "The balls are real stone. Let one go in a corridor and it comes round again in a minute."}
          - {room: Bearing, kind: plant, size: medium, level: 1, zone: staff, feature: machine,
             text: "The whole ring turns on it. A handful of grit makes a scream that fetches every engineer."}
          - {room: Knee clinic, kind: clinic, size: small, level: -1, zone: public,
             text: "Discreet, and always full. The wheelchairs have motors, and right of way."}
          - {room: Sub-basement, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "At the outermost rim. A key weighs as much as a brick, and the guard lies down."}
          - {room: Rim dock, kind: dock, size: large, level: 0, zone: secure, feature: aircraft,
             text: "Boats hang over a trapdoor. Pull the pin and they are flung off, with no engine needed."}
          - {room: Penthouse, kind: bedroom, size: medium, level: 1, zone: secure,
             text: "Unsold, and locked. The agent shows it to anybody who sneers at the others."}
        ways:
          - {way: Grand spoke, kind: door, room: Residents’ lobby,
             text: "A lift with a sofa, for when the weight comes on. The porter notes who needs it."}
          - {way: Tradesmen’s spoke, kind: tunnel, room: [Servants’ hub, Bearing, Spin room],
             text: "A ladder that starts easy and ends like a mountain."}
          - {way: Rubbish drop, kind: hatch, hidden: true, room: [Ballast tanks, Bowling alley, Knee clinic],
             text: "A hole in the floor, with the stars going by. Catch it as it passes."}
        odd_way: ballast pipe
        aide_room: [Sales office, Show flat, Residents’ lobby]
        wild_room: [Soup restaurant, Knee clinic, Residents’ lobby]

        event: The Spin-Up
        occasion: Tonight {surname} takes the ring to full Earth weight, for the first time, with power that was meant for {victims}. Buyers have been asked to come and feel it.
        pass: Feel what you are worth. Flat shoes advised. Stretchers from eleven.
        cut: Cut to a silver wheel, turning visibly faster, and your stomach sinking in the Grand spoke.
        timetable:
          - when: Half weight
            text: Buyers are shown round in droves, and try every door. {Surname} drops things for them.
            room: [Show flat, Residents’ lobby]
          - when: Three-quarters
            text: The ring needs trimming. {Surname} has {vault} opened, and porters shift whatever is heavy in it.
            room: prize
          - when: Full weight
            text: Everybody who was born in orbit sinks to the floor, guards included. {Surname} gives a toast, lying down.
            room: [Soup restaurant, Residents’ lobby]
        last_when: Completion
        endgames:
          - for: small
            text: "{Surname} has heard the bearing, and knows what it means. {They} {drops|drop} off the rim in a boat, with {prize}."
            deadline: Once the flats are sold, {surname} will leave with {prize}.
            room: Rim dock
          - for: large
            text: The ring will not balance with {prize} aboard. {Surname} has the pin pulled, and a tug waiting a long way off.
            deadline: To balance the ring, {prize} will be flung to a private tug.
            room: Rim dock
          - for: [living, beast]
            text: The weight is bad for {prize}. {Surname} sends for a boat, and does not say where it is going.
            deadline: At full weight, {prize} will be moved to another address.
            room: prize
          - for: [delivery, fixed]
            text: "{Surname} lets the lever go on to double. Nobody will reach {vault} again without a crane."
            deadline: After that, the inner rooms will be too heavy for anybody to enter.
            room: prize
        chief:
          text: the head porter, from a heavy world, and comfortable at last
          wants: To have it stay like this, and to go for a run.
          knows: The floor of {vault} ignores anybody who is on wheels.
          voice: Bounces on both heels, and offers to carry you.
          room: [Staircase, Residents’ lobby]
        insider:
          text: the spin engineer, who knows that the bearing will not stand it
          wants: To get the lever pulled back, and have it be somebody else’s fault.
          knows: An emergency stop unlocks {vault}, and leaves everything in it weightless.
          voice: Breaks off to listen, and goes pale.
          room: [Bearing, Spin room, Ballast tanks, Residents’ lobby]
        person_lead:
          text: Give {insider} an excuse, such as a scream or a fire, and the ring will be stopped. That unlocks {vault}, and floats the guards.
          clue: an engineer’s report, stamped “Nonsense”
          form: letter
          reads: To {surname} / The bearing is off a yeast churn. / At the first excuse I shall hit the stop, though it opens every door, even {vault}. / Please give me one. {Insider}
          room: [Sales office, Bearing, Residents’ lobby]
        building_lead:
          text: Water is sent by {odd} from {oddroom} to {vault}. It empties whenever a crowd gathers on that side of the ring.
          clue: a balancing chart
          form: plan
          reads: "TRIM / Crowd near {vault}: pipe drains to {oddroom}, and stays dry. / Crowd moves off: pipe fills in ten seconds. / Bore: one plumber."
          room: [Ballast tanks, Spin room, Residents’ lobby]
        search: "{Chief} has everybody stand still, and sees which way the ring leans."
        lockdown: The lift in the Grand spoke is stopped, and the weight goes up by half.
        getaways:
          - exit: Grand spoke
            for: [small, living, delivery, fixed]
            text: Collapse, and be stretchered to the lift with {load} under the blanket.
            snag: The bearers remark on the weight, to {aide}.
          - exit: Tradesmen’s spoke
            for: [small, delivery, fixed]
            text: Climb the ladder with {load}. Every rung is lighter than the last.
            snag: "{Chief} can take it three rungs at a time."
          - exit: Rubbish drop
            for: [small, living, delivery, fixed]
            text: Drop through the floor with {load}, in a rubbish bag, as your boat comes round.
            snag: It goes past once in twenty seconds, and so does the incinerator.
          - exit: Rim dock
            for: [small, large, living, beast, delivery, fixed]
            text: Pull the pin, and be flung clear with {load}, silently.
            snag: The ring lurches at the loss, and points after you.
          - exit: Residents’ lobby
            for: [large, beast]
            text: Say that you are moving out. The porters will carry {load}, and the neighbours will be glad.
            snag: The committee must inspect for scuffs.
        troubles:
          - A salesman has got your thumb on a contract for a two-bedroom flat.
          - A fallen duchess asks you to drag her to the buffet.
          - "{Insider} hands you a bolt, and asks if it looks important."
          - Two buyers of the same flat want you to say who was first.
        caught: "{Surname} does not trouble the proctors. The ring needs a few hundred kilos on one side, and you are given a small room there, and told not to move about."
