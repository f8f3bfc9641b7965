/** Three significant digits, or a whole number with commas. */
export const figure = (value) =>
  value >= 99.95 ? Math.round(value).toLocaleString('en') : value.toPrecision(3);

export const whole = (value) => Math.round(value).toLocaleString('en');

/** Prints a Markdown table. The rows are objects, and their keys are the headings. */
export function table(title, rows) {
  const lines = [Object.keys(rows[0]), ...rows.map((row) => Object.values(row).map(String))];
  const widths = lines[0].map((_, i) => Math.max(...lines.map((cells) => cells[i].length)));
  const rule = widths.map((width) => '-'.repeat(width));
  console.log(`\n### ${title}\n`);
  for (const cells of lines.toSpliced(1, 0, rule)) {
    console.log(`| ${cells.map((cell, i) => cell.padEnd(widths[i])).join(' | ')} |`);
  }
}

/** Prints a race in `unit`, and gives its row for the summary. */
export function standings(work, results, { unit, must, aim }) {
  const scale = unit === 'µs' ? 1000 : 1;
  table(
    work,
    results.map(({ library, tuning = '', ms, ratio }) => ({
      Library: library,
      'Fastest tuning': tuning,
      [`Time (${unit})`]: figure(ms * scale),
      'Over navdeck': `${figure(ratio)}×`,
    })),
  );
  const [, { library, ratio }] = results;
  return {
    Work: work,
    'Best peer': library,
    Ratio: `${figure(ratio)}×`,
    ...(must && { Must: `${must}× ${ratio >= must ? 'met' : 'MISSED'}` }),
    Aim: `${aim}× ${ratio >= aim ? 'met' : 'missed'}`,
  };
}

/** Times mean nothing unless the answers are the same. */
export function disagree(message) {
  console.error(`The answers differ: ${message}`);
  process.exit(1);
}
