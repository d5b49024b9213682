format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  # Who the mark is, by kind; completes “Odile Marchetti is ...”.
  identities:
    A:
      - text: your old driver, who left you on the bank steps and went off to win a road race
        racket: the motor racing team
        victims: the stranded crews
        at:
          - {venue: the Clean Getaway, text: "{Surname} bought the yacht with your share and the prize money, and has had her tuned."}
        wild:
          text: a riding mechanic whom {surname} left in a ditch on lap nine
          wants: To take the rotor arm out of every motor here.
          knows: Call {surname} slow in company, and there will be a race, at once, outside.
          voice: Leans into corners, even on foot.
      - text: the safecracker who quit your crew to lecture on crime, with lantern slides of you
        racket: the lecture tour
        victims: the thieves on the slides
        at:
          - {venue: the Clean Getaway, text: "The lectures and your share bought the yacht. {Surname} has run out of towns that have not seen the slides."}
        wild:
          text: the lantern operator, who has not been paid since Easter
          wants: To show a new set of slides tonight, all of {surname}.
          knows: "{Surname} has taught the guards your old methods, and they watch for nothing else."
          voice: Says “Next, please” to change the subject.
      - text: the partner who went down with a liner, holding your shares, and has been seen dancing
        racket: the shipwreck swindle
        victims: the mourners
        at:
          - {venue: the Clean Getaway, text: "{Surname} came ashore with your shares and bought a yacht, having proved so lucky at sea."}
        wild:
          text: a ship’s steward who rowed {surname} and a heavy trunk ashore
          wants: To get the promised tip, or to ring a ship’s bell and tell all.
          knows: Being legally drowned, {surname} dares not send for the police.
          voice: Sways gently, and offers beef tea.
        tags: [death]
    "2":
      - text: a racketeer who rents the shoeshine stands their own patch of pavement
        racket: the pavement rents
        victims: the shoeshiners
        at:
          - {venue: the Penny Paradise, text: "{Surname} bought the arcade with the pavement rents, and lets its floor to pickpockets by the yard."}
        wild:
          text: a shoeshiner who pays more for a flagstone than for a bed
          wants: To wax the floors here until no guard can stay upright.
          knows: Knows every guard by the boots, and which two slip off to play dice.
          voice: Addresses all remarks to your shoes.
      - text: a pickpocket who meets every boat and welcomes the newcomers with a hug
        racket: the quayside welcome
        victims: the newcomers
        at:
          - {venue: the Penny Paradise, text: "{Surname} owns the arcade, sends the newcomers there for a treat, and has held the title for six years."}
        wild:
          text: a newcomer who lost the family’s address in that hug
          wants: To hug {surname} back, having practised for a year.
          knows: "{Surname} keeps keys in the hatband, where no pickpocket looks."
          voice: Talks out of a phrase book, very formally.
      - text: the boss of an ice-wagon gang that doubles the price with every degree
        racket: the ice monopoly
        victims: the sweltering tenements
        at:
          - {venue: the Penny Paradise, text: "Ice pays only in summer, so {surname} bought the arcade to keep the gang’s fingers warm."}
        wild:
          text: a dairy keeper whose whole stock turned in August
          wants: To stoke every stove here until {surname} begs for ice.
          knows: Anyone with tongs and a wet sack walks past {surname}’s guards unasked.
          voice: Fans you with a hat while talking.
    "3":
      - text: a dry squad captain who raids a cellar at ten and has it back on sale by noon
        racket: the seized liquor trade
        victims: the raided saloon keepers
        at:
          - {venue: the Dry Dock, text: "{Surname} has the keys to the warehouse, where nothing seized has ever stayed long enough to gather dust."}
        tags: [alcohol, police]
        wild:
          text: a saloon keeper who has bought the same barrel six times
          wants: To raid this place, with eight cousins in hired uniforms.
          knows: At three blasts of a whistle, {surname}’s people carry everything out to a lorry.
          voice: Wipes the nearest surface and asks what’ll it be.
      - text: a police chief who hires out the mounted division to any mill with a strike on
        racket: the strike-breaking service
        victims: the mill hands
        at:
          - {venue: the Dry Dock, text: "The warehouse is in {surname}’s precinct. Its liquor was sold to buy the horses."}
        tags: [police, violence]
        wild:
          text: a weaver who was ridden down at the mill gate
          wants: To lead three hundred pickets here, at the factory whistle.
          knows: The guards are owed for the last strike, and are close to one of their own.
          voice: Puts every decision to a show of hands.
      - text: a celebrated detective who gathers the suspects together and takes bids
        racket: the auction of verdicts
        victims: the lowest bidders
        at:
          - {venue: the Dry Dock, text: "{Surname} was given the warehouse for solving the case of its missing gin. The night porter bid lowest."}
        tags: [police]
        wild:
          text: a butler who did not do it, but was outbid
          wants: To gather everyone in {lobby} and name {surname}.
          knows: "{Surname} has never solved anything, and accuses whoever is pointed out first."
          voice: Coughs softly before each revelation.
    "4":
      - text: a wireless preacher who heals by broadcast, once the postal order has cleared
        racket: the wireless ministry
        victims: the ailing listeners
        at:
          - {venue: the Temple of the Air, text: "The postal orders built the Temple, and {surname} has had the mast raised to reach sicker counties."}
        tags: [illness, religion]
        wild:
          text: a listener who has sent forty postal orders for one bad chest
          wants: To put {surname}’s private talk on the air, with a home-made set.
          knows: "Spare mailbags are dumped in {vault}, and are never opened on the way."
          voice: Coughs, and twiddles an unseen dial.
      - text: a temperance crusader whose holy tonic is eighty proof
        racket: the holy tonic business
        victims: the tipsy abstainers
        at:
          - {venue: the Temple of the Air, text: "{Surname} built the Temple on the tonic, and has never known a congregation sing like it."}
        tags: [alcohol, religion]
        wild:
          text: a lifelong abstainer, on six bottles of the tonic a day
          wants: To take a hatchet to any liquor here, as soon as it keeps still.
          knows: The guards are issued a bottle each, and are asleep by the second half.
          voice: Denounces drink, with great care over each word.
      - text: the head of a spirit church that charges the bereaved by the knock
        racket: the spirit church
        victims: the bereaved
        at:
          - {venue: the Temple of the Air, text: "{Surname} built the Temple so that the dead could knock in forty cities at once, at the same rate each."}
        tags: [death, religion]
        wild:
          text: the knocker, who has spent nine years under a table
          wants: To rap out the truth tonight, through the pipes.
          knows: "{Surname} half believes, and flees from any knock that is not in the script."
          voice: Knocks once for yes and twice for no.
    "5":
      - text: a speculator who sold every lift attendant in town a share in the same dry oil well
        racket: the oil company
        victims: the lift attendants
        at:
          - {venue: the Perpetuity Building, text: "{Surname} bought the building to get at its lift attendants, and has nothing left to sell them but a secret."}
        wild:
          text: a lift attendant who owns a ninth of a dry hole
          wants: To start a rumour of a gusher, and sell back to {surname}.
          knows: "{Surname} has no shares left, and would leave anything to buy some on news of oil."
          voice: Announces each room like a floor of a shop.
      - text: a financier who starts runs on small banks by hiring a queue
        racket: the bank run business
        victims: the small savers
        at:
          - {venue: the Perpetuity Building, text: "{Surname} got the building from a bank that had a sudden queue. Tonight’s queue began with the same people."}
        wild:
          text: a hired queuer, whose own bank was last week’s
          wants: To start a queue at {vault}, and see who joins it.
          knows: "{Surname} cannot see a queue without panicking and checking {vault}."
          voice: Stands directly behind whoever is talking.
      - text: a broker whose customers’ ticker runs ten profitable minutes late
        racket: the slow ticker
        victims: the ruined customers
        at:
          - {venue: the Perpetuity Building, text: "{Surname} owns the building, and keeps the true ticker at the top and the customers at the bottom."}
        wild:
          text: the clerk who winds the delay into the ticker
          wants: To feed {surname} a tape that shows the market crashing.
          knows: "{Surname} believes anything on ticker tape. {Wild} has a blank roll and a punch."
          voice: Answers the question before last.
    "6":
      - text: a picture magnate who signs rising stars for life and then loses the negatives
        racket: the lifetime contract racket
        victims: the shelved stars
        at:
          - {venue: Colossus Pictures, text: "{Surname} owns the studio, and means to keep this negative, having already lost the star’s."}
        wild:
          text: a star of eleven pictures, none of which can be found
          wants: To be in the papers by morning, by any scandal available.
          knows: "{Surname}’s guards let anything happen if somebody shouts “Action” first."
          voice: Acts each feeling hugely before speaking.
      - text: a vaudeville tycoon who strands whole companies at the end of the line, unpaid
        racket: the vaudeville circuit
        victims: the stranded troupers
        at:
          - {venue: Colossus Pictures, text: "{Surname} bought the studio with the unpaid wages. The extras are troupes who were stranded near by."}
        wild:
          text: a knife thrower who has walked back from the end of the line
          wants: To pin {surname} to a door until forty fares are paid.
          knows: Half of tonight’s hired help are stranded acts, and will go on at a word.
          voice: Closes one eye and judges the distance to you.
      - text: a gramophone mogul who buys songs for a sandwich and is known as a great composer
        racket: the song factory
        victims: the hungry songwriters
        at:
          - {venue: Colossus Pictures, text: "{Surname} bought the studio with one waltz, and has let it be known who wrote the Book of Jonah."}
        wild:
          text: the writer of {surname}’s greatest hit, who got ham on rye
          wants: To have {surname} asked to play it, in front of everybody.
          knows: "{Surname} cannot read a note, and will hide anywhere to avoid a piano."
          voice: Finds a rhyme for whatever you last said.
    "7":
      - text: a judge who gives ninety days for a hip flask, between sips
        racket: the sentencing racket
        victims: the ninety-day prisoners
        at:
          - {venue: the Sidebar Club, text: "{Surname} chairs the club, and has its cellar stocked from the exhibits."}
        tags: [alcohol]
        wild:
          text: a bank teller who did ninety days for cough mixture
          wants: To swap {surname}’s flask for one full of castor oil.
          knows: "{Surname} slips off alone each half hour to drink, and leaves doors unlocked."
          voice: Chalks a tally on whatever is nearest.
      - text: an attorney who rehearses juries for a week, with full pay
        racket: the jury school
        victims: the cheated litigants
        at:
          - {venue: the Sidebar Club, text: "{Surname} chairs the club, and needs the verdicts early so that the juries can learn their lines."}
        wild:
          text: a juror who was dropped at the dress rehearsal
          wants: To deliver the big speech anyway, naming {surname}.
          knows: The guards are old jurors, and agree with anyone who says “As we rehearsed”.
          voice: Gasps on cue, slightly early.
      - text: the trust lawyer who has had nine rich clients declared mad for asking to see the books
        racket: the trust practice
        victims: the nine committed clients
        at:
          - {venue: the Sidebar Club, text: "{Surname} holds the club in trust for its founder, who is resting in the country, behind a wall."}
        tags: [confinement]
        wild:
          text: one of the nine, out over the wall and perfectly sane
          wants: To see the books. Has brought a crowbar and a certificate.
          knows: "{Surname} carries signed committal forms. The guards remove whoever is named."
          voice: Is very, very calm, and points this out.
    "8":
      - text: a land boomer who has sold four thousand seaside plots, all visible at low tide
        racket: the seaside land boom
        victims: the plot buyers
        at:
          - {venue: the Hotel Mirage, text: "{Surname} built the hotel to have one thing above water for the brochure."}
        wild:
          text: a buyer who has retired to the plot, in a rowing boat
          wants: To sell {surname} back the same plot, as an oyster bed.
          knows: "{Surname} will leave any gathering to head off a buyer who wants a viewing."
          voice: Consults a tide table before agreeing.
      - text: a tenement landlord who lets each bed in three shifts and is looking into a fourth
        racket: the bed-letting business
        victims: the tenants of all three shifts
        at:
          - {venue: the Hotel Mirage, text: "{Surname} built the hotel with the bed money, and is selling each plot to three shifts of buyers."}
        wild:
          text: a night baker who has the bed from eight until four
          wants: To sleep in {surname}’s own bed. The other two shifts are coming.
          knows: The guards lodge with {surname} too, and will drop off if they once sit down.
          voice: Yawns until the whole table does.
      - text: a skyscraper builder who docks the riveters’ pay for time spent on the way up
        racket: the skyscraper contract
        victims: the riveters
        at:
          - {venue: the Hotel Mirage, text: "{Surname} came south to build something with no stairs to pay for. The hotel is on its way down instead."}
        wild:
          text: a riveter who has been docked a year’s pay in ladders
          wants: To rivet {surname} into a room, and charge for the time.
          knows: The guards are docked for time between posts, so never go to look at a noise.
          voice: Strolls along the edge of anything.
    "9":
      - text: the envoy of an empire that ended in the war, still selling its dukedoms
        racket: the trade in dukedoms
        victims: the would-be dukes
        at:
          - {venue: the Winter Legation, text: "The empire is gone, but {surname} has kept its legation open. The king drives a taxi, and wants it back."}
        wild:
          text: a pickle maker who bought a duchy that is now a lake
          wants: To challenge {surname} to a duel, as the rank requires.
          knows: The guards must bow, eyes down, to a sash of the old empire. {Wild} has three.
          voice: Forgets to be noble, then overdoes it.
      - text: an ambassador who moved a frontier six miles to take in a favourite trout stream
        racket: the frontier commission
        victims: the villagers who were moved
        at:
          - {venue: the Winter Legation, text: "{Surname} was posted to the legation to be far from the frontier, but the villagers have written to the king."}
        wild:
          text: a farmer whose kitchen is now abroad
          wants: To set up a frontier post in {lobby}, and ask for papers.
          knows: "{Surname} will drop any business to look at a new trout fly."
          voice: Declares everything on entering a room.
      - text: a consul who sells passports to the stateless and then sells the list
        racket: the passport office
        victims: the stateless
        at:
          - {venue: the Winter Legation, text: "{Surname} runs the legation while the minister is indisposed, and draws the stateless in with the bar."}
        wild:
          text: a violinist with four passports, all of them on the list
          wants: To burn the list before tonight’s courier takes it.
          knows: No guard may open a bag with {surname}’s seal on it. {Wild} has copied the seal.
          voice: Checks a passport before giving a name.
    "10":
      - text: a bootleg boss who funds the temperance league to keep the prices up
        racket: the bootleg trade
        victims: the thirsty public
        at:
          - {venue: the Last Respects, text: "{Surname} owns the parlour, since no dry agent will stop a hearse and the League admires its sobriety."}
        tags: [alcohol, organised crime]
        wild:
          text: the league’s treasurer, who has traced the big donation
          wants: To lead forty hymn singers in, with hatchets.
          knows: "{Surname}’s guards have orders never to touch anyone in a white ribbon."
          voice: Smells your breath by way of greeting.
      - text: the beer baron who bought up the undertakers just before the last gang war
        racket: the beer and burial business
        victims: the gang war’s bereaved
        at:
          - {venue: the Last Respects, text: "This is the best of {surname}’s parlours, and tonight’s rival is being charged full price."}
        tags: [alcohol, death, organised crime]
        wild:
          text: an undertaker who was bought out at gunpoint
          wants: To deliver a coffin in {surname}’s size, and wait.
          knows: "{Surname}’s people pass any coffin unopened, assuming that it holds beer."
          voice: Measures you with a glance, and murmurs.
      - text: a rum-running kingpin who pays the coastguard better than the government does
        racket: the rum fleet
        victims: the honest skippers
        at:
          - {venue: the Last Respects, text: "{Surname} lands the rum in coffins, and bought the parlour so that they would have somewhere to go."}
        tags: [alcohol, organised crime]
        wild:
          text: the last honest coastguard, who has rowed here
          wants: To fire a flare and arrest everyone, single-handed.
          knows: Two green flashes tell {surname}’s guards to look the other way for ten minutes.
          voice: Hails people from three feet off.
    J:
      - text: a mayor who hands out left boots before the election and right boots after
        racket: the boot fund
        victims: the half-shod voters
        at:
          - {venue: the Grateful Voter, text: "{Surname} hires the steamer each election. The right boots are aboard, and in plain view."}
        wild:
          text: a voter with three left boots, from three elections
          wants: To make off with every right shoe in the place.
          knows: "{Surname} must shake hands with anyone who claims to bring fifty votes."
          voice: Walks in a slight curve.
      - text: a senator who leased the navy’s coal to a friend and now rents it back
        racket: the naval coal lease
        victims: the navy’s stokers
        at:
          - {venue: the Grateful Voter, text: "{Surname} campaigns by steamer because the navy’s coal has to be burned somewhere."}
        wild:
          text: a stoker from a battleship that has not moved in a year
          wants: To take the navy’s coal back, starting with the fires here.
          knows: "{Surname} sees anyone with a black satchel at once, in private."
          voice: Leaves a black handprint on everything.
      - text: a governor elected as a war hero, who spent the war selling cardboard soles to the army
        racket: the army boot contract
        victims: the footsore veterans
        at:
          - {venue: the Grateful Voter, text: "{Surname} has chartered the steamer, and calls it the old command. It keeps the veterans from marching up."}
        wild:
          text: a veteran who marched a winter on the cardboard
          wants: To ask {surname}, in public, the name of the regiment.
          knows: "{Surname} dares not deny knowing anyone who claims to be an old comrade."
          voice: Stands at ease, wincing, foot by foot.
    Q:
      - text: the cousin who had one of you carved on the war memorial in order to inherit
        racket: the family inheritance
        victims: the relatives who mourned
        at:
          - {venue: Great Expectancy, text: "{Surname} came into the house on the strength of that carving, and wants no more relations turning up alive."}
        tags: [family conflict]
        wild:
          text: the mason who carved the name, and hates a mistake
          wants: To have one of you declared alive in public, or else dead.
          knows: "{Surname} cannot admit to seeing the dead one of you, whatever that one does."
          voice: Asks how you spell that, chisel ready.
      - text: the sibling who sailed first with the family savings and never sent for one of you
        racket: the emigrant ticket agency
        victims: the relatives left behind
        at:
          - {venue: Great Expectancy, text: "{Surname} came home rich, bought the old seat over the family’s heads, and has sent for them at last."}
        tags: [family conflict]
        wild:
          text: an old relative who tired of waiting, and came steerage
          wants: To move in with {surname} tonight, with eleven more and a goose.
          knows: "{Surname} claims to be of noble birth, and will do anything to hush the old accent."
          voice: Pinches your cheek and uses your baby name.
      - text: the guardian who packed one of you off to sea and has been living on the legacy
        racket: the family trust
        victims: the cheated wards
        at:
          - {venue: Great Expectancy, text: "The house was your legacy. {Surname} had it plated while you were rounding the Horn."}
        tags: [family conflict]
        wild:
          text: an old shipmate of one of you, who has heard all about it
          wants: To keelhaul {surname}, or the nearest thing indoors.
          knows: The trust ended years ago. {Wild} has a paper that puts the staff in your pay.
          voice: Hails you by your real name, across rooms.
    K:
      - text: a casino owner who keeps a magnet under the wheel and a pawnshop by the door
        racket: the crooked wheel
        victims: the cleaned-out players
        at:
          - {venue: the Twelve Mile Limit, text: "{Surname} moved the wheel out to the liner, whose compass has pointed at it ever since."}
        tags: [gambling]
        wild:
          text: the electrician who fitted the magnet, then lost the fee to it
          wants: To turn it up until every key and pistol here flies to it.
          knows: The magnet shares a fuse with the lights round {vault}.
          voice: Touches things quickly, with the back of a hand.
      - text: a gaming club boss who meets the troopships with a band and a pack of marked cards
        racket: the marked card game
        victims: the fleeced soldiers
        at:
          - {venue: the Twelve Mile Limit, text: "The liner was a troopship. {Surname} met it so often that in the end the captain lost it at cards."}
        tags: [gambling]
        wild:
          text: a sapper who lost four years’ back pay on the quay
          wants: To blow a small, neat hole in something of {surname}’s.
          knows: Can read the marks, and {surname} will stake anything on that pack.
          voice: Blocks both ears and counts, now and then.
      - text: the casino owner who lends to ruined nobles and takes the family portraits as interest
        racket: the loans to the nobility
        victims: the ruined nobles
        at:
          - {venue: the Twelve Mile Limit, text: "{Surname} took the liner from a grand duke who had run out of ancestors, and has hung it with the rest."}
        tags: [gambling]
        wild:
          text: a ruined noble, who is down to the last ancestor
          wants: To cut nine portraits from their frames and wear them out.
          knows: "{Surname} sends anything with a crest on it straight to {vault}, as a pledge."
          voice: Tips grandly, with buttons.
    joker:
      - text: a star witness who swore six strikers into prison and was given a new name for it
        racket: the perjury business
        victims: the six jailed strikers
        at:
          - {venue: Restful Pines, text: "The mill owners keep {surname} at the sanatorium. Six families know the old face by heart."}
        wild:
          text: the seventh striker, who was off sick that day
          wants: To strike up the union song, and see who turns pale.
          knows: "{Surname} still turns round at the old name, and then runs to hide."
          voice: Calls you comrade, and asks for your dues.
      - text: a gang’s bookkeeper who turned informer, kept the takings and is officially drowned
        racket: the laundering of the takings
        victims: the jailed gang
        at:
          - {venue: Restful Pines, text: "The gang has seen the drowned walking, so {surname} has spent some takings on the Pines and its surgeon."}
        tags: [organised crime]
        wild:
          text: the gang’s diver, who has searched that river for two years
          wants: To take {surname} back to the river, and close the case.
          knows: Being officially drowned, {surname} hides from anyone with a press card.
          voice: Takes a deep breath before entering a room.
      - text: a hidden witness who fixed a championship, named the players and held on to the winnings
        racket: the betting ring
        victims: the banned players
        at:
          - {venue: Restful Pines, text: "Every fan in the country knows {surname}’s face, so the winnings have gone on a suite here and a new one."}
        tags: [gambling]
        wild:
          text: the one player who was not in on it, banned with the rest
          wants: To get a signed confession, with the help of a bat.
          knows: "{Surname} cannot refuse a bet that seems to be fixed."
          voice: Tosses and catches whatever is to hand.

  # The mark’s second in command, by kind; completes “Tomas Reyl, ...”.
  right_hands:
    A:
      - text: your old lookout, who went with {surname} and still whistles your warning by mistake
        wants: To be forgiven, and to have the old corner back.
        knows: Gives the guards their all-clear, and could give it at the wrong moment.
        voice: Talks to you while looking up the street.
      - text: a retired railway detective who chased you for years and misses the exercise
        wants: A chase over some roofs, before the knees go altogether.
        knows: The guards follow {aide}’s whistle, in whichever direction it runs.
        voice: Consults a watch, and says that you are late.
    "2":
      - text: a fairground wrestler who does the collecting and cannot read the list
        wants: To be taught to read, without anybody finding out.
        knows: Throws out whoever is on the list, and takes anyone’s word for what it says.
        voice: Holds papers upside down, and nods gravely.
      - text: a news vendor who cries {surname}’s orders as headlines and longs to be a reporter
        wants: One scoop, with a byline. An interview with you would do.
        knows: The guards act on any headline. “Heatwave Ends” means leave {vault} and go to supper.
        voice: Bawls the first three words of everything.
    "3":
      - text: a desk sergeant who carries the envelopes and has started steaming them open
        wants: A fair share, now that the amounts are known.
        knows: One envelope goes to the guard on {vault}, who walks off the job if it is light.
        voice: Licks a pencil, and asks for name and address.
      - text: a police stenographer who types the confessions in advance and is proud of the style
        wants: To have one confession read by somebody with an ear for prose.
        knows: "{Surname} signs whatever {aide} types, and the guards arrest whoever is named in it."
        voice: Says “Ding” at the end of a long sentence.
        tags: [police]
    "4":
      - text: an organist who works the miracles by pedal and wants a rise
        wants: Two dollars more a week, or a miracle will go badly wrong.
        knows: One low note, sung or played, is the cue for {surname}’s people to kneel, eyes shut.
        voice: Feet keep pedalling during conversation.
      - text: a reformed sinner who testifies twice daily and is running out of sins
        wants: Some fresh sins by the next meeting. May one borrow yours?
        knows: "{Surname} takes any really promising sinner into {vault}, to rehearse in private."
        voice: Begins “I too was once”, whatever you say.
    "5":
      - text: a chief clerk who reads ticker tape by touch and has quietly sold everything
        wants: To be on the morning boat before {surname} asks about the cash.
        knows: "The guard on {vault} lets in anyone who quotes yesterday’s closing price for steel."
        voice: Runs everything through finger and thumb.
      - text: a tipster who gets the famous forecasts from an aunt, and the aunt has stopped writing
        wants: News of the aunt, or one good tip by the end of the night.
        knows: "{Surname} will run out to place an order on anything that comes on lilac notepaper."
        voice: Gives market advice in terms of knitting.
    "6":
      - text: a screen idol with a voice like a gate, who has heard rumours of talking pictures
        wants: Elocution lessons, in secret, starting tonight.
        knows: When {aide} strikes a pose, every guard in sight comes over for an autograph.
        voice: Smoulders in silence, then squawks.
      - text: a press agent who has staged so many robberies that a real one would get no notice
        wants: A stunt that makes the front page, with real crooks if need be.
        knows: The guards help any burglar who says “It’s for the papers”, and hold the ladder.
        voice: Frames each remark as a banner, with both hands.
    "7":
      - text: a managing clerk of forty years’ service, who has yet to be offered a chair
        wants: To be asked to sit down.
        knows: Anything tied in pink tape is carried into {vault} unread, by whoever brought it.
        voice: Stands, aching, and eyes your seat.
      - text: a professional eyewitness who is beginning to muddle the cases
        wants: To be reminded what was seen, where, and for whom.
        knows: "{Surname} and {chief} believe any description that {aide} gives of an intruder."
        voice: Remembers it clearly, for it was raining.
    "8":
      - text: a rent collector who lives in one of the buildings, under a false name and a leak
        wants: To get the roof mended without being found out as a tenant.
        knows: "The rent bags are to be hidden in {vault} tonight, and {aide} chooses who carries them."
        voice: Knocks on things, then edges away from drips.
      - text: a surveyor who draws the brochures and has begun to believe in the boulevards
        wants: To meet someone who has been there, and hear that it is lovely.
        knows: The guards patrol by {aide}’s plan of this place, which leaves out the ugly parts.
        voice: Points out fountains that are not there yet.
    "9":
      - text: a cipher clerk who lost the code book in spring and has been guessing since
        wants: A copy of the code book, or someone good at crosswords.
        knows: "{Surname} obeys any cable from home, and it says whatever {aide} says that it does."
        voice: Says “Broadly speaking”, and perspires.
      - text: an exiled grand duke who drives the car and will do anything for a proper bow
        wants: To be addressed by the full title, once, before witnesses.
        knows: Half the guards were in {aide}’s regiment, and would still obey an order.
        voice: Holds a door open as if conferring it.
    "10":
      - text: a chemist who makes twelve-year-old whisky in an afternoon and craves an expert opinion
        wants: To have the new batch tasted by somebody who knew the real thing.
        knows: The guards test each batch. Tonight’s will lay them out in a quarter of an hour.
        voice: Sniffs you, and names the year.
        tags: [alcohol]
      - text: a bodyguard whose violin case holds a violin, and who has an audition coming up
        wants: An accompanist, and one hour off to practise.
        knows: Nobody argues with whoever holds the case. {Aide} has never had to open it.
        voice: Guards the fingers, and threatens in tempo.
    J:
      - text: a ward boss who votes forty times an election and would like to be thanked
        wants: A word of thanks from {surname}, or failing that from anyone.
        knows: Has forty names, all on tonight’s list, and a hat to go with each.
        voice: Introduces self afresh every few minutes.
      - text: a speechwriter who is secretly also writing the opponent’s replies
        wants: To get the opponent’s speech back out of {surname}’s pocket.
        knows: Once started on a speech, {surname} reads to the end, and the guards must stay to clap.
        voice: Makes a fine point, then demolishes it.
    Q:
      - text: the family’s old nurse, who still thinks that one of you needs feeding up
        wants: To see you finish a plateful, and make it up with {surname}.
        knows: "{Surname} still turns out {their} pockets, keys and all, when {aide} counts to three."
        voice: Asks whether we have washed our hands.
      - text: a paid companion who has read aloud to {surname} for ten years on the hint of a bequest
        wants: A look at the will, before starting on another long novel.
        knows: "{Surname} is asleep by the second page, with a signed pass for {vault} as a bookmark."
        voice: Does the voices when reporting what was said.
    K:
      - text: a head croupier with a system, who needs only a stranger to place the bets
        wants: A stranger with a straight face, and a stake of fifty.
        knows: "After any big win, {surname} takes the winner aside to {vault}, to pay up unseen."
        voice: Says “No more bets” to end an argument.
        tags: [gambling]
      - text: a bandleader who signals the guests’ cards by tempo and hates what it does to the tune
        wants: To play one number through at the proper speed.
        knows: The guards take their signals from the tune too. A waltz sends them all to {lobby}.
        voice: Counts you in before you may speak.
    joker:
      - text: a federal agent who poses as the lodger and has not been relieved in three years
        wants: To be relieved, by anyone at all with a badge.
        knows: Will hand over the keys and passwords to whoever says “Washington sent me”.
        voice: Whispers, then adds loudly that the rent is ready.
      - text: the surgeon who made {surname}’s new face and cannot resist showing off the work
        wants: To have the nose admired by a colleague.
        knows: Made the same face for one other patient, who is here tonight and would fool the guards.
        voice: Turns your chin to the light, and tuts.
    any:
      - text: a butler who held a higher rank than {surname} in the war and has not forgotten
        wants: To be saluted by {surname} again, just once.
        knows: The guards served under {aide}, and fall in outside at the word “Parade”.
        voice: Announces dinner like a dawn attack.
      - text: a social secretary who sells one secret a week to the gossip columns
        wants: "This week’s secret, tonight. Yours would do."
        knows: Writes the list of who may go where, in pencil, and takes payment in gossip.
        voice: Says “Not a word”, and reaches for a notebook.
      - text: a former air ace who drives the car and would do anything for a little danger
        wants: To be frightened again. Any part in your plan would do.
        knows: Has climbed into {vault} and out again twice, from boredom, and can show you how.
        voice: Shows everything with two swooping hands.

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
      - text: Every operator at the exchange is paid by {surname}, and one has just wished you luck by name.
        wary: "{Surname} has the exchange ring the firm that the crew claims to be from. A page is coming with the answer."
        cornered: "{Surname} has the exchange rouse everyone within reach. They come with lanterns, and watch the exits."
      - text: "{surname} lifts one finger, and the police officer on the corner stops the traffic both ways."
        wary: "{Surname} beckons to a tame constable, who goes round asking strangers for their names and writing slowly."
        cornered: "{Surname} lifts the whole hand. Officers in {their} pay stop everything that leaves, and open every trunk."
      - text: Telegrams reach their owners ten minutes late, smelling of {surname}’s soap.
        wary: One of the crew gets a telegram from an ally, changing the meeting place. It smells of soap.
        cornered: "{Surname} wires the crew’s descriptions to every station and quay. Messengers are already at the exits."
      - text: "{surname} placed half the servants in the city, and they all write home."
        wary: "{Surname} has a word below stairs. From now on a maid or a footman is in every room, polishing the same thing."
        cornered: "{Surname} rings once. Every servant in the place sets down a tray and stands in a doorway, arms folded."

  # How the weakness shows, by suit. An entry with details puts its own words under "text".
  weakness_tells:
    spades:
      - text: "{surname} has been stuck on one crossword clue since last spring, and tries it on every caller."
        lever: Claim to be the setter, and decline to discuss it in front of the guards.
        lead:
          - text: Claim to be the setter. {Surname} will take you into {vault}, where no guard can overhear the answer, and trade a good deal for a hint.
            clue: a crossword, complete but for nine across
            form: clipping
            reads: "PUZZLE No. 88, BY “SPHINX” / 9 across: Taken in, and taken out (7) / In the margin: Find Sphinx. Any price. Must be somewhere locked, as the staff are not to hear."
            from: [lounge, library, office, lobby]
      - text: "{surname} sits for hours in headphones, hunting a foreign dance band heard once through the crackle."
        lever: With a gramophone and a coil of wire, you could keep {surname} in that chair all week.
        lead:
          - text: Wire a gramophone to the aerial and play a tango. {Surname} sits deaf in the headphones, and has the alarms on {vault} cut to stop the crackle.
            clue: a listener’s log, with one night underlined
            form: note
            reads: "WIRELESS LOG / 3 March: THE BAND. A tango, with a saw. Lost it when the alarm wires crackled. / Since: nothing. / Next time, all alarms off, and nobody to speak to me."
            from: [plant, bedroom, workshop, lobby]
      - text: "{surname} has paid for five expeditions to a lost city, and keeps a trunk packed."
        lever: Stagger in sunburnt with half a map, and the boat leaves in an hour.
        lead:
          - text: "Stagger in with half a map. The other half is hidden in {vault}, and {surname} will rush you there, then rush off to see about the trunk."
            clue: a cable from a lost expedition
            form: letter
            reads: Cable to {surname} / CITY FOUND STOP ALL LOST BUT ONE STOP SURVIVOR COMING WITH HALF MAP STOP YOU WILL NOT KNOW FACE STOP HAVE YOUR HALF READY
            from: aide
    diamonds:
      - text: "{surname} drove an ambulance in the war, and can refuse nothing to anyone from the old unit."
        lever: The badge is in every pawnshop, and the unit’s song has only two verses.
        lead:
          - text: Wear the badge of Section Nine and ask for a place to lie low. {Surname} hides you in {vault}, and lies to {chief} about it.
            clue: a notice of a reunion, with the badge and the song
            form: clipping
            reads: "SECTION NINE REUNION / Badge: a winged wheel. Song: “Mind the Bumps”. / {Surname} writes: “Any of ours in trouble may have the safest room I own, and no questions.”"
            from: wild
      - text: "{surname} keeps on an ancient lamplighter, and will not have electric light anywhere on the old round."
        lever: Delay one slow walker and a whole corridor stays dark.
        lead:
          - text: The way to {vault} is lit by one old lamplighter. Keep that walker talking, and it stays dark, and the guards will not patrol it.
            clue: a lamplighter’s round, in a shaky script
            form: rota
            reads: MY ROUND / First, {lobby} / Then a sit down / Last, the way to {vault} / Guards to wait until I have lit it. No electric, by order of {surname}, bless {them}.
            from: [store, plant, passage, lobby]
      - text: "{hand} nursed {surname} through the influenza, and has not been asked to explain anything since."
        lever: A note in {hand}’s writing opens any door, and {surname} will never check.
        lead:
          - text: A note in {aide}’s writing opens {vault}, and {surname} will hear no question about it. Get a sample, or get {aide} to write one.
            clue: a scribbled chit that was obeyed
            form: note
            reads: "TO THE GUARD / Let the bearer into {vault} with a goat. {Aide} / Queried by {chief}. / Answer: If {aide} wrote it, do it, and never ask me again. {Surname}"
            from: chief
    hearts:
      - text: "{surname} is certain of having a face for the pictures, and enters rooms in profile."
        lever: Bring a camera with a handle, and the guards can be ordered out of shot.
        lead:
          - text: Offer a screen test, set in {vault}. {Surname} opens it, orders the guards out of shot and holds a profile for as long as you crank.
            clue: a studio’s reply, kept in spite of what it says
            form: letter
            reads: Dear {surname}, / Thank you for the forty photographs. Should a picture company ever be passing, we note that any room may be used, and that your guards can be sent away.
            from: [office, bedroom, gallery, lobby]
      - text: "{surname} has won six dancing cups, and does not know that the staff bought the judges."
        lever: Dispute the title and {surname} will clear the floor, leaving that heavy jacket on a chair.
        lead:
          - text: "Dispute the dancing title. {Surname} takes the floor at once, with the guards as judges, and leaves {vault} to look after itself."
            clue: a bill for six cups and eighteen judges
            form: receipt
            reads: "STAFF FUND, PRIVATE / Cups: 6 / Judges, bought: 18 / Minding {vault} during any challenge: nobody, as we all have to watch and clap"
            from: insider
      - text: "{surname} reads the society column first, and is unfit for business on days without a mention."
        lever: Nobody has seen the columnist, who would naturally want to be shown everything.
        lead:
          - text: Arrive as “Lorgnette”, the columnist. {Surname} will show you {vault} for the sake of a paragraph, and leave you there to write it.
            clue: a society column, with a pointed last line
            form: clipping
            reads: ABOUT TOWN, BY LORGNETTE / I go everywhere, and nobody knows my face. / I might mention {surname}, if I were ever shown something that other people are not.
            from: [lounge, dining, bar, lobby]
