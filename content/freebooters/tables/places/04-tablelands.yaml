format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: the Tablelands
      about: a world laid for one dinner, nine hundred miles from head to foot
      law: Whatever you politely ask to have passed must be passed, one place at a time.
      sights:
        - gravy boats under full sail
        - miners coming off shift at the cheese
        - a border post at the foot of the salt
        - shepherds’ tents made of folded napkins
      hazards:
        - A toast is coming down the table, and all who hear it must stop and reply.
        - Your place cards have been set out, a long way apart, and they call to you.
        - The way ahead is jelly, and it passes every footstep on to the far side.
        - Use the wrong fork at the checkpoint and you are sent forty miles down-table.
      invade:
        - On one prime world it is the height of manners to arrive by the window. Guests from there must be humoured.
        - A mortal world of nothing but orchards supplies the fruit bowl. Its crates go to the top table unopened.
      transport:
        - Lay one place too many at supper, then sail through the gap between the knife and fork.
        - The soup canal is navigable as far as the croutons, if you fly a caterer’s flag.
      perils:
        - text: The course is cleared
          first: All down the table, people are putting their knives and forks together.
          sign: Gloved hands the size of clouds are gathering to the left.
          third: A voice like weather asks whether you have finished, and the cheese mine lifts off.
          doom: The landscape is lifted away and replaced with the fish course. All your routes have changed.
          aftermath: "{Place} has moved on to the fish. The cheese miners are out of work, and the lemon is worth a war."
        - text: The speeches begin
          first: Somebody forty miles up-table is unfolding a great many pages.
          sign: Far off, a spoon is being tapped against a glass.
          third: “Unaccustomed as I am” rolls over the hills, and the birds stop.
          doom: A hush falls on the whole world. Any sound above a whisper turns ten thousand heads.
          aftermath: The speech in {place} has reached the speaker’s schooldays. Trade is carried on by passing notes.
        - text: The pudding is set alight
          first: A tanker of brandy goes by, with an escort.
          sign: A warm, raisin-scented fog is rolling off the hills.
          third: The lamps are dimmed from horizon to horizon, and someone is having trouble with a match.
          doom: Blue flame sweeps the cloth. It hardly burns, but it clings to whoever runs and lights them up.
          aftermath: The cloth of {place} is scorched for ninety miles, and prospectors are sieving it for the sixpence.

      site: the Sweet Trolley
      site_about: a silver train that takes the puddings nine hundred miles to the head of the table
      form: train
      shape: block
      entrances: [Salt halt steps, Cream hatch, Cloche lid]
      rooms: [Place-card car, Long dining car, Withdrawing car, Jelly van, Flambé galley, Fork pantry, Butler’s compartment, Urn cab, Silver safe]
      key:
        - {room: Place-card car, kind: hall, size: medium, level: 0, zone: public,
           text: "Your seat depends on your card. The cards are in pencil, and the best are nearest the front."}
        - {room: Long dining car, kind: dining, size: large, level: 0, zone: public, feature: table,
           text: "Forty diners, elbow to elbow. Ask nicely and anything is passed, a guard included."}
        - {room: Withdrawing car, kind: lounge, size: medium, level: 0, zone: public,
           text: "Whoever proposes a toast here stops the whole train until everyone has replied."}
        - {room: Jelly van, kind: store, size: medium, level: 0, zone: staff, feature: tank,
           text: "Wall-to-wall raspberry. It shakes to every step on the train, and a footman reads the wobbles."}
        - {room: Flambé galley, kind: kitchen, size: medium, level: 0, zone: staff, feature: fire,
           text: "Covered dishes go forward from here unopened. The largest would hold three people and a garnish."}
        - {room: Fork pantry, kind: closet, size: small, level: 0, zone: staff,
           text: "Ninety kinds. Each door ahead opens to the correct one, and the chart is on a tea towel."}
        - {room: Butler’s compartment, kind: office, size: small, level: 0, zone: staff,
           text: "The Book of Manners lies open. Staff obey whatever is in it, including the margins."}
        - {room: Urn cab, kind: control, size: small, level: 0, zone: staff, feature: machine,
           text: "The engine is a tea urn. The driver must stop for anyone who says that they could manage a sliver."}
        - {room: Silver safe, kind: vault, size: small, level: 0, zone: secure, feature: safe,
           text: "A deaf dowager sits in the doorway. Nothing gets passed out, because she never hears the please."}
      ways:
        - {way: Salt halt steps, kind: door, room: Place-card car,
           text: "A steward offers a tray of forks and a pea, and watches which you choose."}
        - {way: Cream hatch, kind: hatch, room: Flambé galley,
           text: "Churns are swung aboard from gravy boats, without slowing."}
        - {way: Cloche lid, kind: roof, hidden: true, room: Jelly van,
           text: "The van’s roof lifts by its knob. The landing is soft, and widely reported."}
      odd_way: serving hatch
      aide_room: Butler’s compartment
      wild_room: Withdrawing car

      event: The Last Course
      occasion: Tonight {faction} serves up {claim} at the head of the table, for a better seat. What reaches the Host is never passed back.
      pass: Admit one diner. Elbows in. Kindly pass this ticket to the left.
      timetable:
        - when: Above the salt
          text: Border stewards board to inspect table manners. {Surname} is made to eat a peach with a knife.
          room: Place-card car
        - when: Changing places
          text: Everyone moves up two seats, guards too. For five minutes nobody knows whose door is whose.
          room: Long dining car
        - when: The garnish
          text: "{Surname} fetches a dish from {strongroom} and has the deeds to {claim} arranged on it, with cress."
          room: Flambé galley
      last_when: Top table
      endgames:
        - text: A hand comes down out of the candlelight, and the Host says, “How kind.” Nobody may ask for it back.
          deadline: The trolley is due at the top table in time for coffee.
          room: Long dining car
      insider:
        text: the under-butler, who has carried puddings for thirty years and never had one
        wants: To sit down, be served, and be asked about seconds.
        knows: The dowager hears perfectly well when she is offered something.
        voice: Appears at your left shoulder, murmuring.
        room: Fork pantry
      person_lead:
        text: "{Insider} lays the places, and could seat a friend next to the dowager, with the right fork for {strongroom}."
        clue: a seating plan with a wistful correction
        form: plan
        reads: "SEATING / By {strongroom}: the Dowager, and one spare / Spare to be filled by {insider} / Pencilled, then rubbed out: “Could it be me?”"
        room: Place-card car
      building_lead:
        text: From {oddroom}, {odd} gives on {vault}. The waiter behind it must pass through whatever is asked for nicely.
        clue: a reprimand to a waiter
        form: note
        reads: "TO THE WAITER AT {odd} / You passed a BISHOP from {oddroom} to {vault}. / I accept that he said please. / {Chief}"
        room: Long dining car
      lockdown: Grace is said, at length. Anyone who moves or opens an eye is plainly an intruder.
      getaways:
        - exit: Salt halt steps
          text: Have an accomplice on {ship} ask for {load}, and follow politely from hand to hand.
          snag: Somebody on the way wants a little for themselves.
        - exit: Cream hatch
          text: Go out with the empty churns, and float {load} down the gravy to {ship}.
          snag: A skin is forming, and there is a ladle ahead.
        - exit: Cloche lid
          text: Bounce off the jelly with {load}, out through the lid and into the sails of {ship}.
          snag: The footman felt that, and knows your weight and bearing.
      caught: "{Chief} has you passed to the foot of the table, one place at a time. It is nine hundred miles, and the washing-up is at the end."
