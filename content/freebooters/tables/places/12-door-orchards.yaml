format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: the Door Orchards
      about: a plane where doors grow on trees and ripen towards somewhere
      law: A freshly picked door opens through whatever you lean it on, once.
      sights:
        - cat flaps in blossom
        - a portcullis trained along a south wall
        - windfalls ajar, with snow blowing out
        - pickers knocking to test for ripeness
      hazards:
        - Fallen trapdoors lie under the leaves, and most of them are ripe.
        - Every hinge in the row creaks when a stranger passes.
        - A thicket of revolving doors returns you to the start, in a different order.
        - Wild doorbells drop from the branches, latch on and will not stop.
      invade:
        - On one prime everyone lives in tents. Having no use for doors, they were left off the list of those kept out.
        - A mortal city built entirely of green timber has doors that still open on their parent trees.
      transport:
        - Plant a doorknob in the harbour mud, water it and stand well back with the sails set.
        - Find a door that has always stuck and, for once, open it from the hinge side.
      perils:
        - text: The whole crop ripens at once
          sign: Latches are lifting by themselves, up and down the rows.
          doom: Ten thousand doors swing open, and the curious of ten thousand worlds wander in.
        - text: The great draught gets up
          sign: Leaves are all sliding one way, and something slams far off.
          doom: Every door slams and locks. Each now wants to hear who is there, and checks the answer.
        - text: A cellar door goes bad
          sign: There is a smell of low tide, and one trunk is sweating.
          doom: It bursts, and the bottom of some ocean starts arriving through it. The doors do float.
