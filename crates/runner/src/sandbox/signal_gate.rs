//! Keeps a family's signals among its members before Linux 6.12, where Landlock cannot.
//!
//! A filter can name only the process that installs it, but a program that a shell starts must signal itself too:
//! `raise` does, and so do the collectors of Go and Java. So the kernel asks the keeper about each signal. Nobody in the
//! sandbox can leave the head's process group, which therefore tells members from strangers.
#![allow(unsafe_code)]

use std::io::{self, IoSlice, IoSliceMut};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, AsRawFd, FromRawFd, OwnedFd};

use rustix::net::{
    RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, SendAncillaryBuffer, SendAncillaryMessage,
    SendFlags, recvmsg, sendmsg,
};
use rustix::process::Pid;
use seccompiler::BpfProgram;

const ROOM_FOR_A_FILE: usize = rustix::cmsg_space!(ScmRights(1));

/// The keeper's end. It is readable when a signal waits for an answer.
pub(crate) struct SignalGate(pub(crate) OwnedFd);

/// Installs `filter` in this process, and sends its listener through `socket`. False if the kernel refused the
/// filter, as it does inside a container that has a listener of its own.
pub(super) fn install(filter: &BpfProgram, socket: &OwnedFd) -> io::Result<bool> {
    let program = libc::sock_fprog { len: filter.len() as u16, filter: filter.as_ptr().cast_mut().cast() };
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
    // SAFETY: the call has just made this descriptor, and nothing else owns it. The program must never get it.
    let listener = unsafe { OwnedFd::from_raw_fd(listener as i32) };
    let (mut room, files) = ([MaybeUninit::uninit(); ROOM_FOR_A_FILE], [listener.as_fd()]);
    let mut control = SendAncillaryBuffer::new(&mut room);
    control.push(SendAncillaryMessage::ScmRights(&files));
    sendmsg(socket, &[IoSlice::new(b"!")], &mut control, SendFlags::empty())?;
    Ok(true)
}

impl SignalGate {
    /// The listener that a child, which has started by now, sent through `socket`.
    pub(crate) fn receive(socket: &OwnedFd) -> Option<Self> {
        let mut room = [MaybeUninit::uninit(); ROOM_FOR_A_FILE];
        let mut control = RecvAncillaryBuffer::new(&mut room);
        let flags = RecvFlags::DONTWAIT | RecvFlags::CMSG_CLOEXEC;
        recvmsg(socket, &mut [IoSliceMut::new(&mut [0])], &mut control, flags).ok()?;
        match control.drain().next()? {
            RecvAncillaryMessage::ScmRights(mut files) => files.next().map(Self),
            _ => None,
        }
    }

    /// Lets the waiting signal through if it is for the family of `head`. A call here fails only if its sender has died.
    pub(crate) fn answer(&self, head: Pid) {
        // SAFETY: this is plain integers, and the kernel wants them zeroed.
        let mut question: libc::seccomp_notif = unsafe { std::mem::zeroed() };
        // SAFETY: the request writes one such value.
        if unsafe { libc::ioctl(self.0.as_raw_fd(), libc::SECCOMP_IOCTL_NOTIF_RECV, &raw mut question) } < 0 {
            return;
        }
        // The target is in a register, so it cannot change between our answer and the call.
        let (error, flags) = match refusal(question.data.args[0] as i32, head) {
            Some(errno) => (-errno, 0),
            None => (0, libc::SECCOMP_USER_NOTIF_FLAG_CONTINUE as u32),
        };
        let answer = libc::seccomp_notif_resp { id: question.id, val: 0, error, flags };
        // SAFETY: the request reads one such value.
        unsafe { libc::ioctl(self.0.as_raw_fd(), libc::SECCOMP_IOCTL_NOTIF_SEND, &raw const answer) };
    }
}

/// Why a signal may not go to `target`, which is a process, a thread, 0 for the sender's group, or a group negated.
fn refusal(target: i32, head: Pid) -> Option<i32> {
    if target == 0 || target == -head.as_raw_pid() {
        return None;
    }
    if target < 0 {
        return Some(libc::EPERM);
    }
    // SAFETY: it takes and gives only integers. Rustix's form cannot give the group 0 of a kernel thread.
    match unsafe { libc::getpgid(target) } {
        -1 => Some(libc::ESRCH),
        group => (group != head.as_raw_pid()).then_some(libc::EPERM),
    }
}
