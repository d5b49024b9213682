format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "8":
      - text: Horseshoe Plaza
        about: a head office built around one cottage that refused to sell
        shape: court
        entrances: [Glass portico, Cottage garden, Old coal tunnel]
        rooms: [Atrium, Model city, Boardroom, Evictions desk, Map room, Legal floor, Key store, Rent office, Viewing deck, Staff canteen, Corner office]
        vault: Deed room
        bay: Plant depot
        quarters: Signing suite
        guards:
          - {text: "bailiffs between jobs, pricing everything they see", room: [Evictions desk, Plant depot]}
          - {text: "a negotiator in year nine of watching the cottage", room: [Viewing deck, Atrium]}
          - {text: "interns who lose their flats if they lose their posts", room: [Rent office, Staff canteen, Atrium]}
          - {text: "a surveyor who notices anything moved by an inch", room: [Map room, Model city, prize]}
        security:
          - {text: "cameras that nearly all point at the cottage", room: [Viewing deck, Atrium]}
          - {text: "turnstiles that must, by law, admit ramblers", room: Atrium}
          - {text: "locks changed on the first of the month, out of habit", room: prize}
          - {text: "loudspeakers that play drilling at anyone who lingers", room: prize}
        complications:
          - The cottager lights a bonfire, and the smoke alarms take an interest.
          - Tenants storm in with a petition, and the shutters come down.
          - A bailiff sticks a numbered label on your kit and wheels it off.
          - "{Surname} orders all staff to the windows to glare."
          - A rambling club comes through, photographing everything.
          - Test drilling starts next door, and the floor begins to tilt.
        breaks:
          - The cottager has logged every patrol for years and loves to share.
          - A cleaner with an eviction notice decides to have seen nothing.
          - You are standing on a public footpath. The guards cannot touch you.
          - The architect’s drawings are framed on the wall, ducts and all.
          - A rumour that the cottage is for sale empties the whole floor.
          - You find a locksmith’s bag, packed for the next repossession.

        form: building
        key:
          - {room: Atrium, kind: hall, size: huge, level: 0, zone: public, feature: tree,
             text: "Curves round the cottage, behind glass. A footpath crosses the floor, with a stile by the lifts."}
          - {room: Model city, kind: gallery, size: large, level: 0, zone: public, feature: table,
             text: "The town as {surname} wants it. Lift the roof off this building, and every room is there in small."}
          - {room: Boardroom, kind: meeting, size: large, level: 1, zone: public, feature: table,
             text: "Laid for a children’s tea, with a contract under the doily. The blinds can black out the whole floor."}
          - {room: Evictions desk, kind: office, size: medium, level: 0, zone: staff,
             text: "Pads of notices, ready signed. Tape one to a door, and the staff inside will leave out of habit."}
          - {room: Map room, kind: library, size: medium, level: 1, zone: staff,
             text: "The old survey shows the footpath’s true line. It runs through a good many locked doors."}
          - {room: Legal floor, kind: office, size: large, level: 1, zone: staff,
             text: "Twenty lawyers on one case. They must come and minute it whenever the cottager says anything."}
          - {room: Key store, kind: store, size: small, level: -1, zone: staff,
             text: "Nine thousand keys to other people’s homes. Last month’s office keys are here, and half still fit."}
          - {room: Rent office, kind: office, size: medium, level: 0, zone: public,
             text: "A queue, a hatch and no chairs. The tenants in it will gladly make any amount of noise."}
          - {room: Viewing deck, kind: deck, size: medium, level: 1, zone: public, feature: telescope,
             text: "Trained on the cottage door. Swing it round and you can read the keypads across the courtyard."}
          - {room: Staff canteen, kind: dining, size: medium, level: -1, zone: staff,
             text: "The giant cake waits here, hollow, for a bailiff to jump out of. The bailiff is on a break."}
          - {room: Corner office, kind: office, size: large, level: 1, zone: secure,
             text: "The cottage’s smoke blows straight in. The button that starts the bulldozer is under a glass lid."}
          - {room: Deed room, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "Every deed in the district, and one empty frame. The cottage’s apple tree has rooted through a wall."}
          - {room: Plant depot, kind: garage, size: large, level: 0, zone: secure, feature: machine,
             text: "A bulldozer with a ribbon on, and a low-loader. Both engines are kept running tonight."}
          - {room: Signing suite, kind: meeting, size: small, level: -1, zone: secure,
             text: "No clock, no window and a very warm radiator. The door opens when the desk feels a signature."}
        ways:
          - {way: Glass portico, kind: door, room: Atrium,
             text: "Party guests need a card. Ramblers need only boots."}
          - {way: Cottage garden, kind: gate, room: [Staff canteen, Model city, Rent office],
             text: "Through the runner beans to a fire door. The cottager expects a chat."}
          - {way: Old coal tunnel, kind: tunnel, hidden: true, room: [Key store, Staff canteen, Evictions desk],
             text: "From the cottage’s coal hole, under the foundations."}
        odd_way: "cottage’s old flue"
        aide_room: [Legal floor, Boardroom, Atrium]
        wild_room: [Rent office, Viewing deck, Atrium]

        event: "The Cottager’s Hundredth"
        occasion: "Tonight {surname} throws a hundredth birthday party for the cottager. If the cottage is ever left empty, its lease ends."
        pass: "Do come to a party for our dear neighbour. Hard hats will be provided, for fun."
        cut: "Cut to a cliff of glass, one thatched roof, and a bulldozer trying to hide behind some balloons."
        timetable:
          - when: "The serenade"
            text: "{Surname} leads all the staff in song at the cottage gate. The offices are empty for as many verses as it takes."
            room: Atrium
          - when: "The present"
            text: "{Surname} opens {vault}, to find something that will tempt the cottager out. {Aide} is left holding the door."
            room: prize
          - when: "The cake"
            text: "The cottager comes over at last, for cake. {Surname} stalls with a speech, while {chief} takes every bailiff round the back."
            room: [Boardroom, Atrium]
        last_when: "The bulldozer"
        endgames:
          - for: [small]
            text: "The cottage falls. {Surname} seals {prize} in the new wing’s strongroom, and the concrete is poured round it."
            deadline: "At midnight {prize} will be sealed in the new wing’s strongroom."
            room: Atrium
          - for: [large, living, beast]
            text: "The cottage falls. {Surname} clears the building for the works, and {prize} will be first on the low-loader."
            deadline: "At midnight the builders move in, and {prize} will be moved out."
            room: Plant depot
          - for: [delivery, fixed]
            text: "The cottage falls, and turns out to have been holding things up. {Surname} gets out, but rubble blocks {vault} for good."
            deadline: "At midnight the builders move in, and the offices are boarded up."
            room: Atrium
        chief:
          text: "a retired colonel, who has besieged the cottage for nine years"
          wants: "An honourable end. Secretly admires the enemy, and hates the cake trick."
          knows: "The camera meant for {vault} was turned on the cottage years ago."
          voice: "Calls the shed “the eastern salient”."
          room: [Viewing deck, Atrium]
        insider:
          text: "the firm’s locksmith, and the cottager’s secret grandchild"
          wants: "Somebody sitting in the cottage all night, so that it’s never empty."
          knows: "This month’s lock on {vault} has one more key than {surname} paid for."
          voice: "Offers you a cough sweet, just as the cottager does."
          room: [Key store, Staff canteen, Atrium]
        person_lead:
          text: "Keep somebody in the cottage armchair through the party, whatever the bailiffs try. {Insider} pays with a new key to {vault}."
          clue: "a birthday card, not yet posted"
          form: letter
          reads: "Happy 100th, Gran! / DON’T go over for the cake. I know you will. / I can’t sit in for you, they’d see me. Am looking for someone who’d do it for a key to {vault}. / Your {insider}"
          room: [Staff canteen, Rent office, Atrium]
        building_lead:
          text: "By court order the cottage’s flue runs through the building, past {oddroom} and {vault}. The cottager must let the fire die."
          clue: "a court order, framed and used as a dartboard"
          form: letter
          reads: "The Developer shall carry the Neighbour’s chimney through the new building, wide enough for a sweep, with soot doors at {oddroom} and {vault}. / Costs to the Neighbour. Again."
          room: [Legal floor, Map room, Atrium]
        search: "{Chief} sends bailiffs through floor by floor, labelling each person checked. Ramblers must name the last stile."
        lockdown: "The Glass portico is boarded up in ninety seconds. They have had the practice."
        getaways:
          - exit: Glass portico
            for: [small, living, delivery, fixed]
            text: "Put on bobble hats and keep to the footpath with {load}. By law, nobody may obstruct you."
            snag: "The path goes twice round the party first, and has a stile."
          - exit: Cottage garden
            for: [small, living, delivery, fixed]
            text: "Nip through the beans with {load}, in at the cottage’s back door and out at the front."
            snag: "Every camera that the firm owns is pointing there."
          - exit: Old coal tunnel
            for: [small, delivery, fixed]
            text: "Crawl up into the coal hole with {load}, and leave with the sweep in the morning."
            snag: "A well-wisher’s present, a tonne of coal, is about to be delivered."
          - exit: Plant depot
            for: [small, large, living, beast, delivery, fixed]
            text: "Put {load} on the low-loader and take the bulldozer too, which leaves {surname} nothing to knock with."
            snag: "It does four miles an hour, and the bailiffs can walk at five."
          - exit: Atrium
            for: [large, beast]
            text: "Heap {load} with bows, as a present that the cottager has refused. Staff open the big doors for returns."
            snag: "The cottager takes a fancy to it after all."
        troubles:
          - "The cottager takes your arm, and wants to be shown round the whole building."
          - "A bailiff bursts out of the cake early, right beside you."
          - "{Aide} offers you cash to shout “Fire” through the cottage letterbox."
          - "The royal telegram has come, and the postie won’t leave without a signature."
        caught: "The bailiffs label you, list you and put you out on the pavement for the police. The cottager goes out to give {surname} an earful about it, and the bulldozer starts."
