"""Predict: guess first, then see the guess drawn over the truth."""

import streamlit as st

from components.frame.visit import Given, Visit, Visitor
from components.wording import number, plain


def predict(visitor: Visitor, visit: Visit) -> None:
    prediction = visit.view.prediction
    low, high, step = map(float, prediction.scale)
    key = f"sw-guess-{prediction.id}"

    def outcome(guess: float) -> tuple[str, str, str]:
        answer = prediction.answer(visit.view.settings(prediction.settings))
        truth = plain(answer.value) if float(answer.value).is_integer() else number(answer.value)
        return f"{plain(guess)}{prediction.unit}", f"{truth}{prediction.unit}", answer.why

    def reveal() -> None:
        guess = min(max(st.session_state[key], low), high)
        visit.start_from(prediction.settings)
        visit.guess = guess
        mine, truth, _ = outcome(guess)
        visitor.record(Given(visit.concept.path, prediction.id, prediction.prompt, mine, truth, ""))

    st.markdown(prediction.prompt)
    if visit.guess is None:
        shown_as = "%g" + prediction.unit.replace("%", "%%")
        with st.container(horizontal=True, vertical_alignment="center", gap="medium"):
            st.slider(
                prediction.label, low, high, step=step, format=shown_as, key=key, on_change="ignore"
            )
            st.button("Show me", key="sw-reveal", type="primary", on_click=reveal)
        return
    mine, truth, why = outcome(visit.guess)
    st.markdown(f"You guessed :violet[**{mine}**]. The answer is **{truth}**. {why}")
    st.button("Guess again", key="sw-again", on_click=setattr, args=(visit, "guess", None))
