format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: Shrove End
      about: a district ninety years into a carnival that nobody knows how to stop
      law: You are legally whoever your mask says, with all of that person’s keys and debts.
      sights:
        - confetti in strata, with fossils
        - exhausted revellers commuting by conga
        - a float that has become a parish
        - a furtive club where people sit quietly
      hazards:
        - The parade has right of way, and takes three days to pass.
        - A bare face is public indecency, and yours has just slipped.
        - The drums get into your legs. You can still creep, but there is a kick on every fourth step.
        - A drift of confetti has covered the canal, and looks just like the street.
      invade:
        - The mortals of one prime really do have beaks and sequins. Among them you would win prizes and no questions.
        - One world has banned fun outright. Its grey wool repels music and opens a path through any crowd.
      transport:
        - Cover the ship in paper roses and join the back of the parade.
        - Put on a mask found floating in the harbour, and let it walk home.
      perils:
        - text: One of you is crowned Fool
          first: A child points at one of you, and is hushed and given a sweet.
          sign: People keep measuring your head and giggling.
          third: A chair on poles is working through the crowd, and you can hear small bells.
          doom: The chosen one is carried everywhere on a chair. Every order given from it is obeyed, backwards.
          aftermath: The Fool’s orders are still law in {place}, backwards. It has never been so well run.
        - text: The closing speech is found
          first: An old reveller recalls that there was meant to be a speech.
          sign: A sweeper has found a card that begins “And finally”.
          third: The card is being passed towards the bandstand, and someone is hunting for spectacles.
          doom: The music stops and all masks come off. Ninety years of morning after begin, in a foul temper.
          aftermath: It is Wednesday in {place}. People are finding out whom they married, and who is going to sweep up.
        - text: The masks take
          first: Your mask itches, and the smile feels like your own.
          sign: You answered to the wrong name just now, without thinking.
          third: You remember a childhood that you never had, and the string has gone.
          doom: Each mask sticks fast and starts to pursue its own errands, using your legs.
          aftermath: Somebody in {place} is still being you, and has been asked to more parties than you ever were.

      site: King Carnival
      site_about: a paper giant full of hot air and rooms, towed above the parade
      tags: [fire]
      form: aircraft
      shape: hull
      entrances: [Trouser ladder, Waving hand, Patched seat]
      rooms: [Belly ballroom, Mask stall, Quiet club, Crown balcony, Drum deck, Confetti hold, Burner room, Registry of faces, King’s head]
      key:
        - {room: Belly ballroom, kind: ballroom, size: large, level: 0, zone: public,
           text: "Masks change at each chorus. Your keys, debts and spouse go with them."}
        - {room: Mask stall, kind: shop, size: small, level: 0, zone: public,
           text: "Paste and paint. A fair likeness of anyone takes ten minutes, and is good in law until it rains."}
        - {room: Quiet club, kind: lounge, size: small, level: 0, zone: public,
           text: "Behind a curtain, off-duty guards sit in silence with their masks on the table."}
        - {room: Crown balcony, kind: deck, size: medium, level: 1, zone: public, feature: throne,
           text: "Whoever throws sweets from here steers the crowd, and the crowd holds the ropes."}
        - {room: Drum deck, kind: plant, size: medium, level: 0, zone: staff,
           text: "Sets the step for all aboard. Change to a conga and every guard must join the line."}
        - {room: Confetti hold, kind: store, size: large, level: -1, zone: staff, feature: crates,
           text: "Nine tons, and a lever. It is deep enough to swim in."}
        - {room: Burner room, kind: control, size: small, level: 1, zone: staff, feature: fire,
           text: "Keeps the King up. Turn it down and he kneels, level with the rooftops."}
        - {room: Registry of faces, kind: office, size: small, level: 0, zone: staff,
           text: "Says what each mask owns and owes. The plain white one is nobody, and can’t be charged."}
        - {room: King’s head, kind: vault, size: small, level: 1, zone: secure, feature: safe,
           text: "Opens for the mask of the Treasurer. Three people are wearing it, and one is a creditor’s trap."}
      ways:
        - {way: Trouser ladder, kind: door, room: Belly ballroom,
           text: "Up the left leg. A bare face is arrested, and a dull mask is sent back."}
        - {way: Waving hand, kind: window, room: Crown balcony,
           text: "Sweeps past the third-floor balconies once a minute."}
        - {way: Patched seat, kind: hatch, hidden: true, room: Confetti hold,
           text: "One layer of newspaper, where he sat on a steeple."}
      odd_way: paper sleeve
      aide_room: Registry of faces
      wild_room: Quiet club

      event: The Burning of the King
      occasion: Tonight {faction} burns the mask that legally owns {claim}. With no owner left to take it from, it can never change hands.
      pass: Admit the bearer’s face. Whoever is behind it may come too.
      timetable:
        - when: The parade
          text: "{Surname} waves from the balcony in the Owner’s mask. It is hot, and comes off between streets."
          room: Crown balcony
        - when: The general swap
          text: At the gong, everyone must pass their mask to the left. {Surname} follows the Owner’s round the room.
          room: Belly ballroom
        - when: Kindling
          text: "{Surname} locks the mask in {strongroom} and has the fuses laid. The guards start leaving by the legs."
          room: Burner room
      last_when: The bonfire
      endgames:
        - text: The head is cut loose and goes up in stars, with the Owner’s mask in it. The crowd dances on.
          deadline: The bonfire is lit at the end of the parade.
          room: Crown balcony
      insider:
        text: someone who put on a sergeant’s mask at six, and has been on duty since
        wants: To be somebody else, with no responsibilities.
        knows: The real Treasurer’s mask has a chipped ear.
        voice: Barks an order, and then asks if that sounded right.
        room: Quiet club
      person_lead:
        text: "{Insider} will swap masks with anyone. The sergeant’s comes with the run of {strongroom}, four guards and a bad marriage."
        clue: a small advertisement
        form: clipping
        reads: "EXCHANGE / Sergeant, good moustache, right of entry to {strongroom}. Some debts. / Will take shepherdess, duck, anything. / Ask for {insider}, quietly"
        room: Mask stall
      building_lead:
        text: The King’s spare arm is folded inside him, and {odd} reaches from {oddroom} to {vault}. It bears those who keep to the beat.
        clue: a dressmaker’s pattern
        form: plan
        reads: "KING, size 400 / Sleeves: cut 3 (error) / Tuck {odd} inside, cuff in {oddroom}, shoulder in {vault} / Nobody will know"
        room: Belly ballroom
      lockdown: The band plays the Statues. Whoever moves when it stops is unmasked on the spot.
      getaways:
        - exit: Trouser ladder
          text: Put an alderman’s mask on {load}, and escort His Worship down to {ship}.
          snag: The alderman owes money in every street.
        - exit: Waving hand
          text: Sit in the palm with {load}, and step off on to the rigging of {ship} as he waves.
          snag: The parade is turning left, and takes three days to come round.
        - exit: Patched seat
          text: Pull the lever, and fall with {load} in nine tons of confetti, beside {ship}.
          snag: The drift that you land on is covering the canal.
      caught: "{Chief} glues you into the masks of the district’s worst debtors, and gives you a minute’s start."
