import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { Listeners, Props, Tags } from './props.js';

export type ReactTags = {
  [Name in keyof Tags]: Props<
    Tags[Name],
    DetailedHTMLProps<HTMLAttributes<Tags[Name]>, Tags[Name]> & Listeners<'on'>
  >;
};

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements extends ReactTags {}
  }
}
