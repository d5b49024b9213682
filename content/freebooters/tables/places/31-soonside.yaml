format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: Soonside
      about: a district that has not been built yet, though the best flats are already let
      law: Anything with planning permission will bear your weight.
      sights:
        - tenants dining on the future fourth floor
        - a plaque to someone who is going to be born
        - smiling, faceless people from the brochure
        - string and pegs marking out a cathedral
      hazards:
        - The stairs have been put back to phase two.
        - None of the walls exist yet, so everyone can see you sneaking along them.
        - Two rival schemes occupy this spot, and one of them is a reservoir.
        - A sales agent has attached itself to you and announces each room you enter.
      invade:
        - One prime world runs fifty years ahead of the rest. Its junk shops sell this district’s keys, well worn.
        - A mortal world of ruins trains people to see buildings that are absent. Its guides can read every corridor.
      transport:
        - Wait at the site of the proposed ferry stop, looking like projected demand.
        - Put down a deposit on a mooring and sail into the artist’s impression.
      perils:
        - text: The funding falls through
          sign: The marble is being quietly revised to plywood.
          doom: The upper floors are cancelled, top first, and everyone on them must find another proposal.
        - text: The builders actually turn up
          sign: There is a real brick on the ground, and a crowd round it.
          doom: Solid walls go up at speed, across all the gaps you had been strolling through.
        - text: Something ancient is dug up
          sign: A person with a small brush has become very excited.
          doom: "The future is put on hold and the past moves in: a fortress, with its garrison."
