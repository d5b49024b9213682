format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: Pennyfall
      about: the district at the bottom of every wishing well
      law: Pick up a coin and you get its wish for five minutes, whatever that turns out to be.
      sights:
        - a sky of small round holes with faces in
        - iron umbrellas, much dented
        - a pound full of unclaimed ponies
        - sorters biting coins and blushing
      hazards:
        - Small change comes down without warning, from a very great height.
        - Buckets drop on ropes and take up whatever they meet.
        - Somebody wished to be noticed, and the coin is stuck to your shoe.
        - The granting office has a backlog, and it is stacked across the street.
      invade:
        - One prime world is perfectly content. Its well has not been used for ages, and nobody watches the bottom.
        - The coins of one mortal world are stone and twelve feet across. When someone there wishes, the streets clear.
      transport:
        - Have the ship lowered down a village well, by a village that owes you a favour.
        - Pay a stranger to wish that you would go away, and to be specific.
      perils:
        - text: A meteor shower passes overhead
          first: One of the holes in the sky has a streak across it, and a voice says “Ooh, quick”.
          sign: The sorters are putting on helmets and cancelling leave.
          third: Coins are denting the umbrellas flat, and there are ponies on the roofs.
          doom: Wishes come down in a solid roar. Nobody can cross open ground without being granted something.
          aftermath: "{Place} is knee deep in small change and true love, and the sorters are years further behind."
        - text: Somebody wishes you would fail
          first: Far overhead, somebody is saying your names and feeling in a pocket.
          sign: A bright new penny is rolling after you, taking the corners.
          third: Your laces break, one after another, and there is a ringing on the cobbles behind you.
          doom: It catches up. Your best tool turns useless until you find the wisher and refund the penny.
          aftermath: The penny is still rolling round {place}, and anyone who resembles you has a terrible week.
        - text: The backlog is granted
          first: A new manager has arrived at the granting office, with ideas.
          sign: A very large rubber stamp is being winched into place.
          third: The stamp’s shadow covers the street, and the ink is dripping.
          doom: Everyone is suddenly tall, rich and able to fly, starting with the people chasing you.
          aftermath: Everyone in {place} has what they wanted at the age of seven. There is a great shortage of hay.

      site: the Granting Office
      site_about: the cellars under the deepest well, where wishes are sorted and put off
      form: underground
      shape: ell
      entrances: [Umbrella porch, Well shaft, Wished-for door]
      rooms: [Drop hall, Enquiry room, Pony pound, Bucket stop, Sorting room, Wording office, Backlog, Stamp room, Sovereign vault]
      key:
        - {room: Drop hall, kind: hall, size: large, level: 0, zone: public, feature: well,
           text: "Coins fall all day. Pick one up, and the player on your left says what was wished."}
        - {room: Enquiry room, kind: lounge, size: medium, level: 0, zone: public,
           text: "Wishers wait for news. A coin dropped down the drain here counts, and jumps the queue."}
        - {room: Pony pound, kind: stable, size: large, level: 0, zone: public,
           text: "Four hundred, unclaimed. They follow anyone who looks as if it might be their birthday."}
        - {room: Bucket stop, kind: dock, size: small, level: 0, zone: public,
           text: "Buckets come down from every world, and go up with whatever is in them."}
        - {room: Sorting room, kind: workshop, size: large, level: -1, zone: staff, feature: table,
           text: "Trays marked Invisible, Taller, Could Fly and Dead. Sorters wear gloves, and the labels slip."}
        - {room: Wording office, kind: office, size: small, level: -1, zone: staff,
           text: "Clerks find the catch in each wish. For a biscuit they will find one in a guard’s orders."}
        - {room: Backlog, kind: library, size: large, level: -1, zone: staff, feature: crates,
           text: "Sixty years of files, stacked to the roof. Pull the right one and a corridor closes."}
        - {room: Stamp room, kind: control, size: small, level: 0, zone: staff, feature: press,
           text: "A coin stamped GRANTED lasts for good. The stamp takes three people to lift."}
        - {room: Sovereign vault, kind: vault, size: small, level: -1, zone: secure, feature: safe,
           text: "The floor is strewn with pennies, each wishing to be somewhere else. Guards cross on stilts."}
      ways:
        - {way: Umbrella porch, kind: door, room: Drop hall,
           text: "Iron umbrellas are lent, and gloves are sewn on."}
        - {way: Well shaft, kind: roof, room: Bucket stop,
           text: "Ninety feet of rope, with a face at the top."}
        - {way: Wished-for door, kind: door, hidden: true, room: Backlog,
           text: "A clerk once longed for a way out. It is there five minutes in each hour."}
      odd_way: coin sorter’s slot
      aide_room: Wording office
      wild_room: Enquiry room

      event: The Top of the Pile
      occasion: Sixty years ago {faction} wished that nobody could ever take {claim}. Tonight that penny reaches the top of the pile.
      pass: Admit one enquirer. Do not pick anything up, or say what you would like.
      timetable:
        - when: The file is called
          text: "{Surname} has to identify the penny among forty others, and gets each wish in turn."
          room: Sorting room
        - when: The wording
          text: Clerks hunt for a catch, with {surname} objecting. Anyone may suggest one, and it goes in.
          room: Wording office
        - when: The ink
          text: Three guards are taken off the doors to lift the stamp. The penny lies on the anvil, much like any other.
          room: Stamp room
      last_when: Granted
      endgames:
        - text: The stamp comes down. From now on, anyone who reaches for {claim} finds that they would rather have a pony.
          deadline: It needs only the stamp.
          room: Stamp room
      insider:
        text: a sorter, who has found a coin thrown in by their own mother
        wants: To get it stamped. It says only “I hope the child is all right.”
        knows: You can tell a coin’s wish by biting it, without setting it off.
        voice: Bites anything handed over, and blushes.
        room: Sorting room
      person_lead:
        text: "{Insider} has put by five pennies that wish to be in {strongroom}, all from one burglar. They are yours for one use of the stamp."
        clue: a tray count that is short
        form: receipt
        reads: "TRAY 12, sorter {insider} / To be thin: 906 / To be missed: 340 / To be inside {strongroom}: 5, now 0 / Also short: one farthing, sentimental"
        room: Enquiry room
      building_lead:
        text: Small change rolls along {odd} from {oddroom} to {vault}. Anybody holding a wish to be thin would go through like a sixpence.
        clue: a mechanic’s report
        form: note
        reads: "Cleared a jam in {odd}, between {oddroom} and {vault}. / It was a clerk. / Had picked up a slimming wish, and it ran out halfway."
        room: Drop hall
      lockdown: The hoppers are opened. Every floor is covered in pennies, and one fall could get you anything.
      getaways:
        - exit: Umbrella porch
          text: Stampede the ponies, and ride out in the middle with {load}, to {ship}.
          snag: All four hundred expect to come aboard.
        - exit: Well shaft
          text: Put {load} in a bucket, tug twice, and be wound up to {ship}.
          snag: It is the wrong well, and a milkmaid has wished for a spouse.
        - exit: Wished-for door
          text: Take {load} through the door with a fistful of Could Fly, and make for {ship}.
          snag: They last five minutes each, and one is from the wrong tray.
      caught: "{Chief} hands each of you a penny from the tray marked “Wish I Had Never Come”, and has it stamped. You are at home, feeling foolish."
