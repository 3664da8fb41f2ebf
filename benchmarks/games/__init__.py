"""Each game's own figures and components, for `balance` and `coverage`."""
