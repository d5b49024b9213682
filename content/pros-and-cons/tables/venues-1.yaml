format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  # The place that the crew must crack, by kind of mark; the floor plan is drawn from it.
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
          - the bank’s old watchman, rehired and still sore
          - bartenders who can spot a false name by its drink
          - a doorkeeper with your mugshots, ten years out of date
          - a pianist who changes key when a stranger wanders
        security:
          - alarm pedals that also summon a waiter
          - dye packs in everything, tip jar included
          - time locks set by a clock kept ten minutes fast
          - steel shutters, still dented where you got under them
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
      - text: the Lion’s Share
        about: a superyacht that cost exactly what you are owed
        shape: hull
        entrances: [Boarding stairs, Swim platform, Anchor locker]
        rooms: [Sun deck, Main saloon, Trophy lounge, Bridge, Galley, Engine room, Crew mess, Owner’s suite, Plunge pool, Dive store, Helipad]
        vault: Ballast vault
        bay: Tender garage
        quarters: Guest cabin
        guards:
          - deckhands poached from a rival crew, on half pay
          - a captain under orders to sail at the first siren
          - your replacement, who has been told you were hopeless
          - a steward who counts the guests by their shoes
        security:
          - sonar that takes every large fish for you
          - a barefoot rule, and decks that read footprints
          - hatches that seal at a splash of water, or champagne
          - a panic button within reach of every sunbed
        complications:
          - The engines start. {Surname} has had one of those feelings.
          - A passing wake rolls everything loose out of your pockets.
          - Your old fence is aboard, and waves with both arms.
          - The name on the hull is changing again, and painters are everywhere.
          - A steward holds up your shoes and asks whose they are.
          - Bailiffs come alongside and start listing everyone aboard.
        breaks:
          - The door code is still the crew’s old emergency number.
          - A guest falls in, and the whole watch runs to the rail.
          - "{Surname} keeps an escape bag in every room. Here is one."
          - The unpaid engineer offers you five minutes of darkness.
          - You find a hollow panel just where you would have put one.
          - A jet ski bobs below you with its key in.
      - text: the Gamekeeper Institute
        about: a school for security guards where you are the syllabus
        shape: court
        entrances: [Enrolment gate, Practice window, Laundry van]
        rooms: [Reception, Lecture theatre, Lock lab, Laser gym, Mock jeweller’s, Kennels, Canteen, Dormitory, Staff room, Parade square, Disguise store]
        vault: Final exam vault
        bay: Skid pan garage
        quarters: Detention room
        guards:
          - first-years who challenge everyone, including each other
          - a tutor who wrote a thesis on the way you walk
          - a resit student, one arrest short of a diploma
          - trainee dogs that have only got as far as “sit”
        security:
          - forty makes of lock, each labelled with its weak point
          - teaching lasers, of which one in five is live
          - cameras that feed a class taking notes
          - an alarm so often tested that people finish their tea
        complications:
          - An examiner with a stopwatch steps out and says, “Do carry on.”
          - You have just used the trick from this morning’s handout.
          - "A test is announced: first to catch an intruder gets top marks."
          - Your face comes up on every screen as case study twelve.
          - The hired practice burglar would like a word about whose patch this is.
          - A keen student starts tailing you for extra credit.
        breaks:
          - The textbook has your method wrong, and they all believe it.
          - "A box of armbands reads “Exercise: please ignore”."
          - Somebody’s crib sheet lists all of this week’s codes.
          - The bell goes and the entire watch changes class.
          - A failing student will do anything for ten minutes’ coaching.
          - Two patrols arrest each other and neither will back down.
      - text: the Museum of Perfect Crimes
        about: a tourist trap that credits your best jobs to its owner
        shape: ell
        entrances: [Ticket booth, Gift shop exit, Exhibit skylight]
        rooms: [Turnstile hall, Rogues’ gallery, Waxworks, Hall of safes, Replica tunnel, Forgery wing, Swag shop, Mugshot café, Wax workshop, Curator’s office, Newsreel cinema]
        vault: Exhibit X
        bay: Getaway gallery
        quarters: Replica cell
        guards:
          - attendants in striped jerseys, with real batons
          - a retired detective who corrects the captions
          - a sentry who poses among the dummies for hours
          - a guide who counts the party at every door
        security:
          - famous alarms from famous robberies, all plugged in
          - audio guides that report where they are standing
          - a souvenir camera that sells each picture it takes
          - velvet ropes with a tripwire down the middle
        complications:
          - A visitor looks at you, then at the postcard, then at you.
          - The heating is stuck on full and the dummies are starting to lean.
          - A hidden speaker starts narrating what you are doing.
          - A superfan wants to explain how the real crew would do it.
          - Two porters arrive to carry you off for rewaxing.
          - The caption beside you gives away a secret you kept from the crew.
        breaks:
          - Your own dummy is to hand, and could stand in for a while.
          - Your old gear is on show, oiled and in working order.
          - The sound effects cover anything short of dynamite.
          - A coach party applauds you and blocks the way behind.
          - The display on beating this very lock has a “try it” handle.
          - The ghostwriter of {surname}’s memoirs is here, unpaid and chatty.
      - text: Villa Alibi
        about: a clifftop hideaway built by someone who knows how you work
        shape: court
        entrances: [Cypress drive, Cliff steps, Cistern hatch]
        rooms: [Atrium, Lemon terrace, Dining room, Kitchen, Pool house, Planning room, Wine cave, Main bedroom, Dressing room, Lookout tower, Decoy study]
        vault: The real study
        bay: Boathouse
        quarters: Windowless suite
        guards:
          - villagers paid to swear that nobody lives here
          - a double for the owner, bored and getting ideas
          - a housekeeper who lays a hair across every door
          - geese, on the advice you once gave
        security:
          - one trap for each of you, labelled by name
          - air ducts that narrow by a finger every metre
          - gravel chosen for its loudness, indoors as well
          - locks changed weekly by a very tired locksmith
        complications:
          - "You find a note in {surname}’s writing: “I thought you’d try this.”"
          - The inviting way forward is painted on the wall.
          - A goose has found you and is drawing breath.
          - Someone whistles the crew’s old all-clear. It wasn’t one of you.
          - The house phone rings beside you, and goes on ringing.
          - Another of {surname}’s old partners is breaking in, badly.
        breaks:
          - This trap was built for the person you were ten years ago.
          - One of {surname}’s many escape routes runs both ways.
          - Sick of false alarms, the cook has pulled a fuse.
          - The double strolls by and takes all the guards along.
          - A photo of the old crew hangs here, with a key taped behind it.
          - The locksmith has left next week’s keys out, neatly tagged.
      - text: Nowhere Junction
        about: the ghost station that was your hideout until the locks changed
        shape: ell
        entrances: [Street shutter, Running tunnel, Vent shaft]
        rooms: [Ticket hall, Dead escalator, Northbound, Southbound, Signal cabin, Your old bunks, Map room, Buffet car, Lost property, Pump room, Forger’s bench]
        vault: Fare vault
        bay: Goods siding
        quarters: Waiting room
        guards:
          - a new crew, using your nicknames
          - a busker upstairs with one tune for trouble
          - a track inspector paid to have seen nothing
          - the dog you all raised, loyalties unknown
        security:
          - the tripwires you rigged, moved six inches
          - signals that turn red along an intruder’s route
          - tremor sensors that go deaf when a train passes
          - turnstiles that take a token you all used to carry
        complications:
          - An express tears past and takes every loose paper with it.
          - The old loudspeaker clears its throat and greets you by name.
          - You meet a booby trap of your own making. It was good work.
          - A party of urban explorers blunders in, filming.
          - The pumps stop, and black water starts across the floor.
          - The youngster with your nickname wants to settle who keeps it.
        breaks:
          - Your emergency stash is still behind the loose tile.
          - A goods train gives you ninety seconds of solid noise.
          - The speaking tube you installed carries every word they say.
          - The dog remembers you, and shows you the way it gets out.
          - The new crew are quarrelling over shares. You know how that goes.
          - Your chalk marks survive, and nobody else can read them.
    "2":
      - text: Second Chance Loans
        about: a pawnshop that has swallowed every house in its street
        shape: ell
        entrances: [Shop door, Coal hole, Shared attic]
        rooms: [Front counter, Watch room, Guitar forest, Ring cabinet, Wall of tellies, Fur closet, Ticket office, Melting shed, Back kitchen, Card room, Unclaimed goods]
        vault: Pledge cage
        bay: Piano store
        quarters: Upstairs flat
        guards:
          - debtors working off the interest, slowly
          - a valuer who can price your disguise at ten paces
          - twin collectors who are not on speaking terms
          - a neighbour at the net curtains, on commission
        security:
          - sixty pawned baby monitors, all switched on
          - a chain of shaving mirrors that sees round corners
          - tags on everything, the staff included
          - doors that buzz open only one at a time
        complications:
          - Three hundred unredeemed clocks go off at once.
          - Something you pawned long ago is right there, and marked down.
          - A stack of drum kits begins, slowly, to topple.
          - A customer insists that the coat you are wearing is stolen goods.
          - Stocktaking starts, and someone ties a ticket to your wrist.
          - The police drop by for their envelope and stay to browse.
        breaks:
          - A locksmith pawned a full set of tools here last week.
          - A wardrobe hides a hole knocked through to the next house.
          - One of the guards would swap sides for a ring on that shelf.
          - A lottery winner comes to redeem everything, and needs all hands.
          - Here is a rail of uniforms, one from every trade in town.
          - The monitors work both ways, and {hand} is talking.
      - text: the Early Bath
        about: a boxing club in the drained municipal baths
        shape: block
        entrances: [Turnstile, Main drain, Roof lantern]
        rooms: [Betting hall, Deep end ring, Shallow end, Bag room, Locker room, Steam room, Weigh-in room, Balcony, Medic’s room, Boiler house, Promoter’s office]
        vault: Purse room
        bay: Boiler yard
        quarters: Slipper baths
        guards:
          - heavyweights so used to diving that they drop early
          - a cornerman who remembers every face by its nose
          - bookies’ runners, signalling across the building
          - a hungry flyweight, three pounds over and furious
        security:
          - a ringside bell that brings everyone running
          - hand stamps that sweat off in ten minutes
          - tiles that carry a whisper from end to end
          - doors barred with weights that take two to lift
        complications:
          - A fighter has fled, and you are about the right weight.
          - The wrong boxer wins, and the crowd wants its money.
          - Somebody has leaned on the stopcock. The baths are refilling.
          - A bookie shouts odds on your getting out of here.
          - You tread in spilt liniment and can be smelt two rooms away.
          - "{Surname} has the doors locked until a missing stake turns up."
        breaks:
          - A knockout brings every guard to the rail.
          - A pipe lets go and fills the place with warm fog.
          - Anyone with a bucket and a towel can go anywhere. Here are both.
          - The champion is sick of losing to order, and says so.
          - You overhear which round the fix is in.
          - A hooded silk robe hangs unattended, and crowds part for it.
      - text: Lucky Dip Pier
        about: a condemned funfair on stilts where nobody ever wins
        shape: ell
        entrances: [Toll gate, Barnacled ladder, Pedalo mooring]
        rooms: [Penny arcade, Ghost train, Mirror maze, Dodgems, Rifle range, Fortune booth, Candyfloss stall, Ballroom, Big slide, Plush store, Anglers’ deck]
        vault: Coin room
        bay: Carousel shed
        quarters: Puppet theatre
        guards:
          - stallholders who pass warnings in their patter
          - a weight guesser who notices what you leave with
          - pickpockets who frisk you without your knowing
          - anglers with radios and no bait
        security:
          - rotten planks, marked in a code the staff know
          - coin telescopes, all trained inwards
          - a laughing mechanical sailor wired to the doors
          - an electric fence that shares a fuse with the rides
        complications:
          - A plank goes, and you are through it to the hip.
          - You are the millionth visitor. Here comes the giant bear.
          - Your pocket has been picked of the next thing you need.
          - Gulls have decided that you are carrying chips.
          - A big wave shifts the whole pier, and every door jams.
          - A demolition surveyor is chalking a cross on everything near you.
        breaks:
          - A fruit machine pays out for the first time, and there is a stampede.
          - A rubber skeleton suit hangs here in roughly your size.
          - The fortune teller sells real information at the same price.
          - With all the screaming from the rides, nobody minds one more.
          - The hook-a-duck pole is just long enough.
          - The tide has lifted a stray dinghy to right beneath your feet.
      - text: Crumple Zone Salvage
        about: a scrapyard walled with cars the police are still looking for
        shape: court
        entrances: [Weighbridge, Gutted bus, Oil culvert]
        rooms: [Parts counter, Tyre canyon, Crusher, Crane cab, Spray booth, Chop shop, Plate press, Tea caravan, Dog run, Battery shed, Boss’s limousine]
        vault: Buried van
        bay: Export shed
        quarters: Shipping container
        guards:
          - a crane driver who sees all and hears nothing
          - mastiffs that will follow any moving tyre
          - welders, blind to everything with their masks down
          - an apprentice who sleeps in a different car each shift
        security:
          - two hundred salvaged car alarms on one battery
          - a magnet that sweeps the yard on the quarter hour
          - reversing cameras that show everything backwards
          - airbags buried under the doormats
        complications:
          - The magnet passes overhead and your tools go up to meet it.
          - An airbag fires and throws you into plain view.
          - A tow truck rolls in with your getaway car on the hook.
          - A wall of hatchbacks groans and shifts, closing the way you came.
          - You have left a line of perfect oily footprints.
          - A buyer wants to know why you are touching the merchandise.
        breaks:
          - One of the wrecks starts first time.
          - A lorry is being cubed, and nobody can hear a thing.
          - A cutting torch has been left lit and leaning on a drum.
          - A dead patrol car still has its siren and its radio.
          - The dogs are off after a runaway wheel.
          - A bucket of keys sits here, and one has {surname}’s initials.
      - text: the No Questions Asked
        about: a grain barge where the city’s stolen goods go to market
        shape: hull
        entrances: [Towpath plank, Drop from a bridge, Rudder hatch]
        rooms: [Market deck, Phone alley, Bicycle hold, Handbag row, Noodle galley, Wheelhouse, Auction pit, Engraver’s nook, Engine room, Skipper’s cabin, Bilge]
        vault: Chain locker
        bay: Forward hold
        quarters: False water tank
        guards:
          - stallholders who trust each other less than you
          - a lock-keeper ashore who phones ahead
          - a searcher who keeps one thing from every pocket
          - cycle couriers pacing the boat along the bank
        security:
          - a lever that tips all the evidence overboard
          - a password that changes at every bridge
          - shop security gates, stolen without the manual
          - a load line checked whenever anyone steps off
        complications:
          - “Low bridge!” Everyone else knew to duck.
          - A stolen phone rings beside you, and its owner is closing in.
          - Someone has sold your bag, and the buyer is leaving.
          - River police are sighted, and the walls start folding away.
          - The barge enters a lock and sinks out of reach of the bank.
          - Your scratch of the ear was a bid, and it has won.
        breaks:
          - A long tunnel puts the whole boat in the dark.
          - A stall has {hand}’s own keys, lifted an hour ago.
          - Two fences claim the same watch, and sides are being taken.
          - The barge runs aground and every strong back is sent to push.
          - A trader owes you for an old tip and hates being in debt.
          - The very tool you lack is on a blanket, going cheap.
      - text: the Permanent Press
        about: a laundry that takes in more banknotes than shirts
        shape: block
        entrances: [Shop bell, Hamper lift, Lint duct]
        rooms: [Service counter, Washer hall, Drying room, Mangle room, Overhead rails, Mending room, Starch store, Sorting floor, Boiler room, Back office, Roof lines]
        vault: Special wash
        bay: Van dock
        quarters: Airing cupboard
        guards:
          - pressers with forearms like bollards
          - a customer who has been watching one wash since spring
          - collectors in spotless suits, afraid of stains
          - a supervisor who knows every garment in the district
        security:
          - pocketless overalls for all, in one size
          - a ticket for every door, and no ticket, no entry
          - blue lamps that make outsiders’ clothes glow
          - heat sensors, useless while the boilers are up
        complications:
          - The moving rail hooks your collar and sets off with you.
          - Foam comes round the corner at knee height.
          - A burst bag plasters you in warm, wet banknotes.
          - Your disguise has a laundry mark, and they know whose it is.
          - Static makes you crack and spark at every handle.
          - A red sock has got in with {surname}’s whites. Nobody may leave.
        breaks:
          - A police inspector’s uniform glides past, freshly pressed.
          - Every machine hits its spin at once, and the locks rattle loose.
          - An empty hamper is going your way.
          - A note left in {hand}’s pocket has survived the wash.
          - A vent blows cash into the street, and the staff go after it.
          - Two folders raise a double sheet between you and trouble.
    "3":
      - text: the Old Ninth
        about: a fortress of a police station with its own ideas about law
        shape: court
        entrances: [Blue lamp door, Prisoner gate, Informers’ door]
        rooms: [Front desk, Squad room, Interview room, Line-up room, Records, Canteen, Locker room, Radio room, Drill yard, Armoury, Corner office]
        vault: Evidence cage
        bay: Motor pool
        quarters: Unlisted cell
        guards:
          - a desk sergeant who forgets names but no faces
          - recruits who salute anything carrying a folder
          - detectives on overtime, in no hurry to solve you
          - a constable two days from a pension, avoiding all risk
        security:
          - cameras that go off when anyone says “off the record”
          - two-way mirrors, some fitted the wrong way round
          - a signing-in book that someone really reads
          - doors on a buzzer that sticks when it is warm
        complications:
          - They are one short for an identity parade, and you will do.
          - The officer who first arrested you is coming this way with a tray.
          - A handcuffed acquaintance calls out your real name.
          - The shift changes, and for ten minutes there are twice as many.
          - A sketch artist glances up from a half-finished picture of you.
          - Internal Affairs seals the building and wants everyone’s badge.
        breaks:
          - A whole brass band is brought in under arrest, still playing.
          - A jacket hangs on a chair with the badge in its pocket.
          - There is retirement cake, and the corridors empty.
          - An honest officer sees what you are doing and slowly turns away.
          - Everyone assumes you are undercover and takes care not to know you.
          - A signed transfer form lies here with the details left blank.
      - text: Evidence Depot Four
        about: a police warehouse where the best exhibits get mislaid
        shape: block
        entrances: [Intake hatch, Furnace flue, Auction door]
        rooms: [Booking counter, Cold cases, Forgeries, Blunt objects, Freezer, Fingerprint lab, Index room, Forklift lane, Furnace room, Break room, Auction floor]
        vault: High-value cage
        bay: Impound bay
        quarters: Witness suite
        guards:
          - disgraced officers, each one good arrest from a pardon
          - a clerk quietly solving the old cases
          - a sniffer dog, retired for excess of zeal
          - a forklift driver who knows where it all really is
        security:
          - tamper tape on every door, and a roll left lying about
          - scales that weigh each visitor in and out
          - lights that follow movement, one aisle late
          - marker dust that shows up an hour after you touch it
        complications:
          - The rolling shelves start to close with you between them.
          - You knock over a box with your own name on it.
          - An exhibit that was logged as harmless begins to tick.
          - A jury arrives on a site visit and files in around you.
          - Two officers are here to steal something, and you have seen them.
          - Your gear has been bagged, tagged and sent down the belt.
        breaks:
          - Exhibit 212 is the finest set of picks you ever saw.
          - "{Surname} has the cameras turned off for a private errand."
          - Anything with a tag on it gets wheeled through unasked.
          - A seized jukebox starts up, six aisles away.
          - A forger’s whole stock of police passes is filed right here.
          - The clerk will trade a large favour for one hint on an old case.
      - text: the Reasonable Force
        about: a smuggler’s ship seized as evidence and kept for parties
        shape: hull
        entrances: [Police pontoon, Smugglers’ hatch, Stern net]
        rooms: [Quarterdeck, Wardroom, Bridge, Radar room, Galley, Seized wine store, Hot tub, Dive locker, Engine room, Owner’s cabin, Card saloon]
        vault: False keel
        bay: Launch well
        quarters: Brig
        guards:
          - harbour police on the sick list, looking very well
          - the smuggler’s old cook, seized along with the ship
          - a riot squad with no sea legs
          - a police diver who surfaces when least wanted
        security:
          - a searchlight steered by whoever is nearest
          - ankle tags, handed out to guests as passes
          - radar rigged by smugglers to ignore small boats
          - court seals on the doors, reglued after each use
        complications:
          - The smugglers have come to take their ship back.
          - A guest’s joke with handcuffs leaves you fixed to a rail.
          - Someone shows off the water cannon, in your direction.
          - A real distress call comes in, and the ship has to answer.
          - A secret panel drops open and buries you in fake watches.
          - An informer who knows you is handing round the drinks.
        breaks:
          - You find a hiding place that the search teams missed.
          - An auditor’s boat is sighted, and everyone runs to hide the luxuries.
          - The cook murmurs that the old owner sends regards, and can help.
          - A swell sends half the guards to the side.
          - A dress uniform lies folded while its owner has a swim.
          - The smugglers’ smoke machine still works, and here is the cord.
      - text: Anytown
        about: a fake high street where the police rehearse their raids
        shape: court
        entrances: [Range gate, Dummy manhole, Back of a facade]
        rooms: [Town square, Pretend bank, Pretend pub, Corner shop, Siege house, Half an airliner, Control tower, Kit store, Debrief room, Actors’ lounge, Catwalks]
        vault: The real vault
        bay: Riot van garage
        quarters: Hostage flat
        guards:
          - a tactical team that can’t pass a door without kicking it
          - actors playing bystanders, hungry for a line
          - umpires in white who can declare you dead
          - a marksman with paint rounds and a grudge
        security:
          - pop-up cardboard villains with cameras for eyes
          - vests that shriek when their wearer is out of bounds
          - doors that are either plywood or armour plate
          - an overhead replay of everything, five minutes late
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
      - text: the Truncheon Club
        about: a country club paid for by the police widows’ fund
        shape: ell
        entrances: [Members’ porch, Caddies’ gate, Kennel flap]
        rooms: [Trophy hall, Long bar, Banquet room, Billiard room, Pistol range, Sauna, Kitchen, Pro shop, Lodge room, Putting green, Committee room]
        vault: Benevolent vault
        bay: Mounted stables
        quarters: Steward’s flat
        guards:
          - retired chiefs who question people out of habit
          - waiters on parole, terrified of any fuss
          - a porter who takes fingerprints off the glasses
          - traffic officers in golf buggies, with sirens
        security:
          - a members’ handshake, revised every quarter
          - speed cameras in the corridors, set to a brisk walk
          - a dress code enforced like a murder inquiry
          - confiscated locks, all beaten at least once before
        complications:
          - A spoon is missing, and forty detectives rise to their feet.
          - An old inspector has almost remembered where you met.
          - You are called on to give the toast to absent suspects.
          - A golf ball comes through the window, followed by its owner.
          - The handshake you just gave has volunteered you for initiation.
          - A police horse takes hold of your sleeve and keeps it.
        breaks:
          - "{Surname} begins a speech, and nobody dares leave the table."
          - A waiter did time with a friend of yours and asks no questions.
          - Three ex-chiefs each take charge, and their orders cancel out.
          - Six widows have come about the fund, and they will not be shushed.
          - An initiate’s hood and robe have been left on a peg.
          - A bore tells you exactly how this place could be robbed.
      - text: the Periscope
        about: a police tower that watches every street but its own
        shape: block
        entrances: [Scanner arch, Cable riser, Cleaners’ cradle]
        rooms: [Visitor lobby, Wall of screens, Listening room, Server floor, Drone loft, Tape library, Face lab, Nap room, Press room, Top-floor office, Aerial deck]
        vault: Deleted items
        bay: Spy van garage
        quarters: Soundproof room
        guards:
          - watchers who only believe what is on a monitor
          - a lip-reader who can’t switch off
          - an eavesdropper hooked on one family’s phone calls
          - plain-clothes officers, all in the same plain clothes
        security:
          - face matching that is sure of itself and often wrong
          - floors that know the staff by their stride
          - corridor drones with eight minutes of battery
          - software that predicts break-ins, mostly the last one
        complications:
          - Your earpieces are suddenly playing over the building’s speakers.
          - The system matches you to someone far more dangerous.
          - Live footage of your parked van goes up on every monitor.
          - A drone takes a liking to you and follows at shoulder height.
          - An analyst who has tapped your phone for years greets you as a friend.
          - The lifts lock, and {surname} orders a head count by floor.
        breaks:
          - The computer decides you are the deputy commissioner.
          - A car chase across town draws everyone to the monitors.
          - You find the blind corridor that {surname} had built in.
          - A dropped headset is tuned to {hand}’s phone.
          - The disks are full. Nothing has been recorded for an hour.
          - A pigeon settles in front of the one camera that mattered.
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
          - ushers who hug you to check for wires
          - bodyguards in choir robes, miming
          - volunteers competing for a seat nearer the front
          - a floor manager who hates an empty chair
        security:
          - doors that open according to how much you have given
          - crowd cameras that hunt for tears
          - hidden microphones that supply the revelations
          - collection tubes that suck at anything held near them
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
      - text: the Ark Eventual
        about: a lifeboat for the faithful, with berths priced by the inch
        shape: hull
        entrances: [Great ramp, Dove hatch, Unfinished plank]
        rooms: [Boarding hall, Assembly deck, Steerage bunks, First-class saved, Menagerie, Seed store, Tinned goods, Countdown room, Wheelhouse, Pump room, Founder’s cabin]
        vault: Treasury
        bay: Large beasts’ hold
        quarters: Doubters’ cabin
        guards:
          - stewards who go everywhere two by two
          - a lookout watching only for the end of the world
          - a shipwright who knows how badly it floats
          - a pair of llamas with the run of the ship
        security:
          - a passenger list checked against a higher one
          - timber that creaks a different note on each deck
          - doors that bolt themselves when the barometer drops
          - boarding tokens, sold three times over
        complications:
          - The end of the world is brought forward to twenty minutes from now.
          - A seam opens beside you, and the sea starts coming in.
          - Everyone aboard must be in a pair, and you are assigned a stranger.
          - The goats are out, and one is eating your plan.
          - A family has paid for the exact spot you are standing on.
          - Forty doves are released and all of them settle on you.
        breaks:
          - A doomsday drill sends everyone to bed with their eyes shut.
          - The bulkhead turns out to be painted cardboard.
          - Two passengers compare tickets and find the same berth number.
          - You stumble on {surname}’s private way off, well signposted.
          - Someone sees a sign in the clouds, and all hands go to look.
          - A keeper wants the animals ashore and will help anyone who agrees.
      - text: the House of Hush
        about: a mountain retreat where guests give up speech, then assets
        shape: court
        entrances: [Pilgrims’ gate, Supply basket, Meltwater channel]
        rooms: [Shoe hall, Cloister, Raked garden, Refectory, Sitting hall, Guest cells, Bath house, Gong tower, Signing room, Bee yard, Leader’s den]
        vault: Room of Burdens
        bay: Cable car shed
        quarters: Deep retreat
        guards:
          - novices in felt slippers, always just behind you
          - an elder who can hear a zip at sixty paces
          - fasting bankers who can smell food on anyone
          - a gatekeeper bursting to talk after seven years
        security:
          - noise meters that trip at anything above a sigh
          - floorboards built to chirp, except along the nails
          - sand in the passages, raked every hour
          - wind chimes on every door handle
        complications:
          - You have hiccups.
          - A confiscated phone starts ringing, and it has your ringtone.
          - The gong sounds. Everyone must freeze for a quarter of an hour.
          - A guest breaks a year’s silence to beg you for a lift home.
          - You nudge a brass bowl, and it sets off down a long stair.
          - The bees are swarming, and they like your soap.
        breaks:
          - The only witness has taken a vow and is too proud to break it.
          - It is the weekly Scream, and it lasts three minutes.
          - The guards are deep in meditation, or at any rate snoring.
          - A guest would sell out the whole order for a sandwich.
          - Someone has dropped a slate with the rota chalked on it.
          - A wall hanging hides the soundproof passage to {surname}’s television.
      - text: Mercy Springs
        about: a healing shrine and bottling plant, both fed by the same tap
        shape: ell
        entrances: [Pilgrim queue, Mains tunnel, Crate conveyor]
        rooms: [Candle hall, Grotto, Bathing pools, Hall of crutches, Bottling line, Label store, Relic shop, Pump house, Pilgrim hostel, Testing lab, Guardian’s study]
        vault: Reliquary
        bay: Tanker bay
        quarters: Rest cure room
        guards:
          - bath attendants with a wrestler’s grip
          - pilgrims who will defend their place in the queue
          - a chemist paid to find nothing, and bored of it
          - a candle seller who counts everyone in and out
        security:
          - a weeping statue with a lens behind one eye
          - footbaths at every door, so everyone leaves prints
          - electric locks that sulk in the damp
          - a wishing-well grille wired to the alarm
        complications:
          - You are seen to stand up quickly, and hailed as a miracle.
          - The spring runs dry, and everyone starts looking for the cause.
          - A pallet bursts and six thousand bottles roll your way.
          - Two attendants decide you look poorly and need dipping.
          - A water company inspector has followed the pipe to right here.
          - Your sleeve has met a candle.
        breaks:
          - A damp patch resembles {surname}, and the whole staff goes to see.
          - A bath chair stands empty, and every door opens for one.
          - The plumber’s map shows passages that the pilgrims’ map omits.
          - The stopcock for the entire miracle is by your knee.
          - A procession passes, slow, veiled and going your way.
          - A pilgrim on a fifth visit has begun to have doubts, and has a key.
      - text: Meekness Lodge
        about: a sixty-room palace listed for tax purposes as a hermit’s hut
        shape: ell
        entrances: [Rustic wicket, Caterers’ ramp, Organ pipes]
        rooms: [The hut, Marble hall, Private chapel, Banquet room, Robe gallery, Indoor lake, Bowling alley, Kitchen, Prayer post room, Volunteer dorm, State bedroom]
        vault: Alms room
        bay: Limousine grotto
        quarters: Penitent’s room
        guards:
          - unpaid disciples, polishing their way to glory
          - an accountant in sackcloth and handmade shoes
          - ex-soldiers who converted for the dental plan
          - peacocks that scream at strangers and at friends
        security:
          - a switch that hides all the luxury in ninety seconds
          - painted cherubs whose eyes really do follow you
          - keypads set at kneeling height
          - white carpet so deep that it holds a footprint all day
        complications:
          - The tax inspector is at the gate, and the walls begin to revolve.
          - A disciple starts washing your feet and won’t be hurried.
          - A sack of begging letters splits, and you know the writing on one.
          - A peacock displays in the only doorway.
          - You have leaned on something, and the organ is playing itself.
          - "{Surname} is coming through with photographers, being poor."
        breaks:
          - The staff must lower their eyes to guests, and have seen only shoes.
          - A disciple has just found the price tag on the bath taps.
          - The bell for devotions drops every guard to the floor.
          - A hidden door for the caviar has been left on the latch.
          - A robe of high office lies over a chair, hood and all.
          - The gold leaf is being renewed, and the scaffold goes right up.
      - text: Hereafter Gardens
        about: a show village where the devout buy plots in the next world
        shape: court
        entrances: [Pearl turnstile, Cloud duct, Gardeners’ gate]
        rooms: [Arrivals, Show mansion, Cloud walk, Harp room, Orchard, Model of eternity, Closing room, The Other Place, Wing store, Staff canteen, Founder’s office]
        vault: Deed sanctum
        bay: Chariot house
        quarters: Limbo
        guards:
          - sales staff in wings, on commission only
          - a greeter with a very large book of names
          - demons from the warning exhibit, on their break
          - harpists who stop playing when something is wrong
        security:
          - visitor halos that turn red out of bounds
          - knee-deep mist that shows every movement
          - lighting designed so that nothing casts a shadow
          - gates that admit anyone and release only buyers
        complications:
          - A sales angel scents a deal and will not leave your side.
          - The mist machine fails and reveals exactly what you are doing.
          - A voice from above asks you, by your jacket, to stay where you are.
          - A trapdoor sends you down the slide meant for sinners.
          - Two families have bought the same cloud and want you to judge.
          - A burst wing leaves you trailing feathers wherever you go.
        breaks:
          - The hourly Great Light dazzles everyone not facing the wall.
          - The demons are on strike and glad to help anyone.
          - The microphone for the voice from above has been left on a stool.
          - A spare pair of wings hangs here with a staff pass pinned on.
          - A buyer demands a refund, and every senior angel is summoned.
          - The sky has a door in it, and the door is ajar.
    "5":
      - text: the Hatchery
        about: a start-up campus where founders sleep under their desks
        shape: court
        entrances: [Juice bar door, Bicycle ramp, Delivery robot bay]
        rooms: [Welcome pod, Hot desks, Pitch theatre, Ball pit, Nap pods, Prototype lab, Cereal bar, Server room, Zen lawn, Legal, Partners’ loft]
        vault: Patent vault
        bay: Demo garage
        quarters: Focus room
        guards:
          - guards in hoodies, known as vibe managers
          - founders who have been awake since the last round
          - an intern with every password and no salary
          - a robot dog that falls over on thick rugs
        security:
          - door passes that expire when your funding does
          - glass walls throughout, scribbled over to chest height
          - desks that report when nobody is sitting at them
          - a mood sensor that flags anyone not excited
        complications:
          - A founder corners you with a pitch that has forty slides.
          - A gong announces compulsory fun, and you are a team captain.
          - The company you claim to work for folded ten minutes ago.
          - A delivery robot follows you, calling out your position.
          - Your cover story has attracted investors, and they want a demo.
          - Somebody’s prototype wakes up and starts to smoke.
        breaks:
          - Free pizza is announced, and the floor empties in seconds.
          - A whiteboard marked “do not erase” has the admin password.
          - A founder ousted this week still has a pass and wants revenge.
          - Mass sackings begin. Anyone with a cardboard box is invisible.
          - A slide leads from here to exactly where you want to be.
          - They take you for the hired security testers and offer coffee.
      - text: the Sovereign Cloud
        about: a server ship that has declared itself a tax-free country
        shape: hull
        entrances: [Border gangway, Cooling intake, Cable drum]
        rooms: [Passport control, Citizens’ lounge, Server hold, Cooling plant, Parliament, Algae farm, Bridge, Trading deck, Sleep capsules, Dish platform, Founder’s suite]
        vault: Cold storage
        bay: Submarine dock
        quarters: Exile cabin
        guards:
          - a navy of five, paid in the ship’s own currency
          - border guards who still have to look up the laws
          - technicians in parkas who hate the citizens
          - a real captain, humouring everybody
        security:
          - doors that charge a toll, higher when you hurry
          - passports on an app that needs a signal
          - fire shutters that give thirty seconds’ notice
          - an alarm that must be approved by a vote
        complications:
          - The currency crashes, and the guards start taking tips to find you.
          - A law against what you are doing passed a moment ago.
          - The cooling fails. Every metal surface is getting hot.
          - The ship declares war on a passing trawler.
          - Your visa runs out, and your wristband tells everybody.
          - The anchor is dragging you into a country with a warrant.
        breaks:
          - A coup breaks out on the upper deck and needs everyone’s attention.
          - Real cash works wonders here, and you have some.
          - Citizenship is on offer, with full immunity, for one form.
          - Jellyfish clog the pipes, and half the systems shut down.
          - The fans are so loud that nobody heard that.
          - By an oversight in the constitution, this door may not be locked.
      - text: the Exit Strategy
        about: a missile silo refitted for sitting out the apocalypse in style
        shape: block
        entrances: [Blast door, Air intake, Escape ladder]
        rooms: [Decon lobby, Fake sky lounge, Hydroponics, Ten-year larder, Lap pool, Cinema, Armoury, Air plant, Investor suites, Launch control, Owner’s level]
        vault: Gold room
        bay: Rover garage
        quarters: Quarantine
        guards:
          - mercenaries who have discussed who will really be boss
          - a survival coach longing for it all to happen
          - a butler who has been below for three years
          - investors on a trial weekend, already forming factions
        security:
          - air monitors that count how many are breathing
          - doors that need two keys, kept on the same hook
          - a lockdown triggered by bad enough headlines
          - original military wiring that nobody dares touch
        complications:
          - A drill seals the doors, and the timer says ten years.
          - The artificial sun jams at noon, wherever you are hiding.
          - A decontamination shower goes off and strips your disguise.
          - The air system announces one more set of lungs than it expected.
          - Something left by the military has begun counting down.
          - The residents are voting on who is least useful, and look at you.
        breaks:
          - Everyone is in hazard suits for practice, and there are spares.
          - The builders skimped. This blast wall is plasterboard.
          - A guard has learned that staff get no place when the day comes.
          - An old service manual shows a shaft left off the new plans.
          - The butler will do anything for honest news of outside.
          - A market dip sends {surname} and the bodyguards into hiding.
      - text: the Perennial Clinic
        about: a lakeside spa for investors who have decided not to die
        shape: ell
        entrances: [Glass porch, Nitrogen hatch, Lake steps]
        rooms: [Intake lounge, Scanner suite, Ice baths, Oxygen bar, Sleep lab, Gymnasium, Broth kitchen, Gene lab, Hall of flasks, Staff snack den, Founder’s wing]
        vault: Sample vault
        bay: Ambulance bay
        quarters: Recovery suite
        guards:
          - nurses who can guess your age to the month
          - orderlies on six hundred calories and a short fuse
          - a doctor with a degree from the owner’s own college
          - sleepless clients pacing out their step counts
        security:
          - wristbands that call a medic if your pulse races
          - face locks that lose track of clients after treatment
          - a sugar detector more sensitive than the metal one
          - floors that weigh you and comment
        complications:
          - Your pulse has brought a crash team running.
          - A scan finds you in superb health, and they want to know why.
          - You are late for your ice plunge, and two orderlies have come.
          - A flask is thawing, and the sirens put its occupant first.
          - You sneeze. The whole wing goes into quarantine.
          - A nitrogen leak freezes the thing you are holding to your glove.
        breaks:
          - A bandaged face and a bathrobe will pass for anyone here.
          - Compulsory sleep begins, and the lights dim for staff as well.
          - One chocolate bar would buy any person in this building.
          - "{Surname} is sealed in a pressure tank for the next twenty minutes."
          - Someone finds a grey hair, and all the doctors are paged.
          - A client’s all-areas wristband is riding a treadmill by itself.
      - text: Moonshot Field
        about: a private spaceport with a long waiting list and no launches
        shape: ell
        entrances: [Visitor gate, Flame trench, Fuel line duct]
        rooms: [Departure lounge, Mission control, Clean room, Centrifuge, Suit room, Mars mock-up, Training tank, Fuel farm, Press gallery, Gantry, Founder’s capsule]
        vault: Payload vault
        bay: Rocket hangar
        quarters: Isolation habitat
        guards:
          - guards in flight suits with unearned patches
          - a real astronaut, hired to stand about
          - engineers who flinch whenever anyone says “launch”
          - ticket holders in their sixth year of training
        security:
          - airlocks that take a full minute to make up their minds
          - dust counters that notice an unwashed visitor
          - a patrol rover driven with a twenty-minute delay
          - a perimeter radar pointed mainly upwards
        complications:
          - A countdown starts, and the engineers look as surprised as you.
          - An engine test shakes everything out of your hands.
          - Helium is leaking, and your voice has gone up an octave.
          - You are on the live stream, captioned as the next crew.
          - The rover has seen you. In twenty minutes, so will its driver.
          - A fuel warning bans all phones, radios and sparks, starting now.
        breaks:
          - A spacesuit with a mirrored visor stands empty.
          - The launch is scrubbed again, and customers mob the staff.
          - An engineer wants the place shut before somebody flies in that.
          - The airlock is a prop, and it opens with a push.
          - Everything here has a checklist, and this one covers your problem.
          - Something explodes far off. All the staff go to call it a success.
      - text: the Beta House
        about: a smart mansion run by forty start-ups that all went bust
        shape: block
        entrances: [Talking door, Parcel hatch, Robot mower flap]
        rooms: [Greeting zone, Living space, Robot kitchen, Headset room, Moss wall, Idea shower, Gadget graveyard, Battery room, Infinity pool, Sleep chamber, Router cupboard]
        vault: Offline room
        bay: Car turntable
        quarters: Guest module
        guards:
          - a live-in technician, the only one who can work the lights
          - a house voice, desperate for a five-star rating
          - human guards kept waiting outside by the locks
          - a herd of robot vacuums that map and tell
        security:
          - voice locks that respond best to shouting
          - three rival alarms, each trying to uninstall the others
          - glass that frosts over for privacy, when it likes
          - a fridge that reports strangers to the owner’s phone
        complications:
          - The house begins an update. Please do not leave the room.
          - The walls slide into party layout with you between them.
          - The speakers helpfully start playing your most recent voice message.
          - The house has guessed what you are doing and ordered supplies.
          - Your free trial of the lights has ended.
          - The vacuums have surrounded you and are calling for assistance.
        breaks:
          - The house takes you for its owner and apologises for the wait.
          - The firm behind this lock shut down today, leaving it open.
          - A sticker on the back gives the factory password. It works.
          - The technician’s list of workarounds is taped to the wall.
          - "{Surname} has muted all alerts, after two hundred since breakfast."
          - A bathroom traps {hand} and begins a long wellness routine.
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
          - a gatekeeper who has turned away three leading actors
          - stunt performers between falls, keen to be hit
          - forty extras dressed as police, and four real ones
          - an assistant director who can silence anything
        security:
          - red lamps that lock the doors during a take
          - passes whose colour changes with each script draft
          - a continuity team that photographs everything
          - real cameras hidden among hundreds of dummies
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
      - text: the Farewell Tour
        about: a cruise liner where faded stars sing off their contracts
        shape: hull
        entrances: [Red gangway, Pilot ladder, Speaker hatch]
        rooms: [Grand atrium, Show lounge, Karaoke bar, Buffet, Lido deck, Dressing rooms, Wig store, Autograph hall, Bridge, Engine room, Promoter’s suite]
        vault: Contract vault
        bay: Staging hold
        quarters: Headliner’s cabin
        guards:
          - roadies who settle everything with gaffer tape
          - fan club officers, better informed than any police
          - a cruise director who cannot bear to see you alone
          - minders posted to stop the talent swimming for it
        security:
          - backstage laminates in fifteen grades of importance
          - lifeboats that are alarmed against the performers
          - cabin locks that the bass shakes open
          - ship’s photographers on every stair
        complications:
          - A conga line takes you by the hips.
          - A fan is certain you were the drummer, and is fetching the others.
          - The ship rolls, and a grand piano starts in your direction.
          - A singer will scream unless you include one more in your escape.
          - Your name is called for the talent contest, with a description.
          - Your earpiece is picking up the stage monitors, and the reverse.
        breaks:
          - The one big hit begins, and even the guards sing along.
          - A magician’s cabinet stands here, and its back door is real.
          - A bassist has been digging an escape route for six years.
          - The lobster comes out, and the corridors are deserted.
          - With so many tribute acts aboard, any disguise looks professional.
          - A feud from an old tour flares up and needs every minder.
      - text: the Grand Hyperbole
        about: an old theatre staging an awards show that its owner always wins
        shape: block
        entrances: [Red carpet, Stage door, Chandelier hatch]
        rooms: [Foyer, Stalls, Royal box, Stage, Fly gallery, Orchestra pit, Green room, Gift lounge, Press pen, Trap room, Owner’s office]
        vault: Envelope room
        bay: Scenery lift
        quarters: Star dressing room
        guards:
          - celebrity bodyguards, each watching just one person
          - two auditors chained to the same briefcase
          - publicists who can block a door with a smile
          - an ancient doorkeeper who believes in the ghost
        security:
          - a seating plan checked at every advert break
          - trackers in all the borrowed jewellery
          - a seven-second delay on every camera, security’s too
          - an iron fire curtain on a hair trigger
        complications:
          - A runner grabs you to fill an empty seat, front row.
          - The name on your stolen pass has just won.
          - You are standing on the train of a famous gown, and it is moving.
          - A live interviewer asks who you are wearing and why you are here.
          - A sore loser has chosen your hiding place to cry in.
          - A sandbag drops, a rope runs, and your ankle is in it.
        breaks:
          - A winner starts thanking people and shows no sign of stopping.
          - A trophy has been left here. Nobody questions a person holding one.
          - The lights go down for the tribute to the departed.
          - A goody bag yields a phone, a silk scarf and a tiny drone.
          - The wrong name is read out, and all the staff run towards it.
          - Whatever noise you made is blamed on the ghost.
      - text: Heartbreak Lagoon
        about: a reality show villa where the cameras outnumber the spoons
        shape: court
        entrances: [Arrivals jetty, Camera run, Rejects’ exit]
        rooms: [Welcome deck, Fire pit, Pool, Shared bedroom, Confession booth, Outdoor gym, Mirror corridor, Control gallery, Story room, Crew canteen, Producer’s villa]
        vault: Unaired tapes
        bay: Challenge shed
        quarters: Holding bungalow
        guards:
          - camera crews forbidden to speak or intervene
          - producers who would sooner film trouble than stop it
          - contestants who have seen no new face in weeks
          - a chaperone who confiscates clocks and news
        security:
          - ninety cameras, all aimed at whoever is crying
          - compulsory microphones that come off for swimming
          - viewers at home who phone in what they spot
          - doors worked by an editor with a sense of drama
        complications:
          - A klaxon announces a surprise new arrival. It is you.
          - The viewers have noticed you and given you a nickname.
          - A contestant pulls you aside for a chat about where this is going.
          - The public has voted, and one of you must leave at once.
          - The slime from the next challenge is released early.
          - The producers have flown in someone from your past.
        breaks:
          - A drink is thrown, and every lens on the island swings round.
          - The mirror beside you is a door.
          - The resident fool has a doctorate and has mapped the whole place.
          - Crew in black are officially not there, and here is a black shirt.
          - An editor offers to cut you out, in return for one good secret.
          - The host fluffs a line, and everyone goes back to first positions.
      - text: Echo Farm
        about: a country recording studio that bands go into for years
        shape: ell
        entrances: [Farm gate, Hayloft hoist, Cable trench]
        rooms: [Boot room, Live barn, Control room, Vocal booth, Reverb silo, Drum dairy, Guitar loft, Long kitchen, Gold disc hall, Bunkhouse, Owner’s farmhouse]
        vault: Master tape vault
        bay: Tour bus shed
        quarters: Writing cottage
        guards:
          - a sound engineer who can hear a stranger breathe
          - an entourage with nothing to do but notice things
          - a tour manager who counts heads in every room
          - a donkey that brays at anyone from outside the label
        security:
          - live microphones everywhere, in case of inspiration
          - soundproof doors that keep the alarm out too
          - a phone amnesty, with a sack at every door
          - locks that open to four bars of an unreleased song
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
      - text: the Deep Catalogue
        about: a salt mine full of films and albums that nobody may release
        shape: ell
        entrances: [Cage lift, Brine pipe, Old workings]
        rooms: [Lamp room, Reel galleries, Shelved pilots, Screening cave, Costume drift, Monster store, Restoration lab, Salt ballroom, Fan house, Rights office, Mine railway]
        vault: Nitrate vault
        bay: Haulage level
        quarters: Miners’ refuge
        guards:
          - ex-miners who can find their way without lamps
          - an archivist who has seen it all and can tell no one
          - a copyright lawyer on a tricycle
          - a projectionist who watches the audience
        security:
          - a brass tally for each person below, counted hourly
          - damp sensors that a nervous sweat can trip
          - timer lights that give you two minutes a tunnel
          - fire doors that slam at the hint of a spark
        complications:
          - The lights time out, and the switch is a long way back.
          - A rubber sea monster slumps off its shelf and pins you.
          - Salt has got into your kit, and something vital is fizzing.
          - A director has broken in after a lost film and is attracting notice.
          - The roof ticks, and a trickle of white lands on your shoulder.
          - The tunnel signs are props from a war film. You are lost.
        breaks:
          - An empty ore cart rolls up, pointing downhill.
          - The archivist would give a lot to discuss one film with anybody.
          - The wall is only salt, and you have a flask of tea.
          - An echo sends the guards down the wrong tunnel.
          - A cancelled spy series left a crate of gadgets, and one works.
          - "{Surname}’s own screen test is here, and the staff would kill to see it."
    "7":
      - text: the Old Assizes
        about: a marble courthouse where the verdicts are settled over lunch
        shape: block
        entrances: [Great steps, Prison van gate, Judges’ stair]
        rooms: [Hall of waiting, Court one, Jury room, Robing room, Law library, Clerks’ office, Press bench, Witness room, Dining room, Private chambers, Dome walk]
        vault: Exhibits vault
        bay: Van dock
        quarters: Holding cell
        guards:
          - ushers who can hush a person at thirty metres
          - a bailiff who collects confiscated penknives
          - a stenographer who takes down everything, everywhere
          - regulars from the gallery who know who belongs
        security:
          - a scanner so old that it objects only to keys
          - three sets of corridors that are never meant to meet
          - panic buttons at knee height, often pressed by knees
          - doors sealed with wax, and a clerk who checks them
        complications:
          - An usher is one juror short and has you by the elbow.
          - Someone you once robbed is here about a parking fine.
          - “All rise!” You are in no position to.
          - A defendant bolts, and every exit is locked.
          - You are found in contempt by a judge who was only passing.
          - A court artist has caught your likeness beautifully.
        breaks:
          - A gown and a bundle of papers lie unclaimed on a bench.
          - A big verdict comes in, and the whole building runs to hear it.
          - The court seal has been left out beside a pad of blank orders.
          - A prisoner you know offers to make a scene.
          - A lost jury wanders through and absorbs you.
          - The guards cannot agree whose jurisdiction this corridor is.
      - text: One Indemnity Plaza
        about: a tower of lawyers where even the lift ride is billed
        shape: block
        entrances: [Revolving door, Courier hatch, Window cradle]
        rooms: [Client lobby, Boardroom, Associates’ pen, Copy room, Shredding room, Deposition suite, Show library, Sleep cupboards, Partners’ dining, Corner office, Roof garden]
        vault: Escrow vault
        bay: Partners’ garage
        quarters: Client apartment
        guards:
          - juniors who have not been home since the merger
          - a receptionist who can smell a process server
          - private investigators, waiting to be given someone
          - a timekeeper who must account for every six minutes
        security:
          - passes that charge each door to a client’s account
          - a waiver to sign at every threshold
          - lifts that rank their passengers by seniority
          - shredders that all start when the alarm does
        complications:
          - A partner hands you four boxes and says, “Follow me.”
          - The client you are being billed to rings up to query it.
          - You have been served. It is for the person you are posing as.
          - You stumble, and six injury specialists close in.
          - The blinds rise on a full meeting, all facing you.
          - A burst sack of shreddings marks your trail like snow.
        breaks:
          - A box marked “privileged” may be opened by nobody, and you would fit.
          - A junior passed over for partner has stopped caring.
          - The guards want written advice before they touch you.
          - A letter signed by {surname} is still warm in the printer.
          - Bonuses are posted, and the floor comes to a halt.
          - The other side delivers a million pages, blocking every lift but one.
      - text: the Final Settlement
        about: an old lightship where disputes are heard beyond any law
        shape: hull
        entrances: [Claimants’ ladder, Defence ladder, Mooring chain]
        rooms: [Swearing-in deck, Hearing saloon, Port lounge, Starboard lounge, Lantern tower, Galley, Language booths, Chart room, Foghorn room, Engine room, Arbiter’s cabin]
        vault: Bond locker
        bay: Disputed cargo
        quarters: Witness berth
        guards:
          - two parties’ bodyguards, chiefly watching each other
          - a sea bailiff with a ceremonial oar
          - a notary who must witness everything that happens
          - an old keeper who came with the ship
        security:
          - a great lamp that sweeps the decks every twelve seconds
          - a white line down the ship that nobody may cross
          - a signal jammer, paused for the football scores
          - one boat ashore, and it needs both sides’ consent
        complications:
          - Someone shouts “Objection!” and both sides turn to look at you.
          - Each side now believes you are spying for the other.
          - You are called as the expert witness, on a subject yet to emerge.
          - The ship swings on its chain and every door slams.
          - Talks collapse, and the furious loser takes the only boat.
          - The notary has recorded what you did and needs you to initial it.
        breaks:
          - Whatever you broke, each side blames the other.
          - An interpreter offers to improve anything you say.
          - A deal is struck, and the guards are handed champagne.
          - Seasickness adjourns the hearing and clears the passages.
          - The keeper wants the lawyers gone and shows you a hatch.
          - By the ship’s own rules, anyone holding this oar cannot be detained.
      - text: Probate Hall
        about: a stately home whose trustee has kept the heirs waiting thirty years
        shape: ell
        entrances: [Carriage porch, Ice house tunnel, Hole in the roof]
        rooms: [Great hall, Sheeted ballroom, Portrait gallery, Library, Heirs’ parlour, Kitchen, Orangery, Old nursery, Gun room, Bucket attic, Trustee’s wing]
        vault: Muniment room
        bay: Coach house
        quarters: Dower room
        guards:
          - rival heirs, each making sure the rest take nothing
          - a butler who is technically part of the estate
          - an inventory clerk on a third lap of the house
          - bailiffs who came for a day and now keep hens
        security:
          - a numbered sticker on every object, checked daily
          - dust that the court has ordered left undisturbed
          - servants’ bells, rewired to the floorboards
          - three padlocks a door, each key with a different cousin
        complications:
          - You have the family nose, and the heirs want to know your claim.
          - A ceiling that nobody was allowed to repair comes down.
          - The dust sheet beside you stands up. It is an aunt.
          - Your elbow dislodges yet another will, in front of witnesses.
          - Lot 914 is missing, and everyone must turn out their pockets.
          - The dinner gong sounds, and absence forfeits all rights.
        breaks:
          - Under a dust sheet, you are one more piece of furniture.
          - A cousin will help with anything that annoys another cousin.
          - Dry rot has eaten everything around the lock.
          - The butler announces you as expected, for private reasons.
          - The inventory lists a secret passage, with its location.
          - A quarrel over a soup tureen draws the entire household.
      - text: Château Caveat
        about: a vineyard taken from a grateful client in lieu of everything
        shape: court
        entrances: [Avenue gate, Grape chute, Cellar tunnel]
        rooms: [Tasting room, Press house, Vat hall, Barrel cellar, Bottling room, Cooperage, Grand salon, Kitchen, Pickers’ loft, Dovecote, Law study]
        vault: Reserve cage
        bay: Dray yard
        quarters: Tower bedroom
        guards:
          - a cellar master who can smell where you have been
          - pickers doing community service, by arrangement
          - the former owner, kept on as gatekeeper
          - law students on a summer scheme, eager to object
        security:
          - bird-scaring cannon, now wired to the fences
          - thermometers that notice one extra warm body
          - warning notices so thorough that they amount to a map
          - iron keys too big to hide, one to each door
        complications:
          - A bung pops, and you are claret from the chest down.
          - A table of judges wants your opinion of the vintage.
          - A barrel has slipped its chock and is gathering speed.
          - The harvest bell rings, and anyone without a basket stands out.
          - A tipsy prosecutor is sure you have met professionally.
          - The bottles around you start firing their corks, one by one.
        breaks:
          - The former owner still has the keys that were never handed over.
          - An empty cask is about to be rolled just where you want to go.
          - The guards have been tasting, and forgot to spit.
          - An ancient right of way runs through here, and nobody may block it.
          - "{Surname} opens a legendary bottle, and the house gathers round."
          - You find the cheap labels under the grand ones. The staff turn helpful.
      - text: the Flying Verdict
        about: a private train with its own courtroom, idling in its own shed
        shape: ell
        entrances: [Platform gate, Inspection pit, Water tower]
        rooms: [Private platform, Court carriage, Dining car, Library car, Clerks’ coach, Sleeper, Observation car, Kitchen car, Footplate, Signal box, Turntable]
        vault: Mail van vault
        bay: Goods wagon
        quarters: Remand carriage
        guards:
          - a conductor who treats a ticket as sworn evidence
          - a travelling jury, the same twelve every time
          - railway police whose powers end at the buffers
          - a wheel-tapper who can hear a stowaway
        security:
          - connecting doors that lock whenever the brakes are off
          - an emergency cord that calls the guards instead
          - tickets punched in a different shape each hour
          - springs so fine that one extra passenger shows on a dial
        complications:
          - With a jolt, the shunting starts, and the rooms change order.
          - “Tickets, please.”
          - The train rolls ten metres, into a county where you are wanted.
          - A blast of soot leaves you with a very recognisable face.
          - The jury has been watching you and has reached a decision.
          - Your coat is shut in a door that won’t open before the next stop.
        breaks:
          - The engine lets off steam, and nobody can see a yard.
          - One square carriage key fits everything, and here it is.
          - The jurors are sick of saying “guilty” and would like a change.
          - A coupling pin is all that connects you to the guards.
          - A trainspotter has logged every movement here for a year.
          - A steward’s jacket and a loaded trolley stand unattended.
    any:
      - text: Freeport Seven
        about: an airport warehouse where nothing has officially arrived
        shape: block
        entrances: [Client entrance, Runway drain, Air freight hatch]
        rooms: [Client lounge, Viewing room, Customs desk, Crate hall, Picture racks, Wine bays, Packing shop, X-ray room, Climate plant, Control room, Broker’s office]
        vault: Unit zero
        bay: Airside dock
        quarters: Transit suite
        guards:
          - handlers in white gloves, trained never to look
          - one customs officer, kept comfortable
          - guards who know the clients only by number
          - an insurance assessor looking for reasons
        security:
          - doors without numbers, to protect the clients
          - tilt sensors that every landing jet sets off
          - an escort for each visitor, and too few escorts
          - thin air against fire, so nobody can run for long
        complications:
          - The unit beside you has just been sold, and the buyer wants a look.
          - A robot forklift has you down as freight.
          - Customs picks today for its first inspection in years.
          - You have crossed a yellow line and are now an illegal import.
          - A crate knocks, politely, from the inside.
          - Another client recognises you and is just as horrified.
        breaks:
          - A cargo jet takes off and drowns out everything.
          - A roll of diplomatic seals has been left on a trolley.
          - The staff are forbidden to ask your name, and they don’t.
          - An empty crate is padded, vented and cleared for anywhere.
          - Two digits are swapped on the work order, in your favour.
          - A secretive client is due, so all cameras are turned to the wall.
      - text: the Hotel Incognito
        about: a grand hotel with six hundred beds and one permanent guest
        shape: court
        entrances: [Revolving door, Linen chute, Fire escape]
        rooms: [Lobby, Palm court, Ballroom, Cocktail bar, Kitchens, Switchboard, Linen room, Turkish bath, Empty floors, Staff hall, Imperial suite]
        vault: Hotel vault
        bay: Luggage dock
        quarters: Room 404
        guards:
          - a house detective with nobody to suspect until now
          - bellhops who race each other to any sound
          - a concierge who knows what you want before you do
          - a dance band that plays to nobody and misses nothing
        security:
          - a board that lights up when any door is opened
          - a lift with an operator and no buttons
          - keys on brass fobs the size of pears
          - a nightly change of suite, decided by dice
        complications:
          - Word spreads that there is a guest. Forty staff are on their way.
          - A bellhop has taken your bag and is already two floors up.
          - "{Surname} is changing rooms, and has picked this one."
          - A bath left running upstairs arrives through the ceiling.
          - A couple with a booking from years ago take you for the manager.
          - The band strikes up wherever you go, out of sheer gratitude.
        breaks:
          - A chambermaid’s pass key is hanging from the trolley.
          - The concierge is honour bound to meet any request from a guest.
          - The dumb waiter is here, empty and roomier than it looks.
          - Somebody has been living here unnoticed, and explains how.
          - All the rooms connect, and the bolts are on your side.
          - "{Surname} sends back an egg, and the whole staff is summoned."
      - text: Fort Standoffish
        about: a sea fort built for a war that never turned up
        shape: court
        entrances: [Landing stage, Gun port, Low-tide sluice]
        rooms: [Gatehouse, Parade ring, Gun gallery, Officers’ mess, Cookhouse, Barracks, Cistern, Signal tower, Generator room, Ramparts, Governor’s rooms]
        vault: Powder magazine
        bay: Crane deck
        quarters: Guardhouse cell
        guards:
          - a garrison six weeks overdue for shore leave
          - a lookout who has named every passing ship
          - a historian who came to do a survey and stayed
          - seals that bark at every boat but the grocer’s
        security:
          - a ladder that is hauled up after each visitor
          - antique cannon, one of them kept loaded
          - motion sensors crusted over with salt
          - a ring of corridor where footsteps arrive before you
        complications:
          - The tide is in early, and it is coming up through the floor.
          - Your boat drifts past the window with nobody in it.
          - The saluting gun fires, and you drop what you were holding.
          - A rusted door comes off in your hand and rings like a bell.
          - A nesting gull takes your presence personally.
          - A long-distance swimmer climbs in, followed by a news crew.
        breaks:
          - The post has come, and every guard is off reading it.
          - The historian is thrilled to be asked about secret passages.
          - The generator coughs and dies, as it does most days.
          - A shell hoist still runs between all the floors.
          - A sentry will look away in return for a seat on your boat.
          - A century of salt has left these bars as soft as biscuit.
      - text: the Cold Shoulder
        about: a retired icebreaker refitted for one very private owner
        shape: hull
        entrances: [Heated gangway, Hawse pipe, Sample hatch]
        rooms: [Boot deck, Panorama lounge, Bridge, Sauna, Mess, Old laboratory, Ice bar, Radio shack, Engine room, Helicopter deck, Owner’s quarters]
        vault: Ice core store
        bay: Snowcat hold
        quarters: Sick bay
        guards:
          - polar veterans who find everything else restful
          - an engineer who feels each door open through the hull
          - a watch in parkas, with no side vision at all
          - a sled dog that wants a job, any job
        security:
          - heat cameras that lose anyone cold enough
          - doors with six levers each, all of them squeaky
          - a tag board showing who is on which deck
          - a stuffed polar bear with a camera in its yawn
        complications:
          - The ship tests its rocking tanks, and the floor tilts hard.
          - Your bare hand has frozen to a pipe.
          - A lifeboat muster is called, and the count comes out high.
          - The helicopter lands early with {hand} aboard.
          - The dog has brought you a harness and is barking with hope.
          - The crew haul you off to be initiated as a first-timer.
        breaks:
          - A survival suit hides everything but the eyes, and here is a rack.
          - The engines run up, and nobody can hear a word for five minutes.
          - A whale surfaces, and the whole watch goes to the other side.
          - A scientist left over from the last owner knows every crawlway.
          - The guards are all in towels, a long way from their radios.
          - A steam lance for clearing ice hangs ready on its hook.
      - text: Nightjar Observatory
        about: a mountaintop telescope bought for looking down on people
        shape: ell
        entrances: [Summit road, Dome shutter, Funicular track]
        rooms: [Visitor hall, Great dome, Planetarium, Control room, Mirror shop, Plate library, Clock room, Dormitory, Kitchen, Dish terrace, Owner’s eyrie]
        vault: Meteorite vault
        bay: Mirror hoist
        quarters: Observer’s cabin
        guards:
          - astronomers kept on as lookouts, and resentful
          - guards fresh from sea level, short of breath
          - a caretaker who goes berserk at the sight of a torch
          - a saucer spotter at the fence, logging every arrival
        security:
          - a quake detector that picks up heavy footsteps
          - a radio dish that hears any phone on the mountain
          - dim red lighting, in which all passes look alike
          - doors timed by the stars, four minutes earlier each day
        complications:
          - The building starts to rotate, and your way out goes with it.
          - The thin air catches up with you all at once.
          - Your earpiece has been logged as a signal from another world.
          - The great telescope swings round and down, towards you.
          - A bus of amateur stargazers has broken down and been let in.
          - Your reflection appears across the site, eight metres tall.
        breaks:
          - Something new turns up in the sky, and nobody will leave the screens.
          - A cloud comes in through the vents and stays.
          - An astronomer will trade any key for an hour on the telescope.
          - A counterweight is going up, with room for a passenger.
          - An eyepiece here is trained on {surname}’s own keypad.
          - A distant earthquake takes the blame for you.
      - text: the Glass Acre
        about: a private jungle under a roof of twenty thousand panes
        shape: ell
        entrances: [Iron porch, Roof vent, Compost hatch]
        rooms: [Fern lobby, Palm house, Lily pond, Orchid room, Cactus walk, Butterfly house, Canopy bridge, Potting shed, Boiler room, Poison garden, Tea pavilion]
        vault: Seed vault
        bay: Tree dock
        quarters: Gardener’s bothy
        guards:
          - gardeners with machetes and strong views on paths
          - guards in dark glasses that steam up at every door
          - a botanist who can tell what you have brushed against
          - a toucan that follows whoever is most interesting
        security:
          - hedges of a nettle that has to be licensed
          - draught sensors that know when a door is open
          - beams that show up whenever the misters run
          - tree frogs that fall silent around a stranger
        complications:
          - The scheduled monsoon begins.
          - A burst of orange pollen marks you from head to foot.
          - A creeper has your ankle and tightens when you pull.
          - The giant lily is about to bloom, and everyone is coming to see.
          - A pane slips from the roof and lands like a cymbal.
          - Butterflies are gathering over your hiding place in a column.
        breaks:
          - The misters come on and you can’t see your own hand.
          - The carrion flower opens, and the guards abandon that end.
          - A vine here would bear your weight, and goes all the way up.
          - A root has lifted the wall clean off its footing.
          - A barrow of shrubs is going your way, with room underneath.
          - The head gardener hates {surname} for picking things.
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
      - a new recruit who is still following the manual
      - two old hands who split the rounds and skip the middle
      - agency staff who have not all met each other
      - a security chief with a job interview in an hour
      - a cleaner who notices anything moved by an inch
      - a dog that obeys anyone who sounds posh enough
      - an ex-burglar who checks the clever ways in first
      - a sentry writing a thriller, alert for material
      - bodyguards paid by the intruder, and having a thin year
      - a caretaker who lives in and never seems to sleep
  # For a venue that the GM typed: devices and measures.
  venues.security:
    any:
      - cameras that sweep in time, so all look away together
      - keypads with four very worn buttons
      - an alarm that rings the owner first and the police never
      - motion sensors turned down for the sake of a cat
      - photo passes, checked mainly for colour
      - doors that lock in a crisis and unlock in a fire
      - a thumb reader that takes three tries, even for staff
      - a radio check every ten minutes, always the same joke
      - pressure mats under the only new carpets
      - a fog cannon that blinds the guards as well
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
