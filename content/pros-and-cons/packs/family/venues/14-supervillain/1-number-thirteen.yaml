format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    joker:
      - text: Number Thirteen
        about: a bungalow with a secret base below
        shape: ell
        entrances: [Normal door, Bird bath, Side gate]
        rooms: [Normal hall, Normal lounge, Kitchen, Back lawn, Control cave, Shark tank, Cape cupboard, Minions’ den, Trap workshop]
        vault: Gloating room
        bay: Rocket garage
        quarters: Utility room
        guards:
          - text: minions, dressed as ordinary uncles
            room: [Normal hall, Back lawn, Normal hall]
          - text: a robot gnome with red eyes
            room: [Back lawn, Normal lounge, Normal hall]
          - text: a fluffy white cat, who glares
            room: prize
          - text: a minion who is learning to knit
            room: [Minions’ den, Control cave, Normal hall]
        security:
          - text: laser beams, used as a washing line
            room: [Back lawn, Normal hall]
          - text: a cage that drops very slowly
            room: prize
          - text: a trapdoor on to a beanbag
            room: prize
          - text: a doorbell camera that says “I’ve been expecting you”
            room: Normal hall
        complications:
          - You lean on a book, and the wall spins round.
          - A chair grabs you, and offers a mint.
          - You set off a countdown. It is only the egg timer.
          - Your cape is caught in a sliding door.
          - The cat has decided to follow you, yowling.
        breaks:
          - The minions all answer to “Number Two”. So can you.
          - A big switch is marked “Turn Off All Traps”.
          - A neighbour asks a hard question, and {surname} panics.
          - The barbecue smokes out the whole garden.
          - An air duct is clean, well lit and roomy.
        form: building
        key:
          - {room: Normal hall, kind: hall, size: medium, level: 0, zone: public,
             text: "A sign says “Nothing Odd Here”. The hat stand is a lever."}
          - {room: Normal lounge, kind: lounge, size: large, level: 0, zone: public, feature: fire,
             text: "The armchair swivels round slowly. The fireplace does too."}
          - {room: Kitchen, kind: kitchen, size: medium, level: 0, zone: public,
             text: "The old blizzard machine is used for lollies. It would ice a floor."}
          - {room: Back lawn, kind: garden, size: large, level: 0, zone: public,
             text: "The pond slides open now and then. Guests pretend not to see."}
          - {room: Control cave, kind: control, size: large, level: -1, zone: staff, feature: screen,
             text: "The big map shows only this street. One button calls all minions."}
          - {room: Shark tank, kind: pool, size: medium, level: -1, zone: staff, feature: tank,
             text: "It holds one goldfish, with a fin tied on."}
          - {room: Cape cupboard, kind: closet, size: tiny, level: 0, zone: staff,
             text: "Spare minion overalls hang here. Minions are quite short."}
          - {room: Minions’ den, kind: dormitory, size: medium, level: -1, zone: staff,
             text: "They have a kettle and a jigsaw. They hate being disturbed."}
          - {room: Trap workshop, kind: workshop, size: small, level: -1, zone: staff,
             text: "Each trap has a clear label, and an easy way out."}
          - {room: Gloating room, kind: vault, size: medium, level: -1, zone: secure, feature: throne,
             text: "It has a fine echo, for laughing. Any laugh turns the lights on."}
          - {room: Rocket garage, kind: garage, size: large, level: 0, zone: secure, feature: aircraft,
             text: "The rocket is dressed up as a caravan. A shopping cart is hitched behind."}
          - {room: Utility room, kind: laundry, size: medium, level: 0, zone: secure,
             text: "Capes tumble in the dryer. One wall is a sliding door."}
        ways:
          - {way: Normal door, kind: door, room: Normal hall,
             text: "The bell plays thunder. The mat is a trapdoor, but it sticks."}
          - {way: Bird bath, kind: hatch, hidden: true, room: [Back lawn, Control cave, Minions’ den],
             text: "Twist the stone robin, and down you go."}
          - {way: Side gate, kind: gate, room: [Back lawn, Kitchen, Cape cupboard],
             text: "The sign says “Beware of the Nothing”."}
        odd_way: escape slide
        aide_room: [Normal lounge, Control cave, Normal hall]
        wild_room: [Back lawn, Kitchen, Normal hall]
        event: A Perfectly Normal Barbecue
        occasion: Tonight {surname} is having the neighbours round, to prove how normal {they} {is|are}.
        pass: Come and eat normal food, fellow humans. Do not touch any levers.
        cut: Cut to a neat bungalow, with its own small thundercloud.
        timetable:
          - when: Small talk
            text: "{Surname} greets the neighbours, reading from a card. Children may roam."
            room: Normal hall
          - when: Sausages
            text: "{Surname} cooks on a rocket engine. All the minions stand by with buckets."
            room: [Back lawn, Kitchen, Normal hall]
          - when: A quick cackle
            text: "{Surname} can’t hold it in, and runs to {vault} to laugh."
            room: prize
        last_when: Zero hour
        endgames:
          - for: [small]
            text: "{Surname} flies {prize} to a hideout on the moon."
            deadline: At zero hour, {prize} is off to the moon.
            room: prize
          - for: [large, beast]
            text: A mole machine carries {prize} off to {surname}’s holiday volcano.
            deadline: At zero hour, {prize} leaves for a secret base.
            room: Rocket garage
          - for: [living]
            text: "{Surname} makes {prize} Minion Number Forty, with a five-year contract."
            deadline: At zero hour, {prize} becomes a minion for five years.
            room: prize
          - for: [delivery, fixed]
            text: "{Surname} presses a button, and {vault} sinks deep underground."
            deadline: At zero hour, the secret base seals itself.
            room: prize
        chief:
          text: a giant minion with metal teeth, which are braces
          wants: To get the braces off by Christmas.
          knows: The password for {vault} is “password”, with a wicked laugh.
          voice: Lisps, and looms.
          room: [Control cave, Normal hall]
        insider:
          text: Minion Number Nine, who would like a name
          wants: To be called something nice.
          knows: Minions are never asked to take off their goggles.
          voice: Says “we” instead of “I”.
          room: [Minions’ den, Cape cupboard, Trap workshop, Normal hall]
        person_lead:
          text: Call {insider} by name, as nobody else does. You get goggles, and a shift in {vault}.
          clue: a minion rota
          form: rota
          reads: "Feed the shark: Number Four / Guard {vault}: Number Nine, plus any trainees / (My name is {insider}. Will nobody say it?)"
          room: [Minions’ den, Kitchen, Normal hall]
        building_lead:
          text: "{Surname}’s escape slide links {vault} to {oddroom}. In bare feet, you can climb it either way."
          clue: a page from Lair and Garden
          form: clipping
          reads: EVERY HOME NEEDS ONE / “My slide runs from {vault} to {oddroom},” says a reader. / “I hide it behind a yucca.”
          room: [Normal lounge, Trap workshop, Normal hall]
        search: "{Chief} goes round the guests with a hero detector. It beeps at kindness."
        lockdown: Steel shutters cover the Normal door. They have curtains painted on.
        getaways:
          - exit: Normal door
            for: [small, living, delivery, fixed]
            text: Thank {surname} for a normal evening, and leave with {load}.
            snag: The doormat trapdoor finally works.
          - exit: Bird bath
            for: [small, delivery, fixed]
            text: Pop up through the bird bath with {load}.
            snag: A pigeon is having a wash.
          - exit: Side gate
            for: [small, living, delivery, fixed]
            text: Sidle through the side gate with {load}.
            snag: The robot gnome wants the password.
          - exit: Rocket garage
            for: [small, large, living, beast, delivery, fixed]
            text: Trundle down the drive with {load} on the cart.
            snag: The rocket is still hitched to it.
          - exit: Normal hall
            for: [large, beast]
            text: Ask loudly why a normal person would have {load}. {Surname} says “That’s not mine”.
            snag: The minions are sent to get it back quietly.
        troubles:
          - "{Surname} corners you, to practise small talk."
          - Your sausage is glowing.
          - "{Aide} asks if you are a hero, just to check."
          - Your dad has found a lever, and is about to pull it.
        caught: "{Surname} explains the whole plan to you, for two hours. Then {they} {does|do} something truly wicked, and rings your mum."
