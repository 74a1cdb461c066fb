"""The deck's colours. A material is four tones: shadow, body, light and glint."""

from dataclasses import dataclass

Material = tuple[str, str, str, str]

INK = "#120a0e"
STOCK = "#f1e7cf"
STOCK_EDGE = "#e0d0aa"
GILT = "#b98f3e"

BRASS = ("#5a3413", "#a8722a", "#dfae4e", "#fff0b0")
BONE = ("#6b5140", "#bba47e", "#e8dab4", "#fffbe8")
IRON = ("#1c1a25", "#35333f", "#5f5f70", "#b4b6c4")
STEEL = ("#343a4c", "#78839a", "#bcc7d6", "#ffffff")
HORN = ("#211416", "#41302c", "#75594a", "#bfa483")
WOOD = ("#2a170f", "#4f2f1a", "#7d5029", "#b07f48")
BLOOD = ("#470a14", "#8f1519", "#cb3222", "#f97c4a")
WINE = ("#230810", "#470c1a", "#721624", "#a62c30")
FIRE = ("#d8420f", "#ff8f1f", "#ffd452", "#fff8d0")
ROT = ("#26301a", "#526226", "#879738", "#cdd374")
MOSS = ("#141d14", "#28381f", "#455628", "#728040")
RUST = ("#38190f", "#743518", "#ad5e26", "#e09d52")
PALLOR = ("#4a4434", "#928c62", "#c4c08c", "#efecc0")
SORE = ("#3a1626", "#73304a", "#ad5c64", "#e3a08e")
BILE = ("#4f8a14", "#9bd11f", "#dcf75a", "#fbffd0")
VIOLET = ("#200d38", "#431a6e", "#7134a3", "#b578d8")
LILAC = ("#4b2c6b", "#9875b8", "#d0b5e2", "#fbf0ff")
ROSE_GOLD = ("#63302f", "#b9705a", "#ebb08a", "#fff0d8")
MAGENTA = ("#470c3a", "#8f1a64", "#cf3d8c", "#ff9cc8")
BLOND = ("#7a5530", "#c9a868", "#f1e0a8", "#fffbe6")
IVORY = ("#7c5468", "#cfa9a6", "#f3dccb", "#fffaf0")
AZURE = ("#0f2558", "#1a53a0", "#3590d6", "#a0e4fa")
NIGHT = ("#0e0f2c", "#1b2257", "#2f428c", "#5c7cc8")
TEAL = ("#0a3444", "#12707e", "#2fb3ac", "#b0f5dc")
WITCHFIRE = ("#b0209a", "#f055c0", "#ffa8e4", "#fff2fc")
ICE = ("#1f8fd8", "#55d0f5", "#b8f6ff", "#ffffff")
SOOT = ("#14111c", "#2b2738", "#4d4860", "#9a94b4")
ASH = ("#38343f", "#77737f", "#b2afba", "#f0eef6")
GLOOM = ("#0e0a18", "#1e162e", "#372a52", "#66548e")
PALEFIRE = ("#7a58d8", "#b49cff", "#e2d8ff", "#ffffff")


@dataclass(frozen=True)
class God:
    name: str
    colour: str  # of the suit, on the stock
    shadow: str  # the far facet of a pip
    glass: tuple[str, str, str, str]  # from the halo outwards
    enamel: Material
    metal: Material = BRASS


GODS = {
    "H": God("khorne", "#a8121c", "#800c16", ("#fff0b4", "#fbab30", "#d9531a", "#6a0e14"), WINE),
    "C": God("nurgle", "#35590f", "#24400b", ("#fbf5bc", "#d9cf52", "#8f9a2a", "#324a16"), MOSS),
    "S": God(
        "slaanesh", "#4d1a7c", "#35105a", ("#ffe9cc", "#f0a09c", "#b0489c", "#3a1466"), VIOLET
    ),
    "D": God("tzeentch", "#0d58ab", "#093f84", ("#fff2bc", "#7fdad8", "#2f92cc", "#152a74"), NIGHT),
}
NO_GOD = God("belakor", SOOT[1], SOOT[0], ("#f6f2ff", "#ddd6f6", "#9c92c6", "#38324e"), GLOOM, ASH)
