format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "8":
      - text: the Long Drop Golf Club
        about: a clifftop resort down to fourteen holes and still selling villas
        shape: ell
        entrances: [Members’ porch, Cliff ladder, Mower hatch]
        rooms: [Trophy lobby, Pro shop, Locker room, Spike bar, Committee room, Sales office, Steam room, Sea terrace, Caddie shack, Ball wash, Condemned wing]
        vault: Cup room
        bay: Buggy garage
        quarters: Show villa
        guards:
          - {text: "caddies who hear everything and sell it by the hole", room: [Caddie shack, Locker room, Trophy lobby]}
          - {text: "a club secretary who can spot a guest by the socks", room: Trophy lobby}
          - {text: "marshals in buggies with the speed limiters removed", room: Buggy garage}
          - {text: "a groundskeeper who moves the fence back every day", room: [Sea terrace, Condemned wing, Buggy garage]}
        security:
          - {text: "tremor alarms, muted so as not to worry the buyers", room: prize}
          - {text: "sprinklers that follow anything that moves", room: [Sea terrace, Buggy garage]}
          - {text: "a members’ book in which everyone needs a seconder", room: Trophy lobby}
          - {text: "tripwires that go slack as the building slides", room: prize}
        complications:
          - A crack runs across the floor, between you and the others.
          - A ball comes through the glass, and its owner means to play it.
          - "{Surname} needs a fourth and is pointing at you."
          - A trail of bunker sand leads straight to where you stand.
          - The insurers arrive to count heads and tape off the exits.
          - The power cable goes over the cliff, along with the ninth green.
        breaks:
          - The building settles, and a locked door pops out of its frame.
          - Someone holes in one. Everybody runs for the free drink.
          - A blazer hangs unattended, with a committee badge on it.
          - A caddie has seen {surname} cheat and is tired of the tips.
          - A shout of “Fore!” puts every guard face down.
          - A buggy rolls up empty, with the key in.
        tags: [heights]

        form: compound
        key:
          - {room: Trophy lobby, kind: hall, size: large, level: 0, zone: public,
             text: "A ball set down here rolls seaward. The members’ book lies open, full of seconders too old to ask."}
          - {room: Pro shop, kind: shop, size: small, level: 0, zone: public,
             text: "Sells the right socks. The rangefinders can read a keypad at two hundred metres."}
          - {room: Locker room, kind: bath, size: medium, level: 0, zone: staff,
             text: "No locker has shut since the floor tilted. {Surname}’s holds a climbing harness and a packed bag."}
          - {room: Spike bar, kind: bar, size: medium, level: 0, zone: public,
             text: "Drinks are poured half full, to allow for the slope. Ring the bell and all must come for a free round."}
          - {room: Committee room, kind: meeting, size: medium, level: 1, zone: staff, feature: table,
             text: "The minutes never use the word “cliff”. A notice pinned up here is obeyed without question."}
          - {room: Sales office, kind: office, size: medium, level: 1, zone: public,
             text: "The map is redrawn weekly. A buyer who seems keen is driven anywhere, and shown anything."}
          - {room: Steam room, kind: bath, size: small, level: 0, zone: staff,
             text: "You can’t see your own knees. Committee members discuss everything here, with whoever they think you are."}
          - {room: Sea terrace, kind: deck, size: large, level: 0, zone: public, feature: telescope,
             text: "Shorter than it was at lunch. The last table is held on by a rope, which reaches the beach."}
          - {room: Caddie shack, kind: store, size: small, level: 0, zone: staff,
             text: "Bibs, bags and a price list for gossip. A tour bag will hold a person, standing."}
          - {room: Ball wash, kind: plant, size: small, level: 0, zone: staff, feature: machine,
             text: "Also holds the sprinkler controls. Soak any patch of ground for ten minutes and it goes over the edge."}
          - {room: Condemned wing, kind: bedroom, size: large, level: 1, zone: staff,
             text: "Hangs over the drop, and no guard will follow you in. Its far door opens on the back of everything."}
          - {room: Cup room, kind: vault, size: medium, level: 1, zone: secure, feature: safe,
             text: "Silver slides to the seaward end of each shelf. The crack in the wall is a hand wider every hour."}
          - {room: Buggy garage, kind: garage, size: large, level: 0, zone: secure, feature: car,
             text: "Two dozen buggies, all parked facing inland. The turf lorry is loaded with the wine cellar."}
          - {room: Show villa, kind: bedroom, size: medium, level: 0, zone: secure,
             text: "Perfect, and built on skids so that it can be dragged back each week. The tow chain is still on."}
        ways:
          - {way: Members’ porch, kind: door, room: Trophy lobby,
             text: "Members and their guests. The secretary starts at the feet."}
          - {way: Cliff ladder, kind: hatch, room: [Sea terrace, Condemned wing, Steam room],
             text: "Bolted to the cliff. The top rung is now a long stride from the land."}
          - {way: Mower hatch, kind: hatch, room: [Ball wash, Caddie shack, Locker room],
             text: "A low door in a grass bank, left open for the night mowing."}
        odd_way: "crack in the ground"
        aide_room: [Committee room, Sales office, Trophy lobby]
        wild_room: [Spike bar, Sea terrace, Trophy lobby]

        event: "The Captain’s Midnight Foursomes"
        occasion: "Tonight {surname} plays the club final with glowing balls, in a rising gale. The clubhouse is insured until midnight, and no later."
        pass: "Guest of a member. Soft spikes only. Please do not remark on any noises from the ground."
        cut: "Cut to green sparks arcing through the dark, and a flagpole tilting slowly out of sight."
        timetable:
          - when: "The first tee"
            text: "{Surname} tees off from the doormat, and the members troop out. Marshals light the course, which leaves two guards indoors."
            room: Trophy lobby
          - when: "The turn"
            text: "A green falls in the sea, and every tripwire goes slack. {Surname} nips back to {vault} to pack, pleading a lost ball."
            room: prize
          - when: "The dinner"
            text: "Members dine on the seaward side, by tradition. {Surname} toasts them from the doorway, with every sprinkler left on."
            room: [Spike bar, Trophy lobby]
        last_when: "Five to midnight"
        endgames:
          - for: [small]
            text: "The clubhouse starts to slide, and the diners scramble clear. {Surname} is far inland, with {prize} on a buggy."
            deadline: "By midnight {surname} will be well inland, with {prize}."
            room: Buggy garage
          - for: [large, living, beast]
            text: "{Surname} leaves with {prize} on the turf lorry. The clubhouse slides off, as the diners climb out of the windows."
            deadline: "By midnight {prize} will have been hauled away inland."
            room: Buggy garage
          - for: [delivery, fixed]
            text: "The diners scramble clear as the cliff takes {vault}. {Surname} notes the time, and rings the insurers."
            deadline: "Nobody expects the clubhouse to be there after midnight."
            room: Trophy lobby
        chief:
          text: "the rules official, who regards the sea as casual water"
          wants: "The final played out properly, and {surname}’s cheating proved."
          knows: "A ball must be played where it lies, so one in {vault} gets it unlocked."
          voice: "Hushed, like a commentator, even when furious."
          room: Trophy lobby
        insider:
          text: "a geologist, paid to call the cliff “mature”"
          wants: "Everybody out before midnight. The members won’t hear of it."
          knows: "The door of {vault} drops off its latch at each big wave. Count seven."
          voice: "Keeps setting down a marble and watching it go."
          room: [Sales office, Spike bar, Caddie shack, Trophy lobby]
        person_lead:
          text: "Find a way to get the members outdoors by midnight. {Insider} will lend you hard hats, and take you into {vault} to read the gauges."
          clue: "a survey, used to level a table"
          form: letter
          reads: "To {surname}: It goes TONIGHT, sooner if the lawns are watered. / I told the members, and was fined for shouting. / Help wanted. I have the run of {vault}, for the gauges. / {insider}"
          room: [Spike bar, Pro shop, Trophy lobby]
        building_lead:
          text: "A new crack runs under the turf from {oddroom} to {vault}. It is wide enough to crawl, and it opens and shuts with the waves."
          clue: "a notice of temporary local rules"
          form: note
          reads: "LOCAL RULE 31 / The feature running from {oddroom} to {vault} is not a chasm. It is ground under repair. / Members who fall in may climb out at either end without penalty."
          room: [Locker room, Caddie shack, Trophy lobby]
        search: "{Chief} allows three minutes for the search, as the rules require. Members walk in line, prodding with clubs."
        lockdown: "Play is suspended. The Members’ porch is locked, and buggies ring the clubhouse."
        getaways:
          - exit: Members’ porch
            for: [small, living, delivery, fixed]
            text: "Put on jeans. You are marched off the premises with {load}, faster than you could have run."
            snag: "{Aide} runs after you with a pair of club trousers."
          - exit: Cliff ladder
            for: [small, delivery, fixed]
            text: "Climb down to the beach with {load}, and walk off along last year’s fairway."
            snag: "The ladder’s bolts are coming out, from the top."
          - exit: Mower hatch
            for: [small, living, delivery, fixed]
            text: "Ride out on the gang mower, with {load} in the grass box."
            snag: "It crosses the final, and you must stop while {surname} putts."
          - exit: Buggy garage
            for: [small, large, living, beast, delivery, fixed]
            text: "Take {load} inland on the turf lorry, straight up the fourteenth."
            snag: "The marshals’ buggies are faster, and the fairway is falling behind you."
          - exit: Trophy lobby
            for: [large, beast]
            text: "Wait with {load} in the lobby. When the building splits, this half stays on land, with one side open."
            snag: "That it is this half is only {insider}’s opinion."
        troubles:
          - "A glowing ball lands in your pocket, and the whole final is coming to find it."
          - "The room that you just left is no longer there."
          - "A couple want to buy a villa from you, tonight, with their life savings."
          - "{Surname} checks the time, and turns the sprinklers up."
        caught: "{Chief} disqualifies you. {Surname} tells the insurers that burglars undermined the cliff, and is paid in full. What is left of the committee bans you for life."
