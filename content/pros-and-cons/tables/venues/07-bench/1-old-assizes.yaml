format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "7":
      - text: the Old Assizes
        about: a marble courthouse where the verdicts are settled over lunch
        shape: block
        entrances: [Great steps, Prison van gate, Judges’ stair]
        rooms: [Hall of waiting, Court one, Jury room, Robing room, Law library, Clerks’ office, Press bench, Witness room, Dining room, Private chambers, Dome walk]
        vault: Exhibits vault
        bay: Van dock
        quarters: Holding cell
        guards:
          - {text: "ushers who can hush a person at thirty metres", room: Hall of waiting}
          - {text: "a bailiff who collects confiscated penknives", room: Van dock}
          - {text: "a stenographer who takes down everything, everywhere", room: [Court one, Clerks’ office, Hall of waiting]}
          - {text: "regulars from the gallery who know who belongs", room: [Press bench, Court one, Hall of waiting]}
        security:
          - {text: "a scanner so old that it objects only to keys", room: Hall of waiting}
          - {text: "three sets of corridors that are never meant to meet", room: prize}
          - {text: "panic buttons at knee height, often pressed by knees", room: [Private chambers, Court one, Hall of waiting]}
          - {text: "doors sealed with wax, and a clerk who checks them", room: prize}
        complications:
          - An usher is one juror short and has you by the elbow.
          - Someone you once robbed is here about a parking fine.
          - “All rise!” You are in no position to.
          - A defendant bolts, and every exit is locked.
          - You are found in contempt by a judge who was only passing.
          - A court artist has caught your likeness beautifully.
        breaks:
          - A gown and a bundle of papers lie unclaimed on a bench.
          - A big verdict comes in, and the whole building runs to hear it.
          - The court seal has been left out beside a pad of blank orders.
          - A prisoner you know offers to make a scene.
          - A lost jury wanders through and absorbs you.
          - The guards cannot agree whose jurisdiction this corridor is.
        tags: [police]

        form: building
        key:
          - {room: Hall of waiting, kind: hall, size: huge, level: 0, zone: public, feature: statue,
             text: "Justice peeps under the blindfold. Answer to any name that is called, and an usher takes you through."}
          - {room: Court one, kind: meeting, size: large, level: 0, zone: public, feature: throne,
             text: "The champagne is already under the bench. Steps in the dock lead down to the prisoners’ corridor."}
          - {room: Jury room, kind: meeting, size: small, level: 1, zone: staff, feature: table,
             text: "Twelve of {surname}’s friends, playing cards. Any note sent out of here must be acted on at once."}
          - {room: Robing room, kind: closet, size: small, level: 1, zone: staff,
             text: "Wigs in named tins. Red robes open the judges’ corridor, and nobody dares look at the face."}
          - {room: Law library, kind: library, size: large, level: 1, zone: public,
             text: "Dust on everything but the hollow books. Bribes wait in them, under the name of each case."}
          - {room: Clerks’ office, kind: office, size: medium, level: 0, zone: staff,
             text: "Tonight’s verdict is typed and in the out tray. The spare wax and seal are in the tea caddy."}
          - {room: Press bench, kind: gallery, size: small, level: 0, zone: public,
             text: "Reporters doze by a row of phones. A whisper of a surprise witness sends them all wherever you point."}
          - {room: Witness room, kind: lounge, size: small, level: -1, zone: staff,
             text: "Paid character witnesses learn their lines. There are spare scripts, and a fee on the way out."}
          - {room: Dining room, kind: dining, size: large, level: 1, zone: staff, feature: table,
             text: "Laid for the acquittal dinner. The port goes round on a trolley that is let into every corridor."}
          - {room: Private chambers, kind: office, size: medium, level: 1, zone: secure, feature: fire,
             text: "A chart of the three corridors hangs here. It shows the one broom cupboard that opens on all of them."}
          - {room: Dome walk, kind: passage, size: medium, level: 1, zone: staff,
             text: "A ledge round the inside of the dome. Anything dropped from here clears the hall below."}
          - {room: Exhibits vault, kind: vault, size: large, level: -1, zone: secure, feature: cage,
             text: "A century of blunt instruments, tagged. Anything with a tag is let in, and needs a form to get out."}
          - {room: Van dock, kind: garage, size: large, level: -1, zone: secure, feature: car,
             text: "Prison vans back in down a ramp. The drivers check the number of passengers, and nothing else."}
          - {room: Holding cell, kind: cell, size: small, level: -1, zone: secure,
             text: "Old tiles and a steel door. Anyone who claims to be the prisoner’s lawyer gets ten minutes alone."}
        ways:
          - {way: Great steps, kind: door, room: Hall of waiting,
             text: "Open to all, by law. The scanner takes your keys and lets the rest by."}
          - {way: Prison van gate, kind: gate, room: [Witness room, Clerks’ office, Jury room],
             text: "Easy to enter in handcuffs. The paperwork is done inside, eventually."}
          - {way: Judges’ stair, kind: door, hidden: true, room: [Robing room, Dining room, Law library],
             text: "Behind a wine merchant’s in the next street. Knock like a gavel."}
        odd_way: "old gallows stair"
        aide_room: [Clerks’ office, Court one, Hall of waiting]
        wild_room: [Press bench, Law library, Hall of waiting]

        event: "The Trial of {Surname}"
        occasion: "Tonight {surname} is tried over {racket}, at a quiet late sitting, before friends."
        pass: "Public gallery, one seat. The acquittal will be followed by a light supper."
        cut: "Cut to the Great steps at dusk, where caterers are carrying in a cake iced “Not Guilty”."
        timetable:
          - when: "The plea"
            text: "The court gathers round {surname}, who pleads not guilty from an armchair. Every usher attends, so the corridors are empty."
            room: [Court one, Hall of waiting]
          - when: "The view"
            text: "The wax is broken and the jury is walked round {vault}, with {surname} as guide. Nobody counts the jurors."
            room: prize
          - when: "The jury retires"
            text: "The jury takes an hour, for appearances. {Surname} works the crowd, while {chief} renews every seal in the building."
            room: [Dining room, Hall of waiting]
        last_when: "The verdict"
        endgames:
          - for: [small]
            text: "Not guilty. The court awards {prize} to {surname} for hurt feelings, and a police escort sees both home."
            deadline: "After the verdict, {prize} will go home under police escort."
            room: Hall of waiting
          - for: [large, living, beast]
            text: "Not guilty. The judge signs an order, and {surname} watches {prize} leave for a secure unit with no name."
            deadline: "After the verdict, a court order sends {prize} somewhere secret."
            room: Van dock
          - for: [delivery, fixed]
            text: "Not guilty. At {surname}’s request the judge seals the case for a hundred years, and {vault} with it."
            deadline: "After the verdict, the inner rooms are sealed for a hundred years."
            room: prize
        chief:
          text: "the Tipstaff, who may arrest anyone touched with the staff"
          wants: "Every form observed. An arrest done wrongly must be started again."
          knows: "The wax on {vault} lifts off whole with a warm knife."
          voice: "Begins each remark with “Oyez”, however private."
          room: Hall of waiting
        insider:
          text: "the prosecutor, picked for never having won a case"
          wants: "One witness who will say something true."
          knows: "Counsel may inspect {vault} on demand, with experts, unwatched."
          voice: "Drops papers, and objects to things too late."
          room: [Law library, Witness room, Hall of waiting]
        person_lead:
          text: "Take the stand against {surname}, or find someone who will. {Insider} then names you as experts, with the right to inspect {vault}."
          clue: "the prosecution’s witness list, dropped on the floor"
          form: rota
          reads: "FOR THE PROSECUTION ({insider}) / 1. Withdrew / 2. Emigrated / 3. Now on the jury / 4. Anyone? / N.B. My experts may examine {vault}. Have no experts."
          room: [Press bench, Law library, Hall of waiting]
        building_lead:
          text: "A walled-up stair runs from {oddroom} to {vault}. The landing is the old trapdoor, and its bolt has rusted thin."
          clue: "a page from the courthouse guidebook"
          form: clipping
          reads: "A GRIM SHORT CUT / The condemned were led by a private stair from {oddroom}, through what is now {vault}. It survives behind the panelling. Our surveyor got as far as the landing."
          room: [Law library, Dome walk, Hall of waiting]
        search: "{Chief} has everyone sworn, room by room, and asks their business. The stenographer reads back any change of story."
        lockdown: "The whole building is held in contempt. The doors at the Great steps are barred."
        getaways:
          - exit: Great steps
            for: [small, living, delivery, fixed]
            text: "Go down the steps with a blanket over {load}, shouting “No comment”. The police clear a path."
            snag: "The press chase anything under a blanket, on motorbikes."
          - exit: Prison van gate
            for: [small, living, delivery, fixed]
            text: "Get a small fine, refuse to pay, and be driven out of the gate with {load} as your effects."
            snag: "The van really is going to the prison."
          - exit: Judges’ stair
            for: [small, living, delivery, fixed]
            text: "Sweep down the stair in red robes, with {load} under the train."
            snag: "A real judge falls into step, and wants to share a taxi."
          - exit: Van dock
            for: [small, large, living, beast, delivery, fixed]
            text: "Tie an exhibit tag on {load}, and sign out a van for a trial in another town."
            snag: "The form needs {chief}’s stamp, and {chief} reads forms."
          - exit: Hall of waiting
            for: [large, beast]
            text: "Move that the court see {load} demonstrated outdoors. The ushers open the bronze doors for you."
            snag: "The judge, the jury and {surname} all come along to watch."
        troubles:
          - "A character witness is drunk, and {aide} hands you the script."
          - "{Insider} starts winning, and {surname} has the verdict brought forward."
          - "Some of {victims} rush the gallery, and all corridors are checked."
          - "The defence calls you, to show what a real criminal looks like."
        caught: "There is a judge sitting and a jury to hand, so it takes nine minutes. {Chief} does the arrest perfectly. {Surname} gives evidence, and you are sent a slice of the cake."
