import { describe, expect, test } from 'vitest';
import { hrefsOf, page, png, redirectOf, textOf } from '../support/html.ts';
import { buildSite } from '../support/site.ts';

const decomposed = (name) => name.normalize('NFD');

const FILES = {
  'waf/index.md': '[a](./jobs)',
  'waf/jobs.md': "## Étape 1 : sécuriser l’accès\n\n## Qu'est-ce qu'un rançongiciel ?",
  'waf/audit.md': `[1](./jobs) [2](jobs.md?x=1#étape-1--sécuriser-laccès) [3][r] <a href="./jobs">4</a> [5](/waf/jobs)
[6](<../Microsoft 365/calcul du score.md>) [7](../Microsoft%20365/calcul%20du%20score.md) [8](../été.md) [9](/waf/index.md)

[r]: ./jobs.md#quest-ce-quun-ran%C3%A7ongiciel-`,
  'Microsoft 365/calcul du score.md': 'Score',
  [decomposed('été.md')]:
    `![a](./img/tableau%20de%20bord%20%282%29.png) ![b](<img/tableau de bord (2).png>) ![c](./img/schéma-accès.png)
![d](/img/s.png) <img src="./img/schéma-accès.png" alt="e" width="15">

[1](./guide.pdf#page=2) [2](/f.pdf) [3](@site/guide.pdf) [4](pathname:///ailleurs.html) [5](https://example.org/é) [6](#)`,
  'img/tableau de bord (2).png': png(40, 20),
  [decomposed('img/schéma-accès.png')]: png(30, 10),
  'static/img/s.png': png(5, 6),
  'static/f.pdf': '%PDF',
  'guide.pdf': '%PDF-1',
};

