format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "7":
      - text: One Indemnity Plaza
        about: a tower of lawyers where even the lift ride is billed
        shape: block
        entrances: [Revolving door, Courier hatch, Window cradle]
        rooms: [Client lobby, Boardroom, Associates’ pen, Copy room, Shredding room, Deposition suite, Show library, Sleep cupboards, Partners’ dining, Corner office, Roof garden]
        vault: Escrow vault
        bay: Partners’ garage
        quarters: Client apartment
        guards:
          - {text: "juniors who have not been home since the merger", room: [Associates’ pen, Copy room, Client lobby]}
          - {text: "a receptionist who can smell a process server", room: Client lobby}
          - {text: "private investigators, waiting to be given someone", room: [Deposition suite, Partners’ garage]}
          - {text: "a timekeeper who must account for every six minutes", room: [Boardroom, Associates’ pen, Client lobby]}
        security:
          - {text: "passes that charge each door to a client’s account", room: prize}
          - {text: "a waiver to sign at every threshold", room: prize}
          - {text: "lifts that rank their passengers by seniority", room: Client lobby}
          - {text: "shredders that all start when the alarm does", room: [Shredding room, Copy room, Client lobby]}
        complications:
          - A partner hands you four boxes and says, “Follow me.”
          - The client you are being billed to rings up to query it.
          - You have been served. It is for the person you are posing as.
          - You stumble, and six injury specialists close in.
          - The blinds rise on a full meeting, all facing you.
          - A burst sack of shreddings marks your trail like snow.
        breaks:
          - A box marked “privileged” may be opened by nobody, and you would fit.
          - A junior passed over for partner has stopped caring.
          - The guards want written advice before they touch you.
          - A letter signed by {surname} is still warm in the printer.
          - Bonuses are posted, and the floor comes to a halt.
          - The other side delivers a million pages, blocking every lift but one.
        tags: [heights]

        form: tower
        key:
          - {room: Client lobby, kind: hall, size: large, level: 0, zone: public, feature: fountain,
             text: "A meter on the wall shows what you owe so far. Two heaps of badges, one for each firm, lie unguarded."}
          - {room: Boardroom, kind: meeting, size: large, level: 2, zone: public, feature: table,
             text: "Nine hundred documents in signing order. Move one, and both firms must check them all again."}
          - {room: Associates’ pen, kind: office, size: large, level: 1, zone: staff,
             text: "Eighty juniors, too tired to look up. Leave a task on any desk, marked urgent, and it gets done."}
          - {room: Copy room, kind: workshop, size: small, level: 1, zone: staff, feature: machine,
             text: "Hot as a bakery. The big copier remembers every page, including the list of door codes."}
          - {room: Shredding room, kind: plant, size: medium, level: 0, zone: staff, feature: machine,
             text: "Sacks leave hourly, and may not be opened by anyone. An empty one holds a person."}
          - {room: Deposition suite, kind: meeting, size: small, level: 1, zone: public,
             text: "A camera, a water jug and a chair with one short leg. The door won’t open while the tape runs."}
          - {room: Show library, kind: library, size: medium, level: 2, zone: public,
             text: "The books are spines glued to doors. Behind them a service passage runs right round the floor."}
          - {room: Sleep cupboards, kind: dormitory, size: small, level: 1, zone: staff,
             text: "Bunks behind filing cabinet fronts. Each has a clean suit, and a pass that its sleeper won’t miss."}
          - {room: Partners’ dining, kind: dining, size: medium, level: 2, zone: staff,
             text: "The seating plan shows who survives the merger. Those left off it would be glad to know."}
          - {room: Corner office, kind: office, size: large, level: 3, zone: secure,
             text: "{Surname}’s pass is in the desk. It outranks every lift, and turns them round in mid-journey."}
          - {room: Roof garden, kind: garden, size: medium, level: 3, zone: public, feature: tree,
             text: "Where partners come to scream. The window cleaners’ crane will lift two tonnes."}
          - {room: Escrow vault, kind: vault, size: medium, level: 2, zone: secure, feature: safe,
             text: "Other people’s things, waiting on conditions. A freight lift drops straight to the Partners’ garage."}
          - {room: Partners’ garage, kind: garage, size: large, level: 0, zone: secure, feature: car,
             text: "Bays in order of rank, and the other firm’s removal vans. The barrier lifts for any client number."}
          - {room: Client apartment, kind: bedroom, size: medium, level: 3, zone: secure,
             text: "For clients who must not be found. Meals come up by a lift that has no camera, on legal advice."}
        ways:
          - {way: Revolving door, kind: door, room: Client lobby,
             text: "One turn is one billable unit. Say which firm you are with."}
          - {way: Courier hatch, kind: hatch, room: [Copy room, Shredding room, Associates’ pen],
             text: "Takes boxes all night. A helmet and a clipboard go in with them."}
          - {way: Window cradle, kind: window, room: [Roof garden, Partners’ dining, Show library, Boardroom],
             text: "Parked at street level. Forty floors, past a lot of lit offices."}
        odd_way: "document hoist"
        aide_room: [Boardroom, Associates’ pen, Client lobby]
        wild_room: [Deposition suite, Show library, Client lobby]

        event: "Completion Night"
        occasion: "Tonight {surname} merges the firm again, with its oldest enemy. Both staffs fill the tower, and neither knows the other’s faces."
        pass: "Visitor, other side. This pass admits one, and nothing else. Reading it has been billed."
        cut: "Cut to forty lit floors at ten at night, and a pizza rider being made to sign a waiver."
        timetable:
          - when: "Disclosure"
            text: "The other firm may see everything. {Surname} unlocks {vault} for its auditors, who are known only by their badges."
            room: prize
          - when: "The walkout"
            text: "Talks collapse over whose name goes first. {Surname} blocks the exit, and every lift is taken by a sulking partner."
            room: Client lobby
          - when: "The signing"
            text: "{Surname} signs nine hundred times, and can’t leave the table. {Chief} and the investigators must witness each page."
            room: [Boardroom, Client lobby]
        last_when: "Completion"
        endgames:
          - for: [small]
            text: "The old firm ceases to exist. {Surname} hands {prize} to a courier, for a branch on an island with no courts."
            deadline: "At midnight the deal closes, and {prize} will go offshore."
            room: Client lobby
          - for: [large, living, beast]
            text: "{Surname} lists {prize} under “sundries”, and the other firm’s movers leave for a warehouse abroad."
            deadline: "At midnight the deal closes, and the movers come for {prize}."
            room: Partners’ garage
          - for: [delivery, fixed]
            text: "Both firms put a lock on {vault}. {Surname} has drafted it so that neither may ever open it first."
            deadline: "At midnight the deal closes, and both firms change the locks."
            room: prize
        chief:
          text: "head of security, until the other firm’s takes the job"
          wants: "To show up the rival chief before midnight, by any means."
          knows: "The door to {vault} opens to client number 0001, which nobody audits."
          voice: "Adds “without prejudice” to every threat."
          room: Client lobby
        insider:
          text: "the night proofreader, whose corrections are all ignored"
          wants: "One word put right in clause 90, on the copy that gets signed."
          knows: "Proofreaders skip the waivers, and may check any label in {vault}."
          voice: "Corrects your grammar, even in a chase."
          room: [Copy room, Sleep cupboards, Associates’ pen, Client lobby]
        person_lead:
          text: "Slip {insider}’s corrected page into the signing copy. It saves the staff’s pensions, and earns you a proofreader’s pass to {vault}."
          clue: "a draft page, furious with red ink"
          form: note
          reads: "90. {Surname} keeps the pensions of staff who are sacked. / In red: It was agreed as “pays”, not “keeps”! Ninth time of asking. I’d give my pass to {vault} to see it right. {insider}"
          room: [Copy room, Show library, Client lobby]
        building_lead:
          text: "A hoist for files runs from {oddroom} to {vault}. If the alarm goes, it tips whatever is aboard towards the shredders."
          clue: "a memo to all juniors"
          form: letter
          reads: "It has come to our notice that staff are riding the document hoist from {oddroom} to {vault}, to save six minutes. / This is dangerous. / The six minutes should still be billed."
          room: [Associates’ pen, Sleep cupboards, Client lobby]
        search: "{Chief} lines up each firm along one wall, and has both point out their own. You are whoever is left."
        lockdown: "An injunction is served on the Revolving door. The lifts take partners only."
        getaways:
          - exit: Revolving door
            for: [small, living, delivery, fixed]
            text: "Be sacked in the merger. Security walks you out with {load}, and forbids you ever to come back."
            snag: "There is an exit interview, with {aide}."
          - exit: Courier hatch
            for: [small, delivery, fixed]
            text: "Box up {load} as papers to be served, and ride out among the couriers."
            snag: "The dispatcher has three real jobs for you, and tracks the bike."
          - exit: Window cradle
            for: [small, living, delivery, fixed]
            text: "Ride down the outside with {load}, washing a window when anyone looks."
            snag: "The cradle stops at every floor, including the signing."
          - exit: Partners’ garage
            for: [small, large, living, beast, delivery, fixed]
            text: "Label {load} “privileged” and leave in one of the other firm’s vans."
            snag: "The rival chief is on the barrier, keen to show up {chief}."
          - exit: Client lobby
            for: [large, beast]
            text: "The lobby glass is out, so that the new name can go in. Pass through with {load}, as the old sign."
            snag: "The name changes again, and the glaziers start putting it back."
        troubles:
          - "Each firm thinks that you are the other’s tax expert. Both want a view."
          - "The rival chief offers to help you, if it will embarrass {chief}."
          - "One page is missing from the deal, and it is stuck to your shoe."
          - "{Aide} hands you a bill for your time in the building, itemised by room."
        caught: "Nobody calls the police. You are sued by both firms, in shifts, and {surname} bills you for the chase in six-minute units. Prison would have been over sooner."
