format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: Wraithgate
      about: the customs district, where the dead declare what they tried to take with them
      law: Anyone holding a death certificate can walk through walls until someone checks the date.
      sights:
        - a queue that passes through itself twice
        - a bonded warehouse of confiscated grave goods
        - chains being weighed as excess baggage
        - a red channel marked “Unfinished Business”
      hazards:
        - A pulse is a restricted import, and the sniffer hounds can hear yours.
        - The staff have no use for doors, so the last architect left them out.
        - Step out of the queue and a ghost takes your place, starting with your body.
        - Forms must be filled in by moving a glass around a table, a letter at a time.
      invade:
        - On one prime world the dead come home for weekends. Its season tickets get barely a glance.
        - A mortal world buries its monarchs with a ship and live crew, who are waved through as luggage.
      transport:
        - Lie on deck with coins on your eyes and let the ferry give you a tow.
        - Attend a séance, and hold on to the guest when it leaves.
      perils:
        - text: A dynasty arrives all at once
          first: A herald asks where he should put the first of the elephants.
          sign: Porters are clearing space for eight thousand clay soldiers.
          third: The queue is nineteen kings long, and each says that he was here before his father.
          doom: Every hall is jammed with royal baggage, and the clay soldiers take over the security.
          aftermath: The clay soldiers have stayed on in {place}. They are slower than the old staff, but easier to find.
        - text: Your paperwork goes through
          first: A clerk calls your name, and says that it is nothing, only a query.
          sign: You are a little see-through at the edges.
          third: Your pulse has been stamped “Cancelled”, and your hat is sinking through your head.
          doom: You are officially dead until you appeal. Walls are no trouble, but picking things up is.
          aftermath: You are still dead in the files of {place}, and your relatives keep being sent your things.
        - text: The poltergeists work to rule
          first: Someone unseen is rapping out a list of grievances.
          sign: The inkwells have risen one inch and stayed there.
          third: The chairs have stacked themselves on the ceiling, and the pens are in formation.
          doom: Everything loose is in the air and circling, including your gear and what you came for.
          aftermath: The poltergeists of {place} won their case. Nothing there may be put down without a permit.

      site: the Long Customs Shed
      site_about: the pier where the dead come ashore and are asked to open their bags
      tags: [death]
      form: pier
      shape: block
      entrances: [Ferry landing, Baggage belt, Séance hatch]
      rooms: [Arrivals hall, Red channel, Duty-free chapel, Form-filling room, Certificate office, Sniffer kennels, Grave goods bond, Chain scales, Doorless room]
      key:
        - {room: Arrivals hall, kind: hall, size: large, level: 0, zone: public,
           text: "The queue passes through itself. Join at the crossing and you skip eleven years."}
        - {room: Red channel, kind: passage, size: medium, level: 0, zone: public,
           text: "For unfinished business. Offer to finish some, and a ghost will do you any favour."}
        - {room: Duty-free chapel, kind: chapel, size: medium, level: 0, zone: public, feature: coffin,
           text: "Shrouds, chains and pennies. A wake is going on, with the deceased handing round the ham."}
        - {room: Form-filling room, kind: meeting, size: small, level: 0, zone: public, feature: table,
           text: "Glasses slide round tables. A firm finger can make anyone’s form say anything."}
        - {room: Certificate office, kind: office, size: small, level: 0, zone: staff,
           text: "Blank death certificates. Each takes you through walls until someone reads the date."}
        - {room: Sniffer kennels, kind: stable, size: small, level: 0, zone: staff, feature: cage,
           text: "The hounds point at a pulse. They can’t tell one from a wound-up watch."}
        - {room: Grave goods bond, kind: store, size: large, level: 0, zone: staff, feature: crates,
           text: "Chariots, board games and a full-size boat, with rowers who are alive and want to go home."}
        - {room: Chain scales, kind: workshop, size: medium, level: 0, zone: staff, feature: machine,
           text: "Excess chain is cut off here. It is the one thing that will tie up a ghost."}
        - {room: Doorless room, kind: vault, size: small, level: 0, zone: secure, feature: safe,
           text: "Four blank walls. A clerk sits just inside, and does nothing but check dates."}
      ways:
        - {way: Ferry landing, kind: gate, room: Arrivals hall,
           text: "Two pennies, worn on the eyes. The officer asks if you packed your own tomb."}
        - {way: Baggage belt, kind: hatch, room: Grave goods bond,
           text: "Sarcophagi go round and round. The living count as luggage."}
        - {way: Séance hatch, kind: door, hidden: true, room: Form-filling room,
           text: "Knock once for yes. It opens under a table in the suburbs."}
      odd_way: cold spot
      aide_room: Certificate office
      wild_room: Duty-free chapel

      event: The Founder’s Wake
      occasion: The late founder of {faction} is taking {claim} along. It clears customs tonight, and nothing comes back through.
      pass: Admit one mourner, as far as the barrier. Pulses must be declared.
      timetable:
        - when: The wake
          text: "{Surname} gives the tribute, and the founder heckles. Guests may view the luggage."
          room: Duty-free chapel
        - when: Anything to declare
          text: Officers unpack all of the founder’s goods. {Surname} argues, and {strongroom} is emptied on to a table.
          room: Red channel
        - when: Change of date
          text: At midnight every certificate is restamped. For five minutes nobody can check a date.
          room: Certificate office
      last_when: The green channel
      endgames:
        - text: The founder is waved through, and {vault} fades after, like breath off a window.
          deadline: The green channel opens just after midnight.
          room: Arrivals hall
      insider:
        text: a customs officer who is alive, and has been too shy to mention it
        wants: A way to resign without anyone feeling foolish.
        knows: The clerk in the Doorless room died before the calendar changed, and can’t read new dates.
        voice: Talks in short bursts, between held breaths.
        room: Chain scales
      person_lead:
        text: "{Insider} has had to get into {strongroom} for nine years without walking through walls, and has made a flap."
        clue: a staff appraisal
        form: letter
        reads: "{Insider}: good colour, perhaps too good. / Always last into {strongroom}, and likes to be alone when going through the wall. / Why the screwdriver?"
        room: Form-filling room
      building_lead:
        text: So many ghosts cut from {oddroom} to {vault} that they have worn {odd} right through. Anyone shivering hard enough can follow.
        clue: a memo on wear and tear
        form: note
        reads: "ALL STAFF / Please vary your route. The walls from {oddroom} to {vault} are now so thin at {odd} that a live cat has been seen using it."
        room: Arrivals hall
      lockdown: All certificates are called in for checking. Several officers are left stuck in walls.
      getaways:
        - exit: Ferry landing
          text: Pass {load} off as a haunting, outward bound, and take the empty ferry back to {ship}.
          snag: The ferryman has never been asked for a return.
        - exit: Baggage belt
          text: Put {load} in the grave boat, and let its rowers take you down the belt to {ship}.
          snag: The king whose boat it is has just reached the desk.
        - exit: Séance hatch
          text: Wait to be summoned, and rise through the table with {load}, a short walk from {ship}.
          snag: The sitters have paid, and want news of an uncle.
      caught: "{Chief} impounds your bodies as undeclared goods. You haunt the queue for a month, and get them back in the wrong order."
