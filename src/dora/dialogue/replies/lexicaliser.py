"""Fills a template's placeholders with the actions' values, and mends the words around them."""

import re
from collections.abc import Sequence

from dora.dialogue.actions import Action
from dora.dialogue.english import EVERYDAY, GENERIC
from dora.dialogue.replies.plain import Wording

_PLACEHOLDER = re.compile(r"\[(\w+)\](s?)")
_PROPER = ("name", "address", "departure", "destination")
_SMALL = frozenset(
    {"the", "of", "and", "at", "on", "in", "a", "my", "our", "upon", "de", "home", "work"}
)
_COMMON_FOODS = re.compile(
    r"^(?:modern|north|south|east|west)$|food|veg|pub|grill|steak|international|fusion|barbe|bbq|"
    r"burger|pizza|tapas|sushi|fish|chips|halal|kosher|bistro|cafe|world|light|bites|and|the|"
    r"creative|traditional|unusual|global|eclectic|noodle|dessert|brunch|breakfast|curry|street"
)
_TAKES_THE = re.compile(
    r"^(?:north|south|east|west)\w*$|\b(?:cent(?:re|er)|side|end|quarter|district|town|city|"
    r"harbou?r|riverside|seafront|waterfront|docks|suburbs|outskirts|marina|square)$"
)
_SINGULAR = {
    "people": "person",
    "guests": "guest",
    "tickets": "ticket",
    "seats": "seat",
    "nights": "night",
    "stars": "star",
}
_COUNTING = re.compile(r"\b(?:\d+(?! star)|no|any)(?: [\w-]+){0,4} $")
_ONE = re.compile(r"\ban? (?:[\w-]+ ){0,3}$")
_UNCOUNTED = re.compile(r"(?:s|ture|ment|ing|life)$")


def fill(template: str, actions: Sequence[Action], wording: Wording) -> str:
    """A value is put in once, and is never read as a template."""
    values = {"greeting": [wording.greeting or ""], "handoff": [wording.handoff_text or ""]}
    for action in actions:
        if action.placeholder:
            values.setdefault(action.placeholder, []).append(action.value or "")
    text, *pieces = _PLACEHOLDER.split(_tidy(template))
    for slot, plural, after in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
        value = _cased(slot, values[slot].pop(0))
        text, value, after = _agree(slot, text, value, after, plural=bool(plural))
        if not text or re.search(r"[a-z\d][.?!] $", text):
            value = value[:1].upper() + value[1:] if slot not in ("greeting", "handoff") else value
        text += value + (after[1:] if value.endswith(".") and after.startswith(".") else after)
    return text


def _tidy(template: str) -> str:
    template = re.sub(r"(?:^|(?<=[.?!] ))[a-z]|\bi\b", lambda found: found[0].upper(), template)
    template = re.sub(r"(?<!wifi )\binternet\b(?! and wifi)", "wifi", template)
    template = re.sub(r"\bon (?=the \[area\](?! side))", "in ", template)
    return re.sub(r"\b[Tt]he (?=\[name\])", "", template)


def _cased(slot: str, value: str) -> str:
    """Give capitals to a value that has none, and leave the operator's own alone."""
    if value != value.lower():
        return value
    if slot in ("postcode", "id"):
        return value.upper()
    words = value.split(" ")
    if slot in ("departure", "destination") and {*words} <= EVERYDAY | GENERIC:  # "the station"
        return value
    if slot == "food":
        words = [w if _COMMON_FOODS.search(w) else w[:1].upper() + w[1:] for w in words]
    elif slot in (*_PROPER, "day"):
        small = [w in _SMALL and (at > 0 or slot != "name") for at, w in enumerate(words)]
        words = [w if keep else w[:1].upper() + w[1:] for w, keep in zip(words, small, strict=True)]
    return " ".join(words)


def _agree(slot: str, before: str, value: str, after: str, *, plural: bool) -> tuple[str, str, str]:
    lower = value.lower()
    if slot == "type":
        counted = plural or (_COUNTING.search(before) and not _ONE.search(before))
        if _UNCOUNTED.search(lower):
            value += (
                " attractions" if counted else "" if after.startswith(" attr") else " attraction"
            )
        elif counted and not re.match(r" (?:attractions|options|places)", after):
            value = re.sub(r"(?<=[^aeiou])y$", "ie", value) + (
                "es" if lower.endswith(("ch", "sh", "x")) else "s"
            )
    elif slot == "area" and (lower.startswith("the ") or not _TAKES_THE.search(lower)):
        if not re.match(r" area\b(?! of)", after) or lower.startswith("the "):
            before = re.sub(r"\b[Tt]he $", "", before)
            after = re.sub(
                r"^ (?:(?:part|side|area|end) )?of (?:town|the city)|^ (?:area|side)\b", "", after
            )
        value = value if value != lower else value.title()
    elif slot == "pricerange" and after.startswith(" priced"):
        value, after = (
            ("moderately", after) if lower == "moderate" else (value, after[len(" priced") :])
        )
    elif slot == "price" and lower == "free":
        before = re.sub(r"The (?:price|cost|(?:entrance )?fee) is $", "It is ", before)
        before = re.sub(r"the (?:price|cost|(?:entrance )?fee) is $", "it is ", before)
    elif slot == "stars":  # not "2 5 star hotels"
        before = re.sub(r"(?<=\d) $", " matching ", before)
        after = re.sub(r"^ stars\b", " star", after) if value == "1" else after
    elif value == "1":
        after = re.sub(r"^ (\w+)", lambda found: f" {_SINGULAR.get(found[1], found[1])}", after)
    # "Seafood food", or "the emergency department department".
    if (word := re.match(r" (food|department|restaurant)\b", after)) and lower.endswith(word[1]):
        after = after[word.end() :]
    vowel = re.match(r"(?!eu|uni|uk|one)[aeiou]|8|1[18]\b", value.lower())
    before = re.sub(r"\b([Aa])n? $", r"\1n " if vowel else r"\1 ", before)
    return before, value, after
