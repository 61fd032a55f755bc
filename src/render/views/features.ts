import type { PageProps } from '../../../templates/props.ts';
import type { Config } from '../../config/config.ts';

/** The `data-` attribute by which a page's content calls for each script of `src/client/features`. */
const SIGNS: Record<string, string> = {
  checklists: 'checklist',
  contacts: 'contacts',
  models: 'model',
  offline: 'offline',
  diagrams: 'mermaid',
  trees: 'tree',
};
const ANY_SIGN = new RegExp(` data-(?:${Object.values(SIGNS).join('|')})="`, 'g');

/** The names of the features that a page needs. */
export function featuresOf(view: PageProps, { colorMode }: Config): string[] {
  const texts = view.kind === 'posts' ? view.posts.map(({ html }) => html) : 'html' in view ? [view.html] : [];
  const found = new Set(texts.join('').match(ANY_SIGN));
  const names = Object.keys(SIGNS).filter((name) => found.has(` data-${SIGNS[name]}="`));
  if (view.kind === 'document' && view.markdownHref) names.push('copy-page');
  return names.map((name) => (name === 'diagrams' && colorMode ? 'themed-diagrams' : name));
}
