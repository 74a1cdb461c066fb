"""Players' own card pictures, named and drawn as public sets are."""

from pathlib import PurePath
from threading import Event

import pytest
from PySide6.QtCore import QBuffer, QSize
from PySide6.QtGui import QColor, QImage

from chaos_blackjack.engine.cards import CARDS, DECK, RANKS
from chaos_blackjack.views.table.card_art import CardArt, card_rect
from chaos_blackjack.views.table.faces import search
from chaos_blackjack.views.table.faces.loading import load_set
from chaos_blackjack.views.table.faces.names import read_name

pytestmark = pytest.mark.usefixtures("qapp")

WORDS = dict(zip("TJQKA", ("10", "jack", "queen", "king", "ace"), strict=True))
PAPER = '<rect width="100" height="140" fill="white"/>'
INDICES = '<path d="M6 6h10v20H6zM84 114h10v20H84z" fill="red"/>'


def svg(body=PAPER + INDICES, box="0 0 100 140"):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{body}</svg>'.encode()


def encoded(image, kind):
    buffer = QBuffer()
    assert image.save(buffer, kind)
    return bytes(buffer.data().data())


def bitmap(kind="PNG", **drawing):
    return encoded(QImage.fromData(svg(**drawing)), kind)


def plain(width, height, colour="#00ff00"):
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(QColor(colour))
    return encoded(image, "PNG")


def write(folder, files):
    """`files` are names, or map names to contents."""
    for name in files:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(files[name] if isinstance(files, dict) else svg())


def load(folder, files=()):
    write(folder, files)
    return load_set(str(folder), Event())


def deck(pattern):
    """Each card's name, in the style of a set."""
    return {
        card: pattern.format(
            R=card.rank,
            rank=WORDS.get(card.rank, card.rank),
            S=card.suit.value,
            s=card.suit.lower(),
            suit=card.suit.name.lower(),
            Suit=card.suit.name.title(),
            zero=card.rank.replace("T", "0"),
            low=(RANKS.index(card.rank) + 1) % 13 + 1,
            high=RANKS.index(card.rank) + 2,
            place=DECK.index(card) + 1,
        )
        for card in DECK
    }


def shown(face, height=280):
    """The colour at a place on the card as the table draws it, in shares of its size."""
    art = CardArt()
    art.use_faces({CARDS["KH"]: face} if face else {})
    art.use_size(height, 1)
    image, rect = art.quick(CARDS["KH"], height)[0].toImage(), card_rect(height, 1)
    return lambda x, y: image.pixelColor(
        int(rect.x() + x * rect.width()), int(rect.y() + y * rect.height())
    ).name()


@pytest.mark.parametrize(
    "pattern",
    [
        *("{R}{S}.png", "{zero}{S}.png", "{S}{R}.PNG", "{s}{low}.gif", "{low:02}{s}.gif"),
        *("{high}{S}.jpg", "{rank}_of_{suit}.png", "{rank}of{suit}.png", "{suit}_{rank}.svg"),
        *("card{Suit}{R}.png", "card_{suit}_{low:02}.png", "{suit}{low}.png", "{R}{S}@2x.png"),
        *("English_pattern_{rank}_of_{suit}.svg", "ornate_{s}_{R}.svg", "{R}-{S} 500x700.png"),
        *("{place:02}_{rank}_of_{suit}.png", "{Suit}/{rank}.png", "png/2x/{suit}/{low}.png"),
        *("{Suit}/card_{low}.png", "{rank}_of_{suit}2.png", "{R}{S} (1).png", "{R}{S}2.png"),
        *("Suit={Suit}, Number={rank}.png", "{suit}-r{low:02}.svg"),
    ],
)
def test_a_whole_set_is_read_in_any_style(tmp_path, pattern):
    names = deck(pattern)
    write(tmp_path, names.values())
    assert search.find_pictures(tmp_path) == {c: [PurePath(name)] for c, name in names.items()}


@pytest.mark.parametrize(
    ("name", "card"),
    [
        *(("heart_1", "AH"), ("as", "AS"), ("Ad", "AD"), ("kH", "KH"), ("K♥️", "KH")),
        *(("♤10", "TS"), ("🂡", "AS"), ("TwoOfClubs", "2C"), ("KING OF HEARTS", "KH")),
        *(("dame_de_cœur", "QH"), ("as de trèfle", "AC"), ("Herz-König", "KH"), ("pik/as", "AS")),
        *(("spades/AS", "AS"), ("hearts/KS", "KS"), ("c/10", "TC"), ("BlackJack_2_clubs", "2C")),
        *(("Pikes_10_black", "TS"), ("Tiles_King_white", "KD"), ("Clovers_A_white", "AC")),
    ],
)
def test_other_spellings(name, card):
    assert read_name(PurePath(f"{name}.png")).card == CARDS[card]


