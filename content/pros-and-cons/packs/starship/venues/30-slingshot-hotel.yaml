format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    any:
      - text: the Slingshot Hotel
        about: a grand hotel on a spinning cable, which throws its guests to other worlds
        shape: block
        entrances: [Hub lift, The Glove, Cable ladder]
        rooms: [Reception, Farewell bar, Last restaurant, Release room, Tucking-in ward, Winch house, Weighing room, Bellhops’ loft, Catching deck, Waving gallery, Counterweight]
        vault: Hotel safe
        bay: Launch cradle
        quarters: Departure suite
        guards:
          - {text: "bellhops who will not let go of a bag", room: [Bellhops’ loft, Reception]}
          - {text: "a house detective who watches for unpaid bills", room: [Farewell bar, Last restaurant, Reception]}
          - {text: "a weigher who can see a gram under a coat", room: [Weighing room, Reception]}
          - {text: "catchers, with enormous forearms", room: [Catching deck, Launch cradle]}
        security:
          - {text: "scales in every doorway", room: [Weighing room, Reception]}
          - {text: "room keys that count down, aloud", room: Reception}
          - {text: "a gate that is held shut by the swing", room: prize}
          - {text: "a cable that hums when weight is moved", room: prize}
        complications:
          - There is a throw, and the whole hotel twangs.
          - The room that you are in has begun to count.
          - A nurse has your name down for Neptune, and a mint.
          - A stranger kisses you goodbye, and will not stop.
          - You are four kilos over, and must leave something here.
          - An arrival misses the catchers, and lands on you.
        breaks:
          - The jolt knocks the guard down.
          - A guest who is leaving for ever gives you a key and a fur coat.
          - The witness is thrown to Saturn before anybody can take a statement.
          - Everybody is looking through tears.
          - A bellhop will do anything for a tip in real air.
          - A late passenger runs through, and takes the guards along.

        form: tower
        key:
          - {room: Reception, kind: hall, size: large, level: 0, zone: public, feature: screen,
             text: "A board gives each room’s time and planet. The letters can be moved by hand."}
          - {room: Farewell bar, kind: bar, size: medium, level: 0, zone: public,
             text: "Everybody here is leaving for years, and will tell a stranger anything."}
          - {room: Last restaurant, kind: dining, size: large, level: 1, zone: public, feature: table,
             text: "Guests eat for the whole voyage. The trolleys are huge, and go to every room."}
          - {room: Release room, kind: control, size: small, level: 1, zone: staff, feature: wheel,
             text: "One lever and a very good clock. A second’s error is a different planet."}
          - {room: Tucking-in ward, kind: clinic, size: medium, level: 0, zone: staff, feature: coffin,
             text: "Travellers are frozen here, with a mint. A spare dose would put out a guard."}
          - {room: Winch house, kind: plant, size: large, level: -1, zone: staff, feature: machine,
             text: "Lets out the cable. Each turn makes everything in the hotel heavier."}
          - {room: Weighing room, kind: office, size: small, level: 0, zone: staff,
             text: "Every gram is booked. What guests must leave behind is in a bin, and some of it is useful."}
          - {room: Bellhops’ loft, kind: dormitory, size: medium, level: 1, zone: staff,
             text: "Caps, and pass keys on elastic. No guest has ever looked under the cap."}
          - {room: Catching deck, kind: gym, size: large, level: -1, zone: public,
             text: "Arrivals land in a huge glove. They are dazed, unlisted and given a room."}
          - {room: Waving gallery, kind: gallery, size: medium, level: 1, zone: public, feature: telescope,
             text: "Relatives stand here with handkerchiefs, and their backs to the stairs."}
          - {room: Counterweight, kind: store, size: medium, level: -1, zone: staff, feature: crates,
             text: "Ninety years of left-behind soap. Take enough away, and the hotel tilts."}
          - {room: Hotel safe, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "Opens at the moment of each throw, when the jolt lifts the bolt. The manager leans on it."}
          - {room: Launch cradle, kind: dock, size: large, level: 0, zone: secure, feature: aircraft,
             text: "Whatever is in it at the bell goes to another world. Nobody checks twice."}
          - {room: Departure suite, kind: bedroom, size: medium, level: 1, zone: secure,
             text: "The whole room is thrown. It is sealed early, but opens for a forgotten toothbrush."}
        ways:
          - {way: Hub lift, kind: door, room: Reception,
             text: "Comes down from the hub. Anybody with luggage is a guest, and anybody crying is family."}
          - {way: The Glove, kind: hatch, room: [Catching deck, Winch house, Counterweight],
             text: "Catches whatever comes at it. Aim well, and go limp."}
          - {way: Cable ladder, kind: roof, hidden: true, room: [Release room, Bellhops’ loft, Last restaurant],
             text: "Nine miles of rungs, for the greasers. It is downhill all the way."}
        odd_way: luggage lift
        aide_room: [Weighing room, Release room, Reception]
        wild_room: [Farewell bar, Waving gallery, Reception]

        event: The Mars Window
        occasion: The way to Mars is open for one night in two years, and every room is taken. {Surname} has the best, and is not planning to come back.
        pass: Admit one, to see somebody off. Please be sure that you are outside the room at the bell.
        cut: Cut to a hotel going by at a mile a second, and the Hub lift sliding down to meet it.
        timetable:
          - when: Checking in
            text: Travellers and their families fill the place, all weeping. {Surname} disputes the weight of {their} luggage.
            room: Reception
          - when: The early throws
            text: A room goes every five minutes. {Surname} visits {vault}, where each jolt lifts the bolt for a second.
            room: prize
          - when: The farewell dinner
            text: "{Surname} gives a speech on what {they} really {thinks|think} of everybody. The staff all come to listen."
            room: [Last restaurant, Reception]
        last_when: The last throw
        endgames:
          - for: small
            text: "{Surname} is tucked in with {prize} by the bed, and thrown to Mars."
            deadline: The last throw will send {surname} to Mars, with {prize}.
            room: Launch cradle
          - for: large
            text: "{Surname} pays the excess on {prize}, and both go off the end of the cable."
            deadline: The last throw will send {prize} to Mars, as excess baggage.
            room: Launch cradle
          - for: [living, beast]
            text: "{Surname} has {prize} frozen, with a mint, and thrown to Mars ahead of {them}."
            deadline: The last throw will send {prize} to Mars, frozen.
            room: prize
          - for: [delivery, fixed]
            text: "{Surname} has booked {vault} itself. It is unbolted, and thrown to Mars."
            deadline: The last throw will send {surname}’s rooms to Mars, with all that is in them.
            room: prize
        chief:
          text: the house detective, whose suspects always leave before the last chapter
          wants: To finish one case, with everybody in the room.
          knows: The bolt of {vault} jumps at every throw, and a playing card would keep it up.
          voice: Begins “You may be wondering”, and checks the clock.
          room: [Farewell bar, Last restaurant, Reception]
        insider:
          text: the thrower, who once missed Mars and has told nobody
          wants: To get a message to that family, who are nearing Jupiter.
          knows: Can throw an empty room at any moment, to jolt {vault} open.
          voice: Follows moving things with one eye shut.
          room: [Release room, Winch house, Waving gallery, Reception]
        person_lead:
          text: Take the blame for the bad throw, or get word to its victims, and {insider} will jolt {vault} open whenever you signal.
          clue: a postcard, from much too far out
          form: letter
          reads: Dear {insider} / Is Mars the one with the stripes? / We are sure that you know best. We remember how your throws made the door of {vault} jump! / The Okafors, Room 12
          room: [Waving gallery, Reception]
        building_lead:
          text: Bags go by {odd} from {oddroom} to {vault}. It weighs its load, and sends anything unbooked to the cradle.
          clue: a bellhop’s crib
          form: plan
          reads: LIFT / In at {oddroom}, out at {vault} / Write the weight on the slate FIRST, to the kilo. / Young Sim guessed, and is doing well on Venus.
          room: [Bellhops’ loft, Weighing room, Reception]
        search: "{Chief} gathers everybody in {lobby}, and goes through them one at a time, with reasons."
        lockdown: The Hub lift is wound up to the hub. The only way off is to be thrown.
        getaways:
          - exit: Hub lift
            for: [small, living, delivery, fixed]
            text: Ride up with the relatives, sobbing into {load}.
            snag: The lift is weighed, and {aide} asks who has put on so much.
          - exit: The Glove
            for: [small, delivery, fixed]
            text: Have the Glove toss you and {load} to your own boat, underarm.
            snag: The catchers only know how to throw hard.
          - exit: Cable ladder
            for: [small, living, delivery, fixed]
            text: Clip {load} to the cable, and go up on the greasers’ winch.
            snag: Every throw cracks the cable like a whip.
          - exit: Launch cradle
            for: [small, large, living, beast, delivery, fixed]
            text: Get into the cradle with {load}, and be let go early, towards your own ship.
            snag: Half a second late, and it is two years to Mars.
          - exit: Reception
            for: [large, beast]
            text: Have {load} found overweight. The hotel sends all such things back up, at once.
            snag: "{Surname} offers to pay the excess."
        troubles:
          - A traveller has lost her nerve, and begs you to take her place.
          - "{Chief} has solved a different crime, and you did it."
          - Some of {victims} have come to see {surname} off, with things to throw.
          - Your luggage has been checked through to Mars.
        caught: "{Surname} gives up {their} own booking for you, and has a word with the thrower. It is not Mars. It is not, so far as you can tell, anywhere."
