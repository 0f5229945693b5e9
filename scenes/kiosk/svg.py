"""Draws a sponsor's SVG with resvg, and says where that will differ from a browser."""

import os
import re
from base64 import b64decode, b64encode
from io import BytesIO
from tempfile import TemporaryFile
from typing import Any
from urllib.parse import unquote_to_bytes
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import pygame
import resvg_py

from game.refusal import Refusal

from ..kit.text.fonts import Face
from .bitmaps import EXPORT, read_bitmap

SIDE = 1400  # pixels
# What resvg leaves out without a word, by the element's name.
_NOT_DRAWN = {"foreignObject": "HTML", "flowRoot": "flowed text"}
_NOT_DRAWN |= dict.fromkeys(("animate", "animateMotion", "animateTransform", "set"), "animation")
# And the same for the properties of a style.
_IGNORED_STYLE = re.compile(
    r"(?:^|[;{])\s*(c?[xy]|r[xy]?|d|rotate|scale|translate|transform-box|background-image"
    r"|border-radius|text-shadow|text-transform)\s*:(?!\s*none)"
)
_VALUE = r"(?:[^(),]|\([^()]*\))*"  # such as `red` or `rgb(1, 2, 3)`
# What browsers understand and resvg does not, and another way to say it.
_SYNONYMS = {
    r"(?s)/\*.*?\*/": "",
    r"@media[^{]*(?:dark|\bprint)[^{]*\{(?:[^{}]|\{[^{}]*\})*\}": "",  # the kiosk is neither
    r"@media\s+(?:only\s+)?(?:screen|all|\([^)]*light\s*\))\s*\{((?:[^{}]|\{[^{}]*\})*)\}": r"\1",
    r"(?i)\bfill\s*:": "fill:",
    r"(?i)\bstroke\s*:": "stroke:",
    r":root\b": "svg",
    r"\bbackground\s*:": "background-color:",
    r"(?i)currentcolor": "currentColor",
    r"(?i)rebeccapurple": "#639",
    r"\s(?:icc-color|device-cmyk)\([^)]*\)": "",  # print programs add it after the screen's colour
    r"\b([\w-]+)(:[^;:]+);\s*\1:\s*color\([^)]*\)": r"\1\2",  # and Figma adds a wide-gamut one
    r"(hsla?\(\s*[\d.]+)deg": r"\1",
    r"((?:rgb|hsl)a?\([^()/]*?)\s*/": r"\1,",
    r"((?:rgb|hsl)a?\((?:[\d.%]+[\s,]+){3})([\d.]+)%": r"\1\2e-2",
    rf"light-dark\(({_VALUE}),{_VALUE}\)": r"\1",
}
_DEFINITION = re.compile(r"(?<![\w-])(--[\w-]+)\s*:([^;{}]*);?")
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\((?:[^()]|\([^()]*\))*\))*))?\)")
_DEEPEST_VARIABLE = 8  # variables that name other variables
# The fonts that browsers use for each generic family, on Windows, macOS and Linux.
_USUAL_FONTS = {
    "serif_family": ("Times New Roman", "Liberation Serif", "DejaVu Serif"),
    "sans_serif_family": ("Arial", "Liberation Sans", "DejaVu Sans"),
    "monospace_family": ("Consolas", "Menlo", "DejaVu Sans Mono"),
}
_NEEDS_NO_SANS = re.compile("(?i)inherit|serif|times|georgia|garamond")
_OUR_FONT = "Fira Sans"
# resvg's warnings about what a browser treats in the same way.
_HARMLESS = re.compile("Fallback from|empty paths|has an invalid '|lacks the 'xlink:href'|:hover")


def is_markup(data: bytes) -> bool:
    """Whether a file starts as XML does, in UTF-8 or UTF-16."""
    return data.lstrip(b"\0\xef\xbb\xbf\xff\xfe \t\r\n").startswith(b"<")


def draw_svg(data: bytes) -> tuple[bytes, list[str]]:
    """Return a PNG, and the warnings. It takes over the process's output. Raises `Refusal`."""
    problems: list[str] = []
    root = _prepared(data, problems)
    svg = ElementTree.tostring(root, encoding="unicode")
    fonts: dict[str, Any] = {"skip_system_fonts": True}
    if root.find(".//{*}text") is not None:
        fonts = _stand_in_fonts()
        problems += _missing_fonts(svg)
    png, log = _render(svg, width=SIDE, height=SIDE, **fonts)
    for line in log:
        if letter := re.match("No fonts with a (.+?)/U", line):
            problems.append(f"no font here has its letter {letter[1]}; convert text to paths")
        elif not _HARMLESS.search(line):
            problems.append(f"part of the SVG cannot be drawn ({line.rstrip('.')}); {EXPORT}")
    return png, problems


def _render(svg: str, **options: Any) -> tuple[bytes, list[str]]:
    """Return the PNG and resvg's warnings, which it can only print."""
    with TemporaryFile(buffering=0) as log:
        os.dup2(log.fileno(), 1)
        try:
            png = resvg_py.svg_to_bytes(svg, dpi=96, log_information=True, **options)
        except ValueError as error:
            raise Refusal(f"this SVG cannot be drawn ({error}); {EXPORT}") from error
        log.seek(0)
        return png, re.findall(r"\(in [^)]*\): (.{1,120})", log.read().decode(errors="replace"))


