// A stand-in push service on loopback. It prints its subscription, and then a line for each request, once it has checked the
// signature and decrypted the message. The path says how to answer: `gone` is 410, `busy` is 429 at first, and `silent` is nothing at first.

import { createECDH, createPublicKey, randomBytes, verify } from 'node:crypto';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import ece from 'http_ece';

const [browser, authSecret, seen] = [createECDH('prime256v1'), randomBytes(16).toString('base64url'), new Set()];
const bytes = (text) => Buffer.from(text, 'base64url');
browser.generateKeys();

function signer(authorization, origin) {
  const [, head, claims, signature, key] = /^vapid t=(.+)\.(.+)\.(.+), k=(.+)$/.exec(authorization);
  const [x, y] = [1, 33].map((at) => bytes(key).subarray(at, at + 32).toString('base64url'));
  const options = { key: createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } }), dsaEncoding: 'ieee-p1363' };
  const { aud, sub, exp } = JSON.parse(bytes(claims));
  const isSound = aud === origin && sub.startsWith('https://') && exp * 1000 > Date.now() && exp * 1000 < Date.now() + 86_400_000;
  return isSound && verify('sha256', Buffer.from(`${head}.${claims}`), options, bytes(signature)) ? key : null;
}

const server = createServer(async (request, response) => {
  const { url: path, headers } = request;
  const message = JSON.parse(ece.decrypt(await buffer(request), { version: headers['content-encoding'], privateKey: browser, authSecret }));
  const status = { '/gone': 410, '/busy': seen.has(path) ? 201 : 429, '/silent': seen.has(path) ? 201 : 0 }[path] ?? 201;
  seen.add(path);
  console.log(JSON.stringify({ path, status, key: signer(headers.authorization, `http://${headers.host}`), topic: headers.topic, message }));
  if (status) response.writeHead(status, { 'retry-after': '1' }).end();
});
server.listen(0, '127.0.0.1', () => console.log(JSON.stringify({ url: `http://127.0.0.1:${server.address().port}`, keys: { p256dh: browser.getPublicKey('base64url'), auth: authSecret } })));
