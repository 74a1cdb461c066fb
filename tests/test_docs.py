"""The manual's examples run, and its links lead somewhere."""

import doctest
import re
import runpy
import shlex
import tomllib
from pathlib import Path

import pytest

import chaos_blackjack
from chaos_blackjack.engine.rules import CASINO_OPTIONS

ROOT = Path(__file__).parents[1]
PAGES = {
    path: path.read_text(encoding="utf-8")
    for path in (ROOT / "README.md", *ROOT.glob("docs/**/*.md"))
}


def blocks(language):
    pattern = rf"^```{language}\n(.*?)^```"
    return [block for text in PAGES.values() for block in re.findall(pattern, text, re.M | re.S)]


def to_nine_places(text):
    """The last digits of a value differ between processors."""
    return re.sub(r"\d\.\d{10,}", lambda number: f"{float(number[0]):.9f}", text)


COMMANDS = [
    example
    for block in blocks("console")
    for example in re.findall(r"^\$ chaos-blackjack (.*)\n((?:[^$].*\n)*)", block, re.M)
]


def test_there_are_examples_to_run():
    assert len(COMMANDS) >= 7
    assert len(blocks("pycon")) >= 2


@pytest.mark.parametrize(("words", "shown"), COMMANDS, ids=[words for words, _ in COMMANDS])
def test_command(run, words, shown):
    _, out, err = run(*shlex.split(words))
    assert to_nine_places(out + err) == to_nine_places(shown)


@pytest.mark.parametrize("block", blocks("pycon"), ids=lambda block: block.splitlines()[0])
def test_python(block):
    example = doctest.DocTestParser().get_doctest(block, {}, "the manual", None, 0)
    assert doctest.DocTestRunner().run(example).failed == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", PAGES[page]):
        path = (page.parent / target).resolve() if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", PAGES[path], re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


def test_the_manuals_table_of_keys_is_the_generated_one():
    table = runpy.run_path(str(ROOT / "scripts" / "key_table.py"))["table"]()
    assert f"\n\n{table}\n" in PAGES[ROOT / "docs" / "playing.md"], "run scripts/key_table.py"


def test_the_architecture_page_has_the_layers_that_are_enforced():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    layers = project["tool"]["importlinter"]["contracts"][0]["layers"]
    page = PAGES[ROOT / "docs" / "developing" / "architecture.md"]
    rows = re.findall(r"^\| `(.*?)` \|", page.partition("## Glossary")[0], re.M)
    assert [row.replace("`, `", " | ") for row in rows] == layers


def test_the_manual_lists_the_whole_api():
    api = PAGES[ROOT / "docs" / "python-api.md"]
    assert [name for name in chaos_blackjack.__all__ if f"`{name}" not in api] == []


@pytest.mark.parametrize("option", CASINO_OPTIONS, ids=lambda option: option.name)
def test_the_manual_lists_each_casino_option(option):
    default = f'"{option.default}"' if isinstance(option.default, str) else option.default
    assert f"`{option.name}={default}`" in PAGES[ROOT / "docs" / "python-api.md"]
    assert f"`{option.flag}" in PAGES[ROOT / "docs" / "command-line.md"]
    assert f"| {option.label} |" in PAGES[ROOT / "docs" / "rules.md"]
