"""Prepared games: lessons, challenges, campaigns, rivals and the daily deal."""
