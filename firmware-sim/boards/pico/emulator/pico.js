// A Pico under rp2040js, with a computer at the other end of its USB cable.

import { ConsoleLogger, LogLevel, Simulator, USBCDC } from "rp2040js";
import { blockSize, decodeBlock } from "uf2";

const FLASH = 0x1000_0000;
/** The boot ROM runs the second stage from the last 256 bytes of RAM. */
const SECOND_STAGE = 0x2004_1f00;
const SECOND_STAGE_BYTES = 256;
const WATCHDOG = 0x40058;
const CONTROL_ENDPOINT = 0;
/** In SIE_STATUS, the state of an idle bus. */
const LINE_STATE_J = 1 << 2;
/** A longer packet can hang a real chip (erratum RP2040-E15), which rp2040js does not model. */
const MAX_SAFE_PACKET = 50;

export class Pico {
  /** Whether the computer has set the USB serial port up. */
  isConnected = false;
  /** Whether the firmware has reset the chip, after which it runs no more. */
  isReset = false;

  #simulator = new Simulator();
  /** @type {number[]} */
  #unread = [];
  /**
   * The buffer that the firmware has offered for the next packet.
   * @type {{ endpoint: number, size: number } | undefined}
   */
  #offer;

  /**
   * @param {Uint8Array} uf2
   * @param {(bytes: Uint8Array) => void} onOutput
   */
  constructor(uf2, onOutput) {
    const chip = this.#simulator.rp2040;
    chip.logger = new ConsoleLogger(LogLevel.Error);
    for (let start = 0; start < uf2.length; start += blockSize) {
      const block = decodeBlock(uf2.subarray(start, start + blockSize));
      chip.flash.set(block.payload, block.flashAddress - FLASH);
    }

    // rp2040js has no boot ROM, so this does its last step.
    for (let offset = 0; offset < SECOND_STAGE_BYTES; offset += 4) {
      chip.writeUint32(SECOND_STAGE + offset, chip.readUint32(FLASH + offset));
    }
    chip.core.SP = chip.core.PC = SECOND_STAGE;

    const onWatchdogTrigger = () => {
      this.isReset = true;
    };
    Object.assign(chip.peripherals[WATCHDOG], { onWatchdogTrigger });

    // rp2040js never ends the bus's reset by itself, and the guard against RP2040-E5 waits for that.
    Object.assign(chip.usbCtrl, { sieStatus: LINE_STATE_J });

    const serial = new USBCDC(chip.usbCtrl);
    serial.onSerialData = (packet) => {
      if (packet.length > MAX_SAFE_PACKET) throw new Error(`a packet of ${packet.length} bytes`);
      onOutput(packet);
    };
    serial.onDeviceConnected = () => {
      this.isConnected = true;
    };
    // USBCDC's own handler forgets a buffer that is offered before the port is set up.
    chip.usbCtrl.onEndpointRead = (endpoint, size) => {
      if (endpoint !== CONTROL_ENDPOINT) this.#offer = { endpoint, size };
    };
  }

  /** @param {Uint8Array} bytes */
  send(bytes) {
    for (const byte of bytes) this.#unread.push(byte);
  }

  /**
   * Runs for at most so many instructions.
   * @param {number} instructions
   * @returns {boolean} Whether it has more to do before the next `send`.
   */
  run(instructions) {
    const { clock, rp2040: chip } = this.#simulator;
    const core = chip.core;
    for (let count = 0; count < instructions; count++) {
      clock.tick((core.executeInstruction() * 1e9) / chip.clkSys);
      if (core.waiting) {
        // Left to itself, rp2040js would enter a handler although interrupts are off.
        core.waiting = false;
        if (!this.#wake()) return false;
      }
    }
    return true;
  }

  /** Skips ahead to whatever may end the chip's sleep, and says whether anything is coming. */
  #wake() {
    const { clock, rp2040: chip } = this.#simulator;
    if (this.isConnected && this.#offer && this.#unread.length > 0) {
      const packet = Uint8Array.from(this.#unread.splice(0, this.#offer.size));
      chip.usbCtrl.endpointReadDone(this.#offer.endpoint, packet);
      this.#offer = undefined;
    }
    if (chip.core.pendingInterrupts & chip.core.enabledInterrupts) return true;
    const delay = clock.nanosToNextAlarm;
    clock.tick(delay);
    return delay > 0;
  }
}
