// What trees add to a page beyond what its author typed: ids that links can target, and text for search.
import { type DefaultTreeAdapterTypes as Dom, parseFragment } from 'parse5';
import type { Section } from '../../markdown/body.ts';
import { BLOCKS } from '../../markdown/html/content-model.ts';
import type { Page, Site } from '../../site/site.ts';
import { pack, unpack } from '../../system/packed.ts';
import type { TreeOutput } from '../notes.ts';

export const hasTrees = (page: Page): boolean => 'body' in page && page.body.modules.length > 0;

const UNREAD = /^(?:script|style|template|svg|noscript|h1)$/;

const squeeze = (text: string) => text.replace(/\s+/g, '');

function readTree({ html, section }: TreeOutput, typed: string, ids: string[]): Section[] {
  const sections: Section[] = [{ ...section, heading: '', text: '', code: '' }];
  let line = '';
  function endLine(part: 'text' | 'heading' = 'text') {
    const last = sections.at(-1) as Section;
    // What the author typed is in the page's own sections already.
    const isNew = part === 'heading' || !typed.includes(squeeze(line));
    if (isNew) last[part] += `${last[part] && '\n'}${line.replace(/\s+/g, ' ').trim()}`;
    line = '';
  }
  function visit(node: Dom.Node, isRead: boolean) {
    if ('value' in node && isRead) line += node.value;
    if (!('tagName' in node)) return;
    const attribute = (name: string) => node.attrs.find((one) => one.name === name)?.value;
    const id = attribute('id');
    if (id) ids.push(id);
    const endsLine = BLOCKS.has(node.tagName) || /^(?:br|button|label|option)$/.test(node.tagName);
    if (endsLine) endLine();
    const startsSection = id && /^h[2-6]$/.test(node.tagName);
    if (startsSection) sections.push({ level: Number(node.tagName[1]), id, heading: '', text: '', code: '' });
    const isFurniture =
      UNREAD.test(node.tagName) || /\b(?:admonition-title|needs-script)\b/.test(attribute('class') ?? '');
    for (const child of node.childNodes) visit(child, isRead && !isFurniture);
    if (endsLine) endLine(startsSection ? 'heading' : 'text');
  }
  for (const node of parseFragment(html).childNodes) visit(node, true);
  endLine();
  return sections;
}

/** The ids of a page's trees, and the text of theirs that the author did not type. */
export interface TreeContent {
  anchors: string[];
  sections: Section[];
}

export function readTrees(page: Page, trees: TreeOutput[]): TreeContent | undefined {
  if (!('body' in page) || trees.length === 0) return undefined;
  const own = unpack(page.body.sections);
  const typed = squeeze(own.map(({ heading, text, code }) => heading + text + code).join(''));
  const anchors: string[] = [];
  const sections = trees.flatMap((tree) => readTree(tree, typed, anchors));
  const addsSome = sections.some(({ id, text }) => text !== '' || !own.some((section) => section.id === id));
  return { anchors, sections: addsSome ? sections : [] };
}

/** A page whose body also holds what its trees gave. */
function withTreeContent(page: Page, content: TreeContent | undefined): Page {
  if (!('body' in page) || !content) return page;
  const body = { ...page.body, anchors: [...page.body.anchors, ...content.anchors] };
  if (content.sections.length === 0) return { ...page, body };
  const sections = unpack(body.sections);
  // A new section follows the one before it in its tree, so that search shows it under the right headings.
  let last = sections.length - 1;
  for (const added of content.sections) {
    const index = sections.findIndex(({ id }) => id === added.id);
    const same = sections[index];
    last = same ? index : last + 1;
    if (same) same.text = [same.text, added.text].filter(Boolean).join('\n');
    else sections.splice(last, 0, { ...added });
  }
  // The fingerprint says nothing of what components give.
  return { ...page, body: { ...body, sections: pack(sections), fingerprint: undefined } };
}

/** The site as search and the check of anchors must see it. `contentOf` is asked only for the pages that have trees. */
export function siteWithTrees(site: Site, contentOf: (page: Page) => TreeContent | undefined): Site {
  const pages = [...site.pages].filter(([, page]) => hasTrees(page));
  if (pages.length === 0) return site;
  const completed = pages.map(([route, page]): [string, Page] => [route, withTreeContent(page, contentOf(page))]);
  return { ...site, pages: new Map([...site.pages, ...completed]) };
}
