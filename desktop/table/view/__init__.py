"""The widget that shows a layout, and turns the player's input into its gestures."""
