"""Pros & Cons: a one-shot heist played with a deck of cards."""
