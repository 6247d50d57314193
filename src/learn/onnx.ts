import { encodeModel } from './onnx-messages.ts';
import { EXTERNAL_DATA } from './runtime.ts';

const IR_VERSION = 8;
const OPERATOR_SETS = { '': 17, 'com.microsoft': 1 };
const ELEMENT_TYPES = { float32: 1, uint8: 2, int8: 3, int32: 6, int64: 7 };
const ATTRIBUTE_TYPES = { float: 1, int: 2, text: 3, ints: 7 };
const EXTERNAL_LOCATION = 1;

export type ElementType = keyof typeof ELEMENT_TYPES;
type TensorData = Float32Array | Uint8Array | Int8Array | Int32Array | BigInt64Array;
export type Attributes = Record<string, { float: number } | { int: number } | { text: string } | { ints: number[] }>;

/** A graph under construction. Values are known by the names that its methods return. */
export class Graph {
  private readonly parts: Record<'node' | 'initializer' | 'input' | 'output', object[]> = {
    node: [],
    initializer: [],
    input: [],
    output: [],
  };
  private values = 0;

  /** How many values it has so far. */
  get size(): number {
    return this.values;
  }

  input(name: string, type: ElementType = 'float32'): string {
    this.parts.input.push(valueInfo(name, type));
    return name;
  }

  output(name: string, value: string): void {
    this.addNode('Identity', [value], [name], {});
    this.parts.output.push(valueInfo(name, 'float32'));
  }

  constant(data: TensorData, shape: readonly number[]): string {
    const rawData = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
    return this.addTensor(elementType(data), shape, { rawData });
  }

  /** A constant whose bytes lie in the session's external data. */
  external(type: ElementType, shape: readonly number[], offset: number, length: number): string {
    const place = Object.entries({ location: EXTERNAL_DATA, offset, length });
    const externalData = place.map(([key, value]) => ({ key, value: `${value}` }));
    return this.addTensor(type, shape, { externalData, dataLocation: EXTERNAL_LOCATION });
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
    const opsetImport = Object.entries(OPERATOR_SETS).map(([domain, version]) => ({ domain, version }));
    return encodeModel({ irVersion: IR_VERSION, opsetImport, graph: { name: 'antecede', ...this.parts } });
  }

  private addTensor(type: ElementType, dims: readonly number[], content: object): string {
    const name = `v${this.values++}`;
    this.parts.initializer.push({ name, dims, dataType: ELEMENT_TYPES[type], ...content });
    return name;
  }

  private addNode(
    operator: string,
    inputs: readonly string[],
    outputs: readonly string[],
    attributes: Attributes,
  ): void {
    const [opType, domain = ''] = operator.split(':').reverse();
    const attribute = Object.entries(attributes).map(([name, value]) => {
      const [kind] = Object.keys(value) as (keyof typeof ATTRIBUTE_TYPES)[];
      return { name, type: ATTRIBUTE_TYPES[kind], ...value };
    });
    this.parts.node.push({ opType, domain, input: inputs, output: outputs, attribute });
  }
}

/** The same model with one more output. Protocol buffers merge messages that follow each other. */
export function withOutput(model: Uint8Array, name: string): Uint8Array {
  return Buffer.concat([model, encodeModel({ graph: { output: [valueInfo(name, 'float32')] } })]);
}

function valueInfo(name: string, elements: ElementType): object {
  return { name, type: { tensorType: { elemType: ELEMENT_TYPES[elements] } } };
}

export function elementType(data: TensorData): ElementType {
  if (data instanceof Float32Array) return 'float32';
  if (data instanceof Int32Array) return 'int32';
  if (data instanceof BigInt64Array) return 'int64';
  return data instanceof Int8Array ? 'int8' : 'uint8';
}
