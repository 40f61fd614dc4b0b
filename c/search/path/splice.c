/* Where many walls save the same, a price buys all of them or none, and neither route is near K.
 * Changing from one to the other part of the way uses just as many breaks as there are. */
#include "search/path/splice.h"

#include <string.h>

/* After how many moves of each route they meet. */
typedef struct {
    int32_t lavish, frugal;
} Meeting;

/* `moves_to` and `breaks_to` have room for a number a square, and for one a move and the start. */
static Meeting best_meeting(const WbSearch *search, const WbMoves *lavish, const WbMoves *frugal,
                            int32_t *moves_to, int32_t *breaks_to) {
    const WbBoard *board = &search->board;
    wb_board_fill(board, moves_to, 0);
    WbSquare square = wb_start(search);
    breaks_to[0] = 0;
    for (int32_t move = 0; move < frugal->count; move++) {
        square += board->step[frugal->at[move]];
        moves_to[square] = move + 1;
        breaks_to[move + 1] = breaks_to[move] + board->kind[square];
    }
    Meeting best = {0, 0};
    int32_t breaks = breaks_to[frugal->count];
    square = wb_start(search);
    for (int32_t move = 0; move < lavish->count; move++) {
        square += board->step[lavish->at[move]];
        breaks += board->kind[square];
        Meeting here = {move + 1, moves_to[square]};
        if (here.frugal - here.lavish > best.frugal - best.lavish &&
            breaks - breaks_to[here.frugal] <= search->rules.breaks) {
            best = here;
        }
    }
    return best;
}

void wb_offer_splice(WbSearch *search, const WbMoves *lavish, const WbMoves *frugal) {
    WbArena scratch = wb_arena(search->budget->memory);
    int32_t size = search->board.size;
    int32_t *moves_to = WB_CLAIM(search->budget, &scratch, int32_t, size + frugal->count + 1);
    WbMoves moves = {0};
    if (moves_to && WB_RESERVE(search->budget, &scratch, moves, frugal->count + 1)) {
        Meeting at = best_meeting(search, lavish, frugal, moves_to, moves_to + size);
        if (at.lavish > 0 && moves.at) {
            moves.count = at.lavish + frugal->count - at.frugal;
            memcpy(moves.at, lavish->at, (size_t)at.lavish);
            memcpy(moves.at + at.lavish, frugal->at + at.frugal, (size_t)(moves.count - at.lavish));
            wb_offer(search, &moves);
        }
    }
    wb_arena_release(&scratch);
}
