format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: Soonside
      about: a district that has not been built yet, though the best flats are already let
      law: Anything with planning permission will bear your weight.
      sights:
        - tenants dining on the future fourth floor
        - a plaque to someone who is going to be born
        - smiling, faceless people from the brochure
        - string and pegs marking out a cathedral
      hazards:
        - The stairs have been put back to phase two.
        - None of the walls exist yet, so everyone can see you sneaking along them.
        - Two rival schemes occupy this spot, and one of them is a reservoir.
        - A sales agent has attached itself to you and announces each room you enter.
      invade:
        - One prime world runs fifty years ahead of the rest. Its junk shops sell this district’s keys, well worn.
        - A mortal world of ruins trains people to see buildings that are absent. Its guides can read every corridor.
      transport:
        - Wait at the site of the proposed ferry stop, looking like projected demand.
        - Put down a deposit on a mooring and sail into the artist’s impression.
      perils:
        - text: The funding falls through
          first: A sales agent takes a message, and goes on smiling with an effort.
          sign: The marble is being quietly revised to plywood.
          third: The penthouse is now “aspirational”, and a tenant drops past with a napkin on.
          doom: The upper floors are cancelled, top first, and everyone on them must find another proposal.
          aftermath: "{Place} is now going to be a coach park. Its people live in the bays, and speak of what nearly was."
        - text: The builders actually turn up
          first: Somebody has been seen with a flask, sucking his teeth.
          sign: There is a real brick on the ground, and a crowd round it.
          third: A mixer is turning, and a wall that you walked through is now knee high.
          doom: Solid walls go up at speed, across all the gaps you had been strolling through.
          aftermath: One street of {place} has been built. It is much smaller than the picture, and the residents have moved on.
        - text: Something ancient is dug up
          first: A spade goes clink, and the foreman says that he heard nothing.
          sign: A person with a small brush has become very excited.
          third: There is tape round half the site, and a sentry in a bronze hat is asking what year it is.
          doom: "The future is put on hold and the past moves in: a fortress, with its garrison."
          aftermath: "{Place} has been put back two thousand years. The garrison has taken the show flat."

      site: Prospect Heights
      site_about: a luxury tower, at present some string, four pegs and a great deal of permission
      tags: [heights]
      form: tower
      shape: block
      entrances: [Intended entrance, Indicative crane, Lapsed subway]
      rooms: [Marketing suite, Show flat, Proposed sky garden, Consultation room, Planning office, Site hut, Rival reservoir, Phase two landing, Future strongroom]
      key:
        - {room: Marketing suite, kind: hall, size: large, level: 0, zone: public, feature: table,
           text: "The only real room. Move a wall on the model, and the tower follows until someone notices."}
        - {room: Show flat, kind: bedroom, size: medium, level: 1, zone: public,
           text: "Faceless people from the brochure live here. Hold a glass and laugh, and you are one."}
        - {room: Proposed sky garden, kind: garden, size: medium, level: 2, zone: public, feature: tree,
           text: "Approved in outline only. It bears your weight if you keep to the edges."}
        - {room: Consultation room, kind: meeting, size: small, level: 0, zone: public,
           text: "Post an objection to any wall or floor, and it is suspended for ten minutes."}
        - {room: Planning office, kind: office, size: small, level: 1, zone: staff,
           text: "The APPROVED stamp. With it, a stair drawn on a napkin can be climbed."}
        - {room: Site hut, kind: workshop, size: small, level: 0, zone: staff,
           text: "Hard hats, and a kettle. The builder has been about to start since before you were born."}
        - {room: Rival reservoir, kind: pool, size: medium, level: 1, zone: staff,
           text: "Another scheme for the same spot. Hold its leaflet and you can swim up through the floors."}
        - {room: Phase two landing, kind: passage, size: medium, level: 2, zone: staff,
           text: "Not yet approved. The guards cross on a temporary permit, which one of them carries."}
        - {room: Future strongroom, kind: vault, size: small, level: 2, zone: secure, feature: safe,
           text: "Its walls are invisible, but listed, so no objection touches them. Nobody applied for a ceiling."}
      ways:
        - {way: Intended entrance, kind: door, room: Marketing suite,
           text: "Two pegs. Walk round them and a sales agent screams."}
        - {way: Indicative crane, kind: roof, room: Proposed sky garden,
           text: "Shown for illustration, and holds those who don’t rely on it."}
        - {way: Lapsed subway, kind: tunnel, hidden: true, room: Site hut,
           text: "From an older plan. Its permission has a few hours to run."}
      odd_way: provisional fire escape
      aide_room: Planning office
      wild_room: Show flat

      event: The Planning Committee
      occasion: Tonight {faction} applies to have {claim} put back to phase nine. Nothing in phase nine will ever exist enough to steal.
      pass: Admit one interested party. Floors are shown for guidance, and may go down as well as up.
      timetable:
        - when: The viewing
          text: "{Surname} leads buyers up stairs that nobody can see, and mentions which ones to skip."
          room: Show flat
        - when: Objections
          text: Neighbours object to everything. Walls and floors blink out in turn, while {surname} argues for each.
          room: Consultation room
        - when: The site visit
          text: The committee goes up to look, with the stamp. {Surname} has the guards hold its coats and ladders.
          room: Proposed sky garden
      last_when: Any other business
      endgames:
        - text: The deferral is passed. There is a pleasant watercolour where {vault} was going to be.
          deadline: The committee takes it under any other business.
          room: Consultation room
      insider:
        text: a tenant who is going to be born here, and has come early to complain
        wants: A bedroom that does not face the bins.
        knows: Remembers growing up here, and all the places where a child could get in.
        voice: Is nostalgic about things that you are about to do.
        room: Show flat
      person_lead:
        text: "{Insider} will one day find a way into {strongroom}, aged seven, and recalls it well. Get one window moved on the plans."
        clue: a commemorative plaque
        form: note
        reads: "{Insider} / WILL BE BORN HERE / and will get into {strongroom} after a ball, by a way that is never fixed. / Scratched below: “Ask me. I am upstairs.”"
        room: Marketing suite
      building_lead:
        text: The regulations call for {odd} from {oddroom} to {vault}. It was approved, left off the brochure, and is there if you step out.
        clue: a condition of consent
        form: plan
        reads: "CONDITION 44 / A dotted line: {odd}, {oddroom} to {vault} / Forty steps, turning left at the twelfth / APPROVED / Sales staff: do not mention"
        room: Consultation room
      lockdown: "{Chief} withdraws the application for the stairs."
      getaways:
        - exit: Intended entrance
          text: Put down a deposit on {load}, and have a sales agent see you out to {ship}.
          snag: The agent announces you in every room.
        - exit: Indicative crane
          text: Stamp a sketch of a bridge, and carry {load} across the empty air to {ship}.
          snag: Somebody below is writing an objection.
        - exit: Lapsed subway
          text: Take {load} down the subway, to {ship} at the proposed ferry stop.
          snag: The permission lapses from the far end first.
      caught: "{Chief} locks you in the proposed cells. You could walk out, but that would need consent, and the committee meets quarterly."
