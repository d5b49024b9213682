format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "4":
      - text: the Ark Eventual
        about: a lifeboat for the faithful, with berths priced by the inch
        shape: hull
        entrances: [Great ramp, Dove hatch, Unfinished plank]
        rooms: [Boarding hall, Assembly deck, Steerage bunks, First-class saved, Menagerie, Seed store, Tinned goods, Countdown room, Wheelhouse, Pump room, Founder’s cabin]
        vault: Treasury
        bay: Large beasts’ hold
        quarters: Doubters’ cabin
        guards:
          - stewards who go everywhere two by two
          - a lookout watching only for the end of the world
          - a shipwright who knows how badly it floats
          - a pair of llamas with the run of the ship
        security:
          - a passenger list checked against a higher one
          - timber that creaks a different note on each deck
          - doors that bolt themselves when the barometer drops
          - boarding tokens, sold three times over
        complications:
          - The end of the world is brought forward to twenty minutes from now.
          - A seam opens beside you, and the sea starts coming in.
          - Everyone aboard must be in a pair, and you are assigned a stranger.
          - The goats are out, and one is eating your plan.
          - A family has paid for the exact spot you are standing on.
          - Forty doves are released and all of them settle on you.
        breaks:
          - A doomsday drill sends everyone to bed with their eyes shut.
          - The bulkhead turns out to be painted cardboard.
          - Two passengers compare tickets and find the same berth number.
          - You stumble on {surname}’s private way off, well signposted.
          - Someone sees a sign in the clouds, and all hands go to look.
          - A keeper wants the animals ashore and will help anyone who agrees.
