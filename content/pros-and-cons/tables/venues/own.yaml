format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  # For a venue that the GM typed: ways in, front door first.
  venues.entrances:
    any:
      - Main entrance
      - Service door
      - Air vent
  # For a venue that the GM typed: rooms, the arrival room first.
  venues.rooms:
    any:
      - Reception
      - Lounge
      - Dining room
      - Kitchen
      - Private office
      - Security post
      - Staff quarters
      - Storeroom
      - Machine room
      - Gallery
      - Washrooms
      - Meeting room
      - Back stairs
      - Laundry
  # For a venue that the GM typed: where a small prize is kept.
  venues.vault:
    any:
      - Strongroom
      - Hidden safe
  # For a venue that the GM typed: where a large prize is kept.
  venues.bay:
    any:
      - Loading bay
      - Freight store
  # For a venue that the GM typed: where a living prize is held.
  venues.quarters:
    any:
      - Locked suite
      - Guarded room
  # For a venue that the GM typed: who watches.
  venues.guards:
    any:
      - {text: "a new recruit who is still following the manual", room: [lobby]}
      - {text: "two old hands who split the rounds and skip the middle", room: [passage, gallery, staff, lobby]}
      - {text: "agency staff who have not all met each other", room: [dining, lounge, public, lobby]}
      - {text: "a security chief with a job interview in an hour", room: [control, office, lobby]}
      - {text: "a cleaner who notices anything moved by an inch", room: [gallery, lounge, staff, lobby]}
      - {text: "a dog that obeys anyone who sounds posh enough", room: [yard, garden, kitchen, lobby]}
      - {text: "an ex-burglar who checks the clever ways in first", room: [plant, store, staff, prize]}
      - {text: "a sentry writing a thriller, alert for material", room: [prize]}
      - {text: "bodyguards paid by the intruder, and having a thin year", room: [office, lounge, prize]}
      - {text: "a caretaker who lives in and never seems to sleep", room: [dormitory, plant, staff, lobby]}
  # For a venue that the GM typed: devices and measures.
  venues.security:
    any:
      - {text: "cameras that sweep in time, so all look away together", room: [gallery, passage, public, lobby]}
      - {text: "keypads with four very worn buttons", room: [prize]}
      - {text: "an alarm that rings the owner first and the police never", room: [prize]}
      - {text: "motion sensors turned down for the sake of a cat", room: [prize]}
      - {text: "photo passes, checked mainly for colour", room: [lobby]}
      - {text: "doors that lock in a crisis and unlock in a fire", room: [passage, staff, prize]}
      - {text: "a thumb reader that takes three tries, even for staff", room: [prize]}
      - {text: "a radio check every ten minutes, always the same joke", room: [control, staff, lobby]}
      - {text: "pressure mats under the only new carpets", room: [office, gallery, prize]}
      - {text: "a fog cannon that blinds the guards as well", room: [prize]}
  # For a venue that the GM typed: what goes wrong mid-check.
  venues.complications:
    any:
      - A guard comes back for a forgotten sandwich.
      - Someone who knew you under another name is delighted to see you.
      - "{Surname} has changed the schedule and is heading this way."
      - The handle comes off in your hand.
      - Your earpiece dies halfway through a warning.
      - The person you are pretending to be has just signed in.
      - An engineer has finally come to fix the flaw you were counting on.
      - You have left something behind, two rooms back, with your prints on.
      - "{Hand} starts a surprise inspection, beginning here."
      - A lost visitor decides to stick with you.
      - That paint was wet.
      - Two of the staff slip in for a private row and lock the door.
      - A dropped radio asks you to confirm that all is well.
      - Your hiding place already has someone in it.
      - This wall is not on the plans.
      - A guard wants to help you carry that, all the way.
  # For a venue that the GM typed: lucky breaks.
  venues.breaks:
    any:
      - A smoker has wedged the door with a folded beer mat.
      - The code is pencilled on the wall, under the last three.
      - Something large is dropped far away, and the guards go to look.
      - A jacket hangs within reach, with a pass in the pocket.
      - One of the staff is leaving on Friday and no longer cares.
      - "{Surname} calls everyone in to be shouted at."
      - The cameras restart for an update, and the bar is crawling.
      - They were expecting a specialist, and assume that it is you.
      - A fire plan on the wall shows a door you knew nothing about.
      - "{Hand} has left a phone here, unlocked."
      - The guard who saw you was asleep on duty and proposes a deal.
      - A contractor’s ladder is standing just where you need one.
      - A vent carries every word from the next room.
      - It is somebody’s birthday, and the singing has begun.
      - An earlier burglar did half the work and left the tools.
      - The alarm has cried wolf all week, and someone switches it off.

  # The rest must be true of any place, in any era. A `room` is a list of kinds or zones,
  # best first, that ends in `lobby` (the arrival room) or `prize` (wherever the prize is).

  # A row for every room that the lists above name, and those of the packs.
  venues.key:
    any:
      - {room: Reception, kind: hall, size: large, level: 0, zone: public,
         text: "The visitors’ book shows who is expected and has not come. Blank passes are under the blotter."}
      - {room: Front hall, kind: hall, size: large, level: 0, zone: public,
         text: "A board shows who is in and who is out. The staff believe it, and anyone can move the slides."}
      - {room: Lounge, kind: lounge, size: medium, level: 0, zone: public,
         text: "A wing chair faces the wall. Whoever sits in it hears everything and is seen by nobody."}
      - {room: Dining room, kind: dining, size: large, level: 0, zone: public, feature: table,
         text: "The cloth reaches the floor. One stroke of the gong brings the staff from their posts to eat."}
      - {room: Kitchen, kind: kitchen, size: medium, level: 0, zone: staff,
         text: "A tray is laid for whoever guards {vault}. The cook would love someone else to take it."}
      - {room: Private office, kind: office, size: small, level: 1, zone: staff,
         text: "{Surname} signs blank orders in advance, to save time. Three are left in the top drawer."}
      - {room: Security post, kind: control, size: small, level: 0, zone: staff,
         text: "Each key hangs over its own painted outline. Any key of the same shape would fill a gap."}
      - {room: Porter’s lodge, kind: control, size: small, level: 0, zone: staff,
         text: "Every bell in the place rings here. A glove on the clapper would go unnoticed until morning."}
      - {room: Staff quarters, kind: dormitory, size: medium, level: 1, zone: staff,
         text: "Spare uniforms in most sizes. A chalk tally on the door counts the weeks of wages owed."}
      - {room: Storeroom, kind: store, size: medium, level: -1, zone: staff, feature: crates,
         text: "The front crates are full and those behind are empty. Each empty one would hold a person."}
      - {room: Machine room, kind: plant, size: medium, level: -1, zone: staff, feature: machine,
         text: "Too loud to hear a drill in. One lever is tied up with string, and works all the lights."}
      - {room: Boiler room, kind: plant, size: medium, level: -1, zone: staff, feature: tank,
         text: "Each valve is labelled with a room. Open one fully and that room empties in ten minutes."}
      - {room: Gallery, kind: gallery, size: large, level: 1, zone: public, feature: statue,
         text: "{Surname} in oils, six times. The latest shows {their} keys in enough detail to copy."}
      - {room: Washrooms, kind: bath, size: small, level: 0, zone: public,
         text: "The guards come here to complain. An “Out of order” sign would look right on any door."}
      - {room: Cloakroom, kind: closet, size: tiny, level: 0, zone: public,
         text: "Coats are handed back on a confident description. {Aide} has left a pass in one."}
      - {room: Meeting room, kind: meeting, size: medium, level: 1, zone: staff, feature: table,
         text: "The guards’ rounds are drawn on a board. Redraw them and the next shift will comply."}
      - {room: Back stairs, kind: passage, size: small, level: 0, zone: staff,
         text: "The fifth step creaks, and the staff all skip it. Anyone who treads on it is a stranger."}
      - {room: Laundry, kind: laundry, size: medium, level: -1, zone: staff,
         text: "A guard’s jacket is drying on the rack. The wheeled hampers go everywhere, unopened."}
      - {room: Strongroom, kind: vault, size: small, level: -1, zone: secure, feature: safe,
         text: "The door swings shut by itself. The wedge that the staff use is on a string beside it."}
      - {room: Hidden safe, kind: vault, size: tiny, level: 1, zone: secure, hidden: true, feature: safe,
         text: "A curved scratch on the floor shows which panel swings. There is room to shut yourself in."}
      - {room: Loading bay, kind: garage, size: large, level: 0, zone: secure, feature: crates,
         text: "The big door opens only from inside. A chain hoist lifts anything, and is heard everywhere."}
      - {room: Freight store, kind: garage, size: large, level: 0, zone: secure, feature: crates,
         text: "Whatever bears a chalk cross is carried out unopened. The chalk is on the ledge."}
      - {room: Locked suite, kind: bedroom, size: medium, level: 1, zone: secure,
         text: "Very comfortable, with no handle on the inside. The hinges are on the outside, and oiled."}
      - {room: Guarded room, kind: cell, size: small, level: 1, zone: secure,
         text: "A chair outside, and a peephole in the door. The peephole misses the whole left corner."}

  venues.ways:
    any:
      - {way: Main entrance, kind: door, room: [lobby],
         text: "Names are checked against a list, which can be read upside down."}
      - {way: Service door, kind: door, room: [kitchen, store, laundry, staff, lobby],
         text: "Opened to anyone who kicks it and has both arms full."}
      - {way: Air vent, kind: hatch, hidden: true, room: [plant, laundry, bath, store, staff, lobby],
         text: "Four rusty screws, then a crawl. It carries every sound ahead of you."}

  venues.odd_way:
    any:
      - old service hatch
      - pipe duct
      - gap behind the panels
      - boarded-up passage

  venues.aide_room:
    any: [office, meeting, library, staff, lobby]
  venues.wild_room:
    any: [bar, lounge, dining, public, lobby]

  # One night, whose parts belong together: the insurers count everything.
  venues.event:
    any:
      - The Grand Inventory
  venues.occasion:
    any:
      - Tonight the insurers are listing all that {surname} keeps here, and the place is full of hired clerks whom nobody knows.
  venues.pass:
    any:
      - Temporary clerk. To be shown everything, and left alone with nothing. Bring a pencil.
  venues.cut:
    any:
      - Cut to {venue}, where a clerk is tying a numbered label to the doormat.
  venues.timetable:
    any:
      - when: Pencils out
        text: "{Surname} hands the clerks their labels. Anyone with a list may open cupboards, though not {vault}."
        room: [lobby]
      - when: Supper break
        text: The clerks eat, and the guards go along to count them. {Surname} stays at the table, arguing up the valuations.
        room: [dining, kitchen, lounge, bar, lobby]
      - when: The recount
        text: The totals disagree. {Surname} unlocks {vault} to check it in person, with only {aide} to hold the list.
        room: [prize]
  venues.last_when:
    any:
      - Signing off
  venues.endgames:
    any:
      - for: small
        text: The insurers refuse to cover {prize} here. {Surname} signs, and their courier leaves for a bank, under escort.
        deadline: Once the list is signed, a courier will take {prize} to a bank.
        room: [lobby]
      - for: large
        text: "{Surname} signs, and the insurers’ haulers take {prize} away to a bonded warehouse."
        deadline: Once the list is signed, haulers will come for {prize}.
        room: [prize]
      - for: [living, beast]
        text: "{Surname} has kept {prize} off the list, and sends for an escort to somewhere that is never inspected."
        deadline: Once the list is signed, {prize} will be moved to a secret address.
        room: [prize]
      - for: [delivery, fixed]
        text: "{Surname} signs. The insurers seal {vault}, and post their own guards on it for a year."
        deadline: Once the list is signed, the insurers will seal every door that matters.
        room: [prize]

  # Any chief, insider, lead, search, lockdown and ending works with any other.
  venues.chief:
    any:
      - text: head of security, and once a customs officer
        wants: To find one false bottom, after eleven years without.
        knows: The spare key to {vault} is in a hollow book, by {chief}’s own design.
        voice: Raps on things while talking, and listens.
        room: [control, passage, lobby]
      - text: head of security, who has been quietly selling the spoons
        wants: A burglary tonight, to explain what the clerks will find missing.
        knows: How to open {vault} without a trace, from practice.
        voice: Clinks slightly, and talks over it.
        room: [store, dining, control, lobby]
      - text: head of security since Tuesday, and still getting lost
        wants: To be shown round by someone who won’t tell the guards.
        knows: The password for {vault}, which is inked on one wrist.
        voice: Strides off, stops, and strides back the other way.
        room: [passage, control, lobby]
      - text: head of security for thirty years, and never once robbed
        wants: To be told by the insurers, in writing, that it can’t be done.
        knows: The one flaw in the lock of {vault}, and longs to be asked.
        voice: Begins with “Now, an amateur would think”.
        room: [control, office, lobby]
  venues.insider:
    any:
      - text: the caretaker, who has been listed under fixtures
        wants: Nine years’ back pay, or to see {surname} lose as much.
        knows: The door of {vault} lifts off its hinges, which is how it gets painted.
        voice: Wipes whatever you have just touched.
        room: [plant, workshop, store, staff, lobby]
      - text: the insurers’ junior valuer, who has spotted three fakes
        wants: Proof of the fraud, before being made to sign for it.
        knows: The insurers hold a key to {vault}, in the valuers’ bag.
        voice: Prices things under the breath, your shoes included.
        room: [gallery, library, lounge, lobby]
      - text: the cook, whose family lost everything to {surname}
        wants: To get one heirloom off the list and out of the door.
        knows: The guard on {vault} will leave the door for anything fried.
        voice: Makes you taste something before every answer.
        room: [kitchen, dining, staff, lobby]
      - text: the bookkeeper, who is to be blamed for any shortfall
        wants: A certain page of the accounts to vanish before the recount.
        knows: The lock on {vault} is set to last year’s profit, and what that really was.
        voice: Apologises, then corrects your figures.
        room: [office, library, meeting, staff, lobby]
  venues.person_lead:
    any:
      - text: "{Insider} hands out the clerks’ rounds. Do {insider} a good turn, and yours will include {vault}, with no escort."
        clue: the clerks’ rota, with one round left blank
        form: rota
        reads: "INVENTORY ROUNDS / Fixtures: first team / Linen and cutlery: second team / For {vault}: someone discreet / Names to {insider}, who has asked again about that private matter"
        room: [meeting, office, staff, lobby]
      - text: "{Insider} means to walk out tonight. Help with the unfinished business, and {vault} will be left unlocked as a parting shot."
        clue: a letter of resignation, much crossed out
        form: letter
        reads: "To {surname} / By the time you read this I shall have gone. I have one thing to settle first. / You trust me to check the lock on {vault}. Think about that. / {Insider}"
        room: [office, dormitory, staff, lobby]
      - text: "{Insider} had a key to {vault} copied, then lost the nerve to use it. It is yours if you will do {insider}’s errand too."
        clue: a locksmith’s receipt, used as a bookmark
        form: receipt
        reads: "KEYS CUT, NO QUESTIONS / One, large, from a mould in soap / Customer: {insider} / Asked if we knew anyone who does the rest. We do not."
        room: [lounge, library, closet, lobby]
      - text: Two witnesses must inspect {vault}. {Insider} is one and picks the other, and for a favour will face the wall throughout.
        clue: the insurers’ instructions, with a name pencilled in
        form: note
        reads: "RULE 12 / Two witnesses shall inspect {vault}. / First witness: {insider} / Second: to be chosen by the first / Each shall watch the other at all times."
        room: [dining, meeting, public, lobby]
  venues.building_lead:
    any:
      - text: A cupboard in {oddroom} hides {odd}, which leads to {vault}. The clerks will want to count that cupboard soon.
        clue: a surveyor’s sketch, whose measurements don’t add up
        form: plan
        reads: "SURVEY FOR THE INSURERS / Outside is a yard longer than inside. Measured twice. / Draught behind the cupboard in {oddroom}. / Could it be {odd}? If so it goes to {vault}."
        room: [office, meeting, library, lobby]
      - text: From {oddroom}, {odd} runs to {vault}. It is thick with white dust, and whoever uses it leaves tracks afterwards.
        clue: a builder’s bill for a job left half done
        form: receipt
        reads: "To blocking up {odd} / From {oddroom} to {vault} / Plaster delivered and tipped inside: six sacks / Work done: none / Will resume when paid."
        room: [store, workshop, office, lobby]
      - text: The cat gets from {oddroom} to {vault} by {odd}. So can a person, on elbows, but the cat will come too, loudly.
        clue: a cross note about a cat
        form: note
        reads: "TO ALL STAFF / The cat has been found in {vault} AGAIN, with the door locked. / Stop feeding it in {oddroom}, next to {odd}. / {Chief}"
        room: [kitchen, dormitory, staff, lobby]
  venues.search:
    any:
      - "{Chief} lines up the clerks and sets each a sum. Anyone slow is taken aside and asked who hired them."
      - "{Chief} has each room searched, locked and chalked with a cross, working towards {vault}."
      - "{Chief} changes the colour of the passes, and tells only the people who are on the payroll."
      - "{Chief} pairs every stranger with a guard, who has orders to be helpful and never to leave."
  venues.lockdown:
    any:
      - The front way is barred, and nobody may pass it until the count comes out right.
      - Everyone is herded into {lobby}, which takes the guards off the side ways.
      - The side ways are chained. All must leave by the front, with pockets turned out.
      - Guards ring the outside, facing in. Only the insurers’ own porters may pass.
  # An `exit` is `front`, `side` (a sly way in), `lobby` or `prize`.
  venues.getaways:
    any:
      - exit: front
        for: [small, living, delivery, fixed]
        text: Leave with {load} in the thick of the clerks, as their shift changes.
        snag: They are paid at the door, by name, one at a time.
      - exit: side
        for: [small, delivery, fixed]
        text: Slip out with {load} among the rubbish that the count has turned up.
        snag: "{Aide} is going through it, in case any is worth claiming for."
      - exit: side
        for: [living]
        text: Ease {load} out the quiet way, while someone loudly disputes a total.
        snag: "{Wild} is coming in by it, and will not back up."
      - exit: prize
        for: [small, large, living, beast, delivery, fixed]
        text: Pose as the insurers’ porters, come early, and have the guards help you out with {load}.
        snag: The docket needs {surname}’s signature, and the real porters are punctual.
      - exit: lobby
        for: [large, beast]
        text: Label {load} “Not on the list”, and demand that the front be opened wide for a removal.
        snag: The senior valuer wants a good look first, and sends for {surname}.
  venues.troubles:
    any:
      - A clerk labels your tool bag, and has it carried off to be valued.
      - "{Aide} hands you a list and waits for you to read back your total."
      - "{Chief} has counted the clerks, and is now counting them again."
      - "{Surname} asks what you think this vase is worth, and is watching your face."
      - "{Insider} panics, and wants to call it all off, here, out loud."
      - "{Wild} has been swapping the labels, and you are seen holding one."
      - The contents of the next room are being stacked against your way out.
      - A valuer arrives to test the alarm, and asks you to stay just where you are.
  venues.caught:
    any:
      - The clerks list your tools, one by one, and the list is read out in court. {Surname} claims for a dozen things that you never touched, and is paid in full.
      - "{Chief} locks you in with the stock until the police come. You appear in the inventory between the ladders and the lamp oil, at no commercial value."
      - "{Surname} sends for no police. You sign a confession, which goes into {vault} with the date left blank, and you are told to expect some errands."
      - The insurers are so impressed by your capture that they halve the premium. {Surname} sends a hamper to your cell each year, on the anniversary.

  # Key lines for the GM's own rooms, by kind: something to notice, something to use.
  room_notes:
    hall:
      - Every footstep rings on this floor. A strip of carpet along one wall is silent.
      - Parcels wait on a side table. One is for {surname}, by hand, and nobody wants to take it.
      - A tall mirror shows the guard what is round the corner. It tilts at a touch.
    ballroom:
      - The floor is freshly waxed. Anything heavy will slide on it, and so will a running guard.
      - The chandelier comes down for cleaning, on a rope tied off behind a curtain.
      - The band’s cases are piled by the wall, some very large. Nobody counts musicians.
    lounge:
      - A guest has been asleep here since lunch, with a pass sticking out of one pocket.
      - The sofa eats things. Under its cushions are coins, a comb and a key that {aide} has missed.
      - A folding screen hides the staff door. From behind it you can hear every armchair.
    bar:
      - The slate shows which guards owe money. Settling up would make a friend.
      - One bottle is kept for {surname} alone. Whoever carries it is waved through.
      - A low hatch behind the counter is used for empties. The crash of them covers any noise.
    dining:
      - The places are named with cards. Move one, and choose who is stuck beside {surname}.
      - The serving trolley has a cloth to the floor, and a lower shelf that would bear a person.
      - The guards eat here in two sittings. A slow pudding would leave both off duty at once.
    kitchen:
      - The cook shouts at anyone idle, and sees nobody who is peeling. Aprons hang by the door.
      - A list of trays shows who eats where tonight, including the guard on {vault}.
      - One pan always smokes. When it does, the staff prop open every door nearby.
    office:
      - The blotter holds {surname}’s signature, backwards and very clear.
      - Orders left in the out tray are obeyed within the hour. Nobody asks who put them there.
      - One drawer is locked, but the one above it pulls right out. Below are {surname}’s appointments.
    control:
      - The log says “All well” for every hour of tonight, in advance. It also gives the rounds.
      - Each alarm has a labelled switch. One is taped off, after too many false starts.
      - Orders go out from here to the whole place, so crackly that any voice will do.
    meeting:
      - The minutes list three flaws in the security, each put off until the next meeting.
      - Nobody enters while the “In session” sign is up. It hangs on the inside of the door.
      - A water glass stands by the wall, where the staff use it to listen to the next room.
    library:
      - Dust lies on every shelf but one. Behind that row are {surname}’s notes on {racket}.
      - The builder’s drawings are filed here, under the wrong letter. The ladder rolls in silence.
      - Tall shelves stand close together. One good push would fell the lot across the doorway.
    gallery:
      - One exhibit is away for cleaning. The card in its place would excuse any other gap.
      - Touch a frame and a bell brings the nearest guard, away from wherever that guard was.
      - A new piece waits under a dust sheet. There is room under it for company.
    theatre:
      - A trapdoor in the stage drops on to a mattress. Its bolt is worked from the wings.
      - The costume rail has a passable guard’s uniform, though the buttons are painted on.
      - One lever puts out the house lights. People will sit in the dark for minutes, expectantly.
    chapel:
      - Nobody disturbs a bowed head. The back row has a clear view of who passes the door.
      - The candle stubs are soft enough to take the print of a key.
      - A bell rope hangs in the corner. The staff are drilled to gather here when it is pulled.
    casino:
      - A big win brings every guard to one table. The wheel has a pedal that can arrange it.
      - The takings leave hourly in a locked box, and doors are held open all along its way.
      - "{Aide} owes this table more than a year’s pay. The note of hand is in the dealer’s drawer."
    gym:
      - The guards leave their keys in their shoes while they train.
      - A climbing rope unhooks from the ceiling. The mats would soften a drop of two floors.
      - The weights go up in small steps. Some mix of them matches almost anything.
    pool:
      - In a robe and a towel, everyone looks like a guest. Both are stacked by the door.
      - Voices carry across the water. The drain wheel would empty it, and fetch all the staff.
      - The cover is half drawn, with a hand’s depth of air beneath it.
    bath:
      - The pipes carry talk from other rooms. Tapping on them carries just as well.
      - The only door here that bolts from inside. A blocked basin would flood the way outside it.
      - "{Surname} takes off rings and keys to wash, and leaves them in the soap dish."
    bedroom:
      - Tomorrow’s clothes are laid out, with the pockets already filled.
      - The wardrobe is deep enough to stand in. The bed is turned down soon, by someone thorough.
      - A notebook by the bed lists things not to forget. One of them is a row of numbers.
    dormitory:
      - The next shift is asleep, with its uniforms on the chairs and one alarm clock among them.
      - One bunk holds a dummy made of pillows. Its owner would do a lot to keep that quiet.
      - The rota is pinned up, in pencil. Swaps are made by rubbing out.
    cell:
      - A past tenant scratched the guards’ habits on the wall, and got halfway through a bar.
      - The door locks itself when slammed, whoever is inside. The key hangs just out of reach.
      - Meals come through a flap. The guard counts the plates, and never looks in.
    clinic:
      - A stretcher has right of way everywhere. There are bandages enough to hide any face.
      - The sick book shows which guard is deaf in one ear, and which ear.
      - A sign says “Infectious, keep out”. It is obeyed on whatever door it hangs.
    lab:
      - White coats and goggles hang by the door. One jar, uncorked, would clear the room.
      - Something is being timed, and cannot be left. Its minder will agree to anything, briskly.
      - The acid on the top shelf would eat a padlock in ten minutes, with a smell of eggs.
    workshop:
      - A lock like the one on {vault} lies in pieces on the bench. You could practise.
      - Repair tickets hang on a nail. Anyone holding one may take a door off, unquestioned.
      - Every tool has its outline on the wall. The crowbar is already out, and not with you.
    laundry:
      - Uniforms come back with names pinned on. What was left in the pockets is in a jar.
      - Steam hides the far end of the room. Knotted, the sheets would reach the ground from anywhere.
      - The hampers go out full on the hour. They are counted, but never weighed.
    store:
      - The shelves stand a yard from the wall. The staff keep a chair and a kettle behind them.
      - Empty crates, straw and a stencil kit. Anything could be made to look like pickles.
      - Stock is signed out in a book. Last week {aide} drew one padlock, and its make is given.
    closet:
      - Just room for two, if they are friends. The slats in the door give a view of the passers-by.
      - A mop, a bucket and a “Wet floor” sign, which even the guards walk round.
      - The back is a single thin board. Whatever is said beyond it can be heard in here.
    plant:
      - The main switch is unguarded. It takes the staff five minutes to get here in the dark.
      - Something here must be thumped every half hour. A guard leaves a post to do it.
      - The pipes are labelled with where they go, which makes a fair map of the whole place.
    garage:
      - One vehicle is kept ready, facing out. Its driver is playing cards behind it.
      - An inspection pit lies under loose boards. It would hide you, or stop a pursuer.
      - The big door runs on a counterweight. Unhook that, and it stays as it is, open or shut.
    dock:
      - Goods are checked coming in, and only waved at going out. A hoist swings over the edge.
      - A delivery is chalked up for tonight, and is late. Anyone might be it.
      - A stack of barrels is held by one wedge. Beyond it the way slopes to the outside.
    vault:
      - The door is a foot thick, and nothing inside can be heard. That includes knocking.
      - The shelves are numbered, and a ledger says what belongs on each. It is kept in pencil.
      - The money went on the door. The ceiling is ordinary boards.
    shop:
      - Anything wrapped in the shop’s paper is taken to be paid for. The roll is on the counter.
      - A dummy in the display is about your size, and has a view of the whole approach.
      - A complaint here must be heard by {aide}, in person, however long it takes.
    studio:
      - While the “Quiet” sign is out, even the guards wait at the door.
      - A painted backdrop of a blank wall stands on wheels. It would fool anyone at ten paces.
      - Plaster, paint and wire enough to fake most things, roughly, in half an hour.
    classroom:
      - The guards’ last lesson is still on the board. It is what to do about people like you.
      - The desk holds years of confiscations, among them a catapult and a stink bomb.
      - Whoever stands at the front is taken for the instructor. A class is due.
    stable:
      - The animals fuss at strangers, unless fed. The feed bin is just inside the door.
      - One bar opens all the stalls. It would take the whole staff to round everything up.
      - The muck cart leaves every night, and no guard has ever searched it.
    greenhouse:
      - The panes lift out of their putty. Open the hot tap and the glass mists over in a minute.
      - "{Surname} would run to save one prize plant from a draught. The vents work from a crank."
      - The leaves are thick enough to hide in. Under the third pot is the gardener’s key.
    passage:
      - The patrol can be heard a corner away. One alcove is deep enough for one person.
      - The doors are all alike, and the staff go by the signs, which slide out.
      - A long runner lies loose on a polished floor. One tug would fell whoever is on it.
    garden:
      - The gravel is loud and the flower beds take footprints. A low wall runs between them.
      - A ladder has been left in a tree. The gardener’s coat and hat are on the bottom rung.
      - The hedge is hollow, and the staff slip along inside it for a smoke.
    yard:
      - One lamp lights the whole of it. Its cord runs down the wall within reach.
      - A handcart stands under a tarpaulin. It is moved so often that nobody notices where to.
      - The bins make a staircase up the wall, and a tremendous noise if mistaken.
    deck:
      - From the rail you can see every guard outside. An awning below would take your weight once.
      - The wind carries off anything said here, so this is where {aide} comes to talk.
      - A locker holds rope, a lantern and a tarpaulin. The door back in latches behind you.
    water:
      - A small boat is tied up in the shadows. Its oars are kept by the guards.
      - It looks deep, but a ledge runs across at knee depth. The birds know where.
      - Whatever is dropped in here drifts out past the guards in about ten minutes.

  # Lines for the GM's own ways in, by kind.
  way_notes:
    door:
      - Opened to anyone who knocks and asks for {aide} by name.
      - The lock is good. The frame is rotten, and gives with a crack.
    gate:
      - The chain has enough slack for a thin person. The hinges shriek.
      - Stays open a slow count of ten after every delivery.
    window:
      - The catch lifts with a knife. The sill inside is crowded with china.
      - Left ajar by a guard who smokes, and who comes back hourly.
    hatch:
      - Bolted inside, but the bolt walks loose if you keep rattling.
      - Shoulder wide, with a drop beyond. It slams unless it is held.
    tunnel:
      - Dark and ankle deep. Wet footprints will follow you indoors.
      - Ends at a grating, whose padlock is on your side.
    roof:
      - An easy climb, but every step can be heard underneath.
      - Nobody locks it. The last few yards are in plain view from below.
    water:
      - Watched for boats, but not for swimmers. The steps are slimy.
      - Quiet, if you drift. The only mooring is under a lamp.
