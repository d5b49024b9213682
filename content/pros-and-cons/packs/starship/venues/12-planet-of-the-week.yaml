format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "6":
      - text: Planet of the Week
        about: a studio in a hollow asteroid, where every alien world is filmed
        shape: block
        entrances: [Studio gate, Lighting shaft, Monster’s cave]
        rooms: [Casting cave, The Planet, Starship set, Monster shop, Writers’ cell, Canteen, Gallery, Effects store, Make-up room, Audience pen, Model room]
        vault: Film vault
        bay: Scenery dock
        quarters: Number 1 dressing room
        guards:
          - {text: "guards in the same red shirts as the extras", room: [Canteen, The Planet, Casting cave]}
          - {text: "a floor manager who can freeze you with a finger", room: [The Planet, Starship set, Casting cave]}
          - {text: "a continuity clerk who notices anything moved", room: [Starship set, Model room, Scenery dock]}
          - {text: "a monster that never comes out of character", room: [Monster shop, Effects store, Casting cave]}
        security:
          - {text: "red lights, past which nobody may walk", room: prize}
          - {text: "cameras, all of them live to nine worlds", room: [The Planet, Audience pen, Casting cave]}
          - {text: "a real laser among the pretend ones", room: prize}
          - {text: "sliding doors, each pulled by a hidden stagehand", room: [Starship set, Casting cave]}
        complications:
          - The wall that you lean on is cloth.
          - You are in shot, and have been given a name and a death scene.
          - The tool that you picked up is rubber.
          - The zip of your monster suit has stuck.
          - A fan points out that your badge is from the wrong series.
          - The stagehand in the door has heard everything.
        breaks:
          - Somebody shouts “Freeze!”, and the guards do.
          - The smoke machine will not turn off.
          - A guard, shot with a toy, falls down from habit.
          - The stagehand opens the door for anybody who strides.
          - The prop key was cast from the real one.
          - It is tea break, by union rule, in the middle of the chase.

        form: underground
        key:
          - {room: Casting cave, kind: hall, size: large, level: 0, zone: public,
             text: "Extras are sorted by number of limbs. Anybody in a rubber head is sent straight through."}
          - {room: The Planet, kind: studio, size: huge, level: 0, zone: public, feature: stage,
             text: "One quarry, lit a different colour each week. The boulders are foam, and can be walked about in."}
          - {room: Starship set, kind: control, size: medium, level: 0, zone: public, feature: screen,
             text: "None of the buttons works but one, which an electrician wired to the real doors."}
          - {room: Monster shop, kind: workshop, size: medium, level: -1, zone: staff,
             text: "Tentacles by the yard, and a cast of every face on the payroll."}
          - {room: Writers’ cell, kind: office, size: small, level: -1, zone: staff,
             text: "Six writers, who have not been out since series two. Any page in their tray is filmed."}
          - {room: Canteen, kind: dining, size: medium, level: 0, zone: public,
             text: "Emperors queue with slime. The real guards sit with the pretend ones, and have lost track."}
          - {room: Gallery, kind: control, size: small, level: 1, zone: staff, feature: screen,
             text: "The director’s voice comes from here, and is obeyed in every room."}
          - {room: Effects store, kind: store, size: medium, level: -1, zone: staff, feature: crates,
             text: "Smoke, sparks and a lever that shakes the whole rock."}
          - {room: Make-up room, kind: bath, size: small, level: 1, zone: staff,
             text: "Twenty minutes in the chair, and your own ship would not know you."}
          - {room: Audience pen, kind: theatre, size: large, level: 1, zone: public,
             text: "Three hundred fans who know the plan of the studio better than its owner."}
          - {room: Model room, kind: gallery, size: medium, level: 1, zone: public,
             text: "The whole rock in miniature, for blowing up. It is accurate, down to the ducts."}
          - {room: Film vault, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "There are two doors. The huge one with the wheel is plywood, and the broom cupboard is real."}
          - {room: Scenery dock, kind: dock, size: large, level: 0, zone: secure, feature: aircraft,
             text: "Nine spaceships, with one side each. The shabby one behind them flies."}
          - {room: Number 1 dressing room, kind: bedroom, size: medium, level: 1, zone: secure,
             text: "A star on the door, and three bolts. A call of “Five minutes” gets it opened."}
        ways:
          - {way: Studio gate, kind: gate, room: Casting cave,
             text: "The keeper has seen everything, and stops only people who look normal."}
          - {way: Lighting shaft, kind: roof, room: [Gallery, Make-up room, Model room],
             text: "A mirror sends sunlight down it. It is cool enough during night scenes."}
          - {way: Monster’s cave, kind: tunnel, hidden: true, room: [The Planet, Monster shop, Effects store],
             text: "Everybody thinks that it is painted on. It goes right through."}
        odd_way: trapdoor run
        aide_room: [Gallery, Writers’ cell, Casting cave]
        wild_room: [Audience pen, Canteen, Casting cave]

        event: The Last Episode
        occasion: After sixty years the serial ends tonight, live. {Surname} has insured the studio, and means to blow it up for the final shot.
        pass: Admit one alien. Bring own tentacles. You may be asked to die more than once.
        cut: Cut to a rock that you have seen every week of your life, and a queue of monsters at the Studio gate.
        timetable:
          - when: Crowd call
            text: Five hundred extras are given rubber heads. {Surname} tells them what they are feeling.
            room: Casting cave
          - when: The capture
            text: The heroes are locked in {vault}, for the realism. Its alarms are off, and {surname} is behind the camera.
            room: prize
          - when: The battle
            text: Everybody runs about, screaming and firing. No real alarm can be told from the rest. {Surname} calls the shots.
            room: [Gallery, The Planet, Casting cave]
        last_when: The big bang
        endgames:
          - for: small
            text: All are ordered out. {Surname} strolls to the last boat with {prize}, and presses the plunger.
            deadline: "{Surname} will leave with {prize} just before the bang."
            room: Scenery dock
          - for: large
            text: "{Surname} ships out {prize} with the scenery worth keeping, and lists it all as lost in the blast."
            deadline: Before the bang, {prize} will be shipped out with the scenery.
            room: Scenery dock
          - for: [living, beast]
            text: "{Surname} has {prize} carried off by monsters, on camera, into a real ship."
            deadline: In the last scene {prize} will be carried off, and not brought back.
            room: Scenery dock
          - for: [delivery, fixed]
            text: "{Surname} has {vault} towed clear, to a secret orbit, and then presses the plunger."
            deadline: Then all that matters is towed away.
            room: Scenery dock
        chief:
          text: the head of security, who has also played one for nineteen years
          wants: A line to say, before it all ends.
          knows: The alarms are all on a plywood door. The real way into {vault} has a hook.
          voice: Turns to an unseen camera before each remark.
          room: [Canteen, Starship set, Casting cave]
        insider:
          text: the script editor, who has thought of a far better ending
          wants: To get six new pages on the air without {surname} seeing them.
          knows: The guards do whatever the pink pages say, even at {vault}.
          voice: Cuts your sentences, and they are better for it.
          room: [Writers’ cell, Gallery, Canteen, Casting cave]
        person_lead:
          text: Get {insider}’s ending to the actors, and there will be a pink page in which some aliens are handed the contents of {vault}.
          clue: a pink page, out of the bin
          form: note
          reads: "SCENE 88, REVISED / The guards of {vault} bow, and stand aside. / STRANGERS enter, and take what they like. / Across it: NO / Under that: We shall see. {Insider}"
          room: [Writers’ cell, Canteen, Casting cave]
        building_lead:
          text: Monsters get about by {odd}, from {oddroom} to {vault}. The lift at the end throws you six feet up, with smoke.
          clue: a fan’s map of the studio
          form: plan
          reads: HOW THE BLOB DID IT (episode 412) / Down at {oddroom}, along {odd}, up in {vault}. / It is still there! I have written to them about it fifteen times.
          room: [Audience pen, Model room, Casting cave]
        search: "{Chief} calls “Heads off”, and goes along the extras with the casting photographs."
        lockdown: The Studio gate is shut, and every red light comes on.
        getaways:
          - exit: Studio gate
            for: [small, living, delivery, fixed]
            text: Get killed early, and go home with the other dead, with {load} on a stretcher.
            snag: "{Surname} loved your death, and wants it again from the other side."
          - exit: Lighting shaft
            for: [small, delivery, fixed]
            text: Go up the shaft with {load}, on a flying wire.
            snag: The script calls for sunrise.
          - exit: Monster’s cave
            for: [small, living, delivery, fixed]
            text: Walk into the painted cave with {load}, and keep going.
            snag: Something has been living in it since series nine, on full pay.
          - exit: Scenery dock
            for: [small, large, living, beast, delivery, fixed]
            text: Put {load} aboard the heroes’ ship, and take off on cue.
            snag: Only the left side of it has been built.
          - exit: Casting cave
            for: [large, beast]
            text: Paint {load} green, and have the props crew strike the thing as not needed.
            snag: The continuity clerk says that it was in the last shot.
        troubles:
          - The hero has fainted, and you are the same size.
          - A fan has worked out your whole plan, and thinks that it is the plot.
          - You find one of the charges, and it is not a prop.
          - "{Chief} challenges you, and then asks if that was too big."
        caught: Your capture goes out live, and is the best thing in sixty years. {Surname} cancels the explosion, and you are caught again every week, under contract.
