format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    any:
      - text: Freeport Seven
        about: an airport warehouse where nothing has officially arrived
        shape: block
        entrances: [Client entrance, Runway drain, Air freight hatch]
        rooms: [Client lounge, Viewing room, Customs desk, Crate hall, Picture racks, Wine bays, Packing shop, X-ray room, Climate plant, Control room, Broker’s office]
        vault: Unit zero
        bay: Airside dock
        quarters: Transit suite
        guards:
          - handlers in white gloves, trained never to look
          - one customs officer, kept comfortable
          - guards who know the clients only by number
          - an insurance assessor looking for reasons
        security:
          - doors without numbers, to protect the clients
          - tilt sensors that every landing jet sets off
          - an escort for each visitor, and too few escorts
          - thin air against fire, so nobody can run for long
        complications:
          - The unit beside you has just been sold, and the buyer wants a look.
          - A robot forklift has you down as freight.
          - Customs picks today for its first inspection in years.
          - You have crossed a yellow line and are now an illegal import.
          - A crate knocks, politely, from the inside.
          - Another client recognises you and is just as horrified.
        breaks:
          - A cargo jet takes off and drowns out everything.
          - A roll of diplomatic seals has been left on a trolley.
          - The staff are forbidden to ask your name, and they don’t.
          - An empty crate is padded, vented and cleared for anywhere.
          - Two digits are swapped on the work order, in your favour.
          - A secretive client is due, so all cameras are turned to the wall.
