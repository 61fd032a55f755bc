import { resolve } from 'node:path';
import { NO_CACHE } from '../../build/cache/cache.ts';
import type { OnProgress } from '../../build/compile-all.ts';
import { placeProblems } from '../../build/compile-file.ts';
import { loadSite } from '../../build/load-site.ts';
import { renderSite } from '../../build/render-site.ts';
import { createPool } from '../../build/threads/pool.ts';
import { findSiteDir, loadConfig } from '../../config/load-config.ts';
import { findContent } from '../../content/find-content.ts';
import { type Diagnostic, fails, SiteError, tidy } from '../../diagnostics/diagnostic.ts';
import { textOf } from '../../render/files/output-file.ts';
import type { Page, Site } from '../../site/site.ts';
import { loadTheme } from '../../theme/load-theme.ts';
import { requestsOf } from '../../theme/requests.ts';
import { type CheckResult, type Finding, under } from './finding.ts';
import { lostAddresses } from './lost-addresses.ts';
import { thirdPartyOrigins } from './origins.ts';
import { createOrphanSearch } from './orphans.ts';
import { listPublished } from './previous-build.ts';
import { overduePages } from './review-dates.ts';
import { staleTranslations } from './stale-translations.ts';

export interface CheckOptions {
  site?: string;
  baseUrl?: string;
  strict?: boolean;
  /** The folder of a previous build. */
  against?: string;
}

/** Renders every file as a build would, and keeps none. */
async function inspectOutput(site: Site, onProgress?: OnProgress) {
  const theme = await loadTheme(site.config, requestsOf(site.config, site.pages.values()));
  const orphans = createOrphanSearch(site);
  const policies = new Map<Page, string>();
  const outputs = new Set<string>();
  const diagnostics: Diagnostic[] = [];
  for await (const item of renderSite(site, theme, { onProgress })) {
    if ('severity' in item) {
      diagnostics.push(item);
      continue;
    }
    outputs.add(item.path);
    if (item.page && item.redirect === undefined) {
      orphans.see(item.page, textOf(item));
      policies.set(item.page, item.policy ?? '');
    } else if (!item.isCopy) {
      // Making a file's content can fail, as in a build. Copying one cannot, and it may be huge.
      item.content();
    }
  }
  return {
    outputs,
    findings: [...under('build', diagnostics), ...orphans.findings(), ...thirdPartyOrigins(site, policies)],
  };
}

/** It writes nothing, not even the cache. */
export async function runCheck(options: CheckOptions, onProgress?: OnProgress): Promise<CheckResult> {
  const pool = createPool();
  const found: Finding[][] = [];
  let pages = 0;
  const attempt = async (rule: Finding['rule'], step: () => Promise<void>) => {
    try {
      await step();
    } catch (error) {
      if (!(error instanceof SiteError)) throw error;
      found.push(under(rule, error.diagnostics));
    }
  };
  await attempt('build', async () => {
    const config = await loadConfig(findSiteDir(options.site), options);
    const { site, diagnostics } = await loadSite(config, await findContent(config), {
      cache: NO_CACHE,
      pool,
      onProgress,
    });
    pages = site.pages.size;
    const advice = [...site.pages.values()].flatMap((page) =>
      'body' in page ? placeProblems(page.source.file, page.body.advice) : [],
    );
    found.push(
      under('build', diagnostics),
      under('accessibility', advice),
      overduePages(site.pages.values(), new Date()),
      staleTranslations(site),
    );
    const { outputs, findings } = await inspectOutput(site, onProgress);
    found.push(findings);
    if (options.against === undefined) return;
    const folder = resolve(options.against);
    await attempt('lost-address', async () => {
      found.push(lostAddresses(site, outputs, folder, listPublished(folder)));
    });
  }).finally(() => pool.close());
  const findings = tidy(found.flat());
  return { ok: !fails(findings, options.strict), pages, findings };
}
