format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "4":
      - text: Camp Drizzle
        about: the school’s dreadful holiday camp
        shape: ell
        entrances: [Camp gate, Log hatch, Cow gate]
        rooms: [Boot room, Bunk room, Canteen, Campfire circle, Rope course, Teachers’ lodge, Cold showers, Nature hut, Map room]
        vault: Tuck store
        bay: Canoe shed
        quarters: Drying hut
        guards:
          - text: teachers with torches, listening for whispers
            room: [Bunk room, Boot room]
          - text: an instructor who loves press-ups
            room: [Rope course, Campfire circle, Boot room]
          - text: a prefect in a dripping tent
            room: prize
          - text: a sheep that follows anyone sneaking
            room: [Nature hut, Campfire circle, Boot room]
        security:
          - text: mud that keeps every footprint
            room: Boot room
          - text: tent ropes, just at ankle height
            room: prize
          - text: a cowbell on the door
            room: prize
          - text: a lamp that comes on for moths and children
            room: [Teachers’ lodge, Bunk room, Boot room]
        complications:
          - Your waterproof trousers swish loudly.
          - The mud keeps one of your wellies.
          - Your torch comes on in your pocket.
          - Someone is sleepwalking, straight at you.
          - A tent collapses on you.
        breaks:
          - The rain drums so hard that nobody can hear.
          - A teacher’s torch runs out.
          - Someone screams about a spider, far away.
          - You find the hot chocolate. Any guard would swap a favour for it.
          - Fog comes down like a blanket.
        form: compound
        key:
          - {room: Boot room, kind: hall, size: medium, level: 0, zone: public,
             text: "Sixty pairs of wellies stand in a row. Mix them up, and nobody can chase you."}
          - {room: Bunk room, kind: dormitory, size: large, level: 1, zone: public,
             text: "The bunks creak in tune. Sleeping bags slide well on stairs."}
          - {room: Canteen, kind: dining, size: large, level: 0, zone: public,
             text: "The porridge sets like cement. It will stick anything to anything."}
          - {room: Campfire circle, kind: yard, size: medium, level: 0, zone: public,
             text: "The fire is a picture of a fire. Everyone must sit facing it."}
          - {room: Rope course, kind: gym, size: large, level: 0, zone: public,
             text: "The zip wire is only for looking at. It works, though."}
          - {room: Teachers’ lodge, kind: lounge, size: medium, level: 1, zone: staff, feature: fire,
             text: "It has heaters, sofas and hot chocolate. Nobody wants to come out."}
          - {room: Cold showers, kind: bath, size: small, level: 0, zone: public,
             text: "The guards wait outside. Steam would be suspicious."}
          - {room: Nature hut, kind: lab, size: small, level: 0, zone: public, feature: tank,
             text: "There are jars of beetles, with loose lids."}
          - {room: Map room, kind: classroom, size: small, level: 1, zone: staff,
             text: "Every guard is sent out with a map. You could redraw them."}
          - {room: Tuck store, kind: store, size: small, level: 1, zone: secure, feature: crates,
             text: "Everyone’s sweets from home are here. The wrappers rustle."}
          - {room: Canoe shed, kind: garage, size: large, level: 0, zone: secure, feature: boat,
             text: "The canoe trailer points down the farm track."}
          - {room: Drying hut, kind: laundry, size: medium, level: 0, zone: secure,
             text: "Wet coats hang as thick as a forest. You can’t see a metre."}
        ways:
          - {way: Camp gate, kind: gate, room: Boot room,
             text: "Heads are counted in and out. Bobble hats confuse the count."}
          - {way: Log hatch, kind: hatch, room: [Teachers’ lodge, Canteen, Cold showers],
             text: "Firewood goes in here, for the teachers only."}
          - {way: Cow gate, kind: gate, room: [Rope course, Campfire circle, Nature hut],
             text: "The cows lean on it, and it opens."}
        odd_way: dry ditch
        aide_room: [Teachers’ lodge, Map room, Boot room]
        wild_room: [Canteen, Bunk room, Boot room]
        event: The Night Hike
        occasion: Tonight is the last night of school camp. {Surname} has planned a hike, with sums.
        pass: Bring boots, a pencil and no snacks. Fun is not required.
        cut: Cut to some huts in a wet field, and one sad sheep.
        timetable:
          - when: Kit check
            text: "{Surname} looks in every rucksack. With hoods up, all children look alike."
            room: Boot room
          - when: The hike
            text: Everyone trudges round the field. {Surname} stays indoors, with a megaphone.
            room: [Teachers’ lodge, Map room, Boot room]
          - when: Midnight feast
            text: "{Surname} sneaks to {vault} to eat other people’s sweets."
            room: prize
        last_when: Lights out
        endgames:
          - for: [small]
            text: "{Surname} takes {prize} to a hut on the moor."
            deadline: At lights out, {prize} will be hidden on the moor.
            room: prize
          - for: [large, beast]
            text: The farmer’s tractor takes {prize} over the hills, as {surname} asked.
            deadline: At lights out, a tractor is coming for {prize}.
            room: Canoe shed
          - for: [living]
            text: "{Surname} keeps {prize} on at camp, to help with the next six schools."
            deadline: At lights out, {prize} gets six more weeks of camp.
            room: prize
          - for: [delivery, fixed]
            text: "{Surname} locks {vault}, and sends you all home."
            deadline: At lights out, the camp is shut up for a year.
            room: prize
        chief:
          text: the camp leader, who wears shorts in all weathers
          wants: Someone to admire a really good knot.
          knows: The cowbell on {vault} is hushed by one sock.
          voice: Shouts “Lovely day for it!”
          room: [Rope course, Boot room]
        insider:
          text: a student teacher who is homesick
          wants: A go on a phone, to ring home.
          knows: Has to check {vault} alone, and is scared of the dark.
          voice: Sniffs, and says “I’m fine”.
          room: [Canteen, Bunk room, Teachers’ lodge, Boot room]
        person_lead:
          text: "{Insider} is scared to check {vault} alone. Offer to come and hold the torch."
          clue: a postcard that was never sent
          form: letter
          reads: Dear Mum, / They make me check {vault} in the DARK. / I wish someone would come with me. / Love, {insider}
          room: [Canteen, Bunk room, Boot room]
        building_lead:
          text: A covered ditch runs from {oddroom} to {vault}. It is the only dry place in camp.
          clue: a geography worksheet
          form: plan
          reads: QUESTION 4 / A ditch runs from {oddroom} to {vault}. / A child crawls one metre a second. / How long until {surname} notices?
          room: [Map room, Nature hut, Boot room]
        search: "{Chief} blows a bugle, and counts heads in the rain."
        lockdown: The minibus is parked across the Camp gate.
        getaways:
          - exit: Camp gate
            for: [small, living, delivery, fixed]
            text: Join the end of the hike with {load}, then turn left.
            snag: The child in front is roped to you.
          - exit: Log hatch
            for: [small, delivery, fixed]
            text: Tumble out with {load}, on to the woodpile.
            snag: The logs start rolling.
          - exit: Cow gate
            for: [small, living, delivery, fixed]
            text: Cross the field with {load}, among the cows.
            snag: The cows all come too.
          - exit: Canoe shed
            for: [small, large, living, beast, delivery, fixed]
            text: Bump down the track with {load}, on the canoe trailer.
            snag: There is a stream at the bottom.
          - exit: Boot room
            for: [large, beast]
            text: Throw a tent over {load}, and say that it is blowing away.
            snag: "{Chief} runs after you with pegs."
        troubles:
          - You are made hike leader, and given the compass.
          - The megaphone asks you for nine times seven.
          - "{Aide} is checking beds, and yours is a pillow."
          - Your rucksack splits, and out fall the snacks.
        caught: "{Surname} gives a talk on Letting the School Down. You scrape the porridge pot for a week."
