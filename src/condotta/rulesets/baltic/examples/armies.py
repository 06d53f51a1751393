"""Armies of the Baltic shore in the thirteenth century. Troops go by their own people's names."""

from typing import Final

from condotta.rulesets.baltic.setup import Commander

ORDER: Final = Commander(
    "livonia",
    "Livonia",
    (
        "Gen: Landmeister",
        "Gen: Komtur",
        "2 HC knights: Ritterbrüder",
        "2 MC: Sariantbrüder",
        "2 MI spear: Knechte",
        "2 Arb blue: Armbruster",
        "2 Ax militia: Līvli",
        "2 LB: Latgaļi",
        "LC crossbow: Turkopolen",
    ),
)
NOVGOROD: Final = Commander(
    "novgorod",
    "Novgorod",
    (
        "Gen: Knyaz",
        "Gen: Posadnik",
        "2 HC armour veteran: Druzhina",
        "2 MC: Otroki",
        "3 MI spear: Peshtsy",
        "2 Ar green: Streltsy",
        "Ax spear militia: Smerdy",
        "2 LBC: Torki",
        "L: Korela",
    ),
)
BISHOP: Final = Commander(
    "riga",
    "Riga",
    (
        "Gen: Vogt",
        "2 HC knights: Stiftsritter",
        "HI armour: Pilger",
        "3 MI spear militia: Bürger",
        "2 Ax: Līvli",
        "2 LB: Latgaļi",
    ),
)
GOTLANDERS: Final = Commander(
    "gotland",
    "Gotland",
    ("Gen: Styrman", "2 Arb green: Skyttar", "MI veteran: Gutar"),
    rank="captain",
)
SAXONS: Final = Commander(
    "holstein", "Holstein", ("MC impact: Reisige", "2 MI spear: Söldner"), rank="captain"
)
LITHUANIA: Final = Commander(
    "lithuania",
    "Lietuva",
    (
        "Gen: Kunigaikštis",
        "Gen: Vaivada",
        "3 MC veteran: Bajorai",
        "3 LC: Raiteliai",
        "4 W: Žemaičiai",
        "3 Ax spear: Ietininkai",
        "2 LB: Lankininkai",
    ),
)
DANES: Final = Commander(
    "reval",
    "Reval",
    (
        "Gen: Høvedsmand",
        "2 HC knights: Herremænd",
        "2 HI: Huskarle",
        "3 MI spear militia: Leding",
        "2 Ar blue: Bueskytter",
        "2 LS: Harjulased",
        "WM: Blide",
    ),
)
RAIDERS: Final = (
    Commander(
        "curonia",
        "Kursa",
        ("Gen: Vadonis", "3 W veteran: Kurši", "2 LC: Jātnieki", "L: Šķēpmetēji"),
        rank="captain",
    ),
    Commander(
        "oesel",
        "Saaremaa",
        ("Gen: Vanem", "2 W impact: Saarlased", "2 Ax: Malev", "LB: Vibukütid"),
        rank="captain",
    ),
    Commander("semigallia", "Zemgale", ("2 MC: Labieši", "Ax spear: Zemgaļi"), rank="captain"),
)
