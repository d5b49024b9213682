format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    "7":
      - text: the Sidebar Club
        about: a lawyers’ club where verdicts are settled over the soup
        shape: ell
        entrances: [Members’ door, Wine hatch, Courthouse tunnel]
        rooms: [Porter’s lodge, Dining room, Law library, Silence room, Billiard room, Steam bath, Secret bar, Kitchen, Witness school, Robing room, Private office]
        vault: Deed room
        bay: Coach house
        quarters: Jury bedroom
        guards:
          - {text: "a hall porter who knows each member by the cough", room: Porter’s lodge}
          - {text: "acquitted burglars, working off their fees", room: prize}
          - {text: "old judges in armchairs, not all of them asleep", room: [Silence room, Law library, Porter’s lodge]}
        security:
          - {text: "a rule of silence that makes every creak an event", room: [Silence room, Porter’s lodge]}
          - {text: "a bookcase door, opened by the one dusted volume", room: prize}
          - {text: "a members’ book to sign on every landing", room: [Billiard room, Dining room, Porter’s lodge]}
        complications:
          - A judge who once sentenced you needs a fourth for cards.
          - You have sat in somebody’s chair, and a committee is forming.
          - A member trips over your bag and starts dictating a writ.
          - The gong goes, and the whole membership is coming this way.
        breaks:
          - Two members dispute whether you may legally be stopped.
          - A rehearsing witness obligingly swears that you belong here.
          - The port comes round, and the snoring begins.
          - One of the staff knows you from prison and looks at the ceiling.
        tags: [alcohol]

        form: building
        key:
          - {room: Porter’s lodge, kind: hall, size: medium, level: 0, zone: public,
             text: "Pegs show who is in. Judge Amory’s has shown “In” since 1911, and his letters are still taken up."}
          - {room: Dining room, kind: dining, size: large, level: 0, zone: public, feature: table,
             text: "Verdicts are ordered with the meal: thick soup for guilty, clear for not. The slips can be swapped."}
          - {room: Law library, kind: library, size: large, level: 1, zone: public,
             text: "The club rules fill a shelf. There is a precedent for anything, and staff give way to a page number."}
          - {room: Silence room, kind: lounge, size: medium, level: 1, zone: public, feature: fire,
             text: "No alarm may be raised here except in writing. The pen is kept dry."}
          - {room: Billiard room, kind: lounge, size: medium, level: 1, zone: public, feature: table,
             text: "Sentences are played for, at a month a point. The long rest would reach through a fanlight."}
          - {room: Steam bath, kind: bath, size: medium, level: -1, zone: public,
             text: "One judge in a towel is much like another. Their keys hang outside, on their watch chains."}
          - {room: Secret bar, kind: bar, size: small, level: -1, zone: staff,
             text: "All the drink is labelled as exhibits. No member can admit to having seen you here."}
          - {room: Kitchen, kind: kitchen, size: medium, level: 0, zone: staff,
             text: "The cook has served nine years, and the waiters more. Ask after an old cellmate and you are family."}
          - {room: Witness school, kind: classroom, size: small, level: 1, zone: staff,
             text: "Alibis are taught in rows. The class will swear to whatever is on the board."}
          - {room: Robing room, kind: closet, size: small, level: 0, zone: staff,
             text: "Gowns on named pegs. The staff bow to the gown, and never look higher."}
          - {room: Private office, kind: office, size: small, level: 1, zone: staff,
             text: "Next month’s judgments lie signed, with the names in pencil. So do some search warrants."}
          - {room: Deed room, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "Black tin boxes to the ceiling, tied in pink tape. There is tape enough to lower a person."}
          - {room: Coach house, kind: garage, size: large, level: 0, zone: secure, feature: car,
             text: "A prison van takes members home, as it is never stopped. The driver sleeps in the back."}
          - {room: Jury bedroom, kind: dormitory, size: medium, level: 2, zone: secure,
             text: "Twelve hard beds and no heat, until they agree. A past jury has loosened one bar."}
        ways:
          - {way: Members’ door, kind: door, room: Porter’s lodge,
             text: "No bell, and no handle. One coughs, and is known or not."}
          - {way: Wine hatch, kind: hatch, room: [Secret bar, Kitchen, Steam bath],
             text: "Opens to a crate marked “Law Reports”, if it clinks."}
          - {way: Courthouse tunnel, kind: tunnel, hidden: true, room: [Steam bath, Secret bar, Robing room],
             text: "Starts under the dock of Court Two. Carpeted all the way."}
        odd_way: book lift
        aide_room: [Private office, Law library, Porter’s lodge]
        wild_room: [Billiard room, Secret bar, Dining room, Porter’s lodge]

        event: The Settling Dinner
        occasion: Tonight the club agrees all of next term’s verdicts, course by course. {Surname} is in the chair, and the case of {victims} is the pudding.
        pass: Admit one guest, without prejudice. Decorations and retainers will be worn.
        cut: Cut to the Members’ door, where a line of old men in the rain are coughing in turn.
        timetable:
          - when: Sherry
            text: "{Surname} greets the litigants, who have come to bid. Any stranger with a fat envelope is signed in as a guest."
            room: Porter’s lodge
          - when: The soup
            text: "{Surname} takes the criminal list. By custom the doors are shut and all staff stop their ears with wax."
            room: [Dining room, Porter’s lodge]
          - when: The port
            text: "{Surname} retires to {vault} with the club seal and a decanter, to sign things unseen. The door is left ajar."
            room: prize
        last_when: The court rises
        endgames:
          - for: small
            text: "{Surname} rules that {prize} be held in chancery. A bailiff takes it away, to a cellar that opens only for {surname}."
            deadline: When dinner ends, a bailiff will take {prize} into chancery.
            room: Porter’s lodge
          - for: large
            text: "{Surname} makes an order impounding {prize}, and the tipstaves haul it to a pound that has no address."
            deadline: When dinner ends, {prize} will be impounded for good.
            room: Coach house
          - for: [living, beast]
            text: Three judges sign a napkin, making {surname} guardian of {prize}. The prison van is brought round.
            deadline: When dinner ends, a court order will send {prize} far away.
            room: Coach house
          - for: [delivery, fixed]
            text: "{Surname} adjourns for the long vacation. Bailiffs tape up {vault}, and sit down in front of it."
            deadline: When dinner ends, the club is sealed for the long vacation.
            room: prize
        chief:
          text: the club secretary, a hanging judge who misses the work
          wants: To try somebody tonight, for anything.
          knows: Under Rule 60, a member’s dying wish to see {vault} cannot be refused.
          voice: Sums up what you said, unfavourably.
          room: [Law library, Porter’s lodge]
        insider:
          text: the wine waiter, acquitted of one burglary and still paying for it
          wants: The bill for that defence, found and burned. It grows by the year.
          knows: "Which volume hides the key to {vault}, having dusted it daily."
          voice: Answers only “I don’t recall”, then winks.
          room: [Secret bar, Kitchen, Dining room, Porter’s lodge]
        person_lead:
          text: "{Surname} carries {insider}’s bill in a waistcoat. Burn it, and you can follow the decanter into {vault}, in aprons."
          clue: a lawyer’s account, in its fourteenth year
          form: receipt
          reads: "{Insider}, in account with {surname} / To acquittal: 200 / To reminding you: 900 / Less 14 years’ carrying port to {vault}: 40 / Original kept on my person"
          room: [Kitchen, Secret bar, Private office, Porter’s lodge]
        building_lead:
          text: A book lift runs from {oddroom} to {vault}. It bears the weight of forty volumes, or one person who has not dined, and it squeaks.
          clue: the suggestions book, open at an old quarrel
          form: note
          reads: SUGGESTED / That the book lift from {oddroom} be oiled. / That Mr Justice Poole stop riding in it to {vault}. / Both adjourned, 1909.
          room: [Silence room, Law library, Billiard room, Porter’s lodge]
        search: "{Chief} has each guest put on oath and cross-examined on who proposed them, and where they were at school."
        lockdown: "{Chief} declares the whole house in contempt, and the Members’ door is bolted."
        getaways:
          - exit: Members’ door
            for: [small, living, delivery, fixed]
            text: Walk out in gowns with {load}, arguing a point of law too dull to interrupt.
            snag: The porter says good night, and waits for your cough.
          - exit: Wine hatch
            for: [small, delivery, fixed]
            text: Go up with the empties, with {load} in a crate of Law Reports.
            snag: A dry agent has waited three years in that alley for one crate.
          - exit: Courthouse tunnel
            for: [small, living, delivery, fixed]
            text: Take {load} along the carpet and up the steps at the far end.
            snag: You come up in the dock, and night court is sitting.
          - exit: Coach house
            for: [small, large, living, beast, delivery, fixed]
            text: Take {load} out with the prison van, and be waved through every crossing.
            snag: Two judges are inside, and want dropping at home first.
          - exit: Porter’s lodge
            for: [large, beast]
            text: Get a sleepy judge to sign a writ for {load}. The staff must then take off the doors for you.
            snag: Another judge grants a stay when you are halfway through.
        troubles:
          - You nodded at a waiter, and somebody has got seven years.
          - "{Chief} is sure of having sentenced you, and is working back through the years."
          - A litigant takes you for a judge, and will not take back the envelope.
          - "{Aide} needs a twelfth juror for a quick one before the fish."
        caught: You are tried between the cheese and the nuts, with {chief} presiding and {surname} for the defence. You get ten years, and then the bill.
