"""The Crown, which plays a family of its own by the Crown Handbook when one or two people play."""
