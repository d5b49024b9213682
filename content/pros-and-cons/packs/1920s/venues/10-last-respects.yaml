format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    "10":
      - text: the Last Respects
        about: a funeral parlour with a jazz band behind the cold room
        shape: block
        entrances: [Mourners’ door, Coffin hoist, Beer pipe tunnel]
        rooms: [Chapel of rest, Coffin showroom, Cold room, Dance floor, Long bar, Bandstand, Still room, Label press, Wreath shop, Card room, Boss’s booth]
        vault: Family vault
        bay: Hearse garage
        quarters: Quiet room
        guards:
          - {text: "six pallbearers who do everything in step", room: prize}
          - {text: "an eye behind a slot, growing short-sighted", room: Chapel of rest}
          - {text: "a hat-check attendant who weighs every coat", room: [Dance floor, Long bar, Chapel of rest]}
        security:
          - {text: "a password taken from the day’s death notices", room: Chapel of rest}
          - {text: "a raid lever that turns the bar into a wake", room: [Long bar, Boss’s booth, Chapel of rest]}
          - {text: "steel doors, propped open for the waiters", room: prize}
        complications:
          - Someone pulls the raid lever, and the wall takes you with it.
          - A real funeral has turned up, and the family wants a word.
          - "{Hand} is running a tape measure over you, just for reference."
          - The still begins to knock, and the staff are backing away.
        breaks:
          - The drummer takes a solo, and seems to have no plans to stop.
          - An empty coffin is going exactly where you want to be.
          - A cork pops, and every gangster dives under a table.
          - The police commissioner is here, and would hate to be noticed.
        tags: [alcohol, death, organised crime]

        form: building
        key:
          - {room: Chapel of rest, kind: chapel, size: medium, level: 0, zone: public, feature: coffin,
             text: "The same deceased has lain here since 1921, and is wax. Press the folded hands and the wall opens."}
          - {room: Coffin showroom, kind: shop, size: medium, level: 0, zone: public, feature: coffin,
             text: "The De Luxe holds forty bottles or one person, and has air holes. Staff wheel it without asking."}
          - {room: Cold room, kind: store, size: small, level: 0, zone: staff,
             text: "Drawers 1 to 5 are beer, and 6 is a customer. Drawer 7 goes right through the wall."}
          - {room: Dance floor, kind: ballroom, size: large, level: -1, zone: public,
             text: "Tables turn over to become biers. Every dancer has a black veil handy, and so could you."}
          - {room: Long bar, kind: bar, size: medium, level: -1, zone: public,
             text: "Gin comes in teacups. A pedal drops every bottle down a shaft, and the barman after them if careless."}
          - {room: Bandstand, kind: theatre, size: small, level: -1, zone: public, feature: piano,
             text: "The band goes into a hymn when it sees police, and the whole house follows. It can be mistaken."}
          - {room: Still room, kind: plant, size: medium, level: -1, zone: staff, feature: tank,
             text: "The gin and the embalming fluid are in similar drums. The labels are only tied on."}
          - {room: Label press, kind: workshop, size: small, level: 1, zone: staff, feature: press,
             text: "Prints old Scotch and death certificates. Nobody here looks for a person who has one."}
          - {room: Wreath shop, kind: shop, size: small, level: 0, zone: public,
             text: "Wreaths are ordered ahead, so the book shows who is next. Adding a name causes a stir."}
          - {room: Card room, kind: casino, size: small, level: 1, zone: staff, feature: table,
             text: "Guns are left in the umbrella stand. Nobody will sit with their back to the door, so all face one way."}
          - {room: Boss’s booth, kind: office, size: small, level: -1, zone: staff,
             text: "Steel under the plush, and a telephone. Whoever answers it is taken to speak for {surname}."}
          - {room: Family vault, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "The dates on the tablets are combinations. Grandmother’s is the one with fresh flowers."}
          - {room: Hearse garage, kind: garage, size: large, level: 0, zone: secure, feature: car,
             text: "Two hearses that can do ninety. Traffic police stop the street for them, and bare their heads."}
          - {room: Quiet room, kind: cell, size: small, level: 1, zone: secure,
             text: "Quilted in white satin, walls and door. No sound gets out, including that of a saw."}
        ways:
          - {way: Mourners’ door, kind: door, room: Chapel of rest,
             text: "A slot opens. Say who you have come to mourn, and look it."}
          - {way: Coffin hoist, kind: hatch, room: [Coffin showroom, Cold room, Wreath shop],
             text: "Takes one passenger, lying down. The catch is on the outside."}
          - {way: Beer pipe tunnel, kind: tunnel, hidden: true, room: [Still room, Long bar, Dance floor],
             text: "From the dairy across the street. Follow the hose, and do not tread on it."}
        odd_way: flower chute
        aide_room: [Boss’s booth, Card room, Label press, Chapel of rest]
        wild_room: [Long bar, Dance floor, Wreath shop, Chapel of rest]

        event: Big Augie’s Send-Off
        occasion: Tonight {surname} buries a rival, with ten thousand roses and a dance after. Every gang in town has come, under truce, to make sure.
        pass: In loving memory of Big Augie, suddenly. Dancing from nine. Check your hardware.
        cut: Cut to the Mourners’ door, where a florist is delivering a wreath dated last week.
        timetable:
          - when: The viewing
            text: "{Surname} weeps by the casket. Six gangs file past, and each takes any stranger for one of the other five."
            room: Chapel of rest
          - when: The raid
            text: The police make their booked call. The lever is pulled, {surname} leads a hymn, and every guard must kneel for ten minutes.
            room: [Dance floor, Long bar, Chapel of rest]
          - when: The carve-up
            text: "{Surname} takes the gang chiefs into {vault} to divide Augie’s streets. Bodyguards wait outside, watching each other."
            room: prize
        last_when: The cortège
        endgames:
          - for: small
            text: "{Surname} tucks {prize} in beside Augie, to go under six tons of marble until things are quieter."
            deadline: At midnight {prize} will be buried with the deceased.
            room: Chapel of rest
          - for: large
            text: "{Surname} has {prize} smothered in roses, and sends it off among forty cars full of gunmen."
            deadline: At midnight {prize} will leave in a cortège of forty armed cars.
            room: Hearse garage
          - for: [living, beast]
            text: The second hearse turns off for the lake road, with {prize} in the back. {Surname} waves a hat.
            deadline: At midnight a hearse will take {prize} for a ride upstate.
            room: Hearse garage
          - for: [delivery, fixed]
            text: The truce runs out. {Surname} has {vault} sandbagged, and moves twenty gunmen in for the war.
            deadline: At midnight the truce ends, and the place becomes a fort.
            room: prize
        chief:
          text: the head undertaker, a real one, who also does the enforcing
          wants: One funeral conducted with dignity, and no saxophone.
          knows: The pallbearers will open {vault} for any coffin, and never lift a lid.
          voice: Murmurs, and measures you by eye.
          room: [Coffin showroom, Chapel of rest]
        insider:
          text: really Big Augie, who is not dead, and is serving the drinks
          wants: To hear the eulogies, and then leave town with a sweetheart.
          knows: The way to open {vault}, having owned the place until Tuesday.
          voice: Asks what you thought of the deceased.
          room: [Long bar, Dance floor, Card room, Chapel of rest]
        person_lead:
          text: "{Insider} is Big Augie, alive. Get word to the chief mourner, unseen, and you can have the old owner’s key to {vault}."
          clue: a card on a wreath, in the handwriting of the deceased
          form: note
          reads: TO MY CHIEF MOURNER / Don’t take on. Look twice at the waiter they call {insider}. / I kept my key to {vault}, for any pal who can get us to the station.
          room: [Wreath shop, Coffin showroom, Chapel of rest]
        building_lead:
          text: A chute for spent flowers runs from {oddroom} to {vault}. Tonight it is packed with roses, thorns and all, and makes people sneeze.
          clue: a florist’s delivery note, with a sketch
          form: plan
          reads: 10,000 ROSES / When the chapel is full, tip the rest down the old chute in {oddroom}. / Not too hard. It comes out in {vault}, and last time we lost the boy.
          room: [Wreath shop, Label press, Cold room, Chapel of rest]
        search: "{Chief} takes the book of condolence round, and has each gang vouch for its own signatures."
        lockdown: Steel drops behind the Mourners’ door, and the hat check starts giving back the guns.
        getaways:
          - exit: Mourners’ door
            for: [small, living, delivery, fixed]
            text: Be helped out in heavy veils, overcome, with {load} behind the lilies.
            snag: Augie’s mother takes your arm, and asks how you two met.
          - exit: Coffin hoist
            for: [small, living, delivery, fixed]
            text: Go up to the lane in a De Luxe, with {load} and the lid down.
            snag: The pallbearers collect it, taking it for Augie’s.
          - exit: Beer pipe tunnel
            for: [small, delivery, fixed]
            text: Follow the hose with {load}, and leave the dairy on a milk float.
            snag: A rival gang is coming the other way, to tap the beer.
          - exit: Hearse garage
            for: [small, large, living, beast, delivery, fixed]
            text: Heap {load} with wreaths, and pull out behind a hearse as the head of the cortège.
            snag: The other forty cars follow you, wherever you go.
          - exit: Chapel of rest
            for: [large, beast]
            text: Pull the raid lever, and ride the turning wall out to the street side with {load}.
            snag: It brings round the band as well, still playing.
        troubles:
          - You are asked to say a few words about the deceased.
          - Two gangs each think that you are the other’s hired gun, and both make offers.
          - "{Chief} is a pallbearer short, and you are the right height."
          - "{Aide} has noticed that the casket is very light, and wants your opinion."
        caught: "{Chief} shows you some linings and asks you to choose. As there is a truce, {surname} settles for handing you to the police, for the murder of Big Augie."
