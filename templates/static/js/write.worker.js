/* @generated from templates/scripts/ */
"use strict";(()=>{var x={fault:"crash",cause:"memory",values:{limit:256}},m=class{constructor(s){this.mishap=s}};function k(e){postMessage(e)}function F(e){self.onmessage=async({data:{name:s,given:t}})=>{try{k({result:await e[s](...t)})}catch(r){let o=r instanceof Error?r:new Error(String(r));k({error:{name:o.name,message:o.message}})}}}function y(e){return e instanceof Error&&/call stack|too much recursion/i.test(e.message)}var T="main.cpp",j="array-bounds,signed-integer-overflow,integer-divide-by-zero,shift,return,vla-bound,bool";function N(e,s){let t=n=>s().getUint32(n,!0);function r(n){let l=new Uint8Array(s().buffer,n);return new TextDecoder().decode(l.subarray(0,l.indexOf(0)))}let o=n=>r(t(n))===T?t(n+4):void 0,a=n=>r(t(n+12)+4).replace(/^'(.*?)'.*/,"$1");function c(n,l,_){throw new m({fault:"crash",cause:n,values:_,line:l&&o(l)})}function i(n){let l=a(n);throw l!=="long"&&c("cpp.overflow",n,{type:l}),new m({fault:"unsupported",cause:"cpp.long",line:o(n)})}function d(n){let l=e.split(`
`)[(o(n)??0)-1]??"";return/[+-]/.test(String.fromCharCode(new TextEncoder().encode(l)[t(n+8)-1]))}function f(n,l){if(d(n))return;let v=s().getUint16(t(n+16)+2,!0)>>1>5?`${s().getBigInt64(l,!0)}`:l;c("cpp.index",n,{index:v,type:a(n)})}let h={__ubsan_handle_out_of_bounds:f,__ubsan_handle_add_overflow_abort:i,__ubsan_handle_sub_overflow_abort:i,__ubsan_handle_mul_overflow_abort:i,__ubsan_handle_negate_overflow_abort:i,__ubsan_handle_shift_out_of_bounds_abort:i,__ubsan_handle_divrem_overflow_abort:n=>c("division",n),__ubsan_handle_missing_return:n=>c("cpp.no-return",n),__ubsan_handle_vla_bound_not_positive_abort:n=>c("cpp.length",n),__ubsan_handle_load_invalid_value_abort:n=>c("cpp.unset",n),out_of_memory(){throw new m(x)},exception_thrown(n){throw new m({fault:"crash",message:`${r(n).replace(/^\D*\d+/,"")} was thrown`})}};for(let n of["1","2","4","8","16","_n"]){let l=(_,v)=>_<4096?"cpp.pointer":v;h[`__asan_report_load${n}`]=_=>c(l(_,"cpp.read")),h[`__asan_report_store${n}`]=_=>c(l(_,"cpp.write"))}return h}var ue=["XMLHttpRequest","WebSocket","WebTransport","EventSource","Worker"];async function O({folder:e,packed:s}){let t=Object.values(s).reduce((i,d)=>i+d),r=0,o=0;function a(i){r+=i,!(r/t<(o+1)/100)&&(o=Math.floor(100*r/t),k({progress:r/t}))}let c=new Map;await Promise.all(Object.entries(s).map(async([i,d])=>{c.set(i,await me(`${e}${i}.bin`,d,a))}));for(let i of ue)Reflect.deleteProperty(self,i);return self.fetch=async i=>{let d=String(i).replace(e,""),f=c.get(d);if(!f)throw new TypeError("this page gives a program no network");return c.delete(d),new Response(f,{headers:{"Content-Type":"application/wasm"}})},c}async function me(e,s,t){let r=await fetch(e);if(!r.ok||!r.body)throw new Error(`${r.status} ${e}`);let o=r.body.pipeThrough(new DecompressionStream("gzip")).getReader(),a=new Uint8Array(s),c=0;for(let i=await o.read();!i.done;i=await o.read())a.set(i.value,c),c+=i.value.length,t(i.value.length);return a}var S=class extends Error{},R;async function W(e){await O(e),R=await import(`${e.folder}bundle.js`),await R.runLLVM(null,{},{fetchProgress(){}})}async function w(e,s){let t=[],r=[],o=i=>d=>i.push(d?.slice()??""),a=e[0]==="wasm-ld"?R.runLLVM:R.runClang,c={stdout:o(t),stderr:o(r),decodeASCII:!1};try{await a([...e,"-o","-"],s,c)}catch(i){throw i instanceof R.Exit?new S(await new Blob(r).text()):i}return new Uint8Array(await new Blob(t).arrayBuffer())}var $=`// Comes before every program. Contest programs are written for GCC, whose library has these.

namespace std {
template <class Number> constexpr Number __gcd(Number a, Number b) { return b ? __gcd(b, Number(a % b)) : a; }
constexpr int __lg(unsigned long long number) { return 63 - __builtin_clzll(number); }
}
`;var H=`// GCC's <bits/stdc++.h>, which Clang's library lacks. The parts that are slow to compile and rare
// in contests are added by compiler.ts when a program names them.

#pragma once
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cerrno>
#include <cfloat>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <complex>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <forward_list>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <variant>
#include <vector>
`;var Y={bits:{"stdc++.h":H},__assertion_handler:`#include <__verbose_abort>
    #define _LIBCPP_ASSERTION_HANDLER(message) _LIBCPP_VERBOSE_ABORT("%s", message)`},fe=/\/\/.*|\/\*[\s\S]*?\*\//g,he=/^(?:\s*#\s*(?:include\s*<[\w./+]+>|pragma .*))*/;function V(e){let t=[...(he.exec(e.replace(fe,""))?.[0]??"").matchAll(/<[\w./+]+>/g)].map(([r])=>`#if __has_include(${r})
#include ${r}
#endif
`);return $+t.join("")}function q(e,s){let[,t,r,o]=/^main\.cpp:(\d+):(\d+): error: (.*)/m.exec(s)??[];if(!o)return e;let a=e.split(`
`),c=new TextEncoder().encode(a[+t-1]).subarray(0,+r-1),i=[...a.slice(0,+t-1),new TextDecoder().decode(c)].join(`
`),d=e.slice(i.length);return o.startsWith("variable-sized object may not be initialized")?i+d.replace(/^([^;]*?)\{[{ ]*(?:0|false)[ }]*\}/,"$1{}"):o.startsWith("a type specifier is required")&&/^main\b/.test(d)?`${i}int ${d}`:e}var X=`// Linked into every program: what WebAssembly's C library lacks, and the run-time half of
// AddressSanitizer, which Clang does not ship for this target. The compiler checks each access
// against a shadow byte for every 8 bytes of memory. This file keeps those bytes true, and
// \`checks.ts\` receives the reports.

#include <stdlib.h>
#include <string.h>

using Address = unsigned long;

const Address ADDRESSES = 1 << 30;  // all that the shadow covers
const Address HEAP_LIMIT = HEAP_MEGABYTES << 20;
const Address MARGIN = 32;  // forbidden bytes on each side of a block
const char FORBIDDEN = 0xfa;
const char UNSET = 0xaa;  // as -ftrivial-auto-var-init fills local variables

static signed char shadow[ADDRESSES / 8];
static Address heap_used;

static void mark(Address start, Address size, char value) {
    memset(shadow + start / 8, value, size / 8);
}

// Allow \`size\` bytes from \`start\`, and forbid what follows up to \`end\`.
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
void *__real_malloc(Address);
void __real_free(void *);
extern char __heap_base;

void *__asan_shadow_memory_dynamic_address = shadow;
int __asan_option_detect_stack_use_after_return;

void __asan_init() {
    if (Address(&__heap_base) + 2 * HEAP_LIMIT > ADDRESSES) out_of_memory();
    mark(0, 4096, FORBIDDEN);  // null pointers
}

struct Global {
    Address start, size, size_with_margin, unused[5];
};

void __asan_register_globals(Global *globals, Address count) {
    for (Global *each = globals; each < globals + count; each++)
        fence(each->start, each->size, each->start + each->size_with_margin);
}

// Local arrays, of fixed and of variable length.
#define SET_SHADOW(value) \\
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
    return memset(to, value, size);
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

void *__wrap_malloc(Address size) { return allocate(size, UNSET); }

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

// This Clang cannot unwind the stack, so the first exception ends the run.
struct TypeInfo {
    void *methods;
    const char *name;
};
void *__cxa_allocate_exception(Address size) { return __real_malloc(size); }
void __cxa_throw(void *, TypeInfo *type, void *) { exception_thrown(type->name); }

// As on a Linux judge, system("pause") fails and the program goes on.
int system(const char *) { return 127 << 8; }
}
`;var be=128,K=[["clang++","-O1","-std=gnu++17","-DONLINE_JUDGE","-Iinclude","-w","-ferror-limit=3"],["-Wno-c++11-narrowing","-Wno-register","-Wno-reserved-user-defined-literal"],["-fno-finite-loops"],["-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE","-D_WASI_EMULATED_PROCESS_CLOCKS"],["-D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION","-D_WASI_EMULATED_SIGNAL"],["-fignore-exceptions"],[`-fsanitize=address,${j}`,"-ftrivial-auto-var-init=pattern"],["-fno-sanitize-recover=all","-fsanitize-recover=array-bounds","-fno-sanitize-merge"],["-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST"],["-mllvm","-asan-force-dynamic-shadow","-fno-sanitize-address-globals-dead-stripping"],["-fsanitize-address-use-after-return=never","-fno-sanitize-address-use-after-scope"]].flat(),ye=[["wasm-ld","--strip-all","--allow-undefined-file=imports.txt","-L/usr/lib/wasm32-wasip1"],["/usr/lib/wasm32-wasip1/crt1-command.o","support.o","main.o","-lc++","-lc++abi"],["-lc-printscan-long-double","-lc","-lwasi-emulated-process-clocks","-lwasi-emulated-signal"],["/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a"],["--wrap=malloc","--wrap=calloc","--wrap=realloc","--wrap=free"],["--stack-first","-z",`stack-size=${be*1048576}`]].flat(),J,I={preamble:"",bytes:new Uint8Array};async function we(e){await W(e);let s=["-O1","-fno-builtin",`-DHEAP_MEGABYTES=${256}`],t={"support.cpp":X};J=await w(["clang++",...s,"-c","support.cpp"],t)}async function Q(e){try{return{wasm:await ee(await Z(e,"-c")),program:e}}catch(s){if(y(s))return{mishap:{fault:"unsupported",cause:"cpp.too-hard"}};if(!(s instanceof S))throw s;let t=q(e,s.message);return t!==e?Q(t):{mishap:{fault:"compile-error",line:Number(/^main\.cpp:(\d+):/m.exec(s.message)?.[1])||void 0,message:s.message}}}}async function Ae(e){let t=new TextDecoder().decode(await Z(e,"-S","-gline-tables-only")).replace(/^\t\.(?:loc|file|cfi)\b.*$/gm,o=>{let a=/main\.cpp:([1-9]\d*)/.exec(o)?.[1];return a?`i32.const ${a}
call at_line`:""}),r={"main.s":`.functype at_line (i32) -> ()
${Ee(t)}`};return ee(await w(["clang++","-c","-Wa,--no-type-check","main.s"],r))}function Ee(e){return e.split(/^(?=\t\.section\t)/m).filter(t=>!t.startsWith("	.section	.debug_")).join("")}async function Z(e,...s){let t=V(e),r={include:Y,"preamble.h":t};if(t!==I.preamble){let o=["-fpch-instantiate-templates","-xc++-header","preamble.h"];I={preamble:t,bytes:await w([...K,...o],r)}}return Object.assign(r,{"preamble.pch":I.bytes,[T]:e}),w([...K,...s,"-include-pch","preamble.pch",T],r)}function ee(e){let s=[...Object.keys(N("",()=>new DataView(new ArrayBuffer(0)))),"at_line"];return w(ye,{"main.o":e,"support.o":J,"imports.txt":s.join(`
`)})}var te={load:we,compile:Q,compileWithLines:Ae};var g,re,se;async function ve(e,s,t){g=await import(`${e.folder}index.js`),g.OpenFile.prototype.fd_write=Re,re=await WebAssembly.compile(s),se=t}var ne=new WeakMap;function Re(e){let{file:s}=this,t=ne.get(s)??2,r=Number(this.file_pos),o=r+e.length;if(o>t*1048576)throw new m({fault:"output-limit",cause:"output-limit",values:{limit:t}});let a=new Uint8Array(s.data.buffer);return o>a.length&&(a=new Uint8Array(2*o),a.set(s.data)),a.set(e,r),s.data=a.subarray(0,Math.max(o,s.data.length)),this.file_pos=BigInt(o),{ret:0,nwritten:e.length}}async function Se(e){let s=u=>new g.File(new TextEncoder().encode(u)),t=[e.stdin,"",""].map(s);ne.set(t[2],16);let r=Object.entries(e.files).map(([u,b])=>[u,s(b)]),o=new g.PreopenDirectory(".",new Map(r)),a=[...t.map(u=>new g.OpenFile(u)),o],c=new g.WASI(["main"],[],a,{debug:!1}),i,d=0,f=performance.now()+1e3*e.seconds,h={...N(se,()=>new DataView(c.inst.exports.memory.buffer)),at_line(u){if(i=u,++d%1024===0&&performance.now()>f)throw new m({fault:"timeout"})}},n;try{let u={env:h,wasi_snapshot_preview1:c.wasiImport},b=await WebAssembly.instantiate(re,u),C=c.start(b);C&&(n={fault:"crash",cause:"status",values:{status:C}})}catch(u){n=Me(u)}let l=u=>new TextDecoder().decode(u.data),_={};for(let[u,b]of o.dir.contents)b instanceof g.File&&(_[u]=l(b));let[v,le]=t.slice(1).map(l);return n&&(n={...n,line:n.line??i}),{printed:v,errors:le.slice(-2e5),files:_,mishap:n}}function Me(e){if(e instanceof m)return e.mishap;if(y(e))return{fault:"unsupported",cause:"too-deep"};if(e instanceof WebAssembly.RuntimeError)return{fault:"crash",message:e.message};if(e instanceof RangeError)return x;throw e}var oe={load:ve,run:Se};var ie=`"""Runs a learner's program inside Pyodide, as \`python main.py\` would.

\`interpreter.ts\` puts the interpreter's memory back before each run, so nothing here cleans up.
"""

import ast
import atexit
import functools
import gc
import importlib
import json
import os
import signal
import sys
import threading
import traceback
import types
from contextlib import suppress
from typing import Any, NoReturn

PROGRAM = "/work/main.py"
ENDING = "/judge/ending"  # writing to it ends the run
BROWSER_MODULES = ("js", "pyodide", "pyodide_js")

code: types.CodeType


def set_up() -> None:
    """Make up for what a browser lacks."""
    # There are no threads. Contest programs start one only to get a deep stack.
    threading.Thread.start = lambda thread: thread.run()
    threading.Thread.join = lambda thread, timeout=None: None
    threading.stack_size = lambda size=0: 0
    resource = sys.modules["resource"] = types.ModuleType("resource")
    vars(resource).update(RLIMIT_STACK=3, RLIMIT_AS=9, RLIM_INFINITY=-1)
    vars(resource).update(getrlimit=lambda kind: (-1, -1), setrlimit=lambda kind, limits: None)
    # Recursion through C uses the browser's small stack, so take lru_cache's Python version.
    sys.modules["_functools"] = None
    importlib.reload(functools)
    sys.modules.update(dict.fromkeys(BROWSER_MODULES))
    os.system = lambda command: 127 << 8  # as for "pause" on a Linux judge
    os._exit = exit_with
    signal.signal(signal.SIGALRM, time_is_up)
    sys.setrecursionlimit(1000)
    sys.dont_write_bytecode = True
    sys.argv = [PROGRAM]


def import_ahead() -> None:
    """Pyodide compiles a module at each import, which would cost every size that time again."""
    with suppress(Exception), open(PROGRAM, encoding="utf-8") as file:
        for node in ast.walk(ast.parse(file.read())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                names = [node.module] if hasattr(node, "module") else [a.name for a in node.names]
                for name in sys.stdlib_module_names.intersection(names):
                    with suppress(Exception):
                        importlib.import_module(name)
    gc.freeze()  # so that collecting after a run looks only at the program's objects


def compile_program() -> None:
    global code
    with open(PROGRAM, encoding="utf-8") as file:
        source = file.read()
    try:
        code = compile(source, PROGRAM, "exec", dont_inherit=True)
    except SyntaxError as error:
        end(fault="compile-error", line=error.lineno, message=describe(error))


def run() -> NoReturn:
    text = {"encoding": "utf-8", "closefd": False}
    sys.stdin = sys.__stdin__ = open(0, **text)  # noqa: SIM115
    sys.stdout = sys.__stdout__ = open(1, "w", **text)  # noqa: SIM115
    sys.stderr = sys.__stderr__ = open(2, "w", errors="backslashreplace", **text)  # noqa: SIM115
    if "random" in sys.modules:
        sys.modules["random"].seed()
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = PROGRAM
    status: object = 0
    try:
        exec(code, vars(main))
    except SystemExit as asked:
        status = asked.code
    except BaseException as error:
        crash(error, main)
    atexit._run_exitfuncs()
    flush()
    vars(main).clear()  # which closes, and so writes, the files that were left open
    gc.collect()
    flush()
    exit_with(status)


def crash(error: BaseException, main: types.ModuleType) -> NoReturn:
    if isinstance(error, MemoryError):
        traceback.clear_frames(error.__traceback__)
        vars(main).clear()
    flush()
    end(
        fault="crash",
        line=last_line(traceback.walk_tb(error.__traceback__)),
        message=describe(error),
    )


def exit_with(status: object) -> NoReturn:
    if status in (None, 0):
        end()
    end(fault="crash", cause="status", values={"status": str(status)})


def time_is_up(_signal: int, frame: types.FrameType | None) -> NoReturn:
    flush()
    end(fault="timeout", line=last_line(reversed(list(traceback.walk_stack(frame)))))


def last_line(frames: Any) -> int | None:
    lines = [line for frame, line in frames if frame.f_code.co_filename == PROGRAM]
    return lines[-1] if lines else None


def describe(error: BaseException) -> str:
    """The usual traceback, without this file's frame."""
    frames = error.__traceback__ and error.__traceback__.tb_next
    lines = traceback.format_exception(type(error), error, frames, limit=-8, chain=False)
    return "".join(lines).replace(PROGRAM, "main.py")


def flush() -> None:
    for stream in sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__:
        with suppress(Exception):
            stream.flush()


def end(**mishap: object) -> NoReturn:
    os.write(os.open(ENDING, os.O_WRONLY | os.O_CREAT), json.dumps(mishap or None).encode())
    raise AssertionError("the worker ends the run at that write")
`;var ke=14,E="/work",M=["/judge/stdin","/judge/stdout","/judge/stderr"],Te="/judge/ending",Ne={stdin:"",files:{},seconds:1/0},p,L,ae="",B=1/0;async function Oe(e){let s=await O(e);await WebAssembly.compile(s.get("pyodide.asm.wasm"));let{loadPyodide:t}=await import(`${e.folder}pyodide.js`),{default:r}=await import(`${e.folder}pyodide.asm.js`);p=await t({indexURL:e.folder,createPyodideModule:r,jsglobals:{}});let{FS:o}=p;o.mkdirTree("/judge"),o.mkdirTree(E);for(let a of M){let c=a.replace("judge","dev");o.unlink(c),o.symlink(a,c)}o.writeFile(`${p._api.sitePackages}/harness.py`,ie),p.runPython("import harness; harness.set_up()"),De(),Ge(),Be(),L=p._module.HEAPU8.slice()}function Ie(e){ae=e;let{mishap:s}=ce("import_ahead(); harness.compile_program()",Ne);return s||(L=p._module.HEAPU8.slice(0,p._module._sbrk(0))),s}function Pe(e){return ce("run()",e)}function ce(e,s){let{_module:t,FS:r}=p;t.HEAPU8.set(L),ze(s),B=performance.now()+1e3*s.seconds;let o=t.stackSave(),a;try{t._PyRun_SimpleString(t.stringToNewUTF8(`harness.${e}`))}catch(n){if(n instanceof m)a=n.mishap;else if(y(n))a={fault:"unsupported",cause:"too-deep"};else throw n}t.stackRestore(o);let c=n=>new TextDecoder().decode(r.readFile(n)),i=r.readdir(E).filter(n=>r.isFile(r.stat(`${E}/${n}`).mode)),d=Object.fromEntries(i.map(n=>[n,c(`${E}/${n}`)])),[f,h]=M.slice(1).map(c);return{printed:f,errors:h.slice(-2e5),files:d,mishap:a}}function ze({stdin:e,files:s}){let{FS:t}=p;for(let r of t.streams)r&&t.close(r);U(E),U("/tmp"),t.chdir(E);for(let[r,o]of Object.entries({...s,"main.py":ae}))t.writeFile(r,o);t.writeFile(M[0],e);for(let[r,o]of M.entries())t.open(o,r?"w":"r")}function U(e){let{FS:s}=p;for(let t of s.readdir(e).filter(r=>r!=="."&&r!=="..")){let r=`${e}/${t}`;s.isDir(s.lstat(r).mode)?(U(r),s.rmdir(r)):s.unlink(r)}}function De(){let{prototype:e}=WebAssembly.Memory,{grow:s}=e,t=p._module.HEAPU8.length+256*1048576;e.grow=function(r){if(this.buffer.byteLength+r*2**16>t)throw new RangeError("out of memory");return s.call(this,r)}}function Ge(){let{FS:e}=p,{write:s}=e;e.write=(t,r,o,a,...c)=>{if(t.path===Te){let d=new TextDecoder().decode(r.subarray(o,o+a));throw new m(JSON.parse(d)??void 0)}let i=t.path===M[2]?16:2;if(t.position+a>i*1048576)throw new m({fault:"output-limit",cause:"output-limit",values:{limit:i}});return s(t,r,o,a,...c)}}function Be(){let e=0;p.setInterruptBuffer({get 0(){return++e%64||performance.now()<B?0:(B=1/0,ke)},set 0(s){}})}var de={load:Oe,compile:Ie,run:Pe};var Ue={interpreter:de,compiler:te,machine:oe};F(Ue[self.name]);})();
