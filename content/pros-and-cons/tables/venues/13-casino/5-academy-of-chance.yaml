format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    K:
      - text: the Academy of Chance
        about: a school for croupiers with a sham casino and a real strongroom
        shape: ell
        entrances: [Students’ gate, Felt delivery, Fire escape]
        rooms: [Enrolment, Practice floor, Shuffling hall, Dice foundry, Card press, Cheats’ museum, Smile clinic, Dormitory, Odds library, Camera school, Principal’s study]
        vault: Chip mint
        bay: Table workshop
        quarters: Detention
        guards:
          - trainee guards who get a mark for each arrest
          - retired cheats, kept on to teach and itching to relapse
          - examiners who watch hands and forget faces
          - a statistician who investigates every coincidence
        security:
          - three hundred cameras, all worked by beginners
          - uniforms with the pockets sewn shut
          - door codes set by a daily roll of slightly loaded dice
          - a rule that you clap and show your palms at every door
        complications:
          - A tutor stops the class to watch you as an example.
          - Ten thousand dice come down the stairs.
          - It is your turn to deal, and {surname} is the examiner.
          - Today’s lecture is on famous thieves, and the next slide is you.
          - A star pupil has seen through you and has a hand up.
          - The practice money has got mixed with the real. Nobody may leave.
        breaks:
          - A mock robbery is timetabled for now, and you are taken for it.
          - A failing student will swap a pass for one good trick.
          - The trainee at the monitors has zoomed in on a ceiling tile.
          - A confiscated gadget lies to hand, with a label on how to use it.
          - The bell rings, and the corridors fill with identical waistcoats.
          - An old cheat admires your work and stages a fainting fit.
