"""Text that goes into the marks and the reports."""
import csv
import unittest

from tromino_mark.attempts import last_words
from tromino_mark.feedback import excerpt
from tromino_mark.text import csv_row, printable


class Text(unittest.TestCase):
    def test_a_row_reads_back_and_holds_no_formula(self):
        row = csv_row(['=a,"b', ' +1', 'two\nlines', 'é'])
        self.assertEqual(list(csv.reader([row])), [['\'=a,"b', "' +1", 'two?lines', 'é']])

    def test_control_characters_are_spelled_out(self):
        self.assertEqual(printable('a\tb\x1bc\u202e错'), 'a\tb\\x1bc\\u202e错')

    def test_last_words_have_the_error_that_each_language_names(self):
        for error in ('Exception in thread "main" java.lang.Error', 'RangeError: too deep',
                      'panic: runtime error'):
            self.assertEqual(last_words(f'a\n{error}\n  at b\n\n'.encode()), f'{error} ... at b')
        self.assertEqual(last_words(b'Traceback\nKeyError: 1\n'), 'KeyError: 1')
        self.assertEqual(last_words(b' \n'), '')

    def test_an_excerpt_keeps_the_ends_and_the_cited_lines(self):
        lines = dict(excerpt(b''.join(b'%d\n' % n for n in range(1, 1001)), cited=[500]))
        self.assertEqual([lines.get(n) for n in (1, 300, 500, 1000)], ['1', None, '500', '1000'])
