format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: the Tablelands
      about: a world laid for one dinner, nine hundred miles from head to foot
      law: Whatever you politely ask to have passed must be passed, one place at a time.
      sights:
        - gravy boats under full sail
        - miners coming off shift at the cheese
        - a border post at the foot of the salt
        - shepherds’ tents made of folded napkins
      hazards:
        - A toast is coming down the table, and all who hear it must stop and reply.
        - Your place cards have been set out, a long way apart, and they call to you.
        - The way ahead is jelly, and it passes every footstep on to the far side.
        - Use the wrong fork at the checkpoint and you are sent forty miles down-table.
      invade:
        - On one prime world it is the height of manners to arrive by the window. Guests from there must be humoured.
        - A mortal world of nothing but orchards supplies the fruit bowl. Its crates go to the top table unopened.
      transport:
        - Lay one place too many at supper, then sail through the gap between the knife and fork.
        - The soup canal is navigable as far as the croutons, if you fly a caterer’s flag.
      perils:
        - text: The course is cleared
          sign: Gloved hands the size of clouds are gathering to the left.
          doom: The landscape is lifted away and replaced with the fish course. All your routes have changed.
        - text: The speeches begin
          sign: Far off, a spoon is being tapped against a glass.
          doom: A hush falls on the whole world. Any sound above a whisper turns ten thousand heads.
        - text: The pudding is set alight
          sign: A warm, raisin-scented fog is rolling off the hills.
          doom: Blue flame sweeps the cloth. It hardly burns, but it clings to whoever runs and lights them up.
