format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  # What the job is for. A tie says how the mark came by it, so no entry here does. Every short name is singular.
  prizes:
    A:
      - text: Great-Gran’s cuckoo clock, which is a hundred years old
        short: the cuckoo clock
        job: bring back Great-Gran’s cuckoo clock
        size: small
        haul: small
        kept: high on a hook, above a very creaky floor
        impossible: It shouts “Cuckoo!” whenever it is tipped.
        motifs: [Cuckoo, Clock, Tick-Tock]
        stake: Great-Gran has not known when to have tea since.
        handling: Carry it very level. A sock over the little door muffles the bird.
        clean: The clock is back on Great-Gran’s wall by breakfast. The cuckoo has learnt to blow a raspberry at {surname}.
        costly: The clock is home, but the cuckoo fell out. {Surname} has it, and wants a swap.
      - text: a real dinosaur egg, dug up by Class Four
        short: the dinosaur egg
        job: rescue Class Four’s dinosaur egg
        size: small
        haul: small
        kept: in a nest of crisp packets, which crackle
        impossible: It is as heavy as a dog, and it rolls.
        motifs: [Dinosaur, Egg, Fossil]
        stake: Class Four dug for a whole term, with teaspoons.
        handling: It takes two to lift. On any slope, it gets there before you.
        clean: The egg goes on show, with Class Four’s names on the card. {Surname} has to queue to see it.
        costly: The egg is safe, but it rolled through a flower bed. You are planting pansies until June.
      - text: the town’s old suit of armour, Sir Clanky
        short: Sir Clanky
        job: bring home Sir Clanky, the town’s suit of armour
        size: large
        haul: large
        kept: standing in a corner, being used as a coat rack
        impossible: Every step sounds like a drawer of spoons.
        motifs: [Knight, Helmet, Clank]
        stake: Sir Clanky has led the town parade for five hundred years.
        handling: Two of you could wear him, one on top. Butter stops the squeaks.
        clean: Sir Clanky leads the parade again. He waves at {surname}, though nobody is inside. Probably.
        costly: Sir Clanky is home, all but one foot. {Surname} grows cress in it.
      - text: a pirate’s chest that has never been opened
        short: the pirate chest
        job: win back the harbour’s old pirate chest
        size: small
        haul: small
        kept: under a guard, who uses it as a seat
        impossible: It is covered in tiny bells.
        motifs: [Pirate, Treasure, Chest]
        stake: The whole town was going to open it together.
        handling: Swap in another seat while the guard stretches. Chewing gum hushes the bells.
        clean: The whole town opens the chest together. It is full of pirate pants, and {surname} is sent a pair.
        costly: You have the chest, but {surname} has the key. Neither of you will give in.
    "2":
      - text: a giant jar of coins, saved for the school trip
        short: the trip jar
        job: get back the money for the school trip
        size: small
        haul: small
        kept: on a set of scales that ring if it is lifted
        impossible: It holds nine thousand pennies, and they all jingle.
        motifs: [Penny, Jam Jar, School Trip]
        stake: Without it, the trip is to the car park again.
        handling: Swap it for something just as heavy. A pillow stops the jingle.
        clean: The whole school goes to the seaside. You send {surname} a postcard of a crab.
        costly: The jar leaks as you run. There is just enough left for a trip to the sewage works.
      - text: a piggy bank as big as a real pig
        short: the piggy bank
        job: bring home the street’s giant piggy bank
        size: large
        haul: large
        kept: in a playpen, with a bell round its neck
        impossible: It oinks whenever the coins move.
        motifs: [Piggy, Oink, Piggy Bank]
        stake: Every child in your street has savings in there.
        handling: It needs wheels. In a bonnet, it looks like a very big baby.
        clean: Everyone gets their savings back, to the penny. {Surname} is left with one button and a foreign coin.
        costly: The pig is home, but it cracked. You must work out who owned every single coin.
      - text: the Tooth Fairy’s purse, with a whole year’s coins
        short: the fairy purse
        job: get the Tooth Fairy’s purse back to her
        size: small
        haul: small
        kept: under a pillow, under a dozing guard
        impossible: It glows in the dark, and drops glitter.
        motifs: [Tooth, Fairy, Pillow]
        stake: Sixty children are waiting, with gaps in their smiles.
        handling: Slide it out slowly, as the Fairy would. Someone must sweep up the glitter.
        clean: Next morning, there is a coin under every pillow. Under {surname}’s is a tiny, cross note.
        costly: The Fairy has her purse. But the glitter won’t wash off you, and {surname} is looking for sparkly children.
      - text: a bucket of money from the sponsored silence
        short: the money bucket
        job: get back the money from the sponsored silence
        size: small
        haul: small
        kept: hanging from the ceiling, on a long rope
        impossible: The handle squeaks, and there is no lid.
        motifs: [Bucket, Hush, Whisper]
        stake: The money was for a hedgehog hospital. You kept quiet for six hours!
        handling: One of you lowers the rope, and one catches. Don’t run, or it spills.
        clean: The hedgehog hospital opens, with twelve tiny beds. The prickliest patient is named {surname}.
        costly: Half the money spilled on the way. You must do another silence, starting now.
    "3":
      - text: the gold cup that your team won fair and square
        short: the gold cup
        job: bring back your team’s gold cup
        size: small
        haul: small
        kept: on a stand that turns, under a bright lamp
        impossible: It is so shiny that it flashes across any room.
        motifs: [Cup, Champion, Trophy]
        stake: Your team has never won anything else.
        handling: Cover it up, and don’t knock it. It rings like a bell.
        clean: Your team does a lap of the town with the cup. You go past {surname} twice.
        costly: The cup is back, with a dent. It now says that you won at “otball”.
      - text: the Dragon’s Eye, the best marble in the world
        short: the Dragon’s Eye
        job: win back the best marble in the world
        size: small
        haul: small
        kept: in a fish tank, among a thousand plain marbles
        impossible: It only looks special when a torch shines on it.
        motifs: [Marble, Dragon, Dragon’s Eye]
        stake: Children have passed it down for ninety years.
        handling: Find it by torchlight. Tip the tank, and nobody will stay standing.
        clean: The Dragon’s Eye goes back to the playground. {Surname} is still polishing a gobstopper.
        costly: You have the marble, but you spilled the rest. {Chief} brings them round for you to sort.
      - text: the carnival crown, covered in jewels
        short: the carnival crown
        job: get the carnival crown back in time
        size: small
        haul: small
        kept: on a cushion, which is really a whoopee cushion
        impossible: Everyone who sees it has to say “Ooh!”
        motifs: [Crown, Jewel, Carnival]
        stake: The carnival is tomorrow, and a shy little boy was picked to wear it.
        handling: Lift it straight up, without pressing down. It fits under a bobble hat.
        clean: The crown leads the carnival, on the right small head. {Surname} follows the horses, with a shovel.
        costly: The crown is back, less one ruby. You replace it with a fruit gum, and hope.
      - text: the giant glitter ball from the school disco
        short: the glitter ball
        job: roll the school’s giant glitter ball home
        size: large
        haul: large
        kept: in a net, hung just out of reach
        impossible: It throws spots of light on every wall.
        motifs: [Glitter, Disco, Sparkle]
        stake: The disco is on Friday, and so far it has one torch.
        handling: It is taller than you, and rolls well. A big sheet hides the sparkle.
        clean: It is the best disco ever. Even {chief} comes, and does the robot.
        costly: The ball gets back by itself, downhill, through a greenhouse. You are paying for the glass.
    "4":
      - text: the only key to the adventure playground
        short: the playground key
        job: get back the key to the adventure playground
        size: small
        haul: small
        kept: frozen inside a big block of ice
        impossible: It is as long as your arm.
        motifs: [Key, Playground, Zip Wire]
        stake: The zip wire has been shut all summer.
        handling: Melt it out, or take the whole slippery block. It drips a trail.
        clean: The gates swing open, and two hundred children run in. {Surname} can hear the fun from bed.
        costly: The playground is open, but the key snapped. You must mind the gate every Saturday.
      - text: an old scroll that gives Conker Wood to the children
        short: the scroll
        job: find the scroll that saves Conker Wood
        size: small
        haul: small
        kept: rolled up among fifty rolls of wallpaper
        impossible: It is so old that a sneeze could tear it.
        motifs: [Conker, Scroll, Acorn]
        stake: Without it, a fence goes round the wood on Monday.
        handling: Look for the red wax seal. It is very dusty, so hold your nose.
        clean: Conker Wood is yours for ever. A squirrel drops something on {surname} to celebrate.
        costly: The scroll tore. The wood is now yours on every day but “Satur”.
      - text: the golden plug of the town paddling pool
        short: the golden plug
        job: bring back the plug of the paddling pool
        size: small
        haul: small
        kept: at the bottom of a bath full of cold custard
        impossible: Its chain is ten metres long, and clanks.
        motifs: [Plug, Splash, Puddle]
        stake: The pool is dry, and the hottest week is coming.
        handling: Someone must reach in up to the shoulder. Wind the chain round your middle.
        clean: The pool fills up, and the whole town jumps in. The splash reaches {surname}.
        costly: The pool is full again. But you left custard footprints, and now you are mopping them.
      - text: the flag of your den, which belongs to whoever holds it
        short: the den flag
        job: win back the flag of your den
        size: small
        haul: small
        kept: at the top of a pole that is smeared with soap
        impossible: It is bright orange, and made from a duvet cover.
        motifs: [Flag, Den, Hideout]
        stake: "No flag, no den: you made that rule yourselves."
        handling: Climb the pole or tip it. Folded, the flag could be a cape.
        clean: The flag flies over your den again. You add a new rule, and it is about {surname}.
        costly: The den is yours. But {surname} followed you there, and has heard the password.
    "5":
      - text: a machine that tidies bedrooms, built by a girl of nine
        short: the tidying machine
        job: rescue the machine that tidies bedrooms
        size: large
        haul: large
        kept: tied to a post, straining towards some fluff
        impossible: It tidies away anyone who stands still.
        motifs: [Robot, Tidy-Up, Duster]
        stake: Its young inventor promised every child a turn.
        handling: It follows mess. Drop socks in a line, and keep moving.
        clean: Nobody in town ever tidies a bedroom again. Before it left, the machine folded {surname} neatly.
        costly: The machine is free, but it has tidied your shoes somewhere. You walk home in socks.
      - text: a pogo stick that can jump over a bus
        short: the pogo stick
        job: get back the amazing pogo stick
        size: small
        haul: small
        kept: in a long box that keeps hopping about
        impossible: Once it starts bouncing, it does not like to stop.
        motifs: [Pogo Stick, Bounce, Boing]
        stake: Its young inventor needs it for the science fair tomorrow.
        handling: Hold it upside down. Or ride it, and mind the ceiling.
        clean: The pogo stick wins the science fair. You bounce past {surname}’s window, waving.
        costly: You get it back, but it left dents all down your street. You are filling them in.
      - text: a helmet that tells you what pets are saying
        short: the pet helmet
        job: bring back the helmet that talks to pets
        size: small
        haul: small
        kept: on a shelf, next to a goldfish with a lot to say
        impossible: It shouts out the thoughts of every animal nearby.
        motifs: [Helmet, Goldfish, Chatterbox]
        stake: The vet’s little boy built it, to find out where things hurt.
        handling: There is no off switch. Keep it away from flies, who scream.
        clean: The vet has the helmet, and the pets get better. They also tell everyone about {racket}.
        costly: The helmet is safe. But your own pet has used it, and told your family everything.
      - text: a pen that does homework by itself
        short: the homework pen
        job: get back the pen that does homework
        size: small
        haul: small
        kept: in a pot with two hundred ordinary pens
        impossible: It writes down whatever is said near it, on anything.
        motifs: [Pen, Homework, Inkblot]
        stake: A boy in your class invented it, and meant to share.
        handling: Ask a sum, and the right pen wiggles. Then don’t talk about the plan.
        clean: The pen is home, and weekends are free. Its first essay is all about {racket}.
        costly: You have the pen. But it wrote your names on the wall, and you are scrubbing them off.
    "6":
      - text: Mr Flop, a toy rabbit who has been loved bald
        short: Mr Flop
        job: rescue Mr Flop, the toy rabbit
        size: small
        haul: small
        kept: on a high shelf, wedged between two cymbals
        impossible: He squeaks if you squeeze him even a bit.
        motifs: [Rabbit, Bunny, Bedtime]
        stake: A little girl next door has not slept since. Nor has the street.
        handling: Carry him by the ears. One is only held on by a pin.
        clean: Mr Flop is tucked in that very night. The whole street sleeps, except {surname}.
        costly: Mr Flop is home, with one ear. You have to explain that he was very brave.
      - text: a castle made from ten thousand toy bricks
        short: the brick castle
        job: bring home the castle of ten thousand bricks
        size: large
        haul: large
        kept: on a table, with loose bricks all over the floor
        impossible: Nothing is glued, and the towers wobble.
        motifs: [Castle, Brick, Tower]
        stake: The after-school club took a whole year to build it.
        handling: Slide it on to something flat, and walk in step. Keep your shoes on.
        clean: The castle gets home with every flag flying. You left one brick behind, and {surname} treads on it.
        costly: You get it home as ten thousand bricks. The rebuilding starts on Saturday.
      - text: Thunder, the nursery’s big rocking horse
        short: the rocking horse
        job: bring Thunder the rocking horse home
        size: large
        haul: large
        kept: under a sheet, with teacups balanced on top
        impossible: He neighs on every third rock.
        motifs: [Horse, Gallop, Saddle]
        stake: The toddlers still leave a carrot out for him.
        handling: Rock hard, and he shuffles forward. Skates would be quicker.
        clean: Thunder rides back into the nursery, to huge cheers. {Surname} is left holding the carrot.
        costly: Thunder is home, without his tail. {Surname} is using it as a duster.
      - text: a talking doll who repeats everything she hears
        short: the talking doll
        job: rescue Chatty Hattie, the talking doll
        size: small
        haul: small
        kept: in a cake tin, with the lid taped down
        impossible: She will repeat your plan, loudly, at the worst moment.
        motifs: [Doll, Chatter, Tell-Tale]
        stake: The doll’s owner is four, and has laid her a place at tea.
        handling: She goes quiet when lying flat. Sit her up, and out it all comes.
        clean: Hattie is home for tomorrow’s tea party. She tells all the guests what {surname} said about {racket}.
        costly: Hattie is home. She tells your grown-ups the whole story, in your voices.
    "7":
      - text: Nana’s secret recipe for the world’s best fudge
        short: the fudge recipe
        job: get back Nana’s secret fudge recipe
        size: small
        haul: small
        kept: inside one of thirty cookery books
        impossible: It smells so good that dogs follow it.
        motifs: [Fudge, Recipe, Spoon]
        stake: There is no copy, and Nana can’t remember it.
        handling: Sniff out the right book. The page sticks to whatever it touches.
        clean: Nana makes a batch just for you. {Surname} tries from memory, and makes a sort of brick.
        costly: You have the recipe, but a corner stuck behind. Nana’s fudge is never quite the same.
      - text: a map of every den and short cut in town
        short: the secret map
        job: get back the map of every secret den
        size: small
        haul: small
        kept: pinned to a board, with a bell on each pin
        impossible: It is as big as a bedsheet, and it rustles.
        motifs: [Map, Short Cut, Compass]
        stake: Children have been adding to that map for fifty years.
        handling: There are twelve pins. Roll it up, because nobody can fold it.
        clean: Every den stays secret. {Surname} follows the map that you left instead, into a bog.
        costly: The map is safe, but {surname} saw one corner. That was your den.
      - text: your big sister’s diary, with the lock still on
        short: the diary
        job: rescue your big sister’s diary, unread
        size: small
        haul: small
        kept: in a box, inside a box, inside a box
        impossible: It plays a loud tune when it is picked up.
        motifs: [Diary, Padlock, Secret]
        stake: Your sister thinks that you took it.
        handling: Sit on it to muffle the tune. You did promise not to peek.
        clean: The diary is back under the mattress. Your sister is nice to you for nearly a week.
        costly: The diary is safe, but it fell open. Your sister can tell from your faces.
      - text: a book of everyone’s birthday wishes
        short: the wish book
        job: bring back the town’s book of birthday wishes
        size: small
        haul: small
        kept: under the leg of a wobbly table, piled with plates
        impossible: It is tied shut with a ribbon of tiny bells.
        motifs: [Wish, Candle, Birthday]
        stake: Until the book is back, no wishes will come true.
        handling: Slide in something just as thick. Someone must hold the plates.
        clean: The wishes stay secret, and three come true that week. One was about {surname} and a puddle.
        costly: One page blew away, and {surname} read it out. So that is why you have no pony.
    "8":
      - text: a dragon made by the whole school, from egg boxes
        short: the egg-box dragon
        job: bring home the school’s egg-box dragon
        size: large
        haul: large
        kept: curled round a post, with its tail in a knot
        impossible: It is six metres long, and the paint is still wet.
        motifs: [Dragon, Egg Box, Tail]
        stake: Every child in the school made one scale.
        handling: Get underneath, and be its legs. Only the front person can see.
        clean: The dragon dances through the town. {Surname} tries to grab it, and is green for a week.
        costly: The dragon is home, but a good deal shorter. The school now has a newt.
      - text: a painting by your baby brother, which experts call genius
        short: the painting
        job: get back your baby brother’s famous painting
        size: small
        haul: small
        kept: in a gold frame, hung upside down
        impossible: It is mostly jam, and wasps love it.
        motifs: [Painting, Jam, Masterpiece]
        stake: Your brother keeps pointing at the gap on the fridge.
        handling: Hold it by the edges. One of you could paint a copy in a minute.
        clean: The painting is back on your fridge. Experts look at {surname}’s own work, and ask if a baby could help.
        costly: The painting is home, with your thumbprint in it. The experts say that it is ruined.
      - text: a life-size polar bear, carved from ice cream
        short: the ice cream bear
        job: rescue the polar bear made of ice cream
        size: large
        haul: large
        kept: in a ring of six whirring fans
        impossible: It starts to melt as soon as it is moved.
        motifs: [Polar Bear, Ice Cream, Drip]
        stake: The whole town was going to share the bear tomorrow.
        handling: It slides well. You have ten minutes, or twenty under a duvet. No licking.
        clean: The whole town turns up with spoons. {Surname} arrives in time to wash the dish.
        costly: The bear arrives as more of a seal. Everybody looks at your sticky chins.
      - text: a portrait of the lollipop lady, made of pasta
        short: the pasta portrait
        job: get back the lollipop lady’s pasta portrait
        size: small
        haul: small
        kept: on an easel, behind a row of saucepans
        impossible: Bits drop off, and crunch underfoot.
        motifs: [Pasta, Portrait, Macaroni]
        stake: The lollipop lady retires tomorrow, and this is her present.
        handling: Carry it flat, like a tray. Keep it away from steam.
        clean: She loves it, and stops all the traffic for you. She keeps {surname} waiting for an hour.
        costly: She gets her portrait, but the nose fell off. She is very polite about it.
    "9":
      - text: Dennis, a donkey who hates to be hurried
        short: the donkey
        job: bring Dennis the donkey home
        size: living
        haul: beast
        kept: behind a baby gate, eating somebody’s hat
        impossible: He sits down if anyone says “Quick”.
        motifs: [Donkey, Carrot, Hee-Haw]
        stake: The children at the city farm miss Dennis terribly.
        handling: He follows a carrot, or anyone who sings. He brays at the chorus.
        clean: Dennis is back in his field. He has brought {surname}’s best hat, or most of it.
        costly: Dennis is home, but he ate a hedge on the way. You are planting a new one.
      - text: Tiny, the biggest and friendliest dog in town
        short: the dog
        job: bring home Tiny, the enormous dog
        size: living
        haul: beast
        kept: on a long lead, tied to a very heavy chair
        impossible: He barks with joy when he sees you.
        motifs: [Dog, Sausage, Woof]
        stake: Tiny’s owner is six, and waits at the gate every day.
        handling: He can’t bark with a sausage in his mouth. His tail knocks everything over.
        clean: Tiny gets home and sits on his whole family. He has buried {surname}’s slippers somewhere.
        costly: Tiny is home, by way of a pond. He shakes himself all over your front room.
      - text: Rocket, the school’s giant tortoise
        short: the tortoise
        job: bring back Rocket, the giant tortoise
        size: living
        haul: beast
        kept: in a sandpit, among some very similar rocks
        impossible: She weighs more than all of you, and won’t rush.
        motifs: [Tortoise, Lettuce, Shell]
        stake: Rocket turns one hundred tomorrow, and the party is ready.
        handling: She needs wheels, or a strawberry on a stick. Under a cloth, she is a table.
        clean: Rocket has her party, and a lettuce cake. {Surname} has been feeding a rock for days.
        costly: Rocket misses her party by a week. You had to walk with her all the way.
      - text: Duchess, a goose who is afraid of nothing
        short: the goose
        job: rescue Duchess, the village goose
        size: living
        haul: beast
        kept: in a playpen that the guards won’t go near
        impossible: She honks at everyone, and pecks bottoms.
        motifs: [Goose, Honk, Feather]
        stake: The village pond is much too quiet without Duchess.
        handling: She won’t be carried. Run away from her, in the direction you want.
        clean: Duchess is back on her pond. She now chases {surname} every morning, at eight sharp.
        costly: Duchess is free, and has decided to live with you. She has taken your bed.
    "10":
      - text: the Flying Bathtub, the fastest go-kart in town
        short: the go-kart
        job: get back the Flying Bathtub go-kart
        size: large
        haul: large
        kept: up on bricks, with its wheels in a sack
        impossible: It has no brakes, only a plug on a chain.
        motifs: [Bathtub, Go-Kart, Wheel]
        stake: You need it for the big downhill race tomorrow.
        handling: Each wheel takes a minute to put on. Steer with the taps.
        clean: The Bathtub wins the race by a mile. {Surname} gets soaked at the finish.
        costly: You get it to the race with three wheels. You come last, going round in circles.
      - text: a bicycle made for six
        short: the long bike
        job: ride home on the bicycle made for six
        size: large
        haul: large
        kept: tied to a drainpipe with a great many knots
        impossible: It is too long for corners, and has six bells.
        motifs: [Bicycle, Bell, Pedal]
        stake: Without it, a whole family must walk to school in a line.
        handling: Everyone must start on the same foot. Stuff the bells with tissue.
        clean: The family rides to school again. All six ring their bells at {surname}.
        costly: The bike is home, but bent. It now only turns left.
      - text: the little library bus, which runs on pedals
        short: the library bus
        job: bring back the pedal-powered library bus
        size: large
        haul: large
        kept: under a big sheet, with its pedals tied together
        impossible: It plays a jolly tune whenever it moves.
        motifs: [Bus, Bookworm, Library]
        stake: Everyone in town is stuck halfway through a story.
        handling: It takes two to pedal. Go backwards, and the tune is just a mumble.
        clean: The bus is back on its rounds. {Surname} gets a fine for four hundred late books.
        costly: The bus is back, but the books fell off. You are sorting them from A to Z.
      - text: a swan pedalo called Gladys
        short: the swan boat
        job: rescue Gladys, the swan pedalo
        size: large
        haul: large
        kept: on a trailer, full of somebody’s washing
        impossible: Her neck is taller than most doors.
        motifs: [Swan, Pedalo, Paddle]
        stake: Gladys has given free rides to children for fifty years.
        handling: Her trailer rolls well. Tip her back for doorways, and mind the beak.
        clean: Gladys glides across her lake again. {Surname}’s washing is still aboard, flying like flags.
        costly: Gladys is afloat, with a small leak. Whoever rides must bail, and that means you.
    J:
      - text: a notebook in which {surname} lists every fib
        short: the fib book
        job: show everyone {surname}’s book of fibs
        size: small
        haul: small
        kept: inside the cover of a very dull book about drains
        impossible: "{Surname} checks it often, to keep the fibs straight."
        motifs: [Fib, Notebook, Whopper]
        stake: One page would put a stop to {racket}.
        handling: Leave another book in its place. It is so thick that it needs both arms.
        clean: The best fibs are read out in the town square. That is the end of {racket}, and {victims} cheer.
        costly: The truth is out. But page ninety has a fib of yours, and that gets read too.
      - text: a video of {surname} boasting about being mean
        short: the video
        job: show the town {surname}’s boasting video
        size: small
        haul: small
        kept: in an old camera, on top of a wobbly pile of boxes
        impossible: It starts playing at full volume if it is bumped.
        motifs: [Video, Boast, Close-Up]
        stake: If {victims} ever see it, the game is up.
        handling: Don’t press the big button. Every button is big.
        clean: The whole town watches it twice, with popcorn. {Surname} gives up {racket}, and goes about in a big hat.
        costly: Everyone sees the video. They also see you at the end, picking your nose.
      - text: a parrot-shaped recorder that heard {surname} plotting
        short: the toy parrot
        job: get the toy parrot that heard {surname} plotting
        size: small
        haul: small
        kept: under a tea cosy, with its beak taped up
        impossible: It squawks “Put me down!” in {surname}’s voice.
        motifs: [Parrot, Squawk, Beak]
        stake: The parrot can repeat the whole truth about {racket}.
        handling: Keep the cosy on. The guards will obey anything that it says.
        clean: The parrot tells all, on local radio. {Surname} has to say sorry to {victims}, one at a time.
        costly: The parrot tells all. It also does you, calling a guard a big potato.
      - text: a huge chart of {surname}’s next ten mean tricks
        short: the chart
        job: show everyone {surname}’s chart of mean tricks
        size: large
        haul: large
        kept: on a big board with wheels, turned to the wall
        impossible: It is done in chalk, and smudges at a touch.
        motifs: [Chart, Chalk, Master Plan]
        stake: The chart shows that {racket} was only the start.
        handling: Push it by the edges. One wheel wants to go left.
        clean: You park the chart outside the post office. By noon, {victims} are ready for every trick.
        costly: People see nine of the tricks. The tenth rubbed off on your jumper, and is still coming.
    Q:
      - text: your best friend Mo, who has a thousand spoons to polish
        short: Mo
        job: get your friend Mo out of endless chores
        size: living
        haul: living
        kept: behind a heap of spoons, with a bell to ring when finished
        impossible: Mo promised to finish, and never breaks a promise.
        motifs: [Spoon, Polish, Best Friend]
        stake: Mo’s birthday party is tomorrow, and Mo will miss it.
        handling: Finish the spoons, or find a way round the promise. Mo clinks when walking.
        clean: Mo gets to the party in time for cake. {Surname} does the spoons, and looks upside down in every one.
        costly: Mo is free, but only because you promised to do the forks.
      - text: your grandad, who is too polite to stop helping
        short: Grandad
        job: rescue Grandad from a never-ending list of jobs
        size: living
        haul: living
        kept: up a stepladder, with a list that reaches the floor
        impossible: He says goodbye to everyone, and it takes ages.
        motifs: [Grandad, Stepladder, Slipper]
        stake: Grandad is meant to be taking you camping tomorrow.
        handling: He will come if he thinks that you need help more. He stops to mend things.
        clean: Grandad is toasting marshmallows with you the next night. Back at {venue}, a shelf falls down.
        costly: Grandad gets away, but leaves his toolbox. He will have to go back for it.
      - text: your babysitter, who has a mountain of socks to sort
        short: your babysitter
        job: free your babysitter from a mountain of socks
        size: living
        haul: living
        kept: somewhere inside a heap of odd socks
        impossible: She has headphones on, and can’t hear a thing.
        motifs: [Sock, Babysitter, Laundry]
        stake: Meanwhile you get the other babysitter, who makes fish stew.
        handling: Dig gently, and use signs. She crackles, and socks stick to her.
        clean: Your babysitter lets you stay up until ten. {Surname} never wears a matching pair again.
        costly: She is free, but very tired. You have to read her the bedtime story.
      - text: Little Ted, your team’s goalie, who is peeling potatoes
        short: Little Ted
        job: get your goalie out of potato duty
        size: living
        haul: living
        kept: behind a wall of potato sacks
        impossible: He is very tall, and gets hiccups when he sneaks.
        motifs: [Potato, Goalie, Hiccup]
        stake: The cup final is tomorrow, and your spare goalie is a coat.
        handling: Something must keep making peeling noises. A surprise stops the hiccups for a minute.
        clean: Little Ted saves three penalties. {Surname} has raw potato for supper.
        costly: Little Ted makes the final, too tired to stand. You lose, but only by nine.
    K:
      - text: a photo that makes it look as if you broke a window
        short: the photo
        job: fix the photo that puts the blame on you
        size: small
        haul: fixed
        load: the strip of sticky tape
        kept: in a big frame, screwed to the wall
        impossible: Your faces are very clear, and so is the hole.
        motifs: [Photo, Window, Snapshot]
        stake: A pigeon really broke that window. But who will believe you?
        handling: The pigeon is hidden under a strip of tape. Peel it slowly, or it screeches.
        clean: "{Surname} shows your grown-ups the photo. They all say “What a naughty pigeon!”"
        costly: The pigeon gets the blame. But the photo also shows you out after bedtime.
      - text: a giant blackboard, listing things that you never did
        short: the naughty list
        job: wipe your names off the naughty list
        size: large
        haul: fixed
        load: the chalky sponge
        kept: bolted to the wall, and taller than a ladder
        impossible: It squeaks horribly when it is rubbed.
        motifs: [Blackboard, Chalk, Sponge]
        stake: If your grown-ups see it, you are grounded until Christmas.
        handling: A wet sponge is quiet. Someone must stand on shoulders to reach the top.
        clean: "{Surname} proudly shows your grown-ups the board. It has a drawing of a happy cow."
        costly: The list is gone, but you are covered in chalk. It is bath night, twice.
      - text: a fake letter, asking to send you all to Maths Camp
        short: the fake letter
        job: take your names off the Maths Camp letter
        size: small
        haul: fixed
        load: the old name label
        kept: in a letter box that is bolted to the floor
        impossible: The slot is only as wide as a child’s arm.
        motifs: [Letter, Stamp, Envelope]
        stake: Maths Camp lasts all summer, and the campfire is a diagram.
        handling: The letter is on a chain, so you must work by feel. Swap the name label.
        clean: Your summer is saved. A bus from Maths Camp calls for {surname} instead.
        costly: You escape Maths Camp, but not the free workbook. Your grown-ups think that it looks fun.
      - text: a machine that rings your grown-ups to tell tales
        short: the tale-telling machine
        job: switch off the tale-telling machine for good
        size: large
        haul: fixed
        load: the machine’s battery
        kept: screwed to the floor, humming to itself
        impossible: It says “I’m telling!” when anyone comes near.
        motifs: [Tell-Tale, Battery, Switch]
        stake: The machine has ninety fibs about you, all ready to go.
        handling: Pay it a compliment, and it goes shy for a minute. The battery is round the back.
        clean: The machine makes one last call. It tells {surname}’s mother all about {racket}.
        costly: The machine got one call out first. You are in trouble for shaving a yak.
    joker:
      - text: a letter of complaint, signed by every child in town
        short: the big letter
        job: deliver a letter from every child in town
        size: small
        haul: delivery
        load: the empty envelope
        kept: it must end up on {surname}’s own special chair
        impossible: Nobody holding paper is allowed near {surname}.
        motifs: [Letter, Postbox, Signature]
        stake: If {surname} reads one line, {they} will have to read it all.
        handling: It is forty metres long, and likes to unroll. It could pass for a bandage.
        clean: "{Surname} reads to the very end, and goes quiet. Next day, {racket} stops."
        costly: "{Surname} reads it, and corrects the spelling. Things get better, but you must copy it out again."
      - text: the biggest whoopee cushion ever made
        short: the whoopee cushion
        job: put a giant whoopee cushion on {surname}’s chair
        size: large
        haul: delivery
        load: the foot pump
        kept: it must end up under the cover of {surname}’s best chair
        impossible: It goes off at the slightest squeeze.
        motifs: [Cushion, Raspberry, Parp]
        stake: Nobody could be scared of {surname} after hearing that.
        handling: Carry it flat, and pump it up there. That takes fifty noisy puffs.
        clean: They hear it three streets away. Now {victims} just giggle whenever {surname} gives an order.
        costly: It works, but you were too close. Everyone thinks that it was you.
      - text: a surprise cake, because nobody is ever kind to {surname}
        short: the cake
        job: surprise {surname} with an enormous cake
        size: small
        haul: delivery
        load: the cake tin
        kept: it must end up on {surname}’s own table, with the candles in
        impossible: It has five layers, and each one wobbles.
        motifs: [Cake, Candle, Surprise]
        stake: Your gran thinks that one slice might cure the meanness.
        handling: Two must carry it, in step. The cherry keeps rolling off.
        clean: "{Surname} stares at the cake, and sniffs. Then {they} {cuts|cut} it up, and {shares|share} it with {victims}."
        costly: The cake arrives upside down. {Surname} is touched, and promises to be nicer on Tuesdays.
      - text: a garden gnome that shouts “That’s not fair!”
        short: the gnome
        job: hide a tell-tale gnome among {surname}’s things
        size: small
        haul: delivery
        load: the gnome’s box
        kept: it must end up on a high shelf, where nobody can reach it
        impossible: It goes off at anything unfair, even sneaking.
        motifs: [Gnome, Fishing Rod, Pointy Hat]
        stake: With the gnome listening, {surname} could never be mean in peace.
        handling: It sleeps while its hat is over its eyes. Glue its boots down, then lift the hat.
        clean: The gnome shouts all day and all night. By Friday, {surname} gives up {racket} to get some sleep.
        costly: The gnome works, and {surname} behaves. But it also tells everyone how you got in.
    any:
      - text: "{what}"

  # For a prize that the GM typed.
  prizes.short:
    any:
      - the prize
  prizes.job:
    "4": win back {item}
    J: show everyone {item}
    Q: rescue {item}
    joker: deliver {item}
    any: get back {item}
  prizes.kept:
    any:
      - behind a wall of tin cans, stacked to fall
      - in the middle of a floor covered in bubble wrap
      - next to a baby alarm that {surname} listens to
      - behind a web of wool, hung with bells
      - beside a guard who is only pretending to doze
  prizes.impossible:
    any:
      - Somebody checks every five minutes.
      - Three big kids have tried, and all got told off.
      - No child has ever been allowed near.
      - The floor all round is terribly creaky.
      - "{Surname} has boasted that it can’t be done."
  prizes.motifs:
    any: [
      Banana, Biscuit, Blanket, Bobble Hat, Bubble, Button, Cardboard Box, Conker,
      Crumb, Crumpet, Custard, Disguise, Doughnut, Ferret, Footprint, Giggle,
      Gobstopper, Hamster, Hedgehog, Hullabaloo, Jelly, Kerfuffle, Keyhole, Ladder,
      Lemonade, Lollipop, Lunchbox, Magpie, Marshmallow, Moustache, Muddle, Noodle,
      Pancake, Password, Penguin, Pickle, Pocket, Pudding, Rumpus, Sandwich,
      Sausage, Scooter, Shoelace, Sneeze, Sprout, Squirrel, Teapot, Tiptoe,
      Toffee, Torch, Trifle, Trolley, Turnip, Umbrella, Waffle, Walrus,
      Welly, Wheelbarrow, Whistle, Wobble,
      ]
  prizes.stake:
    any:
      - If {surname} wins tonight, {racket} will go on for ever.
      - All of {victims} are counting on you.
      - The grown-ups say that nothing can be done.
      - "{Surname} has already planned the boasting."
      - You promised to sort it out, and you did a pinky swear.
  prizes.handling:
    small:
      - One of you can carry {prize}, with both hands. Someone else must open doors.
      - A jumper will hide {prize}. You will look as if you ate it.
    large:
      - It takes all of you to shift {prize}. Wheels would help.
      - You can’t hide {prize}, but you could dress it up as something.
    living:
      - Go gently with {prize}, who is jumpy. A snack will help.
      - You must keep {prize} quiet. That has never been done before.
    beast:
      - Lay a trail of snacks for {prize}. Don’t run out.
      - There is no pushing {prize}. Try asking nicely.
    delivery:
      - Getting {prize} in place takes two quiet minutes.
      - Nobody must see you with {prize}. It has to be a surprise.
    fixed:
      - You can’t move {prize}. The job must be done in {vault}.
      - Dealing with {prize} is noisy. You need a bigger noise somewhere else.
    any:
      - The job takes three minutes in {vault}. A guard looks in every two.
      - It takes two to deal with {prize}, and one to keep watch.
  prizes.clean:
    small:
      - You are home with {prize} before anyone looks. {Surname} is still guarding a turnip.
      - "{Surname} invites everyone to admire {prize}. There is only a note, saying “Ha”."
    large:
      - You parade {prize} down the high street, and {victims} march behind.
      - "{Surname} can’t think how anyone could lose {prize}. Nor can anyone else."
    living:
      - You get {prize} home in time for bed. {Surname} is left talking to a pile of cushions.
      - There is a big welcome for {prize}, with a banner. {Surname} is not invited.
    beast:
      - You get {prize} safely home. {Surname} is left with the mess to shovel.
      - At home, {prize} gets a huge supper. {Surname} gets a chewed hat.
    delivery:
      - "{Surname} finds {prize}, and has to sit down. That is the end of {racket}."
      - Nobody ever learns how {prize} got there. {Surname} starts being nicer, just in case.
    fixed:
      - "{Surname} shows off {prize}, and nothing goes as planned. How {victims} laugh!"
      - You have dealt with {prize} for good. {Surname} sulks for a month.
    any:
      - You win, and {surname} never finds out how. There is a party for {victims}.
      - That settles {prize}. {Surname} gives up {racket}, and takes up knitting.
  prizes.costly:
    small:
      - You have {prize}, but you dropped a glove. It has your name sewn in.
      - You get {prize} home, a bit sticky. So are you, and there are questions.
    large:
      - You get {prize} out, along with some of the door. That will be your pocket money.
      - Everyone saw you go by with {prize}. Your grown-ups would like a word.
    living:
      - You get {prize} home very late. You are all in bed early for a week.
      - You rescue {prize}, but {insider} gets told off for it. You owe a big sorry.
    beast:
      - You get {prize} home, through six gardens. You are tidying all six.
      - You save {prize}, who now follows you everywhere, even to school.
    delivery:
      - You deliver {prize}, but {surname} sees you go. Expect a visit.
      - You get {prize} there, a bit squashed. It only half works.
    fixed:
      - You deal with {prize}, but leave handprints. {Chief} is measuring hands.
      - That is the end of {prize}, and of your best trousers.
    any:
      - You win, but {surname} knows who did it. Cross the road for a while.
      - You beat {surname}, and miss your supper. It was your favourite.
