import { describe, expect, test } from 'vitest';
import { KNOWN_COMPONENTS } from '../../src/markdown/parse/dialect.ts';
import { render, slotsOf } from './support.ts';

const files = {
  '_a.mdx':
    "import B from './sub/_b.md';\n\n## Titre\n\nBonjour {props.name}\n\n{props.children}\n\n<B image={require('./i.png').default} />",
  'sub/_b.md': '[lien](./c.md) <img src={props.image} alt="i" />',
  '_tab.mdx': '<TabItem value="p">[d](./d.md)</TabItem>',
  '_loop.mdx': "import Page from './page.mdx';\n\n<Page />",
  'page.mdx': '',
  'code.js': 'a\n',
  'data.json': '{ "version": "2.1" }',
};
const mdx = (text, options) => render(text, { name: 'page.mdx', files, ...options });
const propsOf = async (text, name) => slotsOf((await mdx(text)).chunks, name)[0].props;

describe('the dialect', () => {
  test.each([
    ["import A from './a.js';", true],
    ['export const a = 1;', true],
    ['<Admonition type="tip">a</Admonition>', true],
    ['<b style={{ color: "red" }}>a</b>', true],
    ['<b className="a">b</b>', true],
    ['import des données from "ailleurs" à faire', false],
    ["```js\nimport A from './a.js';\n```", false],
    ['`<Tabs>` et <b class="a">b</b>', false],
  ])('in a .md file, %j makes the page MDX: %s', async (sign, isMdx) => {
    expect((await render(`${sign}\n\nx {'y'}`)).html.endsWith('<p>x y</p>')).toBe(isMdx);
  });

  test('the format, or the front matter, decides what indentation means', async () => {
    expect((await render('    a')).html).toBe('<pre><code>a</code></pre>');
    expect((await render('    a', { format: 'mdx' })).html).toBe('<p>a</p>');
    expect((await mdx('---\nmdx: { format: md }\n---\n    a')).html).toBe('<pre><code>a</code></pre>');
  });
});

