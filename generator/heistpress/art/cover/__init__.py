"""The picture on the briefing: the venue at night, its owner, and the crew closing in."""
