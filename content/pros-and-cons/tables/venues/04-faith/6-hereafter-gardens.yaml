format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "4":
      - text: Hereafter Gardens
        about: a show village where the devout buy plots in the next world
        shape: court
        entrances: [Pearl turnstile, Cloud duct, Gardeners’ gate]
        rooms: [Arrivals, Show mansion, Cloud walk, Harp room, Orchard, Model of eternity, Closing room, The Other Place, Wing store, Staff canteen, Founder’s office]
        vault: Deed sanctum
        bay: Chariot house
        quarters: Limbo
        guards:
          - sales staff in wings, on commission only
          - a greeter with a very large book of names
          - demons from the warning exhibit, on their break
          - harpists who stop playing when something is wrong
        security:
          - visitor halos that turn red out of bounds
          - knee-deep mist that shows every movement
          - lighting designed so that nothing casts a shadow
          - gates that admit anyone and release only buyers
        complications:
          - A sales angel scents a deal and will not leave your side.
          - The mist machine fails and reveals exactly what you are doing.
          - A voice from above asks you, by your jacket, to stay where you are.
          - A trapdoor sends you down the slide meant for sinners.
          - Two families have bought the same cloud and want you to judge.
          - A burst wing leaves you trailing feathers wherever you go.
        breaks:
          - The hourly Great Light dazzles everyone not facing the wall.
          - The demons are on strike and glad to help anyone.
          - The microphone for the voice from above has been left on a stool.
          - A spare pair of wings hangs here with a staff pass pinned on.
          - A buyer demands a refund, and every senior angel is summoned.
          - The sky has a door in it, and the door is ajar.
