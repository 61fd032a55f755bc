import fc from 'fast-check';
import { HtmlValidate } from 'html-validate';
import rehypeRaw from 'rehype-raw';
import { unified } from 'unified';
import { describe, expect, test } from 'vitest';
import { seedOr } from '../support/seed.ts';
import { render, slotsOf } from './support.ts';

/** Whatever a browser could run or be sent away by, once it has parsed the HTML. */
async function activeParts(html) {
  const found = [];
  const visit = (node) => {
    if (/^(?:script|object|embed|base|meta|link|form|animate|set|template|noscript)$/.test(node.tagName))
      found.push(node.tagName);
    for (const [name, value] of Object.entries(node.properties ?? {})) {
      const isScript =
        /href|src|poster/i.test(name) && /^(?:javascript:|data:text)/i.test(String(value).replace(/\s/g, ''));
      if (isScript || /^(?:on|srcdoc|action|formaction)/i.test(name)) found.push(name);
    }
    node.children?.forEach(visit);
  };
  visit(
    await unified()
      .use(rehypeRaw)
      .run({ type: 'root', children: [{ type: 'raw', value: html }] }),
  );
  return found;
}

const ACTIVE = [
  '<script>alert(1)</script>',
  '<img src="x" onerror="alert(1)" />',
  '<a href="javascript:alert(1)">a</a>',
  '<iframe src="data:text/html,alert(1)"></iframe>',
  '<iframe srcdoc="alert(1)"></iframe>',
  '<meta http-equiv="refresh" content="alert(1)" />',
  '<base href="alert(1)" />',
  '<form action="alert(1)">a</form>',
  '<button formaction="alert(1)">a</button>',
  '<object data="alert(1)"></object>',
  '<svg onload="alert(1)"></svg>',
  '<a href=" JaVa&#9;Script&colon;alert(1)">a</a>',
  '<svg><a xlink:href="javascript:alert(1)">a</a></svg>',
  '<svg><set attributeName="href" to="javascript:alert(1)" /></svg>',
  '[a](javascript:alert(1))',
  '![a](data:text/html,alert(1))',
  '[a]\n\n[a]: javascript:alert(1)',
];

const ACTIVE_JSX = [
  '<b onClick={() => alert(1)}>a</b>',
  '<b dangerouslySetInnerHTML={{ __html: "alert(1)" }} />',
  '<b {...{ onclick: "alert(1)" }}>a</b>',
  '<Link to={`java${"script"}:alert(1)`}>a</Link>',
  '<Own a={{ links: ["javascript:alert(1)"] }} />',
  '<Own a={{ $html: ["alert(1)"] }} />',
  '<Own as="script">alert(1)</Own>',
  '<DocCardList items={[{ href: "javascript:alert(1)" }]} />',
];

describe('markup that could run', () => {
  test('the check itself sees scripts, handlers and addresses', async () => {
    expect(await activeParts(ACTIVE.slice(0, 3).join(''))).toEqual(['script', 'onError', 'href']);
  });

  test.each([...ACTIVE.map((page) => [page, 'md']), ...[...ACTIVE, ...ACTIVE_JSX].map((page) => [page, 'mdx'])])(
    '%j is shown as text in %s, with a warning that suggests backticks',
    async (page, format) => {
      const prefix = format === 'mdx' ? "import Own from './own.js';\n\n" : '';
      const { html, sections, problems, chunks } = await render(prefix + page, { format });
      expect(await activeParts(html)).toEqual([]);
      expect(slotsOf(chunks, 'component')).toEqual([]);
      expect(sections[0].text).toContain('alert(1)');
      expect(problems).toMatchObject([{ severity: 'warning', hint: expect.stringContaining('backticks') }]);
    },
  );

  test('markup quoted in prose keeps its spelling', async () => {
    const typed = 'Le WAF bloque <script>alert(1)</script> et <img src=x onerror=alert(1)>.';
    expect((await render(typed)).sections[0].text).toBe(typed);
  });

  test.each([
    '<style>{"</style><script>a</script>"}</style>',
    '<iframe>{"</iframe><script>a</script>"}</iframe>',
    '<svg><p /><title><b title="</title><script>a</script>" /></title></svg>',
    '<b {...{ "data-a><script": 1 }} />',
  ])('%j cannot break out of its element', async (page) => {
    expect(await activeParts((await render(page, { format: 'mdx' })).html)).toEqual([]);
  });

  test.each([
    '<p style="color:red"><kbd>a</kbd></p>',
    '<style>a>b{color:red}</style>',
    '<video controls><source src="a.mp4"></video>',
    '<svg viewBox="0 0 1 1"><linearGradient id="a"></linearGradient><use href="#a"></use></svg>',
    '<img src="data:image/png;base64,AA" alt="a">',
  ])('%j is kept', async (page) => {
    expect(await render(page)).toMatchObject({ html: expect.stringContaining(page), messages: [] });
  });
});

