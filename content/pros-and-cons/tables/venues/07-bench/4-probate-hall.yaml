format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "7":
      - text: Probate Hall
        about: a stately home whose trustee has kept the heirs waiting thirty years
        shape: ell
        entrances: [Carriage porch, Ice house tunnel, Hole in the roof]
        rooms: [Great hall, Sheeted ballroom, Portrait gallery, Library, Heirs’ parlour, Kitchen, Orangery, Old nursery, Gun room, Bucket attic, Trustee’s wing]
        vault: Muniment room
        bay: Coach house
        quarters: Dower room
        guards:
          - {text: "rival heirs, each making sure the rest take nothing", room: [Heirs’ parlour, Portrait gallery, Great hall]}
          - {text: "a butler who is technically part of the estate", room: Great hall}
          - {text: "an inventory clerk on a third lap of the house", room: [Library, Sheeted ballroom, Muniment room]}
          - {text: "bailiffs who came for a day and now keep hens", room: [Orangery, Coach house]}
        security:
          - {text: "a numbered sticker on every object, checked daily", room: prize}
          - {text: "dust that the court has ordered left undisturbed", room: prize}
          - {text: "servants’ bells, rewired to the floorboards", room: [Portrait gallery, Old nursery, Great hall]}
          - {text: "three padlocks a door, each key with a different cousin", room: [Gun room, Library, Dower room]}
        complications:
          - You have the family nose, and the heirs want to know your claim.
          - A ceiling that nobody was allowed to repair comes down.
          - The dust sheet beside you stands up. It is an aunt.
          - Your elbow dislodges yet another will, in front of witnesses.
          - Lot 914 is missing, and everyone must turn out their pockets.
          - The dinner gong sounds, and absence forfeits all rights.
        breaks:
          - Under a dust sheet, you are one more piece of furniture.
          - A cousin will help with anything that annoys another cousin.
          - Dry rot has eaten everything around the lock.
          - The butler announces you as expected, for private reasons.
          - The inventory lists a secret passage, with its location.
          - A quarrel over a soup tureen draws the entire household.
        tags: [death, family conflict]

        form: building
        key:
          - {room: Great hall, kind: hall, size: huge, level: 0, zone: public, feature: table,
             text: "A round table set for the séance, under a black cloth. A pedal beneath it makes the knocks."}
          - {room: Sheeted ballroom, kind: ballroom, size: large, level: 0, zone: public, feature: piano,
             text: "Sixty shapes under dust sheets. The floor can be crossed without a footprint, from sofa to sofa."}
          - {room: Portrait gallery, kind: gallery, size: large, level: 1, zone: public,
             text: "Ten generations of one nose. Learn a name from a frame and you can claim descent from it."}
          - {room: Library, kind: library, size: medium, level: 0, zone: public,
             text: "Seventeen wills have been found in these books. There is old paper and ink enough for another."}
          - {room: Heirs’ parlour, kind: lounge, size: medium, level: 0, zone: public, feature: fire,
             text: "Each heir has one chair and a labelled milk jug. Their padlock keys hang round their necks as they nap."}
          - {room: Kitchen, kind: kitchen, size: large, level: -1, zone: staff,
             text: "The bell board shows every creaking floor in the house. A sock on a clapper silences that room."}
          - {room: Orangery, kind: greenhouse, size: medium, level: 0, zone: staff, feature: tree,
             text: "The bailiffs’ hens live here. Let out, they set off every bell and spoil all the dust."}
          - {room: Old nursery, kind: bedroom, size: small, level: 1, zone: staff,
             text: "The medium’s changing room: cheesecloth, luminous paint and a fishing rod."}
          - {room: Gun room, kind: store, size: small, level: -1, zone: staff,
             text: "The guns went in fees. The rolls of numbered stickers are kept here, and anything with one belongs."}
          - {room: Bucket attic, kind: store, size: large, level: 1, zone: staff,
             text: "Ninety buckets under ninety drips. Kick one over and a ceiling comes down, in the room of your choice."}
          - {room: Trustee’s wing, kind: bedroom, size: large, level: 1, zone: secure, feature: fire,
             text: "Warm, dry and newly carpeted. The estate accounts show enough left for one more month of {surname}."}
          - {room: Muniment room, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "Deed boxes to the ceiling. The three padlocks are sound, but the hinges are on the outside."}
          - {room: Coach house, kind: garage, size: large, level: 0, zone: secure, feature: car,
             text: "The family hearse and a horsebox, both stickered. The bailiffs keep them running, to deliver eggs."}
          - {room: Dower room, kind: bedroom, size: medium, level: 1, zone: secure,
             text: "Where awkward relatives were kept. A tray goes in at nine, carried by whoever the butler picks."}
        ways:
          - {way: Carriage porch, kind: door, room: Great hall,
             text: "The butler admits anyone in mourning who claims to be related."}
          - {way: Ice house tunnel, kind: tunnel, hidden: true, room: [Kitchen, Gun room, Orangery],
             text: "Starts under a mound by the lake. The heirs hide spoons in it."}
          - {way: Hole in the roof, kind: roof, room: [Bucket attic, Old nursery, Portrait gallery],
             text: "Up the ivy and under the tarpaulin. It is Lot 2,206."}
        odd_way: "priest’s stair"
        aide_room: [Library, Portrait gallery, Great hall]
        wild_room: [Heirs’ parlour, Sheeted ballroom, Great hall]

        event: "The Consultation of the Deceased"
        occasion: "The trust ends tonight unless the late owner says otherwise. {Surname} has hired a medium, and summoned every possible heir."
        pass: "You may be a beneficiary. Attend at eight, in black, with proof of descent and a candle."
        cut: "Cut to a black house in a thunderstorm, and a taxi rank of cousins not speaking to each other."
        timetable:
          - when: "The roll of kin"
            text: "{Surname} seats the heirs by closeness of blood. A new claimant who gets past {chief} is handed a padlock key."
            room: Great hall
          - when: "The relic"
            text: "The medium needs the deceased’s hat, last seen in {vault}. Three cousins undo the padlocks, and {surname} rummages."
            room: prize
          - when: "The séance"
            text: "Lights out, and all hold hands, guards too. Every bump is put down to the spirit, which knocks twice for {surname}."
            room: Great hall
        last_when: "Midnight"
        endgames:
          - for: [small]
            text: "The spirit leaves {prize} to the trustee. {Surname} acts surprised, and has a car waiting."
            deadline: "At midnight {surname} will drive off with {prize}, in lieu of fees."
            room: Great hall
          - for: [large, living, beast]
            text: "The spirit asks that {prize} be sent far away. {Surname} happens to have a carter waiting."
            deadline: "At midnight {prize} will be carted off, in lieu of fees."
            room: Coach house
          - for: [delivery, fixed]
            text: "The spirit asks for thirty years of peace. {Surname} has {vault} bricked up, and bills the estate for the bricks."
            deadline: "At midnight the house is shut up for another thirty years."
            room: prize
        chief:
          text: "a genealogist, paid for each false heir thrown out"
          wants: "To fill the one gap in the family tree: the branch that went to sea."
          knows: "All three padlocks on {vault} take the same key. The cousins don’t know."
          voice: "Studies your ears, and asks who your grandmother was."
          room: Great hall
        insider:
          text: "the odd-jobber, who is the deceased, and perfectly well"
          wants: "To hear one heir say a kind word about the deceased."
          knows: "A panel by the hinges opens {vault}, padlocks and all."
          voice: "Says “my roof”, then coughs and says “the roof”."
          room: [Orangery, Kitchen, Bucket attic, Great hall]
        person_lead:
          text: "Coax a kind memory of the deceased from any heir, in {insider}’s hearing. You are then shown the family’s own way into {vault}."
          clue: "a shopping list, in the same hand as the will"
          form: note
          reads: "Putty, hen food, more buckets / Oil the panel into {vault} / My birthday Tuesday (102) / Thirty years dead and NOT ONE has brought flowers / {insider} (must practise signing this)"
          room: [Kitchen, Library, Great hall]
        building_lead:
          text: "A hidden stair climbs between {oddroom} and {vault}. The medium’s assistant is waiting on it, painted luminous."
          clue: "the medium’s cue sheet"
          form: rota
          reads: "11.00 Moan / 11.10 Two knocks for “Keep the trustee” / 11.20 Ghost walks. In at {oddroom}, by the stair in the wall. NOT all the way, that’s {vault} / Invoice {surname}"
          room: [Old nursery, Sheeted ballroom, Great hall]
        search: "{Chief} follows the footprints in the dust with a lamp, and has everybody’s shoes laid out for matching."
        lockdown: "The heirs lock the Carriage porch with every padlock they own, and sit against it."
        getaways:
          - exit: Carriage porch
            for: [small, living, delivery, fixed]
            text: "Put dust sheets over yourselves and {load}, and glide out through the séance, moaning."
            snag: "The heirs follow, asking where the money is."
          - exit: Ice house tunnel
            for: [small, living, delivery, fixed]
            text: "Slide {load} down the tunnel on the old ice sledge, and out by the lake."
            snag: "Two cousins are down there in the dark, dividing the spoons."
          - exit: Hole in the roof
            for: [small, delivery, fixed]
            text: "Climb out with {load}, and let yourselves down on the tarpaulin’s ropes."
            snag: "The tarpaulin holds a month of rain, right above {surname}."
          - exit: Coach house
            for: [small, large, living, beast, delivery, fixed]
            text: "Drive out at a funeral pace, with {load} on a cart behind the hearse. The bailiffs take off their hats."
            snag: "The inventory clerk runs alongside, asking for the lot number."
          - exit: Great hall
            for: [large, beast]
            text: "The front wall is all dry rot. Point {load} at the big window and keep going."
            snag: "That wall is what the staircase was leaning on."
        troubles:
          - "{Chief} proves that one of you really is an heir. The rest close in."
          - "The medium, in a trance, describes exactly what you are doing."
          - "{Insider} can’t bear it, and starts heckling the ghost."
          - "Someone takes your hand in the dark, and the circle may not be broken."
        caught: "You are found on the premises, so you are part of the estate. {Chief} gives each of you a sticker, and {surname} expects to get round to your case in about thirty years."
