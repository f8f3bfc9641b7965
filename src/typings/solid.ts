import type { JSX } from 'solid-js';
import type { Listeners, Props, Tags } from './props.js';

export type SolidTags = {
  [Name in keyof Tags]: Props<Tags[Name], JSX.HTMLAttributes<Tags[Name]> & Listeners<'on:'>>;
};

declare module 'solid-js' {
  namespace JSX {
    interface IntrinsicElements extends SolidTags {}
  }
}
