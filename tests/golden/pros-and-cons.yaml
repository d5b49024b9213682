# A heistpress heist. Change any line, or delete it to have it drawn from the seed.
# Put "double quotes" around text that holds a colon or a #, or that starts with a symbol.
# Words in braces, such as {surname} and {their}, are filled in for you.
#   heistpress packet FILE        prints it
#   heistpress reroll FILE title  draws a part again

format: 1
game: pros-and-cons
seed: velvet-otter-42
# The heist's name.
title: The Velvet Job
# How many ready-made characters: 1 to 8.
players: 4
# How soon the finale comes: any, short, standard or long.
pace: short
# The five cards on the dossier. The mark and prize below overrule them.
pull: KS 8D AD QD 8S

# Who the crew is up against.
mark:
  # Other text says {mark} or {surname}, and follows a change here.
  name: Odile Marchetti
  # she/her, he/him or they/them.
  pronouns: she/her
  # A rank (K), an entry of the table, or your own words.
  who: a casino-owner
  # Finishes “The mark is …”.
  identity: a casino owner who pays the staff in chips
  # What people notice first.
  look: the forearms of a baker, sleeves rolled to prove it
  # Something for you to act out.
  manner: Ask for the short version. Then ask for a shorter one.
  # A suit, an entry of the table, or your own words.
  justification: greedy
  # How the justification shows.
  justification_tell: Offered a choice of two things, {surname} takes both and asks what else there was.
  # A suit, an entry of the table, or your own words.
  strength: their wealth
  # How the strength shows.
  strength_tell: An aide follows {surname} with a case of ready-filled envelopes, in three thicknesses.
  # A suit, an entry of the table, or your own words.
  weakness: her racehorse
  # How the weakness shows.
  weakness_tell: She takes the stable’s calls at any hour, in any company.
  # How the crew could use it.
  lever: A vet with bad news could get her out of the building in five minutes.
  # The name of the mark's right hand: {hand}.
  right_hand: Riley Ishikawa
  # Who the right hand is.
  right_hand_is: a lounge singer who hears every secret and has been promised top billing since the refit

# What they are after.
prize:
  # A rank (8), an entry of the table, or your own words.
  what: an art object
  # The thing itself.
  item: a glass orchid that took its maker twenty years
  # Its short name: {prize}.
  short: the orchid
  # Finishes “You have come to …”: {job}.
  job: pick a glass orchid that took twenty years to make
  # small, large or living.
  size: small
  # How it is kept. The players don't see this.
  kept: among two hundred living orchids, under a timed mist
  # Why nobody has done it.
  impossible: Its petals are thinner than an eyelash, and a raised voice will break them.
  # A suit, an entry of the table, or your own words.
  reason: payback

# What ties this crew to this mark.
hook: Six years ago {surname} left you on a rooftop with the alarms going, and took the ladder.

# Where the prize is.
venue:
  # Its name: {venue}.
  name: the Academy of Chance
  # What it is: {about}.
  about: a school for croupiers with a sham casino and a real strongroom
  # The plan's outline: block, ell, court, hull.
  shape: ell
  # Another number draws another plan of the same rooms.
  layout: 1662
  # 4 to 12 rooms. The front door opens into the first.
  rooms:
    - Enrolment
    - Odds library
    - Principal’s study
    - Table workshop
    - Chip mint
    - Detention
    - Camera school
    - Practice floor
  # Two or three ways in, the front door first.
  entrances: [Students’ gate, Fire escape]
  # One of the rooms.
  prize_room: Chip mint
  # Up to four.
  guards:
    - retired cheats, kept on to teach and itching to relapse
    - a statistician who investigates every coincidence
    - examiners who watch hands and forget faces
  # Up to four.
  security:
    - uniforms with the pockets sewn shut
    - a rule that you clap and show your palms at every door
    - door codes set by a daily roll of slightly loaded dice
  # One for each suit.
  complications:
    - A tutor stops the class to watch you as an example.
    - It is your turn to deal, and {surname} is the examiner.
    - A star pupil has seen through you and has a hand up.
    - Ten thousand dice come down the stairs.
  # Lucky breaks, one for each suit.
  breaks:
    - The bell rings, and the corridors fill with identical waistcoats.
    - A mock robbery is timetabled for now, and you are taken for it.
    - The trainee at the monitors has zoomed in on a ceiling tile.
    - A failing student will swap a pass for one good trick.

# The first scene. These are offers: the table's own answers come first.
start:
  # The kind of place, which the answers are drawn to suit.
  scene: any
  # Where the crew is.
  where: On a car ferry, halfway across
  # What they are lifting first.
  target: The purser’s keys
  # How they are disguised.
  disguise: A brass band
  # What has just gone wrong.
  obstacle: Fog, and the captain wants a tune to keep the passengers calm
  # Two more answers to each question.
  alternatives:
    where:
      - at an airline’s lost-property sale, in a hangar
      - at a security trade fair, between two stands of cameras
    target:
      - the only accurate floor plan of {venue}
      - a clean set of {surname}’s fingerprints
    disguise:
      - electricians, following a cable of our own
      - tourists, lost in a language we do not speak
    obstacle:
      - Someone who knew you at school is delighted to see you.
      - "{hand} is coming this way, studying a photograph."

