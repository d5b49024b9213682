format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  # What the job is for, by prize kind: kept is for the GM, impossible is known to all, motifs feed the title.
  prizes:
    A:
      - text: a clockwork nightingale that sang for three emperors
        short: the nightingale
        job: steal a clockwork nightingale that sang for three emperors
        size: small
        kept: under a glass bell, on a plinth that weighs it every second
        impossible: It sings when moved, and nobody alive knows how to stop it.
        motifs: [Nightingale, Songbird, Emperor]
        haul: small
        stake: "{Surname} means to have it sing for a minister, who will then see nothing wrong with {racket}."
        handling: "Slide an equal weight on to the plinth: about one apple. It sings while moving, and stops a beat after its bearer does."
        clean: The minister comes to hear the nightingale, and {surname} unveils an apple. The inquiry into {racket} opens that week.
        costly: You have the bird, but everyone heard the tune. {Surname} has it played on every station, and pays for word of anyone who flinches.
      - text: a pirate’s sea chest, locked since the morning of the trial
        short: the sea chest
        job: make off with a pirate’s sea chest that has stayed locked for three centuries
        size: small
        kept: under the boots of a guard who is paid to use it as a footstool
        impossible: It is trimmed with tiny brass bells. The pirate did not trust the crew.
        motifs: [Pirate, Doubloon, Sea Chest]
        haul: small
        stake: "{Surname} has sold the backers of {racket} shares in whatever is inside, and has sent for a locksmith."
        handling: The guard will not notice another footstool of the same height. Each of the forty bells needs wax, or it rings at every step.
        clean: "{Surname} has sold three hundred per cent of a treasure and cannot show even the box. You have not opened it yet. It is nicer not to."
        costly: The chest is yours, less one bell, which {chief} picked up. {Surname}’s shareholders have been told that you owe them a treasure.
      - text: the throne of a kingdom that lasted nine days
        short: the throne
        job: carry off the throne of a kingdom that lasted nine days
        size: large
        kept: behind a velvet rope, with a pressure switch in the cushion
        impossible: It is solid oak, seats two, and is wider than most doors.
        motifs: [Throne, Pretender, Kingdom]
        haul: large
        stake: "{Surname} plans to be crowned on it, and to claim that a monarch cannot be sued by {victims}."
        handling: Keep a weight on the cushion, or a passenger. It needs a trolley, and passes a door only on its side, legs first.
        clean: The coronation goes ahead on a kitchen chair. No court is impressed, and {victims} serve {surname} with ninety writs.
        costly: The throne is out, but one of you was seen sitting on it. {Surname} has told the kingdom’s last loyalists, who want to start the war.
      - text: a chess set that two generals used instead of a battle
        short: the chess set
        job: lift the chess set on which two generals once settled a war
        size: small
        kept: on a table laid out mid-game, with a camera waiting for the next move
        impossible: All thirty-two pieces are tagged, and must stay within a metre of each other.
        motifs: [Gambit, Pawn, General]
        haul: small
        stake: "{Surname} has offered to play {victims} for all that they are owed, on this board, and has hired a grandmaster."
        handling: Glue the pieces down and carry the board level, like a tray. A jolt sheds a pawn, which shrieks once it is a metre behind.
        clean: With no board, {surname} forfeits the match under {their} own rules. It is the first thing that {victims} have ever won.
        costly: You get away with thirty-one pieces. {Surname} has the white queen, and posts you a move, with a time and a place.
      - text: a violin that has outlived five owners and two shipwrecks
        short: the violin
        job: walk off with a violin that has survived two shipwrecks
        size: small
        kept: in a humidor that rings a conservator whenever the air changes
        impossible: A soloist plays it every hour to keep it supple, and would know a copy in one note.
        motifs: [Violin, Fiddler, Shipwreck]
        haul: small
        stake: "{Surname} is planning it a third shipwreck, so that the insurers will pay the debts of {racket}."
        handling: Take it just after the soloist plays, and you have an hour. In dry air the strings slip, one by one, each with a loud twang.
        clean: The insurers ask to see the violin before the voyage. {Surname} shows them the case, and {racket} goes down with all hands.
        costly: You have the violin, and {surname} has had the soloist arrested for it. The soloist saw you, has said nothing, and expects a rescue.
      - text: a royal atlas showing an island that nobody has found since
        short: the atlas
        job: steal the only atlas to show an island that has since gone missing
        size: small
        kept: on a lectern, at the end of the chain it has worn for five centuries
        impossible: It is as big as a card table, and strong light fades the ink in seconds.
        motifs: [Atlas, Island, Mapmaker]
        haul: small
        stake: "{Surname} means to register {racket} on that island, where no writ can be served, and the atlas is the proof."
        handling: "The chain is soft iron: two minutes with a file. Carry it shut and wrapped. It catches every draught, like a sail."
        clean: Without the atlas there is no island. {Surname} turns out to have been trading from open water, and owes tax to everybody.
        costly: The atlas is safe, but a torch caught the page and the island has faded. One of you remembers the bearing, and {surname} knows which.
      - text: a longcase clock that a palace coup was timed by
        short: the clock
        job: remove the longcase clock that started a palace coup ten minutes early
        size: large
        kept: against a steel pillar, with its pendulum wired to the alarm
        impossible: It must travel upright, and it strikes the quarters loudly enough to rattle teeth.
        motifs: [Pendulum, Clockmaker, Palace]
        haul: large
        stake: "{Surname} has promised it to a general, who in return will lend {racket} some soldiers."
        handling: Keep the alarm wire swinging once the pendulum is off. Wheel it upright. It strikes every quarter, always ten minutes early.
        clean: The general calls for the clock and is shown a clean patch on a pillar. {Surname} does get the soldiers, though not in the way agreed.
        costly: The clock strikes as you leave, and some old plotters take it for the signal. {Surname} has told the government who rang it.
      - text: a suit of golden armour made for a prince who never left home
        short: the armour
        job: march out with a cowardly prince’s suit of golden armour
        size: large
        kept: in a rank of twelve replicas, one of which has a guard inside
        impossible: It comes in sixty pieces, every one of which clanks.
        motifs: [Prince, Knight, Visor]
        haul: large
        stake: "{Surname} is having it altered to fit, for a portrait as the champion of {victims}."
        handling: The real suit is the undented one. It goes as sixty wrapped pieces on a trolley, or on a wearer, who cannot sit or see down.
        clean: "{Surname} sits for the portrait in a replica, learning too late which one has the guard in it. All of {victims} have a print."
        costly: The armour is out, but the helmet has locked on one of you. The only smith who can open it has just been retained by {surname}.
      - text: the teapot over which a hundred-year feud was ended
        short: the teapot
        job: pinch the porcelain teapot that ended a hundred-year feud
        size: small
        kept: in a locked cabinet, brought out whenever the mark wants to impress
        impossible: It has been mended so often that a sneeze would finish it.
        motifs: [Teapot, Truce, Saucer]
        haul: small
        stake: "{Surname} means to pour from it for a rival, and so merge {racket} with something even worse."
        handling: Ask nicely and {surname} will unlock the cabinet to show it off. Carry it in both hands. At any bang, the spout comes away.
        clean: "{Surname} pours for the rival from a steel urn, and the insult starts a new feud. It keeps both sides too busy for {victims}."
        costly: You have the teapot, and {surname} has the lid. Both of the old families have heard that it is broken, and have been told by whom.
      - text: a mechanical fortune teller, banned for being right
        short: the automaton
        job: abduct a mechanical fortune teller that two kings banned for being right
        size: large
        kept: inside a gilded booth whose own glass eyes now hold cameras
        impossible: It turns its head towards any sound and announces that a stranger has come.
        motifs: [Oracle, Automaton, Soothsayer]
        haul: large
        stake: "{Surname} has been asking it which of {victims} will make trouble next, and it has not missed yet."
        handling: Blindfold the booth, unbolt the figure and wheel it out seated. Unless its ears are stuffed, it announces everyone whom it hears.
        clean: It leaves one printed card behind, which reads “You will meet a tall judge.” {Surname} does, with {victims} in the gallery.
        costly: On the way out it says that one of you will be working for {surname} within the year. {Surname} heard, and is making offers.
      - text: a brass telescope from an expedition that never came home
        short: the telescope
        job: recover the brass telescope that came back from a polar expedition alone
        size: small
        kept: in the fist of a bronze explorer, gripped by a magnet
        impossible: Three insurers cover it, and each sends an inspector without telling the others.
        motifs: [Spyglass, Telescope, Explorer]
        haul: small
        stake: Scratched on the tube is the bearing of the expedition’s gold, which {surname} wants for {racket}.
        handling: Cut the magnet’s power and catch it. Shut, it fits a sleeve, but shoots out to a full metre when pointed downwards.
        clean: Each insurer decides that {surname} has staged the theft for the other two. All three sue, and their inspectors start on {racket}.
        costly: You have the telescope, but {aide} had taken a rubbing. {Surname}’s ship leaves for the ice in a month, and {wild} knows of a faster one.
      - text: a coronation robe with a cipher stitched into the hem
        short: the robe
        job: spirit away a coronation robe with a queen’s last secret sewn into the hem
        size: large
        kept: on a waxwork of the mark, in a case filled with argon
        impossible: The train is seven metres long and cannot be folded.
        motifs: [Coronation, Thimble, Seamstress]
        haul: large
        stake: "{Surname} is about to have the hem unpicked, and trade the queen’s secret for a pardon covering {racket}."
        handling: Let the argon out slowly, or the case howls. The train needs bearers or a long rail, and is still in the last room when a door shuts.
        clean: The palace sends an envoy with the pardon, and {surname} has only a waxwork in its underwear. The envoy calls on {victims} instead.
        costly: A door keeps a metre of the hem. {Surname} has the start of the secret, you have the end, and the palace has sent someone for both.
    "2":
      - text: forty million in used notes, shrink-wrapped on a pallet
        short: the cash
        job: wheel out forty million in used notes
        size: large
        kept: on a freight scale, under a tarpaulin stencilled “road salt”
        impossible: It weighs as much as a horse, and dye packs are shuffled in at random.
        motifs: [Fortune, Banknote, Jackpot]
      - text: a winning lottery ticket, still unclaimed and about to expire
        short: the ticket
        job: pocket an unclaimed lottery ticket worth ninety million
        size: small
        kept: in a safe among five thousand losing tickets from the same draw
        impossible: It is printed on till paper, which turns black at the warmth of a hand.
        motifs: [Ticket, Lottery, Windfall]
      - text: the pension fund of six thousand dockers, turned into bearer bonds
        short: the pension fund
        job: take back the pensions of six thousand dockers, now one stack of bearer bonds
        size: small
        kept: in a steel briefcase, handcuffed to an accountant
        impossible: The bonds can be cancelled with one phone call until an hour after you leave.
        motifs: [Docker, Nest Egg, Pensioner]
      - text: a tonne of gold, recast as a very ugly bathtub
        short: the bathtub
        job: haul away a tonne of gold that has been recast as a bathtub
        size: large
        kept: under a coat of white enamel, fully plumbed in
        impossible: It took eight people and a crane to deliver, and the crane has not worked since.
        motifs: [Bathtub, Gold Bath, Ingot]
      - text: a digital fortune, locked behind twelve words punched in steel
        short: the passphrase
        job: learn the twelve words that unlock a digital fortune
        size: small
        kept: on twelve dog tags, shuffled, in a box that photographs whoever opens it
        impossible: You get three tries at the order, and the mark has already wasted two.
        motifs: [Password, Fortune, Riddle]
      - text: the pot from a poker game that has been adjourned for six years
        short: the pot
        job: scoop the thirty-million pot of a poker game adjourned six years ago
        size: small
        kept: under a glass lid on the original table, with the hands still face down
        impossible: Each of the five players pays a watcher, and the watchers do not get on.
        motifs: [Bluff, Jackpot, Dealer]
      - text: a ransom that was paid twice by mistake
        short: the ransom
        job: collect a ten-million ransom that somebody paid twice
        size: small
        kept: in two matching golf bags, one of which has a tracker in the lining
        impossible: Every note is on a police list, and you need to lose the list as well.
        motifs: [Ransom, Kidnapper, Duplicate]
      - text: twenty million in old notes that were officially burned
        short: the old money
        job: rescue twenty million that the central bank believes it burned
        size: large
        kept: inside a stack of new mattresses, tagged for a delivery van
        impossible: It reeks of smoke, and the mark’s dogs have been raised on the smell.
        motifs: [Banknote, Furnace, Bonfire]
      - text: a flood appeal’s entire takings, still in the collecting tins
        short: the flood fund
        job: liberate a flood appeal’s missing millions, still in the collecting tins
        size: large
        kept: in a wire cage, where three clerks are slowly counting it
        impossible: Most of it is coins.
        motifs: [Penny, Donation, Lifeboat]
      - text: a signed blank cheque on an account with no known bottom
        short: the cheque
        job: help yourselves to a billionaire’s signed blank cheque
        size: small
        kept: in a frame, behind glass that shreds the contents if it cracks
        impossible: The bank will ring the mark to confirm, and somebody has to answer in that voice.
        motifs: [Cheque, Billionaire, Tycoon]
      - text: a galleon’s silver, raised in secret and never declared
        short: the silver
        job: salvage a galleon’s undeclared silver for the second time
        size: large
        kept: at the bottom of a tank of brine, among the mark’s lobsters
        impossible: Four centuries of seawater have fused it into one lump the size of a sofa.
        motifs: [Galleon, Doubloon, Diver]
      - text: a year’s bribes, counted out into three hundred labelled envelopes
        short: the slush fund
        job: intercept a whole year’s bribes before they go in the post
        size: small
        kept: in a locked mailbag, in the lap of a courier waiting for the word
        impossible: Three hundred important people are expecting an envelope, and some are coming to collect.
        motifs: [Envelope, Postmark, Sweetener]
    "3":
      - text: a blue diamond that has bankrupted every owner but this one
        short: the blue diamond
        job: steal a blue diamond that has bankrupted seven owners
        size: small
        kept: in a ring of mirrors that shows seven of it, six of them thin air
        impossible: It glows red for a full minute after the lights go out.
        motifs: [Diamond, Jinx, Sparkler]
      - text: a chandelier in which every tenth crystal is a diamond
        short: the chandelier
        job: bring down a chandelier hung with four hundred smuggled diamonds
        size: large
        kept: on a winch with two keys, above the heads of the people who hold them
        impossible: There is no time to sort the stones from the glass, so all of it has to come.
        motifs: [Chandelier, Crystal, Smuggler]
      - text: an emerald tiara, last seen leaving a revolution in a hatbox
        short: the tiara
        job: lift an emerald tiara that escaped a revolution in a hatbox
        size: small
        kept: on a marble bust, heated so that it can tell when it is bareheaded
        impossible: The family it belonged to are paying a visit, and never take their eyes off it.
        motifs: [Tiara, Hatbox, Duchess]
      - text: a black pearl the size of a hen’s egg
        short: the pearl
        job: prise loose a black pearl the size of a hen’s egg
        size: small
        kept: inside a steel oyster that opens for ten seconds on the hour
        impossible: Bare skin stains it, dry air cracks it, and it rolls beautifully.
        motifs: [Pearl, Oyster, Black Pearl]
      - text: a ruby cut to serve as an admiral’s glass eye
        short: the ruby
        job: pluck out the ruby that an admiral wore for an eye
        size: small
        kept: in the admiral’s portrait, with a motion sensor for the other eye
        impossible: It has been stolen four times, and the last thief now runs its security.
        motifs: [Ruby, Admiral, Eyepatch]
      - text: the haul from the great airport diamond robbery, never recovered
        short: the airport haul
        job: rob the robbers of eighty million in uncut diamonds
        size: small
        kept: among the gravel in a tank of bad-tempered eels
        impossible: The gang who did the original job are just out of prison, and on their way.
        motifs: [Robber, Pebble, Jailbird]
      - text: a sapphire necklace that a film star threw into the sea
        short: the necklace
        job: unclasp the sapphire necklace that a film star once threw into the sea
        size: small
        kept: around the neck of a bodyguard, under a roll-neck jumper
        impossible: The clasp is a puzzle with sixteen moves, and a wrong one locks it for a day.
        motifs: [Sapphire, Starlet, Necklace]
      - text: an opal-crusted egg with a smaller, better egg inside
        short: the egg
        job: poach a jewelled egg made for an empress who had everything
        size: small
        kept: in a nest of gold wire, every strand of it live
        impossible: When lifted it unfolds, over five minutes, to the size of an umbrella.
        motifs: [Egg, Empress, Jewel]
      - text: a meteorite shot through with green gems older than the sun
        short: the meteorite
        job: roll away a meteorite studded with gems older than the sun
        size: large
        kept: on an electromagnet, switched from a fob in the mark’s pocket
        impossible: It weighs half a tonne and sends every compass and phone near it haywire.
        motifs: [Meteorite, Comet, Space Rock]
      - text: the biggest rough diamond in a century, about to be cut in six
        short: the rough diamond
        job: snatch the biggest rough diamond in a century before it is cut
        size: small
        kept: in a vice, in front of a cutter who is working up the nerve
        impossible: It has a flaw at its heart, and one sharp knock will turn it to grit.
        motifs: [Diamond, Carat, Jeweller]
      - text: a boxing belt that was secretly set with real stones
        short: the belt
        job: win back a champion’s belt set with twelve million in emeralds
        size: small
        kept: over the shoulder of the retired heavyweight who lost it to the mark
        impossible: By a tradition the mark enjoys, anyone who touches it has issued a challenge.
        motifs: [Champion, Knockout, Boxer]
      - text: a pink diamond engagement ring, returned by five fiancées
        short: the ring
        job: elope with a pink diamond ring that five fiancées have sent back
        size: small
        kept: at the centre of a block of clear ice, renewed daily
        impossible: "The setting pinches: once on a finger, it takes a jeweller to get it off."
        motifs: [Solitaire, Ring, Wedding]
    "4":
      - text: the deed to an island with its own flag and no extradition
        short: the island deed
        job: make yourselves the owners of an island with no extradition treaty
        size: small
        kept: in a sealed bottle, inside the hull of a model ship
        impossible: The transfer needs the island’s one resident as a witness, and the resident is shy.
        motifs: [Castaway, Island, Atoll]
      - text: the freehold of a street where sixty families face eviction
        short: the freehold
        job: take over the freehold of a street before sixty families are evicted
        size: small
        kept: in a deed box, under the architect’s model of what comes next
        impossible: The mark must initial all fourteen pages, with a lawyer at each elbow.
        motifs: [Bulldozer, Tenant, Doorstep]
      - text: a grand hotel that belongs in law to whoever holds its first key
        short: the hotel key
        job: claim a grand hotel by taking the key that, in law, owns it
        size: small
        kept: on a board of three hundred hooks, among three hundred near misses
        impossible: The holder must be seen with the key by two staff and a notary, and not be running.
        motifs: [Hotel, Bellhop, Grand Hotel]
      - text: the title to a vineyard, lost on one cut of a marked deck
        short: the vineyard deed
        job: reclaim the title to a vineyard that was lost to a marked deck
        size: small
        kept: inside an empty magnum, racked with six hundred full ones
        impossible: The deed is written on the back of the losing card, and no copy will stand in court.
        motifs: [Vineyard, Vintage, Grape]
      - text: the water rights to a valley that has been dry since the sale
        short: the water licence
        job: win back the water rights of a valley that has been left to dry
        size: small
        kept: in a steel tube, at the bottom of a water cooler that is never left alone
        impossible: The licence changes hands only under the mark’s thumbprint, in wet ink.
        motifs: [River, Raindrop, Rainmaker]
      - text: a castle that passes with the signet ring of its last baron
        short: the signet ring
        job: inherit a castle by pocketing the last baron’s signet ring
        size: small
        kept: on the finger of an iron glove, which closes when touched
        impossible: The ring counts only if it is worn out of the door, and it was made for a giant.
        motifs: [Castle, Baron, Drawbridge]
      - text: the one share that controls a bankrupt, beloved football club
        short: the golden share
        job: acquire the single share that controls a much-loved football club
        size: small
        kept: inside a trophy whose lid has been soldered on
        impossible: A transfer counts only if minuted at a board meeting, and the mark is the board.
        motifs: [Goalkeeper, Striker, Mascot]
      - text: the lease on a seaside pier, with nine hundred years to run
        short: the pier lease
        job: put your own names on the nine-hundred-year lease of a seaside pier
        size: small
        kept: among the toys in a claw machine, rigged like all the others
        impossible: The lease is on parchment, in an ink that nobody has made for two centuries.
        motifs: [Pier, Carousel, Promenade]
      - text: the claim to a worthless mine, and the survey that says otherwise
        short: the mining claim
        job: jump the claim on a mine that is far less empty than people think
        size: small
        kept: half in a lunch tin on a time lock, and half in the mark’s left shoe
        impossible: It was torn in half to seal a partnership, and the halves are never kept together.
        motifs: [Gold Mine, Nugget, Prospector]
      - text: the deed to one square metre in the middle of a planned airport
        short: the deed
        job: become the owners of the one square metre that a new airport cannot do without
        size: small
        kept: under the turf of a square metre of lawn, grown indoors as a joke
        impossible: The airport’s lawyers are already with the mark, and they have brought a pen.
        motifs: [Airport, Surveyor, Runway]
      - text: an old theatre, left to the bearer of a will that went missing
        short: the bequest
        job: inherit a theatre by finding the will that leaves it to the bearer
        size: small
        kept: in a conjuror’s cabinet that looks empty from every side
        impossible: Probate closes tomorrow, and the will’s last living witness works for the mark.
        motifs: [Matinee, Theatre, Curtain]
      - text: the royal charter to a toll bridge that has never paid tax
        short: the charter
        job: seize the royal charter that makes its holder owner of a toll bridge
        size: small
        kept: between two sheets of armoured glass, in use as a coffee table
        impossible: It is void without its wax seal, which is as big as a pie and hangs by a thread.
        motifs: [Bridge, Tollgate, Charter]
    "5":
      - text: a matchbox-sized device that opens any electronic lock
        short: the skeleton key
        job: steal a matchbox-sized gadget that opens any electronic lock
        size: small
        kept: in a safe built in 1890, which has no electronics at all
        impossible: It cannot be switched off, so every door and till you pass will fly open.
        motifs: [Skeleton, Matchbox, Latchkey]
      - text: a battery that has run a fridge for six years without a charge
        short: the battery
        job: unplug the only battery in the world that never runs down
        size: small
        kept: at the heart of its own alarm system, which it powers
        impossible: Left with nothing to power, it gets one degree hotter every minute.
        motifs: [Battery, Dynamo, Spark]
      - text: a raincoat that cameras cannot see
        short: the raincoat
        job: shoplift the prototype of a raincoat that cameras cannot see
        size: small
        kept: on a hanger, watched in person by two guards who may not blink together
        impossible: To the naked eye it is the loudest orange ever made.
        motifs: [Raincoat, Phantom, Prototype]
      - text: a quantum computer that treats bank codes as a warm-up
        short: the computer
        job: cart off a quantum computer that can crack any bank’s codes
        size: large
        kept: in a cradle of springs that registers a footstep at ten paces
        impossible: It must stay colder than deep space, and lasts twenty minutes off the mains.
        motifs: [Icebox, Codebreaker, Computer]
      - text: a lozenge-sized implant that lends its wearer anybody’s voice
        short: the voice box
        job: palm a device that lets its wearer speak in anybody’s voice
        size: small
        kept: in a tin of cough sweets, in a case that opens to the mark’s humming
        impossible: The mark has already used it to ring your friends, as you.
        motifs: [Mimic, Echo, Voice]
      - text: an earpiece that clicks whenever it hears a lie
        short: the lie detector
        job: swipe an earpiece that can hear a lie
        size: small
        kept: on a charging stand, beside a guard who asks everyone their business
        impossible: It works, and the mark tries it out on every new face.
        motifs: [Liar, Whisper, Earpiece]
      - text: a four-legged rescue robot, retrained to collect debts
        short: the robot
        job: lead away a rescue robot that has been retrained to collect debts
        size: large
        kept: on a charging mat, asleep with one sensor open
        impossible: It follows the first face it sees on waking, everywhere, at a gallop.
        motifs: [Robot, Bailiff, Bloodhound]
      - text: a machine that can make it rain on one chosen field
        short: the rain machine
        job: tow away a machine that makes rain to order
        size: large
        kept: under a plastic tent, with a technician living alongside
        impossible: "It leaks: the air around it turns to fog, and the fog goes where it goes."
        motifs: [Cloudburst, Umbrella, Barometer]
      - text: a printer that turns out passports better than the real ones
        short: the printer
        job: walk out with a printer that makes flawless passports
        size: small
        kept: on a bolted-down desk, halfway through a very long print run
        impossible: Every minute it is off its network, it prints the face of whoever is nearest.
        motifs: [Passport, Inkblot, Printer]
      - text: the only handset that can steer a forgotten spy satellite
        short: the handset
        job: commandeer the remote control to a forgotten spy satellite
        size: small
        kept: in a copper cage, in a heap of forty ordinary remote controls
        impossible: The satellite is pointed at whoever has the handset, and the mark gets the pictures.
        motifs: [Satellite, Spy, Antenna]
      - text: a hive of mechanical bees, built to listen at windows
        short: the hive
        job: rustle a hive of ten thousand eavesdropping mechanical bees
        size: small
        kept: between two real hives, in a glass enclosure full of lavender
        impossible: A third of the swarm is out at any time, and it always finds its way home.
        motifs: [Beehive, Honeypot, Beekeeper]
      - text: a pocket scanner that finds in seconds what hospitals miss
        short: the scanner
        job: free a lifesaving medical scanner that was bought to be buried
        size: small
        kept: in a crate of failed prototypes, booked in for the crusher
        impossible: Only its inventor can start it, and the inventor has signed something terrifying.
        motifs: [Heartbeat, Scanner, Inventor]
    "6":
      - text: a pair of duelling pistols, one of them built to miss
        short: the pistol case
        job: steal a pair of duelling pistols, one of which was built to miss
        size: small
        kept: on a balance, one pistol in each pan, above a mercury switch
        impossible: Both have been loaded since 1811, and the triggers have only grown lighter.
        motifs: [Duellist, Pistol, Flintlock]
      - text: a sword that makes its bearer head of a very old, very large gang
        short: the sword
        job: draw the sword that five thousand gangsters have sworn to follow
        size: small
        kept: in an anvil, up to the hilt, held by a hidden bolt
        impossible: Anyone seen holding it must accept all challengers, and they have been practising.
        motifs: [Sabre, Scabbard, Sword]
      - text: a suitcase that can black out a city for a week
        short: the suitcase
        job: confiscate a suitcase that can black out a city
        size: small
        kept: in a matched set of fifteen pieces of luggage, packed for a trip
        impossible: A hard jolt sets it off, and one of its wheels sticks.
        motifs: [Blackout, Suitcase, Fuse]
      - text: a bronze siege cannon that a small town wants back
        short: the cannon
        job: return a stolen bronze cannon to the town it once saved
        size: large
        kept: on a saluting platform, chained by both wheels and aimed at the way in
        impossible: It weighs two tonnes, and the mark likes to fire it for guests.
        motifs: [Cannon, Siege, Salute]
      - text: the revolver from an unsolved case, with the prints still on it
        short: the revolver
        job: bag the revolver that would clear an innocent prisoner
        size: small
        kept: in a hollow dictionary, on a shelf that notices gaps
        impossible: One smudge and it proves nothing, and the appeal is heard tomorrow.
        motifs: [Revolver, Verdict, Thumbprint]
      - text: a live torpedo, left over from somebody else’s war
        short: the torpedo
        job: relieve an amateur of a live torpedo
        size: large
        kept: under a slab of glass, doing duty as a cocktail bar
        impossible: It is six metres long and arms itself if it gets wet.
        motifs: [Torpedo, Periscope, Admiral]
      - text: a spy’s umbrella with twelve functions, five of them known
        short: the umbrella
        job: pick up a master spy’s lethal umbrella
        size: small
        kept: in a stand of thirty black umbrellas, the rest fitted with sirens
        impossible: Nobody has the manual, and the only place to hold it is covered in buttons.
        motifs: [Umbrella, Spymaster, Defector]
      - text: a sound cannon that can shatter every window in a street
        short: the sound cannon
        job: silence a sonic weapon by driving off with it
        size: large
        kept: inside a foam-lined booth where nobody can hear a radio call
        impossible: It picks up any noise made near it and repeats it a thousand times louder.
        motifs: [Sonic Boom, Thunderclap, Megaphone]
      - text: a vial of microbes that eat banknotes
        short: the vial
        job: extract a vial of microbes bred to eat banknotes
        size: small
        kept: in a locked fridge, behind the mark’s labelled yoghurts
        impossible: The stopper is paper, and they have started on it.
        motifs: [Vial, Test Tube, Microbe]
      - text: a jewelled dagger that has ended three dynasties
        short: the dagger
        job: slip away with a jewelled dagger that has ended three dynasties
        size: small
        kept: on a velvet stand, tied to a hair-thin wire that reels it back
        impossible: It is being auctioned by video link, and the bidders can see it at all times.
        motifs: [Dagger, Dynasty, Assassin]
      - text: a crate of hunter drones that need only a photograph
        short: the drone crate
        job: hijack a crate of hunter drones before their buyer arrives
        size: large
        kept: among crates of garden ornaments, under a genuine customs seal
        impossible: For the sales demonstration, they have been shown a photograph of one of you.
        motifs: [Hornet, Snapshot, Swarm]
      - text: an outlaw’s longbow, which the ballads got mostly right
        short: the longbow
        job: rob the rich of a famous outlaw’s longbow
        size: small
        kept: on two pegs, high up, with its string spliced into a tripwire
        impossible: It is taller than you are, and snaps if anyone unstrings it.
        motifs: [Outlaw, Arrow, Ballad]
    "7":
      - text: a little black book of who paid whom, going back thirty years
        short: the black book
        job: lift a little black book that lists thirty years of bribes
        size: small
        kept: in a toaster-sized safe that burns its contents at a wrong number
        impossible: It is in a private shorthand that only the mark’s old secretary can read.
        motifs: [Notebook, Secretary, Black Book]
      - text: the real names of thirty undercover agents
        short: the list
        job: retrieve the real names of thirty undercover agents before they are sold
        size: small
        kept: on a microdot, serving as one full stop in a framed poem
        impossible: Three spy services are watching the list, and each will take you for one of the others.
        motifs: [Agent, Mole, Spy]
      - text: the recipe for the world’s favourite soft drink
        short: the recipe
        job: copy down the secret recipe of the world’s favourite soft drink
        size: small
        kept: on an index card, in a box that takes two keys turned at once
        impossible: One ingredient is wrong on purpose, and only the mark knows which.
        motifs: [Recipe, Bottle, Formula]
      - text: the flight recorder from a crash that was blamed on the pilot
        short: the flight recorder
        job: recover the flight recorder that clears a disgraced pilot
        size: small
        kept: in a drum of distilled water, with a padlock on the lid
        impossible: Once disturbed, it pings on every emergency channel.
        motifs: [Pilot, Beacon, Black Box]
      - text: a safety report on a dam, with the page that was left out
        short: the report
        job: leak the safety report on a dam that stands above a town
        size: small
        kept: in a sack of shredded paper, in some four thousand strips
        impossible: No editor will touch it without the signature, and the signatory is the mark’s guest.
        motifs: [Dam, Engineer, Reservoir]
      - text: next season’s football results, all of them
        short: the results sheet
        job: find out next season’s football results, which are already fixed
        size: small
        kept: behind a dartboard that the guards use all through their shift
        impossible: If anyone suspects that the list has been seen, every result will be changed.
        motifs: [Referee, Whistle, Bookmaker]
      - text: the memoirs of a retired fixer, naming absolutely everybody
        short: the manuscript
        job: make away with the only typescript of a fixer’s tell-all memoirs
        size: small
        kept: in the hands of a libel lawyer, locked in until the last page is read
        impossible: It runs to two thousand loose, unnumbered pages.
        motifs: [Typewriter, Memoir, Footnote]
      - text: a confession left on an answering machine by a head of state
        short: the recording
        job: get hold of the answering machine on which a president confessed
        size: small
        kept: under a glass dome, still plugged in and blinking
        impossible: The tape will survive one more playing, and any incoming call records over it.
        motifs: [Telephone, President, Cassette]
      - text: the plans of every bank vault that one great locksmith built
        short: the set of plans
        job: abscond with the blueprints to two hundred bank vaults
        size: large
        kept: behind the last door that the locksmith ever made
        impossible: The one set of plans missing from the collection is the one you need to reach it.
        motifs: [Blueprint, Locksmith, Tumbler]
      - text: a server holding the secrets of a very discreet private bank
        short: the server
        job: pull the server that knows who owns every account in a secret bank
        size: large
        kept: in a tank of cooling oil, humming, under a steel grating
        impossible: It wipes itself after ninety seconds without power.
        motifs: [Banker, Cipher, Firewall]
      - text: the true count from an election that was won by four votes
        short: the ballot box
        job: carry off the missing ballot box from an election won by four votes
        size: small
        kept: under a cloth and a vase of lilies, passing as a side table
        impossible: The box is worthless unless its paper seal is whole and an official sees it leave.
        motifs: [Ballot, Ballot Box, Recount]
      - text: a blackmailer’s card index, with something on everyone in town
        short: the card index
        job: clear out a blackmailer’s card index, all twenty thousand secrets of it
        size: large
        kept: in an oak cabinet whose drawers lock unless opened in alphabetical order
        impossible: Several of its victims would do anything to protect it, for fear of who gets it next.
        motifs: [Blackmailer, Skeleton, Secret]
    "8":
      - text: a portrait of a laughing widow, missing from its museum for decades
        short: the portrait
        job: elope with a stolen portrait of a laughing widow
        size: small
        kept: behind a much worse portrait of the mark, in the same wired frame
        impossible: It is painted on a plank, so nobody is rolling it up.
        motifs: [Widow, Portrait, Easel]
      - text: a marble wrestler with the most famous back in art
        short: the statue
        job: walk a two-thousand-year-old marble wrestler out of the door
        size: large
        kept: on a turntable, ringed by art students who are drawing it
        impossible: All of its weight stands on one cracked ankle.
        motifs: [Wrestler, Statue, Colossus]
      - text: a street artist’s masterpiece, along with the wall it was sprayed on
        short: the mural
        job: give a neighbourhood back its mural, wall included
        size: large
        kept: in a steel frame that is now holding up part of the ceiling
        impossible: It is three metres of old brick, held together mainly by the paint.
        motifs: [Stencil, Vandal, Brick]
      - text: a forgery so good that the museum’s original is now doubted
        short: the forgery
        job: repossess a dying forger’s finest fake
        size: small
        kept: beside two lesser copies, with the labels swapped for fun
        impossible: The only person who can tell it from other versions insists on coming along.
        motifs: [Forger, Masterpiece, Copycat]
      - text: a bronze festival mask that its village asks for every year
        short: the mask
        job: bring home the bronze mask that a village has requested every year for a century
        size: small
        kept: at face height in a lit niche, with a camera behind each eyehole
        impossible: It rings like a bell at the lightest touch, as it was made to.
        motifs: [Mask, Festival, Carnival]
      - text: a glass orchid that took its maker twenty years
        short: the orchid
        job: pick a glass orchid that took twenty years to make
        size: small
        kept: among two hundred living orchids, under a timed mist
        impossible: Its petals are thinner than an eyelash, and a raised voice will break them.
        motifs: [Orchid, Petal, Glassblower]
      - text: a tapestry of a royal hunt in which the fox is clearly winning
        short: the tapestry
        job: roll up a priceless tapestry of a fox outwitting a king
        size: large
        kept: on a rail, hiding a door that the guards use all the time
        impossible: It is ten metres long, and one loose thread runs through the whole of it.
        motifs: [Fox, Tapestry, Weaver]
      - text: a great painter’s last sketch, done on a napkin to pay for lunch
        short: the napkin
        job: pocket the napkin on which a great painter drew to pay for lunch
        size: small
        kept: in a vacuum frame that shrieks when the air gets in
        impossible: It looks exactly like a used napkin, and the mark’s cleaners are superb.
        motifs: [Napkin, Genius, Doodle]
      - text: the only print of a silent film that was thought lost
        short: the film
        job: rescue the last print of a lost silent film
        size: small
        kept: in eight cans, in a chilled locker that floods with gas at a spark
        impossible: The old stock catches fire if it gets warm, and goes on burning under water.
        motifs: [Reel, Matinee, Projector]
      - text: a prize-winning sculpture made of six hundred balanced spoons
        short: the sculpture
        job: shift a celebrated sculpture made of six hundred balanced spoons
        size: large
        kept: inside a draught-proof tent, entered through an airlock
        impossible: There is no glue.
        motifs: [Spoon, Sculpture, Sculptor]
      - text: a jade tiger, one of a pair that were never meant to be parted
        short: the tiger
        job: reunite a stolen jade tiger with its twin
        size: small
        kept: on an islet in a pool, which is watched for ripples
        impossible: Its twin’s owner has told the newspapers the date on which it is coming home.
        motifs: [Tiger, Twin, Tigress]
      - text: a ship’s figurehead, carved by a master who loved the model
        short: the figurehead
        job: run away with the most beautiful figurehead ever to leave a ship
        size: large
        kept: on iron brackets, four metres up, leaning over the guards’ card table
        impossible: The wood is so worm-eaten that it leaves a trail of golden dust.
        motifs: [Mermaid, Figurehead, Schooner]
    "9":
      - text: an unbeaten racehorse that will go nowhere without its goat
        short: the racehorse
        job: rustle an unbeaten racehorse, goat companion included
        size: large
        kept: in a padded stall, with a groom’s hammock slung across the door
        impossible: The horse follows the goat, and the goat follows nobody.
        motifs: [Stallion, Goat, Jockey]
      - text: a grey parrot that has overheard every one of the mark’s calls
        short: the parrot
        job: spring a parrot that can recite ten years of incriminating phone calls
        size: living
        kept: in a soundproof aviary, with a radio on to muddle its evidence
        impossible: It does a perfect burglar alarm, and does it when happy.
        motifs: [Parrot, Witness, Feather]
      - text: a cat that has inherited sixty million
        short: the cat
        job: kidnap, very gently, a cat worth sixty million
        size: living
        kept: on a heated cushion, attended by a nurse and a solicitor
        impossible: It has three body doubles, and none of the four answers to its name.
        motifs: [Cat, Whisker, Legacy]
      - text: the last giant tortoise of its kind but one
        short: the tortoise
        job: take a very rare giant tortoise to meet the only other one
        size: large
        kept: under sun lamps, with a tracker glued to its shell
        impossible: It weighs as much as three of you and will move only towards strawberries.
        motifs: [Tortoise, Giant, Bachelor]
      - text: a champion racing pigeon, worth more than most houses
        short: the pigeon
        job: bag the fastest racing pigeon ever timed
        size: living
        kept: in a loft with eighty cousins, told apart by a number on one leg
        impossible: If it gets loose at any point, it flies straight back to the mark.
        motifs: [Pigeon, Champion, Stopwatch]
      - text: a truffle pig with the finest nose of its generation
        short: the pig
        job: bring home a truffle pig with a million-a-year nose
        size: living
        kept: in a four-poster bed, with a baby monitor on the pillow
        impossible: It can smell lunch through a steel door, and it takes you along.
        motifs: [Truffle, Piglet, Gourmet]
      - text: an octopus that has picked the winner of thirteen cup finals
        short: the octopus
        job: liberate an octopus that predicts cup finals
        size: living
        kept: in a tank with a combination lock, which it has been studying
        impossible: It can leave any container you own, and takes small shiny things with it.
        motifs: [Octopus, Tentacle, Prophet]
      - text: a snow leopard cub, bought to match a sofa
        short: the cub
        job: return a smuggled snow leopard cub to the mountains
        size: living
        kept: on a jewelled lead, held by a keeper who hates the job
        impossible: It needs a bottle every half hour, and thinks that anything creeping is a game.
        motifs: [Leopard, Snowdrift, Cub]
      - text: a retired customs dog that knows where everything is buried
        short: the spaniel
        job: fetch a stolen customs spaniel back to its old handler
        size: living
        kept: in a kennel built as a miniature mansion, with its own miniature alarm
        impossible: It sits down and barks at anyone carrying false papers.
        motifs: [Spaniel, Sniffer, Customs Dog]
      - text: a century-old koi with markings like a map of the world
        short: the koi
        job: net a century-old carp worth three million
        size: living
        kept: in a heated pond, crossed by beams just under the surface
        impossible: It is a metre long and travels in a bathful of water, which must not slop.
        motifs: [Goldfish, Big Fish, Carp]
      - text: a white falcon, meant as a gift to close a very dirty deal
        short: the falcon
        job: fly off with a white falcon before it can be given as a bribe
        size: living
        kept: on a perch that reports its weight, hooded and hung with bells
        impossible: It comes to one whistled tune, and the only person who knows it is loyal.
        motifs: [Falcon, Talon, Falconer]
      - text: a regiment’s mascot penguin, which holds the rank of colonel
        short: the penguin
        job: repatriate a penguin that holds the rank of colonel
        size: living
        kept: in a chilled enclosure, with a live feed watched by thousands of fans
        impossible: It stops to inspect anyone in uniform, and will not move on until saluted.
        motifs: [Penguin, Colonel, Parade]
    "10":
      - text: the only surviving example of a racing car too fast to be allowed
        short: the racing car
        job: drive off in the last of a banned breed of racing car
        size: large
        kept: on a mirrored turntable, with its steering wheel locked up separately
        impossible: It takes ten minutes to warm up and can be heard in the next county.
        motifs: [Roadster, Racing Car, Throttle]
      - text: a dictator’s armoured limousine, with something sewn into the seats
        short: the limousine
        job: repossess a fallen dictator’s armoured limousine
        size: large
        kept: between steel bollards that sink for the mark’s chauffeur alone
        impossible: It locks in any driver it does not recognise, then plays the old anthem.
        motifs: [Limousine, Chauffeur, Motorcade]
      - text: a two-seat submarine, built for a smuggler with taste
        short: the submarine
        job: launch a smuggler’s walnut-panelled submarine without permission
        size: large
        kept: in slings, above a test tank that leads nowhere
        impossible: It has no wheels, and on dry land it is four tonnes of ornament.
        motifs: [Submarine, Porthole, Smuggler]
      - text: the biplane of a famous flyer who vanished, found without a scratch
        short: the biplane
        job: take off with the biplane of a flyer who vanished in 1931
        size: large
        kept: on wires from the ceiling, posed in a steep bank
        impossible: The wings do not fold, and the engine can only be started by hand, from in front.
        motifs: [Biplane, Propeller, Aviator]
      - text: a stunt rider’s motorcycle that once cleared nineteen buses
        short: the motorcycle
        job: ride away on the motorcycle that jumped nineteen buses
        size: large
        kept: at the top of a display ramp, clamped by the back wheel
        impossible: To save weight, it was built without brakes.
        motifs: [Daredevil, Sidecar, Motorcycle]
      - text: a golden state coach, sold by a monarch who said it was being cleaned
        short: the state coach
        job: retrieve a golden state coach in time for a royal wedding
        size: large
        kept: on blocks, with a table laid inside for the mark’s private dinners
        impossible: It was designed for eight horses, and you have none.
        motifs: [Carriage, Pumpkin, Footman]
      - text: a moon buggy that officially is still up there
        short: the moon buggy
        job: joyride a moon buggy that is supposed to be on the moon
        size: large
        kept: on a bed of grey dust that shows every footprint
        impossible: Flat out it does a brisk jog, and it was not built for this much gravity.
        motifs: [Moon, Astronaut, Rocket]
      - text: the getaway car from the most famous robbery of the last century
        short: the getaway car
        job: get away with the most famous getaway car in history
        size: large
        kept: in an inflated plastic bubble, which sags if anyone unzips it
        impossible: Every police officer alive knows the number plate by heart.
        motifs: [Getaway, Getaway Car, Bandit]
      - text: a mahogany speedboat that no customs launch ever caught
        short: the speedboat
        job: tow away a mahogany speedboat that outran three navies
        size: large
        kept: on a trailer whose wheels have been taken off and hidden
        impossible: It has had thirty coats of varnish, and the latest is still wet.
        motifs: [Speedboat, Regatta, Smuggler]
      - text: a driverless prototype that has started to have opinions
        short: the prototype
        job: talk a driverless car into leaving with you
        size: large
        kept: on a rolling road, where it believes it is touring the coast
        impossible: It obeys every traffic law and reports those who suggest otherwise.
        motifs: [Passenger, Autopilot, Hitchhiker]
      - text: an ice-cream van with a racing engine and platinum panels
        short: the ice-cream van
        job: nick an ice-cream van that is built of smuggled platinum
        size: large
        kept: behind three other vans, all parked without their keys
        impossible: The chimes are wired to the accelerator.
        motifs: [Sundae, Jingle, Ice Cream]
      - text: a record-breaking hot-air balloon, basket and all
        short: the balloon
        job: float off with the first balloon to cross both poles
        size: large
        kept: in a bag the size of a car, laced shut with alarm cable
        impossible: It is too heavy to carry and takes half an hour to inflate, roaring throughout.
        motifs: [Balloon, Basket, Aeronaut]
    J:
      - text: the mark’s name for courage, and the film of what really happened
        short: the footage
        job: sink {surname}’s name for courage with the film of who really ran away
        size: small
        kept: on a camera card, set into the back of the medal it would cancel
        impossible: The real hero has been paid to call the film a fake, and needs the money.
        motifs: [Medal, Coward, Hero]
      - text: the mark’s name for loyalty, and a receipt for every friend sold
        short: the receipt book
        job: publish the receipts that show what {surname} got for each friend betrayed
        size: small
        kept: in a strongbox, beneath a wall of photographs of those same friends
        impossible: The friends will believe only the originals, and only if all of them look at once.
        motifs: [Turncoat, Receipt, Weasel]
      - text: the mark’s famous fortune, which an audit shows to be all debt
        short: the audit
        job: show {surname}’s creditors the audit that proves there is no money
        size: small
        kept: in an enormous safe that has nothing else in it
        impossible: The creditors have lent so much that they would far rather not know.
        motifs: [Auditor, Pauper, Audit]
      - text: the mark’s children’s hospital, which exists only as a scale model
        short: the hospital model
        job: unveil the cardboard model that is all there is of {surname}’s hospital
        size: large
        kept: under a dust sheet, among the lights used to photograph it for donors
        impossible: The donors have seen the pictures, and several remember visiting.
        motifs: [Benefactor, Hospital, Halo]
      - text: the mark’s life story, taken whole from somebody else’s diary
        short: the diary
        job: find the diary from which {surname}’s famous life story was copied
        size: small
        kept: in the jacket of the mark’s memoirs, among two thousand unsold copies
        impossible: The diary’s true author is thought to be dead, and much prefers it.
        motifs: [Diary, Impostor, Ghostwriter]
      - text: the mark’s good name, and a tape of what the mark thinks of everyone
        short: the tape
        job: play {surname}’s closest allies a tape of what is said behind their backs
        size: small
        kept: in a jukebox, filed under a song that nobody would choose
        impossible: The tape is fifty minutes long, and the unforgivable part is at the end.
        motifs: [Tape, Microphone, Gossip]
      - text: the mark’s alibi for a notorious fire, and the photograph that ends it
        short: the negative
        job: get hold of the photograph that puts {surname} at a famous fire, with matches
        size: small
        kept: rolled up inside one camera in a collection of sixty
        impossible: There is one negative, so badly faded that a minute of daylight would finish it.
        motifs: [Alibi, Snapshot, Firebug]
      - text: the mark’s public face, and the double who does all the good deeds
        short: the double
        job: introduce the press to the double who does all {surname}’s good deeds
        size: living
        kept: behind a two-way mirror, rehearsing the next appearance
        impossible: Nobody can tell the two apart, and either will claim to be the other.
        motifs: [Double, Understudy, Lookalike]
      - text: the mark’s grief for an old partner, who is alive and would like a word
        short: the late partner
        job: produce, alive, the dead partner on whom {surname} blamed everything
        size: living
        kept: under a false name and a nurse’s eye, doing jigsaws
        impossible: Being legally dead, your witness has no papers and a horror of crowds.
        motifs: [Ghost, Partner, Scapegoat]
      - text: the mark’s word of honour, and the same promise signed for six rivals
        short: the contract file
        job: show six dangerous people that {surname} has sold each of them the same thing
        size: small
        kept: in six drawers, of which only one will open at a time
        impossible: The six have sworn never to be in the same room.
        motifs: [Handshake, Promise, Contract]
      - text: the mark’s legendary luck, and the machine that supplies it
        short: the rigged table
        job: expose the rigged table at which {surname} has fleeced every friend
        size: large
        kept: under a fitted cover, with its wiring run into the floor
        impossible: The table behaves with perfect honesty for anyone not wearing the mark’s watch.
        motifs: [Card Table, Magnet, Cardsharp]
      - text: the mark’s rise from the gutter, and a nanny who remembers the pony
        short: the affidavit
        job: sink {surname}’s rags-to-riches story with the sworn word of the family nanny
        size: small
        kept: inside a one-eyed teddy bear, in a case of bulletproof glass
        impossible: The mark has spent a year planting silly fakes, so nobody will believe the real statement.
        motifs: [Nanny, Urchin, Lullaby]
    Q:
      - text: a professor of codes, held until a certain one is broken
        short: the professor
        job: break out a kidnapped professor of codes
        size: living
        kept: behind a keypad door, with six blackboards and a guard who is learning a lot
        impossible: The professor is very close to a solution and refuses to leave without it.
        motifs: [Professor, Codebreaker, Cipher]
      - text: the safecracker who taught you all, now eighty and held for one last job
        short: the safecracker
        job: spring the old safecracker who taught you everything
        size: living
        kept: behind a door with no lock at all, only a bar and a large nephew
        impossible: Your teacher takes stairs one at a time and criticises technique aloud.
        motifs: [Maestro, Stethoscope, Apprentice]
      - text: a bookkeeper who is due to testify tomorrow
        short: the bookkeeper
        job: get a kidnapped bookkeeper out in time to testify
        size: living
        kept: in an ankle tag that sounds if it strays ten paces from the radiator
        impossible: The bookkeeper cannot tell a lie, even a small one, even to a guard.
        motifs: [Abacus, Witness, Bookkeeper]
      - text: a great chef, who tried to hand in notice three years ago
        short: the chef
        job: smuggle out a great chef who is not allowed to resign
        size: living
        kept: at a private stove, behind a hatch just wide enough for a plate
        impossible: A dish is expected every twenty minutes, and the mark would taste a stand-in at once.
        motifs: [Chef, Banquet, Omelette]
      - text: a shipping heir whose family has declined to pay
        short: the heir
        job: rescue a shipping heir whose family would rather keep the money
        size: living
        kept: in great comfort, playing cards with guards who owe too much to stop
        impossible: The heir has never been so popular, and may well raise the alarm.
        motifs: [Prodigal, Magnate, Heir]
      - text: a reporter who got in undercover and did not get out
        short: the reporter
        job: pull out a reporter whose cover has been blown
        size: living
        kept: under questioning by two guards, who have so far given away more
        impossible: The reporter will not go without the notes, and the mark is reading them.
        motifs: [Reporter, Headline, Deadline]
      - text: an opera singer, engaged for one night last spring
        short: the singer
        job: carry off an opera singer whose one-night booking has lasted a year
        size: living
        kept: behind padded doors, with a microphone live at all times
        impossible: The singer has one of the best-known faces alive and cannot whisper.
        motifs: [Diva, Aria, Encore]
      - text: your own fence, held as security on a debt of yours
        short: your fence
        job: redeem your fence, who is being held against your debts
        size: living
        kept: in a cage of pawned goods, with a ticket tied to one wrist
        impossible: The fence has been trading facts about you for better meals.
        motifs: [Fence, Magpie, Bargain]
      - text: a heart surgeon, kept on hand in case the mark ever needs one
        short: the surgeon
        job: discharge a heart surgeon who is being kept as a spare
        size: living
        kept: beside a private operating table, wearing a pager that cannot be removed
        impossible: If the mark’s pulse goes over a hundred, everyone comes running for the surgeon.
        motifs: [Surgeon, Scalpel, Heartbeat]
      - text: a banknote engraver, two days from finishing a perfect plate
        short: the engraver
        job: extract a master engraver before the counterfeit plates are finished
        size: living
        kept: at a workbench, under a camera trained on both hands
        impossible: The engraver can see nothing beyond arm’s length and will take you for guards.
        motifs: [Engraver, Watermark, Banknote]
      - text: the leader of a strike, missing since the eve of the vote
        short: the strike leader
        job: get a vanished strike leader back in time for the vote
        size: living
        kept: behind three locked doors, whose guards have just elected a spokesperson
        impossible: The strike leader will leave only if all the mark’s kitchen staff come too.
        motifs: [Picket, Firebrand, Banner]
      - text: an architect who knows where all the mark’s secret doors are
        short: the architect
        job: free the architect who designed {surname}’s security
        size: living
        kept: behind a panel that is on none of the drawings
        impossible: The architect is proud of the work and hates to see any of it beaten.
        motifs: [Architect, Labyrinth, Blueprint]
    K:
      - text: a dossier with your real names, faces and mothers’ addresses
        short: the dossier
        job: burn the dossier that holds all your real names
        size: small
        kept: in a stamped parcel, beside a clerk with orders to post it at any alarm
        impossible: It also records your habits, so the guards know how each of you likes to get in.
        motifs: [Dossier, Alias, Mugshot]
      - text: six minutes of video from the one job where you took off your masks
        short: the video
        job: erase the only video of you all with your masks off
        size: small
        kept: on a disc in a locked player, looping for the guards’ amusement
        impossible: Every guard has watched it often enough to do the voices.
        motifs: [Balaclava, Cameo, Camera]
      - text: a contract on your lives, payable to whoever holds the token
        short: the token
        job: cancel the contract on your lives by taking the coin that backs it
        size: small
        kept: in a slot machine that pays out only to the mark
        impossible: Four professionals have come to bid for the work, and they have your photographs.
        motifs: [Bounty, Token, Undertaker]
      - text: the van from your first job, with your fingerprints all over it
        short: the van
        job: dispose of the old van that has all your fingerprints in it
        size: large
        kept: in a forensic tent, shrink-wrapped and wheel-clamped
        impossible: It did not start on the day, either.
        motifs: [Van, Jalopy, Souvenir]
      - text: a note of hand for five million, signed by every one of you
        short: the note of hand
        job: tear up the note that says you owe five million by tomorrow
        size: small
        kept: on a spike, under two hundred other people’s debts
        impossible: It is about to be sold to a collector who is not interested in money.
        motifs: [Debtor, Loan Shark, Marker]
      - text: an eyewitness who saw you all and forgets nothing
        short: the eyewitness
        job: whisk away the one eyewitness who can identify you all
        size: living
        kept: in front of a sketch artist, who has finished two of you
        impossible: The eyewitness has been told that you are coming, and that you are monsters.
        motifs: [Bystander, Eyewitness, Witness]
      - text: a set of warrants for your arrest, signed and lacking only a date
        short: the warrant file
        job: lose the signed warrants for your arrest
        size: small
        kept: in the tray of a fax machine, with the number already dialled
        impossible: They are numbered and counted hourly, so somebody’s names must go in their place.
        motifs: [Warrant, Handcuff, Magistrate]
      - text: a program that has learned to predict your every job
        short: the program
        job: wipe the computer program that predicts your every move
        size: small
        kept: on a laptop in a glass box, printing out what it thinks you will do next
        impossible: It has foreseen every good plan, which leaves the other kind.
        motifs: [Forecast, Computer, Oracle]
      - text: a box of perfect evidence tying you to a crime you did not commit
        short: the evidence box
        job: unpick the frame-up that would put you all away for life
        size: small
        kept: in a cold cabinet, bagged and labelled, awaiting a tame detective
        impossible: The only proof that you are innocent is the job you were doing at the time.
        motifs: [Frame, Patsy, Exhibit]
      - text: the address book of your forger, listing every name you have used
        short: the address book
        job: recover the address book that lists all your false identities
        size: small
        kept: on the glass of a scanner, where a bored junior has reached the letter F
        impossible: Each alias is reported as it is read, including the ones you are using now.
        motifs: [Pseudonym, Directory, Alias]
      - text: a letter telling a crime boss who really sank that yacht
        short: the letter
        job: intercept the letter that tells a crime boss it was you who sank the yacht
        size: small
        kept: on a silver tray, under a cover, ready to be served with dessert
        impossible: The crime boss is the mark’s guest of honour, and has come early.
        motifs: [Yacht, Letter, Envelope]
      - text: your own confessions, sealed long ago as a pledge of trust
        short: the biscuit tin
        job: take back the tin that holds a signed confession from each of you
        size: small
        kept: in a safe whose combination is the date of your first job
        impossible: One of the confessions is about the rest of you, and its author is on this job.
        motifs: [Confession, Pact, Biscuit Tin]
    joker:
      - text: a stolen masterpiece that has to be back before anyone looks
        short: the masterpiece
        job: put back a masterpiece that you should never have stolen
        size: small
        kept: it must end up in its old frame, which is now behind a curtain sewn with bells
        impossible: The mark has grown fond of your fake, and has invited an expert to admire it.
        motifs: [Boomerang, Canvas, Masterpiece]
      - text: a court summons that eighteen process servers have failed to deliver
        short: the summons
        job: serve a summons that eighteen professionals have failed to deliver
        size: small
        kept: it must end up in the mark’s bare hand, in front of two witnesses
        impossible: Nobody holding a piece of paper has got within ten paces of the mark in three years.
        motifs: [Summons, Messenger, Writ]
      - text: a new will, a good deal kinder than the old one
        short: the codicil
        job: slip a kinder will in among a dead millionaire’s papers
        size: small
        kept: it must end up in a sealed deed box, beneath ten years of undisturbed dust
        impossible: The ink needs another two hours before it looks old, and must not be folded till then.
        motifs: [Testament, Executor, Quill]
      - text: the ashes of an old thief who never did get inside
        short: the urn
        job: lay an old thief’s ashes to rest in the one safe that never gave in
        size: small
        kept: it must end up in the mark’s first safe, now bricked up behind a newer one
        impossible: The last wishes forbid drills, explosives and taking anything at all.
        motifs: [Urn, Mourner, Epitaph]
      - text: a listening device, built into a copy of the mark’s favourite lamp
        short: the lamp
        job: plant a bugged lamp where it will hear everything
        size: small
        kept: it must end up beside the mark’s private line, with the bulb still warm
        impossible: The original has just been chipped, and you do not know where.
        motifs: [Lamp, Moth, Bug]
      - text: a grand piano with a tax inspector inside
        short: the piano
        job: deliver a grand piano that has a tax inspector inside
        size: large
        kept: it must end up within arm’s reach of the mark’s second set of books
        impossible: There is air for two hours, and somebody is bound to want a tune.
        motifs: [Piano, Inspector, Serenade]
      - text: ten million in marked notes from a robbery the police still care about
        short: the marked money
        job: leave ten million in marked notes where the police will find it
        size: large
        kept: it must end up in the mark’s own strongbox, entered in the mark’s own accounts
        impossible: The raid is already booked, and will arrest whoever is holding the money.
        motifs: [Banknote, Deposit, Dragnet]
      - text: a cursed idol that your client is desperate to give back
        short: the idol
        job: return an unlucky idol to the collection it came from
        size: small
        kept: it must end up on its old plinth, which is now holding up a tank of piranhas
        impossible: There is no such thing as a curse, and so far it has cost you two vans and a tooth.
        motifs: [Idol, Omen, Talisman]
      - text: a love letter that is ten years late
        short: the love letter
        job: deliver a love letter that {surname} intercepted ten years ago
        size: small
        kept: it must end up with the mark’s archivist, who is never left alone
        impossible: It goes to someone known only by a pet name, and you cannot very well ask around.
        motifs: [Valentine, Sweetheart, Postscript]
      - text: a five-tier cake with a full set of escape tools baked in
        short: the cake
        job: wheel in a five-tier cake with an escape kit baked inside
        size: large
        kept: it must end up, uncut, in front of the one guest who is not free to leave
        impossible: It sets off metal detectors, and everyone who sees it wants a slice.
        motifs: [Cake, Baker, Hacksaw]
      - text: a prize-winning poodle, taken by mistake on your last job
        short: the poodle
        job: return a champion poodle before anyone notices the substitute
        size: living
        kept: it must end up in a basket that weighs its occupant, in one smooth swap
        impossible: It has had the time of its life with you and howls when you walk away.
        motifs: [Poodle, Pedigree, Collar]
      - text: a software patch that will forgive eighty thousand debts
        short: the patch
        job: install the patch that will cancel eighty thousand debts
        size: small
        kept: it must end up in the one computer that the mark keeps off every network
        impossible: It is on fourteen floppy disks, which have to go in one at a time.
        motifs: [Debtor, Gremlin, Floppy Disk]
  # How a prize that the GM typed is held.
  prizes.kept:
    any:
      - behind a door that takes two keys, held by two people who are not speaking
      - under the eye of a camera that the mark checks between sentences
      - behind a time lock that opens for five minutes in every hundred
      - in the care of a retired wrestler who has nothing else to think about
      - at the far end of a floor that knows what every guard weighs
      - behind a false wall, a few steps from a well-guarded decoy
      - under a steel shutter that lifts only for the mark’s voice, in a good mood
      - inside three rings of guards, each told that the others are suspects
      - behind a lock that the mark changes on a whim, then writes down somewhere
      - in plain view, under a label so dull that nobody has read to the end
  # Why a prize that the GM typed cannot be had.
  prizes.impossible:
    any:
      - Somebody checks every ten minutes, and has to send the mark a photograph.
      - The last crew to try were better than you, and now work there.
      - The mark has been told that you are coming, though not what you look like.
      - text: The whole arrangement is packed and ready to move abroad at a word from the mark.
        was: By tomorrow the whole arrangement moves abroad, for good.
      - Your only description comes from a source who has lied about everything else.
      - text: The police have somebody watching, for reasons of their own.
        was: The police are watching from across the way, for reasons of their own.
      - text: Any alarm, even a false one, has the guards doubled for twelve hours.
        was: Any alarm, even a false one, seals every exit for twelve hours.
      - The job counts only if nobody notices for a week.
      - The one person who knows the way through has taken a vow of silence.
      - The insurers have picked this very day to test the security, with actors.
  # The rest is for a prize that the GM typed, and must be true of any prize, in any era.
  # What hangs on it. Players hear this.
  prizes.stake:
    any:
      - "{Surname} has staked the whole future of {racket} on how things go with {prize}."
      - If {surname} has {their} way over {prize}, {victims} will never see a penny.
      - The backers of {racket} have begun to ask about {prize}, and {surname} has told them not to worry.
      - Once the matter of {prize} is settled, {surname} means to double the size of {racket}.
      - "{Surname} can laugh off {victims}, but has been losing sleep over {prize}."
      - One slip over {prize} would show {victims} that {surname} can be beaten.
  # What it takes to move it or do the deed, by haul.
  prizes.handling:
    small:
      - One person can carry {prize}, but needs both hands. Somebody else must open doors and do the talking.
      - A coat will hide {prize} from the front. From the side there is a bulge, and {chief} looks for bulges.
      - Anyone can lift {prize}. The gap shows from the door of {vault}, so something must be left to fill it.
    large:
      - It takes a trolley to move {prize}, and a ramp for every step. One wheel shrieks on corners.
      - Rollers and a rope will shift {prize} at a slow walk. On any slope the difficulty is stopping.
      - A dust sheet will cover {prize}, but not the shape. Staff will hold a door for anyone with a docket from {aide}.
    living:
      - Nobody has told {prize} about the plan. Trust takes a quiet minute and something to eat, and one fright undoes it.
      - You can lead {prize} at a walk, but not at a run. Every guard knows that face, so it needs covering.
      - Keeping {prize} quiet is a whole job for one person. The sound of {surname}’s voice undoes the work.
    beast:
      - Only the widest doors will pass {prize}. Food in front works, and pushing from behind does not.
      - It takes a halter and a calm voice to lead {prize}. Any bell or shout starts a stampede of one.
      - Nothing will hide {prize}, so the move has to look official. The trail will need a shovel.
    delivery:
      - Getting {prize} as far as {vault} is half of it. Settling in takes five quiet minutes, and must leave no trace.
      - Whatever comes in is written down for {chief}. You need another name for {prize}, and a docket to match.
      - Room must be made in {vault} for {prize}. Staff who notice will helpfully run after you to undo the mistake.
    fixed:
      - The work on {prize} takes ten minutes in {vault}, with a light. If interrupted, it starts again.
      - There is no moving {prize}. The job is done on the spot, and its last step can be heard through the door.
      - Dealing with {prize} takes both hands and a turned back. {Aide} looks in, and will see anything left half done.
    any:
      - The business with {prize} takes five minutes in {vault}. A guard looks in every four.
      - Nothing can be done about {prize} quietly. It needs a louder noise somewhere else, at the right moment.
      - Staff have orders to fetch {chief} if anyone mentions {prize}. Only a note from {aide} overrules them.
  # The ending when all goes well, by haul.
  prizes.clean:
    small:
      - "{Surname} brings the backers of {racket} to admire {prize}, and opens the door with a flourish. They leave without their coats."
      - You are far away with {prize} before anyone looks. {Surname} has {chief} searched, twice, and {victims} dine out on the story.
      - "{Surname} cannot report the loss of {prize} without explaining {racket}, and has to go about looking cheerful."
    large:
      - "{Surname} paces out the bare patch left by {prize}, and asks how nobody saw. Everybody saw. Several held the door."
      - Word gets round that {surname} can lose something the size of {prize}. Nobody trusts {racket} with so much as an umbrella again.
      - You get {prize} away without a scratch. {Surname} receives the bill for haulage, and {victims} send a card.
    living:
      - You get {prize} clear, fed and asleep. {Surname} is left guarding an empty room, and {racket} never recovers from the laughter.
      - "{Surname} offers a reward for news of {prize}. All of {victims} report sightings, in different directions."
      - By the time {aide} dares to tell {surname}, you are sharing breakfast with {prize}, a long way off.
    beast:
      - "{Surname} has to explain to the backers of {racket} how one mislays {prize}. The tracks stop in the middle of nowhere."
      - You find {prize} room to stretch at last. {Surname} is left with a year’s feed, paid for in advance.
      - Dozens of people watch you go by with {prize}. They are all friends of {victims}, and tell {surname} that they saw nothing.
    delivery:
      - Nobody saw you come or go. {Surname} finds out about {prize} too late, in company, and {racket} does not survive it.
      - You leave {prize} in just the right spot. {Surname} has everything counted, finds nothing missing and sleeps well for the last time.
      - "{Chief} swears that nobody got in, which leaves {surname} with no way to explain {prize}. It is a good week for {victims}."
    fixed:
      - The job is done and the door locked behind you. {Surname} goes on boasting about {prize} for a week, to people who already know.
      - "{Surname} finds everything in its place, and cannot see why {racket} has stopped working. Any of {victims} could explain."
      - Your work on {prize} cannot be undone. {Surname} pays three experts to say so, and then cannot pay the third.
    any:
      - The matter of {prize} is settled your way. {Surname} blames {aide}, who knows enough about {racket} to make that a mistake.
      - "{Surname} never learns who beat {them} over {prize}. There is a party among {victims}, and you go as the caterers."
      - It goes so smoothly that {surname} gives {chief} a bonus for a quiet night, and then goes to check on {prize}.
  # The ending when the crew succeeds at a price, by haul.
  prizes.costly:
    small:
      - You have {prize}, and {surname} has something that one of you dropped. A note arrives, proposing a swap.
      - You get away with {prize}, but {surname} blames {insider}, who has one week to produce either you or the money.
      - "{Surname} loses {prize}, and means to get the cost back from {victims}. They have sent someone to ask what you will do about it."
    large:
      - You get {prize} out, leaving a trail that a child could follow. {Surname} has put {chief} on it, and you must keep moving.
      - "{Surname} has lost {prize}, but has every road watched. You have one hiding place big enough, and it belongs to {wild}."
      - Moving {prize} wrecks something that belonged to a partner in {racket}. {Surname} is delighted to pass on your description.
    living:
      - You get {prize} out, but {surname} keeps {insider} instead, and sends you the visiting hours.
      - "{Surname} tells the papers that you are kidnappers. The picture of {prize} is a good likeness, and is on every wall."
      - You are clear, with {prize}. So is {wild}, who has not stopped following you, and whom {surname} has offered a reward.
    beast:
      - You get {prize} away through a market. {Surname} pays the stallholders for their damage, and for all that they remember.
      - "{Surname} cannot find {prize}, and so is asking who has begun to buy feed by the ton. You have three days’ supply."
      - You are out with {prize}, who trod on {chief} in passing. {Surname} has given {chief} paid leave to take it personally.
    delivery:
      - You leave {prize} as planned, and your own bag alongside. {Surname} is in deep trouble, and has your address for company.
      - The delivery is made, but {aide} saw it. {Surname} will hear nothing, so long as you bring in one more thing for {aide}.
      - "{Surname} cannot undo the arrival of {prize}, but can find out who signed you in. {Insider} is on your doorstep with a suitcase."
    fixed:
      - The job on {prize} is done, in a style that {chief} recognises. {Surname} has lost a great deal, and set aside the rest for you.
      - Your work on {prize} will hold as long as {wild} keeps quiet. {Surname} has made an offer, and {wild} invites you to beat it.
      - You see to {prize}, and {racket} totters. {Surname} sells it to somebody worse, who would like to meet you.
    any:
      - You win over {prize}, but {surname} has had a good look at one of you, and has hired a portrait painter.
      - "{Surname} is beaten over {prize}, and takes it out on {victims}. One of them knows where you drink."
      - The business of {prize} ends your way, thanks to a blind eye from {aide}. {Surname} does not know yet, and {aide} wants a favour.
