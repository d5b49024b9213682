format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "10":
      - text: the Innocent Bystander
        about: a factory trawler that lands a fortune every week and no fish
        shape: hull
        entrances: [Quay ladder, Stern ramp, Ice chute]
        rooms: [Net deck, Gutting line, Blast freezer, Canning room, Wheelhouse, Label store, Engine room, Oilskin locker, Velvet saloon, Sit-down room, Skipper’s cabin]
        vault: Tin store
        bay: Main hold
        quarters: Chain locker
        guards:
          - enforcers in oilskins and handmade shoes
          - one real fisherman, kept aboard to talk to inspectors
          - a lookout lying low from three warrants, wild for gossip
          - a cook who counts the knives and then the people
        security:
          - a fish finder rigged to show who is below decks
          - nets slung overhead, on a hair trigger
          - a lever that dumps the evidence, labelled as something else
          - padlocks that are frozen solid more often than locked
        complications:
          - The coastguard hails, and everything loose is going over the side.
          - By some mistake the nets come up full. Herring pour in everywhere.
          - A rival boss comes alongside for talks, with twenty friends.
          - The conveyor jerks into life beneath you.
          - Your sleeve has frozen to the metalwork.
          - "{Surname} announces that there is an informer aboard."
        breaks:
          - The foghorn sticks, and no order can be heard.
          - The guard in your way is too seasick to care.
          - In a sou’wester everyone looks alike, and here hang several.
          - You find a smuggler’s hatch that even the owners have forgotten.
          - A tin marked as pilchards holds a tight roll of banknotes.
          - The ship rolls, and your problem slides off down the deck.
