format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  # Who the mark is, by kind; completes “Odile Marchetti is ...”.
  identities:
    A:
      - your old getaway driver, who left on time with the money and without you
      - the safecracker who quit your crew to sell locks, with your methods in the brochure
      - the planner who drew your last escape route and posted a copy to the police
      - the old partner you buried with full honours, alive and spending the collection
      - your former lookout, who was paid a fortune to admire the view for two minutes
      - the forger who left your crew after signing a confession in each of your names
      - the crewmate who promised to mind your shares until the heat died down, six years ago
      - the apprentice you taught everything, now charging your old victims for introductions
      - your old fence, who told you for a decade that everything you stole was fake
      - the crewmate who got a bestseller out of your worst night and barely changed the names
    "2":
      - a pickpocket who works funerals and has the wallets of half the city’s bereaved
      - a loan shark who takes your front door as the first instalment
      - the boss of a tow-truck gang that paints the yellow lines after you have parked
      - a bicycle thief who has sold one district nurse the same bicycle five times
      - a racketeer who bills every market stall for fire cover and delivers the bill in a matchbox
      - a three-card hustler who won a whole street, one pay packet at a time
      - a ticket tout who has branched out into hospital appointments
      - a burglar who cleans out pensioners and calls the next morning selling alarms
      - the metal thief who stripped the flood barrier and then cornered the market in sandbags
      - a shakedown artist who takes half of every busker’s hat and makes requests
    "3":
      - a detective who closes every case by picking the culprit first
      - the police commissioner who sells slow response times by monthly subscription
      - a customs chief whose seizures turn up at auction with the labels still on
      - the head of the anti-corruption unit, who regards it as a list of customers
      - a fraud squad inspector who catches swindlers only to take over the swindle
      - a decorated captain with three medals for solving robberies planned on the same desk
      - a forensics chief who can find anyone’s fingerprints on anything, for a fee
      - a parole supervisor who runs a burglary ring staffed by people who dare not resign
      - the police negotiator who has kept a tenth of every ransom since joining the force
      - a superintendent who auctions off the names of informants as a retirement plan
    "4":
      - a television preacher whose miracles are cast, rehearsed and paid below the union rate
      - a prophet who has postponed the end of the world four times and given no refunds
      - the founder of a faith that sells plots in paradise, with a surcharge for the sea view
      - a spiritual guide who hears confessions in private and files them by income
      - the head of an order whose vow of poverty has made exactly one member very rich
      - a faith healer who collects the crutches afterwards and sells them back
      - a medium with a vast congregation, whose dead relatives all recommend the same investment
      - the leader of a silent fellowship, whose members have vowed never to ask about the accounts
      - a revivalist who has raised the money for the same roof in nineteen towns
      - a self-anointed oracle who foretells small disasters for anyone who stops donating
    "5":
      - a venture capitalist who funds young inventors until the day the patent comes through
      - the investor who bought the ambulance service and introduced surge pricing
      - a start-up backer whose famous thinking machine is three hundred unpaid interns
      - a fund manager who sank the dockers’ pensions into a floating city, which also sank
      - an angel investor whose contracts claim every idea you have until you die
      - the financier who bought the cure for migraine to protect a stake in dark glasses
      - a tech investor who put hearing aids on subscription, with adverts
      - a venture capitalist who sacked nine hundred people by video and sold the clip as a course
      - the money behind a dating app designed to keep the right people from ever meeting
      - a seed investor who hears every pitch, says no and launches it in the spring
    "6":
      - a record boss who owns the names of forty singers and rents them back by the night
      - a film producer who shelves finished pictures for the tax and makes the director watch
      - the talent show tycoon whose winners end up owing money for the confetti
      - a studio chief who fires the stunt team on paper just before every stunt
      - a promoter who sold sixty thousand tickets to a festival that was only ever a poster
      - a streaming magnate who bought the faces of hungry extras for the price of lunch
      - the impresario who has kept one exhausted crooner on a farewell tour for twelve years
      - a reality television mogul who bankrupts ordinary families to get a second series
      - a music publisher who copyrighted a lullaby and sends bailiffs after those who hum it
      - a theatre tycoon who opens flops on purpose, using the life savings of the cast
    "7":
      - a judge who hands down long sentences and holds shares in the prison
      - a defence lawyer who takes a fee to win and a larger one to lose
      - the probate lawyer who turns up in the last paragraph of every client’s will
      - a prosecutor with a perfect record and the same eyewitness in thirty trials
      - an appeal judge whose verdicts arrive ready typed from the winning side
      - a libel lawyer who sued a town into apologising for being poisoned
      - a divorce lawyer who drums up trade by sending flowers to happily married strangers
      - the lawyer who won millions for the ferry survivors and billed them slightly more
      - a bankruptcy judge who goes through each ruined family’s inventory like a catalogue
      - a trial lawyer who keeps twelve jurors on a retainer, with a choice of wigs
    "8":
      - a property tycoon whose listed buildings catch fire in order of land value
      - a landlord with nine thousand tenants and one plumber
      - the developer who sold the same penthouse to fourteen people who are seldom in town
      - a housing magnate who built on a marsh and charges the residents extra for the water feature
      - the developer who moved a cemetery overnight, or at any rate the headstones
      - a land speculator who bought the only road into a village and put a turnstile on it
      - a property baron who clears out old tenants by installing a brass band upstairs
      - the owner of half the waterfront, who has walled off the sunset and sells tickets
      - a builder of luxury towers whose fire escapes are painted on
      - a retirement home magnate who raises the rent on every resident’s birthday
    "9":
      - an ambassador who sold the earthquake relief and gave a moving speech about the shortage
      - a cultural attaché who is sending a nation’s museums abroad, one diplomatic bag at a time
      - a consul who sells visas to the desperate in ink that fades at the border
      - a peace envoy who takes a commission from both sides on every ceasefire that fails
      - the ambassador of a government that fell years ago, still spending its gold reserve
      - a trade envoy who signed away an island’s fishing rights over a very good lunch
      - a diplomat who hires out immunity to criminals by listing them as pastry chefs
      - a foreign envoy who keeps the passports of the household staff, for safekeeping
      - a consul general who throws parties for exiles and wires the guest list home
      - an ambassador who has wrecked six cars and a bandstand, and sent the city the bill
    "10":
      - a crime boss who sends the wreath a week in advance
      - the head of a syndicate that poured half the city’s concrete and left out the cement
      - a mob boss who owns the docks and takes one crate in ten, even from the hospital
      - the kingpin who called five families to a peace dinner and now runs all five
      - a gangland chief who does you one favour and collects on it for three generations
      - a racketeer who controls the city’s bins and can bury any street in a fortnight
      - the underworld’s banker, who inherits from a remarkable number of depositors
      - a mob boss whose prison sentence is being served by a frightened lookalike
      - a syndicate head who fixes every contest in town, down to the flower show
      - a kingpin who makes every restaurant in the city buy the same terrible cheese
    J:
      - a mayor who has opened the same unbuilt hospital before three elections
      - a senator whose vote is sold so often that the lobbyists have set up a rota
      - the minister for clean water, who owns the firm that sells it in bottles
      - a governor who issues pardons from a price list, with a sale in January
      - the people’s candidate, whose humble childhood was bought from a novelist
      - a ceremonial head of state who has been quietly pawning the regalia
      - a party leader who polls best in the cemeteries
      - the figurehead of an honesty campaign paid for by everyone it has not investigated
      - a former president whose charitable foundation has so far relieved one person
      - a council leader who routed a motorway through the home of a heckler
    Q:
      - the cousin who sold one of you out of the family firm for a seat on the board
      - the sibling who got one of you jailed and gave a lovely interview about forgiveness
      - the parent who took out six loans in the name of one of you and invested them brilliantly
      - the twin who has been giving the police the name of one of you since you could both talk
      - the in-law who had one of you declared dead and did very well out of the insurance
      - the step-parent who changed the locks on one of you during the funeral
      - the cousin who patented the family recipe and sued one of you for cooking it
      - the half-sibling who reached the deathbed ten minutes before one of you, with a pen
      - the relative who raised one of you, kept the trust fund and has now sent an invoice
      - the family favourite, who cashed the lottery ticket that one of you left in a coat
    K:
      - a casino owner who sends a free limousine to every reformed gambler on payday
      - a casino boss whose jackpots are all won by the same six actors
      - a gaming tycoon who lets you bet your house and keeps a notary on hand for the purpose
      - the casino owner who has big winners arrested and big losers serenaded
      - a casino magnate who plays cards with the gaming board and loses exactly enough
      - a casino owner who pays the staff in chips
      - a former croupier who won a casino from its founder with a fifth queen
      - a casino boss who reads the death notices and sends the heirs a line of credit
      - the gambling magnate who staked the staff pension fund on red
      - a casino owner who funds a gamblers’ helpline for the sake of the phone numbers
    joker:
      - a protected witness who swore away twelve innocent people and kept the guilty ones’ money
      - a mob accountant in witness protection, running the old racket at public expense
      - a star witness with a new name, who charges old friends by the month to stay forgotten
      - a protected witness on a fourth new identity, having swindled three sets of neighbours
      - an informer in witness protection who sells the addresses of the other witnesses
      - a bank robber who testified against the whole gang and got a new name and all five shares
      - a relocated swindler who will testify to anything and has been booked through to spring
      - a crime boss who got into witness protection by posing as the terrified chauffeur
      - a government witness living under the name of someone who was still using it
      - an arsonist in witness protection, whose quiet new town has begun to have bad luck
  # What the crew notices first about the mark; any kind, any gender.
  looks:
    - a camel coat worn like a cape, the sleeves never used
    - very small, very white teeth, and apparently too many
    - a tan that stops dead at the collar
    - a wristwatch on each arm, both of them other people’s
    - spectacles on a gold chain, with plain glass in them
    - a beautiful suit and ruined tennis shoes
    - one white eyebrow, permanently unconvinced
    - a boxer’s nose above a newsreader’s smile
    - lilac driving gloves, even at meals
    - a hand-knitted cardigan with something heavy in the pocket
    - hair so firmly set that it turns a moment after the head
    - a ring on every finger, each with different initials
    - someone tall enough to duck at doors, and in no hurry to
    - a walking stick, carried like a riding crop
    - cream from head to foot, and a black umbrella
    - the pink, rested face of an excellent sleeper
    - a fresh gardenia, replaced on the hour
    - bitten nails under a flawless manicure
    - a velvet jacket the colour of a bad bruise
    - a shaved head, polished like a banister
    - amber lenses that make every glance look like a warning light
    - a silk scarf hiding most of a tattoo
    - a neck brace left over from a profitable lawsuit
    - dimples, freckles and eyes like a parking meter
    - full riding kit, with no evidence of a horse
    - a single plait, thick as a mooring rope
    - monogrammed slippers, whatever the occasion
    - a stick of cinnamon, held like a cigar
    - shoulders like a wardrobe and tiny, delicate feet
    - a gold tooth that shows only when the news is bad
    - a black roll-neck and the stillness of a heron
    - an expensive new chin, not yet broken in
    - three phones in a shoulder holster
    - a tracksuit cut by a very serious tailor
    - a rope of pearls, wound round one fist
    - a face you are sure you once saw on a banknote
    - green ink on the fingers and on one earlobe
    - a fur collar so deep that the voice comes out muffled
    - a plastic raincoat over several thousand in cashmere
    - a scar through the lip that passes for amusement
    - someone short, square and immaculate, like a good safe
    - a cloud of red curls with a pencil lost in it
    - an eyepatch in the same cloth as the waistcoat
    - shoes that squeak, and nobody willing to mention it
    - a yachting cap and a faintly seasick complexion
    - pale lashes and a blink you could wait all day for
    - a cheap digital watch below a diamond cufflink
    - a bow tie that has clearly been tied by staff
    - the forearms of a baker, sleeves rolled to prove it
    - a lean, scoured face, as if raised on cold baths
    - a jeweller’s eyeglass worn as a pendant
    - mourning black, with canary yellow socks
    - a wide hat that keeps everyone a pace away
    - one arm in a paisley sling, and not always the same arm
    - linen like a parcel that has been round the world
    - a fringe cut with a ruler
    - a toothpick of solid silver, always on the move
    - laughter lines that nobody has seen in use
    - pinstripes so wide that they look like railings
    - an orange dress shirt with the shop creases still in it
    - a ring of keys heavy enough to cause a slight list
    - ski-goggle sunburn, all year round
    - the soft, sorrowful face of a good undertaker
    - a dancer’s posture and a wrestler’s ears
    - snakeskin boots with a discreet three inches inside
    - a quilted dressing gown over full evening dress
    - a row of medals from no known war
    - one blue eye and one brown, working as a team
    - a fishing waistcoat, every pocket padlocked
    - a sticking plaster on each knuckle of the left hand
    - a folding fan that opens like a gunshot
    - a grey suit, a grey tie, grey eyes and a scarlet lining
    - a wig of the first quality, very slightly off true
    - a beetle brooch that you could swear has moved
    - round cheeks and a lozenge forever clicking behind them
    - a leather coat that creaks like a ship
    - reading glasses on the nose and two more pairs in the hair
    - a long neck and a way of arriving head first
    - a tartan flask, carried everywhere and offered to nobody
    - a face so ordinary that witnesses describe the chair
  # How to play the mark; an order to the GM, to act out at the table.
  manners:
    - Finish other people’s sentences, wrongly.
    - Speak so softly that the players have to lean in.
    - Ask for everyone’s name, then write it down and underline it.
    - Laugh three seconds late, and stop all at once.
    - Straighten whatever lies in front of the player you are threatening.
    - Say “we” when you mean “you”, like a nurse with bad news.
    - Give every speaker a mark out of ten.
    - Eat something small throughout, and finish chewing before you reply.
    - Address all your answers to the person who did not ask.
    - Announce that you have three points. Never reach the third.
    - Check your watch whenever anyone mentions a feeling.
    - Repeat the last word said to you, as though tasting it.
    - Apologise warmly just before you say something dreadful.
    - Get one name slightly wrong, and differently each time.
    - Hum while other people explain themselves.
    - Stand up to deliver good news. Sit down slowly for bad.
    - Break off to dictate notes about the person you are talking to.
    - Quote proverbs that you are plainly making up.
    - Polish something on your sleeve until the silence hurts.
    - Nod encouragingly all the way through, then say no.
    - Offer a guess at what each person’s shoes cost.
    - Close your eyes to listen. Open one when you hear a lie.
    - Call everyone “captain”, with varying amounts of contempt.
    - Take a phone call mid-sentence, say “Both of them” and hang up.
    - Shake hands, and keep hold until you have your answer.
    - Explain your jokes, then wait for the laugh again.
    - Tell people they look tired, and insist that they sit.
    - Drum your fingers. Stop dead when something interests you.
    - Whisper when you are angry and boom when you are pleased.
    - Begin every refusal with “How I wish”.
    - Put everything in terms of cookery, especially the threats.
    - Ask “And then?” until the story runs out.
    - Correct people’s grammar, even when they are pleading.
    - Sniff the air when someone new comes in.
    - Count down from five on your fingers without saying why.
    - Take your own pulse whenever you are contradicted.
    - Pay one compliment to each person, always about something odd.
    - Refer to yourself by surname, like a respected firm.
    - Yawn with your mouth shut and your eyes fixed on the speaker.
    - Offer two choices, and hold out a fist for each.
    - Applaud a good excuse with two fingers.
    - Borrow a player’s pencil, admire it and keep it.
    - Say goodbye, turn away, then come back with the real question.
    - Copy the posture of whoever is talking to you.
    - Sigh like a teacher who had such hopes for this class.
    - Ask for the short version. Then ask for a shorter one.
    - Treat every remark as a toast, and raise your glass to it.
    - Fold a scrap of paper smaller and smaller as your patience goes.
    - Insist that you have met before, and keep guessing where.
    - Spell out the important word, letter by letter.
    - Talk to a spot just above each person’s head.
    - Confide something trivial, then demand a secret in return.
    - Smile only while other people are speaking.
    - Rap the table twice to close a subject for ever.
    - Pretend to mishear anything you dislike until it is rephrased.
    - Start a fond anecdote. End it with what became of the other party.
    - Wipe your fingers one by one after touching anything.
    - Cast one player as your favourite, and switch without warning.
    - Describe your mood aloud in the voice of a shipping forecast.
    - Ask permission for everything, having already done it.
    - Use a foreign phrase, badly, and translate it for the room.
    - Rest your chin on your hands and say “Astonish me.”
    - Talk at a gallop, then take the last three words very slowly.
    - Sketch the person speaking. Do not show anyone.
    - Wince at loud voices and ask for that again, smaller.
    - Put hard questions to a coin, and overrule it.
    - Do gentle stretches throughout, as if warming up for something.
    - Keep saying “Splendid”, in a tone that gets steadily worse.
    - Ask people to move one seat along, and give no reason.
    - Dab away a tear at your own generosity.
    - Answer a question from five minutes ago in place of this one.
    - Give exact figures for everything, to one decimal place.
    - Point with your little finger, and only at people.
    - Ask after everyone’s journey, and want the whole route.
    - Shush the table, listen hard to nothing, then carry on.
    - Propose a small wager on anything that anyone claims.
    - Read people’s words back to them like a court reporter.
    - Blow on your drink before each sip, whatever it is.
    - Go off the record, and back on, with a little flick of the wrist.
    - Lose a word, snap your fingers for it and reject every offer.
  # The mark’s second in command, by kind of mark; completes “Tomas Reyl, ...”.
  right_hands:
    A:
      - a bodyguard who grew up on stories of your crew and badly wants your autographs
      - a fixer who has noticed what happens to {surname}’s partners and keeps a bag packed
      - the detective who used to chase you, now on the payroll and missing the old days
      - a security adviser you once turned down for the crew, and who would still say yes
      - a driver who has been promised an equal share, in the very words once used on you
    "2":
      - a debt collector who is secretly paying off the saddest cases
      - a lookout with a perfect memory for faces and a police entrance exam next week
      - an ex-boxer who does the frightening and faints at a nosebleed
      - a pawnbroker who values the takings and shaves a little off every figure
      - a moped courier who carries all {surname}’s messages and improves the wording
    "3":
      - a sergeant who carries {surname}’s bag and has begun to wonder why it is so heavy
      - an evidence clerk who signs whatever {surname} brings and keeps the carbons
      - a star recruit who still believes that all this is an undercover operation
      - a pet informant who ran out of real information last year
      - a press officer who writes up {surname}’s triumphs and longs for a true one
    "4":
      - a treasurer who lost all faith on seeing the accounts and would love some back
      - a choir leader who believes every word and is waiting for a personal sign
      - a stage magician who builds the wonders and is sick of heaven getting the credit
      - a chief usher who has been miraculously cured sixty times and wants a new part
      - the first disciple, who was promised the succession and has just seen a shortlist
    "5":
      - a chief of staff paid wholly in share options, who has just read the small print
      - a founder whose firm {surname} swallowed, kept on to fetch the coffee
      - a performance coach who controls {surname}’s diary and holds no qualification at all
      - an analyst who has been awake since the last merger and will agree to anything
      - a head of risk whose warnings go unread, and who aches to be proved right
    "6":
      - a personal assistant with a screenplay, a copy of which is always within reach
      - a publicist who has buried fifty scandals and kept a souvenir of each
      - a faded sitcom star who runs the errands and melts on being recognised
      - a stunt double turned bodyguard, who throws every punch to miss by an inch
      - a talent scout who is tone deaf and lives in terror of being asked first
    "7":
      - a clerk who has written all {surname}’s best lines and would like one footnote
      - a junior counsel who failed the bar exam, as only {surname} knows
      - a bailiff who will obey any piece of paper with a big enough seal
      - a private investigator who digs the dirt and bills both sides for it
      - a stenographer who takes down everything, including what was never meant for the record
    "8":
      - an architect who knows which walls are hollow and wants to build one good thing
      - an eviction agent whose own parents are next on the list
      - a site manager who is owed for three towers and has kept the master keys
      - an estate agent who cannot resist giving a cash buyer the full tour
      - a building inspector, bought so long ago that the price has become an insult
    "9":
      - an interpreter who has been softening {surname}’s insults for years and is tired
      - a protocol officer who would sooner admit a burglar than snub a possible duke
      - a military attaché so homesick that the right soup would open any door
      - a chauffeur who spies on {surname} for two countries and is open to a third
      - a second secretary who is in love with a local and dreads the next posting
    "10":
      - an adviser who has outlived three bosses by knowing when to be out of the room
      - an enforcer who wants to leave and open a cake shop, and has brought samples
      - an undercover officer, promoted so often that the police have stopped calling
      - a food taster with the run of the household and a galloping case of hypochondria
      - a bookkeeper who borrowed from the wrong account and has until the weekend
    J:
      - a speechwriter who puts the words in {surname}’s earpiece and has a few saved up
      - a campaign manager who will cancel anything for a two-point rise in the polls
      - a protection officer who has privately decided against taking the bullet
      - a diary secretary who leaks to the press and is running short of material
      - a pollster who has been inventing the good news since spring
    Q:
      - the old family housekeeper, who still has a soft spot and a spare key for one of you
      - the family solicitor, who witnessed one signature too many and sleeps badly
      - a distant cousin who runs the errands and would trade it all to be in the will
      - a personal secretary who was once engaged to one of you and has kept the ring
      - a minder who has heard only {surname}’s side of the story and loves family gossip
    K:
      - a pit boss who can spot any cheat alive and is helpless before a bad omen
      - a head of surveillance who has fallen for someone seen only on camera six
      - a card counter, caught years ago and still working off the debt
      - a host to the high rollers, who will be sacked without one big new fish this week
      - a lounge singer who hears every secret and has been promised top billing since the refit
    joker:
      - a government handler whose career depends on nothing being reported, ever
      - a marshal who poses as {surname}’s best friend and keeps fluffing the backstory
      - a neighbour turned assistant, who thinks {surname} is a spy and is thrilled to help
      - an assassin who found {surname}, took a better offer and is open to another
      - a case officer who invented {surname}’s new past and is touchy about the plot holes
    any:
      - a butler who has given notice every year and would love to be made an offer
      - a head of security who is writing a thriller and will talk shop with any expert
      - a chauffeur who hears everything and has yet to be asked a single question
      - a personal doctor, struck off under another name
      - a secretary who does {surname}’s signature better than {surname} does
      - a bodyguard with a bad knee and a horror of anyone finding out
      - an astrologer who approves every appointment and takes requests for cash
      - an accountant who cannot leave a room while a sum in it is wrong
      - a fixer who has lost one of {surname}’s keys and is quietly frantic
      - a deputy who has already ordered the new stationery
  # How the mark’s justification shows in a scene, by suit.
  justification_tells:
    spades:
      - "{surname} has every victim sent a short, improving book, with the relevant passages marked."
      - Staff are fined for swearing, and {surname} rattles the jar while ordering someone’s ruin.
      - "{surname} will let anyone go who confesses in front of the staff, and sends back confessions that lack feeling."
      - Before doing anything vile, {surname} asks the room for a moment’s silence.
      - "{surname} drinks only tap water, and makes sure that everyone holding anything else has noticed."
      - Accuse {surname} of anything and you will be forgiven, loudly, with a hand on your shoulder.
      - "{surname} carries a list of people who had it coming, and can give the reason for each from memory."
      - A porter is being sacked over a borrowed stamp, and {surname} expects to be thanked for the lesson.
      - "{surname} answers every plea for mercy with “One day you will thank me”, and follows up by post."
    diamonds:
      - "{surname} will break off any conversation, even a threat, to pick up a dropped coin."
      - Guests of {surname} get an itemised bill a week later, ice included.
      - "{surname} hears out every bribe to the end, in case it goes up."
      - Offered a choice of two things, {surname} takes both and asks what else there was.
      - "{surname} rents the guards their uniforms and charges them for wear."
      - Any gift is turned over and valued on the spot, and {surname} asks whether you kept the receipt.
      - "{surname} leaves a handsome tip, then sends someone back for it."
      - Told of a disaster, {surname} goes quiet, then asks who is selling the blankets.
      - "{surname} cannot pay for anything without haggling, and once beat down a ransom while tied to the chair."
    clubs:
      - "{surname} keeps a drawer of condolence cards, signed and dated in advance."
      - In any quarrel {surname} backs both sides, and sends the same good luck note to each.
      - "{surname} bears no grudges and will offer a captured intruder a job, starting with naming the others."
      - Ask whether a thing is right and {surname} checks the arithmetic again.
      - "{surname} has priced the fine for every crime and carries the figures on a laminated card."
      - "{surname} orders lunch and a stranger’s ruin in one phone call, and takes longer over the lunch."
      - Victims who confront {surname} are heard politely, then asked to rate the experience.
      - "{surname} has a lapel badge for every cause and changes it between handshakes."
      - "{surname} keeps a bargain exactly as long as it pays, and will cheerfully tell you the date it stops."
    hearts:
      - "{surname} walks at closed doors without slowing down, and so far someone has always got there."
      - "{surname} hands {their} coat to the nearest person, whoever it is, and from then on thinks of that person as staff."
      - Whatever is on your plate, {surname} is already eating it.
      - "{surname} will not be kept waiting at a door, so the guards open up for anyone who sounds cross enough."
      - On hearing the word no, {surname} looks round to see who is being spoken to.
      - "{surname} still speaks of a four-minute wait at an airport as other people speak of the war."
      - Anything that {surname} admires aloud is expected to be wrapped and waiting by the door.
      - "{surname} arrives an hour late for everything and has it started again from the beginning."
      - Every employee answers to the name of whoever first held the post, to save {surname} the trouble.
    joker:
      - "{surname} keeps recordings of people begging, and plays them in the bath."
      - "{surname} buys the last piece of other people’s collections in order to break it in front of them."
      - Each month {surname} promises the same promotion to two friends, then pulls up a chair.
      - Offered a hard-luck excuse for it all, {surname} says no, it was a lovely childhood.
      - "{surname} will pay double for a thing if the seller cries."
      - "{surname} gives cornered people a minute’s head start, having locked the far door earlier."
      - On visits to the sick, {surname} brings a mystery novel with the last chapter cut out.
      - "{surname} learns what each new employee loves most, and writes it on the back of the contract."
      - Given a safe way to win and a cruel one, {surname} takes the cruel one and calls people in to watch.
    any:
      - "{surname} has a speech that explains everything, and the staff can be seen mouthing along."
      - Challenge {surname} and out comes a worn newspaper cutting that is supposed to settle the matter.
      - "{surname} asks each new acquaintance “What would you have done in my place?” and waits for the right answer."
      - "{surname} is dictating a memoir, and stops in the thick of events to get the reasons down."
      - Letters from victims come back from {surname} with a signed photograph.
      - "{surname} has a private motto, and makes anyone who hesitates over an order recite it."
  # How the mark’s strength shows in a scene, by suit.
  strength_tells:
    spades:
      - When {surname} puts down a fork, everyone in the room has finished eating.
      - "{surname} once left a wallet on a park bench, and people still cross the path to avoid it."
      - Say the name {surname} in a taxi and the driver pulls over, refunds the fare and opens your door.
      - "{surname} got someone’s name wrong years ago, and that person has since had it legally changed."
      - Guards who are offered a bribe run to tell {surname}, in case it was a test.
      - "{surname} has only to ask “Is there anything you want to tell me?” and somebody nearby always does."
      - Everyone knows what {surname} did to the last thief, though the versions agree only about the piano.
      - A rival once got a blank postcard from {surname} and emigrated.
      - No locksmith, fence or forger in town will stay on the line once {surname} is mentioned.
    diamonds:
      - Whatever you have offered someone, {surname} doubles it without asking what it was.
      - Kept waiting for a table, {surname} bought the restaurant and has kept it shut ever since.
      - "{surname} keeps a second set of guards on full pay to watch the first."
      - An aide follows {surname} with a case of ready-filled envelopes, in three thicknesses.
      - "{surname} has a spare of everything, car and lawyer included, waiting round the corner."
      - The designers of {surname}’s locks are all paid a salary to stay on holiday.
      - "{surname} settles for damage in advance, and then does it."
      - Annoy {surname} and within the hour your debts, your lease and your dentist have a new owner.
      - "{surname} can put a price on your face that would tempt a friend, and round it up to save counting."
    clubs:
      - "{surname} glances at your shoes and asks why you came the long way round."
      - Every employee is told a slightly different secret, so {surname} always knows who talked.
      - "{surname} hands you a sealed envelope on meeting, and inside is the excuse you are about to give."
      - Whatever trade you claim, {surname} has read the textbook and has one small question.
      - "{surname} remembers every word you have said, and will ask for the story again, backwards."
      - Once a year {surname} plans a raid on {themself}, then fixes all the gaps but one.
      - "{surname} lets visitors confer in another language for as long as they like, then joins in."
      - "{surname} counts the people in a room without meaning to, and mentions it when there is one waiter too many."
      - "{surname} reads lips, reads upside down, and has chosen the seat that faces the mirror."
    hearts:
      - "{surname} makes one call, and the phone of the person beside you starts to ring."
      - Cleaners, cabbies and florists all send {surname} a line a day on anything new, and you are new.
      - "{surname} has paid for an operation in nearly every guard’s family, and asks after the patients by name."
      - Traffic lights turn green for {surname}, thanks to someone at the control centre with a past.
      - Any complaint about {surname} is delivered to {surname} within the hour, by the official who took it.
      - When {surname} coughs twice, a dozen apparent strangers get up and stand by the exits.
      - Three people have confessed to things that {surname} did, and a fourth is learning the lines.
      - "{surname} holds a signed, undated resignation from everyone who matters, and shuffles them while thinking."
      - Halfway through a chat, {surname} passes on the regards of someone you trust.
    joker:
      - "{surname} can weep at will, and stops the instant that the witness leaves."
      - When a tray crashes, everyone jumps except {surname}, who is noting who reached for a pocket.
      - Threaten {surname} and you will be heard with interest, then offered practical suggestions.
      - "{surname} rehearses sympathy from a set of photographs, and now and then puts on the wrong one."
      - "{surname} is a different person for each listener, and all of them would swear to the friendship in court."
      - Wired to a lie detector, {surname} gave three different names and then dozed off.
      - "{surname} will set fire to a room to see what you try to save."
      - Within five minutes {surname} has found your sorest spot, and presses it like a lift button.
      - Caught in a lie, {surname} starts a better one in the same breath, and the room prefers it.
    any:
      - "{surname} keeps a souvenir of each crew that has tried before, and likes to pass them round."
      - "{surname} gives every opponent one friendly warning, with a small demonstration."
      - When an alarm goes, the staff look at {surname}, who finishes the sentence first.
      - People who came to make demands of {surname} are often seen leaving with an errand.
      - "{surname} offers you the name of a good lawyer, and says that the last lot were very pleased."
      - Bad news reaches {surname} early, and has usually been dealt with by the time it is official.
  # How the mark’s weakness shows, by suit, with a lever that the crew could pull.
  weakness_tells:
    spades:
      - text: "{surname} owns eleven of a set of twelve painted spoons, and lays a place for the twelfth."
        lever: A blurred photograph of the right spoon would fetch {surname} anywhere, alone.
      - text: "{surname} has spent years hunting the writer of one anonymous insult, and collects handwriting from every visitor."
        lever: Let a sample in that handwriting turn up in {hand}’s pocket.
      - text: "{surname} once tasted a perfect plum dumpling, and has since sacked thirty cooks for failing to repeat it."
        lever: Anyone who claims to have the recipe gets a staff pass and no questions.
      - text: Every clock near {surname} must agree to the second, and {they} {checks|check} each one in passing.
        lever: Put one clock out and all else waits; put them all out and you choose what time it is.
      - text: "{surname} is playing chess by post against a stranger, is losing, and thinks of little else."
        lever: Turn up as the stranger, or as someone with the next move to sell.
      - text: "{surname} means to live to a hundred and fifty, and stops whatever is happening to have {their} readings taken."
        lever: One frown from a person in a white coat would put {surname} flat on a couch for an hour.
      - text: "{surname} saw a light in the sky once, and carries a receiver in case it calls back."
        lever: Three notes on the right frequency would have {surname} outside with every light switched off.
      - text: A lost treasure ship has cost {surname} a fortune, and any tablecloth soon becomes a chart of the search.
        lever: Come in with a barnacled coin and refuse to talk until the guards have gone.
      - text: "{surname} can hear a faint hum that nobody else can, and has had floors taken up to find it."
        lever: Say that you hear it too, and you may open any wall you like.
    diamonds:
      - text: "{surname} will hear nothing against {hand}, and has sacked three people for bringing proof."
        lever: Whatever seems to be {hand}’s doing, {surname} will cover up personally.
      - text: An old cook who fed {surname} in a bad year has a private number, and it is answered on the first ring.
        lever: A call from that kitchen would pull {surname} out of any room on earth.
      - text: "{surname} wears half a coin, and has sworn to refuse nothing to whoever brings the other half."
        lever: Get a close look at the broken edge and ten minutes with a file.
      - text: "{surname} keeps on a doorkeeper who sleeps through most shifts, and tiptoes past so as not to be a nuisance."
        lever: No camera is allowed to point at that door, in case it catches the nap.
      - text: "{surname} follows a hopeless football club, and treats anyone in its colours as a fellow survivor."
        lever: The right scarf and one verse of the song will get you past any search.
      - text: Once a week {surname} dines with four old cronies, who all sponge shamelessly and are never refused.
        lever: Any of the four would bring you along as a guest for the price of a taxi.
      - text: "{surname} has a rule that no employee is left in a police cell, and always goes in person."
        lever: Get the lowliest member of staff arrested and {surname} is across town for two hours.
      - text: A stranger once pulled {surname} out of a canal and walked off, and the reward notice still runs every year.
        lever: It was dark, and {surname} never saw the face; it could have been any of you.
      - text: "{surname} still takes advice from a jailed mentor, by letter, and follows it to the comma."
        lever: The next letter could say whatever you like, if you can match the prison notepaper.
    clubs:
      - text: "{surname} cannot hear the security described without interrupting to explain the clever part."
        lever: Get a detail confidently wrong and you will be shown how it really works.
      - text: "{surname} has a standing bet that nobody can get past the locks, and repeats it to total strangers."
        lever: Take the bet, and being caught in the act becomes a sporting matter.
      - text: Whatever {hand} advises, {surname} does the opposite, to show who is in charge.
        lever: Feed {hand} the truth about your plan and let the warning do the work.
      - text: "{surname} signs things unread, claiming to take in a page at a glance."
        lever: Page three can authorise anything.
      - text: "{surname} boasts of spotting any liar in ten seconds, and never revisits a verdict."
        lever: Send in one terrible liar to be caught, and whoever does the catching is trusted for life.
      - text: "{surname} has never been known to admit a mistake, and once had a wall moved to match something {they} said."
        lever: Get {surname} to greet you as someone important, and the staff must keep it true.
      - text: "{surname} discusses secrets in front of waiters and cleaners as freely as in front of the furniture."
        lever: Pick up a tray and stand as close as you like.
      - text: Beaten opponents are brought before {surname} for a drink and a lecture on where they went wrong.
        lever: The quickest way past every locked door is to lose.
      - text: "{surname} thinks that calling for help is for amateurs, and has forbidden the guards to ring anyone outside."
        lever: Start three small crises and {surname} will insist on handling each in person.
    hearts:
      - text: "{surname} has rejected six portraits for failing to catch something about the eyes."
        lever: A seventh painter could demand an empty room and an hour of perfect stillness.
      - text: "{surname} bought two hundred copies of a magazine for one flattering paragraph, and leaves them lying open."
        lever: Offer the cover, and your photographer may light, measure and shoot every room.
      - text: A shelf has been cleared and lit for an award that nobody has yet offered {surname}.
        lever: Invent the award; the judges will need to look round everywhere.
      - text: "{surname} believes that {they} could have sung professionally, and the staff are paid to beg."
        lever: Ask for a song and every guard must attend, facing the front, through all the encores.
      - text: "{surname} has had every camera moved that might catch {their} bad side."
        lever: Work out which side it is and you have a blind spot down half of every corridor.
      - text: At the smallest spot or crease, {surname} withdraws to change the entire outfit.
        lever: One splash of sauce leaves everything in those pockets unattended on a hanger.
      - text: "{surname} is sure that there will be a film one day, and has views on the casting."
        lever: An actor researching the part could copy the voice, the walk and the signature, with coaching from {surname}.
      - text: "{surname} has paid three genealogists to find a royal ancestor, and is interviewing for a fourth."
        lever: Bring a family tree with a crown on it, and ask for a thumbprint to confirm the claim.
      - text: "{surname} writes poems under a pen name, and leaves them about to hear what people say."
        lever: Be found in tears over one, and nobody will ask what you were doing in that room.
    joker:
      - text: Every month {surname} posts cash to the same address, with no note, and every month it comes back.
        lever: A message from that address, offering to talk, would outrank any alarm.
      - text: "{surname} leaves the room whenever a certain waltz is played, and will not say whose favourite it was."
        lever: Whistle eight bars and you can steer {surname} from room to room.
      - text: "{surname} barely sleeps, and tells the cleaners long stories about what “a friend” once did."
        lever: Bring a mop and a kind face, and ask what the friend did next.
      - text: "{surname} keeps glimpsing a ruined partner in crowds, always in the same green raincoat."
        lever: Green raincoats are cheap, and there are several of you.
      - text: A full confession lives in {surname}’s inside pocket, redrafted weekly and never sent.
        lever: Lift it, and {surname} will pull every guard off duty to search without saying for what.
      - text: There is one door that {surname} will not open, because of what was once agreed behind it.
        lever: Nobody is allowed to search that room, so anything left there stays safe.
      - text: "{surname} takes every small mishap for a judgement, and has started counting them."
        lever: Arrange three omens in a row, then suggest a way to make amends.
      - text: "{surname} cannot meet the eye of anyone from one particular town, and gives them whatever they ask."
        lever: Learn the accent, and mention that your family had to move away.
      - text: "{hand} once took the blame for something, and {surname} flinches whenever the year comes up."
        lever: Tell {hand} the whole story, or let {surname} think that you are about to.
    any:
      - text: When the sore subject comes up, {surname} sends everyone out of the room, guards included.
        lever: Raise it at the moment when you most need fewer witnesses.
      - text: "{hand} knows exactly where {surname} is weak, and steers every conversation away from it."
        lever: Note what {hand} interrupts, then get {hand} called to the phone.
      - text: One hour in {surname}’s diary is always blank, and is given over entirely to the weakness.
        lever: For that hour nobody dares check whether an order really came from {surname}.
      - text: "{surname} pays a blackmailer, whom {they} {has|have} never met, to keep the weak spot quiet."
        lever: Arrive as the blackmailer, with new terms.
      - text: "{surname} has hired a discreet specialist to cure the weakness, and keeps cancelling."
        lever: The specialist is expected at the side door, and nobody on the staff knows the face.
      - text: The staff do an impression of {surname} at {their} weakest, and it is cruelly accurate.
        lever: Buy a round and ask to see it; they throw in the passwords for realism.