describe('generated pages', () => {
  const SHAPES = [
    ...[
      'W',
      '**W**',
      '`W`',
      '<W>',
      '</W>',
      '{W}',
      '{"W", "W"}',
      'a:W',
      ':W[W]',
      '::W',
      '<5 W',
      '[W](./a b.md)',
      '<br>',
    ],
    ...['\n\n', '\n\n', '\n', '\n- W', '\n> W', '\n## W', '\n:::tip W\n', '\n:::xW\n', '\n:::\n', '\n```\nW\n```\n'],
    ...[
      '<div>',
      '</div>',
      '<b>',
      '</b>',
      '<p>W</p>',
      '<details>',
      '</details>',
      '<table><tr><td>W',
      '<svg>',
      '<style>',
    ],
    ...[
      '\n<Tabs>\n',
      '\n</Tabs>\n',
      '<TabItem value="a">',
      '</TabItem>',
      '\n<Admonition>W</Admonition>\n',
      '<Own>W</Own>',
    ],
    ...[
      '<script>W</script>',
      '<img src=x onerror=W>',
      '<textarea>',
      '<noscript>',
      '<math>',
      '<iframe>',
      '<!-- ',
      ...ACTIVE.slice(0, 3),
    ],
  ];
  const pages = fc.array(fc.constantFrom(...SHAPES), { minLength: 1, maxLength: 12 }).map((shapes) => {
    let count = 0;
    return shapes.join(' ').replaceAll('W', () => `mot${count++}z`);
  });

  test.each(['detect', 'mdx'])('in format %s, no word is lost and nothing can run', async (format) => {
    const property = fc.asyncProperty(pages, async (page) => {
      const { html, problems } = await render(page, { format });
      expect(problems.filter(({ severity }) => severity === 'error')).toEqual([]);
      expect(await activeParts(html)).toEqual([]);
      expect(html).not.toMatch(/[\uFDD0-\uFDD4]|(?![\t\n])\p{Cc}|@hole/u);
      for (const word of page.match(/mot\d+z/g) ?? []) expect(html).toContain(word);
    });
    await fc.assert(property, { seed: seedOr(7), numRuns: 400 });
  });
});

test('tags nested in ways that HTML forbids come out valid', async () => {
  const { html } = await render(
    `a <div>b</div> c <Admonition>d</Admonition>\n\n<span>\n\n- e\n\n</span>\n\n<b>\n  f\n</b>\n\n<h3>\n  g\n</h3>\n
<table>\n<tr>\n<td>h</td> <td>i</td>\n</tr>\n</table>\n\n<ul>\n<li>j</li>\n</ul>\n\n<details>\nk <summary>l</summary>\n</details>\n
## A\n\n## B {#a}\n\n- [ ] m[^1]\n\n[^1]: n`,
    { format: 'mdx' },
  );
  const { results } = await new HtmlValidate({ extends: ['html-validate:standard'] }).validateString(html);
  expect(results.flatMap(({ messages }) => messages.map(({ message }) => message))).toEqual([]);
  expect(html).toContain('<p>a </p><div>b</div>');
});

