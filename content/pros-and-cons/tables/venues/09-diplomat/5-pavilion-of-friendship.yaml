format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "9":
      - text: the Pavilion of Friendship
        about: a leftover from a world’s fair that still counts as foreign soil
        shape: block
        entrances: [Rusty turnstile, Monorail track, Dry fountain]
        rooms: [Hall of welcome, Tractor display, Model dam, Future kitchen, Panorama, Monorail stop, Tasting bar, Costume gallery, Dynamo room, Consul’s office, Revolving lounge]
        vault: Capsule vault
        bay: Industry hall
        quarters: Home of 1999
        guards:
          - guides in the original uniforms, never told to stop
          - a border guard with forty yards of border
          - a sentry who hides among the costumed dummies
          - a mechanic who can hear one wrong note in the machinery
        security:
          - a robot greeter that bellows a welcome at any movement
          - an electric eye, the marvel of its day, at knee height
          - a visitor counter that must read zero at closing
          - a barbed frontier with a gap for the milk delivery
        complications:
          - You are the millionth visitor. There is a band.
          - The floor begins to revolve for the first time in decades.
          - A working model of the national canal bursts its banks.
          - "{Surname} closes the border, with you on the inside."
          - Every exhibit starts its recorded speech at once.
          - Urban explorers drop in, broadcasting live.
        breaks:
          - The monorail still works, and here it comes.
          - A souvenir map shows a door that has since been papered over.
          - A dummy is wearing just what you need, in your size.
          - A valve blows, and the alarms will take ten minutes to warm up.
          - A guide, thrilled to be asked anything, answers in full.
          - The display tractor has a full tank.
