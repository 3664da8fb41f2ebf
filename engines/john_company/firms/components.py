"""The figures of the firm charter and the Deregulation card."""

from typing import Annotated

from msgspec import Meta

from engines.core.components import Sourced
from engines.core.fields import about
from engines.john_company.records import Amount, Positive


class Charter(Sourced, frozen=True, kw_only=True):
    most_shares: Annotated[Positive, about("The shares that a firm has room for.")]
    investment: Annotated[Positive, about("The pounds that one investment brings.")]
    buy_back: Annotated[Amount, about("The price of buying a ship back.")]
    buy_back_fatigued: Annotated[Amount, about("The price of buying a fatigued ship back.")]
    income_per_value: Annotated[
        Positive, about("The pounds of a turn's trade that raise a firm's value by 1.")
    ]
    half_points: Annotated[
        tuple[int, ...],
        Meta(min_length=1),
        about(
            "Twice a share's VP, for each value from 1: write 3 for 1½.",
            title="Twice the VP",
            is_itemised=True,
        ),
    ]
    prison_vp: Annotated[int, about("The VP for each member there.", title="Debtor's Prison")]


class Deregulation(Sourced, frozen=True, kw_only=True):
    """The Deregulation card. Standing is lined or starred up to a space, and Debt from one."""

    lined_standing: Annotated[
        Amount,
        about(
            "The last lined space of Standing, counting the failure space as 0.",
            title="Last lined space",
        ),
    ]
    starred_standing: Annotated[
        Amount,
        about(
            "The last starred space of Standing, counting the failure space as 0.",
            title="Last starred space",
        ),
    ]
    lined_debt: Annotated[Amount, about("The first lined space of the Debt track.")]
    starred_debt: Annotated[Amount, about("The first starred space of the Debt track.")]
    standing_after: Annotated[
        Positive,
        about(
            "The space that Standing is reset to, counting the failure space as 0.",
            title="Space after reset",
        ),
    ]
    support: Annotated[
        tuple[
            Annotated[int, about(title="One marker")], Annotated[int, about(title="Both markers")]
        ],
        about("The vote's starting support, by the markers on lined spaces."),
    ]
    writer_privileges: Annotated[
        Amount,
        about("The support that this law adds while it is in force.", title="Writer Privileges"),
    ]
