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
        haul: small
        stake: "{Surname} is going to tour it at a dollar a look, and has insured the staff in {their} own favour."
        handling: "The guards will not follow it anywhere. The accidents come from grease on the gold: wear gloves, and watch for flash powder."
        clean: The mask goes back to Cairo. {Surname} slips on the packing straw, and the headline is the biggest since the Armistice.
        costly: The press got a picture of you carrying it. {Surname} is offering odds on your accidents, and may be arranging them.
        tags: [death]
      - text: the samovar that an empress carried into exile
        short: the samovar
        job: make off with the samovar that an empress carried into exile
        size: small
        kept: on a tea table, in the care of three former generals
        impossible: It has been on the boil since the revolution, and it whistles when tilted.
        motifs: [Samovar, Empress, Teacup]
        haul: small
        stake: The exiles will follow whoever pours from it. {Surname} wants their jewels for {racket}.
        handling: Ask the generals who lost the war, and they will forget the table. Cork the whistle, and carry it upright in oven gloves.
        clean: The exiles come to swear loyalty, and {surname} offers them a kettle. They keep their jewels, and you are always welcome to tea.
        costly: It went out on the way, for the first time since the revolution. {Surname} has told the generals, who have sent seconds.
      - text: the table on which a war was ended
        short: the table
        job: carry off the table on which a war was ended
        size: large
        kept: under a half-finished jigsaw that the mark knows by heart
        impossible: It seats twenty, and half its value is in one ink blot that has never dried.
        motifs: [Armistice, Inkblot, Treaty]
        haul: large
        stake: "{Surname} plans to sell it to the losing side, who want to sit at it again and get a different answer."
        handling: Slide the jigsaw off on a sheet. The legs unscrew, but the top must travel flat on a trolley, or the blot runs.
        clean: The losing side sends a marshal to collect it, and is shown a jigsaw. {Surname} is declared an enemy of two nations.
        costly: The blot ran, and now looks like a different frontier. {Surname} has pointed this out to both armies, and named you.
    "2":
      - text: a steelworks payroll, in six thousand small brown envelopes
        short: the payroll
        job: recover a steelworks payroll of six thousand small brown envelopes
        size: large
        kept: {text: "in a sealed mail cage, with a clerk locked in beside it", was: "in a sealed mail van, with a clerk locked in beside it"}
        impossible: Most of it is in coin, and it jingles like a sleigh.
        motifs: [Payday, Envelope, Nickel]
        haul: large
        stake: "{Surname} is holding it back until the steelworkers are hungry enough to take half."
        handling: "The clerk opens up for anyone with sandwiches. It fills three handcarts. Wet blankets deaden the jingle."
        clean: Six thousand envelopes go under six thousand doors. {Surname} comes to dictate terms, and finds the whole town at the pictures.
        costly: The men are paid, but a sack split, and one street got nothing. {Surname} has told that street where you live.
      - text: a million in bearer bonds, sewn into a fur coat
        short: the coat
        job: walk out wearing a million in bearer bonds, sewn into a fur coat
        size: small
        kept: on a locked rail, among thirty coats exactly like it
        impossible: It crackles at every step.
        motifs: [Overcoat, Lining, Million]
        haul: small
        stake: "{Surname} means to wear the whole profit of {racket} through customs, and never come back."
        handling: Squeeze each sleeve until one crackles. A hairpin does the rail. Walk during applause, or while eating celery.
        clean: "{Surname} unpicks a lining in Monte Carlo, and finds that it is a lining. The hotel keeps the coat against the bill."
        costly: It rained. Half the bonds are pulp, and {surname} has wired the numbers of the rest to every bank.
      - text: a war loan in gold that never reached the war
        short: the gold
        job: call in a war loan in gold that never reached the war
        size: large
        kept: under a coat of black lead, stacked as spare fire bricks
        impossible: It weighs two tons, and three governments have people watching for heavy lorries.
        motifs: [Ingot, Sovereign, Loan]
        haul: large
        stake: "{Surname} has found a new war to lend it to, and is helping to get it started."
        handling: Scratch each brick, since some are brick. It takes a coal cart, or many small trips. The watchers ignore anything pulled by a horse.
        clean: The war is called off for lack of funds. Three governments search {surname}’s fireplaces, with pickaxes.
        costly: You have the gold, all but one brick that {chief} stubbed a toe on. {Surname} has sold your description to all three governments.
    "3":
      - text: a dancer’s dress, beaded with four thousand real diamonds
        short: the dress
        job: steal a dancer’s dress beaded with four thousand real diamonds
        size: small
        kept: on a wax figure whose arms are wired to a gong
        impossible: It is all sewn with one thread, and the thread has started to go.
        motifs: [Flapper, Shimmy, Sequin]
        haul: small
        stake: "{Surname} has only to pull the thread to have four thousand stones that nobody can trace."
        handling: Muffle the gong before raising the arms. A dab of nail varnish holds the thread, until the wearer runs or hears a Charleston.
        clean: The dancer wears it on her opening night, and shakes it at {surname}’s box. It holds.
        costly: It left as a gown and arrived as a blouse. {Surname}’s people are following the diamonds, one at a time, to your door.
      - text: the last emerald of a deposed royal house
        short: the emerald
        job: pocket the last emerald of a deposed royal house
        size: small
        kept: inside a block of ice that is replaced every four hours
        impossible: Five people claim to be the lost heir, and each has hired a detective to watch it.
        motifs: [Emerald, Pretender, Duchess]
        haul: small
        stake: "{Surname} will swear that any claimant is the true heir, in return for half of the old country’s oil."
        handling: Come as the iceman, with a block that has a green bottle stopper in it. Each detective is mainly watching the other four.
        clean: The ice melts before all five heirs, and {surname} hands them a stopper. They agree on something for the first time.
        costly: One detective was good. That claimant now wants you to swear to the claim, or be handed to {surname}.
      - text: a rope of pearls nine feet long
        short: the necklace
        job: reel in a rope of pearls nine feet long
        size: small
        kept: round the neck of a maid who is paid to keep the pearls warm
        impossible: The clasp was soldered shut, and a jeweller counts the pearls on the hour.
        motifs: [Pearl, Oyster, Clasp]
        haul: small
        stake: Each pearl is promised to a different alderman, on the day that they vote {racket} a licence.
        handling: It lifts off over her head, in six turns, if she is willing. She has not had a day off in a year. Go just after the count.
        clean: The aldermen get a peppermint each, and vote accordingly. {Surname}’s maid is heard of in Biarritz, with a maid.
        costly: The string broke on a stair. You have seven feet, and {surname} has had the maid arrested for the other two.
    "4":
      - text: the lease of the hottest dance hall in town
        short: the lease
        job: waltz off with the lease of the hottest dance hall in town
        size: small
        kept: inside a pianola roll, in a locked cabinet of two hundred
        impossible: It changes hands only with the mark’s signature, and the mark is wearing a sling.
        motifs: [Foxtrot, Saxophone, Ballroom]
        haul: small
        stake: "{Surname} is going to close the hall, and hold the band to its contract in silence."
        handling: "It is in the roll that plays a bar of rests. The sling is a sham: {surname} forgets it when asked for an autograph."
        clean: The band plays until Tuesday. {Surname} is stopped at the door, for not being on the list.
        costly: The lease is yours, but {surname} has kept the fire inspector. You are raided nightly, at the best part of the tune.
      - text: the deed to a turnip farm that is floating on oil
        short: the deed
        job: win back the deed to a turnip farm that is floating on oil
        size: small
        kept: in a tin box chained to a notary
        impossible: The drill is a day from striking, and after that the whole world will know.
        motifs: [Gusher, Turnip, Derrick]
        haul: small
        stake: The farmer sold for the price of the turnips. {Surname} needs it kept quiet until the sale is registered.
        handling: The chain is sound, but the tin’s bottom is only soldered. The notary dozes after meals, and will stamp things while asleep.
        clean: The well comes in, all over the farmer. {Surname} is left holding a firm contract for the turnips.
        costly: The farmer has the land back, but {surname} has bought the next field and a drill that goes round corners.
      - text: the charter of a nine-mile railway that crosses the border
        short: the charter
        job: take over the charter of a nine-mile railway that crosses the border
        size: small
        kept: in a frame screwed to the wall, over a bell push
        impossible: A transfer needs the company seal, which is in two halves in two waistcoats.
        motifs: [Caboose, Sleeper, Junction]
        haul: small
        stake: Its trains may not be searched. {Surname} has plans for forty wagons a night.
        handling: Keep a thumb on the bell push, then a wad of gum. The halves of the seal are with {aide} and {chief}, on their watch chains.
        clean: You own a railway. {Surname}’s first forty wagons are shunted, with great courtesy, into the customs shed.
        costly: The seal was pressed crooked, so you have only the up line. {Surname} has the down line, and there is one track.
        tags: [alcohol]
    "5":
      - text: a machine that sends moving faces by wireless
        short: the apparatus
        job: steal a machine that sends moving faces by wireless
        size: large
        kept: behind black curtains, with its inventor asleep underneath
        impossible: It is made of hatboxes, bicycle lamps and sealing wax, and nobody has dared to dust it.
        motifs: [Hatbox, Ghost, Wavelength]
        haul: large
        stake: "{Surname} has seen the future, and it is {their} own face in every parlour, recommending {racket}."
        handling: Wheel out the whole bench, with the inventor on the lower shelf. Anything that drops off can be replaced from a kitchen.
        clean: The inventor shows it to the world, with a ventriloquist’s doll. {Surname} tells the papers that it will never catch on.
        costly: It was switched on all the way out. The only receiver is {surname}’s, and the picture was remarkably clear.
      - text: a cipher machine that no government can crack
        short: the machine
        job: borrow for ever a cipher machine that no government can crack
        size: small
        kept: under a typewriter cover, in a row of twelve typewriters
        impossible: Lift it without typing the day’s word and it pours acid on its own wheels.
        motifs: [Cipher, Typewriter, Alphabet]
        haul: small
        stake: With it, {surname} can run {racket} by telegram, and the law may read every word.
        handling: It is the one with no ribbon. The day’s word is on {aide}’s cuff. A spoonful of baking soda in the works would also serve.
        clean: You send one message in {surname}’s cipher, telling everyone in {racket} to go to the police. They are very obedient.
        costly: The acid got one wheel. It now reads everything but names and places, and {surname} has told two governments that you have it.
      - text: an electric lamp that will never burn out
        short: the lamp
        job: unscrew the only electric lamp that will never burn out
        size: small
        kept: in a wire cage, lighting the desk of the guard who watches it
        impossible: It must stay lit or the filament cracks, so you will be sneaking out with a light on.
        motifs: [Filament, Moth, Spark]
        haul: small
        stake: The bulb makers will pay {surname} a million to see it hit with a hammer.
        handling: Clip on a dry cell before unscrewing it, and give the guard another light to read by. It shines through anything thinner than a hat.
        clean: It hangs in a fire station, where it may burn for a century. The bulb makers have {surname}’s electricity cut off.
        costly: It still burns, but half the county saw a light cross the fields. There are pilgrims at your hideout, and {surname} is among them.
    "6":
      - text: a gold-plated machine gun that ended a gang war
        short: the gun
        job: steal the gold-plated machine gun that ended a gang war
        size: small
        kept: in one of the cases of a resident string quartet
        impossible: It carries the fingerprints of somebody very important, and one smudge makes it scrap.
        motifs: [Fiddle, Trigger, Serenade]
        haul: small
        stake: Those fingerprints keep the law away from {racket}. {Surname} sends their owner a photograph every Christmas.
        handling: The viola player has never been heard to play. Take the case unopened, and be ready to be asked for a tune.
        clean: The prints are matched in open court, to the judge. The next judge takes a keen interest in {surname}.
        costly: The evidence holds, but the quartet has lost face. {Surname} has given them your address, and they are rehearsing.
        tags: [weapons, organised crime]
      - text: a tank that the army mislaid in the last week of the war
        short: the tank
        job: drive off in a tank that the army mislaid in the last week of the war
        size: large
        kept: {text: "under paper roses, as a carnival float, with its starting handle locked up elsewhere", was: "under a carnival float, with its starting handle locked up elsewhere"}
        impossible: It takes four people to start and does three miles an hour.
        motifs: [Ironclad, Tortoise, Deserter]
        haul: large
        stake: "{Surname} has heard that {victims} are planning a march, and is having it greased."
        handling: "The handle is in {chief}’s umbrella stand. Borrow hands to crank it, and leave the paper roses on: people cheer a float."
        clean: It leads the march, roses and all. {Surname} agrees to every demand from the top of a lamp post.
        costly: You got clear, through a bank, a chapel and a bandstand. {Surname} has no trouble showing the army which way you went.
        tags: [weapons]
      - text: a professor’s death ray, so far tested only on a motorcycle
        short: the ray
        job: confiscate a death ray that has so far been tested only on a motorcycle
        size: large
        kept: {text: "on a turntable, pointing at whoever comes in", was: "on a turntable, pointing at the only door"}
        impossible: It stops every engine within a hundred yards, including the one you meant to leave in.
        motifs: [Ray, Dynamo, Professor]
        haul: large
        stake: "{Surname} is selling it to a war ministry, and has promised a trial on something with legs."
        handling: Spin the turntable with a pole before going in. It has never harmed anything but engines. Bring a horse, or push.
        clean: The generals assemble, and {surname} points a magic lantern at a goat. The goat eats the contract.
        costly: You cannot find the switch. {Surname} is plotting stalled motors on a map, and the circle is round your bed.
        tags: [weapons]
    "7":
      - text: a bootlegger’s customer list, with half the government in it
        short: the list
        job: get hold of a bootlegger’s customer list with half the government in it
        size: small
        kept: in a dry bottle, in a rack of a thousand full ones
        impossible: It is written on cigarette papers, and the guard has orders to smoke it.
        motifs: [Bootlegger, Corkscrew, Customer]
        haul: small
        stake: Everyone on it voted dry. {Surname} has only to cough, and they will vote for {racket} too.
        handling: It is in the bottle with no dust on. The guard has given up tobacco, and has no matches unless somebody obliges.
        clean: The list is read into the record, with quantities. Half the government resigns, and none of the rest will lunch with {surname}.
        costly: The guard smoked the Senate. You have only the small fry, and {surname} has told the big ones that you read it first.
        tags: [alcohol]
      - text: a wax cylinder on which six bankers agree the date of a panic
        short: the cylinder
        job: spirit away a wax cylinder on which six bankers agree the date of a panic
        size: small
        kept: in an icebox with a combination lock
        impossible: It softens in a warm hand, and has about two playings left in it.
        motifs: [Banker, Panic, Needle]
        haul: small
        stake: "{Surname} knows the date, and is urging {victims} to put all they have into shares."
        handling: "The combination is chalked on the ice tongs, in {oddroom}. Carry it in a tub of ice cream, and resist checking that it is the right one."
        clean: It is played once, on the wireless. The panic is cancelled, and {surname} alone has sold everything.
        costly: It warmed, and the date is now a slur. The bankers have put off the panic, and asked {surname} who you are.
      - text: the secret clause of a peace treaty
        short: the clause
        job: extract the secret clause of a peace treaty
        size: small
        kept: in a dispatch box that a courier uses as a pillow
        impossible: It is in invisible ink, on one of four hundred blank pages.
        motifs: [Courier, Frontier, Postscript]
        haul: small
        stake: It gives away a country that has not been told. {Surname} is buying up that country’s railway.
        handling: Ease a real pillow under the courier. Lemon juice shows over a candle, a page at a time, so it is quicker to take the box.
        clean: The country reads of its fate in the morning paper, and declines. {Surname} is left with a railway that has been nationalised.
        costly: The clause is out, but the candle scorched off a “not”. Two armies are moving, and {surname} has the only true copy.
    "8":
      - text: a cubist portrait that caused a riot
        short: the portrait
        job: steal a cubist portrait that caused a riot
        size: small
        kept: on a hook that rings a bell when the weight comes off
        impossible: It hangs among five copies, and the only way to tell is to ask the sitter.
        motifs: [Cubist, Riot, Profile]
        haul: small
        stake: "{Surname} means to saw it into its separate cubes, and sell them as forty pictures."
        handling: The sitter is in {lobby}, and knows it by the nose, which is the green part. Hang a flatiron on the hook as you lift.
        clean: It is shown in Paris, and there is another riot. {Surname} saws up a copy, and is sued by forty collectors.
        costly: The sitter chose the most flattering. You may have the right one, but {surname} says not, and the market believes {them}.
      - text: the only print of a nine-hour silent masterpiece
        short: the film
        job: rescue the only print of a nine-hour silent masterpiece
        size: large
        kept: in forty cans, under a tank of sand that drops at a pull of a cord
        impossible: The stock is so inflammable that a warm look could set it off.
        motifs: [Matinee, Reel, Vamp]
        haul: large
        stake: "{Surname} has had an offer for the silver in the stock, and is going to have it boiled down."
        handling: Tie off the cord, or use the sand to pack the cans. It fills a porter’s barrow. Somebody must walk ahead, putting out cigars.
        clean: It opens with a full orchestra and two meal breaks. The director thanks {surname}, by name, for nothing.
        costly: Thirty-nine cans got out, and the fortieth lit the sky. The critics like the cut, but {surname} has you down for arson.
        tags: [fire]
      - text: the one record ever cut by the greatest cornet player alive
        short: the record
        job: slip out with the one record ever cut by the greatest cornet player alive
        size: small
        kept: on a gramophone under a locked glass dome, labelled as a polka
        impossible: It is as brittle as a biscuit and too wide for any pocket.
        motifs: [Cornet, Gramophone, Encore]
        haul: small
        stake: "{Surname} has a band of nobodies learning it note for note, and will then sit on the original."
        handling: The dome is locked to the lid, and the lid is on two screws. Carry it under a pie, or down a shirt front without bowing.
        clean: A million copies are pressed. The cornet player buys a house, and {surname} hears that solo from every window in town.
        costly: It cracked, and sticks in the last chorus. The player would cut it again, but {surname} has got hold of the cornet.
    "9":
      - text: a film-star dog who earns more than the president
        short: the dog
        job: fetch a film-star dog who earns more than the president
        size: living
        kept: on a day bed, attended by a valet and two stand-ins
        impossible: The dog has foiled burglars in nineteen pictures and knows exactly what to do.
        motifs: [Hound, Autograph, Understudy]
        haul: living
        stake: "{Surname} has signed it for a picture with a real waterfall, and has insured it for more than the picture."
        handling: The star is the one that finds the light. Call “Action!” and it will play any scene, including Dog Is Rescued. “Cut!” stops a bite.
        clean: The dog retires to a farm, really. {Surname} shoots the picture with a stand-in, which runs away from the orphan.
        costly: The dog came, but left a trail of clues from habit. {Surname} has the newsreels following them, and every child hates you.
      - text: a carrier pigeon with a medal and one undelivered message
        short: the pigeon
        job: liberate a decorated carrier pigeon with one message still to deliver
        size: living
        kept: in a gilt cage, saluted hourly by an old signaller
        impossible: Let go for an instant and it flies straight back to the mark.
        motifs: [Pigeon, Medal, Feather]
        haul: living
        stake: The message says who sold the regiment’s boots. {Surname} is paid by that person to keep it undelivered.
        handling: The signaller will stand aside for a written order. Carry the bird buttoned inside a coat, and read its leg in a shut room.
        clean: The message reaches the colonel, some years late. There is a court martial, and {surname} is the first name given.
        costly: The message is delivered, but the bird got loose with your reply on its leg. {Surname} has read it, and it was signed.
      - text: a cheetah that is used to being walked down the boulevard
        short: the cheetah
        job: stroll out with a cheetah that is used to the best hotels
        size: living
        kept: on a sofa, with the key to the door on its collar
        impossible: It is perfectly gentle until somebody runs.
        motifs: [Cheetah, Leash, Boulevard]
        haul: living
        stake: "{Surname} takes it to meetings with {victims}, and has lately been giving it no lunch."
        handling: Scratch its chin through the bars to reach the key. It walks to heel beside anyone well dressed. Whatever happens, stroll.
        clean: The cheetah sails for Mombasa, first class. {Surname} holds the next meeting without it, and is the one who has to run.
        costly: Somebody ran, and it was {aide}, who is unhurt but has no trousers and no mercy. {Surname} has every butcher watched.
    "10":
      - text: a racing car with an airship’s engine
        short: the racer
        job: drive away a racing car with an airship’s engine
        size: large
        kept: on blocks, with each wheel signed out to a different mechanic
        impossible: It can be heard in the next county, and the brakes were left off to save weight.
        motifs: [Roadster, Piston, Daredevil]
        haul: large
        stake: "{Surname} has bet {racket} on the land speed record, and has not told the driver about the brakes."
        handling: Each mechanic will give up a wheel to spite the other three. Push it out cold. Once started, it needs a beach or a haystack.
        clean: You take the record on the way home. {Surname} loses the bet to persons unknown.
        costly: It stopped in the end, inside a police sports day. You ran, but {surname} has your goggles and the optician’s name.
      - text: a biplane that is fuelled and ready to fly the ocean
        short: the biplane
        job: take off in a biplane that is fuelled to fly the ocean
        size: large
        kept: {text: "under a tarpaulin, with its wings folded and padlocked", was: "behind barred doors, with its wings folded and padlocked"}
        impossible: With full tanks it needs half a mile of straight, and you have paced out rather less.
        motifs: [Biplane, Aviator, Tailspin]
        haul: large
        stake: "{Surname} has sold shares in the flight nine times over, and needs the pilot not to arrive."
        handling: "One key fits both padlocks, and {aide} has it. Tow it folded, or drain half the fuel and halve the run."
        clean: The pilot lands in France, to everyone’s joy but {surname}’s, who owes nine hundred per cent of the prize.
        costly: You clear the fence, less the wheels. {Surname} has wired every airfield to look for a machine that cannot land.
        tags: [heights]
      - text: a rum-runner’s speedboat that has never been caught
        short: the speedboat
        job: make off with a rum-runner’s speedboat that has never been caught
        size: large
        kept: {text: "in slings, just above the heads of a card game", was: "in slings, ten feet above the heads of a card game"}
        impossible: Every coastguard knows its outline and has been promised a month’s leave for it.
        motifs: [Launch, Smuggler, Foghorn]
        haul: large
        stake: "{Surname} has one last run planned, with everything that {victims} ever paid in."
        handling: "Wait for a quarrel over the cards, and lower it on to its trailer. A false funnel spoils the outline."
        clean: "{Surname} makes the run in a borrowed dredger. The whole coastguard gets a month off."
        costly: It has still never been caught, but it has been seen. {Surname} has doubled the reward, and you dare not stop for fuel.
        tags: [alcohol]
    J:
      - text: a newsreel of what the mark really did in the war
        short: the newsreel
        job: get the newsreel of what {surname} really did in the war into every cinema
        size: small
        kept: in a can marked “Scenes of Rural Drainage”, in a locked trunk
        impossible: The mark looks at it daily, and keeps a box of matches on the lid.
        motifs: [Newsreel, Hero, Usherette]
        haul: small
        stake: "{Surname} is to lead the veterans’ parade, and then ask them all to invest in {racket}."
        handling: The trunk’s hinges are on the outside. Leave a real film about drainage in the can. Keep yours away from cigars.
        clean: It plays before every feature in the land. The pianists all choose the same tune for {surname}, and it is a gallop.
        costly: "The country sees it, and sees who else was in that cellar: {insider}’s father. {Surname} has made sure that the family knows whom to thank."
      - text: a passenger list that shows how the mark got a seat in the lifeboat
        short: the purser’s list
        job: publish the purser’s list that shows how {surname} got a seat in the lifeboat
        size: small
        kept: inside a cork lifebelt, which hangs within the mark’s reach
        impossible: The mark owns a piece of every newspaper but one, and that one closes tomorrow.
        motifs: [Lifeboat, Purser, Iceberg]
        haul: small
        stake: "{Surname} is famous for having given up that seat, and chairs the fund for the widows."
        handling: Swap the lifebelt for another while {surname} is at the far end of a speech. The editor is in {lobby}, and can hold the press till dawn.
        clean: The paper’s last edition sells so well that it is not the last. {Surname} is shown on page one, in the shawl and bonnet.
        costly: The story runs, and {surname} buys the paper by noon. Tomorrow’s edition is about you.
        tags: [death]
      - text: the private diary in which the mark says what every friend is worth
        short: the diary
        job: have {surname}’s poisonous private diary read out on the wireless
        size: small
        kept: under a brass lock, in the binding of a book of sermons
        impossible: It is in a dead system of shorthand, and the last teacher works for the mark.
        motifs: [Diary, Broadcast, Scandal]
        haul: small
        stake: Those friends are about to put up the money to take {racket} national.
        handling: It is the only book of sermons with a lock. The teacher, in {lobby}, is down for eleven cents, and will translate once shown the page.
        clean: It goes out nightly, after the dance band. By Friday {surname} cannot get a fourth for bridge, or a second.
        costly: The friends drop {surname}, but the announcer read on to the entry about you. It had your address, and was rather perceptive.
    Q:
      - text: a blues singer held to a ninety-nine-year contract
        short: the singer
        job: spring a blues singer who is being held to a ninety-nine-year contract
        size: living
        kept: behind a padded door, with an accompanist who reports every word
        impossible: The singer will not stir without the band, and there are seven in the band.
        motifs: [Torch, Chorus, Contract]
        haul: living
        stake: "{Surname} has turned down Paris on the singer’s behalf, and is adding a matinee."
        handling: The accompanist cannot hear talk while playing loudly. The band will pass anywhere in single file, if it looks like part of the act.
        clean: The singer opens in Paris with “Ninety-Nine Year Blues”. It names {surname} in every verse, and sells a million.
        costly: You counted seven, but one was a waiter. {Surname} still has the drummer, and the singer is asking when you go back.
        tags: [confinement]
      - text: a telephone operator who overheard the wrong call
        short: the operator
        job: rescue a telephone operator who overheard the wrong call
        size: living
        kept: under the eye of a nurse, as a rest cure that nobody asked for
        impossible: The operator knows you only by your voices, and has heard what you say about people.
        motifs: [Operator, Extension, Earful]
        haul: living
        stake: The call was about {racket}, and the operator has it word for word. {Surname} has found a doctor to say that it is nerves.
        handling: The nurse obeys any doctor on the telephone. The operator wants an apology first, and can then put you through to anyone.
        clean: The operator gives the grand jury both ends of the call. {Surname} never gets a right number again.
        costly: "{Surname} is indicted, and has learned who talked. The operator must be moved weekly, and tells each landlady all about you."
        tags: [kidnapping]
      - text: an escape artist who is too embarrassed to send for help
        short: the escape artist
        job: free a famous escape artist who has been stuck for a fortnight
        size: living
        kept: {text: "in an ordinary cupboard, with an ordinary bolt on the outside", was: "behind an ordinary bolt, on the outside of an ordinary door"}
        impossible: The escape artist will come only if it looks as though nobody helped.
        motifs: [Handcuff, Padlock, Trunk]
        haul: living
        stake: "{Surname} has bet a fortune that nobody can get out, and will invite the press in on Sunday to laugh."
        handling: Draw the bolt with a thread, and cough. The artist must then lead, and be allowed to discover each door that you have opened.
        clean: The artist appears on a theatre roof, to wild applause. {Surname} pays up, and spends years examining the bolt.
        costly: A photographer caught your hand on the door. {Surname} has the plate, and the artist wants it stolen before Sunday’s papers.
        tags: [confinement]
    K:
      - text: the only set of cards with all your fingerprints on them
        short: the card file
        job: remove the only file that holds all your fingerprints
        size: small
        kept: in a cabinet of ninety thousand cards, filed by whorl
        impossible: One clerk understands the system, and has been looking forward to meeting you.
        motifs: [Thumbprint, Whorl, Cabinet]
        haul: small
        stake: "{Surname} can put your prints at any crime in town, and has several coming up."
        handling: Ask the clerk to show off, and your cards are out in ten seconds. Expect to sign something. Wear gloves, or leave a fresh set.
        clean: "Your cards go in the stove. The prints left at {surname}’s next crime are the ones that you filed instead: {their} own."
        costly: The cards are burned, but the clerk can draw them from memory. {Surname} has bought the clerk a very good pen.
        tags: [police]
      - text: a glass negative of the whole crew leaving a bank
        short: the negative
        job: get back a glass negative of your whole crew leaving a bank
        size: small
        kept: in a light-tight box, among two hundred wedding groups
        impossible: It has not been developed, so you cannot check that it is the right one without ruining it.
        motifs: [Negative, Snapshot, Darkroom]
        haul: small
        stake: "{Surname} has promised the picture to a Sunday paper, which will pay enough to double {racket}."
        handling: "Work by a red lamp, or by touch: yours has a chipped corner. The whole box is as heavy as a child, and far easier to break."
        clean: "{Surname} has the plate developed before the editor. The notorious gang turns out to be a bishop and six bridesmaids."
        costly: You smashed the right plate, and nine weddings with it. {Surname} has given your names to the brides’ mothers.
      - text: a telegram that will set every gang in the country on you
        short: the telegram
        job: stop a telegram that will set every gang in the country on you
        size: small
        kept: under the elbow of a telegraphist with one finger on the key
        impossible: {text: "It goes out if anyone is caught near it, and it is only nine words long.", was: "It goes out at the first sign of trouble, and it is only nine words long."}
        motifs: [Telegram, Messenger, Wire]
        haul: small
        stake: "{Surname} has only to nod, and would like you to think about that whenever {racket} needs a favour."
        handling: Cut the wire first, and the key just clicks. Take the form, which has the code word. Or alter one word and let it go.
        clean: The telegram goes out, with {surname}’s name where yours was. Every gang in the country acknowledges.
        costly: Five words got through. The gangs know that they are to get somebody, and where, and {surname} is writing to them by post.
        tags: [organised crime]
    joker:
      - text: forty cases of champagne that the dry squad is about to come looking for
        short: the champagne
        job: plant forty cases of champagne just ahead of the dry squad
        size: large
        kept: it must end up behind the mark’s own padlock, with the mark’s name on the bill
        impossible: It has been shaken all the way from the coast, and goes off at about a cork a minute.
        motifs: [Cork, Magnum, Bubble]
        haul: delivery
        load: the signed bill
        stake: "{Surname} swears to being bone dry, and every respectable backer of {racket} believes it."
        handling: Ice quiets the corks, and a drum covers them. {Aide} signs for anything called mineral water. The padlock’s hasp unscrews.
        clean: The squad arrives at dawn. {Surname} is denying everything when the first cork takes off the captain’s hat.
        costly: The squad finds thirty-nine cases, and ruins {surname}. The bill says forty, and they are following the pops.
        tags: [alcohol, police]
      - text: a grandfather clock with a recording machine inside
        short: the clock
        job: install a grandfather clock with a recording machine inside
        size: large
        kept: it must end up where its twin stands now, showing the same time
        impossible: It is eight feet tall, and now and then repeats something that you said.
        motifs: [Pendulum, Cuckoo, Echo]
        haul: delivery
        load: the other clock’s key
        stake: "{Surname} never writes anything down, but does like to gloat aloud at the end of the day."
        handling: Wheel it in lying down, as a coffin or a canoe. Set it by the twin, then turn the twin to the wall and drape it as a cupboard.
        clean: At noon, before company, the clock strikes twelve and goes on in {surname}’s voice. It has got to the bribes when the police come.
        costly: It gets enough to convict {surname}. But the jury hears the cylinder from the start, and that is you, discussing the locks.
      - text: a medium who has been coached in what the dead should tell the mark
        short: the medium
        job: smuggle in a medium who has been coached in what the dead should say
        size: living
        kept: it must end up as a straight swap for the medium whom the mark has booked
        impossible: The medium has begun getting real messages, and insists on passing them on.
        motifs: [Séance, Tambourine, Spirit]
        haul: delivery
        load: the other medium’s trumpet
        stake: "{Surname} does nothing without asking a dead aunt, who has so far approved of {racket}."
        handling: The booked medium waits in {vault}, and will leave if given a bad omen. Yours needs the same veil, and keeping from trances.
        clean: The aunt says to give it all back. {Surname} repays {victims} by return of post. The medium swears to not having spoken yet.
        costly: "{Surname} repents as planned. Then the aunt adds who is behind the curtain, with full names."
        tags: [death]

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
      - text: The whole arrangement can be packed for a liner in minutes, and the trunks are already labelled.
        was: The whole arrangement sails on the next liner, and the trunks are already labelled.
      - A famous detective is staying as a guest, and is bored.
      - The mark gets a telegram every hour to say that all is well, in a code that changes daily.
      - A newspaper has promised a reward for your capture, and its readers are out in force.
