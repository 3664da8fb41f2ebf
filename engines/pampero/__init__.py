"""Pampero: wind farms, towers and contracts across Uruguay."""
