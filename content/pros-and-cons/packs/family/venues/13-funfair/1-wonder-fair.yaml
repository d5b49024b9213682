format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    K:
      - text: the Wonder Fair
        about: a funfair where nobody ever wins
        shape: court
        entrances: [Rainbow gate, Tent flap, Lorry gap]
        rooms: [Ticket arch, Dodgems, Monster train, Hall of mirrors, Coconut stall, Helter-skelter, Candyfloss van, Generator, Teddy store]
        vault: Gold caravan
        bay: Ride shed
        quarters: Mending tent
        guards:
          - text: a stilt walker who sees over everything
            room: Ticket arch
          - text: ride hands who hop on behind you
            room: [Dodgems, Helter-skelter, Ticket arch]
          - text: a gorilla suit, with somebody in it
            room: prize
          - text: a stallholder who shouts at passers-by
            room: [Coconut stall, Candyfloss van, Ticket arch]
        security:
          - text: a laughing clown dummy that goes off as you pass
            room: prize
          - text: a wobbly floor
            room: prize
          - text: hand stamps that glow in the dark
            room: [Ticket arch, Monster train, Ticket arch]
          - text: coloured lights that leave no shadows
            room: [Coconut stall, Dodgems, Ticket arch]
        complications:
          - The ride starts, and you are on it.
          - Candyfloss has stuck you to a stranger.
          - You win something huge, by mistake, and must carry it.
          - You are so dizzy that you walk sideways.
          - A bunch of balloons has tangled in your hood.
        breaks:
          - Everyone on the big ride screams at once.
          - You find a whole roll of tickets.
          - The stilt walker gets stuck in the mud.
          - A face painter offers to make you a tiger.
          - The gorilla is too hot, and takes off the suit.
        form: compound
        key:
          - {room: Ticket arch, kind: yard, size: large, level: 0, zone: public,
             text: "The height sign says “You must be this rich”. Dropped tokens lie in the grass."}
          - {room: Dodgems, kind: ballroom, size: large, level: 0, zone: public, feature: car,
             text: "Number seven goes twice as fast. It can leave the floor."}
          - {room: Monster train, kind: passage, size: large, level: 0, zone: public, feature: rails,
             text: "The monsters are mops. The cars stop behind the scenes."}
          - {room: Hall of mirrors, kind: gallery, size: medium, level: 0, zone: public,
             text: "One mirror makes you look like a grown-up. Guards are fooled by it."}
          - {room: Coconut stall, kind: shop, size: small, level: 0, zone: public,
             text: "The glue pot is under the counter."}
          - {room: Helter-skelter, kind: deck, size: medium, level: 1, zone: public,
             text: "From the top, you can see every guard. Down takes six seconds."}
          - {room: Candyfloss van, kind: kitchen, size: small, level: 0, zone: staff,
             text: "Turn it up full, and it spins beards for everyone."}
          - {room: Generator, kind: plant, size: small, level: 0, zone: staff, feature: machine,
             text: "One dial sets the speed of every ride."}
          - {room: Teddy store, kind: store, size: medium, level: 0, zone: staff,
             text: "The giant teddies have zips. There is room inside."}
          - {room: Gold caravan, kind: office, size: small, level: 0, zone: secure, feature: safe,
             text: "It rocks when anyone moves. Sacks of tokens cover the floor."}
          - {room: Ride shed, kind: garage, size: large, level: 0, zone: secure,
             text: "A spare roundabout horse stands on a cart with good wheels."}
          - {room: Mending tent, kind: workshop, size: medium, level: 0, zone: secure,
             text: "Burst balloons are patched here. Let one go, and it whizzes round the room."}
        ways:
          - {way: Rainbow gate, kind: gate, room: Ticket arch,
             text: "It is free to come in. Everything after that is not."}
          - {way: Tent flap, kind: hatch, room: [Hall of mirrors, Teddy store, Coconut stall],
             text: "One peg is loose."}
          - {way: Lorry gap, kind: gate, room: [Generator, Candyfloss van, Teddy store],
             text: "Two lorries are parked not quite together."}
        odd_way: old monster train track
        aide_room: [Coconut stall, Dodgems, Ticket arch]
        wild_room: [Hall of mirrors, Candyfloss van, Ticket arch]
        event: Last Night of the Fair
        occasion: Tonight is the fair’s last night in town. {Surname} has doubled all the prices.
        pass: Admits one. Rides extra. Smiling extra.
        cut: Cut to spinning lights, and the smell of onions.
        timetable:
          - when: Roll up
            text: "{Surname} shouts the crowd in. There are children everywhere."
            room: Ticket arch
          - when: Fireworks
            text: There are three. Everyone looks up, and {surname} charges them for it.
            room: [Helter-skelter, Dodgems, Ticket arch]
          - when: Counting tokens
            text: "{Surname} hauls the sacks to {vault}, and needs someone to hold the door."
            room: prize
        last_when: Pack-up
        endgames:
          - for: [small]
            text: "{Surname} drives off with {prize}, inside a giant teddy."
            deadline: At pack-up, {prize} leaves town with the fair.
            room: prize
          - for: [large, beast]
            text: "{Surname} loads {prize} between the dodgems, and drives off."
            deadline: At pack-up, {prize} goes on a lorry to who knows where.
            room: Ride shed
          - for: [living]
            text: "{Surname} signs {prize} up to fold tents for the whole tour."
            deadline: At pack-up, {prize} gets a whole summer of folding tents.
            room: prize
          - for: [delivery, fixed]
            text: "{Surname} has {vault} folded up and strapped to a lorry."
            deadline: At pack-up, the whole fair is gone for a year.
            room: prize
        chief:
          text: the ride boss, who hates going round
          wants: To stand on something that keeps still.
          knows: The clown by {vault} stops laughing if you hold its nose.
          voice: Says “Scream if you want to go faster”, gloomily.
          room: [Dodgems, Ticket arch]
        insider:
          text: the monster from the monster train, who is not scary
          wants: To make one person jump.
          knows: Can go anywhere in the furry suit, even {vault}.
          voice: Says “Grr”, like a question.
          room: [Monster train, Teddy store, Generator, Ticket arch]
        person_lead:
          text: Give {insider} one really good scream. You get furry suits, and a walk into {vault}.
          clue: a bad report for a monster
          form: note
          reads: "{Insider}: screams this year, none. / One more chance! / Spare suits are in {vault}. Monsters may fetch their own."
          room: [Monster train, Candyfloss van, Ticket arch]
        building_lead:
          text: An old bit of monster train track runs from {oddroom} to {vault}. One car still works.
          clue: a torn plan of the rides
          form: plan
          reads: "MONSTER TRAIN, LONG VERSION / Through {oddroom}, on to {vault}. / Closed: people got their money’s worth."
          room: [Generator, Coconut stall, Ticket arch]
        search: "{Chief} stops each ride, and checks every hand stamp."
        lockdown: The Rainbow gate shuts, and the music winds down.
        getaways:
          - exit: Rainbow gate
            for: [small, living, delivery, fixed]
            text: Walk out with {load}, behind a big bunch of balloons.
            snag: The balloons keep popping.
          - exit: Tent flap
            for: [small, delivery, fixed]
            text: Roll under the flap with {load}.
            snag: That peg was holding up the tent.
          - exit: Lorry gap
            for: [small, living, delivery, fixed]
            text: Edge between the lorries with {load}.
            snag: Someone starts honking for you to move.
          - exit: Ride shed
            for: [small, large, living, beast, delivery, fixed]
            text: Gallop off with {load}, on the roundabout cart.
            snag: It only wants to go in circles.
          - exit: Ticket arch
            for: [large, beast]
            text: Parade out with {load}, shouting “We won it!”
            snag: Nobody has ever won, so a crowd gathers.
        troubles:
          - A stallholder puts three balls in your hand, and wants paying.
          - You are stuck at the top of a ride.
          - "{Aide} takes you to the lost children’s tent."
          - A firework lights up your hiding place.
        caught: "{Surname} calls your grown-ups, and charges for the call. You hose down the teacup ride for a week."
