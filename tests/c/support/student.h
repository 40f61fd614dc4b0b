/* A solution to every judge's problem as students write them, with a switch for each slip. It runs
 * in this process, and shares no code with the library. */
#ifndef WB_TESTS_STUDENT_H
#define WB_TESTS_STUDENT_H

#include "support/judge_input.h"

typedef enum {
    RIGHT,
    /* What `visited` remembers, and the queue. */
    ONE_FLAG,
    ONE_FLAG_ON_POP,
    ONE_FLAG_AND_TESTS_ON_PUSH,
    ONE_FLAG_BUT_NONE_AT_START,
    BROKE_OR_NOT,
    TOP_LAYERS_MERGED,
    COUNTS_ITEMS,
    CLEARS_FLAGS,
    STACK,
    PLAIN_QUEUE,
    QUEUE_OF_3000,
    MARKS_ON_POP,
    /* Moves. */
    ONLY_RIGHT_AND_DOWN,
    NO_UP,
    NO_UP_LEFT,
    NO_LAST_JUMP,
    K_LAYERS,
    TEN_LAYERS,
    THIRTY_LAYERS,
    HALF_THE_WALLS,
    THIN_WALLS_ONLY,
    NO_WAITING,
    WAITS_IN_ONE_GO,
    NIGHT_FIRST,
    ALWAYS_DAY,
    /* Things. */
    NEAREST_FIRST,
    ERASES_ITEMS,
    GLOBAL_KEYS,
    FETCHES_SWORD,
    SWORD_BREAKS,
    TIE_WINS,
    DRY_IS_ZERO,
    LAST_SOURCE_ONLY,
    SOURCES_IN_TURN,
    TICK_PER_POP,
    /* The ends, input and output. */
    TESTS_ON_PUSH,
    READS_LAYER_K,
    ANY_ARRIVAL,
    EXIT_BLOCKS,
    TRUSTS_START,
    MANHATTAN,
    INFINITY_OF_100,
    INFINITY_OF_2000,
    FIFTY_COLUMNS,
    SIDES_SWAPPED,
    ONE_TOO_MANY,
    SHOUTS,
    KEEPS_BEST,
    FIRST_ROOM_ONLY,
    SEARCH_PER_WALL,
} Slip;

enum { STUDENT_OUTPUT_BYTES = 64 };

/* Prints its answers to `output`, and returns the work done, in states. It stops once that is past
 * `most_work`. It fails the test if the input breaks a promise. */
long run_student(const Judge *judge, Slip slip, const char *input, long most_work,
                 char output[STUDENT_OUTPUT_BYTES]);

#endif
