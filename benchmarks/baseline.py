"""The yardstick: a central limit theorem page written the usual way, with default settings."""

import numpy as np
import plotly.express as px
import scipy.stats  # noqa: F401  Loaded as in any statistics app; a rerun's collection walks it.
import sklearn.linear_model  # noqa: F401
import streamlit as st

st.title("The central limit theorem")
n = st.slider("Sample size", 1, 100, 5, key="n")
means = np.random.default_rng().exponential(size=(10_000, n)).mean(axis=1)
st.plotly_chart(px.histogram(x=means, nbins=60))