def test_what_is_not_a_face_is_passed_over_in_silence(tmp_path):
    extras = ["red_joker.png", "1J.svg", "2B.svg", "back.png", "cardBack_s2.png", "suit-club.png"]
    extras += ["LICENSE", "KH.txt", "._KH.png", "__MACOSX/KH.png", "saved as.png", "plan c 2.png"]
    write(tmp_path, dict.fromkeys(extras, b"no picture"))
    faces, report = load(tmp_path, deck("{R}{S}.svg").values())
    assert (len(faces), report) == (52, "")


@pytest.mark.parametrize(
    ("best", "other"),
    [
        ("{R}{S}.svg", "{R}{S}.png"),
        ("SVG-cards-1.3/{R}{S}.svg", "PNG-cards-1.3/{R}{S}.png"),
        ("png/2x/{R}{S}.svg", "png/1x/{R}{S}.png"),
        ("{rank}_of_{suit}.png", "{rank}_of_{suit}2.svg"),
    ],
)
def test_two_pictures_of_a_card_are_no_error(tmp_path, best, other):
    write(tmp_path, dict.fromkeys(deck(other).values(), plain(5, 7)))
    faces, report = load(tmp_path, deck(best).values())
    assert (len(faces), report) == (52, "")
    assert all(face.data == svg() for face in faces.values())


@pytest.mark.parametrize(
    ("names", "reason"),
    [
        ([f"{n}.png" for n in range(52)], "only numbered"),
        ([f"{s}_{n}.svg" for s in range(4) for n in range(1, 14)], "only numbered"),
        ([f"h{n}.png" for n in range(13)], "which rank 0 stands for"),
        ([f"cups/{n}_clubs.png" for n in range(1, 15)], "which rank 1 stands for"),
        (["11H.png", "JH.png"], "which rank 11 stands for"),
        ([f"{n}{s}.png" for s in "PCKT" for n in range(2, 11)], "in different languages"),
        (["red/KH.png", "blue/KH.png"], "more than one set, such as blue and red"),
        (["holiday.png"], "is named for a card"),
    ],
)
def test_an_unclear_set_is_explained_and_not_guessed_at(tmp_path, names, reason):
    faces, report = load(tmp_path, names)
    assert not faces
    assert reason in report


def test_missing_cards_are_named_briefly(tmp_path):
    gone = ["2S", "3S", "4S", "5S", "QS", "TD", "JD"]
    names = [name for card, name in deck("{R}{S}.svg").items() if str(card) not in gone]
    assert load(tmp_path, names).report.splitlines() == [
        "These cards are missing, so the game's own are used:",
        "Spades: 2–5, Queen",
        "Diamonds: 10, Jack",
    ]


@pytest.mark.parametrize("share", [0, 0.3, 0.9])
@pytest.mark.parametrize("kind", ["png", "jpg", "svg", "webp", "bmp"])
def test_a_truncated_file_is_named_even_when_another_serves(tmp_path, kind, share):
    data = svg() if kind == "svg" else bitmap(kind)
    cut = data[: int(len(data) * share)]
    files = {f"KH.{kind}": cut, f"QH.{kind}": data, f"QH2.{kind}": cut}
    faces, report = load(tmp_path, files)
    assert list(faces) == [CARDS["QH"]]
    assert f"KH.{kind} is cut short" in report
    assert f"QH2.{kind} is cut short" in report


def test_a_thumbnail_does_not_hide_a_truncated_jpeg(tmp_path):
    jpeg = bitmap("jpg")
    whole = jpeg[:2] + b"\xff\xe5" + (len(jpeg) + 2).to_bytes(2) + jpeg + jpeg[2:]
    faces, report = load(tmp_path, {"KH.jpg": whole[:-50], "QH.jpg": whole + b"trailer"})
    assert list(faces) == [CARDS["QH"]]
    assert "KH.jpg is cut short" in report


def test_other_bad_files_are_named(tmp_path):
    huge = QImage(5100, 5100, QImage.Format.Format_Mono)
    huge.fill(0)
    files = {"JD.png": encoded(huge, "PNG"), "{KS}.png": b"words", "2C.png": bytes(20_000_001)}
    faces, report = load(tmp_path, files | {"qs.JPG": bitmap(), "10c.png": plain(1, 1)})
    assert sorted(map(str, faces)) == ["QS", "TC"]
    assert report.splitlines()[:3] == [
        "2C.png is larger than 20 MB.",
        "JD.png is larger than 25 megapixels.",
        "{KS}.png is not a picture that the game can read.",
    ]


