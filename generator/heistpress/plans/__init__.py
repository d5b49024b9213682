"""The geometry of buildings: a brief goes in, and a plan comes out. It knows no game."""
