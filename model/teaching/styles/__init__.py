"""How each genre's problems are set out: what their amounts are called, and which method suits."""

from model.teaching.styles.ages import Ages
from model.teaching.styles.assortments import Assortments
from model.teaching.styles.averages import Averages
from model.teaching.styles.measures import Measures, Times
from model.teaching.styles.motion import Motion
from model.teaching.styles.progressions import Progressions
from model.teaching.styles.proportions import Proportions
from model.teaching.styles.puzzles import Puzzles
from model.teaching.styles.ratios import Ratios
from model.teaching.styles.shapes import Shapes
from model.teaching.styles.shopping import Shopping
from model.teaching.styles.stories import Stories
from model.teaching.styles.style import Style
from model.teaching.styles.trade import Trade

STYLES: dict[str, type[Style]] = {
    "ages": Ages,
    "assortments": Assortments,
    "averages": Averages,
    "measures": Measures,
    "motion": Motion,
    "progressions": Progressions,
    "proportions": Proportions,
    "puzzles": Puzzles,
    "ratios": Ratios,
    "shapes": Shapes,
    "shopping": Shopping,
    "stories": Stories,
    "times": Times,
    "trade": Trade,
}
"""A genre that is not here is set out in the plain `Style`."""
