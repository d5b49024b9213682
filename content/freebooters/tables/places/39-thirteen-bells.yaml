format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: Thirteen Bells
      about: a district of rival clock towers, each enforcing its own time of day
      law: It is whatever hour the last bell you heard says it is, for you and for your alibi.
      sights:
        - noon and midnight on facing pavements
        - a worker crossing the road to stay on lunch
        - smugglers with a barrow of spare minutes
        - ringers glaring at each other through telescopes
      hazards:
        - The short cut runs through four in the morning, and everyone in it feels dreadful.
        - Take different streets and you reach the same corner hours apart.
        - The office you need is in a parish where it has always just closed.
        - Iron figures march out to strike the hour on whatever is standing there.
      invade:
        - One prime world keeps the same face to its sun and has no hours. Its natives walk through every curfew.
        - A mortal world loses an hour each spring and never asks where. You can come in with the shipment.
      transport:
        - Ring thirteen on the ship’s bell and steer into the extra stroke.
        - Be so late for something that you come round to early. The canal is on the left.
      perils:
        - text: All the towers strike together
          first: Two towers that have never agreed strike a quarter together, and seem embarrassed.
          sign: The ringers have stopped feuding and are nodding a count.
          third: Eleven are in step. The sun and moon are both up, and edging closer.
          doom: It is every hour at once. All the shifts of guards are on duty, and all of them want breakfast.
          aftermath: All of {place} kept one time for a day, and found that it had been late for years.
        - text: Your earlier selves catch up
          first: A barman says that you have only just left.
          sign: You keep glimpsing familiar coats turning into the street.
          third: Someone with your voice is round the corner, asking if anyone has seen some impostors.
          doom: The crew of an hour ago arrives, takes you for impostors and sets about stopping you.
          aftermath: There is a spare set of you in {place}, an hour behind, and getting the blame.
        - text: The mainspring runs down
          first: A tock is late, and people look up.
          sign: The ticks are coming further apart, and a pigeon is hardly moving.
          third: A dropped tray is taking its time, and the locals have their watches out.
          doom: Time stops for all but those who have a watch and keep winding it, which takes one hand.
          aftermath: "{Place} has been wound again, but lost a Thursday, and everyone born on it is asking questions."

      site: Great Tardy
      site_about: a clock tower that keeps its own time, and enforces it with hammers
      tags: [heights]
      form: tower
      shape: block
      entrances: [Parish door, Clock face hatch, Weight shaft]
      rooms: [Pendulum hall, Bell shop, Perpetual lunch room, Dial gallery, Ringing chamber, Jacks’ walk, Spare minute store, Timekeeper’s office, Time lock]
      key:
        - {room: Pendulum hall, kind: hall, size: large, level: 0, zone: public,
           text: "The bob crosses the floor every four seconds, and touches the staff gallery at the top of its swing."}
        - {room: Bell shop, kind: shop, size: small, level: 0, zone: public, feature: bell,
           text: "Ring one o’clock at a guard and it is lunch. Ring four, and it is four in the morning."}
        - {room: Perpetual lunch room, kind: dining, size: medium, level: 1, zone: public,
           text: "A small bell strikes one all day. Some clerks have been here for years."}
        - {room: Dial gallery, kind: gallery, size: medium, level: 2, zone: public,
           text: "The hands pass the windows, and will carry a person round to any floor."}
        - {room: Ringing chamber, kind: control, size: medium, level: 1, zone: staff,
           text: "Eight ropes. Whatever is rung here is the time for the whole tower, except those in earmuffs."}
        - {room: Jacks’ walk, kind: passage, size: medium, level: 2, zone: staff, feature: statue,
           text: "Iron figures march out to strike the hour on whatever is there. They can be pointed elsewhere."}
        - {room: Spare minute store, kind: store, size: small, level: -1, zone: staff, feature: crates,
           text: "Contraband, in twists of paper. Open one and you have a minute that nobody else has."}
        - {room: Timekeeper’s office, kind: office, size: small, level: 0, zone: staff,
           text: "The rota shows no guard at all at thirteen o’clock. The earmuffs hang here."}
        - {room: Time lock, kind: vault, size: small, level: 1, zone: secure, feature: safe,
           text: "Opens at nine in the morning. It is felted against bells, but has a keyhole, and so an ear."}
      ways:
        - {way: Parish door, kind: door, room: Pendulum hall,
           text: "Has always just closed, unless you come straight from an earlier bell."}
        - {way: Clock face hatch, kind: window, room: Dial gallery,
           text: "At the figure six. The minute hand calls once an hour."}
        - {way: Weight shaft, kind: tunnel, hidden: true, room: Spare minute store,
           text: "The weight touches bottom just before winding, and can be ridden up."}
      odd_way: winding shaft
      aide_room: Timekeeper’s office
      wild_room: Perpetual lunch room

      event: The Clocks Go Forward
      occasion: Tonight the clocks go forward, and {faction} has put {claim} in the hour that gets left out.
      pass: Admit one, at the time shown. If it is not that time, cross the road.
      timetable:
        - when: Eleven, or so
          text: "{Surname} has all watches collected, and wears earmuffs from now on. Shouting is needed."
          room: Pendulum hall
        - when: The rival peal
          text: The tower next door strikes six, out of spite. Half the guards go home, and {surname} runs for the ropes.
          room: Ringing chamber
        - when: Winding
          text: It takes the whole staff to raise the weight. {Surname} goes up alone to move the hand.
          room: Dial gallery
      last_when: One, then three
      endgames:
        - text: The bell skips two o’clock. The hour drops out of the world, with {vault} in it.
          deadline: One o’clock will be followed by three.
          room: Ringing chamber
      insider:
        text: a ringer who has heard no bell since a Friday teatime, and keeps it that way
        wants: To get out of the district before it can be Monday.
        knows: The time lock believes any bell, even a spoon on a glass.
        voice: Shouts cheerfully, through two pillows and a scarf.
        room: Perpetual lunch room
      person_lead:
        text: "{Insider} owns a bell small enough for the keyhole of {strongroom}, and will lend it for a soundproof ride to the docks."
        clue: a timesheet
        form: rota
        reads: "{Insider} / Monday to Sunday: Friday, 5 p.m. / Disciplined for ringing nine into {strongroom} with a budgerigar’s bell, to get the wages out early"
        room: Bell shop
      building_lead:
        text: From {oddroom} to {vault}, {odd} is full of cogs. They stop for as long as the clock is striking, so thirteen is best.
        clue: a clockmaker’s diagram
        form: plan
        reads: "Section through {odd} / {Oddroom} at one end, {vault} at the other / Wheels rest during the strike / Time to crawl it: twelve strokes and a bit"
        room: Pendulum hall
      lockdown: The great bell strikes curfew. For all who hear, it is the dead of night and they are trespassing.
      getaways:
        - exit: Parish door
          text: Carry {load} out, ringing yesterday noon, and board {ship} before anything was missed.
          snag: Whoever is at the back hears another tower, and arrives on Tuesday.
        - exit: Clock face hatch
          text: Hang {load} on the minute hand, and step off at a quarter past, on to the mast of {ship}.
          snag: The iron figures come out on the quarter.
        - exit: Weight shaft
          text: Ride the weight down with {load}, and spend a bag of spare minutes reaching {ship}.
          snag: They were smuggled, and some are only forty seconds.
      caught: "{Chief} sentences you to one hour, in a cell where the bell always strikes the start of it."
