import random

import msgspec
import pytest

from engines.core.components import decode_unchecked
from engines.core.errors import ComponentError
from engines.core.mistakes import mistakes_in
from engines.registry import GAME_IDS, find_game
from engines.sets import shapes

ODD = ["lots", "", "4", -1, 0, 99, 2.5, True, [], [1, 2, 3, 4], ["a"], {}, {"do": 3}, {"z": 1}]


@pytest.mark.parametrize(
    ("field", "value", "message"),
    [
        ("copies", "lots", 'copies: "lots" is not a number; write a whole number from 1'),
        ("copies", 0, "copies: 0 is too small; write a whole number from 1"),
        ("advanced", "maybe", 'advanced: "maybe" is neither true nor false; write true or false'),
        ("frame", "aera", r'frame: "aera" is not allowed here; write .* \(the nearest is area\)'),
        ("cost", 3, "cost: 3 cannot stand here; write values for any of machines, electricity"),
        ("cost", {"cristal": 1}, 'cost: there is no field "cristal" here; .*nearest is crystal'),
        ("only_if", {}, "only_if.count: it is missing; write .* or one of 18 others"),
        ("presence", {"do": "gain"}, 'presence.do: "gain" is not a known kind; write presence'),
    ],
)
def test_a_message_names_the_place_and_says_what_to_write(field, value, message):
    box = find_game("compania").components
    data = shapes.plain(box)
    data["buildings"]["bakery"][field] = value
    with pytest.raises(ComponentError, match=f"^box: buildings.bakery.{message}"):
        decode_unchecked(data, type(box), "box")


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_mistake_is_found_exactly_where_msgspec_refuses(game):
    box, chance = find_game(game).components, random.Random(1)
    data, whole = shapes.plain(box), shapes.shape_of(type(box))
    fields = [
        it for it in msgspec.structs.fields(box) if it.name in data.keys() - {*shapes.HEADING}
    ]
    for _ in range(60):
        field = chance.choice(fields)
        holder, key = data, field.encode_name
        while isinstance(holder[key], dict | list) and holder[key] and chance.random() < 0.85:
            holder = holder[key]
            key = chance.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        old, holder[key] = holder[key], chance.choice(ODD)
        part = shapes.part_at(whole, data, (field.encode_name,))
        found = list(mistakes_in(part.shape, part.value))
        try:
            msgspec.convert(part.value, field.type, str_keys=True)
        except msgspec.ValidationError as error:
            assert found, error
        else:
            assert not found
        holder[key] = old
