// Counts a row off from the end of a line, by the words of the row next to it:
//     Enter the size (1-5) - | 2 | 2 | 3 | 3 |
//     | 2 | 1 | 0 | 3 |
#include "read/rows.h"

// Brackets and quotes end a word here, since a prompt may touch them: k:(2
TailFinder tail_finder(const Sheet *sheet) {
    const Question *question = sheet->question;
    TailFinder finder = {.separators = sheet->separators};
    separators_add_blanks(&finder.separators, "(){}\"'");
    finder.has_hole_in_corner = question->board_count == 1 && has_fixed_hole(question->boards) &&
                                same_cell(question->boards->hole, (Cell){0, 0});
    return finder;
}

size_t count_tail_words(const TailFinder *finder, Slice text) {
    size_t count = 0;
    for (Splitter words = splitter_start(&finder->separators, text); splitter_next(&words);)
        count++;
    return count;
}

// The word after `skipped` others, with the gap before it.
static Splitter word_at(const TailFinder *finder, Slice text, size_t skipped) {
    Splitter words = splitter_start(&finder->separators, text);
    for (size_t i = 0; i <= skipped; i++)
        splitter_next(&words);
    return words;
}

// The label of a tile in the top left corner, going by its two other cells; or nothing.
static Slice label_in_corner(const TailFinder *finder, Slice right, Slice below, Slice diagonal) {
    if (finder->has_hole_in_corner)
        return slice_of("");
    if (slice_equals(right, below) != slice_equals(right, diagonal))
        return right;
    return slice_equals(below, diagonal) && !slice_equals(below, right) ? below : slice_of("");
}

static Slice last_bytes(Slice text, size_t count) {
    return slice_from(text, (size_t)subtract_capped(text.length, count));
}

static bool ends_in(Slice word, Slice end) {
    return end.length > 0 && slice_equals(last_bytes(word, end.length), end);
}

// Whether `word` ends in the row's number that comes before `next`, as "R0:" does before "R1:".
static bool ends_in_one_before(Slice word, Slice next) {
    if (next.length > word.length)
        return false;
    const Slice end = last_bytes(word, next.length);
    size_t at = 0;
    while (at < next.length && end.start[at] == next.start[at])
        at++;
    return at < next.length && end.start[at] + 1 == next.start[at] &&
           slice_equals(slice_from(end, at + 1), slice_from(next, at + 1));
}

// "None" of "sizeNone", and "#" of "size:#".
static size_t length_of_last_piece(Slice word) {
    size_t start = word.length - 1;
    while (start > 0 && is_wordy(word.start[start]) && is_wordy(word.start[start - 1]) &&
           !(is_upper(word.start[start]) && !is_upper(word.start[start - 1])))
        start--;
    return word.length - start;
}

// How many bytes at the end of the row's first word are its cell, since the prompt may touch that:
// "size:2 2 3 3". The cells round it tell.
static size_t length_of_first_cell(const TailFinder *finder, Splitter words, Slice neighbor) {
    const Slice word = words.word;
    splitter_next(&words);
    const Slice right = words.word;
    const Slice below = word_at(finder, neighbor, 0).word;
    const Slice label = label_in_corner(finder, right, below, word_at(finder, neighbor, 1).word);
    if (slice_equals(word, right))
        return word.length;

    // A hole that is blank leaves the prompt's end in its place: "size: ,1,2,2".
    const Slice last = last_bytes(word, 1);
    if (finder->has_hole_in_corner && slice_holds(slice_of(":=>"), last) && !ends_in(below, last))
        return 0;

    size_t length = length_of_last_piece(word);
    if (ends_in(word, label))
        length = label.length;
    else if (slice_ends_with(word, "-1"))
        length = 2;
    else if (ends_in(word, below) || ends_in_one_before(word, below)) // a filler, or a row's number
        length = below.length;
    return length;
}

// A full-width mark has a blank built in.
static bool ends_in_blank(Slice text) {
    return is_space(text.start[text.length - 1]) || slice_ends_with(text, "：") ||
           slice_ends_with(text, "？");
}

// Moves `start` back to the start of the number that it is in. A minus sign is the number's own if
// a blank or the row's opening parts it from the prompt: in "size: -2", but not in "size-2".
static size_t start_of_number(Slice line, size_t start, Slice opening) {
    if (!is_digit(line.start[start]))
        return start;
    while (start > 0 && is_digit(line.start[start - 1]))
        start--;
    if (start < 2 || line.start[start - 1] != '-')
        return start;
    const Slice prompt = {line.start, start - 1};
    return ends_in_blank(prompt) || slice_holds(opening, last_bytes(prompt, 1)) ? start - 1 : start;
}

