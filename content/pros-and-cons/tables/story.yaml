format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  # One sentence of the briefing that ties the crew to the mark, by the suit of the reason.
  hooks:
    spades:
      - Six years ago {surname} left you on a rooftop with the alarms going, and took the ladder.
      - text: "{Surname} gave your names to the police, then waited across the road with a sandwich to watch."
        was: "{surname} gave your names to the police, then waited across the road with a sandwich to watch."
        tags: [police]
      - text: The old forger who took you in died broke because of {surname}, who sent a wreath and then the bill for it.
        tags: [death]
      - You did a job for {surname} once, perfectly, and were paid in photocopies.
      - text: Somebody in your crew served four years for something {surname} did, and got a card from {them} every birthday.
        was: One of you served four years for something {surname} did, and got a card from {them} every birthday.
        tags: [confinement]
      - text: "{Surname} had your old bar pulled down with your retirement fund still inside the wall."
        was: "{surname} had your old bar pulled down with your retirement fund still inside the wall."
      - text: "{Surname} sent a friend of yours down for life, and you still book a table with a spare chair."
        was: "{surname} sent a friend of yours down for life, and you still book a table with a spare chair."
        tags: [confinement]
      - You trusted {surname} with one secret, and {they} had sold it before you finished your coffee.
      - text: "{Surname} ruined the family who hid you for a whole winter, and they are too proud to ask for this."
        was: "{surname} ruined the family who hid you for a whole winter, and they are too proud to ask for this."
      - Your last job ended in a canal, and you have just learned that it was {surname} who moved the road signs.
      - You begged {surname} for one more week, and {they} had the recording made into a ringtone.
      - text: "{Surname} put it about that you talk to the police, and nobody has offered you work or a chair since."
        was: "{surname} put it about that you talk to the police, and nobody has offered you work or a chair since."
      - The day you tried to go straight, {surname} rang every one of your new employers.
      - text: When the shooting started {surname} took the getaway car, and you have had a long walk to think about it.
        tags: [violence]
      - text: "{Surname} shook hands on a truce with you, and the police were already on the stairs."
        was: "{surname} shook hands on a truce with you, and the police were already on the stairs."
        tags: [police]
      - You left your dog with {surname} while you lay low, and {they} sold it.
      - text: "{Surname} planted the evidence that broke up your first crew, and had the front page framed."
        was: "{surname} planted the evidence that broke up your first crew, and had the front page framed."
      - Your oldest friend came out of a meeting with {surname} owning nothing but the bus fare, and walked.
    diamonds:
      - text: Somebody who hates {surname} has offered you two million a head, and did not blink when you asked for expenses.
        was: Somebody who hates {surname} has offered you two million each, and did not blink when you asked for expenses.
      - You owe a great deal to some very punctual people, and they will call it square if {surname} has a bad week.
      - A dozen of {surname}’s enemies have clubbed together for your fee, and one of them sold a boat to do it.
      - An insurer has worked out that paying you a fortune is cheaper than another year of {surname}.
      - Half the fee for crossing {surname} arrived last month, and you have already spent both halves.
      - text: A bookmaker gave you two hundred to one against anybody beating {surname}, and you put on everything you own.
        tags: [gambling]
      - text: "{Surname}’s oldest rival is dying, and has left you the lot on condition that the job is done first."
        was: "{surname}’s oldest rival is dying, and has left you the lot on condition that the job is done first."
        tags: [death]
      - You have costed a quiet old age for the whole crew, and the fee for stinging {surname} covers it to the penny.
      - Three separate clients are paying you to spoil {surname}’s week, and none knows about the other two.
      - Your savings were in a bank that turned out to be a rented room, so you need what {surname}’s enemies are paying.
      - The client slid a figure across the table, said “{surname}”, and waited while you counted the noughts again.
      - A hedge fund has bet heavily on {surname} coming to grief, and you are on ten per cent.
      - A friend’s bail has been set at a record sum, and the only person who will put it up wants {surname} stung first.
      - The fee for taking on {surname} has doubled with every refusal, and you were the eighth crew to be asked.
      - text: "{Surname}’s ex has won a fortune in the divorce, and can think of nothing nicer to spend it on than you."
        was: "{surname}’s ex has won a fortune in the divorce, and can think of nothing nicer to spend it on than you."
      - The roof of your hideout has fallen in, and the reward for upsetting {surname} matches the builder’s estimate.
      - A stranger left a case of banknotes at your table, with a photograph of {surname} and a note saying “First half”.
      - Your accountant says that it is either the fee for crossing {surname} or honest work.
    clubs:
      - Five crews have gone up against {surname}, who keeps their tools in a display case with one shelf empty.
      - The underworld has voted {surname} untouchable nine years running, and the tenth ballot is next week.
      - People in the trade have started saying that you used to be good, and beating {surname} would fix the tense.
      - The greatest thief of the age retired after one look at {surname}’s arrangements, and has asked to hear how you get on.
      - There is a back room where the best crews have their names over the bar, and beating {surname} would get the signwriter in.
      - Your rivals plan to take on {surname} next month, and you want them to read about you in the papers first.
      - text: "{Surname}’s security firm runs an advertisement with your silhouettes in it, crossed out."
        was: "{surname}’s security firm runs an advertisement with your silhouettes in it, crossed out."
      - Your finest job was credited to somebody else, so you mean to sign this one where {surname} can see it.
      - Old hands say “go and try {surname}” when they mean “get lost”, and you intend to change the language.
      - Somebody is writing the history of modern crime, and unless you beat {surname} you are a footnote.
      - The police keep a list of the crews who might trouble {surname}, and you have seen it, and you are not on it.
      - Your teacher left one plan unfinished, with {surname}’s name at the top and “can’t be done” at the bottom.
      - The people who hand out the really big jobs have offered you one audition, and it is {surname}.
      - text: This is your crew’s last job, and only {surname} is big enough to go out on.
        was: This is the last job you will all do together, and only {surname} is big enough to go out on.
      - A young crew has asked whether you are still alive, and you would like {surname} to be the one who tells them.
      - text: After the third bottle you told a room full of thieves that you could take {surname}, and somebody wrote it down.
        tags: [alcohol]
      - Every crook in town knows of a crew that went up against {surname}, and you are tired of how the stories end.
      - The detective who has chased you for years says that {surname} is out of your league, and that hurt.
    hearts:
      - Sixteen people have taken {surname} to court, and all they came away with was the bill.
      - A retired school cook has offered you a lifetime’s savings to stop {surname}, and you have taken one coin.
      - You have few rules, and {surname} broke all of them in one afternoon, against people who could not hit back.
      - Three inquiries have cleared {surname}, and everyone who chaired one now has a boat.
      - text: "{Surname} believes that everybody has a price, so you are doing this one for nothing."
        was: "{surname} believes that everybody has a price, so you are doing this one for nothing."
      - A whole street signed a petition against {surname}, who used it as a to-do list.
      - The last person to stand up to {surname} now sleeps in a car, and still says it was worth it.
      - Everything {surname} has done is about to become legal, and you would like to register an objection.
      - You have met the people who clean up after {surname}, and heard what they are paid and what they saw.
      - An honest clerk spent a decade building a case against {surname}, and on being sacked posted it to you.
      - text: "{Surname} is about to be given a prize for services to the community, and the community has asked you to respond."
        was: "{surname} is about to be given a prize for services to the community, and the community has asked you to respond."
      - People have begun telling their children that the likes of {surname} always win, and you want a counter-example.
      - You have read {surname}’s plans for next year, and four thousand people appear in them under “savings”.
      - Everyone agrees that somebody ought to do something about {surname}, and you have looked round and it is you.
      - The nurse who stitched you up and never asked your names has at last asked for something, and it is {surname}.
      - text: "{Surname} cheated a whole village out of its savings, and the fine came to less than the lawyer’s lunch."
        was: "{surname} cheated a whole village out of its savings, and the fine came to less than the lawyer’s lunch."
      - text: You only go after people who deserve it, and you have been saving {surname} for a special occasion.
        was: You only steal from people who deserve it, and you have been saving {surname} for a special occasion.
      - A witness against {surname} lost a job, a home and the case, and you were sitting in the gallery.
    joker:
      - text: "{Surname} once took your table at a restaurant, and then sent back the dish you had been waiting months to try."
        was: "{surname} once took your table at a restaurant, and then sent back the dish you had been waiting months to try."
      - text: "{Surname} has been getting one of your names wrong for years, and you have proof that it is deliberate."
        was: "{surname} has been getting one of your names wrong for years, and you have proof that it is deliberate."
      - You held a door for {surname} last spring, and you are still waiting for the thank-you.
      - text: "{Surname} borrowed a very good pen from you and has since been photographed with it."
        was: "{surname} borrowed a very good pen from you and has since been photographed with it."
      - text: "{Surname} told you how a book ended when you had twelve pages to go."
        was: "{surname} told you how a book ended when you had twelve pages to go."
      - Your quiz team was unbeaten for three years until {surname} turned up with a phone under the table.
      - text: "{Surname} ordered the lobster, twice, and then suggested splitting the bill evenly."
        was: "{surname} ordered the lobster, twice, and then suggested splitting the bill evenly."
      - You had been indicating for that parking space for a full minute, and {surname} looked right at you.
      - text: "{Surname} tells one of your best stories at parties, as if it happened to {them}, and rushes the ending."
        was: "{surname} tells one of your best stories at parties, as if it happened to {them}, and rushes the ending."
      - You once sat behind {surname} on a fourteen-hour flight, and the seat came back before take-off.
      - text: "{Surname} described your best job as “quite sweet”."
        was: "{surname} described your best job as “quite sweet”."
      - You gave {surname} a thoughtful present, and it has just come back to you from somebody else, with the card still in.
      - text: "{Surname} could see you running for the lift, and you could see which button {they} pressed."
        was: "{surname} could see you running for the lift, and you could see which button {they} pressed."
      - text: Nobody can now remember what {surname} did at that barbecue, but you swore an oath.
        was: Nobody can now remember what {surname} did at that barbecue, but you all swore an oath.
    any:
      - text: You have a great many reasons to hate {surname}, and it took a whole dinner to get through them.
        was: You have each got a reason to hate {surname}, and it took a whole dinner to get through them.
      - You swore you would never go near {surname} again, and you kept it up for nearly a year.
      - text: "{Surname}’s photograph has been on your wall so long that the paint has faded round it."
        was: "{surname}’s photograph has been on your wall so long that the paint has faded round it."
      - Somebody close to {surname} has sent you a date, an address and the word “please”.
      - text: You put it to a vote whether to take on {surname}, and for once there was no argument.
        was: You voted on whether to take on {surname}, and it was the first thing you have ever agreed about.
      - text: "{Surname} thinks that the business between you is finished, and has been sleeping very well."
        was: "{surname} thinks that the business between you is finished, and has been sleeping very well."
      - Everyone you asked for advice about {surname} said the same thing, and one of them has since moved house.
      - For one day only {surname} will be looking the other way, and it has taken you eight months to arrange.
  # The three sentences read aloud to open the game; the hook is one of them.
  briefings:
    - "{mark} is {identity}. {hook} So you are going to gatecrash {venue}, {about}, and {job}."
    - Meet {mark}, {identity}. {hook} All you have to do is get into {venue}, {about}, and {job}.
    - The mark is {mark}, {identity}. {hook} The place is {venue}, {about}, and the job is to {job}.
    - Take a good look at {mark}, {identity}. {hook} Hence your visit to {venue}, {about}, to {job}.
    - Nobody crosses {mark}, {identity}. {hook} Straighten your cuffs, slip into {venue}, {about}, and {job}.
    - You have come to {venue}, {about}, to {job}. In your way stands {mark}, {identity}. {hook}
    - Life has been good to {mark}, {identity}. {hook} The bad news is that you are off to {venue}, {about}, to {job}.
    - Everybody has a story about {mark}, {identity}. {hook} You mean to slip into {venue}, {about}, and {job}.
    - One catch is {mark}, {identity}, and the other is {venue}, {about}. Otherwise you have only to {job}. {hook}
    - Sensible people steer clear of {mark}, {identity}. {hook} You are heading for {venue}, {about}, to {job}.
    - "First slide: {mark}, {identity}. {hook} Next slide: {venue}, {about}, and your one chance to {job}."
    - "{mark}, {identity}, feels safe at {venue}, {about}. {hook} So you are off to {job}."
    - Trouble is overdue for {mark}, {identity}. {hook} Bluff your way into {venue}, {about}, and {job}.
    - "{mark}, {identity}, is about to have visitors. {hook} You will be calling at {venue}, {about}, to {job}."
    - Spare no pity for {mark}, {identity}. {hook} Find a way into {venue}, {about}, then {job}.
    - Welcome to {venue}, {about}; you are here to {job}. Your unwitting host is {mark}, {identity}. {hook}
    - The name on the file is {mark}, {identity}. {hook} The file ends with a plan to enter {venue}, {about}, and {job}.
    - "A toast: bad luck to {mark}, {identity}. {hook} Drink up, because you are due at {venue}, {about}, to {job}."
    - You have one shot at {mark}, {identity}. {hook} Get inside {venue}, {about}, keep your nerve, and {job}.
    - Only a fool would cross {mark}, {identity}. {hook} So here you are outside {venue}, {about}, ready to {job}.
    - "Remember this name: {mark}, {identity}. {hook} The rest is easy: get into {venue}, {about}, and {job}."
    - So far, nothing has stuck to {mark}, {identity}. {hook} Let’s see you get into {venue}, {about}, and {job}.
    - This salt cellar is {mark}, {identity}, and the plate is {venue}, {about}. You, the peas, must {job}. {hook}
    - The law has no plans for {mark}, {identity}. {hook} It falls to you to stroll into {venue}, {about}, and {job}.
    - Lights off, please, for {mark}, {identity}. {hook} That is why you are about to enter {venue}, {about}, and {job}.
    - text: Everything is going well for {mark}, {identity}. {hook} You have one chance to get into {venue}, {about}, and {job}.
      was: Everything is going well for {mark}, {identity}. {hook} You have until dawn to get into {venue}, {about}, and {job}.
    - The photograph shows {mark}, {identity}. On the back it says to get into {venue}, {about}, and {job}. {hook}
    - Do not look round, but that is {mark}, {identity}. {hook} Finish your drink, get into {venue}, {about}, and {job}.
    - Nobody has ever said no to {mark}, {identity}. You will say it at {venue}, {about}, when you {job}. {hook}
    - text: The van will get you most of the way to {venue}, {about}. The place answers to {mark}, {identity}, and you are here to {job}. {hook}
      was: The van is parked outside {venue}, {about}. The place answers to {mark}, {identity}, and you are here to {job}. {hook}
    - "{mark}, {identity}, sleeps very well. Put a stop to that: get into {venue}, {about}, and {job}. {hook}"
    - text: Other crews have refused to go near {mark}, {identity}. {hook} So yours will go to {venue}, {about}, and {job}.
      was: Three crews have refused to go near {mark}, {identity}. {hook} So the fourth crew will go to {venue}, {about}, and {job}.
    - You swore never to tangle with {mark}, {identity}. And yet here you are at {venue}, {about}, to {job}. {hook}
    - Set your watches for a call on {mark}, {identity}. {hook} On the hour you enter {venue}, {about}, to {job}.
    - Luck has always favoured {mark}, {identity}. It runs out at {venue}, {about}, where you will {job}. {hook}
    - Your plan has one flaw, called {mark}, {identity}. {hook} The rest is simply to walk into {venue}, {about}, and {job}.
    - You are not on the guest list at {venue}, {about}. The list is kept by {mark}, {identity}, and you mean to {job}. {hook}
    - The papers are always polite about {mark}, {identity}. Give them a story by getting into {venue}, {about}, to {job}. {hook}
    - It is time that somebody outwitted {mark}, {identity}. You will do it at {venue}, {about}, where you must {job}. {hook}
    - "{mark}, {identity}, has thought of everything. Find the exception at {venue}, {about}, and {job}. {hook}"
    - Tonight’s subject is {mark}, {identity}. For the practical, you will enter {venue}, {about}, and {job}. {hook}
    - text: The message begins with {mark}, {identity}. It ends by asking you to get into {venue}, {about}, and {job}. {hook}
      was: The tape begins with {mark}, {identity}. It ends by asking you to get into {venue}, {about}, and {job}. {hook}
    - There is no safe way to upset {mark}, {identity}. The best way is to visit {venue}, {about}, and {job}. {hook}
    - Gloves on, for this is {venue}, {about}. It is run for {mark}, {identity}, and you are here to {job}. {hook}
    - Your lawyer has begged you to forget {mark}, {identity}. Instead you will enter {venue}, {about}, and {job}. {hook}
    - text: No alarm has ever troubled {mark}, {identity}. Keep it that way as you cross {venue}, {about}, to {job}. {hook}
      was: No alarm has ever woken {mark}, {identity}. Keep it that way as you cross {venue}, {about}, to {job}. {hook}
    - "Honest people have had no luck with {mark}, {identity}. Now it is your turn: get into {venue}, {about}, and {job}. {hook}"
    - The call came at midnight, about {mark}, {identity}. By breakfast you had agreed to enter {venue}, {about}, and {job}. {hook}
  # Title patterns, filled with a motif.
  titles:
    - The {motif} Job
    - Never Trust a {motif}
    - The {motif} Business
    - The {motif} Affair
    - The {motif} Caper
    - The {motif} Shuffle
    - The {motif} Switch
    - The {motif} Racket
    - The {motif} Swindle
    - The {motif} Clause
    - The {motif} Arrangement
    - The {motif} Manoeuvre
    - The {motif} Heist
    - The {motif} Dodge
    - The {motif} Wager
    - The {motif} Tango
    - The {motif} Two-Step
    - The {motif} Sting
    - The {motif} Exchange
    - The {motif} Hustle
    - The {motif} Conspiracy
    - The Great {motif} Job
    - The Big {motif}
    - The Wrong {motif}
    - The Other {motif}
    - The Last Honest {motif}
    - The Borrowed {motif}
    - The Crooked {motif}
    - The Reluctant {motif}
    - The Uninsured {motif}
    - The Second-Best {motif}
    - The Inconvenient {motif}
    - The Alleged {motif}
    - The Million-Pound {motif}
    - The Vanishing {motif}
    - The Impossible {motif}
    - The Late, Great {motif}
    - Operation {motif}
    - Codename {motif}
    - The Case of the {motif}
    - Follow That {motif}
    - Blame the {motif}
    - Mind the {motif}
    - Keep the {motif}
    - Forget the {motif}
    - Ask for the {motif}
    - Bet the {motif}
    - Leave the {motif} to Me
    - Don’t Mention the {motif}
    - Hands Off the {motif}
    - Nobody Touch the {motif}
    - Kiss the {motif} Goodbye
    - Say Goodnight, {motif}
    - So Long, {motif}
    - Hello Again, {motif}
    - First Catch Your {motif}
    - What {motif}?
    - And Then the {motif}
    - Who Ordered the {motif}?
    - Never Mind the {motif}
    - About That {motif}
    - One {motif} Too Many
    - A {motif} for Your Trouble
    - Just the One {motif}
    - A {motif} Among Thieves
    - A {motif} Before Breakfast
    - All for a {motif}
    - The Night of the {motif}
    - The Trouble with a {motif}
    - A Small Matter of a {motif}
    - Our Friend the {motif}
    - One {motif} Short
    - One Last {motif}
    - One {motif}, No Receipt
    - Sorry About the {motif}
    - A Long Way for a {motif}
    - Some Crooks and a {motif}
    - Three Lies and a {motif}
    - Ten Years for a {motif}
    - Six Ways to Lose a {motif}
    - Tell Them About the {motif}
    - No Questions, No {motif}
    - No Such {motif}
    - No Place for a {motif}
    - Not Without the {motif}
    - Nothing but the {motif}
    - All This and a {motif}
    - Everybody Wants the {motif}
    - Nobody Saw the {motif}
    - We Were Promised a {motif}
    - We Never Had a {motif}
    - You and Whose {motif}?
    - It Was the {motif}, Officer
    - There Goes the {motif}
    - The {motif} Can Wait
    - The {motif} Was My Idea
    - The {motif} Stays with Me
    - The {motif} Goes Quietly
    - The {motif} Takes the Fall
    - We Can Explain the {motif}
    - The Price of a {motif}
    - Last Call for the {motif}
    - No {motif}, No Deal
    - Goodbye to the {motif}
    - Heads, I Get the {motif}
    - Big Plan, Small {motif}
    - Now for the {motif}
    - "Wanted: One {motif}"
    - "{motif} Not Included"
    - "{motif} or Bust"
  # Title nouns that suit any heist, for a prize that the GM typed.
  prizes.motifs:
    any:
      - Accomplice
      - Ace
      - Acrobat
      - Alley
      - Ambassador
      - Anchor
      - Attic
      - Badger
      - Balcony
      - Ballroom
      - Banjo
      - Barracuda
      - Baton
      - Blindfold
      - Bookend
      - Brooch
      - Butler
      - Buttonhole
      - Cabaret
      - Camellia
      - Canal
      - Caravan
      - Carnation
      - Casino
      - Catapult
      - Cellar
      - Charade
      - Cherry
      - Cobra
      - Cockatoo
      - Compass
      - Conjuror
      - Contessa
      - Cormorant
      - Coyote
      - Crocodile
      - Crossword
      - Crowbar
      - Crown
      - Cufflink
      - Cutlass
      - Dahlia
      - Decanter
      - Decoy
      - Domino
      - Dormouse
      - Dragonfly
      - Drainpipe
      - Dumbwaiter
      - Eclipse
      - Emerald
      - Escalator
      - Fandango
      - Fedora
      - Ferret
      - Ferry
      - Firefly
      - Flamingo
      - Foxtrot
      - Gardenia
      - Gargoyle
      - Gazelle
      - Gimlet
      - Gondola
      - Grasshopper
      - Hairpin
      - Hammock
      - Handbag
      - Harlequin
      - Harpoon
      - Hatpin
      - Heron
      - Hummingbird
      - Jackal
      - Jackdaw
      - Jigsaw
      - Juggler
      - Keepsake
      - Kingfisher
      - Kite
      - Ladder
      - Lantern
      - Lighthouse
      - Lipstick
      - Locket
      - Loophole
      - Lynx
      - Mandolin
      - Marionette
      - Martini
      - Masquerade
      - Medallion
      - Metronome
      - Minnow
      - Mongoose
      - Moustache
      - Mousetrap
      - Nightcap
      - Nutcracker
      - Olive
      - Ostrich
      - Otter
      - Overcoat
      - Padlock
      - Panther
      - Parachute
      - Parasol
      - Peacock
      - Pelican
      - Penthouse
      - Pickpocket
      - Pineapple
      - Piranha
      - Raven
      - Rooftop
      - Salamander
      - Sardine
      - Scarab
      - Scorpion
      - Shadow
      - Shoelace
      - Silhouette
      - Siren
      - Skylight
      - Sovereign
      - Sparrow
      - Sphinx
      - Stiletto
      - Swan
      - Tangerine
      - Tightrope
      - Toothpick
      - Trapeze
      - Trombone
      - Tulip
      - Turnstile
      - Tuxedo
      - Valet
      - Viper
      - Waltz
      - Weathervane
      - Zeppelin
      - Vault
      - Trinket
      - Wishbone
      - Starling
      - Fortress
      - Matador
      - Chestnut
      - Bugle
  # Spare answers to the twist questions, by rank and count, said to the player who drew the card.
  twist_answers:
    J1:
      - The neighbour who half raised you gave {surname} thirty years, and was sacked a week before the pension.
      - "{surname} once offered you a way out of this life, and you have never told the others that you said yes."
      - You were at school with the person {surname} ruined first, and you were the one who introduced them.
      - "{surname} wears a watch that you last saw on your grandmother’s wrist."
      - You wrote to {surname} from prison, asking for help. The letter came back with the spelling corrected.
      - Your godchild thinks the world of {surname}, and starts work at {venue} next week.
      - "{surname} saved your life once, and has been sending you the bill in instalments ever since."
      - You had a shop, a lease and a real name, until {surname} needed someone to blame.
      - "{surname} once had you thrown out of a party, in front of the one person you were trying to impress."
      - Your first crime was an errand for {surname}, who let you think it was a favour and then let you take the blame.
      - You loved somebody once. {surname} paid them to leave, and later told you how little it took.
      - You had {surname} cornered years ago, and felt merciful. Everything since has been your fault.
      - Your best friend works for {surname} now, and looked straight through you in the street.
    J2:
      - text: "{surname} has been paying for your mother’s care home, and the next payment is due tomorrow."
        tags: [illness]
      - There is one job that you never told the crew about, and {surname} has the photographs.
      - "{surname} knows where your brother went when everyone was told there had been a funeral."
      - Every debt you have ever run from has been quietly bought by {surname}, who has yet to ask for anything.
      - You once saw {surname} forgive somebody, warmly. You have not been able to find that person since.
      - "{surname} can always tell when you are lying, and has never said what gives you away."
      - However often you move, a housewarming present from {surname} is there before you.
      - When {surname} explains things you find yourself agreeing, and it takes days to wear off.
      - "{surname} gave you the alibi that keeps you out of prison, and can remember it differently at any time."
      - You signed a blank sheet of paper for {surname} once. You still do not know what is written above your name.
      - "{surname} knows which school your niece goes to, and has just joined the governors."
      - text: "{surname} has lately been very kind to you, and you have been to the funerals of the other favourites."
        was: "{surname} has only ever been kind to you, and you have been to the funerals of the other favourites."
        tags: [death]
      - You and {surname} started out the same way. You can name the one day on which you chose differently.
    J3:
      - You drew the plan on a tablecloth. {surname} owns the laundry.
      - You rang home to say you might be away for some years, and {surname} has had that line tapped since spring.
      - You went to look at {venue} once too often, and signed the visitors’ book. {surname} reads it.
      - That sympathetic stranger at the bar was {hand}, and {surname} has enjoyed the recording.
      - You sent the timings to the wrong contact. {surname} has just replied with a thumbs-up.
      - You haggled the forger down by a third, and the forger made up the difference from {surname}.
      - You have used this plan before, and told {surname} all about it in happier days.
      - You could not resist sending {surname} a taunting card, and you paid for first-class post. It came a day early.
      - You rehearsed your cover story aloud in a taxi. The driver is {hand}’s cousin.
      - You borrowed every library book about {venue}, and {surname} likes to know who is taking an interest.
      - You warned one kind receptionist to stay at home today. The receptionist asked {surname} for the day off, and said why.
      - You took your disguise to be altered. {surname} was in the next fitting room, keeping very still.
      - You left your coat at {venue} while scouting. {surname} has returned it, with notes on the plan in the pocket.
    J4:
      - "{surname} will stop hunting the others on catching one of you, and yours is the face on the monitors."
      - The only bait that {surname} will still take is your real name, and your whole family answers to it.
      - "{surname} will look away for ten minutes in return for ten years of your work, starting now."
      - {text: "{surname} will call off the guards for a public handshake, at which you take back every true thing you ever said.", was: "Getting any further means shaking {surname}’s hand in public and taking back every true thing you ever said."}
      - To be believed, you would have to tell {surname} where your old teacher is hiding.
      - "{surname} wants to hear you beg, on camera, for the whole trade to see. It would take about as long as the crew needs."
      - One piece of evidence keeps {surname} away from those you love. It is also the only bribe that will work now.
      - "{surname} has a confession typed up for you to sign. None of the crimes is yours, and they come to twelve years."
      - {text: "{surname} will let the crew pass in exchange for the address of the one place where you have ever felt safe.", was: "{surname} will open the door in exchange for the address of the one place where you have ever felt safe."}
      - text: You have waited years to tell {surname} what you really think. The crew gets out only if you never do.
        was: "You have waited years to tell {surname} who you are and why. The crew gets out only if you never do."
      - Somebody has to keep {surname} talking until the others are clear, in a room that locks from the outside.
      - "{surname} will bet the crew’s freedom against everything you have saved, and you know that the deck is marked."
      - The one thing that would distract {surname} now is the secret that you swore to take to your grave.
    Q1:
      - The last time you tried anything involving {prize}, you left a friend behind to face the police.
      - text: Your mother’s last clear words were about {prize}, and you have never known what they meant.
        tags: [illness]
      - text: Your late partner left you one note, and it is about {prize}. You have read it until the folds gave way.
        tags: [death]
      - There would be no trouble over {prize} at all if you had not been showing off at a party.
      - text: Your family stopped speaking over {prize}, and both halves think you are here on their behalf.
        tags: [family conflict]
      - text: You swore to a cellmate that you would settle the matter of {prize}. The cellmate has a month to live.
        tags: [illness]
      - You were once paid to keep an eye on {prize}. You took a long lunch, and here you all are.
      - Somebody you loved went to prison over {prize}, and has never let you visit.
      - You once told a lie about {prize}, and somebody honest lost a career by believing you.
      - Your teacher’s last job was about {prize}. You were meant to be the lookout, and you overslept.
      - A child wrote to you about {prize}, enclosing a week’s pocket money. You cashed it, so it is a contract.
      - You sold {surname} the tip about {prize} yourself, in a bad month, for the price of the rent.
      - The one person who still thinks well of you has asked about {prize}, and believes that you are a lawyer.
    Q2:
      - {text: "A thief you once worked with has designs on {prize}, is using a plan you wrote together, and started an hour ago.", was: "Your old partner is after {prize}, using a plan you wrote together, and started an hour ago."}
      - Two polite people from an unnamed ministry have come about {prize}. They have real passes.
      - "{hand} has private plans for {prize}, a packed bag and a taxi booked."
      - The apprentice you sacked has a crew now, and a scheme for {prize} that is better than yours.
      - A loan shark wants you to hand over {prize}, and is parked outside your sister’s house.
      - A detective will lose your entire file if you turn up at the station with {prize}, and without the crew.
      - A buyer has offered you triple for {prize}, on condition that the crew never hears of it. You haggled.
      - text: Your family has not spoken to you in years. Come home with {prize}, alone, and they would have to.
        tags: [family conflict]
      - Three pensioners on a coach trip are also here about {prize}. They were the best crew of their day.
      - The insurers have sent a thief of their own after {prize}. It is the one who taught you to climb.
      - A reporter has got wind of {prize} and is two rooms ahead of you, with a photographer.
      - You have already promised {prize} to two dangerous people. Neither is in the crew, and both are outside.
      - text: Somebody has your oldest friend in a parked car, and will take nothing in exchange but {prize}.
        tags: [kidnapping]
    Q3:
      - text: All the fuss over {prize} is to make {surname} open a private safe, and one of you has to be inside when the door shuts.
        tags: [confinement]
      - "{Prize} is half the job. The other half hangs round {hand}’s neck, on a chain that screams when cut."
      - Whatever becomes of {prize}, the real job is to make {surname} blame {hand}, and the two are never apart.
      - "{Prize} is a diversion. You are really here to bring out {hand}, who loves the job and has to come willingly."
      - "{Prize} is one loose end of twelve, and the list of the others exists only in {surname}’s head."
      - Whatever happens to {prize}, the staff of {venue} will be blamed. You have to get all of them clear.
      - {text: "{Prize} is bait, set for a young crew who learnt it all from you. You must spring the trap first, with yourselves inside.", was: "{Prize} is bait, set for your oldest friend. You must spring the trap first, with yourselves inside."}
      - You need {surname} to tell the truth about {prize}, out loud, before witnesses who cannot be bought.
      - You care less about {prize} than about who {surname} rings in a panic, and the call must be heard from inside the room.
      - "{Prize} is cover for getting a frightened informer out of {venue}. You have not been told who it is."
      - "{Prize} will bring {surname}’s silent partner here in person, and you need that face in a photograph."
      - "{Prize} is the excuse. You are here for a page of the guards’ log, from the night when one of you was arrested."
      - You need {surname} so worried about {prize} as to hire you as investigators. There will be an interview.
    Q4:
      - {text: "The plan for {prize} now needs somebody to stay behind until morning, when the police come.", was: "Somebody has to stay with {prize} until the doors reopen, and the police will be on the other side."}
      - {text: "The one guard who matters will forget all about {prize}, for exactly your share and the house you had picked out.", was: "The last guard will forget all about {prize}, for exactly your share and the house you had picked out."}
      - Seeing this through with {prize} means missing the one boat, and the person who promised to be aboard.
      - text: "A steel door is about to shut, and end all hope of dealing with {prize}. You can jam it with your good hand, once."
        was: "A steel door is about to cut you off from {prize}. You can jam it with your good hand, once."
        tags: [violence]
      - {text: "You had your own plans for {prize}, ten years in the making. What the crew must do now would wreck them.", was: "You had your own plans for {prize}, ten years in the making. The crew’s way out runs straight through them."}
      - {text: "To finish with {prize}, you must pass a camera that will put your face on every border desk in the world.", was: "The only route for {prize} is past a camera that will put your face on every border desk in the world."}
      - Your rival will keep quiet about {prize} in return for the credit, for this job and all your others.
      - {text: "One of the staff has heard you talk about {prize}, and will take only one bribe: the watch that your father left you.", was: "A porter has seen you with {prize}, and will take only one bribe: the watch that your father left you."}
      - {text: "The plan has room for {prize} or for your own escape, and no time for both.", was: "There is room in the lift for {prize} or for you, and it will make one more trip."}
      - {text: "The guards will leave {prize} alone only if they catch somebody red-handed elsewhere. It would have to be you.", was: "The guards will leave {prize} alone only if they catch somebody red-handed elsewhere. You are elsewhere."}
      - "One person can still help with {prize}: the one you swore never to ring, who will want an apology first."
      - {text: "You can see to {prize}, or save the bag that holds your new life: passport, tickets and the key to a small shop.", was: "You can save {prize} or the bag that holds your new life: passport, tickets and the key to a small shop."}
      - {text: "Detectives have got wind of {prize}. A tip about your flat would draw them off, and all you own is in it.", was: "The police are closing in on {prize}. A tip about your flat would draw them off, and all you own is in it."}
    K1:
      - text: "{Crew1} sold a house to pay your bail, and thinks that you believe the story about the lottery."
        was: "{crew1} sold a house to pay your bail, and thinks that you believe the story about the lottery."
      - You talked {crew1} out of a happy retirement for this, and promised the family that nothing would go wrong.
      - You have promised to turn yourself in when this is over, and {crew1} keeps talking about the next one.
      - text: You have seen a letter from {crew1}’s doctor. There will not be another job with everybody in it.
        tags: [illness]
      - text: "{Crew1} once called you the weak link, in a van, believing you to be asleep."
        was: "{crew1} once called you the weak link, in a van, believing you to be asleep."
      - You have been in love with {crew1} for four jobs now, and a crisis is the only time you get to talk.
      - text: "{Crew1} and {crew2} took you in when you had one shoe. You mean to hand them your share and say nothing."
        was: "{crew1} and {crew2} took you in when you had one shoe. You mean to hand them your share and say nothing."
      - It was your mistake that put {crew1} on {surname}’s list, and this is the only way to get the name off.
      - text: "{Crew1} thinks that you are the best there is. You have lost your nerve, and this is where you find out how badly."
        was: "{crew1} thinks that you are the best there is. You have lost your nerve, and this is where you find out how badly."
      - text: You broke up this crew once, and begged them all back for this. {Crew1} has not unpacked.
        was: You broke up this crew once, and begged them all back for this. {crew1} has not unpacked.
      - text: "{Crew1} has named you as a child’s guardian, just in case. You intend to bring {crew1} home."
        was: "{crew1} has named you as a child’s guardian, just in case. You intend to bring {crew1} home."
      - You told {surname} that the crew was your family. {surname} asked which of them you liked best, and you said {crew1}.
      - text: "{Crew1} has bet everything on this job because you said it was easy. You had not looked at the plans."
        was: "{crew1} has bet everything on this job because you said it was easy. You had not looked at the plans."
    K2:
      - text: "{Crew1} saw you getting out of {hand}’s car, laughing."
        was: "{crew1} saw you getting out of {hand}’s car, laughing."
      - text: "{Crew1} has found your plane ticket: one seat, one way, for an hour before the job is meant to end."
        was: "{crew1} has found your plane ticket: one seat, one way, for an hour before the job is meant to end."
      - You are the only one who walked free from each of your last three crews, and {crew1} has just done the sum.
      - The guards at {venue} greeted you by your first name, and {crew1} was standing right there.
      - You report to an insurance investigator every week. The deal covers everyone except {crew1}.
      - text: "{Crew1}’s ex pays you for news, and has just rung to ask which exit you will be using."
        was: "{crew1}’s ex pays you for news, and has just rung to ask which exit you will be using."
      - text: A novelist is paying you for details, and is nearby taking notes. {Crew1} will not like chapter six.
        was: A novelist is paying you for details, and is nearby taking notes. {crew1} will not like chapter six.
      - You have been taking advice from the person {crew1} replaced, who is listening in right now.
      - text: "{Crew1} borrowed your phone and found {surname} in it, under “Dentist”."
        was: "{crew1} borrowed your phone and found {surname} in it, under “Dentist”."
      - You knew a door code that was in none of the plans, and {crew1} watched you type it.
      - A rival crew has offered you top billing. Its van is outside, and {crew1} has recognised the driver.
      - text: You married the detective on the case last spring. {Crew1} has just found the photographs.
        was: You married the detective on the case last spring. {crew1} has just found the photographs.
      - text: "You and {hand} have an understanding: whichever side wins, you both do. {Crew1} has seen the wink."
        was: "You and {hand} have an understanding: whichever side wins, you both do. {crew1} has seen the wink."
    K3:
      - You and {crew1} each think that the other kept the money from the harbour job. One of those notes has just turned up.
      - You drove off without {crew1} once, after waiting the agreed five minutes. Now {crew1} is asking for six.
      - text: "{Crew1} left you at the altar to make a getaway, and the current cover story needs you to be married."
        was: "{crew1} left you at the altar to make a getaway, and the current cover story needs you to be married."
      - You blew {crew1}’s cover once, to save your own. The guard you told is on the next door.
      - text: "{Crew1} told you that an old partner was dead. The old partner is working the door at {venue}."
        was: "{crew1} told you that an old partner was dead. The old partner is working the door at {venue}."
      - You swore to {crew1} that you would never again use a bystander, and {crew1} has just seen who has your bag.
      - text: "{Crew1} voted to throw you out last year, in a secret ballot. {Crew2} has picked this moment to mention it."
        was: "{crew1} voted to throw you out last year, in a secret ballot. {crew2} has picked this moment to mention it."
      - You once read {crew1}’s diary, and were nearly forgiven. You have just used something from it to fool a guard.
      - text: "{Crew1} once cut your rope to save the loot. The next part of the plan involves a rope."
        was: "{crew1} once cut your rope to save the loot. The next part of the plan involves a rope."
      - text: You sold a story about {crew1} to a newspaper, under another name. {Crew1} has just heard you use the same joke.
        was: You sold a story about {crew1} to a newspaper, under another name. {crew1} has just heard you use the same joke.
      - You and {crew1} fell for the same person, who chose neither of you and is on the staff at {venue}.
      - text: "{Crew1} missed your trial to do a job, and has just called that week “the best of my life”."
        was: "{crew1} missed your trial to do a job, and has just called that week “the best of my life”."
      - You let {crew1} take the blame for an alarm that you tripped. You have just tripped the same model, the same way.
    K4:
      - There is one clean passport left between you and {crew1}, and it has your photograph in it for now.
      - text: The guards need a traitor to chase. {Crew1} would have to believe it too, perhaps for good.
        was: The guards need a traitor to chase. {crew1} would have to believe it too, perhaps for good.
      - text: "{Crew1} can get through only if you tell the truth about the night of the arrest, on the open channel."
        was: "{crew1} can get through only if you tell the truth about the night of the arrest, on the open channel."
      - Someone has to hold the shutter up while {crew1} and {crew2} go under, and it cannot be held from the far side.
      - "The one person who can get {crew1} out of this has a condition: you leave the crew and never make contact again."
      - Hiding {crew1} means giving up the cottage that nobody knows about, and the quiet life you keep there.
      - You have been saving one enormous favour to get your brother out of prison. It would also cover {crew1}.
      - text: "{Crew1} will go on only as the boss, from now on, with you taking orders and saying thank you."
        was: "{crew1} will go on only as the boss, from now on, with you taking orders and saying thank you."
      - text: "{Crew1} is hurt and cannot run. You can carry {crew1} or the tools that you have had all your life."
        was: "{crew1} is hurt and cannot run. You could carry {crew1} or your share, and the stairs are long."
      - The police have a description of {crew1} that is mostly the coat. It would fit you.
      - You have never let the crew see where you live or who lives there. It is the only place near enough for {crew1}.
      - The only car that can get {crew1} away is yours, the one you rebuilt by hand, and it will have to go in the river.
      - text: "{Crew1} will not move until you admit what you did on your first job together. {Crew2} is listening."
        was: "{crew1} will not move until you admit what you did on your first job together. {crew2} is listening."
  # The kinds of opening scene that suit each kind of mark; each names a group of the next four tables.
  scenes:
    A:
      - transit
      - funeral
      - auction
      - market
      - races
    "2":
      - market
      - races
      - courthouse
      - funeral
      - restaurant
    "3":
      - courthouse
      - funeral
      - convention
      - market
      - transit
    "4":
      - funeral
      - wedding
      - backstage
      - convention
      - gala
    "5":
      - convention
      - spa
      - gala
      - transit
      - restaurant
    "6":
      - backstage
      - gala
      - spa
      - wedding
      - auction
    "7":
      - courthouse
      - restaurant
      - auction
      - gala
      - spa
    "8":
      - auction
      - gala
      - races
      - convention
      - courthouse
    "9":
      - transit
      - gala
      - auction
      - races
      - spa
    "10":
      - funeral
      - wedding
      - restaurant
      - market
      - courthouse
    J:
      - backstage
      - convention
      - gala
      - transit
      - market
    Q:
      - wedding
      - funeral
      - restaurant
      - transit
      - spa
    K:
      - races
      - backstage
      - spa
      - wedding
      - convention
    joker:
      - courthouse
      - market
      - transit
      - restaurant
    any:
      - transit
      - gala
      - auction
      - restaurant
      - wedding
  # Where play opens, by scene; follows “We are”.
  places:
    gala:
      - text: at a charity ball in an aquarium, beside the shark tank
        tags: [deep water]
      - at a museum fundraiser, under the skeleton of a whale
      - at a masked ball in a botanical glasshouse
      - at an awards dinner on the sixtieth floor, between courses
      - at a black-tie benefit on an ice rink, with the tables on the ice
      - at the reopening of an opera house, on the grand staircase
      - at a gala in a planetarium, as the stars come on
    transit:
      - on a sleeper train, two stops from the border
      - on a car ferry, an hour from port
      - on a mountain railway, with a long tunnel coming up
      - on a river cruiser, queuing for the last lock
      - on a restored steam express, between the dining car and first class
      - on a hydrofoil to the islands, at forty knots
      - on an ocean liner, on the last day of the crossing
    funeral:
      - text: at a bookmaker’s funeral, where half the mourners are owed money
        tags: [death]
      - text: at a wake in a grand house, with the coffin on the billiard table
        tags: [death]
      - text: in a hilltop cemetery, among plumed horses and plain-clothes police
        tags: [death]
      - text: at a lying-in-state, in a queue that must keep moving
        tags: [death]
      - text: at a crematorium that is running twenty minutes behind
        tags: [death]
      - text: on a funeral barge, halfway to the cemetery island
        tags: [death]
      - text: at the funeral of a fixer who has been buried twice before
        tags: [death]
    backstage:
      - in the wings of an opera house, during the last act
      - behind the set of a live charity telethon
      - under the stage of a stadium concert, among the lifts
      - backstage at a magic show, where no cupboard can be trusted
      - behind the curtain at a televised talent final
      - backstage at an ice spectacular, on a strip of rubber matting
      - among the dressing rooms of a musical, on opening night
    auction:
      - at a fine art sale, three lots from the big one
      - at a country house clearance, where even the doors have lot numbers
      - at an airline’s lost-property sale, in a hangar
      - at a customs sale of seized goods, among their former owners
      - at the sale of a dead miser’s hoard, deep in a chalk cellar
      - at an unadvertised auction in a freeport warehouse
      - at the sale of a bankrupt circus, in the big top
    races:
      - in the owners’ enclosure, five minutes before the big race
      - text: at a speedway track, behind the bookmakers’ stands
        tags: [gambling]
      - in the pits at a street circuit, on lap forty
      - at a regatta, on a badly overloaded hospitality pontoon
      - at a horse race on a frozen lake, among the fur coats
      - in the middle of a velodrome, on the last day of a six-day race
      - text: on the roof of the grandstand at an air race
        tags: [heights]
    courthouse:
      - in the basement of the law courts, outside the exhibits store
      - in the public gallery, on the last day of a fraud trial
      - in a judge’s chambers, during a ten-minute recess
      - in the court registry, between shelves that move on rails
      - in a courthouse canteen, where both sides have to queue together
      - in the robing room of the court of appeal
      - in the corridor outside a jury room, on the ninth day of deadlock
    spa:
      - at a mountain spa, in steam too thick to see the door
      - in a marble bathhouse, between the hot room and the plunge
      - at a silent retreat where the rich pay to be given soup
      - at a seaside health resort, in the seaweed wing
      - at a private clinic where nobody admits to having had anything done
      - at a hot spring, on a boardwalk between the mud pools
      - in the members’ spa on top of a bank, beside a glass-bottomed pool
    wedding:
      - at a wedding in a vineyard, during the speeches
      - at a castle wedding with six hundred guests and one staircase
      - at a beach wedding, with the tide coming in
      - at the wedding of two families who have both hired bodyguards
      - in a wedding marquee, behind a cake taller than we are
      - on the third day of a wedding that shows no sign of stopping
      - at a film star’s fifth wedding, sold exclusively to a magazine
    market:
      - in a harbour market, between the fish stalls and the gulls
      - in a flea market under the railway arches
      - in a covered bazaar with nine gates and no straight lines
      - text: in a market on a bridge, with a long drop on either side
        tags: [heights]
      - in the old market hall, behind a florist’s wall of tulips
      - at a market that fills six floors of a multi-storey car park
      - at a country market, on the day of the giant vegetable contest
    restaurant:
      - in a three-star restaurant, in the path of the kitchen doors
      - in a revolving restaurant, drifting away from the exit
      - in a family restaurant where every regular sits facing the door
      - in a cellar bistro lit by one candle a table
      - in a steakhouse, outside the private dining room
      - in a dumpling house with five floors and one dumbwaiter
      - text: in an undersea restaurant, at the bottom of its only lift
        tags: [deep water]
    convention:
      - at a security trade fair, between two stands of cameras
      - at a locksmiths’ convention, where everyone notices hands
      - at a summit for heads of security, during the trust exercises
      - at a show for millionaires, between the yachts and the panic rooms
      - at a conference centre shared by alarm fitters and comic fans
      - at an insurance congress, in the fraud detection stream
      - at a gadget expo, ten minutes before the big unveiling
  # What the crew is lifting there to reach the real prize, by scene.
  targets:
    gala:
      - text: the master key to {venue}, in a coat in the cloakroom
        link: It gets you as far as {vault}, but not in. Once it is missed, {chief} searches pockets.
      - text: "{surname}’s fingerprints, on a champagne glass still in use"
        link: "The prints sign off the alarm on {vault}. {Chief}’s log will then show {surname} in two places."
      - text: the security pass that {hand} is wearing under a dress sash
        link: The pass is good as far as {vault}, and {aide} is too proud to report it lost before the second hour.
      - text: raffle prize number four, a private tour of {venue}
        link: "{Aide} must show the winners round, and will open {vault} for one minute if they seem unimpressed."
      - text: ten clear seconds of {surname}’s voice, for a lock that listens
        link: "The recording quiets the alarm on {vault}. Played over the guards’ radio, it gives one short order."
      - text: the phone of {surname}’s security chief, who is on the dance floor
        link: The guards obey any message from {chief}’s phone, until one of them replies to {chief} in person.
      - text: a blank invitation to {venue}, from the social secretary’s bag
        link: Any name written on it is announced in {lobby}. The grander the title, the further {aide} lets it wander.
    transit:
      - text: the plans of {venue}, in a tube that a courier is using as a pillow
        link: The plans show {odd}, from {oddroom} to {vault}. {Chief}’s copy leaves it out.
      - text: the new locks for {venue}, travelling with their locksmith
        link: "They are fitted today, to every door short of {vault}. Keep a key and send them on, and {chief} will use no others."
      - text: "{hand}’s suitcase, which has a week of door codes in the lid"
        link: "Tonight’s code has the guard let you into {vault}. {Aide} never learnt it by heart, and dare not ask."
      - text: the papers of a guard on the way to start work at {venue}
        link: Nobody has met the new guard, and {chief} always gives a newcomer the dull post outside {vault}.
      - text: "{surname}’s spare keys, in a mailbag chained to a messenger"
        link: "One turns off the alarm on {vault}, and one locks {oddroom}. There are nineteen, and none has a label."
      - text: the laptop of an alarm engineer, fresh from {venue}
        link: It puts the alarm on {vault} into test for five minutes. {Chief} gets a polite notice when they are up.
      - text: a trunk of staff uniforms addressed to {venue}
        link: In uniform you can carry anything as far as {vault}. Only {insider} knows every face on the staff.
    funeral:
      - text: a key to {venue}, about to leave for ever in the deceased’s pocket
        link: "It stops the alarm on {vault}. {Chief} has crossed it off the list as buried, and thinks no more about it."
      - text: "{surname}’s signature, fresh in the book of condolence"
        link: Under a typed order, it gets {chief} to open {vault}. {Aide} would notice that it is far too gentle.
      - text: the deceased’s notebook of ways into {venue}
        link: Every way is crossed out but {odd}, which starts in {oddroom}. The margin says “Ask {insider}”.
      - text: the door fob that {hand} has put down in order to carry the coffin
        link: "Shown to the guard, it gets you into {vault} in {aide}’s name, so {aide} is the first person that {chief} locks up."
      - text: the alarm code for {venue}, sent to an heir inside a wreath
        link: The code stops the alarm on {vault} once. After that, {chief} chooses a new one.
      - text: the ring that gets the chief mourner past all {surname}’s guards
        link: No guard may question whoever wears it, even at {vault}. Keep it away from {surname}, who knows the hand.
      - text: the pass of {surname}’s oldest guard, who is weeping too hard to notice
        was: "the pass of {surname}’s head guard, who is weeping too hard to notice"
        link: The pass lets its holder relieve the guard on {vault}. Red eyes will be expected.
    backstage:
      - text: a lifelike mask of {surname}, made for a comedy number
        link: At ten paces it fools any guard on {vault}. It fools {aide} only from behind.
      - text: the keys that {hand} had to hand in at the stage door
        link: "On the tag is a reminder of how {vault} is opened. {Aide} will be retracing steps all evening, and dare not tell {surname} why."
      - text: a scene painter’s exact model of {venue}
        link: The roof lifts off, and there is {odd}, joining {oddroom} to {vault}. Rehearse one move on it.
      - text: the radio microphone that caught {surname} reciting a door code
        link: "The code sends the guard on {vault} off duty. The tape runs on into what {surname} thinks of {chief}, who would like to hear."
      - text: the star’s pass for a private booking at {venue}
        link: It admits a star and any entourage, unsearched, with {oddroom} to change in. {Aide} will expect a song.
      - text: a location scout’s photographs of every lock at {venue}
        link: "The close-ups show what keeps {vault} shut, and you can bring the very tool for it. In one, {chief} is asleep on duty."
      - text: "{surname}’s phone, left charging in the green room"
        link: A message from it sends {aide} or {chief} anywhere, once each, provided that it is rude enough.
    auction:
      - text: lot 88, a desk with the plans of {venue} in a secret drawer
        link: The plans mark {odd} in pencil, from {oddroom} to {vault}. {Surname} thinks that they were burnt.
      - text: a safe that is the twin of {surname}’s, for practice
        link: Its maker also secured {vault}. Practise, and you are in within two minutes. {Chief}’s round takes ten.
      - text: the bidder’s form with {surname}’s signature and private number
        link: Ring the number, and {surname} leaves any room to answer. The signature will satisfy the guard on {vault}.
      - text: a box of odd keys, one of which opens the back of {venue}
        link: The right key gets you in without passing {lobby}. Another, by luck, locks {oddroom}.
      - text: the docket for a crate that will enter {venue} unsearched
        link: The crate goes straight to {vault}, with whatever you put in it. {Aide} comes to unpack in the third hour.
      - text: the valuer’s room-by-room notes on {venue}
        link: The notes say what guards each room, and that {odd} in {oddroom} “spoils the security of {vault}”.
      - text: the key card that {hand} is using to mark a page in the catalogue
        link: "The guard on {vault} obeys whoever shows it, until {aide} gets back to the catalogue, finds the place lost, and thinks."
    races:
      - text: the betting slip on which {hand} has jotted the door code
        link: "The code quiets the alarm on {vault}. The stake is {surname}’s money, so the slip also buys a favour from {aide}."
        tags: [gambling]
      - text: the keys to {venue}, which a guard has left with a bookmaker
        link: They reach as far as {vault}. The guard would leave any post to get them back before {chief} hears.
      - text: the binocular case where {surname} keeps a spare key
        link: "The key switches off the alarm on {vault}, and not even {chief} knows that there is a spare."
      - text: the winner’s invitation to a party at {venue}
        link: The winner brings friends, and is shown {vault} by {surname} in person. Be ready to talk about the race.
      - text: the debt book that gives a hold on half of {surname}’s guards
        link: Tear out a guard’s page, and that guard sees nothing for five minutes. {Chief} has the longest entry.
        tags: [gambling]
      - text: the photo-finish camera’s perfect picture of {hand}’s keys
        link: "Keys filed from the picture open every door on the way to {vault}, while {aide} swears that the real one never left its ring."
      - text: the gate pass from the windscreen of {surname}’s car
        link: Whatever shows this pass is saluted in and out, unsearched. {Chief} notices if it arrives twice.
    courthouse:
      - text: exhibit twelve, a burglar’s very good map of {venue}
        link: It shows {odd}, from {oddroom} to {vault}, with a cross where {chief} made the arrest.
      - text: a court order to unlock every door at {venue}, still unserved
        link: Serve it, and {chief} must open {vault}. {Surname}’s lawyers will need half an hour to get it quashed.
      - text: a sacked guard’s sealed statement about {venue}
        link: It says when {vault} is left unwatched, and names {insider} as the one who would help.
      - text: the keys that {hand} had to give up at the metal detector
        link: "One of them silences the alarm on {vault}. Return the rest, and {aide} will not count them until the third hour."
      - text: the alarm plans from {surname}’s lawsuit against the installer
        link: They prove that the alarm on {vault} dies with one fuse in {oddroom}. {Surname} won’t pay to mend it.
      - text: a fire inspector’s order granting entry to {venue}
        link: "{Chief} must show the bearer every room, {vault} too, and hold one drill on request."
      - text: the briefcase in which {surname}’s lawyer keeps the safe combination
        link: The same number stops the alarm on {vault}. A letter with it lays all blame on {aide}.
    spa:
      - text: the key that {surname} takes off only for a massage
        link: "The guard will open {vault} for anyone trusted with it. Leave another of the same weight, for {surname} pats it every few minutes."
      - text: a cast of {surname}’s face, in a clay mask that is nearly dry
        link: A face made from the cast has the guard open {vault}, and fools {chief} in a poor light.
      - text: the locker token on {hand}’s wrist, and so the keys in the locker
        link: "The keys are good for {oddroom} and for the alarm on {vault}. {Aide} arrives late, in a borrowed coat, and suspects everyone."
      - text: the fitness watch that has mapped a guard’s rounds of {venue}
        link: It shows that the guard on {vault} spends eleven minutes of every hour lying down in {oddroom}.
      - text: a therapist’s house-call pass for {venue}
        link: It gets you twenty minutes alone with {surname}, face down, with {their} keys on a chair.
      - text: "{surname}’s handprint, left in a tray of warm wax"
        link: "A glove cast from it puts the alarm on {vault} to sleep. Keep it cool, or it will be somebody else’s by the third hour."
      - text: the codes that {surname}’s security chief mutters when relaxed
        link: "One has the guards open {vault}, and one has them all rush there. {Chief} dozed off before saying which is which."
    wedding:
      - text: "{surname}’s present to the couple, a guest key to {venue}"
        link: It admits two, with luggage, to everything short of {vault}. {Aide} has orders to spoil the newlyweds.
      - text: the pass in {hand}’s jacket, which is over the back of a chair
        link: "The pass entitles its holder to be let into {vault}. The speech in the same pocket would show {chief} what {aide} really thinks."
      - text: the planner’s binder, with a full survey of {venue}
        link: It gives the width of every door to {vault}, and lists {odd} under “Keep guests away from”.
      - text: a photograph of {surname} sharp enough to fool an eye scanner
        link: "Held up at {vault}, it persuades the alarm that you are {surname}. A guard who finds it will ask why it is life size."
      - text: the keys of the best man, who is a senior guard at {venue}
        was: "the keys of the best man, who is head guard at {venue}"
        link: They open everything as far as {vault}. Their owner will be late on duty, and in no state to count them.
      - text: the caterer’s van pass, good for {venue} as well
        link: Caterers are waved past {lobby} with anything under a cloth. {Chief} expects to be fed.
      - text: "{surname}’s signature, as a witness in the register"
        link: Traced on to a note, it makes {aide} bring you to {vault} and wait outside.
    market:
      - text: the key to {venue} that a key cutter copied on the sly
        link: "With some wiggling, it fits any door short of {vault}. It was ordered by {wild}, who will be wondering where it went."
      - text: the grocer’s delivery pass for {venue}
        link: It gets you and a load of boxes as far as {oddroom}. {Insider} signs for them, and never looks inside.
      - text: a phone that a pickpocket has only just lifted from {hand}
        link: "{Surname} sends the word for the guard on {vault} to this phone every hour, and expects a prompt reply from {aide}."
      - text: "{surname}’s old safe, sold for scrap with the combination unchanged"
        link: "{Surname} has one combination for everything, and it also stops the alarm on {vault}."
      - text: a guard’s radio from {venue}, in for repair at a stall
        link: You hear every order that {chief} gives, and can answer once as the guard on {vault}.
      - text: the order book that shows how many guards {surname} feeds, and when
        link: It shows when the guard on {vault} eats, and what. One more line, and you are expected with the tray.
      - text: a bundle of uniforms from {venue}, on a mender’s barrow
        link: They pass anywhere but under {chief}’s nose. One still has a note of the way to open {vault} in its pocket.
    restaurant:
      - text: "{surname}’s thumbprint, on the back of a dessert spoon"
        link: "The print cancels the alarm on {vault}, once. Custard has spoilt it for a second."
      - text: the keys to {venue}, in the coat that {hand} has just handed in
        link: "The smallest works the alarm on {vault}. Copy it before the coffee, or {aide} will have a guard standing there all night."
      - text: the napkin on which a guard has sketched {venue} for a date
        link: "A heart marks {oddroom}, the place to meet, and a dotted line follows {odd} to {vault}."
      - text: the hamper that goes into {venue} daily, unsearched
        link: It holds one person or all the tools, and is left outside {vault} until {surname} is hungry.
      - text: "{surname}’s wallet, for as long as it takes to bring the bill"
        link: Behind the money is the alarm code for {vault}, and a photograph that {surname} would cross any room to get back.
      - text: the rota that {surname}’s security chief is correcting over the soup
        link: Change one line before {chief} pins it up, and nobody is on {vault} for a quarter of an hour.
      - text: the briefcase of door codes between {hand}’s feet
        link: "The way to open {vault} is filed under “Misc.” If the case is missed, {aide} needs an hour to dare to say so."
    convention:
      - text: the demonstration model of the alarm used at {venue}
        link: It comes with a demonstrator’s switch, which silences the real one on {vault} for three minutes.
      - text: "{hand}’s lanyard, which has a real door key clipped behind the badge"
        link: "The key fits {oddroom}. The badge gets you obeyed by the guard on {vault}, who has never met {aide}."
      - text: the slides for a proud talk on the security at {venue}
        link: Slide nine is everything that guards {vault}. Slide ten, “Next Steps”, is the gap that {chief} has yet to close.
      - text: the maker’s override code for every lock that {surname} owns
        link: "It frees any door short of {vault}, or sets off all their alarms at once. {Chief} will not know where to run."
      - text: "{surname}’s palm print, given to try out a scanner"
        link: "The same make of scanner stops the alarm on {vault}. It greets {surname} by name, loudly."
      - text: a contractor’s work order for repairs at {venue}
        link: Write in {vault}, and {chief} must turn off its alarm while you drill. A guard stays to hold the ladder.
      - text: the tablet on which a sales rep shows off {surname}’s live cameras
        link: You can see where {surname} and {chief} are at any time, and freeze the view of {vault} once.
    any:
      - text: a wax impression of the master key to {venue}
        link: "A key cut from it opens any door on the way to {vault}. It is soft metal, and will turn three times before it snaps."
      - text: the only accurate floor plan of {venue}
        link: It alone shows {odd}, which leads from {oddroom} to {vault}.
      - text: "{hand}’s pass, which has to be back before it is missed"
        link: A copy gets one of you into {vault}, so long as the guard has not just seen {aide} go by.
      - text: next week’s guard rota for {venue}
        link: "{Chief} uses the same one every week. It leaves {vault} unwatched for ten minutes at each change."
      - text: a clean set of {surname}’s fingerprints
        link: "The alarm on {vault} stands down for them. Left in the right place, they also make {chief} suspect {surname} of the whole job."
      - text: the gadget that gives {surname} a new door code every minute
        link: "Its code holds off the alarm on {vault}. Without it, {surname} must ask {chief} to be let in, like anybody else."
      - text: a letter of introduction that {surname} would not dare refuse
        link: "{Surname} must receive the bearer, and grant one request. A look at {vault} would not seem too much."
      - text: the pocket diary in which {hand} writes down every password
        link: It has tonight’s word for the guard on {vault}, and an appointment with {wild} that {aide} would deny.
      - text: the list of who is expected at {venue}, with room for more
        link: Whoever you add is met in {lobby} by {aide}. A star by the name means “Show them {vault}”.
      - text: a radio tuned to the private channel of {surname}’s guards
        link: You get a minute’s warning of wherever {chief} is going, and the guards’ word for “All clear”.
  # How the crew is disguised, by scene; follows “We are dressed as”.
  disguises:
    gala:
      - waiters, in jackets borrowed from much smaller waiters
      - the band, with instruments that none of us can play
      - minor royalty from a country we made up in the taxi
      - society photographers with one camera between us
      - living statues, painted silver to the eyelids
      - the ice sculptor’s assistants, dripping slightly
      - major donors, whose cheque is still wet
    transit:
      - ticket inspectors, with a punch we are enjoying too much
      - stewards, with a trolley that pulls to the left
      - a touring brass band, cases and all
      - customs officers of no particular country
      - a birdwatching club, hung about with binoculars
      - medics escorting a patient made of pillows
      - a school reunion, in matching printed shirts
    funeral:
      - undertakers, in top hats full of tools
      - cousins from abroad whom nobody likes to admit forgetting
      - the choir, with one hymn between us
      - florists, behind an enormous wreath reading UNCLE
      - hired mourners, veiled to the knee
      - old comrades of the deceased, in medals from a junk shop
      - solicitors, hinting at a second will
    backstage:
      - stagehands, carrying the same ladder back and forth
      - the chorus, in feathers, from some other show
      - a pantomime dragon, one section each
      - people from the record label, whom nobody dares to question
      - fire officers, tutting at everything
      - the star’s wellness team, with a gong
      - competition winners, wearing enormous lanyards
    auction:
      - porters, in brown coats and white gloves
      - rival experts who cannot agree on anything
      - agents for a buyer too rich to have a name
      - the previous owner’s family, being brave
      - telephone bidders, on lines that go nowhere
      - restorers, smelling strongly of turpentine
      - insurance assessors, putting stickers on things
    races:
      - race stewards, with armbands and grave expressions
      - bookmakers, offering odds we cannot cover
      - a syndicate of backers, in extraordinary hats
      - a television crew from a channel that does not exist
      - the sponsor’s mascots, with very small eyeholes
      - first-aiders, hoping nobody is hurt
      - caterers, pushing a quarter of a tonne of strawberries
    courthouse:
      - counsel for the defence, in robes from a costume shop
      - jurors who have wandered away from their jury
      - court ushers, shushing people
      - expert witnesses in a subject we chose on the stairs
      - law students on a visit, all of us rather old for it
      - prisoners and escort, in handcuffs whose key we have mislaid
      - interpreters for a language that we hope will not come up
    spa:
      - guests, in towelling robes with no pockets
      - masseurs, making it up as we go
      - patients, bandaged from the collar up
      - visiting masters of a new way of breathing
      - pool engineers, in waders
      - attendants, behind tall stacks of towels
      - hotel critics, pretending to be incognito
    wedding:
      - friends of whichever side is not asking
      - the wedding band, with a repertoire of two songs
      - ushers, in very nearly the right shade of peach
      - the photographer’s assistants, moving people about
      - dove handlers, with a basket that keeps shifting
      - caterers, circulating with one tray of prawns
      - long-lost relatives, with a family tree up one sleeve
    market:
      - stallholders, with stock that we do not understand
      - inspectors of weights and measures
      - porters, with a barrow that has a false bottom
      - tourists, following one of us who has an umbrella
      - buskers, who are starting to make real money
      - pest controllers, whom everyone wants out of sight
      - a television cook and entourage
    restaurant:
      - waiters who have not been told the specials
      - health inspectors, with a thermometer each
      - a food critic and hangers-on
      - agency cooks, hired an hour ago
      - a birthday party, in paper hats
      - wine merchants, with one good bottle and a lot of patter
      - strolling musicians who take requests badly
    convention:
      - delegates, wearing badges from the uncollected pile
      - a start-up, with a banner and no product
      - the people who have come to fix the projector
      - promotional staff, inside foam padlocks
      - judges of the prize for best stand
      - trade journalists, weighed down with free bags
      - an overseas delegation and its very free interpreter
    any:
      - safety inspectors, with one clipboard to share
      - cleaners, whom nobody has looked at yet
      - a film crew, scouting for locations
      - electricians, following a cable of our own
      - tourists, lost in a language we do not speak
      - paramedics, with the stretcher already full
      - somebody’s bodyguards, short of a somebody
      - couriers, with a parcel that needs a lot of signatures
      - police officers, in last year’s uniform
      - a singing telegram, in full costume
  # What has just gone wrong, by scene.
  obstacles:
    gala:
      - A spotlight finds you, and the host asks you to come up and say a few words.
      - "{hand} is working along the room with the guest list, ticking off faces."
      - A guest screams that a necklace is gone, and the doors are being shut.
      - Someone you swindled last year is waving and pushing through the crowd.
      - A detective who once arrested you would like this dance.
      - One of you has just won the grand draw, under a name you have all forgotten.
      - Your bag of tools is being held up on stage as a mystery prize.
    transit:
      - text: Real border police are checking papers, and they are four passengers away.
        tags: [police]
      - Your luggage has been swapped with a stranger’s, who is about to open it.
      - A call goes out for a doctor, and a helpful passenger points at you.
      - A retired detective, bored with the view, begins deducing things about you.
      - Everything lurches, and your lockpicks slide to a stop at {hand}’s feet.
      - The passenger you locked in the lavatory has found the emergency alarm.
      - A child has watched the whole thing and is naming a price.
    funeral:
      - You are called on to give the eulogy, and you never learned the name.
      - A phone starts ringing inside the coffin, and it is one of yours.
      - The bearers are short-handed, and {hand} is beckoning to you.
      - A grieving aunt seizes your arm and demands to know how you met.
      - Detectives are photographing every mourner, and you are next.
      - The deceased, in a false beard, is standing next to you and asks for a lift.
      - Two branches of the family square up, and each expects you on its side.
    backstage:
      - The stage manager hisses that you are on, and pushes.
      - The floor under you is a lift, and it has started rising towards the stage.
      - One of you is wearing a live microphone, and the audience has gone quiet.
      - The star has locked the door and will talk only to you.
      - A documentary crew swings round and asks what it is that you do here.
      - "{hand} is having every pass scanned, and yours are made of cereal box."
      - The scenery you are hiding behind begins to fly out.
    auction:
      - Your secret signal has been taken as a bid, and it is going twice.
      - The crate that one of you is hiding in has just been sold.
      - The auctioneer stops and asks you to settle whether a lot is genuine.
      - Somebody declares a fake, and nobody may leave until the police come.
      - "{hand} takes the next seat and asks what you have your eye on."
      - A rival thief is reaching for the same thing, and has seen you.
      - One of you backs into a tall vase, which is still making up its mind.
    races:
      - text: The bet you placed as cover has won, and the cameras are coming over.
        tags: [gambling]
      - An inquiry is announced, and the big screen is showing your faces.
      - A competitor has dropped out, and an official is sure you are the reserve.
      - Word goes round that the race is fixed, and the crowd decides it was you.
      - text: A bookmaker you owe has sent two large associates to say hello.
        tags: [gambling]
      - "{hand} is sweeping the crowd with binoculars, and has just swept back."
      - A pickpocket has lifted your tools and is getting away through the crowd.
    courthouse:
      - A clerk calls your false name, and the court is waiting.
      - The judge who last sentenced you stops and tries to place your face.
      - A prisoner has bolted, and every door is locking in turn.
      - A defendant begs you for help, loudly, by your real name.
      - The detective who has hunted you for years holds a door and starts to chat.
      - A sniffer dog sits down beside your bag and looks proud.
      - text: "{hand} points you out to a police officer, who starts to walk over."
        tags: [police]
    spa:
      - "{hand} takes you for staff, lies down and says it is mostly the shoulders."
      - The damp is lifting your false hair, and someone has begun to stare.
      - A class of twenty mistakes you for its teachers, and is waiting to begin.
      - Two huge attendants announce that it is time for your ice plunge.
      - The hamper with your clothes and tools is being wheeled off to the laundry.
      - Your radio shorts in the damp and starts playing through the ceiling.
      - The guest you left in a seaweed wrap is loose and hopping towards reception.
    wedding:
      - The bouquet is coming straight at you, and every camera is following it.
      - One of the couple begs you for a lift to anywhere, right now.
      - A grandmother who has vetted every guest and waiter asks who you are.
      - The couple’s gift money is somehow in your bag, and a search has begun.
      - A conga line sweeps one of you away, with {hand} holding on behind.
      - Someone taps a glass and hands you the microphone.
      - Your ex is a guest, has had a few, and is about to greet you by name.
    market:
      - Someone shouts “Thief!” about somebody else, and everyone looks at you.
      - The local racketeers have noticed new faces and want their cut.
      - text: Police vans block both ends, and the traders are folding up around you.
        tags: [police]
      - A stallholder has sold your bag of tools, and the buyer is cycling off.
      - A runaway cart of melons is heading for the one of you who is not looking.
      - "{hand} is haggling at the next stall, and turns to ask your opinion."
      - A trader holds your banknote up to the light and calls a friend over.
    restaurant:
      - The chef, two cooks short, hands you a flaming pan and runs back for more.
      - "{hand} has found something in the soup, and it is your earpiece."
      - A cake is coming your way, with sparklers, and the whole room turns to look.
      - A diner is choking, and you are the only ones who have noticed.
      - A table of off-duty detectives asks you to take their photograph.
      - The owner has locked the doors until someone pays for the wine you broke.
      - A diner is down on one knee, and the ring has somehow ended up in your pocket.
    convention:
      - A host mistakes you for the next speakers, and six hundred people clap.
      - A face-matching demonstration puts your police records on a huge screen.
      - The real owners of your badges are at the help desk, pointing.
      - A patrol robot has taken against you and is following, beeping louder.
      - An exhibitor has handcuffed one of you as a stunt and cannot find the key.
      - "{hand} wants to hire you on the spot, and asks for a demonstration."
      - A salesperson has your sleeve and will not let go without an order.
    any:
      - The people you are impersonating have just turned up.
      - "{hand} is coming this way, studying a photograph."
      - An alarm goes off, and for once it was not you.
      - Another crew is here for the same thing, in the same disguise.
      - Someone who knew you at school is delighted to see you.
      - Your lookout says “Don’t turn round”, and the radio goes dead.
      - A guard wants to see inside the bag, and the bag has started beeping.
      - The thing you came for is on the move, in the hands of someone running.
      - A stranger hands you a phone and says that {surname} would like a word.
      - Your way out is being towed away.

  # What a GM's own target is good for.
  targets.link:
    any:
      - It gets one of you past {chief} once, with no questions asked.
      - "{Insider} would trade a look at {vault} for it."
      - With it you can reach the door of {vault} unchallenged, until {aide} hears that it is missing.
      - "{Aide} was meant to be looking after it, and will open one door to have it back before {surname} asks."
      - Shown in {lobby}, it marks you as {surname}’s own people, and the guards will take one order from you.
      - "{Wild} has been after it for weeks, and would pay by drawing the guards away from {vault}."
