format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    joker:
      - text: Gnome Kingdom
        about: a garden centre meant as a quiet cover and now a roaring success
        shape: ell
        entrances: [Trolley park, Mulch heap, Display shed]
        rooms: [Checkouts, Gnome grotto, Tea room, Water features, Shed village, Casting shop, Glazing room, Bedding plants, Tinsel store, Handler’s office, Manager’s den]
        vault: Cold kiln
        bay: Statuary yard
        quarters: Summer house
        guards:
          - undercover officers who now care about the sales targets
          - a handler dressed as a gnome and bitter about it
          - coach-party regulars who know when anything has moved
          - old associates, hired on the quiet to lift compost
        security:
          - one gnome in fifty with a camera in its hat
          - a winding route that takes you past everything twice
          - a strict ban on photographs, enforced with a hose
          - novelty frogs that croak at movement, all day long
        complications:
          - A television crew arrives to present Retailer of the Year.
          - A shelf of gnomes goes over, one at a time, at length.
          - A customer wants advice about slugs and will not be put off.
          - All the fountains come on at full pressure.
          - A gnome breaks, and it is full of something the handlers missed.
          - You have stepped in quick-setting concrete.
        breaks:
          - Someone raises a camera, and every guard runs to shield {surname}.
          - Three coaches unload at once.
          - A green apron makes you invisible to everyone but customers.
          - A shed is going past on a forklift, with the door open.
          - The wind chimes set off the sensors so often that they are unplugged.
          - Scones are reduced to half price, and the way ahead clears.
