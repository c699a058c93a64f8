"""The laws of each kind of dealing. A text takes the first scheme that has all it speaks of."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from model.algebra.system import Must
from model.algebra.terms import Number, Term
from model.reading.formulas import Formulas, Law, Measure, Quantity
from model.reading.genres.trade.facts import RATE
from model.reading.relations import constant

_SPECIAL = {
    "count": Measure("", (Must.WHOLE, Must.POSITIVE)),
    "spoilt": Measure("", (Must.WHOLE, Must.NOT_NEGATIVE)),
    "expenses": Measure("Rs", (Must.NOT_NEGATIVE,)),
    "allowance": Measure("Rs", (Must.NOT_NEGATIVE,)),
    "time": Measure("year"),
    "nth": Measure(""),
}
_YEAR, _MONTH = constant(1, "year"), constant(1, "month")

STEPS = {
    "allowance": 100_000,
    "band": 100_000,
    "income": 10_000,
    "tax_rate": 2,
    "band_rate": 2,
    "excess_rate": 2,
    "assessed": 1_000,
    "principal": 500,
}
"""Laws and banks deal in round figures, so these measures are multiples of these amounts."""


@dataclass(frozen=True)
class Scheme:
    laws: str
    marks: str
    """The marks and roles that it allows."""
    needs: str = ""
    """Those of them that the text must have."""
    goods: str = ""
    """Its item should have one of these tags."""
    prices: str = ""
    """The measures that should be a believable price for its item."""
    optional: str = ""
    """The measures that are nothing unless the text speaks of them."""
    ranges: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    """What is believable, in per cent, rupees or months."""
    period: Number = _YEAR

    @cached_property
    def formulas(self) -> Formulas:
        law = Law(self.laws)
        constants: dict[str, Term] = {"period": self.period, "year": _YEAR}
        names = {leaf.measure for leaf in law.system.leaves() if isinstance(leaf, Quantity)}
        measures = {name: self._measure(name) for name in names - constants.keys()}
        return Formulas(measures, (law,), constants)

    def fits(self, measures: set[str], marks: set[str]) -> bool:
        needs = set(self.needs.split())
        allowed = {*needs, *self.marks.split()}
        return measures <= self.formulas.measures.keys() and needs <= marks <= allowed

    def _measure(self, name: str) -> Measure:
        if name.endswith(RATE):
            return Measure("")
        judged_as = "price" if name in self.prices.split() else None
        return _SPECIAL.get(name, Measure("Rs", judged_as=judged_as))


_GAIN = (
    "outlay = cost + expenses; profit = selling - outlay; profit = outlay * profit_rate;"
    "loss = outlay - selling; loss = outlay * loss_rate"
)
_GAINS = {"profit_rate": (2, 60), "loss_rate": (2, 40)}
_DEAR_GOODS = "small-appliance large-appliance furniture sports-gear garment accessory durable"
_VAT = {"vat_rate": (18, 18)}

_SALES = (
    Scheme(
        f"{_GAIN}; marked = cost + markup; markup = cost * markup_rate;"
        "selling = marked - discount; discount = marked * discount_rate",
        marks="item owner customer shop",
        goods=f"{_DEAR_GOODS} light-vehicle handicraft toy reading-book sports-ball seat",
        prices="cost selling marked",
        optional="expenses",
        ranges={**_GAINS, "discount_rate": (2, 50), "markup_rate": (10, 70)},
    ),
    Scheme(
        f"{_GAIN}; cost = count * unit_cost; selling = (count - spoilt) * unit_selling",
        marks="owner",
        needs="stock",
        goods="edible stationery book-kind toy decoration ornament flower seedling tableware "
        "household handicraft garment accessory",
        prices="unit_cost unit_selling",
        optional="expenses spoilt",
        ranges=_GAINS,
    ),
    Scheme(
        "commission = selling * commission_rate; proceeds = selling - commission",
        marks="item owner broker",
        goods="property land vehicle",
        prices="selling",
        ranges={"commission_rate": (1, 6)},
    ),
)

_IMPORT = "duty = value * duty_rate; landed = value + duty"
_IMPORTS = "small-appliance large-appliance vehicle durable"
_TAXES = (
    Scheme(
        f"{_IMPORT}; later_vat = landed * later_vat_rate; taxed = landed + later_vat",
        marks="item owner",
        goods=_IMPORTS,
        prices="value",
        ranges={"duty_rate": (5, 80), "later_vat_rate": _VAT["vat_rate"]},
    ),
    Scheme(
        f"{_IMPORT}; selling = landed + profit; profit = landed * profit_rate",
        marks="item owner",
        goods=_IMPORTS,
        prices="value",
        ranges={"duty_rate": (5, 80), **_GAINS},
    ),
    # A bare price is the one before VAT only if the VAT is said to be added.
    *(
        Scheme(
            "vat = net * vat_rate; gross = net + vat",
            marks="item customer shop added",
            needs=needs,
            goods=f"{_DEAR_GOODS} charge",
            prices="net",
            ranges=_VAT,
        )
        for needs in ("", "listed added")
    ),
    Scheme(
        "rates = assessed * rates_rate; quarterly = rates / 4",
        marks="item owner council",
        goods="property",
        ranges={"rates_rate": (2, 20), "assessed": (10_000, 900_000)},
    ),
    Scheme(
        "income = 12 * monthly_income; taxable = income - allowance; tax = taxable * tax_rate;"
        "kept = income - tax",
        marks="owner same-period",
        needs="allowed",
        ranges={"tax_rate": (6, 12), "allowance": (1_000_000, 2_000_000)},
    ),
    Scheme(
        "income = 12 * monthly_income; taxable = income - allowance; excess = taxable - band;"
        "tax = band * band_rate + excess * excess_rate; kept = income - tax;"
        "excess_rate > band_rate; income > allowance + band",
        marks="owner same-period",
        needs="allowed",
        ranges={"band_rate": (6, 8), "excess_rate": (12, 24), "allowance": (1_000_000, 2_000_000)},
    ),
)

_SIMPLE = (
    "interest = principal * interest_rate * time / period; total = principal + interest;"
    "yearly_interest = principal * interest_rate * year / period;"
    "monthly_interest = yearly_interest / 12"
)
_COMPOUND = (
    "total = principal * (1 + interest_rate) ^ (time / period); interest = total - principal;"
    "nth_interest = principal * (1 + interest_rate) ^ (nth - 1) * interest_rate;"
    "advantage = interest - principal * interest_rate * time / period"
)
_PRINCIPAL = {"principal": (2_000, 5_000_000), "time": (2, 120)}
_BORROWING = ("borrower lender bank loan", {"interest_rate": (6, 24), **_PRINCIPAL})
_SAVING = ("saver bank deposit", {"interest_rate": (3, 15), **_PRINCIPAL})
_MONTHLY = {**_PRINCIPAL, "interest_rate": (1, 4), "time": (2, 24)}

_INTEREST = (
    *(
        Scheme(laws, marks=f"{marks} annual", needs=kind, ranges=ranges)
        for marks, ranges in (_BORROWING, _SAVING)
        for kind, laws in (("simple", _SIMPLE), ("compound", _COMPOUND))
    ),
    # Until a year has passed, simple and compound interest are the same.
    *(
        Scheme(f"{_SIMPLE}; year + year / 100 > time", marks, "annual", ranges=ranges)
        for marks, ranges in (_BORROWING, _SAVING)
    ),
    *(
        Scheme(_SIMPLE, marks, "simple monthly", ranges=_MONTHLY, period=_MONTH)
        for marks, _ in (_BORROWING, _SAVING)
    ),
)

SCHEMES = (*_SALES, *_TAXES, *_INTEREST)
