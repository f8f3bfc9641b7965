// A released name may go only if the changelog tells its users what to do.

/** The cells of each row of the changelog's tables of changes and their upgrade steps. */
function upgradeRows(changelog) {
  const tables = changelog.match(/^\|.*\| *Upgrade step *\|\n(\|.*\n?)+/gm) ?? [];
  const rows = tables.flatMap((table) => table.trim().split('\n').slice(2));
  return rows.map((row) =>
    row
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );
}

/** `name` is a line of the record. Its last word must stand, as code, in a row that has a step. */
export function hasUpgradeStep(changelog, name) {
  const word = name
    .split(' ')
    .at(-1)
    .replace(/^['"]|['"]$/g, '');
  return upgradeRows(changelog).some(([change, step]) => step && change.includes(`\`${word}\``));
}
