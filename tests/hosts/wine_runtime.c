// The few things that a DLL takes from Microsoft's static C runtime and that no DLL of Wine's exports.

#include <stdint.h>

int _fltused;

// Rust's panics point at the virtual table of C++'s `type_info`, and never call through it.
const void *const type_info_table[1] __asm__("\"??_7type_info@@6B@\"") = {0};

// The linker sorts the pieces of a section by what follows the `$`, so these bracket the library's thread-local data
// and its callbacks.
typedef void (*Callback)(void *module, uint32_t reason, void *reserved);
__attribute__((section(".tls"))) char tls_first = 0;
__attribute__((section(".tls$ZZZ"))) char tls_last = 0;
__attribute__((section(".CRT$XLA"))) const Callback callbacks_first = 0;
__attribute__((section(".CRT$XLZ"))) const Callback callbacks_last = 0;

uint32_t _tls_index;
const struct {
    const void *first, *last, *index, *callbacks;
    uint32_t zero_fill, characteristics;
} _tls_used = {&tls_first, &tls_last, &_tls_index, &callbacks_first + 1, 0, 0};

int _DllMainCRTStartup(void *module, uint32_t reason, void *reserved) {
    (void)module, (void)reason, (void)reserved;
    return 1;
}
