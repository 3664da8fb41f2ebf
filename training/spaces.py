"""Which parameters are tuned in each game, and which policy plays by them."""

from dataclasses import asdict, replace
from typing import Any

from msgspec import structs

from engines.colony.ai import heuristic as colony_heuristic
from engines.colony.ai import params as colony
from engines.john_company.ai import params as john_company
from engines.john_company.ai import policy as john_company_policy
from engines.nomad_city.ai import params as nomad_city
from engines.nomad_city.ai import policy as nomad_city_policy
from engines.pampero.ai import heuristic as pampero_heuristic
from engines.pampero.ai import params as pampero
from engines.pampero.rival.choices import Manager
from training.compania import CompaniaSpace
from training.output import ai_folder
from training.space import FlatSpace, Space


def numbers_in(params: Any) -> dict[str, float]:
    """The fields of a dataclass that are neither counts nor switches."""
    return {name: value for name, value in asdict(params).items() if isinstance(value, float)}


class ColonySpace(FlatSpace):
    game = "colony"
    clear_win = 6
    budget = 1
    file = ai_folder(game) / colony.PARAMS_FILE
    shipped = structs.asdict(colony.shipped())
    usual_reach = 0.45
    reaches = dict.fromkeys(("foresight", "hoarding", "production", "waste"), 0.2)

    def policy(self, params: dict[str, float]) -> colony_heuristic.HeuristicPolicy:
        return colony_heuristic.HeuristicPolicy(colony.TunedParams(**params))


class JohnCompanySpace(FlatSpace):
    game = "john_company"
    usual_players = 3
    clear_win = 8
    shipped = numbers_in(john_company.EXPERT)

    def policy(self, params: dict[str, Any]) -> john_company_policy.Normal:
        policy = john_company_policy.Normal()
        policy.params = replace(john_company.EXPERT, **params)
        return policy


class NomadCitySpace(FlatSpace):
    game = "nomad_city"
    clear_win = 15
    shipped = numbers_in(nomad_city.EXPERT)
    ceilings = dict.fromkeys(("patience", "foresight"), 1.0)

    def policy(self, params: dict[str, Any]) -> nomad_city_policy.Normal:
        policy = nomad_city_policy.Normal()
        policy.params = replace(nomad_city.EXPERT, **params)
        return policy


class PamperoSpace(FlatSpace):
    game = "pampero"
    clear_win = 80
    shipped = numbers_in(pampero.MASTER)
    ceilings = dict.fromkeys(("tower_decay", "later"), 1.0)

    def policy(self, params: dict[str, float]) -> pampero_heuristic.HeuristicPolicy:
        policy = pampero_heuristic.HeuristicPolicy()
        policy.manager = Manager(replace(pampero.MASTER, **params))
        return policy


SPACES: dict[str, type[Space[Any]]] = {
    space.game: space
    for space in (CompaniaSpace, JohnCompanySpace, ColonySpace, NomadCitySpace, PamperoSpace)
}
