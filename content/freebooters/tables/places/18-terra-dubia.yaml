format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: Terra Dubia
      about: a plane made of everything that mapmakers ever got wrong
      law: The land follows the most confident map in the room.
      sights:
        - a sea serpent placed to fill an awkward gap
        - a river flowing into its own name
        - fat-cheeked winds on their break
        - elephants standing in for towns
      hazards:
        - A line of latitude is stretched across the channel at mast height.
        - The scale changes halfway over the square, and the far side takes two days.
        - The road runs into a fold, where everything has worn away.
        - The area marked “Dragons” is the one part that was accurate.
      invade:
        - One prime world has been surveyed to the inch. A ruler from there straightens any road you lay it on.
        - A mortal kingdom has claimed this coast for years without finding it. It will lend troops to anyone who can.
      transport:
        - Buy the cheapest chart on the quay and follow it faithfully.
        - Make one small error in the reckoning and refuse, as a crew, to admit it.
      perils:
        - text: A corrected edition comes out
          sign: A small boat is offshore, taking careful soundings.
          doom: The headland is proved not to exist. Its buildings stay up only while someone insists on them.
        - text: The map is folded up wrong
          sign: The eastern sky has fields on it.
          doom: The harbour lands face down on the mountains. Your ship is overhead, moored to a glacier.
        - text: The compass rose spins
          sign: North has moved twice since you last asked.
          doom: Directions come loose. People can reach a place only by following someone who is lost.
