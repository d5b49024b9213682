format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "3":
      - text: Anytown
        about: a fake high street where the police rehearse their raids
        shape: court
        entrances: [Range gate, Dummy manhole, Back of a facade]
        rooms: [Town square, Pretend bank, Pretend pub, Corner shop, Siege house, Half an airliner, Control tower, Kit store, Debrief room, Actors’ lounge, Catwalks]
        vault: The real vault
        bay: Riot van garage
        quarters: Hostage flat
        guards:
          - a tactical team that can’t pass a door without kicking it
          - actors playing bystanders, hungry for a line
          - umpires in white who can declare you dead
          - a marksman with paint rounds and a grudge
        security:
          - pop-up cardboard villains with cameras for eyes
          - vests that shriek when their wearer is out of bounds
          - doors that are either plywood or armour plate
          - an overhead replay of everything, five minutes late
        complications:
          - A whistle blows. You are the suspects in the next exercise.
          - The wall you are leaning on falls flat into the street.
          - A practice riot comes round the corner, throwing rubber bricks.
          - A trainee negotiator has been assigned to you and will not give up.
          - A paint round marks you as a casualty, and here is the stretcher.
          - An actor decides to play your accomplice, loudly.
        breaks:
          - An umpire rules that the guards who saw you are dead.
          - A smoke canister rolls to your feet, already going.
          - The day’s script is lying here, with every patrol timed.
          - A battering ram opens the very door you wanted.
          - The real alarm goes off, and everyone admires the realism.
          - An instructor praises your technique and asks what you need.
