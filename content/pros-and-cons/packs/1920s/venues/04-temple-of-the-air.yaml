format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    "4":
      - text: the Temple of the Air
        about: a marble tabernacle with its own wireless mast and a turnstile
        shape: block
        entrances: [Golden doors, Organ pipes, Mail chute]
        rooms: [Vestibule, Great hall, Choir loft, Studio, Post room, Séance parlour, Robing room, Bottling room, Dynamo room, Private study, Under the stage]
        vault: Offering vault
        bay: Pageant store
        quarters: Retreat cell
        guards:
          - ushers with collecting poles and a long reach
          - converted prizefighters, eager to backslide
          - a choir that watches in shifts and sings what it sees
        security:
          - a live microphone that nobody remembers switching off
          - trapdoors for miracles, bolted only from above
          - offering plates wired to ring when lifted
        complications:
          - A spotlight picks you out as the next sinner to testify.
          - You are on the air, in four hundred thousand kitchens.
          - The flying harness has caught your belt, and here comes the cue.
          - A true believer wants to pray with you and has hold of your hand.
        breaks:
          - The organ comes in, and you could use dynamite unheard.
          - Every head is bowed for two full minutes.
          - Someone sees you come out of the wall, and gives thanks.
          - A rack of white robes stands ready, with hoods.
