"""The atelier as pixel art, for tiles too small to show the painting."""

from pixelart import Drawing, PixelSkin, Wall

PALETTE = {
    ".": "#48301f",  # parquet
    ",": "#402a1c",
    ":": "#982040",  # rug, its medallion
    "g": "#e0a848",
    "L": "#88b0a4",  # wall: rim, top, panelling
    "T": "#5c8880",
    "F": "#305450",
    "f": "#24403c",
    "C": "#fff4dc",  # canvas, its frame
    "O": "#d8b484",
    "o": "#9c7448",
    "Y": "#ffd450",  # painting: frame, sky, hill
    "y": "#b88420",
    "B": "#58b0f0",
    "G": "#38984c",
    "W": "#ffffff",
    "r": "#ffb020",  # painter: beret, face, smock
    "s": "#f8c8a0",
    "j": "#70a0ff",
    "k": "#20181c",
    "X": "#e02020",
    "1": "#a8a4a0",  # invalid canvas
    "2": "#706c68",
}

DRAWINGS = [
    Drawing(
        """
        g:  CO  WB  r.  .r
        ::  Oo  BG  jj  jj
        """,
        Wall(top="T", face="T"),
    ),
    Drawing(
        """
        :::  CCO  BBY  .r.  jrj
        :g:  CCO  GGY  jjj  .j.
        :::  OOo  YYy  C.C  C.C
        """,
        Wall(top="T", face="F"),
    ),
    Drawing(
        """
        ::::  OOOo  YYYy  rrr.  rrrs
        :gg:  OCCo  YBBy  .ss.  jssj
        :gg:  OCCo  YGGy  jjjj  .jj.
        ::::  oooo  yyyy  .jj.  .jj.
        """,
        Wall(top="T", face="F", north="L"),
    ),
    Drawing(
        """
        :::::  OOOOo  YYYYy  rrrr.  rrrrs
        ::g::  OCCCo  YBBWy  .sss.  jsssj
        :g:g:  OCCCo  YGBBy  jjjjj  .jjj.
        ::g::  OCCCo  YGGGy  sjjjs  .jjj.
        :::::  ooooo  yyyyy  .C.C.  .C.C.
        """,
        Wall(top="T", face="F f", north="L"),
    ),
    Drawing(
        """
        ::::::  OOOOOo  YYYYYy  .rrr..  .rrr..
        ::gg::  OCCCCo  YBBBWy  .rrrr.  srrrrs
        :g::g:  OCCCCo  YBBBBy  ..ss..  j.ss.j
        :g::g:  OCCCCo  YGGBGy  jjjjjj  .jjjj.
        ::gg::  OCCCCo  YGGGGy  sjjjjs  .jjjj.
        ::::::  oooooo  yyyyyy  .C..C.  .C..C.
        """,
        Wall(top="T", face="FFf f", north="L"),
        floor="...,,, " * 3 + ",,,... " * 3,
    ),
    Drawing(
        """
        ::::::::  OOOOOOOk  YYYYYYYk  ..rrrr..  ..rrrr..
        ::::::::  OCCCCCok  YBBBBByk  .rrrrr..  srrrrr.s
        :::gg:::  OCCCCCok  YBBBWByk  ..sksk..  j.sksk.j
        ::g::g::  OCCCCCok  YBGBBByk  ..ssss..  .jssssj.
        ::g::g::  OCCCCCok  YGGGBGyk  .jjrrjj.  ..jrrj..
        :::gg:::  OCCCCCok  YGGGGGyk  sjjjjjjs  ..jjjj..
        ::::::::  Oooooook  Yyyyyyyk  .jjjjjj.  .jjjjjj.
        ::::::::  kkkkkkkk  kkkkkkkk  ..C..C..  .C....C.
        """,
        Wall(top="T", face="L FFFf f", north="L", west="L", east="F"),
        floor="....,,,, " * 4 + ",,,,.... " * 4,
    ),
]

companions = PixelSkin(
    PALETTE,
    shine=("COoYyBG", "WCOWYCB"),
    dull=("COoYyBGW", "122gy111"),
    grid_colour="#74543c",
    drawings=DRAWINGS,
).companions
