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
          sign: Strangers are looking you up in a catalogue and ringing the entry.
          doom: Your services for the night are sold to a bidder at the back, who has a small errand in mind.
        - text: A bidding war breaks out
          sign: Two dowagers have noticed that they want the same thing.
          doom: They want what you came for. It goes up on the rostrum under lamps, with the whole quarter watching.
        - text: The accounts are settled
          sign: A clerk is following you with a lengthening bill.
          doom: All that you accidentally bought is delivered, to wherever you are hiding, by a cheerful team.
