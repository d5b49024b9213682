format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  # Given names for the face and the contact, grouped by pronoun.
  given_names:
    she:
      - Adaeze
      - Amarante
      - Anwen
      - Aveline
      - Azenor
      - Belisa
      - Bereni
      - Brisca
      - Bruna
      - Calixa
      - Casilda
      - Cerys
      - Chiamaka
      - Corisande
      - Dagny
      - Damaris
      - Delphine
      - Dessa
      - Drusa
      - Edda
      - Eilune
      - Elspeth
      - Emerine
      - Eudora
      - Fenna
      - Fiametta
      - Folami
      - Freydis
      - Galiena
      - Gisla
      - Gudrun
      - Halcy
      - Hanelore
      - Hesper
      - Idony
      - Ilsabet
      - Imara
      - Ione
      - Isaura
      - Jacinta
      - Jessamy
      - Jovanka
      - Kalinda
      - Kerensa
      - Ketevan
      - Lavra
      - Leocadia
      - Liesl
      - Ludmila
      - Maelis
      - Marisol
      - Mehri
      - Mirabeth
      - Nadira
      - Nasrin
      - Nerys
      - Ninon
      - Noemi
      - Odalys
      - Olwen
      - Orsolya
      - Ottilie
      - Paloma
      - Perpetua
      - Quenna
      - Radka
      - Roswitha
      - Runa
      - Sabeth
      - Saskia
      - Sunniva
      - Tamsin
      - Thandi
      - Tirzah
      - Tove
      - Ulla
      - Umeko
      - Valeska
      - Vashti
      - Wilmet
      - Xanthe
      - Yevane
      - Ysmay
      - Zenaida
      - Zofka
    he:
      - Abrano
      - Aldous
      - Anselm
      - Anzor
      - Arkady
      - Aurelio
      - Baltasar
      - Bashir
      - Bastien
      - Benedek
      - Bertil
      - Bram
      - Caspar
      - Cathal
      - Corwen
      - Cosimo
      - Dacian
      - Demba
      - Dorrin
      - Drustan
      - Eamon
      - Edric
      - Eskil
      - Evander
      - Fabrizio
      - Farid
      - Fenwick
      - Florian
      - Gaspard
      - Gethin
      - Goran
      - Gulbrand
      - Hakon
      - Hamish
      - Horvald
      - Idris
      - Ignace
      - Ilario
      - Isidor
      - Jago
      - Janko
      - Jorund
      - Kasimir
      - Kenji
      - Kofi
      - Laszlo
      - Leofric
      - Lorcan
      - Lucan
      - Marek
      - Matthias
      - Mungo
      - Nasim
      - Neskar
      - Nikandro
      - Obadiah
      - Odo
      - Orhan
      - Osric
      - Pasco
      - Piran
      - Prosimo
      - Quillon
      - Radomir
      - Rafiq
      - Ruaridh
      - Sandor
      - Severin
      - Soren
      - Tancred
      - Tavish
      - Teodor
      - Tobiah
      - Tunde
      - Ulric
      - Umberto
      - Vasco
      - Vikram
      - Wendel
      - Wystan
      - Xavi
      - Yannick
      - Yusuf
      - Zebedo
      - Zoltan
    they:
      - Aeris
      - Ansa
      - Arlen
      - Auri
      - Bexley
      - Brannoch
      - Cael
      - Ciel
      - Corrin
      - Dara
      - Devi
      - Eiran
      - Ellery
      - Emlyn
      - Enna
      - Fenn
      - Fio
      - Gwyl
      - Haru
      - Hollis
      - Ilo
      - Imre
      - Isk
      - Jory
      - Jun
      - Kesh
      - Kiran
      - Lio
      - Lumi
      - Marlo
      - Mika
      - Nao
      - Nilo
      - Noor
      - Orrin
      - Oshin
      - Paz
      - Quen
      - Remy
      - Rilo
      - Sasha
      - Sefa
      - Shai
      - Sorrin
      - Tavi
      - Teshi
      - Uzo
      - Vesh
      - Wyn
      - Zephy
  # Surnames to follow any given name.
  surnames:
    - Abernack
    - Achterberg
    - Adeyemi
    - Aldecott
    - Amberlin
    - Anquetil
    - Arkwell
    - Ashgrove
    - Azzopard
    - Bakari
    - Baraskan
    - Bellwick
    - Benhadi
    - Bezumi
    - Blaskett
    - Bolitho
    - Brackwater
    - Brandreth
    - Bressant
    - Bulstrom
    - Cadwaller
    - Calloran
    - Carbery
    - Cassavel
    - Cazimbre
    - Chandrel
    - Chenoweth
    - Cindrell
    - Corazzi
    - Corvane
    - Cresswick
    - Cuzmir
    - Dacosta
    - Dalgarno
    - Darvesh
    - Delacour
    - Demetrak
    - Dizarro
    - Dovrek
    - Drabwell
    - Drossel
    - Dunmarrow
    - Ebbsworth
    - Eckhardt
    - Ekwall
    - Eldergast
    - Emberlow
    - Enzumi
    - Escobel
    - Estravel
    - Everleigh
    - Fairbrass
    - Falkenrath
    - Farrazin
    - Fazekas
    - Fennimore
    - Ferreira
    - Fiorvane
    - Follick
    - Fontanel
    - Frobish
    - Galbrace
    - Gallimore
    - Garrowick
    - Gathercole
    - Ghorbani
    - Gildersome
    - Glasswick
    - Gozandi
    - Grimaldo
    - Gudgell
    - Hallowin
    - Halvorsen
    - Hamadou
    - Harkaway
    - Havrisk
    - Hazelrigg
    - Hespeler
    - Hoshiro
    - Hurlock
    - Ibarra
    - Idlewick
    - Ilvaresh
    - Imbrey
    - Inchbald
    - Isherby
    - Iturran
    - Ivarsen
    - Jaccard
    - Jankel
    - Jaramond
    - Jellicot
    - Jiravan
    - Jolliffe
    - Juravel
    - Kalloway
    - Kaskade
    - Kazembe
    - Kestrin
    - Khoury
    - Kilbrack
    - Kirrane
    - Knapwell
    - Korvath
    - Kowalt
    - Kurogane
    - Lacaille
    - Lamplugh
    - Lanyon
    - Lascaris
    - Lazuro
    - Lethaby
    - Lindqvist
    - Lomasi
    - Lovibond
    - Lurazan
    - Maddern
    - Malgrave
    - Manzoor
    - Marchbank
    - Mazarel
    - Mbeku
    - Mellifont
    - Merriden
    - Mirzani
    - Molyneux
    - Mordaunt
    - Mossgiel
    - Nakashiro
    - Nancarrow
    - Navarrin
    - Nethercott
    - Nightwell
    - Nkemba
    - Norrowen
    - Nuvarro
    - Oakshott
    - Obuya
    - Okonjo
    - Olumide
    - Orlovane
    - Ormerod
    - Ostrevan
    - Ozmerak
    - Palfreyman
    - Pashkov
    - Pazzani
    - Pellowe
    - Penhallow
    - Petrakis
    - Pinchbrook
    - Polglase
    - Prazeres
    - Pyecroft
    - Quarrell
    - Quennell
    - Quintero
    - Rackstraw
    - Rahmani
    - Ravenel
    - Redfearn
    - Ressick
    - Rizvani
    - Rookwell
    - Roskilly
    - Rumaki
    - Saltonby
    - Sandoval
    - Sarkany
    - Sefarian
    - Selvarin
    - Shadbolt
    - Silvestri
    - Skerritt
    - Sorabji
    - Stavrakis
    - Sunderby
    - Suvarna
    - Szabo
    - Tallowin
    - Tanaquil
    - Tarrowby
    - Teverell
    - Thackwray
    - Thistlow
    - Tolmasi
    - Tregarth
    - Trevanion
    - Tuvesh
    - Ulverton
    - Umbrey
    - Underbough
    - Urdaneta
    - Uzzano
    - Valdrusk
    - Vantongeren
    - Varn
    - Vasquell
    - Velikov
    - Verrinder
    - Vintergast
    - Voskuil
    - Wachowiak
    - Warbeck
    - Wazumi
    - Wenzaro
    - Wexcombe
    - Winterlow
    - Wirakesh
    - Wrayburn
    - Wyvill
    - Xandrou
    - Yazdani
    - Yelland
    - Yoshimoro
    - Zabala
    - Zandvoort
    - Zelenka
    - Zorrilla
    - Zubiri
  # One-word names for crew members.
  handles:
    - Abacus
    - Alibi
    - Almost
    - Ampersand
    - Anyhow
    - Aspic
    - Ballast
    - Bandage
    - Banjo
    - Bantam
    - Bilge
    - Blot
    - Bobbin
    - Bodkin
    - Borrow
    - Bramble
    - Brisket
    - Buckle
    - Bunting
    - Burlap
    - Button
    - Caper
    - Caraway
    - Cardigan
    - Catgut
    - Chalk
    - Chutney
    - Cleat
    - Clinker
    - Cobweb
    - Cockle
    - Comma
    - Conker
    - Copper
    - Crumpet
    - Curfew
    - Custard
    - Dabble
    - Damson
    - Deuce
    - Dimple
    - Ditto
    - Docket
    - Doily
    - Doldrum
    - Dormouse
    - Drizzle
    - Duffel
    - Dumpling
    - Elbows
    - Encore
    - Errand
    - Farthing
    - Fender
    - Fiddle
    - Fidget
    - Flannel
    - Flint
    - Flotsam
    - Fluke
    - Forfeit
    - Fortnight
    - Gambit
    - Gannet
    - Gimbal
    - Gimlet
    - Gingham
    - Gravy
    - Grommet
    - Gusset
    - Haddock
    - Halfpenny
    - Halyard
    - Hardtack
    - Hearsay
    - Hiccup
    - Hinge
    - Hobnail
    - Inkling
    - Jackdaw
    - Jetsam
    - Jamjar
    - Juniper
    - Kedge
    - Kipper
    - Knuckle
    - Ladle
    - Lanyard
    - Latch
    - Leeway
    - Lintel
    - Loophole
    - Lozenge
    - Mackerel
    - Marlin
    - Marzipan
    - Maybe
    - Minnow
    - Mittens
    - Mizzen
    - Mustard
    - Nettle
    - Nutmeg
    - Oakum
    - Oddment
    - Offcut
    - Parsnip
    - Peg
    - Perhaps
    - Pewter
    - Pilchard
    - Pinch
    - Plimsoll
    - Pockets
    - Porridge
    - Prattle
    - Puffin
    - Pumice
    - Quibble
    - Quince
    - Radish
    - Ratchet
    - Ratline
    - Receipt
    - Rivet
    - Rummage
    - Saffron
    - Samphire
    - Scupper
    - Seldom
    - Semaphore
    - Shingle
    - Sixpence
    - Skillet
    - Slipway
    - Smudge
    - Snuffer
    - Spindle
    - Splice
    - Sprat
    - Starboard
    - Sundry
    - Tallow
    - Tariff
    - Thimble
    - Thrift
    - Tiptoe
    - Toggle
    - Treacle
    - Trivet
    - Tuppence
    - Turbot
    - Twine
    - Velvet
    - Vinegar
    - Wager
    - Whelk
    - Wicket
    - Winkle
    - Yonder
  # Who brings the job, as a phrase after the name, and how the opening scene finds you together.
  contacts:
    - text: a customs officer who inspects ghosts for undeclared regrets
      meeting: "{contact} has pulled you out of the queue at the customs shed and is slowly searching an empty bag."
    - text: a retired sea monster with a tea stall
      meeting: You are on the stools at the tea stall, where {contact} is pouring six cups at once.
    - text: a fence who deals only in things not yet stolen
      meeting: "{contact} has called you to the back of the shop to see an empty velvet cushion, already priced."
    - text: the ship’s previous owner, who still has a key
      meeting: You come below to find {contact} in the galley, complaining that you have moved the spoons.
    - text: an oracle struck off for giving straight answers
      meeting: "{contact} is waiting at a noodle bar and has already ordered what you were going to ask for."
    - text: a bailiff who would prefer you solvent
      meeting: "{contact} is sticking labels on your furniture and talking without moving a lip."
    - text: a god with four worshippers left, all of them behind on the rent
      meeting: You make up most of the congregation in a shrine over a chip shop, and {contact} skips to the notices.
    - text: a drowned pilot who still turns up for work
      meeting: "{contact} climbs your anchor chain, pours out a boot and asks for the chart table."
    - text: a barber who hears what the hair has overheard
      meeting: You sit in a row under hot towels while {contact} turns the sign to Closed.
    - text: a lawyer on the run from a contract with legs
      meeting: "{contact} has you walk briskly round the fish market, with a rustling never far behind."
    - text: a lamplighter who does the smaller stars on the side
      meeting: You are holding the ladder, and {contact} is briefing you from the top of it.
    - text: a swarm of bees with a seat on the stock exchange
      meeting: "{contact} meets you in a roof garden, wearing a good overcoat and more or less filling it."
    - text: a cartographer barred from three of the compass points
      meeting: "{contact} can reach your table in the coffee house only by a long spiral, and is nearly here."
    - text: a laundry owner who reads the stains of the great
      meeting: You meet among wet sheets, where {contact} holds a dress shirt up to the light.
    - text: an exiled monarch who now drives a water taxi
      meeting: "{contact} has you in the back of the taxi and is going the long way, with the meter off."
    - text: a gargoyle with a century’s view of the right window
      meeting: You are on a ledge nine floors above the docks, and {contact} has brought sandwiches.
    - text: an undertaker to immortals, with time to spare
      meeting: "{contact} has laid out lunch for you on the lid of a dusty display model."
    - text: a spy whose country forgot to exist
      meeting: You are on a park bench, and {contact} will not begin until somebody gives the countersign.
    - text: a pawnbroker who lends against childhood summers
      meeting: "{contact} takes the lid off a jar, and you talk business in the smell of somebody’s cut grass."
    - text: a prompter who has started feeding lines to real life
      meeting: You are crammed under the opera house stage with {contact}, who breaks off to hiss at the tenor.
    - text: a debt collector for the sea
      meeting: "{contact} is at the foot of your gangplank in a private puddle, and for once it is a social call."
    - text: a chef who cooks for things that eat abstractions
      meeting: You are peeling doubts in a hotel kitchen, since {contact} talks only to people who are working.
    - text: a crane driver who peeks in every crate
      meeting: "{contact} has lifted your ship out of the water to cab height for a private word."
    - text: a society portrait that outlived the sitter and kept the friends
      meeting: You have the gallery bench to yourselves, and {contact} talks whenever the attendant looks away.
    - text: a dentist to dragons, paid in what gets stuck
      meeting: You are holding the lamp inside a patient, where {contact} is sure that nobody can listen in.
    - text: a reformed prophecy, now in insurance
      meeting: "{contact} sees you in a small beige office and tries hard to keep the thunder out of it."
    - text: a tattooist whose work comes home with news
      meeting: In a dockside parlour, {contact} rolls up a sleeve to show you a swallow that is just back.
    - text: a magistrate who has sentenced you all and misses you
      meeting: "{contact} has had you arrested, cleared the court and sent out for buns."
    - text: a diver who salvages dropped conversations
      meeting: You are knee to knee in a diving bell under the harbour, and {contact} is uncorking something.
    - text: a rat who speaks for the rats of every ship in port
      meeting: "{contact} receives you in a grain store, from the top of a cotton reel, with a secretary."
    - text: a clockmaker living the week in the wrong order
      meeting: "{contact} greets you in the workshop with an arm in a sling and says that there are no hard feelings."
    - text: an auctioneer who cannot stop taking bids
      meeting: You meet {contact} in an empty saleroom, sitting on your hands.
    - text: a professional mourner who hears all the wills
      meeting: You are walking behind a stranger’s coffin, and {contact} gives you the details between sobs.
    - text: a lock-keeper on the canal between two afterlives
      meeting: Your ship is sinking gently in the lock, and {contact} has until it empties to explain.
    - text: a fencing teacher who lost a shadow in a duel
      meeting: "{contact} explains while fighting all of you at once, up and down the stairs of the school."
    - text: a harbour fog that has taken citizenship
      meeting: "{contact} has come in through the porthole, and you can no longer see the other side of the cabin."
    - text: a librarian in charge of books that were never finished
      meeting: You are whispering in the stacks with {contact}, who has picked up a habit of trailing off.
    - text: a devil’s former clerk, with a box of office supplies
      meeting: "{contact} has taken the pub table nearest the fire and is still wearing two scarves."
    - text: a matchmaker who arranges marriages between ships
      meeting: "{contact} has come aboard with a tape measure and a portrait of a dredger, as cover."
    - text: a forger whose fakes are preferred by the authorities
      meeting: "{contact} has summoned you to a cellar with a royal invitation that you will want to keep."
    - text: a gossip columnist who is two days ahead of the scandal
      meeting: "{contact} has the corner table at a grand hotel and is checking how you spell your names."
    - text: an astronomer who is owed money by several planets
      meeting: You take turns at the eyepiece in a rooftop shed while {contact} points out defaulters.
    - text: a ship’s surgeon who collects what the curses leave
      meeting: "{contact} has put your ship under quarantine for an hour, to be sure of some privacy."
    - text: a golem who bought the word in its own head
      meeting: "{contact} is in the pottery yard having a new hand fired, and has an hour to kill."
    - text: a wine merchant with vintages from years that were cancelled
      meeting: You are at a tasting under the arches, and {contact} has written the job on the back of a label.
    - text: a toymaker whose tin soldiers do reconnaissance
      meeting: You kneel on the shop floor with {contact} while a very small sergeant makes a report.
    - text: a retired villain who gives evening classes
      meeting: "{contact} has asked you to stay behind after the lesson on trapdoors, and to stand just there."
    - text: a mermaid who runs a shoe shop out of pure curiosity
      meeting: "{contact} has you all trying on boots and keeps interrupting the job to ask what toes are for."
    - text: a bell-ringer who sends private messages in the changes
      meeting: You are up the tower with {contact}, getting the story in the gaps between strokes.
    - text: an ambassador from a plane the size of a hatbox
      meeting: "{contact} meets you at the left luggage counter, with the homeland on the next chair."
    - text: a locksmith who was raised by doors
      meeting: You open your own cabin door and find yourselves in a workshop, where {contact} has the kettle on.
    - text: a bookmaker who gives odds on prophecies
      meeting: At the eel races, {contact} is chalking up your names at fifty to one.
    - text: an echo that left home and got opinions
      meeting: You are under a canal bridge making small talk, so that {contact} has some words to work with.
    - text: a nanny to three generations of pirate captains
      meeting: "{contact} has looked at your fingernails, sat you down by the boating pond and told you not to fidget."
    - text: a sin-eater on a strict diet
      meeting: "{contact} is picking at a salad in a quayside café and looking at you with open longing."
    - text: a union organiser among the household spirits
      meeting: You are in the cupboard under somebody’s stairs, where {contact} has called the meeting to order.
    - text: a weather smuggler with a cough full of sleet
      meeting: "{contact} opens a suitcase in an alley, and you confer inside a small private downpour."
    - text: a postal sorter in charge of undeliverable prayers
      meeting: You sit on sacks in the sorting office while {contact} steams open something interesting.
    - text: the sole survivor of a shipwreck that is booked for next month
      meeting: "{contact} is wrapped in a blanket on the quay, and waves you over to share the cocoa."
    - text: a tailor who sews extra rooms into coats
      meeting: "{contact} shows you into the inside pocket of an overcoat, where there are chairs."
  # Why the claim can be taken right now, and the catch.
  opportunities:
    - "{contact} has learned that {faction} forgot to renew its title to {claim}. The reminder is in the post, and the post is fast."
    - "{Faction} is moving offices, and for one day nobody is sure who guards {claim}. {contact} has removers’ overalls, all in one size."
    - "{contact} has found a genuine deed to {claim}, older than the one {faction} holds. It is tattooed on someone who hates travel."
    - text: "The outer wards that {faction} keeps round {claim} are down for cleaning. {contact} heard it from the cleaners, who also told two other crews."
      was: "The wards that {faction} keeps round {claim} are down for cleaning. {contact} heard it from the cleaners, who also told two other crews."
    - "{contact} has won a letter at cards that introduces you to {faction} as buyers for {claim}. The real buyers are not far behind you."
    - text: "{Faction} once staked {claim} on a contest, and never closed the entries. {contact} has put your names down without asking what kind."
      was: "{Faction} has staked {claim} on a contest and expects no entrants. {contact} has put your names down without asking what kind."
    - "{Faction} has not paid its guards for a month. {contact} says that they will show you to {claim} if you get their bandleader out of jail."
    - "{contact} has the password that {faction} uses for everything to do with {claim}. It has to be sung, in parts."
    - An inspector is due to rule on whether {faction} is fit to hold {claim}. {contact} has the inspector in a cupboard, for now.
    - text: "{Faction} is mourning an old treasurer, and its guards think it bad form to fight over {claim}. {contact} warns that the deceased has twitched."
      was: "{Faction} is mourning its founder and may not draw a weapon, even for {claim}. {contact} warns that the founder has been seen to twitch."
    - "{contact} has found a prophecy that {faction} will lose {claim} to people much like you. It says that one of you arrives by catapult."
    - Two wings of {faction} each think that the other is minding {claim}. {contact} says that they are having lunch soon to make up.
    - text: "{contact} brings a letter from a clerk who will sign a pass to {claim} for anyone who asks nicely. The clerk retires at the end of the shift."
      was: "{contact} brings a letter from a clerk who will sign {claim} over to anyone who asks nicely. The clerk retires at the end of the shift."
    - text: "Someone in {faction} wants {claim} stolen, for the insurance, and has asked {contact} to find some bunglers. The plan is to catch them afterwards."
      was: "{Faction} wants {claim} stolen, for the insurance, and has asked {contact} to find some bunglers. It expects to catch them afterwards."
    - The god who guarantees {claim} to {faction} is on holiday. {contact} has met the stand-in, who is keen and has read the whole manual.
    - "{contact} has bought up a small debt that is secured on {claim}. It can be called in only face to face, at the top table of {faction}."
    - text: "{Faction} has promised the staff who mind {claim} a treat. {contact} has got you in as the entertainment."
      was: "{Faction} is throwing a party to mark a century of holding {claim}. {contact} has got you in as the entertainment."
    - "{contact} has the plans of every defence around {claim}. They were drawn from memory by someone who was running."
    - text: "By an old law, nobody may be stopped on the way to {claim} while a certain bell rings. {contact} has bribed the ringer, who is vague about times."
      was: "By an old law, {claim} goes to whoever is in possession when the bell rings. {contact} has bribed the ringer, who is vague about times."
    - text: "A rival is about to attack {faction} elsewhere, and draw off its reserves. {contact} admits, when pressed, that the rival also wants {claim}."
      was: "A rival is about to attack {faction} and draw off every guard. {contact} admits, when pressed, that the rival also wants {claim}."
    - "{contact} has been left {claim} in a will, and needs you to collect from {faction}. The deceased has turned up and denies everything."
    - "{Faction} has hired new guards for {claim}, sight unseen. {contact} has their letter of engagement, which promises a display of sword swallowing."
    - "{contact} says that you have already taken {claim}, next week, and has the cutting to prove it. The part about casualties is torn off."
    - The seer who warns {faction} of threats to {claim} has a heavy cold. {contact} reckons that only every third vision is getting through.
    - "{Faction} must show the deeds to {claim} once in a hundred years. {contact} has tickets for the tour, which is roped together."
    - text: "{contact} has a key that fits most things between you and {claim}. It is on loan from a burglar who wants to come along and advise."
      was: "{contact} has a key that fits everything between you and {claim}. It is on loan from a burglar who wants to come along and advise."
    - The lawyers of {faction} are on strike, so nobody can contest a grab for {claim}. {contact} adds that you will have to cross their picket.
    - "{contact} has noticed that the charter for {claim} misspells {faction}. You could register under the misspelling, given a motto and a hall."
    - text: "{Faction} has never declared {claim} to the tax office, and cannot report a loss. {contact} had this from the assessor, who will be there."
      was: "{Faction} is hiding {claim} from the tax office and cannot report a loss. {contact} had this from the assessor, who will be there."
    - A freak tide has opened a back way to {claim}, unknown to {faction}. {contact} says that it lasts just long enough to get in.
    - "{contact} has the ear of the heir to {faction}, who would give away {claim} to annoy the family. The heir wants to be kidnapped first."
    - text: "{Faction} once promised {claim} as a wedding present. {contact} can pass you off as the cousins who collect the gifts, if you learn the dance."
      was: "{Faction} is giving {claim} as a wedding present. {contact} can pass you off as the cousins who collect the gifts, if you learn the dance."
    - "{Faction} never paid the architect of the defences round {claim}, who has told {contact} every flaw but one. That one is a matter of pride."
    - text: "{contact} has intercepted an order to show {claim} to some visitors, whose name is smudged. A clean copy is on its way to {faction}."
      was: "{contact} has intercepted an order to hand {claim} to new owners, whose name is smudged. A clean copy is on its way to {faction}."
    - "{Faction} is holding a drill in which actors pretend to seize {claim}. {contact} has cancelled the actors, though one has not got the message."
    - text: "A curse falls on whoever holds {claim} at the month’s end, and half of {faction} would be glad to lose it. {contact} is fairly sure of a cure."
      was: "A curse falls on whoever holds {claim} at the month’s end, so {faction} is leaving doors open. {contact} is fairly sure of a cure."
    - "{contact} has found the last person to take {claim} from {faction}, who will explain how. The explanation comes one step at a time, by pigeon."
    - The chiefs of {faction} are locked in to elect a leader, so nobody can give orders about {claim}. {contact} hears that they are close.
    - "{contact} has a receipt showing that you bought {claim} years ago. It is a fine forgery, and the ink will be dry in about three hours."
    - "{Faction} has borrowed against {claim} from three banks. {contact} has invited all three to call, and suggests that you get there first."
    - To save money, {faction} has replaced half the guards on the way to {claim} with cardboard. {contact} could not tell which half.
    - "{contact} knows a ghost who haunts {faction} and will unbolt the way to {claim}. In return, you must solve a very dull murder."
    - "{Faction} swore to give up {claim} on the day that fish fell from the sky. {contact} has the fish, and they will not keep."
    - A calendar reform has left one day on which {faction} does not own {claim}. {contact} has spotted it, and so has one very keen clerk.
    - "{contact} has a double for the head of {faction}, good enough to give away {claim}. The double has begun to believe it."
    - "{Faction} is asking for bids to improve the security of {claim}. {contact} has won you the contract by promising something impossible."
    - "{Faction} keeps a beast chained to the deeds to {claim}. {contact} reared it, and has its old blanket, but it has grown two more heads since."
    - text: "{contact} has word that someone nobody dares rob has made {faction} an offer for {claim}. The buyer’s agent is expected, and nobody knows the face."
      was: "{contact} has word that {faction} will sell {claim} within days to someone nobody dares rob. The buyer’s agent has come early."
    - Anyone may challenge {faction} for {claim} by throwing down a certain glove. {contact} has the glove, and its owner wants it back.
    - "{Faction} thinks that you are dead, and has stopped guarding {claim} against you. {contact}, who spread the news, has also booked the funeral."
    - A truce forbids {faction} to refuse a guest anything asked three times, even {claim}. {contact} says that the hosts are expert interrupters.
    - "{contact} has found a committee that can vote {claim} away from {faction}. A quorum is whoever turns up, but the venue is a secret."
    - "{contact} has set off the alarm all week, and {faction} no longer runs to check on {claim}. The repairer is on the way."
    - "{Faction} is telling everyone that {claim} is worthless, and has cut the guard to prove it. {contact} has seen it hiring archers on the quiet."
    - "{contact} has a crate that {faction} will store, unopened, beside the deeds to {claim}. It holds all but one of you, and says Keep Frozen."
    - The clerk who could sign {claim} away from {faction} is in love. {contact} has been writing the love poems and is out of rhymes.
    - "{contact} has had a note from inside {faction}: “Come and take {claim}, I will help.” It is in the handwriting of one of you."
    - "{Faction} holds {claim} at a rent of one peppercorn, due now. {contact} has bought every peppercorn for miles and hidden them in your hold."
    - A famous thief has announced a raid on {claim}, and {faction} is watching the roof. {contact} made the thief up, yet someone is on the roof.
    - "{contact} has got you an amnesty for robbing {faction} of {claim}. The government that signed it should last until about teatime."
  # Planar bargains: the lasting price that a power asks for a reroll.
  bargains:
    - The Auditor of Echoes will take your next three last words.
    - The Dowager of Doors will help, but from now on you must knock before opening anything, even a jar.
    - The Lesser Moon wants your shadow for its evenings. It will come back with expensive tastes.
    - The Clerk of Small Mercies asks for your ability to whisper.
    - The Undertow will take one thing from your pockets at every port, and it chooses.
    - The Patron of Lost Causes requires you to take the losing side in every argument you overhear.
    - The North Wind wants your hat, and every hat after it.
    - The Registrar of Names will move one letter of yours. All your papers are now slightly forged.
    - The Mother of Gulls will assign you a gull. It will shriek whenever you lie to a friend.
    - The Landlord Below wants to let your dreams to a lodger, who will leave notes.
    - The Saint of Thresholds asks that you never again be first into a room.
    - The Tallykeeper will have the number four. You can no longer say it, count it or meet at it.
    - The Queen in Amber takes your hurry. You may run only when somebody is holding your hand.
    - The Ninth Wave wants a share of every drink you take, poured on the floor, whoever’s floor it is.
    - The Collector of Faces will borrow yours now and then. Expect to be slapped by strangers.
    - The Old Lamplighter will make you glow faintly whenever you are pleased with yourself.
    - The Duke of Rust asks that any blade you carry be allowed to squeak.
    - The Widow of the Straits wants every goodbye you have. You must leave all company without one.
    - The Prompter will help now, and will one day put a line in your mouth at the worst moment.
    - The Bursar of Sleep will collect ten minutes of it, without notice, at a time of its choosing.
    - The Heron Who Waits will take your place in every queue. You start at the back, even in a rescue.
    - The Lord of Misdirection wants your left and right. You may keep port and starboard.
    - The Small God of Hinges asks you to oil every one that you hear complain, however busy you are.
    - The Choir in the Walls will accompany you from now on, softly, and swell when you try to hide.
    - The Salt Bride wants a proposal. You are now engaged, and the family will be calling.
    - The Assayer will make any coin that you hand over announce where you got it.
    - The Keeper of the Long Table asks that you never refuse food, whoever is offering.
    - The Editor of Fates will cut your best anecdote and give it to an enemy, who tells it better.
    - The Frost Notary will witness your promises. Break one and your boots freeze to the spot.
    - The Thing Under the Pier wants to be introduced as your cousin and invited to things.
    - The Almoner of Tides will take your dryness. You will leave wet footprints for a year and a day.
    - The Sleeping Emperor needs someone to yawn on the throne’s behalf. It will happen in front of authority.
    - The Magpie Regent claims the shiniest thing that you take on every job.
    - The Warden of Distances will keep you ten paces from the person you like best, until you say why.
    - The Last Librarian lends you the luck. You must return a book, long overdue, to a plane that is on fire.
    - The Aunt of Storms will visit once a month, stay three days and go through your things.
    - The Gentle Bailiff will take your reflection as security. Mirrors will show a receipt.
    - The Master of Revels asks that you accept every invitation to dance, including those from guards.
    - The Moth Parliament wants your vote. Its canvassers will find you whenever you carry a light.
    - The Ferry Keeper wants an hour at the oar from you for each fight that you start.
    - The Angel of Accuracy will help, if you correct every wrong number that you hear, aloud.
    - The Root of All Hedges will plant something behind your ear. It flowers when you are afraid.
    - The Drowned Admiral commissions you as a midshipman. Orders will arrive in bottles, and in soup.
    - The Comptroller of Weight will store some in you. Floorboards and thin ice will know.
    - The Twin Who Was Not Born wants every other birthday, and a say in your haircut.
    - The Hearth Witch takes your knack for fire. No flame will light for you unless you ask it politely.
    - The Cartographer Royal will mark you on all maps, with a small arrow.
    - The Prince of Alibis wants one of yours. Somewhere a crime has just become your doing.
    - The Spider at the Exchange ties a thread to your wrist. When it tugs, drop whatever you are holding.
    - The Bell Beneath the Sea will ring in your chest on the hour, loud enough for the next room.
    - The Curator of Firsts wants your first victory. Whoever you beat now remembers winning, and wants the prize.
    - The Fox Ambassador asks for diplomatic use of your coat. Do not look in the left pocket or lend it out.
    - The Judge of Trifles binds you to answer truthfully any question asked by someone holding a spoon.
    - The Hungry Calendar will eat one of your weekdays. Friends will tell you what you did.
    - The Lady of Latches wants your secrets aired. No door that you close will quite stay shut.
    - The Grey Usher will announce you, by full name, at the next three rooms you break into.
    - The Patient Mountain asks you to carry a pebble to its sibling. The pebble grows when you dawdle.
    - The Muse of Bad Verse will have your threats. From now on they must rhyme.
    - The Harbour Ghost wants your warmth on loan. Your handshake will be taken for an omen.
    - The Dealer of the Last Hand takes your poker face. Your ears now turn the colour of your intentions.
    - The Shepherd of Comets needs one minded. It is the size of a terrier and follows you at head height.
    - The Abbot of Silence will take one word that you use too often. Your crewmates choose which.
    - The Crab Who Holds the Sky asks that you go through doorways sideways, as a mark of respect.
    - The Broker of Regrets will swap one of yours for a stranger’s. You now badly miss a certain farm.
    - The Unfinished God wants your endings. Somebody else must tie off every knot that you begin.
    - "The Tax Angel will take a tenth of everything: coin, rope, sleep and the last rung of ladders."
    - The Smiling Creditor asks only that you say yes to the next stranger who begins with “Excuse me”.
    - The Rain’s Attorney serves you with a small cloud. It will wait outside any building that you are in.
    - The Marshal of Ants requires safe passage for a column, through your bunk, indefinitely.
    - The Oracle’s Apprentice wants to practise on you. You will blurt out one wrong prophecy a day.
    - The Keeper of Spare Keys will give one of yours to somebody who dislikes you.
    - The Dust Countess takes your fingerprints and leaves you a set that is wanted on six planes.
    - The Lantern Fish offers sight in the dark, at the price of needing a blindfold to see by day.
    - The Herald of Nobody wants your fame. Your next great deed will be credited to a passing dentist.
    - The Green Physician takes your sense of pain and gives it to the ship, which will groan for you.
    - The Sovereign of Cats asks that you never move a sleeping one. They will be told.
    - The Ancient of Stairs adds a step to every flight you climb. You will find it in the dark.
    - The Whale That Swallowed Winter wants news. You must shout the day’s doings into the nearest water.
    - The Gambler’s Ghost will ride along in your left hand, which can no longer pass up a bet.
    - The Seamstress of Hours will take in your future an inch. You now arrive just too early for everything.
  # What follows the mission, won or lost, grouped by the result of the fallout roll.
  fallout:
    bad:
      - "{Faction} hires a bounty hunter who has never failed, and who used to be one of your crew."
      - "{Ship} is named as an accomplice, and every dock that shelters it is fined."
      - "{surname} has your plan framed and sells copies to everyone you meant to rob next."
      - A curse meant for {contact} is forwarded to you, with postage to pay.
      - "{Faction} has {ship} chained to the quay, and the chain has been told to expect tricks."
      - "{contact} is arrested in your place and is being very brave about it, for the time being."
      - Your faces appear on the new banknotes of {place}, under the word Wanted.
      - "{surname} resigns in order to hunt you full time, and takes the berth next to yours."
      - "{Faction} buys up all your debts and sends one small, polite person to live with you."
      - Something from {place} came home in the bilges, and it has started giving orders.
      - A court declares you legally dead. Your heirs are prompt.
      - "{Faction} has a word with the tides, and none of them will carry {ship} except backwards."
      - Your shadows are picked up for questioning, and one of them is talking.
      - "{contact} sells your hiding place to {faction} and sends you a tenth, with an apology."
      - An innocent crew is punished for your work. Its members are large, and get out next week.
      - "{surname} finds the person who raised one of you, and has been going round for tea."
      - The way to {place} is closed on your account, and every trader who used it knows your names.
      - A god whom you jostled in {place} has begun answering your enemies’ prayers first.
      - Your savings are seized, along with the mattress and the cabin that it was in.
      - "{Faction} and its oldest enemy make peace, having found something that they both hate more."
    partial:
      - "{contact} has told the story with improvements, and a client now expects you to fly."
      - You brought the local rule of {place} home with you. It applies in the galley.
      - A guard whom you got sacked is camping on the quay, with the whole family.
      - "{Faction} will forget the matter in return for one small delivery, which ticks."
      - "{Faction} sends an itemised bill for the damage and will drop the matter if it is paid this week."
      - "{contact} has to lie low, and has chosen your galley to do it in."
      - "{surname} knows exactly what you did, and is saving it for when a favour is needed."
      - A ballad about the job is going round. It gets your names wrong and your methods right.
      - "{Ship} has picked up an accent in {place}, and customs officers keep asking about it."
      - A witness wants no money, only to join the crew, and has already bought the hat.
      - You may return to {place} whenever you like, provided that you wear a bell.
      - "{Faction} puts a spy on you. The spy is hopeless, and will be replaced by a good one if you let on."
      - One of you left a coat behind, and {surname} is having it tried on everyone in port.
      - The harbour office moves {ship} to the berth beside the glue works, pending enquiries.
      - A rival crew takes the credit, along with a job that should have come to you.
      - "{contact} promised a cut to somebody whom you have never heard of, and who is on deck now."
      - Every coin aboard has turned into the money of {place}, which nobody else will change.
      - You are summoned as expert witnesses at the inquiry into what you did.
      - "{Faction} changes all its locks and sends the old ones through your portholes."
      - "{surname} challenges one of you to a duel, at a date to be fixed, and starts taking lessons."
    full:
      - A guard from {place} writes to say that it was the best night of a long career.
      - "{Faction} blames its oldest rival, who is too flattered to deny it."
      - You find a purse in a borrowed uniform, and the owner dare not report it.
      - "{contact} sends round a new sail, with no questions and somebody else’s crest."
      - "{Faction} decides that nothing happened and would be obliged if you agreed."
      - "{contact} stands you dinner and lets slip the beginnings of another job."
      - "{surname} files a report that describes you as two dozen armed giants."
      - A dockside cook names a pie after {ship}, and you eat free on the strength of it.
      - The inquiry blames the weather, which has no alibi.
      - Somebody in {place} leaves a lamp in the window for you, with a spare bed behind it.
      - A junior clerk of {faction} writes to ask for career advice, and encloses a floor plan.
      - Your wanted posters come out, and they are flattering and quite useless.
      - You find a stowaway from {place} who can cook and asks only to be dropped somewhere warm.
      - "{surname} is moved to a quiet post and sends a card that is very nearly grateful."
      - A bigger scandal breaks the same day, and {faction} needs all its lawyers for that.
      - Customs search {ship} from end to end, find nothing and fix the stove.
      - An enemy of {faction} sends a hamper, with a calling card under the cheese.
      - The bookmakers shorten your odds, and the chandler starts offering credit.
      - "{contact} burns the only file on you and brings round the ashes in a nice urn."
      - Skipping games in {place} now have a verse about you, with a useful warning in it.
    critical:
      - The children of {place} play at being you, and will hide you from anyone.
      - "{Faction} pays you a pension to stay away, and does not say from where."
      - A tide that watched the job offers to carry {ship} anywhere, once, at any hour.
      - "{contact} names you in a will, then fakes a death so that you need not wait."
      - "{Faction} offers you a retainer to rob other people, with the first quarter in advance."
      - "{surname} turns up on the quay with a packed bag and a head full of passwords."
      - A public holiday is declared in {place}, and on it nobody there may arrest you.
      - "{Ship} is granted a free berth for life, at the end of the quay that gets the sun."
      - "{contact} tears up everything that you owe and introduces you to the person who really runs things."
      - A small god who saw the whole thing asks to be your patron, and can do locks.
      - A ballad about the job is a hit, and by some oversight you own the rights.
      - Your oldest warrant is cancelled by a magistrate who has not laughed so much in years.
      - A crate that you loaded by mistake in {place} holds a tame tide, good for one escape.
      - "{Faction} splits in two over whose fault you were, and each half wants you as friends."
      - The dockers vote you honorary members. From now on, your pursuers’ luggage goes astray.
      - "{surname} takes all the blame and, for private reasons, sends you flowers."
      - A retired pirate, moved by the news, posts you a chart that is on no other ship.
      - An old law of {place} makes you minor nobility, with a pew, a pension and a swan.
      - A rival crew concedes that it could not have done half as well, and offers you one night’s help.
      - The insurers of {faction} pay you handsomely to explain how you got as far as you did.
  # The crew’s ship and its quirk.
  ships:
    - text: the Second Opinion
      quirk: It has two wheels, and goes best when the people at them disagree.
    - text: the Plausible Excuse
      quirk: Its papers change to suit whoever is reading them, but always get the date wrong.
    - text: the Late Apology
      quirk: It arrives an hour after it is needed, unless you lie to it about the time.
    - text: the Widow’s Discount
      quirk: Toll collectors feel obscurely sorry for it and round down.
    - text: the Borrowed Ladder
      quirk: The mast reaches whatever window it is moored under.
    - text: the Minor Heresy
      quirk: It does not believe in reefs, and has been right more often than you would think.
    - text: the Honest Mistake
      quirk: It looks exactly like whichever ship was expected, until somebody reads the stern.
    - text: the Patient Creditor
      quirk: Given something that a person has signed, it will drift slowly towards them.
    - text: the Unpaid Piper
      quirk: Every rat in port follows it out, and some have useful skills.
    - text: the Sentimental Value
      quirk: Left unmoored, it goes back to wherever it was last happy.
    - text: the Gilded Herring
      quirk: Pursuers always feel that they ought to be following it, which helps if you are ashore.
    - text: the Aunt Militant
      quirk: It will not cast off until everyone aboard has eaten and has a scarf.
    - text: the Reasonable Doubt
      quirk: No two witnesses have ever agreed on its colour.
    - text: the Wet Blanket
      quirk: Its sails never dry, and can be thrown over a fire, a spell or a small riot.
    - text: the Fourth Attempt
      quirk: The ghosts of the first three sail behind it and can be sent ahead as decoys.
    - text: the Quiet Word
      quirk: It makes no sound under way, and saves up the creaks for when you are asleep.
    - text: the Upstart Teapot
      quirk: It runs on steam, and whistles when anyone aboard is about to lose their temper.
    - text: the Other Business
      quirk: There is a cabin that can be found only by someone looking for something else.
    - text: the Lapsed Mermaid
      quirk: The figurehead gets down in port and comes back with gossip and no money.
    - text: the Spare Room
      quirk: The hold is in a boarding house on another plane, and the owner dislikes noise.
    - text: the Narrow Margin
      quirk: It can breathe in, for about as long as you can.
    - text: the Dancing Bailiff
      quirk: It cannot sail straight while there is music playing.
    - text: the Fond Farewell
      quirk: It is the fastest ship afloat for as long as somebody ashore is waving.
    - text: the Errant Comma
      quirk: It can pause anywhere for a moment, including halfway down a waterfall.
    - text: the Heavy Hint
      quirk: It lists towards the most valuable thing nearby.
    - text: the Sunday Best
      quirk: It repairs itself before important visitors and lets itself go afterwards.
    - text: the Distant Cousin
      quirk: Every harbourmaster has a vague feeling of having promised it a berth.
    - text: the Stolen March
      quirk: It was built from a month, and it is always blustery on deck, with daffodils.
    - text: the Loose Interpretation
      quirk: It will float on anything that a poet has compared to the sea.
    - text: the Brazen Limpet
      quirk: It can cling to a wall, a ceiling or a larger ship, and hates to let go.
    - text: the Idle Threat
      quirk: Its thirty cannon are painted on, though one has lately begun to smoke.
    - text: the Prodigal Kipper
      quirk: It always finds the way home, and you can smell it coming.
    - text: the Moonlight Flit
      quirk: It folds into a handcart in five minutes, with everything still inside.
    - text: the Sleeping Partner
      quirk: Somebody in the stern cabin owns a third of it and must on no account be woken.
    - text: the Dubious Provenance
      quirk: Every plank came from a famous wreck, and they all have advice.
    - text: the Velvet Crowbar
      quirk: Harbour chains and lock gates open if it nudges them and waits.
    - text: the Small Mercy
      quirk: Anyone who falls overboard lands in the galley.
    - text: the Tall Story
      quirk: It grows a foot whenever you boast about it, and shrinks under questioning.
    - text: the Bitter Almond
      quirk: The timber is still alive, and blossoms when there is a traitor aboard or a warm spell.
    - text: the Rash Promise
      quirk: It can reach any port that the captain has sworn to, and is in a foul mood after.
    - text: the Crooked Halo
      quirk: It was once a temple, and can still offer sanctuary forward of the mast.
    - text: the Early Worm
      quirk: It can burrow through soft ground, and is terrified of large birds.
    - text: the Merry Defendant
      quirk: The ship’s bell objects whenever anyone aboard is accused of anything.
    - text: the Last Biscuit
      quirk: The stores never quite run out, so long as everyone politely declines.
    - text: the Glass Jaw
      quirk: The bow is transparent, which is wonderful for navigation and rules out ramming.
    - text: the Absent Friend
      quirk: It is invisible while the crew is drinking its health.
    - text: the Long Lunch
      quirk: An hour at the galley table is three outside, or the reverse if there is soup.
    - text: the Counterfeit Swan
      quirk: It is all grace above the waterline, and has two enormous feet below.
    - text: the Paper Tiger
      quirk: It was folded from a naval treaty, and warships must read it before firing.
    - text: the Dog Watch
      quirk: It growls at customs officers and will fetch a thrown anchor.
    - text: the Usual Suspect
      quirk: It is searched so often that officials leave their things aboard.
    - text: the Cold Shoulder
      quirk: It trails a strip of ice that will bear a running person for a minute.
    - text: the Fair Copy
      quirk: Its reflection can be sailed separately, by anyone willing to hang upside down.
    - text: the Wandering Minutes
      quirk: The log writes itself, with comments, and is admissible in court.
    - text: the Poor Relation
      quirk: It can draw wind from the sails of any grander ship, if it looks wistful enough.
    - text: the Salted Lark
      quirk: It can fly for as long as the whole crew holds one note.
    - text: the Mutual Friend
      quirk: It flies both sides’ flags in any war and has been decorated by each.
    - text: the Leap of Doubt
      quirk: It can jump a quarter of a mile, provided that nobody aboard thinks it will.
    - text: the Winter Tenant
      quirk: A polite ghost keeps the night watch in exchange for having the pages turned.
    - text: the Rolling Boil
      quirk: A salamander lives in the stove, and doubles your speed for a compliment.
    - text: the Open Secret
      quirk: The smuggling compartment is so famous that nobody looks in the hold.
    - text: the Pocket Veto
      quirk: Once a voyage it refuses an order, and it has always turned out to have a reason.
    - text: the Dowager’s Elbow
      quirk: Other vessels find that they have made room for it.
    - text: the Seventh Thimble
      quirk: Its sails are patched with old ball gowns, and it is admitted to any regatta.
    - text: the Inside Pocket
      quirk: It can be put in a bottle with all hands, but someone must stay out to pull the cork.
    - text: the Unlikely Pilgrim
      quirk: It bows to every shrine that it passes, and several gods have it down as a regular.
    - text: the Morning After
      quirk: It turns up at each port with some new object on deck that no one can explain.
    - text: the Faint Praise
      quirk: It sails better for being called adequate and is suspicious of anything warmer.
    - text: the Backhanded Gift
      quirk: It cannot be stolen, sunk or sold, and previous owners have tried all three.
    - text: the Parting Shot
      quirk: Its one gun points astern and fires by itself when somebody ashore is rude.
  # A crew member’s trade, with its three best actions (best first), hooks and gear.
  callings:
    - text: Gatecrasher
      best: [Wreck, Skirmish, Maneuver]
      epilogue:
        - What did you break in {venue} that you wish you hadn’t?
        - "{Chief} sends you a piece of a door. What is written on it?"
        - Which wall in {venue} did you leave standing, and why?
      hooks:
        - You once knocked down a door that was holding up a small kingdom. The kingdom writes to you.
        - A wall that you went through years ago has been rebuilt, promoted and posted somewhere on your route.
        - You can hear the one spot where a thing wants to be hit. Lately you have been hearing it in the ship.
        - You trained with siege engineers, who believe that you went into something respectable, like artillery.
        - You have sworn to break nothing that has asked you not to. Word is getting round among the doors.
        - You left a hole between two planes, and a town has grown up round it. There is a statue.
        - Your hammer is on loan from a god who thinks that it is still in the shed.
        - One gate has beaten you. You carry a splinter of it, which grows warm when its maker is near.
      gear:
        - a sledgehammer with a pet name
        - a jar of concentrated woodworm
        - three sticks of bottled thunder
        - a folding battering ram
        - a pad of apology notes
        - earplugs for the whole crew
        - chalk that finds the weak spot
        - a crowbar bent by a titan
    - text: Tide Pilot
      best: [Survey, Maneuver, Study]
      epilogue:
        - What do you add to the chart of {place}, and what do you leave off?
        - "{Insider} asks you for a course out of {place}. Where does it lead?"
        - What did the tide tell you on the way out, that you have not passed on?
      hooks:
        - You know a channel that is on no chart, because you promised the people at the far end.
        - You lost your licence for putting a liner on a mountain. You maintain that the mountain was early.
        - One of the tides is in love with you. It is useful, and it is getting harder to go for a walk inland.
        - You can taste a spoonful of water and name the plane it came from. Last week you tasted one that sank years ago.
        - Your old teacher sailed off the edge of the chart and still sends corrections.
        - You have seen the rock that will sink you. It was on a cart, being delivered somewhere.
        - You sold a false chart once, and so many people trusted it that the island has appeared.
        - You are never lost, which was a curse. You would give a good deal for one surprise.
      gear:
        - a spyglass that sees round capes
        - a lead line that sounds moods
        - next year’s tide tables
        - a chart that heals its own folds
        - a flask of water from home
        - a whistle for calling currents
        - a cancelled pilot’s badge
        - a pocket buoy with a bell
    - text: Loopholer
      best: [Study, Sway, Reveal]
      epilogue:
        - Which clause could give {claim} back to {faction}, and where have you hidden it?
        - "{Aide} writes for your advice on resigning. What do you charge?"
        - What did you sign in {venue} without reading it?
      hooks:
        - You got out of a pact with a devil on a point of grammar. The devil wants to hire you, or else a rematch.
        - Thanks to your own paperwork you are legally a lighthouse, and must be kept lit and never obstructed.
        - You were struck off for winning a case against the judge, who was only there to hear it.
        - You have found a flaw in the law of gravity and are saving it for an emergency.
        - You drafted one perfect contract in your youth. People are still trapped in it, and you know their names.
        - You cannot pass a notice without reading to the end. One of them mentioned you.
        - Your existence was overturned on appeal. You have a year to find fresh evidence.
        - A genie once paid your fee in kind. You have been working on the wording for six years.
      gear:
        - a wig that whispers precedents
        - a lens for the smallest print
        - a writ with the verb left blank
        - forty feet of red tape
        - a stamp that says Notwithstanding
        - ink that dries last week
        - the by-laws of nine planes
        - a portable witness box
    - text: Godbotherer
      best: [Channel, Consort, Study]
      epilogue:
        - Which god took an interest in {claim}, and what does it want now?
        - What did you promise in {vault}, under your breath, and to whom?
        - "{Wild} has started praying to you. What do you do about it?"
      hooks:
        - You are a priest of fourteen small gods, each of whom believes that you have no others.
        - A god is sleeping on your floor until things pick up. It has been two years.
        - You were the chosen one of a prophecy that got cancelled. You still have the birthmark and some of the enemies.
        - Your prayers go to the wrong address, and whoever lives there has started answering.
        - You invented a god for a swindle. It now exists and calls you its parent.
        - You were struck by lightning meant for someone else, and hold a credit note for one smiting.
        - You know where a retired sun god keeps an allotment, and you are sworn not to tell the worshippers.
        - You have a miracle left over from your last parish. It involves a great many fish.
      gear:
        - a shrine in a cigar box
        - a reversible holy symbol
        - incense that gods cannot resist
        - a little black book of deities
        - a second-hand halo
        - a bag of assorted offerings
        - a pocket lightning rod
        - a candle that burns when heard
    - text: Cutlass
      best: [Skirmish, Command, Finesse]
      epilogue:
        - "{Chief} asks for a return match. Where, and on what terms?"
        - Whom did you spare in {venue}, and what comes of it?
        - What story do you tell about the new notch in your blade?
      hooks:
        - You have a duel to finish with someone who stepped out for a moment nine years ago. You keep the score on your cuff.
        - You were the last one standing at a famous defeat, because you had the wrong field.
        - Your sword belonged to a hero and never stops making comparisons.
        - It is foretold that you will fall to a left-handed baker. You are very careful about bread.
        - Everyone you have beaten meets once a year for dinner. This year they have invited you.
        - You taught one pupil everything you know, except for a single move. The pupil has been asking around.
        - You were paid to guard someone for life, and the client has since been reborn. You check every likely face.
        - You once cut a ghost in half. Both halves follow your career, and only one bears a grudge.
      gear:
        - a cutlass that can nick ghosts
        - a buckler made from a church door
        - a glove for throwing down
        - a coat with a chain-mail lining
        - a belaying pin, much repaired
        - a pistol loaded with a loud noise
        - a list of pending duels
        - a dagger in each boot
    - text: Lightfinger
      best: [Finesse, Maneuver, Survey]
      epilogue:
        - What of {surname}’s is in your pocket, that the crew doesn’t know about?
        - What did you put back in {strongroom}, and why?
        - Something of yours is missing since {venue}. Who was that good?
      hooks:
        - You picked a pocket and came away with somebody’s destiny. It does not fit, and the owner is doing very well without it.
        - You stole a minute from a king’s coronation and keep it in a locket. Without it, the reign is not legal.
        - Your left hand trained under a different teacher and has contacts of its own.
        - Somebody keeps putting things into your pockets, and you have never felt a thing. Today it was a door key.
        - You are working through a list of everything you ever took, putting it back. That is turning out to be harder.
        - You lifted the accent that you speak with from an aristocrat, who now sounds like your old street.
        - A lock once begged you to stop, and you did. You still wonder what it was keeping in.
        - You hold the record for the smallest theft ever, a decimal point. A bank is still looking for it.
      gear:
        - lockpicks of frozen moonlight
        - gloves that forget what they touch
        - a pocket with no bottom
        - a thimble with a razor edge
        - a trained magnet
        - a purse of convincing buttons
        - a fishing line and sticky toffee
        - a false arm for holding in view
    - text: Topmast Rat
      best: [Maneuver, Finesse, Skirmish]
      epilogue:
        - What did you see from the top of {venue} that nobody else did?
        - What did you leave up high in {place}, to come back for?
        - Who caught you when you slipped, and what do you owe them?
      hooks:
        - You fell off a mast on one plane and landed on another. Somebody back there is still holding a blanket.
        - You have not touched the ground for six years, on a bet. Floors count as furniture, you insist.
        - You once climbed to the top of the sky and saw the hook. You do not like what it is screwed into.
        - You left a flying circus in mid-air, and your catcher would like an explanation.
        - You outran your own bad luck years ago. It is still coming, at a steady walk.
        - You carry a message that you were told to deliver at all costs. The address has been moving for years.
        - Gargoyles regard you as family and expect you at weddings.
        - You once spent a week stuck on a mast between two worlds, and both now want you for military service.
      gear:
        - a rope that ties itself off
        - boots with a grip on ceilings
        - a grapnel padded with felt
        - an umbrella rated for cliffs
        - a pouch of powdered updraught
        - a folding vaulting pole
        - a pulley that never squeaks
        - a spare second of hang time
    - text: Contraptioneer
      best: [Tinker, Wreck, Study]
      epilogue:
        - What are you building from the bits that you took out of {venue}?
        - One of your devices is still running in {place}. What does it do?
        - "{Insider} sends you something to mend. What is it really?"
      hooks:
        - You built a machine to do your worrying. It has started leaving you urgent notes.
        - You took a small world apart to see how it worked, and had a piece left over afterwards.
        - Your best invention ran away and now has a better job than you.
        - Your heart is your own work, and needs winding by somebody else once a day.
        - You were thrown out of your guild for a perpetual motion engine. They are still trying to switch it off.
        - You keep finding your maker’s mark on ruins ten thousand years old.
        - You repaired something that a great many people had given their lives to break.
        - You have promised the ship legs. It has not forgotten.
      gear:
        - a spanner that fits anything once
        - a clockwork crab with a mirror
        - a tin of spare springs and omens
        - goggles that show the workings
        - glue that sets on command
        - a pocket forge, still warm
        - a device of unknown purpose
        - an oil can that silences bells
    - text: Silvertongue
      best: [Sway, Consort, Finesse]
      epilogue:
        - Which of the things that you told {wild} turned out to be true?
        - "{Surname} still believes one of your lies. How long will you keep it up?"
        - Who in {venue} saw through you, and liked you anyway?
      hooks:
        - You once sold a river its own water, and you have to use bridges with your collar up.
        - One lie in every hundred that you tell comes true. You have lost count.
        - You are the long-lost heir of five different families, and fond of them all.
        - You talked Death into coming back at a better time. You are obliged to stay busy.
        - One of your false identities has carried on without you and is standing for mayor.
        - Your voice is leased from a siren, and the payments go up every year.
        - You told the plain truth once, to someone who mattered, and were not believed.
        - You ended a war with a speech that you made up on the spot. Both sides are still waiting for the elephants.
      gear:
        - calling cards for six people
        - a reversible coat of arms
        - lozenges that lend an accent
        - a deed to a plausible bridge
        - a handkerchief with real tears
        - a ring fit for any proposal
        - a letter from a very dear duke
        - a wad of money, outer note genuine
    - text: Old Hand
      best: [Command, Survey, Skirmish]
      epilogue:
        - Whom did {surname} remind you of, and how did that one end?
        - What did {next} do in {venue} that made you feel old, or proud?
        - What do you write in the log about {place}, in one line?
      hooks:
        - You have led three mutinies and been the cause of a fourth. You know the signs.
        - You once ordered a storm to stand down, and it did. It has reported for duty every spring since.
        - You went down with your ship, as is proper, and then walked ashore. The ship feels let down.
        - Your old regiment was turned to stone awaiting your order to advance. You have not thought of a good enough cause.
        - You were admiral of a navy for one afternoon, and nobody has ever rescinded your last signal.
        - You keep a button from everyone who has served under you. One of the lost ones has begun to twitch.
        - You have retired four times, and the cottage is beginning to take it personally.
        - Half the guards in the Confluence learned the job from you, and still stand up straight when you cough.
      gear:
        - a speaking trumpet heard by fish
        - a hat of unmistakable rank
        - a bosun’s call that wakes the dead
        - sealed orders, never opened
        - a flag of truce, well worn
        - medals from both sides
        - a flask of courage, for sharing
        - a watch that keeps ship’s time
    - text: Gadabout
      best: [Consort, Sway, Channel]
      epilogue:
        - Who from {venue} is now on your list for parties?
        - How do they tell the story in {place}, and what have you done to improve it?
        - "{Aide} turns up at your table, out of uniform. What do you order?"
      hooks:
        - You have been at the same party, on and off, for twelve years. It moves from plane to plane, and you have its coat.
        - You are godparent to a young volcano and have missed two birthdays.
        - You know somebody everywhere, and in most places you have borrowed something.
        - You introduced two friends at a dance, and the result was an empire. Both blame you.
        - You were left off one guest list, once. You have the host’s name sewn into your cuff.
        - You ate six seeds at a buffet in an underworld, and must spend one weekend a year there.
        - You are the only person still on speaking terms with both ends of a certain serpent.
        - Someone whom you cannot place greets you warmly in every port. It is years too late to ask.
      gear:
        - an invitation to almost anything
        - a bottle from a guest’s birth year
        - an address book that bites
        - shoes that know every dance
        - a mask with a good reputation
        - a gift, wrapped, for emergencies
        - a pack of sociable cards
        - the ties of eighteen clubs
    - text: Veil Lifter
      best: [Reveal, Study, Channel]
      epilogue:
        - What did you see in {surname} that you have told nobody?
        - What is {claim} really, underneath?
        - Which secret of {place} would you rather not have learnt?
      hooks:
        - You see through every disguise, and have had to learn when it is polite to mention it.
        - You solved your own murder in advance. You are still on good terms with the culprit, who has no idea yet.
        - You exposed a city as an illusion while half a million people were living in it. Some of them have your address.
        - Your glass eye has had previous owners, and sometimes it recognises people.
        - Objects confess to you. You cannot eat with second-hand cutlery.
        - You worked for customs until you found something in a diplomatic bag that asked you for help.
        - You have noticed the same passer-by in the background on nine planes, carrying the same plank.
        - There is one sealed envelope that you have chosen never to read. It gets thicker every year.
      gear:
        - a lamp that shows what was here
        - dust that settles on secrets
        - a tuning fork that hums at lies
        - a monocle for the invisible
        - a jar for keeping whispers
        - a kettle for opening letters
        - a ball of red string
        - a mirror that shows true faces
  # Hooks for a calling that the GM typed.
  callings.hooks:
    any:
      - You learned your trade from someone who is now a constellation, and who still checks your work.
      - You are banned from a plane that you have never visited, for something that you have yet to do.
      - You signed on for one voyage to pay off a debt. The creditor has vanished, and you have told nobody.
      - A ballad says that you died heroically. Its author begs you to keep a low profile.
      - You carry the key to a house that drifts between worlds, and now and then you see its chimney.
      - Somebody with your name and trade is doing terrible work, and you get the complaints.
      - You did one job for free, out of pity. That client has since become very powerful and very embarrassed.
      - You left home to fetch one thing and cannot go back without it. You have forgotten what it was.
  # Gear for a calling that the GM typed.
  callings.gear:
    any:
      - the tools of your trade, in a sock
      - a licence, valid somewhere
      - a knife with a spoon’s papers
      - a coat of many linings
      - your teacher’s annotated handbook
      - a lucky charm on its last chance
      - a reference from a minor god
      - a bag that comes when called
  # A closing question, for a calling that the GM typed.
  callings.epilogue:
    any:
      - What do you still have from {venue}, and where do you keep it?
      - A letter comes from {wild}. What does it ask?
      - What would make you go back to {place}?
      - What do you say to {contact}, the next time that you meet?
  # What a crew member is and where from.
  origins:
    - a lighthouse keeper’s shadow, gone freelance
    - the youngest of seven winds, from a family of gales
    - a figurehead who got down and walked
    - a tax exile from the land of the dead
    - a changeling whom both families would like back
    - a suit of armour that outgrew the knight
    - a dockside orphan, brought up by a committee of cranes
    - the imaginary friend of someone who became an accountant
    - a river spirit whose river was built over
    - an ordinary mortal who got on the wrong ferry
    - a chess piece that reached the far side and kept going
    - a fallen star, working off the cost of the crater
    - a scarecrow from a plane where the crows won
    - a devil let go for rounding in the customer’s favour
    - the heir to a kingdom that is only there at low tide
    - a minor character who escaped from an unfinished epic
    - a selkie whose coat is still at the cleaner’s
    - a clockwork courtier from a palace that ran down
    - a giant from a very small world
    - a reflection whose original stopped looking
    - a colony of coral with a shared ambition
    - a guardian angel whose client wanted some space
    - a statue of a hero, tired of being mistaken for one
    - a ghost who is haunting on ahead of the death
    - a third wish, badly worded and now grown up
    - a goat herder from the underside of a floating mountain
    - a dragon, serving a sentence of sixty years as a person
    - a message in a bottle who was never opened and got out
    - a deserter from the war between autumn and winter
    - a sleepwalker whose bed is six planes away
    - a fox who won a human shape at cards
    - the last speaker of a language that starts fires
    - a bookworm from the great library, well read and well fed
    - a native of the Confluence, ninth generation, unimpressed
    - a thundercloud’s child, sent down to learn a trade
    - a pearl diver from a sea of ink, stained to the elbows
    - a retired nightmare with excellent references
    - a candle flame from a temple, out for the first time
    - a refugee from a future that has been called off
    - a mushroom of good family, from a cellar with a long history
    - a puppet who bought out the strings in instalments
    - a toll-bridge troll, made redundant by a tunnel
    - a sea captain’s portrait, painted a little too well
    - a pilgrim from a flat world, still wary of horizons
    - a snow sculpture from the far north, on borrowed cold
    - the spare twin from a prophecy that needed only one
    - a ship’s cat on a ninth life, trying out thumbs
    - a moon’s former tide clerk, pale and punctual
    - a sandstorm that settled down
    - a glassblower’s last breath, in a very fine body
    - a farmhand from a world on the back of a moving ox
    - a rumour from the fish market that turned out to be true
    - an oak dryad who goes wherever the ship’s mast goes
    - a mapmaker’s deliberate error, from a town that never was
    - a gravedigger from a paradise, bored to tears
    - a heron under a curse of being a person on weekdays
    - a stowaway born in a crate and still under bond
    - a household god whose household moved without saying
    - a miner from the inside of a bell, who speaks up
    - an understudy for the end of the world, never called
  # Gear that any crew member might carry.
  common_gear:
    - fifty feet of reformed rope
    - a lantern with a dark setting
    - a jar of fresh air from home
    - a phrase book for the dead
    - a customs form, already stamped
    - a tin of everlasting sardines
    - a stick of door-drawing chalk
    - a folding coracle
    - a bribe in five currencies
    - an egg timer that runs slow
    - a bottle of instant fog
    - a pair of shells that share sound
    - a sack marked Laundry
    - a compass that points to the ship
    - a bag of homing marbles
    - a small, loud, inflatable god
    - a needle and invisible thread
    - a porter’s cap and clipboard
    - a knot with a breeze tied in it
    - a flask of very strong tea
    - a mirror on a stick
    - waterproof matches that apologise
    - a pot of quick-drying night
    - a wedge for doors and arguments
    - a false beard with a past
    - a bar of soap that removes names
    - a pie, suitable for any guard
    - a map of somewhere similar
    - a boathook
    - a flare visible only to friends
    - a spare shadow, rolled up
    - a pouch of sneezing pepper
    - bandages and a bedside manner
    - a ticket for a ferry, any ferry
    - a sign that says Out of Order
    - a cork that fits any leak
    - socks that muffle footsteps
    - a coin with three sides
    - a tame echo in a snuffbox
    - a ladder in kit form
  # Orders to yourself that one night’s play could fulfil, grouped by kind.
  drives:
    heart:
      - Repay a kindness at a bad moment
      - Get a crewmate to admit to being frightened
      - Send word home, whatever it takes
      - Make an enemy laugh
      - Take the blame for a friend
      - Find a present for someone who is cross with you
      - Tell a stranger your real name
      - Get two people speaking again
      - Dance with somebody who ought to arrest you
      - Go back for whoever was left behind
      - Give away something that you will miss
      - Ask for help before it is too late
      - Apologise properly, with no excuses
      - Let a crewmate have the glory
      - Find someone who remembers your home
      - Cook for the crew in an unsuitable place
      - Talk a guard into a better life
      - Keep a promise that everyone else forgot
      - Win the trust of an animal
      - Tell the true version of your best story
      - Fall a little in love with the opposition
      - Stand between a friend and something large
      - Forgive someone who has not asked
      - Make sure that an underling gets thanked
      - Teach a crewmate your best trick
      - Sit with someone who is having a worse day
      - Carry a message for a homesick stranger
      - Trust somebody against all advice
      - Get the whole crew singing
      - Leave a rival a way out with dignity
      - Learn what a crewmate gave up to be here
      - Defend the ship’s good name
      - Bring a stray aboard
      - Be recognised, and be glad of it
      - Say the thing that you rehearsed
      - Spare someone an embarrassment
      - Hear an enemy’s side of it to the end
      - Mend something that you broke
      - Give a proper goodbye for once
      - Show a friend something wonderful
    purse:
      - Get paid twice for the same thing
      - Steal something that nobody knew could be stolen
      - Sell an enemy their own property
      - Leave with better boots than you came in
      - Win a bet that you have not rigged
      - Win a bet that you have thoroughly rigged
      - Haggle with a god
      - Put something large on another’s account
      - Pocket a souvenir under its owner’s eye
      - Turn a piece of rubbish into ready money
      - Get a bribe refunded
      - Collect an old debt in a new place
      - Eat the most expensive thing in the building
      - Acquire a title, however small
      - Charge for a rescue
      - Find out what the rich are afraid of losing
      - Get a powerful person’s promise in writing
      - Smuggle one thing past your own crew
      - Trade up three times from a button
      - Be tipped by the person you are robbing
      - Secure a buyer before you have the goods
      - Pay a toll with something worthless
      - Get something for the ship, free
      - Learn a secret worth a month’s rent
      - Talk your way into a bigger share
      - Claim a reward that is out for you
      - Start a small business in mid-job
      - See inside the best-locked room
      - Make a creditor pay for lunch
      - Spot the fake before anyone else
      - Save the loot when all else is sinking
      - Spend a fortune in a minute, to good effect
      - Take a rival’s customer
      - Be mistaken for the owner
      - Insure something just in time
      - Get a receipt for a crime
      - Leave an official on your payroll
      - Come home with a map to the next score
      - Sell your silence
      - Finish the job without spending a penny
    creed:
      - Break an unjust rule in front of its author
      - Get through the job without telling a lie
      - Free something that is kept in a cage
      - Make a bully say please
      - Keep your word to an enemy
      - Leave a place better than you found it
      - Refuse a bribe that you badly need
      - Give the powerful an honest review
      - Honour a local custom at real cost
      - Win a fight without striking a blow
      - See that a worker gets what is owed
      - Destroy a record that should never have been kept
      - Make a god answer a straight question
      - Return something to where it belongs
      - Give fair warning before you strike
      - Put a true story into the official version
      - Take only from those who can spare it
      - Open a door and leave it open for all
      - Prove a prophecy wrong
      - Decline to kneel
      - Finish a task that the dead left undone
      - Get the servants to take a vote
      - Do the job properly when shoddy would serve
      - Expose a fraud greater than yourself
      - Answer a call for help, whoever makes it
      - Go where the sign says that you cannot
      - Pay for what you break
      - Make an official obey the official rules
      - Speak up for someone who is not in the room
      - Turn down a power’s offer to its face
      - Give a beaten foe a hand up
      - Share out a hoard on the spot
      - Learn why the strange rule was made
      - Leave your mark where the mighty will see it
      - Stop the crew from going too far
      - Change your mind in public
      - Let chance make one big decision
      - Cancel a stranger’s debt
      - Ask the question that everyone is avoiding
      - Be the last one out
  # What ties a crew member to the next one.
  bonds:
    - "{next} once bought you at an auction, by sneezing, and has never brought it up."
    - You and {next} are married on one plane and at war on another.
    - You have seen how {next} dies, and have been quietly getting rid of the ship’s accordions.
    - "{next} is keeping your real name safe and claims to remember where."
    - You owe {next} a year of your life. It is being taken in odd afternoons.
    - "{next} pulled you out of the sea, and the sea has been asking for you both."
    - You were hired to spy on {next}. You still send reports, mostly praise.
    - Your shadow prefers {next} and makes no secret of it.
    - You and {next} swapped a memory for a bet, and you are now homesick for somebody else’s kitchen.
    - "{next} taught you to swim, by a method that you have not forgiven."
    - You served a sentence meant for {next}, who believes that you were travelling.
    - "{next} can always tell when you are lying, and hums."
    - You and {next} each hold half of a treasure map, and each has secretly lost it.
    - You broke something that {next} loves and replaced it with a copy, which has begun to talk.
    - "{next} is the only one who has met your family, and now gets more letters from them than you do."
    - You and {next} have a duel booked for when things are quieter.
    - An oracle said that {next} would betray you for a good reason. You are curious to hear it.
    - "{next} gave up a throne to get you out of jail. It was a small throne, as you often point out."
    - You write the letters that {next} gets from a secret admirer. It began as a kindness.
    - When {next} is hurt, you get the bruise. Neither of you read the form.
    - You and {next} are the only survivors of a dinner party.
    - "{next} believes that you are a great hero in disguise, and you hate to disappoint."
    - You once left {next} behind. You now count heads twice, aloud.
    - "{next} won your luck at dice and lends it back on special occasions."
    - You and {next} share a bunk in shifts and have started getting each other’s dreams.
    - "{next} arrested you once, and it was the best conversation that you had all year."
    - You promised a dying captain to look after {next}. The captain recovered but holds you to it.
    - "{next} knows what is in the box under your bunk, and feeds it when you are away."
    - You have been teaching {next} to read, from wanted posters.
    - A clerical error makes {next} your legal guardian.
    - You and {next} robbed the same vault on the same night and met in the middle.
    - "{next} laughed at your funeral, being the only one in on it."
    - You copy the way {next} walks into a room, and it has started to work.
    - "{next} has a plan for when you go bad. You helped with the details."
    - You and {next} founded a religion by accident and take turns answering the post.
    - You sold {next} a worthless charm, which has since saved you both twice.
    - "{next} talks in your sleep."
    - You remember a whole summer with {next} that has not happened yet.
    - "{next} cut the rope once, with you on it. It was the right decision, and you both know it."
    - You and {next} have a signal for “run”. It is unfortunately close to the one for “charge”.
    - "{next} paid off your worst debt and will not say with what."
    - You are writing a ballad about {next} and keep steering events towards a rhyme.
    - "{next} comes from the place that your people tell frightening stories about, and vice versa."
    - You spent a month as a teapot, and {next} carried you everywhere and never made tea.
    - "{next} has the other half of your curse. It is harmless while you stay within shouting distance."
    - You trust {next} with your life, though never again with your hair.
    - The price on {next} is one coin higher than the price on you, and it rankles.
    - You and {next} are saving up for a pub, and disagree about everything but the name.
    - "{next} took your place in a prophecy so that you could have a lie-in."
    - You know who {next} used to be, and you cross the road to tear down the posters.
    - "{next} has beaten you at the same board game in thirty worlds. You suspect the board."
    - You gave {next} your word, and have been unable to say it since.
    - "{next} vouched for you when nobody else would, under a false name."
    - You and {next} were apprenticed to the same fraud, and only one of you has realised.
    - Your ghost has already been seen, and it was following {next} about with a scarf.
    - "{next} once talked you out of a steady job and into the mouth of a cannon."
    - You and {next} buried something on an island. The island has been spotted heading this way.
    - "{next} is named in your will, on a condition that you are too shy to mention."
    - You keep a list of the times {next} has been right. It is hidden, and on its second volume.
    - "{next} stole your identity for a week and left it in much better repair."
    - You and {next} spent three days inside a whale and agreed never to repeat what was said.
    - A god has got you and {next} muddled, so each of you receives the other’s blessings.
    - "{next} always saves you the last dumpling, and you have begun to wonder what it is for."
    - You would follow {next} anywhere, and have the scars to show where that has been.
