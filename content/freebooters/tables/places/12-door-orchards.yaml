format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: the Door Orchards
      about: a plane where doors grow on trees and ripen towards somewhere
      law: A freshly picked door opens through whatever you lean it on, once.
      sights:
        - cat flaps in blossom
        - a portcullis trained along a south wall
        - windfalls ajar, with snow blowing out
        - pickers knocking to test for ripeness
      hazards:
        - Fallen trapdoors lie under the leaves, and most of them are ripe.
        - Every hinge in the row creaks when a stranger passes.
        - A thicket of revolving doors returns you to the start, in a different order.
        - Wild doorbells drop from the branches, latch on and will not stop.
      invade:
        - On one prime everyone lives in tents. Having no use for doors, they were left off the list of those kept out.
        - A mortal city built entirely of green timber has doors that still open on their parent trees.
      transport:
        - Plant a doorknob in the harbour mud, water it and stand well back with the sails set.
        - Find a door that has always stuck and, for once, open it from the hinge side.
      perils:
        - text: The whole crop ripens at once
          first: A green door drops early, and somebody behind it says “Hello?”
          sign: Latches are lifting by themselves, up and down the rows.
          third: Every tree is ajar, and there are eyes at the letterboxes.
          doom: Ten thousand doors swing open, and the curious of ten thousand worlds wander in.
          aftermath: "{Place} is full of people who only came to see what the noise was, and can’t find the door they came by."
        - text: The great draught gets up
          first: There is a cold line across your ankles.
          sign: Leaves are all sliding one way, and something slams far off.
          third: Pickers are wedging everything with boots and apples, and the wedges are sliding.
          doom: Every door slams and locks. Each now wants to hear who is there, and checks the answer.
          aftermath: The doors of {place} have been on the chain ever since, and the whole crop wants to see identification.
        - text: A cellar door goes bad
          first: A picker knocks on a low door, and it squelches.
          sign: There is a smell of low tide, and one trunk is sweating.
          third: A crab comes out of a keyhole, followed by a jet of water.
          doom: It bursts, and the bottom of some ocean starts arriving through it. The doors do float.
          aftermath: The lower orchards of {place} are a lagoon now, and bear nothing but portholes.

      site: the Lintel Glasshouses
      site_about: a walled nursery where show doors are forced under glass
      form: compound
      shape: ell
      entrances: [Garden gate, Compost hatch, Fallen trapdoor]
      rooms: [Show tent, Pick-your-own, Knocker stall, Revolving maze, Century house, Grafting shed, Windfall heap, Head gardener’s bothy, Round store]
      key:
        - {room: Show tent, kind: hall, size: large, level: 0, zone: public,
           text: "Prize doors on plates, with cards. The first three were picked this morning, and are still good."}
        - {room: Pick-your-own, kind: garden, size: large, level: 0, zone: public, feature: tree,
           text: "Cat flaps only, a penny each. One will get an arm through any wall."}
        - {room: Knocker stall, kind: shop, size: small, level: 0, zone: public,
           text: "Hang one on anything and knock. Whoever is behind has to say “Who’s there?”"}
        - {room: Revolving maze, kind: garden, size: medium, level: 0, zone: public,
           text: "Go in with a pursuer and you come out behind them."}
        - {room: Century house, kind: greenhouse, size: large, level: 0, zone: staff, feature: tree,
           text: "One huge door, a hundred years on the branch. A cold draught would set it back an hour."}
        - {room: Grafting shed, kind: workshop, size: small, level: 0, zone: staff,
           text: "Bind a splinter of any room to a green door, and that is where it will open."}
        - {room: Windfall heap, kind: store, size: medium, level: 0, zone: staff, feature: crates,
           text: "Bruised doors, opening on nearly the right place. One in three has weather behind it."}
        - {room: Head gardener’s bothy, kind: office, size: small, level: 0, zone: staff,
           text: "{Aide} has the only long pruner, and a jar of doorbells kept hungry."}
        - {room: Round store, kind: vault, size: small, level: 0, zone: secure, feature: safe,
           text: "Walled in holly, so that nothing can be leant on it. The roof is flat, and was forgotten."}
      ways:
        - {way: Garden gate, kind: gate, room: Show tent,
           text: "The one door here that was made by a carpenter. Visitors are frisked for handles."}
        - {way: Compost hatch, kind: hatch, room: Windfall heap,
           text: "Barrows of rotten hinges go out, and empty ones come back."}
        - {way: Fallen trapdoor, kind: tunnel, hidden: true, room: Revolving maze,
           text: "Under the leaves, and ripe. It comes out in the lane, upwards."}
      odd_way: row of suckers
      aide_room: Head gardener’s bothy
      wild_room: Show tent

      event: The Century Door
      occasion: A door planted a century ago ripens tonight, on a world with no other way in. Through it {faction} will send {claim}.
      pass: Admit one to the show. Do not squeeze, knock on or go through the exhibits.
      timetable:
        - when: Judging
          text: "{Surname} follows the judges round. Each entry is opened an inch, and something different gets out."
          room: Show tent
        - when: Thinning
          text: Gardeners strip every other ripe door and barrow them to the heap. They don’t count them.
          room: Pick-your-own
        - when: The knock
          text: "{Surname} knocks on the great door, and something knocks back. All the guards are called to hold the ladder."
          room: Century house
      last_when: The picking
      endgames:
        - text: The door is leant against {vault}, which goes through it whole. Then it is firewood.
          deadline: The door opens once, as soon as it is picked.
          room: Century house
      insider:
        text: an under-gardener, whose entry has come second for eleven years
        wants: First prize, by any means that would not bruise it.
        knows: A trapdoor keeps for an hour in wet sacking, and works on roofs.
        voice: Raps on things, and people, to see if they are ready.
        room: Grafting shed
      person_lead:
        text: "{Insider} has secretly grafted a door to {strongroom}, just to prove it possible. It is yours once it has won a rosette."
        clue: an entry card
        form: note
        reads: "CLASS 6: INTERIOR, PANELLED / Grower: {insider} / Opens on: {strongroom} (crossed out) a cupboard / Judge’s remark: “Lacks ambition.”"
        room: Show tent
      building_lead:
        text: An old root has thrown up {odd}, tiny doors that lead one to the next from {oddroom} to {vault}. Each works once.
        clue: a weeding list
        form: rota
        reads: "WEEDING / Monday: doorbells / Tuesday: {odd}, coming up in {oddroom} and again in {vault}. Knee high, and nearly ripe. / Put off to Friday"
        room: Knocker stall
      lockdown: Sacks of wild doorbells are emptied over the paths. They go for anything that runs.
      getaways:
        - exit: Garden gate
          text: Take {load} out under a rosette, as an exhibit going home, and cart it all to {ship}.
          snag: The judges would like another look.
        - exit: Compost hatch
          text: Grab a windfall, lean it on the outer wall, and take {load} through to {ship}.
          snag: It is bruised, and opens forty feet to the left, or up.
        - exit: Fallen trapdoor
          text: Jump down the trapdoor with {load}, and pop up in the lane by {ship}.
          snag: It works once, so everybody must jump together.
      caught: "{Chief} picks a small green door, nowhere near ripe, and puts you through it. It opens on halfway to somewhere, and you walk the rest."
