format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  # The one strange rule that a crew can exploit, for a place that the GM typed.
  places.law:
    any:
      - Anything said three times in front of a witness becomes true until someone laughs.
      - A guest who has been given food cannot be thrown out before finishing it.
      - Whatever you carry for somebody else weighs nothing.
      - Locks here open for anyone who can tell them something they have not heard.
      - Two people who swap coats are taken for each other, even by their friends.
      - Nobody can follow you while you are walking backwards.
      - A shadow stays where it was left until its owner calls it.
      - Any gift must be answered on the spot with a slightly better one.
  # Things to describe, for a place that the GM typed.
  places.sights:
    any:
      - a signpost with one arm pointing at last year
      - anchors hanging down from no visible ships
      - a stall selling bottled air from home
      - pilots arguing over a chart that argues back
      - a tidemark running across the sky
      - stranded tourists, now in their third generation
      - a shrine to whoever fixed the drains
      - luggage making its own way to the docks
  # Obstacles of the place itself, for a place that the GM typed.
  places.hazards:
    any:
      - The way ahead is there only while somebody is looking at it.
      - Strangers glow faintly for their first day.
      - The local echo runs ahead and tells people what you said.
      - Two tides meet here, and down changes sides every few minutes.
      - A toll is due, payable in something you learnt at school.
      - Your shadows have been stopped at the border and are making a fuss.
      - Distances grow with impatience, and you are in a hurry.
      - A guide has adopted you and cannot be made to lower its voice.
  # What sets apart the prime world that an invasion comes through, for a place that the GM typed.
  places.invade:
    any:
      - One prime has no magic whatever. Its dust, in your pockets, puts wards to sleep.
      - A mortal world shares this place’s cellars and thinks that the noises are plumbing.
      - On one prime everybody is a twin, so the border counts every two of you as one.
      - The locals believe that one mortal world is a fairy tale, and will not admit to seeing anyone from it.
      - A prime with very heavy gravity lies alongside. After a week there you can jump any wall here.
      - One mortal world is all night, and its edge overlaps this place. You can bring some in with you.
      - An old treaty lets the herders of one prime drive their geese through anything. They need extra hands.
      - On one world, lying was never invented. Papers stamped there are accepted without being read.
  # A way in, for a place that the GM typed.
  places.transport:
    any:
      - Carry something that was made there, and let it get homesick.
      - A retired ferry still makes the crossing in its sleep, and can be followed.
      - Sail under the same bridge three times without coming out.
      - A pilot will take you in blindfold, provided that the pilot gets the blindfold.
      - Post the ship, second class, and stay below until you hear it signed for.
      - The spring tide leaves a gap under the horizon, just high enough with the mast down.
      - Get yourselves deported there, by claiming loudly to be natives.
      - Sing the local anthem in a fog until somebody corrects the words, then steer for the voice.
  # What the peril clock counts down to, for a place that the GM typed.
  places.perils:
    any:
      - text: The planes drift apart
        sign: Your mooring line is taut and humming.
        doom: Your ship is drawn a mile off, and the gap fills with something that is hard to swim in.
      - text: Another world runs aground here
        sign: Unfamiliar birds are landing on everything.
        doom: A foreign coastline ploughs through the middle of the job, with its inhabitants shouting advice.
      - text: The place notices you
        sign: Knots and stains have begun to look like eyes.
        doom: Floors tilt and passages bend to herd you towards whoever is in charge.
      - text: Your visas wear off
        sign: The stamp on your hand has started counting down.
        doom: You become hard to keep in this world, and must hold on to something local to stay.
      - text: A rival crew makes its move
        sign: There is already a grapnel where you meant to put yours.
        doom: They set off every alarm, and are wearing coats very like your own.
      - text: The local gravity is cut off
        sign: A final demand floats past, quite slowly.
        doom: Everything drifts. Whoever has hold of a rope is now in authority.
      - text: A forgotten festival comes round
        sign: People are boarding up windows and putting on antlers.
        doom: Custom demands that strangers be hunted until they touch the highest point in sight.
      - text: The revenue cutter arrives
        sign: A grey sail is standing in, against the wind.
        doom: Officers seal the exits and begin listing everything present, including you.
  # What the crew notices at half full, for a peril that the GM typed.
  places.perils.sign:
    any:
      - The locals glance up, then start quietly packing.
      - Every compass you own turns to point at the way out.
      - A bell begins to ring, and is hurriedly muffled.
      - The ship’s rats come to find you, carrying their things.
      - Prices at the nearest stall double while you watch.
      - Your shadows are keeping noticeably closer.
      - A bookmaker shortens the odds on something and will not say what.
      - Someone hands you a leaflet headed “Remain Calm”.
  # What happens when the clock fills, for a peril that the GM typed.
  places.perils.doom:
    any:
      - It happens, and the way you came in is the first thing to go.
      - In the uproar the prize is moved, by someone with no idea what it is worth.
      - You are thrown together with the opposition, and each side has half of what it takes to get clear.
      - The crew is split in two, within sight of each other and out of earshot.
      - Everybody agrees that it was your fault, and a reward is being collected in a hat.
      - Your ship casts off to save itself, and will need coaxing back.
      - An emergency is declared, and a very junior official now has unlimited powers.
      - The one strange rule of this place turns inside out, and the locals adjust faster than you.
