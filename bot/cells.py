"""Users' text in a spreadsheet's cell."""

import re
import unicodedata

_PLAIN_NUMBER = re.compile(r"[+-]?[0-9]+(\.[0-9]+)?")
_FORMULA_STARTS = ("=", "+", "-", "@")
# Where lists are separated by semicolons or tabs, a spreadsheet starts a new cell after each.
_INNER_FORMULA = re.compile(r"""(?<=[;\t\r\n])(?=[ "]*[=+@-])""")


def as_text(cell: str) -> str:
    """Put an apostrophe before anything that a spreadsheet would run. A plain -7 needs none."""
    if _PLAIN_NUMBER.fullmatch(cell):
        return cell
    risky = unicodedata.normalize("NFKC", cell).lstrip().startswith(_FORMULA_STARTS)
    return ("'" if risky else "") + _INNER_FORMULA.sub("'", cell)
