"""How far a house rule may go. Within these the solver stays exact and under 1 GiB."""

FORMAT_VERSION = 1
MAX_FILE_BYTES = 64 * 1024
MAX_BASED_ON_DEPTH = 16
MAX_BOXES = 18
MAX_BONUS_AT = 126
MAX_POINTS = 1000
MAX_ROLLS = 5
MAX_CLOCK = 600
MAX_NAME = 40
MAX_DESCRIPTION = 160
