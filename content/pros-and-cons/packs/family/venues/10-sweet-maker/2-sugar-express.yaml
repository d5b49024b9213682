format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "10":
      - text: the Sugar Express
        about: a sweet shop on a steam train
        shape: ell
        entrances: [Carriage door, Mail hatch, Kitchen step]
        rooms: [Shop carriage, Fudge kitchen, Milkshake car, Posh carriage, Ice cream wagon, Guard’s van, Lolly wagon, Sleeping car, Viewing deck]
        vault: Money carriage
        bay: Goods wagon
        quarters: Wrapper wagon
        guards:
          - text: a ticket collector with sticky fingers
            room: Shop carriage
          - text: a trolley pusher who blocks the corridor
            room: [Posh carriage, Milkshake car, Shop carriage]
          - text: a guard with a flag in each hand
            room: prize
          - text: a sooty stoker who pops up anywhere
            room: [Guard’s van, Viewing deck, Shop carriage]
        security:
          - text: doors that hiss loudly
            room: [Posh carriage, Shop carriage]
          - text: a string of liquorice, tied to a bell
            room: prize
          - text: a lock that needs a ticket punch
            room: prize
          - text: a mirror that shows the whole corridor
            room: [Guard’s van, Sleeping car, Shop carriage]
        complications:
          - The train jolts, and you land in a trifle.
          - You have eaten your ticket.
          - A jar of aniseed balls tips over.
          - Your scarf is shut in a door.
          - The whistle blows, just as you whisper the plan.
        breaks:
          - The train backs into a tunnel, and all goes dark.
          - The sweet trolley has an empty bottom shelf.
          - A cow on the line brings every guard to the window.
          - The ticket punch has been left on a seat.
          - The cook needs helpers, and has spare hats.
        form: train
        key:
          - {room: Shop carriage, kind: shop, size: large, level: 0, zone: public,
             text: "The jars rattle all the time. Nobody hears small noises."}
          - {room: Fudge kitchen, kind: kitchen, size: medium, level: 0, zone: staff,
             text: "The fudge is cut with a very thin wire. The trimmings glue anything."}
          - {room: Milkshake car, kind: dining, size: medium, level: 0, zone: public,
             text: "The train does the shaking. Lids are a good idea."}
          - {room: Posh carriage, kind: lounge, size: medium, level: 0, zone: public,
             text: "The luggage racks are as comfy as hammocks."}
          - {room: Ice cream wagon, kind: store, size: medium, level: 0, zone: staff,
             text: "It is so cold that guards only glance in."}
          - {room: Guard’s van, kind: control, size: small, level: 0, zone: staff, feature: bell,
             text: "A red flag stops the train. A green one starts it."}
          - {room: Lolly wagon, kind: workshop, size: medium, level: 0, zone: staff,
             text: "The giant lollies make good paddles, signs or disguises."}
          - {room: Sleeping car, kind: dormitory, size: medium, level: 0, zone: staff,
             text: "The beds fold into the wall, with anyone who is on them."}
          - {room: Viewing deck, kind: deck, size: small, level: 0, zone: public,
             text: "Steam blows across it every minute, and hides everything."}
          - {room: Money carriage, kind: vault, size: small, level: 0, zone: secure, feature: safe,
             text: "Half the coins are chocolate. {Surname} gives those as change."}
          - {room: Goods wagon, kind: dock, size: large, level: 0, zone: secure, feature: crates,
             text: "The side slides open. A hand-pumped trolley hangs behind."}
          - {room: Wrapper wagon, kind: workshop, size: medium, level: 0, zone: secure,
             text: "Used wrappers are ironed here. They rustle like leaves."}
        ways:
          - {way: Carriage door, kind: door, room: Shop carriage,
             text: "Tickets are made of rice paper. Many get eaten."}
          - {way: Mail hatch, kind: hatch, room: [Guard’s van, Lolly wagon, Ice cream wagon],
             text: "It scoops up sacks from the platform."}
          - {way: Kitchen step, kind: door, room: [Fudge kitchen, Ice cream wagon],
             text: "The cook leaves it open to cool the fudge."}
        odd_way: long luggage rack
        aide_room: [Posh carriage, Guard’s van, Shop carriage]
        wild_room: [Milkshake car, Viewing deck, Shop carriage]
        event: The Last Stop
        occasion: Tonight {surname}’s train is at your station, giving slow rides up and down. Then it leaves.
        pass: One ride, to the signal and back. Do not eat this ticket.
        cut: Cut to the platform, in a cloud of pink steam.
        timetable:
          - when: All aboard
            text: "{Surname} stands at the till. The crush of children hides anything."
            room: Shop carriage
          - when: The ride
            text: The train creeps through a tunnel. {Surname} saves money by not lighting the lamps.
            room: [Posh carriage, Milkshake car, Shop carriage]
          - when: Cashing up
            text: Back at the platform, {surname} drags the takings to {vault}.
            room: prize
        last_when: The whistle
        endgames:
          - for: [small]
            text: "{Surname} steams away, with {prize} in the sweet trolley."
            deadline: At the whistle, {prize} steams away for good.
            room: prize
          - for: [large, beast]
            text: The train pulls out, and {surname} takes {prize} to the end of the line.
            deadline: At the whistle, {prize} goes to the end of the line.
            room: prize
          - for: [living]
            text: "{Surname} gives {prize} a cap and a trolley, for the whole summer tour."
            deadline: At the whistle, {prize} is on trolley duty all summer.
            room: prize
          - for: [delivery, fixed]
            text: "{Surname} locks {vault}, and the train puffs off."
            deadline: At the whistle, the train leaves for a year.
            room: prize
        chief:
          text: the conductor, who lives by a pocket watch
          wants: To leave exactly on time.
          knows: Any hole punch will open {vault}.
          voice: Says everything like a station announcement.
          room: [Guard’s van, Shop carriage]
        insider:
          text: the fudge cook, who gives samples in secret
          wants: To hand out one whole tray, free.
          knows: Takes {surname}’s cocoa to {vault}, and hates the walk.
          voice: Slips you fudge in mid-sentence.
          room: [Fudge kitchen, Lolly wagon, Milkshake car, Shop carriage]
        person_lead:
          text: Help {insider} give away some fudge. You get a cook’s hat, and the cocoa run to {vault}.
          clue: a note inside a wrapper
          form: note
          reads: Shh! This piece is free. / Want to help me give out more? / I can get you anywhere, even {vault}. / Ask for {insider}.
          room: [Milkshake car, Lolly wagon, Shop carriage]
        building_lead:
          text: One luggage rack runs right through the walls, from {oddroom} to {vault}. Wriggle along it.
          clue: a lost luggage form
          form: receipt
          reads: "LOST: one suitcase. / Put on the rack in {oddroom}. / Train braked. / FOUND: in {vault}."
          room: [Guard’s van, Posh carriage, Shop carriage]
        search: "{Chief} works down the train, calling “Tickets, please!”"
        lockdown: Every Carriage door locks with a clunk.
        getaways:
          - exit: Carriage door
            for: [small, living, delivery, fixed]
            text: Step on to the platform with {load}, waving to a pretend auntie.
            snag: Your real auntie is there, and waves back.
          - exit: Mail hatch
            for: [small, delivery, fixed]
            text: Drop out with {load} in a mail sack.
            snag: The postie is very keen, and very quick.
          - exit: Kitchen step
            for: [small, living, delivery, fixed]
            text: Hop down the kitchen step with {load}.
            snag: The platform ends just before this carriage.
          - exit: Goods wagon
            for: [small, large, living, beast, delivery, fixed]
            text: Pump away along the siding, with {load} on the trolley.
            snag: The points are set to bring you back.
          - exit: Shop carriage
            for: [large, beast]
            text: Call a porter, and say that {load} is your luggage.
            snag: The porter expects a tip.
        troubles:
          - The queue carries you to the till, and {surname} is serving.
          - A toddler sticks a lolly in your hair.
          - "{Aide} asks to see your receipt."
          - The train starts with a jerk, and everything slides.
        caught: "{Surname} has your names read out at the station. You iron sweet wrappers until your grown-ups come."
