"""Real data that come in pairs."""

import numpy as np
import plotly.data

from components.data import Column, Table


def sleep() -> Table:
    first = [0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0.0, 2.0]
    second = [1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4]
    columns = {
        "drug-1": Column("Extra sleep, drug 1 (hours)", np.array(first)),
        "drug-2": Column("Extra sleep, drug 2 (hours)", np.array(second)),
    }
    source = (
        "Real: 10 patients who each took two sleeping drugs (Cushny and Peebles, 1905), as in "
        "Student's 1908 paper on the t test."
    )
    return Table("Student's sleep data", source, columns)


def lifespans() -> Table:
    by_year = plotly.data.gapminder().pivot(index="country", columns="year", values="lifeExp")
    columns = {
        str(year): Column(f"Life expectancy, {year} (years)", by_year[year].to_numpy(dtype=float))
        for year in (1992, 1997, 2002, 2007)
    }
    source = "Real, observational: 142 countries, by Gapminder (CC BY), from plotly.data."
    return Table("Life expectancy by country", source, columns)
