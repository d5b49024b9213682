format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "5":
      - text: the Sovereign Cloud
        about: a server ship that has declared itself a tax-free country
        shape: hull
        entrances: [Border gangway, Cooling intake, Cable drum]
        rooms: [Passport control, Citizens’ lounge, Server hold, Cooling plant, Parliament, Algae farm, Bridge, Trading deck, Sleep capsules, Dish platform, Founder’s suite]
        vault: Cold storage
        bay: Submarine dock
        quarters: Exile cabin
        guards:
          - a navy of five, paid in the ship’s own currency
          - border guards who still have to look up the laws
          - technicians in parkas who hate the citizens
          - a real captain, humouring everybody
        security:
          - doors that charge a toll, higher when you hurry
          - passports on an app that needs a signal
          - fire shutters that give thirty seconds’ notice
          - an alarm that must be approved by a vote
        complications:
          - The currency crashes, and the guards start taking tips to find you.
          - A law against what you are doing passed a moment ago.
          - The cooling fails. Every metal surface is getting hot.
          - The ship declares war on a passing trawler.
          - Your visa runs out, and your wristband tells everybody.
          - The anchor is dragging you into a country with a warrant.
        breaks:
          - A coup breaks out on the upper deck and needs everyone’s attention.
          - Real cash works wonders here, and you have some.
          - Citizenship is on offer, with full immunity, for one form.
          - Jellyfish clog the pipes, and half the systems shut down.
          - The fans are so loud that nobody heard that.
          - By an oversight in the constitution, this door may not be locked.
