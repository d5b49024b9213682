# Labels that every game's sheets have. A game's own words.yaml adds to them.
labels:
  stamp: GM eyes only
  no_content: None but theft.
  starring: Starring
  directing: Directing
  before_play: Ten minutes before play
  timetable: If the crew does nothing
  leads: Leads
  alarm: The alarm
  epilogues: Epilogues
  right_hand: right hand
  security: security
  insider: insider
  wild_card: wild card
  first_hour: first hour
  second_hour: second hour
  third_hour: third hour
  last_hour: last hour
