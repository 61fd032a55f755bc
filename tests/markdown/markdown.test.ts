import { describe, expect, test } from 'vitest';
import { render, slotsOf } from './support.ts';

const box = (type, inner, title) =>
  `<div class="admonition ${type}">${title ? `<p class="title">${title}</p>` : ''}${inner}</div>`;

describe('technical text', () => {
  test.each([
    'Remplacez <domaine> par votre zone. Délai <5 min.',
    'Indiquez <code postal>, <address>, <time>, <source>, <input file>, <title>, <link> et <base>.',
    'Appelez /clients/{id}/scores avec {"nom", "score"}.',
    'v=spf1 include:spf.example.org -all avant 18:30, a:b[c] ::foo :bar{x=1}',
    '2001:db8:a:b::1, user:key:id, 10:100:20, arn:aws:s3:::bucket, :inconnu: et :a:b',
    'import de données, export const, <?php et <!DOCTYPE html>',
  ])('%s is shown as typed', async (typed) => {
    const { sections, messages } = await render(typed);
    expect(sections[0].text).toBe(typed);
    expect(messages).toEqual([]);
  });

  test.each([
    ['<domaine>\n**a** et [b](c)', '<p>&lt;domaine><strong>a</strong> et <a href="c">b</a></p>'],
    [
      '<code postal>\n- a\n\n> <nom>\n> *b*',
      '<p>&lt;code postal></p><ul><li>a</li></ul><blockquote><p>&lt;nom><em>b</em></p></blockquote>',
    ],
    ['<title> est *requis*', '<p>&lt;title> est <em>requis</em></p>'],
    ['<address>\n*a*', '<p>&lt;address><em>a</em></p>'],
    ['<un>\n***\n<deux>\n*a*', '<p>&lt;un></p><hr><p>&lt;deux><em>a</em></p>'],
    ['<script> est bloqué.\n\n*a*', '<p>&lt;script> est bloqué.</p><p><em>a</em></p>'],
    [':::tip\n<nom>\n*a*\n:::', box('tip', '<p>&lt;nom><em>a</em></p>')],
  ])('Markdown is read after the placeholder that starts %j', async (page, html) => {
    for (const parser of ['auto', 'remark']) expect((await render(page, { parser })).html).toBe(html);
  });

  test('Markdown is read after a placeholder in a page that has components', async () => {
    const { html } = await render('<Tabs>\n<TabItem value="a">\n\n<nom>\n*b*\n\n</TabItem>\n</Tabs>');
    expect(html).toBe('<div class="tabs"><div title="a"><p>&lt;nom><em>b</em></p></div></div>');
  });

  test.each([
    [':::tip [Bêta] voir [1]', '[Bêta] voir [1]'],
    [':::tip[Voir [1] et [2]]', 'Voir [1] et [2]'],
  ])('%s keeps the brackets of its title', async (line, title) => {
    expect((await render(`${line}\na\n:::`)).html).toBe(box('tip', '<p>a</p>', title));
  });

  test('a placeholder may start an underlined heading', async () => {
    expect((await render('<nom>\n---')).headings).toMatchObject([{ level: 2, text: '<nom>' }]);
    expect(JSON.stringify(await render('<nom>\n===\n\n<a b>\nc\n---'))).not.toContain('\uFDD4');
  });

  test('an address between angle brackets is a link and <br> breaks the line', async () => {
    const { html } = await render('Voir <https://example.org>.<br>Merci.');
    expect(html).toBe('<p>Voir <a href="https://example.org">https://example.org</a>.<br>Merci.</p>');
  });

  test.each([
    ['«https://example.org/c».', '«<a href="https://example.org/c">https://example.org/c</a>».'],
    ['Voir www.example.org/é…', 'Voir <a href="http://www.example.org/é">www.example.org/é</a>…'],
    ['<https://example.org/c»>', '<a href="https://example.org/c»">https://example.org/c»</a>'],
    ['<a name="ici">*Le* #\u00A01', '<a name="ici"><em>Le</em> #\u00A01</a>'],
  ])('French punctuation in %j is no part of an address and no fault', async (page, html) => {
    expect(await render(page)).toMatchObject({ html: `<p>${html}</p>`, messages: [] });
  });

  test('emoji codes that stand apart are replaced, except in code', async () => {
    expect((await render(':tada: (:+1::rocket:), `:tada:`')).html).toBe('<p>🎉 (👍🚀), <code>:tada:</code></p>');
  });

  test.each([
    ['Voir [le score](./Microsoft 365/score.md).', '1:6 "./Microsoft 365/score.md" holds a space'],
    ['a\n![b](tableau de bord (2).png)', '2:2 "tableau de bord (2).png" holds a space'],
    ['| a |\n|-|\n| b | perdu |', '3:1 this row has more cells than the header, so "perdu"'],
    ['a\n\n[^n]: oubliée', '3:1 nothing refers to the footnote [^n]'],
    ['[^n]\n\n[^n]: a\n\n[^n]: b', '5:1 the footnote [^n] is defined twice'],
    ['[Attention]: important', '1:1 "[Attention]: important" defines a link that nothing uses'],
    ['a\n\n<!-- b\n\nc', '3:1 this comment is never closed'],
    ['<details>\n<summary>S</summary>\n\na\n\n## B', '1:1 <details> is never closed'],
    ['Voir <a href="https://example.org">le site.\n\nb', '1:6 <a> is never closed'],
    ['a\n\n<pre>\nb\n\n## C', '3:1 <pre> is never closed'],
    ['a\n##\u00A0Titre', '2:1 a no-break space follows the #'],
    ['> #\u202FTitre', '1:1 a no-break space follows the #'],
  ])('what CommonMark would hide or misread in %j gets a warning', async (page, message) => {
    expect((await render(page)).messages).toEqual([expect.stringContaining(message)]);
  });
});

