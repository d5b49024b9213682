format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    "3":
      - text: Tidy Gardens
        about: the neatest park in the world
        shape: court
        entrances: [Iron gates, Fox hole, Gardeners’ gate]
        rooms: [Gate lodge, Perfect Lawn, Bandstand, Hedge maze, Palm house, Sign workshop, Tea hut, Compost corner, Old playground]
        vault: Lost property
        bay: Mower shed
        quarters: Potting shed
        guards:
          - text: a warden with a ruler for measuring smiles
            room: Gate lodge
          - text: a peacock that screams at children
            room: [Perfect Lawn, Palm house, Gate lodge]
          - text: two gardeners, hiding inside bushes
            room: [Hedge maze, Tea hut, Gate lodge]
          - text: a warden in a deckchair, with one eye open
            room: prize
        security:
          - text: sprinklers that pop up at a footstep
            room: [Perfect Lawn, Hedge maze, Gate lodge]
          - text: gravel, raked to show every print
            room: prize
          - text: a gate that squeaks on purpose
            room: prize
          - text: a giggle alarm on a pole
            room: [Bandstand, Gate lodge]
        complications:
          - You step on a rake.
          - A warden blows a whistle at your shoelace.
          - The flowers set off your sneezes.
          - You have snapped a prize tulip, and are holding it.
          - A pigeon lands on you, and won’t leave.
        breaks:
          - One leaf falls, and three wardens chase it.
          - You find a bush in a pot, with handles.
          - A warden has lost the pea from a whistle.
          - The rule book blows open at a useful page.
          - An old lady on a bench points the wrong way for you.
        form: compound
        key:
          - {room: Gate lodge, kind: hall, size: medium, level: 0, zone: public,
             text: "Two hundred rules hang here. Rule 200 says that rules can’t be read aloud."}
          - {room: Perfect Lawn, kind: garden, size: huge, level: 0, zone: public,
             text: "Not even guards may step on it. They must go round."}
          - {room: Bandstand, kind: theatre, size: medium, level: 0, zone: public, feature: stage,
             text: "The band must play silently. The tuba is big enough to hide things."}
          - {room: Hedge maze, kind: garden, size: large, level: 0, zone: public, feature: tree,
             text: "It has been trimmed into one straight line. Gaps remain at child height."}
          - {room: Palm house, kind: greenhouse, size: large, level: 0, zone: public,
             text: "It is so steamy that glasses fog up at once."}
          - {room: Sign workshop, kind: workshop, size: small, level: 0, zone: staff,
             text: "Blank signs and wet paint. People here obey anything."}
          - {room: Tea hut, kind: dining, size: small, level: 0, zone: public,
             text: "Crumbs are banned. Drop one, and a guard comes running."}
          - {room: Compost corner, kind: yard, size: small, level: 0, zone: staff,
             text: "It is warm and smelly. Nobody searches it."}
          - {room: Old playground, kind: yard, size: medium, level: 0, zone: staff,
             text: "Everything is wrapped in tape. The roundabout still turns."}
          - {room: Lost property, kind: store, size: small, level: 0, zone: secure, feature: crates,
             text: "Years of kites and frisbees. One nudge brings them all down."}
          - {room: Mower shed, kind: garage, size: large, level: 0, zone: secure, feature: machine,
             text: "The big mower pulls a trailer. It goes at walking speed."}
          - {room: Potting shed, kind: workshop, size: medium, level: 0, zone: secure,
             text: "Flowerpots are stacked to the roof. The window is just plastic."}
        ways:
          - {way: Iron gates, kind: gate, room: Gate lodge,
             text: "Shoes are checked for mud, and pockets for fun."}
          - {way: Fox hole, kind: tunnel, hidden: true, room: [Compost corner, Hedge maze],
             text: "The fox ignores all the rules, and won’t mind sharing."}
          - {way: Gardeners’ gate, kind: gate, room: [Compost corner, Sign workshop, Old playground],
             text: "It opens for anyone with a wheelbarrow."}
        odd_way: hollow hedge
        aide_room: [Sign workshop, Tea hut, Gate lodge]
        wild_room: [Tea hut, Old playground, Gate lodge]
        event: Best Kept Park
        occasion: Tonight the judges of Best Kept Park are coming. {Surname} needs some children to stand about looking happy.
        pass: Admits one clean child. Smile. Do not move.
        cut: Cut to the Iron gates, where a warden is combing the grass.
        timetable:
          - when: Last polish
            text: "{Surname} hands each child a balloon and a spot to stand on."
            room: Gate lodge
          - when: The tour
            text: "{Surname} leads the judges round. No warden may shout while they are near."
            room: [Perfect Lawn, Palm house, Gate lodge]
          - when: Hiding the mess
            text: "{Surname} pops into {vault}, to shove more things out of sight."
            room: prize
        last_when: Closing bell
        endgames:
          - for: [small]
            text: "{Surname} locks {prize} in one of ninety potting sheds."
            deadline: At the closing bell, {prize} goes to a secret shed.
            room: prize
          - for: [large, beast]
            text: The leaf cart takes {prize} off to {surname}’s yard.
            deadline: At the closing bell, {prize} will be carted away.
            room: Mower shed
          - for: [living]
            text: "{Surname} gives {prize} some nail scissors, and all the grass to cut."
            deadline: At the closing bell, {prize} must start on the grass, with scissors.
            room: prize
          - for: [delivery, fixed]
            text: "{Surname} rings {vault} with holly, and hides the only gap."
            deadline: At the closing bell, the park shuts to keep it tidy.
            room: prize
        chief:
          text: the head warden, who has three whistles
          wants: To find a rule that nobody has broken yet.
          knows: Rule 61 says that {vault} must be aired for five minutes.
          voice: Peeps a whistle instead of saying “No”.
          room: [Perfect Lawn, Gate lodge]
        insider:
          text: a gardener who secretly loves weeds
          wants: A safe home for one dandelion.
          knows: The guards must not stop a wheelbarrow. It is Rule 12.
          voice: Whispers to plants.
          room: [Palm house, Compost corner, Sign workshop, Gate lodge]
        person_lead:
          text: Save {insider}’s dandelion. You get a ride into {vault}, under some leaves.
          clue: a label from a flowerpot
          form: note
          reads: This is NOT a weed. / Her name is Doris. / Help her, and my barrow is yours. It goes to {vault}. / {Insider}
          room: [Palm house, Tea hut, Gate lodge]
        building_lead:
          text: One hedge is hollow, all the way from {oddroom} to {vault}. Mind the hedgehog.
          clue: a bill for hedge trimming
          form: receipt
          reads: One hedge, from {oddroom} to {vault}. / Trimmed outside only. / There is no inside. It is like a tunnel.
          room: [Sign workshop, Hedge maze, Gate lodge]
        search: "{Chief} checks every shoe for grass stains."
        lockdown: The Iron gates clang shut.
        getaways:
          - exit: Iron gates
            for: [small, living, delivery, fixed]
            text: Walk out with {load} among the judges, nodding wisely.
            snag: A judge asks for your opinion, at length.
          - exit: Fox hole
            for: [small, delivery, fixed]
            text: Wriggle down the fox hole with {load}.
            snag: The fox is coming the other way.
          - exit: Gardeners’ gate
            for: [small, living, delivery, fixed]
            text: Wheel {load} out in a barrow.
            snag: The wheel squeaks, which is against the rules.
          - exit: Mower shed
            for: [small, large, living, beast, delivery, fixed]
            text: Chug away on the mower, with {load} behind.
            snag: You leave a stripe that leads right to you.
          - exit: Gate lodge
            for: [large, beast]
            text: Hang a “Not Allowed” sign on {load}. The wardens throw you all out.
            snag: "{Chief} wants your names for the form."
        troubles:
          - A judge asks you what you love most about the park.
          - Your spot is empty, and {surname} has noticed.
          - Your balloon bobs above your hiding place.
          - "{Aide} starts to tidy your hair."
        caught: "{Surname} reads you all two hundred rules. Then you pick up litter for a week, though there isn’t any."
