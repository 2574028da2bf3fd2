"""What the reader said about some data, and its questions."""

from collections.abc import Sequence

import streamlit as st

from components.data.choices import compares_groups
from components.data.own import STORE
from components.data.reader import Question, Reading
from components.frame.visit import Visit, Visitor
from components.frame.your_data.intake import take_in
from components.wording import as_text

_MOST_BULLETS = 8
# Another answer to one of these gives other cells, to which the later answers do not apply.
_FUNDAMENTAL = "sheet", "separator"


def bullets(remarks: Sequence[str]) -> str:
    if len(remarks) == 1:
        return as_text(remarks[0])
    lines = [as_text(remark) for remark in remarks[:_MOST_BULLETS]]
    if len(remarks) > len(lines):
        lines.append(f"And {len(remarks) - len(lines)} more.")
    return "\n".join(f"- {line}" for line in lines)


def pending_data(visitor: Visitor) -> None:
    """New data that were refused, or that wait for an answer."""
    holding = visitor.holding
    if holding.refusal:
        earlier = " Your earlier data are still here." if holding.token else ""
        st.error(as_text(holding.refusal) + earlier)
    if not (kept := STORE.find(holding.pending)):
        return
    with st.container(key="sw-pending", border=True):
        if not holding.refusal:
            st.markdown("**A question before these data are used**")
        for key, question in kept.reading.report.questions.items():
            if holding.refusal or question.ambiguous or key == "sheet":
                _ask(visitor, holding.pending, key, question)
            if question.answer is None:  # The later questions may hang on this one.
                break
        st.button("Cancel", key="sw-cancel", type="tertiary", on_click=holding.drop_pending)


def reading_report(visitor: Visitor, visit: Visit, reading: Reading) -> None:
    """The choices that matter most come first, and the rest are folded away."""
    questions, token = dict(reading.report.questions), visitor.holding.token
    if not compares_groups(visit.settings):
        questions.pop("groups", None)
    for key, question in list(questions.items()):
        if question.ambiguous or key in ("sheet", "alphabet", "groups", "totals"):
            _ask(visitor, token, key, questions.pop(key))
    if reading.report.notes:
        st.caption(bullets(reading.report.notes))
    if questions:
        with st.expander("Not read as you meant?", key="sw-reread"):
            for key, question in questions.items():
                _ask(visitor, token, key, question)


def _ask(visitor: Visitor, token: str, key: str, question: Question) -> None:
    options, label = question.options, as_text(question.prompt)
    index = None if question.answer is None else list(options).index(question.answer)
    name = f"sw-ask-{key}-{hash(token)}"

    def answer() -> None:
        if (kept := STORE.find(token)) and (source := kept.reading.source):
            answers = dict(kept.reading.report.answers)
            if key in _FUNDAMENTAL:
                earlier = _FUNDAMENTAL[: _FUNDAMENTAL.index(key)]
                answers = {each: answers[each] for each in earlier if each in answers}
            take_in(visitor, source, answers | {key: st.session_state[name]})

    if question.ambiguous or key in ("groups", "totals"):
        marked_up = {option: as_text(text) for option, text in options.items()}
        st.radio(label, list(options), index, marked_up.__getitem__, name, on_change=answer)
    else:
        st.selectbox(
            label,
            list(options),
            index,
            options.__getitem__,
            name,
            on_change=answer,
            filter_mode=None,
        )
