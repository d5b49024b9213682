format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "5":
      - text: the Perennial Clinic
        about: a lakeside spa for investors who have decided not to die
        shape: ell
        entrances: [Glass porch, Nitrogen hatch, Lake steps]
        rooms: [Intake lounge, Scanner suite, Ice baths, Oxygen bar, Sleep lab, Gymnasium, Broth kitchen, Gene lab, Hall of flasks, Staff snack den, Founder’s wing]
        vault: Sample vault
        bay: Ambulance bay
        quarters: Recovery suite
        guards:
          - {text: "nurses who can guess your age to the month", room: Intake lounge}
          - {text: "orderlies on six hundred calories and a short fuse", room: [Broth kitchen, Ambulance bay]}
          - {text: "a doctor with a degree from the owner’s own college", room: [Scanner suite, Gene lab, Intake lounge]}
          - {text: "sleepless clients pacing out their step counts", room: [Gymnasium, Oxygen bar, Intake lounge]}
        security:
          - {text: "wristbands that call a medic if your pulse races", room: prize}
          - {text: "face locks that lose track of clients after treatment", room: prize}
          - {text: "a sugar detector more sensitive than the metal one", room: Intake lounge}
          - {text: "floors that weigh you and comment", room: [Gymnasium, Ice baths, Intake lounge]}
        complications:
          - Your pulse has brought a crash team running.
          - A scan finds you in superb health, and they want to know why.
          - You are late for your ice plunge, and two orderlies have come.
          - A flask is thawing, and the sirens put its occupant first.
          - You sneeze. The whole wing goes into quarantine.
          - A nitrogen leak freezes the thing you are holding to your glove.
        breaks:
          - A bandaged face and a bathrobe will pass for anyone here.
          - Compulsory sleep begins, and the lights dim for staff as well.
          - One chocolate bar would buy any person in this building.
          - "{Surname} is sealed in a pressure tank for the next twenty minutes."
          - Someone finds a grey hair, and all the doctors are paged.
          - A client’s all-areas wristband is riding a treadmill by itself.
        tags: [illness]

        form: building
        key:
          - {room: Intake lounge, kind: lounge, size: large, level: 0, zone: public, feature: fountain,
             text: "A leaderboard ranks everyone by body age. Robes are in one heap and wristbands in a bowl."}
          - {room: Scanner suite, kind: clinic, size: medium, level: 0, zone: staff, feature: machine,
             text: "The magnet will pull keys, radios and weapons off anyone who comes through the door."}
          - {room: Ice baths, kind: bath, size: medium, level: -1, zone: public, feature: tank,
             text: "Two minutes in here slows any pulse enough to fool a wristband for a quarter of an hour."}
          - {room: Oxygen bar, kind: bar, size: medium, level: 0, zone: public,
             text: "Air in six flavours. The blue cylinder is laughing gas, and it fits the same taps."}
          - {room: Sleep lab, kind: dormitory, size: medium, level: 1, zone: staff,
             text: "Pitch dark, and speech is forbidden. The beds have wheels, and nobody may wake a sleeper."}
          - {room: Gymnasium, kind: gym, size: large, level: 0, zone: public,
             text: "Clients leave their wristbands on the rowing machine, with an orderly paid to row."}
          - {room: Broth kitchen, kind: kitchen, size: medium, level: 0, zone: staff,
             text: "The birthday cake is frozen celery broth. Its trolley has a floor-length cloth."}
          - {room: Gene lab, kind: lab, size: medium, level: 1, zone: staff, feature: machine,
             text: "The age machine is a printer with a dial on the back. It will certify anybody as any age."}
          - {room: Hall of flasks, kind: gallery, size: large, level: -1, zone: staff, feature: tank,
             text: "Steel flasks of former clients, and two empties. A tap on any gauge brings every doctor running."}
          - {room: Staff snack den, kind: closet, size: tiny, level: -1, zone: staff,
             text: "Lined with foil to beat the sugar detector. The staff will do much to keep it secret."}
          - {room: Founder’s wing, kind: bedroom, size: large, level: 1, zone: secure, feature: tank,
             text: "No mirrors. A cast of {surname}’s face, for fitting masks, is good enough for a face lock."}
          - {room: Sample vault, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "A vial of {surname} for every day of nine years. Open two freezers and the fog hides the floor."}
          - {room: Ambulance bay, kind: garage, size: large, level: 0, zone: secure, feature: car,
             text: "The ambulance takes clients away to die elsewhere. A second, lorry-sized one is for moving the scanner."}
          - {room: Recovery suite, kind: bedroom, size: medium, level: 1, zone: secure,
             text: "Soft, white and with no handle inside. The call button brings one nurse, who leaves the door ajar."}
        ways:
          - {way: Glass porch, kind: door, room: Intake lounge,
             text: "Guests are weighed, swabbed and relieved of their mints."}
          - {way: Nitrogen hatch, kind: hatch, room: [Hall of flasks, Staff snack den, Ice baths],
             text: "Open while the tanker unloads. Don’t touch the pipe with bare skin."}
          - {way: Lake steps, kind: water, room: [Ice baths, Gymnasium, Oxygen bar],
             text: "Clients troop in from night swims, blue, and are never counted."}
        odd_way: "clean linen conveyor"
        aide_room: [Oxygen bar, Scanner suite, Intake lounge]
        wild_room: [Ice baths, Gymnasium, Intake lounge]

        event: "{Surname}’s Birthday, Backwards"
        occasion: "Tonight {surname} turns a year younger, with a test to prove it to investors, then retires to be chilled for a month."
        pass: "Come and see {surname} turn 29 again. Gifts of blood only. Carriages at ten."
        cut: "Cut to a still lake, and a hundred millionaires in bathrobes sharing out one almond each."
        timetable:
          - when: "The sample"
            text: "{Surname} gives a drop of blood before the guests. A nurse bears it off on a cushion, and every door is held open."
            room: Intake lounge
          - when: "The plunge"
            text: "{Surname} and all the clients are drenched with iced lake water. Every pulse races, so {chief} mutes the wristbands for ten minutes."
            room: [Ice baths, Gymnasium, Intake lounge]
          - when: "The result"
            text: "A candle is taken off the cake. If the number is bad, {surname} locks the doors and has all the staff searched for sugar."
            room: [Oxygen bar, Intake lounge]
        last_when: "Bedtime"
        endgames:
          - for: [small]
            text: "{Surname} is lowered into the chilling tank, along with {prize}. The lid is sealed for a month."
            deadline: "At ten {prize} will be sealed in the tank with {surname}."
            room: [Founder’s wing, Recovery suite]
          - for: [large, living, beast]
            text: "{Surname} can’t rest with {prize} in the building, and sends for the ambulance. It is bound for a private airfield."
            deadline: "At ten an ambulance takes {prize} to a private airfield."
            room: Ambulance bay
          - for: [delivery, fixed]
            text: "{Surname} is wheeled into {vault} in a chilling tank, and sealed in. Six doctors sit outside for a month."
            deadline: "At ten the inner rooms are sealed for a month, under medical guard."
            room: prize
        chief:
          text: "a former doping inspector, who can smell a biscuit"
          wants: "To find who is bringing in the doughnuts. Nothing else comes close."
          knows: "The face lock on {vault} gives up and opens for anyone bandaged."
          voice: "Sniffs, pauses, and names your last meal."
          room: Intake lounge
        insider:
          text: "the lab chief, who has seen {surname}’s real number"
          wants: "A drop of young blood to swap for the sample, before the result."
          knows: "Blood donors are wheeled to {vault} asleep, and never searched."
          voice: "Glances at your veins while talking."
          room: [Gene lab, Scanner suite, Staff snack den, Intake lounge]
        person_lead:
          text: "Give {insider} a drop of blood that tests under thirty, yours or anyone’s. You are then booked into {vault} as donors."
          clue: "a lab slip, screwed up and hidden in a pot plant"
          form: receipt
          reads: "TRIAL RUN / Client: {surname} / Target age: 29 / Result: 74 / Rerun: 76 / Young donors booked into {vault} tonight: none / Tested by {insider}, whose predecessor was sacked for a 31"
          room: [Oxygen bar, Broth kitchen, Intake lounge]
        building_lead:
          text: "Fresh robes ride a conveyor from {oddroom} to {vault}. So can you, by way of ten seconds in the steam steriliser."
          clue: "an order form, sticky with jam"
          form: note
          reads: "DOUGHNUT CLUB / Hang your bag inside a clean robe at {oddroom} / Collect at {vault}, where {chief} never sniffs / Wrap well, the steam melts the icing"
          room: [Staff snack den, Gymnasium, Intake lounge]
        search: "{Chief} calls a random test. Everyone gives a swab, and anyone who has eaten bread this year is an outsider."
        lockdown: "An outbreak is declared. The Glass porch is taped over in plastic sheeting."
        getaways:
          - exit: Glass porch
            for: [small, living, delivery, fixed]
            text: "Eat a doughnut in plain view. You are thrown out at arm’s length with {load}, and nobody will touch you."
            snag: "A dozen starving clients follow you, and won’t be shaken off."
          - exit: Nitrogen hatch
            for: [small, delivery, fixed]
            text: "Open the nitrogen valve, and crawl out with {load} under a bank of fog."
            snag: "The hatch freezes shut in a minute, with the last of you halfway."
          - exit: Lake steps
            for: [small, living, delivery, fixed]
            text: "Join the night swim, towing {load} on a paddleboard, and keep going."
            snag: "Your wristbands call out the rescue boat at fifty metres."
          - exit: Ambulance bay
            for: [small, large, living, beast, delivery, fixed]
            text: "Report a client dying. Staff rush you and {load} off in the big ambulance, to protect the figures."
            snag: "The doctor comes too, and wants to see the patient."
          - exit: Intake lounge
            for: [large, beast]
            text: "The lounge’s glass wall sinks for moon bathing. Go down the lawn with {load}, on to the yoga raft."
            snag: "Thirty clients are lying on the raft with their eyes shut."
        troubles:
          - "A guest takes you for eighty, marvellously preserved, and demands your secret."
          - "Someone has planted a doughnut on you, and {chief} is sniffing."
          - "{Aide} needs a tenth person to carry the cake, now."
          - "A rival for the top of the leaderboard is creeping about, stealing samples too."
        caught: "{Chief} finds the crumbs. The form that you signed at the door enrols you in a five-year study, as the group that gets only broth. {Surname} visits to compare skin."
