format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    "7":
      - text: the Village Show
        about: a field full of tents and marrows
        shape: court
        entrances: [Field gate, Hay bale gap, Stile]
        rooms: [Entry tent, Vegetable tent, Cake tent, Show ring, Rabbit tent, Judges’ caravan, Tea urn, Scarecrow row, Announcer’s box]
        vault: Cup hut
        bay: Tractor barn
        quarters: Washing-up tent
        guards:
          - text: stewards in straw hats
            room: Entry tent
          - text: the knitting circle, who miss nothing
            room: [Cake tent, Tea urn, Entry tent]
          - text: a goat on a long rope
            room: prize
          - text: morris dancers, who get in the way on purpose
            room: [Show ring, Scarecrow row, Entry tent]
        security:
          - text: tent ropes everywhere
            room: [Vegetable tent, Rabbit tent, Entry tent]
          - text: a ring of sticky jam jars, buzzing with wasps
            room: prize
          - text: a gate tied with champion knots
            room: prize
          - text: a hand stamp shaped like a turnip
            room: Entry tent
        complications:
          - You sit on somebody’s best sponge.
          - A rabbit has got into your coat.
          - Your dentist wants to know how school is going.
          - You tread in something that a cow left.
          - A giant onion rolls off, and you get the blame.
        breaks:
          - It starts to rain, and everyone runs for one tent.
          - A judge’s white coat is hanging on a pole.
          - The brass band starts, very loudly.
          - A pig gets out, and the stewards give chase.
          - Somebody’s gran hides you under her stall.
        form: compound
        key:
          - {room: Entry tent, kind: hall, size: large, level: 0, zone: public,
             text: "Fill in a form, and you may carry anything anywhere."}
          - {room: Vegetable tent, kind: greenhouse, size: large, level: 0, zone: public,
             text: "The biggest pumpkin is hollow. It seats two."}
          - {room: Cake tent, kind: dining, size: large, level: 0, zone: public,
             text: "Shout “Wasp!” and the whole tent empties."}
          - {room: Show ring, kind: yard, size: huge, level: 0, zone: public,
             text: "The sheepdog will round up whoever you point at."}
          - {room: Rabbit tent, kind: stable, size: medium, level: 0, zone: public, feature: cage,
             text: "All the hutches open with one long stick."}
          - {room: Judges’ caravan, kind: office, size: small, level: 0, zone: staff,
             text: "White coats and spare ribbons hang by the door."}
          - {room: Tea urn, kind: kitchen, size: small, level: 0, zone: staff,
             text: "When it whistles, every grown-up stops to queue."}
          - {room: Scarecrow row, kind: garden, size: medium, level: 0, zone: public,
             text: "Stand still with your arms out. You might win."}
          - {room: Announcer’s box, kind: control, size: tiny, level: 1, zone: staff,
             text: "Nobody can understand the loudspeaker, but they all obey it."}
          - {room: Cup hut, kind: store, size: small, level: 0, zone: secure,
             text: "Silver cups fill the shelves. They show who is behind you."}
          - {room: Tractor barn, kind: garage, size: large, level: 0, zone: secure, feature: machine,
             text: "A hay cart is hitched up, ready for the parade."}
          - {room: Washing-up tent, kind: laundry, size: medium, level: 0, zone: secure,
             text: "Teacups are stacked higher than your head. The walls lift at the bottom."}
        ways:
          - {way: Field gate, kind: gate, room: Entry tent,
             text: "Children get in free if they are carrying a vegetable."}
          - {way: Hay bale gap, kind: tunnel, hidden: true, room: [Scarecrow row, Rabbit tent],
             text: "One bale pulls out like a drawer."}
          - {way: Stile, kind: gate, room: [Tea urn, Scarecrow row, Show ring],
             text: "A bull is said to live beyond it. It is a cow called Susan."}
        odd_way: row of long tables
        aide_room: [Judges’ caravan, Cake tent, Entry tent]
        wild_room: [Scarecrow row, Vegetable tent, Entry tent]
        event: Prize-Giving Evening
        occasion: Tonight the cups are handed out. {Surname} runs the show, and has already written a thank-you speech.
        pass: Admits one, and one vegetable. Do not prod the exhibits.
        cut: Cut to a field of white tents, and a tuba warming up.
        timetable:
          - when: Last entries
            text: "{Surname} peers at everyone’s entries. The stewards are buried in forms."
            room: Entry tent
          - when: The judging
            text: Everyone must wait outside the tents, except {surname} and anyone in a white coat.
            room: [Vegetable tent, Cake tent, Entry tent]
          - when: A quiet moment
            text: "{Surname} slips into {vault} to practise looking surprised."
            room: prize
        last_when: Tents down
        endgames:
          - for: [small]
            text: "{Surname} packs {prize} in with all the cups, and takes the lot home."
            deadline: When the tents come down, {prize} goes home with {surname}.
            room: prize
          - for: [large, beast]
            text: "{Surname} has {prize} carted off with the tents, to {their} own barn."
            deadline: When the tents come down, {prize} will be carted away.
            room: Tractor barn
          - for: [living]
            text: "{Surname} puts {prize} on the Clearing-Up Committee. Nobody ever gets off it."
            deadline: When the tents come down, {prize} must clear the whole field.
            room: prize
          - for: [delivery, fixed]
            text: "{Surname} locks {vault}, and ties a real bull to the door."
            deadline: When the tents come down, all children are sent home.
            room: prize
        chief:
          text: the chief steward, who has a badge and a list
          wants: To get everybody into one tidy queue.
          knows: The goat by {vault} will do anything for a ribbon to eat.
          voice: Barks “Jolly good” when it isn’t.
          room: [Show ring, Entry tent]
        insider:
          text: the tea helper, whose jam always comes last
          wants: Someone to taste the jam, and be honest.
          knows: Takes a tray to {vault} every half hour.
          voice: Calls you “my duck”.
          room: [Tea urn, Cake tent, Entry tent]
        person_lead:
          text: Try {insider}’s turnip jam, and say something kind. You may then take the tea to {vault}.
          clue: a tea rota, with a jam stain
          form: rota
          reads: "TEAS / Judges: six cups / Guard in {vault}: one cup / My feet hurt. Any jam lover may take over. {Insider}"
          room: [Tea urn, Cake tent, Entry tent]
        building_lead:
          text: A row of tables runs from {oddroom} to {vault}. The cloths reach the ground.
          clue: a plan of the stalls
          form: plan
          reads: TABLE PLAN / End to end, from {oddroom} to {vault}. / Long cloths, please. / Last year a dog got all the way along.
          room: [Judges’ caravan, Announcer’s box, Entry tent]
        search: "{Chief} sends the sheepdog to round up all loose children."
        lockdown: A tractor parks across the Field gate.
        getaways:
          - exit: Field gate
            for: [small, living, delivery, fixed]
            text: Dance out with {load}, among the morris dancers.
            snag: Somebody has tied bells to your knees.
          - exit: Hay bale gap
            for: [small, delivery, fixed]
            text: Pull out the bale, and crawl off with {load}.
            snag: The hay makes you sneeze.
          - exit: Stile
            for: [small, living, delivery, fixed]
            text: Climb the stile with {load}.
            snag: Susan the cow wants to lick everybody.
          - exit: Tractor barn
            for: [small, large, living, beast, delivery, fixed]
            text: Ride out with {load} on the hay cart.
            snag: The parade goes past {surname} first.
          - exit: Entry tent
            for: [large, beast]
            text: Pin a “Last Place” card on {load}, and trudge out sadly.
            snag: Kind people keep stopping you to say “Never mind”.
        troubles:
          - "A judge pins a ribbon on you: Best Scarecrow."
          - You are asked to hold a ferret.
          - "{Aide} wants to see your entry form."
          - The tent that you are in starts to come down.
        caught: "{Surname} reads your names over the loudspeaker. You wash nine hundred teacups, and the urn."
