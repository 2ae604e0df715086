import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';

test('the module and the 8×8 weights are under 1.3 MB, compressed', () => {
  const sizes = ['../public/engine/engine.wasm', '../../libs/engine/weights/8.bin'].map((path) => gzipSync(readFileSync(new URL(path, import.meta.url))).length);
  assert.ok(sizes[0] + sizes[1] < 1_300_000, sizes.join(' + '));
});
