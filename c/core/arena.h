/* Bounded allocation. Every function returns NULL when the size overflows, the budget is spent or
 * the system refuses. Put results in the caller's arena and working memory in a scratch one:
 *
 *     WbArena scratch = wb_arena(arena->memory);
 *     ...
 *     wb_arena_release(&scratch);
 */
#ifndef WB_CORE_ARENA_H
#define WB_CORE_ARENA_H

#include "wallbreaker.h"

void *wb_alloc(WbArena *arena, size_t count, size_t size);
void *wb_alloc_zeroed(WbArena *arena, size_t count, size_t size);

/* Like realloc: `block` may be NULL, and is left intact on failure. */
void *wb_resize(WbArena *arena, void *block, size_t count, size_t size);

/* Returns one block early. `block` may be NULL. */
void wb_free(WbArena *arena, void *block);

/* Bytes that the budget still allows. */
size_t wb_memory_left(const WbMemory *memory);

#define WB_NEW(arena, Type, count) ((Type *)wb_alloc(arena, (size_t)(count), sizeof(Type)))
#define WB_NEW_ZEROED(arena, Type, count)                                                          \
    ((Type *)wb_alloc_zeroed(arena, (size_t)(count), sizeof(Type)))

#endif
