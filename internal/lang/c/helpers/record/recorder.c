/* The recorder that is linked into a rewritten C or C++ program. It only looks, and sends events. */
#define _GNU_SOURCE
#include <inttypes.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "probes.h"

enum { MAX_DEPTH = 100000, MAX_PRINTED = 8 << 20, MAX_MICROSECONDS = 2000000 };

/* A running call. */
static struct frame {
    int base;                      /* the place of its first slot among the locals */
    int parameters;                /* how many slots outlive its body */
    int line;                      /* of the statement that is running */
    int return_line, return_loops; /* if that is a return */
    bool narrowed;                 /* a variable has gone since its last step */
} frames[MAX_DEPTH + 2];

static int depth;
static int told; /* how many of the running calls the tape knows of */
static long steps;
static bool describing;

#include "events.h"
#include "output.h"
#include "memory.h"
#include "cells.h"

void (*gl_flush)(void);
const char *(*gl_exception)(void);
int gl_buffered;

static long described, step_limit;
static int last_line, lines;
static int64_t *counts, *times, started, last_time;
static bool timed;
static char exit_status[16];

/* The program's standard output is a file, which is read from behind.
   Only stdio is used for that: a program may well have a function of its own called read or write. */
static FILE *output;

static void finish(const char *ending, const char *cause);

static void send_printed(bool flush) {
    static char chunk[MAX_COLLECTED + 1];
    static size_t printed;
    if (flush) {
        if (gl_flush) gl_flush();
        fflush(stdout);
    }
    fseek(output, 0, SEEK_CUR); /* it has met the end before */
    for (size_t length; printed <= MAX_PRINTED && (length = fread(chunk, 1, MAX_COLLECTED, output)) > 0;) {
        chunk[length] = 0;
        send_text(chunk, length);
        printed += length;
        if (printed > MAX_PRINTED) finish("flooded", "");
    }
}

static void look(int slots) {
    looks++;
    for (int i = 0; i < globals.count; i++) see(&globals.all[i], true);
    int base = frames[depth].base;
    for (int i = base; i < base + slots && i < locals.count; i++) see(&locals.all[i], false);
}

static void send_numbers(const char *kind, const int64_t *numbers, int64_t unit) {
    open_event(kind);
    fputs(",\"counts\":[", tape);
    for (int i = 0; i < lines; i++) fprintf(tape, i ? ",%" PRId64 : "%" PRId64, numbers[i] / unit);
    putc(']', tape);
    close_event();
}

static void send_end(const char *ending, const char *cause) {
    send_numbers("counts", counts, 1);
    if (timed) send_numbers("times", times, 1000);
    open_event("end");
    put_field("ending", ending);
    put_field("text", cause);
    fprintf(tape, ",\"line\":%d", *ending ? frames[depth].line : 0);
    close_event();
    fflush(tape);
}

static void last_look(void) {
    if (described) look(depth == told ? locals.count : 0);
}

/* Ends a program that has not ended by itself. */
static void finish(const char *ending, const char *cause) {
    send_printed(false);
    fflush(tape); /* looking at broken memory may crash */
    last_look();
    send_end(ending, cause);
    _Exit(1);
}

void gl_crash(const char *cause) { finish("crashed", cause); }

static void on_signal(int number) {
    gl_crash(number == SIGFPE ? "division by zero" : number == SIGABRT ? "abort" : "segmentation fault");
}

__attribute__((destructor)) static void on_exit_(void) {
    send_printed(true);
    send_end(*exit_status ? "exited" : "", exit_status);
}

int gl_exit(int status) {
    snprintf(exit_status, sizeof exit_status, "%d", status);
    return status;
}

static long setting(const char *name) { return getenv(name) ? atol(getenv(name)) : 0; }

static int64_t nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

__attribute__((constructor(101))) static void start(void) {
    described = setting("GRIDLAB_DESCRIBED");
    step_limit = setting("GRIDLAB_STEPS");
    timed = setting("GRIDLAB_TIMED");
    side = (size_t)setting("GRIDLAB_SIDE");
    describing = described > 0;
    started = last_time = nanoseconds();

    char path[4096];
    snprintf(path, sizeof path, "%s.out", getenv("GRIDLAB_TAPE"));
    tape = fopen(getenv("GRIDLAB_TAPE"), "wb");
    output = freopen(path, "wb", stdout) ? fopen(path, "rb") : NULL;
    if (!tape || !output) _Exit(3);
    remove(path);

    const int signals[] = {SIGSEGV, SIGFPE, SIGABRT, SIGILL};
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) {
#ifdef _WIN32
        signal(signals[i], on_signal);
#else
        static char spare[1 << 17]; /* the program's own stack may be what ran out */
        sigaltstack(&(stack_t){.ss_sp = spare, .ss_size = sizeof spare}, NULL);
        sigaction(signals[i], &(struct sigaction){.sa_handler = on_signal, .sa_flags = SA_ONSTACK}, NULL);
#endif
    }
}

