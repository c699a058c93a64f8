"""The figures that `ganitha evaluate` prints. docs/quality.md defines each."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence

from model.abstention import Abstention
from model.corpus import corpus_of
from model.evaluation.bleu import bleu_scores, self_bleu
from model.evaluation.variety import bits_per_character
from model.folders import repairable_languages
from model.generation.checking import Checked
from model.generation.recall import fingerprint
from model.problem import Problem
from model.reading.reader import read
from model.repair.repairer import repair
from model.syllabus import Kind
from model.wording import wording_of

Scores = dict[str, float | str | None]


def score_checked(
    problems: Sequence[Checked], trained_on: Collection[str], references: Sequence[str]
) -> Scores:
    """Problems as they are served. `trained_on` holds the fingerprints of wordings."""
    texts = [each.problem.text for each in problems]
    wordings = [each.problem.wording for each in problems]
    lang = problems[0].problem.kind.lang
    in_corpus = {wording_of(example.text, lang) for example in corpus_of(lang)}
    return {
        **bleu_scores(texts, references),
        "outside_corpus": _share([wording not in in_corpus for wording in wordings]),
        "repaired": _share([each.was_repaired for each in problems]),
        **_freshness(texts, wordings, trained_on),
    }


def score_samples(
    asked: Sequence[Kind], survivors: Sequence[Problem], trained_on: Collection[str]
) -> Scores:
    """One sample for each kind asked, with none passed over for its wording."""
    drawn = Counter(kind.topic for kind in asked)
    survived = Counter(problem.kind.topic for problem in survivors)
    yields = {topic: survived[topic] / drawn[topic] for topic in drawn}
    worst = min(yields, key=yields.__getitem__)
    fresh = [fingerprint(problem.wording) not in trained_on for problem in survivors]
    return {
        "yield": len(survivors) / len(asked),
        "worst_topic": worst,
        "worst_topic_yield": yields[worst],
        "raw_novelty": _share(fresh) if fresh else None,
    }


def score_raw(
    samples: Sequence[str], lang: str, training: Sequence[str], references: Sequence[str]
) -> Scores:
    """For a model of a plain file, which writes no equations to check its text against."""
    trained_on = {fingerprint(wording_of(line, lang)) for line in training}
    # A word model spaces its punctuation in its own way.
    learnt = {"".join(line.split()) for line in training}
    mend = repair if lang in repairable_languages() else None
    return {
        **bleu_scores(samples, references),
        "copied": _share(["".join(sample.split()) in learnt for sample in samples]),
        "yield": _share([_succeeds(read, sample, lang) for sample in samples]),
        "yield_after_repair": mend and _share([_succeeds(mend, each, lang) for each in samples]),
        **_freshness(samples, [wording_of(sample, lang) for sample in samples], trained_on),
    }


def _freshness(texts: Sequence[str], wordings: Sequence[str], known: Collection[str]) -> Scores:
    return {
        "self_bleu": self_bleu(texts),
        "wordings": len(set(wordings)),
        "novelty": _share([fingerprint(wording) not in known for wording in wordings]),
        "variety": bits_per_character(texts),
    }


def _succeeds(attempt: Callable[[str, str], object], text: str, lang: str) -> bool:
    try:
        attempt(text, lang)
    except Abstention:
        return False
    return True


def _share(outcomes: Sequence[bool]) -> float:
    return sum(outcomes) / len(outcomes)
