format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: the Gavels
      about: the auction quarter, where everything is always for sale and any twitch is a bid
      law: Knock three times on anything and it belongs to whoever last named a price.
      sights:
        - residents with perfectly motionless faces
        - a lot number stuck on the sunset
        - a bridge changing hands in mid-crossing
        - porters holding up a small war for the room
      hazards:
        - You have just scratched your ear and bought a hippopotamus.
        - The pavement has a new owner, who would like you off it.
        - Porters hold up anything you are carrying and describe it frankly to the crowd.
        - The patter is so fast here that an hour goes by in each doorway.
      invade:
        - On one prime world a nod means no. Its citizens can back out of any sale, and the courts uphold them.
        - A mortal world where everything is antique sends whole streets for sale, with the residents still in.
      transport:
        - Consign yourselves as a mixed lot, “nautical, some wear”.
        - Bid on a berth by raising one eyebrow anywhere within sight of the harbour.
      perils:
        - text: You come under the hammer
          first: A porter brushes past, and there is a small numbered sticker on your back.
          sign: Strangers are looking you up in a catalogue and ringing the entry.
          third: Someone has looked at your teeth, and the lot before yours is on the block.
          doom: Your services for the night are sold to a bidder at the back, who has a small errand in mind.
          aftermath: You have a price in {place} now. It is in all the guides, and it is lower than you would like.
        - text: A bidding war breaks out
          first: An elderly lady lowers her lorgnette and says, “That’s rather nice.”
          sign: Two dowagers have noticed that they want the same thing.
          third: Two fans are going like pistons, and the porters have sent out for more noughts.
          doom: They want what you came for. It goes up on the rostrum under lamps, with the whole quarter watching.
          aftermath: The dowagers are both ruined, and share a room in {place}. Prices have not come down.
        - text: The accounts are settled
          first: Somebody thanks you, sir or madam, and you had only blinked.
          sign: A clerk is following you with a lengthening bill.
          third: A cart is keeping pace with you. Something in it is eating hay.
          doom: All that you accidentally bought is delivered, to wherever you are hiding, by a cheerful team.
          aftermath: A warehouse in {place} is full of things that you own, and the hippopotamus is expecting.

      site: Knockdown’s
      site_about: the grandest saleroom in the quarter, where even the doors go to the highest bidder
      form: building
      shape: block
      entrances: [Bidders’ steps, Goods-in door, Bought-in window]
      rooms: [Paddle desk, Great saleroom, Viewing gallery, Underbidders’ bar, Porters’ lobby, Cataloguing room, Patter school, Unsold yard, Reserve room]
      key:
        - {room: Paddle desk, kind: hall, size: medium, level: 0, zone: public,
           text: "Bidders prove their credit, and get a paddle. Neck braces are for hire, for the twitchy."}
        - {room: Great saleroom, kind: theatre, size: large, level: 0, zone: public, feature: stage,
           text: "Any movement is a bid. A pinch of pepper in the front row could ruin someone."}
        - {room: Viewing gallery, kind: gallery, size: large, level: 0, zone: public, feature: statue,
           text: "Lots may be handled, tried on and climbed into. A small war is in the corner."}
        - {room: Underbidders’ bar, kind: bar, size: small, level: 1, zone: public,
           text: "The beaten drink here. Any of them would lend you a fortune to spite the winner."}
        - {room: Porters’ lobby, kind: store, size: medium, level: 0, zone: staff, feature: crates,
           text: "Brown coats and lot numbers. A thing with a sticker on it is carried wherever the number says."}
        - {room: Cataloguing room, kind: office, size: small, level: 1, zone: staff,
           text: "Whatever is written here is the legal description. “Attributed to” takes off nine tenths."}
        - {room: Patter school, kind: classroom, size: small, level: 1, zone: staff,
           text: "Pupils talk so fast that an hour passes in a minute. Lure a guard in, and his shift is over."}
        - {room: Unsold yard, kind: yard, size: medium, level: 0, zone: staff, feature: cage,
           text: "Eleven hippopotamuses. Name any price and knock, and they are yours to direct."}
        - {room: Reserve room, kind: vault, size: small, level: 1, zone: secure, feature: safe,
           text: "The door is padded, so it can’t be knocked on, and a clerk inside keeps saying “A million”."}
      ways:
        - {way: Bidders’ steps, kind: door, room: Paddle desk,
           text: "They change hands all day. Say “Penny” and stamp three times."}
        - {way: Goods-in door, kind: gate, room: Porters’ lobby,
           text: "Takes anything described as a mixed lot."}
        - {way: Bought-in window, kind: window, hidden: true, room: Cataloguing room,
           text: "Belongs to a stranger abroad, so the house may not lock it."}
      odd_way: dealers’ ring passage
      aide_room: Cataloguing room
      wild_room: Underbidders’ bar

      event: The Evening Sale
      occasion: Tonight {faction} sells {claim} as the last lot. A collector is bidding by post, and nothing that he buys is seen again.
      pass: Admit one bidder. Waving this ticket is a bid. So is dropping it.
      timetable:
        - when: The view
          text: "{Surname} shows serious buyers round {vault}, talking constantly so as to have named the last price."
          room: Viewing gallery
        - when: Minor lots
          text: The house sells its fittings, among them the keys, the guards’ boots and the next ten minutes of light.
          room: Great saleroom
        - when: The sealed bid
          text: "{Surname} fetches the collector’s envelope from {strongroom}, and leaves it on the rostrum under a glass."
          room: Reserve room
      last_when: Going, going
      endgames:
        - text: The envelope is read and the gavel falls three times. Porters crate up {vault}, for an address that they must forget.
          deadline: It is his at the third knock of the gavel.
          room: Great saleroom
      insider:
        text: an auctioneer with a new tic, who has bought forty lots this week
        wants: Somebody to take it all away before the bill comes.
        knows: The law says three knocks. It does not say with what, or how loudly.
        voice: Asks if there is any advance on what you just said.
        room: Underbidders’ bar
      person_lead:
        text: "{Insider} winked at the wrong moment, and owns the hinges of {strongroom}. They go to whoever also takes the hippopotamuses."
        clue: a buyer’s statement
        form: receipt
        reads: "SOLD TO {insider} / Hippopotamus (11) / A sunset, part used / Hinges of {strongroom}, buyer to remove / Kindly stop winking"
        room: Paddle desk
      building_lead:
        text: Dealers fix prices in {odd}, which runs from {oddroom} to {vault}. They let through anyone who swears not to bid.
        clue: a catalogue with a private mark
        form: clipping
        reads: "LOT 88: Panelling, from {oddroom} / Conceals {odd}, to {vault} / In pencil: “Nobody bid. We need it. Usual place, scratch, do NOT knock.”"
        room: Viewing gallery
      lockdown: "{Chief} names a price for every door, and the guards go round knocking."
      getaways:
        - exit: Bidders’ steps
          text: Shout “Fourpence”, knock three times on {load}, and walk to {ship} with a receipt.
          snag: Someone says “Fivepence” on the second knock.
        - exit: Goods-in door
          text: Put a sold sticker on {load}, and have the porters deliver to {ship}.
          snag: They hold up everything on the way, and describe it frankly.
        - exit: Bought-in window
          text: Lower {load} from the window, and buy the street a yard at a time as far as {ship}.
          snag: A dowager has noticed that you want it.
      caught: "{Chief} puts you in the next sale as a box of oddments. You fail to reach your reserve, and are given away with a hippopotamus."
