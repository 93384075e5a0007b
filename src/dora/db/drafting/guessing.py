"""What a sheet suggests: its domain, its fields and its way of booking."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from statistics import median

from dora.db.importing import headers
from dora.db.importing.cells import tidy
from dora.db.importing.keeping import ALL, field_name, infer_kind, noun_of, with_kept
from dora.db.importing.layout import HEADER_WITHIN, Layout, find_header, find_layout
from dora.db.importing.reconsidering import reconsider
from dora.db.importing.sheets import Sheet
from dora.dialogue.schema import DOMAINS, Domain, Field, HouseRules, Kind, Way
from dora.dialogue.schema.builtin import COMMON_FIELDS, NIGHTLY_FIELDS
from dora.dialogue.schema.declaring import NOT_DOMAINS
from dora.dialogue.schema.domains import MAX_FIELDS, RESERVED
from dora.dialogue.values.amounts import parse_minutes
from dora.dialogue.values.hours import parse_hours
from dora.errors import DoraError

_OF_A_VENUE = ("name", "address", "phone", "star", "area")
_OWN_NOUNS = (
    "lesson",
    "class",
    "session",
    "tour",
    "experience",
)  # better words for one than "appointment"
_OFFERS = re.compile(r"service|treatment|class|session|lesson|activity|tour|course|appointment")
_PEOPLE = re.compile(
    r"\w{3,}(ist|ian|ioner|or|ant)|staff\w*|employee|with|who|by|nurse|vet|coach|guide|mechanic|physio"
    r"|trainer|(barb|teach|groom|provid|photograph|advis|lawy|dress|driv|tun|work|memb)er"
)
_PLACES = re.compile(r"room|court|lane|pitch|studio|desk|bay|chair|booth|boat|hall|space|sauna")
_SORTS = re.compile(r"type|category|kind|level|group|area|colou?r|indoor|outdoor|floor|list")
_UNTELLING = re.compile(r"sheet\d*|table\d*|data|export|list|final|copy|v?\d+")
_USUAL_LENGTH = 60  # minutes


@dataclass(frozen=True, slots=True)
class Guess:
    layout: Layout  # whose domain is the guess
    added: Sequence[Field]  # what the file must declare

    def values(self, column: str) -> list[str]:
        """The column's distinct values, in order."""
        place = self.layout.places.get(column)
        return [] if place is None else list(dict.fromkeys(self.layout.values(place)))


def guess_all(sheets: Iterable[Sheet]) -> list[Guess]:
    """One guess for each domain. Sheets with the same columns list the same kind of thing."""
    guesses: dict[str, Guess] = {}
    for each in filter(None, map(_guess, sheets)):
        domain = each.layout.domain
        twins = (g for g in guesses.values() if g.layout.domain.columns == domain.columns)
        if first := guesses.get(domain.name) or next(twins, None):
            known = {field.name for field in first.added}
            added = [*first.added, *(field for field in each.added if field.name not in known)]
            rows = first.layout.body
            if each.layout.places == first.layout.places:
                rows = [*rows, *each.layout.body]
            each = Guess(replace(first.layout, body=rows), added)
        guesses[each.layout.domain.name] = each
    return list(guesses.values())


def _guess(sheet: Sheet) -> Guess | None:
    """None for a sheet that needs nothing declared: an FAQ, or a workbook's notes."""
    index = _header_index(sheet)
    if index is None or not sheet.rows[index + 1 :]:
        if sheet.optional:
            return None
        raise DoraError(f"{sheet.source} needs a header row, and rows under it; add them")
    header = sheet.rows[index][1]
    if headers.fits(headers.FAQ, header):
        return None
    if (domain := _built_in(sheet, header)) is None:
        if sheet.optional and sum(map(bool, map(tidy, header))) < 2:
            return None
        return _declared(sheet, header, sheet.rows[index + 1 :])
    layout = find_layout(replace(sheet, domain=domain.name), DOMAINS)
    return Guess(*with_kept(reconsider(layout), [ALL], sheet.source)) if layout else None


