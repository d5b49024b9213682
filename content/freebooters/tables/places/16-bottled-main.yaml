format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: the Bottled Main
      about: a plane of small oceans, each in its own bottle on an endless shelf
      law: Whatever passes through a bottle’s neck fits, and stays that size until it touches cork.
      sights:
        - a typhoon with a handwritten label
        - an armada with its masts folded for the neck
        - a port built on the slope of the dimple
        - castaways posting messages out of the bottle
      hazards:
        - The horizon is glass, and nearer than it looks.
        - This stretch of sea is painted putty, and your keel is stuck in it.
        - The curve of the wall magnifies you hugely to the bottle next door.
        - The next sea is a vintage one, and its owners have wired down the cork.
      invade:
        - One prime world has no glass, so its sailors never learnt that it is solid. They can take passengers.
        - A mortal world of fanatical recyclers sends back its empties by the million, and nobody rinses them.
      transport:
        - Lower the masts, tie a thread to each and have a steady friend push you in.
        - Launch the ship with a bottle that refuses to break. One of the two has to give.
      perils:
        - text: The collector picks up the bottle
          first: A feather duster passes over the next sea but one.
          sign: A thumbprint the size of an island appears on the sky.
          third: The sky squeaks, and the whole horizon lifts an inch.
          doom: The sea stands on end and an eye fills the west. While it looks, everyone must pose as a model.
          aftermath: The collector has rearranged {place} by colour, and the tropics are now next to the ice.
        - text: The sea begins to fizz
          first: The water prickles, and tastes faintly of biscuit.
          sign: Strings of bubbles are rising, and the cork is creaking.
          third: Whales are being carried up past you, each in its own bubble.
          doom: The cork blows, firing half the harbour into a different bottle with a different climate.
          aftermath: One sea in {place} has gone flat. Its harbour was found three shelves down, and is suing.
        - text: The bottle starts to roll
          first: A marble on the deck sets off by itself.
          sign: The shoreline is creeping up the wall.
          third: The label has come round overhead, and you can read the vintage.
          doom: Sea and sky trade places every few minutes, and the edge of the shelf is now in sight.
          aftermath: A sea in {place} stopped an inch from the edge, against a book. Nobody there dares sneeze.

      site: the Patience
      site_about: a three-master in a bottle, built with tweezers and moored in putty
      tags: [alcohol]
      form: ship
      shape: hull
      entrances: [Neck ladder, Glued gunport, Hole in the putty]
      rooms: [Main deck, Tasting saloon, Bottle gallery, Message office, Cork locker, Glue hold, Magnifying cabin, Painted galley, Captain’s decanter]
      key:
        - {room: Main deck, kind: deck, size: large, level: 0, zone: public,
           text: "Threads run from every mast to the bow. One good pull folds them flat, and the lookouts too."}
        - {room: Tasting saloon, kind: bar, size: medium, level: 0, zone: public,
           text: "Seas by the glass. Spill the one marked Typhoon and you have a typhoon, for a minute."}
        - {room: Bottle gallery, kind: gallery, size: medium, level: 0, zone: public,
           text: "Empties of all sizes. Put a finger in a neck and the rest of you follows, an inch tall."}
        - {room: Message office, kind: office, size: small, level: 0, zone: public,
           text: "Castaways’ post goes out hourly, in bottles, to any cabin or shore. Nobody reads it."}
        - {room: Cork locker, kind: store, size: small, level: -1, zone: staff, feature: crates,
           text: "One touch restores your size, wherever you are. The guards wear a cork on a string."}
        - {room: Glue hold, kind: workshop, size: medium, level: -1, zone: staff, feature: tank,
           text: "The ship is held together with it. A kettle would take off any door, or the stern."}
        - {room: Magnifying cabin, kind: control, size: small, level: 1, zone: staff, feature: telescope,
           text: "Lies against the glass. Whoever stands here is seen a mile high in the next bottle, and obeyed."}
        - {room: Painted galley, kind: kitchen, size: small, level: 0, zone: staff,
           text: "The modeller skimped it. The food is plaster, and two of the crew are pegs with spare uniforms."}
        - {room: Captain’s decanter, kind: vault, size: small, level: -1, zone: secure, feature: safe,
           text: "A room-sized flask with a neck one inch wide. The valuables went in by it, and so could you."}
      ways:
        - {way: Neck ladder, kind: door, room: Main deck,
           text: "Visitors come down the bottle’s neck and are brushed for cork crumbs."}
        - {way: Glued gunport, kind: window, room: Painted galley,
           text: "The gun is a matchstick, and the lid peels back."}
        - {way: Hole in the putty, kind: tunnel, hidden: true, room: Glue hold,
           text: "The modeller’s thumbprint, under the keel, leads to the dimple."}
      odd_way: drinking straw
      aide_room: Magnifying cabin
      wild_room: Tasting saloon

      event: The Laying Down
      occasion: Tonight {faction} corks the bottle that holds {claim}, and lays it down for forty years to improve.
      pass: Admit one to the tasting. Guests must fit. Please do not tap on the sky.
      timetable:
        - when: The tasting
          text: "{Surname} pours eleven seas, and asks guests to name them. A good palate is invited below."
          room: Tasting saloon
        - when: Stowing
          text: "{Surname} posts the valuables into {strongroom} one by one, and does not look closely at the last few."
          room: Captain’s decanter
        - when: Masts down
          text: The threads are pulled. Rigging covers the deck like a net, with most of the guards under it.
          room: Main deck
      last_when: The cork
      endgames:
        - text: It comes down the neck like a thundercloud, and is wired and waxed. The bottle goes to the cellar.
          deadline: The cork follows the last guest out.
          room: Magnifying cabin
      insider:
        text: a castaway, an inch tall, who arrived in a message and was never answered
        wants: To be read at last, and then to be full size.
        knows: Anything corked back to size inside the decanter will burst it.
        voice: Shouts everything, beginning “To whoever finds this”.
        room: Message office
      person_lead:
        text: "{Insider} lives in the pigeonholes, and goes down the neck of {strongroom} on a thread. There is room on the thread."
        clue: a very small letter
        form: letter
        reads: "To whoever finds this, / I am on the second shelf. I have a rope into {strongroom}, and nobody to show it to. / Please reply. It has been six years. / {Insider}"
        room: Bottle gallery
      building_lead:
        text: The modeller blew glue through {odd}, and left it lying from {oddroom} to {vault}. It suits anyone who has been through a neck.
        clue: a page of the kit’s instructions
        form: plan
        reads: "STEP 214 / Pass {odd} through {oddroom} to reach {vault}. / STEP 215 / Remember to remove it. / (These two pages are stuck together.)"
        room: Main deck
      lockdown: A thumb goes over the neck. The guards walk the decks, flicking cork at anything small.
      getaways:
        - exit: Neck ladder
          text: Go up the neck with {load}, and along the shelf to {ship}.
          snag: You come out tiny, and there is a cat on the shelf.
        - exit: Glued gunport
          text: Get into a message bottle with {load}, and be thrown from the gunport towards {ship}.
          snag: It is addressed to whoever finds it.
        - exit: Hole in the putty
          text: Drag {load} under the putty to the dimple, where {ship} is hove to.
          snag: The glass magnifies you to the whole shelf.
      caught: "{Chief} puts you in a miniature, with a teaspoon of sea and a palm tree. You are sold in a gift shop, and opened at a party."
