format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "10":
      - text: False Light
        about: a wreckers’ inn, under a beacon that is not where the charts say
        shape: ell
        entrances: [Inn door, Crash hole, Brandy run]
        rooms: [Taproom, Lamp room, Net loft, Sorting cave, Snug, Chapel of the Lost, Chart room, Still, Figurehead gallery, Kitchen, Guest caves]
        vault: Landlord’s cellar
        bay: The Catcher
        quarters: Best bedroom
        guards:
          - {text: "potboys with boathooks", room: Taproom}
          - {text: "a lamp keeper who never looks indoors", room: [Lamp room, Taproom]}
          - {text: "beachcombers, who go through any pocket", room: [Sorting cave, Net loft, The Catcher]}
          - {text: "a grandmother in the corner, who runs it all", room: [Snug, Kitchen, Taproom]}
        security:
          - {text: "signs that all point the wrong way", room: [Sorting cave, Figurehead gallery, Taproom]}
          - {text: "a floor of loose scrap, which clanks", room: prize}
          - {text: "a net that drops on whoever lifts the latch", room: prize}
          - {text: "a slate with every stranger’s face chalked on it", room: Taproom}
        complications:
          - Something hits the rock, and every shelf empties.
          - You followed a sign, and are in a pit.
          - A castaway begs, loudly, to be taken with you.
          - The house spirit has reached your legs.
          - Your own ship is following the beacon in.
          - The grandmother calls you over, to have a look at you.
        breaks:
          - A cry of “Wreck!” empties the room.
          - The beacon sweeps by, and the guard is dazzled.
          - A stranded engineer has been loosening this door for months.
          - A sack of custard powder bursts, like a smoke bomb.
          - Just the tool that you need has been washed up.
          - The guards have followed one of their own signs.
        tags: [organised crime, alcohol]

        form: underground
        key:
          - {room: Taproom, kind: bar, size: large, level: 0, zone: public, feature: fire,
             text: "Castaways get the first drink free, and the bill for the rescue with the second."}
          - {room: Lamp room, kind: control, size: medium, level: 1, zone: staff, feature: telescope,
             text: "The beacon runs on rails, to wherever it will do most harm. One person can push it."}
          - {room: Net loft, kind: workshop, size: large, level: 1, zone: staff,
             text: "Miles of steel net, for catching cargo. A corner dropped through the hatch would hold six guards."}
          - {room: Sorting cave, kind: store, size: large, level: -1, zone: staff, feature: crates,
             text: "Last week’s wreck, in heaps. There is a uniform here for any shipping line."}
          - {room: Snug, kind: lounge, size: small, level: 0, zone: public,
             text: "The captains meet behind a curtain. The settle is hollow, and has a cushion inside."}
          - {room: Chapel of the Lost, kind: chapel, size: medium, level: 0, zone: public, feature: altar,
             text: "They pray here for a good wreck. Nobody may be laid hands on while the candle burns."}
          - {room: Chart room, kind: office, size: small, level: 1, zone: staff, feature: press,
             text: "Prints the charts that bring the trade. The one true copy is under the cat."}
          - {room: Still, kind: plant, size: medium, level: -1, zone: staff, feature: tank,
             text: "Makes the house spirit from rocket fuel. It would still do as either."}
          - {room: Figurehead gallery, kind: gallery, size: medium, level: 1, zone: public, feature: statue,
             text: "Nose cones of ships that called. One has its radio, and is still calling for help."}
          - {room: Kitchen, kind: kitchen, size: medium, level: 0, zone: staff,
             text: "The menu depends on what has crashed. Tonight it is nine tonnes of custard powder."}
          - {room: Guest caves, kind: dormitory, size: medium, level: -1, zone: public,
             text: "Stranded crews, working off their bills. There are sixty, and they lack only a pilot."}
          - {room: Landlord’s cellar, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "Behind the ninth barrel. Turn its tap left for the door, and right for the bell."}
          - {room: The Catcher, kind: dock, size: large, level: 0, zone: secure, feature: aircraft,
             text: "A crater lined with mattresses. Its great spring can also throw."}
          - {room: Best bedroom, kind: bedroom, size: medium, level: 1, zone: secure,
             text: "For guests who will fetch something. The bed goes down through the floor, on a lever."}
        ways:
          - {way: Inn door, kind: door, room: Taproom,
             text: "A lamp, a welcome mat and no handle inside. Arrive in distress."}
          - {way: Crash hole, kind: roof, room: [Lamp room, Net loft, Figurehead gallery],
             text: "Made by a customer. It has a tarpaulin over it, and a bucket under."}
          - {way: Brandy run, kind: tunnel, hidden: true, room: [Sorting cave, Still, Guest caves],
             text: "Comes out on the dark side. Follow the smell."}
        odd_way: barrel chute
        aide_room: [Chart room, Snug, Taproom]
        wild_room: [Guest caves, Chapel of the Lost, Taproom]

        event: The Wreck Supper
        occasion: The yearly pay ship passes tonight, steering by the beacon. {Surname} has asked every pirate in orbit to supper, to see it come in.
        pass: Supper at eight, wreck at eleven. Bring a sack.
        cut: Cut to a friendly light, just where it ought not to be, and the Inn door opening before you knock.
        timetable:
          - when: Supper
            text: Crews who have never met sit down together. {Surname} carves, and takes everybody for somebody else’s.
            room: Taproom
          - when: Handing out sacks
            text: "{Surname} has {vault} cleared to make room, and anyone with a strong back is sent in to help."
            room: prize
          - when: Dousing the lights
            text: Every lamp and sensor is put out, but the beacon. All hands go to the nets, and {surname} to the lamp.
            room: [Lamp room, The Catcher]
        last_when: The wreck
        endgames:
          - for: small
            text: The pay ship hits. The navy will come for this one, so {surname} grabs {prize} and scatters with the rest.
            deadline: After the wreck all will scatter, and {surname} will take {prize}.
            room: The Catcher
          - for: large
            text: "{Surname} has {prize} put on the great spring, and thrown to a hiding place in the rings."
            deadline: Before the navy comes, {prize} will be hidden in the rings.
            room: The Catcher
          - for: [living, beast]
            text: "{Surname} wants nothing here that breathes when the navy comes, and sends {prize} to a safe house."
            deadline: Before the navy comes, {surname} will move {prize} to a hideout.
            room: prize
          - for: [delivery, fixed]
            text: The pay ship comes in harder than planned, on top of the way to {vault}. {Surname} calls for shovels.
            deadline: The wreck will block the inner caves for days.
            room: The Catcher
        chief:
          text: the chucker-out, whose job is to see that nobody leaves
          wants: To throw somebody out, for a change, as in other inns.
          knows: The net over {vault} takes ten minutes to wind back up, once it has been sprung.
          voice: Says “Going so soon?” and fills the doorway.
          room: Taproom
        insider:
          text: the real keeper of the light, who now washes the glasses
          wants: To have the beacon back in its place before the pay ship comes.
          knows: Is sent to {vault} for the good bottles, with the key, and is not watched.
          voice: Turns slowly round while talking, from habit.
          room: [Kitchen, Guest caves, Chapel of the Lost, Taproom]
        person_lead:
          text: Swear to push the beacon back where it belongs, and {insider} will take you down to {vault} to help with the bottles.
          clue: a message in a bottle, not yet thrown
          form: letter
          reads: TO ANY HONEST SHIP / The light is four miles out. It is not my doing. / I have the key to {vault}, and would give it to whoever puts my lamp right. / {Insider}, Keeper
          room: [Sorting cave, Figurehead gallery, Taproom]
        building_lead:
          text: Barrels go down {odd} from {oddroom} to {vault}. The trap at the end opens only for something round.
          clue: a cellarman’s notice
          form: note
          reads: MIND THE CHUTE / Barrels in at {oddroom}, out in {vault}. / See that they are EMPTY OF PEOPLE. / This means you, Dennis.
          room: [Still, Kitchen, Taproom]
        search: "{Chief} has each captain pick out their own crew, and looks at who is left on the benches."
        lockdown: The Inn door is barred, and the nets are drawn over the whole rock.
        getaways:
          - exit: Inn door
            for: [small, living, delivery, fixed]
            text: Run out with the wreckers, with {load} in your sack.
            snag: You are the only ones whose sack is full on the way there.
          - exit: Crash hole
            for: [small, delivery, fixed]
            text: Lift the tarpaulin, and jump for your boat with {load}.
            snag: The pay ship is heading for the same hole.
          - exit: Brandy run
            for: [small, living, delivery, fixed]
            text: Roll out along the brandy run with {load}, in barrels.
            snag: A delivery is being rolled the other way.
          - exit: The Catcher
            for: [small, large, living, beast, delivery, fixed]
            text: Wind up the great spring, and have it throw you and {load} off the rock.
            snag: Somebody must stay to pull the lever, or talk {wild} into it.
          - exit: Taproom
            for: [large, beast]
            text: Raise the stranded crews, and go through the door sixty strong, with {load} in the middle.
            snag: They all expect a lift.
        troubles:
          - A captain is sure that you sailed together, and wants you to tell the story.
          - The pay ship’s pilot comes on the radio, and thanks the light for being there.
          - You are asked to say grace.
          - "{Aide} has counted the sacks, and wants to know whose crew you are."
        caught: "{Surname} puts it all on your slate: the rescue, the supper, the damage and the chains. At a potboy’s wage you will be clear in ninety years."
