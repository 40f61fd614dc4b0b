/* Which formats a map fits. */
#ifndef WB_FORMATS_DETECT_H
#define WB_FORMATS_DETECT_H

#include "formats/find.h"

/* The likeliest format, by the rules in docs/formats.md. */
WbFormat wb_detect(const WbFoundMap *map, const WbOverrides *overrides);

/* Bit 1 << format for each format but `chosen` that reads the map and suits its layout. */
uint32_t wb_other_formats(const WbFoundMap *map, const WbOverrides *overrides, WbFormat chosen);

/* Whether the map's K, if it has one, is meant as K in this format. */
bool wb_takes_breaks(const WbFoundMap *map, const WbFormatInfo *info);

/* Why the text around the grid rules a format out, or no message. */
WbMessage wb_layout_fault(const WbFoundMap *map, const WbFormatInfo *info,
                          const WbOverrides *overrides);

#endif
