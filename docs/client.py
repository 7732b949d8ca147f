#!/usr/bin/env python3
"""Finds the killer word on a Parlor device: a client written from protocol.md.

$ pip install pyserial
$ python3 client.py PORT etaoisnhrdlcumwfgypbvkjxqz banana caravan pajamas
caravan costs 1
"""

import argparse
import io
import random
import struct
import sys
import time
import zlib

import serial

VERSION = 1
HELLO, REQUEST, GREETING, REPLY, REJECTION = 0x01, 0x02, 0x81, 0x82, 0x83
DAMAGED = b"\0"
CONTINUE, WORKING, KILLER_WORD = 2, 2, 3
LOAD, WORDS, SOLVE = 0, 1, 2
WORDS_A_BATCH = 7  # Even of 32 letters, each with its space, they fit in 232 bytes.


class DeviceError(Exception):
    """The device is silent, or did not do as it was asked."""


def varint(number: int) -> bytes:
    rest, low = divmod(number, 128)
    return bytes([low | 128]) + varint(rest) if rest else bytes([low])


def read_varint(message: io.BytesIO) -> int:
    more, low = divmod(message.read(1)[0], 128)
    return low + 128 * read_varint(message) if more else low


def checksum(data: bytes) -> bytes:
    return struct.pack("<I", zlib.crc32(data))


def pack(frame: bytes) -> bytes:
    pieces = (frame + checksum(frame)).split(b"\0")
    return b"\0" + b"".join(bytes([len(piece) + 1]) + piece for piece in pieces) + b"\0"


def unpack(stuffed: bytes) -> bytes | None:
    """The frame that stood between two zeros, less its checksum, if it is intact."""
    pieces = []
    while stuffed:
        pieces.append(stuffed[1 : stuffed[0]])
        stuffed = stuffed[stuffed[0] :]
    frame = b"\0".join(pieces)
    return frame[:-4] if len(frame) >= 11 and checksum(frame[:-4]) == frame[-4:] else None


class Device:
    def __init__(self, path: str) -> None:
        self.port = serial.Serial(path, 115_200, timeout=0.5, write_timeout=2)
        self.session = random.getrandbits(32)
        self.sequence = 0
        version = read_varint(self.call(HELLO, b"", GREETING))
        if version != VERSION:
            raise DeviceError(f"the device speaks version {version}")

    def call(self, kind: int, message: bytes, answer_kind: int) -> io.BytesIO:
        """Sends a frame twice a second until it is answered."""
        address = struct.pack("<IH", self.session, self.sequence)
        self.sequence = (self.sequence + 1) % 65536
        for _ in range(14):
            self.port.write(pack(bytes([kind]) + address + message))
            resend = time.monotonic() + 0.5
            while time.monotonic() < resend:
                frame = unpack(self.port.read_until(b"\0").rstrip(b"\0"))
                if frame is None or frame[1:7] != address:
                    continue
                if frame[0] == answer_kind:
                    return io.BytesIO(frame[7:])
                if frame[0] == REJECTION and frame[7:] != DAMAGED:
                    raise DeviceError(f"the device gave rejection {frame[7]}")
        raise DeviceError("the device does not answer")

    def ask(self, game: int, request: int, fields: bytes) -> io.BytesIO:
        """The game's reply, however many slices it takes."""
        reply = self.call(REQUEST, varint(game) + varint(request) + fields, REPLY)
        while (variant := read_varint(reply)) == WORKING:
            reply = self.call(REQUEST, varint(CONTINUE), REPLY)
        if variant != game:
            raise DeviceError(f"the device refused with fault {read_varint(reply)}")
        return reply


def killer_word(device: Device, order: str, words: list[str]) -> tuple[str, int]:
    device.ask(KILLER_WORD, LOAD, varint(len(words)) + bytes([min(max(map(len, words)), 255)]))
    for start in range(0, len(words), WORDS_A_BATCH):
        text = "".join(word + " " for word in words[start : start + WORDS_A_BATCH]).encode()
        device.ask(KILLER_WORD, WORDS, varint(len(text)) + text)
    reply = device.ask(KILLER_WORD, SOLVE, order.encode())
    read_varint(reply)  # The variant, `Killer`.
    return reply.read(read_varint(reply)).decode(), reply.read(1)[0]


def main() -> None:
    parser = argparse.ArgumentParser(description="Find the killer word on a Parlor device.")
    parser.add_argument("port", help="a serial port, or the link of parlor-sim")
    parser.add_argument("order", help="the 26 letters, in the order that they are guessed")
    parser.add_argument("words", nargs="+", help="the dictionary")
    arguments = parser.parse_args()
    try:
        word, misses = killer_word(Device(arguments.port), arguments.order, arguments.words)
    except (DeviceError, serial.SerialException) as error:
        sys.exit(f"error: {arguments.port}: {error}")
    print(f"{word} costs {misses}")


if __name__ == "__main__":
    main()
