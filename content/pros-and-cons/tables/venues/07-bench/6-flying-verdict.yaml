format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "7":
      - text: the Flying Verdict
        about: a private train with its own courtroom, idling in its own shed
        shape: ell
        entrances: [Platform gate, Inspection pit, Water tower]
        rooms: [Private platform, Court carriage, Dining car, Library car, Clerks’ coach, Sleeper, Observation car, Kitchen car, Footplate, Signal box, Turntable]
        vault: Mail van vault
        bay: Goods wagon
        quarters: Remand carriage
        guards:
          - a conductor who treats a ticket as sworn evidence
          - a travelling jury, the same twelve every time
          - railway police whose powers end at the buffers
          - a wheel-tapper who can hear a stowaway
        security:
          - connecting doors that lock whenever the brakes are off
          - an emergency cord that calls the guards instead
          - tickets punched in a different shape each hour
          - springs so fine that one extra passenger shows on a dial
        complications:
          - With a jolt, the shunting starts, and the rooms change order.
          - “Tickets, please.”
          - The train rolls ten metres, into a county where you are wanted.
          - A blast of soot leaves you with a very recognisable face.
          - The jury has been watching you and has reached a decision.
          - Your coat is shut in a door that won’t open before the next stop.
        breaks:
          - The engine lets off steam, and nobody can see a yard.
          - One square carriage key fits everything, and here it is.
          - The jurors are sick of saying “guilty” and would like a change.
          - A coupling pin is all that connects you to the guards.
          - A trainspotter has logged every movement here for a year.
          - A steward’s jacket and a loaded trolley stand unattended.
