format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    J:
      - text: the Grateful Voter
        about: a campaign paddle steamer with a brass band and its own ballot press
        shape: hull
        entrances: [Gangplank, Paddle box, Supply skiff]
        rooms: [Speech deck, Bandstand, Press saloon, Smoky room, Ballot press, Galley, Pilot house, Boiler room, Bunting store, Stateroom, Favours office]
        vault: Campaign chest
        bay: Cargo deck
        quarters: Sick bay
        guards:
          - ward heelers who know every voter, living or dead
          - state troopers, hoarse from leading the cheers
          - reporters who would trade a leg for a story
        security:
          - rosettes for passes, in a new colour at each landing
          - a searchlight, mostly kept on the candidate
          - tripwires in the bunting, which droops when damp
        complications:
          - You are hauled up to the rail as a typical citizen.
          - Flash powder goes off, and you are in the picture.
          - The boat hits a sandbank, and everything loose goes forward.
          - The opposition draws alongside with a cargo of old eggs.
        breaks:
          - "{Surname} promises to be brief, which gives you an hour."
          - Somebody hands you an envelope and an official post.
          - The band strikes up right outside the door.
          - Free pie is announced, and the boat leans the other way.
