"""The English of Colony: prompts, labels, log lines, refusals, and what each card does."""

from engines.colony.wording.formatter import ColonyWording

__all__ = ["ColonyWording"]
