// jemalloc reads its settings from this variable. Memory passes between threads, so they share one
// arena behind their own caches. Pages that stay unused for a second go back to the system.
extern "C" {
// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables,misc-use-internal-linkage)
const char* malloc_conf = "narenas:1,dirty_decay_ms:1000";
}
