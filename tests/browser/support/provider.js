// A real OpenID provider on loopback, in Google's place. Its own pages load remote fonts, so it has ours.

import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import OpenIdProvider, { interactionPolicy } from 'oidc-provider';

const CLIENT = { client_id: 'outflank-tests', client_secret: 'not-a-secret' };
const LIFE_S = 3600;

/** What the provider tells of everyone, and Outflank must never show or keep. */
export const PROFILE = { name: 'Gwendolyn Private', email: 'gwendolyn@private.example' };

const PAGE = `<!doctype html><html lang="en"><title>Provider</title><link rel="icon" href="data:,">
<form><label>Person <input name="person"></label><button>Continue</button><button name="cancel" value="1">Cancel</button></form>`;

export class Provider {
  url = '';
  #listener = createServer();

  async start() {
    await once(this.#listener.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${this.#listener.address().port}`;
  }

  /** What Outflank needs to be started with. */
  get flags() {
    return ['--google-issuer', this.url, '--google-client-id', CLIENT.client_id, '--google-client-secret', CLIENT.client_secret];
  }

  /** Starts answering, for the site at this address. */
  admit(site) {
    const key = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ format: 'jwk' });
    // As Google does, it shows its chooser when asked.
    const policy = interactionPolicy.base();
    policy.add(new interactionPolicy.Prompt({ name: 'select_account', requestable: true }), 0);
    const provider = new OpenIdProvider(this.url, {
      interactions: { policy },
      clients: [{ ...CLIENT, redirect_uris: [`${site}/auth/google/callback`], token_endpoint_auth_method: 'client_secret_post' }],
      jwks: { keys: [{ ...key, alg: 'RS256', use: 'sig' }] },
      cookies: { keys: [randomUUID()] },
      features: { devInteractions: { enabled: false } },
      claims: { openid: ['sub'], profile: ['name', 'email'] },
      conformIdTokenClaims: false,
      ttl: { AccessToken: LIFE_S, Grant: LIFE_S, IdToken: LIFE_S, Interaction: LIFE_S, Session: LIFE_S },
      findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, ...PROFILE }) }),
      renderError: (context, error) => (context.body = JSON.stringify(error)),
    });
    const answer = provider.callback();
    this.#listener.on('request', (request, response) => {
      // It remembers nobody, so every sign-in shows its page.
      request.headers.cookie = (request.headers.cookie ?? '').replace(/\b_session[^;]*;? ?/g, '');
      if (!request.url.startsWith('/interaction/')) return answer(request, response);
      return interact(provider, request, response).catch((error) => response.writeHead(500).end(String(error)));
    });
  }

  async stop() {
    this.#listener.close();
    this.#listener.closeAllConnections();
    await once(this.#listener, 'close');
  }
}

async function interact(provider, request, response) {
  const form = new URL(request.url, provider.issuer).searchParams;
  if (form.has('cancel')) return provider.interactionFinished(request, response, { error: 'access_denied' });
  const { prompt } = await provider.interactionDetails(request, response);
  if (prompt.name !== 'select_account') throw new Error('The site did not ask for the account chooser.');
  if (!form.has('person')) return response.writeHead(200, { 'content-type': 'text/html' }).end(PAGE);
  const accountId = form.get('person');
  const grant = new provider.Grant({ accountId, clientId: CLIENT.client_id });
  grant.addOIDCScope('openid profile');
  return provider.interactionFinished(request, response, { select_account: {}, login: { accountId }, consent: { grantId: await grant.save() } });
}
