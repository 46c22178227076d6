"""atelier at the screen's own resolution: the main sheet's drawings, less reduced."""

from PIL import Image

from atelier import blank_canvas, painter, painting, parquet, rug
from atelier_small import PALETTE
from smooth import TILE, Pen, SmoothSkin, rim_of, shrunk, top_of, with_glow, with_shadow

FACE = 33.3


def reduced(image):
    return image.resize((TILE, TILE), Image.LANCZOS)


def piece(layer):
    return with_shadow(with_glow(reduced(layer.image), PALETTE["k"], 1))


def lattice():
    pen = Pen()
    pen.box(PALETTE["T"], 0, 0, 100, 100)
    for place in range(-100, 201, 25):
        pen.line("#507a74", 1.6, f"M{place} 0 {place + 100} 100 M{place} 0 {place - 100} 100")
    return pen.image()


def panels():
    pen = Pen()
    pen.box((PALETTE["f"], PALETTE["F"], PALETTE["F"], PALETTE["f"]), 0, 100 - FACE, 100, 100)
    pen.box(PALETTE["g"], 0, 70, 100, 72.5)
    pen.edge = (PALETTE["f"], 1.2)
    for left in range(0, 100, 25):
        pen.box(("#30544e", "#4c7670"), left + 4, 77, left + 21, 93, 1)
    return pen.image()


def wall(plan):
    top = top_of(plan.whole, FACE)
    plan.paint(PALETTE["k"], plan.whole)
    plan.paint(panels(), shrunk(plan.whole, 1))
    plan.paint(PALETTE["f"], top)
    top = shrunk(top, 1)
    plan.paint(PALETTE["L"], top)
    plan.paint("#00201c50", rim_of(top, -3, -3))
    plan.paint(lattice(), shrunk(top, 6))
    plan.paint("#00201c50", rim_of(shrunk(top, 6), 2, 2))


sheets = SmoothSkin(
    floor=lambda: reduced(parquet()),
    goal=lambda: reduced(rug()),
    box=lambda on_goal: piece(painting() if on_goal else blank_canvas()),
    man=lambda facing, arms: piece(painter(sum(arms) / 2, facing)),
    wall=wall,
    grid_colour="#74543c",
).sheets
