// Each model of a page is also a Word file, made from the model's finished HTML.
import { hash } from 'node:crypto';
import kebabCase from 'lodash.kebabcase';
import type { PageProps } from '../../../templates/props.ts';
import type { Page } from '../../site/site.ts';
import { decodePath, withoutBase } from '../../site/urls.ts';
import { innerHtml, readElements } from '../../system/html.ts';
import { hrefOf } from '../addresses.ts';
import type { RenderContext } from '../context.ts';

/** The file has a plain name, since readers save it. Its folder keeps it apart from those of other models. */
export function modelPath({ route }: Page, title: string, digest: string): string {
  const words = kebabCase(title.replace(/['’]/g, ' '));
  const name = /^.{1,60}(?=-|$)|^.{1,60}/u.exec(words)?.[0] ?? 'model';
  return `assets/models/${hash('sha256', route + digest, 'hex').slice(0, 10)}/${name}.docx`;
}

/** A page may write a model's attributes by hand, and must not choose where a file goes. */
const MODEL_PATH = /^assets\/models\/[\da-f]{10}\/[^/\\:\p{Cc}]{1,60}\.docx$/u;

/** Adds the Word file of each of a page's models to its assets. */
export function noteModelFiles(context: RenderContext, page: Page, view: PageProps): void {
  if (!('html' in view) || !view.html) return;
  const { html } = view;
  const { config, content } = context.site;
  const pathOf = (href: string) => withoutBase(config, decodePath(href))?.slice(1) ?? '';
  const used = new Map(
    context.notes.flatMap((note) =>
      'asset' in note && 'file' in note.asset ? [[note.asset.path, note.asset.file]] : [],
    ),
  );
  let title = '';
  for (const element of readElements(html)) {
    title = element.attributes.get('data-model') ?? title;
    const path = pathOf(element.attributes.get('data-model-text') ?? '');
    if (!MODEL_PATH.test(path)) continue;
    const model = {
      title,
      html: innerHtml(html, element),
      author: context.info.title,
      locale: context.locale,
      address: config.url && config.url + hrefOf(context, page),
      findImage: (src: string) => used.get(pathOf(src)) ?? content.staticFiles.get(pathOf(src)),
    };
    const make = async () => (await import('./word-file.ts')).toWordFile(model);
    context.notes.push({ asset: { path, make } });
  }
}
