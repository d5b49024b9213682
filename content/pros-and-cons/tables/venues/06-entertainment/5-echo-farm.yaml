format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "6":
      - text: Echo Farm
        about: a country recording studio that bands go into for years
        shape: ell
        entrances: [Farm gate, Hayloft hoist, Cable trench]
        rooms: [Boot room, Live barn, Control room, Vocal booth, Reverb silo, Drum dairy, Guitar loft, Long kitchen, Gold disc hall, Bunkhouse, Owner’s farmhouse]
        vault: Master tape vault
        bay: Tour bus shed
        quarters: Writing cottage
        guards:
          - a sound engineer who can hear a stranger breathe
          - an entourage with nothing to do but notice things
          - a tour manager who counts heads in every room
          - a donkey that brays at anyone from outside the label
        security:
          - live microphones everywhere, in case of inspiration
          - soundproof doors that keep the alarm out too
          - a phone amnesty, with a sack at every door
          - locks that open to four bars of an unreleased song
        complications:
          - You brush a guitar that is plugged into everything.
          - Your last whisper is now a loop, and the producer loves it.
          - The door thuds shut, and nobody outside can hear you knock.
          - They need handclaps, and everyone in the building is drafted.
          - Fans have breached the hedge, and the guards are sweeping the farm.
          - The donkey has come indoors to look at you.
        breaks:
          - The drummer begins a solo. You have at least ten minutes.
          - An empty flight case on wheels would hold two of you.
          - Spare headphones give you every room on the farm.
          - The band splits up again, and all the staff go to mediate.
          - A session player who wrote the hits for nothing holds the door.
          - The tape was running when {hand} read out the codes.
