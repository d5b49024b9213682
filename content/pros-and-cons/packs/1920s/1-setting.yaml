# The files of this folder are a table pack that moves Pros & Cons to the 1920s. Try it with: heistpress show --tables 1920s
#
# To make your own, copy a file from this folder, keep the tables that you want to change and delete the rest.
# "replace" throws the built-in entries out, and "add" mixes yours in with them.
# Name groups (K, spades, Driver) and only those change. Give a plain list and every group does.
# The group "any" is used when the GM wrote their own mark, prize or venue.
# Words in braces are filled in: {surname} is the mark, and {hand} is the mark's right hand.
# Put double quotes round a text that starts with a brace or holds a colon.
format: 1
pack: The 1920s
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0

replace:
  # Kinds of mark, by card. Three get a period name, and the other eleven stay as they are.
  marks:
    "5": a stock-market speculator
    "10": a bootleg king-pin
    joker: a star witness in hiding

  # Kinds of prize, by card.
  prize_kinds:
    "5": a marvellous invention

  # Why the mark has, or fears, the prize. A group is the mark's card and then the prize's.
  ties:
    # A speculator deals in shares, tips and margin.
    5 A:
      - An old family bought on margin, on {surname}’s advice. When the shares fell, all that they had left was {prize}.
    5 2:
      - "{Surname} tells everybody that the market can only rise, and has quietly moved {their} own money into {prize}."
    5 3:
      - Knowing just what share certificates are worth, {surname} has swapped a trunk of them for {prize}.
    5 4:
      - "{Surname} started a rumour at ten, bought up the ruins at noon, and had {prize} by the closing bell."
    5 5:
      - "{Surname} floated a company on {prize}, then printed shares until the inventor owned a thousandth."
    5 6:
      - A ruined client came to the office with {prize}. {Surname} talked for an hour, and took the thing as a deposit.
    5 7:
      - The market thinks that {surname} has a nose for a panic. What {they} really {has|have} is {prize}.
    5 8:
      - "{Surname} heard that art was going up, and had cornered {prize} by lunchtime."
    5 9:
      - The whole exchange believes that {surname} gets tips from {prize}, and buys whenever the creature looks well.
    5 10:
      - On the day that {their} customers were wiped out, {surname} went shopping and came back with {prize}.
    5 J:
      - Shares rise because {surname} is said to like them. One edition about {prize}, and they are wallpaper.
    5 Q:
      - News of {prize} would move the market, so {surname} is sitting on both until the price is right.
    5 K:
      - "{Surname} will buy anything that its owner may one day be desperate for, and has gone long on {prize}."
    5 joker:
      - "{Surname} pays to hear of everything ten minutes early, and nothing has come over the ticker about {prize}."
    5 any:
      - "{Surname} has bought on margin against {prize} with three brokers, who have not yet met for lunch."
    # A bootlegger, where the trade makes a difference.
    10 A:
      - A dry country club ran up a bill that it could not show its members, and paid {surname} with {prize}.
    10 2:
      - Thirst pays faster than {surname} can bank it, and the tax office must never hear of {prize}.
    10 3:
      - "{Surname}’s suppliers across the border have stopped taking banknotes. They have been shown {prize}."
    10 4:
      - Liquor has to be landed, stored and poured somewhere, so {surname} made an offer for {prize}, with two friends.
    10 5:
      - "{Surname} kept a professor to take the taste out of the gin. In the evenings the professor came up with {prize}."
    10 6:
      - Nobody has hijacked one of {surname}’s lorries since word went round about {prize}.
    10 8:
      - A collector drank a whole gallery, one case at a time. The last thing to go to {surname} was {prize}.
    10 10:
      - The dry squad knows every lorry that {surname} owns, and has not been told to look out for {prize}.
