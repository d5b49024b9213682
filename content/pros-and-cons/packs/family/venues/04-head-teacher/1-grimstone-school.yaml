format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    "4":
      - text: Grimstone School
        about: where even the hamster has homework
        shape: court
        entrances: [School doors, Toilet window, Kitchen door]
        rooms: [Front hall, Assembly hall, Class 4, Dinner hall, Staff room, Gym, Art room, School office, Boiler room]
        vault: Confiscation cupboard
        bay: Bike shed
        quarters: Detention room
        guards:
          - text: prefects who ask for your corridor pass
            room: [Front hall, Class 4, Front hall]
          - text: a PE teacher who can hear running
            room: [Gym, Assembly hall, Front hall]
          - text: a supply teacher who doesn’t know anyone
            room: prize
          - text: a dinner lady with eyes in the back of her head
            room: [Dinner hall, Front hall]
        security:
          - text: a floor polished until it squeaks
            room: prize
          - text: a register, taken every ten minutes
            room: Front hall
          - text: a lock that asks you a times table
            room: prize
          - text: glass in every door, at head-teacher height
            room: [Class 4, School office, Front hall]
        complications:
          - A teacher says “You! Carry these.”
          - The bell rings, and a crowd sweeps you along.
          - Your shirt is untucked, and a prefect has seen.
          - The class hamster is loose, and up your leg.
          - You call a guard “Mum”.
        breaks:
          - A signed corridor pass is lying on the floor.
          - A dog gets into the school, and nobody can think of anything else.
          - A teacher sees you, and carefully looks away.
          - The lost property box has a prefect’s blazer.
          - The photocopier jams, and three guards go to help.
        form: building
        key:
          - {room: Front hall, kind: hall, size: large, level: 0, zone: public, feature: statue,
             text: "A statue of {surname} frowns at you. There is room behind its gown."}
          - {room: Assembly hall, kind: theatre, size: huge, level: 0, zone: public, feature: piano,
             text: "Play one chord, and everybody stands up."}
          - {room: Class 4, kind: classroom, size: medium, level: 0, zone: public,
             text: "Sit at a desk, and you are invisible to grown-ups."}
          - {room: Dinner hall, kind: dining, size: large, level: 0, zone: public,
             text: "The cabbage vat is on wheels. Nobody goes near it."}
          - {room: Staff room, kind: lounge, size: medium, level: 1, zone: staff,
             text: "The teachers hide here too. They will trade favours for biscuits."}
          - {room: Gym, kind: gym, size: large, level: 0, zone: public,
             text: "The big apparatus has never been pulled out. It reaches the ceiling."}
          - {room: Art room, kind: studio, size: medium, level: 1, zone: public,
             text: "All the paint is grey. The good colours are behind the sink."}
          - {room: School office, kind: office, size: small, level: 0, zone: staff, feature: bell,
             text: "The bell button is here. One ring, and everyone changes rooms."}
          - {room: Boiler room, kind: plant, size: small, level: -1, zone: staff,
             text: "The caretaker has an armchair here, and a ladder."}
          - {room: Confiscation cupboard, kind: store, size: small, level: 1, zone: secure, feature: crates,
             text: "It is crammed with toys. Some still have batteries in."}
          - {room: Bike shed, kind: garage, size: large, level: 0, zone: secure,
             text: "Bikes are banned, so there is lots of room. The dinner trolley lives here."}
          - {room: Detention room, kind: classroom, size: medium, level: 0, zone: secure,
             text: "The clock runs backwards. Anyone naughty is sent straight in."}
        ways:
          - {way: School doors, kind: door, room: Front hall,
             text: "A prefect takes your name if you are late, or early."}
          - {way: Toilet window, kind: window, room: [Class 4, Gym, Boiler room],
             text: "It has never shut. You land by the sinks."}
          - {way: Kitchen door, kind: door, room: [Dinner hall, Boiler room],
             text: "It opens when the cabbages are delivered."}
        odd_way: old book lift
        aide_room: [School office, Staff room, Front hall]
        wild_room: [Class 4, Dinner hall, Front hall]
        event: Parents’ Evening
        occasion: Tonight is parents’ evening. The school is open late, and full of muddled grown-ups.
        pass: Your five minutes with the Head. Children must be silent.
        cut: Cut to the School doors, and a smell of floor polish and cabbage.
        timetable:
          - when: Doors open
            text: "{Surname} shakes hands with parents. Any child near a grown-up is ignored."
            room: Front hall
          - when: The speech
            text: "{Surname} talks about socks for an hour. The prefects must sit at the front."
            room: [Assembly hall, Front hall]
          - when: Bag check
            text: "{Surname} carries an armful of newly confiscated things to {vault}."
            room: prize
        last_when: Last bell
        endgames:
          - for: [small]
            text: "{Surname} takes {prize} home, in a bag full of marking."
            deadline: At the last bell, {prize} goes home with {surname}.
            room: prize
          - for: [large, beast]
            text: "{Surname} has {prize} driven to {their} own house, far away."
            deadline: At the last bell, a van is coming for {prize}.
            room: Bike shed
          - for: [living]
            text: "{Surname} puts {prize} down for detention, every day until July."
            deadline: At the last bell, {prize} gets detention until July.
            room: prize
          - for: [delivery, fixed]
            text: "{Surname} locks {vault}, and sleeps on the key."
            deadline: At the last bell, school shuts for half-term.
            room: prize
        chief:
          text: the teacher on corridor duty, since 1994
          wants: Somebody to come and take over.
          knows: The lock on {vault} only ever asks seven times eight.
          voice: Says “Walk!” without turning round.
          room: [Class 4, Front hall]
        insider:
          text: the caretaker, who gets balls down and gives them back
          wants: Help with putting out two hundred chairs.
          knows: Has a key to everything, on one huge ring.
          voice: Jingles, and says “I never saw you”.
          room: [Boiler room, Gym, Assembly hall, Front hall]
        person_lead:
          text: Help {insider} with the chairs. The spare ones are in {vault}, so you get the key.
          clue: the caretaker’s job list
          form: rota
          reads: TONIGHT / 200 chairs. My poor back. / Spares are in {vault}. / Any helper can borrow my keys. {Insider}
          room: [Assembly hall, School office, Front hall]
        building_lead:
          text: An old book lift runs from {oddroom} to {vault}. It takes one child at a time.
          clue: a history project on the wall
          form: plan
          reads: OUR SCHOOL LONG AGO / Books went by lift from {oddroom} to {vault}. / It is still there, behind the times tables poster!
          room: [Class 4, Art room, Front hall]
        search: "{Chief} lines up every child, in order of height, and takes the register."
        lockdown: Two prefects bolt the School doors.
        getaways:
          - exit: School doors
            for: [small, living, delivery, fixed]
            text: Leave with {load}, close behind somebody else’s parents.
            snag: They stop to chat with {surname}.
          - exit: Toilet window
            for: [small, delivery, fixed]
            text: Drop out of the window with {load}.
            snag: Somebody is in the toilet, and taking ages.
          - exit: Kitchen door
            for: [small, living, delivery, fixed]
            text: Slip out with {load}, between the cabbage crates.
            snag: A dinner lady wants you to try some.
          - exit: Bike shed
            for: [small, large, living, beast, delivery, fixed]
            text: Rattle across the playground with {load}, on the dinner trolley.
            snag: The playground is full of parked cars.
          - exit: Front hall
            for: [large, beast]
            text: Say that {load} is your school project, and you are taking it home.
            snag: A teacher wants to mark it first.
        troubles:
          - Your own grown-ups are coming down the corridor.
          - You are asked to show some parents round.
          - "{Aide} needs one more child for the recorder group."
          - "{Surname} is reading out your report."
        caught: "{Surname} is not angry, just disappointed, and also angry. You write “I must not be a hero” a hundred times."
