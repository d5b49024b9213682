format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: the Legations
      about: the embassy district, where each doorstep has its own laws, air and gravity
      law: Any carpet with a flag on it is a foreign country, and nobody may be arrested there.
      sights:
        - an ambassador in a tank, carried by footmen
        - snow falling on one side of a railing
        - spies sharing a bench and a sandwich
        - a war being fought in a window box
      hazards:
        - Crossing the street takes three visas, and the first expires as you get the third.
        - The next garden keeps its home world’s gravity, which is sideways.
        - Scratching your nose is a proposal of alliance to the people at number twelve.
        - So many spies are tailing you that they are blocking the pavement.
      invade:
        - One prime world is so obscure that nobody knows its customs. As its envoys, you may make them up.
        - A mortal empire has fallen without telling its embassy, which still opens the gate to any courier from home.
      transport:
        - Travel by diplomatic bag. The largest size takes a two-master.
        - Declare the ship independent at the harbour mouth and ask to present your credentials.
      perils:
        - text: Relations are broken off
          sign: Every chimney in the street is burning documents.
          doom: All borders shut. Each of you is stuck in a different country, a few feet apart.
        - text: You become an Incident
          sign: Stiff notes about you are crossing the road on trays.
          doom: Two great powers adopt you as their cause, and each sends marines to rescue you from the other.
        - text: An embassy springs a leak
          sign: The consulate of the deep sea has a damp patch.
          doom: Its native ocean annexes the street to the second floor, and brings its own police.
