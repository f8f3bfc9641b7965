// What the type-only entries are at run time, so that a plain import of one adds no code.
export {};
