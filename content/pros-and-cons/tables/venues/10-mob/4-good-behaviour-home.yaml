format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "10":
      - text: the Good Behaviour Home
        about: an old jail done up for retired gangsters who missed it
        shape: court
        entrances: [Wicket gate, Old escape tunnel, Pharmacy hatch]
        rooms: [Visiting room, Day room, Exercise yard, Luxury cells, Dispensary, Domino hall, Barber’s chair, Tomato house, Watchtower, Memoir class, Governor’s office]
        vault: Property store
        bay: Ambulance bay
        quarters: Solitary
        guards:
          - {text: "residents who sleep badly and notice everything", room: [Day room, Luxury cells, Visiting room]}
          - {text: "a matron who used to collect debts", room: [Dispensary, Day room, Visiting room]}
          - {text: "former warders, rehired to be insulted", room: Visiting room}
          - {text: "a getaway driver of ninety on a tuned mobility scooter", room: [Exercise yard, Ambulance bay]}
        security:
          - {text: "the original locks, which every resident can pick", room: prize}
          - {text: "a panic button round every neck, pressed all day long", room: [Luxury cells, Day room, Visiting room]}
          - {text: "a searchlight kept sweeping because it soothes them", room: [Watchtower, Exercise yard, Ambulance bay]}
          - {text: "a head count at which somebody always answers twice", room: prize}
        complications:
          - A retired safecracker stops to criticise your technique, loudly.
          - The weekly riot begins. It is on the activities board.
          - A resident takes you for the rat from 1974.
          - Your earpiece sets every hearing aid whistling.
          - Somebody pulls the old lever, and all the bars slide shut.
          - "{Surname} arrives to pay respects, and works along the line."
        breaks:
          - Nobody here has ever seen anything, and they will not start now.
          - A poster peels back on a hole that took somebody twelve years.
          - A lonely forger would love to be asked for something.
          - Three residents choose this moment to go over the wall.
          - The cake you were just handed has a file in it.
          - An old boss remembers {surname} as a lookout, and has stories.
        tags: [organised crime, confinement]

        form: building
        key:
          - {room: Visiting room, kind: hall, size: large, level: 0, zone: public,
             text: "Families talk through glass, by choice. The telephones are crossed, so you hear the next booth’s secrets."}
          - {room: Day room, kind: lounge, size: large, level: 0, zone: public, feature: screen,
             text: "Armchairs in order of seniority. Sit in the wrong one and every resident gathers to explain."}
          - {room: Exercise yard, kind: yard, size: large, level: 0, zone: public,
             text: "Residents walk in a circle, shaking earth from their trousers. Join it and you are invisible."}
          - {room: Luxury cells, kind: bedroom, size: large, level: 1, zone: staff,
             text: "Silk sheets, and a papier mâché head in every bed. Taps on the pipe carry news to any room."}
          - {room: Dispensary, kind: clinic, size: small, level: 0, zone: staff,
             text: "The drugs trolley has a pass for every gate. Its night cocoa would drop a warder in five minutes."}
          - {room: Domino hall, kind: casino, size: medium, level: 0, zone: public, feature: table,
             text: "The stakes are cigarettes that nobody may smoke. Ten will buy any lock in the house picked."}
          - {room: Barber’s chair, kind: shop, size: tiny, level: 1, zone: public,
             text: "Under a hot towel you are anybody. The barber has keys pressed in every cake of soap."}
          - {room: Tomato house, kind: greenhouse, size: medium, level: 0, zone: staff,
             text: "The canes are in lengths that screw together. They make a ladder one metre taller than the wall."}
          - {room: Watchtower, kind: control, size: small, level: 1, zone: staff,
             text: "The searchlight is on a timer. Stop it, and every resident wakes up and rings for the staff."}
          - {room: Memoir class, kind: classroom, size: medium, level: 1, zone: public,
             text: "Forty years of unsolved crime in large print. Chapter nine, on {surname}, is in the copier."}
          - {room: Governor’s office, kind: office, size: medium, level: 1, zone: staff,
             text: "The panic buttons light a board here, under a tea towel. The old lever shuts all the bars, or opens them."}
          - {room: Property store, kind: vault, size: medium, level: 0, zone: secure, feature: cage,
             text: "Brown envelopes of what each resident came in with. Several hold gelignite, sweating gently."}
          - {room: Ambulance bay, kind: garage, size: large, level: 0, zone: secure, feature: car,
             text: "The private ambulance was tuned by a resident, and has revolving number plates."}
          - {room: Solitary, kind: cell, size: small, level: 1, zone: secure,
             text: "The most sought-after room, with a waiting list. Every occupant has left a tool in the mattress."}
        ways:
          - {way: Wicket gate, kind: door, room: Visiting room,
             text: "Visitors are searched. Those with nothing to smuggle are thought rude."}
          - {way: Old escape tunnel, kind: tunnel, hidden: true, room: [Tomato house, Exercise yard, Domino hall],
             text: "From the allotments. Lately fitted with a handrail and a seat."}
          - {way: Pharmacy hatch, kind: hatch, room: [Dispensary, Day room, Domino hall],
             text: "Ring and say “Repeat prescription.” It takes one person at a squeeze."}
        odd_way: warders’ catwalk
        aide_room: [Governor’s office, Day room, Visiting room]
        wild_room: [Domino hall, Exercise yard, Visiting room]

        event: Memoir Night
        occasion: The residents read out their memoirs tonight, and a publisher is coming. {Surname} is in chapter nine, and has come to put a stop to it.
        pass: Visiting order. Our residents read from their own work. All of it is fiction.
        cut: Cut to the Wicket gate, where a very old hand comes through the bars and takes your watch.
        timetable:
          - when: Visiting hour
            text: "{Surname} goes round with grapes, asking who wrote chapter nine. Every resident is glad of an interruption."
            room: [Luxury cells, Day room, Visiting room]
          - when: The readings
            text: Hearing aids are turned to the speaker’s loop. For an hour, the lightest sleepers in town hear nothing else.
            room: Visiting room
          - when: Chapter nine
            text: The author stands up and the rest riot in support. {Surname} takes cover in {vault}, and sends out for warders.
            room: prize
        last_when: Lights out
        endgames:
          - for: small
            text: "{Surname} no longer trusts the old guard, and carries {prize} away under the leftover grapes."
            deadline: At lights out {surname} will take {prize} to a younger firm.
            room: Visiting room
          - for: large
            text: "{Surname} has {prize} removed as medical equipment, by a driver who has never been caught."
            deadline: At lights out {prize} will be driven off by an unbeaten getaway driver.
            room: Ambulance bay
          - for: [living, beast]
            text: "{Surname} signs a transfer. The ambulance leaves with {prize}, and changes its plates at the corner."
            deadline: At lights out {prize} will be transferred, and the file lost.
            room: Ambulance bay
          - for: [delivery, fixed]
            text: To punish the authors, {surname} has {vault} and every cell fitted with modern locks. Some residents weep.
            deadline: At lights out new locks go on, of a kind that nobody can pick.
            room: prize
        chief:
          text: an escaper who got out of here eleven times, now in charge
          wants: To be shown one way out that is really new.
          knows: The lock of {vault} opens to a bent spoon. Each resident thinks that this is a secret.
          voice: Marks everything out of ten, under the breath.
          room: [Watchtower, Exercise yard, Visiting room]
        insider:
          text: a resident, planted by the police in 1981 and forgotten
          wants: To give the report at last, to anybody with a warrant card.
          knows: The count at {vault} always comes out one over, so one stranger is never noticed.
          voice: Speaks into a lapel that has long had no microphone.
          room: [Domino hall, Day room, Visiting room]
        person_lead:
          text: Pose as {insider}’s new handlers and hear the report out. It ends with a key to {vault}, and a diversion whenever you like.
          clue: a small ad, placed every week for decades
          form: clipping
          reads: "PERSONAL / Uncle Bill: have now gained their trust. Have key to {vault}. Await instructions. / Is the pension still going in? / Ask at dominoes for {insider}."
          room: [Barber’s chair, Memoir class, Visiting room]
        building_lead:
          text: A sealed catwalk runs above the ceilings from {oddroom} to {vault}. It is iron and rings underfoot, and residents tap back.
          clue: a page of memoir, with the tutor’s comments
          form: note
          reads: “The screws had a walk in the roof from {oddroom} to {vault}. I done it in my socks in 1969. The hatch is behind the clock.” / Lovely detail! But “did”.
          room: [Memoir class, Day room, Visiting room]
        search: "{Chief} orders a cell search and goes straight to the best hiding places, having invented them."
        lockdown: The Wicket gate is double locked and the siren sounds. The residents cheer up.
        getaways:
          - exit: Old escape tunnel
            for: [small, living, delivery, fixed]
            text: Ride the tunnel’s stairlift with {load}, and come up in a shed.
            snag: It takes one at a time, slowly, and there is a queue of escapers.
          - exit: Pharmacy hatch
            for: [small, delivery, fixed]
            text: Post {load} through the hatch as returned medicines, and wriggle after.
            snag: The matron signs for all returns, and counts them.
          - exit: Wicket gate
            for: [small, living, delivery, fixed]
            text: Be released with {load}, a cheap suit and the bus fare, as residents are on birthdays.
            snag: By custom everyone lines the landings and bangs a mug.
          - exit: Ambulance bay
            for: [small, large, living, beast, delivery, fixed]
            text: Let the oldest driver in the house take you and {load}, with the siren going.
            snag: The route was planned in 1974, and part of it is now a canal.
          - exit: Visiting room
            for: [large, beast]
            text: The residents have been loosening the front wall for years. Lean {load} against it.
            snag: They were saving it for a special occasion, and all want to come.
        troubles:
          - Tonight’s reader describes your exact plan, as a thing that failed in 1966.
          - The publisher overhears you, and follows you about with a contract.
          - The only copy of chapter nine is slipped into your bag for safety.
          - "{Aide} has been pickpocketed four times, and has every door watched."
        caught: There is no need to trouble the police, with so many cells to hand. {Surname} pays your fees for ten years. {Chief} gives the attempt a four, and the class writes it up.
