//! Sandboxing on Linux with Landlock and seccomp. Landlock limits which files and other processes a
//! program can reach. A seccomp filter refuses the system calls that Landlock does not cover.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, Scope, make_bitflags, path_beneath_rules,
};
use rustix::thread::{CapabilitySet, capabilities, set_capabilities};
use seccompiler::SeccompCmpOp::{Eq, MaskedEq, Ne};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter, SeccompRule,
};

use crate::backend::native::process::confinement::Confinement;

/// The system calls that are always refused: those for sockets, for resources shared with the
/// user's other processes, and for changes to a file that Landlock does not control.
#[rustfmt::skip]
const REFUSED: &[libc::c_long] = &[
    libc::SYS_socket, libc::SYS_io_uring_setup, libc::SYS_bpf, libc::SYS_unshare,
    libc::SYS_keyctl, libc::SYS_add_key, libc::SYS_request_key, libc::SYS_mq_open,
    libc::SYS_mq_unlink, libc::SYS_shmget, libc::SYS_shmat, libc::SYS_shmctl, libc::SYS_msgget,
    libc::SYS_msgsnd, libc::SYS_msgrcv, libc::SYS_msgctl, libc::SYS_semget, libc::SYS_semop,
    libc::SYS_semtimedop, libc::SYS_semctl, libc::SYS_setpriority,
    libc::SYS_truncate, libc::SYS_fchmod, libc::SYS_fchmodat, libc::SYS_fchown, libc::SYS_fchownat,
    libc::SYS_utimensat, libc::SYS_setxattr, libc::SYS_lsetxattr, libc::SYS_fsetxattr,
    libc::SYS_removexattr, libc::SYS_lremovexattr, libc::SYS_fremovexattr,
    // fchmodat2, setxattrat, removexattrat and file_setattr have one number everywhere.
    452, 463, 466, 469,
    // A filter cannot see the flags of this one.
    libc::SYS_openat2,
    // Memory that could not be counted: files in memory (447 is memfd_secret), pages that a pipe
    // pins, larger socket buffers, and descriptors that are on their way through a socket.
    libc::SYS_memfd_create, 447, libc::SYS_vmsplice, libc::SYS_setsockopt, libc::SYS_sendmsg,
    libc::SYS_sendmmsg,
];

#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const REFUSED_LEGACY: &[libc::c_long] = &[
    libc::SYS_chmod, libc::SYS_chown, libc::SYS_lchown, libc::SYS_utime, libc::SYS_utimes,
    libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const REFUSED_LEGACY: &[libc::c_long] = &[];

/// The calls that open a file, each with the position of its flags.
const OPENERS: &[(libc::c_long, u8)] = &[
    (libc::SYS_openat, 2),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_open, 1),
];

/// The requests that change a file, or inject input into a terminal, even through a read-only
/// descriptor: `FS_IOC_SETFLAGS`, `FS_IOC_FSSETXATTR`, `FS_IOC_ENABLE_VERITY` and `TIOCSTI`.
const REFUSED_IOCTLS: [u64; 4] = [0x4008_6602, 0x401c_5820, 0x4080_6685, 0x5412];

/// The x32 ABI offers each system call again with this bit set, so both numbers are filtered.
const X32: i64 = 0x4000_0000;

/// A Landlock ruleset, which a child applies to itself between `fork` and `exec`.
pub(crate) struct Restriction(RulesetCreated);

impl Restriction {
    /// Fails if the kernel has no Landlock.
    pub(crate) fn new(confinement: &Confinement, scratch: &Path) -> io::Result<Self> {
        // The program may not create links or named pipes, since Quadrille itself opens files in
        // the scratch folder and could be misled or blocked by them.
        let write = make_bitflags!(AccessFs::{
            WriteFile | Truncate | MakeReg | MakeDir | RemoveFile | RemoveDir
        });
        let read = AccessFs::from_read(ABI::V1);
        let rules = || -> Result<_, RulesetError> {
            let ruleset = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
            let ruleset = ruleset.handle_access(AccessFs::from_all(ABI::V1))?;
            let ruleset = ruleset.set_compatibility(CompatLevel::BestEffort);
            let ruleset = ruleset.handle_access(AccessFs::from_all(ABI::V6))?;
            (ruleset.scope(Scope::from_all(ABI::V6))?.create()?)
                .add_rules(path_beneath_rules(confinement.readable(), read))?
                .add_rules(path_beneath_rules([scratch, Path::new("/dev/null")], read | write))
        };
        rules().map(Self).map_err(io::Error::other)
    }

