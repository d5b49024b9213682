format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "5":
      - text: the Hatchery
        about: a start-up campus where founders sleep under their desks
        shape: court
        entrances: [Juice bar door, Bicycle ramp, Delivery robot bay]
        rooms: [Welcome pod, Hot desks, Pitch theatre, Ball pit, Nap pods, Prototype lab, Cereal bar, Server room, Zen lawn, Legal, Partners’ loft]
        vault: Patent vault
        bay: Demo garage
        quarters: Focus room
        guards:
          - guards in hoodies, known as vibe managers
          - founders who have been awake since the last round
          - an intern with every password and no salary
          - a robot dog that falls over on thick rugs
        security:
          - door passes that expire when your funding does
          - glass walls throughout, scribbled over to chest height
          - desks that report when nobody is sitting at them
          - a mood sensor that flags anyone not excited
        complications:
          - A founder corners you with a pitch that has forty slides.
          - A gong announces compulsory fun, and you are a team captain.
          - The company you claim to work for folded ten minutes ago.
          - A delivery robot follows you, calling out your position.
          - Your cover story has attracted investors, and they want a demo.
          - Somebody’s prototype wakes up and starts to smoke.
        breaks:
          - Free pizza is announced, and the floor empties in seconds.
          - A whiteboard marked “do not erase” has the admin password.
          - A founder ousted this week still has a pass and wants revenge.
          - Mass sackings begin. Anyone with a cardboard box is invisible.
          - A slide leads from here to exactly where you want to be.
          - They take you for the hired security testers and offer coffee.
