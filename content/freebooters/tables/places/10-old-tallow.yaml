format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: Old Tallow
      about: a world of wax, clustered round the one wick that lights and melts it
      law: Anything warmed in the hands can be remoulded, including keys, walls and faces.
      sights:
        - mansions slumping grandly on the warm side
        - ferries riding a slow white waterfall
        - a beauty parlour equipped with spoons
        - pilgrims trimming the Wick with long shears
      hazards:
        - The floor takes a perfect impression of everyone who crosses it.
        - Your body heat makes the locals drip, and they take it personally.
        - Yesterday’s doorway has run, and is now a slot at knee height.
        - Fresh wax is coming down the stairs at the pace of a determined walker.
      invade:
        - There is a prime where it is always midwinter. Arrive chilled from there and you leave no mark on anything.
        - One mortal empire seals everything, even its sandwiches. Its wax carts come and go here by the thousand.
      transport:
        - Steer at a candle flame until it is bigger than the ship.
        - Have yourselves sealed in a letter marked “Return to Sender”.
      perils:
        - text: The Wick gutters
          first: The Wick spits, and the light goes brown for a moment.
          sign: Shadows lurch, and the townsfolk hurry to strike comfortable poses.
          third: The waterfall has stopped halfway down, and your fingers leave no dent.
          doom: Dark falls and the world sets hard, with every door stuck exactly as it was.
          aftermath: The Wick is lit again, but {place} set while it was out, and half the town is stuck with that expression.
        - text: The rim gives way
          first: A single warm drop lands in the square, and everyone measures it by eye.
          sign: A clear, hot lake is trembling above the rooftops.
          third: The rim is bulging like a lip, and the rich are leaving by ferry.
          doom: The lake comes down the high street. Whatever it coats is sealed in until someone brings a chisel.
          aftermath: The high street of {place} is under ten feet of clear wax, and tourists walk about on top, reading the shop signs.
        - text: The great snuffer descends
          first: A chain is clanking somewhere above the light.
          sign: A cone of shadow has appeared, directly overhead.
          third: The smoke has begun to curl back down, and you can read the maker’s name on the sky.
          doom: A brass dome covers the town and fills with smoke. The only way out is the hinge at the top.
          aftermath: "{Place} smells of birthdays now. The pilgrims have relit the Wick, and are asking who made the wish."

      site: the Warm Spoon
      site_about: a beauty parlour on the soft side of town, where customers leave as somebody else
      tags: [fire]
      form: building
      shape: ell
      entrances: [Slumped portico, Wax ferry stage, Yesterday’s door]
      rooms: [Reception room, Spoon salon, Gallery of old faces, Cooling terrace, Dipping vats, Lens room, Register of likenesses, Drip cellar, Ice closet]
      key:
        - {room: Reception room, kind: hall, size: medium, level: 0, zone: public,
           text: "The floor takes every footprint, and is ironed hourly. The iron stands by the desk."}
        - {room: Spoon salon, kind: clinic, size: large, level: 0, zone: public,
           text: "Five minutes in a warm chair gets you any face in the book. It lasts until you blush."}
        - {room: Gallery of old faces, kind: gallery, size: medium, level: 0, zone: public,
           text: "Customers’ cast-offs, on pegs, still wearable. {Aide} has left three."}
        - {room: Cooling terrace, kind: deck, size: medium, level: 1, zone: public,
           text: "The newly done sit here to set, and dare not move so much as an eyebrow."}
        - {room: Dipping vats, kind: bath, size: large, level: 0, zone: staff, feature: tank,
           text: "One dip and you pass for a local. Two, and you pass for a statue."}
        - {room: Lens room, kind: plant, size: small, level: 1, zone: staff, feature: telescope,
           text: "A burning glass on a swivel. It can soften any wall in the house in a minute."}
        - {room: Register of likenesses, kind: office, size: small, level: 1, zone: staff,
           text: "Says who has become whom. It is written on wax, and a thumb would amend it."}
        - {room: Drip cellar, kind: store, size: medium, level: -1, zone: staff,
           text: "Everything that runs off ends here. The heap has enough of {surname} in it to give opinions."}
        - {room: Ice closet, kind: vault, size: small, level: 0, zone: secure, feature: safe,
           text: "Kept too cold to mould. Its lock is a hollow in the shape of {surname}’s present nose."}
      ways:
        - {way: Slumped portico, kind: door, room: Reception room,
           text: "Lower every day. The porter presses each caller’s face into the visitors’ book."}
        - {way: Wax ferry stage, kind: water, room: Dipping vats,
           text: "Fresh wax arrives by the slow white waterfall, barge and all."}
        - {way: Yesterday’s door, kind: hatch, hidden: true, room: Drip cellar,
           text: "Has run to a slot. Ten minutes of warm hands would make it a door again."}
      odd_way: old wick hole
      aide_room: Register of likenesses
      wild_room: Cooling terrace

      event: The New Faces
      occasion: Tonight the staff of {faction} are remoulded, house and all. By morning nobody will know who has {claim}, or where.
      pass: Admit one, for a consultation. Please keep this ticket, as we shall not recognise you.
      timetable:
        - when: Choosing
          text: "{Surname} tries noses on the guests, and asks for frank opinions. The old one is left in a dish."
          room: Gallery of old faces
        - when: Softening
          text: The guards go under the spoon by turns. None of them knows the others by sight any more.
          room: Spoon salon
        - when: The melt
          text: The lens is turned on the house. Walls go like butter, and {surname} signs the last page of the register.
          room: Register of likenesses
      last_when: The setting
      endgames:
        - text: The register goes in the vat. The house cools as a row of shops, full of strangers who can’t help you.
          deadline: The old faces are good until the wax sets.
          room: Dipping vats
      insider:
        text: the head moulder, an artist who is sick of doing small, straight noses
        wants: To make one magnificent face, and have it worn in public.
        knows: The old nose goes down to the Drip cellar, and keeps its shape for an hour.
        voice: Adjusts your cheek while you are talking.
        room: Spoon salon
      person_lead:
        text: "{Insider} made the nose that opens {strongroom}, and will make another for anyone who wears the rest of the masterpiece."
        clue: a design for a face, rejected
        form: plan
        reads: "STUDY No. 60, by {insider} / Nose: as {surname}’s (fits {strongroom}) / Eyebrows: four / Chin: a triumph / Stamped: NO CUSTOMER WOULD"
        room: Gallery of old faces
      building_lead:
        text: A wick once ran from {oddroom} to {vault}, and left {odd}. It is a foot wide, and widens for anyone warm.
        clue: a chandler’s survey
        form: letter
        reads: "Dear {chief}, / I find {odd} open from {oddroom} to {vault}. No person of wax could use it. I assume that you never have the other kind in."
        room: Reception room
      lockdown: The shutters close against the Wick. The house cools fast, and every door sets in its frame.
      getaways:
        - exit: Slumped portico
          text: Walk out wearing the faces of the management, and have {load} sent round to {ship}.
          snag: The sunny side of the street is very warm.
        - exit: Wax ferry stage
          text: Dip {load}, add a wick, and ride the barge down to {ship} with a cargo of candles.
          snag: The waterfall moves at a yard a minute, in full view.
        - exit: Yesterday’s door
          text: Knead the slot wide, pull {load} through, smooth it over and run for {ship}.
          snag: The lane keeps a perfect cast of every step.
      caught: "{Chief} has you dipped to the neck and stood in the window as the “Before” display. The likenesses sell well as candles."
