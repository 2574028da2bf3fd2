"""A round and its outcome, in words. Guesses and pooled draws are on the chart."""

from collections import Counter
from string import ascii_uppercase

import streamlit as st

from components.classroom.rooms import Result, Room
from components.classroom.rounds import Round
from components.frame.parts.check import sentence
from components.frame.parts.predict import answer_text
from components.wording import as_text, plain


def lettered(position: int, text: str) -> str:
    return f"**{ascii_uppercase[position]}** &ensp;{text}"


def posed(asked: Round) -> str:
    """A second asking says so, or it would look as if the first answer had been lost."""
    prompt = as_text(asked.prompt) if asked.kind == "pool" else asked.prompt
    return f":violet[**Once more.**] {prompt}" if asked.asking > 1 else prompt


def outcome(room: Room, asked: Round) -> None:
    if asked.kind == "check":
        votes(room, asked)
    elif asked.kind == "predict":
        st.markdown(verdict(room, asked))


def verdict(room: Room, asked: Round) -> str:
    """On the projector, the reason is left for the teacher to give."""
    prediction = asked.predicting.prediction
    mine = room.result and f"You guessed :violet[**{plain(room.result[0])}{prediction.unit}**]."
    truth, why = answer_text(asked.predicting)
    return f"{mine or ''} The answer is **{truth}**. {'' if room.is_teacher else why}".strip()


def votes(room: Room, asked: Round) -> None:
    question, options = asked.posed
    askings = {"Votes": room.results}
    if asked.asking > 1:
        askings = {"First time": room.earlier, "Asked again": room.results}
    chosen = int(room.result[0]) if room.result else None
    for position, option in enumerate(options):
        text = lettered(position, option.text)
        text = f":green[✓ {text}]" if option is question.right else text
        with st.container(key=f"sw-votes-{position}", horizontal=True, vertical_alignment="center"):
            st.markdown(text + (" :violet[(yours)]" if position == chosen else ""), width="stretch")
            for name, results in askings.items():
                _share(name, results, position)
    if chosen is not None and options[chosen] is not question.right:
        st.warning(f"**You chose:** {sentence(options[chosen].text)} {options[chosen].why}")
    st.success(f"**The answer:** {sentence(question.right.text)} {question.right.why}")


def _share(name: str, results: list[Result], position: int) -> None:
    votes = Counter(int(result[0]) for result in results)[position]
    st.progress(votes / max(1, len(results)), f"{name}: {votes} of {len(results)}")
