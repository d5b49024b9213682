format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: the Far Distance
      about: a plane where things are exactly as small as they look
      law: Whatever looks small enough to pick up can be picked up, if you shut one eye.
      sights:
        - a shepherd pocketing a far-off flock
        - two roads that really do meet at the horizon
        - blue hills for sale by the dozen
        - neighbours conversing at a safe equal size
      hazards:
        - The avenue narrows as it goes, and so must you.
        - Anyone who walks away from the group becomes too small to work a door handle.
        - A sentry on a far tower has a thumb and finger ready.
        - Someone has left a fly very close to a window, and it is the size of a barn.
      invade:
        - One prime world paints without perspective. In its flat robes you stay life-size however far off you are.
        - A mortal world of lens grinders can lend you a telescope. Here that is a siege engine, at either end.
      transport:
        - Have a friend on the quay watch you sail away until you are a dot, and then blink.
        - Board the tiny ship in the background of a bad landscape painting.
      perils:
        - text: The vanishing point draws near
          first: The road seems narrower than when you set out, behind as well as ahead.
          sign: All the fences have started to converge.
          third: The walls lean in, and people on opposite sides of the square are bumping hats.
          doom: "Everything is squeezed into one small spot: you, the guards and the prize, elbow to elbow."
          aftermath: A parish of {place} now fits on a full stop. Its people are very close, and have stopped speaking.
        - text: A sightseer takes a souvenir
          first: A coach party has drawn up on the horizon.
          sign: An enormous stranger on the skyline is squinting this way.
          third: A finger and thumb are closing on either side of the roof.
          doom: The building you are in is picked up and put in a satchel, next to some sandwiches.
          aftermath: There is a gap in the view in {place}, and a mantelpiece somewhere with very angry people on it.
        - text: The haze comes down
          first: The hills have lost their edges, and so has your hat.
          sign: Your hands are turning a soft, remote blue.
          third: People are looking past you, and remarking on how well you set off the trees.
          doom: You fade into the background, and can touch nothing until someone takes a close interest in you.
          aftermath: Most of {place} has been background ever since. It is much admired, and nobody can get served.

      site: Yonder Castle
      site_about: the little castle on the skyline, which is no bigger when you get there
      form: building
      shape: ell
      entrances: [Narrowing avenue, Far window, Gap in the perspective]
      rooms: [Foreground, Long gallery, Viewing terrace, Hill shop, Pinching tower, Packing room, Fly room, Steward’s close office, Nearest room]
      key:
        - {room: Foreground, kind: hall, size: large, level: 0, zone: public,
           text: "Everyone is at their largest here. Guards stand at the front, and keep visitors well back."}
        - {room: Long gallery, kind: gallery, size: large, level: 0, zone: public,
           text: "Send a friend to the far end, shut one eye, and you can put them in your pocket."}
        - {room: Viewing terrace, kind: deck, size: medium, level: 1, zone: public, feature: telescope,
           text: "The whole castle yard is within reach from here. Eyepatches must be left with the attendant."}
        - {room: Hill shop, kind: shop, size: small, level: 0, zone: public,
           text: "Blue hills, a dozen to the box. Set one down and walk up to it, and it is a hill."}
        - {room: Pinching tower, kind: control, size: small, level: 2, zone: staff,
           text: "A sentry with a squint lifts intruders off the road. A little pepper would ruin his aim."}
        - {room: Packing room, kind: store, size: medium, level: 0, zone: staff, feature: crates,
           text: "Cotton wool, string, and a matchbox with the address already on it."}
        - {room: Fly room, kind: stable, size: small, level: 1, zone: staff, feature: cage,
           text: "Flies are kept close to the window, where they are big enough to ride."}
        - {room: Steward’s close office, kind: office, size: small, level: 1, zone: staff,
           text: "So cramped that nothing in it looks small. {Aide} will talk to strangers nowhere else."}
        - {room: Nearest room, kind: vault, size: small, level: 1, zone: secure, feature: safe,
           text: "Reached round a tight corner, so that its iron door can never be seen from far off. A mirror might."}
      ways:
        - {way: Narrowing avenue, kind: gate, room: Foreground,
           text: "You arrive four inches tall, and are let out again to size at the desk."}
        - {way: Far window, kind: window, room: Viewing terrace,
           text: "A friend on the next hill can simply put you in through it."}
        - {way: Gap in the perspective, kind: door, hidden: true, room: Packing room,
           text: "Two walls that fail to meet, where the builder got the angles wrong."}
      odd_way: foreshortened passage
      aide_room: Steward’s close office
      wild_room: Viewing terrace

      event: The Posting
      occasion: Tonight {faction} picks up its castle from a distant hill and posts it to head office, with {claim} inside.
      pass: Admit one, actual size. Keep both eyes open at all times.
      timetable:
        - when: The group portrait
          text: Staff line up in rows on the terrace, {surname} in front. The back row would fit in an egg cup.
          room: Viewing terrace
        - when: Wadding
          text: "{Surname} has the rooms stuffed with cotton wool. Nobody can see a yard, or hear a thing."
          room: Packing room
        - when: The walk
          text: "{Surname} waves off a postman, who sets out for the hill. He can be seen getting smaller, and pocketable."
          room: Foreground
      last_when: Last collection
      endgames:
        - text: The postman shuts one eye. The castle goes into the matchbox, and the matchbox into the sack.
          deadline: The postman makes one collection, at dusk.
          room: Pinching tower
      insider:
        text: a one-eyed shepherd, who cannot help picking things up
        wants: To get back a flock that {chief} confiscated, in a snuffbox.
        knows: From the third milestone, the roof comes off like a lid.
        voice: Backs away to a comfortable distance, and then shouts.
        room: Hill shop
      person_lead:
        text: "{Insider} has found the one spot from which {strongroom} looks tiny, and could lift its door off with a fingernail."
        clue: a receipt for confiscated goods
        form: receipt
        reads: "TAKEN FROM {insider} / Sheep, 200, in snuffbox / Reason: standing on the terrace rail and picking at {strongroom} / Box kept in the Packing room"
        room: Foreground
      building_lead:
        text: Seen end on, {odd} has no length at all. Face it squarely from {oddroom}, and one step puts you in {vault}.
        clue: an architect’s excuse
        form: letter
        reads: "Dear {aide}, / I agree that {odd} was meant to be ninety yards. From the side, it is. Hang a coat over it in {oddroom}, or people will see {vault}."
        room: Long gallery
      lockdown: Sentries on all the far hills shut one eye. Anybody who crosses a window is picked up.
      getaways:
        - exit: Narrowing avenue
          text: Get well ahead, turn, pick up {load} between finger and thumb, and stroll to {ship}.
          snag: Whoever stayed behind is now the size of a crumb.
        - exit: Far window
          text: Stand at the window with {load}, and have someone on {ship} reach over for you.
          snag: The sentry has hold of your other leg.
        - exit: Gap in the perspective
          text: Slip through the gap with {load}, pick {ship} off the horizon and set her down close.
          snag: Your pursuers have fallen behind, to where you look small.
      caught: "{Chief} walks off until you are specks, and puts you in a paperweight. Now and then somebody shakes it, and it snows."
