format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  # Why this kind of mark has, or fears, this kind of prize: the mark’s card, then the prize’s.
  ties:
    A A:
      - "{Surname} borrowed {prize} for show-and-tell, and never brought it back."
    A 2:
      - "{Surname} offered to look after {prize}, back when you were friends."
    A 3:
      - "{Surname} asked to hold {prize} for one second. That was in May."
    A 4:
      - You trusted {surname} to mind {prize}. Then {they} changed sides.
    A 5:
      - You told {surname} about {prize}, as a secret. Next day it was gone.
    A 6:
      - "{Surname} asked to borrow {prize} for one night. That was months ago."
    A 7:
      - Only your crew knew where to find {prize}. So did {surname}, of course.
    A 8:
      - "{Surname} wanted something grand for {their} new club, and took {prize}."
    A 9:
      - "{Surname} wanted a club mascot, and led {prize} away with snacks."
    A 10:
      - "{Surname} asked for one quick go on {prize}, and kept going."
    A J:
      - "{Surname} says that you make things up. You need {prize} to show who does."
    A Q:
      - "{Surname} told {prize} that chores were a new game. It has no end."
    A K:
      - "{Surname} knows just what gets you in trouble, and has {prize} ready."
    A joker:
      - "{Surname} knows all your old tricks, but would never expect {prize}."
    A any:
      - "{Surname} knows how much you care about {prize}. You used to tell {them} everything."
    2 A:
      - "{Surname} walked off with {prize}, and nobody was tall enough to argue."
    2 2:
      - "{Surname} said “That looks heavy”, and carried {prize} the wrong way."
    2 3:
      - "{Surname} has never won anything, so {they} just took {prize}."
    2 4:
      - "{Surname} wants to say who plays where, and has grabbed {prize}."
    2 5:
      - "{Surname} can’t work {prize}, but won’t let anyone else try."
    2 6:
      - "{Surname} says that toys are for babies, yet {they} took {prize}."
    2 7:
      - "{Surname} tipped out somebody’s bag, and found {prize}."
    2 8:
      - "{Surname} took {prize} because somebody was proud of it."
    2 9:
      - "{Surname} thinks that {prize} will make {them} look tough."
    2 10:
      - "{Surname} said “Nice ride”, and shoved off with {prize}."
    2 J:
      - Grown-ups think that {surname} is a little angel. They have not seen {prize}.
    2 Q:
      - "{Surname} was given chores to do, and has passed them to {prize}."
    2 K:
      - "{Surname} has {prize}, and wants all your sweets to keep quiet."
    2 joker:
      - Nobody has ever dared to bring {surname} anything like {prize}.
    2 any:
      - "{Surname} is the biggest, and says that settles it about {prize}."
    3 A:
      - Somebody put {prize} down on a bench. {Surname} called it lost property.
    3 2:
      - "{Surname} made up a fine, and it came to exactly {prize}."
    3 3:
      - "{Surname} took {prize} for dazzling the pigeons."
    3 4:
      - "{Surname} wants no playing anywhere, so {they} took {prize}."
    3 5:
      - "{Surname} seized {prize} under Rule 88: No Being Clever."
    3 6:
      - "{Surname} found {prize} touching a flower bed, and marched it away."
    3 7:
      - "{Surname} picked up {prize} with a litter grabber, and kept it."
    3 8:
      - "{Surname} says that {prize} counts as litter."
    3 9:
      - "{Surname} caught {prize} on the grass without a ticket."
    3 10:
      - "{Surname} towed {prize} away for looking too fast."
    3 J:
      - "{Surname} claims never to have broken a rule, and so hides {prize}."
    3 Q:
      - "{Surname} saw {prize} step on a daisy. The punishment is chores."
    3 K:
      - "{Surname} has wanted you banned for years. Now {they} {has|have} {prize}."
    3 joker:
      - "{Surname} has a rule against everything, but forgot about {prize}."
    3 any:
      - "{Surname} has written a brand new rule, all about {prize}."
    4 A:
      - "{Surname} borrowed {prize} for a history lesson. The lesson ended last year."
    4 2:
      - "{Surname} took {prize} to use in sums, and only did taking away."
    4 3:
      - "{Surname} confiscated {prize} for being too exciting."
    4 4:
      - "{Surname} thinks that play wastes homework time, and has taken {prize}."
    4 5:
      - "{Surname} confiscated {prize} for being cleverer than the teachers."
    4 6:
      - "{Surname} confiscated {prize} until the end of time."
    4 7:
      - "{Surname} said “Is that something to share with the class?” and took {prize}."
    4 8:
      - "{Surname} gave {prize} two out of ten, and then kept it."
    4 9:
      - "{Surname} put {prize} in detention for not wearing uniform."
    4 10:
      - "{Surname} confiscated {prize} for going past the school too cheerfully."
    4 J:
      - The school inspector thinks that {surname} is lovely, and has not seen {prize}.
    4 Q:
      - "{Surname} caught {prize} running in a corridor, and handed out chores."
    4 K:
      - "{Surname} is saving {prize} for parents’ evening."
    4 joker:
      - Everything sent to {surname} goes in a tray for years. That won’t do for {prize}.
    4 any:
      - "{Surname} has said “See me later” to anyone who mentions {prize}."
    5 A:
      - "{Surname} took {prize} to test a shrinking machine on."
    5 2:
      - "{Surname} needed cash for springs, and sent a robot for {prize}."
    5 3:
      - "{Surname}’s giant magnet “just happened” to catch {prize}."
    5 4:
      - "{Surname} wants somewhere to test things, so {they} took {prize}."
    5 5:
      - "{Surname} has taken {prize}, and stuck {their} own name on it."
    5 6:
      - "{Surname} took {prize} to find out why children like it."
    5 7:
      - "{Surname} sucked up {prize} with a long-distance hoover."
    5 8:
      - "{Surname} took {prize} to teach a robot about art."
    5 9:
      - "{Surname} wants {prize} to try out a pet-washing machine."
    5 10:
      - "{Surname} took {prize}, and plans to use it for spare parts."
    5 J:
      - "{Surname} is about to be named Inventor of the Year, unless people see {prize}."
    5 Q:
      - "{Surname}’s chore robot broke, so {they} tricked {prize} into helping."
    5 K:
      - You laughed at one of {surname}’s gadgets. So {they} came up with {prize}.
    5 joker:
      - "{Surname} has a gadget to stop every visitor, but none to stop {prize}."
    5 any:
      - "{Surname} has drawn up big plans for {prize}, with lots of arrows."
    6 A:
      - "{Surname} borrowed {prize} as a prop, and stars don’t give things back."
    6 2:
      - "{Surname} posed for a photo with {prize}, and left with it."
    6 3:
      - "{Surname} can’t bear anything else to sparkle, and took {prize}."
    6 4:
      - "{Surname} wants a private place to sunbathe, so {they} took {prize}."
    6 5:
      - "{Surname} has an assistant for everything, and sent one to grab {prize}."
    6 6:
      - "{Surname} was asked to sign {prize}, and kept it instead."
    6 7:
      - "{Surname} needs something juicy for {their} new book, and took {prize}."
    6 8:
      - People were looking at {prize} instead of {surname}. So it had to go.
    6 9:
      - "{Surname} took {prize} to look kind in photos."
    6 10:
      - "{Surname} wanted to make a big entrance, and helped {themself} to {prize}."
    6 J:
      - The fans think that {surname} is sweet. They don’t know about {prize}.
    6 Q:
      - "{Surname} promised {prize} a part in the show. The part is chores."
    6 K:
      - You yawned during {surname}’s show. Now {they} {has|have} {prize}.
    6 joker:
      - "{Surname} gets sacks of fan mail, but has never had anything like {prize}."
    6 any:
      - "{Surname} thinks that {prize} should be all about {them}."
    7 A:
      - "{Surname} took {prize}, and has won Best Old Thing."
    7 2:
      - "{Surname} needs to buy presents for the judges, and took {prize}."
    7 3:
      - "{Surname} had one gap on {their} trophy shelf, just right for {prize}."
    7 4:
      - "{Surname} wants more room for marrows, and has taken {prize}."
    7 5:
      - "{Surname} pinched {prize}, and won Best Home-Made Gadget."
    7 6:
      - "{Surname} took {prize} off the toy stall. It was not for sale."
    7 7:
      - "{Surname} was snooping for gardening tips, and came away with {prize}."
    7 8:
      - "{Surname} has swapped the label on {prize}, to get the praise."
    7 9:
      - "{Surname} has no pet, but won Best Pet with {prize}."
    7 10:
      - "{Surname} took {prize}, and won Best Float with it."
    7 J:
      - "{Surname} would have to give back forty cups if people saw {prize}."
    7 Q:
      - "{Surname} asked {prize} to help out for five minutes. That was at breakfast."
    7 K:
      - You saw {surname} cheating. So {they} got {prize} ready, to keep you quiet.
    7 joker:
      - "{Surname} checks every entry for the show, but is not expecting {prize}."
    7 any:
      - "{Surname} can’t stand coming second, and that goes for {prize} too."
    8 A:
      - "{Surname} scooped up {prize} with a digger, and said “Finders keepers”."
    8 2:
      - "{Surname} mended one tap, and took {prize} to pay for it."
    8 3:
      - "{Surname} took {prize} to make a bad house look fancy."
    8 4:
      - "{Surname} can’t pour concrete while children have {prize}. So {they} took it."
    8 5:
      - "{Surname} says that {prize} strayed on to {their} land, and has kept it."
    8 6:
      - "{Surname} took {prize} to make the show home look friendly."
    8 7:
      - "{Surname} came to measure a window, and left with {prize}."
    8 8:
      - "{Surname} cannot make nice things, so took {prize}."
    8 9:
      - "{Surname} took {prize} to guard the cement, for no pay."
    8 10:
      - "{Surname} clamped {prize} for parking where a road might go one day."
    8 J:
      - "{Surname} is about to be given the whole town to build on. Only {prize} can stop it."
    8 Q:
      - "{Surname} lent {prize} a hard hat, and says that makes it a job."
    8 K:
      - You stood in front of {surname}’s digger. Now {they} {has|have} {prize}.
    8 joker:
      - "{Surname} has put up fences against everything, except {prize}."
    8 any:
      - "{Surname} has put cones all round {prize}, and says that makes it official."
    9 A:
      - "{Surname} says that all old things belong to {their} family, even {prize}."
    9 2:
      - "{Surname} has secretly run out of money, and sent a servant for {prize}."
    9 3:
      - "{Surname} says that {prize} is too good for common children."
    9 4:
      - "{Surname} can hear children playing, far away. So {they} took {prize}."
    9 5:
      - "{Surname} says that commoners should not have ideas, and took {prize}."
    9 6:
      - "{Surname} was never allowed toys, and has helped {themself} to {prize}."
    9 7:
      - "{Surname} has run out of gossip for dinner, and took {prize}."
    9 8:
      - "{Surname} heard that a duchess liked {prize}, and simply had to have it."
    9 9:
      - "{Surname} took {prize} to pose beside in a painting."
    9 10:
      - "{Surname} did not care to walk home, and took {prize}."
    9 J:
      - "{Surname} is famous for perfect manners. That will end when people see {prize}."
    9 Q:
      - "{Surname} mistook {prize} for a servant, and won’t be told."
    9 K:
      - You forgot to bow to {surname}. So {they} sent out for {prize}.
    9 joker:
      - Servants open everything for {surname}. You must get {prize} past them all.
    9 any:
      - "{Surname} thinks that {prize} is no business of common children."
    10 A:
      - "{Surname} swapped one toffee for {prize}. Nobody had agreed to swap."
    10 2:
      - "{Surname} says that sniffing sweets costs money, and took {prize}."
    10 3:
      - "{Surname} took {prize} to put in an advert for toffee."
    10 4:
      - Children who are out playing don’t buy sweets. So {surname} took {prize}.
    10 5:
      - "{Surname} took {prize}, and hopes to make it wrap toffees."
    10 6:
      - "{Surname} took {prize}, to copy it in cheap chocolate."
    10 7:
      - "{Surname} sends spies out for new flavours. One came back with {prize}."
    10 8:
      - "{Surname} took {prize} to put on a chocolate box, without asking."
    10 9:
      - "{Surname} wants {prize} on every wrapper, and won’t pay."
    10 10:
      - "{Surname} took {prize} to deliver sweets, because vans cost money."
    10 J:
      - The wrappers say “Made with kindness”. People should see {prize}.
    10 Q:
      - "{Surname} gave {prize} one free sweet. It must be paid for in chores."
    10 K:
      - You asked for your money back. So {surname} cooked up {prize}.
    10 joker:
      - "{Surname} has never given anything away, and won’t know what to make of {prize}."
    10 any:
      - "{Surname} is sticking to {prize} like toffee to a tooth."
    J A:
      - "{Surname} took {prize} “for the town”, and the town has not seen it since."
    J 2:
      - "{Surname} invented a new tax at lunchtime, and collected {prize}."
    J 3:
      - "{Surname} took {prize} because it goes with the mayor’s chain."
    J 4:
      - "{Surname} wants that spot for a statue, and has taken {prize}."
    J 5:
      - "{Surname} passed a law that all good ideas are {theirs}, starting with {prize}."
    J 6:
      - "{Surname} was handed {prize} for a photo, and never let go."
    J 7:
      - "{Surname} says that mayors must know everything, and took {prize}."
    J 8:
      - "{Surname} came to unveil {prize}, and took it home afterwards."
    J 9:
      - "{Surname} heard that voters like animals, and sent for {prize}."
    J 10:
      - "{Surname} took {prize} to wave from in parades."
    J J:
      - The town votes next week. Nobody would pick {surname} after seeing {prize}.
    J Q:
      - "{Surname} named {prize} Helper of the Year. It means a year of helping."
    J K:
      - You asked {surname} a hard question in public. Now {they} {has|have} {prize}.
    J joker:
      - It takes nine forms to send {surname} anything. There is no form for {prize}.
    J any:
      - "{Surname} has made a long speech about {prize}. It meant “No”."
    Q A:
      - "{Surname} admired {prize} on a visit, and left with a very big bag."
    Q 2:
      - "{Surname} is keeping {prize} safe “until you are older”. About sixty."
    Q 3:
      - "{Surname} took {prize} home to give it a polish. That was last Easter."
    Q 4:
      - "{Surname} says that playing out spoils your clothes, and has taken {prize}."
    Q 5:
      - "{Surname} called {prize} a silly fad, then slipped off with it."
    Q 6:
      - "{Surname} decided that everyone was too old for {prize}."
    Q 7:
      - "{Surname} went through all the drawers while babysitting, and found {prize}."
    Q 8:
      - "{Surname} took {prize} to cover a damp patch."
    Q 9:
      - "{Surname} offered to mind {prize} for a weekend, and won’t give it back."
    Q 10:
      - "{Surname} says that {prize} is bad for children, and rides it at night."
    Q J:
      - The family thinks that {surname} is a dear. You need them to see {prize}.
    Q Q:
      - "{Surname} invited {prize} to tea. There was no tea, only chores."
    Q K:
      - "{Surname} is saving {prize} for the next big family lunch."
    Q joker:
      - "{Surname} sends back everything from your side of the family. So {prize} must be sneaked in."
    Q any:
      - "{Surname} says that {prize} is a family matter, and you are too young."
    K A:
      - "{Surname} took {prize} to charge people a pound a look."
    K 2:
      - "{Surname} offered to count {prize}, and is still counting."
    K 3:
      - "{Surname} took {prize} to tempt people to a stall that nobody can win."
    K 4:
      - Free fun is bad for business. So {surname} took {prize}.
    K 5:
      - "{Surname} took {prize}, and will sell goes at five pounds each."
    K 6:
      - Somebody left {prize} on a ride. {Surname} says that it lives there now.
    K 7:
      - "{Surname} took {prize} to help the fortune teller guess."
    K 8:
      - "{Surname} took {prize} to brighten up a very dull ride."
    K 9:
      - "{Surname} has stuck a horn on {prize}, and calls it a unicorn."
    K 10:
      - "{Surname} took {prize} to fill a gap on the roundabout."
    K J:
      - The sign says “The Fairest Fair”. That is why {surname} hides {prize}.
    K Q:
      - "{Surname} says that {prize} lost a ticket, and must work it off."
    K K:
      - You nearly won at one of {surname}’s stalls. So {they} got hold of {prize}.
    K joker:
      - "{Surname} searches bags for packed lunches, and must not find {prize}."
    K any:
      - "{Surname} has found a way to make money out of {prize}."
    joker A:
      - "{Surname} used to steal pyramids, and took {prize} to keep in practice."
    joker 2:
      - Secret bases cost a lot to heat. So {surname} swiped {prize}.
    joker 3:
      - "{Surname} needs something shiny for a wicked machine, and took {prize}."
    joker 4:
      - "{Surname} could not take over the world, so is starting with {prize}."
    joker 5:
      - "{Surname}’s own machines never worked. So {they} took {prize}."
    joker 6:
      - "{Surname} needed something to pat while plotting, and took {prize}."
    joker 7:
      - "{Surname} misses stealing secret plans, and made do with {prize}."
    joker 8:
      - "{Surname} once stole the Mona Lisa, but likes {prize} better."
    joker 9:
      - "{Surname} could not get a shark, and took {prize} instead."
    joker 10:
      - "{Surname}’s rocket failed its test, so {they} took {prize}."
    joker J:
      - The neighbours think that {surname} sold carpets. They should see {prize}.
    joker Q:
      - "{Surname} is short of minions, and tricked {prize} into signing up."
    joker K:
      - "{Surname} has picked you as {their} new arch-enemies, and has {prize} ready."
    joker joker:
      - "{Surname} is ready for any superhero, but not for {prize}."
    joker any:
      - "{Surname} has a wicked plan for {prize}, and has practised the laugh."
    any A:
      - "{Surname} took {prize} to dust it, and never came back."
    any 2:
      - "{Surname} promised to put {prize} somewhere safe. It is safe from everyone else."
    any 3:
      - "{Surname} saw {prize} twinkle, and just had to have it."
    any 4:
      - "{Surname} can’t stand the sound of playing, and took {prize}."
    any 5:
      - "{Surname} asked how {prize} worked, then ran off with it."
    any 6:
      - "{Surname} took {prize}, and doesn’t even play with it."
    any 7:
      - "{Surname} was snooping about, and found {prize}."
    any 8:
      - "{Surname} took {prize}, and tells people that {they} made it."
    any 9:
      - "{Surname} left a gate open on purpose, and led {prize} away."
    any 10:
      - "{Surname} “found” {prize}, right where it was parked."
    any J:
      - Grown-ups believe every word that {surname} says. They need to see {prize}.
    any Q:
      - "{Surname} asked {prize} for one small favour, and then ninety more."
    any K:
      - "{Surname} knows that you are on to {them}, and has {prize} ready."
    any joker:
      - "{Surname} watches for things going out, and won’t expect {prize} coming in."
    any:
      - "{Surname} is being very mean about {prize}, and thinks that nobody can stop {them}."
      - Everyone has asked {surname} nicely about {prize}. It didn’t work.
      - "{Surname} cares more about {prize} than about all of {victims}."
