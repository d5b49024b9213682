format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  # Who the mark is, by kind; completes “Odile Marchetti is ...”.
  identities:
    A:
      - text: your old getaway driver, who left on time with the money and without you
        racket: the getaway service
        victims: the stranded crews
        at:
          - {venue: the Night Deposit, text: "{Surname} only ever saw this bank from the kerb, and bought it to find out what was inside."}
          - {venue: the Lion’s Share, text: "{Surname} drove your money straight to the marina, and still keeps the yacht’s engines running."}
          - {venue: the Gamekeeper Institute, text: "Nobody has seen more guards run out of more doors, so {surname} set up a school to make them faster."}
          - {venue: the Museum of Perfect Crimes, text: "The car was too famous to sell, so {surname} built a museum round it and moved up to mastermind."}
          - {venue: Villa Alibi, text: "The villa is where the road ran out that night. {Surname} still sends out drivers from it, by phone."}
          - {venue: Nowhere Junction, text: "{Surname} got to the hideout an hour ahead of you, which was long enough to change the locks."}
        wild:
          text: a robber whom {surname} left on a kerb, just out of prison
          wants: To disable every vehicle here, so that {surname} has to walk.
          knows: "{Surname} bolts at three blasts of a horn, and waits for nobody."
          voice: Checks the time, then the road, then the time.
      - text: the safecracker who quit your crew to sell locks, with your methods in the brochure
        racket: the lock business
        victims: the burgled customers
        at:
          - {venue: the Night Deposit, text: "{Surname} bought the first bank you cracked as a showroom, and found that gin sold better than locks."}
          - {venue: the Lion’s Share, text: "The brochure paid for the yacht. Now the customers are suing, so {surname} wants it under another flag."}
          - {venue: the Gamekeeper Institute, text: "{Surname} founded the school to sell locks: every graduate is on commission for life."}
          - {venue: the Museum of Perfect Crimes, text: "The museum began as {surname}’s lock showroom. Visitors are frightened first and sold a bolt after."}
          - {venue: Villa Alibi, text: "{Surname} built the villa to test locks against your methods, and fitted none from the brochure."}
          - {venue: Nowhere Junction, text: "{Surname} tried the first lock of the range on your hideout, and now needs thieves to drum up trade."}
        wild:
          text: a jeweller, burgled through one of {surname}’s best locks
          wants: To pick one in front of everybody, with a hairpin.
          knows: "{Surname} wears a master key at the ankle. It fits any door short of {vault}."
          voice: Tries the handle of anything in reach.
      - text: the planner who drew your last escape route and posted a copy to the police
        racket: the sale of doomed plans
        victims: the crews who were shopped
        at:
          - {venue: the Night Deposit, text: "The bank job was the last plan of {surname}’s that worked. The bar was bought with the reward for you."}
          - {venue: the Lion’s Share, text: "{Surname} collected the reward on each of you, and your shares too. It came to one yacht."}
          - {venue: the Gamekeeper Institute, text: "{Surname} owns the school, and sells each plan twice: once to a crew, and once to the pupils as homework."}
          - {venue: the Museum of Perfect Crimes, text: "{Surname} kept the drawings of all your jobs, and opened the museum to hang them, signed."}
          - {venue: Villa Alibi, text: "{Surname} drew the villa with no escape route at all, and sits here whenever a client walks into a trap."}
          - {venue: Nowhere Junction, text: "With you on the run, {surname} had the hideout, and uses it to recruit the next crew to be shopped."}
        tags: [police]
        wild:
          text: a thief who bought a plan from {surname}, and is following it
          wants: To reach {vault} by step nine. {Chief} has a copy of the plan.
          knows: "{Surname} has drawn the guards off other posts to wait at step eight."
          voice: Mutters the number of each step while doing it.
      - text: the old partner you buried with full honours, alive and spending the collection
        racket: the memorial fund
        victims: the mourners
        at:
          - {venue: the Night Deposit, text: "You held the wake in this bar. {Surname} bought it with the collection, and poses as a grieving twin."}
          - {venue: the Lion’s Share, text: "The dead cannot own a yacht, so {surname} has to give this one new papers every year."}
          - {venue: the Gamekeeper Institute, text: "The school was founded in {surname}’s memory. The principal is said to be a remarkable likeness."}
          - {venue: the Museum of Perfect Crimes, text: "The museum opened as a shrine to the late {surname}, who runs it as a cousin and counts the takings."}
          - {venue: Villa Alibi, text: "{Surname} lay low in the villa during the funeral, and is now risking company for the first time."}
          - {venue: Nowhere Junction, text: "You left the hideout because it held too many memories. {Surname} moved in, and started the ghost story."}
        wild:
          text: the stonemason who carved the headstone, and was never paid
          wants: To present the bill to the deceased, loudly, by the old name.
          knows: Being legally dead, {surname} cannot sign a complaint or appear in court.
          voice: Sizes people up, and suggests an inscription.
        tags: [death]
      - text: your former lookout, who was paid a fortune to admire the view for two minutes
        racket: the tip-off business
        victims: the crews who got no warning
        at:
          - {venue: the Night Deposit, text: "{Surname} stood outside this bank in the rain for you, and bought it so as to be indoors for once."}
          - {venue: the Lion’s Share, text: "{Surname} took to admiring views professionally, and bought a yacht with one on every side."}
          - {venue: the Gamekeeper Institute, text: "{Surname} knows just what it costs to make a sentry look away, and runs the school to keep the price up."}
          - {venue: the Museum of Perfect Crimes, text: "{Surname} saw all your jobs from across the street, which was enough to open a museum and claim them."}
          - {venue: Villa Alibi, text: "{Surname} chose the clifftop because nobody can come within a mile unseen, and now looks out properly."}
          - {venue: Nowhere Junction, text: "{Surname} watched you all be taken, strolled back to the hideout, and has run it ever since."}
        tags: [police]
        wild:
          text: the officer who paid for those two minutes, since sacked
          wants: To arrest somebody tonight and be reinstated. Anybody will do.
          knows: "{Surname} still uses your old signals. Two whistles mean that all is clear."
          voice: Reaches for a badge that is no longer there.
      - text: the forger who left your crew after signing a confession in each of your names
        racket: the trade in false confessions
        victims: the wrongly convicted
        at:
          - {venue: the Night Deposit, text: "Your confessions cleared {surname} of this very bank job. The deeds to the bar are home-made too."}
          - {venue: the Lion’s Share, text: "{Surname} got the yacht with a bill of sale that its owner cannot remember signing."}
          - {venue: the Gamekeeper Institute, text: "{Surname} heads the school on nine forged diplomas, and sets your confessions as the textbook."}
          - {venue: the Museum of Perfect Crimes, text: "Once you had confessed to the failures, {surname} opened a museum and signed all the successes."}
          - {venue: Villa Alibi, text: "Paper alibis are too easy to fake, as {surname} knows, so the villa was built for getting live ones."}
          - {venue: Nowhere Junction, text: "{Surname} forged a lease on your hideout, and takes a specimen signature from every new recruit."}
        wild:
          text: a handwriting expert who swore that the confessions were real
          wants: To get a fresh sample from {surname}, by picking pockets if need be.
          knows: "{Surname}’s real orders have a blot under the date. Staff obey any that do."
          voice: Reads your character from how you cross a t.
      - text: the crewmate who promised to mind your shares until the heat died down, six years ago
        racket: the thieves’ savings bank
        victims: the thieves who are still owed
        at:
          - {venue: the Night Deposit, text: "{Surname} said that your shares were safe in a bank. They were: they bought this one, and the bar stools."}
          - {venue: the Lion’s Share, text: "Your shares are being minded in the form of a yacht, which {surname} moves whenever you ask after it."}
          - {venue: the Gamekeeper Institute, text: "{Surname} put your shares into a school, so as to have two hundred guards between you and them."}
          - {venue: the Museum of Perfect Crimes, text: "{Surname} spent your shares on the museum, and says that the heat cannot die down while it is so popular."}
          - {venue: Villa Alibi, text: "Your shares are in the villa’s walls, roof and view. {Surname} has been meaning to write."}
          - {venue: Nowhere Junction, text: "{Surname} told you that the hideout was being watched, and has had it rent free for six years."}
        wild:
          text: a retired cat burglar whose savings {surname} is also minding
          wants: To make a withdrawal from {vault}, on two bad hips.
          knows: Say that the police are asking about the shares, and {surname} runs to check {vault}.
          voice: Says “In my day” and needs a hand up.
      - text: the apprentice you taught everything, now charging your old victims for introductions
        racket: the introduction agency
        victims: the clients who paid to find you
        at:
          - {venue: the Night Deposit, text: "{Surname} grew up on your story of this bank, and bought it as a place for your victims to meet and drink."}
          - {venue: the Lion’s Share, text: "The introduction fees bought the yacht. Clients are asking for refunds, so {surname} is renaming it."}
          - {venue: the Gamekeeper Institute, text: "{Surname} took very good notes as your apprentice, and has built a whole school out of them."}
          - {venue: the Museum of Perfect Crimes, text: "{Surname} opened the museum as bait. Any visitor who weeps at an exhibit is offered your address."}
          - {venue: Villa Alibi, text: "{Surname} built the villa from your own lessons on what keeps a thief out, and thanks you on a plaque."}
          - {venue: Nowhere Junction, text: "You gave the apprentice a key to the hideout. {Surname} now has the big chair, and wants an apprentice too."}
        wild:
          text: an old victim of yours, who has paid {surname} to meet you
          wants: To get an apology from you, or else to scream for {chief}.
          knows: "{Surname} sold your names to nine people, and dreads any two of them meeting."
          voice: Lists what you took, with sentimental values.
      - text: your old fence, who told you for a decade that everything you stole was fake
        racket: the crooked valuation business
        victims: the short-changed thieves
        at:
          - {venue: the Night Deposit, text: "{Surname} told you that this bank’s gold was brass, and bought the building with one bar of it."}
          - {venue: the Lion’s Share, text: "{Surname} put by the difference between what things fetched and what you got. It has a helipad."}
          - {venue: the Gamekeeper Institute, text: "{Surname} retired from fencing to run the school, and values each pupil’s family silver on the side."}
          - {venue: the Museum of Perfect Crimes, text: "Ten years of your “fakes” fill the museum, where {surname} has them insured as genuine."}
          - {venue: Villa Alibi, text: "{Surname} paid for the villa with one “paste” necklace of yours, and still has stock moved at night."}
          - {venue: Nowhere Junction, text: "{Surname} took the hideout against your debts, and is hiring thieves who have not learned the prices."}
        wild:
          text: a dealer who bought the real things from {surname} for years
          wants: To see inside {vault}, and make an offer for the lot.
          knows: "{Surname} cannot really tell a fake, and believes anyone with an eyeglass."
          voice: Breathes on things, rubs them and sighs.
      - text: the crewmate who got a bestseller out of your worst night and barely changed the names
        racket: the true crime series
        victims: the people in the book
        at:
          - {venue: the Night Deposit, text: "The bank is chapter one. {Surname} bought it with the advance, and readers come by the coachload."}
          - {venue: the Lion’s Share, text: "The film rights bought the yacht. The libel writs name it, so {surname} is having it called something else."}
          - {venue: the Gamekeeper Institute, text: "The book became a set text for guards, so {surname} opened a school and made every pupil buy two."}
          - {venue: the Museum of Perfect Crimes, text: "The museum is the book with a gift shop. {Surname} comes out of it better with each new edition."}
          - {venue: Villa Alibi, text: "{Surname} came to the villa to dream up a sequel, ran out of material, and has had to commission a crime."}
          - {venue: Nowhere Junction, text: "{Surname} took over the hideout for the atmosphere, and needs a new crew to get a second book out of."}
        wild:
          text: the ghostwriter of {surname}’s bestseller, paid a flat fee
          wants: To follow you all night with a notebook, and get a sequel.
          knows: "{Surname} never read the book, and will agree to anything said to be in it."
          voice: Narrates what you do, in the past tense.
    "2":
      - text: a pickpocket who works funerals and has the wallets of half the city’s bereaved
        racket: the funeral round
        victims: the bereaved
        at:
          - {venue: Second Chance Loans, text: "{Surname} had so many dead men’s watches that a shop was needed, and then the shop next door."}
          - {venue: the Early Bath, text: "{Surname} bought the club for its crowds: nobody at a fight feels a hand, and the boxers bring funerals."}
          - {venue: Lucky Dip Pier, text: "{Surname} learned the trade in this pier’s queues, bought it, and knows how to look sad at a send-off."}
          - {venue: Crumple Zone Salvage, text: "{Surname} took the yard to be rid of the mourners’ cars, having come away with so many keys."}
          - {venue: the No Questions Asked, text: "{Surname} bought the barge to sell on the mourning rings, and finds a wedding much like a funeral."}
          - {venue: the Permanent Press, text: "{Surname} took over the laundry to get the black suits first, and stayed for the banknotes."}
        tags: [death]
        wild:
          text: a mourner whose wallet held the only picture of a late spouse
          wants: To go through every coat and drawer here until it turns up.
          knows: "{Surname} keeps keys in the left sleeve, and fills the pockets with mousetraps."
          voice: Thanks everyone for coming, in a hushed voice.
      - text: a loan shark who takes your front door as the first instalment
        racket: the loan book
        victims: the doorless borrowers
        at:
          - {venue: Second Chance Loans, text: "{Surname} took the front doors of this street, then the houses, and knocked them through into one shop."}
          - {venue: the Early Bath, text: "The council borrowed from {surname} and missed a payment. First went the doors, and then the baths."}
          - {venue: Lucky Dip Pier, text: "The pier’s owner fell behind, and had no front door to take. {Surname} took the rest, and regrets it."}
          - {venue: Crumple Zone Salvage, text: "{Surname} needed somewhere to stack nine hundred doors, and foreclosed on a scrapyard, cars and all."}
          - {venue: the No Questions Asked, text: "A bargee missed three payments, so {surname} has the barge, and both of tonight’s families on the books."}
          - {venue: the Permanent Press, text: "Borrowers pay {surname} in small, damp notes. The laundry was seized to make them presentable."}
        wild:
          text: a joiner who has lived without a front door since March
          wants: To take a door home tonight. Three are already off their pins.
          knows: "{Surname} sees anyone who comes to repay in full, at once and in private."
          voice: Feels a draught, and turns up a collar.
      - text: the boss of a tow-truck gang that paints the yellow lines after you have parked
        racket: the towing racket
        victims: the towed motorists
        at:
          - {venue: Second Chance Loans, text: "Drivers pawn their watches to get their cars back, so {surname} opened a pawnshop and profits twice."}
          - {venue: the Early Bath, text: "{Surname} puts on fights at the baths to fill the street with parked cars. The paint is already mixed."}
          - {venue: Lucky Dip Pier, text: "{Surname} bought the pier for its car park, and has now towed everyone who was ever likely to come."}
          - {venue: Crumple Zone Salvage, text: "The yard is {surname}’s pound. Any car not claimed by teatime becomes part of the wall."}
          - {venue: the No Questions Asked, text: "{Surname} bought the barge to sell what is left in glove boxes, and had the towpath painted yellow."}
          - {venue: the Permanent Press, text: "Release fees are cash only. {Surname} towed the laundry’s vans until the owner handed over the keys."}
        wild:
          text: a midwife whose car has been towed eleven times
          wants: To have {surname}’s own car towed away. The lines are painted.
          knows: "{Surname}’s drivers haul anything with an orange sticker. {Wild} has a roll."
          voice: Tells everyone to breathe, and counts for them.
      - text: a bicycle thief who has sold one district nurse the same bicycle five times
        racket: the second-hand bicycle trade
        victims: the district’s cyclists
        at:
          - {venue: Second Chance Loans, text: "{Surname} opened the pawnshop so that people could buy their own bicycles back in a respectable setting."}
          - {venue: the Early Bath, text: "{Surname} first rented the dry pool to store frames, and took up boxing promotion to explain the noise."}
          - {venue: Lucky Dip Pier, text: "{Surname} took over the pier because its visitors leave bicycles at one end and walk to the other."}
          - {venue: Crumple Zone Salvage, text: "{Surname} worked up from two wheels to four, and owns the yard. The nurse’s bicycle is resprayed here."}
          - {venue: the No Questions Asked, text: "{Surname} began with one stall of saddles on this barge, and has since stolen and resold the whole boat."}
          - {venue: the Permanent Press, text: "{Surname} bought the laundry for its delivery bicycles, and found a better business in the back."}
        wild:
          text: the district nurse, in bicycle clips, with five receipts
          wants: To give {surname} a very large injection, needed or not.
          knows: "{Surname} has a rash, and will follow a nurse anywhere private to discuss it."
          voice: Says “This won’t hurt” before bad news.
      - text: a racketeer who bills every market stall for fire cover and delivers the bill in a matchbox
        racket: the fire cover racket
        victims: the stallholders
        at:
          - {venue: Second Chance Loans, text: "Stallholders pawn their scales to pay for cover, and {surname} owns the only pawnshop that hasn’t burned."}
          - {venue: the Early Bath, text: "{Surname} trains the collectors at the baths, the one building in town too damp for anyone to get even."}
          - {venue: Lucky Dip Pier, text: "The pier’s owner would not pay for cover, and sold up cheap. {Surname} has now bought some, for once."}
          - {venue: Crumple Zone Salvage, text: "{Surname} keeps the yard for burnt-out market vans, and filled the gaps with stolen cars."}
          - {venue: the No Questions Asked, text: "{Surname} burned down every other thieves’ market, and owns the one that floats."}
          - {venue: the Permanent Press, text: "The market pays {surname} in notes that smell of smoke, so a laundry was the natural purchase."}
        tags: [fire]
        wild:
          text: a fishmonger whose stall burned a day after one late payment
          wants: To set off a smoke pot in {lobby}, and hand {surname} a matchbox.
          knows: At a whiff of smoke, {surname} opens {vault} to save what is in it.
          voice: Bellows everything, like the price of haddock.
      - text: a three-card hustler who won a whole street, one pay packet at a time
        racket: the three-card game
        victims: the families of the lost street
        at:
          - {venue: Second Chance Loans, text: "This is the street that {surname} won. The families come back to pawn things in their own front rooms."}
          - {venue: the Early Bath, text: "{Surname} won the baths from a councillor, and likes boxing because there are only two cards to fix."}
          - {venue: Lucky Dip Pier, text: "{Surname} had a folding table on this pier at nine years old, and won the rest of it stall by stall."}
          - {venue: Crumple Zone Salvage, text: "After the houses, the street bet its cars. {Surname} won a scrapyard to keep them in."}
          - {venue: the No Questions Asked, text: "The skipper was sure that it was the middle card. {Surname} has had the barge and its market ever since."}
          - {venue: the Permanent Press, text: "{Surname} won the pressers’ wages every Friday, then the laundry, and now saves time by not paying them."}
        tags: [gambling]
        wild:
          text: the shill who was always allowed to win, and is now ashamed
          wants: To win the street back in one game, with a stake from you.
          knows: The queen is always in {surname}’s right cuff, and so is a key.
          voice: Acts amazed at the most ordinary news.
      - text: a ticket tout who has branched out into hospital appointments
        racket: the appointments racket
        victims: the waiting patients
        at:
          - {venue: Second Chance Loans, text: "{Surname} runs the pawnshop so that patients can raise the price of a hip. Queues are the speciality."}
          - {venue: the Early Bath, text: "{Surname} owns the club and sells both tickets: one to the fight, and one to the loser for an X-ray."}
          - {venue: Lucky Dip Pier, text: "{Surname} bought the pier because its rides send the hospital forty customers a week."}
          - {venue: Crumple Zone Salvage, text: "{Surname} took the yard in exchange for a kidney consultation, and expects a derby to be good for trade."}
          - {venue: the No Questions Asked, text: "{Surname} got the barge from a fence who needed a bypass by Friday, and has touted the wedding seats too."}
          - {venue: the Permanent Press, text: "The laundry does the hospital’s gowns. {Surname} bought it for the appointment cards left in pockets."}
        tags: [illness]
        wild:
          text: a patient who has been outbid for the same knee three times
          wants: To collapse in {lobby} and stay there until given a date.
          knows: "{Surname}’s staff let anyone with a gold ticket jump any queue. {Wild} has one."
          voice: Asks who is last in line, in every room.
      - text: a burglar who cleans out pensioners and calls the next morning selling alarms
        racket: the burglar alarm business
        victims: the pensioners
        at:
          - {venue: Second Chance Loans, text: "{Surname} owns the shop, where pensioners can buy back their own clocks, with an alarm thrown in."}
          - {venue: the Early Bath, text: "{Surname} bought the club to hire big, gentle-looking salesmen, and has put the pensioners’ savings on one."}
          - {venue: Lucky Dip Pier, text: "{Surname} ran free pensioners’ outings to this pier, and emptied their homes meanwhile. None is left to do."}
          - {venue: Crumple Zone Salvage, text: "{Surname} keeps the yard for the vans, one to a burglary, and gets the alarms for sale out of the wrecks."}
          - {venue: the No Questions Asked, text: "All those carriage clocks have to go somewhere. {Surname} bought the barge, and lets stalls to the trade."}
          - {venue: the Permanent Press, text: "Pensioners keep cash in mattresses. {Surname} has taken so many that a laundry had to be bought."}
        wild:
          text: a pensioner who used to defuse mines, and bought an alarm
          wants: To wire {surname}’s own alarms to ring whenever a tap is run.
          knows: "{Surname} never changes a setting from the factory one. {Wild} has the manual."
          voice: Says “Nobody move” and then unwraps a toffee.
      - text: the metal thief who stripped the flood barrier and then cornered the market in sandbags
        racket: the sandbag monopoly
        victims: the flooded householders
        at:
          - {venue: Second Chance Loans, text: "After the flood, the street pawned all it had for sandbags. {Surname} sold the bags and owns the shop."}
          - {venue: the Early Bath, text: "{Surname} stripped the pipes out of the baths, then bought them cheap, since they would not hold water."}
          - {venue: Lucky Dip Pier, text: "{Surname} bought the pier for its iron, and has sold most of what was holding it up."}
          - {venue: Crumple Zone Salvage, text: "The flood barrier came through this yard in slices, and paid for it. {Surname} lives on the one dry hill."}
          - {venue: the No Questions Asked, text: "{Surname} bought a barge the week before the flood, and is the only dealer whose market stayed open."}
          - {venue: the Permanent Press, text: "{Surname} was paid for the sandbags in sodden notes, bought a laundry to dry them, and saw an opening."}
        wild:
          text: the keeper of the flood barrier, who got the blame
          wants: To turn on every tap here and see how {surname} likes it.
          knows: The guards are paid in stolen copper, and have not been told the price has halved.
          voice: Shows on your body how high the water came.
      - text: a shakedown artist who takes half of every busker’s hat and makes requests
        racket: the pitch money racket
        victims: the buskers
        at:
          - {venue: Second Chance Loans, text: "Buskers who come up short must pawn their instruments. {Surname} owns the shop, and ninety accordions."}
          - {venue: the Early Bath, text: "{Surname} took the baths for the echo, to audition buskers, and found that fights fill a bigger hat."}
          - {venue: Lucky Dip Pier, text: "{Surname} began by taxing the pier’s one-man band, and worked along the boards until all of it was paying."}
          - {venue: Crumple Zone Salvage, text: "{Surname} uses the yard’s crusher on the tubas of late payers, and bought the place to save on the hire."}
          - {venue: the No Questions Asked, text: "{Surname} took half the barge’s takings until it was simpler to take the barge. Tonight’s band is unpaid."}
          - {venue: the Permanent Press, text: "{Surname} takes in a ton of coppers a week, and runs the laundry to turn them into clean notes."}
        wild:
          text: a living statue who has paid half the hat for six years
          wants: To stand beside {surname} unnoticed, and take half of everything.
          knows: "Has posed here all day, and seen {surname} leave keys lying in {lobby}."
          voice: Freezes mid-word until given a coin.
    "3":
      - text: a detective who closes every case by picking the culprit first
        racket: the frame-up business
        victims: the wrongly convicted
        at:
          - {venue: the Old Ninth, text: "{Surname} runs the Ninth’s detectives and so the Ninth, and has used up everybody in the phone book."}
          - {venue: Evidence Depot Four, text: "{Surname} got the keys to the depot as a reward for results, and shops here for clues to suit each culprit."}
          - {venue: the Reasonable Force, text: "{Surname} picked a ship first, then found an owner to be guilty of smuggling, and has the use of it."}
          - {venue: Anytown, text: "{Surname} has charge of Anytown, and rehearses each arrest here some weeks before choosing the crime."}
          - {venue: the Truncheon Club, text: "{Surname} chairs the club, having once hinted to each other candidate how guilty they looked."}
          - {venue: the Periscope, text: "{Surname} was given the tower to run, and has had the new system fed with next year’s culprits."}
        tags: [police]
        wild:
          text: a piano tuner who is pencilled in for {surname}’s next case
          wants: To be seen by everyone, all night, and so have an alibi.
          knows: "{Surname} has already picked a culprit for any theft here. It is {aide}."
          voice: Tells you the time, and asks you to remember it.
      - text: the police commissioner who sells slow response times by monthly subscription
        racket: the slow response scheme
        victims: the callers left waiting
        at:
          - {venue: the Old Ninth, text: "{Surname} works from the Ninth, whose cars arrive so late that it has hardly caught anyone all year."}
          - {venue: Evidence Depot Four, text: "Subscribers get their tools back if arrested by mistake. {Surname} runs the depot as the returns desk."}
          - {venue: the Reasonable Force, text: "{Surname} seized the ship from a smuggler whose subscription had lapsed, and keeps it as a reminder."}
          - {venue: Anytown, text: "{Surname} had Anytown built to drill officers in arriving late, and sells the unused gear abroad."}
          - {venue: the Truncheon Club, text: "{Surname} founded the club an hour from town, so that senior officers have somewhere to be when called."}
          - {venue: the Periscope, text: "{Surname} built the tower to see crimes sooner, and so to check in good time who has paid."}
        tags: [police]
        wild:
          text: a dispatcher who was sacked for sending a car promptly
          wants: To call out every car in the city to this address.
          knows: Say “gold member” to any officer whom {surname} summons, and you get an hour.
          voice: Asks the nature of your emergency.
      - text: a customs chief whose seizures turn up at auction with the labels still on
        racket: the customs auction
        victims: the fleeced travellers
        at:
          - {venue: the Old Ninth, text: "{Surname} was lent the Ninth to improve its figures, and is running it like a sale room."}
          - {venue: Evidence Depot Four, text: "Customs seizures are stored at the depot. {Surname} controls it, and calls the inventory the catalogue."}
          - {venue: the Reasonable Force, text: "{Surname} seized the ship in person, and has kept it out of three auctions for being too much fun."}
          - {venue: Anytown, text: "{Surname} impounded a shipload of riot gear, and has borrowed Anytown as a showroom to sell it on."}
          - {venue: the Truncheon Club, text: "{Surname} became club president by stocking it: every bottle and rug was once somebody’s luggage."}
          - {venue: the Periscope, text: "{Surname} took over the tower to see into suitcases from a mile off, and reserve the best lots."}
        wild:
          text: an importer who has bought the same crate back three times
          wants: To stick seizure labels on all that {surname} owns.
          knows: "{Surname}’s people never open anything under a purple seal. {Wild} has six."
          voice: Asks whether you packed that yourself.
        tags: [police]
      - text: the head of the anti-corruption unit, who regards it as a list of customers
        racket: the immunity business
        victims: the whistleblowers
        at:
          - {venue: the Old Ninth, text: "{Surname} came to investigate the Ninth, saw how much business was there, and took command of it."}
          - {venue: Evidence Depot Four, text: "{Surname} sealed the depot for an inquiry into missing exhibits, and has been lending them out ever since."}
          - {venue: the Reasonable Force, text: "{Surname} confiscated the ship from a bent sergeant. Every officer asked aboard is a client."}
          - {venue: Anytown, text: "{Surname} caught the firm that equips Anytown paying bribes, and now runs its sales evenings."}
          - {venue: the Truncheon Club, text: "{Surname} looked into the widows’ fund, and was made club president. The next inquiry is someone else’s."}
          - {venue: the Periscope, text: "{Surname} got the tower to keep watch on the police, and bills them monthly for what it sees."}
        tags: [police]
        wild:
          text: a clerk who reported a bribe, and saw {surname} take half
          wants: To pass {surname} a marked bribe before witnesses. You would do.
          knows: Ask for “the consultation” and {surname} sends the guards out of earshot.
          voice: Speaks clearly into a buttonhole.
      - text: a fraud squad inspector who catches swindlers only to take over the swindle
        racket: the confiscated swindle
        victims: the twice-swindled savers
        at:
          - {venue: the Old Ninth, text: "{Surname} commands the Ninth, where the figures are down because the best swindlers are now on the staff."}
          - {venue: Evidence Depot Four, text: "{Surname} runs the depot as a stockroom. Each seized swindle is shelved complete, and hired out."}
          - {venue: the Reasonable Force, text: "The ship came with a cruise swindle that {surname} broke up. The swindle sails again on Saturdays."}
          - {venue: Anytown, text: "{Surname} arrested a dealer in useless riot gear, kept the order book, and has booked Anytown to fill it."}
          - {venue: the Truncheon Club, text: "{Surname} caught the treasurer robbing the widows’ fund, and stepped into both the job and the club."}
          - {venue: the Periscope, text: "{Surname} arrested the inventor of a fake crime predictor, and sold it to the force, with a tower to run."}
        tags: [police]
        wild:
          text: a swindler whose life’s work {surname} took over and spoiled
          wants: To sell {surname} a new swindle tonight, with you as the shills.
          knows: "{Surname} never stops a crime until learning how it works, so will let yours run."
          voice: Gives a different name at each meeting.
      - text: a decorated captain with three medals for solving robberies planned on the same desk
        racket: the robbery-to-order scheme
        victims: the robbed shopkeepers
        at:
          - {venue: the Old Ninth, text: "The desk is at the Ninth, where {surname} commands. A quiet month’s planning has left the figures short."}
          - {venue: Evidence Depot Four, text: "{Surname} asked for the depot after the third medal. Loot that is recovered here can be stolen again."}
          - {venue: the Reasonable Force, text: "{Surname} planned the smuggling run, led the raid on it, and got a medal and the use of the ship."}
          - {venue: Anytown, text: "{Surname} commands Anytown, where the same street does for rehearsing the robbery and the arrest."}
          - {venue: the Truncheon Club, text: "The medals made {surname} club president. The members’ own houses are on next month’s list."}
          - {venue: the Periscope, text: "{Surname} was given the tower for gallantry, and can promise that its predictions will come true."}
        tags: [police]
        wild:
          text: a robber who does {surname}’s jobs, and always gets arrested
          wants: To get away with something for once, tonight, from {vault}.
          knows: The guards ignore a break-in if told that it is “one for the medal”.
          voice: Puts both hands up when spoken to.
      - text: a forensics chief who can find anyone’s fingerprints on anything, for a fee
        racket: the fingerprint business
        victims: the framed suspects
        at:
          - {venue: the Old Ninth, text: "{Surname} was put over the Ninth for never losing a case, and will supply prints to match any confession."}
          - {venue: Evidence Depot Four, text: "{Surname} controls the depot, where any exhibit can be taken out, handled by the right glove, and put back."}
          - {venue: the Reasonable Force, text: "{Surname} found the owner’s prints on the contraband, and has been examining the ship for six summers."}
          - {venue: Anytown, text: "{Surname} runs Anytown as a test range, and has every foreign buyer’s prints from the sherry glasses."}
          - {venue: the Truncheon Club, text: "{Surname} keeps the members’ glasses unwashed, and has been elected club president nine times, unopposed."}
          - {venue: the Periscope, text: "{Surname} heads the tower’s science, and has found that a prediction sells for more than a fingerprint."}
        tags: [police]
        wild:
          text: a florist whose prints have turned up at nine burglaries
          wants: To lift {surname}’s prints and leave them at a crime. Yours, say.
          knows: "{Surname} carries a case of rubber thumbs, labelled. One is {chief}’s."
          voice: Touches nothing. Opens doors with an elbow.
      - text: a parole supervisor who runs a burglary ring staffed by people who dare not resign
        racket: the burglary ring
        victims: the parolees
        at:
          - {venue: the Old Ninth, text: "Parolees sign in at the Ninth, which {surname} has come to run. They have already confessed to all they can."}
          - {venue: Evidence Depot Four, text: "{Surname} got the depot as a work scheme for parolees, who carry things out as well as in."}
          - {venue: the Reasonable Force, text: "{Surname} had the ship assigned as a hostel for parolees. They crew it, and land what they are told to."}
          - {venue: Anytown, text: "{Surname} books Anytown as job training. The parolees practise on its windows, and play tonight’s mob."}
          - {venue: the Truncheon Club, text: "{Surname} runs the club on parolee waiters, who hear just when each member will be away from home."}
          - {venue: the Periscope, text: "{Surname} had the tower built to track parolees, and uses it to find them empty houses."}
        tags: [police]
        wild:
          text: a burglar with one day of parole left to run
          wants: To steal back the file that {surname} will use to extend it.
          knows: Half of tonight’s staff are on parole, and will see nothing if you ask nicely.
          voice: Reports every movement before making it.
      - text: the police negotiator who has kept a tenth of every ransom since joining the force
        racket: the ransom commission
        victims: the families who paid
        at:
          - {venue: the Old Ninth, text: "{Surname} talked a siege out of the Ninth and was given the station. Tonight’s prices are open to haggling."}
          - {venue: Evidence Depot Four, text: "Ransoms wait at the depot to be counted. {Surname} took charge of it so as to do the counting."}
          - {venue: the Reasonable Force, text: "Pirates gave up the ship after nine days on the phone to {surname}, who kept it in place of the tenth."}
          - {venue: Anytown, text: "{Surname} teaches sieges at Anytown, and takes the usual tenth on any gear sold here."}
          - {venue: the Truncheon Club, text: "{Surname} negotiated the widows down to almost nothing, and the grateful club offered its presidency."}
          - {venue: the Periscope, text: "{Surname} runs the tower in order to hear of kidnappings early, and be first to the phone."}
        tags: [kidnapping, police]
        wild:
          text: a former hostage, kept a week longer as the ransom was short
          wants: To lock {surname} in a cupboard for a week. It has been chosen.
          knows: Make a demand through a shut door and {surname} will stay and haggle for an hour.
          voice: Sits against walls, and asks leave to stand.
      - text: a superintendent who auctions off the names of informants as a retirement plan
        racket: the informant auction
        victims: the informants
        at:
          - {venue: the Old Ninth, text: "{Surname} commands the Ninth, and has sold so many informants that nobody is left to solve its cases."}
          - {venue: Evidence Depot Four, text: "{Surname} asked to see out the years at the depot, where the informants’ files are stored with the exhibits."}
          - {venue: the Reasonable Force, text: "A smuggler bid this ship for one name. {Surname} booked it in as evidence, and means to retire on it."}
          - {venue: Anytown, text: "{Surname} was posted to Anytown to be out of the way, and has found foreign buyers keen on lists."}
          - {venue: the Truncheon Club, text: "{Surname} presides at the club, where colleagues will name their sources after the second port."}
          - {venue: the Periscope, text: "{Surname} commands the tower, which has made informants needless, and so regards them as surplus stock."}
        tags: [police]
        wild:
          text: an informant who is lot twelve in the next sale
          wants: To buy a way off the list, with any secret. Yours would do.
          knows: Bidders come masked and unsearched, on showing a paddle. {Wild} has two.
          voice: Talks sideways, from behind a newspaper.
    "4":
      - text: a television preacher whose miracles are cast, rehearsed and paid below the union rate
        racket: the miracle show
        victims: the viewers who gave
        at:
          - {venue: the Abundance Dome, text: "The Dome is {surname}’s own studio, built with a ramp so that the lame can be seen to walk down it."}
          - {venue: the Ark Eventual, text: "The Ark is the set for {surname}’s season finale. The viewers who bought berths think that it floats."}
          - {venue: the House of Hush, text: "{Surname} runs the retreat between series, to rest the voice. A silent cast cannot ring the union."}
          - {venue: Mercy Springs, text: "{Surname} bought the shrine as a location. It is the one miracle in the show that needs no actors."}
          - {venue: Meekness Lodge, text: "{Surname} tells the viewers about the hut every week, and films it from the one angle that works."}
          - {venue: Hereafter Gardens, text: "{Surname} built the village as the show’s heaven, then found that viewers would pay to move in."}
        tags: [religion]
        wild:
          text: an actor who has been cured of nine things, without overtime
          wants: To have a spectacular relapse in front of {surname}’s guests.
          knows: On the cue “I feel a warmth”, {surname}’s staff kill the lights for ten seconds.
          voice: Limps on a different leg each time.
      - text: a prophet who has postponed the end of the world four times and given no refunds
        racket: the doomsday fund
        victims: the believers who sold up
        at:
          - {venue: the Abundance Dome, text: "{Surname} took a long lease on the Dome the day before the world was last due to end."}
          - {venue: the Ark Eventual, text: "The Ark is {surname}’s fifth date, and the first with a boat. The old tickets are not valid."}
          - {venue: the House of Hush, text: "{Surname} founded the retreat after the fourth wrong date. Nobody here can ask what happened."}
          - {venue: Mercy Springs, text: "{Surname} bought the shrine as the one spot that the end will spare, so the water must not fail first."}
          - {venue: Meekness Lodge, text: "{Surname} withdrew to the hut to check the arithmetic, and has added fifteen rooms for each mistake."}
          - {venue: Hereafter Gardens, text: "Believers were tired of waiting for the next world, so {surname} built a sample of it to be going on with."}
        tags: [religion]
        wild:
          text: a believer who has given away a house before each last day
          wants: To announce that the world ends tonight, and see who runs.
          knows: "The staff have an end-of-the-world drill: unlock everything and lie face down."
          voice: Says goodbye to everyone as if for ever.
      - text: the founder of a faith that sells plots in paradise, with a surcharge for the sea view
        racket: the sale of paradise
        victims: the plot holders
        at:
          - {venue: the Abundance Dome, text: "The Dome is {surname}’s sales floor. The jets are said to be needed for surveying the plots."}
          - {venue: the Ark Eventual, text: "{Surname} built the Ark to ferry plot holders to their sea views. The crossing is extra."}
          - {venue: the House of Hush, text: "Plot holders who ask to see the deeds are sent up to {surname}’s retreat, and are not heard from again."}
          - {venue: Mercy Springs, text: "{Surname} owns the spring, and says that it leaks from paradise. If it dries up, so does the sea view."}
          - {venue: Meekness Lodge, text: "{Surname} has told the tax office that all the property is in the next world. Sixty rooms are in this one."}
          - {venue: Hereafter Gardens, text: "The Gardens are {surname}’s show home. The same sea view has been sold here eleven thousand times."}
        tags: [religion]
        wild:
          text: a surveyor who has found that all the plots are the same plot
          wants: To gather the other owners here and start a boundary dispute.
          knows: A gold-edged deed makes you a saint, whom no guard may touch. {Wild} has one.
          voice: Paces out every room while talking.
      - text: a spiritual guide who hears confessions in private and files them by income
        racket: the confession files
        victims: the blackmailed penitents
        at:
          - {venue: the Abundance Dome, text: "{Surname} built the Dome on other people’s secrets, and need only look at a seat for it to pledge."}
          - {venue: the Ark Eventual, text: "{Surname} launched the Ark because people will confess to anything the night before a flood."}
          - {venue: the House of Hush, text: "{Surname} keeps the retreat for the top drawer, who confess on arrival and can then never take it back."}
          - {venue: Mercy Springs, text: "{Surname} took over the shrine because pilgrims talk while they soak, and the attendants take shorthand."}
          - {venue: Meekness Lodge, text: "The rich confess more freely to a hermit, so {surname} keeps a hut, with the files in the other rooms."}
          - {venue: Hereafter Gardens, text: "{Surname} owns the Gardens, and lets each penitent know which sin a corner plot would cover."}
        tags: [religion]
        wild:
          text: a penitent who invented a sin, and is being billed for it
          wants: To find the files and burn them, without caring what else catches.
          knows: "{Surname} will drop anything to hear a rich stranger confess, alone."
          voice: Owns up to tiny things all the time.
      - text: the head of an order whose vow of poverty has made exactly one member very rich
        racket: the order’s common purse
        victims: the penniless members
        at:
          - {venue: the Abundance Dome, text: "The order may own nothing, so the Dome is in {surname}’s name. So is the jet."}
          - {venue: the Ark Eventual, text: "The members built the Ark by hand, unpaid. {Surname} has kindly agreed to own it for them."}
          - {venue: the House of Hush, text: "This is the order’s mother house. {Surname} added the vow of silence when the other vow raised questions."}
          - {venue: Mercy Springs, text: "The order has tended the spring for centuries. {Surname} added the bottles, and the members fill them."}
          - {venue: Meekness Lodge, text: "The Lodge is {surname}’s cell. The members sleep in a barn, and pray for their leader in that cold hut."}
          - {venue: Hereafter Gardens, text: "{Surname} built the Gardens to show the members what they will get later, and sells the best bits now."}
        tags: [religion]
        wild:
          text: a novice who gave up a fortune, and has seen {surname} wear it
          wants: To give away everything in the place, to whoever is passing.
          knows: By the order’s rule, {surname} must hand over anything begged for in public.
          voice: Prices each thing in bowls of gruel.
      - text: a faith healer who collects the crutches afterwards and sells them back
        racket: the healing mission
        victims: the uncured
        at:
          - {venue: the Abundance Dome, text: "{Surname} outgrew the tent and built the Dome, with a crutch shop at the foot of every stair."}
          - {venue: the Ark Eventual, text: "{Surname} built the Ark largely out of unsold crutches, and promises that the voyage cures everything."}
          - {venue: the House of Hush, text: "{Surname} keeps the retreat for cures that did not take. The patients cannot say so, or manage the path."}
          - {venue: Mercy Springs, text: "{Surname} owns the shrine. Crutches are hung up at the spring, and are on sale again by the coach stop."}
          - {venue: Meekness Lodge, text: "{Surname} claims to draw the power from fasting in the hut. The crutch money built the rest."}
          - {venue: Hereafter Gardens, text: "{Surname} opened the Gardens so as to have something to sell to those whom the healing did not help."}
        tags: [illness, religion]
        wild:
          text: a patient who has bought the same crutches back four times
          wants: To trip {surname} in public and demand a self-healing.
          knows: "{Surname} is terrified of germs, and leaves any room where someone coughs."
          voice: Points at things with a crutch.
      - text: a medium with a vast congregation, whose dead relatives all recommend the same investment
        racket: the spirits’ investment fund
        victims: the bereaved investors
        at:
          - {venue: the Abundance Dome, text: "The dead advised everyone to invest in a stadium. {Surname} fills it nightly, and they now suggest a jet."}
          - {venue: the Ark Eventual, text: "The Ark is the investment. {Surname} has the dead booked to confirm the weather."}
          - {venue: the House of Hush, text: "{Surname} bought the retreat because knocks carry so well in it. The yearly word is a share tip."}
          - {venue: Mercy Springs, text: "All the dead relatives say “bottled water”. {Surname} owns the plant, and cannot have it run dry."}
          - {venue: Meekness Lodge, text: "The spirits will speak only in a humble hut, says {surname}, whose commission has built on behind it."}
          - {venue: Hereafter Gardens, text: "The dead all say how happy they are in the Gardens, and that next door is for sale. {Surname} is the agent."}
        tags: [death, religion]
        wild:
          text: the ventriloquist who did the dead relatives, until sacked
          wants: To make the dead speak tonight, and advise everyone to sell.
          knows: Can do {surname}’s voice through any door, well enough to fool the guards.
          voice: Answers from another corner, lips shut.
      - text: the leader of a silent fellowship, whose members have vowed never to ask about the accounts
        racket: the fellowship’s treasury
        victims: the silent members
        at:
          - {venue: the Abundance Dome, text: "The members are silent, so {surname} does the talking for all of them, from a stadium that they paid for."}
          - {venue: the Ark Eventual, text: "The treasury went on the Ark. {Surname} finds a flood the simplest way to close the books."}
          - {venue: the House of Hush, text: "This is the fellowship’s own house. {Surname} chose a mountain that no auditor could climb."}
          - {venue: Mercy Springs, text: "{Surname} bought the shrine with the treasury. The members work the bottling line, and cannot mention the tap."}
          - {venue: Meekness Lodge, text: "The members believe that {surname} lives in a hut, and those who dust the other rooms have vowed not to say."}
          - {venue: Hereafter Gardens, text: "The Gardens are where the treasury went. {Surname} tells the members that accounts are settled hereafter."}
        tags: [religion]
        wild:
          text: a member who has kept silent for eleven years, and can add
          wants: To ask one question about the accounts, with everyone listening.
          knows: The fellowship’s hand signs, including “{Surname} says to let these people by”.
          voice: Mimes. Is saving the voice for later.
      - text: a revivalist who has raised the money for the same roof in nineteen towns
        racket: the roof appeal
        victims: the nineteen congregations
        at:
          - {venue: the Abundance Dome, text: "Nineteen towns paid for a roof, and {surname} put it on the Dome. It slides open, to show the jet."}
          - {venue: the Ark Eventual, text: "{Surname} ran out of towns and took to the water. The Ark’s roof has been paid for nineteen times."}
          - {venue: the House of Hush, text: "{Surname} founded the retreat to lie low in, as the one place where nobody can ask about the roof."}
          - {venue: Mercy Springs, text: "The shrine is {surname}’s twentieth town. It had a roof already, so the appeal is for the water."}
          - {venue: Meekness Lodge, text: "The roof exists. It covers sixty rooms, and {surname} lives under it as a hermit, resting from the road."}
          - {venue: Hereafter Gardens, text: "{Surname} now says that the roof was always meant for the next world, and built the Gardens to prove it."}
        tags: [religion]
        wild:
          text: a roofer who has been booked in all nineteen towns
          wants: To take the roof off this place, in lieu. The ladders are up.
          knows: "{Surname} has a bag packed, and flees from anyone who names three of the towns."
          voice: Looks at the ceiling and sucks in air.
      - text: a self-anointed oracle who foretells small disasters for anyone who stops donating
        racket: the prophecy business
        victims: the frightened donors
        at:
          - {venue: the Abundance Dome, text: "{Surname} built the Dome to see who is giving. Any seat that stops is told to beware of ladders."}
          - {venue: the Ark Eventual, text: "Small disasters paid so well that {surname} has foretold a large one, and built the only boat."}
          - {venue: the House of Hush, text: "{Surname} keeps the retreat to save effort. One word a year lets every pilgrim imagine the worst."}
          - {venue: Mercy Springs, text: "{Surname} owns the shrine, and is quite shaken: the drought is the first disaster here that nobody arranged."}
          - {venue: Meekness Lodge, text: "An oracle needs a hut. {Surname} has sixty rooms behind it, some for the staff who make things come true."}
          - {venue: Hereafter Gardens, text: "{Surname} built the Gardens for donors who have been told to expect something rather larger."}
        tags: [religion]
        wild:
          text: the odd-job worker who makes the small disasters come true
          wants: To arrange one for {surname} tonight. Something heavy is loose.
          knows: Staff shun any room of which {surname} has said “Beware”. A note would do it.
          voice: Moves you one step to the left, just in case.
    "5":
      - text: a venture capitalist who funds young inventors until the day the patent comes through
        racket: the patent grab
        victims: the young inventors
        at:
          - {venue: the Hatchery, text: "{Surname} built the campus to keep inventors where the post can be opened before they see it."}
          - {venue: the Sovereign Cloud, text: "{Surname} moved the patents to a ship and declared it a country, with no court for inventors to go to."}
          - {venue: the Exit Strategy, text: "{Surname} got the silo for its blast doors, having ruined a lot of people who are good at making things."}
          - {venue: the Perennial Clinic, text: "Every treatment here was taken from some young inventor. {Surname} owns the clinic, and is patient one."}
          - {venue: Moonshot Field, text: "{Surname} sacked the rocket’s inventor on the day of the patent, a little before it had been made to work."}
          - {venue: the Beta House, text: "{Surname} ruined all forty firms for their patents, and lives in the prototypes."}
        wild:
          text: an inventor who was dropped on the day of the patent
          wants: To try a new invention on {vault}. It is very loud.
          knows: "{Surname} goes anywhere, unguarded, to see a thing that is not yet patented."
          voice: Says “In theory” and stands well back.
      - text: the investor who bought the ambulance service and introduced surge pricing
        racket: the ambulance business
        victims: the overcharged patients
        at:
          - {venue: the Hatchery, text: "{Surname} owns the campus, and likes founders who work until they need an ambulance."}
          - {venue: the Sovereign Cloud, text: "{Surname} took the billing to sea, where no court can hear what a ride to hospital cost."}
          - {venue: the Exit Strategy, text: "{Surname} bought the silo on realising what could be charged in a really large emergency."}
          - {venue: the Perennial Clinic, text: "{Surname} built the clinic out of the fares, having seen the price of falling ill and resolved never to."}
          - {venue: Moonshot Field, text: "{Surname} bought the spaceport as an ambulance to orbit. The deposits surge whenever anyone asks the date."}
          - {venue: the Beta House, text: "{Surname} backed forty gadgets likely to cause accidents at home, and had to take the house they were in."}
        tags: [illness]
        wild:
          text: a paramedic who was sacked for giving someone a free ride
          wants: To get {surname} on to a stretcher, then name the fare.
          knows: "{Surname}’s staff must never delay a stretcher, as the meter is running."
          voice: Asks how many fingers, and who is paying.
      - text: a start-up backer whose famous thinking machine is three hundred unpaid interns
        racket: the thinking machine
        victims: the unpaid interns
        at:
          - {venue: the Hatchery, text: "{Surname} runs the campus as a source of interns. Losing teams are offered a role in computing."}
          - {venue: the Sovereign Cloud, text: "The interns bunk behind the servers. {Surname} made the ship a country to be rid of the minimum wage."}
          - {venue: the Exit Strategy, text: "{Surname} bought the silo to keep the machine’s three hundred parts out of sight, and sells the spare floors."}
          - {venue: the Perennial Clinic, text: "The machine told investors how to live for ever, so {surname} had to open a clinic. An intern was guessing."}
          - {venue: Moonshot Field, text: "The machine designed {surname}’s rocket. None of the three hundred had done physics."}
          - {venue: the Beta House, text: "{Surname} lives here to show off real automation, and is finding out why interns were better."}
        wild:
          text: intern 212, who does the machine’s apologies
          wants: To call all three hundred out on strike, at the worst moment.
          knows: "{Surname} does whatever the machine advises, and {wild} can write the advice."
          voice: Says “Great question” and stalls for time.
      - text: a fund manager who sank the dockers’ pensions into a floating city, which also sank
        racket: the floating city
        victims: the dockers
        at:
          - {venue: the Hatchery, text: "{Surname} put what was saved from the wreck into a campus, on high ground, to look for the next big thing."}
          - {venue: the Sovereign Cloud, text: "The ship is the one piece of the floating city that floated. {Surname} has declared it the whole country."}
          - {venue: the Exit Strategy, text: "{Surname} has gone off the sea, and bought a silo: it is already as low as it can go, and has no dockers."}
          - {venue: the Perennial Clinic, text: "{Surname} opened the clinic on a simple plan, which is to outlive everyone who is owed a pension."}
          - {venue: Moonshot Field, text: "{Surname} has told the dockers that their money is now in space, and bought a spaceport to point at."}
          - {venue: the Beta House, text: "The house was the floating city’s show home, and never left land. {Surname} moved in with what was left."}
        wild:
          text: a crane driver who should have retired last spring
          wants: To carry off a pension’s worth of fittings. A lorry is waiting.
          knows: "{Surname} has not been able to hear running water since, and goes to find the leak."
          voice: Guides people about with crane signals.
      - text: an angel investor whose contracts claim every idea you have until you die
        racket: the ideas contract
        victims: the signed-up inventors
        at:
          - {venue: the Hatchery, text: "{Surname} owns the campus and gives the desks away. The contract is on the back of the visitors’ book."}
          - {venue: the Sovereign Cloud, text: "No country would enforce {surname}’s contract, so it was necessary to buy a ship and start one."}
          - {venue: the Exit Strategy, text: "The contracts end at death, so {surname} bought a silo to keep the best inventors alive through anything."}
          - {venue: the Perennial Clinic, text: "{Surname} founded the clinic on noticing the words “until you die”, and means everyone to put it off."}
          - {venue: Moonshot Field, text: "{Surname} owns the spaceport because an engineer once thought of it in the bath. The rest is still to come."}
          - {venue: the Beta House, text: "Forty founders signed with {surname}, and everything that they have thought of since is in this house."}
        wild:
          text: a genius who has been trying not to think since signing
          wants: To find the contract and eat it.
          knows: By clause 40, {surname} owns any plan told to {wild}, and is liable for it too.
          voice: Starts to have an idea, and hums to stop it.
      - text: the financier who bought the cure for migraine to protect a stake in dark glasses
        racket: the dark glasses business
        victims: the migraine sufferers
        at:
          - {venue: the Hatchery, text: "{Surname} keeps the campus, with its flickering lights, to catch any other cure while it is young."}
          - {venue: the Sovereign Cloud, text: "Three courts have ordered {surname} to release the cure, so it is now owned by a country with no courts."}
          - {venue: the Exit Strategy, text: "{Surname} bought the silo to bury the formula, and sells the rest of it to people who dread a bright flash."}
          - {venue: the Perennial Clinic, text: "{Surname} owns the clinic, where the cure is kept for the members, and is on the menu as a herbal tea."}
          - {venue: Moonshot Field, text: "{Surname} bought a spaceport because every spectator at a launch needs dark glasses."}
          - {venue: the Beta House, text: "{Surname} funded forty kinds of gadget that blink and beep, to grow the market, and has to live with them."}
        tags: [illness]
        wild:
          text: the chemist who found the cure, and may not mention it
          wants: To give {surname} a headache, with a strobe lamp and a gong.
          knows: The guards must wear {surname}’s dark glasses, and see nothing in dim rooms.
          voice: Whispers, and dims whatever can be dimmed.
      - text: a tech investor who put hearing aids on subscription, with adverts
        racket: the hearing subscription
        victims: the hard of hearing
        at:
          - {venue: the Hatchery, text: "{Surname} owns the campus, and is looking for another part of the body to charge by the month."}
          - {venue: the Sovereign Cloud, text: "The adverts are beamed from {surname}’s ship, which became a country to get round the rules on volume."}
          - {venue: the Exit Strategy, text: "{Surname} bought the silo on learning that air, too, can be sold by subscription."}
          - {venue: the Perennial Clinic, text: "{Surname} runs the clinic because a subscriber who never dies never cancels."}
          - {venue: Moonshot Field, text: "{Surname} bought the spaceport to put up an advert satellite, and sold seats on it to pay for the fuel."}
          - {venue: the Beta House, text: "{Surname} put every fitting in the house on subscription, then bankrupted the firms that renew them."}
        wild:
          text: a subscriber who got an advert in place of a child’s vows
          wants: To drown out {surname}’s every word with a mattress jingle.
          knows: Reads lips, and has watched {surname} give {chief} tonight’s password.
          voice: Stops every minute to sit through an advert.
      - text: a venture capitalist who sacked nine hundred people by video and sold the clip as a course
        racket: the leadership course
        victims: the sacked nine hundred
        at:
          - {venue: the Hatchery, text: "The campus is where the nine hundred worked. {Surname} refilled it with founders, who can be sacked in teams."}
          - {venue: the Sovereign Cloud, text: "{Surname} started a country in order to be able to deport people, which will be the advanced course."}
          - {venue: the Exit Strategy, text: "{Surname} moved into the silo the week that the clip came out. Nine hundred people know the old address."}
          - {venue: the Perennial Clinic, text: "{Surname} opened the clinic with the course fees, and credits the sackings with taking off five years."}
          - {venue: Moonshot Field, text: "The nine hundred were the ones who built the rocket. {Surname} still has the spaceport, and the date."}
          - {venue: the Beta House, text: "The nine hundred worked for the forty firms that ran {surname}’s house. Nobody is left to fix the blinds."}
        wild:
          text: the payroll clerk whose face is on the cover of the course
          wants: To sack {surname}’s whole staff tonight, with real letters.
          knows: "{Surname} means to sack the guards tomorrow. {Wild} has the list."
          voice: Begins everything with “Can you all hear me?”
      - text: the money behind a dating app designed to keep the right people from ever meeting
        racket: the dating app
        victims: the lonely subscribers
        at:
          - {venue: the Hatchery, text: "{Surname} owns the campus, and uses the app to make sure that no two founders here ever team up."}
          - {venue: the Sovereign Cloud, text: "The app runs on {surname}’s ship, which keeps every perfect match on file and has no extradition."}
          - {venue: the Exit Strategy, text: "{Surname} bought the silo to sell couples’ places, and the app has picked who will be shut in with whom."}
          - {venue: the Perennial Clinic, text: "{Surname} owns the clinic, and plans on living for ever with customers who will be single as long."}
          - {venue: Moonshot Field, text: "{Surname} bought the spaceport for matches too good to keep apart on Earth. One of each pair won a ticket."}
          - {venue: the Beta House, text: "{Surname} paired forty founders with the wrong partners, as a test, and lives in what they built."}
        wild:
          text: a subscriber whose perfect match was hidden for six years
          wants: To meet that match, who is here tonight. It is {chief}.
          knows: Has the app’s file on {surname}, with the answers to every security question.
          voice: Asks first-date questions, even when hiding.
      - text: a seed investor who hears every pitch, says no and launches it in the spring
        racket: the copycat factory
        victims: the rejected founders
        at:
          - {venue: the Hatchery, text: "{Surname} built the campus to save travelling to hear ideas. Spring’s range is being chosen tonight."}
          - {venue: the Sovereign Cloud, text: "{Surname} keeps nine years of other people’s pitches on the ship, in a country with no word for copyright."}
          - {venue: the Exit Strategy, text: "Somebody pitched {surname} a luxury silo last autumn, and was told that there was no market for it."}
          - {venue: the Perennial Clinic, text: "The clinic was a young doctor’s idea. {Surname} said no, opened it in April, and guessed at the doses."}
          - {venue: Moonshot Field, text: "{Surname} copied the spaceport from a pitch, but showed the founder out before the slide about engines."}
          - {venue: the Beta House, text: "{Surname} strung all forty firms along to copy them at leisure, and got the house when they folded."}
        wild:
          text: a founder who pitched in autumn and read about it in spring
          wants: To pitch {surname} a ruinous idea, and have it stolen.
          knows: After saying no to a good pitch, {surname} hides for ten minutes to write it down.
          voice: Says everything in thirty seconds, with a smile.
    "6":
      - text: a record boss who owns the names of forty singers and rents them back by the night
        racket: the name rental business
        victims: the forty singers
        at:
          - {venue: Stupendous Studios, text: "{Surname} bought the studio to put forty famous names on posters, and needs it to make a loss."}
          - {venue: the Farewell Tour, text: "{Surname} owns the liner. The singers can earn their names back aboard, at a letter a year."}
          - {venue: the Grand Hyperbole, text: "{Surname} bought the theatre and its awards. Whichever name wins, its owner goes up to collect."}
          - {venue: Heartbreak Lagoon, text: "{Surname} makes the show to find new names. Contestants sign theirs over with the release form."}
          - {venue: Echo Farm, text: "The farm is {surname}’s studio. Singers hand in their names at the gate, and are called by number."}
          - {venue: the Deep Catalogue, text: "{Surname} keeps the mine for the records of singers who fell behind with the rent on their names."}
        wild:
          text: a famous singer who can only afford the name on Fridays
          wants: To seize a microphone and say the name, free, over and over.
          knows: Whoever holds a name’s rental slip is that star to {surname}’s staff. {Wild} has three.
          voice: Leaves a gap where the name would go.
      - text: a film producer who shelves finished pictures for the tax and makes the director watch
        racket: the tax loss scheme
        victims: the shelved film-makers
        at:
          - {venue: Stupendous Studios, text: "The studio is {surname}’s, and has not released a film in six years. Nero 3 is in danger of being good."}
          - {venue: the Farewell Tour, text: "{Surname} bought the liner to lose money, and stocks it with the stars of pictures that never came out."}
          - {venue: the Grand Hyperbole, text: "{Surname} owns the theatre, and wins each year for films that the judges are not allowed to see."}
          - {venue: Heartbreak Lagoon, text: "{Surname} made the show as a write-off. To the accountants’ horror it is a hit, so the villa must go."}
          - {venue: Echo Farm, text: "{Surname} bought the farm to record soundtracks that nobody will hear. Charity is even better for the tax."}
          - {venue: the Deep Catalogue, text: "The mine is the shelf. {Surname} bought it when the last one filled up."}
        wild:
          text: a director with three masterpieces that nobody has seen
          wants: To show one tonight on any wall, with all the lights put out.
          knows: "{Surname} abandons anything on being shown that losing it would save tax."
          voice: Frames you with both hands and asks for it again.
      - text: the talent show tycoon whose winners end up owing money for the confetti
        racket: the talent show
        victims: the indebted winners
        at:
          - {venue: Stupendous Studios, text: "{Surname} bought the studio so that winners could work off the confetti as extras."}
          - {venue: the Farewell Tour, text: "First prize is a cruise on {surname}’s liner. It is not mentioned that the winner sings until it is paid for."}
          - {venue: the Grand Hyperbole, text: "The talent show is filmed in {surname}’s theatre, and the awards use the same voting machine."}
          - {venue: Heartbreak Lagoon, text: "{Surname} built the villa for winners who cannot sing off their debts, and must marry them off instead."}
          - {venue: Echo Farm, text: "Winners get an album at {surname}’s farm, and are charged for the room until it is finished."}
          - {venue: the Deep Catalogue, text: "Every winner’s album goes straight down {surname}’s mine, and the winner is billed for the storage."}
        wild:
          text: last year’s winner, who still owes for the confetti
          wants: To return it all, from above, on {surname}’s big moment.
          knows: "{Surname} cannot walk past an audition, and must stay to be rude to every act."
          voice: Pauses for ages before revealing anything.
      - text: a studio chief who fires the stunt team on paper just before every stunt
        racket: the uninsured stunt unit
        victims: the stunt performers
        at:
          - {venue: Stupendous Studios, text: "{Surname} runs the studio, and tonight has two thousand notices of dismissal ready in a drawer."}
          - {venue: the Farewell Tour, text: "{Surname} bought the liner for a sinking scene, and found that old stars insure for less than stunt teams."}
          - {venue: the Grand Hyperbole, text: "{Surname} owns the theatre and the ceremony, and has won Safest Employer nine years running."}
          - {venue: Heartbreak Lagoon, text: "{Surname} moved into reality shows on learning that contestants are not staff, and need not even be fired."}
          - {venue: Echo Farm, text: "{Surname} bought the farm for film scores, and is in need of some good press since the chariot business."}
          - {venue: the Deep Catalogue, text: "{Surname} bought the mine to bury every take in which the stunt went wrong, and the films around them."}
        wild:
          text: a stunt performer who has been fired in mid-air sixty times
          wants: To go through a window tonight as a guest, and at last sue.
          knows: Most of the guards are old stunt hands, and go down if you whisper “Action”.
          voice: Names the bone that each memory broke.
      - text: a promoter who sold sixty thousand tickets to a festival that was only ever a poster
        racket: the phantom festival
        victims: the ticket holders
        at:
          - {venue: Stupendous Studios, text: "{Surname} bought the studio to fake film of the festival, and prove that everyone had a lovely time."}
          - {venue: the Farewell Tour, text: "The bands on the poster sued, so {surname} signed them all and put them on a liner that seldom docks."}
          - {venue: the Grand Hyperbole, text: "{Surname} bought the theatre with the ticket money, and the festival has since won Best Live Event twice."}
          - {venue: Heartbreak Lagoon, text: "The villa was built to be photographed for the poster. {Surname} is getting a series out of it as well."}
          - {venue: Echo Farm, text: "The poster showed this farm’s fields. {Surname} bought the place afterwards, with the takings."}
          - {venue: the Deep Catalogue, text: "{Surname} says that the festival was filmed and is in the archive, and bought a very deep archive."}
        wild:
          text: a fan who camped in the empty field for three days
          wants: To hold the festival here. Two hundred more are on the way.
          knows: "{Surname}’s staff must honour an All Areas wristband. {Wild} has a bagful."
          voice: Asks everyone who is on next.
      - text: a streaming magnate who bought the faces of hungry extras for the price of lunch
        racket: the face library
        victims: the faceless extras
        at:
          - {venue: Stupendous Studios, text: "{Surname} bought the studio for its canteen. Tonight’s extras are getting a free lunch and a form."}
          - {venue: the Farewell Tour, text: "{Surname} owns the liner, and keeps old stars aboard until they are hungry enough to sell their faces too."}
          - {venue: the Grand Hyperbole, text: "{Surname} streams the awards from a theatre bought for the purpose. Half the audience is the same six faces."}
          - {venue: Heartbreak Lagoon, text: "The show is {surname}’s biggest stream. Its couple will stay happy for years, whether they turn up or not."}
          - {venue: Echo Farm, text: "{Surname} has plenty of faces and now needs voices, so has bought a studio and invited thirty of the best."}
          - {venue: the Deep Catalogue, text: "{Surname} bought the mine and all its films to stop people watching anything with real actors in it."}
        wild:
          text: an extra whose face now advertises a cream for boils
          wants: To get a scan of {surname}’s face, and give it away to everyone.
          knows: "{Surname} has seen so many faces that no stranger’s sticks for more than a minute."
          voice: Mouths “rhubarb” while others talk.
      - text: the impresario who has kept one exhausted crooner on a farewell tour for twelve years
        racket: the farewell tour
        victims: the crooner’s worn-out band
        at:
          - {venue: Stupendous Studios, text: "{Surname} bought the studio with twelve years of last nights, and cannot let a Nero end either."}
          - {venue: the Farewell Tour, text: "{Surname} bought the liner when the crooner began escaping from hotels, and has since collected others."}
          - {venue: the Grand Hyperbole, text: "The crooner has said goodbye in this theatre thirty times, which paid for {surname} to buy it."}
          - {venue: Heartbreak Lagoon, text: "{Surname} built the villa as the crooner’s retirement home, then thought of a better use for it."}
          - {venue: Echo Farm, text: "{Surname} owns the farm, where the crooner’s last album has been nearly finished eleven times."}
          - {venue: the Deep Catalogue, text: "{Surname} is filling the mine with the crooner’s tapes, to be sold as a comeback after the funeral."}
        wild:
          text: the crooner, who has slipped a minder and wants to go to bed
          wants: To be thought dead by morning. Any help is welcome.
          knows: "{Surname} will leave anything to the guards except a rumour that {wild} is hoarse."
          voice: Leaves, then comes back for just one more.
      - text: a reality television mogul who bankrupts ordinary families to get a second series
        racket: the reality show
        victims: the bankrupted families
        at:
          - {venue: Stupendous Studios, text: "{Surname} bought the studio to try fiction, and has found that sets can be ruined as well as people."}
          - {venue: the Farewell Tour, text: "{Surname} bought the liner for a series about stars going broke. The cabins are billed to make sure."}
          - {venue: the Grand Hyperbole, text: "{Surname} owns the theatre and televises the awards, chiefly for the close-ups of the losers."}
          - {venue: Heartbreak Lagoon, text: "The villa is {surname}’s nursery. Couples married here are just right for ruining by series three."}
          - {venue: Echo Farm, text: "{Surname} bought the farm to film bands falling apart, and the single is this season’s finale."}
          - {venue: the Deep Catalogue, text: "{Surname} bought the mine for the tapes in which the families were happy, and got a film library with it."}
        wild:
          text: a parent from series two, who lost the house in episode six
          wants: To film {surname} losing everything, and to get you in shot.
          knows: The staff never interfere with a disaster if someone seems to be filming it.
          voice: Turns aside to tell nobody how that felt.
      - text: a music publisher who copyrighted a lullaby and sends bailiffs after those who hum it
        racket: the lullaby licence
        victims: the parents who were sued
        at:
          - {venue: Stupendous Studios, text: "A film here used four bars of the lullaby. {Surname} took the studio in damages, with Nero half shot."}
          - {venue: the Farewell Tour, text: "Each star aboard once sang the lullaby as an encore. {Surname} bought a liner for them to work it off on."}
          - {venue: the Grand Hyperbole, text: "{Surname} seized the theatre when an audience hummed along, and has been Songwriter of the Year since."}
          - {venue: Heartbreak Lagoon, text: "A contestant sang the lullaby while asleep, on air. {Surname} was awarded the show, villa and all."}
          - {venue: Echo Farm, text: "{Surname} owns the farm, and has the lullaby hidden in tonight’s chorus, so that all thirty stars will owe."}
          - {venue: the Deep Catalogue, text: "{Surname} bought the mine to bury every recording that shows the lullaby to be three hundred years old."}
        wild:
          text: a childminder who owes eleven thousand for one bedtime
          wants: To get the whole room humming it, too many to sue.
          knows: The lullaby still sends {surname} to sleep, by the third verse.
          voice: Talks to armed guards as if they were three.
      - text: a theatre tycoon who opens flops on purpose, using the life savings of the cast
        racket: the flop factory
        victims: the ruined actors
        at:
          - {venue: Stupendous Studios, text: "{Surname} found that a film can lose in a night what takes a play all year, and bought a studio."}
          - {venue: the Farewell Tour, text: "{Surname} owns the liner, and mans it with actors who put their savings in a show and have nowhere to live."}
          - {venue: the Grand Hyperbole, text: "The theatre is {surname}’s flagship. Nothing has run here for over three nights, except the awards."}
          - {venue: Heartbreak Lagoon, text: "{Surname} sold the contestants shares in the show, meaning it to fail, and is now having to knock it down."}
          - {venue: Echo Farm, text: "{Surname} bought the farm to make cast albums, charged to the cast, of shows that have already closed."}
          - {venue: the Deep Catalogue, text: "Now and then {surname} makes something good by accident. The mine was bought to keep it quiet."}
        wild:
          text: a lead who put a life’s savings into a run of one night
          wants: To play the death scene at last, in {lobby}, unannounced.
          knows: A hit would ruin {surname}, who will rush off anywhere to stop a rave review.
          voice: Projects every whisper to the back row.
    "7":
      - text: a judge who hands down long sentences and holds shares in the prison
        racket: the prison contract
        victims: the prisoners
        at:
          - {venue: the Old Assizes, text: "This is {surname}’s own court. The judge tonight is a colleague, and a fellow shareholder."}
          - {venue: One Indemnity Plaza, text: "{Surname} is the firm’s silent partner. It defends the accused, badly, and the prison pays by the head."}
          - {venue: the Final Settlement, text: "{Surname} bought the lightship as an overflow for the prison, and hears private cases on it meanwhile."}
          - {venue: Probate Hall, text: "{Surname} became trustee by jailing the last one, and has given two of the heirs nine years apiece."}
          - {venue: Château Caveat, text: "A vintner gave {surname} the château to get a sentence down to life. Prisoners do the picking."}
          - {venue: the Flying Verdict, text: "{Surname} had the train built to deliver from the dock to the prison door, with no loss in transit."}
        tags: [confinement]
        wild:
          text: a gardener who got nine years for a hedge, and left after six
          wants: To tunnel into {vault}, out of habit, and shut {surname} in it.
          knows: The guards are moonlighting warders. Shout “Roll call” and they stop to count.
          voice: Waits at each door for somebody to open it.
      - text: a defence lawyer who takes a fee to win and a larger one to lose
        racket: the thrown-case business
        victims: the clients who were sold
        at:
          - {venue: the Old Assizes, text: "{Surname} has lost cases for half the judges in this building, and is owed an acquittal."}
          - {venue: One Indemnity Plaza, text: "{Surname} heads the firm, and has been paid by its enemy so often that a merger is only tidy."}
          - {venue: the Final Settlement, text: "{Surname} set up as an arbitrator on the lightship, where both sides can pay without meeting."}
          - {venue: Probate Hall, text: "{Surname} was hired by the heirs to break the trust, lost beautifully, and was made trustee."}
          - {venue: Château Caveat, text: "The vintner paid {surname} to win. The neighbour paid more, and the vineyard went on the costs."}
          - {venue: the Flying Verdict, text: "{Surname} bought a court on wheels, and sits as judge in it, to be sure of the result that was ordered."}
        wild:
          text: a client who paid to win, and has just served the sentence
          wants: To hand {surname} a bomb-shaped parcel. It holds the bill.
          knows: "{Surname} always takes a second, larger offer, even against {surname}’s own guards."
          voice: Says “Objection” a little too late.
      - text: the probate lawyer who turns up in the last paragraph of every client’s will
        racket: the will-writing practice
        victims: the disinherited heirs
        at:
          - {venue: the Old Assizes, text: "Three of the judges here have had their wills drawn by {surname}, who as good as owns the courthouse."}
          - {venue: One Indemnity Plaza, text: "{Surname} inherited the firm from its founder, to the surprise of the family, and a floor from each partner."}
          - {venue: the Final Settlement, text: "An admiral left {surname} the lightship. Cases are heard on it until the parties die and leave the rest."}
          - {venue: Probate Hall, text: "{Surname} drew up the will, and is by its last paragraph trustee of the Hall, with the best bedroom."}
          - {venue: Château Caveat, text: "The château was in a last paragraph. {Surname} needs the judges merry before the family’s appeal."}
          - {venue: the Flying Verdict, text: "A railway king left {surname} the train, which runs each will to a county where it is legal."}
        tags: [death]
        wild:
          text: a rich client who was buried last week, as a test
          wants: To appear behind {surname} at the worst possible moment.
          knows: "{Surname} hurries, alone, to anyone rich who is said to be feeling faint."
          voice: Speaks of everything as “my late” this or that.
      - text: a prosecutor with a perfect record and the same eyewitness in thirty trials
        racket: the conviction mill
        victims: the thirty defendants
        at:
          - {venue: the Old Assizes, text: "{Surname} has never lost in this courthouse, and has booked the usual eyewitness for the defence."}
          - {venue: One Indemnity Plaza, text: "{Surname} heads a firm on the side, which defends whoever the eyewitness is going to see next."}
          - {venue: the Final Settlement, text: "{Surname} keeps the eyewitness on the lightship between trials, and pays for it by hearing disputes."}
          - {venue: Probate Hall, text: "{Surname} got the trusteeship by convicting the executor. The eyewitness also saw the will signed."}
          - {venue: Château Caveat, text: "The vintner was about to be seen at a murder, and gave {surname} the château instead."}
          - {venue: the Flying Verdict, text: "{Surname} had the train fitted out so that the eyewitness could be in three counties on one night."}
        wild:
          text: the eyewitness from all thirty trials, who needs spectacles
          wants: To see one real crime, and tell the truth about it.
          knows: Has the scripts for all thirty trials, with notes in {surname}’s writing.
          voice: Points and cries “That’s the one!” at anybody.
      - text: an appeal judge whose verdicts arrive ready typed from the winning side
        racket: the verdict trade
        victims: the losing parties
        at:
          - {venue: the Old Assizes, text: "{Surname} sits upstairs in this courthouse, and for once has had to type the verdict in person."}
          - {venue: One Indemnity Plaza, text: "The firm typed so many of the verdicts that it made {surname} senior partner, to save on couriers."}
          - {venue: the Final Settlement, text: "{Surname} keeps the lightship for private work. This case has dragged because both sides sent a verdict."}
          - {venue: Probate Hall, text: "{Surname} found for the trustee in every appeal, and then for a change of trustee, and moved in."}
          - {venue: Château Caveat, text: "One verdict came with the deeds of a château pinned to it. {Surname} now passes on the typing in bulk."}
          - {venue: the Flying Verdict, text: "{Surname} was given the train by a regular winner, who was tired of waiting for the post."}
        wild:
          text: the typist of the verdicts, who has a conscience and a ribbon
          wants: To get {surname} to read out a confession, typed like a verdict.
          knows: "{Surname} reads aloud anything on cream paper, and the guards act on it."
          voice: Says the punctuation aloud.
      - text: a libel lawyer who sued a town into apologising for being poisoned
        racket: the gagging business
        victims: the poisoned townspeople
        at:
          - {venue: the Old Assizes, text: "{Surname} has the run of the courthouse, and has made it libel to report that there is a trial."}
          - {venue: One Indemnity Plaza, text: "The town’s damages built {surname}’s tower. The other firm acted for the town, and has seen sense."}
          - {venue: the Final Settlement, text: "{Surname} bought the lightship to sit where nothing can be reported, well away from that town’s water."}
          - {venue: Probate Hall, text: "{Surname} has the Hall in trust, and has sued every heir who said that thirty years was a long time."}
          - {venue: Château Caveat, text: "The town could not pay, so {surname} took its vineyard, the only land upstream of the works."}
          - {venue: the Flying Verdict, text: "{Surname} keeps a private court on rails, to reach whichever county takes offence most easily."}
        tags: [illness]
        wild:
          text: the town’s mayor, who had to read out the apology
          wants: To get a flask of the town’s water into {surname}’s glass.
          knows: "{Surname} knows what is in that water, and would run a mile for a doctor."
          voice: Adds “allegedly” to everything, even hello.
      - text: a divorce lawyer who drums up trade by sending flowers to happily married strangers
        racket: the divorce mill
        victims: the parted couples
        at:
          - {venue: the Old Assizes, text: "{Surname} has handled the divorce of every judge in the building, and remembers what was left out."}
          - {venue: One Indemnity Plaza, text: "{Surname} heads the firm, and is trying a union for once, with the separation papers already drawn."}
          - {venue: the Final Settlement, text: "{Surname} bought the lightship for splitting fortunes offshore. The iceberg began as a wedding present."}
          - {venue: Probate Hall, text: "{Surname} became trustee during the owner’s divorce, and has since doubled the number of heirs."}
          - {venue: Château Caveat, text: "The couple fought over the château until {surname} had it in fees. The roses for the bouquets grow here."}
          - {venue: the Flying Verdict, text: "{Surname} runs the train so that a couple can board married and be apart, in law, by the next county."}
        wild:
          text: the florist who delivered the bouquets, and has just caught on
          wants: To reunite a couple here tonight, with a van full of roses.
          knows: "{Surname}’s staff wave flowers through any door, and never read the card."
          voice: Tells you which flower you are, and why.
      - text: the lawyer who won millions for the ferry survivors and billed them slightly more
        racket: the disaster claims practice
        victims: the ferry survivors
        at:
          - {venue: the Old Assizes, text: "{Surname} won the ferry case in this courthouse, and shared enough of it to be very welcome back."}
          - {venue: One Indemnity Plaza, text: "The ferry case paid for {surname}’s tower. The firm that acted for the ferry did nearly as well."}
          - {venue: the Final Settlement, text: "The lightship is the one that the ferry hit. {Surname} took it as costs, and hears cases on the spot."}
          - {venue: Probate Hall, text: "The Hall’s owner was booked on the ferry. {Surname} took on the estate, and the bill is still growing."}
          - {venue: Château Caveat, text: "One survivor had a vineyard, and so was able to settle {surname}’s bill in full."}
          - {venue: the Flying Verdict, text: "{Surname} bought the train with the fees, to get a court to any disaster ahead of the ambulances."}
        wild:
          text: the ferry’s purser, who won the case and owes four hundred
          wants: To sound the ferry’s horn indoors, and lead everyone out.
          knows: "{Surname} logs every six minutes, in advance. {Wild} has tonight’s sheet."
          voice: Points out the nearest exits, with both arms.
        tags: [death]
      - text: a bankruptcy judge who goes through each ruined family’s inventory like a catalogue
        racket: the bankruptcy sales
        victims: the ruined families
        at:
          - {venue: the Old Assizes, text: "{Surname} has sat here for twenty years, and has furnished every colleague’s chambers for nothing."}
          - {venue: One Indemnity Plaza, text: "{Surname} wound up the firm, liked the look of it in the inventory, and is now its senior partner."}
          - {venue: the Final Settlement, text: "The lightship was lot 90 in a shipping crash. {Surname} kept it, and takes private cases to pay the mooring."}
          - {venue: Probate Hall, text: "{Surname} put the Hall in trust to protect it from creditors, and is protecting it from the heirs too."}
          - {venue: Château Caveat, text: "{Surname} saw the château on page four of an inventory, and found its owner insolvent that afternoon."}
          - {venue: the Flying Verdict, text: "{Surname} declared a railway bankrupt to get the train, and now goes round the ruined in person."}
        wild:
          text: a bankrupt who recognises the clock, the rug and the spoons
          wants: To take it all home, one piece at a time, under a big coat.
          knows: "{Surname}’s staff carry out anything with a lot number on. {Wild} has the tags."
          voice: Clinks when walking, and denies it.
      - text: a trial lawyer who keeps twelve jurors on a retainer, with a choice of wigs
        racket: the tame jury
        victims: the cheated litigants
        at:
          - {venue: the Old Assizes, text: "{Surname} has the courthouse on much the same terms as the jury, who tonight are in the auburn."}
          - {venue: One Indemnity Plaza, text: "{Surname} heads the firm. The twelve are on its books as the post room, and the rival firm wants a share."}
          - {venue: the Final Settlement, text: "{Surname} keeps the lightship so that the twelve can rest unseen, and sits as arbitrator to pass the time."}
          - {venue: Probate Hall, text: "A jury has found six times that {surname} should stay on as trustee. It lodges at the Hall."}
          - {venue: Château Caveat, text: "{Surname} took the château as a fee, and is entertaining judges because the wigs are wearing thin."}
          - {venue: the Flying Verdict, text: "{Surname} bought the train to tour the twelve, who change wigs between counties."}
        wild:
          text: juror number seven, who would like to hear a case just once
          wants: To reach an honest verdict on {surname}, and announce it.
          knows: The other eleven are here in wigs, and back up anyone who tugs an ear.
          voice: Wants to hear both sides of everything.
    "8":
      - text: a property tycoon whose listed buildings catch fire in order of land value
        racket: the fire-and-rebuild scheme
        victims: the burnt-out tenants
        at:
          - {venue: Number One Cloud Street, text: "An almshouse stood here until one warm night. {Surname} built the tower before the ashes were cold."}
          - {venue: Horseshoe Plaza, text: "This is {surname}’s head office. The cottage has had four mysterious fires, and is too damp to catch."}
          - {venue: the Vacant Possession, text: "{Surname} has run out of things to burn, and bought a dredger to make land with nothing listed on it."}
          - {venue: Castle Freehold, text: "{Surname} bought a castle, found that it would not burn, and had it moved off the valuable site instead."}
          - {venue: the Long Drop Golf Club, text: "{Surname} owns the club, and for once need not buy matches: the sea is doing it for nothing."}
          - {venue: the Avenue of Tomorrow, text: "{Surname} built the suburb to show what will go up where the old town is, after the accident."}
        tags: [fire]
        wild:
          text: a fire investigator whose own home is next in order of value
          wants: To set off the fire alarm, and see what {surname} saves first.
          knows: Staff leave at once, no questions, if told that a place has been “revalued”.
          voice: Sniffs your cuffs while shaking hands.
      - text: a landlord with nine thousand tenants and one plumber
        racket: the rent empire
        victims: the nine thousand tenants
        at:
          - {venue: Number One Cloud Street, text: "{Surname} built the tower as a rest from tenants. With nobody in, not one tap has been reported."}
          - {venue: Horseshoe Plaza, text: "The rents come to {surname}’s head office here. The cottager is tenant number one, on a shilling a week."}
          - {venue: the Vacant Possession, text: "{Surname} bought the dredger to make islands, where standing water can be called a feature."}
          - {venue: Castle Freehold, text: "The rents bought {surname} a castle. It has had the plumber since March."}
          - {venue: the Long Drop Golf Club, text: "{Surname} bought the club with nine thousand deposits, and is treating the cliff like any other repair."}
          - {venue: the Avenue of Tomorrow, text: "{Surname} built the suburb as a picture of what tenants could have. None of its taps is joined to anything."}
        wild:
          text: the plumber, who has not had a day off in eleven years
          wants: To shut off the water here until {surname} hires a second one.
          knows: Anyone with {surname}’s work docket and a plunger is let in anywhere, with joy.
          voice: Offers you a slot in about three years.
      - text: the developer who sold the same penthouse to fourteen people who are seldom in town
        racket: the penthouse swindle
        victims: the fourteen buyers
        at:
          - {venue: Number One Cloud Street, text: "This is the tower with the penthouse. {Surname} has since done the same with the floors below."}
          - {venue: Horseshoe Plaza, text: "{Surname} has promised the cottage’s plot to fourteen buyers, and built a head office while waiting."}
          - {venue: the Vacant Possession, text: "{Surname} bought the dredger on finding that an island can be sold afresh after every tide."}
          - {venue: Castle Freehold, text: "{Surname} moved the castle because five people who had bought it were coming to look."}
          - {venue: the Long Drop Golf Club, text: "{Surname} owns the resort, and sells the cliff-edge villas most often, as they will soon be past arguing over."}
          - {venue: the Avenue of Tomorrow, text: "{Surname} has sold this one street to six towns’ worth of buyers, and keeps it in a hangar for quick removal."}
        wild:
          text: a penthouse owner who found a stranger in the bath
          wants: To introduce all fourteen owners. They are arriving one by one.
          knows: "{Surname} will hide in any cupboard sooner than meet two buyers at once."
          voice: Shows everyone the same door key.
      - text: a housing magnate who built on a marsh and charges the residents extra for the water feature
        racket: the marsh estate
        victims: the sinking residents
        at:
          - {venue: Number One Cloud Street, text: "The tower is {surname}’s one building on rock. It was too good to let anybody live in."}
          - {venue: Horseshoe Plaza, text: "{Surname} built the head office round the only dry spot on the marsh, and the cottage is on it."}
          - {venue: the Vacant Possession, text: "{Surname} bought the dredger to keep the estate above water, and then found a use for it that paid."}
          - {venue: Castle Freehold, text: "{Surname} had the castle rebuilt on the marsh, where the moat came free. The besiegers live next door."}
          - {venue: the Long Drop Golf Club, text: "Having sold homes that go down slowly, {surname} bought a resort where they go all at once."}
          - {venue: the Avenue of Tomorrow, text: "Buyers who saw the marsh did not sign, so {surname} now shows them this, indoors, on concrete."}
        wild:
          text: a resident whose upstairs is now the downstairs
          wants: To release four hundred frogs from the living room, here.
          knows: "{Surname} suppressed a survey, and will meet anyone who has it, anywhere."
          voice: Squelches. Stands on the highest thing about.
      - text: the developer who moved a cemetery overnight, or at any rate the headstones
        racket: the cemetery development
        victims: the families of the buried
        at:
          - {venue: Number One Cloud Street, text: "The tower stands where the cemetery was. {Surname} tells the tax office that the site is fully occupied."}
          - {venue: Horseshoe Plaza, text: "{Surname} built the head office on the old graveyard. The cottager was the sexton, and knows who is under it."}
          - {venue: the Vacant Possession, text: "{Surname} bought the dredger to make land that is certain to have nobody in it."}
          - {venue: Castle Freehold, text: "{Surname} moved the castle with the same gang that did the cemetery, and also in one night."}
          - {venue: the Long Drop Golf Club, text: "The headstones went to pave {surname}’s golf resort, where the sea is disposing of the evidence."}
          - {venue: the Avenue of Tomorrow, text: "The real site keeps turning up bones, so {surname} shows buyers a copy of it in a hangar."}
        tags: [death]
        wild:
          text: the gravedigger who was told to move only the stones
          wants: To haunt {surname} tonight, with chains, flour and a sheet.
          knows: "{Surname} will not stay in a room where something knocks from below."
          voice: Guesses your height, and nods.
      - text: a land speculator who bought the only road into a village and put a turnstile on it
        racket: the toll road
        victims: the villagers
        at:
          - {venue: Number One Cloud Street, text: "{Surname} put up the tower with the village’s small change, and has plans for a meter on the lift."}
          - {venue: Horseshoe Plaza, text: "{Surname} built the office right round the cottage so as to charge for the way out. The cottager stays in."}
          - {venue: the Vacant Possession, text: "{Surname} keeps the dredger to make islands, sell them cheap, and own the only jetty."}
          - {venue: Castle Freehold, text: "{Surname} moved the castle to stand across the road, as a better class of turnstile."}
          - {venue: the Long Drop Golf Club, text: "{Surname} owns the resort, and the one path back from the edge. The toll goes up in a gale."}
          - {venue: the Avenue of Tomorrow, text: "{Surname} built the dream suburb with a single road in. Buyers seldom notice what is under the bunting."}
        wild:
          text: the village postie, who pays the toll eight times a day
          wants: To chain a turnstile across the main way out, and charge.
          knows: Has a month of {surname}’s post, including a spare key sent by the locksmith.
          voice: Holds out a palm before letting anyone by.
      - text: a property baron who clears out old tenants by installing a brass band upstairs
        racket: the clearance scheme
        victims: the evicted tenants
        at:
          - {venue: Number One Cloud Street, text: "{Surname} cleared six streets with one tuba section to build the tower, and has never let a room of it."}
          - {venue: Horseshoe Plaza, text: "This is {surname}’s head office. The band has played at the cottage for nine years, and the cottager is deaf."}
          - {venue: the Vacant Possession, text: "{Surname} bought the dredger to get land with no tenants on it, and finds that the tide works like a band."}
          - {venue: Castle Freehold, text: "{Surname} got the castle’s last family out with a month of marches, and had it moved somewhere quieter."}
          - {venue: the Long Drop Golf Club, text: "{Surname} bought the resort to get away from the sound of cornets. Here the tenants leave with the cliff."}
          - {venue: the Avenue of Tomorrow, text: "{Surname} built the suburb to sell to the evicted, who ask only whether there is an upstairs."}
        wild:
          text: the band’s tuba player, whose own grandparent was cleared out
          wants: To bring the whole band in and play until {surname} leaves.
          knows: The guards who worked on the clearances are half deaf, and hide it.
          voice: Shouts, and counts people in.
      - text: the owner of half the waterfront, who has walled off the sunset and sells tickets
        racket: the sunset concession
        victims: the waterfront residents
        at:
          - {venue: Number One Cloud Street, text: "{Surname} built the tower as part of the wall. It needs no residents to block the light."}
          - {venue: Horseshoe Plaza, text: "{Surname}’s head office was shaped to keep the sun off the cottage. The cottager has taken up mushrooms."}
          - {venue: the Vacant Possession, text: "{Surname} keeps the dredger to heap up islands wherever someone still has a free view west."}
          - {venue: Castle Freehold, text: "{Surname} had the castle moved to the shore to fill a gap in the wall. Tenants were peeping through."}
          - {venue: the Long Drop Golf Club, text: "{Surname} bought the last clifftop with a free sunset. It is being delivered to the sea in instalments."}
          - {venue: the Avenue of Tomorrow, text: "{Surname} built the suburb indoors so as to own the sun outright. Dusk is an optional extra."}
        wild:
          text: a painter of sunsets, who cannot afford the tickets
          wants: To knock a hole in a west wall here. The hammer is in the easel.
          knows: "{Surname} goes off alone to count the takings at every chance, door ajar."
          voice: Moves you aside, as you are in the light.
      - text: a builder of luxury towers whose fire escapes are painted on
        racket: the luxury tower business
        victims: the tower residents
        at:
          - {venue: Number One Cloud Street, text: "This is {surname}’s tallest. It is just as well that nobody lives in it, given the brushwork."}
          - {venue: Horseshoe Plaza, text: "{Surname} works from the Plaza, which has real stairs, and wants the cottage’s plot for one more tower."}
          - {venue: the Vacant Possession, text: "{Surname} bought the dredger to build where there are no fire officers. Its lifeboats are very well drawn."}
          - {venue: Castle Freehold, text: "{Surname} knows better than to sleep in one of the towers, and so bought a castle, in stone, with ladders."}
          - {venue: the Long Drop Golf Club, text: "{Surname} owns the resort. Its sea defences are by the same artist as the fire escapes."}
          - {venue: the Avenue of Tomorrow, text: "{Surname} gave the firm’s scene painters a hangar and a free hand, and is selling the result as houses."}
        wild:
          text: the scene painter who did the fire escapes, told it was art
          wants: To paint false doors all over this place, and then shout “Fire”.
          knows: "{Surname} buys dummy fittings here too. {Wild} painted one of the alarms."
          voice: Pats each wall before trusting it.
      - text: a retirement home magnate who raises the rent on every resident’s birthday
        racket: the retirement home chain
        victims: the elderly residents
        at:
          - {venue: Number One Cloud Street, text: "{Surname} built the tower out of birthdays, and likes it better than the homes: nobody here rings a bell."}
          - {venue: Horseshoe Plaza, text: "{Surname} runs the homes from this office, and has a room ready for the cottager, at the rate for a hundred."}
          - {venue: the Vacant Possession, text: "{Surname} bought the dredger to make retirement islands, too far out for families to visit and see the bill."}
          - {venue: Castle Freehold, text: "{Surname} bought the castle out of the rents, and has bussed in the residents to attack it, as an outing."}
          - {venue: the Long Drop Golf Club, text: "{Surname} sells the villas here as homes for life, and has had an actuary look at the cliff."}
          - {venue: the Avenue of Tomorrow, text: "{Surname} built the suburb for the retired. With four seasons a night, birthdays come round very fast."}
        wild:
          text: a resident who turns a hundred tomorrow, and cannot afford to
          wants: To be arrested tonight. Prison is cheaper.
          knows: No guard of {surname}’s will stop a wheelchair, or whoever is pushing it.
          voice: Pretends to be deaf, and misses nothing.
    "9":
      - text: an ambassador who sold the earthquake relief and gave a moving speech about the shortage
        racket: the relief fund
        victims: the earthquake survivors
        at:
          - {venue: Concord House, text: "{Surname} holds half of the embassy. The other half’s government has been asking where the blankets went."}
          - {venue: the Spirit of Goodwill, text: "The ship was sent to carry the relief. {Surname} has kept it on tour ever since, to avoid arriving."}
          - {venue: Terminal Zero, text: "{Surname} lives in the lounge between appeals. The relief was sold here, without ever entering a country."}
          - {venue: the Hotel Armistice, text: "{Surname} got a seat at the talks on the strength of the speech, and has run them since from the best suite."}
          - {venue: the Pavilion of Friendship, text: "{Surname} is the Pavilion’s commissioner, and stored the tents here as an exhibit until a buyer came."}
          - {venue: the Institute of Folk Dance, text: "{Surname} is the Institute’s patron, and has entered the relief money in its books as clogs."}
        wild:
          text: a relief worker who unpacked nine hundred empty crates
          wants: To fill one with whatever is in {vault}, and send it home.
          knows: Anything stencilled RELIEF leaves {surname}’s premises unopened, by order.
          voice: Converts all that is in sight into blankets.
      - text: a cultural attaché who is sending a nation’s museums abroad, one diplomatic bag at a time
        racket: the antiquities pipeline
        victims: the robbed curators
        at:
          - {venue: Concord House, text: "{Surname} runs one side of the embassy, and blames each missing statue on the other."}
          - {venue: the Spirit of Goodwill, text: "The bag grew too small, so {surname} took over the state ship. All of it counts as a bag."}
          - {venue: Terminal Zero, text: "{Surname} has the lounge as a sorting office. A vase that is in no country cannot be said to have left one."}
          - {venue: the Hotel Armistice, text: "{Surname} chairs the talks on returning the war’s looted art, and has been getting it out of the way."}
          - {venue: the Pavilion of Friendship, text: "{Surname} has charge of the Pavilion, to which the national treasures are lent and never come back."}
          - {venue: the Institute of Folk Dance, text: "{Surname} directs the Institute, and ships out altarpieces as scenery for a tour that never starts."}
        wild:
          text: a curator whose museum is down to the labels
          wants: To steal back one small god, and label everything else here.
          knows: No guard may open a bag with {surname}’s seal on it. {Wild} has the seal.
          voice: Dates things at a glance, people included.
      - text: a consul who sells visas to the desperate in ink that fades at the border
        racket: the visa racket
        victims: the stranded travellers
        at:
          - {venue: Concord House, text: "{Surname} runs half the embassy, and sells visas for crossing the tape. They last about as far."}
          - {venue: the Spirit of Goodwill, text: "{Surname} commands the ship as a floating consulate, and is always at sea by the time the ink goes."}
          - {venue: Terminal Zero, text: "{Surname} runs the lounge, where those with blank visas end up, and can be sold another."}
          - {venue: the Hotel Armistice, text: "{Surname} runs the talks, and has had three treaties signed in that ink. Tonight someone has brought a pen."}
          - {venue: the Pavilion of Friendship, text: "{Surname} is consul at the Pavilion, and sells visas to a country that is forty paces wide."}
          - {venue: the Institute of Folk Dance, text: "{Surname} runs the Institute, whose spies make the ink. Applicants are told that they are joining a troupe."}
        wild:
          text: a teacher who was turned back at the border with a blank page
          wants: To swap {surname}’s ink, so that tonight’s orders all fade.
          knows: Staff passes are written in the same ink. A warm breath blanks any of them.
          voice: Reads each paper twice, then checks it again.
      - text: a peace envoy who takes a commission from both sides on every ceasefire that fails
        racket: the ceasefire business
        victims: the refugees from both sides
        at:
          - {venue: Concord House, text: "{Surname} came to reconcile the two governments, laid the tape in person, and took one side as a fee."}
          - {venue: the Spirit of Goodwill, text: "{Surname} was given the ship to spread peace. Fighting has broken out after each of its last five calls."}
          - {venue: Terminal Zero, text: "{Surname} keeps the lounge as neutral ground, where both sides can pay without being in any country."}
          - {venue: the Hotel Armistice, text: "{Surname} has chaired the talks here for years, and gets nothing at all if the peace holds."}
          - {venue: the Pavilion of Friendship, text: "{Surname} took over the Pavilion as a place to sign ceasefires. Friendship has never lasted past the car park."}
          - {venue: the Institute of Folk Dance, text: "{Surname} runs the Institute to listen in on both sides, and learn when a truce needs a push."}
        wild:
          text: a colonel from one side, with the other side’s receipt
          wants: To meet the enemy colonel here, and arrest {surname} jointly.
          knows: "{Surname} will run anywhere to stop two enemies from shaking hands."
          voice: Surrenders small points with great ceremony.
      - text: the ambassador of a government that fell years ago, still spending its gold reserve
        racket: the government in exile
        victims: the unpaid civil servants
        at:
          - {venue: Concord House, text: "When the new government’s people came, {surname} would not leave the embassy, and got out the tape."}
          - {venue: the Spirit of Goodwill, text: "The ship was at sea when the government fell. {Surname} keeps it moving, as all that is left of the state."}
          - {venue: Terminal Zero, text: "{Surname} took off before the coup and has never officially landed. The lounge is now the embassy."}
          - {venue: the Hotel Armistice, text: "{Surname} keeps the talks going because, until they end, the old government has not quite lost."}
          - {venue: the Pavilion of Friendship, text: "The Pavilion is the last soil that the old government holds, and {surname} has been ruling it."}
          - {venue: the Institute of Folk Dance, text: "{Surname} pays the old regime’s spies out of the gold, and houses them here. Nobody reads their reports."}
        wild:
          text: an auditor from the new government, on a very small allowance
          wants: To weigh what is left of the gold, with scales brought from home.
          knows: "{Surname} and the guards must stand still for the old anthem, all nine verses."
          voice: Asks for a receipt, even for a handshake.
      - text: a trade envoy who signed away an island’s fishing rights over a very good lunch
        racket: the fishing rights deal
        victims: the islanders
        at:
          - {venue: Concord House, text: "{Surname} was given half an embassy as a reward, and has since lost the better rooms over other lunches."}
          - {venue: the Spirit of Goodwill, text: "The lunch was aboard, and {surname} got the ship as a tip. It calls everywhere but the island."}
          - {venue: Terminal Zero, text: "{Surname} cannot go home, and has taken over a lounge where lunch is served at all hours."}
          - {venue: the Hotel Armistice, text: "{Surname} had the lunch at this hotel, saw no reason to leave, and got put in charge of the peace talks."}
          - {venue: the Pavilion of Friendship, text: "{Surname} was posted to the Pavilion as somewhere with no coast to sign away, and has sold the rest."}
          - {venue: the Institute of Folk Dance, text: "{Surname} was moved to the Institute to keep out of trouble, and the aerials now guide the foreign trawlers."}
        wild:
          text: a skipper from the island, who may no longer catch a sprat
          wants: To hide a ripe mackerel in every room, {vault} included.
          knows: "{Surname} will sign anything that arrives between the fish and the cheese."
          voice: Shows the size of everything with both hands.
      - text: a diplomat who hires out immunity to criminals by listing them as pastry chefs
        racket: the immunity racket
        victims: the people robbed by the chefs
        at:
          - {venue: Concord House, text: "{Surname} heads half the embassy, which has sixty pastry chefs and, since the tape, no claim to the oven."}
          - {venue: the Spirit of Goodwill, text: "{Surname} commands the ship, and uses the tour to drop off chefs in ports where they are not yet wanted."}
          - {venue: Terminal Zero, text: "{Surname} runs the lounge as a waiting room for clients whose aprons have not come through."}
          - {venue: the Hotel Armistice, text: "{Surname} leads the largest delegation at the talks: two diplomats and ninety in pastry."}
          - {venue: the Pavilion of Friendship, text: "{Surname} keeps the Pavilion as the chefs’ official workplace. It has not sold a bun since the fair."}
          - {venue: the Institute of Folk Dance, text: "The kitchen was full, so {surname} opened the Institute and began listing people as dancers."}
        wild:
          text: the one real pastry chef on the list, who does all the baking
          wants: To unmask the other forty, by demanding a soufflé of each.
          knows: "{Surname}’s guards never question anyone in a chef’s hat, for fear of who it is."
          voice: Prods people to see if they are done.
      - text: a foreign envoy who keeps the passports of the household staff, for safekeeping
        racket: the domestic staff agency
        victims: the trapped servants
        at:
          - {venue: Concord House, text: "{Surname} rules half the embassy, and the staff cannot so much as cross the tape without a passport."}
          - {venue: the Spirit of Goodwill, text: "{Surname} has the ship because it solves the servant problem. Nobody has given notice since the last port."}
          - {venue: Terminal Zero, text: "{Surname} runs the lounge, where staff with no passports can go neither out nor on."}
          - {venue: the Hotel Armistice, text: "{Surname} heads a delegation here, and hires the household out to the hotel. Peace would spoil it."}
          - {venue: the Pavilion of Friendship, text: "{Surname} governs the Pavilion. The staff would need passports to step off it, and some came for the fair."}
          - {venue: the Institute of Folk Dance, text: "{Surname} directs the Institute, whose spies travel on the servants’ passports."}
        tags: [confinement]
        wild:
          text: a cook who came for one summer, nine years ago
          wants: To find the passports, and lead all the servants out tonight.
          knows: The servants will leave any one door unlocked for whoever brings a passport.
          voice: Never lets go of a packed suitcase.
      - text: a consul general who throws parties for exiles and wires the guest list home
        racket: the trade in guest lists
        victims: the exiles
        at:
          - {venue: Concord House, text: "{Surname} holds half the embassy, and sells each guest list to both governments."}
          - {venue: the Spirit of Goodwill, text: "{Surname} takes the ship wherever exiles have settled. They will always come aboard for the old songs."}
          - {venue: Terminal Zero, text: "Every exile changes planes here sooner or later, so {surname} took over the lounge and made the drinks free."}
          - {venue: the Hotel Armistice, text: "{Surname} hosts the talks, which bring every rebel to one hotel and have them sign the register."}
          - {venue: the Pavilion of Friendship, text: "{Surname} keeps up the Pavilion because homesick exiles will visit, and forget whose soil it is."}
          - {venue: the Institute of Folk Dance, text: "{Surname} set up the Institute to hold the parties. The forty aerials are for the guest lists."}
        wild:
          text: an exiled poet whose friends were arrested after a party
          wants: To swap tonight’s list for one that names only {surname}.
          knows: "{Surname} leaves any party for ten minutes, alone, to send the names home."
          voice: Gives a false name, and makes it rhyme.
      - text: an ambassador who has wrecked six cars and a bandstand, and sent the city the bill
        racket: the damages swindle
        victims: the city’s ratepayers
        at:
          - {venue: Concord House, text: "{Surname} has half of the embassy, and lost the half with the garage on grounds of public safety."}
          - {venue: the Spirit of Goodwill, text: "The city begged for {surname} to be given something without wheels. The ship has since sunk a pier."}
          - {venue: Terminal Zero, text: "{Surname} has been expelled, and has taken over the lounge until a country can be found that will risk it."}
          - {venue: the Hotel Armistice, text: "{Surname} was sent to lead the talks as a rest from driving, and has since wrecked two bath chairs."}
          - {venue: the Pavilion of Friendship, text: "{Surname} drove into the Pavilion, found that it was foreign soil, and has claimed it as a residence."}
          - {venue: the Institute of Folk Dance, text: "{Surname} heads the Institute, which the city is inspecting out of revenge for the bandstand."}
        wild:
          text: the conductor who was on the bandstand at the time
          wants: To clamp every car here, and drop the keys down a drain.
          knows: "{Surname} leaves the keys in everything, and no gate dares stop those plates."
          voice: Flinches at engines, in strict time.
    "10":
      - text: a crime boss who sends the wreath a week in advance
        racket: the funeral notice racket
        victims: the families who got wreaths
        at:
          - {venue: Snowdrop Linen Services, text: "{Surname} owns the laundry, and books each job in with it on the same day that the wreath goes out."}
          - {venue: the Happy Ever After, text: "{Surname} bought the wedding palace to get flowers wholesale, and a use for those that were not needed."}
          - {venue: the Innocent Bystander, text: "{Surname} keeps the trawler for the week after the wreath. The ship has now been sent one of its own."}
          - {venue: the Good Behaviour Home, text: "{Surname} pays for the Home, where those who took the hint and retired can be kept an eye on."}
          - {venue: the Glass Jaw, text: "{Surname} owns the club, and likes results printed ahead for the same reason as wreaths."}
          - {venue: Deepest Sympathy Nurseries, text: "{Surname} bought the nursery after a florist delivered late, and spoiled the whole effect."}
        tags: [death, organised crime]
        wild:
          text: a grocer who got the wreath six days ago
          wants: To do everything reckless tonight, having nothing to lose.
          knows: No guard may harm a wreath’s owner before the date. {Wild} will lend it.
          voice: Eats and drinks whatever passes.
      - text: the head of a syndicate that poured half the city’s concrete and left out the cement
        racket: the concrete racket
        victims: the tenants of cracking towers
        at:
          - {venue: Snowdrop Linen Services, text: "{Surname} bought the laundry to get concrete out of trousers. It has the great merit of being built of brick."}
          - {venue: the Happy Ever After, text: "{Surname} built the palace as a gift to the trade, and has asked the band to go easy on the bass."}
          - {venue: the Innocent Bystander, text: "The cement that was left out goes abroad in {surname}’s trawler. Some has set, and she is past saving."}
          - {venue: the Good Behaviour Home, text: "{Surname} got the old jail for nothing after building the new one, which the inmates leave by leaning."}
          - {venue: the Glass Jaw, text: "{Surname} owns the club, and named it in a spirit of sympathy for things that look solid."}
          - {venue: Deepest Sympathy Nurseries, text: "{Surname} bought the nursery because the firm’s buildings create such a demand for wreaths."}
        tags: [organised crime]
        wild:
          text: an engineer who has tested the concrete, with a spoon
          wants: To prove the point by bringing down a wall here.
          knows: "{Surname} had {vault} patched with the same mix. The patch is behind a calendar."
          voice: Crumbles a bit off things while talking.
      - text: a mob boss who owns the docks and takes one crate in ten, even from the hospital
        racket: the dock levy
        victims: the short-shipped traders
        at:
          - {venue: Snowdrop Linen Services, text: "Every tenth crate of hospital sheets had to go somewhere, so {surname} opened a laundry."}
          - {venue: the Happy Ever After, text: "{Surname} furnished the palace from the docks. It has a tenth of a great many dinner services."}
          - {venue: the Innocent Bystander, text: "{Surname} owns the trawler, which meets ships at sea and takes the tenth crate early."}
          - {venue: the Good Behaviour Home, text: "{Surname} keeps the Home for old dockside hands, and it has a tenth of a very good hospital."}
          - {venue: the Glass Jaw, text: "{Surname} owns the club. The menu depends on what was in the crates, and the boxers are all dockers."}
          - {venue: Deepest Sympathy Nurseries, text: "One tenth crate held an orchid. {Surname} fell in love, and bought a nursery to keep it in."}
        tags: [organised crime]
        wild:
          text: a hospital porter, sent to fetch back the tenth crates
          wants: To wheel out one thing in every ten here, starting now.
          knows: A crate chalked with a ten goes straight to {vault}, unopened.
          voice: Calls “Mind your backs” and does not slow.
      - text: the kingpin who called five families to a peace dinner and now runs all five
        racket: the five-family syndicate
        victims: the heirs of the five families
        at:
          - {venue: Snowdrop Linen Services, text: "The laundry did the tablecloths after that dinner. {Surname} was so impressed as to buy it."}
          - {venue: the Happy Ever After, text: "The dinner was held at this palace, which {surname} now owns. The sixth family is bringing its own food."}
          - {venue: the Innocent Bystander, text: "The trawler came with the third family, and took the other four heads fishing. {Surname} wants it gone."}
          - {venue: the Good Behaviour Home, text: "{Surname} keeps the Home for those who were late for the dinner. They remember who sent the invitations."}
          - {venue: the Glass Jaw, text: "{Surname} got the club from the second family, between the fish and the cheese."}
          - {venue: Deepest Sympathy Nurseries, text: "{Surname} ordered five wreaths here on the morning of the dinner, and bought the shop to get the order book."}
        tags: [organised crime, violence]
        wild:
          text: an heir who missed the peace dinner with a cold
          wants: To propose a toast, at which four old retainers will draw.
          knows: Most of the guards served the other families, and still answer to the old words.
          voice: Sneezes at moments of menace.
      - text: a gangland chief who does you one favour and collects on it for three generations
        racket: the favour business
        victims: the indebted families
        at:
          - {venue: Snowdrop Linen Services, text: "{Surname} once got a stain out for the owner’s grandmother. The laundry was the first instalment."}
          - {venue: the Happy Ever After, text: "{Surname} lends the palace free to any couple, and so has a claim on the children."}
          - {venue: the Innocent Bystander, text: "{Surname} once lent a skipper a rope, and now has the trawler. All forty witnesses owe something similar."}
          - {venue: the Good Behaviour Home, text: "{Surname} gives old gangsters a free bed at the Home, and their grandchildren are just finding out the cost."}
          - {venue: the Glass Jaw, text: "{Surname} owns the club. Both of tonight’s boxers are falling down for something done for their grandfathers."}
          - {venue: Deepest Sympathy Nurseries, text: "{Surname} sent a gardener’s widow a bunch of violets in a hard year. The family signed over the nursery."}
        tags: [organised crime]
        wild:
          text: a dentist whose grandparent once borrowed a ladder
          wants: To do {surname} a favour so big that it ends the debt. You, perhaps.
          knows: Say “{Surname} is calling it in” and any of the staff will do one thing, unasked why.
          voice: Refuses all help, even with a door.
      - text: a racketeer who controls the city’s bins and can bury any street in a fortnight
        racket: the rubbish monopoly
        victims: the people of the buried streets
        at:
          - {venue: Snowdrop Linen Services, text: "{Surname} took over the laundry for personal reasons, and is still not asked to many parties."}
          - {venue: the Happy Ever After, text: "{Surname} owns the palace, on the only street in town where the bins are always emptied."}
          - {venue: the Innocent Bystander, text: "What the bin lorries collect, {surname}’s trawler drops at sea. The smell has got into the steel."}
          - {venue: the Good Behaviour Home, text: "{Surname} runs the Home for the old bin crews, who know what was in every bag and have begun to write."}
          - {venue: the Glass Jaw, text: "{Surname} got the club after two weeks of missed collections, and recruits the bin crews from its ring."}
          - {venue: Deepest Sympathy Nurseries, text: "{Surname} bought the nursery to be near something that smells nice. It also takes any amount of compost."}
        tags: [organised crime]
        wild:
          text: a resident of a street that has had no collection since June
          wants: To tip the street’s rubbish at the front door. It is on its way.
          knows: Has been through {surname}’s own bins, and pieced together tonight’s guard rota.
          voice: Breathes through the mouth, from habit.
      - text: the underworld’s banker, who inherits from a remarkable number of depositors
        racket: the underworld bank
        victims: the depositors’ families
        at:
          - {venue: Snowdrop Linen Services, text: "The laundry is {surname}’s high street branch. Deposits go in with the shirts, and are as seldom claimed."}
          - {venue: the Happy Ever After, text: "{Surname} owns the palace because a wedding means a joint account, and a feud means that it is never drawn on."}
          - {venue: the Innocent Bystander, text: "{Surname} keeps the trawler for customers who wish to close their accounts. It knows too much to be sold."}
          - {venue: the Good Behaviour Home, text: "{Surname} runs the Home for the older depositors, and asks after their health rather often."}
          - {venue: the Glass Jaw, text: "{Surname} took the club when its owner died in credit, and has put the whole bank’s float on tonight."}
          - {venue: Deepest Sympathy Nurseries, text: "{Surname} inherited the nursery, and gets a trade discount on the depositors’ wreaths."}
        tags: [death, organised crime]
        wild:
          text: a depositor who has had three near misses this week
          wants: To close the account tonight, before the fourth.
          knows: A depositor may demand to be shown {vault}, with one adviser.
          voice: Looks up before standing anywhere.
      - text: a mob boss whose prison sentence is being served by a frightened lookalike
        racket: the stand-in racket
        victims: the lookalike’s relatives
        at:
          - {venue: Snowdrop Linen Services, text: "{Surname} is officially in a cell, and runs things from the laundry that does the prison’s sheets."}
          - {venue: the Happy Ever After, text: "{Surname} owns the palace, and is here as a guest with a strong resemblance. Nobody is so rude as to say."}
          - {venue: the Innocent Bystander, text: "{Surname} lives on the trawler, being officially in prison, and is sick of it."}
          - {venue: the Good Behaviour Home, text: "{Surname} bought the old jail to learn enough about prison to talk of it later. The residents are not fooled."}
          - {venue: the Glass Jaw, text: "{Surname} owns the club and dines there nightly, with the best alibi in town."}
          - {venue: Deepest Sympathy Nurseries, text: "{Surname} owns the nursery, and hid there so long, being officially in jail, as to grow fond of orchids."}
        tags: [organised crime]
        wild:
          text: the lookalike, who is out on a day’s leave and not going back
          wants: To change places with {surname} before the prison van comes.
          knows: Can pass for {surname} with any guard, so long as nobody makes a loud noise.
          voice: Starts a threat, then apologises for it.
      - text: a syndicate head who fixes every contest in town, down to the flower show
        racket: the fixing ring
        victims: the honest runners-up
        at:
          - {venue: Snowdrop Linen Services, text: "{Surname} owns the laundry, which has won Whitest Wash for eleven years, and shrinks the away team’s kit."}
          - {venue: the Happy Ever After, text: "{Surname} owns the palace, and has settled who will catch the bouquet and how long the marriage will last."}
          - {venue: the Innocent Bystander, text: "{Surname} bought the trawler to supply the winners of angling matches, and has fixed the inquiry already."}
          - {venue: the Good Behaviour Home, text: "{Surname} founded the Home for old referees and jockeys, to keep their memories in one place."}
          - {venue: the Glass Jaw, text: "The club is {surname}’s head office. Until tonight, nothing uncertain had ever happened in it."}
          - {venue: Deepest Sympathy Nurseries, text: "{Surname} bought the nursery to grow the flower show’s winners. Only the orchid can’t be bribed."}
        tags: [organised crime]
        wild:
          text: a dahlia grower who has come second for nineteen years
          wants: To put weedkiller on all that {surname} loves, starting at dusk.
          knows: "{Surname} fixes even the guards’ sweepstake. They would walk out if they knew."
          voice: Awards everything a silver medal, bitterly.
      - text: a kingpin who makes every restaurant in the city buy the same terrible cheese
        racket: the cheese monopoly
        victims: the restaurant owners
        at:
          - {venue: Snowdrop Linen Services, text: "{Surname} has the restaurants’ napkins too. The laundry is the only one that can get the cheese out."}
          - {venue: the Happy Ever After, text: "{Surname} owns the palace, and the peace terms run to four tons a year. The cake is not what it seems."}
          - {venue: the Innocent Bystander, text: "{Surname} ships the cheese in on the trawler. No crew will sail in her again, so she is worth more sunk."}
          - {venue: the Good Behaviour Home, text: "{Surname} keeps the Home to use up the returns. The residents say that the food was better as a jail."}
          - {venue: the Glass Jaw, text: "{Surname} owns the club, the one place in town that does not serve the cheese. It is booked for months."}
          - {venue: Deepest Sympathy Nurseries, text: "{Surname} bought the nursery because only an acre of lilies will get the smell out of a suit."}
        tags: [organised crime]
        wild:
          text: a chef who lost two stars to the cheese
          wants: To melt forty kilos of it somewhere that will clear the building.
          knows: Nobody searches a delivery of the cheese, or stays in a room with it.
          voice: Smells everything, and is let down.
    J:
      - text: a mayor who has opened the same unbuilt hospital before three elections
        racket: the hospital appeal
        victims: the patients with no hospital
        at:
          - {venue: the Museum of Public Service, text: "The hospital appeal built the museum. {Surname} has all three pairs of scissors on show."}
          - {venue: Victory House, text: "{Surname} has called a referendum on opening the hospital a fourth time, and rented the beds to go with it."}
          - {venue: Humble Cottage, text: "{Surname} lives in the cottage, having given all to the appeal. The part behind has a hospital’s floor plan."}
          - {venue: Deep Shelter Nine, text: "The hospital’s foundations went down a long way, and {surname} has found paying uses for them."}
          - {venue: the Public Purse, text: "{Surname} ordered the ferry as a hospital ship, and has launched it twice."}
          - {venue: the Ministry of Simplification, text: "The hospital has had a full budget for years. {Surname} runs it through a ministry that doesn’t exist either."}
        wild:
          text: a surgeon who was hired for the hospital nine years ago
          wants: To open a ward here tonight. The patients are in a bus outside.
          knows: "{Surname} cannot pass a ribbon without stopping to cut it and make a speech."
          voice: Holds out a hand and names what should be in it.
      - text: a senator whose vote is sold so often that the lobbyists have set up a rota
        racket: the vote auction
        victims: the constituents
        at:
          - {venue: the Museum of Public Service, text: "The lobbyists clubbed together to give {surname} a museum. Each has a room, on alternate days."}
          - {venue: Victory House, text: "{Surname} runs the campaign from here, and has sold the same support to both Yes and No."}
          - {venue: Humble Cottage, text: "{Surname} keeps the cottage for the voters. Each room behind it was a different amendment."}
          - {venue: Deep Shelter Nine, text: "{Surname} voted to close the shelter, then to sell it, then to accept it as a gift."}
          - {venue: the Public Purse, text: "{Surname} sold a vote to each of six shipyards, and the ferry was widened to give them all a share."}
          - {venue: the Ministry of Simplification, text: "{Surname} was paid to abolish the ministry and paid to keep it, and has honoured both contracts."}
        wild:
          text: a constituent who has saved up to buy one vote
          wants: To claim five minutes of {surname}, with a jar of coins.
          knows: Whoever is on the rota gets {surname} alone. {Wild} has a copy, in pencil.
          voice: Counts out small change while talking.
      - text: the minister for clean water, who owns the firm that sells it in bottles
        racket: the bottled water firm
        victims: the people with brown taps
        at:
          - {venue: the Museum of Public Service, text: "{Surname} built the museum at a penny a bottle. Its fountain has the only clear water in the district."}
          - {venue: Victory House, text: "{Surname} is running a referendum to abolish the tap, from a showroom that the bottling firm rents."}
          - {venue: Humble Cottage, text: "{Surname} is filmed at the cottage pump every summer. The mansion behind has the town’s reservoir."}
          - {venue: Deep Shelter Nine, text: "{Surname} took over the shelter for its deep, clean well, and is selling places near it."}
          - {venue: the Public Purse, text: "The ferry comes under {surname}’s ministry, being on water. Its ballast tanks supply the bottles."}
          - {venue: the Ministry of Simplification, text: "{Surname} moved the water inspectors to this ministry just before it was abolished, and kept the keys."}
        wild:
          text: a waterworks chemist, sacked for mending a filter
          wants: To refill every bottle here from the tap at home.
          knows: The bottles are filled from a hose. {Surname} would do much to get the picture back.
          voice: Holds each drink up to the light.
      - text: a governor who issues pardons from a price list, with a sale in January
        racket: the pardon shop
        victims: the prisoners who cannot pay
        at:
          - {venue: the Museum of Public Service, text: "{Surname} built the museum out of the January sales. The price lists are among the sealed papers."}
          - {venue: Victory House, text: "{Surname} wants the voters to allow pardons in advance. The campaign staff are all satisfied customers."}
          - {venue: Humble Cottage, text: "{Surname} lives in the cottage on a governor’s pay. The rest was built by a pardoned contractor, as thanks."}
          - {venue: Deep Shelter Nine, text: "{Surname} has the shelter as a perk of office, and sells places off the back of the same price list."}
          - {venue: the Public Purse, text: "{Surname} keeps the state ferry for handing over pardons, as the buyers like to be near the border."}
          - {venue: the Ministry of Simplification, text: "{Surname} has pardons stamped at a ministry that does not exist, so that no court can send for the file."}
        wild:
          text: a poacher who paid for a pardon and got someone else’s
          wants: "To use it up. It covers one burglary, and expires tonight."
          knows: "{Surname} carries blank pardons, ready signed. The guards all want one."
          voice: Asks whether things are cheaper in January.
      - text: the people’s candidate, whose humble childhood was bought from a novelist
        racket: the people’s campaign
        victims: the small donors
        at:
          - {venue: the Museum of Public Service, text: "{Surname} opened the museum to house the childhood. The real birth certificate is in the sealed papers."}
          - {venue: Victory House, text: "{Surname} chose a mattress shop for the campaign because chapter two is about sleeping on a floor."}
          - {venue: Humble Cottage, text: "{Surname} had a tenant’s cottage done up to match chapter one, and lives in comfort behind it."}
          - {venue: Deep Shelter Nine, text: "{Surname} meets the large donors in the shelter, where the small ones cannot see."}
          - {venue: the Public Purse, text: "The novelist made {surname} a ferryman’s child, and the party took the hint and supplied a ferry."}
          - {venue: the Ministry of Simplification, text: "{Surname} took over the dead ministry for its seals, which can make any childhood official."}
        wild:
          text: the novelist who wrote the childhood, and wants it back
          wants: To bring on a long-lost sibling, hired for the night.
          knows: "{Surname} must greet anyone from the book as an old friend. {Wild} has the cast list."
          voice: Suggests a better way that you could have said it.
      - text: a ceremonial head of state who has been quietly pawning the regalia
        racket: the trade in crown jewels
        victims: the taxpayers
        at:
          - {venue: the Museum of Public Service, text: "{Surname} founded the museum so that anything missing from the palace could be said to be on loan to it."}
          - {venue: Victory House, text: "{Surname} has called a referendum on doing without a coronation, and dare not lose: there is no crown."}
          - {venue: Humble Cottage, text: "{Surname} has moved to a cottage to explain never wearing the jewels. They paid for what is behind it."}
          - {venue: Deep Shelter Nine, text: "The regalia are supposed to be safe in the shelter. {Surname} is letting the space where they were."}
          - {venue: the Public Purse, text: "The ferry is {surname}’s state barge, and the only thing on the inventory too big to pawn."}
          - {venue: the Ministry of Simplification, text: "The ministry is meant to count the regalia each year. {Surname} had it abolished, and now runs it."}
        wild:
          text: the keeper of the regalia, who has been polishing tin
          wants: To make {surname} wear the crown tonight, near a magnet.
          knows: The guards are sworn to obey whoever holds the sceptre. {Wild} has the tin one.
          voice: Leaves every conversation backwards, bowing.
      - text: a party leader who polls best in the cemeteries
        racket: the graveyard vote
        victims: the living voters
        at:
          - {venue: the Museum of Public Service, text: "{Surname} built the museum next to the cemetery, to be near the supporters."}
          - {venue: Victory House, text: "{Surname} runs the campaign from here. The canvassers go out with lanterns and come back with rubbings."}
          - {venue: Humble Cottage, text: "{Surname} took the cottage for the churchyard view. Nine hundred voters are registered at the back."}
          - {venue: Deep Shelter Nine, text: "{Surname} has the shelter, and feels at home underground. A real apocalypse would be a landslide."}
          - {venue: the Public Purse, text: "{Surname} got the ferry built to bring voters over from the cemetery island, and it has had no complaints."}
          - {venue: the Ministry of Simplification, text: "{Surname} is at home in a dead ministry. It keeps the electoral roll, and has never crossed off a name."}
        wild:
          text: a voter who was listed as dead, and has voted twice since
          wants: To be declared alive by {surname}, before witnesses.
          knows: "{Surname}’s guest lists are padded with the dead too. Any name off a tomb gets in."
          voice: Offers a wrist, so that you can feel the pulse.
      - text: the figurehead of an honesty campaign paid for by everyone it has not investigated
        racket: the honesty campaign
        victims: the people who couldn’t pay
        at:
          - {venue: the Museum of Public Service, text: "The museum was a gift to {surname} from forty firms with nothing to hide."}
          - {venue: Victory House, text: "{Surname} is asking the nation to vote for honesty, from a showroom lent by a bankrupt with a clean report."}
          - {venue: Humble Cottage, text: "{Surname} lives in the cottage as an example to others. Each room behind it is an inquiry that was dropped."}
          - {venue: Deep Shelter Nine, text: "{Surname} runs the shelter as a club for the campaign’s backers, who like to be where no light gets in."}
          - {venue: the Public Purse, text: "{Surname} came aboard to look into the ferry’s budget, and was given the spending of it."}
          - {venue: the Ministry of Simplification, text: "{Surname} discovered the abolished ministry, and was made its head before the report could be typed."}
        wild:
          text: an honest grocer, the only person ever investigated
          wants: To tell the exact truth to everyone here, including about you.
          knows: A donor’s white pin means “never search this person”. {Wild} found three.
          voice: Corrects own remarks, to be strictly accurate.
      - text: a former president whose charitable foundation has so far relieved one person
        racket: the charitable foundation
        victims: the orphans in the brochure
        at:
          - {venue: the Museum of Public Service, text: "The museum is the foundation’s chief good work. The orphans get in at half price, and {surname} gets the rest."}
          - {venue: Victory House, text: "{Surname} wants a referendum to allow one more term, and has entered the campaign as an orphanage."}
          - {venue: Humble Cottage, text: "{Surname} retired to the cottage with nothing. The forty rooms behind are down as a home for orphans."}
          - {venue: Deep Shelter Nine, text: "{Surname} kept the keys to the presidential shelter, and auctions places in aid of the usual person."}
          - {venue: the Public Purse, text: "{Surname} ordered the ferry while in office, and the foundation is paid to run it as a treat for orphans."}
          - {venue: the Ministry of Simplification, text: "{Surname} abolished the ministry on the last day in office, so as to have somewhere to go on the next."}
        wild:
          text: the orphan from the brochure, who is now thirty-four
          wants: To collect the promised bicycle, or goods to that value.
          knows: "{Surname} must smile and agree to anything while a donor is watching."
          voice: Does the face from the photograph.
      - text: a council leader who routed a motorway through the home of a heckler
        racket: the motorway scheme
        victims: the bulldozed householders
        at:
          - {venue: the Museum of Public Service, text: "{Surname} put the museum on what was left of the heckler’s garden. It has its own exit."}
          - {venue: Victory House, text: "{Surname} has called a vote on six more lanes. The showroom went bust when the road took its door."}
          - {venue: Humble Cottage, text: "The motorway bends four miles to miss {surname}’s cottage, which seems a lot for two rooms."}
          - {venue: Deep Shelter Nine, text: "The diggers struck the shelter while making the motorway. {Surname} left it off the plans, and kept it."}
          - {venue: the Public Purse, text: "{Surname} had the ferry built as wide as the motorway, and has not forgiven the ports for objecting."}
          - {venue: the Ministry of Simplification, text: "{Surname} got the route approved by an abolished ministry, where nobody can appeal, and stayed to run it."}
        wild:
          text: the heckler, who now lives on the central reservation
          wants: To finish the heckle, with a loudhailer.
          knows: One shout of “What about the drains?” and {surname} sends every guard after the voice.
          voice: Shouts “Shame!” in private conversation.
    Q:
      - text: the cousin who sold one of you out of the family firm for a seat on the board
        racket: the family firm
        victims: the ousted relatives
        at:
          - {venue: Pear Tree House, text: "The house belongs to the firm, so {surname} got it with the seat, and calls it an underused asset."}
          - {venue: Granny’s Own Pickle Works, text: "This is the firm. {Surname} went from the seat to the chair in a year, and has nobody left to sell but Granny."}
          - {venue: the Sole Beneficiary, text: "{Surname} had the family’s shares left to the board, and the board voted itself a yacht."}
          - {venue: Jolly Sands Holiday Camp, text: "The firm owns the camp, and {surname} asked for it first, having never forgotten a certain sack race."}
          - {venue: Finders Keepers Storage, text: "Your desk was cleared into this warehouse. {Surname} runs it for the firm, and has added everyone else’s."}
          - {venue: the House of Good Breeding, text: "{Surname} bought the ancestry firm to find a better class of relative for the annual report."}
        tags: [family conflict]
        wild:
          text: an elderly relative who holds one share and reads the rules
          wants: To call a general meeting, here, and vote {surname} out.
          knows: By the firm’s rules, any member of the family may inspect any room, on request.
          voice: Raises a point of order, and your posture.
      - text: the sibling who got one of you jailed and gave a lovely interview about forgiveness
        racket: the forgiveness lecture tour
        victims: the relatives who were blamed
        at:
          - {venue: Pear Tree House, text: "{Surname} got the house while you were inside, and has forgiven you for that too."}
          - {venue: Granny’s Own Pickle Works, text: "With you in jail, {surname} got the works, and the interview did wonders for the chutney."}
          - {venue: the Sole Beneficiary, text: "You could not get to the will reading, being in a cell. {Surname} named the yacht there and then."}
          - {venue: Jolly Sands Holiday Camp, text: "{Surname} took over the camp while you were away, and gives the forgiveness talk there twice daily."}
          - {venue: Finders Keepers Storage, text: "{Surname} kindly stored your things during the sentence, then everyone’s, and bought the warehouse."}
          - {venue: the House of Good Breeding, text: "{Surname} has forgiven you all that can be sold, and bought an ancestry firm to be rid of you altogether."}
        tags: [family conflict]
        wild:
          text: the reporter who ran the interview, and has since checked it
          wants: To stage a reunion with one of you, in front of everybody.
          knows: In public {surname} has to embrace you and forgive you, whatever you are carrying.
          voice: Tilts the head and asks how that felt.
      - text: the parent who took out six loans in the name of one of you and invested them brilliantly
        racket: the borrowed fortune
        victims: the relatives who got the bills
        at:
          - {venue: Pear Tree House, text: "Loan number one paid off the house, which {surname} owns. You are still paying for the new wing."}
          - {venue: Granny’s Own Pickle Works, text: "{Surname} bought out the rest of the family’s pickle shares with your credit, and you get the reminders."}
          - {venue: the Sole Beneficiary, text: "{Surname} got the inheritance as the only one in the family with no debts, and spent it on a yacht."}
          - {venue: Jolly Sands Holiday Camp, text: "{Surname} always said that the family would own the camp one day. In a sense you are buying it."}
          - {venue: Finders Keepers Storage, text: "When the bailiffs took your things, {surname} bought the warehouse that they went to."}
          - {venue: the House of Good Breeding, text: "{Surname} bought the ancestry firm with loan six, and does not care to be related to a bad debtor."}
        tags: [family conflict]
        wild:
          text: a debt collector who has been chasing one of you for years
          wants: To seize goods from somebody tonight, and does not mind whom.
          knows: Much of what {surname} owns is in your name. {Wild} has papers that a guard would accept.
          voice: Adds the interest aloud as the minutes pass.
      - text: the twin who has been giving the police the name of one of you since you could both talk
        racket: the double identity dodge
        victims: the people who took the blame
        at:
          - {venue: Pear Tree House, text: "{Surname} was left the house for being the good twin. It was not you who broke that window."}
          - {venue: Granny’s Own Pickle Works, text: "{Surname} got the works after “you” were caught in the till, and scraped your half off the label."}
          - {venue: the Sole Beneficiary, text: "The will cut out the twin with the record. {Surname} has the yacht, and you have the record."}
          - {venue: Jolly Sands Holiday Camp, text: "You were banned from the camp at nine for something that you never did. {Surname} now owns it."}
          - {venue: Finders Keepers Storage, text: "{Surname} signed for all the family’s things in your name, and owns the warehouse in the other."}
          - {venue: the House of Good Breeding, text: "Your name is too well known to be any more use, so {surname} has bought a firm that can supply a new one."}
        tags: [family conflict, police]
        wild:
          text: a constable who has arrested the wrong twin eleven times
          wants: To get both twins in one room and handcuff the pair.
          knows: The guards have never been told that {surname} has a twin.
          voice: Looks from your face to a photograph, and back.
      - text: the in-law who had one of you declared dead and did very well out of the insurance
        racket: the life insurance swindle
        victims: the relatives who mourned
        at:
          - {venue: Pear Tree House, text: "The house passed to {surname} on your death. Your old room is to be a wet room."}
          - {venue: Granny’s Own Pickle Works, text: "{Surname} put the insurance into the pickle works, and brought out a memorial relish."}
          - {venue: the Sole Beneficiary, text: "With you dead, the inheritance went sideways to {surname}, who had the yacht on order already."}
          - {venue: Jolly Sands Holiday Camp, text: "{Surname} bought the camp with the payout. There is a bench with your name on it."}
          - {venue: Finders Keepers Storage, text: "{Surname} had your effects put in store, then bought the warehouse, and has started on the living."}
          - {venue: the House of Good Breeding, text: "{Surname} bought the ancestry firm to make your death official in every book, and then got ambitious."}
        tags: [family conflict]
        wild:
          text: the insurance assessor who signed off the death
          wants: To get one of you to stand up in public and be alive.
          knows: "{Surname} cannot admit to seeing the dead one of you, whatever that one does."
          voice: Speaks to you gently, in the past tense.
      - text: the step-parent who changed the locks on one of you during the funeral
        racket: the family estate
        victims: the locked-out relatives
        at:
          - {venue: Pear Tree House, text: "These are the locks. {Surname} had the locksmith waiting in the lane behind the hearse."}
          - {venue: Granny’s Own Pickle Works, text: "{Surname} did the house during the service and the works during the sandwiches."}
          - {venue: the Sole Beneficiary, text: "{Surname} sold everything behind those locks and bought the yacht. The ashes have waited in a locker."}
          - {venue: Jolly Sands Holiday Camp, text: "The camp was in the estate. {Surname} had first come to it as a singer, with an eye on your family’s chalet."}
          - {venue: Finders Keepers Storage, text: "All that was in the house that day went into this warehouse, which {surname} bought with the rest."}
          - {venue: the House of Good Breeding, text: "{Surname} married into your family as a first step, and has bought a firm to arrange the next."}
        tags: [death, family conflict]
        wild:
          text: the locksmith who did the job, and was told it was a surprise
          wants: To make amends by changing {surname}’s locks tonight, all of them.
          knows: "{Surname} carries every key on one ring, and never checks that it is still there."
          voice: Keeps saying sorry, and oiling things.
      - text: the cousin who patented the family recipe and sued one of you for cooking it
        racket: the family recipe business
        victims: the relatives who were sued
        at:
          - {venue: Pear Tree House, text: "{Surname} took the house in damages, since the offence was committed in its kitchen."}
          - {venue: Granny’s Own Pickle Works, text: "The patent gave {surname} the works. It is being sold before anyone tastes the difference."}
          - {venue: the Sole Beneficiary, text: "{Surname} sued each heir who had ever made the dish, until the whole inheritance was in one yacht."}
          - {venue: Jolly Sands Holiday Camp, text: "{Surname} bought the camp with the royalties, and the recipe is served there three times a day."}
          - {venue: Finders Keepers Storage, text: "{Surname} had every pan and notebook in the family seized as evidence, and bought a warehouse to hold them."}
          - {venue: the House of Good Breeding, text: "The recipe would sell better with a crest, so {surname} bought an ancestry firm and ordered one."}
        tags: [family conflict]
        wild:
          text: the oldest of the family, who invented the recipe
          wants: To take over the catering, in contempt of court.
          knows: The patent leaves out one ingredient. {Surname} would trade almost anything for it.
          voice: Says that you look thin, and produces a spoon.
      - text: the half-sibling who reached the deathbed ten minutes before one of you, with a pen
        racket: the inherited fortune
        victims: the disinherited relatives
        at:
          - {venue: Pear Tree House, text: "The deathbed was upstairs in this house. {Surname} had it in writing before you had parked."}
          - {venue: Granny’s Own Pickle Works, text: "The works was the first line of the new will. {Surname} got the signature, but not the recipe."}
          - {venue: the Sole Beneficiary, text: "The yacht is what {surname} did with those ten minutes. The pen is framed aboard."}
          - {venue: Jolly Sands Holiday Camp, text: "The camp was added in the margin, in a shaky hand. {Surname} has always liked coming first."}
          - {venue: Finders Keepers Storage, text: "The new will said “and contents”. {Surname} has needed a whole warehouse for those two words."}
          - {venue: the House of Good Breeding, text: "{Surname} spent the legacy on an ancestry firm, being tired of the word “half”."}
        tags: [death, family conflict]
        wild:
          text: the night nurse who saw who was holding the pen
          wants: To say so, after one more drink for courage.
          knows: "{Surname} still carries the earlier will, and would chase it anywhere."
          voice: Starts “I shouldn’t say” and needs coaxing.
      - text: the relative who raised one of you, kept the trust fund and has now sent an invoice
        racket: the family trust
        victims: the cheated wards
        at:
          - {venue: Pear Tree House, text: "You were raised in this house, which your trust fund bought for {surname}. The pears are on the invoice."}
          - {venue: Granny’s Own Pickle Works, text: "{Surname} held your share of the works in trust, and has charged you for the summers that you worked there."}
          - {venue: the Sole Beneficiary, text: "{Surname} took the trust fund and the inheritance as payment on account, and had them made into a yacht."}
          - {venue: Jolly Sands Holiday Camp, text: "{Surname} bought the camp with your trust fund. Each childhood holiday is billed at today’s rates."}
          - {venue: Finders Keepers Storage, text: "All that {surname} ever confiscated from you is in this warehouse, and you are being charged the storage."}
          - {venue: the House of Good Breeding, text: "{Surname} spent your trust fund on an ancestry firm, and will be no relation, but still a creditor."}
        tags: [family conflict]
        wild:
          text: another former ward, who has been billed for the birthdays
          wants: To pay the invoice in pennies, tipped out across {lobby}.
          knows: "{Surname} cannot leave a bill unchecked, and will go through yours line by line."
          voice: Asks what it costs before accepting anything.
      - text: the family favourite, who cashed the lottery ticket that one of you left in a coat
        racket: the lottery fortune
        victims: the relatives who got nothing
        at:
          - {venue: Pear Tree House, text: "The coat was hanging in this house. {Surname} bought the place with the winnings, and everyone said how kind."}
          - {venue: Granny’s Own Pickle Works, text: "{Surname} bought the works with your numbers, and the family says that it shows a head for business."}
          - {venue: the Sole Beneficiary, text: "{Surname} was left everything, for having done so well, and spent it on a yacht. The winnings are untouched."}
          - {venue: Jolly Sands Holiday Camp, text: "{Surname} bought the camp with the jackpot, and is still allowed to win at everything."}
          - {venue: Finders Keepers Storage, text: "After the ticket, {surname} went through all the family’s pockets, and bought a warehouse for the results."}
          - {venue: the House of Good Breeding, text: "{Surname} spent the jackpot on an ancestry firm, hoping to be the favourite of a better family."}
        tags: [family conflict]
        wild:
          text: the newsagent who sold the ticket, and remembers to whom
          wants: To greet the real winner warmly, by name, in front of {chief}.
          knows: "{Surname} still goes through any coat left lying about, and pockets what is in it."
          voice: Never forgets a face, or what it bought.
    K:
      - text: a casino owner who sends a free limousine to every reformed gambler on payday
        racket: the payday limousine service
        victims: the relapsed gamblers
        at:
          - {venue: the Upper Limit, text: "{Surname} put the casino in the air because nobody can think better of it and walk home."}
          - {venue: the Mother Lode, text: "The limousines run to the top of {surname}’s mine. The ride back, like the lift, is not free."}
          - {venue: the Perpetual Sunset, text: "The limousines bring them to {surname}’s resort, where no clock says that payday is over."}
          - {venue: the Royal Flush, text: "{Surname} owns the club, and was taught by the old works that everything comes back round in the end."}
          - {venue: the Academy of Chance, text: "{Surname} runs the school to train croupiers who remember a lapsed customer’s name and drink."}
          - {venue: Forfeit Hall, text: "The Hall is {surname}’s home. Each thing in it belonged to somebody who had been doing so well."}
        tags: [gambling]
        wild:
          text: a limousine driver who has fetched one old friend too many
          wants: To drive tonight’s passengers home again, by force if need be.
          knows: "{Surname}’s limousines are never stopped, in or out. {Wild} has the keys to one."
          voice: Talks to you over one shoulder.
      - text: a casino boss whose jackpots are all won by the same six actors
        racket: the jackpot swindle
        victims: the players who never win
        at:
          - {venue: the Upper Limit, text: "{Surname} flies the casino from town to town so that nobody sees the same six win twice."}
          - {venue: the Mother Lode, text: "{Surname} put the casino down a mine, where the light is too poor to tell that it is the same six."}
          - {venue: the Perpetual Sunset, text: "{Surname} built the resort like a stage set, and the six actors are doing tonight’s screaming."}
          - {venue: the Royal Flush, text: "{Surname} owns the club. The six are all life members, under eighteen names."}
          - {venue: the Academy of Chance, text: "{Surname} founded the school to teach croupiers to look surprised. The six lecture on Tuesdays."}
          - {venue: Forfeit Hall, text: "{Surname} lives at the Hall among the real players’ things, and is unused to an opponent with no script."}
        tags: [gambling]
        wild:
          text: one of the six actors, who has won ninety million and rents
          wants: To keep tonight’s jackpot, and run.
          knows: "When the jackpot bell rings, every guard must come and clap. Its switch is in {oddroom}."
          voice: Greets all news with the same scream of joy.
      - text: a gaming tycoon who lets you bet your house and keeps a notary on hand for the purpose
        racket: the house-betting table
        victims: the families who lost homes
        at:
          - {venue: the Upper Limit, text: "{Surname} built the airship so that players can point out what they are betting from the window."}
          - {venue: the Mother Lode, text: "{Surname} won the miners’ cottages one by one, and then the mine. The notary has a helmet."}
          - {venue: the Perpetual Sunset, text: "{Surname} built the resort for players who have no home to go to, though most have not been told."}
          - {venue: the Royal Flush, text: "A mayor ran out of houses and bet the sewage works. {Surname} has done it up."}
          - {venue: the Academy of Chance, text: "{Surname} won the school from its head, and teaches every croupier a little conveyancing."}
          - {venue: Forfeit Hall, text: "The Hall is the best house that {surname} ever won, and holds the pick of the other three hundred."}
        tags: [gambling]
        wild:
          text: a gambler who lost a house, with the family still asleep in it
          wants: To steal the notary’s stamp before the deed is sealed.
          knows: "{Surname} will stake anything against a title deed, and never checks the address."
          voice: Describes each room as smaller than the old lounge.
      - text: the casino owner who has big winners arrested and big losers serenaded
        racket: the no-winners casino
        victims: the jailed winners
        at:
          - {venue: the Upper Limit, text: "{Surname} owns the airship and is its captain, with powers of arrest. The violins are counted as ballast."}
          - {venue: the Mother Lode, text: "{Surname} chose a mine for the casino because it came with a good echo and somewhere to put winners."}
          - {venue: the Perpetual Sunset, text: "{Surname} owns the resort and its police force, who change shirts and come back as the band."}
          - {venue: the Royal Flush, text: "{Surname} owns the club, where winning is bad form as well as grounds for arrest."}
          - {venue: the Academy of Chance, text: "{Surname} runs the school, where every croupier learns an armlock and a little mandolin."}
          - {venue: Forfeit Hall, text: "{Surname} lives at the Hall, and tonight faces the one opponent who cannot be arrested."}
        tags: [gambling]
        wild:
          text: a big winner, just out of jail, with the chips still uncashed
          wants: To cash them, or to take the value out of {vault}.
          knows: Lose heavily and {surname}’s violins follow you anywhere, drowning every noise.
          voice: Rattles a sock full of chips.
      - text: a casino magnate who plays cards with the gaming board and loses exactly enough
        racket: the bought gaming licence
        victims: the players who complained
        at:
          - {venue: the Upper Limit, text: "One bad hand against the gaming board got {surname} a licence for the whole sky."}
          - {venue: the Mother Lode, text: "{Surname} dropped a full house to the board’s chairman, and the mine was passed as safe."}
          - {venue: the Perpetual Sunset, text: "The gaming board came to inspect {surname}’s resort two years ago, and is still on its first evening."}
          - {venue: the Royal Flush, text: "{Surname} keeps the club as a place to lose to the board in private. Its members are all on the committee."}
          - {venue: the Academy of Chance, text: "{Surname} owns the school, and the board accredits it. Losing on purpose is a third-year subject."}
          - {venue: Forfeit Hall, text: "{Surname} lives at the Hall, and has lost on purpose for so long that it may have become a habit."}
        tags: [gambling]
        wild:
          text: a new gaming inspector, who does not know about the card game
          wants: To inspect every room here, and shut the place if refused.
          knows: "{Surname} must lose to anyone with a board badge, whatever the stake."
          voice: Measures things, and says “Hm”.
      - text: a casino owner who pays the staff in chips
        racket: the chip payroll
        victims: the unpaid staff
        at:
          - {venue: the Upper Limit, text: "{Surname} put the casino in an airship, where staff cannot pop out and try to spend their wages."}
          - {venue: the Mother Lode, text: "{Surname} bought the mine with its company shop, the only one in the country that takes chips."}
          - {venue: the Perpetual Sunset, text: "{Surname} built the resort so that staff need never leave, or learn what a chip is worth outside."}
          - {venue: the Royal Flush, text: "{Surname} owns the club, whose servants are too well bred to mention that they have never been paid."}
          - {venue: the Academy of Chance, text: "{Surname} opened the school on realising that staff could be charged for coming, in real money."}
          - {venue: Forfeit Hall, text: "The servants at {surname}’s Hall bet their wages back each Friday, and several have lost their beds."}
        tags: [gambling]
        wild:
          text: a dealer whose landlord does not accept chips
          wants: To flood the place with ten thousand home-made ones.
          knows: Any of the guards would leave a post for ten minutes, for one real banknote.
          voice: Shows both palms before leaving any table.
      - text: a former croupier who won a casino from its founder with a fifth queen
        racket: the stolen casino
        victims: the founder’s old staff
        at:
          - {venue: the Upper Limit, text: "The casino that {surname} won was this airship. The founder was put off at the next mast."}
          - {venue: the Mother Lode, text: "The founder dug this casino by hand. {Surname} took it in one deal, and is blasting the end with the plaque."}
          - {venue: the Perpetual Sunset, text: "The founder painted this sky. {Surname} won all that is under it, and has not let the sun go down since."}
          - {venue: the Royal Flush, text: "{Surname} dealt at this club for years without being spoken to, and now owns it and picks the members."}
          - {venue: the Academy of Chance, text: "{Surname} was expelled from this school, and bought it with the winnings. Decks are counted twice."}
          - {venue: Forfeit Hall, text: "The Hall was the founder’s home, and was in the same pot. {Surname} still has the queen, up a sleeve."}
        tags: [gambling]
        wild:
          text: the casino’s founder, in a false nose, with a sixth queen
          wants: To win it all back in one hand, and needs a stake.
          knows: "{Surname} never changed the founder’s passwords, and cannot refuse a rematch."
          voice: Straightens things, and tuts at the changes.
      - text: a casino boss who reads the death notices and sends the heirs a line of credit
        racket: the heirs’ credit scheme
        victims: the ruined heirs
        at:
          - {venue: the Upper Limit, text: "{Surname} offers free flights for scattering ashes. The airship’s tables open straight afterwards."}
          - {venue: the Mother Lode, text: "An heir got through this mine in nine days. {Surname} made it a casino, for others who are feeling low."}
          - {venue: the Perpetual Sunset, text: "{Surname} built the resort as somewhere for the bereaved to get away from it all, and it all from them."}
          - {venue: the Royal Flush, text: "{Surname} owns the club, and saw this vacancy in the paper before the family had been told."}
          - {venue: the Academy of Chance, text: "{Surname} runs the school, where croupiers learn to say “It is what they would have wanted”."}
          - {venue: Forfeit Hall, text: "The Hall is {surname}’s, and holds the heirlooms of ninety families, most lost within a month of the funeral."}
        tags: [death, gambling]
        wild:
          text: an heir who lost the legacy before the funeral tea was over
          wants: To get back the urn, which {surname} took as security.
          knows: Anyone in mourning gets credit, an escort and a private word with {surname}.
          voice: Dabs an eye with a betting slip.
      - text: the gambling magnate who staked the staff pension fund on red
        racket: the staff pension fund
        victims: the casino’s old hands
        at:
          - {venue: the Upper Limit, text: "It came up black, but {surname} owned the wheel. The pensions are now an airship."}
          - {venue: the Mother Lode, text: "{Surname} owns the mine, and has told the old hands that there is work for life at the bottom of it."}
          - {venue: the Perpetual Sunset, text: "Nobody at {surname}’s resort can afford to retire, so it is as well that it never gets any later."}
          - {venue: the Royal Flush, text: "The bet was made at this club, which {surname} owns. The members still admire how the loss was borne."}
          - {venue: the Academy of Chance, text: "The old hands cannot retire, so {surname} opened a school for them to teach in, and sells the pupils."}
          - {venue: Forfeit Hall, text: "{Surname} lives at the Hall, and has learned nothing. The staff have been told that tonight will fix it."}
        tags: [gambling]
        wild:
          text: a cloakroom attendant of eighty, who would have said black
          wants: To lift the night’s takings and put them on black.
          knows: Every old hand on the staff will look away if you say “It came up black”.
          voice: Takes your coat, whatever you say.
      - text: a casino owner who funds a gamblers’ helpline for the sake of the phone numbers
        racket: the gamblers’ helpline
        victims: the callers
        at:
          - {venue: the Upper Limit, text: "The helpline advises fresh air and a change of scene, then books the caller on {surname}’s airship."}
          - {venue: the Mother Lode, text: "The helpline says that callers must hit rock bottom. {Surname} owns it, and has put in tables."}
          - {venue: the Perpetual Sunset, text: "Callers are sent for a rest cure at {surname}’s resort, which does not mention the casino in the brochure."}
          - {venue: the Royal Flush, text: "{Surname} owns the club. The helpline’s richest callers are told that it is a support group."}
          - {venue: the Academy of Chance, text: "{Surname} runs the school, whose first-years staff the helpline and are marked on who comes back."}
          - {venue: Forfeit Hall, text: "The helpline rings at {surname}’s Hall, where callers are invited to bring round whatever tempts them."}
        tags: [gambling]
        wild:
          text: a helpline volunteer who has found out where the numbers go
          wants: To talk every guest into going home, one at a time.
          knows: "{Chief} rings the helpline every night, and has left a post to do it before."
          voice: Says “And how did that feel?” and waits.
    joker:
      - text: a protected witness who swore away twelve innocent people and kept the guilty ones’ money
        racket: the perjury business
        victims: the twelve who were convicted
        at:
          - {venue: Pleasant Close, text: "The government built the Close round {surname}, who has twelve families to avoid and has taken up roses."}
          - {venue: the Low Profile, text: "{Surname} is kept on the lightship until a thirteenth trial, and has been getting the stories mixed up."}
          - {venue: Gnome Kingdom, text: "{Surname} was given a quiet garden centre to run, and put the guilty ones’ money into gnomes."}
          - {venue: the Fresh Start Motor Lodge, text: "{Surname} has the best room at the motel, and has offered to swear against most of the other guests."}
          - {venue: the Central Stationery Depot, text: "The twelve have begun to get out, so {surname} has called in a favour and taken over the Depot for the night."}
          - {venue: Little Forgetting, text: "The marshals made {surname} squire of the village. With the twelve getting out, it is time to die."}
        wild:
          text: the first of the twelve to be let out
          wants: To shout {surname}’s real name in the fullest room.
          knows: "{Surname} still turns round at the old name, and then runs to hide."
          voice: Swears to everything, with one hand up.
      - text: a mob accountant in witness protection, running the old racket at public expense
        racket: the old racket
        victims: the squeezed shopkeepers
        at:
          - {venue: Pleasant Close, text: "{Surname} was settled in the Close, and has every agent in it paying something towards not having accidents."}
          - {venue: the Low Profile, text: "{Surname} asked for the lightship, and does the racket’s books by lamp signal, on government oil."}
          - {venue: Gnome Kingdom, text: "The government gave {surname} a garden centre as cover. Every nursery for miles now pays it protection."}
          - {venue: the Fresh Start Motor Lodge, text: "{Surname} does the motel’s books as therapy, and by now owns it in all but name."}
          - {venue: the Central Stationery Depot, text: "The shopkeepers have traced {surname}, who got the Depot’s budget through and can order any past in stock."}
          - {venue: Little Forgetting, text: "{Surname} is lodged here as squire, and has brought back tithes. The auditors are close, hence the plague."}
        tags: [organised crime]
        wild:
          text: a government auditor who has queried the witness’s expenses
          wants: To seal the whole place until somebody explains one receipt.
          knows: "{Surname} cannot call the handlers tonight without their seeing the books."
          voice: Asks whether that was strictly necessary.
      - text: a star witness with a new name, who charges old friends by the month to stay forgotten
        racket: the forgetting fee
        victims: the blackmailed old friends
        at:
          - {venue: Pleasant Close, text: "{Surname} lives in the Close among twenty agents, and need only stroll to the fence to remember someone."}
          - {venue: the Low Profile, text: "{Surname} is held on the lightship until the trial. Friends have until morning to be left out of it."}
          - {venue: Gnome Kingdom, text: "{Surname} was set up in the garden centre. Old friends pay by ordering a gnome a month, hence the boom."}
          - {venue: the Fresh Start Motor Lodge, text: "{Surname} holds court at the motel, and has recognised nearly all the other guests, at the usual rate."}
          - {venue: the Central Stationery Depot, text: "The friends have stopped paying and started looking, so {surname} has ordered the Depot’s best new life."}
          - {venue: Little Forgetting, text: "{Surname} picked the village for its name, and rose to squire by remembering things about the marshals."}
        wild:
          text: an old friend who has missed a payment
          wants: To knock the memory out of {surname}, with a book on hypnosis.
          knows: Payers are let in unsearched and unnamed, on saying “We have never met”.
          voice: Asks you to forget that, after every remark.
      - text: a protected witness on a fourth new identity, having swindled three sets of neighbours
        racket: the neighbourhood savings club
        victims: the swindled neighbours
        at:
          - {venue: Pleasant Close, text: "The government has given {surname} neighbours who are all agents. Eleven have joined the savings club."}
          - {venue: the Low Profile, text: "{Surname} has been put on a lightship, as the only address with no neighbours."}
          - {venue: Gnome Kingdom, text: "{Surname} was given a business to keep out of mischief, and the Christmas gnome club has swept the county."}
          - {venue: the Fresh Start Motor Lodge, text: "{Surname} is at the motel between lives, and has been holding the kitty for tonight’s party."}
          - {venue: the Central Stationery Depot, text: "{Surname} is the Depot’s best customer, and is back for a fifth life, with a loyalty card."}
          - {venue: Little Forgetting, text: "{Surname} is squire here, and has sold the whole village shares in a turnip. It is time to move again."}
        wild:
          text: a neighbour from two identities ago, who lent a lawnmower
          wants: To get it back. Two more sets of neighbours are in a coach.
          knows: "{Surname} muddles the four lives, and will pretend to know anyone who seems sure."
          voice: Chats as if over a fence.
      - text: an informer in witness protection who sells the addresses of the other witnesses
        racket: the address business
        victims: the hunted witnesses
        at:
          - {venue: Pleasant Close, text: "{Surname} was moved to the Close for safety, and gets the addresses from the neighbours’ recycling."}
          - {venue: the Low Profile, text: "The marshals cannot find the leak, and have put {surname} on a lightship, next to the radio, to be safe."}
          - {venue: Gnome Kingdom, text: "{Surname} was given the garden centre, and sends every witness a free gnome. The van driver notes where."}
          - {venue: the Fresh Start Motor Lodge, text: "{Surname} got the run of the motel by helping with the post, and has sold it as one lot."}
          - {venue: the Central Stationery Depot, text: "{Surname} has been helping out at the Depot, in the address room, and has earned a new life on the house."}
          - {venue: Little Forgetting, text: "{Surname} is squire of a village full of witnesses, and has sold the parish roll. It is wise to be dead first."}
        wild:
          text: a witness who has had to move five times this year
          wants: To sell {surname}’s address. The buyers are due tonight.
          knows: Say “You have been found” and {surname}’s minders clear the place in six minutes.
          voice: Is slow to answer to the latest name.
      - text: a bank robber who testified against the whole gang and got a new name and all five shares
        racket: the laundering of the loot
        victims: the jailed gang
        at:
          - {venue: Pleasant Close, text: "{Surname} was housed in the Close, and is spending five shares on the garden, where it shows least."}
          - {venue: the Low Profile, text: "{Surname} is on the lightship until the gang’s appeal is heard, and chose it because none of them can swim."}
          - {venue: Gnome Kingdom, text: "The government gave {surname} a garden centre. Five shares are going through the tills, a gnome at a time."}
          - {venue: the Fresh Start Motor Lodge, text: "{Surname} has sat in the motel for years, tipping like a bank robber, and the loot is at last cool enough."}
          - {venue: the Central Stationery Depot, text: "The gang has learned the new name, so {surname} has paid the Depot, in old notes, for a newer one."}
          - {venue: Little Forgetting, text: "{Surname} bought the post of squire with one share. The gang is out soon, and will want to see a grave."}
        wild:
          text: the gang’s driver, out early, with four friends to think of
          wants: "To take four shares’ worth out of {vault}, and leave exactly one."
          knows: "{Surname} dives under a table at the gang’s old knock: three, then one."
          voice: Divides everything into five.
      - text: a relocated swindler who will testify to anything and has been booked through to spring
        racket: the testimony service
        victims: the people who were sworn away
        at:
          - {venue: Pleasant Close, text: "Prosecutors share {surname}, and keep up the Close between them, as one would a good racehorse."}
          - {venue: the Low Profile, text: "{Surname} is kept on the lightship so that the defence cannot put in a higher bid."}
          - {venue: Gnome Kingdom, text: "{Surname} was given the garden centre as cover, and can’t stop swearing that things are hardy."}
          - {venue: the Fresh Start Motor Lodge, text: "{Surname} works from the motel, which is handy for four courts, and has had a better offer abroad."}
          - {venue: the Central Stationery Depot, text: "{Surname} has been an eyewitness in too many places at once, and the Depot is making a past to fit."}
          - {venue: Little Forgetting, text: "{Surname} is kept in the village between trials, and has been double-booked so badly that only death will do."}
        wild:
          text: a baker whom {surname} swore to seeing in two cities at once
          wants: To serve {surname} with nine summonses, all for the same hour.
          knows: For a fee {surname} will swear to anything, even that you are on the staff.
          voice: Asks “Were you there?” of any statement.
      - text: a crime boss who got into witness protection by posing as the terrified chauffeur
        racket: the back-seat syndicate
        victims: the gang who took the fall
        at:
          - {venue: Pleasant Close, text: "The agents of the Close dote on poor {surname}, and run little errands that add up to a syndicate."}
          - {venue: the Low Profile, text: "The marshals keep {surname} on the lightship, safe from the boss. Tomorrow {surname} must describe the brute."}
          - {venue: Gnome Kingdom, text: "{Surname} was given a garden centre to calm the nerves, and runs the syndicate through its delivery vans."}
          - {venue: the Fresh Start Motor Lodge, text: "{Surname} is the motel’s pet. The other guests are all hiding from the boss, whose face they never saw."}
          - {venue: the Central Stationery Depot, text: "The real chauffeur has turned up, so {surname} has wept until the Depot agreed to a whole new life."}
          - {venue: Little Forgetting, text: "{Surname} was hidden here as a stable hand, and was somehow squire in a month. The marshals are wondering."}
        tags: [organised crime]
        wild:
          text: the real chauffeur, who has been on trial as the boss
          wants: To make {surname} park a car in front of the handlers.
          knows: "{Surname} cannot drive, and will get in behind anyone who wears the cap."
          voice: Holds doors open, and hates doing it.
      - text: a government witness living under the name of someone who was still using it
        racket: the borrowed-name swindle
        victims: the people who got the bills
        at:
          - {venue: Pleasant Close, text: "{Surname} got the bungalow along with the name. Its owner is still getting the rates bill."}
          - {venue: the Low Profile, text: "{Surname} is kept on the lightship, out of reach of the name’s owner, who has been charged for the boat."}
          - {venue: Gnome Kingdom, text: "{Surname} runs the garden centre in the borrowed name, whose owner is baffled by the tax demands."}
          - {venue: the Fresh Start Motor Lodge, text: "{Surname} has the motel’s best suite, and has signed for three years of room service in that name."}
          - {venue: the Central Stationery Depot, text: "The name’s owner has run out of credit, so {surname} has come back to the Depot to exchange it."}
          - {venue: Little Forgetting, text: "{Surname} lives here as squire. The death certificate will be in the borrowed name, to its owner’s surprise."}
        wild:
          text: the name’s first owner, who can no longer prove it
          wants: To be {surname} tonight, and sign for everything.
          knows: Has a birth certificate that makes any order in {surname}’s name perfectly legal.
          voice: Answers whenever {surname} is spoken to.
      - text: an arsonist in witness protection, whose quiet new town has begun to have bad luck
        racket: the fire insurance swindle
        victims: the unlucky townspeople
        at:
          - {venue: Pleasant Close, text: "{Surname} was settled in the Close, and every other street in the contest has since had a shed go up."}
          - {venue: the Low Profile, text: "After the third fire the marshals moved {surname} to a lightship, with water on all sides."}
          - {venue: Gnome Kingdom, text: "{Surname} was given the garden centre to run, and orders far more paraffin than it sells."}
          - {venue: the Fresh Start Motor Lodge, text: "{Surname} has been moved to the motel while the town cools down, and has asked to do the candles."}
          - {venue: the Central Stationery Depot, text: "The town is adding things up, so {surname} is at the Depot for a new life, and will gladly burn the old."}
          - {venue: Little Forgetting, text: "The marshals put {surname} in a thatched village, as squire, and now see that it was a mistake."}
        tags: [fire]
        wild:
          text: the town’s only firefighter, who has not slept since spring
          wants: To hose {surname} down at the first sign of a match.
          knows: "{Surname} will stand and gaze at any open flame until it goes out."
          voice: Pinches out candles, and nods off upright.
  # What the crew notices first about the mark; any kind, any gender.
  looks:
    - a camel coat worn like a cape, the sleeves never used
    - very small, very white teeth, and apparently too many
    - a tan that stops dead at the collar
    - a wristwatch on each arm, both of them other people’s
    - spectacles on a gold chain, with plain glass in them
    - a beautiful suit and ruined tennis shoes
    - one white eyebrow, permanently unconvinced
    - a boxer’s nose above a newsreader’s smile
    - lilac driving gloves, even at meals
    - a hand-knitted cardigan with something heavy in the pocket
    - hair so firmly set that it turns a moment after the head
    - a ring on every finger, each with different initials
    - someone tall enough to duck at doors, and in no hurry to
    - a walking stick, carried like a riding crop
    - cream from head to foot, and a black umbrella
    - the pink, rested face of an excellent sleeper
    - a fresh gardenia, replaced on the hour
    - bitten nails under a flawless manicure
    - a velvet jacket the colour of a bad bruise
    - a shaved head, polished like a banister
    - amber lenses that make every glance look like a warning light
    - a silk scarf hiding most of a tattoo
    - a neck brace left over from a profitable lawsuit
    - dimples, freckles and eyes like a parking meter
    - full riding kit, with no evidence of a horse
    - a single plait, thick as a mooring rope
    - monogrammed slippers, whatever the occasion
    - a stick of cinnamon, held like a cigar
    - shoulders like a wardrobe and tiny, delicate feet
    - a gold tooth that shows only when the news is bad
    - a black roll-neck and the stillness of a heron
    - an expensive new chin, not yet broken in
    - three phones in a shoulder holster
    - a tracksuit cut by a very serious tailor
    - a rope of pearls, wound round one fist
    - a face you are sure you once saw on a banknote
    - green ink on the fingers and on one earlobe
    - a fur collar so deep that the voice comes out muffled
    - a plastic raincoat over several thousand in cashmere
    - a scar through the lip that passes for amusement
    - someone short, square and immaculate, like a good safe
    - a cloud of red curls with a pencil lost in it
    - an eyepatch in the same cloth as the waistcoat
    - shoes that squeak, and nobody willing to mention it
    - a yachting cap and a faintly seasick complexion
    - pale lashes and a blink you could wait all day for
    - a cheap digital watch below a diamond cufflink
    - a bow tie that has clearly been tied by staff
    - the forearms of a baker, sleeves rolled to prove it
    - a lean, scoured face, as if raised on cold baths
    - a jeweller’s eyeglass worn as a pendant
    - mourning black, with canary yellow socks
    - a wide hat that keeps everyone a pace away
    - one arm in a paisley sling, and not always the same arm
    - linen like a parcel that has been round the world
    - a fringe cut with a ruler
    - a toothpick of solid silver, always on the move
    - laughter lines that nobody has seen in use
    - pinstripes so wide that they look like railings
    - an orange dress shirt with the shop creases still in it
    - a ring of keys heavy enough to cause a slight list
    - ski-goggle sunburn, all year round
    - the soft, sorrowful face of a good undertaker
    - a dancer’s posture and a wrestler’s ears
    - snakeskin boots with a discreet three inches inside
    - a quilted dressing gown over full evening dress
    - a row of medals from no known war
    - one blue eye and one brown, working as a team
    - a fishing waistcoat, every pocket padlocked
    - a sticking plaster on each knuckle of the left hand
    - a folding fan that opens like a gunshot
    - a grey suit, a grey tie, grey eyes and a scarlet lining
    - a wig of the first quality, very slightly off true
    - a beetle brooch that you could swear has moved
    - round cheeks and a lozenge forever clicking behind them
    - a leather coat that creaks like a ship
    - reading glasses on the nose and two more pairs in the hair
    - a long neck and a way of arriving head first
    - a tartan flask, carried everywhere and offered to nobody
    - a face so ordinary that witnesses describe the chair
  # How to play the mark; an order to the GM, to act out at the table.
  manners:
    - Finish other people’s sentences, wrongly.
    - Speak so softly that the players have to lean in.
    - Ask for everyone’s name, then write it down and underline it.
    - Laugh three seconds late, and stop all at once.
    - Straighten whatever lies in front of the player you are threatening.
    - Say “we” when you mean “you”, like a nurse with bad news.
    - Give every speaker a mark out of ten.
    - Eat something small throughout, and finish chewing before you reply.
    - Address all your answers to the person who did not ask.
    - Announce that you have three points. Never reach the third.
    - Check your watch whenever anyone mentions a feeling.
    - Repeat the last word said to you, as though tasting it.
    - Apologise warmly just before you say something dreadful.
    - Get one name slightly wrong, and differently each time.
    - Hum while other people explain themselves.
    - Stand up to deliver good news. Sit down slowly for bad.
    - Break off to dictate notes about the person you are talking to.
    - Quote proverbs that you are plainly making up.
    - Polish something on your sleeve until the silence hurts.
    - Nod encouragingly all the way through, then say no.
    - Offer a guess at what each person’s shoes cost.
    - Close your eyes to listen. Open one when you hear a lie.
    - Call everyone “captain”, with varying amounts of contempt.
    - Take a phone call mid-sentence, say “Both of them” and hang up.
    - Shake hands, and keep hold until you have your answer.
    - Explain your jokes, then wait for the laugh again.
    - Tell people they look tired, and insist that they sit.
    - Drum your fingers. Stop dead when something interests you.
    - Whisper when you are angry and boom when you are pleased.
    - Begin every refusal with “How I wish”.
    - Put everything in terms of cookery, especially the threats.
    - Ask “And then?” until the story runs out.
    - Correct people’s grammar, even when they are pleading.
    - Sniff the air when someone new comes in.
    - Count down from five on your fingers without saying why.
    - Take your own pulse whenever you are contradicted.
    - Pay one compliment to each person, always about something odd.
    - Refer to yourself by surname, like a respected firm.
    - Yawn with your mouth shut and your eyes fixed on the speaker.
    - Offer two choices, and hold out a fist for each.
    - Applaud a good excuse with two fingers.
    - Borrow a player’s pencil, admire it and keep it.
    - Say goodbye, turn away, then come back with the real question.
    - Copy the posture of whoever is talking to you.
    - Sigh like a teacher who had such hopes for this class.
    - Ask for the short version. Then ask for a shorter one.
    - Treat every remark as a toast, and raise your glass to it.
    - Fold a scrap of paper smaller and smaller as your patience goes.
    - Insist that you have met before, and keep guessing where.
    - Spell out the important word, letter by letter.
    - Talk to a spot just above each person’s head.
    - Confide something trivial, then demand a secret in return.
    - Smile only while other people are speaking.
    - Rap the table twice to close a subject for ever.
    - Pretend to mishear anything you dislike until it is rephrased.
    - Start a fond anecdote. End it with what became of the other party.
    - Wipe your fingers one by one after touching anything.
    - Cast one player as your favourite, and switch without warning.
    - Describe your mood aloud in the voice of a shipping forecast.
    - Ask permission for everything, having already done it.
    - Use a foreign phrase, badly, and translate it for the room.
    - Rest your chin on your hands and say “Astonish me.”
    - Talk at a gallop, then take the last three words very slowly.
    - Sketch the person speaking. Do not show anyone.
    - Wince at loud voices and ask for that again, smaller.
    - Put hard questions to a coin, and overrule it.
    - Do gentle stretches throughout, as if warming up for something.
    - Keep saying “Splendid”, in a tone that gets steadily worse.
    - Ask people to move one seat along, and give no reason.
    - Dab away a tear at your own generosity.
    - Answer a question from five minutes ago in place of this one.
    - Give exact figures for everything, to one decimal place.
    - Point with your little finger, and only at people.
    - Ask after everyone’s journey, and want the whole route.
    - Shush the table, listen hard to nothing, then carry on.
    - Propose a small wager on anything that anyone claims.
    - Read people’s words back to them like a court reporter.
    - Blow on your drink before each sip, whatever it is.
    - Go off the record, and back on, with a little flick of the wrist.
    - Lose a word, snap your fingers for it and reject every offer.
  # The mark’s second in command, by kind of mark; completes “Tomas Reyl, ...”.
  right_hands:
    A:
      - text: a bodyguard who grew up on stories of your crew and badly wants your autographs
        wants: To be part of one of your jobs, even as the one who gets tied up.
        knows: "{Surname} still uses your crew’s old knock, and opens {vault} to it without thinking."
        voice: Quotes your own exploits at you, slightly wrong.
      - text: a fixer who has noticed what happens to {surname}’s partners and keeps a bag packed
        wants: A seat in your getaway, before {surname} needs another scapegoat.
        knows: "Has an escape ready: one guard paid, and a bag packed in {oddroom}. It would take you too."
        voice: Stands near the exit, with a coat on.
      - text: the detective who used to chase you, now on the payroll and missing the old days
        wants: One more proper chase, with a fair start and no {chief}.
        knows: Wrote the guards’ notes on your methods, and left out your best trick for old times’ sake.
        voice: Says “Well, well, well”, with real affection.
      - text: a security adviser you once turned down for the crew, and who would still say yes
        wants: To be asked again, nicely, and to hear that you were wrong.
        knows: "Built one flaw into {vault}, a hinge that lifts out, as an audition piece. Nobody has noticed."
        voice: Mentions qualifications that nobody asked about.
      - text: a driver who has been promised an equal share, in the very words once used on you
        wants: Proof of what the promise is worth, while there is time to act on it.
        knows: "{Surname} means to bolt by {odd} if things go wrong, and {aide} is to hold the torch."
        voice: Says “we” of {surname}, a little too firmly.
    "2":
      - text: a debt collector who is secretly paying off the saddest cases
        wants: To fill a hole in the takings before {surname} counts them tonight.
        knows: Three of the guards had their debts paid by {aide}, and will do one favour each.
        voice: Growls a threat, then asks if you have eaten.
      - text: a lookout with a perfect memory for faces and a police entrance exam next week
        wants: A clean reference, and to be nowhere near any arrest tonight.
        knows: Which of tonight’s guards are wanted, and would bolt at the sight of a uniform.
        voice: "Describes you aloud: height, build, marks."
      - text: an ex-boxer who does the frightening and faints at a nosebleed
        wants: To get through the night on frowning alone.
        knows: "Is sent whenever {vault} needs checking, and is let in without a glance."
        voice: Cracks knuckles, and winces at the sound.
      - text: a pawnbroker who values the takings and shaves a little off every figure
        wants: To have the books go missing before anyone adds them up.
        knows: Anything that {aide} calls priceless is put straight into {vault}, bearer and all.
        voice: Offers you a third of what your coat is worth.
      - text: a moped courier who carries all {surname}’s messages and improves the wording
        wants: To have one message admired as a piece of writing.
        knows: The guards have never had an order from {surname} except through {aide}.
        voice: Delivers bad news in lovely phrases, helmet on.
    "3":
      - text: a sergeant who carries {surname}’s bag and has begun to wonder why it is so heavy
        wants: Somebody else to open the bag, and say what is in it.
        knows: "Tonight the bag is to be hidden in {vault}, unsearched, by whoever is carrying it."
        voice: Proceeds in a northerly direction, and says so.
      - text: an evidence clerk who signs whatever {surname} brings and keeps the carbons
        wants: Immunity, in writing, in triplicate.
        knows: A pink docket signed by {aide} moves anything into or out of {vault}.
        voice: Asks you to initial what you just said.
      - text: a star recruit who still believes that all this is an undercover operation
        wants: To meet the officer in charge of the operation. You might be it.
        knows: Has memorised every guard post and password, ready for the debriefing.
        voice: Taps the nose and says “Understood”.
      - text: a pet informant who ran out of real information last year
        wants: One true tip to give {surname} tonight. Yours would be ideal.
        knows: "{Surname} sends the guards wherever {aide} says that the trouble will be."
        voice: Begins “Word is”, and watches how it goes down.
      - text: a press officer who writes up {surname}’s triumphs and longs for a true one
        wants: To see {surname} face one real crime, with the press there.
        knows: "{Surname} will leave any post to be pictured at an arrest, and takes {chief} along."
        voice: Neither confirms nor denies, even a greeting.
    "4":
      - text: a treasurer who lost all faith on seeing the accounts and would love some back
        wants: To see one person do one thing tonight for no money at all.
        knows: "Spare sacks of offerings are stacked in {vault}, and any volunteer may carry one."
        voice: Says “Bless you” like a sum that will not come out.
      - text: a choir leader who believes every word and is waiting for a personal sign
        wants: A sign. Almost anything unexplained would do, and be obeyed.
        knows: When {aide} starts the long hymn, {surname}’s people must stand with their eyes shut.
        voice: Sings the last word of each sentence.
      - text: a stage magician who builds the wonders and is sick of heaven getting the credit
        wants: To take one bow, in public, for one miracle.
        knows: Built a false panel by {vault} for {surname}’s sudden appearances. It opens to a kick.
        voice: Finds your own belongings behind your ear.
      - text: a chief usher who has been miraculously cured sixty times and wants a new part
        wants: A speaking part, with a past and some kind of an accent.
        knows: Anyone whom {aide} marks with chalk is taken to {surname}, past every guard.
        voice: Leaps from any chair as if newly able to.
      - text: the first disciple, who was promised the succession and has just seen a shortlist
        wants: To find out who is on the shortlist, and see them all disgraced.
        knows: The faithful obey whoever wears {surname}’s spare robe. {Aide} has had it taken in.
        voice: Says “As I was the first to say”.
    "5":
      - text: a chief of staff paid wholly in share options, who has just read the small print
        wants: Six years’ salary, in anything that can be bitten or weighed.
        knows: Any visit put in {surname}’s diary as “due diligence” gets into {vault} unescorted.
        voice: Offers to circle back, through gritted teeth.
      - text: a founder whose firm {surname} swallowed, kept on to fetch the coffee
        wants: To get the old firm’s name back, or else to spill something.
        knows: "{Surname} opens {vault} for the coffee, and does not look up at who brings it."
        voice: Pitches, hopelessly, while taking your order.
      - text: a performance coach who controls {surname}’s diary and holds no qualification at all
        wants: To keep anybody with a real diploma away from {surname}.
        knows: "{Surname} will lie blindfolded for twenty minutes whenever {aide} calls it recovery."
        voice: Asks you to breathe into that question.
      - text: an analyst who has been awake since the last merger and will agree to anything
        wants: Forty minutes’ sleep, with somebody covering.
        knows: Can approve anyone for {vault}, and will not remember having done it.
        voice: Says “Yes, absolutely”, eyes slowly closing.
      - text: a head of risk whose warnings go unread, and who aches to be proved right
        wants: A disaster tonight, exactly as forecast on page sixty.
        knows: Page sixty lists three ways into {vault}. Nobody else has read as far as page two.
        voice: Gives the odds of whatever you suggest.
    "6":
      - text: a personal assistant with a screenplay, a copy of which is always within reach
        wants: Somebody to read it, all of it, and to love the ending.
        knows: "Act three is a break-in at {vault}, and the method would really work."
        voice: "Murmurs stage directions: “Beat. They exit.”"
      - text: a publicist who has buried fifty scandals and kept a souvenir of each
        wants: A fifty-first scandal, big enough to retire on.
        knows: Say “There are pictures” and {surname} shuts {themself} away with {chief} for half an hour.
        voice: Calls you darling, and rewords your confession.
      - text: a faded sitcom star who runs the errands and melts on being recognised
        wants: To be asked for the catchphrase by somebody who means it.
        knows: The guards all grew up on the show, and will leave a post to see {aide} do the dance.
        voice: Pauses after each line for the laugh.
      - text: a stunt double turned bodyguard, who throws every punch to miss by an inch
        wants: To lose one magnificent fight, with people watching.
        knows: The guards stand back from any fight that {aide} is in, wherever it travels.
        voice: Talks you through each blow before it comes.
      - text: a talent scout who is tone deaf and lives in terror of being asked first
        wants: To be told in secret which of tonight’s people is any good.
        knows: "{Surname} hears any discovery of {aide}’s at once, in {vault}, where no rival can listen."
        voice: Says “Interesting”, and looks to see who nods.
    "7":
      - text: a clerk who has written all {surname}’s best lines and would like one footnote
        wants: To be quoted by name, once, in front of {surname}.
        knows: "{Surname} reads out whatever is on the card that {aide} passes, orders included."
        voice: Mouths other people’s lines along with them.
      - text: a junior counsel who failed the bar exam, as only {surname} knows
        wants: To get the results letter out of {vault}, and burn it.
        knows: Anyone called a client may see {surname}’s private things, and no guard may listen.
        voice: Uses Latin, and checks your face afterwards.
      - text: a bailiff who will obey any piece of paper with a big enough seal
        wants: To be handed a really important document, with ribbon.
        knows: "Can open {vault}, and must do so on any order of a higher court."
        voice: Says “All rise” on entering any room.
      - text: a private investigator who digs the dirt and bills both sides for it
        wants: A third client. You look as though you could pay.
        knows: Has a file on {chief}, one page of which would empty any guard post.
        voice: Names a daily rate, plus expenses, mid-sentence.
      - text: a stenographer who takes down everything, including what was never meant for the record
        wants: Someone to take nine notebooks to a newspaper, unsigned.
        knows: Took down {surname} giving {chief} tonight’s passwords, and can read them back.
        voice: Fingers twitch as you talk. Asks you to spell it.
    "8":
      - text: an architect who knows which walls are hollow and wants to build one good thing
        wants: A patron for a small public library. The drawings are to hand.
        knows: One wall of {vault} is lath and paint, since {surname} would not pay for more.
        voice: Strokes walls, and apologises to them.
      - text: an eviction agent whose own parents are next on the list
        wants: To lose one page of the list before {surname} signs it tonight.
        knows: "{Surname}’s staff clear any room that has a red notice on it. {Aide} has the pad."
        voice: Gives everybody fourteen days.
      - text: a site manager who is owed for three towers and has kept the master keys
        wants: Payment for three towers, or something of {surname}’s to hold.
        knows: "The key with the blue tape stops any alarm that {surname} owns, even on {vault}."
        voice: Sucks teeth, and says that it will be Thursday.
      - text: an estate agent who cannot resist giving a cash buyer the full tour
        wants: To sell something tonight, even if it is not for sale.
        knows: A viewing takes in {vault}, and the guards have orders to keep out of sight during one.
        voice: Calls every horror “full of character”.
      - text: a building inspector, bought so long ago that the price has become an insult
        wants: A bribe at today’s prices, offered with some respect.
        knows: Can condemn {vault} on the spot, and the guards must then wait outside the tape.
        voice: Prods things with a pencil, and sighs.
    "9":
      - text: an interpreter who has been softening {surname}’s insults for years and is tired
        wants: To translate {surname} exactly, once, to someone who matters.
        knows: Half the guards share no language with {surname}, and do whatever {aide} says was meant.
        voice: Gives the polite version, then mutters the real one.
      - text: a protocol officer who would sooner admit a burglar than snub a possible duke
        wants: To get through tonight with everyone in the right order.
        knows: Nobody above the rank of count may be searched, or asked where they are going.
        voice: Bows to a depth that shows what you are worth.
      - text: a military attaché so homesick that the right soup would open any door
        wants: A bowl of sour cherry soup, or a posting home.
        knows: The sentries on {vault} are dismissed by one phrase in the old dialect.
        voice: Compares everything with a certain valley.
      - text: a chauffeur who spies on {surname} for two countries and is open to a third
        wants: A third salary, and something new to put in the reports.
        knows: "Has hidden two microphones in {vault}, and slips in hourly to change the batteries."
        voice: Asks you to say that again, towards the hat.
      - text: a second secretary who is in love with a local and dreads the next posting
        wants: To get {surname} sent home in disgrace, without the staff.
        knows: "Slips out every night through {oddroom}, which the guards have agreed not to watch."
        voice: Drifts off, smiling, in the middle of a warning.
    "10":
      - text: an adviser who has outlived three bosses by knowing when to be out of the room
        wants: Five minutes’ notice of whatever you are going to do.
        knows: When {aide} goes out for some air, the older guards take the hint and follow.
        voice: Says “I never heard that”, and looks for a hat.
      - text: an enforcer who wants to leave and open a cake shop, and has brought samples
        wants: An honest opinion of the lemon sponge, and a way to resign alive.
        knows: The guards on {vault} stop for cake when {aide} brings it, and eat whatever is in it.
        voice: Makes threats in ounces and oven times.
      - text: an undercover officer, promoted so often that the police have stopped calling
        wants: To be told by somebody official that it is time to come in.
        knows: Has nine years of notes on {surname}’s locks, guards and habits, all unread.
        voice: Says “we” and has to think which lot that is.
        tags: [police]
      - text: a food taster with the run of the household and a galloping case of hypochondria
        wants: A second opinion, from anybody in a white coat.
        knows: If {aide} falls over, the guards rush {surname} to a doctor and leave {vault} to itself.
        voice: Shows you a tongue, and asks if it looks right.
      - text: a bookkeeper who borrowed from the wrong account and has until the weekend
        wants: A robbery tonight, so that forty thousand can be lost in it.
        knows: May enter {vault} at any hour to count things, with one assistant.
        voice: Laughs too long at any mention of money.
    J:
      - text: a speechwriter who puts the words in {surname}’s earpiece and has a few saved up
        wants: To hear {surname} say one true thing in public.
        knows: "{Surname} repeats whatever comes through the earpiece, and the spare is in {aide}’s bag."
        voice: Says everything in threes, for the rhythm.
      - text: a campaign manager who will cancel anything for a two-point rise in the polls
        wants: A picture of {surname} being brave, by the morning papers.
        knows: Show {aide} a poll against guards, locks or searches, and they are gone in minutes.
        voice: Asks how that would play with the over-sixties.
      - text: a protection officer who has privately decided against taking the bullet
        wants: A quiet transfer, before anyone tests the matter.
        knows: At the word “Bluebird”, every guard runs {surname} to the nearest exit and stays there.
        voice: Stands a little further from {surname} each time.
      - text: a diary secretary who leaks to the press and is running short of material
        wants: "A story before the night is out. It can be {surname} or it can be you."
        knows: The diary has ten minutes marked “Reflection”, when {surname} opens {vault} alone.
        voice: Speaks as “a source close to” whoever it is.
      - text: a pollster who has been inventing the good news since spring
        wants: Some catastrophe to blame before the real figures come out.
        knows: "{Surname} will go anywhere, without guards, to meet a floating voter."
        voice: Asks if you agree, strongly agree or don’t know.
    Q:
      - text: the old family housekeeper, who still has a soft spot and a spare key for one of you
        wants: To see the family sit down to one meal without a solicitor.
        knows: "Is let into {vault} to dust, and may bring someone to carry the bucket."
        voice: Licks a handkerchief and cleans your disguise.
      - text: the family solicitor, who witnessed one signature too many and sleeps badly
        wants: To get one page back from {surname}, and then sleep for a week.
        knows: An old family deed gives one of you right of entry to {vault}. The guards would honour it.
        voice: Says “Without prejudice”, and yawns.
      - text: a distant cousin who runs the errands and would trade it all to be in the will
        wants: To be left something by somebody. Your will would do.
        knows: Is sent to {vault} for something every hour, and would love to be spared the walk.
        voice: Explains exactly how you are related.
      - text: a personal secretary who was once engaged to one of you and has kept the ring
        wants: A real explanation, or else a date for the wedding.
        knows: Sets {surname}’s combinations, and always uses the day on which you were to marry.
        voice: Is icily formal, and turns the ring round.
      - text: a minder who has heard only {surname}’s side of the story and loves family gossip
        wants: The other side of the story, with names, sitting down.
        knows: "{Surname} will drop everything to stop a relative telling the one about the pony."
        voice: Gasps “They never”, and pulls up a chair.
    K:
      - text: a pit boss who can spot any cheat alive and is helpless before a bad omen
        wants: To get to morning without a broken mirror or a green hat.
        knows: Will pull the guards out of any room where an umbrella has been opened.
        voice: Watches your hands, and touches wood.
      - text: a head of surveillance who has fallen for someone seen only on camera six
        wants: A name for the face on camera six, and an introduction.
        knows: While that face is on screen, nobody is watching the picture from {vault}.
        voice: Looks at people from above and to one side.
      - text: a card counter, caught years ago and still working off the debt
        wants: To have the debt slip taken out of {vault}, and torn up.
        knows: "The guards’ rounds repeat every fifty-two minutes, and miss {vault} for the last four."
        voice: Keeps a running count under the breath.
      - text: a host to the high rollers, who will be sacked without one big new fish this week
        wants: To land one big spender tonight, and not look too closely.
        knows: A big enough player may ask to see {vault}, and to leave a bag there.
        voice: Says that it is on the house, whatever it is.
      - text: a lounge singer who hears every secret and has been promised top billing since the refit
        wants: To go on last tonight, with the name spelt right.
        knows: "{Surname} hums the alarm code on entering {vault}, and {aide} has perfect pitch."
        voice: Asks where you are from, and dedicates things.
    joker:
      - text: a government handler whose career depends on nothing being reported, ever
        wants: A log for tonight that says “Nothing to report”.
        knows: Will cover up any crime that is already over, and has the forms to explain it away.
        voice: Says “That did not happen”, quite kindly.
      - text: a marshal who poses as {surname}’s best friend and keeps fluffing the backstory
        wants: To be helped through one conversation about the old school.
        knows: Dares not contradict anyone who claims to be from {surname}’s made-up home town.
        voice: Checks a palm before each fond memory.
      - text: a neighbour turned assistant, who thinks {surname} is a spy and is thrilled to help
        wants: A real mission, with a code name, from head office.
        knows: "Waters {surname}’s plants, and so is let in everywhere, {vault} included."
        voice: Says “The heron flies tonight”, and giggles.
      - text: an assassin who found {surname}, took a better offer and is open to another
        wants: A better offer, in writing, with a pension.
        knows: Spent a month finding an unwatched way to {vault}, and has never told {chief}.
        voice: Mentions, pleasantly, what here could be fatal.
      - text: a case officer who invented {surname}’s new past and is touchy about the plot holes
        wants: To have the cover story praised by somebody who knows fiction.
        knows: The story includes a cousin who has never been cast. The guards have orders to admit one.
        voice: Snaps “That is explained later”.
    any:
      - text: a butler who has given notice every year and would love to be made an offer
        wants: An offer of a place, from anybody with proper spoons.
        knows: Whoever {aide} announces is taken to be expected, by {surname} and the guards alike.
        voice: Says “Very good” in nine shades of disapproval.
      - text: a head of security who is writing a thriller and will talk shop with any expert
        wants: A professional’s opinion of chapter nine, the break-in.
        knows: Chapter nine gets into {vault} in four minutes. {Aide} has tried it, and it works.
        voice: Repeats your best lines, and writes them down.
      - text: a chauffeur who hears everything and has yet to be asked a single question
        wants: To be asked. It would all come out, in order, from the start.
        knows: "{Surname} rehearses the passwords aloud on every journey, tonight’s included."
        voice: Draws breath to speak, and is interrupted.
      - text: a personal doctor, struck off under another name
        wants: To keep the old name quiet. One of tonight’s visitors knows it.
        knows: "{Surname} takes whatever {aide} pours out, and lies down when told to."
        voice: Takes your pulse while shaking hands.
      - text: a secretary who does {surname}’s signature better than {surname} does
        wants: To sign one really large cheque, and be abroad when it clears.
        knows: The guards now reject {surname}’s real signature, and accept only {aide}’s.
        voice: Writes in the air while listening.
      - text: a bodyguard with a bad knee and a horror of anyone finding out
        wants: To get through tonight without having to run or kneel.
        knows: Signs for the round past {vault} every hour, and has not walked it since spring.
        voice: Leans on things in a menacing way.
      - text: an astrologer who approves every appointment and takes requests for cash
        wants: Cash, and for one prediction to come true in public.
        knows: "{Surname} will not go near {vault} while {aide} says that Saturn is against it."
        voice: Guesses your sign, and says “That explains it”.
      - text: an accountant who cannot leave a room while a sum in it is wrong
        wants: To find the eleven pence that has been missing since March.
        knows: "Opens {vault} to count things, and forgets to shut it if given a sum to do."
        voice: Corrects your round numbers.
      - text: a fixer who has lost one of {surname}’s keys and is quietly frantic
        wants: To have the key back on its ring before {surname} asks for it.
        knows: "The lost key sets the alarm on {vault}, which has been off since Tuesday."
        voice: Says “All in hand”, patting every pocket.
      - text: a deputy who has already ordered the new stationery
        wants: To see {surname} fall tonight, and be elsewhere at the time.
        knows: Half the guards have been promised promotion, and will stand aside on {aide}’s nod.
        voice: Says “When I am”, and corrects it to “if”.
  # How the mark’s justification shows in a scene, by suit.
  justification_tells:
    spades:
      - "{surname} has every victim sent a short, improving book, with the relevant passages marked."
      - Staff are fined for swearing, and {surname} rattles the jar while ordering someone’s ruin.
      - "{surname} will let anyone go who confesses in front of the staff, and sends back confessions that lack feeling."
      - Before doing anything vile, {surname} asks the room for a moment’s silence.
      - "{surname} drinks only tap water, and makes sure that everyone holding anything else has noticed."
      - Accuse {surname} of anything and you will be forgiven, loudly, with a hand on your shoulder.
      - "{surname} carries a list of people who had it coming, and can give the reason for each from memory."
      - A porter is being sacked over a borrowed stamp, and {surname} expects to be thanked for the lesson.
      - "{surname} answers every plea for mercy with “One day you will thank me”, and follows up by post."
    diamonds:
      - "{surname} will break off any conversation, even a threat, to pick up a dropped coin."
      - Guests of {surname} get an itemised bill a week later, ice included.
      - "{surname} hears out every bribe to the end, in case it goes up."
      - Offered a choice of two things, {surname} takes both and asks what else there was.
      - "{surname} rents the guards their uniforms and charges them for wear."
      - Any gift is turned over and valued on the spot, and {surname} asks whether you kept the receipt.
      - "{surname} leaves a handsome tip, then sends someone back for it."
      - Told of a disaster, {surname} goes quiet, then asks who is selling the blankets.
      - "{surname} cannot pay for anything without haggling, and once beat down a ransom while tied to the chair."
    clubs:
      - "{surname} keeps a drawer of condolence cards, signed and dated in advance."
      - In any quarrel {surname} backs both sides, and sends the same good luck note to each.
      - "{surname} bears no grudges and will offer a captured intruder a job, starting with naming the others."
      - Ask whether a thing is right and {surname} checks the arithmetic again.
      - "{surname} has priced the fine for every crime and carries the figures on a laminated card."
      - "{surname} orders lunch and a stranger’s ruin in one phone call, and takes longer over the lunch."
      - Victims who confront {surname} are heard politely, then asked to rate the experience.
      - "{surname} has a lapel badge for every cause and changes it between handshakes."
      - "{surname} keeps a bargain exactly as long as it pays, and will cheerfully tell you the date it stops."
    hearts:
      - "{surname} walks at closed doors without slowing down, and so far someone has always got there."
      - "{surname} hands {their} coat to the nearest person, whoever it is, and from then on thinks of that person as staff."
      - Whatever is on your plate, {surname} is already eating it.
      - "{surname} will not be kept waiting at a door, so the guards open up for anyone who sounds cross enough."
      - On hearing the word no, {surname} looks round to see who is being spoken to.
      - "{surname} still speaks of a four-minute wait at an airport as other people speak of the war."
      - Anything that {surname} admires aloud is expected to be wrapped and waiting by the door.
      - "{surname} arrives an hour late for everything and has it started again from the beginning."
      - Every employee answers to the name of whoever first held the post, to save {surname} the trouble.
    joker:
      - "{surname} keeps recordings of people begging, and plays them in the bath."
      - "{surname} buys the last piece of other people’s collections in order to break it in front of them."
      - Each month {surname} promises the same promotion to two friends, then pulls up a chair.
      - Offered a hard-luck excuse for it all, {surname} says no, it was a lovely childhood.
      - "{surname} will pay double for a thing if the seller cries."
      - "{surname} gives cornered people a minute’s head start, having locked the far door earlier."
      - On visits to the sick, {surname} brings a mystery novel with the last chapter cut out.
      - "{surname} learns what each new employee loves most, and writes it on the back of the contract."
      - Given a safe way to win and a cruel one, {surname} takes the cruel one and calls people in to watch.
    any:
      - "{surname} has a speech that explains everything, and the staff can be seen mouthing along."
      - Challenge {surname} and out comes a worn newspaper cutting that is supposed to settle the matter.
      - "{surname} asks each new acquaintance “What would you have done in my place?” and waits for the right answer."
      - "{surname} is dictating a memoir, and stops in the thick of events to get the reasons down."
      - Letters from victims come back from {surname} with a signed photograph.
      - "{surname} has a private motto, and makes anyone who hesitates over an order recite it."
  # How the mark’s strength shows in a scene, by suit.
  strength_tells:
    spades:
      - text: When {surname} puts down a fork, everyone in the room has finished eating.
        wary: "{Surname} stops talking, so everybody does. In the hush, each footstep and whisper of the crew’s can be heard."
        cornered: "{Surname} sits down on the floor. So does everyone who knows {them}, which leaves the crew standing."
      - text: "{surname} once left a wallet on a park bench, and people still cross the path to avoid it."
        wary: "{Surname} leaves a glove in the way to {vault}. No employee would step over it, so whoever does is a stranger."
        cornered: "{Surname} hangs {their} coat on the best way out. No ally, driver or hired hand of yours will go past it."
      - text: Say the name {surname} in a taxi and the driver pulls over, refunds the fare and opens your door.
        wary: "{Surname} has it whispered whose evening is being spoiled. Whoever agreed to help the crew comes to give the money back."
        cornered: "{Surname} asks that nobody be given a lift tonight. The crew’s transport is gone, with a note of apology."
      - text: "{surname} got someone’s name wrong years ago, and that person has since had it legally changed."
        wary: "{Surname} points at one of the crew and says “I know you.” The staff would sooner make it true than correct {them}."
        cornered: "{Surname} remarks that the intruders are in {lobby}. The staff set about dragging you there, so that it is so."
      - text: Guards who are offered a bribe run to tell {surname}, in case it was a test.
        wary: "{Surname} mentions that there will be a test tonight. Staff now report every kind word, tip and request for directions."
        cornered: "{Surname} says that one guard has failed the test. To prove otherwise, each of them tackles anything that moves."
      - text: "{surname} has only to ask “Is there anything you want to tell me?” and somebody nearby always does."
        wary: "{Surname} puts the question to the staff, one at a time. {Insider} is sixth in the line, and sweating."
        cornered: "{Surname} asks it once more, of everybody. Whoever has helped the crew tonight breaks, and tells what they know."
      - text: Everyone knows what {surname} did to the last thief, though the versions agree only about the piano.
        wary: "{Surname} asks, in the crew’s hearing, for a piano tuner. Everyone who has been friendly finds somewhere else to be."
        cornered: "{Surname} has piano wire handed out. The guards have no idea what it is for, and string it across the exits."
      - text: A rival once got a blank postcard from {surname} and emigrated.
        wary: "{Surname} has a blank postcard handed to one of the crew. Nobody who saw it arrive will stand near that person."
        cornered: "{Surname} deals every guard a blank postcard, to be handed back with a thief. They stop taking bribes or cover."
      - text: No locksmith, fence or forger in town will stay on the line once {surname} is mentioned.
        wary: "{Surname} sends round to ask who has had passes or keys made lately. The crew’s supplier answers within ten minutes."
        cornered: Your own forger arrives, grey in the face, and stands beside {surname} to point you out.
    diamonds:
      - text: Whatever you have offered someone, {surname} doubles it without asking what it was.
        wary: "{Surname} announces that any bribe taken tonight may be handed in for double. A short queue forms."
        cornered: "{Surname} offers each of the crew, aloud, twice their share to sit down now. The guards get the same for each of you."
      - text: Kept waiting for a table, {surname} bought the restaurant and has kept it shut ever since.
        wary: "{Surname} buys whatever firm the crew claims to be from, and sends for its list of staff."
        cornered: "{Surname} buys the crew’s transport where it stands, and has it taken away with your spare gear inside."
      - text: "{surname} keeps a second set of guards on full pay to watch the first."
        wary: "{Surname} sends in the second set of guards, in plain clothes. Any guard who has been friendly now has a shadow."
        cornered: "{Surname} unveils a third set of guards. They hold {vault} and the exits, and know none of the passwords."
      - text: An aide follows {surname} with a case of ready-filled envelopes, in three thicknesses.
        wary: "{Surname} has thin envelopes handed round, for anyone who has seen anything odd. Somebody has."
        cornered: Out come the thick envelopes. Every bystander takes one, and they link arms across the ways out.
      - text: "{surname} has a spare of everything, car and lawyer included, waiting round the corner."
        wary: "{Surname} has the guard on {vault} changed for the spare. Any bribe that the crew has paid there is now a gift."
        cornered: "{Surname} sends out the spare {surname}, a double, with guards and dummy keys. The real one waits in {vault}."
      - text: The designers of {surname}’s locks are all paid a salary to stay on holiday.
        wary: "{Surname} has a lock designer fetched from holiday, sunburnt and cross, to go over {vault} for scratches."
        cornered: "{Surname} pays the designer a year’s fee to jam every lock for good. Doors that shut now stay shut."
      - text: "{surname} settles for damage in advance, and then does it."
        wary: "{Surname} hands one of the crew a cheque for a coat and a bag. Two guards then slit both open."
        cornered: "{Surname} writes a cheque for the whole place. The guards start coming through the walls with sledgehammers."
      - text: Annoy {surname} and within the hour your debts, your lease and your dentist have a new owner.
        wary: "{Surname} buys up a debt that one of the crew had forgotten, and a collector starts following that person about."
        cornered: "{Surname} now owns the homes of all the crew, and reads out one address a minute, for demolition."
      - text: "{surname} can put a price on your face that would tempt a friend, and round it up to save counting."
        wary: "{Surname} puts a month’s wages on any face that does not belong. The staff begin looking hard at everybody."
        cornered: "{Surname} raises the price to a million a head. Guards, bystanders and {wild} all join the hunt."
    clubs:
      - text: "{surname} glances at your shoes and asks why you came the long way round."
        wary: "{Surname} strolls about, looking at feet, and asks one of the crew how that dust got there from {oddroom}."
        cornered: "{Surname} reads the crew’s route off the floor, and is waiting with guards at the next door on it."
      - text: Every employee is told a slightly different secret, so {surname} always knows who talked.
        wary: "{Surname} gives each employee a different word to say at {vault}. Using one only shows the guard who helped you."
        cornered: "{Surname} works out who talked, and sends that person back to the crew with a way out. It is a trap."
      - text: "{surname} hands you a sealed envelope on meeting, and inside is the excuse you are about to give."
        wary: One of the crew is handed an envelope. It names the room that they meant to try next, where a guard now sits.
        cornered: "{Surname} has the guards open envelope two. It gives the crew’s way out, correctly, and they go and stand there."
      - text: Whatever trade you claim, {surname} has read the textbook and has one small question.
        wary: "{Surname} finds a small job for one of the crew, in the trade that they claim, and stays to watch it done."
        cornered: "{Surname} examines everybody in their stated trade, one question each. Those who fail are locked in together."
      - text: "{surname} remembers every word you have said, and will ask for the story again, backwards."
        wary: "{Surname} chats to two of the crew separately about how they got here, and has {aide} bring them together."
        cornered: "{Surname} recites all that the crew has said tonight, finds the one true thing, and sends the guards there."
      - text: Once a year {surname} plans a raid on {themself}, then fixes all the gaps but one.
        wary: "{Surname} has the guards drawn back from {odd}, the gap left on purpose, and a bell tied to its far end."
        cornered: "{Surname} gets out this year’s raid, which is your plan but better, and posts guards at each remaining step."
      - text: "{surname} lets visitors confer in another language for as long as they like, then joins in."
        wary: "{Surname} has worked out the crew’s signals, and tries one: the one that means “Come here, quickly”."
        cornered: "{Surname} gives the all-clear in the crew’s own code, and calls everyone to {oddroom}, where guards are waiting."
      - text: "{surname} counts the people in a room without meaning to, and mentions it when there is one waiter too many."
        wary: "{Surname} announces how many people too many there are, correctly, and has a guard count heads at each door."
        cornered: "{Surname} has people moved in tens from room to room, and narrows down the extra ones by halves."
      - text: "{surname} reads lips, reads upside down, and has chosen the seat that faces the mirror."
        wary: "{Surname} has a mirror moved, and now sees the way to {vault}. Whatever the crew says in sight of it is known."
        cornered: "{Surname} has read the meeting place off somebody’s lips, and gets there first with {chief}."
    hearts:
      - text: "{surname} makes one call, and the phone of the person beside you starts to ring."
        wary: "{Surname} makes one call. Whoever the crew is talking to takes another, says “Yes, they are”, and keeps them chatting."
        cornered: "{Surname} rings down the whole list. Phones go off all round the crew, and their owners get up and close in."
      - text: Cleaners, cabbies and florists all send {surname} a line a day on anything new, and you are new.
        wary: "{Surname} asks for today’s lines early. A cleaner starts dusting along behind one of the crew, with a pencil."
        cornered: "{Surname} sends word outside. Cabbies and florists turn up, and stand three deep at every way out."
      - text: "{surname} has paid for an operation in nearly every guard’s family, and asks after the patients by name."
        wary: "{Surname} asks after each guard’s family, and mentions feeling uneasy. They all give up their breaks."
        cornered: "{Surname} calls in the debt. The guards will not be bribed or scared now, and their relatives arrive to help."
      - text: Traffic lights turn green for {surname}, thanks to someone at the control centre with a past.
        wary: "{Surname} has a friend at the control centre trace how the crew got here. A guard is sent to stand by your transport."
        cornered: "{Surname} has every signal for miles turned red. Nothing can get far, except the guards."
      - text: Any complaint about {surname} is delivered to {surname} within the hour, by the official who took it.
        wary: An official brings {surname} the papers that the crew used to get in. {They} {starts|start} checking the names.
        cornered: "{Surname} has a tame official seal the exits, with tape and a guard each. Any appeal goes to {surname}."
      - text: When {surname} coughs twice, a dozen apparent strangers get up and stand by the exits.
        wary: "{Surname} coughs once. A dozen apparent strangers each pick a newcomer, and strike up a conversation."
        cornered: "{Surname} coughs twice. The dozen take the exits, and one is somebody whom the crew has trusted tonight."
      - text: Three people have confessed to things that {surname} did, and a fourth is learning the lines.
        wary: "{Surname} has a volunteer sidle up to the crew, confess to being a thief as well, and ask to join in."
        cornered: "{Surname} tells the guards to do what they like to you, since somebody has already confessed to it."
      - text: "{surname} holds a signed, undated resignation from everyone who matters, and shuffles them while thinking."
        wary: "{Surname} takes out {chief}’s resignation and asks for today’s date. {Chief} doubles the guard on {vault}."
        cornered: "{Surname} dates one resignation a minute until the crew is found. People of rank start hunting in packs."
      - text: Halfway through a chat, {surname} passes on the regards of someone you trust.
        wary: "{Surname} has an old friend of the crew ring one of you, just to ask where you are and what you are up to."
        cornered: "{Surname} produces someone whom the crew loves, who has been told to stand in the way out and beg."
    joker:
      - text: "{surname} can weep at will, and stops the instant that the witness leaves."
        wary: "{Surname} sobs that a keepsake has been stolen. Kind people everywhere start turning out each other’s bags."
        cornered: "{Surname} staggers out with a torn sleeve, weeping, and points at the crew. The bystanders become a mob."
      - text: When a tray crashes, everyone jumps except {surname}, who is noting who reached for a pocket.
        wary: "{Surname} has someone shout “Police”, and watches. Whoever looks at an exit gets a guard for company."
        cornered: "{Surname} has every bell and alarm set off at once, and walks calmly through the panic, picking you out."
      - text: Threaten {surname} and you will be heard with interest, then offered practical suggestions.
        wary: "{Surname} takes one of the crew aside and offers friendly advice on reaching {vault}. It leads to a cupboard in {oddroom}, which locks."
        cornered: "{Surname} locks {themself} in with the nearest of the crew, drops the key down a grating and asks what now."
      - text: "{surname} rehearses sympathy from a set of photographs, and now and then puts on the wrong one."
        wary: "{Surname} has a junior hurt in the crew’s sight, and stands by looking sorry, to see who breaks cover to help."
        cornered: "{Surname} stops doing faces, takes {insider} by the collar and starts counting down from a hundred."
      - text: "{surname} is a different person for each listener, and all of them would swear to the friendship in court."
        wary: "{Surname} befriends the crew’s best ally in five minutes. That ally now thinks that you should all talk it over."
        cornered: "{Surname} tells each of the crew, alone and warmly, that another has already made a deal, and offers the same."
      - text: Wired to a lie detector, {surname} gave three different names and then dozed off.
        wary: "{Surname} mentions, with perfect calm, that {vault} is about to be bricked up, and sees who hurries off to check."
        cornered: "{Surname} surrenders, and hands over a key and a safe way out. Both lead to {chief}."
      - text: "{surname} will set fire to a room to see what you try to save."
        wary: "{Surname} lights a small fire near {vault}, and watches who runs towards it."
        cornered: "{Surname} sets light to the crew’s way out, with staff still in it, and waits by the other one."
        tags: [fire]
      - text: Within five minutes {surname} has found your sorest spot, and presses it like a lift button.
        wary: "{Surname} picks one of the crew and needles away in public, waiting for the real voice. Ask that player what would hurt."
        cornered: "{Surname} calls out the worst thing that each of you has done to another, and listens for where the row starts."
      - text: Caught in a lie, {surname} starts a better one in the same breath, and the room prefers it.
        wary: "{Surname} puts it about that one of the crew has something catching. People back off, and point that person out."
        cornered: "{Surname} announces that the crew has a bomb. Everyone believes it, and the guards ring the place."
    any:
      - text: "{surname} keeps a souvenir of each crew that has tried before, and likes to pass them round."
        wary: "{Surname} has something small lifted from one of the crew, and goes about asking whose it is."
        cornered: "{Surname} recalls how the last crew tried to leave, and has that way barred and the next best watched."
      - text: "{surname} gives every opponent one friendly warning, with a small demonstration."
        wary: "{Surname} gives the warning, to nobody in particular. A piece of the crew’s gear then turns up, neatly cut in half."
        cornered: "{Surname} repeats the demonstration at full size, on the crew’s way out."
      - text: When an alarm goes, the staff look at {surname}, who finishes the sentence first.
        wary: "{Surname} carries on talking and lifts one finger. Two guards stroll off to stand inside {vault}."
        cornered: "{Surname} breaks off in mid-sentence. The staff have never seen that, and every one of them runs to a door."
      - text: People who came to make demands of {surname} are often seen leaving with an errand.
        wary: "{Surname} hands one of the crew a parcel to take to {chief}. The note inside says “Keep the bearer”."
        cornered: "{Surname} has a word with {wild}, who comes away with an errand: to lead the crew into {lobby}."
      - text: "{surname} offers you the name of a good lawyer, and says that the last lot were very pleased."
        wary: "{Surname} has a lawyer’s card slipped to each stranger. A guard follows anyone who does not look puzzled."
        cornered: "{Surname} has confessions laid out in {lobby}, with pens. The guards drive everybody towards them."
      - text: Bad news reaches {surname} early, and has usually been dealt with by the time it is official.
        wary: "{Surname} already knows about the crew’s last move, and has had it undone: the door relocked, the guard replaced."
        cornered: "{Surname} heard of the getaway an hour ago. The person waiting for you outside is one of {theirs}."
  # How the mark’s weakness shows, by suit, with a lever that the crew could pull.
  weakness_tells:
    spades:
      - text: "{surname} owns eleven of a set of twelve painted spoons, and lays a place for the twelfth."
        lever: A blurred photograph of the right spoon would fetch {surname} anywhere, alone.
        lead:
          - text: "{Surname} has hidden the eleven spoons in {vault}. Bring a likely twelfth, and {they} will take you in, alone, to compare them."
            clue: a wanted advertisement, with a drawing of a spoon
            form: clipping
            reads: "WANTED / Painted spoon, the twelfth of a set: a heron, facing left. / Any price. Bring it at any hour to {surname}, who will compare it with the others in private."
            from: [office, library, dining, lobby]
      - text: "{surname} has spent years hunting the writer of one anonymous insult, and collects handwriting from every visitor."
        lever: Let a sample in that handwriting turn up in {hand}’s pocket.
        lead:
          - text: Plant a note in the insulter’s writing on any guard. {Surname} marches the whole watch away from {vault} for a dictation test.
            clue: a much-copied insult, issued to all staff
            form: note
            reads: DO YOU KNOW THIS WRITING? / “{Surname} has the charm of a wet sock.” / Note the looped k. If it is found on anyone, ALL posts report to me at once, with pens.
            from: chief
      - text: "{surname} once tasted a perfect plum dumpling, and has since sacked thirty cooks for failing to repeat it."
        lever: Anyone who claims to have the recipe gets a staff pass and no questions.
        lead:
          - text: "Claim the dumpling recipe and you get a staff pass. {Surname} tastes each attempt in {vault}, where nobody can watch, served by the cook."
            clue: a cook’s dismissal, numbered thirty
            form: letter
            reads: To cook no. 30 / Too much cinnamon. Go. / Leave your pass for whoever says they can do it. The next attempt is to be brought to me in {vault}, hot, by hand.
            from: [kitchen, dining, store, lobby]
      - text: Every clock near {surname} must agree to the second, and {they} {checks|check} each one in passing.
        lever: Put one clock out and all else waits; put them all out and you choose what time it is.
        lead:
          - text: The guards change by {surname}’s clocks, and may not carry watches. Put the clocks on ten minutes, and {vault} has no guard for ten.
            clue: a guard rota, timed to the second
            form: rota
            reads: RELIEFS / Leave {vault} on the hour EXACTLY. Do not wait for your relief, who will be on time. / Go by the nearest clock. Private watches are forbidden.
            from: [control, dormitory, office, lobby]
      - text: "{surname} is playing chess by post against a stranger, is losing, and thinks of little else."
        lever: Turn up as the stranger, or as someone with the next move to sell.
        lead:
          - text: "{Surname} has the chessboard in {vault}, safe from elbows. Arrive as the opponent, and {they} will take you in and stare at it for an hour."
            clue: a postcard with a chess move on it
            form: letter
            reads: Dear {surname}, / Knight takes bishop. Check, I am afraid. / I may be passing soon, and should love to meet at last, and to see this board that you keep locked up.
            from: aide
      - text: "{surname} means to live to a hundred and fifty, and stops whatever is happening to have {their} readings taken."
        lever: One frown from a person in a white coat would put {surname} flat on a couch for an hour.
        lead:
          - text: "Frown at {surname}’s readings and order an hour flat, in perfect quiet. {They} {lies|lie} down in {vault}, with you as the only attendant."
            clue: a clinic’s bill, with a note about a locum
            form: receipt
            reads: "EVERGREEN CLINIC / Readings, hourly: 9,000 / Lying still in {vault} after a bad one, guards sent away: 400 / Your usual doctor is away. We will send somebody."
            from: [clinic, bath, bedroom, lobby]
      - text: "{surname} saw a light in the sky once, and carries a receiver in case it calls back."
        lever: Three notes on the right frequency would have {surname} outside with every light switched off.
        lead:
          - text: Send three notes to the receiver. {Surname} goes out to look up, and has all the power cut, including the alarms on {vault}.
            clue: a drill for something called “the Return”
            form: note
            reads: IF THEY CALL BACK / The signal is three notes, rising, on channel nine. / ALL power off at the main. No exceptions for alarms. / I shall be outside. {Surname}
            from: [plant, control, workshop, lobby]
      - text: A lost treasure ship has cost {surname} a fortune, and any tablecloth soon becomes a chart of the search.
        lever: Come in with a barnacled coin and refuse to talk until the guards have gone.
        lead:
          - text: "Show a barnacled coin and ask for the charts. They are hidden in {vault}, and {surname} sends the guards off before unrolling them."
            clue: a report of yet another failed dive
            form: clipping
            reads: NINTH DIVE FINDS BATH / {Surname} is still seeking the Santa Inés. “Bring me one coin from her,” {they} said, “and you shall see every chart I have locked away.”
            from: wild
      - text: "{surname} can hear a faint hum that nobody else can, and has had floors taken up to find it."
        lever: Say that you hear it too, and you may open any wall you like.
        lead:
          - text: Say that you hear the hum, and follow it to {vault}. {Surname} will have it opened, and the alarms switched off so that you can listen.
            clue: a builder’s bill for finding nothing
            form: receipt
            reads: "TO TRACING A HUM / Floors lifted: 14 / Alarms turned off, to listen: 6 / Hum found: none / Not yet tried: {vault}. Client will open it for anyone who hears it too."
            from: [workshop, plant, store, lobby]
    diamonds:
      - text: "{surname} will hear nothing against {hand}, and has sacked three people for bringing proof."
        lever: Whatever seems to be {hand}’s doing, {surname} will cover up personally.
        lead:
          - text: Make the break-in look like {aide}’s work. {Surname} will send the guards away from {vault} and wipe the record personally.
            clue: a guard’s report, with an answer across it
            form: note
            reads: "INCIDENT REPORT / Found {vault} open, and {aide}’s scarf inside. / ANSWER: You found nothing. Whenever you find that scarf, go for a walk. You are sacked. {Surname}"
            from: chief
      - text: An old cook who fed {surname} in a bad year has a private number, and it is answered on the first ring.
        lever: A call from that kitchen would pull {surname} out of any room on earth.
        lead:
          - text: "One call from the old cook’s number and {surname} leaves at a run, with the best guards. {Aide} is left to mind {vault} alone."
            clue: a phone list with one number above the rest
            form: note
            reads: "CALLS / Old cook, 555 0142: put through AT ONCE, however bad the line. / If I have to go, I take four guards, and {aide} minds {vault}. / Everyone else: I am out."
            from: [office, control, kitchen, lobby]
      - text: "{surname} wears half a coin, and has sworn to refuse nothing to whoever brings the other half."
        lever: Get a close look at the broken edge and ten minutes with a file.
        lead:
          - text: File a coin to match {surname}’s half, and ask one favour. {They} will open {vault} and look the other way, once.
            clue: a framed portrait, with the half coin in sharp focus
            form: clipping
            reads: "WHAT I ALWAYS WEAR / {Surname}, life size, over a caption: “A friend has the other half. Whoever brings it may ask me for anything. I should not know the face now.”"
            from: [lounge, library, gallery, lobby]
      - text: "{surname} keeps on a doorkeeper who sleeps through most shifts, and tiptoes past so as not to be a nuisance."
        lever: No camera is allowed to point at that door, in case it catches the nap.
        lead:
          - text: "The old doorkeeper sleeps by {vault}, and opens it, half awake, to anyone polite. No camera points at the chair, and no guard may raise a voice near it."
            clue: a patrol plan with one corner marked “Hush”
            form: plan
            reads: "PATROL ROUTES / Dotted line: tiptoe near {vault}. / No boots, no radios, no camera. Old Pim minds the door and is not to be disturbed, above all after supper."
            from: [control, passage, dormitory, lobby]
      - text: "{surname} follows a hopeless football club, and treats anyone in its colours as a fellow survivor."
        lever: The right scarf and one verse of the song will get you past any search.
        lead:
          - text: "In the football club’s scarf, nobody is searched. Sing the second verse, and {surname} takes you into {vault}, where its only cup is hidden."
            clue: a page from a football fanzine
            form: clipping
            reads: "FAN OF THE MONTH / {Surname} keeps our 1974 cup under lock and key, and shows it to anyone in mauve and brown who knows verse two: “We’ll go down again together.”"
            from: insider
      - text: Once a week {surname} dines with four old cronies, who all sponge shamelessly and are never refused.
        lever: Any of the four would bring you along as a guest for the price of a taxi.
        lead:
          - text: "The four cronies are due tonight, and go where they like. For a taxi fare, one will take you into {vault}, where the good brandy is hidden."
            clue: a sheaf of expenses from four old friends
            form: receipt
            reads: "OLD FRIENDS, THIS WEEK / Taxis: 212 / Loans: 900 / Brandy, fetched from {vault} by themselves and guests: 6 bottles / Pay it, and never stop them. {Surname}"
            from: [bar, dining, lounge, lobby]
      - text: "{surname} has a rule that no employee is left in a police cell, and always goes in person."
        lever: Get the lowliest member of staff arrested and {surname} is across town for two hours.
        lead:
          - text: Get any employee arrested, and {surname} goes to stand bail, taking {chief}. {Insider} would volunteer. Nobody is left in charge of {vault}.
            clue: a bail receipt, signed in person
            form: receipt
            reads: "CENTRAL POLICE STATION / Bail for one washer-up (singing) / Paid in person by {surname}, attended by {chief} / Time waited: 2 hours / “See you next time”"
            from: insider
        tags: [police]
      - text: A stranger once pulled {surname} out of a canal and walked off, and the reward notice still runs every year.
        lever: It was dark, and {surname} never saw the face; it could have been any of you.
        lead:
          - text: "Claim the canal rescue, and mention the lost shoe. {Surname} takes you into {vault}, to settle the reward where no other claimant can hear."
            clue: a reward notice, in its twentieth year
            form: clipping
            reads: DO YOU REMEMBER THE CANAL? / You pulled me out, lost a left shoe and walked off. I never saw your face. / Come and choose anything that I keep locked up. {Surname}
            from: wild
      - text: "{surname} still takes advice from a jailed mentor, by letter, and follows it to the comma."
        lever: The next letter could say whatever you like, if you can match the prison notepaper.
        lead:
          - text: Forge a letter from the mentor, advising new guards for {vault} and naming you. {Surname} will have it done within the hour.
            clue: a letter on prison paper, with a blank sheet behind it
            form: letter
            reads: Block C, Tuesday / My dear pupil, / You sacked the cook as I advised. Good. I have doubts about your guards too, and will write next with some names. / Burn this.
            from: aide
    clubs:
      - text: "{surname} cannot hear the security described without interrupting to explain the clever part."
        lever: Get a detail confidently wrong and you will be shown how it really works.
        lead:
          - text: "Say loudly that a child could get into {vault}. {Surname} will march you there and open it, slowly, twice."
            clue: a furious letter to a trade paper
            form: clipping
            reads: TO THE EDITOR / Your writer calls my lock “ordinary”. I have had to take three people to {vault} this month and show them why it is not. I shall go on. / {Surname}
            from: [library, office, lounge, lobby]
      - text: "{surname} has a standing bet that nobody can get past the locks, and repeats it to total strangers."
        lever: Take the bet, and being caught in the act becomes a sporting matter.
        lead:
          - text: Take {surname}’s bet. The terms give you twenty minutes at the door of {vault}, with the guards called off and your tools returned.
            clue: a printed wager, with the taker’s name blank
            form: note
            reads: "A WAGER / {Surname} bets ten thousand that nobody can open {vault}. / Takers get twenty minutes, unwatched, with their own tools. / Taken by: ............"
            from: [bar, lounge, casino, lobby]
        tags: [gambling]
      - text: Whatever {hand} advises, {surname} does the opposite, to show who is in charge.
        lever: Feed {hand} the truth about your plan and let the warning do the work.
        lead:
          - text: Get {aide} to beg for more guards on {vault}. {Surname} will take them all off, and leave it unlocked to make the point.
            clue: a list of advice, with the answers in the margin
            form: note
            reads: "SUGGESTIONS, FROM {aide} / Hire a dog. (Got a cat.) / Shut the window. (Had it removed.) / Do not wear the yellow. (Wore it.) / Next: the guard on {vault}?"
            from: aide
      - text: "{surname} signs things unread, claiming to take in a page at a glance."
        lever: Page three can authorise anything.
        lead:
          - text: Slip an order into tonight’s papers, and {surname} will sign it. The guards will then open {vault} for the bearer, and help to carry.
            clue: a signed order that somebody put in as a joke
            form: letter
            reads: "ORDER, PAGE 3 OF 9 / The bearer is to have Fridays off and a ham. / Signed, {surname} / In pencil: It worked, and I got the ham. Next batch goes in tonight."
            from: insider
      - text: "{surname} boasts of spotting any liar in ten seconds, and never revisits a verdict."
        lever: Send in one terrible liar to be caught, and whoever does the catching is trusted for life.
        lead:
          - text: Unmask one bad liar in front of {surname}. You are trusted for life, and asked to sit in {vault} in case there are more.
            clue: a reference, written after ten seconds
            form: letter
            reads: TO WHOM IT MAY CONCERN / The bearer pointed out an impostor to me, and so is honest. I gave the bearer my keys that same night. I am never wrong. / {Surname}
            from: chief
      - text: "{surname} has never been known to admit a mistake, and once had a wall moved to match something {they} said."
        lever: Get {surname} to greet you as someone important, and the staff must keep it true.
        lead:
          - text: "Get {surname} to greet you as the new keeper of {vault}. Sooner than correct {them}, the staff will show you how it opens."
            clue: a staff notice about who is now who
            form: rota
            reads: "CHANGES OF DUTY / The window cleaner, greeted on Monday as the doctor, is now the doctor. / Tell such persons all that the post requires. Do NOT explain."
            from: [dormitory, kitchen, office, lobby]
      - text: "{surname} discusses secrets in front of waiters and cleaners as freely as in front of the furniture."
        lever: Pick up a tray and stand as close as you like.
        lead:
          - text: Carry a tray behind {surname}. {They} will say aloud how {vault} is opened, and have you follow {them} in with the drinks.
            clue: a waiter’s order pad, with more than orders on it
            form: note
            reads: "ORDERS / 2 coffees, 1 seltzer / Heard while pouring: who is to be sacked, and half of how to get past the lock / Tray wanted in {vault} later. Anyone free?"
            from: [kitchen, dining, bar, lobby]
      - text: Beaten opponents are brought before {surname} for a drink and a lecture on where they went wrong.
        lever: The quickest way past every locked door is to lose.
        lead:
          - text: Let one of the crew be caught. {Surname} gives the lecture inside {vault}, to show how near you came, and sends the guards out.
            clue: a beaten burglar’s account, sold to a newspaper
            form: clipping
            reads: MY NIGHT OF SHAME / “I never got past {lobby}. Then {surname} walked me right into {vault}, untied me, poured two drinks and talked for an hour.”
            from: wild
      - text: "{surname} thinks that calling for help is for amateurs, and has forbidden the guards to ring anyone outside."
        lever: Start three small crises and {surname} will insist on handling each in person.
        lead:
          - text: Start three small crises far apart. {Surname} runs to each in person, taking a guard from {vault} every time, and sends for nobody.
            clue: standing orders for emergencies
            form: rota
            reads: "IN AN EMERGENCY / Flood: fetch me / Smoke: fetch me / Fight: fetch me / I shall bring one of the three guards from {vault}. Nobody outside is to be told. {Surname}"
            from: [control, plant, passage, lobby]
    hearts:
      - text: "{surname} has rejected six portraits for failing to catch something about the eyes."
        lever: A seventh painter could demand an empty room and an hour of perfect stillness.
        lead:
          - text: Come as the seventh painter, and insist on the light in {vault}. {Surname} will sit for an hour, alone, facing the wall.
            clue: a painter’s bill, returned unpaid
            form: receipt
            reads: "TO ONE PORTRAIT (THE SIXTH) / Sitter kept still, facing away, guards sent out: 9 hours / Room: painter’s choice / NOT PAID. The eyes are wrong. Find me another."
            from: [gallery, studio, store, lobby]
      - text: "{surname} bought two hundred copies of a magazine for one flattering paragraph, and leaves them lying open."
        lever: Offer the cover, and your photographer may light, measure and shoot every room.
        lead:
          - text: "Offer {surname} the cover, pictured in {vault}. The alarms are unplugged for the lamps, and your cases go in and out unsearched."
            clue: a magazine, open at a well-thumbed paragraph
            form: clipping
            reads: "PEOPLE TO WATCH, NO. 48 / “{Surname} has a certain something.” / In the margin: If they ever ring about the cover, they may shoot ANYWHERE and bring what they like."
            from: [lounge, bath, library, lobby]
      - text: A shelf has been cleared and lit for an award that nobody has yet offered {surname}.
        lever: Invent the award; the judges will need to look round everywhere.
        lead:
          - text: Arrive as the judges of an award. {Surname} will show you into {vault}, to prove that the trophy would be safe, and let you confer there.
            clue: a joiner’s bill for an empty shelf
            form: receipt
            reads: TO ONE SHELF, LIT / Brass plate, “Awarded to {surname} for”, rest blank / Client asks if we know of any judges. They would be shown everything, and left to confer.
            from: [workshop, office, gallery, lobby]
      - text: "{surname} believes that {they} could have sung professionally, and the staff are paid to beg."
        lever: Ask for a song and every guard must attend, facing the front, through all the encores.
        lead:
          - text: Beg {surname} for a song. Every guard must attend in {lobby}, facing front, and {vault} is left alone for as long as you shout for more.
            clue: a rota for applause
            form: rota
            reads: "IF ANYONE ASKS FOR A SONG / All posts to {lobby}, including the guard on {vault}. / Weeping: {aide} / Shouting “More”: {chief} / Nobody leaves before the last encore."
            from: chief
      - text: "{surname} has had every camera moved that might catch {their} bad side."
        lever: Work out which side it is and you have a blind spot down half of every corridor.
        lead:
          - text: No camera sees {surname}’s left side, and {they} {walks|walk} to {vault} daily. Keep to that wall and you get there unseen.
            clue: a camera fitter’s plan, with half of it shaded
            form: plan
            reads: "CAMERAS, AS MOVED / Arrows: {surname}’s daily walk from {lobby} to {vault} / Shaded: client’s left. Not to be filmed on any account. / I did warn them."
            from: [control, plant, workshop, lobby]
      - text: At the smallest spot or crease, {surname} withdraws to change the entire outfit.
        lever: One splash of sauce leaves everything in those pockets unattended on a hanger.
        lead:
          - text: "Splash {surname}. The outfit goes to be sponged with a note of how to open {vault} still in it, and is not missed for twenty minutes."
            clue: a valet’s list of things left in pockets
            form: receipt
            reads: "SPONGED THIS WEEK / Monday, soup. In pocket: how to open {vault} / Tuesday, a crumb. The same note / Thursday, rain. Note AGAIN / Collected after twenty minutes, as ever"
            from: [laundry, closet, bedroom, lobby]
      - text: "{surname} is sure that there will be a film one day, and has views on the casting."
        lever: An actor researching the part could copy the voice, the walk and the signature, with coaching from {surname}.
        lead:
          - text: Come as the actor who is to play {surname}. {They} will lend the clothes and teach you to open {vault} just as {they} {does|do}.
            clue: a letter to a film studio, with casting notes
            form: letter
            reads: Dear Studio, / Whoever plays me must shadow me for a night, wear my coat and learn how I open {vault}. It is all in the wrist. / Send anyone good. {Surname}
            from: aide
      - text: "{surname} has paid three genealogists to find a royal ancestor, and is interviewing for a fourth."
        lever: Bring a family tree with a crown on it, and ask for a thumbprint to confirm the claim.
        lead:
          - text: "Come as the fourth genealogist. {Surname} gives a thumbprint gladly, and leaves you in {vault}, for secrecy, with the papers."
            clue: a small advertisement for a genealogist
            form: clipping
            reads: GENEALOGIST WANTED / The last three lacked imagination. / Papers may be studied in {vault}, undisturbed. Hair and thumbprints supplied. Bring a crown if found.
            from: [library, office, meeting, lobby]
      - text: "{surname} writes poems under a pen name, and leaves them about to hear what people say."
        lever: Be found in tears over one, and nobody will ask what you were doing in that room.
        lead:
          - text: Be found weeping over a poem. {Surname} owns up to it, and takes you into {vault} to hear the other four hundred, eyes shut.
            clue: a poem, left where it would be found
            form: note
            reads: LINES, BY “NIGHTSHADE” / Four hundred more lie locked away, / Like me, unread, unseen. / O, if one soul should weep today, / I’d show where they have been.
            from: [garden, deck, lounge, bath, lobby]
    joker:
      - text: Every month {surname} posts cash to the same address, with no note, and every month it comes back.
        lever: A message from that address, offering to talk, would outrank any alarm.
        lead:
          - text: Bring word from 9 Alma Terrace. {Surname} will go at once, after opening {vault} for the returned money, and will not stop to lock it.
            clue: an envelope of money, marked “Return to sender”
            form: letter
            reads: "To 9 Alma Terrace / RETURNED UNOPENED / On the back: Hide it in {vault} with the other ninety. If they ever send word, I shall take it all round that minute."
            from: aide
      - text: "{surname} leaves the room whenever a certain waltz is played, and will not say whose favourite it was."
        lever: Whistle eight bars and you can steer {surname} from room to room.
        lead:
          - text: Whistle the waltz and {surname} leaves any room, taking the guards along. Play it at {vault}, and {they} will go without locking up.
            clue: a list of tunes, with one struck out hard
            form: note
            reads: MUSIC, APPROVED / Anything but “The Linden Waltz”. / Last time a porter hummed it, {surname} walked out of {vault} and left it wide open. Not even eight bars.
            from: [ballroom, theatre, bar, lounge, lobby]
      - text: "{surname} barely sleeps, and tells the cleaners long stories about what “a friend” once did."
        lever: Bring a mop and a kind face, and ask what the friend did next.
        lead:
          - text: Take a mop and listen. {Surname} walks as {they} {talks|talk}, unlocking each door for you, and the story always ends in {vault}.
            clue: a cleaners’ rota with an unpopular duty
            form: rota
            reads: "NIGHT CLEANING / Floors: Ana / Brass: Col / Listening to {surname} about “the friend”: anybody, please / You end up in {vault}, so do it while you are there."
            from: [closet, laundry, store, lobby]
      - text: "{surname} keeps glimpsing a ruined partner in crowds, always in the same green raincoat."
        lever: Green raincoats are cheap, and there are several of you.
        lead:
          - text: Show a green raincoat in {lobby}, then another. {Surname} sends every guard after them, and runs to hide in {vault}, leaving it ajar.
            clue: a description, issued to the guards for the ninth time
            form: note
            reads: WATCH FOR / A green raincoat, belted, one button gone. / If it is seen, ALL posts give chase. I shall be in {vault}. / Do not tell me again that it is impossible.
            from: chief
      - text: A full confession lives in {surname}’s inside pocket, redrafted weekly and never sent.
        lever: Lift it, and {surname} will pull every guard off duty to search without saying for what.
        lead:
          - text: "Lift the confession from {surname}’s inside pocket. Every guard leaves {vault} to hunt for it, and {they} would open it to have the page back."
            clue: a crumpled first page, draft 212
            form: letter
            reads: DRAFT 212 / To the police. I, {surname}, wish to state that it was I who / (No. Too cold. Fair copy to stay in my inside pocket. I would give anything if it got out.)
            from: [office, bedroom, library, lobby]
      - text: There is one door that {surname} will not open, because of what was once agreed behind it.
        lever: Nobody is allowed to search that room, so anything left there stays safe.
        lead:
          - text: The room that {surname} will not open backs on to {vault}. Nobody may search it, or admit to hearing a drill in there.
            clue: a plan with one small room inked out
            form: plan
            reads: FOR NEW STAFF / The black square next to {vault} is not a room. / We do not open it, search it or hear noises from it. / The wall between is only boards, so do not lean.
            from: insider
      - text: "{surname} takes every small mishap for a judgement, and has started counting them."
        lever: Arrange three omens in a row, then suggest a way to make amends.
        lead:
          - text: "{Surname} has counted ninety-seven omens. Supply three more, and {they} will open {vault} and do whatever a stranger says would make amends."
            clue: a tally of mishaps, nearly at a hundred
            form: note
            reads: JUDGEMENTS / 95. Bootlace / 96. A bird looked at me / 97. Milk turned / At a hundred I shall unlock everything, and ask the first stranger what I must do.
            from: [bedroom, chapel, office, lobby]
      - text: "{surname} cannot meet the eye of anyone from one particular town, and gives them whatever they ask."
        lever: Learn the accent, and mention that your family had to move away.
        lead:
          - text: "Say that you are from Nether Sallow, in the accent. {Surname} will open {vault} sooner than look at you."
            clue: a list of odd gifts, all to people from one town
            form: receipt
            reads: "SUNDRY GIFTS / To a porter from Nether Sallow: my watch / To a caller from Nether Sallow: a horse / To a child with the accent: my keys (got back by {chief})"
            from: wild
      - text: "{hand} once took the blame for something, and {surname} flinches whenever the year comes up."
        lever: Tell {hand} the whole story, or let {surname} think that you are about to.
        lead:
          - text: "{Aide} never learned who really did it. Hint that you will tell, and {surname} opens {vault}. Tell, and {aide} does."
            clue: an old court report, with a note pinned to it
            form: clipping
            reads: "THREE YEARS FOR {aide} / The prisoner could not say who else had the key that night. {Surname}, a friend, fainted in court. / Pinned on: Must never know. Pay anything."
            from: [library, office, store, lobby]
    any:
      - text: When the sore subject comes up, {surname} sends everyone out of the room, guards included.
        lever: Raise it at the moment when you most need fewer witnesses.
        lead:
          - text: Raise {surname}’s weakness while {they} {has|have} {vault} open. The guards are sent out of earshot, and {they} soon {follows|follow}.
            clue: a warning to new guards
            form: note
            reads: NEW GUARDS, NOTE / If anyone brings up That Subject, you will be sent out. Go, even from {vault}. / Stay away until you are fetched. It is usually half an hour.
            from: chief
      - text: "{hand} knows exactly where {surname} is weak, and steers every conversation away from it."
        lever: Note what {hand} interrupts, then get {hand} called to the phone.
        lead:
          - text: Get {aide} called away, then bring up {surname}’s weakness. With nobody to stop {them}, {they} will talk you all the way into {vault}.
            clue: a card of safe topics, worn at the corners
            form: note
            reads: TO CHANGE THE SUBJECT / The weather. Dogs. Spill something. / NEVER leave {surname} alone with it. Last time I was gone five minutes, and a stranger got the keys.
            from: aide
      - text: One hour in {surname}’s diary is always blank, and is given over entirely to the weakness.
        lever: For that hour nobody dares check whether an order really came from {surname}.
        lead:
          - text: Tonight has a blank hour, kept for {surname}’s weakness. Bring a written order to open {vault} then, and nobody will dare to check it.
            clue: a diary page with one hour left empty
            form: rota
            reads: TODAY / Lawyer / Lunch / Shouting / (one hour, blank) / During the above, obey all notes in my name. Whoever knocks to ask is dismissed. {Surname}
            from: [office, meeting, bedroom, lobby]
      - text: "{surname} pays a blackmailer, whom {they} {has|have} never met, to keep the weak spot quiet."
        lever: Arrive as the blackmailer, with new terms.
        lead:
          - text: "Arrive as the blackmailer, and name a last price: ten minutes alone in {vault}. {Surname} will clear the guards away personally."
            clue: a demand in cut-out letters
            form: letter
            reads: I STILL KNOW / The usual sum, in the usual place. / One day I shall call in person, wearing a white carnation, and ask for something else. Then we are quits.
            from: wild
      - text: "{surname} has hired a discreet specialist to cure the weakness, and keeps cancelling."
        lever: The specialist is expected at the side door, and nobody on the staff knows the face.
        lead:
          - text: "Come as the specialist, and say that the cure needs a locked door and no witnesses. {Surname} picks {vault}, and lies down with {their} eyes covered."
            clue: a bill for eleven cancelled appointments
            form: receipt
            reads: "DR LOVAGE, CONFIDENTIAL CURES / Visits cancelled: 11 / I shall come tonight regardless. As we have not met, I shall say “I am here about the drains”. Find a locked room."
            from: [lounge, clinic, office, lobby]
      - text: The staff do an impression of {surname} at {their} weakest, and it is cruelly accurate.
        lever: Buy a round and ask to see it; they throw in the passwords for realism.
        lead:
          - text: "Stand the staff a round and ask for the impression. It includes the very words for having {vault} opened, in a voice that fools the guards."
            clue: the running order of a staff concert
            form: rota
            reads: STAFF CONCERT (TELL NOBODY) / 1. Spoons / 2. {Insider} as {surname}, opening {vault}, with the actual words / Last year the guard outside stood to attention.
            from: insider
