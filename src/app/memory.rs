//! Left to itself, glibc keeps what pictures and tiles have freed, a set for each thread.

/// All threads then share one heap, and a block of a picture's size goes back to the system as soon
/// as it is freed. It must be called before GTK starts its threads.
pub fn tune_allocator() {
    #[cfg(target_env = "gnu")]
    // SAFETY: each call takes two integers and sets a tuning parameter.
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, 1);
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
