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
        - text: "One doorway has been made a canal lock, and takes twenty minutes to fill with you inside."
          was: "The way in is a canal lock, and takes twenty minutes to fill with you inside."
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
      aide:
        text: a meter reader, who has been rounding down for widows
        wants: To lose one ledger before {surname} adds it up.
        knows: Every ward of the Guild’s is hydraulic, and goes slack at low water.
        voice: Taps things, then reads them.
      chief:
        text: chief bailiff, who never takes the diving helmet off
        wants: To repossess one really big thing.
        knows: The guards hear nothing in their helmets, and go by hand signals.
        voice: Booms, then wipes the glass.
        room: [control, passage, staff]
      guards:
        - {text: "two bailiffs in lead boots, who can’t manage stairs", room: [lobby]}
        - {text: "a tame wave that fetches intruders and drops them at {chief}’s feet", room: [passage, staff]}
      security:
        - {text: "a sluice inside, which floods the room to the chin", room: [secure]}
        - {text: "a float that rings when the room holds one body too many", room: [prize]}
      wary: Dipsticks appear, and {aide} notes the depth of every stranger.
      search: "{Chief} floods the floors an inch deep, and follows the ripples."
      rival: the Gravity Board
      grudge: The Tidewrights have cut off your tide. Until someone pays or fools their bailiff at the mooring, {ship} sits on mud.
      favour: The Tidewrights lend you one wave, to arrive where and when you say.
      finale: The Guild has called in every tide that {ship} ever sailed on, and has them stacked behind {venue}.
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
      aide:
        text: a living clerk, who can’t be promoted in that condition
        wants: A partnership, without the usual formality.
        knows: The board signs whatever the planchette spells, and it can be nudged.
        voice: Pauses for knocks before agreeing.
      chief:
        text: a night watchman, dead these ninety years and never late
        wants: To be relieved. Nobody has come since the funeral.
        knows: The ghosts can’t cross spilt salt, and go the long way round.
        voice: Leaves through the wall mid-sentence.
        room: [control, passage, staff]
      guards:
        - {text: "dead tellers, who put their heads out of the walls on the hour", room: [office, staff]}
        - {text: "a skeleton doorman, who knows clients by their bones", room: [lobby]}
      security:
        - {text: "a coffer that opens only to someone with no pulse", room: [secure]}
        - {text: "a cold spot that settles on the guiltiest person present", room: [prize]}
      wary: The lamps burn blue, and something starts taking minutes.
      search: "{Chief} holds a mirror to every mouth, and lists those who mist it."
      rival: the Firm of Pitch and Sulphur
      grudge: The Posthumous Bank has declared one of you dead. An undertaker follows you round {venue}, loudly, with a tape.
      favour: The Posthumous Bank sends a late depositor to walk through one wall and report.
      finale: The Bank has bought up your lives, as bad debts, and the whole dead board has risen to see them collected.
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
      aide:
        text: an actuary, who has worked out the date of {surname}’s downfall
        wants: To be proved right, to the hour.
        knows: No guard may enter a room that has been declared unsafe.
        voice: Gives the odds on each thing you say.
      chief:
        text: a safety officer, armed, and padded all over
        wants: A whole day with no incidents. It would be the first.
        knows: In a fire drill, {strongroom} is opened up so that nobody is trapped.
        voice: Says “Mind the step” as a threat.
        room: [control, passage, staff]
      guards:
        - {text: "marshals with whistles, who stop anyone running", room: [public]}
        - {text: "an assessor who photographs everything before it is stolen", room: [prize]}
      security:
        - {text: "walls that inflate at any sudden movement", room: [passage, staff]}
        - {text: "a strongbox that opens only to a signed risk assessment", room: [secure]}
      wary: Yellow cones appear round everything that you have touched.
      search: "{Chief} clips each visitor to a guard, with six feet of safety line."
      rival: the Long Odds Tote
      grudge: The Calamity Mutual has listed you as a peril. Its adjuster is here ahead of you, warning everyone by name.
      favour: "The Calamity Mutual covers one accident: cancel the harm from one consequence."
      finale: The Mutual has found it cheaper to prevent you altogether, and has spent a year’s premiums on {venue}.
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
      aide:
        text: a flag lieutenant, who has never seen water in bulk
        wants: One hour aboard a ship that floats.
        knows: Anyone piped aboard as an admiral must be shown {strongroom}.
        voice: Uses sea terms, slightly wrong.
      chief:
        text: a captain of marines, sunburnt from the old sea bed
        wants: To repel boarders, just once.
        knows: At “Man overboard” every marine runs to the nearest window.
        voice: Hails you from two feet away.
        room: [control, passage, staff]
      guards:
        - {text: "six marines in a wheeled boat, slow on corners", room: [hall, public]}
        - {text: "a lookout up a stepladder, watching only the horizon", room: [lobby]}
      security:
        - {text: "a cannon trained on the door, loaded with sand", room: [prize]}
        - {text: "a sea chest that opens to the right hoist of flags", room: [secure]}
      wary: "A signal goes up: “Strange sail”. Every telescope turns your way."
      search: "{Chief} beats to quarters, and has each room hailed and boarded."
      rival: the Penitent Armada
      grudge: The Admiralty has blockaded you. Its marines have dragged a gunboat across the front way in.
      favour: The Admiralty lends you a dozen marines, for one loud diversion.
      finale: The whole Admiralty has been hauled here on rollers, forty ships of the line, to sink {ship} on dry land.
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
      aide:
        text: a novice, who has eaten only the first half of a mystery
        wants: To be told who did it.
        knows: "{Surname} ate the plan of {venue}, and recites it when flattered."
        voice: Nibbles your cuff while listening.
      chief:
        text: the proctor, six feet across with the wings open
        wants: To resist the lamp, for one whole shift.
        knows: Every sentry will leave its post for a naked flame.
        voice: Drifts towards the brightest thing.
        room: [control, passage, staff]
      guards:
        - {text: "sentries lying flat on the wall, passing for paper", room: [passage, staff]}
        - {text: "a doorkeeper who checks papers by taste", room: [lobby]}
      security:
        - {text: "wing dust on the floor, which makes footprints shine", room: [prize]}
        - {text: "silk spun round the valuables, which twangs when cut", room: [secure]}
      wary: The wallpaper rustles, and one patch follows you.
      search: "{Chief} puts out every lamp, and the sentries search by smell."
      rival: the Ballad Office
      grudge: The Moth Synod has been at your papers. Whatever pass or letter you first show is mostly holes.
      favour: The Moth Synod sends a scholar who has eaten the answer to one question.
      finale: The Synod has eaten every record of you but one, and has gathered in its millions to finish the meal.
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
      aide:
        text: a squire, who is secretly excited about things
        wants: To see one firework.
        knows: The damping banner fails if it is dried out.
        voice: Starts to grin, and coughs instead.
      chief:
        text: a knight sergeant, who once put out a volcano by sighing
        wants: For everyone to go home early.
        knows: The knights won’t chase anyone who seems bored.
        voice: Asks “Is that wise?” and waits.
        room: [control, passage, staff]
      guards:
        - {text: "two knights with buckets, who douse anything bright", room: [public]}
        - {text: "a chaplain who talks intruders out of it", room: [prize]}
      security:
        - {text: "a sodden blanket, hung to drop on the purposeful", room: [passage, staff]}
        - {text: "a strongbox too rusted for anything but patience", room: [secure]}
      wary: A fine drizzle starts indoors, over you in particular.
      search: "{Chief} tells a joke in each room, and arrests whoever reacts."
      rival: the Sovereign Circus
      grudge: The Order of the Wet Blanket has sent a knight to stand near you. Your first rousing speech or spell goes out.
      favour: "The Order of the Wet Blanket puts out one fire, riot or alarm: rub out a step."
      finale: The Order has declared you an enthusiasm, and has brought the Great Blanket, which takes two hundred to lift.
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
        - text: "The obvious air ducts have been narrowed, following a members’ survey."
          was: "Every air duct has been narrowed, following a members’ survey."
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
      aide:
        text: a branch secretary, who has outlived nine dark lords
        wants: One employer who says thank you.
        knows: The guards must down tools if a walkway has no handrail.
        voice: Says “Yes, master”, then “Sorry, habit”.
      chief:
        text: senior lurker, and author of the guards’ handbook
        wants: To catch a hero by the book, with witnesses.
        knows: The tea break is ten minutes, and covers every post at once.
        voice: Quotes the paragraph number.
        room: [control, passage, staff]
      guards:
        - {text: "two guards who never both go to look at a noise", room: [prize]}
        - {text: "a sentry who checks under every borrowed helmet", room: [lobby]}
      security:
        - {text: "a trapdoor, clearly marked, with a soft landing in a cell", room: [passage, staff]}
        - {text: "a safe with two keys, on two different shifts", room: [secure]}
      wary: The guards hold a quick meeting about you, and take a vote.
      search: "{Chief} calls the roll by first names, helmets off."
      rival: the League of Spare Heirs
      grudge: The Henchfolk’s Union has blacked you. No guard or porter here will take your bribe or your orders.
      favour: The Henchfolk’s Union calls one pair of guards out on a break, when you say.
      finale: Every minion that you ever knocked out has come, on full pay, and they have been practising together.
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
      aide:
        text: a changeling page, who has just found out
        wants: To learn the address of the real parents.
        knows: The guards’ wages turn to leaves at dusk, and they don’t know yet.
        voice: Bows, and sheds a little.
      chief:
        text: master of the hunt, in russet, with spiders for spurs
        wants: Quarry that is worth the horn.
        knows: No fairy can pass spilt seed without counting it.
        voice: Is never so polite as when furious.
        room: [control, passage, staff]
      guards:
        - {text: "a doorkeeper who asks for your name, and keeps it", room: [lobby]}
        - {text: "wasps, drunk on windfalls and spoiling for a fight", room: [dining, garden, public]}
      security:
        - {text: "dry leaves, ankle deep, that crackle at a breath", room: [prize]}
        - {text: "brambles round the valuables, which part if asked three times", room: [secure]}
      wary: It turns chilly, and a robin starts following you about.
      search: "{Chief} sounds the horn, and hounds made of leaves quarter the rooms."
      rival: the Royal Hedge
      grudge: The Court of Windfalls has got at your purse. The first payment that you make here turns to leaves in the hand.
      favour: The Court of Windfalls sends a bag of gold, good until sunset.
      finale: The Court has stopped the year at its last warm day, and will not let it go on until you have been hunted.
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
      aide:
        text: a sorter, who has been reading the postcards
        wants: To know how one correspondence ended.
        knows: Anything stamped and addressed to {strongroom} must be delivered there.
        voice: Guesses your weight, and the postage.
      chief:
        text: a postal inspector, with bite marks from every known dog
        wants: To find the sender of one ticking parcel.
        knows: No guard may open a sack that is marked “Fragile”.
        voice: Stamps something after each remark.
        room: [control, passage, staff]
      guards:
        - {text: "a counter clerk, whose window is about to close", room: [lobby]}
        - {text: "carriers on their round, who stop for nothing, walls included", room: [passage, staff]}
      security:
        - {text: "live string, which parcels up whatever is loose", room: [prize]}
        - {text: "pigeonholes that bite any hand without a stamp on it", room: [secure]}
      wary: "Each of you gets a card: “We called, but you were trespassing.”"
      search: "{Chief} posts a letter to “The Intruders”, and follows the carrier."
      rival: the Pillow Syndicate
      grudge: The Inevitable Post has a summons for you. Its carrier arrives, calling your names, when you are best hidden.
      favour: The Inevitable Post delivers one thing, or one of you, to any room here.
      finale: The Post has made out a label for {ship}, to an address that is not due to exist again. It has never missed a collection.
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
      aide:
        text: an equerry, fourteenth in line to somewhere sunk
        wants: To be first at something.
        knows: Any guard will desert on hearing that an elder sibling is ill.
        voice: Waves from the wrist.
      chief:
        text: a duellist, and the third child of an emperor
        wants: A worthy opponent, before an audience.
        knows: The guards will not pass a door until precedence is settled.
        voice: Removes one glove, slowly.
        room: [control, passage, staff]
      guards:
        - {text: "two princelings with rapiers, each waiting for the other to go first", room: [prize]}
        - {text: "a herald who checks pedigrees aloud", room: [lobby]}
      security:
        - {text: "a pea under the carpet, which the guards can feel being trodden on", room: [passage, staff]}
        - {text: "a chest, bolted with a sword in a stone", room: [secure]}
      wary: A herald asks, carryingly, who your people are.
      search: "{Chief} goes round with a glass slipper, cast from your footprint."
      rival: the Provisional Revolution
      grudge: The League of Spare Heirs has drawn lots for you. The winner is here, with seconds, and will not be put off.
      favour: The League of Spare Heirs lends you a real title, with the hat, for one scene.
      finale: The League has agreed that whoever takes you shall be first in line. Three hundred heirs have come, sharpened.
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
      aide:
        text: the committee’s human, who works the tin opener
        wants: A night’s sleep, with the whole bed.
        knows: Members have had a cat flap made into {strongroom}, as into everything.
        voice: Picks hairs off a sleeve.
      chief:
        text: a one-eared tom, who spent eight lives in the ring
        wants: To be warm, and to take no risks.
        knows: The guards will get into any empty box.
        voice: Stares, then washes a paw.
        room: [control, passage, staff]
      guards:
        - {text: "a panther on the lintel, asleep or not", room: [prize]}
        - {text: "kittens, who attach themselves to anything that creeps", room: [public]}
      security:
        - {text: "ornaments at the very edge of every shelf", room: [passage, staff]}
        - {text: "a senior member, asleep on the valuables", room: [secure]}
      wary: Every ear in the room turns towards you. No heads do.
      search: "{Chief} sits down by each way out in turn, and waits."
      rival: the Gargoyle Lodge
      grudge: The Ninth Life Club has sent a member to cross your path. It trips one of you at the worst moment.
      favour: "The Ninth Life Club lends you a used life: one fall ends on your feet."
      finale: The Club has let you run five times, for the pleasure of it. Now the whole committee has put its claws out.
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
      aide:
        text: a junior omens officer, who does the comets by hand
        wants: To do one thing that was not foretold.
        knows: Today’s prophecy is in pencil, and the guards obey it to the letter.
        voice: Answers just before you ask.
      chief:
        text: a marshal who is fated to be beaten by a baker
        wants: To keep all bread off the premises.
        knows: The guards stand aside for anyone with the right birthmark.
        voice: Says “As was written”, and checks.
        room: [control, passage, staff]
      guards:
        - {text: "ushers who have your name badges ready", room: [lobby]}
        - {text: "a sentry who can’t die today, and takes silly risks", room: [prize]}
      security:
        - {text: "a casket that opens to no one born, though hatched would do", room: [secure]}
        - {text: "a raven that croaks a minute before any theft", room: [office, staff]}
      wary: A two-headed calf is led through, and both heads look at you.
      search: "{Chief} reads the entrails of a pie, and goes where they say."
      rival: the Society of Alternates
      grudge: The Office of Fulfilment has foretold your capture in {lobby}. Two officials are there, arranging it.
      favour: The Office of Fulfilment issues one small prophecy in your words, and sees to it.
      finale: The Office has published your doom, with today’s date. Its whole budget depends on getting this one right.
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
      aide:
        text: a nephew of fifty, who holds the wool
        wants: To be allowed to leave the table.
        knows: Directions for getting into {strongroom} are in the biscuit tin.
        voice: Stands up straight at any cough.
      chief:
        text: the aunt that other aunts are threatened with
        wants: To see one of you settled, with someone nice.
        knows: The whole guard will gather for news of an engagement.
        voice: Uses your full name.
        room: [control, passage, staff]
      guards:
        - {text: "two aunts by the door, who knew your mother", room: [lobby]}
        - {text: "an aunt behind a net curtain, who misses nothing", room: [passage, public]}
      security:
        - {text: "a clean floor, which nobody dares to walk on", room: [prize]}
        - {text: "a bureau that opens for a proper thank-you letter", room: [secure]}
      wary: The knitting stops. Somebody says “Well.”
      search: "{Chief} inspects hands, front and back, and asks where they have been."
      rival: the Wedding Party
      grudge: The Committee of Aunts has written to your families. One of your own aunts is here, and wants a word now.
      favour: The Committee of Aunts has a word with one person here, who then behaves.
      finale: The Committee is not angry, only disappointed. Every aunt that any of you ever had is waiting in {venue}.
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
      aide:
        text: an adjutant, with a family of wrens in the breastplate
        wants: Quiet, until the eggs hatch.
        knows: An empty suit is never challenged, and there is room in most.
        voice: Speaks softly, with an echo.
      chief:
        text: the sergeant major, made up from eleven other suits
        wants: A matching left leg.
        knows: The sentries seize up in damp, and the oil is kept in one can.
        voice: Lifts the visor to shout. Nobody is there.
        room: [control, passage, staff]
      guards:
        - {text: "a row of armour, of which every third suit is on duty", room: [gallery, hall, public]}
        - {text: "a pair of gauntlets, patrolling on their fingers", room: [prize]}
      security:
        - {text: "a knocker that raps each chest, and listens for hollowness", room: [lobby]}
        - {text: "a lodestone that takes the tools out of your hands", room: [secure]}
      wary: Helmets turn as you pass, with a long squeak.
      search: "{Chief} has the guard fall to pieces, and search under everything."
      rival: the Henchfolk’s Union
      grudge: The Vacant Regiment has posted itself here in parcels. A suit assembles behind you when you first stand still.
      favour: The Vacant Regiment lends you a suit, to wear or to send ahead.
      finale: "The Regiment has at last thought of something to want: people to fill it. It has brought suits in your sizes."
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
      aide:
        text: a recent hire, who still sometimes says “I”
        wants: To keep one thought private.
        knows: News takes ten minutes to soak from one room to the next.
        voice: Says “we”, and looks startled.
      chief:
        text: the oldest growth, in a commissionaire’s coat
        wants: Somewhere dark to sit down and spread.
        knows: Vinegar numbs a patch of the firm for an hour.
        voice: Finishes other guards’ sentences.
        room: [control, passage, staff]
      guards:
        - {text: "three identical clerks, with one attention between them", room: [lobby]}
        - {text: "the carpet, which is on the staff", room: [prize]}
      security:
        - {text: "puffballs, which make you say what you are planning", room: [passage, staff]}
        - {text: "a cupboard that has grown shut, and must be tickled", room: [secure]}
      wary: Small mushrooms come up in your footprints.
      search: "{Chief} breathes out spores, and waits to start thinking your thoughts."
      rival: the Tidewrights’ Guild
      grudge: The Damp Concern has got into your ropes. The first one that takes any weight parts, and says “Regards”.
      favour: The Damp Concern rots one door, beam or document for you, while you wait.
      finale: The Concern has been in the timbers of {ship} since you first met, listening. Now it is ready to merge.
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
        - text: "A gift stall turns up on every route, including the ones you dig."
          was: "All routes lead through the gift shop, including the ones you dig."
      ambush:
        - Its guards would let anything go sooner than see one teacup chipped, and you can borrow a teacup.
        - Half the exhibits are people who had somewhere to be, and the cases open from one lever.
      debate:
        - Once a thing is in the collection it belongs to the past, and so falls outside the Museum’s remit.
        - Theft is how it got everything else. Being stolen would only add to the provenance.
      sneak:
        - Stand still beside a small card and you will be dusted and locked in for the night.
        - Nobody counts a school party on the way in, or checks how tall it is.
      aide:
        text: a label writer, with cramp and a conscience
        wants: To let one exhibit go home.
        knows: A thing labelled “Removed for cleaning” can be carried anywhere.
        voice: Describes you in twelve words, with dates.
      chief:
        text: head attendant, who brings the small chair everywhere
        wants: To say “Don’t touch” to someone important.
        knows: The attendants ignore anything that stands still on a plinth.
        voice: Whispers, very loudly.
        room: [control, passage, staff]
      guards:
        - {text: "an attendant who is in the room before you", room: [gallery, public]}
        - {text: "a guide whose tour can’t be left", room: [lobby]}
      security:
        - {text: "a velvet rope, which constricts", room: [prize]}
        - {text: "a glass case that drops on whoever lingers", room: [secure]}
      wary: Somebody ties a small numbered tag to your coat.
      search: "{Chief} checks each room against the catalogue, people included."
      rival: the Moth Synod
      grudge: The Museum of the Present wants your tools for a display. A curator labels one, and it can’t then be moved.
      favour: The Museum of the Present lends you any one everyday object, from anywhere.
      finale: The Museum has built a gallery called “The Last Freebooters”. The labels are written, and the cases are open.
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
      aide:
        text: a quartermaster, ninety days without plunder
        wants: To steal one small thing, and not be found out.
        knows: The crew must drop everything to hear a confession.
        voice: Takes your spoon, and gives it back.
      chief:
        text: a master gunner, once the terror of nine seas
        wants: To be forgiven by somebody here.
        knows: The cannon are loaded with letters of apology.
        voice: Roars, then says “That was the old me”.
        room: [control, passage, staff]
      guards:
        - {text: "lookouts who know every trick, and want to talk about it", room: [lobby]}
        - {text: "a parrot that repeats your worst deed", room: [prize]}
      security:
        - {text: "a circle of chairs that can’t be passed without sharing", room: [public]}
        - {text: "a chest that opens only to put something back", room: [secure]}
      wary: A large pirate asks whether there is anything that you’d like to say.
      search: "{Chief} leads a boarding party through each room, apologising."
      rival: the Wreckers’ Benevolent Fund
      grudge: The Penitent Armada has come to help you reform. Two pirates follow you, returning whatever you take.
      favour: The Penitent Armada relapses for you, once, for five minutes.
      finale: The Armada has voted to be its old self for one last day, on your account. It will be very sorry afterwards.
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
      aide:
        text: an articled imp, in the four hundredth year of training
        wants: A loophole in the articles.
        knows: The wards bind only those who have read the notice.
        voice: Adds “without prejudice” to everything.
      chief:
        text: the enforcement partner, with horns filed for court
        wants: Your signature, on anything.
        knows: No devil can refuse a wager, or cheat at it unseen.
        voice: Smoulders when interrupted.
        room: [control, passage, staff]
      guards:
        - {text: "a receptionist with an offer for each of you", room: [lobby]}
        - {text: "a three-headed dog, which bills by the head", room: [prize]}
      security:
        - {text: "small print on the floor, which binds those who tread on it", room: [passage, staff]}
        - {text: "a deed box that wants a drop of blood, and keeps a copy", room: [secure]}
      wary: You are each handed a letter, still warm, reserving all rights.
      search: "{Chief} puts everyone on oath, and liars start to smoke."
      rival: the Unposted Host
      grudge: Pitch and Sulphur has an injunction. Its imp serves it here, and one of you may not use doors until it is got round.
      favour: Pitch and Sulphur finds you a way out of one promise or planar bargain.
      finale: The Firm has gone back into souls, for this one case. It has a contract that you all seem to have signed.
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
      aide:
        text: a cherub, who has begun to suspect that nobody is coming
        wants: Any order at all, from someone who sounds sure.
        knows: A trumpet will bring the whole Host outside, in ranks.
        voice: Opens with “Fear not”, wearily.
      chief:
        text: a seraph on gate duty since the first week
        wants: To be told that it was the right gate.
        knows: The eyes all blink together once an hour.
        voice: Keeps glancing upward.
        room: [control, passage, staff]
      guards:
        - {text: "a wheel of eyes, too wide for side passages", room: [hall, public]}
        - {text: "an angel with a flaming sword, making toast", room: [prize]}
      security:
        - {text: "a hush in which each lie drops out as a toad", room: [lobby]}
        - {text: "an ark, whose lid lifts only for the pure in heart", room: [secure]}
      wary: A shaft of light picks out one of you, and a choir clears its throat.
      search: "{Chief} passes over each room, and marks the doors of the innocent."
      rival: the Office of Fulfilment
      grudge: The Unposted Host has set a recording angel on you. It hovers, glowing, and reads back what you do.
      favour: The Unposted Host performs one small miracle, unofficially.
      finale: The Host has had its sign at last, or thinks so, and the sign is you. It has formed up for the last battle.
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
      aide:
        text: a sad clown, and permanent secretary
        wants: To be taken seriously for one minute.
        knows: Anyone who is announced with a drum roll has diplomatic immunity.
        voice: Honks, and apologises for it.
      chief:
        text: a knife thrower, and minister of defence
        wants: Someone who will stand still.
        knows: The guards are trained to miss by an inch, and can’t stop.
        voice: Measures your outline by eye.
        room: [control, passage, staff]
      guards:
        - {text: "one small sentry box, holding forty guards", room: [lobby]}
        - {text: "a lion, who will let you by with your head in its mouth", room: [prize]}
      security:
        - {text: "a mime’s wall, with a mime’s door somewhere in it", room: [passage, staff]}
        - {text: "a cash box, kept at the top of a slack rope", room: [secure]}
      wary: A spotlight finds you, and a drum starts rolling.
      search: "{Chief} calls for volunteers, and the acrobats fetch them."
      rival: the Order of the Wet Blanket
      grudge: The Sovereign Circus has sent a clown after you, who copies your sneaking from a yard behind, with squeaks.
      favour: The Sovereign Circus lends you its cannon and its net, for one trip.
      finale: The Circus has declared war, and sold tickets. It has pitched round {venue}, and you are top of the bill.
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
        - text: "A corridor forks, and the one you did not choose was right."
          was: "Every corridor forks, and the one you did not choose was right."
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
      aide:
        text: who {surname} would have been, with less luck
        wants: To swap, for good.
        knows: The guards can’t tell {aide} from {surname}, from behind.
        voice: Begins with “I nearly”.
      chief:
        text: the double of one of the crew, who joined the watch instead
        wants: To be told that it was the better choice.
        knows: What you would try first, and has guarded only that.
        voice: Has your laugh, and uses it less.
        room: [control, passage, staff]
      guards:
        - {text: "a doorkeeper who is you, with a pension", room: [lobby]}
        - {text: "the friends that you lost touch with, on patrol", room: [passage, staff]}
      security:
        - {text: "a pair of safes, of which the other one was right", room: [secure]}
        - {text: "a mirror that shows what you are about to regret", room: [prize]}
      wary: People keep greeting you by names that you nearly had.
      search: "{Chief} asks “Where would I hide?”, and goes straight there."
      rival: the Ministry of Nothing
      grudge: The Society of Alternates has sent the crew that you might have been. They got here first, and were rude to everyone.
      favour: The Society of Alternates lets you take one choice again, the other way.
      finale: The Society has found a whole crew of you who never turned to crime, and means to keep them instead.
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
      aide:
        text: a poor relation, attached to {surname} since childhood
        wants: To let go, and see what happens.
        knows: Fresh water loosens any member of the family.
        voice: Holds your sleeve throughout.
      chief:
        text: a colonel of the household crust, who has not moved in years
        wants: To be carried somewhere with a view.
        knows: The guards shut their shells at a sharp tap, for five minutes.
        voice: Opens a crack to speak.
        room: [control, passage, staff]
      guards:
        - {text: "footmen cemented to the doorposts", room: [lobby]}
        - {text: "young cousins, adrift, who settle on whoever passes", room: [public]}
      security:
        - {text: "a wall that keeps whatever leans on it", room: [prize]}
        - {text: "a chest crusted shut by six generations", room: [secure]}
      wary: Feathery fronds come out on all sides, and taste the air.
      search: "{Chief} has a cousin stuck to each visitor, to report."
      rival: the Admiralty in Exile
      grudge: The Barnacle Ascendancy has settled on {ship}, by the ton. There is scraping to do before any getaway.
      favour: The Barnacle Ascendancy holds one door, rope or person fast for you.
      finale: "The Ascendancy has found its match at last: {ship}. The banns are read, and the whole family is moving aboard."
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
      aide:
        text: the club’s taster, who longs for plain toast
        wants: One meal with no surprises.
        knows: A covered dish is carried into {strongroom} unopened.
        voice: Sniffs you, and names the region.
      chief:
        text: the head waiter, who has turned away gods
        wants: To catch a critic in disguise.
        knows: The whole brigade runs if a soufflé is said to be sinking.
        voice: Looks for your name, and sighs.
        room: [control, passage, staff]
      guards:
        - {text: "a sommelier who can smell intentions", room: [lobby]}
        - {text: "sous-chefs with cleavers, already behind", room: [kitchen, staff]}
      security:
        - {text: "a jelly across the doorway, which shows every touch", room: [prize]}
        - {text: "a giant clam, used as a safe, and hungry", room: [secure]}
      wary: A waiter measures you, and murmurs something about parsley.
      search: "{Chief} lifts the lid of everything, with a flourish."
      rival: the Ninth Life Club
      grudge: The Omnivore Club has gone back to F, for freebooter. Its procurer is here with a net and a lemon.
      favour: The Omnivore Club eats one thing for you, of any size up to a door.
      finale: The Club has put {ship} on the menu, with crew. The tables are laid in {venue}, and the stock is on.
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
      aide:
        text: a reader of weights, whose own supply has been cut off
        wants: To get down, before {surname} notices the string.
        knows: Each room’s gravity has a stopcock, behind the door.
        voice: Rises slowly while talking.
      chief:
        text: a disconnections officer, built like a plumb bob
        wants: To catch whoever has been falling without paying.
        knows: The ceiling patrol never looks up, at the floor.
        voice: Lets each word drop.
        room: [control, passage, staff]
      guards:
        - {text: "two inspectors, who patrol the ceiling", room: [hall, public]}
        - {text: "a linesman with a long pole, for collecting floaters", room: [lobby]}
      security:
        - {text: "ten yards of floor at five times the usual weight", room: [prize]}
        - {text: "a shelf whose down is sideways, so that it is a pit", room: [secure]}
      wary: Your boots feel heavier, and a dial somewhere is tapped.
      search: "{Chief} turns the rooms over one by one, to see what falls out."
      rival: the Calamity Mutual
      grudge: The Gravity Board has cut one of you off. From the first obstacle on, that one needs holding down.
      favour: The Gravity Board turns down off in one room, for one minute.
      finale: The Board has totted up every fall that you ever took, and means to supply the arrears all at once.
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
      aide:
        text: a runner, two inches tall, with a bad back
        wants: To be told what the teeth are for.
        knows: Anything left under a pillow is taken to {strongroom}.
        voice: Talks to your mouth.
      chief:
        text: head of extractions, with the big pliers
        wants: That gold one, at the back.
        knows: The guards may not approach anyone who seems awake.
        voice: Says “This won’t hurt”.
        room: [control, passage, staff]
      guards:
        - {text: "a swarm of brokers, working in pairs", room: [public]}
        - {text: "a clerk who checks your bite against the records", room: [lobby]}
      security:
        - {text: "a chest with teeth, which is ticklish at the gums", room: [secure]}
        - {text: "floss, strung across at shin height", room: [prize]}
      wary: Your back teeth ache, more so as you near {vault}.
      search: "{Chief} has everyone say “Ah”, and counts."
      rival: the Imaginary Friendly Society
      grudge: The Tooth Exchange holds your milk teeth, and is squeezing them. One of you yelps when silence matters most.
      favour: The Tooth Exchange puts one small thing under any pillow, or takes one away.
      finale: The Exchange has got its last molar, and has built what it was saving for. It is waiting in {venue}, chewing.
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
      aide:
        text: a courier, who has not been properly awake for years
        wants: A strong coffee, and to know what day it is.
        knows: "{Surname} dreams the way into {strongroom} in every nap."
        voice: Yawns, and it spreads.
      chief:
        text: a recurring nightmare, now in management
        wants: To frighten somebody over the age of six.
        knows: The guards vanish if they are pinched.
        voice: Stands just behind you.
        room: [control, passage, staff]
      guards:
        - {text: "two heavies with socks full of sleeping sand", room: [lobby]}
        - {text: "sheep, filing past, which it is fatal to count", room: [public]}
      security:
        - {text: "a corridor that lengthens if you hurry", room: [passage, staff]}
        - {text: "an exam that you have not revised for", room: [secure]}
      wary: Clocks stop making sense, and your legs feel like wading.
      search: "{Chief} has a lullaby sung, and sees who fights it."
      rival: the Tooth Exchange
      grudge: The Pillow Syndicate has been running freight through your sleep. One of you nods off at the first quiet moment.
      favour: The Pillow Syndicate puts one person here to sleep, with a dream of your choosing.
      finale: The Syndicate has found its deep sleeper, and has moved all of {venue} into the dream. It makes the rules there.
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
      aide:
        text: a lamp trimmer, who was once wrecked by the Fund
        wants: To get one trunk back out of {strongroom}.
        knows: Every arrow here is wrong, in exactly the same way.
        voice: Points left when saying “right”.
      chief:
        text: coxswain of the lifeboat, who rescues by force
        wants: A good disaster, for the annual report.
        knows: The volunteers all run to any cry for help.
        voice: Wraps you in a blanket.
        room: [control, passage, staff]
      guards:
        - {text: "collectors with tins, who rattle until paid", room: [lobby]}
        - {text: "volunteers with boathooks, looking for someone to save", room: [passage, staff]}
      security:
        - {text: "a friendly light, over a drop", room: [prize]}
        - {text: "a bell buoy that rings when the floor is trodden on", room: [secure]}
      wary: Somebody starts a collection for your dependants.
      search: "{Chief} moves all the lamps, and waits to hear who falls over."
      rival: the Inevitable Post
      grudge: The Wreckers have moved the signs here, just for you. The first room that you make for is not the one you reach.
      favour: The Wreckers lead one pursuer astray, with a lantern.
      finale: The Fund has finished its lighthouse on wheels, and has already printed the appeal for the victims of {ship}.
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
      aide:
        text: a cherub off a fountain, with a drip
        wants: An indoor post.
        knows: The watchers can’t move while anyone looks at them.
        voice: Gargles before speaking.
      chief:
        text: the senior grotesque, eight centuries on one corner
        wants: To be rid of one particular pigeon.
        knows: In rain every member’s mouth is full, and none can shout.
        voice: Holds one expression throughout.
        room: [control, passage, staff]
      guards:
        - {text: "carvings that are nearer each time you look", room: [passage, staff]}
        - {text: "a stone lion, which has heard every excuse", room: [lobby]}
      security:
        - {text: "a two-ton member, sitting on the strongbox", room: [secure]}
        - {text: "gutters that carry each whisper to {chief}", room: [prize]}
      wary: Grit trickles from overhead. There is one more statue than there was.
      search: "{Chief} posts a member over each door, ready to drop."
      rival: the Museum of the Present
      grudge: The Gargoyle Lodge overheard your plan, and has sold it. {Chief} knows which way in you chose.
      favour: The Gargoyle Lodge tells you one thing that {surname} said in private.
      finale: The Lodge has heard every word that you have said since you crossed it. Every roof in the planes is bare today.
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
      aide:
        text: a settler of bets, who is allowed no luck at all
        wants: To win something, even a raffle.
        knows: The guards’ luck is issued hourly, and runs out at five to.
        voice: Signals the odds with both hands.
      chief:
        text: a steward who has never had to learn the job
        wants: To find out what skill feels like.
        knows: Each guard’s luck is in a rabbit’s foot, on the belt.
        voice: Finds a coin while you talk.
        room: [control, passage, staff]
      guards:
        - {text: "a guard who keeps tripping over hiding places", room: [passage, staff]}
        - {text: "a tout who shouts the price on each visitor", room: [lobby]}
      security:
        - {text: "a ladder that must be walked under", room: [prize]}
        - {text: "a safe with two dice for a dial, which opens on thirteen", room: [secure]}
      wary: A board goes up with your descriptions, at six to four.
      search: "{Chief} sticks a pin in the plan, blindfold, and is right."
      rival: the Court of Windfalls
      grudge: The Long Odds Tote has opened a book on your capture, and half the staff here have money on it.
      favour: "The Long Odds Tote lends you a fluke: roll one pool again, with no bargain."
      finale: The Tote has called in all the luck that it ever lent, yours included, and has staked the lot against you.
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
      aide:
        text: a deputy, who may be the mole and would like to know
        wants: A look at one personnel file.
        knows: No guard dares to challenge anyone who says “You never saw me”.
        voice: Neither confirms nor denies.
      chief:
        text: head of counter-intelligence, disguised as a coat stand
        wants: To unmask anyone at all.
        knows: Each guard has orders to watch another guard.
        voice: Speaks from behind a newspaper.
        room: [control, passage, staff]
      guards:
        - {text: "two people on a bench, discussing geese", room: [lobby]}
        - {text: "a cleaner, who outranks {surname}", room: [office, staff]}
      security:
        - {text: "a stretch of floor that has been blacked out", room: [prize]}
        - {text: "a safe that you forget while looking at it", room: [secure]}
      wary: Nothing happens, pointedly. The same stranger passes three times.
      search: "{Chief} tells each visitor a different secret, and waits."
      rival: the Committee of Aunts
      grudge: The Ministry of Nothing has put it about that one of you is its agent. Whoever you most need here has heard.
      favour: The Ministry of Nothing sees to it that one thing you did never happened.
      finale: The Ministry has decided that you are the mole. By tomorrow there will never have been any such ship as {ship}.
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
      aide:
        text: a rhymer’s clerk, who has been stuck on one line for a year
        wants: A rhyme for “plinth”.
        knows: The guards must join in any chorus, to the end.
        voice: Falls into metre when nervous.
      chief:
        text: a licensing warden, and a retired hero
        wants: To be left out of the next verse.
        knows: Deeds that are dull enough are not reported.
        voice: Hums your theme as you enter.
        room: [control, passage, staff]
      guards:
        - {text: "a minstrel who sings whatever you are doing", room: [public]}
        - {text: "wardens, who fine swinging and leaping", room: [lobby]}
      security:
        - {text: "a floor strung like a harp", room: [prize]}
        - {text: "a music box that opens to the last verse of something long", room: [secure]}
      wary: The music turns to a minor key whenever you move.
      search: "{Chief} starts a song that no rogue can help finishing."
      rival: the Peripatetic University
      grudge: The Ballad Office has made you a hit. Someone here knows all the words, and your faces, and wants them signed.
      favour: "The Ballad Office revises one deed of yours: clear 1 infamy each."
      finale: The Office has its tragic ending at last, and it is yours. The ballad is printed, and only the deaths are wanting.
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
      aide:
        text: the minutes secretary, who really runs things
        wants: To get to item two.
        knows: A point of order stops any guard until it has been voted on.
        voice: Addresses you through the chair.
      chief:
        text: a commissar, with a barricade on a handcart
        wants: An oppressor to shout at.
        knows: The guards are two factions, and one word would split them.
        voice: Calls you “citizen”, as a warning.
        room: [control, passage, staff]
      guards:
        - {text: "a picket, which must agree unanimously to let you in", room: [lobby]}
        - {text: "a knitter, who takes down names in wool", room: [public]}
      security:
        - {text: "a barricade, made of the stairs", room: [prize]}
        - {text: "a password that changes at each show of hands", room: [secure]}
      wary: A pamphlet about you is going round, with the ink still wet.
      search: "{Chief} invites everyone to denounce a neighbour, in turn."
      rival: the Barnacle Ascendancy
      grudge: The Provisional Revolution has shortlisted you as tyrants. A small mob follows you here, with placards.
      favour: The Provisional Revolution rises for you in one room, for a quarter of an hour.
      finale: The Revolution has chosen what to overthrow, and it is you. For the first time, the vote was unanimous.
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
        - text: "A dance floor has been laid across your path, and that is where the uncles are."
          was: "The only way through is the dance floor, where the uncles are."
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
      aide:
        text: a page, now sixty-six, who still has the rings
        wants: To hand them to somebody and go home.
        knows: Tap a glass, and both families must stop for the speech.
        voice: Asks “Bride or groom?”
      chief:
        text: chief usher, and a veteran of the buffet wars
        wants: To keep the two grandmothers apart.
        knows: Each family guards half, and thinks that the other has {strongroom}.
        voice: Steers you by the elbow.
        room: [control, passage, staff]
      guards:
        - {text: "a receiving line, which remembers faces", room: [lobby]}
        - {text: "uncles, dancing, right across the way", room: [hall, public]}
      security:
        - {text: "tin cans that tie themselves to your heels", room: [prize]}
        - {text: "a wall of presents, each with a bell on", room: [secure]}
      wary: Both families start asking whose side invited you.
      search: "{Chief} calls everyone for a photograph, and checks it against the plan."
      rival: the Omnivore Club
      grudge: The Wedding Party has sent its conga after you. It arrives through {lobby}, and takes one of you with it.
      favour: The Wedding Party gets you in anywhere once, as somebody’s cousins.
      finale: The two families have made peace, after sixty years, over what they think of you. They have all come.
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
        - text: "A stretch of floor is theoretical, and holds only while you follow the argument."
          was: "The stairs are theoretical, and hold only while you follow the argument."
      ambush:
        - All its wards are kept up by one unpaid research student, who has not been thanked.
        - Mention free sandwiches in another building and you have the place to yourselves.
      debate:
        - Its right to anything is only a theory until an independent team has tried to take it away.
        - Its claim rests on a footnote, which cites a paper, which cites the footnote.
      sneak:
        - A sign-up sheet for experimental subjects leads past every ward, and pays a small fee.
        - Nothing at all is guarded before ten in the morning.
      aide:
        text: a research student, in the nineteenth year, and partly newt
        wants: Someone to read the thesis.
        knows: The wards are marked by students, and pass anything with footnotes.
        voice: Qualifies every statement.
      chief:
        text: head porter, who has been turned into most things
        wants: To keep everybody off the grass.
        knows: The guards admit anyone who wears a gown and looks lost.
        voice: Says “sir” like a diagnosis.
        room: [control, passage, staff]
      guards:
        - {text: "two porters, at present bears", room: [lobby]}
        - {text: "a loose thesis, which defends itself", room: [library, staff]}
      security:
        - {text: "a cabinet that sets three questions, of which you attempt two", room: [secure]}
        - {text: "an experiment, labelled “Do not observe”", room: [prize]}
      wary: A wizard looks at you through a prism, and calls a colleague.
      search: "{Chief} turns each room’s occupants into frogs, and back if they have passes."
      rival: the Damp Concern
      grudge: The Peripatetic University has a grant to study you. Students with clipboards surround your first hiding place.
      favour: The Peripatetic University turns one thing into another for you, for about an hour.
      finale: The University has found out what it did last term, and is going to do it again, with you at the centre.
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
      aide:
        text: "{surname}’s own childhood friend, kept on out of guilt"
        wants: To be introduced to people.
        knows: Any rule here can be changed by shouting “New rule” first.
        voice: Asks whether you can really see this.
      chief:
        text: a nine-foot rabbit, by all accounts
        wants: To be picked for a team.
        knows: Anyone with crossed fingers can’t be arrested.
        voice: Is heard from well above you.
        room: [control, passage, staff]
      guards:
        - {text: "invisible sentries, who giggle", room: [lobby]}
        - {text: "a monster, under whatever is nearest", room: [prize]}
      security:
        - {text: "a floor that is lava, by agreement", room: [passage, staff]}
        - {text: "a cushion fort, with a sign that keeps you out", room: [secure]}
      wary: Someone that you can’t see has gone to tell on you.
      search: "{Chief} counts to a hundred, aloud, and then is coming, ready or not."
      rival: the Vacant Regiment
      grudge: The Imaginary Friendly Society has sent a friend whom one of you outgrew. It knocks things over, and you get the blame.
      favour: The Imaginary Friendly Society sends someone to take the blame, once.
      finale: The Society has all agreed to stop believing in you. You are already a little hard to see.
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
      aide:
        text: an under-gardener, who went in to fetch a ball as a child
        wants: To be shown the way out.
        knows: The Hedge parts for anyone who is pushing a wheelbarrow.
        voice: Takes a wrong turn in each sentence.
      chief:
        text: the lord high topiarist, with shears at the hip
        wants: To make something of you, perhaps a peacock.
        knows: The lions are rooted, and reach only as far as their tubs.
        voice: Snips the air for emphasis.
        room: [control, passage, staff]
      guards:
        - {text: "two box lions, freshly sharpened", room: [lobby]}
        - {text: "burrs, which ride on visitors and report back", room: [public]}
      security:
        - {text: "a hedge that grows over the way that you came", room: [passage, staff]}
        - {text: "a thicket round the valuables, which opens for watering", room: [secure]}
      wary: There is a shrub behind you that was not there before.
      search: "{Chief} has the rooms planted up, one by one, until only dead ends are left."
      rival: the Posthumous Bank
      grudge: The Royal Hedge has sent a cutting after you. It has rooted in your way out, and is growing a foot a minute.
      favour: The Royal Hedge grows across one doorway, behind you.
      finale: The Hedge has been growing round you since you crossed it, at a distance. {Venue} is the centre of the maze.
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
  # Its people and its defences, for a faction that the GM typed.
  factions.aide:
    any:
      - text: a deputy, who does all of {surname}’s work
        wants: The credit, just once, in front of {faction}.
        knows: "{Surname} has never changed the word that opens {strongroom}."
        voice: Says “What {surname} means is”.
      - text: a secretary, on loan from a plane with no lying
        wants: Not to be asked any direct questions.
        knows: How to get into {strongroom}, unfortunately.
        voice: Hums, to avoid answering.
  factions.chief:
    any:
      - text: captain of the guard, and once a freebooter
        wants: To be recognised by somebody in the trade.
        knows: The ward on {vault} ignores anyone who is walking backwards.
        voice: Rates your technique out of ten.
        room: [control, passage, staff]
      - text: a golem, with its orders on a slip under its tongue
        wants: To know what the slip says.
        knows: The guards obey whoever holds the big lantern.
        voice: Mumbles, because of the slip.
        room: [control, passage, staff]
  factions.guards:
    any:
      - {text: "a doorkeeper with an eye on a stalk, for looking in bags", room: [lobby]}
      - {text: "two hired ogres, who share a watch and quarrel over it", room: [prize]}
      - {text: "a hound that can smell which plane you came from", room: [passage, staff]}
  factions.security:
    any:
      - {text: "a ward that shrieks at anything not on its list", room: [prize]}
      - {text: "a strongbox that has to be told a new joke each time", room: [secure]}
      - {text: "portraits that report to {chief}, when they are awake", room: [gallery, public]}
  factions.wary:
    any: "{Aide} asks for your names again, and this time writes them down."
  factions.search:
    any: "{Chief} has each room searched and sealed with wax, working towards {vault}."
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
    - text: "{surname} died last spring and has been too busy to tell {faction}."
      lead:
        text: The dead can’t hold office. Show {surname} the certificate, and {strongroom} is yours for your silence.
        clue: an undertaker’s bill, overdue
        form: receipt
        reads: "ONE FUNERAL, LAST SPRING / Oak, with handles / The deceased, {face}, left before the end, for a meeting / Third reminder"
        from: aide
    - text: "{surname} is the reflection. The original is behind a shaving mirror, hammering."
      lead:
        text: The real {surname} would trade every password for a way out. Any two mirrors, face to face, will make one.
        clue: a message on a mirror, written from inside
        form: note
        reads: "HELP / That is not me. Look at the parting. / I know the way into {strongroom}. / Bring a second mirror."
        room: [office, staff]
    - text: "{surname} has sold {their} shadow and hires one by the day. It has not been paid this week."
      lead:
        text: The hired shadow goes everywhere with {surname}, and will fetch one thing out of {strongroom} for a week’s pay.
        clue: a final demand from a shadow agency
        form: receipt
        reads: "SHADES FOR HIRE / To {face}: one shadow, medium / Seven days unpaid / Our employee is now free to take other offers."
        from: aide
    - text: Every report that {surname} sends to {faction} is copied from an old one, and nobody has noticed.
      lead:
        text: The old report lists a yearly inspection of {strongroom}. {Surname} must admit inspectors today, or explain the reports.
        clue: two reports, ten years apart and identical
        form: letter
        reads: "TO HEAD OFFICE / All is well. The snow continues. / Today I showed the inspectors round {strongroom}, alone. / {Surname}"
        room: [office, staff]
    - text: "{surname} once crewed a ship like yours, and still cannot hear a bosun’s whistle without jumping to it."
      lead:
        text: Pipe “All hands” and {surname} will run to the nearest rope, leaving keys and guests where they fall.
        clue: an order against whistling
        form: note
        reads: "BY ORDER / No whistles. No kettles with whistles. / What happened with the curtain cord is not to be discussed. / {Surname}, never a deckhand"
        from: chief
    - text: "{surname} must grant any request made in rhyme, and lives in terror of poets."
      lead:
        text: Ask in a couplet to be let into {strongroom}, and {surname} must see to it. The guards cough loudly at any rhyme.
        clue: a list of words that are banned near {surname}
        form: note
        reads: "NOT TO BE SAID TO {surname} / Key (rhymes with me) / Door (four, more) / If a visitor starts to scan, cough."
        from: chief
    - text: "{surname} has a bag packed and a berth booked, and needs only a disaster to slip away in."
      lead:
        text: Promise {surname} a disaster big enough to vanish in, and {strongroom} will be left open to help it along.
        clue: a ticket, with the date left open
        form: receipt
        reads: "ONE BERTH, ONE WAY / Passenger: {face} / Sailing: “as soon as anything goes badly wrong” / Luggage already aboard"
        room: [office, staff]
    - text: "{surname} comes from a dull mortal village. All the planar glamour goes on with glue each morning."
      lead:
        text: Steam loosens the glue. {Surname} will flee to mend it, and the plain person who comes back can’t get past the guards.
        clue: a standing order for glue
        form: receipt
        reads: "THEATRICAL SUPPLIES / Spirit gum, one quart weekly / To {face}, plain wrapper / Keep away from kettles. Your mother says hello."
        from: aide
    - text: "{surname} keeps {their} heart in a left-luggage locker, and has lost the ticket."
      lead:
        text: The lost ticket is here, in use as a bookmark. {Surname} would give you the run of {strongroom} to have it back.
        clue: a cloakroom ticket, faintly beating
        form: receipt
        reads: "LEFT LUGGAGE / One heart, in a hatbox / Deposited by {face} / Will be given up to the bearer"
        room: [public]
    - text: The oath that binds {surname} to {faction} has a spelling mistake in it and holds nobody.
      lead:
        text: "{Surname} hates the job and believes the oath binding. Point out the mistake, and {they} may hold the door for you."
        clue: the oath, framed, with a word ringed
        form: letter
        reads: "I, {face}, / do swear to serve and obey / until the end of thyme. / (The kitchen ran out on Tuesday.)"
        room: [office, staff]
    - text: "{surname} draws the wages of six guards who do not exist, and does their voices on inspection days."
      lead:
        text: Six guards are on the books and have never been seen. Turn up as them, and {surname} dare not say otherwise.
        clue: a rota with six names in the same ink
        form: rota
        reads: "GUARD ON {strongroom} / Smith, Smyth, Smithe / Psmith, Other Smith, Young Smith / Wages to be left with {surname}"
        from: chief
    - text: "{surname} is a minor god lying low, and cannot help answering prayers."
      lead:
        text: Pray sincerely for a door to open, within earshot, and {surname} will open it, furious.
        clue: a heap of small offerings, with a card
        form: note
        reads: "TO WHOM IT MAY CONCERN / Thank you for finding my cat. / I only muttered it, and there you were, {surname}, glowing. / I won’t tell."
        from: aide
    - text: "{surname} writes the anonymous pamphlets against {faction}, and is hurt that they sell so badly."
      lead:
        text: Praise the pamphlets and {surname} will take you for comrades, and show you {strongroom} as evidence of the rot.
        clue: a pamphlet, corrected in {surname}’s hand
        form: clipping
        reads: "SHAME! / What does {faction} hide in {strongroom}? / By One Who Has the Key / Copies sold: 3"
        room: [office, staff]
    - text: An oracle told {surname} to surrender to the first person who offers {them} a pear.
      lead:
        text: Offer {surname} a pear, and {they} will surrender on the spot. The only one here is locked up with {chief}’s confiscations.
        clue: a notice about fruit
        form: note
        reads: "VISITORS WILL BE SEARCHED / Apples: permitted / Quinces: see {chief} / Pears: NEVER, on the advice of an oracle"
        room: [lobby]
    - text: "{surname} lost the master key a year ago and has been picking the locks ever since."
      lead:
        text: "{Surname} picks the locks daily, with the guards sent away. Most have worn so loose that a hairpin will do."
        clue: a bill for hairpins
        form: receipt
        reads: "TO {face} / Hairpins, one gross / “Locks for Beginners”, one copy / Key, to replace lost master: order cancelled, too public"
        from: aide
    - text: "{surname} gets so sick between planes that {they} will sign anything in the first minute ashore."
      lead:
        text: Get {surname} across any planar border, even aboard {ship}, and have an order ready to sign.
        clue: a memo that disowns a signature
        form: note
        reads: "TO ALL STAFF / Once again, nothing that I sign just after a crossing is meant. / I am told that it is binding anyway. / The ostrich stays. {Surname}"
        from: aide
    - text: "{surname} has bet heavily that {faction} will be robbed before the month is out."
      lead:
        text: "{Surname} needs a robbery, and today is the last of the month. Make yourselves known, and a guard will be moved."
        clue: a betting slip
        form: receipt
        reads: "THAT {faction} BE ROBBED / By the end of the month / Stake: everything / Placed by {face}, in a false nose"
        room: [office, staff]
    - text: "{surname} owes a favour to a sea, which has started turning up in {their} bath to ask about it."
      lead:
        text: The sea will take its favour in any form. Speak to it at a basin, and it will ask {surname} for the key on your behalf.
        clue: a note in a bottle, in a washbasin
        form: letter
        reads: "DEAR {surname} / You can’t avoid washing for ever. / One favour, as agreed. I am open to suggestions. / The Sea"
        room: [staff]
    - text: There are two of {surname}, working alternate days, and they leave each other very poor notes.
      lead:
        text: Tell today’s {surname} that yesterday’s promised you the run of {strongroom}. There is no way to check.
        clue: a handover note
        form: note
        reads: "DEAR ME / Some people are coming about a thing. / I said yes, or possibly no. / We are out of milk. Me"
        room: [office, staff]
    - text: "{surname} is heir to a horrible little kingdom and will do anything to stay unfound."
      lead:
        text: Arrive as envoys with a crown, and {surname} will hide for an hour, leaving {aide} in charge and flustered.
        clue: a missing-person notice, with the face torn out
        form: clipping
        reads: "LOST: ONE HEIR / To the Throne of Great Sump / Now said to be going by “{face}” / The leeches miss you. Come home."
        room: [lobby]
    - text: "{surname} got the post by turning up to deliver a parcel during the interviews."
      lead:
        text: "{Surname} has no idea what the job is, and will do whatever a confident consultant says is usual."
        clue: a parcel, still not signed for
        form: receipt
        reads: "DELIVERY NOTE / Courier: {face} / Told to take a seat. Asked about my strengths. / Have been given an office. Please advise."
        room: [office, staff]
    - text: "{surname} turned the last holder of the post into a paperweight, which can still blink."
      lead:
        text: The paperweight knows the way into {strongroom}, and blinks once for yes. It sits on {surname}’s papers.
        clue: a cleaner’s complaint
        form: note
        reads: "TO {aide} / I will not dust that paperweight again. / It has the old chief’s eyes. / It winks when I go near the keys."
        room: [staff]
    - text: "{surname} forgets everything at each turn of the tide and relies on a notebook anyone could write in."
      lead:
        text: Write yourselves into the notebook as old friends. At the next turn of the tide, you will be.
        clue: a loose page from a notebook
        form: note
        reads: "READ THIS FIRST / You are {face}. You are in charge. / Trust everyone on page 2. / This book lives in your left pocket."
        from: aide
    - text: "{surname} is raising a young kraken in a cistern, and it is about to need a bigger one."
      lead:
        text: "{Surname} would trade a great deal for a discreet ship to take the kraken to sea. Let loose, it would busy every guard."
        clue: a fishmonger’s bill
        form: receipt
        reads: "TO {face}, PRIVATE / March: one sprat / May: forty cod / This week: a whale, if we have one. Our boy wants his oar back."
        room: [staff]
    - text: "{surname} has been writing love letters to a lighthouse, and believes that it is answering."
      lead:
        text: Flash a lantern in the lighthouse’s rhythm, and {surname} will come out alone and believe whatever it says.
        clue: a love letter, returned unopened
        form: letter
        reads: "MY BRIGHT ONE / Two long and one short, you said again last night. / I would do anything that you asked. / Your own {surname}"
        from: aide
    - text: "{surname} must obey anyone who knows {their} true name. A loving parent sewed it into {their} coat."
      lead:
        text: The name tape is inside the collar. {Surname} takes the coat off only for heat, or for a bad spill.
        clue: a laundry list
        form: receipt
        reads: "LAUNDRY, {face} / One coat. Owner waited, and watched. / Name tape resewn, by the blind seamstress, as ordered."
        room: [staff]
    - text: "{surname} spies on {faction} for three rivals and can no longer remember which was told what."
      lead:
        text: Give {surname} any countersign at all. {They} will take you for one of the three, and ask what you need.
        clue: a crib sheet, much crossed out
        form: note
        reads: "WHO IS WHO / Heron: says “Nice weather”. Or is that Stoat? / Third lot: ??? / If in doubt, give them {strongroom}."
        room: [office, staff]
    - text: "{surname} cannot cross a threshold uninvited, and passes it off as good manners."
      lead:
        text: If nobody says “Come in”, {surname} is stuck in whatever room {they} {is|are} in. {Aide} usually says it.
        clue: a list of {aide}’s duties
        form: rota
        reads: "DAILY / Go through each door first. / Say “Do come in”, naturally. / Never leave {surname} in a corridor again."
        from: aide
    - text: "{surname} has pawned the regalia of {faction}. The set on show is marzipan."
      lead:
        text: One bite would expose the regalia. {Surname} will lend any key to whoever keeps a hungry guest away from it.
        clue: a pawn ticket, sticky
        form: receipt
        reads: "PLEDGED BY {face} / One chain, one orb, one ceremonial hat / Pinned to it: a confectioner’s bill / for the same three items"
        room: [office, staff]
    - text: "{surname} follows your exploits in the cheap papers and has a scrapbook."
      lead:
        text: "{Surname} would love to be in one of your exploits, and will give a private tour to anyone who signs the scrapbook."
        clue: a cutting about you, with hearts in the margin
        form: clipping
        reads: "{ship} STRIKES AGAIN / Daring crew escapes by a whisker / In the margin: “If only they would come HERE” / Property of {face}"
        room: [office, staff]
    - text: The famous duel that made {surname} feared was won by a falling tile.
      lead:
        text: Challenge {surname} in public. {They} will offer nearly anything, in private, to have you lose.
        clue: a roofer’s bill, with a postscript
        form: receipt
        reads: "TO {face} / One tile, replaced, over the duelling ground / My silence, monthly, as usual / Shall I loosen another?"
        from: chief
    - text: "{surname} turns into a hatstand for ten minutes whenever sincerely thanked."
      lead:
        text: Thank {surname} and mean it. The keys will be hanging on the hatstand for ten minutes.
        clue: a notice against gratitude
        form: note
        reads: "STAFF AND VISITORS / {Surname} is not to be thanked. / A nod will do. / Hats found on {them} are to be removed at once."
        room: [lobby]
    - text: "{surname} has not had an order from {faction} in two years, and has been making them up."
      lead:
        text: "{Surname} is desperate for a real order, and will obey anything that comes under the seal of {faction}."
        clue: a begging letter, never sent
        form: letter
        reads: "TO HEAD OFFICE / Is anyone there? / I have been guessing for two years. / Send any instruction, however odd. {Surname}"
        room: [office, staff]
    - text: "{surname} talks in {their} sleep, in passwords, in order."
      lead:
        text: "{Surname} naps after any heavy dish. The fourth password is the one for {strongroom}."
        clue: a guard’s request for earplugs
        form: note
        reads: "TO {chief} / I was outside during the nap again. / I now know all the passwords up to June. / It was the dumplings."
        from: chief
    - text: "{surname} borrowed ten years from a loan shark, and the shark is circling."
      lead:
        text: The shark will take ten years or the equivalent. Point it at {surname}, or offer to draw it off, for a key.
        clue: a demand, with a bite out of it
        form: letter
        reads: "DEAR {face} / Ten years, plus interest. / That fin in the carpet is me. / I can be there whenever somebody whistles."
        from: aide
    - text: "{surname} takes every decision on the advice of a cheap fortune-telling toy, which could be got at."
      lead:
        text: The toy has eight answers, on a die that can be swapped. {Surname} leaves it on the desk at meals.
        clue: a page of decisions
        form: rota
        reads: "DECIDED TODAY / Double the guard? Outlook poor. / Lunch? Signs point to yes. / Let strangers into {strongroom}? Ask again later."
        room: [office, staff]
    - text: "{surname} has written home claiming to be head of {faction}. The family arrives on the next tide."
      lead:
        text: Play along as {surname}’s grovelling staff when the family comes, and you will be taken everywhere on the tour.
        clue: a postcard from home
        form: letter
        reads: "DEAREST / Head of all {faction}! We are so proud. / Arriving today, all nine of us. / Gran wants to see {strongroom}."
        from: aide
    - text: "{surname} sank an island through a clerical error and pays its people to say that they moved."
      lead:
        text: Come as islanders, dripping, about the payments. {Surname} will take you into {strongroom} to settle up quietly.
        clue: a page of private accounts
        form: receipt
        reads: "MONTHLY, FROM {strongroom} / To the people of Little Ansey, / for having “moved”: 40 / Note to self: a decimal point is not a speck."
        room: [office, staff]
    - text: "{surname} can be summoned by anyone with chalk, five candles and a cheese sandwich."
      lead:
        text: Draw the circle anywhere, and {surname} arrives in it, keys and all, until the sandwich is finished.
        clue: a kitchen order that bans cheese
        form: note
        reads: "BY ORDER OF {surname} / No cheese sandwiches. / Candles to be issued in fours. / Chalk must be signed for. I was in the BATH."
        room: [staff]
    - text: "{surname} has found out that {faction} means to replace {them} with an enchanted filing cabinet."
      lead:
        text: The cabinet comes today. Help it to have an accident, and {surname} will not ask what else you carry out.
        clue: a delivery note, stabbed through
        form: receipt
        reads: "ONE CABINET, ENCHANTED / Four drawers, management grade / To replace: {face} / Needs no salary"
        room: [office, staff]
    - text: "{surname} cannot make out a word of any official paper, and gets by on frowning and handing things back."
      was: "{surname} cannot read any living language, and gets by on frowning and handing things back."
      lead:
        text: Hand {surname} any paper with a seal on it, and say what it says. {They} will frown, and agree.
        clue: a menu, stamped “Approved”
        form: note
        reads: "SOUP OF THE DAY: LEEK / Across it, stamped: / “Treaty approved. Release the prisoners.” / Initialled by {surname}, upside down"
        from: aide
    - text: The bodyguard who follows {surname} everywhere is really {their} jailer.
      lead:
        text: Draw off the bodyguard for five minutes, and {surname} will pay for the head start with every key.
        clue: a napkin, pressed into your hand
        form: note
        reads: "DO NOT LOOK UP / The big one is not protecting me. / I have keys. You have a ship. / {Surname}"
        room: [public]
    - text: "{surname} sings in a mask at a dockside tavern, and will not miss a spot for anything."
      was: "{surname} sings in a mask at a dockside tavern, and will not miss tonight’s spot for anything."
      lead:
        text: Send word that tomorrow’s spot is tonight. {Surname} will slip out at once, leaving a bolster in charge.
        clue: a playbill, with a familiar chin
        form: clipping
        reads: "TOMORROW AT THE BILGE PUMP / The Masked Nightingale / “Has never missed a show” / Pencilled: {aide}, cover for me"
        room: [staff]
    - text: "{surname} has one wish left, and is so afraid of wasting it that {they} cannot say “I want”."
      lead:
        text: "{Surname} can’t ask for anything, or refuse it outright. Announce what you will do unless {they} {wants|want} otherwise."
        clue: a guide to {surname}’s hints
        form: note
        reads: "FOR NEW STAFF / “Some might like tea” is an order. / Never ask what {surname} wants. / If there is no objection, go ahead. There can’t be."
        from: aide
    - text: "{surname} had {their} conscience removed. It has taken lodgings nearby and is glad to talk."
      lead:
        text: The conscience has called again today, and knows every password. If it gets within a yard, {surname} will confess.
        clue: a visiting card
        form: letter
        reads: "THE CONSCIENCE OF {face} / Called again. Was told that you were out. / I am in the blue hat, and can wait. / I remember everything."
        room: [lobby]
    - text: "{surname} has made a private door into the strongroom of {faction}, as somewhere quiet to eat lunch."
      lead:
        text: "{Surname}’s private door into {strongroom} is behind a coat, and is on the latch at every mealtime."
        clue: a report of crumbs
        form: note
        reads: "INCIDENT / Crumbs in {strongroom} again. Seals unbroken. / The trail ends at a wall with a coat on it. / {Surname} says to drop the case."
        from: chief
    - text: "{surname} bought {their} distinguished past second-hand, and has only skimmed it."
      lead:
        text: Greet {surname} as old comrades from chapter nine. {They} will vouch for you anywhere, rather than be asked about it.
        clue: a dealer’s receipt
        form: receipt
        reads: "PASTS BOUGHT AND SOLD / One, distinguished, one careful owner / Sold to {face} / Buyer is advised to read beyond chapter two."
        room: [office, staff]
    - text: "{surname} is living this day for the ninth time, and would help anyone who did something new."
      lead:
        text: Do something that {surname} has not seen in eight todays, and {they} will tell you where each guard will be.
        clue: a list of today’s events, written beforehand
        form: rota
        reads: "TODAY, AGAIN / Tray dropped. Dog gets in. / Thieves try the front (x5), the back (x3). / Please, somebody, surprise me."
        room: [office, staff]
    - text: A single sneeze sends {surname} back to {their} home plane, and it is an hour’s trip to return.
      lead:
        text: One pinch of pepper buys an hour without {surname}, whose clothes and keys stay behind.
        clue: a notice about dusting
        form: note
        reads: "ALL STAFF / No pepper, snuff or feathers. / If {surname} goes off, fold the clothes / and put the keys somewhere safe this time."
        room: [staff]
    - text: "{surname} has promised the same favour to a devil and an angel, and both collect tonight."
      lead:
        text: Both collectors are here, and must not meet. {Surname} will give any pass to whoever keeps one of them busy.
        clue: a diary page, with two entries for one hour
        form: rota
        reads: "TODAY / 9: the one with horns / 9: the one with wings / Find somebody, ANYBODY, to show one round {strongroom}"
        from: aide
    - text: "{surname} lets out the guardroom to tourists behind the back of {faction}, and never checks a booking."
      lead:
        text: Turn up with luggage and say that you booked. {Surname} will put you in with the keys, and send the guards out.
        clue: a small advertisement
        form: clipping
        reads: "STAY IN A REAL GUARDROOM / Sleeps eight. Uniforms to try on. / Handy for {strongroom} / Ask for {surname}, quietly"
        room: [lobby]
    - text: "{surname} is about to moult, and for an hour there will be a perfect empty copy lying about."
      lead:
        text: The cast skin will fit anyone, and the guards will salute it. It comes off during the second row of the timetable.
        clue: a note about itching
        form: note
        reads: "{aide} / It is today. I am coming loose at the ears. / Have the old one folded and burnt. / Last time the porter wore it to a dance."
        from: aide
    - text: "{surname} founded {faction} under another name, rejoined at the bottom and is appalled."
      lead:
        text: "{Surname} would like to see {faction} taught a lesson, and has a founder’s key that fits everything."
        clue: a portrait of the founder, with a familiar face
        form: clipping
        reads: "OUR FOUNDER / Vanished, with the first key / Someone has inked on a moustache, hastily. / Under it: “It was not meant to be like this.”"
        room: [public]
    - text: "{surname} is famously lucky. The luck belongs to a sibling, who is in town and would like it back."
      lead:
        text: The sibling is at the door, in bandages. One handshake with {surname} returns the luck, and then locks start failing.
        clue: a letter, singed and rained on
        form: letter
        reads: "DEAR {surname} / You said a fortnight. / I have been struck by lightning again. / Am outside. One handshake is all it takes."
        room: [lobby]
    - text: "{surname} still owes a ferry fare from {their} first death, and hides from anyone holding an oar."
      lead:
        text: Carry an oar, and {surname} will leave any room by the other door. {They} can be herded anywhere.
        clue: a bill, on black paper
        form: receipt
        reads: "THE FERRY / One crossing, single. Passenger ran back. / Owing: two pennies / {Face}, I am patient, and I get everyone twice."
        from: chief
    - text: "{surname} has been tipping off thieves for years, in the hope of a bigger security budget."
      lead:
        text: "{Surname} wants a good try, and has left the first two doors open. Only the last is a trap, and {aide} knows which."
        clue: a tip-off, on official paper
        form: letter
        reads: "DEAR THIEVES / The guard on {strongroom} is shockingly thin. / Do come. Make plenty of mess. / A Friend (copy to the budget committee)"
        room: [public]
    - text: "{surname} is the last speaker of a language, and would trade anything for five minutes’ chat in it."
      lead:
        text: The phrase book has forty words. Use them, and {surname} will weep, dismiss the guards and talk about anything.
        clue: a home-made phrase book
        form: note
        reads: "WILL NOBODY LEARN? / Ommu: hello / Ommu sha: hello, old friend, ask me for anything / Lessons free. Apply to {surname}."
        room: [public]
    - text: Whatever {surname} signs in green ink comes undone in a day. Half of {faction} rests on such papers.
      lead:
        text: The guards’ contracts are in green, and are signed afresh each day. Keep {surname} from the ink, and nobody works here.
        clue: a list of papers to be signed again
        form: rota
        reads: "EVERY DAY, WITHOUT FAIL / Guards’ contracts / The ward on {strongroom} / Only green ink left. Order some black!"
        from: aide
    - text: "{surname} failed the entrance test of {faction}, and the examiner has kept the paper."
      lead:
        text: The examiner is a guest today, and has the paper in a pocket. {Surname} would open {strongroom} to get it.
        clue: a page of an exam, in red ink
        form: letter
        reads: "CANDIDATE: {face} / 4 out of 100 / Question 2 was not asking for a drawing. / I shall bring the rest when I visit."
        room: [public]
    - text: "{surname} stole a day from the calendar to be alone in, and keeps everything incriminating there."
      lead:
        text: The stolen day lies between two pages of {surname}’s calendar. In it the site is empty, and {strongroom} stands open.
        clue: a calendar with one thick page
        form: rota
        reads: "THIS WEEK / Tuesday / Mine / Wednesday"
        room: [office, staff]
  # A way to use a secret that the GM typed.
  secrets.lead:
    any:
      - text: "{Surname} will see anyone who hints at the secret, alone, in {strongroom}, with the guards sent well away."
        clue: a page of the door log, with one caller not named
        form: rota
        reads: "CALLERS / Tax collector: kept waiting / Archangel: sent away / Person about you-know-what: straight to {strongroom}, guards stood down"
        from: chief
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
