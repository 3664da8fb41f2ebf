"""What the rules say will follow from a deed: what it earns, opens, closes and leaves unused."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from engines.ai.coach.explainer import Fact, Tone
from engines.compania.ai.coach import ability_facts
from engines.compania.ai.coach.earnings import earnable, usual_pay
from engines.compania.ai.coach.steps import EARNING, PAYING, Deed, Words, the
from engines.compania.effects import Count
from engines.compania.goods import RESOURCES, Good, Goods
from engines.compania.layout import ROUNDS
from engines.compania.rules import construction, scoring
from engines.compania.state import AT_WORK, Player, Stack, State, Step
from engines.compania.vocabulary import Prompt, Verb
from engines.compania.wording import describe
from engines.core.moves import Move
from engines.core.wording import counted, listed

MOST_NAMED = 2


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
            yield from (self._card(it.piece) for it in moves if it.piece in self._box.cards)
            return
        own = [fact for move in moves for fact in self._of_move(move)]
        yield from own
        yield from self._fleet()
        if self._action.played[-1].prompt.kind == Prompt.COMPANY and moves[-1].verb == Verb.FINISH:
            yield from self._leavings()
            return
        reach = list(self._reach()) if self._is_building else []
        yield from self._takings()
        yield from reach
        yield from self._sponsors()
        if not reach and not own and self._before.step is not Step.OPEN_ROUND:
            yield from self._stock()

    @property
    def _is_building(self) -> bool:
        """Whether the seat's Company Phase is under way or is next."""
        return self._before.step in AT_WORK and self._before.step is not Step.WIND_DOWN

    def _of_move(self, move: Move) -> Iterator[Fact]:
        match move.verb:
            case Verb.BUILD | Verb.EXTEND:
                yield from self._building(move)
            case Verb.INVEST:
                yield from ability_facts.facts(self._words, self._before, move.target)
            case Verb.DISCARD:
                yield self._card(move.piece)._replace(tone=Tone.PLAIN)
            case Verb.DEVELOP:
                yield Fact(f"It is on the board for {counted(self._left + 1, 'round')}.")
            case Verb.ACCEPT if self._action.played[0].prompt.kind == Prompt.REINFORCE:
                cubes = sum(area.cubes[self._seat] for area in self._after.board.values())
                yield Fact(f"You begin the next round with {counted(cubes, 'cube')} on the board.")

    def _card(self, card: str) -> Fact:
        building, totals = self._box.cards[card], self._box.totals((card,))
        said = f"The {building.name} costs {describe.goods(building.cost)}"
        if not totals.rate or building.extension_only:
            return Fact(f"{said}, and has no revenue of its own.")
        per = "" if building.per is None else f" per {self._words.count(building.per)}"
        cost = f" for {describe.goods(totals.costs[0])}" * bool(totals.costs[0])
        return Fact(f"{said}, and can earn {totals.rate} Kilogold{per} a round{cost}.")

    def _building(self, move: Move) -> Iterator[Fact]:
        stack, host = self._is.stack_of(move.target or move.piece), self._was.stack_of(move.target)
        assert stack is not None
        gain = self._pay(self._after, stack) - (self._pay(self._before, host) if host else 0)
        is_now = stack.cards[0] in earnable(self._after, self._box, self._seat)
        rounds = self._left + is_now
        if not self._box.totals(stack.cards).rate:
            yield Fact(f"It works at once, and in {counted(self._left, 'more round')}.")
        elif not rounds:
            yield Fact("With what you then have, it cannot earn before the game ends.", Tone.BAD)
        elif gain > 0:
            top = self._box.cards[stack.cards[0]]
            way = "On average" if top.per is Count.ROLL else "As things stand"
            said = f"{way} it {'adds' if host else 'earns'} {gain} Kilogold"
            when = "from now" if is_now else "from next round"
            total = f" a round {when}: {gain * rounds} in {counted(rounds, 'round')}"
            yield Fact(f"{said}{total if self._left else ' this round'}.")
        else:
            runs = f"The {self._words.card(stack.cards[0])} can run in {counted(rounds, 'round')}"
            yield Fact(f"{runs}, but as things stand it gains no Kilogold by this.", Tone.PLAIN)

    def _pay(self, state: State, stack: Stack) -> int:
        return usual_pay(state, self._box, self._seat, stack)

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
        could, can = self._buildable(self._was), self._buildable(self._is)
        if opened := [card for card in can if card not in could]:
            yield Fact(f"You can then build {self._any_of(opened)}.")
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
        player, said = self._is, f"You then hold {describe.goods(_resources(self._is))}"
        if not _resources(player):
            said = f"You then hold {player.kilogold} Kilogold and no resources"
        if can := self._buildable(player):
            yield Fact(f"{said}, enough for {self._any_of(can)}.", Tone.PLAIN)
            return
        yield Fact(f"{said}.", Tone.PLAIN)
        costs = {card: self._box.cards[card].cost - _resources(player) for card in self._held}
        lacks = {card: cost for card, cost in costs.items() if cost}
        if lacks and self._left and not player.ledger.build_discount:
            card = min(lacks, key=lambda it: lacks[it].resources)
            said = f"The {self._words.card(card)} in your hand lacks {describe.goods(lacks[card])}."
            yield Fact(said, Tone.PLAIN)

    def _leavings(self) -> Iterator[Fact]:
        """What a finished Company Phase leaves undone, and what it keeps for the next."""
        words, unused = self._words, earnable(self._before, self._box, self._seat)
        for top in [it.cards[0] for it in self._is.stacks if it.used]:
            unused.pop(top, None)
        if unused:
            best = max(unused, key=unused.__getitem__)
            others = f", nor do {len(unused) - 1} more" if len(unused) > 2 else ""
            said = f"The {words.card(best)} does not earn its {unused[best]} Kilogold this round"
            yield Fact(f"{said}{others}.", Tone.BAD)
        if self._action.moves[0].verb not in EARNING and (can := self._buildable(self._was)):
            yield Fact(f"You could pay for {self._any_of(can)}, and do not.", Tone.PLAIN)
        if self._left:
            stock = [f"{self._is.kilogold} Kilogold"]
            stock += [describe.lots([lot]) for lot in _resources(self._is).lots]
            yield Fact(f"You keep {listed(stock)}.", Tone.PLAIN)
        else:
            total = self._action.preview.after.totals[self._seat]
            yield Fact(f"As things stand you end the game with {total} Kilogold.", Tone.PLAIN)

    def _buildable(self, player: Player) -> list[str]:
        moves = construction.moves(replace(player, hand=self._held), self._box)
        return list({self._box.kinds[it.piece]: it.piece for it in moves}.values())

    def _any_of(self, cards: Sequence[str]) -> str:
        is_few = len(cards) <= MOST_NAMED
        return self._cards(cards, "or") if is_few else f"any of {len(cards)} kinds of card"

    def _cards(self, cards: Iterable[str], last: str = "and") -> str:
        return the(map(self._words.card, cards), "building", last)


def _resources(player: Player) -> Goods:
    return Goods(*map(player.stock, RESOURCES))
