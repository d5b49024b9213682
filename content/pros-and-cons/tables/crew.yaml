format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  # A past, a want or a trouble to play, by role; printed on the character’s sheet.
  role_hooks:
    Driver:
      - text: You have outrun the police of five countries and failed your driving test six times. The seventh is tomorrow.
        epilogue: When you finally sit that seventh test, what goes wrong, or doesn’t?
      - text: You once left on the agreed second, one passenger short. Now you count heads out loud, and you wait.
        epilogue: What would you tell the passenger you left, about tonight’s head count?
      - text: You threw a championship race for money. You would give it all back for one person to say you could have won.
        epilogue: Who finally says that you could have won, and do you believe it?
      - text: The getaway car is borrowed from your day job, and is due at a wedding in the morning without a scratch.
        epilogue: What turns up to take the bride to her wedding, and in what state?
      - text: You drove an ambulance for eight years. You still cannot pass anyone who is hurt, whoever is behind you.
        epilogue: Somebody you once stopped for comes to find you. What do they bring?
      - text: You sold the only car you ever loved to make bail. You hear that the mark has it, and has had it painted beige.
        epilogue: Where is the beige car a year from now, and what colour is it?
      - text: You told the crew that you can handle anything with an engine. For boats and aircraft, this is so far a theory.
        epilogue: When do you own up about boats and aircraft, and who had already guessed?
      - text: In twenty jobs you have only ever seen the outside. This time you want to go in, with a false name and a line to say.
        epilogue: Now that you have had your chance at the inside, do you want another?
      - text: A traffic officer has chased you for so long that you swap birthday cards. This year’s says “See you soon.”
        epilogue: What does the traffic officer write in next year’s card?
      - text: You were the mark’s chauffeur for a month and were only ever seen from behind. You are still owed the wages.
        epilogue: You send {surname} a bill for that month’s wages. What do you add to it?
      - text: You learnt your trade in a hearse. You believe that the perfect getaway is done at walking pace, with hats raised.
        epilogue: When your own last ride comes, who drives, and how fast?
      - text: Since the crash you have gone miles out of your way to avoid bridges. The crew thinks these are short cuts.
        epilogue: Which bridge do you cross first, and who is beside you?
      - text: You doubled for a film star in nine famous chases. Just once, you want the camera to get your face.
        epilogue: A picture of you from tonight gets out. Does it show your face?
      - text: Your taxi has a perfect five-star rating, and you treat hostages, pursuers and crewmates as if each could spoil it.
        epilogue: Somebody from tonight leaves you a review. How many stars, and what does it say?
    Hacker:
      - text: You erased yourself from every record, beautifully. Now you would like a library card and cannot get one.
        epilogue: You get your name on one official record at last. Which is it?
      - text: Your legendary alias is thought to be a team of twelve. You keep up their quarrels online, and have favourites.
        epilogue: Which of your twelve selves takes the blame for tonight, and how do the rest react?
      - text: Half your break-ins start with a call to a lonely help desk worker, who now thinks of you as a best friend.
        epilogue: The help desk worker finds out what you are. What is the next call like?
      - text: You wrote the security software that everyone uses and were sacked before the launch. Your spelling mistakes are still in it.
        epilogue: Your old firm writes to ask for help. What do you reply, and how is it spelt?
      - text: Someone gets into every system just before you and leaves it tidier. You are furious, and possibly in love.
        epilogue: The tidy stranger has left you a message about tonight. What does it say?
      - text: A court has barred you from touching a keyboard. You observe this to the letter, with two pencils.
        epilogue: How does your lawyer explain the two pencils, and does the court agree?
      - text: You have watched the mark’s guards on camera for six weeks, and you badly want two of them to get together.
        epilogue: Do your two guards get together, and what did you have to do with it?
      - text: Your family thinks you mend printers. They ring for help during jobs, and you always pick up.
        epilogue: Your family rings about the printer again. Where are you when you answer?
      - text: You once blacked out a city by accident. You have been paying for the spoilt groceries ever since, street by street.
        epilogue: There is one street left to repay. Who opens the last door?
      - text: You promised yourself that this time you would leave the van. You have bought shoes for it.
        epilogue: What do the new shoes look like now, and will you wear them again?
      - text: You added a nought to a stranger’s pension for fun. It felt so good that you now do one good deed in every system.
        epilogue: What good deed did you leave in {surname}’s system, and who wakes up to it?
      - text: A government wants to hire you or jail you, and has given you until Monday to choose.
        epilogue: It is Monday. What do you tell the government, and is the offer still open?
      - text: You learnt on machines that are now in museums. You trust nothing that you cannot open with a butter knife.
        epilogue: A museum asks you to mend one of its machines. What do you leave inside it?
      - text: You read everybody’s messages, the crew’s included. It is getting hard to remember what you have actually been told.
        epilogue: Which message do you wish you had never read, and do you own up to it?
    Hitter:
      - text: You have gone ninety days without hitting anyone first. Your support group is making a cake for the hundredth.
        epilogue: It is day one hundred. What do you tell the group, and do you get the cake?
        tags: [violence]
      - text: You took a dive in the only fight your family came to see. You have refused to stay down ever since.
        epilogue: Your family hears about tonight. Which part do you hope they were told?
      - text: You trained half the guards in this city. It pains you when they drop their left, and you tell them so.
        epilogue: One of {chief}’s guards asks you for a lesson. What do you start with?
      - text: Your fearsome name rests on one night when a ceiling happened to fall in. You have been training hard to deserve it.
        epilogue: What do they say that you did tonight, and how much of it is true?
      - text: The doctor says that your right hand has about three punches left in it. Choose well.
        epilogue: How many punches are left in that hand, and who are you saving one for?
        tags: [violence]
      - text: You send flowers to everyone you knock out. One of them has started writing back.
        epilogue: Who gets flowers after tonight, and what does your pen friend make of it?
        tags: [violence]
      - text: You wrestled for years as a masked villain, and you still fight better when somebody boos.
        epilogue: For once, somebody cheers you. Who is it, and how do you take it?
      - text: You were a bodyguard who stepped out for a sandwich. Pick one of the crew, and never let that one out of your sight.
        epilogue: When do you let the one you were guarding out of your sight, and what do you eat?
      - text: You have a law degree that nobody asks about. You would like to win one argument before it gets to the other thing.
        epilogue: You get to argue one case at last. Whose is it, and how do you close?
      - text: Your piano exam is next week, so you are doing this whole job with elbows, knees and furniture.
        epilogue: Where do you end up playing your exam piece, and how are the hands?
      - text: Only one person has ever beaten you, and you hear that the mark has been hiring.
        epilogue: You get your rematch. Where is it held, and do you still want to win?
      - text: You used to collect debts. You kept a list of the doors you knocked on, and your share is going under each one.
        epilogue: What goes under the last door on your list, and do you knock?
      - text: The ballet let you go for being too strong. You still count yourself in.
        epilogue: Which moment of tonight would you put on the stage, and who dances you?
      - text: Years on nightclub doors taught you to end any fight with a quiet word. You are ashamed whenever it takes two.
        epilogue: What is the quiet word? You can tell us now.
    Grifter:
      - text: You are engaged to three people under three names, and the dates are starting to converge.
        epilogue: All three of your intended turn up on the same day. Which one stays?
      - text: You have used so many accents that you have lost your own. It comes back only when you are really frightened.
        epilogue: Who has now heard your real voice, and where did they say that you were from?
      - text: One of your aliases has a job, friends and a seat on a charity board. You are starting to envy that person.
        epilogue: You can keep only one name from now on. Is it yours or the alias’s?
      - text: A critic once called you unconvincing. You post that critic a cutting after every swindle.
        epilogue: The critic answers tonight’s cutting at last. What is the verdict?
      - text: You posed as a doctor and saved a life by luck. You have been studying in secret in case it happens again.
        epilogue: Somebody calls out for a doctor again. What do you do this time?
      - text: Your parents lost everything to a charming stranger. You learnt the trade to find that stranger, and you use the same patter.
        epilogue: You find the charming stranger at last. Which of you finishes the patter?
      - text: For a bet, you must get through this job without one outright lie. Implication is allowed.
        epilogue: Did you win your bet, and which sentence is still in dispute?
      - text: You have faked your death four times, and the same unknown mourner has come to every funeral.
        epilogue: The unknown mourner comes to see you alive. Who is it?
        tags: [death]
      - text: You really are the heir to a small, damp title. It is the one story of yours that nobody has believed.
        epilogue: Somebody finally believes in your title. Who, and what do they want?
      - text: You always end up liking the people you fleece, and you cannot leave without giving them some sound advice.
        epilogue: What advice did you leave for {surname}, and is it taken?
      - text: Last spring somebody took you for every penny with a trick you invented. The crew must never know.
        epilogue: Whoever fleeced you last spring sends a note about tonight. What does it say?
      - text: You began as a fairground psychic. Lately the things you make up have been coming true.
        epilogue: Make one last prediction, about somebody at this table. What is it?
      - text: You cannot play a part without giving it a tragic past, and you are hurt if nobody asks.
        epilogue: Somebody asks about your real past, and waits. What do you tell them?
      - text: An old victim still rings to ask how the gold mine is doing. You have been paying the dividends out of your own pocket.
        epilogue: The next dividend on the gold mine is due. What do you tell your investor?
    Mastermind:
      - text: You planned this job in a cell, using chess pieces made of soap. You still call the crew by their pieces.
        epilogue: Which piece were you all along, and where is the soap set now?
      - text: Your finest plan worked so well that nobody knows there was a crime. It is eating you alive.
        epilogue: Who do you finally tell about the perfect crime, and are they impressed?
      - text: You used to plan weddings. You find this work calmer, and you still allow twenty minutes for photographs.
        epilogue: You are asked to plan one more wedding. Whose, and where does it have to be held?
      - text: The crew believes that you always have a plan B. You have always made it up on the spot, with a knowing smile.
        epilogue: Somebody asks what plan B really was tonight. Do you tell the truth?
      - text: You investigated thefts for an insurer until it refused your own claim. You still carry its business cards.
        epilogue: Your old firm is asked to pay out on tonight. What note do you send it?
      - text: This is your fifth last job. Someone at home has booked the tickets and says there will be no sixth.
        epilogue: What becomes of those tickets, and of the person who booked them?
      - text: Your plans come from a dead mentor’s notebook. This is the final one, and the last page is missing.
        epilogue: What do you write on the notebook’s missing last page?
      - text: A novelist keeps publishing your heists a month before you pull them. The new book is out today and you dare not look.
        epilogue: You open the novelist’s new book at last. How does it end?
      - text: You once treated a friend as an acceptable loss. Every plan since has had one person marked expendable, and it is you.
        epilogue: Somebody finds your name marked expendable in the plan. What do they do about it?
      - text: You can foresee twelve moves in any robbery and cannot choose a sandwich. Make others take the small decisions.
        epilogue: It is the morning after, and you are offered two sandwiches. What happens?
      - text: You spent your own savings on the scale model. If this fails, you will be living in something about the same size.
        epilogue: What becomes of the scale model, and how does your next room compare?
      - text: You mean to hand the crew on after this. Set them little tests, and do not say what for.
        epilogue: Who passed your little tests, and how do you break the news?
      - text: You wrote the city’s railway timetable, and were blamed for it. Something of yours is going to run on time.
        epilogue: What ran exactly on time tonight, and did anybody notice?
      - text: You have lunch every month with the detective who is hunting you. Lately your hints have been getting reckless.
        epilogue: Where is next month’s lunch with the detective, and who pays?
    Thief:
      - text: Your hands steal without consulting you. Every so often, turn out your pockets and discover whose things you have.
        epilogue: Turn out your pockets one last time. What is there of {surname}’s?
      - text: You were the top of a human pyramid until the rest of the family went straight. You still expect to be caught when you jump.
        epilogue: The next time that you jump, who is there to catch you?
      - text: One make of safe has beaten you. You bought one, you eat your dinner off it, and it is still shut.
        epilogue: One day the safe that you eat off swings open. What is inside?
      - text: You are secretly putting back everything you ever stole. It is much harder, and there are nine things to go.
        epilogue: What is the last of the nine things, and who is there when it goes back?
      - text: You spent three days stuck in an air duct. You have told nobody how you now feel about small spaces.
        epilogue: Who do you finally tell about the air duct, and how small is the room?
        tags: [confinement]
      - text: Some amateur is leaving your calling card at very sloppy burglaries. You want a word.
        epilogue: You meet the amateur who uses your card. Is it a scolding or a lesson?
      - text: You cannot leave a place without fixing something. The police know you by the watered plants and the oiled hinges.
        epilogue: What did you mend at {venue}, and who notices?
      - text: You were a magician’s assistant and did all the actual work. You still have to fight the urge to take a bow.
        epilogue: You may take your bow now. Who is in the audience?
      - text: You have no home, and live in the houses of people on holiday. The present owners are back tomorrow.
        epilogue: Where do you sleep next, and is your own name on the door?
      - text: Your hearing is going, and you have been opening safes by touch and bluff since the winter.
        epilogue: Who had known about your hearing all along, and how did they cover for you?
        tags: [illness]
      - text: You come from five generations of locksmiths. They think you are in sales, and keep asking about your prospects.
        epilogue: Your family learns what you really do. What do they ask about the locks?
      - text: You once found a photograph of yourself in a stranger’s safe. Now you check every drawer, however short the time.
        epilogue: You learn who kept your photograph in that safe. Why did they?
      - text: You are credited with a famous jewel theft, but the case was empty when you got there. You want to know who beat you.
        epilogue: Whoever emptied that jewel case sends you something. What is it?
      - text: You have not entered a building by the front door in ten years. Doorbells make you shy.
        epilogue: Whose front door do you finally walk up to, and do you ring?
    any:
      - text: You joined this crew by getting into the wrong van. It has never seemed the right moment to say so.
        epilogue: Where was the right van going, and do you ever wish that you had caught it?
      - text: You have already spent your share, and the people you spent it with are the punctual sort.
        epilogue: The punctual people arrive on the dot. What do you have for them?
      - text: Your family thinks that you work in insurance. You have had to give yourself two promotions.
        epilogue: How do you explain tonight to your family, in terms of insurance?
      - text: You served four years for the one job you did not do. You feel that the world owes you a crime.
        epilogue: Are you and the world even now, or who owes what?
      - text: A fortune teller named the day of your arrest, and you laughed. It is today.
        epilogue: You see the fortune teller again. Which of you is owed an apology?
      - text: You have picked out a small hotel by the sea. Show everyone the photograph, and offer jobs to people you like.
        epilogue: Ten years on, who is behind the desk of that hotel by the sea?
      - text: You owe the mark for one real kindness, long ago, and you wish that you could stop thinking about it.
        epilogue: What was {surname}’s one kindness, and do you still owe for it?
      - text: Your parole officer believes in you completely, and tends to ring up just to say so.
        epilogue: Your parole officer wants a word, just to say well done. What do you answer?
  # One signature thing in the character’s pocket, by role.
  role_kit:
    Driver:
      - kid gloves, worn through at the left thumb
      - a cassette exactly as long as the getaway
      - a ring of keys to cars you have yet to meet
      - a permit that reads “Doctor on call”
      - a remote that turns most traffic lights green
      - a street map with the pavements marked as roads
      - ginger sweets, for the passengers
      - the gear knob of a car now in the harbour
      - a spare fan belt, worn as a bracelet
      - a pad of valet parking tickets
    Hacker:
      - a memory stick labelled “Staff salaries”
      - a pocket games console that opens hotel doors
      - a lanyard that says “IT”, and nothing else
      - a phone built from the remains of five others
      - a charging cable that listens
      - a soldering iron in a toothbrush case
      - ten minutes of empty corridor, on a loop
      - a cereal-box whistle that upsets switchboards
      - a magnet that must stay in the other pocket
      - a rubber duck to explain the problem to
    Hitter:
      - a roll of coins, still in the bank’s wrapper
      - a gumshield in a velvet ring box
      - a good dentist’s business cards, to leave behind
      - a paperback romance that once stopped a knife
      - a steel case for putting your glasses in first
      - cable ties, sorted by wrist size
      - smelling salts, for follow-up questions
      - a rubber doorstop with notches on it
      - a teaspoon with a reputation
      - a bag of frozen peas, thawing
    Grifter:
      - a wedding ring with an adjustable story
      - six business cards, all with the same number
      - one real banknote round a roll of newspaper
      - a handkerchief with onion in one corner
      - a photograph of you with somebody’s president
      - a gilt invitation with the event left blank
      - a reversible collar, clerical on one side
      - a phone that rings when you squeeze your elbow
      - a priceless heirloom, one of a box of fifty
      - a small ribbon that makes colonels salute
    Mastermind:
      - a stopwatch stolen from your arresting officer
      - three sealed envelopes, numbered 1, 2 and 4
      - the whole plan, on edible paper
      - a stick of chalk for thinking on walls
      - a tiny lead figure of each of the crew
      - opera glasses with a rangefinder
      - a two-headed coin for consulting the crew
      - a telescopic pointer, bent in an argument
      - a diary with tomorrow already written up
      - indigestion tablets, one per phase
    Thief:
      - lockpicks made from a judge’s umbrella
      - a stethoscope engraved to somebody else
      - a dentist’s mirror on a car aerial
      - thirty metres of silk line in a yo-yo
      - a powder compact for finding beams
      - a bag of sand, of about the usual weight
      - a bar of soap with two keys pressed in it
      - a diamond earring, kept for cutting glass
      - felt overshoes, darned at the toe
      - the watch of whoever last shook your hand
    any:
      - a clipboard that folds in four
      - a passport in a name you cannot pronounce
      - bail money, sewn into a lucky mitten
      - a small sign that says “Out of order”
      - a handcuff key inside a cough sweet
      - a one-way ticket with the date left open
      - a very convincing false nosebleed
      - a birthday candle, for explaining why you hid
  # The tasks that fit each role and earn the extra card.
  role_fits:
    Driver:
      - driving, chasing, tailing, fixing engines, finding a way out
    Hacker:
      - cracking systems, fooling cameras, digging up data, rewiring
    Hitter:
      - fighting, looming, breaking things, shielding a friend
    Grifter:
      - lying, charming, passing as someone else, reading people
    Mastermind:
      - planning, directing, spotting the flaw, having seen it coming
    Thief:
      - sneaking, climbing, picking locks and pockets, cracking safes
    any:
      - whatever the table agrees you were brought in to do
  # An order on how to play the character, by energy.
  energy_lines:
    Off-kilter:
      - Be calm in a crisis and deeply alarmed by the carpet.
      - Thank machines when they cooperate. Warn them by name when they do not.
      - Refer to earlier jobs by titles like “the thing with the harp”, and never explain.
      - Ask strangers the question that you actually want to ask.
      - Announce a new superstition in every scene, and hold the crew to it.
      - Reach the right answer by reasoning that upsets everyone.
      - Produce food from your clothing at tense moments, and offer it round.
      - Treat each disaster as something you dreamt, and say what came next.
    No-nonsense:
      - Answer in five words or fewer. Count them on your fingers if it helps.
      - When someone starts a speech, say how many minutes are left.
      - Refuse to use the code names. They are silly.
      - Before anyone does anything clever, try the handle.
      - Report catastrophes in the voice of someone reading a gas meter.
      - Give one compliment in the whole job. Make it “Adequate.”
      - Meet every idea with “Who, where and how heavy?”
      - When threatened, ask whether this will take long.
    High-energy:
      - Volunteer first. Ask what for on the way.
      - Offer three ideas at once, and be halfway through the worst already.
      - Begin every whisper properly and end it at a shout.
      - Supply your own sound effects, and your own theme tune when sneaking.
      - Celebrate every small success, however near the guards are.
      - When told to wait, last ten seconds, then report what you have touched.
      - Give the crew a running commentary on your own emergency.
      - Greet each setback with “Even better!” and then work out why.
    Down-to-earth:
      - Ask whether everyone has eaten. Do not accept vague answers.
      - Convert every luxury you see into months of rent, aloud.
      - Learn the names of the staff, and ask how long they have been on their feet.
      - Compare each crisis to something that once happened with your boiler.
      - Translate the clever talk into plain words, then ask if that is really the plan.
      - Wipe your feet when you break in, and leave things as you would wish to find them.
      - When tempers rise, find a kettle.
      - Know somebody, wherever you are, who knows your aunt.
    Go-getter:
      - Call every disaster an opportunity, and assign it to someone.
      - Know your personal best for everything, and mention when you are ahead of it.
      - Network with everybody, including whoever is tying you up.
      - End each conversation by saying who is doing what, and by when.
      - Ask for feedback in the middle of a chase.
      - Whenever the job is going well, propose a slightly bigger one.
      - Hear “no” as an opening offer.
      - Be first through every door, and keep score.
    Posh:
      - Describe mortal danger as “a bore” and a poor biscuit as “an outrage”.
      - Assume that anyone in uniform has come to carry something for you.
      - Recognise the furniture. Your family used to own it.
      - Make proper introductions, even between a crewmate and a captor.
      - Use criminal slang carefully, like a tourist with a phrase book.
      - Never run where anyone can see you.
      - Know everyone important from school, and use their awful nicknames.
      - Be wildly wrong about what ordinary things cost, bribes included.
    Versatile:
      - Whatever needs doing, mention the summer you spent doing it for a living.
      - Take on the mood and accent of whoever spoke to you last.
      - See what the scene is short of, a bully or a peacemaker, and be that.
      - Change one thing about your outfit each time you go through a door.
      - Agree sincerely with both sides of an argument, then do a third thing.
      - Use nothing for its intended purpose.
      - Understudy the whole crew, and look a little too ready when one of them stumbles.
      - Keep one voice for the crew, one for strangers and one that slips out under pressure.
    any:
      - Pick a catchphrase early, and make it mean something else by the end.
      - Decide what your hands do when you lie, and let the table catch you at it.
      - Enter every scene in the middle of doing something.
      - The worse things get, the more like yourself you become.
      - Choose one crewmate to impress, and glance over after everything you do.
      - Have one thing that you will not do on a job, and bring it up often.
  # What ties a character to the next member of the crew.
  bonds:
    - text: "{Next} did eighteen months for something you did, and has been unbearably nice about it."
      was: "{next} did eighteen months for something you did, and has been unbearably nice about it."
    - You taught {next} everything, and have begun to notice improvements.
    - You and {next} married for a job. Neither of you has got round to the paperwork since.
    - text: "{Next} thinks that you came back for a friend that night. You came back for the bag."
      was: "{next} thinks that you came back for a friend that night. You came back for the bag."
    - You owe {next} a sum so large that you both just call it “the weather”.
    - You promised {next}’s mother that there would be no more crime. She rings weekly for news.
    - You and {next} met under the same bed, robbing the same house.
    - text: "{Next} knows your real name, and gets as far as the first syllable when annoyed."
      was: "{next} knows your real name, and gets as far as the first syllable when annoyed."
    - text: You gave the eulogy at {next}’s fake funeral, and meant every word. It has been awkward since.
      tags: [death]
    - You and {next} have been stealing the same watch from each other for years. You have it now.
    - You can always tell when {next} is lying, and have never let on how.
    - text: "{Next} once carried you four miles, and brings it up whenever there is something to be carried."
      was: "{next} once carried you four miles, and brings it up whenever there is something to be carried."
    - The police think that you and {next} are one person. You disagree about who is letting that person down.
    - You have a letter to open if {next} is ever caught. You have already steamed it.
    - You and {next} own half a racehorse each, and have different plans for its future.
    - After three days in a wardrobe with {next}, you can hold whole conversations by eyebrow.
    - text: "{Next} is your emergency contact, and does not know."
      was: "{next} is your emergency contact, and does not know."
    - You were once hired to follow {next}. You liked what you saw and sent in a false report.
    - text: "{Next} has one favour left of the three you promised. The first two nearly killed you."
      was: "{next} has one favour left of the three you promised. The first two nearly killed you."
    - You believe that {next} is lucky, and will not try anything risky without a handshake first.
    - You and {next} have a signal that means “drop everything and run”. You have forgotten which it is.
    - text: "{Next} has been sleeping on your sofa since a job two years ago, just until things cool off."
      was: "{next} has been sleeping on your sofa since a job two years ago, just until things cool off."
    - You picked {next} out of a police line-up once, by mistake, while trying to help.
    - text: You have saved {next}’s life three times. {Next} makes it two, and disputes the one with the ladder.
      was: You have saved {next}’s life three times. {next} makes it two, and disputes the one with the ladder.
    - text: "{Next} vouched for you when nobody else would, on the strength of a story that you made up."
      was: "{next} vouched for you when nobody else would, on the strength of a story that you made up."
    - You and {next} each know half of an account number. It has kept you very close.
    - You mean to retire after this, and have told everyone but {next}.
    - text: "{Next} cooks for you after every job. You have praised that dish too often to tell the truth now."
      was: "{next} cooks for you after every job. You have praised that dish too often to tell the truth now."
    - You and {next} were handcuffed together for a week, and still tend to walk in step.
    - You were offered a fortune to betray {next}. You said no, but you have kept the card.
    - text: "{Next} took your oldest friend’s place beside you and is, annoyingly, better."
      was: "{next} replaced your oldest friend on the crew and is, annoyingly, better."
    - You and {next} do a staged quarrel as a distraction. Lately it has had some new material.
    - At school you took the blame and {next} took the sweets. Little has changed.
    - text: "{Next} once said “Nice work” to you. You have been trying to make it happen again."
      was: "{next} once said “Nice work” to you. You have been trying to make it happen again."
    - You lost {next}’s lucky charm and swapped in a copy. It seems to be working so far.
    - You and {next} were jilted by the same person, on the same day, by the same note.
    - text: "{Next} has seen you freeze, and told everyone that it was part of the plan."
      was: "{next} has seen you freeze, and told the others that it was part of the plan."
    - Your family thinks that {next} is your boss at a respectable firm, and keeps asking about your pay rise.
    - text: You have bet {next} your whole share that you will not set off an alarm.
      was: You have bet {next} your whole share that you will not be the one who sets off an alarm.
    - text: "{Next} visited you every week in prison, in a different disguise each time, to give you some variety."
      was: "{next} visited you every week in prison, in a different disguise each time, to give you some variety."
    - text: You have one of {next}’s kidneys. It makes it hard to say no to things.
      tags: [illness]
    - You and {next} buried something in a field. You went back alone last month, and it was gone.
    - text: "{Next} talks while asleep, so you know about the other offer."
      was: "{next} talks while asleep, so you know about the other offer."
    - text: You and {next} settle every dispute with one hand of cards. You both cheat, and you both know.
      tags: [gambling]
    - Whenever {next} says “Trust me”, you do. You have the scars in date order.
    - You got {next} into this life, and are secretly saving up to get {next} out.
    - text: "{Next} stitched you up after a bad night, and you carry the initials to this day."
      was: "{next} stitched you up after a bad night, and you carry the initials to this day."
    - You and {next} came second in a tango contest while undercover. You both want another go.
    - Your family and {next}’s have been feuding for a century. You two keep it up at weekends.
    - You have read the police file on {next}, and removed one page that nobody should see.
    - text: "{Next} gets the credit for your best job, and you cannot object without confessing."
      was: "{next} gets the credit for your best job, and you cannot object without confessing."
    - You are {next}’s alibi for this job and {next} is yours. You have yet to agree on the film.
    - text: You once sold {next} a bridge. {Next} has somehow made money on it.
      was: You once sold {next} a bridge. {next} has somehow made money on it.
    - text: "{Next} is the only person who can make you laugh, and picks the worst moments."
      was: "{next} is the only person who can make you laugh, and picks the worst moments."
    - You swore never to work with {next} again. Until there is an apology, this does not count as work.
    - You and {next} have put a deposit on a café. You argue about the menu under fire.
    - text: "{Next} left you on a roof once. You forgive it completely, several times a day."
      was: "{next} left you on a roof once. You forgive it completely, several times a day."
    - You pack a spare of everything for {next}, who believes that things just turn up.
    - text: You and {next} had the same teacher. {Next} was left the tools, and you were left the advice.
      was: You and {next} had the same teacher. {next} was left the tools, and you were left the advice.
    - You knew {next}’s voice in your earpiece for a year before you met. You still talk best back to back.
    - text: "{Next} caught you with a hand in the crew’s kitty, and simply asked how much you needed."
      was: "{next} caught you with a hand in the crew’s kitty, and simply asked how much you needed."
    - You and {next} have agreed that if only one can get away, it will be the other. This could take a while.
    - text: You send {next} anonymous warnings to be more careful. {Next} has asked you to find the sender.
      was: You send {next} anonymous warnings to be more careful. {next} has asked you to find the sender.
    - Every alias that {next} makes up for you is a small, accurate insult.
  # A concrete thing the crew can use, by the crew’s ace.
  ace_forms:
    wealthy:
      - You have a bank card with no name or number on it. Managers come out from the back just to see it.
      - You own a small airline, bought in a hurry during an earlier getaway. It has one helicopter.
      - A suitcase holds a million in real notes, meant for showing to people. You could also spend it.
      - Your banker can buy any small business in twenty minutes, uniforms and vans included.
      - You keep a suite in every good hotel, each with evening clothes and a doctor who asks nothing.
      - You give so much to charity that you can get yourselves invited to anything, or have it moved.
      - A theatre company lives on your money, and will supply sixty extras for any scene you care to stage.
      - You have quietly bought the firm that does the mark’s repairs. It will find a fault wherever you point.
      - You can offer any employee five years’ pay to resign on the spot. The letters are already typed.
      - You own one genuine masterpiece, of a size to go under the arm. As bait it has yet to fail.
    high-tech equipment:
      - A printer in the van can turn three photographs into a wearable face. It lasts an hour, less near soup.
      - You have a drone the size and shape of a moth. Its only fault is a real interest in lamps.
      - A spray can makes any lock brittle enough to snap. There is enough left for two, or three small ones.
      - Your spectacles see through one wall at a time, and show the wiring in red.
      - A lunchbox kills everything electric within thirty paces for ninety seconds. It works once.
      - Your gloves copy the fingerprints of the last hand they shook.
      - A roll-up screen shows whatever is behind it, minus you. It is just wide enough for a corridor.
      - You have two pairs of boots that walk up steel and glass, and one charger.
      - A fountain pen writes ink that you can rearrange from your phone after the page is signed.
      - A tin of tiny speakers can put footsteps, sirens or a dinner party in any room where you have dropped one.
    inside information:
      - The mark’s diary syncs to an old tablet that you bought at a jumble sale. You can also add things.
      - A sacked housekeeper has drawn you the whole place from memory, with every creak and a good deal of comment.
      - You know the phrase that the mark’s people use to mean “This comes from the top, ask nothing.”
      - One of the guards is yours, and will do a single stupid thing on request.
      - You have a year of the mark’s shredding, pasted back together. Once, say what you found in it.
      - The mark’s tailor has sold you the measurements, with a diagram of the hidden pocket.
      - You are in the staff group chat under the name of someone who left. Nobody there is discreet.
      - The mark expects a visitor whom nobody has met. You know the name, and that the visitor has missed the plane.
      - You have the insurer’s survey of the mark’s security, with three faults ringed and still not fixed.
      - The mark’s phone pocket-dials you about once an hour. You have no idea why, and you take notes.
    pull with law enforcement:
      - A dispatcher can send any patrol to the wrong address, once, and sound sorry about it.
      - You hold a real search warrant, signed and stamped, with the address left blank.
      - A friendly inspector will arrest any one of you on request, out of any room, and lose you at the lights.
      - You are all registered as vital informants. There is a number to ring, and it makes constables go pale.
      - The evidence store lends you things like a library. Whatever you take must be back by Monday.
      - The bomb squad owes you a drill, and will clear any building or street for a quarter of an hour.
      - A records clerk will run any face or number plate for you, in return for hearing how it all turns out.
      - You have the loan of a patrol car and two uniforms while their owners take a very long lunch.
      - A retired chief, whose memoirs leave you out, can have anyone held for an hour’s questioning.
      - The police sketch artist is a dear friend, and will make you look like anyone you care to name.
    worked together a long time:
      - Your old routines all have names. Call out “the Wet Bishop” and everyone knows where to stand.
      - You can pass a whole plan across a crowded room in coughs, cuffs and the way you hold a glass.
      - You all keep time by the same song. Split up, hum it, and you will act on the same beat.
      - Any lie that one of you starts, another can finish from a different room, down to the name of the aunt.
      - Over the years you have hidden a bag in nearly every district. Say what you packed in the nearest.
      - You have played the same dreadful family at so many parties that it has real friends in high places.
      - When one of you falls, drops something or throws it blind, another is already standing there.
      - There is a word that means “I am about to betray you, play along.” It has never been misused.
      - Everyone you ever helped comes to your yearly dinner. Name a trade, and one of them is in it.
      - You have covered for each other so often that any of you can pass as any other for ten minutes.
    any:
      - Name the job on which this saved you, and the thing you took away that is still in the van.
      - Once, when all seems lost, say how you used this yesterday to prepare for exactly that.
      - Somebody outside the crew makes this possible, and will pick up the phone once. Say who.
      - The mark has heard about this and believes it is a myth. Decide who started that rumour.
      - Each of you carries one small piece of this advantage. Say what yours is when you need it.
      - There is a way of using this that you swore off after last time. It would still work.
  # The shape that the crew’s big problem takes, by problem.
  problem_forms:
    duping the same mark a second time:
      - text: Last time you posed as tax inspectors. The mark has some follow-up questions, and has been asking for you by those names.
        truth: "{Surname} still believes in the inspectors, and wants to bribe them. Go as them, and {aide} shows you {vault} as an asset. Only {chief} has checked the names."
      - text: The mark has had your last con made into a training film. Every guard has seen it, and the actors are rather like you.
        truth: The guards are looking for the actors, and expect the same con step by step. {Insider} ran the projector, and knows what they are trained to do next.
      - text: You ended the last con by having one of you die in the mark’s arms. Decide who must on no account be seen alive.
        truth: "{Surname} has been haunted ever since, and would give a ghost anything, even the way into {vault}. {Aide} took the pulse, and knows better."
        tags: [death]
      - text: The mark believes that your last swindle was an honest deal, and is longing to introduce you to some friends.
        truth: "{Aide} hid the loss in the books, and is ruined if {surname} finds out. The friends want the same deal. {Aide} will open any door to get you away from them."
      - text: A guard was demoted over your last visit and has thought about your walks, voices and ears every day since.
        truth: The guard is now posted outside {vault}, and wants the old rank back more than revenge. Hand over anyone to arrest, {wild} for instance, and you are forgotten.
      - text: You have already used your best trick on this mark, who now has a sign up about it.
        truth: The sign is in {lobby}, and has made {chief} sure that nobody would try that trick again. It is the one thing that the guards have stopped checking for.
      - text: One of you left a shoe behind when you last took this mark. It is kept at the door, and visitors are asked to try it.
        truth: "{Chief} holds whoever it fits. It also fits {aide}, who has dodged the test for months and would pay well to see the shoe disappear."
      - text: After your last con the mark hired a consultant to stop it happening again. You recommended the consultant, who knows it.
        truth: "The consultant is in {lobby}, and will name you in the third hour unless offered a share. For one, you learn of the gap left on purpose: {odd}."
      - text: You let an innocent clerk take the blame when you last stung this mark. The clerk is out, and wants to come along.
        truth: "The clerk means to get a confession out of you within {chief}’s hearing. Leave proof that clears the clerk’s name, and you are told how {vault} is opened instead."
      - text: Since you last fooled the mark, every stranger’s story gets checked with two phone calls. You have one spare phone.
        truth: "{Aide} makes both calls, a minute apart, and listens only for a different voice. {Insider} can put the second through to any room in the place."
    two places at once:
      - text: "To stop the alarm, two keys must turn in the same second, one on the premises and one in an office across town."
        was: "Two keys must turn in the same second, one on the premises and one in an office across town."
        truth: "The near key is in {oddroom}. A bored clerk turns the far one whenever {chief} rings and counts to three. The clerk has never met {chief}, and {insider} does a good impression."
      - text: Your alibi is a wedding a mile away, where you are expected in every photograph and down for a speech.
        truth: The photographs are in the second hour and the speech in the third. {Aide} is invited too, and sneaks off to both. Share the ride, and each of you has a witness.
      - text: The whole crew must sign in at a police station in the middle of the job. The desk sergeant likes a chat.
        truth: Signing is in the third hour, but any officer may witness it anywhere. {Wild} is one insult away from doing something that would bring the sergeant here.
        tags: [police]
      - text: The mark has invited two of your aliases to separate meetings at the same hour. The same one of you plays both.
        truth: "{Surname} suspects nothing, and wants the two to bid against each other, in {lobby} and {oddroom}. {Aide} carries the offers, and would rather they met."
      - text: The alarm rings at a depot ten minutes away. Someone has to be there to answer it, and you need every hand here.
        truth: The depot only rings back and asks {chief} for a word. After three false alarms it stops bothering for the night. {Insider} knows the word, and set off two last week.
      - text: "Your ride out of the country leaves at the height of the job, unless somebody is there to delay it."
        was: "Your only way out leaves from across the river at the height of the job, unless somebody is there to delay it."
        truth: It waits for one regular passenger, who is {aide}. As long as {aide} is kept here, or is thought to be on the way, it will not leave.
      - text: You took a deposit for another job at the same hour, three miles off. That client likes to watch.
        truth: The client is {aide}, who booked you so as to keep you away tonight, and slips off to watch in the second hour. Any figure in a mask will do at that distance.
      - text: "The alarm code changes every minute and shows only at the home of the mark’s accountant, who is in."
        was: "The code changes every minute and shows only on a screen at the home of the mark’s accountant, who is in."
        truth: The accountant reads the code out to anyone who rings and sounds as rude as {surname}. {Insider} has the number. A second call makes the accountant ring {chief}.
      - text: A friend’s bail hearing falls in the middle of the job, and you are the character witnesses.
        truth: "{Surname} had it moved to tonight, to see who stays away. The magistrate is an old friend of {aide}’s, and one note from {aide} would put it off."
      - text: Your cover is a catering firm, and it has had a real booking. Miss that dinner for eighty and the cover is blown.
        truth: "{Aide} made the booking, for {surname}’s guards and their families. Move the dinner here, and everyone off duty is in {lobby}, with the rest coming by for a plate."
    someone is hunting you:
      - text: An insurance investigator has followed you through six cities, and has just taken the room next to yours.
        truth: The investigator’s firm also covers {surname}, and would save far more by proving a fraud there. {Insider} has the papers. Otherwise {chief} is told in the third hour.
      - text: A bounty hunter is paid by the head and has room in the car for only one. You have each had a polite note.
        truth: "{Aide} put up the bounty out of {surname}’s money, without asking. The hunter waits in {lobby}, has only a poor description, and would take anyone in handcuffs."
        tags: [kidnapping]
      - text: A true-crime podcast is one episode from naming you, and its listeners are out with their cameras.
        truth: The source is {wild}, who has been making most of it up. One word from {wild} sends forty listeners to any door you like, and {chief} must deal with them.
      - text: Someone you ruined has sold the last of the furniture to hire a tracker. You know only the smell of peppermint.
        truth: The tracker has joined the guards under {chief}, and is the one with the bag of sweets. The money runs out in the last hour. An apology and the furniture would end it.
      - text: A detective retires tomorrow with one case open, and has decided to stop bothering with warrants.
        truth: The detective reaches {lobby} in the second hour, and wants to go out on a big arrest. Any will do. {Insider} can supply enough to make it {surname}.
        tags: [police]
      - text: Something you took on the last job is sending out a signal. You have not found which thing, and the owners are close.
        truth: It is in the lining of your tool bag. The owners arrive in the third hour and go straight to wherever it is, through {chief} if need be. It would fit {aide}’s pocket.
      - text: The fixer who first brought you together has been let out of prison on condition of bringing you in.
        truth: The fixer is in {lobby}, wired for sound, and keeps coughing to warn you. The police would settle for a bigger name. Get {surname} boasting near that buttonhole.
      - text: A tax officer has worked out what you do from your expenses, and keeps turning up with a folder.
        truth: The officer only wants a return filled in, and will follow you anywhere, asking loudly. One page of {surname}’s accounts, which {aide} carries, would be more exciting.
      - text: Another crew was blamed for your last job. They have broken out, and they know how you think.
        truth: They are waiting in {oddroom}, because that is where you would go. They want the credit more than your blood. Let them sign tonight’s job, and they will take on {chief}.
      - text: Photographs of you keep arriving, each taken from a little nearer. The latest is from inside the van.
        truth: "{Wild} takes them, and means them as a job application. Give {wild} something to do, or the set goes to {chief}. One of them happens to show how {vault} is opened."
    you are being played:
      - text: The tip, the plans and the van all came from different friends. You have just noticed that the handwriting is the same.
        truth: The writing is {aide}’s. {Aide} has been robbing {surname}, and needs a break-in to explain the gap. {Aide} smooths your way as far as {vault}. A sample turns the tables.
      - text: A newspaper has the story of your arrest ready to print, with quotes. A subeditor has rung to check the spellings.
        truth: "{Chief} gave the paper the story, and has promised an arrest at {vault} in the last hour. Go earlier and nobody is ready. The paper will print any name that it is given."
      - text: The mark took out a huge policy against exactly this job, the day before you thought of it.
        truth: "{Surname} planted the idea through {aide}, and will let you reach {vault} but not leave. The policy is void if staff help you, so one signed note from {insider} sinks it."
      - text: Your go-between turns out to have died last year. Somebody is still answering the messages, and is very encouraging.
        truth: "{Insider} took over the dead go-between’s messages, having no other way to hire thieves. The job is real and the fee is not. Say so, and you are led to {vault} by way of apology."
        tags: [death]
      - text: Another crew has been sold the same plan, timed ten minutes after yours. One crew or the other is the diversion.
        truth: "{Aide} sold both, and has told {chief} about the first crew only. That is you. Be eleven minutes late, or meet the others in {oddroom} and compare receipts."
      - text: When you scouted the place, every door had been left unlocked for you. On the last one was a note saying “Mind the step.”
        was: "Every door so far has been left unlocked for you. On the last one was a note saying “Mind the step.”"
        truth: "{Chief} is leading you to {vault}, to shut you in and earn a rise. The guards have not been told, but {chief} will excuse you to any one of them. {Chief} has forgotten {odd}."
      - text: There is one more earpiece on your channel than there are people in the crew.
        truth: "{Aide} is listening, and saving it all up to impress {surname} in the last hour. {Aide} believes every word, and will send the guards wherever you say that you are going."
      - text: Somebody has been buying things in your names all week, among them a ladder, a shovel and tickets out of the country.
        truth: "{Aide} means to rob {surname} tonight and leave your names on the receipts. The things are stacked in {oddroom}. The tickets are real, and so is the ladder."
      - text: The rich are betting on this job from a private room somewhere, and one of them has started improving the odds.
        truth: "{Aide} keeps the book, and {chief} has been paid to see you fail in the third hour. {Wild} has backed you at fifty to one, and will do anything that you ask."
        tags: [gambling]
      - text: A security firm fed you this job so as to catch you in front of its buyers. You have found yourselves in the brochure.
        truth: The firm wants {chief}’s job, and springs its trap at {vault} while the buyers watch from {oddroom}. Show {chief} the brochure, and you have an ally for an hour.
    the scene changed at the last minute:
      - text: The job was meant for another address. You have a perfect scale model of that one, and a postcard of this.
        truth: "{Aide} moved {prize} here on a hunch, and nothing has leaked. The extra guards are as lost as you. {Insider} has drawn them a map, and will draw one more for a kind word."
      - text: "The mark changed the hired lookouts outside an hour ago. You bribed the old lot, and are carrying their uniforms."
        was: "The mark changed security firms an hour ago. You bribed the old lot, and are carrying their uniforms."
        truth: "{Chief} and the indoor guards do not know the new faces yet. The old lot are outside, unpaid and still bribed. Any of them can tell you how {vault} is opened."
      - text: You had counted every head. The mark has just invited two hundred more people, and a band.
        was: "You picked the quietest hour of the week. The mark has just invited two hundred people and a band."
        truth: "{Surname} wants witnesses for tonight, and had {aide} invite anyone at all. There is no list. The band is kept in {lobby} until the last hour, and then drowns any alarm."
      - text: The job has come forward by a week. Half your equipment is in the post, and your inside help starts on Monday.
        truth: "{Surname} moved things up after a quarrel with {aide}, so {chief} is not ready either. Your parcel has come early, and {insider} is keeping it in {oddroom}."
      - text: Decorators came yesterday. Every door has lost its sign, and the way you meant to leave is now a wall.
        truth: "The wall is one sheet of board, and the paint is wet. The signs are stacked in {oddroom}. Any guard who is sent for in a hurry will run to whichever door is marked as {vault}."
      - text: A film unit has hired part of the place at short notice. There are lights everywhere, and some of the police are actors.
        was: "A film unit has hired the place at short notice. There are lights everywhere, and some of the police are actors."
        truth: "{Aide} took the fee and has not told {surname} the half of it. Two of the actors are real detectives, and {chief} cannot tell which. Anything done near a camera is taken for acting."
      - text: "A royal visitor is dropping in, with bodyguards who are working through every hatch and drain on your plan."
        was: "A royal visitor is dropping in, with bodyguards who have sealed every hatch and drain on your plan."
        truth: The visitor is a fake, hired by {wild} to get past {chief}. The bodyguards are real and have not been told. For your silence, the visitor will ask to be shown {vault}.
      - text: Half of the staff have just walked out on strike. Your way in is a picket line, and some of you have principles.
        was: "The staff have just walked out on strike. Your way in is a picket line, and some of you have principles."
        truth: "{Insider} is secretly behind it, over wages that {surname} has hidden in {vault}. Promise to bring those out, and the line opens for you and closes on {chief}."
      - text: A burst pipe has made the mark move half of everything to different rooms. Only a harassed porter has the list.
        was: "A burst pipe has made the mark move everything to different rooms. Only a harassed porter has the list."
        truth: "{Wild} burst it. The list has {vault} as emptied, wrongly, and {chief} has posted the guards by the list. The porter would swap it for a mop."
      - text: An amateur tried the same job this morning, badly. The guards are doubled and your route is full of detectives.
        truth: The amateur was {wild}, who got away, is back for another go, and left a rope in {odd}. The detectives leave as soon as they have somebody to charge.
        tags: [police]
    any:
      - text: You each thought that one of the others had dealt with this. Say what you were doing instead.
        truth: "{Insider} saw it coming and can deal with it in ten minutes, if somebody covers {insider}’s work under {chief}’s eye."
      - text: One of you knew about this a week ago and kept quiet. Decide who, and what it would take to own up.
        truth: The warning came from {wild}, who also knows the way round it, and will tell only the one who kept quiet, after a full confession.
      - text: Someone can make this go away, and wants half of everything and a seat in the van.
        truth: The offer comes from {aide}, who really can do it, and wants the seat more than the money. Promise a way out from under {surname}, and the price drops to nothing.
      - text: You paid to have this put off until after the job. The payment has just bounced.
        truth: The payment was to {chief}, under another name. {Chief} does not know what it was for, and will still take cash, in {lobby}, until the third hour.
      - text: One of the mark’s staff has found out about this, and is still deciding whom to tell.
        truth: It is {insider}, who will go to {chief} in the third hour unless somebody asks nicely first. Nobody here has ever asked {insider} anything nicely.
      - text: This broke up the last crew that tried the job. One of them keeps ringing with advice.
        truth: The caller is now on {chief}’s payroll, and every tip is a trap. Do the opposite, and the way is clear. {Insider} knows the voice.

  # For a problem, or a past, that the GM wrote.
  problem_forms.truth:
    any:
      - "{Aide} is behind it, without {surname}’s knowledge, and would call it off for a share."
      - "{Wild} set it going by accident, and will help to put it right if nobody tells {chief}."
      - "{Chief} arranged it, to look good by dealing with it in the last hour. One word of that to {surname}, and {chief} will undo it in a hurry."
      - "{Insider} caused it, trying to help you, and is hiding in {oddroom}. It can be put right from there, by two people, in ten noisy minutes."
      - "{Surname} does this to everyone who might be a threat, and has no idea who you are. The order is in {aide}’s pocket, and the names on it can be changed."
      - Somebody outside is paying {aide} to keep it going. The proof is in {vault}, and {aide} will end it sooner than have that read out.
  role_hooks.epilogue:
    any:
      - What did you take from {venue} that the others don’t know about?
      - Who is the first person that you tell, and what do you leave out?
      - A year later you meet {insider} by chance. Who speaks first?
      - What had you meant to do with your share, and what happens instead?
      - Which moment of tonight do you still wake up thinking about?
      - "{Chief} sends you a postcard. What does it say?"
      - What would it take to make you do one more job?
      - Which of the crew do you owe, after tonight, and how do you pay?
