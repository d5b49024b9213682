# A heistpress heist. Change any line, or delete it to have it drawn from the seed.
# Put "double quotes" around text that holds a colon or a #, or that starts with a symbol.
# Words in braces, such as {surname} and {their}, are filled in for you.
#   heistpress packet FILE        prints it
#   heistpress reroll FILE title  draws a part again

format: 1
game: freebooters
seed: salt-lantern-19
# The mission's name.
title: The Salt Ledger
# How many ready-made characters: 1 to 8.
players: 3

# Where the mission goes.
place:
  # A plane or a district: {place}.
  name: the Brass Shallows
  # What it is: {about}.
  about: a plane of ankle-deep metal sea where every footstep rings
  # Its one strange rule.
  law: Whatever you say at low tide is repeated at high.
  # Things to describe.
  sights:
    - herons in felt overshoes
    - wild trumpets growing in the reed beds
    - stilt villages tuned to a single chord
  # Obstacles that the place sets.
  hazards:
    - Green crust hides the deep pools, and bears the weight of exactly one person.
    - The glare off the flats shows each of you to the horizon, forty feet tall.

# Who holds the claim.
faction:
  # Its name: {faction}.
  name: the Tooth Exchange
  # What it is.
  about: small winged brokers who have cornered the market and will not say why
  # What it is after.
  wants: It needs just one more dragon’s molar, and then it can begin.
  # Obstacles that it sets.
  obstacles:
    - The guards are two inches tall and work in pairs, with pliers.
    - Sets of dentures lie about the floor and chatter at any footstep.
    - Identity is checked by bite, against complete records.

# Who speaks for the faction.
face:
  # Other text says {face} or {surname}, and follows a change here.
  name: Ysolde Okonkwo
  # she/her, he/him or they/them.
  pronouns: she/her
  # Their post in the faction.
  post: broker in wisdoms
  # What people notice first.
  look: very small, and carried about on a stack of cushions
  # Something for you to act out.
  manner: Explain ordinary things at length and marvels not at all.
  # Something that the crew could learn and use.
  secret: "{surname} is famously lucky. The luck belongs to a sibling, who is in town and would like it back."

# What the faction holds and the crew wants: {prize}.
claim: a signed promise of one day off from gravity
# Its short name: {claim}.
claim_short: the signed promise
# What holding it gives the crew.
claim_worth: For one day of your choosing, anything at all can be carried away.

# Who brings the job, to open the drama phase.
contact:
  # Their name: {contact}.
  name: Aeris Tallowin
  # Who they are.
  who: a sin-eater on a strict diet
  # The opening scene.
  meeting: "{contact} is picking at a salad in a quayside café and looking at you with open longing."
  # What they bring.
  opportunity: "{contact} has had a note from inside {faction}: “Come and take {claim}, I will help.” It is in the handwriting of one of you."

# The one to suggest, of the nine below.
approach: negotiate

# The detail that each approach asks for. The crew chooses.
approaches:
  ambush: One barrel of toffee would gum up every defence it has.
  debate: It has always paid a fair price for whatever comes loose, and its grip here is distinctly wobbly.
  deceive: "{surname} sent for a team of specialists months ago and has forgotten what they specialise in."
  negotiate: Whoever holds {claim} owes a giant one wrestling match. It is due, and you offer to stand in.
  invade: One mortal world has no metal at all. Its people’s cork boats cross the Shallows without a sound.
  investigate: "{Faction} has just dismissed its oldest cleaner, who kept the keys and the grudge."
  invoke: Something under {place} will shrug and throw every guard flat, if you give it your best story.
  sneak: Whatever is left under a pillow is taken to the strongroom, whatever the size of the pillow.
  transport: Sail into the mouth of a great bell while it is still humming.

# Two objectives that pull against each other.
objectives:
  # Whom to win over or bring down.
  politics: Use the day to lift a fallen flying city back into the sky.
  # What to come away with.
  profit: Float a solid gold colossus out of its temple.
  # Why both is hard.
  tension: The two are five miles apart, and the city is bringing a band.

# A pre-rolled engagement roll: its dice.
engagement: 2
# What the peril clock counts down to.
peril: The whole sea strikes one note
# What the crew notices at half full.
peril_sign: Your teeth hum, and rivets begin to turn in their holes.
# What happens when it fills.
peril_doom: The note drowns all speech and shakes open every fastening, from strongboxes to braces.
# Planar bargains to offer.
bargains:
  - The Harbour Ghost wants your warmth on loan. Your handshake will be taken for an omen.
  - The Magpie Regent claims the shiniest thing that you take on every job.
  - The Small God of Hinges asks you to oil every one that you hear complain, however busy you are.
  - The Tallykeeper will have the number four. You can no longer say it, count it or meet at it.

