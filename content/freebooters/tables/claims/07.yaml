format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  # What the crew sets out to take; the text follows “holds”, and each dilemma pairs a politics and a profit objective.
  claims:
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
