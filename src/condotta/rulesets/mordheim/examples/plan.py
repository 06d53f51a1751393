"""Where Aschenfurt's areas lie, and how they are joined.

Three rings surround the cathedral. Every camp has four districts to itself, and is three paths
from the middle.
"""

from typing import Final

# An area, its x and y, and its paths to the areas further down the list.
SITES: Final = {
    # The camps, clockwise from the north
    "Aschtor":  (535,   95, "Krahnau Galgeck Rabenau Eibental"),
    "Bleitor":  (890,  195, "Tannau Eulhorst Kalkhof Pechwerk"),
    "Chortor":  (960,  560, "Kerzach Schilfau Glashof Zollfurt"),
    "Dorntor":  (890,  945, "Netzeck Lehmtal Nebelau Talgeck"),
    "Erztor":   (530, 1050, "Beinhof Distelau Grufthal Irrgang"),
    "Falktor":  (170,  935, "Rostwall Wolfeck Brandeck Ulmried"),
    "Grautor":  ( 85,  585, "Malzhof Ottried Seilgang Lohgrund"),
    "Holztor":  (180,  200, "Flosseck Fronried Weidach Siechhof"),
    # The cathedral and the inner ring
    "Sturzdom": (525,  575, "Sternau Zinnburg Altmarkt Ratsberg Goldeck"),
    "Kronhof":  (505,  395, "Siechhof Ratsberg"),
    "Sternau":  (650,  425, "Pechwerk Eibental Glashof"),
    "Salzhof":  (700,  565, "Zollfurt Glashof Altmarkt"),
    "Altmarkt": (625,  730, "Nebelau"),
    "Zinnburg": (485,  745, "Goldeck Irrgang"),
    "Goldeck":  (385,  655, "Brandeck Seilgang"),
    "Ratsberg": (375,  465, "Weidach"),
    # The middle ring
    "Rabenau":  (465,  255, "Eibental Krahnau"),
    "Eibental": (595,  260, "Galgeck"),
    "Kalkhof":  (735,  265, "Tannau Galgeck"),
    "Pechwerk": (805,  365, "Glashof Eulhorst Kerzach"),
    "Glashof":  (825,  495, "Zollfurt"),
    "Zollfurt": (835,  620, "Schilfau"),
    "Nebelau":  (790,  790, "Netzeck"),
    "Talgeck":  (720,  895, "Beinhof Lehmtal Grufthal"),
    "Grufthal": (590,  885, "Irrgang"),
    "Irrgang":  (460,  900, "Distelau Brandeck"),
    "Brandeck": (340,  845, "Rostwall"),
    "Ulmried":  (245,  765, "Wolfeck Seilgang"),
    "Seilgang": (240,  645, "Malzhof Lohgrund"),
    "Lohgrund": (205,  530, "Ottried"),
    "Weidach":  (245,  365, "Flosseck"),
    "Siechhof": (335,  260, "Krahnau Fronried"),
    # Under the wall
    "Galgeck":  (660,  110, "Tannau"),
    "Tannau":   (785,  130, ""),
    "Eulhorst": (935,  315, "Kerzach"),
    "Kerzach":  (975,  435, ""),
    "Schilfau": (965,  680, "Netzeck"),
    "Netzeck":  (945,  840, ""),
    "Lehmtal":  (777, 1020, "Beinhof"),
    "Beinhof":  (655, 1040, ""),
    "Distelau": (405, 1045, "Rostwall"),
    "Rostwall": (280, 1010, ""),
    "Wolfeck":  (115,  825, "Malzhof"),
    "Malzhof":  ( 90,  705, ""),
    "Ottried":  ( 90,  465, "Flosseck"),
    "Flosseck": (115,  305, ""),
    "Fronried": (293,  113, "Krahnau"),
    "Krahnau":  (415,  100, ""),
}  # fmt: skip

WALL: Final = (
    (535, 10), (770, 35), (960, 130), (1045, 390), (1055, 560), (1045, 720), (1020, 890),
    (955, 1015), (780, 1105), (530, 1135), (280, 1100), (105, 1000), (25, 800), (5, 580),
    (15, 420), (45, 260), (115, 135), (280, 30),
)  # fmt: skip

RIVER: Final = (
    (-900, 250), (-500, 420), (-220, 320), (-40, 345), (105, 388), (225, 450), (300, 538),
    (385, 560), (455, 515), (520, 482), (590, 505), (615, 590), (670, 655), (800, 705),
    (950, 760), (1100, 775), (1300, 870), (1560, 790), (1960, 930),
)  # fmt: skip
