format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    "6":
      - text: the Empress of Elsewhere
        about: a luxury liner whose cabaret has not closed in thirty years
        shape: hull
        entrances: [First-class gangway, Baggage port, Stage door]
        rooms: [Grand staircase, Ballroom, Captain’s table, Chorus freezer, Wardrobe, Real bridge, Swimming bath, Purser’s desk, Steerage deck, Broadcast booth, Promenade]
        vault: Purser’s safe
        bay: Boat deck
        quarters: Star’s stateroom
        guards:
          - {text: "stewards who can run on any surface", room: [Promenade, Captain’s table, Grand staircase]}
          - {text: "a master-at-arms who is also the conjuror", room: [Ballroom, Grand staircase]}
          - {text: "dance hosts, who cut in on anyone suspicious", room: [Ballroom, Swimming bath, Grand staircase]}
          - {text: "a dresser who knows every costume by sight", room: [Wardrobe, Chorus freezer, Boat deck]}
        security:
          - {text: "tickets that chime in the wrong class", room: [Steerage deck, Grand staircase]}
          - {text: "a spotlight that follows anything furtive", room: [Ballroom, Broadcast booth, Grand staircase]}
          - {text: "a gate that opens to the purser’s tap routine", room: prize}
          - {text: "nets that spring out to catch loose objects", room: prize}
        complications:
          - The floor becomes the wall, a little ahead of time.
          - You are the lucky passenger, and the band is playing you on.
          - A conga line has closed round you.
          - A grand piano has slipped its straps, and is coming along the corridor.
          - An old passenger knows that your cabin number is a boiler.
          - You are shedding sequins, in a trail.
        breaks:
          - The conjuror’s cabinet really does come out somewhere else.
          - Everybody is being sick, including the guard.
          - A widow adopts you, and her ticket goes everywhere.
          - It is taken for part of the show, and applauded.
          - A steward is glad of any help with a trolley.
          - The lights go down for a number.

        form: ship
        key:
          - {room: Grand staircase, kind: hall, size: large, level: 0, zone: public, feature: statue,
             text: "It has steps on both sides, for use either way up. The underside is not watched."}
          - {room: Ballroom, kind: ballroom, size: huge, level: 0, zone: public, feature: stage,
             text: "There is a second dance floor on the ceiling, and a chandelier that can be ridden between them."}
          - {room: Captain’s table, kind: dining, size: large, level: 1, zone: public, feature: table,
             text: "The captain is an actor. Anything that he is prompted to say is taken as an order."}
          - {room: Chorus freezer, kind: dormitory, size: medium, level: -1, zone: staff, feature: coffin,
             text: "Forty dancers, ready in their feathers. One button thaws the lot, and they come out kicking."}
          - {room: Wardrobe, kind: closet, size: medium, level: 0, zone: staff,
             text: "Uniforms for every rank, better than the real ones. The crew salute the better ones."}
          - {room: Real bridge, kind: control, size: small, level: -1, zone: staff, feature: screen,
             text: "A cupboard, with one tired pilot. The turn can be started early from here."}
          - {room: Swimming bath, kind: pool, size: large, level: 1, zone: public,
             text: "Must be lidded before the turn. If not, ninety tonnes of water go for a walk."}
          - {room: Purser’s desk, kind: office, size: small, level: 0, zone: staff,
             text: "Cabin keys on hooks. A complaint made loudly enough gets an upgrade to anywhere."}
          - {room: Steerage deck, kind: dormitory, size: large, level: -1, zone: public,
             text: "Six hundred bunks, and a hatred of the band. They know every way into first class."}
          - {room: Broadcast booth, kind: studio, size: small, level: 1, zone: staff,
             text: "The show goes out from here. Its monitors see more of the ship than the guards’ do."}
          - {room: Promenade, kind: passage, size: medium, level: 1, zone: public, feature: telescope,
             text: "Deck chairs, with straps. A passenger under a rug is never disturbed."}
          - {room: Purser’s safe, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "Hung on gimbals, to stay upright. During the turn its door swings round to face the service passage."}
          - {room: Boat deck, kind: dock, size: large, level: 0, zone: secure, feature: aircraft,
             text: "Twenty lifeboats, of which the four without sequins are real."}
          - {room: Star’s stateroom, kind: bedroom, size: medium, level: 1, zone: secure,
             text: "Full of flowers, with the handle on the outside. Bouquets are let in at any hour."}
        ways:
          - {way: First-class gangway, kind: door, room: Grand staircase,
             text: "A photographer takes everybody. Those who pose are not asked for tickets."}
          - {way: Baggage port, kind: hatch, room: [Steerage deck, Wardrobe, Purser’s desk],
             text: "Trunks come by tender all evening. Several are large enough to live in."}
          - {way: Stage door, kind: hatch, hidden: true, room: [Wardrobe, Chorus freezer, Broadcast booth],
             text: "For stars who are leaving quietly. Fans have scratched arrows to it on the hull."}
        odd_way: room-service tube
        aide_room: [Broadcast booth, Purser’s desk, Grand staircase]
        wild_room: [Promenade, Steerage deck, Grand staircase]

        event: The Turnover Ball
        occasion: Tonight the liner turns end over end to leave orbit, and for ten minutes nothing weighs anything. {Surname} is broadcasting the ball to nine worlds.
        pass: First class, one night. Masks and tethers. Skirts should be weighted.
        cut: Cut to a mile of lit portholes, a band tuning up, and a flash bulb at the First-class gangway.
        timetable:
          - when: Cocktails
            text: Day guests pour aboard, in masks. {Surname} receives them on camera, and cannot leave the spot.
            room: Grand staircase
          - when: Stowing
            text: Stewards strap down everything aboard. {Surname} has {vault} opened, for the passengers’ jewels.
            room: prize
          - when: The turn
            text: Weight goes, and the ball takes to the air. The guards are all on catching duty, and {surname} conducts.
            room: [Ballroom, Grand staircase]
        last_when: All ashore
        endgames:
          - for: small
            text: The visitors are put off, and the engines light. {Surname} has {prize} by the bed, all the way to Mars.
            deadline: Then she sails for Mars, with {prize} aboard.
            room: Grand staircase
          - for: large
            text: "{Surname} has {prize} stowed behind four thousand trunks, not wanted on voyage."
            deadline: Then she sails for Mars, with {prize} under all the luggage.
            room: Boat deck
          - for: [living, beast]
            text: "{Surname} has {prize} frozen with the chorus, for the two-year run to Mars."
            deadline: Then {prize} will be frozen with the chorus, all the way to Mars.
            room: prize
          - for: [delivery, fixed]
            text: The engines light. {Surname} locks {vault} for the voyage, and no boat in orbit can catch up.
            deadline: Then she sails for Mars, faster than anything can follow.
            room: prize
        chief:
          text: the master-at-arms, who would rather be known for the conjuring
          wants: A volunteer from the audience, and a good notice.
          knows: The tap routine for {vault} is the first eight bars of the opening number.
          voice: Finds your pass behind your ear.
          room: [Ballroom, Grand staircase]
        insider:
          text: an understudy who has been thawed nine hundred times and never gone on
          wants: To have the star kept away for one number.
          knows: Knows everybody’s steps, including the ones that open {vault}.
          voice: Mouths your lines along with you.
          room: [Wardrobe, Chorus freezer, Ballroom, Grand staircase]
        person_lead:
          text: Keep the star off the stage for five minutes, and {insider} will afterwards dance open the gate to {vault}.
          clue: a programme, with a slip pasted in
          form: note
          reads: "AT THIS PERFORMANCE / {Insider} will not be appearing, again. / In pencil: I know every step on this ship, even the purser’s. Try me."
          room: [Ballroom, Promenade, Grand staircase]
        building_lead:
          text: Dinners go by {odd} from {oddroom} to {vault}. It is a sheer climb, except during the turn.
          clue: a room-service card, with a diagram
          form: plan
          reads: DINE ANYWHERE / Our tube serves every room, from {oddroom} to {vault}. / Takes a whole roast swan. / Passengers are asked not to ride in it at Turnover.
          room: [Captain’s table, Purser’s desk, Grand staircase]
        search: "{Chief} announces a game: everybody must unmask and find their own cabin. Stewards collect those left over."
        lockdown: The First-class gangway is swung in, and the band is told to play louder.
        getaways:
          - exit: First-class gangway
            for: [small, living, delivery, fixed]
            text: Go ashore with the day guests, in fancy dress, with {load} under the streamers.
            snag: You have won the prize for best costume, and {surname} is bringing it over.
          - exit: Baggage port
            for: [small, delivery, fixed]
            text: Shut yourselves in a trunk with {load}, labelled for the last station.
            snag: "{Aide} is sitting on it."
          - exit: Stage door
            for: [small, living, delivery, fixed]
            text: Leave by the stage door with {load}, in dark glasses, refusing to comment.
            snag: Two hundred fans are outside, in suits, with pens.
          - exit: Boat deck
            for: [small, large, living, beast, delivery, fixed]
            text: Launch a lifeboat during the turn, with {load} under the cover.
            snag: In the dark it is hard to tell which have sequins.
          - exit: Grand staircase
            for: [large, beast]
            text: While nothing has weight, waltz {load} down the staircase and out of the doors.
            snag: The weight comes back in the middle of a bar.
        troubles:
          - The camera has picked you as tonight’s young lovers.
          - "{Chief} needs a volunteer to be sawn in half."
          - A passenger’s pearls have burst, and everybody is hunting just where you need to be.
          - The third class has broken into the ball, and wants you to lead it.
        caught: Stowaways work their passage. {Surname} puts you in the chorus, at the back, and you are thawed twice nightly from here to Mars.
