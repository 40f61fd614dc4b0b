/* What a map means in one format. It is worked out from the census, so trying every format costs
 * next to nothing, and only the chosen one is built. */
#ifndef WB_FORMATS_INTERPRET_H
#define WB_FORMATS_INTERPRET_H

#include "formats/cells.h"
#include "formats/locate/find.h"

typedef struct {
    WbFoundMap *map;
    WbCensus census;
    const WbOverrides *overrides;
} WbSubject;

typedef struct {
    WbFormat format;
    WbMessage fault;
    WbLevel level; /* without its grid and items */
    WbSymbolUse symbols[WB_MAX_SYMBOLS];
    int32_t counts[WB_MEANINGS];
    int32_t unknown_cells;
    WbMessage legend_note; /* if a common legend was needed */
    bool takes_k;
    bool swapped; /* the header has its sides in the other order */
    bool surplus; /* the header has numbers that the format has no place for */
} WbInterpretation;

void wb_interpret(WbInterpretation *interpretation, const WbSubject *subject, WbFormat format);

/* Turns the map's cells into those of a level without a fault. The map cannot be used again. */
WbLevel wb_build_level(const WbInterpretation *interpretation, const WbSubject *subject);

/* Whether the text states a K for sure, rather than in passing. */
bool wb_states_k(const WbFacts *facts);

#endif
