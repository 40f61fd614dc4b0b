/* The programs in this folder solve the judges' problems as students do, and share no code with
 * the library. Each is right unless its argument names a slip. */
#ifndef SLIP_H
#define SLIP_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SLIP(name) (argc > 1 && strcmp(argv[1], name) == 0)

static const int DR[4] = {0, 1, 0, -1};
static const int DC[4] = {1, 0, -1, 0};

static int read_number(void) {
    char word[12];
    return scanf("%11s", word) == 1 ? (int)strtol(word, NULL, 10) : 0;
}

static char grid[1000][1001];

static void read_grid(int rows) {
    for (int row = 0; row < rows; row++) {
        if (scanf("%1000s", grid[row]) != 1) {
            exit(1);
        }
    }
}

#endif
