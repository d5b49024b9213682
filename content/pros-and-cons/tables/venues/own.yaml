format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  # For a venue that the GM typed: ways in, front door first.
  venues.entrances:
    any:
      - Main entrance
      - Service door
      - Air vent
  # For a venue that the GM typed: rooms, the arrival room first.
  venues.rooms:
    any:
      - Reception
      - Lounge
      - Dining room
      - Kitchen
      - Private office
      - Security post
      - Staff quarters
      - Storeroom
      - Machine room
      - Gallery
      - Washrooms
      - Meeting room
      - Back stairs
      - Laundry
  # For a venue that the GM typed: where a small prize is kept.
  venues.vault:
    any:
      - Strongroom
      - Hidden safe
  # For a venue that the GM typed: where a large prize is kept.
  venues.bay:
    any:
      - Loading bay
      - Freight store
  # For a venue that the GM typed: where a living prize is held.
  venues.quarters:
    any:
      - Locked suite
      - Guarded room
  # For a venue that the GM typed: who watches.
  venues.guards:
    any:
      - a new recruit who is still following the manual
      - two old hands who split the rounds and skip the middle
      - agency staff who have not all met each other
      - a security chief with a job interview in an hour
      - a cleaner who notices anything moved by an inch
      - a dog that obeys anyone who sounds posh enough
      - an ex-burglar who checks the clever ways in first
      - a sentry writing a thriller, alert for material
      - bodyguards paid by the intruder, and having a thin year
      - a caretaker who lives in and never seems to sleep
  # For a venue that the GM typed: devices and measures.
  venues.security:
    any:
      - cameras that sweep in time, so all look away together
      - keypads with four very worn buttons
      - an alarm that rings the owner first and the police never
      - motion sensors turned down for the sake of a cat
      - photo passes, checked mainly for colour
      - doors that lock in a crisis and unlock in a fire
      - a thumb reader that takes three tries, even for staff
      - a radio check every ten minutes, always the same joke
      - pressure mats under the only new carpets
      - a fog cannon that blinds the guards as well
  # For a venue that the GM typed: what goes wrong mid-check.
  venues.complications:
    any:
      - A guard comes back for a forgotten sandwich.
      - Someone who knew you under another name is delighted to see you.
      - "{Surname} has changed the schedule and is heading this way."
      - The handle comes off in your hand.
      - Your earpiece dies halfway through a warning.
      - The person you are pretending to be has just signed in.
      - An engineer has finally come to fix the flaw you were counting on.
      - You have left something behind, two rooms back, with your prints on.
      - "{Hand} starts a surprise inspection, beginning here."
      - A lost visitor decides to stick with you.
      - That paint was wet.
      - Two of the staff slip in for a private row and lock the door.
      - A dropped radio asks you to confirm that all is well.
      - Your hiding place already has someone in it.
      - This wall is not on the plans.
      - A guard wants to help you carry that, all the way.
  # For a venue that the GM typed: lucky breaks.
  venues.breaks:
    any:
      - A smoker has wedged the door with a folded beer mat.
      - The code is pencilled on the wall, under the last three.
      - Something large is dropped far away, and the guards go to look.
      - A jacket hangs within reach, with a pass in the pocket.
      - One of the staff is leaving on Friday and no longer cares.
      - "{Surname} calls everyone in to be shouted at."
      - The cameras restart for an update, and the bar is crawling.
      - They were expecting a specialist, and assume that it is you.
      - A fire plan on the wall shows a door you knew nothing about.
      - "{Hand} has left a phone here, unlocked."
      - The guard who saw you was asleep on duty and proposes a deal.
      - A contractor’s ladder is standing just where you need one.
      - A vent carries every word from the next room.
      - It is somebody’s birthday, and the singing has begun.
      - An earlier burglar did half the work and left the tools.
      - The alarm has cried wolf all week, and someone switches it off.
