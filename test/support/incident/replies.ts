export interface Reply {
  code: number;
  type: string;
  body: string | Buffer;
}

const REASONS: Record<number, string> = {
  400: "BadRequest",
  401: "Unauthorized",
  403: "Forbidden",
  404: "NotFound",
  405: "MethodNotAllowed",
  410: "Expired",
  429: "TooManyRequests",
  500: "InternalError",
  503: "ServiceUnavailable",
  504: "Timeout",
};

export function json(body: unknown, code = 200, type = "application/json"): Reply {
  return { code, type, body: JSON.stringify(body) };
}

export function text(body: string | Buffer, code = 200): Reply {
  return { code, type: "text/plain", body };
}

export function failure(code: number, message: string): Reply {
  return json(
    { kind: "Status", apiVersion: "v1", metadata: {}, status: "Failure", message, reason: REASONS[code], code },
    code,
  );
}
