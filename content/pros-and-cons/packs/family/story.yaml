format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  # One sentence of the briefing, by the suit of the reason.
  hooks:
    spades:
      - "{Surname} once made you stand in the rain for giggling."
      - "{Surname} trod on your sandcastle, then came back for the moat."
      - You got the blame when {surname} let the tyres down.
      - "{Surname} ate your birthday cake while you were making the wish."
      - "{Surname} read your poem out loud in a baby voice."
      - Your best kite is still up {surname}’s tree, on purpose.
      - "{Surname} told your grown-ups that you love extra homework."
      - "{Surname} knocked the head off your snowman, and laughed."
      - You held a door open once, and {surname} shut it on you.
    diamonds:
      - The reward is a year of free ice cream.
      - A kind neighbour has offered you ten whole pounds, each.
      - If you pull it off, the baker owes you a doughnut every day.
      - You have been promised a week with no bedtime.
      - The little ones have clubbed together to pay you in stickers.
      - The reward would just about buy that trampoline.
      - There is a pizza in it for you, as wide as a door.
      - Somebody has promised to do your chores until Christmas.
      - Your fee is one jar of toffees, half paid already.
    clubs:
      - The big kids say that it can’t be done.
      - Do this, and they will sing about you on the school bus.
      - No child has ever got the better of {surname}.
      - Your big cousin tried it once, and came home in tears.
      - The crew from the next street says that you wouldn’t dare.
      - You need something good for “What I Did in the Holidays”.
      - "{Surname} has boasted that no child could ever fool {them}."
      - Your crew has a name and a badge, but no adventures yet.
      - One day you will tell your grandchildren about tonight.
    hearts:
      - Somebody has to stick up for {victims}.
      - You told six grown-ups, and they all said “That’s nice, dear”.
      - "{Surname} made a little one cry, and that was the last straw."
      - You tried asking nicely, and {surname} blew a raspberry.
      - It isn’t fair, and you are tired of hearing that life isn’t.
      - You promised {victims} that you would put things right.
      - Everyone else is too scared to stand up to {surname}.
      - A very small child asked for your help, and said please.
      - If {surname} gets away with this, {they} will only get worse.
    joker:
      - "{Surname} once called you “little poppets”."
      - "{Surname} took the last red sweet, and doesn’t even like red."
      - You waved at {surname} once, and {they} didn’t wave back.
      - "{Surname} pressed the lift button when it was your turn."
      - It is raining, and you have done all your jigsaws.
      - "{Surname} said that your dog looked like a mop."
      - You have some new walkie-talkies, and want to try them out.
    any:
      - You have had quite enough of {surname}.
      - You held a secret meeting, and every hand went up.
      - You were told to stay away from {surname}, which settled it.
      - You made a list of reasons, and ran out of paper.
      - Somebody ought to do something, and you are somebody.

  # Read aloud: three sentences, and the hook is one.
  briefings:
    - "{mark} is {identity}. {hook} So sneak into {venue} and {job}."
    - Meet {mark}, {identity}. {hook} You must get into {venue} and {job}.
    - This is {mark}, {identity}. {hook} Tiptoe into {venue} and {job}.
    - Watch out for {mark}, {identity}. {hook} Slip into {venue} and {job}.
    - Boo to {mark}, {identity}! {hook} Off you go to {venue}, to {job}.
    - Everyone knows {mark}, {identity}. {hook} Can you get into {venue} and {job}?
    - Here comes {mark}, {identity}. {hook} Quick, get to {venue} and {job}!
    - Nobody likes {mark}, {identity}. {hook} Creep into {venue} and {job}.
    - Your target is {mark}, {identity}. {hook} Head for {venue} and {job}.
    - Beware of {mark}, {identity}. {hook} Be brave, enter {venue} and {job}.
    - Tonight you visit {venue}, to {job}. In your way is {mark}, {identity}. {hook}
    - Your mission is to {job}. That means fooling {mark}, {identity}. {hook}
    - Picture {mark}, {identity}. {hook} Now picture sneaking into {venue} to {job}.
    - This potato is {mark}, {identity}. {hook} You peas must enter {venue} and {job}.
    - Shh, there goes {mark}, {identity}. {hook} Follow {them} to {venue} and {job}.
    - Trouble is coming for {mark}, {identity}. {hook} Get inside {venue} and {job}.
    - Say hello to {mark}, {identity}. {hook} Before bedtime, get into {venue} and {job}.
    - "You all know {mark}, {identity}. {hook} Wellies on: go to {venue} and {job}."
    - Welcome to {venue}, where you must {job}. Look out for {mark}, {identity}. {hook}
    - "Top secret: {mark} is {identity}. {hook} Report to {venue} and {job}."
    - Somebody must stop {mark}, {identity}. {hook} Find a way into {venue} and {job}.
    - It is time to tackle {mark}, {identity}. {hook} Wriggle into {venue} and {job}.
    - The problem is {mark}, {identity}. {hook} The answer is to visit {venue} and {job}.
    - "Listen: {mark} is {identity}. {hook} You have one evening at {venue} to {job}."
  titles:
    - The {motif} Job
    - The {motif} Caper
    - The Great {motif} Rescue
    - Operation {motif}
    - "Mission: {motif}"
    - The {motif} Plot
    - The {motif} Plan
    - The {motif} Muddle
    - The Big {motif} Adventure
    - The {motif} Club
    - The {motif} Crew
    - The Secret of the {motif}
    - The Case of the {motif}
    - The Night of the {motif}
    - Never Trust a {motif}
    - Mind the {motif}!
    - Follow That {motif}!
    - Hands Off the {motif}!
    - Oh No, the {motif}!
    - Who Moved the {motif}?
    - Where’s the {motif}?
    - Don’t Mention the {motif}
    - The Trouble with the {motif}
    - A {motif} Before Bedtime
    - A {motif} for Tea
    - One {motif} Too Many
    - The Wrong {motif}
    - The Sneaky {motif}
    - The Very Last {motif}
    - The Runaway {motif}
    - The Impossible {motif}
    - The Unlikely {motif}
    - "Code Name: {motif}"
    - Project {motif}
    - The {motif} Trick
    - The {motif} Swap
    - The {motif} Mix-Up
    - The {motif} Mystery
    - The {motif} Dash
    - The Great {motif} Fuss
    - Three Cheers for the {motif}
    - Hooray for the {motif}
    - Look Out, {motif}!
    - Ready, Steady, {motif}!
    - Eeny, Meeny, {motif}
    - Not Another {motif}!
    - What, No {motif}?
    - How to Hide a {motif}
    - The Day of the {motif}
    - Return of the {motif}
    - The {motif} Strikes Back
    - All for a {motif}
    - Please Ignore the {motif}
    - Top Secret {motif}
    - The Amazing {motif} Stunt

  # Spare answers to the twist questions, by rank and count, said to whoever drew the card.
  twist_answers:
    J1:
      - "{Surname} made your little brother cry, and then copied the noise."
      - You once made {surname} a card. You found it in the bin.
      - "{Surname} gave you a silly nickname, and it stuck."
      - "{Surname} was rude to your gran in the shop."
      - "{Surname} said that you would never be good at anything."
      - You used to think that {surname} was brilliant. You even had the haircut.
    J2:
      - "{Surname} knows who really broke the blue vase."
      - "{Surname} has a photo of you dressed as a baby carrot."
      - "{Surname} knows that you still sleep with the light on."
      - When {surname} looks at you, you forget how to talk.
      - "{Surname} knows your mum’s number, and could ring her right now."
      - You are scared that you might grow up just like {surname}.
    J3:
      - You drew the plan on your homework, and {surname} found it.
      - You practised your part out loud on the bus. {Hand} sat behind you.
      - You sat on your walkie-talkie, and {surname} heard everything.
      - "{Surname} asked what you were up to. You are very bad at fibbing."
      - You told just one person. They told just one person, too.
      - You left your lunchbox at {venue}, with the plan inside.
    J4:
      - "{Surname} will look away if you hand over your best toy."
      - You must tell {surname} that {they} {is|are} wonderful, in front of everyone.
      - Someone has to keep {surname} busy by owning up to something.
      - You can distract {surname} by singing alone. You hate singing.
      - "{Surname} wants a helper every Saturday. Say yes, and the others get by."
      - You must let {surname} beat you at your best game.
    Q1:
      - You promised someone small that you would sort out {prize}.
      - All this fuss about {prize} began because you were showing off.
      - Your grandma told you to stand up to bullies, and you never forgot.
      - You were meant to be keeping watch on the day it all went wrong.
      - You have dreamed about {prize} every night this week.
      - Fix this, and the new kid might want to be your friend.
    Q2:
      - The crew from the next street is after {prize} too. They have matching hats.
      - "{Hand} has a secret plan for {prize}, and a head start."
      - Your little sister followed you, and has nearly reached {prize}.
      - You want to reach {prize} alone, so that you get all the cheers.
      - A young reporter wants to get to {prize} first, for the story.
      - You told your whole class that you could do this job by yourself.
    Q3:
      - Doing the job is not enough. {Surname} has to say sorry.
      - You really came to help {hand}, who is too scared to leave.
      - There is a list of who {surname} will pick on next. You need that too.
      - A grown-up has to see the truth about {racket}, with their own eyes.
      - "{Surname} is lonely. The real job is to get {them} to join in."
      - "{Surname} must never know that you came, or {victims} will get the blame."
    Q4:
      - You need both hands for this. Your lucky teddy must stay behind.
      - To finish the job, you must miss the best party of the year.
      - Only your new coat can jam that door. It won’t be new afterwards.
      - A guard will look away for all your pocket money.
      - The job can be done, but somebody else will get the thanks.
      - You must crawl through the mud in your favourite shoes.
    K1:
      - "{Crew1} is moving house soon. This is your last adventure together."
      - "{Crew1} stuck up for you once, and you never said thanks."
      - You are the newest in the crew, and want to show that you belong.
      - "{Surname} laughed at {crew1}, and you did nothing. Not this time."
      - This was all your idea. You told {crew1} that it would be easy.
      - Before {crew1} came along, you ate lunch on your own.
    K2:
      - "{Crew1} saw you wave to {surname}."
      - You are secretly in another club too. {Crew1} has found the badge.
      - You promised your mum a full report, every ten minutes.
      - "{Hand} lives next door to you, and you promised not to make trouble."
      - A guard just said “Hello again!” to you, right in front of {crew1}.
      - You have been selling the story to the school paper.
    K3:
      - You broke {crew1}’s best pen, and blamed the dog. It just fell out of your pocket.
      - "{Crew1} wasn’t asked to your party, and has just found out."
      - You and {crew1} both think that you are the leader.
      - You ate the emergency biscuits. {Crew1} is having an emergency.
      - You picked {crew1} last for a team. Now you need a favour.
      - You told someone {crew1}’s secret. That someone is guarding the next door.
    K4:
      - One of you must get caught, so that {crew1} can get by.
      - You must tell {crew1} “You were right, and I was wrong”.
      - There is only one disguise left. {Crew1} needs it more.
      - You have to let {crew1} do the best bit, which you practised all week.
      - "{Crew1} is about to get the blame. You could take it instead."
      - "{Crew1} is scared, and needs your lucky charm. For keeps."

  # The kinds of opening scene that suit each kind of mark.
  scenes:
    A: [party, pool, bus, library, sports day]
    "2": [sports day, bus, pool, shops, fete]
    "3": [fete, farm, sports day, library, bus]
    "4": [sports day, library, bus, fete, pool]
    "5": [library, shops, bus, farm, fete]
    "6": [party, shops, fete, pool, farm]
    "7": [fete, farm, shops, library, party]
    "8": [shops, fete, farm, pool, bus]
    "9": [fete, party, farm, library, sports day]
    "10": [shops, party, fete, sports day, bus]
    J: [fete, library, sports day, pool, farm]
    Q: [party, shops, bus, farm, pool]
    K: [fete, pool, party, shops, bus]
    joker: [shops, library, bus, pool, fete]
    any: [fete, shops, bus, library, party]
  places:
    fete:
      - at the school fete, under the cake stall
      - at a village fete, behind the bouncy castle
      - in the queue for face painting
      - at a fete, in the middle of the maypole dance
      - in the tea tent at a very windy fete
    bus:
      - on the top deck of the number nine bus
      - on a bus full of pensioners and shopping
      - on the back seat of a very bumpy bus
      - on a bus that is stuck behind some sheep
      - on an open-top bus, in the rain
    shops:
      - in the supermarket, behind a tower of beans
      - in a huge supermarket, on the busiest day of the year
      - in the supermarket, among the frozen peas
      - in a supermarket queue that is not moving
      - in the supermarket, between the fish and the cheese
    library:
      - in the library, where every sound is huge
      - at story time, among thirty toddlers
      - in the library, behind the books about worms
      - under the big table in the reading room
      - at the library’s knitting club
    pool:
      - at the swimming pool, by the lockers
      - in the shallow end, during water aerobics
      - in the queue for the big water slide
      - at the edge of the pool, dripping
      - at the swimming gala, behind a pile of floats
    party:
      - at a birthday party, during musical statues
      - at a fancy dress party, under the food table
      - in the ball pit at somebody’s party
      - at a garden party, inside a hedge
      - at a hundredth birthday party, among the balloons
    farm:
      - at the petting farm, in with the goats
      - on a tractor ride, behind the hay
      - at the farm, just before the pig race
      - in a big barn, at feeding time
      - in the farmyard, behind the hen house
    sports day:
      - at sports day, lined up for the sack race
      - under the scorer’s table at sports day
      - at sports day, in the middle of the tug of war
      - behind the high jump mat
      - at sports day, as the grown-ups’ race begins

  # What the crew is borrowing first, and what it is good for inside.
  targets:
    fete:
      - text: a spare key to {vault}, dropped in a bag of popcorn
        link: It works, once you lick the toffee off.
      - text: "{surname}’s hat, left on the jumble stall"
        link: In dim light, the guards will obey whoever wears it.
      - text: the lemon cake that {chief} loves best
        link: One slice keeps {chief} busy for five minutes. There are four slices.
      - text: a helper’s badge for {venue}, pinned to a scarecrow
        link: It gets one of you anywhere but {vault}.
      - text: a balloon with {surname}’s password tied to it
        link: The guard on {vault} will step aside for it, once.
    bus:
      - text: a map of {venue}, in {hand}’s shopping bag
        link: It shows {odd}, which leads to {vault}.
      - text: the guards’ rota, being used as a bookmark
        link: It shows five minutes when nobody is watching {vault}.
      - text: a parcel for {surname}, on the luggage rack
        link: Whoever carries it gets taken straight to {surname}.
      - text: a whistle, hanging from a dozing guard’s neck
        link: Two peeps mean “tea break” to every guard.
      - text: a note signed by {surname}, stuck to a seat
        link: There is room to write one order above the name.
    shops:
      - text: "{surname}’s shopping list, with a password on the back"
        link: It gets you past any guard but {chief}.
      - text: a newly cut key, in {hand}’s basket
        link: It opens {vault}, with a lot of wiggling.
      - text: the last bag of the guards’ favourite toffees
        link: A guard with a toffee can’t shout for a whole minute.
      - text: a box of uniforms, on its way to {venue}
        link: They are much too big. They work from a distance.
      - text: a coat just like {surname}’s, on a shop dummy
        link: With one of you on another’s shoulders, it fools the guards.
    library:
      - text: the only book about {venue}
        link: Page twelve shows {odd}, from {oddroom} to {vault}.
      - text: "{surname}’s library card"
        link: It proves that {surname} sent you. {Aide} will believe it.
      - text: a list of passwords, left in the photocopier
        link: One works on the guard at {vault}. You get three tries.
      - text: the librarian’s big “URGENT” stamp
        link: The guards hurry along anything that is stamped with it.
      - text: a joke book that {insider} has wanted for months
        link: "{Insider} will do you one big favour for it."
    pool:
      - text: a key to {vault}, rolled up in {hand}’s towel
        link: It works. But {aide} will soon notice that it is gone.
      - text: a door code, written on a guard’s arm
        link: It opens {vault}. The last number has washed off, so guess.
      - text: the lifeguard’s megaphone
        link: Through it, you sound just like {chief}.
      - text: "{chief}’s glasses, left on a bench"
        link: The spare pair is no good. Give these back, and {chief} owes you.
      - text: a pass for {venue}, in locker thirteen
        link: It is soggy, so nobody can read whose it is.
    party:
      - text: an invitation to {venue}, inside pass-the-parcel
        link: It says “and friends”, so you can all walk in.
      - text: the party bag with {surname}’s spare key in it
        link: The key fits {vault}. There is also a hooter.
      - text: the magician’s big vanishing cloth
        link: It hides anything that keeps still, even {prize}.
      - text: a recording of {surname} shouting “Come here!”
        link: Play it, and the nearest guard runs to the sound.
      - text: a napkin on which {hand} drew {venue}
        link: A jam stain marks {oddroom}, where {odd} starts.
    farm:
      - text: a key to {vault}, which a goat is about to eat
        link: It is a bit chewed, and will turn just twice.
      - text: "{surname}’s left welly, stuck in the mud"
        link: Make footprints with it, and the guards will follow them.
      - text: a crate of eggs, ordered for {venue}
        link: Nobody stops or bumps a child who is carrying eggs.
      - text: the farmer’s lump of very smelly cheese
        link: Unwrap it, and any room empties in a minute.
      - text: "{chief}’s notebook, dropped in the pig pen"
        link: It lists every hiding place that {chief} checks, and when.
    sports day:
      - text: the stopwatch that times the guards’ rounds
        link: Stop it, and the guard on {vault} goes off early.
      - text: a key to {vault}, inside the relay baton
        link: It opens the door, but it rattles in your pocket.
      - text: a steward’s yellow bib
        link: Grown-ups queue wherever the wearer points.
      - text: a winner’s medal that {insider} should have had
        link: Hand it over, and {insider} is on your side.
      - text: "{surname}’s bag, being used as a goalpost"
        link: Inside is tonight’s timetable, and half a sandwich.
  targets.link:
    any:
      - Show it to {chief}, and you get past once.
      - "{Insider} would swap a big favour for it."
      - The guard on {vault} would leave the door to look at it.
      - "{Surname} will come running to get it back."
      - "{Wild} knows just how to use it, and will show you."
  disguises:
    fete:
      - tigers, with the face paint still wet
      - morris dancers, trying not to jingle
      - entries in the scarecrow contest
      - cake sellers, with fewer and fewer cakes
      - the brass band, with one kazoo
    bus:
      - one tall grown-up in a long coat
      - very short pensioners
      - a school trip with no teacher
      - ticket inspectors, with a hole punch
      - somebody’s luggage
    shops:
      - shop dummies, holding very still
      - shelf stackers who can’t reach the shelves
      - the children of whoever is nearest
      - giant vegetables, handing out leaflets
      - a pile of shopping in a trolley
    library:
      - professors, in cotton wool beards
      - characters from a book that we have not read
      - walking piles of books
      - very large toddlers
      - a famous author and some fans
    pool:
      - lifeguards, in armbands
      - a synchronised swimming team
      - a heap of wet towels
      - deep-sea divers, in flippers
      - one long blow-up crocodile
    party:
      - the clown’s helpers
      - presents, with leg holes
      - cousins whom nobody quite remembers
      - pirates, sharing one eyepatch
      - waiters, eating as we go
    farm:
      - sheep, in woolly jumpers
      - both ends of a cow
      - young vets, with a toy stethoscope
      - bales of hay that sneeze
      - farmers, saying “Arr” a lot
    sports day:
      - a team from a school that we made up
      - the first aiders, with one plaster
      - the school mascot, a giant bee
      - three-legged racers, tied in the wrong order
      - sports reporters, with a hairbrush microphone
  obstacles:
    fete:
      - The loudspeaker calls your names as lost children.
      - The bouncy castle is going down, right on top of you.
      - You have won Best Fancy Dress, and must go on stage.
      - Your teacher wants you to mind the wet sponge stall.
      - A dog has grabbed the thing you came for.
    bus:
      - The bus brakes, and everything rolls to the front.
      - "{Hand} has rung the bell, and is getting off."
      - A real inspector gets on, and wants your tickets.
      - Your gran sits down next to you, for a chat.
      - One of you has leaned on the bell, and is stuck.
    shops:
      - Your trolley is rolling away, with one of you in it.
      - A voice says “Children in aisle four, we can see you”.
      - You pulled out the bottom tin.
      - Your dad is here, and wants you to try on trousers.
      - "{Hand} is heading for the way out, fast."
    library:
      - One of you has the loudest hiccups ever.
      - The librarian remembers your very late book.
      - A shelf has started to lean, slowly.
      - A toddler points at you and shouts “Hiding!”
      - Your walkie-talkie has picked up a taxi driver.
    pool:
      - The wave machine has just come on.
      - Your disguise is starting to go soggy.
      - A teacher thinks that you are her class, and blows a whistle.
      - Somebody has walked off with your shoes.
      - You are leaving wet footprints, and {hand} is following them.
    party:
      - The music stops, and everyone is looking at you.
      - The magician picks you to be the helper.
      - You have knelt in the trifle.
      - The lights go out for the cake, and you lose each other.
      - A balloon is stuck to you, and about to pop.
    farm:
      - A goat is eating your disguise.
      - Somebody left the gate open. Here come the pigs.
      - Your wellies are stuck, and {hand} is coming.
      - Twelve ducklings think that you are their mother.
      - The sheepdog is rounding you up.
    sports day:
      - The whistle goes, and you are in the race.
      - You have been handed the end of the rope.
      - Your mum is cheering your real name.
      - An egg has rolled off a spoon and up your sleeve.
      - "{Hand} is the judge, and wants a word with you."

  # The second half of a clean ending, by the crew’s reason.
  reason_endings:
    spades:
      - Now you and {surname} are even. It feels lovely.
      - You give {surname} a cheery wave every day. It drives {them} up the wall.
      - You cross {surname} off your list, with your best pen.
      - You thought that you might feel bad about it. You don’t.
      - Next time {surname} starts to be mean, {they} {checks|check} for you first.
    diamonds:
      - You get your reward, and share it out exactly.
      - The reward is even better than promised. You feel a bit sick.
      - You get paid in full. You would have done it for nothing, but don’t say so.
      - You mean to make the reward last. It lasts until Tuesday.
      - You give some of your reward to {victims}. Not the best bit.
    clubs:
      - By Monday, the whole playground knows. In their version, you had a helicopter.
      - The big kids move up to let you sit down.
      - The little ones play at being you. Nobody wants to be {surname}.
      - Somebody chalks your names outside {venue}, with stars.
      - There is a new skipping rhyme, and you are in it.
    hearts:
      - Things are fair again, at least round here.
      - A thank-you card comes from {victims}. It is mostly glitter.
      - Next time {surname} is mean, everyone says “No” together.
      - A grown-up says “You were right”. You ask for it in writing.
      - You sleep very well, without even being told to.
    joker:
      - It was a lot of fuss over a small thing. You would do it again.
      - "{Surname} will never guess why you did it."
      - By breakfast, you have forgotten what started it.
      - Everyone thinks that you had a noble reason. You let them.
      - That was fun. What shall you do tomorrow?
    any:
      - You are home in time for cocoa.
      - “Did you do anything nice today?” ask your grown-ups. “Not much,” you say.
      - You all swear never to tell. You last nearly an hour.
      - You hold a midnight feast, at half past eight.
      - By morning, {victims} are smiling again.
