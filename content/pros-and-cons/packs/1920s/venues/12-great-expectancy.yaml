format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    Q:
      - text: Great Expectancy
        about: the old family seat, done over in chromium with the family’s money
        shape: ell
        entrances: [Front steps, Scullery door, Nursery ivy]
        rooms: [Entrance hall, Cocktail room, Library, Dining room, Old nursery, Servants’ hall, Gun room, Orangery, Back stairs, Box room, Squash court]
        vault: Silver pantry
        bay: Motor stable
        quarters: Tower bedroom
        guards:
          - {text: "a butler with orders that one of you is not at home", room: Entrance hall}
          - {text: "a gamekeeper who knows all your old hiding places", room: [Gun room, Motor stable]}
          - {text: "a great-aunt who sits where both staircases show", room: Entrance hall}
        security:
          - {text: "a bell board that shows which room has been entered", room: [Servants’ hall, Entrance hall]}
          - {text: "new locks, fitted to the same rotten frames", room: prize}
          - {text: "the stair that always creaked, and three new ones", room: [Back stairs, prize]}
        complications:
          - The old spaniel knows you, and is beside itself.
          - The house guests start a game of sardines, and pick your spot.
          - The gap you always used was made for a ten-year-old.
          - A guest who writes detective stories has started on your case.
        breaks:
          - Cook says nothing, and leaves out a key and a slice of cake.
          - Your old catapult is still behind the panel.
          - The dressing gong sends everyone upstairs for half an hour.
          - The new electric plant fails, and only you know the way by feel.
        tags: [family conflict]

        form: building
        key:
          - {room: Entrance hall, kind: hall, size: large, level: 0, zone: public, feature: statue,
             text: "The ancestors have been replaced by mirrors. Your heights are still pencilled behind the door."}
          - {room: Cocktail room, kind: bar, size: medium, level: 0, zone: public, feature: piano,
             text: "It was the chapel. The gramophone is loud enough to cover a saw, and nobody lets it stop."}
          - {room: Library, kind: library, size: medium, level: 0, zone: public, feature: fire,
             text: "The books have been sold, and the spines kept. There is room to lie along the shelves behind."}
          - {room: Dining room, kind: dining, size: large, level: 0, zone: public, feature: table,
             text: "The bell push under the carpet still fetches the butler, from wherever he is, at a fixed pace."}
          - {room: Old nursery, kind: bedroom, size: medium, level: 1, zone: staff,
             text: "Nothing has been touched. Marbles, a skipping rope and a tin telephone that still reaches somewhere."}
          - {room: Servants’ hall, kind: dining, size: medium, level: -1, zone: staff, feature: bell,
             text: "The bell board is here. The old servants will be looking elsewhere, if asked nicely by name."}
          - {room: Gun room, kind: store, size: small, level: 0, zone: staff,
             text: "Keys hang among the antlers. Grandfather’s mantrap is oiled, and can be carried."}
          - {room: Orangery, kind: greenhouse, size: medium, level: 0, zone: public, feature: tree,
             text: "Couples come here to propose, so a cough is always given before anyone enters."}
          - {room: Back stairs, kind: passage, size: small, level: 0, zone: staff,
             text: "A tea tray will do the whole flight in three seconds. You hold the record."}
          - {room: Box room, kind: store, size: small, level: 2, zone: staff, feature: crates,
             text: "The dressing-up trunk, and the family portraits, face to the wall. One could pass for a ghost."}
          - {room: Squash court, kind: gym, size: medium, level: 0, zone: public,
             text: "Built on the rose garden. The door is flush, and cannot be found from inside with the light off."}
          - {room: Silver pantry, kind: vault, size: small, level: -1, zone: secure, feature: safe,
             text: "A footman sleeps across the door, as one always has. The baize shows the shapes of what was sold."}
          - {room: Motor stable, kind: garage, size: large, level: 0, zone: secure, feature: car,
             text: "Three roadsters in the stalls, and your old pony, who can still unbolt any door for sugar."}
          - {room: Tower bedroom, kind: bedroom, size: medium, level: 2, zone: secure,
             text: "Where you were sent without supper. The basket and string that Cook used are still on the sill."}
        ways:
          - {way: Front steps, kind: door, room: Entrance hall,
             text: "The butler has known one of you from the cradle, and will regret it."}
          - {way: Scullery door, kind: door, room: [Servants’ hall, Gun room, Back stairs],
             text: "On the latch until the kitchen maid is back from the pictures."}
          - {way: Nursery ivy, kind: window, room: [Old nursery, Box room, Back stairs],
             text: "It bore you at ten. It has grown since, but so have you."}
        odd_way: priest’s stair
        aide_room: [Library, Gun room, Dining room, Entrance hall]
        wild_room: [Cocktail room, Orangery, Entrance hall]

        event: The Breaking of the Entail
        occasion: Tonight {surname} has the whole family to a costume ball, to sign away their rights. The theme is Ancestors, and the solicitor is staying over.
        pass: Come as a forebear. Carriages at one. Bring a pen, and no grievances.
        cut: Cut to the Front steps, where three people dressed as the same bishop are not speaking.
        timetable:
          - when: Cousins arrive
            text: "{Surname} kisses forty relations. Nobody knows the colonial branch by sight, and it has not turned up."
            room: Entrance hall
          - when: Murder in the dark
            text: "{Surname} puts out every light for a game. For a quarter of an hour, creeping and screams are expected."
            room: [Cocktail room, Library, Entrance hall]
          - when: The keepsakes
            text: "Each relation who has signed may choose one spoon. {Surname} has hidden them in {vault}, and is mobbed on unlocking it."
            room: prize
        last_when: The last signature
        endgames:
          - for: small
            text: The last aunt signs. {Surname} throws {prize} in the roadster and leaves for the Riviera.
            deadline: Once all have signed, {surname} takes {prize} to the Riviera.
            room: Entrance hall
          - for: large
            text: The last aunt signs, and {surname} waves in an American’s removal men, who start with {prize}.
            deadline: Once all have signed, {prize} will be shipped to an American.
            room: Motor stable
          - for: [living, beast]
            text: "{Surname} sends {prize} to the Scottish cousins in a horsebox. Nothing has ever come back from there."
            deadline: Once all have signed, {prize} will be sent to the Scottish cousins.
            room: Motor stable
          - for: [delivery, fixed]
            text: The house is {surname}’s outright. The family is turned out, and {vault} is shuttered for the sale.
            deadline: Once all have signed, the house is shut up for good.
            room: prize
        chief:
          text: the old family tutor, kept on to see that nobody touches anything
          wants: An apology for the business with the frog.
          knows: "The key of {vault} is where the jam key was: on top of the clock."
          voice: Says “I am waiting”, and waits.
          room: Entrance hall
        insider:
          text: the boot-room servant, who is the rightful heir and has no idea
          wants: To find out whose crest is on the locket left with the basket.
          knows: Has the night watch on {vault}, and the key on a bootlace.
          voice: Has the family laugh, and apologises for it.
          room: [Servants’ hall, Dining room, Back stairs, Entrance hall]
        person_lead:
          text: Match the locket to the family, and {insider} is the heir. The heir has the night watch on {vault}, and will gladly let in relations.
          clue: a page cut from the family Bible
          form: note
          reads: BORN / To the eldest son and Miss Lark, of the halls (married, alas), a child. / Left at the scullery with a locket. / Call it {insider}, and find it something to carry.
          room: [Library, Box room, Old nursery, Entrance hall]
        building_lead:
          text: A priest’s stair winds from {oddroom} to {vault}. The decorators have put a mirror over the entrance, and it must be unscrewed or smashed.
          clue: a treasure map in crayon, in a hand that you know
          form: plan
          reads: SECRIT. KEEP OUT. / Start in {oddroom}. Press the wooden pear. / 19 steps, mind the bat. / You come out in {vault}!!! / Do NOT tell {surname}, who is a sneak.
          room: [Old nursery, Box room, Orangery, Entrance hall]
        search: "{Chief} lines everyone up by age, inspects their hands, and says that nobody will leave until somebody owns up."
        lockdown: The door at the Front steps is chained, and the gamekeeper lets out the dogs.
        getaways:
          - exit: Front steps
            for: [small, living, delivery, fixed]
            text: Have a blazing family row, and storm out with {load}. Nobody ever follows.
            snag: An aunt takes your side, and storms out with you.
          - exit: Scullery door
            for: [small, living, delivery, fixed]
            text: Leave with {load} and a parcel of sandwiches, as you did when you ran away.
            snag: The gamekeeper is waiting at the same stile as last time.
          - exit: Nursery ivy
            for: [small, delivery, fixed]
            text: Lower {load} in the doll’s pram, and climb down after.
            snag: The ivy comes away in one piece, across a lit window.
          - exit: Motor stable
            for: [small, large, living, beast, delivery, fixed]
            text: Start a midnight treasure hunt, and roar off with {load} among the roadsters.
            snag: The others think that you have solved the clue, and give chase.
          - exit: Entrance hall
            for: [large, beast]
            text: Bring {load} through under a dust sheet, as the last syllable of a charade.
            snag: The family will not let you go until it has guessed.
        troubles:
          - An uncle has come as the same ancestor, and wants it settled outside.
          - "{Chief} tells you, without turning round, to stop that."
          - "{Aide} has the deed and a pen, and asks which cousin you are."
          - A small niece has seen everything, and her price is to come too.
        caught: "{Chief} brings you in by the ear. {Surname} will not have police in the family, so you sign with the rest, and are given a one-way ticket to a rubber plantation."
