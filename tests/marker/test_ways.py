"""The ways in which a program may want its board."""
import unittest

from tromino_mark import testfile
from tromino_mark.ways import Layout, Square, Way, usual_way, way_of_fields

SQUARE = Square(3, 8, (1, 5))


def given(text, *arguments):
    return testfile.Test(1, '3 2 6', ('3', '2', '6'), text, arguments)


class Ways(unittest.TestCase):
    def test_every_way_is_tried_once_with_the_fewest_changes_first(self):
        usual = way_of_fields({})
        ways = usual.neighbors()
        self.assertEqual((ways[0], len(ways), len(set(ways))), (usual, 40, 40))
        self.assertEqual([len(way.changes_from(usual)) for way in ways[:9]], [0] + [1] * 7 + [2])

    def test_a_test_keeps_its_form_unless_the_layout_changes(self):
        test = given(b'3 (2, 6)\n', '-k3', '2', '6')
        restated = Way(True, 0, False, False).restate(test, SQUARE)
        self.assertEqual((restated.input, restated.arguments, restated.board),
                         (b'8 (1, 5)\n', ('-k8', '1', '5'), ('8x8', '1', '5')))
        restated = Way(False, 1, True, True, Layout.TWO_LINES).restate(test, SQUARE)
        self.assertEqual(restated.input, b'6 2\n3\n')

    def test_the_usual_way_is_what_the_programs_are_given(self):
        self.assertEqual(usual_way(given(b'6\n2\n8\n'), SQUARE, {}), Way(True, 1, True, True))
        self.assertEqual(usual_way(given(b''), SQUARE, {'fields': 'size,x,y', 'base': '0'}),
                         Way(True, 0, False, True))
