format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "5":
      - text: the Exit Strategy
        about: a missile silo refitted for sitting out the apocalypse in style
        shape: block
        entrances: [Blast door, Air intake, Escape ladder]
        rooms: [Decon lobby, Fake sky lounge, Hydroponics, Ten-year larder, Lap pool, Cinema, Armoury, Air plant, Investor suites, Launch control, Owner’s level]
        vault: Gold room
        bay: Rover garage
        quarters: Quarantine
        guards:
          - mercenaries who have discussed who will really be boss
          - a survival coach longing for it all to happen
          - a butler who has been below for three years
          - investors on a trial weekend, already forming factions
        security:
          - air monitors that count how many are breathing
          - doors that need two keys, kept on the same hook
          - a lockdown triggered by bad enough headlines
          - original military wiring that nobody dares touch
        complications:
          - A drill seals the doors, and the timer says ten years.
          - The artificial sun jams at noon, wherever you are hiding.
          - A decontamination shower goes off and strips your disguise.
          - The air system announces one more set of lungs than it expected.
          - Something left by the military has begun counting down.
          - The residents are voting on who is least useful, and look at you.
        breaks:
          - Everyone is in hazard suits for practice, and there are spares.
          - The builders skimped. This blast wall is plasterboard.
          - A guard has learned that staff get no place when the day comes.
          - An old service manual shows a shaft left off the new plans.
          - The butler will do anything for honest news of outside.
          - A market dip sends {surname} and the bodyguards into hiding.
