format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    any:
      - text: the Glass Acre
        about: a private jungle under a roof of twenty thousand panes
        shape: ell
        entrances: [Iron porch, Roof vent, Compost hatch]
        rooms: [Fern lobby, Palm house, Lily pond, Orchid room, Cactus walk, Butterfly house, Canopy bridge, Potting shed, Boiler room, Poison garden, Tea pavilion]
        vault: Seed vault
        bay: Tree dock
        quarters: Gardener’s bothy
        guards:
          - gardeners with machetes and strong views on paths
          - guards in dark glasses that steam up at every door
          - a botanist who can tell what you have brushed against
          - a toucan that follows whoever is most interesting
        security:
          - hedges of a nettle that has to be licensed
          - draught sensors that know when a door is open
          - beams that show up whenever the misters run
          - tree frogs that fall silent around a stranger
        complications:
          - The scheduled monsoon begins.
          - A burst of orange pollen marks you from head to foot.
          - A creeper has your ankle and tightens when you pull.
          - The giant lily is about to bloom, and everyone is coming to see.
          - A pane slips from the roof and lands like a cymbal.
          - Butterflies are gathering over your hiding place in a column.
        breaks:
          - The misters come on and you can’t see your own hand.
          - The carrion flower opens, and the guards abandon that end.
          - A vine here would bear your weight, and goes all the way up.
          - A root has lifted the wall clean off its footing.
          - A barrow of shrubs is going your way, with room underneath.
          - The head gardener hates {surname} for picking things.
