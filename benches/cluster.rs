//! Workers beside local jobs, and the most jobs that an organiser and a server can pass. It needs
//! `nats-server`.

mod support;

use std::fs;
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use crate::support::{adivina, medians, seconds, usage, write_entries};

/// It spends 50 ms of processor time on a round of 1000.
const BUSY: &str = r#"#include <stdio.h>
#include <time.h>
int main(void) {
    for (int n, turn = 1; scanf("%d", &n) == 1 && n; fflush(stdout), turn++) {
        while (turn == 500 && clock() < CLOCKS_PER_SEC / 20) for (volatile int spin = 0; spin < 10000; spin++);
        printf("%d\n", n);
    }
}"#;
/// It ends after its first answer, so that nearly all the work is the queue's.
const BRIEF: &str = "#include <stdio.h>\nint main(void) { puts(\"1\"); }";

struct Background(Child);

impl Background {
    fn start(command: &mut Command) -> Self {
        Self(
            command
                .stderr(Stdio::null())
                .spawn()
                .expect("it is installed"),
        )
    }

    /// From Linux's count of hundredths of a second.
    fn cpu_seconds(&self) -> f64 {
        let status = fs::read_to_string(format!("/proc/{}/stat", self.0.id())).expect("it runs");
        status
            .split(' ')
            .skip(13)
            .take(2)
            .map(|ticks| ticks.parse::<f64>().expect("a count") / 100.0)
            .sum()
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        self.0
            .kill()
            .and_then(|()| self.0.wait())
            .expect("it is our child");
    }
}

fn main() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).expect("a scratch folder");
    let folder = folder.path();
    let address = TcpListener::bind("127.0.0.1:0")
        .and_then(|listener| listener.local_addr())
        .expect("a free port");
    let options = [
        "-js",
        "-a",
        "127.0.0.1",
        "-p",
        &address.port().to_string(),
        "-sd",
    ];
    let server = Background::start(Command::new("nats-server").args(options).arg(folder));
    while TcpStream::connect(address).is_err() {
        std::thread::sleep(Duration::from_millis(10));
    }
    let _workers = [(); 2].map(|()| {
        Background::start(&mut adivina(
            folder,
            &format!("contest worker -j 1 --nats {address}"),
        ))
    });
    let run = |contest: &Path, options: &str| {
        adivina(contest, &format!("contest run . --fresh {options}"))
    };
    let nats = format!("--nats {address}");

    let busy = folder.join("busy");
    write_entries(&busy, 6, BUSY);
    let [local, remote] = medians(
        3,
        [&mut || seconds(&mut run(&busy, "-j 2")), &mut || {
            seconds(&mut run(&busy, &nats))
        }],
    );
    println!(
        "300 plays of 50 ms: two local jobs {local:.2} s, two workers {remote:.2} s, {:+.1}%",
        100.0 * (remote / local - 1.0)
    );

    let (brief, jobs) = (folder.join("brief"), 40.0 * 39.0 * 10.0);
    write_entries(&brief, 40, BRIEF);
    let (before, started) = (server.cpu_seconds(), std::time::Instant::now());
    let organiser = usage(&run(&brief, &nats)).cpu_seconds;
    let [organiser, server] =
        [organiser, server.cpu_seconds() - before].map(|cpu| 1e6 * cpu / jobs);
    println!(
        "{jobs} brief plays: {:.0} a second with the workers on the same cores; for each, the organiser takes {organiser:.0} µs \
         and the server {server:.0} µs of a core",
        jobs / started.elapsed().as_secs_f64()
    );
}
