format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    K:
      - text: the Royal Flush
        about: a very grand gaming club in a very grand old sewage works
        shape: block
        entrances: [Iron portico, Outfall, Manhole]
        rooms: [Tiled foyer, Beam engines, Baccarat gallery, Champagne sump, Valve room, Settling lounge, Chimney stair, Perfume plant, Credit desk, Great culvert, Chairman’s box]
        vault: Dry well
        bay: Barge dock
        quarters: Overflow tank
        guards:
          - {text: "doormen in tailcoats and waders", room: Tiled foyer}
          - {text: "an engineer who cares only that the brass is untouched", room: [Beam engines, Valve room, Barge dock]}
          - {text: "a countess on the payroll who loses beautifully", room: [Baccarat gallery, Settling lounge, Tiled foyer]}
          - {text: "a rat catcher who knows every pipe wide enough for you", room: [Great culvert, Chimney stair, Barge dock]}
        security:
          - {text: "sluice gates that seal a floor in a slow half minute", room: prize}
          - {text: "cash tubes that run through the old pipes and often stick", room: [Credit desk, Baccarat gallery, Tiled foyer]}
          - {text: "iron grating underfoot, so anyone below can watch", room: prize}
          - {text: "scented chips that a trained spaniel can follow", room: [Baccarat gallery, Champagne sump, Tiled foyer]}
        complications:
          - The scent machines fail, and the building remembers what it was.
          - It is half-time at the big match, and the whole city flushes.
          - The great flywheel starts to turn, with your strap caught in it.
          - Something small and vital drops through the grating.
          - The water board arrives with a right of entry and a long camera.
          - A member accuses you of bringing bad luck, and wants you searched.
        breaks:
          - A cash canister pops out of a pipe at your feet.
          - The guards will not follow you through that, in those shoes.
          - A gurgle in the pipes covers the noise perfectly.
          - The original engineers cast a plan of the works into this wall.
          - An inspection hatch, painted shut for a century, gives at a push.
          - The members are too well bred to notice anything unpleasant.
        tags: [gambling]

        form: building
        key:
          - {room: Tiled foyer, kind: hall, size: large, level: 0, zone: public, feature: fountain,
             text: "The candidates’ book lies open, with a pen. Two members’ signatures will get anyone a blue rosette."}
          - {room: Beam engines, kind: plant, size: huge, level: 0, zone: public, feature: wheel,
             text: "Four engines, painted like a cathedral. A nodding beam will lift a rider to the floor above."}
          - {room: Baccarat gallery, kind: casino, size: large, level: 1, zone: public, feature: table,
             text: "The floor is iron lace. From underneath you can read the cards, and sell what you read."}
          - {room: Champagne sump, kind: bar, size: medium, level: -1, zone: public, feature: tank,
             text: "Bottles cool in the old channel. One let go here will bob past every guard downstream."}
          - {room: Valve room, kind: plant, size: small, level: -1, zone: staff, feature: wheel,
             text: "Twelve wheels work the sluices. The labels were taken off for polishing, and put back by guess."}
          - {room: Settling lounge, kind: lounge, size: medium, level: 0, zone: public, feature: fire,
             text: "Debts are paid here, in murmurs. A member under a newspaper may not be disturbed, by rule."}
          - {room: Chimney stair, kind: passage, size: small, level: 1, zone: staff,
             text: "Two hundred steps, and a view of every door. The draught carries anything said at the bottom."}
          - {room: Perfume plant, kind: lab, size: medium, level: 0, zone: staff, feature: tank,
             text: "Lavender by the barrel, piped to each room. A splash hides any other scent from the spaniel."}
          - {room: Credit desk, kind: office, size: small, level: 0, zone: staff,
             text: "A cash tube runs to each table. A note sent with {aide}’s stamp is paid at once."}
          - {room: Great culvert, kind: passage, size: large, level: -1, zone: staff,
             text: "Wide enough for a bus, and knee deep. The times of the surges are chalked at the door."}
          - {room: Chairman’s box, kind: office, size: small, level: 1, zone: staff,
             text: "Opera glasses, and a drawer of spare black balls. {Surname}’s wishes go down in a little basket."}
          - {room: Dry well, kind: vault, size: medium, level: -1, zone: secure, feature: well,
             text: "A round brick shaft, lined with deed boxes. The ladder is drawn up, but the bucket is not."}
          - {room: Barge dock, kind: dock, size: large, level: 0, zone: secure, feature: boat,
             text: "The old sludge barge has been gilded. Its river gate opens by itself when the tide is level."}
          - {room: Overflow tank, kind: cell, size: medium, level: 1, zone: secure, feature: tank,
             text: "Carpeted, with a tidemark above the pictures. Three bangs on the pipe fetch the engineer."}
        ways:
          - {way: Iron portico, kind: door, room: Tiled foyer,
             text: "Members are known by sight. Candidates wear rosettes, and are ignored."}
          - {way: Outfall, kind: water, room: [Great culvert, Champagne sump, Valve room],
             text: "An iron flap on the river, clear at low tide. Breathe through the mouth."}
          - {way: Manhole, kind: hatch, room: [Valve room, Perfume plant, Great culvert, Chimney stair],
             text: "In the middle of the street. Nobody questions a striped tent over it."}
        odd_way: storm relief pipe
        aide_room: [Credit desk, Chairman’s box, Tiled foyer]
        wild_room: [Champagne sump, Settling lounge, Tiled foyer]

        event: Candidates’ Night
        occasion: A member has died, and tonight forty candidates compete for the place by losing money gracefully. {Surname} counts the votes.
        pass: The bearer is a Candidate, and is not to be spoken to. White tie. Waders optional.
        cut: Cut to the Iron portico, a line of limousines, and a wall of lavender with something behind it.
        timetable:
          - when: The looking-over
            text: "{Surname} inspects the candidates. It is a tradition to set them absurd errands, so one may be found anywhere."
            room: Tiled foyer
          - when: The losing
            text: Each candidate must lose a fortune and smile. The guards are all watching for a wince, and not the doors.
            room: [Baccarat gallery, Settling lounge, Tiled foyer]
          - when: The ballot
            text: Members are locked in to vote. {Surname} takes the box to {vault}, to correct it in private, and leaves the sluice up.
            room: prize
        last_when: The Flush
        endgames:
          - for: small
            text: The new member pulls the great chain. {Surname} sends {prize} down with the water, in a barrel, to a launch.
            deadline: When the winner pulls the great chain, {prize} will go downriver.
            room: Barge dock
          - for: [large, beast]
            text: The new member pulls the great chain, and {surname} rides the wave out to sea on the barge, with {prize}.
            deadline: When the winner pulls the great chain, a barge will take {prize} to sea.
            room: Barge dock
          - for: living
            text: While all toast the new member, {surname} hands {prize} aboard the barge, for a hulk in the estuary.
            deadline: After the vote {prize} will be shipped to a hulk in the estuary.
            room: Barge dock
          - for: [delivery, fixed]
            text: The new member pulls the great chain. Every passage round {vault} fills to the roof, and stays full until autumn.
            deadline: When the winner pulls the great chain, the passages will flood until autumn.
            room: Tiled foyer
        chief:
          text: the hall porter, who worked here when it was sewage
          wants: To be put up for membership, after forty years of holding coats.
          knows: A rolled umbrella in the cogs will hold the sluice at {vault} a foot open.
          voice: Exquisite vowels, which slip when excited.
          room: Tiled foyer
        insider:
          text: the club secretary, who has sold the one place three times
          wants: Two of the three buyers disgraced before the ballot.
          knows: The ballot box goes into {vault} with two scrutineers, and nobody checks who.
          voice: Agrees warmly, while edging towards a door.
          room: [Credit desk, Settling lounge, Tiled foyer]
        person_lead:
          text: Make two candidates lose their tempers in public, and {insider} will name you scrutineers, to carry the ballot box into {vault}.
          clue: three receipts, all for the same thing
          form: receipt
          reads: "RECEIVED WITH THANKS / For one certain election. Tell nobody. / I appoint those who count the votes in {vault}, so you need not worry. / {Insider} / (Copy 3 of 3)"
          room: [Settling lounge, Champagne sump, Tiled foyer]
        building_lead:
          text: You can walk {odd} from {oddroom} to {vault}, stooping. It is dry unless it rains, and it has begun to spit.
          clue: the engineers’ drawing, framed as decoration
          form: plan
          reads: "MAIN DRAINAGE, SHEET 9 / Showing {odd}, five feet in bore / From {oddroom} to {vault} / Fills in four minutes. Workmen should bring a weathercock or a will."
          room: [Beam engines, Valve room, Tiled foyer]
        search: "{Chief} lets the spaniel sniff whatever you last touched, and follows it at a stately walk."
        lockdown: Sluices close every way out below street level. The members are not to be told.
        getaways:
          - exit: Iron portico
            for: [small, living, delivery, fixed]
            text: Get blackballed. Failed candidates are shown out at once, with {load}, and nobody may look.
            snag: You have been too charming, and {aide} says that you are winning.
          - exit: Outfall
            for: [small, living, delivery, fixed]
            text: Sit in a champagne tub with {load}, and ride the next surge to the river.
            snag: The tide is holding the flap shut, for six more minutes.
          - exit: Manhole
            for: [small, delivery, fixed]
            text: Up the rungs with {load}, and off down the street in overalls.
            snag: "{Wild} has parked on the lid."
          - exit: Barge dock
            for: [small, large, living, beast, delivery, fixed]
            text: Cast off the gilded barge with {load} under the awning.
            snag: It has no engine. Someone must pull the great chain, in front of the members.
          - exit: Tiled foyer
            for: [large, beast]
            text: Lose a chit for {load} to an accomplice. The club carries all winnings to the door.
            snag: Club rules give {surname} the right to one more hand.
        troubles:
          - A member sends you to fetch a live eel, and comes along to time you.
          - A rival candidate is tailing you, hoping to see something vulgar.
          - Two of {insider}’s buyers are comparing receipts, and ask you to read them.
          - "{Surname} asks who proposed you. That member is standing just behind."
        caught: The committee finds that you have been unsporting. You leave by the traditional route, with the whole club pulling the chain, and the river police collect you at the far end.
