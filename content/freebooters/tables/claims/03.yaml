format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  # What the crew sets out to take; the text follows “holds”, and each dilemma pairs a politics and a profit objective.
  claims:
    - text: a staircase that comes out one floor above anywhere
      short: the staircase
      worth: Very few people think to guard a vault from upstairs.
      motifs: [Staircase, Banister, Stairway]
      politics:
        - text: Secure the tenancies of the families who live on the landings.
          profit: Bring a stolen pipe organ down from the top.
          tension: The landings would have to be cleared to the walls.
        - text: Lead a prisoner of conscience up out of a locked cell.
          profit: Sell the prison governor a survey of the weak points.
          tension: The governor pays on results and tests them at once.

    - text: the contract of the only wind that takes requests
      short: the wind
      worth: Your sails are full when everyone else’s hang like laundry.
      motifs: [Breeze, Weathercock, Trade Wind]
      politics:
        - text: Get the wind the holiday that {faction} has long promised it.
          profit: Bring the first tea of the season home ahead of the fleet.
          tension: The wind’s bags are already packed.
        - text: Turn the sails of a becalmed village’s mills.
          profit: Take a yacht owner’s money to keep a rival in dead calm.
          tension: The rival is anchored just off the village.

    - text: a stone bridge that migrates with the seasons
      short: the bridge
      worth: Given notice and a good troll, it will span any gap you care to name.
      motifs: [Bridge, Troll, Keystone]
      politics:
        - text: Let the bridge leave on time, as the towns down the line are begging.
          profit: Charge a royal procession for the crossing.
          tension: The procession is two days late and four miles long.
        - text: Reinstate the troll whom {faction} evicted.
          profit: Dig out the hoard from under the third pier.
          tension: It is the troll’s pension.

    - text: the tram line that stops at places which might have been
      short: the tram line
      worth: You can shop in cities that were never built, and their money nearly passes.
      motifs: [Tram, Tramcar, Terminus]
      politics:
        - text: Fetch home a ruler who prefers the world where the war was won.
          profit: Export that world’s victory gold under the ruler’s seal.
          tension: The seal is good only while the ruler stays on that throne.
        - text: Save the least likely stop on the line from closure.
          profit: Win the bonus for cutting the journey by ten minutes.
          tension: The stop takes ten minutes to become probable enough to stand on.

    - text: the salvage rights to a sunken moon
      short: the sunken moon
      worth: There is silver by the crater, and a small private tide thrown in.
      motifs: [Moon, Sunken Moon, Moonbeam]
      politics:
        - text: Refloat the moon for the world that has been in the dark without it.
          profit: Strip the silver from its bright side.
          tension: They will notice when it rises.
        - text: Give the retired werewolves on the shore one more quiet month.
          profit: Winch the moon up where a buyer can see it.
          tension: The moon was full when it sank.

    - text: the fishing rights in the reflection of the night sky
      short: the fishery
      worth: A fair catch of stars will light a street or buy one.
      motifs: [Starfish, Comet, Star Net]
      politics:
        - text: Restock a constellation that the navigators need.
          profit: Land the big one for a collector’s ceiling.
          tension: The big one is the star that they all steer by.
        - text: Get the star poachers an amnesty and a quota.
          profit: Take first prize in the angling match held by {faction}.
          tension: Only a poacher’s trick can win it, and the judges are watching for one.

    - text: the right to the last word in any court
      short: the last word
      worth: You may still be found guilty, but you can always add “however”.
      motifs: [Verdict, Gavel, Wig]
      politics:
        - text: Speak last for the tenants whom {faction} is suing.
          profit: Hire yourselves out to a shipping magnate in the next courtroom.
          tension: The two cases will close in the same minute.
        - text: Bring a lawsuit to an end after two hundred years.
          profit: Get your own bill paid out of the disputed estate.
          tension: Seventy lawyers are ahead of you, and they will all bill on the day it ends.

    - text: a licence to print maps that the land must obey
      short: the map licence
      worth: There is a convenient cove wherever you have the ink for one.
      motifs: [Atlas, Mapmaker, Coastline]
      politics:
        - text: Put back a village that {faction} left off the last edition.
          profit: Draw in a lake for a duke who wants a view.
          tension: The duke has pointed to the very spot.
        - text: Settle a border so that both sides think they won.
          profit: Slip a gold mine for yourselves into the margin.
          tension: Both sides are bringing magnifying glasses.

    - text: a letter of marque against the weather
      short: the letter of marque
      worth: You may lawfully board any cloud and keep what you find.
      motifs: [Cloud, Hailstorm, Rain Cloud]
      politics:
        - text: Bring a captured monsoon to a province in its third dry year.
          profit: Ransom the monsoon back to its family.
          tension: Every hour that it rains, there is less of it to ransom.
        - text: Negotiate a truce between the fishing fleet and the gales.
          profit: Plunder a treasure cloud of its silver lining.
          tension: The cloud is carrying the gales’ ambassador.
