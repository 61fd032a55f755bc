import type { ElementContent } from 'hast';
import { splitFrontMatter } from '../content/front-matter.ts';
import { messageOf } from '../diagnostics/diagnostic.ts';
import type { Body, CompileInput, Problem } from './body.ts';
import { at, error, Refusal, runTasks, type Unit } from './compilation.ts';
import { emit } from './emit/emit.ts';
import { isPlainName, wrapArticle } from './emit/tree-bounds.ts';
import { lowerFile } from './lower.ts';
import { startLowering } from './lowering.ts';
import { formatOf } from './parse/dialect.ts';
import { tooDeep } from './parse/guard.ts';
import { parse } from './parse/parse.ts';
import { runRehypePlugins } from './plugins.ts';
import { beforeTruncate } from './preview.ts';
import { opensWithHeading } from './title.ts';
import { toHast } from './to-hast.ts';

async function compileContent(content: string, unit: Unit) {
  const { body, input } = unit;
  const { remarkPlugins, rehypePlugins } = input.options;
  const parsed = await parse(content, formatOf(input.file, body.frontMatter, input.options), { unit });
  const startsWithHeading = opensWithHeading(parsed.tree.children);
  // Plugins may add JSX to any page.
  if (parsed.isMdx || remarkPlugins.length > 0) await (await import('./mdx/lower-mdx.ts')).lowerMdxPage(parsed, unit);
  else lowerFile(parsed.tree, startLowering({ unit }, parsed.text));
  await runTasks(unit);

  let tree = toHast(parsed.tree, unit.footnotes);
  unit.hasMarkup ||= unit.hasRaw;
  if (unit.hasMarkup) tree = await (await import('./html/markup.ts')).settleMarkup(tree, unit);
  if (rehypePlugins.length > 0) {
    tree = await runRehypePlugins(tree, unit);
    unit.hasMarkup = true;
  }

  const nodes = tree.children as ElementContent[];
  const preview = unit.hasTruncate
    ? emit(wrapArticle(beforeTruncate(nodes), unit, true), unit, true).chunks
    : undefined;
  const { title, ...found } = emit(wrapArticle(nodes, unit), unit);
  Object.assign(body, found);
  if (title && startsWithHeading) body.contentTitle = title;
  if (preview) body.preview = preview;
  if (unit.toc) body.headings = unit.toc;
  if (unit.scripts.size > 0) body.code = (await import('./mdx/page-code.ts')).writePageCode(unit);
}

/** Without the repeats that come of a partial used twice, and in the order of the text. */
function tidy(problems: Problem[]): Problem[] {
  const unique = new Map(problems.map((problem) => [JSON.stringify(problem), problem]));
  return [...unique.values()].sort((a, b) => a.line - b.line || a.column - b.column);
}

/** Compiles one page. Whatever is wrong with it ends up in `problems`. */
export async function compile(input: CompileInput): Promise<Body> {
  const { frontMatter, frontMatterLines, content, problems } = splitFrontMatter(input.text);
  const body: Body = {
    frontMatter,
    frontMatterLines,
    hasTitleHeading: false,
    excerpt: '',
    chunks: [],
    headings: [],
    anchors: [],
    sections: [{ level: 1, id: '', heading: '', text: '', code: '' }],
    modules: [],
    code: [],
    usesMath: false,
    usesMermaid: false,
    problems,
    advice: [],
  };
  const unit: Unit = {
    input,
    body,
    tasks: [],
    hasRaw: false,
    hasMarkup: false,
    headingIds: new Set(),
    expanded: 0,
    depth: 0,
    footnotes: [],
    hasTruncate: false,
    hasTrees: input.options.globals.some(isPlainName),
    scripts: new Map(),
  };
  try {
    await compileContent(content, unit);
  } catch (cause) {
    if (cause instanceof Refusal) body.problems.push(cause.problem);
    else if (/call stack/.test(messageOf(cause))) error({ unit }, at(1), ...tooDeep('parts of this page'));
    else error({ unit }, at(1), `this page cannot be compiled: ${messageOf(cause)}`, 'Simplify or split it.');
  }
  return { ...body, problems: tidy(body.problems), advice: tidy(body.advice) };
}
