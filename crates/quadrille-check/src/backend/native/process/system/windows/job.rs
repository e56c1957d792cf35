//! Job objects and their processes, behind safe functions. The standard library has neither.

#![allow(unsafe_code)]

use std::os::windows::io::{AsHandle, AsRawHandle, FromRawHandle, OwnedHandle};
use std::process::Child;
use std::time::Duration;
use std::{io, iter, ptr};

use windows_sys::Win32::Foundation::{FILETIME, HANDLE, NTSTATUS};
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_ACTIVE_PROCESS,
    JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION, JOB_OBJECT_LIMIT_JOB_MEMORY,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectBasicAccountingInformation,
    JobObjectBasicProcessIdList, JobObjectExtendedLimitInformation, QueryInformationJobObject,
    SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    GetThreadId, GetThreadTimes, OpenProcess, PROCESS_QUERY_INFORMATION, PROCESS_VM_READ,
    ResumeThread, THREAD_QUERY_INFORMATION, THREAD_SUSPEND_RESUME,
};

use crate::backend::native::process::protocol::MOST_PROCESSES;

/// A job can hold more processes than a program may start, so that too many can be seen.
const CAPACITY: usize = 2 * MOST_PROCESSES;

// The documented way to a process's threads lists those of the whole machine, which takes longer
// than most runs.
#[link(name = "ntdll", kind = "raw-dylib")]
unsafe extern "system" {
    fn NtGetNextThread(
        process: HANDLE,
        previous: HANDLE,
        access: u32,
        attributes: u32,
        flags: u32,
        next: *mut HANDLE,
    ) -> NTSTATUS;
}

/// Lets a crash, or a missing library, end a program without a window that waits for a click.
/// Child processes inherit this.
pub(super) fn hide_error_dialogs() {
    // SAFETY: the call only sets flags.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
}

/// A set of processes that their children join. They are killed when it is closed, which also
/// happens when its owner is killed.
pub(super) struct JobObject(OwnedHandle);

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for a full job.
#[repr(C)]
struct ProcessIds {
    assigned: u32,
    listed: u32,
    ids: [usize; CAPACITY],
}

impl JobObject {
    pub(super) fn new(most_committed_bytes: u64) -> io::Result<Self> {
        // SAFETY: both arguments may be null, and the result is a new handle or null.
        let job = unsafe { owned(CreateJobObjectW(ptr::null(), ptr::null())) }?;
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
            | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
            | JOB_OBJECT_LIMIT_ACTIVE_PROCESS
            | JOB_OBJECT_LIMIT_JOB_MEMORY;
        limits.BasicLimitInformation.ActiveProcessLimit = CAPACITY as u32;
        limits.JobMemoryLimit = most_committed_bytes.min(isize::MAX as u64) as usize;
        // SAFETY: the pointer and the size are those of the structure that this class takes.
        succeeded(unsafe {
            SetInformationJobObject(
                job.as_raw_handle(),
                JobObjectExtendedLimitInformation,
                (&raw const limits).cast(),
                size_of_val(&limits) as u32,
            )
        })?;
        Ok(Self(job))
    }

    pub(super) fn assign(&self, process: &Process) -> io::Result<()> {
        // SAFETY: both handles are open.
        succeeded(unsafe {
            AssignProcessToJobObject(self.0.as_raw_handle(), process.0.as_raw_handle())
        })
    }

    /// The processor time of all its processes, those that have ended included.
    pub(super) fn time(&self) -> Duration {
        let mut accounts = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        // SAFETY: that is the structure of this class.
        unsafe { self.query(JobObjectBasicAccountingInformation, &mut accounts) };
        duration((accounts.TotalUserTime + accounts.TotalKernelTime).cast_unsigned())
    }

