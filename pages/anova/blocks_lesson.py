"""What goes with the Blocks view: examples, a prediction, steps, the maths and the script."""

from components.export import array_code, code
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import percent_with_error, tex
from pages.anova.blocks import NOISE, REPEATS, Blocks, blocks
from pages.anova.marks import mark_rate
from stats_engine.anova_experiments import block_power
from stats_engine.two_factors import block_anova


def _power_without_blocks(s: Blocks) -> Answer:
    _, ignoring = block_power(s.experiments, REPEATS)
    return Answer(
        100 * ignoring.value,
        f"Only {percent_with_error(ignoring)}. Three times the fields, wrongly analysed, do far "
        "worse than six fields rightly analysed: the fields' differences stay in the noise.",
    )


def _maths(s: Blocks) -> str:
    result = block_anova(s.design.table)
    treatment, ignoring = result.treatment, result.ignoring_blocks
    return rf"""
A **block** is a set of units that are alike, such as the plots of one field. Each of the
$b = {len(s.design.table)}$ blocks gets all $k = {treatment.df + 1}$ treatments; in a **randomised**
block design, chance decides which unit gets which. A value is then

$$
y = \text{{mean}} + \text{{treatment}} + \text{{block}} + \text{{noise}}
$$

What one-way ANOVA calls “within” splits in two, and only the second part is noise:

$$
\underbrace{{{tex(ignoring.residual_ss)}}}_{{SS_\text{{within}}}} =
\underbrace{{{tex(result.block.ss)}}}_{{SS_\text{{blocks}}}} +
\underbrace{{{tex(treatment.residual_ss)}}}_{{SS_\text{{noise}}}}
$$

$$
F = \frac{{SS_\text{{treatments}} / (k - 1)}}{{SS_\text{{noise}} / ((k - 1)(b - 1))}}
= {tex(treatment.f)}
$$

Ignoring the blocks keeps the top of that ratio and changes the bottom from
${tex(treatment.residual_ms)}$ to ${tex(ignoring.residual_ms)}$. Using them has a price: the noise
has {treatment.residual_df:,} degrees of freedom, not {ignoring.residual_df:,}. With two treatments
this is the paired t test.

**It assumes** that a treatment adds the same amount in every block, so that the lines would be
parallel but for noise, and that the noise is independent, normal and of equal spread.

**It fails** if treatments act differently in different blocks: with one value in each cell, that
cannot be told from noise (see Two factors). With repeated measurements, neighbouring times are
often more alike than distant ones, and then p tends to be too small.
"""


def _script(s: Blocks) -> str:
    table = s.design.table
    return code(
        "import numpy as np\nfrom scipy import stats",
        f"# A row for each block.\ntable = {array_code(table.ravel())}.reshape{table.shape}",
        """
        def analyse(table):  # One table, or a stack of them.
            b, k = table.shape[-2:]
            total = table - table.mean(axis=(-2, -1), keepdims=True)
            treatments = b * (total.mean(axis=-2) ** 2).sum(axis=-1)
            blocks = k * (total.mean(axis=-1) ** 2).sum(axis=-1)
            noise = (total**2).sum(axis=(-2, -1)) - treatments - blocks
            found = {}
            for name, ss, df, left, left_df in [
                ("treatments", treatments, k - 1, noise, (k - 1) * (b - 1)),
                ("blocks", blocks, b - 1, noise, (k - 1) * (b - 1)),
                ("ignoring_blocks", treatments, k - 1, noise + blocks, k * (b - 1)),
            ]:
                f = (ss / df) / (left / left_df)
                found |= {"ss_" + name: ss, "f_" + name: f, "p_" + name: stats.f.sf(f, df, left_df)}
            return found

        results = analyse(table)
        """,
        f"""
        rng = np.random.default_rng({s.seed})
        levels = rng.normal(0, {s.spread}, ({REPEATS}, {s.fields}, 1))
        repeats = analyse(levels + rng.normal({s.true_means}, {NOISE}, ({REPEATS}, {s.fields}, 3)))
        results["found_using_blocks"] = np.mean(repeats["p_treatments"] <= 0.05)
        results["found_ignoring_blocks"] = np.mean(repeats["p_ignoring_blocks"] <= 0.05)
        """
        * s.simulated,
    )


VIEW = View(
    slug="blocks",
    title="Blocks",
    hint=lambda s: (
        "Each field is a block, and tries all three fertilisers. Make the fields differ more."
        if s.simulated
        else "Each line is one block. Compare the spread before and after levelling."
    ),
    settings=Blocks,
    draw=blocks,
    examples={
        "Ignoring the blocks changes the verdict": {"sums": True},
        "Fields that are all alike": {"spread": 0, "fields": 3},
        "Fertilisers that do nothing": {"step": 0},
        "Real data: life expectancy, with countries as blocks": {"data": "americas"},
    },
    prediction=Prediction(
        id="anova-more-fields",
        prompt=(
            "You can afford **18** fields in place of 6, but you analyse them **ignoring** the "
            "blocks. In what share of experiments will you find that the fertilisers differ?"
        ),
        label="Experiments that find it",
        scale=(0, 100, 1),
        unit="%",
        settings={"fields": 18},
        answer=_power_without_blocks,
        mark=lambda figure, _, guess: mark_rate(figure, guess),
        confronts="ignore-blocks",
    ),
    steps=[
        Step(
            "Pull the fields apart",
            {"spread": 12},
            "Slide **Differences between fields** down and up. On the left they swamp the "
            "fertilisers. On the right the lines keep their shape and F does not change at all: "
            "each fertiliser is compared only within a field.",
            confronts="ignore-blocks",
        ),
        Step(
            "Take the effect away",
            {"step": 0},
            "Using the blocks gives false alarms 5% of the time, as promised, so levelling is no "
            "way to cheat. Ignoring them gives almost none, because it can see almost nothing.",
        ),
        Step(
            "Block when there is no need",
            {"spread": 0, "fields": 3},
            "These three fields are all alike, so there is nothing to take out, and estimating "
            "their levels uses up degrees of freedom. Blocking now loses some power. Choose the "
            "analysis by the design, never by which p is smaller.",
        ),
    ],
    maths=_maths,
    script=_script,
)
