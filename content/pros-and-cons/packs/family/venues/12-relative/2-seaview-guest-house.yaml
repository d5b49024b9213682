format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    Q:
      - text: Seaview Guest House
        about: your relative’s hotel, with no sea view
        shape: block
        entrances: [Porch door, Milk hatch, Yard door]
        rooms: [Reception, Breakfast room, Telly lounge, Kitchen, Room 6, Shared bathroom, Linen cupboard, Meter cellar, Sun porch]
        vault: Private flat
        bay: Luggage store
        quarters: Wash house
        guards:
          - text: a night porter who sleeps all day too
            room: Reception
          - text: a guest who complains about every noise
            room: [Room 6, Telly lounge, Reception]
          - text: a one-legged seagull called Nelson
            room: prize
          - text: a maid who listens at keyholes
            room: [Linen cupboard, Shared bathroom, Reception]
        security:
          - text: notices on everything, even on notices
            room: Reception
          - text: lights that click off after ten seconds
            room: [Shared bathroom, Meter cellar, Reception]
          - text: a bead curtain, with a bell on each string
            room: prize
          - text: sand, sprinkled to show footprints
            room: prize
        complications:
          - The light clicks off, and you walk into a gong.
          - You open the wrong door, and someone shrieks.
          - Your flip-flops flap.
          - The seagull has taken something that you need.
          - The pipes start banging wherever you go.
        breaks:
          - Someone smells chips, and the staff rush to find them.
          - A coach party arrives, all talking.
          - The meter runs out.
          - A master key is sticking out of a door.
          - An old guest says that you were with her all evening.
        form: building
        key:
          - {room: Reception, kind: hall, size: medium, level: 0, zone: public, feature: bell,
             text: "Ring the bell, and all the staff hide."}
          - {room: Breakfast room, kind: dining, size: large, level: 0, zone: public,
             text: "The toast is cold and very strong. It would wedge a door."}
          - {room: Telly lounge, kind: lounge, size: medium, level: 0, zone: public, feature: screen,
             text: "The telly takes coins. When it stops, everyone groans and stands up."}
          - {room: Kitchen, kind: kitchen, size: medium, level: 0, zone: staff,
             text: "One teabag hangs on a line. It is guarded closely."}
          - {room: Room 6, kind: bedroom, size: small, level: 1, zone: public,
             text: "The bed folds up by itself. The wardrobe opens into next door."}
          - {room: Shared bathroom, kind: bath, size: small, level: 1, zone: public,
             text: "There is always a queue. Join it, and nobody asks why you are here."}
          - {room: Linen cupboard, kind: closet, size: tiny, level: 1, zone: staff,
             text: "The nylon sheets give off sparks."}
          - {room: Meter cellar, kind: plant, size: small, level: -1, zone: staff,
             text: "Every light in the house runs on coins from here."}
          - {room: Sun porch, kind: greenhouse, size: medium, level: 0, zone: public,
             text: "It faces a wall. Old guests sit here, and know everything."}
          - {room: Private flat, kind: lounge, size: medium, level: 1, zone: secure, feature: fire,
             text: "It is warm, with a thick carpet. So this is where the biscuits are."}
          - {room: Luggage store, kind: garage, size: large, level: 0, zone: secure, feature: crates,
             text: "A big brass trolley faces the slope to the prom."}
          - {room: Wash house, kind: laundry, size: medium, level: 0, zone: secure,
             text: "Wet sheets hang wall to wall. The mangle squeals."}
        ways:
          - {way: Porch door, kind: door, room: Reception,
             text: "Feet are checked for sand. It is locked at eight."}
          - {way: Milk hatch, kind: hatch, room: [Kitchen, Meter cellar],
             text: "It was built for six bottles, or one child."}
          - {way: Yard door, kind: door, room: [Kitchen, Linen cupboard, Sun porch],
             text: "Guests use it to smuggle in chips."}
        odd_way: laundry chute
        aide_room: [Reception, Telly lounge, Reception]
        wild_room: [Sun porch, Shared bathroom, Reception]
        event: The Family Holiday
        occasion: Your family is staying with {surname}, at full price. Tonight is the last night, with a talent show.
        pass: One bed. Pillow extra. Bath by appointment.
        cut: Cut to a tall, thin house, with its back to the sea.
        timetable:
          - when: High tea
            text: "{Surname} bangs the gong, and counts out the peas."
            room: [Breakfast room, Reception]
          - when: Talent show
            text: "{Surname} sings nineteen verses. The staff must stay and clap."
            room: [Telly lounge, Reception]
          - when: The bills
            text: "{Surname} goes to {vault}, to think up extras."
            room: prize
        last_when: Lock-up
        endgames:
          - for: [small]
            text: "{Surname} hides {prize} in one of forty lumpy beds."
            deadline: At lock-up, {prize} will be hidden away.
            room: prize
          - for: [large, beast]
            text: "{Surname} takes {prize} off on the night ferry."
            deadline: At lock-up, {prize} leaves on the night ferry.
            room: Luggage store
          - for: [living]
            text: "{Surname} gives {prize} an apron, to work off the bill all season."
            deadline: At lock-up, {prize} is kept on for the whole season.
            room: prize
          - for: [delivery, fixed]
            text: "{Surname} bolts {vault}, and hangs up a sign: “Closed for Winter”."
            deadline: At lock-up, the house closes for the winter.
            room: prize
        chief:
          text: the head waiter, who is the only waiter
          wants: A tip. Even a small one.
          knows: The guard at {vault} always comes to the gong.
          voice: Shuffles, and says “It’s off”.
          room: [Breakfast room, Reception]
        insider:
          text: a guest who came for a weekend in 1989
          wants: Help with sneaking out, as the bill is now huge.
          knows: Knows every creak between here and {vault}.
          voice: Asks what things cost nowadays.
          room: [Sun porch, Room 6, Telly lounge, Reception]
        person_lead:
          text: Promise to smuggle out {insider}’s suitcase. You will be led to {vault} without one creak.
          clue: a very long bill
          form: receipt
          reads: "{Insider}: 13,000 nights. / Extra: wandering near {vault}. / Extra: knowing the quiet way there. / May not leave until paid."
          room: [Sun porch, Telly lounge, Reception]
        building_lead:
          text: A laundry chute joins {oddroom} to {vault}. Knotted sheets will get you along it.
          clue: one notice among many
          form: note
          reads: POLITE NOTICE / The hatch in {oddroom} is for SHEETS. / It is NOT a short cut to {vault}. / The Management
          room: [Linen cupboard, Shared bathroom, Reception]
        search: "{Chief} knocks at every door, pretending to bring towels."
        lockdown: The Porch door is locked early, with all five bolts.
        getaways:
          - exit: Porch door
            for: [small, living, delivery, fixed]
            text: Join the coach party, with {load} among the bags.
            snag: "{Surname} checks each bag for towels."
          - exit: Milk hatch
            for: [small, delivery, fixed]
            text: Squeeze out with {load}, past the bottles.
            snag: One bottle starts to roll.
          - exit: Yard door
            for: [small, living, delivery, fixed]
            text: Nip across the yard with {load}.
            snag: Six guests are hiding there, eating chips.
          - exit: Luggage store
            for: [small, large, living, beast, delivery, fixed]
            text: Ride the brass trolley down to the prom, with {load}.
            snag: The slope ends at the paddling pool.
          - exit: Reception
            for: [large, beast]
            text: Say that {load} has got sand on it. You are ordered outside at once.
            snag: "{Surname} follows with a brush."
        troubles:
          - You are next in the talent show.
          - Your grown-ups want you to come and pack.
          - "{Aide} wants to know why you are not in your room."
          - "{Surname} charges you for using the stairs."
        caught: "{Surname} puts it all on the bill. You make forty beds, with proper corners."
