format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "2":
      - text: the No Questions Asked
        about: a grain barge where the city’s stolen goods go to market
        shape: hull
        entrances: [Towpath plank, Drop from a bridge, Rudder hatch]
        rooms: [Market deck, Phone alley, Bicycle hold, Handbag row, Noodle galley, Wheelhouse, Auction pit, Engraver’s nook, Engine room, Skipper’s cabin, Bilge]
        vault: Chain locker
        bay: Forward hold
        quarters: False water tank
        guards:
          - stallholders who trust each other less than you
          - a lock-keeper ashore who phones ahead
          - a searcher who keeps one thing from every pocket
          - cycle couriers pacing the boat along the bank
        security:
          - a lever that tips all the evidence overboard
          - a password that changes at every bridge
          - shop security gates, stolen without the manual
          - a load line checked whenever anyone steps off
        complications:
          - “Low bridge!” Everyone else knew to duck.
          - A stolen phone rings beside you, and its owner is closing in.
          - Someone has sold your bag, and the buyer is leaving.
          - River police are sighted, and the walls start folding away.
          - The barge enters a lock and sinks out of reach of the bank.
          - Your scratch of the ear was a bid, and it has won.
        breaks:
          - A long tunnel puts the whole boat in the dark.
          - A stall has {hand}’s own keys, lifted an hour ago.
          - Two fences claim the same watch, and sides are being taken.
          - The barge runs aground and every strong back is sent to push.
          - A trader owes you for an old tip and hates being in debt.
          - The very tool you lack is on a blanket, going cheap.
