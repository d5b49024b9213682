format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    Q:
      - text: Granny’s Own Pickle Works
        about: the family firm with one branch of the family scraped off the label
        shape: block
        entrances: [Factory shop, Onion chute, Vinegar main]
        rooms: [Tasting room, Peeling floor, Brine vats, Bottling line, Spice loft, Label press, Granny’s kitchen, Wages office, Barrel cellar, Boot room, Family boardroom]
        vault: Recipe vault
        bay: Pallet dock
        quarters: Maturing room
        guards:
          - {text: "cousins on the payroll who could not be put elsewhere", room: [Wages office, Pallet dock]}
          - {text: "a foreman who remembers you at knee height", room: [Bottling line, Peeling floor, Tasting room]}
          - {text: "onion peelers, sharp of knife and blind with tears", room: [Peeling floor, Pallet dock]}
          - {text: "an actor employed to be Granny, always in character", room: [Granny’s kitchen, Tasting room]}
        security:
          - {text: "a clocking-in rack that still holds a card for you", room: [Boot room, Tasting room]}
          - {text: "hairnets coloured by rank, from an unlocked box", room: [Peeling floor, Bottling line, Tasting room]}
          - {text: "locks that the vinegar fumes have half eaten", room: prize}
          - {text: "a chief taster who can smell an outsider at ten paces", room: prize}
        complications:
          - A cloud of chilli dust rolls in, and you have to sneeze.
          - A barrel splits and sends gherkins across the whole floor.
          - The line speeds up, and jars start dropping off the end beside you.
          - You reek of vinegar now, and can be followed by nose.
          - A long-serving packer hugs you and calls the others over.
          - A supermarket buyer is touring, and {surname} wants family on show.
        breaks:
          - The old hands think that the wrong side of the family won.
          - The hooter goes, and two hundred identical overalls change shift.
          - An empty barrel is rolling your way, roomy and dry.
          - The onions arrive. Nobody can see a thing.
          - A cousin spots you, and wants only to be in on it.
          - You open a jar that had beaten the guards, and win their respect.
        tags: [family conflict]

        form: building
        key:
          - {room: Tasting room, kind: hall, size: large, level: 0, zone: public,
             text: "Forks, spittoons and Granny’s portrait. A raw onion, bitten, blinds the chief taster’s nose to you."}
          - {room: Peeling floor, kind: workshop, size: large, level: 0, zone: staff,
             text: "Nobody here can see. Say “Only me” and the peelers will tell you all the news."}
          - {room: Brine vats, kind: plant, size: huge, level: -1, zone: staff, feature: tank,
             text: "Planks cross six open vats. The tide marks show that five have been topped up with water."}
          - {room: Bottling line, kind: workshop, size: large, level: 0, zone: public, feature: machine,
             text: "A visitors’ walkway runs over the belt. One jar laid sideways stops the line and fetches the foreman."}
          - {room: Spice loft, kind: store, size: medium, level: 1, zone: staff, feature: crates,
             text: "Sacks stand round an open trapdoor. One of chilli, tipped down it, would clear the floor below."}
          - {room: Label press, kind: workshop, size: small, level: 1, zone: staff, feature: press,
             text: "The old plate, with your side of the family on it, is behind the press. It would still print."}
          - {room: Granny’s kitchen, kind: kitchen, size: small, level: 0, zone: public, feature: fire,
             text: "Moved here brick by brick. The sampler on the wall is the recipe, if you know Granny’s spelling."}
          - {room: Wages office, kind: office, size: small, level: 1, zone: staff,
             text: "Your wages have been drawn every week by a cousin, who will do a lot to keep that quiet."}
          - {room: Barrel cellar, kind: store, size: large, level: -1, zone: staff, feature: crates,
             text: "Barrels roll down a rail to the Pallet dock. A chalk cross means “Do not open”, and there is chalk."}
          - {room: Boot room, kind: closet, size: small, level: 0, zone: staff,
             text: "White coats and the box of hairnets. Gold is for directors, and may not be spoken to first."}
          - {room: Family boardroom, kind: meeting, size: medium, level: 1, zone: public, feature: table,
             text: "The contract lies ready. It needs every living relative’s initials, and yours have been forged."}
          - {room: Recipe vault, kind: vault, size: small, level: -1, zone: secure, feature: safe,
             text: "The famous envelope sits under a spotlight. It holds a shopping list, as {surname} well knows."}
          - {room: Pallet dock, kind: dock, size: large, level: 0, zone: secure, feature: car,
             text: "A forklift, and the parade lorry shaped like a gherkin. Both start with the same bent fork."}
          - {room: Maturing room, kind: store, size: medium, level: -1, zone: secure,
             text: "Dark, cool and opened once a day for turning. The air holes are at ankle height, and take a hand."}
        ways:
          - {way: Factory shop, kind: door, room: Tasting room,
             text: "Tours leave from the till. Family get ten per cent off, even you."}
          - {way: Onion chute, kind: hatch, room: [Peeling floor, Barrel cellar, Brine vats],
             text: "Lorries tip into it hourly. Go just after one, and never just before."}
          - {way: Vinegar main, kind: tunnel, hidden: true, room: [Brine vats, Barrel cellar, Boot room],
             text: "A pipe from the brewery, drained at night. Hold your breath."}
        odd_way: spice hoist
        aide_room: [Family boardroom, Wages office, Tasting room]
        wild_room: [Bottling line, Granny’s kitchen, Tasting room]

        event: The Hundredth Batch
        occasion: "{Surname} sells the firm to a food giant tonight, once its buyers have watched the secret batch being mixed and tasted it."
        pass: Come and taste a century. Hairnets will be worn. The recipe is not for discussion.
        cut: Cut to the Factory shop, where the wind changes and everybody’s eyes begin to run.
        timetable:
          - when: Shift change
            text: Old hands are let in for the centenary, on their old cards. {Surname} tours the buyers, and hugs any relative in sight.
            room: [Bottling line, Tasting room]
          - when: The mixing
            text: "By tradition all staff face the wall for ten minutes, while {surname} slips off to {vault} to consult the recipe, or to panic."
            room: prize
          - when: The tasting
            text: The batch is vile. {Surname} plays for time, and will promise anything to a relative who remembers how it went.
            room: Tasting room
        last_when: The handshake
        endgames:
          - for: small
            text: "{Surname} keeps {prize} out of the sale, and goes into retirement with one large, heavy barrel."
            deadline: Once hands are shaken, {surname} will retire abroad with {prize}.
            room: [Family boardroom, Tasting room]
          - for: large
            text: "{Surname} keeps {prize} out of the deal, and the last pickle lorry leaves for {their} retirement home."
            deadline: Once hands are shaken, {prize} will leave on the last lorry.
            room: Pallet dock
          - for: [living, beast]
            text: The buyers want nothing alive on the premises. {Surname} sends {prize} off with the night’s export order.
            deadline: Once hands are shaken, {prize} will be shipped out with the exports.
            room: Pallet dock
          - for: [delivery, fixed]
            text: "{Surname} hands over the keys. The new owners seal {vault} as a trade secret, with guards who are nobody’s cousins."
            deadline: Once hands are shaken, the new owners seal the works.
            room: prize
        chief:
          text: a hygiene inspector who failed the works and was bought
          wants: To close the place down honestly, on one really good violation.
          knows: The lock on {vault} is more pickle than brass. A sharp knock will do it.
          voice: Runs a finger along things, people included.
          room: [Boot room, Bottling line, Tasting room]
        insider:
          text: the chemist hired to work out the recipe, on attempt 611
          wants: The missing ingredient. One of you used to lick Granny’s spoon.
          knows: Anyone carrying a sample jar is let into {vault}, and smells too strong to be sniffed.
          voice: "Holds out a spoon in mid-sentence: “Closer?”"
          room: [Brine vats, Spice loft, Tasting room]
        person_lead:
          text: "Tell {insider} what Granny really put in, or bluff well. The chemist will rush you to {vault} as assistants, to talk where nobody can hear."
          clue: a page from a laboratory notebook
          form: note
          reads: "No. 609: dill. No. / No. 610: more dill. No. / {Surname} has NO IDEA. / Would give my pass to {vault} for five minutes with any child who sat in that kitchen. / {insider}"
          room: [Spice loft, Granny’s kitchen, Tasting room]
        building_lead:
          text: Granny’s private hoist runs from {oddroom} to {vault}. It is hauled by hand, and a century of pepper lies in the shaft.
          clue: a card in Granny’s handwriting
          form: letter
          reads: To whichever of you has any sense, / I never used the door of {vault} in my life. There is a hoist behind the shelf in {oddroom}. / Take a hanky. / Granny
          room: [Granny’s kitchen, Label press, Tasting room]
        search: "{Chief} declares a foreign body in the works. Everyone files past the chief taster with their hands out."
        lockdown: The Factory shop is shut as a health hazard, with cousins in gold hairnets outside.
        getaways:
          - exit: Onion chute
            for: [small, delivery, fixed]
            text: Scramble up the chute with {load}, and drop into an empty lorry.
            snag: It is like climbing marbles, and you cannot see for tears.
          - exit: Vinegar main
            for: [small, living, delivery, fixed]
            text: Punt {load} along the main in half a barrel, to the brewery.
            snag: The morning’s vinegar is turned on early for the new owners.
          - exit: Factory shop
            for: [small, living, delivery, fixed]
            text: Queue at the till with {load} in a centenary hamper.
            snag: The actor playing Granny wants a hug, and feels the weight.
          - exit: Pallet dock
            for: [small, large, living, beast, delivery, fixed]
            text: Drive off in the giant gherkin, with {load} on the trailer.
            snag: No vehicle in the county is easier to describe.
          - exit: Tasting room
            for: [large, beast]
            text: Pull the bung from the show vat, and go out through the shop with {load}, behind the wave.
            snag: The street is cobbled, steep and now paved with onions.
        troubles:
          - A buyer asks you, as family, to eat a whole jar of tonight’s batch.
          - You clock in from habit. The machine rings for eleven years’ lateness.
          - "{Aide} needs your real initials on the contract, and has seen you."
          - The old hands walk out in your name, and want to carry you shoulder high.
        caught: "{Surname} tells the buyers that you spoiled the batch, and the sale goes through. The family agrees not to prosecute, so long as you peel onions until the damage is paid for."
