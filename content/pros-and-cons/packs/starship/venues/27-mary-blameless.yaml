format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    joker:
      - text: the Mary Blameless
        about: a safe house disguised as a haunted wreck
        shape: hull
        entrances: [Creaking lock, Real hole, Noodle hatch]
        rooms: [Ruined foyer, The last supper, Haunting room, Frozen ballroom, Real kitchen, Sheet store, Dead engine, Case office, Nursery, Proctors’ gym, Radio shack]
        vault: Morgue
        bay: Gaping hold
        quarters: Cabin 13
        guards:
          - {text: "proctors in sheets", room: [Frozen ballroom, The last supper, Ruined foyer]}
          - {text: "a headless sergeant, who sees through a button", room: Ruined foyer}
          - {text: "a marksman, lying as a corpse", room: [The last supper, Dead engine, Gaping hold]}
          - {text: "a grey lady, who is on her third warning", room: [Nursery, Sheet store, Ruined foyer]}
        security:
          - {text: "cobwebs, each one a tripwire", room: prize}
          - {text: "portraits whose eyes really do follow you", room: [Frozen ballroom, Ruined foyer]}
          - {text: "cold spots that show up a warm body", room: prize}
          - {text: "a scream that goes off when a door is opened", room: [Nursery, Haunting room, Ruined foyer]}
        complications:
          - Luminous paint has come off on you.
          - The corpse that you stepped on says a rude word.
          - A ghost hunter’s meter is pointing straight at you.
          - Something goes by that is not on the rota.
          - A tripper has fainted on your feet.
          - You scream, and it is a better one than theirs, and they want to know who did it.
        breaks:
          - The guard cannot stop you without admitting to being alive.
          - Your noise is put down to the haunting.
          - A ghost has its sheet caught in a door.
          - The fog machine is on your side.
          - The trippers stampede, the right way.
          - Two guards have frightened each other, and need to sit down.
        tags: [police]

        form: ship
        key:
          - {room: Ruined foyer, kind: hall, size: large, level: 0, zone: public,
             text: "Cobwebs, sprayed on weekly. The skeleton at the desk has a camera, and takes names."}
          - {room: The last supper, kind: dining, size: large, level: 0, zone: public, feature: table,
             text: "Meals left half eaten, and still warm. They are the guards’, who hide when anybody comes."}
          - {room: Haunting room, kind: control, size: small, level: 1, zone: staff, feature: screen,
             text: "Sliders for groans, chills and slamming doors. Any door aboard can be slammed or opened."}
          - {room: Frozen ballroom, kind: ballroom, size: large, level: 1, zone: public, feature: piano,
             text: "Dancers under sheets of frost. Two are proctors, and are dying to scratch."}
          - {room: Real kitchen, kind: kitchen, size: medium, level: 0, zone: staff,
             text: "Bright and cosy, behind a bloodstain. The rota on the fridge shows who is haunting where."}
          - {room: Sheet store, kind: laundry, size: small, level: -1, zone: staff,
             text: "Shrouds and luminous paint. Ghosts do not speak to each other on duty."}
          - {room: Dead engine, kind: plant, size: large, level: -1, zone: public, feature: machine,
             text: "The rust is paint. It is kept ready to go, and the key is in it."}
          - {room: Case office, kind: office, size: medium, level: 1, zone: staff,
             text: "Files on who {surname} used to be. One page, read aloud, would stop {them} in {their} tracks."}
          - {room: Nursery, kind: bedroom, size: small, level: 1, zone: public,
             text: "A rocking horse on a motor. Even the guards do not like to come in here."}
          - {room: Proctors’ gym, kind: gym, size: medium, level: -1, zone: staff,
             text: "They have been here for six years, and are very fit and very bored. Any game will draw them."}
          - {room: Radio shack, kind: control, size: small, level: 0, zone: staff,
             text: "Sends the same ghostly mayday every night. It could send something else."}
          - {room: Morgue, kind: vault, size: medium, level: -1, zone: secure, feature: coffin,
             text: "Twelve drawers. One is the safe, one is the way out of it, and ten scream."}
          - {room: Gaping hold, kind: dock, size: large, level: 0, zone: secure, feature: aircraft,
             text: "The great gash in the side is painted on the doors. The supply boat comes as a phantom."}
          - {room: Cabin 13, kind: bedroom, size: medium, level: 1, zone: secure,
             text: "Sham boards, and comfort inside. Moans and cries for help are put down to the effects."}
        ways:
          - {way: Creaking lock, kind: door, room: Ruined foyer,
             text: "It opens by itself, slowly. Trippers are let in, to spread the story."}
          - {way: Real hole, kind: hatch, room: [Dead engine, Sheet store, Proctors’ gym],
             text: "Among so many false ones, nobody has noticed it."}
          - {way: Noodle hatch, kind: hatch, hidden: true, room: [Real kitchen, Radio shack, Case office],
             text: "The guards are not supposed to have things delivered."}
        odd_way: ghosts’ passage
        aide_room: [Case office, Real kitchen, Ruined foyer]
        wild_room: [The last supper, Frozen ballroom, Ruined foyer]

        event: The Anniversary Tour
        occasion: Tonight is the anniversary of the wreck, and a boatload of ghost hunters is coming. The proctors must scare them off, and will then move {surname} for good.
        pass: One night on the ship of the damned! Flask and blanket advised. No refund if nothing appears.
        cut: Cut to a dead liner, turning slowly, and the Creaking lock opening with nobody behind it.
        timetable:
          - when: The tour
            text: Forty trippers spread out with torches. The guards must stay hidden, and {surname} watches through a portrait.
            room: Ruined foyer
          - when: The seance
            text: The hunters ask for {surname} by the old name. Rattled, {they} {goes|go} to {vault} to pack, with the door open.
            room: prize
          - when: The manifestation
            text: Every guard puts on a sheet for the big fright. {Surname} cannot resist appearing as {their} own ghost.
            room: [Frozen ballroom, The last supper, Ruined foyer]
        last_when: Cockcrow
        endgames:
          - for: small
            text: The trippers flee. {Surname} leaves on the phantom boat, with a new name and {prize}.
            deadline: At dawn {surname} will vanish again, with {prize}.
            room: Gaping hold
          - for: large
            text: The proctors’ removal barge comes, with no lights. {Surname} sees {prize} aboard first.
            deadline: At dawn an unlit barge will take {prize} to the next hiding place.
            room: Gaping hold
          - for: [living, beast]
            text: "{Surname} has {prize} put in a coffin, with air holes, and sent ahead under another name."
            deadline: At dawn {prize} will be sent on, under another name.
            room: prize
          - for: [delivery, fixed]
            text: "{Surname} bolts {vault}. The dead engine lights, and the ghost ship fades with {them}."
            deadline: At dawn the ship will vanish, as ghost ships do.
            room: prize
        chief:
          text: the inspector in charge, who has come to care about the haunting
          wants: One really good review.
          knows: The scream on {vault} has worn down to a whimper.
          voice: Slips into a hollow moan on long words.
          room: [Haunting room, Frozen ballroom, Ruined foyer]
        insider:
          text: a constable who has been the Drowned Stoker for six years
          wants: To be seen, and spoken to, as a living person.
          knows: Ghosts go in and out of {vault} unchallenged, and there are spare chains.
          voice: Drips, and is pathetically glad to chat.
          room: [Sheet store, Proctors’ gym, Real kitchen, Ruined foyer]
        person_lead:
          text: Ask {insider} how the day has been, and listen. You will be lent sheets, chains and the haunting round that takes in {vault}.
          clue: writing on a misted mirror
          form: note
          reads: GET OUT / GET OUT / Or stay, actually. My name is {insider}. I am on at {vault} at ten and could bring friends. / Does anybody know who won the regatta
          room: [Nursery, The last supper, Ruined foyer]
        building_lead:
          text: The guards walk through walls by {odd}, from {oddroom} to {vault}. It is one sheet wide, with traffic both ways.
          clue: a ghost hunter’s chart of sightings
          form: plan
          reads: THE GREY LADY / Vanishes in {oddroom}, 9.05 / Appears in {vault}, 9.07, out of breath / Why is the panelling worn just there?
          room: [The last supper, Frozen ballroom, Ruined foyer]
        search: "{Chief} has the ghosts count off, and then counts the sheets."
        lockdown: The Creaking lock slams, the real lights come on, and the dead get up and draw truncheons.
        getaways:
          - exit: Creaking lock
            for: [small, living, delivery, fixed]
            text: Run out screaming with the trippers, with {load} under a blanket.
            snag: The tour guide counts heads, and is thrilled to have extra.
          - exit: Real hole
            for: [small, delivery, fixed]
            text: Leave with {load} by the one hole that is real.
            snag: There are thirty, and the rest are paint on steel.
          - exit: Noodle hatch
            for: [small, living, delivery, fixed]
            text: Order noodles, and go back with the rider, with {load} in the hot box.
            snag: Six hungry proctors are waiting at the hatch.
          - exit: Gaping hold
            for: [small, large, living, beast, delivery, fixed]
            text: Daub {load} with luminous paint, and sail out on the phantom boat.
            snag: Every ghost hunter in orbit gives chase.
          - exit: Ruined foyer
            for: [large, beast]
            text: Throw a sheet over {load}, and glide out through the foyer, moaning.
            snag: "{Chief} is so impressed as to follow, asking how it is done."
        troubles:
          - The medium says that there are thieves present, and is as surprised as anybody.
          - One of the trippers has a gun, and an old photograph of {surname}.
          - "{Chief} gives you notes on your moaning."
          - Some of {victims} have come to lay a wreath, and have seen the deceased eating a sandwich.
        caught: You have seen too much, and so are lost in space yourselves. There is a nice memorial. You do the late shift, in chains, outside {surname}’s door.
