import type { LinkProps, SidebarItemProps, SidebarProps } from '../../../templates/props.ts';
import { isUnlisted, type Page, type Placement, type Sidebar, type SidebarItem } from '../../site/site.ts';
import { encodeUrl } from '../../site/urls.ts';
import { hrefOf, linkAddress, resolveMarkup, spotInSettings } from '../addresses.ts';
import { createContext, type RenderContext } from '../context.ts';
import { itemsMarkup } from './sidebar-markup.ts';

/** A sidebar of more entries holds only its open branch, and fetches the rest from one shared file. */
const INLINE_LIMIT = 200;

/** A longer list of a large sidebar shows only the block of entries that the page is in. */
const LIST_LIMIT = 100;
const BLOCK = 50;

export const isLarge = ({ size }: Sidebar): boolean => size > INLINE_LIMIT;

export const sidebarFile = ({ key }: Sidebar): string => `assets/sidebars/${key}.json`;

function resolveItem(context: RenderContext, { origin }: Sidebar, item: SidebarItem): LinkProps {
  const { label, className } = item;
  if (item.type === 'html') return { label, className, html: resolveMarkup(context, item.value, origin) };
  if (item.type !== 'link') return { label, className, href: hrefOf(context, item.page) };
  const { href, newTab } = item.autoAddBaseUrl
    ? linkAddress(context, item.href, spotInSettings(origin, item.href))
    : { href: encodeUrl(item.href), newTab: false };
  return { label, className, href, newTab };
}

/** It notes nothing: `sidebarLinks` does that once for the site, and not for each page that shows the entry. */
export const itemLink = (context: RenderContext, sidebar: Sidebar, item: SidebarItem): LinkProps =>
  context.memo(item, () => resolveItem(createContext(context.site, context.theme, context.locale), sidebar, item));

/** Resolves, and so checks, the entries of every sidebar that are no pages, whether or not a page shows them. */
export function sidebarLinks(context: RenderContext): LinkProps[] {
  const linksIn = (sidebar: Sidebar, items: SidebarItem[]): LinkProps[] =>
    items.flatMap((item) => {
      if (item.type === 'category') return linksIn(sidebar, item.items);
      return 'page' in item ? [] : resolveItem(context, sidebar, item);
    });
  return context.localeSite.scopes
    .flatMap(({ sidebars }) => [...sidebars.values()])
    .flatMap((sidebar) => linksIn(sidebar, sidebar.items));
}

interface View {
  context: RenderContext;
  sidebar: Sidebar;
  /** Absent for the shared file. */
  page?: Page;
}

/** `path` leads from this item to the page's, and is absent when the page is not under it. */
function itemProps(view: View, item: SidebarItem, path: number[] | undefined): SidebarItemProps {
  const plain = itemLink(view.context, view.sidebar, item);
  // Of nested items that share the page, the innermost stands for it.
  const link = 'page' in item && item.page === view.page && !path?.length ? { ...plain, current: true } : plain;
  const { customProps } = item;
  if (item.type !== 'category') return { type: 'link', link, customProps };
  if (!path && isLarge(view.sidebar)) return { type: 'category', link, customProps, collapsible: true, open: false };
  return {
    type: 'category',
    link,
    customProps,
    collapsible: item.collapsible,
    open: path !== undefined || !item.collapsed,
    items: listProps(view, item.items, path ?? []),
  };
}

function listProps(view: View, items: SidebarItem[], [here, ...deeper]: number[]): SidebarItemProps[] {
  const isCut = view.page !== undefined && isLarge(view.sidebar) && items.length > LIST_LIMIT;
  const start = isCut ? Math.floor((here ?? 0) / BLOCK) * BLOCK : 0;
  const end = isCut ? start + BLOCK : items.length;
  // An entry that is not on the way to the page is the same on every page.
  const shared = view.context.memo(items, () =>
    items.map((item) => (isUnlisted(item) ? undefined : itemProps({ ...view, page: undefined }, item, undefined))),
  );
  const listed = shared.slice(start, end);
  const onPath = here === undefined ? undefined : items[here];
  if (onPath) listed[(here ?? 0) - start] = itemProps(view, onPath, deeper);
  const shown = listed.filter((item) => item !== undefined);
  if (!isCut) return shown;
  const more = (beyond: SidebarItem[], key: 'sidebarEarlier' | 'sidebarLater'): SidebarItemProps[] => {
    const nearest = beyond.find((item) => 'page' in item && !isUnlisted(item));
    return nearest
      ? [
          {
            type: 'more',
            link: { label: view.context.info.t(key), href: itemLink(view.context, view.sidebar, nearest).href },
          },
        ]
      : [];
  };
  return [
    ...more(items.slice(Math.max(0, start - BLOCK), start).reverse(), 'sidebarEarlier'),
    ...shown,
    ...more(items.slice(end, end + BLOCK), 'sidebarLater'),
  ];
}

export function sidebarProps(context: RenderContext, page: Page, { sidebar, path }: Placement): SidebarProps {
  const items = listProps({ context, sidebar, page }, sidebar.items, path);
  // A site's own templates may wrap the entries in a context, so there each page renders them.
  const itemsHtml = context.theme.locate ? undefined : itemsMarkup(context, items);
  return { name: sidebar.name, source: sidebarFile(sidebar), items, itemsHtml };
}

/** Every list of a large sidebar, by the address of its category; the top one has the empty key. */
export function sidebarLists(context: RenderContext, sidebar: Sidebar): Map<string, SidebarItemProps[]> {
  const lists = new Map<string, SidebarItemProps[]>();
  const add = (key: string, items: SidebarItem[]) => {
    lists.set(key, listProps({ context, sidebar }, items, []));
    for (const item of items)
      if (item.type === 'category' && !item.unlisted) add(hrefOf(context, item.page), item.items);
  };
  add('', sidebar.items);
  return lists;
}
