"""The comparison as one table and one plot."""

from collections.abc import Sequence
from pathlib import Path

from matplotlib.figure import Figure

from model.experiment.comparison import RIVALS, Result
from model.network.settings import PLAIN_TEMPERATURE

_COLUMNS = {
    "bleu2": "BLEU-2",
    "bleu3": "BLEU-3",
    "bleu4": "BLEU-4",
    "bleu5": "BLEU-5",
    "copied": "Copied",
    "self_bleu": "Self-BLEU",
    "variety": "Variety",
    "yield": "Solved",
    "yield_after_repair": "After repair",
}
_PLOTTED = ("bleu4", "self_bleu", "copied", "yield")
_SHARES = ("copied", "yield", "yield_after_repair")


def table(results: Sequence[Result]) -> str:
    """In Markdown, at the default temperature."""
    rows = [["Language", "Model", *_COLUMNS.values()], ["---"] * (2 + len(_COLUMNS))]
    for result in results:
        if result.temperature in (None, PLAIN_TEMPERATURE):
            cells = (_cell(name, result.scores[name]) for name in _COLUMNS)
            rows.append([result.lang, result.rival, *cells])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _cell(name: str, value: float | str | None) -> str:
    if value is None:
        return ""
    return format(value, ".1%" if name in _SHARES else ".2f")


def draw_plot(results: Sequence[Result], path: Path) -> None:
    """A row for each language and a column for each measure, against the temperature."""
    langs = list(dict.fromkeys(result.lang for result in results))
    figure = Figure((11, 0.6 + 2.2 * len(langs)), layout="constrained")
    grid = figure.subplots(len(langs), len(_PLOTTED), sharex=True, sharey="col", squeeze=False)
    for lang, row in zip(langs, grid, strict=True):
        for measure, axes in zip(_PLOTTED, row, strict=True):
            axes.set_title(f"{_COLUMNS[measure]}, {lang}", fontsize="medium")
            for number, rival in enumerate(RIVALS):
                own = [each for each in results if (each.lang, each.rival) == (lang, rival.name)]
                values, colour = [each.scores[measure] for each in own], f"C{number}"
                if own[0].temperature is None:
                    axes.axhline(values[0], color=colour, linestyle="--", label=rival.name)
                else:
                    temperatures = [each.temperature for each in own]
                    axes.plot(temperatures, values, ".-", color=colour, label=rival.name)
    figure.supxlabel("Temperature", fontsize="medium")
    figure.legend(handles=grid[0][0].lines, loc="outside upper center", ncols=len(RIVALS))
    figure.savefig(path, dpi=90)
