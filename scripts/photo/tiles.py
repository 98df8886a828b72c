"""Draws synthetic tiles as the reader cuts them out: dark on light, with a capital about half as high as the tile."""

import string
from pathlib import Path
from random import Random

import cv2
import numpy as np

from faces import A_TO_Z, CAP, NO_LETTER, Labels, glyph, labels_of, pick_face, text_mask, with_bottom_mark

SIDE = 36  # Training takes 32 × 32 pixels from anywhere in this.
CANVAS = 112
AXIS = np.arange(CANVAS, dtype=np.float32) - CANVAS / 2


def stamp(canvas: np.ndarray, mask: np.ndarray, x: float, y: float, wide: float, high: float, grey: float) -> None:
    """Paints a scaled mask with its centre at x, y from the canvas's centre."""
    left, top = CANVAS / 2 + x - mask.shape[1] * wide / 2, CANVAS / 2 + y - mask.shape[0] * high / 2
    cover = cv2.warpAffine(mask, np.array([[wide, 0, left], [0, high, top]]), (CANVAS, CANVAS))
    canvas += (grey - canvas) * (cover * np.float32(1 / 255))


def clouds(rng: Random, across: int, side: int) -> np.ndarray:
    noise = np.random.default_rng(rng.getrandbits(32)).standard_normal((across, across), np.float32)
    return cv2.resize(noise, (side, side), interpolation=cv2.INTER_CUBIC)


def tray(rng: Random, pitch: float, paper: float) -> np.ndarray:
    """Blank dice in a tray, tiles on a screen or squares on paper."""
    half = pitch * rng.uniform(0.39, 0.495)
    radius = half * rng.choice([0.05, 0.2, 0.4, 0.6, 1])
    x, y = (np.abs((AXIS + rng.gauss(0, 2) + pitch / 2) % pitch - pitch / 2) for _ in "xy")
    outside = np.hypot(np.maximum(x - half + radius, 0), np.maximum(y - half + radius, 0)[:, None]) - radius
    face = np.clip(0.5 - outside / rng.choice([1, 1, 3, 6]), 0, 1)
    between = rng.choice([rng.uniform(0, 0.3), rng.uniform(0, paper), rng.random(), paper])
    canvas = between + (paper - between) * face
    if rng.random() < 0.4:  # A die's flat face is a disc, and its corners fall away.
        rim = np.hypot(x, y[:, None]) - half * rng.uniform(0.9, 1.1)
        canvas *= 1 - rng.uniform(0, 0.3) * np.clip(rim / 2, 0, 1)
        canvas += rng.uniform(-0.1, 0.2) * np.clip(1 - np.abs(rim) / 1.5, 0, 1)
    return canvas.astype(np.float32)


def add_surroundings(rng: Random, canvas: np.ndarray, font: Path, pitch: float, ink: float) -> None:
    for x, y in [(1, 0), (-1, 0), (0, 1), (0, -1)]:
        letter = np.ascontiguousarray(np.rot90(glyph(font, rng.choice(A_TO_Z)), rng.randrange(4)))
        if pitch < 78 and rng.random() < 0.8:
            stamp(canvas, letter, x * pitch, y * pitch, 1, 1, ink)
        if pitch > 66 and rng.random() < 0.1:  # The side of a die, seen at a slant.
            stamp(canvas, letter, x * pitch * 0.48, y * pitch * 0.48, 0.2 if x else 0.9, 0.2 if y else 0.9, ink)
    if pitch > 68 and rng.random() < 0.4:  # Phone games put points and bonuses in the corners.
        for x, y in rng.sample([(1, 1), (-1, 1), (1, -1), (-1, -1)], rng.choice([1, 1, 2])):
            note = text_mask(rng, font, rng.choice([*"123458", "10", "12", "DL", "TW"]))
            size, away = rng.uniform(0.22, 0.42), max(26, pitch * rng.uniform(0.28, 0.38))
            stamp(canvas, note, x * away, y * away, size, size, ink)


def add_face(rng: Random, canvas: np.ndarray, mask: np.ndarray, pitch: float, ink: float, pair: bool) -> None:
    high = rng.uniform(0.68, 1.03) if pair else rng.uniform(0.92, 1.05)
    wide = min(high * rng.uniform(0.82, 1.18), min(pitch * 0.85, 70) / mask.shape[1])
    high = min(high, wide * 1.5)
    if rng.random() < 0.25:
        mask = cv2.dilate(mask, np.ones((rng.randint(2, 3),) * 2, np.uint8))
    if rng.random() < 0.08:  # Worn paint.
        wear = np.clip(2.2 - clouds(rng, 14, CANVAS)[: mask.shape[0]] * 1.2, 0.25, 1)
        mask = (mask * cv2.resize(wear, mask.shape[::-1])).astype(np.uint8)
    if rng.random() < 0.12:  # An outline, a drop shadow or the lit edge of an engraving.
        stamp(canvas, cv2.dilate(mask, np.ones((4, 4), np.uint8)), rng.gauss(0, 1.5), rng.gauss(0, 1.5), wide, high, 1)
    stamp(canvas, mask, 0, 0, wide, high, ink)


