format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "3":
      - text: the Truncheon Club
        about: a country club paid for by the police widows’ fund
        shape: ell
        entrances: [Members’ porch, Caddies’ gate, Kennel flap]
        rooms: [Trophy hall, Long bar, Banquet room, Billiard room, Pistol range, Sauna, Kitchen, Pro shop, Lodge room, Putting green, Committee room]
        vault: Benevolent vault
        bay: Mounted stables
        quarters: Steward’s flat
        guards:
          - retired chiefs who question people out of habit
          - waiters on parole, terrified of any fuss
          - a porter who takes fingerprints off the glasses
          - traffic officers in golf buggies, with sirens
        security:
          - a members’ handshake, revised every quarter
          - speed cameras in the corridors, set to a brisk walk
          - a dress code enforced like a murder inquiry
          - confiscated locks, all beaten at least once before
        complications:
          - A spoon is missing, and forty detectives rise to their feet.
          - An old inspector has almost remembered where you met.
          - You are called on to give the toast to absent suspects.
          - A golf ball comes through the window, followed by its owner.
          - The handshake you just gave has volunteered you for initiation.
          - A police horse takes hold of your sleeve and keeps it.
        breaks:
          - "{Surname} begins a speech, and nobody dares leave the table."
          - A waiter did time with a friend of yours and asks no questions.
          - Three ex-chiefs each take charge, and their orders cancel out.
          - Six widows have come about the fund, and they will not be shushed.
          - An initiate’s hood and robe have been left on a peg.
          - A bore tells you exactly how this place could be robbed.
