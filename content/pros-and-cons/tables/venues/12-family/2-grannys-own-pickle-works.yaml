format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    Q:
      - text: Granny’s Own Pickle Works
        about: the family firm with one branch of the family scraped off the label
        shape: block
        entrances: [Factory shop, Onion chute, Vinegar main]
        rooms: [Tasting room, Peeling floor, Brine vats, Bottling line, Spice loft, Label press, Granny’s kitchen, Wages office, Barrel cellar, Boot room, Family boardroom]
        vault: Recipe vault
        bay: Pallet dock
        quarters: Maturing room
        guards:
          - cousins on the payroll who could not be put elsewhere
          - a foreman who remembers you at knee height
          - onion peelers, sharp of knife and blind with tears
          - an actor employed to be Granny, always in character
        security:
          - a clocking-in rack that still holds a card for you
          - hairnets coloured by rank, from an unlocked box
          - locks that the vinegar fumes have half eaten
          - a chief taster who can smell an outsider at ten paces
        complications:
          - A cloud of chilli dust rolls in, and you have to sneeze.
          - A barrel splits and sends gherkins across the whole floor.
          - The line speeds up, and jars start dropping off the end beside you.
          - You reek of vinegar now, and can be followed by nose.
          - A long-serving packer hugs you and calls the others over.
          - A supermarket buyer is touring, and {surname} wants family on show.
        breaks:
          - The old hands think that the wrong side of the family won.
          - The hooter goes, and two hundred identical overalls change shift.
          - An empty barrel is rolling your way, roomy and dry.
          - The onions arrive. Nobody can see a thing.
          - A cousin spots you, and wants only to be in on it.
          - You open a jar that had beaten the guards, and win their respect.
