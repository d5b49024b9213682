format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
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
