/** The walls of a square maze of unit cells, each as [x1, y1, x2, y2]. It has no loop. */
export function mazeWalls(across, random) {
  const groups = Array.from({ length: across ** 2 }, (_, cell) => cell);
  const groupOf = (cell) => {
    while (groups[cell] !== cell) cell = groups[cell] = groups[groups[cell]];
    return cell;
  };
  const sides = [];
  for (let line = 0; line <= across; line++) {
    const isBorder = line === 0 || line === across;
    for (let i = 0; i < across; i++) {
      const [east, south] = [i * across + line, line * across + i];
      sides.push(
        { ends: [line, i, line, i + 1], isBorder, cells: [east - 1, east], turn: random() },
        { ends: [i, line, i + 1, line], isBorder, cells: [south - across, south], turn: random() },
      );
    }
  }
  // In a random order, each wall goes that parts two cells with no other way between them.
  const walls = [];
  for (const { ends, isBorder, cells } of sides.sort((a, b) => a.turn - b.turn)) {
    const [first, second] = isBorder ? [] : cells.map(groupOf);
    if (first === second) walls.push(ends);
    else groups[first] = second;
  }
  return walls;
}
