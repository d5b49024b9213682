# A table pack that moves Pros & Cons to the 1920s. Try it with: heistpress show --tables 1920s
#
# To make your own, copy this file, keep the tables that you want to change and delete the rest.
# "replace" throws the built-in entries out, and "add" mixes yours in with them.
# Name groups (K, spades, Driver) and only those change. Give a plain list and every group does.
# The group "any" is used when the GM wrote their own mark, prize or venue.
# Words in braces are filled in: {surname} is the mark, and {hand} is the mark's right hand.
# Put double quotes round a text that starts with a brace or holds a colon.
format: 1
pack: The 1920s
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0

replace:
  # Kinds of mark, by card. Three get a period name, and the other eleven stay as they are.
  marks:
    "5": a stock-market speculator
    "10": a bootleg king-pin
    joker: a star witness in hiding

  # Kinds of prize, by card.
  prize_kinds:
    "5": a marvellous invention

  # Who the mark is, by kind; completes “Odile Marchetti is ...”.
  identities:
    A:
      - your old driver, who left you on the bank steps and went off to win a road race
      - the safecracker who quit your crew to lecture on crime, with lantern slides of you
      - the partner who went down with a liner, holding your shares, and has been seen dancing
    "2":
      - a racketeer who rents the shoeshine stands their own patch of pavement
      - a pickpocket who meets every boat and welcomes the newcomers with a hug
      - the boss of an ice-wagon gang that doubles the price with every degree
    "3":
      - a dry squad captain who raids a cellar at ten and has it back on sale by noon
      - a police chief who hires out the mounted division to any mill with a strike on
      - a celebrated detective who gathers the suspects together and takes bids
    "4":
      - a wireless preacher who heals by broadcast, once the postal order has cleared
      - a temperance crusader whose holy tonic is eighty proof
      - the head of a spirit church that charges the bereaved by the knock
    "5":
      - a speculator who sold every lift attendant in town a share in the same dry oil well
      - a financier who starts runs on small banks by hiring a queue
      - a broker whose customers’ ticker runs ten profitable minutes late
    "6":
      - a picture magnate who signs rising stars for life and then loses the negatives
      - a vaudeville tycoon who strands whole companies at the end of the line, unpaid
      - a gramophone mogul who buys songs for a sandwich and is known as a great composer
    "7":
      - a judge who gives ninety days for a hip flask, between sips
      - an attorney who rehearses juries for a week, with full pay
      - the trust lawyer who has had nine rich clients declared mad for asking to see the books
    "8":
      - a land boomer who has sold four thousand seaside plots, all visible at low tide
      - a tenement landlord who lets each bed in three shifts and is looking into a fourth
      - a skyscraper builder who docks the riveters’ pay for time spent on the way up
    "9":
      - the envoy of an empire that ended in the war, still selling its dukedoms
      - an ambassador who moved a frontier six miles to take in a favourite trout stream
      - a consul who sells passports to the stateless and then sells the list
    "10":
      - a bootleg boss who funds the temperance league to keep the prices up
      - the beer baron who bought up the undertakers just before the last gang war
      - a rum-running kingpin who pays the coastguard better than the government does
    J:
      - a mayor who hands out left boots before the election and right boots after
      - a senator who leased the navy’s coal to a friend and now rents it back
      - a governor elected as a war hero, who spent the war selling cardboard soles to the army
    Q:
      - the cousin who had one of you carved on the war memorial in order to inherit
      - the sibling who sailed first with the family savings and never sent for one of you
      - the guardian who packed one of you off to sea and has been living on the legacy
    K:
      - a casino owner who keeps a magnet under the wheel and a pawnshop by the door
      - a gaming club boss who meets the troopships with a band and a pack of marked cards
      - the casino owner who lends to ruined nobles and takes the family portraits as interest
    joker:
      - a star witness who swore six strikers into prison and was given a new name for it
      - a gang’s bookkeeper who turned informer, kept the takings and is officially drowned
      - a hidden witness who fixed a championship, named the players and held on to the winnings

  # The mark’s second in command, by kind; completes “Tomas Reyl, ...”.
  right_hands:
    A:
      - your old lookout, who went with {surname} and still whistles your warning by mistake
      - a retired railway detective who chased you for years and misses the exercise
    "2":
      - a fairground wrestler who does the collecting and cannot read the list
      - a news vendor who cries {surname}’s orders as headlines and longs to be a reporter
    "3":
      - a desk sergeant who carries the envelopes and has started steaming them open
      - a police stenographer who types the confessions in advance and is proud of the style
    "4":
      - an organist who works the miracles by pedal and wants a rise
      - a reformed sinner who testifies twice daily and is running out of sins
    "5":
      - a chief clerk who reads ticker tape by touch and has quietly sold everything
      - a tipster who gets the famous forecasts from an aunt, and the aunt has stopped writing
    "6":
      - a screen idol with a voice like a gate, who has heard rumours of talking pictures
      - a press agent who has staged so many robberies that a real one would get no notice
    "7":
      - a managing clerk of forty years’ service, who has yet to be offered a chair
      - a professional eyewitness who is beginning to muddle the cases
    "8":
      - a rent collector who lives in one of the buildings, under a false name and a leak
      - a surveyor who draws the brochures and has begun to believe in the boulevards
    "9":
      - a cipher clerk who lost the code book in spring and has been guessing since
      - an exiled grand duke who drives the car and will do anything for a proper bow
    "10":
      - a chemist who makes twelve-year-old whisky in an afternoon and craves an expert opinion
      - a bodyguard whose violin case holds a violin, and who has an audition coming up
    J:
      - a ward boss who votes forty times an election and would like to be thanked
      - a speechwriter who is secretly also writing the opponent’s replies
    Q:
      - the family’s old nurse, who still thinks that one of you needs feeding up
      - a paid companion who has read aloud to {surname} for ten years on the hint of a bequest
    K:
      - a head croupier with a system, who needs only a stranger to place the bets
      - a bandleader who signals the guests’ cards by tempo and hates what it does to the tune
    joker:
      - a federal agent who poses as the lodger and has not been relieved in three years
      - the surgeon who made {surname}’s new face and cannot resist showing off the work
    any:
      - a butler who held a higher rank than {surname} in the war and has not forgotten
      - a social secretary who sells one secret a week to the gossip columns
      - a former air ace who drives the car and would do anything for a little danger

  # What people notice first. One plain list, because this table has no groups.
  looks:
    - a raccoon coat that takes up both seats of a taxi
    - hair lacquered flat, like a gramophone record
    - a monocle, and a spare for being shocked twice
    - a cigarette holder long enough to point at maps with
    - lavender spats, changed after every pavement
    - motoring goggles pushed up over two clean circles of face
    - a fencing scar, touched up each morning
    - an ear trumpet that turns towards any mention of money
    - a white flying scarf and a horror of stepladders
    - a cane that gurgles faintly when leaned on
    - tennis flannels and the eyes of a bailiff
    - a scarab pin, said to be cursed and worn as a dare
    - pince-nez that leave two angry red commas
    - an opera cloak, still with somebody else’s cloakroom ticket
    - trousers so wide that the feet are a rumour
    - a straw boater with a neat round hole through the crown
    - a watch chain hung with the keys of other people’s houses
    - a wake of violet cachous and motor oil

  # How to play the mark: an order to the GM.
  manners:
    - Speak in telegrams when annoyed. Say “stop”.
    - Call everyone “old thing”, more coldly each time.
    - Read an imaginary ticker tape while others talk, and wince at it.
    - Use the latest slang with great care, and slightly wrong.
    - Wind your watch, and let people speak only while you are winding.
    - Practise a dance step under the table. Count it aloud through the threats.
    - Ask what everyone did in the war, and look doubtful.
    - Shout as if every conversation were a long-distance call.
    - Ask people about their dreams, then say “Ah” and make a note.
    - Tap a cigarette on its case throughout. Never light it.
    - Work at a crossword, and ask for seven letters meaning “trespasser”.
    - Take all news like a silent film star, with the whole face.
    - Ring a small bell when you have heard enough.
    - Hold out a hand for each person’s card, read both sides and drop it.
    - Shake an invisible cocktail, harder as your temper goes.
    - Murmur to yourself that you are getting better and better.

  # How the justification shows. The suits that are left out were timeless already.
  justification_tells:
    clubs:
      - "{surname} sold boots to both sides in the war, and attends both reunions."
      - "{surname} subscribes to the strike fund and the strike-breakers, and has both receipts framed."
      - Told that a scheme will ruin a town, {surname} asks which, and wires a broker.
      - "{surname} has a rubber stamp that says “With deepest regret”, and it is nearly worn smooth."
    hearts:
      - "{surname} once had a liner turned round for a hatbox, and complained of the delay."
      - "{surname} pulls the emergency cord wherever {they} {wishes|wish} to get off."
      - A servant irons the newspaper and cuts out anything that {surname} would rather had not happened.
      - "{surname} sits down without looking, anywhere, and a footman has always made it in time."

  # How the strength shows, by suit.
  strength_tells:
    hearts:
      - Every operator at the exchange is paid by {surname}, and one has just wished you luck by name.
      - "{surname} lifts one finger, and the police officer on the corner stops the traffic both ways."
      - Telegrams reach their owners ten minutes late, smelling of {surname}’s soap.
      - "{surname} placed half the servants in the city, and they all write home."

  # How the weakness shows, by suit. An entry with details puts its own words under "text".
  weakness_tells:
    spades:
      - text: "{surname} has been stuck on one crossword clue since last spring, and tries it on every caller."
        lever: Claim to be the setter, and decline to discuss it in front of the guards.
      - text: "{surname} sits for hours in headphones, hunting a foreign dance band heard once through the crackle."
        lever: With a gramophone and a coil of wire, you could keep {surname} in that chair all week.
      - text: "{surname} has paid for five expeditions to a lost city, and keeps a trunk packed."
        lever: Stagger in sunburnt with half a map, and the boat leaves in an hour.
    diamonds:
      - text: "{surname} drove an ambulance in the war, and can refuse nothing to anyone from the old unit."
        lever: The badge is in every pawnshop, and the unit’s song has only two verses.
      - text: "{surname} keeps on an ancient lamplighter, and will not have electric light anywhere on the old round."
        lever: Delay one slow walker and a whole corridor stays dark.
      - text: "{hand} nursed {surname} through the influenza, and has not been asked to explain anything since."
        lever: A note in {hand}’s writing opens any door, and {surname} will never check.
    hearts:
      - text: "{surname} is certain of having a face for the pictures, and enters rooms in profile."
        lever: Bring a camera with a handle, and the guards can be ordered out of shot.
      - text: "{surname} has won six dancing cups, and does not know that the staff bought the judges."
        lever: Dispute the title and {surname} will clear the floor, leaving that heavy jacket on a chair.
      - text: "{surname} reads the society column first, and is unfit for business on days without a mention."
        lever: Nobody has seen the columnist, who would naturally want to be shown everything.

  # One sentence of the briefing that ties the crew to the mark, by the suit of the reason.
  hooks:
    spades:
      - "{surname} uncoupled your carriage at the frontier and waved until you were out of sight."
      - You spent Armistice Day in a cell on {surname}’s word, listening to the bells.
      - "{surname} had your favourite speakeasy raided in the middle of a wake, and bought the piano afterwards."
      - You wired {surname} for bail, and the reply said “WHO”, charges reversed.
    diamonds:
      - A tinned-meat heiress will pay your weight in gold to see {surname} stung, and you have all been eating well.
      - You bought a sure thing on margin, and only the job on {surname} will cover the broker’s next telegram.
      - The client tore a stack of banknotes in two, and you get the other halves when {surname} is heard to scream.
      - One job against {surname} comes to a first-class passage each, and an orange grove at the far end.
    clubs:
      - "{surname} has taken a full page in the evening paper to announce that the age of the great thieves is over."
      - Somebody has flown the ocean and somebody has swum the straits, but nobody has yet robbed {surname}.
      - The newspapers have given every other crew a nickname, and beating {surname} ought to be worth one.
      - A famous escape artist has called {surname}’s locks unbeatable, and you would like that in writing, afterwards.
    hearts:
      - "{surname} had a soup kitchen closed because the queue spoiled the view."
      - The mill hands have passed a cap round to see {surname} brought low, and you have accepted the cap.
      - "{surname} collected for the village war memorial, and the village is still looking at a patch of grass."
      - Two hundred laundry workers asked {surname} for a window, and were sacked by return of post.
    joker:
      - "{surname} cut in on one of you during a foxtrot, and never cut out again."
      - You once sat in front of {surname} at the pictures, and {they} read every caption aloud.
      - "{surname} took your deckchair on the first day of a six-day crossing."
      - "{surname} drove through a puddle beside your new spats, then reversed."

  # Spare twist answers, by rank and count. Only the groups with something modern in them change.
  twist_answers:
    J1:
      - Your mother scrubbed {surname}’s steps for twenty years, and was never once allowed up them.
      - "{surname} wears a medal for something that you did."
      - Your family came over in steerage on tickets bought from {surname}. They had paid for a different country.
      - You had a dance act and a partner, until {surname} made the partner an offer.
    J2:
      - "{surname} pays for your sister’s bed at the sanatorium, one week at a time."
      - The army believes that you are dead, and {surname} has a recent photograph.
      - You once saw {surname} shake a hand at a dance. By the last waltz, nobody there could recall its owner.
      - Whatever hotel you pick and whatever name you sign, a telegram from {surname} is waiting at the desk.
    J3:
      - You went over the plan on a party line. {surname}’s cook is the other party.
      - You burned the typed plan and threw out the carbon paper. {surname} owns a mirror.
      - You wrote the timings on your cuff, and {surname} uses the same laundry.
      - To save on the telegram you left out the code words. {surname} found it admirably clear.
    J4:
      - "{surname} will call off the guards if you take the next boat out and never land here again."
      - The only thing that will keep {surname} talking is your true story, with a reporter taking it down.
      - "{surname} will play you one hand for the key. Your stake is the family farm."
      - "{surname} needs a culprit for the morning edition, and will stop looking at the first one to step forward."
    Q4:
      - The way to {prize} is past a police photographer. Your face would hang in every post office in the land.
      - The last guard before {prize} wants your papers, the real ones, which took you nine years to get.
      - Seeing to {prize} means missing the boat train, and someone on the platform has sworn not to wait twice.
      - One of you must stay and hold the lift cable while the rest go on to {prize}. You have the gloves.
    K2:
      - "{crew1} has found your steamer ticket: one berth, one way, sailing before the share-out."
      - "{crew1} saw you at a tea dance with {hand}, and you were letting {hand} lead."
      - You wire a detective agency every day. Your terms cover everyone but {crew1}.
      - A newspaper is paying you for the inside story, and {crew1} has just read part one.
    K4:
      - There is one seat left in the aeroplane, and you and {crew1} both know that it was promised to you.
      - "{crew1} can slip out if the police have somebody to chase across the rooftops. Your knee is not what it was."
      - You have a governor’s pardon with the name left blank. {crew1} needs it in the next five minutes.
      - Clearing {crew1} means standing up and saying whose name you have been using since the war.

  # The place to crack, by kind of mark. The first room and the first entrance are the public ones.
  # A small prize is kept in the vault, a large one in the bay and a living one in the quarters.
  venues:
    A:
      - text: the Clean Getaway
        about: a steam yacht bought with your share and refitted with your ideas
        shape: hull
        entrances: [Gangway, Coaling port, Anchor chain]
        rooms: [Promenade, Saloon, Wheelhouse, Wireless cabin, Galley, Stokehold, Chart room, Owner’s cabin, Card room, Coal bunker, Crew’s mess]
        vault: Purser’s safe
        bay: After hold
        quarters: Locked cabin
        guards:
          - deckhands drilled in every trick that you ever used
          - a steward who has your old wanted posters by heart
          - stokers who come up for air at no fixed time
        security:
          - steam kept up at all hours, in case of old friends
          - speaking tubes that carry sound both ways
          - a bell on every hatch, muffled by light sleepers
        complications:
          - The whistle blows, and the quay begins to slide away.
          - Your old fence is aboard, and calls out your name with joy.
          - Coal dust has been printing your every step.
          - The customs launch comes alongside for its usual present.
        breaks:
          - "{Surname} still hides the spare key where you taught {them} to."
          - A boat drill sends all hands to the other side.
          - The wireless operator is seasick and begs you to take over.
          - Your old secret knock works here.
    "2":
      - text: the Penny Paradise
        about: an amusement arcade where half the city’s wallets end up
        shape: ell
        entrances: [Turnstile, Coal hole, Roof sign]
        rooms: [Slot machines, Shooting range, Mirror maze, Waxworks, Pool room, Fortune booth, Repair bench, Wallet sorting, Back office, Soda counter, Boiler room]
        vault: Penny store
        bay: Wagon shed
        quarters: Attic lockup
        guards:
          - pool players who have not potted a ball all day
          - a sharpshooter used to rifles with bent sights
          - a lookout who poses among the wax murderers
        security:
          - a laughing sailor doll, wired to the inner doors
          - peep machines that look into the other rooms
          - doors that open for a penny, if it is the bent one
        complications:
          - You brush a machine, and it pays out for a full minute.
          - Your pocket has been picked of the next thing you need.
          - The mechanical orchestra strikes up, all forty pieces.
          - A rival gang arrives with pick handles and no hurry.
        breaks:
          - A stolen wallet lies open, with a police badge inside.
          - The fortune machine deals you a card with the password on it.
          - A waxwork is wearing just the coat you need.
          - Sailors on leave flood in and start on the strength tester.
    "3":
      - text: the Dry Dock
        about: the police warehouse where seized liquor waits to be poured away
        shape: court
        entrances: [Front gate, Pouring drain, Hay loft]
        rooms: [Duty desk, Barrel hall, Rogues’ gallery, Stables, Testing room, Press room, Canteen, Captured stills, Chief’s office, Axe store, Switchboard]
        vault: Evidence cage
        bay: Wagon house
        quarters: Holding cell
        guards:
          - constables who test the evidence hourly
          - one honest rookie, given all the worst rounds
          - a bloodhound that now points only at gin
        security:
          - wax seals on every door, and a candle to redo them
          - call boxes that must be rung in the right order
          - a siren that takes two people to crank
        complications:
          - The press arrives to watch a barrel being smashed.
          - A raid comes home with sixty prisoners, and you are counted in.
          - The fumes have reached your knees, and your consonants.
          - An officer looks from you to a poster and back.
        breaks:
          - A cask bursts, and every officer runs to help with a mug.
          - You are taken for the buyers and shown the private way.
          - A tunic hangs on a nail, with whistle and keys.
          - The sergeant who saw you is in no state to be believed.
    "4":
      - text: the Temple of the Air
        about: a marble tabernacle with its own wireless mast and a turnstile
        shape: block
        entrances: [Golden doors, Organ pipes, Mail chute]
        rooms: [Vestibule, Great hall, Choir loft, Studio, Post room, Séance parlour, Robing room, Bottling room, Dynamo room, Private study, Under the stage]
        vault: Offering vault
        bay: Pageant store
        quarters: Retreat cell
        guards:
          - ushers with collecting poles and a long reach
          - converted prizefighters, eager to backslide
          - a choir that watches in shifts and sings what it sees
        security:
          - a live microphone that nobody remembers switching off
          - trapdoors for miracles, bolted only from above
          - offering plates wired to ring when lifted
        complications:
          - A spotlight picks you out as the next sinner to testify.
          - You are on the air, in four hundred thousand kitchens.
          - The flying harness has caught your belt, and here comes the cue.
          - A true believer wants to pray with you and has hold of your hand.
        breaks:
          - The organ comes in, and you could use dynamite unheard.
          - Every head is bowed for two full minutes.
          - Someone sees you come out of the wall, and gives thanks.
          - A rack of white robes stands ready, with hoods.
    "5":
      - text: the Perpetuity Building
        about: sixty storeys of brass and marble, all of it on borrowed money
        shape: block
        entrances: [Revolving door, Window cradle, Mooring mast]
        rooms: [Marble lobby, Ticker room, Typing pool, Boardroom, Barber’s shop, Wire room, Tube exchange, Luncheon club, Corner office, Lift motors, Share press]
        vault: Bond vault
        bay: Freight hoist
        quarters: Penthouse
        guards:
          - lift attendants who remember everyone’s floor
          - agency detectives who slip off to check their shares
          - an efficiency expert who times all comings and goings
        security:
          - a time lock that keeps stock exchange hours
          - passes sent ahead of you by pneumatic tube
          - a tear gas trap, bought from the lowest bidder
        complications:
          - The market dips, and every door bursts open at once.
          - Ticker tape has wound round your ankle and leads straight to you.
          - Your whisper is taken for a tip, and a crowd starts following.
          - The auditors have come, and nobody is to leave.
        breaks:
          - A parade passes below, and the staff rush to throw paper at it.
          - A tube drops a signed, blank pass into your hand.
          - Forty typewriters start up and cover any noise.
          - A clerk wiped out this morning no longer cares who has the keys.
    "6":
      - text: Colossus Pictures
        about: a film studio where an ancient city is being built in order to burn
        shape: court
        entrances: [Studio gate, Extras’ hatch, Glass roof]
        rooms: [Casting office, Glass stage, Plaster temple, Wardrobe, Cutting room, Pie kitchen, Screening room, Caption shop, Water tank, Band room, Mogul’s office]
        vault: Film vault
        bay: Scenery dock
        quarters: Star’s bungalow
        guards:
          - real police, mixed in with the comedy police
          - a gatekeeper who has heard every story from actors
          - out-of-work cowboys, handy with a rope
        security:
          - arc lamps that blind the watchers as well
          - steel doors, among painted ones just like them
          - a search for matches at every threshold
        complications:
          - A director with a megaphone wants you to do that again, sadder.
          - The wall you are leaning on is carried off.
          - The mood violinist has begun accompanying your movements.
          - They are burning the city early.
        breaks:
          - Lunch is called, and two thousand spear carriers stampede past.
          - Everyone assumes that you are the burglars from the next picture.
          - The bars here are painted rubber.
          - The star throws a fit, and {hand} is sent for.
    "7":
      - text: the Sidebar Club
        about: a lawyers’ club where verdicts are settled over the soup
        shape: ell
        entrances: [Members’ door, Wine hatch, Courthouse tunnel]
        rooms: [Porter’s lodge, Dining room, Law library, Silence room, Billiard room, Steam bath, Secret bar, Kitchen, Witness school, Robing room, Private office]
        vault: Deed room
        bay: Coach house
        quarters: Jury bedroom
        guards:
          - a hall porter who knows each member by the cough
          - acquitted burglars, working off their fees
          - old judges in armchairs, not all of them asleep
        security:
          - a rule of silence that makes every creak an event
          - a bookcase door, opened by the one dusted volume
          - a members’ book to sign on every landing
        complications:
          - A judge who once sentenced you needs a fourth for cards.
          - You have sat in somebody’s chair, and a committee is forming.
          - A member trips over your bag and starts dictating a writ.
          - The gong goes, and the whole membership is coming this way.
        breaks:
          - Two members dispute whether you may legally be stopped.
          - A rehearsing witness obligingly swears that you belong here.
          - The port comes round, and the snoring begins.
          - One of the staff knows you from prison and looks at the ceiling.
    "8":
      - text: the Hotel Mirage
        about: a pink palace in a swamp, the only building of a promised city
        shape: court
        entrances: [Palm drive, Gondola dock, Storm drain]
        rooms: [Sales lobby, Model city, Ballroom, Palm court, Contract room, Bell tower, Kitchens, Pump house, Unbuilt wing, Plunge bath, Owner’s suite]
        vault: Deposit safe
        bay: Charabanc shed
        quarters: Bridal suite
        guards:
          - sales agents who let nobody leave without signing
          - a house detective, paid in building plots
          - bellhops posted to keep guests from the back windows
        security:
          - iron grilles set in plaster that is still damp
          - a moat that was meant to be the high street
          - alarm bells that short out whenever the pumps stop
        complications:
          - The building settles another inch, and every door jams.
          - A charabanc of buyers arrives, and you are taken for the guide.
          - An alligator has come in to get out of the damp.
          - The mosquitoes have found you, just when you must keep still.
        breaks:
          - This marble wall is painted canvas.
          - A buyer has found out where the plot is, and is making a scene.
          - The builders left without their pay or their ladders.
          - Say “cash” and any door is opened for you.
    "9":
      - text: the Winter Legation
        about: a mansion that counts as foreign soil and has the only legal bar in town
        shape: ell
        entrances: [Carriage porch, Visa queue, Fern house]
        rooms: [Grand staircase, Ballroom, Cipher room, Map room, Passport office, Wine cellar, Kitchens, Fencing hall, Portrait hall, Envoy’s study, Pigeon loft]
        vault: Dispatch safe
        bay: Carriage house
        quarters: Asylum suite
        guards:
          - hussars in breastplates, audible at forty paces
          - footmen who each spy for a different power
          - a chamberlain who announces everyone, however furtive
        security:
          - a hair gummed across every drawer, mostly by spies
          - parquet waxed until nobody can run on it
          - keys issued by rank, so barons can go anywhere
        complications:
          - The anthem begins. All must stand still for nine verses.
          - A colonel takes offence and offers you a choice of sabres.
          - Somebody slips you a secret treaty, and somebody else sees.
          - You are greeted warmly in what is supposed to be your language.
        breaks:
          - The government has fallen again, and nobody knows who is in charge.
          - A spy already behind this curtain politely makes room.
          - You find a sash. Sentries begin saluting.
          - A toast is proposed, and then all the glasses must be smashed.
    "10":
      - text: the Last Respects
        about: a funeral parlour with a jazz band behind the cold room
        shape: block
        entrances: [Mourners’ door, Coffin hoist, Beer pipe tunnel]
        rooms: [Chapel of rest, Coffin showroom, Cold room, Dance floor, Long bar, Bandstand, Still room, Label press, Wreath shop, Card room, Boss’s booth]
        vault: Family vault
        bay: Hearse garage
        quarters: Quiet room
        guards:
          - six pallbearers who do everything in step
          - an eye behind a slot, growing short-sighted
          - a hat-check attendant who weighs every coat
        security:
          - a password taken from the day’s death notices
          - a raid lever that turns the bar into a wake
          - steel doors, propped open for the waiters
        complications:
          - Someone pulls the raid lever, and the wall takes you with it.
          - A real funeral has turned up, and the family wants a word.
          - "{Hand} is running a tape measure over you, just for reference."
          - The still begins to knock, and the staff are backing away.
        breaks:
          - The drummer takes a solo, and seems to have no plans to stop.
          - An empty coffin is going exactly where you want to be.
          - A cork pops, and every gangster dives under a table.
          - The police commissioner is here, and would hate to be noticed.
    J:
      - text: the Grateful Voter
        about: a campaign paddle steamer with a brass band and its own ballot press
        shape: hull
        entrances: [Gangplank, Paddle box, Supply skiff]
        rooms: [Speech deck, Bandstand, Press saloon, Smoky room, Ballot press, Galley, Pilot house, Boiler room, Bunting store, Stateroom, Favours office]
        vault: Campaign chest
        bay: Cargo deck
        quarters: Sick bay
        guards:
          - ward heelers who know every voter, living or dead
          - state troopers, hoarse from leading the cheers
          - reporters who would trade a leg for a story
        security:
          - rosettes for passes, in a new colour at each landing
          - a searchlight, mostly kept on the candidate
          - tripwires in the bunting, which droops when damp
        complications:
          - You are hauled up to the rail as a typical citizen.
          - Flash powder goes off, and you are in the picture.
          - The boat hits a sandbank, and everything loose goes forward.
          - The opposition draws alongside with a cargo of old eggs.
        breaks:
          - "{Surname} promises to be brief, which gives you an hour."
          - Somebody hands you an envelope and an official post.
          - The band strikes up right outside the door.
          - Free pie is announced, and the boat leans the other way.
    Q:
      - text: Great Expectancy
        about: the old family seat, done over in chromium with the family’s money
        shape: ell
        entrances: [Front steps, Scullery door, Nursery ivy]
        rooms: [Entrance hall, Cocktail room, Library, Dining room, Old nursery, Servants’ hall, Gun room, Orangery, Back stairs, Box room, Squash court]
        vault: Silver pantry
        bay: Motor stable
        quarters: Tower bedroom
        guards:
          - a butler with orders that one of you is not at home
          - a gamekeeper who knows all your old hiding places
          - a great-aunt who sits where both staircases show
        security:
          - a bell board that shows which room has been entered
          - new locks, fitted to the same rotten frames
          - the stair that always creaked, and three new ones
        complications:
          - The old spaniel knows you, and is beside itself.
          - The house guests start a game of sardines, and pick your spot.
          - The gap you always used was made for a ten-year-old.
          - A guest who writes detective stories has started on your case.
        breaks:
          - Cook says nothing, and leaves out a key and a slice of cake.
          - Your old catapult is still behind the panel.
          - The dressing gong sends everyone upstairs for half an hour.
          - The new electric plant fails, and only you know the way by feel.
    K:
      - text: the Twelve Mile Limit
        about: an old liner full of roulette wheels, anchored just beyond the law
        shape: hull
        entrances: [Launch landing, Ash chute, Hawse pipe]
        rooms: [Grand foyer, Roulette saloon, Baccarat room, Dance deck, Cashier’s cage, Galley, Bridge, Magnet room, Pawn counter, Boiler room, Losers’ lounge]
        vault: Bullion room
        bay: Forward hold
        quarters: Debtors’ cabin
        guards:
          - ex-stokers in dinner jackets, splitting at the seams
          - ruined countesses, paid to watch the winners
          - a masthead lookout who cares only for the coastguard
        security:
          - peepholes in the ceilings, fogged by cigar smoke
          - watertight doors, all worked from one lever
          - a launch home that takes only stamped hands
        complications:
          - The magnets come on, and your tools fly to the ceiling.
          - A chip you dropped has won, and won again. A crowd gathers.
          - The anchor has dragged, and the law now applies.
          - A gambler decides that you are lucky and takes your arm.
        breaks:
          - A swell sends every chip on board rolling across the floor.
          - Sea fog pours in through an open port.
          - A croupier with a grudge coughs at the right door.
          - Somebody breaks the bank, and all the muscle goes to help.
    joker:
      - text: Restful Pines
        about: a mountain sanatorium where nobody is ill and nobody gives a real name
        shape: court
        entrances: [Funicular, Laundry chute, Sun balcony]
        rooms: [Admissions, Sun terrace, Bandage room, Dining hall, Hydro baths, Dispensary, Linen store, Agents’ mess, Letter censor, Music room, Private wing]
        vault: Records safe
        bay: Ambulance shed
        quarters: Isolation ward
        guards:
          - federal agents dressed as nurses, in their own boots
          - a matron who outranks everybody
          - informers in bath chairs, unable to break the habit
        security:
          - a rest hour, when anything upright is an intruder
          - raked gravel under every window
          - a roll call of false names that nobody can remember
        complications:
          - Matron says that you look feverish, and calls for the wet sheets.
          - A patient once testified against you, and starts to scream.
          - A real assassin has come, in the same disguise as yours.
          - The funicular stops, with your way out halfway down.
        breaks:
          - Half the faces here are bandaged, and here is a spare roll.
          - A bored informer tells you everything, unasked.
          - A motor backfires, and all the agents lie on top of {surname}.
          - An empty bath chair comes with a rug and right of way.
    any:
      - text: the Villa Charleston
        about: a shore mansion where the same party has been going since the Armistice
        shape: ell
        entrances: [Front terrace, Boathouse, Ice hatch]
        rooms: [Marble hall, Ballroom, Library, Supper room, Kitchens, Bathing pool, Organ loft, Gin bathroom, Shirt room, Palm house, Host’s study]
        vault: Wall safe
        bay: Motor house
        quarters: Guest wing
        guards:
          - waiters with bulges under their napkins
          - a butler who knows which six guests were invited
          - chauffeurs at dice, facing the doors
        security:
          - a velvet rope, beyond which the smiling stops
          - bell wires under the rugs, worn thin by dancing
          - searchlights, forever being borrowed for the cabaret
        complications:
          - A treasure hunt pours in, and the next clue is where you are.
          - You are thrown in the pool, with the best of intentions.
          - Someone is asleep against the door you need.
          - The band stops dead just as you raise your voice.
        breaks:
          - A guest who came three years ago knows every passage.
          - A roadster goes into the fountain, and all run to see.
          - The theme of the party turns out to be Crooks.
          - The fireworks begin.

  # For a venue that the GM wrote. Name the group "any": a plain list would reach every venue.
  venues.rooms:
    any: [Front hall, Lounge, Dining room, Kitchen, Private office, Porter’s lodge, Staff quarters, Storeroom, Boiler room, Gallery, Cloakroom, Back stairs]

  # Who watches a venue that the GM wrote.
  venues.guards:
    any:
      - old soldiers who still duck at a slammed door
      - an agency detective, behind yesterday’s newspaper
      - a constable who calls in for cocoa on the hour
      - a heavyweight who lost on points and wants a rematch

  # Its devices and measures.
  venues.security:
    any:
      - an electric bell, on a battery that the staff borrow
      - a patrol clock that must be punched at every corner
      - a patent lock, with the patent on public file
      - black thread across the doorways, at ankle height

  # What goes wrong there.
  venues.complications:
    any:
      - A telegram arrives for you, and is being cried from room to room.
      - Your flask has sprung a leak, and you smell like a raid.
      - "{Hand} comes back for a pair of gloves."
      - The lift attendant remembers taking you up and not down.
      - A press photographer’s flash powder goes off in your face.

  # Its lucky breaks.
  venues.breaks:
    any:
      - The big fight is on the wireless, and the guards have money on it.
      - A fuse blows, and nobody can find the candles.
      - The ice is being delivered, and every door is propped open.
      - "{Surname} is called to the telephone, long distance."
      - The key is in the other side of the lock, and you have a newspaper.

  # What the job is for, by kind of prize. Only the GM sees "kept"; motifs go into the title.
  prizes:
    A:
      - text: a gold funeral mask, three weeks out of the tomb
        short: the mask
        job: lift a gold funeral mask that is three weeks out of the tomb
        size: small
        kept: in its packing straw, inside a chalk ring that no guard will cross
        impossible: Everyone who has touched it has had an accident, and the press is waiting for the next.
        motifs: [Pharaoh, Scarab, Curse]
      - text: the samovar that an empress carried into exile
        short: the samovar
        job: make off with the samovar that an empress carried into exile
        size: small
        kept: on a tea table, in the care of three former generals
        impossible: It has been on the boil since the revolution, and it whistles when tilted.
        motifs: [Samovar, Empress, Teacup]
      - text: the table on which a war was ended
        short: the table
        job: carry off the table on which a war was ended
        size: large
        kept: under a half-finished jigsaw that the mark knows by heart
        impossible: It seats twenty, and half its value is in one ink blot that has never dried.
        motifs: [Armistice, Inkblot, Treaty]
    "2":
      - text: a steelworks payroll, in six thousand small brown envelopes
        short: the payroll
        job: recover a steelworks payroll of six thousand small brown envelopes
        size: large
        kept: in a sealed mail van, with a clerk locked in beside it
        impossible: Most of it is in coin, and it jingles like a sleigh.
        motifs: [Payday, Envelope, Nickel]
      - text: a million in bearer bonds, sewn into a fur coat
        short: the coat
        job: walk out wearing a million in bearer bonds, sewn into a fur coat
        size: small
        kept: on a locked rail, among thirty coats exactly like it
        impossible: It crackles at every step.
        motifs: [Overcoat, Lining, Million]
      - text: a war loan in gold that never reached the war
        short: the gold
        job: call in a war loan in gold that never reached the war
        size: large
        kept: under a coat of black lead, stacked as spare fire bricks
        impossible: It weighs two tons, and three governments have people watching for heavy lorries.
        motifs: [Ingot, Sovereign, Loan]
    "3":
      - text: a dancer’s dress, beaded with four thousand real diamonds
        short: the dress
        job: steal a dancer’s dress beaded with four thousand real diamonds
        size: small
        kept: on a wax figure whose arms are wired to a gong
        impossible: It is all sewn with one thread, and the thread has started to go.
        motifs: [Flapper, Shimmy, Sequin]
      - text: the last emerald of a deposed royal house
        short: the emerald
        job: pocket the last emerald of a deposed royal house
        size: small
        kept: inside a block of ice that is replaced every four hours
        impossible: Five people claim to be the lost heir, and each has hired a detective to watch it.
        motifs: [Emerald, Pretender, Duchess]
      - text: a rope of pearls nine feet long
        short: the necklace
        job: reel in a rope of pearls nine feet long
        size: small
        kept: round the neck of a maid who is paid to keep the pearls warm
        impossible: The clasp was soldered shut, and a jeweller counts the pearls on the hour.
        motifs: [Pearl, Oyster, Clasp]
    "4":
      - text: the lease of the hottest dance hall in town
        short: the lease
        job: waltz off with the lease of the hottest dance hall in town
        size: small
        kept: inside a pianola roll, in a locked cabinet of two hundred
        impossible: It changes hands only with the mark’s signature, and the mark is wearing a sling.
        motifs: [Foxtrot, Saxophone, Ballroom]
      - text: the deed to a turnip farm that is floating on oil
        short: the deed
        job: win back the deed to a turnip farm that is floating on oil
        size: small
        kept: in a tin box chained to a notary
        impossible: The drill is a day from striking, and after that the whole world will know.
        motifs: [Gusher, Turnip, Derrick]
      - text: the charter of a nine-mile railway that crosses the border
        short: the charter
        job: take over the charter of a nine-mile railway that crosses the border
        size: small
        kept: in a frame screwed to the wall, over a bell push
        impossible: A transfer needs the company seal, which is in two halves in two waistcoats.
        motifs: [Caboose, Sleeper, Junction]
    "5":
      - text: a machine that sends moving faces by wireless
        short: the apparatus
        job: steal a machine that sends moving faces by wireless
        size: large
        kept: behind black curtains, with its inventor asleep underneath
        impossible: It is made of hatboxes, bicycle lamps and sealing wax, and nobody has dared to dust it.
        motifs: [Hatbox, Ghost, Wavelength]
      - text: a cipher machine that no government can crack
        short: the machine
        job: borrow for ever a cipher machine that no government can crack
        size: small
        kept: under a typewriter cover, in a row of twelve typewriters
        impossible: Lift it without typing the day’s word and it pours acid on its own wheels.
        motifs: [Cipher, Typewriter, Alphabet]
      - text: an electric lamp that will never burn out
        short: the lamp
        job: unscrew the only electric lamp that will never burn out
        size: small
        kept: in a wire cage, lighting the desk of the guard who watches it
        impossible: It must stay lit or the filament cracks, so you will be sneaking out with a light on.
        motifs: [Filament, Moth, Spark]
    "6":
      - text: a gold-plated machine gun that ended a gang war
        short: the gun
        job: steal the gold-plated machine gun that ended a gang war
        size: small
        kept: in one of the cases of a resident string quartet
        impossible: It carries the fingerprints of somebody very important, and one smudge makes it scrap.
        motifs: [Fiddle, Trigger, Serenade]
      - text: a tank that the army mislaid in the last week of the war
        short: the tank
        job: drive off in a tank that the army mislaid in the last week of the war
        size: large
        kept: under a carnival float, with its starting handle locked up elsewhere
        impossible: It takes four people to start and does three miles an hour.
        motifs: [Ironclad, Tortoise, Deserter]
      - text: a professor’s death ray, so far tested only on a motorcycle
        short: the ray
        job: confiscate a death ray that has so far been tested only on a motorcycle
        size: large
        kept: on a turntable, pointing at the only door
        impossible: It stops every engine within a hundred yards, including the one you meant to leave in.
        motifs: [Ray, Dynamo, Professor]
    "7":
      - text: a bootlegger’s customer list, with half the government in it
        short: the list
        job: get hold of a bootlegger’s customer list with half the government in it
        size: small
        kept: in a dry bottle, in a rack of a thousand full ones
        impossible: It is written on cigarette papers, and the guard has orders to smoke it.
        motifs: [Bootlegger, Corkscrew, Customer]
      - text: a wax cylinder on which six bankers agree the date of a panic
        short: the cylinder
        job: spirit away a wax cylinder on which six bankers agree the date of a panic
        size: small
        kept: in an icebox with a combination lock
        impossible: It softens in a warm hand, and has about two playings left in it.
        motifs: [Banker, Panic, Needle]
      - text: the secret clause of a peace treaty
        short: the clause
        job: extract the secret clause of a peace treaty
        size: small
        kept: in a dispatch box that a courier uses as a pillow
        impossible: It is in invisible ink, on one of four hundred blank pages.
        motifs: [Courier, Frontier, Postscript]
    "8":
      - text: a cubist portrait that caused a riot
        short: the portrait
        job: steal a cubist portrait that caused a riot
        size: small
        kept: on a hook that rings a bell when the weight comes off
        impossible: It hangs among five copies, and the only way to tell is to ask the sitter.
        motifs: [Cubist, Riot, Profile]
      - text: the only print of a nine-hour silent masterpiece
        short: the film
        job: rescue the only print of a nine-hour silent masterpiece
        size: large
        kept: in forty cans, under a tank of sand that drops at a pull of a cord
        impossible: The stock is so inflammable that a warm look could set it off.
        motifs: [Matinee, Reel, Vamp]
      - text: the one record ever cut by the greatest cornet player alive
        short: the record
        job: slip out with the one record ever cut by the greatest cornet player alive
        size: small
        kept: on a gramophone under a locked glass dome, labelled as a polka
        impossible: It is as brittle as a biscuit and too wide for any pocket.
        motifs: [Cornet, Gramophone, Encore]
    "9":
      - text: a film-star dog who earns more than the president
        short: the dog
        job: fetch a film-star dog who earns more than the president
        size: living
        kept: on a day bed, attended by a valet and two stand-ins
        impossible: The dog has foiled burglars in nineteen pictures and knows exactly what to do.
        motifs: [Hound, Autograph, Understudy]
      - text: a carrier pigeon with a medal and one undelivered message
        short: the pigeon
        job: liberate a decorated carrier pigeon with one message still to deliver
        size: living
        kept: in a gilt cage, saluted hourly by an old signaller
        impossible: Let go for an instant and it flies straight back to the mark.
        motifs: [Pigeon, Medal, Feather]
      - text: a cheetah that is used to being walked down the boulevard
        short: the cheetah
        job: stroll out with a cheetah that is used to the best hotels
        size: living
        kept: on a sofa, with the key to the door on its collar
        impossible: It is perfectly gentle until somebody runs.
        motifs: [Cheetah, Leash, Boulevard]
    "10":
      - text: a racing car with an airship’s engine
        short: the racer
        job: drive away a racing car with an airship’s engine
        size: large
        kept: on blocks, with each wheel signed out to a different mechanic
        impossible: It can be heard in the next county, and the brakes were left off to save weight.
        motifs: [Roadster, Piston, Daredevil]
      - text: a biplane that is fuelled and ready to fly the ocean
        short: the biplane
        job: take off in a biplane that is fuelled to fly the ocean
        size: large
        kept: behind barred doors, with its wings folded and padlocked
        impossible: With full tanks it needs half a mile of straight, and you have paced out rather less.
        motifs: [Biplane, Aviator, Tailspin]
      - text: a rum-runner’s speedboat that has never been caught
        short: the speedboat
        job: make off with a rum-runner’s speedboat that has never been caught
        size: large
        kept: in slings, ten feet above the heads of a card game
        impossible: Every coastguard knows its outline and has been promised a month’s leave for it.
        motifs: [Launch, Smuggler, Foghorn]
    J:
      - text: a newsreel of what the mark really did in the war
        short: the newsreel
        job: get the newsreel of what {surname} really did in the war into every cinema
        size: small
        kept: in a can marked “Scenes of Rural Drainage”, in a locked trunk
        impossible: The mark looks at it daily, and keeps a box of matches on the lid.
        motifs: [Newsreel, Hero, Usherette]
      - text: a passenger list that shows how the mark got a seat in the lifeboat
        short: the purser’s list
        job: publish the purser’s list that shows how {surname} got a seat in the lifeboat
        size: small
        kept: inside a cork lifebelt, which hangs within the mark’s reach
        impossible: The mark owns a piece of every newspaper but one, and that one closes tomorrow.
        motifs: [Lifeboat, Purser, Iceberg]
      - text: the private diary in which the mark says what every friend is worth
        short: the diary
        job: have {surname}’s poisonous private diary read out on the wireless
        size: small
        kept: under a brass lock, in the binding of a book of sermons
        impossible: It is in a dead system of shorthand, and the last teacher works for the mark.
        motifs: [Diary, Broadcast, Scandal]
    Q:
      - text: a blues singer held to a ninety-nine-year contract
        short: the singer
        job: spring a blues singer who is being held to a ninety-nine-year contract
        size: living
        kept: behind a padded door, with an accompanist who reports every word
        impossible: The singer will not stir without the band, and there are seven in the band.
        motifs: [Torch, Chorus, Contract]
      - text: a telephone operator who overheard the wrong call
        short: the operator
        job: rescue a telephone operator who overheard the wrong call
        size: living
        kept: under the eye of a nurse, as a rest cure that nobody asked for
        impossible: The operator knows you only by your voices, and has heard what you say about people.
        motifs: [Operator, Extension, Earful]
      - text: an escape artist who is too embarrassed to send for help
        short: the escape artist
        job: free a famous escape artist who has been stuck for a fortnight
        size: living
        kept: behind an ordinary bolt, on the outside of an ordinary door
        impossible: The escape artist will come only if it looks as though nobody helped.
        motifs: [Handcuff, Padlock, Trunk]
    K:
      - text: the only set of cards with all your fingerprints on them
        short: the card file
        job: remove the only file that holds all your fingerprints
        size: small
        kept: in a cabinet of ninety thousand cards, filed by whorl
        impossible: One clerk understands the system, and has been looking forward to meeting you.
        motifs: [Thumbprint, Whorl, Cabinet]
      - text: a glass negative of the whole crew leaving a bank
        short: the negative
        job: get back a glass negative of your whole crew leaving a bank
        size: small
        kept: in a light-tight box, among two hundred wedding groups
        impossible: It has not been developed, so you cannot check that it is the right one without ruining it.
        motifs: [Negative, Snapshot, Darkroom]
      - text: a telegram that will set every gang in the country on you
        short: the telegram
        job: stop a telegram that will set every gang in the country on you
        size: small
        kept: under the elbow of a telegraphist with one finger on the key
        impossible: It goes out at the first sign of trouble, and it is only nine words long.
        motifs: [Telegram, Messenger, Wire]
    joker:
      - text: forty cases of champagne that the dry squad is about to come looking for
        short: the champagne
        job: plant forty cases of champagne just ahead of the dry squad
        size: large
        kept: it must end up behind the mark’s own padlock, with the mark’s name on the bill
        impossible: It has been shaken all the way from the coast, and goes off at about a cork a minute.
        motifs: [Cork, Magnum, Bubble]
      - text: a grandfather clock with a recording machine inside
        short: the clock
        job: install a grandfather clock with a recording machine inside
        size: large
        kept: it must end up where its twin stands now, showing the same time
        impossible: It is eight feet tall, and now and then repeats something that you said.
        motifs: [Pendulum, Cuckoo, Echo]
      - text: a medium who has been coached in what the dead should tell the mark
        short: the medium
        job: smuggle in a medium who has been coached in what the dead should say
        size: living
        kept: it must end up as a straight swap for the medium whom the mark has booked
        impossible: The medium has begun getting real messages, and insists on passing them on.
        motifs: [Séance, Tambourine, Spirit]

  # How a prize that the GM wrote is kept.
  prizes.kept:
    any:
      - behind a door taken from a battleship, which needs two stokers to swing it
      - under the eye of an agency detective who is paid by the hour and in no hurry
      - behind a panel that opens to one chord on a harmonium
      - beyond a floor dusted with flour, which is sifted afresh every hour

  # Why a prize that the GM wrote cannot be had.
  prizes.impossible:
    any:
      - The whole arrangement sails on the next liner, and the trunks are already labelled.
      - A famous detective is staying as a guest, and is bored.
      - The mark gets a telegram every hour to say that all is well, in a code that changes daily.
      - A newspaper has promised a reward for your capture, and its readers are out in force.

  # Where play may open. A plain list, so every kind of mark gets the same four scenes.
  scenes: [transit, gala, backstage, races]

  # Where the crew is, by scene; follows “We are”. The last eight are for a GM who names that scene.
  places:
    transit:
      - on the boat train, twenty minutes from the docks
      - aboard an airship, two thousand feet above the sea
      - on an ocean liner, on the wrong side of the first-class gate
      - on a transcontinental express, stuck in a snowdrift
    gala:
      - at a roof garden ball, forty floors above the law
      - at a temperance banquet where everybody is oddly cheerful
      - at a costume ball in a drained swimming bath
      - at a tomb-themed charity ball, behind a plaster sphinx
    backstage:
      - in the wings of a vaudeville house, between the seals and the tenor
      - under the stage of a picture palace, beside the rising organ
      - behind the staircase of a revue with a hundred dancers
      - backstage at an escape act, as the tank is being filled
    races:
      - in the paddock, five minutes before the Gold Cup
      - in the pits of a motor track built entirely of planks
      - at an air derby, in a field with the cows still in it
      - at a six-day bicycle race, on the fifth day
    funeral:
      - at a bootlegger’s funeral, behind thirty cars of flowers
      - in the queue to file past a screen idol’s coffin
      - at a wake where the tea is poured from under the table
    auction:
      - at the sale of an exiled prince’s luggage
      - at a land auction in a tent, with a brass band
      - at a railway lost property sale, among the trunks
    market:
      - in a street of pushcarts under the elevated railway
      - in a fish market where some of the crates clink
      - on the kerb where brokers trade by hand signal
    courthouse:
      - in night court, behind the whole of a raided dance hall
      - in the press seats at the trial of the decade
      - in the courthouse cellar, among the seized barrels
    spa:
      - in the steam room of a grand hotel
      - at a hydro where the rich are hosed for their nerves
      - in a pump room, between the palms and the string trio
    wedding:
      - at the wedding of a fortune and a title
      - at a gangland wedding, where the hats are checked for guns
      - at a wedding on an airfield, with the couple still aloft
    restaurant:
      - in an automat, on the staff side of the little doors
      - in a chop house with a second, noisier chop house behind it
      - in a palm court, at the height of the tea dance
    convention:
      - at a wireless exhibition, with every set on a different station
      - at a motor show, beside the revolving limousine
      - at a congress of spiritualists, just as the lights go down

  # What the crew is lifting first. This list clears every scene; "add", below, gives four their own.
  targets:
    - a wax impression of the master key to {venue}
    - the architect’s linen plans of {venue}
    - the blotter that shows {surname}’s combination, backwards
    - the cuff on which {hand} has pencilled the week’s passwords

  # The disguise; follows “We are dressed as”. Cleared and added to in the same way.
  disguises:
    - dry agents, confiscating as we go
    - a newsreel crew, cranking an empty camera
    - exiled nobility, with one good fur between us
    - telegraph messengers, rather old for the caps

  # What has just gone wrong. Cleared and added to in the same way.
  obstacles:
    - Whistles blow on every side, and somebody shouts that this is a raid.
    - A messenger is paging you, loudly, by your real name.
    - "{hand} is coming this way with a detective and a wanted poster."
    - A press photographer has caught you in the act and is making off with the plate.

  # A past or a want, by role. In this decade a Hacker taps wires and breaks codes.
  role_hooks:
    Driver:
      - You learnt to drive in an ambulance, under fire, without lamps. Empty, well-lit roads make you nervous.
      - You held the land speed record for a quarter of an hour. You want a word with the person who went next.
      - You ran whisky over the lake ice until a lorry went through. The owners still think that you sold it.
      - You flew with an air circus, and tend to forget that a motor car cannot do that.
    Hacker:
      - You broke the cipher that shortened the war, and are sworn to say that you worked in stores.
      - You were nine years on the night switchboard. You know the whole city’s secrets and none of its faces.
      - You are in love with a ship’s wireless operator, whom you know only by a slight drag on the dashes.
      - You tapped a racing wire and heard your own arrest being arranged. The date was lost in the crackle.
    Hitter:
      - You went forty rounds with the champion in a barn, and won. Nobody who was there can admit to it.
      - You were hired to break a strike, listened to the speeches and changed sides. Both lots are still looking for you.
      - You took the falls for a famous screen comic. You cannot be hurt by furniture, and you miss the laughs.
      - You bent iron bars in a circus until it went broke. Your share is for buying back the elephant.
    Mastermind:
      - You planned a general’s one victory, and the general got the statue. You walk past it daily.
      - You set crosswords under a pen name, and cannot resist hiding each job in the morning’s puzzle.
      - You were butler to a great house, and robbed it so smoothly that you were given a reference.
      - You know every railway timetable by heart. The new one came out today, and you have not had time to look.
    Thief:
      - You climbed skyscrapers to advertise soap, until you noticed how many windows were open.
      - The papers call you the Moth, and have decided that you are an aristocrat. You have been taking lessons.
      - You hid inside a medium’s cabinet for six years, being the dead. You can still get into anything with a lid.
      - You danced for hire at the best hotels and left with the clasps undone. One partner knew, and kept on booking you.

  # One thing in the character’s pocket, by role.
  role_kit:
    Driver:
      - a starting handle with a dent in it
      - number plates that flip over on a string
      - goggles, with a spare pair for the passenger
      - a raw egg, for mending radiators
    Hacker:
      - a lineman’s earphone and two crocodile clips
      - a crystal set built into a powder compact
      - a code book disguised as a hymnal
      - a pad of blank telegram forms, already stamped
    Hitter:
      - a sock full of streetcar tokens
      - a horseshoe that you straighten when bored
      - a bowler hat with a steel lining
      - a beefsteak, for afterwards
    Grifter:
      - share certificates for a very pretty mine
      - calling cards for a count, a bishop and a dentist
      - a telegram with bad news, for leaving parties
      - a flask with gin at one end and tea at the other
    Thief:
      - a set of hatpins, each bent for a different lock
      - a dark lantern the size of an egg
      - treacle and brown paper, for windows
      - dancing pumps with felt soles

  # The tasks that earn a role’s extra card.
  role_fits:
    Hacker: tapping wires, breaking codes, faking telegrams, silencing alarms

  # How to play the character, by energy.
  energy_lines:
    High-energy:
      - Dance whenever you have to wait, and sometimes when you have to hide.
      - Call everything the bee’s knees, and find a new animal each time.
      - Talk like a racing commentator, above all when told to hush.
      - Be out of the motor before it has stopped.
    Go-getter:
      - Quote your correspondence course in success, by lesson number.
      - Shake every hand, and leave a card in it.
      - Time the crew with a watch, and suggest savings.
      - See a business in everything, and offer your captors a share.

  # What ties a character to {next}, the next member of the crew.
  bonds:
    - You and {next} shared a shell hole for two days, and have never needed to discuss it.
    - "{next} got you through the immigration shed by claiming you as a cousin. The family still invites you."
    - You and {next} lasted nine days in a dance marathon. Either can still sleep while the other steers.
    - You put {next}’s savings into a sure thing, and have been hiding the financial pages ever since.
    - "{next} used to throw knives at you twice nightly, and has never explained the one that missed."
    - You and {next} stowed away in the same lifeboat, each believing it was a private arrangement.
    - "{next} nursed you through the influenza, and heard everything that you said in the fever."
    - You write {next}’s love letters, and have started to look forward to the replies.
    - You and {next} own one set of evening clothes between you.
    - "{next} makes gin in your bath. You have been washing at the railway station since spring."
    - You were in the raid in which {next} was arrested. You were the one with the whistle.
    - "{next} taught you to read, from wanted posters."
    - A medium has told you that {next} will be the death of you. You are being very nice about it.
    - You pawned {next}’s medal, and need this job to get it back before the reunion.

  # Crew nicknames. An entry counts once unless it has a weight, so Spats comes up three times as often.
  handles:
    - {text: Spats, weight: 3}
    - {text: Ritzy, weight: 3}
    - {text: Moxie, weight: 2}
    - {text: Jitney, weight: 2}
    - Applesauce
    - Banjo
    - Bathtub
    - Beeswax
    - Bellhop
    - Bitters
    - Boxcar
    - Brogue
    - Buttons
    - Cakewalk
    - Canary
    - Cinders
    - Deuce
    - Domino
    - Dynamo
    - Fingers
    - Flivver
    - Gaslight
    - Hatpin
    - Highball
    - Hoofer
    - Jalopy
    - Keyhole
    - Latchkey
    - Mothball
    - Peaches
    - Ragtime
    - Rivet
    - Seltzer
    - Sidecar
    - Sparks
    - Ticker
    - Trolley
    - Tuppence
    - Ukulele
    - Whoopee

  # What an ace comes to, by the name of the ace.
  ace_forms:
    wealthy:
      - You own a private railway carriage, and any train in the country will stop to have it hooked on.
      - Your letter of credit is so large that bank managers ask if they may show it to their families.
      - You keep a twelve-piece dance band on wages. It will go anywhere and play as loudly as you need.
      - You bought a small newspaper by mistake. It will print one extra edition, saying whatever you like.
    high-tech equipment:
      - You have a wireless telephone that fits in only two suitcases. It reaches half a mile, and picks up dance music.
      - A surgeon has sold you a portable X-ray set. It shows the inside of any lock, and makes your teeth hum.
      - Your cutting torch goes through a foot of steel, and packs away as a saxophone.
      - You have an army listening horn, built for finding airships. It can follow a whisper through three walls.
    inside information:
      - The operator who puts through the mark’s calls is a friend, and has shorthand.
      - You buy the mark’s used carbon paper by the sack. Once, say what you read in it.
      - A dismissed valet has given you the mark’s whole day, to the minute, with impressions.
      - You supply the guards with gin, and know who is thirsty, who owes and when they expect the next delivery.
    pull with law enforcement:
      - A dry squad captain owes you one raid, at any address, with axes.
      - You have a key to every police call box, and a very good sergeant’s voice.
      - A night court judge will fine you a dollar for anything at all, and lend you the dollar.
      - You have the loan of a patrol wagon, with bell. It must come back with somebody in it.

  # What the big problem comes to, by the name of the problem.
  problem_forms:
    duping the same mark a second time:
      - Last time you sold the mark a machine that prints money. The mark has kept it, and would like it repaired.
      - The mark has had all your faces modelled in wax, and the guards file past them daily.
      - In the last con one of you played a dead relative at a séance. Decide who must not be seen in daylight.
    two places at once:
      - The alarm rings at the telephone exchange across town. Somebody must be there to pull the plug on the very second.
      - Your alibi is a dance marathon a mile away, where the judges count heads every hour.
      - Your liner sails in the middle of the job, unless one of you is at the docks making a nuisance.
    someone is hunting you:
      - An agency detective has followed you across two oceans, seasick all the way, and now takes it personally.
      - You once borrowed a lorry without looking in the back. The owners of the whisky have just got into town.
      - An elderly amateur sleuth has worked out nearly everything, and keeps turning up with knitting.
    you are being played:
      - The client’s letters and the mark’s invitations come from one typewriter, with the same crooked e.
      - A newsreel camera is already set up opposite your secret way out.
      - The mark is broke, heavily insured and has been oiling the hinges for you.
    the scene changed at the last minute:
      - The place was wired for electric light last week. Your whole plan depended on turning off the gas.
      - The dry squad raided this morning. Your inside help is in the cells, and there is a constable on every door.
      - An ocean flyer is to be welcomed there today, with two bands, the mayor and ten thousand admirers.

  # Titles. {motif} is one of the prize’s motifs, and “a” becomes “an” where it should.
  titles:
    - {text: "The {motif} Rag", weight: 2}
    - {text: "The {motif} Stomp", weight: 2}
    - {text: "The {motif} Follies", weight: 2}
    - {text: "{motif} Blues", weight: 2}
    - The {motif} Job
    - The {motif} Affair
    - The {motif} Racket
    - The {motif} Scandal
    - The {motif} Tango
    - The Great {motif} Swindle
    - The Perils of a {motif}
    - The Case of the Hot {motif}
    - Everybody’s Doing the {motif}
    - Send {motif} Stop
    - Bathtub Gin and a {motif}
    - Knock Twice for the {motif}
    - Oh, You {motif}!
    - Never Trust a {motif}
    - Follow That {motif}
    - So Long, {motif}
    - A {motif} on Margin
    - A {motif} in Spats
    - The Bootleg {motif}
    - The Million-Dollar {motif}
    - Last Boat for the {motif}
    - Say It with a {motif}
    - One {motif}, No Questions
    - Who’s Got the {motif}?

