# Short texts for the pages. The rules themselves are in rules.md.
pitch: A one-shot heist for a GM, a few friends and a deck of cards.
search_hint: a train, a museum, a diamond…
one_line: Get into {venue}, {about}, and {job}. The mark is {who}.
setting: present day  # of a heist that uses no built-in pack
dagger: † marks our ruling
short_credit: >-
  Adapted from Pros & Cons by Petri Leinonen (gogam.eu), CC BY 4.0
  (creativecommons.org/licenses/by/4.0). Made with heistpress.
credit: >-
  Adapted from Pros & Cons by Petri Leinonen (2021, gogam.eu), CC BY 4.0
  (creativecommons.org/licenses/by/4.0), itself based on Lasers & Feelings by John Harper. The
  wording is ours, and we added tables.
care: >-
  Anyone may say “Cut” to stop a scene, or “Skip” to jump past it, and need not say why. Name now
  anything that you would like left out.

# Headings and labels on the sheets. Those that every game has are in content/shared/words.yaml.
labels:
  briefing: Briefing for the players
  mark: The mark
  prize: The prize
  catch: The catch
  impossible: It can’t be done
  stake: What is at stake
  occasion: Why tonight
  play: Play it
  bond: Bond
  kit: Pocket
  own_card: "{card} makes you {strength}, and better as a {approach}."
  character_notes: Aliases, debts and things you have pocketed
  make_character: Make your crook
  ace: Ace up your sleeve
  problem: The big problem
  as_a: As a {approach}
  when_to_draw: "When it’s risky, say how: pro or con. Draw. Pick your best card."
  first_card: Draw one card for any check.
  role_card: if the task fits your role
  aim_card: if it aims at the mark or prize.
  how_many: Draw 1, +1 for your role, +1 if it aims at the mark or prize.
  which_number: a high number favours the pro, and a low one the con
  steps: [Say how, "Draw one, two or three cards", Its number says whether you succeed, Its suit says how well]
  low_cards: With a 6, a pro succeeds on these
  high_cards: and a con on these
  succeeds: Succeeds
  fails: Fails
  flashback: Flashback
  flashbacks: Flashbacks
  twists: Twists
  the_finale: The finale
  finale: finale
  tracker: >-
    A face card is up. Tick the next box under its rank and read the question out.
    Everyone answers; write down the most dramatic answer, for it is now true.
  justification: Justification
  strength: Strength
  weakness: Weakness
  lever: The lever
  reason: The reason
  cut: Then cut to the job
  getaways: Getaways

approach_names: {pro: pro, con: con}
approaches:
  pro: calm, careful, efficient
  con: bold, showy, improvised
strengths: {S: rough, D: quick, C: savvy, H: likeable}
outcomes:
  critical-success: [Critical success, and something extra]
  success: [Success, you get what you wanted]
  marginal-success: [Marginal success, with a complication]
  marginal-failure: [Marginal failure, but something good]
  failure: [Failure, you don’t get it]
  total-failure: [Total failure, with a complication]
  twist: [Twist, this card can’t be picked]
grades: [Your suit, Your colour, Other colour]
reminders:
  twist: Can’t be picked, and brings a twist. Only faces drawn? You fail.
  joker: Always a critical success.
  flashback: >-
    No twist? Once a check, tell how you planned for this, and draw again with the other approach.
    Faces now succeed by suit, and still twist.

ordinals: [1st, 2nd, 3rd, 4th]
twists:
  J:
    about: the mark
    # Other ways to ask the first and fourth questions, when one comes twice running.
    again: ["What did the mark do that I can’t forgive?", "What must I let the mark have, so that the job can go on?"]
    questions:
      - &first ["Why is this job personal for me?"]
      - ["What hold does the mark have on me?", "What is it about the mark that scares me most?"]
      - ["How did the mark learn of our plan, and how am I to blame?"]
      - &fourth ["What do I have to give up so that the job can go on? Then, drawer alone: do I go through with it?"]
  Q:
    about: the prize
    again: ["What would this prize change in my own life?", "What must I leave behind, so that the job can go on?"]
    questions:
      - *first
      - ["Who is beating us to the prize?", "Why must I have the prize all to myself?"]
      - ["What are we really after, and why is that harder than grabbing the prize?"]
      - *fourth
  K:
    about: the crew
    again: ["Who in this crew am I really doing it for, and why?", "What must I give up for a crewmate, so that the job can go on?"]
    questions:
      - *first
      - ["What gives a crewmate cause to doubt my loyalty?", "Which outsider am I secretly in league with?"]
      - ["What came between me and a crewmate, and why does it flare up now?"]
      - *fourth

