/** The options of a long test over many seeds or a huge input, which `npm run test:sweeps` runs. */
export const SWEEP = { tags: ['sweep'] };
