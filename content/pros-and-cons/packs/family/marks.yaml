format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  # Who the mark is. Each must suit both venues of its card.
  identities:
    A:
      - text: your old lookout, who now sells everyone’s secrets for sweets
        racket: the secret-selling
        victims: the children with no secrets left
        at:
          - {venue: Fort Keep-Out,
             text: "{Surname} can see into every garden from the fort. That is where the secrets come from."}
          - {venue: the Bounce Palace,
             text: "{Surname} paid for the party by selling secrets."}
        wild:
          - text: a small child whose middle name {surname} sold
            wants: To shout out {surname}’s own middle name.
            knows: It is Dumpling. {Surname} runs and hides on hearing it.
            voice: Will only answer to “Agent X”.
      - text: your old leader, who started a better club without you
        racket: the snooty club
        victims: the left-out children
        at:
          - {venue: Fort Keep-Out,
             text: "The fort is the new club’s base. You helped to build it."}
          - {venue: the Bounce Palace,
             text: "The party is for club members, and for anyone who brings a big present."}
        wild:
          - text: a child who has failed the club test nine times
            wants: To get a club badge, even a cardboard one.
            knows: Anyone with a badge may give the guards one order.
            voice: Salutes everybody, with the wrong hand.
      - text: your old best friend, who borrows things and keeps them
        racket: the endless borrowing
        victims: the kind lenders
        at:
          - {venue: Fort Keep-Out,
             text: "Every plank of the fort was borrowed from someone."}
          - {venue: the Bounce Palace,
             text: "{Surname} has borrowed the whole place from an uncle, just for tonight."}
        wild:
          - text: a neighbour’s child, who lent {surname} one shoe
            wants: To get the shoe back before school on Monday.
            knows: "{Surname} dives behind something at the words “Can I have it back?”"
            voice: Hops, and says that it is fine.
      - text: your old planner, who blames other children for everything
        racket: the blaming
        victims: the wrongly blamed children
        at:
          - {venue: Fort Keep-Out,
             text: "{Surname} got the fort by having its builders grounded."}
          - {venue: the Bounce Palace,
             text: "The party is a reward for {surname} being so good."}
        wild:
          - text: a child who got the blame for a flood
            wants: To do something really naughty, having been punished already.
            knows: Nobody believes {wild}, who could shout your whole plan quite safely.
            voice: Starts every sentence with “It wasn’t me”.
    "2":
      - text: a big kid who charges a toll on every pavement
        racket: the pavement toll
        victims: the little ones
        at:
          - {venue: the Ramps,
             text: "All the toll money is brought here, where no little kid can follow."}
          - {venue: Scrap Castle,
             text: "The best pavements all lead past the castle, so {surname} moved in."}
        wild:
          - text: a five-year-old who has never once paid the toll
            wants: To charge {surname} a toll for a change.
            knows: "{Surname} has no idea what to do if you just say “No”."
            voice: Holds out one sticky hand, and waits.
      - text: a big kid who takes the best bit of every lunch
        racket: the lunch tax
        victims: the hungry children
        at:
          - {venue: the Ramps,
             text: "{Surname} holds court here, and eats everybody’s puddings."}
          - {venue: Scrap Castle,
             text: "The castle is where the lunches go. There is a wall of empty lunchboxes."}
        wild:
          - text: a young cook, carrying a mustard doughnut
            wants: To see {surname} take one big bite.
            knows: After mustard, {surname} needs five minutes alone with a tap.
            voice: Asks what you had for lunch, then sighs.
      - text: a big kid who makes small ones do {their} homework
        racket: the homework trick
        victims: the tired small children
        at:
          - {venue: the Ramps,
             text: "With no homework to do, {surname} has all day to skate."}
          - {venue: Scrap Castle,
             text: "{Surname} built a castle while other people did {their} sums."}
        wild:
          - text: a tiny genius, who does all of {surname}’s sums
            wants: One evening off, to play on a swing.
            knows: "{Surname} cannot count past twenty. Nor can the guards."
            voice: Yawns, and corrects your grammar.
      - text: a big kid who keeps every ball that comes near
        racket: the ball snatching
        victims: the teams with no ball
        at:
          - {venue: the Ramps,
             text: "So many balls bounce in here that {surname} took the place over."}
          - {venue: Scrap Castle,
             text: "Every lost ball in town is somewhere in this junk."}
        wild:
          - text: a goalkeeper with nothing left to save
            wants: To catch something tonight. Anything at all.
            knows: "{Surname} will chase any ball that rolls by, however far."
            voice: Dives at sudden noises.
    "3":
      - text: a park keeper who has banned running, skipping and giggling
        racket: the ban on fun
        victims: the bored children
        at:
          - {venue: Tidy Gardens,
             text: "{Surname} runs the gardens, where the ban on fun began."}
          - {venue: No-Splash Lake,
             text: "The lake was the last fun place in the park, until {surname} took charge."}
        wild:
          - text: a pensioner who was thrown out for skipping
            wants: To get fifty people skipping at once.
            knows: "{Surname} must stop and write down every rule that gets broken."
            voice: Bounces gently all the time.
      - text: a park keeper who fines children for touching the grass
        racket: the grass fines
        victims: the fined families
        at:
          - {venue: Tidy Gardens,
             text: "The gardens have the best grass, so {surname} makes the most fines here."}
          - {venue: No-Splash Lake,
             text: "{Surname} spent the grass fines on a lake. Now touching water costs too."}
        wild:
          - text: a child on stilts, who never touches the grass
            wants: To get down, after three days.
            knows: From up there, {wild} can see where every guard is.
            voice: Shouts down, and wobbles.
      - text: a park keeper who has chained up all the swings
        racket: the swing ban
        victims: the swingless toddlers
        at:
          - {venue: Tidy Gardens,
             text: "{Surname} runs the gardens, and wants the swings gone before the judges come."}
          - {venue: No-Splash Lake,
             text: "With the swings done, {surname} has started on the boats."}
        wild:
          - text: a toddler in a dinosaur suit
            wants: To be pushed on something. Right now.
            knows: When {wild} roars, every guard comes running to shush.
            voice: Says only “Again!” and “Why?” Points a lot.
      - text: a park keeper who takes the ducks’ bread for toast
        racket: the bread snatching
        victims: the duck feeders
        at:
          - {venue: Tidy Gardens,
             text: "{Surname} runs the gardens, and takes bread off visitors at the gate."}
          - {venue: No-Splash Lake,
             text: "{Surname} asked to run the lake, because that is where the bread is."}
        wild:
          - text: an old duck feeder, with pockets full of crusts
            wants: To lead forty cross ducks to {surname}.
            knows: The ducks follow any trail of crumbs. {Surname} runs from ducks.
            voice: Quacks softly when thinking.
    "4":
      - text: a head teacher who has confiscated absolutely everything
        racket: the confiscating
        victims: the empty-handed pupils
        at:
          - {venue: Grimstone School,
             text: "{Surname} has run the school for years, and every cupboard is full."}
          - {venue: Camp Drizzle,
             text: "{Surname} brings the school here, because children pack their best things."}
        wild:
          - text: a grandparent whose yo-yo was confiscated at the gate
            wants: To get it back and do one last trick.
            knows: Carry something fun, and {surname} will drop everything to take it.
            voice: Still does the yo-yo hand.
      - text: a head teacher who cut playtime down to one minute
        racket: the one-minute playtime
        victims: the fidgety pupils
        at:
          - {venue: Grimstone School,
             text: "{Surname} runs the school, and times playtime with a stopwatch."}
          - {venue: Camp Drizzle,
             text: "{Surname} picked this camp because there is nowhere to play."}
        wild:
          - text: the football coach, who has had nothing to do
            wants: To blow the whistle for a proper long playtime.
            knows: Three blasts on a whistle make every guard line up.
            voice: Jogs on the spot, and calls you “team”.
      - text: a head teacher who serves cabbage and keeps the puddings
        racket: the pudding swindle
        victims: the cabbage eaters
        at:
          - {venue: Grimstone School,
             text: "{Surname} runs the school, and has the only key to the puddings."}
          - {venue: Camp Drizzle,
             text: "{Surname} runs the camp, and has brought a week’s cabbage."}
        wild:
          - text: a dinner helper who misses making custard
            wants: To sneak a trifle in for the children.
            knows: "{Surname} follows the smell of pudding, with both eyes shut."
            voice: Asks if you want seconds of everything.
      - text: a head teacher who sets homework on birthdays
        racket: the birthday homework
        victims: the worn-out pupils
        at:
          - {venue: Grimstone School,
             text: "{Surname} runs the school, and knows every pupil’s birthday."}
          - {venue: Camp Drizzle,
             text: "{Surname} holds camp in the week with the most birthdays."}
        wild:
          - text: a pupil who is nine today, with ninety sums to do
            wants: To have one person sing “Happy Birthday”.
            knows: "{Surname} cannot pass a wrong sum without stopping to mark it."
            voice: Blows a party hooter, sadly.
    "5":
      - text: an inventor who copies ideas from children’s drawings
        racket: the idea pinching
        victims: the young inventors
        at:
          - {venue: Gadget Tower,
             text: "{Surname} lives here. Every gadget began on somebody’s fridge door."}
          - {venue: the Whizzbang Works,
             text: "{Surname} owns the factory, and runs a drawing contest to get ideas."}
        wild:
          - text: a six-year-old who drew {surname}’s best idea
            wants: To write a name on it, in crayon.
            knows: "{Surname} copied the mistakes too. Every gadget here stops if you clap twice."
            voice: Draws the answer instead of saying it.
      - text: an inventor whose toys are built to break by Tuesday
        racket: the breaking toys
        victims: the children with broken toys
        at:
          - {venue: Gadget Tower,
             text: "{Surname} lives here, and works out just when each toy will snap."}
          - {venue: the Whizzbang Works,
             text: "{Surname} owns the factory. It is busiest on Wednesdays."}
        wild:
          - text: a toy mender with a very long queue
            wants: To mend everything here so that it stays mended.
            knows: Every gadget here has a red tab. Pull it, and it flops.
            voice: Tightens your buttons while talking.
      - text: an inventor who tests itching powder on the neighbours
        racket: the itchy tests
        victims: the itchy neighbours
        at:
          - {venue: Gadget Tower,
             text: "{Surname} lives here, because powder blows further from a tower."}
          - {venue: the Whizzbang Works,
             text: "{Surname} owns the factory, and the powder comes out of the chimney."}
        wild:
          - text: a neighbour who has itched since March
            wants: To tip a little powder down {surname}’s neck.
            knows: One pinch sends any guard off for a bath.
            voice: Scratches against doors, like a bear.
      - text: an inventor whose machine makes it rain every weekend
        racket: the weekend rain
        victims: the soggy families
        at:
          - {venue: Gadget Tower,
             text: "{Surname} lives here, and keeps the rain machine on the roof."}
          - {venue: the Whizzbang Works,
             text: "{Surname} owns the factory. Rain keeps children indoors, wanting gadgets."}
        wild:
          - text: a weather reporter who keeps getting the blame
            wants: To be right about one sunny day.
            knows: "{Surname} hates getting wet, and runs from a single drip."
            voice: Points at a map that isn’t there.
    "6":
      - text: a singer who mimes while a child does the singing
        racket: the miming
        victims: the cheated fans
        at:
          - {venue: the Glitter Theatre,
             text: "{Surname} chose this theatre for its thick curtains. The real singer stands behind them."}
          - {venue: Sparkle Studios,
             text: "{Surname} has a show here, where the microphones are never plugged in."}
        wild:
          - text: the child who really does the singing
            wants: To take one bow, in front of everybody.
            knows: If {wild} stops, {surname} must pretend to have a cough.
            voice: Sings even the shortest answer.
      - text: a star who makes children cry on a talent show
        racket: the nasty talent show
        victims: the tearful young acts
        at:
          - {venue: the Glitter Theatre,
             text: "{Surname} hired the theatre, to show the children how it should be done."}
          - {venue: Sparkle Studios,
             text: "The talent show is made here, and {surname} has the biggest chair."}
        wild:
          - text: a young juggler who was given nought out of ten
            wants: To finish the act, with all six eggs.
            knows: "{Surname} must stop and be rude about any act at all."
            voice: Juggles whatever you hand over.
      - text: a magician who makes things vanish and never returns them
        racket: the vanishing trick
        victims: the people who lent things
        at:
          - {venue: the Glitter Theatre,
             text: "{Surname} bought the theatre for its trapdoors."}
          - {venue: Sparkle Studios,
             text: "{Surname} has a magic show here, and the audience brings fresh things each week."}
        wild:
          - text: a parent whose watch vanished last summer
            wants: To find out what time it is.
            knows: Everything goes up {surname}’s left sleeve. One tug, and out it pours.
            voice: Keeps looking at a bare wrist.
      - text: a comedian who steals jokes from children
        racket: the joke stealing
        victims: the young jokers
        at:
          - {venue: the Glitter Theatre,
             text: "{Surname} hires children for the show, and listens to their jokes backstage."}
          - {venue: Sparkle Studios,
             text: "{Surname} has a show here, with a microphone under every child’s seat."}
        wild:
          - text: a child who made up {surname}’s best joke
            wants: To shout out all the endings first.
            knows: Say “Knock, knock” and {surname} will follow you anywhere for the rest.
            voice: Laughs too much to finish.
    "7":
      - text: a show cheat who pumps up marrows with a bicycle pump
        racket: the marrow pumping
        victims: the honest gardeners
        at:
          - {venue: the Village Show,
             text: "This is where {surname}’s marrows win. One floated off last year."}
          - {venue: Rosette Cottage,
             text: "{Surname} lives here. You can hear the pump going at night."}
        wild:
          - text: a gardener who has come second for twenty years
            wants: To get near {surname}’s marrow with a pin.
            knows: A hissing noise sends {surname} running to check the marrow.
            voice: Talks to vegetables more than people.
      - text: a show cheat whose winning cakes come from a shop
        racket: the cake swindle
        victims: the honest bakers
        at:
          - {venue: the Village Show,
             text: "{Surname} has won the cake cup here for nine years."}
          - {venue: Rosette Cottage,
             text: "{Surname} lives here, and has never once switched on the oven."}
        wild:
          - text: the baker who really makes the cakes
            wants: To hand {surname} the bill, in front of the judges.
            knows: "{Surname} flees if anybody asks for the recipe."
            voice: Puffs out flour when cross.
      - text: a show judge who gives every cup to {themself}
        racket: the unfair judging
        victims: the runners-up
        at:
          - {venue: the Village Show,
             text: "{Surname} is head judge, and has entered every class."}
          - {venue: Rosette Cottage,
             text: "{Surname} lives here, and wants the other judges to agree tomorrow."}
        wild:
          - text: a child whose cress came last, out of one
            wants: To win a ribbon of any colour.
            knows: The guards obey anyone who wears a judge’s ribbon.
            voice: Gives everything marks out of ten.
      - text: a show cheat who posts slugs into other people’s gardens
        racket: the slug posting
        victims: the nibbled gardeners
        at:
          - {venue: the Village Show,
             text: "Thanks to the slugs, only {surname} has anything left to show."}
          - {venue: Rosette Cottage,
             text: "{Surname} lives here, in the only garden with no holes in it."}
        wild:
          - text: a young slug fan, bringing them all back
            wants: To return two hundred slugs to {surname}.
            knows: "{Surname} will stand on a chair at the sight of one."
            voice: Speaks very, very slowly.
    "8":
      - text: a builder who turns playgrounds into car parks
        racket: the car park plan
        victims: the children with nowhere to play
        at:
          - {venue: Dream Homes,
             text: "{Surname} owns the site. It was a playground until last month."}
          - {venue: Concrete Towers,
             text: "This is {surname}’s biggest car park yet. It took three playgrounds."}
        wild:
          - text: a child who rescued the end of a slide
            wants: To put it up again, right here.
            knows: Any “No Parking” sign makes {surname} stop and argue.
            voice: Says “Wheee” in a flat, sad voice.
      - text: a builder who sells houses made of cardboard
        racket: the cardboard houses
        victims: the damp families
        at:
          - {venue: Dream Homes,
             text: "{Surname} owns the site, and is hoping for a dry night."}
          - {venue: Concrete Towers,
             text: "{Surname} built it with all the concrete that the houses should have had."}
        wild:
          - text: a parent whose new house blew away
            wants: To try a watering can on {surname}’s own walls.
            knows: Some walls here are cardboard too. Knock, and you can tell.
            voice: Holds on to things, in case of wind.
      - text: a builder who chops down every good climbing tree
        racket: the tree chopping
        victims: the tree climbers
        at:
          - {venue: Dream Homes,
             text: "{Surname} owns the site. It is called Oak Wood, after what was here."}
          - {venue: Concrete Towers,
             text: "{Surname} built it, and chopped down forty trees to do so."}
        wild:
          - text: a tree lover, dressed as an oak
            wants: To plant acorns in all of {surname}’s things.
            knows: The guards think that {wild} is a tree. Two can hide behind.
            voice: Freezes, arms out, when anyone passes.
      - text: a builder who digs up streets and charges to fill them
        racket: the hole digging
        victims: the families with holes outside
        at:
          - {venue: Dream Homes,
             text: "{Surname} owns the site, and practises holes here."}
          - {venue: Concrete Towers,
             text: "With every street dug up, people must use {surname}’s car park."}
        wild:
          - text: a postie who has fallen in eleven holes
            wants: To deliver a sack of angry letters.
            knows: The guards will walk miles round any traffic cone.
            voice: Tests the floor before each step.
    "9":
      - text: a snob who has put a fence round the whole beach
        racket: the beach fence
        victims: the families with dry buckets
        at:
          - {venue: Snoot Castle,
             text: "{Surname} lives here, and likes the sea view without people in it."}
          - {venue: the Lady Muck,
             text: "{Surname} keeps the yacht just off the beach, to watch the fence."}
        wild:
          - text: a sandcastle champion with no sand
            wants: To build one big castle, out of anything.
            knows: One grain of sand in a shoe stops {surname} for ten minutes.
            voice: Pats things flat with a spade.
      - text: a snob who makes the village bow twice a day
        racket: the bowing rule
        victims: the stiff-backed villagers
        at:
          - {venue: Snoot Castle,
             text: "{Surname} lives here, and checks the bowing through a telescope."}
          - {venue: the Lady Muck,
             text: "{Surname} owns the yacht, and moors it where everyone must bow to pass."}
        wild:
          - text: a villager who is stuck in a bow
            wants: To be straightened out, and look {surname} in the eye.
            knows: "{Surname} must bow to anyone in a crown, even a paper one."
            voice: Talks to your shoes.
      - text: a snob who pays the servants in old buttons
        racket: the button wages
        victims: the unpaid servants
        at:
          - {venue: Snoot Castle,
             text: "{Surname} lives here, with forty servants and no buttons left."}
          - {venue: the Lady Muck,
             text: "{Surname} bought the yacht with the money saved on wages."}
        wild:
          - text: an old babysitter with nine jars of buttons
            wants: To send {surname} to bed without supper.
            knows: "{Surname} still obeys “Go and wash your hands”."
            voice: Checks behind your ears.
      - text: a snob who bought the sledging hill to keep children off
        racket: the private hill
        victims: the sad sledgers
        at:
          - {venue: Snoot Castle,
             text: "{Surname} lives here, right on top of the sledging hill."}
          - {venue: the Lady Muck,
             text: "{Surname} owns the yacht too, and never even visits the hill."}
        wild:
          - text: a child who takes a sledge everywhere, just in case
            wants: One good slide, down anything.
            knows: "{Surname} cannot see anyone who wears a servant’s apron."
            voice: Judges every slope out loud.
    "10":
      - text: a sweet maker whose sweets get smaller every week
        racket: the shrinking sweets
        victims: the short-changed children
        at:
          - {venue: the Toffee Works,
             text: "{Surname} owns the factory, and has the moulds made smaller each Monday."}
          - {venue: the Sugar Express,
             text: "{Surname} sells from a train, to be gone before anyone opens a wrapper."}
        wild:
          - text: a child who measures sweets with a ruler
            wants: To read out the results, with a chart.
            knows: "{Surname} hides from anyone who is holding scales."
            voice: Tells you your exact height.
      - text: a sweet maker who hides sprouts inside the chocolate
        racket: the sprout trick
        victims: the surprised customers
        at:
          - {venue: the Toffee Works,
             text: "{Surname} owns the factory. The sprout lorries come at night."}
          - {venue: the Sugar Express,
             text: "{Surname} owns the train, and leaves each town before the first bite."}
        wild:
          - text: a sprout farmer who has just found out
            wants: To see {surname} eat one, right to the end.
            knows: "{Surname} turns green at the smell, and must lie down."
            voice: Sticks up for sprouts, hotly.
      - text: a sweet maker who shut down every other sweet shop
        racket: the sweet shop grab
        victims: the old shopkeepers
        at:
          - {venue: the Toffee Works,
             text: "{Surname} owns the factory, and now nobody else sells sweets."}
          - {venue: the Sugar Express,
             text: "{Surname} parks the train in each town until its sweet shop closes."}
        wild:
          - text: a shopkeeper with one last jar of humbugs
            wants: To let people taste a proper sweet again.
            knows: One humbug sticks a guard’s teeth shut for five minutes.
            voice: Calls you “my little sherbet”.
      - text: a sweet maker who licks every lolly before selling it
        racket: the lolly licking
        victims: the lolly buyers
        at:
          - {venue: the Toffee Works,
             text: "{Surname} owns the factory, and calls the licking “quality control”."}
          - {venue: the Sugar Express,
             text: "{Surname} owns the train, and does the licking in tunnels."}
        wild:
          - text: a dentist who has worked out the truth
            wants: To make {surname} stick out that tongue in public.
            knows: The tongue is bright blue. {Surname} won’t speak near a dentist.
            voice: Says “Open wide” to doors.
    J:
      - text: a mayor who has cancelled the summer holidays
        racket: the holiday ban
        victims: the gloomy schoolchildren
        at:
          - {venue: the Town Hall,
             text: "{Surname} rules from here, and is still taking a holiday {themself}."}
          - {venue: the Museum of Me,
             text: "{Surname} built the museum, so that children have somewhere to go all August."}
        wild:
          - text: a teacher who needs the holidays most of all
            wants: To lie in a deckchair, right in {surname}’s way.
            knows: "{Surname} signs any paper if someone is taking a photo."
            voice: Wears a rubber ring, and sighs.
      - text: a mayor who spent the library money on statues of {themself}
        racket: the statue swindle
        victims: the young readers
        at:
          - {venue: the Town Hall,
             text: "{Surname} rules from here, and is running out of room for statues."}
          - {venue: the Museum of Me,
             text: "This was meant to be the new library, until {surname} had a better idea."}
        wild:
          - text: a librarian with only one book left
            wants: To collect {surname}’s fine, which is now huge.
            knows: One “Shh!” from {wild} silences any guard for a minute.
            voice: Whispers, even when shouting.
      - text: a mayor who made bedtime six o’clock for everyone else
        racket: the early bedtime
        victims: the wide-awake children
        at:
          - {venue: the Town Hall,
             text: "{Surname} rules from here, and stays up as late as {they} {likes|like}."}
          - {venue: the Museum of Me,
             text: "{Surname} built the museum. Tonight’s late bedtime is a special favour."}
        wild:
          - text: a child in pyjamas, who is not even tired
            wants: To stay up later than {surname}.
            knows: A lullaby makes {surname} nod off for two minutes.
            voice: Says “I’m not tired” between yawns.
      - text: a mayor who put a tax on birthdays
        racket: the birthday tax
        victims: the birthday children
        at:
          - {venue: the Town Hall,
             text: "{Surname} rules from here, with a list of everybody’s birthdays."}
          - {venue: the Museum of Me,
             text: "{Surname} built the museum with the birthday tax."}
        wild:
          - text: a child who can’t afford to turn eight
            wants: One party, with a real cake.
            knows: "{Surname} chases anyone with a balloon, to collect the tax."
            voice: Claims to be seven and nineteen months.
    Q:
      - text: a cousin of your mum’s who keeps everyone’s birthday money
        racket: the birthday money trick
        victims: the young cousins
        at:
          - {venue: Doily House,
             text: "{Surname} lives here. Your birthday money bought the china cats."}
          - {venue: Seaview Guest House,
             text: "{Surname} bought the guest house with twenty years of birthday money."}
        wild:
          - text: a great-grandparent who posted all that money
            wants: To know why nobody ever writes to say thank you.
            knows: "{Surname} has to sit down and listen whenever {wild} tells a story."
            voice: Gets your name wrong, lovingly.
      - text: a relative who comes to stay and takes the best things home
        racket: the suitcase trick
        victims: the fed-up relatives
        at:
          - {venue: Doily House,
             text: "{Surname} lives here. You may recognise the furniture."}
          - {venue: Seaview Guest House,
             text: "{Surname} runs the guest house, and furnished it from the family’s homes."}
        wild:
          - text: a distant cousin who is missing an armchair
            wants: To sit in it again, and not get up.
            knows: "{Surname} rushes off to any table where the food is free."
            voice: Keeps sitting down on nothing.
      - text: a relative who opens your presents first and swaps them for socks
        racket: the sock swap
        victims: the sock-covered cousins
        at:
          - {venue: Doily House,
             text: "{Surname} lives here, with all the presents that you should have had."}
          - {venue: Seaview Guest House,
             text: "{Surname} runs the guest house, and gets the socks from lost property."}
        wild:
          - text: a cousin who has forty pairs of grey socks
            wants: To put on a very rude sock puppet show.
            knows: With three pairs on, your feet make no sound at all.
            voice: Lets a sock do the talking.
      - text: a relative who tells tales to get the whole family grounded
        racket: the tale-telling
        victims: the grounded cousins
        at:
          - {venue: Doily House,
             text: "{Surname} lives here, and holds dinners to collect new tales."}
          - {venue: Seaview Guest House,
             text: "{Surname} runs the guest house, where the walls are usefully thin."}
        wild:
          - text: a cousin who is grounded until the age of thirty
            wants: To have some fun without being spotted.
            knows: Whisper about mischief somewhere, and {surname} will dash there to look.
            voice: Talks from under a lampshade.
    K:
      - text: a funfair owner who glues the coconuts on
        racket: the coconut glue
        victims: the good throwers
        at:
          - {venue: the Wonder Fair,
             text: "{Surname} owns the fair, and has had the same coconuts for thirty years."}
          - {venue: Jolly Pier,
             text: "{Surname} owns the pier. Not even gales can shift the coconuts."}
        wild:
          - text: a young bowler who hit one coconut fifty times
            wants: To take home that exact coconut.
            knows: Has found the glue. It would stick a guard’s boots down.
            voice: Winds up one arm before speaking.
      - text: a funfair owner who charges extra to get off the rides
        racket: the getting-off fee
        victims: the dizzy customers
        at:
          - {venue: the Wonder Fair,
             text: "{Surname} owns the fair. Some riders have been going round since Tuesday."}
          - {venue: Jolly Pier,
             text: "{Surname} owns the pier, which is one big thing to get off."}
        wild:
          - text: a parent who spent all week on the teacups
            wants: To walk in a straight line to {surname}, and complain.
            knows: "{Surname} gets giddy just from watching someone spin."
            voice: Turns slowly round while talking.
      - text: a funfair owner whose giant teddies can never be won
        racket: the teddy trick
        victims: the empty-handed children
        at:
          - {venue: the Wonder Fair,
             text: "{Surname} owns the fair, and has never had to buy a second teddy."}
          - {venue: Jolly Pier,
             text: "{Surname} owns the pier. The teddies have been there so long that gulls nest in them."}
        wild:
          - text: a child hiding inside a giant teddy
            wants: To be won by somebody nice.
            knows: The guards say everything in front of a teddy. Ask what you like.
            voice: Goes floppy when anyone looks.
      - text: a funfair owner whose candyfloss is mostly cotton wool
        racket: the candyfloss swindle
        victims: the fluffy-mouthed customers
        at:
          - {venue: the Wonder Fair,
             text: "{Surname} owns the fair, and buys cotton wool by the lorry."}
          - {venue: Jolly Pier,
             text: "{Surname} owns the pier, where the wind blows away the proof."}
        wild:
          - text: a pensioner who has knitted a scarf from the candyfloss
            wants: To show it to the newspaper.
            knows: "{Surname} will trade any favour to get that scarf."
            voice: Counts stitches in the middle of sentences.
    joker:
      - text: a retired supervillain who now steals one sock from every pair
        racket: the sock plot
        victims: the odd-socked neighbours
        at:
          - {venue: Number Thirteen,
             text: "{Surname} lives here, and tunnels to every washing line in the street."}
          - {venue: Volcano Garden Centre,
             text: "{Surname} kept the old base, and grows tomatoes in the socks."}
        wild:
          - text: a retired superhero, in slippers
            wants: One last chase, at a gentle pace.
            knows: "{Surname} cannot help stopping to explain the whole plan."
            voice: Stands with hands on hips, then says “Ooh, my back”.
      - text: a retired supervillain who takes one piece from every jigsaw
        racket: the jigsaw plot
        victims: the jigsaw lovers
        at:
          - {venue: Number Thirteen,
             text: "{Surname} lives here. The missing pieces are making one giant picture of {them}."}
          - {venue: Volcano Garden Centre,
             text: "{Surname} kept the old base, and sells jigsaws by the till."}
        wild:
          - text: a puzzler who needs just one bit of sky
            wants: To search every pocket in the place.
            knows: "{Surname} cannot walk past a half-done jigsaw."
            voice: Leaves the last word off every sentence.
      - text: a retired supervillain who tells everyone how their books end
        racket: the story spoiling
        victims: the upset readers
        at:
          - {venue: Number Thirteen,
             text: "{Surname} lives here, and reads last pages in the cellar."}
          - {venue: Volcano Garden Centre,
             text: "{Surname} kept the old base, and gives away endings over the loudspeaker."}
        wild:
          - text: a reader in earmuffs, with one chapter to go
            wants: To reach the last page in peace.
            knows: Open a book, and {surname} will come over to spoil it.
            voice: Shouts “What?” and “Don’t tell me!”
      - text: a retired supervillain whose machine makes every biscuit soggy
        racket: the soggy biscuit plot
        victims: the unhappy dunkers
        at:
          - {venue: Number Thirteen,
             text: "{Surname} lives here. The soggy machine is disguised as a telly aerial."}
          - {venue: Volcano Garden Centre,
             text: "{Surname} kept the old base, and its café has the only crisp biscuits."}
        wild:
          - text: a cub reporter who has guessed the truth
            wants: One photo of {surname} in the old cape.
            knows: Do a wicked laugh, and {surname} has to join in.
            voice: Says everything as a headline.

  # The mark’s second in command.
  right_hands:
    A:
      - text: a new best friend, who is tired of carrying the bags
        wants: To be picked first for something.
        knows: "{Surname} still opens {vault} to your old secret knock."
        voice: Says “Yeah!” after whatever {surname} says.
      - text: a little cousin who has to be allowed to join in
        wants: A proper job, with a title.
        knows: Is so small that the guards never ask where {aide} is going.
        voice: Asks “Can I come?” about everything.
      - text: the club secretary, who writes down every word
        wants: To join a crew that has more fun.
        knows: The guards obey whatever is written in {aide}’s notebook.
        voice: Asks you how to spell things.
    "2":
      - text: a huge sidekick who secretly loves ballet
        wants: Someone to watch one dance without laughing.
        knows: "{Surname} trusts {aide} to mind {vault} alone."
        voice: Growls, with pointed toes.
      - text: a tiny sidekick who thinks up all the insults
        wants: To hear one nice thing.
        knows: "{Surname} is scared of moths, and runs from anything fluttery."
        voice: Calls you a turnip, then checks if that hurt.
      - text: a sidekick who only joined to stop being picked on
        wants: A safe way to swap sides.
        knows: Most of the guards want to leave too. Somebody must go first.
        voice: Says “Sorry” quietly after each growl.
    "3":
      - text: an under-keeper who paints all the signs
        wants: To paint one sign that says “Yes”.
        knows: The guards obey any sign at all, if it is neat.
        voice: SPEAKS IN SHORT ORDERS.
      - text: a litter picker who longs to roll down a hill
        wants: One good roll, with nobody telling.
        knows: "{Surname} will follow a trail of sweet wrappers anywhere."
        voice: Shakes hands with a litter grabber.
      - text: a junior ranger with every badge but one
        wants: To earn the Making Friends badge.
        knows: "{Surname} never checks anyone who is carrying a rake."
        voice: Reads small talk off a card.
    "4":
      - text: a deputy head who is scared of children
        wants: To get through tonight without being asked anything.
        knows: Put your hand up, and {aide} has to answer truthfully.
        voice: Jumps whenever you speak.
      - text: the school secretary, who really runs everything
        wants: One thank-you card.
        knows: A pink slip from {aide} gets a pupil into any room.
        voice: Says “Take a seat”, even outdoors.
      - text: a head prefect with thirty badges
        wants: To be naughty once, to see what it is like.
        knows: "{Surname} sends {aide} to check {vault}, and never asks who went along."
        voice: Clinks, and says “I’m telling”.
    "5":
      - text: a robot butler who takes everything literally
        wants: To be told a joke, and get it.
        knows: Must obey any order that ends with “pretty please”.
        voice: Beeps before each long word.
      - text: an assistant who has been tested on, and is now green
        wants: To be any other colour by Saturday.
        knows: "{Surname} hides behind something whenever a gadget starts ticking."
        voice: Hiccups small bubbles.
      - text: a student who does all the real inventing
        wants: To have one gadget named after {aide}.
        knows: "Built the alarms, and left a way to hush them: hum."
        voice: Talks too fast, then says “Never mind”.
    "6":
      - text: an agent who has never had a day off
        wants: Ten minutes’ sleep, anywhere.
        knows: "{Surname} will meet anyone who claims to be from Hollywood."
        voice: Calls everyone “darling”, without looking.
      - text: a stand-in who looks just like {surname} from behind
        wants: To be seen from the front.
        knows: The guards obey {aide}’s back as if it were {surname}.
        voice: Talks over one shoulder.
      - text: the head of the fan club, who is having doubts
        wants: To find someone nicer to be a fan of.
        knows: "{Surname} stops for every autograph, and takes a minute on each."
        voice: Squeals, then looks ashamed.
    "7":
      - text: a helper who polishes all the cups
        wants: To win something, just once, fairly.
        knows: May carry anything into {vault}, if it needs a polish.
        voice: Breathes on things, and rubs them.
      - text: the show secretary, who is paid in jam
        wants: Never to see jam again.
        knows: The guards let by anyone with an entry form.
        voice: Sticks slightly to everything.
      - text: a nosy neighbour who spies on the other entries
        wants: One really good piece of gossip.
        knows: "{Surname} rushes off to see any rival who is doing well."
        voice: Peers over things, even low ones.
    "8":
      - text: a digger driver who would rather make sandcastles
        wants: To build something that people like.
        knows: Anyone in a hard hat is waved through by the guards.
        voice: Beeps when walking backwards.
      - text: a surveyor who measures everything for knocking down
        wants: To save one old treehouse from the list.
        knows: "{Surname} will leave any room that {aide} calls wobbly."
        voice: Sucks in air, and tuts.
      - text: a seller who can make any dump sound lovely
        wants: To tell the truth for one whole minute.
        knows: "{Surname} shows every room to anyone who seems rich."
        voice: Calls bad things “cosy”.
    "9":
      - text: a butler who has not smiled for thirty years
        wants: To be made to laugh, in private.
        knows: Whoever {aide} announces is treated as royalty.
        voice: Says “Indeed” in five different ways.
      - text: a manners teacher who eats with fingers in secret
        wants: A bag of chips.
        knows: "{Surname} faints for one minute at a really loud burp."
        voice: Corrects how you are standing.
      - text: a page who carries {surname}’s spare hats
        wants: To put the hats down and play.
        knows: "{Surname} tells people apart only by their hats."
        voice: Speaks from behind a pile of boxes.
    "10":
      - text: a chief taster who is sick of sweets
        wants: A carrot. A real, crunchy carrot.
        knows: Nothing marked “For tasting” is ever stopped on its way to {vault}.
        voice: Licks a finger, and names your breakfast.
      - text: a bookkeeper who counts every sprinkle
        wants: To get to the end without losing count.
        knows: "{Surname} drops everything if one sweet is said to be missing."
        voice: Mutters numbers between words.
      - text: a mascot who is stuck in a jelly baby suit
        wants: Help with the zip.
        knows: The suit can go anywhere, and two children would fit inside.
        voice: Sounds muffled, and waves cheerfully.
    J:
      - text: a town crier who cannot keep a secret
        wants: Something for a sore throat.
        knows: The guards believe whatever {aide} shouts.
        voice: Shouts “Hear ye!”, even before a secret.
      - text: a deputy mayor who has never been allowed to cut a ribbon
        wants: To declare something open.
        knows: If {aide} declares {vault} open, the guards must agree.
        voice: Snips the air with two fingers.
      - text: a clerk who writes all of {surname}’s speeches
        wants: To slip the word “bottom” into one.
        knows: "{Surname} reads out whatever is on the card, without thinking."
        voice: Tries each sentence three ways.
    Q:
      - text: a perfect cousin, whom you are always told to copy
        wants: To get really muddy.
        knows: "{Surname} believes anything that {aide} says."
        voice: Smiles sweetly, and hisses through it.
      - text: a lodger who is behind with the rent
        wants: To move out, with help carrying the tuba.
        knows: "{Surname} naps for five minutes after any cup of tea."
        voice: Tiptoes, and says “Don’t mind me”.
      - text: a babysitter who is paid to spy on you
        wants: To finish a comic in peace.
        knows: "{Surname} stops looking for anyone whom {aide} reports as asleep."
        voice: Says “Whatever”, and pops a bubble.
    K:
      - text: a clown who is not allowed to be funny
        wants: One real laugh.
        knows: The guards think that anyone in a red nose works here.
        voice: Honks instead of saying rude words.
      - text: a weightlifter whose weights are balloons
        wants: To keep anybody from finding out.
        knows: All the guards are afraid of {aide}, and do as they are told.
        voice: Grunts when lifting a teacup.
      - text: a fortune teller who is always wrong
        wants: To get one fortune right.
        knows: "{Surname} believes every fortune, and acts on it at once."
        voice: Says “I knew that” a bit too late.
    joker:
      - text: an old sidekick who now does the ironing
        wants: To be called a friend, not a minion.
        knows: The guards still dive for cover at any countdown.
        voice: Says “Yes, Master”, then “I mean, neighbour”.
      - text: a talking cat who is the real brains
        wants: A warmer lap, and better fish.
        knows: "{Surname} cannot get up while {aide} is on {their} knee."
        voice: Purrs, then says something cutting.
      - text: a trainee baddie who is much too nice
        wants: To pass one test in being wicked.
        knows: Must show any captured hero round {vault}. It is the custom.
        voice: Cackles, then asks if that was too loud.
    any:
      - text: a helper who gets the blame for everything
        wants: To hear {surname} say “Well done”.
        knows: Is sent to check {vault} so often that the guards don’t look.
        voice: Says sorry before you speak.
      - text: an assistant with three clipboards
        wants: To tick the very last box.
        knows: "{Surname} goes wherever the top clipboard says."
        voice: Says “Tick!” when pleased.
      - text: an old school friend who still does as {surname} says
        wants: To say “No” once, with someone there to help.
        knows: "{Surname} is very ticklish, and drops everything."
        voice: Nods while disagreeing.
      - text: a driver who is always kept waiting
        wants: Somebody to play I Spy with.
        knows: The guards never check what {aide} is carrying.
        voice: Signals before turning round.
      - text: a twin who is much nicer than {surname}’s other helpers
        wants: To be told apart from the other twin.
        knows: The guards never notice if {aide} is in two places.
        voice: Stops halfway, for someone else to finish.

  # What people notice first. The mark may be a child or a grown-up.
  looks:
    - eyebrows that meet in the middle and argue
    - shoes that squeak on every other step
    - a smile like a shut letterbox
    - hair so stiff that flies bounce off it
    - a coat with twenty pockets, all full
    - a long nose, made for poking into things
    - a badge that says “Best”, and nothing else
    - tiny glasses on a huge gold chain
    - a hat that is too tall for doors
    - a mouth like someone sucking a lemon
    - ears that go red before each fib
    - a scarf long enough to trip three people
    - spotless white gloves
    - a jumper with {their} own face on it
    - very pointy elbows
    - a cloud of peppermint smell
    - yesterday’s egg on today’s collar
    - a cape that needs someone to flap it
    - one eyebrow that is always up
    - boots so shiny that they dazzle
    - a walk like an angry goose
    - a fringe cut with a ruler
    - a purple velvet tracksuit
    - sunglasses, even in the dark
    - a finger that is always wagging
    - trousers pulled up to the armpits
    - a rolled umbrella, used for pointing
    - far too many very white teeth
    - a chin that arrives before the rest
    - a bow tie that spins when {they} {is|are} cross
    - a hanky as big as a tablecloth
    - knees that click like knitting needles
    - a ring on every finger, and both thumbs
    - hair like a startled hedgehog
    - a frown with its own smaller frown
    - yellow wellies, worn with everything
    - a nose that whistles
    - a stopwatch on a ribbon
    - crumbs all down the front
    - a coat the colour of cold gravy

  # How to play the mark.
  manners:
    - Say “children” as if it tastes bad.
    - Sniff loudly before you answer.
    - Count to three. Get stuck at two and a half.
    - Get every name wrong, in a new way each time.
    - Laugh like a donkey, then stop all at once.
    - Whisper when you are cross. Shout when you are pleased.
    - Answer every question with “Because I said so”.
    - Point with your whole arm.
    - Eat pretend sweets, and never offer one.
    - Clap twice for silence, even when it is silent.
    - Say “Well, well, well” whenever you come in.
    - Stare at one player until somebody giggles.
    - Repeat what they said in a silly voice.
    - Talk about yourself as “the great {surname}”.
    - Write names in a pretend notebook. Underline them.
    - Yawn while other people talk.
    - Stamp your foot at the word “no”.
    - Be sickly sweet if anyone important is near.
    - Use long words, and get them wrong.
    - Drum your fingers, faster and faster.
    - Wipe your hand after touching anything.
    - Gasp at the smallest thing.
    - End each order with “Chop, chop!”
    - Look over your glasses, even if you have none.
    - Give people marks out of ten. Never go above three.
    - Say “I’m not cross” through your teeth.
    - Rub your hands together like a fly.
    - Hum a smug little tune.
    - Ask a question, then answer it yourself.
    - Spin round suddenly, to catch people out.
    - Sigh as if you were a tyre going flat.
    - Call everybody “Thingy”.
    - Puff out your cheeks when you are thinking.
    - "Agree with yourself: “Quite right, me.”"
    - Tut three times before bad news.
    - Roll every R for as long as you can.
    - Fold your arms, and then fold them higher.
    - Always have the last word, even if it is “So”.
    - Sneeze whenever somebody is kind.
    - Smile very slowly, one side at a time.

  # How the justification shows.
  justification_tells:
    spades:
      - "{Surname} says “It’s for your own good” while taking your crisps."
      - "{Surname} carries a book of rules, and wrote them all."
      - After each mean trick, {surname} waits to be thanked.
      - "{Surname} gives {themself} a gold star every hour."
      - When {surname} trips, the floor gets told off.
    diamonds:
      - "{Surname} licks every bun on the plate, to save them for later."
      - "{Surname} sticks name labels on other people’s things."
      - Asked to cut a cake in half, {surname} takes both halves.
      - "{Surname} checks under every cushion for coins, in any house."
      - "{Surname} takes three chairs: one to sit on, two for spare."
    clubs:
      - "{Surname} walks through sandcastles because it is shorter."
      - When someone cries, {surname} asks them to drip somewhere else.
      - "{Surname} thinks that “fair” is just a place with rides."
      - "{Surname} uses other people’s drawings to wipe {their} shoes."
      - "{Surname} makes promises with all {their} fingers crossed."
    hearts:
      - "{Surname} has never waited in a queue, and thinks they are parades."
      - "{Surname} expects presents on other people’s birthdays."
      - If told “no”, {surname} holds {their} breath and turns purple.
      - Somebody has to peel {surname}’s peas.
      - "{Surname} starts every game already ten points ahead."
    joker:
      - "{Surname} carries a pin, in case of balloons."
      - "{Surname} keeps a scrapbook of dropped ice creams."
      - "{Surname} takes a hairdryer to snowmen."
      - "{Surname} waves at people running for the bus."
      - "{Surname} puts empty wrappers back in the chocolate box."
    any:
      - "{Surname} has one long excuse, and the helpers know it by heart."
      - "{Surname} says that somebody else started it."
      - Ask {surname} why, and you get a song about it.
      - "{Surname} says “Everybody does it”. Nobody else does."
      - "{Surname} has a note from home that allows it."

  # How the strength shows, then the first step of the alarm and the last.
  strength_tells:
    spades:
      - text: One look from {surname} can stop hiccups.
        wary: "{Surname} gives everyone The Look. Whoever giggles gets followed."
        cornered: "{Surname} stares down the way out. Nobody’s legs will walk that way."
      - text: "{Surname}’s shout once knocked the leaves off a tree."
        wary: "{Surname} takes a deep breath. All the helpers cover their ears, but you don’t."
        cornered: "{Surname} roars “FREEZE!” Everyone does, even your friends."
      - text: When {surname} starts counting to three, even dogs sit.
        wary: "{Surname} says “One.” The guards start looking behind things."
        cornered: "{Surname} says “Two.” Everybody who helped you starts owning up."
      - text: "{Surname} knows the full name of every child in town."
        wary: "{Surname} calls out first names, and watches who jumps."
        cornered: "{Surname} starts on your middle names. Your grown-ups are next."
      - text: Birds stop singing when {surname} walks by.
        wary: Everything goes quiet round {surname}. Your shoes seem very loud.
        cornered: "{Surname} walks slowly towards {vault}. Everyone backs away, leaving you in plain view."
    diamonds:
      - text: "{Surname} blows {their} nose on ten-pound notes."
        wary: "{Surname} offers a pound for news of anyone sneaking."
        cornered: The reward goes up to a hundred pounds. Everybody joins the hunt.
      - text: When {surname} loses a game, {they} {buys|buy} the game.
        wary: "{Surname} hires one more guard, just to follow you."
        cornered: "{Surname} pays all the guests to link arms round {vault}."
      - text: "{Surname} has a gold toothbrush for each tooth."
        wary: "{Surname} hands out chocolate to anyone who tells tales."
        cornered: "{Surname} buys whatever you are hiding behind, and has it carried off."
      - text: "{Surname} pays somebody else to go to the dentist."
        wary: A hired detective arrives, with a very big magnifying glass.
        cornered: Ten more detectives arrive, in a hired bus.
      - text: "{Surname}’s purse has its own little wheels."
        wary: "{Surname} drops a coin near you, to see if you are too busy."
        cornered: "{Surname} offers each of you a new bike to give up."
    clubs:
      - text: "{Surname} does crosswords in pen, without reading the clues."
        wary: "{Surname} spots one muddy footprint, and works out the shoe size."
        cornered: "{Surname} has guessed your way out, and sits there with a flask."
      - text: "{Surname} can tell what you had for breakfast from your sleeve."
        wary: "{Surname} asks one of you three easy questions. The third is a trap."
        cornered: "{Surname} says your whole plan out loud, so you need a new one."
      - text: "{Surname} has never lost at hide-and-seek."
        wary: "{Surname} sprinkles flour on the floor near {vault}."
        cornered: "{Surname} calls “Ready or not!” and goes straight to the best hiding place."
      - text: "{Surname} remembers where everything was, down to the crumbs."
        wary: "{Surname} sees that one thing has moved, and sets a guard there."
        cornered: "{Surname} lists everything you have touched. The trail leads right to you."
      - text: "{Surname} plays chess against three people while eating soup."
        wary: "{Surname} leaves one door open on purpose, with a bell behind it."
        cornered: "{Surname} moves the guards one by one, until you are boxed in."
    hearts:
      - text: When {surname} sneezes, twelve people hold out a hanky.
        wary: "{Surname} snaps a finger. A helper starts walking behind each stranger."
        cornered: The helpers hold hands in a line, and sweep the whole place.
      - text: "{Surname} has a tell-tale on every corner."
        wary: A whisper about you starts passing from helper to helper.
        cornered: Every tell-tale points at you at once, and keeps pointing.
      - text: Grown-ups do what {surname} says, and can’t think why.
        wary: "{Surname} asks a kind grown-up to keep an eye on you."
        cornered: "{Surname} tells every grown-up that you are lost. They all try to help."
      - text: Everybody owes {surname} a favour, and it is all written down.
        wary: "{Surname} calls in a small favour. Someone friendly starts asking you questions."
        cornered: "{Surname} opens the favour book. Your best helper has to change sides."
      - text: "{Surname} has a rota for who must laugh at {their} jokes."
        wary: "{Surname} puts the guards in pairs, so that they stay awake."
        cornered: "{Surname} shouts “Everybody sit!” Only you are left standing."
    joker:
      - text: "{Surname} can cry real tears whenever it helps."
        wary: "{Surname} sniffles that someone is being mean, and looks your way."
        cornered: "{Surname} howls that you pinched {them}. The whole crowd turns round."
      - text: "{Surname} will fib with jam all over {their} face."
        wary: "{Surname} starts a rumour that you have nits. People keep watching you."
        cornered: "{Surname} knocks something over, and shouts that you did it."
      - text: "{Surname} reads other people’s diaries aloud."
        wary: "{Surname} starts going through everybody’s bags, quite openly."
        cornered: "{Surname} finds something of yours, and will read it out unless you come."
      - text: "{Surname} once pushed in front of a baby."
        wary: "{Surname} listens at doors with a glass, and doesn’t care who sees."
        cornered: "{Surname} lies down across the door of {vault}, and kicks."
      - text: "{Surname} cheats at Snap against toddlers."
        wary: "{Surname} pretends to be your friend, and asks what you are up to."
        cornered: "{Surname} promises to let you off. The guards are waiting behind {them}."
    any:
      - text: "{Surname} has beaten three crews already, and kept their hats."
        wary: "{Surname} counts the children, and then counts again."
        cornered: "{Surname} blocks the way out that the last crew used."
      - text: "{Surname} always gives one warning, with a smile."
        wary: "{Surname} gives you the warning, and pats your head."
        cornered: "{Surname} stops smiling, and sends every guard your way."
      - text: "{Surname} shows off {their} best trick to every visitor."
        wary: "{Surname} tries the trick on one of you, as a test."
        cornered: "{Surname} does the trick again, much bigger, right in your path."
      - text: The helpers swap stories of how {surname} always wins.
        wary: "{Surname} tells {aide} to stick to you like jam."
        cornered: "{Surname} takes over the hunt, and is much better at it."
      - text: "{Surname} practises winning in front of a mirror."
        wary: "{Surname} stops, sniffs, and says “Somebody is up to something”."
        cornered: "{Surname} drags a chair to {vault}, and sits facing the door."

  # How the weakness shows, with a lever, and the lead that goes with it.
  weakness_tells:
    spades:
      - text: "{Surname} needs just one more sticker to fill an album."
        lever: Say that you have number 99, the shiny badger.
        lead:
          - text: Offer to swap sticker 99. {Surname} does swaps only in {vault}, with no guards.
            clue: a wanted poster for a sticker
            form: clipping
            reads: WANTED / Sticker 99, the shiny badger. / Swaps in private, in {vault}. / Ask for {surname}.
            from: [lobby]
      - text: "{Surname} is mad about spotting rare birds."
        lever: One odd bird call will fetch {surname} from anywhere.
        lead:
          - text: Hoot like a purple puffin. {Surname} takes the guards from {vault} to find it.
            clue: an order about a bird
            form: note
            reads: ALL GUARDS / The purple puffin goes “Wip-wip-woo”. / If you hear it, leave your post. / Help me look! {Surname}
            from: [chief]
      - text: "{Surname} lines up dominoes for hours, and hates a draught."
        lever: Say that you heard a clicking noise.
        lead:
          - text: The best dominoes stand in {vault}. Mention a wobble, and {surname} rushes to open up.
            clue: a warning about dominoes
            form: note
            reads: Tiptoe near {vault}! / 5,000 dominoes inside. / Tell me at once of any wobble. / I will need small, steady helpers.
            from: [aide]
      - text: "{Surname} collects crisps that look like famous people."
        lever: Any odd crisp will hold {surname} for five minutes.
        lead:
          - text: Bring a crisp with a face. {Surname} takes you into {vault} to see it in good light.
            clue: a page from Crisp Collector
            form: clipping
            reads: CRISP COLLECTOR / “I will look at any crisp,” says {surname}. / “The light is best in {vault}.”
            from: [wild]
      - text: "{Surname} cannot leave a riddle until it is solved."
        lever: Ask one that has no answer.
        lead:
          - text: Ask a hard riddle, and name your price for the answer. {Surname} will even open {vault}.
            clue: a sleepy letter about a riddle
            form: letter
            reads: Dear Riddle Weekly, / What IS brown and sticky? / I have not slept. I will do anything. / {Surname}
            from: [aide]
    diamonds:
      - text: "{Surname} still does whatever {their} granny says."
        lever: A message from Granny beats every other plan.
        lead:
          - text: Bring a note from Granny, in purple ink. {Surname} will let you play in {vault}.
            clue: an old note from Granny
            form: letter
            reads: Dear Poppet, / Wear your vest. / If children call, let them play where they like. / Love, Granny
            from: [aide]
      - text: "{Surname} takes a bald old teddy everywhere, in secret."
        lever: If Mr Buttons goes missing, everything stops.
        lead:
          - text: Hide {surname}’s teddy. Every guard is called away from {vault} to look.
            clue: secret orders about a bear
            form: note
            reads: CODE FLUFF / If Mr Buttons is lost, ALL guards must search. / He rides in my left pocket. / Do not laugh.
            from: [chief]
      - text: "{Surname} loves a pet snail called Gerald."
        lever: Say that Gerald looks peaky.
        lead:
          - text: A snail doctor is due, and nobody knows the face. Gerald rests in {vault}.
            clue: a booking for a snail doctor
            form: receipt
            reads: SNAIL DOCTOR / One visit to Gerald, in {vault}. / Our doctor is rather short. / Please leave the room.
            from: [insider]
      - text: "{Surname} has a pen pal, and has never met them."
        lever: Anyone could be the pen pal.
        lead:
          - text: Say that you are Pim, the pen pal. {Surname} will proudly show you {vault}.
            clue: a letter that is waiting for a stamp
            form: letter
            reads: Dear Pim, / You are my only friend. / Do visit! Say “Wibble” so I know you. / I will show you everything.
            from: [aide]
      - text: "{Surname} never breaks a pinky promise."
        lever: Get that little finger hooked, by any trick.
        lead:
          - text: Shake hands with your little finger out. {Surname} must then keep one promise, even about {vault}.
            clue: a warning about handshakes
            form: note
            reads: GUARDS / Keep little fingers away from {surname}. / Last time it cost us a pony.
            from: [chief]
    clubs:
      - text: "{Surname} can never say “I don’t know”."
        lever: Ask about something that you have just made up.
        lead:
          - text: Say that you are here about the wumble. {Surname} pretends to understand, and opens {vault}.
            clue: a list of words that fooled {surname}
            form: note
            reads: WORDS WE MADE UP / Bloop. Snorkit. Wumble. / {Surname} nodded at them all. / Next, try one to get into {vault}!
            from: [insider]
      - text: "{Surname} thinks that small children are too silly to plan."
        lever: Suck your thumb, and walk straight past.
        lead:
          - text: Act very young and very lost. {Surname} has you put in {vault}, out of the way.
            clue: a rule about lost children
            form: note
            reads: LOST LITTLE ONES / Pop them in {vault} until fetched. / No need to watch. What could they do? / {Surname}
            from: [chief]
      - text: "{Surname} cannot turn down a dare."
        lever: Say “I dare you”, in front of people.
        lead:
          - text: Dare {surname} to leave {vault} open for five minutes. A double dare gets ten.
            clue: a news story about a dare
            form: clipping
            reads: STUCK IN A BUCKET / {Surname} was freed at noon today. / “Somebody dared me,” {they} said. / It is the third time this year.
            from: [wild]
      - text: "{Surname} has to correct every mistake, at once."
        lever: Say that two and two make five.
        lead:
          - text: Say something wrong about {vault}. {Surname} marches you in to prove it.
            clue: a cross letter to the newspaper
            form: letter
            reads: Dear Editor, / You said that {vault} has a pink ceiling. WRONG. / I will show anyone who doubts me. / {Surname}
            from: [lobby]
      - text: "{Surname} thinks that nobody else can do anything properly."
        lever: Do a job badly, and {surname} will take over.
        lead:
          - text: Sweep badly outside {vault}. {Surname} grabs the broom, opens up and sweeps for ages.
            clue: a rota with every name crossed out
            form: rota
            reads: "Sweeping {vault} / Monday: useless. Did it myself. / Tuesday: useless. Did it myself. / Tonight: anybody?"
            from: [insider]
    hearts:
      - text: "{Surname} stops at every mirror, spoon and puddle."
        lever: Anything shiny buys you a minute.
        lead:
          - text: Deliver a mirror to {vault}. {Surname} lets you in, then sees nothing else.
            clue: an order for one more mirror
            form: receipt
            reads: ONE MIRROR, EXTRA LARGE / Take it straight to {vault}. / Carriers may stay while {surname} tests it.
            from: [aide]
      - text: "{Surname} longs to be on the front of a magazine."
        lever: Hold up a camera, and {surname} freezes.
        lead:
          - text: Come as young reporters. {Surname} will pose in {vault}, and send the guards out of shot.
            clue: a begging letter to a magazine
            form: letter
            reads: Dear Wow Weekly, / This is my ninth letter. / Send anyone! I look best in {vault}. / {Surname}
            from: [aide]
      - text: "{Surname} is very proud of {their} dancing, which is awful."
        lever: Start a tune, and clap.
        lead:
          - text: Ask to see the Turkey Trot. The guards must all leave {vault} to watch.
            clue: a rota for clapping
            form: rota
            reads: When {surname} dances / All guards come and clap. / Yes, ALL. / It lasts ten minutes. Be brave.
            from: [chief]
      - text: "{Surname} cannot bear to have one hair out of place."
        lever: Stare at {their} hair, and look worried.
        lead:
          - text: Say that a bit is sticking up. {Surname} runs to {vault} for a comb, leaving it open.
            clue: a bill for hair glue
            form: receipt
            reads: HAIR GLUE, SIX TUBS / One emergency comb. / All left in {vault}, as asked.
            from: [insider]
      - text: "{Surname} believes any praise, however silly."
        lever: Admire {their} elbows.
        lead:
          - text: Bring a home-made medal. {Surname} invites you into {vault} to choose where it goes.
            clue: a list of {surname}’s awards
            form: note
            reads: My awards, kept in {vault} / Nicest Knees (from me) / Best Sneeze (from me) / Room for more. Anyone may bring one.
            from: [lobby]
    joker:
      - text: "{Surname} starts to say “sorry”, but it turns into a cough."
        lever: Wait kindly, and let {them} finish.
        lead:
          - text: Help {surname} to practise saying sorry. Lessons are in {vault}, where nobody can hear.
            clue: a letter full of crossings-out
            form: letter
            reads: Dear everyone, / I am sor / I am a bit sorr / Oh, I need somebody to teach me.
            from: [aide]
      - text: "{Surname} thinks that a sandwich that {they} once stole is following {them}."
        lever: Moan “Who took me?” from behind something.
        lead:
          - text: Moan like that stolen sandwich. {Surname} runs off, leaving {vault} open.
            clue: a page from a diary
            form: note
            reads: I heard it again by {vault}. / Cheese and pickle. / I should never have taken it. / Next time I shall just run.
            from: [insider]
      - text: "{Surname} cannot look at a wobbling lip."
        lever: Do your saddest face.
        lead:
          - text: Look sad enough, and {surname} allows you “one quick peek” in {vault}.
            clue: an order about sad faces
            form: note
            reads: GUARDS / Keep sad children away from me. / I go all funny and say yes. / {Surname}
            from: [chief]
      - text: "{Surname} leaves secret presents for people, then feels cross about it."
        lever: Catch {them} at it, and promise not to tell.
        lead:
          - text: "{Surname} wraps sorry presents in {vault}. Offer a finger for the knots, and you are in."
            clue: a bill for ribbon
            form: receipt
            reads: Ribbon, ten rolls. / Labels saying “From Nobody”. / Leave in {vault}. / Sorry, we do not tie bows.
            from: [wild]
      - text: "{Surname} mutters about {racket} while dozing."
        lever: Ask a question during a nap, and get the truth.
        lead:
          - text: "{Surname} sleepwalks to {vault} and opens it. Warm milk brings on a nap."
            clue: a guard’s report about sleepwalking
            form: note
            reads: Warm milk again. / {Surname} dozed off, and walked to {vault}. / Opened it, and mumbled “Sorry”. / We did not like to wake {them}.
            from: [chief]
    any:
      - text: "{Surname} sends everyone out if a certain subject comes up."
        lever: Bring it up when you need an empty room.
        lead:
          - text: Mention {surname}’s weak spot near {vault}. The guards are all sent away.
            clue: a tip for new guards
            form: note
            reads: If anyone mentions You-Know-What, you will be sent out. / Go and have a biscuit.
            from: [chief]
      - text: "{Aide} works hard to hide {surname}’s weak spot."
        lever: Get {aide} called away first.
        lead:
          - text: Get {surname} alone, and bring up the weak spot. {They} will agree to anything.
            clue: a reminder on a sticky note
            form: note
            reads: NEVER leave {surname} alone with visitors. / Last time, one got into {vault}.
            from: [aide]
      - text: "{Surname} goes pink whenever anyone gets close to the truth."
        lever: Play “warmer, colder” with {their} face.
        lead:
          - text: Guess the weak spot aloud. {Surname} hurries you into {vault} to hush you up.
            clue: a note passed between helpers
            form: note
            reads: I guessed it! / Got taken to {vault} and given cake to keep quiet. / You should try.
            from: [insider]
      - text: "{Surname} has a book on curing it, and is on page two."
        lever: Offer to help with page three.
        lead:
          - text: Come as the book’s young expert. {Surname} has lessons in {vault}.
            clue: a bill for a lesson
            form: receipt
            reads: CURE YOURSELF IN TEN DAYS / One private lesson, tonight. / Our expert looks young, but is very good.
            from: [aide]
      - text: All the helpers know the weak spot, and use it for tea breaks.
        lever: Ask any helper how it is done.
        lead:
          - text: "{Insider} can set {surname} off. The guards on {vault} then go for tea."
            clue: a very odd rota
            form: rota
            reads: "Whose turn to set {surname} off? / Tonight: {insider} / Kettle on straight after."
            from: [insider]
