"""The Boardroom desktop app."""

import os

# Must be set before Qt is imported: with its thread pool, Qt 6.11 paints three times slower.
os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
