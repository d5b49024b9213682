format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    A:
      - text: Villa Alibi
        about: a clifftop hideaway built by someone who knows how you work
        shape: court
        entrances: [Cypress drive, Cliff steps, Cistern hatch]
        rooms: [Atrium, Lemon terrace, Dining room, Kitchen, Pool house, Planning room, Wine cave, Main bedroom, Dressing room, Lookout tower, Decoy study]
        vault: The real study
        bay: Boathouse
        quarters: Windowless suite
        guards:
          - {text: "villagers paid to swear that nobody lives here", room: Atrium}
          - {text: "a double for the owner, bored and getting ideas", room: [Pool house, Dressing room, Atrium]}
          - {text: "a housekeeper who lays a hair across every door", room: [Main bedroom, Windowless suite]}
          - {text: "geese, on the advice you once gave", room: [Lemon terrace, Boathouse]}
        security:
          - {text: "one trap for each of you, labelled by name", room: prize}
          - {text: "air ducts that narrow by a finger every metre", room: [Kitchen, Wine cave, Atrium]}
          - {text: "gravel chosen for its loudness, indoors as well", room: [Lemon terrace, Atrium]}
          - {text: "locks changed weekly by a very tired locksmith", room: prize}
        complications:
          - "You find a note in {surname}’s writing: “I thought you’d try this.”"
          - The inviting way forward is painted on the wall.
          - A goose has found you and is drawing breath.
          - Someone whistles the crew’s old all-clear. It wasn’t one of you.
          - The house phone rings beside you, and goes on ringing.
          - Another of {surname}’s old partners is breaking in, badly.
        breaks:
          - This trap was built for the person you were ten years ago.
          - One of {surname}’s many escape routes runs both ways.
          - Sick of false alarms, the cook has pulled a fuse.
          - The double strolls by and takes all the guards along.
          - A photo of the old crew hangs here, with a key taped behind it.
          - The locksmith has left next week’s keys out, neatly tagged.
        tags: [heights]

        form: building
        key:
          - {room: Atrium, kind: hall, size: large, level: 0, zone: public, feature: fountain,
             text: "Loud gravel surrounds a fountain. The rim is silent, and runs within a stride of every door."}
          - {room: Lemon terrace, kind: garden, size: large, level: 0, zone: public, feature: tree,
             text: "The geese sleep among the pots. One rolled lemon sends them all the same way."}
          - {room: Dining room, kind: dining, size: large, level: 0, zone: public, feature: table,
             text: "A clock faces every chair, so that guests can swear to the time. They all set from one dial."}
          - {room: Kitchen, kind: kitchen, size: medium, level: 0, zone: staff,
             text: "Two of every dish, for the owner and the double. The fuse box is labelled with your names."}
          - {room: Pool house, kind: bath, size: medium, level: 0, zone: public,
             text: "The double’s cue cards lie on a lounger. They give tonight’s answer to “Who goes there?”"}
          - {room: Planning room, kind: meeting, size: medium, level: 1, zone: staff, feature: table,
             text: "A model of the villa, with a peg for each of you where you are expected. The pegs can be moved."}
          - {room: Wine cave, kind: store, size: medium, level: -1, zone: staff, feature: crates,
             text: "Every bottle is from a year when you did well. An empty barrel hides a packed bag and a rope."}
          - {room: Main bedroom, kind: bedroom, size: medium, level: 1, zone: secure,
             text: "The bed holds a bolster, and {surname} sleeps under it. The week’s keys hang from the slats."}
          - {room: Dressing room, kind: closet, size: small, level: 1, zone: staff,
             text: "Two of every outfit, and a spare wig. From behind, anybody could be a third {surname}."}
          - {room: Lookout tower, kind: control, size: small, level: 1, zone: staff, feature: telescope,
             text: "The log has your van arriving an hour ago. Three flashes of the lamp call the guards down to the sea."}
          - {room: Decoy study, kind: office, size: medium, level: 0, zone: public, feature: safe,
             text: "An easy safe, holding a rude note. Opening it draws every guard here for five minutes."}
          - {room: The real study, kind: office, size: medium, level: -1, zone: secure, feature: safe, hidden: true,
             text: "Behind a wall of damp. The desk has a switch marked “me”, which stills the traps while held down."}
          - {room: Boathouse, kind: dock, size: large, level: -1, zone: secure, feature: boat,
             text: "A sea door, a ramp up to the road, and an old car ferry kept fuelled and pointing out."}
          - {room: Windowless suite, kind: bedroom, size: medium, level: 1, zone: secure,
             text: "Painted views, changed each season. The air comes from a vent that carries speech both ways."}
        ways:
          - {way: Cypress drive, kind: gate, room: Atrium,
             text: "Half a mile of gravel. Anyone respectable is waved in as a witness."}
          - {way: Cliff steps, kind: gate, room: [Lemon terrace, Pool house, Wine cave],
             text: "Three hundred steps. Every fiftieth has a bell under it."}
          - {way: Cistern hatch, kind: hatch, hidden: true, room: [Wine cave, Kitchen, Pool house],
             text: "In the olive grove. Chest-deep water, then a ladder."}
        odd_way: bolt-hole stair
        aide_room: [Planning room, Dining room, Atrium]
        wild_room: [Lemon terrace, Pool house, Atrium]

        event: A Dinner to Remember
        occasion: Tonight {surname} needs an alibi for something far away, and has asked twelve honest strangers to dinner. Then the villa shuts.
        pass: Dinner at 8.02 precisely. Please bring a watch and a good memory.
        cut: "Cut to the Cypress drive, and a small enamel sign: “Hello again. Mind the third flagstone.”"
        timetable:
          - when: Drinks at 8.02
            text: "{Surname} asks every guest the time and is photographed with each. Guests may wander if they note when."
            room: Atrium
          - when: The soup
            text: The crime is happening elsewhere. For forty minutes {surname} dares not leave the witnesses, whatever the noise.
            room: [Dining room, Lemon terrace, Atrium]
          - when: The cheese
            text: The double takes over at table. {Surname} turns off the traps, and goes to {vault} to wait for a phone call.
            room: prize
        last_when: The statements
        endgames:
          - for: small
            text: The guests sign their statements. {Surname} is already rowing off with {prize}, while the double waves goodbye.
            deadline: Once the guests have signed statements, {prize} will go to a house you don’t know.
            room: Boathouse
          - for: [large, living, beast]
            text: While the guests sign, {surname} takes {prize} aboard the old ferry and leaves without lights.
            deadline: Once the guests have signed statements, a boat comes for {prize}.
            room: Boathouse
          - for: [delivery, fixed]
            text: "{Surname} watches the villagers wall up {vault}. By morning they will swear that there was never a door."
            deadline: Once the guests have signed statements, the villagers brick the place up.
            room: prize
        chief:
          text: a psychologist, hired to predict you from old anecdotes
          wants: To see one of you act exactly to type. The book is nearly done.
          knows: Each trap at {vault} suits one of you. Swap jobs and none of them works.
          voice: Murmurs “Yes, you would say that.”
          room: [Planning room, Atrium]
        insider:
          text: the trap tester, who has played each of you, with bruises
          wants: To be sacked. The contract pays out then, but not for resigning.
          knows: There is one safe path to {vault}, marked by tiles with a chipped corner.
          voice: Flinches before opening any door.
          room: [Kitchen, Pool house, Atrium]
        person_lead:
          text: "{Insider} will lead you past every trap to {vault}, provided that you leave clear proof of whose fault it was."
          clue: a reply to a letter of resignation
          form: letter
          reads: Dear {insider}, / No. See clause 9. You may leave with full pay only if dismissed for gross negligence. / The pit needs testing again on Monday. / {surname}
          room: [Kitchen, Pool house, Atrium]
        building_lead:
          text: "{Surname}’s escape stair links {vault} to {oddroom}, and has no traps. Its doors have handles only on the far side."
          clue: a mason’s bill for work that never happened
          form: receipt
          reads: "FOR NOTHING AT ALL / 44 steps, not built / From {vault}, nowhere near {oddroom} / Two doors, opening outwards, pins on show / Forgetting: 500"
          room: [Decoy study, Wine cave, Atrium]
        search: "{Chief} goes straight to where each of you would hide, and leaves a goose there."
        lockdown: Spikes rise across the Cypress drive. The guests are asked to note the time.
        getaways:
          - exit: Cypress drive
            for: [small, living, delivery, fixed]
            text: Leave with {load} in a dinner guest’s car. It is the one plan too dull to have been foreseen.
            snag: The guest was chosen for a perfect memory, and will be asked.
          - exit: Cliff steps
            for: [small, living, delivery, fixed]
            text: Take {load} down three hundred steps to a fishing boat.
            snag: The tide has covered the last twenty, and the geese can swim.
          - exit: Cistern hatch
            for: [small, delivery, fixed]
            text: Wade out with {load} held overhead, and come up among the olives.
            snag: The housekeeper drains the bath into it at about this time.
          - exit: Boathouse
            for: [small, large, living, beast, delivery, fixed]
            text: Cast off in the escape ferry with {load}. It is fuelled, stocked and faster than it looks.
            snag: It steers itself to {surname}’s next hideout until you find the override.
          - exit: Atrium
            for: [large, beast]
            text: Dress as {surname} and order the villagers to haul {load} out by the front.
            snag: They obey, until a second {surname} arrives, and then a third.
        troubles:
          - A guest asks your name and the time, and writes both down.
          - The {surname} you have been avoiding is the double. So where is the other?
          - Somebody springs the trap with your name on it, and calls for help.
          - "{Aide} is one witness short, and seats you beside the host."
        caught: Each of you is collected from the trap with the right label. Twelve honest people swear that {surname} was at dinner, and so the crime far away is put down to you.
