import string
from dataclasses import fields, replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chaos_blackjack.controllers.settings_file import load_settings, save_settings
from chaos_blackjack.engine.rules import CASINO_OPTIONS, Table
from chaos_blackjack.records.settings import CoachMode, Settings, Speed
from chaos_blackjack.storage.errors import SaveError

TEXT = (
    "[chaos-blackjack]\nvolume = 30\ncoach = after mistakes\nmuted = yes\nfaces_folder = C:\\Zoë\n"
)
MEANT = Settings(volume=30, coach=CoachMode.AFTER_MISTAKES, muted=True, faces_folder="C:\\Zoë")


@pytest.fixture
def load(tmp_path):
    def load(data):
        path = tmp_path / "settings.ini"
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        return load_settings(path)

    return load


@pytest.mark.parametrize(
    "data",
    [
        TEXT,
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        f"\ufeff{TEXT}".encode("utf-16-be"),
        TEXT.encode("utf-32"),
        TEXT.replace("chaos-blackjack", "DEFAULT"),
        f"volume = 99\n{TEXT}",
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", "\r"),
        TEXT.replace("\n", " \t\n\n# a note\n  "),
        TEXT.replace(" = ", ":"),
        TEXT.replace(" = ", "\u00a0=\u00a0"),
        TEXT.upper().replace("ZOË", "Zoë"),
        TEXT.replace("faces_folder", "Faces Folder").replace("r mistakes", "r-mistakes"),
        TEXT.replace("yes", '"True"  ; for now').replace("30", "30%"),
        TEXT.replace("after mistakes", "“after  mistakes”").replace("C:\\Zoë", '"C:\\Zoë"'),
        TEXT.partition("\n")[2].rstrip(),
    ],
)
def test_the_file_reads_the_same_however_it_was_saved_or_typed(load, data):
    assert load(data) == (MEANT, [], True)


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("speed = warp", "speed cannot be 'warp': use relaxed, normal, quick or instant"),
        ("decks = 3", "decks cannot be '3': use 1, 2, 4, 6 or 8"),
        ("penetration = 49", "penetration cannot be '49': use 50 to 90, or 0"),
        ("min_bet = 50\nmax_bet = 5", "the smallest bet, 50, is above the largest, 5"),
        ("window_width = 10", "window_width cannot be '10': use 900 to 16384"),
        ("prompts =", "prompts cannot be '': use yes or no"),
        ("blackjack_pays = 2:1", "blackjack_pays cannot be '2:1': use 3:2 or 6:5"),
        ("colour = red", "'colour' is no setting"),
        ("keys = H", "'keys' is no setting"),
        ("text_size = 300%", "text_size cannot be '300%': use 75 to 200"),
    ],
)
def test_a_bad_line_is_named_and_the_others_are_kept(load, line, complaint):
    assert load(f"{line}\n{TEXT}") == (MEANT, [f"settings.ini: {complaint}"], True)


def test_keys_under_two_headings_are_all_kept(load):
    settings = load("[Keys]\nhit = J\n[keys]\nstand = K").settings
    assert settings.keys == (("hit", "J"), ("stand", "K"))


@pytest.mark.parametrize("line", ["nonsense", "[keys", "= 3"])
def test_a_line_that_is_not_ini_is_named_and_protects_the_file(load, tmp_path, line):
    complaint = f"{tmp_path / 'settings.ini'}, line 2: {line!r} is not name = value"
    settings, complaints, readable = load(f"\n{line}\n{TEXT}")
    assert (settings, complaints[0], readable) == (MEANT, complaint, False)


@pytest.mark.parametrize("data", [TEXT.encode("cp1252"), TEXT.encode("utf-16-le"), bytes(64)])
def test_an_encoding_is_never_guessed(load, tmp_path, data):
    assert load(data) == (Settings(), [f"{tmp_path / 'settings.ini'} is not UTF-8 text"], False)


@pytest.mark.parametrize(
    ("written", "folder"),
    [
        ("/art/100%/%(a)s #1 ; b", "/art/100%/%(a)s #1 ; b"),
        (r"\\nas\new\cards\x41" + "\\", r"\\nas\new\cards\x41" + "\\"),
        ("\"'quoted'\"", "'quoted'"),
        ('" spaced "', " spaced "),
        ("/caf\ufffd", "/caf\ufffd"),
        ("", ""),
    ],
)
def test_a_folder_as_the_first_release_wrote_it_loads(load, written, folder):
    text = f"[chaos-blackjack]\nfaces_folder = {written}\nblackjack_pays = 6:5\n"
    assert load(text) == (Settings(faces_folder=folder, blackjack_pays="6:5"), [], True)


def test_any_key_survives_the_file(tmp_path):
    texts = [*string.punctuation, "Ctrl+,", "Ctrl++", "", " ", "Ж", "''", "[a]", "; #"]
    settings = Settings(keys=tuple((f"table.Move-{n}", text) for n, text in enumerate(texts)))
    save_settings(tmp_path / "settings.ini", settings)
    assert load_settings(tmp_path / "settings.ini") == (settings, [], True)


@pytest.mark.parametrize(
    "folder", ["", "/art/#1 = best; it's", "'quoted'", "/the Smiths'", "a\x85b"]
)
def test_every_setting_survives_the_file(tmp_path, folder):
    flipped = {field.name: not field.default for field in fields(Settings) if field.type is bool}
    settings = Settings(speed=Speed.QUICK, decks=2, blackjack_pays="6:5", max_hands=2, **flipped)
    settings = replace(settings, faces_folder=folder, text_size=150)
    save_settings(tmp_path / "new" / "settings.ini", settings)
    assert load_settings(tmp_path / "new" / "settings.ini") == (settings, [], True)


def test_no_file_means_the_defaults_and_an_unreadable_one_says_so(tmp_path):
    assert load_settings(tmp_path / "none.ini") == (Settings(), [], True)
    settings, [complaint], readable = load_settings(tmp_path)
    assert (settings, "cannot be read" in complaint, readable) == (Settings(), True, False)


def test_a_file_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "settings.ini").mkdir()
    with pytest.raises(SaveError, match=r"settings\.ini cannot be written"):
        save_settings(tmp_path / "settings.ini", Settings())
    assert [path.name for path in tmp_path.iterdir()] == ["settings.ini"]


@given(st.sampled_from([field.name for field in fields(Settings)]), st.binary(max_size=12))
def test_any_bytes_give_settings_that_can_be_played(tmp_path_factory, name, value):
    path = tmp_path_factory.getbasetemp() / "any.ini"
    path.write_bytes(f"{name} = ".encode() + value)
    settings = load_settings(path).settings
    assert settings.rules(Table.CASINO).decks == settings.decks
    assert "\0" not in settings.faces_folder


@pytest.mark.parametrize("option", CASINO_OPTIONS, ids=lambda option: option.name)
def test_every_casino_choice_survives_the_file(tmp_path, option):
    for value in option.choices:
        chosen = Settings(**{option.name: value})
        save_settings(tmp_path / "settings.ini", chosen)
        assert load_settings(tmp_path / "settings.ini") == (chosen, [], True)
