"""Every message can be extracted, and is filled in with the fields that it names."""

import ast
from pathlib import Path
from string import Formatter

import pytest
from pseudo import catalog, disguised

from chaos_blackjack import assets

SOURCE = Path(__file__).parents[1] / "src"
MESSAGES_AT = {"_": slice(1), "N_": slice(1), "ngettext": slice(2), "pgettext": slice(1, 2)}
LOOKED_UP = ast.Name | ast.Attribute | ast.Subscript | ast.Call
CHOOSING = ast.IfExp | ast.BoolOp | ast.Dict | ast.Tuple | ast.Subscript
FUNCTION = ast.FunctionDef | ast.Lambda


def faults(code):
    tree = ast.parse(code)
    for node in ast.walk(tree):
        for child in ast.iter_child_nodes(node):
            child.parent = node
    return [
        f"line {node.lineno}: {fault}"
        for node in ast.walk(tree)
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in MESSAGES_AT
        for fault in _faults_of(node, tree)
    ]


def _faults_of(call, tree):
    name = call.func.id
    if name != "N_" and _scope(call) is None:
        yield "it is translated on import"
    if not all(isinstance(part, ast.Constant) for part in call.args[: MESSAGES_AT[name].stop]):
        if name != "_" or not _is_looked_up(call.args[0]):
            yield "it cannot be extracted"
        return
    forms = [part.value for part in call.args[MESSAGES_AT[name]]]
    if not catalog().get(forms[0], call.args[0].value if name == "pgettext" else None):
        yield "it was not extracted"
    fields = {field for form in forms for _, field, _, _ in Formatter().parse(form)} - {None}
    if not all(field.isidentifier() for field in fields):
        yield "a field has no plain name"
    if name == "N_":
        return
    formats = _formats(call)
    if fields and not formats and not any(_could_fill(node, fields) for node in ast.walk(tree)):
        yield "its fields are never filled in"
    for filling in formats:
        given = {keyword.arg for keyword in filling.keywords}
        alone = filling.func.value is call  # of several to choose from, one may use fewer
        if None not in given and (fields != given if alone else fields - given):
            yield f"it has the fields {sorted(fields)} and is given {sorted(given)}"


def _is_looked_up(node):
    """A message that was marked elsewhere, rather than one that is put together here."""
    if isinstance(node, ast.IfExp):
        return _is_looked_up(node.body) and _is_looked_up(node.orelse)
    return isinstance(node, LOOKED_UP) and not (isinstance(node, ast.Call) and _fills(node))


def _fills(call):
    return getattr(call.func, "attr", "") == "format"


def _could_fill(node, fields):
    """A message that is handed on, as by `return`, must be filled in somewhere in its file."""
    if not (isinstance(node, ast.Call) and _fills(node)):
        return False
    given = {keyword.arg for keyword in node.keywords}
    return None in given or fields <= given


def _scope(node):
    while node and not isinstance(node, FUNCTION):
        node = getattr(node, "parent", None)
    return node


def _formats(node):
    """The `format` calls that a message reaches, at once or by way of a local name."""
    while isinstance(node.parent, CHOOSING):
        node = node.parent
    above = node.parent
    if isinstance(above, ast.Attribute) and above.attr == "format":
        return [above.parent]
    if isinstance(above, ast.Assign) and isinstance(above.targets[0], ast.Name) and _scope(node):
        uses = [
            use
            for use in ast.walk(_scope(node))
            if isinstance(use, ast.Name)
            and isinstance(use.ctx, ast.Load)
            and use.id == above.targets[0].id
            and use.lineno > above.end_lineno
        ]
        return [
            filling for use in sorted(uses, key=lambda use: use.lineno) for filling in _formats(use)
        ][:1]
    return []


def test_every_message_in_the_source_is_sound():
    found = {
        path.relative_to(SOURCE).as_posix(): faults(path.read_text(encoding="utf-8"))
        for path in SOURCE.rglob("*.py")
    }
    assert {path: lines for path, lines in found.items() if lines} == {}


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ('_(f"{rank} of clubs")', "cannot be extracted"),
        ('_("King" if high else "Jack")', "cannot be extracted"),
        ('_("{rank} of {suit}".format(rank=1, suit=2))', "cannot be extracted"),
        ("ngettext(one, many, 2)", "cannot be extracted"),
        ('_("A message that the game does not have")', "was not extracted"),
        ('_("{rank} of {suit}")', "never filled in"),
        ('return _("{rank} of {suit}")\nwords().format(rank=1)', "never filled in"),
        ('_("{rank} of {suit}").format(rank=1)', "is given ['rank']"),
        ('_("King").format(rank=1)', "is given ['rank']"),
        ('text = _("{rank} of {suit}")\n    text.format(suit=1)', "is given ['suit']"),
        ('ngettext("One deck", "{decks} decks", 2).format(n=2)', "is given ['n']"),
        ('pass\nNAME = _("King")', "on import"),
    ],
)
def test_an_unsound_message_is_noticed(line, fault):
    [found] = faults(f"def words():\n    {line}")
    assert fault in found


def test_the_gods_words_are_extracted_with_who_says_them():
    line = assets.text("voices")["nurgle"]["greeting"][0]
    assert catalog()[line].auto_comments == ["nurgle.greeting"]
    assert assets.text("lore")["cards"]["KH"]["title"] in catalog()


def test_the_made_up_language_is_longer_and_keeps_fields():
    assert disguised("{name} stands on twelve.") == "[{name} šţáññđš ööñ ţŵééļṽéé.]"
