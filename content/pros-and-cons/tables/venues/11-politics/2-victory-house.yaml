format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    J:
      - text: Victory House
        about: a campaign headquarters in a bankrupt mattress showroom
        shape: ell
        entrances: [Shopfront, Leaflet hatch, Billboard ladder]
        rooms: [Sign-up desk, Phone bank, War room, Balloon store, Debate set, Focus group, Print shop, Nap corner, Spin room, Donors’ snug, Leader’s office]
        vault: Dirt archive
        bay: Battle bus bay
        quarters: Vetting room
        guards:
          - volunteers on their third day without sleep
          - a press officer who denies things before you ask
          - a pollster who stops everyone for five quick questions
          - protection officers who keep being handed leaflets
        security:
          - lanyards that change colour whenever the policy does
          - a phone amnesty bucket, emptied by an intern
          - "a leak detector: every memo has its own misprint"
          - the showroom’s old door chime, which nobody can turn off
        complications:
          - Ten thousand balloons come down early.
          - The microphone clipped to your collar is live.
          - A story breaks, and the doors are locked until the leak is found.
          - You are picked as an ordinary voter to meet {surname} on camera.
          - A rival’s burglars are here too, and they are terrible at it.
          - A stack of mattresses leans, sighs and blocks the way back.
        breaks:
          - A new poll lands, and nobody looks up for five minutes.
          - Anyone carrying six coffees is let through any door.
          - Whatever falls here lands on a mattress.
          - A speechwriter, just sacked, has a pass and a grievance.
          - A life-size cutout of {surname} is convincing from ten feet.
          - The press officer denies that you exist, and the guards accept it.
