format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "2":
      - text: Crumple Zone Salvage
        about: a scrapyard walled with cars the police are still looking for
        shape: court
        entrances: [Weighbridge, Gutted bus, Oil culvert]
        rooms: [Parts counter, Tyre canyon, Crusher, Crane cab, Spray booth, Chop shop, Plate press, Tea caravan, Dog run, Battery shed, Boss’s limousine]
        vault: Buried van
        bay: Export shed
        quarters: Shipping container
        guards:
          - a crane driver who sees all and hears nothing
          - mastiffs that will follow any moving tyre
          - welders, blind to everything with their masks down
          - an apprentice who sleeps in a different car each shift
        security:
          - two hundred salvaged car alarms on one battery
          - a magnet that sweeps the yard on the quarter hour
          - reversing cameras that show everything backwards
          - airbags buried under the doormats
        complications:
          - The magnet passes overhead and your tools go up to meet it.
          - An airbag fires and throws you into plain view.
          - A tow truck rolls in with your getaway car on the hook.
          - A wall of hatchbacks groans and shifts, closing the way you came.
          - You have left a line of perfect oily footprints.
          - A buyer wants to know why you are touching the merchandise.
        breaks:
          - One of the wrecks starts first time.
          - A lorry is being cubed, and nobody can hear a thing.
          - A cutting torch has been left lit and leaning on a drum.
          - A dead patrol car still has its siren and its radio.
          - The dogs are off after a runaway wheel.
          - A bucket of keys sits here, and one has {surname}’s initials.
