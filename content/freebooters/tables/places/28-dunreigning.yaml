format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: Dunreigning
      about: a quiet district of bungalows for gods whose worshippers have moved on
      law: One sincere prayer gets one small miracle, strictly within the god’s old line of work.
      sights:
        - a war god clipping a hedge to the ground
        - a chariot of the sun under a tarpaulin
        - burnt offerings left out with the milk
        - a bowls match that is causing eclipses
      hazards:
        - Behind every net curtain is somebody who used to be all-seeing.
        - Step on the grass and you are turned into a laurel for a quarter of an hour.
        - A lonely creator wants to show you pictures of every species, in order.
        - A trickster has had nothing to do for an age except adjust the street signs.
      invade:
        - One prime world never thought of gods. Its people are invisible to them, apart from the hats.
        - A mortal village still keeps all the old feasts by mistake. Arrive with its outing and be treated like royalty.
      transport:
        - Take over the round of the barge that delivers ambrosia on wheels.
        - Swear by someone nobody has sworn by in centuries, and be fetched in for tea.
      perils:
        - text: Somebody makes a comeback
          sign: One bungalow has grown a column, and its gnomes are chanting.
          doom: A god is back in business, and starts issuing commandments against whatever you are doing.
        - text: The hedge dispute turns epic
          sign: Two neighbours are being very polite, and it has begun to hail frogs.
          doom: Flood meets fire along the property line, which runs between you and the way out.
        - text: You are chosen
          sign: A shaft of light keeps trying to land on one of you.
          doom: One of you becomes a prophet, with a halo, a carrying voice and a proud god tagging along.
