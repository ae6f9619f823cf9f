// V8's serialization keeps what JSON would change (-0, NaN, bigints, maps, typed arrays), so data is
// the same after a checkpoint or a queue as after a thread. Later versions of Node read it too.
import { DefaultDeserializer } from "node:v8";

export { serialize as encode } from "node:v8";

type View = Uint8Array | DataView;

/** Node documents this hook for subclasses, but its types leave it out. */
const { _readHostObject: readView } = DefaultDeserializer.prototype as unknown as {
  _readHostObject(this: DefaultDeserializer): View;
};

/** By default typed arrays would be windows on the encoded bytes, and keep all of them alive. */
class CopyingDeserializer extends DefaultDeserializer {
  _readHostObject(): View {
    const view = readView.call(this);
    const bytes = view.buffer.slice(view.byteOffset, view.byteOffset + view.byteLength);
    const kind = Buffer.isBuffer(view) ? Uint8Array : view.constructor;
    return Reflect.construct(kind, [bytes]);
  }
}

export function decode(bytes: Uint8Array): unknown {
  const deserializer = new CopyingDeserializer(bytes);
  deserializer.readHeader();
  return deserializer.readValue();
}
