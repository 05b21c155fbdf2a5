"""Runs lowered effects on a table of cards. The games add turns and scoring."""
