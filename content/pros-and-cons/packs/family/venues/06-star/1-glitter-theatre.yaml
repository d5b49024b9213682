format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    "6":
      - text: the Glitter Theatre
        about: a grand old theatre, all gold paint
        shape: block
        entrances: [Gold doors, Coal hole, Stage door]
        rooms: [Foyer, Stage, Band pit, Wardrobe, Prop store, Lighting box, Royal box, Ice cream kiosk, Rope gallery]
        vault: Star’s dressing room
        bay: Scenery dock
        quarters: Sequin room
        guards:
          - text: ushers with little torches
            room: [Foyer, Royal box, Foyer]
          - text: a pantomime horse, on patrol
            room: [Stage, Rope gallery, Foyer]
          - text: a huge bodyguard who cries at songs
            room: prize
          - text: a stage manager who shushes
            room: [Lighting box, Band pit, Foyer]
        security:
          - text: a door with a star that twinkles when touched
            room: prize
          - text: a creaky board that everyone else steps over
            room: [Rope gallery, Stage, Foyer]
          - text: a curtain of noisy beads
            room: prize
          - text: a list of who may speak to {surname}
            room: Foyer
        complications:
          - You take a wrong turn, and you are on stage.
          - The audience shouts “They’re behind you!”
          - A flying wire has hooked your belt.
          - Your tail is shut in a door.
          - Stage snow starts falling on just you.
        breaks:
          - The two ends of the horse have an argument.
          - A big song starts, and covers any noise.
          - A painted bush rolls by, at walking speed.
          - Someone hands you flowers to take to {surname}.
          - The smoke machine won’t switch off.
        form: building
        key:
          - {room: Foyer, kind: hall, size: large, level: 0, zone: public, feature: statue,
             text: "Cardboard copies of {surname} stand everywhere. You can walk behind one."}
          - {room: Stage, kind: theatre, size: huge, level: 0, zone: public, feature: stage,
             text: "A chalk cross marks the trapdoor. It drops on to a mattress."}
          - {room: Band pit, kind: studio, size: medium, level: -1, zone: staff, feature: piano,
             text: "The band plays whatever is on the stand. The pages are loose."}
          - {room: Wardrobe, kind: closet, size: medium, level: 1, zone: staff,
             text: "There are forty mouse costumes, all your size."}
          - {room: Prop store, kind: store, size: medium, level: -1, zone: staff, feature: crates,
             text: "The rocks are sponge. The custard pies are real."}
          - {room: Lighting box, kind: control, size: small, level: 1, zone: staff,
             text: "Everyone looks wherever the spotlight points."}
          - {room: Royal box, kind: lounge, size: small, level: 1, zone: public,
             text: "Royalty never comes. Wave from here, and people bow."}
          - {room: Ice cream kiosk, kind: shop, size: tiny, level: 0, zone: public,
             text: "Anyone with a tray may walk about during the show."}
          - {room: Rope gallery, kind: passage, size: small, level: 1, zone: staff,
             text: "One rope lifts a fairy. Another lets down a forest."}
          - {room: Star’s dressing room, kind: bedroom, size: medium, level: 1, zone: secure,
             text: "It has eleven mirrors and heaps of flowers. {Surname} sent them all."}
          - {room: Scenery dock, kind: dock, size: large, level: 0, zone: secure,
             text: "A pumpkin coach waits by the tall doors."}
          - {room: Sequin room, kind: workshop, size: medium, level: 0, zone: secure,
             text: "Sequins are sewn on here, one by one. They stick to everybody."}
        ways:
          - {way: Gold doors, kind: door, room: Foyer,
             text: "Tickets are torn in half. Halves lie all over the step."}
          - {way: Coal hole, kind: hatch, room: [Prop store, Band pit],
             text: "It comes out under the stage, with a puff of dust."}
          - {way: Stage door, kind: door, room: [Wardrobe, Prop store, Rope gallery],
             text: "The keeper lets in anyone dressed as an animal."}
        odd_way: trapdoor tunnel
        aide_room: [Lighting box, Royal box, Foyer]
        wild_room: [Ice cream kiosk, Wardrobe, Foyer]
        event: Opening Night
        occasion: Tonight {surname} opens in a new show, playing all the best parts. Forty children play mice.
        pass: One seat, behind a pillar. You must clap.
        cut: Cut to {surname}’s name in lights, with one letter fizzing.
        timetable:
          - when: Curtain up
            text: "{Surname} signs photos until the last second. Late mice are rushed in unchecked."
            room: Foyer
          - when: The big number
            text: "{Surname} is on stage for twenty minutes. All the staff must watch."
            room: [Stage, Foyer]
          - when: The interval
            text: "{Surname} goes to {vault} to gargle, and calls for a mouse to bring honey."
            room: prize
        last_when: Final bow
        endgames:
          - for: [small]
            text: "{Surname} packs {prize} with the costumes, and leaves on a world tour."
            deadline: After the final bow, {prize} leaves on a world tour.
            room: prize
          - for: [large, beast]
            text: "{Surname} has {prize} loaded up with the scenery, for {their} tour."
            deadline: After the final bow, {prize} goes off with the scenery.
            room: Scenery dock
          - for: [living]
            text: "{Surname} signs {prize} up for all three hundred shows."
            deadline: At the final bow, {prize} gets signed up for a year.
            room: prize
          - for: [delivery, fixed]
            text: "{Surname} hides the door of {vault} behind a locked castle."
            deadline: After the final bow, only stars may go backstage.
            room: prize
        chief:
          text: the theatre manager, in a very tight suit
          wants: One show where nothing falls down.
          knows: The guard on {vault} leaves to weep during the sad song.
          voice: Mops brow, and says “The show must go on”.
          room: Foyer
        insider:
          text: the back end of the spare horse
          wants: To be the front, just once.
          knows: The horse may go anywhere. Nobody likes to ask it why.
          voice: Talks bent over, from habit.
          room: [Wardrobe, Prop store, Rope gallery, Foyer]
        person_lead:
          text: Let {insider} be the front of the horse. Two of you can ride inside to {vault}.
          clue: a cast list, with a sad note
          form: rota
          reads: "Horse, front: off sick / Horse, back: {insider} (again) / Between scenes, park the horse in {vault}."
          room: [Wardrobe, Band pit, Foyer]
        building_lead:
          text: A magician’s old tunnel joins {oddroom} to {vault}. A rabbit still lives in it.
          clue: an old magic poster
          form: clipping
          reads: THE GREAT ALONZO! / Vanishes from {oddroom}! / Appears in {vault}! / (Please do not lift the rug.)
          room: [Prop store, Royal box, Foyer]
        search: "{Chief} counts the mice, and pulls each tail to see if it is sewn on."
        lockdown: Ushers rope off the Gold doors.
        getaways:
          - exit: Gold doors
            for: [small, living, delivery, fixed]
            text: Sweep out with {load}, signing autographs.
            snag: The fans want a song.
          - exit: Coal hole
            for: [small, delivery, fixed]
            text: Scramble up the coal hole with {load}.
            snag: You come out sooty, and leave a trail.
          - exit: Stage door
            for: [small, living, delivery, fixed]
            text: Scurry out with {load}, squeaking.
            snag: The mice’s parents are all waiting there.
          - exit: Scenery dock
            for: [small, large, living, beast, delivery, fixed]
            text: Roll off with {load} in the pumpkin coach.
            snag: It is made of paper, and it looks like rain.
          - exit: Foyer
            for: [large, beast]
            text: Parade out with {load}, as if it is part of the show.
            snag: The whole audience gets up and follows.
        troubles:
          - A dance teacher pushes you into the mouse ballet.
          - "{Surname} forgets a line, and glares at you for it."
          - "{Aide} needs a child to be the talking pumpkin."
          - Your gran is in row three, waving.
        caught: "{Surname} tells you off on stage, and takes a bow. You scrape gum off the seats for a week."