def _header_index(sheet: Sheet) -> int | None:
    """The row that names columns of ours, or else the first that is about as wide as any."""
    known, index = find_header(sheet.rows, DOMAINS)
    if known > 1:
        return index
    widths = ((n, sum(map(bool, map(tidy, cells)))) for n, (_, cells) in enumerate(sheet.rows))
    first = dict(islice(((n, width) for n, width in widths if width), HEADER_WITHIN))
    return next((n for n, width in first.items() if 2 * width > max(first.values())), None)


def _built_in(sheet: Sheet, header: Sequence[str]) -> Domain | None:
    if sheet.domain:
        return DOMAINS[sheet.domain]
    named = (headers.domain_from_name(name, DOMAINS) for name in (*sheet.names, header[0]))
    domain = next(filter(None, named), None)
    if domain is None:
        domain = headers.domain_from_header(header, DOMAINS.values())
        if domain and not _marks(domain) & headers.telling_columns(domain, header):
            return None
    if domain is None or domain is headers.FAQ or not headers.fits(domain, header):
        return None
    if domain.way is Way.NIGHTS and _lists_units(sheet, header, domain):
        return None
    # A museum's tours and a clinic's consultations have a length, and so are booked.
    timed = any(field_name(text).startswith(("duration", "length")) for text in header)
    return None if timed and domain.way not in (Way.SITTING, Way.SEATS) else domain


def _lists_units(sheet: Sheet, header: Sequence[str], domain: Domain) -> bool:
    """Pods and pitches have beds, and no address or stars of their own."""
    names = {field_name(text) for text in header}
    apart = any(word in name for name in names for word in (domain.name, *_OF_A_VENUE))
    return "sleeps" in names and not apart and len(sheet.rows) > 2


def _marks(domain: Domain) -> set[str]:
    """The columns that only this domain is searched by. Any place may have parking."""
    others = {slot for other in DOMAINS.values() if other is not domain for slot in other.search}
    return {s for s in domain.search if s not in others and domain.slots[s] is not Kind.FLAG}


def _declared(
    sheet: Sheet, header: Sequence[str], body: Sequence[tuple[int, Sequence[str]]]
) -> Guess:
    nightly = any(re.search("night|sleeps", field_name(text)) for text in header)
    standard = {**COMMON_FIELDS, **(NIGHTLY_FIELDS if nightly else {})}
    name = _domain_name(sheet.names)
    bare = Domain(name=name, noun=name, plural=name, fields=standard, slots={}, declared=True)
    places = {c: found[0] for c, found in headers.match_columns(bare, header).items()}
    layout = reconsider(Layout(bare, header, places, body))
    own, own_places = _own_fields(layout, standard)
    if not own or len(own) > MAX_FIELDS:
        raise DoraError(
            f"{sheet.source} needs a column that names each row, and at most {MAX_FIELDS} columns "
            "of your own; change it"
        )
    label = _label(own)
    cells = {name: layout.values(place) for name, place in own_places.items()}
    hours = layout.values(layout.places["hours"]) if "hours" in layout.places else []
    rules = _rules(own, label, layout.places, cells, nightly=nightly, hours=hours)
    for named in filter(None, (label, rules.holds)):
        own[named] = replace(own[named], kind=Kind.TERM)
    noun = own[label].noun.removesuffix(" name") if label != "name" else name.replace("_", " ")
    if rules.way is Way.APPOINTMENT and rules.holds != label and noun not in _OWN_NOUNS:
        noun = "appointment"
    domain = replace(bare, noun=noun, label=label, fields={**own, **standard}, rules=rules)
    places = {**layout.places, **own_places}
    return Guess(replace(layout, domain=domain, places=places), list(own.values()))


def _domain_name(names: Sequence[str]) -> str:
    told = ([w for w in field_name(n).split("_") if not _UNTELLING.fullmatch(w)] for n in names)
    name = next(filter(None, map("_".join, told)), "offer")
    name = re.sub(r"(?<=ss|ch|sh)es$|(?<![sui])s$", "", re.sub("ies$", "y", name))
    return f"our_{name}" if name in (*DOMAINS, *NOT_DOMAINS) else name


