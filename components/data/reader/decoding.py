"""Bytes to text."""

import chardet

from components.data.reader.report import Report, Unreadable

_CODE_PAGES = {
    "cp1252": "Western European",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp1257": "Baltic",
    "cp932": "Japanese",
    "cp949": "Korean",
    "gb18030": "Chinese",
}
# A table has too few words to tell code pages apart (prices in £ or € pass for Cyrillic or Polish).
# The digits are the same in all, so the Western one stands until the person chooses another.
_GUESSES = "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"


def decode(content: bytes, report: Report) -> str:
    encoding = chardet.detect(
        content, max_bytes=len(content) + 1, include_encodings=_GUESSES, compat_names=False
    )["encoding"]
    if encoding is None:
        raise Unreadable("This is neither text nor a workbook. Save it as CSV or XLSX.")
    if encoding in _CODE_PAGES and not content.isascii():
        encoding = report.ask(
            "alphabet", "If the letters look wrong, choose their alphabet", _CODE_PAGES, encoding
        )
    return content.decode(encoding, errors="replace")
