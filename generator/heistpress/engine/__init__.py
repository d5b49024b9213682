"""Chance, tables, fields, prose, Game and Heist. It knows no game, and reads no file."""
