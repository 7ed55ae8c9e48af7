"""`fork FD` is the zygote, which takes requests on that socket. `once PORT` serves one notebook."""

import gc
import socket
import sys

gc.disable()  # importing the libraries makes a million objects and no garbage

if sys.argv[1] == "fork":
    from .zygote import fork_on_request

    fork_on_request(socket.socket(fileno=int(sys.argv[2])))
else:
    # Call back first, so that a failure to import shows at once as a closed connection.
    connection = socket.create_connection(("127.0.0.1", int(sys.argv[2])))
    connection.sendall(sys.stdin.buffer.read(16))
    from .zygote import serve_once

    serve_once(connection)
