format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    joker:
      - text: Volcano Garden Centre
        about: a plant shop in an old volcano
        shape: block
        entrances: [Dragon gate, Steam vent, Delivery cave]
        rooms: [Trolley hall, Crater café, Snappy plants, Gnome parade, Monorail stop, Shed display, Old control room, Staff cave, Compost store]
        vault: Secret lair
        bay: Launch bay
        quarters: Seed room
        guards:
          - text: henchmen in green aprons
            room: [Trolley hall, Shed display, Trolley hall]
          - text: a creeping vine that taps shoulders
            room: [Snappy plants, Gnome parade, Trolley hall]
          - text: a robot lawnmower, on patrol
            room: prize
          - text: an old spy, who now just comes for the scones
            room: [Crater café, Monorail stop, Trolley hall]
        security:
          - text: security tags on everything, even worms
            room: Trolley hall
          - text: a pit, full of plastic balls
            room: prize
          - text: a cactus on each side of the door
            room: prize
          - text: sunflowers with cameras in
            room: [Snappy plants, Shed display, Trolley hall]
        complications:
          - A plant has eaten your hat, and wants more.
          - The sprinklers come on, over just you.
          - You back into a cactus.
          - A gnome starts marching, and the rest join in.
          - The loudspeaker says “Intruders in aisle five. And bulbs are half price.”
        breaks:
          - A coach of grannies blocks every aisle.
          - "You find an apron with a badge: “Here to Help”."
          - The volcano burps, and everyone looks up.
          - A vine lifts you gently over the trouble.
          - The old spy leaves you a gadget, under a scone.
        form: underground
        key:
          - {room: Trolley hall, kind: hall, size: large, level: 0, zone: public,
             text: "The trolleys steer themselves. Say a room, and hold on."}
          - {room: Crater café, kind: dining, size: large, level: 0, zone: public,
             text: "The lava is tomato soup. The roof slides open for sneezes."}
          - {room: Snappy plants, kind: greenhouse, size: large, level: -1, zone: public,
             text: "They only eat hats. They point at whoever is nearest."}
          - {room: Gnome parade, kind: gallery, size: medium, level: -1, zone: public, feature: statue,
             text: "A thousand gnomes stand in ranks. Wind one, and they all march."}
          - {room: Monorail stop, kind: passage, size: medium, level: -1, zone: public, feature: rails,
             text: "It goes all round the volcano, slowly, playing music."}
          - {room: Shed display, kind: shop, size: medium, level: 0, zone: public,
             text: "One shed is a lift. It is the one with no price."}
          - {room: Old control room, kind: control, size: medium, level: -2, zone: staff, feature: screen,
             text: "The big red button now works the sprinklers."}
          - {room: Staff cave, kind: lounge, size: small, level: -2, zone: staff,
             text: "Green aprons hang over old silver jumpsuits."}
          - {room: Compost store, kind: store, size: medium, level: -1, zone: staff, feature: crates,
             text: "The bags make good steps, walls or landings."}
          - {room: Secret lair, kind: vault, size: medium, level: -2, zone: secure, feature: throne,
             text: "The door says “Secret Lair”. The chair faces away from it."}
          - {room: Launch bay, kind: dock, size: large, level: 0, zone: secure, feature: aircraft,
             text: "The old rocket is full of geraniums. A long trolley stands by the ramp."}
          - {room: Seed room, kind: lab, size: medium, level: -1, zone: secure,
             text: "Seeds are counted here. One kind grows a metre a minute."}
        ways:
          - {way: Dragon gate, kind: gate, room: Trolley hall,
             text: "It has hanging baskets now. The eyes still light up."}
          - {way: Steam vent, kind: tunnel, room: [Compost store, Snappy plants, Old control room],
             text: "It is only the café’s dishwasher. It puffs once a minute."}
          - {way: Delivery cave, kind: door, room: [Compost store, Shed display, Staff cave],
             text: "Anyone behind a big plant is waved through."}
        odd_way: old lava tube
        aide_room: [Old control room, Crater café, Trolley hall]
        wild_room: [Shed display, Gnome parade, Trolley hall]
        event: Late Night Shopping
        occasion: Tonight is {surname}’s big sale. The volcano will be full of families and trolleys.
        pass: Everything must go! Soon, the world! We mean, the begonias.
        cut: Cut to a smoking mountain, with a very good car park.
        timetable:
          - when: Doors open
            text: "{Surname} greets the shoppers, trying not to cackle. Bored children wander everywhere."
            room: Trolley hall
          - when: The eruption
            text: The volcano sprays confetti. {Surname} works it, and all staff must sweep.
            room: [Crater café, Old control room, Trolley hall]
          - when: Plotting time
            text: "{Surname} goes to {vault}, and sits with {their} back to the door."
            room: prize
        last_when: Closing time
        endgames:
          - for: [small]
            text: "{Surname} shuts {prize} in a flower that opens for nobody else."
            deadline: At closing time, {prize} gets shut inside a giant flower.
            room: prize
          - for: [large, beast]
            text: "{Surname}’s airship lifts {prize} out through the crater."
            deadline: At closing time, an airship is coming for {prize}.
            room: Launch bay
          - for: [living]
            text: "{Surname} gives {prize} an eggcup, and a million plants to water."
            deadline: At closing time, {prize} gets a million plants to water.
            room: prize
          - for: [delivery, fixed]
            text: "{Surname} sows instant brambles all round {vault}."
            deadline: At closing time, the volcano shuts for the winter.
            room: prize
        chief:
          text: the floor manager, who used to guard a moon base
          wants: To be Employee of the Month.
          knows: The pit at {vault} has a plank, behind the left cactus.
          voice: Says “Can I help you?” like a threat.
          room: [Shed display, Trolley hall]
        insider:
          text: a wicked scientist, who is now only a bit cross
          wants: Someone to adopt a lonely snappy plant.
          knows: Waters the ferns in {vault}, and may bring helpers.
          voice: Shouts “It’s alive!” at seedlings.
          room: [Snappy plants, Compost store, Staff cave, Trolley hall]
        person_lead:
          text: Promise a home to {insider}’s pet plant. You can carry the watering cans into {vault}.
          clue: a card on a flowerpot
          form: note
          reads: FREE TO A GOOD HOME / Nigel. Bites a bit. / I will do any favour. I have the key to {vault}. / Ask for {insider}.
          room: [Snappy plants, Shed display, Trolley hall]
        building_lead:
          text: A cold lava tube runs from {oddroom} to {vault}. It is full of mushrooms now.
          clue: an old spy’s map, on a napkin
          form: plan
          reads: HOW I GOT IN, 1974 / Lava tube, behind {oddroom}. / Comes out in {vault}. / They never did block it.
          room: [Crater café, Monorail stop, Trolley hall]
        search: "{Chief} rides the monorail, looking down every aisle through binoculars."
        lockdown: The Dragon gate closes its jaws.
        getaways:
          - exit: Dragon gate
            for: [small, living, delivery, fixed]
            text: Wheel {load} past the tills, behind a big fern.
            snag: The fern has a security tag.
          - exit: Steam vent
            for: [small, delivery, fixed]
            text: Scramble up the vent with {load}, between puffs.
            snag: You come out very clean, and trailing bubbles.
          - exit: Delivery cave
            for: [small, living, delivery, fixed]
            text: Shuffle out with {load}, dressed as shrubs.
            snag: A customer tries to buy you.
          - exit: Launch bay
            for: [small, large, living, beast, delivery, fixed]
            text: Whizz down the ramp with {load} on the long trolley.
            snag: The ramp was built for rockets, and curls up.
          - exit: Trolley hall
            for: [large, beast]
            text: Stick a “Sold” label on {load}, and ask for help to the car.
            snag: You do not have a car.
        troubles:
          - A shopper asks you where the trowels are.
          - You are the thousandth customer, and a siren goes.
          - "{Aide} offers you a job as a junior minion."
          - Confetti has stuck to you, and you leave a trail.
        caught: "{Surname} gloats at you until your grown-ups come. You pull up weeds for a week."
