"""The limits that keep the conversation's code general."""

import ast
from pathlib import Path

import dora
from dora.dialogue.english import FUNCTION_WORDS
from dora.dialogue.schema import DOMAINS
from dora.dialogue.text import fold

SOURCE = Path(dora.__file__).parent
MOST_PATTERNS = 30
SEARCHES = {"startswith", "endswith", "find", "partition", "rpartition", "removeprefix"}
OF_DATES = {"days", "grounding"}  # these read a date's or a time's own words: "half past"
GRAMMAR = FUNCTION_WORDS | {"after", "between", "instead", "least", "most", "rather", "than"}


def nodes(paths):
    return [(path, node) for path in paths for node in ast.walk(ast.parse(path.read_bytes()))]


def test_no_python_names_a_domain():
    paths = [
        path
        for package in ("dialogue", "db", "service")
        for path in (SOURCE / package).rglob("*.py")
        if path.name != "multiwoz.py" and "migrations" not in path.parts
    ]
    constants = (
        (path, node.value) for path, node in nodes(paths) if isinstance(node, ast.Constant)
    )
    assert [(path.name, text) for path, text in constants if text in DOMAINS] == []


def test_hearing_has_few_patterns():
    calls = [
        node
        for _, node in nodes((SOURCE / "dialogue" / "hearing").rglob("*.py"))
        if isinstance(node, ast.Call) and ast.unparse(node.func).startswith("re.")
    ]
    assert 0 < len(calls) <= MOST_PATTERNS


def sought(node):
    """The strings that the node looks for in a text, or keeps in a list."""
    match node:
        case ast.Compare():
            return (node.left, *node.comparators)
        case ast.Call(func=ast.Attribute(attr=method)) if method in SEARCHES:
            return node.args
        case ast.Tuple() | ast.Set() | ast.List():
            return node.elts
    return ()


def test_hearing_looks_for_no_phrase_with_a_meaning():
    paths = [p for p in (SOURCE / "dialogue" / "hearing").glob("*.py") if p.stem not in OF_DATES]
    strings = (
        (path.name, each.value)
        for path, node in nodes(paths)
        for each in sought(node)
        if isinstance(each, ast.Constant) and isinstance(each.value, str)
    )
    phrases = [(name, text) for name, text in strings if text.split()[1:]]
    assert [(name, text) for name, text in phrases if {*fold(text).split()} - GRAMMAR] == []
