#include "core/arena.h"

#include <stdalign.h>
#include <stdlib.h>

/* Each block is its own malloc, so that sanitizers see its bounds and it can be returned early. */
typedef struct WbBlock {
    alignas(max_align_t) struct WbBlock *older;
    struct WbBlock *newer;
    size_t bytes;
} Block;

WbArena wb_arena(WbMemory *memory) {
    return (WbArena){.memory = memory};
}

size_t wb_memory_left(const WbMemory *memory) {
    return memory->budget > memory->used ? memory->budget - memory->used : 0;
}

/* The size of the block for a request, or 0 if it must be refused. */
static size_t admit(WbMemory *memory, size_t count, size_t size, size_t replaced_bytes) {
    if (++memory->requests == memory->refused_request) {
        return 0;
    }
    if (size != 0 && count > (SIZE_MAX - sizeof(Block)) / size) {
        return 0;
    }
    size_t bytes = sizeof(Block) + count * size;
    return bytes <= wb_memory_left(memory) + replaced_bytes ? bytes : 0;
}

static void *attach(WbArena *arena, Block *block, size_t bytes) {
    if (!block) {
        return NULL;
    }
    *block = (Block){.older = arena->newest, .bytes = bytes};
    if (block->older) {
        block->older->newer = block;
    }
    arena->newest = block;
    WbMemory *memory = arena->memory;
    memory->used += bytes;
    if (memory->used > memory->peak) {
        memory->peak = memory->used;
    }
    return block + 1;
}

static void detach(WbArena *arena, const Block *block) {
    if (block->older) {
        block->older->newer = block->newer;
    }
    if (block->newer) {
        block->newer->older = block->older;
    } else {
        arena->newest = block->older;
    }
    arena->memory->used -= block->bytes;
}

void *wb_alloc(WbArena *arena, size_t count, size_t size) {
    size_t bytes = admit(arena->memory, count, size, 0);
    return bytes ? attach(arena, malloc(bytes), bytes) : NULL;
}

void *wb_alloc_zeroed(WbArena *arena, size_t count, size_t size) {
    size_t bytes = admit(arena->memory, count, size, 0);
    return bytes ? attach(arena, calloc(1, bytes), bytes) : NULL;
}

void *wb_resize(WbArena *arena, void *block, size_t count, size_t size) {
    if (!block) {
        return wb_alloc(arena, count, size);
    }
    Block *old = (Block *)block - 1;
    size_t old_bytes = old->bytes;
    size_t bytes = admit(arena->memory, count, size, old_bytes);
    if (!bytes) {
        return NULL;
    }
    detach(arena, old);
    Block *moved = realloc(old, bytes);
    if (!moved) {
        attach(arena, old, old_bytes);
        return NULL;
    }
    return attach(arena, moved, bytes);
}

void wb_free(WbArena *arena, void *block) {
    if (block) {
        Block *header = (Block *)block - 1;
        detach(arena, header);
        free(header);
    }
}

void wb_arena_release(WbArena *arena) {
    Block *block = arena->newest;
    while (block) {
        Block *older = block->older;
        arena->memory->used -= block->bytes;
        free(block);
        block = older;
    }
    arena->newest = NULL;
}
