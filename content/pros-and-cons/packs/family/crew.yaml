format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  # In the sheet’s own order: the Racer is the Driver, and so on.
  roles: [Racer, Whizz, Muscle, Actor, Planner, Sneak]
  energies: [Dreamy, Sensible, Bouncy, Easy-going, Keen, Fancy, Daring]
  aces:
    - a full piggy bank
    - home-made gadgets
    - you know the mark’s secrets
    - a grown-up on your side
    - friends since for ever
  problems:
    - you have tricked this mark before
    - you are meant to be somewhere else
    - someone is following you
    - someone is tricking you
    - things changed at the last minute

  # A past or a want, by role, with a question for the end.
  role_hooks:
    Racer:
      - text: You only took your stabilisers off last week. Nobody must know.
        epilogue: Who do you tell about the stabilisers?
      - text: You have never lost a race, except to your gran.
        epilogue: You race your gran again. Who wins?
      - text: You are banned from pushing the shopping trolley.
        epilogue: How do you earn your trolley back?
      - text: You are saving up for a bike with twenty-one gears.
        epilogue: What is the first place you ride to?
      - text: You know every short cut in town. Some are longer.
        epilogue: What new short cut did you find tonight?
      - text: You are fast everywhere, but always late for school.
        epilogue: What is your excuse on Monday?
      - text: You once zoomed off and left a friend behind. Never again.
        epilogue: Who did you wait for tonight?
    Whizz:
      - text: You took the toaster apart. Now it gets the radio.
        epilogue: What do you build next, and from what?
      - text: Your inventions always work, just not as planned.
        epilogue: Which invention finally does what it should?
      - text: You are the only one at home who can work the telly.
        epilogue: What went wrong at home while you were out?
      - text: You are building a robot friend. So far it is a foot.
        epilogue: What are your robot’s first words?
      - text: Your science project turned the school pond pink.
        epilogue: What do you do for this year’s project?
      - text: You have to press every button that you see.
        epilogue: Which button do you wish you had left alone?
      - text: You wrote to the space people, and are waiting to hear.
        epilogue: A letter comes from the space people. What does it say?
    Muscle:
      - text: You can open any jar. Grown-ups queue up.
        epilogue: What is the next thing that only you can open?
      - text: You are very strong, and very scared of moths.
        epilogue: A moth lands on you. What do you do now?
      - text: You once gave your whole family a piggyback.
        epilogue: Who gets carried home tonight?
      - text: You break things by accident, mostly by hugging them.
        epilogue: What do you manage to hold gently?
      - text: People think that you are tough. You press flowers.
        epilogue: Who gets your best pressed flower?
      - text: You won the tug of war alone. Your team was late.
        epilogue: Who do you want on your team next time?
      - text: You look after anyone smaller. That is nearly everyone.
        epilogue: Who looks after you for a change?
    Actor:
      - text: You were a tree in the school play. You deserved more.
        epilogue: What part do you get in the next play?
      - text: You can cry whenever you like, from either eye.
        epilogue: What makes you cry for real, in a good way?
      - text: You do your teacher’s voice so well that the class sits down.
        epilogue: Whose voice have you learnt tonight?
      - text: You faked a tummy ache so well that you got a card.
        epilogue: What happens when you next tell the truth?
      - text: Grown-ups think that you are a little angel. Ha!
        epilogue: Which grown-up has started to wonder?
      - text: You have used a made-up accent since Tuesday, and can’t stop.
        epilogue: How do you get your own voice back?
      - text: You own eleven false moustaches, each with a name.
        epilogue: Which moustache gets a medal, and why?
    Planner:
      - text: You have a plan for everything, even for breakfast.
        epilogue: What do you do on a day with no plan?
      - text: Your last plan ended in a duck pond. This one won’t.
        epilogue: What will you call tonight’s plan in your notebook?
      - text: You have moved bedtime back by a minute a week. Nobody has noticed.
        epilogue: What time is bedtime now?
      - text: You read the rules of every game, looking for gaps.
        epilogue: What new rule is made because of you?
      - text: You mean to run the country one day. This is practice.
        epilogue: What will your first law be?
      - text: You are the youngest at home, so nobody listens.
        epilogue: Who listens to you now?
      - text: You make lists of your lists.
        epilogue: What is the last thing that you tick off tonight?
    Sneak:
      - text: You won hide-and-seek so well that everyone went home.
        epilogue: Who finds you at last, and how?
      - text: You know where the birthday presents are hidden. Every year.
        epilogue: Do you peek this year?
      - text: You are so quiet that you get marked absent.
        epilogue: What do you do to get noticed?
      - text: You can reach the biscuit tin without one creak.
        epilogue: What do you sneak back into its place?
      - text: You can fit through a cat flap. You have checked.
        epilogue: Where do you finally get stuck?
      - text: You tiptoe everywhere, and make your family jump.
        epilogue: Who manages to make you jump?
      - text: You leave tiny kind notes where nobody could reach.
        epilogue: What note did you leave at {venue}?
    any:
      - text: You joined this crew by sitting at the wrong table.
        epilogue: Which table do you sit at now?
      - text: You have a wobbly tooth, and tonight may be the night.
        epilogue: Where did the tooth end up?
      - text: You have never been in trouble. You are curious.
        epilogue: Was trouble as good as you hoped?
      - text: You must be home by nine, or else.
        epilogue: What time do you really get in?
      - text: You are new in town, and want some friends.
        epilogue: Who calls for you tomorrow?
  role_hooks.epilogue:
    any:
      - What did you find in your pocket afterwards?
      - Who do you tell first, and what do you leave out?
      - What was your bravest moment at {venue}?
      - What do you say when you next meet {surname}?
      - What do you dream about tonight?
      - Who in the crew surprised you most?
      - What will you do differently next time?
      - What do you draw to remember tonight?
  role_kit:
    Racer:
      - a scooter that folds up, sometimes by itself
      - trainers with secret wheels
      - a very loud bike bell
      - swimming goggles, for speed
      - a skateboard with one odd wheel
    Whizz:
      - a magnet on a long string
      - a screwdriver from a cracker
      - a toy car that you steer from far away
      - a torch with three colours
      - a pocket full of batteries, some not flat
    Muscle:
      - a skipping rope that could tow a bus
      - oven gloves, for a good grip
      - an emergency banana
      - a rucksack that can hold one friend
      - a rubber doorstop
    Actor:
      - a grey wig, borrowed from Gran
      - half an onion, for tears
      - a set of face paints
      - glasses with a nose attached
      - a note that says “Please excuse my child”
    Planner:
      - a pen with four colours
      - a jelly baby for each of the crew
      - a watch that beeps
      - a clipboard with a secret flap
      - a box of chalk, for arrows
    Sneak:
      - extra thick socks
      - a mirror on a stick
      - a bendy hair clip
      - a clockwork mouse
      - a blanket the colour of walls
    any:
      - a ball of string
      - a squashed jam sandwich
      - a very bouncy ball
      - a roll of sticky tape
      - a lucky conker
  role_fits:
    Racer: running, riding, chasing, steering, getting away
    Whizz: gadgets, buttons, codes, mending, making things
    Muscle: lifting, pushing, carrying, holding on, protecting a friend
    Actor: pretending, chatting, doing voices, dressing up
    Planner: planning, noticing, giving orders, thinking ahead
    Sneak: hiding, creeping, climbing, squeezing through gaps
    any: whatever everyone agrees that you are best at

  # How to play the character, by energy.
  energy_lines:
    Dreamy:
      - Wonder out loud about clouds, at bad moments.
      - Ask your invisible friend for advice.
      - Give names to things, and say goodbye to them.
      - Answer the question before last.
      - Notice something lovely in every room.
    Sensible:
      - Ask if everyone has been to the toilet.
      - Say “I did warn you”, kindly.
      - Count the crew after every scene.
      - Tell everyone how long it is until bedtime.
      - Wipe your feet, even when running away.
    Bouncy:
      - Do your own sound effects.
      - Whisper very, very loudly.
      - Put your hand up before you know what for.
      - Do a small dance when anything works.
      - Say “Let’s go!” before the plan is finished.
    Easy-going:
      - Say “It’ll be fine”, most of all when it won’t.
      - Offer round snacks in a crisis.
      - Find somewhere comfy in every room.
      - Shrug, and then do something brilliant.
      - Be friendly to everyone, even the guards.
    Keen:
      - Give the crew a pep talk.
      - Call every disaster “good practice”.
      - Hand out pretend gold stars.
      - Give each plan an exciting name.
      - Try to beat your own record at everything.
    Fancy:
      - Say “How frightful!” about small things.
      - Bow or curtsy to everyone you meet.
      - Try very hard not to get muddy.
      - Use the longest words that you know.
      - Stick out your little finger, even when climbing.
    Daring:
      - Say “Watch this!” a lot.
      - Always pick the way that goes over the top.
      - Strike a hero pose after each try.
      - Treat every “Keep Out” sign as an invitation.
      - Say “I meant to do that”.
    any:
      - Pick a catchphrase, and use it three times.
      - Giggle when you are nervous.
      - Make up a secret hand signal.
      - Cheer for everybody else’s ideas.
      - Talk like a spy.

  # What ties a character to the next one round the table.
  bonds:
    - You and {next} have a handshake that takes a whole minute.
    - "{Next} once took the blame for you. You owe a big one."
    - You always swap sandwiches with {next}.
    - "{Next} can make you laugh with just one eyebrow."
    - You taught {next} to whistle, and now you are sorry.
    - "{Next} knows your middle name, and has never told."
    - You are nine days older than {next}, and you mention it often.
    - You and {next} got stuck up the same tree.
    - "{Next} still has your best ruler. You have not forgotten."
    - You want to be as brave as {next}.
    - You and {next} have a secret language. It has six words.
    - "{Next} shared an umbrella with you on your first day."
    - You promised to keep {next} out of trouble. Oops.
    - You and {next} race each other at everything.
    - "{Next} came to your party when nobody else did."
    - You once cut {next}’s hair. It has nearly grown back.
    - You and {next} signal with torches at bedtime.
    - "{Next} eats your crusts for you."
    - You can always tell when {next} is fibbing.
    - You and {next} were both ends of the same camel.
    - "{Next} thinks that you can do karate. You can’t."
    - You let {next} win at draughts. Or does {next} let you?
    - You and {next} own half a comic each.
    - "{Next} pulled you out of a bog, but not your welly."
    - You and {next} fall out daily, and make up by lunch.
    - You looked after {next}’s stick insect. You may have returned a stick.
    - "{Next} laughs at your jokes, even the bad ones."
    - You and {next} have had the same cold since winter.
    - You are making {next} a secret birthday present.
    - When {next} says “Jump”, you ask “Why?”
    - You and {next} buried treasure, and forgot where.
    - "{Next} always saves you a seat."

  # What each ace comes to.
  ace_forms:
    a full piggy bank:
      - You have saved twelve pounds, all in small coins.
      - You have a whole sack of sweets to trade.
      - Your lemonade stall did well. You can buy any one thing under ten pounds.
      - You own a sticker so rare that anyone would swap a favour.
      - You have birthday money, and the pizza place delivers anywhere.
    home-made gadgets:
      - You have walkie-talkies made from yoghurt pots. They really work.
      - You built a grabber that reaches right across a room.
      - You have a periscope for seeing round corners.
      - You have a box that plays footsteps, barks or one big sneeze.
      - You made a dummy child from tights. It can stand in for anyone.
    you know the mark’s secrets:
      - You know {surname}’s baby nickname. It will stop {them} in {their} tracks, once.
      - You found {surname}’s to-do list. Ask the GM where {they} will be next.
      - You have watched {surname} for a week. Ask the GM one true thing.
      - You can copy {surname}’s handwriting, blots and all.
      - You know a tune that {surname} can’t help singing along to.
    a grown-up on your side:
      - Your gran will make a huge fuss anywhere, once. Just signal.
      - The postie will deliver anything for you, even you.
      - A friendly teacher will say “They’re with me”, once.
      - Your uncle is waiting outside with a trailer, and asks no questions.
      - The lollipop man can stop anyone for one minute. He just holds up the sign.
    friends since for ever:
      - You can talk to each other with just your eyebrows.
      - Shout “Pancake!” and everyone knows what to do.
      - You can make a human tower in three seconds.
      - If one of you starts a fib, the rest can finish it.
      - Your owl hoot means “Help”. Someone always comes.
    any:
      - Once tonight, this gets you out of a tight spot. Say how.
      - Tell everyone how this saved the day last time.
      - "{Surname} has no idea that you have this."
      - You have practised with this all week, in the garden.
      - It works best when you all shout “Now!”

  # What the big problem comes to, and the truth behind it.
  problem_forms:
    you have tricked this mark before:
      - text: Last time, you wore false beards. Now {surname} tugs every beard in sight.
        truth: "{Surname} is so busy with beards that any other disguise works. {Chief} is harder to fool."
      - text: "{Surname} has put up drawings of you. They are not very good."
        truth: The guards go by the hair. Any hat will fool all but {chief}.
      - text: You left a shoe behind last time. {Surname} is trying it on every child.
        truth: "{Aide} carries the shoe. It also fits {wild}."
      - text: "{Surname} knows your best trick, and has warned the guards."
        truth: They watch for that trick and nothing else. {Insider} can tell you so.
      - text: "{Surname} would know your giggle anywhere."
        truth: "{Surname} only heard it through a door, and thinks that it is {wild}’s."
    you are meant to be somewhere else:
      - text: You are all meant to be at recorder practice.
        truth: The teacher is here too, as a guest. {Insider} can keep her chatting.
      - text: You promised to ring Gran tonight, and she likes a long chat.
        truth: Gran has guessed, and is on your side. She only wants to help.
      - text: You also promised to help {surname} tonight. You will be missed if you sneak off.
        truth: "{Aide} only counts coats. Anything in your coat will do."
      - text: You promised to walk a neighbour’s puppy tonight. So it has come too.
        truth: The puppy adores {chief}, who will stop everything to tickle it.
      - text: Your team photo is being taken tonight, just down the road.
        truth: The photographer is stuck here, because {surname} wants more poses.
    someone is following you:
      - text: Your little brother has followed you, in his pyjamas.
        truth: He only wants a job. The guards think that he is sweet, and tell him things.
      - text: The school tell-tale is on your trail, with a notebook.
        truth: The tell-tale is lonely, and would swap the notebook to join the crew.
      - text: A bush has been behind you since the bus stop.
        truth: It is {wild}, who wants to see if you can be trusted.
      - text: A kind neighbour thinks that you are lost, and won’t give up.
        truth: She will scold anyone who is rude to you, even {surname}.
      - text: Somebody keeps leaving notes that say “I can see you”.
        truth: "{Insider} writes them, to warn you where the guards can see."
    someone is tricking you:
      - text: A secret note told you to come tonight. Who sent it?
        truth: "{Aide} did, to catch you and get a pat on the head."
      - text: A big kid sold you a map. It looks a lot like a pizza menu.
        truth: It is a pizza menu. But the guards did order pizza, and are waiting.
      - text: Somebody here is being much too helpful.
        truth: "{Wild} wants you to get spotted, to keep the guards busy."
      - text: Getting this far has been oddly easy.
        truth: "{Chief} is letting you in, to catch you when {surname} is watching."
      - text: Another crew gave you a password. They were sniggering.
        truth: It means “I have come to clean the toilets”. That does get you in.
    things changed at the last minute:
      - text: Every floor has just been polished, or hosed down.
        truth: The guards slip too. {Insider} knows which way is dry.
      - text: Twice as many guards have turned up.
        truth: The new ones don’t know anybody. They will take orders from you.
      - text: The lights keep going off.
        truth: "{Wild} is fiddling with the switch, and would do it when you ask."
      - text: Your disguises shrank in the wash.
        truth: "{Insider} has a box of lost clothes, and would lend them."
      - text: Your own teacher has turned up, and knows you all.
        truth: She can’t stand {surname}. Tell her the truth, and she sees nothing.
    any:
      - text: You each thought that someone else had sorted this out.
        truth: "{Insider} can fix it, if you help with a job first."
      - text: One of you knew about this, and forgot to say.
        truth: "{Wild} knows a way round it, and will tell whoever owns up."
      - text: It seemed like a small problem at breakfast.
        truth: "{Aide} is making it worse, and would stop for a kind word."
      - text: You have a plan for this. It is at home, on the fridge.
        truth: "{Chief} has the same problem, and would be glad of help."
      - text: You all agreed not to think about it.
        truth: It bothers {surname} even more than it bothers you.
  problem_forms.truth:
    any:
      - "{Aide} is behind it, and would stop if asked nicely."
      - "{Wild} caused it by accident, and wants to help."
      - "{Chief} set it up, as a test for the guards."
      - "{Insider} can fix it, in return for a snack."
      - "{Surname} knows nothing about it, and would be just as upset."

  # For the same crew’s next heist: how a problem ends, and its three steps from bad to worst.
  problems.resolved:
    you have tricked this mark before:
      - Your old tricks are forgotten at last. You can start on some new ones.
    you are meant to be somewhere else:
      - For once, nobody is expecting you anywhere.
    someone is following you:
      - Nobody is following you any more. You almost miss it.
    someone is tricking you:
      - You worked out who was tricking you, and tricked them back.
    things changed at the last minute:
      - You coped with every surprise. Now you pack spare socks.
    any:
      - Your big problem is sorted out. Here comes a new one.
  problems.worse:
    you have tricked this mark before:
      - You once tricked {surname} too. {Lastmark} has rung up to swap stories.
      - "{Lastmark} has sent {surname} a list of all your disguises."
      - Everyone you ever tricked is here tonight. {Lastmark} is on the door.
    you are meant to be somewhere else:
      - You missed something last time, so tonight you really must turn up.
      - Your grown-ups have made a chart of where you should be.
      - Tonight you are expected in three places. One of them is a stage.
    someone is following you:
      - You are still being followed, and now they have a bike.
      - Whoever follows you has been chatting to {lastmark}.
      - This time they got to {venue} first, and are waiting.
    someone is tricking you:
      - Somebody is still tricking you, and getting better at it.
      - Your secret plans keep reaching {lastmark}. Who is telling?
      - The trickster will be at {venue} tonight. It is time to find out who.
    things changed at the last minute:
      - The plan has changed again, and you only heard on the way.
      - "{Lastmark} has warned {surname} to move everything about."
      - Nothing at {venue} is where it should be. You must make it all up.
    any:
      - You didn’t sort it out, and it has grown. {Lastmark} is delighted.
      - Now it has cost you your den, and {surname} may hear of it.
      - It will follow you to {venue} tonight. This time you must face it.
  problems.for_one_night:
    you have tricked this mark before:
      - "yes"
    you are meant to be somewhere else:
      - "yes"
    things changed at the last minute:
      - "yes"

  # Last time, by how it ended.
  sequel_recaps:
    clean:
      - Last time, you beat {mark} at {venue}. {Surname} still can’t work out how.
      - Your plan for {prize} went perfectly. {Mark} is still sulking.
    costly:
      - Last time, you beat {mark}, but only just. You are still a bit sticky.
      - You sorted out {prize}, and made a mess doing it. {Mark} has not forgotten.
    caught:
      - Last time, {mark} caught you at {venue}. You have only just finished the chores.
      - Nobody mentions {prize}. You are allowed out again, if you promise to be good.
