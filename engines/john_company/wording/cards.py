"""What each card does, in our own words and with the figures of the set in use."""

from engines.core.wording import counted, listed
from engines.john_company.components import Components
from engines.john_company.names import Blackmail, Enterprise, Failure, Law, Promise, Spouse
from engines.john_company.wording.describe import ACTION_NAMES, TARGETS

LAWS = {
    Law.CALICO_ACTS: (
        "Pays £{amount} for each manufacturing enterprise. From then on, Revenue begins by taking "
        "£1 of every £{per} in the Balance, until Deregulation."
    ),
    Law.ENVOY_TO_CHINA: "Opens trade with China, which pays £{amount} an export from then on.",
    Law.ARMY_SPENDING: "Every Army gains {amount} regiments.",
    Law.BOARD_OF_CONTROL: (
        "Once a turn, the Prime Minister may dismiss an officeholder who has just acted, other "
        "than the Chairman."
    ),
    Law.DEBT_RESTRUCTURE: "Clears the Company's Debt.",
    Law.INCLOSURE_ACTS: "Bonuses also pay £{amount} for each family member on a prize.",
    Law.TENURE_LIMITS: (
        "The Chairman retires in every London Season. The extra writer is not for a family that "
        "has just enlisted one."
    ),
    Law.SEPOY_RECRUITMENT: (
        "Regiments cost no expenses, but each unrest adds {amount} to an attack."
    ),
    Law.SHIP_SUBSIDY: "Fitting a ship costs £{amount}.",
    Law.TRADE_REGULATIONS: "A President's bonus for trading goes to the Balance.",
    Law.ZAMINDAR_TAXES: (
        "Governors have one more die, and governing pays £{amount} more. A check of theirs that "
        "does not succeed adds 2 unrest."
    ),
    Law.TREASURE_REFORM: "All loot goes to the Balance.",
    Law.GOVERNOR_GENERAL: (
        "The Director of Trade becomes Governor General. Governors become pensioners, and no more "
        "are hired."
    ),
    Law.INDUSTRY_SUBSIDY: (
        "A workshop costs £{amount} as the main action of a family whose opportunity marker is "
        "elsewhere."
    ),
    Law.WRITER_PRIVILEGES: (
        "A writer placed on an order earns £{amount} more. Repeals Writer Graft Reform."
    ),
    Law.WINDOW_TAX_REPEAL: "No window tax is due, unless the Tax Collectors add it.",
    Law.MILITARY_OVERSIGHT: (
        "After Military Affairs, the Prime Minister may replace one Commander with an officer of "
        "that Army. Nepotism applies."
    ),
    Law.WRITER_GRAFT_REFORM: (
        "What writers earn by trade goes to the Balance. Repeals Writer Privileges."
    ),
    Law.COMPANY_AIDS_GOVERNMENT: (
        "Each share stands to win or lose 1 VP more. Each Debt costs £{amount} in expenses."
    ),
    Law.ROYAL_PROTECTION: (
        "The Chairman may discard this law to write off unpaid expenses instead of taking "
        "emergency loans."
    ),
    Law.PUBLIC_DEMANDS_IMPEACHMENT: (
        "If it passes, the officeholder whom the Prime Minister named is dismissed. If it fails, "
        "Standing falls."
    ),
    Law.OLD_IDEAS_MADE_NEW: (
        "The Prime Minister proposes a law from the discards, which are then shuffled into the "
        "deck."
    ),
    Law.RELIEF_DEMANDED_FOR_INDIAN_FAMINE: (
        "If it passes, the policy takes effect twice. If it fails, Turmoil strikes each home "
        "region and every Company region gains unrest."
    ),
    Law.MASSES_DEMAND_FRANCHISE: (
        "If it passes, a bought vote costs £{amount} and a Rotten Borough casts only 1."
    ),
    Law.WAR_AGAINST_FRANCE: (
        "If it passes, the Prime Minister removes {amount} ships and {amount} officers or "
        "regiments. If it fails, invaders land wherever the storm die shows storms."
    ),
    Law.DEREGULATION: (
        "Firms may be formed. Debt falls by half and Standing is reset. If the vote fails, each "
        "share stands to win or lose 1 VP more."
    ),
}
IN_FORCE = {
    Law.PUBLIC_DEMANDS_IMPEACHMENT: "It dismissed an officeholder, and has no further effect.",
    Law.RELIEF_DEMANDED_FOR_INDIAN_FAMINE: "It doubled its own policy, and has no further effect.",
    Law.MASSES_DEMAND_FRANCHISE: "A bought vote costs £{amount} and a Rotten Borough casts only 1.",
    Law.WAR_AGAINST_FRANCE: "It sent ships and troops to the war, and has no further effect.",
    Law.DEREGULATION: "Firms may be formed.",
}
"""What a law that speaks of its own vote says once it has passed."""
SPOUSES = {
    Spouse.MR_ROCHESTER: "Enlisting a writer cannot be your main action.",
    Spouse.ESTHER_SUMMERSON: "You cannot gain or keep blackmail, played or not.",
    Spouse.JOHN_THORPE: "You cannot buy or keep workshops.",
    Spouse.VIOLET_EFFINGHAM: "You cannot buy or keep shipyards.",
    Spouse.JOSEPH_SEDLEY: "You cannot seek or keep Company shares, or stay Chairman.",
    Spouse.BECKY_SHARP: "Your London Season pick may be the top card of the deck.",
    Spouse.WILLIAM_COLLINS: "Enlisting an officer cannot be your main action.",
    Spouse.LADY_GLENCORA: "You lose your opportunity marker.",
    Spouse.LORD_HIGHGATE: "You may retire only to prizes worth {amount} VP or more.",
    Spouse.LADY_NEWCOME: (
        "Your enterprises cast no votes, even in the turn that you trade them away. Your promise "
        "of votes is void."
    ),
}
ENTERPRISES = {
    Enterprise.SHIPYARD: "Its bonus is paid only while its ship is fitted.",
    Enterprise.SHIPBUILDERS: (
        "Earns £{amount} for each ship that the Manager of Shipping buys or leases."
    ),
    Enterprise.TAX_COLLECTORS: (
        "You may add a window tax to a policy if the Prime Minister agrees, or to your own on "
        "defeating a law."
    ),
    Enterprise.FOUNDRY: "Earns £{amount} for each workshop bought and each regiment raised.",
    Enterprise.STOCK_BROKER: "Seeking a share costs you £{amount}, and others too if you allow it.",
}
ABILITIES = {
    Enterprise.SHIPBUILDERS: "£{amount} a ship bought or leased",
    Enterprise.TAX_COLLECTORS: "Adds a window tax",
    Enterprise.FOUNDRY: "£{amount} a workshop or regiment",
    Enterprise.STOCK_BROKER: "Shares for £{amount}",
}
"""For a small card that has no figure to show."""
BLACKMAIL = {
    Blackmail.THE_PRIME_MINISTERS_EAR: (
        "Before the first family action of a turn: swap two neighbouring Power markers."
    ),
    Blackmail.COMPANY_FRAUD: (
        "As Revenue begins: roll a die for each office of yours, and take twice the highest from "
        "the Balance."
    ),
    Blackmail.LETTERS_OF_INTRODUCTION: (
        "While you retire pensioners: use the discounts of everybody's spouses."
    ),
    Blackmail.SCANDAL_ON_LEADENHALL_STREET: (
        "As you take it, or after Revenue: dismiss an officeholder who is no President or Governor"
        " of any kind."
    ),
    Blackmail.SCANDAL_IN_INDIA: (
        "As you take it, or after Revenue: dismiss a President, a Governor or the Governor General."
    ),
    Blackmail.HIRING_PREFERENCE: (
        "While an office is being filled for which you have a candidate: your family gets it."
    ),
    Blackmail.ENVOY_TO_THE_MUGHALS: (
        "Before Events in India: move the Elephant, and take the value of the best open order in "
        "the region at its tail."
    ),
    Blackmail.MERCANTILE_CONNECTION: (
        "After a Trade check: it is rolled again with half the dice, rounded down."
    ),
    Blackmail.DIPLOMATIC_CONNECTION: (
        "After a Deploy check: it is rolled again with half the dice, rounded down."
    ),
    Blackmail.MAN_ON_THE_INSIDE: (
        "As another family plays blackmail: it has no effect, and the card becomes yours."
    ),
}
FAILURES = {
    Failure.COURT_OF_DIRECTORS_BLAMELESS: "Shares score as though the Company had survived.",
    Failure.CARELESS_SHIPBUILDERS_INDICTED: "Each shipyard costs 1 VP.",
    Failure.INDUSTRYS_GREED_CONDEMNED: "Workshops score nothing, nor do firms or Debtor's Prison.",
    Failure.PARLIAMENT_EXPOSED: "Each passed law costs 1 VP, and the Prime Minister loses 2 more.",
    Failure.MILITARY_REBUKED: "Every two officers, Commanders and trophies cost 1 VP.",
    Failure.THE_BRITISH_DESPOTS_OF_INDIA: (
        "Each Governor held, or lost with a region this turn, costs 2 VP; the Governor General "
        "costs 4."
    ),
}
PROMISES = {
    Promise.CASH: "At any time: take up to £{amount} from the guarantor.",
    Promise.OFFICE_BONUS: "After one of the guarantor's offices acts: take its bonus.",
    Promise.ENTERPRISE_VOTES: "Before voting begins: cast the guarantor's enterprises as you like.",
    Promise.NEPOTISM_CONSENT: "During a hire: the guarantor consents to nepotism.",
    Promise.LONDON_SEASON_PICK: "In the London Season: take the guarantor's pick of the cards.",
}


