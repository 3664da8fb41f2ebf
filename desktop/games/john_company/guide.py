"""The guided first game of John Company.

The seed makes the learner Chairman, Director of Trade, President of Bengal and Prime Minister, so
every move that is led is the learner's own to make.
"""

from collections.abc import Callable

from desktop.table.guide import Guide, Tip, When, asked
from desktop.table.sight import Sight
from engines.core.moves import Move
from engines.john_company import ids, names
from engines.john_company.names import Action, Phase
from engines.john_company.view import View
from engines.john_company.vocabulary import Prompt, Verb
from engines.john_company.wording.dice import CHECK_RULE, OFFICE_AT_STAKE

HOME = "bengal"
PRESIDENT = ids.office(names.president_of(HOME))


def in_turn(turn: int, prompt: Prompt) -> When:
    return asked(prompt, when=lambda view: view.board.turn == turn)


def during(*phases: Phase) -> When:
    return lambda sight: sight.view.board.phase in phases and sight.view.board.deal is None


def for_sale(sight: Sight[View]) -> object:
    """A bid waits or, since none may ever come, the learner could ask for one after turn one."""
    could_ask = sight.view.board.turn > 1 and sight.moves_to(Verb.ASK_FOR_BIDS)
    return sight.moves_to(Verb.ANSWER) or could_ask


def does(verb: str, target: str | None = None) -> Callable[[Move], bool]:
    return lambda move: move.verb == verb and target in (None, move.target)


