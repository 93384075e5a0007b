"""The limits that keep the conversation's code general."""

import ast
from pathlib import Path

import dora
from dora.dialogue.schema import DOMAINS

SOURCE = Path(dora.__file__).parent
MOST_PATTERNS = 30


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
