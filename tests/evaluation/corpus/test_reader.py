import json
import zipfile

import pytest

from dora.dialogue.schema import Gate
from dora.errors import DoraError
from dora.evaluation.corpus.reader import read_corpus
from dora.evaluation.scores.scorer import Scorer
from tests.evaluation.tiny_corpus import SPLITS, tiny_data, tiny_files, write_tiny_corpus, write_zip


@pytest.fixture
def corpus(tmp_path):
    return read_corpus(write_tiny_corpus(tmp_path))


def dialogue(corpus, name):
    return next(d for split in corpus.splits.values() for d in split if d.id == name)


def first_exchange(tmp_path, **clerk):
    data = tiny_data()
    data["SNG0010.json"]["log"][1] |= clerk
    return (
        read_corpus(write_zip(tmp_path / "c.zip", tiny_files(data))).splits["test"][0].exchanges[0]
    )


def test_a_zip_and_its_folder_are_the_same_corpus(tmp_path, corpus):
    with zipfile.ZipFile(tmp_path / "MultiWOZ_2.1.zip") as archive:
        archive.extractall(tmp_path / "unpacked")
    assert {split: len(some) for split, some in corpus.splits.items()} == {
        "train": 6, "val": 3, "test": 3
    }  # fmt: skip
    assert read_corpus(tmp_path / "unpacked") == corpus
    assert read_corpus(tmp_path / "unpacked" / "MultiWOZ_2.1") == corpus


def test_beliefs_are_cleaned_and_keep_the_order_of_first_mention(corpus):
    belief = dialogue(corpus, "mul0011").exchanges[-1].belief
    assert list(belief) == ["hotel", "restaurant"]
    assert belief["hotel"]["type"] == "guesthouse"
    assert belief["hotel"]["pricerange"] == "dontcare"
    assert "stars" not in belief["hotel"]
    assert dialogue(corpus, "mul0003").exchanges[-1].belief["train"]["leave"] == "09:00"


def test_gates_follow_the_changes_of_belief(tmp_path):
    data = tiny_data()
    data["SNG0002.json"]["log"][3]["metadata"]["hotel"]["semi"] |= {"area": "none", "stars": "3|4"}
    corpus = read_corpus(write_zip(tmp_path / "c.zip", tiny_files(data)))
    exchange = dialogue(corpus, "sng0002").exchanges[1]
    assert exchange.gates == {
        ("hotel", "area"): Gate.DELETE,
        ("hotel", "pricerange"): Gate.DONTCARE,
        ("hotel", "stars"): Gate.UPDATE,
    }
    assert (exchange.belief["hotel"]["stars"], exchange.labelled["hotel"]["stars"]) == ("3", "3|4")


def test_booking_acts_get_their_domain_and_actions_their_spoken_order(corpus):
    exchanges = dialogue(corpus, "mul0011").exchanges
    assert [[action.key for action in exchange.actions] for exchange in exchanges[1:]] == [
        ["hotel-recommend-name", "hotel-recommend-phone", "hotel-request-stay"],
        ["hotel-book-reference"],
        ["restaurant-inform-name", "restaurant-inform-food", "restaurant-offerbook"],
        ["restaurant-book-reference", "general-reqmore"],
        ["general-welcome", "general-bye"],
    ]
    assert exchanges[1].requests == (("hotel", "phone"),)
    assert exchanges[3].named == ("restaurant", "Osteria Luna")
    assert exchanges[-1].domains == ("restaurant",)
    assert exchanges[-1].booked == {"hotel", "restaurant"}


def test_an_address_is_one_slot_in_a_template_and_several_in_a_reference(corpus):
    exchange = dialogue(corpus, "sng0010").exchanges[1]
    assert exchange.template == "It is at [address], postcode [postcode]."
    assert exchange.reference == "It is at [address], [address], postcode [postcode]."


@pytest.mark.parametrize(
    ("text", "pairs", "template"),
    [
        ("Try ST ANN'S hall.", [("Name", "st ann 's hall")], "Try [name]."),
        ("12 at 2:30, 2.50 or 2.", [("Choice", "2")], "12 at 2:30, 2.50 or [choice]."),
        ("At least in the east.", [("Area", "east")], "At least in the [area]."),
        ("East Road, east.", [("Area", "east"), ("Addr", "east road")], "[address], [area]."),
        ("İzmir is east.", [("Name", "İzmir"), ("Area", "east")], "[name] is [area]."),
        ("It is free.", [("Name", "elsewhere"), ("Fee", "free")], "It is [price]."),
    ],
)  # fmt: skip
def test_values_are_found_by_their_letters_on_word_boundaries(tmp_path, text, pairs, template):
    acts = {"Attraction-Inform": pairs}
    exchange = first_exchange(tmp_path, text=text, dialog_act=acts, span_info=[])
    assert exchange.template == template


def test_a_spans_index_chooses_between_equal_values(tmp_path):
    exchange = first_exchange(
        tmp_path,
        text="It has 4 stars, and there are 4.",
        dialog_act={"Hotel-Inform": [["Choice", "4"], ["Stars", "4"]]},
        span_info=[["Hotel-Inform", "Choice", "4", 8, 8], ["Hotel-Inform", "Stars", "4", 2, 2]],
    )
    assert exchange.template == "It has [stars] stars, and there are [choice]."


