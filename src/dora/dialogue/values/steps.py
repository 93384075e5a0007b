"""Details that are given by their distance from others: "one more", "an hour later"."""

from dora.dialogue.values.phrases import phrase_of
from dora.dialogue.values.readings import Step, Unit
from dora.dialogue.values.times import minutes_in


def parse_step(phrase: str) -> Step | None:
    said = phrase_of(phrase)
    if (parts := said.read("SAID_STEP")) is None:
        return None
    size, sign = parts["size"], -1 if "down" in parts else 1
    if size.has("hour", "minute"):
        return Step(sign * minutes_in(size), Unit.MINUTES)
    if size.has("weekend"):
        return Step(sign * 7, Unit.DAYS)
    if size.has("night", "nights", "day", "days", "week"):
        # "A day later" moves a date, and "a day longer" lengthens a stay.
        unit = Unit.DAYS if said.find("MOVING") else Unit.NIGHTS
        return Step(sign * size.count * (7 if "week" in size else 1), unit)
    if size.has("couples") or (size.has("parents") and not size.numbers):
        return Step(sign * 2 * size.count, Unit.PEOPLE)
    of = Unit.PEOPLE if said.find("OF_PEOPLE") else Unit.NIGHTS if "stay" in said else None
    return Step(sign * size.count, of)
