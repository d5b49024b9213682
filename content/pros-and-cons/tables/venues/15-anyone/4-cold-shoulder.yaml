format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    any:
      - text: the Cold Shoulder
        about: a retired icebreaker refitted for one very private owner
        shape: hull
        entrances: [Heated gangway, Hawse pipe, Sample hatch]
        rooms: [Boot deck, Panorama lounge, Bridge, Sauna, Mess, Old laboratory, Ice bar, Radio shack, Engine room, Helicopter deck, Owner’s quarters]
        vault: Ice core store
        bay: Snowcat hold
        quarters: Sick bay
        guards:
          - polar veterans who find everything else restful
          - an engineer who feels each door open through the hull
          - a watch in parkas, with no side vision at all
          - a sled dog that wants a job, any job
        security:
          - heat cameras that lose anyone cold enough
          - doors with six levers each, all of them squeaky
          - a tag board showing who is on which deck
          - a stuffed polar bear with a camera in its yawn
        complications:
          - The ship tests its rocking tanks, and the floor tilts hard.
          - Your bare hand has frozen to a pipe.
          - A lifeboat muster is called, and the count comes out high.
          - The helicopter lands early with {hand} aboard.
          - The dog has brought you a harness and is barking with hope.
          - The crew haul you off to be initiated as a first-timer.
        breaks:
          - A survival suit hides everything but the eyes, and here is a rack.
          - The engines run up, and nobody can hear a word for five minutes.
          - A whale surfaces, and the whole watch goes to the other side.
          - A scientist left over from the last owner knows every crawlway.
          - The guards are all in towels, a long way from their radios.
          - A steam lance for clearing ice hangs ready on its hook.
