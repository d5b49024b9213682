"""Freebooters: missions across the planes, played with pools of six-sided dice."""
