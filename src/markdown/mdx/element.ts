import type { RootContent } from 'mdast';
import { didYouMean } from '../../diagnostics/nearest.ts';
import { GLOBALS } from '../body.ts';
import { brief, reportBroken, warn } from '../compilation.ts';
import { isActiveAttribute, isActiveElement } from '../html/allow-list.ts';
import { type Component, isBlank } from '../nodes.ts';
import { expand, lookUp } from './evaluate.ts';
import { lowerHead } from './head.ts';
import { lowerHtmlElement, showAsTyped, warnOfUnread } from './html-element.ts';
import { asHtml, KNOWN } from './known.ts';
import { holdsOwn, lowerOwn, lowerOwnTag } from './own.ts';
import { holdsExpression, isTrusted } from './trusted.ts';
import {
  Asset,
  Closure,
  type Fields,
  Imported,
  type JsxElement,
  Markup,
  nodesOf,
  PartialFile,
  type Scope,
  tryTo,
  type Value,
} from './values.ts';

const THEME_MODULE = /^@(?:theme(?:-original|-init)?|docusaurus)\/(\w+)$/;

function resolve(name: string, scope: Scope): Value {
  const [first = '', ...members] = name.split('.');
  const isGlobal = scope.lowering.unit.input.options.globals.includes(first);
  let value: Value =
    tryTo(() => lookUp(first, scope)?.())?.value ?? (isGlobal ? new Imported(GLOBALS, `default.${first}`) : undefined);
  for (const member of members) {
    if (value instanceof Imported)
      value = new Imported(value.specifier, value.name === '*' ? member : `${value.name}.${member}`);
    else value = value instanceof Map ? value.get(member) : undefined;
  }
  return value;
}

function withChildren(element: JsxElement, scope: Scope): Fields {
  const children = element.children();
  if (children.every(isBlank)) return element.props;
  return new Map(element.props).set('children', new Markup(children, scope.lowering.partial));
}

function lowerInline(closure: Closure, element: JsxElement, scope: Scope): RootContent[] {
  warnOfUnread(element, scope);
  const props = withChildren(element, scope);
  const expanded = tryTo(() => nodesOf(expand(closure, props, scope), scope));
  if (expanded) return expanded.value;
  const message = `<${brief(element.name)}> cannot be shown without running it, so only its content is`;
  const hint = 'Move the component to a .jsx file of the site and import it, or set "markdown.trusted".';
  reportBroken(scope.lowering, element, message, hint);
  return element.children();
}

/** Whether a known component must be run, because what it would have to read here is computed. */
function needsReact(name: string, element: JsxElement, scope: Scope): boolean {
  // A site's component with a `value` stands for a tab. So may any other, where `values` names the tabs.
  const mayBeTab = ({ own, props }: Component) =>
    (own && 'isValue' in own) || 'value' in props || element.props.has('values');
  if (name === 'Tabs' && element.children().some((child) => holdsOwn(child, mayBeTab))) return true;
  if (!isTrusted(scope)) return false;
  if (name === 'BrowserOnly' || holdsExpression(element.props)) return true;
  return /^(?:CodeBlock|Translate)$/.test(name) && element.children().some((child) => holdsOwn(child));
}

/** On a trusted page any element may be used, and those that the allow list lacks are left to React. */
function isOwnTag(element: JsxElement, scope: Scope): boolean {
  const { name, props } = element;
  if (!isTrusted(scope)) return false;
  if (isActiveElement(name)) return true;
  for (const [key, value] of props)
    if (holdsExpression(value) || isActiveAttribute(name, key, typeof value === 'string' ? value : '')) return true;
  return /^(?:style|title|option)$/.test(name) && element.children().some((child) => holdsOwn(child));
}

function lowerComponent(element: JsxElement, scope: Scope): RootContent[] {
  const { name, props } = element;
  const value = resolve(name, scope);
  const themeName = value instanceof Imported ? THEME_MODULE.exec(value.specifier)?.[1] : undefined;
  const knownName = value === undefined ? name : (themeName ?? '');
  const known = KNOWN.get(knownName);
  if (known && needsReact(knownName, element, scope))
    return lowerOwn({ specifier: `@theme/${knownName}`, export: 'default' }, element, scope);
  if (known) return known(element, scope);
  if (value instanceof Imported) {
    return value.specifier === 'react' && value.name === 'Fragment'
      ? element.children()
      : lowerOwn({ specifier: value.specifier, export: value.name }, element, scope);
  }
  if (value instanceof Closure) return lowerInline(value, element, scope);
  if (value instanceof Asset) {
    const alt = props.get('alt') ?? props.get('title') ?? props.get('aria-label');
    return asHtml('img', element, { src: value, alt, 'aria-label': undefined, role: undefined }, scope);
  }
  if (value instanceof PartialFile) {
    warnOfUnread(element, scope);
    return scope.include(value, withChildren(element, scope), scope);
  }
  const hint = didYouMean(
    name,
    [...KNOWN.keys(), ...scope.names.keys(), ...scope.lowering.unit.input.options.globals].filter(
      (other) => other !== name,
    ),
  );
  reportBroken(
    scope.lowering,
    element,
    `<${brief(name)}> is not defined, so only its content is shown`,
    hint ?? 'Import it, or put it between backticks if it is text.',
  );
  return element.children();
}

/** As in JSX, a name in lower case is an HTML element. */
export function lowerElement(element: JsxElement, scope: Scope): RootContent[] {
  const { name } = element;
  scope.lowering.unit.hasMarkup = true;
  if (name === '' || name === 'React.Fragment') return element.children();
  if (name === 'head') return lowerHead(element, scope);
  if (/^[a-z][^.]*$/.test(name)) return (isOwnTag(element, scope) ? lowerOwnTag : lowerHtmlElement)(element, scope);
  const lowered = tryTo(() => lowerComponent(element, scope));
  if (lowered) return lowered.value;
  const shown = showAsTyped(element);
  const message = `the props of <${brief(name)}> cannot be read without running them, so it is shown as text`;
  warn(scope.lowering, element, message, 'Give them literal values, such as strings, numbers or lists.');
  return shown;
}
