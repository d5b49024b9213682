# How the starship setting looks, and what it calls things. The other files of this folder hold the tables.
format: 1
pack: Starship
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0

setting:
  name: starship
  about: Stations, liners and salvage yards round a gas giant, where air is money.

look:
  font: console
  accent: "#b8430a"
  ornament: circuit
  furniture: spacecraft
  surroundings: space
  cover: orbit
  faces: spacers

portraits:
  Driver: a flight suit and a headset
  Hacker: an implant
  Thief: a pressure suit

words:
  pitch: A one-shot heist in orbit, for a GM, a few friends and a deck of cards.
  search_hint: a liner, a casino, a salvage yard…
  one_line: Get aboard {venue}, {about}, and {job}. The mark is {who}.
  labels:
    stamp: GM clearance
    briefing: Briefing for all hands
    occasion: The launch window
    starring: Crew manifest
    kit: Stowed
    make_character: Sign on
    character_notes: Aliases, air owed and things you have stowed
    alarm: Alert level
    getaways: Ways off
  parts:
    map: Deck plan
    poster: Poster deck plan
    passes: Boarding passes
  twists:
    J:
      questions:
        3: How did our plan reach the mark’s ears, and how am I to blame?
    Q:
      questions:
        2: ["Which rival crew will dock before us?", "Why must I have the prize all to myself?"]
    K:
      questions:
        2: ["What makes a shipmate doubt my loyalty?", "Who outside this crew is paying for my air?"]
        3: What came between me and a shipmate, and why does it flare up now?
  running:
    any_epilogue: A year later, where are you docked, and what do you still have from that job?

rules:
  the job: >-
    You are a crew of thieves in orbit, short of air, and this job can’t be done. Play opens with the
    plan already under way and something already wrong. Say what you do; the GM says what happens.
