format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    K:
      - text: the Upper Limit
        about: an airship casino that opens its tables where the law runs out
        shape: hull
        entrances: [Mooring mast, Ballast hatch, Tail fin]
        rooms: [Boarding lounge, Cloud saloon, Roulette deck, Glass floor bar, Gas cells, Keel walk, Control car, Engine pod, Cold galley, Parachute store, Owner’s gondola]
        vault: Trim vault
        bay: Sling bay
        quarters: Debtor’s berth
        guards:
          - stewards hired for weighing under nine stone
          - riggers in felt boots who drop in from overhead
          - a pit boss who cannot bear to look down
          - a fire officer who confiscates anything that might spark
        security:
          - a trim gauge that shows where every pound aboard is
          - doors that lock by altitude, on a cheap barometer
          - a weigh-in for all passengers, coming and going
          - walls of stretched linen that show every shadow
        complications:
          - The nose dips, and everything on wheels sets off.
          - A gas leak has made your voice absurdly high.
          - The captain must lose weight fast, and your kit is nearest.
          - Your foot goes through the fabric. There is a lot of view.
          - The ship sinks below the legal height, and every game must vanish.
          - A ruined gambler has grabbed a parachute and your arm.
        breaks:
          - Someone sights a landmark, and everyone rushes to the far windows.
          - The wall here is held on with laces.
          - A lurch scatters the chips, and the guards dive for them.
          - A speaking tube left unplugged brings you {surname}’s voice.
          - A rigger’s harness hangs ready on a line that runs the ship’s length.
          - The engines throttle up and swallow the noise.
