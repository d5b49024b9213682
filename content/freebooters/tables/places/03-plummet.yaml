format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: Plummet
      about: a world that fell off something long ago and has yet to land
      law: You fall as fast as you are serious. A good laugh lifts you three storeys.
      sights:
        - a cathedral overtaking a cowshed
        - soup served with the bowl on top
        - washing lines with everything pointing up
        - a watchtower built downwards, just in case
      hazards:
        - The building you want is falling slightly faster than you are.
        - Anything you let go of drifts up past the window of someone important.
        - A belt of loose furniture is coming through, pianos first.
        - The rushing air carries every word to whoever is directly above you.
      invade:
        - There is a prime world that is all cliff. Step off it at the right ledge and you arrive on any roof you like.
        - Mortals on one windy world wear coats like sails. Dressed as they are, you can steer while the guards just drop.
      transport:
        - Sail off the edge of any flat world and keep your elbows in.
        - Miss the top stair in the dark, all together, while holding the mooring rope.
      perils:
        - text: Somebody sights the ground
          first: A lookout asks a colleague to come and see something, very casually.
          sign: The lookouts have stopped chatting and are cleaning their lenses.
          third: People are shaking hands with their neighbours and feeling for their ripcords.
          doom: It is only a cloud, but every parachute opens and the town is strung out over six miles.
          aftermath: "{Place} is now six miles tall and one house wide, and the post takes a week to climb it."
        - text: The street begins to tumble
          first: A dropped spoon goes past the window sideways.
          sign: The horizon has a tilt to it, and the plates are creeping.
          third: You are walking on the skirting board, and the chandelier points at the door.
          doom: Everything turns end over end once a minute. Ceilings take their turn as floors.
          aftermath: One street of {place} still spins, and its people have had their furniture upholstered on both sides.
        - text: The mountain catches up
          first: There is a speck overhead, with snow on it.
          sign: Pebbles patter on the roofs, followed by a calm goat.
          third: Pine tops are scraping the chimneys, and a climber asks you which way is up.
          doom: A peak ploughs through from above, leaving you on one side of it and your ship on the other.
          aftermath: A mountain now goes first in {place}, and the whole town falls in its shadow, dodging goats.

      site: the Downward Tower
      site_about: a watchtower built point first, where the gravest people in town hold their functions
      tags: [heights, death]
      form: tower
      shape: block
      entrances: [Boarding net, Loft skylight, Lens hatch]
      rooms: [Landing porch, Chapel of descent, Upside-down buttery, Recovery room, Parachute loft, Confiscated jokes, Trim room, Ground watch, Plumb chamber]
      key:
        - {room: Landing porch, kind: hall, size: medium, level: 0, zone: public,
           text: "Mourners are issued with lead boots. Kick them off, and one giggle puts you on the top floor."}
        - {room: Chapel of descent, kind: chapel, size: large, level: 0, zone: public, feature: coffin,
           text: "The late judge is so grave that the coffin is chained up. Loosed, it would go through any floor."}
        - {room: Upside-down buttery, kind: dining, size: medium, level: 1, zone: public,
           text: "Soup is kept under its bowls. Turn one over and it goes up the stairs at face height."}
        - {room: Recovery room, kind: lounge, size: small, level: 1, zone: public,
           text: "Padded on the ceiling, for those who see the funny side. An aunt has been up there since noon."}
        - {room: Parachute loft, kind: store, size: medium, level: 2, zone: staff, feature: crates,
           text: "Forty, packed for the day of landing. Open one indoors and it takes whoever holds it out by the roof."}
        - {room: Confiscated jokes, kind: library, size: small, level: 1, zone: staff,
           text: "Taken from guests at the door, and filed by lift. The one about the bishop is good for six storeys."}
        - {room: Trim room, kind: control, size: small, level: 0, zone: staff, feature: wheel,
           text: "Two clerks keep the tower level with the town, by reading sad or comic verse as required."}
        - {room: Ground watch, kind: office, size: small, level: -1, zone: staff, feature: telescope,
           text: "A glass floor and a telescope. Shout “Land!” down the tube and everyone runs for a parachute."}
        - {room: Plumb chamber, kind: vault, size: small, level: -1, zone: secure, feature: safe,
           text: "It hangs below on a chain. Only someone thinking of real grief can sink as far as its door."}
      ways:
        - {way: Boarding net, kind: door, room: Landing porch,
           text: "Arrive at the tower’s own speed. An usher hands out sad thoughts to stragglers."}
        - {way: Loft skylight, kind: roof, room: Parachute loft,
           text: "Stray furniture lands here, and is taken in without inspection."}
        - {way: Lens hatch, kind: hatch, hidden: true, room: Ground watch,
           text: "Underneath. Reached by falling past in earnest, and then laughing."}
      odd_way: dropped-things chute
      aide_room: Trim room
      wild_room: Upside-down buttery

      event: The Judge’s Funeral
      occasion: Tonight {faction} hosts the saddest funeral in years. The tower will fall so fast that nobody will catch up with {claim} again.
      pass: Admit one mourner. Lead boots will be worn. No flowers, and no puns.
      timetable:
        - when: The viewing
          text: "{Surname} stands by the coffin and may not smile. The tower sinks past the last rooftops."
          room: Chapel of descent
        - when: Ham tea
          text: An anecdote gets out of hand. Thirty mourners hit the ceiling, and the guards go to fetch them down.
          room: Upside-down buttery
        - when: Casting off
          text: "{Surname} sends the verse clerks down to the service. Nobody is steering, and the wind starts to scream."
          room: Trim room
      last_when: The eulogy
      endgames:
        - text: It is unbearably moving. The tower drops away from the town like a dart, with all that is in it.
          deadline: You have until the eulogy.
          room: Chapel of descent
      insider:
        text: a hired mourner, who has always wanted to be a comedian
        wants: One real laugh, from a difficult audience.
        knows: "{Surname} cannot hear the word “trousers” without rising a foot."
        voice: Sobs, and pauses afterwards for the laugh.
        room: Recovery room
      person_lead:
        text: "{Insider} can weep heavily enough to carry two people down to {strongroom}. The fare is to hear the whole act."
        clue: a bill for mourning, with a postscript
        form: receipt
        reads: "{Insider}, MOURNER / Sobbing, per hour: 2s / Sinking to {strongroom}, with passengers: 5s / No charge to anyone who will listen to ten minutes of new material"
        room: Landing porch
      building_lead:
        text: Whatever is let go of in {oddroom} drifts along {odd} to {vault}. A person would have to stay amused all the way.
        clue: a notice about lost hats
        form: note
        reads: "HATS / Those released in {oddroom} go by {odd} to {vault}. / Do not follow them. The last to try stopped laughing halfway, and is still there."
        room: Upside-down buttery
      lockdown: The dirge is played at full strength. Everyone sinks to the floor and must crawl.
      getaways:
        - exit: Boarding net
          text: Step off the net with {load}, tell the best joke you know, and rise to {ship}.
          snag: It has to be one that none of you has heard.
        - exit: Loft skylight
          text: Strap {load} to a parachute, pull the cord and let {ship} come down to you.
          snag: The town sees a parachute, and assumes the worst.
        - exit: Lens hatch
          text: Drop from the hatch with {load}, thinking about tax, to {ship} waiting below.
          snag: Getting away with it is making you cheerful.
      caught: "{Chief} reads you the judge’s collected sentences until you sink from sight. You are fished up days later by a cowshed."
