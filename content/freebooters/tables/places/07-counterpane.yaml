format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: Counterpane
      about: a world of patchwork farms on the quilt of a sleeping giant
      law: Whisper a thing into the ground and the giant dreams it nearby, roughly, for a minute or two.
      sights:
        - hills that rise and fall four times an hour
        - a lullaby choir changing shifts
        - hedgers mending a seam with a ship’s mast
        - a feather mine with a “No Sneezing” sign
      hazards:
        - Hush wardens confiscate anything that clinks, squeaks or might go off.
        - The ground is so warm and soft that whoever sits down is asleep in a moment.
        - The road crosses the chest, and is only level between breaths.
        - "A stray dream blocks the lane: an examination, and you are all late for it."
      invade:
        - On one prime world nobody has ever slept. A flask of its breakfast drink keeps you sharp while the sentries nod.
        - A mortal world of shepherds exports the sheep that the giant counts. Any number can cross in a fleece.
      transport:
        - Let the whole crew doze off at once, with the tiller lashed towards the pillow.
        - Ride in on a yawn. One goes round the harbour most evenings.
      perils:
        - text: The giant turns over
          first: The hills miss a breath, and everyone looks at the hills.
          sign: The snoring stops, and the farmers begin roping down their barns.
          third: A shoulder is rising in the west, with a village on it.
          doom: The county tips on its side. Roads are now cliffs, and the cellars are in plain view.
          aftermath: The best farms in {place} are now underneath, and the people from the cool side have grown insufferable.
        - text: The nightmare arrives
          first: The ground whimpers, and a hedge twitches from end to end.
          sign: The scarecrows have all acquired the same schoolteacher’s face.
          third: Something is behind you. It is behind everyone, and the locals have lost their trousers.
          doom: Corridors stretch and legs turn to porridge. Nobody can run, on either side.
          aftermath: The giant sleeps badly now, and every field in {place} has a door in it that nobody should open.
        - text: The alarm clock winds up to ring
          first: A rider goes by in bedsocks, whispering that it is five to seven.
          sign: The ticking from the north has developed a catch.
          third: On the skyline, a hammer as big as a church is drawing back.
          doom: The whole population rushes north with mattresses, commandeering every vessel, yours included.
          aftermath: The clock was smothered with every mattress in {place}. That has bought nine minutes, or about a year.

      site: Eiderdown Deep
      site_about: a feather mine sunk into the quilt, a few yards above the giant’s ear
      form: underground
      shape: ell
      entrances: [Buttonhole, Feather flue, Burst seam]
      rooms: [Slipper room, Cocoa canteen, Lullaby loft, Dream stalls, Feather face, Whispering shaft, Overseer’s nook, Hot water gallery, Pillow hollow]
      key:
        - {room: Slipper room, kind: hall, size: medium, level: 0, zone: public,
           text: "Boots, bells and buckles are handed in. The wardens’ box of confiscated noises is not locked."}
        - {room: Cocoa canteen, kind: dining, size: medium, level: 0, zone: public,
           text: "The night shift drinks the strong blue tin to stay awake. The red tin looks much the same."}
        - {room: Lullaby loft, kind: theatre, size: medium, level: 0, zone: public, feature: stage,
           text: "The choir wears earplugs. Anyone else who hears a second verse is out for ten minutes."}
        - {room: Dream stalls, kind: stable, size: medium, level: 0, zone: public, feature: cage,
           text: "Strays are penned here: a staircase, a loose tooth, an exam. Each goes for the nearest person."}
        - {room: Feather face, kind: workshop, size: large, level: -1, zone: staff, feature: rails,
           text: "You can swim through the seam to any room on this level. One sneeze fills the mine with down."}
        - {room: Whispering shaft, kind: plant, size: small, level: -1, zone: staff, feature: well,
           text: "Drops straight to the ear. Dreams ordered here come out accurate, and last five minutes."}
        - {room: Overseer’s nook, kind: office, size: small, level: 0, zone: staff,
           text: "{Aide} works standing up, on a tin tray. The armchair is for getting rid of visitors."}
        - {room: Hot water gallery, kind: bath, size: medium, level: -1, zone: staff, feature: tank,
           text: "A rubber bottle the size of a lake. Let it cool and the giant’s knees come up, tilting every floor."}
        - {room: Pillow hollow, kind: vault, size: small, level: -1, zone: secure, feature: safe,
           text: "Pinned shut by the giant’s head, which lifts for three breaths if the nose is tickled."}
      ways:
        - {way: Buttonhole, kind: door, room: Slipper room,
           text: "A warden shakes each visitor gently, and listens."}
        - {way: Feather flue, kind: hatch, room: Feather face,
           text: "Blows down up to the sacks on each out-breath, and sucks on the in."}
        - {way: Burst seam, kind: tunnel, hidden: true, room: Dream stalls,
           text: "Three stitches have gone, behind a hedge. The dreams get out this way."}
      odd_way: loose hem
      aide_room: Overseer’s nook
      wild_room: Cocoa canteen

      event: The Tucking In
      occasion: Winter starts tonight. The great blanket comes up over the mine, and {faction} means to sleep on {claim} until spring.
      pass: Admit one, in socks. Do not applaud, cough or mention the morning.
      timetable:
        - when: Warm milk
          text: "{Surname} ladles it out and watches it drunk. The pot plant by the door is already snoring."
          room: Cocoa canteen
        - when: The story
          text: "{Surname} reads down the shaft, and it all appears in the tunnels. Tonight’s has wolves in it."
          room: Whispering shaft
        - when: Last feathers
          text: A team goes up to tickle the nose, so that {surname} can put the keys in {strongroom}.
          room: Pillow hollow
      last_when: Lights out
      endgames:
        - text: Forty feet of wool slides over every exit. All those inside yawn, and wake in April.
          deadline: Anyone still inside at lights out stays there too.
          room: Lullaby loft
      insider:
        text: a dream of a kind aunt, who should have faded years ago
        wants: To be dreamt again before the winter, as the edges are going.
        knows: The giant will dream anything twice as well if it is whispered in rhyme.
        voice: Changes the subject, and sometimes the hat, in mid-sentence.
        room: Dream stalls
      person_lead:
        text: The giant still trusts {insider}. One “Sit up, dear” down the shaft would lift the head off {strongroom}.
        clue: a stray’s pen label
        form: note
        reads: "PEN 4: {insider} / Harmless. Fading. / Keep AWAY from the Whispering shaft. He does whatever this one says, and {strongroom} was open for an hour."
        room: Dream stalls
      building_lead:
        text: The quilt is doubled over at {odd}, leaving a crawlway from {oddroom} to {vault}. It is terribly cosy.
        clue: a hedger’s estimate
        form: receipt
        reads: "TO SEWING UP {odd} / From {oddroom} to {vault}: 90 stitches / Done: 0 / To fetching out two apprentices, asleep: 4s"
        room: Slipper room
      lockdown: The choir is piped into every tunnel. The guards have earplugs, and the second verse is coming.
      getaways:
        - exit: Buttonhole
          text: Whisper up a flock of sheep, and leave among them with {load}, over the gate to {ship}.
          snag: They are being counted, and they last two minutes.
        - exit: Feather flue
          text: Bag {load} as feathers, and go up the flue on a snore to {ship}.
          snag: Somebody is going to sneeze.
        - exit: Burst seam
          text: Squeeze {load} through the seam, and toboggan down the knees to {ship}.
          snag: The exam has followed you out, and you may turn over now.
      caught: "{Chief} has you sewn into a patch and sung at. You wake a month later, wonderfully rested, with turnips planted on you."
