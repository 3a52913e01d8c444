"""A learning platform on loopback. lti1p3platform makes its launches and checks what it is sent."""

import json
import threading
from contextlib import contextmanager
from functools import cache
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from urllib.parse import parse_qsl, urlsplit

from jwcrypto.jwk import JWK
from lti1p3platform import membership, service_connector
from lti1p3platform.ltiplatform import LTI1P3PlatformConfAbstract
from lti1p3platform.message_launch import LTIAdvantageMessageLaunchAbstract
from lti1p3platform.oidc_login import OIDCLoginAbstract
from lti1p3platform.registration import Registration
from lti1p3platform.response import generate_next_link
from lti1p3platform.score import UpdateScoreStatus

ROLE = "http://purl.imsglobal.org/vocab/lis/v2/membership#"
LEARNER, INSTRUCTOR = f"{ROLE}Learner", f"{ROLE}Instructor"
CLAIM = "https://purl.imsglobal.org/spec/lti/claim/"


@cache
def key_pair(name):
    return JWK.generate(kty="RSA", size=2048)


class Signer(Registration):
    """It keeps its key loaded, since reading a private one takes 50 ms."""

    def use(self, pair):
        self.set_platform_public_key(pair.export_to_pem().decode())
        return self.set_platform_private_key(pair.get_op_key("sign"))

    def get_kid(self):
        return self.get_jwks()[0]["kid"]


class Configuration(LTI1P3PlatformConfAbstract):
    def init_platform_config(self, registration):
        self._registration = registration

    def get_registration_by_params(self):
        return self._registration


class Login(OIDCLoginAbstract):
    def set_lti_message_hint(self, hint):
        self._lti_message_hint = hint

    def get_redirect(self, url):
        return url


class Launch(LTIAdvantageMessageLaunchAbstract):
    def render_launch_form(self, data):
        fields = "".join(
            f'<input type="hidden" name="{name}" value="{escape(data[name])}">'
            for name in ("state", "id_token")
        )
        form = f'<form method="post" action="{data["launch_url"]}">{fields}</form>'
        return f"{form}<script>document.forms[0].submit()</script>"


class Gradebook(service_connector.AssignmentsGradesService):
    find_lineitem = update_lineitem = delete_lineitem = get_results = None

    def find_lineitems(self):
        return {"content": self.lms.columns, "has_next": False}

    def create_lineitem(self, column):
        # As in Moodle, a column's address has a query.
        address = f"{self.lms.url}/columns/{len(self.lms.columns)}?type_id=1"
        self.lms.columns.append(column | {"id": address})
        return self.lms.columns[-1]

    def update_score(self, number, score):
        if score["userId"] in self.lms.unknown:
            return UpdateScoreStatus.NOTAPPLIED
        self.lms.scores.append(score | {"column": int(number)})
        return UpdateScoreStatus.SUCCESS


class Roster(service_connector.NamesRoleProvisioningService):
    def get_context_by_id(self):
        return membership.Context("c1", "RN", "Redes")

    def get_member_data_page(self, page=1, limit=2):
        members = self.lms.members
        content = members[(page - 1) * limit : page * limit]
        return {"content": content, "has_next": page * limit < len(members)}


