format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "10":
      - text: the Glass Jaw
        about: a supper club where the boxing results are printed on the menu
        shape: ell
        entrances: [Velvet rope, Fighters’ door, Beer drop]
        rooms: [Hat check, Ringside, Long bar, Bandstand, Steak kitchen, Weigh-in room, Bookies’ corner, Sparring gym, Cut room, Judges’ lounge, Top booth]
        vault: Purse room
        bay: Brewery yard
        quarters: Recovery room
        guards:
          - heavyweights who fall over from habit when touched
          - a head waiter who frisks you while taking your coat
          - bookies’ runners, small, quick and everywhere
          - a referee who misses nothing when off duty
        security:
          - a peephole set at the height of the last doorman
          - scales under the carpet that weigh you in and out
          - a bell that brings every fighter out swinging
          - mirrors angled so that one chair sees the whole place
        complications:
          - The wrong boxer falls down, and the whole house is on its feet.
          - The spotlight finds you. They wanted a volunteer for three rounds.
          - Your hand signal has been taken as a very large bet.
          - "A bottle arrives from {hand}, with a note: “Don’t leave.”"
          - A kicked spit bucket goes clanging down the stairs.
          - The singer has spotted you and is working it into the lyrics.
        breaks:
          - A fighter who is sick of losing offers you one honest punch.
          - The lights drop for the main event.
          - A robe with a deep hood lies over a chair.
          - The house stages its monthly police raid, and all play their parts.
          - A winning slip is stuck to your shoe.
          - The bell goes, and the guard on your heels sits down.