describe('what is read as data', () => {
  test.each([
    ['a {/* b */}<!-- c -->\n\n<!--\n\n<d {\n\n-->', '<p>a </p>'],
    ['---\ntitle: T\n---\nexport const v = { a: [`1.${2}`] };\n\n{frontMatter.title} {v.a[0]}', '<p>T 1.2</p>'],
    ["import data from './data.json';\n\nv{data.version}", '<p>v2.1</p>'],
    [
      '<b className="a" style={{ marginTop: 4, opacity: 1 }}>c</b>',
      '<p><b class="a" style="margin-top:4px;opacity:1">c</b></p>',
    ],
    ['<div>\n\n      **a**\n\n</div>', '<div><p><strong>a</strong></p></div>'],
    ['<p>\n  a\n</p>', '<p>a</p>'],
    ['<Link to="/a">https://b.fr</Link>', '<p><a href="/a">https://b.fr</a></p>'],
    [
      "import L from '@docusaurus/Link';\n\na <L href={require('./f.pdf').default}>b</L>",
      '<p>a <a href="./f.pdf">b</a></p>',
    ],
    ["import a from './a.png';\n\n<img src={a} alt='b' width={5} />", '<img src="./a.png" alt="b" width="5">'],
    ["import Logo from './a.svg';\n\n<Logo title='b' />", '<img src="./a.svg" title="b" alt="b">'],
    ["<ThemedImage alt='a' sources={{ light: useBaseUrl('l.png'), dark: '/d.png' }} />", '<img src="/l.png" alt="a">'],
    ['<Details summary={<summary>a</summary>}>b</Details>', '<details><summary>a</summary>b</details>'],
    [
      '<details>\n<summary>a</summary>\n\n*b*\n\n</details>',
      '<details><summary>a</summary><p><em>b</em></p></details>',
    ],
    [
      '<Admonition type="tip" title="a">b</Admonition>',
      '<div class="admonition tip"><p class="title">a</p><p>b</p></div>',
    ],
    ["import a from '!!raw-loader!./code.js';\n\n<CodeBlock>{a}</CodeBlock>", '<pre><code>a</code></pre>'],
    [
      '<CodeBlock language="text">\n  {`a\n\n:::b\n`}\n</CodeBlock>',
      '<pre><code class="language-text">a\n\n:::b</code></pre>',
    ],
    ['<Translate values={{ b: <i>c</i> }}>{"a {b}"}</Translate>', '<p>a <i>c</i></p>'],
    ['<BrowserOnly fallback="a">{() => <div>b</div>}</BrowserOnly>', '<div>b</div>'],
    ['```mdx-code-block\n<div>\n```\n\na\n\n```mdx-code-block\n</div>\n```', '<div><p>a</p></div>'],
    [
      "export const H = ({ children, color = 'red', big }) => (\n  <span style={{ color }}>\n    {big && '!'}{children}\n  </span>\n);\n\na <H big>*b*</H>",
      '<p>a <span style="color:red">!<em>b</em></span></p>',
    ],
  ])('%j', async (page, html) => {
    expect(await mdx(page)).toMatchObject({ html, messages: [] });
  });

  test('tabs take their order, labels and selection from their props', async () => {
    const props = await propsOf(
      `<Tabs groupId="os" queryString defaultValue="a" values={[{ value: 'b', label: 'Bé' }, { value: 'a', label: 'Ah' }]}>
  <TabItem value="a">un</TabItem>
  <TabItem value="b" default>deux</TabItem>
</Tabs>`,
      'Tabs',
    );
    expect(props).toEqual({
      id: 'tab-group',
      groupId: 'os',
      queryString: 'os',
      items: [
        { value: 'b', label: 'Bé', selected: false, children: { $html: ['<p>deux</p>'] } },
        { value: 'a', label: 'Ah', selected: true, children: { $html: ['<p>un</p>'] } },
      ],
    });
  });

  test('text between tabs, and a tab on its own, stay visible', async () => {
    const { html } = await mdx(
      '<Tabs>\n\na\n\n<TabItem value="b">c</TabItem>\n\n</Tabs>\n\n<TabItem label="d">e</TabItem>',
    );
    expect(html).toBe('<p>a</p><div class="tabs"><div title="b"><p>c</p></div></div><p><strong>d</strong></p><p>e</p>');
  });

  test.each([
    ['<TOCInline toc={toc.slice(1)} maxHeadingLevel={4} />', 'TOCInline', { slice: [1], maxHeadingLevel: 4 }],
    ['<DocCardList items={useCurrentSidebarCategory().items} />', 'DocCardList', {}],
    ["<DocCardList items={[{ href: '/a' }]} />", 'DocCardList', { items: [{ href: '/a' }] }],
    ['<CodeBlock title={\'"a"\'} showLineNumbers>b</CodeBlock>', 'CodeBlock', { title: '"a"', showLineNumbers: true }],
  ])('%s has its props', async (page, name, props) => {
    const { chunks, messages } = await mdx(page);
    const { children: _, ...others } = slotsOf(chunks, name)[0].props;
    expect([others, messages]).toEqual([props, []]);
  });

  test("a site's own component is left to the renderer, with JSON props", async () => {
    const { chunks } = await mdx(
      "import { Card as C } from '@site/src/c';\n\n<C n={-1} a={[<b>c</b>]} i={require('./i.png')}>d</C>",
    );
    const bold = { $element: { tag: 'b' }, props: { children: 'c' } };
    expect(slotsOf(chunks, 'tree').map(({ root }) => root)).toMatchObject([
      {
        $element: { specifier: '@site/src/c', export: 'Card', name: 'C', line: 3 },
        props: { n: -1, a: [bold], i: { $url: { url: './i.png' } }, children: 'd' },
      },
    ]);
  });

  test('an exported toc replaces the headings', async () => {
    const { headings } = await mdx("export const toc = [{ value: 'A', id: 'b', level: 2 }];\n\n## B");
    expect(headings).toEqual([{ level: 2, id: 'b', text: 'A' }]);
  });

  test('the head gives a description, and a warning for what it cannot give', async () => {
    const { frontMatter, messages } = await mdx(
      '<Head>\n<meta name="description" content="a" />\n<link rel="b" />\n</Head>',
    );
    expect(frontMatter.description).toBe('a');
    expect(messages).toEqual(['3:1 <link> is not added to the head of the page']);
  });
});

describe('what would have to run', () => {
  test.each([
    ['a {6 * 7}', 'a {6 * 7}', 'is an expression'],
    ["a {'b' + 'c'}", "a {'b' + 'c'}", 'is an expression'],
    ['/clients/{id}', '/clients/{id}', 'is an expression'],
    ['{process.exit(1)}', '{process.exit(1)}', 'is an expression'],
    ["{require('node:fs')}", "{require('node:fs')}", 'is an expression'],
    ['export const a = b;\nexport const b = a;\n\n{a}', '{a}', 'is an expression'],
    ['<Inconnu>a</Inconnu>', 'a', '<Inconnu> is not defined'],
    ['<b title={f()}>a</b>', 'a', 'title={f()} cannot be read'],
    ['export const A = () => { useState(); return <b /> };\n\n<A>a</A>', 'a', '<A> cannot be shown without running it'],
  ])('%j shows %j, with a warning', async (page, text, message) => {
    const { sections, problems } = await mdx(page);
    expect(sections[0].text).toBe(text);
    expect(problems).toMatchObject([{ severity: 'warning', message: expect.stringContaining(message) }]);
  });
});

