"""Compania: send workers in secret, control areas, and build the richest company."""
