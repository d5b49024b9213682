format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: High Umbrage
      about: the duelling quarter, where offence is taken, graded and exported
      law: Nobody with a duel pending may be harmed, delayed or arrested by anyone else.
      sights:
        - a park where it is kept dawn all day
        - glove stalls selling left hands by the dozen
        - seconds touting for work at the kerb
        - two statues that are not speaking
      hazards:
        - The lane is one person wide, and the person coming has never given way.
        - You have looked at somebody’s hat. It would have been worse to ignore it.
        - Every staircase is occupied by fencers, and every chandelier is booked.
        - An old insult is still ricocheting round this courtyard, and it draws blood.
      invade:
        - On one prime world, insults are endearments. A day there and no challenge can get a grip on you.
        - A mortal nation apologises so well that it counts as a martial art. Its masters can clear a street.
      transport:
        - Send a rude enough letter, and a boat will be sent for you at once.
        - Stand back to back on any quay, walk ten paces and turn round.
      perils:
        - text: All your duels fall due
          sign: A line of people holding coats is forming behind you.
          doom: Everyone you have slighted arrives together, and they fall to fighting over who goes first.
        - text: The quarter stops speaking to you
          sign: Shopkeepers have begun addressing the air beside your head.
          doom: You are cut dead. No one will hear you, and even the doors and ferries decline to notice.
        - text: The old feud reopens
          sign: People are pinning on ribbons, either green or a different green.
          doom: Barricades divide every street, and your crew has been claimed by both sides, half each.