describe('partials', () => {
  test('they take props and children, and each address keeps the file that it was typed in', async () => {
    const { chunks, headings, sections, messages } = await mdx(
      "import A from './_a.mdx';\n\n## Titre\n\n<A name='Ada'>[ici](./e.md)</A>\n\n<A name='Bo' />",
    );
    expect(messages).toEqual([]);
    expect(headings.map(({ id }) => id)).toEqual(['titre', 'titre-1', 'titre-2']);
    expect(sections.slice(2).map(({ text }) => text)).toEqual(['Bonjour Ada\nici\nlien i', 'Bonjour Bo\nlien i']);
    const places = (kind) => slotsOf(chunks, kind).map(({ url, partial, line }) => [url, partial, line]);
    expect(places('link').slice(0, 2)).toEqual([
      ['./e.md', undefined, 5],
      ['./c.md', 'sub/_b.md', 1],
    ]);
    expect(places('image')[0]).toEqual(['../i.png', 'sub/_b.md', 1]);
  });

  test('a tab can come from a partial', async () => {
    const { items } = await propsOf("import T from './_tab.mdx';\n\n<Tabs>\n<T />\n</Tabs>", 'Tabs');
    expect(slotsOf(items, 'link')).toMatchObject([{ url: './d.md', partial: '_tab.mdx' }]);
  });

  test.each([
    ["\nimport A from './_non.mdx';\n\n<A />", { line: 2, message: 'cannot import ./_non.mdx: no file at ./_non.mdx' }],
    [
      "import A from './_loop.mdx';",
      { partial: '_loop.mdx', message: expect.stringContaining('page.mdx > _loop.mdx > page.mdx') },
    ],
  ])('%j is an error', async (page, problem) => {
    expect((await mdx(page)).problems).toMatchObject([{ severity: 'error', ...problem }]);
  });
});

test("a page's own component keeps its markup without its handlers", async () => {
  const page =
    "export const Mark = ({ children }) => <b onClick={() => alert('x')}>{children}</b>;\n\nUn <Mark>mot</Mark>.";
  expect(await mdx(page)).toMatchObject({ html: '<p>Un <b>mot</b>.</p>', messages: [] });
});

describe('a page that is not valid MDX', () => {
  test('is read as Markdown, with a warning at the fault', async () => {
    const { html, messages } = await mdx('a\n\nRemplacez <domaine>.<br>b');
    expect(html).toBe('<p>a</p><p>Remplacez &lt;domaine>.<br>b</p>');
    expect(messages).toEqual([expect.stringMatching(/^3:\d+ this page is not valid MDX/)]);
  });

  test.each(KNOWN_COMPONENTS)('loses no text to a <%s> that is never closed', async (name) => {
    const inProse = await mdx(`Ajoutez <${name}> ici.\n\n<${name}> sert à cela.\n\n## Suite\n\nFin.`);
    expect(inProse.html).toContain(`<p>Ajoutez &lt;${name}> ici.</p><p>&lt;${name}> sert à cela.</p><h2`);
    expect((await mdx(`<${name} value="a">\n\n## Suite\n\nFin.`)).html).toContain('<p>Fin.</p>');
  });

  test('keeps its imports, components and line numbers', async () => {
    const { html, chunks, messages } = await mdx(`import image from './i.png';

Délai <5 min, {"nom", "score"} et \`<Tabs>\`. {/* note */}

<Tabs
  groupId="a"
>
  <TabItem value="a">
    :::tip
    **un**
    :::
  </TabItem>
  <TabItem value="b">deux

  trois</TabItem>
  <TabItem value="c"><Link to="./q.md">quatre</Link></TabItem>
</Tabs>

<div>
<img src={image} alt="i">
</div>`);
    expect(messages).toEqual([expect.stringContaining('not valid MDX')]);
    expect(html).toBe(
      '<p>Délai &lt;5 min, {"nom", "score"} et <code>&lt;Tabs></code>. </p><div class="tabs">' +
        '<div title="a"><div class="admonition tip"><p><strong>un</strong></p></div></div>' +
        '<div title="b"><p>deux</p><p>trois</p></div><div title="c"><a href="./q.md">quatre</a></div></div>' +
        '<div><img src="./i.png" alt="i"></div>',
    );
    expect(slotsOf(chunks, 'link')[0].line).toBe(16);
  });
});

test('pages that have the same imports and expressions each report their own lines', async () => {
  const page = "import './a.css';\nimport './b.css';\n\n{/* note */}\n\n{1 + n}";
  const linesOf = async (text) => {
    const { modules, code } = await render(text, { name: 'page.mdx', trusted: true });
    const row = code[0].source.split('\n').findIndex((line) => line.includes('1 + n'));
    return [modules.filter((one) => one.export === '').map(({ line }) => line), code[0].lines[row]];
  };
  expect(await linesOf(page)).toEqual([[1, 2], 6]);
  expect(await linesOf(`# Title\n\n${page}`)).toEqual([[3, 4], 8]);
});
