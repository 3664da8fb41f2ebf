"""How the boards, cards and pieces of Pampero look."""
