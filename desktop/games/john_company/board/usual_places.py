"""Where things stand on our own chart of India, in its units, unless a set places them."""

from desktop.table.geometry import Box, Point
from engines.john_company.components import Panel

ORDERS: dict[str, Point] = {
    "delhi_north": (472, 74),
    "punjab": (332, 80),
    "delhi_east": (631, 163),
    "delhi_west": (416, 177),
    "bombay_north": (295, 233),
    "maratha_north": (652, 242),
    "bengal_north": (804, 247),
    "bengal_south": (919, 297),
    "bombay_east": (389, 353),
    "maratha_west": (483, 356),
    "maratha_east": (693, 368),
    "bombay_south": (310, 423),
    "hyderabad": (608, 476),
    "mysore_north": (365, 543),
    "madras_north": (596, 594),
    "mysore_south": (451, 668),
    "madras_south": (504, 751),
}
"""Each id begins with that of its region."""
SPARE_ORDERS: dict[str, tuple[Point, ...]] = {
    "punjab": ((352, 138), (250, 68), (104, 228)),
    "delhi": ((526, 76), (434, 228), (692, 188), (606, 110)),
    "bengal": ((862, 212), (1034, 264), (980, 300), (1062, 300)),
    "bombay": ((236, 262), (372, 428), (366, 478), (250, 318), (240, 208)),
    "maratha": ((664, 302), (486, 290), (758, 398), (830, 366), (572, 222)),
    "hyderabad": ((588, 422), (676, 478), (440, 400)),
    "mysore": ((440, 520), (436, 720), (400, 648)),
    "madras": ((455, 772), (546, 590)),
}
"""For orders that a set adds without placing them: within each region, and clear of the lines."""
TOWERS: dict[str, Point] = {
    "punjab": (222, 157),
    "delhi": (528, 147),
    "bengal": (948, 230),
    "bombay": (384, 282),
    "maratha": (570, 294),
    "hyderabad": (502, 469),
    "mysore": (424, 594),
    "madras": (549, 673),
}
"""The foot of each."""
BORDERS: dict[tuple[str, str], Point] = {
    ("bengal", "delhi"): (710, 176),
    ("bengal", "maratha"): (818, 320),
    ("bombay", "delhi"): (356, 211),
    ("bombay", "hyderabad"): (415, 439),
    ("bombay", "maratha"): (445, 339),
    ("bombay", "mysore"): (391, 495),
    ("bombay", "punjab"): (177, 231),
    ("delhi", "maratha"): (484, 226),
    ("delhi", "punjab"): (401, 105),
    ("hyderabad", "madras"): (571, 538),
    ("hyderabad", "maratha"): (623, 400),
    ("hyderabad", "mysore"): (511, 532),
    ("madras", "mysore"): (463, 714),
}
BENDS: dict[tuple[str, str], Point] = {
    ("bengal_north", "bengal_south"): (856, 285),
    ("bengal_north", "maratha_east"): (728, 289),
    ("bengal_north", "maratha_north"): (728, 230),
    ("bombay_east", "bombay_south"): (340, 377),
    ("bombay_east", "maratha_west"): (435, 369),
    ("bombay_north", "bombay_south"): (328, 326),
    ("bombay_north", "delhi_west"): (362, 218),
    ("bombay_north", "punjab"): (321, 158),
    ("bombay_south", "mysore_north"): (325, 489),
    ("delhi_east", "delhi_west"): (526, 210),
    ("delhi_east", "maratha_north"): (628, 206),
    ("delhi_north", "delhi_west"): (432, 119),
    ("delhi_north", "punjab"): (402, 63),
    ("hyderabad", "madras_north"): (588, 533),
    ("hyderabad", "maratha_east"): (662, 431),
    ("hyderabad", "mysore_south"): (511, 556),
    ("madras_north", "madras_south"): (695, 757),
    ("madras_south", "mysore_south"): (489, 702),
    ("maratha_east", "maratha_west"): (589, 348),
    ("mysore_north", "mysore_south"): (322, 664),
}
"""The control point of each connection's curve."""
HEARTS: dict[str, Point] = {
    "punjab": (130, 190),
    "delhi": (610, 105),
    "bengal": (765, 205),
    "bombay": (205, 295),
    "maratha": (755, 335),
    "hyderabad": (470, 410),
    "mysore": (490, 560),
    "madras": (580, 745),
}
"""Where the Elephant stands when it is within a region."""
SEAS = {
    "west": Box(22, 372, 256, 140),
    "south": Box(640, 548, 192, 204),
    "east": Box(850, 346, 274, 116),
}
PRESIDENCIES = {
    "bombay": Box(16, 524, 286, 162),
    "madras": Box(838, 646, 286, 162),
    "bengal": Box(838, 470, 286, 162),
}
PANELS: dict[Panel, Box] = {
    "training": Box(16, 16, 196, 82),
    "docks": Box(682, 16, 232, 112),
    "china": Box(924, 16, 200, 112),
    "events": Box(16, 700, 212, 108),
}
CAPTION: Point = 580, 797
