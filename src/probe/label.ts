/** Marks the probe's pods. They are never ready, so another run's must not be taken for sick ones. */
export const PROBE_LABEL = "fluxbundle-probe";
