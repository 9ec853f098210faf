/** The cluster cannot be talked to. The message gives the cause and the way out, and never quotes a credential. */
export class ConnectionError extends Error {}
