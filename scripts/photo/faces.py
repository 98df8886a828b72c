"""What a tile shows, and its labels: a Latin letter, its accent, a second letter, and a Cyrillic letter."""

import string
import unicodedata
from functools import cache
from pathlib import Path
from random import Random

import numpy as np
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont

A_TO_Z = string.ascii_uppercase
SPECIAL = "ÑÇÅÄÖÜÆØĄĆĘŁŃÓŚŹŻÁČĎÉĚÍŇŘŠŤÚŮÝŽĂÂÎȘȚĐ"
RUSSIAN = "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"
TWINS = dict(zip("ABEKMHOPCTX", "АВЕКМНОРСТХ"))
COMMON_PAIRS = ["Qu"] * 7 + ["QU", "QU", "Th", "He", "In", "Er", "An", "Ch", "CH", "Ll", "LL", "IJ"]
# Label 0 of each kind is "none".
LETTERS = ["", *A_TO_Z, *"ÆØŁĐ"]
ACCENTS = ["", *sorted({unicodedata.normalize("NFD", letter)[1:] for letter in SPECIAL} - {""})]
SECONDS = ["", *A_TO_Z]
CYRILLIC = ["", *RUSSIAN]
# The scripts are judged apart, because an E on its side is a Ш. Training skips this label.
ANY = -100
CAP = 40  # The height of a capital in the masks below, in pixels.

Labels = tuple[int, int, int, int]
NO_LETTER: Labels = (0, ANY, ANY, 0)


def find_fonts(folder: Path) -> list[Path]:
    """The fonts of photo-fonts.txt, where each line is a Debian package and the files taken from it."""
    lines = (Path(__file__).parents[2] / "data/sources/photo-fonts.txt").read_text().splitlines()
    files = {path.stem: path for path in sorted(folder.rglob("*.[ot]tf"))}
    return [files[name] for line in lines for name in line.split()[1:]]


def labels_of(face: str) -> Labels:
    if face in [*RUSSIAN, "Ё"]:
        return 0 if face in "БДЖФЮЯ" else ANY, ANY, ANY, CYRILLIC.index(face.replace("Ё", "Е"))
    letter, *accent = unicodedata.normalize("NFD", face[0])
    twin = CYRILLIC.index(TWINS[face]) if face in TWINS else 0 if face in [*"FGJQRSVZ"] else ANY
    return LETTERS.index(letter), ACCENTS.index("".join(accent)), SECONDS.index(face[1:].upper()), twin


def pick_face(rng: Random, font: Path) -> str:
    kind = rng.random()
    if kind < 0.18:
        return rng.choice([letter for letter in SPECIAL + "ÑÑÄÖÅŁØ" if ord(letter) in characters_of(font)])
    if kind < 0.24:
        return rng.choice(COMMON_PAIRS)
    if kind < 0.4:
        return rng.choice(A_TO_Z) + rng.choice(A_TO_Z * 2 + A_TO_Z.lower())
    if kind < 0.55 and ord("Ж") in characters_of(font):
        return rng.choice([letter for letter in RUSSIAN + "Ё" if letter not in TWINS.values()])
    return rng.choice(A_TO_Z + "MWNZMWNZIIQO")  # The letters that are easiest to mistake come up more often.


@cache
def characters_of(font: Path) -> set[int]:
    return set(TTFont(font).getBestCmap())


@cache
def sized(font: Path) -> ImageFont.FreeTypeFont:
    cap = -ImageFont.truetype(font, 200).getbbox("H", anchor="ls")[1]
    return ImageFont.truetype(font, 200 * CAP / cap)


@cache
def glyph(font: Path, character: str) -> np.ndarray:
    """A mask as wide as the ink and two capitals high, with a capital in its middle."""
    image = Image.new("L", (CAP * 3, CAP * 2))
    ImageDraw.Draw(image).text((CAP // 2, CAP * 3 // 2), character, 255, sized(font), anchor="ls")
    left, _, right, _ = image.getbbox()
    return np.asarray(image)[:, left:right]


def text_mask(rng: Random, font: Path, text: str) -> np.ndarray:
    gap = np.zeros((CAP * 2, rng.randint(1, 7)), np.uint8)
    return np.hstack([part for character in text for part in (gap, glyph(font, character))][1:])


def with_bottom_mark(rng: Random, mask: np.ndarray) -> np.ndarray:
    """Dice tell M from W and N from Z by a line or a dot."""
    top, thickness, width = CAP * 3 // 2 + rng.randint(2, 7), rng.randint(2, 7), mask.shape[1]
    marked = np.pad(mask, ((0, 0), (10, 10)))
    kind = rng.random()
    if kind < 0.8:
        inset = rng.randint(8, 10 + width // 5)
        marked[top : top + thickness, inset:-inset] = 255
    elif kind < 0.9:
        marked[top : top + 6, width // 2 + 7 : width // 2 + 13] = 255
    else:
        marked[CAP * 3 // 2 - 7 : CAP * 3 // 2, -7:] = 255
    return marked
