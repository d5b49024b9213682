format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    "9":
      - text: the Winter Legation
        about: a mansion that counts as foreign soil and has the only legal bar in town
        shape: ell
        entrances: [Carriage porch, Visa queue, Fern house]
        rooms: [Grand staircase, Ballroom, Cipher room, Map room, Passport office, Wine cellar, Kitchens, Fencing hall, Portrait hall, Envoy’s study, Pigeon loft]
        vault: Dispatch safe
        bay: Carriage house
        quarters: Asylum suite
        guards:
          - {text: "hussars in breastplates, audible at forty paces", room: Grand staircase}
          - {text: "footmen who each spy for a different power", room: [Portrait hall, Ballroom, Grand staircase]}
          - {text: "a chamberlain who announces everyone, however furtive", room: Grand staircase}
        security:
          - {text: "a hair gummed across every drawer, mostly by spies", room: prize}
          - {text: "parquet waxed until nobody can run on it", room: [Ballroom, Grand staircase]}
          - {text: "keys issued by rank, so barons can go anywhere", room: prize}
        complications:
          - The anthem begins. All must stand still for nine verses.
          - A colonel takes offence and offers you a choice of sabres.
          - Somebody slips you a secret treaty, and somebody else sees.
          - You are greeted warmly in what is supposed to be your language.
        breaks:
          - The government has fallen again, and nobody knows who is in charge.
          - A spy already behind this curtain politely makes room.
          - You find a sash. Sentries begin saluting.
          - A toast is proposed, and then all the glasses must be smashed.
        tags: [alcohol]

        form: building
        key:
          - {room: Grand staircase, kind: hall, size: large, level: 0, zone: public, feature: statue,
             text: "Everyone is announced, and is whatever they were announced as. The chamberlain reads from your card."}
          - {room: Ballroom, kind: ballroom, size: huge, level: 0, zone: public, feature: piano,
             text: "The bar runs its whole length. In the national dance everyone changes partners, and pockets."}
          - {room: Cipher room, kind: control, size: small, level: 1, zone: staff, feature: machine,
             text: "Cables from home are obeyed at once. The code book is propping the window."}
          - {room: Map room, kind: meeting, size: medium, level: 1, zone: staff, feature: table,
             text: "The frontier is a piece of red wool. Move it, and the attachés are in conference for an hour."}
          - {room: Passport office, kind: office, size: small, level: 0, zone: public,
             text: "Citizenship takes one stamp, and citizens cannot be searched. The clerk keeps the stamp in a bun tin."}
          - {room: Wine cellar, kind: store, size: medium, level: -1, zone: staff, feature: crates,
             text: "Every case is sealed as diplomatic mail. There is spare wax, and a very large empty hamper."}
          - {room: Kitchens, kind: kitchen, size: medium, level: -1, zone: staff,
             text: "The national dish is carried in flaming, with the lights out. It can be ordered at any time."}
          - {room: Fencing hall, kind: gym, size: medium, level: 0, zone: public, feature: ring,
             text: "Masks and white jackets for twenty. A challenge takes an officer off duty until it is settled."}
          - {room: Portrait hall, kind: gallery, size: medium, level: 1, zone: public,
             text: "Each king has eyeholes, and a spy behind. They take turns, and there is a list."}
          - {room: Envoy’s study, kind: office, size: medium, level: 1, zone: staff, feature: fire,
             text: "Medals are kept loose in a bowl. The big one with the bear outranks everybody here."}
          - {room: Pigeon loft, kind: stable, size: small, level: 2, zone: staff, feature: cage,
             text: "Every bird flies to a different spymaster. Let them all go, and each footman runs for a telephone."}
          - {room: Dispatch safe, kind: vault, size: small, level: 1, zone: secure, feature: safe,
             text: "Six hairs are gummed across the door, in six colours. The staff keep spares on the ledge."}
          - {room: Carriage house, kind: garage, size: large, level: 0, zone: secure, feature: car,
             text: "The state motor flies a flag that no policeman may stop. The flag unscrews."}
          - {room: Asylum suite, kind: bedroom, size: medium, level: 2, zone: secure,
             text: "A former premier lived here nine years, and left most of a rope, plaited from sashes."}
        ways:
          - {way: Carriage porch, kind: door, room: Grand staircase,
             text: "A white line marks the frontier. City police stand with their toes on it."}
          - {way: Visa queue, kind: door, room: [Passport office, Fencing hall],
             text: "Has not moved since spring. Places near the front are for sale."}
          - {way: Fern house, kind: window, room: [Ballroom, Fencing hall, Kitchens],
             text: "One pane is hinged, by agreement among the spies. Wait your turn."}
        odd_way: stove flue
        aide_room: [Cipher room, Envoy’s study, Map room, Grand staircase]
        wild_room: [Ballroom, Passport office, Portrait hall, Grand staircase]

        event: The King’s Birthday Ball
        occasion: Tonight {surname} gives a ball for the king’s birthday, and all the thirsty town is coming. A cable is expected, recalling the legation.
        pass: To drink His Majesty’s health, lawfully, on foreign soil. Orders and medals. No flasks to be filled.
        cut: Cut to the Carriage porch, where senators are stepping over a white line and gasping for gin.
        timetable:
          - when: The receiving line
            text: "{Surname} bows to four hundred guests. Titles are not checked, and each gets the key that goes with its rank."
            room: Grand staircase
          - when: The forty toasts
            text: "{Surname} drinks to each province. The hussars must stand at the salute throughout, facing the king’s portrait."
            room: [Ballroom, Grand staircase]
          - when: The cable
            text: "The recall comes. {Surname} turns out {vault} for papers to burn, and footmen run in and out with armfuls."
            room: prize
        last_when: The flag comes down
        endgames:
          - for: small
            text: "{Surname} seals {prize} in the diplomatic bag, and takes it to the boat under the eyes of the police."
            deadline: At midnight {prize} will go abroad in the diplomatic bag.
            room: Grand staircase
          - for: large
            text: "{Surname} has a label tied to {prize}, making it a diplomatic bag, and hussars escort it to the docks."
            deadline: At midnight {prize} will be shipped abroad under seal.
            room: Carriage house
          - for: [living, beast]
            text: "{Surname} appoints {prize} third secretary, with an immediate posting home."
            deadline: At midnight hussars will put {prize} on the boat train.
            room: Carriage house
          - for: [delivery, fixed]
            text: "{Surname} locks {vault} and hands the house to the Swiss, who cannot be got round."
            deadline: At midnight the legation closes, and the Swiss take the keys.
            room: prize
        chief:
          text: the military attaché, an admiral of a country with no coast
          wants: An incident grave enough to put off going home.
          knows: A count’s key opens {vault}, and so does a baron’s, upside down.
          voice: Clicks heels at the end of each sentence.
          room: [Fencing hall, Map room, Grand staircase]
        insider:
          text: the interpreter, who has been improving what everyone says for years
          wants: Papers to stay in this country, before the boat sails.
          knows: The sentries at {vault} speak only the hill dialect, and believe what they are told in it.
          voice: Repeats your remarks, more politely.
          room: [Passport office, Cipher room, Ballroom, Grand staircase]
        person_lead:
          text: Find {insider} papers or a spouse by midnight, and the sentries at {vault} will be told that you are the king’s own inspectors.
          clue: a small advertisement, ringed in violet ink
          form: clipping
          reads: MATRIMONIAL / Linguist, nine tongues, seeks citizen of any age or sex. Must be free tonight. Can get you past anybody. Ask at the Legation for {insider}.
          room: [Passport office, Ballroom, Grand staircase]
        building_lead:
          text: The flue of a great tiled stove runs from {oddroom} to {vault}. The spies keep it swept. It is cold until the papers are burned.
          clue: a rota in six handwritings
          form: rota
          reads: "USE OF THE STOVE FLUE, {oddroom} to {vault} / Mondays: France / Tuesdays: both Russias / Ball nights: free / Kindly leave it as you would wish to find it"
          room: [Portrait hall, Kitchens, Pigeon loft, Grand staircase]
        search: "{Chief} has the anthem played, and sends hussars along the rows to listen for anyone who has no second verse."
        lockdown: The frontier is closed. Hussars cross sabres at the Carriage porch, and want exit visas.
        getaways:
          - exit: Carriage porch
            for: [small, living, delivery, fixed]
            text: Get yourselves declared undesirable, and be marched over the line with {load}.
            snag: The city police are on the other side, smelling everyone’s breath.
          - exit: Visa queue
            for: [small, living, delivery, fixed]
            text: Go back along the queue with {load}, looking refused.
            snag: Sixty people want to know what you did wrong, in detail.
          - exit: Fern house
            for: [small, delivery, fixed]
            text: Pass {load} through the hinged pane, and leave by the shrubbery.
            snag: Each bush has a spy in it, and they start bidding.
          - exit: Carriage house
            for: [small, large, living, beast, delivery, fixed]
            text: Borrow the flag, and proceed through the town with {load} and full immunity.
            snag: The government falls as you go, and the flag is now treason.
          - exit: Grand staircase
            for: [large, beast]
            text: Have {load} announced as a birthday gift for the king, and slid out over the parquet.
            snag: A guard of honour falls in, and means to see it on to the boat.
        troubles:
          - You are announced as the Bulgarian minister. So is the next guest.
          - "{Chief} has been insulted by your tie, and sends a friend."
          - A footman asks who you are spying for, as there is a kitty.
          - "{Aide} calls on you to propose the next province."
        caught: You are tried under the laws of a country that you cannot pronounce, with {chief} as the court. {Surname} commutes the sentence to salt mining, and you sail as luggage.
