// A real Outflank, on a free port and in a temporary folder.

import { execFile, spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve as absolute } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const BINARY = absolute(process.env.OUTFLANK_BIN || fileURLToPath(new URL('../../../target/debug/outflank', import.meta.url)));

export class Server {
  url = '';
  log = '';
  #port;
  #flags;
  #folder;
  #child;

  constructor(port = 0, flags = [], { limited = false } = {}) {
    this.#flags = limited ? flags : ['--no-rate-limits', ...flags];
    this.#port = port;
  }

  /** Starts it, or starts it again on the same folder. */
  async start() {
    this.#folder ??= await mkdtemp(join(tmpdir(), 'outflank-browser-'));
    const flags = ['--listen', `127.0.0.1:${this.#port}`, '--data', this.#folder, ...this.#flags];
    const child = spawn(BINARY, flags, { stdio: ['ignore', 'pipe', 'pipe'] });
    this.#child = child;
    child.stderr.on('data', (text) => (this.log += text));
    this.url = await new Promise((resolve, reject) => {
      child.on('error', (error) => reject(new Error(`Cannot run ${BINARY}. Build it, or set OUTFLANK_BIN.`, { cause: error })));
      child.on('close', () => reject(new Error(`Outflank ended before it was ready:\n${this.log}`)));
      createInterface(child.stdout).on('line', (line) => {
        const ready = /^Outflank is ready at (\S+)/.exec(line);
        if (ready) resolve(ready[1]);
      });
    });
  }

  async kill(signal = 'SIGKILL') {
    const child = this.#child;
    if (!child?.pid || child.exitCode !== null || child.signalCode !== null) return;
    child.kill(signal);
    await once(child, 'exit');
  }

  async stop() {
    await this.kill('SIGTERM');
    if (this.#folder) await rm(this.#folder, { recursive: true, force: true, maxRetries: 5 });
  }

  moderate(...words) {
    return promisify(execFile)(BINARY, ['moderate', '--data', this.#folder, ...words]);
  }

  async view(id) {
    return (await fetch(`${this.url}/api/v1/tables/${id}`)).json();
  }
}

/** A free port below those that the system hands out, so that nothing takes it while its server is down. */
export async function lastingPort() {
  for (let attempt = 0; attempt < 50; attempt += 1) {
    const port = randomInt(20_000, 32_000);
    const probe = createServer().listen(port, '127.0.0.1');
    if (await once(probe, 'listening').catch(() => false)) {
      await once(probe.close(), 'close');
      return port;
    }
  }
  throw new Error('There is no free port.');
}
