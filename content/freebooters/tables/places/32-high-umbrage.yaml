format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: High Umbrage
      about: the duelling quarter, where offence is taken, graded and exported
      law: Nobody with a duel pending may be harmed, delayed or arrested by anyone else.
      sights:
        - a park where it is kept dawn all day
        - glove stalls selling left hands by the dozen
        - seconds touting for work at the kerb
        - two statues that are not speaking
      hazards:
        - The lane is one person wide, and the person coming has never given way.
        - You have looked at somebody’s hat. It would have been worse to ignore it.
        - Every staircase is occupied by fencers, and every chandelier is booked.
        - An old insult is still ricocheting round this courtyard, and it draws blood.
      invade:
        - On one prime world, insults are endearments. A day there and no challenge can get a grip on you.
        - A mortal nation apologises so well that it counts as a martial art. Its masters can clear a street.
      transport:
        - Send a rude enough letter, and a boat will be sent for you at once.
        - Stand back to back on any quay, walk ten paces and turn round.
      perils:
        - text: All your duels fall due
          first: A stranger hands you a card, and a number.
          sign: A line of people holding coats is forming behind you.
          third: A surgeon is laying out instruments, and someone is selling seats.
          doom: Everyone you have slighted arrives together, and they fall to fighting over who goes first.
          aftermath: The duel over who fights you first is still going on in {place}, and has its own stand.
        - text: The quarter stops speaking to you
          first: Someone who was about to bow to you thinks better of it.
          sign: Shopkeepers have begun addressing the air beside your head.
          third: A dog looks straight through you, and your reflection has turned its back.
          doom: You are cut dead. No one will hear you, and even the doors and ferries decline to notice.
          aftermath: Your names are not spoken in {place}. There is a special pause instead, and everyone knows whom it means.
        - text: The old feud reopens
          first: Two old gentlemen have remembered who said what about a horse.
          sign: People are pinning on ribbons, either green or a different green.
          third: Carts are going over at the corners, and you are asked which green you call that.
          doom: Barricades divide every street, and your crew has been claimed by both sides, half each.
          aftermath: "{Place} has a wall down the middle, and a third party has started up, in teal."

      site: the Affront Club
      site_about: a duelling club where it is always dawn, and the stairs are booked for weeks
      tags: [weapons]
      form: building
      shape: court
      entrances: [Narrow door, Swinging window, Cowards’ passage]
      rooms: [Glove hall, Dawn lawn, Grand staircase, Seconds’ bar, Insult cellar, Challenge registry, Chandelier loft, Surgeon’s room, Apology vault]
      key:
        - {room: Glove hall, kind: hall, size: medium, level: 0, zone: public,
           text: "Slap anyone and you have a duel pending. No one else may touch you until it is fought."}
        - {room: Dawn lawn, kind: garden, size: large, level: 0, zone: public, feature: tree,
           text: "Duels are called by number. When yours comes up you fight, or lose your protection."}
        - {room: Grand staircase, kind: gallery, size: large, level: 0, zone: public,
           text: "Fencers go up and down all day. Anyone fighting backwards is let through any door."}
        - {room: Seconds’ bar, kind: bar, size: medium, level: 1, zone: public,
           text: "For a fee, a second will drag out the arrangements, or get a guard’s duel brought forward."}
        - {room: Insult cellar, kind: store, size: medium, level: -1, zone: staff, feature: crates,
           text: "Vintage remarks, corked. Opened, one ricochets round the room and draws blood."}
        - {room: Challenge registry, kind: office, size: small, level: 1, zone: staff,
           text: "The book of who is pending. {Aide} can strike out a duel, if both names are in one handwriting."}
        - {room: Chandelier loft, kind: plant, size: small, level: 1, zone: staff, feature: wheel,
           text: "Six, on long ropes. Between them they reach every room upstairs."}
        - {room: Surgeon’s room, kind: clinic, size: small, level: 0, zone: staff,
           text: "The fallen are carried in, given a brandy, and let out on the staff side."}
        - {room: Apology vault, kind: vault, size: small, level: 1, zone: secure, feature: safe,
           text: "Opens to a sincere apology. No member has managed it, so {surname} brings a child."}
      ways:
        - {way: Narrow door, kind: door, room: Glove hall,
           text: "One person wide. Someone is always coming out, and has never given way."}
        - {way: Swinging window, kind: window, room: Chandelier loft,
           text: "Reglazed hourly. Entering by it is thought perfectly correct."}
        - {way: Cowards’ passage, kind: tunnel, hidden: true, room: Surgeon’s room,
           text: "No member admits that it exists, so none can be seen guarding it."}
      odd_way: snubbing gallery
      aide_room: Challenge registry
      wild_room: Seconds’ bar

      event: The Great Insult
      occasion: Tonight {faction} insults a glacier, with {claim} as the stake. Until it arrives to fight, nobody else may lay a finger on either.
      pass: Admit one, if you call that a coat. Satisfaction is guaranteed.
      timetable:
        - when: Light sneering
          text: Members warm up on the guests. {Surname} challenges anyone interesting, to keep them in sight.
          room: Seconds’ bar
        - when: The decanting
          text: "{Surname} goes down to choose the insult. The guards wait outside, with their fingers in their ears."
          room: Insult cellar
        - when: Clearing the book
          text: All pending duels are called at once. Every guard has one, and so may you.
          room: Dawn lawn
      last_when: The slap
      endgames:
        - text: "{Surname} strikes the glacier’s second with a glove. It accepts, and will be here in six thousand years."
          deadline: The glacier’s answer is expected within hours.
          room: Glove hall
      insider:
        text: a professional second, who has held nine hundred coats and hates a quarrel
        wants: To see one duel end in a handshake.
        knows: Two friends may challenge each other, and need not name a day.
        voice: Puts everything that you say more tactfully.
        room: Seconds’ bar
      person_lead:
        text: "{Insider} is truly sorry about nearly everything, and {strongroom} would open at a word. First, reconcile two members."
        clue: a letter of regret
        form: letter
        reads: "Dear {chief}, / I am so sorry that {strongroom} came open when I trod on your foot. And sorry that it did it again just then, as I wrote this. / {Insider}"
        room: Glove hall
      building_lead:
        text: Members who are not speaking avoid each other by {odd}, from {oddroom} to {vault}. Anyone met in it must be ignored.
        clue: an extract from the club rules
        form: note
        reads: "RULE 19 / A person in {odd} is not there. / This holds from {oddroom} to {vault}, whatever that person is wearing, carrying or sawing through."
        room: Grand staircase
      lockdown: The registry voids all duels made tonight. The guards draw, and form a queue.
      getaways:
        - exit: Narrow door
          text: Challenge each other, and fence backwards through the streets to {ship}, with {load} as the stake.
          snag: The crowd expects blood, and knows a fake lunge.
        - exit: Swinging window
          text: Swing {load} out through the window on a chandelier, and let go above {ship}.
          snag: The chandelier was booked, and its hirer is on it.
        - exit: Cowards’ passage
          text: Leave with {load} by the passage that is not there, and creep down to {ship}.
          snag: It is full of members, each of whom must now silence you.
      caught: "{Chief} has you declared beneath notice, and stood on the lawn to mark the ten paces. The members are poor shots."
