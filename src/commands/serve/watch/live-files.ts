import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Edition, SCRIPT_PATH } from '../../../formats/live.ts';
import { escapeHtml } from '../../../markdown/html/escape.ts';
import { textOf } from '../../../render/files/output-file.ts';
import { fileHref, splitUrl } from '../../../site/urls.ts';
import { PREBUILT_DIR } from '../../../theme/bundles.ts';
import { type Answer, lookUp } from '../lookup.ts';
import { type Resource, toResource } from '../served-site.ts';
import type { LiveSite, Revision } from './live-site.ts';

export const editionOf = (revision: Revision | undefined): Edition => ({
  version: revision?.version ?? '',
  epoch: revision?.epoch ?? '',
  baseUrl: revision ? fileHref(revision.loaded.site.config, '') : '/',
});

/** The tag stands outside the part of the page that the router swaps, and outside the head that it compares. */
function withScript(html: string, { version, epoch, baseUrl }: Edition, isNotFound = false): Resource {
  const base = escapeHtml(baseUrl);
  const data = `data-version="${version}" data-epoch="${epoch}" data-base-url="${base}"`;
  const tag = `<script src="${base}${SCRIPT_PATH}" ${data}${isNotFound ? ' data-not-found' : ''} defer></script>`;
  const end = html.includes('</body>') ? html.lastIndexOf('</body>') : html.length;
  return { bytes: Buffer.from(html.slice(0, end) + tag + html.slice(end)) };
}

const NO_PAGE = [
  '<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">',
  '<title>docsgen</title></head><body><main><p>This page will appear once the errors are fixed.</p></main></body></html>',
].join('');

function answerFrom(live: LiveSite, { loaded, output }: Revision, edition: Edition, target: string): Promise<Answer> {
  async function find(path: string): Promise<Resource | undefined> {
    const isAsset = /^assets\/(?!.*\.html$)/.test(path);
    const file = (await output.find(path)) ?? (isAsset ? await live.findAsset(path) : undefined);
    if (!file?.page || file.redirect !== undefined) return file && toResource(file);
    return withScript(textOf(file), edition, file.page.kind === 'notFound');
  }
  return lookUp({ config: loaded.site.config, find }, target);
}

/** Answers from the current revision, or from the last good one where a template throws. The check reports why. */
export async function answerLive(live: LiveSite, target: string): Promise<Answer> {
  if (splitUrl(target).path.endsWith(`/${SCRIPT_PATH}`))
    return { status: 200, path: SCRIPT_PATH, resource: { bytes: readFileSync(join(PREBUILT_DIR, 'live.js')) } };
  const { current, fallback } = live;
  const edition = editionOf(current);
  const isAsset = target.includes('/assets/');
  let missing: Answer | undefined;
  for (const revision of [current, fallback]) {
    const answer = revision && (await answerFrom(live, revision, edition, target).catch(() => undefined));
    // A page of the last good revision needs that revision's styles.
    if (answer && !(isAsset && answer.status === 404)) return answer;
    missing ??= answer;
  }
  return missing ?? { status: 500, path: 'index.html', resource: withScript(NO_PAGE, edition) };
}