describe('admonitions', () => {
  test.each([
    [':::tip\na\n:::', box('tip', '<p>a</p>')],
    [':::tip Le *titre*\na\n:::', box('tip', '<p>a</p>', 'Le <em>titre</em>')],
    [':::tip[Titre]{#id .classe}\na\n:::', `<div id="id">${box('tip', '<p>a</p>', 'Titre')}</div>`],
    [':::tip{title="Titre"}\na\n:::', box('tip', '<p>a</p>', 'Titre')],
    ['::: TIP En C#\na\n:::', box('tip', '<p>a</p>', 'En C#')],
    [':::\u00A0tip\u00A0Titre\na\n:::\u00A0', box('tip', '<p>a</p>', 'Titre')],
    [':::tip Une ligne :::', box('tip', '<p>Une ligne</p>')],
    ['a\n:::tip\n- b\n:::\nc', `<p>a</p>${box('tip', '<ul><li>b</li></ul>')}<p>c</p>`],
    [':::tip\n- a\n  :::\n\nb', `${box('tip', '<ul><li>a</li></ul>')}<p>b</p>`],
    ['1. :::note\n   a\n   :::', `<ol><li>${box('note', '<p>a</p>')}</li></ol>`],
    ['> :::note\n> a\n> :::', `<blockquote>${box('note', '<p>a</p>')}</blockquote>`],
    ['::::note\n:::tip\na\n:::\nb\n::::', box('note', `${box('tip', '<p>a</p>')}<p>b</p>`)],
    [':::note\n:::tip\na\n:::\nb\n:::', box('note', `${box('tip', '<p>a</p>')}<p>b</p>`)],
    [':::note\n<div>a</div>\n:::', box('note', '<div>a</div>')],
    [':::note\n```\n:::tip{a=b}\n:::\n```\n:::', box('note', '<pre><code>:::tip{a=b}\n:::</code></pre>')],
  ])('%j is a box in both dialects', async (page, expected) => {
    for (const text of [page, `${page}\n\n{/* MDX */}`]) {
      expect(await render(text)).toMatchObject({ html: expected, messages: [] });
    }
  });

  test.each([
    [':::tip\na\n\nb', box('tip', '<p>a</p><p>b</p>'), '1:1 the :::tip block is never closed'],
    [':::attention\na\n:::', box('attention', '<p>a</p>', 'attention'), '1:1 "attention" is not a kind of admonition'],
    ['a\n\n:::', '<p>a</p><p>:::</p>', '3:1 this ":::" closes nothing'],
    [
      ':::note\n:::tip\na\n:::\nb',
      `${box('note', box('tip', '<p>a</p>'))}<p>b</p>`,
      '1:1 the :::note block is never closed',
    ],
  ])('%j warns and keeps its text', async (page, html, message) => {
    expect(await render(page)).toMatchObject({ html, messages: [message] });
  });

  test('a site can declare keywords', async () => {
    const page = await render(':::attention\na\n:::', { admonitions: ['attention'] });
    expect(page).toMatchObject({ html: box('attention', '<p>a</p>'), messages: [] });
  });
});

