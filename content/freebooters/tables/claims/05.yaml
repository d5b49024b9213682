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
