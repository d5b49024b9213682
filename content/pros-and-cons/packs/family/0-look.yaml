# How the family setting looks, and all the game's wording in sentences that a child of seven can read
# aloud. The cards and odds are the same: a mouse is a pro, and a lion is a con.
format: 1
pack: A family caper
game: pros-and-cons
source: Original to heistpress, on the rules of Pros & Cons by Petri Leinonen (2021, gogam.eu)
licence: CC BY 4.0

setting:
  name: family
  about: An hour’s caper for players of 7 to 12 and their grown-ups.

look:
  font: comic
  accent: "#7a2fb0"
  ornament: bunting
  furniture: homely
  cover: daylight
  faces: children
  sheets: simple

defaults:
  hours: 1

portraits:
  an old friend who left your crew: a child
  a big kid who bosses everyone: a child
  Racer: a hoodie
  Whizz: glasses
  Muscle: dungarees
  Actor: a scarf
  Planner: a T-shirt
  Sneak: thief

rules:
  the job: >-
    You are a crew of clever kids. Someone mean has been unfair. We call that person **the mark**.
    You have a plan to put things right. Say what you do. The GM says what happens next.
  checks: >-
    Are you trying something tricky? Then make a check. First say how you do it.
    Are you a **mouse** or a **lion**?
  drawing: >-
    Draw **one card**. Does it **fit your role**? Draw one more. Are you going **right for the mark or
    the prize**? Draw one more.
  picking: >-
    Pick one number card that you drew. A **mouse** needs your number or **smaller**.
    A **lion** needs your number or **bigger**. An ace is a 1.
  jokers: A joker always means “Yes, and…”
  faces: >-
    A picture card brings a **twist**. You can’t pick it. Only picture cards? Then it’s a no.
  twists: >-
    Read the next question for that picture. **Everyone answers.** Choose the most exciting answer.
    Now it is true! Two pictures bring two twists.
  flashbacks: >-
    No twist? You may say “I planned for this!” Tell us how. Swap mouse and lion, and draw again.
    Now pictures mean yes, by their suit. They still bring twists. You get one go each check.
  finale: >-
    Wait for the **fourth** jack, queen or king. The first to come starts the big finish.
    Used cards stay out. Shuffle only if the deck runs out.
  characters: >-
    Your card is a 2 to 9 of any suit. Write it down. Leave it in the deck. A big number makes a good
    mouse. A small one makes a good lion. Your suit says what you are like: ♠ strong, ♦ quick, ♣ clever, ♥ friendly.
  rulings: Not sure of a rule? The GM decides.

