"""Runs the unit tests of the marker's modules, and prints TAP for tests/run."""
import sys
import unittest
from pathlib import Path

here = Path(__file__).resolve().parent
sys.path.insert(0, str(here.parent.parent / 'scripts'))


class Tap(unittest.TestResult):
    def addSuccess(self, test):
        print('ok', self.testsRun, test.id())

    def addFailure(self, test, error):
        super().addFailure(test, error)
        print('not ok', self.testsRun, test.id())
        print(*('# ' + line for line in self.failures[-1][1].splitlines()), sep='\n')

    addError = addFailure


result = Tap()
unittest.defaultTestLoader.discover(str(here)).run(result)
sys.exit(not result.wasSuccessful() or result.testsRun == 0)
