// What the probe's pod runs. The text is fixed: all that comes from the cluster reaches it as arguments.
import { formatAddress } from "../flux/endpoints.ts";
import { type Check, OWN_API_ADDRESS, OWN_API_NAME } from "./check.ts";
import { OFF_LIMITS } from "./off-limits.ts";

export const RESOLV_CONF_BYTES = 700;

// Arguments: the resolver's file, the file to report to, the pod's IP version, and four for each check.
const SCRIPT = `
conf=$1 log=$2 version=$3; shift 3
report() { echo "$*" >>"$log"; }

domain= search= resolver= ndots=1
set -f
while read -r key values; do
  for value in $values; do
    case $key:$value in
      nameserver:*) [ -n "$resolver" ] || resolver=$value ;;
      options:ndots:*) ndots=\${value#ndots:} ;;
      options:use-vc | options:usevc | options:tcp) report transport tcp ;;
      search:*)
        value=\${value%.}
        search="$search $value"
        case $value in svc.*) domain=\${value#svc.} ;; esac ;;
    esac
  done
done <"$conf"
report resolver "$resolver"
report domain "$domain"
report "$(busybox sed -n 's/^[a-z]/conf &/p' "$conf" | busybox head -c ${RESOLV_CONF_BYTES})"

# Busybox has two nc: one knows no -v, and the other needs it twice to tell of a refusal.
case $(busybox nc -vv 2>&1) in *"invalid option"* | *"unrecognized option"*) verbose= ;; *) verbose=-vv ;; esac

# NAME SERVER: sets outcome and addresses, the pod's own IP version first.
ask() {
  said=$(busybox nslookup "$1" "$2" 2>&1)
  v4= v6=
  for found in $(echo "$said" | busybox sed -n 's/^Address: //p'); do
    case $found in *:*) v6="$v6 $found" ;; *) v4="$v4 $found" ;; esac
  done
  if [ "$version" = 6 ]; then addresses=\${v6:-$v4}; else addresses=\${v4:-$v6}; fi
  case $addresses/$said in
    " "*) outcome=ok ;;
    *": NXDOMAIN"*) outcome=no-such-host ;;
    *"** server can't find"*) outcome=server-failure ;;
    *"Connection refused"*) outcome=refused ;;
    *" unreachable"* | *"No route"* | *"not permitted"* | *"Permission denied"*) outcome=unreachable ;;
    *"timed out"* | *"No answer"*) outcome=timeout ;;
    /Server:*"Address 1:"* | *"can't resolve"* | *"Parse error"*) outcome=unknown ;;
    /Server:*) outcome=no-such-host ;;
    *) outcome=unknown ;;
  esac
}

# NAME SERVER: follows the search list as Go does, which busybox's nslookup does not.
resolve() {
  dots=$(IFS=.; set -- $1; echo $(($# - 1)))
  case $1 in *.) ask "$1" "$2"; return ;; esac
  if [ "$dots" -ge "$ndots" ]; then
    ask "$1." "$2"
    [ "$outcome" = no-such-host ] || return
  fi
  for suffix in $search; do
    ask "$1.$suffix." "$2"
    case $outcome in ok) return ;; timeout) break ;; esac
  done
  ask "$1." "$2"
}

# ADDRESS PORT: sets outcome.
dial() {
  outcome=off-limits
  # Only grep's "no match" lets an address through; its own failure does not.
  echo "$1" | busybox grep -Eq '${OFF_LIMITS.source}'
  [ $? = 1 ] || return
  said=$(busybox nc $verbose -w 5 "$1" "$2" -e busybox true 2>&1 </dev/null) && outcome=ok && return
  case $said in
    *"Connection refused"*) outcome=refused ;;
    *"timed out"*) outcome=timeout ;;
    *" unreachable"* | *"No route"* | *"not permitted"* | *"Permission denied"*) outcome=unreachable ;;
    *) outcome=unknown ;;
  esac
}

# NUMBER NAME SERVER: a failure is tried twice, since one may be a lost packet or a late firewall rule.
look_up() {
  resolve "$2" "$3"
  case $outcome in ok | no-such-host) ;; *) busybox sleep 1; resolve "$2" "$3" ;; esac
  set -- "$1" $addresses
  report resolve "$1" "$outcome" "$2"
}

# NUMBER PORT ADDRESS...: the second try goes to the next address, if there is one.
connect() {
  address=$3
  dial "$address" "$2"
  [ "$outcome" = ok ] || { busybox sleep 1; address=\${4:-$3}; dial "$address" "$2"; }
  report connect "$1" "$outcome" "$address"
}

# NUMBER NAME SERVER ADDRESS PORT
check() {
  name=$2 address=$4 addresses=
  [ "$name" != ${OWN_API_NAME} ] || name=\${domain:+kubernetes.default.svc.$domain.}
  [ "$address" != ${OWN_API_ADDRESS} ] || address=$KUBERNETES_SERVICE_HOST
  [ -z "$address" ] || connect "$1" "$5" "$address" &
  [ -z "$name" ] || look_up "$1" "$name" "\${3:-$resolver}"
  [ -n "$address" ] || [ -z "$5" ] || [ -z "$addresses" ] || connect "$1" "$5" $addresses
  wait
}

# Network plugins take a moment to apply their policies to a new pod.
busybox sleep 2
number=0
while [ $# -gt 0 ]; do
  check $number "$1" "$2" "$3" "$4" &
  number=$((number + 1)); shift 4
done
wait
report done
`;

export const REPORT_FILE = "/dev/termination-log";

export function commandFor(
  checks: readonly Check[],
  ipVersion: 4 | 6,
  files = { resolvConf: "/etc/resolv.conf", report: REPORT_FILE },
): string[] {
  const perCheck = checks.flatMap(({ name = "", dnsPod, address = "", port = "" }) => [
    name,
    dnsPod ? formatAddress(dnsPod) : "",
    address,
    String(port),
  ]);
  return ["busybox", "sh", "-c", SCRIPT, "probe", files.resolvConf, files.report, String(ipVersion), ...perCheck];
}
