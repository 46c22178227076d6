"""Draws a skin's large companion, for terminals that show pictures: curves, light and shadow.

A tile runs from 0 to 100 each way. The sheet is 4x10, so that the player faces where he goes.
"""

import math
import random
import re
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Callable

import cairo
from PIL import Image, ImageChops, ImageColor, ImageEnhance, ImageFilter, ImageOps

from sheet import COLUMNS, FRAMES, WALL_SHAPES, credit_tile

TILE = 96
UNIT = TILE / 100
FACINGS = ["up", "left", "down", "right"]
SETTINGS = b"[Skin]\r\nDirectional player=Yes\r\n"


def shares(colour):
    return [channel / 255 for channel in ImageColor.getcolor(colour, "RGBA")]


class Round(tuple):
    """Colours from a highlight at the top left to the shaded rim."""


class Pen:
    """A fill is a colour, a tuple of them from top to bottom, or a Round. `edge` is the colour and
    width of the outline that shapes get."""

    def __init__(self, edge=None):
        self.surface = cairo.ImageSurface(cairo.FORMAT_ARGB32, TILE, TILE)
        self.context = cairo.Context(self.surface)
        self.context.scale(UNIT, UNIT)
        self.context.set_line_cap(cairo.LINE_CAP_ROUND)
        self.context.set_line_join(cairo.LINE_JOIN_ROUND)
        self.edge = edge

    def image(self):
        data = bytes(self.surface.get_data())
        return Image.frombuffer("RGBA", (TILE, TILE), data, "raw", "BGRa", 0, 1).copy()

    def box(self, fill, left, top, right, bottom, radius=0):
        corners = [(right - radius, top + radius), (right - radius, bottom - radius)]
        corners += [(left + radius, bottom - radius), (left + radius, top + radius)]
        for quarter, (x, y) in enumerate(corners):
            self.context.arc(x, y, radius, (quarter - 1) * math.pi / 2, quarter * math.pi / 2)
        self.finish(fill)

    def oval(self, fill, x, y, width, height=None, degrees=0):
        with self.moved(x, y, degrees):
            self.context.scale(width, height or width)
            self.context.arc(0, 0, 1, 0, 2 * math.pi)
        self.finish(fill)

    def shape(self, fill, path):
        self.trace(path)
        self.finish(fill)

    def line(self, colour, width, path):
        self.trace(path)
        if self.edge:
            self.stroke(self.edge[0], width + 2 * self.edge[1])
        self.stroke(colour, width)
        self.context.new_path()

    @contextmanager
    def moved(self, x, y, degrees=0):
        self.context.save()
        self.context.translate(x, y)
        self.context.rotate(math.radians(degrees))
        yield
        self.context.restore()

    @contextmanager
    def edged(self, edge):
        before, self.edge = self.edge, edge
        yield
        self.edge = before

    def plain(self):
        return self.edged(None)

    def trace(self, path):
        """The commands M, L and Q of SVG."""
        for command, text in re.findall("([MLQ])([^MLQ]*)", path):
            numbers = [float(number) for number in text.split()]
            while numbers:
                if command == "Q":
                    start, bend, end = self.context.get_current_point(), numbers[:2], numbers[2:4]
                    handles = [(a + 2 * b) / 3 for point in (start, end) for a, b in zip(point, bend)]
                    self.context.curve_to(*handles, *end)
                    del numbers[:4]
                else:
                    (self.context.move_to if command == "M" else self.context.line_to)(*numbers[:2])
                    command = "L"
                    del numbers[:2]

    def stroke(self, colour, width):
        self.context.set_source_rgba(*shares(colour))
        self.context.set_line_width(width)
        self.context.stroke_preserve()

    def finish(self, fill):
        self.context.close_path()
        if self.edge:
            self.stroke(self.edge[0], 2 * self.edge[1])
        left, top, right, bottom = self.context.fill_extents()
        if isinstance(fill, Round):
            x, y = left + 0.38 * (right - left), top + 0.3 * (bottom - top)
            source = cairo.RadialGradient(x, y, 0, x, y, 0.75 * max(right - left, bottom - top))
        else:
            source = cairo.LinearGradient(0, top, 0, bottom)
        colours = fill if isinstance(fill, tuple) else (fill, fill)
        for place, colour in enumerate(colours):
            source.add_color_stop_rgba(place / (len(colours) - 1), *shares(colour))
        self.context.set_source(source)
        self.context.fill()
        self.context.new_path()


def scattered(count, seed, margin=0):
    """Places on a tile, the same on every run. Those near an edge repeat beyond the other."""
    chance = random.Random(seed)
    for _ in range(count):
        x, y = (margin + chance.random() * (100 - 2 * margin) for _ in "xy")
        kind = chance.random()
        for right in (-100, 0, 100):
            for down in (-100, 0, 100):
                yield x + right, y + down, kind


def blurred(image, radius):
    return image.filter(ImageFilter.GaussianBlur(radius * UNIT))


def shifted(image, right, down):
    return image.transform(image.size, Image.AFFINE, (1, 0, -right * UNIT, 0, 1, -down * UNIT), Image.BILINEAR)


