"""Days and weeks as the school has them."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo

DAY = timedelta(days=1)
DAYTIME = (time(8), time(19))
REMINDER_TIME = time(16)
"""After school, and before the evening's homework."""
LEAST_NOTICE_SECONDS = 3 * 60 * 60
"""A reminder does not come on the heels of the homework itself."""


@dataclass(frozen=True)
class Calendar:
    zone: tzinfo

    def day_of(self, moment: float) -> date:
        return datetime.fromtimestamp(moment, self.zone).date()

    def start_of(self, day: date) -> float:
        return self._at(day, time.min)

    def end_of(self, day: date) -> float:
        return self.start_of(day + DAY)

    def week_start(self, moment: float) -> float:
        today = self.day_of(moment)
        return self.start_of(today - today.weekday() * DAY)

    def is_daytime(self, moment: float) -> bool:
        return DAYTIME[0] <= datetime.fromtimestamp(moment, self.zone).time() < DAYTIME[1]

    def reminder_for(self, due: date, now: float) -> float:
        """The afternoon before the due day, or else that day's own."""
        earliest = now + LEAST_NOTICE_SECONDS
        afternoons = (self._at(day, REMINDER_TIME) for day in (due - DAY, due))
        return next((each for each in afternoons if each >= earliest), earliest)

    def _at(self, day: date, clock: time) -> float:
        return datetime.combine(day, clock, self.zone).timestamp()
