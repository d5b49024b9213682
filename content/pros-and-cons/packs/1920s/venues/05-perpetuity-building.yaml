format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    "5":
      - text: the Perpetuity Building
        about: sixty storeys of brass and marble, all of it on borrowed money
        shape: block
        entrances: [Revolving door, Window cradle, Mooring mast]
        rooms: [Marble lobby, Ticker room, Typing pool, Boardroom, Barber’s shop, Wire room, Tube exchange, Luncheon club, Corner office, Lift motors, Share press]
        vault: Bond vault
        bay: Freight hoist
        quarters: Penthouse
        guards:
          - lift attendants who remember everyone’s floor
          - agency detectives who slip off to check their shares
          - an efficiency expert who times all comings and goings
        security:
          - a time lock that keeps stock exchange hours
          - passes sent ahead of you by pneumatic tube
          - a tear gas trap, bought from the lowest bidder
        complications:
          - The market dips, and every door bursts open at once.
          - Ticker tape has wound round your ankle and leads straight to you.
          - Your whisper is taken for a tip, and a crowd starts following.
          - The auditors have come, and nobody is to leave.
        breaks:
          - A parade passes below, and the staff rush to throw paper at it.
          - A tube drops a signed, blank pass into your hand.
          - Forty typewriters start up and cover any noise.
          - A clerk wiped out this morning no longer cares who has the keys.
