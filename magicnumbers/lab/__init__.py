"""Simulation, statistics and reports.

`trial` plays one game, `recording` counts it into a `tally`, and `running` shares the games out.
`simulation` and `comparison` turn tallies into estimates.

For `impact`, `bench` deals a card into a hand, `ablation` plays the deal with and without it,
`measuring` decides how often, and `verdicts` judges it.
"""
