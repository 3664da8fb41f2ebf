"""Colony's computer players. They read abilities and prices, never names, so any set suits them."""
