"""The measures of the table and its places. The scripts in tools/ build from the same measures.

The unit is a die's edge and z is up. The felt is z = 0, centred on the origin, and the player sits at -y.
"""

from game.physics.layout import CUP_DEPTH, CUP_RADIUS, CUP_VISIBLE_WALL, TRAY_INRADIUS, TRAY_WALL_HEIGHT

FLOOR_HEIGHT = -14.0
TABLE_HEIGHT = -0.3
TABLE_RADIUS = 11.5
SEAT_DISTANCE = 14.0  # from the middle of the tray to a rival's origin

RIM_INRADIUS = TRAY_INRADIUS - 0.21  # where the leaning wall overhangs the felt
TRAY_OUTER_INRADIUS = TRAY_INRADIUS + 0.8

CUP_OUTER_RADIUS = CUP_RADIUS + CUP_VISIBLE_WALL
CUP_FOOT = 0.2  # from the cup's inner floor down to what it stands on
CUP_MIDDLE = (CUP_DEPTH - CUP_FOOT) / 2
CUP_HALF_HEIGHT = (CUP_DEPTH + CUP_FOOT) / 2

# A rail for held dice lies on the tray's wall in front of each place.
# It is as much wider and longer as the dice of that place are shown larger.
RAIL_HEIGHT = TRAY_WALL_HEIGHT + 0.14
RAIL_HALF_DEPTH = 0.66
RAIL_END = 0.14  # beyond the room for its dice
DIE_PITCH = 1.09  # from one die to the next, on a rail

RIVAL_ROW = 1.9  # from the middle of the tray to the row of a rival's loose dice

PAD_SIZE = (2.2, 2.8, 0.16)
PENCIL_LENGTH, PENCIL_RADIUS = 4.1, 0.22
HOURGLASS_HEIGHT, HOURGLASS_RADIUS = 3.6, 1.05
HOURGLASS_CAP = 0.24
SAND_HEIGHT = 1.05  # when it is all in one bulb