describe('headings', () => {
  test.each([
    ["## Qu'est-ce que le WAF ?", ['quest-ce-que-le-waf-']],
    ['## Étape 1 : sécuriser l’accès', ['étape-1--sécuriser-laccès']],
    ['## 🔒 Chiffrement\n## :rocket: Go', ['-chiffrement', 'rocket-go']],
    ['## include:spf.example.org `-all`', ['includespfexampleorg--all']],
    ['# Test\n## Test\n## Test', ['test-1', 'test-2']],
    ['## Titre {#Mon-Id}\n## B {#_a_b_}\n## Titre', ['Mon-Id', '_a_b_', 'titre']],
    ['## ???', ['section']],
  ])('%j has the ids %j in both dialects', async (page, ids) => {
    for (const text of [page, `${page}\n\n{/* MDX */}`]) {
      expect((await render(text)).headings.map(({ id }) => id)).toEqual(ids);
    }
  });

  test('ids can keep their case', async () => {
    expect((await render('## Le WAF', { maintainCase: true })).anchors).toEqual(['Le-WAF']);
  });

  test('no id is given twice', async () => {
    const { anchors, messages } = await render('## A\n## B {#a}\n## A\n\n<p id="a">c</p>');
    expect(anchors).toEqual(['a', 'a-2', 'a-1']);
    expect(messages).toHaveLength(2);
  });

  test('a heading has an anchor, and an entry without links for the contents', async () => {
    const { html, headings } = await render('## Voir [`a`](./b)\n\n<h2 id="brut">c</h2>');
    expect(html).toContain('</a><a class="hash-link" href="#voir-a" aria-label="[headingLink]"></a></h2>');
    expect(headings).toEqual([{ level: 2, id: 'voir-a', text: 'Voir a', html: 'Voir <code>a</code>' }]);
  });

  test.each([
    ['# Le `titre`\n\ntexte', 'Le titre', true],
    ["import A from './a.js';\n\n# Titre", 'Titre', true],
    ['<!-- a -->\n\n# Titre', 'Titre', true],
    ['texte\n\n---\n\n# Titre', undefined, false],
    ['## A\n\n# Titre', undefined, false],
  ])('%j has the title %j', async (page, title, hasTitleHeading) => {
    const body = await render(page);
    expect([body.contentTitle, body.hasTitleHeading]).toEqual([title, hasTitleHeading]);
  });
});

