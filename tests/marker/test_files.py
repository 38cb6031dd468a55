"""Which files a build or a run may read, and which are a student's own."""
import tempfile
import unittest
from pathlib import Path, PurePath

from tromino_mark import landlock
from tromino_mark.archives import inner_path
from tromino_mark.confinement import all_but, prefix_of
from tromino_mark.downloads import read_download
from tromino_mark.languages.java import proper_name
from tromino_mark.submissions import likeliest_first, own_work


class Files(unittest.TestCase):
    def make(self, files):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        for name, text in files.items():
            Path(folder.name, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder.name, name).write_text(text)
        return Path(folder.name)

    def test_a_kernel_is_asked_only_for_rights_that_it_knows(self):
        self.assertEqual([landlock.known_rights(version) for version in (1, 3, 4, 6)],
                         [(0x1fff, 0, 0), (0x7fff, 0, 0), (0x7fff, 3, 0), (0xffff, 3, 3)])

    def test_a_private_folder_is_cut_out_of_a_shared_one(self):
        top = self.make(dict.fromkeys(['a/x', 'b/home/x', 'b/tools/x'], ''))
        (top / 'link').symlink_to('b/home')
        self.assertEqual(sorted(all_but(top, {top / 'b/home'})), [top / 'a', top / 'b/tools'])

    def test_the_prefix_of_a_tool(self):
        paths = '/x/bin/cc', '/x/lib/gcc/12', '/x/shims', '/x'
        self.assertEqual({prefix_of(Path(path)) for path in paths}, {Path('/x')})

    def test_an_entry_stays_in_its_folder(self):
        for name in '../hw/a.c', '/hw/a.c', '..\\hw\\a.c', './hw//../a.c':
            self.assertEqual(Path('/top', inner_path(name)), Path('/top/hw/a.c'))

    def test_what_tools_have_made_is_left_out(self):
        names = ('a.py', 'x/pyvenv.cfg', 'x/lib/b.py', 'lib/c.py', '.git/d.py', 'doc/element-list',
                 'doc/e.js', 'node_modules/f.js')
        kept = [str(path) for path in own_work(list(map(PurePath, names)))]
        self.assertEqual(kept, ['a.py', 'x/pyvenv.cfg', 'lib/c.py', 'doc/element-list'])

    def test_the_order_of_attempts_rules_no_file_out(self):
        files = {'main.py': 'print(1)', 'setup.py': '', 'work.py': 'board = input()', 'a.txt': ''}
        self.assertEqual(list(map(str, likeliest_first(self.make(files), map(PurePath, files)))),
                         ['work.py', 'main.py', 'setup.py'])

    def test_a_java_file_is_named_after_its_outer_public_class(self):
        text = '/* public class Old */ class A { public class Inner {} } public class Board {}'
        self.assertEqual(proper_name(PurePath('hw (1).java'), text), 'Board.java')
        self.assertEqual(proper_name(PurePath('hw 3.java'), 'void main() {}'), '_hw_3.java')

    def test_canvas_takes_off_only_its_own_number(self):
        top = self.make({'a_1_5_main-1.c': '#include "part-1.h"', 'a_1_6_part-1.h': ''})
        student, = read_download(top, self.make({}) / 'scratch')
        self.assertEqual((student.name, sorted(map(str, student.parts))),
                         ('a_1', ['main.c', 'part-1.h']))
