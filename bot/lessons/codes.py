"""Finding a problem from the code that was shown with it."""

import re

from bot.store.transaction import Transaction
from model.problem import CODE_ALPHABET, CODE_LENGTH, Problem

_CODE = re.compile(rf"\b[{CODE_ALPHABET}]{{{CODE_LENGTH}}}\b")
# Letters and digits mixed, but not an amount such as 15000kg.
_MISTYPED_CODE = re.compile(r"#\w+|(?=.*[0-9])(?![0-9]+[a-z]{0,2}$)[a-z0-9]{6,10}")
_MOST_LOOKUPS = 10


async def problem_named_in(tx: Transaction, text: str) -> Problem | None:
    """A word such as `answered` has the shape of a code, so only the store can tell."""
    for code in _CODE.findall(text.lower())[:_MOST_LOOKUPS]:
        if problem := await tx.problems.find(code):
            return problem
    return None


async def problem_meant(tx: Transaction, argument: str, quoted: str) -> Problem | None:
    """A mistyped code must not flag, and so perhaps withdraw, some other problem."""
    problem = await problem_named_in(tx, argument)
    if problem or starts_like_code(argument):
        return problem
    return await problem_named_in(tx, quoted)


def starts_like_code(text: str) -> bool:
    """Whether the writer seems to have meant a code, even one that names no problem."""
    words = [word.rstrip(".,:") for word in text.lower().split()]
    if not words:
        return False
    return bool(_MISTYPED_CODE.fullmatch(words[0]) or _CODE.fullmatch(" ".join(words)))


def without_code(text: str, problem: Problem) -> str:
    return re.sub(rf"(?i)^#?{problem.id}\b[\s.,:]*", "", text)
