format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  # What the crew sets out to take; the text follows “holds”, and each dilemma pairs a politics and a profit objective.
  claims:
    - text: the right to name a newborn star
      short: the naming right
      worth: Whatever the star is called, people born under it will turn out that way.
      motifs: [Star, Infant Star, Lucky Star]
      room:
        - {text: Star nursery, kind: lab, size: medium, feature: telescope,
           note: "The infant star sleeps in a lead cot. Wake it, and nobody in the room can see for a minute."}
      handover: The right goes to the godparent. Hold the star over the font in {vault}, and don’t drop it.
      politics:
        - text: Have the star named for the dockers’ martyred leader.
          profit: Take a soap maker’s money to name it after the soap.
          tension: The register has one line, twenty letters long.
          tags: [death]
          figure:
            - text: the sibling of Ada Lather, who died leading the dock strike
              wants: Ada’s name in the sky, spelt properly.
              knows: The soap maker has yet to name the new soap, and only wants it to match the star.
              voice: Takes off a cap at every mention of Ada.
          load: the soap maker’s cheque
          politics_obstacles:
            - {text: "{Wild} will not lend the name to anyone who doesn’t know the strike song.",
               room: [wild], position: controlled, cost: peril, consequence: "You are taught it, with the stamping."}
            - {text: "Names are vetted by {aide}, who has Ada down as a troublemaker.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "The application is filed under comets."}
            - {text: "Two hundred dockers are marching to the naming, and {chief} has strung a chain across.",
               room: [passage, lobby], position: desperate, cost: harm, consequence: "You are at the front when it goes taut."}
          profit_obstacles:
            - {text: "The soap maker is here with a shortlist, and wants your views on “Sudso”.",
               room: [lounge, bar, dining, public, lobby], position: controlled, cost: peril, consequence: "The jingle is tried out on the room."}
            - {text: "The cheque is held here, and clears when the register shows the name of a soap.",
               room: [secure], position: risky, cost: peril, consequence: "{Aide} rings the bank about you."}
            - {text: "The registrar’s pen is dipped, with a docker at one elbow and a salesman at the other.",
               room: [prize], position: desperate, cost: harm, consequence: "The star wakes in the scuffle, and spits."}
          clean: Children born under Ada Lather grow up brave and very clean. The dockers and the soap maker each send a wreath.
          costly: Name it for Ada and a generation stands up for itself, at no profit to you. Sell, and it merely smells of lavender.
        - text: Stop {faction} naming the star Obedience.
          profit: Sell a thousand horoscopes in advance, with a money-back guarantee.
          tension: The horoscopes were printed on the assumption that it would be Obedience.
          figure:
            - text: a midwife with thirty babies due under the new star
              wants: Children who will answer back.
              knows: The horoscopes say only “will do as told”. They do not say who does the telling.
              voice: Says “Nearly there” in any crisis.
          load: the horoscope money
          politics_obstacles:
            - {text: "{Wild} has a better name, but is timing somebody’s contractions.",
               room: [wild], position: controlled, cost: peril, consequence: "You are sent for hot water, and towels."}
            - {text: "The naming form is locked here, already filled in and signed by {surname}.",
               room: [secure], position: risky, cost: opening, consequence: "A fair copy goes ahead to the registrar."}
            - {text: "{Surname} has started the ceremony, and {chief} is dealing with anyone who objects.",
               room: [prize], position: desperate, cost: harm, consequence: "You are held under in the font."}
          profit_obstacles:
            - {text: "A thousand horoscopes are stacked here, all promising a quiet, biddable child.",
               room: [store, staff, lobby], position: controlled, cost: peril, consequence: "The stack slides out into the corridor."}
            - {text: "Expectant parents are queuing to buy, and a lawyer among them is reading the guarantee.",
               room: [lobby], position: risky, cost: peril, consequence: "She reads it out."}
            - {text: "Word is round that the name may change, and the buyers want their money before it does.",
               room: [hall, ballroom, theatre, lobby], position: desperate, cost: harm, consequence: "You are rammed with a new pram."}
          clean: The star is named Please Yourself, and the children do as it says. Not one refund can be claimed.
          costly: Stop the name and you refund a thousand parents of little terrors. Let it stand, and {wild} has never known such quiet babies.

    - text: a royal pardon with the name and crime left blank
      short: the pardon
      worth: Until you fill it in, every magistrate knows that arresting you is a waste of time.
      motifs: [Pardon, Free Pardon, Royal Seal]
      tags: [police]
      room:
        - {text: Clemency cabinet, kind: office, size: small, feature: safe,
           note: "The pardon lies open beside a full inkwell. Guards dare not arrest anyone who is holding the pen."}
      handover: The pardon is good for the bearer. Ease it from its frame in {vault} without cracking the seal.
      politics:
        - text: Get a much-loved highway robber off the scaffold.
          profit: Rob the mint and walk out by the front door.
          tension: The blanks can be filled in once.
          tags: [death]
          figure:
            - text: a bishop who was robbed so charmingly as to start a petition
              wants: The highway robber alive at one minute past eight.
              knows: The name blank is long enough for “and accomplices”, and the robber is free tonight.
              voice: Blushes at the words “Stand and deliver”.
          load: the new coin
          politics_obstacles:
            - {text: "{Wild} knows where the robber is held, but must first tell you about the robbery.",
               room: [wild], position: controlled, cost: peril, consequence: "You hear about the minuet, twice."}
            - {text: "The hangman is at supper here, and has been offered a bonus to start early.",
               room: [dining, bar, lounge, ballroom, public, lobby], position: risky, cost: opening, consequence: "He leaves his pudding and goes."}
            - {text: "The robber is here under guard, and won’t give up a wonderful last speech for a pardon.",
               room: [cell, store, staff, lobby], position: desperate, cost: harm, consequence: "The guards join in the argument."}
          profit_obstacles:
            - {text: "The mint keeps a counter here, and its teller wants to know your business.",
               room: [office, staff, lobby], position: controlled, cost: peril, consequence: "The teller’s foot finds the bell."}
            - {text: "A week’s new coin is here, still hot from the mint’s presses.",
               room: [secure], position: risky, cost: harm, consequence: "You have the monarch’s head on your palm."}
            - {text: "The mint’s sergeant bars the front door, and asks to see that pardon filled in.",
               room: [lobby], position: desperate, cost: peril, consequence: "He blows his whistle, slowly."}
          clean: The robber gives the speech anyway, from the getaway cart. The sergeant reads the pardon twice, and holds the door.
          costly: One pardon, one use. Spend it on the robber and ballads are all you get, or walk out rich as the clock strikes eight.
        - text: Prove that the monarch signed it, and so is still alive somewhere.
          profit: Sell six perfect copies to six worried villains.
          tension: Proof means showing every expert in town how to tell the real one.
          tags: [organised crime]
          figure:
            - text: the vanished monarch’s handwriting tutor
              wants: Proof that the worst pupil of all is still alive.
              knows: The proof is a private spelling mistake, which can be shown to one judge in a whisper.
              voice: Corrects your grip on anything you hold.
          load: the villains’ money
          politics_obstacles:
            - {text: "{Wild} needs an old exercise book for comparison, and is ashamed of the marks.",
               room: [wild], position: controlled, cost: peril, consequence: "The tutor goes through the corrections."}
            - {text: "Three experts have met here, and {aide} has paid two to say that the ink is old.",
               room: [library, office, public, lobby], position: risky, cost: opening, consequence: "The honest one is outvoted."}
            - {text: "The usurper’s agent has come to look at the signature, with a lit cigar.",
               room: [prize], position: desperate, cost: harm, consequence: "You put it out with your hand."}
          profit_obstacles:
            - {text: "The last six sheets of royal parchment are locked up here, and they crackle.",
               room: [secure], position: controlled, cost: peril, consequence: "It sounds like a small bonfire."}
            - {text: "Six villains have come for private appointments, and all of them are early.",
               room: [lounge, bar, dining, public, lobby], position: risky, cost: peril, consequence: "Two get talking about their good luck."}
            - {text: "The experts start a public lecture on spotting fakes, with your buyers in row two.",
               room: [hall, ballroom, theatre, lobby], position: desperate, cost: harm, consequence: "A poisoner asks for a word outside."}
          clean: Search parties set out, singing. Six villains go home easy in their minds, and commit six very careless crimes.
          costly: Prove it, and a kingdom hopes again while your copies light pipes. Sell them, and the real one is thought the seventh fake.

    - text: the advertising space along the horizon
      short: the horizon lease
      worth: Your message is read by every lookout afloat, and none of them can sail past it.
      motifs: [Horizon, Skyline, Sunset]
      tags: [heights]
      room:
        - {text: Skyline paint shop, kind: studio, size: large, feature: telescope,
           note: "One end of the horizon comes in at the window, on a roller. Chalk on it, and all outdoors can read it."}
      handover: Paste your own “Let by” notice over the old one, where the horizon is tied off in {vault}.
      politics:
        - text: Give the painters and poets back one clear sunset.
          profit: Get a pickle merchant’s slogan up by the agreed date.
          tension: The merchant has paid extra for due west.
          figure:
            - text: a painter of sunsets, whose last twelve all mention corn plasters
              wants: One evening with nothing written on it.
              knows: The merchant’s contract says “by the date”, and the date runs until midnight.
              voice: Frames you with both thumbs, and winces.
          load: the pickle money
          politics_obstacles:
            - {text: "{Wild} speaks for the artists, who have split over which evening they want.",
               room: [wild], position: controlled, cost: peril, consequence: "A manifesto is read."}
            - {text: "The only solvent that shifts old slogans is here, and {aide} is watering it.",
               room: [store, staff, lobby], position: risky, cost: opening, consequence: "The word “bunions” will not come off."}
            - {text: "The west has to be scrubbed from a cradle, with the sun coming down on it.",
               room: [prize], position: desperate, cost: harm, consequence: "It sets on your fingers."}
          profit_obstacles:
            - {text: "The pickle merchant is here, and pays nobody who has not tried the whole range.",
               room: [dining, bar, lounge, ballroom, public, lobby], position: controlled, cost: peril, consequence: "The hot one makes you cry out."}
            - {text: "The stencils are locked up here, and each is a mile high when unfolded.",
               room: [secure], position: risky, cost: peril, consequence: "The P springs open."}
            - {text: "The merchant wants paint on by dusk, and thirty poets have lain down on the roller.",
               room: [prize], position: desperate, cost: harm, consequence: "A sonneteer bites."}
          clean: The sun goes down in silence, and grown critics weep. At dawn there is a gherkin in the west, and you are paid.
          costly: Leave the west bare and you are in a great many poems, unpaid. Paint it, and {wild} takes up still life.
        - text: Post the truth about {faction} in letters a mile high.
          profit: Get {surname} to pay for the paint and the labour.
          tension: "{surname} will want to see a proof."
          figure:
            - text: a signwriter sacked by {faction}, who knows the truth and its spacing
              wants: To do one job that is worth the ladder.
              knows: The proof can be all praise. Half the words, in cheap paint, will wash off by morning.
              voice: Measures remarks in miles.
          load: the painting fee
          politics_obstacles:
            - {text: "{Wild} has the truth in three hundred words, and there is room for eight.",
               room: [wild], position: controlled, cost: peril, consequence: "Every cut is fought."}
            - {text: "The letter that proves it is filed here. Without that, it is only rude.",
               room: [secure], position: risky, cost: opening, consequence: "You get the page without the signature."}
            - {text: "{Chief} has read the first two words from the ground, and is shaking the ladder.",
               room: [prize], position: desperate, cost: harm, consequence: "You come down with the bucket."}
          profit_obstacles:
            - {text: "{Aide} wants three quotations for any job, and yours is the only one.",
               room: [office, staff, lobby], position: controlled, cost: peril, consequence: "Real painters are sent for."}
            - {text: "{Surname} is here to pass the proof, and has ideas about the wording.",
               room: [meeting, staff, lobby], position: risky, cost: opening, consequence: "The fee is halved, since it now needs less paint."}
            - {text: "{Surname} has brought the money in person, and would like a peep under the sheet.",
               room: [prize], position: desperate, cost: peril, consequence: "There is a silence, and then a scream."}
          clean: Every ship afloat reads it at dawn. Along the bottom, smaller, it says who kindly paid.
          costly: Paint the truth and you get the bill for the paint. Paint what was passed, and {faction} is wise and good in all directions.

    - text: the dredging rights to the oldest wishing well in the worlds
      short: the well
      worth: The coins are steady money, and each one tells you what somebody wants.
      motifs: [Penny, Wishbone, Wish]
      tags: [deep water]
      room:
        - {text: Wishing well house, kind: chapel, size: medium, feature: well,
           note: "The coins mutter what they were thrown for. Hold one to your ear, and you know what a guard longs for."}
      handover: Throw in the dredger’s own badge, which hangs in {vault}, and wish for the job out loud.
      politics:
        - text: Clear the blockage that has held up ten years of wishes.
          profit: Make off with a ton of the coins.
          tension: A wish is cancelled if its coin leaves the water.
          figure:
            - text: a grown adult who is still waiting for a pony
              wants: The pony. It is the principle by now.
              knows: A coin is spent once its wish is granted, and can then be taken with no harm done.
              voice: Shuts both eyes before asking for anything.
          load: the ton of coins
          politics_obstacles:
            - {text: "{Wild} has a chart of when the wishes stopped, and wants you to see all of it.",
               room: [wild], position: controlled, cost: peril, consequence: "It unrolls out of the door."}
            - {text: "{Aide} knows what the blockage is, and likes it: people keep paying to try again.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "The drain rods are locked away."}
            - {text: "One huge wish for everything is stuck across the shaft, with ten years behind it.",
               room: [prize], position: desperate, cost: harm, consequence: "It gives, and you are hit by ponies."}
          profit_obstacles:
            - {text: "The dredge bucket’s chain is kept here, and was last oiled by wishing.",
               room: [secure], position: controlled, cost: peril, consequence: "It shrieks at each link."}
            - {text: "A ton of wet pennies has to come this way, on a barrow meant for leaves.",
               room: [passage, staff, lobby], position: risky, cost: harm, consequence: "The wheel comes off at your ankle."}
            - {text: "Each coin cries out its wish as it leaves the water, and the wishers are in earshot.",
               room: [prize], position: desperate, cost: peril, consequence: "A hundred voices ask for their mothers."}
          clean: Ten years of wishes arrive in one afternoon. {Wild} rides down to see you off, feet trailing, and you leave with the change.
          costly: Clear the shaft and leave the coins, and people are happy at you. Take them wet, and a ton of hopes quietly lapse.
        - text: Fish out a wish that a general has come to regret.
          profit: Sell the wishes of the famous to a gossip sheet.
          tension: The editor is buying by the unopened sack, and the general’s is in one of them.
          figure:
            - text: a general who once wished for a really big war
              wants: One bent sixpence back, before it comes true.
              knows: The editor can’t tell a famous wish from a plain one, and would print either.
              voice: Barks, then looks sorry.
          load: the editor’s money
          politics_obstacles:
            - {text: "{Wild} is too ashamed to repeat the wording, and you can’t find the coin without it.",
               room: [wild], position: controlled, cost: peril, consequence: "It comes out at last in a parade voice."}
            - {text: "This week’s dredgings are here in thirty sacks, and a porter is sewing them shut.",
               room: [store, staff, lobby], position: risky, cost: opening, consequence: "The likeliest sack goes out on a trolley."}
            - {text: "The sixpence has rolled back in, and is starting to come true at the bottom.",
               room: [prize], position: desperate, cost: harm, consequence: "You meet a small cavalry charge."}
          profit_obstacles:
            - {text: "The sacks of famous wishes are tagged and kept here, all talking at once.",
               room: [secure], position: controlled, cost: peril, consequence: "An archbishop’s carries down the hall."}
            - {text: "The editor is here, and checks every seal for signs that the best has been picked out.",
               room: [lounge, bar, dining, public, lobby], position: risky, cost: peril, consequence: "The editor smells a story, and it is you."}
            - {text: "The editor’s porters are loading up, and one sack is humming a march.",
               room: [lobby], position: desperate, cost: harm, consequence: "They defend the freedom of the press."}
          clean: The war fails to break out, and {wild} takes up bees. The gossip sheet has its best month ever.
          costly: Open the sacks and there is no war and no sale. Sell them shut, and the general’s wish makes the front page, then all the others.

    - text: the patent on the knot
      short: the patent
      worth: You are owed a farthing for every shoelace, and can revoke a ship’s rigging.
      motifs: [Knot, Shoelace, Slipknot]
      room:
        - {text: Hall of hitches, kind: gallery, size: medium, feature: ring,
           note: "The first knot is here on a stand. Tug its loose end, and every lace and apron string in the room lets go."}
      handover: The patent is tied up in {vault} with the first knot. Undo it without a blade, and retie it your way.
      politics:
        - text: Get the riggers to march for you, by freeing them from royalties.
          profit: Collect the arrears from the navy.
          tension: The navy means to take the money out of the riggers’ wages.
          figure:
            - text: a master rigger who owes a farthing for every knot of a long career
              wants: To tie something for nothing.
              knows: The admirals’ gold braid is all knots, and has never been assessed.
              voice: Fiddles with a string, and notes the cost.
          load: the navy’s arrears
          politics_obstacles:
            - {text: "{Wild} will call no march for people who can’t tie a bowline behind their backs.",
               room: [wild], position: controlled, cost: peril, consequence: "You have to be cut free."}
            - {text: "The riggers’ debts are kept here on knotted cords, themselves charged for.",
               room: [secure], position: risky, cost: opening, consequence: "{Aide} carries off the longest."}
            - {text: "The riggers have gathered here, and {chief} has a licence to revoke their belts.",
               room: [hall, ballroom, theatre, lobby], position: desperate, cost: harm, consequence: "The march falls over, on to you."}
          profit_obstacles:
            - {text: "The navy’s paymaster is here, and disputes whether a splice is a knot.",
               room: [office, staff, lobby], position: controlled, cost: peril, consequence: "A rope expert is sent for."}
            - {text: "The arrears have come in a chest, with marines who were told that it is their rum money.",
               room: [lobby], position: risky, cost: harm, consequence: "You get a musket butt on account."}
            - {text: "The paymaster will sign now, under a clause docking the riggers, and {wild} can read.",
               room: [prize], position: desperate, cost: peril, consequence: "The rigger whistles up the whole yard."}
          clean: The riggers march behind you with a banner tied on free. The admirals pay, and go about looking plain.
          costly: Free the riggers and the navy owes nothing either. Collect, and something important comes undone on {ship} in the first gale.
        - text: Get the true inventor, an elderly octopus, the credit.
          profit: Sell a licence to a chain of wedding chapels.
          tension: The chapels will pay only for a patent that nobody disputes.
          figure:
            - text: an elderly octopus in a wheeled tub, who invented the knot by accident
              wants: A small plaque.
              knows: An inventor can be named with no dispute, if the holder says so first and says thanks.
              voice: Ties two arms together when moved.
          load: the chapels’ fee
          politics_obstacles:
            - {text: "{Wild} has been laughed at by three tribunals, and has got into a jar.",
               room: [wild], position: controlled, cost: peril, consequence: "The lid comes off with a bang."}
            - {text: "The first drawing is filed here, in the inventor’s own ink, with sucker marks.",
               room: [secure], position: risky, cost: opening, consequence: "It runs in your wet hands."}
            - {text: "The examiners want the knot tied again from memory, and {chief} has salted the tub.",
               room: [prize], position: desperate, cost: harm, consequence: "You are gripped by a panicking inventor."}
          profit_obstacles:
            - {text: "The chapels’ buyer is here, and asks everyone in passing if the title is clear.",
               room: [lounge, bar, dining, public, lobby], position: controlled, cost: peril, consequence: "A waiter mentions an octopus."}
            - {text: "A certificate of no dispute needs {aide}’s stamp, and there is a wet letter in the tray.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "The fee is cut to cover the risk."}
            - {text: "The buyer has the pen out, just as the tub is wheeled in under a placard.",
               room: [prize], position: desperate, cost: peril, consequence: "The contract gets a jet of ink."}
          clean: The plaque goes up, just below the tide line. The chapels pay extra to have {wild} at the grander weddings.
          costly: Credit the octopus and couples are stapled instead. Take the fee, and {wild} goes back to the rock pool and unties things.

    - text: an anchor that once stopped a war in mid-charge
      short: the anchor
      worth: "Drop it and anything stays where it is: a ship, an avalanche, a rate of interest."
      motifs: [Anchor, Truce, Standstill]
      room:
        - {text: Halted field, kind: hall, size: huge, feature: statue,
           note: "The front ranks of two armies hang in mid-stride round the anchor. Touch its chain and you stop too."}
      handover: The anchor serves whoever shackles on a new cable. The old one is made fast in {vault}.
      politics:
        - text: Get the two halted armies to terms before the anchor is raised.
          profit: Relieve the motionless officers of their medals and purses.
          tension: They can see and hear everything.
          tags: [weapons]
          figure:
            - text: a drummer who was just out of range, and has grown old dusting both armies
              wants: Everyone to go home when they land.
              knows: The officers would give all they carry to have their noses scratched.
              voice: Talks to people without expecting answers.
          load: the medals and purses
          politics_obstacles:
            - {text: "{Wild} can read the generals’ eyes, but only at one letter a minute.",
               room: [wild], position: controlled, cost: peril, consequence: "The first word turns out to be “Furthermore”."}
            - {text: "{Aide} sells tickets to see the battle, and has hidden the draft treaty.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "The page with the border on it is lost."}
            - {text: "To sign, each general needs an arm freed, and each arm has a sabre in it.",
               room: [prize], position: desperate, cost: harm, consequence: "One finishes a stroke begun sixty years ago."}
          profit_obstacles:
            - {text: "Only the keeper’s felt gloves can take things off the halted, and they are locked here.",
               room: [secure], position: controlled, cost: peril, consequence: "You stick to a colonel until someone notices."}
            - {text: "The richest officers are in the thick of it, behind a hedge of hanging musket balls.",
               room: [prize], position: risky, cost: harm, consequence: "You nudge one, and it remembers."}
            - {text: "Both generals have watched you work down the line, and their eyes are spelling it out.",
               room: [prize], position: desperate, cost: peril, consequence: "An attendant reads it, and runs."}
          clean: Two armies fall over, get up and shake hands. The officers are too busy scratching to miss anything.
          costly: Leave their pockets alone and they make peace. Rob them, and they agree on one thing, and are already at a run.
        - text: Lend the anchor to a town that is sliding off a cliff.
          profit: Hire the anchor to an opera star who wishes to stay thirty-nine.
          tension: The birthday and the cliff edge are both a day away.
          tags: [heights]
          figure:
            - text: the surveyor of a town that has moved four yards since breakfast
              wants: The anchor, before the school reaches the edge.
              knows: The anchor holds all within a street of it, and the town has a vacant opera house.
              voice: Stands at a slight angle.
          load: the singer’s fee
          politics_obstacles:
            - {text: "{Wild} must work out where to drop it, and the figures keep going out of date.",
               room: [wild], position: controlled, cost: peril, consequence: "A pigeon brings worse ones."}
            - {text: "{Aide} lends nothing without security, and will not accept the town.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "The wagon that you booked is let go."}
            - {text: "The anchor has to be raised to be moved, and the armies will get three seconds.",
               room: [prize], position: desperate, cost: harm, consequence: "They use them."}
          profit_obstacles:
            - {text: "The opera star is here, and will not hear the number or the word “birthday”.",
               room: [lounge, bar, dining, public, lobby], position: controlled, cost: peril, consequence: "You say one, and get a top C."}
            - {text: "The fee is here, in jewels from admirers, each with a musical box.",
               room: [secure], position: risky, cost: peril, consequence: "They all play different arias."}
            - {text: "The star’s bearers and the town’s carters each have a rope on the same trolley.",
               room: [lobby], position: desperate, cost: harm, consequence: "You are standing in the bight."}
          clean: The town stops with its bandstand over the drop. The star is thirty-nine there nightly, to full houses.
          costly: Save the town and the star turns forty, and blames you in interviews. Take the fee, and the town is now a beach.

    - text: a handbell that wakes the furniture
      short: the handbell
      worth: Any chair can be questioned, and a strongbox may be talked into following you.
      motifs: [Handbell, Wardrobe, Armchair]
      room:
        - {text: Wakeful drawing room, kind: lounge, size: large, feature: bell,
           note: "The chairs turn to see who has come in. One ring wakes any piece of furniture, in the mood it was left in."}
      handover: The bell is in {vault}, and a tallboy is minding it. Ring it, and have the furniture stand for you.
      politics:
        - text: Get the council table to say what {faction} agreed over it.
          profit: March a suite of priceless antiques out to your buyer.
          tension: The table is part of the suite and will not talk to kidnappers.
          figure:
            - text: the council’s polisher, and the only person whom the table trusts
              wants: The table to get it off its chest.
              knows: The suite hates it here, and would walk anywhere that has no radiators.
              voice: Breathes on things and rubs them with a cuff.
          load: the antique suite
          politics_obstacles:
            - {text: "{Wild} will introduce nobody who has ever put down a cup without a mat.",
               room: [wild], position: controlled, cost: peril, consequence: "A stool informs on you."}
            - {text: "The councillors who must hear it are adjourning, and {aide} is handing out coats.",
               room: [meeting, staff, lobby], position: risky, cost: opening, consequence: "The honest one is first out of the door."}
            - {text: "The table has begun to talk, and {chief} has sent in a carpenter with a saw.",
               room: [prize], position: desperate, cost: harm, consequence: "The table kicks out, and gets you."}
          profit_obstacles:
            - {text: "The suite’s six chairs are locked in here, and will not stir without the sofa.",
               room: [secure], position: controlled, cost: peril, consequence: "They drum their feet."}
            - {text: "The sofa has to be coaxed round this corner, and it shies.",
               room: [passage, staff, lobby], position: risky, cost: harm, consequence: "It pins you to the wall, and sits."}
            - {text: "The buyer’s van is at the door, and the table has seen the blankets and straps.",
               room: [lobby], position: desperate, cost: peril, consequence: "It screams “Kidnap” with every joint."}
          clean: The table gives names, dates and who kicked whom. Then it leads the suite out to the van, with {wild} riding on top.
          costly: The table testifies and the suite is held as evidence, or it all goes off in the van and never says another word.
        - text: Win wages for the furniture that is already awake.
          profit: Sell a hotel a staff of self-making beds.
          tension: The beds have been going to meetings.
          figure:
            - text: a hatstand, elected to speak for the woken furniture
              wants: A penny a day, and one evening of not being leant on.
              knows: The beds would love hotel work if they were hired, with tips, and not sold.
              voice: Tips somebody else’s hat to make a point.
          load: the hotel’s payment
          politics_obstacles:
            - {text: "{Wild} can’t negotiate until the minutes are read, and the desk is slow.",
               room: [wild], position: controlled, cost: peril, consequence: "A footstool raises a point of order."}
            - {text: "{Surname}’s own armchair is a loyalist, and reports every meeting.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "The ringleaders are put under dust sheets."}
            - {text: "{Chief} has come to break the strike, with a jar of woodworm.",
               room: [prize], position: desperate, cost: harm, consequence: "You are caught in a stampede of wardrobes."}
          profit_obstacles:
            - {text: "The hotelier is here, and wants to see a bed make itself, with hospital corners.",
               room: [lounge, bar, dining, public, lobby], position: controlled, cost: peril, consequence: "The sample makes a speech instead."}
            - {text: "The payment is in a bureau here, which is in sympathy with the beds.",
               room: [secure], position: risky, cost: peril, consequence: "It slams its drawers in a slow rhythm."}
            - {text: "Twenty beds have barricaded themselves in, using each other.",
               room: [dormitory, store, dock, yard, lobby], position: desperate, cost: harm, consequence: "A folding one gets you."}
          clean: The furniture gets its penny, and spends it on wax. Twenty beds trot off to the hotel, and you get the agent’s cut.
          costly: Win the wage and no hotel will touch those beds. Sell them, and no chair is ever quite where you left it when you sit.

    - text: a compass that points to whoever is to blame
      short: the compass
      worth: People will pay handsomely to see it, and more to have it kept in its box.
      motifs: [Compass, Needle, Culprit]
      room:
        - {text: Inquiry room, kind: meeting, size: medium, feature: table,
           note: "The compass sits under a cloth. Name any mishap and it swings to the culprit, who is often a guard."}
      handover: Ask the compass in {vault} who is to blame for its changing hands. Whoever it points at has it.
      politics:
        - text: Clear a ship’s cook of sinking the fleet, at a public inquiry.
          profit: Lift the inquiry’s compensation fund.
          tension: The compass will be on the table throughout.
          tags: [deep water]
          figure:
            - text: a ship’s cook, blamed for losing sixty ships by way of a dumpling
              wants: To have the question asked with the lid off.
              knows: The compass points to whoever is most to blame, and the admiral has been at the fund.
              voice: Offers food when frightened.
          load: the compensation fund
          politics_obstacles:
            - {text: "{Wild} has been told so often that it was the dumpling as to half believe it.",
               room: [wild], position: controlled, cost: peril, consequence: "The cook starts confessing to passers-by."}
            - {text: "{Aide} has fitted a magnet in the cook’s chair, and has the key to the room.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "The trial swing goes against the cook."}
            - {text: "The needle is coming round to the admiral, whose officers close ranks in front.",
               room: [prize], position: desperate, cost: harm, consequence: "You are put out, with a dress sword."}
          profit_obstacles:
            - {text: "The fund’s treasurer is here, with the key on a watch chain and a nervous habit.",
               room: [lounge, bar, dining, public, lobby], position: controlled, cost: peril, consequence: "The treasurer pats the pocket, and yelps."}
            - {text: "The fund is in a sea chest that was raised from the wreck, and is still full of sea.",
               room: [secure], position: risky, cost: harm, consequence: "It comes out all at once, with an eel."}
            - {text: "The chair of the inquiry is told that the fund is missing, and turns to the compass.",
               room: [prize], position: desperate, cost: peril, consequence: "The needle follows you round the room."}
          clean: The admiral is led away, blamed for everything, including what is in your hold. {Wild} sends a pudding.
          costly: Clear the cook and you sit very still and steal nothing. Take the fund, and the needle is too busy with you to save anyone.
        - text: Show the people of {place} who is behind the price of bread.
          profit: Collect hush money from five nervous grain merchants.
          tension: One of the five did it, and the compass will swing round as you are paid.
          figure:
            - text: a baker whose windows get broken whenever the loaf goes up
              wants: The crowd to see where the needle really points.
              knows: All five merchants think they did it. The innocent four will pay just as fast.
              voice: Kneads whatever is to hand.
          load: the hush money
          politics_obstacles:
            - {text: "{Wild} can gather a crowd, but is afraid that it will be the usual one.",
               room: [wild], position: controlled, cost: peril, consequence: "It is, and it has brought its bricks."}
            - {text: "{Aide} allows the compass only approved questions, such as who left the gate open.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "Bread is put on the forbidden list."}
            - {text: "The crowd is in and the cloth is off, and the merchants’ carters have come with staves.",
               room: [prize], position: desperate, cost: harm, consequence: "You are threshed."}
          profit_obstacles:
            - {text: "Five grain merchants are dining here, and none will be seen to pay first.",
               room: [dining, bar, lounge, ballroom, public, lobby], position: controlled, cost: peril, consequence: "They all call for the bill, and {chief}."}
            - {text: "The hush money is left here in five flour sacks, and one has a hole.",
               room: [secure], position: risky, cost: peril, consequence: "You leave a white line wherever you go."}
            - {text: "The guilty merchant presses a purse on you just as the question is put.",
               room: [prize], position: desperate, cost: harm, consequence: "The needle points through you, and the crowd follows."}
          clean: Bread is down by a penny, and one merchant is in the pond. The other four think that you were worth every coin.
          costly: Name the culprit and nobody needs your silence. Sell it, and {wild} is boarding up the shop again by Friday.

    - text: a crown that makes its wearer everyone’s second choice
      short: the crown
      worth: Wherever there is a deadlock, you get the job.
      motifs: [Crown, Runner-Up, Pretender]
      room:
        - {text: Second-best throne room, kind: hall, size: medium, feature: throne,
           note: "The crown rests a little to one side of the throne. Wear it, and any two who disagree will settle on you."}
      handover: Start a quarrel in {vault} over who should have the crown, and be wearing it when they tire.
      politics:
        - text: Get an honest nobody elected to head the harbour board.
          profit: Take a fee from each front runner to ruin the other.
          tension: The crown works only while both front runners are still standing.
          figure:
            - text: a tide clerk who has never taken a bribe, or been offered one
              wants: To get the harbour steps mended.
              knows: Each front runner has a scandal that would shame them without quite sinking them.
              voice: Is interrupted, and doesn’t mind.
          load: the two fees
          politics_obstacles:
            - {text: "{Wild} does not feel qualified, and will only wear the crown under a hat.",
               room: [wild], position: controlled, cost: peril, consequence: "The hat falls off in company."}
            - {text: "Nominations close in minutes, and {aide} has never heard of your candidate.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "The name goes on the ballot misspelt."}
            - {text: "The board is voting here, and both camps have brought stevedores to break the tie.",
               room: [meeting, lounge, dining, hall, public, lobby], position: desperate, cost: harm, consequence: "You are counted, with a cargo hook."}
          profit_obstacles:
            - {text: "Both front runners are here, and each wants to watch you be rude to the other.",
               room: [lounge, bar, dining, public, lobby], position: controlled, cost: peril, consequence: "They notice that you used the same insult."}
            - {text: "The two fees are lodged in next-door boxes, beside a file on each candidate.",
               room: [secure], position: risky, cost: peril, consequence: "The clerk sees both receipts in your hand."}
            - {text: "One front runner is about to withdraw in tears, which would let the other walk it.",
               room: [hall, ballroom, theatre, lobby], position: desperate, cost: harm, consequence: "The backers take it out on you."}
          clean: After thirty ballots {wild} is elected, to mild surprise. Each loser pays you for stopping the other.
          costly: Keep both standing and the steps get mended, but you have ruined nobody. Earn a fee, and the survivor sells the harbour.
        - text: Slip the crown on to a royal suitor and stop a disastrous wedding.
          profit: Get paid as that wedding’s caterers.
          tension: The bill falls due at the cutting of the cake.
          figure:
            - text: the bride’s oldest friend, who has read the groom’s plans for the kingdom
              wants: The bride to have second thoughts, in time.
              knows: Nothing says that the cake must be cut after the vows. In some countries it is first.
              voice: Smiles fixedly, and speaks through it.
          load: the catering money
          politics_obstacles:
            - {text: "{Wild} can get you near the groom, if you pass for somebody’s cousins.",
               room: [wild], position: controlled, cost: peril, consequence: "An aunt starts working out whose."}
            - {text: "The groom is dressing here, with a valet who lets no other hand near that hair.",
               room: [bedroom, lounge, staff, lobby], position: risky, cost: opening, consequence: "The valet locks the door until the ceremony."}
            - {text: "The groom waits here, bareheaded, with a best man who has killed people.",
               room: [chapel, hall, ballroom, theatre, lobby], position: desperate, cost: harm, consequence: "He deals with you without dropping the ring."}
          profit_obstacles:
            - {text: "The real caterers have just turned up here, with dinner for three hundred.",
               room: [kitchen, store, dock, yard, lobby], position: controlled, cost: peril, consequence: "They go to ask {aide} who was booked."}
            - {text: "The bride’s father keeps the cash here, and takes off a coin for each complaint.",
               room: [secure], position: risky, cost: opening, consequence: "The soup costs you a third."}
            - {text: "The bride is looking doubtfully at the groom, and seven tiers are still uncut.",
               room: [dining, bar, lounge, ballroom, public, lobby], position: desperate, cost: harm, consequence: "The cake is thrown, pillars and all."}
          clean: The bride finds that she prefers almost anyone, and says so with her mouth full. Her father pays you twice.
          costly: Stop the wedding and you own three hundred dinners. See it through, and you are paid in the last coins with her head on.
