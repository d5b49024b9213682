format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "3":
      - text: Evidence Depot Four
        about: a police warehouse where the best exhibits get mislaid
        shape: block
        entrances: [Intake hatch, Furnace flue, Auction door]
        rooms: [Booking counter, Cold cases, Forgeries, Blunt objects, Freezer, Fingerprint lab, Index room, Forklift lane, Furnace room, Break room, Auction floor]
        vault: High-value cage
        bay: Impound bay
        quarters: Witness suite
        guards:
          - {text: "disgraced officers, each one good arrest from a pardon", room: prize}
          - {text: "a clerk quietly solving the old cases", room: [Cold cases, Index room, Booking counter]}
          - {text: "a sniffer dog, retired for excess of zeal", room: Booking counter}
          - {text: "a forklift driver who knows where it all really is", room: [Forklift lane, Impound bay]}
        security:
          - {text: "tamper tape on every door, and a roll left lying about", room: prize}
          - {text: "scales that weigh each visitor in and out", room: Booking counter}
          - {text: "lights that follow movement, one aisle late", room: [Cold cases, Forklift lane, Impound bay]}
          - {text: "marker dust that shows up an hour after you touch it", room: prize}
        complications:
          - The rolling shelves start to close with you between them.
          - You knock over a box with your own name on it.
          - An exhibit that was logged as harmless begins to tick.
          - A jury arrives on a site visit and files in around you.
          - Two officers are here to steal something, and you have seen them.
          - Your gear has been bagged, tagged and sent down the belt.
        breaks:
          - Exhibit 212 is the finest set of picks you ever saw.
          - "{Surname} has the cameras turned off for a private errand."
          - Anything with a tag on it gets wheeled through unasked.
          - A seized jukebox starts up, six aisles away.
          - A forger’s whole stock of police passes is filed right here.
          - The clerk will trade a large favour for one hint on an old case.
        tags: [police]

        form: building
        key:
          - {room: Booking counter, kind: hall, size: large, level: 0, zone: public,
             text: "Officers queue to return what they borrowed. The scales are zeroed by a knob on your side."}
          - {room: Cold cases, kind: library, size: large, level: -1, zone: staff,
             text: "Rolling shelves, worked by a wheel at the end. Half the boxes now hold a brick of the right weight."}
          - {room: Forgeries, kind: store, size: medium, level: 1, zone: staff,
             text: "Fakes of nearly everything, being dusted off to stand in for what was sold. One might pass for yours."}
          - {room: Blunt objects, kind: store, size: medium, level: 0, zone: staff, feature: crates,
             text: "Nine hundred things that have hit someone, tagged. Among them is any tool that you forgot."}
          - {room: Freezer, kind: store, size: small, level: -1, zone: staff,
             text: "The staff keep their lunch beside the samples. Cold skin does not take up the marker dust."}
          - {room: Fingerprint lab, kind: lab, size: small, level: 1, zone: staff,
             text: "A lamp shows who has touched what. A jar of the marker dust could make anyone look guilty."}
          - {room: Index room, kind: library, size: medium, level: 1, zone: staff,
             text: "If a card says that a thing is elsewhere, the staff will move it there. Blanks lie by the typewriter."}
          - {room: Forklift lane, kind: passage, size: large, level: 0, zone: staff, feature: machine,
             text: "Counted goods go round the back to be counted again. A pallet passes each door every ten minutes."}
          - {room: Furnace room, kind: plant, size: medium, level: -1, zone: staff, feature: fire,
             text: "Never lit, though it has officially burned tons. The destruction certificates are signed and blank."}
          - {room: Break room, kind: lounge, size: small, level: 0, zone: public,
             text: "Seized sofas, a seized espresso machine. The auditors’ spare lanyards lie by the biscuits."}
          - {room: Auction floor, kind: hall, size: large, level: 0, zone: public, feature: stage,
             text: "Sold goods wait under sheets. A lot number stuck on anything makes it somebody’s to take home."}
          - {room: High-value cage, kind: vault, size: medium, level: -1, zone: secure, feature: cage,
             text: "Most of the gold is painted wood, which the guards know. Threaten to scratch some and they back off."}
          - {room: Impound bay, kind: garage, size: huge, level: 0, zone: secure, feature: car,
             text: "Getaway cars of every period, fuelled for staff weekends. The shutter rises for a release slip."}
          - {room: Witness suite, kind: bedroom, size: medium, level: 1, zone: secure,
             text: "A motel room built inside a warehouse. The guard knocks twice with pizza and never looks in."}
        ways:
          - {way: Intake hatch, kind: hatch, room: Booking counter,
             text: "Returns are taken without names tonight. You are weighed."}
          - {way: Furnace flue, kind: roof, hidden: true, room: [Furnace room, Freezer, Forgeries],
             text: "Wide, runged and perfectly clean. Somebody uses it often."}
          - {way: Auction door, kind: door, room: [Auction floor, Break room, Blunt objects],
             text: "Bidders may view the lots. The catalogue is the only pass needed."}
        odd_way: exhibit conveyor
        aide_room: [Index room, Forklift lane, Booking counter]
        wild_room: [Auction floor, Break room, Booking counter]

        event: The Annual Count
        occasion: The auditors count the depot tonight. {Surname} has had to call back everything sold or borrowed, for one night only.
        pass: Bearer is returning an item and is not to be asked about it.
        cut: Cut to the Intake hatch, where a sergeant is sadly handing in a fur coat, a jet ski and a parrot.
        timetable:
          - when: Returns
            text: "{Surname} ticks things back in. So much is coming through that the scales are only read on the way out."
            room: Booking counter
          - when: The count
            text: "{Surname} walks the auditors slowly round, while staff race goods ahead of them. Nobody running with a box is stopped."
            room: [Forklift lane, Cold cases, Booking counter]
          - when: The spot check
            text: The auditors cut the tape on {vault}. {Surname} talks fast inside, and it stays unsealed until fresh tape is found.
            room: prize
        last_when: Sign-off
        endgames:
          - for: small
            text: The auditors sign. {Surname} mislays {prize} at once, in one of ninety thousand boxes, and eats the card.
            deadline: Once the auditors sign, {prize} will be mislaid for good.
            room: Booking counter
          - for: [large, beast]
            text: The auditors sign, and the borrowers’ vans back up again. {Surname} waves off {prize} in the first.
            deadline: Once the auditors sign, everything goes out again, and {prize} first.
            room: Impound bay
          - for: living
            text: "{Surname} can’t explain {prize} at the recount, and sends for a van to Depot Five, which is on no map."
            deadline: At sign-off {prize} will be sent to a depot that is on no map.
            room: Impound bay
          - for: [delivery, fixed]
            text: "{Surname} watches the auditors put their own lock on {vault}, and take the key to the capital."
            deadline: At sign-off the auditors put on their own locks, for a year.
            room: prize
        chief:
          text: a bomb disposal officer, moved here for some quiet
          wants: No sudden noises. Will sign anything to make a ticking stop.
          knows: The dust at {vault} is on the handle only. The door opens with a foot.
          voice: Whispers, and puts cups down with both hands.
          room: Booking counter
        insider:
          text: a witness, booked in as an exhibit three years ago
          wants: To be signed out by somebody. The trial is long over.
          knows: Anything with a red tag is carried to {vault} unopened, people included.
          voice: Gives a shelf number instead of a name.
          room: [Break room, Cold cases, Booking counter]
        person_lead:
          text: Forge a release slip for {insider}, who will tag you as valuables and tell you which pallet goes to {vault}.
          clue: an index card that has been added to by its subject
          form: note
          reads: "EXHIBIT 5561 / Witness, one ({insider}) / Condition: fair / Release on signature of any officer / In pencil: ANY officer. I know where everything goes. Please."
          room: [Index room, Break room, Booking counter]
        building_lead:
          text: The exhibit belt runs from {oddroom} into {vault}. Halfway along, a machine bags and seals whatever is lying on it.
          clue: an accident report, filed under “miscellaneous”
          form: note
          reads: ACCIDENT BOOK / Constable sat on belt in {oddroom}. / Arrived in {vault}, bagged. / No alarm sounded. / Recommend staff carry scissors.
          room: [Fingerprint lab, Blunt objects, Booking counter]
        search: "{Chief} tiptoes down the aisles with the dog and a violet lamp, looking at everybody’s hands."
        lockdown: The Intake hatch is bolted, and the auditors start again from item one.
        getaways:
          - exit: Intake hatch
            for: [small, living, delivery, fixed]
            text: Tag {load} as wanted in court, and sign out with a borrowed number.
            snag: You must weigh what you did coming in. Something has to stay.
          - exit: Furnace flue
            for: [small, delivery, fixed]
            text: Climb the rungs with {load}, past other people’s stashes.
            snag: "{Aide} is lighting the furnace at last, to burn the real ledger."
          - exit: Auction door
            for: [small, living, delivery, fixed]
            text: Stick a lot number on {load}, and buy cheaply from a sleepy porter.
            snag: A dealer with the catalogue starts bidding against you.
          - exit: Impound bay
            for: [small, large, living, beast, delivery, fixed]
            text: Join the goods going round the back to be counted twice, and turn left with {load}.
            snag: The forklift driver knows just where you should be, and comes to fetch you.
          - exit: Booking counter
            for: [large, beast]
            text: Show an auditor that no list mentions {load}, and be ordered out by the front, to keep the sums right.
            snag: The auditor follows you out for a receipt, and for your names.
        troubles:
          - An auditor has counted you, and will want to find you on the same shelf.
          - "{Aide} needs your watch to stand in for a missing exhibit."
          - A returned parrot repeats the last thing that you whispered.
          - The stack you are hiding behind is wheeled off to be counted again.
        caught: The count is short by four million, and {surname} is delighted to have found the reason. You are bagged, tagged and shelved beside {insider} until the trial.
