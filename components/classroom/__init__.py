"""Class rooms, apart from how they look: the store, the rules and what is asked."""
