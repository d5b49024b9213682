# Five cards pulled at the table, read against the 1920s pack.
format: 1
seed: gin-and-brass-27
title: Last Call
tables: 1920s
players: 3
pull: 10S 4D 9C 2H 3D
