"""Work that is done in another process: computer seats' moves, hints and reviews."""
