format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    K:
      - text: Jolly Pier
        about: a creaky funfair over the sea
        shape: ell
        entrances: [Pier gates, Crabbing ladder, Boat steps]
        rooms: [Turnstile hall, Boardwalk, Puppet booth, Crazy golf, Rock shop, Crab tank, Fortune booth, Deckchair store, Organ room]
        vault: Pier office
        bay: Tram shed
        quarters: Chip kitchen
        guards:
          - text: gulls, trained to spot free food
            room: [Boardwalk, Crazy golf, Turnstile hall]
          - text: an attendant who charges you for leaning
            room: Turnstile hall
          - text: a person in a giant crab costume
            room: prize
          - text: an old angler who never looks at the sea
            room: [Boardwalk, Crab tank, Turnstile hall]
        security:
          - text: planks that each creak a different note
            room: [Boardwalk, Turnstile hall]
          - text: a grabbing claw, which drops things
            room: prize
          - text: a mechanical sailor who laughs at intruders
            room: prize
          - text: telescopes that all point inwards
            room: [Crazy golf, Turnstile hall]
        complications:
          - A gull lands on your head.
          - The wind takes your disguise.
          - A crab has hold of your sock.
          - Your head is stuck in a funny photo board.
          - A wave comes up through the planks, just under you.
        breaks:
          - Someone drops chips, and every gull leaves.
          - A runaway deckchair bowls a guard over.
          - A rubber ring rolls by, just when you need one.
          - The puppet show starts, and the guards love it.
          - A shower sends everyone under one roof.
        form: pier
        key:
          - {room: Turnstile hall, kind: hall, size: large, level: 0, zone: public,
             text: "A machine squashes your penny, and keeps it. It is very loud."}
          - {room: Boardwalk, kind: deck, size: huge, level: 0, zone: public,
             text: "Small things drop between the planks. A net below catches them."}
          - {room: Puppet booth, kind: theatre, size: small, level: 0, zone: public, feature: stage,
             text: "There is room for two below the stage. The crocodile can grab things."}
          - {room: Crazy golf, kind: garden, size: large, level: 0, zone: public,
             text: "Every hole is too small for the ball. The windmill has a door."}
          - {room: Rock shop, kind: shop, size: small, level: 0, zone: public,
             text: "The machine will put any message through a stick of rock."}
          - {room: Crab tank, kind: gallery, size: medium, level: 0, zone: public, feature: tank,
             text: "The crabs are in a bad mood. The lid slides."}
          - {room: Fortune booth, kind: lounge, size: tiny, level: 0, zone: public,
             text: "Sit behind the curtain, and people believe whatever you say."}
          - {room: Deckchair store, kind: store, size: small, level: 0, zone: staff,
             text: "No grown-up can put one up in under five minutes."}
          - {room: Organ room, kind: plant, size: small, level: 0, zone: staff, feature: piano,
             text: "The steam organ plays by itself. It has a knob marked “Too Loud”."}
          - {room: Pier office, kind: office, size: small, level: 0, zone: secure, feature: safe,
             text: "It is stuffed with toys that nobody won. A telescope looks back along the pier."}
          - {room: Tram shed, kind: garage, size: large, level: 0, zone: secure, feature: rails,
             text: "The little tram runs to the shore. It has a flat truck behind."}
          - {room: Chip kitchen, kind: kitchen, size: medium, level: 0, zone: secure,
             text: "It is all steam and vinegar. Gulls queue at the window."}
        ways:
          - {way: Pier gates, kind: gate, room: Turnstile hall,
             text: "It is a penny to come on, and a pound to get off."}
          - {way: Crabbing ladder, kind: water, room: [Boardwalk, Deckchair store, Crab tank],
             text: "At low tide you can walk to it. It is slimy."}
          - {way: Boat steps, kind: water, room: [Boardwalk, Organ room, Deckchair store],
             text: "Trippers land here, too green to be counted."}
        odd_way: crawlway under the planks
        aide_room: [Fortune booth, Rock shop, Turnstile hall]
        wild_room: [Puppet booth, Crazy golf, Turnstile hall]
        event: The Big Switch-On
        occasion: Tonight {surname} turns on the pier lights. The whole town is coming to look.
        pass: Admits one. Looking at the sea is 50p per wave.
        cut: Cut to the seafront, and a long pier waiting in the dusk.
        timetable:
          - when: Gates open
            text: "{Surname} takes the pennies. Children swarm under the turnstile."
            room: Turnstile hall
          - when: The switch
            text: All the lamps go off for the countdown. {Surname} counts very slowly.
            room: [Boardwalk, Turnstile hall]
          - when: The meter
            text: "{Surname} runs to {vault} to see what the lights are costing."
            room: prize
        last_when: High tide
        endgames:
          - for: [small]
            text: "{Surname} rows {prize} out to the old lighthouse, and locks it in."
            deadline: At high tide, {prize} is off to the lighthouse.
            room: prize
          - for: [large, beast]
            text: "{Surname} ships {prize} to {their} shed, up the coast."
            deadline: At high tide, a boat is coming for {prize}.
            room: Tram shed
          - for: [living]
            text: "{Surname} hands {prize} a spoon, for scraping off all the barnacles."
            deadline: At high tide, {prize} gets a whole summer of barnacles.
            room: prize
          - for: [delivery, fixed]
            text: "{Surname} nails storm boards over {vault}."
            deadline: At high tide, the pier shuts until Easter.
            room: prize
        chief:
          text: the pier master, who has a splendid cap
          wants: To keep the cap safe from the gulls.
          knows: The claw at {vault} always lets go after three seconds.
          voice: Shouts, as if in a gale.
          room: [Boardwalk, Turnstile hall]
        insider:
          text: the puppet worker, who has lost a voice
          wants: Someone to do the crocodile tonight.
          knows: Stores the puppet trunk in {vault} after each show.
          voice: Mouths words, and squeaks.
          room: [Puppet booth, Deckchair store, Rock shop, Turnstile hall]
        person_lead:
          text: Do the voices for {insider}’s show. You can ride to {vault} in the puppet trunk.
          clue: a card on a string
          form: note
          reads: HELP WANTED / Loud child, to be a crocodile. / Trunk goes to {vault} afterwards. It is roomy. / See {insider}.
          room: [Puppet booth, Rock shop, Turnstile hall]
        building_lead:
          text: A painters’ crawlway runs under the planks, from {oddroom} to {vault}. It has good railings.
          clue: a painter’s bill
          form: receipt
          reads: "Painting under the pier. / In at the hatch in {oddroom}. / Out at the hatch in {vault}. / Locks for hatches: you said no."
          room: [Deckchair store, Organ room, Turnstile hall]
        search: "{Chief} walks down the pier with a rope, herding everyone to one end."
        lockdown: The Pier gates rattle shut.
        getaways:
          - exit: Pier gates
            for: [small, living, delivery, fixed]
            text: Stroll ashore with {load}, licking ice creams.
            snag: It is a pound each to get off.
          - exit: Crabbing ladder
            for: [small, delivery, fixed]
            text: Climb down to the sand with {load}.
            snag: The crabs are waiting at the bottom.
          - exit: Boat steps
            for: [small, living, delivery, fixed]
            text: Join the boat trip with {load}.
            snag: It goes round the bay, and comes back here.
          - exit: Tram shed
            for: [small, large, living, beast, delivery, fixed]
            text: Ding the bell, and take {load} ashore by tram.
            snag: A guard can walk faster than the tram.
          - exit: Turnstile hall
            for: [large, beast]
            text: Drape {load} in fairy lights, and join the parade.
            snag: The lights are still plugged in.
        troubles:
          - You are picked to press the switch.
          - The lights come on, with you in the middle.
          - "{Aide} wants 50p, as you looked at a wave."
          - The puppet crocodile tells everyone where you are.
        caught: "{Surname} marches you down the whole pier, with the organ playing. You fold deckchairs for a week, and they snap at you."
