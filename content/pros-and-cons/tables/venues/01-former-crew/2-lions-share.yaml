format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    A:
      - text: the Lion’s Share
        about: a superyacht that cost exactly what you are owed
        shape: hull
        entrances: [Boarding stairs, Swim platform, Anchor locker]
        rooms: [Sun deck, Main saloon, Trophy lounge, Bridge, Galley, Engine room, Crew mess, Owner’s suite, Plunge pool, Dive store, Helipad]
        vault: Ballast vault
        bay: Tender garage
        quarters: Guest cabin
        guards:
          - {text: "deckhands poached from a rival crew, on half pay", room: Tender garage}
          - {text: "a captain under orders to sail at the first siren", room: [Bridge, Sun deck]}
          - {text: "your replacement, who has been told you were hopeless", room: [Trophy lounge, Main saloon, Sun deck]}
          - {text: "a steward who counts the guests by their shoes", room: Sun deck}
        security:
          - {text: "sonar that takes every large fish for you", room: [Dive store, Bridge, Tender garage]}
          - {text: "a barefoot rule, and decks that read footprints", room: prize}
          - {text: "hatches that seal at a splash of water, or champagne", room: prize}
          - {text: "a panic button within reach of every sunbed", room: [Plunge pool, Sun deck]}
        complications:
          - The engines start. {Surname} has had one of those feelings.
          - A passing wake rolls everything loose out of your pockets.
          - Your old fence is aboard, and waves with both arms.
          - The name on the hull is changing again, and painters are everywhere.
          - A steward holds up your shoes and asks whose they are.
          - Bailiffs come alongside and start listing everyone aboard.
        breaks:
          - The door code is still the crew’s old emergency number.
          - A guest falls in, and the whole watch runs to the rail.
          - "{Surname} keeps an escape bag in every room. Here is one."
          - The unpaid engineer offers you five minutes of darkness.
          - You find a hollow panel just where you would have put one.
          - A jet ski bobs below you with its key in.
        tags: [deep water]

        form: ship
        key:
          - {room: Sun deck, kind: deck, size: huge, level: 0, zone: public,
             text: "Shoes wait in numbered baskets. Deck slippers, for guests with bad feet, leave no readable print."}
          - {room: Main saloon, kind: lounge, size: large, level: 0, zone: public, feature: piano,
             text: "The sofas all face the door. Under each is a life jacket, with a flare in the pocket."}
          - {room: Trophy lounge, kind: gallery, size: medium, level: 0, zone: public,
             text: "One souvenir from each job you did together. The glass cutter is yours, and still sharp."}
          - {room: Bridge, kind: control, size: medium, level: 1, zone: staff, feature: wheel,
             text: "The chart shows countries that extradite in red. One brass key unseals every hatch for a minute."}
          - {room: Galley, kind: kitchen, size: medium, level: -1, zone: staff,
             text: "Six hundred oysters, and a cook opening them alone. Whoever helps is crew from then on."}
          - {room: Engine room, kind: plant, size: large, level: -1, zone: staff, feature: machine,
             text: "Both engines are kept warm for a quick exit. Shut the yellow fuel cock and sailing slips an hour."}
          - {room: Crew mess, kind: dining, size: small, level: -1, zone: staff,
             text: "Polo shirts with the old name lie heaped for the skip. Nobody has counted the new ones."}
          - {room: Owner’s suite, kind: bedroom, size: medium, level: 1, zone: secure,
             text: "{Surname} sleeps dressed. A rubber cast of the owner’s foot waits here for a bespoke sandal."}
          - {room: Plunge pool, kind: pool, size: small, level: 1, zone: public,
             text: "Its glass floor looks down on the main stairs. A good jump splashes two hatches shut."}
          - {room: Dive store, kind: store, size: small, level: -1, zone: staff,
             text: "Wetsuits, air tanks and a lifting bag that would float a piano."}
          - {room: Helipad, kind: deck, size: medium, level: 1, zone: staff, feature: aircraft,
             text: "The helicopter is hired for show and has no fuel. Its cargo net and winch both work."}
          - {room: Ballast vault, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "Below the waterline, and cold. Shift much weight here and every drink on deck tilts."}
          - {room: Tender garage, kind: dock, size: large, level: 0, zone: secure, feature: boat,
             text: "The whole side folds down to the sea. A flat barge for the owner’s cars sits on the slip."}
          - {room: Guest cabin, kind: bedroom, size: small, level: 1, zone: secure,
             text: "Silk walls, and a handle on the outside only. The porthole will pass a note or a rope."}
        ways:
          - {way: Boarding stairs, kind: door, room: Sun deck,
             text: "Up from the quay. You trade your shoes for a numbered token."}
          - {way: Swim platform, kind: water, room: [Dive store, Crew mess, Main saloon],
             text: "A short swim from the next berth. Sonar alarms are now ignored."}
          - {way: Anchor locker, kind: hatch, hidden: true, room: [Engine room, Galley, Dive store],
             text: "Climb the chain and squeeze in beside it. Fine until it moves."}
        odd_way: cable trunk
        aide_room: [Bridge, Main saloon, Sun deck]
        wild_room: [Plunge pool, Trophy lounge, Sun deck]

        event: The Renaming
        occasion: Tonight the yacht gets a new name and a new flag. {Surname} is throwing a party to see off the old ones, and every debt attached.
        pass: Come and wet the new name. No shoes, no cameras, no creditors.
        cut: Cut to the quay, where a painter in a sling is rolling white over the word Share.
        timetable:
          - when: Piped aboard
            text: "{Surname} greets each guest at the rail. Painters come and go behind, and nobody looks under their caps."
            room: Sun deck
          - when: The purge
            text: For luck, all that bears the old name goes ashore. {Insider} opens every cabin in turn, and porters file out.
            room: [Main saloon, Sun deck]
          - when: The bottle
            text: "{Surname} smashes a giant bottle of champagne. The spray seals the hatches, with most guards on deck, for ten minutes."
            room: Sun deck
        last_when: The tide
        endgames:
          - for: small
            text: "{Surname} puts the guests ashore, takes {prize} into personal keeping and sails under a name that no warrant mentions."
            deadline: On the tide the yacht sails with {prize}, and is legally another ship.
            room: [Bridge, Sun deck]
          - for: [large, beast]
            text: "{Surname} sees {prize} on to a barge, bound for a freighter outside the twelve-mile limit."
            deadline: On the tide a barge takes {prize} beyond the twelve-mile limit.
            room: Tender garage
          - for: living
            text: "{Surname} signs the new ship’s papers, which list {prize} as a fitting, and waves as the quay slides away."
            deadline: On the tide the yacht sails, with {prize} aboard and no port in mind.
            room: Sun deck
          - for: [delivery, fixed]
            text: "{Surname} has a customs seal put on {vault}, and sails for a year in warm water."
            deadline: On the tide the guests go ashore, and the yacht leaves for a year.
            room: prize
        chief:
          text: the insurer’s own agent, put aboard after the third claim
          wants: One provable safety breach, to keep this ship in port.
          knows: The policy says that the hatch to {vault} must unlock at a lifeboat drill.
          voice: Prices every accident before it has happened.
          room: [Bridge, Sun deck]
        insider:
          text: the bosun, who is sure that renaming a ship will sink it
          wants: The old ship’s bell taken ashore. {Surname} wears the key to its bracket.
          knows: The deck outside {vault} cannot read wet feet.
          voice: Touches wood, and has to hunt for some.
          room: [Crew mess, Engine room, Sun deck]
        person_lead:
          text: Get the bell ashore and {insider} will swear that the old name is still written somewhere in {vault}, and send you in to look.
          clue: a list of unlucky objects, with one ringed three times
          form: note
          reads: "OLD NAME, ALL TO GO / Towels, 400: done / Lifebelts: done / THE BELL: owner says it stays. Then we all drown. / Will nobody help? {insider}"
          room: [Crew mess, Galley, Sun deck]
        building_lead:
          text: A cable trunk runs from {oddroom} to {vault}, clear of every deck. It is too hot to crawl through once the engines start.
          clue: a refit bill, with one item struck out
          form: receipt
          reads: "REFIT, PHASE 3 / Gold taps, 31: paid / Bars for cable trunk, {oddroom} to {vault}: DECLINED / Owner says none of them is that thin any more"
          room: [Bridge, Trophy lounge, Sun deck]
        search: "{Chief} calls a muster, hands back the shoes pair by pair, and waits to see who is left barefoot."
        lockdown: The Boarding stairs swing up, and the yacht stands thirty metres off the quay.
        getaways:
          - exit: Boarding stairs
            for: [small, living, delivery, fixed]
            text: Join the porters, with {load} under a heap of old monogrammed towels.
            snag: The steward will not let anyone go without the right shoes.
          - exit: Swim platform
            for: [small, living, delivery, fixed]
            text: Tow {load} off the stern on an inflatable flamingo.
            snag: The underwater lights come on for the toast, in gold.
          - exit: Anchor locker
            for: [small, delivery, fixed]
            text: Ride the anchor down with {load} in a dry bag, and swim for the harbour wall.
            snag: The brake is inside. Somebody has to let it off and then jump.
          - exit: Tender garage
            for: [small, large, living, beast, delivery, fixed]
            text: Drop the side, run the car barge down the slip, and putter off with {load}.
            snag: It does three knots. Your replacement has a jet ski.
          - exit: Sun deck
            for: [large, beast]
            text: Hook {load} to the quay crane that has come to lift off the old nameboard.
            snag: The swing passes over the whole party, just above the cake.
        troubles:
          - A painter hands you the brush and asks how the new name is spelt.
          - You say the old name aloud. {Insider} insists on a forfeit, over the side.
          - "{Chief} takes you for crew and wants the life rafts demonstrated."
          - "{Aide} has found a pair of shoes in a size that {surname} remembers."
        caught: "{Surname} sets you adrift on the inflatable flamingo, barefoot, with the old nameboard for a paddle. The coastguard finds you at dawn, holding the only thing that the creditors can seize."
