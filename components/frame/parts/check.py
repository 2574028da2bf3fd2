"""Check yourself: questions with fresh numbers, and an explanation for every option."""

import secrets
from dataclasses import dataclass, field

import streamlit as st

from components.export import csv_file
from components.frame.visit import Given, Visit, Visitor
from components.teaching import pose


@dataclass
class Attempt:
    position: int = 0
    seed: int = field(default_factory=lambda: secrets.randbelow(2**32))
    chosen: int | None = None


def check_yourself(visitor: Visitor, visit: Visit) -> None:
    makers = visit.concept.lesson.questions
    slot = f"sw-attempt-{visit.concept.path}"
    attempt: Attempt = st.session_state.setdefault(slot, Attempt())
    maker = makers[attempt.position]
    question, options = pose(maker, attempt.seed)
    key = f"sw-option-{attempt.seed}"

    def mark() -> None:
        attempt.chosen = st.session_state[key]
        if attempt.chosen is not None:
            option = options[attempt.chosen]
            verdict = "right" if option is question.right else "wrong"
            texts = question.prompt, option.text, question.right.text
            visitor.record(Given(visit.concept.path, maker.__name__, *texts, verdict))

    def move(places: int) -> None:
        st.session_state[slot] = Attempt((attempt.position + places) % len(makers))

    st.caption(f"Question {attempt.position + 1} of {len(makers)}")
    st.markdown(question.prompt)
    with st.container(gap="xsmall"):
        if attempt.chosen is None:
            st.radio(
                "Your answer",
                range(len(options)),
                index=None,
                format_func=lambda index: options[index].text,
                key=key,
                label_visibility="collapsed",
            )
        elif (option := options[attempt.chosen]) is question.right:
            st.success(f"**Right:** {sentence(option.text)} {option.why}")
        else:
            st.warning(f"**You chose:** {sentence(option.text)} Not quite. {option.why}")
            st.success(f"**The answer:** {sentence(question.right.text)} {question.right.why}")
    with st.container(horizontal=True, gap="xsmall"):
        # One key, type and place, so that the keyboard's focus stays on the button.
        if attempt.chosen is None:
            unanswered = st.session_state[key] is None
            st.button("Check", key="sw-check", type="primary", disabled=unanswered, on_click=mark)
        else:
            again = "Again, with new numbers"
            st.button(again, key="sw-check", type="primary", on_click=move, args=(0,))
        st.button("Next question", key="sw-next", on_click=move, args=(1,))
        st.download_button(
            "Download my answers",
            lambda: csv_file([name.replace("_", " ") for name in Given._fields], visitor.answers),
            file_name="samplewise-answers.csv",
            mime="text/csv",
            type="tertiary",
            disabled=not visitor.answers,
            on_click="ignore",
        )


def sentence(text: str) -> str:
    return text if text.endswith((".", "?", "!")) else f"{text}."
