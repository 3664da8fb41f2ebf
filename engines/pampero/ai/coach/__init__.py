"""What hints and reviews need to know of Pampero."""
