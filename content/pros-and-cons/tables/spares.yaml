format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  # For whatever the GM leaves out of a row that they added.
  spare_times: [A little later, Without warning, In a lull, Behind schedule]
  spare_events:
    - "{Surname} makes a round of the guards, and moves one of them for the sake of it."
    - "{Aide} is sent to check on {prize}, and leaves {vault} unlocked for a minute."
    - "{Wild} makes a scene, and {chief} calls two guards away to deal with it."
    - "{Surname} takes a message, turns pale, and will see nobody for ten minutes."
  spare_leads:
    - "{Chief} opens {vault} for anyone with a written order from {surname}."
    - "{Aide} looks in on {prize} alone, and would take along anyone who seemed to be in charge."
    - The guard on {vault} is relieved by whoever turns up with the right words.
  spare_clues:
    - a remark that {insider} lets slip
    - a page torn from {aide}’s notebook
    - something that {wild} saw, and can’t keep quiet about
    - a complaint among the guards, easily overheard
  spare_getaways:
    - Go out with {load} as if sent by {surname}, and complain about the errand.
    - Wait until {chief} is busy elsewhere, and leave with {load} at a walk.
    - Have {insider} see you out with {load}, talking loudly about something dull.
  spare_snags:
    - "{Chief} has thought of it too, and is waiting outside."
    - "{Wild} wants to come along, and won’t be quiet about it."
    - It works only while {surname} is in {lobby}.
    - Somebody has to stay behind to hold it open.

  # What is carried out when the GM's own prize is not.
  spare_loads: [your tools]
