format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "7":
      - text: the Prompt Attendance
        about: a law firm’s fast yacht, which gets to wrecks before the lifeboat
        shape: hull
        entrances: [Rescue lock, Tow-line port, Writ tube]
        rooms: [Survivors’ lounge, Crow’s nest, Partners’ dining room, Signing room, Sick bay, Lullaby room, Boarding locker, Clerks’ hold, Engine room, Small-print shop, Viewing gallery]
        vault: Deed box
        bay: Prize bay
        quarters: Client suite
        guards:
          - {text: "articled clerks, who hunt in pairs", room: [Clerks’ hold, Signing room, Survivors’ lounge]}
          - {text: "a nurse who checks that you are really hurt", room: [Sick bay, Survivors’ lounge]}
          - {text: "a process server who has never lost anybody", room: [Boarding locker, Prize bay]}
          - {text: "a lookout with an ear for a false sob", room: [Crow’s nest, Survivors’ lounge]}
        security:
          - {text: "a notice, by reading which you agree to leave", room: prize}
          - {text: "clocks that bill whoever is in the room", room: [Signing room, Partners’ dining room, Survivors’ lounge]}
          - {text: "a gate that needs two partners’ signatures", room: prize}
          - {text: "blankets with tracking thread", room: Survivors’ lounge}
        complications:
          - The lullaby leaks through the wall, and your knees go.
          - You have been billed for this corridor, and a clerk wants an address.
          - The yacht darts at a new wreck, and you go aft with the furniture.
          - The nurse wants to set your false injury.
          - You have initialled something.
          - A real survivor says that you were not on the ship.
        breaks:
          - The guard will do nothing until it is known who is paying.
          - Two partners fall out over a fee, across the only other door.
          - A clerk gives you a card, and it is a key as well.
          - The music has got the sentry.
          - You slip on a wet floor, and everybody backs away in terror.
          - A survivor recognises a crook, and is delighted to help.

        form: ship
        key:
          - {room: Survivors’ lounge, kind: hall, size: large, level: 0, zone: public,
             text: "Blankets, cocoa and a form. Whoever is wet, scorched or crying is let in and handed a pen."}
          - {room: Crow’s nest, kind: control, size: small, level: 1, zone: staff, feature: telescope,
             text: "Listens to every distress channel. A mayday from here would send the ship anywhere."}
          - {room: Partners’ dining room, kind: dining, size: large, level: 1, zone: public, feature: table,
             text: "The silver is from forty ships. The partners talk freely in front of anybody in a blanket."}
          - {room: Signing room, kind: office, size: medium, level: 0, zone: staff,
             text: "The pens are chained and the air is thin. A stack of releases has been signed in blank by {aide}."}
          - {room: Sick bay, kind: clinic, size: medium, level: 0, zone: public,
             text: "Neck braces and plaster, for making injuries look better. A full cast hides anything."}
          - {room: Lullaby room, kind: studio, size: small, level: 1, zone: staff, feature: piano,
             text: "Beams soft music at other ships. One switch turns it on the yacht’s own speakers."}
          - {room: Boarding locker, kind: closet, size: small, level: 0, zone: staff,
             text: "Pinstriped spacesuits, each with a tag gun and a cutter."}
          - {room: Clerks’ hold, kind: dormitory, size: medium, level: -1, zone: staff,
             text: "Twenty clerks bill in their sleep. Anybody with a time sheet is invisible."}
          - {room: Engine room, kind: plant, size: large, level: -1, zone: staff, feature: machine,
             text: "Far too big for the ship. Touch the throttle, and all who are standing fall aft."}
          - {room: Small-print shop, kind: workshop, size: small, level: -1, zone: staff, feature: press,
             text: "Engraves clauses on full stops. It could add one to any pass."}
          - {room: Viewing gallery, kind: bar, size: medium, level: 1, zone: public,
             text: "Investors watch the wreck through opera glasses, with their backs to the door."}
          - {room: Deed box, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "Built to survive any wreck. It ejects itself if it thinks that there has been one."}
          - {room: Prize bay, kind: dock, size: large, level: 0, zone: secure, feature: aircraft,
             text: "Grapples, tow lines and a lifeboat that the firm has had clamped."}
          - {room: Client suite, kind: bedroom, size: medium, level: 1, zone: secure,
             text: "Clients stay until they settle. The guard listens to anybody with “an offer”."}
        ways:
          - {way: Rescue lock, kind: door, room: Survivors’ lounge,
             text: "Always open, with a red cross on it. The cross is a trade mark."}
          - {way: Tow-line port, kind: hatch, room: [Engine room, Boarding locker, Clerks’ hold],
             text: "The cable runs out to the wreck, and can be climbed."}
          - {way: Writ tube, kind: hatch, hidden: true, room: [Signing room, Small-print shop, Clerks’ hold],
             text: "Fires summonses at passing ships. It is a snug fit for a person."}
        odd_way: document hoist
        aide_room: [Signing room, Partners’ dining room, Survivors’ lounge]
        wild_room: [Viewing gallery, Sick bay, Survivors’ lounge]

        event: The Vigil
        occasion: A crippled freighter lies alongside, with one person still awake aboard. When that one sleeps she is salvage, and {surname} has asked investors to come and watch.
        pass: You are invited to be in at the yawn. Supper and opera glasses. Quiet, please.
        cut: Cut to a dark freighter with one lit window, and beside it the Rescue lock, wide open and smelling of cocoa.
        timetable:
          - when: Taking off survivors
            text: The freighter’s passengers come over in blankets, uncounted. {Surname} meets each with a pen.
            room: Survivors’ lounge
          - when: The lullaby
            text: The music is turned up, and all hands put in earplugs. {Surname} goes to {vault} for the papers, and hears nothing.
            room: prize
          - when: The nodding
            text: The last watchkeeper’s head begins to droop. Every guard suits up, and lines the rail with {surname}.
            room: [Viewing gallery, Crow’s nest, Survivors’ lounge]
        last_when: The tag
        endgames:
          - for: small
            text: The freighter is tagged. {Surname} races off in the gig to file the claim, and takes {prize} to the bank.
            deadline: Then {surname} will race to the Registry, and bank {prize} on the way.
            room: Prize bay
          - for: large
            text: "{Surname} has {prize} put aboard the freighter, to be found there, and towed off as {their} salvage."
            deadline: Then {surname} will tow {prize} off in the wreck, as salvage.
            room: Prize bay
          - for: [living, beast]
            text: "{Surname} lists {prize} among the freighter’s cargo, and the firm’s tug takes the lot."
            deadline: Then {prize} will be shipped off with her cargo.
            room: prize
          - for: [delivery, fixed]
            text: A new mayday comes in. {Surname} seals {vault}, and the yacht is gone at nine gravities.
            deadline: Then the yacht will be off to the next wreck, too fast to follow.
            room: [Crow’s nest, Survivors’ lounge]
        chief:
          text: a former lifeboat captain, who now keeps lifeboats away
          wants: For that watchkeeper to last until morning, without anybody knowing.
          knows: A hard enough bang makes {vault} think that it is wrecked, and unlock.
          voice: Starts to say “Hold on, we’re coming”, and stops.
          room: [Crow’s nest, Boarding locker, Survivors’ lounge]
        insider:
          text: a junior partner, whose own mother is the one still awake
          wants: To get a flask of coffee across to the freighter.
          knows: Is one of the two signatures for {vault}, and can do the other.
          voice: Says “without prejudice”, and bites a nail.
          room: [Viewing gallery, Signing room, Partners’ dining room, Survivors’ lounge]
        person_lead:
          text: Get coffee across to the freighter, or stop the music, and {insider} will sign you into {vault} in two different hands.
          clue: a message, copied down from a signal lamp
          form: note
          reads: FROM THE FREIGHTER / Is that you, {insider}? Sixty hours now. Do not get into trouble for me. / I always said that you could copy anybody’s writing. / Love, Mum
          room: [Crow’s nest, Viewing gallery, Survivors’ lounge]
        building_lead:
          text: Files go by {odd} from {oddroom} to {vault}. It is built for one contract, which is about your size and weight.
          clue: a clerk’s claim for an injury
          form: letter
          reads: I was in {oddroom}, loading {odd}, when my tie caught. / I arrived in {vault}, where no alarm rang and nobody came for two days. / I claim for the two days.
          room: [Clerks’ hold, Sick bay, Survivors’ lounge]
        search: "{Chief} checks everybody in a blanket against the freighter’s passenger list."
        lockdown: The Rescue lock is shut, for the first time, and an injunction is pasted on it.
        getaways:
          - exit: Rescue lock
            for: [small, living, delivery, fixed]
            text: Refuse to sign. You will be put straight back on the wreck, with {load} under a blanket.
            snag: You are then on a wreck, and must keep awake.
          - exit: Tow-line port
            for: [small, delivery, fixed]
            text: Slide down the tow line with {load}, to a boat behind the freighter.
            snag: The lullaby is aimed straight along it.
          - exit: Writ tube
            for: [small, living, delivery, fixed]
            text: Have the tube fire you at your own ship, one at a time, with {load}.
            snag: The tube reports each delivery to {aide}, with the address.
          - exit: Prize bay
            for: [small, large, living, beast, delivery, fixed]
            text: Unclamp the lifeboat, and be rescued, along with {load}.
            snag: Its crew insist on saving the freighter first.
          - exit: Survivors’ lounge
            for: [large, beast]
            text: Join the boarding party in pinstripes, with {load} as equipment, and keep going.
            snag: "{Surname} is leading it, and wants you in front."
        troubles:
          - An investor offers you odds on the watchkeeper.
          - A clerk has been following you for six minutes, and presents the bill.
          - The singer has dropped off, and {aide} asks if you know any cradle songs.
          - Friends of {victims} have come alongside with loudhailers, to keep the freighter awake.
        caught: "{Surname} offers to defend you, and also appears for the other side. The case is a great success for the firm, and you will be paying for it from the freezer."
