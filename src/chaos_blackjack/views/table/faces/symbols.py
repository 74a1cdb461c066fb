"""QtSvg ignores the size at which a <symbol> is used, so one pip would flood a whole card.

Each symbol becomes a plain group, and each use of it is given the transform that it implies.
"""

import re

_SYMBOL = re.compile(r"<symbol\b([^<>]*?)(/?)>")
_USE = re.compile(r"<use\b([^<>]*?)(/?)>")
_ROOT = re.compile(r"<svg\b([^<>]*)>")
_ATTRIBUTE = re.compile(r"""(?<![\w:-])([\w:-]+)\s*=\s*(["'])(.*?)\2""", re.DOTALL)
_PLACING = re.compile(r"""\s(x|y|width|height|transform)\s*=\s*(["']).*?\2""", re.DOTALL)
_ALIGNMENTS = {"Min": 0.0, "Mid": 0.5, "Max": 1.0}


def without_symbols(data: bytes) -> bytes:
    svg = data.decode("latin-1")  # any bytes survive this, and the markup is ASCII
    symbols = {f"#{each.get('id')}": each for each in map(_attributes, _SYMBOL.finditer(svg))}
    if not symbols or not (root := _ROOT.search(svg)):
        return data
    page = _attributes(root) | {"x": "0", "y": "0"}  # what a use has unless it says otherwise
    page.update(zip(("width", "height"), _view_box(page)[2:], strict=False))

    def placed(tag: re.Match[str]) -> str:
        use = _attributes(tag)
        try:
            fit = _fit(use, symbols[use.get("href") or use["xlink:href"]], page)
        except (KeyError, ValueError, ZeroDivisionError):
            return tag[0]
        transform = f"{use.get('transform', '')} {fit}".strip()
        return f'<use{_PLACING.sub("", tag[1])} transform="{transform}"{tag[2]}>'

    svg = _SYMBOL.sub(lambda tag: "" if tag[2] else f"<defs><g{tag[1]}>", _USE.sub(placed, svg))
    return re.sub(r"</symbol\s*>", "</g></defs>", svg).encode("latin-1")


def _attributes(tag: re.Match[str]) -> dict[str, str]:
    return {name: value for name, _, value in _ATTRIBUTE.findall(tag[1])}


def _view_box(element: dict[str, str]) -> list[str]:
    return element.get("viewBox", "").replace(",", " ").split()


def _fit(use: dict[str, str], symbol: dict[str, str], page: dict[str, str]) -> str:
    left, top, wide, tall = map(float, _view_box(symbol))
    given = page | symbol | use
    x, y, width, height = (
        float(given[n].removesuffix("px")) for n in ("x", "y", "width", "height")
    )
    across, down = width / wide, height / tall
    aspect = symbol.get("preserveAspectRatio", "xMidYMid")
    if align := re.search(r"x(M\w\w)Y(M\w\w)", aspect):
        across = down = max(across, down) if "slice" in aspect else min(across, down)
        x += (width - wide * across) * _ALIGNMENTS[align[1]]
        y += (height - tall * down) * _ALIGNMENTS[align[2]]
    return f"matrix({across} 0 0 {down} {x - left * across} {y - top * down})"
