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
          first: A bungalow on the corner has pricked up its chimneys.
          sign: Shutters are closing, and the houses are rising on their toes.
          third: There is a measured tread in the next street, and the jingle of a satchel.
          doom: The district scatters across the rooftops of the city, with you in different buildings.
          aftermath: "{Place} is hiding all over the city, and a cathedral has been found with three cottages under its skirts."
        - text: The house takes fright
          first: A door shies when you reach for the handle.
          sign: The floorboards are trembling, and the stairs have tensed.
          third: The windows are showing white all round, and the porch is pawing the ground.
          doom: It gallops into the harbour and swims for it, with everyone and everything still inside.
          aftermath: A house from {place} has gone wild on a sandbank, and is said to have had sheds.
        - text: The tenements huddle for warmth
          first: There is a nip in the air, and two villas are leaning together.
          sign: The streets are a foot narrower each time you look.
          third: Gutters are locking overhead, and you have to go down the lane sideways.
          doom: There is no outdoors left. Every route now runs through somebody’s kitchen.
          aftermath: "{Place} is one building until spring. The main road goes through a bathroom, so knock."

      site: Arrears Terrace
      site_about: a row of houses that walks nose to tail, and has never paid a penny
      form: train
      shape: block
      entrances: [Back step, Coal hole, Stray attic]
      rooms: [End house hall, Knocked-through pub, Lodgers’ parlour, Broody scullery, Paint store, Footings, Caretaker’s room, Leading porch, Shy box room]
      key:
        - {room: End house hall, kind: hall, size: medium, level: 0, zone: public,
           text: "All paper is left at the door. The house flinches at anything with a total on it."}
        - {room: Knocked-through pub, kind: bar, size: large, level: 0, zone: public, feature: fire,
           text: "Nobody has dared to present a slate. Ask for the bill, and every door in the row flies open."}
        - {room: Lodgers’ parlour, kind: lounge, size: medium, level: 0, zone: public,
           text: "They ride out each move in hammocks, and know where every house likes to be scratched."}
        - {room: Broody scullery, kind: kitchen, size: small, level: 0, zone: staff,
           text: "Sits on anything left on its floor, guards included, and will not be shifted for an hour."}
        - {room: Paint store, kind: store, size: small, level: 0, zone: staff,
           text: "Six tins of fresh gloss. Take off a lid, and walls lean towards you, opening gaps behind."}
        - {room: Footings, kind: plant, size: medium, level: 0, zone: staff, feature: machine,
           text: "Forty brick legs, and the space between. A stone in one shoe halts the whole row."}
        - {room: Caretaker’s room, kind: office, size: small, level: 0, zone: staff,
           text: "Forty years of unopened demands, in a lead box. One would stampede a street."}
        - {room: Leading porch, kind: control, size: small, level: 0, zone: staff, feature: wheel,
           text: "The driver steers with a wet paintbrush on a fishing rod."}
        - {room: Shy box room, kind: vault, size: small, level: 0, zone: secure, feature: safe,
           text: "Moves to the other end of the landing when approached. It comes to anyone with wallpaper."}
      ways:
        - {way: Back step, kind: door, room: End house hall,
           text: "Run, and jump. Anyone in a smart coat is kicked off by the boot scraper."}
        - {way: Coal hole, kind: hatch, room: Paint store,
           text: "The terrace feeds through it, at any coal cart that it passes."}
        - {way: Stray attic, kind: roof, hidden: true, room: Lodgers’ parlour,
           text: "Belongs to another house, and visits in the evenings."}
      odd_way: shared chimney
      aide_room: Caretaker’s room
      wild_room: Knocked-through pub

      event: The Moonlight Flit
      occasion: The rent falls due at midnight, so {faction} is doing a flit. Its terrace will take {claim} to no known address.
      pass: Admit one lodger. No smart coats, no clipboards, and never say “overdue”.
      timetable:
        - when: Packing
          text: "{Surname} has everything roped down. Anyone carrying a tea chest is taken for a remover."
          room: Lodgers’ parlour
        - when: The watering
          text: The terrace kneels at the canal to fill its tanks. {Surname} checks its feet, and the coal hole is at street level.
          room: Footings
        - when: Tiptoe
          text: The row creeps past the landlord’s window. {Surname} takes the rod, and no guard may make a sound.
          room: Leading porch
      last_when: Quarter day
      endgames:
        - text: Midnight strikes and the terrace gallops. By morning it has a new name, new curtains and a different city.
          deadline: It bolts on the twelfth stroke.
          room: Leading porch
      insider:
        text: a postal worker, who boarded with one letter six years ago
        wants: A signature from number nine, which keeps changing its number.
        knows: The terrace will stop dead for anyone who says that they have come about the damp.
        voice: Out of breath, and reads your name off your collar.
        room: End house hall
      person_lead:
        text: "{Insider} can lasso any room in the row, {strongroom} included, and will if you help to hold down number nine."
        clue: a card from the post office
        form: note
        reads: "SORRY WE MISSED YOU / Attempt: 2,114 / Roped {strongroom} by mistake again. It came quietly. / Assistance welcome. / {Insider}"
        room: Knocked-through pub
      building_lead:
        text: The houses breathe through {odd}, which links {oddroom} to {vault}. It sneezes at sweeps, but holds still for a painter.
        clue: a sweep’s bill, never presented
        form: receipt
        reads: "TO SWEEPING {odd} / In at {oddroom}, sneezed out in {vault}: 2s / DO NOT SHOW THIS TO THE HOUSE"
        room: Lodgers’ parlour
      lockdown: Someone whispers “Bailiffs”. The houses clamp their doors and hold their breath.
      getaways:
        - exit: Back step
          text: Step off with {load}, wave a gas bill, and let the terrace run away from you and {ship}.
          snag: So does the quay.
        - exit: Coal hole
          text: Roll {load} out with a tin of gloss, and lure a passing shed to carry you to {ship}.
          snag: Every building in the street can smell it.
        - exit: Stray attic
          text: Climb into the attic with {load}, and shoo it across the roofs to {ship}.
          snag: It wants to go home first, and its house is the police station.
      caught: "{Chief} puts your names on the rent book, and leaves you in the empty cellar for the collector. It comes to forty years."
