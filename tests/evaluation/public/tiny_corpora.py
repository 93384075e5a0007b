"""A few invented turns in the format of each public corpus."""

import json
import zipfile


def _caller(text, asked=(), **spans):
    labels = [
        {"slot": s, "valueSpan": {"startIndex": text.index(w), "endIndex": text.index(w) + len(w)}}
        for s, w in spans.items()
    ]
    return {"userInput": {"text": text}, "context": {"requestedSlots": asked}, "labels": labels}


def _guest(text, intents, **slots):
    spans = {
        slot: {"text": w, "span": [text.index(w), text.index(w) + len(w)], "value": value}
        for slot, (w, value) in slots.items()
    }
    return {"text": text, "intents": intents, "slots": spans}


def _turn(speaker, text, service, *acts):
    """Each act is its name, its slot, its words and their canonical value."""
    frame = {
        "service": service,
        "actions": [
            {"act": act, "slot": slot, "values": [words], "canonical_values": [value]}
            for act, slot, words, value in acts
        ],
        "slots": [
            {
                "slot": slot,
                "start": text.index(words),
                "exclusive_end": text.index(words) + len(words),
            }
            for _, slot, words, _ in acts
            if words and words in text
        ],
        "state": {"slot_values": {slot: [words] for _, slot, words, _ in acts if words}},
    }
    return {"speaker": speaker, "utterance": text, "frames": [frame]}


def _dialogue(service):
    day = ("INFORM", "appointment_date", "March 5th", "2019-03-05")
    turns = [
        _turn(
            "USER",
            "Book me in on March 5th",
            service,
            day,
            ("INFORM_INTENT", "intent", "BookAppointment", ""),
        ),
        _turn("SYSTEM", "When?", service, ("REQUEST", "appointment_time", "", "")),
        _turn("USER", "At 3 pm", service, ("INFORM", "appointment_time", "3 pm", "15:00")),
    ]
    return {"services": [service], "turns": turns}


CALLERS = [
    _caller("a table for 4 at 7pm tomorrow", people="4", time="7pm", date="tomorrow"),
    _caller("Ada Quill", ["first_name", "last_name"], first_name="Ada", last_name="Quill"),
    _caller("I booked for 2 and must cancel", people="2"),
    _caller("is there a table free outside?"),
]
GUESTS = [_guest("2 adults and 1 child", ["booking"], adults=("2", 2), kids=("1", 1))]
OTHERS = [["what is my bank balance", "balance"], ["find me lodgings", "book_hotel"]]


def write_public_corpora(folder):
    files = {
        "restaurant8k/train_0.json": CALLERS,
        "restaurant8k/test.json": CALLERS,
        "clinc150/data_oos_plus.json": {
            "train": OTHERS,
            "val": OTHERS,
            "oos_train": [],
            "oos_val": [],
        },
        **{f"nlupp/hotels/fold{fold}.json": GUESTS for fold in range(16)},
    }
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(json.dumps(content))
    with zipfile.ZipFile(folder / "sgd.zip", "w") as archive:
        for split, service in (("train", "Services_1"), ("dev", "Services_4")):
            archive.writestr(f"top/{split}/dialogues_001.json", json.dumps([_dialogue(service)]))
    return folder
