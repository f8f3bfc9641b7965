const testsOf = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsOf)] : []);

function count(sessions) {
  const totals = { passed: 0, failed: 0, skipped: 0 };
  for (const session of sessions) {
    const outcomes = testsOf(session.testResults).map((test) =>
      test.skipped ? 'skipped' : test.passed ? 'passed' : 'failed',
    );
    // A file that does not load, or whose hook throws, may have no failed test to show for it.
    if (!session.passed && !outcomes.includes('failed')) outcomes.push('failed');
    for (const outcome of outcomes) totals[outcome] += 1;
  }
  return totals;
}

/** Ends the run with one plain line that sums up all browsers. */
export const totalsReporter = {
  stop({ sessions }) {
    const { passed, failed, skipped } = count(sessions);
    // The runner prints its progress once more after its reporters stop.
    process.once('exit', () =>
      console.log(`${passed} passed, ${failed} failed, ${skipped} skipped`),
    );
  },
};
