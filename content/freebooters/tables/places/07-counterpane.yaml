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
          sign: The snoring stops, and the farmers begin roping down their barns.
          doom: The county tips on its side. Roads are now cliffs, and the cellars are in plain view.
        - text: The nightmare arrives
          sign: The scarecrows have all acquired the same schoolteacher’s face.
          doom: Corridors stretch and legs turn to porridge. Nobody can run, on either side.
        - text: The alarm clock winds up to ring
          sign: The ticking from the north has developed a catch.
          doom: The whole population rushes north with mattresses, commandeering every vessel, yours included.
