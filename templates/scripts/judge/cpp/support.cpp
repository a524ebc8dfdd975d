// Linked into every program: the run-time half of AddressSanitizer, which Clang does not ship for
// this target. The compiler checks each access against a shadow byte for every 8 bytes of memory.
// This file keeps those bytes true, and `checks.ts` receives the reports.

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

using Address = unsigned long;

const Address ADDRESSES = 1 << 30;  // all that the shadow covers
const Address HEAP_LIMIT = HEAP_MEGABYTES << 20;
const Address MARGIN = 32;  // forbidden bytes on each side of a block
const char FORBIDDEN = 0xfa;
const char UNSET = 0xff;  // as -ftrivial-auto-var-init fills local variables

extern "C" signed char *__asan_shadow_memory_dynamic_address;
#define shadow __asan_shadow_memory_dynamic_address
signed char *shadow;
static Address heap_used;
static char unset;  // what is put in the place of UNSET

static void mark(Address start, Address size, char value) {
    memset(shadow + start / 8, value, size / 8);
}

// Allow `size` bytes from `start`, and forbid what follows up to `end`.
static void fence(Address start, Address size, Address end) {
    Address whole = size & ~7;
    mark(start + whole, end - start - whole, FORBIDDEN);
    if (size > whole) shadow[(start + whole) / 8] = size - whole;
}

static Address round_up(Address size) { return (size + MARGIN - 1) & -MARGIN; }

extern "C" {

void __asan_report_load_n(Address, Address);
void __asan_report_store_n(Address, Address);
[[noreturn]] void out_of_memory();
[[noreturn]] void exception_thrown(const char *type);
bool __starts_as_zeros();
void *__real_malloc(Address);
void __real_free(void *);
extern char __heap_base;

int __asan_option_detect_stack_use_after_return;

void __asan_init() {
    if (Address(&__heap_base) > ADDRESSES) out_of_memory();
    // Not a global array, since an object file would spell out each of its zeros.
    shadow = static_cast<signed char *>(sbrk(ADDRESSES / 8));
    if (shadow == (void *)-1) out_of_memory();
    mark(0, 4096, FORBIDDEN);  // null pointers
    unset = __starts_as_zeros() ? 0 : UNSET;
}

struct Global {
    Address start, size, size_with_margin, unused[5];
};

void __asan_register_globals(Global *globals, Address count) {
    for (Global *each = globals; each < globals + count; each++)
        fence(each->start, each->size, each->start + each->size_with_margin);
}

// Local arrays, of fixed and of variable length.
#define SET_SHADOW(value) \
    void __asan_set_shadow_##value(char *bytes, Address count) { memset(bytes, 0x##value, count); }
SET_SHADOW(00) SET_SHADOW(f1) SET_SHADOW(f2) SET_SHADOW(f3)

void __asan_alloca_poison(Address start, Address size) {
    mark(start - MARGIN, MARGIN, FORBIDDEN);
    fence(start, size, start + round_up(size) + MARGIN);
}

void __asan_allocas_unpoison(Address top, Address bottom) {
    if (top && top < bottom) mark(top, bottom - top, 0);
}

// Nothing here returns from an exception or unloads a program.
void __asan_handle_no_return() {}
void __asan_unregister_globals(Global *, Address) {}
void __asan_before_dynamic_init(const char *) {}
void __asan_after_dynamic_init() {}
void __asan_version_mismatch_check_v8() {}

// The library checks a container's indexes itself.
using Place = const void *;
void __sanitizer_annotate_contiguous_container(Place, Place, Place, Place) {}
void __sanitizer_annotate_double_ended_contiguous_container(Place, Place, Place, Place, Place, Place) {}

static bool is_allowed(const void *bytes, Address size) {
    Address start = Address(bytes), end = start + size;
    if (!size) return true;
    if (end < start || end > ADDRESSES) return false;
    for (Address each = start / 8; each < end / 8; each++)
        if (shadow[each]) return false;
    signed char last = shadow[end / 8];
    return end % 8 == 0 || last == 0 || last >= int(end % 8);
}

void __asan_loadN(const void *from, Address size) {
    if (!is_allowed(from, size)) __asan_report_load_n(Address(from), size);
}

void __asan_storeN(void *to, Address size) {
    if (!is_allowed(to, size)) __asan_report_store_n(Address(to), size);
}

void *__asan_memset(void *to, int value, Address size) {
    __asan_storeN(to, size);
    if (size > HEAP_LIMIT) out_of_memory();  // a huge global array costs nothing until it is filled
    return memset(to, char(value) == UNSET ? unset : value, size);
}

void *__asan_memmove(void *to, const void *from, Address size) {
    __asan_loadN(from, size);
    __asan_storeN(to, size);
    return memmove(to, from, size);
}

void *__asan_memcpy(void *to, const void *from, Address size) {
    return __asan_memmove(to, from, size);
}

// The heap. A block's size is noted in the margin before it.
static Address &size_of(void *block) { return static_cast<Address *>(block)[-1]; }

static void *allocate(Address size, char filling) {
    Address total = MARGIN + round_up(size) + MARGIN;
    if (size > HEAP_LIMIT || (heap_used += total) > HEAP_LIMIT) out_of_memory();
    Address start = Address(__real_malloc(total)) + MARGIN;
    if (start == MARGIN || start + total > ADDRESSES) out_of_memory();
    mark(start - MARGIN, MARGIN, FORBIDDEN);
    mark(start, size, 0);
    fence(start, size, start - MARGIN + total);
    size_of((void *)start) = size;
    return memset((void *)start, filling, size);
}

void *__wrap_malloc(Address size) { return allocate(size, unset); }

void *__wrap_calloc(Address count, Address size) {
    if (size && count > HEAP_LIMIT / size) out_of_memory();
    return allocate(count * size, 0);
}

void __wrap_free(void *block) {
    if (!block) return;
    Address start = Address(block), size = size_of(block);
    bool is_ours = shadow[start / 8 - 1] == FORBIDDEN;  // aligned_alloc's blocks have no margin
    if (!is_ours) return __real_free(block);
    __asan_storeN(block, size);  // freed already?
    mark(start, round_up(size), FORBIDDEN);
    heap_used -= MARGIN + round_up(size) + MARGIN;
    __real_free((void *)(start - MARGIN));
}

void *__wrap_realloc(void *block, Address size) {
    void *moved = __wrap_malloc(size);
    if (block) memcpy(moved, block, size < size_of(block) ? size : size_of(block));
    __wrap_free(block);
    return moved;
}

// The calls that `recursion.ts` has moved to the heap. A coroutine's frame starts with `resume`.
struct Call {
    Call *caller;
    alignas(16) void (*resume)(void *frame);
};
static Call *innermost;
bool is_inner_call;
alignas(16) char call_result[16];

void *enter_call(Address size) {
    Call *call = static_cast<Call *>(__wrap_malloc(sizeof(Call) + size));
    call->caller = innermost;
    innermost = call;
    return &call->resume;
}

void leave_call() {
    Call *done = innermost;
    innermost = done->caller;
    __wrap_free(done);
}

// An inner call is left to the loop that already runs its caller.
void finish_call() {
    Call *last = is_inner_call ? innermost : innermost->caller;
    is_inner_call = false;
    while (innermost != last) innermost->resume(&innermost->resume);
}

// This Clang cannot unwind the stack, so the first exception ends the run.
struct TypeInfo {
    void *methods;
    const char *name;
};
void *__cxa_allocate_exception(Address size) { return __real_malloc(size); }
void __cxa_throw(void *, TypeInfo *type, void *) { exception_thrown(type->name); }
}
