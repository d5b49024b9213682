format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  # The place that the crew must crack, grouped by kind of mark; the floor plan is drawn from it.
  venues:
    "8":
      - text: Number One Cloud Street
        about: a sold-out tower of luxury flats where nobody lives
        shape: block
        entrances: [Revolving door, Window cradle, Rubbish chute]
        rooms: [Marble lobby, Show flat, Sky pool, Wine wall, Post room, Private cinema, Damper chamber, Roof orchard, Lift machinery, Unused gym, Penthouse]
        vault: Unlisted floor
        bay: Car lift
        quarters: Sealed duplex
        guards:
          - a concierge so lonely that nobody gets away quickly
          - actors paid to stand at windows and look resident
          - two ex-commandos who run every tap once a week
          - a fire warden who knows what the walls are made of
        security:
          - lifts that go only to floors you own
          - heat sensors set to expect no warmth whatever
          - a face scanner holding 200 shell companies and no faces
          - steel front doors hung in plasterboard walls
        complications:
          - The tower sways, and every unlatched door swings wide.
          - An owner turns up, the first ever, and wants to meet the neighbours.
          - The timer that fakes signs of life puts on every lamp around you.
          - A handle comes off in your hand. It was only glued on.
          - A window cleaner has been watching, and holds up a figure on a card.
          - The air ducts carry your last remark to all sixty floors.
        breaks:
          - A squatter of three years’ standing offers you tea and a short cut.
          - The keypad still has its factory code, on a sticker.
          - You can hear the guards’ whole conversation through the wall.
          - Unopened post supplies the name of an owner nobody here has seen.
          - The builders left a gap behind the panelling, and it goes a long way.
          - Someone takes you for the plumber and nearly weeps with relief.
      - text: Horseshoe Plaza
        about: a head office built around one cottage that refused to sell
        shape: court
        entrances: [Glass portico, Cottage garden, Old coal tunnel]
        rooms: [Atrium, Model city, Boardroom, Evictions desk, Map room, Legal floor, Key store, Rent office, Viewing deck, Staff canteen, Corner office]
        vault: Deed room
        bay: Plant depot
        quarters: Signing suite
        guards:
          - bailiffs between jobs, pricing everything they see
          - a negotiator in year nine of watching the cottage
          - interns who lose their flats if they lose their posts
          - a surveyor who notices anything moved by an inch
        security:
          - cameras that nearly all point at the cottage
          - turnstiles that must, by law, admit ramblers
          - locks changed on the first of the month, out of habit
          - loudspeakers that play drilling at anyone who lingers
        complications:
          - The cottager lights a bonfire, and the smoke alarms take an interest.
          - Tenants storm in with a petition, and the shutters come down.
          - A bailiff sticks a numbered label on your kit and wheels it off.
          - "{Surname} orders all staff to the windows to glare."
          - A rambling club comes through, photographing everything.
          - Test drilling starts next door, and the floor begins to tilt.
        breaks:
          - The cottager has logged every patrol for years and loves to share.
          - A cleaner with an eviction notice decides to have seen nothing.
          - You are standing on a public footpath. The guards cannot touch you.
          - The architect’s drawings are framed on the wall, ducts and all.
          - A rumour that the cottage is for sale empties the whole floor.
          - You find a locksmith’s bag, packed for the next repossession.
      - text: the Vacant Possession
        about: a dredger turned yacht that builds its own tax havens
        shape: hull
        entrances: [Buyers’ gangway, Suction pipe, Bucket chain]
        rooms: [Welcome deck, Sales saloon, Chart room, Sand hopper, Pump room, Palm nursery, Flag locker, Bridge, Oyster bar, Crew mess, Owner’s cabin]
        vault: Title vault
        bay: Crane deck
        quarters: Cooling-off cabin
        guards:
          - deckhands paid in plots that are still under water
          - a sales team who count the buyers every ten minutes
          - divers who surface in unexpected places
          - a customs officer for a country due next spring
        security:
          - sonar that cannot tell a swimmer from a sandbank
          - wet sand at every threshold, raked smooth hourly
          - watertight doors with grit in all their seals
          - buyers’ wristbands that beep near any way off the ship
        complications:
          - The ship runs aground on an island it made last week.
          - A valve lets go, and wet sand is rising past your ankles.
          - The buckets bring up an old sea mine. It is ticking.
          - A buyer’s island has sunk, and the buyer thinks you work here.
          - "{Surname} declares independence and calls in all passports."
          - Forty potted palms break their lashings and head your way.
        breaks:
          - The pumps start up. You could fire a cannon unheard.
          - A seasick buyer hands you a gold pass and asks only to be left.
          - The dredge coughs up somebody’s toolbox, still watertight.
          - All hands are called away to plant a flag.
          - New land has appeared alongside, firm enough to run on.
          - The mate has seen the real soundings and wants a way out.
      - text: Castle Freehold
        about: a fortress moved stone by stone and rebuilt in the wrong order
        shape: court
        entrances: [Drawbridge, Moat filter, Upstairs cat flap]
        rooms: [Gatehouse, Great hall, Attic dungeon, Sunken turret, Armoury, Hot tub, Tapestry walk, Masons’ yard, Spare stones, Buttery, Throne room]
        vault: Treasury
        bay: Tiltyard
        quarters: Oubliette
        guards:
          - doormen in plate armour, audible from some way off
          - a historian who came with the stones and is not over it
          - a falconer whose hawk wears the only good camera
          - masons on a day rate, in no hurry to finish
        security:
          - a portcullis that answers to any garage remote
          - lasers across the arrow slits, half of them facing in
          - a secret passage that now comes out somewhere public
          - spiral stairs that ring a bell on every seventh step
        complications:
          - The stone you were leaning on turns out to have mattered.
          - The nearest door opens on a thirty-foot drop.
          - Villagers from the original site arrive to take it all back.
          - A suit of armour clears its throat.
          - Ghost hunters have rigged this very spot with microphones.
          - "{Surname} is giving a tour, and is one corner away."
        breaks:
          - The stones are still numbered, and the numbers make a map.
          - This stretch of wall is painted foam. They ran out of castle.
          - The noise you made is blamed on the ghost.
          - A guard’s visor drops and jams shut.
          - The historian shows you a passage, purely to prove a point.
          - A mason’s hoist hangs within reach, counterweight ready.
      - text: the Long Drop Golf Club
        about: a clifftop resort down to fourteen holes and still selling villas
        shape: ell
        entrances: [Members’ porch, Cliff ladder, Mower hatch]
        rooms: [Trophy lobby, Pro shop, Locker room, Spike bar, Committee room, Sales office, Steam room, Sea terrace, Caddie shack, Ball wash, Condemned wing]
        vault: Cup room
        bay: Buggy garage
        quarters: Show villa
        guards:
          - caddies who hear everything and sell it by the hole
          - a club secretary who can spot a guest by the socks
          - marshals in buggies with the speed limiters removed
          - a groundskeeper who moves the fence back every day
        security:
          - tremor alarms, muted so as not to worry the buyers
          - sprinklers that follow anything that moves
          - a members’ book in which everyone needs a seconder
          - tripwires that go slack as the building slides
        complications:
          - A crack runs across the floor, between you and the others.
          - A ball comes through the glass, and its owner means to play it.
          - "{Surname} needs a fourth and is pointing at you."
          - A trail of bunker sand leads straight to where you stand.
          - The insurers arrive to count heads and tape off the exits.
          - The power cable goes over the cliff, along with the ninth green.
        breaks:
          - The building settles, and a locked door pops out of its frame.
          - Someone holes in one. Everybody runs for the free drink.
          - A blazer hangs unattended, with a committee badge on it.
          - A caddie has seen {surname} cheat and is tired of the tips.
          - A shout of “Fore!” puts every guard face down.
          - A buggy rolls up empty, with the key in.
      - text: the Avenue of Tomorrow
        about: a full-size dream suburb built for buyers inside an aircraft hangar
        shape: ell
        entrances: [Picket gate, Flap in the sky, Runway drain]
        rooms: [Welcome centre, Village green, Starter home, Dream kitchen, Pretend school, Duck pond, Mortgage desk, Sky gantry, Scent plant, Actors’ lounge, Control tower]
        vault: Deposit room
        bay: Removals dock
        quarters: Closing room
        guards:
          - hired neighbours who wave, then report you
          - a postie who does the same round every six minutes
          - sales agents who know your name before you give it
          - a dog walker with a radio and a stuffed dog
        security:
          - a camera in every birdbox, all on one cheap cable
          - a sun on rails that doubles as a searchlight
          - doormats that run a credit check
          - front doors that open inwards only, until you sign
        complications:
          - Somebody leans on the weather desk, and you get the monsoon.
          - The house front beside you topples slowly outwards.
          - A sales agent has adopted you and will not be shaken off.
          - The fresh-bread smell jams on full, and your eyes are streaming.
          - The street party starts on cue, with you in the middle.
          - A couple who paid for the real thing have come with a megaphone.
        breaks:
          - The sun blows a fuse.
          - A hired neighbour, lately written out, lends you the script.
          - The hedge is on castors.
          - Every house here takes the same key, and you have just found one.
          - The cast break for lunch, all at once, by union rule.
          - The recorded birdsong sticks, loud enough to cover anything.
    "9":
      - text: Concord House
        about: an embassy split between rival governments by a line of tape
        shape: court
        entrances: [Twin front doors, Visa queue, Disputed drain]
        rooms: [Visa hall, Half a ballroom, Cipher room, Flag store, Shared kitchen, Chancery, Gift cupboard, Shredder room, Neutral stairs, Winter garden, Envoy’s study]
        vault: Pouch room
        bay: Motor pool
        quarters: Asylum flat
        guards:
          - two sets of sentries, chiefly watching each other
          - a cultural attaché with a boxer’s nose
          - a porter who draws wages from both sides
          - a neutral observer who may only write things down
        security:
          - two alarm systems, each jamming the other
          - a passport check wherever the tape crosses a corridor
          - bugs in every lamp, too many for anyone to listen to
          - a door needing two keys, whose holders do not speak
        complications:
          - Your foot is over the tape. Both sides call it an invasion.
          - The governments make peace, and their guards compare notes.
          - Someone presses a microfilm into your hand and runs.
          - An anthem starts. Everyone freezes, and you are the one moving.
          - The other side cuts the power, to make a point.
          - A clerk demands your visa for this half of the corridor.
        breaks:
          - Each side assumes that you are the other’s spy, and is polite.
          - Your pursuers stop dead at the tape.
          - The rival ambassador would love to see {surname} embarrassed.
          - A row over the thermostat draws in every guard.
          - An entry stamp lies unattended, freshly inked.
          - This corner is claimed by neither side, so nobody patrols it.
      - text: the Spirit of Goodwill
        about: a state sailing ship on a friendship tour that no port asked for
        shape: hull
        entrances: [Red carpet, Anchor cable, Gun port]
        rooms: [Quarterdeck, State saloon, Wardroom, Sail loft, Radio shack, Cadets’ berths, Band locker, Galley, Trade exhibit, Powder room, Great cabin]
        vault: Sealed bag store
        bay: Gift hold
        quarters: Brig
        guards:
          - cadets in the rigging, homesick and sharp-eyed
          - a bosun who pipes aboard anyone who looks important
          - marines whose cutlasses are meant to be ceremonial
          - a political officer who watches only the crew
        security:
          - wax seals on every hatch, checked at each bell
          - very modern radar hidden in a very old crow’s nest
          - planks laid to squeak, except along the nails
          - a roll call that has been one short for months
        complications:
          - A twenty-one-gun salute begins, just beside your head.
          - The ship is expelled from port and casts off at once.
          - A cadet asks you for asylum, loudly.
          - All hands are called aloft, and an officer is looking at you.
          - The boom swings across and takes your kit with it.
          - You are handed a glass. It is your turn to toast, in the language.
        breaks:
          - The band strikes up the anthem, all nineteen verses.
          - A dress uniform is airing on a line, with plenty of medals.
          - Half the watch have jumped ship and the rest are covering for them.
          - A loose rope hangs exactly where you would have wished.
          - The interpreter improves your answer beyond recognition.
          - The cook will do anything for news of the football.
      - text: Terminal Zero
        about: a private airport lounge that is legally in no country at all
        shape: ell
        entrances: [Limousine ramp, Baggage belt, Catering truck]
        rooms: [Fast track, Silent lounge, Duty free, Caviar bar, Sleep pods, Pilots’ mess, Baggage maze, Shower suites, Empty customs, Flight office, Gate one]
        vault: Bonded store
        bay: Jet hangar
        quarters: Transit cell
        guards:
          - customs officers under strict orders to look away
          - couriers, each handcuffed to a briefcase
          - a hostess who remembers every face and its drink
          - a sniffer dog, retired here, that still takes an interest
        security:
          - a scanner that may not be used on anything sealed
          - doors that want a boarding pass dated today
          - moving walkways that reverse during an alert
          - tags that send any stray object to the next flight out
        complications:
          - Your name, the real one, is paged over the speakers.
          - A deposed cabinet lands with ninety suitcases and no plans.
          - Your bag is declared unattended. A robot is coming for it.
          - "{Surname} brings the flight forward by an hour."
          - A jet turns outside, and the blast takes the windows in.
          - A courier stumbles into you, and now you are wearing the handcuff.
        breaks:
          - A traveller stuck here for six years knows every hatch.
          - You find a roll of labels that make anything unsearchable.
          - The guards fall to arguing about whose law you have broken.
          - A gate change sends everyone to the far end of the building.
          - A pilot sleeps soundly next to a cap, a jacket and a pass.
          - An electric cart pulls up and asks where you would like to go.
      - text: the Hotel Armistice
        about: a spa where the same peace talks have run on expenses for years
        shape: block
        entrances: [Carriage sweep, Hot spring, Press entrance]
        rooms: [Palm court, Treaty room, Mud baths, Press bar, Language booths, Pastry kitchen, Bridge room, Telex office, Linen store, Photo terrace, Envoy’s suite]
        vault: Hotel vault
        bay: Coach house
        quarters: Room 404
        guards:
          - peacekeepers who have put on a good deal of weight
          - bodyguards from six nations, with no common language
          - a head waiter who spies for all parties equally
          - a war reporter with nothing to report, desperate for a story
        security:
          - badges in nine colours, whose meaning is still disputed
          - metal detectors turned down to allow for medals
          - a seating plan that shows up any stranger at once
          - microphones in the flowers, ruined by daily watering
        complications:
          - Peace threatens to break out, and the panicking staff bar the doors.
          - A delegation storms out, straight through what you were doing.
          - Your whisper is going out on the headsets in five languages.
          - You are swept into the official photograph, front row.
          - The hot spring surges, and scalding steam fills the passage.
          - Something you just said is taken as a formal ultimatum.
        breaks:
          - A new row about the shape of the table summons everyone.
          - In a bathrobe, you could be anyone. Here is a stack of them.
          - A waiter asks no questions and charges it to {surname}.
          - A bored interpreter repeats what was really said at lunch.
          - One delegation went home years ago. Its badges are still laid out.
          - The cake trolley passes, and the guards go with it.
      - text: the Pavilion of Friendship
        about: a leftover from a world’s fair that still counts as foreign soil
        shape: block
        entrances: [Rusty turnstile, Monorail track, Dry fountain]
        rooms: [Hall of welcome, Tractor display, Model dam, Future kitchen, Panorama, Monorail stop, Tasting bar, Costume gallery, Dynamo room, Consul’s office, Revolving lounge]
        vault: Capsule vault
        bay: Industry hall
        quarters: Home of 1999
        guards:
          - guides in the original uniforms, never told to stop
          - a border guard with forty yards of border
          - a sentry who hides among the costumed dummies
          - a mechanic who can hear one wrong note in the machinery
        security:
          - a robot greeter that bellows a welcome at any movement
          - an electric eye, the marvel of its day, at knee height
          - a visitor counter that must read zero at closing
          - a barbed frontier with a gap for the milk delivery
        complications:
          - You are the millionth visitor. There is a band.
          - The floor begins to revolve for the first time in decades.
          - A working model of the national canal bursts its banks.
          - "{Surname} closes the border, with you on the inside."
          - Every exhibit starts its recorded speech at once.
          - Urban explorers drop in, broadcasting live.
        breaks:
          - The monorail still works, and here it comes.
          - A souvenir map shows a door that has since been papered over.
          - A dummy is wearing just what you need, in your size.
          - A valve blows, and the alarms will take ten minutes to warm up.
          - A guide, thrilled to be asked anything, answers in full.
          - The display tractor has a full tank.
      - text: the Institute of Folk Dance
        about: a cultural mission with forty aerials and one accordion
        shape: ell
        entrances: [Pupils’ door, Aerial mast, Costume hamper]
        rooms: [Box office, Mirror studio, Clog store, Wardrobe, Recital hall, Listening room, Darkroom, Phrase library, Wig room, Tea urn, Attaché’s office]
        vault: Code vault
        bay: Tour bus garage
        quarters: Debriefing room
        guards:
          - a dance troupe who all stand like paratroopers
          - a rehearsal pianist who signals by changing key
          - local spies in a van outside, bored to tears
          - the one real dance teacher, who suspects nothing
        security:
          - two-way mirrors, one of them fitted backwards
          - a sprung floor that recognises the staff by their tread
          - a password that is eight bars of footwork
          - a jammer that also knocks out the guards’ radios
        complications:
          - The beginners’ class is one short, and a hand closes on your wrist.
          - Your earpiece starts reading out numbers in a stranger’s voice.
          - You have given a countersign by accident. Now you have a mission.
          - Someone orders the files burnt, and smoke rolls along the ceiling.
          - You back into a rack of ankle bells.
          - A mole hunt begins, and everyone must account for the last hour.
        breaks:
          - Thirty pairs of clogs start up overhead and drown out everything.
          - Everyone here has a false name, so nobody queries yours.
          - The spies in the van phone with a friendly warning.
          - A dropped headset is tuned to {hand}.
          - A double agent takes you for the new handler and awaits orders.
          - The umbrella you picked up does several other things.
    "10":
      - text: Snowdrop Linen Services
        about: a laundry that can get anything out of anything
        shape: block
        entrances: [Shop counter, Hamper chute, Steam vent]
        rooms: [Collections, Sorting floor, Boiler house, Mangle room, Drying loft, Stain clinic, Mending room, Starch store, Lost buttons, Card table, Back office]
        vault: Cash drying room
        bay: Van dock
        quarters: Airing cupboard
        guards:
          - pressers with enormous forearms and spotless cuffs
          - a counter clerk who reads your life from your coat
          - van drivers playing cards for each other’s rounds
          - a seamstress who has altered every suit in the mob
        security:
          - numbered tickets, without which nothing leaves
          - starch dust on the floor that takes a perfect footprint
          - cameras that fog over whenever the presses run
          - a steam whistle with a cord in every corner
        complications:
          - The overhead rail starts up and takes you by the collar.
          - A machine bursts, and a wall of suds comes down the passage.
          - "A rush job arrives: six suits, no questions, all staff to stay."
          - Damp banknotes are stuck all over your back.
          - You have tracked a red sock into {surname}’s whites.
          - The hamper next to you sneezes. It holds a detective.
        breaks:
          - A press lets off steam, and nobody can see past an elbow.
          - The rail brings round a police uniform, freshly pressed.
          - Somebody left a key and a note in a trouser pocket.
          - The big spinner shakes the building, so the alarms are switched off.
          - A trolley of warm towels is just where you need to land.
          - The staff are trained to forget faces, and they do.
      - text: the Happy Ever After
        about: a wedding palace where the underworld marries off its feuds
        shape: court
        entrances: [Rose arch, Cake delivery, Dovecote]
        rooms: [Receiving line, Ballroom, Coat and gun check, Cake kitchen, Gift table, Bridal suite, Photo grotto, Band room, Ice store, Fountain walk, Favours office]
        vault: Envelope room
        bay: Limousine port
        quarters: Cold feet room
        guards:
          - ushers who ask which side you are on, and mean it
          - a wedding planner feared by both families
          - eight bridesmaids in matching body armour
          - great-aunts who know everyone and cannot place you
        security:
          - a guest list checked against the police’s own files
          - a metal detector twined with roses, beeping constantly
          - a photographer whose every shot goes to the doormen
          - bulletproof doors wedged open for the caterers
        complications:
          - The bouquet lands in your arms, and two hundred heads turn.
          - A cork pops, and everybody draws.
          - The groom has bolted. Every exit is being watched.
          - A conga line takes you off in the wrong direction.
          - The microphone is passed to you for a few words about {surname}.
          - A gift is ticking, and somebody asks you to hold it.
        breaks:
          - Each family assumes you belong to the other and dares not ask.
          - The first dance begins, and it would be an insult to look away.
          - The bride wants this wedding wrecked and asks how to help.
          - A seven-tier cake trundles by, wide enough to walk behind.
          - The toughest guard here is sobbing at the speeches.
          - By custom, no favour can be refused for the next ten minutes.
      - text: the Innocent Bystander
        about: a factory trawler that lands a fortune every week and no fish
        shape: hull
        entrances: [Quay ladder, Stern ramp, Ice chute]
        rooms: [Net deck, Gutting line, Blast freezer, Canning room, Wheelhouse, Label store, Engine room, Oilskin locker, Velvet saloon, Sit-down room, Skipper’s cabin]
        vault: Tin store
        bay: Main hold
        quarters: Chain locker
        guards:
          - enforcers in oilskins and handmade shoes
          - one real fisherman, kept aboard to talk to inspectors
          - a lookout lying low from three warrants, wild for gossip
          - a cook who counts the knives and then the people
        security:
          - a fish finder rigged to show who is below decks
          - nets slung overhead, on a hair trigger
          - a lever that dumps the evidence, labelled as something else
          - padlocks that are frozen solid more often than locked
        complications:
          - The coastguard hails, and everything loose is going over the side.
          - By some mistake the nets come up full. Herring pour in everywhere.
          - A rival boss comes alongside for talks, with twenty friends.
          - The conveyor jerks into life beneath you.
          - Your sleeve has frozen to the metalwork.
          - "{Surname} announces that there is an informer aboard."
        breaks:
          - The foghorn sticks, and no order can be heard.
          - The guard in your way is too seasick to care.
          - In a sou’wester everyone looks alike, and here hang several.
          - You find a smuggler’s hatch that even the owners have forgotten.
          - A tin marked as pilchards holds a tight roll of banknotes.
          - The ship rolls, and your problem slides off down the deck.
      - text: the Good Behaviour Home
        about: an old jail done up for retired gangsters who missed it
        shape: court
        entrances: [Wicket gate, Old escape tunnel, Pharmacy hatch]
        rooms: [Visiting room, Day room, Exercise yard, Luxury cells, Dispensary, Domino hall, Barber’s chair, Tomato house, Watchtower, Memoir class, Governor’s office]
        vault: Property store
        bay: Ambulance bay
        quarters: Solitary
        guards:
          - residents who sleep badly and notice everything
          - a matron who used to collect debts
          - former warders, rehired to be insulted
          - a getaway driver of ninety on a tuned mobility scooter
        security:
          - the original locks, which every resident can pick
          - a panic button round every neck, pressed all day long
          - a searchlight kept sweeping because it soothes them
          - a head count at which somebody always answers twice
        complications:
          - A retired safecracker stops to criticise your technique, loudly.
          - The weekly riot begins. It is on the activities board.
          - A resident takes you for the rat from 1974.
          - Your earpiece sets every hearing aid whistling.
          - Somebody pulls the old lever, and all the bars slide shut.
          - "{Surname} arrives to pay respects, and works along the line."
        breaks:
          - Nobody here has ever seen anything, and they will not start now.
          - A poster peels back on a hole that took somebody twelve years.
          - A lonely forger would love to be asked for something.
          - Three residents choose this moment to go over the wall.
          - The cake you were just handed has a file in it.
          - An old boss remembers {surname} as a lookout, and has stories.
      - text: the Glass Jaw
        about: a supper club where the boxing results are printed on the menu
        shape: ell
        entrances: [Velvet rope, Fighters’ door, Beer drop]
        rooms: [Hat check, Ringside, Long bar, Bandstand, Steak kitchen, Weigh-in room, Bookies’ corner, Sparring gym, Cut room, Judges’ lounge, Top booth]
        vault: Purse room
        bay: Brewery yard
        quarters: Recovery room
        guards:
          - heavyweights who fall over from habit when touched
          - a head waiter who frisks you while taking your coat
          - bookies’ runners, small, quick and everywhere
          - a referee who misses nothing when off duty
        security:
          - a peephole set at the height of the last doorman
          - scales under the carpet that weigh you in and out
          - a bell that brings every fighter out swinging
          - mirrors angled so that one chair sees the whole place
        complications:
          - The wrong boxer falls down, and the whole house is on its feet.
          - The spotlight finds you. They wanted a volunteer for three rounds.
          - Your hand signal has been taken as a very large bet.
          - "A bottle arrives from {hand}, with a note: “Don’t leave.”"
          - A kicked spit bucket goes clanging down the stairs.
          - The singer has spotted you and is working it into the lyrics.
        breaks:
          - A fighter who is sick of losing offers you one honest punch.
          - The lights drop for the main event.
          - A robe with a deep hood lies over a chair.
          - The house stages its monthly police raid, and all play their parts.
          - A winning slip is stuck to your shoe.
          - The bell goes, and the guard on your heels sits down.
      - text: Deepest Sympathy Nurseries
        about: a mob florist whose wreaths arrive the day before they are needed
        shape: ell
        entrances: [Flower shop, Roof vent, Compost bay]
        rooms: [Order counter, Lily house, Wreath bench, Ribbon room, Cold store, Potting shed, Orchid house, Cactus walk, Boiler pit, Deep beds, Rose arbour]
        vault: Seed vault
        bay: Hearse port
        quarters: Forcing shed
        guards:
          - gardeners who dig a very neat six-foot trench
          - a florist who sizes you up in carnations
          - an enforcer with hay fever, too scared to ask for a move
          - a beekeeper whose face nobody has seen
        security:
          - deep gravel on every path, loud as applause
          - glass walls, whitewashed wherever business is done
          - thermometers that ring if a door is left ajar
          - thorn hedges grown over wire, and due for pruning
        complications:
          - The misters come on, and your disguise begins to run.
          - You are gold to the elbows with lily pollen. It marks everything.
          - One pane slips from the roof, and its neighbours are thinking of it.
          - A half-made wreath has your name on it, correctly spelt.
          - You have snapped the stem of {surname}’s show orchid.
          - The bees have taken a liking to you.
        breaks:
          - A huge order comes in, and every spare hand is put to wiring roses.
          - Behind an armful of gladioli you have no face at all.
          - A sneeze tells you exactly where the guard is.
          - The order book shows who is next, and that person works here.
          - A vine has quietly pulled the alarm cable out of the wall.
          - Somebody has left a ladder, a barrow and a very good spade.
    J:
      - text: the Museum of Public Service
        about: a marble shrine to one career with the bad years left out
        shape: block
        entrances: [Grand steps, Gift shop stock, Unfinished wing]
        rooms: [Ticket hall, Early promise, Replica office, Hall of ribbons, Waxworks, Speech theatre, State gifts, Souvenir shop, Retouching room, Donors’ wall, Private study]
        vault: Sealed papers
        bay: Motorcade hall
        quarters: Scholar’s cell
        guards:
          - volunteers who still wear the first campaign’s badge
          - a curator who knows what was cut and kept copies
          - bodyguards past their best, now also exhibits
          - a biographer who has been refused leave to go home
        security:
          - cases that play a speech when touched
          - a one-way route through the career, with no going back
          - cameras hidden in the portraits, all flatteringly angled
          - pressure mats that count each visitor five times
        complications:
          - The talking waxwork of {surname} turns and greets you at full volume.
          - You are the only visitors, so the director comes to meet you.
          - A protester glues one hand to the wall and the other to you.
          - History has been revised, and workers are walling up your exit.
          - A ribbon is about to be cut, with you behind the curtain.
          - The bronze bust beside you starts to rock on its plinth.
        breaks:
          - The missing years are a boarded-up passage that nobody patrols.
          - The four-hour speech comes round, and the guard’s eyes close.
          - The replica keys on display were cast from the real ones.
          - A box of unsold {surname} masks stands open.
          - A paid crowd arrives by coach, and nobody has counted it.
          - The audio guide was recorded by a bitter aide. Try track 40.
      - text: Victory House
        about: a campaign headquarters in a bankrupt mattress showroom
        shape: ell
        entrances: [Shopfront, Leaflet hatch, Billboard ladder]
        rooms: [Sign-up desk, Phone bank, War room, Balloon store, Debate set, Focus group, Print shop, Nap corner, Spin room, Donors’ snug, Leader’s office]
        vault: Dirt archive
        bay: Battle bus bay
        quarters: Vetting room
        guards:
          - volunteers on their third day without sleep
          - a press officer who denies things before you ask
          - a pollster who stops everyone for five quick questions
          - protection officers who keep being handed leaflets
        security:
          - lanyards that change colour whenever the policy does
          - a phone amnesty bucket, emptied by an intern
          - "a leak detector: every memo has its own misprint"
          - the showroom’s old door chime, which nobody can turn off
        complications:
          - Ten thousand balloons come down early.
          - The microphone clipped to your collar is live.
          - A story breaks, and the doors are locked until the leak is found.
          - You are picked as an ordinary voter to meet {surname} on camera.
          - A rival’s burglars are here too, and they are terrible at it.
          - A stack of mattresses leans, sighs and blocks the way back.
        breaks:
          - A new poll lands, and nobody looks up for five minutes.
          - Anyone carrying six coffees is let through any door.
          - Whatever falls here lands on a mattress.
          - A speechwriter, just sacked, has a pass and a grievance.
          - A life-size cutout of {surname} is convincing from ten feet.
          - The press officer denies that you exist, and the guards accept it.
      - text: Humble Cottage
        about: a two-room photo opportunity with a forty-room mansion behind it
        shape: ell
        entrances: [Rustic porch, Woodshed, Helipad steps]
        rooms: [Plain parlour, Prop kitchen, Real kitchen, Mirror gallery, Indoor lagoon, Cigar library, Costume room, Vegetable patch, Police post, Banquet hall, Master suite]
        vault: Expenses vault
        bay: Thatched hangar
        quarters: Guest annexe
        guards:
          - armed police dressed as farmhands
          - a stylist who puts the mud on the boots
          - a butler under orders to hide from all visitors
          - a photographer in the hedge, on the payroll
        security:
          - a dresser that swings aside for the right teacup
          - scarecrows with thermal cameras, confused by the compost
          - a press alarm that hides every luxury in ten seconds
          - geese, which took against the household first
        complications:
          - A journalist is sighted, and false walls slam down all round you.
          - The hired sheep have got in.
          - A helicopter of donors lands and blows the thatch about.
          - The stylist takes one look at you and calls for more mud.
          - An auditor with a tape measure wants you to hold the other end.
          - "{Surname} is coming this way with an axe, looking for a log to pose by."
        breaks:
          - The guards cannot chase you past a window while the press is outside.
          - This part of the house does not officially exist, nor do its alarms.
          - A rail of honest working clothes offers every size.
          - The geese go for {hand}.
          - The butler has not been paid since the last election.
          - A servants’ passage, built to keep staff out of shot, runs your way.
      - text: Deep Shelter Nine
        about: a government bunker refitted as a club for generous donors
        shape: block
        entrances: [Blast door, Air intake, Escape shaft]
        rooms: [Shower lock, Map table bar, Cabinet room, Broadcast booth, Tinned stores, Filter plant, Bunk suites, Switchboard, Putting green, Wine silo, Leader’s bunk]
        vault: Gold reserve
        bay: Tank lift
        quarters: Quarantine
        guards:
          - soldiers who resent carrying the canapés
          - a civil servant with the list of who gets saved
          - a caretaker who has not been upstairs since the eighties
          - lobbyists, who loiter by every door that matters
        security:
          - a twenty-ton door that takes four minutes to shut
          - an air gauge that shows how many people are breathing
          - paired keyholes set just over an arm span apart
          - a code book that the members use as a wine list
        complications:
          - A drill begins, and everybody has an assigned place but you.
          - The red telephone next to you rings, and people turn to watch.
          - The fans stop. Suddenly every sound carries.
          - A donor presses a button to see what it does.
          - The old tape announces the end of the world, and some believe it.
          - Decontamination jets come on and soak you to the skin.
        breaks:
          - It is gas mask practice, and there is a spare for everyone.
          - The lighting drops to a dim and forgiving red.
          - Arrows on the wall, meant for panicking ministers, show the way.
          - "The contractor skimped: this blast wall is plywood."
          - A donor assumes that you can be bought, and overpays.
          - No signal reaches down here, so the warning about you has not come.
      - text: the Public Purse
        about: a state ferry built too wide for any port and kept for parties
        shape: hull
        entrances: [VIP brow, Bow doors, Lifeboat davit]
        rooms: [Purser’s square, Ribbon lounge, Cafeteria, Inquiry room, Sun deck, Press pen, Captain’s bridge, Turbine hall, Ballot store, Cabaret, State cabin]
        vault: Slush locker
        bay: Car deck
        quarters: Recliner lounge
        guards:
          - a full crew with six years’ pay and no voyages
          - party whips who know where everyone should be
          - a ticket inspector longing for a first ticket
          - consultants who bill for each intruder sighted
        security:
          - cameras from the lowest bidder, one frame a minute
          - fire doors that cost a million each and do not latch
          - a passenger list that is also a state secret
          - a patrol launch that can turn only to the left
        complications:
          - The public inquiry arrives for a site visit, with stenographer.
          - Somebody starts the engines, and nobody knows how to stop them.
          - Everyone crosses to one side for a photograph, and the ship leans.
          - A vote is called, and a whip is steering you by the elbow.
          - An escape slide inflates indoors.
          - Islanders who were promised a ferry have come to take it.
        breaks:
          - The porthole is only painted on, and so is the lock beside it.
          - Forty people on the payroll do not exist. You could be any of them.
          - The crew begin a work-to-rule, and stopping you is not in the rules.
          - A whistleblower has left a folder of deck plans under a cushion.
          - Nobody will raise the alarm, for fear of being held responsible.
          - The ship is being launched again, and all eyes are on the bottle.
      - text: the Ministry of Simplification
        about: a department abolished years ago that kept its budget and its keys
        shape: court
        entrances: [Enquiries door, Suggestion box, Smokers’ gate]
        rooms: [Waiting room, Typing pool, Forms store, Tube exchange, Committee room B, Tea point, Stamp office, Pending, Clock room, Quadrangle, Minister’s suite]
        vault: Black budget
        bay: Disposals yard
        quarters: Interview room
        guards:
          - commissionaires who send you to another window
          - a tea trolley pusher with the highest clearance
          - a time-and-motion expert who follows with a stopwatch
          - clerks who have nothing to do and do it watchfully
        security:
          - passes that expire before they can be collected
          - lights that go out unless someone is typing
          - an alarm that must be countersigned before it rings
          - doors renumbered at every reshuffle
        complications:
          - A reshuffle is announced, and everyone moves desks at once.
          - Your number is called. Forty people who were here first object.
          - A message tube bursts and fills the air with carbon copies.
          - You are co-opted onto a subcommittee, which is sitting now.
          - Thirty years of unanswered letters come off the top shelf.
          - Demolition surveyors have been told that the building is empty.
        breaks:
          - It is time for tea, and the pursuit is adjourned.
          - The report of your break-in goes to the bottom of a tray.
          - You find a rubber stamp that says APPROVED.
          - A clerk has waited years for a task and does yours beautifully.
          - The doorless lift comes round, empty and still moving.
          - Through a filing error, you have worked here since March.
    Q:
      - text: Pear Tree House
        about: the old family home with new locks and a new wing
        shape: ell
        entrances: [Front step, Pear tree, Coal hole]
        rooms: [Coat hall, Best room, Kitchen, Dining room, Box room, Your old bedroom, Attic, Sun porch, New gym, Pantry, Forbidden study]
        vault: Under the stairs
        bay: Double garage
        quarters: Spare room
        guards:
          - an aunt who came for a weekend and hears everything
          - a neighbour at the curtain with your school reports in mind
          - hired guards made to patrol in their socks
          - the old dog, who will be overjoyed to see you
        security:
          - the third stair, which has told on three generations
          - a keypad set to the birthday of the family favourite
          - a video doorbell that alerts the whole family chat
          - ornaments arranged so that any gap shows
        complications:
          - Somebody calls a full name up the stairs, and one of you answers.
          - The gap you always squeezed through is smaller than it was.
          - Relatives arrive for a meal, and a place is laid for you.
          - There is a wall here now.
          - The dog brings you a squeaky toy and will not give up.
          - The albums come out, and a guard is studying your school photo.
        breaks:
          - The spare key is where it has always been.
          - Your old hiding place is untouched, and so is what you hid.
          - An uncle raises the subject of the will, and the shouting starts.
          - A knock on the pipes still carries to every floor.
          - The old housekeeper always liked you best.
          - The fuse blows, as it does whenever the kettle and iron are both on.
      - text: Granny’s Own Pickle Works
        about: the family firm with one branch of the family scraped off the label
        shape: block
        entrances: [Factory shop, Onion chute, Vinegar main]
        rooms: [Tasting room, Peeling floor, Brine vats, Bottling line, Spice loft, Label press, Granny’s kitchen, Wages office, Barrel cellar, Boot room, Family boardroom]
        vault: Recipe vault
        bay: Pallet dock
        quarters: Maturing room
        guards:
          - cousins on the payroll who could not be put elsewhere
          - a foreman who remembers you at knee height
          - onion peelers, sharp of knife and blind with tears
          - an actor employed to be Granny, always in character
        security:
          - a clocking-in rack that still holds a card for you
          - hairnets coloured by rank, from an unlocked box
          - locks that the vinegar fumes have half eaten
          - a chief taster who can smell an outsider at ten paces
        complications:
          - A cloud of chilli dust rolls in, and you have to sneeze.
          - A barrel splits and sends gherkins across the whole floor.
          - The line speeds up, and jars start dropping off the end beside you.
          - You reek of vinegar now, and can be followed by nose.
          - A long-serving packer hugs you and calls the others over.
          - A supermarket buyer is touring, and {surname} wants family on show.
        breaks:
          - The old hands think that the wrong side of the family won.
          - The hooter goes, and two hundred identical overalls change shift.
          - An empty barrel is rolling your way, roomy and dry.
          - The onions arrive. Nobody can see a thing.
          - A cousin spots you, and wants only to be in on it.
          - You open a jar that had beaten the guards, and win their respect.
      - text: the Sole Beneficiary
        about: a motor yacht exactly the size of the family inheritance
        shape: hull
        entrances: [Boarding steps, Swim platform, Laundry port]
        rooms: [Aft deck, White saloon, Heirloom gallery, Captain’s table, Plunge pool, Flybridge, Chef’s galley, Engine flat, Poor relations, Lawyer’s cabin, Owner’s suite]
        vault: Probate locker
        bay: Tender garage
        quarters: Bilge cabin
        guards:
          - hangers-on from the family, competing to be useful
          - the family solicitor, who seems to live aboard now
          - a steward with photos of relatives to be turned away
          - a captain paid less than the carpet cleaner
        security:
          - white carpet from end to end
          - a voice lock that cannot tell one relative from another
          - a basket that takes everybody’s shoes on arrival
          - heirlooms screwed down and wired, all to one fuse
        complications:
          - The family ashes are about to be scattered, upwind of you.
          - Another cheated relative is climbing aboard, with less of a plan.
          - Grandfather’s clock strikes thirty and brings a steward running.
          - "{Surname} weighs anchor to get away from a phone call."
          - You see something that was promised to you, being used as a doorstop.
          - The old piano slips its chocks and starts across the deck.
        breaks:
          - You know the trick of that old bureau, and its drawer is full.
          - The crew have not had a tip all season and are open to offers.
          - The family nose gets one of you saluted.
          - A seasick aunt needs the whole staff, at once.
          - The solicitor has a conscience, and it has had two sherries.
          - The fuel bill has bounced, and the generators cough and stop.
      - text: Jolly Sands Holiday Camp
        about: the scene of every family holiday and now one relative’s kingdom
        shape: court
        entrances: [Camp gates, Dune path, Water slide]
        rooms: [Check-in hut, Ballroom, Chalet row, Crazy golf, Bingo hall, Canteen, Penny arcade, Boating pool, Announcer’s box, Mascot store, Royal chalet]
        vault: Lost property
        bay: Float shed
        quarters: Chalet 13
        guards:
          - entertainers in blazers who hunt down anyone not joining in
          - a lifeguard who banned you for life and meant it
          - a walrus mascot with a black belt
          - relatives on free holidays, earning them by informing
        security:
          - a fence built mainly to keep the guests in
          - loudspeakers that also listen, between announcements
          - wristbands that have not changed since you were small
          - a roving photographer whose prints go up within the hour
        complications:
          - You have been entered for the talent show, and you are on.
          - The speakers ask for you by your childhood nickname.
          - A family reunion rounds the corner in matching shirts.
          - A treasure hunt clue leads ninety guests to this exact spot.
          - Your holiday sweetheart works here now and wants an explanation.
          - The miniature train stalls across your way out.
        breaks:
          - The camp song starts, and all staff must stop and do the actions.
          - The hole that you once made in the fence was never mended.
          - It is fancy dress, and the theme is cops and robbers.
          - The bingo jackpot is one number off. Nobody would notice a brass band.
          - A spare walrus suit hangs on a peg, still warm.
          - The same kick still empties the slot machine.
      - text: Finders Keepers Storage
        about: the warehouse where everything the family lost has quietly ended up
        shape: ell
        entrances: [Roller shutter, Rented unit, Skylight]
        rooms: [Rental desk, Box shop, Long corridor, Wardrobe maze, Rebuilt parlour, Toy cage, Photo archive, Auction floor, Goods lift, Monitor booth, Manager’s flat]
        vault: Unit 1
        bay: Container yard
        quarters: Heated unit
        guards:
          - a nephew on work experience, desperate to impress
          - a tenant who secretly lives here and hates noise
          - bargain hunters prowling with bolt cutters
          - a valuer putting stickers on your childhood
        security:
          - lights that follow you from one stretch to the next
          - six hundred padlocks, bought as one cheap lot
          - identical yellow doors, numbered in no order
          - a gate that logs you in and worries if you do not leave
        complications:
          - A box of your old toys starts talking.
          - A shutter rattles down behind you, and there is no handle this side.
          - An auction begins, and the lot is wherever you are standing.
          - Three generations of furniture begin to slide.
          - A guard has found your teenage diary and is reading it over the radio.
          - Two relatives arrive with a van, each after the same sideboard.
        breaks:
          - Here is your first set of lockpicks, confiscated long ago.
          - The partitions stop two feet short of the roof.
          - A band starts rehearsing three doors down.
          - "{Surname} has labelled everything, truthfully, in neat capitals."
          - A trunk of funeral clothes fits you all, more or less.
          - The unit is in arrears, so its alarm has been cut off.
      - text: the House of Good Breeding
        about: an ancestry firm that sells noble forebears and prunes real ones
        shape: block
        entrances: [Crested door, Archive hoist, Next door’s loft]
        rooms: [Hall of crests, Reading room, Portrait studio, Swab lab, Parish records, Ageing ovens, Seal cutter, Etiquette class, Mock crypt, Tree room, Founder’s parlour]
        vault: True records
        bay: Monument store
        quarters: Heir’s apartment
        guards:
          - a herald in a tabard who announces everyone
          - researchers who can spot a family chin across a street
          - a hired dowager, playing grandmother to all comers
          - footmen chosen for their calves and no good at running
        security:
          - a DNA lock that lets in any close relation
          - portraits with peepholes, most of them painted over
          - a visitors’ book checked back five generations
          - dust, laid fresh each day and inspected for marks
        complications:
          - You brush a wet ancestor, and it comes off on your sleeve.
          - A client has just been told that you are the long-lost heir.
          - A real duke arrives with a real sword, wanting a word.
          - A batch of charters has caught fire while being aged.
          - The actor hired to replace you in the family is introduced to you.
          - A rolling shelf starts to close, with you in the gap.
        breaks:
          - Officially you were never born, so the system cannot flag you.
          - The herald mishears and announces you as royalty.
          - A blank certificate lies ready, signed and sealed.
          - A painter, sick of doing {surname}’s nose, offers to help.
          - A file of pupils with books on their heads holds up the guards.
          - A disgraced great-uncle works here and knows a back stair.
    K:
      - text: the Upper Limit
        about: an airship casino that opens its tables where the law runs out
        shape: hull
        entrances: [Mooring mast, Ballast hatch, Tail fin]
        rooms: [Boarding lounge, Cloud saloon, Roulette deck, Glass floor bar, Gas cells, Keel walk, Control car, Engine pod, Cold galley, Parachute store, Owner’s gondola]
        vault: Trim vault
        bay: Sling bay
        quarters: Debtor’s berth
        guards:
          - stewards hired for weighing under nine stone
          - riggers in felt boots who drop in from overhead
          - a pit boss who cannot bear to look down
          - a fire officer who confiscates anything that might spark
        security:
          - a trim gauge that shows where every pound aboard is
          - doors that lock by altitude, on a cheap barometer
          - a weigh-in for all passengers, coming and going
          - walls of stretched linen that show every shadow
        complications:
          - The nose dips, and everything on wheels sets off.
          - A gas leak has made your voice absurdly high.
          - The captain must lose weight fast, and your kit is nearest.
          - Your foot goes through the fabric. There is a lot of view.
          - The ship sinks below the legal height, and every game must vanish.
          - A ruined gambler has grabbed a parachute and your arm.
        breaks:
          - Someone sights a landmark, and everyone rushes to the far windows.
          - The wall here is held on with laces.
          - A lurch scatters the chips, and the guards dive for them.
          - A speaking tube left unplugged brings you {surname}’s voice.
          - A rigger’s harness hangs ready on a line that runs the ship’s length.
          - The engines throttle up and swallow the noise.
      - text: the Mother Lode
        about: a casino in a salt mine with a free lift down and a fare back up
        shape: ell
        entrances: [Pithead cage, Air shaft, Brine channel]
        rooms: [Lamp room, Crystal hall, Slot gallery, Poker seam, Brine lake, Thirst bar, Winding house, Ore railway, Pawn window, Old workings, Overseer’s office]
        vault: Powder magazine
        bay: Wagon siding
        quarters: Refuge chamber
        guards:
          - ex-miners who can place a footstep a tunnel away
          - losers working off the fare home
          - a cage operator who counts heads down and up
          - croupiers so long below that bright light stuns them
        security:
          - a brass tally for each guest, missed if not handed in
          - cameras that the salt eats through in a month
          - white dust that shows where your knees have been
          - a canary that sings at strangers
        complications:
          - The lights fail, and this is darker than you knew dark could be.
          - A drinks wagon has slipped its brake and is coming down the rails.
          - The echo repeats what you said, three times, further off each time.
          - Salt has got into your kit, and something is fizzing.
          - The roof creaks, and all the old miners quietly leave.
          - The lift is stopped until a missing chip is found.
        breaks:
          - The wall is only salt, and you are holding a jug of water.
          - Old chalk marks point to a tunnel that is on nobody’s plan.
          - A gambler stranded since spring will do anything for the fare.
          - A jackpot siren booms through the mine, and everybody runs to it.
          - An empty ore tub is rolling your way at walking pace.
          - Every guest wears the same helmet, and the lamps dazzle the cameras.
      - text: the Perpetual Sunset
        about: a casino resort under a painted sky where it is always cocktail hour
        shape: court
        entrances: [Palm gateway, Wave machine, Sky catwalk]
        rooms: [Arrivals plaza, Indoor beach, Dice terrace, Slot jungle, Endless buffet, Wedding kiosk, Volcano, Cabana row, Weather desk, Eye in the sky, Owner’s villa]
        vault: Count room
        bay: Jackpot stage
        quarters: Comped suite
        guards:
          - lifeguards on high chairs, scanning for card counters
          - hosts who appear whenever you look for an exit
          - a lounge singer with an earpiece and a long memory
          - pensioners at the slots who resent any change of scene
        security:
          - a carpet patterned to steer you back to the tables
          - cameras in the coconuts, which are often picked
          - a ban on clocks that leaves the patrols guessing too
          - flower garlands with trackers in, easily passed on
        complications:
          - The hourly eruption comes early, and you are standing on a flame jet.
          - You brush a slot machine and win, with sirens.
          - The sun sets, for the first time ever, and the guests panic.
          - The wave machine finds a setting that nobody knew about.
          - You have lost track of time. It is an hour later than you thought.
          - A host upgrades you, and now you have a butler.
        breaks:
          - Fresh lobster is announced, and the stampede takes the guards along.
          - There is a door in the horizon, and it is ajar.
          - A guest who has been looking for the exit since 2009 shares a map.
          - Two shifts each believe that the other is on duty.
          - The tropical mist rolls in, waist deep and then some.
          - A winner, hugging everybody, leaves a platinum card in your hand.
      - text: the Royal Flush
        about: a very grand gaming club in a very grand old sewage works
        shape: block
        entrances: [Iron portico, Outfall, Manhole]
        rooms: [Tiled foyer, Beam engines, Baccarat gallery, Champagne sump, Valve room, Settling lounge, Chimney stair, Perfume plant, Credit desk, Great culvert, Chairman’s box]
        vault: Dry well
        bay: Barge dock
        quarters: Overflow tank
        guards:
          - doormen in tailcoats and waders
          - an engineer who cares only that the brass is untouched
          - a countess on the payroll who loses beautifully
          - a rat catcher who knows every pipe wide enough for you
        security:
          - sluice gates that seal a floor in a slow half minute
          - cash tubes that run through the old pipes and often stick
          - iron grating underfoot, so anyone below can watch
          - scented chips that a trained spaniel can follow
        complications:
          - The scent machines fail, and the building remembers what it was.
          - It is half-time at the big match, and the whole city flushes.
          - The great flywheel starts to turn, with your strap caught in it.
          - Something small and vital drops through the grating.
          - The water board arrives with a right of entry and a long camera.
          - A member accuses you of bringing bad luck, and wants you searched.
        breaks:
          - A cash canister pops out of a pipe at your feet.
          - The guards will not follow you through that, in those shoes.
          - A gurgle in the pipes covers the noise perfectly.
          - The original engineers cast a plan of the works into this wall.
          - An inspection hatch, painted shut for a century, gives at a push.
          - The members are too well bred to notice anything unpleasant.
      - text: the Academy of Chance
        about: a school for croupiers with a sham casino and a real strongroom
        shape: ell
        entrances: [Students’ gate, Felt delivery, Fire escape]
        rooms: [Enrolment, Practice floor, Shuffling hall, Dice foundry, Card press, Cheats’ museum, Smile clinic, Dormitory, Odds library, Camera school, Principal’s study]
        vault: Chip mint
        bay: Table workshop
        quarters: Detention
        guards:
          - trainee guards who get a mark for each arrest
          - retired cheats, kept on to teach and itching to relapse
          - examiners who watch hands and forget faces
          - a statistician who investigates every coincidence
        security:
          - three hundred cameras, all worked by beginners
          - uniforms with the pockets sewn shut
          - door codes set by a daily roll of slightly loaded dice
          - a rule that you clap and show your palms at every door
        complications:
          - A tutor stops the class to watch you as an example.
          - Ten thousand dice come down the stairs.
          - It is your turn to deal, and {surname} is the examiner.
          - Today’s lecture is on famous thieves, and the next slide is you.
          - A star pupil has seen through you and has a hand up.
          - The practice money has got mixed with the real. Nobody may leave.
        breaks:
          - A mock robbery is timetabled for now, and you are taken for it.
          - A failing student will swap a pass for one good trick.
          - The trainee at the monitors has zoomed in on a ceiling tile.
          - A confiscated gadget lies to hand, with a label on how to use it.
          - The bell rings, and the corridors fill with identical waistcoats.
          - An old cheat admires your work and stages a fainting fit.
      - text: Forfeit Hall
        about: a mansion furnished entirely with things that other people bet
        shape: court
        entrances: [Borrowed gates, Pawn hatch, Ice house]
        rooms: [Odd-chair hall, Private game, Watch gallery, Ring room, Piano store, Wall of IOUs, Trophy stairs, Losers’ bar, Valuer’s den, Orangery, Winner’s bedroom]
        vault: Stakes room
        bay: Winnings garage
        quarters: Collateral suite
        guards:
          - the former owner, who now answers the door
          - a rugby team won in a single hand
          - a valuer who prices visitors from the shoes up
          - bodyguards who will bet on anything, including you
        security:
          - five alarm systems from five houses, none compatible
          - a tag on every object, saying who lost it
          - "a toll at each door: cut the cards, high card passes"
          - a bank’s steel gate, won without its instructions
        complications:
          - Nine hundred forfeited watches go off, not quite together.
          - A loser has broken in to take back one chair, and is being noisy.
          - "{Surname} has just staked this part of the house, and people want a look."
          - The valuer recognises your coat and knows who really owns it.
          - Removers block the way with a newly won harpsichord.
          - A guard offers double or quits on calling the alarm.
        breaks:
          - The footman used to own that lock and still has the key.
          - The guards have money on your getting further than this.
          - An IOU flutters down, signed by {hand}.
          - A magician lost a whole act here, and the cabinet still works.
          - The big game reaches its last card, and the staff drift off to watch.
          - Nothing here matches, so nobody sees that you do not.
    joker:
      - text: Pleasant Close
        about: a ring of bungalows where every neighbour is a government agent
        shape: court
        entrances: [Garden path, Back fence, Storm drain]
        rooms: [Front room, Fitted kitchen, Barbecue deck, Hobby room, Next door, Listening loft, Utility room, Linking tunnel, Greenhouse, Agents’ mess, Panic bedroom]
        vault: Sewing room
        bay: Carport
        quarters: Granny flat
        guards:
          - a couple who have washed the same car for three years
          - a jogger with a bulge at the ankle and a bad knee
          - an ice cream seller with no stock and a large aerial
          - the one real resident, who runs the neighbourhood watch
        security:
          - lawns wired for footsteps and plagued by moles
          - bulletproof net curtains, too heavy to twitch
          - a daily all-clear signalled with the washing
          - a panic word that comes up often in small talk
        complications:
          - A neighbour appears with a casserole and one hand under it.
          - Every lawnmower in the street stops at once.
          - Someone from {surname}’s old life is ringing the doorbell.
          - The order comes to relocate, and packers start boxing everything.
          - You are invited to the barbecue, in a tone that allows no refusal.
          - You have put the wrong bin out, which is the signal for an attack.
        breaks:
          - You are taken for the relief shift and handed the log.
          - Two agents posing as a couple are having a real row.
          - The houses are identical, and the backup storms the wrong one.
          - A baby monitor is picking up the agents’ channel.
          - Nobody will break cover while the meter reader is in the street.
          - The overtime budget runs out, and half the neighbours go home.
      - text: the Low Profile
        about: a government hideout aboard a bright red lightship
        shape: hull
        entrances: [Pilot ladder, Supply hoist, Hawse pipe]
        rooms: [Boat deck, Lantern, Foghorn room, Mess, Wireless room, Jigsaw cabin, Mock courtroom, Generator, Paint store, Minders’ bunks, Witness’s cabin]
        vault: Evidence locker
        bay: Buoy deck
        quarters: Spare cabin
        guards:
          - marshals who were promised that it would be a fortnight
          - a keeper who came with the ship and ignores the rest
          - a prosecutor who rehearses questions on anyone
          - a frogman on a schedule, visible by the bubbles
        security:
          - a beam that sweeps the deck every twelve seconds
          - radar that reports each seal as an assassin
          - a check-in call to shore, hourly, always the same words
          - tin cans on strings, added by the witness
        complications:
          - The foghorn goes, and you will hear nothing for a minute.
          - A sightseeing boat draws alongside, cameras up.
          - The anchor is dragging towards the shipping lane.
          - A hired killer has rowed all this way and needs a moment.
          - The lamp jams, pointing straight at you.
          - You knock over the jigsaw. It has taken the marshals five months.
        breaks:
          - The supply boat brings post, and the guards scatter to read it.
          - A marshal will overlook anything for a new face and some talk.
          - The guards all wear earplugs, on account of the horn.
          - The bulb goes, and the spare is at the bottom of the ship.
          - "{Surname} is making a scene about the food again."
          - Rust has done most of the work for you.
      - text: Gnome Kingdom
        about: a garden centre meant as a quiet cover and now a roaring success
        shape: ell
        entrances: [Trolley park, Mulch heap, Display shed]
        rooms: [Checkouts, Gnome grotto, Tea room, Water features, Shed village, Casting shop, Glazing room, Bedding plants, Tinsel store, Handler’s office, Manager’s den]
        vault: Cold kiln
        bay: Statuary yard
        quarters: Summer house
        guards:
          - undercover officers who now care about the sales targets
          - a handler dressed as a gnome and bitter about it
          - coach-party regulars who know when anything has moved
          - old associates, hired on the quiet to lift compost
        security:
          - one gnome in fifty with a camera in its hat
          - a winding route that takes you past everything twice
          - a strict ban on photographs, enforced with a hose
          - novelty frogs that croak at movement, all day long
        complications:
          - A television crew arrives to present Retailer of the Year.
          - A shelf of gnomes goes over, one at a time, at length.
          - A customer wants advice about slugs and will not be put off.
          - All the fountains come on at full pressure.
          - A gnome breaks, and it is full of something the handlers missed.
          - You have stepped in quick-setting concrete.
        breaks:
          - Someone raises a camera, and every guard runs to shield {surname}.
          - Three coaches unload at once.
          - A green apron makes you invisible to everyone but customers.
          - A shed is going past on a forklift, with the door open.
          - The wind chimes set off the sensors so often that they are unplugged.
          - Scones are reduced to half price, and the way ahead clears.
      - text: the Fresh Start Motor Lodge
        about: a motel where every guest is a protected witness
        shape: court
        entrances: [Forecourt, Bathroom window, Ice machine]
        rooms: [Front desk, Diner, Drained pool, Room 6, Launderette, Name class, Hair salon, Marshals’ room, Payphones, Vending nook, Honeymoon suite]
        vault: Old lives locker
        bay: Moving van bay
        quarters: Adjoining room
        guards:
          - guests who all sit facing the door
          - a desk clerk with a shotgun and a list of today’s names
          - chambermaids who check under every bed, and every car
          - a marshal who has driven nine hours and wants a nap
        security:
          - a No Vacancy sign that flickers in code
          - an eye at every spyhole, whenever a board creaks
          - door numbers swapped daily, to the guests’ confusion
          - spot quizzes on your new date of birth
        complications:
          - A car backfires, and forty people come out of the windows.
          - A guest knows you from the old days and screams.
          - Two witnesses find that they testified against each other.
          - A lost family on holiday insists on a room, and asks you.
          - A marshal hands you a new identity and says the van is leaving.
          - Hair dye has leaked over your hands, and it does not come off.
        breaks:
          - Everyone here hesitates over their own name, so your slip passes.
          - The guest next door did this for a living and misses it.
          - A folder of spotless new papers has been left on a chair.
          - Somebody is digging out, and has kindly done most of a tunnel.
          - A guest informs on {surname}, purely from habit.
          - The neon shorts and takes the cameras with it.
      - text: the Central Stationery Depot
        about: the secret works where witnesses are issued with their pasts
        shape: block
        entrances: [Trade counter, Pulp chute, Ventilator]
        rooms: [Dull reception, Name registry, Snapshot studio, Diploma press, Wear and tear, Accent booths, Heirloom stores, Writers’ room, Incinerator, Obituary desk, Resident’s flat]
        vault: True names
        bay: Scenery dock
        quarters: Waiting flat
        guards:
          - failed novelists who spot a weak backstory at once
          - a receptionist trained to bore callers into leaving
          - paroled forgers, snobbish about other people’s passes
          - a dialect coach who can place you within two streets
        security:
          - passes printed in ink that fades after an hour
          - a real stationery order to be placed at each door
          - shredders that start whenever an alarm does
          - a face database that the staff edit for practice
        complications:
          - A clerk presses a key, and one of you is legally dead.
          - A flash goes off. You are now in a stranger’s wedding photos.
          - The name you gave was invented here, by the person you gave it to.
          - A painted seaside rolls down and cuts you off from the rest.
          - Somebody has come for actual envelopes, and the place goes on alert.
          - You are sprayed with the stuff that ages documents twenty years.
        breaks:
          - A tray of blank warrant cards is drying within reach.
          - A writer loves your story and fixes the hole in it.
          - "{Surname}’s file lies open, with both lives side by side."
          - Nobody can call the police to a place that does not exist.
          - Here is a rack of worn-in clothes, with bus tickets in the pockets.
          - Staff are rehearsing a faked death, and your noise fits right in.
      - text: Little Forgetting
        about: a living museum where nobody may use a real name or a camera
        shape: ell
        entrances: [Toll gate, Mill race, Hay wain]
        rooms: [Ticket barn, Forge, Tavern, Candle works, Village stocks, Schoolroom, Water mill, Bonnet store, Staff car park, Hidden office, Squire’s parlour]
        vault: Parish archive
        bay: Cart shed
        quarters: Lock-up
        guards:
          - marshals in smocks, with radios in their loaves
          - a town crier who reports all that happens, at once
          - a blacksmith who takes the period far too seriously
          - a militia with one real musket among the twelve
        security:
          - an inspector of zips, watches and modern language
          - motion sensors in the thatch, disturbed by sparrows
          - hand-forged locks with huge and obvious keys
          - mud, authentic and ankle deep, that records every step
        complications:
          - Your phone rings, and somebody cries witchcraft.
          - The daily battle starts, and you are between the armies.
          - An ox lies down in the only way out.
          - You are arrested for the show, but the padlock is real.
          - A visitor asks you to demonstrate your trade, and a crowd forms.
          - Someone recognises {surname}, and the peasants produce pistols.
        breaks:
          - The guard may not admit to knowing what a wire cutter is.
          - A cannon goes off on the hour, and it is just on the hour.
          - A deep bonnet and a basket have been left on a hook.
          - The visitors think that you are part of it, and applaud.
          - Smoke from the charcoal burner drifts across everything.
          - The peasants are in revolt over pay and glad to help.
