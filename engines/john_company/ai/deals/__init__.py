"""Deals with other families, favors from the Crown, promises and blackmail."""
