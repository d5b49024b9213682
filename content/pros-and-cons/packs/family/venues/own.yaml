format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  # For a venue that the GM typed. All of it must be true of any place.
  venues.about:
    any:
      - "{surname}’s favourite place"
  venues.entrances:
    any: [Front door, Back door, Small window]
  venues.rooms:
    any: [Front hall, Sitting room, Dining room, Kitchen, Office, Cloakroom, Junk room, Boiler room, Toilets, Back stairs]
  venues.vault:
    any: [Locked cupboard, Treasure room]
  venues.bay:
    any: [Big shed, Garage]
  venues.quarters:
    any: [Back room, Scullery]
  venues.guards:
    any:
      - text: a new helper, still reading the rules
        room: [lobby]
      - text: a big dog who only wants a tummy rub
        room: [prize]
      - text: twins who argue about whose turn it is
        room: [passage, staff, lobby]
      - text: a cleaner who hates footprints
        room: [kitchen, staff, lobby]
      - text: a lookout with a heavy cold
        room: [lounge, public, lobby]
  venues.security:
    any:
      - text: a bucket of water, balanced over the door
        room: [prize]
      - text: squeaky toys under the mat
        room: [lobby]
      - text: tin cans on a string
        room: [passage, staff, lobby]
      - text: a padlock whose number is somebody’s birthday
        room: [prize]
      - text: a baby alarm, turned right up
        room: [office, staff, lobby]
  venues.complications:
    any:
      - A guard comes back for a sandwich.
      - Your shoelaces are tied to each other.
      - The dust is making you sneeze.
      - The door handle comes off in your hand.
      - A cat sits on the thing you need.
      - Your pocket bursts, and marbles go everywhere.
      - Somebody asks where your grown-up is.
      - You have trodden in paint.
  venues.breaks:
    any:
      - A door has been propped open with a boot.
      - The guards are arguing about biscuits.
      - You find a trolley with quiet wheels.
      - A helper winks, and looks the other way.
      - There is a box here, just your size.
      - "{Surname} gets a sleeve caught in a door."
      - Somebody drops a tray, far away.
      - A spare apron is hanging on a hook.
  venues.key:
    any:
      - text: Wet umbrellas stand in a row. An open one hides two of you.
        room: [Front hall]
        kind: hall
        size: large
        level: 0
        zone: public
      - text: The sofa has a gap behind it. There are coins down the back.
        room: [Sitting room]
        kind: lounge
        size: medium
        level: 0
        zone: public
      - text: The tablecloth reaches the floor. A gong calls everyone in.
        room: [Dining room]
        kind: dining
        size: large
        level: 0
        zone: public
      - text: Something is about to boil over. Anyone in an apron is given a tray.
        room: [Kitchen]
        kind: kitchen
        size: medium
        level: 0
        zone: staff
      - text: The chair spins. {Surname}’s own notepaper is in the drawer.
        room: [Office]
        kind: office
        size: small
        level: 1
        zone: staff
      - text: Coats of every size hang here. Nobody counts the legs.
        room: [Cloakroom]
        kind: closet
        size: tiny
        level: 0
        zone: public
      - text: It is piled to the ceiling. Any one ordinary thing can be found.
        room: [Junk room]
        kind: store
        size: medium
        level: 1
        zone: staff
      - text: The pipes gurgle. Tap one, and it sounds in every room.
        room: [Boiler room]
        kind: plant
        size: small
        level: -1
        zone: staff
      - text: No guard will follow you in. The hand dryer drowns any noise.
        room: [Toilets]
        kind: bath
        size: small
        level: 0
        zone: public
      - text: The third step creaks. The banister is quick.
        room: [Back stairs]
        kind: passage
        size: small
        level: 0
        zone: staff
      - text: It is bigger than it looks. The light goes off when the door shuts.
        room: [Locked cupboard]
        kind: closet
        size: small
        level: 1
        zone: secure
      - text: Everything has a label saying “Mine”. The labels peel off.
        room: [Treasure room]
        kind: vault
        size: medium
        level: -1
        zone: secure
      - text: It smells of old grass. A wheelbarrow leans by the door.
        room: [Big shed]
        kind: workshop
        size: large
        level: 0
        zone: secure
      - text: The big door goes up slowly, with a groan.
        room: [Garage]
        kind: garage
        size: large
        level: 0
        zone: secure
      - text: A radio plays all day. Turn it up to cover your voices.
        room: [Back room]
        kind: lounge
        size: medium
        level: 0
        zone: secure
      - text: There are mops in every corner. One could pass for a thin person.
        room: [Scullery]
        kind: laundry
        size: medium
        level: 0
        zone: secure
  venues.ways:
    any:
      - text: Anyone with a duster is waved in.
        way: Front door
        kind: door
        room: [lobby]
      - text: It is opened whenever the bins go out.
        way: Back door
        kind: door
        room: [kitchen, staff, lobby]
      - text: Too small for a grown-up. Just right for you.
        way: Small window
        kind: window
        room: [bath, store, staff, lobby]
  venues.odd_way:
    any:
      - old laundry chute
      - giant cat flap
      - gap behind the wall
  venues.aide_room:
    any: [office, lounge, staff, lobby]
  venues.wild_room:
    any: [dining, closet, public, lobby]
  venues.event:
    any:
      - The Big Spring Clean
  venues.occasion:
    any:
      - Tonight {surname} is having a big spring clean. Lots of children have been roped in.
  venues.pass:
    any:
      - One helper. Bring your own duster. No pay, no snacks.
  venues.cut:
    any:
      - Cut to {venue}, where dust is puffing out of the door.
  venues.timetable:
    any:
      - text: "{Surname} hands out mops. Anyone with a bucket may wander about."
        when: Dusters out
        room: [lobby]
      - text: Everything is moved, to sweep under it. {Surname} gets boxed in.
        when: The big shift
        room: [lounge, public, lobby]
      - text: "{Surname} opens {vault} to check for dust, with one finger."
        when: Inspection
        room: [prize]
  venues.last_when:
    any:
      - Home time
  venues.endgames:
    any:
      - text: "{Surname} tidies {prize} away, somewhere that nobody will ever find."
        for: [small]
        deadline: At home time, {prize} will be tidied away for good.
        room: [prize]
      - text: A van takes {prize} off to a faraway barn.
        for: [large, beast]
        deadline: At home time, a van is coming for {prize}.
        room: [prize]
      - text: "{Surname} signs {prize} up to stay all summer."
        for: [living]
        deadline: By home time, {prize} will be stuck there all summer.
        room: [prize]
      - text: "{Surname} locks {vault}, to keep it clean until next spring."
        for: [delivery, fixed]
        deadline: At home time, the doors are locked until next spring.
        room: [prize]
  venues.chief:
    any:
      - text: the head guard, who used to serve school dinners
        wants: To see everyone sitting nicely.
        knows: The lock on {vault} opens with a spoon.
        voice: Says “I’ve got my eye on you”.
        room: [passage, lobby]
      - text: a guard who has never caught anyone
        wants: To catch just one person, even for pretend.
        knows: Nobody watches {vault} during snacks.
        voice: Practises saying “Gotcha!”
        room: [lobby]
  venues.insider:
    any:
      - text: the caretaker, who has to do all the high bits
        wants: Someone to hold the ladder.
        knows: The door of {vault} opens if you lift it.
        voice: Wipes whatever you have touched.
        room: [plant, store, staff, lobby]
      - text: a young helper who was promised cake
        wants: The cake.
        knows: Has been told to mop {vault}, and lent the key.
        voice: Sighs, and leans on a mop.
        room: [kitchen, staff, lobby]
  venues.person_lead:
    any:
      - text: "{Insider} gives out the jobs. Be kind, and yours will be {vault}."
        clue: a cleaning rota with one gap
        form: rota
        reads: "Floors: Red Team / Windows: Blue Team / For {vault}: someone nice. Ask {insider}."
        room: [office, staff, lobby]
      - text: "{Insider} must empty the bins in {vault}, and would love some help."
        clue: a grumpy note about bins
        form: note
        reads: Forty bins, and only me! / I still have {vault} to do. / Will nobody help? {Insider}
        room: [kitchen, staff, lobby]
  venues.building_lead:
    any:
      - text: A cupboard in {oddroom} hides {odd}. It leads to {vault}.
        clue: a cleaner’s map
        form: plan
        reads: DON’T FORGET TO DUST / Behind the cupboard in {oddroom}. / All along {odd}, as far as {vault}.
        room: [office, store, lobby]
      - text: Dust keeps blowing out of {odd}. You could crawl from {oddroom} to {vault}.
        clue: a note about a draught
        form: note
        reads: I sweep {oddroom}, and it lands in {vault}! / It must be {odd}. / Only a child could get in to look.
        room: [closet, staff, lobby]
  venues.search:
    any:
      - "{Chief} lines up the helpers, and checks whose duster is still clean."
      - "{Chief} follows your footprints across the wet floor."
  venues.lockdown:
    any:
      - A wardrobe is pushed across the front door.
      - Every doorway is blocked with mops and buckets.
  venues.getaways:
    any:
      - text: March out with {load}, among the tired helpers.
        exit: front
        for: [small, living, delivery, fixed]
        snag: "{Chief} is collecting the dusters, one by one."
      - text: Slip out with {load} when the bins go out.
        exit: side
        for: [small, living, delivery, fixed]
        snag: A bin falls over, and rolls.
      - text: Throw a dust sheet over {load}, and ask a guard to get the door.
        exit: prize
        for: [small, large, living, beast, delivery, fixed]
        snag: The sheet is slipping.
      - text: Say that {load} must go outside for an airing.
        exit: lobby
        for: [large, beast]
        snag: "{Surname} wants to come and watch."
  venues.troubles:
    any:
      - Somebody hands you a mop, and stands there watching.
      - Your rucksack has been tidied away.
      - A hoover has got hold of your sleeve.
      - "{Aide} counts the helpers, and gets too many."
      - You are rolled up in a rug by mistake.
  venues.caught:
    any:
      - "{Surname} rings your grown-ups. You have to finish the spring clean, all by yourselves."
      - You get a telling-off that lasts an hour. Then {surname} hands you the toilet brush.

  # Lines for the GM’s own rooms, by kind.
  room_notes:
    hall:
      - Footsteps echo here. Socks make no sound.
      - A tall plant stands by the wall. It can be carried along as cover.
    ballroom:
      - The floor is very slidey. One good run gets you across.
      - Long curtains hang to the ground. Mind that your feet don’t show.
    lounge:
      - The cushions would make a good wall. Someone is dozing among them.
      - The armchairs have wheels. The telly can be turned up very loud.
    bar:
      - Milkshakes are made here. The mixer drowns out any noise.
      - The stools spin. There is room to crawl behind the counter.
    dining:
      - You can crawl the whole way under the tables.
      - A pudding trolley stands ready. Its bottom shelf is empty.
    kitchen:
      - Pans hang everywhere, ready to clang. The flour makes a fine cloud.
      - The cook never looks up. Ask for anything “for {surname}”.
    office:
      - A rubber stamp says “Allowed”. The ink is still wet.
      - There is room for two under the desk. The bin is full of clues.
    control:
      - There are lots of buttons. The labels have fallen off.
      - A microphone talks to every room. It has been left on.
    meeting:
      - The big board shows where each guard stands. It wipes clean.
      - A plate of biscuits sits here. Guards keep popping in.
    library:
      - Everyone must whisper, even the guards.
      - A ladder slides along the shelves, very fast.
    gallery:
      - One stand is empty. Keep still on it, and you are art.
      - A portrait has eye holes. You can stand behind it.
    theatre:
      - A trunk is full of costumes. Most are animals.
      - One rope works the curtain. Another drops paper snow.
    chapel:
      - It is very quiet here. A whisper carries to the far end.
      - There is a stack of soft cushions, good for landing on.
    casino:
      - Board games cover every table. The guards can’t resist Snap.
      - A giant jigsaw fills the floor. Step on it, and people howl.
    gym:
      - Ropes hang from the ceiling. The mats are soft.
      - A net holds fifty balls. One tug lets them go.
    pool:
      - The guards must walk here. It is the rule.
      - A blow-up whale is big enough to hide behind.
    bath:
      - A whole bottle of bubble bath would fill the room.
      - The door locks from inside. Guards wait politely.
    bedroom:
      - The bed is very bouncy. You could reach the top shelf.
      - Pillows under the covers look just like a person.
    dormitory:
      - Everyone snores here. One more lump in a bed won’t show.
      - Spare clothes lie all over the floor. Help yourself.
    cell:
      - This is where you are sent to think about things. It isn’t locked.
      - There is one hard chair. Someone has scratched a tip under it.
    clinic:
      - There are enough bandages to make a mummy.
      - Say that you feel sick, and nobody asks anything else.
    lab:
      - Mix the blue and the yellow for a lot of foam.
      - White coats and goggles hang by the door.
    workshop:
      - There is glue, string and cardboard. You could make nearly anything.
      - An oil can sits on the bench. It cures any squeak.
    laundry:
      - The baskets have wheels and lids.
      - Sheets hang in rows. Only your shadow shows.
    store:
      - The boxes are stacked like stairs. The top one is empty.
      - Everything has a label. Swap two, and they go to the wrong rooms.
    closet:
      - It holds three children, if nobody breathes.
      - Open it fast, and everything falls on whoever is behind you.
    plant:
      - A big switch turns off the lights for a minute.
      - The machines thump loudly. You can talk here safely.
    garage:
      - A board on wheels slides under anything.
      - One honk of the horn brings every guard.
    dock:
      - Empty crates wait to go out. Nobody looks inside.
      - A ramp runs down to the way out. Things roll well.
    vault:
      - The door is thick and slow. A shoe would hold it open.
      - Every shelf is full of other people’s things.
    shop:
      - A bell rings when the door opens, unless you hold it.
      - Anything in a shop bag looks paid for.
    studio:
      - When the red light is on, nobody may come in.
      - A painted wall on wheels can hide a doorway.
    classroom:
      - Sit down and look busy, and nobody sees you.
      - Whatever is written on the board gets obeyed.
    stable:
      - The straw is deep enough to hide in. It tickles.
      - Rattle a bucket, and every animal shouts.
    greenhouse:
      - Big leaves give good cover. A tap starts the sprinklers.
      - An upside-down pot would hide a small child.
    passage:
      - The long rug slides if you pull it.
      - All the doors look alike. Their signs come off.
    garden:
      - The hedge is hollow, and you can crawl along it.
      - A hose lies in the grass. The tap is near you.
    yard:
      - Gravel crunches here. The flower beds are quiet.
      - The wheelie bins are empty, and nearly clean.
    deck:
      - The deckchairs snap shut on anyone who sits in a hurry.
      - A coil of rope makes a good nest to hide in.
    water:
      - It is only knee deep. The guards don’t want wet socks.
      - A little boat is tied up here. Ducks follow it.

  # Lines for the GM’s own ways in, by kind.
  way_notes:
    door:
      - It opens for anyone who says that their ball went in.
      - The peephole is too high to see children.
    gate:
      - The bars keep out grown-ups. You fit between them.
      - It squeaks, unless you lift it.
    window:
      - It is left open for the cat.
      - It is low down, with a prickly bush beneath.
    hatch:
      - Parcels go in here. You could be a parcel.
      - It leads to a slide, and the slide is dusty.
    tunnel:
      - A dog dug it. It is muddy, but roomy.
      - It is dark, and makes every whisper boom.
    roof:
      - Wide steps lead up to it. Pigeons flap if you hurry.
      - A skylight opens above a pile of something soft.
    water:
      - Stepping stones lead across. One wobbles.
      - You can paddle in, but you will squelch afterwards.
