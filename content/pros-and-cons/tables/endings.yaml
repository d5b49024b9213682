format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  # The second half of a clean ending, by the crew's reason.
  reason_endings:
    spades:
      - You had expected revenge to feel hollow. It is holding up very well.
      - Some day {surname} will work out who it was, and then why. You can wait.
      - You tell the old story of {surname} once more that night, and at last it has an ending.
      - A month later {surname} gets an unsigned card. It says “Now we are even”.
      - You take {surname}’s picture off the dartboard. There was not much of it left.
      - For the first time since it happened, you go a whole day without thinking of {surname}.
      - "{Surname} will draw up a list of people with a grudge. You are on page nine."
      - It does not undo what {surname} did. You order a large breakfast anyway.
    diamonds:
      - The money comes through, all of it. You count it again for pleasure.
      - By the hour, {surname} is the best-paid work that you have ever had.
      - The sums come out right for once, with enough over for a very long lunch.
      - Everybody who promised you something pays up. Having seen your work, they are prompt.
      - You put {surname} down in the accounts as “sundry income”.
      - For one whole morning you owe nothing to anybody. Then somebody sees a boat.
      - It pays exactly as promised, which is the only part of the night that nobody believes.
      - You did it for the money, and are a little ashamed to find that you would have done it free.
    clubs:
      - Within a week, the trade calls any perfect job “another {surname}”.
      - The next time that you walk into a room full of thieves, they stand up.
      - Three other crews claim the job. Nobody who matters is fooled.
      - Young crooks start going to look at {venue}, just to see where it was done.
      - A stranger tells you how {surname} was beaten. In this version there were forty of you.
      - The police can prove nothing, but your file is moved to a better cabinet.
      - "An old thief who has never praised anyone sends you two words: “Not bad.”"
      - People used to say that {surname} could not be beaten. Now they say it about you.
    hearts:
      - People who used to lower their voices to say “{surname}” have stopped bothering.
      - The world is not put right, but one corner of it is, and you know which.
      - Somebody who had given up on justice hears the news, and has to sit down.
      - You are never thanked by name, but a pie is left on your step, still warm.
      - Others like {surname} hear of it, and several quietly give something back.
      - The next person to stand up to {surname} finds a queue forming behind.
      - Children start playing at it in the street. Nobody wants to be {surname}.
      - No court would have done as much. You sleep like honest people.
    joker:
      - It was out of all proportion, and you would do it again tomorrow.
      - "{Surname} will go over every enemy that {they} ever made, and never once think of that."
      - All this could have been avoided with a little common courtesy.
      - You agree that the matter is now closed. By supper you are going over it again.
      - One day you may tell {surname} what it was all for, just to see {their} face.
      - The underworld assumes that you had some deep and terrible reason. You let it.
      - An apology would still be nice.
      - With {surname} dealt with, you turn to the neighbour who never gave back your ladder.
    any:
      - By morning {victims} have heard, and nobody will say from whom.
      - You got what you came for, and {surname} will never be sure which of the guests you were.
      - You had your reasons, and on the way home from {venue} they all seem excellent.
      - You agree never to speak of {surname} again, and speak of nothing else for a year.
