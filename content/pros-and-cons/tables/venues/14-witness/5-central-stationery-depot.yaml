format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    joker:
      - text: the Central Stationery Depot
        about: the secret works where witnesses are issued with their pasts
        shape: block
        entrances: [Trade counter, Pulp chute, Ventilator]
        rooms: [Dull reception, Name registry, Snapshot studio, Diploma press, Wear and tear, Accent booths, Heirloom stores, Writers’ room, Incinerator, Obituary desk, Resident’s flat]
        vault: True names
        bay: Scenery dock
        quarters: Waiting flat
        guards:
          - failed novelists who spot a weak backstory at once
          - a receptionist trained to bore callers into leaving
          - paroled forgers, snobbish about other people’s passes
          - a dialect coach who can place you within two streets
        security:
          - passes printed in ink that fades after an hour
          - a real stationery order to be placed at each door
          - shredders that start whenever an alarm does
          - a face database that the staff edit for practice
        complications:
          - A clerk presses a key, and one of you is legally dead.
          - A flash goes off. You are now in a stranger’s wedding photos.
          - The name you gave was invented here, by the person you gave it to.
          - A painted seaside rolls down and cuts you off from the rest.
          - Somebody has come for actual envelopes, and the place goes on alert.
          - You are sprayed with the stuff that ages documents twenty years.
        breaks:
          - A tray of blank warrant cards is drying within reach.
          - A writer loves your story and fixes the hole in it.
          - "{Surname}’s file lies open, with both lives side by side."
          - Nobody can call the police to a place that does not exist.
          - Here is a rack of worn-in clothes, with bus tickets in the pockets.
          - Staff are rehearsing a faked death, and your noise fits right in.
