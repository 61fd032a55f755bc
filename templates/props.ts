// What templates receive. It is plain data with every address resolved, and sites may rely on it.
import type { PageData } from '../src/formats/page-data.ts';

export interface LinkProps {
  label: string;
  /** Absent when there is nothing to link to. */
  href?: string;
  /** Markup that replaces the link. */
  html?: string;
  newTab?: boolean;
  current?: boolean;
  className?: string;
  ariaLabel?: string;
  /** The language of the page that it leads to. Such a link keeps the reader's query and hash. */
  lang?: string;
  /** The docs version that following it makes the preferred one. */
  version?: { collection: string; name: string };
  /** Where it leads in each version, for readers who prefer one. */
  byVersion?: { collection: string; targets: Record<string, { href?: string; label?: string }> };
}

export interface ImageProps {
  src: string;
  /** The image for the dark theme, on a site that has one. */
  srcDark?: string;
  alt: string;
  width?: number | string;
  height?: number | string;
}

export type NavbarItemProps = { position: 'left' | 'right' } & (
  | { type: 'link'; link: LinkProps }
  | { type: 'dropdown'; kind: 'menu' | 'locale' | 'version'; link: LinkProps; items: LinkProps[] }
);

export interface NavbarProps {
  title: string;
  href: string;
  logo?: ImageProps;
  items: NavbarItemProps[];
  search?: { href?: string };
}

export interface FooterProps {
  style: 'light' | 'dark';
  logo?: ImageProps & { href?: string };
  columns: { title?: string; links: LinkProps[] }[];
  copyrightHtml?: string;
}

export interface AnnouncementProps {
  id: string;
  html: string;
  isCloseable: boolean;
}

export type SidebarItemProps =
  | { type: 'link'; link: LinkProps; customProps?: Record<string, unknown> }
  | {
      type: 'category';
      link: LinkProps;
      customProps?: Record<string, unknown>;
      collapsible: boolean;
      open: boolean;
      /** Absent in a large sidebar, where a closed branch is fetched when it opens. */
      items?: SidebarItemProps[];
      /** The markup of `items`, where it is the same on many pages. A site with templates of its own never gets it. */
      itemsHtml?: string;
    }
  /** Stands for the rest of a very long list. Without scripts it leads to the nearest page left out. */
  | { type: 'more'; link: LinkProps };

export interface SidebarProps {
  name: string;
  /** The file that holds its branches, and tells it from other sidebars. */
  source: string;
  items: SidebarItemProps[];
  /** The markup of `items`, on a site that overrides no template. */
  itemsHtml?: string;
}

export interface TocEntry {
  id: string;
  text: string;
  html?: string;
  children: TocEntry[];
}

export interface CardProps {
  title: string;
  href?: string;
  newTab?: boolean;
  description?: string;
  icon?: string;
}

export interface AuthorProps {
  name: string;
  title?: string;
  href?: string;
  image?: string;
  description?: string;
  socials: LinkProps[];
  count?: number;
}

export interface DateProps {
  iso: string;
  text: string;
}

export interface PostMetaProps {
  date?: DateProps;
  minutes?: number;
  authors: AuthorProps[];
}

export interface PaginationProps {
  previous?: LinkProps & { caption: string };
  next?: LinkProps & { caption: string };
}

export interface VersionBannerProps {
  kind: 'unreleased' | 'unmaintained';
  label: string;
  latest: LinkProps;
}

/** A doc, a post, a standalone page or the index of a category. */
/** The attributes for text that is not in the language of its page, because it has no translation. */
export interface LanguageProps {
  lang: string;
  dir: 'ltr' | 'rtl';
}

export interface DocumentProps extends PaginationProps {
  kind: 'document';
  language?: LanguageProps;
  id?: string;
  /** The route. */
  path: string;
  sidebar?: string;
  title: string;
  showTitle: boolean;
  html: string;
  frontMatter: Record<string, unknown>;
  toc: TocEntry[];
  breadcrumbs: LinkProps[];
  tags: LinkProps[];
  /** The introduction and the cards of a generated index. */
  index?: { description: string; cards: CardProps[] };
  post?: PostMetaProps;
  notice?: 'draft' | 'unlisted';
  versionBanner?: VersionBannerProps;
  versionBadge?: string;
  editUrl?: string;
  /** The address of its Markdown copy. */
  markdownHref?: string;
  lastUpdate?: { date?: DateProps; author?: string };
}

export interface LandingProps {
  kind: 'landing';
  language?: LanguageProps;
  title: string;
  lead: string;
  search?: { href?: string };
  alert?: { title: string; text?: string; links: CardProps[] };
  sections: { title?: string; cards: CardProps[] }[];
  html: string;
}

export interface PostListProps extends PaginationProps {
  kind: 'posts';
  title: string;
  description: string;
  parent?: LinkProps;
  posts: (PostMetaProps & {
    title: string;
    href: string;
    html: string;
    language?: LanguageProps;
    isCut: boolean;
    tags: LinkProps[];
  })[];
}

export type PageProps =
  | DocumentProps
  | LandingProps
  | PostListProps
  | { kind: 'tags'; title: string; tags: (LinkProps & { count: number })[] }
  | { kind: 'tag'; title: string; description: string; parent: LinkProps; cards: CardProps[] }
  | { kind: 'archive'; title: string; years: { year: string; posts: (LinkProps & { date?: DateProps })[] }[] }
  | { kind: 'authors'; title: string; authors: AuthorProps[] }
  /** A React page of the site, already rendered. */
  | { kind: 'custom'; title: string; html: string }
  | { kind: 'search'; title: string }
  | { kind: 'notFound'; title: string };

export interface HeadTag {
  tagName: 'link' | 'meta' | 'script' | 'style';
  attributes: Record<string, string | boolean | undefined>;
  innerHTML?: string;
}

export interface HeadProps {
  title: string;
  tags: HeadTag[];
}

export interface LayoutProps {
  head: HeadProps;
  announcement?: AnnouncementProps;
  navbar: NavbarProps;
  sidebar?: SidebarProps;
  page: PageProps;
  footer?: FooterProps;
  className?: string;
  /** On the home page, unless the banner for a wrong base URL is turned off. */
  checksBaseUrl: boolean;
  data: PageData;
}

export interface RedirectProps {
  href: string;
  head: HeadProps;
}