describe.each([
  ['/', undefined, '', '/'],
  ['/docs/', true, '/', '/'],
  ['/waf/', false, '', ''],
])('under %s with trailingSlash %s', (base, trailingSlash, slash, indexSlash) => {
  test('links, images and downloads resolve at build time', async () => {
    const site = await buildSite(FILES, { trailingSlash }, '--strict', '--base-url', base);
    expect(site.stderr).toBe('');
    const jobs = `${base}waf/jobs${slash}`;
    const score = `${base}Microsoft%20365/calcul%20du%20score${slash}`;
    expect(hrefsOf(site.article('/waf'))).toEqual([jobs]);
    expect(hrefsOf(site.article('/waf/audit'))).toEqual([
      jobs,
      `${jobs}?x=1#%C3%A9tape-1--s%C3%A9curiser-lacc%C3%A8s`,
      `${jobs}#quest-ce-quun-ran%C3%A7ongiciel-`,
      jobs,
      jobs,
      score,
      score,
      `${base}%C3%A9t%C3%A9${slash}`,
      `${base}waf${indexSlash}`,
    ]);

    const article = site.article('/été');
    const images = [...article.matchAll(/<img src="([^"]+)"[^>]*width="(\d+)"[^>]*height="(\d+)"/g)];
    expect(images.map(([, , width, height]) => `${width}x${height}`)).toEqual([
      '40x20',
      '40x20',
      '30x10',
      '5x6',
      '15x5',
    ]);
    expect(images.filter(([tag, src]) => site.has(src.slice(base.length)) && /loading="lazy"/.test(tag))).toHaveLength(
      5,
    );
    expect(new Set(images.map(([, src]) => src)).size).toBe(3);
    const [copy, ...others] = hrefsOf(article);
    expect(copy).toMatch(/assets\/files\/file\.\w+\/guide\.pdf#page=2$/);
    expect(others).toEqual([
      `${base}f.pdf`,
      copy.split('#')[0],
      `${base}ailleurs.html`,
      'https://example.org/%C3%A9',
      '#',
    ]);
    expect(article.match(/target="_blank" rel="noopener noreferrer"/g)).toHaveLength(5);
    expect(redirectOf(site.read('waf/jobs.html'))).toBe(`${base}waf/jobs/index.html`);
  });
});

test('every broken link comes in one run, with its place and the nearest fix', async () => {
  const { code, stderr } = await buildSite(
    {
      'guides/reflex.md': '## 🔒 Chiffrement',
      'guides/b.md': page('draft: true'),
      'img/schema.png': png(1, 1),
      'a.md': page(
        'title: A',
        `Voir [x](/guides/reflexe) et [y](./guides/reflx.md).

[z](/guides/reflex#chiffrement) [b](./guides/b.md) [ici](#absent)

![i](./img/Schema.png) [d](./absent.pdf)

<a href="/guides/reflex.html">h</a> <video src="./film.mp4"></video> [r](/ancien) [c](/Guides/reflex)`,
      ),
    },
    {
      navbar: { items: [{ label: 'N', to: '/guide' }] },
      footer: { links: [{ label: 'F', href: '/nulle-part' }] },
      redirects: [{ from: '/ancien', to: '/a' }],
    },
  );
  expect(code).toBe(1);
  expect(stderr).toMatchInlineSnapshot(`
    "content/a.md:5:6 error: no page at /guides/reflexe
      Did you mean /guides/reflex?
    content/a.md:5:30 warning: no page comes from the file ./guides/reflx.md
      Did you mean ./guides/reflex.md?
    content/a.md:7:1 warning: no anchor #chiffrement in /guides/reflex
      Did you mean #-chiffrement?
    content/a.md:7:33 warning: no page comes from the file ./guides/b.md
      Link to a published page: drafts and partials have no address.
    content/a.md:7:52 warning: no anchor #absent in /a
      Link to a heading of that page, or give one this id with {#id}.
    content/a.md:9:1 error: no file at ./img/Schema.png
      Did you mean schema.png?
    content/a.md:9:24 error: no file at ./absent.pdf
      Add the file, or correct the path.
    content/a.md:11:1 error: no page at /guides/reflex.html
      Did you mean /guides/reflex?
    content/a.md:11:37 error: no file at ./film.mp4
      Add the file, or correct the path.
    content/a.md:11:70 error: no page at /ancien
      That is a redirect: link to /a.
    content/a.md:11:83 error: no page at /Guides/reflex
      Did you mean /guides/reflex?
    content/docsgen.config.json:6 error: no page at /guide
      Did you mean /guides?
    content/docsgen.config.json:14 error: no page at /nulle-part
      Add the page, or remove the link.
    The build failed with 9 errors, 4 warnings.
    "
  `);
});

test('a link to a missing Markdown file warns, and its text is shown without a link', async () => {
  const site = await buildSite({ 'a.md': 'Lire [le *guide*](./absent.md).' });
  expect([site.code, site.stderr]).toEqual([0, expect.stringContaining('a.md:1:6 warning')]);
  expect(site.article('/a')).toContain('<p>Lire le <em>guide</em>.</p>');
});

test('a site chooses how much each kind of broken link matters', async () => {
  const files = { 'a.md': '[x](/absent) ![y](./absent.png) [z](#absent)' };
  const site = await buildSite(files, { onBrokenLinks: 'log', onBrokenAnchors: 'ignore' }, '--strict');
  expect([site.code, site.stderr.match(/\b(?:info|warning|error):/g)]).toEqual([0, ['info:', 'info:']]);
  expect(textOf(site.article('/a'))).toContain('x  z');
});

test('addresses that do not mean what they seem to are explained', async () => {
  const { stderr } = await buildSite(
    {
      'index.md':
        '[a](www.example.org) [b](example.fr/aide) [c](aide@example.org) ![d](C:\\Users\\d.png) [e](file:///home/e.pdf)',
      'guides/index.md': '---\ntags: [C, Réseau]\n---\n',
      'guides/mfa.md': '---\ntags: [C++, reseau]\n---\n[Guides](index.md)',
      'point/a.md': '---\nid: .\n---\n',
      'site.md': '---\nslug: https://example.org/a\n---\n',
    },
    {
      url: 'https://example.org',
      redirects: [
        { from: '/ancien', to: 'https://example.org/ancien/' },
        { from: '/guides.html', to: '/' },
      ],
    },
  );
  for (const message of [
    'Did you mean https://www.example.org?',
    'Did you mean https://example.fr/aide?',
    'Did you mean mailto:aide@example.org?',
    'mfa.md:2 warning: the tags "C" and "C++" have the same address',
    'index.md leads to /, not to the file beside this page',
    'C:\\Users\\d.png is a path on one computer',
    'file:///home/e.pdf is a path on one computer',
    'the redirect from /guides.html would also take the readers of guides/index.md',
    'a.md:2 error: the id "." is not a name',
    'site.md:2 error: the slug "https://example.org/a" is a whole address',
    'the redirect from /ancien leads to a redirect of this same site',
  ])
    expect(stderr).toContain(message);
  expect(stderr).not.toContain('reseau');
});

test('an image that is cut short gets no size, whatever was read before it', async () => {
  const files = { 'whole.png': png(40, 20), 'cut.png': png(8, 8).subarray(0, 16) };
  const site = await buildSite({ 'a.md': '![Whole](./whole.png) ![Cut](./cut.png)', ...files });
  const [whole, cut] = site.article('/a').match(/<img [^>]*>/g);
  expect([whole, cut]).toEqual([expect.stringContaining('width="40"'), expect.not.stringContaining('width=')]);
});
