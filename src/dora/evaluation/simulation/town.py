"""Invents a town whose names, areas, cuisines and stations no model has been trained on."""

import random
from collections.abc import Iterator
from itertools import pairwise

from dora.dialogue.schema import WEEKDAYS
from dora.dialogue.text import fold
from dora.evaluation.simulation.world import clock

Row = dict[str, str]

_ONSETS = "b br c ch d dr f g gl h j k l m n p pr qu r s sk t th tr v w y z"
_MIDDLES = "b d g k l ll m mb n nd r rr rv sk st t v z"
_CODAS = "ck d l m n nt r rd sh th x"
_ACCENTS = {"a": "á", "e": "é", "i": "í", "o": "ø", "u": "ü"}
_PRICES = ("cheap", "moderate", "expensive")
_AREAS = ("{}", "{}", "{} Quay", "Upper {}", "{} Heath", "Old {}", "{}side")
_STATIONS = ("{}", "{}", "{}", "{} Junction", "{} Parkway", "Port {}", "{} Sands")
_NAMES = {
    "restaurant": (
        *("{a}", "The {a}", "{a}'s", "{a} Kitchen", "Chez {a}", "{a} & {b}", "The {a} Spoon"),
        *("{a} {b}", "Canteen {a}", "{a} {n}", "{n} {a} Yard", "The {a} Supper Rooms"),
    ),
    "hotel": ("The {a}", "{a} House", "{a} {b} Lodge", "{a} Court", "No. {n} {a}", "{a} {kind}"),
    "attraction": ("{a} {kind}", "The {a} {kind}", "{a} {b} {kind}", "{a} Hall", "Pier {n} {a}"),
}
_KINDS = {
    "hotel": ("hotel", "guesthouse", "hostel", "aparthotel"),
    "attraction": (
        "aquarium",
        "planetarium",
        "maze",
        "museum",
        "ice rink",
        "windmill",
        "arboretum",
    ),
}


def generate_town(seed: int, size: int = 120) -> dict[str, list[Row]]:
    """Tables with `size` restaurants, hotels and attractions, a railway and public services."""
    return _Town(random.Random(f"town {seed}"), size).tables()