def test_the_2_0_layout_with_its_acts_apart(tmp_path, corpus):
    data, acts = tiny_data(), {}
    for name, record in data.items():
        turns = {str(n): turn["dialog_act"] for n, turn in enumerate(record["log"][1::2], 1)}
        acts[name.removesuffix(".json")] = turns
        for turn in record["log"]:
            del turn["dialog_act"], turn["span_info"]
    acts["SNG0001"]["1"] = "No Annotation"
    files = {name.replace(".txt", ".json"): text for name, text in tiny_files(data).items()}
    with pytest.raises(DoraError, match=r"dialogue_acts\.json"):
        read_corpus(write_zip(tmp_path / "bare.zip", files))

    files |= {"dialogue_acts.json": json.dumps(acts), "taxi_db.json": "['not', json"}
    old = read_corpus(write_zip(tmp_path / "old.zip", files, folder="MULTIWOZ2 2/"))
    for ours, theirs in zip(old.splits["test"], corpus.splits["test"], strict=True):
        for a, b in zip(ours.exchanges, theirs.exchanges, strict=True):
            assert (a.actions, a.reference, a.domains) == (b.actions, b.reference, b.domains)
    assert old.splits["train"][0].exchanges[0].actions == ()


def test_convlabs_split_loads_and_what_it_lacks_is_named(tmp_path, corpus):
    val = {name: tiny_data()[f"{name}.json"] for name in SPLITS["val"]}
    folder = tmp_path / "convlab"
    path = write_zip(folder / "val.json.zip", {"val.json": json.dumps(val)}, folder="")
    assert read_corpus(path, splits=["val"]).splits["val"] == corpus.splits["val"]
    with pytest.raises(DoraError, match=r"lacks the test split .* only val"):
        read_corpus(path, splits=["test"])
    with pytest.raises(DoraError, match=r"lacks the venue tables \(restaurant_db\.json"):
        Scorer(read_corpus(path, splits=["val"]))

    for name, text in tiny_files().items():
        if name.endswith("_db.json"):
            (folder / name).write_text(text)
    assert read_corpus(folder, splits=["val"]).tables == corpus.tables


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"data.json": None}, "lacks data.json"),
        ({"data.json": '{"SNG0001.json": {"goal"'}, "data.json is not as MultiWOZ"),
        (
            {"data.json": json.dumps(tiny_data() | {"SNG0010.json": {"goal": {}}})},
            "sng0010 .*`log`",
        ),
        ({"data.json": json.dumps(tiny_data() | {"X.json": {}, "Y.json": {}})}, "dialogue y "),
        ({"valListFile.txt": None}, "lacks valListFile.txt"),
        ({"testListFile.txt": "MUL9999.json"}, "such as mul9999"),
        ({"hotel_db.json": "{}"}, "hotel_db.json"),
    ],
)
def test_a_broken_copy_gives_one_line(tmp_path, change, message):
    files = {name: text for name, text in (tiny_files() | change).items() if text}
    with pytest.raises(DoraError, match=message) as raised:
        read_corpus(write_zip(tmp_path / "broken.zip", files))
    assert "\n" not in str(raised.value)


@pytest.mark.parametrize("odd", [{"goal": {}}, {"goal": {}, "log": [{"text": None}]}, "lost"])
def test_one_odd_training_dialogue_is_skipped_with_a_warning(tmp_path, corpus, caplog, odd):
    path = write_zip(tmp_path / "odd.zip", tiny_files({"ODD1.json": odd} | tiny_data()))
    assert read_corpus(path).splits == corpus.splits
    [warning] = caplog.messages
    assert "dialogue odd1 is skipped" in warning


def test_two_copies_in_one_folder_are_not_mixed(tmp_path):
    other = {name: record for name, record in tiny_data().items() if name != "SNG0001.json"}
    for version, files in (("2.0", tiny_files(other)), ("2.1", tiny_files())):
        with zipfile.ZipFile(write_zip(tmp_path / "c.zip", files, folder=f"{version}/")) as archive:
            archive.extractall(tmp_path / "both")
    with pytest.raises(DoraError, match=r"two copies of MultiWOZ, 2\.0.data\.json and 2\.1"):
        read_corpus(tmp_path / "both")


def test_a_truncated_or_absent_file_is_named(tmp_path):
    path = write_tiny_corpus(tmp_path)
    path.write_bytes(path.read_bytes()[:2000])
    with pytest.raises(DoraError, match="not a whole zip"):
        read_corpus(path)
    with pytest.raises(DoraError, match=r"cannot read .*absent\.zip"):
        read_corpus(tmp_path / "absent.zip")


def test_lists_saved_on_windows_read_the_same(tmp_path, corpus):
    files = tiny_files()
    files["valListFile.txt"] = "\ufeff" + files["valListFile.txt"].replace("\n", "\r\n")
    assert read_corpus(write_zip(tmp_path / "windows.zip", files)).splits == corpus.splits
