import type { Section, StoredBody } from '../markdown/body.ts';

/** What search needs to know of one listed page. */
export interface SearchPage {
  /** Encoded, with the base URL. */
  href: string;
  title: string;
  description: string;
  keywords: string[];
  /** `hierarchy.lvl0`: the deepest sidebar category, else the section of the site. */
  group: string;
  /** The locale, such as `fr` or `pt-BR`. */
  language: string;
  /** `docs-{pluginId}-{version}`, or `default` outside the docs. */
  tag: string;
  version?: string;
  sections: Section[];
}

/** `fingerprint`, where there is one, changes whenever the sections do. */
export type PackedSearchPage = Omit<SearchPage, 'sections'> & Pick<StoredBody, 'sections' | 'fingerprint'>;
