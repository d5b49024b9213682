format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    "10":
      - text: the Voluntary Contribution
        about: a pirate flagship, made from the best parts of forty other ships
        shape: hull
        entrances: [Jaws, Bad join, Stern window]
        rooms: [Quarterdeck, Great cabin, Grog tank, The Plank, Gun deck, Spare-parts surgery, Parliament of minds, Share office, Disguise locker, Fo’c’sle, Lookout]
        vault: Treasure hold
        bay: Boarding bay
        quarters: Ransom cabin
        guards:
          - {text: "boarders with cutlasses, since bullets make holes", room: Quarterdeck}
          - {text: "a bosun who knows every face by its scars", room: [Fo’c’sle, Grog tank, Quarterdeck]}
          - {text: "powder monkeys, in the ducts", room: [Gun deck, Disguise locker, Boarding bay]}
          - {text: "a sentry whose eye patch is a scanner", room: [Share office, Lookout, Quarterdeck]}
        security:
          - {text: "doors from forty ships, each with its own trick", room: [Parliament of minds, Quarterdeck]}
          - {text: "a black spot, which sticks to intruders", room: prize}
          - {text: "a chest that bites", room: prize}
          - {text: "a shanty, of which the next line is the password", room: [Grog tank, Fo’c’sle, Quarterdeck]}
        complications:
          - You said “please”.
          - This part of the ship has its floor where the last part had its wall.
          - Somebody challenges you to a duel, as a way of making friends.
          - Your false hook has caught in the rigging.
          - You have been nominated, and must make a speech.
          - A pirate knows your boots, having once robbed you of them.
        breaks:
          - The sentry is on strike until the count.
          - One of the minds was a ship that you served on.
          - A brawl rolls by, and takes the guards along.
          - Being caught stealing is taken as a good character.
          - A candidate gives you a key, for your vote.
          - The grog is up.
        tags: [organised crime]

        form: ship
        key:
          - {room: Quarterdeck, kind: hall, size: large, level: 0, zone: public, feature: bell,
             text: "Newcomers sign the articles, and have a vote at once. Nobody reads the name."}
          - {room: Great cabin, kind: dining, size: large, level: 1, zone: public, feature: table,
             text: "A liner’s saloon. Any pirate may walk in and help themselves, and must be rude about it."}
          - {room: Grog tank, kind: bar, size: medium, level: 0, zone: public, feature: tank,
             text: "The ration is piped all over the ship. Shut the cock, and every post is left within minutes."}
          - {room: The Plank, kind: passage, size: small, level: 0, zone: public,
             text: "An airlock with a diving board. There is a net outside, since they are short of hands."}
          - {room: Gun deck, kind: plant, size: large, level: -1, zone: staff, feature: machine,
             text: "Forty guns, and no two take the same shell. Hammocks are slung in the barrels."}
          - {room: Spare-parts surgery, kind: clinic, size: small, level: 0, zone: staff,
             text: "Hooks, patches and legs, to borrow. Most of the crew have nothing wrong under theirs."}
          - {room: Parliament of minds, kind: control, size: medium, level: 1, zone: staff, feature: screen,
             text: "Forty captured ships’ minds run her by vote. A good speech will open any door."}
          - {room: Share office, kind: office, size: medium, level: 1, zone: staff,
             text: "Plunder is divided to nine decimal places. One wrong figure on the board would start a riot."}
          - {room: Disguise locker, kind: closet, size: small, level: -1, zone: staff,
             text: "Beacons and paint, to pass as any ship. The proctors’ set has a siren."}
          - {room: Fo’c’sle, kind: dormitory, size: large, level: -1, zone: public,
             text: "Everybody sleeps on their valuables. A shout of “Thief!” keeps them all there."}
          - {room: Lookout, kind: control, size: small, level: 1, zone: staff, feature: telescope,
             text: "A cry of “Sail!” from here sends all hands to the boats."}
          - {room: Treasure hold, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "Has three locks, and three officers who do not trust each other. The hinges are on the outside."}
          - {room: Boarding bay, kind: dock, size: large, level: 0, zone: secure, feature: aircraft,
             text: "Boats with teeth painted on. The keys are left in, since stealing from shipmates is unthinkable."}
          - {room: Ransom cabin, kind: bedroom, size: medium, level: 1, zone: secure,
             text: "Kept nice, for the photographs. Whoever brings a newspaper is let in to take one."}
        ways:
          - {way: Jaws, kind: gate, room: Quarterdeck,
             text: "The bow opens and swallows small boats. Volunteers are asked to flash their lights."}
          - {way: Bad join, kind: hatch, room: [Gun deck, Disguise locker, Fo’c’sle],
             text: "Where a yacht meets a tanker. It is stuffed with mattresses."}
          - {way: Stern window, kind: window, hidden: true, room: [Great cabin, Share office, Parliament of minds],
             text: "From a cathedral ship, and opens outwards. {Surname} likes it ajar."}
        odd_way: stolen chimney
        aide_room: [Share office, Great cabin, Quarterdeck]
        wild_room: [Grog tank, The Plank, Quarterdeck]

        event: The Election
        occasion: Pirates choose their admiral once a year, and any hand may vote. It is tonight, and {surname} is behind, and signing on anybody who can hold a pencil.
        pass: Sign on and vote! Free grog. No experience, references or surname needed.
        cut: Cut to a ship like a scrapyard in a temper, with a rosette on it, and the Jaws opening.
        timetable:
          - when: The hustings
            text: New hands are sworn by the dozen. {Surname} kisses parrots, and promises everything.
            room: Quarterdeck
          - when: Showing the plunder
            text: By custom any voter may inspect {vault}. {Surname} has it open for ten minutes, with mirrors to make it look fuller.
            room: prize
          - when: The vote
            text: All hands must be present, sentries too, and shout. The loudest side wins, and {surname} has hired bagpipes.
            room: [Great cabin, Quarterdeck]
        last_when: The count
        endgames:
          - for: small
            text: "{Surname} loses, and has expected to. {They} {is|are} away in the gig with {prize} before the cheering stops."
            deadline: Win or lose, {surname} will have {prize} off the ship by morning.
            room: Boarding bay
          - for: large
            text: "{Surname} wins, and has {prize} taken off to a private rock. There will be one map."
            deadline: After the count, {prize} will go to one of a million rocks.
            room: Boarding bay
          - for: [living, beast]
            text: "{Surname} takes no chances on the count, and sends {prize} off with a loyal captain."
            deadline: Before the count, {prize} will be shipped off.
            room: prize
          - for: [delivery, fixed]
            text: "{Surname} wins, seals {vault}, and orders a year’s cruise with all lights out."
            deadline: After the count she puts out her lights, and is gone for a year.
            room: prize
        chief:
          text: the master-at-arms and returning officer, who is strictly fair
          wants: One election with nobody stabbed, and no more votes than voters.
          knows: Any candidate has the right to ten minutes alone in {vault}, to check the books.
          voice: Roars, then adds “if that is in order”.
          room: [Share office, Quarterdeck]
        insider:
          text: the ship’s cook, who is standing against {surname} on the food
          wants: Six more votes, or one good scandal.
          knows: Has pressed every key to {vault} into a cheese.
          voice: Turns every answer into a pledge.
          room: [Grog tank, Fo’c’sle, Great cabin, Quarterdeck]
        person_lead:
          text: Bring {insider} six votes, and you can have the cheese with every key to {vault} printed in it.
          clue: an election leaflet, greasy
          form: clipping
          reads: VOTE {insider} / Two puddings. Shorter planks. Open government! / “I can get into {vault} whenever I like, and so shall my supporters.”
          room: [Fo’c’sle, Grog tank, Quarterdeck]
        building_lead:
          text: Somebody once took {odd} off a royal yacht, and built it in from {oddroom} to {vault}. The powder monkeys charge a toll.
          clue: the carpenter’s list of what came from where
          form: plan
          reads: PART 31 / Chimney, marble, no use in space / Put in between {oddroom} and {vault}, to fill a gap / Keep meaning to block it.
          room: [Gun deck, Parliament of minds, Quarterdeck]
        search: "{Chief} starts the long shanty, and goes round listening for those who are only moving their lips."
        lockdown: The Jaws are clenched, and the net is taken in from under the plank.
        getaways:
          - exit: Jaws
            for: [small, living, delivery, fixed]
            text: Get marooned. You will be put off in a boat, with {load} as your one possession.
            snag: The crew like you, and vote to let you off.
          - exit: Bad join
            for: [small, delivery, fixed]
            text: Pull out the mattresses, and squeeze through the join with {load}.
            snag: They were holding the two halves together.
          - exit: Stern window
            for: [small, living, delivery, fixed]
            text: Swing out of the stern window with {load}, on a curtain.
            snag: "{Surname} has the same plan, and the curtain is taken."
          - exit: Boarding bay
            for: [small, large, living, beast, delivery, fixed]
            text: Cry “Sail!”, and go out with the boarding boats, with {load} in the bows.
            snag: They pick on your own ship, and expect you to lead.
          - exit: Quarterdeck
            for: [large, beast]
            text: Move that {load} be your share, and have it carried on a shout.
            snag: "{Aide} calls for a recount, with cutlasses."
        troubles:
          - Both sides have bought your vote, and are coming to see it cast.
          - You are ahead in the polls.
          - One of {victims} has come to complain, and appeals to you as the only decent face.
          - "{Chief} asks you, as newcomers, to mind the ballot box."
        caught: You are tried by the whole crew, and lose by a shout. {Surname} has you walk the plank, into the net, and round again, until the joke wears off and you are ransomed.
