format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    A:
      - text: the Night Deposit
        about: a cocktail bar in the first bank you ever robbed
        shape: block
        entrances: [Brass doors, Coin chute, Your old tunnel]
        rooms: [Banking hall, Tellers’ bar, Cloakroom, Loans lounge, Ice room, Kitchen, Manager’s office, Piano gallery, Bottle store, Private booths, Clock loft]
        vault: Old strongroom
        bay: Bullion dock
        quarters: Manager’s flat
        guards:
          - {text: "the bank’s old watchman, rehired and still sore", room: Bullion dock}
          - {text: "bartenders who can spot a false name by its drink", room: [Tellers’ bar, Loans lounge, Banking hall]}
          - {text: "a doorkeeper with your mugshots, ten years out of date", room: Banking hall}
          - {text: "a pianist who changes key when a stranger wanders", room: [Piano gallery, Banking hall]}
        security:
          - {text: "alarm pedals that also summon a waiter", room: [Tellers’ bar, Private booths, Banking hall]}
          - {text: "dye packs in everything, tip jar included", room: [Bottle store, Tellers’ bar, Banking hall]}
          - {text: "time locks set by a clock kept ten minutes fast", room: prize}
          - {text: "steel shutters, still dented where you got under them", room: prize}
        complications:
          - A teller you once tied up knows your voice and wants a photo.
          - The hourly mock hold-up begins, and the spotlight finds you.
          - A dye pack coughs. You are violet to the elbow.
          - "{Surname} sends over your usual, with no note."
          - The floor you patched in a hurry years ago starts to give.
          - A waiter pursues you with a tab you left open on another job.
        breaks:
          - The tool roll you abandoned here is framed within easy reach.
          - One alarm wire is still bridged with your chewing gum.
          - A birthday party arrives dressed as burglars, thirty strong.
          - The menu tells the story of your robbery, with a useful diagram.
          - A bartender cheated of tips leaves a key under a napkin.
          - Someone orders the flaming special and every head turns.
        tags: [alcohol]

        form: building
        key:
          - {room: Banking hall, kind: hall, size: huge, level: 0, zone: public, feature: statue,
             text: "Queue ropes lead to the drinks. The dome carries a whisper from any corner to the opposite one."}
          - {room: Tellers’ bar, kind: bar, size: medium, level: 0, zone: public,
             text: "Cocktails come under brass grilles. Tubes carry slips to any room, and nobody checks the signature."}
          - {room: Cloakroom, kind: closet, size: tiny, level: 0, zone: public,
             text: "Coats hang in the old deposit cages. Hook 9 has a spare set of waiter’s sleeve garters."}
          - {room: Loans lounge, kind: lounge, size: medium, level: 0, zone: public, feature: fire,
             text: "Guests pawn watches here to pay their bills. A pawn ticket lets you follow yours backstage."}
          - {room: Ice room, kind: store, size: small, level: -1, zone: staff,
             text: "Blocks as big as suitcases, with fake jewels frozen in. One would jam a shutter for an hour."}
          - {room: Kitchen, kind: kitchen, size: medium, level: 0, zone: staff,
             text: "Everything is served in swag bags. A chef’s hat and a full one will get you past most doors."}
          - {room: Manager’s office, kind: office, size: small, level: 1, zone: staff,
             text: "The police report on your robbery is framed. Behind it is the switch that resets the pedals."}
          - {room: Piano gallery, kind: lounge, size: medium, level: 1, zone: public, feature: piano,
             text: "Overlooks every door below. Request a long song and the pianist stops watching them."}
          - {room: Bottle store, kind: store, size: medium, level: -1, zone: staff, feature: crates,
             text: "One wall is newer than the rest, and you know why. The crate trolley has silent wheels."}
          - {room: Private booths, kind: lounge, size: small, level: 0, zone: public,
             text: "Once for opening deposit boxes. Staff never enter while the curtain is drawn."}
          - {room: Clock loft, kind: plant, size: small, level: 1, zone: staff, feature: wheel,
             text: "One great movement drives every clock and time lock. The hands can be pushed."}
          - {room: Old strongroom, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "The door still has your drill holes, plugged with corks. They give a good view in."}
          - {room: Bullion dock, kind: garage, size: large, level: 0, zone: secure, feature: car,
             text: "An armoured van delivers the lemons. The turntable under it works from a lever by the door."}
          - {room: Manager’s flat, kind: bedroom, size: medium, level: 1, zone: secure,
             text: "Barred windows, and your old loot as ornaments. The bell pull fetches one waiter, alone."}
        ways:
          - {way: Brass doors, kind: door, room: Banking hall,
             text: "Guests are frisked as part of the fun. The frisking is real."}
          - {way: Coin chute, kind: hatch, room: [Ice room, Bottle store, Kitchen, Cloakroom],
             text: "A polished slide from the pavement. Easy down, ropes to get up."}
          - {way: Your old tunnel, kind: tunnel, hidden: true, room: [Bottle store, Ice room, Kitchen],
             text: "From the launderette opposite. Bricked up, one brick thick."}
        odd_way: cash lift shaft
        aide_room: [Manager’s office, Loans lounge, Banking hall]
        wild_room: [Private booths, Tellers’ bar, Banking hall]

        event: The Anniversary Robbery
        occasion: >-
          Tonight is the anniversary of your robbery, and {surname} is staging it again, with actors,
          for a full house.
        pass: Admit one hostage. Hands up from nine. Masks will be provided.
        cut: Cut to the Brass doors, where some actors dressed as you are having a cigarette.
        timetable:
          - when: Opening time
            text: Every guest gets a burglar’s mask. {Surname} shows the best of them where you went wrong.
            room: Banking hall
          - when: The hold-up
            text: The actors burst in. {Chief} switches off the pedals for ten minutes, so that they can tread on them.
            room: [Piano gallery, Tellers’ bar, Banking hall]
          - when: The share-out
            text: Chocolate coins rain from the dome. {Surname} slips away and opens {vault}, with only {aide} along.
            room: prize
        last_when: Last orders
        endgames:
          - for: small
            text: "{Surname} drops {prize} in a swag bag and leaves with the actors, in the getaway car."
            deadline: At last orders {prize} will leave in the getaway car.
            room: Bullion dock
          - for: large
            text: Under cover of the fake car chase, {surname} has {prize} hauled off to a real bank.
            deadline: At last orders {prize} will be hauled off to a bank that you have never robbed.
            room: Bullion dock
          - for: [living, beast]
            text: The actors’ police van is real. {Surname} sees {prize} into the back, and it does not return.
            deadline: At last orders a van is coming for {prize}.
            room: Bullion dock
          - for: [delivery, fixed]
            text: "{Surname} sets the time lock on {vault} for next year’s anniversary, and takes a bow."
            deadline: At last orders the time locks shut for a year.
            room: prize
        chief:
          text: the constable who missed you that night, now head of security
          wants: To arrest the real crew in front of the actors.
          knows: The time lock on {vault} opens ten minutes early, like the clock.
          voice: Says “Have we met?” to everyone, hopefully.
          room: Banking hall
        insider:
          text: the actor who plays your leader, and has had no notes
          wants: Ten minutes with the real thing, to get the walk right.
          knows: The cast’s prop keys were copied from the real ones.
          voice: Repeats your last words back, trying them on.
          room: [Cloakroom, Kitchen, Loans lounge, Banking hall]
        person_lead:
          text: Coach {insider} and you can go on as understudies. The show runs right to the door of {vault}, with keys.
          clue: a cast list, with the understudies crossed out
          form: rota
          reads: "THE ROBBERY, CAST / The Brains: {insider} / Understudies: all off sick / Keys from the prop table. DO NOT LOSE, they work."
          room: [Cloakroom, Kitchen, Banking hall]
        building_lead:
          text: The cash lift still runs from {oddroom} to {vault}. It takes one person, folded, and rings on arrival.
          clue: a menu diagram of your robbery, marked “what they missed”
          form: plan
          reads: "HOW THEY DID IT / A: the tunnel, six weeks / B: the shutters, two hours / C: the cash lift from {oddroom}, which would have taken one minute"
          room: [Tellers’ bar, Private booths, Banking hall]
        search: "{Chief} has the masks taken off, table by table, and holds each face up to the old mugshots."
        lockdown: The shutters drop over the Brass doors, and the guests applaud.
        getaways:
          - exit: Coin chute
            for: [small, delivery, fixed]
            text: Up the slide on a rope of queue barriers, with {load} hauled after in a swag bag.
            snag: The night’s ice is about to be delivered down it.
          - exit: Your old tunnel
            for: [small, living, delivery, fixed]
            text: Back under the street with {load}, and out through a tumble dryer.
            snag: "{Surname} dug it with you, and has had it hung with bells."
          - exit: Brass doors
            for: [small, living, delivery, fixed]
            text: Run out with {load} at the end of the show, to applause.
            snag: The script has you caught on the steps, and {chief} has the handcuffs.
          - exit: Bullion dock
            for: [small, large, living, beast, delivery, fixed]
            text: Leave with {load} behind the lemon van, as part of the car chase.
            snag: The chase is choreographed, and comes back to the front door.
          - exit: Banking hall
            for: [large, beast]
            text: The show ends by blowing out a false wall. Go through the hole with {load}.
            snag: The bang is on a cue that only {insider} can give.
        troubles:
          - An actor playing you corrects your technique, loudly.
          - "{Chief} asks you to stand in a line-up, just to make up the numbers."
          - A guest taken “hostage” by you refuses to be released.
          - "{Aide} counts the masked robbers, and gets too many."
        caught: >-
          {Chief} makes the arrest of a lifetime, and the house thinks that it is the finale. Your new
          mugshots go on the menu, and {surname} names a cocktail after the sentence.
