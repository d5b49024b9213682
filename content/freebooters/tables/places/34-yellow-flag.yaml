format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: Yellow Flag
      about: the quarantine district, where accents, luck and opinions are all catching
      law: Shake hands and you catch the other person’s strongest trait for an hour.
      sights:
        - a ward of people down with the same tune
        - visitors bowing from the ends of long poles
        - a crew in year nine of its forty days
        - letters being smoked like kippers
      hazards:
        - There is an outbreak of candour between you and the next gate.
        - Each door out of a ward leads into a stricter ward.
        - The fumigators hose down anything that looks furtive.
        - Someone has coughed on you, and you are coming down with their politics.
      invade:
        - The people of one prime world are too stubborn to catch anything. A meal with them protects you for a day.
        - A mortal world has had every disease already. Its nurses hold keys to all the wards and are always hiring.
      transport:
        - Paint spots on the figurehead and you will be towed in with an escort.
        - Ride the grape barge. Nobody has ever thought to search the grapes.
      perils:
        - text: Suspicion goes round
          first: A nurse asks what you meant by “Good evening”.
          sign: A porter looks at you oddly, and then so does the next bed.
          third: Patients are checking under each other’s beds, and a doctor has arrested a coat.
          doom: Everyone has it. All papers are checked twice, and the guards have begun tailing each other.
          aftermath: Suspicion is now endemic in {place}. Nobody will take the cure, since why is it being offered?
        - text: Your plan turns out to be catching
          first: Somebody in a dressing gown gives you a knowing wink.
          sign: A stranger is muttering your part of it, word for word.
          third: There is a run on rope and dark clothes at the hospital shop.
          doom: Thirty patients set out to do the same job by the same route, and some have a head start.
          aftermath: Your plan has spread from {place} to three other ports, where it is going round the schools.
        - text: The cordon tightens
          first: An orderly goes by with a bucket of yellow paint and a tape.
          sign: Orderlies are repainting the yellow line, nearer.
          third: The line has reached the doorstep, and they are passing in forty days’ sandwiches.
          doom: The building is sealed with both sides in it. Only someone certified cured may leave.
          aftermath: The cordon in {place} has shrunk to one chair. Nobody will say who is to sit in it.

      site: the Lazaret
      site_about: a hospital hulk, where people are kept until their habits clear up
      tags: [illness]
      form: ship
      shape: hull
      entrances: [Long-pole gangway, Grape hoist, Absconders’ porthole]
      rooms: [Visiting deck, Mild ward, Tune ward, Grape store, Strict ward, Fumigating room, Matron’s cabin, Letter smokery, Isolation cabin]
      key:
        - {room: Visiting deck, kind: deck, size: large, level: 0, zone: public,
           text: "Everyone wears mittens and bows from a pole’s length. A bare hand clears a path like a pistol."}
        - {room: Mild ward, kind: clinic, size: large, level: 0, zone: public,
           text: "Beds of punctuality, luck and a head for heights. The patients love to shake hands."}
        - {room: Tune ward, kind: dormitory, size: medium, level: 0, zone: public, feature: piano,
           text: "All down with the same chorus. A guard who catches it can be heard coming."}
        - {room: Grape store, kind: shop, size: small, level: 0, zone: public, feature: crates,
           text: "Nine years of gifts. Anyone holding a bunch is a visitor, and is told the way."}
        - {room: Strict ward, kind: cell, size: medium, level: -1, zone: staff, feature: cage,
           text: "One case each of candour, sloth and blind obedience. Carry one out, and pass it on."}
        - {room: Fumigating room, kind: plant, size: small, level: 0, zone: staff, feature: tank,
           text: "The hose cures whatever you have caught, and for a minute whatever you were born with."}
        - {room: Matron’s cabin, kind: office, size: small, level: 1, zone: staff,
           text: "Clean bills of health, unsigned. Matron’s own trait is authority, and she naps with a hand out."}
        - {room: Letter smokery, kind: kitchen, size: small, level: -1, zone: staff, feature: fire,
           text: "All orders hang here for an hour before delivery, and come out too brown to check."}
        - {room: Isolation cabin, kind: vault, size: small, level: -1, zone: secure, feature: safe,
           text: "Its keeper has chronic honesty and can’t be bribed. It would yield to a stronger handshake."}
      ways:
        - {way: Long-pole gangway, kind: door, room: Visiting deck,
           text: "Put out your tongue. Anything furtive is hosed."}
        - {way: Grape hoist, kind: hatch, room: Grape store,
           text: "The barge unloads at dusk. Nobody has ever searched the grapes."}
        - {way: Absconders’ porthole, kind: window, hidden: true, room: Letter smokery,
           text: "Knotted bandages reach to the water."}
      odd_way: ventilating sail
      aide_room: Matron’s cabin
      wild_room: Mild ward

      event: Visiting Day
      occasion: Visitors are allowed aboard for one evening. Then {faction} starts another forty days’ quarantine round {claim}. The last took nine years.
      pass: Admit one visitor. Mittens on. If you leave with an opinion that is not yours, tell a nurse.
      timetable:
        - when: Doctor’s round
          text: "{Surname} tours the beds with a train of students. Anyone in a white coat may join, and is asked to diagnose."
          room: Mild ward
        - when: Inoculations
          text: The guards line up to shake hands with a case of alertness. {Surname} goes by the label on the bed.
          room: Strict ward
        - when: Time, please
          text: Visitors are hosed and counted off. {Surname} signs the bills of health in a hurry, without reading.
          room: Matron’s cabin
      last_when: The yellow flag
      endgames:
        - text: Up it goes, and the hulk is towed to the outer roads. Gunboats see that nobody comes within a mile.
          deadline: Be ashore before the yellow flag goes up.
          room: Visiting deck
      insider:
        text: a retired burglar, nine years in bed with a bad case of skill
        wants: To be certified cured, and see a drainpipe again.
        knows: What you catch can be passed on, so one handshake will do for a whole crew.
        voice: Coughs, and hands back your watch.
        room: Mild ward
      person_lead:
        text: One handshake from {insider} is an hour of genius with locks, enough for {strongroom}. The fee is a clean bill of health.
        clue: a chart from the foot of a bed
        form: note
        reads: "PATIENT: {insider} / Complaint: burglary, acute / Highly catching. Two nurses have been found in {strongroom}, unable to say why. / MITTENS"
        room: Grape store
      building_lead:
        text: A canvas tube, {odd} takes air from {oddroom} to {vault}. It has passed over every ward, so you come out with something.
        clue: a doctor’s paper on an outbreak
        form: clipping
        reads: "A CLUSTER OF YODELLING / All cases in {vault} were traced to {oddroom}, by way of {odd}. The author crawled its length with ease, and is recov-er-ee-hee-ing."
        room: Tune ward
      lockdown: An outbreak is declared. Every door now leads to a stricter ward, and the hoses are manned.
      getaways:
        - exit: Long-pole gangway
          text: Paint spots on {load}, take off your mittens, and walk to {ship} with your hands held out.
          snag: One friendly soul shakes, and has terrible indecision.
        - exit: Grape hoist
          text: Go down the hoist with {load}, under the stalks, and ride the barge to {ship}.
          snag: The bargee has the tune, and now you are all singing.
        - exit: Absconders’ porthole
          text: Catch a head for heights, and take {load} down the bandages to {ship}.
          snag: The top bandage still has a patient in it.
      caught: "{Chief} has you shake hands with a lifelong case of law-abidingness, hourly. You fill in your own charge sheets, and ask for more paper."
