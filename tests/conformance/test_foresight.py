"""Forecasts, previews and recaps are true, and rest on nothing that their seat may not know."""

import pytest
from msgspec.structs import astuple, replace

from engines.ai.trials import variations
from engines.core import internals
from engines.core.chance import Chance
from engines.core.consequence import consequence
from engines.core.forecast import totals_of
from engines.core.moves import PASS
from engines.core.position import Position
from engines.core.preview import Halt, preview
from engines.core.standings import standings
from engines.core.table import Table
from engines.john_company.common import sales
from engines.john_company.rules.deals import bidding
from tests import support
from tests.conformance.playthrough import playthrough
from tests.scene import recaps_for

TRIED = 6


def tried(match, number):
    """A few of the moves and asides on offer, of as many verbs as there are."""
    moves = list(support.all_moves(match))
    Chance(number).shuffle(moves)
    by_verb = {move.verb: move for move in moves}
    return list(dict.fromkeys([*by_verb.values(), *moves]))[:TRIED]


def mover(match, move):
    return match.decision.seat if move.aside_of is None else move.aside_of


def take_up_the_bid(position, bidder, events):
    """A bid is previewed as if nobody outbid it and the seller turned to it at once."""
    if sales.bid_of(position.state, bidder) is not None:
        told = len(events)
        while position.question.prompt.kind in bidding.STOPS:
            position.play(PASS)
        del events[told:]
        position.play(replace(bidding.answering(bidder), aside_of=position.question.seat))


def moments_after(match, move, seat, told):
    """How things stand in the real game wherever a preview of so many events could stop."""
    real, moments, events = internals.position_of(match), [], []
    game, box, playing = real.table.game, real.components, []

    def look():
        if playing and len(events) == told:
            state = playing[0].state
            stocks = list(map(counts, game.stocks(state, box, seat)))
            moments.append((stocks, game.forecast(state, box, seat)))

    class WatchedChance(Chance):
        def copy(self):
            return WatchedChance(*astuple(self))

        def below(self, bound):
            look()
            return super().below(bound)

    class WatchedTable(Table):
        def reveal(self):
            look()

    class Watched(Position):
        table_type = WatchedTable

        def _end_step(self):
            look()
            super()._end_step()

    start = replace(real.checkpoint, chance=WatchedChance(*astuple(real.checkpoint.chance)))
    position = Watched(game, box, start, real.answers)
    position.table.events = events
    playing.append(position)
    position.play(move)
    if game.id == "john_company" and move.verb == "offer":
        take_up_the_bid(position, seat, events)
    while len(events) <= told and (asked := position.question):
        assent = game.assent(position.state, asked) if asked.seat != seat else None
        if assent is None and asked.moves != (PASS,):
            break
        position.play(assent or PASS)
    look()
    return moments


def stocks_after(match, shown):
    position = internals.position_of(match)
    held = position.table.game.stocks(position.state, position.components, shown.seat)
    return [
        counts({key: had.get(key, 0) + up.get(key, 0) - down.get(key, 0) for key in had | up})
        for had, up, down in zip(held, shown.gains, shown.losses, strict=True)
    ]


def counts(stocks):
    return {key: amount for key, amount in stocks.items() if amount}


def test_the_last_forecast_is_the_result(played):
    match = played.match
    automaton = internals.automaton_sheet(match)
    expected = match.result.scores + (() if automaton is None else totals_of(automaton[1:]))
    for seat in (*played.seats, None):
        forecast = internals.forecast_of(match, seat)
        assert match.forecast(seat) == expected
        assert (len(forecast.cases), forecast.alerts) == (1, ())


def test_a_forecast_has_a_column_for_everybody_and_words_for_all_that_it_says(played):
    wording, columns = internals.setup_of(played.match).wording, len(played.match.forecast(None))
    for _, match in played.stops():
        before = support.snapshot(match)
        shown = standings(wording, internals.forecast_of(match, match.decision.seat))
        assert all(len(case.totals) == columns for case in shown.cases)
        assert shown.headline
        assert shown.income or len(match.seats) > 1 or played.game.id == "convoy"
        assert support.snapshot(match) == before


def test_a_preview_is_what_then_happens(played):
    for number, match in played.stops():
        before = support.snapshot(match)
        for move in tried(match, number):
            seat = mover(match, move)
            shown = internals.preview_of(match, [move], seat)
            real = moments_after(match, move, seat, shown.told)
            assert (stocks_after(match, shown), shown.after) in real, match.label(move)
        assert support.snapshot(match) == before


def test_a_preview_is_the_same_whatever_the_secrets_and_the_dice(played):
    for number, match in played.stops():
        for move in tried(match, number):
            seat = mover(match, move)
            worlds = [match, *(match.fork(seat, seed) for seed in (1, 2))]
            first, *rest = (preview(internals.position_of(it), [move], seat) for it in worlds)
            assert rest == [first, first], match.label(move)


def test_a_preview_on_a_shared_screen_tells_nothing_of_the_movers_secrets(played):
    for number, match in played.stops():
        if internals.sitting(match) is not None:
            continue
        worlds = [match.fork(None, seed) for seed in (1, 2, 3)]
        for move in tried(match, number):
            has_secrets = internals.has_secrets(match, mover(match, move))
            if has_secrets and not internals.is_secret(match, move):
                shown = internals.preview_of(match, [move], None)
                for world in worlds:
                    assert internals.preview_of(world, [move], None) == shown, match.label(move)


def test_a_preview_has_words_and_gives_the_odds_of_a_roll(played):
    wording, telling = internals.setup_of(played.match).wording, 0
    for number, match in played.stops():
        for move in tried(match, number):
            shown = internals.preview_of(match, [move], mover(match, move))
            said = consequence(wording, shown)
            assert said.remarks or shown.halt is not Halt.ROLL, match.label(move)
            telling += bool(said.costs or said.gives)
    assert telling


def test_every_seat_has_a_recap_made_of_what_the_viewer_saw(played):
    for number, match in played.stops(one_in=2):
        seat = number % len(match.seats)
        log = match.log(seat)
        for recap in recaps_for(match, seat).values():
            assert all(entry in log for entry in recap.entries)
            assert recap.text.startswith(recap.name)
    assert set(recaps_for(played.match, 0)) >= set(played.seats)


@pytest.mark.parametrize("table", ["deeds", "openers", "great_events"])
def test_the_wording_names_only_kinds_of_event(game, table):
    assert set(getattr(game.wording, table)) <= set(game.wording.events)


def test_the_log_falls_into_actions_and_every_headline_has_words(game):
    for variation in range(len(variations(game.info))):
        match = playthrough(game, variation).match
        wording, events = internals.setup_of(match).wording, support.events(match)
        actions = sum(map(wording.begins_action, events, events[1:]))
        assert len(events) / 10 < actions < len(events) - 1
        for headline in filter(None, map(wording.headline, events)):
            assert headline.title and headline.text.endswith(".")
