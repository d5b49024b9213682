format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "5":
      - text: Moonshot Field
        about: a private spaceport with a long waiting list and no launches
        shape: ell
        entrances: [Visitor gate, Flame trench, Fuel line duct]
        rooms: [Departure lounge, Mission control, Clean room, Centrifuge, Suit room, Mars mock-up, Training tank, Fuel farm, Press gallery, Gantry, Founder’s capsule]
        vault: Payload vault
        bay: Rocket hangar
        quarters: Isolation habitat
        guards:
          - {text: "guards in flight suits with unearned patches", room: Departure lounge}
          - {text: "a real astronaut, hired to stand about", room: [Press gallery, Mars mock-up, Departure lounge]}
          - {text: "engineers who flinch whenever anyone says “launch”", room: [Mission control, Fuel farm, Rocket hangar]}
          - {text: "ticket holders in their sixth year of training", room: [Centrifuge, Training tank, Departure lounge]}
        security:
          - {text: "airlocks that take a full minute to make up their minds", room: prize}
          - {text: "dust counters that notice an unwashed visitor", room: prize}
          - {text: "a patrol rover driven with a twenty-minute delay", room: [Mars mock-up, Rocket hangar]}
          - {text: "a perimeter radar pointed mainly upwards", room: [Gantry, Departure lounge]}
        complications:
          - A countdown starts, and the engineers look as surprised as you.
          - An engine test shakes everything out of your hands.
          - Helium is leaking, and your voice has gone up an octave.
          - You are on the live stream, captioned as the next crew.
          - The rover has seen you. In twenty minutes, so will its driver.
          - A fuel warning bans all phones, radios and sparks, starting now.
        breaks:
          - A spacesuit with a mirrored visor stands empty.
          - The launch is scrubbed again, and customers mob the staff.
          - An engineer wants the place shut before somebody flies in that.
          - The airlock is a prop, and it opens with a push.
          - Everything here has a checklist, and this one covers your problem.
          - Something explodes far off. All the staff go to call it a success.
        tags: [fire, heights]

        form: compound
        key:
          - {room: Departure lounge, kind: lounge, size: large, level: 0, zone: public, feature: screen,
             text: "The board has said DELAYED for six years. Lost property has a flight suit in every size."}
          - {room: Mission control, kind: control, size: large, level: 1, zone: staff, feature: screen,
             text: "Fifty consoles, of which one is plugged in. Anyone on its headset can call a ten-minute hold."}
          - {room: Clean room, kind: lab, size: medium, level: 0, zone: staff,
             text: "Hooded paper suits make everyone alike. An air shower at the door gets you past any dust counter."}
          - {room: Centrifuge, kind: gym, size: medium, level: 0, zone: public, feature: wheel,
             text: "Seats two. One minute on the top setting leaves a guard unable to walk straight for ten."}
          - {room: Suit room, kind: closet, size: small, level: 0, zone: staff,
             text: "Suits hang by name, visors down. Their radios hear everything that security says."}
          - {room: Mars mock-up, kind: yard, size: large, level: 0, zone: public,
             text: "Red gravel and foam boulders. One is hollow, and big enough to walk about under."}
          - {room: Training tank, kind: pool, size: large, level: 0, zone: staff, feature: tank,
             text: "A copy of the airlock lies on the bottom, with the same code. You can practise all you like."}
          - {room: Fuel farm, kind: yard, size: medium, level: 0, zone: staff, feature: tank,
             text: "Knock, and the tanks ring empty. Behind them are twelve smoke machines on one switch."}
          - {room: Press gallery, kind: gallery, size: medium, level: 1, zone: public, feature: telescope,
             text: "Tomorrow’s press release is already out, calling it a triumph. The telescope shows every patrol."}
          - {room: Gantry, kind: deck, size: small, level: 1, zone: staff,
             text: "From here you can see the rocket’s tow bar. An escape basket on a wire runs to the car park."}
          - {room: Founder’s capsule, kind: bedroom, size: small, level: 1, zone: secure,
             text: "Walnut and cream leather. A video of {surname} weightless, shot in advance, is cued up to play."}
          - {room: Payload vault, kind: vault, size: medium, level: 0, zone: secure, feature: crates,
             text: "Customers’ ashes wait on shelves for orbit. Any crate with a PAYLOAD tag is moved without question."}
          - {room: Rocket hangar, kind: garage, size: huge, level: 0, zone: secure, feature: rails,
             text: "The crawler can carry anything, at walking pace. A fast lorry waits behind it under a tarpaulin."}
          - {room: Isolation habitat, kind: dormitory, size: medium, level: 0, zone: secure,
             text: "A dome for pretending to be on Mars. Staff must ignore all cries for help, as part of the exercise."}
        ways:
          - {way: Visitor gate, kind: gate, room: Departure lounge,
             text: "Ticket holders and press go through a metal detector shaped like a hatch."}
          - {way: Flame trench, kind: tunnel, room: [Fuel farm, Mars mock-up, Training tank],
             text: "Wide as a road and never scorched. Swallows nest in it."}
          - {way: Fuel line duct, kind: tunnel, hidden: true, room: [Fuel farm, Clean room, Suit room, Centrifuge],
             text: "Starts in a ditch outside the fence. There is no pipe in it."}
        odd_way: "crew escape tunnel"
        aide_room: [Mission control, Press gallery, Departure lounge]
        wild_room: [Press gallery, Mars mock-up, Departure lounge]

        event: "Launch Attempt Nineteen"
        occasion: "Tonight {surname} must launch a rocket or refund every ticket. Six years’ worth of customers have come to watch."
        pass: "Boarding pass. Seat 4,112. Departure time is an aspiration. Stand well back."
        cut: "Cut to a white rocket in floodlights, a huge clock counting down, and a bird nesting in the engine."
        timetable:
          - when: "T minus 3 hours"
            text: "{Surname} presents the first passenger, drawn by raffle. Anyone in a visor is cheered and waved through."
            room: Departure lounge
          - when: "T minus 1 hour"
            text: "{Surname} walks the passenger through {vault} with the mission flag. Both airlock doors are wedged for the cameras."
            room: prize
          - when: "T minus 10"
            text: "{Chief} clears all guards to the bunkers. Smoke hides the pad, so that the rocket can be towed off and a firework lit."
            room: [Mission control, Press gallery, Departure lounge]
        last_when: "Lift-off"
        endgames:
          - for: [small]
            text: "The firework goes up. {Surname} lists {prize} as lost in space, and drives off through the smoke with a full boot."
            deadline: "At lift-off {prize} will leave the Earth, according to the manifest."
            room: Rocket hangar
          - for: [large, living, beast]
            text: "The firework goes up. Under the smoke, {surname} has {prize} driven off by lorry, and declared to be in orbit."
            deadline: "The manifest has {prize} aboard, and lift-off is at midnight."
            room: Rocket hangar
          - for: [delivery, fixed]
            text: "The firework lands on the roof. {Surname} has {vault} sealed as a crash site, for an inquiry that will never end."
            deadline: "After lift-off at midnight, the whole site is sealed for years."
            room: prize
        chief:
          text: "a range safety officer with a perfect record, so far"
          wants: "Any honest reason to call off the launch."
          knows: "The airlock on {vault} opens both doors at once in a fire drill."
          voice: "Answers everything with “Go” or “No go”."
          room: [Mission control, Departure lounge]
        insider:
          text: "the raffle winner, a dinner cook who thinks the rocket real"
          wants: "Somebody else to be inside the spacesuit."
          knows: "The passenger goes into {vault} with helpers, and nobody lifts the visor."
          voice: "Breathes into a paper bag between sentences."
          room: [Suit room, Centrifuge, Departure lounge]
        person_lead:
          text: "Take {insider}’s place in the spacesuit. The passenger and helpers get five minutes in {vault}, then an escort to the rocket."
          clue: "a will, written on a sick bag"
          form: letter
          reads: "I, {insider}, only wanted second prize (the hamper). / They fetch me to {vault} at eleven. / With the visor down it could be ANYONE in here. / The cat goes to my sister."
          room: [Centrifuge, Mars mock-up, Departure lounge]
        building_lead:
          text: "A padded escape tunnel links {oddroom} and {vault}. Its trolley is rocket powered, and the one thing here that fires."
          clue: "a safety card, like an airline’s"
          form: plan
          reads: "IN THE UNLIKELY EVENT OF A LAUNCH / 1. Lift the striped floor panel in {vault} / 2. Lie on the trolley / 3. Arrive at {oddroom} / Runs both ways. Brakes to follow."
          room: [Press gallery, Suit room, Departure lounge]
        search: "{Chief} holds the count and polls every room by radio. Each person in it must answer with a name and “Go”."
        lockdown: "The range goes red. The Visitor gate shuts, and floodlights sweep the fence."
        getaways:
          - exit: Visitor gate
            for: [small, living, delivery, fixed]
            text: "Shout that refunds are being paid in town, and leave with {load} amid the rush for the coaches."
            snag: "The driver won’t go until all have shown a boarding pass."
          - exit: Flame trench
            for: [small, large, living, beast, delivery, fixed]
            text: "Go down the trench with {load} while the smoke is thickest."
            snag: "The firework is set up in there, and its fuse is lit."
          - exit: Fuel line duct
            for: [small, delivery, fixed]
            text: "Lie on a mechanic’s trolley with {load}, and paddle along the duct to the ditch."
            snag: "The patrol rover has got stuck in the far end, camera first."
          - exit: Rocket hangar
            for: [small, large, living, beast, delivery, fixed]
            text: "Join the secret crew that tows the rocket away, with {load} under the same tarpaulin."
            snag: "You now have a rocket behind you, and there is a low bridge."
          - exit: Departure lounge
            for: [large, beast]
            text: "The lounge is a boarding bus that has never moved. Get {load} inside and start it."
            snag: "Sixty ticket holders strap in, thinking that this is it at last."
        troubles:
          - "The clock jumps forward twenty minutes, to suit the television news."
          - "A ticket holder has seen the tow bar, and wants you as a witness."
          - "{Insider} bolts across the field in the spacesuit, slowly."
          - "{Aide} mistakes you for the firework people, and asks where it is."
        caught: "{Surname} calls off the launch and blames sabotage, which voids every refund. Four thousand ticket holders are given your names, and {chief} keeps a perfect record."
