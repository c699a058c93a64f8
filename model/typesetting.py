"""Runs Typst, which shapes Sinhala and Tamil rightly with the system's Noto fonts."""

import json
from functools import cache
from pathlib import Path
from typing import Literal

import regex
import typst

from model.errors import GanithaError

FONT_OF_SCRIPT = {
    "Latin": "Noto Sans",
    "Sinhala": "Noto Sans Sinhala",
    "Tamil": "Noto Sans Tamil",
}
FONT_PACKAGE = "fonts-noto-core"


def typeset(
    template: Path,
    data: object,
    lang: str,
    *,
    format: Literal["pdf", "png"] = "pdf",
    ppi: float = 144,
) -> bytes:
    """A document, or the picture of its one page. Raises GanithaError if a font is missing.

    The template finds `data`, `fonts` and `lang` in `sys.inputs`, the first two as JSON. So no
    text in the data is ever taken for markup.
    """
    fonts = _system_fonts()
    encoded = json.dumps(data, ensure_ascii=False)
    families = _families_for(encoded, fonts)
    inputs = {"data": encoded, "fonts": json.dumps(families), "lang": lang}
    document = typst.compile(template, font_paths=fonts, format=format, ppi=ppi, sys_inputs=inputs)
    assert isinstance(document, bytes), "a picture must have one page"
    return document


def _families_for(text: str, fonts: typst.Fonts) -> list[str]:
    needed = [
        family
        for script, family in FONT_OF_SCRIPT.items()
        if regex.search(rf"\p{{{script}}}", text)
    ]
    if missing := [family for family in needed if family not in fonts.families()]:
        raise GanithaError(
            f"the font {missing[0]} is not installed: install the package {FONT_PACKAGE}"
        )
    return needed


@cache
def _system_fonts() -> typst.Fonts:
    return typst.Fonts()
