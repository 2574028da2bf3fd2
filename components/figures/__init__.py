"""Figures as plain Plotly dictionaries, which cost next to nothing to build."""

from components.figures.axis import HEIGHT, Axis
from components.figures.figure import Figure
from components.figures.palette import Colour
from components.figures.panel import Panel
from components.figures.pile import Pile

__all__ = ["HEIGHT", "Axis", "Colour", "Figure", "Panel", "Pile"]
