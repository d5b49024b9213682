format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "7":
      - text: the Old Assizes
        about: a marble courthouse where the verdicts are settled over lunch
        shape: block
        entrances: [Great steps, Prison van gate, Judges’ stair]
        rooms: [Hall of waiting, Court one, Jury room, Robing room, Law library, Clerks’ office, Press bench, Witness room, Dining room, Private chambers, Dome walk]
        vault: Exhibits vault
        bay: Van dock
        quarters: Holding cell
        guards:
          - ushers who can hush a person at thirty metres
          - a bailiff who collects confiscated penknives
          - a stenographer who takes down everything, everywhere
          - regulars from the gallery who know who belongs
        security:
          - a scanner so old that it objects only to keys
          - three sets of corridors that are never meant to meet
          - panic buttons at knee height, often pressed by knees
          - doors sealed with wax, and a clerk who checks them
        complications:
          - An usher is one juror short and has you by the elbow.
          - Someone you once robbed is here about a parking fine.
          - “All rise!” You are in no position to.
          - A defendant bolts, and every exit is locked.
          - You are found in contempt by a judge who was only passing.
          - A court artist has caught your likeness beautifully.
        breaks:
          - A gown and a bundle of papers lie unclaimed on a bench.
          - A big verdict comes in, and the whole building runs to hear it.
          - The court seal has been left out beside a pad of blank orders.
          - A prisoner you know offers to make a scene.
          - A lost jury wanders through and absorbs you.
          - The guards cannot agree whose jurisdiction this corridor is.
