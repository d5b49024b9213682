format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "2":
      - text: the Early Bath
        about: a boxing club in the drained municipal baths
        shape: block
        entrances: [Turnstile, Main drain, Roof lantern]
        rooms: [Betting hall, Deep end ring, Shallow end, Bag room, Locker room, Steam room, Weigh-in room, Balcony, Medic’s room, Boiler house, Promoter’s office]
        vault: Purse room
        bay: Boiler yard
        quarters: Slipper baths
        guards:
          - heavyweights so used to diving that they drop early
          - a cornerman who remembers every face by its nose
          - bookies’ runners, signalling across the building
          - a hungry flyweight, three pounds over and furious
        security:
          - a ringside bell that brings everyone running
          - hand stamps that sweat off in ten minutes
          - tiles that carry a whisper from end to end
          - doors barred with weights that take two to lift
        complications:
          - A fighter has fled, and you are about the right weight.
          - The wrong boxer wins, and the crowd wants its money.
          - Somebody has leaned on the stopcock. The baths are refilling.
          - A bookie shouts odds on your getting out of here.
          - You tread in spilt liniment and can be smelt two rooms away.
          - "{Surname} has the doors locked until a missing stake turns up."
        breaks:
          - A knockout brings every guard to the rail.
          - A pipe lets go and fills the place with warm fog.
          - Anyone with a bucket and a towel can go anywhere. Here are both.
          - The champion is sick of losing to order, and says so.
          - You overhear which round the fix is in.
          - A hooded silk robe hangs unattended, and crowds part for it.