def law(box: Components, name: Law, *, in_force: bool = False) -> str:
    card = box.laws[name]
    text = (LAWS | IN_FORCE if in_force else LAWS)[name].format(amount=card.amount, per=card.per)
    if card.extra_action is None:
        return text
    return f"Each family may also {ACTION_NAMES[card.extra_action]} every turn. {text}"


def spouse(box: Components, name: Spouse) -> str:
    card = box.spouses[name]
    discount = f"£{card.discount} off a retirement each Season"
    figures = {f"{card.vp} VP": card.vp, f"{card.power} power": card.power, discount: card.discount}
    return _summary(figures, SPOUSES[name].format(amount=card.amount))


def enterprise(box: Components, kind: Enterprise) -> str:
    card, votes = box.enterprises[kind], counted(box.enterprises[kind].votes, "vote")
    if card.votes_on:
        votes += f" on a policy for {listed((TARGETS[it] for it in card.votes_on), 'or')}"
    figures = {
        f"{card.vp} VP": card.vp,
        f"£{card.bonus} a turn": card.bonus,
        votes: card.votes,
        f"{card.power} power": card.power,
        counted(card.windows, "window"): card.windows,
        f"{card.vp_on_failure} VP if the Company fails": card.vp_on_failure,
    }
    return _summary(figures, ENTERPRISES.get(kind, "").format(amount=card.amount))


def ability(box: Components, kind: Enterprise) -> str:
    return ABILITIES.get(kind, "").format(amount=box.enterprises[kind].amount)


def blackmail(box: Components, name: Blackmail) -> str:
    power = box.blackmail[name].power
    return _summary({f"{power} power, played or not": power}, BLACKMAIL[name])


def failure(name: Failure) -> str:
    return FAILURES[name]


def promise(box: Components, kind: Promise) -> str:
    return PROMISES[kind].format(amount=box.prices.cash_promise)


def card(box: Components, name: str) -> str:
    """Any enterprise, spouse or blackmail card, by its id."""
    if name in box.cards:
        return enterprise(box, box.kind_of[name])
    return spouse(box, Spouse(name)) if name in box.spouses else blackmail(box, Blackmail(name))


def _summary(figures: dict[str, int], text: str) -> str:
    shown = [words for words, figure in figures.items() if figure]
    return f"{listed(shown)}. {text}".strip() if shown else text
