"""The English of Colony: prompts, labels, log lines, refusals, and what each card does."""

from engines.colony.wording.formatter import ColonyWording, explain, remarks

__all__ = ["ColonyWording", "explain", "remarks"]
