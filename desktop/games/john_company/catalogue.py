"""Each card's face and what hovering over it tells, from the components alone."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any

from desktop.games.john_company.faces.cards import FULL, Card, EventFace, LawStrip, SetupFace
from desktop.games.john_company.faces.crown import AiCardFace
from desktop.games.john_company.faces.firms import Charter
from desktop.games.john_company.faces.london import PrizeRow
from desktop.games.john_company.faces.style import RED, Livery, card_art, icon_art
from desktop.table.geometry import Size
from desktop.table.layout import Detail
from desktop.table.presenter import GalleryItem, stand_in_note
from engines.core.components import Sourced
from engines.core.wording import counted, signed
from engines.john_company.components import Components
from engines.john_company.crown.vocabulary import Measure
from engines.john_company.names import Blackmail, Failure, Law, Promise, Spouse, Target
from engines.john_company.wording import cards, describe
from engines.john_company.wording.crown import MEASURES
from engines.john_company.wording.firms import halves

SCENES = {
    "parliament": (
        "board_of_control royal_protection old_ideas_made_new masses_demand_franchise "
        "rotten_borough the_prime_ministers_ear enterprise_votes vote_for vote_against"
    ),
    "india_house": "tenure_limits public_demands_impeachment stock_broker man_on_the_inside",
    "treasury": "debt_restructure treasure_reform company_aids_government tax_collectors cash",
    "ledger": (
        "writer_privileges writer_graft_reform company_fraud hiring_preference office_bonus "
        "nepotism_consent consent"
    ),
    "army": "army_spending sepoy_recruitment military_oversight war_against_france",
    "shipyard": "shipyard ship_subsidy shipbuilders",
    "sea_trade": "envoy_to_china trade_regulations mercantile_connection",
    "mill": "workshop calico_acts industry_subsidy foundry",
    "harvest": "inclosure_acts zamindar_taxes relief_demanded_for_indian_famine",
    "indian_court": "governor_general envoy_to_the_mughals diplomatic_connection",
    "estate": "luxury window_tax_repeal scottish_castle",
    "press": "labour_newspaper social_magazine scandal_in_india scandal_on_leadenhall_street",
    "marriage": "london_season_pick",
    "secret_letter": "letters_of_introduction",
}
_SCENE_OF = {card: scene for scene, names in SCENES.items() for card in names.split()}
TARGET_ICONS = {
    Target.SHIPPING: icon_art("shipyard"),
    Target.MANUFACTURING: icon_art("workshop"),
    Target.SOCIAL: icon_art("luxury"),
    Target.SHARE: icon_art("share"),
}
HOUSES = (
    ("Cottage", "2_cottage"),
    ("Town house", "4_town_house"),
    ("Villa", "8_villa"),
    ("Manor", "14_manor"),
    ("Palace", "20_palace"),
)


def scene(card: str) -> str:
    return card_art(_SCENE_OF.get(card, "india_house"))


def _detail(face: Card, *sources: Sourced) -> Detail:
    return Detail(face.name, face.text, face, stand_in_note(*sources))


def resized(detail: Detail, size: Size) -> Card:
    assert isinstance(detail.face, Card)
    return replace(detail.face, width=size[0], height=size[1])


def _gist(figures: dict[str, int]) -> str:
    return ", ".join([words for words, figure in figures.items() if figure][:2])


def _main_field(it: Sourced, *fields: str) -> str:
    return next((field for field in fields if getattr(it, field)), fields[0])


def card(components: Components, name: str) -> Detail:
    """An enterprise, a spouse or a blackmail card."""
    text = cards.card(components, name)
    if name in components.cards:
        it = components.cards[name]
        figures = {
            f"{it.vp} VP": it.vp,
            f"£{it.bonus}": it.bonus,
            counted(it.votes, "vote"): it.votes,
            f"{it.power} power": it.power,
        }
        art, icon = scene(components.kind_of[name]), TARGET_ICONS[it.type]
        gist = _gist(figures) or cards.ability(components, components.kind_of[name])
        main = _main_field(it, "vp", "bonus", "votes", "power", "amount")
        return _detail(Card(*FULL, it.name, art, icon, gist, text, "", "type", main), it)
    if name in components.spouses:
        match = components.spouses[Spouse(name)]
        figures = {f"{match.vp} VP": match.vp, f"£{match.discount} off": match.discount}
        art, icon = card_art("marriage"), icon_art("spouse")
        main = _main_field(match, "vp", "power", "discount")
        face = Card(*FULL, match.name, art, icon, _gist(figures), text, text_of=main)
        return _detail(face, match)
    secret = components.blackmail[Blackmail(name)]
    gist = _gist({f"{secret.power} power": secret.power}) or "Hover to read"
    icon = icon_art("blackmail")
    return _detail(Card(*FULL, secret.name, scene(name), icon, gist, text, text_of="power"), secret)


def law(components: Components, name: Law, *, in_force: bool = False) -> Detail:
    it, text = components.laws[name], cards.law(components, name, in_force=in_force)
    main = "amount" if "{amount}" in cards.LAWS[name] else "extra_action" * bool(it.extra_action)
    face = Card(*FULL, it.name, scene(name), icon_art("law"), "", text, "", "policy", main)
    return _detail(face, it)


def law_strip(components: Components, name: Law, size: Size) -> LawStrip:
    it = components.laws[name]
    support = components.deregulation.support if name is Law.DEREGULATION else (it.support,)
    terms = [f"Support {' or '.join(map(signed, support))}"]
    terms += [f"Policy: {it.policy}"] * bool(it.policy) + ["Dilemma"] * it.dilemma
    return LawStrip(*size, it.name, scene(name), cards.law(components, name), " · ".join(terms))


def promise(components: Components, kind: Promise, emblem: str, guarantor: str) -> Detail:
    name, text = describe.PROMISE_NAMES[kind], cards.promise(components, kind)
    gist = f"{guarantor}'s promise"
    return _detail(Card(*FULL, name, scene(kind), icon_art("promise"), gist, text, emblem))


def failure(components: Components, name: Failure) -> Detail:
    it, art = components.failures[name], card_art("press")
    return _detail(Card(*FULL, it.name, art, icon_art("law"), "", cards.failure(name)), it)


def alliance(components: Components, name: str) -> Detail:
    it, text = components.alliances[name], describe.alliance(components, name)
    art, gist = card_art("indian_court"), f"£{it.cost} for +{it.strength}"
    return _detail(Card(*FULL, it.name, art, icon_art("deal"), gist, text, text_of="cost"), it)


def event(components: Components, name: str) -> Detail:
    tile = components.events[name]
    title = describe.event_name(tile)
    face = EventFace(
        112, 112, title, icon_art(f"event_{tile.kind}"), tile.kind in describe.MODIFIED_EVENTS
    )
    return Detail(title, describe.event(tile), face, stand_in_note(tile), f"events.{name}")


def setup_card(components: Components, index: int) -> Detail:
    it = components.setup_cards[index]
    scenes = {
        "india_house": it.office,
        "parliament": it.prime_minister,
        "army": it.commander,
        "shipyard": it.shipyards,
        "estate": it.luxuries,
        "mill": it.workshops,
        "sea_trade": it.firm,
    }
    art = card_art(next((scene for scene, shown in scenes.items() if shown), "ledger"))
    title = f"Setup card {index + 1}"
    if all(it.deck != used.setup_deck for used in components.scenarios.values()):
        # Only the cards that are dealt are known to name real offices and prizes.
        text = f"No scenario uses the deck {it.deck}."
        return Detail(title, text, SetupFace(*FULL, art, (("deck", text),)))
    face = SetupFace(*FULL, art, tuple(describe.setup_lines(components, it)))
    return Detail(title, describe.setup_card(components, it), face, stand_in_note(it))


def prize(components: Components, index: int, size: Size = (342, 53)) -> Detail:
    it, (title, house) = components.prizes[index], HOUSES[min(index, len(HOUSES) - 1)]
    art = f"john_company/prizes/prize_{house}"
    face = PrizeRow(*size, art, it.cost, it.upkeep, it.windows, it.vp)
    text = describe.prize(components, index)
    return Detail(title, text, face, stand_in_note(it), place=f"prizes.{index}")


def ai_card(components: Components, index: int, readings: tuple[str, ...] = ()) -> Detail:
    it, title = components.crown.cards[index], f"AI card {index + 1}"
    sign = "£" * (it.measure in (Measure.EXPECTATIONS, Measure.TREASURY))
    ends = [f"–{band.least - 1}" for band in it.chart[1:]] + ["+"]
    bands = tuple(
        (f"{sign}{band.least}" + end * (end != f"–{band.least}"), band.climate.value)
        for band, end in zip(it.chart, ends, strict=True)
    )
    black, white = (("top", "middle", "bottom")[arrow] for arrow in it.arrows)
    printed = f"Arrows: {black}, then {white}", f"Finger: {('upper', 'lower')[it.finger]}"
    regions = (components.regions[name].name for name in it.regions if name in components.regions)
    lines = (
        *zip(("arrows", "finger"), readings or printed, strict=True),
        ("splay", f"Shaded slot: {('left', 'middle', 'right')[it.splay]}"),
        ("regions", f"Regions: {', '.join(regions)}"),
    )
    measure = MEASURES[it.measure]
    text = f"It set the climate by {measure}. The rest of the card breaks the Crown's ties."
    for band, (span, _) in zip(it.chart, bands, strict=True):
        if band.deregulated is not None:
            text += f" After Deregulation, {span} gives {band.deregulated.title()}."
    face = AiCardFace(280, 400, title, f"Climate by {measure}", bands, lines)
    return Detail(title, text, face, stand_in_note(it))


def value_track(components: Components) -> tuple[tuple[str, str], ...]:
    return tuple((str(at), halves(it)) for at, it in enumerate(components.charter.half_points, 1))


def charter(components: Components) -> Detail:
    it, look = components.charter, Livery(RED, art=icon_art("firm"))
    face = Charter(432, 220, "Firm charter", "", look, value_track(components), "")
    text = (
        f"Each investment brings £{it.investment} and one of at most {it.most_shares} shares. "
        f"Every £{it.income_per_value} of a turn's trade raises its value."
    )
    return Detail(face.name, text, face, stand_in_note(it))


def strategy(components: Components, name: str) -> Detail:
    title, art = "Hobnob", card_art("estate")
    text = "The firm neither trades nor pays dividends, and keeps its last dividend on record."
    for home, it in components.presidencies.items():
        if it.sea == name:
            title, art = it.sea_name, card_art("sea_trade")
            text = f"The firm trades from the home port of {components.regions[home].name}."
    return _detail(Card(*FULL, title, art, icon_art("firm"), "", text))


def scenario(components: Components, name: str) -> Detail:
    it = components.scenarios[name]
    text = f"Turns {it.first_turn} to {it.last_turn}."
    text += " Firms trade from the start." * (Law.DEREGULATION in it.laws)
    text += " Parliament may vote for Deregulation." * it.may_deregulate
    art, icon = card_art("india_house"), icon_art("law")
    return _detail(Card(*FULL, it.name, art, icon, "", text, text_of="last_turn"), it)


def gallery(components: Components) -> Iterator[GalleryItem]:
    for kind, copies in components.copies.items():
        yield GalleryItem(f"enterprises.{kind}", card(components, copies[0]))
    kinds: dict[str, tuple[Callable[[Components, Any], Detail], Iterable[object]]] = {
        "spouses": (card, components.spouses),
        "blackmail": (card, components.blackmail),
        "laws": (law, components.laws),
        "failures": (failure, components.failures),
        "alliances": (alliance, components.alliances),
        "events": (event, components.events),
        "prizes": (prize, range(len(components.prizes))),
        "scenarios": (scenario, components.scenarios),
        "crown.cards": (ai_card, range(len(components.crown.cards))),
        "setup_cards": (setup_card, range(len(components.setup_cards))),
    }
    for place, (detail_of, keys) in kinds.items():
        yield from (GalleryItem(f"{place}.{key}", detail_of(components, key)) for key in keys)
    yield GalleryItem("charter", charter(components))
