format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: the Pledges
      about: the pawnshop quarter, where you can raise cash on your courage or your height
      law: Whoever holds the ticket has the use of the thing pawned, be it a talent, a title or a limp.
      sights:
        - a window of unredeemed singing voices
        - a very short duke counting banknotes
        - trays of second-hand patience, worn thin
        - three brass suns hanging over the street
      hazards:
        - The turnstile wants a deposit, and has its eye on your sense of direction.
        - Brokers call out your exact worth as you pass, with a list of concealed items.
        - The middle of the street has been pawned, and is in a shop somewhere.
        - A shelf of cheap phobias is balanced just where you need to squeeze by.
      invade:
        - One prime world has no notion of owning things. Its people cannot be valued, and the wards ignore them.
        - A mortal kingdom pawned its own history here. Its heralds may call to inspect it, with any size of escort.
      transport:
        - Pawn the ship with yourselves aboard, and leave the ticket with a friend.
        - Be truly penniless for a moment and every canal in the city slopes this way.
      perils:
        - text: The tickets all expire
          first: A clerk is going along the shelves, turning all the labels face out.
          sign: Shopkeepers are dusting the stock and watching the clock.
          third: A crowd with baskets is pressed against the glass, pointing at the swordsmanship.
          doom: Everything goes on sale at once. The guards come back from lunch with other people’s talents.
          aftermath: Everyone in {place} has the wrong gifts now. The judge juggles, and the baker can’t stop commanding fleets.
        - text: An old pledge of yours turns up
          first: A broker asks whether that chin runs in the family.
          sign: A broker keeps looking from you to a yellowed stub.
          third: Two porters are following you with a dust sheet and a price tag.
          doom: One of you was put up as security by an ancestor, and is collected and placed in a window.
          aftermath: There is a ticket for one of you at large in {place}, and now and then someone else has the use of your legs.
        - text: There is a run on nerve
          first: A general is at the counter, asking for it all back, in small amounts.
          sign: The price of courage is being rubbed out and chalked higher.
          third: The queue for courage goes round the block, and flinches.
          doom: All bravery is called in. Everybody barricades everything and shoots at noises.
          aftermath: Nerve is so dear in {place} that a street clubs together when someone has to ask for a rise.

      site: Uncle’s
      site_about: the oldest pawnshop in the quarter, with three floors of other people’s qualities
      form: building
      shape: ell
      entrances: [Deposit turnstile, Discreet side door, Missing wall]
      rooms: [Front shop, Private booths, Unredeemed window, Valuer’s parlour, Phobia shelves, Ticket office, Height loft, Redemption desk, Back parlour]
      key:
        - {room: Front shop, kind: shop, size: large, level: 0, zone: public,
           text: "Pawn anything: your weight, your noise, your face. It is gone until you redeem it."}
        - {room: Private booths, kind: meeting, size: small, level: 0, zone: public,
           text: "Thin partitions. In the next one, a guard is raising a little on his eyesight."}
        - {room: Unredeemed window, kind: gallery, size: medium, level: 0, zone: public,
           text: "Tickets for a penny: a tenor voice, a head for heights, somebody’s air of authority."}
        - {room: Valuer’s parlour, kind: lounge, size: small, level: 1, zone: public,
           text: "The valuer calls out all that you have on you, including talents that you never knew about."}
        - {room: Phobia shelves, kind: store, size: medium, level: 1, zone: staff,
           text: "Slip a ticket in a pocket and its owner has the fear. Doors, stairs and hats are in stock."}
        - {room: Ticket office, kind: office, size: small, level: 0, zone: staff,
           text: "Every stub, on spikes. The guards’ ferocity is hired, and they keep the tickets in their hatbands."}
        - {room: Height loft, kind: store, size: large, level: 2, zone: staff, feature: crates,
           text: "Inches, in bundles. Hold enough tickets and you can reach any window in the street."}
        - {room: Redemption desk, kind: control, size: small, level: 1, zone: staff,
           text: "Pledges come down by basket, matched by number alone. A 6 is much like a 9."}
        - {room: Back parlour, kind: vault, size: small, level: 1, zone: secure, feature: safe,
           text: "The door’s ability to open has been pawned. {Surname} has the ticket, in a sock."}
      ways:
        - {way: Deposit turnstile, kind: gate, room: Front shop,
           text: "Takes one faculty from each caller. Ask the players what they leave."}
        - {way: Discreet side door, kind: door, room: Private booths,
           text: "For the gentry. The porter has pawned his memory for faces."}
        - {way: Missing wall, kind: window, hidden: true, room: Height loft,
           text: "Six feet of it are in another shop. A poster covers the gap."}
      odd_way: pledge spout
      aide_room: Ticket office
      wild_room: Valuer’s parlour

      event: The Redemption
      occasion: Years ago {faction} pawned its vigilance to buy {claim}. Tonight it makes the last payment, and gets it back.
      pass: Admit one. This ticket carries the use of a welcome, until closing time.
      timetable:
        - when: The count
          text: "{Surname} pays in small coin. The guards, who are not yet vigilant, help with the stacking."
          room: Front shop
        - when: A shilling short
          text: "{Surname} goes into a booth to pawn something quickly, and takes off both socks to look for it."
          room: Private booths
        - when: The search
          text: Every clerk goes upstairs to find lot 906. It is a jar, and it is watching them.
          room: Phobia shelves
      last_when: Redeemed
      endgames:
        - text: The jar is opened. Every guard looks up, and notices everything that has happened all evening.
          deadline: Until the jar is opened, its guards are as slack as they will ever be.
          room: Redemption desk
      insider:
        text: a counter clerk, who pawned a conscience and misses it
        wants: The ticket back. It is in the window, at fourpence.
        knows: With no conscience, will tell you anything. With it, will have to tell {chief}.
        voice: Says dreadful things pleasantly, and asks if that was wrong.
        room: Front shop
      person_lead:
        text: "{Insider} wrote the ticket for the door of {strongroom}, and kept a carbon. It would open the door about halfway."
        clue: a smudged carbon
        form: receipt
        reads: "PLEDGED: opening, of one door ({strongroom}) / Lent: 3s / Clerk: {insider} / “Second copy for sale. I gather that I should feel bad about this.”"
        room: Private booths
      building_lead:
        text: Bundles go by {odd} from {oddroom} to {vault}. It is nine inches wide, so you would have to pawn your breadth.
        clue: a ticket for somebody’s girth
        form: receipt
        reads: "PLEDGED: width, all but nine inches / For: one hour / Customer’s remark: “Just to sweep {odd}, {oddroom} to {vault}.” / Never redeemed"
        room: Unredeemed window
      lockdown: "{Chief} pawns the ways out. The doors are still there, but they don’t lead anywhere."
      getaways:
        - exit: Deposit turnstile
          text: Pawn {load} at the counter, stroll out to {ship} with the ticket, and enjoy the use from there.
          snag: The turnstile still has what you left, and wants interest.
        - exit: Discreet side door
          text: Buy a duke’s bearing from the window, and have {load} carried out to {ship} for you.
          snag: The duke’s gout comes with it.
        - exit: Missing wall
          text: Take forty feet of height, step out with {load}, and stride over the roofs to {ship}.
          snag: The owners are redeeming it, a yard at a time.
      caught: "{Chief} pawns your sense of direction and lets you go. You walk back in by mistake eleven times."
