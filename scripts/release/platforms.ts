/** In Go's words, which are those of krew and Flux. */
export interface Platform {
  os: string;
  arch: string;
}

/** Each has a job in .github/workflows/release.yaml. */
export const PLATFORMS: readonly Platform[] = [
  { os: "linux", arch: "amd64" },
  { os: "linux", arch: "arm64" },
  { os: "darwin", arch: "amd64" },
  { os: "darwin", arch: "arm64" },
  { os: "windows", arch: "amd64" },
];

export const THIS_PLATFORM: Platform = {
  os: process.platform === "win32" ? "windows" : process.platform,
  arch: process.arch === "x64" ? "amd64" : process.arch,
};

export function binaryName({ os }: Platform): string {
  return os === "windows" ? "kubectl-fluxbundle.exe" : "kubectl-fluxbundle";
}

export function archiveName(version: string, { os, arch }: Platform): string {
  return `kubectl-fluxbundle_${version}_${os}_${arch}.tar.gz`;
}
