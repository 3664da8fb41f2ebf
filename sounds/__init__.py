"""Makes the app's sounds from sine waves and noise. Nothing in them is recorded or borrowed."""
