format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  # What the crew sets out to take; the text follows “holds”, and each dilemma pairs a politics and a profit objective.
  claims:
    - text: a bottle with an entire war fleet inside
      short: the bottle
      worth: You need only rest a thumb on the cork and people become reasonable.
      motifs: [Bottle, Flotilla, Armada]
      tags: [weapons]
      room:
        - {text: Bottled fleet room, kind: lounge, size: medium, feature: boat,
           note: "Eighty warships ride in a quart of sea. Tap the glass and they fire a broadside, like hot pins."}
      handover: The fleet salutes whoever last dipped a flag to it. The signal book is under the bottle in {vault}.
      politics:
        - text: Get the bottled sailors their shore leave.
          profit: Hire the bottle to a collector, complete and with the seal unbroken.
          tension: The collector counts the sailors with a lens.
          figure:
            - text: a bosun who got out on the corkscrew, and is now full size
              wants: One night ashore for four thousand shipmates.
              knows: The collector counts hats. A hat on a mop has passed muster for years.
              voice: Ducks under ceilings that are nowhere near.
          load: the collector’s fee
          politics_obstacles:
            - {text: "{Wild} knows a way past the cork, but has been celebrating and must be walked about.",
               room: [wild], position: controlled, cost: peril, consequence: "The shanty has a chorus."}
            - {text: "The leave passes are locked here, four thousand of them, in a pillbox.",
               room: [secure], position: risky, cost: opening, consequence: "You sneeze, and the port watch loses its turn."}
            - {text: "The sailors come down a thread from the neck, and reach full size on landing.",
               room: [prize], position: desperate, cost: harm, consequence: "The first fifty land on you."}
          profit_obstacles:
            - {text: "The collector is here, and wants to discuss the wax of the seal before any money.",
               room: [lounge, bar, dining, public, lobby], position: controlled, cost: peril, consequence: "A second opinion is fetched."}
            - {text: "An apprentice is boiling matching wax here on a spirit lamp, and is easily startled.",
               room: [workshop, store, staff, lobby], position: risky, cost: harm, consequence: "You are sealed to the elbow."}
            - {text: "The collector has the lens out and has reached the third ship, as a cheer goes up outside.",
               room: [prize], position: desperate, cost: peril, consequence: "The collector cries “Short measure”."}
          clean: Four thousand sailors have a night that the port still dates things from. The collector admires their discipline.
          costly: Let them out and you have a navy’s love and an empty bottle. Keep it sealed, and tiny signal flags spell out what you are.
        - text: Convince the fleet’s admiral that the war is over.
          profit: Get the pay chest out through the neck.
          tension: On the day that peace is declared, the admiral will pay off the crews.
          figure:
            - text: the old enemy’s ambassador, who has been trying to surrender for years
              wants: Someone to accept this sword.
              knows: The pay is in the old coinage. The crews would far prefer pensions, which are on offer.
              voice: Bows, and offers the hilt to anyone.
          load: the fleet’s pay chest
          politics_obstacles:
            - {text: "{Wild} has the peace treaty, but it needs copying on to a grain of rice.",
               room: [wild], position: controlled, cost: peril, consequence: "The grain is dropped on a pale carpet."}
            - {text: "{Aide} posts false war news through the cork, to keep the fleet keen.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "Today’s edition says that you are spies."}
            - {text: "The admiral will parley only on deck, and anyone who goes down the neck is a boarder.",
               room: [prize], position: desperate, cost: harm, consequence: "At that size, the cannon are quite real."}
          profit_obstacles:
            - {text: "The long tweezers that built the fleet are kept here, in a case with a chime.",
               room: [secure], position: controlled, cost: peril, consequence: "They twang like a tuning fork."}
            - {text: "The chest will be full size the instant that it clears the neck.",
               room: [prize], position: risky, cost: harm, consequence: "It clears it above your knee."}
            - {text: "The admiral has piped all hands to be paid, and the chest is dangling over their heads.",
               room: [prize], position: desperate, cost: peril, consequence: "The whole fleet beats to quarters."}
          clean: The admiral takes the sword and asks who won. The crews retire on pensions, and nobody sends for the chest.
          costly: Declare peace and the chest is shared out to the last farthing. Lift it, and the admiral calls that an act of war.

    - text: the plug at the bottom of an inland sea
      short: the plug
      worth: Eight ports send you presents every year and ask after your health.
      motifs: [Plug, Whirlpool, Inland Sea]
      tags: [deep water]
      room:
        - {text: Plug chain house, kind: plant, size: large, feature: wheel,
           note: "A chain as thick as a cow runs down to the sea bed. One click of the capstan makes the whole site gurgle."}
      handover: The sea belongs to whoever holds the ring on the end of the chain. It is over a hook in {vault}.
      politics:
        - text: Satisfy the fishing towns that the sea is safe in your hands.
          profit: Loot a drowned city that lies six feet below low water.
          tension: The towns have people watching the tide marks.
          figure:
            - text: the tide watcher for eight ports, who carries a notched stick
              wants: The sea to be tomorrow where it was today.
              knows: Once a year the ports expect a very low tide, and nobody is sure of the date.
              voice: Glances at the level in every glass.
          load: the drowned city’s plate
          politics_obstacles:
            - {text: "{Wild} wants to know if any of you has ever left a bath running.",
               room: [wild], position: controlled, cost: peril, consequence: "One of you hesitates, and it is written down."}
            - {text: "Eight mayors are here, and {aide} is showing them a drawing of you with a corkscrew.",
               room: [meeting, lounge, dining, hall, public, lobby], position: risky, cost: opening, consequence: "Three ports declare for {faction}."}
            - {text: "The mayors want to see you reseat the plug, which has started to weep at one side.",
               room: [prize], position: desperate, cost: harm, consequence: "The suction takes you to the shoulder."}
          profit_obstacles:
            - {text: "The drowned city’s street plan is here, with the capstan’s locking pin.",
               room: [secure], position: controlled, cost: peril, consequence: "The pin comes out with a boom."}
            - {text: "Six feet down, the city’s roofs show, and its treasury is let to a family of morays.",
               room: [prize], position: risky, cost: harm, consequence: "The tenant comes to the door."}
            - {text: "Runners from the tide marks are arriving, as you come through with weed on your boots.",
               room: [lobby], position: desperate, cost: peril, consequence: "They ring the low water bell."}
          clean: The ports vote you a dinner, and remark on the fine cockling this year. You eat it off very old gold.
          costly: Leave the sea alone and eight ports trust you with it. Drop it, and you are rich, with every fishing boat lying on its side.
        - text: Let out enough water to give a sunken nation its fields back.
          profit: Ship a load of marble across that sea, on a penalty clause.
          tension: Your keel needs every inch that is there now.
          figure:
            - text: the monarch of a sunken nation, who has ruled from a church spire
              wants: Dry fields in time for the barley.
              knows: The plug makes a current that would carry a barge across in half the time.
              voice: Wrings out a sleeve, regally.
          load: the freight money
          politics_obstacles:
            - {text: "{Wild} must be asked in proper form, and the form involves a snorkel.",
               room: [wild], position: controlled, cost: peril, consequence: "The court is offended, in bubbles."}
            - {text: "{Aide} has let the sunken fields as oyster beds, and has the lease to prove it.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "The oyster farmers get an injunction."}
            - {text: "The plug has not been drawn for a century, and the capstan has a kick.",
               room: [prize], position: desperate, cost: harm, consequence: "A bar takes you twice round the room."}
          profit_obstacles:
            - {text: "The marble has been dumped here, and the shipper keeps adding cherubs.",
               room: [dock, store, yard, lobby], position: controlled, cost: peril, consequence: "The barge groans, and people come to look."}
            - {text: "The freight money is held here, less a tenth for every hour late.",
               room: [secure], position: risky, cost: opening, consequence: "{Aide} starts the glass running early."}
            - {text: "The barge is in mid-sea with an inch to spare, and signalling to you to stop.",
               room: [prize], position: desperate, cost: peril, consequence: "It fires distress rockets."}
          clean: Hedges come up out of the water with the gates still shut. The marble arrives early, at some speed.
          costly: A nation gets its fields, with your marble stuck in the middle of one. Or you are paid, and {wild} climbs back up the spire.

    - text: the brass weight that decides how heavy a pound is
      short: the brass weight
      worth: File a little off and every cargo in the worlds gets lighter, yours included.
      motifs: [Brass Pound, Ounce, Dead Weight]
      room:
        - {text: Standards room, kind: vault, size: small, feature: table,
           note: "The pound sits under three glass domes. Lean a finger on it, and everyone on the site sags at the knees."}
      handover: Put the holder’s seal on one pan of the scales in {vault}, and something of yours that outweighs it.
      politics:
        - text: Restore the ounce that {faction} has shaved from everybody’s bread.
          profit: Float an overloaded treasure barge off a sandbank.
          tension: One needs the pound heavier, and the other needs it lighter.
          figure:
            - text: a school cook who has noticed the children getting smaller
              wants: Sixteen ounces, as there used to be.
              knows: The filings are kept in a snuffbox, and the barge needs only ten light minutes.
              voice: Hefts things, and looks grim.
          load: the barge’s treasure
          politics_obstacles:
            - {text: "{Wild} has a loaf from before the shaving, and will not let it out of sight.",
               room: [wild], position: controlled, cost: peril, consequence: "It is dropped, and cracks a tile."}
            - {text: "The missing ounce is here, as filings, among {surname}’s snuffboxes.",
               room: [secure], position: risky, cost: opening, consequence: "You get the one with snuff in it."}
            - {text: "The ounce must be brazed back on, and everything gets heavier as you do it.",
               room: [prize], position: desperate, cost: harm, consequence: "That includes the shelf above you."}
          profit_obstacles:
            - {text: "The barge’s owner is here, offering half the cargo and lying about how much there is.",
               room: [lounge, bar, dining, public, lobby], position: controlled, cost: peril, consequence: "The sums have to be done again, aloud."}
            - {text: "The only file that will bite the pound is here, and it bites other things.",
               room: [workshop, store, staff, lobby], position: risky, cost: harm, consequence: "You are lighter by a knuckle."}
            - {text: "The barge is just lifting, at fourteen ounces, and people have begun to bounce.",
               room: [prize], position: desperate, cost: peril, consequence: "{Chief} hits the ceiling, and wonders why."}
          clean: The barge slides off, and a moment later every loaf in the worlds thumps down on its board. {Wild} cuts thick slices.
          costly: Mend the pound and the barge settles for good. Shave it, and you are rich, and children have to be tethered in a wind.
        - text: Get the weight through its centenary inspection, to calm the markets.
          profit: Buy gold before a small adjustment and sell it after.
          tension: The inspectors have brought last century’s notes.
          figure:
            - text: the chief inspector of weights, with a grandparent’s notebook
              wants: To find that nothing has changed in a hundred years.
              knows: The inspection is over at the stamp, and the gold market stays open ten minutes more.
              voice: Says “approximately” like a swear word.
          load: the gold profits
          politics_obstacles:
            - {text: "{Wild} wants the weight’s whole history, and there is a gap where it propped a door.",
               room: [wild], position: controlled, cost: peril, consequence: "The inspector sharpens a second pencil."}
            - {text: "The check weights are kept here, and {aide} has been using one to crack nuts.",
               room: [secure], position: risky, cost: opening, consequence: "The best of them is ruled unfit."}
            - {text: "The pound is a grain short, and the balance is guarded by a blade for stray thumbs.",
               room: [prize], position: desperate, cost: harm, consequence: "It was your thumb or the markets."}
          profit_obstacles:
            - {text: "A gold broker is here, and will give credit to anyone who does not seem to know something.",
               room: [lounge, bar, dining, public, lobby], position: controlled, cost: peril, consequence: "The broker starts buying too, at a shout."}
            - {text: "Your gold is stacked here on a floor that is just strong enough at the present pound.",
               room: [store, staff, lobby], position: risky, cost: harm, consequence: "The floor notices the adjustment first."}
            - {text: "The adjustment has to be made now, and the inspectors have come back for an umbrella.",
               room: [prize], position: desperate, cost: peril, consequence: "One of them feels it in her handbag."}
          clean: The pound is passed for another century, and the markets doze. You sell slightly more gold than you bought.
          costly: An honest pound calms the worlds and leaves you with gold at cost. Tamper, and you get your price just before nobody trusts any.

    - text: a sword that has talked its way out of three hundred duels
      short: the sword
      worth: You have the best negotiator alive, and it hangs on your belt.
      motifs: [Sword, Scabbard, Duellist]
      tags: [weapons]
      room:
        - {text: Fencing salon, kind: gym, size: medium, feature: ring,
           note: "The sword lies on a couch, talking. Draw it on anyone, and they have to hear it out before they strike."}
      handover: The sword chooses its wearer. Win one argument with it in {vault}, or get it to admit a draw.
      politics:
        - text: Stop two heirs from fighting a duel that would start a war.
          profit: Sell ringside seats for the duel.
          tension: The tickets promise a result or your money back.
          figure:
            - text: the second to both heirs, through a mix-up
              wants: Nobody dead at dawn, and no war by lunch.
              knows: The challenge names no weapon. Honour would be met by conkers.
              voice: Begins “My principal feels”, and checks which.
          load: the ticket money
          politics_obstacles:
            - {text: "{Wild} has an apology from each heir, to be delivered only after the other’s.",
               room: [wild], position: controlled, cost: peril, consequence: "They are read in the wrong order."}
            - {text: "The elder heir is here with an uncle, who sells cannon and keeps repeating the insult.",
               room: [lounge, bar, dining, public, lobby], position: risky, cost: opening, consequence: "The heir swears to hear no more talk."}
            - {text: "The heirs are on their marks, and the sword has picked this moment to lose its voice.",
               room: [prize], position: desperate, cost: harm, consequence: "You are run through a little, from both sides."}
          profit_obstacles:
            - {text: "The tickets and the cash box are locked here, since duels are not supposed to have any.",
               room: [secure], position: controlled, cost: peril, consequence: "{Aide} asks what “Row F” means."}
            - {text: "A tout is selling your front row for half, and promising blood.",
               room: [lobby], position: risky, cost: peril, consequence: "Two dowagers claim one seat."}
            - {text: "Five hundred people have paid for a result, and have noticed the talking.",
               room: [prize], position: desperate, cost: harm, consequence: "The seats start arriving in the ring."}
          clean: The younger heir wins on points, and both go in to breakfast. The crowd has had a result, and asks about a rematch.
          costly: Stop the duel and you refund five hundred seats. Let it run, and you keep the takings, in a currency that is now at war.
        - text: Get the sword called to the bar, as it has always wished.
          profit: Sell the sword’s memoirs, with names.
          tension: Half the examiners are in chapter four.
          figure:
            - text: the sword’s law tutor, who has never had a sharper pupil
              wants: To see a student pass, for once.
              knows: The examiners are vain. Those left out of chapter four would be far more offended.
              voice: Answers a question with a harder one.
          load: the publisher’s advance
          politics_obstacles:
            - {text: "{Wild} says that the sword is ready, apart from trusts, which you must hear it on.",
               room: [wild], position: controlled, cost: peril, consequence: "It argues with the textbook, loudly."}
            - {text: "Candidates must eat a dinner with the examiners, and the sword has no mouth.",
               room: [dining, bar, lounge, ballroom, public, lobby], position: risky, cost: opening, consequence: "It is used to carve, and says something."}
            - {text: "The oral is under way, and one examiner has recognised the sword from a bad morning.",
               room: [prize], position: desperate, cost: harm, consequence: "He demands satisfaction from its bearer."}
          profit_obstacles:
            - {text: "The memoirs are locked up here, under an injunction that rustles when touched.",
               room: [secure], position: controlled, cost: peril, consequence: "It serves itself on you."}
            - {text: "The publisher is here, and pays by the name, with double for judges.",
               room: [lounge, bar, dining, public, lobby], position: risky, cost: opening, consequence: "The advance shrinks to cover the libel."}
            - {text: "The publisher’s boy brings in the proofs of chapter four, and hands them to the chair.",
               room: [prize], position: desperate, cost: peril, consequence: "The chair finds the page, and turns purple."}
          clean: The sword is called to the bar, in a very small wig. The examiners buy a dozen copies each.
          costly: The sword gets its wig and the book is pulped, or the book sells out and the sword is failed for ever on character.

    - text: a figurehead that remembers every pirate’s hiding place
      short: the figurehead
      worth: Get it reminiscing and you have a year’s digging ahead of you.
      motifs: [Figurehead, Pirate, Treasure]
      room:
        - {text: Figurehead loft, kind: workshop, size: medium, feature: statue,
           note: "She leans out from the wall, one arm gone. Splash her with salt water, and she names a hiding place here."}
      handover: She goes with whoever repaints her eyes. The pot is in {vault}, and she is particular about the blue.
      politics:
        - text: Reunite the figurehead with its old crew at the seafarers’ rest home.
          profit: Dig up that crew’s last hoard.
          tension: It cannot keep a secret from old friends.
          figure:
            - text: the warden of a seafarers’ rest home, with five old pirates on an outing
              wants: One happy afternoon for them, with no cutlasses.
              knows: The home allows no valuables. The old crew want only to see the gold again.
              voice: Says “we” for “you”, firmly.
          load: the old crew’s hoard
          politics_obstacles:
            - {text: "{Wild} has mislaid two of the pirates, who have gone to look at the locks.",
               room: [wild], position: controlled, cost: peril, consequence: "One is found, being sick in a helmet."}
            - {text: "{Aide} allows the figurehead no visitors, since they tire her and get things free.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "The visit is cut to five minutes."}
            - {text: "She and the old captain have not spoken since the reef, and he still has a hook.",
               room: [prize], position: desperate, cost: harm, consequence: "You try to keep the peace."}
          profit_obstacles:
            - {text: "She will come to where the hoard is, but only by way of every voyage before it.",
               room: [prize], position: controlled, cost: peril, consequence: "She does the battle, with the noises."}
            - {text: "The hoard lies under these very boards, with the spring gun that the gunner left on it.",
               room: [secure], position: risky, cost: harm, consequence: "It has kept wonderfully."}
            - {text: "Five old pirates are coming this way to see her, and you are carrying their chest.",
               room: [passage, staff, lobby], position: desperate, cost: peril, consequence: "They raise a quavering cry of “Boarders”."}
          clean: They sing until the warden gives up. The old crew run their hands through the gold once, and tell you to spend it badly.
          costly: Give them their reunion and she tells them where to dig first. Take the hoard, and she is too ashamed to see them.
        - text: Give the navy enough names to call off its blockade.
          profit: Charge the retired pirates for staying off the list.
          tension: Every one of them is willing to pay.
          tags: [police]
          figure:
            - text: a harbour grocer, down to mustard after a year’s blockade
              wants: One ship in, with onions.
              knows: The navy wants twenty names, and has not said that they must be living.
              voice: Describes meals, unprompted.
          load: the pirates’ payments
          politics_obstacles:
            - {text: "{Wild} can get you to the commodore, but half of the names are good customers.",
               room: [wild], position: controlled, cost: peril, consequence: "The grocer dithers over each."}
            - {text: "The figurehead is no informer, and gives only nicknames unless she is tricked.",
               room: [prize], position: risky, cost: opening, consequence: "She sees what you are at, and turns to wood."}
            - {text: "The commodore is here, one name short, and has begun looking hard at you.",
               room: [meeting, lounge, dining, hall, public, lobby], position: desperate, cost: harm, consequence: "Marines measure you for irons."}
          profit_obstacles:
            - {text: "The retired pirates are here as a rose growers’ club, and want receipts.",
               room: [lounge, bar, dining, public, lobby], position: controlled, cost: peril, consequence: "A parrot repeats the terms."}
            - {text: "They have left their payments here, in doubloons, in twenty ticking caskets.",
               room: [secure], position: risky, cost: peril, consequence: "One is an alarm clock."}
            - {text: "A churchwarden who was once Red Meg has paid, and has heard that there is still a list.",
               room: [passage, staff, lobby], position: desperate, cost: harm, consequence: "She has kept her hand in."}
          clean: The navy sails off to arrest a graveyard. Onions come in on the next tide, and the rose growers send you a bouquet.
          costly: Hand over the names and the port eats, while its nicest old people are taken away. Sell silence, and {wild} opens the last mustard.

    - text: the spare sun of a bankrupt world
      short: the spare sun
      worth: You can sell summer by the hour and declare dawn when it suits you.
      motifs: [Spare Sun, Parasol, Sunrise]
      tags: [fire]
      room:
        - {text: Sun shed, kind: store, size: huge, feature: crates,
           note: "The sun is under a tarpaulin, on pilot light. Lift a corner and it is noon in here, and too hot for armour."}
      handover: The sun goes with its starting handle, which hangs in {vault}. Swing it until you get a dawn.
      politics:
        - text: Light one last harvest for the bankrupt world’s farmers.
          profit: Hire the sun to a seaside resort as never used.
          tension: There is a meter on the back, and the resort’s manager can read.
          figure:
            - text: a farmer from the bankrupt world, with a tray of very pale seedlings
              wants: Ninety days of light, or one really good week.
              knows: The meter counts only daytime. Run at night, the sun clocks up nothing.
              voice: Leans towards lamps.
          load: the resort’s hire fee
          politics_obstacles:
            - {text: "{Wild} has been sold moonshine before, and wants to try it on the seedlings.",
               room: [wild], position: controlled, cost: peril, consequence: "They bolt, up to the ceiling."}
            - {text: "The receiver is here, and counts any light on that world as a payment to one creditor.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "The receiver has the fuel line sealed."}
            - {text: "The sun is cold and flooded, and someone must go in close with a taper.",
               room: [prize], position: desperate, cost: harm, consequence: "It catches first time."}
          profit_obstacles:
            - {text: "The resort’s manager is here, and asks why a new sun would have spots.",
               room: [lounge, bar, dining, public, lobby], position: controlled, cost: peril, consequence: "The manager sends for the service book."}
            - {text: "The fee is held here, with the maker’s seals that belong on the meter.",
               room: [secure], position: risky, cost: peril, consequence: "The seals are warm, and stick to you."}
            - {text: "The manager is going round the back with smoked glasses, and the meter is spinning.",
               room: [prize], position: desperate, cost: harm, consequence: "You cover it with your hand."}
          clean: The wheat comes in under a midnight sun. The resort gets a meter reading of nought, and a faint smell of hay.
          costly: A world eats, and you have a used sun that nobody will hire. Or the bathers go brown while {wild} carries the tray home.
        - text: Get the sun past the creditors and home to its worshippers.
          profit: Claim the finder’s fee from the creditors.
          tension: The fee is paid on sight of the sun, and the creditors are bringing a crate.
          tags: [religion]
          figure:
            - text: the sun’s high priest, who has been saying dawn prayers to a candle
              wants: To see it come up over the temple again.
              knows: The fee is due “on sight”. The creditors need only look up as it goes over.
              voice: Greets everyone with “Good morning”, bravely.
          load: the finder’s fee
          politics_obstacles:
            - {text: "{Wild} insists that the sun travel with due honour, which means gongs.",
               room: [wild], position: controlled, cost: peril, consequence: "One gong is tried."}
            - {text: "Bailiffs are posted here with thermometers, checking everything that goes out.",
               room: [passage, staff, lobby], position: risky, cost: opening, consequence: "They seal the only door that is wide enough."}
            - {text: "The sun hears a hymn that it knows, and starts to rise indoors.",
               room: [prize], position: desperate, cost: harm, consequence: "You are holding the rope."}
          profit_obstacles:
            - {text: "The creditors are meeting here, and can’t agree whose share the fee comes out of.",
               room: [meeting, lounge, dining, hall, public, lobby], position: controlled, cost: peril, consequence: "They move to a card vote."}
            - {text: "The fee is here, in a box that opens when sunlight falls on it.",
               room: [secure], position: risky, cost: peril, consequence: "So much light gets out that a cock crows."}
            - {text: "The creditors have arrived with a lead crate and tongs, and want their sight of it now.",
               room: [lobby], position: desperate, cost: harm, consequence: "They get the tongs on you."}
          clean: It rises over the temple, a few years late. The creditors have an excellent view, and are legally obliged to pay for it.
          costly: Get it home and you are in the liturgy, with no fee. Hand it over, and it is sold for parts while {wild} lights another candle.

    - text: a tossed coin that will decide an empire’s fate if it ever lands
      short: the spinning coin
      worth: Two claimants to a throne will do you any favour while it stays in the air.
      motifs: [Coin, Empire, Wager]
      room:
        - {text: Hall of the toss, kind: hall, size: large, feature: ring,
           note: "The coin turns at head height, kept up by two servants with fans. Any draught makes everybody scream."}
      handover: The coin is in the care of whoever holds the umpire’s fan. Take over in {vault} without missing a beat.
      politics:
        - text: Keep the coin up, and the empire’s long peace with it.
          profit: Collect on a bet that the coin will touch the ground this week.
          tension: The bookmaker’s clerk is watching, though nobody has defined “the ground”.
          tags: [gambling]
          figure:
            - text: the imperial umpire, who tossed it and has not sat down since
              wants: Another year of nobody winning.
              knows: The bet says “the ground”. A tray of earth, lifted to brush the coin, would do.
              voice: Never looks at you, only up.
          load: the bet’s winnings
          politics_obstacles:
            - {text: "{Wild} needs relief fanners, and will try your wrists on a feather.",
               room: [wild], position: controlled, cost: peril, consequence: "The feather lands, and there is a wail."}
            - {text: "The night fanners are here, unpaid, and {aide} has just stopped their cocoa.",
               room: [kitchen, dining, bar, store, staff, lobby], position: risky, cost: opening, consequence: "The best of them hands in her fan."}
            - {text: "Heads has lost patience, and has sent a cousin with a blowpipe.",
               room: [prize], position: desperate, cost: harm, consequence: "You stop the dart."}
          profit_obstacles:
            - {text: "The bookmaker’s clerk is here with a dictionary, and must be got to agree on terms.",
               room: [lounge, bar, dining, public, lobby], position: controlled, cost: peril, consequence: "The clerk wires the office for a ruling."}
            - {text: "The stakes are held here, and your slip runs out at midnight.",
               room: [secure], position: risky, cost: peril, consequence: "{Aide} sees what you bet on, and gasps."}
            - {text: "The coin is down to ankle height, and both claimants’ guards are diving for it.",
               room: [prize], position: desperate, cost: harm, consequence: "You are at the bottom of the heap."}
          clean: The coin kisses the earth and spins on. The empire sleeps through it, and the bookmaker rewrites the slips.
          costly: Keep it up and you lose your stake to the cheers of millions. Let it drop, and you collect as both armies dispute the bounce.
        - text: Bring the coin down heads, for the claimant who would free the serfs.
          profit: Get paid by the claimant who called tails.
          tension: Tails pays afterwards, but is short-sighted and relies on a herald.
          figure:
            - text: a serf who has walked from the empire to see how it comes out
              wants: Heads.
              knows: Tails’s herald was born a serf, and has never been asked which way he would like it.
              voice: Asks permission before each sentence.
          load: the payment from Tails
          politics_obstacles:
            - {text: "{Wild} has counted the spins for a month, and knows the moment, but is afraid to say.",
               room: [wild], position: controlled, cost: peril, consequence: "It is whispered, just too late."}
            - {text: "The umpire is resting here, and will void any toss that looks helped.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "The umpire orders everyone back ten feet."}
            - {text: "The coin is falling tails, and has been spinning so long that it is red hot.",
               room: [prize], position: desperate, cost: harm, consequence: "You turn it, and keep the imprint."}
          profit_obstacles:
            - {text: "Tails is here, peering, and wants to know just how you mean to cheat.",
               room: [lounge, bar, dining, public, lobby], position: controlled, cost: peril, consequence: "Tails repeats it to a pillar, who is {chief}."}
            - {text: "The payment is locked here, to be released on the herald’s word.",
               room: [secure], position: risky, cost: peril, consequence: "The lock plays the imperial anthem."}
            - {text: "The herald is filling his lungs, with Tails’s bodyguard reading over his shoulder.",
               room: [prize], position: desperate, cost: harm, consequence: "The bodyguard has excellent eyes, and a mace."}
          clean: Ten million serfs are freed. Tails pays you warmly, and reigns for years over a quiet wing of the palace.
          costly: Heads frees the serfs and owes you nothing. Tails pays in full, and {wild} asks permission to walk home.

    - text: a kraken that is also a qualified notary
      short: the kraken
      worth: It can witness ten documents at once, and nobody contests them.
      motifs: [Kraken, Tentacle, Notary]
      tags: [deep water]
      room:
        - {text: Notary’s tank, kind: pool, size: huge, feature: tank,
           note: "Ten arms work ten desks round the rim. Anything put in an in-tray is stamped within the minute."}
      handover: The kraken acts for whoever pays its retainer. Drop a barrel of herring in {vault}, and get a receipt.
      politics:
        - text: Get the kraken to certify that {faction} has been cooking its books.
          profit: Slip a forged deed into the pile for stamping.
          tension: One bad document would void everything it stamps that day.
          figure:
            - text: a bookkeeper who fled {faction} with one page in a shoe
              wants: The real figures stamped, where nobody can unsay them.
              knows: The kraken’s day ends at the slack tide, when it changes the date on its stamp.
              voice: Limps, and won’t say why.
          load: the stamped deed
          politics_obstacles:
            - {text: "{Wild} must swear to the page in person, and is terrified of seafood.",
               room: [wild], position: controlled, cost: peril, consequence: "The bookkeeper locks the lavatory door."}
            - {text: "The rest of the books are here, both sets, and {aide} is thinning them.",
               room: [secure], position: risky, cost: opening, consequence: "The worst year goes in the stove."}
            - {text: "The kraken takes oaths by holding the witness under until it is satisfied.",
               room: [prize], position: desperate, cost: harm, consequence: "It has a follow-up question."}
          profit_obstacles:
            - {text: "Your deed to a small castle needs a docket, from a clerk who was born there.",
               room: [office, staff, lobby], position: controlled, cost: peril, consequence: "The clerk asks after the family."}
            - {text: "The pile is on the far desk, across the tank, and the arms slap queue-jumpers.",
               room: [prize], position: risky, cost: harm, consequence: "You are stamped “Refused”."}
            - {text: "One great eye has stopped at your deed, and the arm with the books has stopped too.",
               room: [prize], position: desperate, cost: peril, consequence: "It rings the fraud bell, with four arms."}
          clean: The books are certified cooked on one day’s date. On the next, quite separately, you have always owned a castle.
          costly: Keep the pile honest and {faction} is exposed, and you stay tenants. Slip the deed in, and it is sold before the day’s work is voided.
        - text: Help the kraken make amends to a port that it sat on in its youth.
          profit: Sell that port a costly set of kraken defences.
          tension: A good apology would ruin the market.
          figure:
            - text: the mayor of a port that is still rather flat
              wants: To hear it say sorry, and mean it.
              knows: The port badly needs a sea wall, and would buy the same thing under that name.
              voice: Flinches at anything with suckers.
          load: the port’s deposit
          politics_obstacles:
            - {text: "{Wild} will not go into {vault} without a harpoon, for comfort.",
               room: [wild], position: controlled, cost: peril, consequence: "It goes off in the corridor."}
            - {text: "The kraken has drafted an apology that admits no liability, in ten parts.",
               room: [prize], position: risky, cost: opening, consequence: "The mayor hears part one, and stiffens."}
            - {text: "Overcome at last, the kraken wants to hug everyone from the port.",
               room: [prize], position: desperate, cost: harm, consequence: "You are standing nearest."}
          profit_obstacles:
            - {text: "Your defences are stacked here: spiked booms, and a sign saying “No Sitting”.",
               room: [store, staff, lobby], position: controlled, cost: peril, consequence: "A boom unrolls down the stairs."}
            - {text: "The port’s deposit is lodged here, and needs its treasurer to stay frightened.",
               room: [secure], position: risky, cost: peril, consequence: "The treasurer asks {aide} if it is really so bad."}
            - {text: "The aldermen are here for your demonstration, as word comes that the kraken is crying.",
               room: [lounge, bar, dining, public, lobby], position: desperate, cost: harm, consequence: "The spring-loaded sample goes off early."}
          clean: The port forgives, and names a dent after it. Your defences make a fine sea wall, and the kraken puts them up.
          costly: A real apology leaves you with a mile of spikes. Make the sale, and the kraken swims over with flowers, and meets them.

    - text: a goose that lays small islands
      short: the goose
      worth: You get fresh territory every spring, with a beach and no laws yet.
      motifs: [Goose, Island, Egg]
      room:
        - {text: Nesting basin, kind: pool, size: large, feature: tree,
           note: "The goose sits on an egg with a tiny palm tree on it. She goes for anyone in uniform first."}
      handover: The goose belongs to whoever she follows. Get her once round {vault} behind you, without bread.
      politics:
        - text: Give the next island to a people who have lived on rafts for a century.
          profit: Collect a casino’s fee for finding it an offshore home by spring.
          tension: There is only one egg, and the raft people are fond of their rafts too.
          tags: [gambling]
          figure:
            - text: the eldest of the raft people, who is landsick
              wants: Somewhere to bury people and grow a leek.
              knows: The young ones want land and the old ones don’t, and a casino could go on rafts.
              voice: Sways, and holds on to the floor.
          load: the casino’s fee
          politics_obstacles:
            - {text: "{Wild} must be sure that an island will not go anywhere, and finds that sinister.",
               room: [wild], position: controlled, cost: peril, consequence: "The whole raft council is sent for."}
            - {text: "The egg’s title is here, with the casino’s name pencilled in.",
               room: [secure], position: risky, cost: opening, consequence: "{Aide} goes over it in ink."}
            - {text: "The egg is hatching, and belongs to the first foot on it. The goose disagrees.",
               room: [prize], position: desperate, cost: harm, consequence: "She can break an arm, and shows you."}
          profit_obstacles:
            - {text: "The casino’s owner is here, and will pay for anywhere that is three miles from a law.",
               room: [lounge, bar, dining, public, lobby], position: controlled, cost: peril, consequence: "The owner cuts you for the fee, and a crowd forms."}
            - {text: "{Aide} has offered the casino a sandbank, for half your price.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "Your fee is matched to it."}
            - {text: "The casino’s doormen have come with an egg box, and the raft people with paddles.",
               room: [prize], position: desperate, cost: harm, consequence: "You are paddled."}
          clean: The raft people plant a leek and sit round it. The casino bobs offshore on their old homes, paying rent and your fee.
          costly: The raft people get their beach and the casino bars you for life, or you are paid and they are offered jobs there.
        - text: Move the nest before it closes the shipping lane.
          profit: Claim the pilotage fees for guiding ships round the new reefs.
          tension: With the goose gone, any fool could steer through.
          figure:
            - text: a collier’s captain, who has hit three islands that were not there on Monday
              wants: A straight run, and the paint left on.
              knows: Last spring’s eggs are still under the lane, and will go on hatching for years.
              voice: Calls out soundings when nervous.
          load: the pilotage fees
          politics_obstacles:
            - {text: "{Wild} knows a quiet bay for the nest, but each chart has been overtaken by events.",
               room: [wild], position: controlled, cost: peril, consequence: "The captain starts correcting them all."}
            - {text: "The only decoy gander is here, and {aide} has been told to lose it.",
               room: [store, staff, lobby], position: risky, cost: opening, consequence: "Its head comes off."}
            - {text: "The nest drains straight into the lane, and must be lifted with the goose on it.",
               room: [prize], position: desperate, cost: harm, consequence: "She lays, and you are under a headland."}
          profit_obstacles:
            - {text: "The pilots’ fee box is here, with the only chart of the new reefs.",
               room: [secure], position: controlled, cost: peril, consequence: "The chart grows a reef, and tears loudly."}
            - {text: "Twelve skippers are waiting for a pilot, and one has heard that the goose is going.",
               room: [lobby], position: risky, cost: peril, consequence: "They all ask {aide} for their money back."}
            - {text: "The first convoy is passing the outfall, and you must con it from the slippery rim.",
               room: [prize], position: desperate, cost: harm, consequence: "You find a reef personally."}
          clean: The goose settles in her bay and starts an archipelago. Skippers pay you to get past the old eggs, and call it cheap.
          costly: Move her, and the lane is clear and free to all. Leave her, and you take fat fees until the day it becomes a country.
