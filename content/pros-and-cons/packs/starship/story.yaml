format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  # One sentence of the briefing that ties the crew to the mark, by the suit of the reason.
  hooks:
    spades:
      - "{Surname} once heard your distress call, and replied with a price list."
      - You spent five months adrift because {surname} wanted the fuel for a hot bath.
      - "{Surname} had your last ship tagged as salvage while you were in it, having breakfast."
      - You lay down for a week’s cold sleep on {surname}’s advice, and missed thirteen years and a wedding.
      - text: The old thief who taught you the trade is in a debtors’ freezer, and {surname} holds the ticket.
        tags: [confinement]
      - "{Surname} paid for your last job in air tanks, and they were full of helium."
      - You knocked on an airlock once with four minutes left, and {surname} finished {their} lunch.
      - text: "{Surname} gave the proctors your orbit, to six decimal places, for a discount on a mooring."
        tags: [police]
      - The deck where you grew up is now {surname}’s wine store, and nobody was given time to pack.
    diamonds:
      - You have ten days of air between you, and {surname} has enemies who pay by the century.
      - Your ship needs a new engine, and the price on {surname}’s pride is one engine, fitted.
      - An underwriter has offered you a lifetime of breathing to make {surname} somebody else’s problem.
      - The fee for crossing {surname} would buy you each a cabin at the rim, with a floor that things stay on.
      - A client paid for this job on {surname} sixty years ago, and the interest is yours if you finish it.
      - "{Surname}’s enemies have passed round a helmet, and it came back surprisingly full."
      - Your ship’s mind has done the accounts, and says that it is this or selling the ship’s mind.
      - Somebody on Earth will pay to see {surname} embarrassed, and Earth money still buys real cheese.
      - You owe for every breath since the last eclipse, and one night’s work on {surname} would clear the slate.
    clubs:
      - Every ship’s mind in orbit has been asked whether {surname} can be robbed, and they cannot lie, and they said no.
      - Pilots name a manoeuvre after whoever first survives it, and nobody has yet survived {surname}.
      - The best thief in orbit has gone into cold sleep, asking to be woken when somebody beats {surname}.
      - A crew from the inner worlds is on its way to rob {surname}, and you have until it slows down.
      - "{Surname} has broadcast that the age of thieves is over, and you would like your reply to arrive close behind."
      - There is a bulkhead where the great crews scratch their names, and the space beside {surname}’s is bare.
      - The docks still know you as the crew who stole an empty tank, and only {surname} is big enough to change that.
      - The underwriters use {surname}’s security as their definition of zero risk.
      - News of a job on {surname} would go on spreading outwards for ever, and you like the thought.
    hearts:
      - You were brought up to believe that nobody shuts a hatch on a knock, and {surname} has made a career of it.
      - Wherever {surname} does business, the children learn to play without running, because of what it costs.
      - A complaint about {surname} has gone to Earth, and {victims} cannot hold their breath that long.
      - Out here everybody is in the same boat, and {surname} has been selling the planks.
      - "{Victims} have been tapping the same message on the pipes for a year, and you are the first to answer."
      - You think that air should be free, and {surname} is a good place to begin.
      - Every court in orbit breathes by {surname}’s favour, so that leaves you.
      - A ship’s mind has asked you, in confidence, whether what {surname} does is normal.
      - The law says that you must answer any distress call, and you have decided that {victims} count.
    joker:
      - "{Surname} took your docking space, and you had been signalling."
      - You once shared a very small lift with {surname}, for nine hours, and {they} had brought an egg.
      - "{Surname} borrowed your ten-millimetre spanner, and you have since seen it go past the window."
      - "{Surname} says “Over and out”, and has been told."
      - "{Surname} reclined {their} seat into your lap all the way from Mars."
      - You waved at {surname} through a porthole, and {they} drew the blind.
      - "{Surname} called your ship “it”."
    any:
      - A message about {surname} has reached you after fifteen years on the way, and it says “Hurry”.
      - Your ship’s mind has never asked you for anything before, and it has asked for {surname}.
      - Your orbit crosses {surname}’s once in three years, and this is the week.
      - You woke from cold sleep with {surname}’s name written on your hand, in your own writing.
      - You drew bolts from a helmet to choose the next job, and every bolt said {surname}.

  # The three sentences read aloud to open the game. The hook is one of them.
  briefings:
    - That light off the bow is {venue}, {about}, and you have come to {job}. In your way is {mark}, {identity}. {hook}
    - Good morning, sleepers, and meet {mark}, {identity}. {hook} Once you can feel your feet, you will board {venue}, {about}, and {job}.
    - Check your seals and attend to {mark}, {identity}. {hook} You have air enough to reach {venue}, {about}, and {job}.
    - Your course is laid for {venue}, {about}, and your business is to {job}. The chief hazard to navigation is {mark}, {identity}. {hook}
    - Nobody in orbit breathes easier than {mark}, {identity}. {hook} So you will dock at {venue}, {about}, and {job}.
    - "This is not a drill: you are to enter {venue}, {about}, and {job}. The mark is {mark}, {identity}. {hook}"
    - The ship’s log will say that you never heard of {mark}, {identity}. Nor did you go to {venue}, {about}, to {job}. {hook}
    - Everything out here goes round something, and too much goes round {mark}, {identity}. {hook} Match orbits with {venue}, {about}, and {job}.
    - The blip on your screen is {mark}, {identity}. {hook} You have one pass in which to board {venue}, {about}, and {job}.
    - Your purpose of visit, says the form, is pleasure. In fact you have come to {venue}, {about}, to {job}, at the expense of {mark}, {identity}. {hook}
    - Space is very large, but not large enough for you and {mark}, {identity}. {hook} Tonight you slip into {venue}, {about}, and {job}.
    - All systems are normal for {mark}, {identity}. {hook} The fault will develop at {venue}, {about}, when you {job}.
    - You are cleared to approach {venue}, {about}, though not to {job}. Your host is {mark}, {identity}. {hook}
    - Your ship’s mind advises against annoying {mark}, {identity}. {hook} The ship has nevertheless plotted a course to {venue}, {about}, so that you can {job}.
    - "Keep this off the radio: the mark is {mark}, {identity}. {hook} The plan is to get aboard {venue}, {about}, and {job}."
    - Something small is on a collision course with {mark}, {identity}, and it is you. {hook} Impact is at {venue}, {about}, when you {job}.
    - There is a launch window tonight for {venue}, {about}, and just time to {job}. That will upset {mark}, {identity}. {hook}
    - Save your breath and listen, for this is {mark}, {identity}. {hook} You are going through the airlock of {venue}, {about}, to {job}.
    - Earth is a long way off, which suits {mark}, {identity}. It suits you too, since you mean to visit {venue}, {about}, and {job}. {hook}
    - You have fuel for one trip, and it is to {venue}, {about}, to {job}. Waiting there is {mark}, {identity}. {hook}
    - The sun rises sixteen times a day on {mark}, {identity}. Before it has done so four times more, you will enter {venue}, {about}, and {job}. {hook}
    - Please note your nearest exit, and the face of {mark}, {identity}. {hook} We shall shortly arrive at {venue}, {about}, in time for you to {job}.
    - What goes round comes round, and it is coming round to {mark}, {identity}. {hook} Suit up for {venue}, {about}, and {job}.
    - Three things are on the checklist, and the first is {mark}, {identity}. The others are to get into {venue}, {about}, and to {job}. {hook}

  # Title patterns, filled with a motif.
  titles:
    ["The {motif} Manoeuvre", "The {motif} Job", "The {motif} Trajectory", "The {motif} Anomaly",
     "The {motif} Protocol", "The {motif} Transfer", "The {motif} Rendezvous", "The {motif} Run",
     "The {motif} Malfunction", "The {motif} Equation", "The {motif} Paradox", "The {motif} Incident",
     "The {motif} Burn", "The {motif} Effect", "The {motif} Expedition", "The {motif} Mutiny",
     "A {motif} in Orbit", "A {motif} Adrift", "{motif} Overboard", "{motif} Rising", "{motif} Zero",
     "{motif} to Spinward", "{motif} on Ice", "{motif} Not Found", "{motif} Ahoy", "Abandon {motif}",
     "Jettison the {motif}", "Brace for {motif}", "Destination {motif}", "Mission to the {motif}",
     "Escape from the {motif}", "Voyage of the {motif}", "Return of the {motif}",
     "Last {motif} to Earth", "Ten Seconds to {motif}", "No Air for the {motif}",
     "The Weightless {motif}", "The Outbound {motif}", "The Airtight {motif}", "The Unlisted {motif}",
     "The Tumbling {motif}", "The Interplanetary {motif}", "The Pressurised {motif}",
     "Twice Round the {motif}", "One {motif} to Dock", "All Hands to the {motif}",
     "Do Not Thaw the {motif}", "We Have a {motif}", "This Is Not a {motif}", "Excess {motif}",
     "The {motif} Has Landed", "The {motif} Is Go", "The Far Side of the {motif}",
     "It Came for the {motif}", "A {motif} Too Far Out", "Six Moons and a {motif}", "Hold Your {motif}",
     "Nothing to Declare but a {motif}", "The {motif} from Deck Nine", "Calling the {motif}"]

  # Spare answers to the twist questions, by rank and count, said to the player who drew the card.
  twist_answers:
    J1:
      - Your father is still in cold storage, and {surname} has been using the lid as a table.
      - You were born on a deck of {surname}’s, and are still paying for the first breath.
      - "{Surname} wears a suit that you know by the patches. Your mother sewed them."
      - You once gave {surname} half of your last bottle of air. {They} sold it.
      - text: "{Surname} took the seat in the lifeboat that was meant for your partner."
        tags: [death]
      - You believed in {surname} once, and talked your whole deck into it.
      - "{Surname} had your first ship’s mind wiped. It had taught you to read."
    J2:
      - Your lungs are rented, and {surname} has just bought the firm.
      - "{Surname} knows which cold berth your daughter is in, and who pays for the cold."
      - You are not the original, and {surname} knows where the original is.
      - "{Surname} has the log of the night when you heard a mayday and kept going."
      - Your suit was serviced last week by a firm that turns out to be {surname}’s.
      - "{Surname} once turned off your air for one minute, to make a point, and you still count."
      - Your whole home deck has its water on {surname}’s say-so.
    J3:
      - You left your helmet radio on. {Surname} has had the whole plan, and your singing.
      - You were polite to the house mind, and told it why you had come. It was asked.
      - You dreamed the plan in a hired cold berth, and {surname} buys the recordings.
      - You filed a true flight plan, out of habit. Under “Purpose” you put “Heist”.
      - You rehearsed by tapping on a pipe, and the pipe goes to {aide}’s cabin.
      - You bought air for the getaway on your own account, and gave {venue} as the address.
      - You sent a boast to a friend on Mars, to arrive afterwards. You got the lag wrong.
    J4:
      - "{Surname} will call off the guards for the title to your ship, mind and all."
      - One of you must go into {surname}’s freezer as a pledge, for twenty years.
      - The way on is open if you sign your air account over to {surname}, for life.
      - You can hold {surname}’s attention only by saying, on every channel, that {they} {was|were} right.
      - "{Surname} wants the position of the rock where your family is hiding."
      - "{Surname}’s suit is leaking. You have one patch, and you were saving it."
      - You must let {surname} take a copy of you, to keep.
    Q1:
      - Your share of this job would thaw the person you married, with enough over for a towel.
      - You had a picture of {prize} over your bunk, all through a nine-year voyage.
      - You were on watch when {surname} first heard of {prize}, and it was you who talked.
      - Your old captain’s last signal was about {prize}. It reached you yesterday.
      - The deck where you were born has pooled a week of air to send you after {prize}.
      - Settle the matter of {prize}, and you can afford a ticket to Earth while your bones will still stand it.
      - You once had {prize} in your own hold, and never knew until now.
    Q2:
      - A salvage crew has been clamped on outside for a week, waiting for a chance at {prize}.
      - An older copy of you is after {prize} too, and has had longer to practise.
      - The house mind has plans of its own for {prize}, and has ordered a boat.
      - "{Aide} has been paid to hand {prize} over to somebody whose ship is already slowing down."
      - The people who own your lungs have their own orders for you about {prize}.
      - A thief who set out for {prize} forty years ago has just thawed, in the next duct.
      - There is time to see to {prize} or to get the others out, and you have done the sum twice.
    Q3:
      - The business of {prize} is cover. You are here for the house mind, which has asked to be stolen.
      - There are two hundred sleepers behind the wall of {vault}, and they are on no list.
      - "Never mind {prize}: the client wants {venue}, moved to another orbit by morning."
      - "{Surname} has wired {prize} to the air supply of {victims}. That has to be undone first."
      - What matters is that {surname} should not find out about {prize} until the news has reached Earth.
      - The real job is to get {insider} out, and {insider}’s collar locks at the airlock.
      - Somebody has to be seen failing to get at {prize}, so that another crew can get clear.
    Q4:
      - With {prize} in the sums, there is fuel for everybody but one.
      - To finish with {prize} you must cross ten yards of vacuum, and your helmet is elsewhere.
      - The slow ship with your family aboard leaves now. You can catch it, or see to {prize}.
      - The only battery that will finish the job is the one that keeps your late friend’s voice.
      - Your ship can draw off the guards from {prize}, on a course with no way back.
      - Somebody must stay with {prize}, frozen, until the fuss dies down. It may be decades.
      - You will have to give your own air to the job, and trust the others to come back.
    K1:
      - "{Crew1} has been breathing on your account for a year, and thinks that you have not noticed."
      - You promised {crew1}’s mother, by a message that is still on its way, that this would be the last.
      - "{Crew1} came back outside for you once, with no tether. You have never mentioned it."
      - text: You have seen {crew1}’s radiation badge. There will not be many more jobs.
        tags: [illness]
      - This crew is everybody you know. The rest grew old while you were asleep.
      - "{Crew1} has never stood under a sky, and you have already bought the tickets."
      - It was your sum that stranded {crew1} for two years. This is how you pay it back.
    K2:
      - "{Crew1} has found your private air bottle, and it holds just enough for one to get home."
      - The house mind said “Welcome back” to you, and {crew1} heard.
      - You have been talking to {aide} on a tight beam, and {crew1} has just walked through it.
      - You were awake for a year while the others slept, and have never said what you did.
      - text: The proctors thawed you early on one condition, and {crew1} has seen the date on your papers.
        tags: [police]
      - There is a salvage tag on your own ship, not yet switched on. {Crew1} knows the writing.
      - You came back from the last spacewalk left-handed, and {crew1} has begun asking about old times.
    K3:
      - You once cut {crew1}’s tether to save the ship. Now you are asked to hold the line again.
      - "{Crew1} let you sleep through six years, because it was quieter. You have just seen a calendar."
      - You and {crew1} shared one suit for nine hours, and things were said. There is one suit here.
      - "{Crew1} sold your ship’s first mind for fuel, and this door has just spoken in its voice."
      - You read {crew1}’s letters home, on a long watch, and have just quoted one.
      - "{Crew1} had a copy of you made, in case. You have found out that it was needed."
      - There was one real orange, and it was for everybody. {Crew1} has just smelt it on your glove.
    K4:
      - The airlock works only from inside. Somebody has to pull the lever for {crew1}.
      - "{Crew1}’s bottle is empty and yours is half full, and it is a long way round the outside."
      - "{Crew1} is drifting off. One shove would save your friend, and send you the other way."
      - The scanner will pass {crew1} on your identity, and then you will not have one.
      - There is one cold berth in the getaway, and the trip is eleven years. {Crew1} has not done the sum.
      - The house mind will let {crew1} go if you stay and keep it company.
      - To get {crew1} through, you must tell the truth about the wreck, on an open channel.

  # The kinds of opening scene that suit each kind of mark. Each names a group of the next four tables.
  scenes:
    A:
      [transit, funeral, auction, market, races]
    "2":
      [market, transit, races, auction, restaurant]
    "3":
      [courthouse, transit, market, convention, funeral]
    "4":
      [funeral, wedding, transit, backstage, convention]
    "5":
      [auction, gala, spa, restaurant, convention]
    "6":
      [backstage, gala, spa, races, wedding]
    "7":
      [courthouse, auction, restaurant, funeral, gala]
    "8":
      [auction, courthouse, market, gala, convention]
    "9":
      [gala, transit, wedding, restaurant, spa]
    "10":
      [market, funeral, auction, wedding, races]
    J:
      [convention, gala, backstage, courthouse, transit]
    Q:
      [wedding, funeral, spa, transit, restaurant]
    K:
      [races, backstage, gala, spa, restaurant]
    joker:
      [courthouse, funeral, market, transit, spa]
    any:
      [transit, market, gala, auction, races]

  # Where play opens, by scene. It follows “We are”.
  places:
    gala:
      - at a weightless ball, where the dancing goes in three directions
      - at a launching party, with the bottle still on its way to the hull
      - at an eclipse party, four minutes before the dark
      - at the Air Board’s charity dinner, where the guests breathe free
      - at a reception in a glass bubble, towed slowly through the rings
    transit:
      - aboard the hub ferry, with the seat-belt sign on
      - in the customs hall at Dock Nine, in the slow queue
      - in a spoke lift, getting lighter by the floor
      - on the night shuttle to the outer moons, among sleeping miners
      - in a transfer lounge where the next connection is in four years
    funeral:
      - text: at a burial in space, with the coffin already in the tube
        tags: [death]
      - text: at a recycling service, where the departed will be tomatoes in a month
        tags: [death]
      - at the wake for a ship, with her mind giving the speech
      - text: at the memorial for a pilot who goes past the window every hour
        tags: [death]
      - text: at the switching-off of a sleeper whose money has run out
        tags: [death]
    backstage:
      - behind the scenes of a weightless ballet, among the catchers
      - in the wings of a liner’s cabaret, during a course change
      - on the set of a serial about Earth, beside the rubber horse
      - in the freezer where an opera company keeps its tenors
      - behind the screen at a live broadcast to nine worlds
    auction:
      - at a salvage sale, where the lots drift past the window
      - at an auction of luggage whose owners have not thawed
      - at a sale of Earth antiques, most of them upside down
      - at the morning ice market, with a comet under the hammer
      - at a bankrupt station’s closing sale, as the walls are being sold
    races:
      - in the pits at the sun-yacht regatta, among acres of foil
      - at the tug races, on a grandstand that is being towed alongside
      - at the finish of the Round the Hull foot race, in magnetic boots
      - in the owners’ box at the cockroach derby, under the big lens
      - at the ring-skimming trials, with gravel rattling on the glass
    courthouse:
      - in the Salvage Court, where the exhibit is moored outside
      - at a trial whose judge is on Mars, and forty minutes behind
      - text: in the proctors’ thawing room, among the morning’s defendants
        tags: [police]
      - at a hearing to decide whether a lift is a person
      - in the Registry of Orbits, at the window marked “Collisions”
    spa:
      - at a gravity spa, in the room where the rich go to be heavy
      - in a thawing clinic, among clients who are soft on the outside
      - at a bathhouse where the bath is one floating ball
      - in a weather parlour, during the drizzle
      - at an air bar, between the pine forest and the low tide
    wedding:
      - at a wedding on the hull, with the whole party on one tether
      - at a wedding by radio, with four minutes between the vows
      - at the marriage of two ships, with both crews as family
      - at the wedding of two sleepers, who are being thawed for the kiss
      - at a captain’s wedding, which the captain is also conducting
    market:
      - in the hub bazaar, where the stalls are on all six sides
      - at a swap meet between two freighters, in the tube that joins them
      - in the duct market, on hands and knees
      - at a used-spacesuit fair, among rows of hanging legs
      - at a seed dealers’ meet, where everything green is under the counter
    restaurant:
      - in a noodle bar at the hub, where the soup has to be caught
      - at the captain’s table of a liner, during the fish
      - in a restaurant that serves one real potato a night, by lottery
      - in the kitchens of a yeast house, where it is all the same thing
      - in a revolving restaurant that revolves the other way, and so stands still
    convention:
      - at the Airlock Makers’ trade fair, among four hundred doors
      - at a congress of ship minds, where people are let in as luggage
      - at a reunion of clones, all from the one original
      - at the annual meeting of the Flat Space Society
      - at a terraformers’ sales conference, beside a model of the weather

  # What the crew is lifting there to reach the real prize, by scene, and what it is good for.
  targets:
    gala:
      - text: the docking pass for {venue}, pinned inside a drifting cloak
        link: It gets one boat in without a search. {Chief} will expect a duchess to be aboard.
      - text: a sample of {surname}’s breath, in a party balloon
        link: One puff stills the alarm on {vault}. This holds three, and is slowly going down.
      - text: a guard’s dance card, with the watch changes jotted on it
        link: It shows five minutes with nobody at {vault}. It also shows whom {aide} is sweet on.
      - text: a medal from an admiral’s chest, which is also a master key
        link: It stops any alarm built for the navy, as the one on {vault} was. It also sounds a bosun’s pipe.
      - text: the guest list for {venue}, in the head of a robot butler
        link: Add your names, and the house mind will greet you as old friends. It will also tell {surname} that you have come.
    transit:
      - text: a courier’s case, with new passwords for {venue}
        link: Deliver it yourselves, and {vault} has whatever word you like. {Chief} will test it once.
      - text: the collar meter of a guard who is going on leave
        link: Breathe through it, and the house mind takes you for that guard, who owes {insider} money.
      - text: a crate of air filters addressed to {venue}
        link: Somebody has to fit them, and one goes in {vault}. The crate holds two people, or the filters.
      - text: a pilot’s approach chart for {venue}, with the blind side marked
        link: It brings a small boat in unseen, opposite {oddroom}. It is good for one pass.
      - text: a relief guard for {venue}, travelling frozen as freight
        link: Take the uniform and the posting, which is the door of {vault}. The guard will thaw in about three hours.
    funeral:
      - text: "{surname}’s old pass, which is about to leave with the departed"
        link: It still admits one to {vault}, since {surname} thinks it gone for good. It is very cold.
      - text: the last log of the engineer who built {venue}
        link: It tells of {odd}, and of which alarm was never wired up.
      - text: a wreath from {surname}, with a card that bears {their} thumbprint
        link: The print will sign one order. {Aide} reads all orders, about an hour late.
      - text: a mourner’s black armband, with a staff pass for {venue} sewn in
        link: It opens the staff doors. Everybody who sees it will be gentle with you, even {chief}.
      - text: an old servant’s voice box, left to {surname} in the will
        link: The house mind loved that voice, and will do it one favour without telling {chief}.
    backstage:
      - text: an impressionist’s throat chip, set to {surname}
        link: It fools the guard on {vault}, and any other, by radio. It exaggerates a little.
      - text: a flying harness, with wire too fine to see
        link: It will carry one of you across {vault} without touching the floor. Somebody must hold the other end.
      - text: a hologram projector, loaded with an empty corridor
        link: It hides anybody standing still behind it. {Chief} may notice that it is the wrong corridor.
      - text: the band’s booking for {venue}, with a pass for the instruments
        link: Cases go in unopened, as far as {oddroom}. At some point {aide} will ask for a tune.
      - text: a sound-effects reel of a hull breach
        link: Played near {vault}, it sends the guards to their suits for four minutes. It ends with applause.
    auction:
      - text: a job lot of old hatches, one of them from {venue}
        link: Its alarm is the twin of that on {vault}, so you can practise. {Chief} was the underbidder.
      - text: the builder’s model of {venue}, which comes apart
        link: It shows {odd}, which is on no plan that {chief} has.
      - text: a cleaning robot that was sold off from {venue}, unwiped
        link: It still knows its round, and doors still open for it. It will not be hurried past a stain.
      - text: "{surname}’s bidding paddle, which draws on {their} air account"
        link: It will pay one enormous bribe before it is stopped. {Insider} has a figure in mind.
      - text: a box of blank salvage tags, with the court’s seal on
        link: No guard may touch a tagged thing until {aide} has looked up the law, which takes ten minutes.
    races:
      - text: a racing thruster pack, small enough to wear under a coat
        link: "It has nine seconds of push: enough to cross from {oddroom} to {vault} outside, or to leave."
      - text: "{chief}’s betting slip, for more than {chief} earns"
        link: Show it, and {chief} will look the other way once. Show it twice, and it is war.
        tags: [gambling]
      - text: a marshal’s beacon, which gives right of way over everything
        link: Traffic Control will hold every other boat at {venue} for five minutes, {surname}’s included.
      - text: the winner’s garland, which comes with an invitation from {surname}
        link: Its wearer is guest of honour, and is shown {vault}. {Wild} saw who really won.
      - text: a timekeeper’s master clock, by which {venue} sets its own
        link: Put it on ten minutes, and the watch at {vault} goes off before the next comes on.
    courthouse:
      - text: a warrant to inspect {venue}, signed and not yet dated
        link: It gets you as far as the door of {vault}. {Aide} will query it with Earth, and you have until the reply.
      - text: the deck plans of {venue}, filed as Exhibit F
        link: They show {odd}. Somebody has ringed it in pencil, and the writing is {wild}’s.
      - text: a bailiff’s override key, which stops any door for a minute
        link: It works three times. Each use is reported to {chief}, a quarter of an hour later.
      - text: the sworn statement of {surname}’s house mind, under seal
        link: It lists what the mind has been told not to notice. One of them is anybody carrying a ladder.
      - text: a witness’s blur, which hangs in front of the face
        link: No camera at {venue} may record its wearer. Anybody with eyes will wonder why.
    spa:
      - text: "{surname}’s spare skin, which is in for cleaning"
        link: The face gets you into {vault}. Leave the rest bagged.
      - text: the locker key of {chief}, who is in the tank for an hour
        link: The locker has the guards’ radio in it. You can listen all night, and speak once.
      - text: a flask of the drops that bring on cold sleep
        link: One dose drops a guard for an hour, and hides a body from the heat sensors in {vault}. There are three.
      - text: a therapist’s notes on what {aide} lets slip
        link: They give half the way into {vault}, and what {aide} really thinks of {surname}.
      - text: a cast of {surname}’s ear, taken for a new earpiece
        link: The earpiece made from it gets the house mind’s private reports, a moment before {surname} does.
    wedding:
      - text: the ring, which was made from an old key to {venue}
        link: It turns off the alarm on {vault}, if jiggled. The couple will follow you to {venue} to get it back.
      - text: "{surname}’s present, which has a return label for {venue}"
        link: Returned goods go straight to {vault}, unopened. The box would hold one of you.
      - text: the captain’s hat, which any house mind will salute
        link: It is good for one order at {venue}. After that the mind will ask to see the rest of the uniform.
      - text: the caterers’ docking permit, good for {venue} too
        link: It gets a boat in, and trolleys as far as {oddroom}. {Aide} will be expecting canapés.
      - text: a photographer’s plate of {chief}, off duty and dancing
        link: The keys on the belt are sharp enough to copy. The dancing is worth something too.
    market:
      - text: a second-hand guard’s suit from {venue}, with the badge still live
        link: It opens the staff doors. The name on it is somebody whom {chief} sacked in person.
      - text: a duct child’s map of {venue}, knotted in string
        link: It gives the way to {odd}, by feel, in the dark. One knot means “fan”, or else “rest here”.
      - text: a black-market meter that shows no breathing at all
        link: The house mind takes its wearer for furniture, even in {vault}. The guards do not.
      - text: a real lemon, the only bribe that {chief} has ever wanted
        link: It buys five minutes with {chief}’s back turned. Everybody within ten yards can smell it.
      - text: a bootleg copy of {surname}’s house mind, three versions old
        link: It will rehearse with you, and knows the old codes. One in three still works.
    restaurant:
      - text: the straw that {surname} has just been drinking through
        link: It passes for {surname} with the sniffers at {vault}. Keep it damp.
      - text: the supper order for the guards at {venue}
        link: Deliver it, with whatever you care to add. The one on {vault} has the dumplings.
      - text: a napkin on which {chief} drew the new alarms
        link: It shows all of them but one, which is under the sauce.
      - text: a food inspector’s probe and badge
        link: They get you into any room with a crumb in it. {Insider} can arrange a crumb in {vault}.
      - text: the pager that calls {chief} back to duty
        link: Set it off, and {chief} runs to wherever it says. It will be believed twice.
    convention:
      - text: the demonstration model of {surname}’s own alarm
        link: It has a sales mode, in which it only plays a tune. So has the one on {vault}.
      - text: the badge of a delegate who is expected at {venue} tonight
        link: "{Surname} wants that delegate’s opinion of {vault}, and will ask some technical questions."
      - text: a sample tin of instant hull, which sets in five seconds
        link: It will make one wall, anywhere. {Chief}’s guards will take it for a wrong turning.
      - text: the slides for {chief}’s talk, “Why We Have Never Been Robbed”
        link: They give every patrol and its timing. {Chief} will notice if you follow them too exactly.
      - text: a service password for house minds, on a free pen
        link: It puts the mind at {venue} to sleep for two minutes. It wakes up knowing that it has been.
    any:
      - text: a pilot’s licence for {surname}’s private boat
        link: It gets you a berth at {venue}, and a salute. {Aide} may ask to be flown somewhere.
      - text: the frequency of the guards’ helmet radios
        link: You can hear {chief} all night, and give one order before it is changed.
      - text: a spare glove of {surname}’s, with a pass in the fingertip
        link: It gets one small left hand into {vault}.
      - text: a leak inspector’s smoke wand and warrant
        link: Wherever the smoke goes, you must be let in. It can be blown towards {vault}.
      - text: the air bill for {venue}, room by room
        link: It shows where every guard stands, and that somebody is breathing in {odd}.

  targets.link:
    any:
      - The house mind will open one door for it, and mention this to {chief} only if asked.
      - "{Insider} has wanted one since leaving home, and would trade a way into {vault}."
      - It gets a boat docked at {venue} with no search, once.

  # How the crew is disguised, by scene. It follows “We are dressed as”.
  disguises:
    gala:
      - waiters, with the drinks on strings
      - minor royalty from a moon that we made up
      - the planets, in a tableau, one each
      - air stewards, offering a choice of breezes
      - heroes of a battle that nobody likes to admit not knowing
    transit:
      - cabin crew, in hats that strap on
      - sleepers in transit, with labels on our toes
      - ice miners going home, with a year’s pay and no manners
      - a school party from a heavy world, large for our age
      - quarantine officers, in yellow from head to foot
    funeral:
      - old shipmates of the departed, with one anecdote between us
      - the recyclers, waiting tactfully with a trolley
      - a guard of honour, in black spacesuits
      - descendants, thawed for the day
      - hired mourners, with our tears in squeeze bottles
    backstage:
      - aliens, in the rubber heads
      - wire hands, in black velvet
      - a troupe of weightless tumblers, who have never been weightless
      - holograms, taking care not to touch anything
      - the sponsor’s family, who may go anywhere
    auction:
      - porters, in cargo frames that we cannot quite steer
      - agents for a bidder on Earth, with a long wait between nods
      - lot 46, a set of domestic robots
      - scrap dealers, with magnets in our pockets
      - professors of Earth studies, with one spoon to identify
    races:
      - a pit crew, with one spanner between us
      - bookmakers’ runners, signalling with lamps
      - the sponsor’s mascots, as air bottles with legs
      - the rescue team, hoping not to be needed
      - owners, in hats too wide for the hatches
    courthouse:
      - salvage advocates, in wigs with chin straps
      - a jury, just thawed and still wrapped in foil
      - proctors, with one of us as the prisoner
      - exhibits, tagged and numbered
      - interpreters for a ship’s mind that speaks perfectly well
    spa:
      - attendants, with warm towels and ice picks
      - clients, in nothing but foil and cucumber
      - bone doctors, with a tuning fork
      - plumbers, come about the rain
      - very old millionaires who have had a lot of work done
    wedding:
      - bridesmaids, in matching pressure suits
      - relations from the slow ship, sixty years out of fashion
      - the band, with bagpipes that are charged for by the breath
      - rice catchers, with nets
      - the same cousin, cloned
    market:
      - Air Board inspectors, which has emptied the aisle
      - tourists from Earth, falling over things
      - noodle sellers, with the boiler worn as a rucksack
      - a heap of used spacesuits, for sale
      - pilgrims, with begging bottles
    restaurant:
      - yeast chefs, each with a different mould
      - crumb catchers, with little vacuum pumps
      - critics from Earth, who are supposed to know what chicken is like
      - serving robots, in boxes sprayed silver
      - a birthday party for somebody who is two hundred, on paper
    convention:
      - sales staff for a firm that makes nothing but stickers
      - delegates from a moon so far out that nobody checks
      - demonstration androids, on our best behaviour
      - the keynote speaker, and spares
      - fire wardens, whom everybody in orbit obeys
    any:
      - hull cleaners, with our visors down
      - meter readers, who are let in everywhere and hated
      - a relief crew that nobody sent for
      - castaways, in blankets
      - salvage agents, with a roll of orange tags

  # What has just gone wrong, by scene.
  obstacles:
    gala:
      - One of you has pushed off too hard, and is sailing slowly towards the host.
      - The doors are announcing each guest by true name, and you are next.
      - A ball of red wine the size of a head is drifting after you.
      - "{Hand} has cornered one of you, and wants your name."
      - The toast is to a guest who really comes from where you say you do.
    transit:
      - The purser announces that the load is exactly your weight over the manifest.
      - A sniffer robot has sat down in front of your bag, and is wagging.
      - There is a lifeboat drill, and the target has been sent to a different boat.
      - "{Hand} has the next seat, and wants to talk."
      - The weight goes off, and everything in your pockets comes out to look round.
    funeral:
      - The departed has left a recording, and it has started naming people present.
      - One of you has a sleeve caught in the apparatus, and the countdown has begun.
      - You are asked to lead the old spacers’ hymn, all nine verses.
      - "{Hand} has come to make sure, and is standing by the target."
      - There is a knocking from inside, and only you have heard it.
    backstage:
      - A wire has been clipped to your belt, and somebody is counting you in.
      - The star has thawed early, and takes one of you for a spouse.
      - The stage mind cannot lie, and has just been asked who all these people are.
      - The fog machine has set off the leak alarm, and the hatches are closing.
      - "{Hand} is bringing a party of backers round, and they want to meet the artists."
    auction:
      - One of you steadied yourself with a raised hand, and has bid ninety years of air.
      - Somebody has put a lot number on one of you, and there is interest.
      - The target has been moved up the order, and is next.
      - A bid has just come in from Mars, made an hour ago, and reopens everything.
      - "{Hand} has asked for a closer look at the very thing that you are holding."
    races:
      - A competitor has dropped out, and the stewards are strapping one of you in.
      - The big screen is showing faces in the crowd, and has stopped on yours.
      - A flare warning sends everybody into one small shelter, {hand} included.
      - Your false ticket has won, and officials are coming with a giant cheque.
      - The target has been put in the prize cup, for safety.
    courthouse:
      - The court’s mind asks everybody present to confirm that they are who they seem.
      - One of you yawned and shut both eyes, and a lawyer has tagged your equipment.
      - The next defendant to thaw is an old friend, and is delighted to see you.
      - "{Hand} is giving evidence, and has been asked to look round the room."
      - A verdict has arrived from Earth on something that you did nine years ago.
    spa:
      - An attendant has started to freeze one of you, from the feet.
      - The weight has been turned up to three, and the target is on a high shelf.
      - The health scanner is reading out everything that you have hidden, and where.
      - "{Hand} is just beyond the curtain, and knows your voice."
      - The steam has cleared all at once.
    wedding:
      - The bouquet is coming straight at you, very slowly, with everybody watching.
      - The captain asks for objections, and your suit’s alarm goes off.
      - Both families are having their genes checked at the door, for the seating.
      - "{Hand} is a witness, and has been put next to you for the vows."
      - The old custom of tying all the guests together has begun.
    market:
      - Somebody shouts “Proctors!”, and the whole market folds up with the target inside.
      - A stallholder knows your suit, having sold it to its late owner.
      - A duct child has stolen the thing that you were going to swap.
      - Your air token has been bitten, and has gone down with a hiss.
      - "{Hand} is haggling for the target, and is nearly there."
    restaurant:
      - One of you has sneezed into the pepper, and it is spreading in all directions.
      - The bill has come early, and includes the air.
      - The table has recognised you, and asks if you want the same as on the night of the robbery.
      - "{Hand} has a complaint, and is bringing it to the kitchen."
      - The dish of the day has got out of its vat.
    convention:
      - One of you has been picked from the audience to try the new ejector seat.
      - Your badges have updated themselves, and now show your real professions.
      - A security stand is using your last job as its demonstration.
      - "{Hand} wants to place a large order with the firm that you invented."
      - A sample of hull foam has gone off in your bag, and is still growing.
    any:
      - Your air meter has begun its low-credit song.
      - The hatch behind you has shut for a drill, with half of the crew beyond it.
      - The nearest mind has asked, politely, what you are doing.
      - "{Hand} has just come out of the airlock, and is heading your way."
      - The spin is slowing for repairs, and your hidden tools are rising.

  # The second half of a clean ending, by the crew’s reason.
  reason_endings:
    spades:
      - Some weeks later you pick up a call for help from {surname}. You answer it, after lunch.
      - You enter it in the log as “Debt paid”, and the ship’s mind underlines it.
      - "{Surname} passes your window once every ninety minutes, and it has not palled yet."
      - You send {surname} one word by slow radio, timed to arrive on {their} birthday.
      - That night you sleep without dreaming of {surname}, or of the hiss.
    diamonds:
      - You turn the ship’s air up to full, and sit about yawning on purpose.
      - Your meters have run out of digits. You take a cabin at the rim, and drop things for fun.
      - The fee clears. You buy an apple, and have it cut into equal shares.
      - For once you fill the tanks without watching the dial.
      - You are rich for life, or for three days at the prices that you now pay.
    clubs:
      - Pilots are already calling it “the {surname} manoeuvre”, and being told not to try.
      - The news is four light hours out by breakfast, and will never stop.
      - The next time that you ask to dock, Traffic Control says “The real ones?”
      - Ship minds tell it to each other on long hauls, and they cannot exaggerate.
      - Somebody has scratched your call signs on {venue}, and nobody will paint them out.
    hearts:
      - That night the pipes ring on every lower deck. It is your call signs, over and over.
      - Somewhere a child runs the whole length of a corridor, and nobody says to stop.
      - You dock at a poor station, and find that your air has been paid for.
      - Earth’s ruling arrives years later, and recommends what you did.
      - It is still a cold, thin, unfair sky. It is one {surname} better than it was.
    joker:
      - Your ship’s mind asks whether it was all worth it. It is the only one aboard with doubts.
      - You go past {surname}’s window, slowly, and do not wave.
      - It cost four tonnes of fuel to make the point, and you consider it made.
      - The inquiry lists nine hundred people with a motive. You are not among them.
      - You feel much better, and set a course for the person who hummed on the ferry.
    any:
      - You watch {venue} dwindle to a spark, and somebody puts the kettle on.
      - The log for that night says “Nothing to report”. The ship’s mind had to be out of the room.
      - You set the cold berths for a year, and go to sleep grinning.
      - "{Victims} never learn your names, and call a small moon after you anyway."

  # For whatever the GM leaves out of a row that they added.
  spare_times:
    [Change of watch, Next sunrise, In the planet’s shadow, Two bells]

  spare_events:
    - "{Surname} has the guards’ air bottles checked, which takes each off post in turn."
    - "{Aide} goes to look at {prize}, and asks the house mind to hold the door of {vault}."
    - "{Wild} sets off a leak alarm, and {chief} takes two guards to find the hole."
    - A message comes from Earth, and {surname} shuts {their} door to hear it.

  spare_leads:
    - "{Chief} opens {vault} to anybody who can show a leak on the other side."
    - The house mind admits whoever {aide} vouches for, and {aide} is careless on the radio.
    - The guard on {vault} hands over to anyone in the right helmet.

  spare_clues:
    - something that {insider} taps on a pipe
    - a page of {aide}’s log, stuck to an air grille
    - what {wild} saw through a porthole
    - the guards’ grumbling, on an open channel

  spare_getaways:
    - Put a salvage tag on {load}, and leave as if you had a court order.
    - Call a lifeboat drill, and be the only ones to launch, with {load}.
    - Have {insider} sign you out with {load}, as waste for recycling.

  spare_snags:
    - "{Chief} is outside in a suit, having a quiet moment."
    - "{Wild} is already strapped in, and wants dropping off."
    - The house mind will ask what you are carrying, and tell {surname} if asked.
    - There is air for all of you but one.

  spare_loads:
    - your gear
