format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "8":
      - text: the Long Drop Golf Club
        about: a clifftop resort down to fourteen holes and still selling villas
        shape: ell
        entrances: [Members’ porch, Cliff ladder, Mower hatch]
        rooms: [Trophy lobby, Pro shop, Locker room, Spike bar, Committee room, Sales office, Steam room, Sea terrace, Caddie shack, Ball wash, Condemned wing]
        vault: Cup room
        bay: Buggy garage
        quarters: Show villa
        guards:
          - caddies who hear everything and sell it by the hole
          - a club secretary who can spot a guest by the socks
          - marshals in buggies with the speed limiters removed
          - a groundskeeper who moves the fence back every day
        security:
          - tremor alarms, muted so as not to worry the buyers
          - sprinklers that follow anything that moves
          - a members’ book in which everyone needs a seconder
          - tripwires that go slack as the building slides
        complications:
          - A crack runs across the floor, between you and the others.
          - A ball comes through the glass, and its owner means to play it.
          - "{Surname} needs a fourth and is pointing at you."
          - A trail of bunker sand leads straight to where you stand.
          - The insurers arrive to count heads and tape off the exits.
          - The power cable goes over the cliff, along with the ninth green.
        breaks:
          - The building settles, and a locked door pops out of its frame.
          - Someone holes in one. Everybody runs for the free drink.
          - A blazer hangs unattended, with a committee badge on it.
          - A caddie has seen {surname} cheat and is tired of the tips.
          - A shout of “Fore!” puts every guard face down.
          - A buggy rolls up empty, with the key in.
