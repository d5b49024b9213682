format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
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
  # The claim’s own room, for a claim that the GM typed.
  claims.room:
    any:
      - {text: Title room, kind: library, size: small, feature: safe,
         note: "Every paper about {claim} is here, in order. A blank transfer has been left in the blotter."}
      - {text: Holder’s gallery, kind: gallery, size: medium, feature: statue,
         note: "Portraits of past holders hang in a row. The last is hinged, with standing room behind."}
      - {text: Warded chamber, kind: vault, size: medium, feature: ring,
         note: "A chalk ring hums round all that gives title to {claim}. The cleaner’s mop has left a gap."}
  # What makes it the crew’s, for a claim that the GM typed.
  claims.handover:
    any:
      - Strike out {faction} in the register in {vault}, and sign underneath before a witness.
      - Title to {claim} goes with a brass seal, kept in {vault}. It screams until it is fed wax.
      - Run your own colours up the staff in {vault}, and keep them there while a bell is rung nine times.
      - The deed to {claim} is in {vault}, made out to the bearer. It has to be read aloud, to the end.
  # Dilemmas for a claim that the GM typed.
  claims.politics:
    any:
      - text: Get the people who look after {claim} to ask for you by name.
        profit: Leave with the chest that holds their wages.
        tension: They are paid at the end of this shift.
        figure:
          - text: the head keeper of {claim}, who speaks for the staff
            wants: An employer who knows what the job involves.
            knows: The wage chest is half washers. {Aide} has the rest, in a boot locker.
            voice: Wipes both hands before and after shaking yours.
        load: the wage chest
        politics_obstacles:
          - {text: "{Wild} will put you to the staff only after seeing you do a turn of their work.",
             room: [wild], position: controlled, cost: peril, consequence: "You do it wrong, and it all has to be done again."}
          - {text: "The staff are at supper, and {aide} is telling them what you did to your last crew.",
             room: [dining, staff, lobby], position: risky, cost: opening, consequence: "The night shift makes up its mind against you."}
          - {text: "The show of hands is taken beside {claim}, with {chief}’s guards noting who votes.",
             room: [prize], position: desperate, cost: harm, consequence: "The guards clear the room, starting with you."}
        profit_obstacles:
          - {text: "The paymaster has the key to the chest, and is already ruling the pay sheet.",
             room: [office, staff, lobby], position: controlled, cost: peril, consequence: "The paymaster calls the roll early."}
          - {text: "The wage chest is bolted down, and its lid is sprung like a mantrap.",
             room: [secure], position: risky, cost: harm, consequence: "It docks you."}
          - {text: "The shift ends, and the pay queue forms along the only way out.",
             room: [passage, staff, lobby], position: desperate, cost: peril, consequence: "Somebody knows that clink, and says so."}
        clean: The staff ask for you by name. They blame {faction} for the missing wages, and {wild} gives you a long look.
        costly: Leave the chest and you have a loyal staff to pay next week. Take it, and they ask for you by name at every police station.
      - text: Make {faction} hand over {claim} in public, with a smile.
        profit: Sell the inside story to a scandal sheet.
        tension: The smile is on condition that nobody ever hears why.
        figure:
          - text: the protocol officer to {faction}, who can order a smile
            wants: A ceremony at which nothing is thrown.
            knows: "{Surname} must hand over with good grace anything that has been announced as a gift."
            voice: Moves you six inches to the left while talking.
        load: the scandal sheet’s fee
        politics_obstacles:
          - {text: "{Wild} can stage a handover tonight, given a reason that {faction} can be proud of.",
             room: [wild], position: controlled, cost: peril, consequence: "A committee is woken to consider the wording."}
          - {text: "The file that would make {surname} smile is in a cabinet that slams.",
             room: [secure], position: risky, cost: harm, consequence: "It slams."}
          - {text: "The guests are in place, and {surname} has let go of neither the deed nor the scowl.",
             room: [prize], position: desperate, cost: peril, consequence: "The speech turns into a call for the guards."}
        profit_obstacles:
          - {text: "The scandal sheet’s editor is among the guests, and pays only for documents.",
             room: [lounge, public, lobby], position: controlled, cost: opening, consequence: "The editor buys a duller story from {insider}."}
          - {text: "{Aide} has a vow of silence for each of you to sign, in ink that tells tales.",
             room: [office, staff, lobby], position: risky, cost: peril, consequence: "The ink clears its throat."}
          - {text: "An early proof has come for your approval, and {chief} is signing for the parcel.",
             room: [lobby], position: desperate, cost: harm, consequence: "{Chief} gets as far as the headline, then swings."}
        clean: The smile is in every paper, and the reason for it in one. By then the ink on the handover is dry.
        costly: Keep the secret and you get a handshake, and no fee. Sell it, and {faction} calls you thieves in public, with no smile at all.
      - text: Return a share in {claim} to the family that lost it.
        profit: Sell that same share to a speculator.
        tension: Both parties are bringing a lawyer to the same office.
        figure:
          - text: the last heir of the family that once held {claim}
            wants: To put the share back in its frame over the fireplace.
            knows: The share was issued with a counterfoil, and either half looks like the whole.
            voice: Grand manners, and cuffs inked to hide the wear.
        load: the speculator’s cash
        politics_obstacles:
          - {text: "{Wild} is too proud to take a gift, and too poor to buy.",
             room: [wild], position: controlled, cost: peril, consequence: "You are told the family history, from the egg."}
          - {text: "The share certificate is in a deed box, under a ward that knows only family.",
             room: [secure], position: risky, cost: harm, consequence: "The ward takes a blood sample, generously."}
          - {text: "The transfer must be entered beside {claim}, where {aide} is closing the register.",
             room: [prize], position: desperate, cost: opening, consequence: "The family’s line is ruled through."}
        profit_obstacles:
          - {text: "The speculator has the cash in a hatbox, and wants to hold the certificate first.",
             room: [lounge, public, lobby], position: controlled, cost: peril, consequence: "The speculator sends for a second opinion."}
          - {text: "Both parties’ lawyers have been shown to the same desk, and were at school together.",
             room: [office, staff, lobby], position: risky, cost: peril, consequence: "They get to “And what brings you here?”"}
          - {text: "The speculator’s bodyguard holds the door until the sale is proved good.",
             room: [lobby], position: desperate, cost: harm, consequence: "You are leant on, by an expert."}
        clean: The share hangs over the family fireplace, and the speculator has something very like it. The lawyers are set up for life.
        costly: Either {wild} has the share and you have a standing invitation to thin soup, or the speculator has it and the family has your names.
      - text: Leave {surname} looking good enough to be promoted, and in your debt.
        profit: Empty the safe for which {surname} is responsible.
        tension: The promotion board begins with an audit.
        figure:
          - text: the chair of the promotion board, here to look {surname} over
            wants: One candidate who has done something.
            knows: The audit stops at once if the safe’s contents were lost in a gallant defence.
            voice: Gives everything a mark out of ten, aloud.
        load: the contents of the safe
        politics_obstacles:
          - {text: "{Wild} has found nothing in {surname}’s record but attendance.",
             room: [wild], position: controlled, cost: peril, consequence: "The board sends for more files, and more staff."}
          - {text: "{Aide} wants the same promotion, and has a list of {surname}’s blunders.",
             room: [office, staff, lobby], position: risky, cost: opening, consequence: "The list reaches the board."}
          - {text: "The board wants to see {surname} defend {claim}, and nobody has warned {them}.",
             room: [prize], position: desperate, cost: harm, consequence: "{Surname} is better with a sword than you thought."}
        profit_obstacles:
          - {text: "The auditors are on their way to the safe, checking everything that they pass.",
             room: [passage, staff, lobby], position: controlled, cost: peril, consequence: "You are counted, and come out as a surplus."}
          - {text: "The safe has three dials, and a spring blade for wrong answers.",
             room: [secure], position: risky, cost: harm, consequence: "That was a wrong answer."}
          - {text: "{Surname} arrives to show the board how full the safe is.",
             room: [secure], position: desperate, cost: peril, consequence: "The board cries “Thieves” by a majority."}
        clean: "{Surname} is promoted for heroism in the face of an empty safe, and knows exactly whom to thank."
        costly: A full safe lifts {surname} to high office, owing you a favour. An empty one leaves you rich, and {them} with nothing to do but find you.
      - text: Get {surname} dismissed in disgrace.
        profit: Cash a large cheque that {surname} has signed.
        tension: The signature is good only while the job is.
        figure:
          - text: an examiner from {faction}, carrying a dismissal with the name blank
            wants: To fill it in and catch the early boat.
            knows: A dismissal takes effect when it is read out, and can be read very slowly.
            voice: Sorrowful, and always uncapping a pen.
        load: the cheque money
        politics_obstacles:
          - {text: "{Wild} needs a scandal with witnesses, and has so far been shown only the drains.",
             room: [wild], position: controlled, cost: peril, consequence: "The examiner asks {surname} about your story."}
          - {text: "The proof is in the day book, which {aide} is loyally copying out clean.",
             room: [office, staff, lobby], position: risky, cost: opening, consequence: "The worst page goes into the stove."}
          - {text: "{Surname} is making a stand beside {claim}, with the guards who are still loyal.",
             room: [prize], position: desperate, cost: harm, consequence: "They have nothing to lose, and clubs."}
        profit_obstacles:
          - {text: "The cashier’s window has a queue, and a card saying “Back shortly”.",
             room: [public, lobby], position: controlled, cost: peril, consequence: "The person in front is paying in pennies."}
          - {text: "A sum this large is paid out here, once {surname} has confirmed the signature.",
             room: [secure], position: risky, cost: peril, consequence: "The cashier shouts down the tube for {them}."}
          - {text: "Rumour of the sacking has arrived, and the grille is coming down on your money.",
             room: [secure], position: desperate, cost: harm, consequence: "It comes down on your arm."}
        clean: The last coin crosses the counter as the last word is read. {Surname} leaves with a box, and the cheque is added to the charges.
        costly: Sack {surname} first and the cheque is a bookmark. Cash it first, and {they} {keeps|keep} the job by reporting you.
      - text: Keep the peace between {faction} and its oldest rival.
        profit: Collect the rival’s fee for causing an outrage.
        tension: The rival wants to hear the bang from home.
        figure:
          - text: an envoy from the oldest rival of {faction}, here to renew the truce
            wants: To go home without having been insulted.
            knows: In the rival’s country a very loud bang is also how one salutes a treaty.
            voice: Notes each slight in a small book.
        load: the rival’s fee
        politics_obstacles:
          - {text: "{Wild} has been given the second-best chair, and is drafting an ultimatum.",
             room: [wild], position: controlled, cost: peril, consequence: "The envoy reads it out, with gestures."}
          - {text: "{Aide} would do well out of a war, and has been at the wording of the truce.",
             room: [meeting, staff, lobby], position: risky, cost: opening, consequence: "The insult in clause nine is noticed."}
          - {text: "The truce is sworn on {claim}, between two honour guards with loaded pieces.",
             room: [prize], position: desperate, cost: harm, consequence: "Somebody sneezes, and both sides fire."}
        profit_obstacles:
          - {text: "The rival’s war minister is here in a false beard, with the fee and suggestions.",
             room: [lounge, public, lobby], position: controlled, cost: peril, consequence: "The minister explains the plan too loudly."}
          - {text: "The only powder on the site is locked up, old and sweating.",
             room: [secure], position: risky, cost: harm, consequence: "A little of it goes off early."}
          - {text: "The minister wants the bang during the toast, and the envoy is standing on the spot.",
             room: [hall, public, lobby], position: desperate, cost: peril, consequence: "The fuse is seen, and everyone runs."}
        clean: The bang is heard in two capitals. One takes it for an outrage and pays, and the other for a salute.
        costly: Keep the peace and the minister goes home with the fee. Earn it, and there is a war, with your ship’s name on it.
      - text: Show the people of {place} that you are a better class of owner.
        profit: Collect a year’s dues on {claim} in advance.
        tension: That is exactly how the last owners began.
        figure:
          - text: the spokesperson of all who pay dues on {claim}
            wants: An owner who mends something before asking for money.
            knows: People here will pay ahead gladly for anything that is called a subscription.
            voice: Folds arms and says “We’ll see.”
        load: the year’s dues
        politics_obstacles:
          - {text: "{Wild} has a list of the last three owners’ promises, and is ticking off yours.",
             room: [wild], position: controlled, cost: peril, consequence: "You are asked to go through it again, for the back."}
          - {text: "The test of an owner is the repair that {faction} has put off for years.",
             room: [prize], position: risky, cost: harm, consequence: "You find out why it was put off."}
          - {text: "The people of {place} are meeting here, and {aide} has packed the front row.",
             room: [hall, public, lobby], position: desperate, cost: opening, consequence: "The meeting breaks up before your turn."}
        profit_obstacles:
          - {text: "The roll of who owes what is locked up, along with the official collecting bag.",
             room: [secure], position: controlled, cost: peril, consequence: "The bag cries “Dues” when it is picked up."}
          - {text: "The biggest payer wants a discount, and the rest are waiting to see.",
             room: [public, lobby], position: risky, cost: peril, consequence: "Everyone starts haggling at once."}
          - {text: "The last owners’ bailiffs turn up to help you collect, and are recognised.",
             room: [lobby], position: desperate, cost: harm, consequence: "You get the cobble meant for them."}
        clean: The people of {place} pay a year ahead and feel that it was their idea. {Wild} unfolds one arm.
        costly: Waive the dues and you are the best-loved paupers in {place}. Collect them, and {wild} adds you to the list, under the last three.
      - text: Bring out a clerk who wants to defect from {faction}.
        profit: Have that clerk pass one last enormous payment.
        tension: Payments take three hours to clear, and the clerk’s nerve is good for one.
        figure:
          - text: a payments clerk to {faction}, wearing two suits and a brave face
            wants: To be somewhere else, under another name, by morning.
            knows: Anything marked as a refund to {surname} clears in ten minutes.
            voice: Says “I’m fine” without being asked.
        load: the last payment
        politics_obstacles:
          - {text: "{Wild} will not leave without a pot plant, which is on {aide}’s desk.",
             room: [wild], position: controlled, cost: opening, consequence: "The clerk unpacks, and needs persuading afresh."}
          - {text: "The other clerks have guessed, and have got up a card and a cake.",
             room: [dining, staff, lobby], position: risky, cost: peril, consequence: "They start to sing."}
          - {text: "{Chief} counts the clerks out at night, and each is on a long, thin chain.",
             room: [lobby], position: desperate, cost: harm, consequence: "The chain snaps taut across your throat."}
        profit_obstacles:
          - {text: "The payment needs a second signature, and {aide} always reads before signing.",
             room: [office, staff, lobby], position: controlled, cost: peril, consequence: "{Aide} has just a few questions."}
          - {text: "The money clears through a brass engine, which takes three hours and has no guard rail.",
             room: [secure], position: risky, cost: harm, consequence: "It carries a finger to the next column."}
          - {text: "With the payment half cleared, {wild} gets up to go and confess to {surname}.",
             room: [wild], position: desperate, cost: peril, consequence: "The confession starts early, at a shout."}
        clean: "{Wild} is sick over the rail of {ship}, a free citizen. The payment is filed under sundries."
        costly: Go early and you gain a clerk who knows everything, and no money. Wait for the payment, and {wild} is still at the desk when it is traced.
      - text: Have a magistrate declare your title to {claim} spotless.
        profit: Move a hold full of contraband under cover of the hearing.
        tension:
          - text: The magistrate has asked to see over your ship, which is moored at the door.
            was: The magistrate has asked to hold the hearing aboard your ship.
        figure:
          - text: a magistrate who is hearing your case here tonight, and loves boats
            wants: To be allowed to hold the wheel.
            knows: Anything labelled as an exhibit can be carried anywhere, and may not be searched.
            voice: Uses nautical terms, all slightly wrong.
        load: the contraband
        politics_obstacles:
          - {text: "{Wild} wants an unbroken chain of title, and yours starts this evening.",
             room: [wild], position: controlled, cost: peril, consequence: "The court adjourns to look something up."}
          - {text: "The old deeds are locked up here, and one of them says “never to pirates”.",
             room: [secure], position: risky, cost: opening, consequence: "{Aide} gets that one into evidence."}
          - {text: "Counsel for {faction} demands trial by ordeal, here, beside {claim}.",
             room: [prize], position: desperate, cost: harm, consequence: "The ordeal involves a kettle."}
        profit_obstacles:
          - {text: "Forty crates must come off {ship}, past an usher who is calling for silence.",
             room: [dock, public, lobby], position: controlled, cost: peril, consequence: "One crate starts to crow."}
          - {text: "The buyer waits here, and the only way in with a load is a hoist with a frayed rope.",
             room: [store, staff, lobby], position: risky, cost: harm, consequence: "A crate comes down on you."}
          - {text: "The court sets out to view your ship, and meets the crates coming the other way.",
             room: [lobby], position: desperate, cost: peril, consequence: "The magistrate asks to have one opened."}
        clean: Your title is found to be spotless. {Wild} steers {ship} round the harbour, and remarks how high she rides.
        costly: Either the title is clean and the cargo goes over the side, or the cargo is sold and the judgment calls you smugglers on every page.
      - text: Give a local hero all the credit.
        profit: Claim the reward for naming the culprit.
        tension: The hero would like to stay out of prison.
        figure:
          - text: a local hero, who once rescued a goat and has been coasting since
            wants: To deserve the statue, without going to prison for it.
            knows: The reward is for a name. The law of {place} forbids arresting anyone on a plinth.
            voice: Turns the good profile to whoever is speaking.
        load: the reward purse
        politics_obstacles:
          - {text: "{Wild} is willing to have done it, but can’t keep the story straight.",
             room: [wild], position: controlled, cost: peril, consequence: "The hero rehearses it on a guard."}
          - {text: "The ballad-maker who decides these things has already started a song about you.",
             room: [lounge, public, lobby], position: risky, cost: opening, consequence: "It is catchy, and the hero is not in it."}
          - {text: "The hero must be seen beside {claim} at the great moment, and has frozen.",
             room: [prize], position: desperate, cost: harm, consequence: "You take the blow that should have made the legend."}
        profit_obstacles:
          - {text: "{Aide} takes informers’ statements, and wonders how you know so much.",
             room: [office, staff, lobby], position: controlled, cost: peril, consequence: "You are asked to wait while someone is fetched."}
          - {text: "The reward is paid out here, with your hand in a stone mouth that bites liars.",
             room: [secure], position: risky, cost: harm, consequence: "It has doubts."}
          - {text: "{Chief} has the irons ready for whoever is named, and the hero’s admirers are arriving.",
             room: [lobby], position: desperate, cost: peril, consequence: "The arrest turns into a riot."}
        clean: "{Wild} is carried shoulder high, well out of reach of the warrant. You are paid for telling what everybody is singing."
        costly: Keep quiet and {wild} gets a second statue, and you get nothing. Inform, and the ballad has a verse about who sold the hero.
      - text: Prove that {claim} is worth far more than {faction} tells the tax office.
        profit: Buy out the minor shareholders for next to nothing.
        tension: The shareholders read the tax notices.
        figure:
          - text: a tax inspector who has been shown the same small ledger for nine years
            wants: To see the big ledger.
            knows: A new valuation is not public until it is pinned up, and the inspector has lost the pin.
            voice: Guesses the price of whatever you are wearing.
        load: the bundle of shares
        politics_obstacles:
          - {text: "{Wild} can act only on figures, and has been burnt by informers before.",
             room: [wild], position: controlled, cost: peril, consequence: "You are given a form, with a continuation sheet."}
          - {text: "The true accounts are on a top shelf, rigged to drop into a furnace.",
             room: [secure], position: risky, cost: harm, consequence: "You catch them, alight."}
          - {text: "{Aide} has had {claim} made to look shabby for the visit, and it is good work.",
             room: [prize], position: desperate, cost: opening, consequence: "The inspector is moved, and offers a rebate."}
        profit_obstacles:
          - {text: "The minor shareholders are at their annual supper, and sentimental about their shares.",
             room: [dining, public, lobby], position: controlled, cost: peril, consequence: "Each of them makes a speech."}
          - {text: "Transfers go through a registrar, who has a few shares too and is quick to take a hint.",
             room: [office, staff, lobby], position: risky, cost: peril, consequence: "The registrar runs to tell the others."}
          - {text: "The tax notice is going up just as the last sellers come by with their pens out.",
             room: [lobby], position: desperate, cost: harm, consequence: "They read it, and turn on you with umbrellas."}
        clean: "{Faction} gets a tax bill in several volumes. The shareholders read the notice an hour after selling to you."
        costly: Prove the value and {faction} pays, but nobody will sell. Buy cheap, and you have to go on swearing that {claim} can’t earn a penny.
      - text: Honour the old custom that goes with {claim}, to please the local god.
        profit: Sell the jewelled regalia used in the ceremony.
        tension: The buyer sails before the last verse.
        tags: [religion]
        figure:
          - text: the last priest of the local god, who remembers most of the ceremony
            wants: To get to the end of it once more.
            knows: The god is short-sighted, and knows the regalia only by the jingle.
            voice: Hums the bits that have been forgotten.
        load: the jewelled regalia
        politics_obstacles:
          - {text: "{Wild} has forty verses of the old custom, and needs you to learn the actions.",
             room: [wild], position: controlled, cost: peril, consequence: "A wrong step means going back to verse one."}
          - {text: "The procession must pass through here, and {aide} has let the space for a sale.",
             room: [hall, public, lobby], position: risky, cost: opening, consequence: "The congregation stops to browse."}
          - {text: "The god has come, and sits beside {claim}, watching the crown for the last verse.",
             room: [prize], position: desperate, cost: harm, consequence: "You are smitten, in a small local way."}
        profit_obstacles:
          - {text: "The regalia are signed out piece by piece, and are hung all over with bells.",
             room: [secure], position: controlled, cost: peril, consequence: "You peal."}
          - {text: "The buyer is here with a boat waiting, and wants every stone tested.",
             room: [dock, public, lobby], position: risky, cost: peril, consequence: "The buyer’s boat starts sounding its horn."}
          - {text: "The buyer is leaving at verse thirty, and the regalia are being worn by a large dancer.",
             room: [passage, staff, lobby], position: desperate, cost: harm, consequence: "You are caught up in the stamping part."}
        clean: The god goes home content, and it is a wonderful year for beans. The regalia are over the horizon by the amen.
        costly: Finish the rite and a small god is fond of you, but the buyer has sailed. Sell, and it rains on {ship}, and only there, for a year.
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
  # The person on whom politics turns, for objectives that the GM typed.
  claims.politics.figure:
    any:
      - text: a magistrate on circuit, whose word would settle the matter
        wants: To hear one side of something that is not a lie.
        knows: "{Surname} must open any door to a magistrate who asks twice."
        voice: Sums up what you said, slightly better.
      - text: a delegate sent by the people of {place}, with a list
        wants: Something in writing to take home.
        knows: The staff have cousins on the list, and will look away if it is mentioned.
        voice: Reads from the list when nervous.
      - text: an envoy from a rival power, kept waiting since noon
        wants: To be taken seriously, and a sandwich.
        knows: "{Aide} goes into {strongroom} every hour, and leaves the key in the door."
        voice: Icily polite, over a rumbling stomach.
      - text: the last holder of {claim}, kept on to sweep up
        wants: To be asked for advice, just once.
        knows: "{Faction} never changed the lock on {vault}."
        voice: Begins with “In my day”, and is right.
      - text: a reporter whose account will be believed everywhere
        wants: A hero or a villain by the time the paper goes to bed.
        knows: "{Chief} will leave any post to be interviewed."
        voice: Repeats your words back as a headline.
      - text: an inspector sent by {faction} to report on {surname}
        wants: One fault big enough to justify the fare.
        knows: There is a way from {oddroom} to {vault} that is on no plan.
        voice: Runs a finger along things, and shows you it.
  # What the crew carries out, for objectives that the GM typed.
  claims.politics.load:
    any:
      - the loot
  # What stands in the way of politics, for objectives that the GM typed.
  claims.politics.politics_obstacles:
    any:
      - {text: "{Wild} has been warned about you, in some detail, by {aide}.",
         room: [wild], position: controlled, cost: peril, consequence: "You are made to answer the charges in order."}
      - {text: "The people whom you need are here, and are getting their coats on.",
         room: [lobby], position: controlled, cost: opening, consequence: "The most useful of them leaves."}
      - {text: "Nothing counts in {place} until it is stamped, and the stamp has gone to supper.",
         room: [office, staff, lobby], position: controlled, cost: peril, consequence: "You are sent to three other desks."}
      - {text: "{Wild} wants a pledge of good faith, made aloud, where {surname} can hear.",
         room: [wild], position: risky, cost: peril, consequence: "It is repeated all over the site."}
      - {text: "{Aide} is making your supporters a better offer, with refreshments.",
         room: [meeting, public, lobby], position: risky, cost: opening, consequence: "Your loudest friend changes sides."}
      - {text: "Hired toughs are keeping {wild} from meeting anyone who is not on their list.",
         room: [passage, staff, lobby], position: risky, cost: harm, consequence: "They show you the list, wrapped round a pipe."}
      - {text: "It has to be settled beside {claim}, and {chief} has drawn up the guard there.",
         room: [prize], position: desperate, cost: harm, consequence: "The guard advances in step, over you."}
      - {text: "{Surname} has gathered everyone, and is about to announce that the matter is closed.",
         room: [hall, public, lobby], position: desperate, cost: peril, consequence: "Your objection starts an uproar."}
      - {text: "{Chief} has come to remove {wild} from the premises, by the collar.",
         room: [wild], position: desperate, cost: harm, consequence: "You are thrown out first, as a demonstration."}
  # What stands in the way of profit, for objectives that the GM typed.
  claims.politics.profit_obstacles:
    any:
      - {text: "The papers that say where to find {load} are filed by a system known only to {aide}.",
         room: [office, staff, lobby], position: controlled, cost: peril, consequence: "A drawer comes right out, with a crash."}
      - {text: "A porter has orders to move {load} tonight, and is looking for someone to sign.",
         room: [dock, staff, lobby], position: controlled, cost: opening, consequence: "The best part goes off on a barrow."}
      - {text: "A broker has guessed what you are after, and wants a third for keeping quiet.",
         room: [lounge, public, lobby], position: controlled, cost: peril, consequence: "The broker starts guessing more loudly."}
      - {text: "The lock between you and {load} was built to keep the fingers of those who try it.",
         room: [secure], position: risky, cost: harm, consequence: "It gets a good grip."}
      - {text: "A clerk checks on {load} every few minutes, and rings a bell if all is well.",
         room: [secure], position: risky, cost: peril, consequence: "The bell is late, and people notice."}
      - {text: "Another thief is here for {load}, with a head start and a shorter temper.",
         room: [store, staff, lobby], position: risky, cost: harm, consequence: "You meet in the dark, crowbar first."}
      - {text: "{Surname} is coming the other way with guests, to show them {load}.",
         room: [passage, staff, lobby], position: desperate, cost: peril, consequence: "The guests all point at once."}
      - {text: "{Chief} is searching everyone who leaves, with a dog that can smell profit.",
         room: [lobby], position: desperate, cost: harm, consequence: "The dog is sure about you."}
      - {text: "The shelf under {load} is one pan of a balance, and the other pan holds a gong.",
         room: [secure], position: desperate, cost: peril, consequence: "The gong is heard all over {place}."}
  # The ending when both are met, for objectives that the GM typed.
  claims.politics.clean:
    any:
      - "{Wild} tells the story your way, all over {place}. {Ship} sails low in the water, and nobody asks why."
      - You leave with {load} and a vote of thanks. {Surname} starts a report to {faction}, and gets as far as the date.
      - By morning {faction} is saying that it was all planned. {Contact} counts {load} twice, and looks at you with respect.
      - "{Wild} comes down to wave you off, and politely fails to notice {load} under the tarpaulin."
  # The ending when only one is met, for objectives that the GM typed.
  claims.politics.costly:
    any:
      - Win the argument and you sail with friends and an empty hold. Take {load}, and {wild} tells all {place} what you came for.
      - Either {wild} owes you a favour that won’t pay for a mast, or you have {load} and one port fewer to spend it in.
      - "{Surname} saves one thing from the night and is promoted for it: {load} if you chose the cause, the cause if you chose {load}."
      - If politics won, {contact} asks who is paying for all this glory. If profit did, {wild} takes your names, and keeps them.
