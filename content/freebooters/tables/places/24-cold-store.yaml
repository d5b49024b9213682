format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: the Cold Store
      about: a plane of glaciers where perfect moments are kept until wanted
      law: Thaw a chip of the ice and everyone near must live the moment in it, for one minute.
      sights:
        - a winning goal, frosted over, on a pallet
        - sledges hauling somebody’s whole summer
        - a first dance packed in straw
        - icicles of laughter along the eaves
      hazards:
        - The ice underfoot holds a happy day of your own, and it is hard to walk on past.
        - A crevasse full of awkward silences swallows any call for help.
        - Your thoughts freeze as you have them, and hang behind you in a legible trail.
        - Warm breath sets off the frost bells, so the storekeepers take theirs iced.
      invade:
        - One prime is so dull that it has made no deposits. Its people can cross the ice with nothing to tempt them.
        - A mortal world in its golden age ships in moments by the ton, far faster than they can be inspected.
      transport:
        - Have one flawless minute together on deck, and hold on when the tongs come down.
        - Follow the icebreaker that delivers old afternoons to the elderly rich.
      perils:
        - text: The thaw sets in
          sign: Something drips on your neck, and it is briefly your birthday.
          doom: Meltwater runs everywhere. Each puddle drops whoever steps in it into a stranger’s big day.
        - text: The glacier calves
          sign: A long groan runs under the floor, with some cheering in it.
          doom: Your part of the store floats off for delivery, with the guards aboard and your ship left behind.
        - text: This moment is selected
          sign: A connoisseur is framing you between finger and thumb.
          doom: The last minute freezes and repeats. Only you notice, and it ends when you thoroughly spoil it.
