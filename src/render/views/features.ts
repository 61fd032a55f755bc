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
/** The build also looks for the text of models, and for tabs that follow a stored choice. */
const ANY_SIGN = new RegExp(` data-(${Object.values(SIGNS).join('|')}|model-text|group|query)="`, 'g');

/** The `data-` attributes of a page's content that its layout depends on, found in one pass. */
export function signsOf(view: PageProps): Set<string | undefined> {
  const texts = view.kind === 'posts' ? view.posts.map(({ html }) => html) : 'html' in view ? [view.html] : [];
  return new Set(Array.from(texts.join('').matchAll(ANY_SIGN), (found) => found[1]));
}

/** The names of the features that a page needs. */
export function featuresOf(view: PageProps, signs: ReturnType<typeof signsOf>, { colorMode }: Config): string[] {
  const names = Object.keys(SIGNS).filter((name) => signs.has(SIGNS[name]));
  if (view.kind === 'document' && view.markdownHref) names.push('copy-page');
  return names.map((name) => (name === 'diagrams' && colorMode ? 'themed-diagrams' : name));
}
