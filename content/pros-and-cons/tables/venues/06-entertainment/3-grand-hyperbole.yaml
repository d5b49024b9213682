format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "6":
      - text: the Grand Hyperbole
        about: an old theatre staging an awards show that its owner always wins
        shape: block
        entrances: [Red carpet, Stage door, Chandelier hatch]
        rooms: [Foyer, Stalls, Royal box, Stage, Fly gallery, Orchestra pit, Green room, Gift lounge, Press pen, Trap room, Owner’s office]
        vault: Envelope room
        bay: Scenery lift
        quarters: Star dressing room
        guards:
          - {text: "celebrity bodyguards, each watching just one person", room: [Green room, Stalls, Foyer]}
          - {text: "two auditors chained to the same briefcase", room: prize}
          - {text: "publicists who can block a door with a smile", room: [Press pen, Foyer]}
          - {text: "an ancient doorkeeper who believes in the ghost", room: [Trap room, Scenery lift]}
        security:
          - {text: "a seating plan checked at every advert break", room: [Stalls, Foyer]}
          - {text: "trackers in all the borrowed jewellery", room: [Gift lounge, Foyer]}
          - {text: "a seven-second delay on every camera, security’s too", room: prize}
          - {text: "an iron fire curtain on a hair trigger", room: [Stage, Scenery lift]}
        complications:
          - A runner grabs you to fill an empty seat, front row.
          - The name on your stolen pass has just won.
          - You are standing on the train of a famous gown, and it is moving.
          - A live interviewer asks who you are wearing and why you are here.
          - A sore loser has chosen your hiding place to cry in.
          - A sandbag drops, a rope runs, and your ankle is in it.
        breaks:
          - A winner starts thanking people and shows no sign of stopping.
          - A trophy has been left here. Nobody questions a person holding one.
          - The lights go down for the tribute to the departed.
          - A goody bag yields a phone, a silk scarf and a tiny drone.
          - The wrong name is read out, and all the staff run towards it.
          - Whatever noise you made is blamed on the ghost.

        form: building
        key:
          - {room: Foyer, kind: hall, size: large, level: 0, zone: public, feature: statue,
             text: "A gold {surname}, twice life size. Seat fillers wait behind it, and are sent wherever there is a gap."}
          - {room: Stalls, kind: theatre, size: huge, level: 0, zone: public,
             text: "Stars sit by their photographs on sticks. Move a stick, and a bodyguard moves with it."}
          - {room: Royal box, kind: lounge, size: small, level: 1, zone: public, feature: throne,
             text: "{Surname}’s seat, with a shelf cleared for tonight’s awards. A house phone overrules the director."}
          - {room: Stage, kind: theatre, size: large, level: 0, zone: staff, feature: stage,
             text: "The host reads out whatever is on the autocue. Its keyboard sits unattended in the wings."}
          - {room: Fly gallery, kind: passage, size: medium, level: 1, zone: staff,
             text: "Sixty ropes, all labelled. One drops snow, one a forest, and one flies a person across the house."}
          - {room: Orchestra pit, kind: studio, size: small, level: -1, zone: staff, feature: piano,
             text: "The band plays off any speech when a red bulb lights. Guards take the same tune as a call to come running."}
          - {room: Green room, kind: lounge, size: medium, level: 0, zone: staff,
             text: "Presenters drink and rehearse looking pleased. Each has an envelope, and keeps putting it down."}
          - {room: Gift lounge, kind: shop, size: medium, level: 1, zone: public,
             text: "Free watches for the rich. A gift bag is the one thing in the building that is never searched."}
          - {room: Press pen, kind: gallery, size: medium, level: 0, zone: public,
             text: "Fifty photographers behind a rope. Call out a famous name and the flashes blind the whole room."}
          - {room: Trap room, kind: workshop, size: medium, level: -1, zone: staff, feature: wheel,
             text: "A star trap fires one person up into the middle of the show. The ghost’s supper is left here, with a pass key."}
          - {room: Owner’s office, kind: office, size: medium, level: 1, zone: secure,
             text: "The real votes are in the wastepaper basket. Any nominee would do a lot to see them."}
          - {room: Envelope room, kind: vault, size: small, level: -1, zone: secure, feature: safe,
             text: "Pigeonholes of gold envelopes, and a box of blanks. A runner is let in before each award."}
          - {room: Scenery lift, kind: dock, size: large, level: 0, zone: secure, feature: crates,
             text: "A platform that rises into the show or opens on the street. The finale’s giant trophy waits on it, hollow."}
          - {room: Star dressing room, kind: bedroom, size: medium, level: 1, zone: secure,
             text: "So full of bouquets that a person could stand among them unseen. More are let in every few minutes."}
        ways:
          - {way: Red carpet, kind: door, room: Foyer,
             text: "Nobody is asked for a ticket who arrives to enough screaming."}
          - {way: Stage door, kind: door, room: [Green room, Trap room, Orchestra pit],
             text: "Sign the book. Anyone with an instrument case is told that they’re late."}
          - {way: Chandelier hatch, kind: roof, hidden: true, room: [Fly gallery, Stalls, Royal box],
             text: "A winch in the dome lets you down with two tonnes of crystal."}
        odd_way: "ghost’s passage"
        aide_room: [Green room, Press pen, Foyer]
        wild_room: [Stalls, Gift lounge, Foyer]

        event: "The Golden Superlatives"
        occasion: "Tonight the awards go out live. {Surname} is up for eleven, and will then accept one for lifetime achievement."
        pass: "Row W, behind a pillar. You may be on camera at any time. Please look delighted."
        cut: "Cut to the Red carpet in the rain, and a wall of cameras being lowered as you step out."
        timetable:
          - when: "Arrivals"
            text: "{Surname} poses with each nominee in turn. The bodyguards jam the doorway, and nobody is watching backstage."
            room: Foyer
          - when: "The long break"
            text: "During the adverts, {surname} takes the envelopes off to {vault} to check them. The auditors are told to face the wall."
            room: prize
          - when: "The speech"
            text: "{Surname} is surprised with the big award, live, and speaks on the spot for forty minutes. All staff must be seen clapping."
            room: [Stage, Stalls, Royal box, Foyer]
        last_when: "The credits"
        endgames:
          - for: [small]
            text: "{Surname} sweeps off to the after-party, with {prize} in among the trophies, and from there to a yacht."
            deadline: "When the credits roll, {prize} will leave in {surname}’s limousine."
            room: Foyer
          - for: [large, living, beast]
            text: "The set is struck in twenty minutes. {Surname} has {prize} crated with the giant trophy and driven to the airport."
            deadline: "When the credits roll, {prize} will be packed off with the set."
            room: Scenery lift
          - for: [delivery, fixed]
            text: "{Surname} stows twelve trophies in {vault} and drops the iron curtain. The theatre goes dark until next year."
            deadline: "When the credits roll, the theatre is locked up until next year."
            room: prize
        chief:
          text: "a theatre critic, hired for an eye for bad acting"
          wants: "To see one truly great performance, and would let it pass."
          knows: "The camera on {vault} runs seven seconds late, and the door takes five."
          voice: "Reviews your lie as you tell it. “Brave. Overlong.”"
          room: [Stalls, Foyer]
        insider:
          text: "the engraver, who has cut the real winner’s name by mistake"
          wants: "That trophy back, before {surname} reads it on live television."
          knows: "The engraver may enter {vault} at any time, with assistants."
          voice: "Checks the spelling of everything you say."
          room: [Trap room, Gift lounge, Green room, Foyer]
        person_lead:
          text: "The wrong trophy is already in the host’s hands. Swap it for {insider}’s spare, and you can enter {vault} as the polishers."
          clue: "an engraver’s docket, damp with sweat"
          form: receipt
          reads: "Ordered: 12 trophies, all to read {surname} / Engraved as ordered: 11 / Sent up to the host: 12 (circled, many times) / Engraver: {insider}, with pass to {vault} for self and polishers"
          room: [Gift lounge, Press pen, Foyer]
        building_lead:
          text: "A passage built for faking the ghost runs from {oddroom} to {vault}. A trick mirror halfway shows you to the whole audience."
          clue: "a cutting about the ghost, in a dusty frame"
          form: clipping
          reads: "PHANTOM WAS STAGEHAND, COURT TOLD / The accused walked inside the walls from {oddroom} to {vault}, appearing on stage by means of a mirror. The passage was ordered shut, funds permitting."
          room: [Royal box, Green room, Foyer]
        search: "{Chief} has the audience camera pan along every face, backstage too, and notes who overdoes the innocence."
        lockdown: "The iron curtain drops, and publicists link arms across the Red carpet."
        getaways:
          - exit: Red carpet
            for: [small, living, delivery, fixed]
            text: "Lose, and storm out in tears with {load} under a cape. Everyone tactfully looks away."
            snag: "One interviewer doesn’t, and you are live."
          - exit: Stage door
            for: [small, living, delivery, fixed]
            text: "Leave with the band at the union break, with {load} in the harp case."
            snag: "The autograph hunters outside won’t part until you have signed."
          - exit: Chandelier hatch
            for: [small, delivery, fixed]
            text: "Sit in the chandelier with {load}, and be winched to the roof as the lights go down."
            snag: "It tinkles, and the next thing on is a minute’s silence."
          - exit: Scenery lift
            for: [small, large, living, beast, delivery, fixed]
            text: "Hide {load} behind the giant trophy and send the lift to the street."
            snag: "Its buttons are unmarked, and the other one puts you in the show."
          - exit: Foyer
            for: [large, beast]
            text: "Go up the centre aisle and out with {load} amid eighty dancers, as part of the big number."
            snag: "{Chief} knows the choreography."
        troubles:
          - "A presenter has fainted, and {aide} pushes you on with the envelope."
          - "A star’s tracked necklace has caught on your sleeve."
          - "The show is overrunning, so everything is moved up by ten minutes."
          - "The real winner has found out, and is looking for someone to throw things at."
        caught: "You are arrested live, seven seconds before the cameras notice. {Chief} gives you two stars. Next year {surname} wins Best Live Moment for it, and thanks you by name."
