"""Write resources/boons/: one pictogram for each boon and power, on a tile in its god's colour."""

import math
from pathlib import Path

from chaos_blackjack.campaign import BOONS, POWERS

FOLDER = Path(__file__).resolve().parents[2] / "resources" / "boons"
COLOURS = {"khorne": "#c8322b", "nurgle": "#8fa83a", "slaanesh": "#a86ad0", "tzeentch": "#3f9be0"}
BRASS, BONE, DARK, GOLD = "#b8924a", "#ece0c4", "#140f10", "#e6bd62"
GOD = "@"  # stands for the god's colour until the tile is written


def shape(d, fill=BONE):
    return f'<path d="{d}" fill="{fill}" stroke="{DARK}" stroke-width="2" stroke-linejoin="round"/>'


def line(d, colour=BONE, width=5):
    return (
        f'<path d="{d}" fill="none" stroke="{colour}" stroke-width="{width}" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
    )


def oval(x, y, rx, ry, fill=BONE):
    return f'<ellipse cx="{x:g}" cy="{y:g}" rx="{rx}" ry="{ry}" fill="{fill}"/>'


def dot(x, y, r, fill=DARK):
    return oval(x, y, r, r, fill)


def put(art, x=50, y=50, scale=1, turn=0):
    """Move a drawing's centre to (x, y)."""
    moves = f"translate({x:.1f} {y:.1f}) rotate({turn:g}) scale({scale}) translate(-50 -50)"
    return f'<g transform="{moves}">{art}</g>'


def both(art):
    return f'{art}<g transform="translate(100 0) scale(-1 1)">{art}</g>'


def around(art, count, radius, scale=1, start=0):
    turns = (start + 360 * n / count for n in range(count))
    return "".join(
        put(
            art,
            50 + radius * math.sin(math.radians(t)),
            50 - radius * math.cos(math.radians(t)),
            scale,
            t,
        )
        for t in turns
    )


def drop(fill=GOD):
    return shape("M50 14C58 32 74 46 74 62a24 24 0 0 1-48 0C26 46 42 32 50 14Z", fill)


def heart(fill=GOD):
    return shape("M50 84C8 54 14 22 34 22q11 0 16 13q5-13 16-13C86 22 92 54 50 84Z", fill)


def flame(fill=GOD):
    return shape(
        "M52 12C50 30 66 34 66 48q6-4 6-14C90 62 74 86 50 86S12 64 30 38q0 10 6 14C32 34 42 22 "
        "52 12Z",
        fill,
    )


def card(fill=BONE):
    return shape("M32 18h36q5 0 5 5v54q0 5-5 5H32q-5 0-5-5V23q0-5 5-5Z", fill)


def spike(fill=BRASS):
    return shape("M42 58L50 38L58 58Z", fill)


SKULL = (
    shape("M50 16C18 16 16 48 26 60l8 5v17h32V65l8-5C84 48 82 16 50 16Z")
    + both(shape("M29 42l17 7q-3 10-11 8t-6-15Z", DARK))
    + shape("M50 57l4 9h-8Z", DARK)
    + line("M43 73v9M50 73v9M57 73v9", DARK, 2.5)
)
AXE = line("M50 16V88", BRASS, 6) + shape("M52 26q12 0 20-10q18 20 0 42q-8-12-20-12Z")
EYE = shape("M12 50Q50 12 88 50Q50 88 12 50Z") + dot(50, 50, 16, GOD) + oval(50, 50, 5, 13, DARK)
FLY = (
    both(shape("M48 44Q14 30 12 58Q30 74 48 44Z"))
    + oval(50, 58, 13, 24, GOD)
    + both(dot(42, 30, 9, GOLD))
    + line("M40 58h20M41 68h18", DARK, 3)
)
IMP = (
    both(shape("M36 34L26 12L46 26Z"))
    + oval(50, 56, 31, 30, GOD)
    + both(dot(38, 46, 7, BONE) + dot(39, 47, 3) + shape("M29 37h20v11Z", GOD))
    + shape("M30 60q20 26 40 0Z", DARK)
    + both(shape("M38 60l4 9l4-9Z"))
)
SHROOM = (
    shape("M42 48h16l4 36H38Z")
    + shape("M16 54C18 10 82 10 84 54Z", GOD)
    + dot(38, 40, 6, BONE)
    + dot(61, 36, 5, BONE)
    + dot(70, 47, 3, BONE)
)
BOIL = dot(50, 50, 12, DARK) + dot(50, 50, 10.5, GOD) + dot(48, 48, 5, BONE)
GEM = shape("M50 24L68 50L50 76L32 50Z", GOD)
CUP = shape("M28 34h44q0 26-18 30v12l12 8H34l12-8V64Q28 60 28 34Z", GOLD)
LINK = line("M36 38h28a12 12 0 0 1 0 24H36a12 12 0 0 1 0-24Z", BONE, 9)
STAR = shape("M50 20l7 23l23 7l-23 7l-7 23l-7-23l-23-7l23-7Z", GOLD)

