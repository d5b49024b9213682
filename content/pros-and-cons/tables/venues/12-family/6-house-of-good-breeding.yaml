format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    Q:
      - text: the House of Good Breeding
        about: an ancestry firm that sells noble forebears and prunes real ones
        shape: block
        entrances: [Crested door, Archive hoist, Next door’s loft]
        rooms: [Hall of crests, Reading room, Portrait studio, Swab lab, Parish records, Ageing ovens, Seal cutter, Etiquette class, Mock crypt, Tree room, Founder’s parlour]
        vault: True records
        bay: Monument store
        quarters: Heir’s apartment
        guards:
          - a herald in a tabard who announces everyone
          - researchers who can spot a family chin across a street
          - a hired dowager, playing grandmother to all comers
          - footmen chosen for their calves and no good at running
        security:
          - a DNA lock that lets in any close relation
          - portraits with peepholes, most of them painted over
          - a visitors’ book checked back five generations
          - dust, laid fresh each day and inspected for marks
        complications:
          - You brush a wet ancestor, and it comes off on your sleeve.
          - A client has just been told that you are the long-lost heir.
          - A real duke arrives with a real sword, wanting a word.
          - A batch of charters has caught fire while being aged.
          - The actor hired to replace you in the family is introduced to you.
          - A rolling shelf starts to close, with you in the gap.
        breaks:
          - Officially you were never born, so the system cannot flag you.
          - The herald mishears and announces you as royalty.
          - A blank certificate lies ready, signed and sealed.
          - A painter, sick of doing {surname}’s nose, offers to help.
          - A file of pupils with books on their heads holds up the guards.
          - A disgraced great-uncle works here and knows a back stair.
