format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    K:
      - text: the Last Gasp
        about: a gambling ship that skims the planet’s clouds, for players who like to feel the heat
        shape: hull
        entrances: [Top hatch, Scoop, Empty pod tube]
        rooms: [Waiver lounge, Glass-bottomed saloon, Chicken run, Ice bar, Helm, Heat shield, Effects booth, Bookmakers’ gallery, Fainting room, Cooling plant, Stokers’ mess]
        vault: Cool room
        bay: Drop bay
        quarters: Fireproof suite
        guards:
          - {text: "firemen in evening dress", room: [Glass-bottomed saloon, Waiver lounge]}
          - {text: "a doctor who takes your pulse for the bookmakers", room: [Fainting room, Bookmakers’ gallery, Waiver lounge]}
          - {text: "stokers who can stand any heat", room: [Heat shield, Cooling plant, Drop bay]}
          - {text: "a steward who notes who looks at the exits", room: [Chicken run, Waiver lounge]}
        security:
          - {text: "pulse bracelets, shown on a public board", room: [Bookmakers’ gallery, Waiver lounge]}
          - {text: "a corridor that is left uncooled", room: prize}
          - {text: "wax seals that melt at a warm hand", room: prize}
          - {text: "fire doors that shut at any sudden move", room: [Ice bar, Effects booth, Waiver lounge]}
        complications:
          - The ship hits a storm, and the floor is a wall.
          - Your disguise is running down your face.
          - The handle is too hot to hold, and you have hold of it.
          - Your pulse is top of the board, and people are coming to see why.
          - That creak was not one of the effects.
          - The pod that you are hiding in starts counting.
        breaks:
          - The guard has fainted, and somebody has won on it.
          - Lightning whites out every camera.
          - The heat has sprung this door.
          - A pod leaves, and everybody rushes to see who it was.
          - The real alarm is taken for atmosphere.
          - An ice statue gives way, and carries off two stewards.
        tags: [gambling, fire]

        form: ship
        key:
          - {room: Waiver lounge, kind: hall, size: large, level: 0, zone: public,
             text: "Guests sign away everything, and get a fan. The pile of waivers has all their signatures."}
          - {room: Glass-bottomed saloon, kind: casino, size: huge, level: -1, zone: public, feature: table,
             text: "Cards are played over the lightning. Nobody at these tables ever looks up."}
          - {room: Chicken run, kind: passage, size: medium, level: 0, zone: public,
             text: "A row of escape pods. The last to leave wins the pot, and each pod goes at one tug."}
          - {room: Ice bar, kind: bar, size: medium, level: 0, zone: public,
             text: "It melts as the night goes on. There are things frozen in it, such as a pass key."}
          - {room: Helm, kind: control, size: medium, level: 1, zone: staff, feature: wheel,
             text: "One degree down is a thrill, and two is an emergency. The pilot takes tips."}
          - {room: Heat shield, kind: plant, size: large, level: -1, zone: staff,
             text: "Numbered tiles, on which people bet. One is loose, and would stop any blowlamp."}
          - {room: Effects booth, kind: workshop, size: small, level: 1, zone: staff, feature: machine,
             text: "Creaks, smoke and red lights, on a keyboard. The crew ignore any alarm that might be this."}
          - {room: Bookmakers’ gallery, kind: gallery, size: medium, level: 1, zone: public, feature: screen,
             text: "Odds on who will faint, scream or run. A big bet on anything makes somebody arrange it."}
          - {room: Fainting room, kind: clinic, size: small, level: 0, zone: public,
             text: "Couches and salts. The unconscious are carried here from anywhere, by the staff passages."}
          - {room: Cooling plant, kind: plant, size: medium, level: -1, zone: staff, feature: tank,
             text: "Each room has its own valve. Any guard can be sweated out in five minutes."}
          - {room: Stokers’ mess, kind: dormitory, size: medium, level: 1, zone: staff,
             text: "Silver fire suits, with the visors down. The crew have their own pod, and keep it very near."}
          - {room: Cool room, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "The one place that would survive. Its door swells shut in the heat, and is loose at the top of each dive."}
          - {room: Drop bay, kind: dock, size: large, level: 0, zone: secure, feature: aircraft,
             text: "Cloud gliders, for the very bored. The floor opens to a pedal."}
          - {room: Fireproof suite, kind: bedroom, size: medium, level: 1, zone: secure,
             text: "Quilted in silver. The door unlocks by itself at sixty degrees, measured by one small bulb."}
        ways:
          - {way: Top hatch, kind: door, room: Waiver lounge,
             text: "Tenders meet her at the high point of each orbit. Nobody is turned away sober."}
          - {way: Scoop, kind: hatch, room: [Heat shield, Cooling plant, Stokers’ mess],
             text: "Gulps cloud on each dive, for the cocktails. It is open and cool at the top."}
          - {way: Empty pod tube, kind: hatch, hidden: true, room: [Chicken run, Fainting room, Effects booth],
             text: "Somebody lost their nerve early, and left a hole."}
        odd_way: coolant pipe
        aide_room: [Bookmakers’ gallery, Helm, Waiver lounge]
        wild_room: [Ice bar, Chicken run, Waiver lounge]

        event: The Deep Dive
        occasion: Tonight the ship goes lower than ever before, and the last guest to bail out takes the pot. {Surname} has insured her, and does not expect her to come up.
        pass: How low will you go? Light clothing. Next of kin on the back, please.
        cut: Cut to a scorched ship, a planet filling the sky, and a steward at the Top hatch asking for your dentist’s name.
        timetable:
          - when: The first dip
            text: The windows glow pink. {Surname} takes the stakes, and fits everybody with a bracelet.
            room: Waiver lounge
          - when: The second dip
            text: At the top of the bounce {surname} has {vault} opened to cool, and guests may put their valuables in.
            room: prize
          - when: The third dip
            text: Fire covers the ship, and no radio or camera works. Pods start popping, some with guards in. {Surname} deals.
            room: [Glass-bottomed saloon, Waiver lounge]
        last_when: The bottom
        endgames:
          - for: small
            text: "{Surname} strolls to the one pod with a real engine, with {prize} in a cool bag."
            deadline: "{Surname} will bail out with {prize}, in the one pod with an engine."
            room: Drop bay
          - for: large
            text: "{Surname} drops {prize} under a balloon, for a friend to collect, and follows."
            deadline: At the bottom of the dive, {prize} will be dropped to a waiting airship.
            room: Drop bay
          - for: [living, beast]
            text: "{Surname} straps {prize} into a glider, and flies off to a hideout in the clouds."
            deadline: At the bottom of the dive, a glider will take {prize} into the clouds.
            room: Drop bay
          - for: [delivery, fixed]
            text: The last pod goes. The ship sinks, and {surname} floats off in {vault}, which has a balloon of its own.
            deadline: After the last pod, {surname} will fly off with all that matters.
            room: Drop bay
        chief:
          text: the fire chief, who is frightened all the time and hides it well
          wants: A reason to order everybody off, that {surname} cannot overrule.
          knows: A match under the sensor makes {vault} open, to let people shelter.
          voice: Very calm, and bending a spoon.
          room: [Heat shield, Chicken run, Waiver lounge]
        insider:
          text: the pilot, who has just seen how little fuel has been loaded
          wants: Enough in the tanks to pull out. The bar’s brandy would do.
          knows: A sharp roll to the left throws the bolts of {vault}.
          voice: Makes soothing announcements, at you.
          room: [Helm, Stokers’ mess, Ice bar, Waiver lounge]
        person_lead:
          text: Get the brandy into the fuel tank, and {insider} will roll the ship when you say, and spring the door of {vault}.
          clue: a fuel docket, with sums on it
          form: receipt
          reads: "LOADED: enough for three dips / PLANNED: four / In pencil: The brandy would do it. Will stand her on her ear for whoever helps, and that opens {vault}. {Insider}"
          room: [Helm, Ice bar, Waiver lounge]
        building_lead:
          text: The cold goes by {odd} from {oddroom} to {vault}. It is drained at the top of each bounce, for six minutes.
          clue: a stoker’s timetable
          form: rota
          reads: EACH ORBIT / Drain {odd}, {oddroom} to {vault} / Six minutes to crawl through and get the soot out / Refill at minus ninety, ready or not
          room: [Cooling plant, Stokers’ mess, Waiver lounge]
        search: "{Chief} reads the pulse board, and sends for everybody who is frightened at the wrong moments."
        lockdown: The Top hatch is dogged, and the ship is taken down until it is too hot to open.
        getaways:
          - exit: Top hatch
            for: [small, living, delivery, fixed]
            text: Lose your nerve between dips, and leave on the tender with {load}, to jeers.
            snag: A bookmaker has a fortune on your staying, and blocks the hatch.
          - exit: Scoop
            for: [small, delivery, fixed]
            text: Go out of the scoop with {load}, at the top of the bounce.
            snag: You have four minutes to be picked up before you go down again.
          - exit: Empty pod tube
            for: [small, living, delivery, fixed]
            text: Have your boat back up to the empty tube, and post {load} through.
            snag: Its first occupant has come back for another try.
          - exit: Drop bay
            for: [small, large, living, beast, delivery, fixed]
            text: Tread on the pedal, and ride a glider off the top of the bounce with {load}.
            snag: The lightning is drawn to the largest thing aboard.
          - exit: Waiver lounge
            for: [large, beast]
            text: The lounge is a lifeboat, as the law requires. Get {load} into it, and pull the handle.
            snag: If you are the last to leave you have won, and {surname} must chase you with the pot.
        troubles:
          - A guest has quietly disabled all the pods near yours, to improve the odds.
          - You are the favourite, and your backers follow you about.
          - The crew are putting on parachutes, and say that it is a custom.
          - "{Chief} asks to hold your hand for a moment, and does not let go."
        caught: "{Surname} has the ship pulled up after all, since you are better than the insurance. You are strapped to the nose each night, and people bet on which of you screams first."
