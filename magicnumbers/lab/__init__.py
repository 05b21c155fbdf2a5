"""Simulation, statistics and reports.

`trial` plays one game, `recording` counts it into a `tally`, and `running` shares the games out.
`simulation`, `impact` and `comparison` turn tallies into estimates.
"""
