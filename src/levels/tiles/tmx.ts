import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { InputError } from '../../errors';
import { causeOf } from '../source-file';

type Json = Record<string, unknown>;

/** The attributes that hold text. Tiled's JSON has numbers for the rest. */
const TEXTS = /^(name|type|class|source|template|orientation|encoding|compression|objectalignment|trans)$/;
const LAYER_TYPES: Readonly<Record<string, string>> = {
  layer: 'tilelayer',
  objectgroup: 'objectgroup',
  group: 'group',
};

const childrenOf = (element: XmlElement | undefined, name?: string): XmlElement[] =>
  element?.children.filter((child) => child instanceof XmlElement).filter((child) => !name || child.name === name) ??
  [];
const childOf = (element: XmlElement, name: string): XmlElement | undefined => childrenOf(element, name)[0];

function attributesOf({ attributes }: XmlElement): Json {
  const read = (name: string, text: string): unknown => {
    if (name === 'visible' || name === 'infinite') return text === '1' || text === 'true';
    return TEXTS.test(name) || Number.isNaN(Number(text)) ? text : Number(text);
  };
  return Object.fromEntries(Object.entries(attributes).map(([name, text]) => [name, read(name, text)]));
}

function propertiesOf(owner: XmlElement): { name: string; value: unknown }[] {
  return childrenOf(childOf(owner, 'properties'), 'property').map((property) => {
    const { name, type, value = property.text } = property.attributes;
    if (type === 'class')
      return { name, value: Object.fromEntries(propertiesOf(property).map((each) => [each.name, each.value])) };
    if (type === 'bool') return { name, value: value === 'true' };
    return { name, value: ['int', 'float', 'object'].includes(type) ? Number(value) : value };
  });
}

function imageOf(owner: XmlElement): Json {
  const image = childOf(owner, 'image');
  const { source, width, height, trans } = image ? attributesOf(image) : ({} satisfies Json);
  return { image: source, imagewidth: width, imageheight: height, transparentcolor: trans };
}

function objectOf(object: XmlElement): Json {
  const shapes = childrenOf(object).flatMap(({ name, attributes: { points = '' }, text }): [string, unknown][] => {
    if (name === 'ellipse' || name === 'point') return [[name, true]];
    if (name === 'text') return [[name, { text }]];
    if (name !== 'polygon' && name !== 'polyline') return [];
    const pairs = points
      .trim()
      .split(/\s+/)
      .map((pair) => pair.split(',').map(Number));
    return [[name, pairs.map(([x, y]) => ({ x, y }))]];
  });
  return { ...attributesOf(object), ...Object.fromEntries(shapes), properties: propertiesOf(object) };
}

function cellsOf(holder: XmlElement, encoding: string | undefined): string | number[] {
  if (encoding === 'csv')
    return holder.text
      .split(',')
      .filter((cell) => cell.trim())
      .map(Number);
  return encoding ? holder.text : childrenOf(holder, 'tile').map(({ attributes }) => Number(attributes.gid ?? 0));
}

function layersOf(parent: XmlElement): Json[] {
  return childrenOf(parent)
    .filter(({ name }) => Object.hasOwn(LAYER_TYPES, name))
    .map((layer) => {
      const data = childOf(layer, 'data');
      const { encoding, compression } = data?.attributes ?? {};
      const chunks = childrenOf(data, 'chunk').map((chunk) => ({
        ...attributesOf(chunk),
        data: cellsOf(chunk, encoding),
      }));
      return {
        ...attributesOf(layer),
        ...{ type: LAYER_TYPES[layer.name], properties: propertiesOf(layer), encoding, compression },
        ...(chunks.length > 0 ? { chunks } : { data: data && cellsOf(data, encoding) }),
        layers: layersOf(layer),
        objects: childrenOf(layer, 'object').map(objectOf),
      };
    });
}

function tilesetOf(tileset: XmlElement): Json {
  const offset = childOf(tileset, 'tileoffset');
  const tiles = childrenOf(tileset, 'tile').map((tile) => ({
    ...attributesOf(tile),
    ...imageOf(tile),
    properties: propertiesOf(tile),
    objectgroup: layersOf(tile)[0],
  }));
  return { ...attributesOf(tileset), ...imageOf(tileset), tileoffset: offset && attributesOf(offset), tiles };
}

/** A Tiled map, tileset or template in XML, as Tiled would have saved it in JSON. */
export function tiledJsonOf(what: string, xml: string): Json {
  let root: XmlElement | null;
  try {
    root = parseXml(xml.trim()).root;
  } catch (error) {
    throw new InputError(`${what} is not valid XML: ${causeOf(error)}`);
  }
  if (!root) return {};
  if (root.name === 'tileset') return tilesetOf(root);
  const tilesets = childrenOf(root, 'tileset').map(tilesetOf);
  if (root.name === 'template') return { tileset: tilesets[0], object: childrenOf(root, 'object').map(objectOf)[0] };
  return { ...attributesOf(root), tilesets, layers: layersOf(root) };
}
