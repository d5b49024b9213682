format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: the Cold Store
      about: a plane of glaciers where perfect moments are kept until wanted
      law: Thaw a chip of the ice and everyone near must live the moment in it, for one minute.
      sights:
        - a winning goal, frosted over, on a pallet
        - sledges hauling somebody’s whole summer
        - a first dance packed in straw
        - icicles of laughter along the eaves
      hazards:
        - The ice underfoot holds a happy day of your own, and it is hard to walk on past.
        - A crevasse full of awkward silences swallows any call for help.
        - Your thoughts freeze as you have them, and hang behind you in a legible trail.
        - Warm breath sets off the frost bells, so the storekeepers take theirs iced.
      invade:
        - One prime is so dull that it has made no deposits. Its people can cross the ice with nothing to tempt them.
        - A mortal world in its golden age ships in moments by the ton, far faster than they can be inspected.
      transport:
        - Have one flawless minute together on deck, and hold on when the tongs come down.
        - Follow the icebreaker that delivers old afternoons to the elderly rich.
      perils:
        - text: The thaw sets in
          first: The icicles along the eaves have started to chuckle.
          sign: Something drips on your neck, and it is briefly your birthday.
          third: Straw is floating down the aisles, and a storekeeper is proposing to a shelf.
          doom: Meltwater runs everywhere. Each puddle drops whoever steps in it into a stranger’s big day.
          aftermath: A century of happy days has drained out of {place}, and the fish downstream are unbearably content.
        - text: The glacier calves
          first: Someone has painted a dotted line across the floor, and a delivery address.
          sign: A long groan runs under the floor, with some cheering in it.
          third: The line is a crack, and the far side of the room is going slowly by.
          doom: Your part of the store floats off for delivery, with the guards aboard and your ship left behind.
          aftermath: An iceberg from {place} is melting off a dull little port, which is having the time of its life.
        - text: This moment is selected
          first: Somebody in a fur coat remarks that the light is very good just now.
          sign: A connoisseur is framing you between finger and thumb.
          third: Frost is forming on the edges of the scene, and you have just said that twice.
          doom: The last minute freezes and repeats. Only you notice, and it ends when you thoroughly spoil it.
          aftermath: A minute of your job is on a shelf in {place}. Collectors think the ending rather coarse.

      site: the Ice House
      site_about: a cellar cut in a glacier, where the finest moments are laid up in straw
      form: underground
      shape: block
      entrances: [Frost porch, Block chute, Meltwater cave]
      rooms: [Cooling room, Sampling bar, Summer gallery, Sledge dock, Thought sweepers’ room, Silence crevasse, Cellarer’s office, Freezing floor, Reserve bin]
      key:
        - {room: Cooling room, kind: hall, size: medium, level: 0, zone: public,
           text: "Guests suck ice until their breath won’t ring the frost bells. It lasts twenty minutes."}
        - {room: Sampling bar, kind: bar, size: medium, level: 0, zone: public,
           text: "Chips by the spoon: a nap, a first kiss, a winning goal. One in a guard’s tea takes a minute to pass."}
        - {room: Summer gallery, kind: gallery, size: large, level: 0, zone: public,
           text: "Whole afternoons, in blocks. One of them is yours. Ask a player which, and who is in it."}
        - {room: Sledge dock, kind: dock, size: medium, level: 0, zone: public,
           text: "Dogs, tongs and hot-water bottles. The bottles are signed for, like pistols."}
        - {room: Thought sweepers’ room, kind: closet, size: small, level: -1, zone: staff,
           text: "Frozen thoughts are swept up and binned here. {Chief}’s are all about one weak door."}
        - {room: Silence crevasse, kind: passage, size: medium, level: -1, zone: staff,
           text: "Awkward pauses, stacked deep. Carry one, and nobody near you can bring themselves to shout."}
        - {room: Cellarer’s office, kind: office, size: small, level: 0, zone: staff,
           text: "The catalogue. {Surname} has one deposit, very small, marked “Pony”."}
        - {room: Freezing floor, kind: workshop, size: large, level: -1, zone: staff, feature: machine,
           text: "Great tongs hang over a stage. They drop on any perfect moment, whoever is having it."}
        - {room: Reserve bin, kind: vault, size: small, level: -1, zone: secure, feature: safe,
           text: "The door is a slab of pure Sunday lie-in. Whoever melts through it will not want to get up."}
      ways:
        - {way: Frost porch, kind: door, room: Cooling room,
           text: "Your thoughts hang behind you here, and the porter reads them. Think of soup."}
        - {way: Block chute, kind: hatch, room: Sledge dock,
           text: "Deliveries from a golden age, too many to inspect."}
        - {way: Meltwater cave, kind: water, hidden: true, room: Silence crevasse,
           text: "Ankle deep in other people’s birthdays."}
      odd_way: vein of black ice
      aide_room: Cellarer’s office
      wild_room: Sampling bar

      event: The Perfect Moment
      occasion: Tonight {faction} stages one flawless minute of owning {claim}, and has it frozen. In the ice, that minute never ends.
      pass: Admit one onlooker. Dress warmly, breathe coldly, and look delighted when asked.
      timetable:
        - when: Rehearsal
          text: "{Surname} practises a look of triumph. Any guest with a good face is moved to the front."
          room: Freezing floor
        - when: Warming up
          text: To get the mood, {surname} thaws a chip of “Pony”. All in the bar are six years old for a minute.
          room: Sampling bar
        - when: First attempt
          text: A cough spoils it. {Surname} sends the guards, who look too grim, to wait in the Sledge dock.
          room: Freezing floor
      last_when: The tongs
      endgames:
        - text: The minute is perfect. Ice closes over {vault}, with {faction} winning in it for ever.
          deadline: The tongs come down on the first attempt that nobody spoils.
          room: Freezing floor
      insider:
        text: a taster, who has had ten thousand best days and none of them first-hand
        wants: One good moment that is not somebody else’s.
        knows: A chip of Monday morning cancels any bliss. There is some in the office.
        voice: Sniffs, and gives your remark a year.
        room: Sampling bar
      person_lead:
        text: "{Insider} is past enjoying anything, and can walk straight through the door of {strongroom}. A real adventure would be fee enough."
        clue: some tasting notes
        form: note
        reads: "Wedding, royal: thin. / Summit at dawn: had it. / Door of {strongroom}: felt nothing, went through, came back. / Is this all there is? / {Insider}"
        room: Summer gallery
      building_lead:
        text: Nobody stores anything in {odd}, which is all bad moments. It runs from {oddroom} to {vault}, and a candle would open it.
        clue: a section of the glacier
        form: plan
        reads: "Shaded black: {odd}, {oddroom} to {vault} / Contents: wrong names, dropped trays, waves meant for someone else / Soft. No guard will go near it."
        room: Sledge dock
      lockdown: The doors are hosed and freeze shut. Guards follow the trail of your thoughts.
      getaways:
        - exit: Frost porch
          text: Toss a cup final on the porter’s stove, and sledge {load} through the cheering to {ship}.
          snag: You are in range too, and it goes to penalties.
        - exit: Block chute
          text: Pack {load} in straw as somebody’s summer, and ride the block down to {ship}.
          snag: It is melting, and you keep being at the seaside.
        - exit: Meltwater cave
          text: Wade out with {load} under cover of an awkward silence, to {ship} at the ice edge.
          snag: None of you can bring yourselves to hail her.
      caught: "{Chief} freezes the moment of your arrest, and serves it at parties. You feel it every time."