describe('slots', () => {
  test('addresses are slots, as written and with their place', async () => {
    const { chunks } = await render(
      '---\ntitle: T\n---\n[a](<./é b.md> "t") [r] ![i](./x%20y.png)\n\n<video poster="p.png">\n<a href="#c">d</a>\n</video>\n\n[r]: ./r',
    );
    expect(slotsOf(chunks, 'link')).toMatchObject([
      { url: './é b.md', line: 4, column: 1, attributes: ' title="t"', children: ['a'] },
      { url: './r', line: 10 },
      { url: '#c', line: 7 },
    ]);
    expect(slotsOf(chunks, 'image')).toMatchObject([{ url: './x%20y.png', attributes: ' alt="i"' }]);
    expect(slotsOf(chunks, 'url')).toMatchObject([{ url: 'p.png', line: 6 }]);
  });

  test.each([
    ['|a|\n|:-:|', '<div class="table-wrap" tabindex="0"><table><thead><tr><th class="align-center">a</th>'],
    ['- [x] a', '<li class="task-list-item"><label><input type="checkbox" checked> a</label>'],
    ['a[^1]\n\n[^1]: b', '<h2 class="sr-only" id="footnote-label">[footnotes]</h2><ol><li id="user-content-fn-1">'],
    ['a[^1]\n\n[^1]: b', 'href="#user-content-fnref-1" data-footnote-backref="" aria-label="[footnoteBack]"'],
    ['<details>\n\na\n\n</details>', '<details><summary>[details]</summary><p>a</p></details>'],
    [
      '<iframe src="https://a.fr" />\n\nb',
      '<iframe src="https://a.fr" title="[embed]" loading="lazy"></iframe><p>b</p>',
    ],
    [
      '<img src="a.png" srcset="b.png 2x" alt="c">',
      '<picture><source srcset="b.png 2x"><img src="a.png" alt="c"></picture>',
    ],
  ])('%j gives accessible markup', async (page, html) => {
    expect((await render(page)).html).toContain(html);
  });
});

describe('plain text', () => {
  test('each section has its text and its code', async () => {
    const { sections, excerpt } = await render(
      '# Titre\n\nUne **première** ligne\net `code`.\n\n## A\n\n|b|c|\n|-|-|\n\n![d](e.png)\n\n```js tab\nf\n```\n\n```ts tab\ng\n```',
    );
    expect(excerpt).toBe('Une première ligne');
    expect(sections).toEqual([
      { level: 1, id: '', heading: '', text: 'Une première ligne et code.', code: '' },
      { level: 2, id: 'a', heading: 'A', text: 'b c\nd', code: '' },
      { level: 2, id: 'tab-group-panel-0', heading: '', text: 'JavaScript', code: 'f' },
      { level: 2, id: 'tab-group-panel-1', heading: '', text: 'TypeScript', code: 'g' },
    ]);
  });

  test.each([
    ['## Objectif\n\na', 'Objectif'],
    ['```\na\n```\n\n:::tip Titre\nNote : voir https://x.fr\n:::', 'Note : voir https://x.fr'],
  ])('the excerpt of %j is %j', async (page, excerpt) => {
    expect((await render(page)).excerpt).toBe(excerpt);
  });

  test.each(['<!-- truncate -->', '{/* truncate */}'])(
    '%s ends a preview that has no title and no ids',
    async (marker) => {
      const { preview, html } = await render(`# T\n\na[^1]\n\n## B\n\n${marker}\n\nc\n\n[^1]: d`);
      expect(preview.join('').trim()).toBe('<p>a</p>\n<h2>B</h2>');
      expect(html).toContain('<p>c</p>');
    },
  );

  test('missing alternatives and skipped levels are advice, not problems', async () => {
    const { advice, problems } = await render('## A\n\n#### B\n\n![](c.png)');
    expect(advice.map(({ line }) => line)).toEqual([3, 5]);
    expect(problems).toEqual([]);
  });
});

test.each(['auto', 'remark'])('with the parser %s, no page can forge the marks of an admonition', async (parser) => {
  for (const [open, close] of [
    ['\x17\x12', '\x17\x16'],
    ['&#x17;&#x12;', '&#x17;&#x16;'],
  ]) {
    const { html } = await render(`# ${open}:::note ${close}\n\nText\n\n# ${open}::: ${close}`, { parser });
    expect(html).not.toContain('admonition');
  }
  expect((await render('```\n\x17 \x12\n:::\n```', { parser })).html).toContain('\x17 \x12\n:::');
});
