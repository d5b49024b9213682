format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  # Why this kind of mark has, or fears, this kind of prize. A group is the mark's card and then
  # the prize's. The prize's own stake follows it.
  ties:
    # A former member of the crew.
    A A:
      - You once planned a job round {prize}, and gave it up as impossible. {Surname} kept the notes.
    A 2:
      - The old crew used to talk about one score big enough to retire on. For {surname} alone, that is {prize}.
    A 3:
      - You taught {surname} that stones travel better than cash, and {they} took the lesson as far as {prize}.
    A 4:
      - After years of sleeping in your hideouts, {surname} wanted an address, and stole {prize} to get one.
    A 5:
      - No honest talent will work with {surname} since what happened to you, so {they} got {prize} instead of a crew.
    A 6:
      - Your crew had a rule against weapons. The first thing that {surname} did without you was to get {prize}.
    A 7:
      - Working with you taught {surname} that a secret is worth more than loot. Hence {prize}.
    A 8:
      - You once said that you would give up the trade for {prize}. {Surname} remembered, and got there first.
    A 9:
      - Nobody who knows what {surname} did to you will work with {them}. That leaves {prize}.
    A 10:
      - Anyone who has crossed a crew like yours thinks a lot about leaving quickly. {Surname} thinks about {prize}.
    A J:
      - The underworld took {surname}’s word over yours, and would think again after five minutes with {prize}.
    A Q:
      - "{Surname} got hold of {prize} with one of your old routines, and did not even change the false names."
    A K:
      - Only someone who had worked beside you would have known where to look for {prize}. {Surname} went straight there.
    A joker:
      - Knowing how you take things out, {surname} has guarded against all of it. Bringing in {prize} is new.
    A any:
      - "{Surname} learnt from you what thieves look for, and has arranged everything round {prize} accordingly."
    # A street criminal.
    2 A:
      - A debtor’s attic gave up {prize}, and {surname} nearly let the thing go for the price of a drink.
    2 2:
      - A life of small change has brought {surname} to {prize}, and no bank will let {them} past the mat.
    2 3:
      - One of {surname}’s runners stole the wrong load and came home with {prize}. {Surname} has had ideas ever since.
    2 4:
      - Moved on from every corner in town, {surname} has got hold of {prize}, and looks forward to doing the moving on.
    2 5:
      - "{Surname}’s people emptied an inventor’s shed for the scrap, and took a month to see what they had in {prize}."
    2 6:
      - The bigger gangs used to send {surname} out for sandwiches. They stopped on hearing about {prize}.
    2 7:
      - Nobody notices who is on the pavement, which is how {surname} came to hear of {prize}, and then to help {themself}.
    2 8:
      - Told that {they} had money but no class, {surname} asked what class looked like, and had {prize} stolen.
    2 9:
      - Every boss on these streets has a dog. {Surname} had to go one better, and has {prize}.
    2 10:
      - "{Surname} worked these streets on foot for years, and wants all of them to know about {prize}."
    2 J:
      - On the street a name is the only credit there is. One look at {prize}, and {victims} would stop being afraid.
    2 Q:
      - It took {surname} two cousins and a roll of carpet to get {prize}, and nobody on that street saw a thing.
    2 K:
      - Everything on the street passes through {surname}’s hands in the end, and last week that meant {prize}.
    2 joker:
      - "{Surname} has a lookout on every corner, all watching for the police. None has been told about {prize}."
    2 any:
      - Nothing in all the years of {racket} has been as far out of {surname}’s league as {prize}.
    # Law enforcement.
    3 A:
      - "{Surname} signed {prize} out of the evidence store for further examination. That was nine years ago."
    3 2:
      - No official salary could explain {prize}, so {surname} has made sure of being the one who would have to ask.
    3 3:
      - The official search for {prize} is in its sixth year. {Surname} leads it, and knows just where not to look.
    3 4:
      - Anything used in a crime can be seized. {Surname} took a fancy to {prize}, and supplied the crime afterwards.
    3 5:
      - The inventor brought {prize} to the authorities for safe keeping, and had the bad luck to meet {surname}.
    3 6:
      - According to a certificate with {surname}’s name on it, {prize} went into a furnace after the last amnesty.
    3 7:
      - A brave citizen handed in {prize}, and {surname} promised to take it from there. No receipt was given.
    3 8:
      - "{Surname} caught the thieves who had {prize}, took the commendation, and reported that nothing was found."
    3 9:
      - On paper {surname} has impounded {prize} as a material witness. The public pays for the feed.
    3 10:
      - text: "{Surname} impounded {prize} in the name of the law, and it never reached the pound."
        was: "The official pound has one bay that is not on the list, and {surname} filled it with {prize}."
    3 J:
      - Courts have always taken {surname}’s word. Let them see {prize}, and every old case is open again.
    3 Q:
      - "{Surname} calls it protective custody, and has the forms to show that {prize} asked for it."
    3 K:
      - An honest officer would have taken {prize} to a judge. {Surname} would sooner own a crew than catch one.
    3 joker:
      - Having planted a good deal in {their} time, {surname} dreads anything that just turns up, as {prize} must.
    3 any:
      - Any complaint about {prize} lands on {surname}’s own desk, where it is used to steady a leg.
    # A religious leader.
    4 A:
      - A dying believer gave up {prize} to be sure of the next world. {Surname} sent for a valuer before the doctor.
    4 2:
      - "{Surname} teaches that wealth is a burden, and has taken up {prize} so that others need not."
    4 3:
      - The faithful gave up their wedding rings by the bucket, and {surname} traded the lot for {prize}.
    4 4:
      - The faithful were told of a promised land. {Surname} got {prize} with their money, and in {their} own name.
    4 5:
      - Wonders are expected of {surname}, and were getting harder to arrange until {they} found {prize}.
    4 6:
      - A penitent laid down {prize} at {surname}’s feet and swore off violence. {Surname} swore nothing.
    4 7:
      - People tell {surname} things to ease their souls. One of them, eased a little too far, brought along {prize}.
    4 8:
      - "{Surname} denounced {prize} as wicked, and was handed the thing to destroy. The bonfire was mostly crates."
    4 9:
      - The faithful believe that {surname} is sent signs through {prize}. Takings have doubled since the first one.
    4 10:
      - A vision told {surname} that the faithful should provide {prize}. It was specific about the fittings.
    4 J:
      - The faithful have forgiven {surname} everything that they know about. They do not know about {prize}.
    4 Q:
      - Callers who ask for {prize} are told of a spiritual retreat, which {surname} says must not be disturbed.
    4 K:
      - Somebody from your past found faith and told {surname} everything, including where to find {prize}.
    4 joker:
      - "{Surname} has long foretold that something unlooked-for will come by night, and does not mean {prize}."
    4 any:
      - The flock is taught that it is a sin to ask about {prize}. {Surname} added that one personally.
    # A venture capitalist.
    5 A:
      - Everything else that {surname} owns is a forecast. Investors are shown {prize}, for the look of old money.
    5 2:
      - "{Surname}’s fund is worth billions on paper. The only part that could be spent is {prize}."
    5 3:
      - A week before the last crash, {surname} urged investors to hold firm and moved {their} own stake into {prize}.
    5 4:
      - "{Surname} bought a failing firm, sacked everyone and kept the one thing in its safe, which was {prize}."
    5 5:
      - The inventor took {surname}’s money to finish {prize}, and did not read clause forty until the locks were changed.
    5 6:
      - "{Surname} expects civilisation to fall, having invested in several of the causes, and has laid in {prize}."
    5 7:
      - People think that {surname} has a gift for seeing what is coming. What {they} really {has|have} is {prize}.
    5 8:
      - "{Surname} has sold ten thousand people a share in {prize}, and none of them a say."
    5 9:
      - Having backed forty firms and seen them all fail, {surname} calls {prize} the only asset with a pulse.
    5 10:
      - A rival investor was about to buy {prize}. {Surname} paid double, and then asked what the thing was.
    5 J:
      - text: "Investors put money into {surname}, and never into the figures. It would all be gone an hour after they learnt of {prize}."
        was: "Investors put money into {surname}, and never into the figures. It would all be gone an hour after they saw {prize}."
    5 Q:
      - "{Surname} speaks of {prize} as talent that has been acquired, and of the locked door as a retention scheme."
    5 K:
      - "{Surname} buys up other people’s liabilities cheaply and waits. Yours came as {prize}."
    5 joker:
      - Nothing reaches {surname} without three assistants and a pitch, and {prize} would not get past the first.
    5 any:
      - "{Surname} has borrowed against {prize} from three banks, each of which thinks that it is the only one."
    # An entertainment mogul.
    6 A:
      - "{Surname} borrowed {prize} to dress a set, and sent the prop department’s copy back to the owner."
    6 2:
      - By {surname}’s accounts no show has ever made a profit, so nobody is owed a share. Nobody has explained {prize}.
    6 3:
      - "{Surname} promises {prize} to each new star, and the small print does the rest."
    6 4:
      - A fading star handed over {prize} in return for a comeback. {Surname} is still looking for the right part.
    6 5:
      - Shown {prize} at an audition, {surname} said “We’ll let you know”, and had the inventor put out empty-handed.
    6 6:
      - "{Surname} got {prize} past the authorities as a stage prop, and has the licence to prove that it is rubber."
    6 7:
      - "{Surname} bought the rights to {prize}, and found that more people would pay to stop the show than to see it."
    6 8:
      - The critics called {surname} vulgar, and wept over {prize}. Now they have to ask {them} for a look.
    6 9:
      - "{Surname} has {prize} under exclusive contract, and never had a star who was so easy about the terms."
    6 10:
      - "{Surname} has built a career on making entrances, and got {prize} for the biggest one yet."
    6 J:
      - The best thing that {surname} ever produced is {surname}. All that was cut from the story comes back with {prize}.
    6 Q:
      - "{Surname} has kept stars out of sight for months at a time, and the same staff now look after {prize}."
    6 K:
      - Looking for a true crime story, {surname}’s researchers turned up {prize}. You have not been offered a fee.
    6 joker:
      - Hopefuls have tried every way of getting things to {surname}, so the staff will be ready for {prize}.
    6 any:
      - "{Surname} can get anything into the papers, and spends far more on keeping {prize} out of them."
    # An attorney or a judge.
    7 A:
      - Two heirs went to law over {prize}. {Surname} kept the case going until the costs came to exactly that.
    7 2:
      - "{Surname} holds {prize} in trust until a certain case is settled, and has had it adjourned thirty times."
    7 3:
      - The court last saw {prize} as Exhibit C. What went back into store, after a night with {surname}, was glass.
    7 4:
      - "{Surname} found a misplaced comma in {prize}, and by the third appeal it meant that {they} owned everything."
    7 5:
      - The patent on {prize} is in dispute. {Surname} started the dispute, and is minding the goods until it ends.
    7 6:
      - A very bad person walked free when {prize} went missing before the trial. {Surname} has been paid monthly since.
    7 7:
      - A court has sealed {prize} for a hundred years. {Surname} drafted the order, and is the only exception to it.
    7 8:
      - Money would have been a bribe. So {surname} was lent {prize} indefinitely, a week before a surprising verdict.
    7 9:
      - In a bitter custody case over {prize}, both sides were found unfit. {Surname} was found to be available.
    7 10:
      - A ruined litigant had nothing left but {prize}. {Surname} found one more fee.
    7 J:
      - "{Surname} has had {prize} ruled inadmissible in every court in the land. The public has looser rules."
    7 Q:
      - Three writs have demanded the release of {prize}. {Surname} has found a fault in each, and enjoyed it.
    7 K:
      - text: "Your old lawyer’s practice was sold, secrets and all. {Surname} read every page, and saw what could be done with {prize}."
        was: "Your old lawyer’s practice was sold, secrets and all. {Surname} read every page, and so got to {prize}."
    7 joker:
      - In law, what {surname} has never received cannot be held against {them}. That goes for {prize} too.
    7 any:
      - "{Surname} has made the law on {prize} so tangled that only a criminal could get anywhere."
    # A real-estate king.
    8 A:
      - The wreckers found {prize} behind a wall. {Surname} had them sacked before they could tell the family.
    8 2:
      - "{Surname} knows what {their} buildings are made of, and would sooner rely on {prize}."
    8 3:
      - Ten years of money for repairs has gone on {prize}. {Surname} tells {victims} that someone is coming on Tuesday.
    8 4:
      - The map on {surname}’s wall had one patch in somebody else’s colour. It took nine years and {prize} to mend that.
    8 5:
      - An inventor fell a week behind with the rent, and {surname} changed the locks with {prize} still inside.
    8 6:
      - There is always one owner who will not sell. {Surname} has only to bring the talk round to {prize}.
    8 7:
      - "{Surname} keeps a key to every building that {they} ever sold, and one night came home with {prize}."
    8 8:
      - "{Surname} got a permit by promising to put {prize} on public show. The promise did not say when."
    8 9:
      - No pets are allowed on any property of {surname}’s. A whole family’s worth of room is given to {prize}.
    8 10:
      - "{Surname} bought a row of lock-ups to knock down, and the last one had {prize} in it, under a sheet."
    8 J:
      - "{Surname}’s name is on every hoarding, and the banks lend on nothing else. They have not been shown {prize}."
    8 Q:
      - With so many empty rooms to {their} name, {surname} has kept {prize} a door ahead of every search.
    8 K:
      - You once rented a hideout without asking who owned it. {Surname} went over it afterwards, and was led to {prize}.
    8 joker:
      - "{Surname} can get anybody out of a building, and has given much less thought to keeping out {prize}."
    8 any:
      - Every brick that {surname} owns is mortgaged, and the lenders stay calm only while all is well with {prize}.
    # A foreign diplomat.
    9 A:
      - One nation gave {prize} to another as a token of friendship. {Surname} was asked to pass it on.
    9 2:
      - Governments fall, and their envoys are not always asked home. {Surname}’s pension plan is {prize}.
    9 3:
      - No customs officer may open {surname}’s luggage, and {prize} crossed four borders in it, listed as stationery.
    9 4:
      - "{Surname} had {prize} written into a treaty, in a footnote that both sides took for the other’s."
    9 5:
      - Two governments have paid {surname} to smuggle out {prize}. Each has been told of a short delay.
    9 6:
      - At the disarmament talks, {prize} had to be left with a neutral party. Everybody agreed on {surname}.
    9 7:
      - A defector brought {prize} to {surname} and asked for asylum. Half of the offer was accepted.
    9 8:
      - "{Surname} took in {prize} for safety during some unrest, and regrets that things are never quite calm enough."
    9 9:
      - To get round the quarantine, {surname} has had {prize} accredited as a second secretary.
    9 10:
      - "{Surname} has hung diplomatic plates on {prize}, and the rightful owner may not so much as touch the paint."
    9 J:
      - Immunity lasts only while {surname}’s own side can bear the embarrassment. It could not bear {prize}.
    9 Q:
      - The police know just where {surname} is keeping {prize}. For legal purposes, that room is abroad.
    9 K:
      - A foreign secret service traded {prize} to {surname} for a better seat at a dinner. You were that cheap.
    9 joker:
      - No official may bring so much as a postcard through {surname}’s door, so it takes people like you to bring {prize}.
    9 any:
      - Any question about {prize} is an insult to a sovereign nation. {Surname} has the protest ready typed.
    # A mafia kingpin.
    10 A:
      - "{Surname}’s grandmother once scrubbed floors in the house that had {prize}. The house has since been persuaded."
    10 2:
      - "{Surname}’s captains are loyal for as long as they are sure of being paid. What makes them sure is {prize}."
    10 3:
      - A rival family sent {prize} as the price of peace. {Surname} thought it a handsome first instalment.
    10 4:
      - The last owner signed over {prize} at four in the morning, on a bridge. {Surname} supplied the pen.
    10 5:
      - An inventor borrowed from {surname} to build {prize}, and learnt too late that the interest was daily.
    10 6:
      - "The other families were taken to see {prize} after lunch, and have been very polite ever since."
    10 7:
      - Six prosecutors have been told to drop the case against {surname}, by people who had been told about {prize}.
    10 8:
      - The gangs pass {prize} among themselves as security on big deals. {Surname} has stopped passing.
    10 9:
      - Everybody else who was close to {surname} has talked to the police. Only {prize} may now stay for meetings.
    10 10:
      - Whatever moves through this town pays {surname} a tenth. The owner of {prize} argued, and paid ten tenths.
    10 J:
      - "{Surname} rules by respect, and three lieutenants are waiting for an excuse. They would settle for {prize}."
    10 Q:
      - "{Surname} calls {prize} a guest of the family, and has had the guest’s shoes taken away."
    10 K:
      - Nobody works in this town without {surname} getting a hold on them. In your case the hold is {prize}.
    10 joker:
      - Having sent a few parcels in {their} time, {surname} has everything opened by a nephew, and would not spare {prize}.
    10 any:
      - The other families know about {prize}, and are watching to see whether {surname} can still handle such things.
    # A political figurehead.
    J A:
      - "{Surname} saved {prize} for the nation, at the nation’s expense. The nation has not been given the address."
    J 2:
      - Staying popular costs more every year, and no auditor of {surname}’s expenses has been told about {prize}.
    J 3:
      - Gifts above a certain value must be declared. {Surname} has put down {prize} under “sundries”.
    J 4:
      - "{Surname} heard in confidence where the public money would be spent next, and had {prize} by teatime."
    J 5:
      - The public paid for the work on {prize}. {Surname} had it declared a failure, and offered to clear up.
    J 6:
      - The public was assured that {prize} had been put beyond use. {Surname} made the speech, and arranged the removal.
    J 7:
      - People wonder how {surname} survives every scandal. Those who could end it all have been told about {prize}.
    J 8:
      - Holders of high office may borrow from the national collection. {Surname} borrowed {prize}, and then the record of it.
    J 9:
      - The public likes {surname} twelve points better in any picture with {prize}.
    J 10:
      - A contractor left {prize} outside {surname}’s door with a ribbon on, and went on to win every tender.
    J J:
      - "{Surname} has no policies, only a character. It has lasted this long because the public has not heard of {prize}."
    J Q:
      - One word from {surname}, and the search for {prize} was moved to the other end of the country.
    J K:
      - "{Surname} has promised a war on crime and needs somebody to win it against. With {prize}, that is you."
    J joker:
      - "{Surname} has survived in public life by never being in the same room as anything. That must now include {prize}."
    J any:
      - "{Surname} has denied all knowledge of {prize} in public, twice, with a hand on {their} heart."
    # A member of the family.
    Q A:
      - Grandmother always said that {prize} would go to one of you. {Surname} was the one who came with a cart.
    Q 2:
      - "{Surname} swears to your relatives that every penny is spent, and has never mentioned {prize}."
    Q 3:
      - "The family’s last field was sold to pay some debts that nobody was shown. Soon afterwards {surname} had {prize}."
    Q 4:
      - The whole family was to have had a share in {prize}. {Surname} offered to see to the paperwork.
    Q 5:
      - The clever aunt gave her life’s work to {prize}. {Surname} visited on Sundays, with cake and things to sign.
    Q 6:
      - The family never asked what Grandfather dealt in. {Surname} did, and one of his old friends supplied {prize}.
    Q 7:
      - "{Surname} has always read other people’s letters, starting with yours, and has worked up to {prize}."
    Q 8:
      - {text: "One of you has always longed for {prize}, and was foolish enough to say so in front of {surname}.", was: "One of you loved {prize} as a child, and was foolish enough to say so in front of {surname}."}
    Q 9:
      - "{Surname} has no use for the family, and speaks of {prize} as the only relation worth feeding."
    Q 10:
      - One of you had a picture of {prize} over the bed. {Surname} has got the real thing, and sends photographs.
    Q J:
      - At every family dinner {surname} is held up as the one who did well. The aunts have not heard about {prize}.
    Q Q:
      - "{Surname} got {prize} to come quietly by using the name of one of you. The family resemblance did the rest."
    Q K:
      - "{Surname} has been telling tales on one of you for years, and with {prize} can at last tell on you all."
    Q joker:
      - Whatever one of you sends to {surname} comes back unopened, birthday cards included. So would {prize}.
    Q any:
      - The family has agreed not to bring up {prize} at meals, which is just how {surname} likes it.
    # A casino owner.
    K A:
      - The last of an old family put up {prize} against one more spin. {Surname} had a foot on the pedal.
    K 2:
      - The law says that the house must be able to pay every winner. {Surname} shows the inspectors {prize}.
    K 3:
      - A guest left {prize} with the cashier for an hour’s credit. {Surname} saw to it that the hour went badly.
    K 4:
      - "{Surname} let the owner win for six nights. On the seventh, {prize} went on the table."
    K 5:
      - An inventor came to {surname}’s tables with a system, and left without the system, a coat or {prize}.
    K 6:
      - Gambling debts cannot be enforced in court. {Surname} finds that a glimpse of {prize} does as well.
    K 7:
      - When the well connected cannot pay, {surname} asks what else they have. One of them had {prize}.
    K 8:
      - A museum’s director had a bad night at {surname}’s tables, and {prize} went away for cleaning.
    K 9:
      - "{Surname} leaves nothing to chance, yet privately believes that the luck of the house lives in {prize}."
    K 10:
      - For years {surname} has offered {prize} as the grand jackpot, on a game that cannot be won.
    K J:
      - A gaming licence is only for a person of good character. {Surname}’s would not outlast a sight of {prize}.
    K Q:
      - People lose track of time in {surname}’s care, where there are no clocks. That is the story about {prize}.
    K K:
      - Somebody you trusted ran out of chips at {surname}’s tables, and stayed in the game by offering {prize}.
    K joker:
      - "{Surname} has worked out the odds on every way of being robbed, and has no figure at all for {prize}."
    K any:
      - "{Surname} never bets, and has let everything ride on {prize} without noticing."
    # A protected witness.
    joker A:
      - Told to bring one suitcase to the new life, {surname} brought {prize}, and let the government do the lifting.
    joker 2:
      - "{Surname} told the prosecutors everything, for eleven days, and never once got round to {prize}."
    joker 3:
      - A new name can be taken away again. {Surname} wanted something that is good under any name, and has {prize}.
    joker 4:
      - "{Surname} got {prize} under the old name and witnessed the signature under the new one."
    joker 5:
      - In hiding, {surname} has had time to read the science pages, and sent out for {prize}.
    joker 6:
      - The government has promised to keep {surname} safe. Knowing what a promise is worth, {they} also {has|have} {prize}.
    joker 7:
      - A witness who has told everything is not worth guarding. So {surname} has always held back {prize}.
    joker 8:
      - Somebody else is doing twenty years for taking {prize}, on {surname}’s very moving evidence.
    joker 9:
      - "{Surname} gave up a name, a home and every friend, and had the government throw in {prize}."
    joker 10:
      - The first rule of hiding is to own nothing that people will remember. {Surname} lasted a month, then got {prize}.
    joker J:
      - The authorities built {surname} a spotless new life, and will drop {them} on the day that the town learns of {prize}.
    joker Q:
      - Nobody may search the place where a witness is hidden, so {surname} has found it ideal for keeping {prize}.
    joker K:
      - "{Surname}’s protection is renewed each time {they} {gives|give} up another crew. Thanks to {prize}, you are next."
    joker joker:
      - Officially nobody knows where {surname} is, so anything that arrives is a horror, and that goes for {prize}.
    joker any:
      - Only {prize} could still connect {surname} with the person that {they} used to be.
    # The GM wrote the mark.
    any A:
      - Old families would not have {surname} to dinner, so {they} ruined one and took {prize}.
      - The profits of {racket} needed a past, and {surname} bought one in {prize}.
    any 2:
      - "{Surname} trusts no bank and no partner, so everything that matters is tied up in {prize}."
      - People work for {surname} because they have heard about {prize}, and expect to be paid some day.
    any 3:
      - In case of having to leave in a hurry, {surname} has boiled a whole career down to {prize}.
    any 4:
      - The last owner meant to sign a receipt. {Surname} had folded the paper, and came away with {prize}.
    any 5:
      - "{Surname} offered to look after {prize} while the inventor took a holiday, and paid for a one-way ticket."
    any 6:
      - "{Surname} has made more enemies than guards can deal with, and has slept better since getting {prize}."
    any 7:
      - Nobody with the power to stop {surname} has cared to try, ever since word got round about {prize}.
    any 8:
      - "{Surname} was outbid for {prize}, and spent the next two years ruining the winner."
    any 9:
      - People have a way of leaving {surname}. It is a comfort to {them} that {prize} cannot.
    any 10:
      - "{Surname} was once refused a ride in front of people, and did not rest until {they} had {prize}."
    any J:
      - Every door that is open to {surname} was opened by a good name, and would shut at the sight of {prize}.
    any Q:
      - "{Surname} invited {prize} to lunch some time ago, and has not yet sent for the coats."
    any K:
      - Hearing that you might call, {surname} paid a great deal to get hold of {prize} first.
    any joker:
      - "{Surname} has spent a fortune on stopping things from leaving, and has never thought of {prize} coming in."
    # The GM wrote both.
    any:
      - Everything that {surname} has made from {racket} now hangs on {prize}.
      - "{Surname} could lose anything else and carry on with {racket}, but not {prize}."
      - Three people knew what {surname} stood to lose over {prize}, and two have been sent abroad.
      - Mention {prize} at dinner, and {surname} stops eating.
