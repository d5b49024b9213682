format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: Last Orders
      about: a world that has been about to end for three hundred years
      law: Nobody here believes in next week, so anything can be had for a promise to pay then.
      sights:
        - a comet so close that pigeons nest on it
        - closing-down signs carved in granite
        - four horsemen’s horses, fat from waiting
        - a shop selling one-page diaries
      hazards:
        - Nothing has been repaired for centuries, least of all this staircase.
        - Strangers seize you for a last embrace and a full confession.
        - A farewell party fills the street, and nobody may pass without making a speech.
        - The sky is falling in small pieces, about the size of roof slates.
      invade:
        - One prime world was made only last month. Its people smell so strongly of future that crowds part in awe.
        - A mortal world ended quietly and found that it could carry on. Its missionaries get a hearing anywhere here.
      transport:
        - Take the evacuation ferry on its return leg. It is always empty.
        - Be the last to leave a harbour tavern, and go out by the door they are bolting.
      perils:
        - text: The dress rehearsal begins
          sign: Marshals are handing out numbered trumpets.
          doom: Seas boil and graves open, for practice. Anyone not lying down is chased by a marshal.
        - text: The end is called off
          sign: An astronomer is rechecking a sum and has gone very pale.
          doom: Three centuries of debts fall due. Everyone wants cash, and remembers how to lock a door.
        - text: The comet slips a notch
          sign: The pigeons leave, all together.
          doom: It comes to rest on the rooftops. The sky is closed to shipping, and everyone has to stoop.
