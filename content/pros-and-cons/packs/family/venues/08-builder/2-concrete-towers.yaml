format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "8":
      - text: Concrete Towers
        about: the tallest car park in the land
        shape: block
        entrances: [Barrier, Air vent, Smelly stairs]
        rooms: [Ticket hall, Curly ramp, Level 2, Car wash, Model room, Camera room, Cone store, Lift motor, Roof party]
        vault: Boss’s office
        bay: Clamping yard
        quarters: Coin room
        guards:
          - text: parking wardens who ticket anything still
            room: [Ticket hall, Level 2, Ticket hall]
          - text: a guard on a very slow scooter
            room: [Curly ramp, Level 2, Ticket hall]
          - text: a clamper, with a clamp for shoes
            room: prize
          - text: pigeons who all fly up at once
            room: [Roof party, Lift motor, Ticket hall]
        security:
          - text: round mirrors on every corner
            room: [Curly ramp, Level 2, Ticket hall]
          - text: a rubber strip that goes “ding”
            room: prize
          - text: a shutter that wants the exact change
            room: prize
          - text: an echo that repeats every whisper
            room: Ticket hall
        complications:
          - You stood still too long, and have been clamped.
          - The lift says your floor out loud.
          - You step in oil, and skate.
          - All the levels look alike, and you are lost.
          - A car alarm starts, right beside you.
        breaks:
          - A stray shopping trolley rolls up.
          - Two drivers argue over a space, and the guards join in.
          - The coin machine pays out by mistake.
          - The lights are on a timer, and click off.
          - A big van parks, and hides you from the guards.
        form: tower
        key:
          - {room: Ticket hall, kind: hall, size: large, level: 0, zone: public, feature: machine,
             text: "The machine gives a ticket to anything. With one, you count as a car."}
          - {room: Curly ramp, kind: passage, size: large, level: 1, zone: public,
             text: "It goes round and round, all the way down. Anything with wheels will fly."}
          - {room: Level 2, kind: garage, size: huge, level: 2, zone: public, feature: car,
             text: "Every car is grey. Bump one, and all the alarms join in."}
          - {room: Car wash, kind: bath, size: medium, level: 0, zone: public,
             text: "The brushes are soft, and the foam hides everything."}
          - {room: Model room, kind: gallery, size: medium, level: 1, zone: public,
             text: "It shows your town, all paved. Your house is a bollard."}
          - {room: Camera room, kind: control, size: small, level: 1, zone: staff, feature: screen,
             text: "One screen shows cartoons. The guards watch that one."}
          - {room: Cone store, kind: store, size: small, level: -1, zone: staff,
             text: "The big cones fit right over a child."}
          - {room: Lift motor, kind: plant, size: small, level: 3, zone: staff, feature: machine,
             text: "One switch makes the lift stop at every floor."}
          - {room: Roof party, kind: deck, size: large, level: 3, zone: public,
             text: "The only tree is plastic. The buffet cloth reaches the floor."}
          - {room: Boss’s office, kind: office, size: medium, level: 3, zone: secure, feature: safe,
             text: "The desk is a slab of concrete. The rug is the last bit of the old meadow."}
          - {room: Clamping yard, kind: garage, size: large, level: 0, zone: secure,
             text: "Prams and tricycles sit here in clamps. A tow trolley stands by the shutter."}
          - {room: Coin room, kind: workshop, size: medium, level: 0, zone: secure,
             text: "Parking money is washed here. It makes a terrific noise."}
        ways:
          - {way: Barrier, kind: gate, room: Ticket hall,
             text: "It stops cars. You can walk under it."}
          - {way: Air vent, kind: hatch, room: [Cone store, Car wash],
             text: "The cover is held on with chewing gum."}
          - {way: Smelly stairs, kind: door, room: [Cone store, Car wash, Curly ramp],
             text: "Nobody ever uses them. You will soon know why."}
        odd_way: coin pipe
        aide_room: [Camera room, Model room, Ticket hall]
        wild_room: [Car wash, Roof party, Ticket hall]
        event: The Grand Opening
        occasion: Tonight {surname} opens the car park, where the meadow used to be. A children’s choir must sing.
        pass: Free entry! Leaving costs nine pounds.
        cut: Cut to a grey tower, with one grey balloon.
        timetable:
          - when: First cars
            text: "{Surname} cuts a ribbon. The choir is waved through without a look."
            room: Ticket hall
          - when: The song
            text: The choir sings “Lovely Concrete”. {Surname} conducts, and the wardens hum.
            room: [Roof party, Model room, Ticket hall]
          - when: The takings
            text: "{Surname} goes to {vault} to listen to the coins arriving."
            room: prize
        last_when: Barriers down
        endgames:
          - for: [small]
            text: "{Surname} locks {prize} in the boot of one grey car, out of thousands."
            deadline: When the barriers drop, {prize} will be driven away.
            room: prize
          - for: [large, beast]
            text: "{Surname} has {prize} towed to {their} own locked garage."
            deadline: When the barriers drop, {prize} gets towed away.
            room: Clamping yard
          - for: [living]
            text: "{Surname} hands {prize} a tiny brush, and all the white lines to paint."
            deadline: When the barriers drop, {prize} must paint six thousand lines.
            room: prize
          - for: [delivery, fixed]
            text: "{Surname} parks a cement lorry against {vault}, and keeps the keys."
            deadline: When the barriers drop, only cars may come in.
            room: prize
        chief:
          text: the chief warden, who once ticketed a snail
          wants: To write the first ticket of the night.
          knows: The shutter on {vault} takes chocolate coins.
          voice: Licks a pencil, and says “Dear, oh dear”.
          room: [Level 2, Ticket hall]
        insider:
          text: the ticket seller, who misses the meadow
          wants: To grow one real flower here.
          knows: Takes the coin bucket to {vault}, and it needs two more hands.
          voice: Does bird calls, sadly.
          room: [Ticket hall, Car wash, Cone store, Ticket hall]
        person_lead:
          text: Bring {insider} anything green and growing. You can then help carry the coins to {vault}.
          clue: a poem on a parking ticket
          form: note
          reads: I miss the grass, I miss the bees. / Oh, bring me just a daisy, please. / I’d take you to {vault} for that. / By {insider}
          room: [Model room, Level 2, Ticket hall]
        building_lead:
          text: A wide pipe carries coins from {oddroom} to {vault}. Go between the showers of pennies.
          clue: a plumber’s drawing
          form: plan
          reads: COIN PIPE / From {oddroom} to {vault}. / Made extra wide, as {surname} is hopeful.
          room: [Camera room, Lift motor, Ticket hall]
        search: "{Chief} rides down every row, looking under the cars."
        lockdown: The Barrier drops, and a net drops with it.
        getaways:
          - exit: Barrier
            for: [small, living, delivery, fixed]
            text: File out with the choir, with {load} in the back row.
            snag: You have to sing a verse alone.
          - exit: Air vent
            for: [small, delivery, fixed]
            text: Crawl out through the vent with {load}.
            snag: The fan blows your disguise off.
          - exit: Smelly stairs
            for: [small, living, delivery, fixed]
            text: Hold your noses, and take the stairs with {load}.
            snag: You can’t hold your nose and the door.
          - exit: Clamping yard
            for: [small, large, living, beast, delivery, fixed]
            text: Ride out on the tow trolley with {load}, making engine noises.
            snag: One wheel is still clamped.
          - exit: Ticket hall
            for: [large, beast]
            text: Get a ticket for {load}, and queue up with the cars.
            snag: It costs nine pounds to leave.
        troubles:
          - The choir leader pulls you into the front row.
          - A driver hands you the keys, and says “Park it”.
          - "{Aide} is giving out grey balloons, and yours squeaks."
          - The lift opens, and there is {surname}.
        caught: "{Surname} sticks a parking ticket on each of you. Your grown-ups pay, and you wash their cars until spring."
