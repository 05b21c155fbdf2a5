"""Setting a game up from a deck, and putting what happens in it into words."""
