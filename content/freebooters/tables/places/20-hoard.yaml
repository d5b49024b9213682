format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: the Hoard
      about: a plane of gold dunes and ruby scree, with a dragon somewhere under it
      law: The dragon feels any theft at once, but has no way of noticing a swap.
      sights:
        - beggars sheltering under a heap of crowns
        - a single potato in a jeweller’s window
        - a privy roofed with enchanted shields
        - a warm wind that comes and goes, like breath
      hazards:
        - The slope is loose coin, and every step starts a small, loud landslide.
        - Magic swords stick out of the path, each shouting that you are the chosen one.
        - One ring in every thousand is cursed, and you are wading through rings.
        - Small change works into your boots, and technically that is stealing.
      invade:
        - On one prime world the money is turnips. A cartload from there will buy every sentry on the plane.
        - A mortal world still pays yearly tribute and has run out of gold. It would happily send you in the chests.
      transport:
        - Gild the ship, leave it somewhere conspicuous and wait for the talons.
        - Follow a dropped coin. Sooner or later they all roll here.
      perils:
        - text: The dragon takes stock
          first: The warm wind stops, and there is the sound of a ledger being opened.
          sign: A voice underground has started counting, and is getting quicker.
          third: The count has reached the next dune, and includes a passing tinker.
          doom: You are counted in with the treasure. From now on, leaving is theft unless you are swapped.
          aftermath: The dragon’s total is out by the size of your crew, and nobody in {place} may move until it is found.
        - text: The interest comes in
          first: Your purse is a little heavier than it was.
          sign: Pennies are dividing in two with a faint clink.
          third: The dunes are rising like dough, and sovereigns squirt between the floorboards.
          doom: Coin wells up through every floor and buries the doors. The upper windows are now the street.
          aftermath: "{Place} is forty feet deeper, and a potato now costs a cathedral."
        - text: A hero turns up
          first: A white horse is tied to a sceptre, with nobody on it.
          sign: Somebody in the distance is blowing a horn and stretching.
          third: A long speech of defiance is under way, and a ridge has opened one eye.
          doom: The dragon rises to answer the challenge, and the land you were on turns out to be a wing.
          aftermath: The dragon has lain down the other way round, and every address in {place} is wrong.

      site: the Fair Exchange
      site_about: a market dug into the gold, in the warm hollow behind the dragon’s ear
      form: underground
      shape: court
      entrances: [Crown arch, Coin slide, Shield privy]
      rooms: [Weighing hall, Swap floor, Sword rack, Potato shrine, Ring sieve, Pebble store, Ear trumpet, Assayer’s office, Loose scale]
      key:
        - {room: Weighing hall, kind: hall, size: large, level: 0, zone: public,
           text: "You are weighed in and out, to the ounce. Leave a brick behind, and you can take its weight away."}
        - {room: Swap floor, kind: shop, size: large, level: 0, zone: public,
           text: "Anything for anything, if both are let go together. A turnip gets a crown, with change."}
        - {room: Sword rack, kind: gallery, size: medium, level: 0, zone: public,
           text: "Each shouts that you are the chosen one. Tell one that a guard is, and it never lets him alone."}
        - {room: Potato shrine, kind: chapel, size: small, level: 0, zone: public, feature: altar,
           text: "The richest thing on the plane, under glass. Every sentry keeps half an eye on it."}
        - {room: Ring sieve, kind: workshop, size: medium, level: -1, zone: staff,
           text: "Cursed ones go in the red bucket, labelled: Frog, Hiccups, Invisible From The Waist Up."}
        - {room: Pebble store, kind: store, size: small, level: -1, zone: staff, feature: crates,
           text: "Makeweights in every size, for official swaps. One is marked “{surname}”."}
        - {room: Ear trumpet, kind: control, size: small, level: -1, zone: staff,
           text: "A brass tube to the dragon. Say “thief” and a name, and the floor under that person gets hot."}
        - {room: Assayer’s office, kind: office, size: small, level: 0, zone: staff,
           text: "Lists what counts as hoard. A thing not yet on it can be taken like anything else."}
        - {room: Loose scale, kind: vault, size: small, level: -1, zone: secure, feature: safe,
           text: "A hollow under one scale. It lifts when the dragon is scratched just above, with a rake."}
      ways:
        - {way: Crown arch, kind: door, room: Weighing hall,
           text: "Boots are emptied on the way out, over a tray."}
        - {way: Coin slide, kind: hatch, room: Ring sieve,
           text: "Fast, deafening, and one way unless the slope is wetted."}
        - {way: Shield privy, kind: tunnel, hidden: true, room: Pebble store,
           text: "Lift the seat. The shaft is lined with emeralds, which nobody wants."}
      odd_way: old wormhole
      aide_room: Assayer’s office
      wild_room: Swap floor

      event: The Dragon’s Birthday
      occasion: Tonight {faction} gives {claim} to the dragon as a birthday present, and stays on as keeper. The dragon never forgets a present.
      pass: Admit one well-wisher, at the weight shown. Leave with the same.
      timetable:
        - when: Presents
          text: Guests file past with parcels. {Surname} shakes each one, and the large ones go below unopened.
          room: Weighing hall
        - when: The scratch
          text: Forty staff go at the dragon’s neck with rakes, as a treat. The ground purrs, and {strongroom} gapes.
          room: Loose scale
        - when: The song
          text: Everyone sings into the trumpet, one verse for each century. The dragon can feel nothing else.
          room: Ear trumpet
      last_when: The candles
      endgames:
        - text: The dragon wakes to blow them out, sees its present, and closes one claw round {vault} for ever.
          deadline: It wakes to blow out the candles.
          room: Swap floor
      insider:
        text: a knight who came to slay the dragon, and was counted in with the armour
        wants: To be swapped for something, and go home.
        knows: The dragon goes by weight alone. It once took a bucket of gravel for a princess.
        voice: Speaks through a rusted visor, in the high style.
        room: Sword rack
      person_lead:
        text: "{Insider} is treasure, and is put away in {strongroom} every night, with any squires. Find fourteen stone of something to swap."
        clue: a line from the inventory
        form: receipt
        reads: "ITEM 9,000,412 / Armour, gilt, containing {insider} / 14 stone / Days: on show. Nights: {strongroom}, with attendants / Complains"
        room: Sword rack
      building_lead:
        text: The dragon dug {odd} as a hatchling, from {oddroom} to {vault}. It is lined with its first pennies, and it knows each one.
        clue: a page from a baby book
        form: note
        reads: "BABY’S FIRST TUNNEL / From {oddroom} right to {vault}! / We call it {odd}. / He has stuck his pocket money all along it, and screams if one is moved."
        room: Potato shrine
      lockdown: Someone says “Thief” down the trumpet. The tail comes round and lies across the exits.
      getaways:
        - exit: Crown arch
          text: Swap some pebbles for {load}, leave your coats to make the weight, and walk to {ship}.
          snag: There is a farthing in somebody’s boot.
        - exit: Coin slide
          text: Winch {load} up the slide, and ride a shield down the dunes to {ship}.
          snag: The landslide arrives with you, and it is all stolen.
        - exit: Shield privy
          text: Climb the shaft with {load}, dropping a turnip for each thing taken, and signal {ship}.
          snag: You are one turnip short.
      caught: "{Chief} has you gilded and entered in the inventory. You get out in the end, by being swapped for some goats."
