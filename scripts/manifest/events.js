import ts from 'typescript';

const SOURCE = 'src/runtime/world/events.ts';

/** The events that no class describes with `@fires`, because many tags share them. */
const DESCRIPTIONS = {
  'nav-collision-start': 'The craft has begun to collide.',
  'nav-collision-end': 'The craft is clear again.',
  'nav-contact-enter': 'An obstacle or asteroid has come into radar range.',
  'nav-contact-leave': 'An obstacle or asteroid has left radar range.',
  'nav-waypoint': 'The craft has reached the next waypoint.',
  'nav-asteroid-break': 'An asteroid has split or vanished.',
  'nav-craft-state': 'The craft is destroyed, in recovery or alive again.',
  'nav-score': 'A game has started, scored `points` or lost a life.',
  'nav-scene':
    'A game has moved to another `scene`: `title`, `play`, `pause`, `wave-cleared`, `level`, `won` or `game-over`.',
  'nav-level': 'A level has opened. Its `index` counts from 0. That level’s own tag hears it too.',
  'nav-stale': 'With `external` handling, fixes have stopped. `age` is the seconds since the last.',
  'nav-touch':
    'A craft has newly touched an obstacle or another craft, also while a collision lasts.',
  'nav-zone-enter': 'A craft’s centre has entered a zone.',
  'nav-zone-leave': 'It has left the zone, or the zone is gone.',
  'nav-danger': 'Another craft will come within `cpa-limit`, within `tcpa-limit`.',
  'nav-arrive': 'A pilot has stopped at its goal.',
  'nav-no-route': 'A pilot finds no way to its goal, and goes as near as it can.',
  'nav-wait': 'Other craft have held a pilot up for a second. It goes on when they let it.',
  'nav-danger-end': 'That one has passed, or has been well clear of the limits for 10 s.',
  'nav-finish': 'A craft has reached a finish, at a `time` in seconds and in a `place` from 1.',
  'nav-reset': 'The world has been made new.',
  'nav-error': 'A value, some shape text or a file could not be used.',
};

/** Every event of `NavEventMap`, with the fields of its `detail` as the compiler sees them. */
export function readEvents() {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const program = ts.createProgram(
    [SOURCE],
    ts.parseJsonConfigFileContent(config, ts.sys, '.').options,
  );
  const checker = program.getTypeChecker();
  const eventMap = checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(SOURCE)))
    .find(({ name }) => name === 'NavEventMap');

  const fieldOf = (symbol) => ({
    name: symbol.name,
    optional: !!(symbol.flags & ts.SymbolFlags.Optional),
    type: checker
      .typeToString(checker.getTypeOfSymbol(symbol))
      .replace(/ \| undefined$/, '')
      .replaceAll('"', "'"),
  });

  return checker
    .getDeclaredTypeOfSymbol(eventMap)
    .getProperties()
    .map((symbol) => {
      const event = checker.getTypeOfSymbol(symbol);
      return {
        name: symbol.name,
        ofWorld: !!event.getProperty('sim'),
        description: DESCRIPTIONS[symbol.name],
        fields: checker.getTypeOfSymbol(event.getProperty('detail')).getProperties().map(fieldOf),
      };
    });
}

export const signatureOf = ({ name, optional, type }) => `${name}${optional ? '?' : ''}: ${type}`;
