format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: the Legations
      about: the embassy district, where each doorstep has its own laws, air and gravity
      law: Any carpet with a flag on it is a foreign country, and nobody may be arrested there.
      sights:
        - an ambassador in a tank, carried by footmen
        - snow falling on one side of a railing
        - spies sharing a bench and a sandwich
        - a war being fought in a window box
      hazards:
        - Crossing the street takes three visas, and the first expires as you get the third.
        - The next garden keeps its home world’s gravity, which is sideways.
        - Scratching your nose is a proposal of alliance to the people at number twelve.
        - So many spies are tailing you that they are blocking the pavement.
      invade:
        - One prime world is so obscure that nobody knows its customs. As its envoys, you may make them up.
        - A mortal empire has fallen without telling its embassy, which still opens the gate to any courier from home.
      transport:
        - Travel by diplomatic bag. The largest size takes a two-master.
        - Declare the ship independent at the harbour mouth and ask to present your credentials.
      perils:
        - text: Relations are broken off
          first: An ambassador returns a borrowed ladder, with a formal note.
          sign: Every chimney in the street is burning documents.
          third: Footmen are rolling up the carpets and laying barbed wire along the kerb.
          doom: All borders shut. Each of you is stuck in a different country, a few feet apart.
          aftermath: Nobody in {place} recognises anybody. The milk is delivered through a neutral third party.
        - text: You become an Incident
          first: A spy on the bench lowers a newspaper and looks you up.
          sign: Stiff notes about you are crossing the road on trays.
          third: Your names have been given to a crisis, and there is a gunboat in the fountain.
          doom: Two great powers adopt you as their cause, and each sends marines to rescue you from the other.
          aftermath: There is a treaty about you in {place}. Under article six, you must stay forty miles from each other.
        - text: An embassy springs a leak
          first: A herring goes by along the gutter, with papers.
          sign: The consulate of the deep sea has a damp patch.
          third: The consul’s windows are bulging, and a lobster is putting up a flag.
          doom: Its native ocean annexes the street to the second floor, and brings its own police.
          aftermath: The odd numbers in {place} are now sea bed, and the embassy of the desert has recalled its camel.

      site: the Neutral Residence
      site_about: a mansion shared by nine embassies, with a border at the edge of every rug
      form: building
      shape: court
      entrances: [Flagged portico, Courier’s gate, Defectors’ window]
      rooms: [Passport hall, Treaty ballroom, Spies’ buffet, Sideways garden, Flag room, Cipher room, Protocol office, Bag room, Chancery safe]
      key:
        - {room: Passport hall, kind: hall, size: large, level: 0, zone: public,
           text: "Seven countries lie between the door and the stairs. You can be arrested only on the parquet."}
        - {room: Treaty ballroom, kind: ballroom, size: large, level: 0, zone: public,
           text: "One long carpet, with a line across it. The guards of each half may not set foot in the other."}
        - {room: Spies’ buffet, kind: dining, size: medium, level: 0, zone: public,
           text: "Everyone here is watching someone. Mention any plan and it is in nine capitals by dessert."}
        - {room: Sideways garden, kind: garden, size: medium, level: 0, zone: public, feature: tree,
           text: "Keeps its home gravity. Take a pot of its soil along, and you can walk on walls."}
        - {room: Flag room, kind: store, size: small, level: 1, zone: staff,
           text: "Bunting, pins and bath mats. Any two together make a sovereign state."}
        - {room: Cipher room, kind: control, size: small, level: 1, zone: staff, feature: machine,
           text: "Whatever comes out of the machine is an order from home, and is obeyed without question."}
        - {room: Protocol office, kind: office, size: small, level: 1, zone: staff,
           text: "A stamp here recognises new countries. It takes a name, an anthem and a straight face."}
        - {room: Bag room, kind: dock, size: medium, level: 0, zone: staff, feature: crates,
           text: "Diplomatic bags, from purse to barn. Once sealed, none may be opened, however it wriggles."}
        - {room: Chancery safe, kind: vault, size: small, level: 1, zone: secure, feature: safe,
           text: "Stands on the rug of a country that is at war with everyone. The rug is not nailed down."}
      ways:
        - {way: Flagged portico, kind: door, room: Passport hall,
           text: "Three visas are needed, and the first expires as the third is stamped."}
        - {way: Courier’s gate, kind: gate, room: Bag room,
           text: "Open to anyone handcuffed to a case."}
        - {way: Defectors’ window, kind: window, hidden: true, room: Flag room,
           text: "Left on the latch by general agreement, with a mattress below."}
      odd_way: corridor of no man’s land
      aide_room: Protocol office
      wild_room: Spies’ buffet

      event: The Spy Swap
      occasion: Tonight {faction} trades {claim} for its best spy. The other party is a hermit empire, from which nothing returns.
      pass: Admit one attaché. Valid on all carpets. The bearer steps between them at their own risk.
      timetable:
        - when: The receiving line
          text: "{Surname} greets each guest by their own customs, and will copy any that you make up."
          room: Passport hall
        - when: Proof of life
          text: The spy is shown, in a sack. Nobody has ever seen the face, so {surname} asks three questions.
          room: Bag room
        - when: The anthems
          text: All nine are played, and every official must stand to attention. It takes twenty minutes.
          room: Treaty ballroom
      last_when: The exchange
      endgames:
        - text: The spy walks one way, and the empire’s carpet is unrolled through {vault}. That is now abroad, and closed.
          deadline: The exchange follows the anthems.
          room: Treaty ballroom
      insider:
        text: the ambassador of a country that has shrunk to one doormat
        wants: Recognition, by anybody, and a little more territory.
        knows: A carpet is still a country while it is being dragged.
        voice: Says “we”, and wipes both feet before any statement.
        room: Spies’ buffet
      person_lead:
        text: "{Insider} can’t be arrested while on the mat, and will shuffle it into {strongroom} with any new citizen aboard."
        clue: an appeal for immigrants
        form: clipping
        reads: "A NEW LIFE AWAITS / Small nation seeks people. Hard-wearing, says WELCOME. / State visit to {strongroom} planned. / Apply to {insider}, underfoot"
        room: Passport hall
      building_lead:
        text: A peace treaty left {odd} between {oddroom} and {vault}. It is two feet wide, and no guard of any nation may enter it.
        clue: a map from a treaty
        form: plan
        reads: "ANNEX C / Hatched: {odd}, from {oddroom} to {vault} / Neither party shall patrol, sweep or look along it / Mines: removed, we think"
        room: Sideways garden
      lockdown: The carpets are taken up for beating. There is nothing underfoot but jurisdiction.
      getaways:
        - exit: Flagged portico
          text: Stand {load} on a flagged rug, and lay mats ahead of you all the way to {ship}.
          snag: You have one mat too few, and somebody declares war.
        - exit: Courier’s gate
          text: Seal yourselves in a bag with {load}, addressed to your embassy aboard {ship}.
          snag: There are two bags, and a spy has switched the labels.
        - exit: Defectors’ window
          text: Drop {load} on the mattress, defect next door, and keep defecting until you reach {ship}.
          snag: Each country wants a secret, and a new one.
      caught: "{Chief} has you expelled from each rug to the next. The last is a flannel, where you live in exile until the paperwork is lost."
