format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "6":
      - text: Stupendous Studios
        about: a film lot shooting three sequels and a tax loss
        shape: court
        entrances: [Studio arch, Extras’ gate, Scenery door]
        rooms: [Casting office, Sound stage, Western street, Water tank, Wardrobe, Make-up, Prop house, Commissary, Cutting room, Writers’ block, Front office]
        vault: Negative vault
        bay: Scene dock
        quarters: Star’s trailer
        guards:
          - {text: "a gatekeeper who has turned away three leading actors", room: Casting office}
          - {text: "stunt performers between falls, keen to be hit", room: [Western street, Commissary, Scene dock]}
          - {text: "forty extras dressed as police, and four real ones", room: [Western street, Commissary, Casting office]}
          - {text: "an assistant director who can silence anything", room: [Sound stage, Casting office]}
        security:
          - {text: "red lamps that lock the doors during a take", room: prize}
          - {text: "passes whose colour changes with each script draft", room: Casting office}
          - {text: "a continuity team that photographs everything", room: [Sound stage, Wardrobe, Casting office]}
          - {text: "real cameras hidden among hundreds of dummies", room: prize}
        complications:
          - Someone shouts “Action!” and you are in the shot.
          - The rain machine comes on directly above you.
          - The tool in your hand is a rubber one from another picture.
          - A method actor playing a detective has begun to follow you.
          - Crew carry off the wall you were hiding behind.
          - The director loves your face and wants it in every scene.
        breaks:
          - “Quiet on set!” The guards stop dead and turn off their radios.
          - The window is sugar glass, and there is a crash mat beyond it.
          - A legion of extras breaks for lunch between you and trouble.
          - Nobody stops a person carrying six coffees. Here are six coffees.
          - A scheduled explosion goes off right when you need one.
          - An uncredited writer offers you a much better cover story.
        tags: [fire]

        form: compound
        key:
          - {room: Casting office, kind: office, size: medium, level: 0, zone: public,
             text: "A wall of headshots and a spike of call slips. Anyone who can scream on request is hired."}
          - {room: Sound stage, kind: studio, size: huge, level: 0, zone: public, feature: stage,
             text: "A throne room with three walls. Ring the bell and everyone in earshot must freeze and keep silent."}
          - {room: Western street, kind: yard, size: large, level: 0, zone: public,
             text: "Tonight it is Rome, with the saloon sign painted out. Every door opens on to an unwatched alley."}
          - {room: Water tank, kind: water, size: large, level: 0, zone: staff, feature: boat,
             text: "Looks like an ocean and is knee deep. One lever tips ten tonnes of wave across the lot."}
          - {room: Wardrobe, kind: closet, size: medium, level: 1, zone: staff,
             text: "Togas, armour and real police uniforms. A pinned-on ticket is all the authority that you need."}
          - {room: Make-up, kind: studio, size: small, level: 1, zone: staff,
             text: "Twenty minutes makes you old, dead or famous. The artists hear all the gossip, and repeat it."}
          - {room: Prop house, kind: store, size: large, level: 0, zone: staff, feature: statue,
             text: "Has a light plaster copy of nearly anything, or can cast one in an hour."}
          - {room: Commissary, kind: dining, size: medium, level: 0, zone: public,
             text: "Gladiators and police eat at separate tables. The real officers are the ones who pay."}
          - {room: Cutting room, kind: workshop, size: small, level: 1, zone: staff, feature: screen,
             text: "The security tapes come here too. The editor will cut anything for someone who praises the pacing."}
          - {room: Writers’ block, kind: office, size: small, level: 1, zone: staff,
             text: "Six writers and a ream of each colour. Whatever is typed on today’s pink gets done, unquestioned."}
          - {room: Front office, kind: office, size: medium, level: 1, zone: secure,
             text: "The insurance claim for tonight’s fire is already typed. It lists buildings that aren’t in the script."}
          - {room: Negative vault, kind: vault, size: medium, level: 0, zone: secure, feature: safe,
             text: "Fireproofed last week, in a hurry. The cans marked with this picture’s title are empty."}
          - {room: Scene dock, kind: garage, size: large, level: 0, zone: secure, feature: crates,
             text: "Flats, chariots and a wooden horse on a low-loader. The horse’s whole flank lets down as a ramp."}
          - {room: Star’s trailer, kind: bedroom, size: medium, level: 0, zone: secure,
             text: "Locked from outside, to keep the talent fresh. It is still on its wheels, and has a tow hitch."}
        ways:
          - {way: Studio arch, kind: gate, room: Casting office,
             text: "Your name must be on the call sheet, or on a poster."}
          - {way: Extras’ gate, kind: gate, room: [Wardrobe, Commissary, Western street],
             text: "A turnstile that counts togas in. It has never counted any out."}
          - {way: Scenery door, kind: door, room: [Prop house, Sound stage, Water tank],
             text: "Ten metres high, and opened for anyone carrying one end of something."}
        odd_way: "camera trench"
        aide_room: [Cutting room, Sound stage, Casting office]
        wild_room: [Commissary, Western street, Casting office]

        event: "The Burning of Rome, Take One"
        occasion: "Tonight {surname} burns down the back lot for the last shot of Nero 3. It needs two thousand extras, and there is no second take."
        pass: "Background artist: Doomed Roman. Own sandals. Do not look at the camera or the fire."
        cut: "Cut to the Studio arch, and two thousand Romans in anoraks queueing for soup."
        timetable:
          - when: "Crowd call"
            text: "Extras are herded to every corner of the lot. {Surname} picks faces for close-ups, and those picked get an all-areas pass."
            room: Casting office
          - when: "The rehearsal"
            text: "Everyone flees, at half speed. Unseen, {surname} moves the things worth keeping into {vault}, with the door propped."
            room: prize
          - when: "“Action!”"
            text: "Rome is lit. For eleven minutes no alarm is believed, and no guard may step into shot. {Surname} directs from a safe distance."
            room: [Western street, Sound stage, Casting office]
        last_when: "“That’s a wrap”"
        endgames:
          - for: [small]
            text: "The fire spreads, as planned. {Surname} reports {prize} burnt, and drives home with a lump under the travel rug."
            deadline: "When the shot is done, {prize} will be written out for good."
            room: Scene dock
          - for: [large, living, beast]
            text: "The fire spreads, as planned. {Surname} has {prize} driven off the lot inside the wooden horse."
            deadline: "When the shot is done, {prize} will be trucked away with the scenery."
            room: Scene dock
          - for: [delivery, fixed]
            text: "The fire spreads, as planned. {Surname} shuts {vault} behind fire doors, and loss adjusters camp outside for a year."
            deadline: "When the shot is done, the lot is sealed for the insurers."
            room: prize
        chief:
          text: "a former child star, who played Inspector Tiny for six years"
          wants: "To be recognised without having to do the catchphrase."
          knows: "The red lamp at {vault} goes out, and unlocks, when anyone yells “Cut!”"
          voice: "Tries not to say “Gotcha, big fella”, then says it."
          room: Casting office
        insider:
          text: "a stand-in, forty films old, always seen from behind"
          wants: "One close-up, from the front, with a line."
          knows: "A lighting check clears the guards from any room, even {vault}."
          voice: "Stands very still, facing slightly away from you."
          room: [Make-up, Commissary, Casting office]
        person_lead:
          text: "Point a camera at {insider} and you are the second unit. {Insider} knows the words that get {vault} opened as a location."
          clue: "a location permit, filled in except for the crew"
          form: note
          reads: "SECOND UNIT / Location: {vault} / Scene: {insider} turns round, and SPEAKS / Approved by {aide}, unread / Director and crew: anyone. Please."
          room: [Commissary, Wardrobe, Casting office]
        building_lead:
          text: "A boarded trench for low shots runs from {oddroom} to {vault}. It passes under Rome, so go before the fire or go fast."
          clue: "the effects team’s chart of where the petrol goes"
          form: plan
          reads: "BURN PLAN / Forum: 200 litres / Temple: 300 litres / Old camera trench, {oddroom} to {vault}: NONE. Still open at both ends, and would draw like a chimney."
          room: [Western street, Prop house, Casting office]
        search: "{Chief} calls first positions. Everyone goes back to a chalk mark, and those without one are left standing out."
        lockdown: "It is now a closed set. The Studio arch is barred, and the four real police step out."
        getaways:
          - exit: Studio arch
            for: [small, living, delivery, fixed]
            text: "Flee Rome with {load}, screaming, and carry on fleeing past the cameras and down the road."
            snag: "The assistant director sends you back to do it with more feeling."
          - exit: Extras’ gate
            for: [small, living, delivery, fixed]
            text: "Queue up with {load} to be paid off, among two thousand sooty faces."
            snag: "All costumes must be handed in, here and now."
          - exit: Scenery door
            for: [small, large, living, beast, delivery, fixed]
            text: "Walk out with {load} behind a painted flat of the street that you are walking down."
            snag: "The painting is of daytime."
          - exit: Scene dock
            for: [small, large, living, beast, delivery, fixed]
            text: "Shut {load} in the wooden horse, and drive it off as a return to the hire firm."
            snag: "{Chief} has seen that film."
          - exit: Casting office
            for: [large, beast]
            text: "The casting office is a false front. Pull the pins, let it fall flat and go over it with {load}."
            snag: "It is a better shot than Rome, and every camera swings round."
        troubles:
          - "The wind changes, and the fire takes a short cut towards you."
          - "A rewrite turns the passes green. Yours are pink."
          - "The lions have been delivered, and {aide} wants you to sign for them."
          - "{Insider} spots a live camera, and abandons you to walk at it."
        caught: "{Surname} has you on six cameras, near the matches, and the insurers ask for nothing more. The chase is cut into Nero 3, and the critics call it the only convincing scene."
