"""The families' panels, from which deals are opened and play is interrupted."""

from desktop.games.john_company.faces.common import Coin, Laurel
from desktop.games.john_company.faces.crown import CUBE
from desktop.games.john_company.faces.side import FamilyPanel
from desktop.games.john_company.faces.style import icon_art
from desktop.games.john_company.interrupts import might_react
from desktop.games.john_company.sketch import FAVORS, OPEN, CompanySketch
from desktop.table.geometry import Box
from desktop.table.layout import Detail, Gesture
from engines.core.wording import counted, listed
from engines.john_company import ids
from engines.john_company.crown.vocabulary import CrownPrompt
from engines.john_company.names import Blackmail, Phase
from engines.john_company.vocabulary import Verb

STOCKS = ("shipyard", "workshop", "luxury", "share", "blackmail")


def lay_seats(sketch: CompanySketch) -> None:
    for family in sketch.families:
        _lay_panel(sketch, family)


def _acting(sketch: CompanySketch) -> int | None:
    sight = sketch.sight
    if sight.prompt is not None:
        return len(sketch.seats) if sight.asks(CrownPrompt.CROWN_STOP) else sight.seat
    return sketch.actor(sight.log[-1]) if sight.log else None


def _role(sketch: CompanySketch, family: int) -> str:
    if family == sketch.board.prime_minister:
        return "PM"
    return "Opposition" if family == sketch.board.opposition_leader else ""


def public_power(sketch: CompanySketch, family: int) -> int:
    """Without the facedown blackmail that the viewer knows, which others may see on the screen."""
    figures = sketch.view.families[family]
    known = (card for it in figures.facedown if (card := sketch.board.secrets[it].card))
    return figures.power - sum(sketch.components.blackmail[Blackmail(it)].power for it in known)


def standing(sketch: CompanySketch, family: int) -> str:
    own, figures = sketch.board.families[family], sketch.view.families[family]
    firms, deregulation = "", sketch.view.deregulation
    if deregulation is not None and deregulation.in_force:
        firms = f" {deregulation.points[family]} VP from firms."
    return (
        f"{public_power(sketch, family)} power in the open, {counted(figures.votes, 'vote')}, "
        f"{counted(own.trophies, 'trophy|trophies')}, {counted(own.passed_laws, 'law')} passed and "
        f"{counted(figures.windows, 'window')}. £{figures.bonus} in bonuses, £{figures.upkeep} "
        f"upkeep, {counted(figures.supply, 'family member')} to spare.{firms}"
    )


def _lay_panel(sketch: CompanySketch, family: int) -> None:
    own, figures = sketch.board.families[family], sketch.view.families[family]
    id, place = ids.family(family), sketch.panel(family)
    counts = (
        *map(len, (figures.shipyards, figures.workshops, figures.luxuries)),
        figures.shares,
        len(figures.facedown),
    )
    held = sum(holder == family for holder in sketch.board.promises.values())
    facts = [counted(len(figures.offices), "office"), f"{public_power(sketch, family)} power"]
    facts += [counted(held, "promise")] if held else [counted(figures.votes, "vote")]
    you = "You" if sketch.humans == [family] else ""
    if (crown := sketch.board.crown) is not None:
        del facts[2:]
        you = crown.level.title() if family == crown.family else you
        you *= family != sketch.board.opposition_leader
    roles = [*filter(None, (you, _role(sketch, family), "Firm" * (family in sketch.board.firms)))]
    panel = FamilyPanel(
        *place.size,
        sketch.name(family),
        " · ".join(roles[-2:]),
        sketch.emblem(family),
        *sketch.colours(family),
        tuple(zip(map(icon_art, STOCKS), counts, strict=True)),
        " · ".join(facts),
        family == _acting(sketch),
    )
    nouns = ("shipyard", "workshop", "luxury|luxuries", "share", "facedown blackmail card")
    text = f"{listed(map(counted, counts, nouns))}.\n{standing(sketch, family)}"
    sketch.lay(id, panel, place, name=id, detail=Detail(sketch.name(family), text))
    sketch.put(f"{id} cash", Coin(38, 38, f"£{own.cash}"), place.at(298, 20), 1, pops=True)
    laurel, points = Laurel(38, 38, figures.vp, panel.ink), Detail("Victory points")
    sketch.put(f"{id} points", laurel, place.at(341, 20), 1, pops=True, detail=points)
    label = f"Look at {sketch.words.name(family)}'s cards"
    sketch.gestures.append(Gesture(label, piece=id, draft=sketch.opening(id), quiet=True))
    button = Box(*place.at(262, 44), 98, 25)
    if sketch.is_crown(family):
        sketch.chip(f"call {family}", button, 2, "Favors", art=CUBE, tone="violet")
        label, draft = "Look at the Crown's favors", sketch.opening(FAVORS)
        sketch.gestures.append(Gesture(label, piece=f"call {family}", draft=draft, quiet=True))
    elif sketch.humans and sketch.board.phase is not Phase.GAME_OVER:
        _lay_button(sketch, family, button)


def _lay_button(sketch: CompanySketch, family: int, place: Box) -> None:
    """While events are played out nothing is on offer, so it asks for the next window instead."""
    id, name = f"call {family}", sketch.name(family)
    if family in sketch.humans:
        text = "Stop play at the next chance, to deal, call in a promise or play blackmail."
        sketch.chip(id, place, 2, "Interrupt", tone="red", detail=Detail("Interrupt", text))
        draft = sketch.opening(ids.family(family))
        quiet = not might_react(sketch, family)
        sketch.gestures.append(Gesture(f"Interrupt as {name}", piece=id, draft=draft, quiet=quiet))
        return
    sketch.chip(id, place, 2, "Deal", art=icon_art("deal"), tone="slate")
    target = ids.family(family)
    openings = [it for it in sketch.asides if it.verb == Verb.DEAL and it.target == target]
    for move in openings:
        assert move.aside_of is not None
        opener = f"{sketch.name(move.aside_of)}: " * (len(openings) > 1)
        label = opener + sketch.sight.label(move)
        sketch.offer(move, label=label, piece=id, draft={OPEN: None}, quiet=True)
    if not openings and len(sketch.humans) == 1:
        draft = sketch.opening(ids.family(sketch.humans[0]))
        sketch.gestures.append(Gesture("Interrupt to deal", piece=id, draft=draft, quiet=True))