def test_a_crowded_folder_is_refused_unless_its_cards_are_on_top(tmp_path, monkeypatch):
    monkeypatch.setattr(search, "MOST_FILES", 5)
    assert "more than 5 files" in load(tmp_path, [f"trips/{n}.png" for n in range(6)]).report
    assert list(load(tmp_path, ["KH.png"]).faces) == [CARDS["KH"]]


@pytest.mark.parametrize(
    "typed", ["~/my cards", ' "{path}" ', "'~/my cards/'", "{uri}", "$HOME/my cards"]
)
def test_a_path_is_taken_as_pasted(private_home, typed):
    folder = private_home / "my cards"
    write(folder, ["KH.svg"])
    assert load_set(typed.format(path=folder, uri=folder.as_uri()), Event()).faces


def test_a_folder_that_is_not_there_is_named(tmp_path):
    assert f"{tmp_path / 'gone'} cannot be opened" in load(tmp_path / "gone").report
    assert "nobody9" in load_set("~nobody9/cards", Event()).report


@pytest.mark.parametrize("kind", ["svg", "png", "large"])
@pytest.mark.parametrize("box", ["0 0 100 140", "-9 -9 118 158"], ids=["flush", "clear margin"])
@pytest.mark.parametrize("width", [1, 0.85], ids=["poker", "bridge"])
def test_a_whole_card_shows_both_its_indices_and_none_of_ours(tmp_path, kind, box, width):
    scale = 8 if kind == "large" else 2
    box = " ".join(str(int(n) * scale * (1 if i % 2 else width)) for i, n in enumerate(box.split()))
    body = f'<g transform="scale({scale * width} {scale})">{PAPER}{INDICES}</g>'
    data = svg(body, box) if kind == "svg" else bitmap(body=body, box=box)
    at = shown(load(tmp_path, {"KH.png": data}).faces[CARDS["KH"]])
    for x, y in [(0.08, 0.06), (0.14, 0.17), (0.92, 0.94)]:
        assert QColor(at(x, y)).green() < 20
    assert min(QColor(at(x, 0.25)).green() for x in (0.04, 0.1, 0.15, 0.2)) > 245


@pytest.mark.parametrize("size", [(40, 40), (50, 70), (1600, 900)])
def test_a_picture_with_no_index_keeps_the_decks(tmp_path, size):
    at, ours = shown(load(tmp_path, {"KH.png": plain(*size)}).faces[CARDS["KH"]]), shown(None)
    corner = [(x / 100, y / 100) for x in range(4, 22) for y in range(4, 30)]
    assert QColor(at(0.5, 0.5)).green() > 250
    assert [at(*spot) for spot in corner] == [ours(*spot) for spot in corner]


def test_in_a_set_of_whole_cards_only_another_shape_is_a_mere_picture(tmp_path):
    files = dict.fromkeys(["2H.svg", "3H.svg", "4H.svg"], svg())
    faces = load(tmp_path, files | {"QH.png": plain(100, 140), "KH.png": plain(90, 120)}).faces
    assert [str(card) for card, face in faces.items() if not face.whole] == ["KH"]


def test_a_black_card_is_told_from_a_dark_painting(tmp_path):
    night = PAPER.replace("white", "black")
    moon = '<circle cx="14" cy="18" r="7" fill="white"/>'
    faces = load(tmp_path, {"KH.svg": svg(night + INDICES), "QH.svg": svg(night + moon)}).faces
    assert [str(card) for card, face in faces.items() if face.whole] == ["KH"]


def test_an_svg_is_sharp_at_any_size(tmp_path):
    image = load(tmp_path, ["KH.svg"]).faces[CARDS["KH"]].image(QSize(2000, 2800))
    assert [image.pixelColor(x, 300).name() for x in (119, 120)] == ["#ffffff", "#ff0000"]


def test_a_symbol_is_drawn_at_the_size_at_which_it_is_used(tmp_path):
    pip = '<symbol id="pip" viewBox="-500 -500 1000 1000" preserveAspectRatio="xMinYMid">'
    pip += '<path d="M-500-500h1000v1000h-1000z" fill="red"/></symbol>'
    use = '<use href="#pip" x="6" y="8" height="12"/>'
    face = load(tmp_path, {"KH.svg": svg(pip + PAPER + use)}).faces[CARDS["KH"]]
    image = face.image(QSize(100, 140))
    red = [(x, y) for x in range(100) for y in range(140) if image.pixelColor(x, y).green() < 128]
    assert red == [(x, y) for x in range(6, 18) for y in range(8, 20)]
