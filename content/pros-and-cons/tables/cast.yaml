format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  # For a mark that the GM typed: the business, and who has suffered by it.
  identities.racket:
    any:
      - the racket
      - the whole crooked business
      - the latest scheme
  identities.victims:
    any:
      - the victims
      - the people who were wronged
      - the injured parties
  # For a mark that the GM typed: somebody else with plans for tonight.
  identities.wild:
    any:
      - text: a former partner of {surname}’s, bought out for one coin
        wants: To make {surname} swallow that coin, in front of everybody.
        knows: "{Surname} has only ever had one password: the address of the old firm."
        voice: Walks the coin across the knuckles, and drops it.
      - text: a reporter whose story on {surname} has been spiked nine times
        wants: To cause a scene too big to leave out of the paper.
        knows: "{Surname} will leave any room, guards and all, to deny a rumour in person."
        voice: Turns your last remark into a headline.
      - text: an amateur burglar on a first job, with a library book
        wants: To get into {vault} before the book is due back.
        knows: Has timed the guards for a month. All of them are late back from supper.
        voice: Whispers more loudly than most people talk.
      - text: a process server who has followed {surname} for three years
        wants: To touch {surname} with the envelope. A thrown one would count.
        knows: "At the words “Are you {surname}?” the guards rush {them} off to {oddroom}."
        voice: Gets everyone to confirm their name.
      - text: the bodyguard whom {surname} sacked for sneezing
        wants: To stage an attack tonight, foil it and be taken back.
        knows: Shout “Umbrella” and every guard drops everything to pile on top of {surname}.
        voice: Steps between you and any sudden noise.
      - text: a tailor who has dressed {surname} for ten years, on credit
        wants: To repossess tonight’s outfit, with {surname} in it or not.
        knows: "{Surname} keeps a note of how to open {vault} behind the left lapel, held by one thread."
        voice: Talks through a mouthful of pins.
      - text: a rival’s spy, who has been here so long as to get a pension
        wants: To steal one secret worth sending home. Your plan would do.
        knows: Has a wax copy of each of {surname}’s keys, and has never dared to cast them.
        voice: Opens with a remark about geese, and waits.
      - text: the person whom {surname} left at the altar, still in the shoes
        wants: To deliver the wedding speech tonight, as since revised.
        knows: "{Surname} would hide in anything sooner than meet {wild}, and stay there."
        voice: Is perfectly fine, and snaps whatever is in hand.
      - text: a child of eleven, whose family {surname} ruined
        wants: To let off a satchel of fireworks outside {vault}.
        knows: "Has been thrown out four times today, and knows that the guard in {lobby} never looks down."
        voice: Negotiates like a banker, and wants it in writing.
      - text: an insurance assessor who doubts {surname}’s last three claims
        wants: To test every alarm here, without warning anybody.
        knows: The policy lapses if an assessor is refused any door. {Wild} has a spare card.
        voice: Says what each person would cost to replace.

  # For a strength that the GM typed: the first step of the alarm, and the last.
  strength_tells.wary:
    any:
      - "{Surname} sends {aide} to shake hands with every stranger, and to come back with a list of the damp ones."
      - "{Surname} changes the password, and tells each guard separately. The old one now means “Follow this person”."
      - "{Surname} invites the likeliest of the crew to sit down for a drink, and keeps the glass filled."
      - "{Surname} has a thread tied across the way to {vault}, and sends someone to look at it every few minutes."
      - "{Surname} lets it be heard that {vault} is unguarded, and posts two people to see who goes to look."
      - "{Surname} gives one of the crew a helpful escort, who carries things and will not be sent away."
  strength_tells.cornered:
    any:
      - "{Surname} takes a chair into {vault}, and sits facing the door with the two largest guards."
      - "{Surname} seizes whoever last helped the crew, and gives you five minutes to come and discuss it."
      - "{Surname} collects every key in the place, and from then on opens each door in person."
      - "{Surname} offers a free pardon to the first of the crew to walk into {lobby}, and to nobody after."
      - "{Surname} has every light put out but one, which {they} {carries|carry} from room to room, with guards behind."
      - "{Surname} sends {aide} for help that was paid for long ago. It will be at every exit in ten minutes."

  # For a weakness that the GM typed: the way to the prize through it.
  weakness_tells.lead:
    any:
      - text: "{Aide} has orders to fetch {surname} for any news touching {their} weakness. Bring some, and {they} {leaves|leave} {aide} alone in charge of {vault}."
        clue: a standing order, soft with handling
        form: note
        reads: "WHEN I MAY BE DISTURBED / Fire: no / Police: no / That matter of mine: at once, wherever I am / You will mind {vault} until I am back. {Surname}"
        from: aide
      - text: Anyone who comes about {surname}’s weakness is seen in {vault}, where nobody can overhear. The guards are sent well away.
        clue: a page of the door log, with one caller not named
        form: rota
        reads: "CALLERS / Wine merchant: kept waiting / Lawyer: sent away / Person about you-know-what: straight to {vault}, guards stood down, one hour"
        from: chief
      - text: "A rival once used {surname}’s weakness to be let into {vault}. It was hushed up, not mended, and would work again."
        clue: a gossip column with one paragraph ringed
        form: clipping
        reads: "WE HEAR / That a certain person opened a certain door last spring, without a blow struck. / That the visitor merely knew what {surname} can never resist."
        from: wild
      - text: "{Surname} pays people to keep {their} weakness quiet, out of cash hidden in {vault}. Present a bill, and {they} will open up to pay it."
        clue: a receipt for “discretion”, one of a thick wad
        form: receipt
        reads: "Received of {surname} / For saying nothing about what I saw: the usual / Paid on the spot, from {vault} / I held the door"
        from: [office, library, lounge, lobby]
      - text: The staff play on {surname}’s weakness when they want an hour off. {Insider} can set it going, and the guards by {vault} slip away too.
        clue: a staff rota for a duty that is not explained
        form: rota
        reads: "Whose turn to set {surname} off / Last week: the cook (fifty minutes, a record) / Tonight: {insider} / Once it starts, all posts may put their feet up"
        from: [kitchen, dormitory, laundry, store, lobby]
      - text: An adviser on {surname}’s weakness has cried off, and only {insider} knows. Take the appointment, and {they} will show you anything.
        clue: a letter of apology that was never passed on
        form: letter
        reads: "Dear {surname}, / I cannot come tonight about your little difficulty. A pity, as we have never met, and you had promised to keep no door shut to me."
        from: insider

  # For a person of whom the GM typed only a part. Any mix of these four makes somebody.
  cast_roles:
    - an old hand on {surname}’s payroll, passed over again
    - a hanger-on whom nobody remembers inviting
    - a creditor of {surname}’s, who has come to wait
    - a new hire, on a week’s trial
    - a poor relation of {surname}’s, kept for errands
    - a former guard, back to return the uniform
    - a supplier who comes and goes unsearched
    - the person who does {surname}’s apologising
    - a retired thief, retained to give opinions on locks
    - an old school friend of {surname}’s, down on luck
    - a clerk who counts things for {surname}, twice
    - a doctor who is paid to find {surname} well
    - a messenger, still waiting for a reply from noon
    - an odd-job worker who has mended everything here once
    - the author of {surname}’s official life, up to page nine
    - a stand-in for somebody who is off sick
  cast_wants:
    - To be paid what {surname} promised, tonight, in cash.
    - To see {surname} look foolish in front of the staff.
    - To get a certain letter back before {surname} opens it.
    - A lift out of here, and no questions about the luggage.
    - To catch one intruder, and be noticed at last.
    - To see inside {vault}, just once.
    - Somebody else to blame for a breakage, before it is found.
    - Five minutes alone with {surname}, to ask for a loan.
    - To join a real crew, and have a nickname.
    - An alibi for the next hour, from anyone respectable.
    - To get a friend off {surname}’s list of enemies.
    - To slip away early, while seeming to be still here.
    - A share of whatever is going on. Any share.
    - To have a love note carried to one of the guards.
    - To put back something borrowed from {surname}, unseen.
    - To hear {surname} say sorry, by whatever means.
  cast_knows:
    - The guard on {vault} leaves for five minutes whenever food is served.
    - "{Surname} keeps a signed pass for {vault} in the lining of a hat."
    - Tonight’s password is “marmalade”. It is always something from breakfast.
    - Nobody stops a person who is carrying {surname}’s hot drink.
    - The guards have orders to ignore the first alarm, which is usually a test.
    - "{Surname} is expecting an expert tonight, and has never seen the face."
    - A note in green ink is taken to be from {surname}, and is never queried.
    - Two of the guards are not speaking, and will not pass on each other’s warnings.
    - "{Surname} checks {vault} in person after any mention of thieves."
    - "It is such a bother to open {vault} that the guards often leave it ajar."
    - One guard owes money all over town, and will sell ten minutes cheaply.
    - "{Surname} is short-sighted, hides it, and knows people only by their coats."
    - Whatever is labelled as a present for {surname} goes in unopened.
    - There is a basket of spare staff clothes just off {lobby}.
    - The guards count people going into {vault}, but never coming out.
    - "{Surname} takes a ten-minute nap each evening, and nobody dares to knock."
  cast_voices:
    - Starts each answer with “Officially, no.”
    - Looks over your shoulder for someone better.
    - Laughs first, then asks what you meant.
    - Counts off every point on cold fingers.
    - Speaks slowly, as if you were taking it down.
    - Eats peppermints, and offers one as a bribe.
    - Says “Between ourselves” at full volume.
    - Apologises to furniture.
    - Answers each question with a smaller one.
    - Calls everyone “my friend”, without warmth.
    - Trails off just before the important word.
    - Polishes a pair of spectacles to gain time.
    - Sighs, and says that it was bound to happen.
    - Stands much too close, and murmurs.
    - Winks after remarks that need no wink.
    - Keeps leaving, and thinking of one more thing.
