format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    J:
      - text: the Ministry of Simplification
        about: a department abolished years ago that kept its budget and its keys
        shape: court
        entrances: [Enquiries door, Suggestion box, Smokers’ gate]
        rooms: [Waiting room, Typing pool, Forms store, Tube exchange, Committee room B, Tea point, Stamp office, Pending, Clock room, Quadrangle, Minister’s suite]
        vault: Black budget
        bay: Disposals yard
        quarters: Interview room
        guards:
          - commissionaires who send you to another window
          - a tea trolley pusher with the highest clearance
          - a time-and-motion expert who follows with a stopwatch
          - clerks who have nothing to do and do it watchfully
        security:
          - passes that expire before they can be collected
          - lights that go out unless someone is typing
          - an alarm that must be countersigned before it rings
          - doors renumbered at every reshuffle
        complications:
          - A reshuffle is announced, and everyone moves desks at once.
          - Your number is called. Forty people who were here first object.
          - A message tube bursts and fills the air with carbon copies.
          - You are co-opted onto a subcommittee, which is sitting now.
          - Thirty years of unanswered letters come off the top shelf.
          - Demolition surveyors have been told that the building is empty.
        breaks:
          - It is time for tea, and the pursuit is adjourned.
          - The report of your break-in goes to the bottom of a tray.
          - You find a rubber stamp that says APPROVED.
          - A clerk has waited years for a task and does yours beautifully.
          - The doorless lift comes round, empty and still moving.
          - Through a filing error, you have worked here since March.
