"""BLEU for free generation, where every reference counts for every sample."""

from collections.abc import Sequence

import numpy as np
from sacrebleu.metrics.bleu import BLEU

ORDERS = (2, 3, 4, 5)


def bleu_scores(samples: Sequence[str], references: Sequence[str]) -> dict[str, float]:
    """Corpus-level BLEU-2 to BLEU-5, from 0 to 1, ignoring letter case."""
    metric = BLEU(
        lowercase=True, max_ngram_order=max(ORDERS), references=[[each] for each in references]
    )
    scores = [metric.corpus_score([sample], None) for sample in samples]
    matched = np.sum([score.counts for score in scores], axis=0).tolist()
    possible = np.sum([score.totals for score in scores], axis=0).tolist()
    lengths = sum(score.sys_len for score in scores), sum(score.ref_len for score in scores)
    return {
        f"bleu{n}": BLEU.compute_bleu(matched[:n], possible[:n], *lengths, max_ngram_order=n).score
        / 100
        for n in ORDERS
    }


def self_bleu(samples: Sequence[str]) -> float | None:
    """BLEU-4 of half the samples against the other half: 1 when they all say the same."""
    return bleu_scores(samples[::2], samples[1::2])["bleu4"] if len(samples) > 1 else None
