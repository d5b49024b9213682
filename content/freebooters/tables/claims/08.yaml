format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  # What the crew sets out to take; the text follows “holds”, and each dilemma pairs a politics and a profit objective.
  claims:
    - text: the casting vote in the parliament of rivers
      short: the casting vote
      worth: Rivers will go miles out of their way to oblige you.
      motifs: [River, Floodgate, Ballot]
      tags: [deep water]
      room:
        - {text: Chamber of rivers, kind: meeting, size: huge, feature: fountain,
           note: "The members run in along marble beds. Call “Division”, and the floor is waist deep in ten seconds."}
      handover: The vote goes with the Speaker’s stepping stone in {vault}. Stand on it, and stay dry through a prayer.
      politics:
        - text: Carry the motion to spare the lowlands this year’s flood.
          profit: Sell your stock of four hundred rowing boats.
          tension: The lowlanders are following the debate closely.
          figure:
            - text: a lowland farmer who keeps the cows upstairs
              wants: One spring with a ground floor.
              knows: The flood has to go somewhere, and a desert town has been begging for a lake.
              voice: Notes the high-water mark on everyone’s trousers.
          load: the boat money
          politics_obstacles:
            - {text: "{Wild} has a speech for the house, in which rivers are called some hard things.",
               room: [wild], position: controlled, cost: peril, consequence: "A tributary overhears."}
            - {text: "The floating voters, three brooks, are here, and {aide} is promising them waterfalls.",
               room: [lounge, bar, dining, public, lobby], position: risky, cost: opening, consequence: "Two go over."}
            - {text: "The oldest river is talking the motion out, and rising as it speaks.",
               room: [prize], position: desperate, cost: harm, consequence: "You are swept from the chamber."}
          profit_obstacles:
            - {text: "Four hundred rowing boats are stacked here, and the bottom one is the sample.",
               room: [store, dock, yard, lobby], position: controlled, cost: peril, consequence: "The stack goes, hollowly, for a full minute."}
            - {text: "The lowlanders are here with their savings, waiting to hear which way it goes.",
               room: [lobby], position: risky, cost: peril, consequence: "They send someone to ask {surname}."}
            - {text: "The vote is tied and yours to cast, with your customers in the gallery holding oars.",
               room: [prize], position: desperate, cost: harm, consequence: "An oar is returned."}
          clean: The lowlands stay dry, and the cows come down. Every boat is sold, to people who are delighted with their flood.
          costly: Spare the lowlands and you have four hundred boats to varnish. Let the water come, and {wild} rows past in one, not waving.
        - text: Get a humble drainage ditch its seat in the house.
          profit: Accept a gold-bearing river’s gift for keeping out the riff-raff.
          tension: The vote is by show of banks, in full view.
          figure:
            - text: a drainage ditch, attending in a bucket
              wants: To be called “the honourable member”, once.
              knows: The gift is for keeping out ditches. With a name and a spring, it would be a brook.
              voice: Gurgles, and apologises for the smell.
          load: the river’s gold
          politics_obstacles:
            - {text: "{Wild} needs two sponsors, and is too humble to ask anything bigger than a gutter.",
               room: [wild], position: controlled, cost: peril, consequence: "The bucket slops on somebody important."}
            - {text: "{Aide} checks credentials, and requires a source, a mouth and one fish.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "The tadpole is disallowed."}
            - {text: "The great rivers have closed banks across the door, in spate.",
               room: [prize], position: desperate, cost: harm, consequence: "You and the bucket go over a weir."}
          profit_obstacles:
            - {text: "The gold-bearing river is here, and conveys its offer by meandering.",
               room: [lounge, bar, dining, public, lobby], position: controlled, cost: peril, consequence: "You ask it to be plainer, and it is."}
            - {text: "The gift is here, as a ton of wet gravel with the gold still in it.",
               room: [secure], position: risky, cost: harm, consequence: "The heap slumps on you."}
            - {text: "The house is showing its banks, and the golden river is watching your hand.",
               room: [prize], position: desperate, cost: peril, consequence: "It babbles the whole arrangement."}
          clean: The new member’s maiden speech is about silt, and is cheered. The golden river pays, and never makes the connection.
          costly: Seat the ditch and every field drain is your friend, for what that is worth. Take the gold, and {wild} is tipped out in the yard.

    - text: the hereditary post of Official Scapegoat
      short: the scapegoat’s post
      worth: The guilty pay you a salary, and no one believes that you really did anything.
      motifs: [Scapegoat, Apology, Pillory]
      room:
        - {text: Blaming room, kind: office, size: medium, feature: throne,
           note: "A padded pillory, with a desk. Whoever wears the horns on the peg is blamed for all that happens nearby."}
      handover: The post passes by adoption. Put on the horns in {vault}, and say “It was me” until somebody agrees.
      politics:
        - text: Make {faction} take the blame for something, for once.
          profit: Earn the fee for confessing to its latest disaster.
          tension: The confession is already typed, and {surname} will be following the words.
          figure:
            - text: a bargee whose town was flooded with glue by {faction}
              wants: To hear the right people say sorry.
              knows: The confession says “I” throughout, and is binding on whoever reads it out.
              voice: Sticks slightly to things.
          load: the confession fee
          politics_obstacles:
            - {text: "{Wild} has heard six scapegoats apologise, and throws things at the sight of horns.",
               room: [wild], position: controlled, cost: peril, consequence: "The bargee’s boot sticks to a guard."}
            - {text: "The order to open the glue sluice is here, with {surname}’s thumb still on it.",
               room: [secure], position: risky, cost: opening, consequence: "It tears, and you get the half with no name."}
            - {text: "The town has come to hear the confession, with a cartload of what is left of the glue.",
               room: [hall, ballroom, theatre, lobby], position: desperate, cost: harm, consequence: "The first bucket is yours."}
          profit_obstacles:
            - {text: "{Aide} rehearses all confessions here, and does not find you sorry enough.",
               room: [office, staff, lobby], position: controlled, cost: peril, consequence: "You go again, with sobbing."}
            - {text: "The fee is held here, less a crown for each word changed.",
               room: [secure], position: risky, cost: peril, consequence: "The cashier comes to listen, with a copy."}
            - {text: "{Surname} is on the platform with a finger on the line, and {chief} is behind you.",
               room: [hall, ballroom, theatre, lobby], position: desperate, cost: harm, consequence: "You are prompted, in the kidneys."}
          clean: "{Faction} is heard to say that it was at fault, and a stunned town goes home. The fee is paid, as every word was read."
          costly: Pin it where it belongs and you are sacked on your first day. Read it as typed, and {wild} spits at you, and it sticks.
        - text: Clear the name of the retiring holder, who would like one good reference.
          profit: Collect the bonus for forty years of unbroken disgrace.
          tension: A single proven innocence forfeits it.
          figure:
            - text: the retiring scapegoat, who has confessed to two wars and a comet
              wants: A line saying “honest and punctual”, to show the family.
              knows: The bonus is paid at the leaving party. Nothing found after the toast can touch it.
              voice: Says “My fault” when others drop things.
          load: the disgrace bonus
          politics_obstacles:
            - {text: "{Wild} has an alibi for everything, but confesses from habit when asked.",
               room: [wild], position: controlled, cost: peril, consequence: "The old hand owns up to your break-in."}
            - {text: "Forty years of attendance books are here, and show the holder at a desk throughout.",
               room: [library, office, staff, lobby], position: risky, cost: opening, consequence: "{Aide} spills ink on the comet year."}
            - {text: "The people who really did it all have come to the party, and like things as they are.",
               room: [prize], position: desperate, cost: harm, consequence: "A retired general treads on you, twice."}
          profit_obstacles:
            - {text: "An auditor is going through the record here, and is troubled by a rescued kitten.",
               room: [office, staff, lobby], position: controlled, cost: peril, consequence: "The kitten’s owner is sent for."}
            - {text: "The bonus is here, inside a presentation clock that strikes when it is lifted.",
               room: [secure], position: risky, cost: peril, consequence: "It strikes forty."}
            - {text: "The glasses are filled, and a grandchild has stood up to say something nice.",
               room: [prize], position: desperate, cost: harm, consequence: "You head the child off, over a table."}
          clean: "{Wild} goes home with a reference, and has it framed. The bonus was paid a minute earlier, and is not mentioned."
          costly: Clear the name and forty years’ bonus goes back in the safe. Collect, and {wild} says that it is quite all right, and whose fault it is.

    - text: the regency of a kingdom whose monarch has just popped out
      short: the regency
      worth: You have the seal, the palace and the army, until a key turns in the door.
      motifs: [Regent, Throne, Slipper]
      room:
        - {text: Waiting throne room, kind: hall, size: large, feature: throne,
           note: "A note on the throne says “Back in five minutes”. Jingle keys at the door, and everyone kneels."}
      handover: The regent is whoever is minding the monarch’s tea. It is in {vault}, and must be kept warm.
      politics:
        - text: Find the monarch, who went for milk ninety years ago.
          profit: Draw the regent’s back pay.
          tension: A returning monarch will want to go through the accounts.
          figure:
            - text: the royal milkman, third of the line, who has a theory
              wants: To close the account.
              knows: The monarch can’t add, and would sign any accounts to be let off reigning.
              voice: Whistles two notes on entering a room.
          load: the regent’s back pay
          politics_obstacles:
            - {text: "{Wild} has traced the monarch to this very site, by ninety years of empties.",
               room: [wild], position: controlled, cost: peril, consequence: "You kick over the evidence."}
            - {text: "The monarch is in the queue here with a jug, too polite to push, and {aide} has guessed.",
               room: [lobby], position: risky, cost: opening, consequence: "The monarch is sent to another window."}
            - {text: "{Chief} has changed the lock on {vault}, and someone is trying an old key in it.",
               room: [prize], position: desperate, cost: harm, consequence: "You are caught behind the door."}
          profit_obstacles:
            - {text: "The paymaster wants ninety years of time sheets.",
               room: [office, staff, lobby], position: controlled, cost: peril, consequence: "Your handwriting is the same in all of them."}
            - {text: "The back pay is here, in a heap that has been added to from the top.",
               room: [secure], position: risky, cost: harm, consequence: "You take some from the bottom."}
            - {text: "The monarch has put down the milk and picked up the accounts, and you clink.",
               room: [prize], position: desperate, cost: peril, consequence: "The monarch says “Guards?”, and they remember."}
          clean: The monarch comes in, says that there was a queue and drinks the tea. Your pay is initialled without a glance.
          costly: Bring the monarch home and every penny is wanted back. Draw the pay, and somebody with a jug goes on letting others go first.
        - text: Give the people the election that they keep politely asking for.
          profit: Sell a dozen dukedoms.
          tension: The favourite is promising to abolish dukes.
          figure:
            - text: the favourite, a librarian who has asked nicely every year
              wants: An election, if it is no trouble.
              knows: Only dukes are to be abolished. Nobody has said a word about archdukes.
              voice: Ends demands with “but do say if not”.
          load: the dukedom money
          politics_obstacles:
            - {text: "{Wild} will not stand unless there is an opponent, as it would look pushy.",
               room: [wild], position: controlled, cost: peril, consequence: "The search for one gets about."}
            - {text: "The writ has been here for years, needing only the seal, under a pot plant.",
               room: [secure], position: risky, cost: opening, consequence: "The date has rotted off."}
            - {text: "The writ must be read from the throne, and the old dukes are here with their hounds.",
               room: [prize], position: desperate, cost: harm, consequence: "You are taken for the fox."}
          profit_obstacles:
            - {text: "A dozen grocers have come to be dukes, and all want the one with the nice name.",
               room: [lounge, bar, dining, public, lobby], position: controlled, cost: peril, consequence: "Two of them demand a herald."}
            - {text: "The coronets are kept here, and the moths have had the ermine.",
               room: [store, staff, lobby], position: risky, cost: peril, consequence: "The substitute miaows."}
            - {text: "The buyers are kneeling with their cheques out, as {wild} starts on the manifesto.",
               room: [hall, ballroom, theatre, lobby], position: desperate, cost: harm, consequence: "A grocer uses the dubbing sword."}
          clean: The people vote, and thank each other. Twelve new noblemen find that they have been overlooked, and are thrilled.
          costly: Hold the election and a coronet will not fetch the price of a hat. Sell, and the new dukes’ first act is to put it off.

    - text: the judge’s seat at the annual volcano show
      short: the judge’s seat
      worth: Fire gods send you hampers all year and take your hints about where to erupt.
      motifs: [Volcano, Rosette, Eruption]
      tags: [fire]
      room:
        - {text: Volcano show ring, kind: hall, size: huge, feature: fire,
           note: "The entries smoulder on trestles, shrunk for the day. Praise one, and it fills the room with ash."}
      handover: The judge is whoever sits out one full minute in the stone chair in {vault}. It is not cool.
      politics:
        - text: Give the prize to the small volcano that has spared its village.
          profit: Take the favourite’s bribe.
          tension: The favourite has paid to go home with a rosette, and sulks in lava.
          figure:
            - text: a goatherd who has brought the village’s volcano on a lead
              wants: A rosette for the one that held it in.
              knows: The favourite can’t read. Any rosette will do, if it is the biggest.
              voice: Says “He’s only smoking” to strangers.
          load: the favourite’s bribe
          politics_obstacles:
            - {text: "{Wild} has entered in the wrong class, and the volcano is too shy to be moved.",
               room: [wild], position: controlled, cost: peril, consequence: "It has a little accident on the floor."}
            - {text: "{Aide} keeps the points scheme, which gives ten for each village destroyed.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "Good conduct is struck off the card."}
            - {text: "The judge must look down each crater, and the big ones have been saving up.",
               room: [prize], position: desperate, cost: harm, consequence: "One is pleased to see you."}
          profit_obstacles:
            - {text: "The favourite’s owner, a fire god, is here, and hints in a voice like a quarry.",
               room: [lounge, bar, dining, public, lobby], position: controlled, cost: peril, consequence: "The hint sets off the fire bell."}
            - {text: "The bribe has been left here for you, in rubies, straight from the source.",
               room: [secure], position: risky, cost: harm, consequence: "They have not cooled."}
            - {text: "The favourite has seen which way the red rosette is going, and its sides are bulging.",
               room: [prize], position: desperate, cost: peril, consequence: "The stewards sound the evacuation."}
          clean: The little volcano glows all the way home. The favourite wears something the size of a cartwheel, marked “Also Ran”.
          costly: Judge fairly, and a village is proud while you hand back the rubies. Take them, and the small volcano wonders why it bothered.
        - text: Get through the prize-giving without a single eruption.
          profit: Gather the diamonds that a champion throws up when moved.
          tension: A volcano has only the one way of showing its feelings.
          figure:
            - text: the show’s fire marshal, who has lost six marquees
              wants: One prize-giving with the roof on at the end.
              knows: A volcano that is moved slowly enough only sighs, and the diamonds roll out.
              voice: Speaks very soothingly, holding a bucket.
          load: the diamonds
          politics_obstacles:
            - {text: "{Wild} must vet your speech, and strikes out every adjective.",
               room: [wild], position: controlled, cost: peril, consequence: "You are taken through the fire drill."}
            - {text: "The crater corks are kept here, and {aide} has ordered the cheap ones.",
               room: [store, staff, lobby], position: risky, cost: opening, consequence: "The largest size is missing."}
            - {text: "The runner-up is being brave about it, and a crack is running across the floor.",
               room: [prize], position: desperate, cost: harm, consequence: "It opens under your foot."}
          profit_obstacles:
            - {text: "The champion’s file is here, and names the song that its mother used to rumble.",
               room: [secure], position: controlled, cost: peril, consequence: "You hum it, and the building shakes."}
            - {text: "The asbestos catching nets are here, and the groom knows just what they are for.",
               room: [workshop, store, staff, lobby], position: risky, cost: peril, consequence: "The groom calls the owner."}
            - {text: "The champion is filling up, and the diamonds will come out at the speed of shot.",
               room: [prize], position: desperate, cost: harm, consequence: "You gather several, in the shoulder."}
          clean: The roof is still on, and {wild} does not know what to do with the bucket. You sweep up a hatful of diamonds.
          costly: A dull speech saves the roof and earns a vote of thanks. A moving one makes you rich, and can be seen from three planes.

    - text: the wardenship of a prison built for one dangerous idea
      short: the wardenship
      worth: Governments pay for its keep, and you may visit whenever you are stuck.
      motifs: [Idea, Notion, Brainwave]
      tags: [confinement]
      room:
        - {text: Idea’s cell, kind: cell, size: medium, feature: cage,
           note: "It paces behind frosted glass. Listen at the hatch, and you see a way round one problem, and can’t stop."}
      handover: The warden is whoever locks the cell in {vault} at night and can still think of something else.
      politics:
        - text: Get the idea a fair hearing before the parole board.
          profit: Collect the bonus for another year without an escape.
          tension: Anyone who hears it takes it home.
          figure:
            - text: the idea’s counsel, who has prepared the case with both ears stopped
              wants: Ten minutes before the board.
              knows: It is not an escape if the idea is released, or if the board is kept in with it.
              voice: Hums loudly whenever you get near the point.
          load: the warden’s bonus
          politics_obstacles:
            - {text: "{Wild} needs a character witness, and everyone who knows the idea is in hiding.",
               room: [wild], position: controlled, cost: peril, consequence: "Counsel calls for one, in the corridor."}
            - {text: "The parole board is here, and {aide} is issuing it with earplugs.",
               room: [meeting, staff, lobby], position: risky, cost: opening, consequence: "The chair puts them in, and nods off."}
            - {text: "The idea has begun to speak, and {chief} has orders to stun anyone who looks thoughtful.",
               room: [prize], position: desperate, cost: harm, consequence: "It crosses your face."}
          profit_obstacles:
            - {text: "An inspector is here to count the prisoner, and must make it exactly one.",
               room: [office, staff, lobby], position: controlled, cost: peril, consequence: "The inspector starts having a similar one."}
            - {text: "The bonus is here, in a safe that opens at midnight if no alarm has rung.",
               room: [secure], position: risky, cost: peril, consequence: "It occurs to you how to open it sooner."}
            - {text: "The board is going home with a faraway look, and the idea is under the chair’s hat.",
               room: [lobby], position: desperate, cost: harm, consequence: "The chair defends it with an umbrella."}
          clean: The idea is paroled, and in ten years is thought obvious. The books show no escapes, and you are paid.
          costly: Let it be heard and it is all over town by morning, with your bonus. Keep it in, and {wild} never does find out what it was.
        - text: Free the sixteen guards who were locked up for having the idea.
          profit: Sell the idea to a manufacturer.
          tension: The guards go free only if the idea is certified forgotten.
          figure:
            - text: the sergeant of sixteen jailed guards, let out daily to do the rota
              wants: To think about nothing, at home.
              knows: An idea that has been sold is somebody else’s, and goes clean out of your head.
              voice: Starts “What if”, and bites a knuckle.
          load: the manufacturer’s fee
          politics_obstacles:
            - {text: "{Wild} has nearly forgotten it, and must not be reminded by anything round.",
               room: [wild], position: controlled, cost: peril, consequence: "You are wearing buttons."}
            - {text: "The doctor who certifies forgetting is here, and tests it by asking “Forgotten what?”",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "Four of the guards tell him."}
            - {text: "The sixteen are held here, and have built a working model out of spoons.",
               room: [cell, store, staff, lobby], position: desperate, cost: harm, consequence: "It works on you."}
          profit_obstacles:
            - {text: "The manufacturer is here, and wants to know what it is before paying to be told.",
               room: [lounge, bar, dining, public, lobby], position: controlled, cost: peril, consequence: "You drop a hint, and a waiter gets it."}
            - {text: "The fee is here, with the lead-lined hat in which the idea must travel.",
               room: [secure], position: risky, cost: peril, consequence: "The hat falls like an anvil."}
            - {text: "The manufacturer shouts “Of course!” just as the doctor is signing the certificate.",
               room: [prize], position: desperate, cost: harm, consequence: "{Chief} sits on everyone who heard."}
          clean: Sixteen guards go home with lovely blank faces. The idea is in the shops by spring, in three colours.
          costly: Free the guards, and you must swear that there is nothing to sell. Sell it, and they see it advertised from their cell.

    - text: a war god’s unpaid bar tab
      short: the bar tab
      worth: You need only produce it and a battle remembers an appointment elsewhere.
      motifs: [War God, Bar Tab, Reckoning]
      tags: [alcohol, religion]
      room:
        - {text: War god’s corner, kind: bar, size: large, feature: table,
           note: "The tab goes three times round the walls. Read out any line, and armed people recall an errand."}
      handover: The debt is owed to whoever holds the spike that it is on. That is in {vault}, driven through the bar.
      politics:
        - text: Trade the debt for a year’s peace on a weary frontier.
          profit: Make the god pay at least half in cash.
          tension: The god’s only way of raising money is a campaign.
          figure:
            - text: a frontier innkeeper whose inn has changed countries eleven times
              wants: One year under the same flag.
              knows: The god has a shed full of offered-up armour, and no idea what scrap is fetching.
              voice: Says good evening in two languages, to be safe.
          load: the god’s cash
          politics_obstacles:
            - {text: "{Wild} has brought terms from both sides, and can’t recall which is home today.",
               room: [wild], position: controlled, cost: peril, consequence: "The wrong anthem is hummed."}
            - {text: "The god’s two sons, Panic and Rout, are here, and a year off would ruin them.",
               room: [lounge, bar, dining, public, lobby], position: risky, cost: opening, consequence: "They get it cut to a summer."}
            - {text: "The god is in his corner, and takes the word “peace” as a remark about his mother.",
               room: [prize], position: desperate, cost: harm, consequence: "You go through the dartboard."}
          profit_obstacles:
            - {text: "The early centuries of the tab are here, on clay, and he disputes them.",
               room: [secure], position: controlled, cost: peril, consequence: "You drop a tablet, and a whole age of mead."}
            - {text: "The god’s accountant is here, offering payment in glory.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "A quarter of it is settled in laurels."}
            - {text: "The god has turned out his pockets, and is reaching for the horn that starts a war.",
               room: [prize], position: desperate, cost: harm, consequence: "You get a hand over the end of it."}
          clean: The frontier gets in a harvest, and hardly knows how. The god pays half in cash, and asks if he can start a new tab.
          costly: Tear up the tab and there is peace, and not a penny. Take cash, and it comes in both sides’ coins, still warm.
        - text: See that the bar staff get nine centuries of tips.
          profit: Take the god’s chariot in full settlement.
          tension: A full settlement includes the tips, and a chariot is hard to share.
          figure:
            - text: the head of the bar staff, who has had nothing from the god but winks
              wants: Ten per cent, for all forty of them.
              knows: The horses are not part of the chariot, and each would fetch a fortune.
              voice: Wipes the same spot while listening.
          load: the god’s chariot
          politics_obstacles:
            - {text: "{Wild} has the tips worked out, but the day and night shifts dispute the split.",
               room: [wild], position: controlled, cost: peril, consequence: "Both shifts down cloths to argue."}
            - {text: "{Aide} has been taking a service charge all along, and has the books.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "Three centuries are written off as breakages."}
            - {text: "The god does not believe in tipping, and offers to wrestle for it.",
               room: [prize], position: desperate, cost: harm, consequence: "Best of three."}
          profit_obstacles:
            - {text: "The chariot’s reins are held here as a pledge, and they scream for blood.",
               room: [secure], position: controlled, cost: peril, consequence: "They get quite a long way into the scream."}
            - {text: "The chariot is parked here, with scythes on the wheels and four horses that eat meat.",
               room: [stable, garage, store, dock, yard, lobby], position: risky, cost: harm, consequence: "You are sampled."}
            - {text: "The whole bar staff is lined up at the way out, with its palms open.",
               room: [lobby], position: desperate, cost: peril, consequence: "They ring last orders until {chief} comes."}
          clean: The staff retire in a body, and buy a quieter pub. The chariot looks very well on the deck of {ship}.
          costly: The staff get their tips and you get a drink on the house. Or you drive off in glory, and are never served anywhere again.

    - text: the mortgage on a minor heaven
      short: the mortgage
      worth: The repayments come in bliss, and there is always a room made up for you.
      motifs: [Harp, Pearly Gate, Paradise]
      tags: [religion, death]
      room:
        - {text: Pearly gatehouse, kind: chapel, size: large, feature: altar,
           note: "The gates stand here, with a bailiff’s notice on. A breath from inside makes anyone content for a minute."}
      handover: The mortgage is nailed to the gatepost in {vault}. Endorse it with a quill from a willing angel.
      politics:
        - text: Save the blessed from eviction.
          profit: Sell the gates, which are solid pearl.
          tension: The queue outside is very long and has been waiting for just this.
          figure:
            - text: one of the blessed, who chairs the residents’ association
              wants: Eternity, as advertised.
              knows: The queue has never tried the gates. It would wait just as well at a rope.
              voice: Is serene, through clenched teeth.
          load: the pearl gates
          politics_obstacles:
            - {text: "{Wild} can’t get the blessed to worry, and needs them to sign something.",
               room: [wild], position: controlled, cost: peril, consequence: "They respond with a hymn."}
            - {text: "{Aide} has the eviction order, and a buyer who wants the clouds for parking.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "The lower slopes are sold."}
            - {text: "{Chief}’s bailiffs are carrying out the harps, and an angel has lit its sword.",
               room: [prize], position: desperate, cost: harm, consequence: "You are on the flaming side."}
          profit_obstacles:
            - {text: "A button maker is here to buy the gates, and wants to rub them on a tooth.",
               room: [lounge, bar, dining, public, lobby], position: controlled, cost: peril, consequence: "The gatekeeper asks what that was for."}
            - {text: "The hinge pins come out only with the golden key, which is kept here and sings.",
               room: [secure], position: risky, cost: peril, consequence: "It gets to the descant."}
            - {text: "One gate is off, and the front of a thousand-year queue has picked up its bags.",
               room: [prize], position: desperate, cost: harm, consequence: "The meek go over you first."}
          clean: The blessed stay put, behind a nice red rope. The gates make two million buttons, and everyone who wears one feels forgiven.
          costly: Leave the gates and heaven is safe, and still behind with its payments. Sell them, and it is standing room only, for ever.
        - text: Get a barred philanthropist admitted on appeal.
          profit: Collect the arrears from the resident god.
          tension: The god’s one source of income is the fee for keeping that philanthropist out.
          figure:
            - text: a dead philanthropist, who has sat on the step for sixty years
              wants: To be told what the objection is.
              knows: A jealous brother pays the fee, and would pay far more to be let in as well.
              voice: Tries to give you a library.
          load: the god’s arrears
          politics_obstacles:
            - {text: "{Wild} is too modest to mention any good deeds, and the appeal needs three.",
               room: [wild], position: controlled, cost: peril, consequence: "The orphans are called, all of them."}
            - {text: "The book of life is here, with a page pasted over and a receipt in the margin.",
               room: [secure], position: risky, cost: opening, consequence: "The page comes away with the name on it."}
            - {text: "The appeal is heard at the gate, by a cherub with four faces, all of them bought.",
               room: [prize], position: desperate, cost: harm, consequence: "The ox one settles the matter."}
          profit_obstacles:
            - {text: "The god is in, but has told the choir to say that he is everywhere else.",
               room: [prize], position: controlled, cost: peril, consequence: "They say it in eight parts."}
            - {text: "The brother’s ghost is here with this year’s fee, and wants to see the step occupied.",
               room: [lounge, bar, dining, public, lobby], position: risky, cost: peril, consequence: "He rattles everything that he has."}
            - {text: "The god has the arrears in one hand and the appeal in the other, and feels got at.",
               room: [prize], position: desperate, cost: harm, consequence: "You get a plague, of the smaller sort."}
          clean: "{Wild} goes in, and starts looking for something to improve. The god pays up, and gives you a look."
          costly: Win the appeal and you hold a mortgage on a god with no income. Take the arrears, and {wild} moves up to let you by.

    - text: the pawn ticket for an admiral’s courage
      short: the pawn ticket
      worth: A whole fleet goes where you suggest, in case you should mention it.
      motifs: [Admiral, Pawn Ticket, Lionheart]
      room:
        - {text: Pledge room, kind: shop, size: small, feature: safe,
           note: "The courage glows in a jar, between a banjo and some teeth. One sniff, and you will try anything once."}
      handover: The ticket is good for the bearer. It is in {vault}, under the jar, which growls.
      politics:
        - text: Get the courage back into the admiral before the pirates reach port.
          profit: Hire the courage out to a timid heir who wants to propose.
          tension: The heir is working up to it slowly, even so.
          figure:
            - text: an admiral without courage, at present behind a curtain
              wants: To want it back. It looks so fierce.
              knows: The heir needs only to think that it is courage. Marmalade is the same colour.
              voice: Agrees with everyone, from behind something.
          load: the heir’s hire fee
          politics_obstacles:
            - {text: "{Wild} has to be got to {vault}, and is afraid of corridors.",
               room: [wild], position: controlled, cost: peril, consequence: "The admiral screams at a coat."}
            - {text: "{Aide} wants the interest first, and has been letting it out by the spoon.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "You get it back a third short."}
            - {text: "Pirate spies have come to smash the jar, and have had a sniff of it.",
               room: [prize], position: desperate, cost: harm, consequence: "They fight like lions."}
          profit_obstacles:
            - {text: "The heir is here, with the beloved a few yards off, and has got as far as the weather.",
               room: [lounge, bar, dining, public, lobby], position: controlled, cost: peril, consequence: "The heir knocks over an urn."}
            - {text: "The fee is held here, payable on the word “Yes”.",
               room: [secure], position: risky, cost: peril, consequence: "The heir’s mother arrives to stop it."}
            - {text: "The harbour guns have started, and the heir is on one knee, gripping the jar.",
               room: [lounge, bar, dining, public, lobby], position: desperate, cost: harm, consequence: "Full of it at last, the heir hits you."}
          clean: The admiral goes through the pirates like a bull through washing. The heir is accepted, and never knows how.
          costly: Save the port and the heir goes on discussing the weather. Take the fee, and the wedding is held among the ruins.
        - text: Keep the fleet from learning that its admiral’s courage is in pawn.
          profit: Sell the courage at public auction.
          tension: Without its provenance it is just a jar of something orange.
          figure:
            - text: the flag lieutenant, who has been doing the admiral’s voice for a year
              wants: To get through the captains’ dinner undetected.
              knows: Bidders would pay as much for “the property of a naval hero”, and each guess a better one.
              voice: Slips into a gruff bass under stress.
          load: the auction money
          politics_obstacles:
            - {text: "{Wild} needs help to get the admiral out of a laundry basket and into a hat.",
               room: [wild], position: controlled, cost: peril, consequence: "The basket whimpers as people pass."}
            - {text: "Twelve captains are dining here, and want the admiral to do the trick with the shark.",
               room: [dining, bar, lounge, ballroom, public, lobby], position: risky, cost: opening, consequence: "The sharpest of them starts asking questions."}
            - {text: "A midshipman has read the label on the jar, and is running to tell the fleet.",
               room: [prize], position: desperate, cost: harm, consequence: "He has had a sniff, and goes through you."}
          profit_obstacles:
            - {text: "The pledge book is here, and the auctioneer will not sell without a look at it.",
               room: [secure], position: controlled, cost: peril, consequence: "{Aide} offers to read it out."}
            - {text: "The bidders are here, and a dealer is telling them that it is chutney.",
               room: [hall, ballroom, theatre, lobby], position: risky, cost: opening, consequence: "The richest of them leaves."}
            - {text: "The bidding has stuck, the captains have strolled in, and someone calls “Whose is it?”",
               room: [hall, ballroom, theatre, lobby], position: desperate, cost: harm, consequence: "The lid comes off, and everyone is brave at once."}
          clean: The jar fetches a record, from a bidder who turns out to be {wild}’s mother. The fleet suspects nothing.
          costly: Keep the secret and the jar goes for the price of jam. Name the owner, and you are rich, and the fleet has mutinied by tea.

    - text: a signed promise of one day off from gravity
      short: the signed promise
      worth: For one day of your choosing, anything at all can be carried away.
      motifs: [Holiday, Balloon, Updraught]
      tags: [heights]
      room:
        - {text: Tethered room, kind: vault, size: medium, feature: ring,
           note: "The promise floats on a chain, and so does the dust. Within a yard of it, nothing weighs anything."}
      handover: Unchain the promise in {vault} and write your names after “Pay”. Keep hold of something.
      politics:
        - text: Use the day to lift a fallen flying city back into the sky.
          profit: Float a solid gold colossus out of its temple.
          tension: The two are five miles apart, and the city is bringing a band.
          tags: [religion]
          figure:
            - text: the harbour master of a flying city, which is now in a turnip field
              wants: To look down on people again.
              knows: The city will drift over the temple at noon, and has a great many spare anchors.
              voice: Calls the ground “this stuff”.
          load: the gold colossus
          politics_obstacles:
            - {text: "{Wild} can’t fix the day until the band has learnt the anthem.",
               room: [wild], position: controlled, cost: peril, consequence: "They run through it now."}
            - {text: "The turnip farmer is here with {aide}, claiming the city as a crop.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "The east wing is impounded."}
            - {text: "The date must be written in while the city’s cables are cut, and it works at once.",
               room: [prize], position: desperate, cost: harm, consequence: "You meet the ceiling, then the furniture does."}
          profit_obstacles:
            - {text: "The temple’s roof plan is here, with the key to the bolts in the colossus’s feet.",
               room: [secure], position: controlled, cost: peril, consequence: "The key is five feet long, and clangs."}
            - {text: "The temple’s priests are here to buy the day themselves, for spring cleaning.",
               room: [lounge, bar, dining, public, lobby], position: risky, cost: peril, consequence: "They recognise your tape measure."}
            - {text: "The colossus is up and on a line through the window, and the city’s band is calling you.",
               room: [prize], position: desperate, cost: harm, consequence: "It has no weight, but it does not stop."}
          clean: The city rises, playing, and shakes off the turnips. Something large and yellow hangs under it as far as {ship}.
          costly: Lift the city and you have its freedom, and a long climb. Float the gold, and {wild} starts learning about turnips.
        - text: Give everyone in {place} fair warning to tie things down.
          profit: Net whatever drifts up from the mansions.
          tension: The rich can read a notice as well as anyone.
          figure:
            - text: a town crier with a bad throat, who has thought about the babies
              wants: Every cot and cow tied down by morning.
              knows: The rich never use the back stairs, where a notice would reach every servant.
              voice: Croaks, and rings a bell for emphasis.
          load: the mansions’ silver
          politics_obstacles:
            - {text: "{Wild} has the wording, but no voice left to cry it with.",
               room: [wild], position: controlled, cost: peril, consequence: "The bell does the work, indoors."}
            - {text: "All the string in {place} is here, bought up by {aide} to sell tomorrow.",
               room: [store, staff, lobby], position: risky, cost: opening, consequence: "The price trebles."}
            - {text: "{Surname} means to start the day early, unannounced, and has uncapped the pen.",
               room: [prize], position: desperate, cost: harm, consequence: "You get one second of it, and then the floor."}
          profit_obstacles:
            - {text: "The big nets are locked up here, with a list of who owns what silver.",
               room: [secure], position: controlled, cost: peril, consequence: "You walk into one, and it has floats on."}
            - {text: "A millionaire’s butler is here, asking why the poor are all buying rope.",
               room: [lounge, bar, dining, public, lobby], position: risky, cost: opening, consequence: "The best house is battened down."}
            - {text: "The spoons are rising past the window, and so is a nursemaid who was never told.",
               room: [prize], position: desperate, cost: harm, consequence: "You catch her, and a grand piano catches you."}
          clean: Not a hen is lost, and the children talk of it for life. The servants tie down nothing, and wave as the silver goes by.
          costly: Warn everyone and you net one bath chair. Keep quiet, and the haul is splendid, and people are coming down for days.