// Moves `start` back over the marks that the other row opens with, such as "| " or "(". A list of
// lists has more brackets on its first line.
static size_t start_of_opening(Slice line, size_t start, Slice opening) {
    for (size_t at = start; opening.length > 0; opening.length--) {
        while (at > 0 && line.start[at - 1] == ' ')
            at--;
        if (at > 0 && line.start[at - 1] == opening.start[opening.length - 1])
            start = --at;
    }
    while (start > 0 && line.start[start] == '[' && line.start[start - 1] == '[')
        start--;
    return start;
}

Slice line_tail(const TailFinder *finder, Slice line, size_t count, Slice neighbor) {
    const size_t all = count_tail_words(finder, line);
    if (count == 0 || count > all)
        return slice_from(line, line.length);
    const Splitter words = word_at(finder, line, all - count);
    size_t start =
        (size_t)(words.next - line.start) - length_of_first_cell(finder, words, neighbor);
    const Slice opening = word_at(finder, neighbor, 0).gap;
    start = start_of_number(line, start, opening);
    // The hole's mark may be the only cell with quotes: ['X', 1]
    const bool is_quoted = start > 0 && strchr("'\"", line.start[start - 1]) != NULL &&
                           line.start[start - 1] == *words.next;
    const bool opens_with_quote = is_quoted && slice_holds(opening, (Slice){words.next, 1});
    start = start_of_opening(line, is_quoted && !opens_with_quote ? start - 1 : start, opening);
    while (start > 0 && line.start[start - 1] == ' ' && line.length - start < neighbor.length)
        start--;
    return slice_from(line, start);
}

bool have_like_marks(const TailFinder *finder, Slice tail, Slice neighbor) {
    Splitter one = word_at(finder, tail, 0);
    Splitter other = word_at(finder, neighbor, 0);
    while (splitter_next(&one) && splitter_next(&other))
        for (const char *mark = ",;|()"; *mark != '\0'; mark++)
            if (slice_holds(one.gap, (Slice){mark, 1}) != slice_holds(other.gap, (Slice){mark, 1}))
                return false;
    return slice_holds(tail, slice_of(")")) == slice_holds(neighbor, slice_of(")"));
}

bool is_prompt_before(Slice line, Slice tail, Slice neighbor) {
    bool is_in_rows[UINT8_MAX + 1] = {false};
    for (size_t i = 0; i < tail.length; i++)
        is_in_rows[(uint8_t)tail.start[i]] = true;
    for (size_t i = 0; i < neighbor.length; i++)
        is_in_rows[(uint8_t)neighbor.start[i]] = true;
    for (const char *byte = line.start; tail.length > 0 && byte < tail.start; byte++) {
        const bool follows_letter = byte > line.start && is_wordy(byte[-1]);
        const bool is_in_word = is_wordy(*byte) && (follows_letter || is_wordy(byte[1]));
        const bool is_in_number =
            is_digit(*byte) || ((*byte == '-' || *byte == '.') && is_digit(byte[1]));
        const bool is_mark = !is_wordy(*byte) && !is_space(*byte) && !is_in_number;
        if ((is_in_word || is_mark) && !is_in_rows[(uint8_t)*byte])
            return true;
    }
    return false;
}

static void offer_tail(Tails *tails, const TailFinder *finder, Slice line, Slice tail,
                       Slice neighbor) {
    if (is_prompt_before(line, tail, neighbor) && have_like_marks(finder, tail, neighbor))
        tails->items[tails->count++] = tail;
}

Tails tails_like(const TailFinder *finder, Slice line, Slice neighbor, bool fields_touch) {
    Tails tails = {0};
    // Fields that touch make a row as long as the next: "Size? AABB" over "AC#B".
    if (fields_touch) {
        size_t start = (size_t)subtract_capped(line.length, neighbor.length);
        // Nor is a rule cut in two: "=== Tiling ===".
        while (start > 0 && line.start[start] != ' ' && line.start[start - 1] == line.start[start])
            start--;
        offer_tail(&tails, finder, line,
                   slice_from(line, start_of_number(line, start, slice_of(""))), neighbor);
        return tails;
    }
    // Either row has a word less if its hole is blank. A tail that lines up comes first.
    const size_t words = count_tail_words(finder, neighbor);
    const Slice all[TAILS_MAX] = {line_tail(finder, line, words, neighbor),
                                  line_tail(finder, line, words - 1, neighbor),
                                  line_tail(finder, line, words + 1, neighbor)};
    for (size_t i = 0; i < TAILS_MAX; i++)
        if (all[i].length == neighbor.length)
            offer_tail(&tails, finder, line, all[i], neighbor);
    for (size_t end = TAILS_MAX; end > 0; end--)
        if (all[end - 1].length != neighbor.length)
            offer_tail(&tails, finder, line, all[end - 1], neighbor);
    return tails;
}

Slice line_head(Slice line) {
    Slice head = {line.start, 0};
    while (head.length < line.length &&
           !(is_wordy(line.start[head.length]) && is_wordy(line.start[head.length + 1])))
        head.length++;
    return head.length > 0 && is_space(line.start[head.length - 1]) ? head : line;
}