def tinted(colour, mask):
    layer = Image.new("RGBA", mask.size, colour)
    layer.putalpha(ImageChops.multiply(layer.getchannel("A"), mask))
    return layer


def stacked(*layers):
    image = layers[0].copy()
    for layer in layers[1:]:
        image.alpha_composite(layer)
    return image


def with_shadow(image, colour="#00000090", blur=1.8, right=1.5, down=2.5):
    return stacked(tinted(colour, blurred(shifted(image.getchannel("A"), right, down), blur)), image)


def with_glow(image, colour, blur=3):
    return with_shadow(image, colour, blur, 0, 0)


class WallPlan:
    """A wall and the squares around it, as masks to paint through. Whatever is done along an edge
    must stay within half a tile of it, since walls are joined by quarters."""

    def __init__(self, shape):
        self.whole = Image.new("L", (3 * TILE, 3 * TILE))
        for row, line in enumerate(shape):
            for column, mark in enumerate(line):
                if mark == "#":
                    self.whole.paste(255, (column * TILE, row * TILE, (column + 1) * TILE, (row + 1) * TILE))
        self.image = Image.new("RGBA", self.whole.size)

    def paint(self, fill, mask):
        """`fill` is a colour, or a tile that repeats."""
        if isinstance(fill, str):
            self.image.alpha_composite(tinted(fill, mask))
            return
        layer = Image.new("RGBA", mask.size)
        for place in range(9):
            layer.paste(fill, (place % 3 * TILE, place // 3 * TILE))
        layer.putalpha(ImageChops.multiply(layer.getchannel("A"), mask))
        self.image.alpha_composite(layer)

    def tile(self):
        return self.image.crop((TILE, TILE, 2 * TILE, 2 * TILE))


def top_of(mask, height):
    """What is left above a face of that height."""
    return ImageChops.darker(mask, shifted(mask, 0, -height))


def rim_of(mask, right, down, blur=0):
    """The edge that is uncovered when the mask moves that way."""
    return ImageChops.subtract(mask, blurred(shifted(mask, right, down), blur))


def shrunk(mask, depth):
    return mask.filter(ImageFilter.MinFilter(2 * round(depth * UNIT) + 1))


def rounded(mask, radius):
    """Corners are cut, and hollow ones filled."""
    return blurred(mask, radius).point(lambda level: round(128 + (level - 128) * radius * 2.2))


def crossed_out(box):
    pen = Pen(("#ffffff", 2.5))
    pen.line("#e0242c", 12, "M29 29 71 71 M71 29 29 71")
    return stacked(ImageEnhance.Brightness(ImageEnhance.Color(box).enhance(0.15)).enhance(0.75), pen.image())


def glinting(box, frame):
    pen = Pen()
    middle = 10 + 27 * frame
    pen.line("#ffffff70", 17, f"M{middle - 60} {middle + 60} {middle + 60} {middle - 60}")
    solid = box.getchannel("A").point(lambda level: max(0, 4 * level - 765))
    return stacked(box, tinted("#ffffff", ImageChops.multiply(pen.image().getchannel("A"), solid)))


def settings_tile(grid_colour):
    """Sokoban YASC's hidden text: blue, green and red of each pixel, from 1,1."""
    tile = Image.new("RGBA", (TILE, TILE), grid_colour)
    text = SETTINGS + bytes(3)
    for place in range(len(text) // 3):
        tile.putpixel((1 + place, 1), tuple(reversed(text[3 * place : 3 * place + 3])))
    return tile


@dataclass
class SmoothSkin:
    """Each part returns a tile. Pieces are clear around them, so that they can slide.

    `box` is told whether it is on a goal. `man` is told the way he faces, which is never left, and
    how far each arm is raised, from 0 to 1. `wall` paints a WallPlan.
    """

    floor: Callable
    goal: Callable
    box: Callable
    man: Callable
    wall: Callable
    grid_colour: str

    def sheets(self):
        floor = self.floor()
        walls = {}
        for name, shape in WALL_SHAPES.items():
            plan = WallPlan(shape)
            self.wall(plan)
            walls[name] = stacked(floor, plan.tile())
        men = {way: self.man(way, (0, 0)) for way in ("up", "down", "right")}
        men["left"] = ImageOps.mirror(men["right"])
        facing = [men[way] for way in FACINGS]
        cheering = [self.man("down", arms) for arms in [(1, 0.3), (1, 1), (0.3, 1), (0.5, 0.5)]]
        boxes = [self.box(False), self.box(True)]
        credit = credit_tile(floor, self.grid_colour)
        rows = [
            [floor, men["down"], boxes[0], crossed_out(boxes[0])],
            [stacked(floor, self.goal()), men["down"], boxes[1], crossed_out(boxes[1])],
            [walls["cross"], walls["horizontal"], walls["top"]],
            [walls["vertical"], walls["island"], credit, settings_tile(self.grid_colour)],
            *[facing, facing, cheering, cheering],
            *[[glinting(box, frame) for frame in range(FRAMES)] for box in boxes],
        ]
        sheet = Image.new("RGBA", (COLUMNS * TILE, len(rows) * TILE))
        for row, line in enumerate(rows):
            for column, tile in enumerate(line):
                sheet.paste(tile, (column * TILE, row * TILE))
        return {f"@{TILE}": sheet}
