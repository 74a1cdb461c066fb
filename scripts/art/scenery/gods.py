"""The four gods as they loom over the title: dark shapes edged with their own light.

Each has its eyes at the origin and its feet at 520.
"""

import motifs
from motifs import Tones, draw
from pen import (
    GODS,
    INK,
    curve,
    glow,
    mix,
    paired,
    place,
    polar,
    taper,
    trail,
)

KHORNE = """
dark M-120 60H120Q170 240 184 520H-184Q-170 240-120 60Z
*line M132 250L146 520M104 300L112 520
*shade M26-46C78-44 104-84 80-150C150-96 128-6 38-8Z
*line M56-50L68-15M76-64L98-35M88-86L116-72M88-114L112-108
*shade M30 6Q62 6 68 40Q80-6 36-14Z
*shade M0 300L84 290L104 400L48 430L0 400Z
*shade M0 220H66L86 320L30 346L0 320Z
*shade M0 40L74 52L84 130L56 206L0 230Z
*line M0 150L40 136L78 112M0 184L62 166
*shade M96 130L144 136L150 206L104 200Z
*shade M104 180L172 196L142 222L34 262L20 228Z
*shade M74 48L88-4L102 46ZM110 52L146 10L134 68ZM136 78L182 58L150 102Z
*shade M92 120L160 124L164 160Q120 160 96 144Z
*shade M54 50Q130 22 160 128Q100 138 68 104Z
*line M66 58Q84 116 150 118
shade M0-96L10-58L36-44L41 8L26 58L15 34L0 66L-15 34L-26 58L-41 8L-36-44L-10-58Z
*ink M0-8L36-30L32-2L10 8L8 40L0 48Z
*pale M7-6L30-19L26-7L10-1Z
main M-2 10H2L1 38H-1Z
*shade M0 286H24L20 340L28 352L22 520H0Z
main M-2 300H2L4 520H-4Z
shade M0 268Q50 276 76 250Q66 296 0 298Q-66 296-76 250Q-50 276 0 268Z
shade M0 186L15 204L8 220V270H-8V220L-15 204Z
*shade M0 226L28 222L38 258L0 266Z
pale M0 274L6 283L0 293L-6 283Z"""
NURGLE = """
dark M0-20Q110-30 140 80Q200 170 180 300L196 520H-196L-180 300Q-200 170-140 80Q-110-30 0-20Z
shade M0 110C190 110 190 380 0 380C-190 380-190 110 0 110Z
*shade M104 44Q176 70 192 200Q170 250 104 264L84 286L88 262L66 270L80 250L62 246L94 230
+ Q140 210 136 180Q110 120 104 44Z
*dark M0-30Q100-34 138 62L118 52L112 92L94 66L80 110L64 80L44 124L30 94L0 140Z
shade M0-70Q44-50 56 4Q60 60 0 86Q-60 60-56 4Q-44-50 0-70Z
ink M0-44Q36-24 40 12Q36 52 0 66Q-36 52-40 12Q-36-24 0-44Z
*pale M8 8L29-1Q26 15 8 8Z
pale M0-24Q9-14 0-4Q-9-14 0-24Z
*main M1 34L3 56L6 34ZM10 33L12 48L15 31ZM19 29L21 42L24 26Z
line M0 140V176M-70 190Q0 160 70 190M-96 226Q0 190 96 226"""
SLAANESH = """
dark M0 0Q60-10 52 70Q130 260 150 520H-150Q-130 260-52 70Q-60-10 0 0Z
*shade M0 60L26 44L58 4Q52 44 34 70Z
shade M-9 20H9Q8 58 52 66Q46 120 20 170Q70 240 56 340Q60 440 104 520H-104Q-60 440-56 340
+ Q-70 240-20 170Q-46 120-52 66Q-8 58-9 20Z
*line M0 190Q30 300 24 520M0 190L22 166M0 150Q10 110 42 92M0 96L22 62M20 190Q52 300 44 400
*shade M34 62Q66 54 90 30Q84 76 52 90Z
*shade M12-30C54-56 12-104 52-156C36-100 84-64 24-12Z
*shade M20-14Q62-20 72-64Q82-4 20 2Z
shade M0-80L8-38Q28-28 23 2Q18 28 0 44Q-18 28-23 2Q-28-28-8-38Z
*pale M4 2Q9-8 20-11Q16 1 4 2Z
main M0-32L4-22L0-13L-4-22ZM0 84L6 98L0 114L-6 98Z"""
CLAW = """
shade M-6 6C-30-20-18-60 8-84C-4-56-6-40 2-28Q18-38 16-62C36-34 22-6 6 6Z"""
TZEENTCH = """
dark M0 20L70 56Q96 300 140 520H-140Q-96 300-70 56Z
*line M30 250L50 520M56 270L92 520
*shade M50 56Q96 70 118 190L104 330Q70 270 22 216L30 190L74 176Z
*shade M0 30L44 20L92 52L64 60L76 94L48 84L48 124L22 102L0 146Z
*shade M22-30C70-30 84-84 48-128C112-92 100 0 34 4Z
*shade M8-56Q30-72 30-100Q44-64 28-36Z
shade M0-116Q22-80 0-50Q-22-80 0-116Z
shade M0-68Q62-56 38 44L0 86L-38 44Q-62-56 0-68Z
ink M0-56Q34-20 30 24L0 62L-30 24Q-34-20 0-56Z
*pale M5-2L26-14L21-1Z
*main M7 12L22 7L17 16Z
pale M0-38Q7-27 0-16Q-7-27 0-38Z
shade M0 4L9 26L0 78L-9 26Z"""


