"""Measurements too slow or too machine-bound for the tests: `python -m benchmarks.NAME`."""
