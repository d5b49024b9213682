format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    A:
      - text: the Second Thoughts
        about: your own old ship, refitted as a yacht with far too much carpet
        shape: hull
        entrances: [Gilded airlock, Rubbish chute, Your old patch]
        rooms: [Welcome deck, Saloon, Galley, Bridge, Hot tub, Engine room, Your old bunks, Mind room, Trophy passage, Stewards’ mess, Star lounge]
        vault: Smuggling hold
        bay: Boat bay
        quarters: Captain’s cabin
        guards:
          - {text: "stewards who are lost below the main deck", room: [Stewards’ mess, Galley, Welcome deck]}
          - {text: "a yard fitter who keeps finding your hiding places", room: [Engine room, Mind room, Boat bay]}
          - {text: "a doorkeeper with your old crew photograph", room: Welcome deck}
          - {text: "a robot butler, jealous of the ship’s mind", room: [Saloon, Star lounge, Welcome deck]}
        security:
          - {text: "new alarms, screwed over your old ones", room: prize}
          - {text: "white carpet that shows every boot", room: [Trophy passage, Saloon, Welcome deck]}
          - {text: "your own tripwire, which you never could get round", room: prize}
          - {text: "a ship’s mind that must answer if asked", room: [Bridge, Mind room, Welcome deck]}
        complications:
          - The ship puts on your favourite song, in every room.
          - Your old short cut now ends in a wardrobe, with a guest in it.
          - The deck plate that always clanged still does.
          - The ship dims the lights to help, and everybody looks up.
          - A repair that you bodged years ago picks this moment.
          - "{Surname} comes round the corner by the way that only you two know."
        breaks:
          - The ship has a coughing fit over the guards’ radios.
          - Your thumb is still on file for this one door.
          - A guard hits the low beam that you all duck by habit.
          - The bottle that you hid behind this panel is still here, with a spare key.
          - The lift takes a guard to the wrong deck, and says sorry.
          - The fitters have left a wall off.

        form: ship
        key:
          - {room: Welcome deck, kind: hall, size: large, level: 0, zone: public, feature: statue,
             text: "Once your cargo lock. Your heights are still marked on the hatch frame, under one coat of gold."}
          - {room: Saloon, kind: lounge, size: large, level: 0, zone: public, feature: piano,
             text: "Your old mess table is under glass, with your plans carved in it. One of them would work tonight."}
          - {room: Galley, kind: kitchen, size: medium, level: 0, zone: staff,
             text: "The third cupboard still has a false back. Your emergency biscuits and a crowbar are behind it."}
          - {room: Bridge, kind: control, size: medium, level: 1, zone: staff, feature: screen,
             text: "The new controls are dummies, laid over the old. Thump the left panel and every light goes out."}
          - {room: Hot tub, kind: pool, size: medium, level: 1, zone: public, feature: tank,
             text: "It was the coolant tank, and the dump valve still works. The water goes to the deck below."}
          - {room: Engine room, kind: plant, size: large, level: -1, zone: staff, feature: machine,
             text: "The spoon that you wedged in the regulator is still there. Pull it out and the ship shudders for a minute."}
          - {room: Your old bunks, kind: closet, size: small, level: 0, zone: staff,
             text: "Now a shoe cupboard. The speaking tube over the top bunk reaches every cabin."}
          - {room: Mind room, kind: control, size: small, level: -1, zone: staff, feature: machine,
             text: "The new mind waits in its crate. Anybody with a screwdriver is taken for the installer."}
          - {room: Trophy passage, kind: gallery, size: medium, level: 1, zone: public,
             text: "Your belongings, labelled as {surname}’s. The cases are not locked, and your old suits still fit."}
          - {room: Stewards’ mess, kind: dormitory, size: medium, level: -1, zone: staff,
             text: "White jackets in every size. The stewards list the ship’s odd noises, and would love them explained."}
          - {room: Star lounge, kind: bar, size: medium, level: 1, zone: public, feature: telescope,
             text: "A glass blister where you once had a hole. The patch lever is behind the bottles, and shuts it off."}
          - {room: Smuggling hold, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "You built it, and were proud that nobody could find it. It now has a brass sign and a new lock."}
          - {room: Boat bay, kind: dock, size: large, level: 0, zone: secure, feature: aircraft,
             text: "A white launch sits where your scooter did. The outer door still opens to a kick, low on the left."}
          - {room: Captain’s cabin, kind: bedroom, size: medium, level: 1, zone: secure,
             text: "Quilted all over, and bolted outside. The ship will pass on a whisper, if she likes the sender."}
        ways:
          - {way: Gilded airlock, kind: door, room: Welcome deck,
             text: "Stewards check the list. The lock itself says “Oh, it’s you!” unless hushed."}
          - {way: Rubbish chute, kind: hatch, room: [Galley, Stewards’ mess, Engine room],
             text: "It never did shut properly. Lift and push, as always."}
          - {way: Your old patch, kind: hatch, hidden: true, room: [Your old bunks, Engine room, Mind room],
             text: "A square yard of hull, held on by six bolts that you did up by hand."}
        odd_way: warm-air trunk
        aide_room: [Bridge, Saloon, Welcome deck]
        wild_room: [Star lounge, Saloon, Welcome deck]

        event: The Renaming
        occasion: Tonight {surname} gives your old ship a new name, before a hundred guests, and has her old mind wiped.
        pass: Come and see what can be done with a wreck. Soft shoes only. Do not encourage the ship.
        cut: Cut to the Gilded airlock, and a dent beside it that one of you made.
        timetable:
          - when: Piping aboard
            text: "{Surname} greets the guests. The ship must announce each truthfully, and is being as vague as she can."
            room: Welcome deck
          - when: The tour
            text: "{Surname} shows off the refit, and opens {vault} for a minute, to tell a story in which you are all fools."
            room: prize
          - when: The wiping
            text: The old mind is switched off, singing. For five minutes, until the new one wakes, no alarm works.
            room: [Mind room, Bridge, Welcome deck]
        last_when: The maiden voyage
        endgames:
          - for: small
            text: The new mind lights the engines. {Surname} has {prize} aboard, and is not coming back.
            deadline: Then she sails, with {prize}, and does not come back.
            room: [Bridge, Welcome deck]
          - for: large
            text: The guests are put off. {Surname} has {prize} lashed down for a two-year cruise.
            deadline: Then she leaves on a two-year cruise, with {prize} in the hold.
            room: Boat bay
          - for: [living, beast]
            text: "{Surname} has {prize} frozen for the voyage, and the new mind sets a course that it tells nobody."
            deadline: Then {prize} will be frozen, and she sails under sealed orders.
            room: prize
          - for: [delivery, fixed]
            text: The new mind finds every hole that you ever made, and seals them. {Surname} has {vault} barred.
            deadline: The new mind will seal every way in that you know.
            room: prize
        chief:
          text: the refit foreman, who cannot make the ship do anything
          wants: To learn the trick of the hot water, before {surname} asks again.
          knows: The new lock on {vault} is wired to your old light switch.
          voice: Addresses the ceiling through clenched teeth.
          room: [Engine room, Bridge, Welcome deck]
        insider:
          text: your old ship’s cook, who was sold with the fittings
          wants: To get the old mind away before the wiping. It fits in a biscuit tin.
          knows: You were never signed off the articles, so the ship must open {vault} if ordered.
          voice: Asks if you are eating properly.
          room: [Galley, Stewards’ mess, Welcome deck]
        person_lead:
          text: Promise to save the old mind, and {insider} will fetch the ship’s articles. Read from them, and she is bound to open {vault} for you.
          clue: a message, piped on a tray of biscuits
          form: note
          reads: WELCOME HOME / They wipe her tonight. / Your names are still on the articles, and I have them in the flour bin. She would open anything for you. / {Insider}
          room: [Galley, Saloon, Welcome deck]
        building_lead:
          text: You used to dry socks in {odd}, which runs from {oddroom} to {vault}. The fitters have put a scent machine halfway along.
          clue: the fitters’ list of snags
          form: plan
          reads: "STILL TO DO / Big hole behind the panel in {oddroom}. Goes to {vault}. Not on the drawings. / Found inside: eleven socks / Carpet over it for now."
          room: [Engine room, Stewards’ mess, Galley, Welcome deck]
        search: "{Chief} asks the ship, deck by deck, whether she has seen anyone she knows. She is running out of ways to change the subject."
        lockdown: The Gilded airlock is bolted by hand, and the old mind is cut off from the doors.
        getaways:
          - exit: Gilded airlock
            for: [small, living, delivery, fixed]
            text: Leave among the guests with {load}, while the ship announces somebody else very loudly.
            snag: She cannot help saying goodbye, and {aide} hears.
          - exit: Rubbish chute
            for: [small, delivery, fixed]
            text: Go out with {load} and the party rubbish, as you used to when the proctors called.
            snag: It now has a shredder, which must be jammed first.
          - exit: Your old patch
            for: [small, living, delivery, fixed]
            text: Undo your six bolts, and float off with {load} in a rescue bag.
            snag: "{Surname} remembers the patch, and has parked the launch against it."
          - exit: Boat bay
            for: [small, large, living, beast, delivery, fixed]
            text: Kick the outer door, and take the white launch with {load} in tow.
            snag: The launch has a mind too, and is a frightful sneak.
          - exit: Welcome deck
            for: [large, beast]
            text: The old cargo doors are behind the mirrors. Have the ship open them, and push {load} across to your boat.
            snag: The guests must be got out of the room first.
        troubles:
          - The ship asks, aloud, whether you would like your usual cabin.
          - A guest wants to hear all about the dreadful people who had her before.
          - "{Chief} sees you duck the low beam without looking, and wonders."
          - The installer asks you to hold the old mind’s plug for a moment.
        caught: The new mind reports you in its first second of life. {Surname} signs you on as stewards, for twenty years, and you shampoo the carpet of your own ship.
