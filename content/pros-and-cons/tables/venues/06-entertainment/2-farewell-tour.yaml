format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "6":
      - text: the Farewell Tour
        about: a cruise liner where faded stars sing off their contracts
        shape: hull
        entrances: [Red gangway, Pilot ladder, Speaker hatch]
        rooms: [Grand atrium, Show lounge, Karaoke bar, Buffet, Lido deck, Dressing rooms, Wig store, Autograph hall, Bridge, Engine room, Promoter’s suite]
        vault: Contract vault
        bay: Staging hold
        quarters: Headliner’s cabin
        guards:
          - roadies who settle everything with gaffer tape
          - fan club officers, better informed than any police
          - a cruise director who cannot bear to see you alone
          - minders posted to stop the talent swimming for it
        security:
          - backstage laminates in fifteen grades of importance
          - lifeboats that are alarmed against the performers
          - cabin locks that the bass shakes open
          - ship’s photographers on every stair
        complications:
          - A conga line takes you by the hips.
          - A fan is certain you were the drummer, and is fetching the others.
          - The ship rolls, and a grand piano starts in your direction.
          - A singer will scream unless you include one more in your escape.
          - Your name is called for the talent contest, with a description.
          - Your earpiece is picking up the stage monitors, and the reverse.
        breaks:
          - The one big hit begins, and even the guards sing along.
          - A magician’s cabinet stands here, and its back door is real.
          - A bassist has been digging an escape route for six years.
          - The lobster comes out, and the corridors are deserted.
          - With so many tribute acts aboard, any disguise looks professional.
          - A feud from an old tour flares up and needs every minder.