    /// The processes that are alive.
    pub(super) fn members(&self) -> Vec<Process> {
        let mut list = ProcessIds { assigned: 0, listed: 0, ids: [0; CAPACITY] };
        // SAFETY: that is the structure of this class.
        unsafe { self.query(JobObjectBasicProcessIdList, &mut list) };
        let open = |&id: &usize| {
            // SAFETY: the result is a new handle or null.
            unsafe { owned(OpenProcess(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ, 0, id as u32)) }
        };
        list.ids.iter().take(list.listed as usize).flat_map(open).map(Process).collect()
    }

    pub(super) fn terminate(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) };
    }

    /// Fills in `answer`, or leaves it as it is. It must be the structure of the `class`.
    unsafe fn query<T>(&self, class: i32, answer: &mut T) {
        let job = self.0.as_raw_handle();
        let size = size_of::<T>() as u32;
        // SAFETY: at most `size` bytes are written, and the length that is returned is optional.
        unsafe {
            QueryInformationJobObject(
                job,
                class,
                ptr::from_mut(answer).cast(),
                size,
                ptr::null_mut(),
            )
        };
    }
}

pub(super) struct Process(OwnedHandle);

/// The size of a working set.
pub(super) struct Resident {
    pub(super) now: u64,
    pub(super) peak: u64,
}

impl Process {
    pub(super) fn of(child: &Child) -> io::Result<Self> {
        child.as_handle().try_clone_to_owned().map(Self)
    }

    /// Starts a process that was created suspended.
    pub(super) fn resume(&self) -> io::Result<()> {
        // Security software may have added a thread of its own.
        // SAFETY: the handle is open.
        let resume = |thread: &OwnedHandle| unsafe { ResumeThread(thread.as_raw_handle()) };
        let resumed = self.threads().iter().map(resume).filter(|&count| count != u32::MAX).count();
        succeeded(i32::from(resumed > 0))
    }

    pub(super) fn resident_bytes(&self) -> Resident {
        let mut counters = PROCESS_MEMORY_COUNTERS::default();
        let size = size_of_val(&counters) as u32;
        // SAFETY: at most `size` bytes are written.
        unsafe { K32GetProcessMemoryInfo(self.0.as_raw_handle(), &mut counters, size) };
        Resident { now: counters.WorkingSetSize as u64, peak: counters.PeakWorkingSetSize as u64 }
    }

    /// The id and the processor time of each thread.
    pub(super) fn thread_times(&self) -> impl Iterator<Item = (u32, Duration)> {
        self.threads().into_iter().filter_map(|thread| {
            let thread = thread.as_raw_handle();
            let [mut born, mut ended, mut kernel, mut user] = [FILETIME::default(); 4];
            // SAFETY: the handle is open, and the four places are there to be filled in.
            let (id, is_known) = unsafe {
                let is_known =
                    GetThreadTimes(thread, &mut born, &mut ended, &mut kernel, &mut user);
                (GetThreadId(thread), is_known != 0)
            };
            let ticks = |time: FILETIME| {
                u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime)
            };
            let time = duration(ticks(kernel) + ticks(user));
            // Wine gives no time for a thread that has just ended.
            (is_known && !time.is_zero()).then_some((id, time))
        })
    }

    fn threads(&self) -> Vec<OwnedHandle> {
        let after = |previous: HANDLE| {
            let access = THREAD_QUERY_INFORMATION | THREAD_SUSPEND_RESUME;
            let mut next = ptr::null_mut();
            // SAFETY: the handles are open or null, and on success `next` is a new handle.
            unsafe {
                let status =
                    NtGetNextThread(self.0.as_raw_handle(), previous, access, 0, 0, &mut next);
                (status == 0).then(|| OwnedHandle::from_raw_handle(next))
            }
        };
        iter::successors(after(ptr::null_mut()), |thread| after(thread.as_raw_handle())).collect()
    }
}

/// The `handle` must be new, or null after a failure.
unsafe fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    succeeded(i32::from(!handle.is_null()))?;
    // SAFETY: nobody else owns it.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

fn succeeded(result: i32) -> io::Result<()> {
    if result == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// Windows counts time in units of 100 ns.
fn duration(units: u64) -> Duration {
    Duration::from_micros(units / 10)
}
