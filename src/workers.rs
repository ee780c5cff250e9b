//! A compiler's threads.

use rayon::{ThreadPool, ThreadPoolBuilder};

/// More would only take memory.
const MOST_THREADS: usize = 256;

/// A pool of threads that knows its process: a forked child inherits the pool, but none of its threads.
#[derive(Debug)]
pub struct Workers {
    /// Gone only while it is dropped.
    pool: Option<ThreadPool>,
    process: u32,
}

impl Workers {
    /// None where the system has no thread to give.
    pub fn start(threads: usize) -> Option<Self> {
        let pool = ThreadPoolBuilder::new().num_threads(threads.min(MOST_THREADS)).build().ok()?;
        Some(Self { pool: Some(pool), process: std::process::id() })
    }

    /// None in a forked child.
    pub fn pool(&self) -> Option<&ThreadPool> {
        self.pool.as_ref().filter(|_| self.process == std::process::id())
    }
}

impl Drop for Workers {
    fn drop(&mut self) {
        // Stopping the threads takes locks, which in a forked child nobody may be left to release.
        if self.pool().is_none() {
            std::mem::forget(self.pool.take());
        }
    }
}
