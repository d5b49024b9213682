format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "9":
      - text: the Spirit of Goodwill
        about: a state sailing ship on a friendship tour that no port asked for
        shape: hull
        entrances: [Red carpet, Anchor cable, Gun port]
        rooms: [Quarterdeck, State saloon, Wardroom, Sail loft, Radio shack, Cadets’ berths, Band locker, Galley, Trade exhibit, Powder room, Great cabin]
        vault: Sealed bag store
        bay: Gift hold
        quarters: Brig
        guards:
          - {text: "cadets in the rigging, homesick and sharp-eyed", room: Quarterdeck}
          - {text: "a bosun who pipes aboard anyone who looks important", room: Quarterdeck}
          - {text: "marines whose cutlasses are meant to be ceremonial", room: [State saloon, Powder room, Gift hold]}
          - {text: "a political officer who watches only the crew", room: [Cadets’ berths, Radio shack, Quarterdeck]}
        security:
          - {text: "wax seals on every hatch, checked at each bell", room: prize}
          - {text: "very modern radar hidden in a very old crow’s nest", room: [Radio shack, Quarterdeck]}
          - {text: "planks laid to squeak, except along the nails", room: prize}
          - {text: "a roll call that has been one short for months", room: [Cadets’ berths, Wardroom, Quarterdeck]}
        complications:
          - A twenty-one-gun salute begins, just beside your head.
          - {text: "The ship is expelled from port early, and starts to cast off.", was: "The ship is expelled from port and casts off at once."}
          - A cadet asks you for asylum, loudly.
          - All hands are called aloft, and an officer is looking at you.
          - The boom swings across and takes your kit with it.
          - You are handed a glass. It is your turn to toast, in the language.
        breaks:
          - The band strikes up the anthem, all nineteen verses.
          - A dress uniform is airing on a line, with plenty of medals.
          - Half the watch have jumped ship and the rest are covering for them.
          - A loose rope hangs exactly where you would have wished.
          - The interpreter improves your answer beyond recognition.
          - The cook will do anything for news of the football.
        tags: [deep water, heights]

        form: ship
        key:
          - {room: Quarterdeck, kind: deck, size: large, level: 0, zone: public, feature: wheel,
             text: "An awning, a buffet and the ship’s bell. Ring it and the watch changes, whatever the time."}
          - {room: State saloon, kind: dining, size: large, level: 0, zone: public, feature: table,
             text: "Places are laid for sixty townspeople, and nine came. Pick up any name card and be that person."}
          - {room: Wardroom, kind: lounge, size: medium, level: -1, zone: staff,
             text: "Officers’ swords and caps hang by the door. Cadets salute the cap and never look under it."}
          - {room: Sail loft, kind: workshop, size: medium, level: -1, zone: staff,
             text: "Acres of canvas, with one warm hollow in it. The sailmaker’s kit will sew up anything as cargo."}
          - {room: Radio shack, kind: control, size: tiny, level: 0, zone: staff, feature: screen,
             text: "The radar shows every boat in the harbour. Hang a wet coat on its cable and it shows a storm."}
          - {room: Cadets’ berths, kind: dormitory, size: medium, level: -1, zone: staff,
             text: "Forty hammocks, a third of them stuffed with dummies. The spare uniforms fit small adults."}
          - {room: Band locker, kind: closet, size: small, level: -1, zone: staff,
             text: "The tuba case holds a dinghy, packed by a cadet with plans. The bass drum is hollow and hinged."}
          - {room: Galley, kind: kitchen, size: small, level: -1, zone: staff, feature: fire,
             text: "A plate goes missing at every meal. The cook’s candles are the same red as the wax seals."}
          - {room: Trade exhibit, kind: gallery, size: medium, level: 0, zone: public,
             text: "Pyramids of the national cheese, in red wax. The stand has a wheeled crate marked “Not for customs”."}
          - {room: Powder room, kind: store, size: small, level: -1, zone: staff, feature: crates,
             text: "Blank charges for the salute, and felt slippers for safety. The slippers beat the squeaking planks."}
          - {room: Great cabin, kind: bedroom, size: medium, level: 0, zone: staff,
             text: "{Surname} has turned the captain out. The seal for the hatches is on the desk, holding down a menu."}
          - {room: Sealed bag store, kind: vault, size: small, level: -2, zone: secure, feature: safe,
             text: "Mailbags from thirty ports, below the waterline. A voice pipe gives orders straight to the helm."}
          - {room: Gift hold, kind: dock, size: large, level: -2, zone: secure, feature: crates,
             text: "Presents that other ports gave back, one a full-size bronze horse. A hoist rises through the big hatch."}
          - {room: Brig, kind: cell, size: small, level: -2, zone: secure, feature: cage,
             text: "The bars are freshly painted for the tour. The hinge pins were taken out for it, and are only resting."}
        ways:
          - {way: Red carpet, kind: door, room: Quarterdeck,
             text: "Up the gangway, to be piped aboard. The grander you look, the longer."}
          - {way: Anchor cable, kind: water, room: [Sail loft, Cadets’ berths, Band locker],
             text: "A greasy climb from the harbour, with a rat guard halfway up."}
          - {way: Gun port, kind: window, room: [Powder room, Galley, Wardroom, Cadets’ berths],
             text: "Open for the salute. There is just room beside the cannon."}
        odd_way: shot hoist
        aide_room: [Great cabin, State saloon, Quarterdeck]
        wild_room: [Trade exhibit, State saloon, Quarterdeck]

        event: The Farewell Reception
        occasion: The port has paid for a farewell party, on condition that the ship really leaves. {Surname} sails with it on tonight’s tide.
        pass: The Captain requests your company until the tide. Guests still aboard will be crew.
        cut: Cut to the Red carpet, where the harbour master is already untying one of the ropes.
        timetable:
          - when: Sunset
            text: The cadets line the yards, facing the town, while {surname} greets the guests. Nobody aloft can look down.
            room: Quarterdeck
          - when: Parting gifts
            text: The town’s presents are swung into the Gift hold, unopened. The hatch seals are off until the stowing is done.
            room: Gift hold
          - when: All ashore
            text: "{Chief} counts the guests off and calls the roll. {Surname} goes below to check {vault}, and seals it afresh."
            room: prize
        last_when: The tide
        endgames:
          - for: small
            text: "{Surname} waves from the rail, with {prize} safely aboard. The next port is five months off."
            deadline: On the tide, {prize} will sail for the far side of the world.
            room: Quarterdeck
          - for: large
            text: Cadets chain down {prize} and pile ten tons of cheese on top. {Surname} orders full sail.
            deadline: On the tide, {prize} will go to sea under ten tons of cargo.
            room: Gift hold
          - for: [living, beast]
            text: "{Surname} enters {prize} on the roll, which at last adds up, and the ship stands out to sea."
            deadline: On the tide, {prize} will be signed on for a three-year voyage.
            room: Quarterdeck
          - for: [delivery, fixed]
            text: The gangway comes in. {Surname} has the way to {vault} battened down for an ocean crossing.
            deadline: On the tide the ship sails, with every hatch battened down.
            room: prize
        chief:
          text: the admiral of a one-ship navy, and secretly unable to swim
          wants: To reach the next port with exactly as many people as the roll says.
          knows: The planks outside {vault} are nailed down the left side, and are silent there.
          voice: Bellows, and keeps one hand on something solid.
          room: Quarterdeck
        insider:
          text: the sailor missing from the roll, who only overslept
          wants: To be rescued from the sea in public, and so escape a court martial.
          knows: A warm wire lifts a wax seal whole. The seals on {vault} have been off most nights.
          voice: Whispers, and hides whenever a bell rings.
          room: [Sail loft, Galley, Cadets’ berths, Quarterdeck]
        person_lead:
          text: Promise {insider} a heroic rescue over the side. First, the sailor will take you to {vault} by five months’ worth of hiding places.
          clue: a note in a clean porridge bowl
          form: note
          reads: Cook, / More salt please. I have been sleeping behind {vault}. / If I turned up in the water, would they believe that I had swum after the ship? / {insider}
          room: [Galley, Cadets’ berths, Quarterdeck]
        building_lead:
          text: A hoist for cannonballs links {oddroom} to {vault}. It works by counterweight, so whenever you go one way, iron rumbles the other.
          clue: the gunner’s orders for the farewell salute
          form: rota
          reads: SALUTE, 21 GUNS / Charges by the shot hoist, {oddroom}. / Stop at the chalk mark or it runs on to {vault}. / Cadets are NOT to ride in it.
          room: [Powder room, Wardroom, Quarterdeck]
        search: "{Chief} musters all hands by height. Marines work from bow to stern, prodding the canvas with cutlasses."
        lockdown: The Red carpet is rolled up and the gangway hauled in. Boats may still come close.
        getaways:
          - exit: Anchor cable
            for: [small, delivery, fixed]
            text: Ride the anchor cable down with {load}, to a rowing boat under the bow.
            snag: Thirty cadets have just begun to wind it up.
          - exit: Gun port
            for: [small, living, delivery, fixed]
            text: Lower {load} past the cannon to the pilot’s launch, and follow.
            snag: That gun is next in the salute.
          - exit: Red carpet
            for: [small, living, delivery, fixed]
            text: Go ashore with {load} among the town band, playing something.
            snag: "{Chief} is counting heads, and would like one more aboard."
          - exit: Gift hold
            for: [small, large, living, beast, delivery, fixed]
            text: Label {load} as a gift declined, and ride the cargo hoist to the quay.
            snag: The mayor is on the quay, and refuses to take anything back.
          - exit: Quarterdeck
            for: [large, beast]
            text: Sling {load} from the main yard and swing across to the roof of the fish market.
            snag: It takes twenty cadets hauling, and they haul only to a shanty.
        troubles:
          - The harbour master casts off a rope early. The deck swings from the quay.
          - "{Chief} decides that you are the missing sailor, and is overjoyed."
          - "{Aide} hands you a parting gift to carry: a live goose."
          - A marine follows the trail of crumbs that {insider} left, to you.
        caught: "{Surname} finds that the ship’s law still allows the press gang. {Chief} issues you with hammocks, and you are shown where the cheese is polished."
