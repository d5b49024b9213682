format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    A:
      - text: Villa Alibi
        about: a clifftop hideaway built by someone who knows how you work
        shape: court
        entrances: [Cypress drive, Cliff steps, Cistern hatch]
        rooms: [Atrium, Lemon terrace, Dining room, Kitchen, Pool house, Planning room, Wine cave, Main bedroom, Dressing room, Lookout tower, Decoy study]
        vault: The real study
        bay: Boathouse
        quarters: Windowless suite
        guards:
          - villagers paid to swear that nobody lives here
          - a double for the owner, bored and getting ideas
          - a housekeeper who lays a hair across every door
          - geese, on the advice you once gave
        security:
          - one trap for each of you, labelled by name
          - air ducts that narrow by a finger every metre
          - gravel chosen for its loudness, indoors as well
          - locks changed weekly by a very tired locksmith
        complications:
          - "You find a note in {surname}’s writing: “I thought you’d try this.”"
          - The inviting way forward is painted on the wall.
          - A goose has found you and is drawing breath.
          - Someone whistles the crew’s old all-clear. It wasn’t one of you.
          - The house phone rings beside you, and goes on ringing.
          - Another of {surname}’s old partners is breaking in, badly.
        breaks:
          - This trap was built for the person you were ten years ago.
          - One of {surname}’s many escape routes runs both ways.
          - Sick of false alarms, the cook has pulled a fuse.
          - The double strolls by and takes all the guards along.
          - A photo of the old crew hangs here, with a key taped behind it.
          - The locksmith has left next week’s keys out, neatly tagged.
