"""A decision that is for sale: its plan, the bids for it, and what may be done about them."""
