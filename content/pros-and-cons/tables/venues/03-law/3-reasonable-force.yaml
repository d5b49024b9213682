format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "3":
      - text: the Reasonable Force
        about: a smuggler’s ship seized as evidence and kept for parties
        shape: hull
        entrances: [Police pontoon, Smugglers’ hatch, Stern net]
        rooms: [Quarterdeck, Wardroom, Bridge, Radar room, Galley, Seized wine store, Hot tub, Dive locker, Engine room, Owner’s cabin, Card saloon]
        vault: False keel
        bay: Launch well
        quarters: Brig
        guards:
          - {text: "harbour police on the sick list, looking very well", room: Quarterdeck}
          - {text: "the smuggler’s old cook, seized along with the ship", room: [Galley, Brig]}
          - {text: "a riot squad with no sea legs", room: prize}
          - {text: "a police diver who surfaces when least wanted", room: [Dive locker, Launch well]}
        security:
          - {text: "a searchlight steered by whoever is nearest", room: [Bridge, Quarterdeck]}
          - {text: "ankle tags, handed out to guests as passes", room: prize}
          - {text: "radar rigged by smugglers to ignore small boats", room: [Radar room, Launch well]}
          - {text: "court seals on the doors, reglued after each use", room: prize}
        complications:
          - The smugglers have come to take their ship back.
          - A guest’s joke with handcuffs leaves you fixed to a rail.
          - Someone shows off the water cannon, in your direction.
          - A real distress call comes in, and the ship has to answer.
          - A secret panel drops open and buries you in fake watches.
          - An informer who knows you is handing round the drinks.
        breaks:
          - You find a hiding place that the search teams missed.
          - An auditor’s boat is sighted, and everyone runs to hide the luxuries.
          - The cook murmurs that the old owner sends regards, and can help.
          - A swell sends half the guards to the side.
          - A dress uniform lies folded while its owner has a swim.
          - The smugglers’ smoke machine still works, and here is the cord.
        tags: [police, deep water]

        form: ship
        key:
          - {room: Quarterdeck, kind: deck, size: huge, level: 0, zone: public,
             text: "Rods line the rail and scales hang from the boom. A shout of “Fish on!” brings everyone to one side."}
          - {room: Wardroom, kind: dining, size: large, level: 0, zone: public, feature: table,
             text: "The cup stands among the sandwiches. Last year’s winning fish is on the wall, with its zip showing."}
          - {room: Bridge, kind: control, size: medium, level: 1, zone: staff, feature: wheel,
             text: "Tonight’s floats are pencilled on the chart. A smuggler’s switch kills every light aboard."}
          - {room: Radar room, kind: control, size: small, level: 1, zone: staff, feature: screen,
             text: "Each ankle tag is a dot. Tie yours to something that wanders, and so do you."}
          - {room: Galley, kind: kitchen, size: medium, level: 0, zone: staff,
             text: "The catch is gutted here, and the packets rinsed. Buckets of heads go anywhere without a question."}
          - {room: Seized wine store, kind: store, size: medium, level: -1, zone: staff, feature: crates,
             text: "Each bottle has an exhibit number and is refilled with tea. The court’s glue pot is on the shelf."}
          - {room: Hot tub, kind: pool, size: small, level: 1, zone: public,
             text: "Senior officers soak with their tagged ankles on the rim. Their keys are in a floating dish."}
          - {room: Dive locker, kind: store, size: small, level: -1, zone: staff,
             text: "The winning fish waits in a tank, to be hooked on by the diver. There is a second wetsuit."}
          - {room: Engine room, kind: plant, size: large, level: -1, zone: staff, feature: machine,
             text: "Two engines on the papers and four in the room. The red handle gives forty knots, without warning."}
          - {room: Owner’s cabin, kind: bedroom, size: medium, level: 1, zone: secure,
             text: "The smuggler’s slippers are still by the bed. Every panel is hollow, and one holds a tag key."}
          - {room: Card saloon, kind: casino, size: medium, level: 0, zone: public,
             text: "Bad sailors play for seized cash. An officer who is losing will stake a door code."}
          - {room: False keel, kind: vault, size: medium, level: -1, zone: secure, hidden: true,
             text: "Under the shower tray, and too low to stand in. Knocking carries to any diver outside."}
          - {room: Launch well, kind: dock, size: large, level: -1, zone: secure, feature: boat,
             text: "The stern opens on a flooded bay. A cargo raft sits behind a speedboat that radar cannot see."}
          - {room: Brig, kind: cell, size: small, level: -1, zone: secure, feature: cage,
             text: "Built by smugglers who expected to end up in it. The third bar unscrews."}
        ways:
          - {way: Police pontoon, kind: water, room: Quarterdeck,
             text: "Show a rod and be fitted with a tag. Launches ferry latecomers."}
          - {way: Smugglers’ hatch, kind: hatch, hidden: true, room: [Seized wine store, Engine room, Galley],
             text: "Behind the painted anchor. It opens to a boat that knocks twice."}
          - {way: Stern net, kind: water, room: [Dive locker, Card saloon, Galley],
             text: "Trails astern to keep the catch fresh. Climb up through the mackerel."}
        odd_way: contraband slide
        aide_room: [Bridge, Wardroom, Quarterdeck]
        wild_room: [Card saloon, Hot tub, Quarterdeck]

        event: The Police Angling Cup
        occasion: Tonight the ship anchors off the point for {surname}’s fishing match, which always lands a surprising weight. Then it meets a buyer.
        pass: One rod. Anything caught in waterproof wrapping belongs to the committee.
        cut: Cut to the Police pontoon, and thirty officers on sick leave carrying heavy coolers at a run.
        timetable:
          - when: Lines in
            text: "{Surname} fires the starting flare. The searchlight is turned on the floats, and the far side of the ship goes dark."
            room: Quarterdeck
          - when: The bite
            text: The anglers hook parcels of contraband. {Surname} checks them in, and the seal on {vault} is peeled off to stow them.
            room: Launch well
          - when: The weigh-in
            text: "{Surname} wins, with a fish supplied by the diver. Every officer must attend and clap, leaving the seasick on guard."
            room: Quarterdeck
        last_when: Lines out
        endgames:
          - for: small
            text: A foreign trawler comes alongside. {Surname} passes {prize} across in a fish box, under the bait.
            deadline: When the match ends, {prize} will be passed to a foreign trawler.
            room: Quarterdeck
          - for: [large, beast]
            text: "{Surname} floats {prize} out to a foreign trawler on the raft, and logs a loss overboard."
            deadline: When the match ends, a foreign trawler takes {prize} aboard.
            room: Launch well
          - for: living
            text: "{Surname} sends {prize} off in the speedboat, to a disused lighthouse with a monthly delivery."
            deadline: When the match ends, {prize} will be taken to a rock with no ferry.
            room: Launch well
          - for: [delivery, fixed]
            text: "{Surname} reglues the seal on {vault}, and returns the ship to the navy’s pound until the trial."
            deadline: When the match ends, the ship goes back to the navy’s guarded pound.
            room: prize
        chief:
          text: the harbour sergeant, runner-up eleven years running
          wants: To beat {surname} at the weigh-in, with any fish at all.
          knows: The seal on {vault} lifts off whole with the steam from a flask.
          voice: Shows the size of everything with both hands.
          room: Quarterdeck
        insider:
          text: an undercover officer, posing as the bait hand, forgotten
          wants: A photograph of {surname} holding a parcel, so as to go home.
          knows: An ankle tag wrapped in wet foil can enter {vault} without a sound.
          voice: Mutters notes into a dead lapel microphone.
          room: [Galley, Dive locker, Quarterdeck]
        person_lead:
          text: Say that headquarters sent you. {Insider} weeps, and takes you to {vault} as backup, carrying the parcels.
          clue: a report, returned unopened and used to wrap bait
          form: letter
          reads: "REPORT 214 / Still in position. Still trusted with the parcels. Can reach any room. Is anyone reading these? Password remains “halibut”. {insider} / Stamped: UNIT CLOSED"
          room: [Galley, Wardroom, Quarterdeck]
        building_lead:
          text: The smugglers’ greased slide links {oddroom} with {vault}. It has a fork, and the left branch goes into the sea.
          clue: a tea towel, embroidered by the ship’s old cook
          form: plan
          reads: "HOME SWEET HOME / A ship, in cross-stitch / A red thread runs from {oddroom} to {vault} / Underneath: KEEP TO THE RIGHT AND BE DRY"
          room: [Seized wine store, Card saloon, Quarterdeck]
        search: "{Chief} has all ankles shown at the rail, while the diver goes along the hull with a lamp."
        lockdown: The launches to the Police pontoon are stopped, and the water cannon is uncovered.
        getaways:
          - exit: Police pontoon
            for: [small, living, delivery, fixed]
            text: Turn green, and be ferried ashore with {load} under the sick-bay blankets.
            snag: Your ankle tags start to howl at two hundred metres.
          - exit: Smugglers’ hatch
            for: [small, living, delivery, fixed]
            text: Hand {load} down to a rowing boat, which the radar is rigged to ignore.
            snag: The smugglers are outside, about to come in the same way.
          - exit: Stern net
            for: [small, delivery, fixed]
            text: Go down the net with {load}, and drift ashore holding a marker float.
            snag: Thirty anglers are casting at the marker floats.
          - exit: Launch well
            for: [small, large, living, beast, delivery, fixed]
            text: Open the stern, and tow {load} out on the raft behind the smugglers’ speedboat.
            snag: Every fishing line is round your propeller, with an officer on the end.
          - exit: Quarterdeck
            for: [large, beast]
            text: Lash {load} down on deck, call all officers into the boats for a big fish, and take the ship.
            snag: The anchor is down, and the seasick riot squad has stayed aboard.
        troubles:
          - A back cast hooks your collar, and the angler thinks it is a record.
          - The diver surfaces beside you with a large fish, and asks which line.
          - "{Aide} makes you hold a parcel for the group photograph."
          - The winning fish has got loose, and {chief} is about to catch it fairly.
        caught: "{Surname} is photographed beside you at the scales, with the night’s parcels stacked at your feet. It is the biggest smuggling arrest of the year, and it wins the cup."
