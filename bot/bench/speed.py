"""How fast the model samples characters, and makes checked problems."""

from bot.bench.figures import Figure, scaled
from model.experiment.speed import generating_times, problem_length, sampling_speeds
from model.network.threads import use_one_thread
from model.syllabus import Level

SECONDS_FOR_EACH_WAY = 10
COUNTS = (1_000, 5_000, 20_000)


def sampler(scale: float) -> list[Figure]:
    use_one_thread()
    speeds = sampling_speeds(SECONDS_FOR_EACH_WAY * scale)
    return [
        Figure("the paper's way, characters a second", speeds.paper),
        Figure("a plain loop, characters a second", speeds.plain_loop),
        Figure("ours in float32, characters a second", speeds.ours_in_float32),
        Figure("ours, characters a second", speeds.ours),
        Figure("the float32 limit, characters a second", speeds.limit),
        Figure("ours over the paper's way", speeds.ours / speeds.paper, "at least 100"),
        Figure("ours in float32 over the limit", speeds.ours_in_float32 / speeds.limit),
        Figure("ours over the limit", speeds.ours / speeds.limit, "at least 0.75"),
        Figure("the shipped model, characters a second", speeds.shipped),
        Figure("the shipped model over its limit", speeds.shipped / speeds.shipped_limit),
    ]


def generate(scale: float) -> list[Figure]:
    use_one_thread()
    paper = sampling_speeds(SECONDS_FOR_EACH_WAY * scale / 5).paper
    counts, figures = sorted({scaled(count, scale) for count in COUNTS}), []
    for level in Level:
        papers_rate = paper / problem_length(level)
        figures.append(Figure(f"{level}, the paper's way, unchecked texts a second", papers_rate))
        for count, seconds in zip(counts, generating_times(level, counts), strict=True):
            name, rate = f"{level}, {count:,} problems", count / seconds
            figures += [
                Figure(f"{name}, s", seconds),
                Figure(f"{name}, a second", rate),
                Figure(f"{name}, over the paper's way", rate / papers_rate, "at least 20"),
            ]
    return figures
