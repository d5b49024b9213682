format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  # Where the mission happens: planes first, then districts of the Confluence.
  places:
    - text: the Brass Shallows
      about: a plane of ankle-deep metal sea where every footstep rings
      law: Whatever you say at low tide is repeated at high.
      sights:
        - stilt villages tuned to a single chord
        - herons in felt overshoes
        - wild trumpets growing in the reed beds
        - a wreck polished daily by its survivors
      hazards:
        - Stand still for a minute and the sea sets around your boots.
        - The locals know every neighbour’s footstep by its note, and yours are flat.
        - Green crust hides the deep pools, and bears the weight of exactly one person.
        - The glare off the flats shows each of you to the horizon, forty feet tall.
      invade:
        - One mortal world has no metal at all. Its people’s cork boats cross the Shallows without a sound.
        - Next door lies a prime that rings bells for everything. Come through on a feast day and the din will hide you.
      transport:
        - Sail into the mouth of a great bell while it is still humming.
        - The polish tanker goes in daily, and its pilot is too dazzled to count what it tows.
      perils:
        - text: The tide comes in molten
          sign: The herons fly up to the roofs, and your soles smell of toast.
          doom: The sea runs red hot. From here on it is stilts, rooftops and the rail of your ship.
        - text: The whole sea strikes one note
          sign: Your teeth hum, and rivets begin to turn in their holes.
          doom: The note drowns all speech and shakes open every fastening, from strongboxes to braces.
        - text: The scrap dredgers arrive
          sign: Surveyors wade past, chalking a price on everything.
          doom: The patch of sea you are standing on is cut out, hoisted and towed off towards a foundry.
    - text: the Weekday Sea
      about: a plane whose ocean works five days and takes the other two off
      law: The water obeys any official notice of a holiday, and leaves the area named on it.
      sights:
        - fish queuing to collect their weekend legs
        - a galleon parked neatly on bricks
        - waves clocking on at the end of the pier
        - deckchairs chained to the ocean floor
      hazards:
        - The current stops for lunch, wherever it has got you to.
        - A trainee wave is covering this stretch and keeps overdoing it.
        - Whatever was sunk last week is being shelved across the only channel.
        - The whirlpool sees vessels by appointment, and has nothing until spring.
      invade:
        - A nearby prime world has a nine-day week. Enter from one of its spare days and nobody here is on duty.
        - On one mortal world no one is paid by the hour. Its ships count as management, and the waves stand aside.
      transport:
        - Join the sea on its way in to work. It is half asleep and will carry anything.
        - Fit wheels to the ship and roll in by the tradesmen’s estuary.
      perils:
        - text: The sea knocks off early
          sign: The waves grow short and keep glancing at the harbour clock.
          doom: The water goes home. Every ship sits on the sand, a brisk walk from everyone chasing it.
        - text: The deep is called in on overtime
          sign: Something cold and resentful is lapping at the top step.
          doom: Ten extra fathoms report for duty. Ground floors are now reached by diving.
        - text: The currents go on strike
          sign: Driftwood with slogans on it starts to circle.
          doom: A picket of breakers rings the harbour, and no hull passes until someone hears its demands.
    - text: Plummet
      about: a world that fell off something long ago and has yet to land
      law: You fall as fast as you are serious. A good laugh lifts you three storeys.
      sights:
        - a cathedral overtaking a cowshed
        - soup served with the bowl on top
        - washing lines with everything pointing up
        - a watchtower built downwards, just in case
      hazards:
        - The building you want is falling slightly faster than you are.
        - Anything you let go of drifts up past the window of someone important.
        - A belt of loose furniture is coming through, pianos first.
        - The rushing air carries every word to whoever is directly above you.
      invade:
        - There is a prime world that is all cliff. Step off it at the right ledge and you arrive on any roof you like.
        - Mortals on one windy world wear coats like sails. Dressed as they are, you can steer while the guards just drop.
      transport:
        - Sail off the edge of any flat world and keep your elbows in.
        - Miss the top stair in the dark, all together, while holding the mooring rope.
      perils:
        - text: Somebody sights the ground
          sign: The lookouts have stopped chatting and are cleaning their lenses.
          doom: It is only a cloud, but every parachute opens and the town is strung out over six miles.
        - text: The street begins to tumble
          sign: The horizon has a tilt to it, and the plates are creeping.
          doom: Everything turns end over end once a minute. Ceilings take their turn as floors.
        - text: The mountain catches up
          sign: Pebbles patter on the roofs, followed by a calm goat.
          doom: A peak ploughs through from above, leaving you on one side of it and your ship on the other.
    - text: the Tablelands
      about: a world laid for one dinner, nine hundred miles from head to foot
      law: Whatever you politely ask to have passed must be passed, one place at a time.
      sights:
        - gravy boats under full sail
        - miners coming off shift at the cheese
        - a border post at the foot of the salt
        - shepherds’ tents made of folded napkins
      hazards:
        - A toast is coming down the table, and all who hear it must stop and reply.
        - Your place cards have been set out, a long way apart, and they call to you.
        - The way ahead is jelly, and it passes every footstep on to the far side.
        - Use the wrong fork at the checkpoint and you are sent forty miles down-table.
      invade:
        - On one prime world it is the height of manners to arrive by the window. Guests from there must be humoured.
        - A mortal world of nothing but orchards supplies the fruit bowl. Its crates go to the top table unopened.
      transport:
        - Lay one place too many at supper, then sail through the gap between the knife and fork.
        - The soup canal is navigable as far as the croutons, if you fly a caterer’s flag.
      perils:
        - text: The course is cleared
          sign: Gloved hands the size of clouds are gathering to the left.
          doom: The landscape is lifted away and replaced with the fish course. All your routes have changed.
        - text: The speeches begin
          sign: Far off, a spoon is being tapped against a glass.
          doom: A hush falls on the whole world. Any sound above a whisper turns ten thousand heads.
        - text: The pudding is set alight
          sign: A warm, raisin-scented fog is rolling off the hills.
          doom: Blue flame sweeps the cloth. It hardly burns, but it clings to whoever runs and lights them up.
    - text: the Mislaid Isles
      about: a plane where everything that was here a moment ago washes up
      law: You can find anything here, so long as you are honestly looking for something else.
      sights:
        - dunes of single socks
        - a reef of spectacles, blinking in the surf
        - a lost legion running a beach café
        - trains of thought rusting in a siding
      hazards:
        - Put anything down and it is on the next island.
        - You reach the top of the path with no idea what you came up for.
        - Lost tempers roam the beach in packs, looking for someone to move into.
        - The gate has one lock and stands on a shingle bank of nine million keys.
      invade:
        - The people of one prime world label everything. Tagged by them, you are the only things here that stay put.
        - A whole mortal continent is about to be left off the map. Be standing on it, and you land with an army.
      transport:
        - Have somebody put your ship in a safe place where they will be sure to remember it.
        - Take a short cut recommended by a confident relative.
      perils:
        - text: Somebody remembers where it was
          sign: The ground flickers, and a huge voice mutters about coat pockets.
          doom: Half the island is found and vanishes, leaving open water in the middle of your plan.
        - text: The umbrellas migrate
          sign: Handles are twitching all along the cliffs.
          doom: A million umbrellas take wing, hooking up anyone in the open and dropping them an isle away.
        - text: You begin to count as lost
          sign: A small paper ticket has appeared on your wrist.
          doom: Wardens shelve you as unclaimed property. You may go about only with someone who signs for you.
    - text: the First Draft
      about: a world sketched in pencil and abandoned for a better idea
      law: Anything not yet inked can be rubbed out with bread. It is redrawn in ten minutes, worse.
      sights:
        - a forest of one tree and the word “etc.”
        - early attempts at the horse, grazing
        - three suns, two of them crossed out
        - a lake where somebody stood a mug
      hazards:
        - The bridge is only a dotted line.
        - You are in colour, and can be seen from miles away.
        - Everything you touch smudges, leaving a grey trail straight to you.
        - Nobody drew the back of this building, and its corridors end in blank paper.
      invade:
        - One prime was built straight from this sketch. Its maps show every door that is still too faint to see here.
        - On a mortal world where it rains ink, one walk makes you permanent. Nothing here could then erase you.
      transport:
        - Hold a chart up to the lamp and steer for the coast that was rubbed out.
        - Sail off the corner of the page on any world that was finished in a hurry.
      perils:
        - text: The artist has another go
          sign: Pencil shavings as big as sails are drifting down.
          doom: Everything is redrawn grander, with higher walls and twice as many arms on the guards.
        - text: The page is crumpled
          sign: A crease runs across the fields with a noise like thunder.
          doom: Distant places are crushed together. Whoever you most wished to avoid is now next door.
        - text: The ink goes over
          sign: A black bead is swelling on the horizon.
          doom: Ink floods the low ground. Every gap you made is now permanent, and so is every disguise.
    - text: Counterpane
      about: a world of patchwork farms on the quilt of a sleeping giant
      law: Whisper a thing into the ground and the giant dreams it nearby, roughly, for a minute or two.
      sights:
        - hills that rise and fall four times an hour
        - a lullaby choir changing shifts
        - hedgers mending a seam with a ship’s mast
        - a feather mine with a “No Sneezing” sign
      hazards:
        - Hush wardens confiscate anything that clinks, squeaks or might go off.
        - The ground is so warm and soft that whoever sits down is asleep in a moment.
        - The road crosses the chest, and is only level between breaths.
        - "A stray dream blocks the lane: an examination, and you are all late for it."
      invade:
        - On one prime world nobody has ever slept. A flask of its breakfast drink keeps you sharp while the sentries nod.
        - A mortal world of shepherds exports the sheep that the giant counts. Any number can cross in a fleece.
      transport:
        - Let the whole crew doze off at once, with the tiller lashed towards the pillow.
        - Ride in on a yawn. One goes round the harbour most evenings.
      perils:
        - text: The giant turns over
          sign: The snoring stops, and the farmers begin roping down their barns.
          doom: The county tips on its side. Roads are now cliffs, and the cellars are in plain view.
        - text: The nightmare arrives
          sign: The scarecrows have all acquired the same schoolteacher’s face.
          doom: Corridors stretch and legs turn to porridge. Nobody can run, on either side.
        - text: The alarm clock winds up to ring
          sign: The ticking from the north has developed a catch.
          doom: The whole population rushes north with mattresses, commandeering every vessel, yours included.
    - text: the Thunder Pastures
      about: a plane of cloud ranches where storms are raised for export
      law: Weather here comes to whoever last fed it, and it will do anything for salt.
      sights:
        - young squalls butting a fence
        - a prize hurricane wearing a rosette
        - drovers with their hair permanently on end
        - rainbows hung up in a shed to cure
      hazards:
        - The white cloud bears your weight and the off-white does not.
        - You have built up such a charge that the next thing you touch will know about it.
        - A small drizzle has taken to you and follows overhead wherever you hide.
        - The short way is through the paddock of a stud tornado.
      invade:
        - One desert prime world has been owed rain for a century. Come as its bailiffs and every gate must open.
        - A mortal world’s peaks are so tall that they poke through the pasture. You can walk up inside the fence.
      transport:
        - Fly a kite from the masthead in a gale and let it reel you in.
        - Follow a spent storm home. It knows the way and has its own flap in the gate.
      perils:
        - text: The herd stampedes
          sign: Every anvil-headed cloud has turned to face the same way.
          doom: Four hundred storms come through at a gallop, carrying off the fences and whatever you had moored.
        - text: The field is sold as rain
          sign: The ground darkens underfoot and starts to drip.
          doom: The land pours away on to some other world, leaving scraps of cloud a long jump apart.
        - text: The fog gets out
          sign: A gate is swinging, and you cannot see your own feet.
          doom: Nobody can see past an elbow. Voices arrive from the wrong side, and friends get swapped.
    - text: the Wings
      about: the plane behind the scenes, where other worlds’ sunsets are painted
      law: Anyone dressed in black and carrying one end of something is invisible.
      sights:
        - spare mountains stacked face to the wall
        - a comet waiting for its cue, eating a bun
        - next spring, on a rail, in dust sheets
        - understudies for every living monarch
      hazards:
        - Half the doors are painted on, and the real ones are painted to match.
        - One of these ropes opens the hatch. The rest work the weather of inhabited worlds.
        - A prompter follows you about, loudly supplying the line you were avoiding.
        - A wrong turn puts you on stage, in the middle of somebody’s actual coronation.
      invade:
        - One prime world is so cheaply made that its horizon does not meet. You can slip through the gap in single file.
        - A mortal world with hourly eclipses keeps the stagehands frantic. Come through it and no one has time to ask.
      transport:
        - Sail into the sunset, then turn sharp left before it is taken down.
        - Moor on the chalk cross in the outer harbour and wait for the trapdoor.
      perils:
        - text: The scene changes
          sign: A voice calls five minutes, and people start taking hold of the walls.
          doom: The rooms are wheeled off in different directions, each with one of you in it.
        - text: Your understudies go on
          sign: Somebody in your coat is in the corner, practising your walk.
          doom: Keen doubles take over your parts, and play them much louder and with no sense of secrecy.
        - text: The spotlight finds you
          sign: A disc of noon is sliding about the floor, searching.
          doom: A spare sun follows one of you everywhere, and an entire world can watch what happens in it.
    - text: Old Tallow
      about: a world of wax, clustered round the one wick that lights and melts it
      law: Anything warmed in the hands can be remoulded, including keys, walls and faces.
      sights:
        - mansions slumping grandly on the warm side
        - ferries riding a slow white waterfall
        - a beauty parlour equipped with spoons
        - pilgrims trimming the Wick with long shears
      hazards:
        - The floor takes a perfect impression of everyone who crosses it.
        - Your body heat makes the locals drip, and they take it personally.
        - Yesterday’s doorway has run, and is now a slot at knee height.
        - Fresh wax is coming down the stairs at the pace of a determined walker.
      invade:
        - There is a prime where it is always midwinter. Arrive chilled from there and you leave no mark on anything.
        - One mortal empire seals everything, even its sandwiches. Its wax carts come and go here by the thousand.
      transport:
        - Steer at a candle flame until it is bigger than the ship.
        - Have yourselves sealed in a letter marked “Return to Sender”.
      perils:
        - text: The Wick gutters
          sign: Shadows lurch, and the townsfolk hurry to strike comfortable poses.
          doom: Dark falls and the world sets hard, with every door stuck exactly as it was.
        - text: The rim gives way
          sign: A clear, hot lake is trembling above the rooftops.
          doom: The lake comes down the high street. Whatever it coats is sealed in until someone brings a chisel.
        - text: The great snuffer descends
          sign: A cone of shadow has appeared, directly overhead.
          doom: A brass dome covers the town and fills with smoke. The only way out is the hinge at the top.
    - text: the Tain
      about: the plane behind all mirrors, where reflections wait between jobs
      law: Move a reflection here and its owner, if facing a mirror, has to follow suit.
      sights:
        - a sky of bright windows full of chins
        - a barber’s shop repeating to the horizon
        - bent old hands who work the backs of spoons
        - idle doubles of vampires, playing cards
      hazards:
        - Left and right have swapped, and so has the thread of every screw.
        - Rooms exist only as far as a mirror can see them. Round the corner is a drop.
        - Your own reflections live here, and have some remarks to make about the hours.
        - The path is the underside of a pond, and somebody is skimming stones.
      invade:
        - One prime world never invented the mirror. Its people have no doubles here to see them coming.
        - A mortal world of still salt lakes makes one looking glass a thousand miles wide. Nobody can guard it all.
      transport:
        - Capsize in a dead calm, briskly, and change places with the ship underneath.
        - Hang two mirrors face to face across a canal and take the seventh turning.
      perils:
        - text: The crack spreads
          sign: A bright hairline is crossing the sky with a sound like ice.
          doom: The place breaks into seven shards, each holding a copy of the prize. Just one has a back to it.
        - text: Somebody runs a bath
          sign: The edges of things are going soft and damp.
          doom: The world steams up. You can see only where someone has wiped, and they can see you.
        - text: A hall of mirrors opens for a ball
          sign: Call boards clatter, and reflections run past pulling on gloves.
          doom: Every spare body is drafted. You must mimic a dancer each, and can talk only as you pass.
    - text: the Door Orchards
      about: a plane where doors grow on trees and ripen towards somewhere
      law: A freshly picked door opens through whatever you lean it on, once.
      sights:
        - cat flaps in blossom
        - a portcullis trained along a south wall
        - windfalls ajar, with snow blowing out
        - pickers knocking to test for ripeness
      hazards:
        - Fallen trapdoors lie under the leaves, and most of them are ripe.
        - Every hinge in the row creaks when a stranger passes.
        - A thicket of revolving doors returns you to the start, in a different order.
        - Wild doorbells drop from the branches, latch on and will not stop.
      invade:
        - On one prime everyone lives in tents. Having no use for doors, they were left off the list of those kept out.
        - A mortal city built entirely of green timber has doors that still open on their parent trees.
      transport:
        - Plant a doorknob in the harbour mud, water it and stand well back with the sails set.
        - Find a door that has always stuck and, for once, open it from the hinge side.
      perils:
        - text: The whole crop ripens at once
          sign: Latches are lifting by themselves, up and down the rows.
          doom: Ten thousand doors swing open, and the curious of ten thousand worlds wander in.
        - text: The great draught gets up
          sign: Leaves are all sliding one way, and something slams far off.
          doom: Every door slams and locks. Each now wants to hear who is there, and checks the answer.
        - text: A cellar door goes bad
          sign: There is a smell of low tide, and one trunk is sweating.
          doom: It bursts, and the bottom of some ocean starts arriving through it. The doors do float.
    - text: the Adjourned War
      about: a plane where a vast battle hangs in mid-air pending an appeal
      law: Anything thrown or fired stops dead after a yard, and carries on when someone says “Resume.”
      sights:
        - laundry drying on a flight of arrows
        - a village built in the lee of a cavalry charge
        - an explosion with a tea garden inside
        - lawyers measuring a sword’s distance from a hat
      hazards:
        - The only stair is a volley of cannonballs, and some are still hot.
        - Everything is evidence. Move a pebble and a clerk arrives to put it back.
        - Both armies can still move their eyes, and wink what they see down the line.
        - A bugle call is stuck across the road, and whoever walks through it must charge.
      invade:
        - One prime world has never had a war. Its people count as neutral observers and may cross any line.
        - Reinforcements are still due from a mortal world that runs very late. In its colours, you are expected.
      transport:
        - Fire the ship’s gun, shout an objection and follow the shot.
        - Get called as witnesses. The court sends a tug.
      perils:
        - text: The court allows one more second
          sign: Villagers are taking in the washing and lying down in marked spots.
          doom: The battle jumps one second on. Every bridge, stair and shelter is now somewhere else.
        - text: You are entered as combatants
          sign: A clerk is sketching you and asking which side you prefer.
          doom: Your legs are adjourned whenever an usher can see you. The rest of you may do as it likes.
        - text: The great mine finishes going off
          sign: The bulge in the meadow is a foot higher than it was.
          doom: The field rises two hundred feet in separate clods and stays there, with you on several of them.
    - text: Widdershins
      about: a world where effects turn up first and causes are expected to follow
      law: You may have the result now, provided that you supply the cause within the hour.
      sights:
        - a crowd applauding an empty tightrope
        - glaziers waiting beside a broken window
        - a prison full of people choosing their crimes
        - ashes being delivered to a bakery
      hazards:
        - One of you is suddenly soaking wet, and there is a canal ahead.
        - The sentry has a black eye and is looking for whoever is going to do it.
        - Everyone answers the question you were about to ask, and takes offence early.
        - Your wanted posters are up, and show a disguise you have yet to think of.
      invade:
        - On one prime world nothing has consequences for the well-born. Borrow a title there and no omens precede you.
        - A mortal world that reads its books from the back breeds guides who find this place perfectly obvious.
      transport:
        - Hold the homecoming party first. After that, the voyage can hardly be avoided.
        - Find your own wake already on the water and sail up it stern first.
      perils:
        - text: The chase arrives before the theft
          sign: You are out of breath, and cannot think why.
          doom: The full hue and cry is after you now. It will stop only once you have earned it.
        - text: The unpaid causes fall due
          sign: Bailiffs pass with a barrow of banana skins and lit matches.
          doom: Every outstanding accident in town is made to happen at once, and you are handed three to cause.
        - text: The crater turns up
          sign: People are moving their stalls out of a large, neat circle.
          doom: A smoking hole opens across your way out. Something must now make it, and your ship is the right size.
    - text: the Moon Yards
      about: a plane of slipways where worn-out moons are broken up for parts
      law: Any piece of moon still pulls its tide. A pocketful will lead water up a staircase.
      sights:
        - a crescent in dry dock, being sharpened
        - bins of craters, sorted by size
        - moonlight draining into barrels
        - werewolf riggers changing as they walk about
      hazards:
        - Down is towards the nearest moon, and the cranes keep moving them.
        - The gangway is waning.
        - Loose gravel goes into orbit round you and rattles against every doorframe.
        - Fumes from a honeymoon make everyone downwind sentimental and confiding.
      invade:
        - One prime world has forty moons and trades in a dozen a year. Nobody searches the far sides.
        - Mortals on a moonless world have never felt a tide. Ballast from there makes you immune to the pull.
      transport:
        - Sail up the silver path on the water before it is rolled up for the night.
        - Throw a line round an old moon as it sets, and be towed in with it.
      perils:
        - text: A full moon slips its chocks
          sign: Hawsers are twanging, and a very large face has begun to turn.
          doom: It rolls through the yard at walking pace, flattening sheds and collecting everything loose.
        - text: An ocean comes for its moon
          sign: Puddles are gathering at the gate, all leaning inwards.
          doom: A bereaved sea pours in and heaps itself round the hulk, drowning every gantry on that side.
        - text: The eclipse store is breached
          sign: Slices of dark are leaking under a shed door.
          doom: Total darkness sweeps the yard every other minute, and the guard wolves howl your position.
    - text: the Bottled Main
      about: a plane of small oceans, each in its own bottle on an endless shelf
      law: Whatever passes through a bottle’s neck fits, and stays that size until it touches cork.
      sights:
        - a typhoon with a handwritten label
        - an armada with its masts folded for the neck
        - a port built on the slope of the dimple
        - castaways posting messages out of the bottle
      hazards:
        - The horizon is glass, and nearer than it looks.
        - This stretch of sea is painted putty, and your keel is stuck in it.
        - The curve of the wall magnifies you hugely to the bottle next door.
        - The next sea is a vintage one, and its owners have wired down the cork.
      invade:
        - One prime world has no glass, so its sailors never learnt that it is solid. They can take passengers.
        - A mortal world of fanatical recyclers sends back its empties by the million, and nobody rinses them.
      transport:
        - Lower the masts, tie a thread to each and have a steady friend push you in.
        - Launch the ship with a bottle that refuses to break. One of the two has to give.
      perils:
        - text: The collector picks up the bottle
          sign: A thumbprint the size of an island appears on the sky.
          doom: The sea stands on end and an eye fills the west. While it looks, everyone must pose as a model.
        - text: The sea begins to fizz
          sign: Strings of bubbles are rising, and the cork is creaking.
          doom: The cork blows, firing half the harbour into a different bottle with a different climate.
        - text: The bottle starts to roll
          sign: The shoreline is creeping up the wall.
          doom: Sea and sky trade places every few minutes, and the edge of the shelf is now in sight.
    - text: the Comb
      about: a golden world of six-sided cities, governed by very large bees
      law: Only dancing counts as speech here, and nobody doubts a thing that is well danced.
      sights:
        - a budget debate with four thousand dancers
        - honey barges taking a week to pass a lock
        - drones in club armchairs, dreading autumn
        - one potted daisy under armed guard
      hazards:
        - Every room has six doors and looks exactly like the last.
        - The sentries check smells, and the pass-smell changes hourly.
        - Honey has been spilt across the concourse, knee deep and privately owned.
        - Anyone seen standing idle is given a job and a supervisor.
      invade:
        - One prime world is a single meadow from pole to pole. Roll in it and you will be carried in as cargo.
        - The mortals of a peat-burning world are so steeped in smoke that bees doze off in their company.
      transport:
        - Paint the mainsail as a foxglove and wait to be collected.
        - Steer a figure of eight, waggling on the straight, until the sky turns amber.
      perils:
        - text: The city swarms
          sign: The hum has gone up a tone, and everyone is packing.
          doom: A new queen leaves with half the populace and all it can lift, including what you came for.
        - text: You are capped for the winter
          sign: Masons keep measuring the doorways behind you.
          doom: The exits are waxed over one by one. The walls can be eaten through, by someone with the appetite.
        - text: The Bear comes
          sign: A claw mark of daylight opens in the roof.
          doom: A paw scoops out five streets. Every bee is up in arms, and anything hairy is an enemy agent.
    - text: Terra Dubia
      about: a plane made of everything that mapmakers ever got wrong
      law: The land follows the most confident map in the room.
      sights:
        - a sea serpent placed to fill an awkward gap
        - a river flowing into its own name
        - fat-cheeked winds on their break
        - elephants standing in for towns
      hazards:
        - A line of latitude is stretched across the channel at mast height.
        - The scale changes halfway over the square, and the far side takes two days.
        - The road runs into a fold, where everything has worn away.
        - The area marked “Dragons” is the one part that was accurate.
      invade:
        - One prime world has been surveyed to the inch. A ruler from there straightens any road you lay it on.
        - A mortal kingdom has claimed this coast for years without finding it. It will lend troops to anyone who can.
      transport:
        - Buy the cheapest chart on the quay and follow it faithfully.
        - Make one small error in the reckoning and refuse, as a crew, to admit it.
      perils:
        - text: A corrected edition comes out
          sign: A small boat is offshore, taking careful soundings.
          doom: The headland is proved not to exist. Its buildings stay up only while someone insists on them.
        - text: The map is folded up wrong
          sign: The eastern sky has fields on it.
          doom: The harbour lands face down on the mountains. Your ship is overhead, moored to a glacier.
        - text: The compass rose spins
          sign: North has moved twice since you last asked.
          doom: Directions come loose. People can reach a place only by following someone who is lost.
    - text: the Far Distance
      about: a plane where things are exactly as small as they look
      law: Whatever looks small enough to pick up can be picked up, if you shut one eye.
      sights:
        - a shepherd pocketing a far-off flock
        - two roads that really do meet at the horizon
        - blue hills for sale by the dozen
        - neighbours conversing at a safe equal size
      hazards:
        - The avenue narrows as it goes, and so must you.
        - Anyone who walks away from the group becomes too small to work a door handle.
        - A sentry on a far tower has a thumb and finger ready.
        - Someone has left a fly very close to a window, and it is the size of a barn.
      invade:
        - One prime world paints without perspective. In its flat robes you stay life-size however far off you are.
        - A mortal world of lens grinders can lend you a telescope. Here that is a siege engine, at either end.
      transport:
        - Have a friend on the quay watch you sail away until you are a dot, and then blink.
        - Board the tiny ship in the background of a bad landscape painting.
      perils:
        - text: The vanishing point draws near
          sign: All the fences have started to converge.
          doom: "Everything is squeezed into one small spot: you, the guards and the prize, elbow to elbow."
        - text: A sightseer takes a souvenir
          sign: An enormous stranger on the skyline is squinting this way.
          doom: The building you are in is picked up and put in a satchel, next to some sandwiches.
        - text: The haze comes down
          sign: Your hands are turning a soft, remote blue.
          doom: You fade into the background, and can touch nothing until someone takes a close interest in you.
    - text: the Hoard
      about: a plane of gold dunes and ruby scree, with a dragon somewhere under it
      law: The dragon feels any theft at once, but has no way of noticing a swap.
      sights:
        - beggars sheltering under a heap of crowns
        - a single potato in a jeweller’s window
        - a privy roofed with enchanted shields
        - a warm wind that comes and goes, like breath
      hazards:
        - The slope is loose coin, and every step starts a small, loud landslide.
        - Magic swords stick out of the path, each shouting that you are the chosen one.
        - One ring in every thousand is cursed, and you are wading through rings.
        - Small change works into your boots, and technically that is stealing.
      invade:
        - On one prime world the money is turnips. A cartload from there will buy every sentry on the plane.
        - A mortal world still pays yearly tribute and has run out of gold. It would happily send you in the chests.
      transport:
        - Gild the ship, leave it somewhere conspicuous and wait for the talons.
        - Follow a dropped coin. Sooner or later they all roll here.
      perils:
        - text: The dragon takes stock
          sign: A voice underground has started counting, and is getting quicker.
          doom: You are counted in with the treasure. From now on, leaving is theft unless you are swapped.
        - text: The interest comes in
          sign: Pennies are dividing in two with a faint clink.
          doom: Coin wells up through every floor and buries the doors. The upper windows are now the street.
        - text: A hero turns up
          sign: Somebody in the distance is blowing a horn and stretching.
          doom: The dragon rises to answer the challenge, and the land you were on turns out to be a wing.
    - text: Last Orders
      about: a world that has been about to end for three hundred years
      law: Nobody here believes in next week, so anything can be had for a promise to pay then.
      sights:
        - a comet so close that pigeons nest on it
        - closing-down signs carved in granite
        - four horsemen’s horses, fat from waiting
        - a shop selling one-page diaries
      hazards:
        - Nothing has been repaired for centuries, least of all this staircase.
        - Strangers seize you for a last embrace and a full confession.
        - A farewell party fills the street, and nobody may pass without making a speech.
        - The sky is falling in small pieces, about the size of roof slates.
      invade:
        - One prime world was made only last month. Its people smell so strongly of future that crowds part in awe.
        - A mortal world ended quietly and found that it could carry on. Its missionaries get a hearing anywhere here.
      transport:
        - Take the evacuation ferry on its return leg. It is always empty.
        - Be the last to leave a harbour tavern, and go out by the door they are bolting.
      perils:
        - text: The dress rehearsal begins
          sign: Marshals are handing out numbered trumpets.
          doom: Seas boil and graves open, for practice. Anyone not lying down is chased by a marshal.
        - text: The end is called off
          sign: An astronomer is rechecking a sum and has gone very pale.
          doom: Three centuries of debts fall due. Everyone wants cash, and remembers how to lock a door.
        - text: The comet slips a notch
          sign: The pigeons leave, all together.
          doom: It comes to rest on the rooftops. The sky is closed to shipping, and everyone has to stoop.
    - text: the Chequered Marches
      about: a plane ruled into squares for a game that two gods left unfinished
      law: Everyone must move as their hat dictates, and hats can be swapped.
      sights:
        - a castle sliding by with its washing out
        - a die the size of a barn, cocked on one edge
        - captured pieces picnicking off the edge
        - a farmhand one square from being crowned
      hazards:
        - It is not your turn.
        - The next square is marked “Go Back to the Start”, under a thin layer of leaves.
        - Cavalry keeps arriving round corners without crossing the space between.
        - The ladder you need and the snake you do not have been painted alike.
      invade:
        - One prime plays nothing but cards. Its people come under no rule here, and may keep things up their sleeves.
        - On a mortal world where cheating is a courtesy, anyone can teach you to move while backs are turned.
      transport:
        - Throw a double six on the binnacle and move the ship that many leagues.
        - Stow away in the box with the replacement pieces, between a button and a thimble.
      perils:
        - text: The players come back
          sign: Two chairs scrape, somewhere above the clouds.
          doom: Play resumes. Every few minutes one of you is picked up, dithered over and put down elsewhere.
        - text: Somebody upsets the board
          sign: A distant voice is saying that it was a stupid game anyway.
          doom: Everyone lands in a heap in the wrong hat, and no guard is certain which side to be on.
        - text: You are put in check
          sign: Towers on three sides have quietly lined up with you.
          doom: Your leader is declared a king, and can go just one square at a time while everyone closes in.
    - text: the Inner Whale
      about: a world of swallowed ports, thriving inside something that has not noticed
      law: Tickle any wall and everything nearby is moved one chamber along.
      sights:
        - street lamps strung from rib to rib
        - a weather forecast based on what it ate
        - prophets’ boarding houses, all full
        - a town clock that runs off the pulse
      hazards:
        - The passage ahead opens only on every tenth heartbeat.
        - Newly swallowed shipping comes down the main street without warning.
        - The lower harbour is mildly digestive, and starts with rope and bootlaces.
        - White corpuscles as big as sheep gather round anything foreign and lean on it.
      invade:
        - The whale surfaces in one prime world where it is worshipped. Offerings from there go down with full honours.
        - A mortal sea is so rich in pepper that the whale swims through it agape, with its baleen gates wide open.
      transport:
        - Paint the hull pink and mill about among the krill.
        - Wait above the blowhole with the sails furled, and drop in on the breath.
      perils:
        - text: The whale dives
          sign: Your ears pop, and the locals start bolting down the furniture.
          doom: The world tips nose down. Every street is a shaft, and the harbour is coming down it.
        - text: The hiccups start
          sign: Ripples cross the floor, and the lamps give a small hop.
          doom: Once a minute, everything is thrown ten feet in the air. Delicate work must be timed.
        - text: It begins to sing
          sign: A note too low to hear is walking the cups off the tables.
          doom: The song makes everyone helplessly homesick, and your allies start leaving for the docks.
    - text: the Cold Store
      about: a plane of glaciers where perfect moments are kept until wanted
      law: Thaw a chip of the ice and everyone near must live the moment in it, for one minute.
      sights:
        - a winning goal, frosted over, on a pallet
        - sledges hauling somebody’s whole summer
        - a first dance packed in straw
        - icicles of laughter along the eaves
      hazards:
        - The ice underfoot holds a happy day of your own, and it is hard to walk on past.
        - A crevasse full of awkward silences swallows any call for help.
        - Your thoughts freeze as you have them, and hang behind you in a legible trail.
        - Warm breath sets off the frost bells, so the storekeepers take theirs iced.
      invade:
        - One prime is so dull that it has made no deposits. Its people can cross the ice with nothing to tempt them.
        - A mortal world in its golden age ships in moments by the ton, far faster than they can be inspected.
      transport:
        - Have one flawless minute together on deck, and hold on when the tongs come down.
        - Follow the icebreaker that delivers old afternoons to the elderly rich.
      perils:
        - text: The thaw sets in
          sign: Something drips on your neck, and it is briefly your birthday.
          doom: Meltwater runs everywhere. Each puddle drops whoever steps in it into a stranger’s big day.
        - text: The glacier calves
          sign: A long groan runs under the floor, with some cheering in it.
          doom: Your part of the store floats off for delivery, with the guards aboard and your ship left behind.
        - text: This moment is selected
          sign: A connoisseur is framing you between finger and thumb.
          doom: The last minute freezes and repeats. Only you notice, and it ends when you thoroughly spoil it.
    - text: Wraithgate
      about: the customs district, where the dead declare what they tried to take with them
      law: Anyone holding a death certificate can walk through walls until someone checks the date.
      sights:
        - a queue that passes through itself twice
        - a bonded warehouse of confiscated grave goods
        - chains being weighed as excess baggage
        - a red channel marked “Unfinished Business”
      hazards:
        - A pulse is a restricted import, and the sniffer hounds can hear yours.
        - The staff have no use for doors, so the last architect left them out.
        - Step out of the queue and a ghost takes your place, starting with your body.
        - Forms must be filled in by moving a glass around a table, a letter at a time.
      invade:
        - On one prime world the dead come home for weekends. Its season tickets get barely a glance.
        - A mortal world buries its monarchs with a ship and live crew, who are waved through as luggage.
      transport:
        - Lie on deck with coins on your eyes and let the ferry give you a tow.
        - Attend a séance, and hold on to the guest when it leaves.
      perils:
        - text: A dynasty arrives all at once
          sign: Porters are clearing space for eight thousand clay soldiers.
          doom: Every hall is jammed with royal baggage, and the clay soldiers take over the security.
        - text: Your paperwork goes through
          sign: You are a little see-through at the edges.
          doom: You are officially dead until you appeal. Walls are no trouble, but picking things up is.
        - text: The poltergeists work to rule
          sign: The inkwells have risen one inch and stayed there.
          doom: Everything loose is in the air and circling, including your gear and what you came for.
    - text: the Pledges
      about: the pawnshop quarter, where you can raise cash on your courage or your height
      law: Whoever holds the ticket has the use of the thing pawned, be it a talent, a title or a limp.
      sights:
        - a window of unredeemed singing voices
        - a very short duke counting banknotes
        - trays of second-hand patience, worn thin
        - three brass suns hanging over the street
      hazards:
        - The turnstile wants a deposit, and has its eye on your sense of direction.
        - Brokers call out your exact worth as you pass, with a list of concealed items.
        - The middle of the street has been pawned, and is in a shop somewhere.
        - A shelf of cheap phobias is balanced just where you need to squeeze by.
      invade:
        - One prime world has no notion of owning things. Its people cannot be valued, and the wards ignore them.
        - A mortal kingdom pawned its own history here. Its heralds may call to inspect it, with any size of escort.
      transport:
        - Pawn the ship with yourselves aboard, and leave the ticket with a friend.
        - Be truly penniless for a moment and every canal in the city slopes this way.
      perils:
        - text: The tickets all expire
          sign: Shopkeepers are dusting the stock and watching the clock.
          doom: Everything goes on sale at once. The guards come back from lunch with other people’s talents.
        - text: An old pledge of yours turns up
          sign: A broker keeps looking from you to a yellowed stub.
          doom: One of you was put up as security by an ancestor, and is collected and placed in a window.
        - text: There is a run on nerve
          sign: The price of courage is being rubbed out and chalked higher.
          doom: All bravery is called in. Everybody barricades everything and shoots at noises.
    - text: the Legations
      about: the embassy district, where each doorstep has its own laws, air and gravity
      law: Any carpet with a flag on it is a foreign country, and nobody may be arrested there.
      sights:
        - an ambassador in a tank, carried by footmen
        - snow falling on one side of a railing
        - spies sharing a bench and a sandwich
        - a war being fought in a window box
      hazards:
        - Crossing the street takes three visas, and the first expires as you get the third.
        - The next garden keeps its home world’s gravity, which is sideways.
        - Scratching your nose is a proposal of alliance to the people at number twelve.
        - So many spies are tailing you that they are blocking the pavement.
      invade:
        - One prime world is so obscure that nobody knows its customs. As its envoys, you may make them up.
        - A mortal empire has fallen without telling its embassy, which still opens the gate to any courier from home.
      transport:
        - Travel by diplomatic bag. The largest size takes a two-master.
        - Declare the ship independent at the harbour mouth and ask to present your credentials.
      perils:
        - text: Relations are broken off
          sign: Every chimney in the street is burning documents.
          doom: All borders shut. Each of you is stuck in a different country, a few feet apart.
        - text: You become an Incident
          sign: Stiff notes about you are crossing the road on trays.
          doom: Two great powers adopt you as their cause, and each sends marines to rescue you from the other.
        - text: An embassy springs a leak
          sign: The consulate of the deep sea has a damp patch.
          doom: Its native ocean annexes the street to the second floor, and brings its own police.
    - text: Dunreigning
      about: a quiet district of bungalows for gods whose worshippers have moved on
      law: One sincere prayer gets one small miracle, strictly within the god’s old line of work.
      sights:
        - a war god clipping a hedge to the ground
        - a chariot of the sun under a tarpaulin
        - burnt offerings left out with the milk
        - a bowls match that is causing eclipses
      hazards:
        - Behind every net curtain is somebody who used to be all-seeing.
        - Step on the grass and you are turned into a laurel for a quarter of an hour.
        - A lonely creator wants to show you pictures of every species, in order.
        - A trickster has had nothing to do for an age except adjust the street signs.
      invade:
        - One prime world never thought of gods. Its people are invisible to them, apart from the hats.
        - A mortal village still keeps all the old feasts by mistake. Arrive with its outing and be treated like royalty.
      transport:
        - Take over the round of the barge that delivers ambrosia on wheels.
        - Swear by someone nobody has sworn by in centuries, and be fetched in for tea.
      perils:
        - text: Somebody makes a comeback
          sign: One bungalow has grown a column, and its gnomes are chanting.
          doom: A god is back in business, and starts issuing commandments against whatever you are doing.
        - text: The hedge dispute turns epic
          sign: Two neighbours are being very polite, and it has begun to hail frogs.
          doom: Flood meets fire along the property line, which runs between you and the way out.
        - text: You are chosen
          sign: A shaft of light keeps trying to land on one of you.
          doom: One of you becomes a prophet, with a halo, a carrying voice and a proud god tagging along.
    - text: the Flit
      about: a district whose houses get up and move whenever the rent is due
      law: Any building will bolt if you show it a bill, and follow if you carry fresh paint.
      sights:
        - a terrace tiptoeing over a bridge
        - postal workers with lassos
        - a tavern hiding behind a smaller tavern
        - empty cellars, still warm
      hazards:
        - The address you were given has just gone by in the other direction.
        - This alley is the gap between two warehouses, and they are old friends.
        - Anyone in a smart coat is taken for a landlord, and the whole street backs away.
        - A broody cottage has settled on the thing you put down.
      invade:
        - The mortals of one prime herd their cities across the steppe. Any of their drovers can whistle a house to heel.
        - On one world the rent was abolished. A doormat from there has buildings lining up to let you in.
      transport:
        - Take a room in any cheap lodging house, mention an increase and hold on.
        - Put a chimney on the ship and let it be accepted by the herd.
      perils:
        - text: The rent collector comes
          sign: Shutters are closing, and the houses are rising on their toes.
          doom: The district scatters across the rooftops of the city, with you in different buildings.
        - text: The house takes fright
          sign: The floorboards are trembling, and the stairs have tensed.
          doom: It gallops into the harbour and swims for it, with everyone and everything still inside.
        - text: The tenements huddle for warmth
          sign: The streets are a foot narrower each time you look.
          doom: There is no outdoors left. Every route now runs through somebody’s kitchen.
    - text: Fullers’ Steps
      about: the laundry district, which gets out blood, curses and previous convictions
      law: Anything washes out, and goes into whoever next uses the water.
      sights:
        - reputations pegged out, nearly white
        - a drain running purple with royal scandal
        - a ghost being ironed
        - a shrunken giant complaining at a counter
      hazards:
        - The steps are three hundred in number and all of them are soaped.
        - Wet sheets hang in a maze, and show your silhouettes beautifully.
        - The gutter is full of other people’s guilt, and one splash has you apologising.
        - A cloud of starch stiffens whoever walks through it, from the collar down.
      invade:
        - One prime world is made wholly of mud. Its people are such valued customers that they have their own gate.
        - On a mortal world where clothes are never washed, a ripe old coat will keep every launderer ten yards off.
      transport:
        - Go down the hotel chute in a hamper. The ship can follow, listed as sheets.
        - Steer up the warm, grey outfall until the bubbles close over the mast.
      perils:
        - text: The great copper boils over
          sign: Suds are nosing down the top steps.
          doom: Foam fills the district to the eaves. Everyone moves by touch and comes out with no disguise.
        - text: Something red gets in the wash
          sign: The steam has a faint blush to it.
          doom: One person’s crime runs into everybody. The whole district is now wanted, and the watch rings it.
        - text: The rinse begins
          sign: A bell rings, and the launderers clip themselves to the railings.
          doom: A river comes down the steps and sweeps all that is loose towards the municipal mangle.
    - text: Soonside
      about: a district that has not been built yet, though the best flats are already let
      law: Anything with planning permission will bear your weight.
      sights:
        - tenants dining on the future fourth floor
        - a plaque to someone who is going to be born
        - smiling, faceless people from the brochure
        - string and pegs marking out a cathedral
      hazards:
        - The stairs have been put back to phase two.
        - None of the walls exist yet, so everyone can see you sneaking along them.
        - Two rival schemes occupy this spot, and one of them is a reservoir.
        - A sales agent has attached itself to you and announces each room you enter.
      invade:
        - One prime world runs fifty years ahead of the rest. Its junk shops sell this district’s keys, well worn.
        - A mortal world of ruins trains people to see buildings that are absent. Its guides can read every corridor.
      transport:
        - Wait at the site of the proposed ferry stop, looking like projected demand.
        - Put down a deposit on a mooring and sail into the artist’s impression.
      perils:
        - text: The funding falls through
          sign: The marble is being quietly revised to plywood.
          doom: The upper floors are cancelled, top first, and everyone on them must find another proposal.
        - text: The builders actually turn up
          sign: There is a real brick on the ground, and a crowd round it.
          doom: Solid walls go up at speed, across all the gaps you had been strolling through.
        - text: Something ancient is dug up
          sign: A person with a small brush has become very excited.
          doom: "The future is put on hold and the past moves in: a fortress, with its garrison."
    - text: High Umbrage
      about: the duelling quarter, where offence is taken, graded and exported
      law: Nobody with a duel pending may be harmed, delayed or arrested by anyone else.
      sights:
        - a park where it is kept dawn all day
        - glove stalls selling left hands by the dozen
        - seconds touting for work at the kerb
        - two statues that are not speaking
      hazards:
        - The lane is one person wide, and the person coming has never given way.
        - You have looked at somebody’s hat. It would have been worse to ignore it.
        - Every staircase is occupied by fencers, and every chandelier is booked.
        - An old insult is still ricocheting round this courtyard, and it draws blood.
      invade:
        - On one prime world, insults are endearments. A day there and no challenge can get a grip on you.
        - A mortal nation apologises so well that it counts as a martial art. Its masters can clear a street.
      transport:
        - Send a rude enough letter, and a boat will be sent for you at once.
        - Stand back to back on any quay, walk ten paces and turn round.
      perils:
        - text: All your duels fall due
          sign: A line of people holding coats is forming behind you.
          doom: Everyone you have slighted arrives together, and they fall to fighting over who goes first.
        - text: The quarter stops speaking to you
          sign: Shopkeepers have begun addressing the air beside your head.
          doom: You are cut dead. No one will hear you, and even the doors and ferries decline to notice.
        - text: The old feud reopens
          sign: People are pinning on ribbons, either green or a different green.
          doom: Barricades divide every street, and your crew has been claimed by both sides, half each.
    - text: the Ropewalk
      about: a district one street wide and forty miles long, where anything can be tied up
      law: Whatever you can name can be knotted into a cord, and gets out when the knot is undone.
      sights:
        - gales hanging in hanks outside a shop
        - spinners who have walked backwards since youth
        - a bin of loose ends, all twitching
        - the hawser that moors the city, being darned
      hazards:
        - There is no way round anything. The street is the only street.
        - A moving strand has caught your hem and is unravelling you at a steady trot.
        - Somebody has dropped a string of knotted sneezes, and it is coming undone.
        - Each promise you make here appears as a real cord between you and the hearer.
      invade:
        - One prime world has only ever used buttons. Knots cannot get a purchase on anyone in its clothes.
        - A mortal world is shaped like a ribbon and runs alongside. You can step across at any house number.
      transport:
        - Find a rope on the quay with no other end, and haul yourselves in along it.
        - Tangle the rigging so badly that the ship is taken in as an emergency.
      perils:
        - text: The great hawser parts
          sign: Strands as thick as trees are pinging, one by one.
          doom: The street cracks like a whip and coils up. Mile one is now directly under mile thirty.
        - text: The wind shop comes undone
          sign: A kitten has got in among the hurricanes.
          doom: Sixty winds leave by the only street. Travel is now very fast, in one direction.
        - text: The tangle spreads
          sign: You have passed the same shop twice, once from underneath.
          doom: The street ties itself in a bowline, with you in the loop and your ship on the free end.
    - text: Yellow Flag
      about: the quarantine district, where accents, luck and opinions are all catching
      law: Shake hands and you catch the other person’s strongest trait for an hour.
      sights:
        - a ward of people down with the same tune
        - visitors bowing from the ends of long poles
        - a crew in year nine of its forty days
        - letters being smoked like kippers
      hazards:
        - There is an outbreak of candour between you and the next gate.
        - Each door out of a ward leads into a stricter ward.
        - The fumigators hose down anything that looks furtive.
        - Someone has coughed on you, and you are coming down with their politics.
      invade:
        - The people of one prime world are too stubborn to catch anything. A meal with them protects you for a day.
        - A mortal world has had every disease already. Its nurses hold keys to all the wards and are always hiring.
      transport:
        - Paint spots on the figurehead and you will be towed in with an escort.
        - Ride the grape barge. Nobody has ever thought to search the grapes.
      perils:
        - text: Suspicion goes round
          sign: A porter looks at you oddly, and then so does the next bed.
          doom: Everyone has it. All papers are checked twice, and the guards have begun tailing each other.
        - text: Your plan turns out to be catching
          sign: A stranger is muttering your part of it, word for word.
          doom: Thirty patients set out to do the same job by the same route, and some have a head start.
        - text: The cordon tightens
          sign: Orderlies are repainting the yellow line, nearer.
          doom: The building is sealed with both sides in it. Only someone certified cured may leave.
    - text: the Gavels
      about: the auction quarter, where everything is always for sale and any twitch is a bid
      law: Knock three times on anything and it belongs to whoever last named a price.
      sights:
        - residents with perfectly motionless faces
        - a lot number stuck on the sunset
        - a bridge changing hands in mid-crossing
        - porters holding up a small war for the room
      hazards:
        - You have just scratched your ear and bought a hippopotamus.
        - The pavement has a new owner, who would like you off it.
        - Porters hold up anything you are carrying and describe it frankly to the crowd.
        - The patter is so fast here that an hour goes by in each doorway.
      invade:
        - On one prime world a nod means no. Its citizens can back out of any sale, and the courts uphold them.
        - A mortal world where everything is antique sends whole streets for sale, with the residents still in.
      transport:
        - Consign yourselves as a mixed lot, “nautical, some wear”.
        - Bid on a berth by raising one eyebrow anywhere within sight of the harbour.
      perils:
        - text: You come under the hammer
          sign: Strangers are looking you up in a catalogue and ringing the entry.
          doom: Your services for the night are sold to a bidder at the back, who has a small errand in mind.
        - text: A bidding war breaks out
          sign: Two dowagers have noticed that they want the same thing.
          doom: They want what you came for. It goes up on the rostrum under lamps, with the whole quarter watching.
        - text: The accounts are settled
          sign: A clerk is following you with a lengthening bill.
          doom: All that you accidentally bought is delivered, to wherever you are hiding, by a cheerful team.
    - text: Dryfoot
      about: a smart district that sank a century ago and refuses to discuss it
      law: You can breathe here for as long as you do not acknowledge the water.
      sights:
        - gardeners watering the kelp
        - an octopus being addressed as a spaniel
        - tea poured with great speed and optimism
        - lead-hemmed gowns on the promenade
      hazards:
        - Swimming is thought vulgar, and brings a constable, walking very slowly.
        - A shark is in the hallway. The household calls it a draught.
        - Every whisper goes up in a bubble and is heard when it pops.
        - Anything wooden that you let go of heads for the ceiling and gives you away.
      invade:
        - One prime world is so arid that it has no word for water. Speak its language and you cannot slip up.
        - On a mortal world of pearl divers, anyone can hold a breath for ten minutes. Here that means free speech.
      transport:
        - Scuttle the ship over the bandstand while chatting about something else.
        - Take the number nine tram and stay in your seat when it goes down the slipway.
      perils:
        - text: Somebody says it out loud
          sign: A tactless visitor keeps starting sentences with “But surely”.
          doom: The whole street notices the water. You, the guards and the residents must share the air in one attic.
        - text: The trawlers pass over
          sign: Chimney pots are being plucked off, one row at a time.
          doom: A net takes up the garden party, the guards and one of you, and starts slowly for the surface.
        - text: The lowest tide in a century
          sign: The weathervanes are sticking out into something thin and bright.
          doom: The water leaves. All that floated comes crashing down, and the residents deny that too.
    - text: Shrove End
      about: a district ninety years into a carnival that nobody knows how to stop
      law: You are legally whoever your mask says, with all of that person’s keys and debts.
      sights:
        - confetti in strata, with fossils
        - exhausted revellers commuting by conga
        - a float that has become a parish
        - a furtive club where people sit quietly
      hazards:
        - The parade has right of way, and takes three days to pass.
        - A bare face is public indecency, and yours has just slipped.
        - The drums get into your legs. You can still creep, but there is a kick on every fourth step.
        - A drift of confetti has covered the canal, and looks just like the street.
      invade:
        - The mortals of one prime really do have beaks and sequins. Among them you would win prizes and no questions.
        - One world has banned fun outright. Its grey wool repels music and opens a path through any crowd.
      transport:
        - Cover the ship in paper roses and join the back of the parade.
        - Put on a mask found floating in the harbour, and let it walk home.
      perils:
        - text: One of you is crowned Fool
          sign: People keep measuring your head and giggling.
          doom: The chosen one is carried everywhere on a chair. Every order given from it is obeyed, backwards.
        - text: The closing speech is found
          sign: A sweeper has found a card that begins “And finally”.
          doom: The music stops and all masks come off. Ninety years of morning after begin, in a foul temper.
        - text: The masks take
          sign: You answered to the wrong name just now, without thinking.
          doom: Each mask sticks fast and starts to pursue its own errands, using your legs.
    - text: Stop Press
      about: the newspaper district, where the morning edition is out before the facts
      law: Whatever is in print is believed by everyone, until the correction appears.
      sights:
        - headlines flocking on the gutters
        - a rumour being fattened in a yard
        - obituarists following a cough
        - a canal of ink with black swans, formerly white
      hazards:
        - A reporter has fallen in beside you and wants to know how you spell that.
        - A misprint has turned the bridge into a bride.
        - The paper runs between buildings at neck height and forty miles an hour.
        - Subeditors cut the last part of anything you say, usually the important bit.
      invade:
        - One prime world has no writing. Its people cannot be reported, and nor can anyone they are carrying.
        - Nothing has happened on one mortal world for years. Any traveller from there is too dull to look at.
      transport:
        - Ride the log raft down to the paper mill, and get off before the end.
        - Do something scandalous on the quay and be rushed here by the fastest boat afloat.
      perils:
        - text: You make the front page
          sign: An artist across the road is holding up a thumb at you.
          doom: Your faces are on every corner, over an account of your plan that is better than the real one.
        - text: The deadline falls
          sign: A red line is moving down the street, and people are running from it.
          doom: Whatever it crosses is final. Open doors stay open, shut ones shut, and no one’s mind will change.
        - text: The silly season opens
          sign: There are reports of a marrow that looks like the mayor.
          doom: Every daft story comes true at once, and a lake monster takes up the whole of your exit.
    - text: Thirteen Bells
      about: a district of rival clock towers, each enforcing its own time of day
      law: It is whatever hour the last bell you heard says it is, for you and for your alibi.
      sights:
        - noon and midnight on facing pavements
        - a worker crossing the road to stay on lunch
        - smugglers with a barrow of spare minutes
        - ringers glaring at each other through telescopes
      hazards:
        - The short cut runs through four in the morning, and everyone in it feels dreadful.
        - Take different streets and you reach the same corner hours apart.
        - The office you need is in a parish where it has always just closed.
        - Iron figures march out to strike the hour on whatever is standing there.
      invade:
        - One prime world keeps the same face to its sun and has no hours. Its natives walk through every curfew.
        - A mortal world loses an hour each spring and never asks where. You can come in with the shipment.
      transport:
        - Ring thirteen on the ship’s bell and steer into the extra stroke.
        - Be so late for something that you come round to early. The canal is on the left.
      perils:
        - text: All the towers strike together
          sign: The ringers have stopped feuding and are nodding a count.
          doom: It is every hour at once. All the shifts of guards are on duty, and all of them want breakfast.
        - text: Your earlier selves catch up
          sign: You keep glimpsing familiar coats turning into the street.
          doom: The crew of an hour ago arrives, takes you for impostors and sets about stopping you.
        - text: The mainspring runs down
          sign: The ticks are coming further apart, and a pigeon is hardly moving.
          doom: Time stops for all but those who have a watch and keep winding it, which takes one hand.
    - text: Pennyfall
      about: the district at the bottom of every wishing well
      law: Pick up a coin and you get its wish for five minutes, whatever that turns out to be.
      sights:
        - a sky of small round holes with faces in
        - iron umbrellas, much dented
        - a pound full of unclaimed ponies
        - sorters biting coins and blushing
      hazards:
        - Small change comes down without warning, from a very great height.
        - Buckets drop on ropes and take up whatever they meet.
        - Somebody wished to be noticed, and the coin is stuck to your shoe.
        - The granting office has a backlog, and it is stacked across the street.
      invade:
        - One prime world is perfectly content. Its well has not been used for ages, and nobody watches the bottom.
        - The coins of one mortal world are stone and twelve feet across. When someone there wishes, the streets clear.
      transport:
        - Have the ship lowered down a village well, by a village that owes you a favour.
        - Pay a stranger to wish that you would go away, and to be specific.
      perils:
        - text: A meteor shower passes overhead
          sign: The sorters are putting on helmets and cancelling leave.
          doom: Wishes come down in a solid roar. Nobody can cross open ground without being granted something.
        - text: Somebody wishes you would fail
          sign: A bright new penny is rolling after you, taking the corners.
          doom: It catches up. Your best tool turns useless until you find the wisher and refund the penny.
        - text: The backlog is granted
          sign: A very large rubber stamp is being winched into place.
          doom: Everyone is suddenly tall, rich and able to fly, starting with the people chasing you.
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
        sign: Your mooring line is taut and humming.
        doom: Your ship is drawn a mile off, and the gap fills with something that is hard to swim in.
      - text: Another world runs aground here
        sign: Unfamiliar birds are landing on everything.
        doom: A foreign coastline ploughs through the middle of the job, with its inhabitants shouting advice.
      - text: The place notices you
        sign: Knots and stains have begun to look like eyes.
        doom: Floors tilt and passages bend to herd you towards whoever is in charge.
      - text: Your visas wear off
        sign: The stamp on your hand has started counting down.
        doom: You become hard to keep in this world, and must hold on to something local to stay.
      - text: A rival crew makes its move
        sign: There is already a grapnel where you meant to put yours.
        doom: They set off every alarm, and are wearing coats very like your own.
      - text: The local gravity is cut off
        sign: A final demand floats past, quite slowly.
        doom: Everything drifts. Whoever has hold of a rope is now in authority.
      - text: A forgotten festival comes round
        sign: People are boarding up windows and putting on antlers.
        doom: Custom demands that strangers be hunted until they touch the highest point in sight.
      - text: The revenue cutter arrives
        sign: A grey sail is standing in, against the wind.
        doom: Officers seal the exits and begin listing everything present, including you.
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
