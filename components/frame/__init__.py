"""The page frame: everything that talks to Streamlit."""
