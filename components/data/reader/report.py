"""What the reader has to say: a refusal, a remark, or a question."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from components.wording import shortened

_MOST_LISTED = 3


class Unreadable(ValueError):
    """The message names the cause, in words fit for a learner."""


class Question(NamedTuple):
    """A point on which the reader can be overruled. With no answer, it has to be told."""

    prompt: str
    options: Mapping[str, str]
    answer: str | None
    # There was no safe default.
    ambiguous: bool


@dataclass
class Report:
    """Gathered while reading. All of it is plain text, and may quote the data."""

    answers: Mapping[str, str]
    questions: dict[str, Question] = field(default_factory=dict)
    # Nothing was lost, but the person may like to know.
    notes: list[str] = field(default_factory=list)
    # Something was lost, or may not be what was meant.
    warnings: list[str] = field(default_factory=list)

    def ask(self, key: str, prompt: str, options: Mapping[str, str], default: str | None) -> str:
        """The person's answer or the default. With neither, the first option stands in."""
        answer = self.answers[key] if self.answers.get(key) in options else default
        self.questions[key] = Question(prompt, options, answer, ambiguous=default is None)
        return next(iter(options)) if answer is None else answer

    @property
    def waiting(self) -> bool:
        return any(question.answer is None for question in self.questions.values())


def quoted(text: str) -> str:
    return f"“{shortened(text)}”"


def listed(first: Sequence[object], count: int) -> str:
    """The first few of `count` things: "4, 9, 12 and 20 more"."""
    parts = [str(each) for each in first[:_MOST_LISTED]]
    if count > len(parts):
        parts.append(f"{count - len(parts):,} more")
    return " and ".join(filter(None, [", ".join(parts[:-1]), parts[-1]]))


def rows_named(numbers: Sequence[int]) -> str:
    return f"{'Row' if len(numbers) == 1 else 'Rows'} {listed(numbers, len(numbers))}"