class _Town:
    def __init__(self, rng: random.Random, size: int) -> None:
        self._rng = rng
        self._size = size
        self._taken: set[str] = set()
        self._serial = 0
        variety = round(size**0.35)
        self._areas = [rng.choice(_AREAS).format(self._word()) for _ in range(variety)]
        endings = ("ian", "ese", "ish", "i")
        self._foods = [self._word() + rng.choice(endings) for _ in range(2 * variety)]
        ways = ("Row", "Lane", "Street", "Walk")
        self._streets = [f"{self._word()} {rng.choice(ways)}" for _ in range(5 + size // 20)]

    def tables(self) -> dict[str, list[Row]]:
        quarter = self._size // 4
        hospital = {"name": f"{self._word()} Infirmary", **self._contact()}
        departments = ("cardiology", "maternity", "fracture clinic", "dermatology", "urology")
        return {
            "restaurant": [
                self._restaurant(n) for n in self._named("restaurant", self._size - 2 * quarter)
            ],
            "hotel": [self._hotel(row) for row in self._named("hotel", quarter)],
            "attraction": [self._attraction(row) for row in self._named("attraction", quarter)],
            "train": list(self._trains()),
            "taxi": [
                {"name": f"{self._word()} Cars", "phone": self._phone(), "car": "green Dacia"}
            ],
            "hospital": [
                {**hospital, "department": d, "phone": self._phone()} for d in departments
            ],
            "police": [{"name": f"{self._word()} Constabulary", **self._contact()}],
        }

    def _word(self) -> str:
        """A new word of two or three syllables."""
        while True:
            parts = [_ONSETS, *[_MIDDLES] * self._rng.choice((1, 1, 2))]
            word = "".join(self._rng.choice(p.split()) + self._rng.choice("aeiou") for p in parts)
            word += self._rng.choice(_CODAS.split())
            if len(word) > 5 and word not in self._taken:
                self._taken.add(word)
                return word.capitalize()

    def _twin(self, word: str) -> str:
        """A word one letter away."""
        for coda in "ndlrm":
            if (twin := word[:-1] + coda).lower() not in self._taken:
                self._taken.add(twin.lower())
                return twin
        return self._word()

    def _named(self, domain: str, count: int) -> Iterator[Row]:
        rng, word, pattern = self._rng, self._word(), "{a}"
        names: set[str] = set()
        while len(names) < count:
            chance = rng.random()
            if chance < 0.06:
                word = self._twin(word)
            else:  # a few names share their word with the one before
                word, pattern = word if chance < 0.1 else self._word(), rng.choice(_NAMES[domain])
            kind = rng.choice(_KINDS.get(domain, ("",)))
            shown = word
            if rng.random() < 0.1:
                vowel = next(letter for letter in word if letter in _ACCENTS)
                shown = word.replace(vowel, _ACCENTS[vowel], 1)
            name = pattern.format(a=shown, b=self._word(), n=rng.randint(2, 99), kind=kind.title())
            if (plain := fold(name).removeprefix("the ")) not in names:
                names.add(plain)
                row = {"name": name, "area": rng.choice(self._areas), **self._contact()}
                yield {**row, "type": kind} if kind else row

    def _phone(self) -> str:
        self._serial += 1
        return f"01632 {(960_000 + 7919 * self._serial) % 1_000_000:06}"

    def _contact(self) -> Row:
        rng = self._rng
        letters = "".join(rng.choices("ABDEFGHJLNPQRSTUWXYZ", k=2))
        return {
            "address": f"{rng.randint(1, 240)} {rng.choice(self._streets)}",
            "phone": self._phone(),
            "postcode": f"ZQ{rng.randint(1, 29)} {rng.randint(1, 9)}{letters}",
        }

    def _with_gaps(self, row: Row) -> Row:
        optional = ("phone", "postcode", "stars", "parking", "price", "openhours")
        return {k: v for k, v in row.items() if k not in optional or self._rng.random() > 0.08}

    def _restaurant(self, row: Row) -> Row:
        rng = self._rng
        row |= {"food": rng.choice(self._foods), "pricerange": rng.choice(_PRICES)}
        if rng.random() < 0.4:
            row["capacity"] = rng.choice(("6", "12", "30", "60"))
        if rng.random() < 0.4:
            row["opens"] = rng.choice(("11:00", "12:00", "17:00"))
            row["closes"] = rng.choice(("22:00", "23:00", "23:30"))
        return self._with_gaps(row)

    def _hotel(self, row: Row) -> Row:
        rng = self._rng
        row |= {"pricerange": rng.choice(_PRICES), "stars": str(rng.randint(1, 5))}
        row |= {flag: rng.choice(("yes", "yes", "no")) for flag in ("parking", "internet")}
        if rng.random() < 0.4:
            row["capacity"] = rng.choice(("6", "20", "80"))
        return self._with_gaps(row)

    def _attraction(self, row: Row) -> Row:
        row["price"] = self._rng.choice(("free", "£3.50", "£8", "£12.75"))
        row["openhours"] = self._rng.choice(("09:00 to 17:00", "10:00 to 16:30", "dawn to dusk"))
        return self._with_gaps(row)

    def _trains(self) -> Iterator[Row]:
        rng = self._rng
        hub, *others = (rng.choice(_STATIONS).format(self._word()) for _ in range(6))
        others.append(f"{hub.split()[-1] if hub.startswith('Port') else hub.split()[0]} Meadows")
        routes = [*((hub, other) for other in others), *pairwise(others[:3])]
        for one, other in routes:
            minutes, fare = rng.randint(17, 140), f"£{rng.randint(300, 4000) / 100:.2f}"
            for departure, destination in ((one, other), (other, one)):
                first = 5 * 60 + rng.randrange(60)
                for day in WEEKDAYS:
                    for leave in range(first, 24 * 60, 120):  # the last may arrive after midnight
                        self._serial += 1
                        yield {
                            **{"id": f"QX{1000 + self._serial}", "day": day},
                            **{"departure": departure, "destination": destination},
                            **{"leave": clock(leave), "arrive": clock(leave + minutes)},
                            **{"price": fare, "duration": f"{minutes} minutes", "capacity": "200"},
                        }
