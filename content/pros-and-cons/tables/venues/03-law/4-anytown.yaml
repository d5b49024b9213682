format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "3":
      - text: Anytown
        about: a fake high street where the police rehearse their raids
        shape: court
        entrances: [Range gate, Dummy manhole, Back of a facade]
        rooms: [Town square, Pretend bank, Pretend pub, Corner shop, Siege house, Half an airliner, Control tower, Kit store, Debrief room, Actors’ lounge, Catwalks]
        vault: The real vault
        bay: Riot van garage
        quarters: Hostage flat
        guards:
          - {text: "a tactical team that can’t pass a door without kicking it", room: [Siege house, Riot van garage]}
          - {text: "actors playing bystanders, hungry for a line", room: Town square}
          - {text: "umpires in white who can declare you dead", room: [Catwalks, Debrief room, Town square]}
          - {text: "a marksman with paint rounds and a grudge", room: [Catwalks, Control tower, Hostage flat]}
        security:
          - {text: "pop-up cardboard villains with cameras for eyes", room: [Corner shop, Pretend bank, Town square]}
          - {text: "vests that shriek when their wearer is out of bounds", room: prize}
          - {text: "doors that are either plywood or armour plate", room: prize}
          - {text: "an overhead replay of everything, five minutes late", room: [Control tower, Town square]}
        complications:
          - A whistle blows. You are the suspects in the next exercise.
          - The wall you are leaning on falls flat into the street.
          - A practice riot comes round the corner, throwing rubber bricks.
          - A trainee negotiator has been assigned to you and will not give up.
          - A paint round marks you as a casualty, and here is the stretcher.
          - An actor decides to play your accomplice, loudly.
        breaks:
          - An umpire rules that the guards who saw you are dead.
          - A smoke canister rolls to your feet, already going.
          - The day’s script is lying here, with every patrol timed.
          - A battering ram opens the very door you wanted.
          - The real alarm goes off, and everyone admires the realism.
          - An instructor praises your technique and asks what you need.
        tags: [police, weapons]

        form: compound
        key:
          - {room: Town square, kind: yard, size: huge, level: 0, zone: public, feature: fountain,
             text: "Trade stands ring a dry fountain. A buyer’s sash lets you try any product, on anything."}
          - {room: Pretend bank, kind: hall, size: medium, level: 0, zone: public,
             text: "Robbed on the half hour. The robbers’ masks and bags are left behind the counter between shows."}
          - {room: Pretend pub, kind: bar, size: medium, level: 0, zone: public,
             text: "The beer is real tonight. The umpires hang their white coats and whistles by the dartboard."}
          - {room: Corner shop, kind: shop, size: small, level: 0, zone: public,
             text: "Every tin is empty and every cardboard shopper has a camera. Tip one over and it stays down."}
          - {room: Siege house, kind: hall, size: medium, level: 0, zone: staff,
             text: "Its walls are on hinges, for quick repairs. Pull two pins and the front falls on the street."}
          - {room: Half an airliner, kind: lounge, size: large, level: 1, zone: public, feature: aircraft,
             text: "Hospitality for the biggest buyers. The escape slide is armed, and reaches the far side of town."}
          - {room: Control tower, kind: control, size: small, level: 1, zone: staff, feature: screen,
             text: "Buttons for rain, smoke, barking and night. The replay can be wound back, and left there."}
          - {room: Kit store, kind: store, size: medium, level: 0, zone: staff, feature: crates,
             text: "Samples of everything: glue foam, net guns and a ladder in a briefcase. One key mutes the vests."}
          - {room: Debrief room, kind: classroom, size: medium, level: 0, zone: staff,
             text: "The running order is on the whiteboard. The team will raid whichever address is written next."}
          - {room: Actors’ lounge, kind: lounge, size: small, level: 0, zone: staff,
             text: "Wigs, slings and stage blood. Anyone made up as a casualty is ignored by both sides."}
          - {room: Catwalks, kind: passage, size: large, level: 1, zone: staff,
             text: "They cross every roofless room. By the rules, a person up here does not exist."}
          - {room: The real vault, kind: vault, size: medium, level: 0, zone: secure, feature: safe,
             text: "One of five doors marked VAULT, and the only one that is cold to touch. Its ceiling is only mesh."}
          - {room: Riot van garage, kind: garage, size: large, level: 0, zone: secure, feature: car,
             text: "A new water cannon waits under a bow. It has a tow bar, and the keys are in the cab."}
          - {room: Hostage flat, kind: bedroom, size: medium, level: 1, zone: secure,
             text: "Cries for help from here are taken as part of the show. The fire escape is real, but ends in mid-air."}
        ways:
          - {way: Range gate, kind: gate, room: Town square,
             text: "Buyers get a sash and a vest. Nobody asks which country."}
          - {way: Dummy manhole, kind: tunnel, hidden: true, room: [Corner shop, Pretend bank, Kit store],
             text: "Listed as a dummy. The builders found it cheaper to dig a real one."}
          - {way: Back of a facade, kind: door, room: [Actors’ lounge, Pretend pub, Siege house],
             text: "From the field behind, it is all props and unlocked doors."}
        odd_way: stunt tunnel
        aide_room: [Half an airliner, Control tower, Town square]
        wild_room: [Pretend pub, Corner shop, Town square]

        event: The Public Order Expo
        occasion: Tonight {surname} is showing riot gear to foreign buyers, with live raids on the hour. The finale flattens the town.
        pass: Trade only. Ear defenders provided. You may be used in a demonstration.
        cut: "Cut to the Range gate, and a sign: “Welcome to Anytown. Population 0. Please raid carefully.”"
        timetable:
          - when: The stands open
            text: "{Surname} tours the stands with the buyers. Sellers lend samples to anyone in a sash, and the vests are still off."
            room: Town square
          - when: The smoke demo
            text: The town is filled with Peace Mist. For eight minutes no camera, umpire or marksman can see a thing.
            room: [Half an airliner, Control tower, Town square]
          - when: Private view
            text: "{Surname} takes the top buyer into {vault} to talk commission, and has the replay stopped meanwhile."
            room: prize
        last_when: The finale
        endgames:
          - for: small
            text: "{Surname} has the top buyer take {prize} abroad, as a favour. The diplomatic bag is sealed on the spot."
            deadline: At the finale {prize} will go into a foreign buyer’s diplomatic bag.
            room: Town square
          - for: [large, beast]
            text: "{Surname} crates {prize} among an order for ten water cannon, and the convoy leaves for the airfield."
            deadline: At the finale {prize} will be shipped out with the biggest order.
            room: Riot van garage
          - for: living
            text: The team “rescues” {prize} for the finale. {Surname} shuts the van, and it drives on to a real airfield.
            deadline: In the finale a staged rescue will carry off {prize}, for real.
            room: Riot van garage
          - for: [delivery, fixed]
            text: "{Surname} waves on the armoured bulldozer. It buries the way to {vault} under the rest of the high street."
            deadline: In the finale a bulldozer buries every door in town.
            room: Town square
        chief:
          text: the range warden, who lives here and is called the Mayor
          wants: To have Anytown treated as a real place, and spared the bulldozer.
          knows: Of the doors before {vault}, those with letterboxes are plywood.
          voice: Greets the cardboard people by name.
          room: Town square
        insider:
          text: the carpenter, who has rehung the same door 9,000 times
          wants: To see the tactical team run at one door and bounce.
          knows: The armour door at {vault} is set in a plywood wall.
          voice: Talks through a mouthful of screws.
          room: [Siege house, Kit store, Town square]
        person_lead:
          text: Help {insider} carry the armour door from {vault} to the next raid, as a repair job. A plywood one goes up in its place.
          clue: a repair docket, stabbed through with a chisel
          form: receipt
          reads: "REPAIRS: {insider} / Mon: door / Tue: door, door / Wed: door. IT WAS OPEN. / Wanted: strong helpers to move the steel one. It lifts straight off. I hung it."
          room: [Pretend pub, Debrief room, Town square]
        building_lead:
          text: Actors who are shot drop into a padded tunnel from {oddroom} to {vault}. The dead wait in it, chatting, and will want your name.
          clue: a page of notes for the cast
          form: plan
          reads: WHEN KILLED / Fall through the trap in {oddroom} / Wait below until the whistle / Do not use the far ladder. It comes up in {vault}, which is NOT a set.
          room: [Actors’ lounge, Pretend bank, Town square]
        search: "{Chief} announces a bonus demonstration, and each seller in turn gets to try a product on finding you."
        lockdown: A sample barrier springs up across the Range gate. Three buyers order one.
        getaways:
          - exit: Range gate
            for: [small, living, delivery, fixed]
            text: Leave in sashes, with {load} on a trolley of free samples.
            snag: A seller runs after you with a contract, and a net gun to show you.
          - exit: Dummy manhole
            for: [small, delivery, fixed]
            text: Drop down the manhole with {load}, and follow the drain to the real high street.
            snag: The glue foam from the last demonstration is draining the same way.
          - exit: Back of a facade
            for: [small, living, delivery, fixed]
            text: Open a painted door, and walk {load} off across a dark field.
            snag: Your vests shriek at the boundary, and the marksman needs the practice.
          - exit: Riot van garage
            for: [small, large, living, beast, delivery, fixed]
            text: Take the new water cannon for a test drive, with {load} aboard or in tow.
            snag: The sales rep is in the cab, and keeps pointing out features.
          - exit: Town square
            for: [large, beast]
            text: Borrow the bulldozer, and clear a road for {load} from the square through six buildings.
            snag: One of the six is armour plate, and only {insider} knows which.
        troubles:
          - A seller picks you to show that the new handcuffs can’t be picked.
          - A buyer from the country on your sash greets you in its language.
          - The replay of what you did five minutes ago is about to go on the big screen.
          - "{Aide} asks you to play the burglars, as the real actors are glued down."
        caught: You are netted, foamed and hosed in front of forty delegations. {Surname} takes record orders, and your arrest plays on a loop at trade fairs for years.
