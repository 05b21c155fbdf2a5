"""Simulation, statistics and reports.

`trial` plays one game, `recording` counts it into a `tally`, and `running` shares the games out.
`simulation` and `comparison` turn tallies into estimates.

For `impact`, `bench` deals a card into a hand and `ablation` plays the deal with it in each seat.
`study` decides how often, `verdicts` and `ranking` judge it, and `tuning` tries the other numbers
that `dials` offers. `measuring` joins them.
"""
