"""John Company: families steer the East India Company, each for its own reputation."""
