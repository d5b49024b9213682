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
          sign: Pencil shavings as big as sails are drifting down.
          doom: Everything is redrawn grander, with higher walls and twice as many arms on the guards.
        - text: The page is crumpled
          sign: A crease runs across the fields with a noise like thunder.
          doom: Distant places are crushed together. Whoever you most wished to avoid is now next door.
        - text: The ink goes over
          sign: A black bead is swelling on the horizon.
          doom: Ink floods the low ground. Every gap you made is now permanent, and so is every disguise.
