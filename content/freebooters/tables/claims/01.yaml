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
      room:
        - {text: Midnight turnstile, kind: hall, size: medium, feature: wheel,
           note: "Yesterday shows through the bars, with yesterday’s guards in it. A pedal lets one person back for free."}
      handover: Whoever wears the keeper’s cap at the change of date keeps the gate. It hangs on a nail in {vault}.
      politics:
        - text: Win the commuters’ backing by throwing the gate open.
          profit: Leave with a full day’s takings.
          tension: An open gate takes no tolls.
          figure:
            - text: a commuter who has been a day late for eleven years, and speaks for the queue
              wants: To get to work on the day itself, just once.
              knows: The gate stands between days for one minute, and tolls paid then belong to neither.
              voice: Checks two watches, and sighs at both.
          load: the day’s takings
          politics_obstacles:
            - {text: "{Wild} has heard promises before, and wants yours in front of the whole queue.",
               room: [wild], position: controlled, cost: peril, consequence: "The queue starts a slow handclap."}
            - {text: "Season ticket holders have paid for the year, and will not see others go free.",
               room: [public, lobby], position: risky, cost: opening, consequence: "They link arms, and the waverers go home."}
            - {text: "The gate’s spring is wound by the whole weight of yesterday, and {chief} has the pin.",
               room: [prize], position: desperate, cost: harm, consequence: "The bar whips round and hits you twice, a day apart."}
          profit_obstacles:
            - {text: "{Aide} will not release the cash bags until the tally shows a full day.",
               room: [office, staff, lobby], position: controlled, cost: peril, consequence: "The count starts again from the first penny."}
            - {text: "The takings are in a time safe, which is always open yesterday and shut today.",
               room: [secure], position: risky, cost: harm, consequence: "The door turns out to have shut on your hand."}
            - {text: "Half the day’s tolls come in the last rush, and the rush has heard that it’s free.",
               room: [prize], position: desperate, cost: peril, consequence: "The crowd jams the gate, and the date sticks."}
          clean: The commuters pour through, cheering, and arrive on time in a body. The takings are not missed until yesterday.
          costly: An open gate wins you the commuters and an empty till. A full till gets your faces pasted up in every waiting room.
        - text: Get a disgraced envoy back to yesterday in time to unsay something.
          profit: Collect on your bet that the peace talks would fail.
          tension: The bookmaker reads the morning papers, and the envoy is about to change them.
          tags: [gambling]
          figure:
            - text: an envoy who called a queen a haddock at yesterday’s peace talks
              wants: To go back and say “paragon”, as in the notes.
              knows: The bookmaker pays on the first edition, which is printed before changes catch up.
              voice: Starts each sentence twice, to be safe.
          load: the winnings
          politics_obstacles:
            - {text: "{Wild} is drafting a better remark, and the drafts are getting ruder.",
               room: [wild], position: controlled, cost: peril, consequence: "A draft is read aloud, and heads turn."}
            - {text: "{Chief} has a list of people barred from yesterday, with the envoy at the top.",
               room: [passage, staff, lobby], position: risky, cost: opening, consequence: "The envoy’s pass is punched and void."}
            - {text: "The talks are just through the gate, where yesterday’s envoy is drawing breath.",
               room: [prize], position: desperate, cost: harm, consequence: "The two envoys meet, with you in between."}
          profit_obstacles:
            - {text: "The bookmaker is here, and settles nothing before reading the morning paper.",
               room: [lounge, bar, dining, public, lobby], position: controlled, cost: peril, consequence: "The bookmaker sends out for a later edition."}
            - {text: "Your stake and winnings are lodged with {aide}, who wants both parties to sign.",
               room: [secure], position: risky, cost: peril, consequence: "{Aide} asks {surname} to witness it."}
            - {text: "The papers arrive with the headline flickering, and the bookmaker’s bruisers see it.",
               room: [lobby], position: desperate, cost: harm, consequence: "You are held by the ankles pending the result."}
          clean: Peace was signed yesterday, it turns out. You hold the winnings, and the only newspaper that says otherwise.
          costly: Send the envoy back and there is peace, and your slip is waste paper. Collect, and you are paid as the first guns start.

    - text: a pub whose back door opens on nine different worlds
      short: the pub
      worth: You always have eight more ways out than the people chasing you.
      motifs: [Tankard, Landlord, Back Door]
      tags: [alcohol]
      room:
        - {text: Nine Worlds taproom, kind: bar, size: large, feature: fire,
           note: "The weather under the back door keeps changing. The ninth beer pump picks the world that it opens on."}
      handover: The pub goes to whoever chalks a name over the bar in {vault} and then rings time, and is obeyed.
      politics:
        - text: Persuade the regulars to ask for you as landlords.
          profit: Call in sixty years of drinks on the slate.
          tension: The most respected regular owes half of it.
          figure:
            - text: the senior regular, who has had the same stool for sixty years
              wants: To die solvent, or at least to be thought so.
              knows: Most of that debt is rounds stood for {surname}, who signed for them.
              voice: Looks into an empty glass until it is filled.
          load: the slate money
          politics_obstacles:
            - {text: "{Wild} will back no landlord who can’t name each regular’s usual.",
               room: [wild], position: controlled, cost: peril, consequence: "You get one wrong, and the silence spreads."}
            - {text: "{Aide} is standing the regulars a free supper, with a petition under the plates.",
               room: [dining, bar, lounge, ballroom, public, lobby], position: risky, cost: opening, consequence: "The darts team signs for {faction}."}
            - {text: "New landlords must throw out the worst customer, who is an ogre and has just sat down.",
               room: [prize], position: desperate, cost: harm, consequence: "You leave by the back door, into a hailstorm."}
          profit_obstacles:
            - {text: "The slate is locked away, weighs as much as a door and is written in nicknames.",
               room: [secure], position: controlled, cost: peril, consequence: "It squeals across the floor as it moves."}
            - {text: "The debtors have seen the slate go by, and are making for the way out in a pack.",
               room: [passage, lobby], position: risky, cost: harm, consequence: "You are trampled by elderly drinkers."}
            - {text: "No one will pay before {wild} does, and the sum has to be read out at the bar.",
               room: [prize], position: desperate, cost: peril, consequence: "The regulars rise and sing, to drown you out."}
          clean: The regulars carry you round the bar, paid up and oddly proud of it. {Wild} starts a fresh slate with a half.
          costly: Spare the slate and you have loyal regulars who never pay. Call it in, and they drink in eight other worlds for spite.
        - text: Keep the snug quiet while two warring worlds talk terms.
          profit: Roll ninety untaxed barrels in at the front and out at the back.
          tension: The only way to the back door is through the snug.
          figure:
            - text: the go-between for two warring worlds, down to a last nerve
              wants: One hour in the snug with nothing rumbling.
              knows: Both sides stand for each other’s anthems, eyes shut, for eleven minutes.
              voice: Whispers, and flinches at corks.
          load: the barrel money
          politics_obstacles:
            - {text: "{Wild} has lost both delegations, who are sulking over who enters the snug first.",
               room: [wild], position: controlled, cost: peril, consequence: "Each side sends home for more generals."}
            - {text: "The two bodyguards have been left to wait together, and have got on to the war.",
               room: [kitchen, dining, bar, store, staff, lobby], position: risky, cost: harm, consequence: "You stop a stool meant for someone else."}
            - {text: "A stag party from a third world is at the back door, asking for its usual snug.",
               room: [prize], position: desperate, cost: peril, consequence: "The singing starts in the middle of clause one."}
          profit_obstacles:
            - {text: "Ninety barrels wait at the front, and an exciseman is eating his supper on one.",
               room: [lobby], position: controlled, cost: opening, consequence: "He chalks a dozen, and will be counting them."}
            - {text: "The floor slopes all the way to the snug, and the barrels are lively.",
               room: [passage, staff, lobby], position: risky, cost: harm, consequence: "One gets away, by way of your shins."}
            - {text: "The buyer waits out at the back with cash, and the treaty table blocks the door.",
               room: [prize], position: desperate, cost: peril, consequence: "A barrel booms, and both sides shout “Cannon”."}
          clean: Two worlds sign, remarking on the distant thunder. The ninetieth barrel is broached for the toast, and paid for.
          costly: A quiet snug ends a war and leaves ninety barrels for the excise. Roll them through, and the war resumes over who started the noise.

    - text: the one dry dock that can take a ghost ship
      short: the dry dock
      worth: Dead captains pay in antique gold, and your own repairs come free.
      motifs: [Phantom, Ghost Ship, Dry Dock]
      tags: [death]
      room:
        - {text: Phantom slipway, kind: dock, size: huge, feature: boat,
           note: "A hull hangs in the cradle, and you can see through it. Tools dipped in the brine tub will touch ghosts."}
      handover: The dock obeys whoever holds the drowned foreman’s mallet. It is in {vault}, and so is he.
      politics:
        - text: Get a cursed crew home by finishing the repairs that {faction} spins out.
          profit: Collect three centuries of mooring fees from the cursed captain.
          tension: The ship will fade, strongbox and all, the moment it is seaworthy.
          figure:
            - text: the cursed ship’s mate, ashore for three centuries on a day pass
              wants: To get the crew home while there is still a coast there.
              knows: The ship needs only one plank, and {aide} has it taken out again every night.
              voice: Drips steadily, and apologises for the floor.
          load: the captain’s strongbox
          politics_obstacles:
            - {text: "{Wild} has the list of repairs, but has been fooled by forty contractors.",
               room: [wild], position: controlled, cost: opening, consequence: "The mate takes the list back, and fades a little."}
            - {text: "The last plank is in stores, booked out to a job that does not exist.",
               room: [store, staff, lobby], position: risky, cost: peril, consequence: "It wails when it is lifted."}
            - {text: "{Chief}’s night shift is under the hull, undoing the day’s work with crowbars.",
               room: [prize], position: desperate, cost: harm, consequence: "A prop goes, and the keel is solid enough."}
          profit_obstacles:
            - {text: "The mooring account fills thirty ledgers, and the captain will pay only an exact bill.",
               room: [secure], position: controlled, cost: peril, consequence: "You lose your place in the second century."}
            - {text: "The cursed captain dines here nightly, and answers talk of money with a cutlass.",
               room: [dining, bar, lounge, ballroom, public, lobby], position: risky, cost: harm, consequence: "The blade goes through you, and the cold stays."}
            - {text: "The strongbox is deep in the hold, and grows fainter with every nail driven.",
               room: [prize], position: desperate, cost: peril, consequence: "The ship’s bell rings all hands to stop you."}
          clean: The ship fades down the slip with its crew cheering. The strongbox stays on the quay, getting heavier.
          costly: Finish the work and the gold sails home with the dead. Take the fees first, and the captain can’t afford the last plank.
        - text: End the strike by the living half of the workforce.
          profit: Land the bonus for a rush job on a phantom flagship.
          tension: Only the dead can work that fast, which is what the strike is about.
          figure:
            - text: the living shipwrights’ steward, whose own late father is a blackleg
              wants: Equal rates for the quick and the dead.
              knows: The dead have never been paid at all, and nobody has asked them to come out.
              voice: Says “with respect” before anything rude.
          load: the rush bonus
          politics_obstacles:
            - {text: "Living pickets hold the way in, and take you for the management’s new mediums.",
               room: [lobby], position: controlled, cost: peril, consequence: "The chant of “Scab” carries a long way."}
            - {text: "{Wild} will sign nothing while a single dead hand is at work.",
               room: [wild], position: risky, cost: opening, consequence: "The steward tears up the offer and eats it."}
            - {text: "{Chief} is handing out pick handles to hired strike-breakers.",
               room: [workshop, store, staff, lobby], position: desperate, cost: harm, consequence: "The first charge goes over you."}
          profit_obstacles:
            - {text: "{Aide} holds the bonus, payable when a phantom admiral passes the work.",
               room: [secure], position: controlled, cost: peril, consequence: "The admiral adds a list of small changes."}
            - {text: "The flagship needs a mast by dawn, and living hands pass through the rigging.",
               room: [prize], position: risky, cost: harm, consequence: "You lean on a rail that isn’t there."}
            - {text: "The dead shift has clocked on, and the strikers are coming with a bell and a candle.",
               room: [prize], position: desperate, cost: peril, consequence: "The exorcism rattles every door on the site."}
          clean: Both shifts launch the flagship together, at one rate. {Wild} shakes a father’s hand, or near enough.
          costly: Settle with the living and the flagship misses its tide. Take the bonus, and no breathing shipwright will touch {ship} again.

    - text: the embassy of a country that has yet to be founded
      short: the embassy
      worth: You get diplomatic immunity, backdated from whenever the country turns up.
      motifs: [Ambassador, Anthem, Passport]
      room:
        - {text: Provisional chancery, kind: office, size: medium, feature: table,
           note: "The flag is blank and the portrait is pencilled in. Anyone on the carpet is abroad and can’t be arrested."}
      handover: Write your names on the blank credentials in {vault}, and present them to the empty throne with a bow.
      politics:
        - text: Get the country recognised by one real government.
          profit: Sell the same stretch of its coast to three investors.
          tension: Recognition requires a map.
          figure:
            - text: a real republic’s consul, empowered to recognise one country a year
              wants: To discover a nation before the consul next door does.
              knows: A map counts if it has been initialled. The rules say nothing about a scale.
              voice: Peers at you and asks if you have met.
          load: the three deposits
          politics_obstacles:
            - {text: "{Wild} must hear the anthem and taste the national dish. Neither exists.",
               room: [wild], position: controlled, cost: peril, consequence: "The consul asks for the other verses."}
            - {text: "The only map is a blank sheet, and {aide} has sat on it for years to keep it so.",
               room: [library, office, lobby], position: risky, cost: opening, consequence: "The ink runs, and the country loses its port."}
            - {text: "The signing is on the carpet, where a future civil war keeps breaking through.",
               room: [prize], position: desperate, cost: harm, consequence: "You are hit by a shot not yet fired."}
          profit_obstacles:
            - {text: "Three investors have come for the same beach, and have been seated together.",
               room: [lounge, bar, dining, public, lobby], position: controlled, cost: peril, consequence: "They start comparing brochures."}
            - {text: "Deeds need the great seal, which is kept under a heraldic beast still being designed.",
               room: [secure], position: risky, cost: harm, consequence: "It has been given claws since you last looked."}
            - {text: "The map is being unrolled for the consul, and each investor wants to point at a plot.",
               room: [prize], position: desperate, cost: peril, consequence: "Three fingers land on one bay, and shouting starts."}
          clean: The country is recognised, with a coast so crinkled that it holds three estates. It is expected any year now.
          costly: An honest map makes a nation and three refunds. Keep the deposits, and the consul lists the country as a known swindle.
        - text: Grant asylum to the revolutionary who is going to found the place.
          profit: Claim the reward for handing that revolutionary over.
          tension: The reward is paid on delivery, and the asylum ends at the doormat.
          tags: [police]
          figure:
            - text: a revolutionary with a price on the head and a constitution in a sock
              wants: To live long enough to be on the stamps.
              knows: The embassy’s doormat is legally its border, and is not nailed down.
              voice: Speaks as if from a balcony, even in cupboards.
          load: the reward money
          politics_obstacles:
            - {text: "{Wild} is hiding here, and thinks that asking for asylum will look bad in history.",
               room: [wild], position: controlled, cost: opening, consequence: "The revolutionary stalks off to surrender nobly."}
            - {text: "The asylum form needs {surname}’s stamp, and the name of the country.",
               room: [office, staff, lobby], position: risky, cost: peril, consequence: "{Aide} queries the spelling, with everyone."}
            - {text: "Bounty hunters are spread along the way to {vault}, dressed as diplomats.",
               room: [passage, staff, lobby], position: desperate, cost: harm, consequence: "One presents his credentials, which are a cosh."}
          profit_obstacles:
            - {text: "A police colonel has brought the warrant, and doubts that you have the right person.",
               room: [lobby], position: controlled, cost: peril, consequence: "The colonel sends for more men to have a look."}
            - {text: "The reward is lodged here, to be released on a receipt for one whole revolutionary.",
               room: [secure], position: risky, cost: peril, consequence: "{Chief} puts in a rival claim, loudly."}
            - {text: "The colonel will take delivery at the doormat, and has brought six men and a sack.",
               room: [prize], position: desperate, cost: harm, consequence: "You are the rope in a tug of war."}
          clean: The colonel has a receipt and you have the reward. {Wild} is safe on embassy soil, and is naming a square after you.
          costly: Give asylum and you get a statue, some day, and no cash. Take the reward, and the embassy starts to fade at the corners.

    - text: a lighthouse that shows up next year’s shipwrecks
      short: the lighthouse
      worth: You know which berths to refuse and where to wait with a salvage crane.
      motifs: [Lighthouse, Wreck, Beacon]
      tags: [deep water, death]
      room:
        - {text: Forecast lantern, kind: control, size: medium, feature: telescope,
           note: "The beam sweeps over wrecks that are still afloat. A crank holds it on one, and the name can be read."}
      handover: The light belongs to whoever trims its wick and signs for the oil. Both are done in {vault}.
      politics:
        - text: Convince a proud admiral that the flagship is doomed.
          profit: Buy the salvage rights to that flagship for a song.
          tension: A warned admiral may steer round the rock.
          figure:
            - text: an admiral who has never hit anything, here to complain about the light
              wants: A written apology from the lighthouse.
              knows: The flagship is to be replaced next spring, and the old hull could be sunk empty.
              voice: Answers bad news by repeating it, amused.
          load: the salvage deed
          politics_obstacles:
            - {text: "{Wild} will not go and look at a lamp on the word of a civilian.",
               room: [wild], position: controlled, cost: peril, consequence: "You get the whole story of an old battle."}
            - {text: "Flag lieutenants surround the admiral, and their careers depend on good news.",
               room: [passage, staff, lobby], position: risky, cost: opening, consequence: "They get in first, and you are a known crank."}
            - {text: "The wreck shows only from the rail outside the lens, in next year’s gale.",
               room: [prize], position: desperate, cost: harm, consequence: "A wave from next March throws you at the glass."}
          profit_obstacles:
            - {text: "The navy’s purser sells salvage rights as a joke, unless a buyer seems keen.",
               room: [office, public, lobby], position: controlled, cost: peril, consequence: "The purser goes off to ask why you want them."}
            - {text: "{Aide} has an option on the same wreck, filed in a chest with a live conger.",
               room: [secure], position: risky, cost: harm, consequence: "The conger has not been fed."}
            - {text: "As the admiral wavers the wreck fades from the beam, and the purser is watching.",
               room: [prize], position: desperate, cost: peril, consequence: "The lamp howls at the contradiction."}
          clean: Next year the flagship strikes the rock on time, with nobody aboard. You have the deed, and {wild} sends a hamper.
          costly: A warned admiral saves six hundred hands and leaves you rights to a rock. Keep quiet, and you will be rich next year, and know why.
        - text: Show the sailors’ families the sightings that {faction} hushed up.
          profit: Sell the keeper’s log to the underwriters.
          tension: The underwriters are paying to be its only readers.
          figure:
            - text: a net-mender who speaks for the families, with a child sailing tomorrow
              wants: To know which ship, before the tide.
              knows: Every sighting is burnt into the lamp’s old shades, which go out with the rubbish.
              voice: Knots string while listening, faster at lies.
          load: the keeper’s log
          politics_obstacles:
            - {text: "{Wild} has brought forty relatives, and half of them would rather not know.",
               room: [wild], position: controlled, cost: opening, consequence: "The frightened half goes home."}
            - {text: "{Chief} allows no families past this point, by order, for their peace of mind.",
               room: [passage, staff, lobby], position: risky, cost: peril, consequence: "A baby starts, and sets off the rest."}
            - {text: "The hushed-up bearings are shuttered over, and the shutters are hot from the lamp.",
               room: [prize], position: desperate, cost: harm, consequence: "You get a year of daylight in the face."}
          profit_obstacles:
            - {text: "The log is chained up here, with a cheerful false one on top.",
               room: [secure], position: controlled, cost: peril, consequence: "You are well into the wrong one before you notice."}
            - {text: "Three underwriters want to test a page, and their clerk searches sellers for copies.",
               room: [lounge, bar, dining, public, lobby], position: risky, cost: harm, consequence: "The clerk is thorough, and uses a marlinspike."}
            - {text: "The underwriters are counting out cash as the families go by, calling out ships’ names.",
               room: [lobby], position: desperate, cost: peril, consequence: "The sale stops, and both parties shout for {surname}."}
          clean: The underwriters own the only copy of the log. They can’t think why nine doomed ships have failed to find crews.
          costly: Show the families, and the log is worth its paper. Sell it, and the premiums go up on nine ships that sail fully manned.

    - text: an orchard where keys ripen on the branch
      short: the orchard
      worth: Every harvest brings a basket of keys, and each one fits something.
      motifs: [Latchkey, Orchard, Windfall]
      room:
        - {text: Key espalier, kind: greenhouse, size: large, feature: tree,
           note: "The boughs jingle at any draught. Green keys bend, but a windfall will open one door here, once."}
      handover: One key on the oldest tree in {vault} fits the orchard’s own gate. Whoever picks it is the owner.
      politics:
        - text: Satisfy the locksmiths that this year’s crop will never reach the street.
          profit: Deliver a bushel of ripe keys to a burglars’ supper club.
          tension: The locksmiths have counted the blossom.
          figure:
            - text: the warden of the locksmiths, here to see the crop melted down
              wants: A full count, and one night’s sleep.
              knows: The crop is checked by weight at the furnace, and nobody looks under the top layer.
              voice: Tries every handle in passing, and tuts.
          load: the bushel of keys
          politics_obstacles:
            - {text: "{Wild} counted the blossom in spring, and is already eleven keys short.",
               room: [wild], position: controlled, cost: peril, consequence: "The warden orders all pockets turned out."}
            - {text: "{Aide} has been selling windfalls, and will wreck any inquiry to hide it.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "The harvest book goes into the stove."}
            - {text: "The locksmiths have wheeled in a crucible to see the crop melted, and it is cracked.",
               room: [workshop, plant, store, staff, lobby], position: desperate, cost: harm, consequence: "Molten brass finds your boot."}
          profit_obstacles:
            - {text: "The ripest keys hang at the top, among wasps with a taste for brass.",
               room: [prize], position: controlled, cost: harm, consequence: "Their stings are threaded."}
            - {text: "A bushel of keys can’t be carried quietly, and they strain towards every lock.",
               room: [passage, staff, lobby], position: risky, cost: peril, consequence: "Every door along the way springs open."}
            - {text: "The burglars are dining here as a bowls club, one table away from the locksmiths.",
               room: [dining, bar, lounge, ballroom, public, lobby], position: desperate, cost: peril, consequence: "A burglar proposes a toast to the new crop."}
          clean: The locksmiths sleep soundly on a correct total. The supper club has keys for pudding, and pays in other people’s spoons.
          costly: Melt the lot and the locksmiths are yours, while the burglars go hungry. Deliver, and every lock on {ship} is changed with you outside.
        - text: Bring the pickers the key to their own leg irons.
          profit: Harvest the key to a royal treasury at its peak.
          tension: Both hang on one bough, and only one of them is ripe.
          tags: [confinement]
          figure:
            - text: the pickers’ ganger, in irons for nineteen harvests
              wants: To walk somewhere with long steps.
              knows: A key ripens in an hour if it is shut in a bag with the lock that it fits.
              voice: Talks low, and stops whenever the chain does.
          load: the treasury key
          politics_obstacles:
            - {text: "{Wild} knows which bough it is, but the last rescuer turned out to be {chief}.",
               room: [wild], position: controlled, cost: peril, consequence: "The ganger tests you with the wrong tree."}
            - {text: "The pickers’ key is still green, on a high bough that drops all its fruit if jarred.",
               room: [prize], position: risky, cost: harm, consequence: "The ladder was made to be too short."}
            - {text: "Thirty pickers are on one chain, and the overseer sleeps with the end round a wrist.",
               room: [dormitory, store, dock, yard, lobby], position: desperate, cost: peril, consequence: "The chain runs out through thirty rings."}
          profit_obstacles:
            - {text: "Only the grafting book says which key is the treasury’s, and {aide} is reading it.",
               room: [secure], position: controlled, cost: opening, consequence: "The page is torn out and pocketed."}
            - {text: "The treasury key peaks within the hour, and cutting it will wither the whole bough.",
               room: [prize], position: risky, cost: peril, consequence: "The tree shudders, and every key rings."}
            - {text: "The royal treasurer has come for the key in person, with halberdiers.",
               room: [lobby], position: desperate, cost: harm, consequence: "A halberd pins you by more than the coat."}
          clean: Thirty sets of irons lie in the grass, and the pickers are over the horizon. The treasury key smells faintly of pears.
          costly: Wait for the pickers’ key and the royal one goes soft. Pick early, and they watch theirs wither, with a year until the next.

    - text: the last acre of a world that has otherwise ended
      short: the last acre
      worth: Its owner inherits a whole world’s treaties, titles and unclaimed post.
      motifs: [Acre, Cornfield, Scarecrow]
      room:
        - {text: Edge of the acre, kind: greenhouse, size: huge, feature: tree,
           note: "Stubble, a stile and then nothing at all. Whatever goes over the hedge has never existed."}
      handover: "The acre passes by turf and twig: cut a sod in {vault}, and put on the scarecrow’s hat."
      politics:
        - text: Give the world’s dozen survivors somewhere to hold their harvest fair.
          profit: Sell the topsoil to collectors by the jar.
          tension: The acre is four inches deep.
          figure:
            - text: the eldest of a world’s twelve survivors, holding a prize marrow
              wants: One more fair, on home ground, with a tent.
              knows: Collectors go by the label, and {surname}’s window boxes hold the same colour of dirt.
              voice: Gives directions by places that have ended.
          load: the jars of topsoil
          politics_obstacles:
            - {text: "{Wild} will hold no fair unless all twelve come, and two are not speaking.",
               room: [wild], position: controlled, cost: peril, consequence: "The quarrel is gone through from the start."}
            - {text: "The tent and the maypole were impounded for rent, and {aide} has the docket.",
               room: [store, staff, lobby], position: risky, cost: opening, consequence: "The tent is sold while you argue."}
            - {text: "The tent pegs go straight through the soil, and the dancing is close to the edge.",
               room: [prize], position: desperate, cost: harm, consequence: "Your foot goes through, and comes back numb."}
          profit_obstacles:
            - {text: "No jar sells without the certified labels, which are locked up and numbered.",
               room: [secure], position: controlled, cost: peril, consequence: "The labels are gummed, and you wear most of them."}
            - {text: "The collectors have come with sieves, and want to watch the digging.",
               room: [lounge, bar, dining, public, lobby], position: risky, cost: peril, consequence: "They set off for {vault} in a chattering body."}
            - {text: "The only deep soil is where the maypole goes, and the scarecrow defends it.",
               room: [prize], position: desperate, cost: harm, consequence: "It has a scythe, and a world to avenge."}
          clean: The marrow takes first prize, as it does every year. The collectors go home with full jars, and nobody falls through.
          costly: The fair goes on and your jars stay empty, or the collectors pay up and twelve people stand round a hole with their jam.
        - text: Have the world declared still alive, so that its exiles keep their votes.
          profit: Collect on the world’s life insurance.
          tension: The same assessor signs both forms.
          figure:
            - text: an assessor of worlds, with two forms and one pen
              wants: A clear finding, and to be home by breakfast.
              knows: The policy pays on “loss of the greater part”. The vote needs just one living thing.
              voice: Prods things and says “Hm” on two notes.
          load: the insurance money
          politics_obstacles:
            - {text: "{Wild} requires three signs of life, and does not count the scarecrow.",
               room: [wild], position: controlled, cost: peril, consequence: "The assessor starts on the long form."}
            - {text: "The world’s last lark would settle it, and is nesting at the very edge.",
               room: [prize], position: risky, cost: harm, consequence: "You overreach, and nothing takes some skin off."}
            - {text: "The exiles are here to testify, and {aide} is buying up their votes as souvenirs.",
               room: [meeting, lounge, dining, hall, public, lobby], position: desperate, cost: opening, consequence: "The best witness sells, and leaves."}
          profit_obstacles:
            - {text: "The policy is locked up here, and names {faction} as next of kin.",
               room: [secure], position: controlled, cost: peril, consequence: "Your alteration needs initials on ninety pages."}
            - {text: "The insurer’s man has the cash on a chain, and a mastiff that smells fraud.",
               room: [office, public, lobby], position: risky, cost: harm, consequence: "It smells some."}
            - {text: "A cricket starts up in the stubble just as the assessor calls for a minute’s silence.",
               room: [prize], position: desperate, cost: peril, consequence: "Everyone on the site is called in to find it."}
          clean: The world is found to be alive but a total loss. The exiles vote you their thanks, and the insurer changes its wording.
          costly: A living world keeps its voters and pays nothing. A dead one pays in full, and its exiles are struck off the roll by morning.

    - text: a bathhouse where curses come off in the wash
      short: the bathhouse
      worth: You can rob any tomb you like and be clean by supper.
      motifs: [Bathtub, Bathhouse, Curse]
      room:
        - {text: Curse plunge, kind: bath, size: large, feature: fountain,
           note: "The scum on the water mutters. A wet towel from the bin passes somebody’s old curse to whoever it hits."}
      handover: The baths answer to whoever holds the first bar of soap. It is a sliver by now, on a dish in {vault}.
      politics:
        - text: Get a frog through the full treatment in time for its coronation.
          profit: Earn the regent’s fee for keeping the baths shut until then.
          tension: The regent’s spy watches the door, and the treatment makes a lot of steam.
          figure:
            - text: the royal nurse, with the heir to a throne in a jam jar
              wants: To see the child crowned at dawn, with the right number of toes.
              knows: The cold rinse works as well as the steam, if someone sings to keep the frog in it.
              voice: Addresses everyone as if they were four.
          load: the regent’s fee
          politics_obstacles:
            - {text: "{Wild} has brought the frog and two decoys, and no longer knows which is which.",
               room: [wild], position: controlled, cost: opening, consequence: "One hops off, and it may be the one."}
            - {text: "The baths’ pilot light is here, put out on {aide}’s orders. It bangs when it is lit.",
               room: [plant, workshop, store, staff, lobby], position: risky, cost: peril, consequence: "The pipes knock in every room."}
            - {text: "The last rinse turns the heir back by stages, all of them large and kicking.",
               room: [prize], position: desperate, cost: harm, consequence: "You catch a hind leg, and a touch of the curse."}
          profit_obstacles:
            - {text: "The regent’s spy sits here with a dry towel, and notes every sign of hot water.",
               room: [lobby], position: controlled, cost: peril, consequence: "The spy sends a runner to the regent."}
            - {text: "The fee is held here until dawn, in a purse that curses early hands.",
               room: [secure], position: risky, cost: harm, consequence: "Your fingers web over, painfully."}
            - {text: "Steam is creeping under the doors just as the spy starts a tour of inspection.",
               room: [passage, staff, lobby], position: desperate, cost: peril, consequence: "The spy pulls the fire bell."}
          clean: The spy swears that the baths never opened, and you are paid. At dawn a damp monarch is crowned, and eats a fly.
          costly: Wash the heir and you have a friend on a throne, and no fee. Keep the baths shut, and the regent reigns for the life of a frog.
        - text: Stop {faction} draining used curses into the neighbours’ water.
          profit: Bottle the week’s runoff for a dealer in vintage maledictions.
          tension: Once the drain is stopped, the runoff comes back up through the floor.
          figure:
            - text: a neighbour who has drunk the water, and now has antlers and hiccups coins
              wants: A clean cup of tea for the whole street.
              knows: An old overflow runs to {surname}’s own tap, and needs only a quarter turn.
              voice: Breaks off to prophesy, then says “Pardon”.
          load: the bottled curses
          politics_obstacles:
            - {text: "{Wild} has a sample and a petition, but is cursed never to be believed.",
               room: [wild], position: controlled, cost: peril, consequence: "You doubt it too, and lose time checking."}
            - {text: "The drain’s stopcock is furred with old hexes, and the wheel bites.",
               room: [plant, workshop, store, staff, lobby], position: risky, cost: harm, consequence: "You come away with somebody’s boils."}
            - {text: "{Aide} has plumbers standing by to undo anything that {surname} has not signed.",
               room: [office, staff, lobby], position: desperate, cost: opening, consequence: "They weld the drain open."}
          profit_obstacles:
            - {text: "Only leaded bottles will hold a curse, and they are locked up by the crate.",
               room: [secure], position: controlled, cost: peril, consequence: "The crate chimes like a belfry."}
            - {text: "The dealer is here to taste, and rejects anything mixed or less than a century old.",
               room: [lounge, bar, dining, public, lobby], position: risky, cost: peril, consequence: "The dealer spits, and the curse gets loose."}
            - {text: "The best runoff lies in the sump, and comes up through the tiles once the drain is shut.",
               room: [prize], position: desperate, cost: harm, consequence: "You go in to the waist in seven years’ bad luck."}
          clean: The neighbours’ antlers drop by the weekend. The dealer calls it a spiteful little year, and takes every bottle.
          costly: Stop the drain and the vintage is lost in the mopping. Bottle it at leisure, and the neighbours hand their curses on to you.

    - text: the lost property office for everything dropped overboard
      short: the property office
      worth: Whatever goes unclaimed for a year and a day is yours, including the cannon.
      motifs: [Umbrella, Sea Chest, Suitcase]
      room:
        - {text: Overboard counter, kind: store, size: large, feature: crates,
           note: "Everything drips and has a label. A chute delivers whatever has just been dropped off any ship at all."}
      handover: The office was itself handed in, a year and a day ago. Find its label in {vault} and sign as the finder.
      politics:
        - text: Return a queen’s ring without anyone learning that it was thrown.
          profit: Auction the unclaimed shelf to a full house.
          tension: The ring is on the cover of the catalogue.
          figure:
            - text: a queen’s attendant, incognito, who saw the throw
              wants: The ring back on the royal hand before the king’s breakfast.
              knows: The catalogue shows only one side of the ring, and lot 90 is a fair match.
              voice: Says “a friend of mine” and bows by mistake.
          load: the auction takings
          politics_obstacles:
            - {text: "{Wild} can’t claim the ring without stating how it was lost, and can’t lie.",
               room: [wild], position: controlled, cost: peril, consequence: "The attendant gets as far as “in a temper”."}
            - {text: "The ring’s label says “thrown, hard”, and the clerk has copied that into the book.",
               room: [prize], position: risky, cost: opening, consequence: "The page goes off to be read out with the lot."}
            - {text: "The ring is locked up as the star lot, still inside the pike that caught it.",
               room: [secure], position: desperate, cost: harm, consequence: "The pike is in excellent health."}
          profit_obstacles:
            - {text: "The unclaimed shelf has to be got to the bidders, and includes a cannon and a bishop.",
               room: [store, staff, lobby], position: controlled, cost: peril, consequence: "The cannon was loaded."}
            - {text: "The house is full, but {aide} has the gavel and a friend in the front row.",
               room: [hall, ballroom, theatre, lobby], position: risky, cost: peril, consequence: "A disputed bid brings {surname} in to rule."}
            - {text: "The bidders have come for the ring on the cover, and the king’s equerry is among them.",
               room: [hall, ballroom, theatre, lobby], position: desperate, cost: harm, consequence: "The front rows rush the rostrum."}
          clean: The queen finds her ring in a bun, before witnesses. The shelf sells to the last oar, and nobody asks for a refund.
          costly: Slip the ring home and the bidders walk out. Sell it, and the king buys it, with the label on.
        - text: Find the ledger that {faction} dropped over the side.
          profit: Claim a chest of pearls by describing it correctly.
          tension: The clerk allows each party one item, and never forgets a face.
          figure:
            - text: the auditor who saw a ledger go over the rail, and dived in after it
              wants: To add up one particular column.
              knows: The clerk never forgets a face, but counts every hat as a separate party.
              voice: Still damp. Rounds nothing off.
          load: the chest of pearls
          politics_obstacles:
            - {text: "{Wild} can identify the ledger, but has already claimed one item: a shoe.",
               room: [wild], position: controlled, cost: peril, consequence: "The auditor appeals, in triplicate."}
            - {text: "The ledger is somewhere in a stack of ten thousand wet books, none of it steady.",
               room: [prize], position: risky, cost: harm, consequence: "The stack comes down like a wet wall."}
            - {text: "{Aide} is on the way to claim the ledger, with a perfect description and a match.",
               room: [passage, staff, lobby], position: desperate, cost: opening, consequence: "The best pages are alight before you get there."}
          profit_obstacles:
            - {text: "The chest is kept here under a sheet, so that claimants can’t see what to describe.",
               room: [secure], position: controlled, cost: peril, consequence: "The sheet is sewn with little bells."}
            - {text: "The pearls’ real owner, a mermaid in a bath chair, is ahead of you in the queue.",
               room: [public, lobby], position: risky, cost: harm, consequence: "She has a tail like a wet sandbag."}
            - {text: "The clerk asks how many pearls, and whether you weren’t just asking about a ledger.",
               room: [prize], position: desperate, cost: peril, consequence: "The clerk rings for {chief}, and shuts the hatch."}
          clean: "{Wild} dries the ledger page by page, humming. The pearls are signed out to you, and the clerk is uneasy for years."
          costly: One party, one item. The ledger shames {faction} and buys no dinners; the pearls leave it on the shelf for {aide} to collect.
