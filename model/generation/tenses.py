"""A story keeps to one tense, and is asked about in that tense.

Only a language with a `[tenses]` table in language.toml is checked. Its subjects come before
their verbs.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile

from model.language.lexicon import NAME, lexicon_of
from model.language.scanner import Token, scanner_of


@dataclass(frozen=True)
class _Verb:
    is_past: bool
    is_event: bool
    """It happens once, unlike "has" or "costs", which may hold at any time."""
    has_same_subject: bool
    is_asked: bool


def shifts_of_tense(text: str, lang: str) -> Iterator[str]:
    words = lexicon_of(lang).settings.get("tenses")
    if not words:
        return
    sentences = scanner_of(lang).sentences(text)
    verbs = [verb for tokens in sentences for verb in _verbs(tokens, lang)]
    told = [verb for verb in verbs if not verb.is_asked]
    events = [verb for verb in told if verb.is_event]
    for first, second in pairwise(events):
        if first.is_past != second.is_past and (second.has_same_subject or second.is_past):
            start, end = ("past", "present") if first.is_past else ("present", "past")
            yield f"it slips from the {start} into the {end}"
    asked = next((verb for verb in verbs if verb.is_asked), None)
    spellings = {token.text for tokens in sentences for token in tokens}
    if not told or not asked or spellings.intersection(words["other_times"]):
        return
    if asked.is_past and not (events[-1].is_past if events else any(v.is_past for v in told)):
        yield "it tells a story in the present and asks about the past"
    if asked.is_event and not asked.is_past and all(verb.is_past for verb in told):
        yield "it tells a story in the past and asks about the present"


def _verbs(tokens: Sequence[Token], lang: str) -> Iterator[_Verb]:
    """The verbs that show a sentence's tense. Participles and nouns that look like them do not."""
    settings = lexicon_of(lang).settings
    words = settings["tenses"]
    is_asked = has_verb = False
    for at, token in enumerate(tokens):
        tags = _tags(token)
        before = tokens[at - 1] if at else None
        is_asked |= token.text in settings["asking"] and (not before or before.text == ",")
        if token.is_within_phrase or _is_in_relative_clause(tokens[:at], words["relative"]):
            continue
        if "auxiliary" in tags:
            if not tags.isdisjoint(("past", "present")):
                is_event = token.text in words["helping"] and any(
                    _is_event(later, "base", words["lasting"]) and "noun" not in _tags(later)
                    for later in takewhile(lambda t: t.text != words["to"], tokens[at + 1 :])
                )
                yield _Verb("past" in tags, is_event, False, is_asked)
            continue
        if not before or not (form := next((f for f in ("past", "s") if _has(token, f)), None)):
            continue
        leading = _tags(before)
        has_amount = any(_tags(t) & {"numeral", "currency"} for t in tokens[at + 1 : at + 2])
        is_no_noun = "noun" not in tags or has_amount
        is_linked = before.text in words["linking"] and has_verb and is_no_noun
        is_pronoun = before.text in words["subjects"]
        is_named = NAME in leading or {"person", "singular"} <= leading
        is_plain = (
            ("singular" in leading or before.is_within_phrase)
            and "noun" not in tags
            and not is_asked
        )
        if is_linked or is_pronoun or is_named or is_plain:
            # "A radio bought for Rs. 5,000 is sold" has a participle, and not a past tense.
            is_sure = is_linked or is_pronoun or is_named or form == "s"
            is_event = is_sure and _is_event(token, form, words["lasting"])
            # "He read" is past, since its present would be "he reads". "Does he read" is not.
            if (
                form == "s"
                or not _has(token, "base")
                or (is_sure and not is_linked and not is_asked)
            ):
                has_verb = True
                yield _Verb(form == "past", is_event, is_linked or is_pronoun, is_asked)


def _is_in_relative_clause(before: Sequence[Token], openers: Collection[str]) -> bool:
    """Such a clause may look back from any tense: the sack that was removed."""
    return any(token.text in openers for token in before[-2:])


def _tags(token: Token) -> set[str]:
    return {tag for match in token.matches for tag in match.word.tags}


def _has(token: Token, form: str) -> bool:
    return _is_event(token, form, ())


def _is_event(token: Token, form: str, lasting: Collection[str]) -> bool:
    """A verb that only a rule names is unknown to the lexicon, and has its form guessed."""
    words = (match.word for match in token.matches if match.word.tags & {"verb", "unknown"})
    return any(form in word and word.lemma not in lasting for word in words)
