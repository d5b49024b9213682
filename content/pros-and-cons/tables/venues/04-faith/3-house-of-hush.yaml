format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "4":
      - text: the House of Hush
        about: a mountain retreat where guests give up speech, then assets
        shape: court
        entrances: [Pilgrims’ gate, Supply basket, Meltwater channel]
        rooms: [Shoe hall, Cloister, Raked garden, Refectory, Sitting hall, Guest cells, Bath house, Gong tower, Signing room, Bee yard, Leader’s den]
        vault: Room of Burdens
        bay: Cable car shed
        quarters: Deep retreat
        guards:
          - novices in felt slippers, always just behind you
          - an elder who can hear a zip at sixty paces
          - fasting bankers who can smell food on anyone
          - a gatekeeper bursting to talk after seven years
        security:
          - noise meters that trip at anything above a sigh
          - floorboards built to chirp, except along the nails
          - sand in the passages, raked every hour
          - wind chimes on every door handle
        complications:
          - You have hiccups.
          - A confiscated phone starts ringing, and it has your ringtone.
          - The gong sounds. Everyone must freeze for a quarter of an hour.
          - A guest breaks a year’s silence to beg you for a lift home.
          - You nudge a brass bowl, and it sets off down a long stair.
          - The bees are swarming, and they like your soap.
        breaks:
          - The only witness has taken a vow and is too proud to break it.
          - It is the weekly Scream, and it lasts three minutes.
          - The guards are deep in meditation, or at any rate snoring.
          - A guest would sell out the whole order for a sandwich.
          - Someone has dropped a slate with the rota chalked on it.
          - A wall hanging hides the soundproof passage to {surname}’s television.
