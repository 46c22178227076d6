"""meadow at the screen's own resolution."""

from PIL import ImageChops

from smooth import Pen, Round, SmoothSkin, blurred, rim_of, rounded, scattered, shifted, shrunk, top_of, with_shadow

SHADOW = "#14380c80"
FUR = Round(["#ffffff", "#ffffff", "#c8c8dc"])
INK = "#50485c"


def floor():
    pen = Pen()
    pen.box("#84bc54", 0, 0, 100, 100)
    pen.box("#8cc45c", 1.5, 1.5, 98.5, 98.5, 10)
    for x, y, colour in [(24, 30, "#74ac48"), (70, 76, "#74ac48"), (76, 24, "#a0d470"), (30, 80, "#a0d470")]:
        pen.line(colour, 2, f"M{x - 2} {y} {x - 5} {y - 6} M{x} {y} {x} {y - 8} M{x + 2} {y} {x + 5} {y - 6}")
    return pen.image()


def goal():
    pen = Pen(("#5c8c38", 2))
    pen.box(("#5c381c", "#80542c", "#80542c", "#80542c"), 6, 6, 94, 94, 20)
    pen.edge = None
    for y in (28, 50, 72):
        for colour, down in (("#98683c", 3), ("#5c381c", 0)):
            pen.line(colour, 3.2, f"M17 {y + down} Q34 {y - 4 + down} 50 {y + down} Q66 {y + 4 + down} 83 {y + down}")
    pen.oval("#4c2c1c", 50, 68, 12, 5)
    pen.edge = ("#2c5818", 1.4)
    pen.line("#98d050", 3.5, "M50 67 Q48 56 51 46")
    pen.shape(("#d0f488", "#90cc48"), "M50 52 Q30 54 28 35 Q48 32 50 52")
    pen.shape(("#d0f488", "#90cc48"), "M51 47 Q52 25 74 28 Q72 49 51 47")
    return pen.image()


def box(on_goal):
    colours, edge = (
        (["#fffcc8", "#ffdc38", "#d89c10"], "#8c5c08") if on_goal else (["#ffb868", "#f47c1c", "#c04810"], "#782808")
    )
    pen = Pen((edge, 1.5))
    for aside, width, height in [(25, 19, 31), (14, 19, 34)]:
        for side in (-1, 1):
            pen.oval(Round(colours), 50 + side * aside, 56, width, height)
    pen.oval(Round(colours), 50, 57, 15, 35)
    pen.edge = ("#1c4418", 1.4)
    pen.shape(("#78c050", "#388438"), "M52 23 Q62 8 78 19 Q66 32 52 23")
    pen.shape(("#68a040", "#3c6c28"), "M43 27 Q46 18 42 9 L51 6 Q55 17 56 27 Q50 31 43 27")
    pen.edge = None
    if on_goal:
        for x, y, size in [(29, 44, 12), (72, 68, 8)]:
            with pen.moved(x, y):
                pen.shape("#ffffff", f"M0 {-size} Q1 -1 {size} 0 Q1 1 0 {size} Q-1 1 {-size} 0 Q-1 -1 0 {-size}")
    return with_shadow(pen.image(), SHADOW)


def man(facing, arms):
    pen = Pen((INK, 1.5))
    turn = 9 if facing == "right" else 0
    if turn:
        pen.oval(FUR, 28, 80, 7.5)
    for side, lift in zip((-1, 1), arms):
        lean = side * (9 + 14 * lift) - 2 * turn
        with pen.moved(50 + side * (10 - turn / 3) + turn / 4, 36, lean):
            pen.oval(FUR, 0, -15, 7, 18)
            if facing != "up":
                with pen.plain():
                    pen.oval("#f8b0c8", 0, -15, 3.3, 12)
    pen.oval(FUR, 50 - turn / 4, 76, 18, 16.5)
    for side, lift in zip((-1, 1), arms):
        pen.oval(FUR, 50 + side * (12 - turn / 3) + turn / 2, 91, 9, 4.8)
        if turn:
            pen.oval(FUR, 68 - side * 2, 71 + side * 3, 10, 4.5, -10)
        else:
            pen.oval(FUR, 50 + side * (18 + 10 * lift), 74 - 14 * lift, 4.8, 8.5, -side * (25 + 110 * lift))
    if facing == "up":
        pen.oval(FUR, 50, 84, 7.5)
    pen.oval(FUR, 50 + turn / 3, 48, 22.5, 18)
    pen.edge = None
    if facing != "up":
        with pen.moved(turn * 1.2, 0):
            for side in (-1, 1):
                x = 50 + side * (6.5 if turn else 9.5)
                pen.oval("#302838", x, 46, 2.8, 3.7)
                pen.oval("#ffffff", x - 0.8, 44.6, 1.1)
                if not turn or side < 0:
                    pen.oval("#f890b070", 50 + side * 15, 53, 4, 2.6)
            pen.oval("#f078a0", 50, 52, 2.8, 2)
            pen.line(INK, 1.2, "M45 56.5 Q48.5 59 50 54.5 Q51.5 59 55 56.5")
    return with_shadow(pen.image(), SHADOW)


def leaves():
    pen = Pen()
    pen.box("#2c7440", 0, 0, 100, 100)
    for x, y, kind in sorted(scattered(90, seed=5), key=lambda place: place[2]):
        pen.oval(["#266838", "#348048", "#3c8c4c", "#4c9c54"][int(kind * 4)], x, y, 7, 4, kind * 2000)
    for x, y in [(28, 32), (72, 46)]:
        for petal in range(5):
            with pen.moved(x, y, 72 * petal):
                pen.oval("#fcc8dc", 0, -3, 2.4)
        pen.oval("#ffe060", x, y, 1.7)
    return pen.image()


def wall(plan):
    hedge = rounded(shrunk(plan.whole, 5), 9)
    top = rounded(top_of(shrunk(plan.whole, 5), 22), 9)
    plan.paint("#14380c70", blurred(shifted(hedge, 1, 2), 1.5))
    plan.paint("#0c3820", rounded(shrunk(plan.whole, 3), 10))
    plan.paint(leaves(), hedge)
    plan.paint("#04241490", ImageChops.subtract(hedge, blurred(top, 3)))
    plan.paint("#b0f07860", rim_of(hedge, 4, 7, 3))


sheets = SmoothSkin(floor, goal, box, man, wall, grid_colour="#68a044").sheets
