format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "6":
      - text: the Grand Hyperbole
        about: an old theatre staging an awards show that its owner always wins
        shape: block
        entrances: [Red carpet, Stage door, Chandelier hatch]
        rooms: [Foyer, Stalls, Royal box, Stage, Fly gallery, Orchestra pit, Green room, Gift lounge, Press pen, Trap room, Owner’s office]
        vault: Envelope room
        bay: Scenery lift
        quarters: Star dressing room
        guards:
          - celebrity bodyguards, each watching just one person
          - two auditors chained to the same briefcase
          - publicists who can block a door with a smile
          - an ancient doorkeeper who believes in the ghost
        security:
          - a seating plan checked at every advert break
          - trackers in all the borrowed jewellery
          - a seven-second delay on every camera, security’s too
          - an iron fire curtain on a hair trigger
        complications:
          - A runner grabs you to fill an empty seat, front row.
          - The name on your stolen pass has just won.
          - You are standing on the train of a famous gown, and it is moving.
          - A live interviewer asks who you are wearing and why you are here.
          - A sore loser has chosen your hiding place to cry in.
          - A sandbag drops, a rope runs, and your ankle is in it.
        breaks:
          - A winner starts thanking people and shows no sign of stopping.
          - A trophy has been left here. Nobody questions a person holding one.
          - The lights go down for the tribute to the departed.
          - A goody bag yields a phone, a silk scarf and a tiny drone.
          - The wrong name is read out, and all the staff run towards it.
          - Whatever noise you made is blamed on the ghost.