start:
  where: Where do we find ourselves?
  target: What are we lifting here, to reach the real prize?
  disguise: What are we passing ourselves off as?
  obstacle: What has just gone wrong?

before_play:
  - [Read, "this page, the venue and the run sheet. Leave the endings until you need them."]
  - [Stack, "a deck the quick way. There is nothing to cut out, unless you printed the aids."]
  - [Hand out, "a character each. Lay the crew sheet, rules and twist tracker in the middle."]
  - [Begin, "with the briefing and its content notes. Then turn over for the opening scene."]

running:
  opening: >-
    Start mid-job, in trouble, a little while before the big night. Ask the table these four
    questions and keep the answers that spark something. If they stall, offer one of ours: any mix works.
    Cross off every card drawn, from now on, on the deck’s page: the timetable goes by that count.
  cut: after three or four checks, with the target in hand or not
  leads: Whoever searches that room, or asks around, gets the clue. No draw needed.
  alarm: Tick a step for a total failure or a blown cover. Shifting the blame rubs out step 1 or 2.
  finale: >-
    At the finale, settle the check and the twist, and start the timetable’s last row. Give everyone one
    last check, to finish the job or get out, before it is over.
    Then read the ending that fits, and bend it to what happened.
  epilogues: one each, answered in a sentence or two
  any_epilogue: A year later, where are you, and what do you still have from that night?
endings:
  clean: [Clean, "The job is done, the sacrifice was made, and the alarm never reached step 3."]
  costly: [Costly, "The job is done, but the alarm reached step 3, or the sacrifice was refused."]
  caught: [Caught, "The last checks left the job undone, or the getaway failed."]

directing:
  - [Plan no plot., "The run sheet says what is there. The table’s answers overrule any of it."]
  - [Cut hard., Open each scene as late as you can. Leave the moment it has paid off.]
  - [Obey the cards., "Let a draw wreck what you expected. For a complication in this scene, use a spare answer to question 4."]
  - [Honour the aces., "When one of the crew’s two aces plainly applies, it works with no draw. Once each is plenty."]
  - [Settle it., "The table picks the most dramatic answer to a twist, and you break ties. After the finale’s, ask no more."]
  - [Make them look good., "Even a failure is bad luck, met with style."]
  - [Change gear., "Follow smooth, expert work with a burst of white-knuckle action."]

stacking:
  exact: >-
    Sort a deck into its four suits, and fan each one in order, face up. Take the cards as listed
    and lay each face up on one pile. Turn the pile over: draw 1 is on top. Don’t shuffle. ★ is a joker.
  quick: >-
    Pull out the twelve face cards and shuffle the rest. Deal one pile, face up and counting aloud,
    and put in each boxed card on its number. Turn the pile over. Every twist falls as below.
  by_hand: >-
    Set aside a random jack, queen and king. Shuffle the other 51 cards, jokers included, and split
    them into 25 and 26. Shuffle the three into either half, and put that half underneath.
cutting: >-
  Pile the sheets face up, sheet 1 on top, and cut through them all at the marks. Keeping everything face up, put
  pile A on B, those on C, and so on to H. Throw out the spares, and turn the whole deck over.

aids:
  blank-characters: The four steps to a crook, on a sheet to fill in by hand or on screen.
  blank-crew: Choose two aces and a big problem, and note down the job.
  rules: The whole game on one page.
  tracker: All twelve twist questions, with room for the answers.
  twist-cards: The same questions as cards, to turn over as the faces come up.
  crew-cards: Every ace and big problem, to lay on the table.
  pocket: One sheet that folds into an eight-page rulebook.
  generator: The mark and prize tables, to pull a heist by hand.

handing:
  fold: Cut out each pair of cards in one piece. Fold it down the middle, so that the face is on the front and your cues are on the back.
  clues: Cut along the dashed lines, and hand each clue over when it is found. The notes on the left are yours.
  passes: One for each player. Cut along the dashed lines.
  standees: Cut along the solid lines. Fold at the middle with the faces outside, fold the feet under, and tape them to a coin.
