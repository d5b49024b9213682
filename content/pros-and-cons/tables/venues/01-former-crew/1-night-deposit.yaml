format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    A:
      - text: the Night Deposit
        about: a cocktail bar in the first bank you ever robbed
        shape: block
        entrances: [Brass doors, Coin chute, Your old tunnel]
        rooms: [Banking hall, Tellers’ bar, Cloakroom, Loans lounge, Ice room, Kitchen, Manager’s office, Piano gallery, Bottle store, Private booths, Clock loft]
        vault: Old strongroom
        bay: Bullion dock
        quarters: Manager’s flat
        guards:
          - the bank’s old watchman, rehired and still sore
          - bartenders who can spot a false name by its drink
          - a doorkeeper with your mugshots, ten years out of date
          - a pianist who changes key when a stranger wanders
        security:
          - alarm pedals that also summon a waiter
          - dye packs in everything, tip jar included
          - time locks set by a clock kept ten minutes fast
          - steel shutters, still dented where you got under them
        complications:
          - A teller you once tied up knows your voice and wants a photo.
          - The hourly mock hold-up begins, and the spotlight finds you.
          - A dye pack coughs. You are violet to the elbow.
          - "{Surname} sends over your usual, with no note."
          - The floor you patched in a hurry years ago starts to give.
          - A waiter pursues you with a tab you left open on another job.
        breaks:
          - The tool roll you abandoned here is framed within easy reach.
          - One alarm wire is still bridged with your chewing gum.
          - A birthday party arrives dressed as burglars, thirty strong.
          - The menu tells the story of your robbery, with a useful diagram.
          - A bartender cheated of tips leaves a key under a napkin.
          - Someone orders the flaming special and every head turns.
