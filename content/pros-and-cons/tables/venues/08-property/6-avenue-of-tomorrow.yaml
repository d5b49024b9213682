format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "8":
      - text: the Avenue of Tomorrow
        about: a full-size dream suburb built for buyers inside an aircraft hangar
        shape: ell
        entrances: [Picket gate, Flap in the sky, Runway drain]
        rooms: [Welcome centre, Village green, Starter home, Dream kitchen, Pretend school, Duck pond, Mortgage desk, Sky gantry, Scent plant, Actors’ lounge, Control tower]
        vault: Deposit room
        bay: Removals dock
        quarters: Closing room
        guards:
          - hired neighbours who wave, then report you
          - a postie who does the same round every six minutes
          - sales agents who know your name before you give it
          - a dog walker with a radio and a stuffed dog
        security:
          - a camera in every birdbox, all on one cheap cable
          - a sun on rails that doubles as a searchlight
          - doormats that run a credit check
          - front doors that open inwards only, until you sign
        complications:
          - Somebody leans on the weather desk, and you get the monsoon.
          - The house front beside you topples slowly outwards.
          - A sales agent has adopted you and will not be shaken off.
          - The fresh-bread smell jams on full, and your eyes are streaming.
          - The street party starts on cue, with you in the middle.
          - A couple who paid for the real thing have come with a megaphone.
        breaks:
          - The sun blows a fuse.
          - A hired neighbour, lately written out, lends you the script.
          - The hedge is on castors.
          - Every house here takes the same key, and you have just found one.
          - The cast break for lunch, all at once, by union rule.
          - The recorded birdsong sticks, loud enough to cover anything.
