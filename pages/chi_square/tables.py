"""Small built-in tables of counts."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np

from components.data import Column, Table


def _counted(
    title: str, source: str, label: str, rows: Sequence[str], columns: Mapping[str, Sequence[int]]
) -> Callable[[], Table]:
    names = Column(label, np.arange(len(rows), dtype=float), tuple(rows))
    counts = {
        name.lower().replace(" ", "-"): Column(name, np.array(values, dtype=float))
        for name, values in columns.items()
    }
    return lambda: Table(title, source, {label.lower(): names, **counts})


TWO_WAY = {
    "coffee": _counted(
        "Coffee and sleep",
        "Made up: 75 students, by evening drink and how they slept.",
        "Drink",
        ["Coffee", "No coffee"],
        {"Bad sleep": [13, 12], "So-so": [14, 21], "Good sleep": [3, 12]},
    ),
    "smoking": _counted(
        "Smoking and exercise",
        "Real, observational: 236 students in Adelaide (Venables and Ripley, MASS::survey). Rows "
        "are smoking; columns are exercise.",
        "Smoking",
        ["Heavy", "Never", "Occasional", "Regular"],
        {"Frequent": [7, 87, 12, 9], "No exercise": [1, 18, 3, 1], "Some": [3, 84, 4, 7]},
    ),
    "headlines": _counted(
        "Three headlines",
        "A textbook example: each was shown 1,000 times.",
        "Response",
        ["Click", "No click"],
        {"Headline A": [14, 986], "Headline B": [8, 992], "Headline C": [12, 988]},
    ),
    "effects": _counted(
        "A rare side effect",
        "Made up: 10 patients on a new drug and 190 on the usual one.",
        "Drug",
        ["New drug", "Usual drug"],
        {"Rash": [1, 1], "No rash": [9, 189]},
    ),
}
ONE_WAY = {
    "die": _counted(
        "A die", "Made up: 36 rolls.", "Face", list("123456"), {"Rolls": [3, 8, 5, 4, 6, 10]}
    ),
    "peas": _counted(
        "Mendel's peas",
        "Real: 556 seeds (Mendel, 1866), round (R) or wrinkled (W), and yellow or green.",
        "Seed",
        ["R yellow", "R green", "W yellow", "W green"],
        {"Seeds": [315, 108, 101, 32], "Ratio": [9, 3, 3, 1]},
    ),
    "genotypes": _counted(
        "Genotypes",
        "Made up: 40 animals.",
        "Genotype",
        ["AA", "Aa", "aa"],
        {"Animals": [18, 12, 10]},
    ),
}
