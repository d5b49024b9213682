format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "4":
      - text: Hereafter Gardens
        about: a show village where the devout buy plots in the next world
        shape: court
        entrances: [Pearl turnstile, Cloud duct, Gardeners’ gate]
        rooms: [Arrivals, Show mansion, Cloud walk, Harp room, Orchard, Model of eternity, Closing room, The Other Place, Wing store, Staff canteen, Founder’s office]
        vault: Deed sanctum
        bay: Chariot house
        quarters: Limbo
        guards:
          - {text: "sales staff in wings, on commission only", room: [Closing room, Show mansion, Arrivals]}
          - {text: "a greeter with a very large book of names", room: Arrivals}
          - {text: "demons from the warning exhibit, on their break", room: [The Other Place, Staff canteen, Chariot house]}
          - {text: "harpists who stop playing when something is wrong", room: [Harp room, Limbo]}
        security:
          - {text: "visitor halos that turn red out of bounds", room: prize}
          - {text: "knee-deep mist that shows every movement", room: [Cloud walk, Arrivals]}
          - {text: "lighting designed so that nothing casts a shadow", room: prize}
          - {text: "gates that admit anyone and release only buyers", room: Arrivals}
        complications:
          - A sales angel scents a deal and will not leave your side.
          - The mist machine fails and reveals exactly what you are doing.
          - A voice from above asks you, by your jacket, to stay where you are.
          - A trapdoor sends you down the slide meant for sinners.
          - Two families have bought the same cloud and want you to judge.
          - A burst wing leaves you trailing feathers wherever you go.
        breaks:
          - The hourly Great Light dazzles everyone not facing the wall.
          - The demons are on strike and glad to help anyone.
          - The microphone for the voice from above has been left on a stool.
          - A spare pair of wings hangs here with a staff pass pinned on.
          - A buyer demands a refund, and every senior angel is summoned.
          - The sky has a door in it, and the door is ajar.
        tags: [religion, death]

        form: compound
        key:
          - {room: Arrivals, kind: hall, size: large, level: 0, zone: public, feature: coffin,
             text: "Coffins roll in on a belt, and buyers sit up to applause. Used ones go out again unchecked."}
          - {room: Show mansion, kind: lounge, size: large, level: 0, zone: public,
             text: "Built at three-quarter size, to make the garden look bigger. Actors play your late relatives, from notes."}
          - {room: Cloud walk, kind: deck, size: large, level: 1, zone: public,
             text: "A bridge of cotton wool with a view of every door. The mist tap is under the third cherub."}
          - {room: Harp room, kind: studio, size: medium, level: 1, zone: public,
             text: "The harpists watch monitors in their music stands. One recording of them is cued up for breaks."}
          - {room: Orchard, kind: garden, size: large, level: 0, zone: public, feature: tree,
             text: "Wax fruit, wired on. Picking the one real apple summons every manager, as a sales gimmick."}
          - {room: Model of eternity, kind: gallery, size: medium, level: 0, zone: public, feature: table,
             text: "Sold plots have flags, up to nine in each. Its lid lifts, showing the real staff passages."}
          - {room: Closing room, kind: office, size: small, level: 1, zone: staff,
             text: "No clock and no inside handle. A SOLD sticker from the drawer turns any halo gold."}
          - {room: The Other Place, kind: theatre, size: medium, level: 0, zone: staff, feature: fire,
             text: "Red bulbs and a queue that never moves. Demons wear no halos, and spare horns hang by the exit."}
          - {room: Wing store, kind: closet, size: medium, level: 0, zone: staff,
             text: "Rank goes by wingspan. The archangel’s pair opens all staff doors, but fits through few."}
          - {room: Staff canteen, kind: dining, size: medium, level: 0, zone: staff,
             text: "Angels smoke under the sales chart. They will trade any favour for a customer’s name."}
          - {room: Founder’s office, kind: office, size: medium, level: 1, zone: secure, feature: throne,
             text: "The dimmer for the Great Light is here, with a brochure for a real retirement somewhere warm."}
          - {room: Deed sanctum, kind: vault, size: medium, level: 1, zone: secure, feature: safe,
             text: "Title deeds to the next world, and cash from this one. So bright that the guards wear dark glasses."}
          - {room: Chariot house, kind: garage, size: large, level: 0, zone: secure, feature: car,
             text: "A gilt chariot on a milk float’s chassis, and the hearses. The doors open for any hearse."}
          - {room: Limbo, kind: cell, size: medium, level: 0, zone: secure,
             text: "A beige waiting room for those who won’t sign. Call the number on the ticket and the door opens."}
        ways:
          - {way: Pearl turnstile, kind: gate, room: Arrivals,
             text: "Walk in or be carried. You get a halo, and your name goes in the book."}
          - {way: Cloud duct, kind: hatch, hidden: true, room: [Cloud walk, Harp room, Wing store],
             text: "From the fog machine behind the hedge. Cold, damp and blind."}
          - {way: Gardeners’ gate, kind: gate, room: [Orchard, Staff canteen, The Other Place],
             text: "Propped open by demons who are not allowed to smoke inside."}
        odd_way: sinners’ slide
        aide_room: [Closing room, Model of eternity, Arrivals]
        wild_room: [Show mansion, Orchard, Arrivals]

        event: Try Before You Die
        occasion: Tonight buyers get a trial funeral and an evening in paradise. {Surname} means to sell the last plots and close the show village.
        pass: Admit one soul, return. Coffin provided. Please bring proof of funds.
        cut: Cut to the Pearl turnstile, where a line of hearses is dropping people off.
        timetable:
          - when: The passing
            text: "{Surname} welcomes each coffin by name. Closed ones are wheeled wherever their labels say, and never opened early."
            room: Arrivals
          - when: The Judgement
            text: "{Surname} reads out credit scores. The saved go left, the rest go down, and all halos are off while they are reset."
            room: [Model of eternity, Cloud walk, Arrivals]
          - when: The last plot
            text: "The angels mob the last waverers. {Surname} takes the top buyer aside to {vault}, with the lights turned down."
            room: prize
        last_when: Sold out
        endgames:
          - for: small
            text: "{Surname} ascends in a hot-air balloon with {prize}, and the buyers take it as a good sign."
            deadline: When the last plot is sold, {prize} will ascend by balloon.
            room: Chariot house
          - for: [large, beast]
            text: "{Surname} has {prize} heaped with wreaths and driven off in a procession that nobody dares overtake."
            deadline: When the last plot is sold, {prize} will leave in a funeral procession.
            room: Chariot house
          - for: living
            text: "{Surname} sends {prize} on to the next show village, in one of twelve hearses with the curtains drawn."
            deadline: When the last plot is sold, one of twelve hearses takes {prize} away.
            room: Chariot house
          - for: [delivery, fixed]
            text: "{Surname} has {vault} closed with a marble slab, inscribed “Not to be opened in this life”."
            deadline: When the last plot is sold, the place is sealed like a tomb.
            room: prize
        chief:
          text: a passport officer, who was dead for four minutes once
          wants: To talk about what it was really like. It was nothing like this.
          knows: A gold halo is never out of bounds, even in {vault}.
          voice: Asks the purpose of your visit, and how long.
          room: Arrivals
        insider:
          text: the top sales angel, whose own father is here to buy
          wants: Dad put off the whole idea, without learning who wrote the brochure.
          knows: "Whoever offers cash for a whole cloud is taken aside to {vault}, away from rival angels."
          voice: "Can’t stop closing: “So shall we say Tuesday?”"
          room: [Staff canteen, Wing store, Arrivals]
        person_lead:
          text: "Give Dad a dreadful evening in paradise, and {insider} writes you up as cash buyers: gold halos, and ten private minutes in {vault}."
          clue: tonight’s list of prospects, with one name scratched at
          form: rota
          reads: "HOT LEADS / Coffin 4: two pensions / Coffin 5: Mr {insider} senior, will sell the house / Scrawled: NOT DAD. Whoever loses this sale can have anything. {insider}"
          room: [Staff canteen, Show mansion, Arrivals]
        building_lead:
          text: A disused sinners’ slide links {oddroom} with {vault}. It is waxed, and plays a recorded scream for each person who enters.
          clue: a memo about a mistake in the building
          form: note
          reads: "TO ALL ANGELS / Do NOT use trapdoor 2, in {oddroom}. / The builders ran it to {vault}, and a sinner has seen inside. / A rug has been put over it."
          room: [Model of eternity, The Other Place, Arrivals]
        search: "{Chief} sounds the last trump, and checks each soul against the book while angels rake the mist."
        lockdown: The Pearl turnstile stops releasing even buyers, and every halo turns red.
        getaways:
          - exit: Pearl turnstile
            for: [small, living, delivery, fixed]
            text: Put down a deposit on a plot, and leave as buyers with {load} for a free gift.
            snag: The contract needs a real name, and the angel will visit for ever.
          - exit: Cloud duct
            for: [small, delivery, fixed]
            text: Crawl out with {load} inside your own private cloud.
            snag: It stays with you across the car park, glowing red from the halos.
          - exit: Gardeners’ gate
            for: [small, living, delivery, fixed]
            text: Put on horns, and slouch out with {load} for a cigarette.
            snag: The demons have made it a picket line, and want you to stay on it.
          - exit: Chariot house
            for: [small, large, living, beast, delivery, fixed]
            text: Cover {load} in wreaths, and follow a hearse out with your hats off.
            snag: It goes at walking pace, and mourners keep joining behind.
          - exit: Arrivals
            for: [large, beast]
            text: Set off the Great Light, and drive {load} out by the coffin doors while everyone is dazzled.
            snag: The doors only open inwards, for the next coffin. Time it well.
        troubles:
          - An actor greets you as your late aunt, with somebody else’s notes.
          - A buyer slept through the briefing, and believes all of this is real.
          - The coffin where you left your kit has been sent back for another customer.
          - "{Aide} has you down as damned, and sends two demons to fetch you."
        caught: You are judged before the buyers and sent down the slide, to where the police are waiting. {Surname} sells out in ten minutes, now that people have seen the alternative.
