"""Twelve invented dialogues and their tables, in the shape of the official MultiWOZ 2.1 zip.

A turn is (user, user's acts, changes to the state, clerk, clerk's acts). Acts are written
`Label Slot=value, Slot; Label`, and changes `domain slot=value, slot=value`.
"""

import copy
import json
import zipfile
from pathlib import Path


def _rows(columns, *rows):
    return [dict(zip(columns.split(","), row.split(","), strict=True)) for row in rows]


TABLES = {
    "restaurant": _rows(
        "id,name,food,area,pricerange,address,phone,postcode",
        "1,copper ladle,italian,centre,cheap,4 Weir Street,01632960101,zz11aa",
        "2,saffron door,indian,north,expensive,9 Kiln Road,01632960102,zz12bb",
        "3,jade heron,chinese,centre,moderate,21 Dyer Lane,01632960103,zz13cc",
        "4,osteria luna,italian,south,expensive,7 Ferry Walk,01632960104,zz14dd",
    ),
    "hotel": _rows(
        "id,name,type,area,pricerange,stars,parking,internet,address,phone,postcode",
        "1,alder lodge,guesthouse,north,cheap,3,yes,yes,2 Alder Close,01632960201,zz21aa",
        "2,the regatta,hotel,centre,expensive,4,no,yes,1 Quay Side,01632960202,zz22bb",
        "3,wren house,guesthouse,east,moderate,4,yes,no,8 Wren Row,01632960203,zz23cc",
    ),
    "attraction": _rows(
        "id,name,type,area,entrance fee,openhours,address,phone,postcode",
        "1,clock museum,museum,centre,free,?,3 Bell Yard,01632960301,zz31aa",
        "2,otter lido,swimmingpool,east,4 pounds,?,5 Lido Way,01632960302,zz32bb",
        "3,tithe barn courts,mutliple sports,west,?,?,6 Barn End,01632960303,zz33cc",
    ),
    "train": _rows(
        "trainID,departure,destination,day,leaveAt,arriveBy,price,duration",
        "TR1001,marlow,eastwick,monday,09:00,09:50,8.40 pounds,50 minutes",
        "TR1002,marlow,eastwick,monday,15:00,15:50,8.40 pounds,50 minutes",
        "TR1003,eastwick,marlow,friday,10:15,11:05,8.40 pounds,50 minutes",
        "TR1004,eastwick,marlow,friday,23:30,24:20,8.40 pounds,50 minutes",
    ),
    "hospital": [{"id": 0, "department": "cardiology", "phone": "01632960401"}],
    "police": _rows("id,name,address,phone", "0,Weir Police Station,1 Weir Street,01632960501"),
    "taxi": [{"taxi_colors": ["red"], "taxi_types": ["volvo"], "taxi_phone": ["^[0-9]{10}$"]}],
}

_BYE = ("Thanks, that is all.", "general-thank", "", "You are welcome. Goodbye!",
        "general-bye; general-welcome")  # fmt: skip


def _restaurant(row, people, day, time):
    name, food, area = (TABLES["restaurant"][row][key] for key in ("name", "food", "area"))
    book = {"people": people, "day": day, "time": time, "invalid": False}
    return {"restaurant": {"info": {"food": food, "area": area}, "book": book}}, [
        (
            f"I want {food} food in the {area}.",
            f"Restaurant-Inform Food={food}, Area={area}",
            f"restaurant food={food}, area={area}",
            f"{name.title()} serves {food} food. Shall I book it?",
            f"Booking-Inform; Restaurant-Inform Food={food}, Name={name.title()}",
        ),
        (
            f"Yes, for {people} people on {day} at {time}.",
            f"Restaurant-Inform People={people}, Day={day}, Time={time}",
            f"restaurant people={people}, day={day}, time={time}, name={name}, booked=AB12CD34",
            "It is booked. Your reference is AB12CD34. Anything else?",
            "general-reqmore; Booking-Book Ref=AB12CD34",
        ),
    ]


