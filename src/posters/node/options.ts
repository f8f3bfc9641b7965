// Apart from the code, so that the package's types need none of Node's.

export interface SiteOptions {
  /** The folder that the site is built into. The pictures go there. */
  root: string;
  /** A folder of style sheets, scripts and level files that the generator has yet to copy to `root`. */
  assets?: string | undefined;
  /** Where the site will be served, as `/blog/` or `https://example.org/blog/`. Without it, posters have relative addresses. */
  base?: string | undefined;
}
