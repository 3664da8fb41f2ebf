"""The only code in the app that holds a match: sessions, item models, workers, autosave."""
