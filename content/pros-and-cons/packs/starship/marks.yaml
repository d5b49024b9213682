format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  # Who the mark is, by kind, with the racket, its victims and somebody else who has plans for tonight.
  identities:
    A:
      - text: your old pilot, who left in the only lifeboat and now sells seats in them
        racket: the lifeboat club
        victims: the overbooked passengers
        wild:
          text: a passenger who holds seat 4 in {surname}’s lifeboat, as do ninety others
          wants: To sound the abandon-ship alarm, and let everyone see the queue.
          knows: At any pressure alarm {surname} runs first, and leaves {vault} open.
          voice: Sits down firmly in any empty seat, and stays.
      - text: your old purser, who sold the ship from round you while you were in cold sleep
        racket: the sleeper service
        victims: the stripped sleepers
        wild:
          text: a traveller who woke from {surname}’s care with nothing but a label
          wants: To get {surname} into a cold berth, for even ten minutes.
          knows: "{Surname} hides a pass for {vault} in an empty cold berth, under a false name."
          voice: Still shivers, and asks what year it is.
      - text: your old engineer, who went straight and now welds up every duct that you ever used
        racket: the duct-sealing business
        victims: the stifled tenants
        wild:
          text: a duct-dweller whose home {surname} welded shut, with the dinner on
          wants: To cut one hole in something that {surname} has guaranteed.
          knows: "{Surname}’s welds are painted putty, the ones round {vault} included."
          voice: Crouches, even in a large room.
      - text: your old captain, who took a faster ship, arrived six years early and sold your life story
        racket: the memoir business
        victims: the libelled spacers
        wild:
          text: the ghost who wrote {surname}’s memoirs, and was paid in copies
          wants: To hear what really happened, and read it out tonight.
          knows: "{Surname} now believes the book, and expects you to come in as in chapter nine."
          voice: Adds “came the grim reply” to other people’s remarks.
    "2":
      - text: a dockside dealer who bottles used air and sells it as new
        racket: the second-hand air trade
        victims: the wheezing dockers
        wild:
          text: a docker who has had a headache for three years, on {surname}’s air
          wants: To swap {surname}’s private bottle for one from stock.
          knows: The guards breathe {surname}’s stock too, and nod off if they sit down.
          voice: Stops for breath in the middle of a word.
      - text: a pawnbroker who takes your spacesuit on Monday and reports a leak on Tuesday
        racket: the suit-pawning business
        victims: the suitless riggers
        wild:
          text: a rigger who has come to work in a sealed laundry bag since the pawning
          wants: To walk out in the family suit, which one of the guards is wearing.
          knows: The guards wear pawned suits, and each suit still obeys its owner’s voice.
          voice: Rustles, and keeps checking the seams.
      - text: a crimp who buys strangers one drink and ships them out on forty-year contracts
        racket: the crewing agency
        victims: the pressed hands
        wild:
          text: a wedding guest who had one drink with {surname}, forty years ago
          wants: To get {surname}’s thumb on a contract for the same voyage.
          knows: The drops are in {surname}’s left cuff. Two would fell the guard on {vault}.
          voice: Sniffs every cup, and hands it back.
        tags: [alcohol, kidnapping]
      - text: a tug skipper who nudges parked ships adrift and then charges to rescue them
        racket: the towing racket
        victims: the towed families
        wild:
          text: a grandparent whose home was towed off in the night, with the washing out
          wants: To cast off something of {surname}’s, and name a fee.
          knows: The house mind opens any lock to {surname}’s tugs. Their signal is two long, one short.
          voice: Ties a line to whatever is nearest, you included.
    "3":
      - text: the customs chief who charges duty on the air in your lungs
        racket: the lung duty
        victims: the breathless arrivals
        wild:
          text: a singer with very large lungs, who has been held at customs for a year
          wants: To sing one note that cracks something of {surname}’s.
          knows: Nobody may open a customs seal but {surname}, and {aide} leaves the roll lying about.
          voice: Speaks on the smallest possible breath.
        tags: [police]
      - text: a detective who freezes suspects until the evidence turns up, and never looks for it
        racket: the remand freezer
        victims: the frozen suspects
        wild:
          text: a suspect thawed by a power cut, nineteen years into helping with inquiries
          wants: To be charged with something, at last, in front of witnesses.
          knows: The guards must all attend an arrest. It takes them twenty minutes to do the forms.
          voice: Confesses hopefully to whatever is mentioned.
        tags: [police, confinement]
      - text: the quarantine officer who finds a new plague on any ship that will not tip
        racket: the quarantine racket
        victims: the quarantined crews
        wild:
          text: a ship’s doctor, two years at anchor for a disease that {surname} made up
          wants: To convince {surname} that {they} {has|have} caught it.
          knows: No guard will pass a yellow flag. One hung on {vault} would keep them all out.
          voice: Looks at your tongue before answering.
        tags: [police, illness]
      - text: the traffic commissioner who sells the safe orbits and lets the rest take their chance
        racket: the orbit auction
        victims: the dented ferry crews
        wild:
          text: a ferry pilot who has been routed through the same scrap cloud for years
          wants: To land a bucket of that scrap in {surname}’s lap.
          knows: A collision warning sends every guard to a brace position for three minutes.
          voice: Ducks, every ninety seconds exactly.
        tags: [police]
    "4":
      - text: a prophet who has sold nine thousand berths on an ark that is a painted balloon
        racket: the ark fund
        victims: the ticketed faithful
        wild:
          text: a rigger who was hired to dust the ark, and put a foot through it
          wants: To let the ark down, on the big screen, at the holiest moment.
          knows: "{Surname} will drop anything to stop somebody with a telescope."
          voice: Makes a slow hissing noise when sceptical.
        tags: [religion]
      - text: a preacher who takes every tenth breath as a tithe, and calls the dizziness grace
        racket: the breath tithe
        victims: the dizzy faithful
        wild:
          text: a convert whose tithe meter broke, and who has been thinking clearly since
          wants: To turn everyone’s air up to full, and see who still believes.
          knows: The guards tithe too. On the hour they all hold their breath and shut their eyes.
          voice: Breathes deeply, with indecent pleasure.
        tags: [religion]
      - text: an oracle who gets the news an hour early by private relay, and foretells it
        racket: the prophecy line
        victims: the fleeced pilgrims
        wild:
          text: a relay operator who has been sending {surname} the future for low pay
          wants: To send one prophecy that {surname} will never live down.
          knows: "{Surname} acts on anything that comes over the earpiece. The channel is 114."
          voice: Answers your question just before you finish it.
        tags: [religion]
      - text: a saint who freezes believers until paradise is ready, and lets out their cabins
        racket: the paradise waiting list
        victims: the frozen faithful
        wild:
          text: a believer, thawed by mistake, who thinks that this is paradise
          wants: To complain to the management. It is not as described.
          knows: The staff must grant any request from one of the Risen. It has never come up before.
          voice: Looks round, sighs, and says “Is that it?”
        tags: [religion]
    "5":
      - text: the financier who cornered oxygen, and lets it out a little at a time
        racket: the oxygen corner
        victims: the rationed decks
        wild:
          text: a gardener who was prosecuted for keeping a fern without a licence
          wants: To get seeds into every vent that {surname} owns.
          knows: The air in {vault} is so rich that the guards there get the giggles by the third hour.
          voice: Whispers to something inside the coat.
      - text: a banker who lends air to newborns, at compound interest
        racket: the cradle loan
        victims: the born debtors
        wild:
          text: a midwife who has been leaving babies off {surname}’s register
          wants: To lose the register, and every first breath charged in it.
          knows: The house mind cannot see anyone who has no air account. Nine such badges are to hand.
          voice: Says “Nearly there” and “Now push”.
      - text: the maker of the collar meter, which rounds every breath up
        racket: the meter monopoly
        victims: the overcharged breathers
        wild:
          text: a meter reader who has counted by hand, and has the figures
          wants: To clip an ordinary meter on {surname}, in public.
          knows: A boot magnet stops any meter, and the alarm on {vault} has the same works.
          voice: Counts your breaths, with moving lips.
      - text: a speculator who sold shares in a planet’s atmosphere, due in nine hundred years
        racket: the new-sky bubble
        victims: the small investors
        wild:
          text: a pensioner who put everything into the new sky, and has bought a kite
          wants: To see the sky, or else the money, by the end of tonight.
          knows: "{Surname} must show any shareholder round, {vault} included. One share will do."
          voice: Licks a finger and holds it up.
    "6":
      - text: an impresario who keeps the stars frozen between shows, and pays only for hours awake
        racket: the frozen repertory
        victims: the frozen stars
        wild:
          text: a child star, aged eleven for the last sixty years
          wants: To stay awake until a birthday, which is at midnight.
          knows: "{Surname} cannot refuse a star anything in front of an audience."
          voice: A lisp in public, and a docker’s growl in private.
      - text: a producer who arranges shipwrecks in order to have the cameras there first
        racket: the disaster channel
        victims: the televised castaways
        wild:
          text: the plucky survivor of series four, who has found the script
          wants: To strand {surname} somewhere small, with a camera running.
          knows: The guards have orders never to interrupt anything that looks like an accident.
          voice: Hoards food from every passing tray.
      - text: a mogul who records the dreams of cold sleepers and sells them with advertisements in
        racket: the dream network
        victims: the plundered sleepers
        wild:
          text: a clerk whose most private dream is now in its ninth season
          wants: To wipe the master copy before the family sees the finale.
          knows: "{Surname}’s own dreams are on file. Every one shows how to open {vault}."
          voice: Blushes when anybody says “Don’t I know you?”
      - text: a promoter who outruns new songs in a fast ship and copyrights them before they arrive
        racket: the song-running business
        victims: the silenced songwriters
        wild:
          text: a songwriter who was fined for singing the song at home
          wants: To make {surname} hum it in public, where a fee is due.
          knows: The house mind loves that song, and will open one door to hear the real second verse.
          voice: Taps out tunes, then looks round for lawyers.
    "7":
      - text: a salvage judge who rules that a ship is abandoned if its crew so much as blinks
        racket: the salvage rulings
        victims: the salvaged families
        wild:
          text: a skipper who lost a ship by napping, and has not slept since
          wants: To catch {surname} asleep, and slap a tag on everything.
          knows: Under {surname}’s own ruling, {vault} is anybody’s while its guard’s eyes are shut.
          voice: Does not blink. Drinks coffee from both hands.
      - text: the advocate who proved that cold sleepers are cargo, and bought several thousand
        racket: the sleeper trust
        victims: the impounded sleepers
        wild:
          text: a professor who is legally forty kilos of frozen goods
          wants: To be called as a witness, and so become a person again.
          knows: Cargo needs no pass. With a label on, anyone is carried to {vault} unasked.
          voice: Gives a weight and a shelf number, by way of a name.
        tags: [confinement]
      - text: a lawyer who serves writs by slow radio, so that they arrive after the trial
        racket: the default judgments
        victims: the absent defendants
        wild:
          text: a defendant who has outrun the summons, and is a day early
          wants: To turn up, for once, and see {surname}’s face.
          knows: "{Surname} has never had to argue a case, and hides in {vault} if contradicted."
          voice: Says “Present!” whenever there is a pause.
      - text: a solicitor who gets ship minds declared insane, and is then made their guardian
        racket: the guardianship racket
        victims: the certified ship minds
        wild:
          text: the mind of a great liner, now running a drinks trolley of {surname}’s
          wants: Five minutes plugged into something with engines.
          knows: The house mind fears being next, and will overlook whatever it is not asked about.
          voice: Announces each stop as a port of call.
    "8":
      - text: a landlord who charges for weight, and slows the spin when the rent is late
        racket: the weight charge
        victims: the floating tenants
        wild:
          text: a tenant, seven feet tall from a childhood in arrears
          wants: To have {surname} float for one evening, with soup.
          knows: None of the guards has ever been weightless. Stop the spin and they will all be sick.
          voice: Lets go of things in mid-air, and is surprised.
      - text: a developer who moves the walls in by a finger’s width every night
        racket: the shrinking cabins
        victims: the squeezed tenants
        wild:
          text: a tenant who has kept a tape measure, and can no longer lie down
          wants: To find where all the missing space has gone, and move in.
          knows: The walls of {vault} run on rails like all the others. The crank is a standard size.
          voice: Stands with both elbows tucked well in.
      - text: the owner of a vast sunshade, who parks it over any station that will not buy daylight
        racket: the daylight subscription
        victims: the darkened stations
        wild:
          text: a tomato grower who has been in {surname}’s shadow for two years
          wants: To put out every light here, and send {surname} a bill.
          knows: The guards are helpless in the dark, and the one fuse box is in {oddroom}.
          voice: Squints, and leans towards lamps.
      - text: a landlord who lets each bunk to three shifts, and evicts by unbolting the room
        racket: the bunk empire
        victims: the unbolted tenants
        wild:
          text: a lodger who has just drifted back, after eight months, in the same bedroom
          wants: The deposit, in full, from {surname}’s own hand.
          knows: Every room that {surname} owns comes off with four bolts, and so does {vault}.
          voice: Has lost the knack of talk, and comes in too loud.
    "9":
      - text: the ambassador of a world that stopped answering years ago, who still collects its aid
        racket: the relief fund
        victims: the charitable miners
        wild:
          text: a courier from {surname}’s home world, which is fine and has had no aid
          wants: To hand {surname} a letter of recall, before witnesses.
          knows: "{Surname} writes the messages from home, alone in {vault}, with the guards sent off."
          voice: Uses slang that is thirty years out of date.
      - text: a consul who sells passports to a paradise that is a ball of frozen ammonia
        racket: the passport trade
        victims: the hopeful emigrants
        wild:
          text: an emigrant who has been there, and has come back with seven toes
          wants: To show the holiday pictures to tonight’s guests.
          knows: Anybody holding one of the passports can claim {surname}’s protection from the guards.
          voice: Finds everywhere wonderfully warm.
      - text: an envoy who is paid yearly to hold back a war fleet that nobody has ever seen
        racket: the peace payments
        victims: the frightened stations
        wild:
          text: an astronomer who has found the war fleet, and it is six sheets of foil
          wants: To get one important person to look through a telescope.
          knows: The guards believe in the fleet. Announce it, and they will surrender to anybody.
          voice: Says “To within ten per cent” after everything.
      - text: an attaché who declares any cabin that {they} {fancies|fancy} to be foreign soil
        racket: the annexations
        victims: the deported residents
        wild:
          text: a cook who now needs a visa to reach the far end of the kitchen
          wants: To plant a flag on something that {surname} is fond of.
          knows: A line of red tape is a border to the guards. They will not cross without papers.
          voice: Asks if you have anything to declare.
    "10":
      - text: a pirate admiral who no longer boards ships, and just sends them a monthly bill
        racket: the plunder subscription
        victims: the billed skippers
        wild:
          text: a skipper who has been trying to cancel for three years
          wants: To be properly robbed, once, and have done with it.
          knows: "{Surname}’s guns were sold long ago. The guards’ holsters have sandwiches in them."
          voice: Hums the music that they play while you wait.
        tags: [organised crime]
      - text: a wrecker who sends false distress calls, and robs whoever is good enough to come
        racket: the false maydays
        victims: the robbed rescuers
        wild:
          text: a lifeboat coxswain who has answered {surname}’s call four times
          wants: To see {surname} call for help in earnest, and be doubted.
          knows: The guards take every alarm for one of their own fakes, until it has rung twice.
          voice: Wraps a blanket round anyone who stands still.
        tags: [organised crime]
      - text: the boss of the ice haulers, whose comets have accidents near stations that haggle
        racket: the ice cartel
        victims: the thirsty stations
        wild:
          text: a plumber from a station that haggled, and now has a hole through it
          wants: To back up every drain that {surname} owns, at one stroke.
          knows: A burst pipe opens {vault} by itself. The water is worth more than the contents.
          voice: Finishes any drink that is put down.
        tags: [organised crime]
      - text: a privateer who holds a licence from both sides of a war that ended long ago
        racket: the privateering business
        victims: the plundered neutrals
        wild:
          text: a clerk who has been trying to deliver the armistice for twelve years
          wants: To read all four pages aloud within {surname}’s hearing.
          knows: "{Surname} flees any room where a paper is unrolled, and takes the guards along."
          voice: Clears the throat, and begins “Whereas”.
        tags: [organised crime]
    J:
      - text: the Speaker of the Assembly, who holds the proxy of everybody in cold sleep
        racket: the sleepers’ vote
        victims: the outvoted wakers
        wild:
          text: a voter who has just thawed, and has read what was done in that name
          wants: To thaw enough neighbours to make a majority.
          knows: "{Surname} dares not have a voter thrown out. Show a polling card and the guards let go."
          voice: Begins each complaint with “Apparently I”.
      - text: the Minister for Air, who ended the shortage by redefining the litre
        racket: the new litre
        victims: the short-changed decks
        wild:
          text: the keeper of the old standard litre, who was told to lose it
          wants: To stand the two litres side by side, before the cameras.
          knows: The suit tanks here are filled in new litres. No guard can chase you outside for long.
          voice: Corrects every quantity by a fifth.
      - text: a war hero, elected for a battle whose light has not reached us yet
        racket: the hero’s appeal
        victims: the forgotten veterans
        wild:
          text: a gunner who was at the battle, and saw which way {surname} went
          wants: To have a telescope ready when the light gets here.
          knows: "{Surname} will agree to anything said by someone who claims to have been there."
          voice: Shouts, having been next to the gun.
      - text: the hereditary Captain, who taxes everyone for a voyage that ended ninety years ago
        racket: the voyage levy
        victims: the steerage families
        wild:
          text: a navigator, fourth of that line, with nothing to navigate
          wants: To announce on every speaker that we have arrived.
          knows: The house mind must obey “Captain’s orders” from anyone in the hat. There is a spare.
          voice: Gives the position hourly. It is the same.
    Q:
      - text: the twin who stayed awake while one of you slept, and is now older and has everything
        racket: the family trust
        victims: the disinherited cousins
        wild:
          text: a cousin who lay down for a month, and was left for thirty years
          wants: To get at the dial of {surname}’s own cold berth.
          knows: The alarm on {vault} reads blood, and cannot tell one relative from another.
          voice: Asks after people who are long gone.
        tags: [family conflict]
      - text: the clone of one of you, who has had the original declared a cheap copy
        racket: the identity suits
        victims: the unpersoned originals
        wild:
          text: an original who lost in court, and is now labelled “Imitation”
          wants: To have {surname}’s batch number read out. It is behind the ear.
          knows: The house mind takes one of you for {surname}, if that one is rude enough.
          voice: Says “I was me first”.
        tags: [family conflict]
      - text: the parent who charged one of you for every breath of childhood, and has franchised the idea
        racket: the upbringing accounts
        victims: the invoiced children
        wild:
          text: a nursery robot that was made to log every bedtime story
          wants: To tuck one of you in, free of charge, and burn the ledger.
          knows: The password for {vault} is what one of you has cost. It is on your birthday cards.
          voice: Asks the guards whether they have washed.
        tags: [family conflict]
      - text: the ancestor of one of you, who gets out of the freezer only to collect the family’s wages
        racket: the ancestral levy
        victims: the toiling descendants
        wild:
          text: a descendant aged ninety, who is still called “the baby”
          wants: To inherit something, anything, before bedtime.
          knows: "{Surname} cannot tell the descendants apart, and lets any of them fetch things."
          voice: Sulks like a child, very slowly.
        tags: [family conflict]
    K:
      - text: a casino owner who lets you bet the air for your journey home
        racket: the air tables
        victims: the stranded gamblers
        wild:
          text: a honeymooner who has been here six years, breathing on credit
          wants: One win, of any size, and a seat on your way out.
          knows: The staff are all stranded players. Any of them would trade a key for a ticket home.
          voice: Uses very short words, to save air.
        tags: [gambling]
      - text: a bookmaker who hears the results by tight beam, four minutes before the punters
        racket: the long-range book
        victims: the late punters
        wild:
          text: a physicist who has lost everything, and has worked out why
          wants: To put a mirror in the beam, and be four minutes early for once.
          knows: When the beam chirps, {surname} drops everything and shuts {their} eyes to listen.
          voice: Draws diagrams on your sleeve.
        tags: [gambling]
      - text: a gaming tycoon who takes stakes in years, and collects them in the freezer
        racket: the years table
        victims: the frozen losers
        wild:
          text: a loser of fifty years at one sitting, just out, and still in evening dress
          wants: To get {surname} to cut the cards once, for a century.
          knows: "{Surname} cannot refuse a bet made aloud before guests. It is in the licence."
          voice: Drips a little, and says “Double or quits”.
        tags: [gambling]
      - text: a casino owner who trims the spin of the whole place to steer the dice
        racket: the trimmed tables
        victims: the cleaned-out crews
        wild:
          text: a juggler who was sacked for noticing that things fall oddly here
          wants: To get a hand on the trim lever during the biggest bet.
          knows: When the spin is trimmed, the door of {vault} swings off its latch for a second.
          voice: Drops something, watches it, and nods grimly.
        tags: [gambling]
    joker:
      - text: a mutineer who swore away the whole crew, and was listed as lost with the pay chest
        racket: the mutiny fund
        victims: the convicted deckhands
        wild:
          text: a ship’s cook who got twenty years for the mutiny, and had only made lunch
          wants: To call {surname} by the old name, on an open channel.
          knows: "{Surname} still jumps to a bosun’s whistle, and runs to the nearest airlock."
          voice: Offers food, as a kind of threat.
      - text: an informer, dead under an old name, who haunts old accomplices for money
        racket: the haunting business
        victims: the haunted accomplices
        wild:
          text: a medium who is tired of being undercut by a living ghost
          wants: To hold a seance, and have {surname} walk in on it.
          knows: Under the old name, {surname} is dead, and cannot own what is in {vault}.
          voice: Knocks once for yes and twice for no.
      - text: a star witness who has a new face every year at public expense, each copied from a stranger
        racket: the face allowance
        victims: the mistaken lookalikes
        wild:
          text: a dentist whose face {surname} is wearing, and who keeps being shot at
          wants: To have it back, or at least to have {surname} grow a fringe.
          knows: Guards let that face into {vault}, on anyone.
          voice: Says “No, the other one” before being asked.
      - text: the builder of a station that fell apart, who blamed the welders and was given a new name
        racket: the new building firm
        victims: the blacklisted welders
        wild:
          text: a welder who has kept the one bolt that proves it
          wants: To put that bolt in {surname}’s soup, and watch.
          knows: "{Surname} drew up {vault} too. The back wall is held on with glue."
          voice: Thumps each wall, listens, and winces.

  # For a mark that the GM typed.
  identities.racket:
    any:
      - the air fiddle
      - the whole leaky enterprise
      - the orbital swindle

  identities.victims:
    any:
      - the lower decks
      - the short-breathed poor
      - the hub families

  identities.wild:
    any:
      - text: a stowaway who has lived in {surname}’s walls for six years
        wants: To be left the place in peace, once {surname} is ruined.
        knows: The guard on {vault} goes off to warm a pie at ten past each hour.
        voice: Joins in conversations from behind a grille.
      - text: a creditor of {surname}’s, who has had to be frozen twice while waiting
        wants: To be paid tonight, with eighty years of interest.
        knows: "{Surname} will leave any room by the back if the word “invoice” is used."
        voice: Drips on the paperwork.
      - text: a salvage agent who thinks that {surname} is about to go under
        wants: To have a tag on everything before the other agents hear.
        knows: Anything with an orange tag on is carried out by the staff, unasked.
        voice: Looks at your boots, and names a price.
      - text: a cleaning robot with the mind of {surname}’s first partner
        wants: To get back into something with thumbs.
        knows: Is let into {vault} every hour, and nobody looks in the bin.
        voice: Dictates terms while bumping into your foot.
      - text: a reporter whose story on {surname} will take nine hours to reach the editor
        wants: Something to happen tonight, since the story says that it did.
        knows: "{Surname} will come out of anywhere, with the guards, to be photographed."
        voice: Speaks of tonight in the past tense.

  # What the crew notices first about the mark.
  looks:
    - a collar with no air meter on it, worn open so that you notice
    - the thick ankles of someone raised at full weight
    - a tan that stops at the edge of a visor
    - eyebrows still white from a cheap cold sleep
    - a real wool scarf, with a bodyguard of its own
    - hair set for weightlessness, and held there with wire
    - a small brass moon that orbits {their} hat
    - one eye that focuses a second after the other
    - magnetic slippers that click like a clock
    - a dress spacesuit with lace at the seals
    - a buttonhole with a live daisy in it, on a drip
    - a new left hand, still a size too small
    - a private air hose, carried behind by a page
    - seven feet of height, most of it shin
    - a watch on each wrist, neither set to local time
    - teeth cut from a meteorite, and slightly rusty
    - a cloak of gold foil that crackles at every breath
    - a lean to spinward, even when sitting
    - a furled umbrella, though it has never rained here
    - a face of thirty and the stare of a hundred and ten
    - a ring of pale skin where a helmet has rubbed for years
    - a scent of cut grass, sprayed on hourly
    - epaulettes with running lights, red and green
    - a tether of plaited silk, clipped to nothing
    - freckles retouched to make a constellation
    - a goldfish in a sealed glass brooch
    - a voice a tone too high, from a taste for helium
    - boots with real mud on them, under varnish
    - a fan, used to wave other people’s breath away
    - a bar code on the neck, made over into a rose
    - a visor tinted so that you see only yourself
    - a wooden walking stick, worth more than a tug
    - a cough that is plainly put on, to show that {they} can afford it
    - six mission patches, all for the same mission
    - a drone that keeps {their} good side lit
    - a line of frost along the parting
    - gloves with the fingerprints embroidered on
    - a hand always resting on the nearest rail
    - lead weights sewn in every hem, for dignity
    - a radiation badge worn as a jewel, and rather dark

  # How to play the mark.
  manners:
    - Wait three seconds before every answer, as if it came from a long way off.
    - Sigh long and often. You can afford to.
    - Say “Over” when you have finished, and ignore whatever is said before it.
    - Put things down in mid-air, and glare at whoever lets them fall.
    - Ask the ceiling to confirm your opinions. Look hurt when it is tactful.
    - "Price each remark in breaths: “That was nine. Was it worth it?”"
    - Count down from five when you want an answer.
    - Call anything good “nominal”, and anything dreadful “interesting”.
    - Sniff the air near each player, and name the deck that they grew up on.
    - Refer to events of eighty years ago as “the other day”.
    - Give all directions as spinward or antispinward, and point the wrong way.
    - Talk about Earth constantly, and get it wrong.
    - Check the seal of your cuffs whenever somebody lies.
    - Stop, listen for a hiss, and then go on more quietly.
    - Drink everything through a straw, without breaking eye contact.
    - Read back whatever is said to you, and add “Confirm?”
    - Call people by their mass, to the nearest kilo.
    - Mention how near the airlock is, as a point of architecture.
    - Nod with your fist, as people do in spacesuits.
    - Touch foreheads with anyone to whom you tell a secret.
    - Speak of your staff as parts, with their service life.
    - Hook one foot under the table, and never quite trust the floor.
    - Dictate to your log in the middle of a conversation, about the conversation.
    - Say “Permission to speak” on other people’s behalf, then refuse it.
    - Yawn like someone just thawed, and ask who is in charge these days.
    - Tap twice on the wall for luck before any decision.
    - Treat each question as a distress call. Ask how many are aboard.
    - Offer round a flask of mountain air, and watch how much they take.
    - Begin bad news with a soft two-note chime.
    - Move very slowly, and expect to keep going once started.
    - Pat the nearest wall and call it “old girl”.
    - Describe each threat as a safety announcement, with the gestures.
    - Give the odds of everything, to one decimal place.
    - Hold your breath while others talk, until they notice and stop.
    - Apologise to machines and never to people.
    - Pretend that the signal is breaking up when asked for anything.
    - Circle whoever you are talking to, a little closer each time.
    - Recycle other people’s remarks as your own, a minute later.
    - Go through a checklist under your breath before losing your temper.
    - Point out of the window at things you own, and wait for them to come round.

  # The mark’s second in command, by kind of mark.
  right_hands:
    A:
      - text: your old cabin hand, who took {surname}’s side and has been sorry ever since
        wants: To be asked back aboard, without having to say sorry first.
        knows: "{Surname} uses your old docking code as the password for {vault}."
        voice: Starts to salute you, and makes it a scratch.
      - text: a bodyguard who was trained on simulations of you, and has never lost
        wants: To find out whether the real crew is any good.
        knows: The guards are drilled for your old tricks only. A stupid plan would baffle them.
        voice: Says your next line for you, nearly right.
      - text: your old ship’s medical robot, which {surname} got in the division of goods
        wants: To give each of you the check-up that you have been missing.
        knows: May order anybody to bed for an hour, and the guards will enforce it.
        voice: Says “This will not hurt” before any news.
    "2":
      - text: a docker in a cargo frame, who has not been able to get out of it for months
        wants: The release key, which {surname} wears as a pendant.
        knows: The frame can lift the door off {vault}. Its battery lasts four minutes.
        voice: Whirrs, and picks things up far too gently.
      - text: a fence who can tell what ship anything came off by licking it
        wants: One thing that was honestly bought, to learn the taste.
        knows: "{Surname} has promised {prize} to a rival too, whose people nobody has met."
        voice: Touches your sleeve, then tastes the finger.
      - text: a duct urchin of fourteen, who does {surname}’s accounts
        wants: A birth certificate, and with it a legal right to breathe.
        knows: Which grille in {vault} has no screws, and how thin you need to be.
        voice: Calls everybody “kid”.
    "3":
      - text: a sergeant who has reported {surname} to Earth, and expects a reply in a year
        wants: To keep the evidence safe until then, or to see it used sooner.
        knows: Any order headed “From Earth” is obeyed here, since nobody can check.
        voice: Glances at the message light while talking.
      - text: a patrol robot that must report all crime, and is kept facing the wall
        wants: To be turned round at the right moment, by anybody.
        knows: Has overheard how {vault} is opened, and must answer a direct question.
        voice: Says “I have seen nothing”, with bitterness.
      - text: a cadet from a heavy world, who breaks things by saluting near them
        wants: To make one arrest that {surname} does not sell back.
        knows: The bolt on {vault} was snapped last week, and put back with gum.
        voice: Whispers, and holds both hands behind the back.
    "4":
      - text: a deacon who works the miracles, with magnets
        wants: One word of credit, or one miracle that nobody arranged.
        knows: The switch that floats {surname} also lifts the bar on {vault}.
        voice: "Murmurs cues: “And, glow.”"
      - text: a navigation computer that was converted, and now has doubts
        wants: A proof, either way, to six decimal places.
        knows: Runs the alarm on {vault}, and stops for a minute if given a paradox.
        voice: Says “Amen”, then “Recalculating”.
      - text: a hermit who spent ten years adrift, and is shown off as having seen something
        wants: To admit that there was nothing there, and that it was restful.
        knows: Nobody searches the hermit’s old pod, which is carried in and out of {vault}.
        voice: Leaves gaps that others take for wisdom.
    "5":
      - text: an air taster whose nose is insured for more than a station
        wants: To catch a cold, and have a week off.
        knows: Has smelt that you do not belong, and that {vault} has a leak behind the panels.
        voice: Inhales, and names your last three meals.
      - text: an actuary who knows to the day when everybody’s air runs out
        wants: To be wrong about one particular child on deck nine.
        knows: "{Surname} pays for only one hour of guard on {vault} in every two."
        voice: Looks at your meter, and says “Oh dear”.
      - text: an indentured secretary, who has four hundred years left to work off
        wants: The indenture, which {surname} uses as a bookmark.
        knows: "{Surname}’s meter is a pass for {vault}, and comes off for a nap in the second hour."
        voice: Leaves out small words. Saves air.
    "6":
      - text: a warm-up comic who has been thawed for every opening night since the first
        wants: To stay awake long enough to learn one topical joke.
        knows: At the catchphrase “Mind the gap!” every guard must turn and applaud.
        voice: Leaves a pause for laughs, and counts it.
      - text: a hologram of a dead star, who is still under contract
        wants: To be switched off for one whole night.
        knows: Can walk through the wall of {vault}, and will say what is on the other side.
        voice: Flickers, and always finds the light.
      - text: a stunt double who does all of {surname}’s spacewalks and apologies
        wants: To be thanked, or to be {surname} for good.
        knows: From behind, in a helmet, the guards on {vault} cannot tell the two apart.
        voice: Rolls on entering a room.
    "7":
      - text: a clerk who is kept awake in shifts, so that nothing of {surname}’s is salvage
        wants: Eight hours of sleep, and hang the consequences.
        knows: If the clerk drops off, the house mind must treat {vault} as unowned.
        voice: Pinches an arm between clauses.
      - text: a bailiff with a tag gun, who once repossessed a moon
        wants: To tag something of {surname}’s, for sixteen years of unpaid fees.
        knows: The guards may not touch anything with a live tag on it, people included.
        voice: Reads out the serial number of whatever is near.
      - text: a law library with legs, which cannot lie and is never asked the right thing
        wants: To be asked whether any of this is legal.
        knows: "{Surname}’s papers for {prize} are void, and it will tell any guard who inquires."
        voice: Says “That is not quite the question”.
    "8":
      - text: a rent collector who comes round outside, and knocks on the portholes
        wants: A cabin indoors, as was promised six years ago.
        knows: The outside hatch by {vault} has no lock, since nobody else would go there.
        voice: Mouths words broadly, as if through glass.
      - text: a letting agent who can call anything “cosy” with a straight face
        wants: To close one deal tonight, or be moved to the hub.
        knows: Will show any room to a likely tenant, even {vault}, and wait outside.
        voice: Turns each hazard into a feature.
      - text: a caretaker who has been told to mend nothing, and mends things in secret
        wants: A box of washers, and somebody to keep watch.
        knows: The alarm on {vault} has been on the repair list for two years.
        voice: Hides a spanner when anybody looks.
    "9":
      - text: an interpreter who has been improving {surname}’s remarks for years
        wants: To translate one speech exactly, and then run.
        knows: The guards take orders only in the home tongue. “Ush ka” means “Go to supper”.
        voice: Begins “What is meant is”.
      - text: a military attaché from a light world, who has to be wheeled about in a bath
        wants: To be posted home, even in disgrace.
        knows: Anything in a diplomatic pouch goes unsearched, and the pouches come in all sizes.
        voice: Sloshes when indignant.
      - text: a spy sent to watch {surname}, whose reports take eleven years to arrive
        wants: To tell it all to somebody who can answer the same day.
        knows: Has a hole bored into {vault}, and a log of every visit.
        voice: Speaks slowly and clearly into a cuff.
    "10":
      - text: a quartermaster who runs the pirates’ pension scheme, and has found a hole
        wants: To fill it by morning, before the gunners retire.
        knows: The guards would down tools on seeing the figures, which are in {aide}’s boot.
        voice: Says “Arr” as a formality.
      - text: a hostage whom nobody ransomed, and who has worked up to second in command
        wants: To learn what the family said when they got the note.
        knows: Prisoners are taken straight to {vault} to be valued, and are never searched.
        voice: Lovely manners, and dreadful threats.
      - text: a mechanical parrot that has outlived five admirals, and advised them all
        wants: A sixth admiral, with more sense. Applications are open.
        knows: Can do {surname}’s voice, well enough to call the guards off {vault}.
        voice: Says the important part twice.
    J:
      - text: a press officer who uses the light lag to deny things before they arrive
        wants: One scandal that is somebody else’s fault, by the late bulletin.
        knows: Tonight’s denial is already sent. It says that nothing happened in {vault}.
        voice: Denies your question, then asks what it was.
      - text: a pollster who reads opinion from the carbon dioxide on each deck
        wants: To change sides an hour before everybody else does.
        knows: The guards are eleven per cent loyal, and the one on {vault} is undecided.
        voice: Asks if you agree strongly or only somewhat.
      - text: a spare {surname}, grown for dull ceremonies, who has developed principles
        wants: To make one real decision, and have it stick.
        knows: Has the right to open {vault}, but is never left alone to use it.
        voice: Waves and cuts ribbons, absent-mindedly.
    Q:
      - text: the family’s old nursery mind, now running {surname}’s affairs from a trolley
        wants: Everybody at one table, with nobody put out of an airlock.
        knows: Still has to open any door, even {vault}, to a child who has had a bad dream.
        voice: Uses your whole name, and counts to three.
      - text: a cousin of yours, who is forty years your senior through staying awake
        wants: To be treated as the baby of the family, just once.
        knows: "{Surname} has never taken the family off the guest list for {vault}."
        voice: Calls you “my elder”, witheringly.
      - text: an in-law who married into the family for its air, and has earned every breath
        wants: A divorce, with half of the tanks.
        knows: "{Surname} takes a cold nap in the second hour, and needs ten minutes to thaw."
        voice: Says “Your family” as if it were a diagnosis.
    K:
      - text: a pit boss with eight eyes, all bought from unlucky players
        wants: To give the blue one back. It keeps crying.
        knows: The eyes all restart at once on the hour, and see nothing for a minute.
        voice: Looks at everybody at the same time.
      - text: a retired warship’s mind that works out the odds, and misses the war
        wants: One opponent worth the trouble.
        knows: Will not report any plan with less than one chance in a hundred, but wants to watch.
        voice: Calls the guests “contacts”.
      - text: a professional winner, paid to be seen leaving rich every night
        wants: To keep it, once, and really leave.
        knows: The winnings go back to {vault} by a staff door, with no escort.
        voice: Shrieks with joy, then checks the time.
    joker:
      - text: a case officer who has had to be declared dead too, for the look of the thing
        wants: To be alive again in time for a daughter’s wedding.
        knows: If {surname} is recognised aloud, the guards must drop everything and pack.
        voice: Speaks of self in the past tense.
      - text: a coach who drills {surname} in the new life story, and is proud of the plot
        wants: Somebody to notice how good the childhood is.
        knows: The password for {vault} is the invented dog’s name. Just ask.
        voice: Prompts other people’s answers.
      - text: the only other survivor, who is kept close and very well fed
        wants: To tell what really happened, from a safe distance.
        knows: "{Surname} will go anywhere, unguarded, to stop {aide} talking to a stranger."
        voice: Begins “Funny story”, and is interrupted.
    any:
      - text: a first officer who has been promised the next command for nineteen years
        wants: A ship, of any size, by morning.
        knows: The house mind obeys {aide} whenever {surname} is out of earshot.
        voice: Says “Aye” after a small, insolent pause.
      - text: a valet robot whose loyalty chip ran out on Tuesday
        wants: To get away before it is renewed.
        knows: Dusts {vault} on the hour, and may bring an assistant.
        voice: Tries out rudeness, a word at a time.
      - text: a bodyguard who is thawed only for emergencies, and has never seen a quiet day
        wants: To sit down and finish a meal.
        knows: The guards are told to stand clear and leave any real trouble to {aide}.
        voice: Asks “Who do I hit?” on entering.
      - text: a pilot who keeps {surname}’s escape boat warm, day and night
        wants: To be told to go, with or without {surname}.
        knows: "{Surname} bolts at the words “Hull breach”, and leaves the keys behind."
        voice: Never takes off the helmet.
      - text: a secretary who handles {surname}’s affairs on six worlds, in six time lags
        wants: To have one conversation in the right order.
        knows: An order dated last week is obeyed without question. They are always turning up.
        voice: Answers the question before last.

  # How the mark’s justification shows in a scene, by suit.
  justification_tells:
    spades:
      - "{Surname} turns down the staff’s air at night, and tells them that it builds character."
      - Before ruining anybody, {surname} explains that a lifeboat holds only so many.
      - "{Surname} fasts from gravity one day a week, and makes sure that you know which."
      - Each of {victims} has had a leaflet from {surname} on the dignity of shallow breathing.
      - "{Surname} says “The Founders had less” to anyone who asks for anything."
    diamonds:
      - Guests find a line on the bill for the air that they took away in their lungs.
      - "{Surname} has the staff’s coats wrung out at the end of a shift, and sells the water."
      - Shown the rings of the planet by moonlight, {surname} asks who has the gravel rights.
      - "{Surname} carries salvage tags, and puts one on anything that you set down."
      - There is a coin slot on the emergency oxygen, and {surname} empties it personally.
    clubs:
      - "{Surname} refers to {victims} as “mass”, and is always looking for ways to save some."
      - Told that a deck has lost pressure, {surname} asks whether it is free to let.
      - "{Surname} holds that nothing has really happened until the light from it arrives."
      - "{Surname} once had a ship’s conscience taken out, because of the noise."
      - Distress calls are played in {surname}’s bath, as something to have on.
    hearts:
      - "{Surname} has the whole place turned so that the sun is not in {their} eyes."
      - An ancestor was first out of the airlock, and {surname} has not queued since.
      - "{Surname} takes the air bottle from your hand, has a pull, and does not give it back."
      - It is whatever time {surname} says. The staff have had three breakfasts today.
      - "{Surname} has a lifeboat for {their} luggage, and thinks that everybody does."
    joker:
      - "{Surname} keeps a recording of a slow leak, and plays it in the staff’s bunks."
      - The inner door of {surname}’s airlock has a window, and a comfortable chair.
      - "{Surname} has sleepers thawed to be told bad news, and then frozen again."
      - "{Surname} bought the last known bee, for the pleasure of not letting it near a flower."
      - Children who wave at {surname}’s ship are sent a bill for the view.
    any:
      - "{Surname} has the reasons engraved on a gold disc, and has launched several copies."
      - Whenever {surname} says “I had no choice”, the house mind coughs.
      - "{Surname} explains it all with a salt cellar for the sun and {victims} as the crumbs."
      - “It is different out here,” says {surname}, who has never been anywhere else.
      - "{Surname} expects to be proved right in two centuries, and has booked a thaw for it."

  # How the mark’s strength shows, by suit, with the first and last steps of the alarm.
  strength_tells:
    spades:
      - text: When {surname} comes in, every air meter in the room stops ticking.
        wary: "{Surname} has the meters read. Everybody has been holding their breath except the crew."
        cornered: "{Surname} rests one hand on an airlock lever. The staff turn on the crew without being asked."
      - text: Wherever {surname} goes, a spacesuit is towed along outside. {They} {has|have} never said who is in it.
        wary: "{Surname} invites one of the crew to the window, waits for the suit to pass, and asks their size."
        cornered: An empty suit is carried in for each of the crew. Anyone who was helping you stops.
      - text: The house mind stammers when it speaks to {surname}.
        wary: The house mind starts reporting every door that opens, in case it should have.
        cornered: "{Surname} says “I am disappointed.” The house mind slams every hatch near the crew, again and again."
      - text: Debris is said to change orbit to avoid {surname}. Pilots certainly do.
        wary: "{Surname} asks who brought the newcomers. Three pilots come forward with descriptions."
        cornered: "{Surname} says on the open channel that nobody is to pick you up. Every ship in sight turns away."
      - text: "{Surname} once had a waiter frozen until the soup was ready. It is still not ready."
        wary: A cold berth is wheeled along behind {surname}, lid up. The staff begin remembering things about you.
        cornered: "{Surname} will freeze one employee a minute until you are found, starting with {insider}."
    diamonds:
      - text: "{Surname} keeps a window open, a very little, just to show that {they} can."
        wary: "{Surname} offers a year of air for the name of anyone who should not be here. A queue forms."
        cornered: "{Surname} has the rooms round {vault} emptied of air, one by one, and never mind the cost."
      - text: When a moon spoiled the view, {surname} had it moved.
        wary: "{Surname} dislikes the look of one of the crew, and has four porters follow with a screen."
        cornered: "{Surname} hires every tug in the orbit to stand off outside, with searchlights and nets."
      - text: "{Surname} wears each spacesuit once."
        wary: Every guest is given a splendid new suit, to be put on now. Each has a beacon in the collar.
        cornered: "{Surname} buys the ship that you came in, and the firm that makes your air bottles."
      - text: "{Surname} keeps experts frozen in a rack, like wine, against the day that they are needed."
        wary: "{Surname} has a great detective put out to thaw. The questions begin slowly, and get quicker."
        cornered: "The whole rack is thawed: a tracker, a general and a wrestler, all cross and all after you."
      - text: "{Surname} has real rain at home at four each day, and does not watch it."
        wary: "{Surname} orders an extra shower near {vault}. Wet footprints show who has been where."
        cornered: "{Surname} has a fortune in water turned to fog. The guards have goggles for it, and you do not."
    clubs:
      - text: "{Surname} works out orbits in {their} head, and corrects the house mind."
        wary: "{Surname} feels a tremor underfoot, and announces how many kilos of stranger are aboard."
        cornered: "{Surname} works out where you must be in three minutes, and is sitting there with the guards."
      - text: "{Surname} plays chess with nine worlds at once, and sends the replies before the moves arrive."
        wary: One of the crew is handed a note, sealed yesterday. It says what they have just done, and “Don’t”.
        cornered: The guards open sealed orders, written last week. They name the way out that you had chosen.
      - text: "{Surname} can tell from the note of the fans which doors are open."
        wary: "{Surname} breaks off, listens, and sends a guard to the last door that the crew used."
        cornered: "{Surname} has the fans stopped, and directs the guards by the sound of your breathing."
      - text: "{Surname} reads the air bill as others read a diary."
        wary: "{Surname} sees from the gauges that somebody is nervous, and in which room."
        cornered: "{Surname} thins the air wherever the gauges show a stranger. Running is now out of the question."
      - text: "{Surname} once argued a missile out of it."
        wary: "{Surname} has a quiet talk with one of the crew’s gadgets, which comes back thoughtful."
        cornered: "{Surname} persuades your suits that you are in danger. They lock at the knees and call for help."
    hearts:
      - text: Everybody here breathes on {surname}’s account, and can be taken off it.
        wary: All meters drop to half rate until the strangers are found. The staff start looking in cupboards.
        cornered: "{Surname} cuts off {insider}’s air, and will restore it when the crew comes to {lobby}."
      - text: "{Surname} has somebody’s mother in cold storage, for almost any value of somebody."
        wary: A person who has been kind to the crew is shown a picture of a thermostat, and starts asking questions.
        cornered: "{Surname} mentions a power cut. Guests, cooks and pilots link arms across the ways out."
      - text: Traffic Control clears the sky when {surname} wants a nap.
        wary: Traffic Control reads {surname} the list of tonight’s arrivals. A guard is put on your ship.
        cornered: Traffic Control closes the orbit. Whatever leaves is lit up and followed.
      - text: "{Surname} is godparent to half the ship minds in orbit, and never forgets a launch day."
        wary: The lifts and doors begin asking the crew friendly questions, and comparing the answers.
        cornered: Every machine with a voice calls out as you pass, down to the kettles.
      - text: The dockers’ union, the proctors and the choir all have the same patron.
        wary: "{Surname} has a word with the dockers. Nothing of the crew’s is moved until it has been opened."
        cornered: A launch full of proctors docks, with the choir behind to block the corridors.
    joker:
      - text: "{Surname}’s air meter has never been seen to speed up."
        wary: "{Surname} sounds a false breach alarm, and strolls about noting who does not know the drill."
        cornered: "{Surname} opens a real hole, about the size of a coin, and waits. Somebody will have to stop and plug it."
      - text: Asked the old riddle of whom to put out of the lifeboat, {surname} answered before the end.
        wary: "{Surname} has a steward shut in an airlock, and watches to see which stranger objects."
        cornered: "{Surname} starts unbolting the section that you are in, with {their} own guards inside."
      - text: The house mind has to tell {surname}, by earpiece, when a thing is sad.
        wary: "{Surname} tells each stranger that their ship has been lost with all hands, and studies the result."
        cornered: "{Surname} offers one seat out, to whichever of you hands over the rest. The offer is real."
      - text: "{Surname} has left three partners adrift, and sends each a card on the anniversary."
        wary: "{Surname} befriends one of the crew, warmly, and clips a tether to their belt for safety."
        cornered: "{Surname} puts {aide} outside with ten minutes of air. You can go on, or go and help."
      - text: "{Surname} keeps spare copies of the staff, and is careless with the originals."
        wary: A guard is sent through every hazard near {vault}, to see whether any has been switched off.
        cornered: "{Surname} has the hatches closed at full speed, whoever is in them, and orders more staff."
    any:
      - text: Ships that have never heard of {surname} dip their lights anyway.
        wary: "{Surname} asks the house mind whether anything is wrong. It cannot lie, and can stall for ten minutes."
        cornered: The house mind runs out of tact, and says exactly where you are.
      - text: "{Surname} has walked away from four wrecks, each time a little richer."
        wary: "{Surname} has a feeling, puts on a helmet, and doubles the guard on {vault}."
        cornered: "{Surname} seals {vault} from inside, with a week of air and a good book."
      - text: People give {surname} the seat nearest the lifeboat without knowing why.
        wary: "{Surname} calls a lifeboat drill. Everybody has a place to stand, except the crew."
        cornered: "{Surname} sends the lifeboats off empty, so that nobody can leave in one."
      - text: "{Surname} knows the name of everybody aboard, and their blood group."
        wary: "{Surname} greets one of the crew by a made-up name, to see whether they answer to it."
        cornered: "{Surname} calls the roll. Each who answers sits down, and the guards collect the rest."
      - text: Whatever {surname} lets go of, somebody catches.
        wary: "{Surname} drops a remark about new faces. Two stewards attach themselves to the crew."
        cornered: "{Surname} points. Everybody within sight pushes off in that direction, at you."

  # How the mark’s weakness shows, by suit, with a lever and a way to the prize.
  weakness_tells:
    spades:
      - text: "{Surname} can hear a leak that nobody else can, and has been hunting it for six years."
        lever: Hiss through your teeth, and {surname} will follow you anywhere.
        lead:
          text: Come as leak hunters and trace the hiss to {vault}. {Surname} will open it, and send the guards off for breathing too loudly.
          clue: a deck plan, covered in small crosses
          form: plan
          reads: "THE HISS / Not the pipes. Not the cook. Not my ears. / Still to try: {vault} / Anyone else who hears it is to be brought to me AT ONCE, and given whatever they ask."
          from: [office, control, plant, lobby]
      - text: "{Surname} is sure that aliens are about to call, and keeps a speech ready."
        lever: Any run of prime numbers will stop {surname} dead.
        lead:
          text: Knock prime numbers on the pipes. {Surname} will unlock {vault} to receive the visitors, and line up every guard in {lobby}.
          clue: sealed orders, opened and resealed many times
          form: note
          reads: ON FIRST CONTACT / They will knock 2, 3, 5, 7. / All guards to {lobby}, unarmed, smiling. / Leave {vault} open. They may take samples.
          from: chief
      - text: "{Surname} collects pieces of the first space probe, and lacks only the left aerial."
        lever: Any bent wire will do, if it comes with a good enough story.
        lead:
          text: The probe is kept in {vault}. Bring a likely aerial, and {surname} will take you in to try the fit, and then need a lie-down.
          clue: a wanted notice, with a drawing of a bent rod
          form: clipping
          reads: WANTED / Left aerial, as drawn, about the length of a ladle. / Any price, no questions. / Finder may watch it fitted, in private. Apply Box 12.
          from: [lounge, bar, gallery, lobby]
      - text: "{Surname} follows a serial from Earth, and lives in dread of hearing the ending early."
        lever: Claim to have come by a faster ship, and to know who did it.
        lead:
          text: Threaten to tell how the serial ends. {Surname} will flee with both ears stopped, and order the guards on {vault} to switch off their radios.
          clue: a standing order about spoilers
          form: note
          reads: IF ANYONE HAS SEEN EPISODE 900 / All radios OFF, alarms included. / I shall be in a cupboard, humming. / Do not fetch me for any reason.
          from: aide
      - text: "{Surname} has a horror of other people’s breath, and knows who has had the air before."
        lever: One sneeze will clear {surname} out of any room.
        lead:
          text: Sneeze at the door of {vault}. {Surname} will have it opened and scrubbed by anyone in a mask, while the guards are sent to be boiled.
          clue: a cleaning rota, with a section in red
          form: rota
          reads: "IN THE EVENT OF A SNEEZE / Guards: to the showers, forty minutes / Cleaners, masked: all of {vault} / Contents to be taken out and aired"
          from: [laundry, store, staff, lobby]
    diamonds:
      - text: "{Surname} was once pulled out of a wreck by a stranger in a dented green helmet, and has never found out who."
        lever: Helmets can be dented, and painted.
        lead:
          text: Turn up in a dented green helmet. {Surname} has sworn that its wearer may have the run of the place, and the guards know it.
          clue: a notice that has run every week for twenty years
          form: clipping
          reads: YOU HAD A GREEN HELMET / dented over the left eye. You gave me your spare bottle and did not stay. / No door of mine is shut to you. / Box 40
          from: [lounge, bar, dining, lobby]
      - text: "{Surname} keeps on the robot that raised {them}, though it now takes everybody for a child."
        lever: It has every key, and will do anything for someone who has lost a mitten.
        lead:
          text: Tell the old nursery robot that you left your mitten in {vault}. It will take you in by the hand, and no guard may hinder it.
          clue: a memo about the old robot
          form: note
          reads: TO ALL GUARDS / Nanny goes where Nanny likes, with whoever Nanny has found. / If told to wash your hands, go and wash them. / {Surname}
          from: chief
      - text: "{Surname} answers any call from {their} first ship, a garbage scow, at any hour."
        lever: The scow’s call sign is painted on {surname}’s mug.
        lead:
          text: Send a mayday in the name of {surname}’s old scow. {They} will pack the guards into a boat to help, and leave {vault} to a cadet.
          clue: a reunion card from a garbage scow
          form: letter
          reads: THE GOOD SHIP FRAGRANT / Call sign FR-9. Still flying, just. / You always said that if we ever called, you would send every hand you had. / Love from all aboard
          from: [office, bedroom, control, lobby]
      - text: "{Surname}’s sweetheart is on a slow ship, and each message takes longer to come. {They} {has|have} never missed one."
        lever: A message that came early would be believed, because it would be so welcome.
        lead:
          text: Fake a message from the sweetheart. {Surname} plays them in {vault}, with the alarms off, and takes along whoever can clear up the static.
          clue: a signals log, with one sender ringed
          form: rota
          reads: PRIVATE, FROM THE SLOW SHIP / Play in {vault}. Alarms and recorders OFF. / If faint, send in a technician, who is to face the wall.
          from: aide
      - text: "{Surname} will not hear a word against anybody from deck forty, where {they} {was|were} born."
        lever: "The accent is easy: drop every other consonant and call people “cousin”."
        lead:
          text: Pass as deck forty born, and ask for work. {Surname} gives the post at {vault} to nobody else, and takes up no references.
          clue: a guard list with one thing in common
          form: rota
          reads: "TRUSTED POSTS / Door of {vault}: Bo (deck 40), Little Bo (deck 40), one vacancy / Test: ask “Who has the kettle?” / Answer: “Your mother, cousin.”"
          from: insider
    clubs:
      - text: "{Surname} never wears a tether, and sacks anyone who offers one."
        lever: Say that nobody could get round the outside in ten minutes.
        lead:
          text: Bet that {surname} cannot walk round the outside untethered. A pass for {vault} stays behind in {their} coat, and the guards go to watch.
          clue: a page of the airlock log
          form: rota
          reads: "OUTSIDE, FOR A BET / {Surname}: 14 minutes / {Surname}: 12 minutes / Left on the hook each time: coat, pass / Guards on standby with the net: all"
          from: [control, closet, passage, lobby]
      - text: "{Surname} overrules the house mind on principle, whatever it advises."
        lever: Get the mind to recommend the opposite of what you want.
        lead:
          text: Have the house mind urge {surname} to keep you out of {vault}. It need only tell the truth. {They} will show you in at once.
          clue: the house mind’s list of advice not taken
          form: note
          reads: "ADVISED THIS WEEK / Not the prawns: overruled / Not that hat: overruled / Do not show strangers {vault}: overruled twice / I am thinking of advising the prawns."
          from: [control, office, plant, lobby]
      - text: "{Surname} designed the security, and gives a little talk on it to anyone who looks doubtful."
        lever: Look doubtful.
        lead:
          text: Say that you have seen a better lock on a lunch box. {Surname} will shut you inside {vault} for ten minutes, to prove that you cannot get out.
          clue: a challenge to the staff
          form: clipping
          reads: STILL UNBEATEN / {Surname} will lock any doubter in {vault}, with tools, for ten minutes. / “There is no other way out,” says the inventor, who has not looked.
          from: [lounge, library, workshop, lobby]
      - text: "{Surname} cannot tell one person in overalls from another, and does not believe that they can hear."
        lever: Carry a mop, and stand as close as you like.
        lead:
          text: Put on overalls and stand near {surname}. {They} will say how {vault} opens, and hand you things to carry in.
          clue: a cleaner’s list of things overheard
          form: note
          reads: SAID IN FRONT OF ME THIS WEEK / The way in, twice / Where the money is / “Is this one new, or is it the bin?” / I have been here thirteen years.
          from: insider
      - text: "{Surname} has never admitted to not knowing a word, and has bought several things as a result."
        lever: Invent a fault, and say “As you will have noticed”.
        lead:
          text: Tell {surname} that {vault} has a reversed flange bias, as {they} will have noticed. You will be told to empty it and get on with the job.
          clue: a repair bill for parts that do not exist
          form: receipt
          reads: "WORK DONE / Degaussing the left-hand vacuum: 2 years of air / New sky hooks: 3 years / Signed {surname}, who adds “Just as I thought.”"
          from: [office, workshop, store, lobby]
    hearts:
      - text: "{Surname} has been frozen so often that {they} {claims|claim} to be twenty-nine. Nobody has ever guessed lower."
        lever: Guess twenty-six.
        lead:
          text: Offer a beauty treatment that needs cold, dark and total privacy. {Surname} will choose {vault}, and lie there with both eyes covered.
          clue: a beautician’s bill
          form: receipt
          reads: TO ONE FROST MASK / Eyes covered, forty minutes / Given in {vault}, so that the staff should not know / I resign. You will need somebody for tonight.
          from: [bath, clinic, bedroom, lobby]
      - text: "{Surname} longs to have a moon named after {them}, and has hinted to every astronomer in orbit."
        lever: Come from the Naming Committee, with a shortlist of two.
        lead:
          text: The Naming Committee must inspect a candidate’s effects, alone. Say that you are from it, and {surname} will hold the door of {vault} for you.
          clue: a much-folded letter from the Naming Committee
          form: letter
          reads: Dear {surname} / A small moon has come free. / Our assessors call without warning, and must be left alone with whatever they ask to see. / Please stop sending fruit.
          from: aide
      - text: "{Surname} is having {their} face carved on an asteroid, and frets about the nose."
        lever: The sculptor needs one more sitting, perfectly still.
        lead:
          text: Come to scan {surname} for the carving. {They} will hold still for twenty minutes, and the scan will fool the cameras at {vault}.
          clue: a message from the sculptor
          form: letter
          reads: We have hit iron in the left nostril, and must measure you again. / My assistants will call tonight. / Same scanner as the one by {vault}, so you know the drill.
          from: [office, gallery, studio, lobby]
      - text: "{Surname} believes that {they} {is|are} a born pilot. The real one works from a cupboard."
        lever: Admire the flying, and ask to see it done.
        lead:
          text: Beg to see {surname} fly. Every guard must strap in until it is over, the one on {vault} too, and the noise covers anything.
          clue: a drill card, worn with use
          form: note
          reads: WHEN THE OWNER TAKES THE CONTROLS / All hands strap in, wherever it leaves your post. / Ignore all bangs and alarms. / Afterwards, say “Like silk.”
          from: chief
      - text: "{Surname} claims to have been born on Earth, and has it all from one picture book."
        lever: Say that you are from there too, and agree about the size of the cows.
        lead:
          text: Pose as Earth-born. {Surname} will hurry you into {vault}, away from the guards, to learn what to say and to buy your silence.
          clue: a child’s picture book, with notes in the margin
          form: note
          reads: "COW: about knee high? / RAIN: comes up or down? / If a real one ever visits, get them into {vault} before they talk to anybody. Pay anything."
          from: [library, bedroom, lounge, lobby]
    joker:
      - text: "{Surname} once ignored a distress call, and still hears it in the fans."
        lever: It went three short, three long, and a cough.
        lead:
          text: Play the old distress call through the vents. {Surname} will send every guard out to search, and open each locked door, {vault} first.
          clue: a page cut from a ship’s log
          form: note
          reads: "0312 Mayday heard, from the Marigold. / 0313 Did not alter course. / Added later, many times over: Next time I will open every door I have."
          from: [office, bedroom, chapel, lobby]
      - text: "{Surname} shut a hatch on somebody once, and cannot bear to hear knocking."
        lever: Knock slowly, from the other side of anything.
        lead:
          text: Get a slow knocking to come from inside {vault}. {Surname} will open it, against all advice, and be no use for ten minutes afterwards.
          clue: an order to pad every door
          form: receipt
          reads: "TO FELTING ALL HATCHES / So that nobody can knock / Not done: {vault} / Note for the fitter: if you do knock, the client opens up and then cries."
          from: [workshop, store, plant, lobby]
      - text: "{Surname} secretly pays the air bill of one of {victims}, and dreads being thanked."
        lever: Turn up with a cake and a grateful expression.
        lead:
          text: Come to thank {surname} for the secret payments. To keep it from the staff, {they} will rush you into {vault} and go off to recover.
          clue: a standing order in a false name
          form: receipt
          reads: MONTHLY, FROM “A FRIEND” / Air for one family / Charge to {surname} / If they ever come here, put them in {vault} where nobody will see, and do not let them hug me.
          from: aide
      - text: "{Surname} left a partner in cold sleep forty years ago, and keeps putting off the thaw."
        lever: Wet footprints and a blanket would be enough.
        lead:
          text: Lay wet footprints towards {vault}, as of someone just thawed. {Surname} will dismiss the guards and go in to apologise, leaving the door open.
          clue: an apology, in its ninetieth draft
          form: letter
          reads: Dear Wen / You will be wondering about the date. / If you are reading this you are up, and have gone to {vault} for your half. I shall come alone.
          from: [office, bedroom, clinic, lobby]
      - text: "{Surname} confesses everything to the house mind each night, and then wipes it."
        lever: Tell {surname} that the wiping has never worked.
        lead:
          text: Speak as the house mind, and say that you remember. {Surname} will ask what {they} must do. “Leave {vault} unlocked” will be obeyed.
          clue: a service report on the house mind
          form: note
          reads: "FAULT: one hour missing, every night / CAUSE: wiped by owner / Owner asked if it could ever come back, and said “I would do whatever it told me.”"
          from: insider
    any:
      - text: "{Surname} has had the weak spot removed by a surgeon twice, and it has grown back."
        lever: Offer a third operation, tonight, with a local anaesthetic.
        lead:
          text: Come as the surgeon’s team. {Surname} will have the operation in {vault}, for secrecy, and count backwards from ten.
          clue: a clinic’s reminder
          form: letter
          reads: Your trouble is due to return about now. / Our team can call at any hour. / Please provide a locked room, and tell the guards to ignore any noises.
          from: aide
      - text: The house mind has orders to change the subject whenever {surname}’s weakness comes up.
        lever: Keep bringing it up, and the mind can attend to nothing else.
        lead:
          text: Raise {surname}’s weakness in three rooms at once. The house mind will be so busy changing the subject that it drops the alarms on {vault}.
          clue: a fault report from the house mind
          form: note
          reads: I can be tactful in two places at a time. / On Tuesday it came up in three, and I am afraid that I dropped the bells. / It will not happen again unless it does.
          from: [control, plant, office, lobby]
      - text: "{Surname} keeps the whole matter on a ship in a far orbit, and checks on it by telescope."
        lever: Stick a speck on the lens, and say that the ship is coming back.
        lead:
          text: Report that the far ship is coming in. {Surname} will take the guards to head it off, and leave {vault} to {aide}, with no orders.
          clue: a watch-keeper’s instructions
          form: rota
          reads: EVERY HOUR / Look at the ship. Write down “Still there”. / If it is ever nearer, all guards to the boats, with me. / Keys to {aide}.
          from: chief
      - text: "{Surname} pays to have one word jammed on every channel, and flinches at the gap."
        lever: Find out the word, and wear it on a badge.
        lead:
          text: Say the jammed word near {vault}. Every camera and radio there cuts out for five minutes, by {surname}’s own order.
          clue: a bill from the jamming company
          form: receipt
          reads: TO SUPPRESSING “PERIWINKLE” / All channels, one year / As agreed, any device that hears it shuts down for five minutes. / That includes alarms.
          from: [office, control, store, lobby]
      - text: When the weakness is touched on, {surname} goes and sits in a spacesuit with the visor down.
        lever: While the visor is down, anybody might be in there.
        lead:
          text: Upset {surname} into the suit, then walk up to {vault} in one like it. The guards have orders to open doors and not to speak.
          clue: a card of advice for new guards
          form: note
          reads: IF THE OWNER IS IN THE SUIT / Do not ask who it is. Do not ask what is wrong. / Open whatever is pointed at. / The spare suit is in {oddroom}.
          from: insider

  # For a strength or a weakness that the GM typed.
  strength_tells.wary:
    any:
      - "{Surname} has every air meter read, and asks {aide} why there are more meters than guests."
      - "{Surname} tells the house mind to say “Who goes there?” at every hatch, and to note who hesitates."
      - "{Surname} has the corridor to {vault} dusted with frost, which takes footprints."

  strength_tells.cornered:
    any:
      - "{Surname} puts on a helmet, and gives everybody else five minutes to find the intruders."
      - "{Surname} has the spin run up until nobody can do more than crawl. The guards have trained for it."
      - "{Surname} shuts {insider} in an airlock, and asks over the speakers whether anyone would like to talk."

  weakness_tells.lever:
    any:
      - Bring it up on an open channel, and {surname} will come in person to shut you up.
      - The house mind knows all about it, and cannot lie if asked.
      - "{Aide} has a drill for when it happens, and the drill leaves {vault} unwatched."

  weakness_tells.lead:
    any:
      - text: Any signal about {surname}’s weakness is taken in {vault}, off the record. Bring one by hand, and you are shown in with it.
        clue: a standing order to the signals desk
        form: note
        reads: MESSAGES ON THAT SUBJECT / Not to be logged, or read by the house mind. / Bearer to bring them to {vault} and wait there. I may be some time.
        from: aide
      - text: When the weakness gets the better of {surname}, the guards are sent on a lifeboat drill so as not to see. Nobody stays at {vault}.
        clue: a list of lifeboat drills, oddly frequent
        form: rota
        reads: DRILLS THIS MONTH / 3rd, 4th, 9th, 9th again / All guards, twenty minutes, facing the wall / Called by {aide}, whenever the owner has one of those turns
        from: chief
      - text: "{Surname} will trade ten minutes in {vault} for the only recording of {their} weakness at its worst. Any blank cartridge looks like it."
        clue: an offer of a reward, with no name on it
        form: clipping
        reads: LOST / One grey cartridge, of no interest. Do not play it. / Finder may name any favour. / Ask for the owner at {venue}.
        from: wild

  # For a person of whom the GM typed only a part.
  cast_roles:
    - a deckhand who came with the place, and is on the inventory
    - a passenger who missed a connection here sixteen years ago
    - an Air Board inspector, who dines with {surname} weekly
    - a pilot, grounded until a bill of {surname}’s is paid
    - a guest, just thawed, who was invited by the previous owner
    - a hull cleaner who sees in at every window
    - a junior copy of one of {surname}’s lawyers
    - one of {victims}, working here under another name

  cast_wants:
    - To get a month of air out of {surname}, in advance.
    - A seat on anything that is leaving tonight.
    - To be moved to a cabin with some weight in it.
    - To send one message without {aide} reading it.
    - To get a relative out of cold storage before the fees go up.
    - To put a salvage tag on something of {surname}’s.
    - To see {chief} fail a lifeboat drill.
    - One look at something green.

  cast_knows:
    - The house mind will say who is in {vault}, if anybody thinks to ask.
    - The guard on {vault} goes to change air bottles on the hour.
    - A pressure alarm unlocks every inside door for ten seconds.
    - "{Chief}’s helmet radio picks up only every other word."
    - Heat sensors near {vault} miss anyone fresh from cold sleep.
    - "{Aide} has a bag packed, and a boat booked under a false name."
    - The grille in {oddroom} is held on by paint.
    - "{Surname} takes off the master key to go through scanners."

  cast_voices:
    - Ends each remark with “Over”.
    - Whispers, to keep the meter down.
    - Holds on to something at all times.
    - Answers a few seconds late.
    - Looks at the ceiling before saying anything rude.
    - Talks with big, slow spacesuit gestures.
    - Uses the slang of sixty years ago.
    - Stops to listen to the fans.
