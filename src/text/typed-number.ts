const TYPED =
  /^([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?) ?((?:[\p{L}°º%][\p{L}°º/²³. ]*|\/[\p{L}²]+)?)$/u;

/** A number as a person types it: with a decimal point or comma, any minus sign, and perhaps a unit. */
export function parseNumber(text: string): { value: number; unit: string } | undefined {
  const plain = text
    .toLowerCase()
    // As an East Asian keyboard gives them.
    .replace(/[０-９．，－]/g, (wide) => wide.normalize('NFKC'))
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[−–]/g, '-')
    .replace(',', '.');
  const [, digits, unit] = TYPED.exec(plain) ?? [];
  const value = Number(digits);
  return Number.isFinite(value) ? { value, unit } : undefined;
}
