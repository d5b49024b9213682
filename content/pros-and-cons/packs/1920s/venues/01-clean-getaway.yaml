format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    A:
      - text: the Clean Getaway
        about: a steam yacht bought with your share and refitted with your ideas
        shape: hull
        entrances: [Gangway, Coaling port, Anchor chain]
        rooms: [Promenade, Saloon, Wheelhouse, Wireless cabin, Galley, Stokehold, Chart room, Owner’s cabin, Card room, Coal bunker, Crew’s mess]
        vault: Purser’s safe
        bay: After hold
        quarters: Locked cabin
        guards:
          - deckhands drilled in every trick that you ever used
          - a steward who has your old wanted posters by heart
          - stokers who come up for air at no fixed time
        security:
          - steam kept up at all hours, in case of old friends
          - speaking tubes that carry sound both ways
          - a bell on every hatch, muffled by light sleepers
        complications:
          - The whistle blows, and the quay begins to slide away.
          - Your old fence is aboard, and calls out your name with joy.
          - Coal dust has been printing your every step.
          - The customs launch comes alongside for its usual present.
        breaks:
          - "{Surname} still hides the spare key where you taught {them} to."
          - A boat drill sends all hands to the other side.
          - The wireless operator is seasick and begs you to take over.
          - Your old secret knock works here.
