"""The default skin: pine crates in a brick warehouse. Crates turn blue on the blue bays."""

from pixelart import Drawing, PixelSkin, Wall

PALETTE = {
    ".": "#2e2826",  # floor
    "k": "#1e1818",  # shadow, eyes
    ":": "#14507a",  # bay
    "g": "#7fd4ff",  # the bay's mark
    "H": "#ffd787",  # crate, light to dark
    "O": "#f5ac48",
    "o": "#d4842a",
    "d": "#9c5a14",
    "I": "#b4ecff",  # crate on a goal, light to dark
    "B": "#5fc0f5",
    "b": "#2f90d7",
    "n": "#1465aa",
    "W": "#ffffff",
    "r": "#f0443c",  # jacket
    "R": "#b02428",
    "s": "#f0b088",  # skin
    "j": "#a4b0c8",  # trousers, boots
    "J": "#76809a",
    "L": "#bcac9e",  # wall: lit rim, coping, shaded rim
    "T": "#94847a",
    "t": "#756864",
    "F": "#8c5040",  # wall: bricks, mortar
    "f": "#78443c",
    "m": "#482826",
    "X": "#ff4040",
    "1": "#6c6c6c",  # invalid crate
    "2": "#4e4e4e",
}

DRAWINGS = [
    Drawing(
        """
        b:  HO  IB  W.  .W
        ::  Od  Bb  rr  rr
        """,
        Wall(top="T", face="F"),
    ),
    Drawing(
        """
        :::  HHo  IIb  .W.  rWr
        :B:  HOo  IWb  rrr  .r.
        :::  ddd  nnn  j.j  j.j
        """,
        Wall(top="T", face="F"),
    ),
    Drawing(
        """
        ::::  HHHo  IIIb  .WW.  sWWs
        :bb:  HOOo  IWWb  .ss.  rssr
        :bb:  HOOo  IWWb  rrrr  .rr.
        ::::  dddd  nnnn  .jj.  .jj.
        """,
        Wall(top="T", face="F f", north="L"),
    ),
    Drawing(
        """
        :::::  HHHHd  IIIIn  .WWW.  sWWWs
        ::g::  HOOOd  IBBBn  .sss.  rsssr
        :g:g:  HOdOd  IBWBn  rrrrr  .rrr.
        ::g::  HOOOd  IBBBn  srrrs  .rrr.
        :::::  ddddk  nnnnk  .j.j.  .j.j.
        """,
        Wall(top="T", face="FFFFm fmfff", north="L"),
    ),
    Drawing(
        """
        ::::::  HHHHHd  IIIIIn  ..WW..  ..WW..
        ::gg::  HOOOOd  IBBBBn  .WWWW.  sWWWWs
        :g::g:  HOddOd  IBWWBn  ..ss..  r.ss.r
        :g::g:  HOdoOd  IBWWBn  rrrrrr  .rrrr.
        ::gg::  HOOOOd  IBBBBn  srrrrs  .rrrr.
        ::::::  dddddk  nnnnnk  .j..j.  .j..j.
        """,
        Wall(top="T", face="FFm mff", north="L", west="L", east="t"),
    ),
    Drawing(
        """
        ::::::::  HHHHHHHd  IIIIIIIn  ..WWWW..  ..WWWW..
        ::::::::  HOdddOOd  IbbbbbBn  .WWWWWW.  sWWWWWWs
        :::gg:::  HdOoOoOd  IbbbbWBn  ..ksks..  r.ksks.r
        ::g::g::  HdoOooOd  IWbbWbBn  ..ssss..  .rssssr.
        ::g::g::  HdOoOoOd  IbWWbbBn  .rrrrrr.  ..rrrr..
        :::gg:::  HOoooOOd  IbbbbbBn  srrrrrrs  ..rrrr..
        ::::::::  HOOOOOOd  IBBBBBBn  ..jjjj..  ..jjjj..
        ::::::::  dddddddk  nnnnnnnk  ..j..j..  .j....j.
        """,
        Wall(top="T", face="FFFm mmmm fmff", north="L", west="L", east="t"),
    ),
    Drawing(
        """
        ::::::::::::  HHHHHHHHHHHd  IIIIIIIIIIIn  ....WWWW....  ....WWWW....
        ::::::::::::  HdOOOOOOOdOd  InBBBBBBBnBn  ...WWWWWL...  ss.WWWWWL.ss
        ::::::::::::  HOOdddddOOOd  IBnnnnnnnBBn  ..WWWWWWLL..  rrWWWWWWLLrr
        :::::gg:::::  HOdOoooOoOOd  IBnbbbbbWBBn  ...skssks...  rr.skssks.rr
        ::::gggg::::  HOdoOoOooOOd  IBnbbbbWWBBn  ...ssssss...  .rrssRRssrr.
        :::gg::gg:::  HOdooOoooOOd  IBWWbbWWbBBn  ....ssss....  ..rrssssrr..
        :::gg::gg:::  HOdoOoOooOOd  IBnWWWWbbBBn  ..rrrRRrrr..  ...rrRRrr...
        ::::gggg::::  HOdOoooOoOOd  IBnbWWbbbBBn  .rrrrrrrrrr.  ...rrrrrr...
        :::::gg:::::  HOOoooooOOOd  IBnbbbbbbBBn  .rRWWWWWWRr.  ...WWWWWW...
        ::::::::::::  HdOOOOOOOdOd  InBBBBBBBnBn  .ssrrrrrrss.  ...rrrrrr...
        ::::::::::::  HOOOOOOOOOOd  IBBBBBBBBBBn  ...jj..jj...  ...jj..jj...
        ::::::::::::  dddddddddddk  nnnnnnnnnnnk  ..JJJ..JJJ..  ..JJJ..JJJ..
        """,
        Wall(top="T", face="FFFFFm FFFFFm mmmmmm ffmfff ffmfff", north="L", west="L", east="t"),
    ),
]

sheets = PixelSkin(
    PALETTE,
    shine=("HOodIBbn", "WHHOWIIB"),
    dull=("HOodIBbnW", "1222B::::"),
    grid_colour="#4e423e",
    drawings=DRAWINGS,
).sheets