def add_no_letter(rng: Random, canvas: np.ndarray, font: Path, pitch: float, ink: float) -> None:
    kind = rng.randrange(8)  # The last kind is a blank die.
    if kind == 0:  # A missing die or a blocked face.
        hole = np.full((int(pitch * rng.uniform(0.4, 1)),) * 2, 255, np.uint8)
        stamp(canvas, hole, 0, 0, 1, 1, rng.uniform(0, 0.5))
        canvas += clouds(rng, 8, CANVAS) * rng.uniform(0, 0.06)
    elif kind == 1:  # Cloth, wood or noise.
        canvas[:] = 0.5 + clouds(rng, rng.randint(3, 40), CANVAS) * rng.uniform(0.02, 0.25)
    elif kind == 2:  # The edges of things.
        canvas[:] = rng.random()
        for _ in range(rng.randint(1, 4)):
            x, y, far = rng.randrange(CANVAS), rng.randrange(CANVAS), rng.randint(-150, 150)
            ends = rng.choice([((x, -9), (x + far // 9, 120)), ((-9, y), (120, y + far // 9)), ((x, y), (far, -far))])
            cv2.line(canvas, *ends, rng.random(), rng.randint(2, 30))
    elif kind in (3, 4):  # A caption, or a face of three letters.
        text = "".join(rng.choices(rng.choice([A_TO_Z, string.ascii_letters + string.digits]), k=rng.randint(3, 9)))
        size = rng.uniform(0.3, 0.7 if len(text) < 5 else 1)
        stamp(canvas, text_mask(rng, font, text), rng.gauss(0, 4), rng.gauss(0, 8), size, size, ink)
    elif kind == 5:
        stamp(canvas, glyph(font, rng.choice("23456789aebdfghmnrt?*#@&+")), 0, 0, 1, 1, ink)
    elif kind == 6:  # Light on dark, which the reader turns round first.
        stamp(canvas, glyph(font, rng.choice(A_TO_Z)), 0, 0, 1, 1, ink)
        canvas[:] = 1 - canvas


def photograph(rng: Random, canvas: np.ndarray) -> np.ndarray:
    """Slant, shake, focus, shadow and glare."""
    fine = SIDE * 2
    warp = cv2.getRotationMatrix2D((CANVAS / 2, CANVAS / 2), rng.gauss(0, 6), rng.uniform(27, 39) / CAP)
    warp[:, :2] += [[rng.gauss(0, 0.03) for _ in "xy"] for _ in "xy"]
    warp[:, 2] = fine / 2 - warp[:, :2].sum(1) * CANVAS / 2 + [rng.gauss(0, 1.7), rng.gauss(0, 1.7)]
    image = cv2.warpAffine(canvas, warp, (fine, fine), borderMode=cv2.BORDER_REPLICATE)
    if rng.random() < 0.3:
        streak, angle, reach = np.zeros((15, 15), np.float32), rng.uniform(0, np.pi), rng.uniform(1.5, 7)
        x, y = round(reach * np.cos(angle)), round(reach * np.sin(angle))
        cv2.line(streak, (7 - x, 7 - y), (7 + x, 7 + y), 1)
        image = cv2.filter2D(image, -1, streak / streak.sum())
    image = cv2.GaussianBlur(image, (0, 0), 0.3 + min(2.4, abs(rng.gauss(0, 1))))
    image = cv2.resize(image, (SIDE, SIDE), interpolation=cv2.INTER_AREA)
    image *= 1 + clouds(rng, 3, SIDE) * rng.uniform(0, 0.12)
    if rng.random() < 0.12:
        image *= 1 - rng.uniform(0.2, 0.55) * np.clip(clouds(rng, 2, SIDE) * 6, 0, 1)
    if rng.random() < 0.15:
        image += (1 - image) * np.clip(clouds(rng, 5, SIDE) - 0.5, 0, 1) * rng.uniform(0.3, 0.8)
    if rng.random() < 0.1:  # The stripes in a photo of a screen, or wood grain.
        phase = AXIS[:SIDE] * rng.uniform(-2, 2) + AXIS[:SIDE, None] * rng.uniform(-2, 2)
        image *= 1 + np.sin(phase) * rng.uniform(0.02, 0.1)
    image += clouds(rng, rng.choice([12, 24, SIDE]), SIDE) * abs(rng.gauss(0, 0.018))
    return np.clip(image * rng.uniform(90, 250), 0, 255).astype(np.uint8)


def draw_tile(rng: Random, fonts: list[Path]) -> tuple[np.ndarray, Labels, int]:
    """A tile, its labels, and the fewest quarter turns after which it looks upright again."""
    font, pitch, paper = rng.choice(fonts), CAP / rng.uniform(0.33, 0.72), rng.uniform(0.55, 1)
    ink = paper * rng.uniform(0, 0.68)
    canvas = tray(rng, pitch, paper)
    add_surroundings(rng, canvas, font, pitch, ink)
    if rng.random() < 0.11:
        add_no_letter(rng, canvas, font, pitch, ink)
        return photograph(rng, canvas), NO_LETTER, 1
    face = pick_face(rng, font)
    mask = text_mask(rng, font, face)
    marked = len(face) == 1 and face in A_TO_Z + "ЕИШ" and rng.random() < (0.45 if face in "MWNZ" else 0.04)
    add_face(rng, canvas, with_bottom_mark(rng, mask) if marked else mask, pitch, ink, len(face) == 2)
    if rng.random() < 0.035:  # Between two tiles, as a lattice that has slipped would see it.
        shift = rng.choice([(1, 0), (0, 1), (1, 1)])
        canvas = np.roll(canvas, [round(way * pitch * rng.uniform(0.4, 0.6)) for way in shift], (0, 1))
        return photograph(rng, canvas), NO_LETTER, 1
    period = 4 if marked else 1 if face in [*"OX"] else 2 if face in [*"HINSZØЖИФ"] else 4
    return photograph(rng, canvas), labels_of(face), period
