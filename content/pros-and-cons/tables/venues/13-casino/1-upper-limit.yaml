format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    K:
      - text: the Upper Limit
        about: an airship casino that opens its tables where the law runs out
        shape: hull
        entrances: [Mooring mast, Ballast hatch, Tail fin]
        rooms: [Boarding lounge, Cloud saloon, Roulette deck, Glass floor bar, Gas cells, Keel walk, Control car, Engine pod, Cold galley, Parachute store, Owner’s gondola]
        vault: Trim vault
        bay: Sling bay
        quarters: Debtor’s berth
        guards:
          - {text: "stewards hired for weighing under nine stone", room: [Cloud saloon, Cold galley, Boarding lounge]}
          - {text: "riggers in felt boots who drop in from overhead", room: [Gas cells, Keel walk, Sling bay]}
          - {text: "a pit boss who cannot bear to look down", room: [Roulette deck, Glass floor bar, Boarding lounge]}
          - {text: "a fire officer who confiscates anything that might spark", room: [Gas cells, Engine pod, Boarding lounge]}
        security:
          - {text: "a trim gauge that shows where every pound aboard is", room: prize}
          - {text: "doors that lock by altitude, on a cheap barometer", room: prize}
          - {text: "a weigh-in for all passengers, coming and going", room: Boarding lounge}
          - {text: "walls of stretched linen that show every shadow", room: [Keel walk, Owner’s gondola, Debtor’s berth]}
        complications:
          - The nose dips, and everything on wheels sets off.
          - A gas leak has made your voice absurdly high.
          - The captain must lose weight fast, and your kit is nearest.
          - Your foot goes through the fabric. There is a lot of view.
          - The ship sinks below the legal height, and every game must vanish.
          - A ruined gambler has grabbed a parachute and your arm.
        breaks:
          - Someone sights a landmark, and everyone rushes to the far windows.
          - The wall here is held on with laces.
          - A lurch scatters the chips, and the guards dive for them.
          - A speaking tube left unplugged brings you {surname}’s voice.
          - A rigger’s harness hangs ready on a line that runs the ship’s length.
          - The engines throttle up and swallow the noise.
        tags: [gambling, heights]

        form: aircraft
        key:
          - {room: Boarding lounge, kind: lounge, size: large, level: 0, zone: public,
             text: "Each passenger’s weight is written on a lapel badge. The scales have a screw at the back."}
          - {room: Cloud saloon, kind: lounge, size: large, level: 0, zone: public, feature: piano,
             text: "The piano is aluminium, and so is the rest. One person can carry a sofa, with someone behind it."}
          - {room: Roulette deck, kind: casino, size: large, level: 0, zone: public, feature: wheel,
             text: "The wheel favours whichever side is lower. Walk a few friends to port and you can break the bank."}
          - {room: Glass floor bar, kind: bar, size: medium, level: 0, zone: public,
             text: "You can see the ship’s whole underside from here. The nervous guards will not step on the glass."}
          - {room: Gas cells, kind: plant, size: huge, level: 1, zone: staff, feature: tank,
             text: "Sixteen bags, each as big as a church. Pull a valve cord and the ship sinks a hundred feet a minute."}
          - {room: Keel walk, kind: passage, size: medium, level: 1, zone: staff,
             text: "A plank wide, from nose to tail. Sandbags hang along it, ten pounds each, for balancing a lie."}
          - {room: Control car, kind: control, size: small, level: 0, zone: staff, feature: wheel,
             text: "The captain gets height orders on slips of paper, and has never met the person who writes them."}
          - {room: Engine pod, kind: plant, size: small, level: 1, zone: staff, feature: machine,
             text: "The mechanic is too deafened to question anyone. Throttle back, and the ship swings broadside."}
          - {room: Cold galley, kind: kitchen, size: small, level: 0, zone: staff,
             text: "No flames allowed, so it is all aspic. The covered trolleys are the one thing never weighed."}
          - {room: Parachute store, kind: store, size: small, level: 1, zone: staff,
             text: "Forty parachutes for ninety people, sold at auction in a crisis. The cargo ones are at the back."}
          - {room: Owner’s gondola, kind: lounge, size: medium, level: 0, zone: staff,
             text: "A second altimeter shows {surname} the true height. The cushions are parachutes."}
          - {room: Trim vault, kind: vault, size: small, level: 1, zone: secure, feature: safe,
             text: "The safe slides on rails to keep the ship level. Stand at the stern, and it comes forward."}
          - {room: Sling bay, kind: garage, size: large, level: 0, zone: secure, feature: aircraft,
             text: "The floor is a pair of doors. A cargo glider hangs above them, on a hook with a red handle."}
          - {room: Debtor’s berth, kind: cell, size: small, level: 1, zone: secure,
             text: "The bunk is built over a trapdoor, as an aid to thought. The lacing of the wall is on the outside."}
        ways:
          - {way: Mooring mast, kind: gate, room: Boarding lounge,
             text: "A lift up the mast, then the scales. Latecomers are winched aboard."}
          - {way: Ballast hatch, kind: hatch, room: [Keel walk, Cold galley, Parachute store, Engine pod],
             text: "Opens whenever water is dropped. Climb in just after, not just before."}
          - {way: Tail fin, kind: roof, hidden: true, room: [Gas cells, Keel walk, Engine pod, Parachute store],
             text: "A riggers’ flap, with room to stow away. The rudder sweeps past it."}
        odd_way: ballast main
        aide_room: [Control car, Owner’s gondola, Cloud saloon, Boarding lounge]
        wild_room: [Glass floor bar, Roulette deck, Boarding lounge]

        event: The Record Ascent
        occasion: Tonight the table limit rises with the ship, and {surname} means to set a record for both, whatever has to go overboard.
        pass: One passenger, as weighed. Luggage, furniture and shoes may be required for the ascent.
        cut: Cut to the top of the Mooring mast, where a steward is taking the olive out of your drink to save weight.
        timetable:
          - when: Casting off
            text: "{Surname} watches the weigh-in. Until the ropes are off the trim gauge swings wildly, and shows nothing useful."
            room: Boarding lounge
          - when: A mile up
            text: The furniture goes overboard. Anyone carrying something heavy to the Sling bay is thanked, and has doors held open.
            room: [Roulette deck, Cloud saloon, Boarding lounge]
          - when: Two miles up
            text: The thin air makes the guards giggly and slow. {Surname} has the only oxygen, and sends {aide} to check {vault}.
            room: [Glass floor bar, Owner’s gondola, Boarding lounge]
        last_when: The record
        endgames:
          - for: small
            text: With fifty feet to go, {surname} straps {prize} to {aide} and sends both down by parachute, to a waiting car.
            deadline: At the top of the climb {prize} will go down by parachute, to who knows where.
            room: Sling bay
          - for: [large, beast]
            text: "{Surname} has {prize} loaded on the glider, bound for a private island. The ship leaps to the record."
            deadline: For the last few feet, {prize} will be sent off by glider to a private island.
            room: Sling bay
          - for: living
            text: "{Surname} has {prize} lowered in a basket, through the clouds, to a yacht with no flag."
            deadline: At the top of the climb {prize} will be lowered to a yacht with no flag.
            room: Sling bay
          - for: [delivery, fixed]
            text: The barometer runs off its scale and jams the locks on {vault}. Only the makers can free them, next month.
            deadline: At the top of the climb the altitude locks will jam for a month.
            room: prize
        chief:
          text: the purser, who runs security by arithmetic
          wants: To account for eleven pounds that have been aboard since March.
          knows: The trim gauge misses anything in {vault} that is swapped for its weight in sand.
          voice: Greets you with your weight, and is right.
          room: Boarding lounge
        insider:
          text: a steward who has crept up to nine stone eleven
          wants: To get through tonight’s staff weigh-in. The heaviest is put off.
          knows: Suck on the tube of the barometer, and the lock on {vault} thinks that it is time.
          voice: Talks on an in-breath, with an eye on your plate.
          room: [Cold galley, Cloud saloon, Keel walk, Boarding lounge]
        person_lead:
          text: Fix the scales for {insider}, and you can come on the round that collects dead weight from {vault}.
          clue: a tailor’s bill for letting out a uniform, in secret
          form: receipt
          reads: "DISCREET ALTERATIONS / For {insider}: steward’s jacket let out, third time / Label changed back to Small / Pocket added for barometer key / We can do no more. Avoid scales."
          room: [Cold galley, Parachute store, Boarding lounge]
        building_lead:
          text: Once drained for the climb, {odd} is a dry crawl from {oddroom} to {vault}. Passing rain refills it.
          clue: the captain’s list of what to drop, and when
          form: plan
          reads: "ORDER OF JETTISON / 1. All water in {odd} (two feet wide, {oddroom} to {vault}) / 2. Furniture / 3. Band’s instruments / 4. Ask about band"
          room: [Control car, Keel walk, Boarding lounge]
        search: "{Chief} has everyone stand still, reads the trim gauge, and sends riggers to wherever is too heavy."
        lockdown: "{Chief} locks up the parachutes, and posts riggers at every flap. The climb goes on."
        getaways:
          - exit: Mooring mast
            for: [small, living, delivery, fixed]
            text: Bleed off gas until the ship sinks back to its mast, and walk off with {load}.
            snag: Everyone is weighed going out, and {chief} has the figures from coming in.
          - exit: Ballast hatch
            for: [small, delivery, fixed]
            text: Go out with {load} in the next drop of water, wearing a parachute.
            snag: A wet parachute opens late, and the ship is over a town.
          - exit: Tail fin
            for: [small, living, delivery, fixed]
            text: Clip on to the trailing rope with {load}, and slide down as it drags over a hilltop.
            snag: A rigger is reeling it in, to save on drag.
          - exit: Sling bay
            for: [small, large, living, beast, delivery, fixed]
            text: Load the cargo glider with {load}, and pull the red handle.
            snag: The controls have been taken out, to save weight. They are in {lobby}.
          - exit: Boarding lounge
            for: [large, beast]
            text: Offer {load} for jettison. The guests will heave, if you supply the cargo parachutes.
            snag: "{Surname} likes to be told what is going over, and to give the last push."
        troubles:
          - A steward needs your shoes and your bag for the ascent, now.
          - The wall that you were hiding behind is unlaced and thrown overboard.
          - "{Wild} has smuggled an anvil aboard, and {chief} is tracing it to you."
          - Your ears pop, and you find out how loudly you have been whispering.
        caught: You are the last ballast. {Surname} sells you parachutes at a shocking price, the ship takes the record by the weight of you, and the police are waiting in the field.
