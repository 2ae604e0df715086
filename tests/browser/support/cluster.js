// Outflank as separate services on a real NATS, with two gateways.

import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { BINARY } from './server.js';

const NATS = process.env.OUTFLANK_NATS_SERVER || 'nats-server';
const NATS_SETTINGS = 'listen: "127.0.0.1:-1"\njetstream { store_dir: ".", sync_interval: always }\n';
const SECRET = 'a secret that is only ever used in tests';

export class Cluster {
  /** The gateways' addresses. */
  urls = [];
  log = '';
  #folder;
  #nats;
  #children = [];

  get url() {
    return this.urls[0];
  }

  async start() {
    this.#folder = await mkdtemp(join(tmpdir(), 'outflank-cluster-'));
    await writeFile(join(this.#folder, 'nats.conf'), NATS_SETTINGS);
    this.#nats = `nats://${await this.#run(NATS, ['--config', 'nats.conf'], /client connections on (\S+)/)}`;
    const settings = { OUTFLANK_NATS: this.#nats, OUTFLANK_SECRET: SECRET };
    const service = (...flags) => this.#run(BINARY, flags, /^.* is ready(?: at )?(\S*)$/, settings);
    const gateway = () => service('gateway', '--listen', '127.0.0.1:0', '--no-rate-limits');
    await Promise.all([service('tables'), service('ai'), service('accounts', '--database', 'sqlite://outflank.db?mode=rwc')]);
    this.urls = await Promise.all([gateway(), gateway()]);
  }

  async stop() {
    const running = this.#children.filter((child) => child.pid && child.exitCode === null && child.signalCode === null);
    await Promise.all(running.map((child) => child.kill('SIGKILL') && once(child, 'exit')));
    if (this.#folder) await rm(this.#folder, { recursive: true, force: true, maxRetries: 5 });
  }

  moderate(...words) {
    return promisify(execFile)(BINARY, ['moderate', '--nats', this.#nats, ...words]);
  }

  async view(id) {
    return (await fetch(`${this.url}/api/v1/tables/${id}`)).json();
  }

  /** Starts a program, and gives what `ready` captures from the line that says it is. */
  #run(program, flags, ready, settings = {}) {
    const child = spawn(program, flags, { cwd: this.#folder, env: { ...process.env, ...settings }, stdio: ['ignore', 'pipe', 'pipe'] });
    this.#children.push(child);
    child.stderr.on('data', (text) => (this.log += text));
    return new Promise((resolve, reject) => {
      child.on('error', (error) => reject(new Error(`Cannot run ${program}.`, { cause: error })));
      child.on('close', () => reject(new Error(`${program} ${flags[0]} ended before it was ready:\n${this.log}`)));
      // NATS writes everything to standard error.
      createInterface(program === NATS ? child.stderr : child.stdout).on('line', (line) => {
        const found = ready.exec(line);
        if (found) resolve(found[1]);
      });
    });
  }
}
