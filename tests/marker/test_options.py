"""The command line, and the conventions after it."""
import unittest

from tromino_mark import Trouble
from tromino_mark.conventions import fields_of, for_one_test, parse_conventions
from tromino_mark.options import parse_settings


class Options(unittest.TestCase):
    def test_options_stand_anywhere_before_the_conventions(self):
        settings = parse_settings('-a -- tests a -t 3 b --unc -- --base 0'.split())
        self.assertEqual((settings.tests, settings.programs, settings.seconds),
                         ('tests', ['a', 'b'], 3))
        self.assertEqual((settings.templates.arguments, settings.is_confined, settings.conventions),
                         ('--', False, {'base': '0'}))

    def test_a_call_that_lacks_something_is_trouble(self):
        for words in ('tests', 'tests a -o', '-t 0 tests a', '--download . tests a'):
            with self.assertRaises(Trouble, msg=words):
                parse_settings(words.split())

    def test_conventions_get_their_full_names(self):
        self.assertEqual(parse_conventions(['-w0', '--ba', '0', '--rand', '-f', 'tsv', '-d', '']),
                         {'width': '0', 'base': '0', 'random': None, 'from': 'tsv',
                          'separator': ''})

    def test_fields_of_one_test(self):
        conventions = for_one_test({'fields': 'count,Size,x,y'})
        self.assertEqual(fields_of(conventions), ['size', 'x', 'y'])
        self.assertEqual(fields_of({**conventions, 'random': None}), ['size'])
