"""The faces and parts that every game's table is made of."""
