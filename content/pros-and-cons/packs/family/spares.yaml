format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  # For a mark that the GM typed.
  identities:
    any:
      - "{who}"
  identities.racket:
    any:
      - the meanness
      - the cheating
      - the latest nasty trick
  identities.victims:
    any:
      - the local children
      - the fed-up neighbours
      - the little ones
  identities.wild:
    any:
      - text: a small child whose balloon {surname} popped
        wants: To pop something of {surname}’s.
        knows: "{Surname} dives for cover at any bang."
        voice: Still holds the string.
      - text: "{surname}’s old teacher, who is not impressed"
        wants: To make {surname} write out lines.
        knows: "{Surname} still stands up straight when told to."
        voice: Says “I am waiting”.
      - text: a reporter from the school paper
        wants: A story for the front page.
        knows: "{Surname} will leave any room to be in a photo."
        voice: Asks how you spell that.
      - text: a neighbour who wants a ladder back
        wants: To find it, and carry it home.
        knows: Has watched the guards all week. They dawdle after snacks.
        voice: Starts with “I don’t like to complain”.
      - text: a young detective on a first case
        wants: To find one real clue.
        knows: Has a list of where each guard stands.
        voice: Says “Aha!” at everything.

  # For a strength that the GM typed.
  strength_tells.wary:
    any:
      - "{Surname} sends {aide} to ask every child’s name."
      - "{Surname} ties a thread across the way to {vault}."
      - "{Surname} gives one of you a helper, who won’t go away."
      - "{Surname} changes the password to something ruder."
      - "{Surname} starts looking under tables."
  strength_tells.cornered:
    any:
      - "{Surname} sits down in {vault}, with folded arms."
      - "{Surname} collects every key, and sits on them."
      - "{Surname} starts ringing round your grown-ups."
      - "{Surname} will let off the first of you to own up."
      - "{Surname} makes everybody hold hands with a guard."

  # For a weakness that the GM typed.
  weakness_tells.lever:
    any:
      - Let the crew spot this, then ask how they will use it.
      - "{Aide} is tired of covering this up."
      - Mention it, and {surname} forgets everything else for a minute.
      - Bring it up in public, and {surname} runs off to hide.
  weakness_tells.lead:
    any:
      - text: Bring news about {surname}’s weak spot. {They} will rush off, leaving {vault} open.
        clue: a list of reasons to interrupt
        form: note
        reads: "MAY I BE DISTURBED? / Flood: no. / Visitors: no. / You-Know-What: AT ONCE."
        from: [aide]
      - text: Ask about the weak spot. {Surname} will only discuss it inside {vault}.
        clue: a page from the visitors’ book
        form: rota
        reads: "Plumber: sent away. / Granny: kept waiting. / Child who Knew: shown into {vault}."
        from: [chief]
      - text: A toddler once used the weak spot to get into {vault}. It would work again.
        clue: a small story in the newspaper
        form: clipping
        reads: Toddler fools {surname}! / “It was easy,” said Bo, aged three. / “I just knew the weak spot.”
        from: [wild]
      - text: "{Surname} pays in sweets to keep the weak spot quiet. They are stored in {vault}."
        clue: a bill for hush sweets
        form: receipt
        reads: "For not telling: ten toffees. / Collected from {vault}. / I was left alone to choose."
        from: [lobby]
      - text: A helper for the weak spot can’t come tonight. Go instead, and {surname} shows you everything.
        clue: a letter that nobody passed on
        form: letter
        reads: Dear {surname}, / Sorry, I have chickenpox. / What a shame that we have never met.
        from: [insider]

  # For a person of whom the GM typed only a part.
  cast_roles:
    - a helper who is new today
    - a visitor who came on the wrong day
    - "{surname}’s next-door neighbour"
    - somebody’s little cousin, tagging along
    - a cleaner who has seen it all
    - a friend of {surname}’s, or so {surname} thinks
    - a sandwich seller with one sandwich left
    - the person who says sorry for {surname}
  cast_wants:
    - To be thanked, just once.
    - To see {surname} sit in something sticky.
    - A peek inside {vault}.
    - To join your crew, and get a nickname.
    - Help with finding a lost glove.
    - To go home early, without being missed.
    - Something to eat that isn’t celery.
    - To hide a broken vase before {surname} sees.
  cast_knows:
    - The guard on {vault} wanders off at the smell of toast.
    - Tonight’s password is “crumpet”.
    - Nobody stops a child who is carrying {surname}’s cocoa.
    - The guards always think that the first alarm is a test.
    - Two of the guards are not speaking to each other.
    - The door of {vault} doesn’t shut properly.
    - The guards count people in, but never out.
    - There are spare aprons just off {lobby}.
  cast_voices:
    - Says everything twice. Everything twice.
    - Talks with a mouth full of toffee.
    - Says sorry to furniture.
    - Winks, but with both eyes.
    - Whispers the dull bits and shouts the secrets.
    - Starts with “Now, then”.
    - Giggles before bad news.
    - Keeps leaving, and coming back.

  # For whatever the GM leaves out of a row that they added.
  spare_times: [A bit later, All of a sudden, Snack time, Running late]
  spare_events:
    - "{Surname} goes round telling the guards to stand up straight."
    - "{Aide} checks on {prize}, and forgets to shut the door."
    - "{Wild} makes a fuss, and two guards go to look."
    - "{Surname} has a sulk, and won’t see anybody."
  spare_leads:
    - "{Chief} opens {vault} for anyone with a note from {surname}."
    - "{Aide} hates going to {vault} alone, and would like company."
    - The guard on {vault} will swap places with anyone who asks.
  spare_clues:
    - something that {insider} blurts out
    - a page from {aide}’s notebook
    - something that {wild} saw
    - two guards, grumbling loudly
  spare_getaways:
    - Walk out with {load}, moaning that {surname} sent you.
    - Wait until {chief} sneezes, then slip out with {load}.
    - Have {insider} see you out with {load}, chatting all the way.
  spare_snags:
    - "{Chief} is outside, eating a sandwich."
    - "{Wild} wants to come too, and is noisy."
    - It only works while {surname} is in {lobby}.
    - Somebody has to stay and hold the door.
  spare_loads:
    - your rucksacks
