format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    "5":
      - text: the Perpetuity Building
        about: sixty storeys of brass and marble, all of it on borrowed money
        shape: block
        entrances: [Revolving door, Window cradle, Mooring mast]
        rooms: [Marble lobby, Ticker room, Typing pool, Boardroom, Barber’s shop, Wire room, Tube exchange, Luncheon club, Corner office, Lift motors, Share press]
        vault: Bond vault
        bay: Freight hoist
        quarters: Penthouse
        guards:
          - {text: "lift attendants who remember everyone’s floor", room: Marble lobby}
          - {text: "agency detectives who slip off to check their shares", room: [Ticker room, Barber’s shop, prize]}
          - {text: "an efficiency expert who times all comings and goings", room: [Typing pool, Boardroom, Freight hoist]}
        security:
          - {text: "a time lock that keeps stock exchange hours", room: prize}
          - {text: "passes sent ahead of you by pneumatic tube", room: [Tube exchange, Marble lobby]}
          - {text: "a tear gas trap, bought from the lowest bidder", room: prize}
        complications:
          - The market dips, and every door bursts open at once.
          - Ticker tape has wound round your ankle and leads straight to you.
          - Your whisper is taken for a tip, and a crowd starts following.
          - The auditors have come, and nobody is to leave.
        breaks:
          - A parade passes below, and the staff rush to throw paper at it.
          - A tube drops a signed, blank pass into your hand.
          - Forty typewriters start up and cover any noise.
          - A clerk wiped out this morning no longer cares who has the keys.
        tags: [heights]

        form: tower
        key:
          - {room: Marble lobby, kind: hall, size: large, level: 0, zone: public, feature: statue,
             text: "A bronze Thrift, unpaid for. The directory has loose letters, and the attendants believe it."}
          - {room: Ticker room, kind: control, size: large, level: 1, zone: public, feature: machine,
             text: "A boy chalks prices from the tape. Whatever he chalks, everyone runs to a telephone."}
          - {room: Typing pool, kind: office, size: large, level: 1, zone: staff,
             text: "Anything left in a tray comes back typed, on {surname}’s paper, with the signature stamped."}
          - {room: Boardroom, kind: meeting, size: medium, level: 2, zone: staff, feature: table,
             text: "Twelve directors, hired by the day. They will vote for any motion that is put firmly."}
          - {room: Barber’s shop, kind: shop, size: small, level: 0, zone: public,
             text: "Under a hot towel you are anybody. The detectives are shaved here, with their coats on the hook."}
          - {room: Wire room, kind: control, size: small, level: 2, zone: staff,
             text: "Private lines to six cities. Two of them go to the next desk, where a clerk does the accents."}
          - {room: Tube exchange, kind: plant, size: small, level: -1, zone: staff, feature: machine,
             text: "Every pass in the building drops through here, and can be read, kept or improved."}
          - {room: Luncheon club, kind: dining, size: medium, level: 2, zone: public,
             text: "Tips are pencilled on the cloths. Waiters sell the cloths, and will carry a rumour for nothing."}
          - {room: Corner office, kind: office, size: medium, level: 3, zone: staff,
             text: "A row of buttons summons anyone in the building, at a run. A packed bag is under the desk."}
          - {room: Lift motors, kind: plant, size: small, level: 3, zone: staff, feature: wheel,
             text: "A hand brake will hold any car between floors, with whoever is in it."}
          - {room: Share press, kind: workshop, size: medium, level: -1, zone: staff, feature: press,
             text: "Prints certificates day and night. Ten minutes would make you the majority holder."}
          - {room: Bond vault, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "The stacks are bonds on top and newspaper below. The lock takes its time from a clock outside."}
          - {room: Freight hoist, kind: dock, size: large, level: 0, zone: secure, feature: crates,
             text: "A platform as big as a room, between street and roof. The rope is worked from on board."}
          - {room: Penthouse, kind: bedroom, size: large, level: 3, zone: secure,
             text: "All the furniture has a hire firm’s label. The firm’s men are let in without a word."}
        ways:
          - {way: Revolving door, kind: door, room: Marble lobby,
             text: "The doorman admits anyone who looks worried about money."}
          - {way: Window cradle, kind: window, room: [Typing pool, Boardroom, Ticker room],
             text: "Two ropes and a plank. Nobody has ever looked at a window cleaner."}
          - {way: Mooring mast, kind: roof, room: [Lift motors, Corner office, Wire room],
             text: "No airship has ever called. The ladder is sound, and the wind is not."}
        odd_way: parcel tube
        aide_room: [Corner office, Wire room, Boardroom, Marble lobby]
        wild_room: [Luncheon club, Barber’s shop, Ticker room, Marble lobby]

        event: The Midnight Flotation
        occasion: Tonight {surname} floats a company whose purpose is to be revealed later. The exchange has a special session, and all the town wants in.
        pass: Admit one investor to the ground floor. Bring all that you have.
        cut: Cut to the Revolving door, spun to a blur by people carrying their mattresses.
        timetable:
          - when: The opening bell
            text: "{Surname} takes money with both hands. Extra messengers are being sworn in by the dozen, and given caps."
            room: Marble lobby
          - when: Two hundred
            text: The price doubles. {Surname} climbs on a desk, and the detectives leave their posts to buy.
            room: [Ticker room, Luncheon club, Marble lobby]
          - when: The assets
            text: A big investor asks to see something solid. {Surname} opens {vault}, and is kept talking with {their} back to it.
            room: prize
        last_when: The closing bell
        endgames:
          - for: small
            text: "{Surname} sells at the top, puts {prize} in a steamer trunk, and takes the express lift to a boat train."
            deadline: At the closing bell {surname} leaves for Europe, with {prize}.
            room: Marble lobby
          - for: large
            text: "{Surname} sells {prize} to a company that owns itself, and its lorry is already waiting."
            deadline: At the closing bell a holding company will haul {prize} away.
            room: Freight hoist
          - for: [living, beast]
            text: "{Surname} writes off {prize} as goodwill, and has two detectives make the transfer."
            deadline: At the closing bell detectives will move {prize} out of the state.
            room: Freight hoist
          - for: [delivery, fixed]
            text: The bubble bursts. {Surname} has sold out, and the receivers chain up {vault} for a lawsuit of twenty years.
            deadline: At the closing bell the books are shut, and so is the building.
            room: prize
        chief:
          text: the agency’s superintendent, with a life’s savings in the shares
          wants: To be told, by anyone at all, that it is a sound investment.
          knows: The time lock on {vault} opens whenever the exchange bell rings.
          voice: Breaks off to ask what the price is now.
          room: [Ticker room, Marble lobby]
        insider:
          text: the shoeshine, whose tips move the market and are all overheard
          wants: A seat at a desk, and someone else kneeling.
          knows: Which shoes go into {vault}, and that the guards know callers only by their spats.
          voice: Talks to your feet, and judges by them.
          room: [Barber’s shop, Marble lobby]
        person_lead:
          text: Get {insider} made a director, on paper. Directors may tour {vault} with friends, and {insider} has a pair of spats for each of you.
          clue: a financial column, asking who really knows
          form: clipping
          reads: THE ORACLE OF THE BOOT BOX / Brokers queue for a word from {insider}, who has applied eleven times for a desk. “I could open doors here,” our sage remarks.
          room: [Luncheon club, Barber’s shop, Marble lobby]
        building_lead:
          text: A parcel tube as wide as a barrel runs from {oddroom} to {vault}. The trip takes four seconds, and your hat arrives separately.
          clue: an efficiency report, proposing to post the clerks
          form: plan
          reads: "MOTION STUDY 88 / Clerk on foot, {oddroom} to {vault}: 6 min / Clerk by parcel tube: 4 sec / Trial clerk has recovered / Recommend general adoption"
          room: [Typing pool, Boardroom, Tube exchange, Marble lobby]
        search: "{Chief} has the lift attendants account for every passenger, and closes in on the floor that does not add up."
        lockdown: The Revolving door is wedged, with a banker in it, and all lifts are called to the ground.
        getaways:
          - exit: Revolving door
            for: [small, living, delivery, fixed]
            text: Whisper “Sell”, and be carried into the street with {load} by the rush.
            snag: The buyers are pushing the other way, and the door is going round.
          - exit: Window cradle
            for: [small, living, delivery, fixed]
            text: Pay out the ropes and sink past the windows with {load}, polishing.
            snag: A crowd below takes you for ruined investors, and sends for the press.
          - exit: Mooring mast
            for: [small, delivery, fixed]
            text: Take {load} along a flag line to the tower next door.
            snag: It is still being built, and tonight ends in a girder.
          - exit: Freight hoist
            for: [small, large, living, beast, delivery, fixed]
            text: Come as the hire firm, and repossess {load}. It happens here every week.
            snag: The real firm has come too, and claims to have seen it first.
          - exit: Marble lobby
            for: [large, beast]
            text: Fold back the doors, and parade {load} out under ticker tape as the company’s secret purpose.
            snag: The price soars, and shareholders want to stay near their property.
        troubles:
          - A widow presses her savings on you, and asks for a receipt.
          - You scratched your ear, and have bought nine thousand shares.
          - "{Chief} takes you aside, grimly, and asks whether to sell."
          - "{Aide} needs a director to sign something, and you have the waistcoat."
        caught: "The company’s purpose is revealed: it has none, and you are its board. {Surname} gives evidence as your first victim, and the shareholders are waiting on the steps."
