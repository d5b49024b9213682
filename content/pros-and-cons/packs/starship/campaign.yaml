format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  # Read aloud before a sequel. Its placeholders mean the heist that has just been played.
  sequel_recaps:
    clean:
      - You cleared {venue} without so much as a blip, and the matter of {prize} is closed. {Mark} is still asking the house mind the wrong questions.
      - News of {prize} has reached the outer moons by now. {Mark} has had {venue} searched to the rivets, and does not know who you were.
    costly:
      - You beat {mark} over {prize}, and fled {venue} trailing air. {Chief} got your ship’s number, and has been broadcasting it ever since.
      - The job at {venue} came off, on the last of the fuel. {Mark} knows whom to thank for {prize}, and can afford to sleep until you come round again.
    caught:
      - "{Mark} caught you at {venue}. You have been let out early, through a clerical error, and still cannot feel your toes."
      - Your ship’s mind has been asked not to mention {venue}, or {prize}. Buying yourselves back from {mark} took all the air that you had.

  # Read after it, when the big problem is over.
  problems.resolved:
    duping the same mark a second time: You have new faces and a new paint job, and no old mark would know you through a porthole.
    two places at once: Your ship’s mind now keeps the diary, and allows for the speed of light.
    someone is hunting you: Whoever was hunting you has followed your beacon on to a comet, and will be back in seventy years.
    you are being played: You traced the signal to whoever was steering you, and sent something back along it.
    the scene changed at the last minute: You found the bug in your own galley, and your plans have stopped arriving ahead of you.
    any: Your big problem has dropped astern at last. There is already something else on the screen.

  # Three steps, in order. Here placeholders mean the new heist.
  problems.worse:
    duping the same mark a second time:
      - You have stung {surname} before as well, and a long message from {lastmark} is on its way to {them}.
      - Your old marks have a channel of their own. {Lastmark} has sent {surname} your voices, your walks and your lung sizes.
      - Everybody you ever fooled has been thawed for tonight, and {lastmark} is meeting the boats. It ends here.
    two places at once:
      - It has happened again, and {lastmark} has a telescope trained on the other place.
      - Now it is three places, in three orbits. The Salvage Court wants one of you in person, at the suit of {lastmark}.
      - "{Lastmark} has plotted your alibis, and shown that you must have gone faster than light. One more proves it. It ends tonight."
    someone is hunting you:
      - "{Lastmark} is now paying for the hunter’s fuel, and has handed over a bottle of your breath."
      - Your mooring has been found, with the course for {venue} still on the screen. You have the air in your suits.
      - The hunter took a faster ship, and has been at {venue} for a week. It ends tonight.
    you are being played:
      - The job on {lastmark} moved the price of air, and somebody knew that it would. The same somebody suggested {surname}.
      - Whoever it is has your ship’s log for the night that you called on {lastmark}, and has started giving orders.
      - This is the job that you were being saved for, and nobody has bought air for your way home. It ends tonight.
    the scene changed at the last minute:
      - That is two jobs running. Whoever knew about {lastmark} has a faster radio than yours.
      - The change was made an hour after your last meeting, which was held outside, with helmets touching.
      - The changes are now tapped on your own hull, in your own code, by somebody from {venue}. It ends tonight.
    any:
      - It has come round again, lower and faster. {Lastmark} has been giving it a push.
      - It has cost you your mooring and your credit at the air pump, and the news is on its way to {surname}.
      - It docks at {venue} tonight, just behind you. One way or another, it ends there.