words:
  pitch: A caper for a grown-up, a few children and a deck of cards.
  search_hint: a school, a funfair, a pet…
  one_line: Sneak into {venue} and {job}. The mark is {who}.
  care: Not having fun? Say “Stop” or “Skip” at any time. You don’t have to say why.
  parts:
    briefing: The story so far
    dossier: The mark
    venue: The place
    generator: Pull a caper
    crew-cards: Help and problem cards
  labels:
    stamp: No peeking!
    briefing: The story so far
    no_content: Just sneaking about.
    catch: The tricky bit
    impossible: It won’t be easy
    stake: Why it matters
    occasion: Why now
    play: Act it
    bond: Friend
    own_card: "{card} makes you {strength}. You are best as a {approach}."
    character_notes: Things you have found
    make_character: Make your hero
    ace: This will help
    when_to_draw: Is it tricky? Say mouse or lion. Draw. Pick your best card.
    first_card: You always draw one card.
    role_card: if it fits your role
    aim_card: if you go for the mark or prize.
    how_many: Draw 1. Add 1 for your role. Add 1 if you go for the mark or prize.
    which_number: big numbers help a mouse, and small ones help a lion
    steps: [Say how you do it, "Draw one, two or three cards", The number says yes or no, The suit says what else happens]
    low_cards: Is your number 6? A mouse needs these
    high_cards: A lion needs these
    succeeds: It works
    fails: It doesn’t work
    flashback: I planned for this!
    flashbacks: I planned for this!
    the_finale: The big finish
    finale: big finish
    tracker: >-
      Did you draw a jack, queen or king? Tick its next box. Read the question out.
      Everyone answers. Write down the best answer. Now it is true!
    justification: Why so mean
    strength: Strong point
    weakness: Weak spot
    lever: How to use it
    cut: Then jump to the big day
    getaways: Ways out
    directing: Tips for the grown-up
    leads: Ways to the prize
    alarm: The fuss
    epilogues: Afterwards
    right_hand: helper
    security: lookout
    insider: friend
    wild_card: surprise
    first_hour: first
    second_hour: next
    third_hour: then
    last_hour: last

  approach_names: {pro: mouse, con: lion}
  approaches: {pro: quiet and careful, con: bold and loud}
  strengths: {S: strong, D: quick, C: clever, H: friendly}
  outcomes:
    critical-success: ["Yes, and…", you get a bonus]
    success: ["Yes!", it works]
    marginal-success: ["Yes, but…", there is a snag]
    marginal-failure: ["No, but…", something helps]
    failure: ["No!", it doesn’t work]
    total-failure: ["No, and…", there is a snag]
    twist: [Twist, you can’t pick this card]
  grades: [Your suit, Your colour, Other colour]
  reminders:
    twist: A twist! Pick another card. No other card? It’s a no.
    joker: Always “Yes, and…”
    flashback: >-
      No twist? Tell us your clever plan. Swap mouse and lion, and draw again.
      Now pictures mean yes, and still twist.

  twists:
    J:
      again: ["What was the meanest thing the mark did to me?", "What must I let the mark have, to help my friends?"]
      questions:
        - &first Why do I care so much about this?
        - ["What does the mark know about me?", "Why does the mark make me nervous?"]
        - Oops! How did I give our plan away?
        - &fourth What must I give up to help us win? Whoever drew the card chooses. Will I do it?
    Q:
      again: ["What does this prize mean to me?", "What must I leave behind, so we can finish?"]
      questions:
        - *first
        - ["Who else wants the prize?", "Why do I want the prize all to myself?"]
        - What else must we do here? Why is that harder?
        - *fourth
    K:
      again: ["Which friend am I doing this for? Why?", "What must I give up for a friend?"]
      questions:
        - *first
        - ["Why is a friend not sure about me?", "Who else have I promised to help?"]
        - What did a friend and I fall out about? Why does it matter now?
        - *fourth

  start:
    where: Where are we?
    target: What do we need to borrow first?
    disguise: What are we dressed up as?
    obstacle: What has just gone wrong?

  before_play:
    - [Read, "this page, the place and the run sheet. The endings can wait."]
    - [Stack, "a deck the quick way. There is nothing to cut out."]
    - [Hand out, "a hero each. Put the crew, rules and twist tracker in the middle."]
    - [Begin, "with the story so far. Then turn over for the opening scene."]

  running:
    opening: >-
      Start with the crew already in a pickle. Ask the children these four questions. Use their answers
      if you can. If they are stuck, offer one of ours. Cross off each card drawn on the deck’s page.
      The timetable goes by that count.
    cut: after two or three checks, however it went
    leads: Anyone who looks or asks there gets the clue. No draw needed.
    alarm: Tick a step for “No, and…”, or if they are spotted. A good excuse rubs one out.
    finale: >-
      At the big finish, start the timetable’s last row. Ask the twist question. Give everyone one last
      check. Then read the ending that fits. Change it to match what happened.
    epilogues: ask each child one
    any_epilogue: It is a week later. Who do you tell about it first?
  endings:
    clean: [Hooray!, "They did it, and someone gave something up. The fuss never reached step 3."]
    costly: [Phew!, "They did it, but the fuss reached step 3. Or nobody gave anything up."]
    caught: [Oops!, "They didn’t manage it, or didn’t get away."]

  directing:
    - [Say yes., "A silly plan is a good plan. Ask how they do it, then draw."]
    - [Take turns., "Go round the table. Ask the quietest child first."]
    - [Use their help., "When one of the crew’s two aces fits, it just works. Once each is plenty."]
    - [Keep it kind., "Nobody gets hurt. A no is funny bad luck, never the child’s fault."]

  stacking:
    exact: >-
      Sort a deck into its four suits. Take the cards as listed. Lay each face up on one pile.
      Turn the pile over, so draw 1 is on top. Don’t shuffle. ★ is a joker.
    quick: >-
      Take out the twelve picture cards. Shuffle the rest. Deal one pile face up, counting aloud.
      Put in each boxed card on its number. Turn the pile over.
    by_hand: >-
      Set aside any jack, queen and king. Shuffle the other 51 cards, with the jokers. Split them into
      25 and 26. Shuffle the three into either half. Put that half underneath.
  cutting: >-
    Pile the sheets face up, with sheet 1 on top. Cut through them all at the marks. Put pile A on B,
    those on C, and so on to H. Throw out the spares. Turn the whole deck over.

  aids:
    blank-characters: Make your own hero in four steps.
    crew-cards: Every help and big problem, to lay on the table.
    generator: The mark and prize tables, to pull a caper by hand.
