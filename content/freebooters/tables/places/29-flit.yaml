format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: the Flit
      about: a district whose houses get up and move whenever the rent is due
      law: Any building will bolt if you show it a bill, and follow if you carry fresh paint.
      sights:
        - a terrace tiptoeing over a bridge
        - postal workers with lassos
        - a tavern hiding behind a smaller tavern
        - empty cellars, still warm
      hazards:
        - The address you were given has just gone by in the other direction.
        - This alley is the gap between two warehouses, and they are old friends.
        - Anyone in a smart coat is taken for a landlord, and the whole street backs away.
        - A broody cottage has settled on the thing you put down.
      invade:
        - The mortals of one prime herd their cities across the steppe. Any of their drovers can whistle a house to heel.
        - On one world the rent was abolished. A doormat from there has buildings lining up to let you in.
      transport:
        - Take a room in any cheap lodging house, mention an increase and hold on.
        - Put a chimney on the ship and let it be accepted by the herd.
      perils:
        - text: The rent collector comes
          sign: Shutters are closing, and the houses are rising on their toes.
          doom: The district scatters across the rooftops of the city, with you in different buildings.
        - text: The house takes fright
          sign: The floorboards are trembling, and the stairs have tensed.
          doom: It gallops into the harbour and swims for it, with everyone and everything still inside.
        - text: The tenements huddle for warmth
          sign: The streets are a foot narrower each time you look.
          doom: There is no outdoors left. Every route now runs through somebody’s kitchen.
