/* The variables and the rows that are watched. This is a part of recorder.c. */

enum { MAX_STRIP = 2048, MAX_LAYERS = 4, MAX_NAME = 64 };

/* How many rows and columns of a grid are watched: a program's arrays are far larger than its input. */
static size_t side;

struct variable {
    const char *name; /* NULL in an empty slot */
    const void *address;
    const struct gl_type *type;
    struct gl_type *levels; /* the types that its declaration spells out, which belong to the slot */
    bool unset;             /* it still holds what lay in its memory */
    uint64_t first;         /* that, as a key; or how long a string was */
    uint64_t sent[MAX_LAYERS];
    int layers; /* how many grids a three-dimensional array was sent as */
};

struct variables {
    struct variable *all;
    int count, room;
};

static struct variables globals, locals;

struct block {
    const char *start;
    size_t size;
};

static struct block *blocks; /* those that the program has allocated */
static size_t block_count;

static size_t room_in(const void *start, size_t size, const void *address) {
    size_t offset = (uintptr_t)address - (uintptr_t)start;
    return offset < size ? size - offset : 0;
}

/* Returns the bytes that lie from an address to the end of its array, or of its row there, if that array is known. */
static size_t extent(const void *address, size_t item) {
    for (size_t i = block_count; i-- > 0;) {
        if (blocks[i].start == address) return blocks[i].size;
    }
    for (int i = 0; i < globals.count + locals.count; i++) {
        const struct variable *v = i < globals.count ? &globals.all[i] : &locals.all[i - globals.count];
        if (!v->name || v->type->kind != GL_ARRAY || !room_in(v->address, v->type->size, address)) continue;
        const struct gl_type *type = v->type;
        while (type->item->kind == GL_ARRAY && type->item->size > item) type = type->item;
        return ((uintptr_t)address - (uintptr_t)v->address) % type->size ? 0 : type->size;
    }
    return 0;
}

/* Returns the length of what has items, and stores the addresses of the first. */
static size_t items_of(const struct gl_type *type, const void *address, const void **first, size_t room) {
    if (type->items) return type->items(address, first, room);
    size_t item = type->item->size;
    const char *start = type->kind == GL_POINTER ? *(const char *const *)address : address;
    size_t length = item ? (type->kind == GL_POINTER ? extent(start, item) : type->size) / item : 0;
    for (size_t i = 0; i < length && i < room; i++) first[i] = start + i * item;
    return length;
}

/* A row, as the tape last heard of it. */
struct row {
    struct row *next;
    const void *address; /* of a list, or of the first cell of an array */
    struct gl_type list, cell;
    long id;
    long front; /* where a list starts in its memory, so that cells keep their identity as its front moves */
    size_t length;
    const void **cells;
    uint64_t *keys;
    bool *unset;
    bool is_list;
    long look; /* the last that saw it */
    int depth; /* of the outermost call that has seen it */
    char name[MAX_NAME];
    long index; /* in its grid, or -1 */
};

enum { BUCKETS = 1021 };
static struct row *rows[BUCKETS];
static long row_count, looks;

#define EACH_ROW(row) \
    for (int bucket = 0; bucket < BUCKETS; bucket++) \
        for (struct row *row = rows[bucket]; row; row = row->next)

static struct row **link_to(const void *address) {
    struct row **link = &rows[(uintptr_t)address % BUCKETS];
    while (*link && (*link)->address != address) link = &(*link)->next;
    return link;
}

static void drop(struct row **link) {
    struct row *row = *link;
    *link = row->next;
    free(row->cells);
    free(row->keys);
    free(row->unset);
    free(row);
}

/* Forgets the rows that have gone with their variables, since their memory may become another's. */
static void sweep(void) {
    for (int bucket = 0; bucket < BUCKETS; bucket++) {
        for (struct row **link = &rows[bucket]; *link;) {
            if ((*link)->depth >= depth && (*link)->look != looks) {
                drop(link);
            } else {
                link = &(*link)->next;
            }
        }
    }
}

/* Returns how far the front of a list has moved. */
static long shift(const struct row *row, const void **cells, const uint64_t *keys, size_t length) {
    if (!length || !row->length || row->cell.kind == GL_BOOL) return 0;
    for (size_t i = 0; cells[0] != row->cells[0] && i < length + row->length; i++) {
        if (i < row->length && row->cells[i] == cells[0]) return (long)i;
        if (i < length && cells[i] == row->cells[0]) return -(long)i;
    }
    size_t bytes = length * sizeof *keys; /* a vector moves its cells instead */
    return length + 1 == row->length && memcmp(keys, row->keys, bytes) && !memcmp(keys, row->keys + 1, bytes);
}

/* Cells beyond those that are watched are taken to be like the last. */
static void send_row(const struct row *row, size_t whole) {
    size_t own = row->length;
    while (own && row->unset[own - 1] == row->unset[row->length - 1] &&
           (row->unset[own - 1] || row->keys[own - 1] == row->keys[row->length - 1])) {
        own--;
    }
    open_event("row");
    fprintf(tape, ",\"id\":%ld,\"len\":%ld", row->id, (long)whole);
    if (row->is_list) fprintf(tape, ",\"of\":%ld,\"at\":%ld", row->id, row->front);
    if (row->length) put_field("text", row->unset[own] ? "" : text_of(&row->cell, row->cells[own]));
    fputs(",\"cells\":[", tape);
    for (size_t i = 0; i < own; i++) {
        const char *cell = row->unset[i] ? "" : text_of(&row->cell, row->cells[i]);
        if (i) putc(',', tape);
        put_text(cell, strlen(cell));
    }
    putc(']', tape);
    close_event();
}

