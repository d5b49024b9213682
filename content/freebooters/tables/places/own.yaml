format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  # The one strange rule that a crew can exploit, for a place that the GM typed.
  places.law:
    any:
      - Anything said three times in front of a witness becomes true until someone laughs.
      - A guest who has been given food cannot be thrown out before finishing it.
      - Whatever you carry for somebody else weighs nothing.
      - Locks here open for anyone who can tell them something they have not heard.
      - Two people who swap coats are taken for each other, even by their friends.
      - Nobody can follow you while you are walking backwards.
      - A shadow stays where it was left until its owner calls it.
      - Any gift must be answered on the spot with a slightly better one.
  # Things to describe, for a place that the GM typed.
  places.sights:
    any:
      - a signpost with one arm pointing at last year
      - anchors hanging down from no visible ships
      - a stall selling bottled air from home
      - pilots arguing over a chart that argues back
      - a tidemark running across the sky
      - stranded tourists, now in their third generation
      - a shrine to whoever fixed the drains
      - luggage making its own way to the docks
  # Obstacles of the place itself, for a place that the GM typed.
  places.hazards:
    any:
      - The way ahead is there only while somebody is looking at it.
      - Strangers glow faintly for their first day.
      - The local echo runs ahead and tells people what you said.
      - Two tides meet here, and down changes sides every few minutes.
      - A toll is due, payable in something you learnt at school.
      - Your shadows have been stopped at the border and are making a fuss.
      - Distances grow with impatience, and you are in a hurry.
      - A guide has adopted you and cannot be made to lower its voice.
  # What sets apart the prime world that an invasion comes through, for a place that the GM typed.
  places.invade:
    any:
      - One prime has no magic whatever. Its dust, in your pockets, puts wards to sleep.
      - A mortal world shares this place’s cellars and thinks that the noises are plumbing.
      - On one prime everybody is a twin, so the border counts every two of you as one.
      - The locals believe that one mortal world is a fairy tale, and will not admit to seeing anyone from it.
      - A prime with very heavy gravity lies alongside. After a week there you can jump any wall here.
      - One mortal world is all night, and its edge overlaps this place. You can bring some in with you.
      - An old treaty lets the herders of one prime drive their geese through anything. They need extra hands.
      - On one world, lying was never invented. Papers stamped there are accepted without being read.
  # A way in, for a place that the GM typed.
  places.transport:
    any:
      - Carry something that was made there, and let it get homesick.
      - A retired ferry still makes the crossing in its sleep, and can be followed.
      - Sail under the same bridge three times without coming out.
      - A pilot will take you in blindfold, provided that the pilot gets the blindfold.
      - Post the ship, second class, and stay below until you hear it signed for.
      - The spring tide leaves a gap under the horizon, just high enough with the mast down.
      - Get yourselves deported there, by claiming loudly to be natives.
      - Sing the local anthem in a fog until somebody corrects the words, then steer for the voice.
  # What the peril clock counts down to, for a place that the GM typed.
  places.perils:
    any:
      - text: The planes drift apart
        first: The gangplank of {ship} is an inch too short.
        sign: Your mooring line is taut and humming.
        third: Rooms are parting at the doorways, with stars in the cracks.
        doom: Your ship is drawn a mile off, and the gap fills with something that is hard to swim in.
        aftermath: The crossing to {place} now takes a week, and its people blame you for the price of fruit.
      - text: Another world runs aground here
        first: There is a smell of somebody else’s seaside.
        sign: Unfamiliar birds are landing on everything.
        third: A lighthouse is coming over the wall, quite slowly.
        doom: A foreign coastline ploughs through the middle of the job, with its inhabitants shouting advice.
        aftermath: A foreign coast is wedged across {place}, and has begun to charge for mooring.
      - text: The place notices you
        first: Doors open a moment before you touch them.
        sign: Knots and stains have begun to look like eyes.
        third: The walls lean in to listen, and the floor has a pulse.
        doom: Floors tilt and passages bend to herd you towards whoever is in charge.
        aftermath: They say that {place} is awake now, and asks every ship for news of you.
      - text: Your visas wear off
        first: The locals have to look at you twice.
        sign: The stamp on your hand has started counting down.
        third: Your hands go through small objects, one time in three.
        doom: You become hard to keep in this world, and must hold on to something local to stay.
        aftermath: Visas for {place} are now tattooed on, and the queue is two years long.
      - text: A rival crew makes its move
        first: Somebody has already asked the porter your questions.
        sign: There is already a grapnel where you meant to put yours.
        third: A stranger in your hat runs past, pursued.
        doom: They set off every alarm, and are wearing coats very like your own.
        aftermath: A rival crew is working its way out from {place}, and signs your names to everything.
      - text: The local gravity is cut off
        first: Tea is slow to pour, and a clerk is looking for a bill.
        sign: A final demand floats past, quite slowly.
        third: Every step is a leap, and the furniture is stirring.
        doom: Everything drifts. Whoever has hold of a rope is now in authority.
        aftermath: Everything in {place} is tied to something else, and the loose items are reaching other planes.
      - text: A forgotten festival comes round
        first: A child points at you, and is told “Not yet”.
        sign: People are boarding up windows and putting on antlers.
        third: Drums have started, and someone is handing out nets.
        doom: Custom demands that strangers be hunted until they touch the highest point in sight.
        aftermath: The festival in {place} is now held weekly, with straw figures of you.
      - text: The revenue cutter arrives
        first: The locals are moving barrels, in no hurry, all at once.
        sign: A grey sail is standing in, against the wind.
        third: Boats are putting off from the cutter, full of clipboards.
        doom: Officers seal the exits and begin listing everything present, including you.
        aftermath: The revenue has stayed on in {place}, and has opened a file on {ship}.
  # What the crew notices at half full, for a peril that the GM typed.
  places.perils.sign:
    any:
      - The locals glance up, then start quietly packing.
      - Every compass you own turns to point at the way out.
      - A bell begins to ring, and is hurriedly muffled.
      - The ship’s rats come to find you, carrying their things.
      - Prices at the nearest stall double while you watch.
      - Your shadows are keeping noticeably closer.
      - A bookmaker shortens the odds on something and will not say what.
      - Someone hands you a leaflet headed “Remain Calm”.
  # What happens when the clock fills, for a peril that the GM typed.
  places.perils.doom:
    any:
      - It happens, and the way you came in is the first thing to go.
      - In the uproar the prize is moved, by someone with no idea what it is worth.
      - You are thrown together with the opposition, and each side has half of what it takes to get clear.
      - The crew is split in two, within sight of each other and out of earshot.
      - Everybody agrees that it was your fault, and a reward is being collected in a hat.
      - Your ship casts off to save itself, and will need coaxing back.
      - An emergency is declared, and a very junior official now has unlimited powers.
      - The one strange rule of this place turns inside out, and the locals adjust faster than you.
  # The first and third signs, and what is left afterwards, for a peril that the GM typed.
  places.perils.first:
    any:
      - The local birds leave, in good order, by the nearest horizon.
      - An old inhabitant sniffs the air, and calls in a small debt.
      - "{Insider} asks, casually, how many {ship} can carry."
  places.perils.third:
    any:
      - The guards have stopped watching you, and are watching the way out.
      - "{Aide} hurries by with the best silver, wearing two coats."
      - Somebody is reading out the order in which people are to be saved.
  places.perils.aftermath:
    any:
      - They are still clearing up in {place}, where the disaster has been named after {ship}.
      - The charts of {place} have been withdrawn, and its people are lodging with relatives on six planes.

  # The site, for a place that the GM typed. Its parts belong together: a bonded house, on audit day.
  places.site:
    any: the Bonded House
  places.site_about:
    any: a walled warehouse and hall, where whatever is disputed between worlds is kept
  places.shape:
    any: [block, ell, court]
  places.entrances:
    any: [Toll arch, Cargo hoist, Bilge drain]
  places.rooms:
    any: [Weighing hall, Pilots’ mess, Chart gallery, Seizures yard, Clerks’ loft, Watch room, Ward boiler, Bond cage]
  places.key:
    any:
      - {room: Weighing hall, kind: hall, size: large, level: 0, zone: public, feature: machine,
         text: "Visitors are weighed in and weighed out. Sandbags by the door would let you leave ballast behind."}
      - {room: Pilots’ mess, kind: dining, size: medium, level: 0, zone: public, feature: table,
         text: "The guards eat here, when the gong tells them to. Anyone can reach the gong."}
      - {room: Chart gallery, kind: gallery, size: medium, level: 1, zone: public,
         text: "A live chart shows everyone in the house as a pin. Pull a pin, and its owner is overlooked."}
      - {room: Seizures yard, kind: yard, size: large, level: 0, zone: staff, feature: crates,
         text: "Confiscated weather, in crates. The one marked “Fog” has a loose lid."}
      - {room: Clerks’ loft, kind: office, size: medium, level: 1, zone: staff,
         text: "{Surname} signs blank dockets in advance. Three are left under the inkwell."}
      - {room: Watch room, kind: control, size: small, level: 0, zone: staff, feature: bell,
         text: "Every ward rings here. A glove on the clapper would not be noticed before morning."}
      - {room: Ward boiler, kind: plant, size: medium, level: -1, zone: staff, feature: tank,
         text: "The wards run on steam, one valve to a room. A shut valve whistles after five minutes."}
      - {room: Bond cage, kind: vault, size: small, level: -1, zone: secure, feature: cage,
         text: "Its lock opens for any docket that {surname} has signed, and eats the docket."}
  places.ways:
    any:
      - {way: Toll arch, kind: gate, room: [lobby],
         text: "Names are checked against a list, which can be read upside down."}
      - {way: Cargo hoist, kind: hatch, room: [yard, store, staff, lobby],
         text: "Lifts anything with a label on it, and asks no questions."}
      - {way: Bilge drain, kind: tunnel, hidden: true, room: [plant, staff, lobby],
         text: "Dry between tides. It carries every sound ahead of you."}
  places.odd_way:
    any: [smugglers’ crawl, old message tube, gap between two walls]
  places.aide_room:
    any: [office, meeting, library, staff, lobby]
  places.wild_room:
    any: [dining, bar, lounge, public, lobby]
  places.event:
    any: The Great Audit
  places.occasion:
    any: Today the auditors are listing all that {faction} holds here, and the site is full of hired clerks whom nobody knows.
  places.pass:
    any: Temporary clerk. To be shown everything and left alone with nothing. Bring a quill.
  places.timetable:
    any:
      - when: Quills out
        text: "{Surname} swears in the clerks. Anyone with a list may open cupboards, but not {strongroom}."
        room: [lobby]
      - when: The gong
        text: The clerks eat, and the guards go along to count them. {Surname} stays at table, disputing the figures.
        room: [dining, kitchen, lounge, lobby]
      - when: The recount
        text: The totals disagree. {Surname} has {vault} unlocked, with only {aide} there to hold the list.
        room: [prize]
  places.last_when:
    any: The sealing
  places.endgames:
    any:
      - text: "{Surname} signs the list. The auditors’ wax creeps over every door, and sets for a century."
        deadline: Once the list is signed, all of it is sealed for a century.
        room: [lobby]
  places.insider:
    any:
      - text: the caretaker, who has been listed under fixtures
        wants: To be taken off the list before it is sealed.
        knows: The door of {strongroom} lifts off its hinges, which is how it gets painted.
        voice: Wipes whatever you have just touched.
        room: [plant, workshop, store, staff, lobby]
      - text: a junior auditor, whose sums keep coming out in prophecies
        wants: Someone to check the figures before {surname} does.
        knows: The auditors carry a key to {strongroom}, in the sandwich tin.
        voice: Counts under the breath, and winces at the total.
        room: [gallery, library, lounge, lobby]
  places.person_lead:
    any:
      - text: "{Insider} hands out the clerks’ rounds. Do {insider} a good turn, and yours will take in {strongroom}, with no escort."
        clue: the clerks’ rota, with one round left blank
        form: rota
        reads: "AUDIT ROUNDS / Solids: first team / Vapours: second team / For {strongroom}: someone discreet / Names to {insider}, who has a favour to ask"
        room: [office, meeting, staff, lobby]
  places.building_lead:
    any:
      - text: A cupboard in {oddroom} hides {odd}, which leads to {vault}. The clerks will want to count that cupboard soon.
        clue: a survey whose measurements don’t add up
        form: plan
        reads: "FOR THE AUDITORS / Outside is a yard longer than inside. / Draught behind the cupboard in {oddroom}. / If it is {odd}, it comes out in {vault}."
        room: [gallery, library, office, lobby]
  places.lockdown:
    any:
      - The front way is barred, and nobody may pass it until the count comes out right.
      - Everyone is herded into {lobby} to be listed, which takes the guards off the side ways.
  places.getaways:
    any:
      - exit: front
        text: Leave among the clerks as their shift changes, with {load} entered as stationery.
        snag: They are paid at the door, by name, one at a time.
      - exit: side
        text: Label {load} “Not on the list”, and have the porters send you all down to {ship} with the rubbish.
        snag: "{Aide} is going through the rubbish, in case any of it is an asset."
  places.caught:
    any:
      - The clerks list your tools, and then you. You are shelved in {strongroom} until {contact} can pay the duty.
      - "{Surname} has you sign a confession with the date left blank, and lets you go. {Faction} will be in touch about some errands."

  # Key lines for the GM's own rooms and ways in, by kind: something to notice, something to use.
  room_notes:
    any:
      - A ward is chalked on the floor. It stops whoever it names, and the chalk is on the ledge.
      - The echo here runs a minute late, and can be left to hold a conversation.
      - A staff coat hangs on a peg, and will walk its owner’s round with anyone inside it.
      - The lamps are live glow-fish, and go wherever the food is thrown.
      - A speaking shell connects with {surname}. All voices sound alike in it.
      - One corner belongs to another plane, and the guards have no powers of arrest there.
      - An imp is paid to watch the door, and has not been paid.
      - The shadows are swept into a heap here. An armful would hide one person.
      - A sandglass times the guards’ round. Lay it on its side, and they stay where they are.
      - A mirror shows this room as it was an hour ago, with whoever was in it.
      - A trunk is waiting to go to {vault}. It is far roomier than it looks.
      - The floor remembers footsteps, and plays them back when it is stamped on.
    hall: "A porter announces everyone by the name that they give. Once announced, it sticks."
    office: "Orders left in the tray fold themselves into birds, and are obeyed wherever they land."
    kitchen: "The stove is a salamander, which sulks when ignored. Then the staff all come to coax it."
    store: "A crate of bottled fog is stacked on a crate of bottled thunder."
    vault: "The lock asks a riddle. It knows only one, and the guards mutter the answer as they pass."
    dock: "A skiff is tied up here, and goes home to {ship} if it is told that it is lost."
    library: "The books whisper what was last read in them. One is whispering the guards’ orders."
    cell: "The bars are only an idea, but a firm one. A good argument would bend them."
  way_notes:
    any:
      - It is warded against enemies, and takes your word for it.
      - The staff use it to slip out, and leave it wedged with a spoon.
      - It opens at the turn of the tide, for as long as a held breath.
    door: "The knocker asks your business, and is too vain to admit to not following."
    gate: "Carts are searched going out, and waved through going in."
    window: "It looks out on another plane, but opens on this one."
    roof: "The weathercock is a sentry, and can look only into the wind."
    tunnel: "Something lives in it, and takes its toll in biscuits."
    water: "Deep enough for a boat, if everyone lies flat."
