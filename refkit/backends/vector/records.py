"""The records of 64-bit words that plans write and the drivers read."""

from collections.abc import Sequence

import numpy as np

from refkit.core.dtypes import Array

# Counters say where a step is: the thread's part, the turn, and the band's start on each axis.
PART, TURN, BAND_AXES = range(3)

# A program is one kernel and the walk over its tiles. The fields are followed by (length, tile
# length, tile count) for each axis, the last two being the kernel's rows and columns; then, for
# each view, VIEW_FIELDS words, its step for each of the first COUNTERS counters, and (step, table)
# for each axis before those two.
KERNEL, KERNEL_WORDS, TILES, RANK, VIEWS, COUNTERS, PROGRAM_FIELDS = range(7)
AXIS_FIELDS = 3
BUFFER, OFFSET, VIEW_FIELDS = range(3)
MOST_VIEWS = 32

# A stage is programs that run in each of a range of turns. SPANS, if not 0, is the address of a
# narrower range for each band. The fields are followed by the programs' addresses.
FIRST_TURN, END_TURN, SPANS, PROGRAMS, STAGE_FIELDS = range(5)

# A step is what threads share: the tiles of one program, or bands that each go through its stages.
# The fields are followed by AXIS_FIELDS words for each axis of bands, and the stages' addresses.
PARTS, BANDS, BAND_RANK, STAGES, STEP_FIELDS = range(5)

# A layer. BUFFERS has room for a zero and the address of each of a run's ARRAYS, of which the
# INPUTS come first. The fields are followed by the steps' addresses.
BUSY, RUN_PART, SEATS, BUFFERS, INPUTS, ARRAYS, STEPS, LAYER_FIELDS = range(8)

# Each thread has a seat, two cache lines from the next. Seat 0 is the caller's.
# Its first word is one of the three states. A thread's part of a step is cut into SHARES, and
# SEAT_CLAIMED counts those that some thread has begun.
SEAT_RUN_PART, SEAT_STEP, SEAT_BUFFERS, SEAT_CLAIMED = range(1, 5)
SHARES = 8
SEAT_WORDS = 16
IDLE, POSTED, WORKING = range(3)


def record(words: Sequence[int]) -> Array:
    return np.array(words, np.int64)
