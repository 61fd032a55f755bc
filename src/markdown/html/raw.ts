// Tells the tags of a Markdown page from prose that looks like tags. In `Type <name> in <b>bold</b>`, `<b>` is kept,
// and `<name>` is a placeholder, which the reader sees as typed.
import type { RootContent } from 'mdast';
import { MAX_NESTING } from '../../content/limits.ts';
import { at, type Located, Refusal, warn } from '../compilation.ts';
import type { Lowering } from '../lowering.ts';
import { type NodeOf, paragraph, tag, text } from '../nodes.ts';
import { tooDeep } from '../parse/guard.ts';
import { isActiveAttribute, isActiveElement, isAllowedElement, isKnownAttribute } from './allow-list.ts';
import { BLOCKS, VOID, words } from './content-model.ts';
import { escapeText } from './escape.ts';
import { isOnlyNamed } from './named-tags.ts';
import { warnOfActiveMarkup } from './refusal.ts';
import { type Piece, readTag, splitTags, type TagPiece } from './tags.ts';

const OPTIONAL_END = words('colgroup dd dt li option p rp rt tbody td tfoot th thead tr');
const NEEDS_ATTRIBUTES = words('area img input source track');
/** Elements that would swallow the rest of the page if left open. */
const MUST_CLOSE = words('audio iframe math select style svg video');

/** Finding the line of a tag takes a scan of its block. */
const MAX_WARNINGS = 200;

type Verdict = 'kept' | 'placeholder' | 'active';

interface Run {
  node: NodeOf<'html'>;
  isBlock: boolean;
  pieces: Piece[];
}

const isTag = (piece: Piece): piece is TagPiece => piece.kind === 'opening' || piece.kind === 'closing';

function placeOf({ node }: Run, { offset }: Piece): Located {
  const { line = 1, column = 1 } = node.position?.start ?? {};
  const rows = node.value.slice(0, offset).split('\n');
  return at(line + rows.length - 1, (rows.length === 1 ? column : 1) + (rows.at(-1)?.length ?? 0));
}

/** For each tag, the one that closes or opens it. */
function findPartners(runs: Run[]): Map<Piece, TagPiece> {
  const partners = new Map<Piece, TagPiece>();
  const open = new Map<string, TagPiece[]>();
  for (const piece of runs.flatMap(({ pieces }) => pieces.filter(isTag))) {
    const stack = open.get(piece.name) ?? [];
    open.set(piece.name, stack);
    const opening = piece.kind === 'closing' ? stack.pop() : undefined;
    if (opening) partners.set(piece, opening).set(opening, piece);
    else if (piece.kind === 'opening' && !piece.closesItself) stack.push(piece);
  }
  return partners;
}

/** Prose has `<address>`, `<time>` or `<code postal>` too: a tag is markup if it is closed or sets a real attribute. */
function judge(piece: TagPiece, isClosed: boolean, isForeign: boolean, startsBlock: boolean): Verdict {
  const { name, attributes } = piece;
  const isSet = attributes.some(([, value]) => value !== '');
  if (attributes.some(([key, value]) => value !== '' && isActiveAttribute(name, key, value))) return 'active';
  if (isActiveElement(name)) return isClosed || isSet || name === 'script' ? 'active' : 'placeholder';
  if (!isAllowedElement(name, isForeign)) return 'placeholder';
  if (isClosed) return 'kept';
  if (VOID.has(name)) {
    const areKnown = attributes.every(([key]) => isKnownAttribute(key, false));
    return isSet || (areKnown && !NEEDS_ATTRIBUTES.has(name)) ? 'kept' : 'placeholder';
  }
  if (piece.closesItself) return 'kept';
  if (MUST_CLOSE.has(name)) return 'placeholder';
  // `<Details>` names a component; old HTML is all in capitals.
  if (!isSet && /^<[A-Z][a-z]/.test(piece.typed)) return 'placeholder';
  const isLayout = (BLOCKS.has(name) && name !== 'address') || OPTIONAL_END.has(name);
  return isSet || (startsBlock && attributes.length === 0 && isLayout) ? 'kept' : 'placeholder';
}

/** Tells whether an HTML block of a file is prose that starts with a placeholder, or with a quoted `<script>`. */
export function proseDetector(file: string): (block: string) => boolean {
  const closed = new Set(Array.from(file.matchAll(/<\/([a-z][^\s/<>]*)/gi), ([, name]) => name?.toLowerCase()));
  return (block) => {
    const first = readTag(block.trimStart(), 0);
    if (first?.kind !== 'opening' || first.closesItself || closed.has(first.name)) return false;
    if (first.typed === block.trim()) return false;
    return (
      first.name === 'script' || judge(first, false, closed.has('svg') || closed.has('math'), true) === 'placeholder'
    );
  };
}

function become(node: NodeOf<'html'>, replacement: RootContent) {
  Object.assign(node, { value: undefined }, replacement);
}

/**
 * Decides which of a file's tags are markup. The others are escaped here, where their exact spelling is known, so
 * that the reader sees them as typed. `sanitize` has the last word, on what the HTML parser makes of the rest.
 */