class Lms:
    def __init__(self, url, tool):
        self.url, self.tool = url, tool
        self.signer = Signer().use(key_pair("platform")).set_iss(url).set_client_id("tool-1")
        self.signer.set_deployment_id("d1").set_oidc_login_url(f"{tool}/lti/login")
        self.signer.set_launch_url(f"{tool}/lti/launch").set_tool_key_set_url(f"{tool}/lti/jwks")
        self.signer.set_deeplink_launch_url(f"{tool}/lti/choose")
        self.configuration = Configuration(registration=self.signer)
        self.launches, self.columns, self.scores, self.members, self.unknown = {}, [], [], [], set()
        self.asked, self.placed, self.described = [], [], None
        self.instead = {}  # by path: a status, a body and headers
        self.endpoints = {
            "issuer": url,
            "authorization_endpoint": f"{url}/auth",
            "token_endpoint": f"{url}/token",
            "jwks_uri": f"{url}/jwks",
            "registration_endpoint": f"{url}/register",
        }

    def start(self, user="ana", role=LEARNER, **options):
        """The address to which a click in the course leads."""
        login, hint = Login(None, self.configuration), f"hint-{len(self.asked)}-{user}"
        login.set_lti_message_hint(hint)
        self.launches[hint] = {"user": user, "role": role} | options
        if options.get("deep"):
            login.set_deeplinking_launch_url()
        return login.initiate_login(user)

    def _launch(self, request, user, role, course="c1", email=None, deep=False, **more):
        launch = Launch(request, self.configuration)
        launch.set_user_data(user, [role], f"{user.title()} Núñez", email)
        launch.set_resource_link_claim("r1")
        launch.set_launch_context_claim(course, context_title=f"Redes {course}")
        launch.set_ags(f"{self.url}/columns").set_nrps(f"{self.url}/members?limit=2")
        launch.set_custom_parameters_claim(more.get("custom", {}))
        launch.set_extra_claims(more.get("claims", {}))
        launch.set_id_token_expiration(more.get("lasts", 300))
        if deep:
            launch.set_dl(f"{self.url}/placed", extra_data={"section": 3})
        return launch.lti_launch()

    def answer(self, path, request):
        self.asked.append(path)
        self.signer.set_tool_key_set(None)
        if path in self.instead:
            return self.instead[path]
        match path.split("/")[1:]:
            case ["course"]:
                address = escape(self.start(**request.get_data))
                return 200, f'<iframe src="{address}" width="700" height="500"></iframe>', {}
            case ["auth"]:  # as in Moodle, a hint works once
                options = self.launches.pop(request.get_data["lti_message_hint"])
                return 200, self._launch(request, **options), {}
            case ["jwks"]:
                return 200, self.configuration.get_jwks(), {}
            case ["token"]:
                return 200, self.configuration.get_access_token(request.form_data), {}
            case ["placed"]:
                self.placed = self.configuration.validate_deeplinking_resp(request.form_data)
                return 200, "Placed", {}
            case ["configuration"]:
                return 200, self.endpoints, {}
            case ["register"] if request.headers["Authorization"] == "Bearer once":
                self.described = request.json
                tool = "https://purl.imsglobal.org/spec/lti-tool-configuration"
                return 200, {"client_id": "tool-1", tool: {"deployment_id": "d1"}}, {}
            case ["columns", *rest]:
                return self._grades(request, rest)
            case ["members"]:
                request.get_data = {name: int(text) for name, text in request.get_data.items()}
                roster = Roster(request, self.configuration, f"{self.url}/members")
                roster.lms = self
                page = roster.handle_get_members().result
                following = page.pop("next", None)
                return 200, page, {"Link": generate_next_link(following)} if following else {}
        return 404, "", {}

    def _grades(self, request, rest):
        book = Gradebook(request, self.configuration, f"{self.url}/columns")
        book.lms = self
        if rest:
            assert (rest[1], request.get_data) == ("scores", {"type_id": "1"})
            assert request.headers["Content-Type"] == "application/vnd.ims.lis.v1.score+json"
            return book.handle_update_score(rest[0]).code, "", {}
        if request.method == "POST":
            return 201, book.handle_create_lineitem().result, {}
        return 200, book.handle_get_lineitems().result["content"], {}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url = urlsplit(self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        request = SimpleNamespace(
            method=self.command,
            headers=self.headers,
            get_data=dict(parse_qsl(url.query)),
            form_data=dict(parse_qsl(body)),
            json=json.loads(body) if body.startswith("{") else None,
        )
        status, reply, headers = self.server.lms.answer(url.path, request)
        self.send_response(status)
        kind = "text/html" if isinstance(reply, str) else "application/json"
        for name, value in ({"Content-Type": kind} | headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write((reply if isinstance(reply, str) else json.dumps(reply)).encode())

    do_POST = do_GET

    def log_message(self, *_):
        pass


@contextmanager
def running_lms(tool, host="127.0.0.1"):
    """To a browser, `localhost` is another site than 127.0.0.1."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.lms = Lms(f"http://{host}:{server.server_port}", tool)
        thread = threading.Thread(target=server.serve_forever, args=(0.01,))
        thread.start()
        try:
            yield server.lms
        finally:
            server.shutdown()
            thread.join()


def by_hand(lms):
    """What an admin types to register it."""
    names = {"name": "Campus", "issuer": lms.url, "client_id": "tool-1", "deployments": "d1"}
    paths = {"login_url": "auth", "token_url": "token", "keys_url": "jwks"}
    return names | {name: f"{lms.url}/{path}" for name, path in paths.items()}
