"""Class rooms on the page: the lobby at /class, and the bar that every other page carries."""
