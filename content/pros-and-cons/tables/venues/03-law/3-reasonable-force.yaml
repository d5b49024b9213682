format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "3":
      - text: the Reasonable Force
        about: a smuggler’s ship seized as evidence and kept for parties
        shape: hull
        entrances: [Police pontoon, Smugglers’ hatch, Stern net]
        rooms: [Quarterdeck, Wardroom, Bridge, Radar room, Galley, Seized wine store, Hot tub, Dive locker, Engine room, Owner’s cabin, Card saloon]
        vault: False keel
        bay: Launch well
        quarters: Brig
        guards:
          - harbour police on the sick list, looking very well
          - the smuggler’s old cook, seized along with the ship
          - a riot squad with no sea legs
          - a police diver who surfaces when least wanted
        security:
          - a searchlight steered by whoever is nearest
          - ankle tags, handed out to guests as passes
          - radar rigged by smugglers to ignore small boats
          - court seals on the doors, reglued after each use
        complications:
          - The smugglers have come to take their ship back.
          - A guest’s joke with handcuffs leaves you fixed to a rail.
          - Someone shows off the water cannon, in your direction.
          - A real distress call comes in, and the ship has to answer.
          - A secret panel drops open and buries you in fake watches.
          - An informer who knows you is handing round the drinks.
        breaks:
          - You find a hiding place that the search teams missed.
          - An auditor’s boat is sighted, and everyone runs to hide the luxuries.
          - The cook murmurs that the old owner sends regards, and can help.
          - A swell sends half the guards to the side.
          - A dress uniform lies folded while its owner has a swim.
          - The smugglers’ smoke machine still works, and here is the cord.
