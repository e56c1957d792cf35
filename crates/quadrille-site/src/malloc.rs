//! C's allocator for tree-sitter, on top of Rust's. The one that tree-sitter brings for WebAssembly
//! takes the whole memory for its own.

// These functions are called from C, with the pointers that they have given out.
#![allow(unsafe_code)]

use std::alloc::{self, Layout};

/// Each block starts with its size, in a header that keeps the alignment.
const HEADER: usize = 16;

fn layout(size: usize) -> Layout {
    Layout::from_size_align(size + HEADER, HEADER).expect("a source's syntax is not that large")
}

#[unsafe(no_mangle)]
extern "C" fn malloc(size: usize) -> *mut u8 {
    calloc(1, size)
}

#[unsafe(no_mangle)]
extern "C" fn calloc(count: usize, size: usize) -> *mut u8 {
    let size = count * size;
    // SAFETY: the layout is never empty, and has room for the header.
    unsafe {
        let block = alloc::alloc_zeroed(layout(size));
        if block.is_null() {
            alloc::handle_alloc_error(layout(size));
        }
        block.cast::<usize>().write(size);
        block.add(HEADER)
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn realloc(old: *mut u8, size: usize) -> *mut u8 {
    let new = malloc(size);
    if !old.is_null() {
        // SAFETY: both blocks come from `calloc`, and neither is shorter than what is copied.
        unsafe {
            new.copy_from_nonoverlapping(old, size.min(old.sub(HEADER).cast::<usize>().read()));
            free(old);
        }
    }
    new
}

#[unsafe(no_mangle)]
unsafe extern "C" fn free(pointer: *mut u8) {
    if !pointer.is_null() {
        // SAFETY: the block comes from `calloc`, which has put its size before it.
        unsafe {
            let block = pointer.sub(HEADER);
            alloc::dealloc(block, layout(block.cast::<usize>().read()));
        }
    }
}

/// Without it, the linker would take tree-sitter's file with the allocator too.
#[unsafe(no_mangle)]
extern "C" fn abort() -> ! {
    std::process::abort()
}
