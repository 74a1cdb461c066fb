"""The shape that docs/developing/architecture.md describes, read from the source itself."""

import ast
import re
from collections import defaultdict
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1] / "src" / "chaos_blackjack"
MODULES = {
    path.relative_to(PACKAGE).as_posix(): ast.parse(path.read_text(encoding="utf-8"))
    for path in sorted(PACKAGE.rglob("*.py"))
}

# Two words in a row, or a capitalised one. Ids and the names of sounds are neither.
PROSE = re.compile(r"[A-Za-z]{2,}[,.:]? [A-Za-z]|\b[A-Z][a-z]+\b")


def nodes(tree, kind):
    return [node for node in ast.walk(tree) if isinstance(node, kind)]


def imports(tree):
    """Each imported name, with its full dotted path."""
    for node in nodes(tree, ast.Import | ast.ImportFrom):
        module = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
        for alias in node.names:
            yield alias.asname or alias.name, module + alias.name


def classes(tree):
    return [node.name for node in nodes(tree, ast.ClassDef)]


VIEW_CLASSES = {
    name for path, tree in MODULES.items() if path.startswith("views/") for name in classes(tree)
}


def forbidden_imports(tree):
    forbidden = ("PySide6.QtWidgets", "chaos_blackjack.language")
    return [path for _, path in imports(tree) if path.startswith(forbidden)]


def views_built(tree):
    made = [call.func for call in nodes(tree, ast.Call)]
    made += [base for node in nodes(tree, ast.ClassDef) for base in node.bases]
    return [name for name in map(ast.unparse, made) if name.split(".")[-1] in VIEW_CLASSES]


def widgets_filled(tree):
    setters = {"setText", "setVisible", "set_label", "setAccessibleName", "setToolTip"}
    return [ast.unparse(node) for node in nodes(tree, ast.Attribute) if node.attr in setters]


def sentences(tree):
    """Strings that read as prose, bar docstrings and the names of types."""
    exempt = {statement.value for statement in nodes(tree, ast.Expr)}
    for node in ast.walk(tree):
        for annotation in (getattr(node, "annotation", None), getattr(node, "returns", None)):
            exempt.update(ast.walk(annotation) if annotation else ())
    texts = (node.value for node in nodes(tree, ast.Constant) if node not in exempt)
    return [text for text in texts if isinstance(text, str) and PROSE.search(text)]


def multiplied_texts(tree):
    """Text times anything that is not plainly a count, and anything times a truth."""

    def is_text(node):
        return isinstance(node, ast.JoinedStr) or isinstance(getattr(node, "value", None), str)

    def is_count(node):
        return isinstance(node, ast.Constant | ast.BinOp) or ast.unparse(node).startswith("len(")

    def is_truth(node):
        return ast.unparse(node).startswith(("bool(", "not "))

    return [
        ast.unparse(node)
        for node in nodes(tree, ast.BinOp)
        if isinstance(node.op, ast.Mult)
        for one, other in ((node.left, node.right), (node.right, node.left))
        if (is_text(one) and not is_count(other)) or is_truth(other)
    ]


def breaches(find, folder=""):
    found = {path: find(tree) for path, tree in MODULES.items() if path.startswith(folder)}
    assert found, f"there is no source in {folder}"
    return {path: faults for path, faults in found.items() if faults}


@pytest.mark.parametrize("find", [forbidden_imports, views_built, widgets_filled, sentences])
def test_controllers_leave_widgets_and_words_to_the_views(find):
    assert breaches(find, "controllers/") == {}


def test_no_text_is_multiplied_by_a_truth():
    assert breaches(multiplied_texts) == {}


def test_no_two_classes_share_a_name():
    homes = defaultdict(list)
    for path, tree in MODULES.items():
        for name in classes(tree):
            homes[name.lstrip("_")].append(path)
    assert {name: paths for name, paths in homes.items() if len(paths) > 1} == {}


@pytest.mark.parametrize(
    ("find", "source"),
    [
        (forbidden_imports, "from PySide6.QtWidgets import QMenu"),
        (forbidden_imports, "from chaos_blackjack import language"),
        (views_built, "dialog = Notice(title, text)"),
        (views_built, "class Page(base.Screen): ..."),
        (widgets_filled, "screen.status.setText(text)"),
        (sentences, "screen.tell(f'{name} has not bet')"),
        (sentences, "screen.offer('Continue')"),
        (multiplied_texts, "title + ' with insurance' * insured"),
        (multiplied_texts, "parts + [text] * bool(runs)"),
    ],
)
def test_a_breach_is_found(find, source):
    assert find(ast.parse(source))
