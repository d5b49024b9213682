format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    joker:
      - text: the Fresh Start Motor Lodge
        about: a motel where every guest is a protected witness
        shape: court
        entrances: [Forecourt, Bathroom window, Ice machine]
        rooms: [Front desk, Diner, Drained pool, Room 6, Launderette, Name class, Hair salon, Marshals’ room, Payphones, Vending nook, Honeymoon suite]
        vault: Old lives locker
        bay: Moving van bay
        quarters: Adjoining room
        guards:
          - guests who all sit facing the door
          - a desk clerk with a shotgun and a list of today’s names
          - chambermaids who check under every bed, and every car
          - a marshal who has driven nine hours and wants a nap
        security:
          - a No Vacancy sign that flickers in code
          - an eye at every spyhole, whenever a board creaks
          - door numbers swapped daily, to the guests’ confusion
          - spot quizzes on your new date of birth
        complications:
          - A car backfires, and forty people come out of the windows.
          - A guest knows you from the old days and screams.
          - Two witnesses find that they testified against each other.
          - A lost family on holiday insists on a room, and asks you.
          - A marshal hands you a new identity and says the van is leaving.
          - Hair dye has leaked over your hands, and it does not come off.
        breaks:
          - Everyone here hesitates over their own name, so your slip passes.
          - The guest next door did this for a living and misses it.
          - A folder of spotless new papers has been left on a chair.
          - Somebody is digging out, and has kindly done most of a tunnel.
          - A guest informs on {surname}, purely from habit.
          - The neon shorts and takes the cameras with it.
