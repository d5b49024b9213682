format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    Q:
      - text: Jolly Sands Holiday Camp
        about: the scene of every family holiday and now one relative’s kingdom
        shape: court
        entrances: [Camp gates, Dune path, Water slide]
        rooms: [Check-in hut, Ballroom, Chalet row, Crazy golf, Bingo hall, Canteen, Penny arcade, Boating pool, Announcer’s box, Mascot store, Royal chalet]
        vault: Lost property
        bay: Float shed
        quarters: Chalet 13
        guards:
          - entertainers in blazers who hunt down anyone not joining in
          - a lifeguard who banned you for life and meant it
          - a walrus mascot with a black belt
          - relatives on free holidays, earning them by informing
        security:
          - a fence built mainly to keep the guests in
          - loudspeakers that also listen, between announcements
          - wristbands that have not changed since you were small
          - a roving photographer whose prints go up within the hour
        complications:
          - You have been entered for the talent show, and you are on.
          - The speakers ask for you by your childhood nickname.
          - A family reunion rounds the corner in matching shirts.
          - A treasure hunt clue leads ninety guests to this exact spot.
          - Your holiday sweetheart works here now and wants an explanation.
          - The miniature train stalls across your way out.
        breaks:
          - The camp song starts, and all staff must stop and do the actions.
          - The hole that you once made in the fence was never mended.
          - It is fancy dress, and the theme is cops and robbers.
          - The bingo jackpot is one number off. Nobody would notice a brass band.
          - A spare walrus suit hangs on a peg, still warm.
          - The same kick still empties the slot machine.
