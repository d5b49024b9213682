format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    J:
      - text: the Grateful Voter
        about: a campaign paddle steamer with a brass band and its own ballot press
        shape: hull
        entrances: [Gangplank, Paddle box, Supply skiff]
        rooms: [Speech deck, Bandstand, Press saloon, Smoky room, Ballot press, Galley, Pilot house, Boiler room, Bunting store, Stateroom, Favours office]
        vault: Campaign chest
        bay: Cargo deck
        quarters: Sick bay
        guards:
          - {text: "ward heelers who know every voter, living or dead", room: [Favours office, Speech deck]}
          - {text: "state troopers, hoarse from leading the cheers", room: prize}
          - {text: "reporters who would trade a leg for a story", room: [Press saloon, Speech deck]}
        security:
          - {text: "rosettes for passes, in a new colour at each landing", room: Speech deck}
          - {text: "a searchlight, mostly kept on the candidate", room: [Pilot house, Bandstand, Speech deck]}
          - {text: "tripwires in the bunting, which droops when damp", room: prize}
        complications:
          - You are hauled up to the rail as a typical citizen.
          - Flash powder goes off, and you are in the picture.
          - The boat hits a sandbank, and everything loose goes forward.
          - The opposition draws alongside with a cargo of old eggs.
        breaks:
          - "{Surname} promises to be brief, which gives you an hour."
          - Somebody hands you an envelope and an official post.
          - The band strikes up right outside the door.
          - Free pie is announced, and the boat leans the other way.
        tags: [deep water]

        form: ship
        key:
          - {room: Speech deck, kind: deck, size: large, level: 0, zone: public, feature: stage,
             text: "A man with cards tells the crowd when to cheer. The cards are in a rack, and one says “Three minutes”."}
          - {room: Bandstand, kind: deck, size: medium, level: 1, zone: public,
             text: "The band knows one march, and plays it whenever a hat is raised. The tuba case is roomy."}
          - {room: Press saloon, kind: bar, size: medium, level: 0, zone: public,
             text: "Tomorrow’s reports are handed out ready typed. A real story would empty the room in seconds."}
          - {room: Smoky room, kind: meeting, size: small, level: 1, zone: staff, feature: table,
             text: "Nobody can see across it. Any gruff voice from the far end is taken for a party elder."}
          - {room: Ballot press, kind: workshop, size: medium, level: -1, zone: staff, feature: press,
             text: "Prints them ready marked. It would do passes just as well, and has every colour of ink."}
          - {room: Galley, kind: kitchen, size: medium, level: 0, zone: staff,
             text: "A pie for every voter, with a dollar under the crust. Pie carriers are never stopped."}
          - {room: Pilot house, kind: control, size: small, level: 2, zone: staff, feature: wheel,
             text: "The pilot votes the other way, and knows where all the sandbanks are."}
          - {room: Boiler room, kind: plant, size: medium, level: -1, zone: staff, feature: machine,
             text: "Burns the other side’s ballots. Tie down the whistle and nobody aboard can hear an order."}
          - {room: Bunting store, kind: closet, size: small, level: -1, zone: staff, feature: crates,
             text: "Rosettes in every colour, boxed by landing. There is also a spare baby, of rubber."}
          - {room: Stateroom, kind: bedroom, size: medium, level: 1, zone: staff,
             text: "Six sets of humble clothes, by district, and a wax {surname} that waves from the window."}
          - {room: Favours office, kind: office, size: small, level: 0, zone: staff,
             text: "Appointments are signed in blank. An Inspector of Steamboats may open any door aboard."}
          - {room: Campaign chest, kind: vault, size: small, level: -1, zone: secure, feature: safe,
             text: "A walk-in iron box, with a slot for gifts. The door is opened to anyone too generous for the slot."}
          - {room: Cargo deck, kind: dock, size: large, level: 0, zone: secure, feature: crates,
             text: "A landing stage swings out on a boom. Beside it are forty barrels of actual pork."}
          - {room: Sick bay, kind: clinic, size: small, level: 1, zone: secure,
             text: "A yellow flag keeps the reporters off. Whoever wears the doctor’s mask is given plenty of room."}
        ways:
          - {way: Gangplank, kind: door, room: Speech deck,
             text: "Anyone may board who will shake hands and take a rosette."}
          - {way: Paddle box, kind: hatch, room: [Boiler room, Bunting store, Ballot press],
             text: "Climb the wheel like a ladder, while it is stopped. Listen for the bell."}
          - {way: Supply skiff, kind: water, room: [Galley, Favours office, Cargo deck],
             text: "Rows out hourly with pies and fresh voters."}
        odd_way: speech hoist
        aide_room: [Smoky room, Favours office, Stateroom, Speech deck]
        wild_room: [Press saloon, Bandstand, Speech deck]

        event: The Eve of the Poll
        occasion: Tonight is the eve of the poll, and {surname} is steaming down the river with three landings to go and a boatload of votes.
        pass: Good for one pie, one handshake and one vote at each landing.
        cut: Cut to a torchlit landing, where the same forty supporters are being counted aboard again.
        timetable:
          - when: Cobb’s Landing
            text: "{Surname} was born here, and says so. Hired voters troop aboard, and each is given a name from a headstone."
            room: Speech deck
          - when: New Athens
            text: "{Surname} was born here too, and speaks for an hour. The troopers all go ashore to be the crowd."
            room: [Bandstand, Speech deck]
          - when: Widow’s Bend
            text: "{Surname} opens {vault} to pay the ward heelers, who file through in the dark so as not to be witnesses."
            room: prize
        last_when: The capital
        endgames:
          - for: small
            text: "{Surname} lands among ten thousand torches with {prize}, and goes straight to the state treasury."
            deadline: When the boat reaches the capital, {prize} will go into the state treasury.
            room: Speech deck
          - for: large
            text: "{Surname} declares {prize} state property, and the militia is on the wharf to collect."
            deadline: At the capital, the militia will take charge of {prize}.
            room: Cargo deck
          - for: [living, beast]
            text: Just short of the capital, {surname} has {prize} put off at a prison farm run by a cousin.
            deadline: Before the last landing, {prize} will be put ashore at a prison farm.
            room: Cargo deck
          - for: [delivery, fixed]
            text: The boat is declared a polling place. {Surname} has {vault} sealed by law, with a trooper on each side.
            deadline: At the capital the boat is sealed by law, until the last recount.
            room: prize
        chief:
          text: the sergeant-at-arms, who has thrown hecklers into eleven rivers
          wants: To be Commissioner of Fisheries, as promised three times.
          knows: A gold rosette passes anyone into {vault}. They are for donors.
          voice: Shakes your hand, and does not give it back.
          room: Speech deck
        insider:
          text: the speechwriter, who has started to believe the speeches
          wants: To hear {surname} read out one true sentence.
          knows: The troopers at {vault} must run to the rail at the words “this great river”.
          voice: Says everything in threes, and builds.
          room: [Press saloon, Smoky room, Stateroom, Speech deck]
        person_lead:
          text: Slip {insider}’s honest page into the speech, and the rest will be full of the cue that calls the troopers away from {vault}.
          clue: a draft speech, with stage directions
          form: note
          reads: “…this great river” (ALL troopers to the rail, cheer 2 min) / “I have robbed you for years” (cut by {surname}) / I could put that river in ten times. {Insider}
          room: [Press saloon, Smoky room, Ballot press, Speech deck]
        building_lead:
          text: A hoist from {oddroom} to {vault} lets {surname} dodge voters. It is worked off the paddle shaft, so it moves only when the boat does.
          clue: an opposition handbill, for once accurate
          form: clipping
          reads: Where does {surname} go? / Ask a question in {oddroom}, and the People’s Friend sinks from sight! / We say there is a HOIST, and it goes to {vault}!
          room: [Galley, Bandstand, Press saloon, Speech deck]
        search: "{Chief} calls the roll of voters, and has the ward heelers ask each for a date of death."
        lockdown: The Gangplank comes in, and the boat holds midstream with the searchlight turned inboard.
        getaways:
          - exit: Gangplank
            for: [small, living, delivery, fixed]
            text: Troop ashore with {load} among the hired voters, as if to vote again.
            snag: They are marched in a ring, and straight back aboard.
          - exit: Paddle box
            for: [small, delivery, fixed]
            text: Ride the wheel down with {load}, and swim for the willows.
            snag: The pilot rings for astern, and it brings you up again.
          - exit: Supply skiff
            for: [small, living, delivery, fixed]
            text: Drop into the skiff with {load}, under the empty pie tins.
            snag: The opposition’s boat takes you for the candidate, and opens up with eggs.
          - exit: Cargo deck
            for: [small, large, living, beast, delivery, fixed]
            text: Swing {load} ashore on the boom, as a gift to the district from {surname}.
            snag: The mayor accepts it, and has a speech.
          - exit: Speech deck
            for: [large, beast]
            text: Run the boat on a sandbank, and walk {load} off over the bows on the speaker’s platform.
            snag: The sandbank is an island, and the far channel is chest deep.
        troubles:
          - You are handed a baby to hold for {surname}, and the mother has gone ashore.
          - The name that you were given is a ward heeler’s late mother’s.
          - The rosettes change colour, and {chief} is looking at yours.
          - "{Aide} needs a heckler to be crushed, and gives you the line."
        caught: "{Chief} holds you over the rail while {surname} denounces you as the other side’s hirelings. It is worth nine points. In prison you learn that you voted for {them}, eleven times."
