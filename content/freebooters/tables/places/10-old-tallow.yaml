format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: Old Tallow
      about: a world of wax, clustered round the one wick that lights and melts it
      law: Anything warmed in the hands can be remoulded, including keys, walls and faces.
      sights:
        - mansions slumping grandly on the warm side
        - ferries riding a slow white waterfall
        - a beauty parlour equipped with spoons
        - pilgrims trimming the Wick with long shears
      hazards:
        - The floor takes a perfect impression of everyone who crosses it.
        - Your body heat makes the locals drip, and they take it personally.
        - Yesterday’s doorway has run, and is now a slot at knee height.
        - Fresh wax is coming down the stairs at the pace of a determined walker.
      invade:
        - There is a prime where it is always midwinter. Arrive chilled from there and you leave no mark on anything.
        - One mortal empire seals everything, even its sandwiches. Its wax carts come and go here by the thousand.
      transport:
        - Steer at a candle flame until it is bigger than the ship.
        - Have yourselves sealed in a letter marked “Return to Sender”.
      perils:
        - text: The Wick gutters
          sign: Shadows lurch, and the townsfolk hurry to strike comfortable poses.
          doom: Dark falls and the world sets hard, with every door stuck exactly as it was.
        - text: The rim gives way
          sign: A clear, hot lake is trembling above the rooftops.
          doom: The lake comes down the high street. Whatever it coats is sealed in until someone brings a chisel.
        - text: The great snuffer descends
          sign: A cone of shadow has appeared, directly overhead.
          doom: A brass dome covers the town and fills with smoke. The only way out is the hinge at the top.
