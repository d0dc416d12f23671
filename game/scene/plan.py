"""Where things stand on the table. The scripts in tools/models build and bake from the same measures."""

from game.physics.layout import CUP_DEPTH, CUP_RADIUS, CUP_VISIBLE_WALL, TRAY_INRADIUS, TRAY_WALL_HEIGHT

DICE = 5

LAMP = (-11.0, 5.0, 23.0)
LAMP_RADIUS = 2.6
CANDLE = (TRAY_INRADIUS + 1.7, TRAY_INRADIUS + 0.6, 3.9)  # the flame
LIGHTMAP_REACH = 17.0  # the baked shadows cover this far from the centre

RIM_INRADIUS = TRAY_INRADIUS - 0.21  # where the leaning wall overhangs the felt
TRAY_OUTER_INRADIUS = TRAY_INRADIUS + 0.8

# Each side has a rail for held dice, centred this far from the middle of the tray.
RAIL_DISTANCE = TRAY_INRADIUS + 0.95
RAIL_HEIGHT = TRAY_WALL_HEIGHT + 0.14
RAIL_HALF_SIZE = (3.95, 0.98)
ROW_DISTANCE = TRAY_INRADIUS - 3.0
COLUMN_PITCH = 1.42

CUP_OUTER_RADIUS = CUP_RADIUS + CUP_VISIBLE_WALL
CUP_FOOT = 0.2  # from the cup's inner floor down to what it stands on
CUP_MIDDLE = (CUP_DEPTH - CUP_FOOT) / 2
CUP_HALF_HEIGHT = (CUP_DEPTH + CUP_FOOT) / 2


def column_x(die: int) -> float:
    return (die - (DICE - 1) / 2) * COLUMN_PITCH
