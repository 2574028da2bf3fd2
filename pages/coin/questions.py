"""Check yourself."""

from numpy.random import Generator

from components.teaching import Option, Question
from components.wording import interval, number, percent, plain
from stats_engine.beta_binomial import Beta
from stats_engine.binomial import exactly
from stats_engine.coin import coin_test
from stats_engine.coin_power import power_curve, rejection_region
from stats_engine.proportion_intervals import proportion_interval

MISCONCEPTIONS = {
    "p-is-null": "p is the probability that the null is true.",
    "p-is-this-count": "p is the probability of exactly this count.",
    "not-significant-is-fair": "A result that is not significant shows that the null is right.",
    "tail-afterwards": "The tail may be chosen after seeing the result.",
    "gamblers-fallacy": "After a run of heads, tails are due.",
    "streaks-continue": "A run of heads makes the next head likelier, even for a known chance.",
    "interval-is-probability": "A confidence interval has a 95% chance of holding the truth.",
    "level-is-coverage": "Every 95% interval covers the truth 95% of the time.",
    "interval-predicts": "A confidence interval says where future results will fall.",
    "data-shrink-both-errors": "More tosses make false alarms rarer, as they do misses.",
    "power-is-one-minus-alpha": "A test at α = 0.05 finds a real bias 95% of the time.",
    "prior-is-ignored": "The posterior is centred on the observed share, whatever the prior.",
    "prior-is-fixed": "The prior counts as much as the data, however many tosses there are.",
}


def _just_short_of_significant(rng: Generator) -> tuple[int, int]:
    tosses = int(rng.integers(15, 61))
    return rejection_region(tosses).upper - int(rng.integers(1, 3)), tosses


def meaning_of_p(rng: Generator) -> Question:
    tosses = int(rng.integers(20, 81))
    heads = rejection_region(tosses).upper
    p = coin_test(heads, tosses).p_value
    share = percent(p, 2)
    return Question(
        f"A coin gives {heads} heads in {tosses} tosses. The two-sided test of a 0.5 chance gives "
        f"p = {number(p, 2)}. What is {share}?",
        Option(
            "How often a 0.5 coin lands at least this far from half",
            "p supposes that the null is true, and adds up every count at least as extreme.",
        ),
        [
            Option(
                "The probability that this coin's chance of heads is 0.5",
                "p is worked out by **supposing** that the chance is 0.5, so it cannot also say "
                "how probable that is. That needs a prior: see the Bayes view.",
                "p-is-null",
            ),
            Option(
                f"How often a 0.5 coin gives exactly {heads} heads",
                f"That is one bar, {percent(float(exactly(heads, tosses, 0.5)), 2)}. p also takes "
                "in the bars beyond it, and those on the other side.",
                "p-is-this-count",
            ),
        ],
    )


def which_p(rng: Generator) -> Question:
    tosses = int(rng.integers(8, 17))
    heads = tosses - int(rng.integers(2, 4))
    one_bar = float(exactly(heads, tosses, 0.5))
    one_tail = coin_test(heads, tosses, alternative="greater").p_value
    return Question(
        f"You wonder whether a coin is biased either way, and get {heads} heads in {tosses}. For a "
        f"0.5 coin, exactly {heads} has probability {number(one_bar, 3)}, and {heads} or more has "
        f"{number(one_tail, 3)}. What is your p-value?",
        Option(
            number(coin_test(heads, tosses).p_value, 3),
            f"{tosses - heads} heads or fewer would have been just as extreme: both tails count.",
        ),
        [
            Option(
                number(one_tail, 3),
                "That is the tail that the result happened to fall in. You asked about bias "
                "either way, and choosing a side afterwards about doubles false alarms.",
                "tail-afterwards",
            ),
            Option(
                number(one_bar, 3),
                "That is this count alone. With many tosses, even the likeliest count is rare.",
                "p-is-this-count",
            ),
        ],
    )


def not_significant(rng: Generator) -> Question:
    heads, tosses = _just_short_of_significant(rng)
    p = coin_test(heads, tosses).p_value
    ends = proportion_interval(heads, tosses)
    return Question(
        f"{heads} heads in {tosses} tosses gives a two-sided p = {number(p, 2)}, above α = 0.05. "
        "What follows?",
        Option(
            "The coin could still have a sizeable bias",
            f"The 95% interval, {interval(*ends)}, holds 0.5 but also chances far from it.",
        ),
        [
            Option(
                "The coin has been shown to have a 0.5 chance",
                f"A chance of {number(heads / tosses, 2)} fits these tosses better still. A large "
                "p is a lack of evidence against the null, not proof of it.",
                "not-significant-is-fair",
            ),
            Option(
                f"The probability that the coin is biased is {percent(1 - p, 2)}",
                "That treats p as the probability of the null. It is a probability of results, "
                "supposing the null.",
                "p-is-null",
            ),
        ],
    )


