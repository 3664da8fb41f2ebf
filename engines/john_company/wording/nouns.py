"""The names of the things on the table."""

from collections import Counter
from typing import Any

from engines.core.wording import Wording, counted, listed
from engines.john_company import ids, names
from engines.john_company.components import Components
from engines.john_company.names import Duty, Enterprise, Failure, Law
from engines.john_company.state import State
from engines.john_company.wording import describe

CROWN = "the Crown"
OTHER = "the other family"
SIDES = "north", "south", "east", "west"
NAMED_BY_THE_SET = "alliance", "army", "card", "order", "regiment", "region", "sea", "writers"
"""The kinds of id that end in a word of the owner's choosing, which may be all digits."""
FIXED = {
    ids.CASH: "cash",
    ids.SHARE: "a share",
    ids.NEW_SHARE: "a new share",
    ids.CHAIR_SHARE: "the Chairman's share",
    ids.BALANCE: "the Company Balance",
    ids.TOKEN: "a filled order token",
    ids.DECK: "the top card of the deck",
    ids.ALL: "them all",
    ids.CUBES: "promise cubes",
    ids.BUTTON: "the Player Button",
    ids.TREASURY: "its treasury's free votes",
}
PLEDGES = {
    names.Undertaking.CONSENT: "a binding pledge of consent",
    names.Undertaking.SUPPORT: "a binding pledge of support for Chairman",
    names.Undertaking.VOTE_FOR: "a binding pledge to vote for the law",
    names.Undertaking.VOTE_AGAINST: "a binding pledge to vote against the law",
}
DUTIES = {
    Duty.FUND: "to allocate £{n} to the {office:office}",
    Duty.NO_DEBT: "to take no more Debt",
    Duty.DIVIDENDS: "to pay at least {n:#dividend}",
    Duty.HIRE: "to hire {to}'s candidate",
    Duty.FIT: "to fit one of {to}'s ships",
    Duty.WRITER: "to place one of {to}'s writers",
    Duty.CONSENT: "to give {to} the next consent",
    Duty.SUPPORT: "to back {to} for Chairman",
    Duty.VOTES_FOR: "to cast {n:#vote} for the law",
    Duty.VOTES_AGAINST: "to cast {n:#vote} against the law",
    Duty.REPAY: "to pay {to} £{n} at the end of the turn",
}


def marked(item: Any, invested: Any) -> Any:
    """An id for wording alone, by which an invested workshop is told from any other."""
    return f"invested:{ids.name_of(item)}" if item in invested else item


