"""What a plan would bring, found by playing the rules on copies of the state."""
