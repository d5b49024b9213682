format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "10":
      - text: the Happy Ever After
        about: a wedding palace where the underworld marries off its feuds
        shape: court
        entrances: [Rose arch, Cake delivery, Dovecote]
        rooms: [Receiving line, Ballroom, Coat and gun check, Cake kitchen, Gift table, Bridal suite, Photo grotto, Band room, Ice store, Fountain walk, Favours office]
        vault: Envelope room
        bay: Limousine port
        quarters: Cold feet room
        guards:
          - ushers who ask which side you are on, and mean it
          - a wedding planner feared by both families
          - eight bridesmaids in matching body armour
          - great-aunts who know everyone and cannot place you
        security:
          - a guest list checked against the police’s own files
          - a metal detector twined with roses, beeping constantly
          - a photographer whose every shot goes to the doormen
          - bulletproof doors wedged open for the caterers
        complications:
          - The bouquet lands in your arms, and two hundred heads turn.
          - A cork pops, and everybody draws.
          - The groom has bolted. Every exit is being watched.
          - A conga line takes you off in the wrong direction.
          - The microphone is passed to you for a few words about {surname}.
          - A gift is ticking, and somebody asks you to hold it.
        breaks:
          - Each family assumes you belong to the other and dares not ask.
          - The first dance begins, and it would be an insult to look away.
          - The bride wants this wedding wrecked and asks how to help.
          - A seven-tier cake trundles by, wide enough to walk behind.
          - The toughest guard here is sobbing at the speeches.
          - By custom, no favour can be refused for the next ten minutes.
