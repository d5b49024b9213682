format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    joker:
      - text: Restful Pines
        about: a mountain sanatorium where nobody is ill and nobody gives a real name
        shape: court
        entrances: [Funicular, Laundry chute, Sun balcony]
        rooms: [Admissions, Sun terrace, Bandage room, Dining hall, Hydro baths, Dispensary, Linen store, Agents’ mess, Letter censor, Music room, Private wing]
        vault: Records safe
        bay: Ambulance shed
        quarters: Isolation ward
        guards:
          - {text: "federal agents dressed as nurses, in their own boots", room: prize}
          - {text: "a matron who outranks everybody", room: [Dispensary, Dining hall, Admissions]}
          - {text: "informers in bath chairs, unable to break the habit", room: [Sun terrace, Music room, Admissions]}
        security:
          - {text: "a rest hour, when anything upright is an intruder", room: prize}
          - {text: "raked gravel under every window", room: [Sun terrace, Admissions]}
          - {text: "a roll call of false names that nobody can remember", room: Admissions}
        complications:
          - Matron says that you look feverish, and calls for the wet sheets.
          - A patient once testified against you, and starts to scream.
          - A real assassin has come, in the same disguise as yours.
          - The funicular stops, with your way out halfway down.
        breaks:
          - Half the faces here are bandaged, and here is a spare roll.
          - A bored informer tells you everything, unasked.
          - A motor backfires, and all the agents lie on top of {surname}.
          - An empty bath chair comes with a rug and right of way.
        tags: [illness, police]

        form: building
        key:
          - {room: Admissions, kind: hall, size: medium, level: 0, zone: public,
             text: "Everyone signs as Smith, and is given a number, a disease and a dressing gown."}
          - {room: Sun terrace, kind: deck, size: large, level: 0, zone: public,
             text: "Forty Smiths in a row, rugged to the eyes. The count is of shapes, and a bolster would do."}
          - {room: Bandage room, kind: clinic, size: small, level: 1, zone: staff,
             text: "New faces are wrapped here. Each head is numbered in grease pencil, and the pencil is on a string."}
          - {room: Dining hall, kind: dining, size: large, level: 0, zone: public,
             text: "Everyone wants the seat facing the door. Drop a tray and the whole room is under the tables."}
          - {room: Hydro baths, kind: pool, size: medium, level: -1, zone: public,
             text: "The steam cabinets latch from outside, leaving the head free. The hose would stop a charge."}
          - {room: Dispensary, kind: lab, size: small, level: 0, zone: staff,
             text: "All the pills are sugar but the blue. Spots can be had from a bottle, and are taken very seriously."}
          - {room: Linen store, kind: laundry, size: small, level: -1, zone: staff,
             text: "Nurses’ uniforms up to a fifty-inch chest. The hampers go down the mountain unopened."}
          - {room: Agents’ mess, kind: lounge, size: medium, level: 1, zone: staff, feature: fire,
             text: "Holsters hang with the caps. Orders come by wire from a chief whom none of them has seen."}
          - {room: Letter censor, kind: office, size: small, level: 1, zone: staff,
             text: "All that has been snipped from the post is in one basket: names, dates and a combination."}
          - {room: Music room, kind: lounge, size: medium, level: 0, zone: public, feature: piano,
             text: "Nobody here will sing. The piano’s top notes are wired to call agents to different floors."}
          - {room: Private wing, kind: bedroom, size: large, level: 1, zone: staff,
             text: "{Surname} has six beds and sleeps in a different one each night. Five hold dummies."}
          - {room: Records safe, kind: vault, size: small, level: -1, zone: secure, feature: safe,
             text: "Everyone’s real name is in here. Any patient would start a riot to get a minute inside."}
          - {room: Ambulance shed, kind: garage, size: large, level: 0, zone: secure, feature: car,
             text: "An armoured ambulance, and a timber sledge. The road down has nineteen bends."}
          - {room: Isolation ward, kind: clinic, size: medium, level: 2, zone: secure,
             text: "Entered in mask and gown, so the guard never sees a face, and stands well back."}
        ways:
          - {way: Funicular, kind: gate, room: Admissions,
             text: "One car, met by a nurse with a thermometer and a shoulder holster."}
          - {way: Laundry chute, kind: hatch, room: [Linen store, Hydro baths, Dispensary],
             text: "Sticks out over the drop. Knotted sheets have been left in it."}
          - {way: Sun balcony, kind: window, room: [Private wing, Bandage room, Sun terrace],
             text: "The doors stay open in all weathers, for the cure. A pine leans close."}
        odd_way: fresh-air duct
        aide_room: [Letter censor, Agents’ mess, Private wing, Admissions]
        wild_room: [Dining hall, Music room, Hydro baths, Admissions]

        event: The Unveiling
        occasion: Tonight the bandages come off {surname}’s new face. By morning {they} will have a new name too, and nobody will ever find {them} again.
        pass: Admit one relative of Mr or Mrs Smith. Grapes will be probed.
        cut: Cut to the Funicular, creaking up through the snow with a load of visitors all called Smith.
        timetable:
          - when: Visiting hour
            text: "{Surname} holds court in bandages. The surgeon’s party is expected, and nobody here knows how many it has."
            room: Admissions
          - when: Rest hour
            text: "All must lie flat, agents included. {Surname} is unwrapped behind a screen, and only Matron walks the floors."
            room: [Bandage room, Private wing, Admissions]
          - when: The new papers
            text: "{Surname} goes to {vault} to learn the new name. The guards do not know the face, and must take anyone’s word."
            room: prize
        last_when: Discharge
        endgames:
          - for: small
            text: Six cars leave by six roads. {Surname} is in one of them with {prize}, looking like anybody.
            deadline: At midnight {surname} becomes somebody else, and takes {prize} along.
            room: Admissions
          - for: large
            text: Government movers crate {prize} as an X-ray machine, for an address that even {surname} has not been told.
            deadline: At midnight government movers will take {prize} to a secret address.
            room: Ambulance shed
          - for: [living, beast]
            text: "{Surname} signs for {prize} as a dependant, under a new name, and the ambulance doors close."
            deadline: At midnight an ambulance will take {prize} off to a new name.
            room: Ambulance shed
          - for: [delivery, fixed]
            text: "{Surname} is discharged. To cover the trail, the agents declare typhoid and nail up {vault}."
            deadline: At midnight the whole place goes into quarantine.
            room: prize
        chief:
          text: the senior agent, under cover as Night Sister, with a cigar
          wants: To deliver one witness alive, for a change.
          knows: The guard on {vault} admits anyone whose chart says so.
          voice: Takes your pulse while questioning you.
          room: [Agents’ mess, Admissions]
        insider:
          text: the only real invalid, who booked by mistake and is getting worse
          wants: To be seen by an actual doctor.
          knows: Lies awake by {vault}, and has heard the password every night for a year.
          voice: Coughs, and is told that it is very convincing.
          room: [Sun terrace, Hydro baths, Music room, Admissions]
        person_lead:
          text: Get the visiting surgeon to look at {insider}, or make a fair show of it yourselves, and you will be told the password for {vault}.
          clue: a letter of complaint, stopped by the censor
          form: letter
          reads: Dear Sirs, / My nurse cannot read a thermometer. I get no sleep for people saying the password at {vault}. I would tell it to anyone with a stethoscope. / {Insider}
          room: [Letter censor, Dining hall, Admissions]
        building_lead:
          text: A fresh-air duct runs from {oddroom} to {vault}. It is a yard wide and lined with ice, so it is quick one way and very slow the other.
          clue: a brochure from when this was a real sanatorium
          form: plan
          reads: ALPINE AIR IN EVERY ROOM / Dr Brandt’s Patent Duct, a full yard wide, carries the glacier’s own breath from {oddroom} to {vault}. It is never closed.
          room: [Music room, Dispensary, Admissions]
        search: "{Chief} orders temperatures taken all round, and has each face compared with its chart while the mouth is full."
        lockdown: The Funicular is stopped halfway, and agents on skis circle the walls.
        getaways:
          - exit: Funicular
            for: [small, living, delivery, fixed]
            text: Ride down bandaged, with {load}, as one of {surname}’s decoys.
            snag: The people whom the decoys are meant to draw are waiting at the bottom.
          - exit: Laundry chute
            for: [small, living, delivery, fixed]
            text: Go down in a hamper with {load}, and toboggan to the village.
            snag: An informer is in it already, escaping, and cannot help calling out.
          - exit: Sun balcony
            for: [small, delivery, fixed]
            text: Step across to the pine with {load}, and climb down to some skis.
            snag: Forty bath chairs face that way, and every one takes notes.
          - exit: Ambulance shed
            for: [small, large, living, beast, delivery, fixed]
            text: Put {load} on the timber sledge, and follow the ambulance down.
            snag: By the third bend the sledge is in front.
          - exit: Admissions
            for: [large, beast]
            text: Drape {load} in carbolic sheets and ring a handbell. Everyone will stand well back.
            snag: Matron is afraid of nothing, and wants to see the rash.
        troubles:
          - An agent decides that you are the new {surname}, and will not leave your side.
          - You answer to the wrong Smith, who is down for an ice bath.
          - "{Chief} hands you the scissors, doctor, and everyone waits."
          - "{Aide} is asking each stranger a question that only {surname} could answer."
        caught: "{Chief} has you certified, as it is less paperwork than a trial. You are Smiths 41 and up, on a milk diet. One day a stranger sends grapes, and you know that it was {surname}."
