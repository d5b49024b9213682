format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "9":
      - text: the Hotel Armistice
        about: a spa where the same peace talks have run on expenses for years
        shape: block
        entrances: [Carriage sweep, Hot spring, Press entrance]
        rooms: [Palm court, Treaty room, Mud baths, Press bar, Language booths, Pastry kitchen, Bridge room, Telex office, Linen store, Photo terrace, Envoy’s suite]
        vault: Hotel vault
        bay: Coach house
        quarters: Room 404
        guards:
          - peacekeepers who have put on a good deal of weight
          - bodyguards from six nations, with no common language
          - a head waiter who spies for all parties equally
          - a war reporter with nothing to report, desperate for a story
        security:
          - badges in nine colours, whose meaning is still disputed
          - metal detectors turned down to allow for medals
          - a seating plan that shows up any stranger at once
          - microphones in the flowers, ruined by daily watering
        complications:
          - Peace threatens to break out, and the panicking staff bar the doors.
          - A delegation storms out, straight through what you were doing.
          - Your whisper is going out on the headsets in five languages.
          - You are swept into the official photograph, front row.
          - The hot spring surges, and scalding steam fills the passage.
          - Something you just said is taken as a formal ultimatum.
        breaks:
          - A new row about the shape of the table summons everyone.
          - In a bathrobe, you could be anyone. Here is a stack of them.
          - A waiter asks no questions and charges it to {surname}.
          - A bored interpreter repeats what was really said at lunch.
          - One delegation went home years ago. Its badges are still laid out.
          - The cake trolley passes, and the guards go with it.
