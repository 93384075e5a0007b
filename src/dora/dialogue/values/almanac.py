"""The names of days, months and feasts, and the dates on which they fall."""

import calendar
import datetime as dt

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MONTHS = (
    "january", "february", "march", "april", "may", "june", "july", "august", "september",
    "october", "november", "december",
)  # fmt: skip

_FIXED = {
    **{"new years day": (1, 1), "burns night": (1, 25), "valentines day": (2, 14)},
    **{"valentines": (2, 14), "st patricks day": (3, 17), "saint patricks day": (3, 17)},
    **{"april fools day": (4, 1), "st georges day": (4, 23), "cinco de mayo": (5, 5)},
    **{"juneteenth": (6, 19), "independence day": (7, 4), "halloween": (10, 31)},
    **{"bonfire night": (11, 5), "guy fawkes night": (11, 5), "veterans day": (11, 11)},
    **{"christmas eve": (12, 24), "christmas day": (12, 25), "christmas": (12, 25)},
    **{"boxing day": (12, 26), "new years eve": (12, 31), "hogmanay": (12, 31), "nye": (12, 31)},
}
_FROM_EASTER = {
    **{"shrove tuesday": -47, "pancake day": -47, "mardi gras": -47, "ash wednesday": -46},
    **{"mothering sunday": -21, "palm sunday": -7, "maundy thursday": -3, "good friday": -2},
    **{"easter saturday": -1, "easter": 0, "easter day": 0, "easter sunday": 0},
    **{"easter monday": 1, "whit sunday": 49, "whit monday": 50},
}
# The month, the weekday, which of them (-1 is the last), and days after that.
_BY_WEEKDAY = {
    **{"martin luther king day": (1, 0, 3, 0), "mlk day": (1, 0, 3, 0)},
    **{"presidents day": (2, 0, 3, 0), "us mothers day": (5, 6, 2, 0)},
    **{"early may bank holiday": (5, 0, 1, 0), "spring bank holiday": (5, 0, -1, 0)},
    **{"memorial day": (5, 0, -1, 0), "fathers day": (6, 6, 3, 0)},
    **{"august bank holiday": (8, 0, -1, 0), "labor day": (9, 0, 1, 0)},
    **{"columbus day": (10, 0, 2, 0), "thanksgiving": (11, 3, 4, 0)},
    **{"thanksgiving day": (11, 3, 4, 0), "black friday": (11, 3, 4, 1)},
    **{"thanks giving day": (11, 3, 4, 0), "cyber monday": (11, 3, 4, 4)},
}
FEASTS = (*_FIXED, *_FROM_EASTER, *_BY_WEEKDAY)


def feast(name: str, year: int) -> dt.date:
    if name in _FIXED:
        return dt.date(year, *_FIXED[name])
    if name in _FROM_EASTER:
        return _easter(year) + dt.timedelta(_FROM_EASTER[name])
    month, weekday, nth, days = _BY_WEEKDAY[name]
    return weekdays_in(year, month, weekday)[nth - (nth > 0)] + dt.timedelta(days)


def weekdays_in(year: int, month: int, weekday: int) -> list[dt.date]:
    first, length = calendar.monthrange(year, month)
    return [dt.date(year, month, day) for day in range(1 + (weekday - first) % 7, length + 1, 7)]


def real_date(year: int, month: int, day: int) -> dt.date | None:
    try:
        return dt.date(year, month, day)
    except (ValueError, OverflowError):
        return None


def _easter(year: int) -> dt.date:
    """The Western date, by Oudin's algorithm."""
    century, golden = year // 100, year % 19
    epact = (century - century // 4 - (8 * century + 13) // 25 + 19 * golden + 15) % 30
    moon = epact - epact // 28 * (1 - 29 // (epact + 1) * ((21 - golden) // 11))
    weekday = (year + year // 4 + moon + 2 - century + century // 4) % 7
    return dt.date(year, 3, 28) + dt.timedelta(moon - weekday)
