format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "5":
      - text: the Perennial Clinic
        about: a lakeside spa for investors who have decided not to die
        shape: ell
        entrances: [Glass porch, Nitrogen hatch, Lake steps]
        rooms: [Intake lounge, Scanner suite, Ice baths, Oxygen bar, Sleep lab, Gymnasium, Broth kitchen, Gene lab, Hall of flasks, Staff snack den, Founder’s wing]
        vault: Sample vault
        bay: Ambulance bay
        quarters: Recovery suite
        guards:
          - nurses who can guess your age to the month
          - orderlies on six hundred calories and a short fuse
          - a doctor with a degree from the owner’s own college
          - sleepless clients pacing out their step counts
        security:
          - wristbands that call a medic if your pulse races
          - face locks that lose track of clients after treatment
          - a sugar detector more sensitive than the metal one
          - floors that weigh you and comment
        complications:
          - Your pulse has brought a crash team running.
          - A scan finds you in superb health, and they want to know why.
          - You are late for your ice plunge, and two orderlies have come.
          - A flask is thawing, and the sirens put its occupant first.
          - You sneeze. The whole wing goes into quarantine.
          - A nitrogen leak freezes the thing you are holding to your glove.
        breaks:
          - A bandaged face and a bathrobe will pass for anyone here.
          - Compulsory sleep begins, and the lights dim for staff as well.
          - One chocolate bar would buy any person in this building.
          - "{Surname} is sealed in a pressure tank for the next twenty minutes."
          - Someone finds a grey hair, and all the doctors are paged.
          - A client’s all-areas wristband is riding a treadmill by itself.
