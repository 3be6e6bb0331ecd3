/* The probes of reads, writes and allocations. This is a part of recorder.c. */

enum { SITES = 1024, MAX_LEVELS = 3 };
static long long indexes[SITES][MAX_LEVELS];

/* A cell that an expression has named. */
struct access {
    const void *row; /* its address, since the row may be gone when the statement ends */
    size_t col;
    const void *address; /* NULL for a packed bit */
    int depth;
    char name[MAX_NAME];
    long index;
};

/* The cells that the running statements write. Their values are known when those end. */
static struct access *written;
static size_t written_count;

static struct variable *variable(int slot) {
    struct variables *list = slot < 0 ? &globals : &locals;
    int i = slot < 0 ? -slot - 1 : frames[depth].base + slot - 1;
    return slot && i < list->count && list->all[i].name ? &list->all[i] : NULL;
}

/* Returns an item of what has items, or NULL if it is out of range or too far along a list. */
static const void *item_of(const struct gl_type *type, const void *address, long long index) {
    static const void *items[MAX_STRIP];
    if (index < 0 || (type->items && index >= MAX_STRIP)) return NULL;
    if ((size_t)index >= items_of(type, address, items, type->items ? (size_t)index + 1 : 1)) return NULL;
    return type->items ? items[index] : (const char *)items[0] + (size_t)index * type->item->size;
}

/* Follows the first indexes of a site into a variable. It returns NULL if they lead nowhere. */
static const void *follow(const struct variable *v, int site, int levels, const struct gl_type **type) {
    const void *address = v ? v->address : NULL;
    *type = v ? v->type : NULL;
    for (int i = 0; address && i < levels; i++, *type = (*type)->item) {
        if (!has_items(*type)) return NULL;
        address = item_of(*type, address, indexes[site % SITES][i]);
    }
    return address;
}

void gl_index(int site, int slot, int level, int mode, long long index) {
    if (!describing || level >= MAX_LEVELS) return;
    indexes[site % SITES][level] = index;
    const struct gl_type *type;
    const void *address = follow(variable(slot), site, level, &type);
    if (!address || !has_items(type) || level > 1 || rank_of(variable(slot)->type) > 2) return;
    size_t length = items_of(type, address, NULL, 0);
    if ((size_t)index < length + (type->kind == GL_STRING) || (type->kind == GL_POINTER && !length)) return;
    open_event("outside");
    put_field("name", variable(slot)->name);
    fprintf(tape, ",\"write\":%s,\"index\":[", mode & GL_WRITE ? "true" : "false");
    if (level) fprintf(tape, "%ld,", (long)indexes[site % SITES][0]);
    fprintf(tape, "%ld]", (long)index);
    close_event();
}

static void send_access(const char *kind, const struct access *a) {
    struct row *row = *link_to(a->row);
    const void *address = a->address;
    if (!row || a->col >= row->length) return;
    if (!address) address = item_of(&row->list, a->row, (long long)a->col);
    if (!address) return;
    if (*kind == 'w') {
        row->keys[a->col] = key_of(&row->cell, address);
        row->unset[a->col] = false;
    }
    open_event(kind);
    put_field("name", a->name);
    put_field("text", text_of(&row->cell, address));
    fprintf(tape, ",\"id\":%ld,\"index\":[", row->id);
    if (a->index >= 0) fprintf(tape, "%ld,", a->index);
    fprintf(tape, "%ld]", (long)a->col);
    close_event();
}

static void note(struct access a, int mode) {
    if (mode & GL_READ) send_access("read", &a);
    if (mode & GL_WRITE) {
        written = grown(written, (written_count + 1) * sizeof *written);
        written[written_count++] = a;
    }
}

static void send_writes(void) {
    size_t first = written_count;
    while (first && written[first - 1].depth >= depth) first--;
    for (size_t i = first; i < written_count; i++) send_access("write", &written[i]);
    written_count = first;
}

static struct access access_to(const struct row *row, size_t col, const void *address) {
    struct access a = {.row = row->address, .col = col, .address = address, .depth = depth, .index = row->index};
    strcpy(a.name, row->name);
    return a;
}

