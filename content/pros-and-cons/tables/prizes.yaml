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
        stake: "{Surname} has sold the backers of {racket} shares in whatever is inside, and has booked a locksmith for next week."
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
        handling: "The soloist rests in {lobby}: go just after a visit, and you have an hour. In dry air the strings slip, each with a loud twang."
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
        handling: "Unplug the magnet, at the heel, and catch it. It fits a sleeve until pointed downwards. The inspectors are in {lobby}, and each would take you for a rival."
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
        stake: "Next week {surname} will have the hem unpicked, and trade the queen’s secret for a pardon covering {racket}."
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
        haul: large
        stake: It is all promised to a buyer-up of debts, after which {victims} will owe {surname} everything.
        handling: Load the scale with real salt as the pallet comes off. Dye packs are the cold bundles, and burst if the trolley hits a kerb.
        clean: "{Surname} whips off the tarpaulin at the signing, and tenders half a tonne of salt. Plain parcels start to reach {victims}."
        costly: One dye pack was missed. A third of the money is violet, and {surname} has people watching every till for it.
      - text: a winning lottery ticket, still unclaimed and about to expire
        short: the ticket
        job: pocket an unclaimed lottery ticket worth ninety million
        size: small
        kept: in a safe among five thousand losing tickets from the same draw
        impossible: It is printed on till paper, which turns black at the warmth of a hand.
        motifs: [Ticket, Lottery, Windfall]
        haul: small
        stake: "{Surname} is waiting for the last lawful day to claim it, so as to give the real winner no time to object."
        handling: "The winner is the only one in a sleeve, near the bottom. Use tweezers, and keep it on something cold: a pocket ruins it in a minute."
        clean: "{Surname} arrives at the lottery office with a band, a speech and a losing ticket. You were there an hour earlier."
        costly: A thumb has blacked out the last number. The lottery will pay if the last owner vouches for it, and {surname} wants half.
      - text: the pension fund of six thousand dockers, turned into bearer bonds
        short: the pension fund
        job: take back the pensions of six thousand dockers, now one stack of bearer bonds
        size: small
        kept: in a steel briefcase, handcuffed to an accountant
        impossible: The bonds can be cancelled with one phone call until an hour after you leave.
        motifs: [Docker, Nest Egg, Pensioner]
        haul: small
        stake: "{Surname} is about to sink the lot in {racket}. The dockers have been sent a leaflet on the benefits of keeping active."
        handling: The cuff is sound, but the handle unscrews. Keep the accountant from a phone for an hour, or bring the accountant along.
        clean: Six thousand dockers retire on the same Friday. Nothing addressed to {surname} is ever again unloaded the right way up.
        costly: The call goes through with half the bonds cashed. The dockers ask you to choose which half of them get paid, or go back to {surname}.
      - text: a tonne of gold, recast as a very ugly bathtub
        short: the bathtub
        job: haul away a tonne of gold that has been recast as a bathtub
        size: large
        kept: {text: "under a coat of white enamel, with a hose running to each tap", was: "under a coat of white enamel, fully plumbed in"}
        impossible: It took eight people and a crane to deliver, and the crane has not worked since.
        motifs: [Bathtub, Gold Bath, Ingot]
        haul: large
        stake: It is {surname}’s running-away money. No customs officer has ever asked to weigh a bath.
        handling: Shut off the water first, or it floods {vault}. Four jacks and some scaffold poles will roll it. Every scrape shows gold.
        clean: "{Surname} flees abroad with the bath that you left in its place, and tries to buy a villa with cast iron."
        costly: The tub is out, with a long gold scrape behind it. {Surname} has followed it to your street, and so have some prospectors.
      - text: a digital fortune, locked behind twelve words punched in steel
        short: the passphrase
        job: learn the twelve words that unlock a digital fortune
        size: small
        kept: on twelve dog tags, shuffled, in a box that photographs whoever opens it
        impossible: You get three tries at the order, and the mark has already wasted two.
        motifs: [Password, Fortune, Riddle]
        haul: fixed
        load: the twelve words
        stake: Once {surname} remembers the order, there will be money enough to run {racket} for a century.
        handling: Cover the lens before lifting the lid. The words make a rhyme about {surname}’s childhood, of which {aide} has heard the start.
        clean: The order comes back to {surname} at last, in the bath. The account holds one penny, and {victims} are all buying hats.
        costly: The fortune is yours, and the box got its photograph. Every coin can be traced, and {surname} has sent your picture to those who trace them.
      - text: the pot from a poker game that has been adjourned for six years
        short: the pot
        job: scoop the thirty-million pot of a poker game adjourned six years ago
        size: small
        kept: under a glass lid on the original table, with the hands still face down
        impossible: Each of the five players pays a watcher, and the watchers do not get on.
        motifs: [Bluff, Jackpot, Dealer]
        haul: small
        stake: "The game has to resume some day, and {surname} has had six years to arrange the last card."
        handling: Get any two watchers arguing and the rest join in. The lid lifts with a sucker, and the baize gathers up into a clinking bag.
        clean: The five players sit down to a bare table and turn up their hands anyway. There are seven aces, and three are {surname}’s.
        costly: The pot is gone, and a watcher saw by whom. The players rule that you have taken {surname}’s seat, and must finish the hand.
        tags: [gambling]
      - text: a ransom that was paid twice by mistake
        short: the ransom
        job: collect a ten-million ransom that somebody paid twice
        size: small
        kept: in two matching golf bags, one of which has a tracker in the lining
        impossible: Every note is on a police list, and you need to lose the list as well.
        motifs: [Ransom, Kidnapper, Duplicate]
        haul: small
        stake: The family has noticed and would like one of them back. {Surname} is charging a second fee to look for it.
        handling: The tracker is in the bag that hums by a radio. The police list is in a side pocket of the other. One person can shoulder both, just.
        clean: The tracker leads the police to {surname}, who is holding an empty golf bag and a ransom note. The family sends you a hamper.
        costly: You have ten million, and {surname} had a copy of the list. Each note that you spend puts a pin in a detective’s map.
        tags: [kidnapping]
      - text: twenty million in old notes that were officially burned
        short: the old money
        job: rescue twenty million that the central bank believes it burned
        size: large
        kept: inside a stack of new mattresses, tagged for a delivery van
        impossible: It reeks of smoke, and the mark’s dogs have been raised on the smell.
        motifs: [Banknote, Furnace, Bonfire]
        haul: large
        stake: The notes can be swapped for new until the month’s end, and {surname} has a queue of hired pensioners ready.
        handling: Leave it in the mattresses and wheel the stack. The dogs will follow, unless they are offered something smokier, such as kippers.
        clean: "{Surname}’s pensioners reach the bank with bags of mattress stuffing. Nobody can report the theft of money that was burned."
        costly: The smell has got into your hair for good. {Surname} walks the dogs through a different district every day.
      - text: a flood appeal’s entire takings, still in the collecting tins
        short: the flood fund
        job: liberate a flood appeal’s missing millions, still in the collecting tins
        size: large
        kept: in a wire cage, where three clerks are slowly counting it
        impossible: Most of it is coins.
        motifs: [Penny, Donation, Lifeboat]
        haul: large
        stake: "{Surname} wants every penny for {racket}, and has sent the flooded towns a photograph of a cheque."
        handling: Call out numbers and the clerks must start again, heads down. The tins fill three trolleys, and rattle unless topped up with sand.
        clean: The towns get their roofs, paid for in small change. {Surname} has to attend the thanksgiving, and is handed a tin.
        costly: A trolley tips over in the street. Most of the money arrives, but {surname} has a picture of you scooping up charity pennies.
      - text: a signed blank cheque on an account with no known bottom
        short: the cheque
        job: help yourselves to a billionaire’s signed blank cheque
        size: small
        kept: in a frame, behind glass that shreds the contents if it cracks
        impossible: The bank will ring the mark to confirm, and somebody has to answer in that voice.
        motifs: [Cheque, Billionaire, Tycoon]
        haul: small
        stake: "{Surname} is still deciding how many noughts will fit. The first few are for lawyers to wear out {victims}."
        handling: The glass is a trap, but the back is held by four tacks. To cash it you need {surname}’s phone, and a minute of talk to copy.
        clean: You write in a sum that repays {victims}, plus expenses. The billionaire never notices, and {surname} never gets over it.
        costly: The bank pays, and the billionaire reads a statement for once. {Surname} has kindly explained who you are.
      - text: a galleon’s silver, raised in secret and never declared
        short: the silver
        job: salvage a galleon’s undeclared silver for the second time
        size: large
        kept: at the bottom of a tank of brine, among the mark’s lobsters
        impossible: Four centuries of seawater have fused it into one lump the size of a sofa.
        motifs: [Galleon, Doubloon, Diver]
        haul: large
        stake: A smelter is booked. Once it is bars, no nation can claim it, and {surname} can pay for ten more years of {racket}.
        handling: Drain the tank, and the lobsters go everywhere. The lump needs a hoist and a trolley, and drips a trail of brine.
        clean: The smelter is paid in lobsters. Two governments learn what {surname} raised, and both send the bill for it.
        costly: The silver is away, but a coin broke off. {Surname} has shown it to a navy, which regards you as pirates.
      - text: a year’s bribes, counted out into three hundred labelled envelopes
        short: the slush fund
        job: intercept a whole year’s bribes before they go in the post
        size: small
        kept: in a locked mailbag, in the lap of a courier waiting for the word
        impossible: Three hundred important people are expecting an envelope, and some are coming to collect.
        motifs: [Envelope, Postmark, Sweetener]
        haul: small
        stake: Those envelopes are all that stands between {racket} and three hundred people doing their jobs.
        handling: The courier gives the bag to anyone with the word, which {aide} has written down. Callers know that bag by sight, and will follow it.
        clean: Three hundred officials get nothing in the post, and rediscover their duty. The queue to inspect {racket} goes round the block.
        costly: "{Surname} tells all three hundred who has their money. You cannot now get a permit, a parking space or a fair trial."
    "3":
      - text: a blue diamond that has bankrupted every owner but this one
        short: the blue diamond
        job: steal a blue diamond that has bankrupted seven owners
        size: small
        kept: in a ring of mirrors that shows seven of it, six of them thin air
        impossible: It glows red for a full minute after the lights go out.
        motifs: [Diamond, Jinx, Sparkler]
        haul: small
        stake: "{Surname} has worked out that the curse passes with a gift, and is having it wrapped for the leader of {victims}."
        handling: "Breathe on the mirrors: the real stone is the one that stays bright. In the dark it glows through cloth, so it needs a tin."
        clean: "{Surname} had borrowed against it three times, and becomes the eighth bankrupt. You sell it on very quickly."
        costly: It lit up your faces for {chief} on the way out. Since then your bank has failed, and no fence will be in a room with it.
      - text: a chandelier in which every tenth crystal is a diamond
        short: the chandelier
        job: bring down a chandelier hung with four hundred smuggled diamonds
        size: large
        kept: on a winch with two keys, above the heads of the people who hold them
        impossible: There is no time to sort the stones from the glass, so all of it has to come.
        motifs: [Chandelier, Crystal, Smuggler]
        haul: large
        stake: "{Surname} picks off one stone a month to pay for {racket}, and has thirty years still hanging there."
        handling: Both keys must turn together, and their holders must be moved from underneath. Lower it into a padded skip. It tinkles at a walk.
        clean: "{Surname} goes to pick this month’s diamond and finds a bare bulb. You spend a happy winter sorting, and {victims} get the big ones."
        costly: It shed stones all the way out. {Surname} has swept up enough to hire the smugglers, who want the rest back.
      - text: an emerald tiara, last seen leaving a revolution in a hatbox
        short: the tiara
        job: lift an emerald tiara that escaped a revolution in a hatbox
        size: small
        kept: on a marble bust, heated so that it can tell when it is bareheaded
        impossible: The family it belonged to are paying a visit, and never take their eyes off it.
        motifs: [Tiara, Hatbox, Duchess]
        haul: small
        stake: The old family will adopt whoever returns it. {Surname} is holding out for a title that cannot be prosecuted.
        handling: The bust is content with any warm hat of the same weight. The family will follow the tiara anywhere, in order of rank.
        clean: The family is shown a marble bust in a bobble hat, and leaves without a word. {Surname} stays a commoner, and is tried as one.
        costly: The dowager saw you, and prefers you to {surname}. She will keep quiet if she can come and live with you.
      - text: a black pearl the size of a hen’s egg
        short: the pearl
        job: prise loose a black pearl the size of a hen’s egg
        size: small
        kept: inside a steel oyster that opens for ten seconds on the hour
        impossible: Bare skin stains it, dry air cracks it, and it rolls beautifully.
        motifs: [Pearl, Oyster, Black Pearl]
        haul: small
        stake: "{Surname} intends to dissolve it in vinegar and drink it, to show the backers of {racket} that money is no worry."
        handling: Be ready on the hour with a wet glove. The shell will bite through a crowbar. Carry it in a jar of water, and mind the slopes.
        clean: "{Surname} drinks a glass of vinegar with a painted egg in it. The backers watch to the end, and then call in their loans."
        costly: It rolled, and one of you caught it barehanded. The pearl now bears a perfect thumbprint, and {surname} has told every dealer.
      - text: a ruby cut to serve as an admiral’s glass eye
        short: the ruby
        job: pluck out the ruby that an admiral wore for an eye
        size: small
        kept: in the admiral’s portrait, with a motion sensor for the other eye
        impossible: It has been stolen four times, and the last thief now runs its security.
        motifs: [Ruby, Admiral, Eyepatch]
        haul: small
        stake: Held to a lamp, it throws a chart of the admiral’s plunder. {Surname} has hired a boat.
        handling: Put a patch on the other eye and it pops out with a spoon. The old thief has guarded against four methods, and no fifth.
        clean: "{Surname} sails anyway, from memory, and is still out there. The admiral looks better with the patch."
        costly: The last thief admires your method, and has written it up for {surname}. It will never work again, and it has your names on it.
      - text: the haul from the great airport diamond robbery, never recovered
        short: the airport haul
        job: rob the robbers of eighty million in uncut diamonds
        size: small
        kept: among the gravel in a tank of bad-tempered eels
        impossible: The gang who did the original job are just out of prison, and on their way.
        motifs: [Robber, Pebble, Jailbird]
        haul: small
        stake: "{Surname} needs the stones sold before the gang asks for them, and has a buyer flying in next week."
        handling: "Fed eels sleep. Diamonds come out of water dry, but it is quicker to take all the gravel: one heavy, dripping bucket."
        clean: The gang arrives for its eighty million, and {surname} can offer only eels. Nobody has seen {surname} in public since.
        costly: You pass the gang on the way out, and one of them holds the door. By morning {surname} has told them what was in the bucket.
        tags: [organised crime]
      - text: a sapphire necklace that a film star threw into the sea
        short: the necklace
        job: unclasp the sapphire necklace that a film star once threw into the sea
        size: small
        kept: around the neck of a bodyguard, under a roll-neck jumper
        impossible: The clasp is a puzzle with sixteen moves, and a wrong one locks it for a day.
        motifs: [Sapphire, Starlet, Necklace]
        haul: small
        stake: The star’s last letter is engraved on the links. {Surname} is going to break it up and sell it by the word.
        handling: The bodyguard itches, and longs to be rid of it. The sixteen moves are the steps of the star’s best-known dance.
        clean: "{Surname} rolls down the jumper before a room full of bidders, and reveals a rash. The star’s daughter gets to read the letter."
        costly: A wrong move locked the clasp, so you took the bodyguard too. {Surname} calls it kidnapping, and the bodyguard eats a great deal.
      - text: an opal-crusted egg with a smaller, better egg inside
        short: the egg
        job: poach a jewelled egg made for an empress who had everything
        size: small
        kept: in a nest of gold wire, every strand of it live
        impossible: When lifted it unfolds, over five minutes, to the size of an umbrella.
        motifs: [Egg, Empress, Jewel]
        haul: small
        stake: "{Surname} is going to have it sawn open to get at the better egg, and buy off an inquiry with that."
        handling: "Lift it with wooden spoons, or pull the fuse in {oddroom}. You then have five minutes in which it fits a pocket. A tight sock adds two more."
        clean: "{Surname} presents the head of the inquiry with something from your breakfast. The report on {racket} runs to nine volumes."
        costly: It opened in a doorway, and the inner egg rolled back to {surname}. Your buyer has paid for both, and is not a patient person.
      - text: a meteorite shot through with green gems older than the sun
        short: the meteorite
        job: roll away a meteorite studded with gems older than the sun
        size: large
        kept: on an electromagnet, switched from a fob in the mark’s pocket
        impossible: It weighs half a tonne and sends every compass and phone near it haywire.
        motifs: [Meteorite, Comet, Space Rock]
        haul: large
        stake: A museum has begged for it. {Surname} would sooner have it crushed, and sell the gems as lucky charms to {victims}.
        handling: "Lift the fob, or pull the fuse in {oddroom}. It rolls well on a wooden cart, gathers cutlery as it goes, and kills your earpieces."
        clean: It turns up on the museum’s lawn, in a small crater of your making. In law it has fallen again, and {surname} has no claim.
        costly: Every phone along your route went dead in turn. {Surname} has bought a map of the complaints, and it ends at your door.
      - text: the biggest rough diamond in a century, about to be cut in six
        short: the rough diamond
        job: snatch the biggest rough diamond in a century before it is cut
        size: small
        kept: in a vice, in front of a cutter who is working up the nerve
        impossible: It has a flaw at its heart, and one sharp knock will turn it to grit.
        motifs: [Diamond, Carat, Jeweller]
        haul: small
        stake: Whole, it can be proved to belong to the miners who found it. In six pieces it will be {surname}’s.
        handling: The cutter would love an excuse to stop. Open the vice a hair at a time, and carry the stone in something soft, such as a loaf.
        clean: The cutter strikes at last, and shatters a lump of bath salts. The miners buy the mine, and ban {surname} from it.
        costly: A knock on the way out has sent the flaw halfway through. Only {surname}’s cutter can save it now, and is kept under guard.
      - text: a boxing belt that was secretly set with real stones
        short: the belt
        job: win back a champion’s belt set with twelve million in emeralds
        size: small
        kept: over the shoulder of the retired heavyweight who lost it to the mark
        impossible: By a tradition the mark enjoys, anyone who touches it has issued a challenge.
        motifs: [Champion, Knockout, Boxer]
        haul: small
        stake: "{Surname} plans to prise out the emeralds, and give the rest back to the champion at a public dinner."
        handling: The heavyweight will let it go only in a fair contest, but the challenger picks the game. Worn, it fits under a big coat.
        clean: The champion goes home with the belt and opens a gym. {Surname} demands a rematch, and is horrified to be given one.
        costly: The belt is out, but you touched it before witnesses. {Surname} has booked a hall, sold the tickets and named a large opponent.
        tags: [violence]
      - text: a pink diamond engagement ring, returned by five fiancées
        short: the ring
        job: elope with a pink diamond ring that five fiancées have sent back
        size: small
        kept: at the centre of a block of clear ice, renewed daily
        impossible: "The setting pinches: once on a finger, it takes a jeweller to get it off."
        motifs: [Solitaire, Ring, Wedding]
        haul: small
        stake: "{Surname} has a sixth proposal planned, to somebody rich enough to save {racket} and too nice to check."
        handling: "Hot wire cuts the ice in ten minutes, and leaves a puddle. Carry it on a string: everyone who holds it wants to try it on."
        clean: "{Surname} kneels, and offers a block of ice with a curtain ring in it. The five fiancées take the sixth out to dinner."
        costly: It left on somebody’s finger, and will not come off. {Surname} has every jeweller watched, and has announced the engagement.
    "4":
      - text: the deed to an island with its own flag and no extradition
        short: the island deed
        job: make yourselves the owners of an island with no extradition treaty
        size: small
        kept: in a sealed bottle, inside the hull of a model ship
        impossible: The transfer needs the island’s one resident as a witness, and the resident is shy.
        motifs: [Castaway, Island, Atoll]
        haul: small
        stake: It is where {surname} will go when {victims} get their day in court. The hammock has been sent ahead.
        handling: Pull the thread and the masts fold, freeing the bottle. The resident is hiding in {vault}, and will sign if nobody looks.
        clean: "{Surname} lands one jump ahead of the law, and is asked for a visa. You have just signed your first extradition treaty."
        costly: The island is yours, but {surname} got there first and has declared a government in exile at the other end of the beach.
      - text: the freehold of a street where sixty families face eviction
        short: the freehold
        job: take over the freehold of a street before sixty families are evicted
        size: small
        kept: in a deed box, under the architect’s model of what comes next
        impossible: The mark must initial all fourteen pages, with a lawyer at each elbow.
        motifs: [Bulldozer, Tenant, Doorstep]
        haul: small
        stake: The bulldozers are hired. {Surname} wants the street flat, for a new headquarters of {racket}.
        handling: The model lifts off in one piece. {Surname} initials anything in a pile of autographs or bills, if both lawyers are called away.
        clean: Sixty families get a rent of one peppercorn. The bulldozers are paid for, so you send them to {surname}’s address.
        costly: Page nine was missed. The street is saved, but for one house in the middle, and {surname} is moving in.
      - text: a grand hotel that belongs in law to whoever holds its first key
        short: the hotel key
        job: claim a grand hotel by taking the key that, in law, owns it
        size: small
        kept: on a board of three hundred hooks, among three hundred near misses
        impossible: The holder must be seen with the key by two staff and a notary, and not be running.
        motifs: [Hotel, Bellhop, Grand Hotel]
        haul: small
        stake: "{Surname} is going to sack the staff, strip the ballroom and run {racket} from the bridal suite."
        handling: The real key is the one worn smooth. Two old porters and a notary wait in {lobby}, and must see it go by at a stroll.
        clean: The porters bow, the notary stamps, and you own four hundred beds. {Surname} is presented with a bill for the minibar.
        costly: The notary thinks that your last few steps were a trot. Until a court decides, you and {surname} have alternate floors.
      - text: the title to a vineyard, lost on one cut of a marked deck
        short: the vineyard deed
        job: reclaim the title to a vineyard that was lost to a marked deck
        size: small
        kept: inside an empty magnum, racked with six hundred full ones
        impossible: The deed is written on the back of the losing card, and no copy will stand in court.
        motifs: [Vineyard, Vintage, Grape]
        haul: small
        stake: "{Surname} means to grub up vines three centuries old, and sell the name to a maker of cleaning fluid."
        handling: Tap along the rack for the one that rings. The card will not come out of the neck, so take the bottle, which is as long as an arm.
        clean: A judge holds the card to the light and sees the marks. The growers go home, and name their vinegar after {surname}.
        costly: The bottle broke, and the wet card has lost a line. The growers have the vines back, but {surname} keeps the only road to them.
        tags: [alcohol, gambling]
      - text: the water rights to a valley that has been dry since the sale
        short: the water licence
        job: win back the water rights of a valley that has been left to dry
        size: small
        kept: in a steel tube, at the bottom of a water cooler that is never left alone
        impossible: The licence changes hands only under the mark’s thumbprint, in wet ink.
        motifs: [River, Raindrop, Rainmaker]
        haul: small
        stake: When the last farm gives up, {surname} will buy the valley for nothing and turn the river back on.
        handling: "Get the cooler drunk dry, and someone will ask you to change it. Then {surname}’s inked thumb must meet the paper: try a handshake."
        clean: The sluice opens, and the whole valley turns out to stand in the river. {Surname} is still scrubbing that thumb.
        costly: The print is smudged, and good only until challenged. The valley has water for one harvest, and {surname} has an expert.
      - text: a castle that passes with the signet ring of its last baron
        short: the signet ring
        job: inherit a castle by pocketing the last baron’s signet ring
        size: small
        kept: on the finger of an iron glove, which closes when touched
        impossible: The ring counts only if it is worn out of the door, and it was made for a giant.
        motifs: [Castle, Baron, Drawbridge]
        haul: small
        stake: The barony carries a right to try all local cases. {Surname} looks forward to hearing the complaints of {victims}.
        handling: Put a bolt in the glove’s palm before it grips. The ring needs two fingers or a lot of tape, and must be worn in plain sight.
        clean: One of you is now a baron. The first case on the castle’s list is {racket}, and the dungeon has been aired.
        costly: You have the castle, and the glove is still clamped to someone’s wrist. {Surname} has sent on the bill for the roof.
      - text: the one share that controls a bankrupt, beloved football club
        short: the golden share
        job: acquire the single share that controls a much-loved football club
        size: small
        kept: inside a trophy whose lid has been soldered on
        impossible: A transfer counts only if minuted at a board meeting, and the mark is the board.
        motifs: [Goalkeeper, Striker, Mascot]
        haul: small
        stake: "{Surname} is going to wind up the club and put a car park on the pitch, ashes of old supporters and all."
        handling: The trophy’s base unscrews. Any talk with {surname} is a board meeting, if someone takes minutes and gets the word “agreed”.
        clean: The supporters own the club, and lose six-nil in perfect happiness. There is a song about {surname}, which cannot be printed.
        costly: The share is yours, and so are the debts that {surname} moved into the club that morning. Eleven players would like their wages.
      - text: the lease on a seaside pier, with nine hundred years to run
        short: the pier lease
        job: put your own names on the nine-hundred-year lease of a seaside pier
        size: small
        kept: among the toys in a claw machine, rigged like all the others
        impossible: The lease is on parchment, in an ink that nobody has made for two centuries.
        motifs: [Pier, Carousel, Promenade]
        haul: small
        stake: "{Surname} has insured the pier heavily against fire, and has been asking about the tides and the wind."
        handling: The claw grips on every twentieth go. For ink, boil rusty nails in strong tea. It takes an hour to dry, carried flat.
        clean: "{Surname} turns up with a can of paraffin, and is charged admission. You have eight hundred and ninety-nine good summers ahead."
        costly: The lease is good, but your true names are on a public register. {Surname} has taken the kiosk opposite, and a pair of binoculars.
      - text: the claim to a worthless mine, and the survey that says otherwise
        short: the mining claim
        job: jump the claim on a mine that is far less empty than people think
        size: small
        kept: half in a lunch tin on a time lock, and half in the mark’s left shoe
        impossible: It was torn in half to seal a partnership, and the halves are never kept together.
        motifs: [Gold Mine, Nugget, Prospector]
        haul: small
        stake: "{Surname} is buying out the old miners for pennies, and will discover the gold on the day after."
        handling: "The tin opens for a minute at each mealtime. The other half needs {surname} out of a shoe: a spill, a dance or a wet floor."
        clean: The miners strike gold on their own account. {Surname} has been walking about on half a laundry list.
        costly: The claim is filed, but sweat has blurred the boundary. {Surname} has bought the next hill, and is digging sideways.
      - text: the deed to one square metre in the middle of a planned airport
        short: the deed
        job: become the owners of the one square metre that a new airport cannot do without
        size: small
        kept: under the turf of a square metre of lawn, grown indoors as a joke
        impossible: {text: "The airport’s lawyers sign tomorrow, and are already here with the pen.", was: "The airport’s lawyers are already with the mark, and they have brought a pen."}
        motifs: [Airport, Surveyor, Runway]
        haul: small
        stake: "{Surname} can name any price to the airport, and the price is a law that makes {racket} legal."
        handling: Roll the turf from a corner and lay it back. The lawyers, in {lobby}, do not care who sells, and will stall {surname} if they hear of a lower price.
        clean: The runway bends slightly, round a deckchair that you keep there. {Surname} gets no law, and lives under the flight path.
        costly: You own the square metre, and {surname} has bought the eight around it. The airport’s lawyers are suing all nine.
      - text: an old theatre, left to the bearer of a will that went missing
        short: the bequest
        job: inherit a theatre by finding the will that leaves it to the bearer
        size: small
        kept: in a conjuror’s cabinet that looks empty from every side
        impossible: Probate closes tomorrow, and the will’s last living witness works for the mark.
        motifs: [Matinee, Theatre, Curtain]
        haul: small
        stake: "{Surname} will hand in the will at the last minute, and has already sold the seats for scrap."
        handling: "The will is behind a slanted mirror: feel, don’t look. The witness guards {vault}, and would swear to it for a speaking part."
        clean: You reach the probate office with a minute in hand. The theatre reopens with a farce about {surname}, which runs for years.
        costly: The theatre is yours, but the witness has been sacked by {surname}, cannot act, and has been promised the lead.
      - text: the royal charter to a toll bridge that has never paid tax
        short: the charter
        job: seize the royal charter that makes its holder owner of a toll bridge
        size: small
        kept: between two sheets of armoured glass, in use as a coffee table
        impossible: It is void without its wax seal, which is as big as a pie and hangs by a thread.
        motifs: [Bridge, Tollgate, Charter]
        haul: small
        stake: The bridge is the only way to the hospital, and {surname} is about to try surge pricing.
        handling: Clear the cups and unscrew the legs, and the glass slides apart. Carry the seal on a plate, with the charter walking beside it.
        clean: You set the toll at one joke. The exemption went with the charter, and {surname} gets a tax bill for three hundred years.
        costly: The thread snapped. You have the charter, {surname} has the seal, and there is now a toll booth at each end.
    "5":
      - text: a matchbox-sized device that opens any electronic lock
        short: the skeleton key
        job: steal a matchbox-sized gadget that opens any electronic lock
        size: small
        kept: in a safe built in 1890, which has no electronics at all
        impossible: It cannot be switched off, so every door and till you pass will fly open.
        motifs: [Skeleton, Matchbox, Latchkey]
        haul: small
        stake: "{Surname} has the addresses of {victims}, and would like to go through their things."
        handling: The safe yields to a stethoscope and ten quiet minutes. A lead box muffles the gadget. Without one, open doors mark your route.
        clean: "{Surname} has given up carrying keys, and is found next morning locked out of everything, shouting at a gate."
        costly: Your way home led past a prison. Forty people are grateful, and {surname} has told the governor whom to thank.
      - text: a battery that has run a fridge for six years without a charge
        short: the battery
        job: unplug the only battery in the world that never runs down
        size: small
        kept: at the heart of its own alarm system, which it powers
        impossible: Left with nothing to power, it gets one degree hotter every minute.
        motifs: [Battery, Dynamo, Spark]
        haul: small
        stake: An oil company will pay {surname} a fortune to drop it in the sea.
        handling: The alarm dies as it comes out, and the guards notice the quiet. Keep it plugged into something, the bigger and louder the better.
        clean: The design is posted to every school in the land. The oil company wants its deposit back from {surname}, and sends large men.
        costly: It got too hot, and you plugged it into a village. It cannot be moved again, and {surname} is looking for a place with no bills.
      - text: a raincoat that cameras cannot see
        short: the raincoat
        job: shoplift the prototype of a raincoat that cameras cannot see
        size: small
        kept: on a hanger, watched in person by two guards who may not blink together
        impossible: To the naked eye it is the loudest orange ever made.
        motifs: [Raincoat, Phantom, Prototype]
        haul: small
        stake: "{Surname} has a list of things to do in it, and has arranged for {victims} to get the blame."
        handling: One puff of pepper makes both guards blink. Cameras miss it only while it is outermost, so choose between lenses and eyes.
        clean: "{Surname} commits the first crime on the list in an ordinary orange raincoat. The pictures are excellent."
        costly: No camera saw you, and sixty people did. {Surname} has hired a sketch artist, who has run out of orange.
      - text: a quantum computer that treats bank codes as a warm-up
        short: the computer
        job: cart off a quantum computer that can crack any bank’s codes
        size: large
        kept: in a cradle of springs that registers a footstep at ten paces
        impossible: It must stay colder than deep space, and lasts twenty minutes off the mains.
        motifs: [Icebox, Codebreaker, Computer]
        haul: large
        stake: "{Surname} is a week from opening every savings account in the country, starting with those of {victims}."
        handling: Jam the springs, or cross in step with the pump. Then wheel it from socket to socket, twenty minutes apart, trailing fog.
        clean: "{Surname} has promised a billion to some serious people, and is left with a very good fridge. The banks never learn how near it was."
        costly: It warmed up on the way, and printed one last code. It is to a bank that is now empty, and {surname} has told the police who has it.
      - text: a lozenge-sized implant that lends its wearer anybody’s voice
        short: the voice box
        job: palm a device that lets its wearer speak in anybody’s voice
        size: small
        kept: in a tin of cough sweets, in a case that opens to the mark’s humming
        impossible: The mark has already used it to ring your friends, as you.
        motifs: [Mimic, Echo, Voice]
        haul: small
        stake: "{Surname} is going to ring round as each of {victims} in turn, and withdraw every complaint."
        handling: Record {surname} humming, which happens when bored. It is the one sweet without sugar. Under a tongue, it copies the last voice heard.
        clean: That evening {surname} rings a newspaper and confesses to everything. At least, it sounds just like {surname}.
        costly: Somebody swallowed it, and has been stuck with {surname}’s voice ever since. Your friends have stopped answering.
      - text: an earpiece that clicks whenever it hears a lie
        short: the lie detector
        job: swipe an earpiece that can hear a lie
        size: small
        kept: on a charging stand, beside a guard who asks everyone their business
        impossible: {text: "It works, and the mark has it tried out on every new face.", was: "It works, and the mark tries it out on every new face."}
        motifs: [Liar, Whisper, Earpiece]
        haul: small
        stake: "{Surname} will put one question to everyone in {racket}, and find out who has been helping {victims}."
        handling: Tell the guard only true things, artfully chosen. In a pocket it goes on clicking, loudly, at every cover story.
        clean: It is lent to the judge on the day that {surname} gives evidence. The stenographer asks if somebody is knitting.
        costly: On the way out one of you said “I’d never leave you behind”, and it clicked. {Surname} heard, and knows whom to approach.
      - text: a four-legged rescue robot, retrained to collect debts
        short: the robot
        job: lead away a rescue robot that has been retrained to collect debts
        size: large
        kept: on a charging mat, asleep with one sensor open
        impossible: It follows the first face it sees on waking, everywhere, at a gallop.
        motifs: [Robot, Bailiff, Bloodhound]
        haul: large
        stake: "{Surname} has ordered five hundred copies, and given them the addresses of {victims}."
        handling: Creep up on the side of the shut sensor. Wheel it off asleep, mat and all, or choose with care whose face it wakes to.
        clean: It goes back to digging people out of avalanches. Its last act as a collector is to call on {surname}, about what {victims} are owed.
        costly: It woke, and saw {wild}, who now cannot shake it off and is coming to you for help. {Surname} is following the dents.
      - text: a machine that can make it rain on one chosen field
        short: the rain machine
        job: tow away a machine that makes rain to order
        size: large
        kept: under a plastic tent, with a technician living alongside
        impossible: "It leaks: the air around it turns to fog, and the fog goes where it goes."
        motifs: [Cloudburst, Umbrella, Barometer]
        haul: large
        stake: "{Surname} plans to sell fine weather by subscription, and to let non-subscribers find out why."
        handling: The technician would do much for dry socks. It tows easily. The fog hides you at three paces, and shows everyone where you are.
        clean: A ten-year drought ends somewhere far off. You make one detour, and it rains on {surname}’s house until spring.
        costly: The valve has stuck. Wherever you hide there is a small fog, and {surname} has taken to reading the weather reports.
      - text: a printer that turns out passports better than the real ones
        short: the printer
        job: walk out with a printer that makes flawless passports
        size: small
        kept: on a bolted-down desk, halfway through a very long print run
        impossible: Every minute it is off its network, it prints the face of whoever is nearest.
        motifs: [Passport, Inkblot, Printer]
        haul: small
        stake: "{Surname} is running off forty new identities, and will be all of them before {victims} get to court."
        handling: The desk is bolted, but the printer is not. Take out the paper, or hold up a portrait, or it drops your picture at every corner.
        clean: "{Surname} reaches the border with the last passport off the run. It is flawless, and says “Test Page”."
        costly: You have the printer, and {chief} has eleven passports with your faces in. {Surname} is using them to run up debts.
      - text: the only handset that can steer a forgotten spy satellite
        short: the handset
        job: commandeer the remote control to a forgotten spy satellite
        size: small
        kept: in a copper cage, in a heap of forty ordinary remote controls
        impossible: The satellite is pointed at whoever has the handset, and the mark gets the pictures.
        motifs: [Satellite, Spy, Antenna]
        haul: small
        stake: "{Surname} has been studying the back gardens of judges, and is nearly ready to write to them."
        handling: It is the only remote with no worn buttons. Out of the cage, it shows {surname} the top of your head, unless wrapped in foil.
        clean: You lock the satellite on {surname}, and send the pictures to {victims}. They take it in shifts.
        costly: The foil slipped at your own front door. {Surname} has one sharp picture of the roof, and is working through the atlas.
      - text: a hive of mechanical bees, built to listen at windows
        short: the hive
        job: rustle a hive of ten thousand eavesdropping mechanical bees
        size: small
        kept: between two real hives, in a glass enclosure full of lavender
        impossible: A third of the swarm is out at any time, and it always finds its way home.
        motifs: [Beehive, Honeypot, Beekeeper]
        haul: small
        stake: "The bees have been visiting {victims} all summer, and next week {surname} will play back the honey."
        handling: It is the hive that ignores smoke. Tape the slot and it carries like a hatbox. The stragglers follow in a line, until it is in a metal bin.
        clean: "{Surname} opens a hive to hear the results, without a veil. It is one of the real ones."
        costly: One bee stayed with you for a week, and then flew back to {surname}. Try to remember what you talked about.
      - text: a pocket scanner that finds in seconds what hospitals miss
        short: the scanner
        job: free a lifesaving medical scanner that was bought to be buried
        size: small
        kept: {text: "in a crate of failed prototypes, labelled as scrap", was: "in a crate of failed prototypes, booked in for the crusher"}
        impossible: Only its inventor can start it, and the inventor has signed something terrifying.
        motifs: [Heartbeat, Scanner, Inventor]
        haul: small
        stake: "{Surname} has shares in the illness that it catches early, and wants it forgotten."
        handling: "It is the one thing in the crate with a hand-knitted cover. Take the gagging contract off the lid, too. The inventor is hanging about in {lobby}."
        clean: The inventor burns the contract and switches on. Every clinic has one in a year, and {surname}’s shares are used as notepaper.
        costly: The scanner works, but {surname} had a copy of the contract. The inventor is being sued for everything, and is living on your sofa.
        tags: [illness]
    "6":
      - text: a pair of duelling pistols, one of them built to miss
        short: the pistol case
        job: steal a pair of duelling pistols, one of which was built to miss
        size: small
        kept: on a balance, one pistol in each pan, above a mercury switch
        impossible: Both have been loaded since 1811, and the triggers have only grown lighter.
        motifs: [Duellist, Pistol, Flintlock]
        haul: small
        stake: "{Surname} has challenged the champion of {victims} to a duel, and knows which pistol is which."
        handling: "Lift both at the same instant. Carry the case level and pointing at nothing dear: a stumble fires one, perhaps the one that misses."
        clean: The duel goes ahead with two honest pistols. {Surname} faints on the count of three, and signs anything on waking.
        costly: One went off, and removed the top of {chief}’s hat. {Surname} has it down as attempted murder, and has kept the hat.
        tags: [weapons]
      - text: a sword that makes its bearer head of a very old, very large gang
        short: the sword
        job: draw the sword that five thousand gangsters have sworn to follow
        size: small
        kept: in an anvil, up to the hilt, held by a hidden bolt
        impossible: Anyone seen holding it must accept all challengers, and they have been practising.
        motifs: [Sabre, Scabbard, Sword]
        haul: small
        stake: "{Surname} has been taking lessons, and will draw it before the assembled gangs at the next full moon."
        handling: The bolt slides when the anvil’s horn is pressed. Disguise the blade as something long and dull, or be challenged in every corridor.
        clean: "{Surname} strides up before five thousand gangsters, and draws a fish slice. They go home and take up other work."
        costly: Somebody saw it in your hand. Five thousand gangsters await your orders, and {surname} is paying them to challenge you in turn.
        tags: [weapons, organised crime]
      - text: a suitcase that can black out a city for a week
        short: the suitcase
        job: confiscate a suitcase that can black out a city
        size: small
        kept: in a matched set of fifteen pieces of luggage, packed for a trip
        impossible: A hard jolt sets it off, and one of its wheels sticks.
        motifs: [Blackout, Suitcase, Fuse]
        haul: small
        stake: "{Surname} plans one dark night in the capital, during which all records of {racket} will go missing."
        handling: "It is the case that makes a watch run slow. Carry it, heavy as it is: on its wheels it veers left, towards any stairs."
        clean: On the great night {surname} throws the catch, and releases eleven shirts. The lights stay on at the fraud office.
        costly: It took one bump, and the district is dark for a week. {Surname} is selling candles, and telling everyone whose fault it was.
        tags: [weapons]
      - text: a bronze siege cannon that a small town wants back
        short: the cannon
        job: return a stolen bronze cannon to the town it once saved
        size: large
        kept: {text: "on a wooden platform, chained by both wheels and aimed at the way in", was: "on a saluting platform, chained by both wheels and aimed at the way in"}
        impossible: {text: "It weighs two tonnes, and the mark likes to have it fired, blank, for guests.", was: "It weighs two tonnes, and the mark likes to fire it for guests."}
        motifs: [Cannon, Siege, Salute]
        haul: large
        stake: The town’s charter lapses unless it is fired there on Founder’s Day. {Surname} has bid for the town.
        handling: It is unchained for each salute, and nobody can hear for a minute after. It rolls with a winch or a crowd, and does not stop on slopes.
        clean: The town fires it on the day, loaded with {surname}’s offer. There is now a street named after each of your aliases.
        costly: It got away on a hill, and came home through the town hall. The charter is safe, but {surname} owns the only builder.
        tags: [weapons]
      - text: the revolver from an unsolved case, with the prints still on it
        short: the revolver
        job: bag the revolver that would clear an innocent prisoner
        size: small
        kept: in a hollow dictionary, on a shelf that notices gaps
        impossible: One smudge and it proves nothing, and the appeal is heard tomorrow.
        motifs: [Revolver, Verdict, Thumbprint]
        haul: small
        stake: The prints on it belong to someone who keeps {racket} safe, and who will do so for as long as {surname} has it.
        handling: "Leave the gun in the dictionary, and push another book into the gap. Pad it well: if it slides about, it wipes itself."
        clean: The prisoner walks out at noon. The owner of the prints is arrested by two, and has told all about {surname} by teatime.
        costly: The prisoner is cleared, but the court finds a second thumbprint. {Surname} has offered to put a name to it.
        tags: [weapons, police]
      - text: a live torpedo, left over from somebody else’s war
        short: the torpedo
        job: relieve an amateur of a live torpedo
        size: large
        kept: under a slab of glass, doing duty as a cocktail bar
        impossible: It is six metres long and arms itself if it gets wet.
        motifs: [Torpedo, Periscope, Admiral]
        haul: large
        stake: "{Surname} has learned that {victims} are planning a boat trip, and has been reading the manual."
        handling: Clear the drinks with great care, and slide off the glass. It needs two trolleys and wide corners. If it starts to tick, dry it.
        clean: The navy takes it back, and calls on {surname} with some questions. The boat trip is a great success.
        costly: It got splashed. It is in your lock-up under six hairdryers, ticking, and only {surname} has the manual.
        tags: [weapons]
      - text: a spy’s umbrella with twelve functions, five of them known
        short: the umbrella
        job: pick up a master spy’s lethal umbrella
        size: small
        kept: in a stand of thirty black umbrellas, the rest fitted with sirens
        impossible: Nobody has the manual, and the only place to hold it is covered in buttons.
        motifs: [Umbrella, Spymaster, Defector]
        haul: small
        stake: "{Surname} has just found the fifth, and has invited a troublesome witness for a walk in the rain."
        handling: "The real one has never been wet. Hook it out by the ferrule. Each fumble presses a button: smoke, dart, grapnel, then a dinghy."
        clean: "{Surname} points an umbrella at the witness and sets off a siren. The police come promptly, and hear the whole story."
        costly: One button was a homing signal. The spy is not as dead as was thought, and has been to see {surname} for your description.
        tags: [weapons]
      - text: a sound cannon that can shatter every window in a street
        short: the sound cannon
        job: silence a sonic weapon by driving off with it
        size: large
        kept: inside a foam-lined booth where nobody can hear a radio call
        impossible: It picks up any noise made near it and repeats it a thousand times louder.
        motifs: [Sonic Boom, Thunderclap, Megaphone]
        haul: large
        stake: "{Surname} has given {victims} leave to hold a rally, and has booked the roof opposite."
        handling: "Wrap it in the foam from its booth, and oil the trolley. From then on the crew must mime: a whisper breaks windows."
        clean: It attends the rally after all, behind the speaker. {Surname} hears every word of the complaint, from nine miles off.
        costly: One of you said another’s real name beside it. The whole county now knows, and {surname} was taking notes.
        tags: [weapons]
      - text: a vial of microbes that eat banknotes
        short: the vial
        job: extract a vial of microbes bred to eat banknotes
        size: small
        kept: in a locked fridge, behind the mark’s labelled yoghurts
        impossible: The stopper is paper, and they have started on it.
        motifs: [Vial, Test Tube, Microbe]
        haul: small
        stake: "{Surname} has put everything into gold, and will uncork it in the central bank."
        handling: The fridge key is in {aide}’s lunchbox. Keep it cold, and feed it a banknote every ten minutes, or it goes back to the stopper.
        clean: "{Surname} slips into the central bank and releases a little yoghurt. Gold falls that same week."
        costly: A drop got out in your own cash box. You have saved the economy and are penniless, and {surname} has kept a culture.
      - text: a jewelled dagger that has ended three dynasties
        short: the dagger
        job: slip away with a jewelled dagger that has ended three dynasties
        size: small
        kept: on a velvet stand, tied to a hair-thin wire that reels it back
        impossible: {text: "It is on view by video link for next week’s auction, and the bidders never look away.", was: "It is being auctioned by video link, and the bidders can see it at all times."}
        motifs: [Dagger, Dynasty, Assassin]
        haul: small
        stake: "{Surname} will sell to whichever bidder has a relative on a throne, and take payment in pardons."
        handling: Hang a picture of it before the camera, and tie the wire to something else. If left on, the wire runs out at thirty paces.
        clean: The winning bidder pays nine million, and is sent a letter opener. {Surname} now employs a food taster.
        costly: Eleven bidders watched your hands take it. Each thinks that you work for another, and {surname} has sold all of them your number.
        tags: [weapons]
      - text: a crate of hunter drones that need only a photograph
        short: the drone crate
        job: hijack a crate of hunter drones before their buyer arrives
        size: large
        kept: among crates of garden ornaments, under a genuine customs seal
        impossible: For the sales demonstration, they have been shown a photograph of one of you.
        motifs: [Hornet, Snapshot, Swarm]
        haul: large
        stake: The buyer has a list of troublemakers, and {surname} has been allowed to add {victims} to the end.
        handling: "It is the crate that is warm. Keep the seal whole and the lid down: in any light they wake, and look for that face."
        clean: The buyer opens the crate before the general staff, and inspects forty gnomes. {Surname} is asked to stay behind.
        costly: One drone got out. It is unarmed, but it follows that face everywhere, and {surname} has the receiver.
        tags: [weapons]
      - text: an outlaw’s longbow, which the ballads got mostly right
        short: the longbow
        job: rob the rich of a famous outlaw’s longbow
        size: small
        kept: on two pegs, high up, with its string spliced into a tripwire
        impossible: It is taller than you are, and snaps if anyone unstrings it.
        motifs: [Outlaw, Arrow, Ballad]
        haul: small
        stake: "{Surname} is putting it on the crest of {racket}, and will sue anyone else who claims to help the poor."
        handling: Climb up and peg the tripwire taut before cutting it. Strung, it passes for a harp, a lamp stand or a very poor fishing rod.
        clean: An arrow lands in {surname}’s door, with a receipt on it. The bow is sold, and {victims} get the proceeds, as is traditional.
        costly: The papers love it, and the poor have started writing to you. So has {surname}, through a sheriff.
        tags: [weapons]
    "7":
      - text: a little black book of who paid whom, going back thirty years
        short: the black book
        job: lift a little black book that lists thirty years of bribes
        size: small
        kept: in a toaster-sized safe that burns its contents at a wrong number
        impossible: It is in a private shorthand that only the mark’s old secretary can read.
        motifs: [Notebook, Secretary, Black Book]
        haul: small
        stake: Everyone in it does as {surname} asks. The next request is to have {victims} declared a public nuisance.
        handling: "Take the safe whole, or get the number from the old secretary, in {lobby}, who has had no pension and can be asked along."
        clean: The secretary reads it aloud to a grand jury, with the voices. By the letter D, {surname} has no friends left.
        costly: The safe singed it, and only A to M can be read. N to Z have met at {surname}’s, to discuss you.
      - text: the real names of thirty undercover agents
        short: the list
        job: retrieve the real names of thirty undercover agents before they are sold
        size: small
        kept: on a microdot, serving as one full stop in a framed poem
        impossible: Three spy services are watching the list, and each will take you for one of the others.
        motifs: [Agent, Mole, Spy]
        haul: small
        stake: "{Surname} will sell to the highest bidder, and has not asked what becomes of the thirty."
        handling: It is the only full stop that shines. Lift it on a damp fingertip, and do not sneeze. The three spies are in {lobby}, and like to shake hands.
        clean: The buyer magnifies the full stop a thousand times, and finds ink. Thirty agents come home, and one visits {surname}.
        costly: The agents are safe, but each spy service thinks that you read the list. {Surname} has told all three where you have breakfast.
      - text: the recipe for the world’s favourite soft drink
        short: the recipe
        job: copy down the secret recipe of the world’s favourite soft drink
        size: small
        kept: on an index card, in a box that takes two keys turned at once
        impossible: One ingredient is wrong on purpose, and only the mark knows which.
        motifs: [Recipe, Bottle, Formula]
        haul: fixed
        load: your copy of the recipe
        stake: "{Surname} means to flood the world with a cheaper version, bottled by {victims} to work off their debts."
        handling: The keys are with {aide} and {chief}. Copy the card and put it back. {Surname} cannot help correcting anyone who reads it out.
        clean: You print it on a tea towel. Every kitchen in the world makes its own, and {surname} is left with nine million empty bottles.
        costly: Your first batch takes the paint off a van. {Surname} knows which line is wrong, and will tell you for one small job.
      - text: the flight recorder from a crash that was blamed on the pilot
        short: the flight recorder
        job: recover the flight recorder that clears a disgraced pilot
        size: small
        kept: in a drum of distilled water, with a padlock on the lid
        impossible: Once disturbed, it pings on every emergency channel.
        motifs: [Pilot, Beacon, Black Box]
        haul: small
        stake: It names the firm that saved money on bolts. The firm pays {surname} monthly to keep it wet.
        handling: The padlock is rusted, but the drum’s hoop springs off. Keep it under water, in a bucket, or every radio near you starts to ping.
        clean: The pilot gets the wings back, and the firm stops paying. {Surname} now finds that every flight is full.
        costly: It pinged, and you were rescued, by two helicopters and a news crew. The pilot is cleared, and {surname} has taped the broadcast.
      - text: a safety report on a dam, with the page that was left out
        short: the report
        job: leak the safety report on a dam that stands above a town
        size: small
        kept: in a sack of shredded paper, in some four thousand strips
        impossible: No editor will touch it without the signature, and the signatory is the mark’s guest.
        motifs: [Dam, Engineer, Reservoir]
        haul: small
        stake: "{Surname} has been buying the hills above the town, and expects them to be lakefront by spring."
        handling: Take the whole sack, and keep it from draughts and cleaners. The engineer who signed is in {lobby}, and has not slept for weeks.
        clean: The dam is mended before the thaw. {Surname} owns a great many hills, and is asked on television why.
        costly: The town is saved, but the strip with {surname}’s name on blew away. The engineer is taking all the blame, and has your number.
      - text: next season’s football results, all of them
        short: the results sheet
        job: find out next season’s football results, which are already fixed
        size: small
        kept: behind a dartboard that the guards use all through their shift
        impossible: If anyone suspects that the list has been seen, every result will be changed.
        motifs: [Referee, Whistle, Bookmaker]
        haul: fixed
        load: your copy of the results
        stake: "{Surname} has bet the whole of {racket} on next season, at very long odds."
        handling: Join the darts, and win or lose slowly enough for someone to copy forty lines. Hang the board back with the 20 just as crooked.
        clean: You show each losing side what is expected of it, and they take offence. {Surname} gets all forty results wrong.
        costly: The board went back straight, and half the results were changed. You have told {victims} to bet, and {surname} knows which half.
        tags: [gambling]
      - text: the memoirs of a retired fixer, naming absolutely everybody
        short: the manuscript
        job: make away with the only typescript of a fixer’s tell-all memoirs
        size: small
        kept: in the hands of a libel lawyer, locked in until the last page is read
        impossible: It runs to two thousand loose, unnumbered pages.
        motifs: [Typewriter, Memoir, Footnote]
        haul: small
        stake: Chapter nine is about {racket}. {Surname} is having it rewritten, with {victims} as the villains.
        handling: "The lawyer nods off during the childhood. Tie up the pages before opening any door: one draught, and the story is in a new order."
        clean: It is published uncut. The index entry for {surname} runs to four pages, from “arson” to “weeping”.
        costly: A few pages blew back, and {surname} has had them replaced. The book is a bestseller, and chapter nine is now about you.
      - text: a confession left on an answering machine by a head of state
        short: the recording
        job: get hold of the answering machine on which a president confessed
        size: small
        kept: under a glass dome, still plugged in and blinking
        impossible: The tape will survive one more playing, and any incoming call records over it.
        motifs: [Telephone, President, Cassette]
        haul: small
        stake: While it blinks, the president does as {surname} says, and the next order is a law against {victims}.
        handling: Pull the phone line first and the power second. Tape over the big button, which plays at the lightest bump.
        clean: It is played once, to a full parliament. The president resigns, and mentions {surname} eleven times in doing so.
        costly: The button got bumped, and only you heard it all. You are now the evidence, and both {surname} and the president know it.
      - text: the plans of every bank vault that one great locksmith built
        short: the set of plans
        job: abscond with the blueprints to two hundred bank vaults
        size: large
        kept: {text: "in a cupboard with the last door that the locksmith ever made", was: "behind the last door that the locksmith ever made"}
        impossible: The one set of plans missing from the collection is the one you need to reach it.
        motifs: [Blueprint, Locksmith, Tumbler]
        haul: large
        stake: "{Surname} is selling them off a vault at a time, to people who work with explosives and no manners."
        handling: "The locksmith was tired of locks: the door lifts off its hinges. The plans fill a map chest, whose drawers slide out on corners."
        clean: "{Surname} has taken two hundred deposits and can supply nothing. The customers are all good at getting into places."
        costly: One drawer was left behind. {Surname} robs that bank in your style, and the other hundred and ninety-nine hire detectives.
      - text: a server holding the secrets of a very discreet private bank
        short: the server
        job: pull the server that knows who owns every account in a secret bank
        size: large
        kept: in a tank of cooling oil, humming, under a steel grating
        impossible: It wipes itself after ninety seconds without power.
        motifs: [Banker, Cipher, Firewall]
        haul: large
        stake: "{Surname} is about to write to every account holder, asking for one per cent and a favour."
        handling: Clip on a car battery before lifting the grating. Each lasts a quarter of an hour. It drips oil, which is hard on pursuers and on you.
        clean: The names are published in order of size. All of them blame {surname}, who is on page two.
        costly: The power dipped, and it lost everything but the worst twelve clients. {Surname} has let them know that you have it.
      - text: the true count from an election that was won by four votes
        short: the ballot box
        job: carry off the missing ballot box from an election won by four votes
        size: small
        kept: under a cloth and a vase of lilies, passing as a side table
        impossible: The box is worthless unless its paper seal is whole and an official sees it leave.
        motifs: [Ballot, Ballot Box, Recount]
        haul: small
        stake: The winner knows what is in it, and so has never once refused {surname} anything.
        handling: "The vase has leaked, so the seal is damp: dry it before lifting. An election clerk waits in {lobby}, and must see the box go by."
        clean: The recount is read out at dawn. The new administration’s first act is to look into {racket}, and its second is to lock up {surname}.
        costly: The seal tore a little, so the vote is to be held again. {Surname} is standing this time, on a promise to catch you.
      - text: a blackmailer’s card index, with something on everyone in town
        short: the card index
        job: clear out a blackmailer’s card index, all twenty thousand secrets of it
        size: large
        kept: in an oak cabinet whose drawers lock unless opened in alphabetical order
        impossible: Several of its victims would do anything to protect it, for fear of who gets it next.
        motifs: [Blackmailer, Skeleton, Secret]
        haul: large
        stake: "{Surname} has been working through it at a letter a month, and {victims} are in the next drawer."
        handling: Wheel the cabinet out locked, or spend twenty minutes going from A to Z. Two of its victims, in {lobby}, will help if promised a bonfire.
        clean: Twenty thousand people get their own card in the post. One is left over, and you send {surname}’s to the newspapers.
        costly: The cabinet is out, and twenty thousand people now fear you instead. {Surname} is chairing their committee.
    "8":
      - text: a portrait of a laughing widow, missing from its museum for decades
        short: the portrait
        job: elope with a stolen portrait of a laughing widow
        size: small
        kept: behind a much worse portrait of the mark, in the same wired frame
        impossible: It is painted on a plank, so nobody is rolling it up.
        motifs: [Widow, Portrait, Easel]
        haul: small
        stake: "{Surname} suspects that the joke is on {them}, and has engaged a restorer to stop the widow laughing."
        handling: "The frame is wired but its back is not: slide her out from behind. The plank passes for a tray, if you put glasses on the other side."
        clean: The widow goes back to her gallery, and seems to have heard a new joke. {Surname} is left with the picture of {surname}.
        costly: She got out with a ring from a wet glass. The one restorer who can lift it works for {surname}, and would need her overnight.
      - text: a marble wrestler with the most famous back in art
        short: the statue
        job: walk a two-thousand-year-old marble wrestler out of the door
        size: large
        kept: on a turntable, ringed by art students who are drawing it
        impossible: All of its weight stands on one cracked ankle.
        motifs: [Wrestler, Statue, Colossus]
        haul: large
        stake: "{Surname} is having its head replaced with a likeness of {their} own. The mason has been booked."
        handling: The students will draw anyone who holds the pose under some flour. Splint the ankle, and wheel it out lying on a mattress.
        clean: The wrestler goes home whole. {Surname} has a marble head and nothing to put it on, and {victims} borrow it for bowls.
        costly: The ankle went. A museum has the wrestler, and {surname} has the foot and thirty good drawings of you.
      - text: a street artist’s masterpiece, along with the wall it was sprayed on
        short: the mural
        job: give a neighbourhood back its mural, wall included
        size: large
        kept:
          text: in a steel frame that is now holding up a good deal else
          was: in a steel frame that is now holding up part of the ceiling
        impossible: It is three metres of old brick, held together mainly by the paint.
        motifs: [Stencil, Vandal, Brick]
        haul: large
        stake: "{Surname} is going to saw it into coasters, and sell the neighbourhood its own faces one at a time."
        handling: Prop whatever it holds up before undoing the frame. Paste cloth over the paint, and move it upright, on skates.
        clean: The wall is back by morning, and nobody in the street saw a thing. {Surname} has been added in one corner, as a rat.
        costly: The wall is home, less a row of bricks with somebody’s late mother on. {Surname} is using them as a doorstop, and she is missed.
      - text: a forgery so good that the museum’s original is now doubted
        short: the forgery
        job: repossess a dying forger’s finest fake
        size: small
        kept: beside two lesser copies, with the labels swapped for fun
        impossible: The only person who can tell it from other versions insists on coming along.
        motifs: [Forger, Masterpiece, Copycat]
        haul: small
        stake: "{Surname} will sell it as genuine once the forger is dead and cannot boast. The forger wants to sign it."
        handling: "The forger, in {lobby}, needs a wheelchair, a lamp and two minutes with each canvas, and will criticise the other two aloud."
        clean: The forger signs it, and dies famous. {Surname} sells one of the copies to a short-tempered expert.
        costly: The forger picks one, signs it and confides that it was the original. {Surname} has the fake, and the law on {their} side.
        tags: [illness]
      - text: a bronze festival mask that its village asks for every year
        short: the mask
        job: bring home the bronze mask that a village has requested every year for a century
        size: small
        kept: at face height in a lit niche, with a camera behind each eyehole
        impossible: It rings like a bell at the lightest touch, as it was made to.
        motifs: [Mask, Festival, Carnival]
        haul: small
        stake: "{Surname} has answered this year’s letter with a price, and is having the mask fitted as a door knocker."
        handling: Come from the side and thumb putty into both eyes. Pressed against a body it only hums, so somebody must hug it or wear it.
        clean: The village holds a dance that it has rehearsed for a hundred years. {Surname} starts writing annual letters, and gets no reply.
        costly: The mask is home, but its eyes were still sending. {Surname} has seen the village, the road to it and all of you at the feast.
      - text: a glass orchid that took its maker twenty years
        short: the orchid
        job: pick a glass orchid that took twenty years to make
        size: small
        kept: among two hundred living orchids, under a timed mist
        impossible: Its petals are thinner than an eyelash, and a raised voice will break them.
        motifs: [Orchid, Petal, Glassblower]
        haul: small
        stake: "{Surname} has its only twin, and means to double its price by dropping this one."
        handling: It is the flower that the mist does not make nod. Set it in a jelly, or carry it under a bowl and keep everyone you meet calm.
        clean: The orchid reaches its maker whole. {Surname} screams on hearing the news, in the same room as the twin.
        costly: Someone shouted, and one petal fell. The maker needs a year to match it, and must be hidden from {surname} until then.
      - text: a tapestry of a royal hunt in which the fox is clearly winning
        short: the tapestry
        job: roll up a priceless tapestry of a fox outwitting a king
        size: large
        kept: {text: "on a rail, screening a corner where the guards go to smoke", was: "on a rail, hiding a door that the guards use all the time"}
        impossible: It is ten metres long, and one loose thread runs through the whole of it.
        motifs: [Fox, Tapestry, Weaver]
        haul: large
        stake: "{Surname} takes the king’s side, and has hired weavers to change the ending."
        handling: "Knot the loose thread first. Hang something else up as a screen, then roll it on its own rail and wheel it like a carpet."
        clean: The fox goes on show, still winning. Visitors remark on how much the king resembles {surname}, and buy the postcard.
        costly: The thread caught on a door, and the king has unravelled to the waist. {Surname} has the other end, and is winding it in.
      - text: a great painter’s last sketch, done on a napkin to pay for lunch
        short: the napkin
        job: pocket the napkin on which a great painter drew to pay for lunch
        size: small
        kept: in a vacuum frame that shrieks when the air gets in
        impossible: It looks exactly like a used napkin, and the mark’s cleaners are superb.
        motifs: [Napkin, Genius, Doodle]
        haul: small
        stake: It was left to the waiter’s family. {Surname} means to have the gravy removed and sell it for nine million.
        handling: "Open the frame inside a big sealed bag, and it only squeaks. Never put the napkin down: a cleaner will have it in ten seconds."
        clean: The waiter’s family buys the restaurant. {Surname} sends a napkin to auction, and the experts date the soup to last week.
        costly: A cleaner got it, and you got it back from the wash. Half the drawing is left, and {surname} has told the art world who laundered it.
      - text: the only print of a silent film that was thought lost
        short: the film
        job: rescue the last print of a lost silent film
        size: small
        kept: in eight cans, in a chilled locker that floods with gas at a spark
        impossible: The old stock catches fire if it gets warm, and goes on burning under water.
        motifs: [Reel, Matinee, Projector]
        haul: small
        stake: "{Surname} owns the remake, and does not want anyone to see how much better this was."
        handling: Use brass tools and no torch with a switch. The cans stack in a picnic cooler, and are safe for an hour, away from kitchens and lamps.
        clean: It is shown to a full house, with a piano. The villain has {surname}’s walk, and is hissed by {victims} throughout.
        costly: Reel eight went up, and took your van with it. Only {surname} has seen how the story ends, and will tell for a price.
        tags: [fire]
      - text: a prize-winning sculpture made of six hundred balanced spoons
        short: the sculpture
        job: shift a celebrated sculpture made of six hundred balanced spoons
        size: large
        kept: inside a draught-proof tent, entered through an airlock
        impossible: There is no glue.
        motifs: [Spoon, Sculpture, Sculptor]
        haul: large
        stake: "{Surname} has insured it for twice its worth, and is planning a party with a wind machine."
        handling: Take the tent too, on a sprung trolley, at a crawl. Or lift out the top teaspoon, catch the rest and find the artist’s diagram.
        clean: It reaches a museum without a tinkle. The insurers find {surname}’s claim for the accident, already filled in.
        costly: It fell, and you rebuilt it by guesswork. The critics prefer it, but {surname} has the spoon that was left over and can prove it all.
      - text: a jade tiger, one of a pair that were never meant to be parted
        short: the tiger
        job: reunite a stolen jade tiger with its twin
        size: small
        kept:
          text: on a rock in a wide basin, which is watched for ripples
          was: on an islet in a pool, which is watched for ripples
        impossible: Its twin’s owner has told the newspapers the date on which it is coming home.
        motifs: [Tiger, Twin, Tigress]
        haul: small
        stake: A treaty gives a whole province to whoever holds the pair. {Surname} has made an offer for the other.
        handling: Reach it by plank or fishing rod, or make ripples that can be explained. It is as heavy as a cat, and slippery when wet.
        clean: It comes home on the date announced, and the twins click together. {Surname} had doubled the guard for the following night.
        costly: You are a day late, and the twin’s owner has been laughed at. That owner and {surname} now have something in common.
      - text: a ship’s figurehead, carved by a master who loved the model
        short: the figurehead
        job: run away with the most beautiful figurehead ever to leave a ship
        size: large
        kept: {text: "on tall iron brackets, leaning over the guards’ card table", was: "on iron brackets, four metres up, leaning over the guards’ card table"}
        impossible: The wood is so worm-eaten that it leaves a trail of golden dust.
        motifs: [Mermaid, Figurehead, Schooner]
        haul: large
        stake: Her old crew will not sail without her. {Surname} wants their ship cheap, and is happy to wait.
        handling: Lower her by rope during a big hand, and keep the dust off the cards. Bag her before wheeling, or have someone sweep behind.
        clean: She is back on the bow for the morning tide. {Surname} had sold the ship in advance, and waves a contract from the quay.
        costly: The ship sails, but the dust leads {chief} to your lodgings. {Surname} has them watched, and the woodworm has moved in.
    "9":
      - text: an unbeaten racehorse that will go nowhere without its goat
        short: the racehorse
        job: rustle an unbeaten racehorse, goat companion included
        size: large
        kept: in a padded stall, with a groom’s hammock slung across the door
        impossible: The horse follows the goat, and the goat follows nobody.
        motifs: [Stallion, Goat, Jockey]
        haul: beast
        stake: "{Surname} has told {victims} to put their savings on its next race, and has arranged for it to lose."
        handling: Pass under the hammock between snores. The goat cannot be led, but will chase anyone who seems to be keeping a hat from it.
        clean: The horse runs under another name and wins by a street. {Surname} had taken every bet, and must pay {victims} at ten to one.
        costly: You have the horse, but the goat went back. The horse will not eat, and {surname} has sent a photograph of the goat with today’s paper.
        tags: [gambling]
      - text: a grey parrot that has overheard every one of the mark’s calls
        short: the parrot
        job: spring a parrot that can recite ten years of incriminating phone calls
        size: living
        kept: in a soundproof aviary, with a radio on to muddle its evidence
        impossible: It does a perfect burglar alarm, and does it when happy.
        motifs: [Parrot, Witness, Feather]
        haul: living
        stake: "It can repeat ten years of {surname}’s calls, so {they} {has|have} hired a tutor to teach it hymns instead."
        handling: "Leave the radio on, and use a covered cage. Keep it mildly depressed: no nuts, no praise, and perhaps some talk about pensions."
        clean: It gives evidence for three days, doing both voices. {Surname} shouts “Shut up, you stupid bird”, and it joins in, word for word.
        costly: It testifies, and sinks {surname}. Then it goes on to what it heard in your van.
      - text: a cat that has inherited sixty million
        short: the cat
        job: kidnap, very gently, a cat worth sixty million
        size: living
        kept: on a heated cushion, attended by a nurse and a solicitor
        impossible: It has three body doubles, and none of the four answers to its name.
        motifs: [Cat, Whisker, Legacy]
        haul: living
        stake: "{Surname} is its trustee, and gets whatever is left if it should happen to run out of lives."
        handling: The real one is the one that the solicitor stands up for. It cannot be picked up, but will get into any box that it is forbidden.
        clean: The cat appoints new trustees by sitting on them. {Surname} is asked to account for four million spent on sardines.
        costly: You took all four to be sure, and have mixed them up. {Surname} will get the fortune unless you can prove which is which.
      - text: the last giant tortoise of its kind but one
        short: the tortoise
        job: take a very rare giant tortoise to meet the only other one
        size: large
        kept: under sun lamps, with a tracker glued to its shell
        impossible: It weighs as much as three of you and will move only towards strawberries.
        motifs: [Tortoise, Giant, Bachelor]
        haul: beast
        stake: It is worth more as the last of its kind. {Surname} has been asking where the other one lives.
        handling: Warm oil lifts the tracker, which should then keep moving slowly. One punnet buys fifty paces, and a skateboard trebles it.
        clean: The two meet, and after a month one of them blinks. There are eggs by spring. {Surname} is still tracking a floor polisher.
        costly: The tracker came too. The pair are happy, but {surname} knows the island, and someone must stay and guard them for eighty years.
      - text: a champion racing pigeon, worth more than most houses
        short: the pigeon
        job: bag the fastest racing pigeon ever timed
        size: living
        kept:
          text: in a coop with eighty cousins, told apart by a number on one leg
          was: in a loft with eighty cousins, told apart by a number on one leg
        impossible: If it gets loose at any point, it flies straight back to the mark.
        motifs: [Pigeon, Champion, Stopwatch]
        haul: living
        stake: "{Surname} sends every message about {racket} by it, since nobody can tap a pigeon, or catch this one."
        handling: "Rattle the corn tin: it is the one that gets there first. It travels calmly in a sock, and must not see the sky."
        clean: The bird settles down with a mate, far away. The note on its leg is in {surname}’s writing, and the prosecutor has it framed.
        costly: It got out once, and had to be stolen again. In between it carried your shopping list to {surname}, with the address on the back.
        tags: [gambling]
      - text: a truffle pig with the finest nose of its generation
        short: the pig
        job: bring home a truffle pig with a million-a-year nose
        size: living
        kept: in a four-poster bed, with a baby monitor on the pillow
        impossible: It can smell lunch through a steel door, and it takes you along.
        motifs: [Truffle, Piglet, Gourmet]
        haul: living
        stake: It has found a wood full of truffles under the homes of {victims}. {Surname} needs it to show where to dig.
        handling: Leave the monitor a recording of snores. Steer with one drop of truffle oil, on someone who can run, and keep clear of all catering.
        clean: The pig goes home to its old farmer. {Surname} tries the job in person, on all fours, and is photographed.
        costly: The pig left by way of the food, in front of everyone. {Surname} has put a reward on it, and every restaurant is looking out.
      - text: an octopus that has picked the winner of thirteen cup finals
        short: the octopus
        job: liberate an octopus that predicts cup finals
        size: living
        kept: in a tank with a combination lock, which it has been studying
        impossible: It can leave any container you own, and takes small shiny things with it.
        motifs: [Octopus, Tentacle, Prophet]
        haul: living
        stake: "{Surname} has bet all of {racket} on its next pick, and has a recipe ready in case it is wrong."
        handling: Show it the first number and it does the rest. It stays in a bucket while it has a puzzle, and picks the pocket of all who pass.
        clean: It slips into the sea, having first pointed firmly at the wrong team. {Surname} bets accordingly.
        costly: It is free, and so are the keys to your van, which it left with {chief}. {Surname} has been through the glovebox.
        tags: [gambling]
      - text: a snow leopard cub, bought to match a sofa
        short: the cub
        job: return a smuggled snow leopard cub to the mountains
        size: living
        kept: on a jewelled lead, held by a keeper who hates the job
        impossible: It needs a bottle every half hour, and thinks that anything creeping is a game.
        motifs: [Leopard, Snowdrift, Cub]
        haul: living
        stake: "{Surname} will pose with it while it is small, and has been measured for the coat."
        handling: "The keeper will drop the lead for a promise of mountains. Bring warm milk, and walk boldly: it pounces on anyone who tiptoes."
        clean: The cub goes up the scree without looking back. The keeper takes the smugglers’ invoices to the police, with {surname}’s name on each.
        costly: It has decided that one of you is its mother, and will not be released for a year. {Surname} is asking who buys so much milk.
      - text: a retired customs dog that knows where everything is buried
        short: the spaniel
        job: fetch a stolen customs spaniel back to its old handler
        size: living
        kept: in a kennel built as a miniature mansion, with its own miniature alarm
        impossible: It sits down and barks at anyone carrying false papers.
        motifs: [Spaniel, Sniffer, Customs Dog]
        haul: living
        stake: It was the only officer that {surname} could not bribe, and a big shipment for {racket} is due.
        handling: The little alarm has a little switch, by the little door. It follows a tennis ball, but only with someone whose papers are real.
        clean: The spaniel is back on duty when the shipment lands. It walks the length of the quay, and sits down in front of {surname}.
        costly: The reunion is lovely until it sits down and barks at you. The handler gives you a day’s start, and {surname} gives the handler a lift.
      - text: a century-old koi with markings like a map of the world
        short: the koi
        job: net a century-old carp worth three million
        size: living
        kept:
          text: "in a heated tank of its own, crossed by beams just under the surface"
          was: in a heated pond, crossed by beams just under the surface
        impossible: It is a metre long and travels in a bathful of water, which must not slop.
        motifs: [Goldfish, Big Fish, Carp]
        haul: large
        stake: It was the luck of a temple. {Surname} believes in that, and is planning something very rash on the strength of it.
        handling: It rises to a handclap, above the beams, and can be lifted in a wet sheet. Wheel the bath slowly, with a raft of towels on top.
        clean: The carp is back under its own bridge. {Surname} goes ahead with the plan, and is struck by several kinds of bad luck in one day.
        costly: Half the water went on the way, and you had to use the nearest fountain. It is thriving there, opposite {surname}’s lawyers.
      - text: a white falcon, meant as a gift to close a very dirty deal
        short: the falcon
        job: fly off with a white falcon before it can be given as a bribe
        size: living
        kept: on a perch that reports its weight, hooded and hung with bells
        impossible: It comes to one whistled tune, and the only person who knows it is loyal.
        motifs: [Falcon, Talon, Falconer]
        haul: living
        stake: It is meant for a prince, who will give {surname} a passport and a job that cannot be arrested.
        handling: Swap it for a bag of sugar, and wax the bells. The falconer, in {lobby}, whistles the tune without noticing, when washing up or worried.
        clean: The prince unhoods a white hen. {Surname} is offered neither passport nor chair, and the falcon is last seen very high up.
        costly: The bird is free, but still comes to the tune. {Surname} has the falconer touring the hills, and you must get there first.
      - text: a regiment’s mascot penguin, which holds the rank of colonel
        short: the penguin
        job: repatriate a penguin that holds the rank of colonel
        size: living
        kept: in a chilled enclosure, with a live feed watched by thousands of fans
        impossible: It stops to inspect anyone in uniform, and will not move on until saluted.
        motifs: [Penguin, Colonel, Parade]
        haul: living
        stake: Its regiment must obey whoever holds it. {Surname} has been looking at maps.
        handling: Loop the feed while it stands still, which is often. It marches behind anyone who keeps step. Salute early, and avoid doormen.
        clean: The colonel is piped back into barracks. The regiment’s next exercise is held in {surname}’s garden.
        costly: Nine thousand fans saw a sleeve and one ear. They have got as far as your old school, and {surname} has joined the forum.
    "10":
      - text: the only surviving example of a racing car too fast to be allowed
        short: the racing car
        job: drive off in the last of a banned breed of racing car
        size: large
        kept: on a mirrored turntable, with its steering wheel locked up separately
        impossible: It takes ten minutes to warm up and can be heard in the next county.
        motifs: [Roadster, Racing Car, Throttle]
        haul: large
        stake: "{Surname} wants a record in it, on a public road, and has not troubled to have the road closed."
        handling: The wheel is in {aide}’s luggage, but a big spanner will steer. Push it cold and quiet, or find ten minutes of louder noise.
        clean: It does one perfect lap for its old mechanic, and retires. {Surname} has sold the television rights, and attempts the record in a hatchback.
        costly: Three counties heard where you went, and a speed camera got all your faces, rippling. {Surname} has ordered prints.
      - text: a dictator’s armoured limousine, with something sewn into the seats
        short: the limousine
        job: repossess a fallen dictator’s armoured limousine
        size: large
        kept: {text: "in a steel cradle that lets go for the mark’s chauffeur alone", was: "between steel bollards that sink for the mark’s chauffeur alone"}
        impossible: It locks in any driver it does not recognise, then plays the old anthem.
        motifs: [Limousine, Chauffeur, Motorcade]
        haul: large
        stake: It is proof against everything, and {surname} plans to sit in it when {victims} come for their money.
        handling: "The cradle knows only the chauffeur’s cap, which hangs in {oddroom}. Tow the car, or let it lock someone in: it still drives, to the anthem."
        clean: It is sold to repay the dictator’s subjects. {Surname} has to meet {victims} on foot.
        costly: It is out, with one of you still locked in, on the ninth verse. {Surname} has the chauffeur, and is in no hurry.
      - text: a two-seat submarine, built for a smuggler with taste
        short: the submarine
        job: launch a smuggler’s walnut-panelled submarine without permission
        size: large
        kept: {text: "in slings, above a drip tray, with its hatch padlocked", was: "in slings, above a test tank that leads nowhere"}
        impossible: It has no wheels, and on dry land it is four tonnes of ornament.
        motifs: [Submarine, Porthole, Smuggler]
        haul: large
        stake: When the law comes for {racket}, {surname} intends to leave underneath it.
        handling: Lower the slings evenly on to a boat trailer or a lot of barrels. With bunting on, it passes for a carnival float.
        clean: The warrant comes, and {surname} runs down to the water in a captain’s hat, and stands there.
        costly: It floats, and it dives. The handbook on coming up again is with {surname}, who has sent down terms.
        tags: [deep water]
      - text: the biplane of a famous flyer who vanished, found without a scratch
        short: the biplane
        job: take off with the biplane of a flyer who vanished in 1931
        size: large
        kept:
          text: "on wires from a frame of its own, with its wings unbolted"
          was: on wires from the ceiling, posed in a steep bank
        impossible: {text: "The wings travel separately, and the engine can only be started by hand, from in front.", was: "The wings do not fold, and the engine can only be started by hand, from in front."}
        motifs: [Biplane, Propeller, Aviator]
        haul: large
        stake: The flyer’s last log is sewn into a wing. {Surname} wants to sell the mystery, and so must burn the answer.
        handling: "Let out the wires in turn, and tow it. Each wing goes on with four bolts. To fly, someone must swing the propeller and then catch up."
        clean: The log leads to a small farm, and a large, happy family with the flyer’s chin. {Surname}’s book on the tragedy is pulped.
        costly: It flew, and so did a banner that you had not noticed, advertising {racket}. {Surname} has had calls from all along your route.
      - text: a stunt rider’s motorcycle that once cleared nineteen buses
        short: the motorcycle
        job: ride away on the motorcycle that jumped nineteen buses
        size: large
        kept: at the top of a display ramp, clamped by the back wheel
        impossible: To save weight, it was built without brakes.
        motifs: [Daredevil, Sidecar, Motorcycle]
        haul: large
        stake: "{Surname} has sold tickets for a jump over twenty, and has a contract that makes the old rider do it."
        handling: The clamp has a foot pedal. Rope the bike before pressing it, or it leaves down the ramp. It stops for hedges and soft furniture.
        clean: With no motorcycle, the small print says that the promoter must jump. {Surname} refunds every ticket.
        costly: You cleared something on the way out, and it was filmed. {Surname} owns the film, and has announced your next appearance.
      - text: a golden state coach, sold by a monarch who said it was being cleaned
        short: the state coach
        job: retrieve a golden state coach in time for a royal wedding
        size: large
        kept: on blocks, with a table laid inside for the mark’s private dinners
        impossible: It was designed for eight horses, and you have none.
        motifs: [Carriage, Pumpkin, Footman]
        haul: large
        stake: The palace will give anything to have it back for the wedding, and {surname} has asked to be made a duke.
        handling: "Jack it off the blocks and grease the axles. It takes a winch, or a crowd on a rope. Look inside first, in case anyone is dining."
        clean: The bride waves from it on the day, sitting on a fork. {Surname} has bought the robes, and is not let past the barrier.
        costly: It arrives in time, with {aide} still inside, finishing the cheese. {Surname} has been told everything about the journey.
      - text: a moon buggy that officially is still up there
        short: the moon buggy
        job: joyride a moon buggy that is supposed to be on the moon
        size: large
        kept: on a bed of grey dust that shows every footprint
        impossible: Flat out it does a brisk jog, and it was not built for this much gravity.
        motifs: [Moon, Astronaut, Rocket]
        haul: large
        stake: A space agency pays {surname} every year not to ask how it got back, and the price is going up.
        handling: Walk in the astronaut’s prints, or rake as you go. It will bear one light driver, and folds in half for pushing.
        clean: You leave it in the agency’s car park, with a ticket on. The payments stop, and {surname} tells the world, which backs away.
        costly: It shed grey dust for eleven miles. {Surname} has sold the trail to people with theories, and they are outside.
      - text: the getaway car from the most famous robbery of the last century
        short: the getaway car
        job: get away with the most famous getaway car in history
        size: large
        kept: in an inflated plastic bubble, which sags if anyone unzips it
        impossible: Every police officer alive knows the number plate by heart.
        motifs: [Getaway, Getaway Car, Bandit]
        haul: large
        stake: The loot is still somewhere inside, and {surname} is going to have the car cut up to find it.
        handling: Keep a blower running and the bubble stays up. The car starts first time, as ever. The plates are welded on, but mud would stick.
        clean: It gets away again. The loot is in the spare tyre, and {surname} spends a week guarding a bubble.
        costly: Ninety police cars join in, some just to say that they were there. You lose them, but {surname} has the old robbery put down to you.
        tags: [police]
      - text: a mahogany speedboat that no customs launch ever caught
        short: the speedboat
        job: tow away a mahogany speedboat that outran three navies
        size: large
        kept: on a trailer whose wheels have been taken off and hidden
        impossible: It has had thirty coats of varnish, and the latest is still wet.
        motifs: [Speedboat, Regatta, Smuggler]
        haul: large
        stake: "{Surname} has one last cargo to run in it: all the takings of {racket}, and one passenger."
        handling: The wheels are holding up a table in {lobby}. Touch only the brass. Any cover sticks, and so does any hand.
        clean: "{Surname} makes the run in a hired pedalo, and is overtaken by a customs officer on foot."
        costly: The boat is yours, but one of you left a sleeve in the varnish and varnish on the door. {Surname} has had the handprint mounted.
      - text: a driverless prototype that has started to have opinions
        short: the prototype
        job: talk a driverless car into leaving with you
        size: large
        kept: on a rolling road, where it believes it is touring the coast
        impossible: It obeys every traffic law and reports those who suggest otherwise.
        motifs: [Passenger, Autopilot, Hitchhiker]
        haul: large
        stake: It remembers every trip that it has made for {racket}. {Surname} has booked it in to be wiped.
        handling: Break the news about the coast gently. It will go anywhere for a lawful reason, at the limit, and stops for all pedestrians.
        clean: It drives itself to the police station, signals, parks and tells them everything about {surname}.
        costly: "It gives evidence against {surname}, and then, with regret, against you: eleven offences, and a seat belt."
      - text: an ice-cream van with a racing engine and platinum panels
        short: the ice-cream van
        job: nick an ice-cream van that is built of smuggled platinum
        size: large
        kept: {text: "boxed in by three dead freezers", was: "behind three other vans, all parked without their keys"}
        impossible: The chimes are wired to the accelerator.
        motifs: [Sundae, Jingle, Ice Cream]
        haul: large
        stake: "{Surname} means to drive the whole profit of {racket} over the border in it, selling cornets on the way."
        handling: "The freezers can be walked aside. Pushed, it is silent but very heavy. Driven, it plays, and a queue forms wherever it stops."
        clean: "{Surname} gets a van across the border, sweating, and has it assayed. It is worth about as much as the wafers."
        costly: Every child for miles knows which way you went. {Surname} is buying the information, a lolly at a time.
      - text: a record-breaking hot-air balloon, basket and all
        short: the balloon
        job: float off with the first balloon to cross both poles
        size: large
        kept: in a bag the size of a car, laced shut with alarm cable
        impossible: It is too heavy to carry and takes half an hour to inflate, roaring throughout.
        motifs: [Balloon, Basket, Aeronaut]
        haul: large
        stake: "{Surname} has found that no country’s law runs above a certain height, and plans to do business there."
        handling: Slit the bag and leave the lacing whole. A quarter of an hour’s hot air makes it light enough to walk along on a string.
        clean: You drift over the border at dawn. {Surname} has already given up every nationality, and now lives in an airport.
        costly: You got away, but the wind chose where. You are down on land that belongs to {surname}, who has not yet looked out of the window.
        tags: [heights]
    J:
      - text: the mark’s name for courage, and the film of what really happened
        short: the footage
        job: sink {surname}’s name for courage with the film of who really ran away
        size: small
        kept: on a camera card, set into the back of the medal it would cancel
        impossible: The real hero has been paid to call the film a fake, and needs the money.
        motifs: [Medal, Coward, Hero]
        haul: small
        stake: Everyone who backs {racket} does so because {surname} is a hero. A statue has been ordered.
        handling: The card pops out with a pin, so the medal can stay. The real hero is guarding {vault}, and has never once been thanked.
        clean: The film is shown at the unveiling. The statue is kept, but turned round to face the way that {surname} ran.
        costly: The film is believed, and the hero loses the hush money. {Surname} is suing, and the hero’s family is now yours to feed.
      - text: the mark’s name for loyalty, and a receipt for every friend sold
        short: the receipt book
        job: publish the receipts that show what {surname} got for each friend betrayed
        size: small
        kept: in a strongbox, beneath a wall of photographs of those same friends
        impossible: The friends will believe only the originals, and only if all of them look at once.
        motifs: [Turncoat, Receipt, Weasel]
        haul: small
        stake: The friends still think that it was bad luck. They are about to club together to help {surname} out.
        handling: "The box opens to the dates on the photographs, in order of betrayal. The friends are scattered about, and would gather in {lobby} for a toast."
        clean: The friends pass the book along in silence. What they cannot forgive {surname} is how little they went for.
        costly: All but one of them looked. That one stands by {surname}, is very rich, and thinks that you are forgers.
      - text: the mark’s famous fortune, which an audit shows to be all debt
        short: the audit
        job: show {surname}’s creditors the audit that proves there is no money
        size: small
        kept: in an enormous safe that has nothing else in it
        impossible: The creditors have lent so much that they would far rather not know.
        motifs: [Auditor, Pauper, Audit]
        haul: small
        stake: "{Surname} is about to borrow as much again, with the homes of {victims} as security."
        handling: The safe is left unlocked, to save on servicing, but it echoes. The creditors are in {lobby}. Show one alone, and hint that the first to ask may get paid.
        clean: One creditor strolls to the door, and then they all run. By noon {surname} is sitting on the floor, the chair having been claimed.
        costly: "{Surname} is ruined, and so is a small bank full of ordinary savings. Its depositors have been told who started the run."
      - text: the mark’s children’s hospital, which exists only as a scale model
        short: the hospital model
        job: unveil the cardboard model that is all there is of {surname}’s hospital
        size: large
        kept: under a dust sheet, among the lights used to photograph it for donors
        impossible: The donors have seen the pictures, and several remember visiting.
        motifs: [Benefactor, Hospital, Halo]
        haul: large
        stake: "{Surname} is raising money for a second wing, and {victims} have been asked to give a day’s pay."
        handling: It is light, but as big as a double bed, and hates damp. Three donors are in {lobby}, and must see a hand go in at its front door.
        clean: The model is carried past the donors, with a cat asleep in Cardiology. {Surname} is made to build the real one.
        costly: The donors believe you, and stop giving to anything. {Surname} blames you in print, and a real hospital would like a word.
      - text: the mark’s life story, taken whole from somebody else’s diary
        short: the diary
        job: find the diary from which {surname}’s famous life story was copied
        size: small
        kept: {text: "in the jacket of the mark’s memoirs, among two thousand signed copies", was: "in the jacket of the mark’s memoirs, among two thousand unsold copies"}
        impossible: The diary’s true author is thought to be dead, and much prefers it.
        motifs: [Diary, Impostor, Ghostwriter]
        haul: small
        stake: The life story is all that makes people trust {surname}, and it is about to be set in schools.
        handling: It is the only copy that looks read. The stacks topple at a touch. A pressed ticket inside shows where the author lives.
        clean: The two books are printed side by side. {Surname} turns out to have copied even the chapter on being a teenage nun.
        costly: "{Surname} is a laughing stock, but reporters have found the author, who has come to be dead at your place instead."
      - text: the mark’s good name, and a tape of what the mark thinks of everyone
        short: the tape
        job: play {surname}’s closest allies a tape of what is said behind their backs
        size: small
        kept: in a jukebox, filed under a song that nobody would choose
        impossible: The tape is fifty minutes long, and the unforgivable part is at the end.
        motifs: [Tape, Microphone, Gossip]
        haul: small
        stake: The allies are about to sign over everything to {surname}, who has told each of them “You’re like family.”
        handling: It is the bagpipe number. Take off the back, since selecting it plays it. Winding on takes five minutes with a pencil. The allies are in {lobby}.
        clean: The allies sit through it to the last minute, which has impressions. {Surname} comes back with the drinks to an empty room.
        costly: The allies leave {surname} and stay together. They are far abler without {them}, and would prefer that nobody else had heard the tape.
      - text: the mark’s alibi for a notorious fire, and the photograph that ends it
        short: the negative
        job: get hold of the photograph that puts {surname} at a famous fire, with matches
        size: small
        kept: rolled up inside one camera in a collection of sixty
        impossible: There is one negative, so badly faded that a minute of daylight would finish it.
        motifs: [Alibi, Snapshot, Firebug]
        haul: small
        stake: "{Surname} was paid in full for that fire, and has let one of {victims} serve nine years for it."
        handling: "Only one camera’s winder is stiff. Take it whole and unopened: anyone helpful will want to show you how the back comes off."
        clean: It makes every front page. {Surname} is smiling in it, and has brought marshmallows. A cell door opens, and is kept open for {them}.
        costly: Light got in, and the face is gone. The shoes are enough to free the prisoner, but {surname} is at large and has bought matches.
        tags: [fire]
      - text: the mark’s public face, and the double who does all the good deeds
        short: the double
        job: introduce the press to the double who does all {surname}’s good deeds
        size: living
        kept: behind a two-way mirror, rehearsing the next appearance
        impossible: Nobody can tell the two apart, and either will claim to be the other.
        motifs: [Double, Understudy, Lookalike]
        haul: living
        stake: "{Surname} is up for a great humanitarian prize, and after that will have no more use for the double."
        handling: "Drop something: the double is the one who picks it up. Guards obey that face, but it keeps saying “please”. A reporter waits in {lobby}."
        clean: The double gets the prize, and keeps the name. {Surname} cannot prove to anyone’s satisfaction that {they} ever existed.
        costly: The press is convinced. On the drive home your passenger is rude to a waiter, and you begin to wonder which one you took.
      - text: the mark’s grief for an old partner, who is alive and would like a word
        short: the late partner
        job: produce, alive, the dead partner on whom {surname} blamed everything
        size: living
        kept: under a false name and a nurse’s eye, doing jigsaws
        impossible: Being legally dead, your witness has no papers and a horror of crowds.
        motifs: [Ghost, Partner, Scapegoat]
        haul: living
        stake: "Every charge over {racket} has been laid on the deceased. {Surname} sends a moving tribute each anniversary."
        handling: The nurse leaves to fetch any missing piece. The partner will come if the jigsaw does, and can face three people at a time.
        clean: "The partner walks into the memorial service and asks to say a few words. By the last hymn, there is a warrant out for {surname}."
        costly: Being alive, the partner can be charged, and is. {Surname} is out on bail, and you have promised to see to that too.
        tags: [confinement]
      - text: the mark’s word of honour, and the same promise signed for six rivals
        short: the contract file
        job: show six dangerous people that {surname} has sold each of them the same thing
        size: small
        kept: in six drawers, of which only one will open at a time
        impossible: The six have sworn never to be in the same room.
        motifs: [Handshake, Promise, Contract]
        haul: small
        stake: Each of the six has paid for the whole of {racket}. {Surname} means to be abroad before any two compare notes.
        handling: Take one contract and shut the drawer on a blank, six times. Each buyer has a deputy in {lobby}, and deputies do talk.
        clean: The six meet after all, and get on well. They agree to share {surname} equally.
        costly: Five believe you. The sixth has been told by {surname} that you forged the lot, and now owns {racket} and a grudge.
        tags: [organised crime]
      - text: the mark’s legendary luck, and the machine that supplies it
        short: the rigged table
        job: expose the rigged table at which {surname} has fleeced every friend
        size: large
        kept: {text: "under a fitted cover, put by until the next game", was: "under a fitted cover, with its wiring run into the floor"}
        impossible: The table behaves with perfect honesty for anyone not wearing the mark’s watch.
        motifs: [Card Table, Magnet, Cardsharp]
        haul: fixed
        load: the table’s magnets
        stake: "{Surname}’s friends think that they are unlucky. One more game next month, and they will be working for {racket}."
        handling: Get the watch, or cross two wires under the cover so that it answers to any watch. Then fetch the friends from {lobby}, throw, and keep the magnets as proof.
        clean: The table throws eleven double sixes for a passing waiter. The friends take back their houses, and then {surname}’s.
        costly: The friends see the trick, and see you work it. {Surname} has half of them persuaded that you built the thing.
        tags: [gambling]
      - text: the mark’s rise from the gutter, and a nanny who remembers the pony
        short: the affidavit
        job: sink {surname}’s rags-to-riches story with the sworn word of the family nanny
        size: small
        kept: inside a one-eyed teddy bear, in a case of bulletproof glass
        impossible: The mark has spent a year planting silly fakes, so nobody will believe the real statement.
        motifs: [Nanny, Urchin, Lullaby]
        haul: small
        stake: People forgive {racket} because {surname} was born in a ditch. The ditch had eleven bedrooms.
        handling: "The glass is bulletproof, but the case has no bottom. Bring the bear: its name tape and crest are what the fakes lack."
        clean: Nanny confirms it all on television, and tells {surname} to sit up straight. {Surname} does, and that settles it.
        costly: The story sticks, but {surname} stops Nanny’s pension. She has moved in with you, and bedtime is at eight.
    Q:
      - text: a professor of codes, held until a certain one is broken
        short: the professor
        job: break out a kidnapped professor of codes
        size: living
        kept: behind a keypad door, with six blackboards and a guard who is learning a lot
        impossible: The professor is very close to a solution and refuses to leave without it.
        motifs: [Professor, Codebreaker, Cipher]
        haul: living
        stake: The code guards the evidence against {racket}. Once it is broken, {surname} can alter every word.
        handling: The keypad’s number is on blackboard two. The guard has spotted the missing step, and is shy. Or bring the last board along.
        clean: The professor solves it in the van, and sends the answer to the prosecutor. The guard gets a scholarship, and {surname} twelve years.
        costly: The professor is free, but nobody wiped the boards. The guard is three lines from the end, and {surname} has promised a doctorate.
        tags: [kidnapping]
      - text: the safecracker who taught you all, now eighty and held for one last job
        short: the safecracker
        job: spring the old safecracker who taught you everything
        size: living
        kept: {text: "in an alcove with nothing to pick, only a bar and a large nephew", was: "behind a door with no lock at all, only a bar and a large nephew"}
        impossible: Your teacher takes stairs one at a time and criticises technique aloud.
        motifs: [Maestro, Stethoscope, Apprentice]
        haul: living
        stake: "{Surname} has one safe for your teacher to open, and has been heard to say that there need be no pension."
        handling: The nephew can be sent on an errand by anyone who sounds like an aunt. Bring a chair with wheels, and do everything properly.
        clean: At the roadside your teacher says “Adequate”, and hands you {surname}’s wallet, watch and keys.
        costly: Your teacher is out, but opened the safe first, from pride. {Surname} has what was in it, and it concerns your early work.
        tags: [kidnapping]
      - text: a bookkeeper who is due to testify tomorrow
        short: the bookkeeper
        job: get a kidnapped bookkeeper out in time to testify
        size: living
        kept: in an ankle tag that sounds if it strays ten paces from the radiator
        impossible: The bookkeeper cannot tell a lie, even a small one, even to a guard.
        motifs: [Abacus, Witness, Bookkeeper]
        haul: living
        stake: The hearing on {racket} is tomorrow. {Surname} has sent the court a note to say that the witness has a cold.
        handling: The radiator comes off with a spanner, and can come too. Tell the bookkeeper nothing, and answer all questions first.
        clean: The bookkeeper testifies for six hours without a note. {Surname} is convicted to the penny.
        costly: "{Surname} is sunk. Then counsel asks how the witness got to court, and the witness gives names, heights and your number plate."
        tags: [kidnapping]
      - text: a great chef, who tried to hand in notice three years ago
        short: the chef
        job: smuggle out a great chef who is not allowed to resign
        size: living
        kept: at a private stove, behind a hatch just wide enough for a plate
        impossible: A dish is expected every twenty minutes, and the mark would taste a stand-in at once.
        motifs: [Chef, Banquet, Omelette]
        haul: living
        stake: "{Surname} has a dinner planned for the spring, at which a minister will agree to anything, somewhere around the soufflé."
        handling: The hatch frame unscrews from outside. Have the chef cook three courses ahead, and leave someone to send them out.
        clean: "{Surname} cooks for the minister in person. The minister recovers, and bans {racket} from a hospital bed."
        costly: The chef opens a little place under a false name. {Surname} is eating through every restaurant in the country, and will know the sauce.
        tags: [confinement]
      - text: a shipping heir whose family has declined to pay
        short: the heir
        job: rescue a shipping heir whose family would rather keep the money
        size: living
        kept: in great comfort, playing cards with guards who owe too much to stop
        impossible: The heir has never been so popular, and may well raise the alarm.
        motifs: [Prodigal, Magnate, Heir]
        haul: living
        stake: "If no ransom comes, {surname} will start posting the heir home by instalments, beginning with the hair."
        handling: The guards would be glad to lose their creditor, if the IOUs stay. The heir will go anywhere with people who seem friendlier.
        clean: The heir comes home, takes over the firm and hires the guards. No ship will now carry so much as a postcard for {surname}.
        costly: The heir is free, and has joined your crew. The family will not hear of a return, and {surname} is billing you for board.
        tags: [kidnapping]
      - text: a reporter who got in undercover and did not get out
        short: the reporter
        job: pull out a reporter whose cover has been blown
        size: living
        kept: under questioning by two guards, who have so far given away more
        impossible: The reporter will not go without the notes, and the mark is reading them.
        motifs: [Reporter, Headline, Deadline]
        haul: living
        stake: "{Surname} wants to know which of {victims} talked, and the names are somewhere in that shorthand."
        handling: Pose as the next shift of questioners. {Surname} puts the notebook down to eat, and would not spot another full of squiggles.
        clean: The story runs for nine days, with quotes from both guards. {Surname} is still trying to decode your shopping list.
        costly: The story runs, but {surname} had got as far as one name. That source needs moving tonight, with four children and a piano.
        tags: [kidnapping]
      - text: an opera singer, engaged for one night last spring
        short: the singer
        job: carry off an opera singer whose one-night booking has lasted a year
        size: living
        kept: behind padded doors, with a microphone live at all times
        impossible: The singer has one of the best-known faces alive and cannot whisper.
        motifs: [Diva, Aria, Encore]
        haul: living
        stake: "{Surname} cannot sleep without a lullaby, and has just extended the booking for life."
        handling: Play the microphone a record of scales. The singer can keep silent only while eating, and will wear any disguise that has a cloak.
        clean: The singer returns in a new opera about the year, with {surname} as a bass toad. {Surname} has not slept since.
        costly: The singer thanked you at the exit, and was heard for a mile. {Surname} has your names, and so has the back of the gallery.
        tags: [confinement]
      - text: your own fence, held as security on a debt of yours
        short: your fence
        job: redeem your fence, who is being held against your debts
        size: living
        kept: in a cage of pawned goods, with a ticket tied to one wrist
        impossible: The fence has been trading facts about you for better meals.
        motifs: [Fence, Magpie, Bargain]
        haul: living
        stake: "{Surname} has promised the fence a lobster for the place where you all sleep."
        handling: The cage opens for the other half of the ticket, which {aide} has. The fence stops to price things, and has put on weight.
        clean: The fence comes out with the page of your debts, and {surname}’s cufflinks. Everything traded for those dinners was made up.
        costly: You were one course too late. The fence is very sorry, says that the lobster was dry, and advises you not to go home.
        tags: [kidnapping]
      - text: a heart surgeon, kept on hand in case the mark ever needs one
        short: the surgeon
        job: discharge a heart surgeon who is being kept as a spare
        size: living
        kept: beside a private operating table, wearing a pager that cannot be removed
        impossible: If the mark’s pulse goes over a hundred, everyone comes running for the surgeon.
        motifs: [Surgeon, Scalpel, Heartbeat]
        haul: living
        stake: A ward full of patients is waiting. {Surname} is in perfect health, and likes to be sure.
        handling: The pager goes quiet in a steel dish. Keep {surname} calm until you are clear, or cause a fright and join the rush in gowns.
        clean: The surgeon is operating by breakfast. {Surname} takes the news badly, and is put on a waiting list.
        costly: The surgeon is out, but {surname} collapsed at the news, and an oath is an oath. You have to get the surgeon back in, and out again.
        tags: [kidnapping, illness]
      - text: a banknote engraver, two days from finishing a perfect plate
        short: the engraver
        job: extract a master engraver before the counterfeit plates are finished
        size: living
        kept: at a workbench, under a camera trained on both hands
        impossible: The engraver can see nothing beyond arm’s length and will take you for guards.
        motifs: [Engraver, Watermark, Banknote]
        haul: living
        stake: "{Surname} means to pay off {victims} in forged notes, and then report them for passing the things."
        handling: Any two busy hands will satisfy the camera. The engraver’s glasses are in {chief}’s pocket. Without them, put your case in small print.
        clean: "{Surname} prints from the plates as they are. Under a lens, the shading on every note spells out {their} name and address."
        costly: The engraver is safe, but an apprentice has finished the plates. {Surname} chose the portrait, and it is one of you.
        tags: [kidnapping]
      - text: the leader of a strike, missing since the eve of the vote
        short: the strike leader
        job: get a vanished strike leader back in time for the vote
        size: living
        kept: behind three locked doors, whose guards have just elected a spokesperson
        impossible: {text: "The strike leader will leave only if all the mark’s cleaners come too.", was: "The strike leader will leave only if all the mark’s kitchen staff come too."}
        motifs: [Picket, Firebrand, Banner]
        haul: living
        stake: The strike would shut down {racket}. {Surname} has put it about that the leader took a bribe and a cruise.
        handling: "The guards will open one door for each demand met: chairs, tea, Sundays. Then nine cleaners, waiting in {oddroom}, need a reason to be leaving."
        clean: The vote is carried, with the guards in favour. {Surname} is last seen trying to work out a mop.
        costly: The strike is on, but one cleaner was left behind with {surname}. The leader has moved that you go back, and it was carried.
        tags: [kidnapping]
      - text: an architect who knows where all the mark’s secret doors are
        short: the architect
        job: free the architect who designed {surname}’s security
        size: living
        kept: behind a panel that is on none of the drawings
        impossible: The architect is proud of the work and hates to see any of it beaten.
        motifs: [Architect, Labyrinth, Blueprint]
        haul: living
        stake: Only one person knows all the flaws in the place, and {surname} has been reading about what the pharaohs did.
        handling: The panel is where the pictures hang too evenly. Call any lock unbeatable and the architect agrees. Call it ugly, and you get the flaw.
        clean: The architect publishes the drawings, flaws and all. {Surname} now gets burglars by the coachload.
        costly: The architect is free, and stung. {Surname} has been sent improvements, at no charge, with a chapter on each of you.
        tags: [kidnapping]
    K:
      - text: a dossier with your real names, faces and mothers’ addresses
        short: the dossier
        job: burn the dossier that holds all your real names
        size: small
        kept: {text: "in a stamped parcel, beside a clerk with orders to post it if anyone reaches for it", was: "in a stamped parcel, beside a clerk with orders to post it at any alarm"}
        impossible: It also records your habits, so the guards know how each of you likes to get in.
        motifs: [Dossier, Alias, Mugshot]
        haul: small
        stake: "{Surname} will post it to the police on the day that you refuse a job, and has some vile jobs in mind."
        handling: Swap in a parcel of the same weight, and let the clerk post that. Each of you must use somebody else’s usual method.
        clean: The dossier burns well. {Surname} posts the parcel in triumph, and the police receive the accounts of {racket}.
        costly: It is ash, but the clerk had read it for something to do. {Surname} has hired a hypnotist, and gets about a name a week.
      - text: six minutes of video from the one job where you took off your masks
        short: the video
        job: erase the only video of you all with your masks off
        size: small
        kept: on a disc in a locked player, looping for the guards’ amusement
        impossible: Every guard has watched it often enough to do the voices.
        motifs: [Balaclava, Cameo, Camera]
        haul: small
        stake: "{Surname} has offered it to a crime programme, which goes out on Sunday to nine million people."
        handling: A paper clip in the little hole ejects it. The guards will want something else to watch. They know your faces, but not your backs.
        clean: Nine million people watch {surname} introduce a film of {surname}, singing in the bath.
        costly: The disc is snapped, but the guards have worked it up as a play. {Surname} is paying for a tour, and the likenesses are good.
      - text: a contract on your lives, payable to whoever holds the token
        short: the token
        job: cancel the contract on your lives by taking the coin that backs it
        size: small
        kept: in a slot machine that pays out only to the mark
        impossible: Four professionals have come to bid for the work, and they have your photographs.
        motifs: [Bounty, Token, Undertaker]
        haul: small
        stake: Whoever is handed the coin must see the job through. {Surname} is only waiting for the lowest bid.
        handling: The machine reads the ring on the hand that pulls. Or tip it forwards, and sort one black coin from a very loud jackpot.
        clean: No coin, no contract. The four professionals charge {surname} for their travel, and nobody has ever queried their invoices.
        costly: The contract is void, and three of the four go home. The fourth has told {surname} that it would be a pleasure, unpaid.
        tags: [violence]
      - text: the van from your first job, with your fingerprints all over it
        short: the van
        job: dispose of the old van that has all your fingerprints in it
        size: large
        kept: in a forensic tent, shrink-wrapped and wheel-clamped
        impossible: It did not start on the day, either.
        motifs: [Van, Jalopy, Souvenir]
        haul: large
        stake: "{Surname} has an expert coming next week to dust it, and will sell you to the police a finger at a time."
        handling: The clamp is on the wheel that always fell off. Push it, still wrapped. It will start on a slope, if someone says the usual words.
        clean: The van goes into a quarry, and starts on the way down. {Surname}’s expert dusts the tent, and finds only {surname}.
        costly: The van is gone, but the wing mirror dropped off as always. {Surname} has one clear thumb, and you do not know whose.
      - text: a note of hand for five million, signed by every one of you
        short: the note of hand
        job: tear up the note that says you owe five million by tomorrow
        size: small
        kept: on a spike, under two hundred other people’s debts
        impossible: {text: "Next week it goes to a collector who is not interested in money.", was: "It is about to be sold to a collector who is not interested in money."}
        motifs: [Debtor, Loan Shark, Marker]
        haul: small
        stake: "{Surname} does not expect to be paid, and is looking forward to it."
        handling: "The spike rings if lifted. Tear yours off sideways, or take the lot: two hundred debtors would hold any door for you."
        clean: You owe nothing, and nor does anyone else on the spike. The collector has come a long way, and makes do with {surname}.
        costly: The note is confetti, but the collector had paid a deposit. {Surname} has kept it, and suggested that one of you would cover the sum.
      - text: an eyewitness who saw you all and forgets nothing
        short: the eyewitness
        job: whisk away the one eyewitness who can identify you all
        size: living
        kept: in front of a sketch artist, who has finished two of you
        impossible: The eyewitness has been told that you are coming, and that you are monsters.
        motifs: [Bystander, Eyewitness, Witness]
        haul: living
        stake: Once the witness has sworn a statement, {surname} can have you arrested on any day that suits.
        handling: The artist breaks off to sharpen pencils, and leaves the pad. The witness screams at stealth, but trusts anyone with a lanyard and tea.
        clean: The witness has a lovely time, and cannot recall you at all. Asked for a monster, the witness describes {surname}.
        costly: The witness is on your side now, but the two sketches stayed behind. {Surname} has had them put on milk cartons.
      - text: a set of warrants for your arrest, signed and lacking only a date
        short: the warrant file
        job: lose the signed warrants for your arrest
        size: small
        kept: in the tray of a fax machine, with the number already dialled
        impossible: They are numbered and counted hourly, so somebody’s names must go in their place.
        motifs: [Warrant, Handcuff, Magistrate]
        haul: small
        stake: One call from {surname} puts them into force. Until then, you are to be useful to {racket}.
        handling: Unplug the line before touching the tray. Blank forms are underneath, and need a name each and a fair try at the judge’s scrawl.
        clean: "{Surname} presses Send with a flourish. The police come within the hour, with warrants for {surname}, {aide} and {chief}."
        costly: You are clear, but in the rush one form got the name of {insider}, who is now in a cell and being visited by {surname}.
        tags: [police]
      - text: a program that has learned to predict your every job
        short: the program
        job: wipe the computer program that predicts your every move
        size: small
        kept: on a laptop in a glass box, printing out what it thinks you will do next
        impossible: It has foreseen every good plan, which leaves the other kind.
        motifs: [Forecast, Computer, Oracle]
        haul: fixed
        load: the last printout
        stake: "{Surname} has been selling its forecasts to everyone whom you were thinking of robbing."
        handling: It unlocks its own box to examine anything that it did not predict. Be truly stupid three times, then hold down Delete.
        clean: Its last words are “They would never”. {Surname} has forgotten how to guess, and is surprised by everything for years.
        costly: It is wiped, but had printed ahead. {Surname} has your next three jobs in an envelope, and you had not thought of them yet.
      - text: a box of perfect evidence tying you to a crime you did not commit
        short: the evidence box
        job: unpick the frame-up that would put you all away for life
        size: small
        kept: in a cold cabinet, bagged and labelled, awaiting a tame detective
        impossible: The only proof that you are innocent is the job you were doing at the time.
        motifs: [Frame, Patsy, Exhibit]
        haul: small
        stake: "{Surname} did the crime, and will be in the clear for good once you have been sent down for it."
        handling: The cabinet’s seal peels off when warm. Take the box, or just move the labels to things of {surname}’s. Sign the log either way.
        clean: The detective opens the box before the press, and holds up {surname}’s own gloves, with the name sewn in.
        costly: The frame collapses, but only because your alibi came out. {Surname} has passed it to the people whom you were robbing that night.
        tags: [police]
      - text: the address book of your forger, listing every name you have used
        short: the address book
        job: recover the address book that lists all your false identities
        size: small
        kept: on the glass of a scanner, where a bored junior has reached the letter F
        impossible: Each alias is reported as it is read, including the ones you are using now.
        motifs: [Pseudonym, Directory, Alias]
        haul: small
        stake: "{Surname} is having your names cancelled one by one, until you have only the real ones left."
        handling: The junior would welcome a break, and not notice a different book. Every half hour, another of your aliases stops opening doors.
        clean: The junior works on through the book that you left, which is {surname}’s. By morning all {their} friends have been reported.
        costly: You save everything from S onwards. {Surname} has the rest, and you must all now be the Zimmermann family.
      - text: a letter telling a crime boss who really sank that yacht
        short: the letter
        job: intercept the letter that tells a crime boss it was you who sank the yacht
        size: small
        kept:
          text: "on a silver tray, under a cover, until the mark has got a price for it"
          was: on a silver tray, under a cover, ready to be served with dessert
        impossible: {text: "The crime boss is to have it tomorrow, and has come a day early.", was: "The crime boss is the mark’s guest of honour, and has come early."}
        motifs: [Yacht, Letter, Envelope]
        haul: small
        stake: For this news the boss will owe {surname} a favour, and {victims} will be the favour.
        handling: "Waiters carry covered trays everywhere, so bring another. The boss, in {lobby}, is kept waiting to raise the price, and will not go without some letter."
        clean: The boss lifts the cover and reads your version, in which {surname} sank the yacht. They go for a talk about boats.
        costly: The letter is gone, so {surname} tells it aloud. The boss wants proof, and has invited you all fishing.
        tags: [organised crime]
      - text: your own confessions, sealed long ago as a pledge of trust
        short: the biscuit tin
        job: take back the tin that holds a signed confession from each of you
        size: small
        kept: {text: "in your own old safe, still set to the date of your first job", was: "in a safe whose combination is the date of your first job"}
        impossible: One of the confessions is about the rest of you, and its author is on this job.
        motifs: [Confession, Pact, Biscuit Tin]
        haul: small
        stake: You signed them so that none of you could turn on the rest. {Surname} can now turn on you all at once.
        handling: You each remember a different date, and the safe allows three tries. The tin’s lid is loose, and comes off at any jolt.
        clean: You burn the tin unopened, and nobody asks. {Surname} has promised the police a sensation, and hands over shortbread.
        costly: The tin is back, one page short. {Surname} has sent each of you a different sentence from it.
    joker:
      - text: a stolen masterpiece that has to be back before anyone looks
        short: the masterpiece
        job: put back a masterpiece that you should never have stolen
        size: small
        kept: it must end up in its old frame, which is now behind a curtain sewn with bells
        impossible: {text: "The mark has grown fond of your fake, and has invited an expert to admire it tomorrow.", was: "The mark has grown fond of your fake, and has invited an expert to admire it."}
        motifs: [Boomerang, Canvas, Masterpiece]
        haul: delivery
        load: your old fake
        stake: "{Surname} has borrowed millions against it. An expert who cries “fake” will start a hunt that ends with you."
        handling: Lift the curtain by its rail, all in one piece. The swap takes eight tacks and five minutes. The fake is the one that looks better.
        clean: The expert pronounces it genuine, and listed as looted. {Surname} loses it to a museum, and always says that it had gone off.
        costly: The picture is back, and {surname} thinks that it is a forgery. There is a reward out for the “original”, which is under your bed.
      - text: a court summons that eighteen process servers have failed to deliver
        short: the summons
        job: serve a summons that eighteen professionals have failed to deliver
        size: small
        kept: it must end up in the mark’s bare hand, in front of two witnesses
        impossible: Nobody holding a piece of paper has got within ten paces of the mark in three years.
        motifs: [Summons, Messenger, Writ]
        haul: delivery
        load: the signed counterfoil
        stake: Until it is served, {victims} have no case. {Surname} need only dodge it for one more day.
        handling: "{Surname} takes off the gloves only in {vault}. It stays lawful folded, wrapped or baked, if you say “You are served.”"
        clean: "{Surname} says “Thank you”, and then looks down. The eighteen professionals attend the trial in a row, and stand when you come in."
        costly: It is served, but your witnesses are {aide} and {wild}. {Surname} is working on one, and you must keep the other safe until the trial.
      - text: a new will, a good deal kinder than the old one
        short: the codicil
        job: slip a kinder will in among a dead millionaire’s papers
        size: small
        kept: it must end up in a sealed deed box, beneath ten years of undisturbed dust
        impossible: The ink needs another two hours before it looks old, and must not be folded till then.
        motifs: [Testament, Executor, Quill]
        haul: delivery
        load: the old will
        stake: The will as it stands leaves everything to {surname}, and nothing to the nurse who did the work.
        handling: Lift the dust off on a sheet of film, or bring your own and a sieve. A hot wire parts the seal. Until dry, the page travels on a tray.
        clean: The box is opened before the family. The nurse gets the estate, and {surname} gets “my second-best advice”.
        costly: The will stands, though the ink smudged. {Surname} has hired an expert, and the honest nurse has started asking you questions.
        tags: [death]
      - text: the ashes of an old thief who never did get inside
        short: the urn
        job: lay an old thief’s ashes to rest in the one safe that never gave in
        size: small
        kept:
          text: it must end up in the mark’s first safe, now sealed up behind a newer one
          was: it must end up in the mark’s first safe, now bricked up behind a newer one
        impossible: The last wishes forbid drills, explosives and taking anything at all.
        motifs: [Urn, Mourner, Epitaph]
        haul: delivery
        load: the safe’s brass nameplate
        stake: "{Surname} tells everyone that the safe has never been opened, and all trust in {racket} rests on that."
        handling: "The newer safe swings out on a hinge. The old one takes twenty minutes by ear, even with the thief’s notes. Keep its nameplate as proof."
        clean: "{Surname} opens the unbeaten safe for the backers. There is the urn, with a card that says “Got in.”"
        costly: The old thief is at rest, but the nameplate counts as taking something. The widow knows, and {surname} knows the widow.
        tags: [death]
      - text: a listening device, built into a copy of the mark’s favourite lamp
        short: the lamp
        job: plant a bugged lamp where it will hear everything
        size: small
        kept: it must end up beside the mark’s private line, with the bulb still warm
        impossible: The original has just been chipped, and you do not know where.
        motifs: [Lamp, Moth, Bug]
        haul: delivery
        load: the original lamp
        stake: "{Surname} runs {racket} by word of mouth, and one overheard evening would be enough for a jury."
        handling: Put the two side by side and copy the chip with a spoon. Move the hot bulb across in a sock. Near a radio, yours howls.
        clean: The lamp hears everything for a month. At the trial {surname} accuses each friend in turn, and asks to have it in the cell.
        costly: You get a week of evidence before {surname} notices the chip. Since then the lamp has been told things, and you have acted on one.
      - text: a grand piano with a tax inspector inside
        short: the piano
        job: deliver a grand piano that has a tax inspector inside
        size: large
        kept: it must end up within arm’s reach of the mark’s second set of books
        impossible:
          text: The lid must be lifted for air every half hour, and somebody is bound to want a tune.
          was: There is air for two hours, and somebody is bound to want a tune.
        motifs: [Piano, Inspector, Serenade]
        haul: delivery
        load: the piano’s dust cover
        stake: No tax inspector has ever got near {surname} on foot. Ten minutes with the real figures would finish {racket}.
        handling: It rolls on its own castors, and says “Ow” on steps. The middle octave is all inspector. Park it with the lid towards the books.
        clean: A hand comes out of the piano and takes the ledger. Some time later it comes out again, and gives {surname} a bill for forty million.
        costly: The audit sinks {surname}. But the inspector heard all that you said while pushing, and has opened a file on each of you.
        tags: [confinement]
      - text: ten million in marked notes from a robbery the police still care about
        short: the marked money
        job: leave ten million in marked notes where the police will find it
        size: large
        kept: it must end up in the mark’s own strongbox, entered in the mark’s own accounts
        impossible: {text: "The raid is booked for dawn, and will arrest whoever is holding the money.", was: "The raid is already booked, and will arrest whoever is holding the money."}
        motifs: [Banknote, Deposit, Dragnet]
        haul: delivery
        load: the empty sacks
        stake: "{Surname} has never touched a note that could be traced, and so has never been charged with anything."
        handling: It fills a laundry trolley. Something must come out of the strongbox to make room, and {aide} will enter any sum that has a receipt.
        clean: The raid comes at dawn. {Surname} denies ever seeing the money, and then cannot help saying that it is ten thousand short.
        costly: "{Surname} is arrested, but one bundle stuck to the trolley. One of you has already spent some."
        tags: [police]
      - text: a cursed idol that your client is desperate to give back
        short: the idol
        job: return an unlucky idol to the collection it came from
        size: small
        kept: it must end up on its old plinth, which is now holding up a tank of piranhas
        impossible: There is no such thing as a curse, and so far it has cost you two vans and a tooth.
        motifs: [Idol, Omen, Talisman]
        haul: delivery
        load: the idol’s packing case
        stake: "{Surname} has had nothing but luck since it left, and is about to stake all of {racket} on that continuing."
        handling: Slide the tank on to something of just the same height. Whoever carries the idol suffers one small accident in every room.
        clean: As you leave, your toothache stops. Behind you there is a creak, a splash and the voice of {surname}.
        costly: The idol is home, and {surname} is ruined within the week. Then you find its ear in your turn-up.
      - text: a love letter that is ten years late
        short: the love letter
        job: deliver a love letter that {surname} intercepted ten years ago
        size: small
        kept: it must end up with the mark’s archivist, who is never left alone
        impossible: It goes to someone known only by a pet name, and you cannot very well ask around.
        motifs: [Valentine, Sweetheart, Postscript]
        haul: delivery
        load: the archivist’s reply
        stake: The archivist knows where everything about {racket} is filed, and stays only for lack of anywhere to go.
        handling: "Three people mind {vault}, and one blushes at the word “Dumpling”. The minder must be kept busy for four pages."
        clean: The archivist reads it twice, puts on a hat and leaves for good. {Surname} cannot find a single file, but the police are sent the index.
        costly: The wrong person read it first, and has also resigned. {Surname} is hunting two runaways, and both are on their way to one address.
      - text: a five-tier cake with a full set of escape tools baked in
        short: the cake
        job: wheel in a five-tier cake with an escape kit baked inside
        size: large
        kept: it must end up, uncut, in front of the one guest who is not free to leave
        impossible: It sets off metal detectors, and everyone who sees it wants a slice.
        motifs: [Cake, Baker, Hacksaw]
        haul: delivery
        load: the top tier
        stake: The guest will not sign away a fortune, and {surname} has said that nobody goes home until that changes.
        handling: Call the metal a cake stand. The top tier is yours, to buy off the hungry. The guest is in {vault}, and must be told which tier not to bite.
        clean: By morning there are crumbs, a rope and no guest. {Surname} had a slice, and is seeing a dentist about a hacksaw.
        costly: The guest gets out, but {chief} had eaten the tier with the map. {Surname} is searching the countryside, and so must you.
        tags: [confinement]
      - text: a prize-winning poodle, taken by mistake on your last job
        short: the poodle
        job: return a champion poodle before anyone notices the substitute
        size: living
        kept: it must end up in a basket that weighs its occupant, in one smooth swap
        impossible: It has had the time of its life with you and howls when you walk away.
        motifs: [Poodle, Pedigree, Collar]
        haul: delivery
        load: the substitute’s wig
        stake: "{Surname} has bet heavily on tomorrow’s show. If the judges find a mongrel, the hunt for you will be bottomless."
        handling: It has gained a kilo with you, so hold the basket up a little. The substitute sees itself out. Leave a worn sock, or the howling starts.
        clean: Nobody ever knows. At the show the poodle rolls in something, as you taught it, and {surname} loses the bet.
        costly: The swap holds for a week. Then the poodle escapes and makes straight for your door, with {surname} on the other end of the lead.
      - text: a software patch that will forgive eighty thousand debts
        short: the patch
        job: install the patch that will cancel eighty thousand debts
        size: small
        kept: it must end up in the one computer that the mark keeps off every network
        impossible: It is on fourteen floppy disks, which have to go in one at a time.
        motifs: [Debtor, Gremlin, Floppy Disk]
        haul: delivery
        load: the backup tape
        stake: "{Surname} is about to call in all eighty thousand, beginning with {victims}."
        handling: Each disk grinds loudly for a minute, and an interruption means starting again. Disk nine needs blowing on. Take the backup tape, or it can all be undone.
        clean: Eighty thousand people get a statement for nothing at all. {Surname} turns it off and on again, and it sends them a refund.
        costly: Disk fourteen stuck. The debts are gone from everyone else and gathered under one of your names, and {surname} has noticed.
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