def _tones(god: str) -> Tones:
    colour = GODS[god]
    return motifs.tones(god, 0.25) | {
        "dark": mix("#060404", colour, 0.07),
        "shade": mix("#0a0707", colour, 0.2),
        "ink": "#030202",
        "main": colour,
        "pale": mix(colour, "#fff6d0", 0.7),
    }


def _limbs(*limbs: tuple) -> str:
    return "".join(f"\n*shade {taper(curve(*way, steps=6), *girths)}" for girths, *way in limbs)


def _quill(bearing: float, reach: float) -> str:
    front, tip, back = (
        trail([polar(reach * share, bearing + turn, (60, 110))])[1:]
        for share, turn in ((0.7, -15), (1, 0), (0.7, 10))
    )
    return f"\n*shade M60 110Q{front} {tip}Q{back} 60 110Z"


def _shape(god: str) -> str:
    if god == "nurgle":
        return (
            _limbs(
                ((11, 0), (62, -76), (48, -112), (56, -146)),
                ((11, 0), (84, -92), (124, -92), (148, -118)),
                ((9, 0), (98, -116), (86, -146), (92, -168)),
                ((9, 0), (48, -56), (84, -52), (104, -64)),
                ((24, 0), (24, -30), (56, -70), (94, -104), (124, -166)),
            )
            + NURGLE
        )
    if god == "slaanesh":
        return (
            _limbs(
                ((22, 9), (48, 74), (84, 130), (108, 122), (124, 66)),
                ((18, 0), (34, 110), (70, 180), (108, 208), (146, 200)),
            )
            + SLAANESH
        )
    if god == "tzeentch":
        spread = [(140, 170), (120, 140), (100, 130), (80, 134), (62, 156), (46, 192), (32, 232)]
        quills = [_quill(*feather) for feather in (*spread, (20, 270))]
        return "".join(quills) + TZEENTCH
    return KHORNE


def looming(god: str) -> str:
    colours, shape = _tones(god), _shape(god)
    # The same figure, a little higher and all in light, shows as a rim along its upper edges.
    light = dict.fromkeys(colours, mix(GODS[god], "#ffd8a0", 0.3))
    parts = [place(draw(shape, light, 2), 0, -2), draw(shape, colours, 2)]
    if god == "slaanesh":
        claws = place(draw(CLAW, light, 2), 0, -2) + draw(CLAW, colours, 2)
        parts.append(paired(place(claws, 123, 70, 1, 8)))
    if god == "tzeentch":
        eye = draw(motifs.EYE, motifs.tones(god, 0.7) | {"gold": INK, "bone": colours["dark"]})
        parts += [
            paired(place(eye, 124, -20, 0.3, -62) + place(eye, 146, 50, 0.26, -36)),
            glow("spell", 0, 186, 90, GODS[god], 0.8),
            place(draw(motifs.FLAME, motifs.tones(god), 0), 0, 180, 0.55),
        ]
    return "".join(parts) + glow(f"{god}-gaze", 0, -4, 56, GODS[god], 0.5)
