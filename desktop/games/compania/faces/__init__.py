"""How each of Compania's pieces is drawn."""
