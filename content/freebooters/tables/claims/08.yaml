format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  # What the crew sets out to take; the text follows “holds”, and each dilemma pairs a politics and a profit objective.
  claims:
    - text: the casting vote in the parliament of rivers
      short: the casting vote
      worth: Rivers will go miles out of their way to oblige you.
      motifs: [River, Floodgate, Ballot]
      politics:
        - text: Carry the motion to spare the lowlands this year’s flood.
          profit: Sell your stock of four hundred rowing boats.
          tension: The lowlanders are following the debate closely.
        - text: Get a humble drainage ditch its seat in the house.
          profit: Accept a gold-bearing river’s gift for keeping out the riff-raff.
          tension: The vote is by show of banks, in full view.

    - text: the hereditary post of Official Scapegoat
      short: the scapegoat’s post
      worth: The guilty pay you a salary, and no one believes that you really did anything.
      motifs: [Scapegoat, Apology, Pillory]
      politics:
        - text: Make {faction} take the blame for something, for once.
          profit: Earn the fee for confessing to its latest disaster.
          tension: The confession is already typed, and {surname} will be following the words.
        - text: Clear the name of the retiring holder, who would like one good reference.
          profit: Collect the bonus for forty years of unbroken disgrace.
          tension: A single proven innocence forfeits it.

    - text: the regency of a kingdom whose monarch has just popped out
      short: the regency
      worth: You have the seal, the palace and the army, until a key turns in the door.
      motifs: [Regent, Throne, Slipper]
      politics:
        - text: Find the monarch, who went for milk ninety years ago.
          profit: Draw the regent’s back pay.
          tension: A returning monarch will want to go through the accounts.
        - text: Give the people the election that they keep politely asking for.
          profit: Sell a dozen dukedoms.
          tension: The favourite is promising to abolish dukes.

    - text: the judge’s seat at the annual volcano show
      short: the judge’s seat
      worth: Fire gods send you hampers all year and take your hints about where to erupt.
      motifs: [Volcano, Rosette, Eruption]
      politics:
        - text: Give the prize to the small volcano that has spared its village.
          profit: Take the favourite’s bribe.
          tension: The favourite has paid to go home with a rosette, and sulks in lava.
        - text: Get through the prize-giving without a single eruption.
          profit: Gather the diamonds that a champion throws up when moved.
          tension: A volcano has only the one way of showing its feelings.

    - text: the wardenship of a prison built for one dangerous idea
      short: the wardenship
      worth: Governments pay for its keep, and you may visit whenever you are stuck.
      motifs: [Idea, Notion, Brainwave]
      politics:
        - text: Get the idea a fair hearing before the parole board.
          profit: Collect the bonus for another year without an escape.
          tension: Anyone who hears it takes it home.
        - text: Free the sixteen guards who were locked up for having the idea.
          profit: Sell the idea to a manufacturer.
          tension: The guards go free only if the idea is certified forgotten.

    - text: a war god’s unpaid bar tab
      short: the bar tab
      worth: You need only produce it and a battle remembers an appointment elsewhere.
      motifs: [War God, Bar Tab, Reckoning]
      politics:
        - text: Trade the debt for a year’s peace on a weary frontier.
          profit: Make the god pay at least half in cash.
          tension: The god’s only way of raising money is a campaign.
        - text: See that the bar staff get nine centuries of tips.
          profit: Take the god’s chariot in full settlement.
          tension: A full settlement includes the tips, and a chariot is hard to share.

    - text: the mortgage on a minor heaven
      short: the mortgage
      worth: The repayments come in bliss, and there is always a room made up for you.
      motifs: [Harp, Pearly Gate, Paradise]
      politics:
        - text: Save the blessed from eviction.
          profit: Sell the gates, which are solid pearl.
          tension: The queue outside is very long and has been waiting for just this.
        - text: Get a barred philanthropist admitted on appeal.
          profit: Collect the arrears from the resident god.
          tension: The god’s one source of income is the fee for keeping that philanthropist out.

    - text: the pawn ticket for an admiral’s courage
      short: the pawn ticket
      worth: A whole fleet goes where you suggest, in case you should mention it.
      motifs: [Admiral, Pawn Ticket, Lionheart]
      politics:
        - text: Get the courage back into the admiral before the pirates reach port.
          profit: Hire the courage out to a timid heir who wants to propose.
          tension: The heir is working up to it slowly, even so.
        - text: Keep the fleet from learning that its admiral’s courage is in pawn.
          profit: Sell the courage at public auction.
          tension: Without its provenance it is just a jar of something orange.

    - text: a signed promise of one day off from gravity
      short: the signed promise
      worth: For one day of your choosing, anything at all can be carried away.
      motifs: [Holiday, Balloon, Updraught]
      politics:
        - text: Use the day to lift a fallen flying city back into the sky.
          profit: Float a solid gold colossus out of its temple.
          tension: The two are five miles apart, and the city is bringing a band.
        - text: Give everyone in {place} fair warning to tie things down.
          profit: Net whatever drifts up from the mansions.
          tension: The rich can read a notice as well as anyone.
