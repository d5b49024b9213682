format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "7":
      - text: One Indemnity Plaza
        about: a tower of lawyers where even the lift ride is billed
        shape: block
        entrances: [Revolving door, Courier hatch, Window cradle]
        rooms: [Client lobby, Boardroom, Associates’ pen, Copy room, Shredding room, Deposition suite, Show library, Sleep cupboards, Partners’ dining, Corner office, Roof garden]
        vault: Escrow vault
        bay: Partners’ garage
        quarters: Client apartment
        guards:
          - juniors who have not been home since the merger
          - a receptionist who can smell a process server
          - private investigators, waiting to be given someone
          - a timekeeper who must account for every six minutes
        security:
          - passes that charge each door to a client’s account
          - a waiver to sign at every threshold
          - lifts that rank their passengers by seniority
          - shredders that all start when the alarm does
        complications:
          - A partner hands you four boxes and says, “Follow me.”
          - The client you are being billed to rings up to query it.
          - You have been served. It is for the person you are posing as.
          - You stumble, and six injury specialists close in.
          - The blinds rise on a full meeting, all facing you.
          - A burst sack of shreddings marks your trail like snow.
        breaks:
          - A box marked “privileged” may be opened by nobody, and you would fit.
          - A junior passed over for partner has stopped caring.
          - The guards want written advice before they touch you.
          - A letter signed by {surname} is still warm in the printer.
          - Bonuses are posted, and the floor comes to a halt.
          - The other side delivers a million pages, blocking every lift but one.
