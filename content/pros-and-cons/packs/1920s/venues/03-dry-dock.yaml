format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    "3":
      - text: the Dry Dock
        about: the police warehouse where seized liquor waits to be poured away
        shape: court
        entrances: [Front gate, Pouring drain, Hay loft]
        rooms: [Duty desk, Barrel hall, Rogues’ gallery, Stables, Testing room, Press room, Canteen, Captured stills, Chief’s office, Axe store, Switchboard]
        vault: Evidence cage
        bay: Wagon house
        quarters: Holding cell
        guards:
          - {text: "constables who test the evidence hourly", room: [Testing room, Barrel hall, Duty desk]}
          - {text: "one honest rookie, given all the worst rounds", room: prize}
          - {text: "a bloodhound that now points only at gin", room: [Stables, Barrel hall, Duty desk]}
        security:
          - {text: "wax seals on every door, and a candle to redo them", room: prize}
          - {text: "call boxes that must be rung in the right order", room: [Switchboard, Duty desk]}
          - {text: "a siren that takes two people to crank", room: [Canteen, Duty desk]}
        complications:
          - The press arrives to watch a barrel being smashed.
          - A raid comes home with sixty prisoners, and you are counted in.
          - The fumes have reached your knees, and your consonants.
          - An officer looks from you to a poster and back.
        breaks:
          - A cask bursts, and every officer runs to help with a mug.
          - You are taken for the buyers and shown the private way.
          - A tunic hangs on a nail, with whistle and keys.
          - The sergeant who saw you is in no state to be believed.
        tags: [alcohol, police]

        form: building
        key:
          - {room: Duty desk, kind: hall, size: medium, level: 0, zone: public,
             text: "A constable writes down everything, slowly, and does not look up until the end of the line."}
          - {room: Barrel hall, kind: store, size: huge, level: 0, zone: public, feature: crates,
             text: "Barrels to the roof, on chocks. Those with a chalk tick have been drunk, and hold water or a person."}
          - {room: Rogues’ gallery, kind: gallery, size: medium, level: 1, zone: public,
             text: "Your portraits are here, low down. The frames slide, so any face can be put over any name."}
          - {room: Stables, kind: stable, size: medium, level: 0, zone: staff,
             text: "The horses have been on seized mash for months. At a whistle they all go to the nearest fire."}
          - {room: Testing room, kind: lab, size: small, level: 1, zone: staff,
             text: "The analyst’s stamp makes anything poison, or medicine. Poison is carried out at once, at arm’s length."}
          - {room: Press room, kind: lounge, size: small, level: 1, zone: public,
             text: "Hats with press cards hang in a row. One cry of “Scoop!” would block the stairs for minutes."}
          - {room: Canteen, kind: dining, size: medium, level: 0, zone: staff,
             text: "The urn marked “Tea” is not. By the second cup, any constable will tell you the rounds."}
          - {room: Captured stills, kind: workshop, size: large, level: -1, zone: staff, feature: tank,
             text: "Exhibits 1 to 40, and all warm. Tighten one valve and there is a bang in ten minutes."}
          - {room: Chief’s office, kind: office, size: small, level: 1, zone: staff,
             text: "Warrants are signed by the pad, with the address left blank. This address would do."}
          - {room: Axe store, kind: closet, size: tiny, level: -1, zone: staff,
             text: "Real axes on the left. On the right are the light ones, for photographs, which bounce."}
          - {room: Switchboard, kind: control, size: tiny, level: 1, zone: staff,
             text: "Every call box rings here. With two plugs crossed, a patrol can be sent to chase itself."}
          - {room: Evidence cage, kind: vault, size: medium, level: -1, zone: secure, feature: cage,
             text: "Anything with a ticket on may be signed out “for court”. The tickets are on a string outside."}
          - {room: Wagon house, kind: garage, size: large, level: 0, zone: secure, feature: car,
             text: "The patrol wagon has a ram in front, and a false floor for the deliveries."}
          - {room: Holding cell, kind: cell, size: small, level: -1, zone: secure,
             text: "The key is lent out so often that it lives on the lintel. The bench has a view of the stairs."}
        ways:
          - {way: Front gate, kind: gate, room: Duty desk,
             text: "Opens to a badge, a press card or an empty jug."}
          - {way: Pouring drain, kind: tunnel, hidden: true, room: [Captured stills, Axe store, Barrel hall],
             text: "Comes up from the river. Bone dry, and it has never been used."}
          - {way: Hay loft, kind: window, room: [Stables, Press room, Rogues’ gallery],
             text: "A hoist hangs over the lane. The pulley squeals like a whistle."}
        odd_way: barrel run
        aide_room: [Chief’s office, Switchboard, Duty desk]
        wild_room: [Press room, Rogues’ gallery, Barrel hall, Duty desk]

        event: The Great Pouring
        occasion: Tonight {surname} pours a year’s seizures into the gutter, before the press and the Temperance League. The liquor was sold months ago.
        pass: See the Demon Drowned! Admit one abstainer. No cups, sponges or absorbent clothing.
        cut: Cut to the Front gate, where half the city is kneeling hopefully along the gutter.
        timetable:
          - when: The hymn
            text: "{Surname} leads the League in song. Behind them, hired hands are still filling barrels with cold tea, and more are wanted."
            room: Duty desk
          - when: The first axe
            text: "{Surname} poses, and every officer crowds into the picture. The flash smoke takes five minutes to clear."
            room: [Barrel hall, Duty desk]
          - when: The inspection
            text: The League’s president insists on seeing {vault}. {Surname} breaks the seal, and the party wanders in after.
            room: prize
        last_when: The federal men
        endgames:
          - for: small
            text: Federal auditors are sighted. {Surname} tickets {prize} as destroyed, and sends it off by sidecar.
            deadline: Federal auditors come at midnight, and {prize} will be gone before them.
            room: Duty desk
          - for: large
            text: With the auditors at the corner, {surname} has {prize} towed out under a heap of broken staves.
            deadline: Before the midnight audit, {prize} will be carted off with the staves.
            room: Wagon house
          - for: [living, beast]
            text: "{Surname} books {prize} under a false name, for a transfer to a county that keeps no records."
            deadline: Before the midnight audit, a police wagon is coming for {prize}.
            room: Wagon house
          - for: [delivery, fixed]
            text: Federal auditors arrive, sober, and put their own lock on {vault}. {Surname} is not sorry.
            deadline: At midnight federal auditors padlock the whole warehouse.
            room: prize
        chief:
          text: the desk sergeant, who keeps the price list and the keys
          wants: To get through tonight without anyone tasting the gutter.
          knows: The seal on {vault} is made with a tunic button. Any will do.
          voice: Says “Allegedly” after everything, even hello.
          room: Duty desk
        insider:
          text: the police analyst, who has certified nine hundred barrels of tea
          wants: To slip the true figures to a reporter, and not be seen to.
          knows: Guards will not stay in {vault} if told that the fumes are explosive.
          voice: Sniffs you, and names the year.
          room: [Testing room, Captured stills, Canteen, Duty desk]
        person_lead:
          text: Get {insider}’s true figures to the press, and {insider} will declare {vault} full of gas, and send you in with masks on.
          clue: an analyst’s certificate, with a plea on the back
          form: letter
          reads: "I CERTIFY / Barrels 1 to 900: finest whisky / Over: It is Ceylon, with milk in some. I can clear any room here with one word. Who knows a reporter? {Insider}"
          room: [Press room, Testing room, Duty desk]
        building_lead:
          text: A barrel run goes from {oddroom} to {vault}, for moving stock unseen. You travel in a barrel, and arrive unable to stand.
          clue: a bootlegger’s receipt, with directions for collection
          form: receipt
          reads: Bought of {surname} / 60 barrels, my own, again / Collect from {vault}. They are rolled down from {oddroom}, behind the “Dry Is Best” poster. Stand clear.
          room: [Canteen, Chief’s office, Barrel hall, Duty desk]
        search: "{Chief} has everybody walk a chalk line. Those who manage it are plainly not police, and are held."
        lockdown: The Front gate is barred, and the siren brings the whole precinct round the walls.
        getaways:
          - exit: Front gate
            for: [small, living, delivery, fixed]
            text: Put one of you in a tunic, and march the rest out under arrest, with {load} as Exhibit A.
            snag: The press wants a picture, and the name of the officer.
          - exit: Pouring drain
            for: [small, living, delivery, fixed]
            text: Stoop down the drain with {load}, to the river.
            snag: Tonight, for the first time, they are pouring something down it.
          - exit: Hay loft
            for: [small, delivery, fixed]
            text: Lower {load} to the lane in a bale, and slide after.
            snag: The crowd below thinks that anything smuggled out must be drinkable.
          - exit: Wagon house
            for: [small, large, living, beast, delivery, fixed]
            text: Ring in a raid across town, and leave with {load} behind the patrol wagon, bell going.
            snag: Six keen constables jump aboard, with axes.
          - exit: Duty desk
            for: [large, beast]
            text: Have {load} signed out as a customer’s order. The constables will open both doors and help.
            snag: "{Chief} wants cash, by the gallon, and gets out a tape."
        troubles:
          - A League matron pins a white ribbon on you, and asks for your story.
          - You are handed an axe, and the one barrel that is real.
          - "{Chief} takes you for a buyer, and wants to settle up now."
          - "{Aide} needs a bootlegger to arrest for the newspapers, and you have the face."
        caught: The auditors find nine hundred barrels missing, and {surname} finds you. You are charged with drinking them, and the League prays for you by name.
