format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: the Adjourned War
      about: a plane where a vast battle hangs in mid-air pending an appeal
      law: Anything thrown or fired stops dead after a yard, and carries on when someone says “Resume.”
      sights:
        - laundry drying on a flight of arrows
        - a village built in the lee of a cavalry charge
        - an explosion with a tea garden inside
        - lawyers measuring a sword’s distance from a hat
      hazards:
        - The only stair is a volley of cannonballs, and some are still hot.
        - Everything is evidence. Move a pebble and a clerk arrives to put it back.
        - Both armies can still move their eyes, and wink what they see down the line.
        - A bugle call is stuck across the road, and whoever walks through it must charge.
      invade:
        - One prime world has never had a war. Its people count as neutral observers and may cross any line.
        - Reinforcements are still due from a mortal world that runs very late. In its colours, you are expected.
      transport:
        - Fire the ship’s gun, shout an objection and follow the shot.
        - Get called as witnesses. The court sends a tug.
      perils:
        - text: The court allows one more second
          first: An usher goes by with a stopwatch, and the lawyers put on helmets.
          sign: Villagers are taking in the washing and lying down in marked spots.
          third: A voice counts down from sixty. Ten thousand soldiers have shut their eyes.
          doom: The battle jumps one second on. Every bridge, stair and shelter is now somewhere else.
          aftermath: The war in {place} is one second older. The village has been rebuilt, and a hat has at last been cut in two.
        - text: You are entered as combatants
          first: Someone has counted the armies, and got a few more than last time.
          sign: A clerk is sketching you and asking which side you prefer.
          third: You are handed a tabard each, and your knees have started to stiffen.
          doom: Your legs are adjourned whenever an usher can see you. The rest of you may do as it likes.
          aftermath: You are on the roll of both armies in {place}, and each has posted you as a deserter.
        - text: The great mine finishes going off
          first: The teacups in the explosion have begun to rattle.
          sign: The bulge in the meadow is a foot higher than it was.
          third: Light is showing through cracks in the turf, and the cows are at different heights.
          doom: The field rises two hundred feet in separate clods and stays there, with you on several of them.
          aftermath: "{Place} has a new upstairs, in four hundred pieces, and the clods with a view are already let."

      site: the Toppling Tower
      site_about: a siege tower stopped halfway through falling over, and let as law chambers
      tags: [weapons]
      form: tower
      shape: block
      entrances: [Ramp, Cannonball stair, Sappers’ trench]
      rooms: [Ram lobby, Blast tea room, Appeal court, Arrow gallery, Archers’ deck, Clerks’ room, Robing room, Catapult loft, Exhibits room]
      key:
        - {room: Ram lobby, kind: hall, size: large, level: 0, zone: public,
           text: "The battering ram is in mid-swing, with coats on it. It is aimed at the staff door."}
        - {room: Blast tea room, kind: dining, size: medium, level: 0, zone: public, feature: fire,
           text: "Built round a bursting shell, which keeps the pot warm. A sign begs you not to say the R word."}
        - {room: Appeal court, kind: meeting, size: large, level: 1, zone: public, feature: throne,
           text: "Anyone may shout “Objection”, and all present must stand still until it has been heard."}
        - {room: Arrow gallery, kind: gallery, size: medium, level: 1, zone: public,
           text: "A volley, used as a ladder. Throw things into the air and you can build your own."}
        - {room: Archers’ deck, kind: deck, size: medium, level: 2, zone: staff,
           text: "Twenty frozen archers, who see everything and wink it to {chief}. They would love a nose scratched."}
        - {room: Clerks’ room, kind: office, size: small, level: 1, zone: staff,
           text: "Has a chart of where every pebble belongs. Amend it, and clerks will move the real thing to match."}
        - {room: Robing room, kind: closet, size: small, level: 0, zone: staff,
           text: "Wigs, gowns and ushers’ staves. Nobody questions a wig carrying a bundle."}
        - {room: Catapult loft, kind: plant, size: medium, level: 2, zone: staff, feature: machine,
           text: "Loosed, and stopped. There is room beside the boulder, and it points at the harbour."}
        - {room: Exhibits room, kind: vault, size: small, level: 2, zone: secure, feature: safe,
           text: "Its doorway is packed with thrown knives, all pointing out. They can be turned round by hand."}
      ways:
        - {way: Ramp, kind: door, room: Ram lobby,
           text: "An usher asks which side you are on. “Neither” takes a form."}
        - {way: Cannonball stair, kind: window, room: Arrow gallery,
           text: "Thirty shot, a stride apart. The ninth is still hot."}
        - {way: Sappers’ trench, kind: tunnel, hidden: true, room: Robing room,
           text: "Crawl under the sappers, who follow you with their eyes."}
      odd_way: stopped javelin flight
      aide_room: Clerks’ room
      wild_room: Blast tea room

      event: The Hearing
      occasion: Tonight {faction} enters {claim} as evidence in the war’s appeal. No exhibit may be touched until the verdict, due in 900 years.
      pass: Admit one to the public seats. Throw nothing. If you wish to continue, say “carry on”.
      timetable:
        - when: All rise
          text: "{Surname} is sworn in. Counsel, who has a summary to give, keeps nearly calling it a résumé."
          room: Appeal court
        - when: The view
          text: The court troops up to look at an arrow. {Surname} goes too, and the lower floors are left to one usher.
          room: Archers’ deck
        - when: Recess
          text: "{Surname} takes tea while {aide} fetches the exhibit label, and leaves the knives turned aside."
          room: Blast tea room
      last_when: So entered
      endgames:
        - text: The label is tied on, and {vault} stops dead, like the war. Nothing in it can be moved by a hair.
          deadline: The label goes on after the recess.
          room: Appeal court
      insider:
        text: a drummer, the only soldier missed by the adjournment, and now eighty
        wants: To move a friend’s head four inches, out of the way of a cannonball.
        knows: Say “Resume” into a cupped hand, and only the nearest thing hears it.
        voice: Taps out the end of every sentence on the furniture.
        room: Blast tea room
      person_lead:
        text: "{Insider} dusts the knives at {strongroom} and knows the one path through. The fee is a little tampering with evidence."
        clue: a petition, refused yearly
        form: letter
        reads: "My Lords, / I have dusted {strongroom} for sixty years without a scratch. I ask only that Corporal Finch be moved four inches. / {Insider} / DENIED"
        room: Ram lobby
      building_lead:
        text: Hand over hand, {odd} leads from {oddroom} to {vault}, above every guard. One careless word would set it going.
        clue: a diagram put in evidence
        form: plan
        reads: "EXHIBIT 4,106 / Shows {odd}, thrown from {oddroom} and just arriving in {vault} / Spacing: two feet / Each shaft bore the clerk’s weight"
        room: Arrow gallery
      lockdown: Guards fill the stairs with thrown spears, and {chief} stands below with one word ready.
      getaways:
        - exit: Ramp
          text: Put a label on {load}, put on wigs, and bear it solemnly down the ramp to {ship}.
          snag: A clerk follows, to put everything back where it was.
        - exit: Cannonball stair
          text: Sit on a cannonball with {load}, face {ship}, and say the word.
          snag: All the other cannonballs hear it too.
        - exit: Sappers’ trench
          text: Drag {load} along the trench, and through the legs of the cavalry to {ship}.
          snag: A bugle call is stuck across the far end. You will charge.
      caught: "{Chief} has you thrown out, literally. You stop after a yard, and hang there with the washing until somebody says the word by accident."
