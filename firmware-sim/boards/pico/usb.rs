//! A blocking port on USB. The bus is served whenever the port waits.

use rp2040_hal::pac::Interrupt;
use rp2040_hal::usb::UsbBus;
use usb_device::bus::UsbBusAllocator;
use usb_device::device::{StringDescriptors, UsbDevice, UsbDeviceBuilder, UsbVidPid};
use usbd_serial::{SerialPort, USB_CLASS_CDC};

/// The pair that pid.codes sets aside for testing. A product needs one of its own.
const TEST_ID: UsbVidPid = UsbVidPid(0x1209, 0x0001);
const MAX_CONTROL_PACKET: u8 = 64;
/// Sending more than 50 bytes to a Raspberry Pi 4 can hang the controller (erratum RP2040-E15).
const MAX_SENT_PACKET: usize = 48;

type Serial<'b> = SerialPort<'b, UsbBus>;

pub struct UsbSerial<'b> {
    device: UsbDevice<'b, UsbBus>,
    serial: Serial<'b>,
}

impl<'b> UsbSerial<'b> {
    /// Joins the bus.
    pub fn new(bus: &'b UsbBusAllocator<UsbBus>) -> Self {
        let serial = SerialPort::new(bus);
        let names = StringDescriptors::default().manufacturer("Parlor").product("Pico");
        let device = UsbDeviceBuilder::new(bus, TEST_ID)
            .device_class(USB_CLASS_CDC)
            .strings(&[names])
            .and_then(|builder| builder.max_packet_size_0(MAX_CONTROL_PACKET))
            .unwrap()
            .build();
        Self { device, serial }
    }

    /// Waits for bytes, and says how many it put in `buffer`.
    pub fn read(&mut self, buffer: &mut [u8]) -> usize {
        self.retry(|serial| serial.read(buffer))
    }

    pub fn write(&mut self, mut bytes: &[u8]) {
        while let Some(packet) = bytes.chunks(MAX_SENT_PACKET).next() {
            bytes = &bytes[self.retry(|serial| serial.write(packet))..];
            // Bytes that still wait in the port's buffer would join the next in one packet.
            self.retry(SerialPort::flush);
        }
    }

    fn retry<T>(&mut self, mut call: impl FnMut(&mut Serial<'b>) -> usb_device::Result<T>) -> T {
        parlor_firmware::wait_for(Interrupt::USBCTRL_IRQ, || {
            self.device.poll(&mut [&mut self.serial]);
            call(&mut self.serial).ok()
        })
    }
}