export function screenHtml(lowering: Lowering) {
  const runs = lowering.html.map((run): Run => ({ ...run, pieces: splitTags(run.node.value) }));
  const partners = findPartners(runs);
  const runOf = new Map(runs.flatMap((run) => run.pieces.map((piece) => [piece, run] as const)));
  const verdicts = new Map<Piece | undefined, Verdict>();
  /** The tag that ends the drawing, the style sheet or the refused element that the scan is in. */
  const until: { foreign?: Piece; style?: Piece; active?: Piece } = {};
  const leftOpen: [TagPiece, Run][] = [];
  let unclosed = 0;
  let warnings = 0;

  /** What stands between an opening tag of a run and the tag that closes it. */
  function inside(opening: TagPiece, run: Run, closing: TagPiece): string {
    const last = runOf.get(closing) ?? run;
    const from = opening.offset + opening.typed.length;
    if (last === run) return run.node.value.slice(from, closing.offset);
    const between = lowering.text.slice(run.node.position?.end.offset, last.node.position?.start.offset);
    return run.node.value.slice(from) + between + last.node.value.slice(0, closing.offset);
  }

  function screenTag(piece: TagPiece, run: Run): Verdict {
    const partner = partners.get(piece);
    if (piece.kind === 'closing') {
      const isStray = run.isBlock && isAllowedElement(piece.name, false);
      return verdicts.get(partner) ?? (isStray || piece.name === 'br' ? 'kept' : 'placeholder');
    }
    const isBare = partner && piece.attributes.length === 0 && !until.foreign;
    const verdict =
      isBare && isOnlyNamed(piece.name, () => inside(piece, run, partner), run.isBlock)
        ? 'placeholder'
        : judge(piece, partner !== undefined, until.foreign !== undefined, run.isBlock);
    verdicts.set(piece, verdict);
    if (verdict === 'active') {
      if (warnings++ < MAX_WARNINGS) warnOfActiveMarkup(piece.typed, placeOf(run, piece), lowering);
      if (piece.name === 'script') until.active = partner;
    }
    if (verdict !== 'kept') return verdict;
    if (piece.name === 'svg' || piece.name === 'math') until.foreign ??= partner;
    if (piece.name === 'style') until.style = partner;
    const staysOpen = !partner && !piece.closesItself && !VOID.has(piece.name) && !OPTIONAL_END.has(piece.name);
    if (staysOpen && piece.name !== 'a' && ++unclosed > MAX_NESTING) {
      throw new Refusal(lowering, placeOf(run, piece), ...tooDeep('tags that are never closed'));
    }
    // `<a name="x">` marks a place, and shows nothing whatever it holds.
    const isAnchor = piece.name === 'a' && !piece.attributes.some(([name]) => /^href$/i.test(name));
    if (staysOpen && !isAnchor && !until.foreign) leftOpen.push([piece, run]);
    return verdict;
  }

  for (const run of runs) {
    const { node, pieces, isBlock } = run;
    let html = '';
    const seen = new Set<Verdict | 'text'>();
    for (const piece of pieces) {
      for (const key of ['foreign', 'style', 'active'] as const) if (until[key] === piece) until[key] = undefined;
      if (until.style) html += piece.typed;
      else if (until.active) html += escapeText(piece.typed);
      else if (piece.kind === 'comment') html += `<!--${piece.typed.replace(/[^\n]/g, '')} -->`;
      else if (!isTag(piece)) {
        html += piece.typed.replaceAll('<', '&lt;');
        if (piece.typed.trim() !== '') seen.add(piece.typed.includes('<') ? 'placeholder' : 'text');
        if (piece.typed.includes('<!--') && warnings++ < MAX_WARNINGS) {
          warn(
            lowering,
            placeOf(run, piece),
            'this comment is never closed, so it is shown as text',
            'End it with -->.',
          );
        }
      } else {
        const verdict = screenTag(piece, run);
        seen.add(verdict);
        if (verdict !== 'kept') html += escapeText(piece.typed);
        // HTML ignores the slash of <div />, though its author means it as in JSX.
        else if (piece.closesItself && !VOID.has(piece.name) && !until.foreign && !/^(?:svg|math)$/.test(piece.name)) {
          html += `${piece.typed}</${piece.name}>`;
        } else html += piece.typed;
      }
    }
    const hasComment = pieces.some(({ kind }) => kind === 'comment');
    if (seen.size === 0 && !until.style && !until.active) become(node, text('', node));
    else if (/^<br\s*\/?>$/i.test(html)) become(node, tag('br', {}, [], node));
    else if (!isBlock && !seen.has('kept') && !hasComment) become(node, text(node.value, node));
    else if (seen.has('active') && !seen.has('kept')) become(node, paragraph([text(node.value.trim(), node)], node));
    else {
      const isProse = isBlock && seen.has('placeholder') && !seen.has('kept');
      node.value = isProse ? `<p>${html}</p>` : html;
      lowering.unit.hasRaw = true;
    }
  }
  for (const [piece, run] of leftOpen.slice(0, MAX_WARNINGS)) {
    const message = `<${piece.name}> is never closed, so it also takes in what follows`;
    warn(lowering, placeOf(run, piece), message, `End it with </${piece.name}>.`);
  }
}
