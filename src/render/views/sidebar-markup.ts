// The sidebar is most of a page's elements, and its entries differ by little else than their label and their address.
// So each kind of entry is rendered once, with holes for those and for the entries under it. A page puts them together.
import { createElement } from 'react';
import type { SidebarItemProps } from '../../../templates/props.ts';
import { escapeHtml } from '../../markdown/html/escape.ts';
import { hole, splitAtHoles } from '../../system/holes.ts';
import type { RenderContext } from '../context.ts';
import { toMarkup } from '../markup.ts';

const [LABEL, HREF, ITEMS] = [0, 1, 2];

/** Pages share the props of an entry, unless it is on the way to the page. */
const entries = new WeakMap<SidebarItemProps, string>();

const escapeAsReact = (text: string) => escapeHtml(text).replaceAll("'", '&#x27;');

function render(context: RenderContext, item: SidebarItemProps): (string | number)[] {
  const html = toMarkup(context, createElement(context.theme.templates.SidebarItems, { items: [item] }));
  return splitAtHoles(html.slice('<ul>'.length, -'</ul>'.length));
}

function piecesOf(context: RenderContext, item: SidebarItemProps): (string | number)[] {
  const branch = item.type === 'category' ? item : undefined;
  const itemsHtml = branch?.items && hole(ITEMS);
  const { label, href, html, className, newTab, current } = item.link;
  // The template and React look at such values, which a hole would hide from them.
  if (label === '' || html !== undefined || !href?.startsWith('/'))
    return render(context, branch ? { ...branch, itemsHtml } : item);
  const kind = [item.type, branch?.collapsible, branch?.open, itemsHtml, newTab, current, JSON.stringify(className)];
  return context.memo(`sidebar entry ${kind}`, () => {
    const link = { ...item.link, label: hole(LABEL), href: hole(HREF) };
    return render(context, branch ? { ...branch, link, itemsHtml } : { ...item, link });
  });
}

function entryMarkup(context: RenderContext, item: SidebarItemProps): string {
  const { label, href = '' } = item.link;
  const fill = (piece: number) =>
    piece === ITEMS && item.type === 'category'
      ? itemsMarkup(context, item.items ?? [])
      : escapeAsReact(piece === LABEL ? label : href);
  // Unlike `+`, `join` makes one run of characters, which is quick to copy into each page.
  return piecesOf(context, item)
    .map((piece) => (typeof piece === 'string' ? piece : fill(piece)))
    .join('');
}

/** What `SidebarItems` gives for these entries, without its `<ul>`. It holds for docsgen's own templates alone. */
export function itemsMarkup(context: RenderContext, items: SidebarItemProps[]): string {
  let html = '';
  for (const item of items) {
    let entry = entries.get(item);
    if (entry === undefined) {
      entry = entryMarkup(context, item);
      entries.set(item, entry);
    }
    html += entry;
  }
  return html;
}
