format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    A:
      - text: the Gamekeeper Institute
        about: a school for security guards where you are the syllabus
        shape: court
        entrances: [Enrolment gate, Practice window, Laundry van]
        rooms: [Reception, Lecture theatre, Lock lab, Laser gym, Mock jeweller’s, Kennels, Canteen, Dormitory, Staff room, Parade square, Disguise store]
        vault: Final exam vault
        bay: Skid pan garage
        quarters: Detention room
        guards:
          - first-years who challenge everyone, including each other
          - a tutor who wrote a thesis on the way you walk
          - a resit student, one arrest short of a diploma
          - trainee dogs that have only got as far as “sit”
        security:
          - forty makes of lock, each labelled with its weak point
          - teaching lasers, of which one in five is live
          - cameras that feed a class taking notes
          - an alarm so often tested that people finish their tea
        complications:
          - An examiner with a stopwatch steps out and says, “Do carry on.”
          - You have just used the trick from this morning’s handout.
          - "A test is announced: first to catch an intruder gets top marks."
          - Your face comes up on every screen as case study twelve.
          - The hired practice burglar would like a word about whose patch this is.
          - A keen student starts tailing you for extra credit.
        breaks:
          - The textbook has your method wrong, and they all believe it.
          - "A box of armbands reads “Exercise: please ignore”."
          - Somebody’s crib sheet lists all of this week’s codes.
          - The bell goes and the entire watch changes class.
          - A failing student will do anything for ten minutes’ coaching.
          - Two patrols arrest each other and neither will back down.
