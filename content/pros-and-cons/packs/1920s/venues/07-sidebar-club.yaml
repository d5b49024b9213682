format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    "7":
      - text: the Sidebar Club
        about: a lawyers’ club where verdicts are settled over the soup
        shape: ell
        entrances: [Members’ door, Wine hatch, Courthouse tunnel]
        rooms: [Porter’s lodge, Dining room, Law library, Silence room, Billiard room, Steam bath, Secret bar, Kitchen, Witness school, Robing room, Private office]
        vault: Deed room
        bay: Coach house
        quarters: Jury bedroom
        guards:
          - a hall porter who knows each member by the cough
          - acquitted burglars, working off their fees
          - old judges in armchairs, not all of them asleep
        security:
          - a rule of silence that makes every creak an event
          - a bookcase door, opened by the one dusted volume
          - a members’ book to sign on every landing
        complications:
          - A judge who once sentenced you needs a fourth for cards.
          - You have sat in somebody’s chair, and a committee is forming.
          - A member trips over your bag and starts dictating a writ.
          - The gong goes, and the whole membership is coming this way.
        breaks:
          - Two members dispute whether you may legally be stopped.
          - A rehearsing witness obligingly swears that you belong here.
          - The port comes round, and the snoring begins.
          - One of the staff knows you from prison and looks at the ceiling.
