//! Left to itself, glibc keeps what pictures and tiles have freed, a set for each thread.

/// A block of a picture's size then goes back to the system as soon as it is freed.
pub fn map_large_blocks() {
    #[cfg(target_env = "gnu")]
    // SAFETY: it takes two integers and sets a tuning parameter.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 512 << 10);
    }
}

/// For the holes that smaller blocks leave, and the built-in pictures that have been read. It can take a millisecond or two.
pub fn return_free_pages() {
    crate::resources::release_pages();
    #[cfg(target_env = "gnu")]
    // SAFETY: it takes an integer, and any thread may call it at any time.
    unsafe {
        libc::malloc_trim(0);
    }
}
