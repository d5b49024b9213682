format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: Widdershins
      about: a world where effects turn up first and causes are expected to follow
      law: You may have the result now, provided that you supply the cause within the hour.
      sights:
        - a crowd applauding an empty tightrope
        - glaziers waiting beside a broken window
        - a prison full of people choosing their crimes
        - ashes being delivered to a bakery
      hazards:
        - One of you is suddenly soaking wet, and there is a canal ahead.
        - The sentry has a black eye and is looking for whoever is going to do it.
        - Everyone answers the question you were about to ask, and takes offence early.
        - Your wanted posters are up, and show a disguise you have yet to think of.
      invade:
        - On one prime world nothing has consequences for the well-born. Borrow a title there and no omens precede you.
        - A mortal world that reads its books from the back breeds guides who find this place perfectly obvious.
      transport:
        - Hold the homecoming party first. After that, the voyage can hardly be avoided.
        - Find your own wake already on the water and sail up it stern first.
      perils:
        - text: The chase arrives before the theft
          first: A dog trots up and drops a piece of your trousers at your feet.
          sign: You are out of breath, and cannot think why.
          third: Whistles are blowing, and a witness is describing what you will have done.
          doom: The full hue and cry is after you now. It will stop only once you have earned it.
          aftermath: The watch of {place} is still owed a crime for that chase, and sends you a reminder every month.
        - text: The unpaid causes fall due
          first: A passer-by in a plaster cast asks if you have seen a ladder.
          sign: Bailiffs pass with a barrow of banana skins and lit matches.
          third: A piano is being winched above the street, over a dent that has been there for weeks.
          doom: Every outstanding accident in town is made to happen at once, and you are handed three to cause.
          aftermath: "{Place} is paid up for the first time in years. Nothing has happened there since, and people are uneasy."
        - text: The crater turns up
          first: A light rain of cobbles is going up the street.
          sign: People are moving their stalls out of a large, neat circle.
          third: Your ears are ringing, and everyone has soot on their faces.
          doom: A smoking hole opens across your way out. Something must now make it, and your ship is the right size.
          aftermath: The crater in {place} has a plaque with your names on. It was there before you came.

      site: the Foregone Assurance
      site_about: an insurance office that pays out first and then arranges the disaster
      form: building
      shape: block
      entrances: [Way out, Broken skylight, Finished tunnel]
      rooms: [Claims hall, Waiting room, Leaving party, Scene of the crime, Cause store, Results counter, Adjuster’s office, Remand cell, Burgled safe room]
      key:
        - {room: Claims hall, kind: hall, size: large, level: 0, zone: public,
           text: "Clerks answer your next question but one. Listen, and you learn what you were going to need."}
        - {room: Waiting room, kind: lounge, size: medium, level: 0, zone: public,
           text: "Customers in bandages wait for their accidents. Any of them would thank you for a push."}
        - {room: Leaving party, kind: bar, size: medium, level: 1, zone: public,
           text: "The hangovers came this morning. The guards have them now, and must drink to them later."}
        - {room: Scene of the crime, kind: gallery, size: medium, level: 0, zone: public,
           text: "Roped off, with a broken skylight and some footprints. They are in your sizes."}
        - {room: Cause store, kind: store, size: large, level: -1, zone: staff, feature: crates,
           text: "Banana skins, frayed ropes and matches, to settle any result that you have had on account."}
        - {room: Results counter, kind: control, size: small, level: 0, zone: staff,
           text: "Ask, and a door is already open or a guard already tied up. You get a chit, due within the hour."}
        - {room: Adjuster’s office, kind: office, size: small, level: 1, zone: staff,
           text: "Tonight’s report is on the desk, finished. The names of the thieves are under a blot."}
        - {room: Remand cell, kind: cell, size: small, level: -1, zone: staff, feature: cage,
           text: "Three burglars who have served their time, and are entitled to one burglary."}
        - {room: Burgled safe room, kind: vault, size: small, level: 1, zone: secure, feature: safe,
           text: "The door was blown off at noon. A wall of guards stands in, until someone brings the dynamite."}
      ways:
        - {way: Way out, kind: door, room: Claims hall,
           text: "The porter says goodbye and hopes that it went well. Watch his face."}
        - {way: Broken skylight, kind: roof, room: Leaving party,
           text: "Somebody has to have come in by it, so nobody may stop you."}
        - {way: Finished tunnel, kind: tunnel, hidden: true, room: Cause store,
           text: "Ready for use. Whoever takes it has an hour to dig it."}
      odd_way: hole still to be made
      aide_room: Adjuster’s office
      wild_room: Waiting room

      event: The Robbery
      occasion: The insurance on {claim} has been paid, so it must be stolen tonight. If nobody else obliges, {faction} will rob itself.
      pass: Thank you for having come. This ticket was torn on your arrival, so please tear it.
      timetable:
        - when: The inquiry
          text: "{Surname} questions the guests about what they are going to have seen, and lets the best liars go anywhere."
          room: Scene of the crime
        - when: The alarm
          text: Bells ring, with nothing yet to ring about. The guards rush out, so that a real alarm later will pass unheard.
          room: Claims hall
        - when: The hired gang
          text: "{Surname} lets out the three burglars, and issues masks, dynamite and a map."
          room: Remand cell
      last_when: The theft
      endgames:
        - text: The tame burglars take {claim} to a hiding place that even {surname} will not be told. The books balance.
          deadline: There is only one theft to be had, and its own burglars are booked.
          room: Burgled safe room
      insider:
        text: a clerk, sacked this morning for helping you
        wants: To deserve it, and to be paid enough that it was worth it.
        knows: The report says only that the thieves wore the hired gang’s masks.
        voice: Laughs, and then waits for you to make the joke.
        room: Waiting room
      person_lead:
        text: "{Insider} has been dismissed for walking you past the guards at {strongroom}, and has under an hour left to do it."
        clue: a letter of dismissal
        form: letter
        reads: "Dear {insider}, / You will have shown some pirates into {strongroom}. We are going to be very disappointed. / Clear your desk yesterday. / {Aide}"
        room: Claims hall
      building_lead:
        text: From {oddroom} to {vault}, {odd} is already open. Anyone may use it who comes back within the hour with a pickaxe.
        clue: a builder’s bill, paid in advance
        form: receipt
        reads: "TO BRICKING UP {odd} / From {oddroom} to {vault} / Work to start as soon as it has been caused / Pickaxe: see Cause store"
        room: Scene of the crime
      lockdown: You are already in handcuffs. The guards are on their way to put them on.
      getaways:
        - exit: Way out
          text: Be aboard {ship} with {load} now, and then play out how you got through the door.
          snag: You have arrived with a black eye, a goose and no boots.
        - exit: Broken skylight
          text: Haul {load} up through the skylight, and follow your own footprints over the roofs to {ship}.
          snag: Halfway along, the prints become a long skid.
        - exit: Finished tunnel
          text: Take {load} down the tunnel, which comes out right beside {ship}.
          snag: It still has to be dug, and the bailiffs have brought spades.
      caught: "{Chief} finds that you served the sentence years ago. You remember it now, every day of it, and are shown out much older in spirit."
