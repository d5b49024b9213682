format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  # Why this kind of mark has, or fears, this kind of prize. A group is the mark’s card and then the prize’s.
  ties:
    A A: You used to talk about {prize} on long watches, as the thing that you would steal last. {Surname} was listening.
    A 2: The crew’s old rule was equal shares, down to the last breath. {Surname} has {prize}, and has not been in touch.
    A 3: "{Surname} found {prize} by following a course that you plotted, and rubbed out of the log."
    A 4: Your crew once swore to own something outright, some day. {Surname} has got there alone, with {prize}.
    A 5: "{Surname} got {prize} out of the laboratory with your old trick, the one with the two helmets."
    A 6: Your ship had one rule, which was no weapons. The first thing that {surname} got on leaving was {prize}.
    A 7: "{Surname} learnt from you that the truth is safest where you can see it, and went to great trouble for {prize}."
    A 8: In all your years aboard, {surname} never looked at anything but the gauges. Having {prize} is meant to show you.
    A 9: You never allowed pets aboard. {Surname} has got hold of {prize}, and sends you pictures.
    A 10: "{Surname} always complained about your ship, and has taken {prize} to make the point."
    A J: You knew {surname} before the polish went on, but nobody believes you. They would believe {prize}.
    A Q: "{Surname} knew that you would never leave {prize} behind, having once heard you make a speech about it."
    A K: It takes somebody who has shared your air to know what would finish you. {Surname} went straight for {prize}.
    A joker: "{Surname} knows every way that you have of getting things off a ship. You have never tried putting {prize} on one."
    A any: "{Surname} left your ship with one kitbag and a grudge, and has built both up into this business of {prize}."
    2 A: A crate burst on Dock Nine, with some help, and {surname} went home with {prize}.
    2 2: "{Surname} began by stealing single breaths from sleeping drunks, and has worked up to {prize}."
    2 3: A prospector came ashore with {prize}, and asked {surname} the way to a safe hotel.
    2 4: "{Surname} was born in a locker and has always wanted more room. {They} got {prize} from somebody who needed air in a hurry."
    2 5: "{Surname} took {prize} off a shuttle in mistake for a coffee machine, and has only just read the label."
    2 6: Other dock gangs have spanners. Since {surname} came by {prize}, they have been very civil.
    2 7: "{Surname} buys unclaimed luggage by the tonne, and at the bottom of one lot was {prize}."
    2 8: "{Surname} wants to be asked up to the rim, where the nice people live, and thinks that {prize} will do it."
    2 9: The manifest said “machine parts”, and {surname} stole it in good faith. Inside was {prize}.
    2 10: Somebody left {prize} on a ten-minute mooring for eleven minutes. {Surname} was watching the clock.
    2 J: The docks put up with {surname} as one of their own. They would stop, if they knew of {prize}.
    2 Q: "{Surname} has a locker for whatever is worth more out of sight, and found one to fit {prize}."
    2 K: Everything on the docks is for sale sooner or later. {Surname} was first in the queue for {prize}.
    2 joker: "{Surname} has a hand in every crate that leaves the docks, but has nobody to watch for {prize} arriving."
    2 any: Nothing crosses the docks without {surname} taking a slice, and that goes for {prize}.
    3 A: "{Surname} seized {prize} as a possible carrier of Earth germs, and is bearing the risk personally."
    3 2: Every fine in orbit is paid in air, and some always leaks. {Surname}’s leak comes to {prize}.
    3 3: "{Surname} stopped a ship for a faulty lamp, and went on searching until {they} found {prize}."
    3 4: The owner was frozen pending inquiries, and {surname} is looking after {prize} until they are complete.
    3 5: "{Surname} impounded {prize} for breaking the laws of physics, and has set no date for the hearing."
    3 6: "{Surname} ran the great disarmament, and got a medal for it. {They} also got {prize}."
    3 7: The proctors’ evidence locker had a small, neat meteor strike. {Surname} was passing, and saved {prize}.
    3 8: "{Surname} declared {prize} a hazard to navigation, and has taken the hazard into {their} own care."
    3 9: All livestock must do forty days in quarantine. {Surname} starts the count for {prize} afresh each morning.
    3 10: "{Surname} failed {prize} on a safety inspection, and then on appeal, and then took the keys."
    3 J: Earth still thinks that {surname} is its best officer, and will until somebody shows it {prize}.
    3 Q: No charge has been brought against {prize}. {Surname} says that the papers are on their way from Earth.
    3 K: "{Surname} could arrest you, but that would be over in a day. With {prize}, there is no paperwork."
    3 joker: "{Surname} may search anybody in orbit, and nobody may search {surname}. So {prize} must go in by hand."
    3 any: "{Surname} is the law for nine hours in any direction, and the law has taken an interest in {prize}."
    4 A: "{Surname} teaches that Earth was heaven, and charges by the minute to kneel near {prize}."
    4 2: The faithful are told that they cannot take it with them. {Surname} has taken it, and it comes to {prize}.
    4 3: "{Surname} preaches that the void provides, and offers {prize} as proof. The void had help."
    4 4: A dying spacer was promised a good orbit in the next life, and gave {surname} {prize} in this one.
    4 5: "{Surname} was running short of miracles, until a convert from the laboratories brought in {prize}."
    4 6: "{Surname} has foretold a day of wrath, and has got {prize} in so as not to be wrong."
    4 7: Pilgrims leave their burdens at {surname}’s feet. One of them left {prize}, and {surname} had a look.
    4 8: "{Surname} denounced {prize} as an idol, and took the thing away to be disapproved of in private."
    4 9: "{Surname} has proclaimed {prize} a holy sign. Few of the faithful have seen an animal, and cannot argue."
    4 10: "{Surname} has promised to ascend bodily one day, and has acquired {prize} for the purpose."
    4 J: The faithful would follow {surname} out of an airlock. If they knew of {prize}, they would hold the door.
    4 Q: "{Surname} says that {prize} withdrew from the world to contemplate. The lock is to keep out distractions."
    4 K: "{Surname} has named you in a sermon as those who will be cast out, and has {prize} to make it come true."
    4 joker: "{Surname} has long foretold that something will come from outside and change everything, and does not mean {prize}."
    4 any: The void spoke to {surname} about {prize}, and said just what {they} had hoped.
    5 A: An old family fell behind with its breathing, and {surname} accepted {prize} for one more month.
    5 2: "{Surname} tells the public that air is best left to circulate, and is sitting on {prize}."
    5 3: "{Surname} knows what air will be worth when the truth gets out, and has moved into {prize}."
    5 4: "{Surname} lent the owner a week of air, on a long voyage, and on the eighth day asked for {prize}."
    5 5: "{Surname} backs every inventor in orbit, so as to be first to the off switch. That is how {they} got {prize}."
    5 6: Air goes up whenever people are frightened. {Surname} regards {prize} as an investment.
    5 7: The price of air rests on what people do not know, so {surname} outbid everybody for {prize}.
    5 8: "{Surname} bought the last owner’s air supply, and then made an offer for {prize}."
    5 9: "{Surname} keeps {prize} breathing all day, doing nothing, as the last word in showing off."
    5 10: "{Surname} has worked out the date of the crash, and got hold of {prize} in the same week."
    5 J: People accept {surname}’s notes because they trust {surname}. One look at {prize} would start a run on the tanks.
    5 Q: "{Surname} has been charging {prize} for air since the door was locked, and cannot allow a debtor to leave."
    5 K: "{Surname} has you down as a risk, and has hedged it with {prize}."
    5 joker: "{Surname} has insured against everything that can be calculated, which leaves {prize}."
    5 any: "{Surname} has had {prize} valued in breaths, and likes to lie awake counting them."
    6 A: "{Surname} borrowed {prize} from a museum for one scene, and sent back the prop."
    6 2: The show has made a loss on every world, say the accounts. What it really made is {prize}.
    6 3: "{Surname} gave {prize} to a star in front of the cameras, and had the star searched afterwards."
    6 4: "{Surname} wanted a location, and the owner signed what looked like a release form. It was for {prize}."
    6 5: "{Surname} hired {prize} as a special effect, and found that there was no trick to it."
    6 6: Audiences can tell when the danger is faked, so {surname} has got {prize} for the new season.
    6 7: "{Surname} bought the exclusive rights to {prize}, and has no plans for a release."
    6 8: A critic said that {surname} had never had anything to do with art. {Surname} sent some people to fetch {prize}.
    6 9: Nine worlds tune in to watch {prize} do nothing. {Surname} feels that the format needs a shock.
    6 10: "{Surname} needs to make an entrance, and had {prize} taken from people who were only using it."
    6 J: "{Surname} has been adored on nine worlds, with a delay. The news of {prize} would take a day to reach them all."
    6 Q: "{Surname} has {prize} under an exclusive contract, and the contract has a door on it."
    6 K: "{Surname} is making a true-crime series about your downfall, and has secured {prize} for the last episode."
    6 joker: Everything that reaches {surname} has been scripted and rehearsed. There is no cue for {prize}.
    6 any: "{Surname} has already sold the story of {prize} to nine worlds, and now needs it to end that way."
    7 A: The museum’s night guard nodded off. In law that made {prize} a wreck, and {surname} was there with a tag.
    7 2: Two heirs went into cold sleep until their case was settled. {Surname}’s fees have now reached {prize}.
    7 3: The court had {prize} as Exhibit C. {Surname} adjourned the case for two hundred years.
    7 4: "{Surname} found a comma in the wrong place in the Salvage Acts, and on the other side of it was {prize}."
    7 5: The inventor asked {surname} to file the patent on {prize}, and did not read whose name was on it.
    7 6: The treaty bans anybody from owning {prize}. {Surname} drafted it, and is merely holding.
    7 7: "{Surname} had {prize} sealed by order of the court, and saw to it that the court had nowhere to put it."
    7 8: "{Surname} proved that a work left alone to be admired has been abandoned, and so salvaged {prize}."
    7 9: An animal cannot stand a watch, so its ship counts as empty. {Surname} got a freighter that way, and kept {prize}.
    7 10: The pilot stepped out of {prize} to wipe the window. {Surname} had the claim filed before the cloth was wet.
    7 J: Four thousand salvage cases rest on {surname}’s good character. They could all be reopened with {prize}.
    7 Q: "{Surname} has had {prize} classed as wreckage, and wreckage cannot ask for a lawyer."
    7 K: You once got off on a technicality. {Surname} took it personally, and has spent years on {prize}.
    7 joker: "{Surname} has an injunction against every person who might call. It does not mention {prize}."
    7 any: "{Surname} has a ruling on {prize}, and it will stand until Earth hears the appeal, in forty years."
    8 A: A tenant’s family had carried {prize} all the way from Earth. {Surname} kept it against a mark on the wall.
    8 2: "{Surname} has never returned a deposit. Laid end to end, they have become {prize}."
    8 3: Miners rent from {surname} between trips, and pay in what they find. A damp cabin cost one of them {prize}.
    8 4: "{Surname} cannot see a piece of empty space without wanting to charge for it, and has got hold of {prize}."
    8 5: The inventor was a day late with the rent. {Surname} changed the airlock code, with {prize} inside.
    8 6: Notices to quit take a month. {Surname} has been looking for something quicker, and has found {prize}.
    8 7: "{Surname} has a key to every cabin, and came across {prize} while inspecting for damp."
    8 8: "{Surname} lets the wall separately from the room, and took {prize} for arrears on the wall."
    8 9: Every lease of {surname}’s says “No pets”. That is how {they} came to confiscate {prize}.
    8 10: "{Surname} raised the mooring fee on {prize} every hour, while the owner was at lunch."
    8 J: "{Surname} is up for Landlord of the Orbit again, and the judges have not been shown {prize}."
    8 Q: "{Surname} says that {prize} may leave at any time, on giving ninety years’ notice."
    8 K: You once left one of {surname}’s cabins by the window, owing a week. {Surname} has answered with {prize}.
    8 joker: "{Surname} has got rid of every kind of tenant, but there is no clause that covers {prize}."
    8 any: "{Surname} holds that whatever is inside {their} walls is a fixture, and has built walls round {prize}."
    9 A: "{Surname}’s world claims to be the true heir of Earth, and {they} took {prize} to settle it."
    9 2: "{Surname}’s government asked for the accounts. The question took eleven years to come, and meanwhile there is {prize}."
    9 3: No customs officer may open {surname}’s bag, which is how {prize} came to leave home.
    9 4: "{Surname} got {prize} in exchange for a treaty, which {their} world has not yet heard about."
    9 5: "{Surname} was shown {prize} on a goodwill tour, and had it packed with the gifts."
    9 6: "{Surname} came to collect {prize} for safe disposal, and has been on the point of it for six years."
    9 7: "{Surname} has declared {prize} a state paper of {their} own world, where no court here can send for it."
    9 8: On {surname}’s world, to admire a thing is to be given it, or so {they} {says|say}. {They} admired {prize}.
    9 9: "{Surname} has given {prize} the rank of second secretary, and no inspector can touch a diplomat."
    9 10: "{Surname} expects to be recalled, and has obtained {prize} in order to go the other way."
    9 J: All that anybody here knows of {surname}’s world is {surname}. They would think again, given {prize}.
    9 Q: "{Surname} has granted asylum to {prize}, who did not ask for it and cannot get out of it."
    9 K: You are wanted on {surname}’s world for something that is polite here. {They} {has|have} gone to the trouble of {prize}.
    9 joker: No proctor may set foot on {surname}’s carpet, so it falls to you to get {prize} across it.
    9 any: Any question about {prize} must be put to {surname}’s government, which is eleven years away.
    10 A: "{Surname} took {prize} off a liner, and made the curator walk home."
    10 2: The articles say that all plunder is shared. {Surname}’s crews have not been told about {prize}.
    10 3: A pirate is expected to have treasure, and {surname} got {prize} for the look of the thing.
    10 4: "{Surname} took {prize} off a ship along with the spoons, and has only lately had the small print read out."
    10 5: "{Surname} held up a research ship, and asked what they were all standing in front of. It was {prize}."
    10 6: Nobody has asked to see {surname}’s fleet since word got round about {prize}.
    10 7: "{Surname} robbed a mail boat for the stamps, and found {prize} in the last sack."
    10 8: A captain offered {surname} the passengers or {prize}, and was surprised by the choice.
    10 9: Every great pirate has had a creature of some sort. {Surname} would not be outdone, and took {prize}.
    10 10: "{Surname} has taken two hundred vessels, and only {prize} ever made a chase of it."
    10 J: Pirates will follow anybody whom they can boast about. They could not boast about {prize}.
    10 Q: "{Surname} sent out a ransom note for {prize}, and has since thought of something better."
    10 K: You worked {surname}’s stretch of sky without asking. The usual thing is the airlock, but {they} {prefers|prefer} {prize}.
    10 joker: "{Surname} has been taking things off ships for thirty years, and has no drill for being brought {prize}."
    10 any: "{Surname} has run up the black flag over {prize}, and the other pirates are waiting to see if it stays up."
    J A: The people subscribed to buy {prize} for the nation. {Surname} has decided that {they} {is|are} the nation.
    J 2: The Assembly votes a sum each year for emergencies. There has never been one big enough to part {surname} from {prize}.
    J 3: A mining company wanted one word changed in a bill. {Surname} found {prize} in {their} helmet next day.
    J 4: "{Surname} chaired the committee to find a worthy owner for {prize}, and it did not have to look far."
    J 5: "{Surname} has had {prize} made a state secret, and is the only part of the state that knows."
    J 6: "{Surname} was elected on a promise to get rid of {prize}, and will need to promise it again."
    J 7: "{Surname} has promised to publish {prize} as soon as the time is right, and has the clocks under review."
    J 8: "{Surname} was asked to unveil {prize}, and took home what was under the veil."
    J 9: "{Surname} gains nine points whenever {they} {is|are} seen with {prize}, but the election is over."
    J 10: "{Surname} requisitioned {prize} during an emergency, which {they} declared on seeing it."
    J J: "{Surname}’s face is on every air token in orbit. People would start paying face down, if they knew of {prize}."
    J Q: "{Surname} has told the Assembly that {prize} went on a fact-finding tour of the outer moons."
    J K: "{Surname} has promised to be tough on somebody, and your names tested well. Hence {prize}."
    J joker: "{Surname} is shielded from the public by nine secretaries and a vacuum. None of them is expecting {prize}."
    J any: "{Surname} has assured the Assembly that there is no such thing as {prize}, and has doubled the guard."
    Q A: Your family brought {prize} from Earth instead of a second child. {Surname} has had the will reread.
    Q 2: Nine generations of your family breathed shallowly to put something by. {Surname} has turned it into {prize}.
    Q 3: Your grandmother prospected for sixty years and found only {prize}. {Surname} was first to the bedside.
    Q 4: The family was to share {prize}. {Surname} called the meeting for a year when the rest of you were frozen.
    Q 5: The clever one of the family spent a lifetime on {prize}. {Surname} has told everybody that it was a joint effort.
    Q 6: Every family has something left over from the war. Yours had {prize}, and {surname} has been up to the attic.
    Q 7: There is a thing that your family does not talk about. {Surname} has locked up {prize}, to keep it that way.
    Q 8: You grew up with {prize} at the end of the corridor. There is now a clean patch there, and {surname} has been visiting.
    Q 9: One of you begged for an animal all through childhood. {Surname} remembers, and has got {prize}.
    Q 10: One of you was promised {prize} on coming of age. {Surname} has the same genes, and got there first.
    Q J: "{Surname} is the one whom the rest of the family is told to be more like. That would end with {prize}."
    Q Q: "{Surname} has {prize} to stay, indefinitely, as a way of making you visit."
    Q K: "{Surname} says that it hurts {them} more than it hurts you, and that {prize} will be the making of you."
    Q joker: "{Surname} has sent back every parcel from your side of the family, so {prize} will have to go by hand."
    Q any: The family has not been in one room, awake, since {surname} started on about {prize}.
    K A: A collector came to {surname}’s tables with {prize} and a system, and went home as freight.
    K 2: The house takes one breath in every twenty that cross the tables. So far that has come to {prize}.
    K 3: "{Surname} shows {prize} as the grand jackpot, on a machine that has no such setting."
    K 4: A player with four kings had nothing left to raise with but {prize}. {Surname} had dealt.
    K 5: An inventor brought {prize} along to beat the house. {Surname} keeps such things, and bars the inventor.
    K 6: An admiral lost more than the navy could spare, and left {prize} with {surname} until pay day.
    K 7: "{Surname} lets some people run up any debt that they like. One of them has settled with {prize}."
    K 8: "{Surname} needed something for losers to look at while it sinks in, and won {prize} for the purpose."
    K 9: "{Surname} believes that the luck of the house lives in {prize}, and has not lost since."
    K 10: The owner arrived in {prize}, and asked {surname} for just one more hand.
    K J: People lose to {surname} gladly, because {they} {is|are} such a sport. They do not know about {prize}.
    K Q: Somebody put up {prize} as a stake, without asking. {Surname} always collects.
    K K: You once left {surname}’s tables ahead. The house has been patient, and now holds {prize}.
    K joker: "{Surname} searches everybody on the way out. Nobody has ever been known to bring the house {prize}."
    K any: "{Surname} is taking bets on what becomes of {prize}, and does not take bets that {they} can lose."
    joker A: The inquiry listed {prize} as lost with the ship. So is {surname}, and they have been keeping each other company.
    joker 2: The dead pay no tax and are sent no air bill. In {surname}’s case it has mounted up to {prize}.
    joker 3: "{Surname} was allowed one small bag for the new life, and left out the family pictures to fit in {prize}."
    joker 4: "{Surname} asked for somewhere quiet in return for testifying, and held out for {prize}."
    joker 5: "{Surname} swore in court that {prize} never worked, and was asked to get rid of the thing."
    joker 6: A great many people would like to find {surname} alive. {They} {keeps|keep} {prize} for the first who does.
    joker 7: "{Surname} told the court nearly everything, and would lose the new name if the judge heard of {prize}."
    joker 8: "{Surname} can never go out or have visitors, and demanded {prize} to look at."
    joker 9: "{Surname} may not speak to anybody from the old life, and tells it all to {prize}."
    joker 10: The proctors have promised to move {surname} if there is danger. {Surname} has more faith in {prize}.
    joker J: There is a memorial to {surname}, and people leave flowers. They would leave other things, after {prize}.
    joker Q: It was bad luck for {prize} to see {surname} alive, and to say “Hello”.
    joker K: You are the last people who could pick {surname} out of a crowd, so {they} {has|have} invested in {prize}.
    joker joker: Nothing can be sent to a person who is lost in space, and {surname} relies on that to keep out {prize}.
    joker any: Officially there is no such person as {surname}, so nobody can be asked about {prize}.
    any A: "{Surname} has never been to Earth, and feels that owning {prize} is much the same."
    any 2: Everybody who works for {surname} is paid in promises, and the promises are backed by {prize}.
    any 3: Every gram counts in a quick departure, so {surname} has put it all into {prize}.
    any 4: "{Surname} got {prize} from somebody who was on the wrong side of an airlock at the time."
    any 5: The inventor of {prize} lay down for a short cold nap, and {surname} set the dial.
    any 6: Walls are thin in orbit, and {surname}’s neighbours have been very quiet since hearing of {prize}.
    any 7: "{Surname} was paid to drop {prize} into the planet, and dropped something of the same weight."
    any 8: "{Surname} heard that {prize} belonged to everybody, and could not bear it."
    any 9: Nothing else in orbit is pleased to see {surname}, and there are doubts about {prize}.
    any 10: "{Surname} was once overtaken by {prize}, and made sure that it would not happen again."
    any J: In orbit you must trust whoever checks your seals. Nobody would let {surname}, after {prize}.
    any Q: "{Surname} offered {prize} a lift, and has been going the long way round ever since."
    any K: "{Surname} looked into who might come to rob {them}, and took the precaution of {prize}."
    any joker: "{Surname} has every gram weighed on its way out, and has given no thought to {prize} coming in."
    any:
      - If {surname} had to abandon ship with one thought, it would be of {prize}.
      - The whole of {racket} goes round {prize}, like a moon.
      - "{Surname} has had the house mind forget about {prize} three times, to be safe."
