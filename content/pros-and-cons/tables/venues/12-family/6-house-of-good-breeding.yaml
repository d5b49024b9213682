format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    Q:
      - text: the House of Good Breeding
        about: an ancestry firm that sells noble forebears and prunes real ones
        shape: block
        entrances: [Crested door, Archive hoist, Next door’s loft]
        rooms: [Hall of crests, Reading room, Portrait studio, Swab lab, Parish records, Ageing ovens, Seal cutter, Etiquette class, Mock crypt, Tree room, Founder’s parlour]
        vault: True records
        bay: Monument store
        quarters: Heir’s apartment
        guards:
          - {text: "a herald in a tabard who announces everyone", room: Hall of crests}
          - {text: "researchers who can spot a family chin across a street", room: [Reading room, Parish records, Hall of crests]}
          - {text: "a hired dowager, playing grandmother to all comers", room: [Etiquette class, Founder’s parlour, Hall of crests]}
          - {text: "footmen chosen for their calves and no good at running", room: [Tree room, Hall of crests]}
        security:
          - {text: "a DNA lock that lets in any close relation", room: prize}
          - {text: "portraits with peepholes, most of them painted over", room: [Portrait studio, Tree room, Hall of crests]}
          - {text: "a visitors’ book checked back five generations", room: Hall of crests}
          - {text: "dust, laid fresh each day and inspected for marks", room: prize}
        complications:
          - You brush a wet ancestor, and it comes off on your sleeve.
          - A client has just been told that you are the long-lost heir.
          - A real duke arrives with a real sword, wanting a word.
          - A batch of charters has caught fire while being aged.
          - The actor hired to replace you in the family is introduced to you.
          - A rolling shelf starts to close, with you in the gap.
        breaks:
          - Officially you were never born, so the system cannot flag you.
          - The herald mishears and announces you as royalty.
          - A blank certificate lies ready, signed and sealed.
          - A painter, sick of doing {surname}’s nose, offers to help.
          - A file of pupils with books on their heads holds up the guards.
          - A disgraced great-uncle works here and knows a back stair.
        tags: [family conflict]

        form: building
        key:
          - {room: Hall of crests, kind: hall, size: large, level: 0, zone: public,
             text: "Shields to the ceiling, paint still soft. Whatever name you give the herald is yours for the night."}
          - {room: Reading room, kind: library, size: large, level: 0, zone: public,
             text: "Clients browse for forebears. The peerage is loose-leaf, and there is a hole punch on the desk."}
          - {room: Portrait studio, kind: studio, size: medium, level: 1, zone: staff,
             text: "Ancestors stand ready with the faces blank. Put your head through one and watch the room."}
          - {room: Swab lab, kind: lab, size: small, level: -1, zone: staff,
             text: "Results are picked from a price list. A tray of used swabs has {surname}’s, still damp."}
          - {room: Parish records, kind: library, size: medium, level: -1, zone: staff,
             text: "Real registers, bought from damp churches. Your own entry has been razored out, and is in the bin."}
          - {room: Ageing ovens, kind: workshop, size: small, level: -1, zone: staff, feature: fire,
             text: "An hour at gas mark 4 adds a century. A shovel of the house dust will cover any tracks."}
          - {room: Seal cutter, kind: workshop, size: tiny, level: 1, zone: staff, feature: press,
             text: "The great seals of six kingdoms hang on hooks. Footmen obey anything with wax on it."}
          - {room: Etiquette class, kind: classroom, size: medium, level: 1, zone: public,
             text: "Clients practise being rude to staff. Do it well enough and no footman will ask your business."}
          - {room: Mock crypt, kind: chapel, size: medium, level: 0, zone: public, feature: coffin,
             text: "Fibreglass tombs, light enough to carry. The crusader’s has a hinged lid and a cushion."}
          - {room: Tree room, kind: gallery, size: large, level: 0, zone: public, feature: tree,
             text: "{Surname}’s new line is painted up the wall. Tonight’s guests are on it, with their seats and bedrooms."}
          - {room: Founder’s parlour, kind: lounge, size: medium, level: 1, zone: staff, feature: fire,
             text: "{Surname}’s robes are airing, with a crib of ancestors pinned inside. Without it, the oath will go badly."}
          - {room: True records, kind: library, size: medium, level: -1, zone: secure, feature: safe,
             text: "Who every client really is, in plain grey folders. Any one of them would make a guest your servant."}
          - {room: Monument store, kind: garage, size: large, level: 0, zone: secure, feature: statue,
             text: "Stone knights on pallets, and a state coach with wipe-clean doors. The horses are hired until one."}
          - {room: Heir’s apartment, kind: bedroom, size: medium, level: 1, zone: secure,
             text: "Where claimants are kept until word perfect. The bed curtains would reach the street, knotted."}
        ways:
          - {way: Crested door, kind: door, room: Hall of crests,
             text: "Sign the book with four grandparents. Checking them takes an hour."}
          - {way: Archive hoist, kind: hatch, room: [Parish records, Portrait studio, Seal cutter],
             text: "A hook over the lane, for old paper. It lifts whatever is in the basket."}
          - {way: Next door’s loft, kind: roof, hidden: true, room: [Portrait studio, Seal cutter, Etiquette class],
             text: "The dentist’s attic joins this one, behind a coat of arms."}
        odd_way: priest hole
        aide_room: [Founder’s parlour, Reading room, Hall of crests]
        wild_room: [Mock crypt, Tree room, Hall of crests]

        event: The Investiture
        occasion: Tonight {surname} is invested with an extinct title, on forged descent, and legally ceases to be any relation of yours.
        pass: You are commanded to attend. Decorations will be worn, and can be hired at the door.
        cut: Cut to the Crested door, where your family’s name is being unscrewed from the brass plate.
        timetable:
          - when: Announcements
            text: Hired relations arrive, and {surname} meets them for the first time. Nobody knows who is supposed to be who.
            room: Hall of crests
          - when: The proofs
            text: "{Surname} steers a royal examiner past {vault}. The procession tramples the dust, which is not relaid for an hour."
            room: prize
          - when: The challenge
            text: The herald asks three times if anyone disputes the claim. If anyone does, {surname} and all the footmen must stay to hear it.
            room: [Tree room, Hall of crests]
        last_when: The coronet
        endgames:
          - for: small
            text: "{Surname} is crowned, and uses the title to lodge {prize} in a royal bank that no warrant can open."
            deadline: Once that is done, {prize} will go into a royal bank.
            room: Hall of crests
          - for: large
            text: "{Surname} has the new arms painted on {prize}, and a procession sets out for the castle."
            deadline: Once that is done, {prize} will be taken to a castle with a moat.
            room: Monument store
          - for: [living, beast]
            text: "{Surname} gives {prize} a new name and a pedigree, and the state coach leaves for the Highlands."
            deadline: Once that is done, {prize} will be renamed and sent to a far estate.
            room: Monument store
          - for: [delivery, fixed]
            text: "{Surname} has the DNA lock changed for a plain steel door, and a marble tomb set in front of {vault}."
            deadline: Once that is done, the back rooms will be walled up behind a tomb.
            room: prize
        chief:
          text: a former royal butler, who can spot a fraud by the soup
          wants: To serve one person of real quality again, even for a minute.
          knows: The lock on {vault} takes any of {surname}’s real family. Nobody has dared to say so.
          voice: Corrects your grammar while threatening you.
          room: [Etiquette class, Hall of crests]
        insider:
          text: the swab technician, who turns out to be the title’s real heir
          wants: Anything but the title. It comes with a roof and nine million in debts.
          knows: The dust at {vault} is inspected on the hour, and there is a puffer to lay more.
          voice: Tries to slouch, but keeps waving graciously.
          room: [Swab lab, Ageing ovens, Hall of crests]
        person_lead:
          text: "The proof of {insider}’s birth is hidden in {vault}. Promise to eat it, and the technician will take you in, dusting behind you."
          clue: a test result, torn in half and in half again
          form: receipt
          reads: "CONTROL SAMPLE: {insider}, staff / Match to the last holder of the title: 99.9 per cent / Copy hidden in {vault} / Scrawled: “No no no. Who can get that back for me?”"
          room: [Reading room, Swab lab, Hall of crests]
        building_lead:
          text: A fake secret passage, built to impress clients, really does run from {oddroom} to {vault}. It has a recorded ghost, set off by weight.
          clue: a joiner’s bill for period features
          form: receipt
          reads: "TO ONE PRIEST HOLE, Tudor, in chipboard / From {oddroom} (press the rose) / Ran out of wall, so it comes out in {vault} / Groans: on the fourth board"
          room: [Mock crypt, Parish records, Hall of crests]
        search: "{Chief} serves everyone asparagus and watches how it is eaten, while the researchers go round comparing chins."
        lockdown: The portcullis drops at the Crested door. It is plastic, but the footmen hold it.
        getaways:
          - exit: Archive hoist
            for: [small, living, delivery, fixed]
            text: Ride the basket down with {load}, under a heap of unwanted ancestors.
            snag: The counterweight is a bale of deeds, and somebody is unpacking it.
          - exit: Next door’s loft
            for: [small, delivery, fixed]
            text: Cross the joists with {load}, and go down through the dentist’s.
            snag: There is a late surgery, and you are taken for the next patient.
          - exit: Crested door
            for: [small, living, delivery, fixed]
            text: Be exposed as commoners, and shown the door with {load}, at arm’s length.
            snag: The researchers check, and find that one of you is somebody.
          - exit: Monument store
            for: [small, large, living, beast, delivery, fixed]
            text: Leave in the state coach, with {load} behind under an ermine rug.
            snag: The horses know one route, and it goes twice round the square.
          - exit: Hall of crests
            for: [large, beast]
            text: Have the herald announce {load} as royalty departing. Both doors open, and all heads must bow.
            snag: The royal examiner knows the family, and peeps.
        troubles:
          - The hired dowager claims you as a grandchild, and will not let go.
          - The examiner notices that you have exactly {surname}’s ears.
          - "{Aide} is short of a page, and hands you the end of the train."
          - A real aunt has turned up in a cardigan, calling {surname} by a pet name.
        caught: "{Surname} tells the police, truthfully now, that you are no relation. The firm draws you a new family tree for the trial, with a horse thief on every branch."