void gl_watch(int slot, const char *name, const volatile void *address, int unset, const char *shape,
              const struct gl_type *leaf, gl_size size0, gl_size size1, gl_size size2) {
    if (slot > 0 && depth != told) return;
    struct variables *list = slot < 0 ? &globals : &locals;
    int at = slot < 0 ? -slot - 1 : frames[depth].base + slot - 1;
    if (at >= list->room) {
        list->all = grown(list->all, (size_t)(2 * at + 8) * sizeof *list->all);
        memset(list->all + list->room, 0, (size_t)(2 * at + 8 - list->room) * sizeof *list->all);
        list->room = 2 * at + 8;
    }
    for (; list->count <= at; list->count++) list->all[list->count].name = NULL;
    struct variable *v = &list->all[at];
    if (v->name == name && v->address == address && !*shape) return; /* a loop's variable, in another round */
    if ((uintptr_t)address < 1 << 20) return; /* a field of a null pointer */

    const gl_size sizes[MAX_LEVELS] = {size0, size1, size2};
    struct gl_type *levels = v->levels ? v->levels : grown(NULL, MAX_LEVELS * sizeof *levels);
    *v = (struct variable){.name = name, .address = (const void *)address, .type = leaf, .levels = levels};
    for (size_t i = strlen(shape); i-- > 0; v->type = &levels[i]) {
        enum gl_kind kind = shape[i] == 'a' ? GL_ARRAY : GL_POINTER;
        levels[i] = (struct gl_type){.kind = kind, .size = sizes[i], .item = v->type};
    }
    v->unset = unset && is_scalar(leaf) && !strchr(shape, 'p');
    v->first = v->unset && !*shape ? bits_of(leaf, v->address) : 0;
}

int gl_call(const char *name) {
    static bool called;
    if (!called) atexit(last_look); /* this runs before the globals are destroyed */
    called = true;
    depth++;
    frames[depth] = (struct frame){.base = locals.count, .line = frames[depth - 1].line};
    if (describing) {
        told = depth;
        open_event("call");
        put_field("name", name);
        close_event();
    }
    if (depth > MAX_DEPTH) finish("deep", "");
    return 0;
}

static void narrow(int slots) {
    if (locals.count > frames[depth].base + slots) {
        locals.count = frames[depth].base + slots;
        frames[depth].narrowed = true;
    }
}

void gl_begin(int line, int slots, int takes_input) {
    last_line = frames[depth].line = line;
    narrow(slots);
    if (takes_input && describing) fputs("{\"do\":\"input\"}\n", tape);
}

static void put_scope(void) {
    const char *comma = "";
    fputs(",\"scope\":[", tape);
    for (struct variable *v = locals.all + frames[depth].base; v < locals.all + locals.count; v++) {
        for (int i = -1; v->name && i < v->layers; i++, comma = ",") {
            fprintf(tape, i < 0 ? "%s\"%s\"" : "%s\"%s[%d]\"", comma, v->name, i);
        }
    }
    putc(']', tape);
}

/* Makes a step that looks at the first slots. */
static void step(int line, int slots, int loops, const char *kind) {
    if (line >= lines) {
        counts = grown(counts, (size_t)(line + 1) * sizeof *counts);
        times = grown(times, (size_t)(line + 1) * sizeof *times);
        for (; lines <= line; lines++) counts[lines] = times[lines] = 0;
    }
    counts[line]++;
    if (describing) {
        for (int i = frames[depth].base; frames[depth].narrowed && i < locals.count; i++) {
            memset(locals.all[i].sent, 0, sizeof locals.all[i].sent); /* the one that has gone may have hidden it */
        }
        send_writes();
        look(slots);
        send_printed(!gl_buffered);
        open_event("step");
        fprintf(tape, ",\"line\":%d,\"loops\":%d,\"kind\":\"%s\"", line, loops, kind);
        if (frames[depth].narrowed) put_scope();
        frames[depth].narrowed = false;
        close_event();
        fflush(tape); /* the program may be killed */
        describing = steps + 1 < described;
    } else if (steps % 4096 == 0) {
        send_printed(false);
    }
    if (timed) {
        int64_t now = nanoseconds();
        times[line] += now - last_time;
        last_time = now;
    }
    if (++steps >= step_limit || last_time - started > MAX_MICROSECONDS * (int64_t)1000) finish("endless", "");
}

void gl_step(int line, int slots, int loops, const char *kind) {
    frames[depth].line = line;
    if (*kind == 'c') frames[depth].parameters = slots;
    narrow(slots);
    step(line, slots, loops, kind);
    if (describing) sweep();
}

/* The function's variables are about to be destroyed. With a line of 0, it has reached its end. */
void gl_returning(int line, int loops) {
    frames[depth].return_line = line;
    frames[depth].return_loops = loops;
    if (!describing && depth == 1 && told == 1) last_look();
}

void gl_leave(int *frame) {
    (void)frame;
    const struct frame *call = &frames[depth];
    if (call->return_line) step(call->return_line, call->parameters, call->return_loops, "return");
    while (written_count && written[written_count - 1].depth >= depth) written_count--;
    if (told == depth) {
        told--;
        fputs("{\"do\":\"return\"}\n", tape);
    }
    locals.count = call->base;
    depth--;
}

void gl_caught(void) {
    if (!describing) return;
    open_event("caught");
    fprintf(tape, ",\"line\":%d", last_line);
    put_field("text", gl_exception());
    close_event();
}
