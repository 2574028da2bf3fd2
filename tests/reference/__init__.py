"""Answers computed in R. Each file states its conventions and how to compare."""

import json
from pathlib import Path

import numpy as np
import pytest

CASES = {
    case["id"]: case
    for file in sorted(Path(__file__).parent.glob("*.json"))
    for case in json.loads(file.read_text(encoding="utf-8"))["cases"]
}


def each_case(method, where=lambda case: True):
    """Run a test once for each `case` of a method."""
    chosen = [case for case in CASES.values() if case["method"] == method and where(case)]
    assert chosen, f"no reference case for {method}"
    return pytest.mark.parametrize("case", chosen, ids=[case["id"] for case in chosen])


def assert_matches(case, actual, *, apart_from=()):
    """Every expected field must be in `actual`, within the case's own tolerance."""
    for name, expected in case["expected"].items():
        if name in apart_from:
            continue
        tolerance = {**case["tolerance"], **case["tolerance"].get("fields", {}).get(name, {})}
        assert np.shape(actual[name]) == np.shape(expected), name
        np.testing.assert_allclose(
            actual[name], expected, rtol=tolerance["rtol"], atol=tolerance["atol"], err_msg=name
        )
