// The sidebar is most of a page's elements, and differs little from one page to the next. So each entry is rendered
// once, and each open branch once with a hole for its entries. A page puts those pieces together.
import { createElement } from 'react';
import type { SidebarItemProps } from '../../../templates/props.ts';
import { hole, splitAtHoles } from '../../system/holes.ts';
import type { RenderContext } from '../context.ts';
import { toMarkup } from '../markup.ts';

/** Pages share the props of an entry, and the `link` of an open branch, unless that entry is the page itself. */
const entries = new WeakMap<SidebarItemProps, string>();
const branches = new WeakMap<SidebarItemProps['link'], (string | number)[]>();

const render = (context: RenderContext, item: SidebarItemProps) =>
  toMarkup(context, createElement(context.theme.templates.SidebarItems, { items: [item] })).slice(
    '<ul>'.length,
    -'</ul>'.length,
  );

function entryMarkup(context: RenderContext, item: SidebarItemProps): string {
  if (item.type !== 'category' || !item.open || !item.items) return render(context, item);
  const pieces = branches.get(item.link) ?? splitAtHoles(render(context, { ...item, itemsHtml: hole(0) }));
  branches.set(item.link, pieces);
  return `${pieces[0]}${itemsMarkup(context, item.items)}${pieces[2]}`;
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
