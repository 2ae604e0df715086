// Every overlay builds, and what it builds matches Kubernetes's schemas and the operators'.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { parse, parseAllDocuments } from 'yaml';
import { faults } from './schemas.js';

const overlays = fileURLToPath(new URL('../../k8s/overlays/', import.meta.url));

function build(overlay) {
  const text = execFileSync('kubectl', ['kustomize', overlays + overlay], { encoding: 'utf8' });
  return parseAllDocuments(text).map((document) => document.toJS());
}

for (const overlay of readdirSync(overlays)) {
  test(`the ${overlay} overlay builds and matches its schemas`, async () => {
    const found = [];
    for (const resource of build(overlay)) {
      for (const fault of await faults(resource)) found.push(`${resource.kind} ${resource.metadata.name}: ${fault}`);
    }
    assert.deepEqual(found, []);
  });
}

test('NATS syncs each write in both overlays', () => {
  const settings = build('trial').find((resource) => resource.data?.['server.conf']).data['server.conf'];
  assert.match(settings, /^jetstream \{[^}]*^ +sync_interval: always$/m);
  const values = parse(readFileSync(`${overlays}production/nats-values.yaml`, 'utf8'));
  assert.equal(values.config.jetstream.merge.sync_interval, 'always');
});

test('a misspelt field or a wrong type is a fault, in custom resources too', async () => {
  const resources = build('production');
  for (const [kind, spoil, fault] of [
    ['Deployment', (spec) => (spec.template.spec.containers[0].livenesProbe = {}), /livenesProbe is unknown/],
    ['Deployment', (spec) => (spec.minReadySeconds = 'two'), /minReadySeconds must be integer/],
    ['Certificate', (spec) => (spec.dnsName = 'nats'), /dnsName is unknown/],
    ['Cluster', (spec) => (spec.postgresql.synchronous.durability = 'required'), /durability is unknown/],
    ['HTTPRoute', (spec) => (spec.rules[0].timeouts.requests = '0s'), /requests is unknown/],
    ['ObjectStore', (spec) => (spec.configuration.wal.compresion = 'gzip'), /compresion is unknown/],
    ['PrometheusRule', (spec) => (spec.groups[0].rules[0].fro = '1m'), /fro is unknown/],
  ]) {
    const resource = structuredClone(resources.find((candidate) => candidate.kind === kind));
    spoil(resource.spec);
    assert.match((await faults(resource)).join('\n'), fault);
  }
});
