// The line between a page's WebSocket and the server, which a test can cut or interfere with.

export class Line {
  /** Every message that reached the server. */
  sent = [];
  /** Gives what the server gets in a message's place, and may take its time. */
  outward = (message) => message;
  /** Says whether a message from the server arrives. */
  arrives = () => true;
  /** Gives what the page gets in its place. */
  inward = (message) => message;
  /** How many sockets have reached the server. */
  connections = 0;
  #cut = false;
  #ends = [];

  /** Call this before the page opens a table. */
  static async of({ page }) {
    const line = new Line();
    await page.routeWebSocket('**/api/v1/ws', (near) => line.#connect(near));
    return line;
  }

  async cut() {
    this.#cut = true;
    await Promise.all(this.#ends.splice(0).map((end) => end.close()));
  }

  /** Hands the page a message, such as one that was kept from it earlier. */
  deliver(message) {
    this.#ends.at(-2).send(JSON.stringify(message));
  }

  mend() {
    this.#cut = false;
  }

  async #connect(near) {
    if (this.#cut) return near.close();
    const far = near.connectToServer();
    this.#ends.push(near, far);
    this.connections += 1;
    near.onMessage(async (text) => {
      const message = await this.outward(JSON.parse(text));
      this.sent.push(message);
      far.send(JSON.stringify(message));
    });
    far.onMessage((text) => this.arrives(JSON.parse(text)) && near.send(JSON.stringify(this.inward(JSON.parse(text)))));
  }
}
