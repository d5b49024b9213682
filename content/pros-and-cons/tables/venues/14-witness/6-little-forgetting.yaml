format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    joker:
      - text: Little Forgetting
        about: a living museum where nobody may use a real name or a camera
        shape: ell
        entrances: [Toll gate, Mill race, Hay wain]
        rooms: [Ticket barn, Forge, Tavern, Candle works, Village stocks, Schoolroom, Water mill, Bonnet store, Staff car park, Hidden office, Squire’s parlour]
        vault: Parish archive
        bay: Cart shed
        quarters: Lock-up
        guards:
          - marshals in smocks, with radios in their loaves
          - a town crier who reports all that happens, at once
          - a blacksmith who takes the period far too seriously
          - a militia with one real musket among the twelve
        security:
          - an inspector of zips, watches and modern language
          - motion sensors in the thatch, disturbed by sparrows
          - hand-forged locks with huge and obvious keys
          - mud, authentic and ankle deep, that records every step
        complications:
          - Your phone rings, and somebody cries witchcraft.
          - The daily battle starts, and you are between the armies.
          - An ox lies down in the only way out.
          - You are arrested for the show, but the padlock is real.
          - A visitor asks you to demonstrate your trade, and a crowd forms.
          - Someone recognises {surname}, and the peasants produce pistols.
        breaks:
          - The guard may not admit to knowing what a wire cutter is.
          - A cannon goes off on the hour, and it is just on the hour.
          - A deep bonnet and a basket have been left on a hook.
          - The visitors think that you are part of it, and applaud.
          - Smoke from the charcoal burner drifts across everything.
          - The peasants are in revolt over pay and glad to help.
