//! Builds the probe, and runs jobs on it under QEMU.

use std::process::Command;
use std::sync::LazyLock;

use parlor_tests::device::board::Elf;
use tempfile::NamedTempFile;

use super::job::Job;

/// The first finds the longest piece of work, and the last the dearest step.
const SLICES: [u32; 3] = [1, 500, 20_000];

static PROBE: LazyLock<Elf> = LazyLock::new(|| Elf::build("pause-probe"));

/// The figures that the probe prints.
pub fn run(job: &Job, slice: u32) -> [u64; 5] {
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, job.bytes(slice)).unwrap();
    let output = Command::new("qemu-system-arm")
        .args(["-machine", "microbit", "-icount", "shift=0", "-semihosting"])
        .args(["-display", "none", "-monitor", "none", "-serial", "none"])
        .args([
            "-global",
            "nrf51-soc.sram-size=0x100000",
            "-global",
            "nrf51-soc.flash-size=0x400000",
        ])
        .args([
            "-device",
            &format!("loader,file={},addr=0x80000,force-raw=on", file.path().display()),
        ])
        .arg("-kernel")
        .arg(PROBE.path())
        .output()
        .unwrap();
    assert!(output.status.success(), "{}: {output:?}", job.name);
    let text = String::from_utf8(output.stdout).unwrap();
    let figures: Vec<u64> = text.split_whitespace().map(|it| it.parse().unwrap()).collect();
    figures.try_into().unwrap()
}

pub fn assert_bounded(jobs: impl IntoIterator<Item = Job>) {
    let mut faults = Vec::new();
    for job in jobs {
        for slice in SLICES {
            let [calls, steps, instructions, longest, number] = run(&job, slice);
            assert_eq!(calls, job.calls(slice), "{}: the probe must do the same work", job.name);
            let report = format!(
                "{}, in slices of {slice}: {calls} calls, {instructions} instructions, {} a step, \
                 and at most {longest} a call, for {:.60}",
                job.name,
                instructions / steps.max(1),
                format!("{:?}", job.requests[number as usize]),
            );
            println!("{report}");
            faults.extend((longest > 100 * u64::from(slice) + 100_000).then_some(report));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
