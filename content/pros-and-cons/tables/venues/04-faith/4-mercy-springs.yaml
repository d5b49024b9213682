format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "4":
      - text: Mercy Springs
        about: a healing shrine and bottling plant, both fed by the same tap
        shape: ell
        entrances: [Pilgrim queue, Mains tunnel, Crate conveyor]
        rooms: [Candle hall, Grotto, Bathing pools, Hall of crutches, Bottling line, Label store, Relic shop, Pump house, Pilgrim hostel, Testing lab, Guardian’s study]
        vault: Reliquary
        bay: Tanker bay
        quarters: Rest cure room
        guards:
          - bath attendants with a wrestler’s grip
          - pilgrims who will defend their place in the queue
          - a chemist paid to find nothing, and bored of it
          - a candle seller who counts everyone in and out
        security:
          - a weeping statue with a lens behind one eye
          - footbaths at every door, so everyone leaves prints
          - electric locks that sulk in the damp
          - a wishing-well grille wired to the alarm
        complications:
          - You are seen to stand up quickly, and hailed as a miracle.
          - The spring runs dry, and everyone starts looking for the cause.
          - A pallet bursts and six thousand bottles roll your way.
          - Two attendants decide you look poorly and need dipping.
          - A water company inspector has followed the pipe to right here.
          - Your sleeve has met a candle.
        breaks:
          - A damp patch resembles {surname}, and the whole staff goes to see.
          - A bath chair stands empty, and every door opens for one.
          - The plumber’s map shows passages that the pilgrims’ map omits.
          - The stopcock for the entire miracle is by your knee.
          - A procession passes, slow, veiled and going your way.
          - A pilgrim on a fifth visit has begun to have doubts, and has a key.
