"""The English of John Company: prompts, labels, log lines, refusals and what each card does."""

from engines.john_company.wording.formatter import JohnCompanyWording

__all__ = ["JohnCompanyWording"]
