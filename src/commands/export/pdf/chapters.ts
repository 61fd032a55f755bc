// Turns rendered pages into the parts of one document, in which ids are unique and links stay inside when they can.

import type { PageData } from '../../../formats/page-data.ts';
import { mapTags, type StartTag } from '../../../markdown/html/map-tags.ts';
import { mapUrls } from '../../../markdown/html/map-urls.ts';
import { type OutputFile, textOf } from '../../../render/files/output-file.ts';
import type { Page } from '../../../site/site.ts';
import { decodePath, routeFile } from '../../../site/urls.ts';
import { type HtmlElement, innerHtml, readElements } from '../../../system/html.ts';
import type { ExportJob } from '../job.ts';
import type { Chapter } from '../reading-order.ts';
import { locate } from '../rendered-site.ts';

export interface Part extends Chapter {
  id: string;
  /** The id that each of the page's own has in the document. */
  ids: Map<string, string>;
  file: OutputFile;
  html: string;
  /** The stylesheets and styles of the page's head. */
  styles: string[];
  mermaid?: string;
}

const ID_LISTS = ['for', 'headers', 'aria-labelledby', 'aria-describedby', 'aria-controls'];
const isLink = ({ name }: StartTag) => name === 'a' || name === 'area';
const nameOf = (tag: Omit<StartTag, 'text'>) => (tag.name === 'a' ? tag.attributes.get('name') : undefined);

function readPart({ files }: ExportJob, chapter: Chapter, index: number): Part {
  const file = files.get(routeFile(chapter.page.route)) as OutputFile;
  const page = textOf(file);
  const elements = readElements(page);
  const [main, body] = ['main', 'body'].map((wanted) => elements.find(({ name }) => name === wanted));
  const html = innerHtml(page, (main ?? body) as HtmlElement);
  const styles = elements
    .slice(0, body && elements.indexOf(body))
    .filter(({ name, attributes }) => name === 'style' || attributes.get('rel') === 'stylesheet')
    .map(({ location }) => page.slice(location.startOffset, location.endOffset));
  const data = elements.find(({ attributes }) => attributes.get('id') === 'docsgen-data')?.text();
  const { mermaid }: Partial<PageData> = JSON.parse(data ?? '{}');
  const part: Part = { ...chapter, id: `p${index}`, ids: new Map(), file, html, styles, mermaid };
  for (const tag of readElements(html))
    for (const id of [tag.attributes.get('id'), nameOf(tag)])
      if (id && !part.ids.has(id)) part.ids.set(id, `${part.id}-${part.ids.size}`);
  return part;
}

const anchorIn = ({ id, ids }: Part, hash: string) =>
  `#${ids.get(hash.slice(1)) ?? ids.get(decodePath(hash.slice(1))) ?? id}`;

export function partsOf(job: ExportJob, chapters: Chapter[]): Part[] {
  const parts = chapters.map((chapter, index) => readPart(job, chapter, index));
  const byPage = new Map<Page | undefined, Part>(parts.map((part) => [part.page, part]));

  /** Where a link leads on paper: a place in the document, or else a path on the site's host, which the browser settles. */
  function linkTo(url: string, from: OutputFile): string {
    const found = locate(job, url, from);
    if (!found) return url;
    const onward = found.file?.redirect === undefined ? undefined : locate(job, found.file.redirect, found.file);
    const part = byPage.get((onward ?? found).file?.page);
    if (part) return anchorIn(part, onward?.hash || found.hash);
    return found.href;
  }

  function adapt(tag: StartTag, part: Part): void {
    const { attributes } = tag;
    const rename = (id: string) => part.ids.get(id) ?? id;
    for (const [key, value] of attributes) {
      if (key === 'id' || (key === 'name' && isLink(tag))) attributes.set(key, rename(value));
      else if (ID_LISTS.includes(key)) attributes.set(key, value.split(/\s+/).map(rename).join(' '));
    }
    attributes.delete('loading');
    if (tag.name === 'details') attributes.set('open', '').delete('name');
    const url = attributes.get('href');
    if (!isLink(tag) || url === undefined) {
      mapUrls(tag, (address) =>
        address.startsWith('#') ? `#${rename(address.slice(1))}` : (locate(job, address, part.file)?.href ?? address),
      );
      return;
    }
    attributes.set('href', linkTo(url, part.file));
  }

  for (const part of parts) part.html = mapTags(part.html, (tag) => adapt(tag, part));
  return parts;
}
