import type { JSX } from 'preact';
import type { Listeners, Props, Tags } from './props.js';

export type PreactTags = {
  [Name in keyof Tags]: Props<Tags[Name], JSX.HTMLAttributes<Tags[Name]> & Listeners<'on'>>;
};

declare module 'preact' {
  namespace JSX {
    interface IntrinsicElements extends PreactTags {}
  }
}
