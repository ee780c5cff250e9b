//! Measures how time and memory grow with the input: each shape at its full size, and at a tenth of that.

mod shapes;

use clap::Parser;
use gcnc::{Compiler, Format, Options, Target};
use rustix::time::{ClockId, clock_gettime};
use shapes::{SHAPES, Shape};
use std::error::Error;
use std::process::Command;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Measures how gcnc's time and memory grow with the input.
#[derive(Parser)]
struct Arguments {
    /// Just this shape
    shape: Option<String>,
    /// Compile it once at this size, in this process, and print the CPU seconds and the peak megabytes
    #[arg(long, requires = "shape")]
    size: Option<usize>,
    /// With --size, print the IR instead
    #[arg(long, requires = "size")]
    print: bool,
    /// Run the IR optimiser too
    #[arg(long)]
    optimize_ir: bool,
    /// Run the verifiers too
    #[arg(long)]
    verify: bool,
    /// How many runs to take the best of
    #[arg(long, default_value_t = 10)]
    runs: usize,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let shapes = SHAPES.iter().filter(|shape| arguments.shape.as_ref().is_none_or(|name| name == shape.name));
    for shape in shapes {
        match arguments.size {
            Some(size) if arguments.print => print!("{}", (shape.make)(size)),
            Some(size) => compile(&(shape.make)(size), &arguments)?,
            None => {
                let [small_time, small_memory] = measure(shape, shape.size / 10, &arguments)?;
                let [time, memory] = measure(shape, shape.size, &arguments)?;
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
fn measure(shape: &Shape, size: usize, arguments: &Arguments) -> Result<[f64; 2]> {
    let mut command = Command::new(std::env::current_exe()?);
    command.args([shape.name, "--size", &size.to_string()]);
    command.args(arguments.optimize_ir.then_some("--optimize-ir")).args(arguments.verify.then_some("--verify"));
    let mut best = [f64::INFINITY; 2];
    for _ in 0..arguments.runs {
        let output = command.output()?;
        if !output.status.success() {
            return Err(String::from_utf8_lossy(&output.stderr).into());
        }
        for (least, figure) in best.iter_mut().zip(String::from_utf8(output.stdout)?.split_whitespace()) {
            *least = least.min(figure.parse()?);
        }
    }
    Ok(best)
}

/// The time that this process has run, which other load on the machine hardly changes.
fn cpu_seconds() -> f64 {
    let time = clock_gettime(ClockId::ProcessCPUTime);
    time.tv_sec as f64 + time.tv_nsec as f64 / 1e9
}

fn compile(source: &str, arguments: &Arguments) -> Result<()> {
    let mut options = Options::default();
    options.optimize_ir = arguments.optimize_ir;
    options.verify = arguments.verify;
    let start = cpu_seconds();
    Compiler::new(Target::new("gfx90a")?, options).compile(source)?.emit(Format::Object)?;
    let seconds = cpu_seconds() - start;
    let status = std::fs::read_to_string("/proc/self/status")?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next());
    println!("{seconds} {}", peak.ok_or("the peak memory is not known")?.parse::<f64>()? / 1024.0);
    Ok(())
}
