"""timber at the screen's own resolution."""

from smooth import Pen, Round, SmoothSkin, rim_of, scattered, shrunk, top_of, with_glow, with_shadow

FACE = 37.5
INK = "#2a1614"
SKIN, JACKET, TROUSERS = Round(["#ffd8b8", "#e8a078"]), ("#ff5a48", "#c82c2c"), "#5c74a8"


def floor():
    pen = Pen()
    pen.box("#28221f", 0, 0, 100, 100)
    pen.box("#423a35", 1, 1, 99, 99, 3)
    pen.box(("#39322e", "#342d2a"), 2, 2.5, 99, 99, 3)
    for x, y, kind in scattered(14, seed=3, margin=8):
        pen.oval("#ffffff0a" if kind < 0.5 else "#00000018", x, y, 1 + 1.5 * kind)
    return pen.image()


def goal():
    pen = Pen(("#0c3048", 1.5))
    pen.box(("#1a6094", "#12466e"), 6, 6, 94, 94, 9)
    pen.edge = None
    for quarter in range(4):
        with pen.moved(50, 50, 90 * quarter):
            pen.line("#4c9cd0", 3.5, "M-35 -21 -35 -30 Q-35 -35 -30 -35 L-21 -35")
    ring = Pen(("#8fdcff", 6))
    ring.oval("#16547f", 50, 50, 11)
    pen = pen.image()
    pen.alpha_composite(with_glow(ring.image(), "#50c0ffb0", 4))
    return pen


def box(on_goal):
    light, plain, shaded, dark, edge = (
        ("#c4f0ff", "#68c4f8", "#3898dc", "#1c68ac", "#0c3460")
        if on_goal
        else ("#ffe2a0", "#f6b456", "#d88c34", "#a05c18", "#4c2808")
    )
    pen = Pen((edge, 2))
    pen.box(dark, 6, 6, 94, 93, 5)
    pen.edge = None
    for plank in range(4):
        left = 18 + 16 * plank
        pen.box((dark, shaded, shaded, shaded), left + 0.8, 16, left + 15.2, 82)
        pen.line(dark + "50", 1, f"M{left + 6} {28 + 7 * plank} Q{left + 9} 52 {left + 7} {58 + 4 * plank}")
    pen.edge = (dark, 1.2)
    if not on_goal:
        pen.shape((plain, plain, shaded), "M16 72 74 14 84 24 26 82")
    for left in (7, 80):
        pen.box((plain, plain, shaded), left, 9, left + 13, 88, 1)
    pen.box((light, plain, plain), 7, 7, 93, 20, 3.5)
    pen.box((light, plain, plain, shaded), 7, 76, 93, 89, 3.5)
    pen.edge = None
    for y in (13.5, 82.5):
        pen.line(shaded + "90", 0.9, f"M26 {y + 1} Q42 {y - 2} 56 {y + 1} M62 {y - 1} 74 {y - 1}")
        for x in (13.5, 86.5):
            pen.oval(edge + "c0", x, y, 2.1)
            pen.oval(light, x - 0.6, y - 0.6, 0.8)
    if on_goal:
        pen.edge = (edge + "90", 1.8)
        pen.line("#ffffff", 9, "M33 49 45 61 68 35")
    return with_shadow(pen.image())


def arm(pen, side, lift):
    x, y = 50 + side * (24 + 11 * lift), 72 - 32 * lift
    pen.line("#e84438", 9.5, f"M{50 + side * 14} 57 Q{50 + side * (23 + 8 * lift)} 59 {x} {y}")
    pen.oval(SKIN, x, y + 2 - 4 * lift, 5.4)


