"""Translates the options after the ? of a PostgreSQL address, where hosts write those of other drivers."""

import ipaddress
import os
import re
import ssl
from urllib.parse import quote, unquote_plus

import certifi

ASYNCPG = frozenset(
    """host port dbname database user password passfile service sslmode sslcert sslkey sslrootcert sslcrl
    sslpassword sslnegotiation ssl_min_protocol_version ssl_max_protocol_version target_session_attrs
    krbsrvname gsslib application_name options""".split()  # noqa: SIM905
)
# Other drivers' pools, caches and sockets, and hosts' own tags. Written without underscores.
_DROPPED = frozenset(
    """pgbouncer supa workaround connectionlimit pooltimeout sockettimeout statementcachesize poolmode pool
    preparedstatementcachesize preparethreshold prepare maxconnectionlifetime maxidleconnectionlifetime
    poolmaxconns poolminconns poolsize maxpoolsize reconnect keepalives keepalivesidle keepalivesinterval
    keepalivescount tcpkeepalive tcpusertimeout fallbackapplicationname loadbalancehosts uselibpqcompat
    sslsni sslcompression encoding charset serverversion statuscolor""".split()  # noqa: SIM905
)
_RENAMED = {key.replace("_", ""): key for key in ASYNCPG} | {
    "schema": "search_path",
    "currentschema": "search_path",
    "username": "user",
}
_MODES = ("disable", "allow", "prefer", "require", "verify-ca", "verify-full")
_YES = dict.fromkeys(["true", "1", "yes", "on", "required", "no-verify"], "require")
_NO = dict.fromkeys(["false", "0", "no", "off", "disabled"], "disable")
# The least sslmode that each value of another driver's option stands for.
_DEMANDS = {
    "ssl": _YES | _NO | {mode: mode for mode in _MODES},
    "requiressl": _YES | _NO,
    # asyncpg has no channel binding, so the server must prove itself by its certificate.
    "channelbinding": {"require": "verify-full", "prefer": "disable", "disable": "disable"},
    "sslaccept": {"strict": "verify-full", "accept-invalid-certs": "require"},
    "sslfactory": {"org.postgresql.ssl.nonvalidatingfactory": "require"},
    "gssencmode": {"prefer": "disable", "disable": "disable"},
}
_PRIVATE_NAME = re.compile(r"[^.]*|/.*|.*\.(internal|local|localhost|lan|home\.arpa|svc|flycast|ts\.net)\.?")


def translate(pairs: list[str], hosts: str, *, jdbc: bool) -> tuple[str, float | None]:
    """Returns the query for asyncpg, and the seconds allowed for connecting."""
    kept: dict[str, str] = {}
    demands: dict[str, str] = {}
    timeout = None
    for key, _, written in (pair.partition("=") for pair in pairs):
        name, value = re.sub(r"[_-]", "", key.lower()), unquote_plus(written).lower().replace("_", "-")
        if not value or name in _DROPPED or (name.endswith("schema") and value == "public"):
            continue
        if name in ("connecttimeout", "logintimeout", "timeout"):
            if not re.fullmatch(r"-?[0-9]{1,6}(\.[0-9]+)?", value):
                raise ValueError("connect_timeout must be a number of seconds")
            timeout = float(value) if float(value) > 0 else None
        elif name in _DEMANDS:
            if value not in _DEMANDS[name]:
                raise ValueError(f"the option {name} must be one of {', '.join(_DEMANDS[name])}")
            demands[name] = _DEMANDS[name][value]
        elif name not in _RENAMED and name.startswith(("ssl", "tls", "require")):
            raise ValueError("a security option is not supported. Use sslmode and sslrootcert")
        else:
            kept[_RENAMED.get(name, key)] = written
    if jdbc and demands.get("ssl") == "require" and "sslfactory" not in demands and "sslmode" not in kept:
        demands["ssl"] = "verify-full"  # which is what ssl=true means there
    _settle_tls(kept, demands, hosts or kept.get("host") or os.environ.get("PGHOST", ""))
    return "&".join(f"{key}={value}" for key, value in kept.items()), timeout


def _is_public(host: str) -> bool:
    name = re.sub(r":\d*$", "", unquote_plus(host).lower()).strip("[]")
    try:
        return ipaddress.ip_address(name).is_global
    except ValueError:
        return not _PRIVATE_NAME.fullmatch(name)


def _settle_tls(kept: dict[str, str], demands: dict[str, str], hosts: str) -> None:
    """Sets sslmode to the strongest that anything asks for. A public host needs TLS unless told otherwise."""
    written = kept.get("sslmode") or os.environ.get("PGSSLMODE")
    if not written and not demands.keys() & {"ssl", "requiressl"} and any(map(_is_public, hosts.split(","))):
        demands["host"] = "require"
    asked = _DEMANDS["ssl"].get(unquote_plus(written or "prefer").lower().replace("_", "-"))
    if asked is None:
        raise ValueError(f"sslmode must be one of {', '.join(_MODES)}")
    system = kept.get("sslrootcert") == "system"
    mode = "verify-full" if system else max([asked, *demands.values()], key=_MODES.index)
    if "sslmode" in kept or mode != asked:
        kept["sslmode"] = mode
    names_roots = kept.keys() & {"sslrootcert", "service"} or os.environ.get("PGSSLROOTCERT")
    has_roots = names_roots or os.path.exists(os.path.expanduser("~/.postgresql/root.crt"))
    # asyncpg never looks at the system's certificates by itself.
    if system or (mode == "verify-full" and not has_roots):
        kept["sslrootcert"] = quote(ssl.get_default_verify_paths().cafile or certifi.where())