add:
  # The three sentences that open the game. The weights help these hold their own among the built-in ones.
  briefings:
    - text: Read all about {mark}, {identity}. {hook} The late edition will say that you got into {venue}, {about}, to {job}.
      weight: 4
    - text: Pull down the blind and consider {mark}, {identity}. {hook} The motor is waiting to take you to {venue}, {about}, to {job}.
      weight: 4
    - text: The decade has been kind to {mark}, {identity}. {hook} So put on your dancing shoes, get into {venue}, {about}, and {job}.
      weight: 4

  # Grifters have not changed, so their built-in hooks stay and these join them.
  role_hooks:
    Grifter:
      - text: You have been the lost heir of the same empire in three cities. An old nurse has recognised you, and you cannot bear to say.
        weight: 4
      - text: You have sold the same iron tower for scrap twice. Both buyers are in town, and have become friends.
        weight: 4

  # Targets for the four scenes. "replace" is applied first, so these join the list above.
  targets:
    transit:
      - the steamer trunk that holds {surname}’s spare keys
      - the references of a new footman, on the way to {venue}
      - the sample case of the locksmith who fitted out {venue}
      - the code book for {surname}’s telegrams, in {hand}’s hand luggage
    gala:
      - the key to {venue}, on the watch chain of a tireless dancer
      - the cloakroom ticket for {hand}’s coat, and so its pockets
      - an engraved invitation to {venue}, tucked in a dowager’s glove
      - the dance card on which {surname} has jotted a combination
    backstage:
      - the key to {venue} that an admirer sent round in a bouquet
      - a mind reader’s private notes on {surname}
      - the contract that gets a troupe of acrobats into {venue}
      - a conjuror’s skeleton key, said to open anything at {venue}
    races:
      - the race card on which {hand} has written the password
      - the keys to {venue}, which a guard has left with a bookmaker
      - the livery and pass of {surname}’s chauffeur
      - the hamper that goes back into {venue} unsearched

  # Disguises for the four scenes.
  disguises:
    transit:
      - stewards, with a tray of beef tea
      - an expedition, going home with a crate that we must not open
      - a dance band, working our passage
      - an invalid and attendants, with the tools under the rug
    gala:
      - exhibition tango dancers, who have read a book about it
      - pierrots, in one another’s sizes
      - waiters, serving something from teapots
      - the bootlegger’s people, welcome everywhere
    backstage:
      - a family of tumblers, with no family resemblance
      - the chorus, in headdresses too tall for the doors
      - the committee for public decency, measuring hems
      - scene shifters, carrying a moon
    races:
      - bookmakers, with a blackboard and running shoes
      - stewards, in top hats stuffed with newspaper
      - a rich owner’s party, taking turns on one shooting stick
      - tipsters, who have been right twice by accident

  # Obstacles for the four scenes.
  obstacles:
    transit:
      - Passports are being checked, and the ink on yours is still wet.
      - A famous detective has gathered the passengers, and asks you to sit.
      - The trunk with one of you inside is being wheeled away.
      - A card sharp has recognised you and wants half.
    gala:
      - The spotlight stops on you, and the Charleston contest begins.
      - A string of pearls breaks, and most of them roll into your turn-ups.
      - The tower of champagne glasses has begun to lean your way.
      - "{hand} cuts in, and asks where you two have met."
    backstage:
      - The next act is drunk, and the manager is pushing you on instead.
      - The performing seal has your lock picks and is heading for the stage.
      - The knife thrower needs a new partner and has taken your wrist.
      - The trapdoor under you is on a cue, and there goes the drum roll.
    races:
      - Your cover bet has won at a hundred to one, and the crowd lifts you up.
      - A competitor has fainted, and an official is handing you the helmet.
      - A razor gang wants to know who said that you could work here.
      - "{hand} has turned a pair of field glasses on you, and is not moving them."
