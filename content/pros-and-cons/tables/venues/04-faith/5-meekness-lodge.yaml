format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "4":
      - text: Meekness Lodge
        about: a sixty-room palace listed for tax purposes as a hermit’s hut
        shape: ell
        entrances: [Rustic wicket, Caterers’ ramp, Organ pipes]
        rooms: [The hut, Marble hall, Private chapel, Banquet room, Robe gallery, Indoor lake, Bowling alley, Kitchen, Prayer post room, Volunteer dorm, State bedroom]
        vault: Alms room
        bay: Limousine grotto
        quarters: Penitent’s room
        guards:
          - {text: "unpaid disciples, polishing their way to glory", room: [Marble hall, Robe gallery, Penitent’s room]}
          - {text: "an accountant in sackcloth and handmade shoes", room: The hut}
          - {text: "ex-soldiers who converted for the dental plan", room: prize}
          - {text: "peacocks that scream at strangers and at friends", room: [Indoor lake, Limousine grotto]}
        security:
          - {text: "a switch that hides all the luxury in ninety seconds", room: [Marble hall, The hut]}
          - {text: "painted cherubs whose eyes really do follow you", room: prize}
          - {text: "keypads set at kneeling height", room: prize}
          - {text: "white carpet so deep that it holds a footprint all day", room: [Robe gallery, State bedroom, Penitent’s room]}
        complications:
          - The tax inspector is at the gate, and the walls begin to revolve.
          - A disciple starts washing your feet and won’t be hurried.
          - A sack of begging letters splits, and you know the writing on one.
          - A peacock displays in the only doorway.
          - You have leaned on something, and the organ is playing itself.
          - "{Surname} is coming through with photographers, being poor."
        breaks:
          - The staff must lower their eyes to guests, and have seen only shoes.
          - A disciple has just found the price tag on the bath taps.
          - The bell for devotions drops every guard to the floor.
          - A hidden door for the caviar has been left on the latch.
          - A robe of high office lies over a chair, hood and all.
          - The gold leaf is being renewed, and the scaffold goes right up.
        tags: [religion]

        form: building
        key:
          - {room: The hut, kind: hall, size: medium, level: 0, zone: public, feature: fire,
             text: "A stool, a crust and a straw bed. Lift the crust and the back wall slides open on the palace."}
          - {room: Marble hall, kind: hall, size: huge, level: 0, zone: public, feature: statue,
             text: "Each gold statue turns into the wall when the luxury hides. Hug one, and you come out in the next room."}
          - {room: Private chapel, kind: chapel, size: medium, level: 1, zone: public, feature: altar,
             text: "Never used, and the quietest place here. The kneeler is a keypad, with four worn buttons."}
          - {room: Banquet room, kind: dining, size: large, level: 0, zone: public, feature: table,
             text: "Gruel in wooden bowls, with truffle underneath. The table sinks to the floor below, with all upon it."}
          - {room: Robe gallery, kind: closet, size: medium, level: 1, zone: staff,
             text: "Ninety hair shirts, lined with silk. The patched one is worn for inspectors, and stops all questions."}
          - {room: Indoor lake, kind: pool, size: huge, level: -1, zone: public, feature: boat,
             text: "A gondola, and a floor that slides across to make a turnip field. There is air underneath."}
          - {room: Bowling alley, kind: gym, size: large, level: -1, zone: staff,
             text: "The guards’ off-duty haunt. The ball return runs under half the house, and takes a parcel."}
          - {room: Kitchen, kind: kitchen, size: large, level: 0, zone: staff,
             text: "Nine chefs are making lobster look like porridge. The carpet rake hangs behind the door."}
          - {room: Prayer post room, kind: office, size: medium, level: -1, zone: staff,
             text: "Letters are slit, shaken for cash and pulped. The post trolley goes everywhere and leaves no footprint."}
          - {room: Volunteer dorm, kind: dormitory, size: medium, level: -1, zone: staff,
             text: "The one truly poor room. Its people would mutiny if they saw a single receipt."}
          - {room: State bedroom, kind: bedroom, size: large, level: 1, zone: secure,
             text: "A bed for six, which folds into a plank. The master switch is the left-hand cherub."}
          - {room: Alms room, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "Widows’ mites, in bullion bags. When the luxury hides, the shelves go and a mop appears."}
          - {room: Limousine grotto, kind: garage, size: large, level: 0, zone: secure, feature: car,
             text: "Five limousines behind a waterfall, and a hay cart for appearances. The cart has a V8."}
          - {room: Penitent’s room, kind: cell, size: small, level: 1, zone: secure,
             text: "Bare stone, made of foam. The cherub over the door can be blindfolded with a sock."}
        ways:
          - {way: Rustic wicket, kind: gate, room: The hut,
             text: "Arrive on foot, in rags. Your driver may wait round the bend."}
          - {way: Caterers’ ramp, kind: door, room: [Kitchen, Bowling alley, Volunteer dorm],
             text: "Under a false haystack. Anything in a cool box goes straight down."}
          - {way: Organ pipes, kind: roof, hidden: true, room: [Private chapel, Robe gallery, Marble hall],
             text: "The biggest is also the chimney. Pray that nobody plays bottom C."}
        odd_way: scenery slot
        aide_room: [Prayer post room, Banquet room, The hut]
        wild_room: [Indoor lake, Banquet room, The hut]

        event: The Beggars’ Banquet
        occasion: Tonight {surname}’s richest donors dine in rags, to feel poor. A tax inspection is expected, and the best things are being moved out.
        pass: "Share our crust. Dress: destitute. Helicopters to the lower field."
        cut: Cut to the Rustic wicket, where a billionaire is having mud applied by an assistant.
        timetable:
          - when: Washing of feet
            text: "{Surname} kneels with a basin and sees only ankles. Anyone ragged enough is assumed to be very rich."
            room: The hut
          - when: The drill
            text: "{Chief} throws the switch to amuse the guests. For ninety seconds every wall turns, and the cherubs face inwards."
            room: [Banquet room, The hut]
          - when: The inspector
            text: The real one calls. {Surname} must sit in the hut with a crust, while guests and guards hide in the dark and keep quiet.
            room: The hut
        last_when: Cockcrow
        endgames:
          - for: small
            text: "{Surname} sets off barefoot on a pilgrimage, with {prize} in a bundle, as far as the helicopter."
            deadline: At cockcrow {prize} will go where no tax inspector can follow.
            room: The hut
          - for: [large, beast]
            text: "{Surname} lends {prize} to a donor for tax reasons, and a hay cart leaves at ninety miles an hour."
            deadline: At cockcrow {prize} will be carted off to a donor’s estate.
            room: Limousine grotto
          - for: living
            text: "{Surname} can’t declare {prize}, and has a donor’s limousine call on its way to the border."
            deadline: At cockcrow a donor’s car takes {prize} over the border.
            room: Limousine grotto
          - for: [delivery, fixed]
            text: "{Surname} sinks {vault} into the hill with the rest of the luxury, on a timer set for the end of the tax year."
            deadline: At cockcrow the palace folds itself away until the tax year ends.
            room: The hut
        chief:
          text: a duke’s former butler, who must pose as a goatherd
          wants: To be treated as a butler, just once, by someone who knows how.
          knows: The code for {vault} is in the carpet, where the owner kneels and leans.
          voice: Says “Arr” with perfect diction, and suffers.
          room: The hut
        insider:
          text: the disciple who opens the begging letters, and reads them
          wants: "One letter answered: 4,000 for a roof, from this house, tonight."
          knows: "The post trolley is parked in {vault} after the soup, and never searched."
          voice: Quotes sad letters from memory, with the postcode.
          room: [Prayer post room, Volunteer dorm, The hut]
        person_lead:
          text: Get the roof money out of any guest, and {insider} wheels you into {vault} under the day’s post, leaving only wheel marks.
          clue: a begging letter, saved from the pulper
          form: letter
          reads: "Dear {surname}, / It is raining on the children again. This is my ninth letter. / Pinned to it: I have a key and a trolley and I have had ENOUGH. {insider}"
          room: [Volunteer dorm, Kitchen, The hut]
        building_lead:
          text: The slot that swallows the luxury runs from {oddroom} to {vault}. It is clear until someone throws the switch. Then a piano comes.
          clue: "a stage engineer’s diagram, folded into a hymn book"
          form: plan
          reads: "HUMILITY SYSTEM / Track 3: furniture leaves {oddroom}, parks behind {vault} / Service door at each end / Time to clear the track: 90 seconds. Do not be on it."
          room: [Bowling alley, Private chapel, The hut]
        search: "{Chief} has the carpet raked smooth, waits five minutes, and follows whatever footprints appear."
        lockdown: The Rustic wicket turns out to have a steel core, and the hedge rises two metres.
        getaways:
          - exit: Rustic wicket
            for: [small, living, delivery, fixed]
            text: Shuffle out in rags with {load} on a handcart, like any other billionaire.
            snag: The tax inspector is in the lane, listing whatever leaves.
          - exit: Caterers’ ramp
            for: [small, living, delivery, fixed]
            text: Go up the ramp with {load}, among the crates of empty oyster shells.
            snag: The peacocks wait there for scraps, and scream if there are none.
          - exit: Organ pipes
            for: [small, delivery, fixed]
            text: Climb the biggest pipe with {load}, and slide down the thatch.
            snag: The closing hymn begins, and you are flattening one note.
          - exit: Limousine grotto
            for: [small, large, living, beast, delivery, fixed]
            text: Heap hay over {load}, and leave through the waterfall, on the cart or hitched behind.
            snag: It does ninety, and it is steered with reins.
          - exit: The hut
            for: [large, beast]
            text: Throw the switch while the inspector is in. {Surname} must call {load} yours, and open the wall.
            snag: The inspector would like to know how you afforded it.
        troubles:
          - A real beggar has got in, and is being asked for share tips.
          - The switch sticks halfway. Your room is half palace, and still turning.
          - A donor admires your rags, and wants the name of your tailor.
          - "{Aide} takes you for the inspector, and starts offering things."
        caught: "{Surname} forgives you in front of the donors, and gives you the entire palace, on paper. The inspector hands you eleven years of back tax, and then the police arrive."