PICTOGRAMS = {
    "power-khorne": drop() + line("M36 60l14-14l14 14M36 74l14-14l14 14", BONE, 6),
    "skull-tally": put(SKULL, 50, 37, 0.72)
    + line("M31 67v16M43 67v16M55 67v16M67 67v16", GOD)
    + line("M23 80L76 69", GOLD, 4),
    "chainaxe": put(
        line("M40 14V88", BRASS, 7)
        + "".join(
            put(spike(GOD), 42 + 30 * math.sin(n / 2.7), 40 - 30 * math.cos(n / 2.7), 0.8, n * 21.2)
            for n in range(2, 8)
        )
        + shape("M34 32H46Q56 30 58 15A30 30 0 0 1 58 66Q56 50 46 48H34L22 40Z")
        + dot(41, 40, 4, GOD),
        50,
        52,
        0.95,
        -16,
    ),
    "twin-axes": both(put(AXE, 54, 50, 0.9, 32)) + dot(50, 56, 6, GOD),
    "gore-feast": shape("M16 24Q50 10 84 24V76Q50 90 16 76Z", GOD)
    + shape("M22 32H78V68H22Z", DARK)
    + both(shape("M21 28l8 32l8-32ZM37 28l7 17l6-17ZM32 73l7-21l7 21Z")),
    "flesh-hound": shape(
        "M22 84L26 46L22 14L44 32L60 34L86 48L82 56L56 58L78 68L72 76L54 74L52 84Z", GOD
    )
    + shape("M46 40l14 5l-12 5Z", GOLD)
    + shape("M60 56l4 9l4-9ZM71 55l4 9l4-9Z")
    + line("M23 74L50 80", GOLD, 7),
    "wrath-unbound": put(LINK, 29, 70, 0.62, -45)
    + put(LINK, 71, 30, 0.62, -45)
    + put(
        shape(
            "M50 12l6 26l22-14l-12 24l22 8l-26 4l6 26l-18-20l-18 18l6-24l-26-8l24-6l-10-22l18 14Z",
            GOD,
        ),
        scale=0.72,
    ),
    "bloodlust": put(drop(), 24, 70, 0.34)
    + put(drop(), 44, 58, 0.5)
    + put(drop(), 68, 42, 0.72)
    + line("M18 50L42 22m-13 1l13-1v13", BONE, 4),
    "blood-tithe": put(heart(), 50, 38, 0.78) + shape("M18 64H82Q76 85 50 85T18 64Z", GOLD),
    "headsman": shape("M50 12Q76 32 74 62l10 22H16l10-22Q24 32 50 12Z", GOD)
    + both(shape("M32 44l15 7l-3 8l-11-4Z"))
    + line("M22 76Q50 64 78 76", DARK, 3),
    "brass-collar": around(spike(BONE), 8, 29)
    + dot(50, 50, 26, GOLD)
    + dot(50, 50, 16)
    + around(dot(50, 50, 3, GOD), 8, 21, start=22.5),
    "first-blood": put(
        shape("M43 36H57V72L50 88L43 72Z")
        + shape("M43 62L57 54V72L50 88L43 72Z", GOD)
        + line("M34 34H66M50 32V14", GOLD, 7),
        54,
        46,
        1,
        38,
    )
    + put(drop(), 66, 70, 0.36),
    "red-mist": line(
        "M20 28q10-9 20 0t20 0t20 0M16 66q11-9 22 0t22 0t24 0M28 80q8-8 16 0t16 0t14 0", GOD, 8
    )
    + both(shape("M20 38l26 10q-18 16-26-10Z")),
    "brass-throne": shape("M30 60V14l11 12l9-14l9 14l11-12V60h12v25H68V73H32v12H18V60Z", GOLD)
    + shape("M37 34h26v30H37Z", GOD)
    + put(SKULL, 50, 48, 0.3),
    "last-stand": line("M30 14V82", BONE)
    + shape("M33 18H82L70 30l12 10l-14 4l8 10H33Z", GOD)
    + shape("M14 85Q32 62 66 85Z", BRASS),
    "power-nurgle": shape("M32 16h36q5 0 5 5v32l-7 8l-6-9l-6 16l-8-12l-7 9l-5-10l-7 5V21q0-5 5-5Z")
    + put(BOIL, 43, 32, 0.8)
    + put(BOIL, 60, 40, 0.6)
    + dot(36, 75, 5, GOD)
    + dot(53, 80, 6, GOD)
    + dot(68, 71, 4, GOD),
    "cloud-of-flies": put(FLY, 50, 31, 0.55)
    + put(FLY, 30, 67, 0.5, -25)
    + put(FLY, 70, 67, 0.5, 25),
    "nurglings": put(IMP, 69, 38, 0.52, 12) + put(IMP, 40, 58, 0.75, -8),
    "bloat": dot(50, 22, 10, BONE)
    + oval(50, 57, 35, 29, GOD)
    + line("M28 48Q50 72 72 48", DARK, 4)
    + line("M36 49l-5 11M46 54l-2 12M56 54l2 12M65 49l5 11", BONE, 4),
    "sevenfold-pox": around(BOIL, 6, 25) + put(BOIL, scale=1.2),
    "spore-cloud": shape("M30 85Q16 56 50 54Q84 56 70 85Z")
    + oval(50, 60, 9, 3, DARK)
    + dot(50, 42, 7, GOD)
    + both(dot(33, 33, 8, GOD) + dot(20, 20, 4, GOD) + dot(20, 44, 3, GOD))
    + dot(50, 21, 8, GOD),
    "contagion": put(card(), 34, 48, 0.72, -12)
    + put(card(GOD), 66, 54, 0.72, 12)
    + around(dot(50, 50, 8), 3, 9),
    "fester": put(BOIL, 42, 42, 2.4)
    + put(BOIL, 72, 32, 1.0)
    + put(BOIL, 68, 62, 1.3)
    + line("M38 42V72", BONE, 6)
    + put(drop(BONE), 38, 76, 0.26),
    "compost": put(SHROOM, 40, 42, 0.8, -8)
    + put(SHROOM, 70, 56, 0.48, 18)
    + shape("M14 85Q50 54 86 85Z", BRASS),
    "thick-hide": shape("M50 13L81 23Q84 68 50 87Q16 68 19 23Z", GOD)
    + line(
        "M26 34q8 12 16 0q8 12 16 0q8 12 16 0M26 50q8 12 16 0q8 12 16 0q8 12 16 0M34 66q8 11 16 "
        "0q8 11 16 0",
        BONE,
        3.5,
    ),
    "lepers-bell": dot(50, 78, 8, BONE)
    + dot(50, 19, 7, GOD)
    + shape("M50 22C26 22 34 56 18 72H82C66 56 74 22 50 22Z", GOLD)
    + line("M56 71l-5-12l7-8l-3-10", DARK, 3),
    "leeches": line("M22 76Q50 88 48 58T70 30", GOD, 19)
    + line("M32 71v16M41 62l16 3M42 42l13 9", DARK, 2.5)
    + dot(70, 30, 14, BONE)
    + dot(70, 30, 9)
    + dot(70, 30, 4, COLOURS["khorne"]),
    "grandfathers-love": both(line("M40 44L26 28V15M28 30L15 28M34 36l4-17", BONE))
    + put(heart(), 50, 60, 0.8)
    + dot(43, 55, 4)
    + dot(57, 55, 4)
    + dot(50, 66, 4),
    "rebirth": put(SKULL, 50, 66, 0.62)
    + line("M50 46V30", GOD)
    + both(shape("M50 34Q46 12 22 16Q26 40 50 34Z", GOD)),
    "slow-decay": shape("M14 80Q40 68 66 68V44q8-8 14 0V70q0 10-10 10Z")
    + line("M69 42l-5-16M77 42l6-16", BONE, 4)
    + dot(41, 50, 24)
    + dot(41, 50, 22, GOD)
    + line("M41 51a4 4 0 0 1 8 0a9 9 0 0 1-18 0a13 13 0 0 1 24-8", DARK, 3.5),
    "power-slaanesh": shape("M50 12L76 42H60V86H40V42H24Z", GOD)
    + line("M14 62l18-6M68 56l18 6", BONE, 7)
    + put(STAR, 50, 36, 0.4),
    "flawless": shape("M30 24H70L86 44L50 84L14 44Z")
    + shape("M36 44L50 24L64 44L50 84Z", GOD)
    + line("M14 44H86M30 24l6 20M70 24l-6 20", DARK, 2),
    "jewelled-crown": shape("M22 78L14 30L35 50L50 20L65 50L86 30L78 78Z", GOLD)
    + put(GEM, 50, 60, 0.55)
    + both(dot(31, 66, 5, GOD) + dot(16, 29, 5, BONE))
    + dot(50, 19, 5, BONE),
    "mirror": put(
        line("M50 64V88", GOLD, 8)
        + oval(50, 38, 24, 28, GOLD)
        + oval(50, 38, 18, 22, GOD)
        + line("M40 40l14-14M46 50l14-14", BONE, 4),
        turn=20,
        scale=0.96,
    ),
    "silken-cord": both(line("M50 44C10 4 2 66 50 44Q38 62 28 82", GOD, 8))
    + dot(50, 44, 8, BONE)
    + both(dot(28, 81, 5, GOLD)),
    "denial": line("M35 48V34a15 15 0 0 1 30 0V48", BONE, 8)
    + put(heart(), 50, 60, 0.82)
    + dot(50, 59, 6)
    + line("M50 60V72", DARK),
    "vanity": "".join(
        put(
            shape("M50 80L40 24q10-14 20 0Z", GOD if n % 2 else BONE)
            + dot(50, 28, 4.5, GOLD if n % 2 else GOD),
            50 + 27 * math.sin(n / 3.1),
            78 - 27 * math.cos(n / 3.1),
            0.95,
            n * 18.5,
        )
        for n in range(-2, 3)
    )
    + dot(50, 78, 6, GOLD),
    "exquisite-pain": line("M50 50Q44 70 52 86", BONE)
    + shape("M47 60L28 64l19 7ZM49 70l21 2l-19 8Z")
    + shape("M28 20l12 5l10-11l10 11l12-5Q76 54 50 56T28 20Z", GOD)
    + line("M40 26Q60 36 54 54M60 26l-9 8", DARK, 2.5),
    "one-more-cup": CUP
    + shape("M24 36Q22 22 36 24Q50 10 64 24Q78 22 77 38V56q-4 6-8 0V40H33v8q-5 6-9 0Z", GOD),
    "sacred-six": shape("M50 12L83 31V69L50 88L17 69V31Z", GOD)
    + line("M59 29Q37 32 38 58a12 12 0 1 0 1-5", BONE, 7),
    "siren-song": line("M42 26V72M50 26V72M58 26V72", BONE, 2.5)
    + line("M28 27H72", GOLD)
    + both(line("M20 20Q38 14 31 38T50 76", GOD, 8))
    + line("M38 83H62", GOLD, 6),
    "craving": shape("M14 48Q34 22 50 34Q66 22 86 48Q50 92 14 48Z", GOD)
    + shape("M22 48Q50 40 78 48Q50 68 22 48Z", DARK)
    + both(shape("M33 45l5 22l6-23Z")),
    "rapture": around(spike(GOLD), 12, 28, 0.9)
    + dot(50, 50, 24, GOD)
    + line("M50 50a4 4 0 0 1 8 0a9 9 0 0 1-18 0a13 13 0 0 1 26-3", BONE, 4),
    "courtesan": line("M78 52V86", GOLD, 4)
    + shape("M50 40Q30 24 12 26Q14 70 38 66L50 58L62 66Q86 70 88 26Q70 24 50 40Z", GOD)
    + both(shape("M23 40q14 0 19 13q-16 4-19-13Z"))
    + put(STAR, 50, 25, 0.4),
    "brief-candle": put(flame(GOD), 50, 32, 0.55)
    + shape("M37 54H63V78H37Z")
    + shape("M22 76H78Q72 86 50 86T22 76Z", GOLD)
    + line("M50 54V45", BONE, 3),
    "power-tzeentch": line("M20 42A31 31 0 0 1 76 32M80 58A31 31 0 0 1 24 68", GOD, 7)
    + shape("M84 20V44H62ZM16 80V56H38Z", GOD)
    + put(card(), scale=0.55, turn=15)
    + put(GEM, scale=0.35, turn=15),
    "third-eye": shape("M50 12L88 80H12Z", GOLD) + put(EYE, 50, 58, 0.66),
    "augury": shape("M34 66H66L74 85H26Z", GOLD)
    + dot(50, 43, 30)
    + dot(50, 43, 28, GOD)
    + put(card(), 50, 43, 0.5, 12),
    "warpfire": flame() + put(flame(BONE), 50, 66, 0.45),
    "just-as-planned": shape("M30 74Q30 58 48 46Q40 44 30 52L20 44L40 20L42 12L52 19Q78 26 72 74Z")
    + line("M56 22Q78 32 72 70", GOD, 6)
    + dot(41, 31, 3)
    + shape("M25 73H77V85H25Z", GOD),
    "familiar": shape("M16 84L34 52Q36 18 58 20Q68 21 70 30L88 38L68 42Q72 72 42 74Z", GOD)
    + shape("M70 30L88 38L68 42Z", GOLD)
    + dot(59, 32, 5, BONE)
    + dot(60, 32, 2.5)
    + line("M54 50Q52 64 34 68", BONE, 3.5)
    + line("M50 74V85H58", GOLD, 4),
    "mutation": shape(
        "M24 85C16 50 60 58 58 36C57 26 44 28 46 38C28 32 44 8 64 16C98 36 56 62 62 85Z", GOD
    )
    + put(EYE, 44, 69, 0.42, -15)
    + dot(67, 32, 3.5, BONE)
    + dot(64, 45, 3.5, BONE),
    "ninefold-path": around(spike(GOD), 9, 30)
    + dot(50, 50, 25, GOD)
    + put(line("M59 29Q37 32 38 58a12 12 0 1 0 1-5", BONE, 8), scale=0.8, turn=180),
    "grand-design": shape("M15 82V62H38V82Z", GOD)
    + shape("M38 82V44H62V82Z")
    + shape("M62 82V22H85V82Z", GOD)
    + put(STAR, 32, 30, 0.55),
    "prism": line("M12 58L42 48", BONE)
    + line("M58 44L86 30", COLOURS["khorne"], 7)
    + line("M58 49H87", GOLD, 7)
    + line("M58 54L86 68", COLOURS["nurgle"], 7)
    + shape("M46 18L72 78H20Z", GOD)
    + line("M46 32L32 70", BONE, 3),
    "grimoire": shape("M24 16H76V84H30q-6 0-6-6Z", GOD)
    + shape("M31 72H76V81H31Z")
    + line("M32 18V70", GOLD, 3)
    + line("M42 62L54 26L66 62M46 51H62", BONE, 5),
    "fickle-moon": shape("M62 15A36 36 0 1 0 82 68A30 30 0 0 1 62 15Z") + put(GEM, 68, 42, 0.55),
    "crooked-scales": line("M50 18V82M36 83H64", GOLD, 6)
    + line("M26 38L74 22", GOLD)
    + line("M15 60L26 38L37 60M63 44L74 22L85 44", BONE, 2.5)
    + shape("M12 60H40Q26 80 12 60ZM60 44H88Q74 64 60 44Z", GOD),
    "sleight": put(card(GOD), 58, 36, 0.62, 20)
    + shape("M30 86L18 58q4-7 10 0l5 6V38q5-6 9 0V52h3V48q5-5 8 0v6h3q5-6 8 0v4q7-4 8 3L64 86Z"),
    "torn-pages": put(
        shape("M26 18H52l-6 14l8 12l-8 12l6 12l-4 14H26Z")
        + line("M32 34h8M32 48h10M32 62h8", GOD, 4),
        44,
        50,
        turn=-10,
    )
    + put(shape("M74 18H52l-6 14l8 12l-8 12l6 12l-4 14H74Z", GOD), 56, 51, turn=10),
}


def tile(art, colour, power):
    """A power's tile is round, so that it is never taken for a boon."""
    corner, scale = (47, 0.86) if power else (13, 0.98)
    face = f'<rect x="3" y="3" width="94" height="94" rx="{corner}"'
    return f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
<defs><radialGradient id="glow"><stop offset="0" stop-color="{colour}" stop-opacity=".3"/>
<stop offset="1" stop-color="{colour}" stop-opacity=".1"/></radialGradient></defs>
{face} fill="{DARK}"/>
{face} fill="url(#glow)" stroke="{BRASS}" stroke-width="4"/>
{put(art, scale=scale).replace(GOD, colour)}
</svg>
"""


def main():
    FOLDER.mkdir(exist_ok=True)
    for bend in (*BOONS.values(), *POWERS.values()):
        svg = tile(PICTOGRAMS[bend.id], COLOURS[bend.god], bend.id not in BOONS)
        (FOLDER / f"{bend.id}.svg").write_text(svg, encoding="utf-8")


if __name__ == "__main__":
    main()
