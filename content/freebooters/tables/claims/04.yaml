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
