"""The English of Colony: prompts, labels, log lines, refusals, and what each card does."""

from engines.colony.wording.formatter import ColonyWording, explain, question, remarks

__all__ = ["ColonyWording", "explain", "question", "remarks"]
