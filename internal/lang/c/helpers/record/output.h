/* Gives printed text to the steps that collected it in a string. This is a part of recorder.c. */

enum { MAX_COLLECTED = 1 << 16 };

/* The string of several words that changed last, with the step that made each character. */
static struct {
    char text[MAX_COLLECTED + 1];
    long steps[MAX_COLLECTED];
} collected;

static void collect(const struct gl_type *type, const void *address) {
    static char now[MAX_COLLECTED + 1];
    const void *first;
    size_t length = type->items(address, &first, 1), same = 0;
    if (!length || length > MAX_COLLECTED || type->item->size != 1) return;
    memcpy(now, first, length);
    now[length] = 0;
    if (!strpbrk(now, " \n")) return; /* a single word may be printed by chance */
    while (same < length && now[same] == collected.text[same]) same++;
    for (; same < length; same++) collected.steps[same] = steps + 1;
    strcpy(collected.text, now);
}

static void send_print(const char *text, size_t length, long step) {
    if (!length) return;
    open_event("print");
    fprintf(tape, ",\"at\":%ld,\"text\":", step);
    put_text(text, length);
    close_event();
}

/* Sends what was just printed, which ends with a zero. */
static void send_text(const char *text, size_t length) {
    size_t size = strlen(collected.text), start = 0;
    bool several = size && collected.steps[0] != collected.steps[size - 1];
    const char *found = several && describing ? strstr(text, collected.text) : NULL;
    if (found) {
        send_print(text, (size_t)(found - text), 0);
        for (size_t end = 1; end <= size; end++) {
            if (end < size && collected.steps[end] == collected.steps[start]) continue;
            send_print(found + start, end - start, collected.steps[start]);
            start = end;
        }
        start += (size_t)(found - text);
        collected.text[0] = 0;
    }
    send_print(text + start, length - start, 0);
}