def man(facing, arms):
    pen = Pen((INK, 1.8))
    aside = facing == "right"
    if aside:
        pen.line("#b82828", 9, "M54 57 74 56")
        pen.oval("#e09870", 78, 55, 5)
    for side in (-1, 1):
        foot = 50 + side * (10 if aside else 8.5)
        pen.line(TROUSERS, 11, f"M{50 + side * (3 if aside else 8)} 76 {foot} 87")
        pen.oval(("#a06838", "#6c4020"), foot + (3 if aside else side), 91, 8.5, 4.5)
    wide = 14 if aside else 17.5
    if not aside:
        for side, lift in zip((-1, 1), arms):
            arm(pen, side, lift)
    pen.box(JACKET, 50 - wide, 49, 50 + wide, 79, 8)
    with pen.plain():
        pen.box("#fff4d8", 50 - wide, 66, 50 + wide, 71)
        if facing == "down":
            pen.line("#981c20", 1.5, "M50 54 50 78")
    if aside:
        pen.line("#f04c40", 9.5, "M49 59 Q58 68 73 64")
        pen.oval(SKIN, 78, 63, 5.4)
    head(pen, facing, cheers=max(arms) > 0)
    return with_shadow(pen.image())


def head(pen, facing, cheers):
    hair = "#6c3c20"
    turn = 9 if facing == "right" else 0
    if not turn:
        for side in (-1, 1):
            pen.oval("#e8a078", 50 + side * 21, 38, 4)
    pen.oval(hair if facing == "up" else SKIN, 50, 36, 21, 18.5)
    with pen.plain():
        if turn:
            pen.shape(hair, "M29.5 28 42 28 41 42 Q38 46 34 47.5 Q27 40 29.5 28")
            pen.oval("#e8a078", 42, 39, 3.8, 4.4)
        if facing != "up":
            for side in (-1, 1):
                x = 50 + turn + side * (5.5 if turn else 8.5)
                pen.oval(INK, x, 38, 2.6, 3.6)
                pen.oval("#ffffff", x - 0.7, 36.7, 1)
                if not turn:
                    pen.oval("#f0605050", 50 + side * 14, 44, 3.6, 2.4)
            if cheers:
                pen.shape("#8c2020", "M44.5 44.5 55.5 44.5 Q55 51.5 50 51.5 Q45 51.5 44.5 44.5")
            else:
                pen.line("#8c3828", 1.7, f"M{46 + turn} 46 Q{50 + turn} 49.5 {54 + turn} 46")
    pen.shape(Round(["#ffffff", "#ffffff", "#c4c8d4"]), "M27.5 28 Q28 6 50 6 Q72 6 72.5 28")
    with pen.plain():
        if turn:
            pen.line("#c8ccd8", 2, "M36 19 Q48 8 63 17")
        else:
            pen.box("#dde0e8", 46, 7, 54, 26, 2)
    pen.box(("#ffffff", "#c8ccd8"), 24 + turn / 4, 25.5, 76 + turn, 30.5, 2.5)


def coping():
    pen = Pen()
    pen.box("#85766b", 0, 0, 100, 100)
    for row, top in enumerate((-37.5, 12.5, 62.5)):
        for left in range(-50 + 25 * (row % 2), 100, 50):
            pen.box("#a7978a", left + 0.8, top + 0.8, left + 49.2, top + 49.2, 3)
            colour = "#9c8c80" if (left // 50 + row) % 2 else "#98877b"
            pen.box(colour, left + 1.8, top + 2, left + 49.2, top + 49.2, 3)
    return pen.image()


def bricks():
    pen = Pen()
    pen.box("#3c201e", 0, 0, 100, 100)
    colours = ["#a4583f", "#964c38", "#ac6248", "#8c4836"]
    for row in range(3):
        top = 100 - FACE + 12.5 * row
        for brick in range(-1, 4):
            left = 25 * brick + 12.5 * (row % 2)
            colour = colours[(brick + row * 3) % 4]
            pen.box(("#bc765a", colour, colour, colour), left + 1, top + 1, left + 24, top + 11.5, 1.5)
    pen.box(("#00000080", "#00000000", "#00000010", "#00000050"), 0, 100 - FACE, 100, 100)
    return pen.image()


def wall(plan):
    top = top_of(plan.whole, FACE)
    plan.paint("#201614", plan.whole)
    plan.paint(bricks(), shrunk(plan.whole, 1))
    plan.paint("#40322c", top)
    top = shrunk(top, 1)
    plan.paint(coping(), top)
    plan.paint("#30201870", rim_of(top, -4, -5, 0.8))
    plan.paint("#f0e0ccb0", rim_of(top, 3.5, 3.5, 0.8))


sheets = SmoothSkin(floor, goal, box, man, wall, grid_colour="#4e423e").sheets
