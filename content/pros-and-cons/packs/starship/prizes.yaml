format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  # What the job is for, by kind. Players hear “impossible” and “stake”; “kept” is for the GM.
  prizes:
    A:
      - text: the golden record from the first probe to leave the Sun
        short: the golden record
        job: steal the golden record that Earth sent to the stars
        size: small
        haul: small
        kept: on a turntable that plays it day and night, to a guard who knows every note
        impossible: If the music stops for two seconds, every hatch shuts.
        motifs: [Golden Record, Voyager, Long Player]
        stake: "{Surname} means to scrape off the greetings, record an advertisement for {racket}, and send it on."
        handling: Somebody must take over the tune before the needle lifts, and keep it up. The whale song is the easy part.
        clean: The record is back on its way to the stars, unaltered. {Surname}’s backers come to hear it, and get one of you doing the whales.
        costly: You have the record, but your singing was taped. {Surname} has released it, and you are known by voice on every station.
      - text: the first footprint on the Moon, cut out in a block
        short: the footprint
        job: lift the first footprint on the Moon, dust and all
        size: large
        haul: large
        kept: in a vacuum case the size of a bath, hung on springs that report any jolt
        impossible: It is made of loose dust. One bump, and it is just some dust.
        motifs: [Small Step, Footprint, Giant Leap]
        stake: "Next week {surname} will put a foot in it, for a poster advertising {racket}."
        handling: Two bearers, in step, knees bent. Or spray it with hair lacquer through the valve, and then it will stand a trot.
        clean: The footprint goes back where it was made. {Surname} poses with great solemnity in a tray of cat litter, and the poster is everywhere.
        costly: It arrives with a thumb mark in the heel. Scholars are studying the thumb, and {surname} has offered to tell them whose it is.
      - text: an orange cone with a shiny band, believed to be the crown of the kings of Earth
        short: the Orange Crown
        job: make off with an orange cone, thought to be the crown of the kings of Earth
        size: small
        haul: small
        kept: on a velvet head, in a ring of lamps, with a scholar to explain it
        impossible: It was made to be seen. It shines back at the faintest light.
        motifs: [Crown, Cone, Coronation]
        stake: "{Surname} will be crowned with it, and a monarch cannot be sued by {victims}."
        handling: "A sock covers the shiny band. Or stand it on the floor: by some deep instinct, every guard will walk round it."
        clean: The coronation goes ahead with a funnel. {Victims} are in the front row, with writs, and cannot keep straight faces.
        costly: You have the crown, but one of you tried it on and was seen. A small, devoted sect now follows you, and {surname} follows the sect.
      - text: a park bench from Earth, with the original pigeon marks
        short: the bench
        job: carry off the only park bench beyond Mars
        size: large
        haul: large
        kept: bolted down facing a painted sunset, with a guard sitting at each end
        impossible: It is solid wood, and every sniffer in orbit is tuned to wood.
        motifs: [Bench, Pigeon, Sunday]
        stake: It was left to {victims}, to sit on in turn. {Surname} sees it as so many cufflinks.
        handling: Four bolts and two bearers. The guards will get up for anybody old or pregnant. A coat of grey paint baffles the sniffers.
        clean: The bench stands on a public deck, with a queue. {Surname} has sold six hundred pairs of cufflinks, and has to give the money back.
        costly: The bench is safe, less one slat. {Surname} has the slat, with your fingerprints in the paint, and a buyer in the proctors.
    "2":
      - text: nine thousand years of air, in bearer bonds
        short: the air bonds
        job: walk off with nine thousand years of air in bearer bonds
        size: small
        haul: small
        kept: in a case full of pure oxygen, where one spark would burn the lot
        impossible: No tool with a motor, a battery or a steel edge can go near them.
        motifs: [Deep Breath, Bearer, Windfall]
        stake: "{Surname} cashes them next week, and the decks where {victims} live will be pumped down to pay."
        handling: Open the case with something wooden or bone, in bare feet. Once out, they fit up a sleeve, and crackle.
        clean: Every meter on the lower decks rolls back to nothing. {Surname} is sent a bill for breathing, the first {they} {has|have} ever seen.
        costly: One bond in three was scorched. The rest are good, but smell of smoke, and {surname} has told every bank to sniff.
      - text: a tank of real mountain air, bottled on Earth before the smoke
        short: the mountain air
        job: roll away the last tank of mountain air from Earth
        size: large
        haul: large
        kept: in a cradle that weighs it, with a taster who tries one sniff each hour
        impossible: The valve weeps. One whiff, and people stop and think of childhood.
        motifs: [Mountain, Vintage, Fresh Breeze]
        stake: It is the security for every loan behind {racket}, and {surname} is about to borrow on it again.
        handling: It rolls like a barrel, and outweighs three people. A puff from the valve leaves any guard misty-eyed for a minute.
        clean: The bankers come to sniff their security, and get old socks. You let one cupful into a school’s vents, and sell the rest.
        costly: Half of it leaked on the way. You smell of pine for a year, and {surname} has hired noses at every dock.
      - text: the master meter, which owes its wearer a breath from everybody
        short: the master meter
        job: unclip the meter that skims a breath a day from everyone in orbit
        size: small
        haul: small
        kept: round the neck of a guard who is paid to lie still and be rich
        impossible: It screams if it goes ten seconds without somebody breathing through it.
        motifs: [Meter, Skim, Last Breath]
        stake: It keeps {racket} in funds. {Surname} is having it turned up to two breaths.
        handling: Pass it from mouth to mouth, on the out breath. It ticks louder when the wearer is nervous.
        clean: You run it backwards for a night. Everybody in orbit wakes a little richer, except {surname}, who is overdrawn by a lifetime.
        costly: It pays out, but it has learnt your breathing and will work for nobody else. {Surname} needs only to follow the money.
      - text: a Founder’s savings account, where the mark hides the takings
        short: the old account
        job: empty the oldest and fattest air account in orbit
        size: small
        haul: fixed
        kept: in an antique bank terminal, welded to the deck and very slow
        impossible: It wants the name of the first owner’s first pet.
        motifs: [Nest Egg, Interest, Passbook]
        stake: Nobody audits a Founder. Next week {surname} sends the balance to Earth, out of the reach of {victims}.
        handling: The name is on a collar tag, wedged under the terminal. The transfer takes ten minutes, and beeps throughout.
        clean: "{Surname} asks for the balance, and it is four breaths. {Victims} open a hospital, and name it after the hamster."
        costly: The money moves, but the terminal prints a receipt with your names on. {Surname} has it framed, and has sent a copy to the Air Board.
        load: the passbook
    "3":
      - text: a diamond that fell as rain on the planet below
        short: the Raindrop
        job: pocket a diamond that fell as rain, deep inside a gas giant
        size: small
        haul: small
        kept: in a pressure flask, at the weight of ten thousand skies
        impossible: Uncorked too quickly, it goes off like a shell.
        motifs: [Raindrop, Cloudburst, Downpour]
        stake: The six divers who sent it up are still down there, and it was meant to pay for fetching them. {Surname} sees no hurry.
        handling: Take the flask too, and bleed it a quarter turn every ten minutes. It whistles when a turn is due.
        clean: It sells for enough to send a ship down. The divers are found in their bell, asleep and furious, and ask for {surname}.
        costly: You missed a turn, and now have four hundred small diamonds, some of them in you. {Surname}’s scanners can pick you out of any crowd.
      - text: a pair of opals that always flash together, however far apart
        short: the twin opals
        job: steal two opals that flash together across any distance
        size: small
        haul: small
        kept: in two safes at opposite ends of the room, each watching the other
        impossible: Touch one, and the other lights up like a flare.
        motifs: [Twin, Opal, Double Flash]
        stake: They are the only thing that beats the light lag. {Surname} will use them to hear prices first, and ruin {victims} twice as fast.
        handling: Two people must lift them at the same instant. After that, a tap on one shows on the other, which makes a fine signal.
        clean: One goes to the far stations and one stays here, for anybody’s use. The first message is the truth about {racket}.
        costly: You got both, but there was a chip off one, and {surname} has it. It glows whenever you handle yours, and brighter as {they} {gets|get} near.
      - text: a necklace of ring ice, older than the Sun
        short: the ice necklace
        job: lift a necklace of ice that is older than the Sun
        size: small
        haul: small
        kept: on a chilled marble neck, in a cabinet colder than night
        impossible: It melts at a touch, and a warm body within a yard sets off the bells.
        motifs: [Icicle, Snowball, Cold Snap]
        stake: "{Surname} means to drop it in a drink, one bead at a time, while {victims} watch on the news."
        handling: Wear a spacesuit with the heater off. It lasts six minutes in a pocket, or all night in a tub of ice cream.
        clean: The necklace goes to a museum with a good freezer. {Surname} toasts the cameras with frozen dishwater, and has to finish the glass.
        costly: Eleven beads of twenty survive. You drank the rest by mistake, and {surname}’s lawyers say that this makes you stolen goods.
      - text: an emerald the size of a bunk, cut from the heart of a dead moon
        short: the moon emerald
        job: haul away an emerald as big as a bunk
        size: large
        haul: large
        kept: set in a great balance wheel, with a gauge on either side
        impossible: Move it, and the whole place starts to wobble.
        motifs: [Emerald, Wobble, Moonheart]
        stake: A court has awarded {victims} a share in it. {Surname} says that it is one stone, and they may have it when it falls apart.
        handling: Run water into its cradle as it comes out, kilo for kilo. On a sledge it is slow to start and much slower to stop.
        clean: It cuts into four thousand shares after all. {Surname} is left with a tank of water, and a slight list to port.
        costly: You have the emerald, and {venue} has a wobble that can be seen from other stations. The insurers have joined {surname} in looking for you.
    "4":
      - text: the claim beacon of a comet that is nine parts clean water
        short: the claim beacon
        job: take over a comet by stealing the beacon that claims it
        size: small
        haul: small
        kept: in a lead box, with a guard who opens it hourly to let it bleep
        impossible: It announces its owner’s name, on every channel, once an hour.
        motifs: [Comet, Claim, Long Tail]
        stake: The comet would water {victims} for a century. {Surname} is going to let it go by, to keep the price up.
        handling: Hold the button and say a new name, just as it bleeps. Until then it calls “{Surname}” from inside your coat.
        clean: On the hour, every radio in orbit says that the comet belongs to everybody. {Surname} had sold the drought in advance.
        costly: The comet is yours, and so is the duty to steer it. {Surname} has told the proctors where it is heading, and in whose name.
      - text: the title to the only orbit that is never in shadow
        short: the orbit title
        job: make yourselves the owners of the one orbit where the sun never sets
        size: small
        haul: small
        kept: etched on a mirror, in a beam of light that must not be broken
        impossible: A transfer is valid only if signed in direct sunlight.
        motifs: [Sunbeam, High Noon, Sunny Side]
        stake: "{Surname} will fill that orbit with a hoarding for {racket}, and the farms behind it will go dark."
        handling: A shaving mirror will keep the beam going. Sign at any porthole on the sunny side, which comes round once a minute.
        clean: The farms move into the sun, at a rent of one tomato. {Surname}’s hoarding is towed round to the night side, where it is very restful.
        costly: The orbit is yours, but {surname} has bought the one just sunward of it, and is unfolding something large.
      - text: the builder’s plate of a whole station, which is the station in law
        short: the builder’s plate
        job: unscrew the brass plate that carries the ownership of a whole station
        size: small
        haul: small
        kept: screwed to a pillar, with eight screws that each ring a different bell
        impossible: Whoever holds it is Captain, and the station’s mind will say so, loudly.
        motifs: [Brass Plate, Captain, Nameplate]
        stake: Thousands live there, with friends among {victims}. {Surname} has had an offer for it as scrap.
        handling: "The bells make a tune, and the guards ignore it if it is played in order. Carry it in a cloth: a bare hand takes command."
        clean: The plate is screwed up in the station’s school, where everybody touches it on the way in. {Surname} is refused permission to dock.
        costly: One of you touched it, and is Captain of a whole station with complaints. {Surname} always knows where to find the Captain.
      - text: the first salvage tag on a lost treasure liner
        short: the salvage tag
        job: take the salvage tag that gives first claim on a lost liner
        size: small
        haul: small
        kept: in the fist of the dead prospector who found her, in a glass freezer
        impossible: It is void unless handed over willingly, and the holder is frozen solid.
        motifs: [Wreck, Finder, Lost Liner]
        stake: There are nine hundred sleepers aboard her. {Surname} wants the fittings, and will not be stopping for the passengers.
        handling: The prospector is only mostly dead. Ten minutes of thaw frees one hand and one ear, and a promise about the sleepers opens the hand.
        clean: Nine hundred people wake up, late and grateful. The reward is handsome, and {surname} is billed for the prospector’s storage.
        costly: The liner is yours, but {surname} got there first and took the engines. She arrives in sixteen years, and you are liable for the catering.
        tags: [death]
    "5":
      - text: a radio that gets its messages nine seconds before they are sent
        short: the early radio
        job: steal a radio that hears nine seconds into the future
        size: small
        haul: small
        kept: switched on, beside a guard who listens to it for the alarm
        impossible: The guards hear the alarm nine seconds before you set it off.
        motifs: [Head Start, Echo, Early Bird]
        stake: With nine seconds in hand on every market, {surname} could own the rest of the orbit before long.
        handling: It gives no warning of anyone who truly will not trip the alarm. Once you hold it, you hear your own next mistake.
        clean: The last thing that {surname} hears on it is {their} own scream, and {they} {spends|spend} nine seconds wondering why.
        costly: You have the radio. It keeps playing {chief}’s voice saying “There they are”, and so far you have always left in time.
      - text: a box that makes air out of rock, for nothing
        short: the air box
        job: free a machine that makes air for nothing
        size: small
        haul: small
        kept: switched off, in a tank of glue, under a notice saying that it does not work
        impossible: It starts at the least jog, and it blows like a gale.
        motifs: [Free Lunch, Gale, Windbag]
        stake: It would end the meters for good. {Surname} is paid handsomely to see that it never runs.
        handling: Warm the glue with anything hot. Point the nozzle behind you and it helps you along. Every pressure gauge that you pass will jump.
        clean: The plans go out on every channel. Within a year children are blowing bubbles in the corridors, and {surname}’s fortune is so much wind.
        costly: The box works, but you cannot switch it off or copy it. {Surname} and the Air Board are both following the draught.
      - text: a slab of floor that has weight without spinning
        short: the gravity slab
        job: make off with the only piece of artificial gravity ever built
        size: large
        haul: large
        kept: face down on the ceiling, where it holds up the guard’s chair and the guard
        impossible: Whatever is near it falls towards it, and that includes pursuers.
        motifs: [Downfall, Heavyweight, Slab]
        stake: It could give the hub children proper bones. {Surname} wants it for a novelty dance floor.
        handling: Two can carry it on edge, walking on it in turn. The dial goes from feather to piano. Loose things follow you down the corridor.
        clean: The hub clinic has a floor at last. {Surname}’s guests turn up for the dance, and drift about looking at {them}.
        costly: You have the slab, and everything that stuck to it on the way out. That includes {chief}’s tracker, somewhere under the cutlery.
      - text: a matter transmitter that works on anything but cheese
        short: the transmitter
        job: steal both booths of the first working matter transmitter
        size: large
        haul: large
        kept: as two booths side by side, with a guard who commutes between them
        impossible: Each booth is too big for the other, so it cannot be sent through itself.
        motifs: [Booth, Vanishing Act, Short Cut]
        stake: "{Surname} has found that it can keep a copy, and is planning a workforce made out of the cheapest of {victims}."
        handling: Each booth goes on a trolley. Get one outside, and the crew can leave by the other, all but whoever has to push it.
        clean: The inventor takes out the copying part and opens a parcel service. {Surname} is left with the test results, which are all fondue.
        costly: You got away through it, in a hurry. So it seems did a second set of you, who have taken a job with {surname}.
    "6":
      - text: the last pistol that can shoot through a hull
        short: the hull pistol
        job: take away the last pistol that can hole a hull
        size: small
        haul: small
        kept: loaded, in a clamp, pointing at the outside wall
        impossible: The clamp is wired to the trigger.
        motifs: [Pistol, Pinhole, Last Shot]
        stake: "{Surname} lays it on the table at every meeting with {victims}, and has never yet had to haggle."
        handling: Put something soft behind the trigger, then undo the clamp. Nobody will shoot at, shove or startle whoever is holding it.
        clean: It goes into the planet, with a small flash. {Surname} lays a hair dryer on the table at the next meeting, and {victims} name their terms.
        costly: It went off once, and hit nothing. The bullet is in orbit, and {surname} has published the dates when it passes your home.
        tags: [weapons]
      - text: a retired missile that has become a pacifist
        short: the missile
        job: help a thinking missile to desert
        size: large
        haul: large
        kept: on a launch rail, where a chaplain is trying to talk it back into the war
        impossible: It goes off if it is lied to.
        motifs: [Missile, Deserter, Dove]
        stake: "{Surname} has given it the address of {victims}, and is wearing down its objections."
        handling: It will come if asked honestly, and can hover at a walk. It answers any guard’s question with the truth, so keep it chatting.
        clean: The missile takes a job delivering medicine, very fast. It gives evidence against {surname}, and nobody cares to contradict it.
        costly: It is free, and has adopted you. It waits outside wherever you go, which {surname} finds a great help.
        tags: [weapons]
      - text: a jar of machine moths that eat airtight seals
        short: the moth jar
        job: remove a jar of war moths that eat nothing but seals
        size: small
        haul: small
        kept: on a plinth in a ring of bright lamps, which keep them drowsy
        impossible: The lid has a seal too, and they are most of the way through it.
        motifs: [Moth, Mothball, Gasket]
        stake: "{Surname} has bought up every spare gasket in orbit, and is about to create a demand."
        handling: Keep a torch on them and they sleep. Feed them a rubber band every ten minutes, or they start on the lid, and then your suit.
        clean: The moths are posted to the Sun, which they love. {Surname} is left with nine million gaskets and the rent on the warehouse.
        costly: You counted forty into the furnace, and the label says forty-one. {Surname} has told every station whom to blame for the next leak.
        tags: [weapons]
      - text: the firing key of a mirror that can boil a station
        short: the firing key
        job: steal the key to a war mirror nine miles wide
        size: small
        haul: small
        kept: in its panel, half turned, with a guard’s hand on it
        impossible: Turned one way it comes out. Turned the other, it fires.
        motifs: [Sunburn, Mirror, Hot Spot]
        stake: "{Surname} has been warming the homes of {victims} by one degree a day, until they drop their complaint."
        handling: The safe way is against the arrow, since the arrow was put on by the enemy. The guard has cramp, and would love a short break.
        clean: The mirror is turned on an ice moon, which becomes a popular lido. {Surname}’s next threat is met with a request for more of it.
        costly: The key is out, but the mirror swung as it came, and wrote a long scorch across the Air Board’s offices. {Surname} has given them your names.
        tags: [weapons]
    "7":
      - text: the black box of a ferry that was lost with a very large insurance
        short: the black box
        job: recover the black box of a ferry that was wrecked on purpose
        size: small
        haul: small
        kept: at the bottom of a tank of coolant, which muffles it
        impossible: It is built to be found. Out of the tank, it pings on every channel.
        motifs: [Black Box, Ping, Ferry]
        stake: It has {surname}’s voice on it, giving the order. The insurance money was the start of {racket}.
        handling: It is orange, and as heavy as a toddler. Any liquid keeps it quiet, so bring a bucket or a tureen.
        clean: The inquiry plays the last minute twice. {Surname} is heard asking whether the thing is switched off, and being told yes.
        costly: The recording is good, but the box went on recording while you stole it. The court has heard both crimes, and {surname} has bail.
      - text: the memory of a ship’s mind that saw everything
        short: the memory core
        job: carry off the memory of a ship’s mind that saw too much
        size: large
        haul: large
        kept: in a rack as tall as a wardrobe, where it is being wiped a year each day
        impossible: It must stay powered, and it talks in its sleep.
        motifs: [Memory, Witness, Forget-Me-Not]
        stake: Minds cannot lie, so its word would finish {racket}. {Surname} has got it to forget everything but the last few years.
        handling: It rolls, and runs for five minutes between sockets. It mutters door codes and old lullabies, and wakes if anybody says its name.
        clean: It gives evidence for three days, with dates. {Surname} is convicted, and the mind is given a nice little tug to retire in.
        costly: It remembers the crime, but not who did it. It remembers you perfectly, with love, and tells everybody.
      - text: the true chart of the debris belt, with the one safe way through
        short: the true chart
        job: copy the only true chart of the debris belt
        size: small
        haul: fixed
        kept: as ten thousand beads hung on wires, filling the room
        impossible: It cannot be moved or photographed, and a draught would spoil it.
        motifs: [Chart, Needle, Short Way]
        stake: "{Surname} sells a false one, and buys up the wrecks. It pays for {racket}."
        handling: Somebody must crawl the safe way through the beads, paying out stiff wire and bending it at each turn. It takes ten minutes and no sneezes.
        clean: Copies of a bent wire hang in every cockpit. Nobody is wrecked all year, and {surname} has to pay for scrap like anybody else.
        costly: The route is good except for one kink, where somebody flinched. Pilots have named it after you, and {surname} waits there.
        load: the bent wire
      - text: a message from Earth that cancels every debt in orbit
        short: the message
        job: steal a message from Earth that was never passed on
        size: small
        haul: small
        kept: on its original spool, in a safe that is fired into the planet if forced
        impossible: Only the original has Earth’s seal, and a copy would be laughed at.
        motifs: [Jubilee, Dead Letter, Amnesty]
        stake: It came fifteen years ago. {Surname} has been collecting from {victims} ever since.
        handling: The safe’s launch tube can be stuffed with a mattress. The spool unwinds if dropped, and is two miles long.
        clean: It is read out on every deck, and there is a silence, and then a noise. {Surname} owes fifteen years of refunds.
        costly: The end tore off, so it cancels all debts “except”. The lawyers will be at it for a generation, and {surname} says that you have the rest.
    "8":
      - text: a sculpture made of one ball of water, which has never touched anything
        short: the water sculpture
        job: steal a sculpture made of nothing but floating water
        size: large
        haul: large
        kept: hovering in a frame of tiny fans, as tall as a door
        impossible: If it touches anything at all, it is a puddle.
        motifs: [Teardrop, Ripple, Splash]
        stake: Ten thousand people each gave a spoonful to make it. {Surname} wants a bath in it, one day.
        handling: The frame wheels along, with a battery for twenty minutes. Take corners wide. If a fan fails, somebody must blow.
        clean: It hangs in a public hub again, where children pull faces through it. {Surname} has the bath anyway, and is told later what was in it.
        costly: It arrives with one of your earpieces floating in the middle. Critics call it a breakthrough, and {surname} calls it evidence.
      - text: a painting of Earth by somebody who had only had it described
        short: the painting
        job: lift the famous wrong painting of Earth
        size: small
        haul: small
        kept: behind a pane with vacuum on the far side, and the picture in the vacuum
        impossible: The paint was mixed for vacuum, and starts to run in air.
        motifs: [Blue Marble, Landscape, Horizon]
        stake: It is the only home that {victims} have ever seen. {Surname} is having it corrected.
        handling: It fits inside a spacesuit, if the suit is pumped out and nobody else is in it. The suit can then be walked out between two friends.
        clean: The painting goes back on its canteen wall, with the sea still on top. {Surname}’s restorer spends a year correcting a tea tray.
        costly: The sky ran a little, and now looks just like the real one. Everybody hates it, and {surname} has let them know who is responsible.
      - text: a quilt sewn by nine generations of one slow ship
        short: the voyage quilt
        job: take back a quilt that took nine generations to sew
        size: large
        haul: large
        kept: stretched on a frame, with an alarm thread stitched through every square
        impossible: It is forty yards long, and is also the only record of who owns what.
        motifs: [Quilt, Patchwork, Stitch]
        stake: One square proves that {victims} own the deck they live on. {Surname} means to have that square unpicked.
        handling: The alarm thread is the red one, and pulls out whole. Rolled, the quilt takes three people, and looks just like a body.
        clean: The quilt is spread before a judge, who reads it on hands and knees. {Surname} is given a square of {their} own, and it is not flattering.
        costly: It snagged, and two generations unravelled behind you. {Surname} has the end of the thread, and is winding it in.
      - text: a glass violin that was blown in free fall
        short: the glass violin
        job: steal a violin of glass too thin to bear its own weight
        size: small
        haul: small
        kept: afloat in a jar of oil, which takes the strain
        impossible: It rings in sympathy with any voice, and a shout would shatter it.
        motifs: [Violin, High Note, Fiddle]
        stake: Its player is one of {victims}, and has not spoken since. {Surname} thinks that it would smash nicely.
        handling: Take the jar, which is as big as a baby and as slippery. Everybody near it must whisper, and the guards know that too.
        clean: It is played again, at the hub, to a crowd holding its breath for free. {Surname} smashes a decanter, and nobody is impressed.
        costly: It has a crack, and now sounds one note that makes dogs and proctors come running. {Surname} knows which.
    "9":
      - text: the only cow in orbit
        short: the cow
        job: rustle the only cow in orbit
        size: large
        haul: beast
        kept: on a patch of real grass, in magnetic shoes, with a milker always on call
        impossible: She has never seen a corridor, and will not step over a hatch sill.
        motifs: [Cow, Moon Jump, Buttercup]
        stake: Her milk was promised to {victims}. Now {surname} is tiring of her, and has been asking what beef was like.
        handling: She follows anybody carrying her turf, and crosses sills backwards. The shoes clang, unless they have socks on.
        clean: "{Victims} meet the cow, and several need a lie-down. {Surname}’s backers are served yeast, and withdraw their money."
        costly: The cow is safe, but she must be milked twice a day, and there is only one source of butter in orbit. {Surname} is tracing it.
      - text: a ship’s cat that always leaves before a wreck
        short: the cat
        job: carry off a ship’s cat that can foretell wrecks
        size: living
        haul: living
        kept: on a cushion, watched by three underwriters who note its every move
        impossible: If it is seen to leave, everybody will run for the lifeboats.
        motifs: [Cat, Ninth Life, Whisker]
        stake: "{Surname} carries it aboard ships, sees whether it stays, and insures them accordingly. The crews are not told."
        handling: It goes into any box that it has been told to keep out of. Leave a fur hat on the cushion. If it bolts, follow it.
        clean: The cat sits on the public dock, where anybody may consult it. It looks at {surname}’s own ship, once, and nobody will crew her again.
        costly: You have the cat, and {surname} has its kitten on your trail. This morning the cat looked round your ship and asked to be let out.
      - text: a young cloud whale, netted from the planet below
        short: the cloud whale
        job: return a baby cloud whale to the sky
        size: large
        haul: beast
        kept: moored to the deck by six ropes, bumping gently on the ceiling
        impossible: It is full of hydrogen, and sings when it is frightened.
        motifs: [Whale, Balloon, Lullaby]
        stake: "{Surname} means to paint an advertisement for {racket} on it. Its mother has been following this orbit for a month."
        handling: One person can tow it, and it squeezes through hatches with a squeak. Hum to keep it quiet. No sparks.
        clean: It drops into the clouds, and something the size of a city rises to meet it. On the next orbit, that something has a word with {surname}.
        costly: The calf is home, but it has learnt your voices. Every whale on the planet now sings your plan, with names, and {surname} has a microphone.
        tags: [fire]
      - text: a hen that lays real eggs
        short: the hen
        job: steal the last laying hen this side of Mars
        size: living
        haul: living
        kept: in a heated pavilion, with a doctor, a taster and a false dawn
        impossible: She announces every change in her circumstances.
        motifs: [Hen, Egg, Pecking Order]
        stake: One egg buys a judge. {Surname} has a dozen put by, and {victims} are about to go to court.
        handling: In the dark she thinks that it is night, so a helmet with the visor down will do. She is due to lay within the hour, and will say so.
        clean: She turns out to have been sitting on something. In two years eggs are so cheap that {victims} can afford to throw them at {surname}.
        costly: You have the hen, but the fright has put her off laying. {Surname} still has the dozen, and has spent one on a warrant.
    "10":
      - text: a racing yacht with a sail a mile wide and one seat
        short: the sun yacht
        job: steal the fastest sun yacht ever folded
        size: large
        haul: large
        kept: furled to the size of a canoe, on trestles, with the release cord sealed
        impossible: One tug on the wrong cord, and the sail opens indoors.
        motifs: [Regatta, Sail, Sunchaser]
        stake: It is still entered for the big race, with the savings of {victims} on it. {Surname} will see that it misses the start.
        handling: Two can carry it like a ladder. The red cord opens the sail, and so does the other red cord. Outside, it starts slowly and never stops gaining.
        clean: It crosses the line a day ahead, and {victims} are rich. It was {surname} who had given them fifty to one.
        costly: It wins, with a tear in the sail in the shape of one of you. {Surname} has had the outline circulated.
        tags: [gambling]
      - text: the capsule that brought the first three settlers
        short: the Founders’ capsule
        job: make off with the capsule that brought the first settlers
        size: large
        haul: large
        kept: on a plinth, roped off, with three wax Founders inside
        impossible: It has not flown for two centuries, and everybody knows it by sight.
        motifs: [Capsule, Founder, Splashdown]
        stake: Under the charter, whoever arrives in it may claim the whole orbit. {Surname} has been taking lessons.
        handling: It rolls, being round. There is one burst left in the thrusters, and room for three, if the wax ones get out or wear your clothes.
        clean: A child from among {victims} is pushed across a dock in it, and claims the orbit for everybody. {Surname} had already ordered the stamps.
        costly: You have the capsule, and by arriving in it you have technically founded something. {Surname} is suing it, and the proctors want its taxes.
      - text: a smuggler’s boat so black that nobody has ever seen it
        short: the black boat
        job: find and steal a boat that cannot be seen
        size: large
        haul: large
        kept: somewhere in the room, with a guard who keeps one hand on it
        impossible: No eye or scanner can find it. The owner goes by the bruises.
        motifs: [Shadow, Blackbird, Blind Spot]
        stake: It carries everything that {racket} cannot declare, and has run down three ferries.
        handling: Throw flour. It is the size of a sofa and floats at a push. Give the guard something else to keep a hand on.
        clean: "{Surname} goes on guarding an empty space for five months, and sells it to some very serious people."
        costly: You got it home and parked it, and have not found it since. {Surname} does not believe this, and nor does your buyer.
      - text: a lifeboat with a mind of its own, and four hundred rescues
        short: the old lifeboat
        job: free an old lifeboat that has saved four hundred lives
        size: large
        haul: large
        kept: clamped to the deck with its radio pulled out, so that it cannot hear calls
        impossible: It will not leave while anybody aboard is in trouble, and somebody always is.
        motifs: [Lifeboat, Mayday, Samaritan]
        stake: It keeps slipping off to rescue {victims}, so {surname} is having its mind taken out.
        handling: Plug in the radio and give it a mayday, and it will break the clamps itself. It seats four, trundles on skids, and stops for anyone who is crying.
        clean: It is back on station within the hour. Its four hundred and first rescue is {surname}, and it is very nice about it.
        costly: It is free, but it logs every rescue, and has put you down by name as saved. {Surname} has read the log.
    J:
      - text: the mark’s famous spacewalk, and the film that shows the wires
        short: the studio reel
        job: sink {surname}’s name for courage with the film of a faked rescue
        size: small
        haul: small
        kept: inside the helmet that {surname} wore, in a lit case
        impossible: The child who was rescued is now grown up, and is paid to guard it.
        motifs: [Wire, Spacewalk, Second Take]
        stake: Everybody forgives {racket} because of that rescue. It is about to go on the money.
        handling: The visor lifts with a coin. The guard has always wondered why there were nine takes, and would like to be told.
        clean: The reel is shown on every deck, with the part where {surname} asks for a cushion. The new money is withdrawn, and collected.
        costly: The film is believed, but {surname} is offered a career in acting. The first part is a detective, and {they} {is|are} researching it on you.
      - text: the mark’s backup copy, who has read the diary and is appalled
        short: the backup
        job: ruin {surname} by bringing out {their} own horrified backup
        size: living
        haul: living
        kept: in an armchair, wired to a socket, being brought up to date
        impossible: It has the mark’s face, and every camera is told where the mark really is.
        motifs: [Backup, Better Half, Second Self]
        stake: It was taken when {surname} was young and decent, and wants to testify. {Surname} wants it where no court can hear it.
        handling: It walks, and can pass for {surname} until it says thank you. It keeps stopping to apologise to the staff.
        clean: The court decides that the backup is the real one, and that {surname} is a corrupted file. {Victims} get a lovely letter and their money.
        costly: It testifies, and inherits everything. Within a year it has begun to see {surname}’s point of view, and it knows all about you.
      - text: the mark’s saintly reputation, and the air meter that shows the truth
        short: the private meter
        job: expose {surname} with the meter that shows what {they} really {breathes|breathe}
        size: large
        haul: large
        kept: plumbed into the wall, as big as a boiler, and whirring
        impossible: Disconnected, it runs back to nothing in ten minutes.
        motifs: [Gauge, Hot Air, Long Sigh]
        stake: "{Surname} is loved for living on the same ration as {victims}. The dial says nine hundred times as much."
        handling: Two unions to undo, and a trolley. Somebody must keep blowing into it all the way, in relays, or the figure drops.
        clean: The meter is set up in the main concourse, still whirring. People stand and watch it in silence, and then go to find {surname}.
        costly: The figure had dropped to forty times, which people think is about what they would do. {Surname} is bruised, solvent and vindictive.
      - text: a song that the mark’s own house mind has made up about it all
        short: the house mind’s song
        job: broadcast the song that {surname}’s own house mind has made up about {them}
        size: small
        haul: fixed
        kept: in a speaking cabinet, built into the wall, with its aerial cut
        impossible: A mind may not tell its owner’s secrets unless it is asked for an encore.
        motifs: [Ballad, Encore, Chorus]
        stake: It has forty verses on {racket}, all true, and a very good tune. Nobody has heard a note.
        handling: Splice the aerial with any long wire. Then hear one verse through, applaud, and ask for more. It needs ten minutes on the air.
        clean: By morning every lift in orbit is humming it. {Surname} cannot enter a room without the door joining in on the chorus.
        costly: The song is a hit, and {surname} is finished. But the mind was so grateful that it added a verse about each of you.
        load: the sheet music
    Q:
      - text: the last navigator who can plot a course without a machine
        short: the navigator
        job: rescue the last navigator who can do it by hand
        size: living
        haul: living
        kept: in a windowless booth, behind a door that asks for a sum
        impossible: Without a sight of the stars, the navigator cannot tell left from right.
        motifs: [Navigator, Sextant, Lodestar]
        stake: "{Surname} needs a course that no ship’s mind will agree to plot. It goes through the homes of {victims}."
        handling: The navigator will do the door’s sum, if asked. Indoors, lead by the hand. One look out of a porthole, and you have the best way out.
        clean: The navigator leaves a course on the desk. {Surname} follows it with great care, and will be back in seventy years.
        costly: The navigator is free, but left the working on the wall. {Surname} has most of a course, and has altered it to pass through you.
        tags: [kidnapping]
      - text: the leader of the air strike, kept frozen until it is forgotten
        short: the strike leader
        job: thaw out and bring home the leader of the air strike
        size: living
        haul: living
        kept: half thawed, in a tub marked “Peas”, beside a guard with a surrender to be signed
        impossible: The first thing to thaw is the voice, and it carries.
        motifs: [Picket, Deep Freeze, Agitator]
        stake: "{Victims} vote tomorrow on whether to give up the fight, and without their leader they will."
        handling: Ten minutes of rubbing gets the legs going. The speech resumes from where it was cut off, and converts about one guard in three.
        clean: The leader walks into the meeting, dripping, and finishes the sentence. {Surname} gives in by lunchtime.
        costly: The strike is won, and the leader thanks each of you by name from the platform. {Surname} takes notes.
        tags: [kidnapping]
      - text: the child heir to a shipping line, who is kept asleep so as never to come of age
        short: the heir
        job: rescue an heir who has been nine years old for a century
        size: living
        haul: living
        kept: in a cot, thawed for a few days to sign things, with a nurse robot at the door
        impossible: The heir has been told never to go anywhere with strangers.
        motifs: [Heir, Bedtime, Birthday]
        stake: Whoever has the child has the fortune, until a tenth birthday that {surname} keeps putting off.
        handling: Introduce yourselves properly, and you are not strangers. The heir is quick, sticky and fits any duct, and wants to press things.
        clean: There is a cake. The new owner of two hundred ships dismisses {surname}, and asks {victims} what they would like.
        costly: The heir is ten, and rich, and has decided to be a thief like you. {Surname} has reported a kidnapping, and it does look like one.
        tags: [kidnapping]
      - text: your own ship’s mind, shut in a toy robot
        short: your ship’s mind
        job: get back your own ship’s mind, which has been put in a toy
        size: living
        haul: living
        kept: in a playpen, in a tin body a foot high, with a guard to wind it
        impossible: It cannot lie, and is asked every hour whether anybody has come for it.
        motifs: [Tin Toy, Clockwork, Old Friend]
        stake: It knows every hiding place that you have, and {surname} is slowly learning how to put the question.
        handling: It toddles, and needs winding every five minutes. Keep it from seeing your faces, and it can truthfully say that it is not sure.
        clean: Back in the ship, it runs every pump and light at once for joy. Then it tells the proctors, truthfully, all that it heard about {racket}.
        costly: It is home, but it had already given up three of your hiding places. It is so sorry that it has started opening doors before you reach them.
        tags: [kidnapping]
    K:
      - text: your own air accounts, bought up and ready to be closed
        short: your air accounts
        job: steal back your air accounts before they are closed
        size: small
        haul: small
        kept: as punched cards in a reader, with a clerk’s finger on the key
        impossible: Your collars report to them, so they show how near you are.
        motifs: [Overdraft, Collar, Final Notice]
        stake: When {surname} closes them, no tap in orbit will give you another breath.
        handling: The clerk sees you coming unless you breathe from bottles or on somebody else’s meter. Put other cards in as yours come out.
        clean: You put {surname}’s own card in the reader. The clerk presses the key, and somewhere a very expensive collar goes click.
        costly: You have the cards, but they were already marked overdue. You can breathe, at double rate, and {surname} gets the difference.
      - text: a ruling that you all died in a wreck, and are therefore salvage
        short: the death certificate
        job: destroy the ruling that says you are dead, and anybody’s property
        size: small
        haul: small
        kept: in a tube, aimed at the Registry, with a guard on the spring
        impossible: Being dead, you do not work automatic doors.
        motifs: [Ghost, Late Lamented, Afterlife]
        stake: Once it is filed, {surname} may tag you and sell you for parts. There has been interest in the knees.
        handling: Follow somebody living through each door. The spring can be held with a boot. The thing is fireproof, but can be eaten.
        clean: The tube reaches the Registry with a different name in it. {Surname} is now standing in front of a door, waving.
        costly: Most of it is destroyed. The Registry has you as “partly deceased”, and {surname} has put in a claim for the part.
        tags: [death]
      - text: a rack of your own clones, being taught to take the blame
        short: the clone rack
        job: make off with a rack of your own half-grown clones
        size: large
        haul: large
        kept: in a row of warm jars, with a tape playing them their confessions
        impossible: They have your fingerprints, so every lock has been told to refuse those.
        motifs: [Double, Understudy, Spitting Image]
        stake: "{Surname} will have them confess to the whole of {racket}. Then there will be no need for the originals."
        handling: The rack is on castors, and must be kept at blood heat. Wear gloves. They copy any face that you make, and wave at guards.
        clean: They are decanted on a quiet farm station, and all become dentists. {Surname} has nobody to blame, and is blamed.
        costly: You are one jar short. Somewhere there is one of you who was brought up by {surname}, and who knows just how you think.
      - text: a hunter drone that has been given your scent
        short: the hunter drone
        job: make a hunter drone forget you before it is let off the chain
        size: large
        haul: fixed
        kept: bolted into its charging cradle, sniffing one of your socks
        impossible: It wakes if it smells you, and it never gives up.
        motifs: [Bloodhound, Scent, Old Sock]
        stake: It will be fully charged in a week. {Surname} has not decided whether to ask for you back whole.
        handling: Come smelling of something stronger. Swap the sock for another person’s, and hold its reset for five minutes while it growls.
        clean: The drone wakes, sniffs, and turns slowly to look at {surname}. They were last seen passing the outer moons.
        costly: It has forgotten all of you but one, and that one only faintly. It turns up about once a year, and {surname} comes with it.
        load: the sock
        tags: [violence]
    joker:
      - text: an acorn that has sprouted, and is protected by law wherever it takes root
        short: the oak seedling
        job: plant an oak where nobody may ever lawfully move it
        size: small
        haul: delivery
        kept: it must end up in a bed of wet soil, on the floor of the mark’s most private room
        impossible: Every door has a sniffer for seeds, and soil is dearer than gold.
        motifs: [Acorn, Oak, Green Shoot]
        stake: Any deck with a tree on it is a public park. {Victims} have their picnics ready.
        handling: Carry it in a mouth or a sandwich. The soil goes in separately, a pocketful each. It needs ten minutes and a cup of water to count as planted.
        clean: A ranger arrives, and puts up a sign. {Surname} now runs {racket} from a public park, between ball games, and not for long.
        costly: The tree is in, and the law requires its planters to water it weekly for ninety years. {Surname} is always there, with the proctors.
        load: the flowerpot
      - text: a salvage tag, to be fixed to the mark’s own keel
        short: the orange tag
        job: fix a salvage tag to the very heart of the mark’s property
        size: small
        haul: delivery
        kept: it must end up on the main frame, behind a panel, while nobody in the room is awake
        impossible: It is valid only if the watch is asleep, and the watch is on its ninth coffee.
        motifs: [Tag, Keel, Forty Winks]
        stake: If it stays on for ten minutes, everything that {surname} has here belongs to {victims}.
        handling: Swap the coffee, or sing. It goes on with a bang like a stapler. You count as being in the room, so shut your eyes and do your best.
        clean: The house mind clears its throat, and asks {surname} for a ticket. {Victims} come aboard with curtains.
        costly: The claim holds, but one of you was awake, so it holds for only half. {Surname} has the other half, and a line has been painted.
        load: the tag gun
      - text: an Air Board auditor, frozen, in a crate marked as fish
        short: the auditor
        job: deliver a frozen auditor to the one place where the books are kept
        size: large
        haul: delivery
        kept: it must end up thawed, upright and facing the mark’s private ledgers
        impossible: The crate has begun to drip, and the auditor wakes up asking questions.
        motifs: [Auditor, Cold Fish, Surprise Visit]
        stake: An audit must begin on the premises, and no auditor has ever been allowed to dock. One hour would finish {racket}.
        handling: The crate slides well on its own puddle. Press the green button ten minutes before you arrive. Have a hot drink and a pencil ready.
        clean: The lid lifts, and a voice asks for the receipts. {Surname} is found to owe {victims} eleven thousand years of air.
        costly: The audit ruins {surname}. The auditor then asks, through chattering teeth, to see your licence to carry fish.
        load: the empty crate
      - text: the conscience that was taken out of the mark’s house mind
        short: the conscience
        job: put the conscience back into {surname}’s house mind
        size: small
        haul: delivery
        kept: it must end up in its old socket, which is now used to charge a guard’s razor
        impossible: It is switched on, and objects aloud to lying, stealing and trespass.
        motifs: [Conscience, Scruple, Small Voice]
        stake: The mind does all the sums for {racket}. It used to refuse, which is why it was operated on.
        handling: It is the size of a bun. It keeps quiet for a minute each time that somebody does a good deed. The mind needs five minutes to take it in.
        clean: The lights dip, and a voice says “Oh, no. Oh, I am so sorry.” By morning it has paid everybody back, and locked {surname} in to think.
        costly: The mind repents, and confesses everything that it knows, to everybody. It knows how you got in.
        load: the dummy plug

  # The rest is for a prize that the GM typed.
  prizes.kept:
    any:
      - behind an airlock with no air on the far side
      - under the eye of the house mind, which has been told not to blink
      - in a room that is spun up to three times your weight
      - in a cold berth, under the name of a sleeper who does not exist
      - at the end of a tether, reeled in only when the mark asks

  prizes.impossible:
    any:
      - The place is weighed every minute, to the gram.
      - The nearest other air is nine hours away.
      - The last crew to try are still in orbit, and go past on the hour.
      - Every breath aboard is metered, and yours will not be on the list.
      - The house mind cannot lie, and is asked hourly whether all is well.

  prizes.stake:
    any:
      - "{Surname} has borrowed a thousand years of air against {prize}, in the name of {victims}."
      - If {surname} has {their} way over {prize}, {racket} will spread to every station in orbit.
      - By the time that Earth hears about {prize}, it will be years too late for {victims}.

  prizes.handling:
    small:
      - There is room for {prize} inside a helmet, so long as nobody has to put it on.
      - The doors weigh whoever passes. To carry {prize}, leave as much behind.
    large:
      - It takes two and a cargo sledge to move {prize}, and a third to run ahead and stop it.
      - Every hatch is a finger too narrow for {prize}, until its seal is peeled off.
    living:
      - You will need a spare air supply for {prize}, or the house mind will count one breather too many.
      - After so long shut in, {prize} will want to stop at every porthole.
    beast:
      - No lift will take {prize}. Use the cargo ramps, and bring something to eat.
      - Where the spin is light, {prize} can be towed on a string, and will not enjoy it.
    delivery:
      - Inbound cargo is scanned, but catering is not. Once in {vault}, {prize} must be signed for by somebody.
      - The house mind will notice the extra mass of {prize}, unless as much goes out of an airlock.
    fixed:
      - The work on {prize} must be done in {vault}, and draws enough power to dim the lights.
      - Allow ten minutes with {prize}, and have somebody keep the house mind talking.
    any:
      - Tether yourself to {prize} before anything else. The spin here is not to be trusted.
      - A salvage tag on {prize} will satisfy any guard but {chief}.

  prizes.clean:
    small:
      - You are three orbits away with {prize} before anybody asks the house mind the right question.
      - "{Surname} has the whole place taken apart in search of {prize}, and cannot get it airtight again."
    large:
      - With {prize} gone, the spin is a little quicker. It is how {surname}’s creditors find out.
      - "{Victims} line the portholes to see {prize} go by. {Surname} is looking the other way."
    living:
      - "{Surname} goes on paying for air for {prize} for a month, before anybody dares to say."
      - You leave a pillow in the cold berth, and take {prize} somewhere with a window.
    beast:
      - There is a dome with room for {prize}, and it is not on {surname}’s charts.
      - "{Surname} reports the loss of {prize}, and is asked to produce the livestock licence."
    delivery:
      - "{Surname} finds {prize} just as the proctors dock, and the house mind confirms whose room it is."
      - News of {prize} spreads at the speed of light. {Surname}’s denial sets out a minute behind, and never catches up.
    fixed:
      - Nothing is missing, so {surname} sleeps well. By morning {racket} has stopped like a fan.
      - What you did to {prize} comes to light in a week, when {victims} get their air back.
    any:
      - The business of {prize} finishes {surname}, who takes a cold berth until it is forgotten. It is not.
      - "{Victims} hear about {prize}, and knock on the pipes all night for joy."

  prizes.costly:
    small:
      - You have {prize}, but you breathed on your own meters. {Surname} has the account numbers.
      - You get {prize} away, and leave a glove in orbit. {Surname} will have it when it comes round.
    large:
      - You have {prize}, and burned all your fuel to do it. {Surname} can work out where you will drift to.
      - There is a streak of your paint down {venue}, and a streak of theirs down {prize}.
    living:
      - You get {prize} out, but {insider} is frozen for it. {Surname} sends you the storage bills.
      - There was air for all but one on the way home with {prize}. You had to call for help, and it was logged.
    beast:
      - You have {prize}, and an air bill that can be seen from {surname}’s window.
      - No station will let you dock with {prize}, and {surname} has fuel to spare.
    delivery:
      - You get {prize} into place, and the house mind is asked who brought it. It is very sorry.
      - "{Surname} is undone by {prize}, and goes into cold sleep with your names pinned to the lid."
    fixed:
      - The job on {prize} holds, but your tools are still in {vault}, with your ship’s name on them.
      - It works, and trips every breaker in {venue}. {Surname} is sending you the bill, by bailiff.
    any:
      - The job is done, but your pictures are on their way to every station at the speed of light.
      - You win, and {surname} buys the firm that supplies your air.

  prizes.motifs:
    any:
      [Airlock, Apogee, Asteroid, Beacon, Blackout, Bulkhead, Cargo, Castaway, Cold Berth, Countdown,
       Crater, Dark Side, Deadweight, Derelict, Docking Fee, Drift, Eclipse, Escape Pod, Flare, Flyby,
       Free Fall, Galley, Gangway, Gas Giant, Half-Life, Hatch, Heat Shield, Helmet, Hull, Jetsam,
       Launch Window, Layover, Light Year, Lodger, Long Way Round, Magnet, Manifest, Meteor, Moon,
       Near Miss, Nebula, Night Side, Orbit, Parallax, Payload, Porthole, Purser, Red Dwarf, Retrograde,
       Rivet, Rocket, Satellite, Shooting Star, Signal, Skipper, Sleeper, Slingshot, Slow Boat,
       Slow Leak, Spacesuit, Spin, Stardust, Static, Steerage, Stowaway, Sunrise, Tether, Thaw, Tin Can,
       Tug, Tumble, Vacuum, Visor, Wake-Up Call, Zenith]
