"""What goes with view 2: examples, a prediction, steps, the maths and the script."""

from components.export import code
from components.figures import Colour, Figure
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import p_text, plain, tex
from pages.chi_square.null import pile_of
from pages.chi_square.shuffle import Shuffling, shuffle
from pages.chi_square.table_lesson import table_code
from stats_engine.chi_square_null import MOST_TABLES, exact_p, shuffled_tables

_RASH = {"data": "effects"}
_EXACT_CODE = '''
    def lines(total, room):
        """Every row with this total that fits into what the columns have left."""
        if len(room) == 1:
            yield [total]
            return
        for count in range(max(0, total - sum(room[1:])), min(total, room[0]) + 1):
            yield from ([count, *rest] for rest in lines(total - count, room[1:]))


    def tables(totals, room):
        if not len(totals):
            yield []
            return
        for line in lines(totals[0], room):
            yield from ([line, *rest] for rest in tables(totals[1:], room - line))


    every = np.array(list(tables(rows, columns)))
    results["p_exact"] = null.pmf(every)[extreme(every)].sum()
    '''


def _true_share(s: Shuffling) -> Answer:
    return Answer(
        round(100 * (exact_p(s.test()) or 0), 1),
        "There are only two rashes. Each has a 1 in 20 chance of being dealt to the new drug, and "
        "one is enough. The curve's p is about 30 times too small.",
    )


def _mark_share(figure: Figure, s: Shuffling, guess: float) -> None:
    """The guess as the height that the red bar would have."""
    panel, test = figure.panels[-1], s.test()
    *_, statistics = shuffled_tables(test, rng=s.seed).statistics(s.shuffles)
    ours, height = test.statistic, guess / 100 * s.shuffles / pile_of(panel, test, statistics).rows
    panel.segments((ours - 1, ours + 1), (height, height), Colour.GUESS, width=4)
    panel.label(ours - 1, height, f"your guess: {plain(guess)}%", Colour.GUESS, "left")


def _maths(s: Shuffling) -> str:
    test = s.test()
    exact = exact_p(test)
    added = f"This one has more than {MOST_TABLES:,} such tables, too many to add up here."
    if exact is not None:
        added = f"Adding up those with a χ² at least as large as yours gives {p_text(exact)}."
    return rf"""
Write each individual's column on a card, shuffle the cards, and hand them back. That is a
permutation test, with χ² as its measure. Row totals $R_i$ and column totals $C_j$ stay as they are,
so the expected counts do too.

**Simulated p** counts the $b$ shuffles with $\chi^2 \ge {tex(test.statistic)}$, and your own table:

$$
p = \frac{{b + 1}}{{{s.shuffles} + 1}}
$$

**Exact p** is what endless shuffling would give. A table with counts $O_{{ij}}$ has the chance

$$
\frac{{\prod R_i! \; \prod C_j!}}{{N! \; \prod O_{{ij}}!}}
$$

{added}

**The curve** is what the pile tends to as all the expected counts grow. Each miss is then nearly
normal, and χ² behaves like a sum of {test.df} squared standard normal values, one for each degree
of freedom.

**With small counts** only a few values of χ² are possible, and no smooth curve fits them. Shuffling
stays valid, but it still assumes independent individuals, each counted once.
"""


def _script(s: Shuffling) -> str:
    simulated = f"""
        shuffled = null.rvs({s.shuffles}, random_state={s.seed})
        results["p_simulated"] = (extreme(shuffled).sum() + 1) / (len(shuffled) + 1)
        """
    return code(
        table_code(s),
        """
        test = stats.chi2_contingency(table, correction=False)
        results = {"chi2": test.statistic, "p": test.pvalue}
        rows, columns = table.sum(axis=1), table.sum(axis=0)
        null = stats.random_table(rows, columns)  # Shuffled tables, with the same totals.


        def extreme(tables):
            chi2 = ((tables - test.expected_freq) ** 2 / test.expected_freq).sum(axis=(1, 2))
            return chi2 >= test.statistic * (1 - 1e-7) - 1e-12  # Ties count.
        """,
        simulated if s.shuffles else "",
        _EXACT_CODE if exact_p(s.test()) is not None else "",
    )


VIEW = View(
    slug="shuffle",
    title="Shuffle",
    hint="Press +1 to shuffle the table once. Do many shuffles pile up into the curve?",
    settings=Shuffling,
    draw=shuffle,
    examples={
        "Coffee and sleep": {},
        "Clicks on three headlines": {"data": "headlines"},
        "Real data: smoking and exercise": {"data": "smoking"},
        "The curve fails: a rare side effect": _RASH,
    },
    prediction=Prediction(
        id="chi-square-rash",
        prompt=(
            "A rash strikes **1 of 10** patients on a new drug, and **1 of 190** on the usual "
            "one. The curve says that p is 0.3%. What share of shuffles really gives a χ² at "
            "least as large?"
        ),
        label="Share of shuffles",
        scale=(0, 50, 0.5),
        unit="%",
        settings=_RASH,
        answer=_true_share,
        mark=_mark_share,
        confronts="curve-is-exact",
    ),
    steps=[
        Step(
            "Start empty",
            {"draws": 0},
            "Press **+1** a few times. In a shuffled table coffee has nothing to do with sleep, "
            "yet the bars still miss the dotted lines. Press **+1,000**: the pile takes the shape "
            "of the curve. p is a share of this pile, not the chance that the link is luck.",
            confronts="p-is-null",
        ),
        Step(
            "Shuffle a larger table",
            {"data": "smoking"},
            "Four rows and three columns leave 6 cells free, and the pile's mean moves out to "
            "about 6. A χ² of 5.49 is ordinary here. Four expected counts are under 5, but the "
            "curve still does well.",
            confronts="df-counts-everything",
        ),
        Step(
            "Break the curve",
            _RASH,
            "With just two rashes only three tables are possible, and the pile is nothing like "
            "the curve. The curve says p = 0.003; the truth is 0.098. Slide **Multiply every "
            "count by**, and the pile slowly fills in.",
            confronts="curve-is-exact",
        ),
    ],
    maths=_maths,
    script=_script,
)
