format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "9":
      - text: the Institute of Folk Dance
        about: a cultural mission with forty aerials and one accordion
        shape: ell
        entrances: [Pupils’ door, Aerial mast, Costume hamper]
        rooms: [Box office, Mirror studio, Clog store, Wardrobe, Recital hall, Listening room, Darkroom, Phrase library, Wig room, Tea urn, Attaché’s office]
        vault: Code vault
        bay: Tour bus garage
        quarters: Debriefing room
        guards:
          - a dance troupe who all stand like paratroopers
          - a rehearsal pianist who signals by changing key
          - local spies in a van outside, bored to tears
          - the one real dance teacher, who suspects nothing
        security:
          - two-way mirrors, one of them fitted backwards
          - a sprung floor that recognises the staff by their tread
          - a password that is eight bars of footwork
          - a jammer that also knocks out the guards’ radios
        complications:
          - The beginners’ class is one short, and a hand closes on your wrist.
          - Your earpiece starts reading out numbers in a stranger’s voice.
          - You have given a countersign by accident. Now you have a mission.
          - Someone orders the files burnt, and smoke rolls along the ceiling.
          - You back into a rack of ankle bells.
          - A mole hunt begins, and everyone must account for the last hour.
        breaks:
          - Thirty pairs of clogs start up overhead and drown out everything.
          - Everyone here has a false name, so nobody queries yours.
          - The spies in the van phone with a friendly warning.
          - A dropped headset is tuned to {hand}.
          - A double agent takes you for the new handler and awaits orders.
          - The umbrella you picked up does several other things.
