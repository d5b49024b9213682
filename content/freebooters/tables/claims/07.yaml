format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  # What the crew sets out to take; the text follows “holds”, and each dilemma pairs a politics and a profit objective.
  claims:
    - text: the only foundry that still casts thunder
      short: the foundry
      worth: Storm gods run up accounts with you, and the offcuts will open any door.
      motifs: [Thunderbolt, Anvil, Thunderclap]
      tags: [fire]
      room:
        - {text: Thunder forge, kind: workshop, size: huge, feature: bell,
           note: "Peals cool in the sand, muttering. Drop an offcut and it takes a door off, and is heard everywhere."}
      handover: The foundry goes with the mark on the thunder. Change the punch in {vault}, and strike one peal.
      politics:
        - text: Win the neighbours one quiet week.
          profit: Finish and test a rush order for a god’s jubilee.
          tension: Thunder cannot be tested quietly, or so the foundry hands insist.
          figure:
            - text: a neighbour with a baby who has not yet been to sleep
              wants: Seven nights. Six. One.
              knows: Thunder comes after the flash. Tested from far enough off, it would arrive next week.
              voice: Shouts, and has forgotten that it is shouting.
          load: the god’s payment
          politics_obstacles:
            - {text: "{Wild} has a petition, but can’t hear what you are offering.",
               room: [wild], position: controlled, cost: peril, consequence: "You repeat it until everyone has."}
            - {text: "The foundry hands are eating here, on piece rates, and a quiet week is a hungry one.",
               room: [dining, bar, lounge, ballroom, staff, lobby], position: risky, cost: opening, consequence: "They vote for overtime."}
            - {text: "The night’s casting is already swelling in the mould, and needs smothering in felt.",
               room: [prize], position: desperate, cost: harm, consequence: "It goes off under you."}
          profit_obstacles:
            - {text: "The god’s steward is here with the order, and has added a long roll for the finale.",
               room: [lounge, bar, dining, public, lobby], position: controlled, cost: peril, consequence: "The steward does it by mouth, to show you."}
            - {text: "The payment is here, in lightning, in jars.",
               room: [secure], position: risky, cost: harm, consequence: "One lid is loose."}
            - {text: "The steward will not sign without hearing one, and the baby has just dropped off.",
               room: [prize], position: desperate, cost: peril, consequence: "The thunder is nothing to the baby."}
          clean: The street sleeps for a week, in heaps. The jubilee is heard on six planes, and the god pays with a tip.
          costly: Bank the furnace, and a god has to say “Boom” at his own jubilee. Test the order, and {wild} brings the baby round to you.
        - text: Expose the cheap tin that {faction} has been putting in the mix.
          profit: Sell off the existing stock at full price.
          tension: The buyers are staying for your speech.
          figure:
            - text: an old thunder founder, sacked for saying that it used to rumble
              wants: To have one of each struck, side by side.
              knows: Theatres prefer the tin kind, and would pay full price for it under its own name.
              voice: Raps things and listens, sadly.
          load: the stock money
          politics_obstacles:
            - {text: "{Wild} has kept a real peal for comparison, under a coat, and it is restless.",
               room: [wild], position: controlled, cost: peril, consequence: "It clears its throat."}
            - {text: "The tin merchant’s bills are filed here, as “biscuits”.",
               room: [secure], position: risky, cost: opening, consequence: "{Aide} eats the top one."}
            - {text: "The test needs a fresh casting cracked open, and {chief} is working the crane.",
               room: [prize], position: desperate, cost: harm, consequence: "The ladle swings your way."}
          profit_obstacles:
            - {text: "Two hundred peals are racked here, and they go “tink” if they touch.",
               room: [store, staff, lobby], position: controlled, cost: peril, consequence: "They all touch."}
            - {text: "Three storm gods and a theatre manager are here to buy, and one wants a sample.",
               room: [lounge, bar, dining, public, lobby], position: risky, cost: opening, consequence: "The biggest order is put on hold."}
            - {text: "The gods have paid, and taken front seats for your speech with their purchases.",
               room: [hall, ballroom, theatre, lobby], position: desperate, cost: harm, consequence: "The lightning has no tin in it."}
          clean: "{Faction} is laughed at by every cloud in the sky. The stock is sold to the last clank, and nobody wants a refund."
          costly: Speak, and you have an honest foundry full of scrap. Sell, and storms go off like dropped trays, with your name on them.

    - text: the sole agency for second-hand shadows
      short: the shadow agency
      worth: You can cast a general on the blind whenever callers need discouraging.
      motifs: [Shadow, Silhouette, Shade]
      room:
        - {text: Shadow wardrobe, kind: shop, size: medium, feature: screen,
           note: "They hang on rails, stirring. Pin one to your heels, and round a corner you are whoever it was."}
      handover: The agency’s own shadow is folded in {vault}. Stitch it to your heels, and stand in a good light.
      politics:
        - text: Return the shadows that poor families pawned last winter.
          profit: Outfit a vampires’ ball from stock.
          tension: Every shadow in the shop is spoken for twice.
          figure:
            - text: a parent of five, none of whom has cast anything since winter
              wants: The family’s shadows back before school starts.
              knows: The ball is from dusk to dawn, when the families are in bed and would not miss them.
              voice: Keeps to the shady side, out of shame.
          load: the vampires’ hire fee
          politics_obstacles:
            - {text: "{Wild} has the whole street’s pawn tickets, and the children have drawn on them.",
               room: [wild], position: controlled, cost: peril, consequence: "Each has to be puzzled out."}
            - {text: "{Aide} has added interest, on the ground that shadows lengthen.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "The fathers’ are forfeit."}
            - {text: "The children’s shadows have gone wild in stock, and are up on the ceiling.",
               room: [prize], position: desperate, cost: harm, consequence: "The ladder’s shadow is pulled from under it."}
          profit_obstacles:
            - {text: "Sixty vampires have come for fittings, and can’t use the mirror.",
               room: [lounge, bar, dining, public, lobby], position: controlled, cost: peril, consequence: "Each needs to be told how it looks."}
            - {text: "Their fee is here, in a coffin, with the club treasurer.",
               room: [secure], position: risky, cost: harm, consequence: "He wakes up peckish."}
            - {text: "A countess has chosen a washerwoman’s, and its owner has just walked in.",
               room: [prize], position: desperate, cost: peril, consequence: "Both pull, and it shrieks."}
          clean: The ball is the best in centuries. By breakfast every shadow is home, and some of them have learnt to waltz.
          costly: Give them back and sixty vampires dance unshadowed, and remember you. Hire them out, and five children are picked on at noon.
        - text: Use a pawned shadow to prove that a minister is three people in a robe.
          profit: Collect the minister’s very large outstanding account.
          tension: Once they are exposed, each will say that the other two ran it up.
          figure:
            - text: the bottom third of a minister, who is tired of doing the walking
              wants: To be seen, and to sit down.
              knows: The middle one has the arms, and will sign a cheque for anyone who is kind.
              voice: Speaks to your belt, from habit.
          load: the minister’s account
          politics_obstacles:
            - {text: "{Wild} has slipped out for five minutes, and must be back before the rest is missed.",
               room: [wild], position: controlled, cost: peril, consequence: "The minister is seen to be very short."}
            - {text: "The shadow is in stock as three separate items, and {aide} has sold the top one.",
               room: [prize], position: risky, cost: opening, consequence: "The buyer leaves with it."}
            - {text: "The minister is speaking here, and the bodyguards smash any lamp that comes near.",
               room: [hall, ballroom, theatre, lobby], position: desperate, cost: harm, consequence: "You are carrying it."}
          profit_obstacles:
            - {text: "The account is filed here, and runs to three pairs of boots a time.",
               room: [secure], position: controlled, cost: peril, consequence: "The ledger’s shadow stays behind, and points."}
            - {text: "The minister is here, eating three dinners, and has to consult before paying.",
               room: [dining, bar, lounge, ballroom, public, lobby], position: risky, cost: peril, consequence: "The waistcoat starts arguing with the hat."}
            - {text: "The cheque is half signed when the lamp is lit, and the robe makes for three exits.",
               room: [hall, ballroom, theatre, lobby], position: desperate, cost: harm, consequence: "The top one lands on you."}
          clean: The government falls, in three parts. The cheque clears, and {wild} is elected in person.
          costly: Expose them and you have three small debtors who blame each other. Get paid, and {wild} carries the other two into the top job.

    - text: the recipe for the only biscuit that cures planesickness
      short: the recipe
      worth: Every navy in the worlds would sooner pay you than mop.
      motifs: [Biscuit, Recipe, Biscuit Tin]
      tags: [illness]
      room:
        - {text: Biscuit bakehouse, kind: kitchen, size: large, feature: fire,
           note: "The recipe is baked into one great biscuit, over the oven. A crumb steadies anyone, on any footing."}
      handover: Learn the recipe from the master biscuit in {vault}, then eat it, so that there is no other copy.
      politics:
        - text: Give the recipe to the emigrants who travel in steerage.
          profit: Sell a navy the exclusive rights.
          tension: The navy’s cooks travel in steerage.
          figure:
            - text: a steerage steward, with a mop worn down to the stick
              wants: One crossing with dry floors.
              knows: The navy’s rights cover a biscuit. The same dough, boiled, is a dumpling.
              voice: Hands you a basin if you pause.
          load: the navy’s payment
          politics_obstacles:
            - {text: "{Wild} can spread it through steerage, once it is a song that can be remembered.",
               room: [wild], position: controlled, cost: peril, consequence: "Nothing rhymes with “arrowroot”."}
            - {text: "One ingredient is in code, and {aide} has the key to it.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "You are left to guess between two spices."}
            - {text: "The emigrants’ grandmothers must see it made once, and {chief} is guarding the oven.",
               room: [prize], position: desperate, cost: harm, consequence: "You are hit with a tray of the product."}
          profit_obstacles:
            - {text: "A green-faced admiral is here to buy, and wants a trial in a swinging chair.",
               room: [lounge, bar, dining, public, lobby], position: controlled, cost: peril, consequence: "The trial is heard throughout the site."}
            - {text: "The navy’s payment is here, against an oath that no one else knows the recipe.",
               room: [secure], position: risky, cost: peril, consequence: "The oath book coughs."}
            - {text: "The admiral’s cook is waiting here among the emigrants, and is starting to hum along.",
               room: [lobby], position: desperate, cost: harm, consequence: "You stop him, and he has a ladle."}
          clean: Steerage arrives pink and hungry. The navy has its exclusive biscuit, and wonders why the poor look so well.
          costly: Give it away and a million people keep their breakfasts, free. Sell it, and {wild} puts in for a new mop.
        - text: Restore the name of the baker from whom {faction} took it.
          profit: Fill a huge order without the costly ingredient, and keep the change.
          tension: The baker will be named only on the real thing, and tastes every batch.
          figure:
            - text: the baker who invented it, and now greases the tins
              wants: A name on the lid.
              knows: The costly saffron does nothing. It went in by accident, and the baker is shy to say so.
              voice: Nibbles, shuts both eyes, and delivers a verdict.
          load: the saffron money
          politics_obstacles:
            - {text: "{Wild} signed a paper promising never to have invented anything.",
               room: [wild], position: controlled, cost: peril, consequence: "The baker reads it to you, in tears."}
            - {text: "The first tin is kept here, with the baker’s name under {faction}’s label.",
               room: [secure], position: risky, cost: opening, consequence: "Half the name peels off too."}
            - {text: "Proof is a bake-off against {surname}’s chef, who has had your oven stoked white.",
               room: [prize], position: desperate, cost: harm, consequence: "You lose your eyebrows."}
          profit_obstacles:
            - {text: "The saffron is signed out here, by a storeman who likes to see it go in.",
               room: [store, staff, lobby], position: controlled, cost: peril, consequence: "He follows you, yellow to the elbows."}
            - {text: "Ten thousand biscuits are due, and the mixer is running at twice its speed.",
               room: [prize], position: risky, cost: harm, consequence: "You are folded in."}
            - {text: "The order is at the door, with the buyer paying, and {wild} has picked one off the top.",
               room: [lobby], position: desperate, cost: peril, consequence: "The baker says “Turmeric”, very clearly."}
          clean: Every lid has {wild} on it, smiling. The biscuits work as well as ever, and you keep the price of a ton of saffron.
          costly: Bake it properly and the baker is famous, at your expense. Skimp, and you keep the change, and the tin says “Anon”.

    - text: a warehouse containing the whole of next spring
      short: the warehouse
      worth: Nothing thaws, buds or falls in love until you sign the docket.
      motifs: [Blossom, Cuckoo, Snowdrop]
      room:
        - {text: Spring stockroom, kind: store, size: huge, feature: crates,
           note: "Crates of buds and birdsong, stacked to the roof. Open one, and the nearest two guards fall in love."}
      handover: Sign the delivery docket in {vault}. It is in the cuckoo’s crate, and the cuckoo announces visitors.
      politics:
        - text: Release spring early to a valley that has run out of firewood.
          profit: Sell a shipload of fur coats in the same valley.
          tension: The first swallow will halve the price.
          figure:
            - text: a woodcutter from a valley that has burnt its last chair
              wants: A thaw, before they start on the fiddles.
              knows: Valley people buy their furs in spring, when they have lambs to pay with.
              voice: Looks at your furniture, appraisingly.
          load: the fur money
          politics_obstacles:
            - {text: "{Wild} has the valley’s order, but is too cold to unclench the hand.",
               room: [wild], position: controlled, cost: peril, consequence: "The thawing is slow, and noisy."}
            - {text: "{Aide} releases nothing before the date, and has shares in coal.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "The valley is moved to the end of the round."}
            - {text: "The thaw is at the bottom of the stack, under the March winds.",
               room: [prize], position: desperate, cost: harm, consequence: "They come in like a lion."}
          profit_obstacles:
            - {text: "Your furs are in bond here, and the warmth is making them frisky.",
               room: [secure], position: controlled, cost: peril, consequence: "A stole gets away down the corridor."}
            - {text: "The valley’s draper is here to take the lot, and keeps looking at the sky.",
               room: [lounge, bar, dining, public, lobby], position: risky, cost: peril, consequence: "The draper asks {aide} for a forecast."}
            - {text: "The draper’s pen is out, and a swallow has got loose and is heading this way.",
               room: [lobby], position: desperate, cost: harm, consequence: "You dive for it, and meet the door."}
          clean: The valley wakes to dripping eaves. It will be the best dressed in the worlds next winter, and has paid in advance.
          costly: Send the spring and you sail with three hundred coats, moulting. Sell first, and the valley is warm enough, and has no music.
        - text: Get the hibernating clans awake in time to vote.
          profit: Sell the first warm day to a rich couple for their wedding.
          tension: There is one first warm day, and the two dates are a week apart.
          figure:
            - text: the one bear who stayed up, as the clans’ election agent
              wants: Six thousand voters out of bed by polling day.
              knows: The bride wants sunshine more than the date, and would move it for a good turnout.
              voice: Yawns in the middle of threats.
          load: the wedding money
          politics_obstacles:
            - {text: "{Wild} has the list of caves, and has dropped off on top of it.",
               room: [wild], position: controlled, cost: peril, consequence: "The bear wakes with a roar."}
            - {text: "{Aide} picked the polling day on purpose, and has relabelled the crates.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "You send off a wet Tuesday."}
            - {text: "The clan chief is stored here for the winter, and must be woken first to give the word.",
               room: [prize], position: desperate, cost: harm, consequence: "The chief is not a morning person."}
          profit_obstacles:
            - {text: "The couple are here with both mothers, who want to see a swatch of the day.",
               room: [lounge, bar, dining, public, lobby], position: controlled, cost: peril, consequence: "A lark gets out of it."}
            - {text: "Their payment is here, beside the key to the one crate marked “First Warm Day”.",
               room: [secure], position: risky, cost: peril, consequence: "The key has sprouted, and is rooted to the hook."}
            - {text: "The ushers have come to collect the crate, and a bear is sitting on it.",
               room: [prize], position: desperate, cost: harm, consequence: "You are asked to mediate, from between."}
          clean: The clans vote in the sunshine and go on to the wedding. They eat the marquee, and it is thought a great success.
          costly: Wake the clans and the bride gets sleet, and stops the cheque. Sell the day, and the bears get up in May to a government of beekeepers.

    - text: the monopoly on the colour blue
      short: the blue monopoly
      worth: The sky pays you rent, and so does every uniform that comes to arrest you.
      motifs: [Bluebell, Blue Sky, Blue Moon]
      room:
        - {text: Blue dyehouse, kind: laundry, size: large, feature: tank,
           note: "All the blue that is not out on hire. Anything dipped in it can’t be seen against the sky."}
      handover: Dip your right hand in the vat in {vault}, and print it on the charter. It never washes off.
      politics:
        - text: Give a poor world back its sky, repossessed by {faction}.
          profit: Supply an empress with a mile of blue carpet.
          tension: There is one vat of blue left, and the empress will notice if it is watered.
          figure:
            - text: a kite maker from a world whose sky was taken for arrears
              wants: Something to look up at, besides the hooks.
              knows: Sky takes very little blue, being mostly distance. The rinse from a carpet would do.
              voice: Points upwards, then lets the hand fall.
          load: the empress’s payment
          politics_obstacles:
            - {text: "{Wild} has to pick out the right sky, and the swatches all look like home.",
               room: [wild], position: controlled, cost: peril, consequence: "The kite maker needs a moment, loudly."}
            - {text: "The sky is rolled up here with a bailiff’s tag, and has faded along the folds.",
               room: [secure], position: risky, cost: opening, consequence: "A corner tears off, with the evening in it."}
            - {text: "The sky has to be dipped whole, and billows as the colour takes.",
               room: [prize], position: desperate, cost: harm, consequence: "It carries you up to the rafters, and stops."}
          profit_obstacles:
            - {text: "The empress’s chamberlain is here, with the colour of her eyes on a card.",
               room: [lounge, bar, dining, public, lobby], position: controlled, cost: peril, consequence: "The chamberlain calls for a better light."}
            - {text: "A mile of white carpet is here on one roll, held by one wedge.",
               room: [workshop, store, dock, yard, lobby], position: risky, cost: harm, consequence: "You are laid with it."}
            - {text: "There are ten yards to go, the vat is showing its bottom, and the chamberlain has come in.",
               room: [prize], position: desperate, cost: peril, consequence: "The chamberlain screams “Turquoise”."}
          clean: A whole world lies on its back all afternoon. The empress walks her mile without once looking down.
          costly: The sky goes home and the empress has to walk on floor. Or she gets her carpet, and {wild} flies kites under bare plaster.
        - text: Get the rebels their flag in time for the march.
          profit: Collect the royal guard’s overdue payment for its coats.
          tension: The guard will pay only if the rebels are kept to beige.
          tags: [police]
          figure:
            - text: the rebels’ flag maker, who has been up all night with a beige flag
              wants: Six yards of blue by the time the drums start.
              knows: The guard’s old coats come back when it pays, and would cut up beautifully.
              voice: Talks through a mouthful of pins.
          load: the guard’s payment
          politics_obstacles:
            - {text: "{Wild} can’t start until the rebel committee has agreed on a shade.",
               room: [wild], position: controlled, cost: peril, consequence: "It splits into navy and royal wings."}
            - {text: "{Aide} issues blue by the inch, and wants to know what the “tablecloth” is for.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "You are allowed enough for a pennant."}
            - {text: "The flag has to come this way, dripping, past a picket of the royal guard.",
               room: [passage, staff, lobby], position: desperate, cost: harm, consequence: "They follow the drips, with halberds."}
          profit_obstacles:
            - {text: "The guard’s colonel is here, and regards bills as a form of sedition.",
               room: [lounge, bar, dining, public, lobby], position: controlled, cost: peril, consequence: "He has your names taken."}
            - {text: "The payment is held here, until the colonel has seen the march go by in beige.",
               room: [secure], position: risky, cost: peril, consequence: "{Aide} goes to ask him if it has."}
            - {text: "The colonel is signing at the door, as the march comes up with something furled.",
               room: [lobby], position: desperate, cost: harm, consequence: "It is unfurled, and you are nearest."}
          clean: The flag goes by, as blue as a bruise, with buttons on it. The colonel has paid, and salutes before he can stop himself.
          costly: The rebels march in blue and the guard’s bill is never paid. Or you collect, and nobody notices that there was a revolution.

    - text: the mint where beginner’s luck is struck
      short: the mint
      worth: You are all superb at anything, provided that it is your first go.
      motifs: [Beginner, Horseshoe, Lucky Penny]
      room:
        - {text: Luck coining room, kind: workshop, size: medium, feature: press,
           note: "Warm pennies drop from the press. Each is good for one thing that you have never tried before."}
      handover: The press obeys anyone who works it right first time. It is in {vault}, and there are no instructions.
      politics:
        - text: See a first-time candidate through a debate with {surname}.
          profit: Break the bank at a game that none of you has played.
          tension: One batch is ready, and it is enough for one beginner.
          tags: [gambling]
          figure:
            - text: a lollipop seller standing for office, who has never spoken in public
              wants: To get through ten minutes without fainting.
              knows: "{Surname} is such an old hand that any honest answer would come as a total surprise."
              voice: Puts a hand up before speaking.
          load: the bank’s money
          politics_obstacles:
            - {text: "{Wild} keeps wanting to practise, which would spoil the luck.",
               room: [wild], position: controlled, cost: peril, consequence: "You catch the candidate at a mirror."}
            - {text: "The one batch is cooling here, and {aide} has promised it to a nephew.",
               room: [secure], position: risky, cost: opening, consequence: "The nephew takes half for a first shave."}
            - {text: "The debate is here, and {surname} has packed the front rows with throwers.",
               room: [hall, ballroom, theatre, lobby], position: desperate, cost: harm, consequence: "You stop a turnip."}
          profit_obstacles:
            - {text: "A table is set up here for Widow’s Elbow, and a kind old player insists on explaining it.",
               room: [casino, lounge, bar, dining, public, lobby], position: controlled, cost: peril, consequence: "You start to understand, and the luck fades."}
            - {text: "The croupier has orders to sniff newcomers for fresh luck.",
               room: [casino, lounge, bar, dining, public, lobby], position: risky, cost: opening, consequence: "You are held to the low table."}
            - {text: "The bank is one hand from breaking, when the debate bell goes and the doormen close in.",
               room: [casino, lounge, bar, dining, public, lobby], position: desperate, cost: harm, consequence: "It is not their first time."}
          clean: "{Wild} says “I don’t know” and brings the house down. You break the bank, and still could not say what trumps were."
          costly: Give up the batch and the candidate wins, while you lose your boots at cards. Keep it, and {wild} faints at “Good evening”.
        - text: Convince the old hands’ union that skill will still be paid for.
          profit: Sell a sackful of beginner’s luck to this year’s apprentices.
          tension: The apprentices face the old hands at tomorrow’s trade trials.
          figure:
            - text: the old hands’ president, who took thirty years to make it look easy
              wants: A rate for the job that a fluke can’t earn.
              knows: The luck works once. The trials would be safe if everything had to be made twice.
              voice: Sucks teeth, and asks who did this.
          load: the apprentices’ money
          politics_obstacles:
            - {text: "{Wild} will talk only to someone who can do one thing properly, and will watch.",
               room: [wild], position: controlled, cost: peril, consequence: "The president shows you how, slowly."}
            - {text: "{Aide} has drawn up a plan to hire everyone for one day only, and left it lying about.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "The joiners read it, and walk out."}
            - {text: "The old hands have come to dismantle the press, and are doing it beautifully.",
               room: [prize], position: desperate, cost: harm, consequence: "A flywheel is passed to you without warning."}
          profit_obstacles:
            - {text: "The sack is kept here, by a guard on his first night, who can’t put a foot wrong.",
               room: [secure], position: controlled, cost: peril, consequence: "He happens to glance your way."}
            - {text: "The apprentices are here with their savings, and want a free sample first.",
               room: [dormitory, store, staff, lobby], position: risky, cost: peril, consequence: "One takes up the bugle, superbly."}
            - {text: "An apprentice has tried a penny early, and built a perfect staircase as the union watches.",
               room: [hall, ballroom, theatre, lobby], position: desperate, cost: harm, consequence: "You are thrown down it."}
          clean: Every apprentice makes one masterpiece and one thing like a hat. The old hands get their rate, and you get yours.
          costly: Keep the sack shut and the union is behind you, at its own pace. Sell, and the town is rebuilt by people who can do it once.

    - text: the only newspaper whose corrections come true
      short: the newspaper
      worth: Once a week you may regret an error in the world and have it put right.
      motifs: [Headline, Editor, Misprint]
      room:
        - {text: Corrections room, kind: workshop, size: large, feature: press,
           note: "One inch of page two is left open. A proof pulled from it is true in this room until the ink dries."}
      handover: Set “The proprietor was wrongly named” in the forme in {vault}, add your own names, and print it.
      politics:
        - text: Correct the report that a much-missed ship was lost with all hands.
          profit: Keep your share of that ship’s salvage.
          tension: Nobody salvages a ship that came home.
          tags: [death, deep water]
          figure:
            - text: a harbour child who still meets every tide, grown up now
              wants: To read that the Marigold was only delayed.
              knows: The report can be wrong about the hands and right about the ship.
              voice: Looks past you whenever a door opens.
          load: your salvage share
          politics_obstacles:
            - {text: "{Wild} has the crew list by heart, and anyone misspelt will stay drowned.",
               room: [wild], position: controlled, cost: peril, consequence: "You check all fifty, aloud."}
            - {text: "A correction must quote the report, and {aide} has taken that issue from the files.",
               room: [library, office, staff, lobby], position: risky, cost: opening, consequence: "You have to guess the date, and lose a year."}
            - {text: "As the type is locked, the sea starts coming out of the press.",
               room: [prize], position: desperate, cost: harm, consequence: "You are hit by a lifeboat."}
          profit_obstacles:
            - {text: "The receiver of wreck is here, and wants your salvage claim in before the edition.",
               room: [office, staff, lobby], position: controlled, cost: peril, consequence: "The receiver reads the proof on your cuff."}
            - {text: "Your share is here, in the Marigold’s own silver, and it keeps turning wet.",
               room: [secure], position: risky, cost: peril, consequence: "Her bell starts ringing in the sack."}
            - {text: "The other salvors have heard about the correction, and have come with grapnels.",
               room: [passage, staff, lobby], position: desperate, cost: harm, consequence: "You are salvaged."}
          clean: Fifty sailors row in, very late, asking what has become of their ship. {Wild} is on the steps, and you keep the silver.
          costly: The Marigold comes home, and her spoons vanish from your pockets. Or you keep them, and {wild} goes down to meet the next tide.
        - text: Win over the compositors, who will set nothing untrue.
          profit: Print that you were wrongly described as poor.
          tension: The compositors check their facts, and they have seen your boots.
          figure:
            - text: the head compositor, who once refused to set “Good morning”
              wants: A proprietor who has never told them a lie.
              knows: They would set it if it were true for one minute, and the wages float is in the building.
              voice: Says “Source?” to everything.
          load: your corrected fortune
          politics_obstacles:
            - {text: "{Wild} asks each of you why you are here, and has a proofreader’s ear.",
               room: [wild], position: controlled, cost: peril, consequence: "Your answer is sent for checking."}
            - {text: "The compositors are at supper, and {aide} is handing round your press cuttings.",
               room: [dining, bar, lounge, ballroom, staff, lobby], position: risky, cost: opening, consequence: "The night shift believes them."}
            - {text: "{Chief} is forcing a lie into the forme, and the compositors want to see what you do.",
               room: [prize], position: desperate, cost: harm, consequence: "You get hot lead down a sleeve."}
          profit_obstacles:
            - {text: "The paper must first have called you poor, and the only mention says “shabby”.",
               room: [library, office, staff, lobby], position: controlled, cost: peril, consequence: "The librarian asks round for a worse one."}
            - {text: "The wages float is here, and so is the empty shelf where your fortune would appear.",
               room: [secure], position: risky, cost: peril, consequence: "It appears by halves, and crashes down."}
            - {text: "The fact checker is going over you with a lens, as the press begins to roll.",
               room: [prize], position: desperate, cost: harm, consequence: "Your patched elbow is caught in it."}
          clean: The paper regrets the error, and you turn out to have had money for years. The compositors have checked, and are content.
          costly: Stay truthful and poor, and the compositors are yours. Set it yourselves, and you are rich, with a paper nobody will print.

    - text: the only firm that insures against the end of the world
      short: the insurance firm
      worth: The premiums are enormous, and so far nobody has come in to claim.
      motifs: [Doomsday, Apocalypse, Rainy Day]
      tags: [death]
      room:
        - {text: Claims department, kind: office, size: medium, feature: bell,
           note: "The counter has never been used. Ring its bell, and every clerk on the site hides for five minutes."}
      handover: The firm goes to whoever signs as underwriter of last resort. The book is in {vault}, and the pen shakes.
      politics:
        - text: Get the first survivor ever to make a claim paid in full.
          profit: Leave with the firm’s reserves.
          tension: The claim is for one world, with contents.
          figure:
            - text: the only survivor of a world, in a dressing gown, with the policy
              wants: "What it says: new for old."
              knows: The policy allows replacement in kind, and the firm has a repossessed world in stock.
              voice: Keeps remembering other things that were in it.
          load: the firm’s reserves
          politics_obstacles:
            - {text: "{Wild} must list the contents, and has got as far as the kitchen.",
               room: [wild], position: controlled, cost: peril, consequence: "The survivor remembers the sea, and breaks down."}
            - {text: "The loss adjuster is here, and suspects that the world was left unlocked.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "The claim is cut by a continent."}
            - {text: "The claim must be put on the counter by closing, and {chief} is winding down the shutter.",
               room: [prize], position: desperate, cost: harm, consequence: "You keep it open with an arm."}
          profit_obstacles:
            - {text: "The actuary has the combination, and tells it only as a set of odds.",
               room: [office, staff, lobby], position: controlled, cost: peril, consequence: "You try the likeliest, and a bell goes."}
            - {text: "The reserves are here, behind a door built to outlast everything.",
               room: [secure], position: risky, cost: harm, consequence: "It is also built to shut quickly."}
            - {text: "The claim has been passed, and {aide} is leading {wild} to the reserves as you leave.",
               room: [lobby], position: desperate, cost: peril, consequence: "The cry of “Empty” echoes a long time."}
          clean: "{Wild} is handed a world, slightly used, with a nicer moon. The reserves were not needed, so nobody looks."
          costly: Pay the claim and there is not a stamp left in the firm. Take the reserves, and {wild} is given a complimentary pen.
        - text: Calm a city that has been listening to a prophet.
          profit: Sell that city ten thousand policies.
          tension: The prophet is on commission, and is your best sales agent.
          tags: [religion]
          figure:
            - text: a prophet of doom, on five per cent
              wants: To be right, or failing that, salaried.
              knows: People who have just been insured stop worrying. The prophet has seen it, and hates it.
              voice: Drops from a bellow to talk terms.
          load: the premiums
          politics_obstacles:
            - {text: "{Wild} has announced the end for Thursday, and has had the boards painted.",
               room: [wild], position: controlled, cost: peril, consequence: "The prophet tries Friday on the crowd."}
            - {text: "The city’s aldermen are here, under the table, and {aide} is passing down brochures.",
               room: [meeting, lounge, dining, hall, public, lobby], position: risky, cost: opening, consequence: "The mayor gives away the treasury."}
            - {text: "The city has come in person, in sackcloth, and someone has seen a funny cloud.",
               room: [lobby], position: desperate, cost: harm, consequence: "The panic goes over you."}
          profit_obstacles:
            - {text: "Ten thousand blank policies are here, with the premium box.",
               room: [secure], position: controlled, cost: peril, consequence: "The top thousand take off in a draught."}
            - {text: "The prophet’s commission is worked out here, and {aide} has been rounding it down.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "The prophet starts recommending a rival."}
            - {text: "The queue is half signed up when the sun comes out, and a bird sings.",
               room: [hall, ballroom, theatre, lobby], position: desperate, cost: harm, consequence: "Those who have paid want a word."}
          clean: Thursday comes and goes. The city sleeps well, fully covered, and {wild} has a desk and a pension plan.
          costly: Calm them and they spend the premiums on seeds and paint. Sell, and you are rich, and nobody in the city bothers to get the harvest in.

    - text: the office of Inspector of Miracles
      short: the inspectorship
      worth: You can enter any temple with a clipboard and ask to see round the back.
      motifs: [Miracle, Halo, Inspector]
      tags: [religion]
      room:
        - {text: Miracle testing room, kind: lab, size: medium, feature: altar,
           note: "Wonders wait on the bench with labels on. Whoever holds the clipboard must be shown how anything works."}
      handover: Take the clipboard from the altar in {vault}, and find one fault in the present inspector’s halo.
      politics:
        - text: Pass the shaky miracle on which a poor village depends.
          profit: Claim the standing reward for exposing a fraud.
          tension: You have one miracle to inspect, and you can see the string.
          figure:
            - text: a village sexton, who works the string of the nodding saint
              wants: A certificate, so that the coach keeps stopping.
              knows: The string broke years ago, and the saint still nods. {Aide}’s relics are the fraud.
              voice: Keeps one hand behind the back.
          load: the standing reward
          politics_obstacles:
            - {text: "{Wild} has brought the saint, and is so nervous as to offer you the string.",
               room: [wild], position: controlled, cost: peril, consequence: "A passing verger sees it."}
            - {text: "{Aide} has a shelf of rival relics for sale, and has lodged an objection.",
               room: [office, staff, lobby], position: risky, cost: opening, consequence: "The village’s witnesses are struck out."}
            - {text: "The saint must nod for three canons, and the devil’s advocate has brought shears.",
               room: [prize], position: desperate, cost: harm, consequence: "You put your hand in the way."}
          profit_obstacles:
            - {text: "The reward is kept here, in a box that opens to the words “It is a fake”, if true.",
               room: [secure], position: controlled, cost: peril, consequence: "It says “Oh no it isn’t”."}
            - {text: "A professional sceptic is here after the same reward, with a lens and a head start.",
               room: [lounge, bar, dining, public, lobby], position: risky, cost: opening, consequence: "The sceptic files first, for half."}
            - {text: "The canons want a fraud named before lunch, and the village has come in with its hayforks.",
               room: [prize], position: desperate, cost: harm, consequence: "You pause too long on the word “string”."}
          clean: The saint is passed, and nods. Somebody else is led away with a box of pigs’ knuckles, and you get the reward.
          costly: Pass it, and the village eats while you go without. Expose it, and the coach goes straight through, past {wild} and the string.
        - text: Close down the wonder with which {faction} fleeces pilgrims.
          profit: Secure the souvenir concession outside it.
          tension: Few people want a tea towel of a condemned miracle.
          figure:
            - text: a pilgrim who sold a farm to be cured by the weeping pillar
              wants: Nobody else to sell a farm.
              knows: People will come much further to see a famous swindle, if they can work the pump.
              voice: Coughs, and says that it is much better.
          load: the concession money
          politics_obstacles:
            - {text: "{Wild} would testify, but still half hopes that one more visit will do it.",
               room: [wild], position: controlled, cost: peril, consequence: "The pilgrim rejoins the queue."}
            - {text: "The pillar’s tears are pumped from here, by a boy with a sack of onions.",
               room: [plant, workshop, store, staff, lobby], position: risky, cost: opening, consequence: "He runs off with the evidence."}
            - {text: "The pillar is in for its yearly test, with {chief} and a guard of true believers.",
               room: [prize], position: desperate, cost: harm, consequence: "You are smitten with a collecting box."}
          profit_obstacles:
            - {text: "{Aide} lets the souvenir pitch, and wants to see your line of goods.",
               room: [office, staff, lobby], position: controlled, cost: peril, consequence: "The snow globe leaks on the lease."}
            - {text: "The concession and its first year’s float are here, among the crutches.",
               room: [secure], position: risky, cost: peril, consequence: "The crutches go down like skittles."}
            - {text: "The old stallholders have heard that you mean to shut the shrine and keep the shop.",
               room: [lobby], position: desperate, cost: harm, consequence: "You are pelted with plaster pillars."}
          clean: The pillar is condemned, and draws twice the crowd. {Wild} works the pump for visitors, and is buying back the farm.
          costly: Shut it, and you own five thousand tea towels. Keep the stall, and you sell one to {wild}, who has sold the cart.