GUIDE = Guide(
    players=("human", "easy", "easy"),
    seed=13,
    tips=(
        Tip(
            "welcome_to_john_company",
            "Welcome to John Company",
            "Your family wants a name in London. Most victory points come from these prizes, "
            "which you buy for your kin when they leave the Company's offices. So hold offices, "
            "and make them pay. Hover over anything to read about it.",
            asked(Prompt.FAMILY_ACTION),
            "prizes",
        ),
        Tip(
            "one_company_three_families",
            "One Company, three families",
            "The offices act from left to right. You are Chairman, Director of Trade and President "
            "of Bengal; your rivals hold the rest. The coin on an office is its treasury, which "
            "is not your family's to spend.",
            asked(Prompt.FAMILY_ACTION),
            "offices",
        ),
        Tip(
            "your_family_action",
            "Your family action",
            "Each turn you enlist somebody or buy something. Writers are free, earn by trade and "
            "are hired into offices. Drag the Writer from the tray to Bengal's writers.",
            in_turn(1, Prompt.FAMILY_ACTION),
            ids.writers(HOME),
            expects=does(Action.ENLIST_WRITER, ids.writers(HOME)),
        ),
        Tip(
            "debt",
            "Debt",
            "As Chairman you fund the offices from the Balance, and £5 will not go far. Each Debt "
            "adds £5 now and costs the Company £1 a turn. Press Take one Debt.",
            in_turn(1, Prompt.ALLOCATE),
            "company",
            expects=does(Verb.BORROW),
        ),
        Tip(
            "money_buys_dice",
            "Money buys dice",
            "A President rolls a die for each £1 spent on trade, and five dice seldom fail. Drag "
            "the £2 coin from the tray to your President of Bengal.",
            in_turn(1, Prompt.ALLOCATE),
            PRESIDENT,
            expects=does(Verb.ALLOCATE, PRESIDENT),
        ),
        Tip(
            "share_out_the_rest",
            "Share out the rest",
            "The whole Balance must go. The Company needs your rivals to trade well too: try £2 "
            "for each other President, and the rest for the Manager of Shipping. Then finish.",
            in_turn(1, Prompt.ALLOCATE),
            "offices",
        ),
        Tip(
            "the_director_of_trade",
            "The Director of Trade",
            "Envoys open closed orders, and transfers move writers and ships. "
            f"{OFFICE_AT_STAKE} Save the money, and press Finish.",
            in_turn(1, Prompt.DIRECT),
            expects=does(Verb.FINISH),
        ),
        Tip(
            "trade",
            "Trade",
            "The numbered discs are orders. Each ship in your sea fills one, along the lines from "
            "your home port, and every region beyond Bengal would cost a die.",
            in_turn(1, Prompt.PRESIDE),
            ids.sea("east"),
        ),
        Tip(
            "the_check",
            "The check",
            f"{CHECK_RULE} A catastrophe costs you the office. Pick a stake, read the odds, and "
            "press Spend.",
            in_turn(1, Prompt.PRESIDE),
            "tray",
            expects=does(Verb.TRADE),
        ),
        Tip(
            "who_profits",
            "Who profits",
            "The orders pay the Company. Your family takes £1 an order as President, and £1 for "
            "each of its own writers placed. That is the cash that buys prizes.",
            asked(Prompt.FILL),
            "tray",
        ),
        Tip(
            "a_rivals_plan",
            "A rival's plan",
            "Rivals show a plan before they act, and play stops if it touches you. Each item says "
            "what it means for you, and has its number on the board. Click an item to bid for "
            "something better, or press Continue.",
            asked(Prompt.PLAN, when=lambda view: view.board.plan),
            "tray",
        ),
        Tip(
            "bids",
            "Bids",
            "A rival may pay for your decision. Accept, counter or decline each bid, or make your "
            "own move and let them lapse. Ask for bids invites the others to compete.",
            for_sale,
            "tray",
        ),
        Tip(
            "standing",
            "Standing",
            "After trade the Company pays its expenses. Standing falls if less than Expectations "
            "is left, and rises if the Chairman pays more than that in dividends. At the end of "
            "the track the Company fails, and the game ends.",
            during(Phase.REVENUE, Phase.PARLIAMENT),
            "company",
        ),
        Tip(
            "parliament",
            "Parliament",
            "The Prime Minister draws up to three laws and proposes one, with a policy from the "
            "dial. A law can change the rules; a policy taxes, pays or empowers what families own.",
            during(Phase.PARLIAMENT),
            "sheet",
        ),
        Tip(
            "the_vote",
            "The vote",
            "Enterprises cast votes, and more cost £1 each. At 0 or better the law passes, and the "
            "Prime Minister gains power. If it fails, its chief opponent takes the post.",
            asked(Prompt.VOTE),
            "sheet",
        ),
        Tip(
            "retirement",
            "Retirement",
            "Each turn now opens with a roll for every officeholder, and one of yours has left. "
            "Drag the pensioner to a prize that you can pay for and keep up. Retiring also earns "
            "a card, and the biggest spender picks first.",
            asked(Prompt.RETIRE),
            "prizes",
        ),
        Tip(
            "india_has_its_own_history",
            "India has its own history",
            "Every turn, events close orders and raise empires. The Elephant shows the next "
            "crisis: the region at its tail attacks the one that it faces. The Company's Armies "
            "can invade for loot, but what they take will rebel.",
            in_turn(2, Prompt.FAMILY_ACTION),
            ids.ELEPHANT,
        ),
        Tip(
            "everything_has_a_price",
            "Everything has a price",
            "Press Deal on a rival's panel to swap cash, cards and promises, or to bind the "
            "decision at hand: “£2 if you hire my writer”. Interrupt, on your own panel, stops "
            "the others so that you can. They will make you offers too.",
            in_turn(2, Prompt.FAMILY_ACTION),
            ids.family(1),
        ),
        Tip(
            "the_game_is_yours",
            "The game is yours",
            "Repeat last turn's family action and you may take it twice. From here on, play as "
            "you like; F1 opens the rules at the step that you are in.",
            in_turn(2, Prompt.FAMILY_ACTION),
            "tray",
        ),
        Tip(
            "hiring",
            "Hiring",
            "Shareholders elect the Chairman, who hires in London, and the Director of Trade hires "
            "the Presidents. To hire your own kin you need the consent of every family with a "
            "candidate, and consent can be bought.",
            during(Phase.HIRING),
            "offices",
        ),
        Tip(
            "how_it_ends",
            "How it ends",
            "If the Company outlasts turn five, each share wins a point and there is one last "
            "retirement. If it fails, each share loses one. Either way the two most powerful "
            "families score; each panel shows its family's power.",
            in_turn(3, Prompt.FAMILY_ACTION),
            ids.family(0),
        ),
    ),
)
