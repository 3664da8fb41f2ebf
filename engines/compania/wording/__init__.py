"""The English of Compania: prompts, labels, log lines, refusals, and what each component does."""

from engines.compania.wording.formatter import CompaniaWording

__all__ = ["CompaniaWording"]
