format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "6":
      - text: the Farewell Tour
        about: a cruise liner where faded stars sing off their contracts
        shape: hull
        entrances: [Red gangway, Pilot ladder, Speaker hatch]
        rooms: [Grand atrium, Show lounge, Karaoke bar, Buffet, Lido deck, Dressing rooms, Wig store, Autograph hall, Bridge, Engine room, Promoter’s suite]
        vault: Contract vault
        bay: Staging hold
        quarters: Headliner’s cabin
        guards:
          - {text: "roadies who settle everything with gaffer tape", room: Staging hold}
          - {text: "fan club officers, better informed than any police", room: [Autograph hall, Grand atrium]}
          - {text: "a cruise director who cannot bear to see you alone", room: [Lido deck, Buffet, Grand atrium]}
          - {text: "minders posted to stop the talent swimming for it", room: [Dressing rooms, Headliner’s cabin]}
        security:
          - {text: "backstage laminates in fifteen grades of importance", room: prize}
          - {text: "lifeboats that are alarmed against the performers", room: [Lido deck, Staging hold]}
          - {text: "cabin locks that the bass shakes open", room: prize}
          - {text: "ship’s photographers on every stair", room: Grand atrium}
        complications:
          - A conga line takes you by the hips.
          - A fan is certain you were the drummer, and is fetching the others.
          - The ship rolls, and a grand piano starts in your direction.
          - A singer will scream unless you include one more in your escape.
          - Your name is called for the talent contest, with a description.
          - Your earpiece is picking up the stage monitors, and the reverse.
        breaks:
          - The one big hit begins, and even the guards sing along.
          - A magician’s cabinet stands here, and its back door is real.
          - A bassist has been digging an escape route for six years.
          - The lobster comes out, and the corridors are deserted.
          - With so many tribute acts aboard, any disguise looks professional.
          - A feud from an old tour flares up and needs every minder.
        tags: [deep water]

        form: ship
        key:
          - {room: Grand atrium, kind: hall, size: large, level: 0, zone: public, feature: statue,
             text: "A glass lift, and stalls selling tour jackets. An old enough jacket passes for crew."}
          - {room: Show lounge, kind: theatre, size: huge, level: 0, zone: public, feature: stage,
             text: "The clap meter hangs over the stage. Its needle is worked by a wire from the wings."}
          - {room: Karaoke bar, kind: bar, size: medium, level: 0, zone: public, feature: screen,
             text: "Stars come here to sing something else for once. A duet buys you anything that they know."}
          - {room: Buffet, kind: dining, size: large, level: 0, zone: public,
             text: "An ice sculpture of {surname} drips on the prawns. Trolleys go from here to every cabin."}
          - {room: Lido deck, kind: deck, size: large, level: 1, zone: public,
             text: "Netted, to stop the talent diving. One corner has been sawn through with a nail file."}
          - {room: Dressing rooms, kind: closet, size: medium, level: -1, zone: staff,
             text: "Each mirror has a tally of days served. Laminates hang on the hooks while their owners are on stage."}
          - {room: Wig store, kind: store, size: small, level: -1, zone: staff,
             text: "Three hundred famous heads of hair. The fans recognise the wig, whoever is under it."}
          - {room: Autograph hall, kind: gallery, size: medium, level: 0, zone: public,
             text: "Stars sign whatever is slid in front of them. So do the ship’s officers, out of habit."}
          - {room: Bridge, kind: control, size: medium, level: 1, zone: staff, feature: wheel,
             text: "The course is a circle, just out of sight of land. Nudge the wheel and the coast is ten minutes off."}
          - {room: Engine room, kind: plant, size: large, level: -1, zone: staff, feature: machine,
             text: "The stage and the locks share one generator. At the key change, it can’t feed both."}
          - {room: Promoter’s suite, kind: bedroom, size: large, level: 1, zone: secure,
             text: "Soundproofed against the music. A drawer holds every performer’s passport."}
          - {room: Contract vault, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "Contracts as long as stair carpets, on rollers. The next cabin’s bass makes the dial creep round."}
          - {room: Staging hold, kind: dock, size: large, level: -1, zone: secure, feature: crates,
             text: "A side door opens on the supply tender. A sequinned swan, big as a bus, floats and has an engine."}
          - {room: Headliner’s cabin, kind: bedroom, size: medium, level: 1, zone: secure,
             text: "A gold star on the door and a bolt above it. Anything on the headliner’s list of demands is sent in."}
        ways:
          - {way: Red gangway, kind: door, room: Grand atrium,
             text: "Boards from the day boat. You must name a favourite B-side."}
          - {way: Pilot ladder, kind: water, room: [Lido deck, Engine room, Buffet],
             text: "Rope rungs down the side. The minders only watch for people leaving."}
          - {way: Speaker hatch, kind: hatch, room: [Show lounge, Dressing rooms, Wig store, Engine room],
             text: "Behind the speaker stack. Safe between songs, deafening during them."}
        odd_way: "quick-change chute"
        aide_room: [Autograph hall, Show lounge, Grand atrium]
        wild_room: [Karaoke bar, Buffet, Grand atrium]

        event: "Positively the Last Night"
        occasion: "Every contract aboard ends tonight, unless the crowd demands an encore. {Surname} has packed the ship with superfans."
        pass: "The Final Farewell, ninth year. Admits one. The holder agrees to shout “More”."
        cut: "Cut to a liner lit like a jukebox, and a face at one porthole mouthing “Help”, in harmony."
        timetable:
          - when: "Meet and greet"
            text: "{Surname} hands out free drinks and air horns. The stars are let out to mingle, so the minders have their hands full."
            room: Grand atrium
          - when: "The support acts"
            text: "The bass rattles every lock aboard. {Surname} goes to {vault} to hold the door shut, and would love to be relieved."
            room: prize
          - when: "The last song"
            text: "All the stars sing together, as badly as they dare. {Surname} calls in every guard to swell the applause."
            room: [Show lounge, Grand atrium]
        last_when: "The encore"
        endgames:
          - for: [small]
            text: "The crowd roars. {Surname} sweeps out to a helicopter with {prize}, and the ship sails on for another year."
            deadline: "After the encore, {surname} flies ashore with {prize}."
            room: [Lido deck, Grand atrium]
          - for: [large, living, beast]
            text: "The crowd roars. {Surname} has {prize} swung on to the tender, bound for a residency in the desert."
            deadline: "After the encore, {prize} will be shipped to another venue."
            room: Staging hold
          - for: [delivery, fixed]
            text: "The crowd roars. Visitors are put off, {surname} bolts {vault}, and the ship leaves for a year with no ports."
            deadline: "After the encore, visitors go ashore and the ship sails for a year."
            room: prize
        chief:
          text: "a bouncer, deaf from the front row, who reads lips"
          wants: "To learn how the big hit goes. Nobody has ever taken the trouble."
          knows: "The lock on {vault} shakes open at a low E, held for eight bars."
          voice: "Bellows, kindly, and stares at your mouth."
          room: [Show lounge, Grand atrium]
        insider:
          text: "a one-hit wonder, who has sung it nine thousand times"
          wants: "To be booed off. A booed act’s contract is void."
          knows: "Tonight’s top act is lent a gold laminate, and it opens {vault}."
          voice: "Slips into the hit’s lyrics, and winces."
          room: [Dressing rooms, Karaoke bar, Grand atrium]
        person_lead:
          text: "Get {insider} booed by people who have never booed anything. The gold laminate is then yours, and it opens {vault}."
          clue: "a page of contract, tucked inside a signed photograph"
          form: letter
          reads: "88(c). An Artist who is BOOED shall be put ashore at once. / I have tried singing it backwards. They wept. / Do it for me and have my gold pass. / Love and kisses, {insider}"
          room: [Autograph hall, Karaoke bar, Grand atrium]
        building_lead:
          text: "A magician’s chute twists from {oddroom} to {vault}. It whips off your outer clothes and puts you in sequins."
          clue: "a conjuror’s notes, left in a top hat"
          form: plan
          reads: "THE VANISH / Stand on the star at {oddroom}, stamp twice / Arrive in {vault}, in the blue tailcoat / Rope to climb back / Still haven’t found one that goes off the ship"
          room: [Wig store, Buffet, Grand atrium]
        search: "{Chief} has the fan club quiz everyone on the lyrics, and watches from above to see who is only miming."
        lockdown: "“Talent overboard” is sounded. The Red gangway lifts, and searchlights go on."
        getaways:
          - exit: Red gangway
            for: [small, living, delivery, fixed]
            text: "Pile {load} with souvenirs and shuffle on to the day boat, hoarse and happy."
            snag: "Three elderly stars have joined your party, in bad disguises."
          - exit: Pilot ladder
            for: [small, living, delivery, fixed]
            text: "Dive off the stage with {load}, and be passed hand over hand to the rail and the pilot’s boat."
            snag: "The crowd may pass you all the way back."
          - exit: Speaker hatch
            for: [small, delivery, fixed]
            text: "Shut yourselves in a blown speaker with {load}, and be lowered to the repair boat."
            snag: "It is still plugged in, and here comes the chorus."
          - exit: Staging hold
            for: [small, large, living, beast, delivery, fixed]
            text: "Launch the sequinned swan, with {load} between its wings."
            snag: "It plays the big hit whenever the engine runs."
          - exit: Grand atrium
            for: [large, beast]
            text: "The atrium floor is a stage lift. Rise with {load} to the boat crane, through dry ice."
            snag: "You come up in a spotlight, and had better have an act."
        troubles:
          - "The stars mutiny in mid-medley, and assume that you are the rescue."
          - "{Chief} has read your lips from right across the room."
          - "{Aide} needs a new bassist for the last song, and has a contract ready."
          - "A superfan has overheard the word “boo”, and is rallying the others."
        caught: "{Surname} offers you the police or a recording deal, and has already sent the police boat away. You go on at teatime, daily, as The Burglars, until there is no call for an encore."
