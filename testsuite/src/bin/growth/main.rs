//! Measures how time and memory grow with the input: each shape at its full size, and at a tenth of that.

mod shapes;

use clap::Parser;
use gcnc::{Compiler, Format, Options, Target};
use shapes::{SHAPES, Shape};
use std::error::Error;
use std::process::Command;
use std::time::Instant;

const RUNS: usize = 10;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Measures how gcnc's time and memory grow with the input.
#[derive(Parser)]
struct Arguments {
    /// Just this shape
    shape: Option<String>,
    /// Compile it once at this size, in this process, and print the seconds and the peak megabytes
    #[arg(long, requires = "shape")]
    size: Option<usize>,
    /// With --size, print the IR instead
    #[arg(long, requires = "size")]
    print: bool,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let shapes = SHAPES.iter().filter(|shape| arguments.shape.as_ref().is_none_or(|name| name == shape.name));
    for shape in shapes {
        match arguments.size {
            Some(size) if arguments.print => print!("{}", (shape.make)(size)),
            Some(size) => compile(&(shape.make)(size))?,
            None => {
                let [small_time, small_memory] = measure(shape, shape.size / 10)?;
                let [time, memory] = measure(shape, shape.size)?;
                let name = shape.name;
                let size = shape.size;
                let slower = time / small_time;
                let larger = memory / small_memory;
                println!("{name:16} {size:7}  {time:6.3} s ({slower:4.1}x)  {memory:4.0} MB ({larger:4.1}x)");
            }
        }
    }
    Ok(())
}

/// The best of several runs, each in a process of its own so that its peak memory is its own.
fn measure(shape: &Shape, size: usize) -> Result<[f64; 2]> {
    let mut best = [f64::INFINITY; 2];
    for _ in 0..RUNS {
        let output = Command::new(std::env::current_exe()?).args([shape.name, "--size", &size.to_string()]).output()?;
        if !output.status.success() {
            return Err(String::from_utf8_lossy(&output.stderr).into());
        }
        for (least, figure) in best.iter_mut().zip(String::from_utf8(output.stdout)?.split_whitespace()) {
            *least = least.min(figure.parse()?);
        }
    }
    Ok(best)
}

fn compile(source: &str) -> Result<()> {
    let start = Instant::now();
    Compiler::new(Target::new("gfx90a")?, Options::default()).compile(source)?.emit(Format::Object)?;
    let seconds = start.elapsed().as_secs_f64();
    let status = std::fs::read_to_string("/proc/self/status")?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next());
    println!("{seconds} {}", peak.ok_or("the peak memory is not known")?.parse::<f64>()? / 1024.0);
    Ok(())
}
