"""Deregulation, and the private firms that it lets families form."""
