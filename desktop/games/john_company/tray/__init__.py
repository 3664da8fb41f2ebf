"""The tray, which holds the decision at hand."""
