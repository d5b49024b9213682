format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "7":
      - text: Château Caveat
        about: a vineyard taken from a grateful client in lieu of everything
        shape: court
        entrances: [Avenue gate, Grape chute, Cellar tunnel]
        rooms: [Tasting room, Press house, Vat hall, Barrel cellar, Bottling room, Cooperage, Grand salon, Kitchen, Pickers’ loft, Dovecote, Law study]
        vault: Reserve cage
        bay: Dray yard
        quarters: Tower bedroom
        guards:
          - a cellar master who can smell where you have been
          - pickers doing community service, by arrangement
          - the former owner, kept on as gatekeeper
          - law students on a summer scheme, eager to object
        security:
          - bird-scaring cannon, now wired to the fences
          - thermometers that notice one extra warm body
          - warning notices so thorough that they amount to a map
          - iron keys too big to hide, one to each door
        complications:
          - A bung pops, and you are claret from the chest down.
          - A table of judges wants your opinion of the vintage.
          - A barrel has slipped its chock and is gathering speed.
          - The harvest bell rings, and anyone without a basket stands out.
          - A tipsy prosecutor is sure you have met professionally.
          - The bottles around you start firing their corks, one by one.
        breaks:
          - The former owner still has the keys that were never handed over.
          - An empty cask is about to be rolled just where you want to go.
          - The guards have been tasting, and forgot to spit.
          - An ancient right of way runs through here, and nobody may block it.
          - "{Surname} opens a legendary bottle, and the house gathers round."
          - You find the cheap labels under the grand ones. The staff turn helpful.
