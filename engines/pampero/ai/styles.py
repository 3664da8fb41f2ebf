"""The styles of the computer players."""

from engines.ai.styles import Style

STYLES: tuple[Style, ...] = ()