class Nouns(Wording[State, Components]):
    """The names of things. Each method is a format spec of the phrases."""

    def name(self, seat: int) -> str:
        """The name of a seat or the Crown, or of the Company, whose stocks follow theirs."""
        if seat < len(self.names):
            return self.names[seat]
        return CROWN if seat == len(self.names) < names.FEWEST_WITHOUT_CROWN else "the Company"

    def region(self, region: str) -> str:
        return self.components.regions[region].name

    def office(self, office: str) -> str:
        return describe.office_name(self.components, office)

    def title(self, piece: str) -> str:
        return self.office(ids.name_of(piece))

    def sea(self, sea: str) -> str:
        zones = {it.sea: f"the {it.sea_name} Ocean" for it in self.components.presidencies.values()}
        return zones.get(sea, "China")

    def order(self, name: str) -> str:
        """An id tells its side of the region, as `bengal_north`, or else may be a town's name."""
        order, side = self.components.orders[name], name.rpartition("_")[2]
        region = self.region(order.region)
        if side in SIDES:
            return f"the £{order.value} order in {side} {region}"
        if name.startswith(order.region):
            return f"the £{order.value} order in {region}"
        return f"the £{order.value} {name.replace('_', ' ').title()} order in {region}"

    def ship(self, ship: str) -> str:
        if ship in self.components.ship_names:
            return f"the {self.components.ship_names[ship]}"
        return "a Company ship" if ship == names.COMPANY_SHIP else "an extra ship"

    def alliance(self, alliance: str) -> str:
        return self.components.alliances[alliance].name

    def law(self, law: str) -> str:
        return self.components.laws[Law(law)].name.rstrip("!")

    def failure(self, card: str) -> str:
        return self.components.failures[Failure(card)].name

    def card(self, card: str) -> str:
        box = self.components
        name = describe.card_name(box, card)
        if card not in box.cards:
            return name
        if box.kind_of[card] is Enterprise.SHIPYARD:
            return f"the shipyard of the {name}"
        if not box.cards[card].prestige:
            return f"a {name.lower()}"
        return f"a {name}" if box.cards[card].count > 1 else f"the {name}"

    def prize(self, prize: int) -> str:
        return f"the £{self.components.prizes[prize].cost} prize"

    def policy(self, space: int) -> str:
        return describe.policy(self.components.dial.spaces[space])

    def targets(self, target: str) -> str:
        return describe.TARGETS[names.Target(target)]

    def tile(self, tile: str) -> str:
        return describe.event_name(self.components.events[tile])

    def setup(self, card: int) -> str:
        return describe.setup_card(self.components, self.components.setup_cards[card])

    def thing(self, piece: str) -> str:
        """The name of anything that has an id in `ids`."""
        kind, *parts = piece.split(":")
        if not parts:
            return FIXED[kind]
        if kind in ("writer", "officer", "commander", "trainee", "holder", "promise"):
            return f"{self.name(int(parts[1]))}'s {self._belonging(kind, parts[0])}"
        if kind == "ship":
            at_sea = parts[0] != names.UNFITTED
            return self.ship(parts[1]) + (f" in {self.sea(parts[0])}" if at_sea else "")
        if kind == "border":
            return f"{self.region(parts[0])}, facing {self.region(parts[1])},"
        if parts[0].isdigit() and kind not in NAMED_BY_THE_SET:
            return self._numbered(kind, int(parts[0]))
        return self._named(kind, parts[0])

    def _belonging(self, kind: str, place: str) -> str:
        match kind:
            case "writer" if place not in self.components.presidencies:
                return f"writer on {self.order(place)}"
            case "writer" | "officer":
                return f"{kind} in {self.region(place)}"
            case "commander":
                return f"Commander of {self.region(place)}"
            case "holder":
                return self.office(place)
            case "promise":
                return f"{describe.PROMISE_NAMES[names.Promise(place)].lower()} promise"
        return "officer in training"

    def _numbered(self, kind: str, number: int) -> str:
        match kind:
            case "family":
                return self.name(number)
            case "firm":
                return f"{self.name(number)}'s firm"
            case "firm_share":
                return f"a share in {self.name(number)}'s firm"
            case "secret":
                return f"facedown blackmail card {number + 1}"
            case "peek":
                return f"a look at blackmail card {number + 1}"
            case "exchange":
                return f"space {number + 1} of the Stock Exchange"
        return {"prize": self.prize, "policy": self.policy, "setup": self.setup}[kind](number)

    def _named(self, kind: str, name: str) -> str:
        match kind:
            case "regiment":
                return f"a regiment in {self.region(name)}"
            case "army":
                return f"the Army of {self.region(name)}"
            case "office":
                return f"the {self.office(name)}"
            case "pledge":
                return PLEDGES[names.Undertaking(name)]
            case "invested":
                return "an invested workshop"
        return {
            "alliance": self.alliance,
            "card": self.card,
            "law": self.law,
            "marker": self.targets,
            "order": self.order,
            "region": self.region,
            "sea": self.sea,
            "writers": self.region,
        }[kind](name)

    def lot(self, item: str, number: int, to: int | None = None) -> str:
        if item == ids.CASH:
            return f"£{number}"
        if ids.is_obligation(item):
            return f"a pledge {self.duty(item, number, to)}"
        if ids.kind_of(item) == "firm_share":
            return f"{counted(number, 'share')} in {self.name(ids.number_of(item))}'s firm"
        if item == ids.CUBES:
            return counted(number, "promise cube")
        if item == ids.NEW_SHARE:
            return counted(number, "new share")
        if ids.kind_of(item) == "prize" and number > 1:
            return f"{self.thing(item)} {'twice' if number == 2 else f'{number} times'}"
        return counted(number, "share") if item == ids.SHARE else self.thing(item)

    def duty(self, item: str, number: int, to: int | None = None) -> str:
        """What a pledge is to do, for the family `to`."""
        phrase, name = DUTIES[Duty(ids.place_of(item))], OTHER if to is None else self.name(to)
        return self.format(phrase, n=number, office=ids.name_of(item), to=name)

    def things(self, items: tuple[str, ...]) -> str:
        return listed(self.lot(item, number) for item, number in Counter(items).items())
