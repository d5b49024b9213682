format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "3":
      - text: Cold Comfort
        about: a prison in a comet, where the sentences are slept
        shape: block
        entrances: [Ice gate, Gas jet, Crevasse]
        rooms: [Visitors’ cave, The Stacks, Parole room, Thawing ward, Dream studio, Warders’ sauna, Ice quarry, Property store, Governor’s office, Soup kitchen, Tail window]
        vault: The Core
        bay: Sledge dock
        quarters: Waking cell
        guards:
          - {text: "warders on skates", room: [The Stacks, Visitors’ cave]}
          - {text: "a trusty, thawed on weekdays, who tells tales", room: [Soup kitchen, Thawing ward, Property store, Visitors’ cave]}
          - {text: "a heat-seeking robot that wants a hug", room: [The Stacks, Ice quarry, Sledge dock]}
          - {text: "a gate sergeant who counts plumes of breath", room: Visitors’ cave}
        security:
          - {text: "thermometers, wired to the bells", room: prize}
          - {text: "floors polished too smooth to stand on", room: [Parole room, The Stacks, Visitors’ cave]}
          - {text: "sprinklers that freeze you where you are", room: prize}
          - {text: "walls of clear ice, with no hiding behind them", room: [Governor’s office, Thawing ward, Visitors’ cave]}
        complications:
          - Your tongue, hand or tool has frozen to the lock.
          - You start to slide, and there is a lot of corridor.
          - A convict thaws beside you, and asks if this is the breakout.
          - Your breath hangs in the air behind you, like a signpost.
          - The comet shrugs, and the passage is a different shape.
          - A warder finds an empty berth, and one person too many.
        breaks:
          - The warders’ earmuffs are very thick.
          - A thawing wall has become a door.
          - An old friend is up for parole, and starts a scene for you.
          - A pair of skates has been left on a nail.
          - A jet goes off, and all the alarms ring for nothing.
          - The soup comes, and every post is deserted.
        tags: [police, confinement]

        form: underground
        key:
          - {room: Visitors’ cave, kind: hall, size: large, level: 0, zone: public,
             text: "Families rent a scraper, to clear the frost from a face. A fur coat and a scraper go anywhere public."}
          - {room: The Stacks, kind: dormitory, size: huge, level: -1, zone: public, feature: coffin,
             text: "Three thousand convicts, filed by year of release. The ladder runs on a rail, and is very fast."}
          - {room: Parole room, kind: meeting, size: medium, level: 0, zone: public, feature: table,
             text: "The board sits in mittens. Its stamp is kept warm in a teapot, and left there at breaks."}
          - {room: Thawing ward, kind: clinic, size: medium, level: 0, zone: staff, feature: coffin,
             text: "Warm towels and a bucket. Whoever is on the slab at the bell is given a suit and a ticket home."}
          - {room: Dream studio, kind: studio, size: medium, level: 1, zone: staff, feature: screen,
             text: "Improving thoughts are played to the sleepers. The same wire goes to the guards’ earmuffs."}
          - {room: Warders’ sauna, kind: bath, size: small, level: 1, zone: staff,
             text: "The only warm room. The keys get too hot to wear, and hang outside."}
          - {room: Ice quarry, kind: workshop, size: large, level: -1, zone: staff, feature: machine,
             text: "New cells are cut here with a hot wire. It would go through any wall in the place."}
          - {room: Property store, kind: store, size: medium, level: -1, zone: staff, feature: crates,
             text: "Everything that three thousand criminals had in their pockets."}
          - {room: Governor’s office, kind: office, size: medium, level: 1, zone: staff,
             text: "Sentences are set on a wall of kitchen timers. They turn both ways."}
          - {room: Soup kitchen, kind: kitchen, size: small, level: 0, zone: staff,
             text: "An urn goes round the posts every half hour. Hot soup cuts a neat hole in a floor."}
          - {room: Tail window, kind: lounge, size: medium, level: 1, zone: public, feature: telescope,
             text: "A view of the comet’s tail. The room shakes when a jet goes off, and so do the alarms."}
          - {room: The Core, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "Black ice, older than the Sun. The door is a plug of it, melted out with a hose and frozen back."}
          - {room: Sledge dock, kind: dock, size: large, level: 0, zone: secure, feature: aircraft,
             text: "Convicts arrive as blocks, on rocket sledges. Blocks going out are not counted."}
          - {room: Waking cell, kind: cell, size: medium, level: 1, zone: secure,
             text: "Kept for those who must feel the time pass. The warder comes in to get warm, and chats."}
        ways:
          - {way: Ice gate, kind: gate, room: Visitors’ cave,
             text: "Visitors are counted in by their warmth, and must add up going out."}
          - {way: Gas jet, kind: tunnel, room: [Ice quarry, Property store, The Stacks],
             text: "Blows for one minute in every ten. Go in just after."}
          - {way: Crevasse, kind: roof, hidden: true, room: [Tail window, Dream studio, Warders’ sauna],
             text: "Opened last week as the comet warmed. Somebody has hung a picture over it."}
        odd_way: melt channel
        aide_room: [Governor’s office, Parole room, Visitors’ cave]
        wild_room: [Tail window, The Stacks, Visitors’ cave]

        event: Parole Night
        occasion: The comet comes near the stations once in seven years. Tonight {surname} presides while the parole cases are thawed and their families visit.
        pass: Visiting order. One hour, no hot drinks near the inmates. Wrap up.
        cut: Cut to a mountain of dirty snow, steaming in the sun, and a line of relatives at the Ice gate.
        timetable:
          - when: Visiting
            text: Families wander about, scraping faces. {Surname} sells the best places in the parole queue.
            room: Visitors’ cave
          - when: The hearings
            text: Sixty convicts are thawed at once. There is so much warmth about that {chief} switches off the thermometers.
            room: [Parole room, Visitors’ cave]
          - when: The refreezing
            text: Those refused go back, with a struggle. {Surname} has {vault} melted open, to put away the night’s takings.
            room: prize
        last_when: Outward bound
        endgames:
          - for: small
            text: The last ferry goes. {Surname} is on it, with {prize} in one of a thousand ice boxes.
            deadline: Then {prize} will leave by the last ferry, in an ice box.
            room: prize
          - for: large
            text: "{Surname} has {prize} crated, iced over and shot off by sledge to a cold store."
            deadline: Then {prize} will be iced over, and sledged off to a secret store.
            room: prize
          - for: [living, beast]
            text: "{Surname} books {prize} on to the last ferry, under a number, and tells nobody which."
            deadline: The last ferry will take {prize} away, under a number.
            room: [Parole room, Visitors’ cave]
          - for: [delivery, fixed]
            text: "{Surname} takes the last ferry. The way to {vault} freezes shut, and only {they} can thaw it."
            deadline: After the last ferry, every door freezes to all but {surname}.
            room: Sledge dock
        chief:
          text: the head warder, who has not been warm since taking the job
          wants: A transfer to anywhere with a radiator.
          knows: The ice on {vault} is only an inch thick. Nobody could face the hosing.
          voice: Talks through a scarf, stamping both feet.
          room: [Warders’ sauna, The Stacks, Visitors’ cave]
        insider:
          text: the timer clerk, who once set a week’s sentence to a century
          wants: To get that prisoner out tonight, with nobody the wiser.
          knows: Carries the hot hose to {vault}, and may choose two helpers.
          voice: Checks every number twice, then once more.
          room: [Governor’s office, Thawing ward, Parole room, Visitors’ cave]
        person_lead:
          text: Slip prisoner 2,209 in among tonight’s releases, and {insider} will take you on as hose crew for {vault}.
          clue: a sentence card, much rubbed out
          form: note
          reads: "No. 2,209 / Offence: whistling / Term: 7 days / Set for: 36,500 / I will do anything for whoever puts this right. I have the hose. {Insider}"
          room: [The Stacks, Thawing ward, Visitors’ cave]
        building_lead:
          text: Warm air has opened {odd} from {oddroom} to {vault}. It is a fast slide one way, and will freeze over by the end of the night.
          clue: a surveyor’s warning about the thaw
          form: plan
          reads: NEW HOLES THIS WEEK / From {oddroom} down to {vault}, two feet wide / Found by Warder Pym, suddenly / No action. It will close by itself.
          room: [Ice quarry, Tail window, Visitors’ cave]
        search: "{Chief} has everybody stand still and breathe out, and counts the plumes against the book."
        lockdown: The Ice gate is hosed over, and sets in a minute.
        getaways:
          - exit: Ice gate
            for: [small, living, delivery, fixed]
            text: Walk out with {load} among the paroled, wet and blinking, in a cheap suit.
            snag: A family claims one of you as its long-lost uncle, and will not let go.
          - exit: Gas jet
            for: [small, delivery, fixed]
            text: Sit in the jet with {load}, and be blown out along the tail.
            snag: It is running late, and {chief} is not.
          - exit: Crevasse
            for: [small, living, delivery, fixed]
            text: Climb the crevasse with {load}, on steps cut with a soup ladle.
            snag: It is closing, at about an inch a minute.
          - exit: Sledge dock
            for: [small, large, living, beast, delivery, fixed]
            text: Pack {load} in snow, and ride out on a rocket sledge.
            snag: It has no brakes, and is aimed at the proctors’ headquarters.
          - exit: Visitors’ cave
            for: [large, beast]
            text: Slide {load} down the whole length of the cave, and through the gate like a curling stone.
            snag: Somebody must go ahead, sweeping, in full view.
        troubles:
          - The parole board calls a number, and a warder pushes you forward.
          - A visitor asks you to mind a cake. It has a blowlamp in it.
          - A convict whom you put here is thawing, eyes first.
          - "{Aide} is one body short for the refreezing, and is not fussy."
        caught: "There is no need to take you anywhere. {Surname} sets the timers personally, and the improving thoughts begin: seven years of a voice saying “Was it worth it?”"
