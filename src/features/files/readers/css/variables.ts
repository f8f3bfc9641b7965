import { checkDepth } from '../../../../text/file-limits.js';
import type { Spend } from '../../../../text/file-limits.js';
import type { Component, Value } from './components.js';

/** The custom properties of one element, over those of its ancestors. */
export class Variables {
  readonly #declared: Map<string, Value>;
  readonly #resolved = new Map<string, Value | undefined>();
  readonly #outer: Variables | undefined;
  readonly #spend: Spend;

  constructor(declared: Map<string, Value>, outer: Variables | undefined, spend: Spend) {
    this.#declared = declared;
    this.#outer = outer;
    this.#spend = spend;
  }

  /** The value with each `var()` replaced, or nothing if one has neither a value nor a fallback. */
  substitute(value: Value, depth = 0): Value | undefined {
    checkDepth(depth);
    const result: Component[] = [];
    for (const each of value) {
      const replacement = this.#replace(each, depth + 1);
      if (!replacement) return undefined;
      this.#spend(replacement.length);
      for (const component of replacement) result.push(component);
    }
    return result;
  }

  #replace(each: Component, depth: number): Value | undefined {
    if (each.kind !== 'function') return [each];
    if (each.text === 'var') {
      const [name, comma, ...fallback] = each.contents;
      return this.#valueOf(name?.text, depth) ?? (comma && this.substitute(fallback, depth));
    }
    const contents = this.substitute(each.contents, depth);
    return contents && [{ ...each, contents: [...contents] }];
  }

  #valueOf(name: string, depth: number): Value | undefined {
    const declared = this.#declared.get(name);
    if (!declared) return this.#outer && this.#outer.#valueOf(name, depth);
    if (!this.#resolved.has(name)) {
      // A variable that refers to itself finds this, and so has no value.
      this.#resolved.set(name, undefined);
      this.#resolved.set(name, this.substitute(declared, depth));
    }
    return this.#resolved.get(name);
  }
}
