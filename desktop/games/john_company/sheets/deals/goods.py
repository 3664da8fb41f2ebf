"""The things that a deal can hold: what each is called, and what it is worth."""

from typing import NamedTuple

from desktop.games.john_company import catalogue
from desktop.games.john_company.faces.cards import Card
from desktop.games.john_company.faces.crown import CUBE
from desktop.games.john_company.faces.style import card_art, icon_art, piece_art
from desktop.games.john_company.sheets.holdings import promise_detail
from desktop.games.john_company.sketch import CompanySketch
from desktop.table.layout import Detail
from engines.core.wording import capitalised, counted, listed
from engines.john_company import ids, previews
from engines.john_company.names import Promise, Undertaking
from engines.john_company.wording import describe
from engines.john_company.wording.cards import ENTERPRISES
from engines.john_company.wording.firms import halves

BINDING_PLEDGES = {
    Undertaking.CONSENT: ("Consent", "It answers the next consent asked in this business."),
    Undertaking.SUPPORT: ("Back for Chair", "The shares count at once."),
    Undertaking.VOTE_FOR: ("Vote for", "Every enterprise is cast for the law."),
    Undertaking.VOTE_AGAINST: ("Vote against", "Every enterprise is cast against the law."),
}
"""Those of a deal that was opened under version 2."""
GLOSSES = {
    ids.NEW_SHARE: "It was created this turn, so it cannot be invested until the next.",
    ids.CUBES: "They buy the Crown's favors.",
    ids.BUTTON: "Its holder makes the Crown's free choices, and wins its ties.",
    "secret": "The new holder sees it, and may play it.",
    "peek": "The card stays where it is.",
}
AT_ONCE = "It can be called in at once."
SCENES = {
    ids.CASH: "treasury",
    "firm_share": "sea_trade",
    "secret": "secret_letter",
    "peek": "secret_letter",
}


class Good(NamedTuple):
    name: str
    """Short enough for a chip."""
    art: str
    worth: str = ""
    card: Detail | None = None


def is_cash_promise(item: str) -> bool:
    return ids.kind_of(item) == "promise" and ids.place_of(item) == Promise.CASH


def good(sketch: CompanySketch, item: str) -> Good:
    """It tells what a blackmail card is only to a seat that knows, and has the screen alone."""
    kind = ids.kind_of(item)
    gloss = GLOSSES.get(kind, "")
    match kind:
        case ids.CASH:
            return Good("Cash", piece_art("coin"))
        case ids.SHARE | ids.NEW_SHARE:
            value = sketch.board.share_value
            worth = f"A share draws dividends, and wins or loses {value} VP. {gloss}".strip()
            return Good("Share" if kind == ids.SHARE else "New share", icon_art("share"), worth)
        case ids.CUBES:
            return Good("Cube", CUBE, gloss)
        case ids.BUTTON:
            return Good("Player Button", icon_art("promise"), gloss)
        case "card":
            return _enterprise(sketch, ids.name_of(item))
        case "promise":
            card = promise_detail(sketch, item)
            emblem = sketch.emblem(ids.number_of(item))
            if is_cash_promise(item):
                return Good("Cash promise", emblem, f"{card.text} {AT_ONCE}", card)
            return Good(card.title, emblem, card.text, card)
        case "firm_share":
            return Good("Firm share", icon_art("firm"), _firm_share(sketch, ids.number_of(item)))
        case "pledge":
            name, worth = BINDING_PLEDGES[Undertaking(ids.name_of(item))]
            return Good(name, icon_art("vote"), worth)
        case "peek":
            return Good(f"Look at no. {ids.number_of(item) + 1}", "icons/eye", gloss)
    number = ids.number_of(item)
    name, art = f"Blackmail no. {number + 1}", icon_art("blackmail")
    if not (known := sketch.board.secrets[number].card):
        return Good(name, art, gloss)
    card = catalogue.card(sketch.components, known)
    return Good(name, art, f"It is {card.title}. {gloss}", card)


def picture(sketch: CompanySketch, item: str) -> str:
    card = good(sketch, item).card
    if card is not None and isinstance(card.face, Card):
        return card.face.art
    return card_art(SCENES.get(ids.kind_of(item), "india_house"))


def about(sketch: CompanySketch, item: str) -> Detail:
    found = good(sketch, item)
    return found.card or Detail(capitalised(sketch.words.lot(item, 1)), found.worth)


def _enterprise(sketch: CompanySketch, name: str) -> Good:
    components = sketch.components
    card, figures = catalogue.card(components, name), previews.worth(sketch.board, components, name)
    assert isinstance(card.face, Card)
    is_yard = name in components.ship_names
    parts = {
        f"{figures.vp} VP": figures.vp,
        f"a £{figures.bonus} bonus{' while its ship is fitted' * is_yard}": figures.bonus,
        counted(figures.votes, "vote"): figures.votes,
        f"{figures.power} power": figures.power,
        counted(figures.windows, "window"): figures.windows,
    }
    has = [words for words, figure in parts.items() if figure]
    kind = components.kind_of[name]
    ability = "" if is_yard else ENTERPRISES.get(kind, "")
    ability = ability.format(amount=components.enterprises[kind].amount)
    worth = f"{capitalised(listed(has))}. {ability}".strip() if has else card.text
    if name in sketch.board.invested:
        worth += " It is invested in a firm."
    title = f"{describe.card_name(components, name)} yard" if is_yard else card.title
    return Good(title, card.face.icon, worth, card)


def _firm_share(sketch: CompanySketch, manager: int) -> str:
    assert sketch.view.deregulation is not None
    firm, figures = sketch.board.firms[manager], sketch.view.deregulation.firms[manager]
    points = halves(figures.half_points)
    return f"The firm has {counted(len(firm.shares), 'share')}, each worth {points} VP now."