def _own_fields(
    layout: Layout, standard: Collection[str]
) -> tuple[dict[str, Field], dict[str, int]]:
    fields, places = {}, {}
    bare = [field_name(re.split(r"[(\[]", text)[0]) for text in layout.unused.values()]
    for (place, text), short in zip(layout.unused.items(), bare, strict=True):
        alone = short and bare.count(short) == 1 and short not in {*standard, *RESERVED}
        name = short if alone else field_name(text)
        name += "_info" if name in {*standard, *RESERVED} else ""
        if name and name not in fields and (cells := layout.values(place)):
            fields[name] = Field(name=name, kind=infer_kind(text, cells), noun=noun_of(name))
            places[name] = place
    return fields, places


def _mentions(pattern: re.Pattern[str], name: str) -> bool:
    return any(pattern.fullmatch(word) or pattern.fullmatch(word[:-1]) for word in name.split("_"))


def _label(own: Mapping[str, Field]) -> str:
    worded = [n for n, field in own.items() if field.kind in (Kind.TERM, Kind.TEXT)]
    offers = (name for name in worded if _mentions(_OFFERS, name) and not _mentions(_SORTS, name))
    numbered = (name for name in islice(own, 1) if _mentions(_PLACES, name))  # courts 1 to 4
    return next(iter((*({"name"} & own.keys()), *offers, *numbered, *worded, *own)))


def _has_names(cells: Sequence[str]) -> bool:
    """Whether it lists people, whatever their trade is called: every word has its capital."""
    words = [word for cell in cells for word in cell.split() if word not in ("and", "or", "&", "/")]
    return len(set(words)) < len(words) and all(word[0].isupper() for word in words)


def _is_private(
    others: Sequence[str], cells: Mapping[str, Sequence[str]], lasts: str, hours: Sequence[str]
) -> bool:
    """A class has its hour. What a member of staff gives at any time of day is for one party."""
    staffed = any(_mentions(_PEOPLE, name) or _has_names(cells[name]) for name in others)
    rules = [rule for read in filter(None, map(parse_hours, hours)) for rule in read.rules]
    periods = [end - start for rule in rules for start, end in rule.periods]
    lengths = [length for length in map(parse_minutes, cells[lasts]) if length]
    return bool(staffed and periods and lengths) and median(periods) >= 2 * median(lengths)


def _rules(
    own: Mapping[str, Field],
    label: str,
    standard: Collection[str],
    cells: Mapping[str, Sequence[str]],
    *,
    nightly: bool,
    hours: Sequence[str],
) -> HouseRules:
    lasts = next((name for name, field in own.items() if field.kind is Kind.MINUTES), None)
    if nightly and (not lasts or "sleeps" in standard):
        return HouseRules(way=Way.NIGHTS)
    others = [
        name
        for name, field in own.items()
        if name != label and field.kind in (Kind.TERM, Kind.TEXT) and not _mentions(_SORTS, name)
    ]
    resources = [name for kind in (_PEOPLE, _PLACES) for name in others if _mentions(kind, name)]
    holds: str | None
    if _mentions(_PLACES, label):
        holds = label
    elif "capacity" in standard and not (lasts and _is_private(others, cells, lasts, hours)):
        return HouseRules(way=Way.SITTING, lasts=lasts)
    elif resources:
        holds = resources[0]
    elif lasts:
        terms = (name for name in others if own[name].kind is Kind.TERM)
        offers = {word for cell in cells[label] for word in cell.split()}
        # The Guitar of a "Guitar set-up" has its capital, and is nobody.
        named = (name for name in others if offers.isdisjoint(cells[name]))
        holds = next((name for name in named if _has_names(cells[name])), next(terms, None))
    else:
        return HouseRules()
    return HouseRules(
        way=Way.APPOINTMENT,
        holds=holds,
        lasts=lasts or _USUAL_LENGTH,
        party="max_people" in standard or "capacity" in standard,
    )
