# Short texts for the pages. The rules themselves are in rules.md.
pitch: A one-shot mission across the planes for a GM, a few friends and a handful of dice.
search_hint: a whale, a moon, a carnival…
one_line: Sail to {place}, {about}. There {faction} holds {prize}.
setting: the planes  # of a mission that uses no built-in pack
dagger: † marks a house rule
short_credit: >-
  Unofficial, for Sig: City of Blades by Jason Pitre. Based on Blades in the Dark by John Harper,
  CC BY 3.0 (creativecommons.org/licenses/by/3.0).
credit: >-
  Unofficial support for Sig: City of Blades by Jason Pitre (Genesis of Legend). It uses that game’s
  mechanics; the wording, setting and tables are ours. Some house rules follow Blades in the Dark
  (bladesinthedark.com) by John Harper, One Seven Design, used under CC BY 3.0
  (creativecommons.org/licenses/by/3.0).
care: >-
  Anyone may say “Cut” to stop a scene, or “Skip” to jump past it, and need not say why. Name now
  anything that you would like left out.

outcomes:
  bad: [Bad, it goes wrong]
  partial: [Partial, "you do it, at a cost"]
  full: [Full, you do it]
  critical: [Critical, and gain more]
shown: {bad: ⚀⚁⚂, partial: ⚃⚄, full: ⚅, critical: ⚅+⚅}

steps:
  drama:
    free play: Play freely.
    contacts: Call on your contacts.
    opportunity: Find an opportunity.
  mission:
    claim: Target a claim.
    approach: Pick an approach and its detail.
    loadouts: Each choose a loadout.
    politics: Set a politics objective.
    profit: Set a profit objective.
    engagement: Roll engagement for the peril clock.
    play: Play until both are met, or you give up.
  downtime:
    coin: Share out coin.
    infamy: Share out infamy.
    fallout: Roll fallout, and answer it.
    preparation: Make preparation rolls.
    experience: Spend experience; upgrade the crew.

details:
  ambush: their weak spot
  debate: the idea you wield
  deceive: the grain of truth
  negotiate: your leverage
  invade: what sets this prime world apart
  investigate: your best lead
  invoke: the sacrifice
  sneak: the hole in their security
  transport: your way into the plane

actions:
  Study: pore over, work out
  Survey: scout, foresee
  Reveal: uncover the hidden
  Tinker: build, mend, rig
  Finesse: filch, steer, fence
  Maneuver: climb, run, creep
  Skirmish: fight up close
  Wreck: smash, blow up
  Channel: wield planar power
  Command: order, cow
  Consort: mingle, call favours
  Sway: charm, lie, argue

bonuses: [Someone dear is put in danger, A rival or foe helps, It fulfils a drive]
when_full:
  stress: "Full: leave the scene, take a scar, clear it."
  harm: "From 4, one die fewer. Full: you are out."
  infamy: "Full: a hunter comes, and it drops to 3."
quarters: [¼, ½, ¾, full]
costs: {harm: harm, peril: peril, opening: an opening}
upgrades:
  Surgeon: Everyone heals 2 harm before each downtime.
  Good cook: Everyone clears 2 stress before each downtime.
  False colours: Each mission brings 1 less infamy.
  Hidden hold: The profit objective pays 2 more coin.
  Chart room: Start each mission with one clue in hand.
  Spyglass: One more die for engagement.
  Weather glass: Once a mission, rub out 1 segment of peril.
  Long boat: One more die for any roll to get away.
  Bow chaser: Once a mission, the ship fires on a room. Wreck with 3 dice.
  Workshop: Every loadout carries one more item.
  Guest cabin: Someone from a past mission sails with you, and helps once for no stress.
  Figurehead: It talks. Once a mission, it strikes a bargain and pays the price itself.
standing: >-
  A faction drops 1 for your visit, 1 for each objective met and 1 if the peril struck. Meeting
  politics raises its rival by 1. Every sixth mission is against whoever stands lowest.

before_play:
  - [Read, "the first four GM pages, and skim the house rules."]
  - [Find, "six dice and some pencils. With no dice, use the dice strip."]
  - [Hand out, "a character each. Lay the map, mission sheet and rules in the middle."]
  - [Begin, "with any “Previously” on the ship’s sheet, then the briefing, then the contact."]
running:
  leads: A search, or asking around, finds the clue. Using a lead makes one obstacle a step safer.
  alarm: a step for a blown cover, or for a bad roll that is risky or desperate
  opportunity: if they use the opportunity, it is an edge
  timetable: Tick a box for each action roll. When a row is full, or the crew waits, start the next.
  rub: Until the crew has an answer to this, meeting one objective makes the other’s obstacles a step worse, up to desperate. The wild card knows one.
  edges: With edges or drawbacks to count, let the crew roll it afresh.
  echoes: where one needs a roll, it is risky
  last_row: a roll each
  claim: With either objective met, they need only say how.
  spares: "For the way in, or a detour. Risky: pick harm or peril."
  finale: >-
    When both clocks are full, or after the last rolls, ask how they get out. The snag is one action
    roll, for harm: risky, or desperate at alarm 3. If it goes badly they still get away, and it
    was loud. With profit unmet, they go empty-handed.
  epilogues: one each, answered in a sentence or two
  any_epilogue: What do you still have from this mission, and where do you keep it?
  next: >-
    After downtime, type the crew’s tracks, scars, dots and upgrades into this mission’s file, and run this, with
    both, politics, profit or none, and --peril if it struck:
endings:
  clean: [Both, "objectives were met, and the claim is theirs."]
  costly: [One, "objective was met. The claim is theirs: read the half that fits."]
  caught: [Neither, "was met. If they gave up in time, they get away with nothing."]

directing:
  - [Open on the contact., "Give the drama phase a quarter of an hour, then sail."]
  - [Skip the planning., "One approach and one detail get them inside, with no roll. Cut to the nearest obstacle."]
  - [Share the dice., Nobody rolls twice running while a crewmate could.]
  - [Vary the trouble., "An obstacle’s consequence happens once. After that, for the same cost, use whoever is in or near the room."]
  - [Make them choose., Stage one moment when the two objectives can’t both have the crew’s attention.]
  - [Let the plan count., "A good use of the law here, a room or a secret is worth a die, or a safer position."]
  - [Move people., "Whoever an obstacle names comes to it, whatever the map or the timetable says."]

aids:
  blank-characters: Actions, tracks, drives and gear, on a sheet to fill in by hand or on screen.
  blank-mission: The steps of a mission, with its clocks.
  rules: The phases, the rolls and their odds, and house rules for the tracks.
  downtime: A worksheet for coin, infamy, fallout, preparation and experience.
  clocks: Sixteen clocks of four, six and eight segments.
  pocket: One sheet that folds into an eight-page rulebook.

handing:
  fold: Cut out each pair of cards in one piece. Fold it down the middle, so that the face is on the front and your cues are on the back.
  clues: Cut along the dashed lines, and hand each clue over when it is found. The notes on the left are yours.
  passes: One for each player. Cut along the dashed lines.
  standees: Cut along the solid lines. Fold at the middle with the faces outside, fold the feet under, and tape them to a coin.
