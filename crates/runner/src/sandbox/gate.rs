//! Calls that the kernel holds up until the keeper has answered, because no rule made beforehand
//! can name a child.
//!
//! - **Signals**, before Linux 6.12. A program that a shell starts must signal itself: `raise`
//!   does, and so do the collectors of Go and Java. Nobody in the sandbox can leave the head's
//!   process group, which tells members from strangers.
//! - **`/proc/self/maps`**, without which Mono does not start. Landlock could open only all of
//!   `/proc`, with everyone's command lines, so the keeper opens that one file and hands it over.
#![allow(unsafe_code)]

use std::fs::File;
use std::io::{self, IoSlice, IoSliceMut};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, AsRawFd, FromRawFd, OwnedFd};
use std::os::unix::fs::FileExt;

use rustix::net::{
    RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, SendAncillaryBuffer,
    SendAncillaryMessage, SendFlags, recvmsg, sendmsg,
};
use rustix::process::Pid;
use seccompiler::BpfProgram;

const OWN_MAPS: &[u8] = b"/proc/self/maps\0";
const ROOM_FOR_A_FILE: usize = rustix::cmsg_space!(ScmRights(1));

/// The keeper's end. It is readable when a call waits for an answer.
pub(crate) struct Gate(pub(crate) OwnedFd);

/// Installs `filter` in this process, and sends its listener through `socket`. False if the kernel
/// refused the filter, as it does inside a container that has a listener of its own.
pub(super) fn install(filter: &BpfProgram, socket: &OwnedFd) -> io::Result<bool> {
    let program = libc::sock_fprog {
        len: filter.len() as u16,
        filter: filter.as_ptr().cast_mut().cast(),
    };
    // SAFETY: seccompiler's instructions have the kernel's layout, and the kernel only copies them.
    let listener = unsafe {
        libc::syscall(
            libc::SYS_seccomp,
            libc::SECCOMP_SET_MODE_FILTER,
            libc::SECCOMP_FILTER_FLAG_NEW_LISTENER,
            &raw const program,
        )
    };
    if listener < 0 {
        return Ok(false);
    }
    // SAFETY: the call has just made this descriptor, and nothing else owns it. The program must
    // never get it.
    let listener = unsafe { OwnedFd::from_raw_fd(listener as i32) };
    let (mut room, files) = ([MaybeUninit::uninit(); ROOM_FOR_A_FILE], [listener.as_fd()]);
    let mut control = SendAncillaryBuffer::new(&mut room);
    control.push(SendAncillaryMessage::ScmRights(&files));
    sendmsg(
        socket,
        &[IoSlice::new(b"!")],
        &mut control,
        SendFlags::empty(),
    )?;
    Ok(true)
}

impl Gate {
    /// The listener that a child, which has started by now, sent through `socket`.
    pub(crate) fn receive(socket: &OwnedFd) -> Option<Self> {
        let mut room = [MaybeUninit::uninit(); ROOM_FOR_A_FILE];
        let mut control = RecvAncillaryBuffer::new(&mut room);
        let flags = RecvFlags::DONTWAIT | RecvFlags::CMSG_CLOEXEC;
        recvmsg(
            socket,
            &mut [IoSliceMut::new(&mut [0])],
            &mut control,
            flags,
        )
        .ok()?;
        match control.drain().next()? {
            RecvAncillaryMessage::ScmRights(mut files) => files.next().map(Self),
            _ => None,
        }
    }

    /// Answers the waiting call of a member of the family of `head`. A request here fails only if
    /// that member has died.
    pub(crate) fn answer(&self, head: Pid) {
        // SAFETY: this is plain integers, and the kernel wants them zeroed.
        let mut question: libc::seccomp_notif = unsafe { std::mem::zeroed() };
        // SAFETY: the request writes one such value.
        if unsafe {
            libc::ioctl(
                self.0.as_raw_fd(),
                libc::SECCOMP_IOCTL_NOTIF_RECV,
                &raw mut question,
            )
        } < 0
        {
            return;
        }
        let mut answer = libc::seccomp_notif_resp {
            id: question.id,
            val: 0,
            error: 0,
            flags: 0,
        };
        let go_on = libc::SECCOMP_USER_NOTIF_FLAG_CONTINUE as u32;
        if libc::c_long::from(question.data.nr) == libc::SYS_openat {
            // Any other path goes on to Landlock, so changing it meanwhile gains nothing.
            match own_maps(&question).and_then(|maps| self.hand_over(&maps, question.id)) {
                Some(descriptor) => answer.val = descriptor.into(),
                None => answer.flags = go_on,
            }
        } else {
            // The target is in a register, so it cannot change between our answer and the call.
            match refusal(question.data.args[0] as i32, head) {
                Some(errno) => answer.error = -errno,
                None => answer.flags = go_on,
            }
        }
        // SAFETY: the request reads one such value.
        unsafe {
            libc::ioctl(
                self.0.as_raw_fd(),
                libc::SECCOMP_IOCTL_NOTIF_SEND,
                &raw const answer,
            )
        };
    }

    /// Gives `file` to the process that asked question `id`, and returns its descriptor there.
    fn hand_over(&self, file: &File, id: u64) -> Option<i32> {
        let gift = libc::seccomp_notif_addfd {
            id,
            flags: 0,
            srcfd: file.as_raw_fd() as u32,
            newfd: 0,
            newfd_flags: libc::O_CLOEXEC as u32,
        };
        // SAFETY: the request reads one such value.
        let descriptor = unsafe {
            libc::ioctl(
                self.0.as_raw_fd(),
                libc::SECCOMP_IOCTL_NOTIF_ADDFD,
                &raw const gift,
            )
        };
        (descriptor >= 0).then_some(descriptor)
    }
}

/// The asker's memory map, if that is the file that it wants to open.
fn own_maps(question: &libc::seccomp_notif) -> Option<File> {
    let open = |name: &str| File::open(format!("/proc/{}/{name}", question.pid)).ok();
    let mut path = [0; OWN_MAPS.len()];
    open("mem")?
        .read_exact_at(&mut path, question.data.args[1])
        .ok()?;
    if path == OWN_MAPS { open("maps") } else { None }
}

/// Why a signal may not go to `target`, which is a process, a thread, 0 for the sender's group, or
/// a group negated.
fn refusal(target: i32, head: Pid) -> Option<i32> {
    if target == 0 || target == -head.as_raw_pid() {
        return None;
    }
    if target < 0 {
        return Some(libc::EPERM);
    }
    // SAFETY: it takes and gives only integers. Rustix's form cannot give the group 0 of a kernel
    // thread.
    match unsafe { libc::getpgid(target) } {
        -1 => Some(libc::ESRCH),
        group => (group != head.as_raw_pid()).then_some(libc::EPERM),
    }
}
