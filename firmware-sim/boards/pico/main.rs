//! The Raspberry Pi Pico (RP2040) at 133 MHz, as a USB serial port.

#![no_std]
#![no_main]

mod usb;

use cortex_m::peripheral::MPU;
use rp2040_hal::Sio;
use rp2040_hal::clocks::ClocksManager;
use rp2040_hal::fugit::HertzU32;
use rp2040_hal::gpio::Pins;
use rp2040_hal::pac::{CorePeripherals, Peripherals};
use rp2040_hal::pll::common_configs::PLL_USB_48MHZ;
use rp2040_hal::pll::{PLLConfig, setup_pll_blocking};
use rp2040_hal::usb::UsbBus;
use rp2040_hal::xosc::setup_xosc_blocking;
use usb_device::bus::UsbBusAllocator;

use usb::UsbSerial;

/// The second boot stage, which the boot ROM checks and runs to set up the Pico's flash chip.
#[unsafe(link_section = ".boot2")]
#[used]
static BOOT2: [u8; 256] = rp2040_boot2::BOOT_LOADER_W25Q080;

const CRYSTAL: HertzU32 = HertzU32::MHz(12);
/// The most that the chip is rated for at its default voltage.
const PLL_SYS_133MHZ: PLLConfig =
    PLLConfig { vco_freq: HertzU32::MHz(1596), refdiv: 1, post_div1: 6, post_div2: 2 };

#[cortex_m_rt::entry]
fn main() -> ! {
    guard_stack(&CorePeripherals::take().unwrap().MPU);
    let mut chip = Peripherals::take().unwrap();
    let resets = &mut chip.RESETS;

    let crystal = setup_xosc_blocking(chip.XOSC, CRYSTAL).unwrap();
    let mut clocks = ClocksManager::new(chip.CLOCKS);
    let system = setup_pll_blocking(chip.PLL_SYS, CRYSTAL, PLL_SYS_133MHZ, &mut clocks, resets);
    let usb = setup_pll_blocking(chip.PLL_USB, CRYSTAL, PLL_USB_48MHZ, &mut clocks, resets);
    clocks.init_default(&crystal, &system.unwrap(), &usb.unwrap()).unwrap();

    // Against erratum RP2040-E5, the HAL reads the chip's revision and may borrow pin 15.
    resets.reset().modify(|_, w| w.sysinfo().clear_bit());
    while resets.reset_done().read().sysinfo().bit_is_clear() {}
    Pins::new(chip.IO_BANK0, chip.PADS_BANK0, Sio::new(chip.SIO).gpio_bank0, resets);

    // The Pico's VBUS is not wired to the controller, which must take it for granted.
    let assume_vbus = true;
    let bus =
        UsbBus::new(chip.USBCTRL_REGS, chip.USBCTRL_DPRAM, clocks.usb_clock, assume_vbus, resets);
    let bus = UsbBusAllocator::new(bus);

    // The device comes first, since a USB host would not wait for it to check its dictionary.
    let mut device = parlor_firmware::device("pico");
    let (mut port, mut buffer) = (UsbSerial::new(&bus), [0; 16]);
    loop {
        let count = port.read(&mut buffer);
        for &byte in &buffer[..count] {
            port.write(device.receive(byte).unwrap_or_default());
        }
    }
}

/// Forbids the 64 KiB below the stack. They belong to the flash controller, which may not fault.
fn guard_stack(mpu: &MPU) {
    const BELOW_RAM: u32 = 0x1FFF_0000;
    const SIZE_64_KIB: u32 = 15 << 1;
    const ALLOW_THE_REST: u32 = 1 << 2;
    const ENABLE: u32 = 1;
    // SAFETY: the program has nothing in the region.
    unsafe {
        mpu.rnr.write(0);
        mpu.rbar.write(BELOW_RAM);
        mpu.rasr.write(SIZE_64_KIB | ENABLE);
        mpu.ctrl.write(ALLOW_THE_REST | ENABLE);
    }
}
