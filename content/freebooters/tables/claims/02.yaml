format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  # What the crew sets out to take; the text follows “holds”, and each dilemma pairs a politics and a profit objective.
  claims:
    - text: a theatre where whatever happens on stage is legally binding
      short: the theatre
      worth: With a script and a paying house you can wed, knight or acquit anyone.
      motifs: [Curtain, Understudy, Encore]
      room:
        - {text: Binding playhouse, kind: theatre, size: large, feature: stage,
           note: "A notary sits in the prompt box. Any line spoken in costume is law, but asides don’t count."}
      handover: Play a scene in {vault} in which {faction} gives you the theatre. Someone must applaud.
      politics:
        - text: Get a visiting tyrant on stage for the abdication scene.
          profit: Write yourselves into the last act as the tyrant’s heirs.
          tension: After the abdication, there is nothing left to inherit.
          figure:
            - text: the tyrant’s food taster, who has written a play with an abdication in it
              wants: To hear the tyrant say line ninety, and then eat in peace.
              knows: A gift made in a prologue stands, whatever happens in the last act.
              voice: Sniffs each question before answering.
          load: the tyrant’s will
          politics_obstacles:
            - {text: "{Wild} can get you to the tyrant, but will not have a word of the script cut.",
               room: [wild], position: controlled, cost: peril, consequence: "You are read the whole of act two."}
            - {text: "The tyrant is holding court here, and longs to act, but only in parts that win.",
               room: [lounge, bar, dining, public, lobby], position: risky, cost: opening, consequence: "The tyrant sends for a lawyer to read the part."}
            - {text: "The tyrant’s guards watch from the wings, and the captain has started to follow the plot.",
               room: [prize], position: desperate, cost: harm, consequence: "They enter left, with real halberds."}
          profit_obstacles:
            - {text: "Only lines in the prompt copy bind, and it is locked up here between shows.",
               room: [secure], position: controlled, cost: peril, consequence: "Your ink is the wrong colour, and {aide} sees it."}
            - {text: "The tyrant’s two nephews are at the costume hamper, trying on the heirs’ robes.",
               room: [store, staff, lobby], position: risky, cost: harm, consequence: "One of the stage daggers does not retract."}
            - {text: "The will scene comes after the abdication, and the prompter corrects every skip.",
               room: [prize], position: desperate, cost: peril, consequence: "The prompter bellows the right line."}
          clean: The tyrant takes five curtain calls before it sinks in. You inherit three palaces, and lend {wild} one.
          costly: An abdication frees a country and leaves you heirs to a hat. Cut it, and you will be rich when a very healthy tyrant dies.
        - text: Free the chorus, who were sentenced to life in a courtroom drama.
          profit: Keep the hit show running for its sold-out gala.
          tension: Given the choice, the chorus will not stay for the second half.
          tags: [confinement]
          figure:
            - text: the leader of the chorus, now in the twelfth year of a life sentence
              wants: To leave by the stage door, with all twenty.
              knows: The script has an appeal scene after the finale. It was cut for the last tram.
              voice: Pauses for nineteen others to repeat it.
          load: the gala takings
          politics_obstacles:
            - {text: "{Wild} has had false hopes before, and wants the chorus to vote on yours.",
               room: [wild], position: controlled, cost: peril, consequence: "They debate it in four-part harmony."}
            - {text: "Only the actor who played the judge can free them, and he is resting here, in a huff.",
               room: [lounge, staff, lobby], position: risky, cost: opening, consequence: "He goes home, taking the wig."}
            - {text: "The chorus is chained to the scenery, which {chief} flies out at any sign of trouble.",
               room: [prize], position: desperate, cost: harm, consequence: "You go up with the courtroom, and down without."}
          profit_obstacles:
            - {text: "{Aide} holds the gala takings, and refunds them unless the final curtain falls.",
               room: [secure], position: controlled, cost: peril, consequence: "A clerk is sent to sit with the cash box."}
            - {text: "The house has been sold twice over, and both sets of patrons have arrived.",
               room: [lobby], position: risky, cost: harm, consequence: "A duchess makes her case with opera glasses."}
            - {text: "At the interval the chorus has its coats on, and the second half is all chorus.",
               room: [prize], position: desperate, cost: peril, consequence: "The gallery starts stamping."}
          clean: The chorus is acquitted in an encore and dances out through the stalls. Not one patron asks for money back.
          costly: Free them at the interval and you refund every seat. Finish the show as written, and twenty people take their bow in chains.

    - text: a mine with a rich seam of spare time
      short: the mine
      worth: You can pocket an extra ten minutes and spend them when the alarm goes.
      motifs: [Spare Hour, Time Mine, Hourglass]
      tags: [confinement]
      room:
        - {text: Spare time pithead, kind: plant, size: large, feature: wheel,
           note: "The cage hangs over a shaft that ticks. Crush a chip from the spoil heap and you get an extra minute."}
      handover: The mine is run by whoever clocks on as manager. The card is in the rack in {vault}, and always early.
      politics:
        - text: Bring up the shift that went down at lunchtime thirty years ago.
          profit: Haul out a ton of high-grade afternoon.
          tension: The cage has one trip left in it and a strict weight limit.
          figure:
            - text: a pit cook who has kept nine dinners warm for thirty years
              wants: To see the lunchtime shift sit down and eat.
              knows: Afternoon weighs nothing while it is being spent, and nine people could spend a ton.
              voice: Tells everyone that they look thin.
          load: the ton of afternoon
          politics_obstacles:
            - {text: "{Wild} has the only plan of the old level, and uses it to line a pie dish.",
               room: [wild], position: controlled, cost: peril, consequence: "You must eat your way down to it."}
            - {text: "{Aide} has struck the shift off the books, sooner than owe the overtime.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "The winding crew is sent home."}
            - {text: "The nine miners below think that it is ten past one, and won’t leave a shaky face early.",
               room: [prize], position: desperate, cost: harm, consequence: "Thirty years catch up with the pit props."}
          profit_obstacles:
            - {text: "High-grade afternoon must go in lined sacks, which are counted and kept here.",
               room: [secure], position: controlled, cost: peril, consequence: "A sack leaks, and you doze off till teatime."}
            - {text: "The ore is at the shaft foot in a runaway tub, which arrives before it sets off.",
               room: [prize], position: risky, cost: harm, consequence: "You are run over, and then hear it coming."}
            - {text: "The cage’s scale is already in the red, and the rope is down to three strands.",
               room: [prize], position: desperate, cost: peril, consequence: "The overload gong sounds, and goes on for ages."}
          clean: Nine miners come up grumbling that dinner is early. You have sacks of warm four o’clock left over, and buyers for it all.
          costly: The rope parts after one trip. Either nine people see daylight, or you sell a lovely afternoon while {wild} relights the stove.
        - text: Win the miners a share of what they dig.
          profit: Fill a rush order from a condemned millionaire.
          tension: Miners with time on their hands will take the week off.
          tags: [death]
          figure:
            - text: the miners’ checkweigher, who has not had five minutes since childhood
              wants: One hour in every ten, for those who dig it.
              knows: The miners would work one last shift flat out, if the week off were in writing.
              voice: Talks very fast, on the way to somewhere.
          load: the millionaire’s fee
          politics_obstacles:
            - {text: "{Wild} can hear your proposal only while walking, and is due in three places.",
               room: [wild], position: controlled, cost: peril, consequence: "You are left addressing a door."}
            - {text: "{Aide} has the pay scales, and a chart proving that leisure is bad for miners.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "The offer is cut to a tea break."}
            - {text: "{Chief} is shaking the miners upside down for stray seconds, and tempers have gone.",
               room: [prize], position: desperate, cost: harm, consequence: "You step between a cosh and a shovel."}
          profit_obstacles:
            - {text: "A millionaire who hangs at dawn has sent a valet for ten years, and he has scales.",
               room: [lounge, bar, dining, public, lobby], position: controlled, cost: peril, consequence: "The valet demands a second assay."}
            - {text: "The fee is lodged beside the reserve stock, which is raw and ages what it touches.",
               room: [secure], position: risky, cost: harm, consequence: "Your right arm is eighty for a while."}
            - {text: "The order is a year short, and the miners are already unfolding deckchairs.",
               room: [prize], position: desperate, cost: peril, consequence: "The valet pulls the pit hooter."}
          clean: The miners go fishing, for the first time ever. The millionaire’s last breakfast is expected to take ten years.
          costly: Give the miners their share and dawn comes on time for your client. Fill the order, and they dig it in silence, and learn your names.

    - text: the only moorings in the eye of a permanent storm
      short: the anchorage
      worth: No bailiff will follow you in, and the washing dries beautifully.
      motifs: [Tempest, Anchorage, Barometer]
      tags: [deep water]
      room:
        - {text: Storm’s eye moorings, kind: dock, size: huge, feature: boat,
           note: "Twenty berths lie in sunshine, ringed by a wall of weather. Tap the big barometer and the wall flinches."}
      handover: Strike the harbour flag in {vault} and hoist your own. The storm has to see it done.
      politics:
        - text: Pilot a convoy of refugees in through the storm wall.
          profit: Let every berth to a millionaires’ regatta.
          tension: There are twenty berths, and each fleet has twenty boats.
          figure:
            - text: the refugees’ pilot, who swam in ahead of twenty leaking boats
              wants: Twenty berths, before the pumps give out.
              knows: Regatta rules let a yacht carry any number of crew, and every yacht is short-handed.
              voice: Shouts, from habit, then apologises.
          load: the berthing fees
          politics_obstacles:
            - {text: "{Wild} saw the gap in the storm wall, but needs a chart and a blanket to find it again.",
               room: [wild], position: controlled, cost: peril, consequence: "The gap closes, and you wait for the next."}
            - {text: "{Chief} has had the leading lights put out for any boat without a booking.",
               room: [control, staff, lobby], position: risky, cost: opening, consequence: "Five boats lose the line and turn away."}
            - {text: "The convoy is in the storm wall, and someone has to row a rope out to it.",
               room: [prize], position: desperate, cost: harm, consequence: "A wave hands you back, hard."}
          profit_obstacles:
            - {text: "The regatta’s commodore will book all twenty berths, on a promise of nice neighbours.",
               room: [lounge, bar, dining, public, lobby], position: controlled, cost: peril, consequence: "The commodore asks {surname} for references."}
            - {text: "Fees are paid against brass berth tokens, which are locked here in a rack.",
               room: [secure], position: risky, cost: peril, consequence: "The rack tips, and twenty tokens roll."}
            - {text: "The yachts come in racing, with the cash aboard, just as the convoy sights the quay.",
               room: [prize], position: desperate, cost: harm, consequence: "A bowsprit takes you off the jetty."}
          clean: Forty boats lie snug, two to a berth. The millionaires pay in full, and boast for years about their crews.
          costly: Either twenty families dry their washing and the yachts go elsewhere, or you bank the fees and watch the convoy’s lamps go by.
        - text: Talk the storm out of moving, for the sake of the houseboats.
          profit: Raise the bullion barge that lies just under the storm wall.
          tension: The barge is out of reach unless the eye shifts a hundred yards.
          figure:
            - text: the eldest of the houseboaters, who has talked to the storm for fifty years
              wants: The eye to stay just where the geraniums are.
              knows: The storm blinks when it is flattered, and the eye goes wide for ten minutes.
              voice: Speaks of the storm as of a difficult lodger.
          load: the bullion
          politics_obstacles:
            - {text: "{Wild} will introduce you to the storm, once you know what not to mention.",
               room: [wild], position: controlled, cost: peril, consequence: "You mention drizzle, and the glass drops."}
            - {text: "{Aide} has sent the storm brochures of a warmer sea, to clear out the houseboats.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "The storm sets its heart on the tropics."}
            - {text: "The storm will hear you only from the top of a mast, and interrupts with lightning.",
               room: [prize], position: desperate, cost: harm, consequence: "It makes a telling point."}
          profit_obstacles:
            - {text: "The barge’s bearings and the one diving suit are locked up here together.",
               room: [secure], position: controlled, cost: peril, consequence: "The lead boots are heard on every stair."}
            - {text: "The salvage winch has been left here, and its cable is mended with string.",
               room: [workshop, store, staff, lobby], position: risky, cost: harm, consequence: "The string goes, and the cable finds you."}
            - {text: "The barge lies a hundred yards into the weather, and each tug on it drags the eye along.",
               room: [prize], position: desperate, cost: peril, consequence: "The houseboats ring their bells for help."}
          clean: The storm settles down, pleased to have been asked. The bullion dries on the quay among the washing.
          costly: Keep the eye still and the gold stays a hundred yards off for ever. Shift it, and thirty houseboats go round and round.

    - text: a broom cupboard that lies outside every jurisdiction
      short: the cupboard
      worth: Nothing done inside it is a crime, provided that you all fit.
      motifs: [Hideout, Cupboard, Outlaw]
      room:
        - {text: Lawless broom cupboard, kind: closet, size: tiny, feature: crates,
           note: "A brass strip marks where the law stops. No guard will cross it, but they may reach in with a mop."}
      handover: The cupboard goes to whoever steals its key while inside {vault}, where that is not theft.
      politics:
        - text: Coax out the witness who has lived in the cupboard for six years.
          profit: Take a syndicate’s fee for keeping that witness out of court.
          tension: The witness will come out only to testify, but has not said where.
          tags: [organised crime]
          figure:
            - text: the clerk who has passed a witness sandwiches for six years
              wants: To hear the evidence given, and get the plates back.
              knows: The syndicate’s contract says “out of court”. A judge can take evidence anywhere.
              voice: Stoops, as if speaking through a keyhole.
          load: the syndicate’s fee
          politics_obstacles:
            - {text: "{Wild} knows the secret knock, and suspects everyone of being from the syndicate.",
               room: [wild], position: controlled, cost: peril, consequence: "You are taught the knock that means “hide”."}
            - {text: "A judge has waited here all day for the witness, and is calling for a cab.",
               room: [lounge, bar, dining, public, lobby], position: risky, cost: opening, consequence: "The judge leaves, and only the usher is left."}
            - {text: "The witness is dug in behind the buckets, where it is no crime to hit visitors.",
               room: [prize], position: desperate, cost: harm, consequence: "You get six years’ practice with a broom."}
          profit_obstacles:
            - {text: "The syndicate’s fixer is eating here, and wants to hear your method before paying.",
               room: [dining, bar, lounge, ballroom, public, lobby], position: controlled, cost: peril, consequence: "The fixer sends a cousin to help you."}
            - {text: "{Aide} holds the fee, until the court’s list for today is shown to be closed.",
               room: [secure], position: risky, cost: peril, consequence: "{Aide} sends to the court to ask."}
            - {text: "Three syndicate heavies wait here with a rolled carpet, in case you fail.",
               room: [passage, staff, lobby], position: desperate, cost: harm, consequence: "They try the carpet on you for size."}
          clean: The witness talks all night, nowhere near a court. The syndicate pays up, and is arrested reading the small print.
          costly: Bring out the witness and the syndicate falls, owing you money. Take the fee, and {wild} starts on a seventh year of sandwiches.
        - text: Host the signing of a treaty that is illegal in both countries.
          profit: Hold an auction of contraband on the premises.
          tension: Both are booked for the same hour, and the cupboard holds five, standing.
          tags: [police]
          figure:
            - text: a diplomat with an illegal treaty sewn into a coat lining
              wants: Two ministers and a pen in the cupboard for one minute.
              knows: Only the hand that signs or bids has to be inside. The rest can queue.
              voice: Denies each remark just after making it.
          load: the auction money
          politics_obstacles:
            - {text: "{Wild} must be unpicked to get at the treaty, and is ticklish.",
               room: [wild], position: controlled, cost: peril, consequence: "The shriek brings a steward."}
            - {text: "Police from both countries are here, each trailing its own disguised minister.",
               room: [lobby], position: risky, cost: opening, consequence: "One minister takes fright and hides."}
            - {text: "Two stout ministers and their witnesses must all be inside with elbow room to sign.",
               room: [prize], position: desperate, cost: harm, consequence: "The top shelf comes down, with the bleach."}
          profit_obstacles:
            - {text: "The contraband is in bond here, and one of the lots is a parrot that names its source.",
               room: [secure], position: controlled, cost: peril, consequence: "It starts on the names."}
            - {text: "Eleven smugglers have come to bid, and each was promised a place at the front.",
               room: [lounge, bar, dining, public, lobby], position: risky, cost: peril, consequence: "They take their complaint to {aide}."}
            - {text: "The hour strikes, and bidders and ministers all make for the one door.",
               room: [prize], position: desperate, cost: harm, consequence: "You are the sixth person in a space for five."}
          clean: The treaty is signed on a bidder’s back. Every lot sells, one of them to a minister who was only reaching for the pen.
          costly: Two countries get a secret peace and you keep eleven angry smugglers, or the lots sell and the ministers are arrested in the queue.

    - text: the return half of the ferry route to the afterlife
      short: the ferry route
      worth: The boat comes back empty, and a great many people would pay for a seat.
      motifs: [Return Fare, Ferryman, Ferry]
      tags: [death]
      room:
        - {text: Return ferry house, kind: dock, size: medium, feature: boat,
           note: "Black water laps the step, and a boatman counts on his fingers. Anyone with pennies on the eyes is cargo."}
      handover: The boatman works for whoever holds the other half of his ticket. It is on a spike in {vault}.
      politics:
        - text: Bring back a dead judge to finish reading out a verdict.
          profit: Sell the return seat to a late banker.
          tension: The boatman counts heads and allows one.
          figure:
            - text: a prisoner on bail since the judge died at “I find the accused”
              wants: To hear the rest of the sentence, whatever it is.
              knows: The boatman counts heads, and the judge was beheaded. A hatbox travels as luggage.
              voice: Can’t bear anyone to trail off.
          load: the banker’s fare
          politics_obstacles:
            - {text: "{Wild} has the summons that will fetch the judge, but is losing the nerve to know.",
               room: [wild], position: controlled, cost: peril, consequence: "You have to hear both sides of the case."}
            - {text: "{Aide} has the passenger list, and good reason to want that verdict unread.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "The judge is put down for next century."}
            - {text: "The judge is one ferry ride off, behind a three-headed dog that dislikes summonses.",
               room: [prize], position: desperate, cost: harm, consequence: "You dodge two of the heads."}
          profit_obstacles:
            - {text: "The late banker is haggling through a medium here, who has a poor connection.",
               room: [lounge, bar, dining, public, lobby], position: controlled, cost: peril, consequence: "You get somebody’s aunt, at full volume."}
            - {text: "The fare is here among the banker’s grave goods, which came with the usual curse.",
               room: [secure], position: risky, cost: harm, consequence: "Your teeth chatter until one chips."}
            - {text: "The banker is in the one seat with a rug on, and the boatman has started counting.",
               room: [prize], position: desperate, cost: peril, consequence: "He gets to two, and sounds the horn."}
          clean: The judge says “not guilty” and asks to be taken home. The banker pays, steps ashore and forecloses on the heirs.
          costly: One seat, one passenger. {Wild} gets a verdict and you get thanks, or you get gold and the world gets its banker back.
        - text: Convince the authorities below that nobody has been getting out.
          profit: Run a day trip for thirty wealthy ancestors.
          tension: There is to be a roll call.
          figure:
            - text: an auditor from the underworld, come to call the roll
              wants: A total that agrees with last year’s.
              knows: The roll goes by voices alone, and anyone at all may answer “Here”.
              voice: Asks your age, and says “Not long, then”.
          load: the trippers’ fares
          politics_obstacles:
            - {text: "{Wild} has found a return ticket stub, and would like it explained.",
               room: [wild], position: controlled, cost: peril, consequence: "The auditor starts taking everyone’s pulse."}
            - {text: "The true passenger book is kept here, and shows {faction} selling weekends.",
               room: [secure], position: risky, cost: opening, consequence: "A page blows under the auditor’s foot."}
            - {text: "The roll is called across the water, and a hound is loosed for each name unanswered.",
               room: [prize], position: desperate, cost: harm, consequence: "It decides that you will do instead."}
          profit_obstacles:
            - {text: "Thirty heirs have brought the fares, and each wants to hear that it is only for the day.",
               room: [lobby], position: controlled, cost: peril, consequence: "One faints at the thought of Grandmother."}
            - {text: "The ancestors have come ashore for tea, and are finding fault with their descendants.",
               room: [dining, bar, lounge, ballroom, public, lobby], position: risky, cost: peril, consequence: "A will is loudly reconsidered."}
            - {text: "The last six trippers won’t go back, and have barricaded themselves in with wreaths.",
               room: [passage, staff, lobby], position: desperate, cost: harm, consequence: "A great-aunt passes through you, twice."}
          clean: The roll comes out exact, and {wild} goes below content. Thirty ancestors book again for the spring.
          costly: Cancel the trip and the underworld trusts you, while thirty families sue. Run it, and {wild} pencils you in to make up the numbers.

    - text: a canal that runs downhill in both directions
      short: the canal
      worth: Your freight travels free, and faster than news of where you got it.
      motifs: [Canal, Towpath, Narrowboat]
      tags: [deep water]
      room:
        - {text: Summit lock, kind: dock, size: large, feature: wheel,
           note: "Water runs away downhill on both sides. One turn of the paddle wheel sends anything afloat off at a gallop."}
      handover: The canal belongs to whoever opens the gates in {vault} with the founder’s windlass, which hangs there.
      politics:
        - text: Make peace between the towns at either end, each of which is upstream.
          profit: Sell each town the exclusive right to call itself Upper.
          tension: At a peace conference, people compare documents.
          figure:
            - text: the lock-keeper, with a parent from each of two feuding towns
              wants: Both mayors at one table, neither looking down.
              knows: Each town reads “Upper” as “nearer the source”, and each has its own source.
              voice: Says “on the other hand” to everything.
          load: the two towns’ fees
          politics_obstacles:
            - {text: "{Wild} can bring in the mayors, but each must be asked first.",
               room: [wild], position: controlled, cost: peril, consequence: "Both hear that they were asked second."}
            - {text: "The mayors are here with spirit levels, disputing which end of the table is higher.",
               room: [meeting, lounge, dining, hall, public, lobby], position: risky, cost: opening, consequence: "One town’s aldermen walk out."}
            - {text: "Peace must be sworn mid-lock, from two barges, each crewed by its town’s pole fighters.",
               room: [prize], position: desperate, cost: harm, consequence: "You are poled in from both sides."}
          profit_obstacles:
            - {text: "A charter needs the canal company’s seal, which clicks up a number at every use.",
               room: [secure], position: controlled, cost: peril, consequence: "It jams on the second, and rings for service."}
            - {text: "Both town clerks are here with the money, back to back, and both read aloud.",
               room: [lounge, bar, dining, public, lobby], position: risky, cost: peril, consequence: "Each hears an echo, and calls for {aide}."}
            - {text: "The mayors mean to exchange charters as a mark of trust, and are untying the ribbons.",
               room: [prize], position: desperate, cost: harm, consequence: "You are hit with two maces, in a spirit of unity."}
          clean: Upper and Upper are twinned, with a band. Each keeps its charter locked away, to spare the other’s feelings.
          costly: Tear up the charters and there is peace, unpaid. Sell both, and the towns unite after all, in a warrant for you.
        - text: Get the bargees’ wedding flotilla through without a ripple.
          profit: Win the purse for the fastest run from end to end.
          tension: The canal is a boat and a half wide.
          figure:
            - text: a bargee bride’s godparent, in charge of twelve boats and a cake
              wants: The cake to reach the far end with all nine tiers.
              knows: The race is timed on the boat’s nose, and nothing says that it can’t go by towpath.
              voice: Counts things in a mutter.
          load: the race purse
          politics_obstacles:
            - {text: "{Wild} trusts no steerer who can’t carry a full teacup across the room.",
               room: [wild], position: controlled, cost: peril, consequence: "It slops, and you are made to go again."}
            - {text: "{Aide} has booked the wedding and the race for the same water, and kept both fees.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "The flotilla loses its turn at the lock."}
            - {text: "The cake boat enters the lock as both gates start to give, one each way.",
               room: [prize], position: desperate, cost: harm, consequence: "You are the fender."}
          profit_obstacles:
            - {text: "The purse and the entry book are kept here, and entries closed at noon.",
               room: [secure], position: controlled, cost: peril, consequence: "The steward calls a committee to rule on you."}
            - {text: "The champion is mixing hull grease here, and has a boathook for anyone who looks.",
               room: [workshop, store, staff, lobby], position: risky, cost: harm, consequence: "You look."}
            - {text: "The starting gun goes, with twelve wedding boats abreast of the only channel.",
               room: [prize], position: desperate, cost: peril, consequence: "Your wash reaches the band, who scream in tune."}
          clean: The cake arrives without a crumb astray. You are there to meet it, with the purse, and are made to give a speech.
          costly: Dawdle, and every bargee is your cousin, though the champion has the purse. Win, and the bride’s family fishes for icing.

    - text: a short cut through the dream of a sleeping giant
      short: the short cut
      worth: It takes three weeks off any voyage, though you may arrive in your nightclothes.
      motifs: [Giant, Short Cut, Lullaby]
      room:
        - {text: Giant’s bedroom, kind: bedroom, size: huge, feature: statue,
           note: "The way in is by the ear, up a ladder. Whatever is whispered there turns up in the dream, much larger."}
      handover: The giant mumbles the name of the road’s owner. Whisper yours in {vault} until it comes back.
      politics:
        - text: Rid the giant of the nightmare that is wrecking the villages inside.
          profit: Bring a cargo of cymbals through by the deadline.
          tension: The nightmare is about cymbals.
          figure:
            - text: the mayor of a dreamt village, flattened nightly
              wants: One night without the crashing.
              knows: The nightmare only wants its partner. It is a single cymbal, looking for the other.
              voice: Ducks at any bright noise, and goes vague.
          load: the cymbal money
          politics_obstacles:
            - {text: "{Wild} can lead you to the nightmare, but forgets the way when fully awake.",
               room: [wild], position: controlled, cost: peril, consequence: "You sing a lullaby, and a guard yawns nearer."}
            - {text: "{Aide} is sending up the giant’s nightly cheese, since nightmares raise the tolls.",
               room: [kitchen, dining, bar, store, staff, lobby], position: risky, cost: opening, consequence: "A whole ripe truckle goes down."}
            - {text: "The nightmare rolls through the dream on its rim, brass and a mile high.",
               room: [prize], position: desperate, cost: harm, consequence: "It goes over your foot, and rings."}
          profit_obstacles:
            - {text: "Two hundred pairs of cymbals wait here, packed by someone who ran out of straw.",
               room: [store, dock, yard, lobby], position: controlled, cost: peril, consequence: "One gets loose and takes ages to settle."}
            - {text: "The bandmaster’s payment is held here, and drops by a tenth at each chime.",
               room: [secure], position: risky, cost: opening, consequence: "{Aide} puts the clock on."}
            - {text: "The cart must cross the dream’s cobbles, and the bandmaster is waving from the far ear.",
               room: [prize], position: desperate, cost: harm, consequence: "The giant turns over, and so does the road."}
          clean: The giant dreams of a brass band going away over a hill. The villages sleep, and the bandmaster pays on the nail.
          costly: Cure the nightmare, and the band marches without cymbals or paying. Deliver, and {wild} has two hundred more to duck.
        - text: Convince the dream’s inhabitants that you will never wake the giant.
          profit: Prise loose the emerald that the giant has been lying on.
          tension: The emerald is under the giant’s ribs, and the giant is ticklish.
          figure:
            - text: a delegate of the dream’s people, who will all stop if the giant wakes
              wants: An oath that you will tiptoe for ever.
              knows: The giant rolls over, fast asleep, whenever someone says “You’re snoring”.
              voice: Whispers, and turns into an uncle at times.
          load: the emerald
          politics_obstacles:
            - {text: "{Wild} wants you searched for bells, whistles and anything that might squeak.",
               room: [wild], position: controlled, cost: peril, consequence: "Your boots fail, audibly."}
            - {text: "{Aide} is showing the dream’s elders an alarm clock, and saying that it is yours.",
               room: [meeting, lounge, dining, hall, public, lobby], position: risky, cost: opening, consequence: "The eldest fades away in terror."}
            - {text: "The oath is sworn inside the dream, where you are falling and have not revised.",
               room: [prize], position: desperate, cost: harm, consequence: "You land, which is not supposed to happen."}
          profit_obstacles:
            - {text: "The padded jacks for turning the giant are locked up here with the chart of tickly places.",
               room: [secure], position: controlled, cost: peril, consequence: "A jack unwinds with a long raspberry."}
            - {text: "A jeweller is here to buy the emerald, and is chatting to the dream’s people in the queue.",
               room: [lobby], position: risky, cost: opening, consequence: "The jeweller takes fright and halves the offer."}
            - {text: "The emerald is an arm’s length under the ribs, and the giant has begun to giggle.",
               room: [prize], position: desperate, cost: harm, consequence: "An elbow like a barn comes down."}
          clean: The giant sighs and sleeps better than for centuries. The dream has a golden age, and you have a doorstop of an emerald.
          costly: Leave the stone, and a whole country dreams well of you. Take it, and one eye opens for a second, which costs them a province.

    - text: the right of way behind every mirror
      short: the right of way
      worth: You can step out of any dressing table, with your parting on the other side.
      motifs: [Mirror, Reflection, Double]
      room:
        - {text: Mirror-side gallery, kind: gallery, size: large, feature: screen,
           note: "Frames hang in the dark, each with a room in it. Your reflection is here, and can be asked one favour."}
      handover: Breathe on the master mirror in {vault} and write your name backwards, before the mist clears.
      politics:
        - text: Win the reflections one day off a year.
          profit: Bring a jeweller’s whole window display out from the mirror side.
          tension: That needs every reflection in the shop to carry on as normal.
          figure:
            - text: a jeweller’s reflection, who has polished the same ring backwards for years
              wants: One day a year of doing something else.
              knows: No one looks in a mirror during the shop’s stocktaking, when the blinds are down.
              voice: Copies your gestures, and resents it.
          load: the window display
          politics_obstacles:
            - {text: "{Wild} will call the reflections out only if your own speaks up for you.",
               room: [wild], position: controlled, cost: peril, consequence: "Yours has a list of complaints, and reads it."}
            - {text: "The day off needs {surname}’s initials, and {surname}’s reflection is a blackleg.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "It tips off the original while shaving."}
            - {text: "{Chief} is here with a hammer, to break the frame of the first one who stops work.",
               room: [prize], position: desperate, cost: harm, consequence: "You get the splinters, and the seven years."}
          profit_obstacles:
            - {text: "The index that says which frame is the jeweller’s is kept here, in mirror writing.",
               room: [secure], position: controlled, cost: peril, consequence: "You put your head out in somebody’s bathroom."}
            - {text: "Reflected jewels must be carried left-handed, and this stretch has a turn in it.",
               room: [passage, staff, lobby], position: risky, cost: harm, consequence: "The tray goes one way and your wrist the other."}
            - {text: "A customer is trying on a tiara, and her reflection has just heard about the holiday.",
               room: [prize], position: desperate, cost: peril, consequence: "She sees it put its coat on, and screams."}
          clean: Once a year, nobody can shave. The jeweller’s window is bare in the glass, and you have the lot, hallmarked backwards.
          costly: Win the holiday and the shop’s mirrors empty before you have lifted a ring. Take the jewels, and your reflections stop meeting your eye.
        - text: Get a judge’s reflection to give evidence against {faction}.
          profit: Sell that judge a portrait sitting at an outrageous fee.
          tension: The sitter keeps checking the glass, and will notice if it is empty.
          figure:
            - text: a judge’s reflection, who saw every bribe from {faction} go into the wig
              wants: To look somebody in the face again.
              knows: Without spectacles the judge sees only a wig, and anyone can wear one.
              voice: Sums up backwards, verdict first.
          load: the portrait fee
          politics_obstacles:
            - {text: "{Wild} has slipped away to meet you, but must dash back at every glance.",
               room: [wild], position: controlled, cost: peril, consequence: "The judge sees it arrive, out of breath."}
            - {text: "A commissioner is here to take evidence, but can’t swear in a raised left hand.",
               room: [meeting, lounge, dining, hall, public, lobby], position: risky, cost: opening, consequence: "The first half of the statement is struck out."}
            - {text: "{Chief} is hanging dust sheets over the frames, to shut the witness in.",
               room: [prize], position: desperate, cost: harm, consequence: "You go through a frame that is only glass."}
          profit_obstacles:
            - {text: "The judge is here, very vain, and wants to see some of your earlier work.",
               room: [lounge, bar, dining, public, lobby], position: controlled, cost: peril, consequence: "The judge asks {surname} who you are."}
            - {text: "The fee is in the judge’s travelling chest, whose clasp holds people in contempt.",
               room: [secure], position: risky, cost: harm, consequence: "It gives your thumb thirty days."}
            - {text: "Halfway through the sitting, the judge calls for a hand mirror to check the likeness.",
               room: [lounge, bar, dining, public, lobby], position: desperate, cost: peril, consequence: "It is empty, and the judge roars for order."}
          clean: The evidence runs to forty pages. The portrait, paid in full, is much used on the wanted posters.
          costly: The reflection testifies and the sitter bolts without paying, or you get your fee and {wild} goes back to pocketing bribes in reverse.

    - text: the postal round that delivers to last year
      short: the postal round
      worth: Once in a while you get a useful warning in your own handwriting.
      motifs: [Postcard, Letterbox, Postbag]
      room:
        - {text: Last year’s sorting room, kind: office, size: medium, feature: table,
           note: "Fifty-two pigeonholes, one for each week gone. A note posted now has been in your pocket for a year."}
      handover: The round goes with the postbag in {vault}. Post yourselves the appointment, and it has already come.
      politics:
        - text: Deliver the apology that would have prevented a feud.
          profit: Sell a cargo of crossbows to both sides of that feud.
          tension: Once the letter lands, nobody will have ordered any crossbows.
          tags: [weapons]
          figure:
            - text: the last of a feuding family, with an apology about a goat
              wants: To have said sorry while there were still cousins.
              knows: Both houses would have bought crossbows anyway, for the wedding’s archery match.
              voice: Counts lost relatives on both hands.
          load: the crossbow money
          politics_obstacles:
            - {text: "{Wild} has written the apology, but it still has the word “however” in it.",
               room: [wild], position: controlled, cost: peril, consequence: "The redraft brings up the goat’s character."}
            - {text: "Stamps for last year are locked up here, and {aide} has counted the sheet.",
               room: [secure], position: risky, cost: opening, consequence: "You get second class, which comes a week late."}
            - {text: "The letter must be taken through by hand, to a door with last year’s mastiff behind it.",
               room: [prize], position: desperate, cost: harm, consequence: "You find that you have had the scar for months."}
          profit_obstacles:
            - {text: "Ten crates of crossbows are here, marked as harps, and a porter plays the harp.",
               room: [store, staff, lobby], position: controlled, cost: peril, consequence: "He twangs one."}
            - {text: "Both houses’ armourers have come with cash, and each thinks that you are loyal.",
               room: [lounge, bar, dining, public, lobby], position: risky, cost: peril, consequence: "They meet at the hatstand."}
            - {text: "The feud is fading as the letter travels, and the buyers can’t think why they are armed.",
               room: [lobby], position: desperate, cost: harm, consequence: "One tries the trigger, to jog the memory."}
          clean: There never was a feud, and {wild} has forty cousins. You have a purse and a receipt, which puzzles everyone.
          costly: Post the letter and you own ten crates that nobody ordered. Hold it back, and both houses pay promptly, in mourning.
        - text: Prove to the postal inspectors that the round can be run honestly.
          profit: Send this season’s racing results back to yourselves.
          tension: An inspector is walking the round with you and carrying the bag.
          tags: [gambling]
          figure:
            - text: a postal inspector, who insists on carrying the bag
              wants: One round with nothing in it to report.
              knows: Inspectors may open any letter, but are forbidden to read a newspaper used as packing.
              voice: Weighs things in one hand, and names the postage.
          load: last year’s winnings
          politics_obstacles:
            - {text: "{Wild} sets an oral test on the regulations, as they stood a year ago.",
               room: [wild], position: controlled, cost: peril, consequence: "You are referred to the appendix."}
            - {text: "{Aide} is slipping share tips into the bag, with your name as the sender.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "The inspector finds one, and underlines you."}
            - {text: "The round must be walked on time, through last year’s great hailstorm.",
               room: [prize], position: desperate, cost: harm, consequence: "You had forgotten how big they were."}
          profit_obstacles:
            - {text: "The season’s results are in one form book, and a tipster is asleep on it here.",
               room: [lounge, bar, dining, public, lobby], position: controlled, cost: peril, consequence: "He wakes, shouting the name of a horse."}
            - {text: "Your winnings flicker in a deposit box here, and will be solid once the letter lands.",
               room: [secure], position: risky, cost: peril, consequence: "The box rattles in and out of being full."}
            - {text: "The last door on the round is your own, and last year’s you is expecting burglars.",
               room: [prize], position: desperate, cost: harm, consequence: "You always did have a good left."}
          clean: The round is certified spotless. You remember now that you had a wonderful season, and here is the money.
          costly: A clean report keeps the round open and you poor. Send the results, and you turn out to have been rich, and wanted, since last spring.
