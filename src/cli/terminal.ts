const DEFAULT_WIDTH = 100;
const MAX_WIDTH = 120;

export function styleOf(stream: NodeJS.WriteStream): { width: number; hasColour: boolean } {
  const { NO_COLOR, TERM, COLUMNS } = process.env;
  const columns = (stream.isTTY && stream.columns) || Number(COLUMNS) || DEFAULT_WIDTH;
  return {
    width: Math.max(40, Math.min(MAX_WIDTH, columns)),
    hasColour: Boolean(stream.isTTY) && !NO_COLOR && TERM !== "dumb",
  };
}
