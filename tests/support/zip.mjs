import { deflateRawSync, gzipSync } from "node:zlib";

/** Node 18 has no crc32(), but a gzip file ends with that sum and the length. */
const crc32 = (bytes) => gzipSync(bytes).subarray(-8).readUInt32LE();

/** Little-endian numbers, each given with its size in bytes. */
function fields(...pairs) {
  return Buffer.concat(
    pairs.map(([size, value]) => {
      const bytes = Buffer.alloc(size);
      bytes.writeUIntLE(value, 0, size);
      return bytes;
    }),
  );
}

/**
 * A zip file of these contents by their paths. With `encrypted` its files claim to need a password, and with `statedSize`
 * to unpack to so many bytes.
 * @param {Record<string, string | Buffer>} files
 * @param {{ stored?: boolean, encrypted?: boolean, statedSize?: number }} options
 */
export function zipOf(files, { stored = false, encrypted = false, statedSize } = {}) {
  const [entries, directory] = [[], []];
  let offset = 0;
  for (const [path, content] of Object.entries(files)) {
    const [name, bytes] = [Buffer.from(path), Buffer.from(content)];
    const packed = stored ? bytes : deflateRawSync(bytes);
    const namesInUtf8 = 0x800;
    const about = Buffer.concat([
      fields([2, 20], [2, namesInUtf8 + Number(encrypted)], [2, stored ? 0 : 8], [4, 0], [4, crc32(bytes)]),
      fields([4, packed.length], [4, statedSize ?? bytes.length], [2, name.length], [2, 0]),
    ]);
    directory.push(fields([4, 0x02014b50], [2, 20]), about, Buffer.alloc(10), fields([4, offset]), name);
    entries.push(Buffer.concat([fields([4, 0x04034b50]), about, name, packed]));
    offset += entries.at(-1).length;
  }
  const listing = Buffer.concat(directory);
  const count = entries.length;
  const end = fields([4, 0x06054b50], [4, 0], [2, count], [2, count], [4, listing.length], [4, offset], [2, 0]);
  return Buffer.concat([...entries, listing, end]);
}
