"""Predict: guess first, then see the guess drawn over the truth."""

from typing import Any

import streamlit as st

from components.frame.visit import Given, Visit, Visitor
from components.teaching import Prediction
from components.views import View
from components.wording import number, plain


def predict(visitor: Visitor, visit: Visit) -> None:
    prediction = visit.view.prediction
    key = f"sw-guess-{prediction.id}"

    def reveal() -> None:
        low, high, _ = prediction.scale
        guess = float(min(max(st.session_state[key], low), high))
        visit.start_from(prediction.settings)
        visit.guess = guess
        mine, truth = f"{plain(guess)}{prediction.unit}", answer_text(visit.view)[0]
        visitor.record(Given(visit.concept.path, prediction.id, prediction.prompt, mine, truth, ""))

    def forget() -> None:
        visit.guess = None

    st.markdown(prediction.prompt)
    # The button keeps its key, type and place, and so the keyboard's focus.
    with st.container(horizontal=True, vertical_alignment="center", gap="medium"):
        if visit.guess is None:
            guess_slider(prediction, key)
            st.button("Show me", key="sw-reveal", type="primary", on_click=reveal)
            return
        mine, (truth, why) = f"{plain(visit.guess)}{prediction.unit}", answer_text(visit.view)
        verdict = f"You guessed :violet[**{mine}**]. The answer is **{truth}**. {why}"
        st.markdown(verdict, width="stretch")
        st.button("Guess again", key="sw-reveal", type="primary", on_click=forget)


def guess_slider(prediction: Prediction[Any], key: str) -> None:
    low, high, step = map(float, prediction.scale)
    shown_as = "%g" + prediction.unit.replace("%", "%%")
    st.slider(prediction.label, low, high, step=step, format=shown_as, key=key, on_change="ignore")


def answer_text(view: View[Any]) -> tuple[str, str]:
    """The right answer with its unit, and why."""
    answer = view.answer
    truth = plain(answer.value) if float(answer.value).is_integer() else number(answer.value)
    return f"{truth}{view.prediction.unit}", answer.why
