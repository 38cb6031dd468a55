// Counts a row off from the end of a line, by the words of the row next to it:
//     Enter the size (1-5) - | 2 | 2 | 3 | 3 |
//     | 2 | 1 | 0 | 3 |
#include "read/rows.h"

// Brackets and quotes end a word here, since a prompt may touch them: k:(2
TailFinder tail_finder(const Sheet *sheet) {
    const Question *question = sheet->question;
    TailFinder finder = {.separators = sheet->separators};
    separators_add_blanks(&finder.separators, "(){}\"'");
    finder.knows_corner = question->board_count == 1 && !has_free_hole(question->boards);
    finder.has_hole_in_corner = finder.knows_corner && question->boards->has_hole &&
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

// Whether `word` ends in `text`, or in what is up to `less` before it, as "R0:" is before "R1:".
static bool ends_in(Slice word, Slice text, size_t less) {
    if (text.length == 0 || text.length > word.length)
        return false;
    const char *end = word.start + word.length - text.length;
    size_t difference = 0;
    for (size_t i = 0; i < text.length; i++)
        difference += (uint8_t)(text.start[i] - end[i]);
    return difference <= less;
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
// "size:2 2 3 3". The cells round it tell, and the digits of one number are never parted.
static size_t length_of_first_cell(const TailFinder *finder, Splitter words, Slice neighbor) {
    const Slice word = words.word;
    splitter_next(&words);
    const Slice right = words.word;
    const Slice below = word_at(finder, neighbor, 0).word;
    const Slice label = label_in_corner(finder, right, below, word_at(finder, neighbor, 1).word);
    // "-1 1 2 2" may begin with the hole.
    if (slice_equals(word, right) || (slice_is(word, "-1") && !finder->knows_corner))
        return word.length;

    size_t length = length_of_last_piece(word);
    if (ends_in(word, label, 0))
        length = label.length;
    else if (slice_ends_with(word, "-1"))
        length = 2;
    else if (ends_in(word, below, 1)) // a filler, or the row's own number
        length = below.length;
    const char *end = word.start + word.length;
    while (length < word.length && is_digit(*(end - length)) && is_digit(*(end - length - 1)))
        length++;
    return length;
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
    start = start_of_opening(line, start, word_at(finder, neighbor, 0).gap);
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
