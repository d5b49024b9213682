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
