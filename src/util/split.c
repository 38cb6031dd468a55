// Splits lines into words, and tables into cells.
#include "util/split.h"

typedef enum {
    PLAIN,
    QUOTE,
    PARENTHESIS,
    // These end a word.
    BLANK,
    TAB,
    COMMA,
    TERMINATOR,
    MAYBE_WIDE, // the first byte of something in `wide_marks`
} ByteClass;

static const struct {
    const char *text;
    ByteClass type;
} wide_marks[] = {
    {"，", COMMA},     {"；", COMMA},     {"、", COMMA},     {"（", BLANK},     {"）", BLANK},
    {"“", BLANK},      {"”", BLANK},      {"‘", BLANK},      {"’", BLANK},      {"│", BLANK},
    {"\u00a0", BLANK}, {"\u202f", BLANK}, {"\u3000", BLANK}, {"\u200b", BLANK},
};

static void assign(Separators *separators, const char *bytes, ByteClass type) {
    for (; *bytes != '\0'; bytes++)
        separators->classes[(uint8_t)*bytes] = (uint8_t)type;
}

void separators_init(Separators *separators, const char *blanks, const char *delimiters,
                     const char *kept) {
    *separators = (Separators){.classes = {['\0'] = TERMINATOR, ['\t'] = TAB}};
    for (size_t i = 0; i < COUNT_OF(wide_marks); i++)
        separators->classes[(uint8_t)wide_marks[i].text[0]] = MAYBE_WIDE;
    assign(separators, ",;", COMMA);
    assign(separators, "\"'", QUOTE);
    assign(separators, "()", PARENTHESIS);
    assign(separators, " \f\v", BLANK);
    assign(separators, blanks, BLANK);
    assign(separators, delimiters, COMMA);
    assign(separators, kept, PLAIN);
}

void separators_add_blanks(Separators *separators, const char *blanks) {
    assign(separators, blanks, BLANK);
}

Splitter splitter_start(const Separators *separators, Slice line) {
    return (Splitter){
        .separators = separators, .next = line.start, .end = line.start + line.length};
}

static ByteClass class_of_byte(const Splitter *splitter, const char *at) {
    return (ByteClass)splitter->separators->classes[(uint8_t)*at];
}

// The class of the character at `at`, and its length.
static ByteClass class_of_character(const Splitter *splitter, const char *at, size_t *length) {
    const ByteClass type = class_of_byte(splitter, at);
    *length = 1;
    if (type != MAYBE_WIDE)
        return type;
    for (size_t i = 0; i < COUNT_OF(wide_marks); i++) {
        if (slice_starts_with((Slice){at, (size_t)(splitter->end - at)}, wide_marks[i].text)) {
            *length = strlen(wide_marks[i].text);
            return wide_marks[i].type;
        }
    }
    return PLAIN;
}

static const char *pass_gap(Splitter *splitter, const char *at) {
    size_t commas = 0;
    size_t tabs = 0;
    for (size_t length = 0;; at += length) {
        const ByteClass type = class_of_character(splitter, at, &length);
        if (type == PLAIN || type == TERMINATOR)
            break;
        if (type == COMMA)
            commas++;
        if (type == TAB)
            tabs++;
        if (type == QUOTE && splitter->open_quote == '\0')
            splitter->open_quote = *at;
        else if (*at == splitter->open_quote)
            splitter->open_quote = '\0';
    }
    splitter->delimiters = commas > 0 ? commas : tabs;
    return at;
}

// Gives closing marks back to the gap, unless they belong to the word, as in f(x) and a'.
static const char *before_closing_marks(const Splitter *splitter, const char *start,
                                        const char *end) {
    const bool opens_parenthesis = memchr(start, '(', (size_t)(end - start)) != NULL;
    for (; class_of_byte(splitter, end - 1) != PLAIN; end--) {
        const bool closes_quote = end[-1] == splitter->open_quote;
        const bool closes_outer_parenthesis = end[-1] == ')' && !opens_parenthesis;
        if (!closes_quote && !closes_outer_parenthesis)
            break;
    }
    return end;
}

static const char *pass_word(const Splitter *splitter, const char *start) {
    const char *at = start;
    bool has_marks = false;
    for (size_t length = 0;; at++) {
        while (class_of_byte(splitter, at) == PLAIN)
            at++;
        const ByteClass type = class_of_character(splitter, at, &length);
        if (type >= BLANK)
            break;
        has_marks = has_marks || type != PLAIN;
    }
    return has_marks ? before_closing_marks(splitter, start, at) : at;
}

bool splitter_next(Splitter *splitter) {
    const char *const start = pass_gap(splitter, splitter->next);
    splitter->gap = (Slice){splitter->next, (size_t)(start - splitter->next)};
    splitter->next = pass_word(splitter, start);
    splitter->word = (Slice){start, (size_t)(splitter->next - start)};
    return splitter->word.length > 0;
}

bool split_cell(Slice *line, char delimiter, Slice *cell) {
    if (line->start == NULL)
        return false;
    while (slice_starts_with(*line, " "))
        *line = slice_from(*line, 1);
    const bool is_quoted = slice_starts_with(*line, "\"");
    size_t length = 0;
    for (bool inside = false; length < line->length; length++) {
        if (!inside && line->start[length] == delimiter)
            break;
        if (is_quoted && line->start[length] == '"')
            inside = !inside;
    }
    *cell = (Slice){line->start, length};
    *line = length < line->length ? slice_from(*line, length + 1) : (Slice){NULL, 0};
    return true;
}

char split_delimiter(Slice line) {
    bool inside = false;
    for (size_t i = 0; i < line.length; i++) {
        if (line.start[i] == '"')
            inside = !inside;
        if (!inside && strchr("\t;,", line.start[i]) != NULL)
            return line.start[i];
    }
    return ' ';
}
