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
          first: Someone asks your ages, and writes down different ones.
          sign: An artist across the road is holding up a thumb at you.
          third: A newsboy is practising your names, with “Shock” after them.
          doom: Your faces are on every corner, over an account of your plan that is better than the real one.
          aftermath: You are famous in {place}, for something cleverer than you did, and people keep asking how it was done.
        - text: The deadline falls
          first: All down the street, the typing speeds up.
          sign: A red line is moving down the street, and people are running from it.
          third: The line has crossed the next building, where a man is stuck for good in mid-apology.
          doom: Whatever it crosses is final. Open doors stay open, shut ones shut, and no one’s mind will change.
          aftermath: One street of {place} is final. Its arguments are all settled, and its pub can never close.
        - text: The silly season opens
          first: The editors have all gone to the seaside, and left the juniors in charge.
          sign: There are reports of a marrow that looks like the mayor.
          third: A dog has been elected to something, and there are humps in the canal.
          doom: Every daft story comes true at once, and a lake monster takes up the whole of your exit.
          aftermath: The monster has stayed in {place}, and has a column. The marrow is doing well as mayor.

      site: the Morning Certainty
      site_about: a newspaper office, where things are printed first and believed at once
      form: building
      shape: block
      entrances: [Revolving door, Paper feed, Leak]
      rooms: [Front office, Newsroom, Rumour yard, Reporters’ local, Composing room, Press hall, Corrections desk, Obituary morgue, Editor’s safe room]
      key:
        - {room: Front office, kind: hall, size: medium, level: 0, zone: public,
           text: "Small advertisements are a penny a word, and believed by whoever is shown one."}
        - {room: Newsroom, kind: office, size: large, level: 1, zone: public,
           text: "Shout any story and the room empties after it. Nobody has ever checked."}
        - {room: Rumour yard, kind: yard, size: medium, level: 0, zone: public, feature: cage,
           text: "They are fattened here. Whisper to a small one and let it go, and it is back in ten minutes, huge."}
        - {room: Reporters’ local, kind: bar, size: small, level: 0, zone: public,
           text: "Press cards lie about in the spills. One gets you through any door, with one question."}
        - {room: Composing room, kind: workshop, size: medium, level: 1, zone: staff,
           text: "A hand press does single copies. Change one letter, and the guards are gourds to all who read it."}
        - {room: Press hall, kind: plant, size: huge, level: -1, zone: staff, feature: press,
           text: "Paper runs through the building at forty miles an hour. The red cord stops it, and everyone comes."}
        - {room: Corrections desk, kind: control, size: small, level: 1, zone: staff,
           text: "One clerk, who can undo any story in five minutes, and is always on page 38."}
        - {room: Obituary morgue, kind: library, size: medium, level: -1, zone: staff,
           text: "Everyone’s is ready, {surname}’s included, with all the secrets left in."}
        - {room: Editor’s safe room, kind: vault, size: small, level: 1, zone: secure, feature: safe,
           text: "The door is plywood. A framed cutting says that it is impregnable, and you believe it."}
      ways:
        - {way: Revolving door, kind: door, room: Front office,
           text: "The porter lets in anyone who has a scandal, and wants a taste."}
        - {way: Paper feed, kind: hatch, room: Press hall,
           text: "The roll goes in at neck height. Lie flat on it and jump before the ink."}
        - {way: Leak, kind: water, hidden: true, room: Obituary morgue,
           text: "Comes up from the ink canal. All the best stories arrive this way."}
      odd_way: copy tube
      aide_room: Corrections desk
      wild_room: Reporters’ local

      event: The Exclusive
      occasion: Tomorrow’s paper says that {faction} never had {claim}, and that there is no such thing. By dawn you will believe it too.
      pass: PRESS. The bearer is a person of importance. (It says so here.)
      timetable:
        - when: The conference
          text: "{Surname} dictates the story to the editor, and any bystander may be asked for a quote."
          room: Newsroom
        - when: The proof
          text: "{Surname} checks one copy, believes it, and for ten minutes can’t think what the guards are for."
          room: Composing room
        - when: The run
          text: The presses start, and nobody can hear a thing. {Surname} has the corrections clerk locked in a cupboard.
          room: Press hall
      last_when: On the streets
      endgames:
        - text: The vans go out. Everyone agrees that {vault} is an empty room, and wonders why they came.
          deadline: The vans leave as soon as the run is finished.
          room: Front office
      insider:
        text: a compositor, who reads only backwards and so believes nothing
        wants: To see one true thing in print, however small.
        knows: Print has no hold on anyone who reads it in a mirror.
        voice: Says “allegedly”, even of the time.
        room: Composing room
      person_lead:
        text: "{Insider} can see that the door of {strongroom} is plywood, and will set a correction in return for one true story."
        clue: a proof, with a query
        form: clipping
        reads: "DOOR OF {strongroom} “IMPREGNABLE” / Experts Baffled / In the margin, backwards: “I have put my foot through it twice. Does anyone want to know? {Insider}”"
        room: Reporters’ local
      building_lead:
        text: Copy is blown along {odd} from {oddroom} to {vault}. It takes a person, but a subeditor halfway cuts anything too long.
        clue: a correction
        form: clipping
        reads: "CORRECTION / We reported that {odd} had been blocked up. It is in fact open from {oddroom} to {vault}, and roomy. / We regret drawing attention to this."
        room: Front office
      lockdown: A special edition is pushed under every door. It says that you have given yourselves up.
      getaways:
        - exit: Revolving door
          text: Print “Heroes Rescue Goods”, hand it to the porter, and be cheered to {ship} with {load}.
          snag: The correction is following on a bicycle.
        - exit: Paper feed
          text: Ride the paper out with {load}, between the buildings, and roll off over {ship}.
          snag: You have been printed on, and people believe your back.
        - exit: Leak
          text: Slide {load} down the leak, and punt through the black swans to {ship}.
          snag: Whatever goes out this way is in a rival paper in ten minutes.
      caught: "{Chief} prints that you are a troupe of harmless morris dancers. You have to admit that it rings true, until the correction in May."
