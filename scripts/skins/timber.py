"""The default skin: pine crates in a brick warehouse. Crates turn blue on the blue bays."""

from pixelart import Drawing, PixelSkin, Wall

PALETTE = {
    ".": "#352c2a",  # floor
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
    "r": "#f0443c",  # cap and shirt
    "R": "#b02428",
    "s": "#ffd2af",  # skin
    "h": "#7a4420",  # hair, boots
    "j": "#8aa8f0",  # overalls
    "J": "#5f7fd0",
    "L": "#c8b4a4",  # wall: lit rim, coping, shaded rim
    "T": "#a08c82",
    "t": "#87746c",
    "F": "#8f5046",  # wall: bricks, mortar
    "f": "#75403a",
    "m": "#502c2a",
    "X": "#ff4040",
    "1": "#6c6c6c",  # invalid crate
    "2": "#4e4e4e",
}

DRAWINGS = [
    Drawing(
        """
        :::  HHo  IIb  .s.  rsr
        :g:  HOo  IWb  rrr  .r.
        :::  ddd  nnn  j.j  j.j
        """,
        Wall(top="T", face="F"),
    ),
    Drawing(
        """
        ::::  HHHo  IIIb  .rr.  srrs
        :gg:  HoOo  IWWb  .ss.  rssr
        :gg:  HOOo  IWWb  sjjs  .jj.
        ::::  dddd  nnnn  .JJ.  .JJ.
        """,
        Wall(top="T", face="F f", north="L"),
    ),
    Drawing(
        """
        :::::  HHHHo  IIIIb  .rrr.  srrrs
        ::g::  HddOo  IbWbb  .sss.  rsssr
        :g:g:  HdOdo  IWWWb  rrjrr  .rjr.
        ::g::  HOOOo  IbWbb  sjjjs  .jjj.
        :::::  ddddd  nnnnn  .J.J.  .J.J.
        """,
        Wall(top="T", face="FFFFm fmfff", north="L"),
    ),
    Drawing(
        """
        ::::::  HHHHHd  IIIIIn  ..rr..  ..rr..
        ::gg::  HddOOd  IbbbBn  .rrrr.  srrrrs
        :g::g:  HdOdOd  IbWbBn  ..ss..  r.ss.r
        :g::g:  HOddOd  IbbbBn  .rjjr.  .rjjr.
        ::gg::  HOOOOd  IBBBBn  s.jj.s  ..jj..
        ::::::  dddddk  nnnnnk  .J..J.  .J..J.
        """,
        Wall(top="T", face="FFm mff", north="L", west="L", east="t"),
    ),
    Drawing(
        """
        ::::::::  HHHHHHHd  IIIIIIIn  ..rrrr..  ..rrrr..
        ::::::::  HOdddOOd  IbbbbbBn  ..rrrrr.  s.rrrr.s
        :::gg:::  HdOoOoOd  IbbbbWBn  ..skss..  r.skss.r
        ::g::g::  HdoOooOd  IWbbWbBn  ..ssss..  .rssssr.
        ::g::g::  HdOoOoOd  IbWWbbBn  .rjrrjr.  ..jrrj..
        :::gg:::  HOoooOOd  IbbbbbBn  .sjjjjs.  ..jjjj..
        ::::::::  HOOOOOOd  IBBBBBBn  ..jjjj..  ..jjjj..
        ::::::::  dddddddk  nnnnnnnk  ..J..J..  ..J..J..
        """,
        Wall(top="T", face="FFFm mmmm fmff", north="L", west="L", east="t"),
    ),
    Drawing(
        """
        ::::::::::::  HHHHHHHHHHHd  IIIIIIIIIIIn  ....rrrr....  ....rrrr....
        ::::::::::::  HdOOOOOOOdOd  InBBBBBBBnBn  ...rrWWrr...  ss.rrWWrr.ss
        ::::::::::::  HOOdddddOOOd  IBnnnnnnnBBn  ..RRRRRRRR..  ssRRRRRRRRss
        :::::gg:::::  HOdOoooOoOOd  IBnbbbbbWBBn  ...skssks...  rr.skssks.rr
        ::::gggg::::  HOdoOoOooOOd  IBnbbbbWWBBn  ...ssssss...  .rrssRRssrr.
        :::gg::gg:::  HOdooOoooOOd  IBWWbbWWbBBn  ....ssss....  ..rrssssrr..
        :::gg::gg:::  HOdoOoOooOOd  IBnWWWWbbBBn  ..rrjrrjrr..  ...rjrrjr...
        ::::gggg::::  HOdOoooOoOOd  IBnbWWbbbBBn  .rrrjjjjrrr.  ...rjjjjr...
        :::::gg:::::  HOOoooooOOOd  IBnbbbbbbBBn  .ssjjjjjjss.  ...jjjjjj...
        ::::::::::::  HdOOOOOOOdOd  InBBBBBBBnBn  ...jjjjjj...  ...jjjjjj...
        ::::::::::::  HOOOOOOOOOOd  IBBBBBBBBBBn  ...JJ..JJ...  ...JJ..JJ...
        ::::::::::::  dddddddddddk  nnnnnnnnnnnk  ..hhh..hhh..  ..hhh..hhh..
        """,
        Wall(top="T", face="FFFFFm FFFFFm mmmmmm ffmfff ffmfff", north="L", west="L", east="t"),
    ),
]

sheets = PixelSkin(
    PALETTE,
    shine=("HOodIBbn", "WHHOWIIB"),
    dull=("HOodIBbnW", "1222B::::"),
    pad=":",
    grid_colour="#4e423e",
    drawings=DRAWINGS,
).sheets
