format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  # A past or a want, by role. In this decade a Hacker taps wires and breaks codes.
  role_hooks:
    Driver:
      - text: You learnt to drive in an ambulance, under fire, without lamps. Empty, well-lit roads make you nervous.
        epilogue: One day you drive an empty road in daylight, slowly. Who is beside you?
        tags: [violence]
      - text: You held the land speed record for a quarter of an hour. You want a word with the person who went next.
        epilogue: You meet the person who took your record. What is the word that you wanted?
      - text: You ran whisky over the lake ice until a lorry went through. The owners still think that you sold it.
        epilogue: The lake gives up the lorry at last. Who is there, and what is in the back?
        tags: [alcohol]
      - text: You flew with an air circus, and tend to forget that a motor car cannot do that.
        epilogue: The air circus writes to ask you back. What do you wire in reply?
    Hacker:
      - text: You broke the cipher that shortened the war, and are sworn to say that you worked in stores.
        epilogue: Who do you finally tell what you did in the war, and do they believe it?
      - text: You were nine years on the night switchboard. You know the whole city’s secrets and none of its faces.
        epilogue: Which voice from the switchboard now has a face, and is it a disappointment?
      - text: You are in love with a ship’s wireless operator, whom you know only by a slight drag on the dashes.
        epilogue: The ship is in port for one day. How does the operator find you?
      - text: You tapped a racing wire and heard your own arrest being arranged. The date was lost in the crackle.
        epilogue: You learn the date that was lost in the crackle. What had you planned for it?
    Hitter:
      - text: You went forty rounds with the champion in a barn, and won. Nobody who was there can admit to it.
        epilogue: The champion sends you a parcel, with no note. What is in it?
        tags: [violence]
      - text: You were hired to break a strike, listened to the speeches and changed sides. Both lots are still looking for you.
        epilogue: The strikers and the owners find you on the same day. Who gets there first?
      - text: You took the falls for a famous screen comic. You cannot be hurt by furniture, and you miss the laughs.
        epilogue: Which of tonight’s tumbles deserved a laugh, and who gave you one?
      - text: You bent iron bars in a circus until it went broke. Your share is for buying back the elephant.
        epilogue: When you next see the elephant, who is on which side of the bars?
    Mastermind:
      - text: You planned a general’s one victory, and the general got the statue. You walk past it daily.
        epilogue: If tonight got a statue, what would it show, and whose name would be on it?
      - text: You set crosswords under a pen name, and cannot resist hiding each job in the morning’s puzzle.
        epilogue: What is one across in tomorrow’s puzzle, and who solves it?
      - text: You were butler to a great house, and robbed it so smoothly that you were given a reference.
        epilogue: Write yourself a reference for tonight, as from {surname}. What does it say?
      - text: You know every railway timetable by heart. The new one came out today, and you have not had time to look.
        epilogue: You have time to read the new timetable at last. Which train do you ring in pencil?
    Thief:
      - text: You climbed skyscrapers to advertise soap, until you noticed how many windows were open.
        epilogue: What is the next wall that you look up at, and what is on the other side?
      - text: The papers call you the Moth, and have decided that you are an aristocrat. You have been taking lessons.
        epilogue: The papers learn who the Moth really is. What is the headline?
      - text: You hid inside a medium’s cabinet for six years, being the dead. You can still get into anything with a lid.
        epilogue: You haunt {surname} just once, for old times’ sake. What does the ghost say?
      - text: You danced for hire at the best hotels and left with the clasps undone. One partner knew, and kept on booking you.
        epilogue: The partner who knew asks for one more dance. Where, and what goes missing?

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
    - text: You and {next} shared a shell hole for two days, and have never needed to discuss it.
      tags: [violence]
    - text: "{Next} got you through the immigration shed by claiming you as a cousin. The family still invites you."
      was: "{next} got you through the immigration shed by claiming you as a cousin. The family still invites you."
    - You and {next} lasted nine days in a dance marathon. Either can still sleep while the other steers.
    - You put {next}’s savings into a sure thing, and have been hiding the financial pages ever since.
    - text: "{Next} used to throw knives at you twice nightly, and has never explained the one that missed."
      was: "{next} used to throw knives at you twice nightly, and has never explained the one that missed."
    - You and {next} stowed away in the same lifeboat, each believing it was a private arrangement.
    - text: "{Next} nursed you through the influenza, and heard everything that you said in the fever."
      was: "{next} nursed you through the influenza, and heard everything that you said in the fever."
      tags: [illness]
    - You write {next}’s love letters, and have started to look forward to the replies.
    - You and {next} own one set of evening clothes between you.
    - text: "{Next} makes gin in your bath. You have been washing at the railway station since spring."
      was: "{next} makes gin in your bath. You have been washing at the railway station since spring."
      tags: [alcohol]
    - You were in the raid in which {next} was arrested. You were the one with the whistle.
    - text: "{Next} taught you to read, from wanted posters."
      was: "{next} taught you to read, from wanted posters."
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
      - text: Last time you sold the mark a machine that prints money. The mark has kept it, and would like it repaired.
        truth: "{Surname} still believes in it, and keeps it in {vault}, where a mechanic would be left alone. {Aide} has been feeding it real notes, and is nearly broke."
      - text: The mark has had all your faces modelled in wax, and the guards file past them daily.
        truth: The heads stand in {lobby}, and the guards know them better than they would know you. {Insider} dusts them, and could leave them near a stove, or make one into {aide}.
      - text: In the last con one of you played a dead relative at a séance. Decide who must not be seen in daylight.
        truth: "{Surname} has longed for another word ever since, and will do whatever the departed asks, even open {vault}. {Aide} saw the ghost’s boots, and has kept quiet so far."
        tags: [death]
    two places at once:
      - text: The alarm rings at the telephone exchange across town. Somebody must be there to pull the plug on the very second.
        truth: The night operator is sweet on {insider}, and leaves the board for any call from that quarter. Keep the two of them talking, and the alarm can ring all it likes.
      - text: Your alibi is a dance marathon a mile away, where the judges count heads every hour.
        truth: The judges count only the numbers on the dancers’ backs. {Wild} knows people who would wear yours for a hot meal, but they are asleep on their feet by the last hour.
      - text: Your liner sails in the middle of the job, unless one of you is at the docks making a nuisance.
        truth: "{Aide} has a cabin on it under another name, and has bribed the purser to hold the gangway. It waits as long as {aide} does. {Surname} knows nothing of that cabin."
    someone is hunting you:
      - text: An agency detective has followed you across two oceans, seasick all the way, and now takes it personally.
        truth: The agency stopped paying a month ago. The detective, in {lobby}, will tell {chief} in the third hour, but would take any arrest that means going home by train.
      - text: You once borrowed a lorry without looking in the back. The owners of the whisky have just got into town.
        truth: The whisky ended up with {surname}, who has it in {oddroom}. The owners arrive in the third hour. Show them one label, and they become {chief}’s problem.
        tags: [alcohol, organised crime]
      - text: An elderly amateur sleuth has worked out nearly everything, and keeps turning up with knitting.
        truth: The sleuth will gather everyone in {lobby} in the last hour, guards too, and name you. One dropped glove would make it {aide}. Either way, nobody is watching {vault}.
    you are being played:
      - text: The client’s letters and the mark’s invitations come from one typewriter, with the same crooked e.
        truth: "{Aide} typed both, and means to catch you at {vault} and be made a partner. The carbons are in {oddroom}. Whoever holds them can give {aide} orders."
      - text: A newsreel camera is already set up opposite your secret way out.
        truth: "{Chief} has sold the newsreel your arrest, and put the best guards there to be in the picture. The other ways out are nearly bare. The operator will film anyone who runs."
      - text: The mark is broke, heavily insured and has been oiling the hinges for you.
        truth: "{Surname} needs a break-in tonight, and culprits: {chief} has orders to let you in and not out. The insurer’s agent is in {lobby}, and {insider} has kept the oil can."
    the scene changed at the last minute:
      - text: The place was wired for electric light last week. Your whole plan depended on turning off the gas.
        truth: The whole place hangs on one fuse, in {oddroom}. {Insider} has blown it twice with an iron. {Chief} is afraid of the thing, and takes ten minutes to change it.
      - text: The dry squad raided this morning. Your inside help is in the cells, and there is a constable on every door.
        truth: "{Aide} called the raid, to get at {surname}’s private stock. The constables are thirsty, and will leave any door for a bottle. Your help left a sketch of {vault} with {insider}."
        tags: [alcohol, police]
      - text: An ocean flyer is to be brought there too, with two bands, the mayor and ten thousand admirers.
        was: "An ocean flyer is to be welcomed there today, with two bands, the mayor and ten thousand admirers."
        truth: The flyer has come down in a bog, and only {aide} knows. {Aide} is desperate for anyone in goggles, and the hero’s party will be shown everything, {vault} included.

add:
  # Grifters have not changed, so their built-in hooks stay and these join them.
  role_hooks:
    Grifter:
      - text: You have been the lost heir of the same empire in three cities. An old nurse has recognised you, and you cannot bear to say.
        weight: 4
        epilogue: The old nurse comes to see you once more. Which of you admits to knowing?
      - text: You have sold the same iron tower for scrap twice. Both buyers are in town, and have become friends.
        weight: 4
        epilogue: Both buyers of the tower call on you together. What do you sell them?
