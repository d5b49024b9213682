format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  # For whatever the GM leaves out of a row that they added.
  spare_times: [At the next bell, Without warning, At slack water, Behind schedule]
  spare_events:
    - "{Surname} makes a round of the wards, and has one moved for the sake of it."
    - "{Aide} is sent to look at {claim}, and leaves {vault} unlocked for a minute."
    - "{Wild} makes a scene, and {chief} calls two guards away to deal with it."
    - Orders arrive from {faction}. {Surname} turns pale, and will see nobody for ten minutes.
  spare_leads:
    - "{Chief} opens {strongroom} to anyone with a sealed order from {faction}."
    - "{Aide} visits {vault} alone, and would take along anyone who seemed to be in charge."
    - The guard on {vault} is relieved by whoever turns up with the right words.
  spare_clues:
    - a remark that {insider} lets slip
    - a page torn from {aide}’s notebook
    - something that {wild} saw, and can’t keep quiet about
  spare_getaways:
    - Walk out to {ship} with {load}, as if sent by {surname}, and complain about the errand.
    - Have {insider} see you out with {load}, talking loudly about the tides.
    - Wait until {chief} is busy elsewhere, and signal {ship} to come in close.
  spare_snags:
    - "{Chief} has thought of it too, and is waiting outside."
    - "{Wild} wants to come along, and has luggage."
    - Somebody has to stay behind to hold it open.
  spare_consequences:
    - "{Chief} is sent for, and comes at a run."
    - It takes far too long, and {aide} sees the end of it.
    - Something that belongs to {faction} gets broken, loudly.

  # For someone whom the GM added to the cast.
  cast_roles:
    - a pilot between ships, who has been here since the last tide but nine
    - a creditor of {faction}, who has brought a camp bed
    - a cousin of {surname}’s, on a week’s trial
    - a pedlar of charms, none of them guaranteed on this plane
  cast_wants:
    - A berth on {ship}, and no questions about the luggage.
    - To be paid what {faction} promised, in a coin that stays a coin.
    - To see {surname} look foolish in front of the staff.
    - To get a certain letter back before {aide} opens it.
  cast_knows:
    - The guard on {vault} leaves for five minutes whenever the tide turns.
    - "{Surname} keeps a note of the way into {strongroom} in a hat."
    - Today’s password is “halibut”. It is always a fish.
    - Nobody stops a person who is carrying {surname}’s hot drink.
  cast_voices:
    - Starts each answer with “Not on this plane.”
    - Sways, as if still on deck.
    - Laughs first, then asks what you meant.
    - Bites every coin, and some documents.
