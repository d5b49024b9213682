format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: Wraithgate
      about: the customs district, where the dead declare what they tried to take with them
      law: Anyone holding a death certificate can walk through walls until someone checks the date.
      sights:
        - a queue that passes through itself twice
        - a bonded warehouse of confiscated grave goods
        - chains being weighed as excess baggage
        - a red channel marked “Unfinished Business”
      hazards:
        - A pulse is a restricted import, and the sniffer hounds can hear yours.
        - The staff have no use for doors, so the last architect left them out.
        - Step out of the queue and a ghost takes your place, starting with your body.
        - Forms must be filled in by moving a glass around a table, a letter at a time.
      invade:
        - On one prime world the dead come home for weekends. Its season tickets get barely a glance.
        - A mortal world buries its monarchs with a ship and live crew, who are waved through as luggage.
      transport:
        - Lie on deck with coins on your eyes and let the ferry give you a tow.
        - Attend a séance, and hold on to the guest when it leaves.
      perils:
        - text: A dynasty arrives all at once
          sign: Porters are clearing space for eight thousand clay soldiers.
          doom: Every hall is jammed with royal baggage, and the clay soldiers take over the security.
        - text: Your paperwork goes through
          sign: You are a little see-through at the edges.
          doom: You are officially dead until you appeal. Walls are no trouble, but picking things up is.
        - text: The poltergeists work to rule
          sign: The inkwells have risen one inch and stayed there.
          doom: Everything loose is in the air and circling, including your gear and what you came for.
