"""Cameras on loopback: real HTTP and RTSP servers, and pipes, which can stall and be cut.

Each frame is flat, with a grey that tells its number.
"""

import contextlib
import functools
import io
import os
import socket
import struct
import threading
import time

import av
import numpy as np
from PIL import Image

FPS, LENGTH = 50, 60


def flat(number):
    return np.full((144, 96, 3), 8 + 4 * (number % LENGTH), np.uint8)


def number_of(image):
    return round((image.mean() - 8) / 4)


@functools.cache
def encoded(form):
    """The bytes of each frame in a stream of a format, with its header before the first."""
    if form in ("jpeg", "png"):
        files = [io.BytesIO() for _ in range(LENGTH)]
        for number, file in enumerate(files):
            Image.fromarray(flat(number)).save(file, form, quality=95)
        return [file.getvalue() for file in files]
    parts = [bytearray()]

    class Sink:
        def write(self, data):
            parts[-1] += data

    with av.open(Sink(), "w", form, options={"flush_packets": "1"}) as container:
        stream = container.add_stream("libx264", FPS, {"tune": "zerolatency", "g": "1", "qp": "4"})
        stream.height, stream.width = flat(0).shape[:2]
        for number in range(LENGTH):
            container.mux(stream.encode(av.VideoFrame.from_ndarray(flat(number), "rgb24")))
            parts.append(bytearray())
    return [*map(bytes, parts[:-2]), bytes(parts[-2] + parts[-1])]


class Camera(contextlib.ExitStack):
    """Serves one connection for each of `sessions`, and then refuses.

    A session is (frames, ending): after so many frames it is "cut", or it will "stall". `sent` is
    how many frames were sent in all.
    """

    def __init__(self, protocol, *sessions, fps=FPS):
        super().__init__()
        self.sent, self._fps, self._done = 0, fps, threading.Event()
        self._server = self.enter_context(socket.create_server(("127.0.0.1", 0)))
        self._server.settimeout(60)
        scheme = "rtsp" if protocol == "rtsp" else "http"
        self.url = f"{scheme}://127.0.0.1:{self._server.getsockname()[1]}/camera"
        for form in ("jpeg", "h264", "mpegts"):
            encoded(form)
        self.callback(self._done.set)
        serve = getattr(self, f"_{protocol}")
        threading.Thread(target=self._run, args=(serve, sessions), daemon=True).start()

    def _run(self, serve, sessions):
        with contextlib.suppress(OSError):
            for frames, ending in sessions:
                client = self.enter_context(self._server.accept()[0])
                client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                with contextlib.suppress(OSError), client.makefile("rb") as requests:
                    serve(client, requests, self._paced(frames))
                if ending == "cut":
                    client.close()
            self._server.close()

    def _paced(self, frames):
        start = time.monotonic()
        for count in range(frames):
            if self._done.wait(start + count / self._fps - time.monotonic()):
                return
            yield self.sent
            self.sent += 1

    @staticmethod
    def _request(requests):
        lines = list(iter(lambda: requests.readline().decode().strip(), ""))
        if not lines:
            raise ConnectionError
        return lines[0].split()[0], dict(line.split(": ", 1) for line in lines[1:])

    def _mjpeg(self, client, requests, numbers):
        self._request(requests)
        kind = b"multipart/x-mixed-replace;boundary=frame"
        client.sendall(b"HTTP/1.0 200 OK\r\nContent-Type: %b\r\n\r\n" % kind)
        for number in numbers:
            data = encoded("jpeg")[number % LENGTH]
            head = b"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: %d" % len(data)
            client.sendall(b"%b\r\n\r\n%b\r\n" % (head, data))

    def _mpegts(self, client, requests, numbers):
        self._request(requests)
        client.sendall(b"HTTP/1.0 200 OK\r\n\r\n")
        for number in numbers:
            client.sendall(encoded("mpegts")[number % LENGTH])

    def _file(self, client, requests, numbers):
        self._request(requests)
        parts = encoded("mpegts")
        client.sendall(b"HTTP/1.0 200 OK\r\nContent-Length: %d\r\n\r\n" % sum(map(len, parts)))
        for number in numbers:
            client.sendall(parts[number])

    def _rtsp(self, client, requests, numbers):
        """RTP goes over the same connection, with one unit of H.264 in each packet."""
        method = ""
        while method != "PLAY":
            method, fields = self._request(requests)
            description = "v=0\r\ns=camera\r\nm=video 0 RTP/AVP 96\r\na=rtpmap:96 H264/90000\r\n"
            body = description if method == "DESCRIBE" else ""
            transport = "Transport: RTP/AVP/TCP;unicast;interleaved=0-1\r\n" * (method == "SETUP")
            reply = f"RTSP/1.0 200 OK\r\nCSeq: {fields['CSeq']}\r\nSession: 1\r\n{transport}"
            client.sendall(f"{reply}Content-Length: {len(body)}\r\n\r\n{body}".encode())
        sequence = 0
        for number in numbers:
            units = encoded("h264")[number % LENGTH].split(b"\0\0\1")[1:]
            for at, unit in enumerate(units, 1):
                sequence, kind = sequence + 1, 96 | 128 * (at == len(units))
                packet = struct.pack(">BBHII", 128, kind, sequence, number * 90000 // self._fps, 1)
                packet += unit.rstrip(b"\0")
                client.sendall(b"$\0" + struct.pack(">H", len(packet)) + packet)


def feed(path, parts, fps=None):
    """Make a named pipe, and write to it from a thread: at once, or so many parts a second."""

    def write():
        with contextlib.suppress(OSError), open(path, "wb", buffering=0) as pipe:
            for part in parts:
                pipe.write(part)
                time.sleep(1 / fps if fps else 0)

    os.mkfifo(path)
    threading.Thread(target=write, daemon=True).start()
    return path