    pub(crate) fn try_clone(&self) -> io::Result<Self> {
        self.0.try_clone().map(Self)
    }

    /// Applies the rules to this process. It makes only system calls, so it is safe after `fork`.
    pub(crate) fn enter(self) -> io::Result<()> {
        self.0.restrict_self().map(drop).map_err(|_| io::Error::last_os_error())
    }
}

/// Drops capabilities and installs the seccomp filter, for this thread and every process that it
/// starts. A supervisor does so once, which is cheaper than installing a filter for each run.
pub(crate) fn drop_privileges() -> io::Result<()> {
    // SAFETY: the call only marks the descriptors that the user's shell has left open, so that no
    // program inherits them. Neither the standard library nor rustix has it.
    #[allow(unsafe_code)]
    if unsafe { libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC) } < 0 {
        return Err(io::Error::last_os_error());
    }
    // Root must still read files that it does not own, as far as Landlock lets it.
    let mut rights = capabilities(None)?;
    for set in [&mut rights.effective, &mut rights.permitted, &mut rights.inheritable] {
        *set &= CapabilitySet::DAC_OVERRIDE;
    }
    set_capabilities(None, rights)?;
    seccompiler::apply_filter(&filter().map_err(io::Error::other)?).map_err(io::Error::other)
}

fn filter() -> Result<BpfProgram, seccompiler::BackendError> {
    let when = |argument, test, value| {
        let condition = SeccompCondition::new(argument, SeccompCmpArgLen::Dword, test, value)?;
        SeccompRule::new(vec![condition])
    };
    let mut calls: Vec<_> =
        REFUSED.iter().chain(REFUSED_LEGACY).map(|&call| (call, Vec::new())).collect();
    // A datagram socket from `socketpair` can be reconnected to any address, and so can a raw one.
    let datagrams =
        [libc::SOCK_DGRAM, libc::SOCK_RAW].map(|kind| when(1, MaskedEq(15), kind as u64));
    calls.push((libc::SYS_socketpair, datagrams.into_iter().collect::<Result<_, _>>()?));
    calls.push((libc::SYS_prlimit64, vec![when(0, Ne, 0)?]));
    // Before Linux 6.2, Landlock lets a file be emptied by opening it without asking to write.
    let mode_and_truncation = MaskedEq((libc::O_WRONLY | libc::O_RDWR | libc::O_TRUNC) as u64);
    for &(call, flags) in OPENERS {
        let truncates =
            |mode| when(flags, mode_and_truncation.clone(), (mode | libc::O_TRUNC) as u64);
        calls.push((
            call,
            vec![truncates(libc::O_RDONLY)?, truncates(libc::O_WRONLY | libc::O_RDWR)?],
        ));
    }
    let ioctls = REFUSED_IOCTLS.iter().map(|&request| when(1, Eq, request));
    calls.push((libc::SYS_ioctl, ioctls.collect::<Result<_, _>>()?));
    // Shared memory lives on when it leaves the resident set, and so cannot be counted.
    let shared = (libc::MAP_SHARED | libc::MAP_ANONYMOUS) as u64;
    calls.push((libc::SYS_mmap, vec![when(3, MaskedEq(shared), shared)?]));
    calls.push((libc::SYS_fcntl, vec![when(1, Eq, libc::F_SETPIPE_SZ as u64)?]));
    // A process that is not dumpable hides its descriptors from the accounting of memory.
    calls.push((libc::SYS_prctl, vec![when(0, Eq, libc::PR_SET_DUMPABLE as u64)?]));
    let mut rules = BTreeMap::new();
    for (call, when) in calls {
        #[allow(clippy::useless_conversion)]
        rules.extend([0, X32].map(|bit| (i64::from(call) | bit, when.clone())));
    }
    let refusal = SeccompAction::Errno(libc::EPERM as u32);
    let target = std::env::consts::ARCH;
    SeccompFilter::new(rules, SeccompAction::Allow, refusal, target.try_into()?)?.try_into()
}
