# How the 1920s look, and what they call things. The other files of this folder hold the tables.
format: 1
pack: The 1920s
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0

setting:
  name: 1920s
  about: Speakeasies, ocean liners and easy money, in the age of jazz.

look:
  font: marquee
  accent: "#0b6b52"
  ornament: deco
  furniture: vintage
  cover: jazz
  faces: twenties

words:
  search_hint: a liner, a speakeasy, a diamond…
  labels:
    stamp: On the q.t. · GM
    starring: Featuring
    kit: Vest pocket
    lever: The angle
    catch: The rub
    make_character: Make your hoodlum
    character_notes: Aliases, markers and things you have pocketed
  twists:
    J:
      questions:
        2: ["What has the mark got on me?", "What is it about the mark that gives me the heebie-jeebies?"]
        3: Who tipped off the mark, and how am I to blame?
    K:
      questions:
        2: ["Why might a crewmate take me for a stool pigeon?", "Which outfit am I secretly in cahoots with?"]
