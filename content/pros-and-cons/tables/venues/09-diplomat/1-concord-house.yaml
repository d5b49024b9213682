format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "9":
      - text: Concord House
        about: an embassy split between rival governments by a line of tape
        shape: court
        entrances: [Twin front doors, Visa queue, Disputed drain]
        rooms: [Visa hall, Half a ballroom, Cipher room, Flag store, Shared kitchen, Chancery, Gift cupboard, Shredder room, Neutral stairs, Winter garden, Envoy’s study]
        vault: Pouch room
        bay: Motor pool
        quarters: Asylum flat
        guards:
          - two sets of sentries, chiefly watching each other
          - a cultural attaché with a boxer’s nose
          - a porter who draws wages from both sides
          - a neutral observer who may only write things down
        security:
          - two alarm systems, each jamming the other
          - a passport check wherever the tape crosses a corridor
          - bugs in every lamp, too many for anyone to listen to
          - a door needing two keys, whose holders do not speak
        complications:
          - Your foot is over the tape. Both sides call it an invasion.
          - The governments make peace, and their guards compare notes.
          - Someone presses a microfilm into your hand and runs.
          - An anthem starts. Everyone freezes, and you are the one moving.
          - The other side cuts the power, to make a point.
          - A clerk demands your visa for this half of the corridor.
        breaks:
          - Each side assumes that you are the other’s spy, and is polite.
          - Your pursuers stop dead at the tape.
          - The rival ambassador would love to see {surname} embarrassed.
          - A row over the thermostat draws in every guard.
          - An entry stamp lies unattended, freshly inked.
          - This corner is claimed by neither side, so nobody patrols it.
