format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  # Who holds the claim; any faction can hold any claim in any place.
  factions:
    - text: the Tidewrights’ Guild
      about: engineers who rent out the tides and repossess them
      wants: It wants a meter fitted to the last free current in the planes.
      titles:
        - senior assessor of ebbs
        - keeper of the master sluice
        - collector of overdue water
        - engineer in charge of slack
      obstacles:
        - A moat follows the guards about and lies down wherever they point.
        - The way in is a canal lock, and takes twenty minutes to fill with you inside.
        - Bailiffs in diving suits walk their rounds, slow and quite unstoppable.
        - A gauge shows how much everyone present displaces, and it is reading high.
        - A repossessed tidal wave is kept behind a door marked “Stationery”.
      ambush:
        - All its pressure runs through one valve, which has been held shut with a spoon since the spring.
        - At slack water its engines stop for six minutes, and the whole staff takes its boots off.
      debate:
        - If whatever moves the water is owed the rent, the Guild is some millennia behind with the moon.
        - Its charter says that all things must flow. Holding on to anything is, professionally speaking, a blockage.
      sneak:
        - Anyone who reports a drip and carries a big enough spanner is shown straight through.
        - Its outflow pipes are guarded against things coming out.
    - text: the Posthumous Bank
      about: a finance house run for dead depositors, who take the long view
      wants: It means to foreclose on an afterlife that has missed three payments.
      titles:
        - manager of living accounts
        - medium to the board
        - executor without portfolio
        - teller of the late shift
      obstacles:
        - Every approval needs two signatures, one of them from beyond the grave.
        - The night staff are in the walls, and put their heads out at intervals.
        - A cold spot follows visitors about, taking notes.
        - The turnstile deducts a week from your life, and gives a receipt.
        - Your own ancestors have been retained to stand in the way and look disappointed.
      ambush:
        - The board can meet only through one cracked speaking trumpet, which is carried about in a hatbox.
        - Its guards are obliged to vanish at cockcrow, and cannot tell a real cockerel from a good impression.
      debate:
        - The Bank’s oldest depositors have all been reborn, so it is keeping their money from them.
        - A thing held for ever and never spent is worth exactly as much as a thing lost.
      sneak:
        - Mourners are never asked their business, provided that the wreath is large.
        - The dead cannot see across a line of salt, and the caretaker grits the back path daily.
    - text: the Calamity Mutual
      about: insurers who find it cheaper to prevent things by force
      wants: It wants adventure reclassified as a form of fraud.
      titles:
        - chief adjuster of losses
        - actuary at arms
        - underwriter of last resort
        - inspector of acts of gods
      obstacles:
        - An actuary has worked out your likeliest route and is sitting in it.
        - Every edge is padded, and the padding closes in when alarmed.
        - Visitors are harnessed to a safety line, with a guard on the other end.
        - Anything sharp, hot or interesting must be left at the desk.
        - Adjusters arrive a minute before any damage, which rather gives you away.
      ambush:
        - It has no defence against anything rarer than one in a million, such as an attack by harpists.
        - Its guards are not covered above the height of a chair, and will not follow you up there.
      debate:
        - By its own tables, the greatest risk to anything is being held by the Mutual while you want it.
        - If nothing ever goes wrong, nobody will renew. It needs people like you.
      sneak:
        - The fire exits are superbly signposted and may never, ever be locked.
        - Anyone who falls over on the premises is carried to the innermost office and given sweet tea.
    - text: the Admiralty in Exile
      about: the navy of a sea that dried up, still issuing orders
      wants: It is shopping for a new ocean, and is not fussy about whose.
      titles:
        - commodore of the former deeps
        - flag officer, unattached
        - hydrographer from memory
        - purser to the absent fleet
      obstacles:
        - Marines row past on wheeled boats, keeping a sharp lookout.
        - Every visitor is piped aboard, on a whistle that carries for a mile.
        - The password is a hoist of flags, and takes two people and a mast.
        - A press gang waits round the corner with uniforms in your sizes.
        - Forty cannon cover the approach, and the gunners have waited all their lives.
      ambush:
        - It has ninety admirals and one able seaman, who does everything and is due a day off.
        - Nobody under sixty has been afloat. Make the floor sway and the whole garrison is sick.
      debate:
        - Its commission is to defend the old sea, which evaporated and is now raining on somebody else.
        - Regulations say that the captain goes down with the ship. They are silent on going on and on.
      sneak:
        - It patrols the old coastline exactly, and will not set foot on anything charted as rocks.
        - No sentry dares challenge more gold braid than the sentry is wearing.
    - text: the Moth Synod
      about: scholars who eat rare books and are then the only copy
      wants: It hungers for the last unread book, which is said to be a little dry.
      titles:
        - reader in digested law
        - bearer of the lamp
        - taster of manuscripts
        - warden of the winter woollens
      obstacles:
        - Your papers are eaten at the door, and forgeries taste of it.
        - The grey wallpaper is four thousand sentries with their wings flat.
        - A fine dust settles on intruders and shines in the dark for days.
        - Novices go for your clothes, and can get through a disguise in a minute.
        - All directions have been eaten, and the one who knows them wants a riddle first.
      ambush:
        - Doctrine forbids it, but not one of them can look away from a really good lantern.
        - A single cedar wardrobe, opened upwind, would clear out the entire chapter.
      debate:
        - Knowledge kept in one stomach is a single swallow away from being lost, and swallows are in season.
        - The Synod ate the rebuttal of its own creed last year, so one of its elders must now believe it.
      sneak:
        - The sentries read by taste, and a pass written in honey says whatever they hope it does.
        - Nobody disturbs a cocoon. A sleeping bag hung from a beam could stay all week.
    - text: the Order of the Wet Blanket
      about: knights sworn to put out fires, miracles and enthusiasm
      wants: It intends to get a phoenix to see sense.
      titles:
        - grand extinguisher
        - knight commander of the damp
        - marshal of lowered hopes
        - preceptor of buckets
      obstacles:
        - Spells, lamps and rousing speeches all go out within ten yards of the banner.
        - The gatekeeper listens to your story and asks whether it is really worth it.
        - Sodden wool drops from above on anything that moves with purpose.
        - Hounds trained to smell excitement are led past every few minutes.
        - A bucket chain of squires can reach any spot in half a minute, and is never dry.
      ambush:
        - The knights’ armour has been wet for centuries. One brisk chase would snap every hinge.
        - All its blankets go to be soaked on the same day, leaving the Order with nothing but sighs.
      debate:
        - Nobody has ever pursued anything with such burning zeal as the Order pursues dampness.
        - With no spark left anywhere, there would be nothing to put out, and no tea.
      sneak:
        - Anyone who looks as if they would rather be elsewhere is assumed to be a member.
        - The water cart is filled outside and emptied inside, and nobody cares enough to look in it.
    - text: the Henchfolk’s Union
      about: the massed minions of fallen tyrants, now with dental cover
      wants: It wants handrails on every walkway over lava, and will strike to get them.
      titles:
        - convenor of lurkers
        - shop steward for pits and levers
        - general secretary, formerly Number Two
        - branch treasurer and cackler
      obstacles:
        - The guards have voted to attack all at once instead of one at a time.
        - Every air duct has been narrowed, following a members’ survey.
        - Sentries know each other by name and ask after the family under each helmet.
        - Only a qualified lever operator may open the door, and that member is on a break.
        - Strange noises are investigated by six people, with a seventh staying by the bell.
      ambush:
        - Old habits run deep. A sufficiently evil laugh has them all kneeling before they can think.
        - By agreement, everything it builds still has a large red self-destruct handle.
      debate:
        - Now that it owns things and gives orders, the Union is the boss, and its members should walk out.
        - You do dangerous work in silly clothes for a share of nothing. It ought to be representing you.
      sneak:
        - Prisoners must by custom be given a full tour and an explanation before being locked up.
        - The entire shift attends the branch meeting, and any member can call one.
    - text: the Court of Windfalls
      about: autumn fairies with lovely manners and money that turns to leaves
      wants: It is plotting to have winter put back by a month, every month.
      titles:
        - margrave of mists
        - steward of the last warm day
        - mortal-in-waiting
        - chancellor of the leaf mould
      obstacles:
        - The doorkeeper asks if it may have your name, and means to keep it.
        - Dry leaves lie ankle deep on every approach and are replaced hourly.
        - Refreshments are pressed on you, and each bite is a year’s service.
        - Wasps in livery patrol the bounds, tipsy and spoiling for a fight.
        - A ring of toadstools surrounds the spot, and those who cross it must dance a set.
      ambush:
        - Show the courtiers one snowdrop and they go to pieces about their age.
        - Its knights’ armour is conker shell, and an ordinary iron saucepan goes straight through.
      debate:
        - The Court’s whole law is that what drops belongs to the finder, and that everything drops in time.
        - Autumn is admired for letting go. A season that clings on is just a damp summer.
      sneak:
        - Its guards must stop and count anything spilt, and lentils are cheap.
        - Wear your coat inside out and the whole Court is too embarrassed to see you.
    - text: the Inevitable Post
      about: couriers who deliver everything in the end, whatever is in the way
      wants: It has one letter left from before the world began, and wants the addressee found.
      titles:
        - postmaster of the outer dark
        - sorter, first class
        - comptroller of dead letters
        - surveyor of insufficient addresses
      obstacles:
        - Intruders are weighed, stamped and sent somewhere with one delivery a year.
        - There are twelve windows, and the open one does not deal with that.
        - The string ties itself, and regards anything loose as a parcel.
        - A courier has a letter for you, and will shout your real name until you sign.
        - Veteran carriers guard the door, and have been bitten by worse than you.
      ambush:
        - Its bravest officers will climb the furniture at the sound of one small dog.
        - One sack has held the whole backlog for centuries, and the seam is going.
      debate:
        - The Post only ever holds things on their way to someone else. To keep one is to admit losing it.
        - An old enough envelope marked “To the Bearer” outranks every order it has been given since.
      sneak:
        - Anything correctly stamped must be taken to the room on the label, however much it coughs.
        - Parcels marked “Fragile” are thrown over the wall without inspection.
    - text: the League of Spare Heirs
      about: younger royals with superb educations and nothing to inherit
      wants: It wants a throne, any throne, to be shared on a rota.
      titles:
        - pretender in ordinary
        - secretary, ninth in line
        - regent of nowhere in particular
        - keeper of the order of precedence
      obstacles:
        - Every sentry has had twenty years of fencing lessons and no chance to use them.
        - Visitors must recite their descent, and a herald checks it as they go.
        - Everything you bring is sampled by a food taster, including the rope.
        - Each of them grew up dodging assassins, and checks behind curtains by reflex.
        - A pea under the flooring tells a sleeping princess exactly where you are.
      ambush:
        - They cannot go through a door until they have settled who goes first, even in a rout.
        - News of one elder sibling’s bad cough would send half the garrison home by the fast boat.
      debate:
        - If getting there first is a rotten reason to have something, that goes for the League as well.
        - They are the only royals who were ever free to do as they liked, and they spend it queuing.
      sneak:
        - None of them has ever looked directly at a person carrying a coal scuttle.
        - A birthmark and a sad story about a basket will get anyone provisional membership.
    - text: the Ninth Life Club
      about: cats with one life left and the money to be careful with it
      wants: It is quietly buying up other people’s unused lives, in search of a tenth.
      titles:
        - opener of doors to the committee
        - honorary lap
        - secretary for sunbeams
        - steward of the high shelf
      obstacles:
        - Applicants are stared at until they explain themselves, and then some more.
        - Every ledge is lined with costly ornaments, each at the very edge.
        - A senior member is asleep on the thing you need, and may not be moved.
        - The hired muscle is tigers, who are on their first lives and reckless.
        - The door is opened for you, then shut, then opened, while a vote is taken.
      ambush:
        - The entire security committee can be led anywhere by the spot of light from a watch glass.
        - No member will risk a fight in person, or get wet. A soda siphon is as good as an army.
      debate:
        - The Club never wanted the thing. It only wanted it because somebody else was using it.
        - Every story the members tell is from the eight lives when they took chances.
      sneak:
        - An empty box left outside is always brought in, and so is the one underneath it.
        - Anyone who visibly dislikes cats is sought out and escorted everywhere.
    - text: the Office of Fulfilment
      about: civil servants who make prophecies come true, on budget
      wants: It has a chosen one due this quarter, and the candidate has gone into dentistry.
      titles:
        - registrar of portents
        - undersecretary for dooms
        - case officer for tall dark strangers
        - controller of loopholes
      obstacles:
        - Your arrival was foretold, and there are name badges waiting.
        - The door is fated to open to no one born, and has been checked for the usual tricks.
        - The guards know how they will die, and as it is not today they are fearless.
        - Trespassers are served with a minor destiny, which starts at once.
        - Ravens are posted at every corner to be ominous about anyone who passes.
      ambush:
        - Stage three of the signs of its own downfall and the staff will dutifully arrange the rest.
        - Its one working oracle has been guessing since midsummer and is desperate to be kidnapped.
      debate:
        - If a thing is truly fated, it can be left unguarded. Every sentry is a confession of doubt.
        - An old verse says that it shall yield to “fools from the water”. That file is badly overdue.
      sneak:
        - Sentries are posted only when trouble is foreseen, so a plan chosen by coin toss meets nobody.
        - Hooded strangers with cryptic warnings are contractors, and use the side door.
    - text: the Committee of Aunts
      about: everybody’s aunts, organised
      wants: It has decided that two warring empires would make a nice couple.
      titles:
        - great-aunt’s right hand
        - convenor of the seating plan
        - favourite, on probation
        - recorder of unsent thank-you letters
      obstacles:
        - The doorkeeper knew you when you were so high, and would like to tell everyone.
        - A look is kept trained on the entrance. It has stopped cavalry.
        - Nobody goes further without a second helping, and the cake is load-bearing.
        - The knitting stretches across every passage, and each strand ends in a hand.
        - Any disguise is removed with a licked handkerchief.
      ambush:
        - Its two wings have not spoken since a matter of a borrowed dish, and you know where the dish is.
        - Announce an engagement and every sentry will leave to get the details.
      debate:
        - The Committee has always said that it is high time you settled down and had something of your own.
        - It taught you all to share, and there are witnesses.
      sneak:
        - A nicely brought-up person carrying somebody’s shopping can go anywhere.
        - At three o’clock the whole Committee is just resting its eyes.
    - text: the Vacant Regiment
      about: suits of armour that kept on soldiering after their owners left
      wants: It wants its back pay, and someone to explain what to spend it on.
      titles:
        - colonel’s interpreter
        - quartermaster of oil and rags
        - adjutant and sole occupant
        - inspector of hollows
      obstacles:
        - Some of the ornamental armour is ornamental.
        - A sentry knocked to pieces carries on as fourteen smaller sentries.
        - Everyone passing is rapped on the chest, and had better ring hollow.
        - A gauntlet takes hold of your ankle and waits for the rest to arrive.
        - Prisoners are put inside a sergeant and marched about.
      ambush:
        - One good lodestone would gather the whole garrison into a ball.
        - Each suit secretly longs to be worn again, and goes weak at the knees for anyone who fits.
      debate:
        - Armour exists to protect somebody. Ask who, exactly, is being kept safe here.
        - Its last order was to wait until relieved. You could be the relief.
      sneak:
        - A lonely corporal will carry a passenger, for the warmth.
        - On polishing day the helmets are all in one room and the legs are on guard.
    - text: the Damp Concern
      about: a single fungus, trading through a large number of staff
      wants: It would like to get into the timber business, and then stay there.
      titles:
        - head of the fruiting division
        - partner for organic growth
        - outside director, lightly dusted
        - manager of underground branches
      obstacles:
        - What one clerk sees, every clerk knows, as fast as it can soak through.
        - The carpet is a member of staff.
        - Puffballs line the way, and one breath has you saying “we”.
        - Any hole you make has grown shut by the time you want to leave.
        - By the second meeting it has grown a rough copy of you, to ask what you are up to.
      ambush:
        - Everything goes through one root as thick as a wrist. Pinch it and the staff are strangers.
        - It has no answer to a good airing. Open enough windows and it must fall back.
      debate:
        - It calls itself one being, yet the branch you are talking to has begun to have its own ideas.
        - It thrives on whatever is badly looked after, so it would do best by leaving things to you.
      sneak:
        - News crosses it at a yard a minute. Walk briskly and you stay ahead of the alarm.
        - It cannot feel anything through vinegar, and thinks of pickle sellers as gaps.
    - text: the Museum of the Present
      about: curators who collect things while people are still using them
      wants: It hopes to acquire a complete working city, with the original dust.
      titles:
        - keeper of current affairs
        - curator of the not yet lost
        - director of sudden acquisitions
        - head of labels
      obstacles:
        - Whatever is given a label must stay as described, and the staff write quickly.
        - The velvet rope is a constrictor.
        - An attendant on a small chair appears in every room before you do.
        - A guide’s voice attaches itself to you and explains what you are doing.
        - All routes lead through the gift shop, including the ones you dig.
      ambush:
        - Its guards would let anything go sooner than see one teacup chipped, and you can borrow a teacup.
        - Half the exhibits are people who had somewhere to be, and the cases open from one lever.
      debate:
        - Once a thing is in the collection it belongs to the past, and so falls outside the Museum’s remit.
        - Theft is how it got everything else. Being stolen would only add to the provenance.
      sneak:
        - Stand still beside a small card and you will be dusted and locked in for the night.
        - Nobody counts a school party on the way in, or checks how tall it is.
    - text: the Penitent Armada
      about: reformed pirates who board ships in order to apologise
      wants: It means to give back everything it ever took, by force if need be.
      titles:
        - commodore of amends
        - bosun of the guilty conscience
        - quartermaster of restitution
        - sponsor to the newly sorry
      obstacles:
        - Lookouts know every trick you have, and want to talk about why you need them.
        - Newcomers must sit in the circle and share before going any further.
        - You are loaded with returned plunder until you can barely walk.
        - The cannon fire nothing but fruit baskets, at the usual speed.
        - Its valuables are buried, and the map is tattooed across five different people.
      ambush:
        - One chorus of the old shanty and half the hands would relapse and loot their own side.
        - Anyone who claims to have been robbed by it can have a whole watch on its knees.
      debate:
        - It cannot be truly sorry while it still has something that somebody else wants.
        - Its victims are more frightened of the apologies than they were of the piracy.
      sneak:
        - Searching people brings back bad memories, so the guards just ask and believe you.
        - Everyone still wears the eyepatch, and all on the left.
    - text: the Firm of Pitch and Sulphur
      about: devils who gave up souls on finding more money in conveyancing
      wants: It is trying to get out of a contract that it drafted too well.
      titles:
        - partner for the small print
        - advocate, the usual side
        - articled tempter
        - notary of crossroads
      obstacles:
        - By reading the notice on the door, you have agreed to it.
        - The receptionist offers each of you, separately, a very good deal.
        - The waiting room is eternal, though there are magazines.
        - Clauses too small to see are strung across the floor at shin height.
        - Every word spoken to the staff is billed, and the bill follows you, barking.
      ambush:
        - No partner can refuse a contest of musical skill, and none of them has practised in years.
        - Its staff cannot leave a chalk circle, and the new office rugs have a circular pattern.
      debate:
        - Its own terms void any bargain made in good faith, and you can prove that a partner once meant well.
        - A title that nobody disputes earns no fees. Losing to you could keep it in work for centuries.
      sneak:
        - The guards obey their contracts to the letter, and the contracts say “doors”.
        - It cannot perceive anyone doing an unpaid favour, so break in on each other’s behalf.
    - text: the Unposted Host
      about: angels who were told to wait here and have had no further word
      wants: It wants a sign, and has begun paying cash for anything that looks like one.
      titles:
        - acting deputy herald
        - lay secretary to the wheels
        - keeper of the last instruction
        - temporary guardian, long service
      obstacles:
        - The sentry is a wheel of eyes, and they blink in shifts.
        - A flaming sword turns every way at the gate, and is also used for toast.
        - Lies told near the staff come out as small, visible toads.
        - Each visitor is issued with a guardian, who will not let you do anything risky.
        - Every guard opens with “Fear not”, at a volume that flattens you.
      ambush:
        - Any decent trumpet blast has the whole Host forming up outside with its luggage.
        - They can all fit on the head of a pin, and cannot resist showing you. Bring a pin and a jar.
      debate:
        - It has been waiting for a message, and nobody said that the messenger would be respectable.
        - Perhaps being left without orders was the order, and it is meant to make up its own mind.
      sneak:
        - It must shelter any ragged stranger, in case this is the test.
        - The eyes all close for the high note in the evening hymn, which lasts four minutes.
    - text: the Sovereign Circus
      about: a travelling show that is legally a nation, wherever it pitches
      wants: It wants a seat among the great powers, and has rude cushions ready for theirs.
      titles:
        - minister for the high wire
        - ringmaster plenipotentiary
        - secretary of state for custard
        - ambassador to the cheap seats
      obstacles:
        - One small sentry box holds forty guards.
        - The border is a tightrope, with passport control in the middle.
        - The mimes have built a wall, and it works.
        - Suspects are invited to volunteer, and stood against the knife thrower’s board.
        - A drum roll starts whenever anybody attempts something difficult.
      ambush:
        - Its whole territory is held up by one pole.
        - No citizen can leave while being applauded. A steady clap would pin down the army.
      debate:
        - Its constitution is one line, about going on. A circus that stays to guard things is just a town.
        - By its own law the better act gets the pitch, and the audience decides.
      sneak:
        - Running away to join it is a legal right, and no questions may be asked for a day.
        - The human cannonball’s net is inside the last line of guards, and any cannon will reach it.
    - text: the Society of Alternates
      about: the people that everyone might have been, and rather bitter about it
      wants: It wants one famous decision taken again, the other way.
      titles:
        - chair of the road not taken
        - registrar of near misses
        - president, by rights
        - almoner to the almost
      obstacles:
        - The guard on the door is you, if you had stuck at the training.
        - Every corridor forks, and the one you did not choose was right.
        - The interviewer is the you who stayed home and is very happy, with pictures.
        - Whenever you pick a lock, a member steps out of the chance that you failed.
        - A ward makes you reconsider your last decision, aloud, until someone slaps you.
      ambush:
        - Offer its guards two good options and they split into pairs and argue.
        - Members fade when their originals feel content. One really good party would thin the ranks.
      debate:
        - Somewhere there is a Society that said yes to you, and it is doing much better.
        - It has now made choices of its own, and the people it might have been are outside with a petition.
      sneak:
        - You are all on the members’ list already, give or take a moustache.
        - It guards against everything you might have done, and has nobody left for the obvious.
    - text: the Barnacle Ascendancy
      about: an old aristocracy that attaches itself to things and will not be scraped off
      wants: It seeks a match with something large, rich and going places.
      titles:
        - hereditary clinger of the keel
        - legs to the dowager
        - comptroller of attachments
        - equerry of the waterline
      obstacles:
        - Whatever you lean on, you are cemented to.
        - The household guard shuts itself in and lets you wear yourselves out.
        - Poor relations settle on visitors, a few pounds a minute.
        - Nobody is heard without an introduction from someone it has been stuck to.
        - The walls are solid ancestors, razor sharp and listening.
      ambush:
        - The whole nobility clams up when dry, and relies on two footmen with watering cans.
        - None of them can turn round, and the whole guard was cemented in facing the front door.
      debate:
        - It boasts of having been everywhere, yet someone else did the sailing every time.
        - The thing it is clinging to is going down in the world, and people have begun to talk.
      sneak:
        - It considers anything that moves to be staff.
        - A coat of hull paint makes you so socially impossible that no one can bear to notice you.
    - text: the Omnivore Club
      about: gourmets working through creation in alphabetical order
      wants: It has reached the letter H, and is taking bids for a slice of horizon.
      titles:
        - procurer of the next course
        - grand carver
        - cellarer of abstract nouns
        - secretary of the wine and thunder list
      obstacles:
        - The head waiter cannot find your booking, and has turned away gods.
        - A sommelier can tell from one sniff where you have been and what you intend.
        - The kitchen brigade is sixty strong, armed and already furious.
        - A smell of the best meal of your childhood leads away from anything important.
        - Something from the letter G got out of the larder and has the run of the passages.
      ambush:
        - After the ninth course no member can rise from a chair without a winch.
        - Everything stops for the soufflé. Threaten to slam a door and you can name your terms.
      debate:
        - It skipped something back in the Bs, and by its own rules must give up everything and start again.
        - Hunger is the best sauce, and the one thing the members have never tried is going without.
      sneak:
        - Nobody lifts a silver cover before it reaches the table.
        - A lone diner with a small notebook throws the staff into helpless obedience.
    - text: the Gravity Board
      about: the utility that supplies down, and can cut it off
      wants: It plans to bring birds into the charging scheme.
      titles:
        - district superintendent of down
        - reader of weights
        - disconnections officer
        - engineer for heavy industry
      obstacles:
        - The last ten yards of the approach are supplied at five times the usual rate.
        - Unauthorised persons are disconnected and collected later with a pole.
        - The guards patrol the ceiling, where nobody thinks to hide from them.
        - The corridor is level to look at and a sheer drop to walk on.
        - An engineer must attend to let you in, at some time between dawn and spring.
      ambush:
        - Its own account is in arrears, and one correct form would cut off the whole garrison.
        - Its guards draw treble weight as a perk. Once tipped over, they stay there until the crane comes.
      debate:
        - People who have never heard of the Board, and never paid, seem to stay on the ground regardless.
        - Its founding law says that attraction is mutual, so it owes every customer an equal amount.
      sneak:
        - Its alarms all work by weight, and a person with enough balloons is nobody.
        - No one has ever been stopped while holding a torch and asking for the meter.
    - text: the Tooth Exchange
      about: small winged brokers who have cornered the market and will not say why
      wants: It needs just one more dragon’s molar, and then it can begin.
      titles:
        - broker in wisdoms
        - governor of the ivory reserve
        - comptroller of small silver
        - head of night collections
      obstacles:
        - The door has teeth, all different, and some of them were yours.
        - Identity is checked by bite, against complete records.
        - The guards are two inches tall and work in pairs, with pliers.
        - Floss is strung across every gap, minty and strong as cable.
        - Sets of dentures lie about the floor and chatter at any footstep.
      ambush:
        - One barrel of toffee would gum up every defence it has.
        - It keeps all its cash in very small coins, and would take a week to pay for reinforcements.
      debate:
        - It has always paid a fair price for whatever comes loose, and its grip here is distinctly wobbly.
        - Its whole trade rests on the truth that losing something makes room for a better one.
      sneak:
        - Its agents may not be seen by anyone in bed, and must hide if you wheel one in.
        - Whatever is left under a pillow is taken to the strongroom, whatever the size of the pillow.
    - text: the Pillow Syndicate
      about: smugglers who move goods through other people’s dreams
      wants: It is looking for a sleeper deep enough to take a full-sized freighter.
      titles:
        - boss of the small hours
        - fence for recurring goods
        - pilot of the lower slumbers
        - enforcer of lie-ins
      obstacles:
        - The corridor gets longer the faster you run.
        - The guards throw sand, and one grain is a nap.
        - On crossing the threshold you find that you have come without your trousers.
        - You get past the door, wake up, and are outside it again.
        - Its enforcers have seen your dreams and bring one along on a chain.
      ambush:
        - Its entire operation is being dreamt by one night porter, in a room above a drum shop.
        - The heavies are only nightmares, and shrink to nothing when described aloud over breakfast.
      debate:
        - The Syndicate cannot prove that it is awake, or that it ever really got hold of anything.
        - It has used your heads as a warehouse for years, and there is the matter of rent.
      sneak:
        - Sleepwalkers are cargo and must on no account be stopped or woken.
        - Nobody on the staff can read the same words twice, so any pass works on the second try.
    - text: the Wreckers’ Benevolent Fund
      about: a charity for the shipwrecked that takes care never to run short of them
      wants: It is raising money for a new lighthouse, on wheels.
      titles:
        - patron of the rocks
        - almoner of salvage
        - trustee for misleading lights
        - organiser of the annual appeal
      obstacles:
        - Every sign, lamp and helpful arrow leads somewhere with a drop.
        - Volunteers rescue you, with blankets and great force, and keep your things.
        - Collectors with tins block each exit and rattle louder the less you give.
        - A siren on the front desk sings about the wrong door.
        - It keeps a portable reef, and has put it just below the surface of the floor.
      ambush:
        - Cry “Ship ashore!” and every one of them runs out with a wheelbarrow.
        - Its people get home by one honest lamp, and it would be easy to move.
      debate:
        - Its deed obliges it to give all it has to mariners in distress, and you can be very distressed.
        - By its own rule, whatever is left unattended for a moment is salvage. It has to blink some time.
      sneak:
        - Anything found wet and clinging to a plank is carried straight to the storeroom.
        - Do the opposite of every notice and you will stroll to the centre unchallenged.
    - text: the Gargoyle Lodge
      about: stone watchers who have overheard everything and started charging
      wants: It wants pigeons declared a hostile power.
      titles:
        - grand spout
        - eavesdropper in chief
        - ground agent to the parapet
        - warden of the north-facing members
      obstacles:
        - The carvings are a little nearer each time you look.
        - A member is sitting on the hatch, weighs two tons and has no plans.
        - Every gutter and drainpipe carries your whispers to the duty officer.
        - The password is a face, and few jaws can make it.
        - Intruders are hosed off the walls with four centuries of saved rainwater.
      ambush:
        - They cannot move while anyone is sketching them. It is vanity, but it is binding.
        - The mortar has gone. Most of the garrison is staying up by force of habit.
      debate:
        - They were carved to keep wickedness out of the building, and it now has an office there.
        - A gargoyle is something that things pass through. One that keeps them is only a grotesque.
      sneak:
        - They all face outwards, and know people solely by the tops of their hats.
        - When it rains they have their mouths full and cannot raise the alarm.
    - text: the Long Odds Tote
      about: bookmakers who own most of the luck and lend it out by the hour
      wants: It stands to lose everything if a certain snail finishes, and the snail is close.
      titles:
        - layer of the odds
        - steward of flukes
        - clerk of the coincidences
        - settler of impossible bets
      obstacles:
        - The guards are issued with luck, and keep tripping over your hiding place.
        - Visitors must enter under a ladder, between two cracked mirrors.
        - The lock is a pair of dice, and opens on thirteen.
        - Your chances are chalked up in public and revised as you move.
        - Punters who have backed you follow at a distance, shouting encouragement.
      ambush:
        - The staff’s luck is on loan and goes back at shift change, when it all evens out at once.
        - It has taken so much money against you that one early success would start a run.
      debate:
        - At the price it is offering on you, it would earn more by backing you and losing.
        - It has not taken a real chance in years, and so has no right to call itself sporting.
      sneak:
        - Any doorkeeper will bet that you cannot get in, and then has to give you a fair try.
        - For the two minutes of the big race, every back is turned.
    - text: the Ministry of Nothing
      about: a secret service so discreet that its own staff doubt it exists
      wants: It is hunting a mole, and has narrowed the field to everyone.
      titles:
        - deputy head of no department
        - officer without a file
        - controller of denials
        - person who just does the plants
      obstacles:
        - Whoever sees the entrance forgets it, and wonders why they are holding a crowbar.
        - Parts of the corridor have been blacked out for security reasons.
        - The countersign is a remark about geese, and the wrong one starts a coup.
        - Everybody nearby is an agent, including the pillar box.
        - You are told that you have worked here for years, and shown your mug.
      ambush:
        - It cannot call for help without admitting that it is there.
        - Every agent is a double agent. One loud “Now!” and they will all arrest each other.
      debate:
        - A body that does not exist cannot own anything, or complain when it goes.
        - Having things draws attention. The perfect cover would be for you to appear to have won.
      sneak:
        - Nobody is cleared to know who else works there, and it is a sacking offence to ask.
        - Anything left under a certain bench is on the director’s desk in ten minutes, unopened.
    - text: the Ballad Office
      about: bards who own the rights to all heroic deeds and collect on them
      wants: It needs a tragic ending for a hero who keeps on surviving.
      titles:
        - collector of royalties
        - registrar of refrains
        - commissioner of last stands
        - licenser of derring-do
      obstacles:
        - A minstrel is assigned to each visitor and sings what they are doing.
        - Swinging, leaping and witty retorts all need a licence, and wardens are about.
        - The door opens to the ninetieth verse, and only after the other eighty-nine.
        - A tune is released at intruders, and leaves no room in the head for a plan.
        - Retired heroes work off their advances as guards, each with one famous move.
      ambush:
        - None of its people can leave a rhyme unfinished, even from hiding.
        - Its guards know that the third attempt always succeeds, and give up after seeing off two.
      debate:
        - In every song it sells, the rich and mighty lose to a handful of rogues. Is the catalogue wrong?
        - Nobody ever paid to hear a ballad in which the property stayed where it was.
      sneak:
        - It takes no notice of anybody whose name has no rhyme.
        - Its watchers skip whatever would be cut from the song, such as a long, dull wait in a cupboard.
    - text: the Provisional Revolution
      about: an uprising with excellent funding, still choosing what to overthrow
      wants: It wants a tyrant worthy of it, and is holding auditions.
      titles:
        - commissar for the time being
        - delegate of the back rows
        - chair of the slogans subcommittee
        - acting voice of the people
      obstacles:
        - A barricade goes up wherever you are heading, made of whatever you needed.
        - The password is changed by vote, and using the old one is treason.
        - Nobody is in charge, so everybody has to agree to let you in.
        - A mob is kept on standby, with the torches already lit.
        - It has renamed the days, the doors and the numbers, and your notes are useless.
      ambush:
        - One question about the wording of the manifesto will split it into three armed camps.
        - Its barricades are made of its members’ own furniture, and their families want it back.
      debate:
        - It has premises, guards and a pension scheme. It is the regime, and you are the people.
        - Article one says that all property is theft, which makes you colleagues.
      sneak:
        - Its cells are so secret from each other that any knot of strangers is assumed to be one.
        - Its sentries must join any march that passes, and three people with a banner is a march.
    - text: the Wedding Party
      about: two feuding dynasties, sixty years into a reception that neither will leave first
      wants: It is still trying to find the couple, who slipped off after the soup.
      titles:
        - best person, third generation
        - marshal of the ushers
        - trustee of the present table
        - hereditary caterer
      obstacles:
        - Ushers ask which side you are on, and either answer makes two hundred enemies.
        - The receiving line is a quarter of a mile long and remembers faces.
        - The only way through is the dance floor, where the uncles are.
        - A portraitist keeps herding everyone present into one more group.
        - Whoever is hit by the bouquet is engaged, and it is fired from a crossbow.
      ambush:
        - The truce depends wholly on the seating plan, which is done with pins.
        - The cake is nine storeys tall and sixty years stale, and they all sit underneath.
      debate:
        - Nobody ever asked if there were any objections. Raise one, and all the joint property is in doubt.
        - Everything it owns was a present to the couple, and you could be bringing word of their wishes.
      sneak:
        - Each family assumes that anyone dreadful belongs to the other.
        - The band has been trying to leave for decades and will swap clothes with anybody.
    - text: the Peripatetic University
      about: wizards who move campus whenever an experiment makes it advisable
      wants: It wants funding to find out what it did last term.
      titles:
        - professor of applied hubris
        - dean of consequences
        - bursar of unstable assets
        - reader in things best left shut
      obstacles:
        - The porters have been turned into so many things that nothing frightens them.
        - The door sets a three-hour paper, and you must show your working.
        - Someone’s thesis has got loose, and defends itself.
        - Only fellows may cross the grass, and a strip of it is unrolled around everything.
        - The stairs are theoretical, and hold only while you follow the argument.
      ambush:
        - All its wards are kept up by one unpaid research student, who has not been thanked.
        - Mention free sandwiches in another building and you have the place to yourselves.
      debate:
        - Its right to anything is only a theory until an independent team has tried to take it away.
        - Its claim rests on a footnote, which cites a paper, which cites the footnote.
      sneak:
        - A sign-up sheet for experimental subjects leads past every ward, and pays a small fee.
        - Nothing at all is guarded before ten in the morning.
    - text: the Imaginary Friendly Society
      about: outgrown invisible companions, looking after their own
      wants: It wants to be believed in by somebody with a vote.
      titles:
        - visible representative
        - captain of the pretend fleet
        - treasurer of buttons and leaves
        - officer for taking the blame
      obstacles:
        - The guards cannot be seen, and one is said to be a nine-foot rabbit.
        - The floor is lava. It has been agreed, and so it burns.
        - The fort is made of cushions and has never been taken.
        - Any blow you land is ruled to have missed, because of a special shield.
        - Your own old friend is on the desk, and asks why you stopped writing.
      ambush:
        - They all have to go in when somebody calls that it is teatime.
        - Each has one weakness, made up by a five-year-old, and the inventors are grown up now and happy to chat.
      debate:
        - It has had a very long go, and it is somebody else’s turn.
        - Its members are proudest of the friends who stopped needing them. It knows how to let a thing go.
      sneak:
        - Cover your own eyes and its sentries are honour bound not to see you.
        - Any pass is valid if you hold out an empty hand with enough conviction.
    - text: the Royal Hedge
      about: a maze that outgrew its palace and now annexes things, with gardeners
      wants: It has its eye on a desert, and has sent cuttings ahead.
      titles:
        - head gardener and foreign minister
        - warden of dead ends
        - envoy with shears
        - surveyor of encroachments
      obstacles:
        - The way you came in has grown over, and there is a bench there now.
        - Topiary lions prowl the bounds, and are kept very sharp.
        - Burrs attach themselves to visitors and report back.
        - Gardeners treat anyone unlabelled as a weed, and come with a barrow.
        - A lost family from the last century begs to follow you, loudly, with a hamper.
      ambush:
        - It has nightmares about goats, and one bleat makes it shrink back a yard.
        - Every shoot takes its orders from the original shrub, which travels in a pot.
      debate:
        - A maze is meant to be solved. One that never gives up its prize is merely a wall with leaves.
        - Every gardener knows that a thing grows back stronger for being cut hard.
      sneak:
        - Keep your left hand on it and it has to let you through, though it will try tickling.
        - By law it must leave a gap for hedgehogs, and nobody has specified a size.
  # What it is after this season, for a faction that the GM typed.
  factions.wants:
    any:
      - It wants to be respectable by the end of the year, whoever gets hurt.
      - It is buying up every berth on one quay and will not say what is coming.
      - It needs to find its founder before the founder finds it.
      - It means to have a rival declared mythical.
      - It wants one more day in the week, for its own exclusive use.
      - It is trying to replace something it borrowed from a god before the god looks.
      - It hopes to get through its anniversary without anyone reading the charter.
      - It wants a plane of its own, and has put down a deposit.
  # The post that the face holds, for a faction that the GM typed.
  factions.titles:
    any:
      - keeper of the second-best seal
      - agent for awkward territories
      - acting head of everything else
      - warden of keys and excuses
      - envoy with limited powers
      - comptroller of recent gains
      - deputy to an empty chair
      - officer in charge of visitors
  # Guards, wards and procedures, for a faction that the GM typed.
  factions.obstacles:
    any:
      - The doorkeeper has three heads, and they have to be convinced separately.
      - Passes are alive, and scream when carried by the wrong person.
      - Visitors must leave their shadows at the desk, and the shadows talk.
      - The guards are hired from tomorrow and have already read the report.
      - A ward turns every whisper into a shout, and the other way about.
      - The lock is kept on another plane and sent for when needed.
      - A sphinx is covering reception, and has run out of riddles with answers.
      - The rooms are shuffled hourly by a clerk with the only list.
  # The weak spot, for a faction that the GM typed.
  factions.ambush:
    any:
      - Its guards are paid in fairy gold, and it is due to turn back this evening.
      - All its orders travel by one elderly messenger, who likes a sit-down halfway.
      - Its wards are rented, and the hire firm will collect them on anybody’s say-so.
      - Its champion is a reputation and a large pair of boots left outside a door.
      - Two deputies each think that they command, and have never been in the same emergency.
      - The whole staff turns out, unarmed, for any colleague’s leaving speech.
      - It has drilled for one kind of attack, and will carry out that drill whatever happens.
      - Its armoury is kept safely locked, and the key is kept safely in the armoury.
  # An idea to wield against its creed, for a faction that the GM typed.
  factions.debate:
    any:
      - Its founder began with a ship, a few friends and a job exactly like this one.
      - Its motto has been mistranslated, and the original says nearly the opposite.
      - Guarding the thing costs more than it brings in, and someone junior has the figures.
      - It claims to act for the common people, and you have brought some.
      - It got what it has by arguing that the last owner did not deserve it. The speech is on record.
      - Its enemies would be far more annoyed to see you win than it would.
      - If it is as mighty as it says, it can afford to be generous. People are listening.
      - Its rules allow for one exception a century, and this century’s is about to go to waste.
  # The hole in its security, for a faction that the GM typed.
  factions.sneak:
    any:
      - The cleaners come from another plane, and nobody knows what they ought to look like.
      - The wards are lifted for ten minutes a day so that the office cat can come in.
      - A door was bricked up in this world and left open in the one next to it.
      - The password is so hard to remember that the guards give hints.
      - Its sentries count people out with great care and have never counted them in.
      - A former chief is still on the list of those admitted, and the portrait is very vague.
      - It has hired someone to test its security, and does not know who or when.
      - The staff prop open a side door so that they can get back in with their lunch.
  # What the crew first notices about the face.
  looks:
    - a coat with its own small weather, at present drizzle
    - antlers, hung with keys and reading glasses
    - porcelain skin, mended here and there with gold
    - a shadow that arrives a moment early
    - hair that drifts as if under water
    - four arms, two of them always folded
    - a halo, worn pushed back like a cap
    - a heron’s legs and beautifully cut half-trousers
    - freckles that a navigator could steer by
    - a lantern for a head, turned low when listening
    - tattoos of ships, which are slowly changing station
    - a beard of live bees, neatly parted
    - eyes like tide pools, with something scuttling in one
    - seven feet tall and about nine inches wide
    - a glass chest with a goldfish where the heart goes
    - a face borrowed from a coin and always in profile
    - smoke from the collar down, held in by good tailoring
    - tusks capped with tiny silver thimbles
    - moss on the north side
    - a fur stole that is following the conversation
    - a brass jaw that needs winding between speeches
    - very small, and carried about on a stack of cushions
    - bark for skin, with someone’s initials cut in it
    - a veil with a better face painted on it
    - gills, half hidden by a starched ruff
    - one eye a good deal older than the other
    - a hat with a lit window in it
    - wings gone to seed under a sensible cardigan
    - frost spreading from wherever the gloves touch
    - a wax complexion and a wick, kept trimmed
    - ram’s horns, one of them used as a pen holder
    - sand trickling steadily from both cuffs
    - a suit cut from sea charts, with a reef at the elbow
    - a smile that stays a second after the head has turned
    - built like a bollard, with the rope marks to match
    - snakes for hair, all in curlers
    - medals from wars that have yet to happen
    - a diving helmet full of warm tea
    - black and white all over, like an engraving
    - a fox’s brush, which gives away every mood
    - lit by a sunset from somewhere else
    - an iron hand and a drawerful of velvet gloves
    - a small moon in orbit at ear height
    - hooves in carpet slippers
    - skin covered in fine print, with amendments
    - a tortoise’s shell, plastered with luggage labels
    - a third eye with its own monocle
    - spotless boots, an inch off the ground
    - knitted throughout, and darned at the elbows
    - a cloak of grey feathers, moulting under stress
    - a marble bust from the shoulders up, nose restored
    - lobster claws and exquisite cuffs
    - twenty years old on the left and eighty on the right
    - a ribcage with a canary in it, both cheerful
    - eyebrows that smoulder and now and then catch
    - dripping wet, from a shipwreck long ago
    - an owl’s neck and a scarf wound to match
    - a crown of coral, still growing
    - blurred, like someone who moved during the portrait
    - a sword through the middle, used for hanging things on
    - teeth like piano keys, and roughly in tune
    - an overcoat big enough for three, and possibly holding them
    - a moustache of fine tentacles, tasting the air
    - folded from stiff paper, with very sharp creases
    - blue as a plate, with a willow pattern
    - a mane threaded with unpaid bills
    - an anchor chain worn as a necklace, without effort
    - ears like a bat’s, pinned back for business
    - flowers springing up underfoot, and a servant to weed
    - an entirely ordinary face, with the price tag still on
  # How the GM acts the face.
  manners:
    - Answer the question before last.
    - Sniff each speaker, then write down a number.
    - Refer every decision to your left hand, and look hurt by its advice.
    - Speak as if dictating, punctuation included.
    - Sway gently, as though the room were at sea and the others had not noticed.
    - Use the past tense for everything that is happening now.
    - Whisper the threats and boom the pleasantries.
    - Pause to let something large and invisible go by.
    - Blink seldom, and as if from written instructions.
    - Put a price on each thing that anyone mentions.
    - Keep eating something small that has to be caught first.
    - Get one common saying slightly wrong in every speech, with pride.
    - Count your words on your fingers, as if charged for each.
    - Address the quietest player as the obvious leader.
    - Laugh a full sentence late.
    - Compare everything with how it is done back home, where it is on fire.
    - Begin each refusal with “Happily”.
    - Hold a shell to your ear now and then, and say that you are in a meeting.
    - Straighten whatever is on the table, including other people’s dice.
    - Treat sitting in a chair as a delightful foreign custom.
    - Award marks out of ten for each lie you are told.
    - Yawn at danger and lean in eagerly at any mention of paperwork.
    - Say “we”, then correct it to “I” with a nervous glance at your stomach.
    - Give everyone a naval rank, and promote or demote them as they talk.
    - Breathe in only when somebody else does.
    - Try to leave throughout, and keep thinking of one more thing.
    - Offer your condolences to one of the crew, then check the date and apologise.
    - Repeat the last word anyone says, tasting it.
    - Talk to the crew’s shadows, and only then to the crew.
    - Polish your spectacles whenever you are about to be cruel.
    - Announce your emotions by name, in a level voice.
    - Shiver, and edge towards whoever is angriest for the warmth.
    - Take every figure of speech literally and ask to see it.
    - Hum one low note while others speak, rising if you doubt them.
    - Shake hands on everything, even remarks about the weather.
    - Run down like a clock in mid-sentence until someone taps the table.
    - Tell them that this is off the record, then speak clearly into your lapel.
    - Number your points, and skip the third with a shudder.
    - Greet each setback as a treat that you had been saving.
    - Mistake the crew for a more famous crew, and be thrilled.
    - Keep one palm flat on the table, as if it might get away.
    - Ask permission for tiny things and none for enormous ones.
    - Narrate your own gestures instead of making them.
    - Call everybody “young mortal”, whatever the evidence.
    - Lick a finger and test the wind before each answer.
    - Start to sing on long words, and master yourself.
    - Quote your own earlier remarks as ancient wisdom.
    - Agree warmly while shaking your head.
    - Listen with your eyes shut, and open them at the weak point.
    - Keep shushing something in your pocket.
    - Swear by a different god each time, and duck.
    - "Give all times and distances in soups: “about two soups from here”."
    - Finish other people’s sentences, wrongly and darkly.
    - Turn your whole body to look at anyone, like a lighthouse.
    - Be overcome by the beauty of some ordinary object on the table.
    - Haggle over everything, starting with the greeting.
    - Argue briefly with an interpreter who is not there.
    - Get slower and more courteous the angrier you are.
    - Write down any good insult and ask if you may use it.
    - Steeple your fingers, then have trouble getting them apart.
    - Flinch at one common word, and never explain.
    - Reminisce about things that happened a minute ago.
    - Offer round an empty tin, and watch who pretends to take one.
    - Speak in short bursts, like someone coming up for air.
    - Ask what each person’s mother would say, and wait to be told.
    - Toss a coin before replying, then sigh and do the opposite.
    - Brush something off your shoulder, and tell it “later”.
    - Explain ordinary things at length and marvels not at all.
    - Smile only after looking up how, on a small card.
    - End every topic by blowing out an imaginary candle.
  # Something about the face that the crew could learn and use.
  secrets:
    - "{surname} died last spring and has been too busy to tell {faction}."
    - "{surname} is the reflection. The original is behind a shaving mirror, hammering."
    - "{surname} has sold {their} shadow and hires one by the day. It has not been paid this week."
    - Every report that {surname} sends to {faction} is copied from an old one, and nobody has noticed.
    - "{surname} once crewed a ship like yours, and still cannot hear a bosun’s whistle without jumping to it."
    - "{surname} must grant any request made in rhyme, and lives in terror of poets."
    - "{surname} has a bag packed and a berth booked, and needs only a disaster to slip away in."
    - "{surname} comes from a dull mortal village. All the planar glamour goes on with glue each morning."
    - "{surname} keeps {their} heart in a left-luggage locker, and has lost the ticket."
    - The oath that binds {surname} to {faction} has a spelling mistake in it and holds nobody.
    - "{surname} draws the wages of six guards who do not exist, and does their voices on inspection days."
    - "{surname} is a minor god lying low, and cannot help answering prayers."
    - "{surname} writes the anonymous pamphlets against {faction}, and is hurt that they sell so badly."
    - An oracle told {surname} to surrender to the first person who offers {them} a pear.
    - "{surname} lost the master key a year ago and has been picking the locks ever since."
    - "{surname} gets so sick between planes that {they} will sign anything in the first minute ashore."
    - "{surname} has bet heavily that {faction} will be robbed before the month is out."
    - "{surname} owes a favour to a sea, which has started turning up in {their} bath to ask about it."
    - There are two of {surname}, working alternate days, and they leave each other very poor notes.
    - "{surname} is heir to a horrible little kingdom and will do anything to stay unfound."
    - "{surname} got the post by turning up to deliver a parcel during the interviews."
    - "{surname} turned the last holder of the post into a paperweight, which can still blink."
    - "{surname} forgets everything at each turn of the tide and relies on a notebook anyone could write in."
    - "{surname} is raising a young kraken in a cistern, and it is about to need a bigger one."
    - "{surname} has been writing love letters to a lighthouse, and believes that it is answering."
    - "{surname} must obey anyone who knows {their} true name. A loving parent sewed it into {their} coat."
    - "{surname} spies on {faction} for three rivals and can no longer remember which was told what."
    - "{surname} cannot cross a threshold uninvited, and passes it off as good manners."
    - "{surname} has pawned the regalia of {faction}. The set on show is marzipan."
    - "{surname} follows your exploits in the cheap papers and has a scrapbook."
    - The famous duel that made {surname} feared was won by a falling tile.
    - "{surname} turns into a hatstand for ten minutes whenever sincerely thanked."
    - "{surname} has not had an order from {faction} in two years, and has been making them up."
    - "{surname} talks in {their} sleep, in passwords, in order."
    - "{surname} borrowed ten years from a loan shark, and the shark is circling."
    - "{surname} takes every decision on the advice of a cheap fortune-telling toy, which could be got at."
    - "{surname} has written home claiming to be head of {faction}. The family arrives on the next tide."
    - "{surname} sank an island through a clerical error and pays its people to say that they moved."
    - "{surname} can be summoned by anyone with chalk, five candles and a cheese sandwich."
    - "{surname} has found out that {faction} means to replace {them} with an enchanted filing cabinet."
    - "{surname} cannot read any living language, and gets by on frowning and handing things back."
    - The bodyguard who follows {surname} everywhere is really {their} jailer.
    - "{surname} sings in a mask at a dockside tavern, and will not miss tonight’s spot for anything."
    - "{surname} has one wish left, and is so afraid of wasting it that {they} cannot say “I want”."
    - "{surname} had {their} conscience removed. It has taken lodgings nearby and is glad to talk."
    - "{surname} has made a private door into the strongroom of {faction}, as somewhere quiet to eat lunch."
    - "{surname} bought {their} distinguished past second-hand, and has only skimmed it."
    - "{surname} is living this day for the ninth time, and would help anyone who did something new."
    - A single sneeze sends {surname} back to {their} home plane, and it is an hour’s trip to return.
    - "{surname} has promised the same favour to a devil and an angel, and both collect tonight."
    - "{surname} lets out the guardroom to tourists behind the back of {faction}, and never checks a booking."
    - "{surname} is about to moult, and for an hour there will be a perfect empty copy lying about."
    - "{surname} founded {faction} under another name, rejoined at the bottom and is appalled."
    - "{surname} is famously lucky. The luck belongs to a sibling, who is in town and would like it back."
    - "{surname} still owes a ferry fare from {their} first death, and hides from anyone holding an oar."
    - "{surname} has been tipping off thieves for years, in the hope of a bigger security budget."
    - "{surname} is the last speaker of a language, and would trade anything for five minutes’ chat in it."
    - Whatever {surname} signs in green ink comes undone in a day. Half of {faction} rests on such papers.
    - "{surname} failed the entrance test of {faction}, and the examiner has kept the paper."
    - "{surname} stole a day from the calendar to be alone in, and keeps everything incriminating there."
  # The detail that an approach asks for: the grain of truth, the leverage, the best lead or the sacrifice.
  approach_hooks:
    deceive:
      - "{Faction} really is expecting an inspector, and has been told only that the disguise will be good."
      - "{Claim} did once have another owner, whose heirs have never been traced."
      - "{surname} sent for a team of specialists months ago and has forgotten what they specialise in."
      - There is an old story that {claim} carries a curse, and {surname} has had a bad week.
      - One of you has the same nose as the founder of {faction}.
      - The almanac really does predict a freak tide in {place}. A blot hides the part that says it is harmless.
      - "{surname} has been nominated for an award, and is waiting to hear from the judges."
      - "{Faction} has a branch so remote that nobody has met anyone from it."
      - A forged title to {claim} was sold last year, and nobody is sure which one {faction} has.
      - You really were thrown out of {place} once, which makes you sound like experts on its security.
      - "{surname} did lose a twin in a shipwreck, or at least has never counted properly."
      - "{Faction} has been sounding out buyers for {claim}, so quietly that its own staff cannot check."
      - Your ship used to be a royal yacht, and is still listed as one in {place}.
      - Somebody is plotting against {surname}. You need not mention that it is you.
      - There really is a fault in the deeds to {claim}, though it is only a comma.
      - "{Faction} did write to its founder’s ghost for advice, and has had no reply so far."
      - A fortune teller told {surname} to expect strangers with a ridiculous proposal.
      - In {place} they tell of deliverers who will come by ship. The legend is vague on numbers and hygiene.
      - "{Faction} has never paid duty on {claim}, and jumps whenever it sees a peaked cap."
      - "{surname} remembers nothing of last year’s regatta, and you were demonstrably there."
      - A god did recently pass through {place} in disguise, and tipped well.
      - You hold a real letter of introduction to {surname}. The second page, beginning “However”, is detachable.
      - The chief rival of {faction} has just bought something large. For all anyone knows, it is a siege engine.
      - Time does run oddly in {place}, so you could well be from next week with a warning about {claim}.
    negotiate:
      - You have bought up the bar bills of every guard that {faction} employs.
      - You hold the only berth in {place} deep enough for what {faction} has ordered.
      - "{surname} sent a furious resignation by bottle, thought better of it, and you have the bottle."
      - Whoever holds {claim} gets a visitor once a century. You know who, and the date.
      - The mascot of {faction} has stowed away on your ship and is having a lovely time.
      - A far worse crew is on its way to {place}, and would turn back if you asked.
      - You have the missing page of the deeds to {claim}, the one headed “On No Account”.
      - "{surname} badly needs an alibi for last night, and your ship’s log has a blank page."
      - You won the name of {faction} at cards, and could start charging for its use.
      - The one pilot who can get cargo out of {place} is godparent to one of you.
      - You can get {surname} a table at the restaurant that exists one night a year.
      - "{Faction} needs something stolen from itself before the audit, and cannot ask its staff."
      - The ghost who witnessed the deed to {claim} is lodging in your bilge and open to suggestions.
      - You pulled the head of {faction} out of the harbour once, and have never sent the bill.
      - You have a jar containing the next fair wind out of {place}.
      - "{surname} owns eleven of a set of twelve jade owls, and the twelfth is your doorstop."
      - A clerical slip gives you the ground that {faction} stands on, to a depth of one inch.
      - A ghostly piper has kept {surname} awake for a month. You know the tune that sends it home.
      - The memoirs of a retired thief devote a chapter to {faction}, and you have the proofs.
      - Through an old bequest, your ship has a vote in {faction}, and the next ballot is tied.
      - Whoever holds {claim} owes a giant one wrestling match. It is due, and you offer to stand in.
      - Somebody is sending {surname} one black feather a day. You know who, and how many are left.
      - Everyone who does the real work in {place} has agreed to be ill on your signal.
      - "{Faction} has insulted a volcano, and you are on good terms with its mother."
    investigate:
      - "{surname} buys two ferry tickets every week and travels alone. The empty seat gets off first."
      - The last crew to try for {claim} now runs a tea shop, and none of them will sit facing the door.
      - "{Faction} pays a pension to somebody listed only as “the other key”."
      - Every map of {place} has the same stain in the same spot. One engraver makes them all.
      - A bottle has washed up with half a plan for taking {claim}, in your own handwriting.
      - "{Faction} has just dismissed its oldest cleaner, who kept the keys and the grudge."
      - The old hat of {surname} is in a junk shop. It heard everything, and it resents being replaced.
      - "{Faction} is ordering forty breakfasts a day for an empty building in {place}."
      - A skipping rhyme in {place} lists seven steps in order, and the sixth mentions {claim}.
      - The locksmith who worked for {faction} has been paid to forget, and kept a receipt itemising what.
      - "{Faction} has insured {claim} three times, and each policy lists a different weak spot."
      - An echo bought second-hand turns out to hold half of a quarrel with {surname}.
      - Every month the minutes of {faction} skip item five. The typist lunches alone and loves company.
      - A portrait of {surname} was returned to the painter for showing too much of the desk.
      - The previous owner of {claim} is a ghost, and haunts a different ferry stop each night.
      - One lamp in {place} is lit at the wrong time every day, and a ship of {faction} answers.
      - Every week {faction} sends one uniform with five sleeves to the laundry. Nobody has seen it worn.
      - "{surname} has had one library book out for nine years. The other copy falls open at a floor plan."
      - The rats left {faction} last week in good order, and their leader will see you.
      - A pawnshop has a scale model of {place}, with one door that the real one seems to lack.
      - Whenever {claim} is mentioned, a certain harbour clerk goes out and releases a pigeon.
      - Tomorrow’s paper has come early, with an apology from {faction} and the top torn off.
      - A retired figurehead saw how {faction} came by {claim}, and nobody has ever thought to ask it.
      - "{surname} sends flowers every month to a grave whose occupant is alive and puzzled."
    invoke:
      - The spirit of {place} will move one wall for you, for the memory of the first harbour you ever loved.
      - The Patron of Hinges will open the way to {claim}, if one of you never knocks again.
      - A drowned star will blind the sentries of {faction}, in return for your ship’s name.
      - The Dowager of Fogs will hide you from {surname}, and from one dear friend for good.
      - The oldest thing in {place} will call {surname} away, for a seat at your table from now on.
      - The god that {faction} stopped paying will change sides for a temple, and has measured your galley.
      - The North Wind’s bailiff will serve notice on {surname}, for all the warmth in one pair of hands.
      - Something under {place} will shrug and throw every guard flat, if you give it your best story.
      - The Receiver of Wrecked Hopes will void the title to {claim}, if you burn your fallback plan.
      - The Clerk of Tides will hold the ebb in {place} for an hour, and take the hour from your happiest day.
      - A forgotten muse will distract {surname}, if one of you gives up being any good at something.
      - The luck of {faction} is willing to elope, but you must turn your own out to make room.
      - Whoever drew up the deeds to {claim} will rise and explain the loophole, for the tool you trust most.
      - An ancestor of {surname} will intervene, once one of you has been adopted and taken the name.
      - The Harbourmaster of the Dead will detain the guards of {faction}, for next year’s birthdays.
      - Sleep itself will visit the guards of {faction}, if you sit up with it one night in seven.
      - The Lesser God of Dropped Things will trip {surname}, keys in hand, for what is in your left pocket.
      - The horizon will close round {place} and keep out reinforcements, if you give up one port for ever.
      - A thunderbolt will strike wherever {surname} least wants it, for the top ten feet of your mast.
      - The Mother of Keys will disown every lock of {faction}, for a secret you have kept from each other.
      - The echo of {place} will put your footsteps elsewhere, in exchange for the sound of your laugh.
      - The first holder of {claim} will leave the grave to contest it, given the loan of a body for a day.
      - The Registrar of Grudges will lose the file that {faction} keeps on you, if you forgive an enemy.
      - A passing comet will be an omen to {surname}, for your promise to be aboard when it next leaves.
