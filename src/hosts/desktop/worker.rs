//! One background thread, which runs jobs one at a time and in order.

use std::cell::OnceCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Sender};
use std::thread;

type Job = Box<dyn FnOnce() + Send>;

/// The thread starts with the first job, and ends after the last once this is dropped.
#[derive(Default)]
pub struct Worker {
    queue: OnceCell<Sender<Job>>,
}

impl Worker {
    /// If there is no thread to be had, the job is dropped, which whoever waits for it can see.
    pub fn run(&self, job: Job) {
        self.queue.get_or_init(start_thread).send(job).ok();
    }
}

fn start_thread() -> Sender<Job> {
    let (sender, jobs) = mpsc::channel::<Job>();
    let run_jobs = move || {
        for job in jobs {
            // A job that panics must not take the later ones with it.
            panic::catch_unwind(AssertUnwindSafe(job)).ok();
        }
    };
    let builder = thread::Builder::new().name("coach".to_owned());
    builder.spawn(run_jobs).ok();
    sender
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn jobs_run_in_order_on_one_other_thread() {
        let worker = Worker::default();
        let (sender, receiver) = mpsc::channel();
        for number in 0..3 {
            let sender = sender.clone();
            worker.run(Box::new(move || {
                sender.send((number, thread::current().id())).unwrap();
            }));
        }
        let runs: Vec<_> = receiver.iter().take(3).collect();
        let (_, thread) = runs[0];
        assert_ne!(thread, thread::current().id());
        assert_eq!(runs, [(0, thread), (1, thread), (2, thread)]);
    }
}
