format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "2":
      - text: Lucky Dip Pier
        about: a condemned funfair on stilts where nobody ever wins
        shape: ell
        entrances: [Toll gate, Barnacled ladder, Pedalo mooring]
        rooms: [Penny arcade, Ghost train, Mirror maze, Dodgems, Rifle range, Fortune booth, Candyfloss stall, Ballroom, Big slide, Plush store, Anglers’ deck]
        vault: Coin room
        bay: Carousel shed
        quarters: Puppet theatre
        guards:
          - stallholders who pass warnings in their patter
          - a weight guesser who notices what you leave with
          - pickpockets who frisk you without your knowing
          - anglers with radios and no bait
        security:
          - rotten planks, marked in a code the staff know
          - coin telescopes, all trained inwards
          - a laughing mechanical sailor wired to the doors
          - an electric fence that shares a fuse with the rides
        complications:
          - A plank goes, and you are through it to the hip.
          - You are the millionth visitor. Here comes the giant bear.
          - Your pocket has been picked of the next thing you need.
          - Gulls have decided that you are carrying chips.
          - A big wave shifts the whole pier, and every door jams.
          - A demolition surveyor is chalking a cross on everything near you.
        breaks:
          - A fruit machine pays out for the first time, and there is a stampede.
          - A rubber skeleton suit hangs here in roughly your size.
          - The fortune teller sells real information at the same price.
          - With all the screaming from the rides, nobody minds one more.
          - The hook-a-duck pole is just long enough.
          - The tide has lifted a stray dinghy to right beneath your feet.
