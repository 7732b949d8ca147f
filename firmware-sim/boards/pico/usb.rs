//! A blocking port on USB. The bus is served whenever the port waits.

use core::convert::Infallible;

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

    fn retry<T>(&mut self, mut call: impl FnMut(&mut Serial<'b>) -> usb_device::Result<T>) -> T {
        parlor_firmware::wait_for(Interrupt::USBCTRL_IRQ, || {
            self.device.poll(&mut [&mut self.serial]);
            call(&mut self.serial).ok()
        })
    }
}

impl embedded_io::ErrorType for UsbSerial<'_> {
    type Error = Infallible;
}

impl embedded_io::Read for UsbSerial<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, Infallible> {
        Ok(if buffer.is_empty() { 0 } else { self.retry(|serial| serial.read(buffer)) })
    }
}

impl embedded_io::Write for UsbSerial<'_> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, Infallible> {
        let Some(packet) = bytes.chunks(MAX_SENT_PACKET).next() else { return Ok(0) };
        // Bytes that still wait in the port's buffer would join these in one packet.
        self.flush()?;
        Ok(self.retry(|serial| serial.write(packet)))
    }

    fn flush(&mut self) -> Result<(), Infallible> {
        self.retry(SerialPort::flush);
        Ok(())
    }
}
