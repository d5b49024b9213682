format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    J:
      - text: the Floating Vote
        about: the Orbital Assembly, where each member may speak for one bottle of air
        shape: block
        entrances: [Voters’ lock, Petition slot, Lobbyists’ hatch]
        rooms: [Central lobby, The Chamber, Bottle office, Members’ bar, Whips’ office, Upper House, Record room, Committee room, Press gallery, Hot-air plant, Tea room]
        vault: Dispatch vault
        bay: Ministers’ dock
        quarters: Clock tower cell
        guards:
          - {text: "doorkeepers in tailcoats and jet packs", room: [The Chamber, Central lobby]}
          - {text: "whips, who take you for a missing vote", room: [Whips’ office, Members’ bar, Central lobby]}
          - {text: "a serjeant with a ceremonial harpoon", room: [The Chamber, Ministers’ dock]}
          - {text: "a tea lady who has signed the Secrets Act", room: [Tea room, Committee room, Central lobby]}
        security:
          - {text: "passes in eleven colours, of which nine are insults", room: Central lobby}
          - {text: "doors that lock for eight minutes at each vote", room: prize}
          - {text: "a red carpet that only members may tread on", room: prize}
          - {text: "a mind that minutes every word", room: [Record room, The Chamber, Central lobby]}
        complications:
          - A whip hooks you by the belt, and you have voted.
          - Your whisper has been minuted, and will be published.
          - The bell goes, and four hundred members come through here.
          - A voter has got in, and thinks that you can do something about drains.
          - You have been made a junior minister.
          - Somebody cries “I spy strangers”, as a tactic, and is right.
        breaks:
          - The guards cannot act until a committee has reported.
          - A member who has lost a seat gives you the pass, and a key.
          - A leak to the press draws off every official.
          - The tea trolley is unattended.
          - Somebody begins on yeast quotas, and the sentry’s eyes close.
          - An old rule says that nobody in a hat may be arrested.

        form: tower
        key:
          - {room: Central lobby, kind: hall, size: large, level: 0, zone: public, feature: statue,
             text: "Any voter may send in a card, and a member must come out. It works on ministers too."}
          - {room: The Chamber, kind: theatre, size: huge, level: 0, zone: public, feature: throne,
             text: "A ball, with benches all round. Members vote by jumping to one side, and can be nudged in flight."}
          - {room: Bottle office, kind: store, size: small, level: 0, zone: staff, feature: tank,
             text: "Speaking air is issued here. The helium for the children’s party is on the same shelf."}
          - {room: Members’ bar, kind: bar, size: medium, level: 1, zone: public,
             text: "When the bell goes, it empties in eight seconds. Passes are left on the counter."}
          - {room: Whips’ office, kind: office, size: medium, level: 1, zone: staff,
             text: "Long poles with hooks, and a book of what each member has done."}
          - {room: Upper House, kind: dormitory, size: large, level: 1, zone: public, feature: coffin,
             text: "The elder statesmen, frozen. A warm hand on the lid registers as “Aye”."}
          - {room: Record room, kind: library, size: medium, level: -1, zone: staff,
             text: "The house mind takes down every word. What is read into the record is true in law."}
          - {room: Committee room, kind: meeting, size: medium, level: -1, zone: staff, feature: table,
             text: "An inquiry that everybody has forgotten. It can still summon any person or thing."}
          - {room: Press gallery, kind: gallery, size: medium, level: 1, zone: public,
             text: "Tomorrow’s reports are already written. They give {surname}’s movements to the minute."}
          - {room: Hot-air plant, kind: plant, size: medium, level: -1, zone: staff, feature: machine,
             text: "The debates heat the building. A dull speech makes the sensors mist over."}
          - {room: Tea room, kind: dining, size: medium, level: 0, zone: public,
             text: "The trolley has gone into every room for two centuries, by ancient right."}
          - {room: Dispatch vault, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "Opens to three knocks from a black rod. Any rod will do, if it is black."}
          - {room: Ministers’ dock, kind: dock, size: large, level: 0, zone: secure, feature: aircraft,
             text: "Grey launches with the engines running. The pilots never ask who is in office."}
          - {room: Clock tower cell, kind: cell, size: medium, level: 1, zone: secure, feature: bell,
             text: "For those in contempt. On the hour, nobody near it can hear anything for a minute."}
        ways:
          - {way: Voters’ lock, kind: door, room: Central lobby,
             text: "Open to all by law, and so made very hard to find. Bring a petition."}
          - {way: Petition slot, kind: hatch, room: [Record room, Hot-air plant, Committee room],
             text: "It leads to a furnace, which has been out of order for years."}
          - {way: Lobbyists’ hatch, kind: hatch, hidden: true, room: [Members’ bar, Whips’ office, Bottle office],
             text: "Not on any plan, and worn smooth."}
        odd_way: ballot tube
        aide_room: [Whips’ office, Members’ bar, Central lobby]
        wild_room: [Press gallery, Tea room, Central lobby]

        event: The All-Night Sitting
        occasion: Tonight {surname} brings in a bill to make {racket} lawful, for ever and in arrears. One old member is talking it out, on one bottle of air.
        pass: Strangers’ Gallery. No banners, no throwing, no lending air to members.
        cut: Cut to a gilded ball with a clock on it, and a very small sign pointing to the Voters’ lock.
        timetable:
          - when: Questions
            text: "{Surname} must be on show, not answering. Petitioners fill every corridor."
            room: [The Chamber, Central lobby]
          - when: The long speech
            text: The old member rises. {Surname} goes to {vault} for things to bribe the waverers with, and has them in by turns.
            room: prize
          - when: The division
            text: The bottle runs out, and the bell rings. Every guard goes to herd members, and {surname} counts.
            room: [The Chamber, Central lobby]
        last_when: The Act
        endgames:
          - for: small
            text: The bill passes. {Surname} puts {prize} in a red box, and leaves with a naval escort.
            deadline: Once it passes, {surname} will take {prize} off under escort.
            room: Central lobby
          - for: large
            text: The bill passes, and {surname} has the navy move {prize} to {their} estate.
            deadline: Once it passes, the navy will move {prize}.
            room: Ministers’ dock
          - for: [living, beast]
            text: The bill passes. {Surname} has {prize} made a state secret, and moved to {their} estate.
            deadline: Once it passes, {prize} will be moved away.
            room: prize
          - for: [delivery, fixed]
            text: The House rises for a year. {Surname} has the air let out of every corridor to {vault}.
            deadline: Then the House rises for a year, and the air is let out.
            room: prize
        chief:
          text: the serjeant-at-arms, who obeys any rule that is old enough
          wants: To use the harpoon once, with proper authority.
          knows: Must open {vault} to whoever is carrying the mace, and it is left on a table.
          voice: Gives the year of every precedent.
          room: [The Chamber, Central lobby]
        insider:
          text: the old member’s clerk, who is watching the needle drop
          wants: To get a second bottle to the old member.
          knows: Has a signed order to inspect {vault}, with the names left blank.
          voice: Passes notes, even face to face.
          room: [Bottle office, Tea room, Press gallery, Central lobby]
        person_lead:
          text: Smuggle air to the old member, and {insider} will write you into an order to inspect {vault}, which no guard may refuse.
          clue: a note, dropped from the benches
          form: note
          reads: Twenty minutes left in the bottle, and we are only at clause 2. / Will trade our order to inspect {vault} for ANY air. A balloon would help. / {Insider}
          room: [Press gallery, Tea room, Central lobby]
        building_lead:
          text: Spoiled votes are sucked along {odd} from {oddroom} to {vault}. It was widened for the last election.
          clue: a contractor’s bill
          form: receipt
          reads: TO ENLARGING {odd} / From {oddroom} to {vault} / To take opposition votes by the sack / Tested with the apprentice, who came out unharmed.
          room: [Record room, Hot-air plant, Central lobby]
        search: "{Chief} calls a division. Members jump to one side or the other, and strangers are left in the middle."
        lockdown: The Voters’ lock is shut, to general relief, and the doorkeepers light their jet packs.
        getaways:
          - exit: Voters’ lock
            for: [small, living, delivery, fixed]
            text: Unfurl a banner. You will be thrown out at once, and {load} after you.
            snag: The reporters want your names, and a picture with everything in it.
          - exit: Petition slot
            for: [small, delivery, fixed]
            text: Climb out of the slot with {load}, over twenty years of petitions.
            snag: "{Aide} has finally had the furnace mended."
          - exit: Lobbyists’ hatch
            for: [small, living, delivery, fixed]
            text: Leave with {load} by the lobbyists’ hatch, where it is rude to look at anybody.
            snag: Three of them make you offers, and will not be refused.
          - exit: Ministers’ dock
            for: [small, large, living, beast, delivery, fixed]
            text: Get into a grey launch with {load}, and say “The usual place”.
            snag: The usual place is {surname}’s home.
          - exit: Central lobby
            for: [large, beast]
            text: Carry the mace in front of {load}. Everybody must bow until you have passed.
            snag: Without the mace the sitting stops, and the whole House comes to look for it.
        troubles:
          - The vote is tied, and both sides think that you are the member for somewhere.
          - A deputation of {victims} gives you its petition, which weighs forty kilos.
          - The old member has run out of things to say, and is describing you.
          - "{Chief} asks by what right you are wearing those shoes."
        caught: An amendment is added to the bill, naming you. It passes without a division, and {surname} is cheered from all sides for being firm.
