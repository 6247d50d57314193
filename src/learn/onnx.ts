import protobuf, { type Writer } from 'protobufjs/minimal.js';
import { EXTERNAL_DATA } from './runtime.ts';

/** Writes the few parts of onnx.proto that the encoder and the heads need. Field numbers stand beside their names. */

const IR_VERSION = 8;
const OPERATOR_SETS = { '': 17, 'com.microsoft': 1 };
const ELEMENT_TYPES = { float32: 1, uint8: 2, int8: 3, int32: 6, int64: 7 };
const ATTRIBUTE_TYPES = { float: 1, int: 2, text: 3, ints: 7 };
const WIRE_TYPES = { varint: 0, bytes: 2, fixed32: 5 };

export type ElementType = keyof typeof ELEMENT_TYPES;
type TensorData = Float32Array | Uint8Array | Int8Array | Int32Array | BigInt64Array;
export type Attributes = Record<string, { float: number } | { int: number } | { text: string } | { ints: number[] }>;

class Message {
  constructor(readonly writer: Writer = protobuf.Writer.create()) {}

  private field(number: number, wireType: number): Writer {
    return this.writer.uint32((number << 3) | wireType);
  }

  int(number: number, value: number): this {
    this.field(number, WIRE_TYPES.varint).int64(value);
    return this;
  }

  float(number: number, value: number): this {
    this.field(number, WIRE_TYPES.fixed32).float(value);
    return this;
  }

  text(number: number, value: string): this {
    this.field(number, WIRE_TYPES.bytes).string(value);
    return this;
  }

  bytes(number: number, { buffer, byteOffset, byteLength }: TensorData): this {
    this.field(number, WIRE_TYPES.bytes).bytes(new Uint8Array(buffer, byteOffset, byteLength));
    return this;
  }

  nested(number: number, fill: (message: Message) => void): this {
    this.field(number, WIRE_TYPES.bytes).fork();
    fill(this);
    this.writer.ldelim();
    return this;
  }
}

const MODEL = { irVersion: 1, graph: 7, operatorSet: 8 };
const OPERATOR_SET = { domain: 1, version: 2 };
const GRAPH = { node: 1, name: 2, initializer: 5, input: 11, output: 12 };
const NODE = { input: 1, output: 2, operator: 4, attribute: 5, domain: 7 };
const ATTRIBUTE = { name: 1, float: 2, int: 3, text: 4, ints: 8, type: 20 };
const TENSOR = { dimension: 1, elementType: 2, name: 8, rawData: 9 };
const VALUE = { name: 1, type: 2, tensorType: 1, elementType: 1 };

/** A graph under construction. Values are known by the names that its methods return. */
export class Graph {
  private readonly parts: ((graph: Message) => void)[] = [];
  private values = 0;

  /** How many values it has so far. */
  get size(): number {
    return this.values;
  }

  input(name: string, type: ElementType = 'float32'): string {
    return this.declare(GRAPH.input, name, type);
  }

  output(name: string, value: string): void {
    this.addNode('Identity', [value], [name], {});
    this.declare(GRAPH.output, name, 'float32');
  }

  constant(data: TensorData, shape: readonly number[]): string {
    const name = `v${this.values++}`;
    this.add(GRAPH.initializer, (tensor) => {
      for (const size of shape) tensor.int(TENSOR.dimension, size);
      tensor
        .int(TENSOR.elementType, ELEMENT_TYPES[elementType(data)])
        .text(TENSOR.name, name)
        .bytes(TENSOR.rawData, data);
    });
    return name;
  }

  /** A constant whose bytes lie in the session's external data. */
  external(type: ElementType, shape: readonly number[], offset: number, length: number): string {
    const name = `v${this.values++}`;
    this.add(GRAPH.initializer, (tensor) => {
      for (const size of shape) tensor.int(TENSOR.dimension, size);
      tensor.int(TENSOR.elementType, ELEMENT_TYPES[type]).text(TENSOR.name, name).int(14, 1);
      for (const [key, value] of Object.entries({ location: EXTERNAL_DATA, offset, length }))
        tensor.nested(13, (entry) => entry.text(1, key).text(2, `${value}`));
    });
    return name;
  }

