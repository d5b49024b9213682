format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  # The paragraph that is read aloud. Its placeholders mean the heist that has just been played.
  sequel_recaps:
    clean:
      - Last time, you went up against {mark} over {prize}, and left {venue} without a hair out of place. {Surname} is still interviewing the staff.
      - The business with {prize} went like a watch. {Mark} has changed every lock in {venue}, and has no idea who you were.
    costly:
      - You beat {mark} over {prize}, but left {venue} at a run. {Chief} got a good look at you, and has been describing you ever since.
      - The job at {venue} came off, just. {Mark} knows who to thank for the business with {prize}, and has a long memory.
    caught:
      - "{Mark} caught you at {venue}, within sight of pulling it off. Getting out of that took your savings and most of your friends."
      - Nobody mentions {venue}, or {prize}. You are at liberty again, on a technicality, and {mark} has sent a card.
  # Read after it, when the big problem is over.
  problems.resolved:
    duping the same mark a second time: You have burnt the old aliases at last, and none of your past marks could pick you out of a line.
    two places at once: You have hired someone to keep the diary, and are expected in only one place at a time.
    someone is hunting you: Whoever was hunting you has followed a false trail abroad, and sends postcards.
    you are being played: You found out who was pulling your strings, and pulled back. That is the end of that.
    the scene changed at the last minute: You found the leak that kept spoiling your plans, and it has been stopped.
    any: One way or another, your big problem is behind you. There was a vacancy for about a week.
  # Three steps, in order. Here placeholders mean the new heist.
  problems.worse:
    duping the same mark a second time:
      - You have stung {surname} before as well, and {lastmark} has been in touch to compare notes.
      - Your old marks now dine together monthly. {Lastmark} has sent {surname} an album of your disguises.
      - Everyone you ever fooled is {surname}’s guest tonight, with {lastmark} on the door. It ends here.
    two places at once:
      - It has happened again, and {lastmark} has someone watching the other place to see if you turn up.
      - Now it is three places. {Lastmark}’s lawyers also want one of you, in person, at the height of the job.
      - Your double bookings have been laid side by side by {lastmark}. One more absence proves everything. It ends tonight.
    someone is hunting you:
      - The hunt has a sponsor now. {Lastmark} is paying its expenses, and has supplied descriptions.
      - Your hideout has been found, and your plan of {venue} was on the table. You have what you stand up in.
      - The hunter has got to {venue} first, and has a room ready for you. It ends tonight.
    you are being played:
      - The job on {lastmark} did somebody else a great favour. The same somebody suggested {surname}.
      - Whoever it is has proof of what you did to {lastmark}, and has stopped asking nicely.
      - This is the job that they were saving you for, and you are meant to be caught. It ends tonight.
    the scene changed at the last minute:
      - That is two jobs running. Somebody who knew about {lastmark} is getting word out ahead of you.
      - The change was made within an hour of your last meeting, and only the crew and one friend were there.
      - The changes now arrive with a note, addressed to you, from inside {venue}. It ends tonight.
    any:
      - It was not dealt with, and it has grown. {Lastmark} has heard about it, and is making it worse on purpose.
      - It has cost you your hideout and your best contact, and {surname} is one whisper from hearing of it.
      - It will be at {venue} tonight, in person if it can. One way or another, it ends there.
  # These come back in a new form each time. Any other problem stays as it was.
  problems.for_one_night:
    duping the same mark a second time: "yes"
    two places at once: "yes"
    the scene changed at the last minute: "yes"
