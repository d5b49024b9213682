format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: Terra Dubia
      about: a plane made of everything that mapmakers ever got wrong
      law: The land follows the most confident map in the room.
      sights:
        - a sea serpent placed to fill an awkward gap
        - a river flowing into its own name
        - fat-cheeked winds on their break
        - elephants standing in for towns
      hazards:
        - A line of latitude is stretched across the channel at mast height.
        - The scale changes halfway over the square, and the far side takes two days.
        - The road runs into a fold, where everything has worn away.
        - The area marked “Dragons” is the one part that was accurate.
      invade:
        - One prime world has been surveyed to the inch. A ruler from there straightens any road you lay it on.
        - A mortal kingdom has claimed this coast for years without finding it. It will lend troops to anyone who can.
      transport:
        - Buy the cheapest chart on the quay and follow it faithfully.
        - Make one small error in the reckoning and refuse, as a crew, to admit it.
      perils:
        - text: A corrected edition comes out
          first: Someone on the beach is looking from a chart to the cliff, and frowning.
          sign: A small boat is offshore, taking careful soundings.
          third: The lighthouse has been marked “doubtful”, and gulls are flying through it.
          doom: The headland is proved not to exist. Its buildings stay up only while someone insists on them.
          aftermath: "{Place} is one headland smaller. Its people live in boats, on the spot, and will not be told."
        - text: The map is folded up wrong
          first: There is a rustling from the edge of the world, and some bad language.
          sign: The eastern sky has fields on it.
          third: A desert is coming down like a lid, and sand is falling out of it.
          doom: The harbour lands face down on the mountains. Your ship is overhead, moored to a glacier.
          aftermath: "{Place} never went back along its old creases. The quickest way to the sea is now through the index."
        - text: The compass rose spins
          first: The weathercocks have all stopped to think.
          sign: North has moved twice since you last asked.
          third: The sun is setting in the south, and then has another try.
          doom: Directions come loose. People can reach a place only by following someone who is lost.
          aftermath: North has settled in {place}, but not where it was, and the geese are furious.

      site: Fort Approximate
      site_about: an island fort that began as a squashed fly on an admiral’s chart
      form: building
      shape: court
      entrances: [Conjectural gate, Lettered river, Worn fold]
      rooms: [Cartouche hall, Explorers’ bar, Lecture theatre, Serpent pond, Engraving room, Scale room, Winds’ mess, Dragon quarter, Inset]
      key:
        - {room: Cartouche hall, kind: hall, size: large, level: 0, zone: public,
           text: "A plan of the fort hangs here, in a gilt frame. The fort follows it, until it sees a bolder one."}
        - {room: Explorers’ bar, kind: bar, size: medium, level: 0, zone: public,
           text: "Nobody here has been anywhere. Any of them will swear to your map for a drink."}
        - {room: Lecture theatre, kind: theatre, size: medium, level: 1, zone: public, feature: screen,
           text: "Whatever is pointed at with the long stick, firmly, is there for as long as the speaker lasts."}
        - {room: Serpent pond, kind: water, size: medium, level: 0, zone: public,
           text: "The serpent is here to fill a gap. It will move to any blank space on any map."}
        - {room: Engraving room, kind: workshop, size: medium, level: 0, zone: staff, feature: press,
           text: "Copper plates, gold leaf and a stamp saying “From Actual Survey”. No map outranks that."}
        - {room: Scale room, kind: control, size: small, level: 1, zone: staff, feature: wheel,
           text: "One slider sets the length of the corridors, from a step to two days."}
        - {room: Winds’ mess, kind: dining, size: small, level: 1, zone: staff,
           text: "Four fat-cheeked heads on their break. They will blow anything anywhere for a bun."}
        - {room: Dragon quarter, kind: stable, size: large, level: 0, zone: staff, feature: cage,
           text: "The plan says “Dragons”, and is correct. A neat hand could make it “Flagons”."}
        - {room: Inset, kind: vault, size: small, level: 1, zone: secure, feature: safe,
           text: "Shown in a box in the corner, so joined to nothing. {Surname} draws a dotted line to go in."}
      ways:
        - {way: Conjectural gate, kind: gate, room: Cartouche hall,
           text: "It is wherever the sentry’s map says. He is new, and easily shaken."}
        - {way: Lettered river, kind: water, room: Serpent pond,
           text: "Flows in through its own name. Duck under the R."}
        - {way: Worn fold, kind: tunnel, hidden: true, room: Engraving room,
           text: "The wall has rubbed away along the crease, and is patched with tape."}
      odd_way: misdrawn contour
      aide_room: Scale room
      wild_room: Explorers’ bar

      event: The New Atlas
      occasion: Tonight {faction} unveils an atlas too handsome to doubt. It shows {claim} in the middle of an impassable desert.
      pass: Admit one Fellow. You are here. Do not let anybody tell you otherwise.
      timetable:
        - when: The lecture
          text: "{Surname} describes the fort to the Fellows, and takes questions. Each hesitation loses a wall."
          room: Lecture theatre
        - when: Maps in
          text: All other maps are collected for burning, the guards’ too. Until the unveiling, a napkin would do.
          room: Cartouche hall
        - when: The gilding
          text: "{Surname} fetches the last plate from {strongroom}, and leaves the dotted line showing."
          room: Engraving room
      last_when: The unveiling
      endgames:
        - text: The atlas is opened, and the sea goes out for good. There are nine hundred miles of sand on every side.
          deadline: The land will agree as soon as the book is opened.
          room: Cartouche hall
      insider:
        text: the only accurate surveyor on the plane, whom the land ignores
        wants: To be believed, once, about anything.
        knows: The atlas has a spelling mistake on page one. Read aloud, it would shake anybody.
        voice: Says “roughly” and “I may be wrong”, and never is.
        room: Explorers’ bar
      person_lead:
        text: "{Insider} has a true plan, on which {strongroom} is just behind the stairs. It only needs someone to present it with swagger."
        clue: a perfect survey, apologising
        form: plan
        reads: "THE FORT, measured by {insider} / An arrow to {strongroom}: “Really here, I think. Sorry.” / Stamped: LACKS CONVICTION"
        room: Serpent pond
      building_lead:
        text: An engraver sneezed, and {odd} has run from {oddroom} to {vault} ever since. It is a level ledge, for those who don’t doubt it.
        clue: an erratum slip
        form: clipping
        reads: "ERRATUM / Plate 9: {odd} should not join {oddroom} to {vault}. / Readers are asked not to believe in it, as it only makes it wider."
        room: Lecture theatre
      lockdown: "{Chief} unrolls a plan of the fort with no doors on it, and slaps it on a table."
      getaways:
        - exit: Conjectural gate
          text: Draw {ship} moored at the gate, say “Obviously”, and step aboard with {load}.
          snag: Someone in the crew has a doubt, and it shows.
        - exit: Lettered river
          text: Raft {load} down the river, with one of the winds behind you, to {ship}.
          snag: A line of latitude is stretched across at neck height.
        - exit: Worn fold
          text: Crawl into the fold with {load}, and come out on the far side of the sheet by {ship}.
          snag: The scale is different there, and you are four miles tall.
      caught: "{Chief} draws a small island, a long way from anything, and writes your names on it in a firm hand. It has an elephant."
