"""What fills each track and clock, and what happens when one is full. All are house rules."""

OBJECTIVES = ("politics", "profit")
POSITIONS = {"controlled": 1, "risky": 2, "desperate": 3}  # and what a consequence costs there
COSTS = ("harm", "peril", "opening")
