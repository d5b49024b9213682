# The seed and the 1920s pack do all the work.
format: 1
seed: FRESH
title: Last Call
tables: 1920s
players: 3
