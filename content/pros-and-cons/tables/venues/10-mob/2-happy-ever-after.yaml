format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "10":
      - text: the Happy Ever After
        about: a wedding palace where the underworld marries off its feuds
        shape: court
        entrances: [Rose arch, Cake delivery, Dovecote]
        rooms: [Receiving line, Ballroom, Coat and gun check, Cake kitchen, Gift table, Bridal suite, Photo grotto, Band room, Ice store, Fountain walk, Favours office]
        vault: Envelope room
        bay: Limousine port
        quarters: Cold feet room
        guards:
          - {text: "ushers who ask which side you are on, and mean it", room: Receiving line}
          - {text: "a wedding planner feared by both families", room: [Ballroom, Cake kitchen, Receiving line]}
          - {text: "eight bridesmaids in matching body armour", room: [Bridal suite, Ballroom, Receiving line]}
          - {text: "great-aunts who know everyone and cannot place you", room: [Gift table, Fountain walk, Receiving line]}
        security:
          - {text: "a guest list checked against the police’s own files", room: Receiving line}
          - {text: "a metal detector twined with roses, beeping constantly", room: prize}
          - {text: "a photographer whose every shot goes to the doormen", room: [Photo grotto, Ballroom, Receiving line]}
          - {text: "bulletproof doors wedged open for the caterers", room: prize}
        complications:
          - The bouquet lands in your arms, and two hundred heads turn.
          - A cork pops, and everybody draws.
          - The groom has bolted. Every exit is being watched.
          - A conga line takes you off in the wrong direction.
          - The microphone is passed to you for a few words about {surname}.
          - A gift is ticking, and somebody asks you to hold it.
        breaks:
          - Each family assumes you belong to the other and dares not ask.
          - The first dance begins, and it would be an insult to look away.
          - The bride wants this wedding wrecked and asks how to help.
          - A seven-tier cake trundles by, wide enough to walk behind.
          - The toughest guard here is sobbing at the speeches.
          - By custom, no favour can be refused for the next ten minutes.
        tags: [organised crime, weapons, alcohol]

        form: building
        key:
          - {room: Receiving line, kind: hall, size: large, level: 0, zone: public,
             text: "Two families face each other down a strip of carpet. Whoever {surname} kisses is not questioned again."}
          - {room: Ballroom, kind: ballroom, size: huge, level: 0, zone: public, feature: stage,
             text: "Every table has its back to a wall. The band takes requests, and nobody may sit out the tarantella."}
          - {room: Coat and gun check, kind: closet, size: small, level: 0, zone: staff,
             text: "Three hundred pistols on numbered hooks. Muddle the tickets and the exit jams for an hour."}
          - {room: Cake kitchen, kind: kitchen, size: medium, level: 0, zone: staff,
             text: "The top tiers are sponge. The bottom one is plywood, with a seat and air holes, from an earlier feud."}
          - {room: Gift table, kind: gallery, size: medium, level: 0, zone: public, feature: table,
             text: "Toasters, deeds and a racehorse’s papers. Anything with a bow on it is carried to {vault} unopened."}
          - {room: Bridal suite, kind: bedroom, size: medium, level: 1, zone: staff,
             text: "The bride’s spare dress, and a rope of sheets, half finished. The window overlooks every guard outside."}
          - {room: Photo grotto, kind: studio, size: small, level: 1, zone: public,
             text: "Guests pose behind their hats. Prints go down to the doormen in a basket, and can be swapped."}
          - {room: Band room, kind: lounge, size: small, level: 1, zone: staff,
             text: "Twelve violin cases, two with violins. A spare frilled jacket makes you part of the furniture."}
          - {room: Ice store, kind: store, size: small, level: 0, zone: staff,
             text: "Ice swans wait their turn. One has a wedding-night key frozen in it, which fits every door upstairs."}
          - {room: Fountain walk, kind: garden, size: large, level: 0, zone: public, feature: fountain,
             text: "The splashing defeats microphones, so the deals are done here. The hedge has room for a listener."}
          - {room: Favours office, kind: office, size: small, level: 1, zone: staff,
             text: "{Surname} hears requests here, between courses. A sugared almond from the desk is proof of a yes."}
          - {room: Envelope room, kind: vault, size: small, level: 1, zone: secure, feature: safe,
             text: "Two accountants’ chairs, and scales to check that both families gave alike. An ounce would start a war."}
          - {room: Limousine port, kind: garage, size: large, level: 0, zone: secure, feature: car,
             text: "White limousines, armoured, with tin cans tied on. The going-away car has a police escort booked."}
          - {room: Cold feet room, kind: bedroom, size: small, level: 1, zone: secure,
             text: "Brandy, a sofa and no door handle. Past grooms have loosened two of the window bars."}
        ways:
          - {way: Rose arch, kind: gate, room: Receiving line,
             text: "Ushers ask “Bride or groom?” and seat you among people who will check."}
          - {way: Cake delivery, kind: door, room: [Cake kitchen, Ice store, Coat and gun check],
             text: "Wedged open for the caterers. Nobody stops a person carrying icing."}
          - {way: Dovecote, kind: roof, room: [Bridal suite, Band room, Photo grotto],
             text: "A ladder and a small door. The doves go up if you hurry."}
        odd_way: confetti blower pipe
        aide_room: [Favours office, Gift table, Receiving line]
        wild_room: [Fountain walk, Ballroom, Receiving line]

        event: The Wedding of the Truce
        occasion: Tonight {surname}’s godchild marries into a rival family, ending a thirty-year feud. The terms are settled when the couple drive away.
        pass: Both families request your presence, unarmed. Regrets will be taken personally.
        cut: Cut to the Rose arch, where a flower girl is being relieved of a flick knife.
        timetable:
          - when: The vows
            text: Every guard is watching the other family. {Surname} gives away the godchild, and the back rooms are empty.
            room: [Fountain walk, Receiving line]
          - when: The envelopes
            text: "The overflow of gifts goes to {vault} in procession. {Surname} holds the door for anybody with a parcel."
            room: prize
          - when: The cake
            text: The lights go out for the sparklers. {Chief} puts all hands to watching who picks up the knife.
            room: [Ballroom, Receiving line]
        last_when: Going away
        endgames:
          - for: small
            text: "{Surname} hides {prize} in the honeymoon luggage. Both families now stand guard."
            deadline: When the couple leave, {prize} will go in their luggage.
            room: Limousine port
          - for: large
            text: "{Surname} ties a bow on {prize}, to pass among the gifts, and forty cars escort it all to a fortress."
            deadline: When the couple leave, {prize} will follow in a forty-car convoy.
            room: Limousine port
          - for: [living, beast]
            text: "{Surname} sends {prize} to live with the in-laws, as a pledge of good behaviour."
            deadline: When the couple leave, {prize} will go to the other family as a pledge.
            room: Limousine port
          - for: [delivery, fixed]
            text: Each family puts its own lock and its own cousins on {vault}. {Surname} throws away a key.
            deadline: When the couple leave, both families seal the place and guard it together.
            room: prize
        chief:
          text: a hostage negotiator, now the toastmaster
          wants: One wedding that gets as far as the coffee with nobody drawing.
          knows: The roses on the detector at {vault} are wired. It beeps for them, so nobody listens.
          voice: Slow and warm, with both palms showing.
          room: [Ballroom, Receiving line]
        insider:
          text: the registrar, who has never been qualified to marry anyone
          wants: A convincing licence, before the in-laws’ lawyer asks to see it.
          knows: "The register is signed in {vault}, out of the line of fire. Any two strangers may witness."
          voice: "Turns every question into a vow: “Do you...?”"
          room: [Band room, Fountain walk, Receiving line]
        person_lead:
          text: Thirty truces rest on {insider}’s weddings. Forge the licence, or distract the lawyer, and be shown into {vault} as witnesses.
          clue: a college letter, used as a bookmark in the order of service
          form: letter
          reads: Dear {insider}, / You have again failed the Registrar’s Certificate. / We trust that you have not been conducting weddings, or holding keys to places like {vault}.
          room: [Gift table, Favours office, Receiving line]
        building_lead:
          text: The pipe that blows confetti round the palace links {oddroom} to {vault}. It is wide enough to crawl, and fires at every toast.
          clue: the planner’s cue sheet
          form: rota
          reads: "CONFETTI CUES / Load at {oddroom} / Fire on each toast, all outlets / SHUT THE FLAP to {vault} this time. We were picking it out for days."
          room: [Band room, Cake kitchen, Receiving line]
        search: "{Chief} calls the group photographs: first one family, then the other. Whoever is in neither is left standing."
        lockdown: The ushers close the Rose arch, and both families ask for their coats and guns.
        getaways:
          - exit: Cake delivery
            for: [small, living, delivery, fixed]
            text: Wheel out {load} inside the bottom tier of the cake.
            snag: The planner wants that cake in front of the guests, now.
          - exit: Dovecote
            for: [small, delivery, fixed]
            text: Climb down the trellis with {load} as five hundred doves go up.
            snag: Several uncles have kept their guns, and like a moving target.
          - exit: Rose arch
            for: [small, living, delivery, fixed]
            text: Leave with {load} under a veil and a storm of rice, as if you were the happy couple.
            snag: The real groom begs to come too.
          - exit: Limousine port
            for: [small, large, living, beast, delivery, fixed]
            text: Tie tin cans to {load} and go out with the wedding cars, horns blaring.
            snag: The police escort is taking you to the honeymoon hotel.
          - exit: Receiving line
            for: [large, beast]
            text: Parade {load} down the carpet as one family’s gift to the other, and keep going.
            snag: Each family must now outdo the gift, and brings its own up behind.
        troubles:
          - The in-laws’ lawyer asks you to witness something, with your real name.
          - Somebody knows a just impediment, and is pointing at you.
          - "{Aide} moves you to the top table, to keep two enemies apart."
          - A page boy has seen everything, and names a price.
        caught: Nothing unites two families like a common enemy. {Chief} talks them down from the harbour to the washing-up, and {surname} books you for every wedding until the debt is paid.
