"""Hiring, and Company Operation with one module for each office or action."""
