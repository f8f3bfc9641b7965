/** The files, and for each name in the catalogue the indexes of those that it needs. */
export type ChunkList = [files: string[], needs: Partial<Record<string, number[]>>];

/** The build of `dist/auto` fills it in, with the names that are not in the loader's own list. */
declare const NAVDECK_RARE_CHUNKS: ChunkList;

export const RARE = NAVDECK_RARE_CHUNKS;
