format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "6":
      - text: Heartbreak Lagoon
        about: a reality show villa where the cameras outnumber the spoons
        shape: court
        entrances: [Arrivals jetty, Camera run, Rejects’ exit]
        rooms: [Welcome deck, Fire pit, Pool, Shared bedroom, Confession booth, Outdoor gym, Mirror corridor, Control gallery, Story room, Crew canteen, Producer’s villa]
        vault: Unaired tapes
        bay: Challenge shed
        quarters: Holding bungalow
        guards:
          - {text: "camera crews forbidden to speak or intervene", room: [Pool, Fire pit, Welcome deck]}
          - {text: "producers who would sooner film trouble than stop it", room: [Story room, Control gallery, Challenge shed]}
          - {text: "contestants who have seen no new face in weeks", room: [Shared bedroom, Outdoor gym, Welcome deck]}
          - {text: "a chaperone who confiscates clocks and news", room: Welcome deck}
        security:
          - {text: "ninety cameras, all aimed at whoever is crying", room: [Confession booth, Fire pit, Welcome deck]}
          - {text: "compulsory microphones that come off for swimming", room: [Pool, Welcome deck]}
          - {text: "viewers at home who phone in what they spot", room: prize}
          - {text: "doors worked by an editor with a sense of drama", room: prize}
        complications:
          - A klaxon announces a surprise new arrival. It is you.
          - The viewers have noticed you and given you a nickname.
          - A contestant pulls you aside for a chat about where this is going.
          - The public has voted, and one of you must leave at once.
          - The slime from the next challenge is released early.
          - The producers have flown in someone from your past.
        breaks:
          - A drink is thrown, and every lens on the island swings round.
          - The mirror beside you is a door.
          - The resident fool has a doctorate and has mapped the whole place.
          - Crew in black are officially not there, and here is a black shirt.
          - An editor offers to cut you out, in return for one good secret.
          - The host fluffs a line, and everyone goes back to first positions.

        form: compound
        key:
          - {room: Welcome deck, kind: deck, size: large, level: 0, zone: public,
             text: "An arch of plastic flowers. Each guest gets a microphone and a caption, and can be anybody’s cousin."}
          - {room: Fire pit, kind: garden, size: medium, level: 0, zone: public, feature: fire,
             text: "A gas fire and a curved bench. Say “I have something to tell you all”, and the whole villa must gather."}
          - {room: Pool, kind: pool, size: large, level: 0, zone: public,
             text: "The one place without microphones. All real business is done treading water."}
          - {room: Shared bedroom, kind: dormitory, size: medium, level: 0, zone: public,
             text: "Twelve beds, lit for night vision. The contestants keep a forbidden wristwatch in a pillow."}
          - {room: Confession booth, kind: closet, size: tiny, level: 0, zone: public, feature: throne,
             text: "Locks from inside. Sob in here and the producers will send you almost anything that you ask for."}
          - {room: Outdoor gym, kind: gym, size: medium, level: 0, zone: public,
             text: "The weights are foam, except for one set. Moving those brings a medic and a lawyer at a run."}
          - {room: Mirror corridor, kind: passage, size: medium, level: 0, zone: staff,
             text: "Runs behind every mirror in the villa. You can see in anywhere, until somebody shows a light."}
          - {room: Control gallery, kind: control, size: medium, level: 1, zone: staff, feature: screen,
             text: "Ninety screens, and a button for every door. The editor never looks at a room where people are calm."}
          - {room: Story room, kind: meeting, size: small, level: 1, zone: staff,
             text: "Everyone’s future, on index cards. Pin up a new card and the crew will make it happen."}
          - {room: Crew canteen, kind: dining, size: medium, level: 0, zone: staff,
             text: "The only real food on the island. Walkie-talkies charge in a rack by the urn."}
          - {room: Producer’s villa, kind: bedroom, size: large, level: 1, zone: secure,
             text: "The only curtains on the island. The result of tonight’s vote is on the desk, dated last month."}
          - {room: Unaired tapes, kind: library, size: medium, level: 1, zone: secure, feature: safe,
             text: "Shelves of people being kind to each other. One tape shows {surname} explaining {racket}."}
          - {room: Challenge shed, kind: garage, size: large, level: 0, zone: secure, feature: tank,
             text: "A slime tank, a catapult and a heart-shaped barge on a slipway. The barge is fuelled for the honeymoon."}
          - {room: Holding bungalow, kind: bedroom, size: small, level: 0, zone: secure,
             text: "Where surprise guests wait, for weeks. The door opens by itself whenever the klaxon sounds."}
        ways:
          - {way: Arrivals jetty, kind: water, room: Welcome deck,
             text: "Every arrival is filmed in slow motion, and made to do it twice."}
          - {way: Camera run, kind: tunnel, hidden: true, room: [Mirror corridor, Control gallery, Crew canteen],
             text: "A black felt tunnel from the crew’s beach. Soft shoes are provided."}
          - {way: Rejects’ exit, kind: gate, room: [Fire pit, Shared bedroom, Outdoor gym],
             text: "A long path to a taxi. Nobody has thought of anyone walking up it."}
        odd_way: "false hedge"
        aide_room: [Story room, Control gallery, Welcome deck]
        wild_room: [Pool, Fire pit, Welcome deck]

        event: "The Wedding Finale"
        occasion: "Tonight the winning couple marry, live, on {surname}’s orders. The villa needs two hundred guests, and is bulldozed after the show."
        pass: "You are a close friend of (see card). Swimwear, formal. You waive everything."
        cut: "Cut to a boatload of hired relatives nearing the Arrivals jetty, learning whose they are."
        timetable:
          - when: "Guests arrive"
            text: "{Surname} sorts guests into two families, and hands out grudges. Anyone who promises a scene gets the run of the villa."
            room: Welcome deck
          - when: "The lie detector"
            text: "{Chief} tests the couple, live, before all the staff. {Surname} slips off to {vault} to phone in worse questions."
            room: prize
          - when: "The vows"
            text: "{Surname} cues a planted guest to object. In the brawl that follows, every camera and guard is on the wedding."
            room: [Fire pit, Pool, Welcome deck]
        last_when: "Off air"
        endgames:
          - for: [small]
            text: "{Surname} takes {prize} to the seaplane, and is gone before the confetti lands."
            deadline: "When the show goes off air, {prize} will leave by seaplane."
            room: Welcome deck
          - for: [large, living, beast]
            text: "The couple are put ashore round the headland. {Surname} keeps the honeymoon barge, and sails on with {prize}."
            deadline: "When the show goes off air, {prize} will be shipped off the island."
            room: Challenge shed
          - for: [delivery, fixed]
            text: "{Surname} has {vault} boarded up, and orders everyone off the island. The bulldozers land at once."
            deadline: "When the show goes off air, everyone is put off the island."
            room: prize
        chief:
          text: "the show’s lie detector expert, whose machine is a prop"
          wants: "To be right about somebody, just once, with proof."
          knows: "The editor opens any door, even to {vault}, for a couple in mid-row."
          voice: "Leaves a huge pause before each verdict. “That was...”"
          room: [Confession booth, Welcome deck]
        insider:
          text: "the night subtitler, in love with one of the happy couple"
          wants: "A note passed to the altar before the vows, off camera."
          knows: "The live feed of {vault} can be swapped for last Tuesday’s."
          voice: "Speaks sound effects aloud. “Sighs. Tense music.”"
          room: [Control gallery, Crew canteen, Welcome deck]
        person_lead:
          text: "Get {insider}’s note to the altar unfilmed. In return, viewers see an old tape of {vault}, and the door is buzzed open."
          clue: "a subtitle log that has gone off script"
          form: note
          reads: "21:02 [laughter] / 21:03 [doesn’t love that idiot] / 21:04 [nobody will carry one small note] / 21:05 [and I could open {vault} for them] / Typed by {insider}"
          room: [Crew canteen, Confession booth, Welcome deck]
        building_lead:
          text: "A hollow hedge for hiding cameras runs from {oddroom} to {vault}. A camera operator has lived in it since week one."
          clue: "a catering order for a shrub"
          form: receipt
          reads: "DAILY MEAL DROP / 1 vegetarian, to the hedge / Go in at {oddroom}, it’s hollow all the way to {vault} / Occupant may not speak, but will film you unless given pudding"
          room: [Outdoor gym, Crew canteen, Welcome deck]
        search: "{Chief} wires the guests to the lie detector, one by one. It says whatever the viewers have voted for."
        lockdown: "The Arrivals jetty is cleared of boats, and viewers are offered a prize to spot you."
        getaways:
          - exit: Arrivals jetty
            for: [small, living, delivery, fixed]
            text: "Take the couple’s place in the going-away speedboat, under veils, with {load} among the presents."
            snag: "A camera drone follows, and will until somebody kisses."
          - exit: Camera run
            for: [small, living, delivery, fixed]
            text: "Put on crew blacks and carry {load} down the felt tunnel. Officially, you aren’t there."
            snag: "A contestant has had the same idea, and is glowing with fake tan."
          - exit: Rejects’ exit
            for: [small, living, delivery, fixed]
            text: "Get voted off. You and {load} have thirty seconds to leave, and a taxi waiting."
            snag: "The viewers have grown fond of you, and keep voting to save you."
          - exit: Challenge shed
            for: [small, large, living, beast, delivery, fixed]
            text: "Flood the slipway with slime, and shoot down it on the honeymoon barge with {load}."
            snag: "The newlyweds are aboard, and not speaking."
          - exit: Welcome deck
            for: [large, beast]
            text: "Announce a final challenge, and let the contestants race to haul {load} on to the supply ferry."
            snag: "The winners expect a cheque, and {aide} hasn’t heard of this round."
        troubles:
          - "You have been captioned as the ex, and one of the couple plays along."
          - "The celebrant is seasick, and {aide} hands you the book."
          - "A viewer rings in to ask what you just put in your pocket."
          - "One of the couple bolts, and hides where you are hiding."
        caught: "{Chief} says that you are lying, and is right at last. {Surname} calls off the bulldozers and announces a new series, Crooks in Paradise. You may leave when the public says so."
