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
