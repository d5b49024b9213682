format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    "9":
      - text: Snoot Castle
        about: a castle with ninety rooms
        shape: court
        entrances: [Drawbridge, Moat window, Servants’ door]
        rooms: [Great hall, Ballroom, Long dining room, Portrait gallery, Kitchens, Bell passage, Old nursery, Peacock lawn, Library]
        vault: Treasure turret
        bay: Coach house
        quarters: Boot room
        guards:
          - text: footmen who may not look down
            room: [Great hall, Ballroom, Great hall]
          - text: nine tiny dogs with bows on
            room: prize
          - text: a guard asleep inside a suit of armour
            room: [Portrait gallery, Library, Great hall]
          - text: a housekeeper who can hear dust
            room: [Bell passage, Kitchens, Great hall]
        security:
          - text: a fork test, to find out who is common
            room: [Long dining room, Great hall]
          - text: a red rope that nobody dares to cross
            room: prize
          - text: a lock with a key as long as a leg
            room: prize
          - text: floors that creak in a posh accent
            room: [Portrait gallery, Library, Great hall]
        complications:
          - You use the wrong spoon, and the room goes silent.
          - Your wig catches on a candlestick.
          - A duchess asks who your people are.
          - A priceless vase starts to wobble.
          - You are standing on somebody’s very long dress.
        breaks:
          - A lady faints, and all the footmen run to catch her.
          - An old duke thinks that you are his grandchildren.
          - A gong sounds, and everyone goes to change clothes.
          - The tiny dogs see a squirrel.
          - A huge silver dish cover would hide you nicely.
        form: building
        key:
          - {room: Great hall, kind: hall, size: huge, level: 0, zone: public, feature: fire,
             text: "Everyone is announced by a shouting footman. He will shout any name you give."}
          - {room: Ballroom, kind: ballroom, size: huge, level: 0, zone: public, feature: piano,
             text: "The skirts are so wide that you can walk behind one unseen."}
          - {room: Long dining room, kind: dining, size: large, level: 0, zone: public,
             text: "The table is so long that the salt goes by toy train."}
          - {room: Portrait gallery, kind: gallery, size: large, level: 1, zone: public,
             text: "Every portrait has the same nose. One frame is empty."}
          - {room: Kitchens, kind: kitchen, size: large, level: -1, zone: staff,
             text: "The cook shouts at everyone, and looks at nobody."}
          - {room: Bell passage, kind: passage, size: small, level: -1, zone: staff, feature: bell,
             text: "Each bell sends a servant running to a different room."}
          - {room: Old nursery, kind: bedroom, size: medium, level: 1, zone: staff,
             text: "The toys are still in their boxes. The dressing-up clothes are real."}
          - {room: Peacock lawn, kind: garden, size: large, level: 0, zone: public, feature: fountain,
             text: "The hedges are cut like {surname}. They are hollow."}
          - {room: Library, kind: library, size: medium, level: 1, zone: public,
             text: "The books are only painted on, except one. Pull it."}
          - {room: Treasure turret, kind: vault, size: small, level: 1, zone: secure, feature: safe,
             text: "The stairs wind the wrong way. Everything is under dust sheets."}
          - {room: Coach house, kind: garage, size: large, level: 0, zone: secure,
             text: "A gold carriage faces the drive. It rolls with one push."}
          - {room: Boot room, kind: laundry, size: medium, level: 0, zone: secure,
             text: "Three hundred boots wait to be cleaned. The big ones make good disguises."}
        ways:
          - {way: Drawbridge, kind: gate, room: Great hall,
             text: "It is lowered for anyone who looks rich enough."}
          - {way: Moat window, kind: water, room: [Kitchens, Bell passage],
             text: "The moat is ankle deep, and the window has no glass."}
          - {way: Servants’ door, kind: door, room: [Kitchens, Bell passage, Peacock lawn],
             text: "Nobody posh has ever noticed it."}
        odd_way: secret passage
        aide_room: [Long dining room, Library, Great hall]
        wild_room: [Peacock lawn, Old nursery, Great hall]
        event: The Masked Ball
        occasion: Tonight {surname} is giving a masked ball. Only the very best people are invited.
        pass: You may attend, if you are somebody. Masks on. Noses up.
        cut: Cut to a long drive, and a castle looking down on you.
        timetable:
          - when: Arrivals
            text: "{Surname} greets the guests. In a mask, you could be a very small duke."
            room: Great hall
          - when: The waltz
            text: "{Surname} dances. The footmen must face the wall until it ends."
            room: [Ballroom, Great hall]
          - when: New outfit
            text: "{Surname} goes to {vault} to put on a bigger hat."
            room: prize
        last_when: Carriages
        endgames:
          - for: [small]
            text: "{Surname} puts {prize} in one of ninety rooms, and locks them."
            deadline: When the carriages come, {prize} goes to a secret room.
            room: prize
          - for: [large, beast]
            text: "{Surname} sends {prize} off to the other castle, in Scotland."
            deadline: When the carriages come, one will take {prize} to Scotland.
            room: Coach house
          - for: [living]
            text: "{Surname} makes {prize} Under-Under-Footman. It is a job for life."
            deadline: When the carriages come, {prize} joins the servants for good.
            room: prize
          - for: [delivery, fixed]
            text: "{Surname} shuts up {vault}, and wears the only key."
            deadline: When the carriages leave, the drawbridge goes up until spring.
            room: prize
        chief:
          text: the head servant, in a wig like a cauliflower
          wants: To scratch under the wig.
          knows: The huge key to {vault} is under the mat. It makes a lump.
          voice: Announces everything, even sneezes.
          room: Great hall
        insider:
          text: the kitchen helper, who has never seen a ball
          wants: One dance, in a mask.
          knows: Takes coal to every room, and is never noticed.
          voice: Curtsies to doors.
          room: [Kitchens, Bell passage, Great hall]
        person_lead:
          text: Do {insider}’s round, so that {insider} can dance. The coal bucket gets you into {vault}.
          clue: a servants’ rota, with a wish on it
          form: rota
          reads: "Coal to {vault}: {insider} / Pots: {insider} / Going to the ball: not {insider} / (If only someone would swap.)"
          room: [Kitchens, Bell passage, Great hall]
        building_lead:
          text: A secret passage runs from {oddroom} to {vault}. Twist the stone nose to open it.
          clue: a page from the guidebook
          form: clipping
          reads: THE SHY EARL / He hated visitors. / He crept from {oddroom} to {vault} to avoid them. / See how shiny that stone nose is!
          room: [Library, Portrait gallery, Great hall]
        search: "{Chief} asks each guest to say “How do you do”, and listens hard."
        lockdown: Up goes the Drawbridge.
        getaways:
          - exit: Drawbridge
            for: [small, living, delivery, fixed]
            text: Sweep out with {load}, complaining about the soup.
            snag: The cook comes after you, very upset.
          - exit: Moat window
            for: [small, delivery, fixed]
            text: Paddle across the moat with {load}.
            snag: The frogs make a dreadful fuss.
          - exit: Servants’ door
            for: [small, living, delivery, fixed]
            text: Carry on out with {load}, looking busy.
            snag: The cook hands you a pile of pans.
          - exit: Coach house
            for: [small, large, living, beast, delivery, fixed]
            text: Rumble down the drive with {load} in the gold carriage.
            snag: There is no horse, and no brake.
          - exit: Great hall
            for: [large, beast]
            text: Have {load} announced as a Grand Duke, who is leaving.
            snag: Everyone lines up to shake hands.
        troubles:
          - A countess wants this dance.
          - It is time to take off the masks.
          - "{Aide} asks which castle you live in."
          - You are served a snail, and people are watching.
        caught: "{Surname} has a footman tell you off, as it is too tiring. You clean boots for a week."