# What follows, by the result of the fallout roll.
fallout:
  bad: "{Faction} and its oldest enemy make peace, having found something that they both hate more."
  partial: You brought the local rule of {place} home with you. It applies in the galley.
  full: You find a purse in a borrowed uniform, and the owner dare not report it.
  critical: "{Faction} offers you a retainer to rob other people, with the first quarter in advance."

# The players' side.
crew:
  # The crew's ship: {ship}.
  ship: the Tall Story
  # Its quirk.
  quirk: It grows a foot whenever you boast about it, and shrinks under questioning.
  members:
      # The name they go by.
    - name: Marlin
      # Their trade.
      calling: Loopholer
      # What they are.
      origin: a selkie whose coat is still at the cleaner’s
      # A past or a want.
      hook: You got out of a pact with a devil on a point of grammar. The devil wants to hire you, or else a rematch.
      # Dots, as in [Study 2, Sway 1].
      actions: [Finesse 2, Sway 2, Survey 1, Maneuver 1, Consort 1]
      # Three things that they live for.
      drives:
        - Let a crewmate have the glory
        - Win a bet that you have not rigged
        - Go where the sign says that you cannot
      # Loadout choices of their trade.
      gear:
        - forty feet of red tape
        - a stamp that says Notwithstanding
        - a writ with the verb left blank
        - the by-laws of nine planes
        - a wig that whispers precedents
      # And everyday ones.
      supplies:
        - a false beard with a past
        - a folding coracle
        - a jar of fresh air from home
        - a tame echo in a snuffbox
      # A tie to {next}, the next member.
      bond: "{next} has beaten you at the same board game in thirty worlds. You suspect the board."
    - name: Treacle
      calling: Tide Pilot
      origin: a figurehead who got down and walked
      hook: You sold a false chart once, and so many people trusted it that the island has appeared.
      actions: [Study 2, Survey 2, Maneuver 1, Wreck 1, Sway 1]
      drives:
        - Forgive someone who has not asked
        - Talk your way into a bigger share
        - Get the servants to take a vote
      gear:
        - a spyglass that sees round capes
        - a whistle for calling currents
        - a flask of water from home
        - a cancelled pilot’s badge
        - a lead line that sounds moods
      supplies:
        - bandages and a bedside manner
        - a pot of quick-drying night
        - a jar of fresh air from home
        - a tame echo in a snuffbox
      bond: An oracle said that {next} would betray you for a good reason. You are curious to hear it.
    - name: Tiptoe
      calling: Topmast Rat
      origin: a scarecrow from a plane where the crows won
      hook: You carry a message that you were told to deliver at all costs. The address has been moving for years.
      actions: [Reveal 1, Finesse 1, Maneuver 2, Skirmish 2, Sway 1]
      drives:
        - Say the thing that you rehearsed
        - Get a powerful person’s promise in writing
        - Pay for what you break
      gear:
        - a pulley that never squeaks
        - boots with a grip on ceilings
        - an umbrella rated for cliffs
        - a pouch of powdered updraught
        - a spare second of hang time
      supplies:
        - a jar of fresh air from home
        - a small, loud, inflatable god
        - a customs form, already stamped
        - a ladder in kit form
      bond: You have seen how {next} dies, and have been quietly getting rid of the ship’s accordions.

# Pre-rolled dice, dealt in order.
dice:
  3 5 1 3 3 3 3 4 6 2 6 1 3 2 6 6 3 5
  6 4 5 6 6 6 5 2 3 2 3 6 2 4 4 4 5 5
  2 5 1 6 2 5 4 3 4 2 6 5 5 1 4 2 2 2
  5 1 1 5 5 3 5 1 1 6 5 2 2 2 2 2 6 2
  1 4 2 5 4 1 2 1 6 6 5 3 1 2 6 1 6 3
  5 1 3 2 5 5 3 5 1 4 1 5 5 1 5 3 1 5
  6 5 1 4 6 3 6 3 6 2 3 3 1 2 3 1 1 3
  4 1 2 6 1 5 4 5 3 3 5 1 5 5 3 1 2 3
  5 2 1 1 3 5 2 1 1 5 2 5 3 2 6 1 2 3
  6 5 2 5 4 3 5 2 2 4 1 2 3 1 6 6 2 6
# Read aloud to the players. Markdown.
briefing: A postcard has come from {place}, {about}. “Weather fine, {faction} has {prize}, avoid {face}.” It is signed by {contact}, who wishes you were there.
# For the GM alone, and never published. Markdown.
notes: Let them haggle for as long as they enjoy it, then fill a segment of the clock.
