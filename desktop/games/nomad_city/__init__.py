"""Nomad City on the shelf and on the table."""
