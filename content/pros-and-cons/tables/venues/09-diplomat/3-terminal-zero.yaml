format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "9":
      - text: Terminal Zero
        about: a private airport lounge that is legally in no country at all
        shape: ell
        entrances: [Limousine ramp, Baggage belt, Catering truck]
        rooms: [Fast track, Silent lounge, Duty free, Caviar bar, Sleep pods, Pilots’ mess, Baggage maze, Shower suites, Empty customs, Flight office, Gate one]
        vault: Bonded store
        bay: Jet hangar
        quarters: Transit cell
        guards:
          - customs officers under strict orders to look away
          - couriers, each handcuffed to a briefcase
          - a hostess who remembers every face and its drink
          - a sniffer dog, retired here, that still takes an interest
        security:
          - a scanner that may not be used on anything sealed
          - doors that want a boarding pass dated today
          - moving walkways that reverse during an alert
          - tags that send any stray object to the next flight out
        complications:
          - Your name, the real one, is paged over the speakers.
          - A deposed cabinet lands with ninety suitcases and no plans.
          - Your bag is declared unattended. A robot is coming for it.
          - "{Surname} brings the flight forward by an hour."
          - A jet turns outside, and the blast takes the windows in.
          - A courier stumbles into you, and now you are wearing the handcuff.
        breaks:
          - A traveller stuck here for six years knows every hatch.
          - You find a roll of labels that make anything unsearchable.
          - The guards fall to arguing about whose law you have broken.
          - A gate change sends everyone to the far end of the building.
          - A pilot sleeps soundly next to a cap, a jacket and a pass.
          - An electric cart pulls up and asks where you would like to go.