def _hotel(row, people, day, stay):
    venue = TABLES["hotel"][row]
    name, kind, area, phone = (venue[key] for key in ("name", "type", "area", "phone"))
    book = {"people": people, "day": day, "stay": stay, "invalid": False}
    return {"hotel": {"info": {"type": kind, "area": area}, "book": book, "reqt": ["phone"]}}, [
        (
            f"I need a {kind} in the {area}.",
            f"Hotel-Inform Type={kind}, Area={area}",
            f"hotel type={kind.replace('guesthouse', 'guest house')}, area={area}",
            "What price range would you like?",
            "Hotel-Request Price",
        ),
        (
            "Any price will do. What is the phone number?",
            "Hotel-Inform Price=dontcare; Hotel-Request Phone",
            "hotel pricerange=dontcare",
            f"I recommend {name}, on {phone}. For how many nights?",
            f"Hotel-Recommend Name={name}, Phone={phone}; Booking-Request Stay",
        ),
        (
            f"Book it for {people} people and {stay} nights from {day}.",
            f"Hotel-Inform People={people}, Stay={stay}, Day={day}",
            f"hotel people={people}, stay={stay}, day={day}, booked=EF56GH78",
            "Done. Your reference is EF56GH78.",
            "Booking-Book Ref=EF56GH78",
        ),
    ]


def _attraction(row):
    venue = TABLES["attraction"][row]
    name, kind, area, code = (venue[key] for key in ("name", "type", "area", "postcode"))
    number, street = venue["address"].split(" ", 1)
    return {"attraction": {"info": {"type": kind}, "reqt": ["address", "postcode"]}}, [
        (
            f"Is there a {kind} in town?",
            f"Attraction-Inform Type={kind}",
            f"attraction type={kind}",
            f"Yes, {name} is in the {area}.",
            f"Attraction-Inform Name={name}, Area={area}",
        ),
        (
            "What are the address and postcode?",
            "Attraction-Request Addr, Post",
            "",
            f"It is at {number}, {street}, postcode {code}.",
            f"Attraction-Inform Addr={number}, Addr={street}, Post={code}",
        ),
    ]


def _train(row, people):
    train = TABLES["train"][row]
    info = {key: train[key] for key in ("departure", "destination", "day", "leaveAt")}
    start, end, day, leave = info.values()
    return {"train": {"info": info, "book": {"people": people}, "reqt": ["trainID"]}}, [
        (
            f"I need a train from {start} to {end} on {day}, leaving after {leave}.",
            f"Train-Inform Depart={start}, Dest={end}, Day={day}, Leave={leave}",
            f"train departure={start}, destination={end}, day={day}, leaveAt={leave.lstrip('0')}",
            f"{train['trainID']} leaves at {leave} and takes 50 minutes. Shall I book it?",
            f"Train-Inform Id={train['trainID']}, Leave={leave}, Time=50 minutes; Train-OfferBook",
        ),
        (
            f"Yes, {people} tickets please.",
            f"Train-Inform People={people}",
            f"train people={people}, booked=JK90LM12",
            "The fare is 8.40 pounds each, and your reference is JK90LM12.",
            "Train-OfferBooked Ticket=8.40 pounds, Ref=JK90LM12",
        ),
    ]


def _taxi(start, end, leave):
    info = {"departure": start, "destination": end, "leaveAt": leave}
    return {"taxi": {"info": info, "reqt": ["car type", "phone"]}}, [
        (
            f"Get me a taxi from {start} to {end} at {leave}.",
            f"Taxi-Inform Depart={start}, Dest={end}, Leave={leave}",
            f"taxi departure={start}, destination={end}, leaveAt={leave}",
            "A red volvo will come. Its number is 01632960601.",
            "Taxi-Inform Car=red volvo, Phone=01632960601",
        )
    ]


def _police():
    ask = ("What is the phone number of the police?", "Police-Request Phone", "")
    return {"police": {"info": {}, "reqt": ["phone"]}}, [
        (*ask, "It is 01632960501.", "Police-Inform Phone=01632960501")
    ]


def _hospital():
    ask = ("I need the cardiology department's number.",
           "Hospital-Inform Department=cardiology; Hospital-Request Phone",
           "hospital department=cardiology")  # fmt: skip
    return {"hospital": {"info": {"department": "cardiology"}, "reqt": ["phone"]}}, [
        (*ask, "It is 01632960401.", "Hospital-Inform Phone=01632960401")
    ]


