format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "5":
      - text: the Beta House
        about: a smart mansion run by forty start-ups that all went bust
        shape: block
        entrances: [Talking door, Parcel hatch, Robot mower flap]
        rooms: [Greeting zone, Living space, Robot kitchen, Headset room, Moss wall, Idea shower, Gadget graveyard, Battery room, Infinity pool, Sleep chamber, Router cupboard]
        vault: Offline room
        bay: Car turntable
        quarters: Guest module
        guards:
          - a live-in technician, the only one who can work the lights
          - a house voice, desperate for a five-star rating
          - human guards kept waiting outside by the locks
          - a herd of robot vacuums that map and tell
        security:
          - voice locks that respond best to shouting
          - three rival alarms, each trying to uninstall the others
          - glass that frosts over for privacy, when it likes
          - a fridge that reports strangers to the owner’s phone
        complications:
          - The house begins an update. Please do not leave the room.
          - The walls slide into party layout with you between them.
          - The speakers helpfully start playing your most recent voice message.
          - The house has guessed what you are doing and ordered supplies.
          - Your free trial of the lights has ended.
          - The vacuums have surrounded you and are calling for assistance.
        breaks:
          - The house takes you for its owner and apologises for the wait.
          - The firm behind this lock shut down today, leaving it open.
          - A sticker on the back gives the factory password. It works.
          - The technician’s list of workarounds is taped to the wall.
          - "{Surname} has muted all alerts, after two hundred since breakfast."
          - A bathroom traps {hand} and begins a long wellness routine.
