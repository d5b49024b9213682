# Short texts for the pages. The rules themselves are in rules.md.
pitch: A one-shot mission across the planes for a GM, a few friends and a handful of dice.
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
directing:
  - [Open on the contact., "Give the drama phase a quarter of an hour, then sail."]
  - [Skip the planning., "One approach and one detail, then cut to the first obstacle."]
  - [Make them choose., Stage one moment when the two objectives can’t both have the crew’s attention.]
  - [Keep the clock in view., Say that a consequence will fill it before the dice are thrown.]

aids:
  blank-characters: Actions, tracks, drives and gear, on a sheet to fill in by hand or on screen.
  blank-mission: The steps of a mission, with its clocks.
  rules: The phases, the rolls and their odds on one page.
  downtime: A worksheet for coin, infamy, fallout, preparation and experience.
  clocks: Sixteen clocks of four, six and eight segments.
  pocket: One sheet that folds into an eight-page rulebook.
