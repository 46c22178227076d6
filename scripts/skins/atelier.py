"""Large, smooth tiles: a painter carries blank canvases to the rugs, where they become pictures."""

import math

from PIL import Image, ImageChops, ImageDraw, ImageEnhance, ImageFilter

from atelier_small import PALETTE, companions
from pixelart import Wall, generate, paint
from sheet import FRAMES, WALL_SHAPES, Figures, Tiles, compose

TILE = 48
ZOOM = 4  # drawn larger and reduced, for smooth edges
SIDE = TILE * ZOOM
INK, GOLD, SKIN, SMOCK, BERET, RED = (PALETTE[letter] for letter in "kgsjrX")


class Layer:
    """A clear tile to draw on, in the tile's own pixels."""

    def __init__(self):
        self.image = Image.new("RGBA", (SIDE, SIDE))
        self.pen = ImageDraw.Draw(self.image)

    def box(self, colour, left, top, right, bottom):
        self.pen.rectangle(bounds(left, top, right, bottom), colour)

    def oval(self, colour, x, y, width, height=None):
        height = height or width
        self.pen.ellipse(bounds(x - width, y - height, x + width, y + height), colour)

    def shape(self, colour, *points):
        self.pen.polygon([ZOOM * value for value in points], colour)

    def stroke(self, colour, width, *points):
        self.pen.line([ZOOM * value for value in points], colour, round(width * ZOOM))
        for x, y in zip(points[::2], points[1::2]):
            self.oval(colour, x, y, width / 2)

    def bevel(self, light, dark, inset):
        near, far = inset, TILE - inset
        self.box(dark, near, near, far, far)
        self.shape(light, near, near, far, near, near, far)

    def standing_on(self, ground):
        """The finished tile: this layer, outlined, with its shadow on the ground."""
        outline = self.image.getchannel("A").filter(ImageFilter.MaxFilter(5))
        shadow = outline.transform(outline.size, Image.AFFINE, (1, 0, -ZOOM, 0, 1, -1.5 * ZOOM))
        tile = ground.copy()
        tile.paste(INK, mask=shadow.filter(ImageFilter.BoxBlur(ZOOM)).point(lambda value: value * 2 // 3))
        tile.paste(INK, mask=outline)
        return Image.alpha_composite(tile, self.image).reduce(ZOOM)


def bounds(left, top, right, bottom):
    return [left * ZOOM, top * ZOOM, right * ZOOM - 1, bottom * ZOOM - 1]


def parquet():
    block = Layer()
    for plank, colour in enumerate(["#4e3422", "#462e1e", "#543826"]):
        top = 8 * plank
        block.box("#321f14", 0, top, 24, top + 8)
        block.box(colour, 0, top, 23, top + 7)
        block.box("#402a1c", 2 + 5 * plank, top + 2 + plank, 11 + 5 * plank, top + 3 + plank)
    diagonal = block.image
    diagonal.alpha_composite(diagonal.copy(), (SIDE // 2, SIDE // 2))
    return Image.alpha_composite(diagonal, diagonal.rotate(90))


def rug():
    layer = Layer()
    for inset, colour in [(0, "#581428"), (2, "#a86c40"), (3, PALETTE[":"])]:
        layer.box(colour, inset, inset, TILE - inset, TILE - inset)
    for reach, colour in [(14, "#581428"), (11, GOLD), (8, "#b83050"), (4, GOLD)]:
        layer.shape(colour, 24 - reach, 24, 24, 24 - reach, 24 + reach, 24, 24, 24 + reach)
    for x in (9, 39):
        for y in (9, 39):
            layer.oval(GOLD, x, y, 1.5)
    return layer.image


def blank_canvas():
    layer = Layer()
    layer.bevel("#ecd0a4", PALETTE["o"], 2)
    layer.box(PALETTE["O"], 3, 3, 45, 45)
    layer.bevel(PALETTE["o"], "#ecd0a4", 7)
    layer.box("#e4d4b8", 8, 8, 40, 40)
    layer.box(PALETTE["C"], 10, 10, 40, 40)
    sketch = "#c4b49c"
    layer.stroke(sketch, 0.8, 12, 31, 19, 20, 25, 28, 29, 24, 37, 32)
    layer.oval(sketch, 32, 16, 3.5)
    layer.oval(PALETTE["C"], 32, 16, 2.7)
    return layer


def painting():
    layer = Layer()
    for row, sky in enumerate(["#3c94e8", "#58b0f0", "#7cc4f4", "#a8dcf8"]):
        layer.box(sky, 7, 7 + 6 * row, 41, 41)
    layer.oval("#fff0a0", 32, 16, 4)
    layer.shape("#6468b0", 7, 35, 19, 17, 25, 27, 29, 23, 41, 35)
    layer.shape("white", 15.5, 22, 19, 17, 22, 22, 19, 21)
    layer.oval("#68bc50", 33, 38, 13, 8)
    layer.oval(PALETTE["G"], 16, 39, 13, 7)
    for x, y in [(12, 37), (17, 35), (21, 38)]:
        layer.oval(RED, x, y, 1)

    frame = Layer()
    frame.bevel("#fff0a0", PALETTE["y"], 2)
    frame.box(PALETTE["Y"], 3, 3, 45, 45)
    frame.bevel(PALETTE["y"], "#fff0a0", 7)
    for step in range(5, 44, 19):
        for x, y in [(step, 5), (step, 43), (5, step), (43, step)]:
            frame.oval(PALETTE["y"], x, y, 3)
            frame.oval("#fff0a0", x - 0.4, y - 0.4, 1.8)
    frame.box((0, 0, 0, 0), 8, 8, 40, 40)
    layer.image.alpha_composite(frame.image)
    return layer


def painter(lift=0.0, facing="down"):
    """`lift` raises the brush and the palette, from 0 to 1."""
    layer = Layer()
    for side in (-1, 1):
        layer.stroke("#e8e0d0", 4, 24 + 4 * side, 38, 24 + 4 * side, 43)
        layer.oval("#b06c34", 24 + 5 * side, 44.5, 4, 2)
    hand = 33 - 12 * lift
    layer.stroke("#5078d8", 5, 9, hand, 18, 26, 30, 26, 39, hand)
    layer.shape(SMOCK, 17, 23, 31, 23, 34, 40, 14, 40)
    layer.shape("#5078d8", 28, 23, 31, 23, 34, 40, 29, 40)
    layer.oval(PALETTE["Y"], 20, 35, 1.4)
    layer.oval("white", 25, 32, 1)
    layer.stroke("#ecd0a4", 1.5, 39, hand + 3, 42, hand - 9)
    layer.oval(PALETTE["Y"], 42.5, hand - 11, 1.8, 3)
    layer.oval(SKIN, 39.5, hand, 2.6)
    layer.oval("#ecd0a4", 8.5, hand + 1, 7, 4.5)
    for x, y, dab in [(4.5, 1, RED), (8, -1, PALETTE["G"]), (12, 0.5, "#3c60c8")]:
        layer.oval(dab, x, hand + y, 1.5)
    layer.shape(RED, 19, 23, 29, 23, 24, 26 if facing == "up" else 29)
    layer.oval("#c8c0bc", 24, 14, 10, 5)
    if facing == "up":
        layer.oval("#c8c0bc", 24, 16, 8.5, 8)
    else:
        nose = 27.5 if facing == "right" else 24
        layer.oval(SKIN, (24 + 24 + nose) / 3, 16, 8.5, 8)
        for side in (-1, 1):
            layer.oval(INK, nose + 3.5 * side, 15, 1.1, 1.5)
            layer.stroke("#704028", 1.4, nose, 19.5, nose + 3.5 * side, 20.5, nose + 5.5 * side, 19)
        layer.oval("#e89878", nose, 17.8, 1.6, 1.3)
    layer.oval("#c87c10", 23, 8, 11.5, 4)
    layer.oval(BERET, 22, 6.5, 10.5, 3.7)
    layer.stroke(BERET, 1.5, 22, 3, 23, 1.5)
    return layer


def glinting(layer, frame):
    band = Layer()
    start = 24 * frame
    band.shape((255, 255, 255, 140), start, 0, start + 16, 0, start - 32, TILE, start - TILE, TILE)
    layer.image.paste("white", mask=ImageChops.multiply(band.image, layer.image).getchannel("A"))
    return layer


def crossed_out(layer):
    layer.image.paste(ImageEnhance.Color(layer.image).enhance(0))
    for top, bottom in [(12, 36), (36, 12)]:
        layer.stroke(RED, 7, 12, top, 36, bottom)
    return layer


def wall(shape):
    """A latticed top, and panelling where the south is open."""
    lattice = generate(12, lambda x, y: "t" if 0 in ((x + y) % 12, (x - y) % 12) else "T")
    panels = ["L", "L", "f", "g", "F", "FffffffffffF", *["FfpppppppptF"] * 6, "FttttttttttF", "F", "f", "k"]
    design = Wall(" ".join(lattice), face=" ".join(panels), north="fLLLt", west="fLLLt", east="fFFtL")
    colours = {**PALETTE, "t": "#507a74", "p": "#3a625c"}
    return paint(generate(TILE, lambda x, y: design.letter_at(x, y, TILE, shape)), colours)


def figures(ground, canvas):
    lifts = [math.sin(math.pi * (frame + 1) / FRAMES) ** 2 for frame in range(FRAMES)]
    return Figures(
        ground=ground.reduce(ZOOM),
        man=painter().standing_on(ground),
        box=canvas().standing_on(ground),
        invalid_box=crossed_out(canvas()).standing_on(ground),
        man_frames=[painter(lift).standing_on(ground) for lift in lifts],
        box_frames=[glinting(canvas(), frame).standing_on(ground) for frame in range(FRAMES)],
    )


def sheets():
    walls = {name: wall(shape) for name, shape in WALL_SHAPES.items()}
    tiles = Tiles(figures(parquet(), blank_canvas), figures(rug(), painting), walls, "#74543c")
    return {"": compose(tiles), **companions()}