/* Sends a row if it has changed, and returns its id, or 0 for a pointer to nothing that is known. */
static long see_row(const struct gl_type *type, const void *address, const char *name, long index, bool unset) {
    static const void *cells[MAX_STRIP];
    static uint64_t keys[MAX_STRIP];
    const void *key = type->kind == GL_POINTER ? *(const void *const *)address : address;
    struct row **link = link_to(key);
    size_t room = index < 0 ? MAX_STRIP : side;
    if (*link && (*link)->length && !type->items) room = (*link)->length; /* as a strip, a grid's row stays as long */
    if (*link && (*link)->length > room) room = (*link)->length;
    size_t whole = items_of(type, address, cells, room), length = whole < room ? whole : room;
    if (!length && type->kind == GL_POINTER) return 0;
    for (size_t i = 0; i < length; i++) keys[i] = key_of(type->item, cells[i]);

    if (*link && ((*link)->cell.kind != type->item->kind || (*link)->cell.size != type->item->size)) {
        drop(link);
        link = link_to(key);
    }
    bool is_new = !*link;
    if (is_new) {
        *link = grown(NULL, sizeof **link);
        **link = (struct row){.address = key, .list = *type, .cell = *type->item, .id = ++row_count, .depth = depth};
        (*link)->front = 1 << 30;
        (*link)->is_list = type->items;
    }
    struct row *row = *link;
    long moved = row->is_list ? shift(row, cells, keys, length) : 0;
    bool changed = is_new || moved || length != row->length || memcmp(keys, row->keys, length * sizeof *keys);
    if (is_new || length != row->length) {
        row->cells = grown(row->cells, length * sizeof *cells);
        row->keys = memcpy(grown(row->keys, length * sizeof *keys), keys, length * sizeof *keys);
        row->unset = memset(grown(row->unset, length), is_new && unset && type->kind == GL_ARRAY, length);
    }
    for (size_t i = 0; changed && i < length; i++) {
        row->unset[i] &= row->keys[i] == keys[i];
        row->keys[i] = keys[i];
    }
    memcpy(row->cells, cells, length * sizeof *cells);
    if (row->look != looks || index >= 0) {
        strncpy(row->name, name, MAX_NAME - 1);
        row->index = index;
    }
    row->length = length;
    row->front += moved;
    row->look = looks;
    row->depth = depth < row->depth ? depth : row->depth;
    if (changed) send_row(row, row->is_list && index < 0 ? length : whole);
    return row->id;
}

/* Opens the event of a variable, unless the tape knows all that it would say. */
static bool open_variable(const char *kind, const char *name, bool global, uint64_t *sent, uint64_t key) {
    if (*sent == mix(1, key)) return false;
    *sent = mix(1, key);
    open_event(kind);
    put_field("name", name);
    if (global) fputs(",\"global\":true", tape);
    return true;
}

static void see_grid(const struct gl_type *type, const void *address, const char *name, bool global, bool unset,
                     uint64_t *sent) {
    static const void *items[MAX_STRIP];
    static long ids[MAX_STRIP];
    size_t whole = items_of(type, address, items, side), length = whole < side ? whole : side;
    uint64_t key = 0;
    for (size_t i = 0; i < length; i++) {
        ids[i] = see_row(type->item, items[i], name, (long)i, unset);
        key = mix(key, (uint64_t)ids[i]);
    }
    if ((!length && !*sent) || !open_variable("grid", name, global, sent, key)) return;
    fprintf(tape, ",\"len\":%ld,\"rows\":[", (long)whole);
    for (size_t i = 0; i < length; i++) fprintf(tape, i ? ",%ld" : "%ld", ids[i]);
    putc(']', tape);
    close_event();
}

/* Returns how many indexes reach a cell, or -1 if the cells cannot be shown. */
static int rank_of(const struct gl_type *type) {
    int rank = 0;
    for (; has_items(type) && (type->kind != GL_STRING || rank == 1); type = type->item) rank++;
    return type->kind == GL_HIDDEN ? -1 : rank;
}

static void see(struct variable *v, bool global) {
    const void *layers[MAX_LAYERS];
    int rank = v->name ? rank_of(v->type) : -1;
    if (rank == 0) {
        uint64_t key = key_of(v->type, v->address);
        if (v->type->kind == GL_STRING) { /* its text is cut short, and so is its key */
            size_t length = v->type->items(v->address, NULL, 0);
            if (length != v->first) collect(v->type, v->address);
            v->first = length;
        }
        v->unset &= key == v->first && key;
        if (v->unset || !open_variable("value", v->name, global, v->sent, key)) return;
        put_field("text", text_of(v->type, v->address));
        close_event();
    } else if (rank == 1) {
        long id = see_row(v->type, v->address, v->name, -1, v->unset);
        if (!id || !open_variable("strip", v->name, global, v->sent, (uint64_t)id)) return;
        fprintf(tape, ",\"id\":%ld", id);
        close_event();
    } else if (rank == 2) {
        see_grid(v->type, v->address, v->name, global, v->unset, v->sent);
    } else if (rank == 3) {
        size_t count = items_of(v->type, v->address, layers, MAX_LAYERS);
        v->layers = count <= MAX_LAYERS ? (int)count : 0;
        for (int i = 0; i < v->layers; i++) {
            char name[MAX_NAME];
            snprintf(name, sizeof name, "%s[%d]", v->name, i);
            see_grid(v->type->item, layers[i], name, global, v->unset, &v->sent[i]);
        }
    }
}
