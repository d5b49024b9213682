format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "3":
      - text: the Periscope
        about: a police tower that watches every street but its own
        shape: block
        entrances: [Scanner arch, Cable riser, Cleaners’ cradle]
        rooms: [Visitor lobby, Wall of screens, Listening room, Server floor, Drone loft, Tape library, Face lab, Nap room, Press room, Top-floor office, Aerial deck]
        vault: Deleted items
        bay: Spy van garage
        quarters: Soundproof room
        guards:
          - watchers who only believe what is on a monitor
          - a lip-reader who can’t switch off
          - an eavesdropper hooked on one family’s phone calls
          - plain-clothes officers, all in the same plain clothes
        security:
          - face matching that is sure of itself and often wrong
          - floors that know the staff by their stride
          - corridor drones with eight minutes of battery
          - software that predicts break-ins, mostly the last one
        complications:
          - Your earpieces are suddenly playing over the building’s speakers.
          - The system matches you to someone far more dangerous.
          - Live footage of your parked van goes up on every monitor.
          - A drone takes a liking to you and follows at shoulder height.
          - An analyst who has tapped your phone for years greets you as a friend.
          - The lifts lock, and {surname} orders a head count by floor.
        breaks:
          - The computer decides you are the deputy commissioner.
          - A car chase across town draws everyone to the monitors.
          - You find the blind corridor that {surname} had built in.
          - A dropped headset is tuned to {hand}’s phone.
          - The disks are full. Nothing has been recorded for an hour.
          - A pigeon settles in front of the one camera that mattered.
