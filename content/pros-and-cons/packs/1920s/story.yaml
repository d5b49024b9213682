format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  # One sentence of the briefing that ties the crew to the mark, by the suit of the reason.
  hooks:
    spades:
      - text: "{Surname} uncoupled your carriage at the frontier and waved until you were out of sight."
        was: "{surname} uncoupled your carriage at the frontier and waved until you were out of sight."
      - You spent Armistice Day in a cell on {surname}’s word, listening to the bells.
      - text: "{Surname} had your favourite speakeasy raided in the middle of a wake, and bought the piano afterwards."
        was: "{surname} had your favourite speakeasy raided in the middle of a wake, and bought the piano afterwards."
        tags: [alcohol, death]
      - You wired {surname} for bail, and the reply said “WHO”, charges reversed.
    diamonds:
      - A tinned-meat heiress will pay your weight in gold to see {surname} stung, and you have all been eating well.
      - You bought a sure thing on margin, and only the job on {surname} will cover the broker’s next telegram.
      - The client tore a stack of banknotes in two, and you get the other halves when {surname} is heard to scream.
      - One job against {surname} comes to a first-class passage each, and an orange grove at the far end.
    clubs:
      - text: "{Surname} has taken a full page in the evening paper to announce that the age of the great thieves is over."
        was: "{surname} has taken a full page in the evening paper to announce that the age of the great thieves is over."
      - text: Somebody has flown the ocean and somebody has swum the straits, but nobody has yet beaten {surname}.
        was: Somebody has flown the ocean and somebody has swum the straits, but nobody has yet robbed {surname}.
      - The newspapers have given every other crew a nickname, and beating {surname} ought to be worth one.
      - A famous escape artist has called {surname}’s locks unbeatable, and you would like that in writing, afterwards.
    hearts:
      - text: "{Surname} had a soup kitchen closed because the queue spoiled the view."
        was: "{surname} had a soup kitchen closed because the queue spoiled the view."
      - The mill hands have passed a cap round to see {surname} brought low, and you have accepted the cap.
      - text: "{Surname} collected for the village war memorial, and the village is still looking at a patch of grass."
        was: "{surname} collected for the village war memorial, and the village is still looking at a patch of grass."
      - Two hundred laundry workers asked {surname} for a window, and were sacked by return of post.
    joker:
      - text: "{Surname} cut in on you during a foxtrot, and never cut out again."
        was: "{surname} cut in on one of you during a foxtrot, and never cut out again."
      - You once sat in front of {surname} at the pictures, and {they} read every caption aloud.
      - text: "{Surname} took your deckchair on the first day of a six-day crossing."
        was: "{surname} took your deckchair on the first day of a six-day crossing."
      - text: "{Surname} drove through a puddle beside your new spats, then reversed."
        was: "{surname} drove through a puddle beside your new spats, then reversed."

  # Spare twist answers, by rank and count. Only the groups with something modern in them change.
  twist_answers:
    J1:
      - Your mother scrubbed {surname}’s steps for twenty years, and was never once allowed up them.
      - "{surname} wears a medal for something that you did."
      - Your family came over in steerage on tickets bought from {surname}. They had paid for a different country.
      - You had a dance act and a partner, until {surname} made the partner an offer.
    J2:
      - text: "{surname} pays for your sister’s bed at the sanatorium, one week at a time."
        tags: [illness]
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
      - text: "{surname} will play you one hand for a ten-minute start. Your stake is the family farm."
        was: "{surname} will play you one hand for the key. Your stake is the family farm."
        tags: [gambling]
      - "{surname} needs a culprit for the morning edition, and will stop looking at the first one to step forward."
    Q4:
      - {text: "There is no finishing with {prize} but past a police photographer. Your face would hang in every post office in the land.", was: "The way to {prize} is past a police photographer. Your face would hang in every post office in the land."}
      - {text: "A guard will forget about {prize} in return for your papers, the real ones, which took you nine years to get.", was: "The last guard before {prize} wants your papers, the real ones, which took you nine years to get."}
      - Seeing to {prize} means missing the boat train, and someone on the platform has sworn not to wait twice.
      - {text: "One of you must stay and hold a slipping rope while the rest see to {prize}. You have the gloves.", was: "One of you must stay and hold the lift cable while the rest go on to {prize}. You have the gloves."}
    K2:
      - text: "{Crew1} has found your steamer ticket: one berth, one way, sailing before the share-out."
        was: "{crew1} has found your steamer ticket: one berth, one way, sailing before the share-out."
      - text: "{Crew1} saw you at a tea dance with {hand}, and you were letting {hand} lead."
        was: "{crew1} saw you at a tea dance with {hand}, and you were letting {hand} lead."
      - You wire a detective agency every day. Your terms cover everyone but {crew1}.
      - A newspaper is paying you for the inside story, and {crew1} has just read part one.
    K4:
      - {text: "There is one seat left in tomorrow’s aeroplane, and you and {crew1} both know that it was promised to you.", was: "There is one seat left in the aeroplane, and you and {crew1} both know that it was promised to you."}
      - text: "{Crew1} can slip out if the guards have somebody else to chase. Your knee is not what it was."
        was: "{crew1} can slip out if the police have somebody to chase across the rooftops. Your knee is not what it was."
      - text: You have a governor’s pardon with the name left blank. {Crew1} needs it in the next five minutes.
        was: You have a governor’s pardon with the name left blank. {crew1} needs it in the next five minutes.
      - Clearing {crew1} means standing up and saying whose name you have been using since the war.

  # Where play may open. A plain list, so every kind of mark gets the same four scenes.
  scenes: [transit, gala, backstage, races]

  # Where the crew is, by scene; follows “We are”. The last eight are for a GM who names that scene.
  places:
    transit:
      - on the boat train, twenty minutes from the docks
      - text: aboard an airship, two thousand feet above the sea
        tags: [heights]
      - on an ocean liner, on the wrong side of the first-class gate
      - on a transcontinental express, stuck in a snowdrift
    gala:
      - at a roof garden ball, forty floors above the law
      - text: at a temperance banquet where everybody is oddly cheerful
        tags: [alcohol]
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
      - text: at a bootlegger’s funeral, behind thirty cars of flowers
        tags: [death, organised crime]
      - text: in the queue to file past a screen idol’s coffin
        tags: [death]
      - text: at a wake where the tea is poured from under the table
        tags: [alcohol, death]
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
      - text: at a gangland wedding, where the hats are checked for guns
        tags: [organised crime, weapons]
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
    - text: the architect’s linen plans of {venue}
      link: They show {odd}, from {oddroom} to {vault}. {Chief} has only the builder’s word for what is there.
    - text: the blotter that shows {surname}’s combination, backwards
      link: Read in a mirror, it stops the bell on {vault}. The last figure is a blot, and is either three or eight.
    - text: the cuff on which {hand} has pencilled the week’s passwords
      link: Tonight’s word gets you past the guard on {vault}. {Aide}, in a clean shirt, cannot remember it.

  # The disguise; follows “We are dressed as”. Cleared and added to in the same way.
  disguises:
    - dry agents, confiscating as we go
    - a newsreel crew, cranking an empty camera
    - exiled nobility, with one good fur between us
    - telegraph messengers, rather old for the caps

  # What has just gone wrong. Cleared and added to in the same way.
  obstacles:
    - text: Whistles blow on every side, and somebody shouts that this is a raid.
      tags: [police]
    - A messenger is paging you, loudly, by your real name.
    - "{hand} is coming this way with a detective and a wanted poster."
    - A press photographer has caught you in the act and is making off with the plate.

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

  # Targets for the four scenes. "replace" is applied first, so these join the list above.
  targets:
    transit:
      - text: the steamer trunk that holds {surname}’s spare keys
        link: "One of the keys stops the bell on {vault}. Send the trunk on, and {aide} will have it carried in with whatever you add."
      - text: the references of a new footman, on the way to {venue}
        link: Nobody has seen the new footman, whose first duty is to take a tray to the guard on {vault}.
      - text: the sample case of the locksmith who fitted out {venue}
        link: "Sample nine is what keeps {vault} shut, cut away to show the works. With practice it takes a minute."
      - text: the code book for {surname}’s telegrams, in {hand}’s hand luggage
        link: A wire in this code is obeyed without question. One word sends {chief} out, and another opens {vault}.
    gala:
      - text: the key to {venue}, on the watch chain of a tireless dancer
        link: "It fits every door short of {vault}. Its owner turns up in the third hour, still dancing, and tells {chief} who cut in."
      - text: the cloakroom ticket for {hand}’s coat, and so its pockets
        link: "The pockets hold a note of how {vault} is opened, and a pawn ticket that {aide} would not like {surname} to see."
      - text: an engraved invitation to {venue}, tucked in a dowager’s glove
        link: It admits a dowager and her household. {Chief} would sooner resign than search them.
      - text: the dance card on which {surname} has jotted a combination
        link: "The numbers silence the bell on {vault}. The last waltz is promised to {wild}, who could make it a long one."
    backstage:
      - text: the key to {venue} that an admirer sent round in a bouquet
        link: It opens {oddroom}, where the admirer will be waiting, and so the way by {odd} to {vault}.
      - text: a mind reader’s private notes on {surname}
        link: "They tell how {surname} opens {vault}, and give three facts that will make {surname} believe in your powers."
      - text: the contract that gets a troupe of acrobats into {venue}
        link: It lets you bring in ropes, poles and a large trunk, and rehearse in {oddroom}. {Aide} will want a show.
      - text: a conjuror’s skeleton key, said to open anything at {venue}
        link: "It is really a folding jemmy, and would force even {vault}. It will not fold up again, so choose one door."
    races:
      - text: the race card on which {hand} has written the password
        link: Said to the guard on {vault}, it opens the door. {Aide} has ringed two horses, and only one is the word.
      - the keys to {venue}, which a guard has left with a bookmaker
      - text: the livery and pass of {surname}’s chauffeur
        link: The chauffeur may fetch anything from {vault} “for the motor”. {Surname} never looks above the buttons.
      - text: the hamper that goes back into {venue} unsearched
        link: Under the empties there is room for one of you. It is left in {oddroom} until {insider} gets round to it.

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
      - text: Your cover bet has won at a hundred to one, and the crowd lifts you up.
        tags: [gambling]
      - A competitor has fainted, and an official is handing you the helmet.
      - text: A razor gang wants to know who said that you could work here.
        tags: [violence]
      - "{hand} has turned a pair of field glasses on you, and is not moving them."