def after_a_run(rng: Generator) -> Question:
    run, more = int(rng.integers(3, 6)) * 2, 10 * int(rng.integers(2, 11))
    return Question(
        f"A simulated coin is set to a 0.5 chance of heads. Its first {run} tosses are all heads. "
        f"On average, how many heads will its **next** {more} tosses give?",
        Option(
            f"{more // 2}",
            "Each toss is independent of those before. The share of heads does drift back towards "
            "0.5, but because the early run is swamped, not because it is paid back.",
        ),
        [
            Option(
                f"{(more - run) // 2}",
                "That would even out heads and tails overall: the gambler's fallacy. The coin has "
                "no memory, so tails are never due.",
                "gamblers-fallacy",
            ),
            Option(
                f"{(more + run) // 2}",
                "That expects the streak to go on. A run would be evidence about a coin whose "
                "chance you did not know, but this one is set to 0.5.",
                "streaks-continue",
            ),
        ],
    )


def meaning_of_interval(rng: Generator) -> Question:
    heads, tosses = _just_short_of_significant(rng)
    ends = proportion_interval(heads, tosses)
    return Question(
        f"From {heads} heads in {tosses} tosses, the exact 95% interval for the chance of heads is "
        f"{interval(*ends)}. What does the 95% describe?",
        Option(
            "How often intervals made this way hold the true chance",
            "Over many sets of tosses, at least 95% of them do. This one holds it or does not.",
        ),
        [
            Option(
                "The probability that the true chance is between these two numbers",
                "The true chance is fixed, and so are these numbers. A probability for it needs a "
                "prior, and gives a credible interval: see the Bayes view.",
                "interval-is-probability",
            ),
            Option(
                f"How often the share of heads in {tosses} more tosses will fall inside",
                "The interval is about the coin's chance. A new share has its own luck on top.",
                "interval-predicts",
            ),
        ],
    )


def more_tosses(rng: Generator) -> Question:
    few, truth = 10 * int(rng.integers(3, 9)), float(rng.choice([0.58, 0.6, 0.62]))
    curve, both = power_curve(4 * few, truth), [few - 1, -1]
    sizes, powers = (" to ".join(percent(x, 2) for x in y[both]) for y in (curve.size, curve.power))
    return Question(
        f"You test coins for a 0.5 chance, two-sided at α = 0.05. Some have just that chance, and "
        f"some land heads {plain(100 * truth)}% of the time. What happens if you go from {few} "
        f"tosses to {4 * few}?",
        Option(
            "The bias is caught more often, and false alarms stay at 2–5%",
            f"The power goes from {powers}, and the real size from {sizes}.",
        ),
        [
            Option(
                "The bias is caught more often, and false alarms all but vanish",
                "The cut-offs move in as the tosses grow, using up what α allows. False alarms "
                f"go from {sizes}.",
                "data-shrink-both-errors",
            ),
            Option(
                "The bias is caught 95% of the time either way, as α is unchanged",
                f"α is only about 0.5 coins. The share of biased ones caught goes from {powers}.",
                "power-is-one-minus-alpha",
            ),
        ],
    )


def posterior_mean(rng: Generator) -> Question:
    each, tosses = int(rng.integers(2, 6)), 10 * int(rng.integers(3, 7))
    heads = tosses - int(rng.integers(2, 8))
    share = heads / tosses
    return Question(
        f"Your prior for a coin's chance is Beta({each}, {each}): as if you had seen {each} heads "
        f"and {each} tails. Then you get {heads} heads in {tosses}. What is the posterior mean?",
        Option(
            number(Beta(each, each).after(heads, tosses).mean, 3),
            f"Pool them: ({each} + {heads}) heads in ({2 * each} + {tosses}) tosses.",
        ),
        [
            Option(
                number(share, 3),
                "That is the observed share alone. The prior pulls it some way towards 0.5.",
                "prior-is-ignored",
            ),
            Option(
                number((0.5 + share) / 2, 3),
                f"That is half way. But the prior weighs only {2 * each} tosses, against {tosses}.",
                "prior-is-fixed",
            ),
        ],
    )


QUESTIONS = [
    meaning_of_p,
    which_p,
    not_significant,
    after_a_run,
    meaning_of_interval,
    more_tosses,
    posterior_mean,
]
