format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  # What the crew sets out to take; the text follows “holds”, and each dilemma pairs a politics and a profit objective.
  claims:
    - text: the only toll gate between yesterday and today
      short: the toll gate
      worth: Everyone who has missed a deadline will pay you to look the other way.
      motifs: [Turnstile, Toll Gate, Tollbooth]
      politics:
        - text: Win the commuters’ backing by throwing the gate open.
          profit: Leave with a full day’s takings.
          tension: An open gate takes no tolls.
        - text: Get a disgraced envoy back to yesterday in time to unsay something.
          profit: Collect on your bet that the peace talks would fail.
          tension: The bookmaker reads the morning papers, and the envoy is about to change them.
    - text: a pub whose back door opens on nine different worlds
      short: the pub
      worth: You always have eight more ways out than the people chasing you.
      motifs: [Tankard, Landlord, Back Door]
      politics:
        - text: Persuade the regulars to ask for you as landlords.
          profit: Call in sixty years of drinks on the slate.
          tension: The most respected regular owes half of it.
        - text: Keep the snug quiet while two warring worlds talk terms.
          profit: Roll ninety untaxed barrels in at the front and out at the back.
          tension: The only way to the back door is through the snug.
    - text: the one dry dock that can take a ghost ship
      short: the dry dock
      worth: Dead captains pay in antique gold, and your own repairs come free.
      motifs: [Phantom, Ghost Ship, Dry Dock]
      politics:
        - text: Get a cursed crew home by finishing the repairs that {faction} spins out.
          profit: Collect three centuries of mooring fees from the cursed captain.
          tension: The ship will fade, strongbox and all, the moment it is seaworthy.
        - text: End the strike by the living half of the workforce.
          profit: Land the bonus for a rush job on a phantom flagship.
          tension: Only the dead can work that fast, which is what the strike is about.
    - text: the embassy of a country that has yet to be founded
      short: the embassy
      worth: You get diplomatic immunity, backdated from whenever the country turns up.
      motifs: [Ambassador, Anthem, Passport]
      politics:
        - text: Get the country recognised by one real government.
          profit: Sell the same stretch of its coast to three investors.
          tension: Recognition requires a map.
        - text: Grant asylum to the revolutionary who is going to found the place.
          profit: Claim the reward for handing that revolutionary over.
          tension: The reward is paid on delivery, and the asylum ends at the doormat.
    - text: a lighthouse that shows up next year’s shipwrecks
      short: the lighthouse
      worth: You know which berths to refuse and where to wait with a salvage crane.
      motifs: [Lighthouse, Wreck, Beacon]
      politics:
        - text: Convince a proud admiral that the flagship is doomed.
          profit: Buy the salvage rights to that flagship for a song.
          tension: A warned admiral may steer round the rock.
        - text: Show the sailors’ families the sightings that {faction} hushed up.
          profit: Sell the keeper’s log to the underwriters.
          tension: The underwriters are paying to be its only readers.
    - text: an orchard where keys ripen on the branch
      short: the orchard
      worth: Every harvest brings a basket of keys, and each one fits something.
      motifs: [Latchkey, Orchard, Windfall]
      politics:
        - text: Satisfy the locksmiths that this year’s crop will never reach the street.
          profit: Deliver a bushel of ripe keys to a burglars’ supper club.
          tension: The locksmiths have counted the blossom.
        - text: Bring the pickers the key to their own leg irons.
          profit: Harvest the key to a royal treasury at its peak.
          tension: Both hang on one bough, and only one of them is ripe.
    - text: the last acre of a world that has otherwise ended
      short: the last acre
      worth: Its owner inherits a whole world’s treaties, titles and unclaimed post.
      motifs: [Acre, Cornfield, Scarecrow]
      politics:
        - text: Give the world’s dozen survivors somewhere to hold their harvest fair.
          profit: Sell the topsoil to collectors by the jar.
          tension: The acre is four inches deep.
        - text: Have the world declared still alive, so that its exiles keep their votes.
          profit: Collect on the world’s life insurance.
          tension: The same assessor signs both forms.
    - text: a bathhouse where curses come off in the wash
      short: the bathhouse
      worth: You can rob any tomb you like and be clean by supper.
      motifs: [Bathtub, Bathhouse, Curse]
      politics:
        - text: Get a frog through the full treatment in time for its coronation.
          profit: Earn the regent’s fee for keeping the baths shut until then.
          tension: The regent’s spy watches the door, and the treatment makes a lot of steam.
        - text: Stop {faction} draining used curses into the neighbours’ water.
          profit: Bottle the week’s runoff for a dealer in vintage maledictions.
          tension: Once the drain is stopped, the runoff comes back up through the floor.
    - text: the lost property office for everything dropped overboard
      short: the property office
      worth: Whatever goes unclaimed for a year and a day is yours, including the cannon.
      motifs: [Umbrella, Sea Chest, Suitcase]
      politics:
        - text: Return a queen’s ring without anyone learning that it was thrown.
          profit: Auction the unclaimed shelf to a full house.
          tension: The ring is on the cover of the catalogue.
        - text: Find the ledger that {faction} dropped over the side.
          profit: Claim a chest of pearls by describing it correctly.
          tension: The clerk allows each party one item, and never forgets a face.
    - text: a theatre where whatever happens on stage is legally binding
      short: the theatre
      worth: With a script and a paying house you can wed, knight or acquit anyone.
      motifs: [Curtain, Understudy, Encore]
      politics:
        - text: Get a visiting tyrant on stage for the abdication scene.
          profit: Write yourselves into the last act as the tyrant’s heirs.
          tension: After the abdication, there is nothing left to inherit.
        - text: Free the chorus, who were sentenced to life in a courtroom drama.
          profit: Keep the hit show running for its sold-out gala.
          tension: Given the choice, the chorus will not stay for the second half.
    - text: a mine with a rich seam of spare time
      short: the mine
      worth: You can pocket an extra ten minutes and spend them when the alarm goes.
      motifs: [Spare Hour, Time Mine, Hourglass]
      politics:
        - text: Bring up the shift that went down at lunchtime thirty years ago.
          profit: Haul out a ton of high-grade afternoon.
          tension: The cage has one trip left in it and a strict weight limit.
        - text: Win the miners a share of what they dig.
          profit: Fill a rush order from a condemned millionaire.
          tension: Miners with time on their hands will take the week off.
    - text: the only moorings in the eye of a permanent storm
      short: the anchorage
      worth: No bailiff will follow you in, and the washing dries beautifully.
      motifs: [Tempest, Anchorage, Barometer]
      politics:
        - text: Pilot a convoy of refugees in through the storm wall.
          profit: Let every berth to a millionaires’ regatta.
          tension: There are twenty berths, and each fleet has twenty boats.
        - text: Talk the storm out of moving, for the sake of the houseboats.
          profit: Raise the bullion barge that lies just under the storm wall.
          tension: The barge is out of reach unless the eye shifts a hundred yards.
    - text: a broom cupboard that lies outside every jurisdiction
      short: the cupboard
      worth: Nothing done inside it is a crime, provided that you all fit.
      motifs: [Hideout, Cupboard, Outlaw]
      politics:
        - text: Coax out the witness who has lived in the cupboard for six years.
          profit: Take a syndicate’s fee for keeping that witness out of court.
          tension: The witness will come out only to testify, but has not said where.
        - text: Host the signing of a treaty that is illegal in both countries.
          profit: Hold an auction of contraband on the premises.
          tension: Both are booked for the same hour, and the cupboard holds five, standing.
    - text: the return half of the ferry route to the afterlife
      short: the ferry route
      worth: The boat comes back empty, and a great many people would pay for a seat.
      motifs: [Return Fare, Ferryman, Ferry]
      politics:
        - text: Bring back a dead judge to finish reading out a verdict.
          profit: Sell the return seat to a late banker.
          tension: The boatman counts heads and allows one.
        - text: Convince the authorities below that nobody has been getting out.
          profit: Run a day trip for thirty wealthy ancestors.
          tension: There is to be a roll call.
    - text: a canal that runs downhill in both directions
      short: the canal
      worth: Your freight travels free, and faster than news of where you got it.
      motifs: [Canal, Towpath, Narrowboat]
      politics:
        - text: Make peace between the towns at either end, each of which is upstream.
          profit: Sell each town the exclusive right to call itself Upper.
          tension: At a peace conference, people compare documents.
        - text: Get the bargees’ wedding flotilla through without a ripple.
          profit: Win the purse for the fastest run from end to end.
          tension: The canal is a boat and a half wide.
    - text: a short cut through the dream of a sleeping giant
      short: the short cut
      worth: It takes three weeks off any voyage, though you may arrive in your nightclothes.
      motifs: [Giant, Short Cut, Lullaby]
      politics:
        - text: Rid the giant of the nightmare that is wrecking the villages inside.
          profit: Bring a cargo of cymbals through by the deadline.
          tension: The nightmare is about cymbals.
        - text: Convince the dream’s inhabitants that you will never wake the giant.
          profit: Prise loose the emerald that the giant has been lying on.
          tension: The emerald is under the giant’s ribs, and the giant is ticklish.
    - text: the right of way behind every mirror
      short: the right of way
      worth: You can step out of any dressing table, with your parting on the other side.
      motifs: [Mirror, Reflection, Double]
      politics:
        - text: Win the reflections one day off a year.
          profit: Bring a jeweller’s whole window display out from the mirror side.
          tension: That needs every reflection in the shop to carry on as normal.
        - text: Get a judge’s reflection to give evidence against {faction}.
          profit: Sell that judge a portrait sitting at an outrageous fee.
          tension: The sitter keeps checking the glass, and will notice if it is empty.
    - text: the postal round that delivers to last year
      short: the postal round
      worth: Once in a while you get a useful warning in your own handwriting.
      motifs: [Postcard, Letterbox, Postbag]
      politics:
        - text: Deliver the apology that would have prevented a feud.
          profit: Sell a cargo of crossbows to both sides of that feud.
          tension: Once the letter lands, nobody will have ordered any crossbows.
        - text: Prove to the postal inspectors that the round can be run honestly.
          profit: Send this season’s racing results back to yourselves.
          tension: An inspector is walking the round with you and carrying the bag.
    - text: a staircase that comes out one floor above anywhere
      short: the staircase
      worth: Very few people think to guard a vault from upstairs.
      motifs: [Staircase, Banister, Stairway]
      politics:
        - text: Secure the tenancies of the families who live on the landings.
          profit: Bring a stolen pipe organ down from the top.
          tension: The landings would have to be cleared to the walls.
        - text: Lead a prisoner of conscience up out of a locked cell.
          profit: Sell the prison governor a survey of the weak points.
          tension: The governor pays on results and tests them at once.
    - text: the contract of the only wind that takes requests
      short: the wind
      worth: Your sails are full when everyone else’s hang like laundry.
      motifs: [Breeze, Weathercock, Trade Wind]
      politics:
        - text: Get the wind the holiday that {faction} has long promised it.
          profit: Bring the first tea of the season home ahead of the fleet.
          tension: The wind’s bags are already packed.
        - text: Turn the sails of a becalmed village’s mills.
          profit: Take a yacht owner’s money to keep a rival in dead calm.
          tension: The rival is anchored just off the village.
    - text: a stone bridge that migrates with the seasons
      short: the bridge
      worth: Given notice and a good troll, it will span any gap you care to name.
      motifs: [Bridge, Troll, Keystone]
      politics:
        - text: Let the bridge leave on time, as the towns down the line are begging.
          profit: Charge a royal procession for the crossing.
          tension: The procession is two days late and four miles long.
        - text: Reinstate the troll whom {faction} evicted.
          profit: Dig out the hoard from under the third pier.
          tension: It is the troll’s pension.
    - text: the tram line that stops at places which might have been
      short: the tram line
      worth: You can shop in cities that were never built, and their money nearly passes.
      motifs: [Tram, Tramcar, Terminus]
      politics:
        - text: Fetch home a ruler who prefers the world where the war was won.
          profit: Export that world’s victory gold under the ruler’s seal.
          tension: The seal is good only while the ruler stays on that throne.
        - text: Save the least likely stop on the line from closure.
          profit: Win the bonus for cutting the journey by ten minutes.
          tension: The stop takes ten minutes to become probable enough to stand on.
    - text: the salvage rights to a sunken moon
      short: the sunken moon
      worth: There is silver by the crater, and a small private tide thrown in.
      motifs: [Moon, Sunken Moon, Moonbeam]
      politics:
        - text: Refloat the moon for the world that has been in the dark without it.
          profit: Strip the silver from its bright side.
          tension: They will notice when it rises.
        - text: Give the retired werewolves on the shore one more quiet month.
          profit: Winch the moon up where a buyer can see it.
          tension: The moon was full when it sank.
    - text: the fishing rights in the reflection of the night sky
      short: the fishery
      worth: A fair catch of stars will light a street or buy one.
      motifs: [Starfish, Comet, Star Net]
      politics:
        - text: Restock a constellation that the navigators need.
          profit: Land the big one for a collector’s ceiling.
          tension: The big one is the star that they all steer by.
        - text: Get the star poachers an amnesty and a quota.
          profit: Take first prize in the angling match held by {faction}.
          tension: Only a poacher’s trick can win it, and the judges are watching for one.
    - text: the right to the last word in any court
      short: the last word
      worth: You may still be found guilty, but you can always add “however”.
      motifs: [Verdict, Gavel, Wig]
      politics:
        - text: Speak last for the tenants whom {faction} is suing.
          profit: Hire yourselves out to a shipping magnate in the next courtroom.
          tension: The two cases will close in the same minute.
        - text: Bring a lawsuit to an end after two hundred years.
          profit: Get your own bill paid out of the disputed estate.
          tension: Seventy lawyers are ahead of you, and they will all bill on the day it ends.
    - text: a licence to print maps that the land must obey
      short: the map licence
      worth: There is a convenient cove wherever you have the ink for one.
      motifs: [Atlas, Mapmaker, Coastline]
      politics:
        - text: Put back a village that {faction} left off the last edition.
          profit: Draw in a lake for a duke who wants a view.
          tension: The duke has pointed to the very spot.
        - text: Settle a border so that both sides think they won.
          profit: Slip a gold mine for yourselves into the margin.
          tension: Both sides are bringing magnifying glasses.
    - text: a letter of marque against the weather
      short: the letter of marque
      worth: You may lawfully board any cloud and keep what you find.
      motifs: [Cloud, Hailstorm, Rain Cloud]
      politics:
        - text: Bring a captured monsoon to a province in its third dry year.
          profit: Ransom the monsoon back to its family.
          tension: Every hour that it rains, there is less of it to ransom.
        - text: Negotiate a truce between the fishing fleet and the gales.
          profit: Plunder a treasure cloud of its silver lining.
          tension: The cloud is carrying the gales’ ambassador.
    - text: the right to name a newborn star
      short: the naming right
      worth: Whatever the star is called, people born under it will turn out that way.
      motifs: [Star, Infant Star, Lucky Star]
      politics:
        - text: Have the star named for the dockers’ martyred leader.
          profit: Take a soap maker’s money to name it after the soap.
          tension: The register has one line, twenty letters long.
        - text: Stop {faction} naming the star Obedience.
          profit: Sell a thousand horoscopes in advance, with a money-back guarantee.
          tension: The horoscopes were printed on the assumption that it would be Obedience.
    - text: a royal pardon with the name and crime left blank
      short: the pardon
      worth: Until you fill it in, every magistrate knows that arresting you is a waste of time.
      motifs: [Pardon, Free Pardon, Royal Seal]
      politics:
        - text: Get a much-loved highway robber off the scaffold.
          profit: Rob the mint and walk out by the front door.
          tension: The blanks can be filled in once.
        - text: Prove that the monarch signed it, and so is still alive somewhere.
          profit: Sell six perfect copies to six worried villains.
          tension: Proof means showing every expert in town how to tell the real one.
    - text: the advertising space along the horizon
      short: the horizon lease
      worth: Your message is read by every lookout afloat, and none of them can sail past it.
      motifs: [Horizon, Skyline, Sunset]
      politics:
        - text: Give the painters and poets back one clear sunset.
          profit: Get a pickle merchant’s slogan up by the agreed date.
          tension: The merchant has paid extra for due west.
        - text: Post the truth about {faction} in letters a mile high.
          profit: Get {surname} to pay for the paint and the labour.
          tension: "{surname} will want to see a proof."
    - text: the dredging rights to the oldest wishing well in the worlds
      short: the well
      worth: The coins are steady money, and each one tells you what somebody wants.
      motifs: [Penny, Wishbone, Wish]
      politics:
        - text: Clear the blockage that has held up ten years of wishes.
          profit: Make off with a ton of the coins.
          tension: A wish is cancelled if its coin leaves the water.
        - text: Fish out a wish that a general has come to regret.
          profit: Sell the wishes of the famous to a gossip sheet.
          tension: The editor is buying by the unopened sack, and the general’s is in one of them.
    - text: the patent on the knot
      short: the patent
      worth: You are owed a farthing for every shoelace, and can revoke a ship’s rigging.
      motifs: [Knot, Shoelace, Slipknot]
      politics:
        - text: Get the riggers to march for you, by freeing them from royalties.
          profit: Collect the arrears from the navy.
          tension: The navy means to take the money out of the riggers’ wages.
        - text: Get the true inventor, an elderly octopus, the credit.
          profit: Sell a licence to a chain of wedding chapels.
          tension: The chapels will pay only for a patent that nobody disputes.
    - text: an anchor that once stopped a war in mid-charge
      short: the anchor
      worth: "Drop it and anything stays where it is: a ship, an avalanche, a rate of interest."
      motifs: [Anchor, Truce, Standstill]
      politics:
        - text: Get the two halted armies to terms before the anchor is raised.
          profit: Relieve the motionless officers of their medals and purses.
          tension: They can see and hear everything.
        - text: Lend the anchor to a town that is sliding off a cliff.
          profit: Hire the anchor to an opera star who wishes to stay thirty-nine.
          tension: The birthday and the cliff edge are both a day away.
    - text: a handbell that wakes the furniture
      short: the handbell
      worth: Any chair can be questioned, and a strongbox may be talked into following you.
      motifs: [Handbell, Wardrobe, Armchair]
      politics:
        - text: Get the council table to say what {faction} agreed over it.
          profit: March a suite of priceless antiques out to your buyer.
          tension: The table is part of the suite and will not talk to kidnappers.
        - text: Win wages for the furniture that is already awake.
          profit: Sell a hotel a staff of self-making beds.
          tension: The beds have been going to meetings.
    - text: a compass that points to whoever is to blame
      short: the compass
      worth: People will pay handsomely to see it, and more to have it kept in its box.
      motifs: [Compass, Needle, Culprit]
      politics:
        - text: Clear a ship’s cook of sinking the fleet, at a public inquiry.
          profit: Lift the inquiry’s compensation fund.
          tension: The compass will be on the table throughout.
        - text: Show the people of {place} who is behind the price of bread.
          profit: Collect hush money from five nervous grain merchants.
          tension: One of the five did it, and the compass will swing round as you are paid.
    - text: a crown that makes its wearer everyone’s second choice
      short: the crown
      worth: Wherever there is a deadlock, you get the job.
      motifs: [Crown, Runner-Up, Pretender]
      politics:
        - text: Get an honest nobody elected to head the harbour board.
          profit: Take a fee from each front runner to ruin the other.
          tension: The crown works only while both front runners are still standing.
        - text: Slip the crown on to a royal suitor and stop a disastrous wedding.
          profit: Get paid as that wedding’s caterers.
          tension: The bill falls due at the cutting of the cake.
    - text: a bottle with an entire war fleet inside
      short: the bottle
      worth: You need only rest a thumb on the cork and people become reasonable.
      motifs: [Bottle, Flotilla, Armada]
      politics:
        - text: Get the bottled sailors their shore leave.
          profit: Hire the bottle to a collector, complete and with the seal unbroken.
          tension: The collector counts the sailors with a lens.
        - text: Convince the fleet’s admiral that the war is over.
          profit: Get the pay chest out through the neck.
          tension: On the day that peace is declared, the admiral will pay off the crews.
    - text: the plug at the bottom of an inland sea
      short: the plug
      worth: Eight ports send you presents every year and ask after your health.
      motifs: [Plug, Whirlpool, Inland Sea]
      politics:
        - text: Satisfy the fishing towns that the sea is safe in your hands.
          profit: Loot a drowned city that lies six feet below low water.
          tension: The towns have people watching the tide marks.
        - text: Let out enough water to give a sunken nation its fields back.
          profit: Ship a load of marble across that sea, on a penalty clause.
          tension: Your keel needs every inch that is there now.
    - text: the brass weight that decides how heavy a pound is
      short: the brass weight
      worth: File a little off and every cargo in the worlds gets lighter, yours included.
      motifs: [Brass Pound, Ounce, Dead Weight]
      politics:
        - text: Restore the ounce that {faction} has shaved from everybody’s bread.
          profit: Float an overloaded treasure barge off a sandbank.
          tension: One needs the pound heavier, and the other needs it lighter.
        - text: Get the weight through its centenary inspection, to calm the markets.
          profit: Buy gold before a small adjustment and sell it after.
          tension: The inspectors have brought last century’s notes.
    - text: a sword that has talked its way out of three hundred duels
      short: the sword
      worth: You have the best negotiator alive, and it hangs on your belt.
      motifs: [Sword, Scabbard, Duellist]
      politics:
        - text: Stop two heirs from fighting a duel that would start a war.
          profit: Sell ringside seats for the duel.
          tension: The tickets promise a result or your money back.
        - text: Get the sword called to the bar, as it has always wished.
          profit: Sell the sword’s memoirs, with names.
          tension: Half the examiners are in chapter four.
    - text: a figurehead that remembers every pirate’s hiding place
      short: the figurehead
      worth: Get it reminiscing and you have a year’s digging ahead of you.
      motifs: [Figurehead, Pirate, Treasure]
      politics:
        - text: Reunite the figurehead with its old crew at the seafarers’ rest home.
          profit: Dig up that crew’s last hoard.
          tension: It cannot keep a secret from old friends.
        - text: Give the navy enough names to call off its blockade.
          profit: Charge the retired pirates for staying off the list.
          tension: Every one of them is willing to pay.
    - text: the spare sun of a bankrupt world
      short: the spare sun
      worth: You can sell summer by the hour and declare dawn when it suits you.
      motifs: [Spare Sun, Parasol, Sunrise]
      politics:
        - text: Light one last harvest for the bankrupt world’s farmers.
          profit: Hire the sun to a seaside resort as never used.
          tension: There is a meter on the back, and the resort’s manager can read.
        - text: Get the sun past the creditors and home to its worshippers.
          profit: Claim the finder’s fee from the creditors.
          tension: The fee is paid on sight of the sun, and the creditors are bringing a crate.
    - text: a tossed coin that will decide an empire’s fate if it ever lands
      short: the spinning coin
      worth: Two claimants to a throne will do you any favour while it stays in the air.
      motifs: [Coin, Empire, Wager]
      politics:
        - text: Keep the coin up, and the empire’s long peace with it.
          profit: Collect on a bet that the coin will touch the ground this week.
          tension: The bookmaker’s clerk is watching, though nobody has defined “the ground”.
        - text: Bring the coin down heads, for the claimant who would free the serfs.
          profit: Get paid by the claimant who called tails.
          tension: Tails pays afterwards, but is short-sighted and relies on a herald.
    - text: a kraken that is also a qualified notary
      short: the kraken
      worth: It can witness ten documents at once, and nobody contests them.
      motifs: [Kraken, Tentacle, Notary]
      politics:
        - text: Get the kraken to certify that {faction} has been cooking its books.
          profit: Slip a forged deed into the pile for stamping.
          tension: One bad document would void everything it stamps that day.
        - text: Help the kraken make amends to a port that it sat on in its youth.
          profit: Sell that port a costly set of kraken defences.
          tension: A good apology would ruin the market.
    - text: a goose that lays small islands
      short: the goose
      worth: You get fresh territory every spring, with a beach and no laws yet.
      motifs: [Goose, Island, Egg]
      politics:
        - text: Give the next island to a people who have lived on rafts for a century.
          profit: Collect a casino’s fee for finding it an offshore home by spring.
          tension: There is only one egg, and the raft people are fond of their rafts too.
        - text: Move the nest before it closes the shipping lane.
          profit: Claim the pilotage fees for guiding ships round the new reefs.
          tension: With the goose gone, any fool could steer through.
    - text: a moth that eats only small print
      short: the moth
      worth: Leave it with any contract and you get exactly what the large print promised.
      motifs: [Moth, Footnote, Mothball]
      politics:
        - text: Let the moth loose on the indentures of five hundred apprentices.
          profit: Enforce a lucrative clause that you hid in a contract with {faction}.
          tension: The papers are all in the same cabinet.
        - text: Satisfy the lawyers that the moth is safely behind glass for good.
          profit: Hire the moth out to a prince who has signed something with a devil.
          tension: The devil’s lawyer is among those to be satisfied.
    - text: a bloodhound that tracks people to where they are going
      short: the bloodhound
      worth: You can be sitting in the best chair when your quarry arrives.
      motifs: [Bloodhound, Hound, Footprint]
      politics:
        - text: Find where an assassin is going to be, and get the target elsewhere.
          profit: Claim the bounty for catching the assassin in the act.
          tension: Move the target and the trail moves too.
        - text: Convince the watch that you can be trusted with the animal.
          profit: Empty the watch’s reward fund on the way out.
          tension: The dog keeps going to sit by the safe and wagging at you.
    - text: a racing tortoise that is impossible to overtake
      short: the tortoise
      worth: Put it at the front of a getaway and the pursuit can only ever halve the gap.
      motifs: [Tortoise, Jockey, Trophy]
      politics:
        - text: Let a popular old champion win one last race.
          profit: Collect the winner’s purse with the tortoise.
          tension: They are entered in the same race, and the tortoise has a head start.
        - text: Get the philosophers to agree that the tortoise is allowed.
          profit: Take bets from an army of sprinters who think it is a trick.
          tension: Once the philosophers publish, nobody will bet.
    - text: a hive of bees that make honey out of gossip
      short: the hive
      worth: One spoonful at breakfast and you know who is not speaking to whom.
      motifs: [Beehive, Rumour, Honeypot]
      politics:
        - text: Serve the council a taste of what {faction} says in private.
          profit: Sell the season’s whole crop back to the people it concerns.
          tension: They are buying by weight, and they know what it should come to.
        - text: Starve out a cruel rumour about a harmless old teacher.
          profit: Fill twenty jars for a society hostess.
          tension: That rumour is the only thing in flower.
    - text: the controlling share in a dragon that has become a bank
      short: the dragon
      worth: Your savings are slept on personally, and your cheques are never questioned.
      motifs: [Dragon, Hoard, Nest Egg]
      politics:
        - text: Stop a run on the bank before the small savers are ruined.
          profit: Withdraw a cartload of gold.
          tension: The queue can see the loading bay.
        - text: Talk the dragon into its first loan, to rebuild a town it once visited.
          profit: Take your commission out of the hoard.
          tension: It will lend only if no coin goes astray, and it knows each one by name.
    - text: a sphinx with one unanswered riddle left
      short: the sphinx
      worth: Any door that it lies across is shut to everyone but you.
      motifs: [Sphinx, Riddle, Conundrum]
      politics:
        - text: Get a stranded caravan of pilgrims past the sphinx.
          profit: Sell the answer to a university.
          tension: The university pays only for an answer that has never been said aloud.
        - text: Find the sphinx some new material, and restore its pride.
          profit: Win the prize that has been piling up for the old riddle.
          tension: The sphinx has sworn to retire in shame if the old riddle is ever solved.
    - text: a ship’s cat with eight lives to let
      short: the cat
      worth: Any of you may borrow a life, so long as it comes back with a fish.
      motifs: [Cat, Whisker, Spare Life]
      politics:
        - text: Lend a life to the reformer whom {faction} keeps having pushed off things.
          profit: Let all eight lives to a troupe of human cannonballs.
          tension: The troupe has eight members and a matinée.
        - text: Get the cat to choose you in front of witnesses.
          profit: Recover the back rent from its current tenants.
          tension: The tenants are the people who feed it.
    - text: the prize ram from which all fog is shorn
      short: the ram
      worth: You need never again leave a harbour in plain view.
      motifs: [Ram, Fleece, Foghorn]
      politics:
        - text: Give a besieged town one thick fog to leave in.
          profit: Take best in show with the fleece still on.
          tension: The town needs the whole fleece, and the judges feel for padding.
        - text: Win over the ferry pilots by giving them one clear day.
          profit: Deliver thirty bales to the smugglers.
          tension: The bales leak, and the smugglers are across the ferry lane.
    - text: the monopoly on second chances
      short: the monopoly
      worth: You can sell them at any price you like and keep the misprints for yourselves.
      motifs: [Fresh Start, Clean Slate, Rematch]
      politics:
        - text: Hand out a second chance to everyone in the debtors’ prison.
          profit: Auction a second chance to a deposed emperor for a record sum.
          tension: The price depends on their being rare.
        - text: Get {surname} to accept a second chance, in public.
          profit: Shift a crate that turns out to be third chances.
          tension: It is the only stock to hand, and {surname} knows the difference.
    - text: the only foundry that still casts thunder
      short: the foundry
      worth: Storm gods run up accounts with you, and the offcuts will open any door.
      motifs: [Thunderbolt, Anvil, Thunderclap]
      politics:
        - text: Win the neighbours one quiet week.
          profit: Finish and test a rush order for a god’s jubilee.
          tension: Thunder cannot be tested quietly, or so the foundry hands insist.
        - text: Expose the cheap tin that {faction} has been putting in the mix.
          profit: Sell off the existing stock at full price.
          tension: The buyers are staying for your speech.
    - text: the sole agency for second-hand shadows
      short: the shadow agency
      worth: You can cast a general on the blind whenever callers need discouraging.
      motifs: [Shadow, Silhouette, Shade]
      politics:
        - text: Return the shadows that poor families pawned last winter.
          profit: Outfit a vampires’ ball from stock.
          tension: Every shadow in the shop is spoken for twice.
        - text: Use a pawned shadow to prove that a minister is three people in a robe.
          profit: Collect the minister’s very large outstanding account.
          tension: Once they are exposed, each will say that the other two ran it up.
    - text: the recipe for the only biscuit that cures planesickness
      short: the recipe
      worth: Every navy in the worlds would sooner pay you than mop.
      motifs: [Biscuit, Recipe, Biscuit Tin]
      politics:
        - text: Give the recipe to the emigrants who travel in steerage.
          profit: Sell a navy the exclusive rights.
          tension: The navy’s cooks travel in steerage.
        - text: Restore the name of the baker from whom {faction} took it.
          profit: Fill a huge order without the costly ingredient, and keep the change.
          tension: The baker will be named only on the real thing, and tastes every batch.
    - text: a warehouse containing the whole of next spring
      short: the warehouse
      worth: Nothing thaws, buds or falls in love until you sign the docket.
      motifs: [Blossom, Cuckoo, Snowdrop]
      politics:
        - text: Release spring early to a valley that has run out of firewood.
          profit: Sell a shipload of fur coats in the same valley.
          tension: The first swallow will halve the price.
        - text: Get the hibernating clans awake in time to vote.
          profit: Sell the first warm day to a rich couple for their wedding.
          tension: There is one first warm day, and the two dates are a week apart.
    - text: the monopoly on the colour blue
      short: the blue monopoly
      worth: The sky pays you rent, and so does every uniform that comes to arrest you.
      motifs: [Bluebell, Blue Sky, Blue Moon]
      politics:
        - text: Give a poor world back its sky, repossessed by {faction}.
          profit: Supply an empress with a mile of blue carpet.
          tension: There is one vat of blue left, and the empress will notice if it is watered.
        - text: Get the rebels their flag in time for the march.
          profit: Collect the royal guard’s overdue payment for its coats.
          tension: The guard will pay only if the rebels are kept to beige.
    - text: the mint where beginner’s luck is struck
      short: the mint
      worth: You are all superb at anything, provided that it is your first go.
      motifs: [Beginner, Horseshoe, Lucky Penny]
      politics:
        - text: See a first-time candidate through a debate with {surname}.
          profit: Break the bank at a game that none of you has played.
          tension: One batch is ready, and it is enough for one beginner.
        - text: Convince the old hands’ union that skill will still be paid for.
          profit: Sell a sackful of beginner’s luck to this year’s apprentices.
          tension: The apprentices face the old hands at tomorrow’s trade trials.
    - text: the only newspaper whose corrections come true
      short: the newspaper
      worth: Once a week you may regret an error in the world and have it put right.
      motifs: [Headline, Editor, Misprint]
      politics:
        - text: Correct the report that a much-missed ship was lost with all hands.
          profit: Keep your share of that ship’s salvage.
          tension: Nobody salvages a ship that came home.
        - text: Win over the compositors, who will set nothing untrue.
          profit: Print that you were wrongly described as poor.
          tension: The compositors check their facts, and they have seen your boots.
    - text: the only firm that insures against the end of the world
      short: the insurance firm
      worth: The premiums are enormous, and so far nobody has come in to claim.
      motifs: [Doomsday, Apocalypse, Rainy Day]
      politics:
        - text: Get the first survivor ever to make a claim paid in full.
          profit: Leave with the firm’s reserves.
          tension: The claim is for one world, with contents.
        - text: Calm a city that has been listening to a prophet.
          profit: Sell that city ten thousand policies.
          tension: The prophet is on commission, and is your best sales agent.
    - text: the office of Inspector of Miracles
      short: the inspectorship
      worth: You can enter any temple with a clipboard and ask to see round the back.
      motifs: [Miracle, Halo, Inspector]
      politics:
        - text: Pass the shaky miracle on which a poor village depends.
          profit: Claim the standing reward for exposing a fraud.
          tension: You have one miracle to inspect, and you can see the string.
        - text: Close down the wonder with which {faction} fleeces pilgrims.
          profit: Secure the souvenir concession outside it.
          tension: Few people want a tea towel of a condemned miracle.
    - text: the casting vote in the parliament of rivers
      short: the casting vote
      worth: Rivers will go miles out of their way to oblige you.
      motifs: [River, Floodgate, Ballot]
      politics:
        - text: Carry the motion to spare the lowlands this year’s flood.
          profit: Sell your stock of four hundred rowing boats.
          tension: The lowlanders are following the debate closely.
        - text: Get a humble drainage ditch its seat in the house.
          profit: Accept a gold-bearing river’s gift for keeping out the riff-raff.
          tension: The vote is by show of banks, in full view.
    - text: the hereditary post of Official Scapegoat
      short: the scapegoat’s post
      worth: The guilty pay you a salary, and no one believes that you really did anything.
      motifs: [Scapegoat, Apology, Pillory]
      politics:
        - text: Make {faction} take the blame for something, for once.
          profit: Earn the fee for confessing to its latest disaster.
          tension: The confession is already typed, and {surname} will be following the words.
        - text: Clear the name of the retiring holder, who would like one good reference.
          profit: Collect the bonus for forty years of unbroken disgrace.
          tension: A single proven innocence forfeits it.
    - text: the regency of a kingdom whose monarch has just popped out
      short: the regency
      worth: You have the seal, the palace and the army, until a key turns in the door.
      motifs: [Regent, Throne, Slipper]
      politics:
        - text: Find the monarch, who went for milk ninety years ago.
          profit: Draw the regent’s back pay.
          tension: A returning monarch will want to go through the accounts.
        - text: Give the people the election that they keep politely asking for.
          profit: Sell a dozen dukedoms.
          tension: The favourite is promising to abolish dukes.
    - text: the judge’s seat at the annual volcano show
      short: the judge’s seat
      worth: Fire gods send you hampers all year and take your hints about where to erupt.
      motifs: [Volcano, Rosette, Eruption]
      politics:
        - text: Give the prize to the small volcano that has spared its village.
          profit: Take the favourite’s bribe.
          tension: The favourite has paid to go home with a rosette, and sulks in lava.
        - text: Get through the prize-giving without a single eruption.
          profit: Gather the diamonds that a champion throws up when moved.
          tension: A volcano has only the one way of showing its feelings.
    - text: the wardenship of a prison built for one dangerous idea
      short: the wardenship
      worth: Governments pay for its keep, and you may visit whenever you are stuck.
      motifs: [Idea, Notion, Brainwave]
      politics:
        - text: Get the idea a fair hearing before the parole board.
          profit: Collect the bonus for another year without an escape.
          tension: Anyone who hears it takes it home.
        - text: Free the sixteen guards who were locked up for having the idea.
          profit: Sell the idea to a manufacturer.
          tension: The guards go free only if the idea is certified forgotten.
    - text: a war god’s unpaid bar tab
      short: the bar tab
      worth: You need only produce it and a battle remembers an appointment elsewhere.
      motifs: [War God, Bar Tab, Reckoning]
      politics:
        - text: Trade the debt for a year’s peace on a weary frontier.
          profit: Make the god pay at least half in cash.
          tension: The god’s only way of raising money is a campaign.
        - text: See that the bar staff get nine centuries of tips.
          profit: Take the god’s chariot in full settlement.
          tension: A full settlement includes the tips, and a chariot is hard to share.
    - text: the mortgage on a minor heaven
      short: the mortgage
      worth: The repayments come in bliss, and there is always a room made up for you.
      motifs: [Harp, Pearly Gate, Paradise]
      politics:
        - text: Save the blessed from eviction.
          profit: Sell the gates, which are solid pearl.
          tension: The queue outside is very long and has been waiting for just this.
        - text: Get a barred philanthropist admitted on appeal.
          profit: Collect the arrears from the resident god.
          tension: The god’s one source of income is the fee for keeping that philanthropist out.
    - text: the pawn ticket for an admiral’s courage
      short: the pawn ticket
      worth: A whole fleet goes where you suggest, in case you should mention it.
      motifs: [Admiral, Pawn Ticket, Lionheart]
      politics:
        - text: Get the courage back into the admiral before the pirates reach port.
          profit: Hire the courage out to a timid heir who wants to propose.
          tension: The heir is working up to it slowly, even so.
        - text: Keep the fleet from learning that its admiral’s courage is in pawn.
          profit: Sell the courage at public auction.
          tension: Without its provenance it is just a jar of something orange.
    - text: a signed promise of one day off from gravity
      short: the signed promise
      worth: For one day of your choosing, anything at all can be carried away.
      motifs: [Holiday, Balloon, Updraught]
      politics:
        - text: Use the day to lift a fallen flying city back into the sky.
          profit: Float a solid gold colossus out of its temple.
          tension: The two are five miles apart, and the city is bringing a band.
        - text: Give everyone in {place} fair warning to tie things down.
          profit: Net whatever drifts up from the mansions.
          tension: The rich can read a notice as well as anyone.
  # What holding a claim gives the crew, for a claim that the GM typed.
  claims.worth:
    any:
      - It brings in a steady trickle of coin and a flood of invitations.
      - People who used to set the dogs on you will have to make appointments.
      - Three powers need it once a year, and each pays in favours.
      - It comes with a berth, a brass plate and a clerk who knows where everything is buried.
      - Any lender in the Confluence will take it as security without asking how you came by it.
      - Its holder is waved through customs on seven planes.
  # Nouns for the title, for a claim that the GM typed.
  claims.motifs:
    any:
      - Albatross
      - Almanac
      - Amulet
      - Archway
      - Astrolabe
      - Bandit
      - Barnacle
      - Barrel
      - Beachcomber
      - Bollard
      - Bosun
      - Bowsprit
      - Breakwater
      - Brigantine
      - Buccaneer
      - Buoy
      - Cabin
      - Cannon
      - Capstan
      - Carrack
      - Caravel
      - Cargo
      - Castaway
      - Causeway
      - Chart
      - Chimera
      - Clipper
      - Commodore
      - Conch
      - Convoy
      - Coracle
      - Cormorant
      - Corsair
      - Cove
      - Crab
      - Current
      - Cyclone
      - Deckhand
      - Dinghy
      - Djinn
      - Dolphin
      - Doubloon
      - Eclipse
      - Eddy
      - Eel
      - Envoy
      - Equinox
      - Estuary
      - Exile
      - Fathom
      - Firefly
      - Flotilla
      - Frigate
      - Galleon
      - Gangplank
      - Gargoyle
      - Ghost
      - Gondola
      - Griffin
      - Grotto
      - Gull
      - Hammock
      - Harbour
      - Harpoon
      - Hatch
      - Helm
      - Heron
      - Idol
      - Iceberg
      - Jetty
      - Labyrinth
      - Lagoon
      - Lantern
      - Leviathan
      - Lifeboat
      - Limpet
      - Lobster
      - Lodestone
      - Logbook
      - Lookout
      - Maelstrom
      - Manifest
      - Mariner
      - Manatee
      - Mainsail
      - Meridian
      - Mermaid
      - Meteor
      - Mirage
      - Monsoon
      - Mussel
      - Narwhal
      - Nautilus
      - Navigator
      - Nebula
      - Oath
      - Obelisk
      - Omen
      - Oracle
      - Orrery
      - Oyster
      - Pearl
      - Pelican
      - Pendulum
      - Pennant
      - Phoenix
      - Pilgrim
      - Pilot
      - Planet
      - Portal
      - Porthole
      - Purser
      - Quay
      - Raft
      - Rainbow
      - Reef
      - Relic
      - Rudder
      - Rune
      - Sabre
      - Salamander
      - Sandbar
      - Schooner
      - Seahorse
      - Serpent
      - Sextant
      - Shanty
      - Shoal
      - Siren
      - Skiff
      - Sloop
      - Spyglass
      - Squall
      - Starfish
      - Stowaway
      - Sundial
      - Talisman
      - Threshold
      - Tavern
      - Tiller
      - Titan
      - Trident
      - Typhoon
      - Voyage
      - Walrus
      - Wave
      - Whale
      - Wharf
      - Wyvern
      - Zephyr
  # Dilemmas for a claim that the GM typed.
  claims.politics:
    any:
      - text: Get the people who look after {claim} to ask for you by name.
        profit: Leave with the chest that holds their wages.
        tension: They are paid at the end of this shift.
      - text: Make {faction} hand over {claim} in public, with a smile.
        profit: Sell the inside story to a scandal sheet.
        tension: The smile is on condition that nobody ever hears why.
      - text: Return a share in {claim} to the family that lost it.
        profit: Sell that same share to a speculator.
        tension: Both parties are bringing a lawyer to the same office.
      - text: Leave {surname} looking good enough to be promoted, and in your debt.
        profit: Empty the safe for which {surname} is responsible.
        tension: The promotion board begins with an audit.
      - text: Get {surname} dismissed in disgrace.
        profit: Cash a large cheque that {surname} has signed.
        tension: The signature is good only while the job is.
      - text: Keep the peace between {faction} and its oldest rival.
        profit: Collect the rival’s fee for causing an outrage.
        tension: The rival wants to hear the bang from home.
      - text: Show the people of {place} that you are a better class of owner.
        profit: Collect a year’s dues on {claim} in advance.
        tension: That is exactly how the last owners began.
      - text: Bring out a clerk who wants to defect from {faction}.
        profit: Have that clerk pass one last enormous payment.
        tension: Payments take three hours to clear, and the clerk’s nerve is good for one.
      - text: Have a magistrate declare your title to {claim} spotless.
        profit: Move a hold full of contraband under cover of the hearing.
        tension: The magistrate has asked to hold the hearing aboard your ship.
      - text: Give a local hero all the credit.
        profit: Claim the reward for naming the culprit.
        tension: The hero would like to stay out of prison.
      - text: Prove that {claim} is worth far more than {faction} tells the tax office.
        profit: Buy out the minor shareholders for next to nothing.
        tension: The shareholders read the tax notices.
      - text: Honour the old custom that goes with {claim}, to please the local god.
        profit: Sell the jewelled regalia used in the ceremony.
        tension: The buyer sails before the last verse.
  # Profit objectives for a politics objective that the GM typed.
  claims.politics.profit:
    any:
      - Leave with the strongbox that {surname} uses as a footstool.
      - Get {faction} to pay you for your trouble, against a proper invoice.
      - Fill the hold with something that is rubbish in {place} and treasure at home.
      - Sell the same secret to two buyers and be paid by both.
      - Win a bet that you can do it all without drawing a blade.
      - Find the reserve that {faction} keeps for bribing gods.
      - Carry a rich passenger out of {place}, with luggage.
      - Lift the gift that {faction} has wrapped for a visiting god.
  # Why the two objectives pull apart, for objectives that the GM typed.
  claims.politics.tension:
    any:
      - The one person who can help with either has sworn to prevent the other.
      - One needs a crowd, and the other needs no witnesses.
      - Both chances come at the same moment, a long run apart.
      - Whichever you do first, {surname} will double the guard on the other.
      - The money belongs to the very people whom you need to impress.
      - You have one good disguise, and it will be remembered.
  # Patterns for the mission’s title, filled with one of the claim’s motifs.
  titles:
    - Six Bells for the {motif}
    - The {motif} Sails at Dawn
    - A {motif} to Windward
    - No Quarter for the {motif}
    - The Ballad of the {motif}
    - Hang On to the {motif}
    - Mutiny over a {motif}
    - The Captain Wants a {motif}
    - The Admiral’s Other {motif}
    - Ten Leagues for a {motif}
    - Stand By to Board the {motif}
    - A {motif} to Declare
    - "{motif} Overboard!"
    - Farewell, My {motif}
    - Three Cheers for the {motif}
    - The Crimson {motif}
    - No Use Hiding the {motif}
    - The {motif} or Nothing
    - Haul Away the {motif}
    - Steal Me a {motif}
    - Last Call for the {motif}
    - The Great {motif} Robbery
    - Who Stole the {motif}?
    - The Rogue’s {motif}
    - How to Steal a {motif}
    - In Search of a {motif}
    - The {motif} at World’s Edge
    - A Shilling for the {motif}
    - The Devil Take the {motif}
    - One {motif}, Slightly Cursed
    - The Night of the {motif}
    - Cutlasses for a {motif}
    - A Small Matter of a {motif}
    - Lament for a Stolen {motif}
    - The Ill-Gotten {motif}
    - Raise the {motif}!
    - A Fair Wind and a {motif}
    - The {motif} in the Hold
    - Seven Worlds for a {motif}
    - The Privateer’s {motif}
    - Stop That {motif}!
    - Never Mind the {motif}
    - Honour and a {motif}
    - A {motif} in Irons
    - The Taking of the {motif}
    - The {motif} Job
    - The {motif} Walks the Plank
    - Never Trust a {motif}
    - The Contraband {motif}
    - A Toast to the {motif}
    - The {motif} of No Fixed Port
    - The {motif} Slips Away
    - The Governor’s {motif}
    - Ransom for a {motif}
    - Our {motif} Now
    - Bring Me the {motif}
    - The Jolly {motif}
    - A {motif} Off the Port Bow
    - The {motif} Affair
    - Be Careful with That {motif}
    - Two Captains, One {motif}
    - The Runaway {motif}
    - Shore Leave for a {motif}
    - The {motif} Swindle
    - Exit, with {motif}
    - The Masked {motif}
    - A {motif} Among Thieves
    - High Tide for the {motif}
    - The {motif} Changes Hands
    - Not Without the {motif}
    - The Widow’s {motif}
    - Any {motif} in a Storm
    - The {motif} Gambit
    - First Catch Your {motif}
    - The Gallant {motif}
    - A {motif} and No Questions
    - Two Tides and a {motif}
    - The {motif} Is Ours
    - A Crew, a Ship and a {motif}
    - The Unsinkable {motif}
    - Passage for One {motif}
    - Don’t Mention the {motif}
    - All This for a {motif}
    - The Smuggler’s {motif}
    - A {motif} for the Hangman
    - Somebody Else’s {motif}
    - Nothing but the {motif}
    - Hands Off the {motif}
    - The Counterfeit {motif}
    - Gunpowder and a {motif}
    - The {motif} Left Astern
    - Full Sail for the {motif}
    - The Duchess and the {motif}
    - A {motif} Worth Hanging For
    - Marooned with a {motif}
    - The {motif} Off the Map
    - The Trouble with the {motif}
    - The Borrowed {motif}
    - My Ship for a {motif}
    - The {motif} Between Worlds
    - Daggers Drawn for a {motif}
    - The Honest {motif}
    - A Broadside for the {motif}
    - We Came for the {motif}
    - The {motif} Owes Us Money
    - Ahoy, the {motif}!
    - The Price of a {motif}
    - Leave the {motif} to Us
    - The {motif} Turns Pirate
    - Homeward with the {motif}
  # The three sentences read aloud to open the mission.
  briefings:
    - The next tide runs to {place}, {about}. There {face} stands guard for {faction} over {prize}. {contact} feels that a change of owner is overdue.
    - "{contact} has drawn a ring on your chart round {place}, {about}. There {faction} holds {prize}. Beside the ring is written “{face}”, and then “sorry”."
    - Set a course for {place}, {about}. There {faction} has left {face} in sole charge of {prize}. According to {contact}, that was a mistake.
    - "{contact} is just back from {place}, {about}. The news is that {faction} has grown careless with {prize}. Nobody has ever said that of its agent, {face}."
    - How would you like to own {prize}? {contact} says that you need only sail to {place}, {about}. The catch is {faction}, and its agent there, {face}.
    - Wise thieves steer clear of {place}, {about}. There {faction} pays {face} to discourage callers from asking about {prize}. {contact} suggests that you call.
    - You owe {contact} a hearing, and the talk is of {prize}. The way lies through {place}, {about}. Only over pudding do {faction} and its agent {face} come up.
    - "{face} sleeps well in {place}, {about}. It is a snug post, working for {faction} and minding {prize}. {contact} would like you to be the noise downstairs."
    - The mooring fees are due, and {contact} knows where to find {prize}. Sail for {place}, {about}. {Faction} has only {face} there, and a very large budget.
    - The brochure welcomes you to {place}, {about}. It calls {faction} the permanent holder of {prize} (enquiries to {face}). {contact} has crossed out “permanent”.
    - Three crews have tried to rob {faction} of {prize}. Its agent {face} has their hats on a shelf in {place}, {about}. {contact} advises you to go bareheaded.
    - The prize is {prize}. The owner is {faction}, which leaves such things to {face} in {place}, {about}. The idea, should anyone ask, did not come from {contact}.
    - Why, asks {contact}, should {faction} be the one to own {prize}? It is a fair question. You are going to put it to {face}, who runs things in {place}, {about}.
    - Pack for {place}, {about}. Over the objections of {face}, you are going to relieve {faction} of {prize}. {contact} will hold your coats.
    - There is a fortune to be made from {prize}. At present {faction} makes it and {face} counts it in {place}, {about}. {contact} feels that it is your turn.
    - Everyone knows that {faction} owns {prize}. {face} is paid to keep it that way in {place}, {about}. {contact} would like everyone to be wrong by next week.
    - It took {faction} years to get hold of {prize}. It took {face} months to arrange the guard in {place}, {about}. {contact} has allowed you one tide.
    - "{face} has vowed that nobody will ever part {faction} from {prize}. The speech went down well in {place}, {about}. {contact} was at the back, counting exits."
    - Your papers say that you are taking turnips to {place}, {about}. In fact you mean to dodge {face} and rob {faction} of {prize}. {contact} is sorry about the smell.
    - Every crew needs a dream, and {contact} suggests {prize}. The address is {place}, {about}. {Faction} got there first and left {face} on the door.
    - The pilot book gives one line to {place}, {about}. It omits that {face} is there, keeping watch for {faction} over {prize}. {contact} has filled the margin.
    - Somebody deserving, says {contact}, ought to have {prize}. Failing that, there is you. {face} will put the case for {faction} in {place}, {about}.
    - "{face} is checking the locks in {place}, {about}. {Faction} has bought a great many since it acquired {prize}. {contact} knows of one that never quite catches."
    - Cast off for {place}, {about}. {contact} has staked a reputation on your relieving {faction} of {prize}. {face} has staked a career on stopping you.
    - By breakfast you could own {prize}. Or {face} could be explaining to {faction} how you were caught in {place}, {about}. {contact} has booked a table.
    - You swore that you would never go back to {place}, {about}. Then {contact} mentioned {prize}. {Faction} holds the title, and {face} holds the keys.
    - The ship needs a mast, and you need {prize}. {contact} has traced the deeds to {place}, {about}. They name {faction}, and {face} sleeps on top of them.
    - Douse the lamps, for ahead lies {place}, {about}. Here {face} keeps watch for {faction} over {prize}. {contact} waved you off from a safe distance.
    - "{Faction} has never lost so much as a spoon while {face} ran its affairs in {place}, {about}. {contact} wants you to start with {prize}. The spoons are optional."
    - Other crews steal gold. {contact} thinks that you are ready for {prize}. That means {faction}, its watchdog {face} and a trip to {place}, {about}.
    - A postcard has come from {place}, {about}. “Weather fine, {faction} has {prize}, avoid {face}.” It is signed by {contact}, who wishes you were there.
    - "{face} is one quiet week from a medal for guarding {prize}. {Faction} has booked a hall in {place}, {about}. {contact} hopes that it can get the deposit back."
    - Your fortunes have been told, and they feature {place}, {about}. You will meet {face}, vex {faction} and come into {prize}. {contact} paid extra for the last part.
    - There is no honest way to come by {prize}. {contact} has asked {faction}, and {face} is still laughing. So you are bound for {place}, {about}.
    - Your last coin has gone on a chart of {place}, {about}. The cross marks where {face} minds {prize}, for {faction}. {contact} says that the skull is decorative.
    - "{contact} has three rules for visiting {place}, {about}. Be polite to {faction}, keep clear of {face} and never ask about {prize}. You will be breaking all three."
    - One day they will sing of how you won {prize}. Verse one lands you in {place}, {about}. {contact} has rhymes for {faction} and {face}, but no ending yet.
    - "{Faction} would like it known that it will never sell {prize}. {face} has put up notices all over {place}, {about}. {contact} was not thinking of buying."
    - Make your wills and sail for {place}, {about}. You must get past {face} and part {faction} from {prize}. {contact} has kindly offered to be the heir.
    - "{contact} has found you a home from home in {place}, {about}. It has a fine view of {face}, who works for {faction}. With luck you will leave owning {prize}."
    - The bad news is {faction}, and the worse news is its agent, {face}. The good news, says {contact}, is {prize}. All three await you in {place}, {about}.
    - Nobody would be fool enough to rob {faction} of {prize}. {face} says so daily in {place}, {about}. {contact} heard, and thought at once of you.
    - You were promised a holiday in {place}, {about}. {contact} has added one small errand, which is to take {prize}. {Faction} will mind, and so will its agent {face}.
    - The wind is fair for {place}, {about}. {face} is on duty there, and {faction} still owns {prize}. {contact} expects only the wind to last.
    - "{Faction} has one great treasure: {prize}. It has one great servant, {face}, posted to {place}, {about}. {contact} has you."
    - Scrub the deck and hide the flag, for you are calling at {place}, {about}. {face} will ask if you have come to rob {faction} of {prize}. {contact} recommends “no”.
    - "{contact} has ordered a brass plate naming you as owners of {prize}. Nobody has told {faction}. You can break the news to its agent {face} in {place}, {about}."
    - The bookmakers give you no chance in {place}, {about}. {Faction} is rich, {face} is good, and the stake is {prize}. {contact} has bet your ship on you.
