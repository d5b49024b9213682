format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: Last Orders
      about: a world that has been about to end for three hundred years
      law: Nobody here believes in next week, so anything can be had for a promise to pay then.
      sights:
        - a comet so close that pigeons nest on it
        - closing-down signs carved in granite
        - four horsemen’s horses, fat from waiting
        - a shop selling one-page diaries
      hazards:
        - Nothing has been repaired for centuries, least of all this staircase.
        - Strangers seize you for a last embrace and a full confession.
        - A farewell party fills the street, and nobody may pass without making a speech.
        - The sky is falling in small pieces, about the size of roof slates.
      invade:
        - One prime world was made only last month. Its people smell so strongly of future that crowds part in awe.
        - A mortal world ended quietly and found that it could carry on. Its missionaries get a hearing anywhere here.
      transport:
        - Take the evacuation ferry on its return leg. It is always empty.
        - Be the last to leave a harbour tavern, and go out by the door they are bolting.
      perils:
        - text: The dress rehearsal begins
          first: A steward is chalking marks on the street, and asks if you are saved or damned.
          sign: Marshals are handing out numbered trumpets.
          third: The four horses are being coaxed out of their field, and a voice is testing, one, two.
          doom: Seas boil and graves open, for practice. Anyone not lying down is chased by a marshal.
          aftermath: The rehearsal in {place} went so well that some of the dead have refused to go back.
        - text: The end is called off
          first: Someone has noticed that the comet is no bigger than in Grandmother’s day.
          sign: An astronomer is rechecking a sum and has gone very pale.
          third: A shop has taken down its closing sign, and a child has been sent to buy a calendar.
          doom: Three centuries of debts fall due. Everyone wants cash, and remembers how to lock a door.
          aftermath: "{Place} has a future now, and is bitter about it. The first repairs have begun, with the gallows."
        - text: The comet slips a notch
          first: A weathervane on the highest steeple is bent, and was not this morning.
          sign: The pigeons leave, all together.
          third: Chimneys are snapping off, and frost is forming on your hat.
          doom: It comes to rest on the rooftops. The sky is closed to shipping, and everyone has to stoop.
          aftermath: The comet is resting on {place}, propped with beams. People chip bits off for their drinks.

      site: the Ark
      site_about: a lifeboat for a whole world, three centuries on the stocks and used for parties
      tags: [alcohol]
      form: ship
      shape: hull
      entrances: [Two-by-two ramp, Hole from the sky, Sprung plank]
      rooms: [Boarding hall, Farewell saloon, Closing-down shop, Comet deck, Horsemen’s stable, Trumpet cabin, Purser’s cabin, Rotten hold, Time capsule]
      key:
        - {room: Boarding hall, kind: hall, size: large, level: 0, zone: public,
           text: "Two of everything may come aboard. Odd ones must find a partner, of any kind."}
        - {room: Farewell saloon, kind: ballroom, size: large, level: 0, zone: public, feature: piano,
           text: "The last dance, again. Say “I never told you this” to anyone, and they confess something back."}
        - {room: Closing-down shop, kind: shop, size: medium, level: 0, zone: public,
           text: "Uniforms, keys and the shop itself, all to be paid for next week."}
        - {room: Comet deck, kind: deck, size: medium, level: 1, zone: public, feature: telescope,
           text: "The comet is in reach of a ladder. Its pigeons will carry anything small."}
        - {room: Horsemen’s stable, kind: stable, size: medium, level: -1, zone: staff,
           text: "Four fat horses. Anyone riding one is taken for the end of the world, and given way to."}
        - {room: Trumpet cabin, kind: control, size: small, level: 1, zone: staff, feature: bell,
           text: "One blast and everybody lies down with their eyes shut, for a count of a hundred."}
        - {room: Purser’s cabin, kind: office, size: small, level: 0, zone: staff,
           text: "Three centuries of promises to pay, in sacks. Every guard’s name is in there somewhere."}
        - {room: Rotten hold, kind: store, size: large, level: -1, zone: staff, feature: crates,
           text: "Never repaired. A firm kick makes a door in any bulkhead, and sometimes a floor."}
        - {room: Time capsule, kind: vault, size: small, level: -1, zone: secure, feature: safe,
           text: "The only lock that is oiled. Its keeper would sell the key on credit, but lost it at cards."}
      ways:
        - {way: Two-by-two ramp, kind: door, room: Boarding hall,
           text: "The steward embraces each pair, at length, and feels what is in their pockets."}
        - {way: Hole from the sky, kind: roof, room: Comet deck,
           text: "A piece of the firmament came through. Nobody saw the point of mending it."}
        - {way: Sprung plank, kind: hatch, hidden: true, room: Rotten hold,
           text: "Behind the props. The unicorns left by it."}
      odd_way: dove loft flue
      aide_room: Purser’s cabin
      wild_room: Farewell saloon

      event: Positively the Last Party
      occasion: After tonight’s farewell party, {faction} sends {claim} on to next week. Nobody from this world has ever got there.
      pass: Admit two. No re-admission, obviously. Pay next week.
      timetable:
        - when: Last suppers
          text: "{Surname} stands everyone dinner, on credit, and must hear each guest’s last words."
          room: Farewell saloon
        - when: The amnesty
          text: All is forgiven, as it is every night. For ten minutes, the guards only hug anyone they catch.
          room: Boarding hall
        - when: The countdown
          text: Everyone goes up to watch the comet not land. {Surname} slips below, with a calendar.
          room: Time capsule
      last_when: Next week
      endgames:
        - text: "{Surname} tears off seven pages. Where {vault} was, there is a card saying “Back soon”."
          deadline: It goes when the countdown reaches nought.
          room: Purser’s cabin
      insider:
        text: the ship’s carpenter, who secretly believes in the future
        wants: Somebody to make an appointment with, and keep it.
        knows: The ark would float. It has been mended at night, from the keel up, all but the hold.
        voice: Whispers the future tense, like a dirty word.
        room: Rotten hold
      person_lead:
        text: "{Insider} oils the lock of {strongroom}, and has cut a spare key in case of tomorrow. It goes to anyone with plans."
        clue: a diary with a second page
        form: rota
        reads: "TODAY: the end / Overleaf, in {insider}’s hand: / TOMORROW: oil {strongroom}. Try spare key. Plant acorn. / Tell no one"
        room: Closing-down shop
      building_lead:
        text: Built to let out one bird, {odd} runs from {oddroom} to {vault}. Three centuries of rot have made it roomy.
        clue: a repair ticket, three centuries old
        form: note
        reads: "REPORTED: {odd} is coming apart. A grown person could get from {oddroom} to {vault}. / ACTION: hardly worth it now. / Reviewed yearly. Same."
        room: Boarding hall
      lockdown: The guards are told that this really is it. With nothing to lose, they become heroes.
      getaways:
        - exit: Two-by-two ramp
          text: Ride the four horses down the ramp with {load}, through kneeling crowds to {ship}.
          snag: The horses need a rest every fifty yards.
        - exit: Hole from the sky
          text: Haul {load} up on to the comet, and walk across its underside to {ship}.
          snag: The pigeons are nesting, and the sky comes away in your hand.
        - exit: Sprung plank
          text: Slip out with {load}, buy the nearest cart on credit, and drive to {ship}.
          snag: A farewell party fills the street, and wants a speech from each.
      caught: "{Chief} sentences you to be held until the end of the world, and is sorry that it is so short. The cell door falls off in the second month."
