format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  # What the job is for, by kind of prize. Only the GM sees "kept"; motifs go into the title.
  prizes:
    A:
      - text: a gold funeral mask, three weeks out of the tomb
        short: the mask
        job: lift a gold funeral mask that is three weeks out of the tomb
        size: small
        kept: in its packing straw, inside a chalk ring that no guard will cross
        impossible: Everyone who has touched it has had an accident, and the press is waiting for the next.
        motifs: [Pharaoh, Scarab, Curse]
      - text: the samovar that an empress carried into exile
        short: the samovar
        job: make off with the samovar that an empress carried into exile
        size: small
        kept: on a tea table, in the care of three former generals
        impossible: It has been on the boil since the revolution, and it whistles when tilted.
        motifs: [Samovar, Empress, Teacup]
      - text: the table on which a war was ended
        short: the table
        job: carry off the table on which a war was ended
        size: large
        kept: under a half-finished jigsaw that the mark knows by heart
        impossible: It seats twenty, and half its value is in one ink blot that has never dried.
        motifs: [Armistice, Inkblot, Treaty]
    "2":
      - text: a steelworks payroll, in six thousand small brown envelopes
        short: the payroll
        job: recover a steelworks payroll of six thousand small brown envelopes
        size: large
        kept: in a sealed mail van, with a clerk locked in beside it
        impossible: Most of it is in coin, and it jingles like a sleigh.
        motifs: [Payday, Envelope, Nickel]
      - text: a million in bearer bonds, sewn into a fur coat
        short: the coat
        job: walk out wearing a million in bearer bonds, sewn into a fur coat
        size: small
        kept: on a locked rail, among thirty coats exactly like it
        impossible: It crackles at every step.
        motifs: [Overcoat, Lining, Million]
      - text: a war loan in gold that never reached the war
        short: the gold
        job: call in a war loan in gold that never reached the war
        size: large
        kept: under a coat of black lead, stacked as spare fire bricks
        impossible: It weighs two tons, and three governments have people watching for heavy lorries.
        motifs: [Ingot, Sovereign, Loan]
    "3":
      - text: a dancer’s dress, beaded with four thousand real diamonds
        short: the dress
        job: steal a dancer’s dress beaded with four thousand real diamonds
        size: small
        kept: on a wax figure whose arms are wired to a gong
        impossible: It is all sewn with one thread, and the thread has started to go.
        motifs: [Flapper, Shimmy, Sequin]
      - text: the last emerald of a deposed royal house
        short: the emerald
        job: pocket the last emerald of a deposed royal house
        size: small
        kept: inside a block of ice that is replaced every four hours
        impossible: Five people claim to be the lost heir, and each has hired a detective to watch it.
        motifs: [Emerald, Pretender, Duchess]
      - text: a rope of pearls nine feet long
        short: the necklace
        job: reel in a rope of pearls nine feet long
        size: small
        kept: round the neck of a maid who is paid to keep the pearls warm
        impossible: The clasp was soldered shut, and a jeweller counts the pearls on the hour.
        motifs: [Pearl, Oyster, Clasp]
    "4":
      - text: the lease of the hottest dance hall in town
        short: the lease
        job: waltz off with the lease of the hottest dance hall in town
        size: small
        kept: inside a pianola roll, in a locked cabinet of two hundred
        impossible: It changes hands only with the mark’s signature, and the mark is wearing a sling.
        motifs: [Foxtrot, Saxophone, Ballroom]
      - text: the deed to a turnip farm that is floating on oil
        short: the deed
        job: win back the deed to a turnip farm that is floating on oil
        size: small
        kept: in a tin box chained to a notary
        impossible: The drill is a day from striking, and after that the whole world will know.
        motifs: [Gusher, Turnip, Derrick]
      - text: the charter of a nine-mile railway that crosses the border
        short: the charter
        job: take over the charter of a nine-mile railway that crosses the border
        size: small
        kept: in a frame screwed to the wall, over a bell push
        impossible: A transfer needs the company seal, which is in two halves in two waistcoats.
        motifs: [Caboose, Sleeper, Junction]
    "5":
      - text: a machine that sends moving faces by wireless
        short: the apparatus
        job: steal a machine that sends moving faces by wireless
        size: large
        kept: behind black curtains, with its inventor asleep underneath
        impossible: It is made of hatboxes, bicycle lamps and sealing wax, and nobody has dared to dust it.
        motifs: [Hatbox, Ghost, Wavelength]
      - text: a cipher machine that no government can crack
        short: the machine
        job: borrow for ever a cipher machine that no government can crack
        size: small
        kept: under a typewriter cover, in a row of twelve typewriters
        impossible: Lift it without typing the day’s word and it pours acid on its own wheels.
        motifs: [Cipher, Typewriter, Alphabet]
      - text: an electric lamp that will never burn out
        short: the lamp
        job: unscrew the only electric lamp that will never burn out
        size: small
        kept: in a wire cage, lighting the desk of the guard who watches it
        impossible: It must stay lit or the filament cracks, so you will be sneaking out with a light on.
        motifs: [Filament, Moth, Spark]
    "6":
      - text: a gold-plated machine gun that ended a gang war
        short: the gun
        job: steal the gold-plated machine gun that ended a gang war
        size: small
        kept: in one of the cases of a resident string quartet
        impossible: It carries the fingerprints of somebody very important, and one smudge makes it scrap.
        motifs: [Fiddle, Trigger, Serenade]
      - text: a tank that the army mislaid in the last week of the war
        short: the tank
        job: drive off in a tank that the army mislaid in the last week of the war
        size: large
        kept: under a carnival float, with its starting handle locked up elsewhere
        impossible: It takes four people to start and does three miles an hour.
        motifs: [Ironclad, Tortoise, Deserter]
      - text: a professor’s death ray, so far tested only on a motorcycle
        short: the ray
        job: confiscate a death ray that has so far been tested only on a motorcycle
        size: large
        kept: on a turntable, pointing at the only door
        impossible: It stops every engine within a hundred yards, including the one you meant to leave in.
        motifs: [Ray, Dynamo, Professor]
    "7":
      - text: a bootlegger’s customer list, with half the government in it
        short: the list
        job: get hold of a bootlegger’s customer list with half the government in it
        size: small
        kept: in a dry bottle, in a rack of a thousand full ones
        impossible: It is written on cigarette papers, and the guard has orders to smoke it.
        motifs: [Bootlegger, Corkscrew, Customer]
      - text: a wax cylinder on which six bankers agree the date of a panic
        short: the cylinder
        job: spirit away a wax cylinder on which six bankers agree the date of a panic
        size: small
        kept: in an icebox with a combination lock
        impossible: It softens in a warm hand, and has about two playings left in it.
        motifs: [Banker, Panic, Needle]
      - text: the secret clause of a peace treaty
        short: the clause
        job: extract the secret clause of a peace treaty
        size: small
        kept: in a dispatch box that a courier uses as a pillow
        impossible: It is in invisible ink, on one of four hundred blank pages.
        motifs: [Courier, Frontier, Postscript]
    "8":
      - text: a cubist portrait that caused a riot
        short: the portrait
        job: steal a cubist portrait that caused a riot
        size: small
        kept: on a hook that rings a bell when the weight comes off
        impossible: It hangs among five copies, and the only way to tell is to ask the sitter.
        motifs: [Cubist, Riot, Profile]
      - text: the only print of a nine-hour silent masterpiece
        short: the film
        job: rescue the only print of a nine-hour silent masterpiece
        size: large
        kept: in forty cans, under a tank of sand that drops at a pull of a cord
        impossible: The stock is so inflammable that a warm look could set it off.
        motifs: [Matinee, Reel, Vamp]
      - text: the one record ever cut by the greatest cornet player alive
        short: the record
        job: slip out with the one record ever cut by the greatest cornet player alive
        size: small
        kept: on a gramophone under a locked glass dome, labelled as a polka
        impossible: It is as brittle as a biscuit and too wide for any pocket.
        motifs: [Cornet, Gramophone, Encore]
    "9":
      - text: a film-star dog who earns more than the president
        short: the dog
        job: fetch a film-star dog who earns more than the president
        size: living
        kept: on a day bed, attended by a valet and two stand-ins
        impossible: The dog has foiled burglars in nineteen pictures and knows exactly what to do.
        motifs: [Hound, Autograph, Understudy]
      - text: a carrier pigeon with a medal and one undelivered message
        short: the pigeon
        job: liberate a decorated carrier pigeon with one message still to deliver
        size: living
        kept: in a gilt cage, saluted hourly by an old signaller
        impossible: Let go for an instant and it flies straight back to the mark.
        motifs: [Pigeon, Medal, Feather]
      - text: a cheetah that is used to being walked down the boulevard
        short: the cheetah
        job: stroll out with a cheetah that is used to the best hotels
        size: living
        kept: on a sofa, with the key to the door on its collar
        impossible: It is perfectly gentle until somebody runs.
        motifs: [Cheetah, Leash, Boulevard]
    "10":
      - text: a racing car with an airship’s engine
        short: the racer
        job: drive away a racing car with an airship’s engine
        size: large
        kept: on blocks, with each wheel signed out to a different mechanic
        impossible: It can be heard in the next county, and the brakes were left off to save weight.
        motifs: [Roadster, Piston, Daredevil]
      - text: a biplane that is fuelled and ready to fly the ocean
        short: the biplane
        job: take off in a biplane that is fuelled to fly the ocean
        size: large
        kept: behind barred doors, with its wings folded and padlocked
        impossible: With full tanks it needs half a mile of straight, and you have paced out rather less.
        motifs: [Biplane, Aviator, Tailspin]
      - text: a rum-runner’s speedboat that has never been caught
        short: the speedboat
        job: make off with a rum-runner’s speedboat that has never been caught
        size: large
        kept: in slings, ten feet above the heads of a card game
        impossible: Every coastguard knows its outline and has been promised a month’s leave for it.
        motifs: [Launch, Smuggler, Foghorn]
    J:
      - text: a newsreel of what the mark really did in the war
        short: the newsreel
        job: get the newsreel of what {surname} really did in the war into every cinema
        size: small
        kept: in a can marked “Scenes of Rural Drainage”, in a locked trunk
        impossible: The mark looks at it daily, and keeps a box of matches on the lid.
        motifs: [Newsreel, Hero, Usherette]
      - text: a passenger list that shows how the mark got a seat in the lifeboat
        short: the purser’s list
        job: publish the purser’s list that shows how {surname} got a seat in the lifeboat
        size: small
        kept: inside a cork lifebelt, which hangs within the mark’s reach
        impossible: The mark owns a piece of every newspaper but one, and that one closes tomorrow.
        motifs: [Lifeboat, Purser, Iceberg]
      - text: the private diary in which the mark says what every friend is worth
        short: the diary
        job: have {surname}’s poisonous private diary read out on the wireless
        size: small
        kept: under a brass lock, in the binding of a book of sermons
        impossible: It is in a dead system of shorthand, and the last teacher works for the mark.
        motifs: [Diary, Broadcast, Scandal]
    Q:
      - text: a blues singer held to a ninety-nine-year contract
        short: the singer
        job: spring a blues singer who is being held to a ninety-nine-year contract
        size: living
        kept: behind a padded door, with an accompanist who reports every word
        impossible: The singer will not stir without the band, and there are seven in the band.
        motifs: [Torch, Chorus, Contract]
      - text: a telephone operator who overheard the wrong call
        short: the operator
        job: rescue a telephone operator who overheard the wrong call
        size: living
        kept: under the eye of a nurse, as a rest cure that nobody asked for
        impossible: The operator knows you only by your voices, and has heard what you say about people.
        motifs: [Operator, Extension, Earful]
      - text: an escape artist who is too embarrassed to send for help
        short: the escape artist
        job: free a famous escape artist who has been stuck for a fortnight
        size: living
        kept: behind an ordinary bolt, on the outside of an ordinary door
        impossible: The escape artist will come only if it looks as though nobody helped.
        motifs: [Handcuff, Padlock, Trunk]
    K:
      - text: the only set of cards with all your fingerprints on them
        short: the card file
        job: remove the only file that holds all your fingerprints
        size: small
        kept: in a cabinet of ninety thousand cards, filed by whorl
        impossible: One clerk understands the system, and has been looking forward to meeting you.
        motifs: [Thumbprint, Whorl, Cabinet]
      - text: a glass negative of the whole crew leaving a bank
        short: the negative
        job: get back a glass negative of your whole crew leaving a bank
        size: small
        kept: in a light-tight box, among two hundred wedding groups
        impossible: It has not been developed, so you cannot check that it is the right one without ruining it.
        motifs: [Negative, Snapshot, Darkroom]
      - text: a telegram that will set every gang in the country on you
        short: the telegram
        job: stop a telegram that will set every gang in the country on you
        size: small
        kept: under the elbow of a telegraphist with one finger on the key
        impossible: It goes out at the first sign of trouble, and it is only nine words long.
        motifs: [Telegram, Messenger, Wire]
    joker:
      - text: forty cases of champagne that the dry squad is about to come looking for
        short: the champagne
        job: plant forty cases of champagne just ahead of the dry squad
        size: large
        kept: it must end up behind the mark’s own padlock, with the mark’s name on the bill
        impossible: It has been shaken all the way from the coast, and goes off at about a cork a minute.
        motifs: [Cork, Magnum, Bubble]
      - text: a grandfather clock with a recording machine inside
        short: the clock
        job: install a grandfather clock with a recording machine inside
        size: large
        kept: it must end up where its twin stands now, showing the same time
        impossible: It is eight feet tall, and now and then repeats something that you said.
        motifs: [Pendulum, Cuckoo, Echo]
      - text: a medium who has been coached in what the dead should tell the mark
        short: the medium
        job: smuggle in a medium who has been coached in what the dead should say
        size: living
        kept: it must end up as a straight swap for the medium whom the mark has booked
        impossible: The medium has begun getting real messages, and insists on passing them on.
        motifs: [Séance, Tambourine, Spirit]

  # How a prize that the GM wrote is kept.
  prizes.kept:
    any:
      - behind a door taken from a battleship, which needs two stokers to swing it
      - under the eye of an agency detective who is paid by the hour and in no hurry
      - behind a panel that opens to one chord on a harmonium
      - beyond a floor dusted with flour, which is sifted afresh every hour

  # Why a prize that the GM wrote cannot be had.
  prizes.impossible:
    any:
      - The whole arrangement sails on the next liner, and the trunks are already labelled.
      - A famous detective is staying as a guest, and is bored.
      - The mark gets a telegram every hour to say that all is well, in a code that changes daily.
      - A newspaper has promised a reward for your capture, and its readers are out in force.
