"""The parts of a run sheet that every game has. A game says which tables fill them."""