def _stand_in_fonts() -> dict[str, Any]:
    """Return resvg's options for text whose font is generic or missing, which it would omit."""
    known = pygame.font.get_fonts()
    fonts: dict[str, Any] = {"font_files": [str(face.value) for face in Face]}
    for family, usual in _USUAL_FONTS.items():
        installed = (name for name in usual if name.lower().replace(" ", "") in known)
        fonts[family] = next(installed, _OUR_FONT)
        if fonts[family] != _OUR_FONT:  # it may lie where resvg does not look
            fonts["font_files"].append(pygame.font.match_font(fonts[family]))
    return fonts | {"font_family": fonts["serif_family"]}


def _missing_fonts(svg: str) -> list[str]:
    """Draw the SVG with nothing to stand in for a font, so that resvg names each that it lacks."""
    _, log = _render(svg, width=64, height=64, font_family="?", **dict.fromkeys(_USUAL_FONTS, "?"))
    return [
        f"the font {name} is not installed, so another stands in; convert text to paths"
        for name in re.findall(r"""No match for '"([^"?]+)""", "\n".join(log))
    ]


def _prepared(data: bytes, problems: list[str]) -> Element:
    """Return the SVG in terms that resvg knows, and with no link to another file."""
    try:
        root = ElementTree.fromstring(data.lstrip())
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise Refusal(f"this SVG is damaged ({error}); {EXPORT}") from error
    if _name(root.tag) != "svg":
        raise Refusal(f"this is a web page or other markup, and not a picture; {EXPORT}")
    if root.get("viewBox") and "%" in root.get("width", "%") + root.get("height", "%"):
        root.attrib.pop("width", None)  # there is no page to take a share of
        root.attrib.pop("height", None)
    _reword_styles(root, problems)
    for element in root.iter():
        tag = _name(element.tag)
        # Illustrator keeps its own data in an element that requires an extension.
        if tag in _NOT_DRAWN and "adobe" not in element.get("requiredExtensions", ""):
            problems.append(f"the SVG's {_NOT_DRAWN[tag]} cannot be drawn; {EXPORT}")
        for key, link in element.items():
            if _name(key) == "href" and tag != "a":
                del element.attrib[key]
                if safe := _safe_link(link.strip(), tag, problems):
                    element.set(key, safe)
    return root


def _name(name: str) -> str:
    """Return an element's or attribute's name without its namespace."""
    return name.rpartition("}")[2]


def _safe_link(link: str, tag: str, problems: list[str]) -> str:
    """Keep a link within the SVG. resvg would draw any file on this computer that one names."""
    may_be_a_file = tag == "image" or (tag == "feImage" and re.search(r"[/\\]", link))
    if not link or (link.startswith("#") and not may_be_a_file):
        return link
    try:
        if not link.startswith("data:"):
            raise Refusal(f"it is not inside the SVG; embed it, or {EXPORT}")
        return _embedded(link, problems)
    except (Refusal, ValueError) as error:
        problems.append(f"its link to {link.partition(',')[0][-60:]} is left out: {error}")
        return ""


def _embedded(link: str, problems: list[str]) -> str:
    """Give a picture inside the SVG the same limits and colours as one in a file of its own."""
    header, _, text = link.partition(",")
    data = unquote_to_bytes(text)
    if "base64" in header:
        data = b64decode(data + b"==")
    if is_markup(data):
        kind, data = "svg+xml", ElementTree.tostring(_prepared(data, problems))
    else:
        picture, warnings = read_bitmap(data)
        problems += warnings
        picture.save(file := BytesIO(), "PNG", compress_level=1)
        kind, data = "png", file.getvalue()
    return f"data:image/{kind};base64,{b64encode(data).decode()}"


def _reword_styles(root: Element, problems: list[str]) -> None:
    """Replace each variable with its value, and whatever else resvg lacks with its synonym."""
    sheets = root.findall(".//{*}style")
    styles = [sheet.text for sheet in sheets] + [each.get("style") for each in root.iter()]
    css = _with_synonyms(";".join(filter(None, styles)))
    problems += [
        f"the SVG's style {name} cannot be drawn; {EXPORT}" for name in _IGNORED_STYLE.findall(css)
    ]
    definitions = [(name, value.strip()) for name, value in _DEFINITION.findall(css)]
    variables: dict[str, str] = dict(definitions)
    varying = {name for name, value in definitions if value != variables[name]}
    on_root = ";".join([*re.findall(r"\bsvg\s*\{([^}]*)", css), root.get("style", "")])
    everywhere = dict(_DEFINITION.findall(on_root))

    def value_of(use: re.Match[str]) -> str:
        name, fallback = use[1], use[2] or ""
        if name in varying or (fallback and name in variables and name not in everywhere):
            problems.append(f"the SVG's parts differ on {name}, but get one value; {EXPORT}")
        return variables.get(name) or fallback or "inherit"

    def reworded(text: str) -> str:
        text = _DEFINITION.sub("", _with_synonyms(text))
        for _ in range(_DEEPEST_VARIABLE):
            text = _VARIABLE.sub(value_of, text)
        text = re.sub(r"(font-family\s*:)([^;}!]+)", lambda m: m[1] + _with_fallback(m[2]), text)
        return _with_synonyms(text).strip()

    for sheet in sheets:
        sheet.text = reworded(sheet.text or "")
    for element in root.iter():
        for key, value in element.items():
            if key in ("style", "fill", "stroke") or key.endswith("color") or "var(" in value:
                element.set(key, reworded(value))
        if families := element.get("font-family"):
            element.set("font-family", _with_fallback(families))


def _with_fallback(families: str) -> str:
    """Left to itself, resvg would put a serif in the place of any missing font, even Arial."""
    return families if _NEEDS_NO_SANS.search(families) else f"{families}, sans-serif"


def _with_synonyms(text: str) -> str:
    for pattern, synonym in _SYNONYMS.items():
        text = re.sub(pattern, synonym, text)
    return text
