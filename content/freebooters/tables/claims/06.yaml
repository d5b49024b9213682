format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  # What the crew sets out to take; the text follows “holds”, and each dilemma pairs a politics and a profit objective.
  claims:
    - text: a moth that eats only small print
      short: the moth
      worth: Leave it with any contract and you get exactly what the large print promised.
      motifs: [Moth, Footnote, Mothball]
      room:
        - {text: Moth cabinet, kind: library, size: small, feature: cage,
           note: "The moth sleeps in a glass case among the deeds. Let it at a pass or a warrant, and the conditions go."}
      handover: The moth’s deed is in {vault}, and says in large print “Anyone may have this”. Let it eat the rest.
      politics:
        - text: Let the moth loose on the indentures of five hundred apprentices.
          profit: Enforce a lucrative clause that you hid in a contract with {faction}.
          tension: The papers are all in the same cabinet.
          figure:
            - text: an apprentice of fifty-three, bound by a footnote
              wants: To be qualified before retiring.
              knows: The moth will not touch anything that has been underlined.
              voice: Asks if it is all right to sit.
          load: the clause money
          politics_obstacles:
            - {text: "{Wild} knows which drawer it is, but a footnote forbids pointing.",
               room: [wild], position: controlled, cost: peril, consequence: "You have to play hot and cold."}
            - {text: "{Aide} is having the indentures copied out large, and has got as far as D.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "A hundred apprentices are past saving."}
            - {text: "The moth has seen the lamp, and {chief} is coming with a rolled newspaper.",
               room: [prize], position: desperate, cost: harm, consequence: "You take the swat."}
          profit_obstacles:
            - {text: "Your contract is filed among the indentures, with the clause disguised as a border.",
               room: [prize], position: controlled, cost: peril, consequence: "The drawer comes out, and all five hundred fall."}
            - {text: "The cashier here pays on any clause that can be read, through a lens on a strong spring.",
               room: [secure], position: risky, cost: harm, consequence: "It snaps back on your eye."}
            - {text: "The moth has finished the apprentices, and is starting on your clause from the end.",
               room: [prize], position: desperate, cost: peril, consequence: "Your shout brings the clerks."}
          clean: Five hundred apprentices find that they were promised “a good trade and cake”. Your clause is paid, through gritted teeth.
          costly: Loose the moth and it has your fortune for pudding. Keep it in, and you are paid as {wild} starts another seven years.
        - text: Satisfy the lawyers that the moth is safely behind glass for good.
          profit: Hire the moth out to a prince who has signed something with a devil.
          tension: The devil’s lawyer is among those to be satisfied.
          tags: [religion]
          figure:
            - text: the secretary of a prince who signed with a devil, and did not turn over
              wants: To save the prince’s soul, which has hardly been used.
              knows: The lawyers have never dared to look closely. Any brown moth would satisfy them.
              voice: Now reads everything, including your buttons.
          load: the prince’s fee
          politics_obstacles:
            - {text: "A dozen lawyers are here to draft what “behind glass” means.",
               room: [meeting, lounge, dining, hall, public, lobby], position: controlled, cost: peril, consequence: "They break into subcommittees."}
            - {text: "The glazier has the new case here, and has noticed your little door in it.",
               room: [workshop, store, staff, lobby], position: risky, cost: opening, consequence: "He puts it right, at no charge."}
            - {text: "The devil’s lawyer wants to test the glass personally, with a red-hot finger.",
               room: [prize], position: desperate, cost: harm, consequence: "You are holding the case."}
          profit_obstacles:
            - {text: "{Wild} has the contract, but it screams if it is unfolded near an insect.",
               room: [wild], position: controlled, cost: peril, consequence: "There is a fly in the room."}
            - {text: "The prince’s fee is here, in a casket that smells of sulphur and is being watched.",
               room: [secure], position: risky, cost: peril, consequence: "An imp leaves to tell someone."}
            - {text: "The moth is halfway down the prince’s page when the lawyers ask for one last look.",
               room: [prize], position: desperate, cost: harm, consequence: "The devil’s lawyer serves you with a pitchfork."}
          clean: The lawyers toast a moth that eats only socks. The devil finds that it has given a prince a harvest, with best wishes.
          costly: Seal the case and the law is your friend, until the prince is collected. Hire it out, and every lawyer living takes your case, against you.

    - text: a bloodhound that tracks people to where they are going
      short: the bloodhound
      worth: You can be sitting in the best chair when your quarry arrives.
      motifs: [Bloodhound, Hound, Footprint]
      tags: [police]
      room:
        - {text: Foregone kennel, kind: stable, size: medium, feature: cage,
           note: "The hound is already looking at the door as you decide to use it. Give it a glove, and it goes on ahead."}
      handover: Take the lead from its hook in {vault}. If the hound is waiting at your way out, it is yours.
      politics:
        - text: Find where an assassin is going to be, and get the target elsewhere.
          profit: Claim the bounty for catching the assassin in the act.
          tension: Move the target and the trail moves too.
          tags: [violence]
          figure:
            - text: a treaty-maker with an assassin due, who hates to change plans
              wants: To keep every appointment today, alive.
              knows: "The assassin has only a description: a green hat, and always punctual."
              voice: Consults a diary before reacting.
          load: the bounty
          politics_obstacles:
            - {text: "{Wild} has a threatening note for the hound to sniff, but has filed it.",
               room: [wild], position: controlled, cost: peril, consequence: "The whole briefcase is gone through."}
            - {text: "The hound has the scent, and {aide} will not let it out without its coat.",
               room: [prize], position: risky, cost: opening, consequence: "It loses the first and safest spot."}
            - {text: "The hound sits down here, behind a curtain, and {wild} is due to speak in front of it.",
               room: [hall, ballroom, theatre, lobby], position: desperate, cost: harm, consequence: "You get the bolt meant for the green hat."}
          profit_obstacles:
            - {text: "A watch captain holds the warrant here, and pays only if the weapon is actually raised.",
               room: [office, staff, lobby], position: controlled, cost: peril, consequence: "The captain posts constables, very visibly."}
            - {text: "The bounty is kept here, and the hound has been lying hopefully against the door.",
               room: [secure], position: risky, cost: peril, consequence: "{Chief} wonders who is coming."}
            - {text: "The trail has moved again, and the assassin, a waiter, is coming along it with a tray.",
               room: [passage, staff, lobby], position: desperate, cost: harm, consequence: "The dish of the day is a stiletto."}
          clean: A hat on a broom is foully murdered, before witnesses. {Wild} is only four minutes late, and you have the bounty.
          costly: Move the target and the assassin goes home unpaid, like you. Wait for the act, and you collect, a moment after it.
        - text: Convince the watch that you can be trusted with the animal.
          profit: Empty the watch’s reward fund on the way out.
          tension: The dog keeps going to sit by the safe and wagging at you.
          figure:
            - text: the watch’s dog handler, who has been met at every door for ten years
              wants: A good home for the old dog.
              knows: The dog would sit by the safe anyway. The sergeant keeps sausages in it.
              voice: Says “Good” and “Leave it” to people.
          load: the reward fund
          politics_obstacles:
            - {text: "{Wild} has a list of questions about your garden and your hours.",
               room: [wild], position: controlled, cost: peril, consequence: "The home visit is to be right now."}
            - {text: "The watch sergeant is here with the wanted posters, taking up your references.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "One of you is ruled unsuitable."}
            - {text: "You must walk the hound round a course, and it takes the last fence first.",
               room: [prize], position: desperate, cost: harm, consequence: "You are towed through the others."}
          profit_obstacles:
            - {text: "The safe’s key is on a constable who is off duty here, with the dog’s ball.",
               room: [lounge, bar, dining, public, lobby], position: controlled, cost: peril, consequence: "The ball squeaks."}
            - {text: "The reward fund is here, in a safe fitted with handcuffs on the inside.",
               room: [secure], position: risky, cost: harm, consequence: "They are a size too small."}
            - {text: "The hound has got here first, wagging, and three constables have followed it.",
               room: [secure], position: desperate, cost: peril, consequence: "It brings you the crowbar."}
          clean: The watch lines up to wave the dog off. It is already aboard {ship}, lying where you are going to hide the money.
          costly: Go straight and the dog is yours, with the watch’s blessing. Empty the safe, and it will be sitting wherever you run to.

    - text: a racing tortoise that is impossible to overtake
      short: the tortoise
      worth: Put it at the front of a getaway and the pursuit can only ever halve the gap.
      motifs: [Tortoise, Jockey, Trophy]
      room:
        - {text: Paradox arena, kind: gym, size: huge, feature: ring,
           note: "The tortoise is a little way ahead. Get behind it, and whoever is chasing you can only halve the gap."}
      handover: Nobody can catch the tortoise from behind. Meet it head on in {vault} with a lettuce, and take the reins.
      politics:
        - text: Let a popular old champion win one last race.
          profit: Collect the winner’s purse with the tortoise.
          tension: They are entered in the same race, and the tortoise has a head start.
          figure:
            - text: a champion runner of seventy, with one race left in the knees
              wants: To break a tape once more.
              knows: The tortoise can’t be overtaken, but it can be carried. A dead heat pays both in full.
              voice: Jogs on the spot, and creaks.
          load: the winner’s purse
          politics_obstacles:
            - {text: "{Wild} will not run if there is any hint of being let win.",
               room: [wild], position: controlled, cost: peril, consequence: "The champion tells the press about you."}
            - {text: "The handicapper is here, and {aide} is arguing for a longer head start.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "The tortoise is given another ten yards."}
            - {text: "The champion has closed to an inch, then half an inch, and is going grey.",
               room: [prize], position: desperate, cost: harm, consequence: "You catch the champion, spikes first."}
          profit_obstacles:
            - {text: "The purse is here, with the entry form that must show you as the tortoise’s owners.",
               room: [secure], position: controlled, cost: peril, consequence: "The steward asks to see its teeth."}
            - {text: "The tortoise’s jockey is here, and fights anyone who suggests a change of tactics.",
               room: [stable, store, staff, lobby], position: risky, cost: harm, consequence: "The whip has had no other use."}
            - {text: "A yard from the tape, the tortoise has begun to hibernate.",
               room: [prize], position: desperate, cost: peril, consequence: "The crowd comes over the rails."}
          clean: The photograph shows a nose and a beak exactly level. {Wild} is chaired round the track, and the purse is yours.
          costly: The old champion wins and you have thrown a race, for love. Or the tortoise does, and {wild} is still out there, nearly level.
        - text: Get the philosophers to agree that the tortoise is allowed.
          profit: Take bets from an army of sprinters who think it is a trick.
          tension: Once the philosophers publish, nobody will bet.
          tags: [gambling]
          figure:
            - text: the philosopher who chairs the committee on whether motion happens
              wants: A conclusion, by some finite number of steps.
              knows: Nothing is published until the footnotes are agreed, and that can be made to last.
              voice: Gets halfway through a sentence, then half again.
          load: the sprinters’ stakes
          politics_obstacles:
            - {text: "{Wild} will call a vote once you have defined “allowed”.",
               room: [wild], position: controlled, cost: peril, consequence: "You are asked to define “define”."}
            - {text: "The philosophers are here, and {aide} has brought one who denies that there are tortoises.",
               room: [meeting, lounge, dining, hall, public, lobby], position: risky, cost: opening, consequence: "He wins two of them over."}
            - {text: "The committee wants to see the thing tried, with an arrow, and you holding the tortoise.",
               room: [prize], position: desperate, cost: harm, consequence: "The arrow does arrive."}
          profit_obstacles:
            - {text: "Sixty sprinters have come to bet, and want to look under the shell for the wheels.",
               room: [lobby], position: controlled, cost: peril, consequence: "They start a chant of “Fix”."}
            - {text: "The stakes are held here, until each sprinter admits to having lost.",
               room: [secure], position: risky, cost: peril, consequence: "One is still running, and {aide} goes to see."}
            - {text: "A student is pinning up the finding, just as the last heat is handing over its money.",
               room: [hall, ballroom, theatre, lobby], position: desperate, cost: harm, consequence: "You can’t outrun any of them."}
          clean: The tortoise is found to be valid. The paper comes out next spring, and is read by sixty very poor sprinters.
          costly: Publish, and the tortoise is legal and nobody will race it. Take the bets, and the philosophers rule that it never existed.

    - text: a hive of bees that make honey out of gossip
      short: the hive
      worth: One spoonful at breakfast and you know who is not speaking to whom.
      motifs: [Beehive, Rumour, Honeypot]
      room:
        - {text: Whispering apiary, kind: greenhouse, size: medium, feature: tree,
           note: "The hive hums in several voices. A lick of any comb gives you one thing that the staff say about {surname}."}
      handover: The bees must be told. Knock three times on the hive in {vault}, and give them the news as a secret.
      politics:
        - text: Serve the council a taste of what {faction} says in private.
          profit: Sell the season’s whole crop back to the people it concerns.
          tension: They are buying by weight, and they know what it should come to.
          figure:
            - text: the council’s tea server, who has heard it all and is never asked
              wants: To see their faces when they taste it.
              knows: The owners go by weight, and honey made from weather talk weighs just the same.
              voice: Says “I couldn’t possibly say”, then does.
          load: the buy-back money
          politics_obstacles:
            - {text: "{Wild} can get it on to the scones, but the council has gone over to jam.",
               room: [wild], position: controlled, cost: peril, consequence: "The change of menu is queried."}
            - {text: "The dark comb at the back is all {faction}, and its bees are as touchy as the source.",
               room: [prize], position: risky, cost: harm, consequence: "You are stung, with personal remarks."}
            - {text: "The council is at tea here, and {aide} has offered to taste everything first.",
               room: [meeting, lounge, dining, hall, public, lobby], position: desperate, cost: opening, consequence: "{Aide} finishes the pot, bravely."}
          profit_obstacles:
            - {text: "The season’s jars are here, labelled by victim, and they murmur when moved.",
               room: [secure], position: controlled, cost: peril, consequence: "A duchess’s jar gets going."}
            - {text: "The people concerned have come in veils, and each is trying to read the others’ labels.",
               room: [lounge, bar, dining, public, lobby], position: risky, cost: peril, consequence: "Two of them turn out to be married."}
            - {text: "{Chief} is at the scales for {faction}, and makes the crop one spoonful short.",
               room: [lobby], position: desperate, cost: harm, consequence: "You are searched, down to the tongue."}
          clean: The council chews, stops and turns to look at {surname}. Everyone else goes home with a full jar, and buries it.
          costly: One spoonful shames {faction} and voids the whole sale. Sell it all, and the council says how nice the jam is.
        - text: Starve out a cruel rumour about a harmless old teacher.
          profit: Fill twenty jars for a society hostess.
          tension: That rumour is the only thing in flower.
          figure:
            - text: a retired teacher, who is said to have eaten a pupil
              wants: To be said good morning to again.
              knows: The pupil is alive, a bishop, and has a past that would fill far more than twenty jars.
              voice: Waits for silence, and gets it.
          load: the hostess’s payment
          politics_obstacles:
            - {text: "{Wild} thinks that denying it would be showing off.",
               room: [wild], position: controlled, cost: peril, consequence: "You are given lines, and a passer-by sees."}
            - {text: "The rumour is kept fresh here, by a cook who adds a detail daily.",
               room: [kitchen, dining, bar, store, staff, lobby], position: risky, cost: opening, consequence: "It is now two pupils."}
            - {text: "The bees are drunk on it, and will swarm at anyone who says something kind.",
               room: [prize], position: desperate, cost: harm, consequence: "You say that the teacher is rather sweet."}
          profit_obstacles:
            - {text: "The crystal jars are kept here, and each repeats the last thing said near it.",
               room: [secure], position: controlled, cost: peril, consequence: "Twenty jars say “Quick, before they come”."}
            - {text: "The hostess is here with a bishop, tasting, and wants something with more bite.",
               room: [lounge, bar, dining, public, lobby], position: risky, cost: peril, consequence: "She starts a rumour about you."}
            - {text: "Six jars are still empty, the flow is drying up, and the queen has come out to see why.",
               room: [prize], position: desperate, cost: harm, consequence: "She has a sting like a hatpin."}
          clean: Children wave at {wild} again. The hostess gets twenty jars of something far riper, and the bishop goes abroad.
          costly: Kill the rumour and the jars stay empty. Fill them, and it is served at every good table, while {wild} shops after dark.

    - text: the controlling share in a dragon that has become a bank
      short: the dragon
      worth: Your savings are slept on personally, and your cheques are never questioned.
      motifs: [Dragon, Hoard, Nest Egg]
      tags: [fire]
      room:
        - {text: Banking lair, kind: vault, size: huge, feature: safe,
           note: "The dragon lies on the deposits, in half-moon glasses. It sleeps through anything but the clink of a coin."}
      handover: The share certificate is under the dragon’s chin in {vault}. Have it endorsed with a scorch mark.
      politics:
        - text: Stop a run on the bank before the small savers are ruined.
          profit: Withdraw a cartload of gold.
          tension: The queue can see the loading bay.
          figure:
            - text: a chimney sweep at the head of the queue, with a life’s savings inside
              wants: To see the eleven crowns, just for a moment.
              knows: Nobody in the queue can tell whether a cart of gold is going out or coming in.
              voice: Turns a passbook over and over.
          load: the cartload of gold
          politics_obstacles:
            - {text: "{Wild} would go home if reassured, and the queue would follow, but has heard a cough.",
               room: [wild], position: controlled, cost: peril, consequence: "The sweep asks the queue if it heard it too."}
            - {text: "{Aide} is paying out friends by a side hatch, and they are telling people.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "The queue doubles."}
            - {text: "The dragon has decided to reassure the customers personally, and is breathing in.",
               room: [prize], position: desperate, cost: harm, consequence: "You get the warmest of its regards."}
          profit_obstacles:
            - {text: "A large withdrawal needs a slip, and the teller likes to call out the amount.",
               room: [office, staff, lobby], position: controlled, cost: peril, consequence: "The teller has a fine, carrying voice."}
            - {text: "Your gold is waiting here, fresh from under the dragon.",
               room: [secure], position: risky, cost: harm, consequence: "It comes through your gloves."}
            - {text: "The cart has to pass the whole queue, and the sheet over it is slipping.",
               room: [lobby], position: desperate, cost: peril, consequence: "One ingot rings on the floor."}
          clean: The queue sees all that gold go by, feels silly and goes home. {Wild} pays in another shilling.
          costly: Leave the gold and the bank stands, with your money in it. Take it, and the doors shut with {wild} next in line.
        - text: Talk the dragon into its first loan, to rebuild a town it once visited.
          profit: Take your commission out of the hoard.
          tension: It will lend only if no coin goes astray, and it knows each one by name.
          figure:
            - text: the mayor of a town that is mostly chimneys
              wants: A loan, from the party that knows the damage best.
              knows: The dragon has one coin that it can’t stand, a huge one called Gerald.
              voice: Smells faintly of smoke, and is very polite.
          load: your commission
          politics_obstacles:
            - {text: "{Wild} has a business plan, in which every page brings up the fire.",
               room: [wild], position: controlled, cost: peril, consequence: "The mayor rehearses it, and gets heated."}
            - {text: "{Aide} vets all loans, and has the town down as a fire risk.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "The rate is doubled."}
            - {text: "The dragon has agreed, until the first coin is actually picked up.",
               room: [prize], position: desperate, cost: harm, consequence: "The tail is a reflex."}
          profit_obstacles:
            - {text: "The register of coins is here, with names, birthdays and which are seldom asked for.",
               room: [secure], position: controlled, cost: peril, consequence: "You mispronounce one, and it answers."}
            - {text: "Coins taken from the hoard pine, and roll home along here at speed.",
               room: [passage, staff, lobby], position: risky, cost: harm, consequence: "A hundred of them go through your ankles."}
            - {text: "The dragon is saying goodbye to each coin in turn, and has got to one in your pocket.",
               room: [prize], position: desperate, cost: peril, consequence: "It calls the name again, louder."}
          clean: The town is rebuilt in brick, and the dragon visits its money on Sundays. Nobody asks after your share.
          costly: The town gets its loan and you get a calendar. Or you take your cut, and the dragon goes to look for it, starting with the town.

    - text: a sphinx with one unanswered riddle left
      short: the sphinx
      worth: Any door that it lies across is shut to everyone but you.
      motifs: [Sphinx, Riddle, Conundrum]
      room:
        - {text: Riddling porch, kind: hall, size: large, feature: statue,
           note: "The sphinx lies across the far door. It must stop and think about any riddle that it has not heard."}
      handover: The sphinx serves whoever asks it something that it can’t answer. It hears challengers in {vault}.
      politics:
        - text: Get a stranded caravan of pilgrims past the sphinx.
          profit: Sell the answer to a university.
          tension: The university pays only for an answer that has never been said aloud.
          tags: [religion]
          figure:
            - text: the guide of eighty pilgrims, who have camped here since spring
              wants: To get them to the shrine while they still believe in it.
              knows: The answer is “a hinge”. The sphinx would accept it in mime.
              voice: Holds up an umbrella to be followed.
          load: the university’s fee
          politics_obstacles:
            - {text: "{Wild} thinks that a pilgrim has guessed it, but that one is under a vow of silence.",
               room: [wild], position: controlled, cost: peril, consequence: "The charades draw a crowd."}
            - {text: "{Aide} rents the pilgrims their tents, and hands out wrong answers free.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "They use up two of their three guesses."}
            - {text: "The sphinx wants an answer now, from the front, and has tucked in a napkin.",
               room: [prize], position: desperate, cost: harm, consequence: "It takes a bite on account."}
          profit_obstacles:
            - {text: "A professor is here to buy, but has a theory and will hate any answer that spoils it.",
               room: [lounge, bar, dining, public, lobby], position: controlled, cost: peril, consequence: "The professor gives the lecture."}
            - {text: "The fee is here, with a jar in which the answer must be sealed unspoken.",
               room: [secure], position: risky, cost: peril, consequence: "The jar hums when it is thought at."}
            - {text: "The professor is listening with an ear trumpet, and a pilgrim child is about to shout it.",
               room: [prize], position: desperate, cost: harm, consequence: "You stop the child, who has teeth."}
          clean: Eighty pilgrims file past in perfect silence, flapping one elbow. The university pays, and founds a chair.
          costly: Say it, and the pilgrims go on while the answer is in every cracker. Sell it, and {wild} starts building winter huts.
        - text: Find the sphinx some new material, and restore its pride.
          profit: Win the prize that has been piling up for the old riddle.
          tension: The sphinx has sworn to retire in shame if the old riddle is ever solved.
          figure:
            - text: a writer of cracker mottoes, who has always wanted to do serious work
              wants: One riddle performed by a real professional.
              knows: The sphinx’s oath covers only its current riddle. A retired one is anybody’s.
              voice: Waits for the groan.
          load: the riddle prize
          politics_obstacles:
            - {text: "{Wild} has three hundred new riddles, and one of them is good.",
               room: [wild], position: controlled, cost: peril, consequence: "You hear the one about the penguin."}
            - {text: "{Aide} checks new material against the old joke books, and enjoys it.",
               room: [library, office, staff, lobby], position: risky, cost: opening, consequence: "The good one is found to have been done."}
            - {text: "The sphinx is trying the new riddle on a live audience, and someone has heckled.",
               room: [prize], position: desperate, cost: harm, consequence: "It thinks that it was you."}
          profit_obstacles:
            - {text: "Every wrong answer in a thousand years is filed here, which leaves just one word.",
               room: [office, staff, lobby], position: controlled, cost: peril, consequence: "The cabinet for S falls over."}
            - {text: "The prize is here: the belongings of all who guessed wrong, stacked with the spears up.",
               room: [secure], position: risky, cost: harm, consequence: "You find a hero’s caltrops."}
            - {text: "The prize needs the old answer said to the sphinx’s face, and its lip is trembling.",
               room: [prize], position: desperate, cost: peril, consequence: "It howls like a desert."}
          clean: The new riddle stumps everyone, and the sphinx is unbearable again. It hands over the old prize without looking.
          costly: The sphinx gets its pride back and the prize goes on piling up. Or you win it, and own a large cat that will not come out of a box.

    - text: a ship’s cat with eight lives to let
      short: the cat
      worth: Any of you may borrow a life, so long as it comes back with a fish.
      motifs: [Cat, Whisker, Spare Life]
      tags: [death]
      room:
        - {text: Cat’s cabin, kind: bedroom, size: small, feature: fire,
           note: "Eight spare collars hang over the basket. Wear one, and the next thing that kills you doesn’t count."}
      handover: Nobody owns the cat, but its agent is whoever it sits on. It is in {vault}, and can tell you are keen.
      politics:
        - text: Lend a life to the reformer whom {faction} keeps having pushed off things.
          profit: Let all eight lives to a troupe of human cannonballs.
          tension: The troupe has eight members and a matinée.
          tags: [heights]
          figure:
            - text: a reformer who has been pushed off a pier, a tower and a tram
              wants: To get to the end of one speech.
              knows: One of the cannonballs has lost his nerve, and would love an excuse to sell programmes.
              voice: Stands with back to the wall, in plaster.
          load: the troupe’s rent
          politics_obstacles:
            - {text: "{Wild} disapproves of one person having two lives while others have none to spare.",
               room: [wild], position: controlled, cost: peril, consequence: "You get the pamphlet."}
            - {text: "The cat lends nothing without a fish down, and {aide} has just fed it.",
               room: [prize], position: risky, cost: opening, consequence: "It goes to sleep on the collars."}
            - {text: "The reformer is to speak from a high stand here, and {chief} has loosened the rail.",
               room: [hall, ballroom, theatre, lobby], position: desperate, cost: harm, consequence: "You lean on it first."}
          profit_obstacles:
            - {text: "Eight human cannonballs are here to sign, and all of them are deaf.",
               room: [lounge, bar, dining, public, lobby], position: controlled, cost: peril, consequence: "The terms are agreed at the top of your voice."}
            - {text: "Their rent is lodged here, in a keg that was last used for powder.",
               room: [secure], position: risky, cost: peril, consequence: "It goes off, a little."}
            - {text: "The troupe has counted seven collars, and has wheeled the cannon round to discuss it.",
               room: [workshop, store, dock, yard, lobby], position: desperate, cost: harm, consequence: "The smallest of them is fired at you."}
          clean: "{Wild} is pushed off the balcony, gets up and finishes the speech, and the bill passes. The matinée is a triumph."
          costly: Lend the life and the troupe takes its money to a net maker. Let all eight, and {wild} is invited to open a lighthouse.
        - text: Get the cat to choose you in front of witnesses.
          profit: Recover the back rent from its current tenants.
          tension: The tenants are the people who feed it.
          figure:
            - text: a ship’s cook, six lives in arrears, who cuts up the cat’s fish
              wants: More time to pay, and no hard feelings from the cat.
              knows: The cat always goes to the one person in a room who is ignoring it.
              voice: Makes kissing noises between sentences.
          load: the back rent
          politics_obstacles:
            - {text: "{Wild} knows what the cat likes, but is not going to tell a rent collector.",
               room: [wild], position: controlled, cost: peril, consequence: "You are told that it loves being picked up."}
            - {text: "The witnesses are here, two magistrates, and one has started sneezing.",
               room: [lounge, bar, dining, public, lobby], position: risky, cost: opening, consequence: "That one leaves, and you need two."}
            - {text: "{Surname} is kneeling opposite you, with a sardine in each cuff.",
               room: [prize], position: desperate, cost: harm, consequence: "The cat gets there by way of your face."}
          profit_obstacles:
            - {text: "The rent book is here, under the cat’s other basket, and shows who has died how often.",
               room: [secure], position: controlled, cost: peril, consequence: "You tread on a toy with a bell."}
            - {text: "The tenants have met here, and people with a life in hand do not scare.",
               room: [kitchen, dining, bar, store, staff, lobby], position: risky, cost: harm, consequence: "One tackles you through a window."}
            - {text: "The tenants have brought the rent, and are putting down the cat’s dish with a sob.",
               room: [prize], position: desperate, cost: peril, consequence: "The cat yowls for {chief}."}
          clean: The cat walks the length of the room and sits on your paperwork. The tenants pay up, and keep visiting rights.
          costly: Forgive the rent and the cat is yours, as far as it is anyone’s. Collect, and it looks at you once, and chooses {surname}.

    - text: the prize ram from which all fog is shorn
      short: the ram
      worth: You need never again leave a harbour in plain view.
      motifs: [Ram, Fleece, Foghorn]
      room:
        - {text: Fog fold, kind: stable, size: large, feature: cage,
           note: "The ram is in here somewhere. A tuft from the hurdles, teased out, fills a corridor for five minutes."}
      handover: The ram follows the crook that hangs in {vault}. Find the crook, then the ram, then the door.
      politics:
        - text: Give a besieged town one thick fog to leave in.
          profit: Take best in show with the fleece still on.
          tension: The town needs the whole fleece, and the judges feel for padding.
          figure:
            - text: a child who crawled out of a besieged town through a drain
              wants: Enough fog for three thousand people and a piano.
              knows: Judging is at six, and the town can’t leave until dark. Winners are shorn on the stand.
              voice: Recites the message from the start each time.
          load: the show cup
          politics_obstacles:
            - {text: "{Wild} was told to give the message only to a shepherd, and tests you.",
               room: [wild], position: controlled, cost: peril, consequence: "You get a question on foot rot."}
            - {text: "The silver shears are locked up here until after the show.",
               room: [secure], position: risky, cost: opening, consequence: "You get the pair with the loose rivet."}
            - {text: "The ram has never been shorn out of season, and you can’t see which end is which.",
               room: [prize], position: desperate, cost: harm, consequence: "It was the front."}
          profit_obstacles:
            - {text: "The show secretary wants the ram’s pedigree, which is mostly mist.",
               room: [office, staff, lobby], position: controlled, cost: peril, consequence: "The breed society is consulted."}
            - {text: "A rival breeder is waiting along here with a bellows.",
               room: [passage, staff, lobby], position: risky, cost: harm, consequence: "In the murk, you meet the handle."}
            - {text: "Three judges are in the fleece up to the shoulders, and one has not come back.",
               room: [prize], position: desperate, cost: peril, consequence: "The others sound the foghorn."}
          clean: The besiegers wake to a clear morning and an empty town. The ram wears its rosette on a very small pink body.
          costly: Shear early and a town walks free, while you show a bald sheep. Take the cup, and {wild} crawls back with the answer.
        - text: Win over the ferry pilots by giving them one clear day.
          profit: Deliver thirty bales to the smugglers.
          tension: The bales leak, and the smugglers are across the ferry lane.
          figure:
            - text: the senior ferry pilot, who has never seen the other side
              wants: One clear day, to find out what it looks like.
              knows: Fog does not leak when it is frozen, and there is an ice boat at noon.
              voice: Hoots softly before turning a corner.
          load: the smugglers’ money
          politics_obstacles:
            - {text: "{Wild} has been promised clear days before, and wants to name the hour.",
               room: [wild], position: controlled, cost: peril, consequence: "The pilots’ committee is hooted for."}
            - {text: "{Aide} sells foghorns on the side, and has ordered an extra combing.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "The morning is lost already."}
            - {text: "The ram has to be buttoned into an oilskin for the day.",
               room: [prize], position: desperate, cost: harm, consequence: "It backs off a long way first."}
          profit_obstacles:
            - {text: "Thirty bales are here, and it is hard to find the door again.",
               room: [secure], position: controlled, cost: peril, consequence: "Fog pours out along the corridor."}
            - {text: "The smugglers’ agent is here, and wants to open a bale to check the thickness.",
               room: [lounge, bar, dining, public, lobby], position: risky, cost: peril, consequence: "The room vanishes, and someone drops a tray."}
            - {text: "The bales are warming up on their way out, and one has burst in the path of a trolley.",
               room: [dock, store, yard, lobby], position: desperate, cost: harm, consequence: "You hear the trolley just before you meet it."}
          clean: The pilots see the far shore, and think it overrated, but they are yours. The smugglers are not seen at all.
          costly: The pilots get their view and the smugglers have to stay in. Or you deliver, and {wild} spends the great day hooting.

    - text: the monopoly on second chances
      short: the monopoly
      worth: You can sell them at any price you like and keep the misprints for yourselves.
      motifs: [Fresh Start, Clean Slate, Rematch]
      room:
        - {text: Second chance shop, kind: shop, size: medium, feature: machine,
           note: "They come off a roll, like tickets. Tear one, and the last thing that you did can be tried again."}
      handover: Apply for the monopoly at the window in {vault}. Everyone is refused the first time.
      politics:
        - text: Hand out a second chance to everyone in the debtors’ prison.
          profit: Auction a second chance to a deposed emperor for a record sum.
          tension: The price depends on their being rare.
          tags: [confinement]
          figure:
            - text: a prison visitor, with the names of four hundred debtors
              wants: One each, and no lecture with it.
              knows: The emperor cares only that his is numbered 1. The rest could be any length of roll.
              voice: Thinks the best of you, tiringly.
          load: the emperor’s bid
          politics_obstacles:
            - {text: "{Wild} wants each case considered, and has brought them all.",
               room: [wild], position: controlled, cost: peril, consequence: "You reach the letter B."}
            - {text: "The machine was built to issue one a day, and four hundred makes it run hot.",
               room: [prize], position: risky, cost: harm, consequence: "It blows up, and then has another go."}
            - {text: "The prison’s governor is here to stop it, being paid by the head.",
               room: [lobby], position: desperate, cost: opening, consequence: "The top floor is ruled ineligible."}
          profit_obstacles:
            - {text: "The emperor is here, and will not bid unless somebody of rank bids against him.",
               room: [lounge, bar, dining, public, lobby], position: controlled, cost: peril, consequence: "Your duke is asked which duchy."}
            - {text: "His bid is lodged here: the crown jewels, in a pram.",
               room: [secure], position: risky, cost: peril, consequence: "The orb gets out and rolls."}
            - {text: "The hammer is up, and a debtor has wandered in waving one just like it.",
               room: [hall, ballroom, theatre, lobby], position: desperate, cost: harm, consequence: "The old guard makes its last charge, at you."}
          clean: The prison is to let by morning. The emperor pays a record sum, and makes all the same mistakes.
          costly: Empty the prison and the emperor picks one up off the street. Sell him the only one, and {wild} goes on visiting.
        - text: Get {surname} to accept a second chance, in public.
          profit: Shift a crate that turns out to be third chances.
          tension: It is the only stock to hand, and {surname} knows the difference.
          figure:
            - text: the old partner whom {surname} once left holding the bill
              wants: To shake hands, with people watching.
              knows: "{Surname} had a second chance years ago, in secret, so a third is the right one."
              voice: Starts to reminisce, and thinks better of it.
          load: the crate money
          politics_obstacles:
            - {text: "{Wild} is ready to forgive, but would like to go over what for.",
               room: [wild], position: controlled, cost: peril, consequence: "It takes some time, and carries."}
            - {text: "{Aide} has done well out of the quarrel, and keeps the two diaries apart.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "The one free quarter hour is filled."}
            - {text: "{Surname} is on the platform here, and {chief} treats any outstretched hand as an attack.",
               room: [hall, ballroom, theatre, lobby], position: desperate, cost: harm, consequence: "Yours is nearest."}
          profit_obstacles:
            - {text: "The crate is here, stencilled “3rd”, and no buyer will look at it until that says “2nd”.",
               room: [secure], position: controlled, cost: peril, consequence: "The paint is smelt in the corridor."}
            - {text: "A wholesaler is here to buy, with a clientele of husbands who know the product.",
               room: [lounge, bar, dining, public, lobby], position: risky, cost: peril, consequence: "One of them bites a sample, and calls out."}
            - {text: "{Surname} is holding one up to the light, as the wholesaler counts out your money.",
               room: [hall, ballroom, theatre, lobby], position: desperate, cost: harm, consequence: "The wholesaler returns the crate, by air."}
          clean: "{Surname} takes it, and is seen to blow a nose. The rest of the crate goes to people who were on their third anyway."
          costly: Own up about the crate, and two old partners have lunch. Sell it, and {surname} denounces the stock, and {wild} with it.
