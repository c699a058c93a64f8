"""The headings of a worksheet, from data/LANG/worksheet.po."""

from functools import cache

from model.catalogue import Catalogue
from model.folders import DATA


@cache
def words_of(lang: str) -> Catalogue:
    return Catalogue(lang, [DATA / lang / "worksheet.po", DATA / lang / "amounts.po"])
