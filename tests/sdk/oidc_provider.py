"""Runs oidc-provider-mock on loopback. Prints its URL, and then the grant type of each access token that it issues.

Usage: oidc_provider.py TOKEN_SECONDS [--any-client]

Its own access tokens are opaque. Here it signs them as JWTs for the `resource` that the client asks for, as providers
with RFC 8707 and RFC 9068 do.
"""

import json
import logging
import os
import sys
import time
import uuid

import flask
import jwt
import oidc_provider_mock
from werkzeug.serving import make_server


def access_token(client, grant_type, user, scope, **_):
    key = flask.g.oidc_provider_mock_storage.jwk.as_dict(is_private=True)
    claims = {
        "iss": flask.request.host_url.rstrip("/"),
        "aud": flask.request.form.get("resource"),
        "sub": user.sub,
        "exp": int(time.time()) + int(sys.argv[1]),
        "jti": str(uuid.uuid4()),
        "client_id": client.id,
        "scope": scope,
    }
    print(json.dumps(grant_type), flush=True)
    header = {"typ": "at+jwt", "kid": key["kid"]}
    return jwt.encode(claims, jwt.PyJWK(key).key, "RS256", header)


os.environ["AUTHLIB_INSECURE_TRANSPORT"] = "1"
logging.getLogger("werkzeug").setLevel(logging.ERROR)
app = flask.Flask("oidc_provider_mock")
app.config["OAUTH2_ACCESS_TOKEN_GENERATOR"] = access_token
# It tells clients that a token lasts an hour, so they learn of the end only from a 401.
oidc_provider_mock.init_app(
    app, require_client_registration="--any-client" not in sys.argv
)
server = make_server("127.0.0.1", 0, app, threaded=True)
print(json.dumps(f"http://127.0.0.1:{server.server_port}"), flush=True)
server.serve_forever()