/* Notes an access by the variable and the indexes that the code gave, if those lead to a cell. */
static bool note_named(int site, const struct variable *v, int levels, int mode, const void *address) {
    const struct gl_type *type;
    const void *list = levels == 1 || levels == 2 ? follow(v, site, levels - 1, &type) : NULL;
    if (!list || !has_items(type)) return false;
    const struct row *row = *link_to(type->kind == GL_POINTER ? *(const void *const *)list : list);
    const long long *index = indexes[site % SITES];
    const void *cell = item_of(type, list, index[levels - 1]);
    bool packed = type->items && type->item->kind == GL_BOOL;
    if (!row || !cell || rank_of(v->type) != levels || (cell != address && !packed)) return false;
    struct access a = access_to(row, (size_t)index[levels - 1], packed ? NULL : cell);
    strncpy(a.name, v->name, MAX_NAME - 1);
    a.index = levels == 2 ? (long)index[0] : -1;
    note(a, mode);
    return true;
}

static void note_address(const void *address, size_t size, int mode) {
    const struct row *found = NULL; /* the one seen last, since a caller's may have given up its memory */
    size_t at = 0;
    EACH_ROW(row) {
        if (row->cell.size != size || (found && found->look > row->look)) continue;
        if (!row->is_list && !room_in(row->address, row->length * size, address)) continue;
        for (size_t col = 0; col < row->length; col++) {
            if (row->cells[col] != address) continue;
            found = row;
            at = col;
        }
    }
    if (found) note(access_to(found, at, address), mode);
}

static void read_whole(const struct gl_type *type, const void *address) {
    const struct row *row = *link_to(address);
    if (rank_of(type) == 2) {
        const void *item;
        for (size_t i = 0; i < side && (item = item_of(type, address, (long long)i)); i++) read_whole(type->item, item);
    } else if (row && row->is_list) {
        for (size_t col = 0; col < row->length; col++) note(access_to(row, col, NULL), GL_READ);
    }
}

void gl_cell(int site, int slot, int levels, int mode, const volatile void *cell, const struct gl_type *type) {
    const void *address = (const void *)cell;
    if (!describing || note_named(site, variable(slot), levels, mode, address)) return;
    if (mode == GL_WHOLE && type->items) read_whole(type, address);
    if (type->kind != GL_HIDDEN && type->kind != GL_ARRAY) note_address(address, type->size, mode);
}

/* Cells that are 0 on both sides are left out: most of an array lies beyond the part that is used. */
void *gl_memcpy(void *to, const void *from, gl_size size) {
    if (!describing) return memmove(to, from, size);
    EACH_ROW(row) {
        for (size_t col = 0; is_scalar(&row->cell) && col < row->length; col++) {
            if (room_in(from, size, row->cells[col]) < row->cell.size || row->unset[col]) continue;
            const char *target = (char *)to + ((const char *)row->cells[col] - (const char *)from);
            if (!bits_of(&row->cell, row->cells[col]) && !bits_of(&row->cell, target)) continue;
            note(access_to(row, col, row->cells[col]), GL_READ);
            note_address(target, row->cell.size, GL_WRITE);
        }
    }
    return memmove(to, from, size);
}

static void *allocated(void *block, size_t size) {
    if (describing && block) {
        blocks = grown(blocks, (block_count + 1) * sizeof *blocks);
        blocks[block_count++] = (struct block){block, size};
    }
    return block;
}

static void released(const void *block) {
    for (size_t i = 0; i < block_count; i++) {
        if (blocks[i].start == block) blocks[i] = blocks[--block_count];
    }
}

void *gl_calloc(gl_size count, gl_size size) { return allocated(calloc(count, size), count * size); }

void *gl_malloc(gl_size size) { return gl_calloc(1, size); }

void *gl_realloc(void *block, gl_size size) {
    released(block);
    return allocated(realloc(block, size), size);
}

void gl_free(void *block) {
    released(block);
    free(block);
}
