"""The late policy: how many days late an attempt is, and what that costs."""

import math
import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta, timezone
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from msgspec import Struct

from logitlab.errors import KitError
from logitlab.intake import Receipt

_DUE = re.compile(r"(\d{4})-(\d\d?)-(\d\d?)(?:[ T]+(\d\d?):(\d\d)(?::\d\d)?)? *(\S*)")


@dataclass(frozen=True)
class Lateness:
    days: int | None  # begun, after any extension; None where nothing says
    extension: float
    deduction: float
    flagged: bool  # the download calls it late


class Due(Struct, frozen=True):
    time: datetime  # with its offset from UTC
    zone: str  # where that offset came from, unless it was typed

    def __str__(self) -> str:
        offset = f"{self.time:%z}"
        place = f" ({self.zone})" if self.zone else ""
        return f"{self.time:%Y-%m-%d %H:%M} UTC{offset[:3]}:{offset[3:]}{place}"

    def days_after(self, time: datetime) -> float:
        """A time with no zone is on the deadline's own clock. The deadline's minute is on time."""
        due = self.time if time.tzinfo else self.time.replace(tzinfo=None)
        return (time.replace(second=0, microsecond=0) - due) / timedelta(days=1)


class LatePolicy(Struct, frozen=True):
    due: Due | None = None
    percent: float = 0.0  # of full marks, for each day begun

    def days_late(self, receipt: Receipt) -> float | None:
        if receipt.days_late is not None:
            return receipt.days_late
        return self.due.days_after(receipt.time) if self.due and receipt.time else None

    def apply(self, days: float | None, extension: float, flagged: bool, most: float) -> Lateness:
        begun = None if days is None else max(0, math.ceil(round(days - extension, 9)))
        deduction = min(most, (begun or 0) * self.percent * most / 100)
        return Lateness(begun, extension, round(float(deduction), 6), flagged)

    def __str__(self) -> str:
        due = f"Due {self.due}. " if self.due else ""
        if not self.percent:
            return due and f"{due}Lateness costs nothing until you give --late-percent."
        return f"{due}Each day begun costs {self.percent:g}% of full marks."


def read_due(typed: str) -> Due:
    """`2027-02-01 23:59`, then perhaps `Europe/London`, `UTC` or `-05:00`."""
    if found := _DUE.fullmatch(typed.strip()):
        year, month, day, hour, minute, zone = found.groups()
        with suppress(ValueError, OverflowError, OSError, ZoneInfoNotFoundError):
            clock = datetime(int(year), int(month), int(day), int(hour or 23), int(minute or 59))
            # -00 is the standard name of an unknown zone, which is what the container image has.
            if not zone and clock.astimezone().tzname() == "-00":
                raise KitError(
                    "This computer does not know your time zone, so put it in --due: "
                    f'"{typed} America/New_York", for example.'
                )
            if not zone:
                return Due(clock.astimezone(), "this computer's time zone")
            if zone[0] in "+-" or zone == "Z":
                offset = datetime.strptime(zone, "%z").tzinfo
                return Due(clock.replace(tzinfo=offset), "")
            # EST and its like name a fixed offset, which is an hour out for half the year.
            if "/" in zone or zone == "UTC":
                offset = timezone(ZoneInfo(zone).utcoffset(clock) or timedelta())
                return Due(clock.replace(tzinfo=offset), zone)
    raise KitError(
        f'--due cannot be {typed!r}. Write it like "2027-02-01 23:59", on a 24-hour clock. A time '
        'zone may follow: "2027-02-01 23:59 America/New_York" or "2027-02-01 23:59 -05:00".'
    )
