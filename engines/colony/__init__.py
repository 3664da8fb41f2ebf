"""Colony, by Ted Alspach, Toryo Hojo and Yoshihisa Nakatsu."""
