"""The English of Pampero: prompts, labels, log lines, refusals, and what each component does."""

from engines.pampero.wording.formatter import PamperoWording, explain

__all__ = ["PamperoWording", "explain"]
