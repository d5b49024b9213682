format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  # All of this is for a venue that the GM typed, and must be true of any place in orbit.
  venues.about:
    any:
      - "{surname}’s private corner of the sky"

  venues.shape:
    any:
      [hull, block]

  venues.entrances:
    any:
      [Main airlock, Cargo hatch, Waste port]

  venues.rooms:
    any:
      [Arrivals deck, Observation lounge, Mess, Galley, Owner’s office, Watch room, Crew berths, Stores,
       Air plant, Hydroponics, Suit locker, Sick bay]

  venues.vault:
    any:
      [Shielded vault, Purser’s locker]

  venues.bay:
    any:
      [Docking bay, Cargo hold]

  venues.quarters:
    any:
      [Sealed cabin, Isolation berth]

  # A “room” is a list of kinds or zones, best first, that ends in “lobby” or “prize”.
  venues.guards:
    any:
      - text: a sentry in magnetic boots, audible a deck away
        room: [passage, staff, lobby]
      - text: a patrol robot that stops to charge at every socket
        room: [store, plant, lobby]
      - text: two marines, thawed this morning and still slow
        room: prize
      - text: a cadet who has been told to watch the gauges
        room: [control, plant, lobby]
      - text: a steward who counts the cups
        room: [dining, lounge, lobby]
      - text: a hull walker who looks in at the portholes
        room: [lounge, public, lobby]

  venues.security:
    any:
      - text: a gauge that counts the people breathing
        room: prize
      - text: a house mind that asks strangers if they are lost
        room: lobby
      - text: hatches that open one at a time, and log it
        room: [passage, staff, lobby]
      - text: a stretch of corridor with no air in it
        room: prize
      - text: floor plates that know the crew by weight
        room: [office, control, lobby]
      - text: heat sensors, blind near the ovens
        room: [kitchen, plant, lobby]

  venues.complications:
    any:
      - Your suit announces, in a clear voice, that it is time to change your filter.
      - The spin stutters, and your tools set off on their own.
      - A hatch shuts on your tether.
      - The house mind wishes you a happy birthday, by your real name.
      - You come out of the planet’s shadow, and the sun is full on you.
      - A cleaning robot has picked you as the dirtiest thing aboard.
      - "{Aide} is on the other side of this hatch, trying to open it."
      - Something that you dropped is rattling through the fans.

  venues.breaks:
    any:
      - A flare fills the guards’ radios with frying noises.
      - The house mind was not asked, and does not mention it.
      - A spare suit hangs here, with a pass on the sleeve.
      - The guard’s visor has steamed up.
      - This grille has been off before, and is held by gum.
      - A speck of grit hits the hull, and everybody goes to look for the hole.
      - The night cycle comes on early.
      - Somebody taps the code on a pipe, and does not say who they are.

  venues.key:
    any:
      - text: Visitors stand in a blower to be dusted. For ten seconds nobody can see or hear them.
        room: Arrivals deck
        kind: hall
        size: large
        level: 0
        zone: public
      - text: The planet fills the window, and nobody looks at anything else. The blind comes down with a bang.
        room: Observation lounge
        kind: lounge
        size: large
        level: 1
        zone: public
      - text: Trays stick to the tables by magnets. So would a key, underneath.
        room: Mess
        kind: dining
        size: medium
        level: 0
        zone: public
      - text: Nine flavours of yeast, on tap. Burnt toast sets off an alarm that everybody ignores.
        room: Galley
        kind: kitchen
        size: medium
        level: 0
        zone: staff
      - text: The house mind takes dictation here, and assumes that whoever is in the chair is {surname}.
        room: Owner’s office
        kind: office
        size: small
        level: 1
        zone: staff
      - text: A lamp for every hatch. The one for {vault} is loose, and is often tapped back on.
        room: Watch room
        kind: control
        size: small
        level: 1
        zone: staff
      - text: One shift is always asleep, zipped to the wall. Their overalls are in a net by the door.
        room: Crew berths
        kind: dormitory
        size: medium
        level: -1
        zone: staff
      - text: Patches, foam and spare bottles. A bottle with its neck knocked off will go through a door.
        room: Stores
        kind: store
        size: medium
        level: -1
        zone: staff
      - text: Whatever is put in this filter is smelt in every room within a minute.
        room: Air plant
        kind: plant
        size: large
        level: -1
        zone: staff
      - text: Beans, ten feet high and thick enough to hide in. The guards come here to sit.
        room: Hydroponics
        kind: greenhouse
        size: medium
        level: 1
        zone: public
      - text: Twelve suits in a row, with gold visors. A thirteenth would not be noticed.
        room: Suit locker
        kind: closet
        size: small
        level: 0
        zone: staff
      - text: The robot doctor will sign anybody off duty who is brought in and called pale.
        room: Sick bay
        kind: clinic
        size: small
        level: 0
        zone: staff
      - text: Lined with lead, so that no radio works inside. Nor does the guard’s.
        room: Shielded vault
        kind: vault
        size: medium
        level: -1
        zone: secure
      - text: It unlocks when the lifeboats are called, so that the valuables can be saved.
        room: Purser’s locker
        kind: vault
        size: small
        level: -1
        zone: secure
      - text: The outer doors open for any boat that gives the right flash. It is chalked on the wall.
        room: Docking bay
        kind: dock
        size: large
        level: 0
        zone: secure
      - text: Crates in nets, and an arm to move them. The arm can be worked from outside.
        room: Cargo hold
        kind: dock
        size: large
        level: 0
        zone: secure
      - text: It has its own air, and a slot for meals. Knocking on the pipe gets an answer.
        room: Sealed cabin
        kind: bedroom
        size: medium
        level: 1
        zone: secure
      - text: A yellow flag keeps the guards well back. Anybody in a mask is taken for the doctor.
        room: Isolation berth
        kind: cell
        size: small
        level: 1
        zone: secure

  venues.ways:
    any:
      - text: It takes a minute to fill, and you are looked at through a small window.
        way: Main airlock
        kind: door
        room: lobby
      - text: Crates are counted, but only weighed if they complain.
        way: Cargo hatch
        kind: hatch
        room: [store, kitchen, staff, lobby]
      - text: Opens outwards on the hour. Be beside it, and not in front.
        way: Waste port
        kind: hatch
        room: [plant, kitchen, staff, lobby]

  venues.odd_way:
    any:
      [air duct, cable trunk, gap between the hulls]

  venues.aide_room:
    any:
      [office, control, staff, lobby]

  venues.wild_room:
    any:
      [lounge, bar, dining, public, lobby]

  # One night, whose parts belong together: the place is tested for leaks.
  venues.event:
    any:
      - The Pressure Test

  venues.occasion:
    any:
      - Tonight the Air Board is testing {surname}’s seals, and the place is full of hired leak hunters in masks.

  venues.pass:
    any:
      - Leak hunter, one night. To be let in wherever the smoke goes. Bring own soap.

  venues.cut:
    any:
      - Cut to {venue}, where somebody in a mask is painting the airlock with soapy water.

  venues.timetable:
    any:
      - text: "{Surname} hands out the smoke wands. A hunter may follow the smoke anywhere but {vault}."
        when: Masks on
        room: lobby
      - text: The fans are stopped, so that hisses can be heard. The guards must stand still, and {surname} sits down to eat.
        when: The hush
        room: [dining, lounge, lobby]
      - text: "{Surname} has to open {vault} for the inspector. Its alarms are off while the pressure is changed."
        when: The inner doors
        room: prize

  venues.last_when:
    any:
      - The certificate

  venues.endgames:
    any:
      - text: The place fails. {Surname} takes {prize} off in a private boat, and does not file a course.
        for: small
        deadline: If it fails, as it will, {surname} will move {prize} by morning.
        room: lobby
      - text: The place fails, and must be emptied. {Surname} has a tug take {prize} to an orbit that is not listed.
        for: large
        deadline: If it fails, as it will, a tug will come for {prize}.
        room: prize
      - text: The place is found unfit to breathe in. {Surname} has {prize} frozen and shipped out.
        for: [living, beast]
        deadline: If it fails, as it will, {prize} will be frozen and shipped out.
        room: prize
      - text: The leak is traced to {vault}. {Surname} has it filled with foam, which sets like rock.
        for: [delivery, fixed]
        deadline: At the end, every way in will be stopped with foam.
        room: prize

  venues.chief:
    any:
      - text: head of security, and the only survivor of something
        wants: To see everybody carry a helmet, for once.
        knows: A drop in pressure unlocks {vault}, in case anyone is inside.
        voice: Tells you how long you would last.
        room: [control, passage, lobby]
      - text: head of security, who has been selling the air a bottle at a time
        wants: A real leak tonight, to explain the figures.
        knows: There is a private hose into {vault}, through a hole as wide as a person.
        voice: Hisses slightly, from a pocket.
        room: [plant, store, lobby]

  venues.insider:
    any:
      - text: the air mechanic, who has not been paid since the last test
        wants: Back pay, or to see {surname} fail.
        knows: Can make smoke go under any door, including that of {vault}.
        voice: Wets a finger, and holds it up.
        room: [plant, workshop, staff, lobby]
      - text: the Air Board’s junior inspector, who has been offered a bribe
        wants: Advice on whether it was a good one.
        knows: The Board has a key to {vault}, in the inspector’s lunch box.
        voice: Reads from a card, then looks up.
        room: [lounge, dining, lobby]

  venues.person_lead:
    any:
      - text: Do {insider} a good turn, and a leak will be found in {vault}. You will be sent in to mend it, with the door shut.
        clue: a list of leaks, made out in advance
        form: rota
        reads: "TO BE FOUND TONIGHT / Washroom: small / Behind the clock: small / In {vault}: could be, for a friend / See {insider}"
        room: [office, staff, lobby]
      - text: "{Insider} wants {surname} shown up. Promise that, and you can borrow a key to {vault} for ten minutes."
        clue: a message, traced in soap
        form: note
        reads: This place is a sieve, and {surname} knows it. / I can get at the key to {vault}. / If you are not really a leak hunter either, find {insider}.
        room: [closet, dining, lobby]

  venues.building_lead:
    any:
      - text: Smoke let off in {oddroom} comes out in {vault}, by {odd}. So could you, while the fans are stopped.
        clue: a leak hunter’s sketch
        form: plan
        reads: "WHERE THE SMOKE WENT / In: {oddroom} / Out: {vault} / By {odd}, I think. Lost my hat up it."
        room: [plant, store, lobby]
      - text: A panel in {oddroom} opens on {odd}, which runs to {vault}. It is cold enough to take the skin off a bare hand.
        clue: last year’s certificate, with a condition
        form: letter
        reads: "PASSED, provided that {odd} is blocked between {oddroom} and {vault}. / In another hand: Hang a picture over it."
        room: [office, control, lobby]

  venues.search:
    any:
      - "{Chief} has the masks lifted, and asks each hunter what the soap is for."
      - "{Chief} shuts the hatches one by one, and watches which room goes on using air."

  venues.lockdown:
    any:
      - The airlocks are pumped out, and every boat is clamped.
      - The house mind is told to open nothing for anybody, and apologises.

  venues.getaways:
    any:
      - text: Leave with {load} among the hunters, in a cloud of your own smoke.
        exit: front
        for: [small, living, delivery, fixed]
        snag: They are paid at the lock, and must unmask to sign.
      - text: Zip {load} into a rescue bag, and go out the back way on a line.
        exit: side
        for: [small, living, delivery, fixed]
        snag: "{Wild} has tied something else to the other end."
      - text: Find that the leak is behind {load}, and have the guards help you to shift the lot outside.
        exit: prize
        for: [small, large, living, beast, delivery, fixed]
        snag: "{Surname} wants to be shown the hole."
      - text: Sound the breach alarm, and push {load} out while everybody is getting into suits.
        exit: lobby
        for: [large, beast]
        snag: "{Chief} sleeps in a suit, and is ready at once."

  venues.troubles:
    any:
      - You have found a real leak, and it is getting bigger.
      - Another hunter’s smoke is going straight into your bag.
      - "{Aide} wants your readings, now."
      - The inspector has picked you to be shut in a room and pumped.
      - "{Chief} has a bubble of your soap, and says that it is the wrong kind."

  venues.caught:
    any:
      - The Air Board lists you as the leak. {Surname} gets the certificate, and you get the bill for four years of lost air.
      - "{Chief} keeps you in an airlock until the proctors come. {Surname} looks in now and then, with a hand on the lever."

  # Key lines for the GM’s own rooms, by kind.
  room_notes:
    hall:
      - A rack of visitors’ helmets, each with a name. The guards go by the helmet.
      - The house mind greets each arrival. It will use any name that it is given.
    ballroom:
      - The weight is turned down for dancing. One good jump reaches the balcony.
      - The floor is a window. Guards from the inner decks will not walk on it.
    lounge:
      - The chairs have seat belts, which lock when a warning sounds.
      - A traveller is sleeping off a thaw, with a pass pinned to the blanket.
    bar:
      - Drinks come in bulbs, and can be squirted twenty feet.
      - The guards’ air is on a slate here. Paying one off would make a friend.
    dining:
      - The tables fold into the floor at a switch, laid or not.
      - A real tomato is on show under glass. If it moves, everybody comes.
    kitchen:
      - The yeast vat doubles every ten minutes, if somebody leaves the lid off.
      - Meals go by tube to every post. So would a note, or a pill.
    office:
      - Orders from Earth pile up in a tray. One more would be obeyed.
      - "{Surname}’s spare collar is in a drawer, and doors take it for {them}."
    control:
      - One lever trims the spin. Everything loose aboard slides the same way.
      - The screens show each room in turn. The watch is following a serial on one.
    meeting:
      - A director attends from Mars, forty minutes late, and sees all that is done here.
      - The room has its own air, for secrecy. It can be shut off from the corridor.
    library:
      - The builder’s manual is here, in ninety volumes. The ducts are in the last.
      - One real paper book, on a chain. Its alarm is the loudest aboard.
    gallery:
      - Earth things, wrongly labelled. The “ceremonial sceptre” is a good crowbar.
      - The exhibits hang on magnets, and one switch lets them all go.
    theatre:
      - The flying wires reach the back wall, and a hatch there.
      - A hologram of a full house can be switched on, and hidden in.
    chapel:
      - It turns to face Earth, so its door opens on a different corridor every ten minutes.
      - The burial tube is kept loaded with an empty coffin.
    casino:
      - Chips are good for air anywhere, and any guard will take them.
      - The dice fall in a curve here. A regular can tell from it when a big door opens.
    gym:
      - The guards must do an hour a day in the centrifuge, and cannot stop it from inside.
      - Elastic harnesses, strong enough to fire a person down a corridor.
    pool:
      - The water is also the flare shelter. At a warning, everybody must get in.
      - It climbs one wall when the spin changes, and uncovers a hatch.
    bath:
      - The shower is a bag with a zip, and the zip can be done up from outside.
      - The plumbing works by suction, and will take anything small to the tanks.
    bedroom:
      - The bed has a lid, and seals if the pressure drops. A pin would do it.
      - A porthole, with a curtain. Somebody outside could be handed things.
    dormitory:
      - The night shift hangs in bags. There is one empty, with a uniform in it.
      - Three people share each bunk, and have never met. You could be any of them.
    cell:
      - It is an airlock, with a bench. The outer door has been painted shut.
      - A past tenant has scratched the knock code on the wall, and who answers.
    clinic:
      - A cold berth stands ready. Its occupant shows on no sensor.
      - The scanner prints spare hands, from any on file.
    lab:
      - Something in a jar eats plastic. The locks here are plastic.
      - A spill alarm seals the room for ten minutes, with whoever is in it.
    workshop:
      - The printer will make any key from a picture, in four noisy minutes.
      - A repair robot lies open. Whatever is put inside goes on its rounds.
    laundry:
      - Clothes are cleaned by hanging them outside. The little lock would take a person.
      - Suit liners, with name tapes. The house mind reads the tapes.
    store:
      - Everything is held by one net, and the net by one clip.
      - A crate of emergency foam. One tin fills a corridor.
    closet:
      - Holds a rescue bag, with an hour of air and no window.
      - The cleaning robot’s dock. It has a pass taped under its lid.
    plant:
      - The fans can be reversed. Every door with a draught then slams or opens.
      - The breakers are labelled by a mechanic long dead. “Do Not” is the cameras.
    garage:
      - A row of scooters on charge, and one fuse for all of them.
      - A work pod with two long arms. It fits the main corridor, just.
    dock:
      - The clamps let go if the fire bell rings. Pilots leave their keys in.
      - A boarding tube is coiled here, and would reach a boat fifty yards off.
    vault:
      - It is kept without air. The guard’s bottle lasts twenty minutes, and is changed outside.
      - The whole room can be thrown clear in a wreck. The handle is behind glass.
    shop:
      - Sells air in fancy bottles. A gift-wrapped thing is never scanned.
      - The till reads collars, and shows who has been by and when.
    studio:
      - A painted corridor stands ready, and is very like the real ones.
      - Whatever is said here goes out to every station, unless the plug is pulled.
    classroom:
      - The breach drill is taught as a song. Sing it, and any guard raised here will duck.
      - A model of the whole place comes apart, deck by deck.
    stable:
      - The animals wear magnetic shoes, and follow anybody with a magnet.
      - They use so much air that nobody would notice a few more breathers.
    greenhouse:
      - The lamps can be turned to noon, which blinds anyone in night goggles.
      - The bees are tiny robots, and go wherever the yellow paint is.
    passage:
      - A moving handrail runs its length. Hook something on, and it travels alone.
      - There is a pressure door every ten yards, and each has a red button.
    garden:
      - The lawn is real, and alarmed. The stepping stones are not.
      - The sky is painted on the dome, and has a door in it.
    yard:
      - Freight waits here under nets. It is lit for half of each orbit, and black for the rest.
      - A crane reaches over from outside, and its cab is not locked.
    deck:
      - Outside, with a rail to clip to. No sound carries, and no shout for help.
      - Painted footprints show the safe way. Off them, the cameras do not look.
    water:
      - The reservoir, and the shield against flares. A swimmer shows on no scanner.
      - A skin of ice hides the intake, which leads indoors.

  # Lines for the GM’s own ways in, by kind.
  way_notes:
    door:
      - An airlock. By old custom it must be opened to anybody who knocks three times.
      - It cycles for one minute, and the camera steams up for half of that.
    gate:
      - Wide enough for a tug. It opens for whatever is close behind the last one.
      - The keeper checks beacons and not faces.
    window:
      - A porthole, made to be knocked out by rescuers. The instructions are on it.
      - Its shutter closes on the sunny side, once an orbit, and hides whoever is there.
    hatch:
      - Meant for repair robots. It asks for a serial number, and takes any.
      - Frozen shut. Ten minutes of sunlight or one hot drink will free it.
    tunnel:
      - An old fuel line, which still smells of it. No sparks.
      - A boarding tube that was never taken down. It leaks, but slowly.
    roof:
      - Among the aerials, where the radar cannot look.
      - A hatch for the hull cleaners, who leave it on the latch.
    water:
      - The ice intake. Go in with a block, and get off before the crusher.
      - A flooded lock, warm from the reactor. Suits work just as well under water.
