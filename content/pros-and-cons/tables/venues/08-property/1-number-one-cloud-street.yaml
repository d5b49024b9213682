format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "8":
      - text: Number One Cloud Street
        about: a sold-out tower of luxury flats where nobody lives
        shape: block
        entrances: [Revolving door, Window cradle, Rubbish chute]
        rooms: [Marble lobby, Show flat, Sky pool, Wine wall, Post room, Private cinema, Damper chamber, Roof orchard, Lift machinery, Unused gym, Penthouse]
        vault: Unlisted floor
        bay: Car lift
        quarters: Sealed duplex
        guards:
          - a concierge so lonely that nobody gets away quickly
          - actors paid to stand at windows and look resident
          - two ex-commandos who run every tap once a week
          - a fire warden who knows what the walls are made of
        security:
          - lifts that go only to floors you own
          - heat sensors set to expect no warmth whatever
          - a face scanner holding 200 shell companies and no faces
          - steel front doors hung in plasterboard walls
        complications:
          - The tower sways, and every unlatched door swings wide.
          - An owner turns up, the first ever, and wants to meet the neighbours.
          - The timer that fakes signs of life puts on every lamp around you.
          - A handle comes off in your hand. It was only glued on.
          - A window cleaner has been watching, and holds up a figure on a card.
          - The air ducts carry your last remark to all sixty floors.
        breaks:
          - A squatter of three years’ standing offers you tea and a short cut.
          - The keypad still has its factory code, on a sticker.
          - You can hear the guards’ whole conversation through the wall.
          - Unopened post supplies the name of an owner nobody here has seen.
          - The builders left a gap behind the panelling, and it goes a long way.
          - Someone takes you for the plumber and nearly weeps with relief.
