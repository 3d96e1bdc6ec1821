"""An editor's side of the Language Server Protocol, as far as the tests need."""

import json
import signal
import subprocess
from pathlib import Path

# Only a hang takes this long.
TIME_LIMIT_SECONDS = 300

CAPABILITIES = {
    "textDocument": {
        "publishDiagnostics": {
            "codeDescriptionSupport": True,
            "relatedInformation": True,
            "versionSupport": True,
        },
        "codeAction": {
            "codeActionLiteralSupport": {"codeActionKind": {"valueSet": ["quickfix"]}}
        },
    }
}


def offset_of(text, position):
    """The protocol counts a line's UTF-16 code units."""
    lines = text.split("\n")
    start = sum(len(line) + 1 for line in lines[: position["line"]])
    units = lines[position["line"]].encode("utf-16-le")[: 2 * position["character"]]
    return start + len(units.decode("utf-16-le"))


def splice(text, edits):
    """Applies (start, end, new) edits. Those at one place keep their order."""
    result, done = text[:0], 0
    for start, end, new in sorted(edits, key=lambda edit: edit[0]):
        assert start >= done, f"the edits overlap: {edits}"
        result += text[done:start] + new
        done = end
    return result + text[done:]


class Server:
    def __init__(self, *flags, program="logtidy-clangd"):
        self.process = subprocess.Popen(
            [program, "--log=error", "--background-index=false", *flags],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        self.requests = 0
        self.published = {}
        self.request("initialize", rootUri=Path.cwd().as_uri(), capabilities=CAPABILITIES)
        self.notify("initialized")

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        if failure:
            self.process.kill()
            return
        self.request("shutdown")
        self.notify("exit")
        assert self.process.wait(TIME_LIMIT_SECONDS) == 0, "the server exited badly"

    def notify(self, method, identity=None, **params):
        message = {"jsonrpc": "2.0", "method": method, "params": params, **(identity or {})}
        body = json.dumps(message).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def receive(self):
        signal.alarm(TIME_LIMIT_SECONDS)
        header = self.process.stdout.readline()
        assert header, "the server has died"
        self.process.stdout.readline()
        message = json.loads(self.process.stdout.read(int(header.split(b":")[1])))
        signal.alarm(0)
        if message.get("method") == "textDocument/publishDiagnostics":
            self.published[message["params"]["uri"]] = message["params"]
        return message

    def request(self, method, **params):
        self.requests += 1
        self.notify(method, {"id": self.requests}, **params)
        while True:
            message = self.receive()
            if "method" not in message and message["id"] == self.requests:
                assert "result" in message, message
                return message["result"]


class Document:
    """An open file. Its changes stay off the disk until it is saved."""

    def __init__(self, server, path):
        self.server = server
        self.path = Path(path).absolute()
        self.uri = self.path.as_uri()
        self.text = self.path.read_bytes().decode()
        self.version = 1
        self.tell("didOpen", {"languageId": "cpp", "text": self.text})

    def tell(self, event, members=None, **params):
        document = {"uri": self.uri, "version": self.version, **(members or {})}
        self.server.notify(f"textDocument/{event}", textDocument=document, **params)

    def change(self, text):
        self.text = text
        self.version += 1
        self.tell("didChange", contentChanges=[{"text": text}], wantDiagnostics=True)

    def diagnostics(self):
        while self.server.published.get(self.uri, {}).get("version") != self.version:
            self.server.receive()
        return sorted(
            self.server.published[self.uri]["diagnostics"],
            key=lambda diagnostic: diagnostic["range"]["start"]["line"],
        )

    def actions(self, diagnostic):
        return self.server.request(
            "textDocument/codeAction",
            textDocument={"uri": self.uri},
            range=diagnostic["range"],
            context={"diagnostics": [diagnostic], "only": ["quickfix"]},
        )

    def after(self, action):
        """The text that the action would leave."""
        ((uri, edits),) = action["edit"]["changes"].items()
        assert uri == self.uri, f"the action changes {uri}"
        return splice(
            self.text,
            [
                (
                    offset_of(self.text, edit["range"]["start"]),
                    offset_of(self.text, edit["range"]["end"]),
                    edit["newText"],
                )
                for edit in edits
            ],
        )
