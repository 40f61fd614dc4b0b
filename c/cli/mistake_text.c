#include "cli/mistake_text.h"

static const MistakeText TEXTS[WB_MISTAKE_COUNT] = {
    [WB_MISTAKE_ONE_VISITED] =
        {"one-visited", "One visited flag per cell",
         "Keep a flag for each number of breaks: visited[row][col][breaks]."},
    [WB_MISTAKE_BROKE_FLAG] = {"broke-flag", "Visited knows only whether a wall was broken",
                               "Index visited by the number of breaks, from 0 to K."},
    [WB_MISTAKE_EXACT_LAYER] = {"exact-layer", "Reads only the layer with exactly K breaks",
                                "Take the best arrival at the exit with any number of breaks."},
    [WB_MISTAKE_RIGHT_DOWN] = {"right-down", "Moves only right and down",
                               "Try all four directions."},
    [WB_MISTAKE_NEVER_WAITS] = {"never-waits", "Never waits, or visited blocks the wait",
                                "At a wall by night, queue the same cell again, though visited."},
    [WB_MISTAKE_PLUS_TWO] =
        {"plus-two", "Pushes wait-and-break as +2 into a plain queue",
         "Queue the wait as a step of its own, so that the queue stays sorted."},
    [WB_MISTAKE_STARTS_AT_NIGHT] = {"starts-at-night", "Starts at night",
                                    "The first move is by day: break on moves 1, 3, 5 and so on."},
    [WB_MISTAKE_NEVER_REVISITS] = {"never-revisits", "Never revisits a cell",
                                   "Put the items held into the state: visited[row][col][mask]."},
    [WB_MISTAKE_ITEM_COUNT] = {"item-count", "Visited by item count instead of item set",
                               "Index visited by a bit mask of the items held."},
    [WB_MISTAKE_NEAREST_ITEM] = {"nearest-item", "Nearest item first",
                                 "Try every order of the items, or search over sets of them."},
    [WB_MISTAKE_WRONG_COUNT] = {"wrong-count", "Counts steps for cells, or cells for steps",
                                "Start the distance at 1 to count cells, and at 0 to count steps."},
    [WB_MISTAKE_IGNORES_NIGHT] = {"ignores-night", "Ignores day and night",
                                  "Break walls by day only, and wait out the night."},
    [WB_MISTAKE_SWAPS_SIDES] = {"swaps-sides", "Swaps width and height",
                                "Check which of the two comes first in the input."},
    [WB_MISTAKE_STOPS_AT_EXIT] = {"stops-at-exit", "Stops at the exit without every item",
                                  "Finish only on the exit with every item in hand."},
    [WB_MISTAKE_AVOIDS_EXIT] = {"avoids-exit", "Cannot cross the exit",
                                "Treat the exit as floor while items are missing."},
    [WB_MISTAKE_PAYS_TWICE] = {"pays-twice", "Pays again for a wall that it has broken",
                               "Remember which walls are broken, not just how many."},
};

const MistakeText *mistake_text(WbMistake mistake) {
    return &TEXTS[mistake];
}