  /** `operator` may have a domain, as in `com.microsoft:BiasGelu`. */
  apply(operator: string, inputs: readonly string[], attributes: Attributes = {}): string {
    return this.applyMany(operator, inputs, 1, attributes)[0];
  }

  applyMany(operator: string, inputs: readonly string[], outputs: number, attributes: Attributes = {}): string[] {
    const names = Array.from({ length: outputs }, () => `v${this.values++}`);
    this.addNode(operator, inputs, names, attributes);
    return names;
  }

  /** A constant list of axes, sizes or positions. */
  integers(values: readonly number[]): string {
    return this.constant(BigInt64Array.from(values, BigInt), [values.length]);
  }

  cast(value: string, type: ElementType): string {
    return this.apply('Cast', [value], { to: { int: ELEMENT_TYPES[type] } });
  }

  serialize(): Uint8Array {
    const model = new Message().int(MODEL.irVersion, IR_VERSION);
    for (const [domain, version] of Object.entries(OPERATOR_SETS)) {
      model.nested(MODEL.operatorSet, (set) =>
        set.text(OPERATOR_SET.domain, domain).int(OPERATOR_SET.version, version),
      );
    }
    model.nested(MODEL.graph, (graph) => {
      graph.text(GRAPH.name, 'antecede');
      for (const write of this.parts) write(graph);
    });
    return model.writer.finish();
  }

  private add(field: number, fill: (message: Message) => void): void {
    this.parts.push((graph) => graph.nested(field, fill));
  }

  private declare(field: number, name: string, type: ElementType): string {
    this.add(field, (value) => writeValue(value, name, type));
    return name;
  }

  private addNode(
    operator: string,
    inputs: readonly string[],
    outputs: readonly string[],
    attributes: Attributes,
  ): void {
    const [name, domain = ''] = operator.split(':').reverse();
    this.add(GRAPH.node, (node) => {
      for (const input of inputs) node.text(NODE.input, input);
      for (const output of outputs) node.text(NODE.output, output);
      node.text(NODE.operator, name).text(NODE.domain, domain);
      for (const [key, value] of Object.entries(attributes)) {
        node.nested(NODE.attribute, (attribute) => writeAttribute(attribute.text(ATTRIBUTE.name, key), value));
      }
    });
  }
}

/** The same model with one more output. Protocol buffers merge messages that follow each other. */
export function withOutput(model: Uint8Array, name: string): Uint8Array {
  const addition = new Message().nested(MODEL.graph, (graph) => {
    graph.nested(GRAPH.output, (value) => writeValue(value, name, 'float32'));
  });
  return Buffer.concat([model, addition.writer.finish()]);
}

function writeValue(value: Message, name: string, elements: ElementType): void {
  value.text(VALUE.name, name).nested(VALUE.type, (type) => {
    type.nested(VALUE.tensorType, (tensor) => tensor.int(VALUE.elementType, ELEMENT_TYPES[elements]));
  });
}

export function elementType(data: TensorData): ElementType {
  if (data instanceof Float32Array) return 'float32';
  if (data instanceof Int32Array) return 'int32';
  if (data instanceof BigInt64Array) return 'int64';
  return data instanceof Int8Array ? 'int8' : 'uint8';
}

function writeAttribute(attribute: Message, value: Attributes[string]): void {
  if ('float' in value) attribute.float(ATTRIBUTE.float, value.float).int(ATTRIBUTE.type, ATTRIBUTE_TYPES.float);
  else if ('int' in value) attribute.int(ATTRIBUTE.int, value.int).int(ATTRIBUTE.type, ATTRIBUTE_TYPES.int);
  else if ('text' in value) attribute.text(ATTRIBUTE.text, value.text).int(ATTRIBUTE.type, ATTRIBUTE_TYPES.text);
  else {
    for (const item of value.ints) attribute.int(ATTRIBUTE.ints, item);
    attribute.int(ATTRIBUTE.type, ATTRIBUTE_TYPES.ints);
  }
}
