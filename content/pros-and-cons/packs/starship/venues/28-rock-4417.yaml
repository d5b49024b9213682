format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    joker:
      - text: Rock 4417
        about: a works for making new identities, inside an asteroid that is listed as empty
        shape: court
        entrances: [Unmarked crater, Survey shaft, Ash chute]
        rooms: [Nameless hall, Face library, Surgery, Childhood studio, Signature school, Paper mill, Practice café, Wreck department, Furnace, Dust room, Departure lounge]
        vault: Register
        bay: Blind dock
        quarters: Recovery room
        guards:
          - {text: "guards who change faces at every shift", room: [Face library, Nameless hall]}
          - {text: "a nurse who knows people by their walk", room: [Surgery, Signature school, Nameless hall]}
          - {text: "actors, paid to catch you out", room: [Practice café, Childhood studio, Nameless hall]}
          - {text: "somebody who may be in charge", room: [Wreck department, Dust room, Blind dock]}
        security:
          - {text: "a scanner that rings for anybody it has heard of", room: prize}
          - {text: "floors that learn your walk in ten steps", room: prize}
          - {text: "badges that are blank, in a special way", room: Nameless hall}
          - {text: "doors with no signs, moved weekly", room: [Paper mill, Departure lounge, Nameless hall]}
        complications:
          - Somebody calls your real name, as an exercise, and you turn round.
          - Your borrowed face belongs to someone whom the guard hates.
          - You are next for surgery.
          - Your face is sliding.
          - You have been issued with a spouse, who is word perfect.
          - The scanner has heard of you, and is a fan.
        breaks:
          - The guard is new today, as a person, and is not sure of anything.
          - A finished set of papers is lying here, and fits.
          - Nobody is allowed to ask who you are.
          - A client knew you once, and would rather help than be greeted.
          - The face on that stand is {aide}’s spare.
          - Two guards have the same face by mistake, and are arresting each other.
        tags: [police]

        form: underground
        key:
          - {room: Nameless hall, kind: hall, size: large, level: 0, zone: public,
             text: "Names are handed in at the desk, and it is an offence to ask for one."}
          - {room: Face library, kind: gallery, size: large, level: 0, zone: public,
             text: "Six hundred, on stands. They stay on for an hour without glue."}
          - {room: Surgery, kind: clinic, size: medium, level: 0, zone: staff,
             text: "Anybody in bandages might be anybody, and is treated as important."}
          - {room: Childhood studio, kind: studio, size: large, level: 1, zone: public, feature: stage,
             text: "Old snapshots are made here, with a stuffed dog. It can prove that you are anyone’s oldest friend."}
          - {room: Signature school, kind: classroom, size: medium, level: 1, zone: public,
             text: "Pupils practise their new names. The bin is full of {surname}’s."}
          - {room: Paper mill, kind: workshop, size: medium, level: -1, zone: staff, feature: press,
             text: "Makes passes, and ages them in tea. The trays are not counted."}
          - {room: Practice café, kind: dining, size: medium, level: 0, zone: public,
             text: "Actors call out your old name, to see if you turn round. They have {surname}’s on a card."}
          - {room: Wreck department, kind: office, size: medium, level: 1, zone: staff,
             text: "Each client’s fatal accident is planned here, with models. It can have anybody declared dead."}
          - {room: Furnace, kind: plant, size: medium, level: -1, zone: staff, feature: fire,
             text: "Old lives wait in sacks to be burnt. {Surname}’s is near the top."}
          - {room: Dust room, kind: control, size: small, level: 1, zone: staff, feature: telescope,
             text: "Keeps the outside looking untouched. One switch shuts down everything that hums."}
          - {room: Departure lounge, kind: lounge, size: medium, level: -1, zone: public,
             text: "Finished people, waiting for boats. None of them is sure yet who they know."}
          - {room: Register, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "Says who everybody was. It opens only for a person who is on no record at all."}
          - {room: Blind dock, kind: dock, size: large, level: 0, zone: secure, feature: aircraft,
             text: "The pilots wear blinkers, and take whoever taps them twice."}
          - {room: Recovery room, kind: bedroom, size: medium, level: 1, zone: secure,
             text: "No mirrors and no handle. The nurse has never seen the patient’s face, and goes by the slippers."}
        ways:
          - {way: Unmarked crater, kind: door, room: Nameless hall,
             text: "Say that you are not expected. They will have been waiting for you."}
          - {way: Survey shaft, kind: roof, room: [Dust room, Wreck department, Childhood studio],
             text: "Drilled by the people who found the rock empty. They were paid to stop."}
          - {way: Ash chute, kind: tunnel, hidden: true, room: [Furnace, Paper mill, Departure lounge],
             text: "Comes out as a small, warm landslide."}
        odd_way: rubbish shaft
        aide_room: [Wreck department, Signature school, Nameless hall]
        wild_room: [Practice café, Departure lounge, Nameless hall]

        event: The Survey
        occasion: A survey ship passes tonight, and the rock must seem dead. {Surname} is here for one last new identity, of which no record will be kept.
        pass: This card is blank. You were not given it. Come at eight.
        cut: Cut to a rock with nothing on it at all, and in the Unmarked crater, a very small doorbell.
        timetable:
          - when: Last clients
            text: A rush of people in bandages, all nameless. {Surname} is trying on faces, and asking what people think.
            room: [Face library, Nameless hall]
          - when: The striking-out
            text: "{Surname} is taken into {vault} to see {their} page destroyed. The scanner is off, since it knows {them}."
            room: prize
          - when: Playing dead
            text: The survey ship goes over. All power is cut for twelve minutes, and nobody may move or call out, whatever they see.
            room: [Dust room, Nameless hall]
        last_when: The new name
        endgames:
          - for: small
            text: Twenty people in bandages leave on twenty boats. One is {surname}, with {prize}.
            deadline: Then somebody whom nobody knows will leave with {prize}.
            room: Blind dock
          - for: large
            text: "{Surname} has {prize} given new papers too, and shipped out as something else."
            deadline: Then {prize} will be shipped out as something else entirely.
            room: Blind dock
          - for: [living, beast]
            text: "{Surname} has {prize} renamed, and sent ahead to {their} new home. No note is kept."
            deadline: Then {prize} will be renamed and sent away, with no record.
            room: prize
          - for: [delivery, fixed]
            text: The survey has noticed something. {Surname} seals {vault}, and the rock is moved and given a new number.
            deadline: Then the rock itself will get a new number and a new orbit.
            room: prize
        chief:
          text: the head of security, who has had so many names as to have lost track
          wants: To find out which was the first.
          knows: The scanner at {vault} passes anybody who has been declared dead upstairs.
          voice: Introduces self differently each time.
          room: [Wreck department, Dust room, Nameless hall]
        insider:
          text: the writer of new lives, who is sick of making up accountants
          wants: To hear a real life of crime, and be allowed to use it.
          knows: Can make you nobody for an hour, and {vault} opens to nobody.
          voice: Asks “And how did that feel?” and writes it down.
          room: [Signature school, Practice café, Childhood studio, Nameless hall]
        person_lead:
          text: Tell {insider} your best job, with the feelings. You will be struck off every record for an hour, and can walk into {vault}.
          clue: a rejected life story
          form: letter
          reads: "“Born in a duel, she was raised by comets” / NO. Make her a dentist. / In the margin: I could wipe anyone clean enough for {vault}, for one good plot. {Insider}"
          room: [Signature school, Furnace, Nameless hall]
        building_lead:
          text: Old names are dropped down {odd}, which passes from {oddroom} behind {vault}. The hatch there is held by a bent pin.
          clue: a notice about blockages
          form: note
          reads: STAFF ARE REMINDED / that {odd} is for documents only. / A client who got in at {oddroom} was found in {vault}, reading. / We had to do everybody again.
          room: [Paper mill, Furnace, Nameless hall]
        search: "{Chief} has every face taken off, and then tries the one underneath."
        lockdown: The Unmarked crater is filled in, from a hopper, and raked.
        getaways:
          - exit: Unmarked crater
            for: [small, living, delivery, fixed]
            text: Leave in bandages with {load}, as finished people. It is forbidden to watch you go.
            snag: "{Aide} hands you your new lives, and a boat is waiting to take you to them."
          - exit: Survey shaft
            for: [small, delivery, fixed]
            text: Go up the shaft with {load}, and thumb a lift from the survey ship.
            snag: It will want to know where you came from.
          - exit: Ash chute
            for: [small, living, delivery, fixed]
            text: Slide out with {load} and the ashes.
            snag: "{Surname}’s past is being burnt, and there is a lot of it."
          - exit: Blind dock
            for: [small, large, living, beast, delivery, fixed]
            text: Tap a pilot twice, and be flown off with {load} by somebody who cannot look.
            snag: The pilot cannot be told where to go, either.
          - exit: Nameless hall
            for: [large, beast]
            text: Have {load} declared lost in space. The staff will put the lot outside, to make it true.
            snag: They like to add an explosion.
        troubles:
          - Somebody in bandages asks you to mind a bag, and might be {surname}.
          - The face that you borrowed is the one that {surname} has chosen.
          - "{Chief} thinks that you may once have been married."
          - One of you has hiccups, and the survey ship is listening.
        caught: There is no trial, since there is nobody to try. You wake up as dentists, on separate moons, with snapshots to prove it. {Surname} chose the noses.
