"""paper at the screen's own resolution."""

from smooth import Pen, Round, SmoothSkin, rim_of, shrunk, with_shadow

BLUE_INK = "#34529c"
FUR = Round(["#4c4860", "#282434", "#1c1a26"])
SHADOW = "#50402850"


def floor():
    pen = Pen()
    pen.box("#fbf6e8", 0, 0, 100, 100)
    for place in range(0, 101, 25):
        colour, width = ("#ccd6e0", 2) if place % 100 == 0 else ("#f0eee6", 1.2)
        pen.line(colour, width, f"M{place} 0 {place} 100 M0 {place} 100 {place}")
    return pen.image()


def goal():
    pen = Pen()
    for y in (19, 40, 61, 81):
        pen.line("#98e888a0", 23, f"M17 {y + 1.5} 83 {y - 1.5}")
    pen.line("#2c8c48", 7, "M33 32 Q48 46 68 68 M68 31 Q48 49 32 69")
    return pen.image()


def box(on_goal):
    light, plain, dark, edge = (
        ("#8ce09c", "#40b064", "#288048", "#124c28") if on_goal else ("#ffd898", "#f2aa50", "#d08434", "#6c3814")
    )
    pen = Pen((edge, 2.4))
    pen.box(dark, 9, 9, 91, 91, 6)
    pen.edge = None
    pen.box((light, plain, plain), 9, 9, 91, 82, 6)
    if on_goal:
        pen.edge = ("#ffffff", 2.5)
        pen.oval(dark, 50, 46, 26)
        pen.edge = None
        pen.line("#ffffff", 8, "M37 47 47 57 64 36")
        return with_shadow(pen.image(), SHADOW)
    pen.edge = (edge + "80", 0.8)
    with pen.moved(73, 68, -7):
        pen.box("#fffcf0", -12, -8, 12, 8, 1.5)
        with pen.plain():
            pen.line(BLUE_INK, 1.3, "M-8 -3 7 -3 M-8 2.5 3 2.5")
    pen.edge = ("#801818", 1)
    pen.box("#d83c34", 42, 9, 49, 91)
    pen.box("#e04840", 9, 40, 91, 47)
    pen.line("#e85048", 4, "M45 43 Q22 16 23 35 Q26 45 45 43 Q68 16 68 35 Q65 45 45 43 L33 62 M45 43 56 60")
    pen.oval("#f06058", 45.5, 43, 4.5)
    return with_shadow(pen.image(), SHADOW)


def man(facing, arms):
    pen = Pen(("#121018", 1.2))
    turn = 10 if facing == "right" else 0
    tail = "M36 82 Q10 84 15 62 Q17 52 11 47" if turn else "M62 87 Q90 88 84 68 Q81 59 88 54"
    if facing != "up":
        pen.line("#282434", 7, tail)
    pen.oval(FUR, 48 if turn else 50, 73, 21, 20)
    if facing == "up":
        pen.line("#3c384c", 7, "M50 86 Q72 94 76 76 Q78 66 86 64")
    else:
        with pen.plain():
            pen.oval("#fffcf4", 50 + turn, 72, 7 if turn else 9.5, 12)
        for side, lift in zip((-1, 1), arms):
            x, y = 50 + turn + side * (10 + 24 * lift - 0.3 * turn), 90 - 40 * lift
            if lift:
                pen.line("#282434", 9, f"M{50 + side * 15} 68 {x} {y}")
            pen.oval("#fffcf4", x, y, 7, 5)
    with pen.moved(turn / 2, 0):
        pen.line("#e04038", 5, "M36 55 Q50 63 64 55")
        for side in (-1, 1):
            pen.shape("#2c2838", f"M{50 + side * 25} 32 Q{50 + side * 27} 14 {50 + side * 23} 5 L{50 + side * 5} 19")
            if facing != "up":
                with pen.plain():
                    pen.shape("#f098a8", f"M{50 + side * 21.5} 25 {50 + side * 21.5} 11.5 {50 + side * 12} 19")
        pen.oval(FUR, 50, 37, 27, 21)
    if facing != "up":
        with pen.moved(turn * 1.1, 0):
            pen.oval("#ffd838", 50 - turn / 4, 62, 3.8)
            face(pen, turn, cheers=max(arms) > 0)
    return with_shadow(pen.image(), SHADOW)


def face(pen, turn, cheers):
    pen.edge = None
    for side in (-1, 1):
        x = 50 + side * (9 if turn else 11.5)
        if cheers:
            pen.line("#ffe04a", 3, f"M{x - 5} 38 Q{x} 29 {x + 5} 38")
        else:
            pen.oval(("#fff080", "#f8c830"), x, 35, 6.3, 7)
            pen.oval("#121018", x + turn / 6, 35, 2.6, 5.4)
            pen.oval("#ffffff", x - 1.2, 32, 1.4)
        pen.line("#a8a4b8", 1, f"M{50 + side * 12} 46 {50 + side * 33} 43 M{50 + side * 12} 48 {50 + side * 31} 52")
    pen.shape("#f098a8", "M46.5 43 53.5 43 50 47")
    pen.line("#d8d4e4", 1.2, "M44 49.5 Q48 52.5 50 47.5 Q52 52.5 56 49.5")


def hatching():
    pen = Pen()
    pen.box("#b4c8ee", 0, 0, 100, 100)
    for line in range(-1, 12):
        pen.line("#8ca8dc", 2.4, f"M{20 * line + 10} -10 {20 * line - 110} 110")
    return pen.image()


def wall(plan):
    inside = shrunk(plan.whole, 5)
    plan.paint(BLUE_INK, plan.whole)
    plan.paint(hatching(), inside)
    plan.paint("#34529c50", rim_of(inside, -7, -9))
    plan.paint("#ffffff90", rim_of(inside, 4, 4))


sheets = SmoothSkin(floor, goal, box, man, wall, grid_colour="#d0ccc0").sheets
