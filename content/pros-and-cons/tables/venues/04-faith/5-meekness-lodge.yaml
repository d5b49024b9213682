format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "4":
      - text: Meekness Lodge
        about: a sixty-room palace listed for tax purposes as a hermit’s hut
        shape: ell
        entrances: [Rustic wicket, Caterers’ ramp, Organ pipes]
        rooms: [The hut, Marble hall, Private chapel, Banquet room, Robe gallery, Indoor lake, Bowling alley, Kitchen, Prayer post room, Volunteer dorm, State bedroom]
        vault: Alms room
        bay: Limousine grotto
        quarters: Penitent’s room
        guards:
          - unpaid disciples, polishing their way to glory
          - an accountant in sackcloth and handmade shoes
          - ex-soldiers who converted for the dental plan
          - peacocks that scream at strangers and at friends
        security:
          - a switch that hides all the luxury in ninety seconds
          - painted cherubs whose eyes really do follow you
          - keypads set at kneeling height
          - white carpet so deep that it holds a footprint all day
        complications:
          - The tax inspector is at the gate, and the walls begin to revolve.
          - A disciple starts washing your feet and won’t be hurried.
          - A sack of begging letters splits, and you know the writing on one.
          - A peacock displays in the only doorway.
          - You have leaned on something, and the organ is playing itself.
          - "{Surname} is coming through with photographers, being poor."
        breaks:
          - The staff must lower their eyes to guests, and have seen only shoes.
          - A disciple has just found the price tag on the bath taps.
          - The bell for devotions drops every guard to the floor.
          - A hidden door for the caviar has been left on the latch.
          - A robe of high office lies over a chair, hood and all.
          - The gold leaf is being renewed, and the scaffold goes right up.
