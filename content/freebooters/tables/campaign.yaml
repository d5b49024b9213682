format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  # The paragraph that is read aloud. Its placeholders mean the mission that has just been played.
  sequel_recaps:
    both:
      - In {place} you took {claim} from {faction}, stood by {wild}, and still got away with {load}. {Face} was asked to explain, and is no longer employed.
      - You sailed from {place} with {load}, the thanks of {wild} and the title to {claim}. {Faction} has taken {face}’s keys away, and your names down.
      - They are still talking in {place} about the day that {faction} lost {claim}. {Wild} tells it best, and leaves out {load}. {Face}, who was sacked, tells it differently.
    politics:
      - In {place} you won {claim} from {faction}, and did right by {wild}. You sailed without {load}, and have been living on gratitude and biscuit.
      - You left {load} behind in {place}, and came away with {claim} and a friend in {wild}. {Faction} has not enjoyed the speeches.
      - "{Faction} lost {claim} to you in {place}, and the argument with it. There was no time for {load}, but {wild} has promised to make it up to you."
    profit:
      - You took {claim} from {faction}, and left {place} low in the water with {load}. {Wild} was counting on you, and watched you go.
      - In {place} you came away with {claim} and {load}, and let the rest slide. {Faction} has sent a bill. {Wild} has sent nothing at all.
      - The job in {place} paid. You have {claim}, you have had {load}, and {faction} is sore about both. Nobody aboard mentions {wild}.
    none:
      - "{Faction} still holds {claim}. You got out of {place} with your skins, {contact} has stopped answering letters, and {face} has been commended."
      - It went badly in {place}. {Face} kept {claim} for {faction}, and dines out on the story. {Contact} spent the last of a reputation on getting you away.
    before a finale:
      - Now an old account has fallen due, and there is no port left in which to avoid it.
      - Since then, every harbour has had the same message for you. Your worst enemy is ready, and says where.
    after a finale:
      - That settles it with {faction}, which has asked for terms. Others have longer memories.
  # Who the last wild card is, as the new contact. Its placeholders mean the last mission too.
  sequel_allies:
    - your friend from {place}, who owes you and knows it
    - lately of {place}, and determined to return a favour

  # From here on, placeholders mean the new mission.
  sequel_meetings:
    contact:
      - "{Contact} comes aboard in a new hat, bought on the strength of {lastplace}, and spreads a chart on your breakfast."
      - "{Contact} is waiting on the quay with a cutting about {lastplace}, and has underlined the parts that were luck."
      - "{Contact} has booked the same table as last time, for luck, and is sitting under it until {lastfaction} calms down."
      - "{Contact} rows out to {ship} by night, and asks whether you have spent it all yet."
      - "{Contact} has been telling people about {lastplace}, and one of them has told {contact} something back."
    ally:
      - "{Contact} has come all the way from {lastplace} with a cake. There is a plan of {venue} inside it."
      - "{Contact} has stowed away since {lastplace}, and comes out of the sail locker with a proposal."
  # The new right hand, who has met the crew before.
  sequel_enemies:
    beaten:
      - text: sacked by {lastfaction} on your account, and starting again under {surname}
        wants: To be the one who catches you, with {surname} watching.
        knows: Your faces and your methods. Also the way into {strongroom}, for a good reference.
        voice: Says “Not this time”, often.
      - text: once in charge in {lastplace}, and now hired as an expert on you
        wants: The old job back, or failing that an apology.
        knows: That {surname} ignored the advice to guard {odd}.
        voice: Finishes your old lines for you.
      - text: ruined in {lastplace}, and carrying {surname}’s bag for a living
        wants: To see {surname} find out how it feels.
        knows: What is in the bag, including the way into {strongroom}.
        voice: Greets you like a toothache.
    let down:
      - text: let down by you in {lastplace}, and now working for {surname}
        wants: To hear you admit what you did, in front of people.
        knows: Your faces, and the word that opens {strongroom}. Amends would buy it.
        voice: Quotes your promises, exactly.
      - text: left on the quay in {lastplace}, and here to see you fail
        wants: A fair share of what you took, with interest.
        knows: That {faction} is worse than you are, and where it keeps its keys.
        voice: Asks if it was worth it.
  # For the GM: what the past does to this mission.
  sequel_echoes:
    enemy:
      - "{Aide} knows the crew from {lastplace}. No disguise works on {aide}, who will gloat before telling anyone."
      - "{Aide} has met the crew, and has guarded against the approach that they used in {lastplace}. Using it again is a drawback."
    same face:
      - "{Surname} has been posted here, and remembers the crew. Their old approach is a drawback; what they learnt of {them} is an edge."
    peril:
      - People who fled the trouble in {lastplace} are camped in {lobby}, and know whom to blame. Start the alarm at step 1.
      - "{Ship} is still damaged from {lastplace}. Any roll to get away is desperate, until somebody spends an action on repairs."
      - After what happened in {lastplace}, nobody here will sell the crew so much as a rope. No heavy loadouts.
    finale:
      - This is the reckoning. The crew is expected, which is a drawback. If they meet an objective, {faction} sues for peace.
  # The finale draws nearer. Whoever is most crossed by then will lead it.
  sequel_omens:
    3 to go:
      - A clerk in {lobby} is buying stories about the crew, for a meeting of all its enemies. So far {nemesis} has paid most.
    2 to go:
      - Someone is measuring {ship}, for the crew’s enemies. Whichever is most wronged will get it, and at present that is {nemesis}.
    1 to go:
      - As the crew leaves, a herald brings a black-edged card that says “Next time”. It is from {nemesis}, unless today has made a worse enemy.
  # For a faction that the GM typed.
  factions.grudge:
    any: An agent of {lastfaction} has followed the crew here, and is trying to get a word with {chief}.
  factions.finale:
    any: "{Faction} has let it be known where {claim} is, so that you will come. Everyone that it can pay is waiting."
