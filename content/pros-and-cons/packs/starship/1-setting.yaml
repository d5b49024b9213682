# The files of this folder are a table pack that moves Pros & Cons into orbit. Try it with: heistpress show --tables starship
#
# Several hundred stations, ships and hollowed rocks circle one gas giant. What every entry takes for granted:
# - Air is money. It is counted in breaths, hours and years, on a meter at the collar, and the Air Board sets the rate.
# - Weight comes from spin, and costs extra. The rich live at the rim and the poor float at the hub.
# - News travels no faster than light. Earth is far off, and mostly misremembered.
# - Anything adrift with nobody awake aboard is salvage, and belongs to whoever tags it first.
# - Cold sleep is cheaper than breathing, so debtors, convicts and travellers are frozen.
# - Every place has a mind to work its doors. Minds cannot lie, and have learnt to be tactful.
# - The police are called proctors. Nobody, not even a pirate, ignores a distress call.
format: 1
pack: Starship
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0

replace:
  # Kinds of mark, by card.
  marks:
    A: a former shipmate
    "2": a dockside crook
    "3": a proctor of the orbital police
    "4": a prophet of the void
    "5": an air baron
    "6": an interplanetary impresario
    "7": a salvage lawyer or judge
    "8": a station landlord
    "9": an envoy from a far world
    "10": a pirate admiral
    J: a figurehead of the Orbital Assembly
    Q: a relative or clone of one of you
    K: the owner of an orbital casino
    joker: a protected witness, officially lost in space

  # Kinds of prize, by card.
  prize_kinds:
    A: a relic of Old Earth
    "2": a fortune in air
    "3": gems from strange worlds
    "4": the title to somewhere
    "5": a machine ahead of its time
    "6": a weapon banned by treaty
    "7": a record that was meant to be wiped
    "8": a masterpiece of the colonies
    "9": a real, live animal
    "10": a small spacecraft
    J: the mark’s public image
    Q: a captive
    K: the crew’s chance to go on breathing
    joker: a cargo to be delivered instead of taken
