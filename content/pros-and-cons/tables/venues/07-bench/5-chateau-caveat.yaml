format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "7":
      - text: Château Caveat
        about: a vineyard taken from a grateful client in lieu of everything
        shape: court
        entrances: [Avenue gate, Grape chute, Cellar tunnel]
        rooms: [Tasting room, Press house, Vat hall, Barrel cellar, Bottling room, Cooperage, Grand salon, Kitchen, Pickers’ loft, Dovecote, Law study]
        vault: Reserve cage
        bay: Dray yard
        quarters: Tower bedroom
        guards:
          - {text: "a cellar master who can smell where you have been", room: [Barrel cellar, Tasting room, Tasting room]}
          - {text: "pickers doing community service, by arrangement", room: [Press house, Vat hall, Dray yard]}
          - {text: "the former owner, kept on as gatekeeper", room: Tasting room}
          - {text: "law students on a summer scheme, eager to object", room: [Law study, Grand salon, Tasting room]}
        security:
          - {text: "bird-scaring cannon, now wired to the fences", room: Dray yard}
          - {text: "thermometers that notice one extra warm body", room: prize}
          - {text: "warning notices so thorough that they amount to a map", room: Tasting room}
          - {text: "iron keys too big to hide, one to each door", room: prize}
        complications:
          - A bung pops, and you are claret from the chest down.
          - A table of judges wants your opinion of the vintage.
          - A barrel has slipped its chock and is gathering speed.
          - The harvest bell rings, and anyone without a basket stands out.
          - A tipsy prosecutor is sure you have met professionally.
          - The bottles around you start firing their corks, one by one.
        breaks:
          - The former owner still has the keys that were never handed over.
          - An empty cask is about to be rolled just where you want to go.
          - The guards have been tasting, and forgot to spit.
          - An ancient right of way runs through here, and nobody may block it.
          - "{Surname} opens a legendary bottle, and the house gathers round."
          - You find the cheap labels under the grand ones. The staff turn helpful.
        tags: [alcohol]

        form: compound
        key:
          - {room: Tasting room, kind: bar, size: large, level: 0, zone: public,
             text: "Guests leave their shoes here, and their jackets. The pockets hold passes to every court in the land."}
          - {room: Press house, kind: workshop, size: large, level: 0, zone: public, feature: press,
             text: "Judges tread grapes, arm in arm. Purple legs are as good as a pass, anywhere on the estate."}
          - {room: Vat hall, kind: plant, size: large, level: 0, zone: staff, feature: tank,
             text: "The vats give off heat and heady fumes. Beside one, no thermometer can tell that you are there."}
          - {room: Barrel cellar, kind: store, size: large, level: -1, zone: staff, feature: crates,
             text: "Each cask is chalked with a judge’s name and a case. The empty ones have lids that fasten from inside."}
          - {room: Bottling room, kind: workshop, size: medium, level: -1, zone: staff, feature: machine,
             text: "Cheap wine goes in and grand labels go on. The wax for the necks takes a fine print of a key."}
          - {room: Cooperage, kind: workshop, size: medium, level: 0, zone: staff,
             text: "The cooper can put a barrel round anything in twenty minutes, and never asks what it is."}
          - {room: Grand salon, kind: dining, size: large, level: 0, zone: public, feature: fire,
             text: "Supper for sixty. By custom all must stand and drain a glass whenever anyone proposes a toast."}
          - {room: Kitchen, kind: kitchen, size: medium, level: 0, zone: staff,
             text: "The iron keys hang over the range, among ladles of the same size. The cook counts only the hooks."}
          - {room: Pickers’ loft, kind: dormitory, size: medium, level: 0, zone: staff,
             text: "Thirty petty offenders, sentenced in time for harvest. They have the skills, and no love for the host."}
          - {room: Dovecote, kind: store, size: tiny, level: 0, zone: staff,
             text: "A view of the whole estate. One clap sends up the doves, which sets off every cannon."}
          - {room: Law study, kind: office, size: medium, level: -1, zone: secure,
             text: "The deed to the château is here, with the signature traced. The old owner would do anything for it."}
          - {room: Reserve cage, kind: vault, size: medium, level: -1, zone: secure, feature: cage,
             text: "Bars as thick as bottles, and a thermometer on a chain. An ice bucket under it buys ten minutes."}
          - {room: Dray yard, kind: yard, size: large, level: 0, zone: secure, feature: car,
             text: "A wine tanker, and a dray with two shire horses. The horses know the way to the village unaided."}
          - {room: Tower bedroom, kind: bedroom, size: small, level: 0, zone: secure,
             text: "A stump of a tower, with one barred window. Meals go up in a basket that would hold a person."}
        ways:
          - {way: Avenue gate, kind: gate, room: Tasting room,
             text: "A mile of poplars and disclaimers. The gatekeeper bows, bitterly."}
          - {way: Grape chute, kind: hatch, room: [Press house, Vat hall, Bottling room],
             text: "Tip in with a trailer load. The landing is soft, and stains."}
          - {way: Cellar tunnel, kind: tunnel, hidden: true, room: [Barrel cellar, Bottling room, Kitchen],
             text: "From the village inn, whose wine list is suspiciously good."}
        odd_way: "old wine flume"
        aide_room: [Grand salon, Kitchen, Tasting room]
        wild_room: [Pickers’ loft, Press house, Tasting room]

        event: "The Treading of the Bench"
        occasion: "Tonight {surname} has sixty judges in to tread the last grapes. Each goes home with a barrel, and a list of verdicts."
        pass: "Harvest supper. Wigs on, trousers rolled. The host accepts no liability for anything."
        cut: "Cut to vines under a red moon, and a row of appeal judges having their feet hosed."
        timetable:
          - when: "Shoes off"
            text: "{Surname} greets the judges, and all go barefoot. Anyone still in shoes is taken for staff and given keys to carry."
            room: Tasting room
          - when: "The treading"
            text: "A great tub of grapes is rolled in, and all link arms in it with {surname}. It takes ten minutes to climb out and find a towel."
            room: [Press house, Vat hall, Tasting room]
          - when: "The old bottle"
            text: "{Surname} takes the favoured few to see {vault}, glass in hand. With so many warm bodies, {chief} turns off the thermometers."
            room: prize
        last_when: "The last cart"
        endgames:
          - for: [small]
            text: "{Surname} drops {prize} into one of sixty gift barrels, and only {surname} knows which judge has it."
            deadline: "At midnight {prize} will leave in one of sixty barrels."
            room: Dray yard
          - for: [large, living, beast]
            text: "{Surname} sends {prize} off behind the gift barrels, to a chief justice whose gates no warrant can pass."
            deadline: "At midnight {prize} will leave with the carts, for a judge’s estate."
            room: Dray yard
          - for: [delivery, fixed]
            text: "{Surname} has the whole vintage stacked against the way into {vault}, a thousand casks, to age for twelve years."
            deadline: "At midnight the vintage is laid down, and blocks the inner doors for twelve years."
            room: prize
        chief:
          text: "a retired village constable, with a truffle pig"
          wants: "The pig kept happy. It is off its food, and won’t work without a treat."
          knows: "The key to {vault} is carried in plain sight, as the supper’s soup ladle."
          voice: "Addresses all questions to the pig."
          room: Tasting room
        insider:
          text: "the vine pruner, whose family planted the place"
          wants: "The last old vine dug up and got away, before it goes for a helipad."
          knows: "The bars and bolts of {vault} are set in mortar as soft as cheese."
          voice: "Describes people as wines. “Thin. Won’t keep.”"
          room: [Cooperage, Pickers’ loft, Kitchen, Tasting room]
        person_lead:
          text: "The old vine grows by the front door, in full view. Dig it up for {insider}, who will show you which stones lift out of {vault}."
          clue: "a label, tied to an ancient vine by the door"
          form: note
          reads: "Planted 1790. To be grubbed up Monday, for a helipad. / I am watched. Whoever saves it may ask me anything, such as how my grandfather got into {vault} without a key. / {insider}"
          room: Tasting room
        building_lead:
          text: "A stone channel for pumped wine runs from {oddroom} to {vault}. It is dry until the treading starts, and then it is not."
          clue: "a warning notice, more helpful than it means to be"
          form: note
          reads: "THE OWNER IS NOT LIABLE / to persons who lift the grating at {oddroom}, crawl thirty metres, bear left, and emerge in {vault}, nor for their drowning in juice after 9 p.m."
          room: [Vat hall, Barrel cellar, Tasting room]
        search: "{Chief} gives the pig something that you touched, and follows it. All legs are inspected for purple."
        lockdown: "The Avenue gate is chained, and the bird cannon are loaded with grape pips."
        getaways:
          - exit: Avenue gate
            for: [small, living, delivery, fixed]
            text: "Wear wigs, sing, and be poured into a judge’s car with {load}. No officer would dare stop it."
            snag: "The judge is in it too, and sobering up."
          - exit: Grape chute
            for: [small, delivery, fixed]
            text: "Ride the belt of spent skins back up the chute, buried in it with {load}."
            snag: "Every wasp on the estate comes too."
          - exit: Cellar tunnel
            for: [small, living, delivery, fixed]
            text: "Roll down the tunnel with {load} in a cask, and come up behind the bar of the inn."
            snag: "The innkeeper wants a tenth of anything that uses the tunnel."
          - exit: Dray yard
            for: [small, large, living, beast, delivery, fixed]
            text: "Put {load} on the dray among the gift barrels, and let the horses find the way."
            snag: "They stop for ten minutes at every inn."
          - exit: Tasting room
            for: [large, beast]
            text: "The last load is paraded out through the big doors, heaped with vine leaves. Make {load} the last load."
            snag: "By custom, {surname} rides on top as far as the gate."
        troubles:
          - "The pig likes you, and won’t be parted from you."
          - "A judge who once sentenced you links arms, and tries to place the face."
          - "You are leaving purple footprints, and have been for some time."
          - "The pickers down baskets, and {aide} drafts you to replace them."
        caught: "Sixty barefoot judges try you on the spot, and disagree only about the length. {Surname} suggests community service. The vines need pruning in January, for the next nine years."
