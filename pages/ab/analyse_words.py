"""View 1 in words: the reading, the key numbers and the small print."""

from components.data import OWN
from components.figures import Colour
from components.scene import Key
from components.wording import chance, interval, number, p_text, percent, sentences, signed
from pages.ab.experiment import POINTS, Analyse
from pages.ab.findings import Findings
from stats_engine import Interval
from stats_engine.bayes_ab import Posterior
from stats_engine.two_means import TTest
from stats_engine.two_proportions import FEWEST_EXPECTED, ZTest


def reading(s: Analyse, found: Findings) -> str:
    estimate, ends = found.lift.estimate, interval(*found.lift.interval)
    what, unit = ("mean", "") if s.has_amounts else ("rate", " percentage points")
    way = "above" if estimate > 0 else "below"
    gap = f"is {number(abs(estimate))}{unit} {way}" if estimate else "equals"
    effect = f"B's observed {what} {gap} A's ({s.level}% interval for B − A: {ends})."
    if found.split_is_off:
        return sentences(
            effect,
            f"But B got {percent(found.sizes[1] / sum(found.sizes))} of the sample, not the "
            f"planned {s.split}%, which luck can hardly explain.",
            "Find out who went missing, or correct the plan under More settings, before you "
            "trust this result.",
        )
    if s.randomised:
        verdict = _verdict(found.lift.interval, s.worth)
    elif s.data == OWN:
        verdict = "Unless the groups were assigned at random, something else may cause a gap."
    else:
        verdict = "These data are observational, so something besides the group may cause a gap."
    return sentences(effect, verdict, _evidence(s, found))


def _verdict(lifts: Interval, worth: float) -> str:
    if lifts.high < 0:
        return "B looks worse."
    if lifts.low > worth:
        return "B looks better, and by enough to be worth shipping."
    if lifts.low > 0 and lifts.high < worth:
        return "B looks better, but by too little to be worth shipping."
    if lifts.low > 0:
        return "B looks better, but perhaps not by enough to be worth shipping."
    if lifts.high < worth:
        return "That allows no difference at all, and speaks against a gain worth shipping."
    return "That allows both no difference and a gain worth shipping, so it settles nothing."


def _evidence(s: Analyse, found: Findings) -> str:
    if found.bayes:
        loss = (
            f"; on average B falls {_loss(found.bayes)} points short of whichever is better (its "
            "expected loss)"
        )
        return (
            f"Starting from flat priors, the chance that B's true rate is higher is "
            f"{_belief(found.bayes)}{loss if s.randomised else ''}."
        )
    if found.test is None:
        return "Every outcome in both groups is the same, so there is no p-value."
    return (
        "If A and B were really equal, a gap at least this large, either way, would arise with "
        f"probability {p_text(found.test.p_value)}."
    )


def _belief(bayes: Posterior) -> str:
    return "under 0.1%" if bayes.chance_b_better < 0.001 else percent(_short_of_1(bayes))


def _short_of_1(bayes: Posterior) -> float:
    """Rounding can make a posterior chance 1, which no data can."""
    return min(bayes.chance_b_better, 1 - 1e-12)


def _loss(bayes: Posterior) -> str:
    points = POINTS * bayes.expected_loss
    return "under 0.000001" if points < 1e-6 else number(points)


def keys(s: Analyse, found: Findings) -> list[Key]:
    unit, test = "" if s.has_amounts else ", points", found.test
    shown = [
        Key(f"B − A{unit}", signed(found.lift.estimate), Colour.SAMPLE),
        Key(f"{s.level}% interval", interval(*found.lift.interval), Colour.SAMPLE),
    ]
    if found.relative:
        shown.append(Key("Relative to A", f"{signed(found.relative.estimate)}%"))
    if isinstance(test, TTest):
        shown.append(Key("Cohen's d", signed(test.cohens_d)))
        df = f"{test.df:,.0f}" if s.pooled else number(test.df)
        shown.append(Key(f"{'Pooled' if s.pooled else 'Welch'} t, {df} df", number(test.t)))
    if test:
        shown.append(Key("p-value", chance(test.p_value)))
    if found.bayes:
        shown.append(Key("P(B > A)", _belief(found.bayes)))
    if found.bayes and s.randomised:
        shown.append(Key("Expected loss", _loss(found.bayes)))
    return shown


def notes(s: Analyse, found: Findings) -> list[object]:
    test, z_test = found.test, found.test if isinstance(found.test, ZTest) else None
    rough = z_test and z_test.least_expected < FEWEST_EXPECTED
    disagree = z_test and (z_test.p_value <= 1 - s.confidence) == found.lift.interval.covers(0)
    needs = "both means clearly above zero" if s.has_amounts else "a conversion in each group"
    return [
        s.groups.note,
        s.data == "simulated"
        and "A lift from 10% to 12% is 2 points. To ship B is to switch to it.",
        s.data == "purchases" and "Only buyers count, which misleads if B changes who buys.",
        s.data == OWN and "Values must be independent, not pairs such as before and after.",
        test and not found.bayes and "The curve's shaded tails add up to p.",
        s.data == "simulated"
        and not found.lift.interval.covers(s.lift)
        and f"This interval misses the true lift, as about {100 - s.level}% of them do.",
        isinstance(test, TTest) and "Cohen's d is the gap in SDs of single values.",
        found.bayes and "The curve is the belief about B − A; its shaded share is P(B > A).",
        rough and "With so few of one outcome, the p-value is unreliable: go by the interval.",
        disagree and "A borderline case: the interval and the test, both approximate, disagree.",
        not found.relative and f"No relative lift: it needs {needs}.",
        s.randomised
        and s.data != "simulated"
        and "worth" not in s.given
        and "The worth-shipping line is a placeholder: drag it to yours.",
        found.split_p is not None
        and f"Sample-ratio check (do the group sizes fit {100 - s.split}:{s.split}?): "
        f"{p_text(found.split_p)}.",
        s.data == OWN and s.randomised and "The verdict takes higher to be better.",
    ]
