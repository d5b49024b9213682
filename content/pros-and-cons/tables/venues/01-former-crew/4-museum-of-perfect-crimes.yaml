format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    A:
      - text: the Museum of Perfect Crimes
        about: a tourist trap that credits your best jobs to its owner
        shape: ell
        entrances: [Ticket booth, Gift shop exit, Exhibit skylight]
        rooms: [Turnstile hall, Rogues’ gallery, Waxworks, Hall of safes, Replica tunnel, Forgery wing, Swag shop, Mugshot café, Wax workshop, Curator’s office, Newsreel cinema]
        vault: Exhibit X
        bay: Getaway gallery
        quarters: Replica cell
        guards:
          - {text: "attendants in striped jerseys, with real batons", room: [Hall of safes, Getaway gallery]}
          - {text: "a retired detective who corrects the captions", room: [Rogues’ gallery, Turnstile hall]}
          - {text: "a sentry who poses among the dummies for hours", room: [Waxworks, Replica cell]}
          - {text: "a guide who counts the party at every door", room: Turnstile hall}
        security:
          - {text: "famous alarms from famous robberies, all plugged in", room: prize}
          - {text: "audio guides that report where they are standing", room: [Forgery wing, Replica tunnel, Turnstile hall]}
          - {text: "a souvenir camera that sells each picture it takes", room: [Swag shop, Turnstile hall]}
          - {text: "velvet ropes with a tripwire down the middle", room: prize}
        complications:
          - A visitor looks at you, then at the postcard, then at you.
          - The heating is stuck on full and the dummies are starting to lean.
          - A hidden speaker starts narrating what you are doing.
          - A superfan wants to explain how the real crew would do it.
          - Two porters arrive to carry you off for rewaxing.
          - The caption beside you gives away a secret you kept from the crew.
        breaks:
          - Your own dummy is to hand, and could stand in for a while.
          - Your old gear is on show, oiled and in working order.
          - The sound effects cover anything short of dynamite.
          - A coach party applauds you and blocks the way behind.
          - The display on beating this very lock has a “try it” handle.
          - The ghostwriter of {surname}’s memoirs is here, unpaid and chatty.

        form: building
        key:
          - {room: Turnstile hall, kind: hall, size: large, level: 0, zone: public, feature: statue,
             text: "Sleeping bags surround a bronze of {surname} acting alone. A stuffed one passes the head count."}
          - {room: Rogues’ gallery, kind: gallery, size: large, level: 0, zone: public,
             text: "You appear as “unknown helpers”. The portraits have eyeholes, and standing room behind."}
          - {room: Waxworks, kind: gallery, size: large, level: 1, zone: public,
             text: "All of you, looking stupid, mid-robbery. The dummies’ clothes are your own and still fit."}
          - {room: Hall of safes, kind: gallery, size: large, level: -1, zone: public, feature: safe,
             text: "Twelve safes that you opened. The biggest holds two people and has a handle on the inside."}
          - {room: Replica tunnel, kind: passage, size: medium, level: -1, zone: public,
             text: "Fibreglass mud, with a handrail. A button plays a cave-in that brings every attendant."}
          - {room: Forgery wing, kind: gallery, size: medium, level: 1, zone: public,
             text: "Fakes hang beside originals. The make-your-own table has a laminator and real staff blanks."}
          - {room: Swag shop, kind: shop, size: medium, level: 0, zone: public,
             text: "Toy masks, toy jemmies and forty identical sacks. The toy stethoscope is surprisingly good."}
          - {room: Mugshot café, kind: kitchen, size: medium, level: 0, zone: staff,
             text: "Shut, except for the cocoa urn. Whoever pushes the cocoa trolley is welcome at every guard post."}
          - {room: Wax workshop, kind: workshop, size: medium, level: -1, zone: staff, feature: tank,
             text: "Spare heads on a shelf, including {surname}’s. The warm vat will take a copy of any key."}
          - {room: Curator’s office, kind: office, size: small, level: 1, zone: staff,
             text: "Boxes of corrections from the public, unread. The tour’s shipping labels are in the top drawer."}
          - {room: Newsreel cinema, kind: theatre, size: medium, level: 1, zone: staff, feature: screen,
             text: "Closed for the packers’ lunch boxes. The film still loops, with sirens every nine minutes."}
          - {room: Exhibit X, kind: vault, size: medium, level: -1, zone: secure,
             text: "Advertised everywhere and shown to nobody. A coin slot by the door lights the inside for ten seconds."}
          - {room: Getaway gallery, kind: garage, size: large, level: 0, zone: secure, feature: car,
             text: "Famous cars face a roller door painted as a road. Your old van has a spare key in the bumper."}
          - {room: Replica cell, kind: cell, size: small, level: 1, zone: secure, feature: cage,
             text: "Visitors posed in it until a real lock was fitted. One bar is still rubber, and lets an arm through."}
        ways:
          - {way: Ticket booth, kind: door, room: Turnstile hall,
             text: "Adults must bring a child or be on the list of helpers."}
          - {way: Gift shop exit, kind: door, room: [Swag shop, Mugshot café, Rogues’ gallery],
             text: "Opens outwards only, whenever a parent slips out to smoke."}
          - {way: Exhibit skylight, kind: roof, room: [Waxworks, Forgery wing, Newsreel cinema],
             text: "A dummy hangs from it on a rope. The rope would take you too."}
        odd_way: ride track
        aide_room: [Curator’s office, Rogues’ gallery, Turnstile hall]
        wild_room: [Waxworks, Hall of safes, Turnstile hall]

        event: The Little Burglars’ Sleepover
        occasion: Tonight eighty children sleep over at the museum, the last event before {surname} takes the collection on a world tour.
        pass: Admit one responsible adult. Bring a torch. Lights out at ten.
        cut: Cut to the Ticket booth, where a child in a mask looks you over and says, “That’s not how you do it.”
        timetable:
          - when: Treasure hunt
            text: Children hunt for chocolate jewels, setting off an alarm a minute. {Chief} resets each one without looking.
            room: [Rogues’ gallery, Turnstile hall]
          - when: Bedtime story
            text: "{Surname} tells your best job in the first person. The lights are dimmed, and every attendant has to listen."
            room: Turnstile hall
          - when: Lights out
            text: Packers come in on tiptoe. The alarms are muted for the children, and {surname} opens {vault} for measuring.
            room: prize
        last_when: Breakfast
        endgames:
          - for: small
            text: "{Surname} packs {prize} as hand luggage and leaves for the airport, ahead of the tour."
            deadline: At breakfast {prize} will fly out in the owner’s hand luggage.
            room: Getaway gallery
          - for: [large, beast]
            text: "{Surname} has {prize} crated as the tour’s star exhibit, and bonded by customs until it is over."
            deadline: At breakfast {prize} will be crated and sent on tour, under customs seal.
            room: Getaway gallery
          - for: living
            text: The tour bus leaves with {prize} behind its tinted glass, and {surname} in the front seat.
            deadline: At breakfast the tour leaves the country, taking {prize} along.
            room: Getaway gallery
          - for: [delivery, fixed]
            text: "{Surname} has {vault} boarded up and shrink-wrapped with the rest of the building, for two years."
            deadline: At breakfast the museum is boarded up for two years.
            room: prize
        chief:
          text: a retired head teacher, who can hear a lie through a wall
          wants: Eighty children asleep, by whatever means.
          knows: The rope at {vault} is unhooked for any adult chasing a lost child.
          voice: Waits, silently, until you have quite finished.
          room: Turnstile hall
        insider:
          text: the head packer, grandchild of a great safecracker
          wants: Granny’s drill out of its case, where it is labelled as {surname}’s.
          knows: Crates go into {vault} empty, and nobody looks inside on the way in.
          voice: Wraps whatever you hand over, without thinking.
          room: [Wax workshop, Hall of safes, Getaway gallery]
        person_lead:
          text: Steal back the family drill from its alarmed case, and {insider} will wheel you into {vault} in a crate marked “dummies”.
          clue: a page of the visitors’ book, pressed hard enough to tear
          form: note
          reads: Lovely day out! / Toilets could be cleaner / That drill is my GRANDMOTHER’S and {surname} never lifted it. I pack it tonight and I am searched at the door. {insider}
          room: [Swag shop, Rogues’ gallery, Turnstile hall]
        building_lead:
          text: "A closed ride runs from {oddroom} through {vault}. Walk the track: a car would set off the commentary and the flash."
          clue: an old review of an attraction that has since closed
          form: clipping
          reads: RIDE SHUT AFTER ONE WEEK / The Loot Train, which ran from {oddroom} to {vault}, closed today after passengers kept taking things. The track will be curtained off.
          room: [Mugshot café, Curator’s office, Turnstile hall]
        search: "{Chief} wakes the children and offers a badge to whoever finds a grown-up who should not be here."
        lockdown: A prop portcullis drops across the Ticket booth. It turns out to be iron.
        getaways:
          - exit: Ticket booth
            for: [small, living, delivery, fixed]
            text: Carry {load} out in a sleeping bag, as a homesick child going home early.
            snag: "{Chief} has a register, and would like the child’s name."
          - exit: Gift shop exit
            for: [small, living, delivery, fixed]
            text: Stroll out with {load} under a pile of souvenirs, all in the museum’s own swag sacks.
            snag: The door unlocks only when the till rings up a sale.
          - exit: Exhibit skylight
            for: [small, delivery, fixed]
            text: Climb the dummy’s rope with {load}, and freeze whenever a torch comes by.
            snag: The packers are about to take that exhibit down.
          - exit: Getaway gallery
            for: [small, large, living, beast, delivery, fixed]
            text: Put a tour label on {load} and pull out through the painted road, among the lorries.
            snag: There is a child asleep in whatever you have taken to drive.
          - exit: Turnstile hall
            for: [large, beast]
            text: Unbolt the turnstiles and ease {load} out by the front, between the sleeping bags.
            snag: Eighty sleepers, ten centimetres to spare, and one is only pretending.
        troubles:
          - A child has seen everything, and wants a cut.
          - "{Chief} puts you in charge of six children and a trip to the toilet."
          - The packers have crated your kit, and nailed it down well.
          - A child asks {surname} a question about the story that only you could answer.
        caught: A nine-year-old gets the badge. {Surname} has you cast in wax before the police come, and you tour eleven countries as The Ones Who Got Caught.
