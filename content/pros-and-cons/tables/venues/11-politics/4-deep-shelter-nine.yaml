format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    J:
      - text: Deep Shelter Nine
        about: a government bunker refitted as a club for generous donors
        shape: block
        entrances: [Blast door, Air intake, Escape shaft]
        rooms: [Shower lock, Map table bar, Cabinet room, Broadcast booth, Tinned stores, Filter plant, Bunk suites, Switchboard, Putting green, Wine silo, Leader’s bunk]
        vault: Gold reserve
        bay: Tank lift
        quarters: Quarantine
        guards:
          - soldiers who resent carrying the canapés
          - a civil servant with the list of who gets saved
          - a caretaker who has not been upstairs since the eighties
          - lobbyists, who loiter by every door that matters
        security:
          - a twenty-ton door that takes four minutes to shut
          - an air gauge that shows how many people are breathing
          - paired keyholes set just over an arm span apart
          - a code book that the members use as a wine list
        complications:
          - A drill begins, and everybody has an assigned place but you.
          - The red telephone next to you rings, and people turn to watch.
          - The fans stop. Suddenly every sound carries.
          - A donor presses a button to see what it does.
          - The old tape announces the end of the world, and some believe it.
          - Decontamination jets come on and soak you to the skin.
        breaks:
          - It is gas mask practice, and there is a spare for everyone.
          - The lighting drops to a dim and forgiving red.
          - Arrows on the wall, meant for panicking ministers, show the way.
          - "The contractor skimped: this blast wall is plywood."
          - A donor assumes that you can be bought, and overpays.
          - No signal reaches down here, so the warning about you has not come.
