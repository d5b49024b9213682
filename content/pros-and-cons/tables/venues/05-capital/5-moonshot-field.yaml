format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "5":
      - text: Moonshot Field
        about: a private spaceport with a long waiting list and no launches
        shape: ell
        entrances: [Visitor gate, Flame trench, Fuel line duct]
        rooms: [Departure lounge, Mission control, Clean room, Centrifuge, Suit room, Mars mock-up, Training tank, Fuel farm, Press gallery, Gantry, Founder’s capsule]
        vault: Payload vault
        bay: Rocket hangar
        quarters: Isolation habitat
        guards:
          - guards in flight suits with unearned patches
          - a real astronaut, hired to stand about
          - engineers who flinch whenever anyone says “launch”
          - ticket holders in their sixth year of training
        security:
          - airlocks that take a full minute to make up their minds
          - dust counters that notice an unwashed visitor
          - a patrol rover driven with a twenty-minute delay
          - a perimeter radar pointed mainly upwards
        complications:
          - A countdown starts, and the engineers look as surprised as you.
          - An engine test shakes everything out of your hands.
          - Helium is leaking, and your voice has gone up an octave.
          - You are on the live stream, captioned as the next crew.
          - The rover has seen you. In twenty minutes, so will its driver.
          - A fuel warning bans all phones, radios and sparks, starting now.
        breaks:
          - A spacesuit with a mirrored visor stands empty.
          - The launch is scrubbed again, and customers mob the staff.
          - An engineer wants the place shut before somebody flies in that.
          - The airlock is a prop, and it opens with a push.
          - Everything here has a checklist, and this one covers your problem.
          - Something explodes far off. All the staff go to call it a success.
