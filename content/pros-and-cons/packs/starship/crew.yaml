format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  # A past, a want or a trouble to play, by role, with a question for the end.
  role_hooks:
    Driver:
      - text: You once docked a liner backwards, in the dark, for a bet. Your licence is still in orbit somewhere.
        epilogue: Somebody offers you a clean licence. What would you have to stop doing?
      - text: Your ship’s mind thinks that it does the flying, and you have never had the heart to say.
        epilogue: What does the ship say to you about tonight, when the others are asleep?
      - text: You have made so many fast trips that your little brother is now your elder.
        epilogue: You call on your brother. How old is he, and what does he say?
      - text: You drove the hub ferry for eleven years, the same nine minutes each way. One day you kept going.
        epilogue: Where do you go when there is fuel for anywhere?
      - text: You have never landed on anything, and are privately terrified of ground.
        epilogue: What is the first ground that you stand on, and who holds your arm?
      - text: You left somebody drifting once, and have worked out when they come round again. It is soon.
        epilogue: You are there at the right minute, with the hatch open. What happens?
      - text: You always keep back enough fuel for one more burn, and have lied to friends about it.
        epilogue: What do you finally spend that last burn on?
    Hacker:
      - text: You were brought up by a station’s mind, and still find people a bit sudden.
        epilogue: What do you tell the mind that raised you about tonight?
      - text: You do not break into minds. You listen to their troubles, and doors open.
        epilogue: The house mind at {venue} sends you a message. What does it want?
      - text: You once deleted yourself from the records, and some doors still do not believe in you.
        epilogue: Do you put yourself back on the record, and under what name?
      - text: You once taught a ship’s mind to lie. It is out there somewhere, doing very well.
        epilogue: You hear from your old pupil. Do you believe it?
      - text: A copy of you lives in your wrist computer, and thinks that you have let yourself go.
        epilogue: What do you and your copy finally agree on?
      - text: You have been decoding a signal from deep space for nine years. It may be a faulty fridge.
        epilogue: What does the signal turn out to say?
      - text: You wrote the program in the collar meters, when you were young and needed the air.
        epilogue: What do you slip into the next update?
    Hitter:
      - text: You grew up at three times this weight, and everything here feels like paper.
        epilogue: What delicate thing do you take up, and how is it going?
      - text: You were frozen for a war, and thawed when it was over. Nobody has told you to stand down.
        epilogue: Who finally gives you the order, and do you obey?
      - text: You were weightless wrestling champion, until you threw a match and an umpire.
        epilogue: You are offered one more bout. Who is in the other corner?
      - text: You are one of forty identical guards, and the only one who resigned.
        epilogue: Another of the forty turns up at your hatch. What do you say?
      - text: Your left arm is on hire purchase, and stops when a payment is late.
        epilogue: The arm is paid off. What is the first thing that you do with it?
      - text: You held a hatch shut once, on orders, with people behind it. You have held them open ever since.
        epilogue: Who got through tonight because of you?
      - text: You keep a bean plant in your helmet, and have hurt people who were careless near it.
        epilogue: Where do you plant the bean?
    Grifter:
      - text: You have sold the same moon thirteen times, and have grown fond of it.
        epilogue: All thirteen owners turn up. What do you sell them?
      - text: You pass as Earth-born on the strength of a limp and some remarks about drizzle.
        epilogue: You meet somebody who really is from Earth. How does it go?
      - text: You travel just ahead of your own bad name, which is following at the speed of a mail boat.
        epilogue: The news catches up with you at last. Where are you, and who stays?
      - text: You are engaged to five people, all in cold sleep, with the alarms set for different years.
        epilogue: Two of them wake early. What do you do?
      - text: You have had so many faces that you keep the first in a jar, for reference.
        epilogue: Which face do you wear home?
      - text: You were a ship’s chaplain for six years by mistake, and were rather good.
        epilogue: Somebody asks you for a blessing, and means it. What do you say?
      - text: You can fool any mind without telling one lie, and think that lying is for amateurs.
        epilogue: What true thing do you finally say with no trick in it?
    Mastermind:
      - text: You planned this job forty years ago, and slept until the orbits were right.
        epilogue: What is the next date on your list, and who will you ask to wait?
      - text: You were a traffic controller, and saw how everything could be made to miss by an inch.
        epilogue: What near miss from tonight do you keep replaying?
      - text: You play chess by radio with a detective on Mars, who is getting close in both senses.
        epilogue: What is your next move, and what do you write under it?
      - text: You once got nine people home on air for six. You have never said how.
        epilogue: Whom do you tell how it was done?
      - text: You were an Air Board actuary, and know to the hour when each of the crew goes broke.
        epilogue: You run the figures again after tonight. What has changed?
      - text: A ship’s mind once called a plan of yours “quite good”. You have been chasing that ever since.
        epilogue: What does a mind say about this one?
      - text: You leave yourself notes before each cold sleep. The last one said only “Not the duct”.
        epilogue: What do you write on tonight’s note?
    Thief:
      - text: You were born in a duct, and were nine before you knew that the rooms were not the walls.
        epilogue: You can afford a room now. Do you sleep in it?
      - text: You can stand eleven seconds of vacuum, and have a reputation based on twelve.
        epilogue: When do you find out about the twelfth second?
      - text: You have stowed away on ninety ships, and leave a review in each.
        epilogue: What do you write about {venue}?
      - text: You steal one small Earth thing on every job, and do not know what any of them are for.
        epilogue: What did you take tonight, and what do you think it does?
      - text: You went nine years without paying for a breath, and the Air Board has a room on you.
        epilogue: The Air Board offers to settle. What are its terms, and yours?
      - text: You walk about on the outsides of stations, for the quiet, and have seen in at too many windows.
        epilogue: Which window do you go back to, and do you knock?
      - text: You are legally salvage, and belong to whoever next gets a tag on you.
        epilogue: Who ends up holding your tag?
    any:
      - text: You woke in a cold berth with no label, and have been making it up since.
        epilogue: Somebody recognises you. Who do they say that you are?
      - text: You are saving for a ticket to Earth, and the fare goes up as fast as you steal.
        epilogue: You have the fare. Do you go?
      - text: Your home station was sold for scrap. You keep meeting bits of it.
        epilogue: Which piece of home did you find at {venue}?
      - text: You owe your life to a stranger’s spare bottle, and carry one for the next person.
        epilogue: Who gets the bottle?
      - text: A message from your mother is on its way, and you keep moving so that it will miss.
        epilogue: You let the message arrive. What does it say?

  role_hooks.epilogue:
    any:
      - What do you put in the log about tonight, and what do you leave out?
      - You can sleep for as long as you like. What year do you set?
      - Whose air do you pay for, without telling them?
      - What do you see from your new window?

  # One signature thing in the character’s pocket, by role.
  role_kit:
    Driver:
      - furry dice that show which way is down
      - a slide rule, for when the ship is sulking
      - a fire extinguisher, for short journeys
      - the ignition key of a ship that you will find again
      - a docking permit marked “On Fire”
    Hacker:
      - a book of riddles that minds cannot leave alone
      - a plug for every socket since the Founders
      - a tame maintenance crab
      - a collar meter that runs backwards
      - a recording of a door being told that it is good
    Hitter:
      - one magnetic boot, carried in the hand
      - a roll of hull tape, for mouths and leaks
      - a docking clamp, worn as a knuckleduster
      - a towel, wet, which is banned on nine stations
      - a card of sick bags, for the other person
    Grifter:
      - a pinch of real soil, for under the fingernails
      - captain’s stripes that peel off
      - a spray of frost, for seeming newly thawed
      - title deeds to a moon, with the name left blank
      - an air token on a thread
    Mastermind:
      - a pocket orrery, with a bead for each guard
      - a pencil, which works any way up
      - sealed orders for each of the crew, all saying “Improvise”
      - a timetable of every shadow in orbit
      - an egg timer that needs gravity, and so tests for it
    Thief:
      - a tin of grease and a list of duct sizes
      - gecko gloves, with one bald finger
      - a thread, for finding draughts
      - a folding airlock, slightly perished
      - a bag of ball bearings that weighs what you tell it to
    any:
      - one patch, for one hole
      - a bulb of cold tea
      - a blank salvage tag
      - a postcard of a field
      - ten minutes of air, in a hip flask

  # The tasks that fit each role and earn the extra card.
  role_fits:
    Driver: piloting, docking, chasing, nursing engines, finding a way out
    Hacker: talking round ship minds, fooling sensors, digging up logs, rewiring
    Hitter: fighting at any weight, looming, forcing hatches, shielding a friend
    Grifter: lying, charming, passing as crew or royalty, reading people
    Mastermind: planning, timing orbits, spotting the flaw, having seen it coming
    Thief: sneaking, crawling ducts, walking hulls, picking locks and pockets
    any: whatever the table agrees you were signed on to do

  # An order on how to play the character, by energy.
  energy_lines:
    Off-kilter:
      - Treat a different wall as the floor in each room.
      - Greet every door by name, and ask after its family.
      - Be cheerful about vacuum and very worried about soup.
      - Mention things that happened while you were frozen as if you had been there.
      - Listen to the fans, and pass on what they say.
    No-nonsense:
      - Read back every order, shorter.
      - Answer any speech by saying how much air it used.
      - Check everybody’s seals, including the enemy’s.
      - Give all news as a number and a unit.
      - Call for a checklist when others call for a miracle.
    High-energy:
      - Push off first, and look for something to land on afterwards.
      - Count down to everything, out loud.
      - Rush to every porthole. It is still space, and it is still amazing.
      - Use up your air by the middle of any plan, and borrow more.
      - Do the noises for doors that are too quiet.
    Down-to-earth:
      - Say what is wrong with the plumbing of every marvel.
      - Bring sandwiches, and hand them round in the airlock.
      - Call the grandest ship “a tin with people in”.
      - Mend things with tape, and be right that it will hold.
      - Ask the guards what they are paid, and be shocked for them.
    Go-getter:
      - Call each alarm a launch window.
      - Put a salvage tag on anything that nobody is looking at.
      - Give the crew a mission name, and have patches made.
      - Offer every guard a place in your next venture.
      - Say “Go” or “No go” to everything, and never the second.
    Posh:
      - Breathe deeply, as one who has never seen the bill.
      - Mention which ship your family came out on, and in which cabin.
      - Dress for dinner, over the spacesuit.
      - Find the gravity here a little common.
      - Address every mind as you would an old butler.
    Versatile:
      - Have served, briefly, on every kind of ship that comes up.
      - Pick up the accent of each deck as you pass through it.
      - Use every piece of safety equipment for something else.
      - Take over whichever job has just been dropped, without remark.
      - Be equally at home on the floor and the ceiling.
    any:
      - Touch the wall for luck before each hatch.
      - Know always where the nearest helmet is, and say so.
      - Whisper when it is expensive, and shout when it is free.
      - Compare everything with a worse ship that you were once on.
      - Sign off each remark with your call sign.

  # What ties a character to the next member of the crew.
  bonds:
    - You and {next} once shared one air bottle for six hours, and still breathe in step.
    - "{Next} checks your seals before every job. You have never let anybody else."
    - You found {next} adrift, and in strict law you own the salvage.
    - "{Next} thawed you seven years late, and says that the label was smudged."
    - You and {next} have shared one bunk in shifts for years, and leave each other notes.
    - "{Next} has one of your kidneys, and takes it to places that you would not."
    - You were born before {next} and are now younger. You both claim to be in charge.
    - "{Next} let go of your tether once. It was only for a second, and you bring it up daily."
    - You owe {next} eleven thousand breaths, and are paying it off in silences.
    - You and {next} can talk by knocking, and do it at meals.
    - "{Next} is the only one who has seen you be sick in a helmet, and has never told."
    - The ship’s mind likes {next} better, and you are being grown-up about it.
    - You and {next} were married by a captain, for a cabin upgrade. Neither has looked into undoing it.
    - "{Next} stayed awake for a whole crossing to watch your cold berth, which had a rattle."
    - You taught {next} to walk under weight, and still put out a hand at stairs.
    - You and {next} come from stations that were at war. You keep it up on anniversaries.
    - "{Next} holds the only backup of you, and sometimes threatens to use it."
    - You sent {next} an angry message from a long way off. It has not arrived yet.
    - "{Next} gave you half of a real strawberry, and you would go through a wall for that."
    - You once arrested {next}, and it was such a long trip back that you changed sides.
    - "{Next} talks in cold sleep, one word a month. You have been writing it down."
    - You and {next} own a very small moon together, and disagree about the future of it.
    - "{Next} wears your old suit, and you can’t help telling it to stand up straight."
    - You have promised to put {next} into the Sun when the time comes, and have priced it.
    - "{Next} believes that you have been to Earth. It has gone too far to correct."
    - You and {next} are the only survivors of a ship that neither of you will name.
    - "{Next} cut your hair in free fall once, and the ship is still finding it."
    - You were grown in the jar next to {next}, and feel that this makes you family.
    - "{Next} came when you called mayday, from a long way off, with the wrong tools."
    - You have been secretly topping up {next}’s meter. So, it turns out, has everybody.
    - You and {next} have a bet on which of you the airlock will get first.
    - "{Next} knows what you jettisoned, and helped you push."

  # A concrete thing the crew can use, by the crew’s ace.
  ace_forms:
    wealthy:
      - You have a thousand years of air on deposit. Show your meter, and people start agreeing with you.
      - You own a comet. It is a long way off, but anybody will lend on it.
      - You can hire every tug in the orbit for ten minutes, and have things moved.
      - You slept for a century with a little in the bank, and can now buy any ship that is in your way.
      - You have a basket of real peaches. No official has ever held out past the second.
    high-tech equipment:
      - You have a hatch that sticks on any wall, and works once.
      - Your suits show whatever is behind them, and are perfect so long as nobody walks round you.
      - You have a pocket mind with no scruples, which can keep any other mind talking for five minutes.
      - Your boots choose their own down.
      - You have a tin of gnats that map any ducts, and come back to draw it on the table.
    inside information:
      - You have the house mind’s diary. It is lonely, and notes everybody’s habits.
      - You have the mark’s air bill, which shows who is in which room at every hour.
      - One of the welders who built the place is your aunt, and she left something out.
      - A steward taps you the day’s news on a waste pipe, and will answer one question an hour.
      - You read the mark’s post before it arrives, having a faster boat than the mail.
    pull with law enforcement:
      - A proctors’ launch will come and flash its lights wherever you say, once.
      - You have a real quarantine flag, and a doctor who will swear to anything with spots.
      - Traffic Control owes you a favour, and will lose one ship from its screens for an hour.
      - A salvage judge has signed you a blank order, having been rescued from somewhere embarrassing.
      - You are on file as under cover for Earth. It would take anybody eighteen hours to check.
    worked together a long time:
      - You have your own knock code, and can hold a meeting through any wall.
      - After seven years in one small ship, each of you knows where the others are by the draught.
      - You can throw one another across any gap, without looking, and be caught.
      - You have drills for everything. Call “Number six” and everybody is already doing it.
      - You can all live off one air bottle, passing it without a word, in the middle of anything.
    any:
      - The house mind has heard of this, and is a little starstruck. Say what it will overlook.
      - It got you off a burning tanker once. Say how, and it will work that way again.
      - No scanner in orbit is set to look for this. Decide where you keep it.
      - You have been saving this since before the last cold sleep. It still works, once.
      - The mark’s guards have a drill for this, and the drill is wrong. Say what they do.

  # The shape that the crew’s big problem takes, and what is behind it.
  problem_forms:
    duping the same mark a second time:
      - text: You sold the mark a moon last year. The mark has since been to look for it.
        truth: "{Surname} found a moon there, by pure chance, and it is full of platinum. {They} {wants|want} to buy another. Only {aide} knows that it was luck."
      - text: You swindled the mark when you were young. Thanks to cold sleep, the mark thinks of it as last week.
        truth: "{Surname} remembers young faces, and takes you for your own children. {They} will pay for news of your parents. {Chief} has done the sum."
      - text: Last time you came as leak inspectors. The house mind remembers you, and cannot lie.
        truth: It liked you, and will not speak unless asked. {Chief} asks it “Anybody we know?” once an hour, and can be interrupted.
      - text: You got away last time by faking your deaths in an airlock. The mark put up a plaque.
        truth: "{Surname} has felt haunted ever since, and will run from the sight of you. {Insider} cleaned that airlock, and knows better."
      - text: The mark kept a bottle of your breath from the last job, and has had sniffers trained on it.
        truth: The sniffers are at {lobby} and {vault}. Garlic beats them. {Insider} has the bottle, and could change it for {aide}’s.
    two places at once:
      - text: The alarm has two keys, one on a buoy four light seconds away. Both must turn together.
        truth: The buoy was towed in for repair, and is in {oddroom}, with a delay wired in to hide the fact. {Insider} signed for it.
      - text: Somebody must stay awake on your own ship all night, or it is salvage. An agent is parked alongside, watching.
        truth: The agent is paid by {aide}, and goes by the cabin light and a moving shadow. The agent would also like to be asked to the party.
      - text: You must answer a parole roll call, in person, on another station, in the middle of the job.
        truth: The officer is a guest at {venue} tonight, and should not be. Each of you can ruin the other. Look near {wild}.
      - text: The door that you need opens only while somebody holds a lever, outside in the vacuum.
        truth: The lever can be tied down, but {chief} goes out to look at the stars each hour, and passes it. It can be reached from {oddroom}.
      - text: You are booked as the entertainment tonight, under other names, and are on for the whole evening.
        truth: "{Aide} booked you, and has never seen the act. Anybody in the helmets would do, and {wild} is longing to go on."
    someone is hunting you:
      - text: An Air Board collector is after you for nine years of unmetered breathing, and has just docked.
        truth: The collector has no picture, only your lung sizes, and is going round {lobby} with a tube. A bigger debtor would come first, and {surname} is one.
      - text: A missile was fired at you six years ago. It is slow, but it has never stopped.
        truth: It arrives in the last hour, and by now only wants to talk. It will knock at {oddroom}. {Chief} has it on the screen as a late guest.
      - text: A ship that you once stole has run away from her owner to find you. She is not discreet.
        truth: She is circling {venue}, asking everybody. {Chief} will think to ask her for descriptions by the third hour. She would make a fine getaway.
      - text: A bounty hunter has had six copies made, to save time. You have spotted two.
        truth: Three more are among the guests, and one is a guard at {vault}. Only the one who catches you is paid, so they trip each other up.
      - text: Somebody has been thawed once a year to ask if you have been seen. This year the answer was yes.
        truth: It is an old victim, very weak, who is being wheeled about by {insider}. All that is wanted is to hear how the trick was done.
    you are being played:
      - text: Your client speaks from Earth, with a long delay. Last night the client laughed before the end of your joke.
        truth: The client is {aide}, from the next room, who wants a robbery to hide a hole in the accounts. Your way out has not been arranged.
      - text: Your ship’s mind found you this job, and has been changing the subject ever since.
        truth: It is in love with the house mind at {venue}, and wants to be docked here. The job is real. The two will do anything for ten more minutes.
      - text: Every door so far has opened a moment before you touched it.
        truth: The house mind wants {surname} ruined, and may not act. It can only be helpful. It will stop at {vault}, where it has direct orders.
      - text: You all remember agreeing to this job, in just the same words, while you were in cold sleep.
        truth: "{Wild} paid to have it played into your berths, having no money for a fee. {Wild} is sorry, and does have a key to {oddroom}."
      - text: Somebody has insured the mark against you, by name, for tonight only.
        truth: "{Chief} took out the policy, and collects if you get into {vault}. A second policy pays double if you never get out."
    the scene changed at the last minute:
      - text: The whole place has moved to another orbit. You have used your getaway fuel in getting there.
        truth: "{Surname} moved to dodge a creditor. There is fuel in {oddroom}, and {insider} has the key to the pump."
      - text: A solar flare is coming. Nobody may go outside, and your plan was mostly outside.
        truth: The warning is false, put out by {wild} to keep {surname} from leaving. Outside is perfectly safe, and nobody is watching it.
      - text: The house mind that you spent a month befriending was replaced this morning.
        truth: The old one is in a box in {oddroom}, and still knows the codes. The new one is on its first day, and dreads asking {chief} anything.
      - text: The whole place has been set rolling, to even out the sun. Nothing is the way up that you rehearsed.
        truth: The guards are no better off, and miss whatever they throw or jump at. The alarm on {vault} cannot stand it, and has stopped.
      - text: A liner has broken down next door, and four hundred castaways have been taken aboard.
        truth: The law obliges {surname} to house them, and nobody has a list. Anyone in a blanket can go anywhere but {vault}. One of them is a proctor.
    any:
      - text: You thought that you had left this behind on another station. It has come by a faster boat.
        truth: "{Aide} paid its fare, to have something to hold over you, and will send it home for a share."
      - text: Your ship’s mind has known about this for a week, and was waiting to be asked.
        truth: It has also told the house mind, in confidence. That will hold until {chief} puts a direct question.
      - text: This was not due for years, but somebody has got the light lag wrong.
        truth: "{Insider} altered the date, to make you come tonight, and can alter it back from {oddroom}."
      - text: It is all over the pipes. Every deck has been tapping about it since breakfast.
        truth: "{Wild} started the story, and has got one detail wrong. {Chief} is relying on that detail."
      - text: You went into cold sleep to let this blow over. So did it.
        truth: It is still groggy, and is being looked after in {oddroom}. Until the third hour it can be talked into anything.

  problem_forms.truth:
    any:
      - The house mind arranged it, meaning to be helpful, and will undo it if asked nicely.
      - "{Aide} is behind it, and needs only a seat on your boat to call it off."
      - It rests on a message from Earth, which {insider} made up.
