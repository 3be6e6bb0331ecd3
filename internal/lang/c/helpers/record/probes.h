/* What a rewritten program calls. It includes no header, so it brings in no name that could clash with the reader's. */
#ifndef GRIDLAB_PROBES_H
#define GRIDLAB_PROBES_H

#ifdef __cplusplus
extern "C" {
#endif

typedef __SIZE_TYPE__ gl_size;

enum gl_kind {
    GL_HIDDEN,
    GL_SIGNED, GL_UNSIGNED, GL_REAL, GL_CHAR, GL_BOOL,
    GL_TUPLE,                                /* shown as text, by its parts */
    GL_ARRAY, GL_POINTER, GL_LIST, GL_STRING /* these have items */
};

/* How to look at a value. */
struct gl_type {
    enum gl_kind kind;
    gl_size size;
    const struct gl_type *item;
    /* Of a list or a string: stores the addresses of its first items, and returns its length. */
    gl_size (*items)(const void *list, const void **first, gl_size room);
    /* Of a tuple: calls gl_part for each part. */
    void (*parts)(const void *tuple);
};

/* What an expression does with a cell. With GL_WHOLE, it reads every cell of a list. */
enum { GL_READ = 1, GL_WRITE = 2, GL_UPDATE = 3, GL_WHOLE = 5 };

/* A variable has a slot: from 1 up in its function, and from -1 down if it is global. 0 is no variable. */
int gl_call(const char *name);
void gl_leave(int *frame);
void gl_begin(int line, int slots, int takes_input);
void gl_step(int line, int slots, int loops, const char *kind);
void gl_returning(int line, int loops);
void gl_caught(void);
int gl_exit(int status);

/* A shape has an 'a' for each array and a 'p' for each pointer that lies between the variable and its leaf. */
void gl_watch(int slot, const char *name, const volatile void *address, int unset, const char *shape,
              const struct gl_type *leaf, gl_size size0, gl_size size1, gl_size size2);
/* The indexes of one expression share a site. */
void gl_index(int site, int slot, int level, int mode, long long index);
void gl_cell(int site, int slot, int levels, int mode, const volatile void *address, const struct gl_type *type);
void gl_part(const struct gl_type *type, const void *address);

void *gl_malloc(gl_size size);
void *gl_calloc(gl_size count, gl_size size);
void *gl_realloc(void *block, gl_size size);
void gl_free(void *block);
void *gl_memcpy(void *to, const void *from, gl_size size);

/* What only C++ can do; see last.h. */
extern void (*gl_flush)(void);
extern const char *(*gl_exception)(void);
/* Whether output is left in its buffers, since flushing would change its order. */
extern int gl_buffered;
void gl_crash(const char *cause);

/* By kind, then by size in bytes. */
extern const struct gl_type gl_scalars[GL_BOOL + 1][9];

#ifdef __cplusplus
}
#endif

#define GL_CALL(name) int gl_frame __attribute__((cleanup(gl_leave))) = gl_call(name)
#define GL_WATCH(slot, x, unset, shape, x1, x2, leaf) \
    gl_watch(slot, #x, &x, unset, shape, GL_TYPE(leaf), sizeof(__typeof__(x)), sizeof(x1), sizeof(x2))

#ifdef __cplusplus
#include "types.h"
#else

#define GL_SCALAR(kind, type) type: &gl_scalars[kind][sizeof(type)]
#define GL_INTEGER(type) GL_SCALAR(GL_SIGNED, signed type), GL_SCALAR(GL_UNSIGNED, unsigned type)
#define GL_TYPE(x) _Generic((x), GL_INTEGER(char), GL_INTEGER(short), GL_INTEGER(int), GL_INTEGER(long), \
    GL_INTEGER(long long), GL_SCALAR(GL_CHAR, char), GL_SCALAR(GL_BOOL, _Bool), GL_SCALAR(GL_REAL, float), \
    GL_SCALAR(GL_REAL, double), default: &gl_scalars[GL_HIDDEN][0])
#define GL_GLOBAL(name, ...) __attribute__((constructor)) static void name(void) { __VA_ARGS__ }
#define GL_INDEX(site, slot, level, mode, ...) \
    ({ long long gl_i = (__VA_ARGS__); gl_index(site, slot, level, mode, gl_i); gl_i; })
#define GL_CELL(site, slot, levels, mode, ...) \
    (*({ __auto_type gl_p = &(__VA_ARGS__); gl_cell(site, slot, levels, mode, gl_p, GL_TYPE(*gl_p)); gl_p; }))

#endif
#endif
