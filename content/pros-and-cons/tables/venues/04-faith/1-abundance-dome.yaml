format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "4":
      - text: the Abundance Dome
        about: a stadium of worship with a card reader in every seat
        shape: block
        entrances: [Welcome doors, Pool drain, Lighting gantry]
        rooms: [Greeting hall, Arena, Choir loft, Broadcast booth, Pledge phones, Gift shop, Robing room, Miracle rehearsal, Donors’ lounge, Under the stage, Green room]
        vault: Offering room
        bay: Jet hangar
        quarters: Reflection suite
        guards:
          - ushers who hug you to check for wires
          - bodyguards in choir robes, miming
          - volunteers competing for a seat nearer the front
          - a floor manager who hates an empty chair
        security:
          - doors that open according to how much you have given
          - crowd cameras that hunt for tears
          - hidden microphones that supply the revelations
          - collection tubes that suck at anything held near them
        complications:
          - The roving camera picks you to share your testimony.
          - "{Surname} announces that there is a thief among us. It may be a guess."
          - Everyone joins hands, and both of yours are taken.
          - A flying harness snags your belt just before its cue.
          - A ton of gold confetti comes down and sticks to you.
          - Two hundred singers sweep through and carry you along.
        breaks:
          - Twenty thousand people close their eyes for a full minute.
          - An actor hired to be cured has not been paid, and knows the way.
          - You pick up the channel that feeds {surname}’s earpiece.
          - A top donor faints with joy, dropping a platinum pass.
          - The dry ice overflows to waist height.
          - An usher hands you a collection bucket, good for any door.
