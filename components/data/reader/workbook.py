"""From an XLSX, XLS or ODS workbook to a grid of cells.

A few bytes can describe a sheet for which the library would take gigabytes. So a process of its
own unpacks the sheet, and is stopped if it grows too big.
"""

import contextlib
import csv
import io
import json
import subprocess
import sys
import threading
import time
import zipfile
from pathlib import Path

import psutil

from components.data.reader.grid import WORKBOOK, Grid, gather
from components.data.reader.limits import (
    MEGABYTE,
    MOST_BYTES,
    MOST_COLUMNS,
    MOST_ROWS,
    SPARE_ROWS,
    check_shape,
    too_large,
)
from components.data.reader.report import Report, Unreadable

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MOST_UNPACKED_BYTES = 300 * MEGABYTE
_MOST_TEXT_BYTES = 3 * MOST_BYTES
_MOST_MEMORY = 600 * MEGABYTE
_MOST_SECONDS = 60
_ONE_AT_A_TIME = threading.Lock()
_PROGRAM = Path(__file__).with_name("sheet_as_csv.py")
# How Python ends after an exception. A process that was stopped ends in some other way.
_NOT_A_WORKBOOK = 1
_HUGE = "This workbook unpacks to far more than its size suggests, or has a cell far from the rest."
_DAMAGED = (
    "This file cannot be opened as a workbook. It may be damaged, have a password, or be some "
    "other kind of file. Save it again as XLSX or CSV."
)


def is_workbook(content: bytes) -> bool:
    return content.startswith((_ZIP, _OLD_EXCEL))


def workbook_grid(content: bytes, report: Report) -> Grid:
    if content.startswith(_ZIP) and _unpacked_size(content) > _MOST_UNPACKED_BYTES:
        raise too_large(_HUGE)
    lines = io.TextIOWrapper(
        io.BytesIO(_unpack(content, report.answers.get("sheet", ""))), "utf-8", newline=""
    )
    sheet = json.loads(next(lines))
    if len(sheet["names"]) > 1:
        report.ask("sheet", "Sheet", sheet["names"], sheet["chosen"])
    check_shape(sheet["rows"], sheet["columns"], spare_rows=SPARE_ROWS)
    try:
        return gather(csv.reader(lines), WORKBOOK)
    except csv.Error:
        raise too_large("A cell holds a very long text.") from None


def _unpacked_size(content: bytes) -> int:
    try:
        return sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(content)).infolist())
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        raise Unreadable(_DAMAGED) from None


def _unpack(content: bytes, sheet: str) -> bytes:
    limits = str(MOST_ROWS + SPARE_ROWS), str(MOST_COLUMNS)
    command = [sys.executable, "-P", str(_PROGRAM), sheet, *limits]
    # Its error messages may quote the data, so they go nowhere.
    with (
        _ONE_AT_A_TIME,
        subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        ) as process,
    ):
        assert process.stdin is not None
        assert process.stdout is not None
        threading.Thread(target=_watch, args=(process,), daemon=True).start()
        with contextlib.suppress(OSError), process.stdin:
            process.stdin.write(content)
        output = process.stdout.read(_MOST_TEXT_BYTES + 1)
        if len(output) > _MOST_TEXT_BYTES:
            process.kill()
    if process.returncode == _NOT_A_WORKBOOK:
        raise Unreadable(_DAMAGED)
    if process.returncode:
        raise too_large(_HUGE)
    return output


def _watch(process: subprocess.Popen[bytes]) -> None:
    deadline = time.monotonic() + _MOST_SECONDS
    with contextlib.suppress(psutil.Error):
        watched = psutil.Process(process.pid)
        while process.poll() is None:
            if watched.memory_info().rss > _MOST_MEMORY or time.monotonic() > deadline:
                watched.kill()
            time.sleep(0.02)
