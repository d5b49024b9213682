format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "8":
      - text: the Vacant Possession
        about: a dredger turned yacht that builds its own tax havens
        shape: hull
        entrances: [Buyers’ gangway, Suction pipe, Bucket chain]
        rooms: [Welcome deck, Sales saloon, Chart room, Sand hopper, Pump room, Palm nursery, Flag locker, Bridge, Oyster bar, Crew mess, Owner’s cabin]
        vault: Title vault
        bay: Crane deck
        quarters: Cooling-off cabin
        guards:
          - {text: "deckhands paid in plots that are still under water", room: [Sand hopper, Crew mess, Crane deck]}
          - {text: "a sales team who count the buyers every ten minutes", room: [Sales saloon, Welcome deck]}
          - {text: "divers who surface in unexpected places", room: [Pump room, Crane deck]}
          - {text: "a customs officer for a country due next spring", room: Welcome deck}
        security:
          - {text: "sonar that cannot tell a swimmer from a sandbank", room: [Bridge, Chart room, Crane deck]}
          - {text: "wet sand at every threshold, raked smooth hourly", room: prize}
          - {text: "watertight doors with grit in all their seals", room: prize}
          - {text: "buyers’ wristbands that beep near any way off the ship", room: Welcome deck}
        complications:
          - The ship runs aground on an island it made last week.
          - A valve lets go, and wet sand is rising past your ankles.
          - The buckets bring up an old sea mine. It is ticking.
          - A buyer’s island has sunk, and the buyer thinks you work here.
          - "{Surname} declares independence and calls in all passports."
          - Forty potted palms break their lashings and head your way.
        breaks:
          - The pumps start up. You could fire a cannon unheard.
          - A seasick buyer hands you a gold pass and asks only to be left.
          - The dredge coughs up somebody’s toolbox, still watertight.
          - All hands are called away to plant a flag.
          - New land has appeared alongside, firm enough to run on.
          - The mate has seen the real soundings and wants a way out.
        tags: [deep water]

        form: ship
        key:
          - {room: Welcome deck, kind: deck, size: large, level: 0, zone: public,
             text: "Each buyer gets a paddle and a little spade. The paddle’s number is good for any sum until morning."}
          - {room: Sales saloon, kind: lounge, size: large, level: 0, zone: public, feature: table,
             text: "The island in plaster, with a casino on it. The highest bidder so far is refused nothing."}
          - {room: Chart room, kind: office, size: small, level: 1, zone: staff,
             text: "Two tide tables, one for buyers and one that is true. The true one would empty the ship."}
          - {room: Sand hopper, kind: store, size: huge, level: -1, zone: staff,
             text: "A hold of wet sand, with doors in the bottom. Whatever is buried here goes out with the next island."}
          - {room: Pump room, kind: plant, size: medium, level: -1, zone: staff, feature: machine,
             text: "One wheel sucks and one blows. The nozzle can put a sandbank wherever you like in ten minutes."}
          - {room: Palm nursery, kind: greenhouse, size: medium, level: 0, zone: staff, feature: tree,
             text: "Palms in pots, and a crate of clockwork parrots. A person carrying a palm can’t be seen behind it."}
          - {room: Flag locker, kind: closet, size: tiny, level: 1, zone: staff,
             text: "Flags for countries not yet thought of. Hoist the yellow one, and nobody may board or leave."}
          - {room: Bridge, kind: control, size: medium, level: 1, zone: staff, feature: wheel,
             text: "The sonar screen, and a chart mostly in pencil. The mate will look away for a joke about {surname}."}
          - {room: Oyster bar, kind: bar, size: medium, level: 0, zone: public,
             text: "The oysters come up with the sand. An oyster knife has a wristband off in a second."}
          - {room: Crew mess, kind: dining, size: medium, level: -1, zone: staff,
             text: "Deckhands play cards for seabed. They would swap a shift, and the oilskins, for any dry cash."}
          - {room: Owner’s cabin, kind: bedroom, size: large, level: 1, zone: secure,
             text: "{Surname} sleeps in a lifejacket. The deeds to six earlier islands are here, all at this same spot."}
          - {room: Title vault, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "Deeds hang on lines to dry. Grit keeps the door from closing its last two inches."}
          - {room: Crane deck, kind: dock, size: large, level: 0, zone: secure, feature: boat,
             text: "A crane, and the landing craft that puts the palms ashore. The hook reaches any hatch aboard."}
          - {room: Cooling-off cabin, kind: bedroom, size: small, level: -1, zone: secure,
             text: "For buyers who have changed their minds. The porthole is at the waterline, and opens from outside."}
        ways:
          - {way: Buyers’ gangway, kind: door, room: Welcome deck,
             text: "Leads from the buyers’ launch. Bring a bank reference, or a good hat."}
          - {way: Suction pipe, kind: water, hidden: true, room: [Pump room, Sand hopper, Palm nursery],
             text: "A metre wide. Safe while the pumps are off for the speeches."}
          - {way: Bucket chain, kind: hatch, room: [Sand hopper, Palm nursery, Crew mess],
             text: "Sit in a bucket and be carried up. Jump before it tips."}
        odd_way: "sand sluice"
        aide_room: [Sales saloon, Chart room, Welcome deck]
        wild_room: [Oyster bar, Sales saloon, Welcome deck]

        event: "The Low Tide Auction"
        occasion: "Tonight {surname} auctions a new island, plot by plot, by moonlight. The ship sails before the tide comes back."
        pass: "Bidder’s paddle. Own a piece of paradise. Viewing is strictly between nine and eleven."
        cut: "Cut to a rusty dredger hung with fairy lights, beside a bank of mud where someone is planting palms."
        timetable:
          - when: "The landing"
            text: "{Surname} waves the buyers down on to the island. All hands go too, to hold up the palms, and the wristbands are muted."
            room: Welcome deck
          - when: "The bidding"
            text: "{Surname} takes the hammer. Each winner is treated to a look at {vault}, so the sand there is all footprints."
            room: [Sales saloon, Welcome deck]
          - when: "Wet feet"
            text: "The far plots go under. {Surname} pockets the takings and checks on {vault}, while {chief} quietly shortens the anchor chain."
            room: prize
        last_when: "High water"
        endgames:
          - for: [small]
            text: "{Surname} leaves by speedboat with {prize} and the takings. The buyers are left on the last dry plot."
            deadline: "At high water {surname} will be over the horizon with {prize}."
            room: Welcome deck
          - for: [large, living, beast]
            text: "{Surname} has {prize} craned into the landing craft, and run to an island that is on no chart yet."
            deadline: "At high water {prize} will be landed on an uncharted island."
            room: Crane deck
          - for: [delivery, fixed]
            text: "{Surname} puts all visitors on the island, dogs every hatch to {vault} and sails. A ferry may pass."
            deadline: "At high water the ship sails, and all visitors are left behind."
            room: prize
        chief:
          text: "a reformed pirate, uneasy at how this firm makes money"
          wants: "To be told that there is still such a thing as honest robbery."
          knows: "The sand at {vault} is raked on the hour, and never looked at first."
          voice: "Fights down the old accent. “Arr. Are you a buyer?”"
          room: Welcome deck
        insider:
          text: "the ecologist, hired to find nothing living on the island"
          wants: "Three tern eggs moved off plot 9 before the tide, and kept warm."
          knows: "A wildlife notice on {vault} bars the guards from going within ten metres."
          voice: "Whispers, and freezes when anything flies over."
          room: [Palm nursery, Crew mess, Oyster bar, Welcome deck]
        person_lead:
          text: "Fetch the eggs from plot 9, under the bidders’ noses. {Insider} then finds a rare snail in {vault}, and you are the survey team."
          clue: "a memo from {aide}, dropped on the deck"
          form: letter
          reads: "To all hands: / {insider} is NOT to go ashore, or mention the eggs on plot 9. / Confiscate any more wildlife notices. We were shut out of {vault} for a week by that snail."
          room: [Oyster bar, Chart room, Welcome deck]
        building_lead:
          text: "A sluice for spilt sand runs from {oddroom} to {vault}. It is flushed with seawater each time that a plot is sold."
          clue: "a repair chit, gritty to the touch"
          form: receipt
          reads: "CLEARED: sluice, {oddroom} to {vault} / Found in it: sand, crabs, one buyer / Buyer had crawled the whole way, looking for a refund / Grating not replaced"
          room: [Pump room, Crew mess, Welcome deck]
        search: "{Chief} has every deck spread with wet sand and raked, tells all to stand still, and waits for footprints."
        lockdown: "The Buyers’ gangway is swung in, and the divers go over the side."
        getaways:
          - exit: Buyers’ gangway
            for: [small, living, delivery, fixed]
            text: "Buy a plot, stroll on to it with {load}, and keep walking. At low tide the sand reaches the coast."
            snag: "It is two miles, and the tide comes in faster than you walk."
          - exit: Suction pipe
            for: [small, delivery, fixed]
            text: "Set the pump to blow, hug {load}, and be fired in a long arc towards the buyers’ launch."
            snag: "It was last aimed at the island, and the auction."
          - exit: Bucket chain
            for: [small, living, delivery, fixed]
            text: "Ride down in the buckets with {load}, and step off into the divers’ dinghy."
            snag: "Miss the step, and the next stop is the seabed."
          - exit: Crane deck
            for: [small, large, living, beast, delivery, fixed]
            text: "Crane {load} into the landing craft, behind a screen of potted palms."
            snag: "The buyers take you for an island, and start bidding."
          - exit: Welcome deck
            for: [large, beast]
            text: "Turn the nozzle on the gap to the shore, and cross your own causeway from the deck with {load}."
            snag: "It stays firm for five minutes, and {chief} can use it too."
        troubles:
          - "You scratched your ear, and have bought the harbour. {Aide} wants a deposit."
          - "The parent tern has picked one of you, and dives at every chance."
          - "The tide is early, and {surname} starts selling twice as fast."
          - "{Chief} knows a boarding party on sight, and wistfully offers tips."
        caught: "{Chief} maroons you, properly, with a biscuit each. {Surname} throws in the freehold. The coastguard finds you at dawn, up a potted palm, and has a list of questions."
