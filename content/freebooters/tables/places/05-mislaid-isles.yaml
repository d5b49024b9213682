format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: the Mislaid Isles
      about: a plane where everything that was here a moment ago washes up
      law: You can find anything here, so long as you are honestly looking for something else.
      sights:
        - dunes of single socks
        - a reef of spectacles, blinking in the surf
        - a lost legion running a beach café
        - trains of thought rusting in a siding
      hazards:
        - Put anything down and it is on the next island.
        - You reach the top of the path with no idea what you came up for.
        - Lost tempers roam the beach in packs, looking for someone to move into.
        - The gate has one lock and stands on a shingle bank of nine million keys.
      invade:
        - The people of one prime world label everything. Tagged by them, you are the only things here that stay put.
        - A whole mortal continent is about to be left off the map. Be standing on it, and you land with an army.
      transport:
        - Have somebody put your ship in a safe place where they will be sure to remember it.
        - Take a short cut recommended by a confident relative.
      perils:
        - text: Somebody remembers where it was
          sign: The ground flickers, and a huge voice mutters about coat pockets.
          doom: Half the island is found and vanishes, leaving open water in the middle of your plan.
        - text: The umbrellas migrate
          sign: Handles are twitching all along the cliffs.
          doom: A million umbrellas take wing, hooking up anyone in the open and dropping them an isle away.
        - text: You begin to count as lost
          sign: A small paper ticket has appeared on your wrist.
          doom: Wardens shelve you as unclaimed property. You may go about only with someone who signs for you.
