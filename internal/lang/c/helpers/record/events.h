/* The events that package tape describes, and values as text. This is a part of recorder.c. */

static FILE *tape;

static void *grown(void *block, size_t size) {
    block = realloc(block, size ? size : 1);
    if (!block) _Exit(3);
    return block;
}

static void put_text(const char *text, size_t length) {
    putc('"', tape);
    for (size_t i = 0; i < length; i++) {
        unsigned char c = (unsigned char)text[i];
        if (c < ' ' || c == '"' || c == '\\') {
            fprintf(tape, "\\u%04x", c);
        } else {
            putc(c, tape);
        }
    }
    putc('"', tape);
}

static void put_field(const char *name, const char *text) {
    fprintf(tape, ",\"%s\":", name);
    put_text(text, strlen(text));
}

static void open_event(const char *kind) { fprintf(tape, "{\"do\":\"%s\"", kind); }

static void close_event(void) { fputs("}\n", tape); }

#define SIZE(k, n) [n] = {.kind = k, .size = n}
#define SIZES(k) {SIZE(k, 1), SIZE(k, 2), SIZE(k, 4), SIZE(k, 8)}
const struct gl_type gl_scalars[GL_BOOL + 1][9] = {
    [GL_SIGNED] = SIZES(GL_SIGNED), SIZES(GL_UNSIGNED), SIZES(GL_REAL), SIZES(GL_CHAR), SIZES(GL_BOOL),
};

static bool is_scalar(const struct gl_type *type) { return GL_SIGNED <= type->kind && type->kind <= GL_BOOL; }

static bool has_items(const struct gl_type *type) { return type->kind >= GL_ARRAY; }

static uint64_t bits_of(const struct gl_type *type, const void *address) {
    switch (type->size) {
    case 1: return *(const uint8_t *)address;
    case 2: return *(const uint16_t *)address;
    case 4: return *(const uint32_t *)address;
    default: return *(const uint64_t *)address;
    }
}

enum { MAX_TEXT = 60, MAX_PARTS = 8 };
static char text[MAX_TEXT + 8];
static int parts; /* how many the tuple that is being written has had */

static void add_text(const char *more) {
    size_t length = strlen(text);
    if (length < MAX_TEXT) snprintf(text + length, MAX_TEXT + 1 - length, "%s", more);
    if (strlen(text) == MAX_TEXT) strcat(text, "…");
}

static void add_scalar(const struct gl_type *type, const void *address) {
    char number[32];
    uint64_t bits = bits_of(type, address);
    int spare = 64 - 8 * (int)type->size;
    if (type->kind == GL_REAL) {
        snprintf(number, sizeof number, "%g", type->size == 4 ? *(const float *)address : *(const double *)address);
    } else if (type->kind == GL_CHAR && ' ' <= bits && bits <= '~') {
        snprintf(number, sizeof number, "%c", (char)bits);
    } else if (type->kind == GL_UNSIGNED) {
        snprintf(number, sizeof number, "%" PRIu64, bits);
    } else {
        snprintf(number, sizeof number, "%" PRId64, (int64_t)(bits << spare) >> spare);
    }
    add_text(number);
}

static void add_value(const struct gl_type *type, const void *address) {
    const void *items[MAX_TEXT + 1];
    if (is_scalar(type)) {
        add_scalar(type, address);
    } else if (type->kind == GL_STRING) {
        size_t length = type->items(address, items, MAX_TEXT + 1);
        for (size_t i = 0; i < length && i <= MAX_TEXT; i++) add_text((char[]){*(const char *)items[i], 0});
    } else if (type->kind == GL_TUPLE || type->kind == GL_LIST) {
        int outer = parts;
        size_t length = type->kind == GL_LIST ? type->items(address, items, MAX_PARTS + 1) : 0;
        parts = 0;
        add_text("(");
        if (type->kind == GL_TUPLE) type->parts(address);
        for (size_t i = 0; i < length && i <= MAX_PARTS; i++) gl_part(type->item, items[i]);
        add_text(")");
        parts = outer;
    } else {
        add_text("…");
    }
}

void gl_part(const struct gl_type *type, const void *address) {
    if (parts++) add_text(", ");
    add_value(parts > MAX_PARTS ? &gl_scalars[GL_HIDDEN][0] : type, address);
}

/* Returns a value as the program would print it. The text lasts until the next call. */
static const char *text_of(const struct gl_type *type, const void *address) {
    text[0] = 0;
    add_value(type, address);
    return text;
}

static uint64_t mix(uint64_t hash, uint64_t more) { return (hash ^ more) * 1099511628211u + 1; }

/* Returns a number that changes when a value's text does. */
static uint64_t key_of(const struct gl_type *type, const void *address) {
    if (is_scalar(type)) return bits_of(type, address);
    uint64_t hash = 1;
    for (const char *c = text_of(type, address); *c; c++) hash = mix(hash, (unsigned char)*c);
    return hash;
}
