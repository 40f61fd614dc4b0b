#include "formats/messages.h"

#include <string.h>

#include "formats/unicode.h"
#include "problems/digits.h"

#define SENTENCE(name, sentence) [WB_SAY_##name] = (sentence),
static const char *const SENTENCES[WB_SAY_END] = {[WB_SAY_NOTHING] = "", WB_MESSAGES(SENTENCE)};

WbMessage wb_quoting(WbMessage message, WbSpan text) {
    const uint8_t *begin = text.begin;
    const uint8_t *end = text.end;
    static const char hex[] = "0123456789abcdef";
    char *out = message.text;
    const char *last_start = message.text + sizeof message.text - sizeof "\\xNN...";
    while (begin < end && out <= last_start) {
        WbCharacter character = wb_utf8_next(begin, end);
        if (wb_is_printable(character.code)) {
            out = (char *)wb_utf8_put((uint8_t *)out, character.code);
            begin += character.bytes;
        } else if (*begin == '\t' || *begin == '\n' || *begin == '\r') {
            *out++ = ' ';
            begin++;
        } else {
            *out++ = '\\';
            *out++ = 'x';
            *out++ = hex[*begin >> 4];
            *out++ = hex[*begin++ & 15];
        }
    }
    if (begin < end) {
        memset(out, '.', 3);
    }
    return message;
}

void wb_add_note(WbReading *reading, WbMessage note) {
    for (int32_t index = 0; index < reading->note_count; index++) {
        if (reading->notes[index].line == note.line &&
            (reading->notes[index].code == note.code || note.code == WB_SAY_IGNORED_TEXT)) {
            return;
        }
    }
    if (note.code && reading->note_count < WB_MAX_NOTES) {
        reading->notes[reading->note_count++] = note;
    }
}

static char *put_text(char *out, const char *text) {
    size_t length = strlen(text);
    memcpy(out, text, length + 1);
    return out + length;
}

static char *put_keys(char *out) {
    for (WbField field = 0; field < WB_FIELDS; field++) {
        out = put_text(put_text(out, wb_field_info(field)->key), ", ");
    }
    return out;
}

char *wb_put_values(char *out, int32_t expected) {
    if (expected >= WB_FIELDS) {
        return put_text(out, expected == WB_EXPECT_PLACE ? "row,column" : "a format's name");
    }
    const WbFieldInfo *info = wb_field_info((WbField)expected);
    if (info->kind == WB_VALUE_NUMBER) {
        return wb_put_digits(put_text(out, "a whole number from 0 to "), INT32_MAX);
    }
    for (const char *at = info->values; *at; at++) {
        out = put_text(out, *at == '|' ? " or " : (char[]){*at, '\0'});
    }
    return out;
}

/* Fields are told apart by their initials. */
static char *put_field(char *out, const WbMessage *message, char initial) {
    switch (initial) {
    case 'r':
        return wb_put_digits(out, message->row);
    case 'c':
        return wb_put_digits(out, message->col);
    case 'f':
        return wb_put_digits(out, message->found);
    case 'e':
        return wb_put_digits(out, message->expected);
    case 'k':
        return put_keys(out);
    case 'v':
        return wb_put_values(out, message->expected);
    default:
        return put_text(out, message->text);
    }
}

void wb_message_sentence(const WbMessage *message, char sentence[WB_MAX_SENTENCE]) {
    char *out = sentence;
    if (message->line > 0) {
        out = put_text(wb_put_digits(put_text(out, "line "), message->line), ": ");
    }
    for (const char *at = SENTENCES[message->code]; *at; at++) {
        if (*at == '{') {
            out = put_field(out, message, at[1]);
            at = strchr(at, '}');
        } else {
            *out++ = *at;
        }
    }
    *out = '\0';
}
