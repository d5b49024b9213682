format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    J:
      - text: the Town Hall
        about: all pillars, pigeons and forms
        shape: court
        entrances: [Grand steps, Giant letterbox, Cleaners’ door]
        rooms: [Marble hall, Council chamber, Form office, Banquet room, Clock tower, Robe room, Balcony, Records cellar, Post room]
        vault: Mayor’s parlour
        bay: Parade garage
        quarters: Envelope room
        guards:
          - text: a doorman with gold braid to the elbows
            room: Marble hall
          - text: clerks who send you to another desk
            room: [Form office, Council chamber, Marble hall]
          - text: the town hall cat, who has a title
            room: prize
          - text: a guard who carries a big gold stick
            room: [Banquet room, Balcony, Marble hall]
        security:
          - text: red tape, strung across the corridor
            room: prize
          - text: a visitors’ book with a pen on a chain
            room: Marble hall
          - text: a door that needs three rubber stamps
            room: prize
          - text: a marble floor that clacks
            room: [Council chamber, Marble hall]
        complications:
          - You are in a queue, and can’t get out.
          - A stack of forms topples over you.
          - The clock strikes, and you yelp.
          - You have ink on your hands, and on everything else.
          - A reporter asks what young people think.
        breaks:
          - A clerk shuts the hatch, and goes home.
          - A rubber stamp has been left out.
          - A pigeon gets in, and the guards chase it.
          - The councillors wake up, and start an argument.
          - A form blows by, already signed.
        form: building
        key:
          - {room: Marble hall, kind: hall, size: huge, level: 0, zone: public, feature: statue,
             text: "Take a number and wait. The numbers are in a box that you can reach."}
          - {room: Council chamber, kind: meeting, size: large, level: 0, zone: public, feature: throne,
             text: "The councillors are asleep. Shout “All in favour?” and their hands go up."}
          - {room: Form office, kind: office, size: medium, level: 0, zone: public,
             text: "There is a form for everything. Form 9 allows anything."}
          - {room: Banquet room, kind: dining, size: large, level: 1, zone: public,
             text: "The jelly is shaped like {surname}. It wobbles when anyone walks by."}
          - {room: Clock tower, kind: plant, size: small, level: 1, zone: staff, feature: bell,
             text: "Move the hands, and the whole building changes its plans."}
          - {room: Robe room, kind: closet, size: small, level: 1, zone: staff,
             text: "One robe covers three children, stacked."}
          - {room: Balcony, kind: deck, size: small, level: 1, zone: public,
             text: "The microphone is always on. The whole square can hear."}
          - {room: Records cellar, kind: library, size: medium, level: -1, zone: staff,
             text: "Old laws are kept here. One says that children may go anywhere on Fridays."}
          - {room: Post room, kind: store, size: small, level: 0, zone: staff,
             text: "A trolley visits every room. Nobody looks under the parcels."}
          - {room: Mayor’s parlour, kind: office, size: medium, level: 1, zone: secure, feature: safe,
             text: "The chair is on a box, to look taller. There is room inside the box."}
          - {room: Parade garage, kind: garage, size: large, level: 0, zone: secure, feature: car,
             text: "The mayor’s float is here. It is pedalled from underneath."}
          - {room: Envelope room, kind: office, size: medium, level: 0, zone: secure,
             text: "Letters from {surname} are licked shut here. The glue tastes awful."}
        ways:
          - {way: Grand steps, kind: door, room: Marble hall,
             text: "The doorman asks for your business. “School project” always works."}
          - {way: Giant letterbox, kind: hatch, room: [Post room, Form office],
             text: "It was made wide, for complaints."}
          - {way: Cleaners’ door, kind: door, room: [Post room, Records cellar, Robe room],
             text: "It is held open by a mop."}
        odd_way: old message tube
        aide_room: [Form office, Council chamber, Marble hall]
        wild_room: [Balcony, Records cellar, Marble hall]
        event: The Mayor’s Banquet
        occasion: Tonight {surname} is giving a feast in honour of {themself}. Children must come and wave flags.
        pass: Admits one flag waver. Food is for looking at.
        cut: Cut to the Grand steps, where a red carpet is being ironed.
        timetable:
          - when: Flag waving
            text: "{Surname} arrives, then goes round and arrives again. Nobody watches the children."
            room: Marble hall
          - when: The speech
            text: "{Surname} speaks for an hour. One by one, the guards nod off."
            room: [Banquet room, Balcony, Marble hall]
          - when: New laws
            text: "{Surname} goes to {vault} to sign things, and rings for ink."
            room: prize
        last_when: Nine o’clock
        endgames:
          - for: [small]
            text: "{Surname} files {prize} in the cellar. Nobody else knows where."
            deadline: At nine, {prize} goes to a secret drawer.
            room: prize
          - for: [large, beast]
            text: "{Surname} sends {prize} to the council depot, and keeps the only key."
            deadline: At nine, {prize} goes off in a council van.
            room: Parade garage
          - for: [living]
            text: "{Surname} signs a law that {prize} must help out every day."
            deadline: At nine, a new law makes {prize} stay for good.
            room: prize
          - for: [delivery, fixed]
            text: "{Surname} has {vault} wrapped in red tape. Only a mayor may cut it."
            deadline: At nine, a new law bans children from the building.
            room: prize
        chief:
          text: the Keeper of the Gold Stick
          wants: To find out what the stick is for.
          knows: Any three stamps will open {vault}, even animal ones.
          voice: Bangs the floor before speaking.
          room: [Council chamber, Marble hall]
        insider:
          text: a junior clerk, who reads all the children’s letters
          wants: To see one of them answered.
          knows: Form 9 gets anyone into {vault}. Nobody has ever asked for it.
          voice: Whispers, and stamps things when nervous.
          room: [Form office, Post room, Records cellar, Marble hall]
        person_lead:
          text: Ask {insider} for Form 9, and say please. It makes you Inspectors of {vault}.
          clue: a reply that was never posted
          form: letter
          reads: Dear children, / I am not allowed to help. / So I must not tell you to ask me for Form 9. / Yours, {insider}
          room: [Post room, Form office, Marble hall]
        building_lead:
          text: A fat message tube runs from {oddroom} to {vault}. It was built for very long speeches.
          clue: a notice about repairs
          form: plan
          reads: MESSAGE TUBE / From {oddroom} to {vault}. / Please stop sending sandwiches. / Or the work experience boy.
          room: [Records cellar, Clock tower, Marble hall]
        search: "{Chief} makes every child fill in a form, saying who they are."
        lockdown: The doorman bars the top of the Grand steps.
        getaways:
          - exit: Grand steps
            for: [small, living, delivery, fixed]
            text: March down the steps with {load}, waving your flags.
            snag: The newspaper wants a photo.
          - exit: Giant letterbox
            for: [small, delivery, fixed]
            text: Post {load} out, and then yourselves.
            snag: The flap snaps on the last one through.
          - exit: Cleaners’ door
            for: [small, living, delivery, fixed]
            text: Slosh out with {load}, behind the cleaners.
            snag: The floor is wet, and you must wait for it to dry.
          - exit: Parade garage
            for: [small, large, living, beast, delivery, fixed]
            text: Pedal the float away, with {load} on top.
            snag: Crowds gather, expecting the mayor.
          - exit: Marble hall
            for: [large, beast]
            text: Put a sheet over {load}, and say that it is a new statue.
            snag: "{Surname} wants to unveil it."
        troubles:
          - "{Surname} grabs you for a photo with a child."
          - You are asked to read a poem about the mayor.
          - "{Aide} notices that your flag is not waving."
          - A councillor wakes, and makes you Deputy for Drains.
        caught: "{Surname} tells you off from the balcony, for an hour. You lick envelopes every day for a week."
