"""The script that Streamlit reruns: the look, the navigation, and the page that is open."""

from components.frame.navigation import run

run()
