import csv
import json

import numpy as np

from components.export import array_code, csv_file, notebook


def test_data_reach_a_script_to_the_last_digit():
    values = 1e9 + np.random.default_rng(1).normal(size=21)
    assert (eval(array_code(values), {"np": np}) == values).all()


def test_text_in_a_download_cannot_become_a_formula():
    content = csv_file(["name", "value"], [["=1+1", -2.5], [' @cmd,"x"', "−3"]])
    rows = list(csv.reader(content.decode("utf-8-sig").splitlines()))
    assert rows[1:] == [["'=1+1", "-2.5"], ['\' @cmd,"x"', "−3"]]


def test_a_notebook_holds_the_script():
    document = json.loads(notebook("print('μ')\n"))
    assert document["nbformat"] == 4
    assert [cell["source"] for cell in document["cells"]] == ["print('μ')\n"]
