format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    Q:
      - text: the Sole Beneficiary
        about: a motor yacht exactly the size of the family inheritance
        shape: hull
        entrances: [Boarding steps, Swim platform, Laundry port]
        rooms: [Aft deck, White saloon, Heirloom gallery, Captain’s table, Plunge pool, Flybridge, Chef’s galley, Engine flat, Poor relations, Lawyer’s cabin, Owner’s suite]
        vault: Probate locker
        bay: Tender garage
        quarters: Bilge cabin
        guards:
          - hangers-on from the family, competing to be useful
          - the family solicitor, who seems to live aboard now
          - a steward with photos of relatives to be turned away
          - a captain paid less than the carpet cleaner
        security:
          - white carpet from end to end
          - a voice lock that cannot tell one relative from another
          - a basket that takes everybody’s shoes on arrival
          - heirlooms screwed down and wired, all to one fuse
        complications:
          - The family ashes are about to be scattered, upwind of you.
          - Another cheated relative is climbing aboard, with less of a plan.
          - Grandfather’s clock strikes thirty and brings a steward running.
          - "{Surname} weighs anchor to get away from a phone call."
          - You see something that was promised to you, being used as a doorstop.
          - The old piano slips its chocks and starts across the deck.
        breaks:
          - You know the trick of that old bureau, and its drawer is full.
          - The crew have not had a tip all season and are open to offers.
          - The family nose gets one of you saluted.
          - A seasick aunt needs the whole staff, at once.
          - The solicitor has a conscience, and it has had two sherries.
          - The fuel bill has bounced, and the generators cough and stop.
