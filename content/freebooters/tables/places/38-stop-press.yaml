format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: Stop Press
      about: the newspaper district, where the morning edition is out before the facts
      law: Whatever is in print is believed by everyone, until the correction appears.
      sights:
        - headlines flocking on the gutters
        - a rumour being fattened in a yard
        - obituarists following a cough
        - a canal of ink with black swans, formerly white
      hazards:
        - A reporter has fallen in beside you and wants to know how you spell that.
        - A misprint has turned the bridge into a bride.
        - The paper runs between buildings at neck height and forty miles an hour.
        - Subeditors cut the last part of anything you say, usually the important bit.
      invade:
        - One prime world has no writing. Its people cannot be reported, and nor can anyone they are carrying.
        - Nothing has happened on one mortal world for years. Any traveller from there is too dull to look at.
      transport:
        - Ride the log raft down to the paper mill, and get off before the end.
        - Do something scandalous on the quay and be rushed here by the fastest boat afloat.
      perils:
        - text: You make the front page
          sign: An artist across the road is holding up a thumb at you.
          doom: Your faces are on every corner, over an account of your plan that is better than the real one.
        - text: The deadline falls
          sign: A red line is moving down the street, and people are running from it.
          doom: Whatever it crosses is final. Open doors stay open, shut ones shut, and no one’s mind will change.
        - text: The silly season opens
          sign: There are reports of a marrow that looks like the mayor.
          doom: Every daft story comes true at once, and a lake monster takes up the whole of your exit.
