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
