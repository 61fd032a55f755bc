import { find, html, svg } from 'property-information';
import { remember } from '../../system/remember.ts';
import { isDangerous, splitSrcset } from './addresses.ts';
import { BLOCKS, VOID, words } from './content-model.ts';

// No element that holds raw text is here but <style> and <iframe>, whose text is made harmless. So however a browser
// nests what is left, it finds no tag and no attribute that was not judged.
const HTML = new Set([
  ...BLOCKS,
  ...VOID,
  ...words(`
    a abbr acronym audio b bdi bdo big button cite code data del dfn em font i iframe ins kbd label main map mark meter
    optgroup option output picture progress q rp rt ruby s samp select small span strike strong sub sup time tt u var
    video svg math`),
]);

const FOREIGN = words(`
  circle clippath defs desc ellipse feblend fecolormatrix fecomposite fedropshadow feflood fegaussianblur femerge
  femergenode feoffset filter foreignobject g image line lineargradient marker mask path pattern polygon polyline
  radialgradient rect stop switch symbol text textpath title tspan use
  annotation menclose mfrac mi mmultiscripts mn mo mover mpadded mphantom mprescripts mroot mrow ms mspace msqrt mstyle
  msub msubsup msup mtable mtd mtext mtr munder munderover semantics`);

/** Real elements that run code, load it, send data or redirect. Any other unknown name is a placeholder. */
const ACTIVE = words(`
  animate animatemotion animatetransform applet base embed form frame frameset link meta noembed noframes noscript
  object plaintext portal script set template textarea xmp`);

const REFUSED_ATTRIBUTES = words(`
  action background classid codebase dangerouslysetinnerhtml dynsrc form formaction http-equiv is lowsrc nonce ping
  srcdoc xml:base`);

const ADDRESSES = words('cite href longdesc poster src xlink:href');

/** Attributes that pages use, but that property-information does not list. */
const ALSO_KNOWN = words('accent columnalign displaystyle encoding fetchpriority mathvariant stretchy');

const SCRIPTED_STYLE = /expression\s*\(|(?:java|vb)script\s*:/i;

export type Attribute = [name: string, value: string];

export const isAllowedElement = (name: string, isForeign: boolean) =>
  HTML.has(name) || (isForeign && FOREIGN.has(name));

export const isActiveElement = (name: string) => ACTIVE.has(name);

function findInfo(name: string, isForeign: boolean): ReturnType<typeof find> {
  const info = find(isForeign ? svg : html, name);
  return info.defined || !isForeign ? info : find(html, name);
}

const htmlInfo = remember((name) => findInfo(name, false));
const foreignInfo = remember((name) => findInfo(name, true));

export const attributeInfo = (name: string, isForeign: boolean): ReturnType<typeof find> =>
  isForeign ? foreignInfo(name) : htmlInfo(name);

const isKnown = ({ defined, attribute }: ReturnType<typeof find>) =>
  /^[\w:-]+$/.test(attribute) &&
  (defined || ALSO_KNOWN.has(attribute.toLowerCase()) || /^(?:data|aria)-/i.test(attribute));

const isKnownInHtml = remember((name) => isKnown(htmlInfo(name)));

export const isKnownAttribute = (name: string, isForeign: boolean): boolean =>
  isForeign ? isKnown(foreignInfo(name)) : isKnownInHtml(name);

/** The test that an attribute's value must fail to be harmless. */
const dangerOf = remember((typed): ((value: string, element: string) => boolean) => {
  const name = attributeInfo(typed, true).attribute.toLowerCase();
  if (/^on./.test(name) || REFUSED_ATTRIBUTES.has(name)) return () => true;
  if (name === 'style') return (value) => SCRIPTED_STYLE.test(value);
  if (name === 'srcset') return (value) => splitSrcset(value).some(({ url }) => isDangerous(url, true));
  if (!ADDRESSES.has(name)) return () => false;
  return (value, element) => isDangerous(value, element === 'img' || element === 'image' || name === 'poster');
});

/** Whether an attribute could run a script or send the reader elsewhere. */
export const isActiveAttribute = (element: string, name: string, value: string): boolean =>
  dangerOf(name)(value, element);
