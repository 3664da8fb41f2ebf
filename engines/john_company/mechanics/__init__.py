"""Asking a family, pausing for blackmail and making a success check, which any step may do."""
