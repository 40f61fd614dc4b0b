#include "search/board.h"

#include <string.h>

bool wb_board_frame(WbBoard *board, const WbPuzzle *puzzle, WbBudget *budget, WbArena *arena) {
    int32_t stride = puzzle->cols + 1;
    *board = (WbBoard){stride, stride * (puzzle->rows + 2), {1, stride, -1, -stride}, NULL};
    board->kind = WB_CLAIM(budget, arena, uint8_t, board->size);
    if (!board->kind) {
        return false;
    }
    memset(board->kind, WB_FRAME, (size_t)stride);
    for (int32_t row = 0; row < puzzle->rows; row++) {
        uint8_t *line = board->kind + (row + 1) * stride;
        memcpy(line, puzzle->grid + row * puzzle->cols, (size_t)puzzle->cols);
        line[puzzle->cols] = WB_FRAME;
    }
    memset(board->kind + board->size - stride, WB_FRAME, (size_t)stride);
    return true;
}

bool wb_board_copy(WbBoard *copy, const WbBoard *board, WbBudget *budget, WbArena *arena) {
    *copy = *board;
    copy->kind = WB_CLAIM(budget, arena, uint8_t, board->size);
    if (copy->kind) {
        memcpy(copy->kind, board->kind, (size_t)board->size);
    }
    return copy->kind != NULL;
}