# The players' side.
crew:
  # Two entries of the table, or your own.
  aces: [wealthy, inside information]
  # What the first ace comes to.
  first_ace: You have a bank card with no name or number on it. Managers come out from the back just to see it.
  # And the second.
  second_ace: A sacked housekeeper has drawn you the whole place from memory, with every creak and a good deal of comment.
  # The big problem: an entry of the table, or your own.
  problem: someone is hunting you
  # What it comes to.
  problem_form: Something you took on the last job is sending out a signal. You have not found which thing, and the owners are close.
  members:
      # The name they go by.
    - name: Fingers
      # Driver, Hacker, Hitter, Grifter, Mastermind or Thief.
      role: Thief
      # Off-kilter, No-nonsense, High-energy, Down-to-earth, Go-getter, Posh or Versatile.
      energy: Posh
      # A 2 to 9 of any suit. High suits a pro, low a con.
      card: 7D
      # Tasks that earn the role's card.
      fits: sneaking, climbing, picking locks and pockets, cracking safes
      # A past or a want.
      hook: You come from five generations of locksmiths. They think you are in sales, and keep asking about your prospects.
      # One thing in their pocket.
      kit: a bag of sand, of about the usual weight
      # How to play them.
      play: Describe mortal danger as “a bore” and a poor biscuit as “an outrage”.
      # A tie to {next}, the next member.
      bond: You were once hired to follow {next}. You liked what you saw and sent in a false report.
    - name: Thimble
      role: Hitter
      energy: Versatile
      card: 3C
      fits: fighting, looming, breaking things, shielding a friend
      hook: You wrestled for years as a masked villain, and you still fight better when somebody boos.
      kit: a rubber doorstop with notches on it
      play: Use nothing for its intended purpose.
      bond: "{next} knows your real name, and gets as far as the first syllable when annoyed."
    - name: Haddock
      role: Mastermind
      energy: Go-getter
      card: 4C
      fits: planning, directing, spotting the flaw, having seen it coming
      hook: This is your fifth last job. Someone at home has booked the tickets and says there will be no sixth.
      kit: a tiny lead figure of each of the crew
      play: Know your personal best for everything, and mention when you are ahead of it.
      bond: You mean to retire after this, and have told everyone but {next}.
    - name: Overtime
      role: Hacker
      energy: Down-to-earth
      card: 5D
      fits: cracking systems, fooling cameras, digging up data, rewiring
      hook: A government wants to hire you or jail you, and has given you until Monday to choose.
      kit: a phone built from the remains of five others
      play: Translate the clever talk into plain words, then ask if that is really the plan.
      bond: After three days in a wardrobe with {next}, you can hold whole conversations by eyebrow.

# A spare answer to each twist, for a stuck table.
answers:
  jack_1: Your best friend works for {surname} now, and looked straight through you in the street.
  jack_2: "{surname} has been paying for your mother’s care home, and the next payment is due tomorrow."
  jack_3: You have used this plan before, and told {surname} all about it in happier days.
  jack_4: The one thing that would distract {surname} now is the secret that you swore to take to your grave.
  queen_1: A child wrote to you about {prize}, enclosing a week’s pocket money. You cashed it, so it is a contract.
  queen_2: "{hand} has private plans for {prize}, a packed bag and a taxi booked."
  queen_3: "{Prize} is bait, set for your oldest friend. You must spring the trap first, with yourselves inside."
  queen_4: Somebody has to stay with {prize} until the doors reopen, and the police will be on the other side.
  king_1: "{crew1} has bet everything on this job because you said it was easy. You had not looked at the plans."
  king_2: A novelist is paying you for details, and is nearby taking notes. {crew1} will not like chapter six.
  king_3: You swore to {crew1} that you would never again use a bystander, and {crew1} has just seen who has your bag.
  king_4: "{crew1} will not move until you admit what you did on your first job together. {crew2} is listening."

# All 54 cards, top first.
deck:
  9D 8D 2D 5H AD 6D 7D 10H 7C 5D 3D 10D 3C KH 6S 4C 7S 7H
  Joker KC JC KD 4S 3S 2S 4D 9H QS AH 9C KS AS QD AC QH 8H
  QC 3H 9S 6C JD 8S JH 5C 8C 4H JS 2C 6H 5S 2H 10S 10C Joker
# Read aloud to the players. Markdown.
briefing: Luck has always favoured {mark}, {identity}. It runs out at {venue}, {about}, where you will {job}. {hook}
# For the GM alone, and never published. Markdown.
notes: |-
  The horse is called **Compound Interest**, and has never won a race.

  - If things go slowly, the hunter is on the ferry.
  - If things go well, so is the horse.
