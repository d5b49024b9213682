format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "4":
      - text: the Abundance Dome
        about: a stadium of worship with a card reader in every seat
        shape: block
        entrances: [Welcome doors, Pool drain, Lighting gantry]
        rooms: [Greeting hall, Arena, Choir loft, Broadcast booth, Pledge phones, Gift shop, Robing room, Miracle rehearsal, Donors’ lounge, Under the stage, Green room]
        vault: Offering room
        bay: Jet hangar
        quarters: Reflection suite
        guards:
          - {text: "ushers who hug you to check for wires", room: Greeting hall}
          - {text: "bodyguards in choir robes, miming", room: [Choir loft, prize]}
          - {text: "volunteers competing for a seat nearer the front", room: [Pledge phones, Gift shop, Jet hangar]}
          - {text: "a floor manager who hates an empty chair", room: [Arena, Greeting hall]}
        security:
          - {text: "doors that open according to how much you have given", room: prize}
          - {text: "crowd cameras that hunt for tears", room: [Arena, Greeting hall]}
          - {text: "hidden microphones that supply the revelations", room: [Donors’ lounge, Greeting hall]}
          - {text: "collection tubes that suck at anything held near them", room: prize}
        complications:
          - The roving camera picks you to share your testimony.
          - "{Surname} announces that there is a thief among us. It may be a guess."
          - Everyone joins hands, and both of yours are taken.
          - A flying harness snags your belt just before its cue.
          - A ton of gold confetti comes down and sticks to you.
          - Two hundred singers sweep through and carry you along.
        breaks:
          - Twenty thousand people close their eyes for a full minute.
          - An actor hired to be cured has not been paid, and knows the way.
          - You pick up the channel that feeds {surname}’s earpiece.
          - A top donor faints with joy, dropping a platinum pass.
          - The dry ice overflows to waist height.
          - An usher hands you a collection bucket, good for any door.
        tags: [religion]

        form: building
        key:
          - {room: Greeting hall, kind: hall, size: large, level: 0, zone: public, feature: screen,
             text: "The total climbs on a giant screen. Prayer cards dropped in the box are read out on stage, as visions."}
          - {room: Arena, kind: theatre, size: huge, level: 0, zone: public, feature: stage,
             text: "Twenty thousand seats and a glass pool. Anyone who faints is carried backstage by ushers."}
          - {room: Choir loft, kind: gallery, size: medium, level: 1, zone: staff,
             text: "The singers follow a cue light. Hold the button down and the chorus repeats, with the guards miming."}
          - {room: Broadcast booth, kind: control, size: small, level: 1, zone: staff, feature: screen,
             text: "Nine cameras and a seven-second delay. Whatever is typed on the prompter gets said."}
          - {room: Pledge phones, kind: office, size: large, level: 1, zone: staff,
             text: "A pledge raises your door rank at once. The payment isn’t tried until morning."}
          - {room: Gift shop, kind: shop, size: medium, level: 0, zone: public,
             text: "Model jets, and holy handkerchiefs by the box. Souvenir donor passes differ only by a sticker."}
          - {room: Robing room, kind: closet, size: medium, level: -1, zone: staff,
             text: "Two hundred robes, in all sizes. The bodyguards’ ones have a radio sewn in the sleeve."}
          - {room: Miracle rehearsal, kind: studio, size: medium, level: -1, zone: staff,
             text: "Chalk marks, spare wheelchairs and a running order. The 9.40 cure has not turned up."}
          - {room: Donors’ lounge, kind: lounge, size: medium, level: 1, zone: public,
             text: "Lobster, and a microphone in every flower. Big givers leave their passes in their coats."}
          - {room: Under the stage, kind: plant, size: large, level: -1, zone: staff, feature: machine,
             text: "Trapdoors, fog tanks and the flying winch. Its brake would leave a person up there all night."}
          - {room: Green room, kind: lounge, size: small, level: 0, zone: staff,
             text: "Six identical white suits and an oxygen mask. The spare earpiece is live."}
          - {room: Offering room, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "Every tube ends here, in a gale of banknotes. The counters wear earmuffs and face the wall."}
          - {room: Jet hangar, kind: garage, size: huge, level: 0, zone: secure, feature: aircraft,
             text: "Last year’s jet, polished for the cameras. The baggage tug will pull anything, and the doors are on cue."}
          - {room: Reflection suite, kind: bedroom, size: medium, level: 1, zone: secure,
             text: "White, padded and locked, with the show on a screen that won’t turn off. The call button orders anything."}
        ways:
          - {way: Welcome doors, kind: door, room: Greeting hall,
             text: "Free to all. You are hugged, and asked to fill in a prayer card."}
          - {way: Pool drain, kind: tunnel, hidden: true, room: [Under the stage, Miracle rehearsal, Robing room],
             text: "From the car park. Dry until the pool is emptied, after the dipping."}
          - {way: Lighting gantry, kind: roof, room: [Broadcast booth, Choir loft, Pledge phones],
             text: "Riggers come and go by the roof. Wear black and carry cable."}
        odd_way: main collection tube
        aide_room: [Broadcast booth, Green room, Greeting hall]
        wild_room: [Donors’ lounge, Arena, Greeting hall]

        event: The Wings of Faith Telethon
        occasion: Tonight {surname} stays on air until the faithful have paid for a second jet, then flies off in the first to give thanks.
        pass: Admit one cheerful giver. You may be filmed weeping.
        cut: Cut to the Welcome doors, where a searchlight writes a phone number on the clouds.
        timetable:
          - when: On air
            text: "{Surname} is live, with a camera in tow, and can’t react to anything. Every pledge, however wild, is believed until morning."
            room: [Arena, Greeting hall]
          - when: The collection
            text: "The tubes run at full suck, and burst. Ushers dump the spillage in {vault} by the bucket, with the donor doors open."
            room: [Arena, Greeting hall]
          - when: The long prayer
            text: A recording of a bowed head plays for twelve minutes. {Surname} goes to {vault} with a sandwich, unguarded.
            room: prize
        last_when: The total
        endgames:
          - for: small
            text: The total is reached. {Surname} climbs the steps of the jet with {prize} in a white trunk.
            deadline: When the total is reached, {prize} will leave on the jet.
            room: Jet hangar
          - for: [large, beast]
            text: "{Surname} has {prize} rolled into a cargo plane marked “mission supplies”, as the credits run."
            deadline: When the total is reached, {prize} will be flown out as mission supplies.
            room: Jet hangar
          - for: living
            text: "{Surname} takes {prize} aboard the jet, for a long retreat on a private island."
            deadline: When the total is reached, the jet takes {prize} to a private island.
            room: Jet hangar
          - for: [delivery, fixed]
            text: "{Surname} has the whole take heaped up in {vault}, and the bank’s guards take over."
            deadline: When the total is reached, the bank’s own guards take over the Dome.
            room: prize
        chief:
          text: a former child preacher, dropped from the show at twelve
          wants: Five minutes in front of that camera again.
          knows: The door of {vault} opens to the night’s top pledge, paid or not.
          voice: Slips into a sermon, and has to be stopped.
          room: Greeting hall
        insider:
          text: the voice in the earpiece, who supplies the revelations
          wants: To hear {surname} tell the truth on air, once. It needs the right bait.
          knows: The guards at {vault} obey anything said on channel four.
          voice: Tells you your address, and your late pet’s name.
          room: [Broadcast booth, Green room, Greeting hall]
        person_lead:
          text: Bring {insider} one true secret to feed to {surname}. The next revelation is that you are to be led to {vault} and left to pray.
          clue: a cue sheet, with a note in the margin
          form: rota
          reads: "EARPIECE, CH. 4: {insider} / Row F, bad hip, has savings / Row K, lost a dog, has a house / Margin: The boss repeats ANYTHING I say. Eleven years. Somebody give me a reason."
          room: [Miracle rehearsal, Donors’ lounge, Greeting hall]
        building_lead:
          text: The main tube runs from {oddroom} to {vault}, and takes a person. It only sucks while money is coming in, and never blows.
          clue: a warning sticker, half peeled off
          form: note
          reads: DANGER / Trunk tube, {oddroom} to {vault} / Keep hair, robes and volunteers clear of the hatch / Volunteer Pat was unhurt, but has been moved to the back row
          room: [Gift shop, Pledge phones, Greeting hall]
        search: "{Chief} has all present embrace a neighbour and ask their name, while the cameras hunt for dry eyes."
        lockdown: The Welcome doors now open only to those who have given a million.
        getaways:
          - exit: Welcome doors
            for: [small, living, delivery, fixed]
            text: Volunteer as missionaries, and be sent forth up the aisle with {load} and a blessing.
            snag: A camera crew is to follow your mission, live, for a year.
          - exit: Pool drain
            for: [small, living, delivery, fixed]
            text: Take {load} down into the glass pool, pull the plug, and never come up.
            snag: It is hailed as a miracle, and the crowd rushes out to look for you.
          - exit: Lighting gantry
            for: [small, delivery, fixed]
            text: Clip on the flying harness and ascend with {load}, through the fog, to the roof.
            snag: "{Surname} is on the other end of the wire, and comes down as you go up."
          - exit: Jet hangar
            for: [small, large, living, beast, delivery, fixed]
            text: Cue the hangar doors, and take the baggage tug down the runway, with {load} on its trailer.
            snag: The new jet is landing on it, as a surprise.
          - exit: Greeting hall
            for: [large, beast]
            text: Have {load} announced as a gift to the poor, and sung out through the front by the choir.
            snag: Some of the poor are outside, and have come to collect.
        troubles:
          - A rich viewer pledges half the total. The night will be shorter than planned.
          - Your whispered plan comes back from the stage as a revelation.
          - "{Aide} is one miracle short, and hands you a neck brace."
          - The pensioner beside you is about to give a house, and asks your advice.
        caught: You repent on air, in close-up, with an usher holding each arm. The phones melt, {surname} gets a third jet, and the police wait politely for the credits.