describe('limits', () => {
  const nest = (open, close, depth = 5000) => `${open.repeat(depth)}a${close.repeat(depth)}`;
  const chain = (length, link) => Array.from({ length }, (_, index) => link(index)).join('\n');

  test.each([
    ['list markers', nest('- ', ''), 'nested more than 100 deep'],
    ['quotes and numbers', nest('> 1. ', ''), 'nested more than 100 deep'],
    ['footnotes', nest('[^a]: ', ''), 'nested more than 100 deep'],
    ['indented lists', chain(150, (depth) => `${'\t'.repeat(depth)}- a`), 'nested more than 100 deep'],
    ['admonitions', nest(':::tip\n', '\n:::', 101), 'nested more than 100 deep'],
    ['tags', nest('<div>\n', '\n</div>'), 'nested more than 100 deep'],
    ['open tags', nest('<div>', ''), 'nested more than 100 deep'],
    ['components', nest('<Tabs>\n\n', '\n\n</Tabs>'), 'nested more than 100 deep'],
    ['a little emphasis', nest('*a ', ' a*', 300), 'nested more than 100 deep'],
    ['much emphasis', nest('*a **a ', ' a** a*'), 'too many brackets'],
    ['brackets', nest('![[', ']()'), 'too many brackets'],
    ['braces', `<Tabs />\n\n${nest('{', '}')}`, 'too many brackets'],
    ['empty cells', `${'|a'.repeat(800)}\n${'|-'.repeat(800)}\n${'a\n'.repeat(800)}`, 'more than 500000 cells'],
    ['a component in itself', 'export const A = () => <A />;\n\n<A />', 'uses itself'],
    [
      'doubling text',
      `${chain(40, (n) => `export const a${n + 1} = \`\${a${n}}\${a${n}}\`;`)}\nexport const a0 = 'a';\n\n{a40}`,
      'too large',
    ],
    [
      'doubling lists',
      `${chain(40, (n) => `export const a${n + 1} = [a${n}, a${n}];`)}\nexport const a0 = 'a';\n\n{a40}`,
      'too large',
    ],
    [
      'doubling children',
      `export const A = (p) => <b>{p.children}{p.children}</b>;\n\n${nest('<A>', '</A>', 40)}`,
      'too large',
    ],
    ['doubling partials', "import A from './0.mdx';\n\n<A />", 'too large'],
  ])('too much of %s is one error', async (_, page, message) => {
    const partial = (n) => [`${n}.mdx`, n < 30 ? `import A from './${n + 1}.mdx';\n\n<A />\n<A />` : 'a'];
    const files = Object.fromEntries(Array.from({ length: 31 }, (_, n) => partial(n)));
    expect((await render(page, { files })).problems).toMatchObject([
      { severity: 'error', message: expect.stringContaining(message) },
    ]);
  });

  test.each([
    ['100 nested lists', nest('- ', '', 100)],
    ['deep nesting in code', `\`\`\`\n${nest('- ', '')}\n${nest('<b>', '</b>')}\n${nest('[', ']')}\n\`\`\``],
    ['links and emphasis in one long paragraph', '[a](./b.md) **c** _d_\n'.repeat(2000)],
    ['many long paragraphs with stray signs', `${'un * et un [ de trop '.repeat(100)}\n\n`.repeat(300)],
    ['many placeholders', '<nom> '.repeat(500)],
    ['a long list of links', '- [a](./b_c.md)\n'.repeat(5000)],
  ])('%s are fine', async (_, page) => {
    expect((await render(page)).problems).toEqual([]);
  });

  test('10,000 equal headings each get an id', async () => {
    expect(new Set((await render('## A\n\n'.repeat(10_000))).anchors).size).toBe(10_000);
  });
});
