"""The parameters of the computer players. The defaults are the solo rival's."""

from engines.pampero.rival.params import Params

EXPERT = Params()

BEGINNER = Params(
    foresight=0.7,
    extra_incomes=0.0,
    access=0.0,
    specialist=6.0,
    connection=0.0,
    scoring=0.3,
    majority=0.0,
    debt=0.7,
    spite=0.0,
)
"""Parameters that like cash now, forget the scorings and the investors, and pay rivals freely."""
