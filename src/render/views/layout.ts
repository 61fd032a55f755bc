import type { LayoutProps, PageProps } from '../../../templates/props.ts';
import type { Page } from '../../site/site.ts';
import { fileHref } from '../../site/urls.ts';
import { featureScript } from '../../theme/feature-scripts.ts';
import { vendorKatex, vendorMermaid } from '../../theme/optional-files.ts';
import { hrefOf } from '../addresses.ts';
import type { RenderContext } from '../context.ts';
import { siteTexts } from '../languages/site-texts.ts';
import { noteModelFiles } from '../models/model-files.ts';
import { withRequestedTags } from '../trees/head.ts';
import { blogSidebarProps } from './blog.ts';
import { featuresOf, signsOf } from './features.ts';
import { footerProps } from './footer.ts';
import { headProps, link, paintAfterScript } from './head.ts';
import { navbarProps } from './navbar.ts';
import { searchFiles } from './search-settings.ts';
import { settingsMarkup } from './settings-links.ts';
import { sidebarProps } from './sidebar.ts';
import { scopeOf, versionsData } from './versions.ts';

function featureScripts(context: RenderContext, names: string[]): LayoutProps['data']['features'] {
  const scriptOf = (name: string) => {
    const asset = featureScript(name);
    context.notes.push({ asset });
    return asset.path;
  };
  const scripts = names.map((name) => [name, context.memo(`feature ${name}`, () => scriptOf(name))]);
  const { client } = context.theme.paths;
  if (client) scripts.push(['modules', client]);
  return scripts.length > 0 ? Object.fromEntries(scripts) : undefined;
}

const OPTIONAL = {
  mermaid: { uses: 'usesMermaid', vendor: vendorMermaid },
  katex: { uses: 'usesMath', vendor: vendorKatex },
} as const;

/** The file of an optional package, if the page or a post that it lists needs it. */
function optionalFile(context: RenderContext, page: Page, name: keyof typeof OPTIONAL): string | undefined {
  const { uses, vendor } = OPTIONAL[name];
  const user = (page.kind === 'posts' ? page.posts : 'body' in page ? [page] : []).find(({ body }) => body[uses]);
  if (!user) return undefined;
  context.notes.push({ dependency: { on: 'package', name } });
  const found = context.memo(`optional ${name}`, () => vendor(context.site.config));
  for (const [path, content] of found?.files ?? []) context.notes.push({ asset: { path, content } });
  if (found) return found.entry;
  const hint = `Run "npm install ${name}" in the site's project.`;
  context.report({
    severity: 'error',
    file: user.source.file,
    line: 1,
    message: `this page needs the package "${name}"`,
    hint,
  });
  return undefined;
}

function announcementProps(context: RenderContext): LayoutProps['announcement'] {
  const { config } = context.site;
  const bar = config.announcementBar;
  const { announcementBar: content } = siteTexts(config, context.localeSite.content.messages.code);
  return bar && { id: bar.id, html: settingsMarkup(context, content), isCloseable: bar.isCloseable };
}

export function layoutProps(context: RenderContext, page: Page, view: PageProps): LayoutProps {
  const { config } = context.site;
  const placement = 'placement' in page && view.kind !== 'landing' ? page.placement : undefined;
  const signs = signsOf(view);
  if (signs.has('model-text')) noteModelFiles(context, page, view);
  const katex = optionalFile(context, page, 'katex');
  const baseUrl = fileHref(config, '');
  const navbar = navbarProps(context, page);
  const head = headProps(
    context,
    page,
    view.title,
    katex ? [link({ rel: 'stylesheet', href: fileHref(config, katex) })] : [],
  );
  // The script may change the page's layout for a stored choice: a tab, or a version's name in the navbar.
  const hasStoredTabs = 'html' in view && (signs.has('group') || signs.has('query'));
  const followsPreferences = hasStoredTabs || navbar.items.some((item) => item.link.byVersion);
  return {
    head: withRequestedTags(context, followsPreferences ? paintAfterScript(context, head) : head),
    announcement: announcementProps(context),
    navbar,
    sidebar: placement ? sidebarProps(context, page, placement) : blogSidebarProps(context, page),
    page: view,
    footer: context.memo('footer', () => footerProps(context)),
    className: scopeOf(page)?.content.version.className,
    checksBaseUrl: config.baseUrlIssueBanner && page.route === `${page.locale.prefix}/`,
    data: {
      root: baseUrl,
      baseUrl,
      href: page.kind === 'notFound' ? undefined : hrefOf(context, page),
      search: context.memo('search', () => searchFiles(context)),
      mermaid: optionalFile(context, page, 'mermaid'),
      react: context.theme.paths.react || undefined,
      features: featureScripts(context, featuresOf(view, signs, config)),
      versions: versionsData(context, page),
    },
  };
}
