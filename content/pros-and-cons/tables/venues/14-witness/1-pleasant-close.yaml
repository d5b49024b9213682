format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    joker:
      - text: Pleasant Close
        about: a ring of bungalows where every neighbour is a government agent
        shape: court
        entrances: [Garden path, Back fence, Storm drain]
        rooms: [Front room, Fitted kitchen, Barbecue deck, Hobby room, Next door, Listening loft, Utility room, Linking tunnel, Greenhouse, Agents’ mess, Panic bedroom]
        vault: Sewing room
        bay: Carport
        quarters: Granny flat
        guards:
          - a couple who have washed the same car for three years
          - a jogger with a bulge at the ankle and a bad knee
          - an ice cream seller with no stock and a large aerial
          - the one real resident, who runs the neighbourhood watch
        security:
          - lawns wired for footsteps and plagued by moles
          - bulletproof net curtains, too heavy to twitch
          - a daily all-clear signalled with the washing
          - a panic word that comes up often in small talk
        complications:
          - A neighbour appears with a casserole and one hand under it.
          - Every lawnmower in the street stops at once.
          - Someone from {surname}’s old life is ringing the doorbell.
          - The order comes to relocate, and packers start boxing everything.
          - You are invited to the barbecue, in a tone that allows no refusal.
          - You have put the wrong bin out, which is the signal for an attack.
        breaks:
          - You are taken for the relief shift and handed the log.
          - Two agents posing as a couple are having a real row.
          - The houses are identical, and the backup storms the wrong one.
          - A baby monitor is picking up the agents’ channel.
          - Nobody will break cover while the meter reader is in the street.
          - The overtime budget runs out, and half the neighbours go home.
