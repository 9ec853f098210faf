/** A bundle cannot be read or written. The message names the cause and the way out. */
export class BundleError extends Error {}
