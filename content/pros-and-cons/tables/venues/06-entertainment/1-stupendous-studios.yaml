format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "6":
      - text: Stupendous Studios
        about: a film lot shooting three sequels and a tax loss
        shape: court
        entrances: [Studio arch, Extras’ gate, Scenery door]
        rooms: [Casting office, Sound stage, Western street, Water tank, Wardrobe, Make-up, Prop house, Commissary, Cutting room, Writers’ block, Front office]
        vault: Negative vault
        bay: Scene dock
        quarters: Star’s trailer
        guards:
          - a gatekeeper who has turned away three leading actors
          - stunt performers between falls, keen to be hit
          - forty extras dressed as police, and four real ones
          - an assistant director who can silence anything
        security:
          - red lamps that lock the doors during a take
          - passes whose colour changes with each script draft
          - a continuity team that photographs everything
          - real cameras hidden among hundreds of dummies
        complications:
          - Someone shouts “Action!” and you are in the shot.
          - The rain machine comes on directly above you.
          - The tool in your hand is a rubber one from another picture.
          - A method actor playing a detective has begun to follow you.
          - Crew carry off the wall you were hiding behind.
          - The director loves your face and wants it in every scene.
        breaks:
          - “Quiet on set!” The guards stop dead and turn off their radios.
          - The window is sugar glass, and there is a crash mat beyond it.
          - A legion of extras breaks for lunch between you and trouble.
          - Nobody stops a person carrying six coffees. Here are six coffees.
          - A scheduled explosion goes off right when you need one.
          - An uncredited writer offers you a much better cover story.
