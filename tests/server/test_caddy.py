"""The Caddyfile, with Caddy's own certificate authority and nothing but loopback."""

import json
import os
import shutil
import socket
import ssl
import subprocess
from contextlib import suppress
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from tests.server.sharing import eventually
from tests.support import PATIENCE, Server, missing

LOCAL = """
{
    admin off
    local_certs
    skip_install_trust
    ocsp_stapling off
    auto_https disable_redirects
    default_bind 127.0.0.1
}
"""


@pytest.mark.slow
def test_a_table_is_played_through_caddy(tmp_path):
    caddy = shutil.which("caddy") or missing("Caddy isn't on the PATH")
    with socket.create_server(("127.0.0.1", 0)) as free:
        domain = f"localhost:{free.getsockname()[1]}"
    public = f"https://{domain}"
    (tmp_path / "Caddyfile").write_text(
        LOCAL + (Path(__file__).parents[2] / "Caddyfile").read_text()
    )
    root = tmp_path / "caddy/pki/authorities/local/root.crt"

    with Server(tmp_path, env={"PRIAL_PUBLIC_URL": public, "PRIAL_KEY": "sesame"}) as server:
        env = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), os.fspath(tmp_path))
        env |= {"DOMAIN": domain, "UPSTREAM": f"127.0.0.1:{server.port}"}
        proxy = subprocess.Popen([caddy, "run"], cwd=tmp_path, env=env)

        def trust():
            with suppress(OSError, httpx.TransportError):
                tls = ssl.create_default_context(cafile=root)
                httpx.get(f"{public}/healthz", verify=tls, trust_env=False)
                return tls

        try:
            tls = eventually(trust)
            with httpx.Client(base_url=public, verify=tls, trust_env=False) as http:
                wanted = {"game": "brag", "name": "North", "bots": 1, "key": "sesame"}
                opened = http.post("/api/tables", json=wanted)
                table, token = opened.json().values()
                assert f"{public}/t/{table}" in http.get(f"/api/tables/{table}").text
            address = f"wss://{domain}/api/tables/{table}/socket"
            with connect(address, ssl=tls, origin=public, proxy=None) as seat:
                seat.send(json.dumps({"type": "hello", "token": token}))
                seat.recv(PATIENCE)
                seat.send(json.dumps({"type": "start"}))
                assert json.loads(seat.recv(PATIENCE))["hand"] == 1
        finally:
            proxy.kill()
            proxy.wait()
