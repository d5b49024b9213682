format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: the Brass Shallows
      about: a plane of ankle-deep metal sea where every footstep rings
      law: Whatever you say at low tide is repeated at high.
      sights:
        - stilt villages tuned to a single chord
        - herons in felt overshoes
        - wild trumpets growing in the reed beds
        - a wreck polished daily by its survivors
      hazards:
        - Stand still for a minute and the sea sets around your boots.
        - The locals know every neighbour’s footstep by its note, and yours are flat.
        - Green crust hides the deep pools, and bears the weight of exactly one person.
        - The glare off the flats shows each of you to the horizon, forty feet tall.
      invade:
        - One mortal world has no metal at all. Its people’s cork boats cross the Shallows without a sound.
        - Next door lies a prime that rings bells for everything. Come through on a feast day and the din will hide you.
      transport:
        - Sail into the mouth of a great bell while it is still humming.
        - The polish tanker goes in daily, and its pilot is too dazzled to count what it tows.
      perils:
        - text: The tide comes in molten
          first: The shallows are as warm as a bath, and the locals are oiling their stilts.
          sign: The herons fly up to the roofs, and your soles smell of toast.
          third: A red line is crossing the flats, and the reed beds are wilting into it.
          doom: The sea runs red hot. From here on it is stilts, rooftops and the rail of your ship.
          aftermath: The sea in {place} has set in ridges, with a fleet stuck in them, and everyone lives a storey higher.
        - text: The whole sea strikes one note
          first: Two stilt villages that have never agreed drift into the same key.
          sign: Your teeth hum, and rivets begin to turn in their holes.
          third: Buttons spin off coats. You have to shout, and it comes out on the one note.
          doom: The note drowns all speech and shakes open every fastening, from strongboxes to braces.
          aftermath: Nothing in {place} will stay screwed shut, and its people now tie their houses together with string.
        - text: The scrap dredgers arrive
          first: A stranger in a hard hat bites a piece of the sea, and writes something down.
          sign: Surveyors wade past, chalking a price on everything.
          third: Saws are shrieking on three sides, and a hook is coming down out of the glare.
          doom: The patch of sea you are standing on is cut out, hoisted and towed off towards a foundry.
          aftermath: There is a square hole a mile wide in {place}, and doorknobs on other worlds repeat its gossip.

      site: the Tuning House
      site_about: a stilt village’s foundry and court, where every lock opens to a footstep
      form: compound
      shape: court
      entrances: [Chime steps, Tanker hose, Crust path]
      rooms: [Sounding floor, Overshoe stall, Tide basin, Bandstand, Polish store, Casting shed, Listening loft, Tuner’s office, Muffled room]
      key:
        - {room: Sounding floor, kind: hall, size: large, level: 0, zone: public,
           text: "Visitors walk its length and have their note written down. A coin in one boot raises it a semitone."}
        - {room: Overshoe stall, kind: shop, size: small, level: 0, zone: public,
           text: "Heron felts for hire, quite silent. {Aide}’s own boots are on the shelf, waiting for new heels."}
        - {room: Tide basin, kind: water, size: large, level: 0, zone: public, feature: wheel,
           text: "A wheel makes a private tide. Wind it low and speak, and the words return when it is wound high."}
        - {room: Bandstand, kind: theatre, size: medium, level: 1, zone: public, feature: stage,
           text: "Wild trumpets grow in tubs. Water them and they drown all other sound for five minutes."}
        - {room: Polish store, kind: store, size: medium, level: 0, zone: staff, feature: tank,
           text: "One bucket makes a floor too slick to cross and too bright to look at."}
        - {room: Casting shed, kind: workshop, size: large, level: 0, zone: staff, feature: bell,
           text: "The mould for the title bell stands open. Its lettering is soft clay until the pour."}
        - {room: Listening loft, kind: control, size: small, level: 1, zone: staff,
           text: "Three listeners follow every step in the house. Two people walking in time sound like one."}
        - {room: Tuner’s office, kind: office, size: small, level: 1, zone: staff,
           text: "A rack of forks, one for each of the staff. Struck on the floor, a fork passes for its owner."}
        - {room: Muffled room, kind: vault, size: small, level: 1, zone: secure, feature: safe,
           text: "Opens to {surname}’s footstep, a heavy B flat. Felt lines it, so nothing inside is overheard."}
      ways:
        - {way: Chime steps, kind: door, room: Sounding floor,
           text: "Eight steps, one octave. The doorkeeper can hear a concealed crowbar."}
        - {way: Tanker hose, kind: hatch, room: Polish store,
           text: "Wide enough to crawl up between deliveries. You come out gleaming."}
        - {way: Crust path, kind: water, hidden: true, room: Tide basin,
           text: "Green crust over a deep pool. It bears one person at a time."}
      odd_way: old organ pipe
      aide_room: Tuner’s office
      wild_room: Bandstand

      event: The Casting of the Bell
      occasion: Today {faction} has its title to {claim} cast into a bell. In the Shallows, what has once been rung cannot be disputed.
      pass: Admit one listener. Walk naturally. Persons out of tune will be asked to stand still.
      timetable:
        - when: The walk-past
          text: Guests cross the Sounding floor to be noted. {Surname} leads, in hobnails, for all to hear and imitate.
          room: Sounding floor
        - when: The oath
          text: "{Surname} swears to {claim} at the Tide basin, wound low. It keeps all that is said, asides included."
          room: Tide basin
        - when: The pour
          text: The listeners come down to watch the brass run. Until it cools, nobody is following the footsteps.
          room: Casting shed
      last_when: The first stroke
      endgames:
        - text: The bell rings the title across the plane. Every lock in the house retunes to it, and will open for nothing else.
          deadline: When the new bell is struck, the title is final and every lock is retuned.
          room: Casting shed
      insider:
        text: the under-tuner, who has been going deaf and hiding it
        wants: Someone to signal the right notes until the bell is rung.
        knows: "{Surname}’s step is anyone’s step, in hobnails, carrying a full bucket of polish."
        voice: Watches your lips, and answers a beat late.
        room: Tuner’s office
      person_lead:
        text: "{Insider} must test every lock before the bell rings, and cannot hear them. Go along as the ears, and {strongroom} is on the round."
        clue: a tuning sheet, with every note guessed
        form: rota
        reads: "LOCKS TO TEST TODAY / Front: C? / Office: also C? / For {strongroom}: probably C / Tester: {insider}, who asks if an assistant might be spared"
        room: Overshoe stall
      building_lead:
        text: A rank of the old organ, {odd} runs from {oddroom} to {vault}. It hoots if anyone inside breathes out.
        clue: a complaint about a hoot
        form: note
        reads: "TO THE POLISHERS / Leave the cap ON {odd} in {oddroom}. / A heron got in and came out in {vault}. We heard every breath. / {Chief}"
        room: Bandstand
      lockdown: The walkways are drawn in. The only way off is to wade, ringing at every step.
      getaways:
        - exit: Chime steps
          text: March down with the band, {load} under the big drum, and play all the way to {ship}.
          snag: The band halts for an anthem, and the sea sets round standing feet.
        - exit: Tanker hose
          text: Slide down the hose with {load}, and let the polish tanker tow you out to {ship}.
          snag: You shine. The glare shows you to the horizon, forty feet tall.
        - exit: Crust path
          text: Cross the crust in heron felts, dragging {load} on a mat, to {ship} in the reeds.
          snag: It bears one at a time, and the herons want their shoes back.
      caught: "{Chief} stands you in the sea until it sets, and takes your confession at low tide. The whole plane hears it at high, twice a day, in your own voices."
