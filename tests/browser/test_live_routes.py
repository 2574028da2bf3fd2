"""The live routes of a running server, asked directly."""

import gzip
import http.client
import json
import time
from urllib.parse import urlsplit

import psutil
import pytest

from components.stage.assets import STAGE_FOLDER
from components.stage.live import MOST_REQUEST_BYTES

ORDER = {"page": "clt", "view": "sampling", "texts": {}}


def ask(server, path, body=None, **headers):
    connection = http.client.HTTPConnection(urlsplit(server.url).netloc, timeout=60)
    content = None if body is None else json.dumps(body)
    connection.request("GET" if body is None else "POST", path, content, headers)
    return connection, connection.getresponse()


def test_a_value_from_the_browser_is_held_to_its_controls_bounds(server):
    _, response = ask(server, "/live/picture", {**ORDER, "control": "n", "value": 1e9})
    assert json.load(response)["texts"] == {"n": "500"}


@pytest.mark.parametrize("route", ["picture", "pictures"])
@pytest.mark.parametrize(
    "body",
    [
        [],
        {**ORDER, "page": "os"},
        {**ORDER, "view": 3},
        {**ORDER, "texts": "n"},
        {**ORDER, "guess": "high"},
        {**ORDER, "control": "heights", "gesture": {"kind": "paint", "path": []}},
        {**ORDER, "control": "heights", "gesture": {"kind": "paint", "path": [["nan", 1]]}},
    ],
)
def test_a_malformed_request_is_refused(server, route, body):
    assert ask(server, f"/live/{route}", body)[1].status == 400


def test_an_oversized_request_is_refused(server):
    assert (
        ask(server, "/live/picture", {**ORDER, "padding": "x" * MOST_REQUEST_BYTES})[1].status
        == 413
    )


def test_frames_computed_ahead_end_with_the_picture_itself(server):
    order = {**ORDER, "texts": {"draws": "11"}}
    events = ask(server, "/live/pictures", {**order, "before": 10})[1].read().split(b"\n\n")
    *frames, last = (json.loads(event.removeprefix(b"data: ")) for event in events if event)
    assert last == json.load(ask(server, "/live/picture", order)[1])
    assert len({json.dumps(frame["figure"]) for frame in frames}) == len(frames) == 20


def test_long_work_stops_when_the_browser_hangs_up(server):
    heavy = {**ORDER, "texts": {"n": "500", "draws": "100000", "population": "drawn"}}
    process = psutil.Process(server.process.pid)

    def cpu_seconds(read):
        start = sum(process.cpu_times()[:2])
        connection, response = ask(server, "/live/pictures", heavy)
        read(response)
        response.close()
        connection.close()
        time.sleep(2)
        return sum(process.cpu_times()[:2]) - start

    whole = cpu_seconds(lambda response: response.read())
    assert cpu_seconds(lambda response: response.readline()) < whole / 3


def test_scripts_are_compressed_for_browsers_that_ask(server):
    path = f"/{STAGE_FOLDER}/plotly.min.js"
    plain = ask(server, path)[1].read()
    packed = ask(server, path, **{"Accept-Encoding": "gzip"})[1].read()
    assert gzip.decompress(packed) == plain
    assert b"plotly.js" in plain[:100]


def test_a_link_names_its_page_and_all_the_scripts_that_its_first_chart_needs(server, visit):
    page = ask(server, "/clt?n=7")[1].read().decode()
    assert "<title>The central limit theorem · Samplewise</title>" in page
    fetched = visit("clt").page.evaluate(
        "performance.getEntriesByType('resource').map(e => e.name)"
    )
    scripts = {urlsplit(address).path for address in fetched if address.endswith(".js")}
    assert len(scripts) > 20
    assert [script for script in scripts if f'".{script}"' not in page] == []
