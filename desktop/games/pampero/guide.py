"""The guided first game of Pampero."""

from collections.abc import Callable

from desktop.games.pampero import places
from desktop.table.guide import Guide, Tip, When, asked
from engines.core.moves import Move
from engines.pampero.boards import Row
from engines.pampero.effects import Deed, Zone
from engines.pampero.ids import tab_id
from engines.pampero.vocabulary import Prompt, Verb

TOWER_SITE, WIND_SITE, FIRST_CONTRACT = "a2_site_5", "a2_site_7", "a2_1"


def turn_in_year(year: int) -> When:
    """In that year, or any later one."""
    return asked(Prompt.TURN, when=lambda view: view.state.year >= year)


def opening(prompt: Prompt, action: int) -> When:
    """In that action of the first year."""
    return asked(prompt, when=lambda view: (view.state.year, view.action_round) == (1, action))


def plays(card: str, row: Row) -> Callable[[Move], bool]:
    return Move(Verb.PLAY, card, tab_id(row, Zone.A)).__eq__


GUIDE = Guide(
    players=("human", "easy"),
    seed=8,
    options={"introductory_scoring": True},
    tips=(
        Tip(
            "welcome_to_pampero",
            "Welcome to Pampero",
            "You run a power company, and the richest after three scorings wins. Wind farms give "
            "energy, energy buys contracts, and contracts pay income every year. Hover over "
            "anything to read what it does.",
            asked(Prompt.TURN),
            "map",
        ),
        Tip(
            "play_a_card",
            "Play a card",
            "A card goes to the first empty space of either row of your mat, whose tab sets the "
            "zone and the price. Drag Tower to the top row: zone A, for $5.",
            opening(Prompt.TURN, 1),
            "tower_card",
            expects=plays("tower_card", Row.TOP),
            alone=True,
        ),
        Tip(
            "build_by_a_bulldozer",
            "Build by a bulldozer",
            "You can build wherever a bulldozer stands, but if it is a rival's, the rival gets "
            "your money. Click the lit site by your own.",
            opening(Prompt.DEED, 1),
            TOWER_SITE,
            expects=Move(Verb.BUILD, Deed.TOWER, TOWER_SITE).__eq__,
        ),
        Tip(
            "money_or_batteries",
            "Money or batteries",
            "This card takes a battery in place of money. Batteries also buy remote contracts "
            "and sell abroad, but for now either will do. Choose below.",
            opening(Prompt.PRICE, 1),
            expects=bool,
        ),
        Tip(
            "tower_bonuses",
            "Tower bonuses",
            "A new tower earns two spaces that lie side by side. Green arrows raise an income at "
            "once. Click one, and then a neighbour. With two players, you then discard a third.",
            opening(Prompt.FIRST_BONUS, 1),
            "bonus:0:0",
            expects=bool,
        ),
        Tip(
            "move_on",
            "Move on",
            "A bulldozer must leave the site once it is built on. Your next job is a wind farm, "
            "so click this site for one.",
            opening(Prompt.CLEAR_SITE, 1),
            WIND_SITE,
            expects=lambda move: move.target == WIND_SITE,
        ),
        Tip(
            "towers_open_your_grid",
            "Towers open your grid",
            "Each tower that leaves your grid board unlocks its band: new markets, more "
            "transformers and higher incomes. Your second has opened industry and resorts.",
            opening(Prompt.TURN, 2),
            "first bands",
        ),
        Tip(
            "energy",
            "Energy",
            "A wind farm gives the energy shown on its tab, once. The bottom row offers 3: drag "
            "Wind Farm there, and build it by a bulldozer.",
            opening(Prompt.TURN, 2),
            "wind_farm_card",
            expects=plays("wind_farm_card", Row.BOTTOM),
        ),
        Tip(
            "now_a_contract",
            "Now a contract",
            "A contract needs energy, and a tower in its sector. Spaces further along a row are "
            "cheaper, and offer two zones. Drag Contract to the A tab of the top row.",
            opening(Prompt.TURN, 3),
            "contract_card",
            expects=plays("contract_card", Row.TOP),
            alone=True,
        ),
        Tip(
            "put_it_on_your_grid",
            "Put it on your grid",
            "The number on a contract is the energy that it needs, and each arrow is a step of "
            "income. Drag this one to a lit transformer in the first column of your grid board.",
            opening(Prompt.DEED, 3),
            FIRST_CONTRACT,
            expects=lambda move: move.piece == FIRST_CONTRACT,
        ),
        Tip(
            "two_for_one",
            "Two for one",
            "A black bar links two contracts. You may take the second too, with no second zone "
            "cost. It must join the first on your grid, and a magenta line has a toll.",
            asked(Prompt.LINK),
            "first transformers",
        ),
        Tip(
            "the_year_ends",
            "The year ends",
            "After three actions you take back one card, make batteries and collect income. "
            "Click the last card of either row.",
            asked(Prompt.TAKE_BACK),
            "mat",
            expects=bool,
        ),
        Tip(
            "time_and_scorings",
            "Time and scorings",
            "Your disc moves once a year, and again whenever you retrieve all your cards. When "
            "every disc has reached a sun, there is a scoring. The panel below shows what the "
            "next would pay you.",
            turn_in_year(2),
            "time",
        ),
        Tip(
            "the_game_is_yours",
            "The game is yours",
            "Cards stay on the mat until you spend an action to retrieve them all. If a contract "
            "is out of reach, hover over it to see why. From here on, play as you like; F1 opens "
            "the rules.",
            turn_in_year(2),
            "errands",
        ),
        Tip(
            "keep_building_towers",
            "Keep building towers",
            "An income marker stops at the dashed line of a tower that you have not built, and "
            "further steps are lost. Your first marker into each green column earns a specialist.",
            turn_in_year(3),
            "incomes",
        ),
        Tip(
            "specialists",
            "Specialists",
            "An action specialist joins your hand for good. A scoring specialist pays once, at a "
            "scoring of your choice. Click the one that you want.",
            asked(Prompt.SPECIALIST),
            "sheet",
        ),
        Tip(
            "sell_your_batteries",
            "Sell your batteries",
            "The Export card, on a zone B tab, turns batteries into several incomes at once, so "
            "it pays best late. Capital brings money now, but each loan costs $30 at the end.",
            turn_in_year(4),
            places.MARKETS,
        ),
        Tip(
            "plan_for_the_end",
            "Plan for the end",
            "The last scoring uses both halves of two tiles. Click this panel to see what they "
            "count, and where every company stands.",
            turn_in_year(5),
            places.SCORING,
        ),
    ),
)
