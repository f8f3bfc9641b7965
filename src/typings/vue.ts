import type { HTMLAttributes, PublicProps } from 'vue';
import type { NavEventMap } from '../runtime/world/events.js';
import type { Listener, Props, Tags } from './props.js';

type Pascal<Name extends string> = Name extends `${infer First}-${infer Rest}`
  ? `${Capitalize<First>}${Pascal<Rest>}`
  : Capitalize<Name>;

/** Vue's checker reads `@nav-error` as the prop `onNavError`. */
type VueListeners = { [Type in keyof NavEventMap as `on${Pascal<Type>}`]?: Listener<Type> };

export type VueTags = {
  [Name in keyof Tags]: new () => Tags[Name] & {
    /** For Vue's checker only. It is not there at run time. */
    $props: Props<Tags[Name], HTMLAttributes & PublicProps & VueListeners>;
  };
};

declare module 'vue' {
  interface GlobalComponents extends VueTags {}
}
