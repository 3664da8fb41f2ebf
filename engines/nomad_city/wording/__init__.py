"""The English of Nomad City: prompts, labels, log lines, refusals, and what each card does."""

from engines.nomad_city.wording.formatter import NomadCityWording

__all__ = ["NomadCityWording"]
