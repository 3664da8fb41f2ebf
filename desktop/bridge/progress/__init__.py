"""How far each person has come in each game. All of it is worked out from the results."""
