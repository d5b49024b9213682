format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "6":
      - text: Echo Farm
        about: a country recording studio that bands go into for years
        shape: ell
        entrances: [Farm gate, Hayloft hoist, Cable trench]
        rooms: [Boot room, Live barn, Control room, Vocal booth, Reverb silo, Drum dairy, Guitar loft, Long kitchen, Gold disc hall, Bunkhouse, Owner’s farmhouse]
        vault: Master tape vault
        bay: Tour bus shed
        quarters: Writing cottage
        guards:
          - {text: "a sound engineer who can hear a stranger breathe", room: [Control room, Live barn, Boot room]}
          - {text: "an entourage with nothing to do but notice things", room: [Long kitchen, Gold disc hall, Boot room]}
          - {text: "a tour manager who counts heads in every room", room: [Bunkhouse, Boot room]}
          - {text: "a donkey that brays at anyone from outside the label", room: Tour bus shed}
        security:
          - {text: "live microphones everywhere, in case of inspiration", room: [Live barn, Vocal booth, Boot room]}
          - {text: "soundproof doors that keep the alarm out too", room: prize}
          - {text: "a phone amnesty, with a sack at every door", room: Boot room}
          - {text: "locks that open to four bars of an unreleased song", room: prize}
        complications:
          - You brush a guitar that is plugged into everything.
          - Your last whisper is now a loop, and the producer loves it.
          - The door thuds shut, and nobody outside can hear you knock.
          - They need handclaps, and everyone in the building is drafted.
          - Fans have breached the hedge, and the guards are sweeping the farm.
          - The donkey has come indoors to look at you.
        breaks:
          - The drummer begins a solo. You have at least ten minutes.
          - An empty flight case on wheels would hold two of you.
          - Spare headphones give you every room on the farm.
          - The band splits up again, and all the staff go to mediate.
          - A session player who wrote the hits for nothing holds the door.
          - The tape was running when {hand} read out the codes.

        form: compound
        key:
          - {room: Boot room, kind: hall, size: medium, level: 0, zone: public,
             text: "A sign says “Leave your ego here”. Rows of famous boots are left too, with the name tags on."}
          - {room: Live barn, kind: studio, size: huge, level: 0, zone: public, feature: piano,
             text: "Names are taped to the floor, in order of fame. Swap two and the row will last a quarter of an hour."}
          - {room: Control room, kind: control, size: medium, level: 1, zone: staff, feature: machine,
             text: "A fader for every microphone on the farm. Pull one down and that room has no ears."}
          - {room: Vocal booth, kind: studio, size: tiny, level: 0, zone: staff,
             text: "Stars come in alone, and say what they think of each other. It is all on tape, and worth a favour each."}
          - {room: Reverb silo, kind: plant, size: medium, level: 0, zone: staff, feature: tank,
             text: "A sound made in here lasts a full minute. One footstep will do for a whole gang running away."}
          - {room: Drum dairy, kind: studio, size: medium, level: 0, zone: staff,
             text: "A kit in every milking stall. The guards are trained to ignore any banging from this direction."}
          - {room: Guitar loft, kind: store, size: medium, level: 1, zone: staff,
             text: "Two hundred guitars and their cases. The thickest string will saw through a padlock."}
          - {room: Long kitchen, kind: kitchen, size: large, level: 0, zone: public, feature: table,
             text: "Thirty diets on one stove. A tray with a star’s name on it gets you through any door."}
          - {room: Gold disc hall, kind: gallery, size: medium, level: 0, zone: public,
             text: "The discs are sprayed, and still play. One is an early pressing of the song that works the locks."}
          - {room: Bunkhouse, kind: dormitory, size: medium, level: 1, zone: staff,
             text: "A band that came for a weekend in another decade. The members know every creak, and are never asked."}
          - {room: Owner’s farmhouse, kind: bedroom, size: large, level: 1, zone: secure, feature: fire,
             text: "A giant cheque for the cameras leans on the bed. The real one is on the desk, for eleven pounds."}
          - {room: Master tape vault, kind: vault, size: medium, level: 0, zone: secure, feature: safe,
             text: "An old cheese store, with walls a metre thick. The lock has a small keyboard, worn on five keys."}
          - {room: Tour bus shed, kind: garage, size: large, level: 0, zone: secure, feature: car,
             text: "A sleeper bus with black windows, and a cattle trailer hitched behind. The donkey will move for a carrot."}
          - {room: Writing cottage, kind: bedroom, size: small, level: 0, zone: secure, feature: piano,
             text: "Nobody leaves without a chorus. Post any tune under the door and a guard carries it off to be judged."}
        ways:
          - {way: Farm gate, kind: gate, room: Boot room,
             text: "Opens for anyone famous, or carrying something for someone who is."}
          - {way: Hayloft hoist, kind: window, room: [Guitar loft, Bunkhouse, Live barn],
             text: "A rope and pulley for amplifiers. It squeaks in B flat."}
          - {way: Cable trench, kind: tunnel, hidden: true, room: [Control room, Reverb silo, Drum dairy],
             text: "Runs from the generator in the lane, under boards and nettles."}
        odd_way: "old grain chute"
        aide_room: [Control room, Long kitchen, Boot room]
        wild_room: [Long kitchen, Gold disc hall, Boot room]

        event: "The Charity Single"
        occasion: "Tonight thirty stars record a charity single for {victims}. {Surname} is keeping the proceeds, as costs."
        pass: "“Sorry (You Feel That Way)”. All-star session. Admits one artist or hanger-on."
        cut: "Cut to a dark lane jammed with limousines, each refusing to reverse for the others."
        timetable:
          - when: "The stars arrive"
            text: "{Surname} hugs each star for the cameras. No entourage knows any other, so every stranger is somebody’s assistant."
            room: Boot room
          - when: "The solo lines"
            text: "Stars wait their turn, and sulk. To soothe the biggest, {surname} shows off {vault}, humming the lock open in company."
            room: prize
          - when: "The big chorus"
            text: "Everyone on the farm must sing, guards too, in headphones. {Surname} conducts six takes, wherever the echo is best."
            room: [Live barn, Reverb silo, Long kitchen, Boot room]
        last_when: "The final mix"
        endgames:
          - for: [small]
            text: "A motorcycle comes for the master tape. {Surname} puts {prize} in the sidecar, for a bank in town."
            deadline: "When the song is mixed, a courier takes {prize} away with it."
            room: Boot room
          - for: [large, living, beast]
            text: "The biggest star owes a favour, and owns an island. {Surname} sends {prize} there, hidden in the star’s convoy."
            deadline: "When the song is mixed, {prize} will leave in some star’s convoy."
            room: Tour bus shed
          - for: [delivery, fixed]
            text: "{Surname} shuts the master in {vault}, and resets the lock to a tune that nobody else has ever heard."
            deadline: "When the song is mixed, the farm is locked down until release day."
            room: prize
        chief:
          text: "the farmer who sold the place, and now herds celebrities"
          wants: "The bottom field back, or at least the quad bikes off it."
          knows: "The tune that opens {vault} is the one that the donkey comes to."
          voice: "Whistles at people, and says “Come by” and “Lie down”."
          room: Boot room
        insider:
          text: "the tape operator, and the world’s leading bootlegger"
          wants: "A reel of tonight’s tantrums got past the search at the gate."
          knows: "The four bars that open {vault} are on a cassette in one sock."
          voice: "Dates everything. “Great row. Not as good as June’s.”"
          room: [Control room, Drum dairy, Bunkhouse, Boot room]
        person_lead:
          text: "Staff are searched at the gate, and guests aren’t. Take out {insider}’s reel, and you get a tape of the tune that opens {vault}."
          clue: "a bootleg price list, inside a cassette case"
          form: receipt
          reads: "UNDER THE COUNTER, from {insider} / Drummer Falls Downstairs: 10 / {Surname} Sacks a Choir: 25 / Four Bars That Open {vault}: not for cash. Ask me about a small errand."
          room: [Long kitchen, Guitar loft, Boot room]
        building_lead:
          text: "A grain chute joins {oddroom} to {vault}. It is wired as an echo chamber, so any noise in it goes on the record."
          clue: "an engineer’s track sheet, with one odd channel"
          form: plan
          reads: "Track 22: tambourine / Track 23: sincere sobbing / Track 24: mic in the grain chute, {oddroom} to {vault}. Lovely echo. Big enough to crawl down, as the bassist proved."
          room: [Live barn, Gold disc hall, Boot room]
        search: "{Chief} works the farm with two collies, driving everybody into one pen, then lets out those that a star can name."
        lockdown: "A tractor is parked across the Farm gate, and all the microphones are turned up."
        getaways:
          - exit: Farm gate
            for: [small, living, delivery, fixed]
            text: "Take a limousine from the back of the jam. With {load} behind dark glass, you are just a star in a huff."
            snag: "Its owner is asleep on the floor, and wakes up chatty."
          - exit: Hayloft hoist
            for: [small, living, delivery, fixed]
            text: "Swing {load} out on the hoist, and drop into a passing hay cart."
            snag: "The cart is in the video, and is going round for another pass."
          - exit: Cable trench
            for: [small, delivery, fixed]
            text: "Wriggle along the trench to the lane, pushing {load} ahead of you."
            snag: "One knee on the wrong plug stops the song, and brings everyone."
          - exit: Tour bus shed
            for: [small, large, living, beast, delivery, fixed]
            text: "Put {load} in the cattle trailer and take the tour bus out across the fields."
            snag: "The donkey has got on, and brays all the way."
          - exit: Boot room
            for: [large, beast]
            text: "The video ends with everyone streaming out of the big doors with candles. Stream out with {load}."
            snag: "The stars all push to the front, and you are blocking their shot."
        troubles:
          - "A star has walked out, and {aide} gives you the line. It is very high."
          - "Some of {victims} have come to object, and are being given tambourines."
          - "A collie has decided that you are a stray."
          - "Two stars claim you as their assistant, and each has an errand."
        caught: "The collies hold you in the sheep dip until the police come. {Surname} puts “They Tried to Rob a Charity” on the sleeve, and the single is number one for your whole first year."
