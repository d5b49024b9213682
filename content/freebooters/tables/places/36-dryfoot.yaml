format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: Dryfoot
      about: a smart district that sank a century ago and refuses to discuss it
      law: You can breathe here for as long as you do not acknowledge the water.
      sights:
        - gardeners watering the kelp
        - an octopus being addressed as a spaniel
        - tea poured with great speed and optimism
        - lead-hemmed gowns on the promenade
      hazards:
        - Swimming is thought vulgar, and brings a constable, walking very slowly.
        - A shark is in the hallway. The household calls it a draught.
        - Every whisper goes up in a bubble and is heard when it pops.
        - Anything wooden that you let go of heads for the ceiling and gives you away.
      invade:
        - One prime world is so arid that it has no word for water. Speak its language and you cannot slip up.
        - On a mortal world of pearl divers, anyone can hold a breath for ten minutes. Here that means free speech.
      transport:
        - Scuttle the ship over the bandstand while chatting about something else.
        - Take the number nine tram and stay in your seat when it goes down the slipway.
      perils:
        - text: Somebody says it out loud
          sign: A tactless visitor keeps starting sentences with “But surely”.
          doom: The whole street notices the water. You, the guards and the residents must share the air in one attic.
        - text: The trawlers pass over
          sign: Chimney pots are being plucked off, one row at a time.
          doom: A net takes up the garden party, the guards and one of you, and starts slowly for the surface.
        - text: The lowest tide in a century
          sign: The weathervanes are sticking out into something thin and bright.
          doom: The water leaves. All that floated comes crashing down, and the residents deny that too.
