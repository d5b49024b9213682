format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "9":
      - text: the Lady Muck
        about: a huge yacht that never leaves harbour
        shape: hull
        entrances: [Gangplank, Porthole, Hamper ramp]
        rooms: [Welcome deck, Grand lounge, Captain’s bridge, Galley, Sun deck, Engine room, Hat cabin, Dining cabin, Crew bunks]
        vault: Owner’s cabin
        bay: Boat garage
        quarters: Polishing cabin
        guards:
          - text: sailors in spotless white
            room: Welcome deck
          - text: a seagull who wants your sandwich
            room: [Sun deck, Captain’s bridge, Welcome deck]
          - text: a steward with a tray and sharp eyes
            room: [Dining cabin, Grand lounge, Welcome deck]
          - text: an old sea dog, who is a real dog
            room: prize
        security:
          - text: a deck so clean that it squeaks
            room: Welcome deck
          - text: a ship’s bell, tied to the door
            room: prize
          - text: a door wheel that takes two to turn
            room: prize
          - text: a periscope that pops up in odd places
            room: [Captain’s bridge, Engine room, Welcome deck]
        complications:
          - A small wave sends you sliding.
          - You pull a rope, and flags spell something rude.
          - The lobster has your trousers.
          - A deckchair folds up, with you in it.
          - You feel seasick, in the harbour.
        breaks:
          - Someone shouts “Dolphin!” and everyone runs to one side.
          - A hat blows overboard, and three sailors go after it.
          - An empty hamper stands open.
          - Sea mist rolls in.
          - The captain falls asleep at the wheel. It doesn’t matter.
        form: ship
        key:
          - {room: Welcome deck, kind: deck, size: large, level: 0, zone: public,
             text: "Guests swap their shoes for slippers. They slide well."}
          - {room: Grand lounge, kind: lounge, size: large, level: 0, zone: public, feature: piano,
             text: "The piano plays itself. The fast tune makes everyone dance."}
          - {room: Captain’s bridge, kind: control, size: small, level: 1, zone: staff,
             text: "The hooter is so loud that everyone shuts their eyes."}
          - {room: Galley, kind: kitchen, size: medium, level: -1, zone: staff,
             text: "A live lobster runs the place. The cook is scared of it."}
          - {room: Sun deck, kind: pool, size: medium, level: 1, zone: public,
             text: "The pool is full of fizzy water. Blow-up flamingos give cover."}
          - {room: Engine room, kind: plant, size: medium, level: -1, zone: staff, feature: machine,
             text: "The engine has never been used. It is a good, quiet place."}
          - {room: Hat cabin, kind: closet, size: small, level: 1, zone: staff,
             text: "There is a hat for every hour. The captain’s spare is here."}
          - {room: Dining cabin, kind: dining, size: large, level: 0, zone: public,
             text: "Rock the boat, and the dishes slide to the other end."}
          - {room: Crew bunks, kind: dormitory, size: small, level: -1, zone: staff,
             text: "The smallest sailor suits would fit you."}
          - {room: Owner’s cabin, kind: bedroom, size: medium, level: 1, zone: secure, feature: safe,
             text: "The water bed wobbles for a full minute. The taps are gold."}
          - {room: Boat garage, kind: dock, size: large, level: 0, zone: secure, feature: boat,
             text: "The back wall folds down. A little ferry bobs there."}
          - {room: Polishing cabin, kind: workshop, size: medium, level: -1, zone: secure,
             text: "All the brass comes here to be rubbed. It makes fine mirrors."}
        ways:
          - {way: Gangplank, kind: door, room: Welcome deck,
             text: "It has a red carpet. A sailor pipes each guest aboard."}
          - {way: Porthole, kind: window, room: [Galley, Crew bunks],
             text: "It is level with the quay, and just your width."}
          - {way: Hamper ramp, kind: hatch, room: [Galley, Engine room, Dining cabin],
             text: "Picnic hampers roll aboard all evening."}
        odd_way: big brass air pipe
        aide_room: [Grand lounge, Dining cabin, Welcome deck]
        wild_room: [Sun deck, Hat cabin, Welcome deck]
        event: The Captain’s Supper
        occasion: Tonight {surname} is giving a supper on board. Then the yacht will sail, for the first time ever.
        pass: Come aboard, if you are the right sort. No buckets or spades.
        cut: Cut to the harbour, and a yacht that blocks out the sunset.
        timetable:
          - when: All aboard
            text: "{Surname} greets the guests. Their children are sent off to amuse themselves."
            room: Welcome deck
          - when: Supper
            text: "{Surname} eats eleven courses. Every sailor is needed to carry plates."
            room: [Dining cabin, Grand lounge, Welcome deck]
          - when: Feeling green
            text: "{Surname} feels seasick, and totters to {vault} to groan."
            room: prize
        last_when: Anchor up
        endgames:
          - for: [small]
            text: "{Surname} sails away, with {prize} in a trunk."
            deadline: When the anchor comes up, {prize} sails away.
            room: prize
          - for: [large, beast]
            text: "{Surname} sails off with {prize}, to a private island."
            deadline: When the anchor comes up, {prize} is off to a private island.
            room: [Captain’s bridge, Welcome deck]
          - for: [living]
            text: "{Surname} adds {prize} to the crew list, for a very long cruise."
            deadline: When the anchor comes up, {prize} joins the crew all summer.
            room: prize
          - for: [delivery, fixed]
            text: "{Surname} has {vault} shut tight for the voyage."
            deadline: When the anchor comes up, {surname} is gone for a year.
            room: prize
        chief:
          text: the captain, who has never been to sea
          wants: Someone to explain which way is port.
          knows: The bell on {vault} has no clapper. It kept {surname} awake.
          voice: Says “Ahoy” in a worried way.
          room: [Captain’s bridge, Welcome deck]
        insider:
          text: the youngest sailor, who does all the mopping
          wants: To get ashore for fish and chips.
          knows: Takes a bucket to {vault} whenever {surname} feels ill.
          voice: Salutes with the mop.
          room: [Crew bunks, Galley, Engine room, Welcome deck]
        person_lead:
          text: Cover for {insider}, who wants chips. Whoever has the bucket is rushed into {vault}.
          clue: an order from the captain
          form: note
          reads: "BUCKET DUTY: {insider} / If {surname} turns green, RUN to {vault}. / Guards, do not stop the bucket. / Remember last time."
          room: [Crew bunks, Captain’s bridge, Welcome deck]
        building_lead:
          text: A big brass air pipe runs from {oddroom} to {vault}. It hoots if you breathe hard.
          clue: a page from the ship’s log
          form: plan
          reads: "Monday: lost the ship’s cat in {oddroom}. / Tuesday: pipe miaowed. / Wednesday: cat fell out in {vault}."
          room: [Captain’s bridge, Engine room, Welcome deck]
        search: "{Chief} calls a lifeboat drill, and ticks off every name."
        lockdown: The Gangplank is pulled in.
        getaways:
          - exit: Gangplank
            for: [small, living, delivery, fixed]
            text: Stagger ashore with {load}, looking seasick.
            snag: A kind guest insists on fetching a doctor.
          - exit: Porthole
            for: [small, delivery, fixed]
            text: Pop out of the porthole with {load}.
            snag: The tide has moved, and it is a big step.
          - exit: Hamper ramp
            for: [small, living, delivery, fixed]
            text: Roll ashore with {load}, among the empty hampers.
            snag: The seagull has spotted you.
          - exit: Boat garage
            for: [small, large, living, beast, delivery, fixed]
            text: Chug across the harbour with {load} on the little ferry.
            snag: It is still tied to the yacht.
          - exit: Welcome deck
            for: [large, beast]
            text: Say that the yacht is too heavy, so {load} must go ashore.
            snag: The sailors start throwing off other things too.
        troubles:
          - You are asked to dance a hornpipe for the guests.
          - A posh child wants to play, and will scream if you won’t.
          - "{Aide} can’t find your cabin on the list."
          - The captain asks you to steer for a bit.
        caught: "{Surname} has you rowed ashore, very slowly, past everyone you know. You scrub the deck for a week."
