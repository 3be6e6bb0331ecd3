// How C++ describes its types to the recorder. A container is known by its members, so no header is needed.

namespace gl_types {

// An overload that takes a higher rank is preferred.
template <int N> struct rank : rank<N - 1> {};
template <> struct rank<0> {};

template <class T> const gl_type *of(const T *none);

#define GL_SCALAR(kind, type) \
    inline const gl_type *describe(const type *, rank<9>) { return &gl_scalars[kind][sizeof(type)]; }
#define GL_INTEGER(type) GL_SCALAR(GL_SIGNED, signed type) GL_SCALAR(GL_UNSIGNED, unsigned type)
GL_INTEGER(char) GL_INTEGER(short) GL_INTEGER(int) GL_INTEGER(long) GL_INTEGER(long long)
GL_SCALAR(GL_CHAR, char) GL_SCALAR(GL_BOOL, bool) GL_SCALAR(GL_REAL, float) GL_SCALAR(GL_REAL, double)

template <class T> const gl_type *describe(const T *, rank<0>) { return &gl_scalars[GL_HIDDEN][0]; }

template <class T, gl_size N> const gl_type *describe(const T (*)[N], rank<8>) {
    static const gl_type type = {GL_ARRAY, sizeof(T[N]), of(static_cast<const T *>(nullptr)), nullptr, nullptr};
    return &type;
}

template <class T> auto describe(T *const *, rank<8>) -> decltype(sizeof(T), of(static_cast<const T *>(nullptr))) {
    static const gl_type type = {GL_POINTER, sizeof(T *), of(static_cast<const T *>(nullptr)), nullptr, nullptr};
    return &type;
}

// A packed bit has no address, and so borrows one.
inline const void *address(bool &&bit) {
    static const bool bits[] = {false, true};
    return &bits[bit];
}
template <class T> const void *address(const T &item) { return &item; }

template <class T> gl_size items(const void *list, const void **first, gl_size room) {
    const T &all = *static_cast<const T *>(list);
    gl_size length = all.size();
    auto item = all.begin();
    for (gl_size i = 0; i < length && i < room; i++, ++item) first[i] = gl_types::address(*item);
    return length;
}

template <class T, gl_kind kind> const gl_type *list() {
    const typename T::value_type *none = nullptr;
    static const gl_type type = {kind, sizeof(T), of(none), items<T>, nullptr};
    return &type;
}

template <class T> auto describe(const T *x, rank<7>) -> decltype(x->c_str(), x->front(), of(x)) {
    return list<T, GL_STRING>();
}

template <class T> auto describe(const T *x, rank<6>) -> decltype(x->front(), x->begin(), x->max_size(), of(x)) {
    return list<T, GL_LIST>();
}

// A string stream is shown as the string that it has collected.
template <class T> auto describe(const T *x, rank<1>) -> decltype(x->rdbuf()->sputc('c'), x->str().c_str(), of(x)) {
    static const gl_type type = {GL_STRING, sizeof(T), &gl_scalars[GL_CHAR][1],
        [](const void *stream, const void **first, gl_size room) {
            static auto &text = *new decltype(x->str());
            text = static_cast<const T *>(stream)->str();
            return items<decltype(x->str())>(&text, first, room);
        }, nullptr};
    return &type;
}

// A queue or a stack starts with the container that it adapts.
template <class T, class C = typename T::container_type> const gl_type *describe(const T *, rank<5>) {
    return list<C, GL_LIST>();
}

template <class T> void part(const T &x) { gl_part(of(&x), &x); }

template <class T> const gl_type *tuple(void (*parts)(const void *)) {
    static const gl_type type = {GL_TUPLE, sizeof(T), nullptr, nullptr, parts};
    return &type;
}

// A set or a map.
template <class T, class = typename T::key_type> const gl_type *describe(const T *, rank<4>) {
    return tuple<T>([](const void *set) {
        int count = 0;
        for (const auto &item : *static_cast<const T *>(set)) {
            if (++count > 9) break;
            gl_types::part(item);
        }
    });
}

template <class T, class = typename T::first_type> const gl_type *describe(const T *, rank<3>) {
    return tuple<T>([](const void *pair) {
        gl_types::part(static_cast<const T *>(pair)->first);
        gl_types::part(static_cast<const T *>(pair)->second);
    });
}

// A struct of the reader's, to which the rewriter has added a member.
template <class T> auto describe(const T *x, rank<2>) -> decltype(x->gl_parts(), of(x)) {
    return tuple<T>([](const void *object) { static_cast<const T *>(object)->gl_parts(); });
}

template <class T> const gl_type *of(const T *none) { return describe(none, rank<9>()); }

template <class T> auto note(int site, int slot, int level, int mode, T i, rank<1>) -> decltype(void(i % 2)) {
    gl_index(site, slot, level, mode, i);
}
template <class T> void note(int, int, int, int, const T &, rank<0>) {}

template <class T> T index(int site, int slot, int level, int mode, T i) {
    gl_types::note(site, slot, level, mode, i, rank<1>());
    return i;
}

// This is &x, even where that operator is overloaded.
template <class T> const T *pointer(const T &x) {
    return reinterpret_cast<const T *>(&reinterpret_cast<const char &>(x));
}

template <class T> T cell(int site, int slot, int levels, int mode, T &&x) {
    gl_cell(site, slot, levels, mode, gl_types::pointer(x), gl_types::of(gl_types::pointer(x)));
    return static_cast<T &&>(x);
}

}  // namespace gl_types

#define GL_TYPE(x) gl_types::of(static_cast<__typeof__(x) *>(nullptr))
#define GL_GLOBAL(name, ...) static int name = [] { __VA_ARGS__ return 0; }();
#define GL_INDEX(site, slot, level, mode, ...) gl_types::index(site, slot, level, mode, (__VA_ARGS__))
#define GL_CELL(site, slot, levels, mode, ...) gl_types::cell(site, slot, levels, mode, (__VA_ARGS__))
