declare module "unbzip2-stream/lib/bzip2.js" {
  /** Gives the next bits; with `null`, moves on to the next whole byte. */
  type ReadBits = (count: number | null) => number;

  const bzip2: {
    /** Gives the size of the stream's blocks, in hundreds of thousands of bytes. */
    header(bits: ReadBits): number;
    /** Decodes and checks one block. Gives the stream's checksum so far, or `null` at its end. */
    decompress(
      bits: ReadBits,
      write: (byte: number) => void,
      scratch: Int32Array,
      blockBytes: number,
      checksum: number,
    ): number | null;
  };
  export default bzip2;
}