SPLITS = {
    "train": {
        "SNG0001": [_restaurant(0, "2", "friday", "19:00")],
        "SNG0002": [_hotel(0, "3", "monday", "2")],
        "MUL0003": [_attraction(0), _train(0, "4")],
        "MUL0004": [_restaurant(1, "6", "sunday", "12:30"), _taxi("wren house", "marlow", "11:45")],
        "MUL0005": [_police(), _hospital()],
        "MUL0006": [_train(2, "1"), _hotel(1, "1", "friday", "4")],
    },
    "val": {
        "SNG0007": [_restaurant(2, "4", "tuesday", "18:15")],
        "MUL0008": [_train(1, "2"), _attraction(1)],
        "MUL0009": [_hotel(2, "2", "saturday", "3"), _taxi("wren house", "otter lido", "10:00")],
    },
    "test": {
        "SNG0010": [_attraction(0)],
        "MUL0011": [_hotel(0, "5", "thursday", "1"), _restaurant(3, "5", "thursday", "20:00")],
        "MUL0012": [_train(2, "3"), _taxi("marlow", "jade heron", "11:30")],
    },
}

_STATE = {
    "taxi": ("leaveAt destination departure arriveBy", ""),
    "police": ("", ""),
    "restaurant": ("food pricerange name area", "time day people"),
    "hospital": ("department", ""),
    "hotel": ("name area parking pricerange stars internet type", "stay day people"),
    "attraction": ("type name area", ""),
    "train": ("leaveAt destination day arriveBy departure", "people"),
}


def _parse(notation):
    for part in filter(None, notation.split("; ")):
        head, _, pairs = part.partition(" ")
        yield head, [(*pair.split("="), "?")[:2] for pair in pairs.split(", ") if pair]


def _turn(text, notation, metadata):
    acts = {label: pairs or [("none", "none")] for label, pairs in _parse(notation)}
    spans = []
    for label, pairs in acts.items():
        for slot, value in pairs:
            if value != "?" and value in text:
                first = len(text[: text.index(value)].split())
                spans.append([label, slot, value, first, first + value.count(" ")])
    return {"text": text, "metadata": metadata, "dialog_act": acts, "span_info": spans}


def _dialogue(parts):
    goal = {domain: {} for domain in _STATE} | {"message": ["An invented goal."]}
    state = {
        domain: {
            "book": {"booked": [], **dict.fromkeys(book.split(), "")},
            "semi": dict.fromkeys(semi.split(), "not mentioned"),
        }
        for domain, (semi, book) in _STATE.items()
    }
    log = []
    for part, turns in [*parts, ({}, [_BYE])]:
        goal |= copy.deepcopy(part)
        for user, user_acts, changes, clerk, clerk_acts in turns:
            for domain, pairs in _parse(changes):
                for slot, value in pairs:
                    half = state[domain]["semi" if slot in state[domain]["semi"] else "book"]
                    half[slot] = [{"reference": value}] if slot == "booked" else value
            log += [_turn(user, user_acts, {}), _turn(clerk, clerk_acts, copy.deepcopy(state))]
    return {"goal": goal, "log": log}


def tiny_data() -> dict:
    """A fresh copy of what `data.json` holds."""
    return {
        f"{name}.json": _dialogue(parts)
        for dialogues in SPLITS.values()
        for name, parts in dialogues.items()
    }


def tiny_files(data: dict | None = None) -> dict[str, str]:
    """Each member's bare name and text."""
    files = {"data.json": json.dumps(data or tiny_data())}
    for split in ("val", "test"):
        files[f"{split}ListFile.txt"] = "".join(f"{name}.json\n" for name in SPLITS[split])
    return files | {f"{domain}_db.json": json.dumps(rows) for domain, rows in TABLES.items()}


def write_zip(path: Path, files: dict[str, str], *, folder: str = "MultiWOZ_2.1/") -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(folder + name, text)
    return path


def write_tiny_corpus(folder: Path) -> Path:
    """Write `MultiWOZ_2.1.zip` into the folder: 6 train, 3 val and 3 test dialogues."""
    return write_zip(Path(folder) / "MultiWOZ_2.1.zip", tiny_files())
