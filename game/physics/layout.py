"""The measures that the physics and the models share.

The unit is a die's edge. The felt is the plane z = 0, with the tray's centre at the origin. The player
sits at -y and the opponent at +y.
"""

DIE_EDGE = 1.0
DIE_ROUNDING = 0.1

# An octagon with flat sides facing the axes, measured where the wall meets the felt.
TRAY_SIDES = 8
TRAY_INRADIUS = 6.0
TRAY_WALL_HEIGHT = 1.5
TRAY_WALL_LEAN_DEGREES = 10.0

# The cup's origin is the middle of its inner floor, and its mouth points along its own +z.
CUP_RADIUS = 1.9
CUP_DEPTH = 4.6
CUP_VISIBLE_WALL = 0.18

# Where the player's throw starts, with the cup upright. The far side's is this, turned half a circle.
CUP_START = (2.3, -2.3, 2.4)

# No die leaves the tray's outline or rises above this, so a camera can frame every throw.
THROW_CEILING = 7.5
