"""What the rules say will follow from a deed: what it earns, opens, closes and leaves unused."""

from collections.abc import Iterable, Iterator

from engines.ai.coach.explainer import Fact, Tone
from engines.compania.ai.coach import ability_facts, card_facts
from engines.compania.ai.coach.means import buildable, earnable, resources
from engines.compania.ai.coach.steps import EARNING, PAYING, Deed, Words, any_of, the
from engines.compania.forecast import BY_AREA
from engines.compania.goods import Good
from engines.compania.layout import ROUNDS
from engines.compania.rules import scoring
from engines.compania.rules.counts import count
from engines.compania.state import AT_WORK, Step
from engines.compania.vocabulary import Prompt, Verb
from engines.compania.wording import describe
from engines.core.moves import Move
from engines.core.wording import counted, listed

MOST_NAMED = 2
TRADES = (Prompt.CONVERT, Prompt.SPEND, Prompt.TRADE_IN)


class Sequel:
    """The table before and after a deed. Of the hand it knows only the cards held before."""

    def __init__(self, words: Words, action: Deed) -> None:
        self._words, self._box, self._seat = words, words.components, action.seat
        self._action, self._before, self._after = action, action.before, action.after
        self._was, self._is = (it.players[action.seat] for it in (action.before, action.after))
        self._held = [card for card in self._was.hand if card in self._is.hand]
        self._left = ROUNDS - action.before.round

    def facts(self) -> Iterator[Fact]:
        moves = self._action.moves
        if moves[0].verb == Verb.KEEP:
            yield from (
                card_facts.card(self._words, it.piece)
                for it in moves
                if it.piece in self._box.cards
            )
            return
        own = [fact for move in moves for fact in self._of_move(move)]
        yield from own
        yield from self._fleet()
        reach = list(self._reach()) if self._is_building else []
        yield from self._takings()
        yield from reach
        yield from self._sponsors()
        if not reach and not own and self._is_about_resources:
            yield from self._stock()

    @property
    def _is_building(self) -> bool:
        """Whether the seat's Company Phase is under way or is next."""
        return self._before.step in AT_WORK and self._before.step is not Step.WIND_DOWN

    @property
    def _is_about_resources(self) -> bool:
        is_trade = any(it.prompt.kind in TRADES for it in self._action.played)
        return is_trade or resources(self._was) != resources(self._is)

    def _of_move(self, move: Move) -> Iterator[Fact]:
        match move.verb:
            case Verb.BUILD | Verb.EXTEND:
                yield card_facts.built(self._words, self._action, move)
            case Verb.INVEST:
                yield from ability_facts.facts(self._words, self._before, move.target)
            case Verb.DISCARD:
                yield card_facts.card(self._words, move.piece)._replace(tone=Tone.PLAIN)
            case Verb.CLAIM:
                held, alone = (count(self._after, self._box, self._seat, it) for it in BY_AREA)
                yield Fact(f"You then count {counted(held, 'controlled area')}, {alone} solely.")
            case Verb.DEVELOP:
                yield Fact(f"It is on the board for {counted(self._left + 1, 'round')}.")
            case Verb.ACCEPT if self._action.played[0].prompt.kind == Prompt.REINFORCE:
                cubes = sum(area.cubes[self._seat] for area in self._after.board.values())
                yield Fact(f"You begin the next round with {counted(cubes, 'cube')} on the board.")

    def _takings(self) -> Iterator[Fact]:
        earned = self._action.preview.gains[self._seat].get(Good.KILOGOLD)
        if earned and all(it.verb in (*EARNING, *PAYING) for it in self._action.moves):
            yield Fact(f"These {earned} Kilogold are lost if they are not taken this round.")

    def _fleet(self) -> Iterator[Fact]:
        if (self._was.dice, self._was.dice_sum) == (self._is.dice, self._is.dice_sum):
            return
        if plans := self._left + (not self._before.revealed):
            fleet = f"{self._is.dice_sum} workers and {counted(self._is.dice, 'die|dice')}"
            yield Fact(f"You then have {fleet}, with {counted(plans, 'round')} still to plan.")

    def _reach(self) -> Iterator[Fact]:
        """The buildings that can earn and the cards that can be built, beside those before."""
        old, new = (earnable(it, self._box, self._seat) for it in (self._before, self._after))
        built = {it.target or it.piece for it in self._action.moves if it.piece in self._was.hand}
        idle = {it.cards[0] for it in self._is.stacks if not it.used} - built
        if lost := {top: old[top] for top in old if top in idle and top not in new}:
            said = f"{self._cards(lost)} ({sum(lost.values())} Kilogold)"
            yield Fact(f"With what is left you cannot run {said}.", Tone.BAD)
        if won := {top: new[top] for top in new if top in idle and top not in old}:
            pays = listed((str(it) for it in list(won.values())[:MOST_NAMED]), "or")
            names = self._cards(list(won)[:MOST_NAMED], "or")
            yield Fact(f"You can then run {names}, for {pays} Kilogold.")
        elif more := sum(new[top] - old[top] for top in new if top in idle and top in old):
            said = f"{abs(more)} Kilogold {'more' if more > 0 else 'less'} this round"
            yield Fact(f"Your buildings can then earn {said}.", Tone.GOOD if more > 0 else Tone.BAD)
        could, can = (
            buildable(self._was, self._box, self._held),
            buildable(self._is, self._box, self._held),
        )
        if opened := [card for card in can if card not in could]:
            yield Fact(f"You can then build {any_of(self._words, opened)}.")
        elif closed := [card for card in could if card not in can]:
            names = self._cards(closed[:MOST_NAMED], "or")
            yield Fact(f"What is left does not pay for {names}.", Tone.BAD)

    def _sponsors(self) -> Iterator[Fact]:
        """Only in the last round is a count of things in stock sure to last."""
        for key in filter(None, (self._before.sponsor, self._was.sponsor)):
            old, new = (
                scoring.income_from(it, self._box, self._seat, key)
                for it in (self._before, self._after)
            )
            if old != new and not self._left:
                said = f"{self._words.sponsor(key)} pays {new} Kilogold, in place of {old}"
                yield Fact(f"As things then stand {said}.", Tone.GOOD if new > old else Tone.BAD)

    def _stock(self) -> Iterator[Fact]:
        player, said = self._is, f"You then hold {describe.goods(resources(self._is))}"
        if not resources(player):
            said = f"You then hold {player.kilogold} Kilogold and no resources"
        if can := buildable(player, self._box, self._held):
            yield Fact(f"{said}, enough for {any_of(self._words, can)}.", Tone.PLAIN)
            return
        yield Fact(f"{said}.", Tone.PLAIN)
        costs = {card: self._box.cards[card].cost - resources(player) for card in self._held}
        lacks = {card: cost for card, cost in costs.items() if cost}
        if lacks and self._left and not player.ledger.build_discount:
            card = min(lacks, key=lambda it: lacks[it].resources)
            said = f"The {self._words.card(card)} in your hand lacks {describe.goods(lacks[card])}."
            yield Fact(said, Tone.PLAIN)

    def _cards(self, cards: Iterable[str], last: str = "and") -> str:
        return the(map(self._words.card, cards), "building", last)
