"""What always lies on the table: London, the offices and the map of India."""
