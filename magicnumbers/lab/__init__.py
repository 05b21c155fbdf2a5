"""Simulation, statistics and reports."""

from magicnumbers.lab.simulation import Simulation, report, simulate

__all__ = ["Simulation", "report", "simulate"]
