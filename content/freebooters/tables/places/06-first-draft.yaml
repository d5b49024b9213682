format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: the First Draft
      about: a world sketched in pencil and abandoned for a better idea
      law: Anything not yet inked can be rubbed out with bread. It is redrawn in ten minutes, worse.
      sights:
        - a forest of one tree and the word “etc.”
        - early attempts at the horse, grazing
        - three suns, two of them crossed out
        - a lake where somebody stood a mug
      hazards:
        - The bridge is only a dotted line.
        - You are in colour, and can be seen from miles away.
        - Everything you touch smudges, leaving a grey trail straight to you.
        - Nobody drew the back of this building, and its corridors end in blank paper.
      invade:
        - One prime was built straight from this sketch. Its maps show every door that is still too faint to see here.
        - On a mortal world where it rains ink, one walk makes you permanent. Nothing here could then erase you.
      transport:
        - Hold a chart up to the lamp and steer for the coast that was rubbed out.
        - Sail off the corner of the page on any world that was finished in a hurry.
      perils:
        - text: The artist has another go
          first: A vast thumb is held up against the sky, and one eye considers it.
          sign: Pencil shavings as big as sails are drifting down.
          third: "Faint new battlements appear over the old, with a note: “More spikes?”"
          doom: Everything is redrawn grander, with higher walls and twice as many arms on the guards.
          aftermath: "{Place} is all turrets now. Nobody can find a kitchen, and the horses have come out worse."
        - text: The page is crumpled
          first: There is a sigh from overhead, and the corner of the sky lifts.
          sign: A crease runs across the fields with a noise like thunder.
          third: The horizon has four new corners, and a village is sliding down one of them.
          doom: Distant places are crushed together. Whoever you most wished to avoid is now next door.
          aftermath: "{Place} has been smoothed out again, mostly. Each road has a ridge in it, and smells of wastepaper basket."
        - text: The ink goes over
          first: An elbow the size of a county is moving about near the edge of things.
          sign: A black bead is swelling on the horizon.
          third: The lake has gone black, and the early horses are running for high ground.
          doom: Ink floods the low ground. Every gap you made is now permanent, and so is every disguise.
          aftermath: A third of {place} is one great blot. Visitors are asked what it reminds them of.

      site: Castle Goes Here
      site_about: a fortress in soft pencil, with notes to the artist where the hard parts should be
      form: building
      shape: court
      entrances: [Dotted drawbridge, Undrawn back, Rubbed-out postern]
      rooms: [Rough hall, Gallery of attempts, Still life room, Vague garden, Guardroom in outline, Inker’s studio, Margin, Unfinished wing, Cross-hatched room]
      key:
        - {room: Rough hall, kind: hall, size: large, level: 0, zone: public,
           text: "Visitors in colour are given grey smocks. The crowd at the back is only ovals, and easy to join."}
        - {room: Gallery of attempts, kind: gallery, size: medium, level: 0, zone: public, feature: statue,
           text: "Eleven tries at a horse. The one with five legs is very fast, and longs to be chosen."}
        - {room: Still life room, kind: dining, size: medium, level: 0, zone: public, feature: table,
           text: "The only bread in the castle, a cottage loaf, with a sentry. It would do for three walls."}
        - {room: Vague garden, kind: garden, size: large, level: 0, zone: public, feature: tree,
           text: "One bush and the word “etc.” Stand behind the word and you pass for more bush."}
        - {room: Guardroom in outline, kind: dormitory, size: medium, level: 0, zone: staff,
           text: "The guards have been rubbed out before. Some have mittens for hands, and all dread another go."}
        - {room: Inker’s studio, kind: studio, size: medium, level: 1, zone: staff,
           text: "One pot, one pen. Whatever is drawn with it is real and stays, however badly done."}
        - {room: Margin, kind: office, size: small, level: 1, zone: staff,
           text: "The artist’s notes, such as “door here?” Cross out a question mark and it is so."}
        - {room: Unfinished wing, kind: passage, size: medium, level: 1, zone: staff,
           text: "It trails off into blank paper. Walk out on the white and you can come back in anywhere upstairs."}
        - {room: Cross-hatched room, kind: vault, size: small, level: 1, zone: secure, feature: safe,
           text: "Shaded so heavily that it takes a whole loaf. Its lock has been redrawn twice, and is now a squiggle."}
      ways:
        - {way: Dotted drawbridge, kind: gate, room: Rough hall,
           text: "Step on the dots. Pockets are searched for rolls, crusts and buns."}
        - {way: Undrawn back, kind: window, room: Unfinished wing,
           text: "There is no wall on this side, but no ladder has been drawn either."}
        - {way: Rubbed-out postern, kind: door, hidden: true, room: Guardroom in outline,
           text: "Still shows against the light. It opens if someone goes over the lines."}
      odd_way: construction line
      aide_room: Margin
      wild_room: Vague garden

      event: The Inking
      occasion: An inker has come at last, hired by {faction}. By tonight every wall round {claim} will be permanent, and the door left out.
      pass: Admit one figure, background. No bread, cake or crumbs of any kind.
      timetable:
        - when: Outlines
          text: The inker does the outer walls, with {surname} holding the pot. They are wet, and print on whoever leans.
          room: Vague garden
        - when: The sitting
          text: "{Surname} poses for a new, firmer chin, and must not move or speak for twenty minutes."
          room: Inker’s studio
        - when: Cleaning up
          text: Staff are issued with bread to remove stray lines. Loaves are everywhere, and nobody counts them.
          room: Still life room
      last_when: The ink dries
      endgames:
        - text: The last line closes round {vault}. It has no door now, and no bread will make one.
          deadline: Bread will work on them until the ink dries.
          room: Rough hall
      insider:
        text: a stick figure, put in for scale and due to be rubbed out
        wants: To be inked, with fingers if possible.
        knows: Seen edge on, anyone in pencil is too thin for a sentry to notice.
        voice: Has no face, and does it all with the arms.
        room: Rough hall
      person_lead:
        text: "{Insider} can slide under the door of {strongroom} and open it from within, in return for three strokes of the inker’s pen."
        clue: the inker’s list of jobs
        form: rota
        reads: "TO INK: walls, bars, {surname}’s chin / TO RUB OUT: {insider} (only there for scale, and keeps slipping under the door of {strongroom})"
        room: Gallery of attempts
      building_lead:
        text: The artist ruled {odd} from {oddroom} to {vault}, straight through the walls. It will bear a tightrope walker.
        clue: a corner of the first sketch
        form: plan
        reads: "A faint line, {oddroom} to {vault} / “Just {odd}. Goes through everything. Remember to take out.” / A ring from a mug"
        room: Margin
      lockdown: The doorways are scribbled over. Getting through is like climbing a hedge made of wire.
      getaways:
        - exit: Dotted drawbridge
          text: Take {load} to {ship} on the five-legged horse, and rub out the bridge behind you.
          snag: It is redrawn in ten minutes, much too short and right beside you.
        - exit: Undrawn back
          text: Carry {load} out on to the blank paper, and draw a jetty with {ship} at the end.
          snag: It works as well as you can draw it. Hand the player a pencil.
        - exit: Rubbed-out postern
          text: Take {load} out by the postern and rub it out again, then cross the fields to {ship}.
          snag: You smudge, and the trail is a yard wide.
      caught: "{Chief} has you rubbed out and redrawn from a witness’s description. It wears off in a week, apart from the noses."
