format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "3":
      - text: the Old Ninth
        about: a fortress of a police station with its own ideas about law
        shape: court
        entrances: [Blue lamp door, Prisoner gate, Informers’ door]
        rooms: [Front desk, Squad room, Interview room, Line-up room, Records, Canteen, Locker room, Radio room, Drill yard, Armoury, Corner office]
        vault: Evidence cage
        bay: Motor pool
        quarters: Unlisted cell
        guards:
          - {text: "a desk sergeant who forgets names but no faces", room: Front desk}
          - {text: "recruits who salute anything carrying a folder", room: [Drill yard, Motor pool]}
          - {text: "detectives on overtime, in no hurry to solve you", room: [Squad room, Interview room, prize]}
          - {text: "a constable two days from a pension, avoiding all risk", room: Unlisted cell}
        security:
          - {text: "cameras that go off when anyone says “off the record”", room: prize}
          - {text: "two-way mirrors, some fitted the wrong way round", room: [Line-up room, Interview room, Unlisted cell]}
          - {text: "a signing-in book that someone really reads", room: Front desk}
          - {text: "doors on a buzzer that sticks when it is warm", room: prize}
        complications:
          - They are one short for an identity parade, and you will do.
          - The officer who first arrested you is coming this way with a tray.
          - A handcuffed acquaintance calls out your real name.
          - The shift changes, and for ten minutes there are twice as many.
          - A sketch artist glances up from a half-finished picture of you.
          - Internal Affairs seals the building and wants everyone’s badge.
        breaks:
          - A whole brass band is brought in under arrest, still playing.
          - A jacket hangs on a chair with the badge in its pocket.
          - There is retirement cake, and the corridors empty.
          - An honest officer sees what you are doing and slowly turns away.
          - Everyone assumes you are undercover and takes care not to know you.
          - A signed transfer form lies here with the details left blank.
        tags: [police]

        form: building
        key:
          - {room: Front desk, kind: hall, size: large, level: 0, zone: public,
             text: "Unsolved crimes are chalked up like a menu, with prices. Pick one and you are taken inside."}
          - {room: Squad room, kind: office, size: large, level: 0, zone: staff,
             text: "Detectives type confessions in advance. Any folder from the tray makes recruits salute you."}
          - {room: Interview room, kind: cell, size: small, level: 0, zone: public,
             text: "Confessors learn their lines here. The mirror is in backwards, and shows the inspectors’ door codes."}
          - {room: Line-up room, kind: gallery, size: medium, level: 0, zone: public,
             text: "The same paid witness picks number three every time. Choose where to stand, or where to put a guard."}
          - {room: Records, kind: library, size: medium, level: -1, zone: staff,
             text: "Your own files are here, thick and unsolved. Each solved one comes with a chit to view the evidence."}
          - {room: Canteen, kind: dining, size: medium, level: 1, zone: public,
             text: "Confessors get a fry-up, and sit with their arresting officers. Tunics hang on the chair backs."}
          - {room: Locker room, kind: bath, size: medium, level: -1, zone: staff,
             text: "Envelopes are posted through the vents on Fridays. The fattest locker has a spare set of keys."}
          - {room: Radio room, kind: control, size: small, level: 1, zone: staff,
             text: "One operator, longing for a break. A call about an overturned beer lorry empties the building."}
          - {room: Drill yard, kind: yard, size: large, level: 0, zone: staff,
             text: "Recruits march until told to stop, and nobody has. They will follow any loud order."}
          - {room: Armoury, kind: store, size: small, level: -1, zone: secure,
             text: "Shields, smoke and a battering ram called Warrant. The hatch issues kit against any signature."}
          - {room: Corner office, kind: office, size: medium, level: 1, zone: staff,
             text: "The target hangs over the desk like a thermometer. The telephone overrules any sergeant."}
          - {room: Evidence cage, kind: vault, size: medium, level: -1, zone: secure, feature: cage,
             text: "Exhibits are lent out to suit each confession. The mesh is bolted on from the outside."}
          - {room: Motor pool, kind: garage, size: large, level: 0, zone: secure, feature: car,
             text: "The prison bus waits with its door open. Keys hang on a board, and the gate lifts for any siren."}
          - {room: Unlisted cell, kind: cell, size: small, level: -1, zone: secure, hidden: true,
             text: "Between cells 6 and 7, behind a noticeboard. The tray with the good biscuits goes there."}
        ways:
          - {way: Blue lamp door, kind: door, room: Front desk,
             text: "Say that you did it. You are signed in, and asked what."}
          - {way: Prisoner gate, kind: gate, room: [Drill yard, Locker room, Line-up room],
             text: "Opens for anybody in handcuffs and whoever is holding them."}
          - {way: Informers’ door, kind: door, hidden: true, room: [Interview room, Records, Squad room],
             text: "Behind a tobacconist’s. Custom forbids looking at who uses it."}
        odd_way: old cell passage
        aide_room: [Corner office, Squad room, Front desk]
        wild_room: [Canteen, Interview room, Front desk]

        event: Clear-Up Night
        occasion: The crime figures close at midnight, and {surname} is ninety cases short. Tonight the station pays cash for confessions.
        pass: Done something? Could have? Hot meal and fee. Sentences mostly suspended.
        cut: Cut to the Blue lamp door, where two pensioners are arguing over who gets the bank job.
        timetable:
          - when: Doors open
            text: "{Surname} hands out crimes to the queue. Each confessor is led off to be shown the evidence, and learn it."
            room: Front desk
          - when: Sixty to go
            text: "{Surname} sends every spare officer out to arrest somebody. For half an hour, recruits hold all the doors."
            room: [Squad room, Front desk]
          - when: Ten to go
            text: "{Surname} props open {vault} and rummages for anything to pin on anyone, saying “off the record”."
            room: prize
        last_when: Midnight
        endgames:
          - for: small
            text: The books close. {Surname} writes off {prize} as never recovered, and drives home with a parcel.
            deadline: At midnight the books close, and {prize} will be written out of them.
            room: Front desk
          - for: [large, beast]
            text: "{Surname} signs {prize} off as destroyed, and a police transporter leaves for a cousin’s farm."
            deadline: At midnight {prize} will be signed off as destroyed, and driven away.
            room: Motor pool
          - for: living
            text: "{Surname} puts {prize} on the prison bus under a made-up number, which nobody can ever look up."
            deadline: At midnight the prison bus takes {prize}, under a false number.
            room: Motor pool
          - for: [delivery, fixed]
            text: "{Surname} has {vault} sealed with the year’s figures. Opening it now takes three judges."
            deadline: At midnight the year is sealed, along with every locked room.
            room: prize
        chief:
          text: the custody inspector, who is honest about forms only
          wants: A single confession tonight that is true, and correctly filled in.
          knows: Anyone holding a Form 12 must be taken to {vault} to identify property.
          voice: Spells your answers back to you.
          room: Front desk
        insider:
          text: the duty solicitor, who has lost 412 cases running
          wants: To get one client off, tonight, in front of everybody.
          knows: A lawyer and client may have ten minutes in {vault}, cameras off.
          voice: Starts to object, then apologises.
          room: [Interview room, Canteen, Front desk]
        person_lead:
          text: Confess to something that you can prove you didn’t do. {Insider} demands to see {vault} for the defence, and takes you along.
          clue: a business card, with its boasts crossed out
          form: note
          reads: "{Insider}, SOLICITOR / “Never knowingly successful” / Right of access to ALL rooms and exhibits / On the back: Are you innocent? Even slightly? Please call."
          room: [Canteen, Line-up room, Front desk]
        building_lead:
          text: A Victorian cell passage runs from {oddroom} to {vault}. Night-shift officers sleep along it, in hammocks.
          clue: an unofficial rota, inside a doughnut box
          form: rota
          reads: "QUIET PATROL / Behind the filing cabinet in {oddroom} / 10 to 12: hammocks 1 to 6 taken / No snoring at the far end, it opens into {vault}"
          room: [Locker room, Radio room, Front desk]
        search: "{Chief} calls the signing-in book like a register, and matches each body to a confession."
        lockdown: The Blue lamp door is barred. All inside are under arrest, which meets the target.
        getaways:
          - exit: Blue lamp door
            for: [small, living, delivery, fixed]
            text: "Get bailed, and sign for {load} as your personal effects."
            snag: The desk sergeant has just placed your face.
          - exit: Prisoner gate
            for: [small, living, delivery, fixed]
            text: Handcuff yourselves to {load}, and leave as a transfer to another station.
            snag: A helpful recruit offers to drive, and holds the only key.
          - exit: Informers’ door
            for: [small, living, delivery, fixed]
            text: Put coats over your heads and over {load}, and shuffle out through the tobacconist’s.
            snag: A real informer is coming in, and will sell this within the hour.
          - exit: Motor pool
            for: [small, large, living, beast, delivery, fixed]
            text: Switch on a siren, and have two motorcyclists escort {load} through the gate.
            snag: They will escort you all the way to headquarters.
          - exit: Front desk
            for: [large, beast]
            text: Confess to stealing {load}, and go out by the front doors to stage a reconstruction.
            snag: Six detectives come along to watch how you got away.
        troubles:
          - Someone is confessing to your best job, and getting it wrong.
          - Tonight’s heist appears on the board, already solved. A stranger has signed.
          - "{Aide} needs an arsonist by ten, and likes your look."
          - A confessor has lost the script, and asks you to hear the lines.
        caught: You are exactly what was needed. {Surname} charges you with all the cases still open, including a shipwreck, and gets a medal. {Insider} defends you.
