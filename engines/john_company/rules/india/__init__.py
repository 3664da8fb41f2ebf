"""Events in India, and the Armies that meet them."""
