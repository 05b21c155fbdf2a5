"""Scripted playtests: a position, some steps, and what should come of them."""

from magicnumbers.playtest.runner import PlaytestResult, PlaytestRun, run_playtests

__all__ = ["PlaytestResult", "PlaytestRun", "run_playtests"]
