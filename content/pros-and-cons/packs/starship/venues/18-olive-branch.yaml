format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "9":
      - text: the Olive Branch
        about: two enemy warships, locked together since a ramming and used for the peace talks
        shape: hull
        entrances: [White gangway, Shell hole, Boarding ramp]
        rooms: [Neutral lock, The Dent, Red wardroom, Blue wardroom, Interpreters’ box, Gun room, Press pen, No man’s galley, Map room, Escape tunnel, Flag locker]
        vault: Magazine
        bay: Truce dock
        quarters: Hostage cabin
        guards:
          - {text: "Red marines, who are watching the Blue", room: [Red wardroom, The Dent, Neutral lock]}
          - {text: "Blue marines, who are watching the Red", room: [Blue wardroom, The Dent, Truce dock]}
          - {text: "a neutral observer, who only writes it down", room: [Press pen, Neutral lock]}
          - {text: "an old gunner who has not been told of the truce", room: [Gun room, Escape tunnel, Truce dock]}
        security:
          - {text: "two of each alarm", room: prize}
          - {text: "a white line that rings when crossed", room: [The Dent, Map room, Neutral lock]}
          - {text: "passwords that change sides at the hour", room: Neutral lock}
          - {text: "a mine, which each navy says is the other’s", room: prize}
        complications:
          - Your armband has twisted, and shows both colours.
          - What you dropped has been taken for the first shot.
          - Both sides want you as a spy, and are watching each other ask.
          - You gave the right password in the wrong half.
          - The two ships shift, and the corridor no longer meets.
          - A reporter has named you as a source close to the talks.
        breaks:
          - The guard would stop you, but you are an inch over the line.
          - Each side assumes that you are the other’s problem.
          - A walkout takes half of the guards with it.
          - The cooks pass you through with the potatoes.
          - The sentries are secretly in love, and would like ten minutes.
          - The alarm must be agreed by both parties.
        tags: [weapons]

        form: ship
        key:
          - {room: Neutral lock, kind: hall, size: large, level: 0, zone: public,
             text: "Red armbands to the left and blue to the right. They are the same armband, inside out."}
          - {room: The Dent, kind: meeting, size: huge, level: 0, zone: public, feature: table,
             text: "Where the bows went in. The table is across the join, and neither side may reach over."}
          - {room: Red wardroom, kind: dining, size: medium, level: 1, zone: public,
             text: "They have all the food. Any Blue guard can be had for a sausage."}
          - {room: Blue wardroom, kind: bar, size: medium, level: 1, zone: public,
             text: "They have all the drink. Any Red guard can be had for a glass."}
          - {room: Interpreters’ box, kind: control, size: small, level: 1, zone: staff,
             text: "Both sides speak the same language, and will not admit it. Whatever is said here goes in every ear."}
          - {room: Gun room, kind: plant, size: large, level: -1, zone: staff, feature: machine,
             text: "Two cannon, muzzle to muzzle. Touch either, and both crews run to their stations."}
          - {room: Press pen, kind: lounge, size: medium, level: 0, zone: public,
             text: "Reporters who have been here for twenty years. They will print anything, and stampede at a rumour."}
          - {room: No man’s galley, kind: kitchen, size: medium, level: 0, zone: staff,
             text: "The cooks made peace long ago. Their hatch is the quick way from one ship to the other."}
          - {room: Map room, kind: office, size: medium, level: 1, zone: staff, feature: screen,
             text: "The border is a piece of wool. Move a pin, and the sentries move to match."}
          - {room: Escape tunnel, kind: passage, size: small, level: -1, zone: staff,
             text: "Each side’s prisoners dug one, and they met. There is a tea urn at the spot."}
          - {room: Flag locker, kind: closet, size: small, level: -1, zone: staff,
             text: "Uniforms of both navies, and one white flag, never used. It would stop anything."}
          - {room: Magazine, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "It has a Red lock and a Blue. Each sentry is watching the other, and not the door."}
          - {room: Truce dock, kind: dock, size: large, level: 0, zone: secure, feature: aircraft,
             text: "The go-between’s white boat. Neither side may search it unless the other agrees."}
          - {room: Hostage cabin, kind: bedroom, size: medium, level: 1, zone: secure,
             text: "Both sides bring meals, and each thinks that the other has checked the tray."}
        ways:
          - {way: White gangway, kind: door, room: Neutral lock,
             text: "You are searched by each side, for things that might help the other."}
          - {way: Shell hole, kind: hatch, room: [Gun room, Escape tunnel, Flag locker],
             text: "Patched with a flag. Each navy says that the other should mend it."}
          - {way: Boarding ramp, kind: tunnel, hidden: true, room: [Escape tunnel, No man’s galley, Flag locker],
             text: "Left from the battle, and forgotten. There is still a cutlass in the door."}
        odd_way: shell hoist
        aide_room: [Map room, Interpreters’ box, Neutral lock]
        wild_room: [Press pen, Blue wardroom, Neutral lock]

        event: The Signing
        occasion: After twenty years the peace is to be signed tonight. {Surname}, who has been paid by the day as go-between, is taking what {they} can before it ends.
        pass: Admit one Observer. Please show no preference. Applause must be equal.
        cut: Cut to two warships with their noses buried in each other, and bunting along the White gangway.
        timetable:
          - when: The delegations
            text: Both sides must enter at the same instant, and it takes nine tries. {Surname} counts them in.
            room: Neutral lock
          - when: The pens
            text: The treaty pens are fetched from {vault}. Both keys are turned, and {surname} keeps everybody arguing over who shuts it.
            room: prize
          - when: The handshake
            text: All guards lay down their arms and radios, for the photograph. {Surname} stands in the middle.
            room: [The Dent, Neutral lock]
        last_when: The parting
        endgames:
          - for: small
            text: The ships back apart. {Surname} slips off in the white boat with {prize}, as a keepsake.
            deadline: When the ships part, {surname} will slip away with {prize}.
            room: Truce dock
          - for: large
            text: Clause 90 gives {prize} safe conduct. {Surname} has both navies as an escort.
            deadline: When the ships part, two navies will escort {prize} away.
            room: Truce dock
          - for: [living, beast]
            text: "{Surname} takes {prize} off in the white boat. Each side thinks that the other has agreed to it."
            deadline: When the ships part, {surname}’s white boat will take {prize} away.
            room: prize
          - for: [delivery, fixed]
            text: The ships back apart, and {surname} has {vault} towed off between them, under a flag of truce.
            deadline: When the ships part, {surname}’s rooms will be towed off.
            room: Truce dock
        chief:
          text: the provost of both ships, who wears half of each uniform
          wants: One order that the other half does not cancel.
          knows: The Red key and the Blue key to {vault} are the same. Nobody has compared them.
          voice: Says everything twice, once to each side.
          room: [The Dent, Map room, Neutral lock]
        insider:
          text: the interpreter, who has kept the peace by mistranslating
          wants: To get through tonight without the two admirals really talking.
          knows: Can tell each sentry at {vault} that the other side has agreed to let you in.
          voice: Repeats your remark, made much nicer.
          room: [Interpreters’ box, No man’s galley, Press pen, Neutral lock]
        person_lead:
          text: Keep the two admirals from chatting, and {insider} will announce you at {vault} as a Joint Commission, agreed by all.
          clue: an interpreter’s crib
          form: note
          reads: “You bloated pirate” = “I see your point” / “Never” = “After lunch” / “Who are those people in {vault}?” = “Carry on” / Favours returned. {Insider}
          room: [Interpreters’ box, Press pen, Neutral lock]
        building_lead:
          text: The ramming pushed {odd} of one ship into the other. It runs from {oddroom} to {vault}, and there is a live shell in it.
          clue: a damage report, twenty years old
          form: plan
          reads: AFTER THE COLLISION / Our hoist now starts in {oddroom} and ends in {vault}. / One round stuck halfway. There is room to get by. / Do not tell the enemy. Do not sneeze.
          room: [Gun room, Map room, Neutral lock]
        search: "{Chief} has each side count its own. Whoever is claimed by neither, or by both, is held."
        lockdown: The White gangway is cut, and both ships run out their guns.
        getaways:
          - exit: White gangway
            for: [small, living, delivery, fixed]
            text: Storm out of the talks with {load}. It happens daily, and nobody looks up.
            snag: Tonight it would restart the war, and {insider} begs you not to.
          - exit: Shell hole
            for: [small, delivery, fixed]
            text: Lift the flag, and go out through the shell hole with {load}.
            snag: Both navies take it as an insult to the flag.
          - exit: Boarding ramp
            for: [small, living, delivery, fixed]
            text: Go down the old ramp with {load}, to a boat in the blind spot between the ships.
            snag: The blind spot is closing, as the engines are tested.
          - exit: Truce dock
            for: [small, large, living, beast, delivery, fixed]
            text: Take the white boat, with {load} as a confidential proposal.
            snag: Each side sends a fighter to see that you go to the other.
          - exit: Neutral lock
            for: [large, beast]
            text: Tell each side that {load} must be a trick of the other’s. Both will help you to the door.
            snag: The old gunner wants to blow the thing up instead.
        troubles:
          - You are asked, as a neutral, which side won.
          - "{Surname} is trying to wreck the peace, and hands you a note to leave on a chair."
          - The two admirals have found themselves alone with you and no interpreter.
          - You are wanted in the photograph, to make the sides even.
        caught: It is the first thing that both sides have ever agreed on. You serve alternate weeks in each brig, and {surname} gets a peace prize.
