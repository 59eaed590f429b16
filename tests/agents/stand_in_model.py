"""An OpenAI-compatible server on loopback, which gives the replies that a test lists."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

# It answers only once the test is over.
SLOW = object()


def completion(content, tokens=100):
    message = {"role": "assistant", "content": content}
    return 200, json.dumps({"choices": [{"message": message}], "usage": {"total_tokens": tokens}})


def choice(number, **more):
    return completion(json.dumps({"choice": number, **more}))


class StandInModel(ThreadingHTTPServer):
    """After the `replies`, each a status and a body, it gives what `then` makes of the request."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.replies, self.then = [], lambda _: choice(1)
        self.requests, self.headers, self.is_over = [], [], threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def __exit__(self, *_):
        self.is_over.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        server.requests.append(request)
        server.headers.append(self.headers)
        reply = server.replies.pop(0) if server.replies else server.then(request)
        if reply is SLOW:
            server.is_over.wait()
            return
        self.send_response(reply[0])
        self.send_header("content-type", "application/json")
        self.send_header("retry-after", "0")
        self.end_headers()
        self.wfile.write(reply[1].encode())

    def log_message(self, *_):
        pass
