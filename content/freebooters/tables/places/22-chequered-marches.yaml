format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: the Chequered Marches
      about: a plane ruled into squares for a game that two gods left unfinished
      law: Everyone must move as their hat dictates, and hats can be swapped.
      sights:
        - a castle sliding by with its washing out
        - a die the size of a barn, cocked on one edge
        - captured pieces picnicking off the edge
        - a farmhand one square from being crowned
      hazards:
        - It is not your turn.
        - The next square is marked “Go Back to the Start”, under a thin layer of leaves.
        - Cavalry keeps arriving round corners without crossing the space between.
        - The ladder you need and the snake you do not have been painted alike.
      invade:
        - One prime plays nothing but cards. Its people come under no rule here, and may keep things up their sleeves.
        - On a mortal world where cheating is a courtesy, anyone can teach you to move while backs are turned.
      transport:
        - Throw a double six on the binnacle and move the ship that many leagues.
        - Stow away in the box with the replacement pieces, between a button and a thimble.
      perils:
        - text: The players come back
          first: Somebody above the clouds asks whose go it was.
          sign: Two chairs scrape, somewhere above the clouds.
          third: The shadow of a hand crosses the square, hovers, and goes back.
          doom: Play resumes. Every few minutes one of you is picked up, dithered over and put down elsewhere.
          aftermath: Play goes on in {place}, at a move a week. Two villages have been taken, and a bishop is in a pond.
        - text: Somebody upsets the board
          first: The ground thumps, as if it had been kicked from underneath.
          sign: A distant voice is saying that it was a stupid game anyway.
          third: Two sets of fingers have appeared under the edge of the world.
          doom: Everyone lands in a heap in the wrong hat, and no guard is certain which side to be on.
          aftermath: "{Place} was set up again from memory. There are three queens, and a boot is running the church."
        - text: You are put in check
          first: A horse two fields along and one across is staring at you.
          sign: Towers on three sides have quietly lined up with you.
          third: Someone has left a small crown where you will find it, and the diagonals have emptied.
          doom: Your leader is declared a king, and can go just one square at a time while everyone closes in.
          aftermath: "{Place} records the game as a stalemate. One of you is still a king there, and gets the bills."

      site: the King’s Rook
      site_about: a castle that slides in straight lines, and has not had a turn for years
      form: tower
      shape: block
      entrances: [Home square, Long ladder, Snake’s tail]
      rooms: [Chequered hall, Hat check, Taken pieces’ bar, Eighth rank, Dice room, Arbiter’s office, Ladder store, Pawns’ barracks, Baize box]
      key:
        - {room: Chequered hall, kind: hall, size: large, level: 0, zone: public,
           text: "Hats are compulsory, and visitors get a pawn’s: one step forward, and no going back."}
        - {room: Hat check, kind: closet, size: small, level: 0, zone: public,
           text: "Mitres go slantwise, and a horse’s head jumps walls. The attendant goes by the ticket alone."}
        - {room: Taken pieces’ bar, kind: bar, size: medium, level: 1, zone: public,
           text: "Those here are out of the game, and move as they please. To join, get somebody to capture you."}
        - {room: Eighth rank, kind: gallery, size: medium, level: 2, zone: public, feature: throne,
           text: "Any pawn who reaches the far wall is crowned, and may go anywhere. Six guards mind the last yard."}
        - {room: Dice room, kind: plant, size: medium, level: 0, zone: staff, feature: machine,
           text: "The guards move as far as the big die says. It could be wedged on one."}
        - {room: Arbiter’s office, kind: office, size: small, level: 1, zone: staff,
           text: "The rules, and the clock. Press the button and it is the other side’s turn, so they must wait."}
        - {room: Ladder store, kind: store, size: medium, level: 1, zone: staff,
           text: "Ladders go up a floor and snakes go down two. The snakes are the ones that are warm."}
        - {room: Pawns’ barracks, kind: dormitory, size: medium, level: 0, zone: staff,
           text: "Eight guards, who can seize only what is slantwise. Stand right in front and they are helpless."}
        - {room: Baize box, kind: vault, size: small, level: 2, zone: secure, feature: safe,
           text: "It stands on a black square. Its guard is a bishop, who can’t touch anyone on white."}
      ways:
        - {way: Home square, kind: gate, room: Chequered hall,
           text: "You need a six to start. The porter lends a die, and it is not a good one."}
        - {way: Long ladder, kind: window, room: Ladder store,
           text: "From square 28, if you land on it exactly."}
        - {way: Snake’s tail, kind: tunnel, hidden: true, room: Dice room,
           text: "Meant for coming down. It can be climbed, if the snake is fed."}
      odd_way: long diagonal
      aide_room: Arbiter’s office
      wild_room: Taken pieces’ bar

      event: The Castling
      occasion: Tonight {faction} gets its first turn in sixty years, and will castle. That puts {claim} behind a wall of pawns for good.
      pass: Admit one piece. Touch a thing and you must move it.
      timetable:
        - when: Setting up
          text: "{Surname} inspects the guards on their squares. Each must stay put until it is their go."
          room: Pawns’ barracks
        - when: The king arrives
          text: He comes one step at a time, and all hats come off for him. For a minute, anyone can move anyhow.
          room: Chequered hall
        - when: Thinking time
          text: "{Surname} sits with the rules. Castling is illegal out of check, so any threat to the king delays it."
          room: Arbiter’s office
      last_when: The move
      endgames:
        - text: The tower leaps the king and lands in the corner. Three pawns close up in front, and never stir again.
          deadline: The move will be made once the king has walked over.
          room: Eighth rank
      insider:
        text: a button, standing in for a lost piece and never told which
        wants: A proper hat, and to know how it moves.
        knows: No rule mentions buttons, or anything that a button is carrying.
        voice: Says “Sorry, is it me?” in every pause.
        room: Taken pieces’ bar
      person_lead:
        text: "{Insider} has no legal move, and so no illegal one, and can roll into {strongroom} with a passenger. Bring a really good hat."
        clue: a ruling by the arbiter
        form: note
        reads: "RULING 212 / {Insider} was found in {strongroom} again. / As we cannot say what {insider} is, we cannot say that this is wrong. / Do not tell {insider}."
        room: Hat check
      building_lead:
        text: Corner to corner, {odd} is open from {oddroom} to {vault}. Anybody in a mitre can take it in a single move.
        clue: a chess problem from a newspaper
        form: clipping
        reads: "PROBLEM No. 90 / Intruder to play and win in one. / Yesterday’s solution: Bishop from {oddroom} to {vault}, by {odd}. Still unguarded."
        room: Chequered hall
      lockdown: The arbiter presses the clock. It is the guards’ turn, and they have saved up several.
      getaways:
        - exit: Home square
          text: Put a queen’s crown on whoever has {load}, join hands, and cross the board to {ship}.
          snag: She can’t turn corners in one move, and there is a barn.
        - exit: Long ladder
          text: Go down the ladder in horses’ heads, and hop {load} over the hedges to {ship}.
          snag: Two forward and one aside keeps missing the deck.
        - exit: Snake’s tail
          text: Feed {load} to the snake, follow, and come out forty squares back, by {ship}.
          snag: The square says “Miss a Turn”.
      caught: "{Chief} takes you, in passing, and stands you beside the board. You may come back on when a pawn reaches the end and asks for you."
