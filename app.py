"""Samplewise: `streamlit run app.py`."""

import streamlit as st

from components import server

# A plain script beside `pages/` would be skipped when a cold server's first request is a deep link.
app = st.App(
    "components/shell.py",
    routes=server.routes(),
    middleware=server.middleware(),
    lifespan=server.lifespan,
    on_script_error=server.apologise,
)
