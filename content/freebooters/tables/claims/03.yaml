format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  # What the crew sets out to take; the text follows “holds”, and each dilemma pairs a politics and a profit objective.
  claims:
    - text: a staircase that comes out one floor above anywhere
      short: the staircase
      worth: Very few people think to guard a vault from upstairs.
      motifs: [Staircase, Banister, Stairway]
      tags: [heights]
      room:
        - {text: Endless stairwell, kind: hall, size: medium, feature: statue,
           note: "Name a room to the newel post, and the top step is above it. The banister is the quick way back."}
      handover: The stairs go to whoever unscrews the brass knob in {vault} and slides down the banister with it.
      politics:
        - text: Secure the tenancies of the families who live on the landings.
          profit: Bring a stolen pipe organ down from the top.
          tension: The landings would have to be cleared to the walls.
          figure:
            - text: the senior tenant of the ninth landing, who has raised six children on it
              wants: Leases for forty families, in ink.
              knows: The families pass wardrobes down the stairwell on ropes, and have never chipped one.
              voice: Says “Mind the step” on level floors.
          load: the pipe organ
          politics_obstacles:
            - {text: "{Wild} holds the rent books, and shows them to nobody who has not wiped their feet.",
               room: [wild], position: controlled, cost: peril, consequence: "You are sent back to do it properly."}
            - {text: "The leases lie here unsealed, under {aide}’s order to clear the stairs.",
               room: [secure], position: risky, cost: opening, consequence: "The lower landings are served notice."}
            - {text: "{Chief}’s bailiffs are working upwards, and the tenants are replying with flatirons.",
               room: [prize], position: desperate, cost: harm, consequence: "You are on the step in between."}
          profit_obstacles:
            - {text: "A bishop has come to buy the organ, and keeps asking which cathedral it is from.",
               room: [lounge, bar, dining, public, lobby], position: controlled, cost: peril, consequence: "He describes his own, which has just lost one."}
            - {text: "The only piano trolley is here, under a sleeping foreman.",
               room: [workshop, store, staff, lobby], position: risky, cost: peril, consequence: "He rolls away down the room, shouting."}
            - {text: "The organ is coming down from the top, and the ninth landing has a cot on it.",
               room: [prize], position: desperate, cost: harm, consequence: "You stop it with your back, in C major."}
          clean: The families have leases, and a story about an organ. It reaches the bottom with somebody’s washing on it.
          costly: Spare the landings and the organ stays up there, moaning in draughts. Clear them, and {wild} sits on a mattress outside, watching you.
        - text: Lead a prisoner of conscience up out of a locked cell.
          profit: Sell the prison governor a survey of the weak points.
          tension: The governor pays on results and tests them at once.
          tags: [confinement]
          figure:
            - text: the printer of a jailed poet, carrying a rope ladder in a cake
              wants: The poet out before the next interrogation.
              knows: The governor tests weak points in the order listed, and takes an hour over each.
              voice: Quotes the poet, and corrects the commas.
          load: the governor’s fee
          politics_obstacles:
            - {text: "{Wild} has the cell number, hidden in a sonnet, and has forgotten the trick.",
               room: [wild], position: controlled, cost: peril, consequence: "You come out above the warders’ mess."}
            - {text: "{Aide} logs each use of the stairs, and sends the prisons a copy.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "The poet is moved to another cell."}
            - {text: "The top step is over the cell, but the poet will not climb without a trunk of drafts.",
               room: [prize], position: desperate, cost: harm, consequence: "A warder gets hold of your leg."}
          profit_obstacles:
            - {text: "The governor is here, and will buy no survey from people who have never been inside.",
               room: [lounge, bar, dining, public, lobby], position: controlled, cost: peril, consequence: "Your credentials are a little too good."}
            - {text: "The fee is deposited here, payable on one weak point proved.",
               room: [secure], position: risky, cost: peril, consequence: "The governor asks {chief} for a second opinion."}
            - {text: "The governor wants to try the ceiling route now, with six warders, as the poet comes down.",
               room: [prize], position: desperate, cost: harm, consequence: "Everyone meets on a narrow turn."}
          clean: The poet is free and already complaining. The governor finds the cell empty, and calls your survey worth every penny.
          costly: Free the poet and the governor tears up your bill. Sell the survey, and by morning there are bars across every ceiling.

    - text: the contract of the only wind that takes requests
      short: the wind
      worth: Your sails are full when everyone else’s hang like laundry.
      motifs: [Breeze, Weathercock, Trade Wind]
      room:
        - {text: Wind’s lodgings, kind: lounge, size: large, feature: bell,
           note: "Everything is weighted down. Ring the chimes and say please, and you get one gust anywhere on the site."}
      handover: The contract blows round and round {vault}. Catch it, sign it, and whistle the wind’s own tune.
      politics:
        - text: Get the wind the holiday that {faction} has long promised it.
          profit: Bring the first tea of the season home ahead of the fleet.
          tension: The wind’s bags are already packed.
          figure:
            - text: the wind’s agent, who has cancelled the same holiday every year
              wants: To wave the client off, and close a window.
              knows: The wind has always wanted to see where the tea goes, and would call that a cruise.
              voice: Holds on to a hat, even indoors.
          load: the first tea
          politics_obstacles:
            - {text: "{Wild} needs a stand-in to cover the fortnight, and has only a draught.",
               room: [wild], position: controlled, cost: peril, consequence: "The draught’s audition slams every door."}
            - {text: "{Surname}’s written promise of leave is locked here, under a large paperweight.",
               room: [secure], position: risky, cost: opening, consequence: "{Aide} changes “this year” to “a year”."}
            - {text: "{Chief} is sewing the wind into a sack for the season, and it is fighting back.",
               room: [prize], position: desperate, cost: harm, consequence: "You are thrown the length of the room."}
          profit_obstacles:
            - {text: "The first tea is here in sixty chests, and the taster will not be hurried.",
               room: [store, dock, yard, lobby], position: controlled, cost: peril, consequence: "A fresh pot is called for."}
            - {text: "The tea fleet’s captains have come to bribe the wind, and have brought their mates.",
               room: [lobby], position: risky, cost: harm, consequence: "You are shown a belaying pin, closely."}
            - {text: "The wind is at the door in a sun hat, with its bags, when you come to ask for a tow.",
               room: [prize], position: desperate, cost: peril, consequence: "It howls, and does not stop."}
          clean: The tea is home a week ahead of the fleet. The wind sends {wild} a postcard, which arrives by itself.
          costly: Let the wind go and your tea comes in last, by oar. Work it one more season, and it blows your hats off for life.
        - text: Turn the sails of a becalmed village’s mills.
          profit: Take a yacht owner’s money to keep a rival in dead calm.
          tension: The rival is anchored just off the village.
          figure:
            - text: a miller from a becalmed village, who walked here with a sack of wheat
              wants: One night’s good breeze, before the grain sprouts.
              knows: The sails stand sixty feet above any mast, and the wind can blow high if asked.
              voice: Wets a finger and holds it up, hopelessly.
          load: the yacht owner’s purse
          politics_obstacles:
            - {text: "{Wild} has paid {faction} for three breezes already, and has the receipts.",
               room: [wild], position: controlled, cost: peril, consequence: "You are taken through each one."}
            - {text: "Requests go in {aide}’s book, where the village keeps slipping to the bottom.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "A kite club is given the slot."}
            - {text: "The wind thinks mills are drudgery, and shows you what it would sooner be doing.",
               room: [prize], position: desperate, cost: harm, consequence: "It is a tornado."}
          profit_obstacles:
            - {text: "The yacht owner is here with a telescope, and pays only while the rival’s flag hangs limp.",
               room: [lounge, bar, dining, public, lobby], position: controlled, cost: peril, consequence: "The flag twitches, and the owner shouts."}
            - {text: "The purse is held here, in notes, in a room that the wind likes to visit.",
               room: [secure], position: risky, cost: peril, consequence: "The money goes for a flutter down the corridor."}
            - {text: "The rival’s skipper has broken in with a bellows and a bribe, and is getting somewhere.",
               room: [prize], position: desperate, cost: harm, consequence: "You take a boom’s worth of gust in the ribs."}
          clean: The mills turn all night above a sea like glass. The village has bread, and the rival can smell it.
          costly: Turn the mills and the rival romps home, with your fee. Keep the calm, and {wild} carries the sack all the way back.

    - text: a stone bridge that migrates with the seasons
      short: the bridge
      worth: Given notice and a good troll, it will span any gap you care to name.
      motifs: [Bridge, Troll, Keystone]
      tags: [heights]
      room:
        - {text: Bridge roost, kind: hall, size: huge, feature: statue,
           note: "Five stone arches shift from pier to pier, wanting to be off. They will kneel for a bucket of fresh mortar."}
      handover: The bridge follows whoever last fed it. Its trough is in {vault}, and it must take mortar from your hand.
      politics:
        - text: Let the bridge leave on time, as the towns down the line are begging.
          profit: Charge a royal procession for the crossing.
          tension: The procession is two days late and four miles long.
          figure:
            - text: a reeve sent by seven towns, each with a river and no bridge
              wants: The bridge away tonight, ahead of the floods.
              knows: The bridge can be crossed while it walks, and is going the procession’s way.
              voice: Lists the towns, in order, when upset.
          load: the royal toll
          politics_obstacles:
            - {text: "{Wild} has the route, but the seven towns each think that they come first.",
               room: [wild], position: controlled, cost: peril, consequence: "The order is argued again from the top."}
            - {text: "The key to the bridge’s hobbles is here, tagged “Not before the king”.",
               room: [secure], position: risky, cost: opening, consequence: "{Aide} adds a second padlock."}
            - {text: "The bridge has heard geese going over, and is stamping while you undo its chains.",
               room: [prize], position: desperate, cost: harm, consequence: "A pier comes down on your foot."}
          profit_obstacles:
            - {text: "A herald has ridden ahead to say that royalty pays no tolls, at length.",
               room: [lobby], position: controlled, cost: peril, consequence: "He starts again, with trumpets."}
            - {text: "The royal purser pays by the head, and only for those who get across dry.",
               room: [lounge, bar, dining, public, lobby], position: risky, cost: opening, consequence: "The infantry are told to swim."}
            - {text: "The elephants have reached the middle arch, and the bridge is getting to its feet.",
               room: [prize], position: desperate, cost: harm, consequence: "You go over the parapet with a drummer."}
          clean: Seven towns wake to find the bridge grazing in its old place. The king has never crossed anything so scenic, and tips.
          costly: The bridge leaves on time and a king stands fuming on the bank, or it stays for the toll and seven towns spend the floods apart.
        - text: Reinstate the troll whom {faction} evicted.
          profit: Dig out the hoard from under the third pier.
          tension: It is the troll’s pension.
          figure:
            - text: an evicted troll, living under a card table
              wants: The old damp spot back, and a goat now and then.
              knows: The hoard is all in dead currencies. The troll would swap it for a small regular wage.
              voice: Asks “Who’s that trip-trapping?” of everyone.
          load: the troll’s hoard
          politics_obstacles:
            - {text: "{Wild} has lost confidence, and can no longer ask a riddle without giving hints.",
               room: [wild], position: controlled, cost: peril, consequence: "The practice roar comes out far too well."}
            - {text: "{Aide} has the eviction order, sworn to by three goats.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "The goats’ statement is taken as read."}
            - {text: "The largest goat has been made toll keeper, and holds the underside against all comers.",
               room: [prize], position: desperate, cost: harm, consequence: "You are butted from one bank to the other."}
          profit_obstacles:
            - {text: "The mason’s drawing that shows which pier is the third is locked up here.",
               room: [secure], position: controlled, cost: peril, consequence: "You count from the wrong end, and dig."}
            - {text: "The picks are kept here, by a mason who loves that bridge.",
               room: [workshop, store, staff, lobby], position: risky, cost: harm, consequence: "The mallet is meant for granite."}
            - {text: "The hoard comes up just as {wild} arrives to show you the old place.",
               room: [prize], position: desperate, cost: peril, consequence: "The troll’s wail brings dust off every ceiling."}
          clean: "{Wild} is back in the damp, on a salary, terrifying people. Collectors pay well for nine centuries of small change."
          costly: House the troll and the pension stays buried. Dig it up, and there is something waiting under every bridge that you ever cross.

    - text: the tram line that stops at places which might have been
      short: the tram line
      worth: You can shop in cities that were never built, and their money nearly passes.
      motifs: [Tram, Tramcar, Terminus]
      room:
        - {text: Perhaps terminus, kind: garage, size: large, feature: rails,
           note: "A tram waits, nearly there. Wind its blind to any “if”, and the windows show how that turned out."}
      handover: The line is run by whoever holds the ticket punch. It is in {vault}, in most versions of today.
      politics:
        - text: Fetch home a ruler who prefers the world where the war was won.
          profit: Export that world’s victory gold under the ruler’s seal.
          tension: The seal is good only while the ruler stays on that throne.
          figure:
            - text: the chancellor of a beaten country, whose ruler took a tram and stayed
              wants: The ruler home, to sign the peace and open a fête.
              knows: The seal is good until the ruler’s ticket is punched, and that is done on getting off.
              voice: Says “be that as it may”, and means it.
          load: the victory gold
          politics_obstacles:
            - {text: "{Wild} has a speech to bring the ruler home, and it is all about drains.",
               room: [wild], position: controlled, cost: peril, consequence: "The rehearsal draws a puzzled crowd."}
            - {text: "The ruler has come in on the tram to change library books, with victorious courtiers.",
               room: [lounge, bar, dining, public, lobby], position: risky, cost: opening, consequence: "They whisk the ruler back aboard."}
            - {text: "The guard that never lost a battle holds the platform, and means to keep its monarch.",
               room: [prize], position: desperate, cost: harm, consequence: "The sabre is hypothetical, but the cut is not."}
          profit_obstacles:
            - {text: "The victory gold is in bond here, and stays real only under the ruler’s seal.",
               room: [secure], position: controlled, cost: peril, consequence: "An ingot thins to a regret, with a loud pop."}
            - {text: "{Aide} checks export papers against a history book, and has reached the war.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "Half the crates are ruled never to have been."}
            - {text: "The ruler has one foot on the home platform, and the gold is still going through the gate.",
               room: [prize], position: desperate, cost: harm, consequence: "A crate turns real again, just above you."}
          clean: The ruler comes home and is surprisingly good at losing. The gold stays solid, with a victory on it that nobody can place.
          costly: Fetch the ruler and your crates hold only what might have been. Ship the gold, and {wild} goes on governing for an empty chair.
        - text: Save the least likely stop on the line from closure.
          profit: Win the bonus for cutting the journey by ten minutes.
          tension: The stop takes ten minutes to become probable enough to stand on.
          figure:
            - text: the only passenger from a village that very nearly never was
              wants: To go on having a stop, and a village.
              knows: The stop firms up at once if someone aboard has a parcel addressed to it.
              voice: Goes faint when doubted.
          load: the timekeeping bonus
          politics_obstacles:
            - {text: "{Wild} has a petition, but the signatures vanish when anyone checks them.",
               room: [wild], position: controlled, cost: peril, consequence: "You lose sight of the petitioner as well."}
            - {text: "The closure committee is sitting here, and {aide} has proved the village impossible.",
               room: [meeting, staff, lobby], position: risky, cost: opening, consequence: "The stop is taken off the new map."}
            - {text: "The committee will relent if somebody stands on the platform, which is one chance in nine.",
               room: [prize], position: desperate, cost: harm, consequence: "It is one of the other eight."}
          profit_obstacles:
            - {text: "The bonus is kept here with the official stopwatch, which has a seal on it.",
               room: [secure], position: controlled, cost: peril, consequence: "The watch goes off in your pocket."}
            - {text: "The driver is at supper, and has never taken the Unless bend above a walk.",
               room: [dining, bar, lounge, ballroom, staff, lobby], position: risky, cost: peril, consequence: "The driver goes to consult the union."}
            - {text: "The timed run is on, and {wild} is standing at the stop with an arm out.",
               room: [prize], position: desperate, cost: harm, consequence: "You find the brake, and then the windscreen."}
          clean: The tram pauses for six seconds, and the village is so likely that it gets a pub. The stopwatch pays you in full.
          costly: Wait the ten minutes and you have a village’s thanks, probably. Run through, and you can’t recall who {wild} was.

    - text: the salvage rights to a sunken moon
      short: the sunken moon
      worth: There is silver by the crater, and a small private tide thrown in.
      motifs: [Moon, Sunken Moon, Moonbeam]
      tags: [deep water]
      room:
        - {text: Moon well, kind: dock, size: huge, feature: well,
           note: "A shaft of seawater, lit from far below. Each turn of the winch raises the tide in every basin on the site."}
      handover: Salvage law wants your own flag on the wreck. The diving bell in {vault} goes down to it.
      politics:
        - text: Refloat the moon for the world that has been in the dark without it.
          profit: Strip the silver from its bright side.
          tension: They will notice when it rises.
          figure:
            - text: an astronomer from a moonless world, with little to do for forty years
              wants: Something to look at, by the end of the month.
              knows: The far side is silver too, and nobody at home has ever seen it.
              voice: Squints, and bumps into nothing at all.
          load: the moon silver
          politics_obstacles:
            - {text: "{Wild} knows the moon’s old orbit, but the notes were taken in the dark.",
               room: [wild], position: controlled, cost: peril, consequence: "The sums have to be done again."}
            - {text: "The lifting bladders are here, and {aide} has hired half of them out for a fête.",
               room: [store, staff, lobby], position: risky, cost: opening, consequence: "The rest turn out to be the ones with faces."}
            - {text: "The moon comes free of the mud all at once, and brings its tide up with it.",
               room: [prize], position: desperate, cost: harm, consequence: "The sea hits you against the ceiling."}
          profit_obstacles:
            - {text: "The moon shears are locked up here, in a case that glows when opened.",
               room: [secure], position: controlled, cost: peril, consequence: "You cast shadows under every door."}
            - {text: "The silver peels off in sheets, and the crabs in the craters are attached to it.",
               room: [prize], position: risky, cost: harm, consequence: "One of them becomes attached to you."}
            - {text: "The dark world’s elders have come to see the moon’s face, and you are carrying some of it.",
               room: [lobby], position: desperate, cost: peril, consequence: "Your luggage waxes."}
          clean: The moon rises, dripping, over a world that has stayed up to see. It keeps its bald side turned away.
          costly: Raise it whole and you are paid in poems. Strip it, and a world looks up every night at a grey lump with your tool marks on it.
        - text: Give the retired werewolves on the shore one more quiet month.
          profit: Winch the moon up where a buyer can see it.
          tension: The moon was full when it sank.
          figure:
            - text: the secretary of a colony of retired werewolves, in a cardigan
              wants: One more month of bowls and whole trousers.
              knows: It only works if they see it. The whole colony would go indoors for a whist drive.
              voice: Turns round three times before sitting.
          load: the buyer’s deposit
          politics_obstacles:
            - {text: "{Wild} has lost track of several members, who have come along for the outing.",
               room: [wild], position: controlled, cost: peril, consequence: "Calling them sets off a general howl."}
            - {text: "{Aide} has ordered a trial lift for tonight, and sent the colony no notice.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "The lift is brought forward an hour."}
            - {text: "Moonlight is leaking up the shaft, and the colony’s treasurer has leaned over to look.",
               room: [prize], position: desperate, cost: harm, consequence: "He has kept all his own teeth."}
          profit_obstacles:
            - {text: "The buyer, a sultan, has been sold a cheese before and wants to see the thing itself.",
               room: [lounge, bar, dining, public, lobby], position: controlled, cost: peril, consequence: "He sends for {surname} to vouch for it."}
            - {text: "The deposit and the winch handle are kept here, to be signed out together.",
               room: [secure], position: risky, cost: peril, consequence: "The ratchet clacks all the way down the hall."}
            - {text: "The moon breaks the surface, quite full, with the colony’s deckchairs in plain view.",
               room: [prize], position: desperate, cost: harm, consequence: "You are run down by a pack of pensioners."}
          clean: The sultan sees a full moon and pays for it. The werewolves see nothing but trumps, and send you a pot of jam.
          costly: Leave it sunk and the sultan buys a comet instead. Haul it up, and forty old people wake in a hedge, ashamed, and with your scent.

    - text: the fishing rights in the reflection of the night sky
      short: the fishery
      worth: A fair catch of stars will light a street or buy one.
      motifs: [Starfish, Comet, Star Net]
      tags: [deep water]
      room:
        - {text: Star pool, kind: pool, size: large, feature: boat,
           note: "The night sky lies in it at any hour. Drop in a pebble and the real stars wobble, and all guards look up."}
      handover: The rights go with the bailiff’s rod in {vault}. Land one star with it, and throw it back.
      politics:
        - text: Restock a constellation that the navigators need.
          profit: Land the big one for a collector’s ceiling.
          tension: The big one is the star that they all steer by.
          figure:
            - text: a navigator who has been lost since the Ladle was fished out
              wants: Seven stars back, in the right order.
              knows: Any star will do to steer by if it holds still, and a fat fry can be tethered.
              voice: Faces north to speak, or tries to.
          load: the big star
          politics_obstacles:
            - {text: "{Wild} has brought a pail of star fry, but can’t find the way to {vault}.",
               room: [wild], position: controlled, cost: peril, consequence: "You follow the navigator into a cupboard."}
            - {text: "The chart of the old constellation is here, with the catches crossed off.",
               room: [secure], position: risky, cost: opening, consequence: "You get it upside down, and make a Duck."}
            - {text: "The fry must be set by hand, in deep sky, where a comet has been taking them.",
               room: [prize], position: desperate, cost: harm, consequence: "It takes your arm for one."}
          profit_obstacles:
            - {text: "The collector is here with a ceiling plan, and will accept no star but the big one.",
               room: [lounge, bar, dining, public, lobby], position: controlled, cost: peril, consequence: "The collector describes it to the whole room."}
            - {text: "The only line that will hold it is on a rack here, baited with live lightning.",
               room: [workshop, store, staff, lobby], position: risky, cost: harm, consequence: "The bait bites."}
            - {text: "The big one is hooked and running, and the whole sky is turning with it.",
               room: [prize], position: desperate, cost: peril, consequence: "Every ship’s bell in earshot starts ringing."}
          clean: The Ladle is back, and ships come home by it. None of them notices that the pole star looks younger.
          costly: Restock the sky and the collector makes do with a chandelier. Land the big one, and fleets start arriving at the collector’s house.
        - text: Get the star poachers an amnesty and a quota.
          profit: Take first prize in the angling match held by {faction}.
          tension: Only a poacher’s trick can win it, and the judges are watching for one.
          figure:
            - text: an old star poacher, whose pockets glow
              wants: An amnesty, and three stars a week for the pot.
              knows: Tickling stars is banned only from a boat. The rule says nothing about wading.
              voice: Shows the size of everything with both hands.
          load: the angling cup
          politics_obstacles:
            - {text: "{Wild} will not give you the poachers’ names, even to put on a pardon.",
               room: [wild], position: controlled, cost: peril, consequence: "You are given the names of the judges instead."}
            - {text: "{Aide} will draft an amnesty if no poaching is seen today, and is out looking.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "The quota is cut to one dim one."}
            - {text: "{Chief}’s water bailiffs have caught the poacher’s grandchild with a hot jam jar.",
               room: [passage, staff, lobby], position: desperate, cost: harm, consequence: "You find where they keep the mantrap."}
          profit_obstacles:
            - {text: "The cup is here, full of prize money, beside the draw for places on the bank.",
               room: [secure], position: controlled, cost: peril, consequence: "You draw the peg next to the judges."}
            - {text: "Last year’s winner is lunching here, and has sent someone to look at your tackle.",
               room: [dining, bar, lounge, ballroom, public, lobby], position: risky, cost: opening, consequence: "Your best lure is impounded."}
            - {text: "A red giant lies under the bank, and will come only to a tickle, with three judges near.",
               room: [prize], position: desperate, cost: harm, consequence: "It goes nova in your hands."}
          clean: The poachers get licences, and are a bit let down. Your catch is weighed with tongs, and the cup is yours.
          costly: Fish fair, and the amnesty is signed while you come ninth. Win by the trick, and {chief} rounds up everyone who could have taught you.

    - text: the right to the last word in any court
      short: the last word
      worth: You may still be found guilty, but you can always add “however”.
      motifs: [Verdict, Gavel, Wig]
      room:
        - {text: Closing chamber, kind: meeting, size: medium, feature: throne,
           note: "The last word sits on a cushion under glass. Nobody in here can answer back to whoever holds it."}
      handover: Argue with the usher in {vault} until the usher says “Oh, have it your own way”. That is the transfer.
      politics:
        - text: Speak last for the tenants whom {faction} is suing.
          profit: Hire yourselves out to a shipping magnate in the next courtroom.
          tension: The two cases will close in the same minute.
          figure:
            - text: a launderer who speaks for sixty tenants, sued for wearing out the stairs
              wants: To be answered by nobody, for once.
              knows: The two courtrooms share a hatch, and one “however” would carry to both.
              voice: Folds things while arguing.
          load: the magnate’s retainer
          politics_obstacles:
            - {text: "{Wild} has the tenants’ case on sixty laundry lists, and no two agree.",
               room: [wild], position: controlled, cost: peril, consequence: "The tenants are called in to explain."}
            - {text: "{Aide} is settling with the witnesses one at a time, at a week’s rent each.",
               room: [passage, staff, lobby], position: risky, cost: opening, consequence: "The one who saw the dry rot goes home."}
            - {text: "The tenants’ case is closing here, and {chief} has orders to clear the court.",
               room: [meeting, hall, lounge, dining, public, lobby], position: desperate, cost: harm, consequence: "You are removed, by way of the rail."}
          profit_obstacles:
            - {text: "The magnate sank a ship for the insurance, and wants to hear what you will say to that.",
               room: [lounge, bar, dining, public, lobby], position: controlled, cost: peril, consequence: "The magnate objects, at sea-going volume."}
            - {text: "The retainer is paid into court here, and released against a signed verdict.",
               room: [secure], position: risky, cost: peril, consequence: "The cashier queries your wig."}
            - {text: "Both judges have lifted their gavels, and seventy feet of barristers lie between them.",
               room: [passage, lobby], position: desperate, cost: harm, consequence: "You are felled by a bundle of precedents."}
          clean: Both courts hear “however”, and neither can think of a reply. The tenants get new stairs, and the magnate pays for lunch.
          costly: You can be in one court. Sixty tenants keep their homes and pay in ironing, or a guilty magnate pays in gold as their beds go out.
        - text: Bring a lawsuit to an end after two hundred years.
          profit: Get your own bill paid out of the disputed estate.
          tension: Seventy lawyers are ahead of you, and they will all bill on the day it ends.
          figure:
            - text: the ninth-generation plaintiff in a suit about a pear tree
              wants: To know what people do with their days.
              knows: Bills are paid from the top of the spike, so the last one in is the first out.
              voice: Refers to relatives as “the deceased”.
          load: your costs in the case
          politics_obstacles:
            - {text: "{Wild} would gladly settle, but has never been told who the other side is.",
               room: [wild], position: controlled, cost: peril, consequence: "The search begins at volume one."}
            - {text: "The original will is here, at the bottom of two centuries of paper.",
               room: [library, office, staff, lobby], position: risky, cost: harm, consequence: "The nineteenth volume leads an avalanche."}
            - {text: "Seventy lawyers rise to seek an adjournment, and the judge has one foot in a slipper.",
               room: [prize], position: desperate, cost: opening, consequence: "It is put off until after the judge’s nap."}
          profit_obstacles:
            - {text: "The taxing master passes all bills, and finds yours suspiciously short.",
               room: [office, staff, lobby], position: controlled, cost: peril, consequence: "It is sent round for comments."}
            - {text: "What remains of the estate is here, in one box, and clerks call hourly to nibble it.",
               room: [secure], position: risky, cost: peril, consequence: "You meet one coming in."}
            - {text: "The word “judgment” has been heard, and seventy lawyers are running for the cashier.",
               room: [passage, lobby], position: desperate, cost: harm, consequence: "You go down under the silk."}
          clean: "{Wild} inherits a pear, and is delighted. Your bill is paid first, and the other seventy go to law about it."
          costly: End the suit and the lawyers strip the estate before you reach the window. Get paid, and it is adjourned to the tenth generation.

    - text: a licence to print maps that the land must obey
      short: the map licence
      worth: There is a convenient cove wherever you have the ink for one.
      motifs: [Atlas, Mapmaker, Coastline]
      room:
        - {text: Map press room, kind: workshop, size: medium, feature: press,
           note: "The master plate is on the bed. Scratch a door on the site’s plan and there is one, until the ink dries."}
      handover: Engrave your names in the cartouche of the plate in {vault}, and pull one clean proof.
      politics:
        - text: Put back a village that {faction} left off the last edition.
          profit: Draw in a lake for a duke who wants a view.
          tension: The duke has pointed to the very spot.
          figure:
            - text: the letter carrier of a village left off the map, who was out at the time
              wants: Somewhere to deliver this bag to.
              knows: The duke wants only the view. A lake drawn on the next hill up would show better.
              voice: Gives her address, then corrects it to “none”.
          load: the duke’s fee
          politics_obstacles:
            - {text: "{Wild} can describe the village house by house, with a scandal for each.",
               room: [wild], position: controlled, cost: peril, consequence: "You are still at number four."}
            - {text: "The old edition is locked up here, and is the only record of where the roads went.",
               room: [secure], position: risky, cost: opening, consequence: "It tears across the high street."}
            - {text: "The village is coming back as you engrave it, steeple first, through the floor.",
               room: [prize], position: desperate, cost: harm, consequence: "The weathercock gets you under the chin."}
          profit_obstacles:
            - {text: "The duke is here with a finger on the very spot, and has not lifted it since lunch.",
               room: [lounge, bar, dining, public, lobby], position: controlled, cost: peril, consequence: "He calls {surname} over to admire it."}
            - {text: "Lake ink is kept here by the drum, and each drum is forty feet deep.",
               room: [store, staff, lobby], position: risky, cost: harm, consequence: "You lean in too far."}
            - {text: "The duke has come to see the proof pulled, and the village is on it, half under water.",
               room: [prize], position: desperate, cost: peril, consequence: "A tiny church bell starts ringing for help."}
          clean: The village is back, and thinks it is still Tuesday. The duke has his lake, and likes the little roofs beside it.
          costly: Restore the village and the duke has a view of its gasworks, and keeps his money. Draw the lake, and {wild} delivers by rowing boat.
        - text: Settle a border so that both sides think they won.
          profit: Slip a gold mine for yourselves into the margin.
          tension: Both sides are bringing magnifying glasses.
          figure:
            - text: a boundary commissioner with two hostile generals and one pencil
              wants: A line that both will sign before the pencil runs out.
              knows: A fold in the paper makes a valley that both can own. Nobody looks inside a fold.
              voice: Divides everything in half, even biscuits.
          load: the gold mine deed
          politics_obstacles:
            - {text: "{Wild} has tried ninety lines already, and wants you to see why each failed.",
               room: [wild], position: controlled, cost: peril, consequence: "You get as far as the one through the pub."}
            - {text: "The two generals are at lunch, refighting the campaign with the cruets.",
               room: [dining, bar, lounge, ballroom, public, lobby], position: risky, cost: opening, consequence: "The mustard is annexed, and one walks out."}
            - {text: "Both generals have hold of the ruler, and the real frontier is whipping about with it.",
               room: [prize], position: desperate, cost: harm, consequence: "A mountain range catches you on the ear."}
          profit_obstacles:
            - {text: "Gold ink is kept here, and {aide} marks the level on the bottle.",
               room: [secure], position: controlled, cost: peril, consequence: "A drip starts a small gold rush in the carpet."}
            - {text: "A mine needs a deed, and the registrar wants to know why it is outside the frame.",
               room: [office, staff, lobby], position: risky, cost: peril, consequence: "The registrar goes to fetch an atlas."}
            - {text: "Both sides’ surveyors are going over the proof with lenses, and are nearing the margin.",
               room: [prize], position: desperate, cost: harm, consequence: "Two lenses meet the lamp, on your hand."}
          clean: Both nations hold victory parades. Just off the edge of either, there is a small hole with your name on it.
          costly: An honest map ends a war and pays a day rate. Keep the mine, and two armies set out for the margin.

    - text: a letter of marque against the weather
      short: the letter of marque
      worth: You may lawfully board any cloud and keep what you find.
      motifs: [Cloud, Hailstorm, Rain Cloud]
      tags: [heights]
      room:
        - {text: Prize cloud hangar, kind: garage, size: huge, feature: aircraft,
           note: "Captured clouds strain at their ropes. Kick the black one and it fogs the next three rooms."}
      handover: The letter is nailed to a thundercloud in {vault}. Read it out to the weather, with your own names in.
      politics:
        - text: Bring a captured monsoon to a province in its third dry year.
          profit: Ransom the monsoon back to its family.
          tension: Every hour that it rains, there is less of it to ransom.
          tags: [kidnapping]
          figure:
            - text: a water carrier from a province in its third dry year
              wants: To get wet.
              knows: The monsoon’s family would pay more to see it in steady work than to have it home.
              voice: Speaks in short words, to save spit.
          load: the monsoon’s ransom
          politics_obstacles:
            - {text: "{Wild} has bought three clouds before, all wool, and wants to squeeze this one.",
               room: [wild], position: controlled, cost: peril, consequence: "It drips through the floor on to somebody."}
            - {text: "The towing permit is kept here, made out for {surname}’s lawn.",
               room: [secure], position: risky, cost: opening, consequence: "{Aide} draws off a week’s rain for the roses."}
            - {text: "The monsoon has been tied up for a month, and comes off its moorings in a rage.",
               room: [prize], position: desperate, cost: harm, consequence: "You get a season’s rain in four seconds."}
          profit_obstacles:
            - {text: "The monsoon’s aunt, a typhoon, has come with the ransom and wants proof of life.",
               room: [lobby], position: controlled, cost: peril, consequence: "She raises her voice, and the hats go."}
            - {text: "{Aide} is sending the family a rival demand, with a puddle enclosed.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "The family halves its offer to each of you."}
            - {text: "The aunt has brought a rain gauge, and the monsoon has started crying itself smaller.",
               room: [prize], position: desperate, cost: harm, consequence: "She expresses herself in hail."}
          clean: It rains on the province for forty days, and {wild} stands out in all of them. The family pays, and tells everyone.
          costly: Rain it out and three valleys turn green, with a wisp left to ransom. Sell it home, and {wild} carries back two empty buckets.
        - text: Negotiate a truce between the fishing fleet and the gales.
          profit: Plunder a treasure cloud of its silver lining.
          tension: The cloud is carrying the gales’ ambassador.
          figure:
            - text: the skipper who speaks for the fishing fleet, and has lost three boats
              wants: No gales on weekdays.
              knows: The ambassador is too hot in that lining, and too proud to ask for it to be taken out.
              voice: Sniffs the air before any decision.
          load: the silver lining
          politics_obstacles:
            - {text: "{Wild} has terms for the gales, and the first six are insults.",
               room: [wild], position: controlled, cost: peril, consequence: "The skipper rehearses them out of a window."}
            - {text: "{Aide} sells storm insurance, and has mislaid the ambassador’s safe conduct.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "The gales withdraw their offer of Mondays."}
            - {text: "The ambassador, a force nine, has arrived by treasure cloud and is blustering.",
               room: [prize], position: desperate, cost: harm, consequence: "You are tabled, and so is the table."}
          profit_obstacles:
            - {text: "Cloud shears and grapnels are locked up here for the length of the talks.",
               room: [secure], position: controlled, cost: peril, consequence: "The rack comes down like a thunderclap."}
            - {text: "Two squalls of the escort are patrolling here, and frisk by suction.",
               room: [passage, staff, lobby], position: risky, cost: harm, consequence: "You are put back the wrong way up."}
            - {text: "The lining is half unpicked, and the ambassador is sitting on the other half.",
               room: [prize], position: desperate, cost: peril, consequence: "The cloud rumbles “Thieves”."}
          clean: The gales agree to weekends and bank holidays. The ambassador goes home cooler, and you fold up half an acre of silver.
          costly: The fleet gets calm weekdays and you wave off a fortune, or you take the lining and {wild} starts pricing a fourth boat.
